/** Smelts carried raw meat with the given fuel. @effect smelted(cooked meat, count) */
async function cookMeat(bot, raw, fuel, count) {
  const n = Math.min(count, countItems(bot, raw));
  if (n > 0) await smeltItem(bot, raw, fuel, n);
}
