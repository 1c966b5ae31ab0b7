/** Crafts a crafting table from carried wood if none is held. @effect have(crafting_table, 1) */
async function ensureTable(bot) {
  if (countItems(bot, "crafting_table") > 0) return;
  if (countItems(bot, "#planks") < 4) await craftItem(bot, "#planks", 1);
  await craftItem(bot, "crafting_table", 1);
}
