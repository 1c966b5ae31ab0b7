/** Placing the held item as a block. A mechanic refines or refuses the result through its `placement` hook. */
import type { Vec3 } from "vec3";
import { registry } from "../../gamedata/registry.ts";
import { blockTags } from "../../gamedata/tags.ts";
import type { BlockClick } from "../mechanic.ts";
import { HEIGHT, MIN_Y } from "../terrain/column.ts";
import { type Face, grown, moved, opposite, STEP, turned } from "./geometry.ts";
import { type BlockState, blockState, type Properties, WATER } from "./state.ts";

/** Items whose block has another name, or that share a name with a block which they do not place. */
const PLACED_AS = new Map([
  ["wheat", null],
  ["wheat_seeds", "wheat"],
  ["carrot", "carrots"],
  ["potato", "potatoes"],
  ["beetroot_seeds", "beetroots"],
  ["melon_seeds", "melon_stem"],
  ["pumpkin_seeds", "pumpkin_stem"],
  ["sweet_berries", "sweet_berry_bush"],
  ["cocoa_beans", "cocoa"],
  ["redstone", "redstone_wire"],
  ["string", "tripwire"],
]);

const FACES_AWAY = /_stairs$|_door$|_bed$|_fence_gate$|campfire$|^observer$|^bell$|^decorated_pot$/;
const FACES_OUTWARD = /^ladder$|^tripwire_hook$|_rod$|shulker_box$|amethyst/;
const AXES = { up: "y", down: "y", north: "z", south: "z", west: "x", east: "x" };

export function isReplaceable(block: BlockState): boolean {
  if (block.name === "snow") return block.properties.layers === 1;
  return block.isAir || blockTags().replaceable.has(block.name);
}

/** Returns whether a block was placed. */
export function place(click: BlockClick): boolean {
  const { player, held } = click;
  const { level } = player;
  const name = held && (PLACED_AS.has(held.item) ? PLACED_AS.get(held.item) : held.item);
  if (!name || !Object.hasOwn(registry.blocksByName, name)) return false;
  const inPlace = (isReplaceable(click.block) && click.block.name !== name) || completesSlab(click, name);
  const position = inPlace ? click.position : click.position.plus(STEP[click.face]);
  const proposed = propose(click, name, level.block(position));
  if (!proposed || position.y < MIN_Y || position.y >= MIN_Y + HEIGHT) return false;
  const refined = level.hooks.first("placement", click, position, proposed);
  const block = refined === undefined ? proposed : refined;
  if (!block || isObstructed(click, position, block)) return false;
  level.setBlock(position, block);
  player.consume(click.hand);
  level.hooks.emit("placed", click, position, block);
  return true;
}

function completesSlab({ block, face, cursor }: BlockClick, name: string): boolean {
  if (block.name !== name || !name.endsWith("_slab") || block.properties.type === "double") return false;
  return block.properties.type === (aimsHigh(opposite(face), cursor) ? "bottom" : "top");
}

/** Whether the click means the upper half of the block. */
function aimsHigh(face: Face, cursor: Vec3): boolean {
  return AXES[face] === "y" ? face === "down" : cursor.y > 0.5;
}

function propose(click: BlockClick, name: string, present: BlockState): BlockState | null {
  if (present.name === name && name.endsWith("_slab") && present.properties.type !== "double") {
    return present.with({ type: "double", waterlogged: false });
  }
  if (!isReplaceable(present) || present.name === name) return null;
  const block = blockState(name);
  const half = aimsHigh(click.face, click.cursor) ? "top" : "bottom";
  const wanted: Properties = { axis: AXES[click.face], waterlogged: present === WATER, persistent: true };
  if (name.endsWith("_slab")) wanted.type = half;
  if (/_stairs$|_trapdoor$/.test(name)) wanted.half = half;
  const allowed = block.type.states?.find((state) => state.name === "facing")?.values ?? [];
  const facing = facings(click, name).find((face) => allowed.includes(face));
  if (facing) wanted.facing = facing;
  return block.with(Object.fromEntries(Object.entries(wanted).filter(([key]) => key in block.properties)));
}

/** The ways that a block would face, best first. Most face the player. */
function facings({ player, face }: BlockClick, name: string): Face[] {
  const towardPlayer = opposite(player.heading);
  if (FACES_AWAY.test(name)) return [player.heading];
  if (name.endsWith("anvil")) return [turned(player.heading, 1)];
  if (FACES_OUTWARD.test(name) || name.endsWith("_trapdoor")) return [face, towardPlayer];
  if (Math.abs(player.pitch) > 45) return [player.pitch > 0 ? "up" : "down", towardPlayer];
  return [towardPlayer];
}

function isObstructed({ player }: BlockClick, { x, y, z }: Vec3, block: BlockState): boolean {
  // Shrunk a little, so that rounding never stops a block from going right beside or under someone.
  const boxes = block.shapes.map((shape) => grown(moved(shape, x, y, z), -1e-7));
  return boxes.some((box) => player.level.entities.within(box).some((entity) => entity.blocksBuilding));
}
