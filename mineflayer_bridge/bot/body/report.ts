import type { Bot } from "mineflayer";

declare module "mineflayer" {
  interface BotEvents {
    report: (text: string) => void;
  }
}

/** Adds a line to the attempt's feedback. Nothing is sent to the server, so it cannot count as spam. */
export function report(bot: Bot, text: string): void {
  bot.emit("report", text);
}
