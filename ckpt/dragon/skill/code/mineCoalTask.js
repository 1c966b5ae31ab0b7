async function mineCoalTask(bot) {
  await getCoal(bot);
  await getStonePickaxeAndStick(bot);
  await mineCoal(bot);
}
