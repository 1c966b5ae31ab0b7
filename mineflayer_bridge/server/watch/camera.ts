/** What a player sees, as the events of prismarine-viewer's page. It only reads the world. */
import { createRequire } from "node:module";
import type { PCChunk } from "prismarine-chunk";
import { Vec3 } from "vec3";
import { EMBEDDED_VERSION } from "../../wire/pipe.ts";
import { chunkFromKey } from "../../world/blocks/chunks.ts";
import { type Entity, RADIANS } from "../../world/entities/entity.ts";
import { Living } from "../../world/entities/living.ts";
import type { Player } from "../../world/entities/player.ts";
import type { Level } from "../../world/level.ts";
import { biomeIndex, type Column, HEIGHT, MIN_Y } from "../../world/terrain/column.ts";

export type Emit = (event: string, data: unknown) => void;

/** The page draws heights 0 to 255 only, so everything is lifted until the Overworld's floor is at 0. */
const DRAWN_BLOCKS = 16 * 16 * 256;
const lifted = ({ x, y, z }: Vec3) => ({ x, y: y - MIN_Y, z });
const pageYaw = (entity: Entity) => Math.PI - entity.yaw * RADIANS;
const placeOf = (index: number) => new Vec3(index & 15, index >> 8, (index >> 4) & 15);
const bytesOf = (blocks: Uint16Array) => Buffer.from(blocks.buffer, blocks.byteOffset, DRAWN_BLOCKS * 2);

let PageChunk: (new (size: object) => PCChunk) | undefined;

/** Its package is loaded only now, since most runs are not watched. */
function newPageChunk(size: object): PCChunk {
  PageChunk ??= createRequire(import.meta.url)("prismarine-chunk")(EMBEDDED_VERSION) as NonNullable<
    typeof PageChunk
  >;
  return new PageChunk(size);
}

/** Sends one open page what has changed since its last frame. */
export class Camera {
  private readonly emit: Emit;
  private readonly chunks = new Map<number, Uint16Array>();
  /** What was last sent of the player and of each creature, by id. */
  private readonly poses = new Map<number, string>();
  private hasSent = false;
  private level: Level | null = null;

  constructor(emit: Emit) {
    this.emit = (event, data) => {
      this.hasSent = true;
      emit(event, data);
    };
    emit("version", EMBEDDED_VERSION);
  }

  /** Returns whether anything had changed. */
  frame(player: Player): boolean {
    this.hasSent = false;
    this.showPose(player.id, "position", {
      pos: lifted(player.position),
      yaw: pageYaw(player),
      pitch: -player.pitch * RADIANS,
    });
    this.showChunks(player);
    this.showCreatures(player);
    return this.hasSent;
  }

  private showPose(id: number, event: string, data: object): void {
    const pose = JSON.stringify(data);
    if (this.poses.get(id) !== pose) this.emit(event, data);
    this.poses.set(id, pose);
  }

  private showChunks({ view, level }: Player): void {
    for (const key of this.chunks.keys()) {
      if (level === this.level && view.activeChunks.includes(key)) continue;
      const [x, z] = chunkFromKey(key);
      this.emit("unloadChunk", { x: x * 16, z: z * 16 });
      this.chunks.delete(key);
    }
    this.level = level;
    let mayLoad = true;
    for (const key of view.activeChunks.filter((each) => view.chunks.has(each))) {
      const chunk = level.chunks.at(...chunkFromKey(key));
      const corner = new Vec3(chunk.x * 16, 0, chunk.z * 16);
      const shown = this.chunks.get(key);
      if (shown) {
        this.showChanges(corner, shown, chunk.blocks);
      } else if (mayLoad) {
        // One a frame, so that the game does not stall.
        mayLoad = false;
        this.emit("loadChunk", { x: corner.x, z: corner.z, chunk: pageChunk(chunk) });
        this.chunks.set(key, chunk.blocks.slice(0, DRAWN_BLOCKS));
      }
    }
  }

  private showChanges(corner: Vec3, shown: Uint16Array, blocks: Uint16Array): void {
    if (bytesOf(shown).equals(bytesOf(blocks))) return;
    for (let index = 0; index < DRAWN_BLOCKS; index++) {
      if (shown[index] === blocks[index]) continue;
      shown[index] = blocks[index];
      this.emit("blockUpdate", { pos: placeOf(index).plus(corner), stateId: blocks[index] });
    }
  }

  private showCreatures(player: Player): void {
    const others = [...player.level.entities.active].filter(
      (each) => each instanceof Living && each !== player,
    );
    const present = new Set([player, ...others].map(({ id }) => id));
    for (const id of new Set(this.poses.keys()).difference(present)) {
      this.emit("entity", { id, delete: true });
      this.poses.delete(id);
    }
    for (const entity of others) {
      const { id, type: name, width, height } = entity;
      const [pos, yaw] = [lifted(entity.position), pageYaw(entity)];
      this.showPose(id, "entity", { id, name, width, height, pos, yaw });
    }
  }
}

function pageChunk({ blocks, biomes }: Column): string {
  const chunk = newPageChunk({ minY: MIN_Y, worldHeight: HEIGHT });
  for (let index = 0; index < DRAWN_BLOCKS; index++) {
    if (blocks[index] !== 0) chunk.setBlockStateId(placeOf(index), blocks[index]);
  }
  for (let y = 0; y < DRAWN_BLOCKS >> 8; y += 4) {
    for (let cell = 0; cell < 16; cell++) {
      const [x, z] = [(cell & 3) * 4, cell & 12];
      chunk.setBiome(new Vec3(x, y, z), biomes[biomeIndex(x, MIN_Y + y, z) % biomes.length]);
    }
  }
  return chunk.toJson();
}
