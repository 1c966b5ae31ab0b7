/** Waits for night (sheltered), sleeps in the carried bed and packs it up again. @effect slept(count) */
async function sleepNights(bot, count) {
  const night = () => bot.time.timeOfDay >= 12600 && bot.time.timeOfDay < 23400;
  for (let i = 0; i < count; i++) {
    const carried = countItems(bot, "#beds");
    if (!carried && !scan(bot, "#beds", 32, 1).length) throw new Error("Need 1 #beds");
    if (carried) await buildShelter(bot, 3);
    if (!night()) await waitUntil(bot, night, 700);
    await sleep(bot);
    if (countItems(bot, "#beds") < carried) await mineBlock(bot, "#beds", 1);
  }
}
