/** Smelts an input with whichever carried fuel is enough. @effect smelted(output, count) */
async function smeltWithFuel(bot, input, output, count) {
  const fuels = [["coal", 8], ["charcoal", 8], ["#planks", 1.5], ["#logs", 1.5]];
  const fuel = fuels.find(([name, per]) => countItems(bot, name) * per >= count);
  if (!fuel) throw new Error(`Need ${Math.ceil(count / 8)} coal or ${Math.ceil(count / 1.5)} #planks to smelt ${output}`);
  await smeltItem(bot, input, fuel[0], count);
}
