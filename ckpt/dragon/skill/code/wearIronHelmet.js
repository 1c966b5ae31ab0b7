async function wearIronHelmet(bot) {
  const start = Number(bot.time.age), elapsed = () => (Number(bot.time.age) - start) / 20;
  const ingots = async n => {
    const lack = n - countItems(bot, "iron_ingot");
    if (lack <= 0) return;
    await stockOre(bot, "iron_ore", "raw_iron", lack, 16);
    if (!countItems(bot, "furnace")) await craftGear(bot, "furnace", 1);
    await smeltItem(bot, "raw_iron", "coal", lack);
  };
  await stockSticks(bot, 12);
  await craftGear(bot, "stone_pickaxe", 5);
  await stockOre(bot, "coal_ore", "coal", 32, 48);
  for (const [piece, n] of [["iron_leggings", 7], ["iron_helmet", 5]]) {
    if (!countItems(bot, piece)) { await ingots(n); await craftGear(bot, piece, 1); }
    await equipItem(bot, piece);
  }
  await ingots(18);
  await craftGear(bot, "iron_pickaxe", 2);
  await craftGear(bot, "bucket", 1);
  // Spare time goes to diamond gear.
  await attemptAction(bot, async () => {
    for (const [item, n] of [["diamond_pickaxe", 3], ["diamond_sword", 2], ["diamond_chestplate", 8], [null, 7]]) {
      if (item && countItems(bot, item)) continue;
      for (let i = 0; i < 10 && countItems(bot, "diamond") < n && elapsed() < 2700; i++) await mineOre(bot, "diamond_ore", Math.min(3, n - countItems(bot, "diamond")), -54);
      if (item && countItems(bot, "diamond") >= n) await craftGear(bot, item, 1);
    }
    if (countItems(bot, "diamond_chestplate")) await equipItem(bot, "diamond_chestplate");
  });
  await craftGear(bot, "iron_pickaxe", 2);
  if (countItems(bot, "coal") < 16) await stockOre(bot, "coal_ore", "coal", 16, 48);
}
