/** Records the evidence of one program from packets. No program can reach this object or what it holds. */
import type { Bot } from "mineflayer";
import type { BotState, Crossing, Evidence, KnownPlace, RunRequest, Statistics } from "../../wire/bot.ts";
import type { Login, StartRecord } from "../../wire/pipe.ts";
import { landmarksNear } from "../body/senses/landmarks.ts";
import { gameNow, until } from "../clock.ts";
import type { Connection } from "../connection.ts";
import { type Dimension, NETHER, OVERWORLD } from "../dimension.ts";
import { Advancements } from "./advancements.ts";
import { Barters } from "./barters.ts";
import { Births } from "./births.ts";
import { Blocks } from "./blocks.ts";
import type { Builds } from "./builds.ts";
import { CallRecorder, type Reading } from "./calls.ts";
import { Catches } from "./catches.ts";
import { Containers } from "./containers.ts";
import { Counters, countsNothing, riseOfAll } from "./counters.ts";
import { rise } from "./counts.ts";
import { DragonKills } from "./dragonKills.ts";
import { Echoes } from "./echoes.ts";
import { Enchantings } from "./enchantings.ts";
import { Entities } from "./entities.ts";
import { Gifts } from "./gifts.ts";
import { Harvests } from "./harvests.ts";
import { Houses } from "./houses.ts";
import { Lifetime } from "./lifetime.ts";
import { Losses } from "./losses.ts";
import { Names } from "./names.ts";
import { Receipts } from "./receipts.ts";
import { OptionalRequest } from "./requests.ts";
import { isBuried, isSheltered } from "./shelter.ts";
import { askForWindow, Slots } from "./slots.ts";
import { Tamings } from "./tamings.ts";
import { Trades, withoutPurchases } from "./trades.ts";
import { Travel, toPosition } from "./travel.ts";
import { Vitals } from "./vitals.ts";

const ECHO_MS = 1000;
const CLOCK_MS = 1500;

export class EvidenceRecorder {
  readonly dimension: Dimension;
  readonly blocks: Blocks;
  readonly slots: Slots;
  readonly vitals: Vitals;
  readonly advancements: Advancements;
  /** The calls of the program that began last. */
  calls = new CallRecorder(() => this.read(null));
  /** Set once the bot has arrived. */
  builds: Builds | undefined;
  private readonly connection: Connection;
  private readonly bot: Bot;
  private readonly live: boolean;
  private readonly counters: Counters;
  readonly names: Names;
  readonly travel: Travel;
  private readonly containers: Containers;
  private readonly gifts: Gifts;
  private readonly receipts: Receipts;
  private readonly echoes: Echoes;
  private readonly enchantings: Enchantings;
  readonly entities: Entities;
  private readonly barters: Barters;
  private readonly births: Births;
  private readonly catches: Catches;
  readonly trades: Trades;
  private readonly tamings: Tamings;
  private readonly dragonKills: DragonKills;
  private readonly harvests: Harvests;
  private readonly houses: Houses;
  private readonly lifetime: Lifetime;
  private readonly losses: Losses;
  private startedIn = OVERWORLD;
  private readonly requests: { slots: OptionalRequest; statistics: OptionalRequest };

  constructor(connection: Connection, bot: Bot, dimension: Dimension, { live, placed }: Login) {
    const names = new Names(bot.registry);
    this.names = names;
    this.connection = connection;
    this.bot = bot;
    this.live = live;
    this.dimension = dimension;
    this.slots = new Slots(connection, names);
    this.counters = new Counters(connection, names);
    this.travel = new Travel(connection, dimension, (cell) => this.blocks.nameAt(cell));
    this.blocks = new Blocks(connection, bot, names, this.travel, dimension);
    this.containers = new Containers(connection, names, this.blocks);
    this.entities = new Entities(connection, names, dimension);
    this.births = new Births(connection, names, this.entities);
    this.catches = new Catches(connection, names, this.entities, this.travel);
    this.trades = new Trades(connection, bot.registry, names, this.entities, this.counters);
    this.tamings = new Tamings(connection, this.entities);
    this.dragonKills = new DragonKills(connection, this.entities, (cell) => this.blocks.nameAt(cell));
    this.harvests = new Harvests(bot.registry, names, this.blocks, placed);
    this.houses = new Houses(bot.registry, names, this.blocks, placed);
    this.lifetime = new Lifetime(connection, this.entities);
    this.losses = new Losses(connection, bot, dimension, this.travel, this.slots, this.entities);
    this.gifts = new Gifts(connection, names, this.entities, this.travel);
    this.barters = new Barters(connection, names, this.entities, this.gifts);
    this.enchantings = new Enchantings(connection, names);
    this.receipts = new Receipts(connection, bot, names);
    this.vitals = new Vitals(connection, bot.registry, this.slots);
    this.advancements = new Advancements(connection);
    this.echoes = new Echoes(connection, bot.registry);
    this.requests = {
      slots: new OptionalRequest(
        () => askForWindow(connection, 0),
        () => this.slots.syncs,
      ),
      statistics: new OptionalRequest(
        () => this.counters.request(),
        () => this.counters.replies,
      ),
    };
  }

