/** Digs down at t until stone bricks are seen, and breaks in. @effect found(stronghold) */
async function digIntoStronghold(bot, t) {
  const names = ["stone_bricks", "mossy_stone_bricks", "cracked_stone_bricks"];
  const bricks = () => scan(bot, names, 32, 300), seen = () => bricks()[0], known = () => recall(bot, "stronghold");
  for (let y = Math.floor(bot.entity.position.y) - 6; y > -46 && !seen(); y -= 6)
    if (!await attemptAction(bot, () => digDown(bot, y))) await attemptAction(bot, () => goTo(bot, new Vec3(t.x, y, t.z), 2));
  for (const y of [-25, -5, 12, 28]) for (const d of [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)]) {
    if (seen()) break;
    await attemptAction(bot, () => goTo(bot, new Vec3(t.x, y, t.z), 2));
    await attemptAction(bot, () => branchMine(bot, seen, { y, seconds: 40, direction: d }));
  }
  const been = [];
  for (let i = 0; i < 30 && !known(); i++) {
    const b = bricks().find(q => been.every(v => v.distanceTo(q) > 2));
    if (!b) break;
    been.push(b);
    await attemptAction(bot, () => goTo(bot, b, 0));
    if (!known()) await attemptAction(bot, () => followCave(bot, known, { seconds: 15 }));
  }
  if (!known()) throw new Error(`Not inside the stronghold near ${t.x},${t.z}`);
}
