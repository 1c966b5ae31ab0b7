/** Digs gravel, placing it again, until enough flint is held. @effect have(flint, count) */
async function stockFlint(bot, count) {
  for (let i = 0; i < count * 25 + 50 && countItems(bot, "flint") < count; i++) {
    if (countItems(bot, "gravel") < 1) { await mineOre(bot, "gravel", 4, 40); continue; }
    await placeItem(bot, "gravel");
    await mineBlock(bot, "gravel", 1);
  }
  if (countItems(bot, "flint") < count) throw new Error("Too little flint");
}
