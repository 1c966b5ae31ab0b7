/** Walls itself in where it stands, eats and waits for health. */
async function healInBox(bot, health) {
  await topUpFood(bot, 18);
  const p = bot.entity.position.floored();
  const sides = [[1, 0], [-1, 0], [0, 1], [0, -1]];
  const cells = [...sides.map(([x, z]) => p.offset(x, 0, z)), ...sides.map(([x, z]) => p.offset(x, 1, z)), p.offset(1, 2, 0), p.offset(0, 2, 0)];
  for (const c of cells) {
    const m = ["cobbled_deepslate", "cobblestone", "netherrack"].find(n => countItems(bot, n) > 0);
    if (m && bot.blockAt(c)?.boundingBox === "empty") await attemptAction(bot, () => placeItem(bot, m, c));
  }
  for (let i = 0; i < 60 && bot.health < health; i++) { await topUpFood(bot, bot.health < 15 ? 20 : 18); await bot.waitForTicks(30); }
}
