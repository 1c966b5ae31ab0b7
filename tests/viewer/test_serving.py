"""What the viewer's server answers, and what it refuses."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.command_line import eventually, refusal
from tests.original_checkpoint import contents
from tests.viewer.runs import get, viewing, write_solo
from voyager_py.checkpoint.reader import read_record, skim_record
from voyager_py.report.viewer.documents import documents_of, encode

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    (home / "private.txt").write_text("private", encoding="utf-8")
    with viewing(write_solo(home / "run")) as url:
        yield home, url


@pytest.mark.parametrize("path", ["/", "/data/overview"])
def test_a_foreign_host_is_refused(served, path):
    _, url = served
    hosts = ["localhost:9000", "127.0.0.1", "other.test", "localhost.other.test", "127.0.0.1@other.test", ""]
    assert [get(url, path, Host=host)[0] for host in hosts] == [200, 200, 403, 403, 403, 403]


def test_no_path_reaches_a_file(served):
    home, url = served
    paths = ["/run.sqlite", "/../private.txt", "/data/../../private.txt", "/%2e%2e/private.txt", "/main.js"]
    assert {get(url, path)[0] for path in [*paths, f"/{home}/private.txt", "/data/attempt/0/99"]} == {404}


def test_the_page_may_run_only_its_own_script(served):
    policy = get(served[1], "/")[1].partition("Content-Security-Policy")[2].partition(">")[0]
    assert "default-src 'none'; script-src 'sha256-" in policy
    assert "unsafe" not in policy


def test_viewing_changes_nothing_and_outlasts_a_missing_record(tmp_path):
    before, record = contents(write_solo(tmp_path)), tmp_path / "run.sqlite"
    with viewing(tmp_path) as url:
        stamp = get(url, "/data/stamp")
        record.rename(tmp_path / "away")
        eventually(lambda: "holds no run" in get(url, "/data/stamp")[1])
        (tmp_path / "away").rename(record)
        eventually(lambda: get(url, "/data/stamp") == stamp)
    assert contents(tmp_path) == before


def test_a_busy_port_and_a_missing_run_are_named(served):
    home, url = served
    port = urlsplit(url).port
    assert f"Cannot listen on port {port}" in refusal("view", home / "run", "--port", port)
    assert "holds no run" in refusal("view", home)
    assert "There is no folder" in refusal("view", home / "mistyped")


@pytest.mark.parametrize("folder", ["ckpt/example", "tests/checkpoint/formats/1"])
def test_a_skimmed_run_shows_all_that_one_read_in_full_does(folder):
    skimmed, whole = (
        {path: encode(make()) for path, make in documents_of({"run": read(ROOT / folder)}).items()}
        for read in (skim_record, read_record)
    )
    assert skimmed == whole


def test_damage_in_what_was_skimmed_over_is_named_when_its_attempt_is_opened(tmp_path):
    with closing(sqlite3.connect(write_solo(tmp_path) / "run.sqlite")) as database, database:
        database.execute(
            "UPDATE attempts SET attempt = json_set(attempt, '$.outcome.calls', 5) WHERE rowid = 2"
        )
    with viewing(tmp_path) as url:
        assert get(url, "/data/attempt/0/1")[0] == 200
        assert "attempts is unreadable at outcome.calls" in get(url, "/data/attempt/0/2")[1]


def test_the_viewer_starts_without_the_agents_or_the_bridge(served):
    code = "import sys, pathlib, voyager_py.report.viewer.server as server\n"
    code += "server.Follower(pathlib.Path(sys.argv[1])).latest()[1]['overview'](); print(*sys.modules)"
    command = [sys.executable, "-c", code, served[0] / "run"]
    loaded = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout.split()
    assert not {"numpy", "voyager_py.agents.agent", "voyager_py.bridge.process"} & set(loaded)
