/** Sits out the night, finds open water and fishes with a carried rod until enough of the kind are caught. @effect fished(item, count) */
async function catchFish(bot, item, count) {
  if (!countItems(bot, "fishing_rod")) throw new Error("Need 1 fishing_rod");
  const day = () => bot.time.timeOfDay < 12500;
  const water = () => scan(bot, "water", 28, 64).find(p => p.y >= 60 && bot.blockAt(p.offset(0, 1, 0))?.name === "air");
  const target = countItems(bot, item) + count;
  for (let i = 0; i < 30 + count * 10 && countItems(bot, item) < target; i++) {
    if (!day()) {
      await takeShelter(bot);
      await waitUntil(bot, day, 620);
      await returnToSurface(bot);
    }
    if (bot.inventory.emptySlotCount() < 2) await freeInventory(bot, 3, [item, "fishing_rod"]);
    await searchSurface(bot, water);
    await fish(bot, 1);
  }
  if (countItems(bot, item) < target) throw new Error(`Too few ${item} caught`);
}
