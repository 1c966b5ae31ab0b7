/** Searches for still water and fills carried buckets. @effect gained(water_bucket, count) */
async function fetchWater(bot, count) {
  if (countItems(bot, "bucket") < count) throw new Error(`Need ${count} bucket`);
  for (let i = 0; i < count; i++) {
    await searchSurface(bot, () => scan(bot, "water", 32, 32).find(p => bot.blockAt(p).metadata === 0));
    await fillBucket(bot, "water");
  }
}
