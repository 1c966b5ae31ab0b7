/** Eats carried food, roaming first to work up hunger if full. @effect ate(food, count) */
async function eatFood(bot, food, count) {
  for (let i = 0; i < count; i++) {
    if (bot.food >= 20) await searchSurface(bot, () => bot.food < 20);
    await eat(bot, food);
  }
}
