/** Closes the bot in where it stands. @effect sheltered() */
async function takeShelter(bot, size = 1) { await buildShelter(bot, size); }
