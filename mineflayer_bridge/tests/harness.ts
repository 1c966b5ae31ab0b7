/**
 * The real bridge, for tests and checks. One bridge serves the whole process and ends with it. Under `npm test`, most
 * files share one, whose code and whose bots' code V8 has already optimised.
 *
 *   await using arena = await openArena();
 *   await arena.give({ oak_log: 2 });
 *   const outcome = await arena.run(`await craftItem(bot, "oak_planks", 2)`);
 *
 * A fresh arena reuses the process of a closed one, so close each before opening the next.
 * Set BRIDGE_LOG=1 to see what the bridge and its bots print.
 */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { HEAP_SHAPE } from "../server/jail.ts";
import type {
  Counts,
  JoinRequest,
  Observation,
  Outcome,
  Picture,
  PictureRequest,
  RunRequest,
} from "../wire/bot.ts";
import type { SavedWorld, WorldSettings } from "../wire/world.ts";
import { snapshotFlags } from "./snapshots.ts";

export type JoinOptions = Partial<Omit<JoinRequest, "where">>;
export type RunOptions = Partial<Omit<RunRequest, "code" | "skills">> & {
  skills?: { name: string; code: string; imported?: boolean }[];
};

const FLAT = { seed: 0, terrain: "flat", spawn_mobs: false, daylight_cycle: false, view_distance: 2 };

export async function startBridge({ patience = 60 } = {}) {
  const token = randomUUID();
  const child = spawn(
    process.execPath,
    ["--no-warnings", ...HEAP_SHAPE, ...snapshotFlags, join(import.meta.dirname, "../server/main.ts")],
    {
      detached: true,
      env: {
        NODE_COMPILE_CACHE: join(import.meta.dirname, "../node_modules/.cache/compiled"),
        ...process.env,
      },
      stdio: "pipe",
    },
  );
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-4000);
    if (process.env.BRIDGE_LOG) process.stderr.write(text);
  });
  child.stdin.write(
    `${JSON.stringify({ token, tick_timeout_seconds: patience, logins: join(tmpdir(), token) })}\n`,
  );
  const [first] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  if (!Buffer.isBuffer(first)) throw new Error(`The bridge did not start:\n${log}`);
  for (const handle of [child, child.stdin, child.stdout, child.stderr]) (handle as Socket).unref();

  const url = `http://127.0.0.1:${Number(first.toString())}`;
  const pid = child.pid as number;
  return { url, token, pid, post: poster(url, token, () => log), close: (): void => void child.stdin.end() };
}

function poster(url: string, token: string, log: () => string) {
  return async <T>(route: string, body: object = {}): Promise<T> => {
    const headers = { authorization: `Bearer ${token}` };
    const sent = request(url + route, { method: "POST", headers }).end(JSON.stringify(body));
    const [response] = await once(sent, "response").catch((error) => {
      throw new Error(`The bridge is gone (${error.message}):\n${log()}`);
    });
    const reply = (await json(response)) as T & { error: string };
    if (response.statusCode !== 200) throw new Error(reply.error);
    return reply;
  };
}

export type Bridge = Awaited<ReturnType<typeof startBridge>>;

/** Uses the bridge of tests/suiteBridge.ts, and closes the worlds that this process leaves open there. */
async function borrowBridge({ url, token, pid }: Pick<Bridge, "url" | "token" | "pid">): Promise<Bridge> {
  const send = poster(url, token, () => "Run this file alone to see its log.");
  const worlds: string[] = [];
  const close = () => {
    for (const id of worlds.splice(0)) void send(`/worlds/${id}/close`);
  };
  process.once("beforeExit", close);
  async function post<T>(route: string, body?: object): Promise<T> {
    const reply = await send<T & { id: string }>(route, body);
    if (route === "/worlds") worlds.push(reply.id);
    return reply;
  }
  return { url, token, pid, post, close };
}

let shared: Promise<Bridge> | undefined;
export function sharedBridge(): Promise<Bridge> {
  // The bridge's own tests tamper with bots' processes, so each of those files has a bridge to itself.
  const testsBridge = dirname(process.argv[1] ?? "") === join(import.meta.dirname, "bridge");
  const { SUITE_BRIDGE } = process.env;
  shared ??= SUITE_BRIDGE && !testsBridge ? borrowBridge(JSON.parse(SUITE_BRIDGE)) : startBridge();
  return shared;
}

export async function joinBot(bridge: Bridge, where: string | object, options: JoinOptions = {}) {
  const { id, version } = await bridge.post<{ id: string; version: string }>("/bots", {
    name: "bot",
    ...options,
    where,
  });
  return {
    id,
    version,
    /** Top-level statements, unless `entry` names a function. The time limit is 120 game seconds. */
    run: (code: string, options: RunOptions = {}) =>
      bridge.post<Outcome>(`/bots/${id}/run`, { code, timeout: 120, ...options }),
    observe: () => bridge.post<Observation>(`/bots/${id}/observe`),
    picture: (request: Partial<PictureRequest> = {}) => bridge.post<Picture>(`/bots/${id}/picture`, request),
    /** The world stops while any bot is idle, unless that bot stands by. */
    standBy: () => bridge.post(`/bots/${id}/stand_by`),
    leave: () => bridge.post(`/bots/${id}/close`),
  };
}

export interface ArenaOptions extends JoinOptions {
  bridge?: Bridge;
  saved?: SavedWorld;
}

/** A bot named `bot` in a new world: flat, in daylight and with no mobs, unless the settings say otherwise. */
export async function openArena(settings: Partial<WorldSettings> = {}, options: ArenaOptions = {}) {
  const { bridge = await sharedBridge(), saved, ...joinOptions } = options;
  const { id } = await bridge.post<{ id: string }>("/worlds", { settings: { ...FLAT, ...settings }, saved });
  const bot = await joinBot(bridge, id, joinOptions);
  const close = async () => void (await bridge.post(`/worlds/${id}/close`));

  /** Console commands, in order. Their effects have reached the bots when this resolves. */
  async function command(...commands: string[]): Promise<string> {
    const outputs = [];
    for (const text of commands) {
      outputs.push((await bridge.post<{ output: string }>(`/worlds/${id}/command`, { text })).output);
    }
    return outputs.join("\n");
  }

  return {
    ...bot,
    command,
    give: (items: Counts, player = joinOptions.name ?? "bot") =>
      command(...Object.entries(items).map(([item, count]) => `give ${player} ${item} ${count}`)),
    /** Another bot in the same world. Let it stand by, or run programs on both at once. */
    join: (name: string, options: JoinOptions = {}) => joinBot(bridge, id, { ...options, name }),
    save: () => bridge.post<SavedWorld>(`/worlds/${id}/save`),
    snapshot: () => bridge.post<SavedWorld>(`/worlds/${id}/snapshot`),
    close,
    [Symbol.asyncDispose]: close,
  };
}

export type Arena = Awaited<ReturnType<typeof openArena>>;
