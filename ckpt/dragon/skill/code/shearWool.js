/** Searches for woolly sheep and shears them with carried shears. @effect gained(white_wool, count) */
async function shearWool(bot, count) {
  if (!countItems(bot, "shears")) throw new Error("Need 1 shears");
  const target = countItems(bot, "white_wool") + count;
  const woolly = () => bot.nearestEntity(e => e.name === "sheep" && e.metadata?.[16] !== true && !(e.metadata?.[17] & 16) && e.position.distanceTo(bot.entity.position) < 44);
  for (let i = 0; i < count * 3 + 3 && countItems(bot, "white_wool") < target; i++) {
    if (bot.inventory.emptySlotCount() < 1) await freeInventory(bot, 3, ["shears", "white_wool"]);
    await searchSurface(bot, woolly);
    await shear(bot, 1);
  }
  if (countItems(bot, "white_wool") < target) throw new Error("Too little white_wool shorn");
}
