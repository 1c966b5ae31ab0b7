"""A run's pictures: in its prompts, its record, its export, its replay and its time-lapse."""

import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.command_line import refusal, voyager
from tests.model_server import ModelServer
from voyager_py import UsageError, Voyager
from voyager_py.checkpoint.reader import read_run
from voyager_py.report.export import examples_of
from voyager_py.report.time_lapse import save_time_lapse
from voyager_py.report.viewer.documents import documents_of

FORMATS = Path(__file__).parents[1] / "checkpoint" / "formats"
SETTINGS = {
    "world": {"terrain": "flat", "spawn_mobs": False, "view_distance": 2},
    "give": {"red_wool": 12},
    "skills": {"exams": False},
    "method": {"curriculum": "fixed", "tasks": ["Look about", "Make it pretty"], "library": False},
}
WALL = """await build(bot, { legend: { "#": "red_wool" }, layers: [["######"], ["######"]] },
    bot.entity.position.floored().offset(-3, 0, -2));"""


def learn(folder, **settings):
    with Voyager(ckpt_dir=folder, config=SETTINGS | settings, max_iterations=2, quiet=True) as run:
        run.learn()
    return read_run(folder)


def red_share(jpeg):
    red, green, _ = (band.tobytes() for band in Image.open(BytesIO(jpeg)).split())
    return sum(one > 2.5 * other for one, other in zip(red, green, strict=True)) / len(red)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    programs = iter(["await bot.waitForTicks(1);", WALL])

    def model(request):
        if request.system.startswith("You write JavaScript"):
            return f"```js\nasync function work(bot) {{ {next(programs)} }}\n```"
        return "Success: yes"

    folder = tmp_path_factory.mktemp("pictured")
    with ModelServer(model) as server:
        learn(folder, model={"spec": "openai:test", "base_url": server.url(), "images": True})
    return folder


def test_each_attempt_has_a_picture_of_its_end_and_the_ground_is_kept(folder):
    run = read_run(folder)
    pictures = run.first_actor.pictures
    assert red_share(pictures[1]) < 0.005 < 0.03 < red_share(pictures[2])
    assert max(map(len, pictures.values())) < 20_000
    tiles = run.ground.tiles()
    assert len(tiles) >= 25
    assert any(red > 2.5 * green for tile in tiles for _, (red, green, *_) in tile.image().getcolors())


def test_the_action_sees_the_world_before_its_program_and_the_critic_after(folder):
    history = read_run(folder).first_actor
    calls = {call.role: call for iteration, call in history.calls if iteration == 2}
    assert red_share(b64decode(calls["action"].image)) < 0.005 < red_share(b64decode(calls["critic"].image))
    assert "from the bot's eyes" in calls["action"].prompt
    image, text = list(examples_of("bot", history))[1].messages[1].content
    assert image["image_url"]["url"].endswith(calls["action"].image)
    assert text == {"type": "text", "text": calls["action"].prompt}


def test_a_replay_with_pictures_off_plays_the_same_and_keeps_none(folder, tmp_path):
    replayed, recorded = learn(tmp_path, model=f"replay:{folder}", pictures=False), read_run(folder)
    assert (replayed.first_actor.pictures, replayed.ground.tiles()) == ({}, [])
    ends = [[each.outcome.evidence for each in run.first_actor.attempts] for run in (replayed, recorded)]
    assert ends[0] == ends[1]


def test_the_time_lapse_has_a_frame_an_attempt_and_replaces_only_its_like(folder, tmp_path):
    gif, notes = tmp_path / "run.gif", tmp_path / "notes.txt"
    assert voyager("report", folder, "--gif", gif).returncode == 0
    save_time_lapse(read_run(folder), None, gif)
    with Image.open(gif) as film:
        assert film.n_frames == 2
        film.seek(1)
        red, green, _ = film.convert("RGB").getpixel((160, 80))
        assert red > 2.5 * green
    notes.write_text("mine", encoding="utf-8")
    with pytest.raises(UsageError, match="is not a voyager report"):
        save_time_lapse(read_run(folder), None, notes)
    assert notes.read_text(encoding="utf-8") == "mine"


def test_an_older_run_opens_with_no_pictures_and_has_no_time_lapse(tmp_path):
    older = shutil.copytree(FORMATS / "1", tmp_path / "older")
    documents = documents_of({"older": read_run(older)})
    assert documents["attempt/0/1"]()["picture"] is documents["overview"]()["runs"][0]["ground"] is None
    assert "has no pictures" in refusal("report", older, "--gif", tmp_path / "run.gif")


def test_a_damaged_picture_is_named_and_damaged_ground_is_left_out(folder, tmp_path):
    shutil.copy(folder / "run.sqlite", tmp_path)
    with closing(sqlite3.connect(tmp_path / "run.sqlite")) as database, database:
        database.execute("UPDATE pictures SET jpeg = x'00' WHERE iteration = 2")
        database.execute("UPDATE ground_sheets SET webp = x'00'")
    run = read_run(tmp_path)
    assert documents_of({"run": run})["ground/0"]() == []
    with pytest.raises(UsageError, match="picture of iteration 2 is damaged"):
        save_time_lapse(run, None, tmp_path / "run.gif")


def test_a_picture_far_larger_than_the_pipe_arrives_whole(arena):
    assert len(arena.bot.picture("map", 1920, 1080).pixels) >= 1920 * 1080 * 3
    assert arena.run("return 1").result == "1"
