/** Walks the stronghold's floors and doors until the portal frames are seen. @effect found(end_portal_frame) */
async function findPortalRoom(bot) {
  const keep = ["ender_eye", "arrow", "bow", "water_bucket", "shield", "#logs", "stick", "crafting_table", "cooked_beef", "cooked_chicken", "cooked_porkchop", "melon_slice", "diamond_sword", "iron_sword", "stone_pickaxe", "cobblestone", "iron_ingot"];
  const look = () => scan(bot, "end_portal_frame", 64, 1)[0] || recall(bot, "end_portal_frame");
  const names = ["stone_bricks", "mossy_stone_bricks", "cracked_stone_bricks"];
  const open = q => bot.blockAt(q)?.boundingBox === "empty" && bot.blockAt(q).name !== "lava";
  const now = () => Number(bot.time.age) / 20, start = now(), visited = [], doors = [];
  for (let i = 0; i < 500 && !look() && now() - start < 3200; i++) {
    if (bot.health < 12) await healInBox(bot, 18);
    await topUpFood(bot, 18);
    if (countItems(bot, "stone_pickaxe") < 2) {
      await freeInventory(bot, 7, keep);
      await stockSticks(bot, 6);
      await ensureTable(bot);
      await craftItem(bot, "stone_pickaxe", 3);
    }
    visited.push(bot.entity.position.clone());
    const floor = r => scan(bot, names, 96, 8000).find(q => visited.every(v => Math.abs(v.y - q.y - 1) > 2.5 || v.distanceTo(q) > r) && open(q.offset(0, 1, 0)) && open(q.offset(0, 2, 0)));
    const door = scan(bot, ["oak_door", "iron_door"], 96, 100).find(q => doors.every(v => v.distanceTo(q) > 2));
    let t = floor(5);
    if (door && (!t || door.distanceTo(bot.entity.position) < t.distanceTo(bot.entity.position) + 3)) {
      doors.push(door);
      await attemptAction(bot, async () => {
        await goTo(bot, door, 2);
        const b = bot.blockAt(door);
        if (b.name.endsWith("_door")) { await equipBestTool(bot, b); await bot.dig(b); }
        await goTo(bot, door, 1);
      });
      continue;
    }
    t = t || floor(2.5);
    if (t) { t = t.offset(0, 1, 0); visited.push(t); await attemptAction(bot, () => goTo(bot, t, 1)); }
    else {
      await attemptAction(bot, () => followCave(bot, look, { seconds: 60 }));
      if (!look()) await attemptAction(bot, () => goTo(bot, visited[(i * 7) % visited.length], 2));
      if (!look()) await attemptAction(bot, () => branchMine(bot, look, { seconds: 25, direction: new Vec3([1, 0, -1, 0][i % 4], 0, [0, 1, 0, -1][i % 4]) }));
    }
  }
  const f = look();
  if (!f) throw new Error("No portal room after " + visited.length + " stops");
  if (f.distanceTo(bot.entity.position) > 14) await goTo(bot, f, 10);
}
