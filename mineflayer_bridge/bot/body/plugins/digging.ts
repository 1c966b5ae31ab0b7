/** Mineflayer's `bot.dig` pretends that a block out of reach has broken, and fails when a reflex interrupts it. */
import type { Bot } from "mineflayer";
import type { Block } from "prismarine-block";
import type { Vec3 } from "vec3";
import { bodyOf, myTurn } from "../body.ts";
import { findItem, hold } from "../inventory.ts";
import { canMineFrom } from "../mining.ts";
import { anyOf } from "../path/goals.ts";
import { travel } from "../path/travel.ts";
import { AIR } from "../senses/states.ts";

/** This one first walks into reach, and starts again after a reflex. It digs with what the program holds. */
export function installDigging(bot: Bot): void {
  const { grid, control } = bodyOf(bot);
  const dig = bot.dig.bind(bot);
  bot.dig = async (
    block: Block,
    look: boolean | "ignore" = false,
    face: Vec3 | "auto" | "raycast" = "auto",
  ) => {
    const position = block?.position;
    if (!position) return dig(block);
    const tool = bot.heldItem?.name;
    while (true) {
      await myTurn(bot);
      if (grid.is(AIR, position)) return;
      if (!bot.canDigBlock(block) && block.diggable) {
        await travel(
          bot,
          anyOf([position], (cell) => canMineFrom(grid, cell, position) || grid.is(AIR, position)),
        );
        const item = tool && findItem(bot, tool);
        if (item) await hold(bot, item);
        if (grid.is(AIR, position)) return;
      }
      const { handovers } = control;
      try {
        return await dig(block, look, face);
      } catch (error) {
        if (control.handovers === handovers) throw error;
      }
    }
  };
}
