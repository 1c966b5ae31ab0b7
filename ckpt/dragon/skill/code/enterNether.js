async function enterNether(bot) {
  const portal = recall(bot, "nether_portal");
  if (!portal) throw new Error("No portal known");
  await returnToSurface(bot);
  await discardItems(bot, ["iron_leggings", "iron_chestplate", "stone_sword", "gunpowder", "oak_sapling", "diorite", "raw_copper", "bone", "andesite", "tuff", "stone_pickaxe", "granite"]);
  await exploreUntil(bot, new Vec3(-1, 0, 0), 4);
  await stockMeat(bot, 48);
  await topUpFood(bot, 18);
  await travelByDay(bot, portal, 10);
  await discardItems(bot, ["leather", "white_wool", "black_wool", "gray_wool", "light_gray_wool", "brown_wool", "wheat_seeds", "rotten_flesh", "bone", "egg", "poppy", "dandelion"]);
  await enterPortal(bot, portal);
}
