/** Throws away junk, keeping good tools, food and valuables. @effect free_slots(count) */
async function clearSlots(bot, count) {
  const good = /^(iron_|diamond|raw_iron|raw_gold|gold_ingot|cooked_)|bucket$|_bed$|_log$|_planks$|^(coal|stick|furnace|crafting_table|fishing_rod|bread|wheat|string|shield|bow|arrow|torch|white_wool)$/;
  const keep = bot.inventory.items().map(i => i.name).filter(n => good.test(n));
  if (!keep.some(n => n.endsWith("_pickaxe"))) keep.push("stone_pickaxe", "wooden_pickaxe");
  await freeInventory(bot, count, keep);
}
