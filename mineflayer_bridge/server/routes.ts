/** The handlers of the bridge's routes. docs/bridge.md lists them. */

import { gameData } from "../gamedata/export.ts";
import {
  type ActivityReply,
  answerRequest,
  type BridgeOptions,
  type CommandReply,
  type ContainmentReply,
  commandRequest,
  contentsRequest,
  gameDataRequest,
  type JoinReply,
  joinRequest,
  listenRequest,
  type NoticesReply,
  pictureRequest,
  runRequest,
  type StopReply,
  sayRequest,
  type WatchReply,
  type WorldReply,
  watchRequest,
  worldRequest,
} from "../wire/messages.ts";
import { contentsOf } from "../world/contents.ts";
import { BotSupervisor } from "./botSupervisor.ts";
import { badRequest, messageOf, notFound } from "./failure.ts";
import { HostedWorld } from "./hostedWorld.ts";
import type { Routes } from "./http.ts";
import { bubblewrapWorks } from "./jail.ts";
import type { ProcessPool } from "./processPool.ts";
import { findServer } from "./remoteServer.ts";
import { Turns } from "./turns.ts";

export function createRoutes(pool: ProcessPool, options: BridgeOptions): Routes {
  const worlds = new IdRegistry<HostedWorld>("world");
  const bots = new IdRegistry<BotSupervisor>("bot");
  const turns = options.worlds_at_once === null ? null : new Turns(options.worlds_at_once);
  return {
    "/gamedata": (body) => {
      const { version } = gameDataRequest.parse(body);
      return asBadRequest(() => gameData(version));
    },
    "/contents": (body) => contentsOf(contentsRequest.parse(body).generator),
    "/containment": (): ContainmentReply => ({ bubblewrap: bubblewrapWorks() }),
    "/api": () => pool.describeApi(),
    "/prepare": () => void pool.prepare(),

    "/worlds": async (body): Promise<WorldReply> => {
      const { settings, saved, live, speed, port, host } = worldRequest.parse(body);
      const world = asBadRequest(() => new HostedWorld(settings, saved, live || port !== null, speed, turns));
      const boundPort = await world.open(host, port);
      return { id: worlds.add(world), port: boundPort };
    },
    "/worlds/:id/save": (_, id) => worlds.get(id).save(),
    "/worlds/:id/notices": (_, id): NoticesReply => ({ notices: worlds.get(id).notices() }),
    "/worlds/:id/snapshot": async (_, id) => {
      const world = worlds.get(id);
      const memories: [string, string][] = [];
      for (const botId of bots.idsWhere((bot) => bot.server === world)) {
        const bot = bots.get(botId);
        const memory = await bot.saveMemory();
        if (memory !== null) memories.push([bot.name, memory]);
      }
      return world.snapshot(memories);
    },
    "/worlds/:id/command": async (body, id): Promise<CommandReply> => ({
      output: await worlds.get(id).command(commandRequest.parse(body).text),
    }),
    "/worlds/:id/watch": async (body, id): Promise<WatchReply> => {
      const { name, packages } = watchRequest.parse(body);
      return { port: await worlds.get(id).watch(name, packages) };
    },
    "/worlds/:id/close": async (_, id) => {
      const world = worlds.remove(id);
      await Promise.all(bots.idsWhere((bot) => bot.server === world).map((bot) => bots.remove(bot)?.close()));
      world?.close();
    },

    "/bots": async (body): Promise<JoinReply> => {
      const { where, ...request } = joinRequest.parse(body);
      const server =
        typeof where === "string" ? worlds.get(where) : await findServer(where, request.name, options.logins);
      if (bots.idsWhere((bot) => bot.server === server && bot.name === request.name).length > 0) {
        throw badRequest(`A bot named ${request.name} is already in this world`);
      }
      const bot = new BotSupervisor(request, server, pool, options.tick_timeout_seconds);
      await bot.join(server instanceof HostedWorld ? server.takeBotMemory(request.name) : null);
      return { id: bots.add(bot), version: server.version };
    },
    "/bots/:id/observe": (_, id) => bots.get(id).observe(),
    "/bots/:id/peek": (_, id) => bots.get(id).observe("peek"),
    "/bots/:id/picture": (body, id) => bots.get(id).picture(pictureRequest.parse(body)),
    "/bots/:id/draw": (body, id) => bots.get(id).draw(pictureRequest.parse(body)),
    "/bots/:id/drawing": (_, id) => bots.get(id).takeDrawing(),
    "/bots/:id/run": (body, id) => bots.get(id).run(runRequest.parse(body)),
    "/bots/:id/command": async (body, id): Promise<CommandReply> => ({
      output: await bots.get(id).command(commandRequest.parse(body).text),
    }),
    "/bots/:id/stop": (_, id): StopReply => ({ stopped: bots.get(id).stop() }),
    "/bots/:id/activity": (_, id): ActivityReply => ({ activity: bots.get(id).activity() }),
    "/bots/:id/say": (body, id) => bots.get(id).say(sayRequest.parse(body)),
    "/bots/:id/answer": (body, id) => bots.get(id).answer(answerRequest.parse(body)),
    "/bots/:id/listen": (body, id) => bots.get(id).listen(listenRequest.parse(body)),
    "/bots/:id/stand_by": (_, id) => bots.get(id).standBy(),
    "/bots/:id/close": (_, id) => bots.remove(id)?.close(),
  };
}

function asBadRequest<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw badRequest(messageOf(error));
  }
}

/** Holds worlds or bots under the ids by which Python refers to them. */
class IdRegistry<T> {
  private readonly kind: string;
  private readonly entries = new Map<string, T>();
  private added = 0;

  constructor(kind: string) {
    this.kind = kind;
  }

  add(entry: T): string {
    const id = `${this.kind}${++this.added}`;
    this.entries.set(id, entry);
    return id;
  }

  get(id: string): T {
    const entry = this.entries.get(id);
    if (!entry) throw notFound(`There is no ${this.kind} with the id ${id}; it may have been closed`);
    return entry;
  }

  remove(id: string): T | undefined {
    const entry = this.entries.get(id);
    this.entries.delete(id);
    return entry;
  }

  idsWhere(test: (entry: T) => boolean): string[] {
    return [...this.entries].filter(([, entry]) => test(entry)).map(([id]) => id);
  }
}
