async function buildLightNetherPortal(bot) {
  await waitForDay(bot);
  await returnToSurface(bot);
  await discardItems(bot, ["black_wool", "brown_wool", "light_gray_wool", "poppy", "lapis_lazuli", "bone", "raw_iron", "iron_boots"]);
  await exploreUntil(bot, new Vec3(-1, 0, 0), 4);
  const portal = await buildNetherPortal(bot);
  await enterPortal(bot, portal);
}
