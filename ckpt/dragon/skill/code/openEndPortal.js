/** Breaks the silverfish spawner, fills every frame and goes through. @effect entered(the_end) */
async function openEndPortal(bot) {
  const f = recall(bot, "end_portal_frame");
  if (!f) throw new Error("No frames known");
  if (f.distanceTo(bot.entity.position) > 20) await goTo(bot, f, 6);
  if (scan(bot, "spawner", 20, 1).length) await attemptAction(bot, () => mineBlock(bot, "spawner", 1));
  let lit = scan(bot, "end_portal", 24, 1).length > 0;
  for (let i = 0; i < 20 && !lit; i++) {
    await attemptAction(bot, async () => { lit = await fillFrame(bot); });
    lit = lit || scan(bot, "end_portal", 24, 1).length > 0;
  }
  if (!lit) throw new Error("The portal is not lit");
  for (let i = 0; i < 30 && bot.health < 19; i++) { await topUpFood(bot, 19); await bot.waitForTicks(30); }
  await topUpFood(bot, 19);
  await enterPortal(bot, scan(bot, "end_portal", 24, 1)[0]);
}
