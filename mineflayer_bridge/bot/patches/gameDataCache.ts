/**
 * On every tick, Mineflayer's physics resolves two package names and asks minecraft-data for its version's
 * data, which walks the list of all versions: half of an idle tick. And prismarine-block builds its class anew for
 * each of its users. Importing this, before Mineflayer,
 * remembers the answers.
 */
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

function remembering<Key, Answer>(lookUp: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => {
    if (!known.has(key)) known.set(key, lookUp(key));
    return known.get(key) as Answer;
  };
}

function loaded(name: string): NodeJS.Module {
  require(name);
  return require.cache[require.resolve(name)] as NodeJS.Module;
}

const data = loaded("minecraft-data");
data.exports = Object.assign(remembering(data.exports), data.exports);

const physics = loaded("prismarine-physics");
physics.require = remembering(physics.require.bind(physics));

const blocks = loaded("prismarine-block");
const loadBlock = blocks.exports;
const classes = new WeakMap<object, unknown>();
blocks.exports = (registry: object | string) => {
  if (typeof registry === "string") return loadBlock(registry);
  if (!classes.has(registry)) classes.set(registry, loadBlock(registry));
  return classes.get(registry);
};
