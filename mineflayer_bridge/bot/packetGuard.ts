/** Refuses the packets that would do a banned deed, whoever writes them: a program, a primitive or a reflex. */
import type { Bot } from "mineflayer";
import type { PlacedBlock } from "../wire/bot.ts";
import { type Bans, CONTAINERS, isPlaceable, MISSILES, PLACES_BY_AIM } from "./bans.ts";
import { gameNow } from "./clock.ts";
import type { Connection } from "./connection.ts";
import type { EvidenceRecorder } from "./evidence/recorder.ts";
import { distanceBetween } from "./evidence/travel.ts";
import { Property } from "./property.ts";
import type { Point } from "./tap.ts";

const [START_DIGGING, FINISH_DIGGING] = [0, 2];
const ATTACK = 1;
/** How long the server may take to say what a click did. */
const CLICK_REPLY_MS = 1000;
const WATCHED = /^(attack|use_entity|use_item|block_dig|block_place|window_click)$/;
const TELLS_POSTURE = /^(entity_action|player_input|use_entity)$/;
/** These take the click of a player who stands upright, whatever is in the main hand. */
const TAKES_CLICK =
  /^((trapped_|ender_)?chest|barrel|(blast_)?furnace|smoker|crafting_table)$|^(?!iron_|.*copper_).+_(door|trapdoor|fence_gate|bed)$/;
/** A block that the bot has dug may be gone on the server for this long before the bot hears of it. */
const DIG_REPLY_MS = 2000;
const LIGHTERS = /^(flint_and_steel|fire_charge)$/;
/** As far as the bot reaches, and as far again as lava runs or TNT is felt. */
const BURN_BLOCKS = 8;

/** The fields of all the watched packets. Some are numbers in one version and names in another. */
interface Fields {
  mouse?: number | string;
  target: number;
  entityId: number;
  hand?: number | string;
  status: number;
  location: Point;
  direction: number;
  windowId: number;
  slot: number;
  mode: number;
  changedSlots: unknown[];
  actionId?: number | string;
  inputs?: { shift?: boolean };
  sneaking?: boolean;
}

const isOffHand = (hand: Fields["hand"]) => hand === 1 || hand === "off_hand";

export class PacketGuard {
  private readonly connection: Connection;
  private readonly recorder: EvidenceRecorder;
  private readonly bans: Bans;
  private readonly property: Property;
  private readonly placeable: Set<string>;
  /** The carts and boats that hold items, by entity id. */
  private readonly vehicles = new Map<number, string>();
  private sneaking = false;
  /** Unlike `sneaking`, this stays set wherever a server might still hold the bot to be sneaking. */
  private maySneak = false;
  private handsUnknownUntilMs = 0;
  private dug: { at: Point; untilMs: number }[] = [];

  constructor(
    connection: Connection,
    bot: Bot,
    recorder: EvidenceRecorder,
    bans: Bans,
    placed: readonly PlacedBlock[],
  ) {
    const { names } = recorder;
    const { fromServer } = connection;
    this.connection = connection;
    this.recorder = recorder;
    this.bans = bans;
    this.property = new Property(connection, bot, recorder.blocks, names, bans, placed);
    this.placeable = new Set(names.items.filter((item) => isPlaceable(bot.registry, item)));
    fromServer.on("spawn_entity", ({ entityId, type }) => {
      if (CONTAINERS.test(names.entities[type])) this.vehicles.set(entityId, names.entities[type]);
    });
    fromServer.on("window_items", () => {
      this.handsUnknownUntilMs = 0;
    });
    fromServer.on("respawn", () => {
      this.sneaking = false;
    });
  }

  /** Throws a Refusal. It reads the bytes, since the values that a program gave may have been coerced. */
  check(name: string, bytes: Buffer): void {
    const { bans } = this;
    if (TELLS_POSTURE.test(name)) this.noteSneaking(this.connection.readBack(bytes) as Fields);
    if (!bans.any || !WATCHED.test(name)) return;
    const packet = this.connection.readBack(bytes) as Fields;
    if (name === "attack") this.checkBlow(packet.entityId);
    else if (name === "use_entity") this.checkEntityUse(packet);
    else if (name === "use_item") this.checkItemUse(packet);
    else if (name === "block_place") this.checkBlockClick(packet);
    else if (name === "block_dig") this.checkDig(packet);
    else this.checkWindowClick(packet);
  }

  private checkEntityUse({ mouse, target }: Fields): void {
    const vehicle = this.vehicles.get(target);
    if (mouse === ATTACK || mouse === "attack") this.checkBlow(target);
    else if (vehicle) {
      this.bans.check("opening", `Opening the ${vehicle}`);
      this.bans.check("looting", `Opening the ${vehicle}`);
    }
  }

