/** The sky, the haze and the daylight of each dimension at each time of day. */
import { NETHER } from "../dimension.ts";
import { blend } from "./blockColours.ts";
import { channels, noise } from "./textures.ts";

type Triple = [number, number, number];

const CLOUD_CELL = 0.16;

export class Sky {
  /** Whether light comes from above. */
  readonly isOpen: boolean;
  readonly hasStars: boolean;
  /** What multiplies a colour under the open sky, and out of any light. A picture is never too dark to read. */
  readonly daylight: Triple;
  readonly gloom: Triple;
  /** The colour of the distance in a cave. */
  readonly darkness: Triple;
  private readonly horizon: Triple;
  private readonly zenith: Triple;
  /** From 0 at night to 1 by day. */
  private readonly day: number;
  private readonly sunEast: number;
  private readonly sunUp: number;

  constructor(dimension: string, timeOfDay: number) {
    const angle = (2 * Math.PI * timeOfDay) / 24_000;
    [this.sunEast, this.sunUp] = [Math.cos(angle), Math.sin(angle)];
    const day = Math.min(1, Math.max(0, 0.65 + 2.2 * this.sunUp));
    const dusk = Math.max(0, 1 - Math.abs(this.sunUp + 0.04) / 0.24);
    this.day = day;
    this.isOpen = dimension !== NETHER && dimension !== "the_end";
    this.hasStars = this.isOpen && day < 0.3;
    if (this.isOpen) {
      this.horizon = channels(blend(blend(0x1c2644, 0xc0daf4, day), 0xf4a868, 0.65 * dusk));
      this.zenith = channels(blend(0x060a1c, 0x5c98ec, day));
      this.daylight = [0.42 + 0.63 * day + 0.08 * dusk, 0.47 + 0.57 * day, 0.66 + 0.34 * day - 0.1 * dusk];
      this.gloom = [0.4, 0.41, 0.48];
      this.darkness = channels(0x0c0c12);
    } else {
      this.horizon = this.darkness = channels(dimension === NETHER ? 0x48140e : 0x1c1428);
      this.zenith = dimension === NETHER ? this.horizon : channels(0x0c0814);
      this.daylight = this.gloom = dimension === NETHER ? [0.74, 0.66, 0.62] : [0.8, 0.8, 0.84];
    }
  }

  /** Writes the colour of the haze in a direction. */
  haze(direction: Float64Array, colour: Float64Array): void {
    const up = direction[1];
    const { horizon, zenith } = this;
    const share = up <= 0 ? 0 : up >= 0.7 ? 1 : (up / 0.7) * (2 - up / 0.7);
    for (let channel = 0; channel < 3; channel++)
      colour[channel] = horizon[channel] + share * (zenith[channel] - horizon[channel]);
  }

  /** Adds the sun, the moon, stars and clouds to the haze in a direction. */
  decorate(direction: Float64Array, colour: Float64Array): void {
    const east = direction[0];
    const up = direction[1];
    const south = direction[2];
    if (!this.isOpen || up <= 0) return;
    const across = up * this.sunEast - east * this.sunUp;
    let white = 0;
    if (Math.abs(across) < 0.06 && Math.abs(south) < 0.06) white = 0.92;
    else if (
      this.hasStars &&
      noise(Math.floor(east * 170), Math.floor(south * 170) * 400 + Math.floor(up * 170)) > 0.996
    )
      white = 0.6;
    else if (up > 0.12) {
      const x = Math.floor(east / up / CLOUD_CELL);
      const z = Math.floor(south / up / CLOUD_CELL);
      if (noise(x >> 2, z >> 2) + 0.35 * noise(x >> 1, z >> 1) > 0.95)
        white = (0.08 + 0.6 * this.day) * Math.min(1, 5 * (up - 0.12));
    }
    for (let channel = 0; channel < 3; channel++) colour[channel] += white * (255 - colour[channel]);
  }
}
