import type { Vec3 } from "vec3";
import { FOODS } from "../../gamedata/foods.ts";
import { burnTicks } from "../../gamedata/fuels.ts";
import { REMAINDERS } from "../../gamedata/recipes.ts";
import { SMELT_TICKS, type Smelting, smeltingOf } from "../../gamedata/smelting.ts";
import type { BlockEntity } from "../blocks/blockEntities.ts";
import { positionFromKey } from "../blocks/geometry.ts";
import { dropExperience } from "../entities/experienceOrb.ts";
import type { Player } from "../entities/player.ts";
import type { Mechanic } from "../mechanic.ts";
import { openWindow } from "../windows/opening.ts";
import { Slot } from "../windows/slot.ts";
import { type Stack, stackSize, withCount } from "../windows/stack.ts";
import type { Menu } from "../windows/window.ts";

/** Blast furnaces and smokers are faster, burn fuel faster too, and take only some recipes. */
const KINDS = {
  furnace: { speed: 1, cooks: () => true },
  blast_furnace: {
    speed: 2,
    cooks: ({ ingredient, result }: Smelting) =>
      /_(ingot|nugget|scrap)$/.test(result) || [...ingredient.items].some((item) => item.endsWith("_ore")),
  },
  smoker: { speed: 2, cooks: ({ result }: Smelting) => FOODS[result] !== undefined },
};
type Kind = keyof typeof KINDS;

const INPUT = 0;
const FUEL = 1;
const OUTPUT = 2;

interface Furnace extends BlockEntity {
  kind: Kind;
  /** Ticks of fire left, and how many the last fuel gave. */
  burning: number;
  burnTotal: number;
  progress: number;
  /** As in vanilla, 0 until the first input. Mineflayer only learns it from that change. */
  cookTotal: number;
  /** The item that `progress` belongs to. */
  cooking: string | null;
  experience: number;
}

function recipeIn({ kind }: Furnace, input: Stack | null): Smelting | undefined {
  const recipe = input ? smeltingOf(input.item) : undefined;
  return recipe && KINDS[kind].cooks(recipe) ? recipe : undefined;
}

function stoke(furnace: Furnace): void {
  const fuel = furnace.slots[FUEL];
  if (!fuel) return;
  furnace.burning = furnace.burnTotal = Math.floor(burnTicks(fuel.item) / KINDS[furnace.kind].speed);
  if (furnace.burning === 0) return;
  const item = REMAINDERS[fuel.item];
  furnace.slots[FUEL] = withCount(fuel, fuel.count - 1) ?? (item ? { item, count: 1 } : null);
}

function cook(furnace: Furnace): void {
  const [input, , output] = furnace.slots;
  if (furnace.burning > 0) furnace.burning--;
  if (furnace.cooking !== (input?.item ?? null)) {
    furnace.progress = 0;
    furnace.cookTotal = SMELT_TICKS / KINDS[furnace.kind].speed;
  }
  furnace.cooking = input?.item ?? null;
  const recipe = recipeIn(furnace, input);
  const possible =
    input && recipe && (!output || (output.item === recipe.result && output.count < stackSize(output)));
  if (possible && furnace.burning === 0) stoke(furnace);
  if (furnace.burning === 0) furnace.progress = Math.max(0, furnace.progress - 2);
  else if (!possible) furnace.progress = 0;
  else if (++furnace.progress >= furnace.cookTotal) {
    furnace.progress = 0;
    furnace.experience += recipe.experience;
    furnace.slots[INPUT] = withCount(input, input.count - 1);
    furnace.slots[OUTPUT] = { item: recipe.result, count: (output?.count ?? 0) + 1 };
  }
}

function furnaceMenu(player: Player, furnace: Furnace): Menu {
  function taken({ item, count }: Stack): void {
    player.statistics.add("crafted", item, count);
    dropExperience(
      player.level,
      player.position,
      Math.floor(furnace.experience + player.level.random.next()),
    );
    furnace.experience = 0;
  }
  return {
    slots: [
      new Slot(furnace.slots, INPUT),
      new Slot(furnace.slots, FUEL, {
        accepts: ({ item }) => burnTicks(item) > 0 || item === "bucket",
        limit: ({ item }) => (item === "bucket" ? 1 : 64),
      }),
      new Slot(furnace.slots, OUTPUT, { accepts: () => false, taken }),
    ],
    shiftTargets(window, from, stack) {
      if (from <= OUTPUT) return from === OUTPUT ? window.backwards : [...window.main, ...window.hotbar];
      if (recipeIn(furnace, stack)) return [INPUT];
      return burnTicks(stack.item) > 0 ? [FUEL] : window.otherSection(from);
    },
    properties: () => [furnace.burning, furnace.burnTotal, furnace.progress, furnace.cookTotal],
  };
}

const isFurnace = (entity: BlockEntity | null): entity is Furnace => entity !== null && "burnTotal" in entity;
const isIdle = ({ burning, progress, slots }: Furnace) =>
  !burning && !progress && !(slots[INPUT] && slots[FUEL]);

function cold(kind: Kind): Furnace {
  return {
    kind,
    slots: [null, null, null],
    burning: 0,
    burnTotal: 0,
    progress: 0,
    cookTotal: 0,
    cooking: null,
    experience: 0,
  };
}

/** Furnaces, blast furnaces and smokers. */
export const furnaces: Mechanic = (level) => {
  const positions = new WeakMap<Furnace, Vec3>();

  function run(position: Vec3, furnace: Furnace): void {
    if (!level.timePassesAt(position)) return;
    const wasLit = furnace.burning > 0;
    cook(furnace);
    if (wasLit !== furnace.burning > 0)
      level.setBlock(position, level.block(position).with({ lit: !wasLit }));
  }

  return {
    blockEntities: Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, () => cold(kind as Kind)])),
    tick() {
      for (const [key, entity] of level.blockEntities.byPosition) {
        if (!isFurnace(entity) || isIdle(entity)) continue;
        const position = positions.get(entity) ?? positionFromKey(key);
        positions.set(entity, position);
        run(position, entity);
      }
    },
    useBlock({ player, position, block }) {
      const furnace = block.name in KINDS ? level.blockEntities.at(position) : null;
      if (!isFurnace(furnace)) return false;
      openWindow(player, furnace.kind, `container.${furnace.kind}`, [position], furnaceMenu(player, furnace));
      return true;
    },
  };
};
