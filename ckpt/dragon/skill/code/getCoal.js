async function getCoal(bot) {
  await stockOre(bot, "coal_ore", "coal", 20, 48);
}
