/** The packets of one connection, before Mineflayer or a program sees them. Only the fields that are read. */
import type { ItemData } from "./body/enchantments.ts";

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** `present` went away in 1.20.5. */
export type WireStack =
  (ItemData & { present?: boolean; itemId?: number; itemCount?: number }) | null | undefined;

/** The high and the low half of 64 bits. */
export type Long = [number, number];

interface WireTrade {
  inputItem1: WireStack;
  inputItem2: WireStack;
  outputItem: WireStack;
  tradeDisabled: boolean;
  nbTradeUses: number;
  maximumNbTradeUses: number;
  xp: number;
  specialPrice: number;
  priceMultiplier: number;
  demand: number;
}

/** The dimension's type is `worldType` on joining and `dimension` on respawning, and an index from 1.20.5. */
export interface SpawnInfo {
  worldType?: string;
  dimension?: string;
  worldState?: { dimension: number };
}

export interface FromServer {
  success: { uuid: string };
  login: SpawnInfo & { entityId: number };
  respawn: SpawnInfo;
  update_time: {
    age: Long;
    time?: Long;
    tickDayTime?: boolean;
    clockUpdates?: { id: number; totalTicks: number | bigint; rate: number }[];
  };
  /** An axis may be relative, but none is in the packet that follows a respawn. */
  position: Point;
  update_health: { health: number; food: number };
  death_combat_event: { message: string };
  statistics: { entries: { categoryId: number; statisticId: number; value: number }[] };
  advancements: {
    reset: boolean;
    advancementMapping: { key: string; value: { displayData?: object; requirements: string[][] } }[];
    /** Those to remove. */
    identifiers: string[];
    progressMapping: { key: string; value: { criterionIdentifier: string; criterionProgress?: Long }[] }[];
  };
  open_window: { windowId: number };
  window_items: { windowId: number; items: WireStack[]; carriedItem?: WireStack };
  close_window: object;
  trade_list: { windowId: number; experience: number; trades: WireTrade[] };
  set_passengers: { entityId: number; passengers: number[] };
  vehicle_move: Point;
  set_slot: { windowId: number; slot: number; item: WireStack };
  craft_progress_bar: { windowId: number; property: number; value: number };
  set_player_inventory: { slotId: number; contents: WireStack };
  held_item_slot: { slot: number };
  /** The place is `center` from 1.21.9. */
  explosion: Point & { center?: Point };
  entity_status: { entityId: number; entityStatus: number };
  map_chunk: { x: number; z: number; chunkData: Buffer };
  unload_chunk: { chunkX: number; chunkZ: number };
  block_change: { location: Point; type: number };
  multi_block_change: { chunkCoordinates: Point; records: number[] };
  spawn_entity: Point & {
    entityId: number;
    objectUUID: string;
    type: number;
    objectData: number;
    velocity: Point;
  };
  named_entity_spawn: Point & { entityId: number; playerUUID: string };
  rel_entity_move: { entityId: number; dX: number; dY: number; dZ: number };
  entity_move_look: FromServer["rel_entity_move"];
  entity_teleport: Point & { entityId: number };
  sync_entity_position: FromServer["entity_teleport"];
  damage_event: { entityId: number };
  entity_metadata: { entityId: number; metadata: { key: number; value: unknown }[] };
  entity_equipment: { entityId: number; equipments: { slot: number; item: WireStack }[] };
  entity_destroy: { entityIds: number[] };
  collect: { collectedEntityId: number; collectorEntityId: number; pickupItemCount: number };
  player_info: { data: { uuid?: string; UUID?: string; name?: string; player?: { name: string } }[] };
  /** minecraft-protocol's own events, the same in every version. */
  playerChat: {
    sender?: string;
    type: number | { chatType: number };
    plainMessage?: string;
    formattedMessage?: string;
  };
  systemChat: { formattedMessage: string };
}

export interface ToServer {
  position: Point;
  position_look: Point;
  vehicle_move: Point;
  held_item_slot: { slotId: number };
  block_dig: { status: number; location: Point };
  block_place: { location: Point; direction: number };
  use_item: object;
  use_entity: { target: number };
  enchant_item: { windowId: number; enchantment: number };
  close_window: { windowId: number };
  window_click: {
    windowId: number;
    slot: number;
    mode: number;
    changedSlots: { location: number; item: WireStack }[];
  };
}

/** A listener that returns "hide" keeps the packet from Mineflayer. */
type Listener<Packet> = (packet: Packet) => unknown;

export class Channel<Packets> {
  private readonly listeners = new Map<unknown, Listener<never>[]>();

  on<Name extends keyof Packets>(name: Name, listener: Listener<Packets[Name]>): void {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener]);
  }

  /** Returns whether the packet should go on. */
  pass(name: string | symbol, packet: unknown): boolean {
    const listeners = this.listeners.get(name);
    if (!listeners) return true;
    let goesOn = true;
    for (const listener of listeners) {
      if (listener(packet as never) === "hide") goesOn = false;
    }
    return goesOn;
  }
}

export interface Tap {
  /** No item, as a click writes it in this version. */
  readonly emptyCursor: WireStack;
  readonly fromServer: Channel<FromServer>;
  readonly toServer: Channel<ToServer>;
  /** Sends a packet that `toServer` does not see. */
  send(name: string, params: object): void;
}
