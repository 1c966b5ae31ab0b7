async function haveDiamondPickaxe(bot) {
  await discardItems(bot, ["black_wool", "brown_wool", "light_gray_wool", "poppy", "lapis_lazuli", "tuff"]);
  for (const piece of ["diamond_chestplate", "diamond_leggings"]) {
    if (!countItems(bot, piece)) { await ensureTable(bot); await craftItem(bot, piece, 1); }
    await equipItem(bot, piece);
  }
  await discardItems(bot, ["iron_chestplate", "iron_leggings"]);
  const need = 4 - countItems(bot, "raw_gold") - countItems(bot, "gold_ingot");
  if (need > 0) await mineOre(bot, "gold_ore", need, -16);
  if (bot.inventory.emptySlotCount() < 3) await clearSlots(bot, 4);
  if (countItems(bot, "gold_ingot") < 4) await smeltItem(bot, "raw_gold", "coal", 4 - countItems(bot, "gold_ingot"));
  await ensureTable(bot);
  await craftItem(bot, "golden_boots", 1);
  await equipItem(bot, "golden_boots");
}
