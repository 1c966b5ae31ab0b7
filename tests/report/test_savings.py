"""A short run of a model that sets a list of tasks, and what the reports then say of its library."""

from pathlib import Path

import pytest

from tests.chaining.libraries import bare, folder_of, skill
from tests.command_line import refusal, voyager, voyager_json
from tests.model_server import ModelServer
from tests.original_checkpoint import write_original
from tests.viewer.runs import attempt
from voyager_py import load_run
from voyager_py.checkpoint.saved_run import History
from voyager_py.report.savings import savings_of
from voyager_py.report.skill_unlocks import unlocked_by
from voyager_py.report.skill_uses import examined_on
from voyager_py.runs.loop import play_alone
from voyager_py.runs.opening import new_run
from voyager_py.settings.layers import build_config
from voyager_py.types.model_call import ModelCall
from voyager_py.types.skill import Exam, Trial

FLAT = '[world]\nterrain = "flat"\nspawn_mobs = false\nview_distance = 2\n'
TASKS = "1. Mine 1 grass_block | mined(grass_block,1)\n2. Mine 2 grass_block | mined(grass_block,2)"
PROGRAM = """```js
/** Digs what is near. @effect mined(block, count) */
async function dig(bot, block, count) { await mineBlock(bot, block, count); }
async function main(bot) { await dig(bot, "grass_block", 1); }
```"""


@pytest.fixture(scope="module")
def folder(bridge, tmp_path_factory):
    folder = tmp_path_factory.mktemp("savings") / "run"
    with ModelServer([TASKS, PROGRAM]) as server:
        model = {"spec": "openai:test", "base_url": server.url(), "api_key_env": ""}
        world = {"terrain": "flat", "spawn_mobs": False, "view_distance": 2}
        config = build_config({"world": world, "skills": {"exams": False}, "model": model, "iterations": 2})
        with new_run([config], folder, [], bridge=bridge) as (actor,):
            play_alone(actor)
    return folder


def test_the_second_task_is_free_and_saves_what_the_first_cost(folder):
    run = load_run(folder)
    calls, report = run.model_calls, run.report
    assert calls.role.tolist() == ["curriculum", "action"]
    first = calls.input_tokens[1] + calls.output_tokens[1]
    assert [report[key] for key in ("skill_calls", "tasks_without_model", "tokens_saved")] == [1, 1, first]
    assert run.tasks.without_model.tolist() == run.attempts.by_library.tolist() == [False, True]


def test_show_says_what_a_skill_is_for(folder):
    shown = voyager_json("skills", "show", folder, "dig")
    assert shown["seen_on"] == ["mined(grass_block)"]
    assert "dirt" in shown["unlocks"] and "cobblestone" not in shown["unlocks"]


def test_a_skill_unlocks_what_no_other_reaches_and_what_its_callers_do(knowledge):
    dig = skill("dig", "count = 1", "await mineBlock(bot, 'dirt', count);", "gained(dirt, count)")
    sift = skill("sift", "", "await dig(bot);", "gained(flint, 1)", calls=["dig"])
    assert sorted(unlocked_by(dig, [dig, sift], knowledge)) == ["dirt", "flint"]
    assert unlocked_by(dig, [dig, dig.model_copy(update={"name": "twin"})], knowledge) == []


def test_only_passed_trials_count_as_examined():
    trials = [
        Trial(seed=1, arguments={"ore": "coal_ore"}),
        Trial(seed=2, arguments={"ore": "x"}, failure="no"),
    ]
    mine = skill("mine", 'ore = "iron_ore"', "", "mined(ore, 1)", exam=Exam(result="failed", trials=trials))
    assert examined_on(mine) == ["mined(coal_ore)"]


def test_a_task_that_a_model_had_a_hand_in_is_not_the_librarys():
    def tried(iteration, number, task, reused=None):
        plain = attempt(iteration, number, task, "", {})
        outcome = plain.outcome.model_copy(update={"skill_calls": {reused: 2} if reused else {}})
        return plain.replace(reused=reused, outcome=outcome)

    judged = ModelCall(
        role="critic", model="m", system="", prompt="", reply="", input_tokens=9, output_tokens=1, cost_usd=0,
        seconds=0,
    )  # fmt: skip
    attempts = [tried(1, 1, "a"), tried(2, 2, "a", "dig"), tried(3, 1, "b", "dig"), tried(4, 1, "c", "dig")]
    assert savings_of(History(attempts=attempts, calls=[(3, judged)])) == (6, 1, None)


def test_older_runs_claim_nothing(tmp_path):
    plain = attempt(1, 1, "a", "", {})
    named = plain.replace(outcome=plain.outcome.model_copy(update={"skills_called": ["dig"]}))
    assert savings_of(History(attempts=[named])) == (None, None, None)
    assert load_run(write_original(tmp_path)).report["skill_calls"] is None


@pytest.mark.slow
def test_a_library_plays_alone_and_leaves_nothing_behind(tmp_path, monkeypatch):
    dig = skill("dig", "count = 1", 'await mineBlock(bot, "grass_block", count);', "gained(dirt, count)")
    hunt = skill("hunt", "", 'await killMob(bot, "cow");', "gained(leather, 1)")
    library = folder_of(tmp_path / "library", [dig, hunt])
    (tmp_path / "flat.toml").write_text(FLAT, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    played = voyager_json("skills", "play", library, "--config", "flat.toml", "--seconds", 3600)
    assert (played["completed_tasks"], played["failed_tasks"]) == (["Obtain 1 dirt"], ["Obtain 1 leather"])
    assert sorted(each.name for each in Path().iterdir()) == ["flat.toml", "library"]
    assert "--seconds" in refusal("skills", "play", library, "--seconds", 0)


@pytest.mark.slow
def test_learning_can_end_with_the_library_alone(tmp_path):
    library = folder_of(tmp_path / "library", bare())
    output = voyager(
        "learn", "--iterations", 1, "--skills", library, "--ckpt", tmp_path / "run", "--then-play"
    )
    assert output.returncode == 0
    assert "seed 2" in output.stdout and "Alone, it completed" in output.stdout
