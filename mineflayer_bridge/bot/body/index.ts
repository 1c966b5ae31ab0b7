import type { Bot } from "mineflayer";

export interface BodyOptions {
  /** When false, block searches find only blocks with an exposed face. */
  seeThroughWalls: boolean;
}

/** Call once, when the bot has logged in and Mineflayer's own plugins are loaded. */
export function equipBody(_bot: Bot, _options: BodyOptions): void {}

/** Stops all that the body is doing. */
export function haltBody(bot: Bot): void {
  bot.clearControlStates();
  bot.stopDigging();
}
