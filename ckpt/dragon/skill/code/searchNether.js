/** Explores the Nether in a widening square spiral until the callback returns something. */
async function searchNether(bot, look, seconds) {
  const dirs = [new Vec3(1, 0, 0), new Vec3(0, 0, 1), new Vec3(-1, 0, 0), new Vec3(0, 0, -1)];
  let spent = 0;
  for (let leg = 0; leg < 40 && spent < seconds; leg++) {
    const start = bot.entity.position.clone(), len = 200 * (1 + Math.floor(leg / 2));
    let stuck = 0;
    while (spent < seconds && stuck < 3 && bot.entity.position.distanceTo(start) < len) {
      const from = bot.entity.position.clone();
      let r = look();
      if (r) return r;
      const dir = stuck ? dirs[leg % 4].plus(dirs[(leg + (stuck === 1 ? 1 : 3)) % 4]) : dirs[leg % 4];
      try { r = await exploreUntil(bot, dir, 45, look); } catch (e) { if (/died|time limit/i.test(e.message)) throw e; console.log(e.message); }
      if (r) return r;
      spent += 45;
      stuck = bot.entity.position.distanceTo(from) < 12 ? stuck + 1 : 0;
    }
  }
  throw new Error("Nothing found in the Nether");
}
