/** Stays sheltered through whole nights, dusk to morning. @effect survived_nights(count) */
async function surviveNights(bot, count) {
  const t = () => bot.time.timeOfDay;
  const morning = () => t() > 100 && t() < 12000;
  await takeShelter(bot);
  if (t() > 12500) await waitUntil(bot, morning, 700);
  for (let i = 0; i < count; i++) {
    await waitUntil(bot, () => t() >= 12000, 700);
    await takeShelter(bot);
    await waitUntil(bot, morning, 700);
  }
}
