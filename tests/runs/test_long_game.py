"""A plan over two dimensions with a stand-in model, in the real world, and then its library alone."""

import pytest

from tests.chaining.libraries import skill
from tests.command_line import refusal, voyager_json
from tests.model_server import Failure, ModelServer
from voyager_py.checkpoint.reader import read_run
from voyager_py.runs.loop import play_alone
from voyager_py.runs.opening import new_run, resumed_run
from voyager_py.runs.result import goal_result
from voyager_py.settings.layers import build_config
from voyager_py.settings.task_file import task_layer

WORLD = {"terrain": "flat", "spawn_mobs": False, "view_distance": 2}
TRIP = {
    "text": "Bring netherrack home",
    "goal": "all(have(netherrack, 2), reached(overworld))",
    "give": {"obsidian": 10, "cobblestone": 30, "flint_and_steel": 1, "iron_pickaxe": 1, "iron_sword": 1},
}
PLAN = """1. Build a portal | found(nether_portal)
2. Go through it | advancement(story/enter_the_nether)
3. Dig netherrack | mined(netherrack, 2)
4. Go home | entered(overworld)"""
THROUGH = 'await enterPortal(bot, recall(bot, "nether_portal"));'
PROGRAMS = {
    "Build a portal": """async function makePortal(bot) {
  const layers = [["c##c"], ["#..#"], ["#..#"], ["#..#"], ["c##c"]];
  const origin = findSite(bot, [4, 3]).offset(0, 0, 1);
  await build(bot, { legend: { "#": "obsidian", c: "cobblestone", ".": "air" }, layers }, origin);
  await lightPortal(bot, origin);
}""",
    "Go through it": f"async function goDown(bot) {{ {THROUGH} }}",
    "Dig netherrack": """async function digNetherrack(bot, count = 2) {
  await exploreUntil(bot, new Vec3(1, 0, 0), 20, () => !scan(bot, "nether_portal", 12).length);
  await mineBlock(bot, "netherrack", count);
}""",
    "Go home": f"async function goHome(bot) {{ await bot.waitForTicks(1); {THROUGH} }}",
}


def stand_in(plans, programs):
    plans = iter(plans)

    def reply(request):
        if request.system.startswith("You plan"):
            return next(plans, Failure(400, "no plan is left"))
        if not request.system.startswith("You write"):
            return "Success: yes"
        return f"```js\n{programs[request.prompt.partition(chr(10))[0].removeprefix('Task: ')]}\n```"

    return ModelServer(reply)


def prompts(server, opening):
    return [each.prompt for each in server.requests if each.system.startswith(opening)]


def settings(task, model, **more):
    if model != "none":
        model = {"spec": "openai:test", "base_url": model.url(), "api_key_env": ""}
    usual = {"world": WORLD, "model": model, "skills": {"exams": False}}
    return build_config(usual, task_layer(task), more)


def play(opening, folder):
    with opening as (actor,):
        play_alone(actor)
    return read_run(folder).first_actor


@pytest.mark.slow
def test_a_plan_crosses_resumes_in_the_nether_and_its_skills_make_the_trip_alone(bridge, tmp_path):
    folder, alone = tmp_path / "run", tmp_path / "alone"
    with stand_in([PLAN], PROGRAMS) as server:
        config = settings(TRIP, server, iterations=3, skills={"exams": True, "exam_trials": 1})
        play(new_run([config], folder, [], bridge=bridge), folder)
        history = play(resumed_run(folder, [], [{"iterations": 9}], bridge=bridge), folder)
    assert goal_result(history).ok, goal_result(history).error
    asked = prompts(server, "You write")
    assert (len(prompts(server, "You plan")), len(asked)) == (1, 4)
    assert all("Time limit: 3600 game seconds" in each for each in asked)
    assert "nether_portal" in asked[3].partition("Known places")[2].splitlines()[0]

    skills = {each.name: each for each in history.current_skills()}
    assert {name: each.exam.reason for name, each in skills.items() if each.status != "active"} == {}
    needs = {need.partition(",")[0] for need in skills["makePortal"].needs}
    assert "have(obsidian, 10)" in skills["makePortal"].needs and "have(cobblestone" in needs
    assert (
        "entered(the_nether)" in skills["goDown"].effects and "found(nether_portal)" in skills["goDown"].needs
    )
    assert "reached(the_nether)" in skills["goHome"].needs

    config = settings(TRIP, "none", seed=2)
    played = play(new_run([config], alone, [], list(skills.values()), bridge=bridge), alone)
    assert goal_result(played).ok, goal_result(played).error
    assert [step.skill for each in played.attempts for step in each.chain] == [
        "makePortal", "goDown", "digNetherrack", "goHome"
    ]  # fmt: skip


