"""The evidence of each call of a skill or of a program's own function."""

from voyager_py.goals.check import check_goal
from voyager_py.types.goal import Goal
from voyager_py.types.program import Program, SkillSource

DIG = SkillSource(name="dig", code='async function dig(bot, n) { await mineBlock(bot, "grass_block", n); }')
ERRAND = """"use strict"
const make = async (bot, item, times) => craftItem(bot, item, times);
async function roast(bot) { await smeltItem(bot, "beef", "coal", 1); }
async function errand(bot) {
  await make(bot, "oak_planks", 2);
  await make(bot, "stick", 1);
  await dig(bot, 2);
  await roast(bot, bot.entity.position);
  await make(bot, "diamond_axe", 1);
}"""


def test_each_call_has_its_own_share_of_the_evidence(arena, knowledge):
    arena.give(oak_log=2, beef=1, coal=1, furnace=1)
    outcome = arena.run(Program(code=ERRAND, entry="errand"), skills=[DIG])
    assert [(c.name, c.arguments, c.caller, c.line, c.ended, c.skill) for c in outcome.calls] == [
        ("errand", [], None, None, "threw", False),
        ("make", ["oak_planks", 2], 0, 5, "returned", False),
        ("make", ["stick", 1], 0, 6, "returned", False),
        ("dig", [2], 0, 7, "returned", True),
        ("roast", None, 0, 8, "returned", False),
        ("make", ["diamond_axe", 1], 0, 9, "threw", False),
    ]
    whole, planks, sticks, dig, roast, _ = outcome.calls
    assert (planks.statistics.crafted, sticks.statistics.crafted) == ({"oak_planks": 8}, {"stick": 4})
    assert (sticks.before.inventory["oak_planks"], sticks.after.inventory["oak_planks"]) == (8, 6)
    assert (roast.smelted, dig.smelted, whole.statistics) == (
        {"cooked_beef": 1},
        {},
        outcome.evidence.statistics,
    )
    mined = Goal.parse("mined(grass_block, 2)")
    assert [check_goal(mined, call.evidence, knowledge).met for call in (sticks, dig)] == [False, True]
    assert 10 <= roast.game_seconds < whole.game_seconds <= outcome.game_seconds
    assert outcome.skill_calls == {"dig": 1}


def test_the_record_is_bounded_and_every_call_of_a_skill_is_counted(arena):
    nap = SkillSource(name="nap", code="async function nap(bot, ticks) { await bot.waitForTicks(ticks); }")
    code = """async function last(bot) { await nap(bot, 9999); }
    await nap(bot, 1, { get sly() { throw new Error("read"); } });
    for (let i = 0; i < 30; i++) await nap(bot, 1);
    await last(bot, "x".repeat(5000));"""
    outcome = arena.run(code, skills=[nap], timeout=3)
    assert (outcome.error.kind, outcome.skill_calls, len(outcome.calls)) == ("timeout", {"nap": 32}, 13)
    first, *_, last = outcome.calls
    assert (first.arguments, last.arguments, last.ended) == (None, None, "stopped")
    for reused in (nap.code, f'bot.chat("Good night"); {nap.code}'):
        assert arena.run(Program(code=reused, entry="nap", args=[1]), skills=[nap]).skill_calls == {"nap": 1}
