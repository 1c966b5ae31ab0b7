/** The dragon's phases as a table: where it flies in each, what it does there, and what ends it. */
import { Vec3 } from "vec3";
import type { Phase } from "../../../gamedata/dragon.ts";
import type { Player } from "../../entities/player.ts";
import { breathe, dropBreath, spitAt } from "./breath.ts";
import type { Dragon } from "./dragon.ts";
import { angleTo, type Handling, headingOf, swivel } from "./flight.ts";
import { foeAtPortal, foeInSight, foeToBreatheOn, preyOf, sees } from "./foes.ts";
import { crystalsLeft } from "./healing.ts";
import { nextLeg, perchOf, routeToward } from "./waypoints.ts";

type Test = (dragon: Dragon) => boolean;
type Action = (dragon: Dragon) => void;

interface Behaviour extends Handling {
  /** Where it will fly, as the phase begins. With no route it keeps its place. */
  route?(dragon: Dragon): Vec3[];
  eachTick?: Action;
  /** It takes the first whose tests all pass. */
  exits: { to: Phase; when: Test[]; does?: Action }[];
  /** However the phase ends. */
  atEnd?: Action;
}

/** A point counts as reached within the first distance, and is given up beyond the second. */
const [NEAR, FAR] = [10, 150];
/** It heads this far out to begin a landing, and after one. */
const RUN_UP = 40;
/** In degrees. */
const AIM = 9.5;
const SHOT = { range: 64, aimTicks: 5 };
const TICKS = { turning: 26, patience: 100, roar: 41, windUp: 10, breath: 200, overrun: 11 };
const BREATHS = 4;
const STEEP = 3;

function isDoneWith({ position }: Dragon, point: Vec3): boolean {
  const distance = position.distanceTo(point);
  return distance < NEAR || distance > FAR;
}

const not =
  (test: Test): Test =>
  (dragon) =>
    !test(dragon);
const after =
  (ticks: number): Test =>
  ({ state }) =>
    state.phaseTicks >= ticks;
const hasFlownRoute: Test = ({ state }) => state.route.length === 0;
const hasFoeNear: Test = (dragon) => foeToBreatheOn(dragon) !== undefined;
const hasPrey: Test = (dragon) => preyOf(dragon) !== undefined;
const fromPerch = ({ position, level }: Dragon) => position.distanceTo(perchOf(level));

/** The fewer crystals are left, the likelier. */
const choosesToLand: Test = ({ level }) => level.random.chance(1 / (crystalsLeft(level) + 3));

/** Either of two things may provoke it: how near to the portal a player is, and how few crystals are left. */
const choosesToStrafe: Test = (dragon) => {
  const { level } = dragon;
  const distance = foeAtPortal(dragon)?.position.distanceTo(perchOf(level));
  if (distance === undefined) return false;
  const oddsAgainst = [Math.floor(distance ** 2 / 512), crystalsLeft(level)];
  return oddsAgainst.some((odds) => level.random.chance(1 / (odds + 2)));
};

const hasShot: Test = (dragon) => {
  const prey = preyOf(dragon);
  if (!prey || dragon.state.aimTicks < SHOT.aimTicks) return false;
  return Math.abs(angleTo(dragon, prey.position)) < AIM && sees(dragon, prey, SHOT.range);
};

const followRoute: Action = (dragon) => {
  const { route } = dragon.state;
  if (route.length > 0 && isDoneWith(dragon, route[0])) route.shift();
};

/** A pass ends at its prey, wherever they are by then, and the next begins with a leg of the circle. */
const makePasses: Action = (dragon) => {
  const { state, position } = dragon;
  const prey = preyOf(dragon);
  if (!prey) return;
  state.aimTicks = Math.max(0, state.aimTicks + (sees(dragon, prey, SHOT.range) ? 1 : -1));
  if (state.route.length > 1) followRoute(dragon);
  else if (isDoneWith(dragon, prey.position)) state.route = [...nextLeg(dragon), prey.position.clone()];
  else state.route = [prey.position.offset(0, position.xzDistanceTo(prey.position) / 80 - 0.6, 0)];
};

