async function findTheStronghold(bot) {
  await waitForDay(bot);
  await returnToSurface(bot);
  await discardItems(bot, ["glowstone_dust", "spider_eye", "golden_boots", "gunpowder", "gravel", "flint_and_steel"]);
  const t = await triangulateStronghold(bot);
  await digIntoStronghold(bot, t);
}
