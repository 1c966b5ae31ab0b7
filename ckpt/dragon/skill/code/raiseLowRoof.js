/** Builds a 3x3 roof 2 high on flat ground close by, and returns the cell under its middle, or null. */
async function raiseLowRoof(bot) {
  const solid = q => bot.blockAt(q)?.boundingBox === "block";
  const ring = [[1, 1], [1, 0], [0, 0], [0, 1], [1, -1], [0, -1], [-1, 0], [-1, 1], [-1, -1]];
  const me = bot.entity.position.floored(), spots = [], lava = scan(bot, "lava", 16, 200);
  for (let x = -7; x <= 7; x++) for (let z = -7; z <= 7; z++) for (let y = -2; y <= 2; y++) {
    const c = me.offset(x, y, z);
    if (!solid(c) && !solid(c.offset(0, 1, 0)) && ring.every(([a, b]) => solid(c.offset(a, -1, b))) && ring.filter(([a, b]) => solid(c.offset(a, 0, b))).length <= 2 && lava.every(l => l.distanceTo(c) > 6)) spots.push(c);
  }
  const p = spots.sort((a, b) => a.distanceTo(me) - b.distanceTo(me))[0];
  if (!p || !await attemptAction(bot, () => goTo(bot, p, 0))) return null;
  for (const c of [p.offset(1, 0, 1), p.offset(1, 1, 1), ...ring.map(([a, b]) => p.offset(a, 2, b))]) {
    if (solid(c)) continue;
    const m = countItems(bot, "netherrack") ? "netherrack" : countItems(bot, "cobbled_deepslate") ? "cobbled_deepslate" : "cobblestone";
    await attemptAction(bot, () => placeItem(bot, m, c));
  }
  return ring.filter(([a, b]) => solid(p.offset(a, 2, b))).length >= 8 ? p : null;
}
