/** Breaks grass until enough seeds drop. @effect gained(wheat_seeds, count) */
async function gatherSeeds(bot, count) {
  const target = countItems(bot, "wheat_seeds") + count;
  for (let i = 0; i < count * 12 && countItems(bot, "wheat_seeds") < target; i++) await mineSurfaceBlock(bot, "grass", 3);
  if (countItems(bot, "wheat_seeds") < target) throw new Error("Too few wheat_seeds dropped");
}
