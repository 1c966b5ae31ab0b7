/** Hunts any farm animals by day on long legs and cooks the meat with coal. @effect have(#food, count) */
async function stockMeat(bot, count) {
  const raws = ["beef", "porkchop", "mutton", "chicken"];
  const total = () => raws.reduce((s, r) => s + countItems(bot, r) + countItems(bot, "cooked_" + r), 0);
  const bad = new Set();
  const prey = () => bot.nearestEntity(e => ["cow", "pig", "sheep", "chicken"].includes(e.name) && !bad.has(e.id) && e.position.distanceTo(bot.entity.position) < 44);
  const dirs = [new Vec3(-1, 0, 0), new Vec3(0, 0, -1), new Vec3(1, 0, 0), new Vec3(0, 0, 1)];
  let d = 0, empty = 0;
  await returnToSurface(bot);
  for (let i = 0; i < 150 && total() < count; i++) {
    await waitForDay(bot);
    if (bot.inventory.emptySlotCount() < 2) await discardItems(bot, ["leather", "white_wool", "black_wool", "gray_wool", "bamboo", "wheat_seeds", "egg", "bone", "gunpowder", "rotten_flesh", "dirt", "granite", "diorite", "andesite", "raw_copper"]);
    const from = bot.entity.position.clone();
    const e = prey() || await exploreUntil(bot, dirs[d % 4], 45, prey);
    if (!e) {
      if (++empty >= 6 || bot.entity.position.distanceTo(from) < 20) { d++; empty = 0; }
      continue;
    }
    empty = 0;
    try { await killMob(bot, e.name, 40); } catch (err) { bad.add(e.id); console.log(err.message); }
  }
  for (const r of raws) {
    const n = Math.min(64, countItems(bot, r));
    if (n > 0) { await waitForDay(bot); await smeltItem(bot, r, "coal", n); }
  }
  if (total() < count) throw new Error("Only " + total() + " meat found");
}
