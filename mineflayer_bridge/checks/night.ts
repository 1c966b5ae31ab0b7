/**
 * A bot with a stone sword and bread works in the open from dusk to dawn, with reflexes and without.
 * Usage: node checks/night.ts [SEEDS=5] [DIFFICULTY=easy]
 */
import { spendNight } from "../tests/survival/night.ts";
import { reflexName } from "../wire/bot.ts";
import { worldSettings } from "../wire/world.ts";

const seeds = Number(process.argv[2] ?? 5);
const difficulty = worldSettings.shape.difficulty.parse(process.argv[3]);

for (const reflexes of [reflexName.options, []]) {
  let survived = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const {
      error,
      evidence,
      game_seconds,
      reflexes: deeds,
    } = await spendNight({ seed, difficulty }, reflexes);
    if (evidence.deaths === 0) survived++;
    const killed = JSON.stringify(evidence.statistics?.killed);
    console.log(`seed ${seed}: ${game_seconds} s, ${evidence.distance} blocks, killed ${killed}`);
    if (error) console.log(`  ${error.message} ${deeds.slice(-5).join(" ")}`);
  }
  console.log(`${reflexes.length > 0 ? "With" : "Without"} reflexes: ${survived} of ${seeds} survived.\n`);
}
