/** Wears or holds a carried item. @effect equipped(item) */
async function wearItem(bot, item) { await equipItem(bot, item); }
