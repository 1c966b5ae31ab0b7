/** Searches for nether bricks and walks to them. @effect found(fortress) */
async function findFortress(bot) {
  const p = await searchNether(bot, () => recall(bot, "fortress") || scan(bot, "nether_bricks", 96, 1)[0], 4400);
  await goTo(bot, p, 8);
}
