/** Walks a fortress until a spawner is seen, and kills blazes there, healing between fights. @effect have(blaze_rod, count) */
async function gatherBlazeRods(bot, count) {
  const visited = [], skip = new Map();
  const me = () => bot.entity.position;
  let idle = 0;
  const badSpawners = [];
  for (let i = 0; i < 600 && countItems(bot, "blaze_rod") < count; i++) {
    if (bot.health < 14) await healInBox(bot, 19);
    await topUpFood(bot, 18);
    const blaze = bot.nearestEntity(e => e.name === "blaze" && (skip.get(e.id) || 0) < 2 && e.position.distanceTo(me()) < 24);
    if (!blaze && bot.inventory.emptySlotCount() < 2) await freeInventory(bot, 3, ["blaze_rod", "ender_pearl", "feather", "cobblestone", "#logs", "iron_ingot", "crafting_table", "furnace", "flint_and_steel", "water_bucket", "#food"]);
    if (blaze) {
      idle = 0;
      if (!await attemptAction(bot, () => killMob(bot, "blaze", 15))) skip.set(blaze.id, (skip.get(blaze.id) || 0) + 1);
      continue;
    }
    if (bot.nearestEntity(e => e.name === "item" && e.getDroppedItem?.()?.name === "blaze_rod" && e.position.distanceTo(me()) < 12)) await attemptAction(bot, () => collectDrops(bot, 12));
    const sp = [...scan(bot, "spawner", 64, 4), recall(bot, "spawner")].find(s => s && !badSpawners.some(b => b.distanceTo(s) < 2));
    if (sp) {
      if (me().distanceTo(sp) > 4 && !await attemptAction(bot, () => goTo(bot, sp, 3))) idle += 15;
      await bot.waitForTicks(30);
      if (++idle % 15 === 0) skip.clear();
      if (idle > 70) { badSpawners.push(sp); idle = 0; }
      continue;
    }
    visited.push(me().clone());
    const far = bot.nearestEntity(e => e.name === "blaze" && !skip.has(e.id));
    if (far) { if (!await attemptAction(bot, () => killMob(bot, "blaze", 30))) skip.set(far.id, 2); continue; }
    const open = q => bot.blockAt(q)?.name.endsWith("air");
    const floors = scan(bot, "nether_bricks", 64, 6000).filter(q => open(q.offset(0, 1, 0)) && open(q.offset(0, 2, 0)) && visited.every(v => v.distanceTo(q) > 13));
    if (floors.length) {
      const t = floors[Math.min(floors.length - 1, 15)].offset(0, 1, 0);
      visited.push(t);
      await attemptAction(bot, () => goTo(bot, t, 2));
    } else {
      const f = recall(bot, "fortress");
      if (f && me().distanceTo(f) > 100) await attemptAction(bot, () => goTo(bot, f, 4));
      else await attemptAction(bot, () => exploreUntil(bot, new Vec3([1, 0, -1, 0][i % 4], 0, [0, 1, 0, -1][i % 4]), 15));
    }
  }
  if (countItems(bot, "blaze_rod") < count) throw new Error("Too few blaze rods");
  if (bot.health < 18) await healInBox(bot, 19);
}
