"""The part of the search for a chain that plans tools and stations, and spares for those that wear out."""

import math
from abc import ABC
from functools import partial

from voyager_py.skills.chaining.game_ways import members
from voyager_py.skills.chaining.link import Call, Link
from voyager_py.skills.chaining.search_state import NoWay
from voyager_py.skills.chaining.step_order import earlier_trip
from voyager_py.skills.chaining.stock import count_in
from voyager_py.skills.chaining.travel import TravelSearch
from voyager_py.skills.chaining.tunnelling import TUNNELLING_TOOLS, blocks_to_dig

SPARE_USES = 10
MOST_SPARES = 5


class ToolSearch(TravelSearch, ABC):
    def _keep(self, wanted: str, count: int, uses: int) -> None:
        """Plans to have a tool or a station at hand, and more tools if those would wear out."""
        items = members(self._knowledge, wanted)
        if (lacking := count - count_in(self._state.stock.held, items)) > 0:
            if not items & self._state.stations:
                self._make(wanted, lacking)
            elif self._state.has_left:
                self._if_skills_can([partial(self._make, wanted, lacking)])
        self._if_skills_can([partial(self._replace_tools, wanted, items, uses)])

    def _replace_tools(self, wanted: str, tools: frozenset[str], uses: int) -> None:
        while 0 < (left := self._state.stock.uses_of(tools)) < uses:
            self._make(wanted, 1)
            if self._state.stock.uses_of(tools) <= left:
                raise NoWay

    def _allow_for_tunnelling(self, link: Link, call: Call) -> int:
        """Plans cheap pickaxes for the rock on the way to an ore, and returns how many blocks that is."""
        if link.way is None or earlier_trip(self._state.steps, link, call, is_far=self._is_far) is not None:
            return 0
        digs, height = blocks_to_dig(self._knowledge, link.way, call.times, self._state.height, self._seen)
        if not digs:
            return 0
        tools = members(self._knowledge, "|".join(TUNNELLING_TOOLS))
        if (lacking := digs + 3 * SPARE_USES - self._state.stock.uses_of(tools)) > 0:
            self._if_skills_can(partial(self._make_spare, tool, lacking) for tool in TUNNELLING_TOOLS[:2])
        self._state.stock.wear(tools, digs)
        self._state.height = height
        return digs

    def _make_spare(self, tool: str, uses: int) -> None:
        # A skill that makes a whole kit is not run again for the sake of a spare.
        if not any(
            len(self._links.effects[link.effect.skill.name]) == 1
            for link in self._links.to(tool)
            if link.effect
        ):
            raise NoWay
        self._make(tool, min(math.ceil(uses / self._knowledge.rules.items[tool].durability), MOST_SPARES))
