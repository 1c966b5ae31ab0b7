async function mineCoal(bot) {
  await finishFurnace(bot, "coal");
  await craftItem(bot, "iron_pickaxe", 1);
  await mineBlock(bot, "furnace", 1);
}
