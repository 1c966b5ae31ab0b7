/** Eats cooked meat until food is at least level. */
async function topUpFood(bot, level) {
  for (let i = 0; i < 4 && bot.food < level; i++) {
    const f = ["cooked_mutton", "cooked_chicken", "cooked_porkchop", "cooked_beef"].find(n => countItems(bot, n) > 0);
    if (!f) return;
    await attemptAction(bot, () => eat(bot, f));
  }
}
