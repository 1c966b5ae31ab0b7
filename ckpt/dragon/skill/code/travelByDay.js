/** Travels overland in short legs, hiding at night. */
async function travelByDay(bot, target, range) {
  for (let i = 0; i < 120; i++) {
    const p = bot.entity.position, dx = target.x - p.x, dz = target.z - p.z, d = Math.hypot(dx, dz);
    if (d <= range + 2) return;
    await waitForDay(bot);
    const k = Math.min(1, 90 / d);
    if (!await attemptAction(bot, () => goTo(bot, { x: Math.round(p.x + dx * k), z: Math.round(p.z + dz * k) }, Math.min(range, 8))))
      await exploreUntil(bot, new Vec3(Math.sign(dx), 0, Math.sign(dz)), 15);
  }
  throw new Error("Did not arrive");
}
