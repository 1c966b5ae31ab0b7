/** Sows carried seeds by water with a carried hoe unless enough already grow, waits sheltered, and harvests. @effect harvested(crop, count) */
async function growCrop(bot, crop, seed, count) {
  const plots = scan(bot, crop, 32, 64);
  if (plots.length < count) {
    if (countItems(bot, seed) < count) throw new Error(`Need ${count} ${seed}`);
    const shore = () => {
      for (const w of scan(bot, "water", 32, 200)) for (const [x, z] of [[1,0],[-1,0],[0,1],[0,-1]]) {
        const p = w.offset(x, 0, z);
        if (p.y >= 60 && bot.blockAt(p)?.name === "grass_block" && bot.blockAt(p.offset(0, 1, 0))?.name === "air") return p.offset(0, 1, 0);
      }
      return null;
    };
    await goTo(bot, await searchSurface(bot, shore), 1);
    for (let n = Math.min(countItems(bot, seed), count * 2 + 2); n > 0; n--) {
      await till(bot, 1);
      plots.push(...await plant(bot, seed, 1));
    }
  }
  const ripe = () => scan(bot, crop, 32, 64).filter(p => bot.blockAt(p).metadata >= (crop === "beetroots" ? 3 : 7)).length;
  if (ripe() < count) {
    const away = scan(bot, "grass_block", 16, 400).find(p => plots.every(q => q.distanceTo(p) > 7));
    if (away) await goTo(bot, away.offset(0, 1, 0), 1);
    await takeShelter(bot);
    await waitUntil(bot, () => ripe() >= count && bot.time.timeOfDay < 12000, 3600);
    await returnToSurface(bot);
  }
  await harvest(bot, crop, count, 2400);
}
