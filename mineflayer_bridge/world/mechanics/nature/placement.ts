/** Chooses the form of a block that its place can hold: a torch on the floor or on a wall, say. */
import type { Vec3 } from "vec3";
import { FACES, type Face, opposite, STEP, turned } from "../../blocks/geometry.ts";
import { isReplaceable } from "../../blocks/placing.ts";
import { type BlockState, blockState } from "../../blocks/state.ts";
import type { Level } from "../../level.ts";
import type { BlockClick, Mechanic } from "../../mechanic.ts";
import { otherHalf } from "./halves.ts";
import { isSupported } from "./support.ts";

/** The form that a block takes when it points away from its support toward `face`, if it has one. */
type Mounting = (block: BlockState, face: Face) => BlockState | undefined;

const isUpright = (face: Face) => face === "up" || face === "down";

const MOUNTINGS: [blocks: RegExp, mount: Mounting][] = [
  [
    /torch$/,
    (block, face) => {
      if (!isUpright(face)) return blockState(block.name.replace("torch", "wall_torch"), { facing: face });
      return face === "up" ? block : undefined;
    },
  ],
  [
    /_button$|^lever$/,
    (block, face) =>
      block.with(
        isUpright(face) ? { face: face === "up" ? "floor" : "ceiling" } : { face: "wall", facing: face },
      ),
  ],
  [/^ladder$|^tripwire_hook$/, (block, face) => (isUpright(face) ? undefined : block.with({ facing: face }))],
  [/^cocoa$/, (block, face) => (isUpright(face) ? undefined : block.with({ facing: opposite(face) }))],
  [/^vine$/, (block, face) => (face === "up" ? undefined : block.with({ [opposite(face)]: true }))],
];

const FALLBACK_FACES = FACES.filter((face) => face !== "down");

/** Best first. */
function forms(level: Level, { face, player }: BlockClick, position: Vec3, block: BlockState): BlockState[] {
  const mount = MOUNTINGS.find(([blocks]) => blocks.test(block.name))?.[1];
  if (mount) return [face, ...FALLBACK_FACES].flatMap((each) => mount(block, each) ?? []);
  const beside = (side: Face) => level.block(position.plus(STEP[side])).name;
  if (block.name === "bamboo" && !beside("down").startsWith("bamboo")) return [blockState("bamboo_sapling")];
  // A door that is put to the right of another makes a pair with it.
  if (block.name.endsWith("_door") && beside(turned(player.heading, -1)) === block.name)
    return [block.with({ hinge: "right" })];
  return [block];
}

export const placement: Mechanic = (level) => {
  function fits(position: Vec3, block: BlockState): boolean {
    const other = otherHalf(block);
    if (other && !isReplaceable(level.block(position.plus(STEP[other.side])))) return false;
    return isSupported(level, position, block);
  }

  return {
    placement(click, position, block) {
      const form = forms(level, click, position, block).find((each) => fits(position, each)) ?? null;
      return form === block ? undefined : form;
    },
  };
};
