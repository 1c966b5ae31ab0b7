"""The page, in Chromium."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.command_line import read_until, start_voyager, voyager
from tests.model_server import ModelServer
from tests.original_checkpoint import contents, write_original
from tests.viewer.runs import MARKUP, viewing, write_society, write_solo, write_trip

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def solo(tmp_path_factory):
    return write_solo(tmp_path_factory.mktemp("solo"))


@pytest.fixture(scope="module")
def url(solo):
    with viewing(solo) as url:
        yield url


def holds(page, selector, *texts):
    """Waits for the texts, and checks that no markup among them became an element."""
    for text in texts:
        expect(page.locator(selector)).to_contain_text(text)
    assert page.locator("img:not(.picture), em").count() == 0


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_map_shows_one_dimension_at_a_time(page, tmp_path):
    with viewing(write_trip(tmp_path)) as url:
        page.goto(url)
        holds(page, ".tiers", "story/enter_the_nether#1")
        trail = page.locator(".map .trail.latest")
        expect(trail).to_have_attribute("d", "M0 0L4 0M4 0L10 0")
        assert "gold" not in page.locator(".map").text_content()
        page.get_by_role("button", name="the nether").click()
        expect(trail).to_have_attribute("d", "M490 0L500 3L490 0")
        holds(page, ".map", "mined nether gold ore at 500, 60, 3")


def test_the_overview_shows_the_run_at_any_iteration(page, url):
    page.goto(url)
    holds(page, "#provenance", f"stand-in {MARKUP}", "a flat world", "pausing")
    holds(page, ".tiles", "$0.75", "330 tokens", "Advancements-not recorded")
    holds(page, ".savings", "Skill calls0", "By the library alone0")
    assert "Tokens saved" not in page.locator(".savings").inner_text()
    holds(page, ".vitals", "Health17", "stone pickaxe1")
    holds(page, ".tier.reached", "stonefirst tool at iteration 3")
    holds(page, ".map", "#2: mined iron ore at 15, 60, 3")
    assert page.locator(".trail.latest").get_attribute("d") == "M20 0L30 0"
    assert page.locator(".card:has(.chart) h2").all_inner_texts() == ["Unique items", "Cost"]

    page.get_by_label("Iteration").fill("1")
    holds(page, ".vitals", "Health19", "Empty.")
    holds(page, ".caption", f"Mine iron {MARKUP}")
    assert page.locator(".tier.reached, .find").count() == 0


def test_an_attempt_opens_to_all_that_was_recorded(page, url):
    page.goto(f"{url}#view=attempts")
    page.get_by_label("Verdict").select_option("Failed")
    page.locator(".row").click()
    holds(page, ".verdict", "failed", "Causeprimitive", f"line 2: No pickaxe {MARKUP}")
    assert page.locator(".faulty").inner_text() == "dig(1);"

    page.get_by_label("Verdict").select_option("All")
    page.get_by_label("Search attempts").fill("iron try 2")
    page.locator(".row").click()
    holds(page, ".attempt", "Change from #1", "raw iron+2", f"Chat{MARKUP}", f"reply 2 {MARKUP}")
    assert page.locator(".removed, .added").all_inner_texts() == ["-dig(1);", "+dig(2);"]
    for title in ("System prompt", "Prompt"):
        page.get_by_text(title, exact=True).click()
    holds(page, ".attempt", f"system 2 {MARKUP}", f"prompt 2 {MARKUP}")


def test_skills_are_searched_and_open_to_versions_exams_and_calls(page, url):
    page.goto(f"{url}#view=skills")
    expect(page.locator(".graph text")).to_have_count(2)
    assert page.locator(".graph .arrow").count() == 2  # They call each other.
    page.get_by_label("Search skills").fill("DIGORE")
    assert page.locator(".row .name").all_inner_texts() == ["digOre", "makePick"]
    page.get_by_label("Search skills").fill("metal")
    page.locator(".row").click()
    holds(page, ".skill", f"dig(2); // {MARKUP}", f"No path {MARKUP}", "Version 1 superseded")
    page.locator("summary", has_text="Version 2").click()
    holds(page, ".removed", "-await dig(1);")
    page.locator(".graph a", has_text="makePick").click()
    holds(page, ".headline", "makePick")


def test_a_society_shows_chat_memories_relationships_and_the_ledger(page, tmp_path):
    with viewing(write_society(tmp_path)) as url:
        page.goto(url)
        expect(page.locator(".walker")).to_have_text(["Bea", "Ann"])
        page.get_by_role("link", name="Society").click()
        expect(page.locator(".chat li")).to_have_text([f"Ann{MARKUP}#1", "StrangerHello all heard by Bea#1"])
        holds(page, "main", "Chest at 3, 64, 0 adds up", "Anncoal5", "Bea finds Ann reliable", "bread2")
        page.get_by_role("link", name="Memory").click()
        page.get_by_label("Run or actor").select_option("Bea")
        holds(page, "main", f"Gold lies east {MARKUP}", "hearsay from Ann, unverified")


def test_nothing_overflows_a_phone(page, url):
    page.set_viewport_size({"width": 360, "height": 700})
    for route, drawn in {
        "overview": ".health",
        "attempts&item=2": ".change",
        "skills&item=digOre": ".graph",
    }.items():
        page.goto(f"{url}#view={route}")
        expect(page.locator(drawn)).to_be_visible()
        assert fits(page), route
    page.get_by_text("Back to the list").click()
    expect(page.locator(".list")).to_be_visible()


def test_a_report_is_one_file_that_compares_ours_with_the_originals(page, solo, tmp_path):
    original, file = write_original(tmp_path / "paper"), tmp_path / "shared" / "report.html"
    before = contents(original)
    assert voyager("report", solo, original, "--html", file).returncode == 0
    assert contents(original) == before
    assert str(tmp_path) not in file.read_text(encoding="utf-8")

    page.goto(file.as_uri())
    expect(page.locator("tr", has_text="Iterations").locator("td")).to_have_text(["Iterations", "3", "5"])
    holds(page, "table", f"stand-in {MARKUP}", "unrecorded (the original Voyager)")
    page.goto(f"{file.as_uri()}#view=attempts&actor=0&item=2")
    page.get_by_text("System prompt").click()
    holds(page, ".attempt", f"system 2 {MARKUP}")
    page.goto(f"{file.as_uri()}#view=attempts&actor=1&item=1")
    holds(page, ".attempt", "Mine 2 dirt", "No path", "kept no code")
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0


def test_the_page_follows_a_live_run(page, tmp_path):
    replies = iter(
        reply
        for count in (1, 2)
        for reply in (
            f"Task: Collect {count} dirt",
            f"{MARKUP}\n```js\n/** @once */\nasync function dig(bot) "
            f"{{ await mineBlock(bot, 'grass_block', {count}); }}\n```",
        )
    )
    asked, turns = threading.Event(), threading.Semaphore(0)

    def when_allowed(request):
        asked.set()
        turns.acquire(timeout=600)
        return next(replies)

    config, folder = tmp_path / "flat.toml", tmp_path / "run"
    config.write_text('[world]\nterrain = "flat"\n[model]\napi_key_env = ""\n', encoding="utf-8")
    with ModelServer(when_allowed) as model:
        flags = "--model", "openai:test", "--base-url", model.url(), "--config", config
        processes = [start_voyager("learn", *flags, "--iterations", 2, "--ckpt", folder)]
        try:
            assert asked.wait(300)
            processes.append(start_voyager("view", folder))
            page.goto(re.search(r"http://\S+", read_until(processes[1], "http://127.0.0.1:"))[0])
            expect(page.get_by_text("No attempt has finished yet.")).to_be_visible()
            turns.release(2)
            holds(page, ".vitals", "dirt1")

            page.get_by_role("link", name="Attempts").click()
            page.get_by_text("Prompt", exact=True).last.click()
            turns.release(2)
            expect(page.locator(".row .count")).to_have_text(["2", "1"])
            holds(page, ".attempt", "Collect 1 dirt", "gained(dirt, 1)", MARKUP, "Task: Collect 1 dirt")
            assert page.locator("details[open] > summary").all_inner_texts() == ["Reply", "Prompt", "Reply"]
            assert processes[0].wait(300) == 0
            holds(page, "#status", "Ended")
        finally:
            turns.release(4)
            for process in processes:
                process.terminate()
                process.communicate()
    holds(page, "#status", "The viewer has stopped.")
