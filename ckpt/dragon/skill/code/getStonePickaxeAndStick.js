async function getStonePickaxeAndStick(bot) {
  await stockSticks(bot, 14);
  if (countItems(bot, "stone_pickaxe") < 5) await craftItem(bot, "stone_pickaxe", 5 - countItems(bot, "stone_pickaxe"));
  await stockOre(bot, "iron_ore", "raw_iron", 36 - countItems(bot, "iron_ingot"), 16);
}
