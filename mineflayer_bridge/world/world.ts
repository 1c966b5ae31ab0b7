import type { EmbeddedWorld, SavedWorld, WorldSettings } from "../wire/world.ts";
import { runConsoleCommand } from "./commands/run.ts";
import { byDimension } from "./dimension.ts";
import { isRegion } from "./entities/dormant.ts";
import type { Level } from "./level.ts";
import { mechanics } from "./mechanics/index.ts";
import { Connection } from "./net/connection.ts";
import { isPage, joinPages, Pages } from "./pages.ts";
import { partsIn, readState, restoreServer, saveServer, snapshotServer } from "./save.ts";
import { Server } from "./server.ts";
import { JavaSave } from "./terrain/anvil/index.ts";
import { createTerrains } from "./terrains.ts";
import { Pause } from "./transient.ts";

/** An embedded world that also shows its state, to code that prepares or inspects one. */
export interface World extends EmbeddedWorld {
  readonly server: Server;
  /** The Overworld. */
  readonly level: Level;
  /** It was restored from a snapshot, and has not moved since. */
  readonly paused: boolean;
  /** What the user should know about the Java save that it plays on, as far as that has been read. */
  notices(): string[];
}

export function createWorld(given: WorldSettings, stored?: SavedWorld | null): World {
  const saved = stored && joinPages(stored);
  const state = saved ? readState(saved.state, given) : null;
  const settings = { ...given, generator: state?.generator ?? given.generator };
  const terrains = createTerrains(settings, (id) => state?.dimensions[id]?.java_save);
  const parts = saved?.chunks ?? {};
  const lands = byDimension((id) => ({
    terrain: terrains[id],
    savedChunks: Object.fromEntries(
      Object.entries(partsIn(id, parts)).filter(([part]) => !isRegion(part) && !isPage(part)),
    ),
  }));
  const server = new Server(settings, lands, mechanics);
  if (state) restoreServer(server, state, parts);
  const pages = new Pages();
  const connections = new Set<Connection>();
  let pauses = server.levels.flatMap((level) => {
    const transient = state?.dimensions[level.dimension.id]?.transient;
    return transient ? [new Pause(level, transient)] : [];
  });
  const endPause = () => {
    for (const pause of pauses) pause.end();
    pauses = [];
  };
  let continuesEarlierSaves = state !== null && pauses.length === 0;
  return {
    server,
    level: server.overworld,
    get paused() {
      return pauses.length > 0;
    },
    accept(client) {
      const connection = new Connection(server, client);
      connections.add(connection);
      return connection;
    },
    tick(forLogin = false) {
      if (!forLogin) endPause();
      if (pauses.length === 0) server.tick();
      for (const pause of pauses) pause.tick();
      for (const connection of connections) if (!connection.flush()) connections.delete(connection);
    },
    command(text) {
      endPause();
      return runConsoleCommand(server, text);
    },
    save(fields = {}) {
      const whole = !continuesEarlierSaves;
      continuesEarlierSaves = true;
      return saveServer(server, whole, fields, pages);
    },
    snapshot: (fields = {}) =>
      pauses.length > 0 && saved
        ? { ...saved, state: JSON.stringify({ ...JSON.parse(saved.state), ...fields }) }
        : snapshotServer(server, fields),
    notices: () =>
      server.levels.flatMap(({ terrain, dimension: { id } }) => {
        if (!(terrain instanceof JavaSave)) return [];
        if (id === "overworld") return terrain.notices(`generated ${settings.terrain} terrain`);
        return terrain.describeLosses().map((loss) => `In ${id}: ${loss}`);
      }),
  };
}
