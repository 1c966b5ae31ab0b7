/** Branch-mines at height y for an underground block or ore and mines what it sees. @effect mined(block, count) */
async function mineOre(bot, block, count, y = 16) {
  const names = mcData.blocksByName["deepslate_" + block] ? [block, "deepslate_" + block] : [block];
  let left = count, misses = 0;
  while (left > 0) {
    if (bot.inventory.emptySlotCount() < 2) await freeInventory(bot, 4);
    if (!scan(bot, names, 24, 1).length) {
      if (bot.entity.position.y > y + 4) await digDown(bot, y);
      if (!await branchMine(bot, block, { y, seconds: 240 })) {
        if (++misses >= 4) throw new Error(`No ${block} found at y=${y}`);
        continue;
      }
    }
    const n = Math.max(1, Math.min(left, scan(bot, names, 24, left).length));
    await mineBlock(bot, block, n);
    left -= n;
  }
}
