/** Levels a site and builds a 5x5 hut from 71 carried blocks, a door and a bed. @effect house(bed) */
async function buildHouse(bot, bed, material = "cobblestone") {
  const held = tag => bot.inventory.items().find(i => i.name.endsWith(tag))?.name;
  const door = held("_door"), bedItem = bed.startsWith("#") ? held("_bed") : bed;
  if (!door) throw new Error("Need 1 oak_door");
  if (!bedItem) throw new Error("Need 1 white_bed");
  if (countItems(bot, material) < 71) throw new Error(`Need 71 ${material}`);
  const o = await searchSurface(bot, () => { try { return findSite(bot, [5, 7]); } catch (e) { bot.lastSiteError = e.message; return null; } });
  const at = (x, y, z) => new Vec3(o.x + x, o.y + y, o.z + z);
  await levelSite(bot, [5, 7], o);
  const wall = ["#####", "#...#", "#...#", "#...#", "##.##", ".....", "....."];
  const roof = ["#####", "#####", "#####", "#####", "#####", ".....", "....."];
  const plan = { legend: { "#": material, ".": "air" }, layers: [wall, wall, roof] };
  await build(bot, plan, o);
  await goTo(bot, at(1, 0, 3), 0);
  await placeItem(bot, bedItem, at(1, 0, 2));
  await goTo(bot, at(2, 0, 5), 0);
  await placeItem(bot, door, at(2, 0, 4));
}
