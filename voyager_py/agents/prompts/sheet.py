"""The API sheet: a line for each primitive, in full where it can matter to a task and else in brief."""

import re
from collections.abc import Iterable

from voyager_py.types.program import Primitive

MAX_SUMMARY_CHARACTERS = 220
MATTERS_TO = {
    "craftItem": "craft",
    "smeltItem": "smelt|cook",
    "enchantItem": "enchant",
    "placeItem": "place|put",
    "useItemOnBlock": "use|click|light|open|door|gate|lever|button|strip|compost",
    "waitUntil": "wait|surviv|night|grow|lay",
    "digDown branchMine followCave": (
        "ores?|dig|cave|underground|deep|y|depth|lava|obsidian|stronghold|frames?|reached _"
    ),
    "collectDrops": "pick up|dropped|lying|lay|egg",
    "equipBestTool": "best tool",
    "freeInventory": "slots?|room|inventory is",
    "getItemFromChest depositItemIntoChest checkItemInsideChest": "chests?|barrel|stor|inspect|deposit",
    "lootChests": "loot|dungeon|mineshaft|fortress|village|ruin|treasure",
    "fillBucket emptyBucket": "bucket|pour|obsidian",
    "makeObsidian": "obsidian",
    "lightPortal enterPortal": "portal|nether|overworld|entered|blaze|the end|dragon",
    "throwEye fillFrame": "stronghold|ender eye|eyes? of ender|end portal|the end",
    "till plant fertilize harvest": "till|plant|farm|harvest|grow|crop|sow|ripe",
    "sleep": "sleep|slept",
    "eat": "eat|ate|hung",
    "equipItem equipBestArmor": "equip|wear",
    "buildShelter": "shelter|night|surviv|hide",
    "build checkBuild findSite levelSite": "buil[dt]|house|hut|a wall|bridge|tower|blueprint|pen|roof",
    "giveItem": "g[ai]ve|bring|hand",
    "killMob": "kill|hunt|fight|slay|defe|surviv",
    "shoot": "shoot|bow|crossbow|throw",
    "shootArrow": "shoot|dragon|crystal",
    "strikeDragon readDragon": "dragon",
    "blockWithShield": "shield",
    "barter": "barter|piglin",
    "shear": "shear|wool",
    "milk": "milk",
    "breed": "breed|bred",
    "fish": "fish",
    "tame": "tam\\w+|wol[fv]|dog|pet",
    "readOffers trade": "trad|buy|bought|purchas|sell|sold|villager|emerald|offer",
    "throwPearl": "throw|teleport|with (?:\\w+ ){1,2}pearl",
    "landWithWater": "fall|jump|cliff|pillar|cage|dragon",
    "recall": "portal|nether|overworld|entered|blaze|home|recover|died|fortress|stronghold",
    "rowTo": "row|rowing|boat|raft|sail|ocean|sea|lake|island",
}
"""Primitives → how the words begin that call for them. One that is not here is always described."""
_WORDS = {
    # A short word must stand whole, or "ate" would be found in "attempt".
    name: re.compile(r"\b(?:" + "|".join(w + r"s?\b" * (len(w) < 4) for w in words.split("|")) + ")")
    for names, words in MATTERS_TO.items()
    for name in names.split()
}


class Sheet:
    def __init__(self, primitives: Iterable[Primitive], *, short: bool) -> None:
        every = list(primitives)
        self._others = [each for each in every if short and each.name in _WORDS]
        self.always = [_line(each) for each in every if each not in self._others]
        self.brief = [_brief(each) for each in self._others]

    def about(self, text: str | None, code: str = "") -> list[str]:
        """Returns full lines for the brief ones that `text` calls for or `code` names. With None, for all."""
        words = re.sub(r"(?<=\w)_(?=\w)|[^\w\s]", " ", text or "").lower()
        return [
            _line(each)
            for each in self._others
            if text is None or _WORDS[each.name].search(words) or re.search(rf"\b{each.name}\b", code)
        ]


def _line(primitive: Primitive) -> str:
    """Describes a primitive by its signature, its doc comment's first sentence, and as many more as fit."""
    prose = " ".join(primitive.doc.split()).partition(" @")[0]
    summary = (
        prose
        if len(prose) <= MAX_SUMMARY_CHARACTERS
        else prose[: MAX_SUMMARY_CHARACTERS + 1].rpartition(". ")[0]
    )
    return f"{primitive.signature.replace(' = ', '=')} {summary or prose.partition('. ')[0]}"


def _brief(primitive: Primitive) -> str:
    """`till(bot, count = 1)` → `till(bot,count)`"""
    return re.sub(r" = (?:\{\}|\[\]|[^,)}]+)| ", "", primitive.signature)
