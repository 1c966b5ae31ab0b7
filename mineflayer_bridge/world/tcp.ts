import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import type { EmbeddedWorld } from "../wire/world.ts";

/** A client that has fallen this many bytes behind is dropped. */
const LONGEST_BACKLOG = 64 * 2 ** 20;

export interface Listener {
  port: number;
  close(): void;
}

/** Lets any Minecraft client connect. Ticking the world is up to the caller. Port 0 takes a free one. */
export async function serveOverTcp(
  world: EmbeddedWorld,
  port: number,
  host = "127.0.0.1",
): Promise<Listener> {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    const connection = world.accept({
      write(bytes) {
        if (socket.writableLength > LONGEST_BACKLOG) socket.destroy();
        else socket.write(bytes);
      },
      close: () => socket.destroySoon(),
    });
    socket.on("data", (bytes: Buffer) => connection.write(bytes));
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      sockets.delete(socket);
      connection.close();
    });
  });
  await once(server.listen(port, host), "listening");
  return {
    port: (server.address() as { port: number }).port,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
