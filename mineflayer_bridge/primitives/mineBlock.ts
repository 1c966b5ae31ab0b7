import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { bodyOf, ticks } from "../bot/body/body.ts";
import { dropsNear, pickUp } from "../bot/body/drops.ts";
import { toolOf } from "../bot/body/enchantments.ts";
import { countOf, findItem, SPOIL } from "../bot/body/inventory.ts";
import { breakOneOf, canMineFrom, holdsBackWater, peerInto } from "../bot/body/mining.ts";
import { blockNames, describePoint, wholeCount } from "../bot/body/names.ts";
import { standingCell } from "../bot/body/path/stride.ts";
import { report } from "../bot/body/report.ts";
import { blocksNamed } from "../bot/body/senses/blockSearch.ts";
import { LAVA, WATER } from "../bot/body/senses/states.ts";
import { bestTool, canShear, missingTool, takesWhole, wantedWhole } from "../bot/body/tools.ts";
import { attendant } from "../bot/body/turns.ts";
import { blockLoot, SHEARS } from "../gamedata/drops.ts";
import { PrimitiveError, Shortfall } from "./failure.ts";

const RADIUS = 32;
const MOST_CONSIDERED = 2000;
const SEARCHED_AT_ONCE = 8;
const MOST_SKIPPED = 40;
const MOST_MISSES = 5;
const VEIN_BLOCKS = 5;
const PICKUP_RADIUS = 16;
/** These are cut from the top: what falls when the stalk is cut lower down does not count as mined. */
const SHORT_STALKS = new Set(["sugar_cane", "cactus"]);

/**
 * Mines `count` blocks within 32 blocks with the best tool, digging its way to them, and picks up the drops.
 * `name` is a block or tag ("stone" for cobblestone, "#logs"); an ore's deepslate form counts.
 * Carried shears cut leaves and grass whole; for saplings, apples or seeds, pass { shears: false }.
 * A tool with Silk Touch is the last choice, unless you pass { silkTouch: true }.
 */
export async function mineBlock(
  bot: Bot,
  name: string,
  count = 1,
  options: { shears?: boolean; silkTouch?: boolean } = {},
): Promise<void> {
  if (options?.silkTouch) wantedWhole.set(bot, blockNames(bot, name));
  try {
    await mine(bot, name, new Quarry(bot, name, wholeCount(count), options?.shears !== false));
  } finally {
    wantedWhole.delete(bot);
  }
}

async function mine(bot: Bot, name: string, quarry: Quarry): Promise<void> {
  let quota = quarry.wanted;
  // Drops get lost in lava or built into the path, so mine a few more for them.
  while (quarry.mined < quota) {
    const shortage = await quarry.mineUpTo(quota);
    await quarry.collect();
    if (shortage && (quarry.mined < quarry.wanted || quarry.lost > 0)) {
      throw new Shortfall(`${quarry.progress()}${shortage}`);
    }
    quota = Math.min(quarry.mined + quarry.lost, 2 * quarry.wanted + 2);
  }
  if (quarry.lost === 0) return;
  const rival = attendant(bot, bot.entity.position);
  const hint = rival ? ` ${rival} is close by, and may have taken them.` : "";
  throw new Shortfall(
    `Mined ${quarry.mined} ${name}, but ${quarry.lost} of the drops could not be picked up.${hint}`,
  );
}

class Quarry {
  readonly wanted: number;
  private readonly bot: Bot;
  private readonly name: string;
  private readonly names: ReadonlySet<string>;
  private readonly products = new Set<string>();
  private readonly skipped = new Set<string>();
  /** In fair play: where ore was, and more of its vein may show from closer by. */
  private readonly holes: Vec3[] = [];
  private readonly isOre: boolean;
  private readonly oldDrops: Set<number>;
  private readonly brokenBefore: number;
  private readonly heldBefore: number;
  private alwaysDrops = true;
  private shears = false;
  private collectedAt = 0;
  private skippedWet = 0;

  constructor(bot: Bot, name: string, wanted: number, mayShear: boolean) {
    this.bot = bot;
    this.name = name;
    this.wanted = wanted;
    this.names = blockNames(bot, name);
    this.isOre = [...this.names].some((each) => each.endsWith("_ore"));
    const { self, grid } = bodyOf(bot);
    for (const each of this.names) {
      const block = grid.states.sample(self.registry.blocksByName[each].defaultState);
      if (!block.diggable || grid.states.flags(block.stateId) & LAVA || each === "water") {
        throw new PrimitiveError(`${each} cannot be mined.`);
      }
      this.shears ||= mayShear && canShear(bot, block);
      const loot = blockLoot(each, block.getProperties(), this.shears ? SHEARS : null, self.registry);
      for (const { item } of loot) this.products.add(item);
      this.products.add(each);
      const isWhole = takesWhole(bot, block, toolOf(bot, bestTool(bot, block).item));
      if (each === name && isWhole && loot.length > 0 && !wantedWhole.has(bot))
        report(bot, `The only tool for ${name} has Silk Touch, so it drops whole.`);
      if (each === name && wantedWhole.has(bot) && !isWhole && loot[0]?.item !== name)
        throw new Shortfall(`No tool in the inventory takes ${name} whole: it needs Silk Touch.`);
      this.alwaysDrops &&= loot.some(({ chance, min }) => chance === 1 && min > 0);
    }
    if (self.game.gameMode === "creative") {
      report(bot, "The bot is in creative mode, where broken blocks drop nothing.");
      this.alwaysDrops = false;
    }
    this.oldDrops = new Set(dropsNear(bot, Infinity).map(({ entity }) => entity.id));
    this.brokenBefore = this.broken();
    this.heldBefore = countOf(bot, this.products);
  }

