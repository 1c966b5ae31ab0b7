/** Finds deep lava, quenches it with a carried water_bucket and mines it with a diamond_pickaxe. @effect gained(obsidian, count) */
async function quarryObsidian(bot, count) {
  if (!countItems(bot, "diamond_pickaxe")) throw new Error("Need 1 diamond_pickaxe");
  if (!countItems(bot, "water_bucket")) throw new Error("Need 1 water_bucket");
  const target = countItems(bot, "obsidian") + count;
  const lava = () => scan(bot, "lava", 28, 32).find(p => bot.blockAt(p).metadata === 0);
  for (let i = 0; i < count * 3 + 4 && countItems(bot, "obsidian") < target; i++) {
    if (bot.inventory.emptySlotCount() < 2) await clearSlots(bot, 4);
    if (!scan(bot, "obsidian", 24, 1).length) {
      if (!lava()) {
        if (bot.entity.position.y > -50) await digDown(bot, -54);
        if (!await branchMine(bot, lava, { y: -54, seconds: 300 })) continue;
      }
      await makeObsidian(bot, target - countItems(bot, "obsidian"));
    }
    await mineBlock(bot, "obsidian", 1);
  }
  if (countItems(bot, "obsidian") < target) throw new Error("Too little obsidian collected");
}
