/** `bot.tool` and `bot.collectBlock`, with the interfaces of mineflayer-tool and mineflayer-collectblock. */
import type { Bot } from "mineflayer";
import type { Block } from "prismarine-block";
import type { Entity } from "prismarine-entity";
import { PrimitiveError } from "../../../primitives/failure.ts";
import { bodyOf, ticks } from "../body.ts";
import { type Drop, pickUp } from "../drops.ts";
import { breakBlock } from "../mining.ts";
import { describePoint } from "../names.ts";
import { NoPath } from "../path/travel.ts";
import { blocksNamed } from "../senses/blockSearch.ts";
import { holdBestTool, missingTool } from "../tools.ts";

interface CollectOptions {
  ignoreNoPath?: boolean;
  /** The original Voyager's addition: stop after this many targets. */
  count?: number;
}

export function installGathering(bot: Bot): void {
  async function equipForBlock(block: Block, options: { requireHarvest?: boolean } = {}): Promise<void> {
    const missing = options.requireHarvest && missingTool(bot, block);
    if (missing) throw new PrimitiveError(`${missing}.`);
    await holdBestTool(bot, block);
  }

  async function collectOne(target: Block | Entity): Promise<boolean> {
    let wanted = ({ entity }: Drop) => entity.id === (target as Entity).id;
    if ("stateId" in target) {
      if (bodyOf(bot).grid.sample(target.position).type !== target.type) return true;
      await equipForBlock(target, { requireHarvest: true });
      if (!(await breakBlock(bot, target.position))) return false;
      await ticks(bot, 2);
      wanted = ({ entity }) => entity.position.distanceTo(target.position) < 2.5;
    }
    const { unreachable, noRoom } = await pickUp(bot, Infinity, wanted, () => true);
    if (noRoom.length > 0) throw new PrimitiveError(`The inventory has no room for ${noRoom[0]}.`);
    return unreachable.length === 0;
  }

  async function collect(
    given: Block | Entity | (Block | Entity)[],
    options: CollectOptions = {},
  ): Promise<void> {
    const targets = [given].flat();
    if (!targets.every((target) => target?.position))
      throw new TypeError("collect needs blocks or dropped items.");
    const distance = ({ position }: Block | Entity) => position.distanceTo(bot.entity.position);
    const { control } = bodyOf(bot);
    const { halts } = control;
    for (let left = options.count ?? Infinity; left > 0 && targets.length > 0 && control.halts === halts; ) {
      const [target] = targets.sort((a, b) => distance(a) - distance(b)).splice(0, 1);
      if (await collectOne(target)) left--;
      else if (!options.ignoreNoPath)
        throw new NoPath(`No path to ${target.name} at ${describePoint(target.position)}.`);
    }
  }

  function findFromVein(block: Block, maxBlocks = 100, maxDistance = 16): Block[] {
    const others = new Set(
      blocksNamed(bot, new Set([block.name]), maxDistance, block.position).take(8 * maxBlocks),
    );
    const vein = [...others].slice(0, 1);
    others.delete(vein[0]);
    for (const member of vein) {
      for (const other of others)
        if (other.distanceSquared(member) <= 3 && others.delete(other)) vein.push(other);
    }
    return vein.slice(0, maxBlocks).flatMap((position) => bot.blockAt(position) ?? []);
  }

  const cancelTask = async () => bodyOf(bot).control.halt("Collecting was cancelled.", false);
  Object.assign(bot, { tool: { equipForBlock }, collectBlock: { collect, findFromVein, cancelTask } });
}
