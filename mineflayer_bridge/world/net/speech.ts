import type { Player } from "../entities/player.ts";
import type { Text } from "../text.ts";

/** The protocol's ids. */
const CHAT_TYPES = { chat: 0, emote: 1, whisper: 2, whisper_echo: 3, announcement: 4 };
const SERVER: Text = { text: "Server" };

/** Unsigned chat from a player, or from the console when the speaker is null. */
export function speak(
  speaker: Player | null,
  listeners: readonly Player[],
  kind: keyof typeof CHAT_TYPES,
  words: string,
  target?: Player,
): void {
  const type = CHAT_TYPES[kind];
  const name = JSON.stringify(speaker?.displayName ?? SERVER);
  for (const listener of listeners) {
    if (!speaker) listener.send("profileless_chat", { message: JSON.stringify({ text: words }), type, name });
    else {
      listener.send("player_chat", {
        senderUuid: speaker.uuid,
        index: 0,
        plainMessage: words,
        timestamp: 0n,
        salt: 0n,
        previousMessages: [],
        filterType: 0,
        type,
        networkName: name,
        networkTargetName: target && JSON.stringify(target.displayName),
      });
    }
  }
}
