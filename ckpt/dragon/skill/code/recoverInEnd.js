/** Steps out of dragon breath, eats, and waits for health clear of the fountain. */
async function recoverInEnd(bot, health) {
  for (let i = 0; i < 120; i++) {
    const p = bot.entity.position.clone();
    const clouds = Object.values(bot.entities).filter(e => e.name === "area_effect_cloud");
    const inCloud = clouds.some(e => Math.abs(e.position.y - p.y) < 3 && e.position.distanceTo(p) < 7);
    if (inCloud || (bot.health < health && Math.hypot(p.x, p.z) < 14)) {
      const spots = [];
      for (let k = 0; k < 16; k++) spots.push(new Vec3(Math.round(24 * Math.cos(k * Math.PI / 8)), p.y, Math.round(24 * Math.sin(k * Math.PI / 8))));
      const s = spots.filter(q => clouds.every(c => c.position.distanceTo(q) > 10)).sort((a, b) => a.distanceTo(p) - b.distanceTo(p))[0] || spots[i % 16];
      await attemptAction(bot, () => goTo(bot, { x: s.x, z: s.z }, 2));
      await bot.waitForTicks(2);
      continue;
    }
    await topUpFood(bot, bot.health < 16 ? 20 : 18);
    if (bot.health >= health) return;
    await bot.waitForTicks(10);
  }
}
