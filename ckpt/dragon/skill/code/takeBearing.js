/** Throws one eye, picks it up again, and returns its line. */
async function takeBearing(bot) {
  await returnToSurface(bot);
  const r = await throwEye(bot);
  const dx = r.to.x - r.from.x, dz = r.to.z - r.from.z, n = Math.hypot(dx, dz) || 1;
  if (r.dropped) await attemptAction(bot, () => collectDrops(bot, 20));
  console.log(`Eye from ${r.from.x},${r.from.z} along ${dx / n},${dz / n}`);
  return { x: r.from.x, z: r.from.z, dx: dx / n, dz: dz / n, over: r.to.y < r.from.y, to: r.to };
}
