/** Raising and lowering a shield. It works from a quarter of a second after it is raised. */
import type { Bot } from "mineflayer";
import type { Vec3 } from "vec3";
import { equipItem } from "../../primitives/equipItem.ts";
import { bodyOf, lowerShield } from "./body.ts";
import { findItem } from "./inventory.ts";
import { standStill } from "./path/stride.ts";
import { easeOff } from "./shot.ts";

const OFF_HAND_SLOT = 45;

/** Whether one is in the off hand, or could go there without putting anything else away. */
export function hasShield(bot: Bot): boolean {
  const inOffHand = bot.inventory.slots[OFF_HAND_SLOT];
  return inOffHand ? inOffHand.name === "shield" : findItem(bot, "shield") !== undefined;
}

/** Stands behind the shield, facing a point. The game's own client can hardly walk meanwhile. */
export async function raiseShield(bot: Bot, toward: Vec3 | undefined): Promise<void> {
  const body = bodyOf(bot);
  const { self } = body;
  standStill(bot);
  if (self.inventory.slots[OFF_HAND_SLOT]?.name !== "shield") {
    lowerShield(body);
    await equipItem(bot, "shield");
  }
  if (!body.shieldIsRaised) {
    // A drawn bow would keep it down.
    if (self.usingHeldItem && self.heldItem?.name === "bow") easeOff(bot);
    else self.deactivateItem();
    self.activateItem(true);
    body.shieldIsRaised = true;
  }
  if (toward) await self.lookAt(toward, true);
}

/** For `using`: lowers the shield at the end of the block. */
export function loweringShield(bot: Bot): Disposable {
  const body = bodyOf(bot);
  return { [Symbol.dispose]: () => void (body.control.isMyTurn && lowerShield(body)) };
}
