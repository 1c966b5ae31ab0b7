"""A skill: one version of a program that met its goal.

Its doc comment declares the rest:

    /**
     * Mines iron ore, digging down when none is in sight.
     * @param count how many blocks
     * @needs have(stone_pickaxe, 1)
     * @effect mined(#iron_ores, count)
     */
    async function mineIronOre(bot, count = 3) { ... }
"""

from typing import Literal

from pydantic import BaseModel

Status = Literal["candidate", "active", "superseded", "retired"]


class Skill(BaseModel):
    name: str
    version: int = 1
    code: str
    description: str
    status: Status = "candidate"
    signature: str = ""
    """As in `mineIronOre(bot, count = 3)`."""
    needs: list[str] = []
    effects: list[str] = []
    calls: list[str] = []
    imported: bool = False
