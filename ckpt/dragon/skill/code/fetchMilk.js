/** Searches for a cow and milks it into carried buckets. @effect gained(milk_bucket, count) */
async function fetchMilk(bot, count) {
  if (countItems(bot, "bucket") < count) throw new Error(`Need ${count} bucket`);
  for (let i = 0; i < count; i++) {
    await searchSurface(bot, () => bot.nearestEntity(e => e.name === "cow" && e.position.distanceTo(bot.entity.position) < 44), 14);
    await milk(bot);
  }
}
