/**
 * minecraft-protocol has no hook that runs before its listeners, and an exception in a listener leaves its
 * streams stuck. This takes over the client's `emit`.
 */
import type { Client } from "minecraft-protocol";

/** `deliver` calls the client's own listeners. */
type Interceptor = (
  name: string | symbol,
  args: unknown[],
  deliver: (name: string | symbol, ...args: unknown[]) => void,
) => void;

export function interceptEvents(
  client: Client,
  intercept: Interceptor,
  onError: (error: unknown) => void,
): void {
  const emit = client.emit.bind(client);
  client.emit = (name: string | symbol, ...args: unknown[]) => {
    try {
      intercept(name, args, emit);
    } catch (error) {
      onError(error);
    }
    return true;
  };
}
