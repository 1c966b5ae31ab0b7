/** Places carried blocks on free ground close by. @effect placed(item, count) */
async function placeNearby(bot, item, count = 1) {
  const free = b => b && ["air", "cave_air", "grass", "snow"].includes(b.name);
  const spot = () => {
    const me = bot.entity.position.floored(), spots = [];
    for (let x = -4; x <= 4; x++) for (let z = -4; z <= 4; z++) for (let y = -1; y <= 1; y++) {
      const p = me.offset(x, y, z), below = bot.blockAt(p.offset(0, -1, 0));
      if (p.offset(0.5, 0, 0.5).xzDistanceTo(bot.entity.position) > 1.2 && free(bot.blockAt(p)) && free(bot.blockAt(p.offset(0, 1, 0))) && below?.boundingBox === "block" && !/chest|furnace|table|bed$/.test(below.name)) spots.push(p);
    }
    return spots.sort((a, b) => a.distanceTo(me) - b.distanceTo(me))[0];
  };
  let p;
  for (let i = 0; i < count; i++) {
    p = await searchSurface(bot, spot);
    await placeItem(bot, item, p);
  }
  return p;
}
