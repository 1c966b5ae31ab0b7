/** Triangulates the stronghold with few throws and walks above it. */
async function triangulateStronghold(bot) {
  const cross = (a, b) => {
    const det = a.dx * b.dz - a.dz * b.dx;
    if (Math.abs(det) < 0.03) return null;
    const t = ((b.x - a.x) * b.dz - (b.z - a.z) * b.dx) / det;
    const p = { x: a.x + a.dx * t, z: a.z + a.dz * t };
    return t > 0 && t < 3500 && (p.x - b.x) * b.dx + (p.z - b.z) * b.dz > 0 ? p : null;
  };
  let a = await takeBearing(bot);
  let next = { x: a.x + a.dx * 600 - a.dz * 200, z: a.z + a.dz * 600 + a.dx * 200 };
  for (let i = 0; i < 6; i++) {
    await travelByDay(bot, next, 8);
    const b = await takeBearing(bot);
    const p = b.over ? b.to : cross(a, b);
    if (p && Math.hypot(p.x - b.x, p.z - b.z) < 220) {
      const t = { x: Math.round(p.x / 16) * 16 + 4, z: Math.round(p.z / 16) * 16 + 4 };
      console.log(`Stronghold near ${t.x},${t.z}`);
      await travelByDay(bot, t, 6);
      await attemptAction(bot, () => goTo(bot, t, 1));
      return t;
    }
    next = p ? { x: p.x - b.dx * 60 - b.dz * 70, z: p.z - b.dz * 60 + b.dx * 70 } : { x: b.x + b.dx * 400 - b.dz * 150, z: b.z + b.dz * 400 + b.dx * 150 };
    a = b;
  }
  throw new Error("Bearings did not meet");
}
