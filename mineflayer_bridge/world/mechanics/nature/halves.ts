/** Doors, beds and tall plants fill two blocks, which come and go together. */
import { type Face, opposite, STEP } from "../../blocks/geometry.ts";
import type { BlockState } from "../../blocks/state.ts";
import type { Mechanic } from "../../mechanic.ts";

/** On which side a block's other half lies, and its state. */
export function otherHalf(block: BlockState): { side: Face; state: BlockState } | undefined {
  const { half, part, facing } = block.properties;
  if (half === "lower") return { side: "up", state: block.with({ half: "upper" }) };
  if (half === "upper") return { side: "down", state: block.with({ half: "lower" }) };
  if (part === "foot") return { side: facing as Face, state: block.with({ part: "head" }) };
  if (part === "head") return { side: opposite(facing as Face), state: block.with({ part: "foot" }) };
  return undefined;
}

export const halves: Mechanic = (level) => ({
  placed(_, position, block) {
    const other = otherHalf(block);
    if (other) level.setBlock(position.plus(STEP[other.side]), other.state);
  },
  neighbourChanged(position, block, from) {
    if (otherHalf(block)?.side !== from) return;
    const other = otherHalf(level.block(position.plus(STEP[from])));
    // Each half follows the other, so opening a door or lying in a bed needs to change only one.
    if (other?.state.name === block.name && other.side === opposite(from))
      level.setBlock(position, other.state);
    else level.breakBlock(position, { drops: false });
  },
});
