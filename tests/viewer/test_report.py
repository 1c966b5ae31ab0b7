"""`voyager report` with several runs, and with a file to save."""

import pytest

from tests.command_line import refusal, voyager, voyager_json
from tests.viewer.runs import write_society, write_solo
from voyager_py.errors import UsageError
from voyager_py.report.comparison import read_runs
from voyager_py.report.viewer.saved_page import save_page


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    home = tmp_path_factory.mktemp("compared")
    return write_solo(home / "a" / "run"), write_society(home / "[b]" / "run")


def test_runs_are_compared_with_a_column_for_each_actor(folders):
    columns = [(each["run"], each["actor"], each["iterations"]) for each in voyager_json("report", *folders)]
    assert columns == [("a/run", "bot", 3), ("[b]/run", "Ann", 1), ("[b]/run", "Bea", 1)]
    lines = [line.split() for line in voyager("report", *folders, "--actor", "Bea").stdout.splitlines()]
    assert lines[0] == ["a/run", "[b]/run:", "Bea"]
    assert ["Iterations", "3", "1"] in lines


def test_a_report_replaces_only_a_report(folders, tmp_path):
    file, notes = tmp_path / "report.html", tmp_path / "notes.html"
    for folder in folders:
        save_page(read_runs([folder]), file)
    assert "Gold lies east" in file.read_text(encoding="utf-8")
    notes.write_text("<p>Mine</p>", encoding="utf-8")
    assert "is not a voyager report" in refusal("report", folders[0], "--html", notes)
    for target in (tmp_path, folders[0] / "run.sqlite", notes / "inside.html"):
        with pytest.raises(UsageError):
            save_page(read_runs(folders), target)
    assert notes.read_text(encoding="utf-8") == "<p>Mine</p>"
    assert sorted(tmp_path.iterdir()) == [notes, file]


def test_a_run_is_not_compared_with_itself(folders):
    with pytest.raises(UsageError, match="named twice"):
        read_runs([folders[0], folders[0] / ".." / "run"])
