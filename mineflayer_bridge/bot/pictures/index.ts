/** Draws what the bot knows of its world. A picture takes no game time, and changes nothing in the bot. */
import type { Picture, PictureRequest } from "../../wire/bot.ts";
import type { Body } from "../body/body.ts";
import type { Point } from "../body/senses/grid.ts";
import {
  atBuild,
  type Box,
  eyesAt,
  fromBehind,
  fromEyes,
  including,
  isNear,
  latestBuild,
} from "./cameras.ts";
import { drawEntity } from "./entities.ts";
import { type Camera, Frame } from "./frame.ts";
import { Ground } from "./ground.ts";
import { KnownBlocks } from "./knownBlocks.ts";
import { Light } from "./light.ts";
import { drawMap } from "./map.ts";
import { Rays } from "./rays.ts";
import { Sky } from "./sky.ts";
import { RADIUS, Volume } from "./volume.ts";

/** By eighths of a turn, as yaw goes. */
const COMPASS = [
  "north",
  "northwest",
  "west",
  "southwest",
  "south",
  "southeast",
  "east",
  "northeast",
] as const;
/** A turned head looks a little down, as a walker's does. */
const TURNED_PITCH = -0.15;
const LEAST_RANGE = 32;
/** A scene takes in a build of so many blocks, if the bot is this near to it. */
const [BLOCKS_IN_A_BUILD, BESIDE_BLOCKS] = [12, 5];

export class Pictures {
  private readonly body: Body;
  private readonly blocks: KnownBlocks;
  /** Kept from the first request for it. */
  private ground: Ground | null = null;

  constructor(body: Body) {
    this.body = body;
    this.blocks = new KnownBlocks(body);
  }

  tick(): void {
    this.ground?.tick();
  }

  take(request: PictureRequest): Picture {
    const { width, height } = request;
    const camera = request.view === "map" ? null : this.cameraFor(request);
    const pixels = camera ? this.drawThrough(camera, request) : this.drawFromAbove(request);
    if (request.ground) this.ground ??= new Ground(this.body, this.blocks);
    return {
      width,
      height,
      pixels: Buffer.from(pixels.buffer).toString("base64"),
      facing: COMPASS[Math.round((camera?.yaw ?? 0) / (Math.PI / 4)) & 7],
      ground: (request.ground && this.ground?.take()) || [],
    };
  }

  private cameraFor({ view, facing, box }: PictureRequest): Camera {
    const { position, yaw, pitch } = this.body.self.entity;
    const turned = facing ? (COMPASS.indexOf(facing) * Math.PI) / 4 : undefined;
    if (view === "eyes")
      return fromEyes(position, turned ?? yaw, turned === undefined ? pitch : TURNED_PITCH);
    const feet = position.floored();
    const built = box ? undefined : latestBuild(this.body.marks.buildings());
    if (view === "scene") {
      if (!built || built.count < BLOCKS_IN_A_BUILD || !isNear(built.box, feet, BESIDE_BLOCKS))
        return fromBehind(this.blocks, position, turned ?? yaw);
      return this.cameraAt(including(built.box, feet), turned);
    }
    if (box && !this.blocks.isLoaded((box[0] + box[3]) >> 5, (box[2] + box[5]) >> 5))
      throw new Error("that box is too far from the bot to be loaded");
    const { x, y, z } = feet;
    return this.cameraAt(built?.box ?? corners(box ?? [x - 6, y - 1, z - 6, x + 6, y, z + 6]), turned);
  }

  private cameraAt([low, high]: Box, yaw?: number): Camera {
    const top = { x: (low.x + high.x) / 2, y: high.y + 1, z: (low.z + high.z) / 2 };
    return atBuild(this.blocks, [low, high], this.isCovered(top), yaw);
  }

  private drawThrough(camera: Camera, { view, width, height }: PictureRequest): Uint8ClampedArray {
    const { self, dimension } = this.body;
    const volume = new Volume(this.blocks, camera);
    const sky = new Sky(dimension.id, self.time.timeOfDay ?? 6000);
    const lamp = view === "build" ? camera.centre : eyesAt(self.entity.position);
    const scene = {
      volume,
      sky,
      light: new Light(volume, sky, camera.centre, lamp),
      range: this.rangeAround(camera.centre),
      isUnderground: this.isCovered(camera.centre),
    };
    const frame = new Frame(width, height, camera);
    new Rays(scene, camera, frame).draw();
    for (const entity of view === "eyes" ? this.others() : [...this.others(), self.entity])
      drawEntity(entity, scene, camera, frame);
    return frame.pixels;
  }

  private drawFromAbove({ width, height }: PictureRequest): Uint8ClampedArray {
    const { entity } = this.body.self;
    const level = this.isCovered(eyesAt(entity.position))
      ? Math.floor(entity.position.y + 0.2) + 1
      : undefined;
    return drawMap(this.blocks, entity, this.others(), [width, height], level);
  }

  /** In fair play, a hidden entity is not among these. */
  private others() {
    const { entities, entity: self } = this.body.self;
    return Object.values(entities).filter((entity) => entity !== self);
  }

  /** Whether the land lies well over a point on most sides, as it does not over a house or a wood. */
  private isCovered({ x, y, z }: Point): boolean {
    const { blocks } = this;
    if (this.body.dimension.roofY !== undefined) return true;
    const isUnder = (east: number, south: number) => {
      const [column, row] = [(Math.floor(x) + east) | 0, (Math.floor(z) + south) | 0];
      for (let above = blocks.topAt(column, row); above > y + 1; above--) {
        const { isOpaque, isLeaves } = blocks.at(column, above, row);
        if (isOpaque && !isLeaves) return true;
      }
      return false;
    };
    const steps = [-6, 0, 6];
    return steps.flatMap((east) => steps.filter((south) => isUnder(east, south))).length > 6;
  }

  /** How far the land is loaded on every side, so that the haze hides its edge. */
  private rangeAround({ x, z }: Point): number {
    const isLoaded = (east: number, south: number) => this.blocks.isLoaded((x + east) >> 4, (z + south) >> 4);
    let range = RADIUS;
    while (range > LEAST_RANGE && ![-range, range].every((far) => isLoaded(far, 0) && isLoaded(0, far)))
      range -= 4;
    return range;
  }
}

function corners([x1, y1, z1, x2, y2, z2]: number[]): Box {
  const first = { x: x1, y: y1, z: z1 };
  return including([first, first], { x: x2, y: y2, z: z2 });
}
