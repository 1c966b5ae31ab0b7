/**
 * Mineflayer's physics asks minecraft-data for its version's data on every tick, and each answer walks the
 * list of all versions: a third of an idle tick. Importing this, before Mineflayer, remembers the answers.
 */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const lookUp: (version: unknown) => unknown = require("minecraft-data");
const known = new Map<unknown, unknown>();

(require.cache[require.resolve("minecraft-data")] as NodeJS.Module).exports = Object.assign(
  (version: unknown) => {
    if (!known.has(version)) known.set(version, lookUp(version));
    return known.get(version);
  },
  lookUp,
);
