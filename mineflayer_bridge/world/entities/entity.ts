import { Vec3 } from "vec3";
import { z } from "zod";
import { registry } from "../../gamedata/registry.ts";
import { slide } from "../blocks/collision.ts";
import type { Box } from "../blocks/geometry.ts";
import { checkTag } from "../commands/tags.ts";
import type { Level } from "../level.ts";
import { encode } from "../net/packets.ts";
import { type Text, translate } from "../text.ts";
import type { Damage } from "./damage.ts";
import type { Player } from "./player.ts";
import { feelSurroundings } from "./surroundings.ts";

type Triple = [x: number, y: number, z: number];

/** The saved state of an entity. A subclass adds its own fields. */
export interface SavedEntity {
  position: Triple;
  velocity: Triple;
  yaw: number;
  pitch: number;
  age: number;
  onGround: boolean;
  fireTicks: number;
  fallDistance: number;
  portalCooldown?: number;
}

interface Metadatum {
  key: number;
  type: string;
  value: unknown;
}

const WEB_DRAG = new Vec3(0.25, 0.05, 0.25);
const NO_PARTS: readonly Entity[] = [];
export const RADIANS = Math.PI / 180;

/**
 * The base of mobs, players, items and projectiles. It sends clients its own spawn, move and metadata
 * packets.
 */
export class Entity {
  /** Only a player's changes. See `travel`. */
  level: Level;
  readonly id: number;
  /** Its name in the registry. */
  readonly type: string;
  uuid: string;
  /** The middle of its feet. */
  position: Vec3;
  /** In blocks a tick. */
  velocity = new Vec3(0, 0, 0);
  /** In degrees, as in vanilla: yaw 0 faces south and 90 west, and pitch 90 looks down. */
  yaw = 0;
  pitch = 0;
  width: number;
  height: number;
  stepHeight = 0;
  age = 0;
  onGround = false;
  collidedSideways = false;
  inWater = false;
  inLava = false;
  inPortal = false;
  inWeb = false;
  /** How long it has waited in a Nether portal, and how long it must stay out of them before the next takes it. */
  portalTicks = 0;
  portalCooldown = 0;
  fireTicks = 0;
  fireImmune = false;
  fallDistance = 0;
  removed = false;
  /** Whether it stops a block from being placed where it stands. */
  blocksBuilding = false;
  /** Whether a save keeps it. If so, some mechanic must list its type under `entities`. */
  persistent = true;
  /** Ticks between position updates. */
  updateInterval = 3;
  /** The spawn packet's data field: a falling block's state, or a projectile's owner. */
  spawnData = 0;
  readonly watchers = new Set<Player>();
  private readonly metadata = new Map<string, Metadatum>();
  private readonly unsentMetadata = new Set<Metadatum>();
  private sentFlags = -1;
  private sent = { x: Number.NaN, y: 0, z: 0, yaw: 0, pitch: 0, onGround: false };

  constructor(level: Level, type: string, position: Vec3) {
    this.level = level;
    this.id = level.server.nextEntityId++;
    this.type = type;
    this.uuid = `00000000-0000-4000-8000-${this.id.toString(16).padStart(12, "0")}`;
    this.position = position;
    this.width = registry.entitiesByName[type].width ?? 0;
    this.height = registry.entitiesByName[type].height ?? 0;
  }

  get displayName(): Text {
    return translate(`entity.minecraft.${this.type}`);
  }

  get eyeHeight(): number {
    return this.height * 0.85;
  }

  get mayUsePortals(): boolean {
    return this.persistent;
  }

  /** Boxes with entity ids of their own, which missiles and blasts hit in its place. */
  get parts(): readonly Entity[] {
    return NO_PARTS;
  }

  /** Whether arrows and other missiles hit it. */
  get stopsMissiles(): boolean {
    return false;
  }

  /** Clients are told of it within this many blocks, even where that is beyond their view distance. */
  get trackingRange(): number {
    return 0;
  }

