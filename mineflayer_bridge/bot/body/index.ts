/** Gives a Mineflayer bot its body: senses, legs, hands and the plugins that programs expect. */

import type { Bot } from "mineflayer";
import { replaceDigTime } from "../patches/digTime.ts";
import { installEmptyHand } from "../patches/emptyHand.ts";
import { replaceFindBlocks } from "../patches/findBlocks.ts";
import { installFishing } from "../patches/fishing.ts";
import { speedUpPhysics } from "../patches/physics.ts";
import { watchPlacing } from "../patches/placing.ts";
import { installReach } from "../patches/reach.ts";
import { installSneakToPlace } from "../patches/sneakToPlace.ts";
import { addSwimming } from "../patches/swimming.ts";
import { type Body, type BodyOptions, bodyOf, createBody, relax } from "./body.ts";
import { countBreath } from "./breath.ts";
import { watchFireballs } from "./fireballs.ts";
import { findItem, hold } from "./inventory.ts";
import { installGathering } from "./plugins/gathering.ts";
import { installPathfinder } from "./plugins/pathfinder.ts";
import { installPvp } from "./plugins/pvp.ts";
import { watchForDragon } from "./senses/dragonPerils.ts";
import { spareBystanders } from "./sweep.ts";

const pluginResets = new WeakMap<Body, (() => void)[]>();

/** Call once, when the bot has logged in and Mineflayer's own plugins are loaded. */
export function equipBody(bot: Bot, options: BodyOptions): void {
  const body = createBody(bot, options);
  speedUpPhysics(body);
  addSwimming(body);
  watchPlacing(body);
  countBreath(body);
  watchFireballs(body);
  watchForDragon(body);
  keepTime(body);
  bot._client.on("entity_destroy", ({ entityIds }) => {
    for (const id of entityIds) body.litter.delete(id);
  });
  replaceDigTime(bot);
  replaceFindBlocks(bot);
  Object.assign(bot, { inventoryUsed: () => bot.inventory.items().length });
  installReach(bot);
  installSneakToPlace(bot);
  installEmptyHand(bot);
  installFishing(bot);
  installGathering(bot);
  spareBystanders(body);
  pluginResets.set(body, [installPvp(bot), installPathfinder(bot)]);
  bot.on("death", () => halt(body, "The bot died.", true));
  bot.prependOnceListener("end", () => body.control.halt("The connection ended.", true));
}

/** Stops all that a program has set going. A reflex that is driving carries on. */
export function haltBody(bot: Bot): void {
  halt(bodyOf(bot), "The program ended.", false);
}

/**
 * Lends the body to a reflex or a landing. Whatever was under way is parked, and plans afresh when `job` ends.
 * The job may use every primitive, and may itself be taken over.
 */
export function takeOver<T>(bot: Bot, job: () => Promise<T>): Promise<T> {
  const body = bodyOf(bot);
  const { self } = body;
  return body.control.takeOver(async () => {
    const held = self.heldItem?.name;
    relax(body);
    try {
      return await job();
    } finally {
      relax(body);
      const item = held && findItem(self, held);
      if (item) await hold(self, item);
    }
  });
}

function halt(body: Body, reason: string, reflexesToo: boolean): void {
  const { self, control } = body;
  for (const reset of pluginResets.get(body) ?? []) reset();
  body.marks.endProtections();
  body.givenUp.clear();
  control.halt(reason, reflexesToo);
  if (control.takenOver && !reflexesToo) return;
  relax(body);
  if (self.usingHeldItem) self.deactivateItem();
  if (self.currentWindow) self.closeWindow(self.currentWindow);
}

/** Physics stops while the bot rides or its chunk is missing. Waits must run out all the same. */
function keepTime({ self, control }: Body): void {
  const STALL_TICKS = 10;
  let ticked = false;
  self.on("physicsTick", () => {
    ticked = true;
    control.tick();
  });
  const timer = setInterval(() => {
    for (let tick = 0; !ticked && tick < STALL_TICKS; tick++) control.tick();
    ticked = false;
  }, STALL_TICKS * 50);
  self.once("end", () => clearInterval(timer));
}
