/** The state behind a bot's body, and the ways to wait that every action uses. */

import type { Bot } from "mineflayer";
import type { Block } from "prismarine-block";
import type { Vec3 } from "vec3";
import type { Area, KnownPlace, PlacedBlock, Position } from "../../wire/bot.ts";
import type { Bans } from "../bans.ts";
import type { Dimension } from "../dimension.ts";
import { Control } from "./control.ts";
import type { Fireball } from "./fireballs.ts";
import { Marks } from "./marks.ts";
import type { Perception } from "./senses/fair/perception.ts";
import { Grid } from "./senses/grid.ts";
import { TimeLimit } from "./timeLimit.ts";

declare module "mineflayer" {
  interface Bot {
    readonly bodyId: number;
  }
}

export interface BodyOptions {
  dimension: Dimension;
  /** When false, block searches find only blocks with an exposed face. */
  seeThroughWalls: boolean;
  /** Whether a route may break what was built, when there is no other way. */
  digBuilt: boolean;
  bans: Bans;
  protectedAreas: readonly Area[];
  /** What the bot placed before this connection. */
  placed: readonly PlacedBlock[];
  onPlaced: (block: PlacedBlock) => void;
}

export interface Body {
  /** The bot itself, where programs hold only a revocable view of it. */
  readonly self: Bot;
  readonly dimension: Dimension;
  readonly grid: Grid;
  readonly control: Control;
  readonly marks: Marks;
  readonly timeLimit: TimeLimit;
  readonly seeThroughWalls: boolean;
  /** Set in fair play. */
  perception?: Perception;
  readonly digBuilt: boolean;
  /** The packet guard enforces them. The body asks so as to plan without the deed, or to refuse before it walks. */
  readonly bans: Bans;
  /** How many blocks of each name it has broken. */
  readonly broken: Map<string, number>;
  /** The dropped items that it threw away, by entity id. */
  readonly litter: Set<number>;
  /** The blocks that this program has tried and failed to get to, by their position as text. */
  readonly givenUp: Set<string>;
  /** The places underground that it has searched from since it came to this dimension, oldest first. */
  readonly trail: Position[];
  /** Those in flight, by entity id. */
  readonly fireballs: Map<number, Fireball>;
  /** The places that it was told of before this program, and the portals that it has used since. Oldest first. */
  knownPlaces: () => KnownPlace[];
  shieldIsRaised: boolean;
  /** Whether the dragon, or a cloud that may be its breath, has ever been in sight. */
  hasMetDragon: boolean;
  /** How many trips are under way, parked ones included. */
  trips: number;
  /** Ticks of air left. Mineflayer's figure also takes in other creatures' air. */
  air: number;
  /** Vanilla tells a player that the block they dug is gone. Some servers take that as read. */
  serverConfirmsDigs: boolean;
  /** A block just placed underfoot. It bears the body while the server's answer is on its way. */
  foothold?: { cell: Vec3; block: Block };
  /** Set while a block is being dug. */
  cancelDig?: () => void;
}

export const FULL_AIR = 300;

const bodies = new Map<number, Body>();
let lastId = 0;

export function createBody(
  self: Bot,
  { dimension, seeThroughWalls, digBuilt, bans, protectedAreas, placed, onPlaced }: BodyOptions,
): Body {
  const grid = new Grid(self, dimension);
  const body: Body = {
    self,
    dimension,
    grid,
    marks: new Marks(grid, protectedAreas, placed, onPlaced),
    control: new Control(),
    timeLimit: new TimeLimit(),
    seeThroughWalls,
    digBuilt,
    bans,
    fireballs: new Map(),
    knownPlaces: () => [],
    shieldIsRaised: false,
    hasMetDragon: false,
    trips: 0,
    broken: new Map(),
    litter: new Set(),
    givenUp: new Set(),
    trail: [],
    air: FULL_AIR,
    serverConfirmsDigs: false,
  };
  dimension.onChange(() => {
    body.givenUp.clear();
    body.trail.length = 0;
    body.foothold = undefined;
    // Whatever was walking must not go on with the old way in the new place.
    body.control.handovers++;
    relax(body);
  });
  // A number passes through any view of the bot, and gives a program nothing to hold on to.
  Object.defineProperty(self, "bodyId", { value: ++lastId });
  bodies.set(lastId, body);
  self.once("end", () => void bodies.delete(self.bodyId));
  return body;
}

export function bodyOf(bot: Bot): Body {
  const body = bodies.get(bot.bodyId);
  if (!body) throw new Error("The bot is not connected.");
  return body;
}

/**
 * Waits for `condition`, checked now and once a tick, and tells whether it came within `maxTicks`.
 * Unlike `bot.waitForTicks`, it stays parked while a reflex drives, and throws when the body is halted.
 */
export function until(bot: Bot, condition: () => boolean, maxTicks: number): Promise<boolean> {
  return bodyOf(bot).control.until(condition, maxTicks);
}

export async function ticks(bot: Bot, count = 1): Promise<void> {
  await until(bot, () => false, count);
}

/** Resolves at once, unless a reflex drives: then when it hands the body back. */
export async function myTurn(bot: Bot): Promise<void> {
  await until(bot, () => true, 1);
}

/** Keeps reflexes waiting during a job of a few ticks that cannot be taken up again, such as window clicks. */
export function uninterrupted<T>(bot: Bot, job: () => Promise<T>): Promise<T> {
  return bodyOf(bot).control.uninterrupted(job);
}

export function lowerShield(body: Body): void {
  if (body.shieldIsRaised) body.self.deactivateItem();
  body.shieldIsRaised = false;
}

/** Lets go of the controls, the shield and the block being dug. */
export function relax(body: Body): void {
  const { self, cancelDig } = body;
  lowerShield(body);
  cancelDig?.();
  self.stopDigging();
  self.clearControlStates();
}
