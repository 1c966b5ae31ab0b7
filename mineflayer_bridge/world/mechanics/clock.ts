import type { Mechanic } from "../mechanic.ts";

/** Mineflayer gives up on a server after 30 seconds without one. */
const KEEP_ALIVE_TICKS = 300;

/** Day and night. Clients hear the time once a second. */
export const clock: Mechanic = (level) => {
  // A negative time tells the client that the cycle is stopped.
  const time = () => ({
    age: BigInt(level.age),
    time: BigInt(level.rules.doDaylightCycle ? level.dayTime : -level.dayTime || -1),
  });
  return {
    tick() {
      if (level.rules.doDaylightCycle) level.dayTime++;
      if (level.age % 20 === 0) level.broadcast("update_time", time());
      if (level.age % KEEP_ALIVE_TICKS === 0)
        level.broadcast("keep_alive", { keepAliveId: BigInt(level.age) });
    },
    joined: (player) => player.send("update_time", time()),
  };
};
