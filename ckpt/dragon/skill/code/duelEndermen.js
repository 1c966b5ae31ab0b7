/** Patrols a warped forest and duels endermen one at a time at full health, away from lava. @effect have(ender_pearl, count) */
async function duelEndermen(bot, count) {
  const danger = [recall(bot, "spawner"), recall(bot, "fortress")].filter(Boolean);
  const me = () => bot.entity.position, pearls = () => countItems(bot, "ender_pearl");
  const clear = q => q.y > 35 && danger.every(d => Math.hypot(d.x - q.x, d.z - q.z) > 70);
  const dry = q => { for (let x = -4; x <= 4; x += 2) for (let z = -4; z <= 4; z += 2) for (let y = -3; y <= 1; y++) if (bot.blockAt(q.offset(x, y, z))?.name === "lava") return false; return true; };
  const now = () => Number(bot.time.age) / 20, start = now();
  const visited = [], seenAt = [], tried = new Map();
  const target = () => bot.nearestEntity(m => m.name === "enderman" && (tried.get(m.id) || 0) < 3 && clear(m.position) && Math.abs(m.position.y - me().y) < 24 && dry(m.position));
  let last = now(), held = pearls(), kills = 0, fails = 0;
  for (let i = 0; i < 1500 && pearls() < count && now() - last < 2000 && now() - start < 6800; i++) {
    if (pearls() > held) { held = pearls(); last = now(); }
    if (bot.health < 10) await healInBox(bot, 18);
    if (bot.food < 18 && bot.health >= 19 && countItems(bot, "melon_slice")) await attemptAction(bot, () => eat(bot, "melon_slice"));
    for (let k = 0; k < 40 && bot.health < 19; k++) { await topUpFood(bot, 18); await bot.waitForTicks(30); }
    if (bot.health < 16 && bot.food < 18) throw new Error("Out of food");
    if (bot.inventory.emptySlotCount() < 3) {
      await discardItems(bot, ["basalt", "blackstone", "quartz", "warped_roots", "warped_fungus", "crimson_fungus", "crimson_roots", "shroomlight", "warped_wart_block", "nether_wart_block", "twisting_vines", "magma_cream", "gold_nugget", "soul_sand", "soul_soil", "magma_block", "rotten_flesh", "bone"]);
      if (bot.inventory.emptySlotCount() < 3) await freeInventory(bot, 3, ["blaze_rod", "ender_pearl", "feather", "cobblestone", "#logs", "stick", "iron_ingot", "crafting_table", "furnace", "flint_and_steel", "water_bucket", "#food"]);
    }
    if (countItems(bot, "stone_pickaxe") < 1) await attemptAction(bot, () => craftGear(bot, "stone_pickaxe", 2));
    const e = target();
    if (e) {
      tried.set(e.id, (tried.get(e.id) || 0) + 1);
      if (e.position.distanceTo(me()) > 10) await attemptAction(bot, () => goTo(bot, e.position.clone(), 5));
      const n = bot.nearestEntity(m => m.name === "enderman");
      if (n && n.position.distanceTo(me()) < 16 && bot.health >= 17 && dry(me()) && dry(n.position)) {
        seenAt.push(me().clone());
        if (await attemptAction(bot, () => killMob(bot, "enderman", 35))) kills++; else fails++;
        if (bot.nearestEntity(d => d.name === "item" && d.getDroppedItem?.()?.name === "ender_pearl" && d.position.distanceTo(me()) < 12)) await attemptAction(bot, () => collectDrops(bot, 12));
      }
      continue;
    }
    visited.push(me().clone());
    let t = scan(bot, "warped_nylium", 96, 4000).find(q => clear(q) && visited.slice(-24).every(v => v.distanceTo(q) > 22) && bot.blockAt(q.offset(0, 2, 0))?.boundingBox === "empty" && dry(q));
    if (!t) { t = seenAt.length ? seenAt[i % seenAt.length] : visited[0]; visited.length = 0; }
    visited.push(t);
    await attemptAction(bot, () => goTo(bot, t.offset(0, 1, 0), 3));
    await waitUntil(bot, target, 4);
  }
  if (pearls() < count) throw new Error(`Pearls ${pearls()}; endermen seen ${tried.size}, kills ${kills}, failed fights ${fails}, seconds ${Math.round(now() - start)}`);
}
