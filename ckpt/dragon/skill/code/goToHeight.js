/** Digs down or climbs until at height y. @effect reached(_, y, _) */
async function goToHeight(bot, y) {
  const now = () => Math.floor(bot.entity.position.y);
  if (now() > y) await digDown(bot, y);
  for (let i = 0; i < 6 && now() < y - 2; i++) {
    const before = now();
    await exploreUntil(bot, new Vec3(0, 1, 0), 120, () => now() >= y - 1);
    if (now() <= before) break;
  }
  if (now() !== y) await goTo(bot, new Vec3(Math.floor(bot.entity.position.x), y, Math.floor(bot.entity.position.z)), 0);
}
