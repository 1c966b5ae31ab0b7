/** How the game is extended: a mechanic is one file in mechanics/ and one line in mechanics/index.ts. */
import type { Vec3 } from "vec3";
import type { BlockEntity } from "./blocks/blockEntities.ts";
import type { Face } from "./blocks/geometry.ts";
import type { BlockState } from "./blocks/state.ts";
import type { Deed } from "./deeds.ts";
import type { Damage } from "./entities/damage.ts";
import type { Entity } from "./entities/entity.ts";
import type { Living } from "./entities/living.ts";
import type { Player } from "./entities/player.ts";
import type { Level } from "./level.ts";
import type { Serverbound } from "./net/packets.ts";
import type { Hand } from "./windows/inventory.ts";
import type { Stack } from "./windows/stack.ts";

/**
 * Called once for each dimension of a world, and has every hook that it needs. What it knows of the dimension stays
 * in its closure, and what it knows of a player on the player, who may go to another.
 */
export type Mechanic = (level: Level) => Partial<Hooks>;

export type Arrival = "login" | "respawn" | "travel";

export type BlockRule = (position: Vec3, block: BlockState) => void;

/** A right click on a block that is within reach and not protected. */
export interface BlockClick {
  player: Player;
  hand: Hand;
  held: Stack | null;
  position: Vec3;
  block: BlockState;
  face: Face;
  /** Where on the block, from 0 to 1 on each axis. */
  cursor: Vec3;
}

/** Event hooks. Each is called on every mechanic that defines it. */
export interface Events {
  tick(): void;
  /** Called after everything has moved. Tell clients what changed here. */
  tickEnded(): void;
  /** Once a tick for each living player. */
  tickPlayer(player: Player): void;
  /** The client has just been sent this dimension, and must be told again all that it shows. */
  joined(player: Player, by: Arrival): void;
  /** On logging out, and on leaving for another dimension. */
  left(player: Player): void;
  /** `key` is a `chunkKey`. Send here what the chunk's packet lacks. */
  chunkSent(player: Player, key: number): void;
  blockChanged(position: Vec3, before: BlockState, after: BlockState): void;
  /** The neighbour on side `from` has changed. Not called for air. */
  neighbourChanged(position: Vec3, block: BlockState, from: Face): void;
  /** Called when a tick requested with `level.schedule` is due. The block may have been replaced since. */
  scheduledTick(position: Vec3, block: BlockState): void;
  placed(click: BlockClick, position: Vec3, block: BlockState): void;
  /** A player has dug the block, and its drops have been spawned. */
  dug(player: Player, position: Vec3, block: BlockState): void;
  /** The player let go of an item that `player.startUsing` began. */
  releaseItem(player: Player, hand: Hand, ticksHeld: number): void;
  /** A left click on an entity within reach. */
  attack(player: Player, target: Entity): void;
  /** The player has opened a chest or a barrel. */
  openedStorage(player: Player): void;
  landed(entity: Entity, fallDistance: number): void;
  hurt(victim: Living, damage: Damage): void;
  died(victim: Living, damage: Damage): void;
  crystalDestroyed(crystal: Entity, damage: Damage): void;
  /** The player did something that no other hook tells of. Advancements are earned by these. */
  did(player: Player, deed: Deed): void;
}

/** Query hooks. Mechanics are called in order, until one returns something other than undefined or false. */
export interface Questions {
  /** The block's own reaction, such as opening. Skipped when the player sneaks with something in hand. */
  useBlock(click: BlockClick): boolean | undefined;
  /** The held item's effect on the block, such as tilling. Placing comes last. */
  useItemOn(click: BlockClick): boolean | undefined;
  /** A right click with an item, on nothing. */
  useItem(player: Player, hand: Hand, held: Stack): boolean | undefined;
  /** A right click on an entity within reach. */
  interact(player: Player, target: Entity, hand: Hand): boolean | undefined;
  /** Another state to place instead of this one, or null to refuse. */
  placement(click: BlockClick, position: Vec3, block: BlockState): BlockState | null | undefined;
  /** Checks the NBT that `setblock` gives a block, and returns what applies it once the block is set. */
  blockData(block: BlockState, tag: unknown): ((position: Vec3) => void) | undefined;
  /** Returns true if the block does something other than be dug, when a survival player begins to. */
  dodgesDig(player: Player, position: Vec3): boolean | undefined;
  /** Chunks that run besides those in view, as `chunkKey`s. Asked whenever a player's view has moved. */
  keptChunks(): number[] | undefined;
  /** Returns true to cancel the damage. */
  prevents(victim: Living, damage: Damage): boolean | undefined;
  respawnPoint(player: Player): Vec3 | undefined;
  /** The Nether portal blocks, at any height, within `range` blocks to each side of a block. */
  portalsAround(position: Vec3, range: number): Vec3[];
}

type PacketHandlers = {
  [Name in keyof Serverbound]?: (player: Player, packet: Serverbound[Name]) => void;
};

export interface Hooks extends Events, Questions {
  /** By block name. */
  randomTicks: Record<string, BlockRule>;
  /** By block name: makes the empty contents of a block that holds items. */
  blockEntities: Record<string, () => BlockEntity>;
  packets: PacketHandlers;
  /** By entity type: makes a new one, not yet added. `summon` and restoring a save both use it. */
  entities: Record<string, (position: Vec3) => Entity>;
  /** Plain JSON, which `restore` gets back. */
  save(): unknown;
  restore(saved: never): void;
}

type Listener = (...parameters: unknown[]) => unknown;

/** The hooks of all of a dimension's mechanics. */
export class Dispatcher {
  readonly byMechanic = new Map<string, Partial<Hooks>>();
  private readonly byName = new Map<string, unknown[]>();
  private readonly byPacket = new Map<string, Listener[]>();

  add(mechanic: string, hooks: Partial<Hooks>): void {
    this.byMechanic.set(mechanic, hooks);
    for (const [name, hook] of Object.entries(hooks)) this.byName.set(name, [...this.listeners(name), hook]);
    for (const [name, handler] of Object.entries(hooks.packets ?? {}))
      this.byPacket.set(name, [...(this.byPacket.get(name) ?? []), handler as Listener]);
  }

  all<Name extends keyof Hooks>(name: Name): readonly Hooks[Name][] {
    return (this.byName.get(name) ?? []) as Hooks[Name][];
  }

  emit<Name extends keyof Events>(name: Name, ...parameters: Parameters<Events[Name]>): void {
    for (const hook of this.listeners(name)) hook(...parameters);
  }

  first<Name extends keyof Questions>(
    name: Name,
    ...parameters: Parameters<Questions[Name]>
  ): ReturnType<Questions[Name]> | undefined {
    for (const hook of this.listeners(name)) {
      const answer = hook(...parameters);
      if (answer !== undefined && answer !== false) return answer as ReturnType<Questions[Name]>;
    }
    return undefined;
  }

  receive(player: Player, name: string, packet: unknown): void {
    for (const handler of this.byPacket.get(name) ?? []) handler(player, packet);
  }

  private listeners(name: string): Listener[] {
    return (this.byName.get(name) ?? []) as Listener[];
  }
}
