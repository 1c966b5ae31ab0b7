/** Strikes the dragon's head when it perches and shoots it in flight. @effect killed(ender_dragon, 1) */
async function fightDragon(bot, seconds) {
  const end = Number(bot.time.age) + seconds * 20;
  for (let i = 0; i < 20000 && Number(bot.time.age) < end; i++) {
    const d = readDragon(bot);
    if (!d) return;
    if (d.phase === "dying" || d.health <= 0) { await bot.waitForTicks(240); return; }
    if (bot.health < 13) { await recoverInEnd(bot, 18); continue; }
    if (d.perched) { await attemptAction(bot, () => strikeDragon(bot, "head")); await bot.waitForTicks(1); continue; }
    await recoverInEnd(bot, 16);
    const p = bot.entity.position, r = Math.hypot(p.x, p.z);
    if (r < 13 || r > 28) await attemptAction(bot, () => goTo(bot, r < 1 ? { x: 18, z: 0 } : { x: Math.round(p.x * 18 / r), z: Math.round(p.z * 18 / r) }, 2));
    const e = bot.nearestEntity(m => m.name === "ender_dragon");
    if (e && countItems(bot, "arrow") > 8 && e.position.distanceTo(bot.entity.position) < 35) await attemptAction(bot, () => shootArrow(bot, e));
    else await bot.look(bot.entity.yaw, -1.2, true);
    await bot.waitForTicks(5);
  }
  throw new Error("The dragon lives: " + JSON.stringify(readDragon(bot)));
}
