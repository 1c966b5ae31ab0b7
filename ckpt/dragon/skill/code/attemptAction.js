/** Runs an action that may fail harmlessly, logging the failure; death and time limits are rethrown. */
async function attemptAction(bot, action) {
  try { await action(); return true; }
  catch (e) { if (/bot died|time limit|respawned/i.test(e.message)) throw e; console.log(e.message); await bot.waitForTicks(5); return false; }
}
