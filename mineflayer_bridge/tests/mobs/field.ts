/** A flat world with one player in it, past the seconds in which nothing can hurt them. */
import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import type { World } from "../../world/world.ts";
import { Client, flatWorld, GROUND, run } from "../world/client.ts";

export class Field {
  world: World;
  alex: Client;

  constructor(settings = {}, time = "midnight") {
    this.world = flatWorld({ daylight_cycle: false, difficulty: "normal", ...settings });
    this.alex = new Client(this.world);
    this.world.command(`time set ${time}`);
    this.world.command("gamerule naturalRegeneration false");
    this.run(60);
  }

  get player() {
    return this.alex.player;
  }

  run(ticks: number): void {
    run(this.world, ticks);
  }

  /** Returns the ticks that it took. */
  runUntil(condition: () => boolean, limit: number): number {
    let ticks = 0;
    for (; !condition(); ticks++) {
      assert.ok(ticks < limit, `not within ${limit} ticks: ${condition}`);
      this.world.tick();
    }
    return ticks;
  }

  summon(type: string, x: number, z = 0, y = GROUND) {
    this.world.command(`summon ${type} ${x} ${y} ${z}`);
    return this.all(type).at(-1);
  }

  all(type: string) {
    return this.world.level.entities.all().filter((entity) => entity.type === type);
  }

  /** Held by the player, or lying about. */
  items(name: string): number {
    const lying = this.all("item").filter(({ stack }) => stack.item === name);
    return lying.reduce((sum, { stack }) => sum + stack.count, this.alex.count(name));
  }

  statistic(key: string): number {
    return this.player.statistics.totals.get(key) ?? 0;
  }

  attack(mob): void {
    this.alex.send("use_entity", { target: mob.id, mouse: 1, sneaking: false });
  }

  offer(mob): void {
    this.alex.send("use_entity", { target: mob.id, mouse: 0, hand: 0, sneaking: false });
  }

  /** Holds the button down for some ticks. */
  draw(ticks: number): void {
    this.alex.useItem();
    this.run(ticks);
    this.alex.send("block_dig", { status: 5, location: new Vec3(0, 0, 0), face: 0, sequence: 0 });
  }
}