const faceFoe: Action = (dragon) => {
  const foe = dragon.state.phaseTicks < TICKS.turning && foeToBreatheOn(dragon);
  if (foe && Math.abs(angleTo(dragon, foe.position)) > AIM) swivel(dragon, foe.position);
};

/** The phase's clock is held back until it gets there. */
const runUp: Action = (dragon) => {
  const { state } = dragon;
  if (state.phaseTicks === 1 && state.route.some((goal) => !isDoneWith(dragon, goal))) state.phaseTicks = 0;
};

const toPerch = ({ level }: Dragon) => [perchOf(level)];

export const BEHAVIOURS: Record<Phase, Behaviour> = {
  circling: {
    route: nextLeg,
    eachTick: followRoute,
    exits: [
      { to: "approaching", when: [hasFlownRoute, choosesToLand] },
      {
        to: "strafing",
        when: [hasFlownRoute, choosesToStrafe],
        does: (dragon) => dragon.markPrey(foeAtPortal(dragon)),
      },
      { to: "circling", when: [hasFlownRoute] },
    ],
  },
  strafing: {
    route(dragon) {
      const { position } = preyOf(dragon) ?? dragon;
      return [...routeToward(dragon, position), position.clone()];
    },
    eachTick: makePasses,
    exits: [
      { to: "circling", when: [hasShot], does: (dragon) => spitAt(dragon, preyOf(dragon) as Player) },
      { to: "circling", when: [not(hasPrey)] },
    ],
  },
  approaching: {
    // From the side that is away from the nearest player.
    route(dragon) {
      const { x, z } = foeAtPortal(dragon)?.position ?? new Vec3(-1, 0, 0);
      return routeToward(dragon, new Vec3(x, 0, z).normalize().scale(-RUN_UP));
    },
    eachTick: followRoute,
    exits: [{ to: "landing", when: [hasFlownRoute] }],
  },
  landing: {
    route: toPerch,
    steepness: 1.5,
    isNimble: true,
    exits: [{ to: "scanning", when: [({ position, state }) => position.distanceTo(state.route[0]) < 1] }],
    atEnd({ state }) {
      state.breaths = 0;
    },
  },
  scanning: {
    eachTick: faceFoe,
    exits: [
      { to: "roaring", when: [after(TICKS.turning), hasFoeNear] },
      { to: "charging", when: [after(TICKS.patience), (dragon) => foeInSight(dragon) !== undefined] },
      { to: "taking_off", when: [after(TICKS.patience)] },
    ],
  },
  roaring: { exits: [{ to: "breathing", when: [after(TICKS.roar)] }] },
  breathing: {
    eachTick(dragon) {
      if (dragon.state.phaseTicks === TICKS.windUp) breathe(dragon);
    },
    exits: [
      { to: "scanning", when: [after(TICKS.breath), ({ state }) => state.breaths + 1 < BREATHS] },
      { to: "taking_off", when: [after(TICKS.breath)] },
    ],
    atEnd(dragon) {
      dragon.state.breaths++;
      dropBreath(dragon);
    },
  },
  charging: {
    // At where the player stood, and a little farther.
    route: (dragon) => [foeInSight(dragon)?.position.clone() ?? []].flat(),
    steepness: STEEP,
    eachTick: runUp,
    exits: [
      { to: "circling", when: [after(TICKS.overrun)] },
      { to: "circling", when: [hasFlownRoute] },
    ],
  },
  taking_off: {
    route: (dragon) => [...routeToward(dragon, headingOf(dragon).scale(RUN_UP)), ...nextLeg(dragon)],
    exits: [{ to: "circling", when: [(dragon) => fromPerch(dragon) >= NEAR] }],
  },
  dying: {
    route: toPerch,
    steepness: STEEP,
    eachTick(dragon) {
      dragon.health = isDoneWith(dragon, dragon.state.route[0]) ? 0 : 1;
    },
    exits: [],
  },
  hovering: { exits: [] },
};

/** One tick of the phase that it is in. */
export function runPhase(dragon: Dragon): void {
  const { eachTick, exits } = BEHAVIOURS[dragon.state.phase];
  dragon.state.phaseTicks++;
  eachTick?.(dragon);
  const exit = exits.find(({ when }) => when.every((test) => test(dragon)));
  exit?.does?.(dragon);
  if (exit) dragon.enter(exit.to);
}
