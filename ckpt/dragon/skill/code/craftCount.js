/** Repeats a recipe from the inventory until count more are held. @effect crafted(item, count) */
async function craftCount(bot, item, count) {
  const target = countItems(bot, item) + count;
  for (let i = 0; i < count && countItems(bot, item) < target; i++) await craftItem(bot, item, 1);
}
