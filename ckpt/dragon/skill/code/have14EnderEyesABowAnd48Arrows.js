async function have14EnderEyesABowAnd48Arrows(bot) {
  const junk = ["glowstone_dust", "weeping_vines", "basalt", "magma_block", "spider_eye", "andesite", "diorite", "granite", "string", "netherrack", "raw_copper", "wheat_seeds", "rotten_flesh", "bone", "flint_and_steel"];
  await craftItem(bot, "stone_pickaxe", 1);
  await discardItems(bot, junk);
  await exploreUntil(bot, new Vec3(1, 0, 0), 10);
  await craftItem(bot, "stone_pickaxe", 3);
  await topUpFood(bot, 18);
  await stockOre(bot, "iron_ore", "raw_iron", 14, 16);
  await craftGear(bot, "furnace", 1);
  await smeltItem(bot, "raw_iron", "coal", countItems(bot, "raw_iron"));
  await attemptAction(bot, () => smeltItem(bot, "chicken", "coal", countItems(bot, "chicken")));
  await craftGear(bot, "iron_pickaxe", 3);
  await attemptAction(bot, async () => {
    await craftGear(bot, "iron_boots", 1);
    await equipItem(bot, "iron_boots");
    if (countItems(bot, "#planks") < 6) await craftItem(bot, "#planks", 2);
    await craftItem(bot, "shield", 1);
  });
  await discardItems(bot, junk);
  await returnToSurface(bot);
  await waitForDay(bot);
  await attemptAction(bot, () => mineSurfaceBlock(bot, "#logs", 8));
  await discardItems(bot, junk);
  await attemptAction(bot, () => stockFlint(bot, 17));
  if (countItems(bot, "flint") < 12) await stockFlint(bot, 12);
  const n = Math.min(countItems(bot, "flint"), countItems(bot, "feather"));
  await stockSticks(bot, n + 4);
  await ensureTable(bot);
  await craftItem(bot, "arrow", n);
}
