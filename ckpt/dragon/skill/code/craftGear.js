/** Crafts an item until count are held, making a table and sticks as needed. @effect have(item, count) */
async function craftGear(bot, item, count) {
  for (let i = 0; i < count && countItems(bot, item) < count; i++) {
    if (bot.inventory.emptySlotCount() < 3) await freeInventory(bot, 4, ["diamond", "iron_ingot", "raw_iron", "raw_gold", "gold_ingot", "coal", "#logs", "#planks", "stick", "furnace", "crafting_table", "bucket", "water_bucket", "flint", "feather", "string", "#food"]);
    await stockSticks(bot, 2);
    await ensureTable(bot);
    await craftItem(bot, item, 1);
  }
}
