/** The interface between the bridge and an embedded world. */
import type { SavedWorld } from "./messages.ts";

export { type SavedWorld, type WorldSettings, worldSettings } from "./messages.ts";

/** One end of a connection. The bytes are exactly those of a Minecraft TCP stream. */
export interface Peer {
  write(bytes: Buffer): void;
  close(): void;
}

/** Synchronous throughout: the same calls in the same order give the same bytes. */
export interface EmbeddedWorld {
  /** Takes the client's end of a new connection and returns the server's end. */
  accept(client: Peer): Peer;
  /**
   * Advances 50 ms, then writes what each client is owed. A world restored from a snapshot does not advance
   * until its first command, or its first tick that is not `forLogin`.
   */
  tick(forLogin?: boolean): void;
  /** Runs a console command and returns its output. Throws when the command fails. */
  command(text: string): string;
  /** `fields` are stored in the state, beside the world's own. */
  save(fields?: object): SavedWorld;
  snapshot(fields?: object): SavedWorld;
}
