/** Serves prismarine-viewer's page on loopback. Its own server would listen on every interface. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Server as WorldServer } from "../../world/server.ts";
import { Feed, type Page } from "./feed.ts";

// These packages are installed apart from the bridge's, so the little that is used of them is typed here.
interface Sockets {
  on(event: "connection", listener: (page: Page) => void): void;
  close(): void;
}
type Decide = (error: null, allowed: boolean) => void;
type SocketIo = (
  server: Server,
  options: {
    serveClient: boolean;
    pingTimeout: number;
    allowRequest(request: IncomingMessage, decide: Decide): void;
  },
) => Sockets;
type ServeStatic = (
  folder: string,
) => (request: IncomingMessage, response: ServerResponse, otherwise: () => void) => void;

export interface Watch {
  port: number;
  /** Resolves when the game need not wait for a page. */
  ready(): Promise<void>;
  close(): void;
}

const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** A page that is busy or asleep is not dropped for its silence. Closing it still ends its connection. */
const LONGEST_SILENCE_MS = 24 * 3600 * 1000;
/** Where the pinned prismarine-viewer's script makes its viewer `u`, after its socket `o`. It exports neither. */
const VIEWER_MADE = "const u=new r(l);";

/** Our page, and prismarine-viewer's script with a call of the page's `onViewer`, by path. */
async function ownFiles(folder: string): Promise<Map<string | undefined, { type: string; text: string }>> {
  const script = await readFile(join(folder, "index.js"), "utf8");
  const parts = script.split(VIEWER_MADE);
  if (parts.length !== 2) throw new Error(`${folder} is not of the prismarine-viewer that was expected`);
  return new Map([
    ["/", { type: "text/html", text: await readFile(join(import.meta.dirname, "page.html"), "utf8") }],
    ["/index.js", { type: "text/javascript", text: parts.join(`${VIEWER_MADE}onViewer(o,u);`) }],
  ]);
}

/** Whether a request comes from our own page. Any site may open a WebSocket, so the origin is checked too. */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return OWN_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Shows what the player `name` sees. `packages` is the folder that holds prismarine-viewer's page, and node_modules. */
export async function serveWatch(world: WorldServer, name: string, packages: string): Promise<Watch> {
  const require = createRequire(join(packages, "package.json"));
  const serveStatic: ServeStatic = require("serve-static");
  const socketIo: SocketIo = require("socket.io");
  const folder = join(packages, "page");
  const [files, own] = [serveStatic(folder), await ownFiles(folder)];
  // A start-up snapshot cannot hold it.
  const { createServer } = await import("node:http");
  const server = createServer((request, response) => {
    const file = own.get(request.url?.split("?")[0]);
    if (!isOwn(request)) response.writeHead(403).end();
    else if (file) response.writeHead(200, { "Content-Type": `${file.type}; charset=utf-8` }).end(file.text);
    else files(request, response, () => response.writeHead(404).end());
  });
  const sockets = socketIo(server, {
    serveClient: false,
    pingTimeout: LONGEST_SILENCE_MS,
    allowRequest: (request, decide) => decide(null, isOwn(request)),
  });
  const feed = new Feed(() => world.playerNamed(name));
  sockets.on("connection", (page) => feed.serve(page).catch(console.error));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { port, ready: () => feed.ready(), close: () => sockets.close() };
}