  /** Whether it ticks. One that does not goes dormant. */
  get isSimulated(): boolean {
    return this.type === "player" || this.level.isActive(this.position);
  }

  eyes(): Vec3 {
    return this.position.offset(0, this.eyeHeight, 0);
  }

  /** A unit vector. */
  lookDirection(): Vec3 {
    const level = Math.cos(this.pitch * RADIANS);
    const yaw = this.yaw * RADIANS;
    return new Vec3(-Math.sin(yaw) * level, -Math.sin(this.pitch * RADIANS), Math.cos(yaw) * level);
  }

  box({ x, y, z } = this.position): Box {
    const half = this.width / 2;
    return [x - half, y, z - half, x + half, y + this.height, z + half];
  }

  /** Applies the NBT of a `summon` command. Throws a CommandError for a tag that it does not know. */
  configure(tag: unknown): void {
    checkTag(tag, z.strictObject({}));
  }

  /** Applies fluids, fire, cactus and the void. A subclass adds its own gravity and drag around `move`. */
  tick(): void {
    this.age++;
    feelSurroundings(this);
  }

  /** Moves by its velocity, as far as blocks allow. The velocity is lost on each axis that was stopped. */
  move(): void {
    const { velocity } = this;
    if (this.inWeb) velocity.multiply(WEB_DRAG);
    const done = slide(this.level, this.box(), velocity, this.onGround ? this.stepHeight : 0);
    this.position = this.position.plus(done);
    this.collidedSideways = done.x !== velocity.x || done.z !== velocity.z;
    this.onGround = velocity.y < 0 && done.y !== velocity.y;
    if (done.x !== velocity.x) velocity.x = 0;
    if (done.y !== velocity.y) velocity.y = 0;
    if (done.z !== velocity.z) velocity.z = 0;
    if (this.inWeb) {
      velocity.set(0, 0, 0);
      this.fallDistance = 0;
    }
    this.trackFall(done.y);
  }

  trackFall(rise: number): void {
    if (!this.onGround) {
      this.fallDistance -= Math.min(rise, 0);
    } else if (this.fallDistance > 0) {
      const distance = this.fallDistance;
      this.fallDistance = 0;
      this.level.hooks.emit("landed", this, distance);
    }
  }

  teleport(position: Vec3, yaw = this.yaw, pitch = this.pitch): void {
    this.level.entities.wake(this);
    this.position = position.clone();
    this.velocity = new Vec3(0, 0, 0);
    this.yaw = yaw;
    this.pitch = pitch;
  }

  /** Sets it alight for at least this long. */
  ignite(ticks: number): void {
    this.fireTicks = Math.max(this.fireTicks, ticks);
  }

  /** Returns whether the damage took effect. */
  hurt(damage: Damage): boolean {
    if (damage.type === "out_of_world" || damage.type === "generic_kill") this.remove();
    return this.removed;
  }

  remove(): void {
    this.removed = true;
    this.level.entities.forget(this);
    for (const watcher of this.watchers) watcher.view.forget(this);
  }

  /** `name` is one of the registry's `metadataKeys` for this entity, and `type` the protocol's name for it. */
  setMetadata(name: string, type: string, value: unknown): void {
    if (this.metadata.get(name)?.value === value) return;
    const key = registry.entitiesByName[this.type].metadataKeys?.indexOf(name) ?? -1;
    if (key < 0) throw new RangeError(`A ${this.type} has no metadata called ${name}`);
    const datum = Object.assign(this.metadata.get(name) ?? { key, type }, { value });
    this.metadata.set(name, datum);
    this.unsentMetadata.add(datum);
  }

  /** Sends a packet to every player who sees this entity. A player's own client is included. */
  broadcast(name: string, params: object): void {
    this.sendToWatchers(name, params);
  }

  sendToWatchers(name: string, params: object): void {
    if (this.watchers.size === 0) return;
    const frame = encode(name, params);
    for (const watcher of this.watchers) watcher.connection.sendEncoded(frame);
  }