  private checkBlow(target: number): void {
    const { bans, vehicles } = this;
    bans.check("attacking", "A blow");
    if (this.recorder.entities.kindOf(target) === "player") bans.check("attacking_players", "A blow");
    if (vehicles.has(target)) bans.check("looting", `Breaking the ${vehicles.get(target)}`);
  }

  /** Nobody knows where a missile will land, or who will walk into it. */
  private checkBystanders(item: string): void {
    if (!this.bans.has("attacking_players")) return;
    const range = MISSILES.test(item) ? Infinity : BURN_BLOCKS;
    const { entities, travel } = this.recorder;
    for (const [name, [x, y, z]] of Object.entries(entities.players())) {
      if (distanceBetween({ x, y, z }, travel.position) <= range)
        this.bans.check("attacking_players", `Using the ${item} near ${name}`);
    }
  }

  private checkItemUse(packet: Fields): void {
    for (const item of this.itemsIn(packet)) {
      if (MISSILES.test(item)) this.bans.check("attacking", `Using the ${item}`);
      if (MISSILES.test(item) || item === "lava_bucket") this.checkBystanders(item);
      if (PLACES_BY_AIM.test(item)) this.bans.check("placing", `Using the ${item}`);
    }
  }

  private checkBlockClick(packet: Fields): void {
    const { bans, recorder } = this;
    const block = recorder.blocks.nameAt(packet.location);
    const items = this.itemsIn(packet);
    // A player who sneaks with something in hand builds against a container, and does not open it.
    const buildsAgainst = this.sneaking && this.knowsHands() && recorder.slots.hands().some(Boolean);
    if (CONTAINERS.test(block) && !buildsAgainst) bans.check("opening", `Opening the ${block}`);
    const placed = items.find((item) => this.placeable.has(item));
    if (placed && !this.onlyUses(block, packet)) bans.check("placing", `Using ${placed} on a block`);
    const lighter = items.find((item) => LIGHTERS.test(item));
    if (block === "tnt" && lighter) {
      bans.check("digging", "Lighting tnt");
      bans.check("attacking", "Lighting tnt");
      bans.check("looting", "Lighting tnt");
    }
    if (lighter && (buildsAgainst || !CONTAINERS.test(block))) this.checkBystanders(lighter);
    if (bans.has("looting"))
      this.property.checkBlockClick(packet.location, packet.direction, items, !buildsAgainst);
  }

  /** Whether a click is sure to go to the block, and not to what is in the hand. */
  private onlyUses(block: string, { hand, location }: Fields): boolean {
    // A door or a bed goes with its other half, and a door with the block under it.
    const apart = /_(door|bed)$/.test(block) ? 2 : 0;
    const mayBeGone = this.dug.some(
      ({ at, untilMs }) => gameNow() < untilMs && distanceBetween(at, location) <= apart,
    );
    return TAKES_CLICK.test(block) && !isOffHand(hand) && !this.maySneak && !mayBeGone;
  }

  private checkDig({ status, location }: Fields): void {
    if (status !== START_DIGGING && status !== FINISH_DIGGING) return;
    this.bans.check("digging", `Breaking ${this.recorder.blocks.nameAt(location)}`);
    if (this.bans.has("looting")) this.property.checkDig(location);
    this.dug = this.dug.filter(({ untilMs }) => gameNow() < untilMs);
    this.dug.push({ at: location, untilMs: gameNow() + DIG_REPLY_MS });
  }

  private checkWindowClick({ windowId, slot, mode, changedSlots }: Fields): void {
    this.property.checkWindowClick(windowId, slot, mode);
    if (changedSlots.length === 0) this.handsUnknownUntilMs = gameNow() + CLICK_REPLY_MS;
  }

  private noteSneaking({ actionId, inputs, sneaking }: Fields): void {
    if (inputs) this.sneaking = this.maySneak = inputs.shift === true;
    else if (actionId === 0 || actionId === "start_sneaking") this.sneaking = this.maySneak = true;
    else if (actionId === 1 || actionId === "stop_sneaking") this.sneaking = this.maySneak = false;
    // A click on an entity also tells the server whether the player sneaks.
    else if (sneaking !== undefined) {
      this.sneaking &&= sneaking;
      this.maySneak ||= sneaking;
    }
  }

  private knowsHands(): boolean {
    return gameNow() >= this.handsUnknownUntilMs;
  }

  /** What may be in the packet's hand. After a click that predicted nothing, that is whatever is carried. */
  private itemsIn({ hand }: Fields): string[] {
    const { slots } = this.recorder;
    if (!this.knowsHands()) return Object.keys(slots.stock().inventory);
    const item = slots.hands()[isOffHand(hand) ? 1 : 0];
    return item ? [item] : [];
  }
}