  async begin(death: RunRequest["death"]): Promise<StartRecord> {
    const totals = await this.resync();
    const botState = this.botState();
    this.enchantings.begin();
    this.losses.begin(death);
    this.startedIn = botState.dimension;
    this.slots.held = new Set(Object.keys(botState.inventory));
    for (const part of [this.travel, this.blocks, this.containers, this.gifts, this.vitals, this.echoes]) {
      part.begin();
    }
    this.calls = new CallRecorder(() => this.read(totals));
    for (const part of [this.barters, this.births, this.catches, this.harvests, this.lifetime]) part.begin();
    for (const part of [this.trades, this.tamings, this.dragonKills]) part.begin();
    return { botState, totals, advancements: this.advancements.begin() };
  }

  async end(startRecord: StartRecord): Promise<Evidence> {
    const totals = await this.resync();
    if (this.live) await until(() => !this.echoes.awaited, ECHO_MS);
    await until(() => !this.lifetime.awaited, CLOCK_MS);
    const changes = this.blocks.netChanges();
    // Some servers answer, but count nothing for each block and item.
    const counted = totals && startRecord.totals && !(changes.length > 0 && countsNothing(totals));
    const trades = this.trades.made();
    const statistics = counted ? this.counted(startRecord.totals as Statistics, totals) : null;
    const containers = this.containers.visits();
    const withdrawn = containers.filter(({ kind }) => !/furnace|smoker/.test(kind));
    const acquired = [
      statistics?.crafted,
      statistics?.picked_up,
      ...withdrawn.map((at) => rise(at.after, at.before)),
    ];
    return {
      before: startRecord.botState,
      after: this.botState(),
      statistics,
      block_changes: changes,
      builds: this.builds?.progress() ?? {},
      containers,
      spilled: this.containers.spilled,
      smelted: this.containers.smelted(statistics),
      enchanted: this.enchantings.made,
      eaten: this.vitals.eaten(statistics),
      gifts: this.gifts.given(statistics),
      received: this.receipts.take(),
      said: this.echoes.said,
      held: [
        ...this.slots.held.union(new Set(acquired.flatMap((counts) => Object.keys(counts ?? {})))),
      ].sort(),
      sheltered: isSheltered(this.blocks, this.bot.registry, this.travel.position),
      houses: this.houses.near(this.travel.position),
      players: this.entities.players(),
      barters: this.barters.paid,
      bred: this.births.bred,
      harvested: this.harvests.harvested,
      fished: this.catches.fished,
      trades,
      tamed: this.tamings.tamed,
      slept: this.lifetime.slept,
      advancements: this.advancements.since(startRecord.advancements),
      stretches: this.lifetime.end(),
      deaths: this.vitals.deaths,
      ...this.losses.take(),
      recovered: this.losses.recovered(statistics),
      distance: Math.round(this.travel.distance * 10) / 10,
      path: this.travel.path(),
      crossings: this.crossings(startRecord),
    };
  }

  /** Both ends of each Nether portal that this program has gone through. */
  portalsUsed(): KnownPlace[] {
    const { crossings } = this.travel;
    const end = (dimension: string, [x, y, z]: number[]): KnownPlace => ({
      name: "nether_portal",
      dimension,
      position: [x, y, z],
    });
    return crossings.flatMap(({ to, by, departure, arrival }, index) => {
      const from = crossings[index - 1]?.to ?? this.startedIn;
      return by === "portal" && [from, to].includes(NETHER) ? [end(from, departure), end(to, arrival)] : [];
    });
  }

