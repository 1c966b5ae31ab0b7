/** Waits at the nearest furnace for its input to finish and takes the output. */
async function finishFurnace(bot, fuelName) {
  const pos = scan(bot, "furnace", 32, 1)[0];
  if (!pos) throw new Error("No furnace near");
  await goTo(bot, pos, 2);
  const f = await bot.openFurnace(bot.blockAt(pos));
  try {
    await bot.waitForTicks(10);
    for (let i = 0; i < 80 && f.inputItem(); i++) {
      if (!f.fuelItem() && !f.fuel && countItems(bot, fuelName) > 0) await f.putFuel(mcData.itemsByName[fuelName].id, null, 1);
      await bot.waitForTicks(100);
    }
    if (f.outputItem()) await f.takeOutput();
  } finally { f.close(); }
  await bot.waitForTicks(10);
}
