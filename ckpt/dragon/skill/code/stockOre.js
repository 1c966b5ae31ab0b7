/** Branch-mines an ore in small batches until enough of its drop is held, renewing stone pickaxes. @effect have(drop, count) */
async function stockOre(bot, ore, drop, count, y) {
  for (let i = 0; i < 40 && countItems(bot, drop) < count; i++) {
    if (countItems(bot, "stone_pickaxe") < 2 && countItems(bot, "cobblestone") >= 6) {
      if (countItems(bot, "stick") < 6) {
        if (countItems(bot, "#planks") < 2) await craftItem(bot, "#planks", 1);
        await craftItem(bot, "stick", 1);
      }
      await craftItem(bot, "stone_pickaxe", 2);
    }
    await mineOre(bot, ore, Math.min(8, count - countItems(bot, drop)), y);
  }
}
