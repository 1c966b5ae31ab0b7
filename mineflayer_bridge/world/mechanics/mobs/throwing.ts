import type { Vec3 } from "vec3";
import type { Mechanic } from "../../mechanic.ts";
import { Thrown } from "../../mobs/thrown.ts";

const THROWABLE = ["snowball", "egg", "ender_pearl"];
const THROW_SPEED = 1.5;

export const throwing: Mechanic = (level) => ({
  entities: Object.fromEntries(
    THROWABLE.map((item) => [item, (position: Vec3) => new Thrown(level, item, position)]),
  ),
  useItem(player, hand, { item }) {
    if (!THROWABLE.includes(item)) return false;
    new Thrown(level, item, player.eyes().offset(0, -0.1, 0)).launch(
      player,
      player.lookDirection(),
      THROW_SPEED,
      1,
    );
    player.consume(hand);
    return true;
  },
});