  /** Makes the server send the whole inventory, which mends Mineflayer's too, and returns its statistics. */
  async resync(): Promise<Statistics | null> {
    const { bot, connection, counters, requests } = this;
    if (bot.currentWindow) bot.closeWindow(bot.currentWindow);
    // This returns what is on the cursor or in the crafting grid.
    connection.send("close_window", { windowId: 0 });
    const start = gameNow();
    const waits = Object.values(requests).map((request) => ({ request, ms: request.ask() }));
    await until(
      () => waits.every(({ request, ms }) => request.answered || gameNow() - start >= ms),
      Infinity,
    );
    for (const { request } of waits) request.endWait();
    counters.forgetRequests();
    return requests.statistics.answered ? counters.totals() : null;
  }

  save() {
    return {
      worldAge: this.containers.worldAge,
      refusedDig: this.blocks.refusedDig,
      lifetime: this.lifetime.save(),
      offers: this.trades.save(),
      doors: [...this.houses.doors],
      placedFruit: [...this.harvests.placedFruit],
    };
  }

  restore({
    worldAge,
    refusedDig,
    lifetime,
    offers = [],
    doors,
    placedFruit,
  }: ReturnType<EvidenceRecorder["save"]>): void {
    this.containers.worldAge = worldAge;
    this.blocks.refusedDig = refusedDig;
    this.trades.restore(offers);
    // An older snapshot has none of the rest.
    if (!lifetime) return;
    this.lifetime.restore(lifetime);
    this.houses.doors = new Set(doors);
    this.harvests.placedFruit = new Set(placedFruit);
  }

  /**
   * Reads the record as it will stand once the server has dealt with all that was sent so far. Nothing waits
   * for that, so a program plays the same as if it were not recorded.
   */
  private read(atStart: Statistics | null): () => Reading {
    const { blocks, containers, counters, vitals } = this;
    const [position, stock] = [toPosition(this.travel.position), this.slots.beginStock()];
    const dimension = this.dimension.id;
    const underground = this.dimension.roofY === undefined && isBuried(blocks, this.travel.position);
    const landmarks = landmarksNear(this.bot, this.travel.position);
    const crossings = this.travel.crossings;
    let reading: Reading | undefined;
    const settle = () => {
      if (reading) return reading;
      const trades = this.trades.made();
      const statistics = atStart && this.counted(atStart, counters.totals());
      reading = {
        state: { position, dimension, landmarks, ...stock() },
        underground,
        food: vitals.food,
        statistics,
        changes: blocks.allChanges(),
        visits: containers.visits(),
        smelted: containers.smelted(statistics),
        enchanted: [...this.enchantings.made],
        eaten: vitals.eaten(statistics),
        barters: [...this.barters.paid],
        bred: { ...this.births.bred },
        harvested: { ...this.harvests.harvested },
        fished: { ...this.catches.fished },
        trades,
        tamed: { ...this.tamings.tamed },
        slept: this.lifetime.slept,
        crossings,
        advancements: this.advancements.all,
        recovered: this.losses.recovered(statistics),
      };
      return reading;
    };
    if (atStart) counters.request(settle);
    else settle();
    return settle;
  }

  private counted(before: Statistics, after: Statistics): Statistics {
    return this.dragonKills.addedTo(withoutPurchases(riseOfAll(before, after), this.trades.made()));
  }

  private botState(): BotState {
    return {
      position: toPosition(this.travel.position),
      dimension: this.dimension.id,
      landmarks: landmarksNear(this.bot, this.travel.position),
      ...this.slots.stock(),
    };
  }

  /** A crossing made on a connection that was then lost shows only in where the bot is. It may have died. */
  private crossings({ botState }: StartRecord): Crossing[] {
    const { crossings, position } = this.travel;
    const to = this.dimension.id;
    if (crossings.length > 0 || botState.dimension === to) return crossings;
    return [
      {
        to,
        departure: botState.position,
        arrival: toPosition(position),
        by: to === OVERWORLD ? "death" : "teleport",
        path_index: 0,
      },
    ];
  }
}
