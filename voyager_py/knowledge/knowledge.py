"""The recipe and drop graph of one game version."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from voyager_py.knowledge.rules import Recipe, Rules, average_yields


@lru_cache(maxsize=8192)
def _alternatives(ingredient: str) -> frozenset[str]:
    return frozenset(ingredient.split("|"))


class Knowledge:
    def __init__(self, gamedata: Mapping[str, Any]) -> None:
        self.rules = rules = Rules.model_validate(gamedata)
        self.items = frozenset(rules.items)
        self.blocks = frozenset(rules.blocks)
        self.mobs = frozenset(rules.mobs)
        self.biomes = frozenset(rules.biomes)
        self.tags: dict[str, frozenset[str]] = {
            tag: rules.item_tags.get(tag, frozenset()) | rules.block_tags.get(tag, frozenset())
            for tag in rules.item_tags | rules.block_tags
        }
        """Item and block tags together, keyed without the `#`."""

        self.foods = frozenset(name for name, item in rules.items.items() if item.food_points)
        self.smelts_to = {
            item: recipe.result
            for recipe in rules.recipes
            if recipe.station == "furnace"
            for ingredient in recipe.ingredients
            for item in sorted(self.members(ingredient))
        }

        self._recipes: dict[str, list[Recipe]] = defaultdict(list)
        for recipe in rules.recipes:
            self._recipes[recipe.result].append(recipe)
        self._blocks_dropping: dict[str, list[str]] = defaultdict(list)
        for name, block in rules.blocks.items():
            if block.habitat:
                for item in average_yields(block.drops) | average_yields(block.sheared):
                    self._blocks_dropping[item].append(name)

        self.hunted = {name: average_yields(mob.drops) for name, mob in rules.mobs.items()}
        """What each mob is worth hunting for. One with a habitat counts only where nothing else gives it."""
        givers = Counter(item for source in self.blocks | self.mobs for item in self.drops_of(source))
        for name, mob in rules.mobs.items():
            if mob.habitat:
                yields = self.hunted[name].items()
                self.hunted[name] = {i: n for i, n in yields if givers[i] == 1 and i not in self._recipes}

    def members(self, name: str) -> frozenset[str]:
        """The names that a name, a `#tag` or an ingredient stands for. An unknown tag has none."""
        return self.tags.get(name[1:], frozenset()) if name.startswith("#") else _alternatives(name)

    def count(self, name: str, inventory: Mapping[str, int]) -> int:
        """How many of an item, a `#tag` or an ingredient the inventory holds."""
        members = self.members(name)
        return sum(count for item, count in inventory.items() if item in members)

    def drops_of(self, source: str) -> frozenset[str]:
        """Every item that a block or a mob may drop, to any tool."""
        block, mob = self.rules.blocks.get(source), self.rules.mobs.get(source)
        drops = (block.drops + block.sheared if block else []) + (mob.drops if mob else [])
        return frozenset(average_yields(drops))

    def always_drops(self, block: str) -> bool:
        """Whether a block always drops something. Leaves, grass and glass may not, even to the right tool."""
        drops = self.rules.blocks[block].drops
        return any(drop.min > 0 and (drop.chance == 1 or drop.otherwise) for drop in drops)

    def obtainable(self, item: str) -> bool:
        """Whether a survival player can hold it at all."""
        return item in self.items and item not in self.rules.creative_only

    def recipes_for(self, item: str) -> list[Recipe]:
        """Returns an item's crafting recipes, then its smelting ones."""
        return self._recipes.get(item, [])

    def blocks_dropping(self, item: str) -> list[str]:
        """The blocks that occur by themselves and may drop it."""
        return self._blocks_dropping.get(item, [])

    def mobs_dropping(self, item: str) -> list[str]:
        """Returns the mobs that are worth hunting for an item, the likeliest first."""
        yields = {name: each.get(item, 0) for name, each in self.hunted.items()}
        return sorted((name for name in yields if yields[name]), key=lambda name: -yields[name])

    def can_harvest(self, block: str, inventory: Mapping[str, int]) -> bool:
        rule = self.rules.blocks[block]
        return rule.hardness is not None and (not rule.tools or any(map(inventory.get, rule.tools)))

    def shortfall(self, recipe: Recipe, inventory: Mapping[str, int], times: int = 1) -> dict[str, int]:
        """Returns how many of each ingredient the inventory lacks."""
        lacking = {name: n * times - self.count(name, inventory) for name, n in recipe.ingredients.items()}
        return {name: count for name, count in lacking.items() if count > 0}