  /** One of vanilla's entity events, such as 3 for death. */
  sendStatus(entityStatus: number): void {
    this.broadcast("entity_status", { entityId: this.id, entityStatus });
  }

  sendVelocity(): void {
    this.broadcast("entity_velocity", { entityId: this.id, velocity: this.wireVelocity() });
  }

  showTo(player: Player): void {
    player.send(...this.spawnPacket());
    this.sendMetadataTo(player);
  }

  sendMetadataTo(player: Player): void {
    if (this.metadata.size === 0) return;
    player.send("entity_metadata", { entityId: this.id, metadata: [...this.metadata.values()] });
  }

  /** Called at the end of each tick. */
  sendUpdates(): void {
    const flags = this.sharedFlags();
    if (flags !== this.sentFlags) this.setMetadata("shared_flags", "byte", flags);
    this.sentFlags = flags;
    if (this.unsentMetadata.size > 0) {
      this.broadcast("entity_metadata", { entityId: this.id, metadata: [...this.unsentMetadata] });
      this.unsentMetadata.clear();
    }
    if (this.age % this.updateInterval === 0 || this.onGround !== this.sent.onGround) this.sendPlace();
  }

  save(): SavedEntity {
    const { yaw, pitch, age, onGround, fireTicks, fallDistance } = this;
    const [position, velocity] = [this.position.toArray(), this.velocity.toArray()];
    const portalCooldown = this.portalCooldown || undefined;
    return { position, velocity, yaw, pitch, age, onGround, fireTicks, fallDistance, portalCooldown };
  }

  restore(saved: SavedEntity): void {
    const {
      position,
      velocity,
      yaw,
      pitch,
      age,
      onGround,
      fireTicks,
      fallDistance,
      portalCooldown = 0,
    } = saved;
    Object.assign(this, { yaw, pitch, age, onGround, fireTicks, fallDistance, portalCooldown });
    this.position = new Vec3(...position);
    this.velocity = new Vec3(...velocity);
  }

  protected sharedFlags(): number {
    return this.fireTicks > 0 ? 1 : 0;
  }

  protected spawnPacket(): [name: string, params: object] {
    const place = this.wirePlace();
    const identity = {
      entityId: this.id,
      objectUUID: this.uuid,
      type: registry.entitiesByName[this.type].id,
    };
    const motion = { headPitch: place.yaw, velocity: this.wireVelocity() };
    return ["spawn_entity", { ...identity, ...place, ...motion, objectData: this.spawnData }];
  }

  protected wirePlace() {
    const { x, y, z } = this.position;
    return { x, y, z, yaw: wireAngle(this.yaw), pitch: wireAngle(this.pitch), onGround: this.onGround };
  }

  protected wireVelocity(velocity = this.velocity): { x: number; y: number; z: number } {
    const [x, y, z] = velocity
      .toArray()
      .map((speed) => Math.trunc(Math.max(-3.9, Math.min(speed, 3.9)) * 8000));
    return { x, y, z };
  }

  private sendPlace(): void {
    const { sent, position, onGround } = this;
    const turned = wireAngle(this.yaw) !== sent.yaw;
    const isStill = position.x === sent.x && position.y === sent.y && position.z === sent.z;
    const changed = turned || !isStill || wireAngle(this.pitch) !== sent.pitch;
    if (!changed && onGround === sent.onGround) return;
    const now = this.wirePlace();
    this.sent = now;
    const { x, y, z, yaw, pitch } = now;
    if (changed) this.sendToWatchers("entity_teleport", { entityId: this.id, x, y, z, yaw, pitch, onGround });
    if (turned) this.sendToWatchers("entity_head_rotation", { entityId: this.id, headYaw: now.yaw });
  }
}

function wireAngle(degrees: number): number {
  return (Math.floor((degrees * 256) / 360) << 24) >> 24;
}
