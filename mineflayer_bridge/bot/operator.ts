/** Operator commands, which Python may send through a bot and a program may not. */
import type { Bot } from "mineflayer";
import type { ChatMessage } from "prismarine-chat";
import { nextTick, until } from "./clock.ts";
import type { Voice } from "./voice.ts";

/** Returns the server's answer, which may be none. */
export async function sendCommand(bot: Bot, voice: Voice, text: string, live: boolean): Promise<string> {
  const answers: ChatMessage[] = [];
  const hear = (message: ChatMessage, position: string) => {
    if (position === "system") answers.push(message);
  };
  bot.on("message", hear);
  voice.command(text);
  await until(() => answers.length > 0, live ? 2000 : 100);
  await nextTick();
  bot.off("message", hear);

  const output = answers.map(String).join(" ");
  // Servers write every refusal in red.
  if (!answers.some((message) => message.toMotd().includes("§c"))) return output;
  const hint = /unknown|permission/i.test(output) ? ` (is ${bot.username} an operator?)` : "";
  throw new Error(`The server refused the command "${text}": ${output}${hint}`);
}
