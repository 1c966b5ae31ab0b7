import protocol from "minecraft-protocol";
import { VERSION } from "../../gamedata/registry.ts";
import { treatLightAsBuffers, withLength } from "../../wire/packets.ts";
import type { WireStack } from "../windows/stack.ts";
import { checkFields } from "./fieldLimits.ts";

export type ProtocolState = "handshaking" | "status" | "login" | "play";

interface Location {
  x: number;
  y: number;
  z: number;
}
interface Look {
  yaw: number;
  pitch: number;
}
interface Footing {
  onGround: boolean;
}
interface Stamped {
  timestamp: [number, number];
  /** A bit for each signed message that the client has seen. */
  acknowledged: Buffer;
}

/** The fields that the world reads of the packets that a playing client sends. */
export interface Serverbound {
  abilities: { flags: number };
  arm_animation: { hand: number };
  block_dig: { status: number; location: Location; sequence: number };
  block_place: {
    hand: number;
    location: Location;
    direction: number;
    cursorX: number;
    cursorY: number;
    cursorZ: number;
    sequence: number;
  };
  chat_command: Stamped & { command: string; messageCount: number };
  chat_message: Stamped & { message: string; offset: number };
  client_command: { actionId: "perform_respawn" | "request_stats" };
  close_window: { windowId: number };
  enchant_item: { windowId: number; enchantment: number };
  entity_action: { actionId: string };
  flying: Footing;
  held_item_slot: { slotId: number };
  keep_alive: { keepAliveId: [number, number] };
  look: Look & Footing;
  message_acknowledgement: { count: number };
  position: Location & Footing;
  position_look: Location & Look & Footing;
  select_trade: { slot: number };
  set_creative_slot: { slot: number; item: WireStack };
  settings: { locale: string; chatFlags: number; mainHand: number };
  steer_boat: { leftPaddle: boolean; rightPaddle: boolean };
  /** `jump` has a bit for the jump key, and one for the sneak key. */
  steer_vehicle: { jump: number };
  tab_complete: { transactionId: number; text: string };
  teleport_confirm: { teleportId: number };
  update_sign: { location: Location; isFrontText: boolean } & Record<`text${1 | 2 | 3 | 4}`, string>;
  use_entity: { target: number; mouse: number; hand?: number; sneaking: boolean };
  use_item: { hand: number; sequence: number };
  vehicle_move: Location & Look;
  window_click: {
    windowId: number;
    stateId: number;
    slot: number;
    mouseButton: number;
    mode: number;
    changedSlots: { location: number; item: WireStack }[];
    cursorItem: WireStack;
  };
}

export interface Packet {
  name: string;
  params: unknown;
}

interface Codec {
  serializer: { createPacketBuffer(packet: Packet): Buffer };
  deserializer: { parsePacketBuffer(bytes: Buffer): { data: Packet; metadata: { size: number } } };
}

treatLightAsBuffers();

const codecs: Partial<Record<ProtocolState, Codec>> = {};

function codec(state: ProtocolState): Codec {
  if (!codecs[state]) {
    const options = { state: state as protocol.States, isServer: true, version: VERSION, customPackets: {} };
    codecs[state] = {
      serializer: protocol.createSerializer(options),
      deserializer: protocol.createDeserializer(options),
    };
  }
  return codecs[state];
}

/** Compiles the protocol now, so that the first login is as quick as the rest. */
export function warmUp(): void {
  for (const state of ["handshaking", "login", "play"] as const) codec(state);
}

/** Throws for whatever vanilla could not read. */
export function decode(state: ProtocolState, body: Buffer): Packet {
  const { data, metadata } = codec(state).deserializer.parsePacketBuffer(body);
  if (typeof data.name !== "string") throw new Error(`unknown packet ${data.name}`);
  if (metadata.size < body.length)
    throw new Error(`${data.name} has ${body.length - metadata.size} bytes too many`);
  checkFields(data);
  return data;
}

/** A packet as it goes on the wire, after its length. */
export function encode(name: string, params: object, state: ProtocolState = "play"): Buffer {
  return withLength(codec(state).serializer.createPacketBuffer({ name, params }));
}

/** A 64-bit field, which is read as its high and its low half. */
export function toNumber([high, low]: [number, number]): number {
  return high * 2 ** 32 + (low >>> 0);
}
