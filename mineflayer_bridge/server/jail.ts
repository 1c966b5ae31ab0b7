/** Starts a bot's process so that it can reach only its pipe, and ends when the bridge does. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";

const HEAP_MB = 512;
/** With its default heap, V8 spends a tenth of a run on full collections, and 100 MB on young objects. */
export const HEAP_SHAPE = ["--initial-old-space-size=70", "--max-semi-space-size=4", "--v8-pool-size=2"];
/** A bot has hundreds of properties, which V8 would keep in a hash table, and events have many shapes. */
const OBJECT_SHAPES = [
  "--max-fast-properties=1000",
  "--fast-properties-soft-limit=200",
  "--max-valid-polymorphic-map-count=10",
];
/** Otherwise glibc comes to take large buffers from its heap, and keeps their memory when they are freed. */
const MALLOC = { MALLOC_MMAP_THRESHOLD_: "131072" };

const sources = dirname(import.meta.dirname);
const packages = dirname(dirname(createRequire(import.meta.url).resolve("mineflayer")));
const readable = [sources, packages];

/** A bot's start-up snapshot, which lies beside the bridge's. There is none if the bridge runs from its sources. */
function findSnapshot(): string[] {
  return process.execArgv
    .flatMap((flag) => flag.match(/^--snapshot-blob=(.+)/s)?.[1] ?? [])
    .map((own) => join(dirname(own), "bot.blob"))
    .filter(existsSync);
}

/** The bubblewrap command: no network, no other processes, and no files but the code and system libraries. */
function bubblewrap(): string[] {
  const bwrap = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "bwrap"))
    .find(existsSync);
  return [
    ...[bwrap ?? "bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
    ...["/usr/lib", "/usr/lib64", "/lib", "/lib64", process.execPath, ...readable, ...findSnapshot()]
      .filter(existsSync)
      .flatMap((path) => ["--ro-bind", path, path]),
    ...["--remount-ro", "/", "--chdir", "/"],
  ];
}

let tried: boolean | undefined;

/** bubblewrap is often installed where the kernel or a container forbids it, so it has to be tried. */
export function bubblewrapWorks(): boolean {
  const [command, ...flags] = bubblewrap();
  tried ??= spawnSync(command, [...flags, process.execPath, "--version"]).status === 0;
  return tried;
}

/** The command that runs Node with a bot's restrictions. */
export function jailedNode(): string[] {
  return [
    ...(bubblewrapWorks() ? bubblewrap() : []),
    process.execPath,
    "--permission",
    ...readable.map((folder) => `--allow-fs-read=${folder}`),
    `--max-old-space-size=${HEAP_MB}`,
    ...HEAP_SHAPE,
    ...OBJECT_SHAPES,
    "--no-warnings",
  ];
}

export function spawnBotProcess(): ChildProcessWithoutNullStreams {
  const [command, ...flags] = [...jailedNode(), ...findSnapshot().map((file) => `--snapshot-blob=${file}`)];
  // Mineflayer asks for a home folder as it loads, and never uses it.
  const env = { HOME: sources, APPDATA: sources, ...MALLOC };
  return spawn(command, [...flags, join(sources, "bot", "main.ts")], { env, windowsHide: true });
}

/**
 * A bot in a synchronous loop cannot notice that the bridge has gone, so a shell waits for that and then
 * kills the bridge's process group. On Windows, Node's job object does the same.
 */
export function startReaper(): void {
  if (process.platform === "win32") return;
  spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${process.pid}`], {
    env: {},
    stdio: ["pipe", "ignore", "ignore"],
  });
}
