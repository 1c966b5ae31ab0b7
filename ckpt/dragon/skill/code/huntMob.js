/** Searches the surface for a mob and kills them one by one. @effect killed(mob, count) */
async function huntMob(bot, mob, count) {
  const find = () => bot.nearestEntity(e => e.name === mob && e.position.distanceTo(bot.entity.position) < 44);
  for (let i = 0; i < count; i++) {
    await searchSurface(bot, find);
    await killMob(bot, mob, 90);
  }
}
