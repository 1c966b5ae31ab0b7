/** Searches the surface for a block and mines it until the count is met. @effect mined(block, count) */
async function mineSurfaceBlock(bot, block, count) {
  for (let left = count; left > 0;) {
    await searchSurface(bot, () => scan(bot, block, 32, 1)[0]);
    const n = Math.max(1, Math.min(left, scan(bot, block, 32, left).length));
    await mineBlock(bot, block, n);
    left -= n;
  }
}
