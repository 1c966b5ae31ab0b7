/** Searches for a pair of grown animals and feeds them carried food. @effect bred(animal, count) */
async function breedAnimals(bot, animal, count) {
  const used = new Set();
  const pair = () => {
    const herd = Object.values(bot.entities).filter(e => e.name === animal && !used.has(e.id) && e.metadata?.[16] !== true && e.position.distanceTo(bot.entity.position) < 44);
    for (const a of herd) {
      const b = herd.find(e => e !== a && e.position.distanceTo(a.position) < 20);
      if (b) return [a, b];
    }
    return null;
  };
  for (let i = 0; i < count; i++) {
    const [a, b] = await searchSurface(bot, pair, 12);
    await goTo(bot, a, 3);
    await breed(bot, animal);
    used.add(a.id).add(b.id);
  }
}
