import type { Player } from "../entities/player.ts";
import type { Hand } from "../windows/inventory.ts";
import { Animal } from "./animal.ts";

export class Cow extends Animal {
  override receive(player: Player, hand: Hand, item: string): boolean {
    if (item !== "bucket" || this.isBaby) return super.receive(player, hand, item);
    player.consume(hand, "milk_bucket");
    return true;
  }
}
