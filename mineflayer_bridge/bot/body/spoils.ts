import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { PrimitiveError } from "../../primitives/failure.ts";
import { ticks } from "./body.ts";
import { type Drop, pickUp } from "./drops.ts";
import { SPOIL, tally } from "./inventory.ts";
import { describeCounts } from "./names.ts";

const SCATTER = 4;

/**
 * Notes the inventory now. The function returned picks up what has fallen around a point, and gives a
 * clause on all that was gained since. `deed` opens its error when there is no room.
 */
export function expectSpoils(bot: Bot): (where: Vec3, deed: string) => Promise<string> {
  const before = tally(bot.inventory.items());
  const matters = (name: string) => !SPOIL.includes(name);
  return async (where, deed) => {
    await ticks(bot, 3);
    const isSpoil = ({ entity, name }: Drop) =>
      matters(name) &&
      entity.position.xzDistanceTo(where) <= SCATTER &&
      Math.abs(entity.position.y - where.y) <= 2 * SCATTER;
    const { unreachable, noRoom } = await pickUp(bot, Infinity, isSpoil, matters);
    if (noRoom.length > 0) {
      throw new PrimitiveError(
        `${deed}, but the inventory has no room for ${noRoom.join(", ")}. Use freeInventory or a chest.`,
      );
    }
    // The slot changes a moment after the item is gone.
    await ticks(bot);
    const gains = Object.entries(tally(bot.inventory.items().filter(({ name }) => matters(name)))).map(
      ([name, count]) => [name, count - (before[name] ?? 0)],
    );
    const missed = unreachable.length > 0 ? ` (could not get to the dropped ${unreachable.join(", ")})` : "";
    return `collected ${describeCounts(Object.fromEntries(gains))}${missed}`;
  };
}