LEDGE = {
    "text": "Mine 1 dirt",
    "goal": "all(mined(grass_block, 1), have(diamond, 3))",
    "give": {"diamond": 3},
    "setup": ["setblock 40 -30 0 stone", "tp @a 40.5 -29 0.5", "setworldspawn 0 -60 0"],
}
JUMP = """if (bot.entity.position.y > -40) {
  await bot.waitForTicks(70); bot.setControlState("forward", true); await bot.waitForTicks(99);
}"""
FETCH = (
    'async function fetchThings(bot) { await goTo(bot, recall(bot, "death"), 1); await collectDrops(bot); }'
)


def test_after_a_death_and_a_resume_the_plan_is_made_again_and_the_things_are_fetched(bridge, tmp_path):
    plans = ["1. Get down | reached(_, -60, _)\n2. Wait | survived(1)", "1. Fetch | recovered(1)"]
    programs = {
        "Get down": f"async function getDown(bot) {{ {JUMP} }}",
        "Fetch": FETCH,
        "Mine 1 dirt": 'async function dig(bot) { await mineBlock(bot, "grass_block", 1); }',
    }
    folder, alone = tmp_path / "run", tmp_path / "alone"
    with stand_in(plans, programs) as server:
        play(new_run([settings(LEDGE, server, iterations=1)], folder, [], bridge=bridge), folder)
        history = play(resumed_run(folder, [], [{"iterations": 9}], bridge=bridge), folder)
    told = prompts(server, "You plan")[1].partition("Died at ")[2].splitlines()[0]
    assert told.startswith("40,-60,") and "in overworld" in told and "300 s" in told and "diamond 3" in told
    assert [each.task.text for each in history.attempts] == ["Get down", "Fetch", "Mine 1 dirt"]
    assert goal_result(history).ok and "Died at" not in prompts(server, "You write")[-1]
    fetch = next(each for each in history.skills if each.name == "fetchThings")
    assert fetch.effects == ["recovered(1)"], "it is no way to diamonds"

    digger = skill(
        "dig", "count = 1", f'{JUMP} await mineBlock(bot, "grass_block", count);', "mined(grass_block, count)"
    )
    played = play(new_run([settings(LEDGE, "none")], alone, [], [fetch, digger], bridge=bridge), alone)
    assert [each.chain[0].skill for each in played.attempts] == ["dig", "fetchThings", "dig"]
    assert goal_result(played).ok


@pytest.mark.slow
def test_the_game_suite_gives_advancements_against_game_time_and_tokens(tmp_path):
    (tmp_path / "flat.toml").write_text(
        'world = { terrain = "flat", spawn_mobs = false, view_distance = 2 }\nskills = { exams = false }\n'
    )
    game = "bench", "game", "--seeds", 1, "--config", tmp_path / "flat.toml", "--give", "oak_planks=4"
    assert "crosses no portal" in refusal(*game, "--ckpt", tmp_path / "none")
    programs = {"Make a table": 'async function table(bot) { await craftItem(bot, "crafting_table"); }'}
    with stand_in(["1. Make a table | crafted(crafting_table, 1)"], programs) as server:
        model = "--model", "openai:test", "--base-url", server.url()
        results = voyager_json(*game, *model, "--iterations", 1, "--ckpt", tmp_path / "sweep")
    (run,) = results["runs"]
    (earned,) = run["advancements_earned_at"]
    assert (run["advancements"], run["success"], run["deaths"]) == (["story/root"], False, 0)
    assert (earned["tokens"], earned["game_seconds"]) == (
        run["tokens"],
        pytest.approx(run["game_seconds"], abs=0.1),
    )
    assert "| end/kill_dragon | 0/1 |" in (tmp_path / "sweep/results.md").read_text(encoding="utf-8")
    assert (tmp_path / "sweep/advancements.png").stat().st_size > 5000