  get mined(): number {
    return this.broken() - this.brokenBefore;
  }

  get lost(): number {
    return this.alwaysDrops
      ? Math.max(0, this.wanted - (countOf(this.bot, this.products) - this.heldBefore))
      : 0;
  }

  /** Returns why it had to stop short, if it did. */
  async mineUpTo(quota: number): Promise<string | undefined> {
    const { bot } = this;
    const { grid, perception, givenUp } = bodyOf(bot);
    for (let misses = 0; this.mined < quota; ) {
      const targets = this.skipped.size < MOST_SKIPPED ? this.bestTargets() : [];
      const isNear = (target: Vec3) => target.distanceTo(bot.entity.position) <= VEIN_BLOCKS;
      if (this.holes.length > 0 && !targets.some(isNear)) {
        await this.collect();
        await peerInto(bot, this.holes.pop() as Vec3);
        continue;
      }
      if (targets.length === 0) return this.whyNoTargets();
      const missing = missingTool(bot, grid.sample(targets[0]));
      if (missing) return `${missing}.`;
      if (this.shears && !findItem(bot, "shears")) return "the shears wore out.";
      const cell = standingCell(bot);
      if (this.mined > this.collectedAt && !targets.some((target) => canMineFrom(grid, cell, target))) {
        await this.collect();
        continue;
      }
      const before = this.mined;
      const hopeless = await breakOneOf(bot, targets, () => this.mined > before, this.shears);
      misses = this.mined > before ? 0 : misses + 1;
      for (const target of misses > MOST_MISSES ? targets : hopeless) {
        this.skipped.add(`${target}`);
        if (grid.touches(WATER, target)) this.skippedWet++;
        givenUp.add(`${target}`);
      }
      if (perception && this.isOre)
        this.holes.push(...targets.filter((target) => !this.names.has(grid.sample(target).name)));
    }
    return undefined;
  }

  async collect(): Promise<void> {
    if (this.collectedAt === this.mined) return;
    this.collectedAt = this.mined;
    await ticks(this.bot, 2);
    const isProduct = (name: string) => this.products.has(name);
    const { noRoom } = await pickUp(
      this.bot,
      PICKUP_RADIUS,
      ({ name, entity }) => !this.oldDrops.has(entity.id) && (isProduct(name) || !SPOIL.includes(name)),
      isProduct,
    );
    const stranded = noRoom.find(isProduct);
    if (stranded) {
      throw new PrimitiveError(
        `${this.progress()}the inventory has no room for ${stranded}. Use freeInventory or a chest, then collectDrops.`,
      );
    }
  }

  private broken(): number {
    const { broken } = bodyOf(this.bot);
    return [...this.names].reduce((sum, name) => sum + (broken.get(name) ?? 0), 0);
  }

  /** Near ones first, but for those that are wet, hot, high up or too hard for the tools. */
  private bestTargets(): Vec3[] {
    const { bot } = this;
    const { grid, marks } = bodyOf(bot);
    const feet = standingCell(bot);
    const rank = (target: Vec3) =>
      target.distanceTo(feet) +
      2 * Math.max(0, target.y - feet.y - 4) +
      (grid.isExposed(target) ? 0 : 3) +
      (holdsBackWater(grid, target) ? 20 : 0) +
      (grid.touches(LAVA, target) ? 30 : 0) +
      (this.names.size > 2 && missingTool(bot, grid.sample(target)) ? 1000 : 0);
    const ranked: { target: Vec3; rank: number }[] = [];
    let best = Infinity;
    for (const target of blocksNamed(bot, this.names, RADIUS).take(MOST_CONSIDERED)) {
      if (ranked.length >= SEARCHED_AT_ONCE && target.distanceTo(feet) > best + 1) break;
      if (this.skipped.has(`${target}`) || marks.isInProtectedArea(target.x, target.y, target.z)) continue;
      if (
        SHORT_STALKS.has(grid.sample(target.offset(0, 1, 0)).name) &&
        SHORT_STALKS.has(grid.sample(target).name)
      )
        continue;
      ranked.push({ target, rank: rank(target) });
      best = Math.min(best, ranked[ranked.length - 1].rank);
    }
    return ranked
      .filter(({ rank }) => rank < best + 10)
      .sort((a, b) => a.rank - b.rank)
      .slice(0, SEARCHED_AT_ONCE)
      .map(({ target }) => target);
  }

  progress(): string {
    return `Mined ${Math.min(this.mined, this.wanted - this.lost)} of ${this.wanted} ${this.name}: `;
  }

  private whyNoTargets(): string {
    const where = `within ${RADIUS} blocks of ${describePoint(this.bot.entity.position)}`;
    const wet = this.skippedWet > this.skipped.size / 2 ? ", or dug on one breath under water" : "";
    if (this.skipped.size > 0) return `the others ${where} cannot be reached safely${wet}. Explore for more.`;
    const [left] = blocksNamed(this.bot, this.names, RADIUS).take(1);
    if (left && bodyOf(this.bot).marks.isInProtectedArea(left.x, left.y, left.z))
      return `what there is ${where} is in a protected area. Explore for more.`;
    if (bodyOf(this.bot).perception)
      return `${this.mined > 0 ? "no more" : "none"} has been seen ${where}. Look for it with branchMine, followCave, digDown or exploreUntil.`;
    return `there is ${this.mined > 0 ? "no more" : "none"} ${where}. Explore first.`;
  }
}
