/** Throws away every stack of the named items. */
async function discardItems(bot, names) {
  for (const it of bot.inventory.items().filter(i => names.includes(i.name))) await bot.tossStack(it);
}
