/** Climbs to the surface, searches for a biome and walks into it. @effect reached(biome) */
async function travelToBiome(bot, biome) {
  const at = p => { const b = bot.blockAt(p); return !!b && !!b.biome && (mcData.biomes[b.biome.id]?.name || b.biome.name) === biome; };
  const find = () => {
    const me = bot.entity.position.floored();
    for (const r of [0, 16, 32, 48, 64, 96]) for (let a = 0; a < (r ? 16 : 1); a++) {
      const p = me.offset(Math.round(r * Math.cos(a * Math.PI / 8)), 0, Math.round(r * Math.sin(a * Math.PI / 8)));
      if ([[0,0],[4,0],[-4,0],[0,4],[0,-4]].every(([x, z]) => at(p.offset(x, 0, z)))) return p;
    }
    return null;
  };
  await returnToSurface(bot);
  for (let i = 0; i < 4 && !at(bot.entity.position); i++) {
    const p = await searchSurface(bot, find, 12);
    await goTo(bot, { x: p.x, z: p.z }, 1);
    await returnToSurface(bot);
  }
  if (!at(bot.entity.position)) throw new Error(`Did not reach ${biome}`);
}
