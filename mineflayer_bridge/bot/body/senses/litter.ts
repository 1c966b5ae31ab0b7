import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf } from "../body.ts";

/** Where the things that the bot threw away are lying. */
export function litterCells(bot: Bot): Vec3[] {
  const { self, litter } = bodyOf(bot);
  return [...litter].flatMap((id) => self.entities[id]?.position.floored() ?? []);
}
