/** Crosses the Nether to the known portal in legs, keeping health, blocks and pickaxes up, and goes through. @effect entered(overworld) */
async function leaveNether(bot) {
  const portal = recall(bot, "nether_portal");
  if (!portal) throw new Error("No portal known");
  for (let i = 0; i < 50; i++) {
    const p = bot.entity.position.clone(), dx = portal.x - p.x, dz = portal.z - p.z, d = Math.hypot(dx, dz);
    if (d < 50) break;
    if (bot.health < 14) await healInBox(bot, 19);
    await topUpFood(bot, 18);
    if (i > 0) {
      if (countItems(bot, "stone_pickaxe") < 2) await attemptAction(bot, () => craftItem(bot, "stone_pickaxe", 1));
      if (countItems(bot, "netherrack") < 48) await attemptAction(bot, () => mineBlock(bot, "netherrack", 48));
    }
    if (!await attemptAction(bot, () => goTo(bot, { x: Math.round(p.x + dx * 45 / d), z: Math.round(p.z + dz * 45 / d) }, 8)))
      await attemptAction(bot, () => exploreUntil(bot, i % 2 ? new Vec3(Math.sign(dx) || 1, 0, 0) : new Vec3(0, 0, Math.sign(dz) || 1), 20));
  }
  await enterPortal(bot, portal);
}
