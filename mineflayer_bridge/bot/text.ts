import type { Bot } from "mineflayer";
import loadChat from "prismarine-chat";

type ChatLoader = (registry: Bot["registry"]) => { fromNotch(component: unknown): object };

const readers = new WeakMap<object, ReturnType<ChatLoader>>();

/** A chat component, in the JSON or NBT of any version, as the words that a player would see. */
export function plainText(registry: Bot["registry"], component: unknown): string {
  const reader = readers.get(registry) ?? (loadChat as unknown as ChatLoader)(registry);
  readers.set(registry, reader);
  return reader.fromNotch(component).toString();
}
