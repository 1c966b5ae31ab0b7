/** For surface plants of far biomes: treks on one heading, sleeping at night on dry land if it has a bed, and mines what it finds. @effect mined(block, count) */
async function trekForBlock(bot, block, count, heading = new Vec3(0, 0, -1)) {
  const find = () => scan(bot, block, 32, 1)[0];
  let dir = heading, left = count;
  await returnToSurface(bot);
  for (let leg = 0; leg < 30 + count && left > 0; leg++) {
    if (bot.time.timeOfDay > 12600 && bot.time.timeOfDay < 23000 && countItems(bot, "#beds") && bot.entity.onGround && !scan(bot, "water", 5, 1).length) {
      await sleepNights(bot, 1);
      await returnToSurface(bot);
    }
    if (!find()) {
      const from = bot.entity.position.clone();
      if (!await exploreUntil(bot, dir, 45, find)) {
        if (from.distanceTo(bot.entity.position) < 25) dir = new Vec3(-dir.z, 0, dir.x);
        continue;
      }
    }
    if (bot.inventory.emptySlotCount() < 1) await clearSlots(bot, 3);
    await mineBlock(bot, block, 1);
    left--;
  }
  if (left > 0) throw new Error(`Found only ${count - left} of ${count} ${block}`);
}
