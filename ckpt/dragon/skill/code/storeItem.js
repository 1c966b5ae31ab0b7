/** Puts carried items in a near chest, placing a carried chest if there is none. @effect stored(item, count) */
async function storeItem(bot, item, count) {
  const chest = scan(bot, "chest", 32, 1)[0] || await placeNearby(bot, "chest", 1);
  await depositItemIntoChest(bot, chest, { [item]: count });
}
