async function haveFood(bot) {
  await discardItems(bot, ["wooden_pickaxe", "stone_sword", "granite", "andesite", "diorite", "raw_copper", "rotten_flesh"]);
  await waitForDay(bot);
  await stockMeat(bot, 56);
  await waitForDay(bot);
  if (!countItems(bot, "water_bucket")) await fetchWater(bot, 1);
  if (!countItems(bot, "flint_and_steel")) {
    if (bot.inventory.emptySlotCount() < 3) await clearSlots(bot, 4);
    await stockFlint(bot, 1);
    await craftItem(bot, "flint_and_steel", 1);
  }
}
