/** Builds a portal frame from 10 carried obsidian and 4 cobblestone on flat ground, and lights it. */
async function buildNetherPortal(bot) {
  const bp = { legend: { "#": "cobblestone", "O": "obsidian", ".": "air" }, layers: [["#OO#"], ["O..O"], ["O..O"], ["O..O"], ["#OO#"]] };
  let site = null;
  for (let i = 0; i < 6 && !site; i++) {
    try { site = findSite(bot, [4, 3], 32); } catch (e) { console.log(e.message); }
    if (!site) await exploreUntil(bot, new Vec3(-1, 0, 0), 10);
  }
  if (!site) throw new Error("No site for a portal");
  await levelSite(bot, [4, 3], site);
  const origin = new Vec3(site.x, site.y, site.z + 1);
  for (let i = 0; i < 3; i++) {
    try { await build(bot, bp, origin); break; } catch (e) { if (i === 2) throw e; }
  }
  return await lightPortal(bot, origin.offset(1, 0, 0));
}
