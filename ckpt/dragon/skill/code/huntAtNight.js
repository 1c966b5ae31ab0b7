/** For monsters: waits for night, then patrols the surface and kills them. @effect killed(mob, count) */
async function huntAtNight(bot, mob, count) {
  const night = () => bot.time.timeOfDay >= 13000 && bot.time.timeOfDay < 23500;
  const find = () => bot.nearestEntity(e => e.name === mob && e.position.distanceTo(bot.entity.position) < 40 && Math.abs(e.position.y - bot.entity.position.y) < 12);
  const dirs = [[1,0],[0,1],[-1,0],[0,-1]];
  let kills = 0;
  const onDeath = e => { if (e.name === mob && e.position.distanceTo(bot.entity.position) < 6) seen++; };
  let seen = 0;
  bot.on("entityDead", onDeath);
  try {
    await returnToSurface(bot);
    for (let leg = 0; leg < 40 + count && Math.max(kills, seen) < count; leg++) {
      if (!find() && !night()) await waitUntil(bot, () => night() || find(), 700);
      if (!find()) await exploreUntil(bot, new Vec3(dirs[leg % 4][0], 0, dirs[leg % 4][1]), 30, () => find() || seen >= count);
      if (find()) { await killMob(bot, mob, 90); kills++; }
    }
  } finally { bot.removeListener("entityDead", onDeath); }
  if (Math.max(kills, seen) < count) throw new Error(`Killed only ${kills} of ${count} ${mob}`);
  await collectDrops(bot, 8);
}
