"""The steps of a model's plan for a long road, in the real world: who plays each, and what is learned."""

import pytest

from tests.chaining.libraries import bare, skill
from tests.runs.test_long_game import play, prompts, settings, stand_in
from voyager_py.runs.opening import new_run

ROAD = {"text": "Find a portal", "goal": "found(nether_portal)", "setup": ["fill 3 -60 3 6 -58 5 birch_log"]}
PORTAL = ["fill 70 -60 0 70 -56 3 obsidian", "fill 70 -59 1 70 -57 2 nether_portal[axis=z]"]
SEARCH = 'await exploreUntil(bot, new Vec3(1, 0, 0), 60, () => scan(bot, "nether_portal", 20)[0]);'


@pytest.fixture
def run(bridge, tmp_path):
    def run(plans, programs, skills, iterations, task=ROAD):
        with stand_in(plans, programs) as server:
            config = settings(task, server, iterations=iterations)
            history = play(new_run([config], tmp_path, [], skills, bridge=bridge), tmp_path)
        return history, server

    return run


def test_a_long_chain_is_one_program_and_the_planner_is_told_how_many_are_left(run):
    slow = skill("fell", "count = 1", 'await mineBlock(bot, "#logs", count);', "mined(#logs, count)")
    plan = "1. Lay in wood | all(have(birch_log, 20), have(stick, 40), have(chest, 1))"
    history, server = run([plan], {}, [slow, *bare("bareMine")], 1)
    (attempt,) = history.attempts
    assert attempt.verdict.success and len(attempt.chain) > 3
    assert "Programs left in the run: 1." in prompts(server, "You plan")[0]


def test_a_step_whose_chain_did_nothing_goes_to_the_model_at_once(run):
    broken = skill("fell", "count = 1", 'throw new Error("Blunt");', "mined(#logs, count)")
    programs = {"Mine 1 log": 'async function chop(bot) { await mineBlock(bot, "birch_log"); }'}
    history, server = run(["1. Mine 1 log | mined(#logs, 1)"], programs, [broken], 2)
    assert [(each.chain is None, each.verdict.success) for each in history.attempts] == [
        (False, False),
        (True, True),
    ]
    assert "Blunt" in prompts(server, "You write")[0]


def test_a_trip_is_not_chained_if_it_would_gather_first_and_a_search_that_threw_is_learned_from_its_retry(
    run,
):
    task = ROAD | {
        "goal": "all(found(nether_portal), entered(the_nether))",
        "setup": [*ROAD["setup"], *PORTAL],
    }
    by_boat = skill("sail", "", "", "found(nether_portal)", "have(birch_boat, 1)")
    tries = iter([f'{SEARCH} throw new Error("No path");', SEARCH])

    class Programs(dict):
        def __missing__(self, text):
            return f"async function seekPortal(bot) {{ {next(tries)} }}"

    history, _ = run(["1. Look for one | found(nether_portal)"], Programs(), [by_boat, *bare()], 2, task)
    assert [(each.chain, each.verdict.success) for each in history.attempts] == [(None, False), (None, True)]
    learned = next(each for each in history.skills if each.name == "seekPortal")
    assert (learned.effects, learned.needs, "No path" in learned.code) == (
        ["found(nether_portal)"],
        [],
        False,
    )


def test_the_next_plan_is_told_what_the_error_was(run):
    plans = ["1. Dig | mined(diamond_ore, 1)\n2. Sleep | slept(1)"] * 2
    programs = {"Dig": 'async function dig(bot) { throw new Error("The roof fell in"); }'}
    task = ROAD | {"give": {"iron_pickaxe": 1}}
    history, server = run(plans, programs, [], 5, task)
    assert "The roof fell in" in prompts(server, "You plan")[1]
    assert history.attempts[4].notes == ['The step "Dig" failed, so its plan was dropped: Sleep']


def test_of_a_trip_only_the_function_that_made_it_is_kept(run):
    task = ROAD | {"goal": "entered(the_nether)", "give": {"dirt": 1}, "setup": PORTAL}
    program = f"""/** Looks east. @effect found(nether_portal) */
async function seekPortal(bot) {{ {SEARCH} }}
async function main(bot) {{ await bot.tossStack(bot.inventory.items()[0]); await seekPortal(bot); }}"""
    history, _ = run(["1. Look for one | found(nether_portal)"], {"Look for one": program}, [], 1, task)
    assert [(each.name, each.needs) for each in history.skills] == [("seekPortal", [])]


def test_a_function_that_only_finished_a_trip_is_kept_with_the_program_that_led_there(run):
    task = ROAD | {"goal": "entered(the_nether)", "setup": [each.replace(" 70 ", " 200 ") for each in PORTAL]}
    program = f"""async function walkEast(bot) {{ await goTo(bot, new Vec3(140, -60, 0), 1); }}
/** @effect found(nether_portal) */
async function seekPortal(bot) {{ {SEARCH} }}
async function main(bot) {{ await walkEast(bot); await seekPortal(bot); }}"""
    history, _ = run(["1. Look for one | found(nether_portal)"], {"Look for one": program}, [], 1, task)
    assert next(each for each in history.skills if each.name == history.attempts[0].stored).calls == [
        "seekPortal",
        "walkEast",
    ]


def test_a_search_does_not_need_what_it_finds_and_frames_need_12_eyes_however_many_they_took(run):
    sides = {"60 -60 1 60 -60 3": "east", "64 -60 1 64 -60 3": "west", "61 -60 0 63 -60 0": "south"}
    ring = [f"fill {box} end_portal_frame[facing={way}]" for box, way in sides.items()]
    ring.append("fill 61 -60 4 63 -60 4 end_portal_frame[facing=north,eye=true]")
    task = {"text": "Go to the End", "goal": "entered(the_end)", "give": {"ender_eye": 9}, "setup": ring}
    programs = {
        "Seek": """async function seekFrames(bot) {
          const seen = () => scan(bot, "end_portal_frame", 16)[0] || recall(bot, "end_portal_frame");
          for (let x = 10; !seen(); x += 10) await goTo(bot, new Vec3(x, -60, 0), 1);
        }""",
        "Fill": "async function fillRing(bot) { while (!(await fillFrame(bot))); }",
    }
    history, _ = run(
        ["1. Seek | found(end_portal_frame)\n2. Fill | found(end_portal)"], programs, [], 2, task
    )
    assert {each.name: sorted(each.needs) for each in history.skills} == {
        "seekFrames": [],
        "fillRing": ["found(end_portal_frame)", "have(ender_eye, 12)"],
    }


def test_the_library_alone_makes_room_on_a_long_road(bridge, tmp_path):
    task = ROAD | {"give": {"poppy": 64 * 35}, "setup": PORTAL}
    skills = [
        skill("tidy", "count = 1", "await freeInventory(bot, count);", "free_slots(count)"),
        skill("seek", "", SEARCH, "found(nether_portal)"),
    ]
    history = play(new_run([settings(task, "none")], tmp_path, [], skills, bridge=bridge), tmp_path)
    assert [[step.skill for step in each.chain] for each in history.attempts] == [["tidy"], ["seek"]]
