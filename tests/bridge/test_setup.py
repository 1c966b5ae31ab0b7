"""The real npm, on a project with no dependencies, so that nothing is downloaded."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from voyager_py.bridge.setup import install
from voyager_py.errors import VoyagerError


@pytest.fixture
def sources(tmp_path):
    folder = tmp_path / "brücke 桥"
    (folder / "server").mkdir(parents=True)
    (folder / "server" / "main.ts").write_text("// one", encoding="utf-8")
    (folder / "package.json").write_text('{"name": "empty"}', encoding="utf-8")
    lock = {"name": "empty", "lockfileVersion": 3, "packages": {"": {"name": "empty"}}}
    (folder / "package-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return folder


def test_packages_are_installed_once_and_an_edit_leaves_the_running_copy_alone(sources, tmp_path, caplog):
    cache = tmp_path / "my cache"
    (cache / "partial").mkdir(parents=True)
    (cache / "partial" / "left by an interruption").touch()
    with caplog.at_level(logging.WARNING), ThreadPoolExecutor() as threads:
        first, again = threads.map(install, [sources] * 2, [cache] * 2)
        (sources / "server" / "main.ts").write_text("// two", encoding="utf-8")
        edited = install(sources, cache)
    assert len(caplog.records) == 1
    assert first == again != edited
    assert first.parent == edited.parent
    assert [(copy / "server" / "main.ts").read_text(encoding="utf-8") for copy in (first, edited)] == [
        "// one",
        "// two",
    ]
    assert not list(cache.rglob("left by*"))


def test_a_failed_installation_is_named_and_not_mistaken_for_a_whole_one(sources, tmp_path):
    (sources / "package.json").write_text("{", encoding="utf-8")
    with pytest.raises(VoyagerError, match=r"npm could not install Mineflayer: .*EJSONPARSE"):
        install(sources, tmp_path / "cache")
    assert not list((tmp_path / "cache").glob("packages-*"))
