/** Maps each chunk that the bot passes while it is still loaded, for the map of the whole run. */
import type { GroundTile } from "../../wire/bot.ts";
import type { Body } from "../body/body.ts";
import type { Point } from "../body/senses/grid.ts";
import type { KnownBlocks } from "./knownBlocks.ts";
import { BLANK, columnColours } from "./map.ts";

/** In chunks: how far the land is mapped, and how far it is mapped again, since the bot may have changed it. */
const [FARTHEST, NEAR] = [2, 1];
/** The tiles that are kept to tell whether they have changed. */
const MOST_KEPT = 1024;

/** No two loaded chunks near the bot share one. */
const slotOf = (chunkX: number, chunkZ: number) => ((chunkX & 15) << 4) | (chunkZ & 15);

export class Ground {
  private readonly body: Body;
  private readonly blocks: KnownBlocks;
  private readonly kept = new Map<string, Int32Array>();
  private readonly changed = new Map<string, GroundTile>();
  /** The chunks in which nothing has changed since they were mapped, by `slotOf`. */
  private readonly settled = new Uint8Array(256);
  private chunkX = Number.NaN;
  private chunkZ = Number.NaN;

  constructor(body: Body, blocks: KnownBlocks) {
    this.body = body;
    this.blocks = blocks;
    const unsettle = ({ x, z }: Point) => {
      // A tile's relief depends on the row to its north.
      for (const row of [z, z + 1]) this.settled[slotOf(x >> 4, row >> 4)] = 0;
    };
    body.self.on("blockUpdate", (_, block) => block && unsettle(block.position));
    body.self.on("chunkColumnLoad", () => void this.settled.fill(0));
  }

  /** Under a roof, near chunks are mapped again on the way, as the bot's level and its knowledge change. */
  tick(): void {
    const { x, z } = this.body.self.entity.position;
    if (x >> 4 !== this.chunkX || z >> 4 !== this.chunkZ)
      this.survey(this.body.dimension.roofY !== undefined);
  }

  /** The tiles that are new or changed since the last call. */
  take(): GroundTile[] {
    this.survey(true);
    const tiles = [...this.changed.values()];
    this.changed.clear();
    return tiles;
  }

  private survey(again: boolean): void {
    const { dimension, self } = this.body;
    const { x, y, z } = self.entity.position;
    [this.chunkX, this.chunkZ] = [x >> 4, z >> 4];
    const level = dimension.roofY === undefined ? undefined : Math.floor(y) + 1;
    for (let east = -FARTHEST; east <= FARTHEST; east++) {
      for (let south = -FARTHEST; south <= FARTHEST; south++) {
        const [chunkX, chunkZ] = [(x >> 4) + east, (z >> 4) + south];
        const key = `${dimension.id} ${chunkX} ${chunkZ}`;
        const isNear = Math.max(Math.abs(east), Math.abs(south)) <= NEAR;
        const isDue = !this.kept.has(key) || (again && isNear && !this.settled[slotOf(chunkX, chunkZ)]);
        if (isDue && this.blocks.isLoaded(chunkX, chunkZ)) this.map(key, chunkX, chunkZ, level);
      }
    }
  }

  private map(key: string, x: number, z: number, level: number | undefined): void {
    // A floor plan changes with the bot's level, and in fair play any tile does with what it learns.
    this.settled[slotOf(x, z)] = level === undefined && !this.body.perception ? 1 : 0;
    const before = this.kept.get(key);
    const colours = columnColours(this.blocks, [16 * x, 16 * z], [16, 16], level);
    const pixels = new DataView(new ArrayBuffer(4 * colours.length));
    let isChanged = !before;
    for (let index = 0; index < colours.length; index++) {
      if (before && colours[index] === BLANK) colours[index] = before[index];
      if (before && colours[index] !== before[index]) isChanged = true;
      if (colours[index] !== BLANK) pixels.setInt32(4 * index, (colours[index] << 8) | 255);
    }
    this.kept.delete(key);
    this.kept.set(key, colours);
    if (this.kept.size > MOST_KEPT) this.kept.delete(this.kept.keys().next().value as string);
    if (!isChanged) return;
    const dimension = this.body.dimension.id;
    this.changed.set(key, { dimension, x, z, pixels: Buffer.from(pixels.buffer).toString("base64") });
  }
}
