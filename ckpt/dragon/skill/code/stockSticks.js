/** Crafts sticks from carried wood until count are held. @effect have(stick, count) */
async function stockSticks(bot, count) {
  for (let i = 0; i < 16 && countItems(bot, "stick") < count; i++) {
    if (countItems(bot, "#planks") < 2) await craftItem(bot, "#planks", 1);
    await craftItem(bot, "stick", 1);
  }
}
