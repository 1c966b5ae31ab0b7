import type { Bot } from "mineflayer";
import { ticks } from "../bot/body/body.ts";
import { pickUp } from "../bot/body/drops.ts";
import { SPOIL } from "../bot/body/inventory.ts";
import { finiteNumber } from "../bot/body/names.ts";
import { report } from "../bot/body/report.ts";
import { PrimitiveError } from "./failure.ts";

/** Picks up the items lying within `maxDistance`. */
export async function collectDrops(bot: Bot, maxDistance = 12): Promise<void> {
  const radius = finiteNumber(maxDistance, "maxDistance");
  // What has just been broken or killed may not have dropped yet.
  await ticks(bot, 2);
  const matters = (name: string) => !SPOIL.includes(name);
  const { unreachable, noRoom } = await pickUp(bot, radius, () => true, matters);
  const list = (names: string[]) => [...new Set(names)].join(", ");
  if (unreachable.length > 0) report(bot, `Could not get to the dropped ${list(unreachable)}.`);
  if (noRoom.some(matters)) {
    throw new PrimitiveError(`The inventory has no room for ${list(noRoom)}. Use freeInventory or a chest.`);
  }
}
