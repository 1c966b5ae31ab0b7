/** If it is night, waits in a capped hole until morning; then surfaces. */
async function waitForDay(bot) {
  const night = () => bot.time.timeOfDay > 12400 && bot.time.timeOfDay < 23700;
  if (!night()) return;
  try {
    await digDown(bot, Math.floor(bot.entity.position.y) - 4);
    await placeItem(bot, "cobblestone", bot.entity.position.floored().offset(0, 2, 0));
  } catch (e) { console.log("Shelter incomplete: " + e.message); }
  for (let i = 0; i < 130 && night(); i++) await bot.waitForTicks(100);
  await returnToSurface(bot);
}
