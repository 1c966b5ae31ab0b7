/** Travels over the surface, turning between legs, until find() gives something. */
async function searchSurface(bot, find, legs = 8) {
  let found = find();
  if (found) return found;
  await returnToSurface(bot);
  const dirs = [[1,0],[1,1],[0,1],[-1,1],[-1,0],[-1,-1],[0,-1],[1,-1]];
  const start = Math.floor(Math.random() * 8);
  for (let i = 0; i < legs && !found; i++) {
    const [x, z] = dirs[(start + i) % 8];
    found = await exploreUntil(bot, new Vec3(x, 0, z), 60, find);
  }
  if (!found) throw new Error("Nothing found after searching the surface");
  return found;
}
