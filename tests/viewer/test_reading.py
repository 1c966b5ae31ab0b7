"""Finding one's way around the page, and being able to read it."""

import re
from contextlib import closing
from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.viewer.runs import SKILLS, attempt, write_actor, write_society, write_solo
from voyager_py.checkpoint.record import Record
from voyager_py.report.comparison import read_runs
from voyager_py.report.viewer.page import STATIC
from voyager_py.report.viewer.saved_page import save_page
from voyager_py.types.progress import Progress
from voyager_py.types.skill import Skill, Status, Use
from voyager_py.types.task import Cause, Verdict

pytestmark = pytest.mark.slow

IRON = [
    Skill(
        name="mineOre", code="", description="", uses=[Use(iteration=2, task="Mine iron_ore", success=True)]
    ),
    Skill(name="smeltIron", code="", description="Also cooks a porkchop."),
]
STEPS = [f"prepareEverythingForStep{number}" for number in range(6)]
CHAIN = [
    Skill(name=name, code="", description="A step.", status=status, calls=STEPS[number + 1 :][:1])
    for number, (name, status) in enumerate(zip(STEPS, get_args(Status) * 2, strict=False))
]
CUT_OFF = """() => [...document.querySelectorAll("html, nav, .card, .scroller, .graph, td")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 60))"""
# A canvas lays the backgrounds over each other, whatever notation their colours are in.
FAINT = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((each) => each / 255)
      .map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (each) =>
    each ? [...behind(each.parentElement), getComputedStyle(each).backgroundColor] : [];
  return [...document.querySelectorAll(":is(header, main) :not(svg *)")]
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .filter((each) => {
      const ratio = luminance(behind(each)) / luminance([getComputedStyle(each).color]);
      return Math.max(ratio, 1 / ratio) < 4.5;
    }).map((each) => each.outerHTML.slice(0, 80));
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A saved report of three runs, two of which are the same."""
    home = tmp_path_factory.mktemp("reading")
    folders = [write_solo(home / name, [*SKILLS, *CHAIN, *IRON]) for name in ("one", "its_twin")]
    save_page(read_runs([*folders, write_society(home / "village")]), home / "report.html")
    return (home / "report.html").as_uri()


def test_back_returns_to_what_was_open_and_set(page, url):
    page.goto(f"{url}#view=overview&actor=0")
    page.get_by_label("Iteration").fill("1")
    page.get_by_label("Iteration").fill("2")
    page.get_by_role("link", name="Attempts").click()
    page.get_by_label("Verdict").select_option("Succeeded")
    page.get_by_label("Search attempts").fill("iron")
    page.locator(".row").click()
    expect(page.locator(".tries")).to_contain_text("Iteration 2")
    page.get_by_role("link", name="Skills").click()
    expect(page.locator(".graph")).to_be_visible()
    for iteration in (2, 3):
        page.go_back()
        expect(page.locator(".tries")).to_contain_text(f"Iteration {iteration}")
        expect(page.get_by_label("Search attempts")).to_have_value("iron")
        expect(page.locator(".row .count")).to_have_text(["2"])
    page.go_back()
    expect(page.locator(".caption")).to_contain_text("#2")
    page.reload()
    expect(page.get_by_label("Iteration")).to_have_value("2")


def test_attempts_are_found_by_their_errors_and_code(page, url):
    page.goto(f"{url}#view=attempts")
    for query, line in {"no PICKAXE": "No pickaxe", "iron dig(2)": "dig(2);"}.items():
        page.get_by_label("Search attempts").fill(query)
        expect(page.locator(".row small")).to_have_text([re.compile(re.escape(line))])
    page.get_by_label("Search attempts").fill("zebra")
    expect(page.locator(".list")).to_have_text("No attempt matches.")


def test_an_attempt_that_did_a_part_is_not_shown_as_failed(page, tmp_path):
    part = attempt(1, 1, "Mine", "", {}).replace(verdict=Verdict(success=False, judge="none"), partial=True)
    with closing(Record(tmp_path)) as record, record.transaction():
        write_actor(record, "bot", [part], Progress())
    save_page(read_runs([tmp_path]), tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".caption")).to_have_text("#1→Mine")
    page.get_by_role("link", name="Attempts").click()
    expect(page.locator(".row")).to_have_text("1→Minepart of the way")
    expect(page.locator(".verdict")).to_contain_text("ran")
    assert page.locator(".bad").count() == 0
    page.get_by_label("Verdict").select_option("Failed")
    expect(page.locator(".list")).to_have_text("No attempt matches.")


def test_skills_are_found_by_a_request_in_plain_words(page, url):
    page.goto(f"{url}#view=skills")
    for query, names in {"get iron": ["smeltIron", "mineOre"], "how to craft tools": ["makePick"]}.items():
        page.get_by_label("Search skills").fill(query)
        expect(page.locator(".row .name")).to_have_text(names)
    page.get_by_label("Search skills").fill("chop zebras")
    expect(page.locator(".list")).to_have_text("No skill has any of these words.")


VIEWS = {
    "overview&actor=0": ".health",
    "attempts&actor=0&item=1": ".faulty",
    "attempts&actor=0&item=2": ".change",
    "skills&actor=0": ".graph a",
    f"skills&actor=0&item={STEPS[2]}": ".graph a",
    "skills&actor=0&item=digOre": "td",
    "memory&actor=3": ".entries",
    "society&actor=3": ".chat",
    "compare&actor=0": ".line",
}


@pytest.mark.parametrize(("width", "scheme"), [(390, "dark"), (1280, "light")])
def test_nothing_is_cut_off_or_too_faint(page, url, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.emulate_media(color_scheme=scheme)
    for route, drawn in VIEWS.items():
        page.goto(f"{url}#view={route}")
        page.locator(drawn).first.wait_for(state="attached")
        assert (page.evaluate(CUT_OFF), page.evaluate(FAINT)) == ([], []), route
    page.goto(f"{url}#view=skills&actor=0")
    for name in STEPS:
        expect(page.locator(".graph").get_by_text(name, exact=True).first).to_be_visible()


def test_a_comparison_of_many_gives_once_what_they_share(page, url):
    page.goto(f"{url}#view=compare")
    expect(page.locator(".comparison .facts")).to_contain_text("Worlda flat world")
    expect(page.locator(".comparison table")).to_contain_text("Iterations3311")
    expect(page.locator(".comparison table")).not_to_contain_text("World")


def test_the_names_of_actors_who_stand_together_do_not_overprint(page, url):
    page.goto(f"{url}#view=overview&actor=3")
    expect(page.locator(".walker text")).to_have_text(["Bea"])
    expect(page.locator(".walker title")).to_have_text(["Ann"])


def test_equal_lines_lie_side_by_side(page, url):
    page.goto(f"{url}#view=compare")
    lines = page.locator(".chart").first.locator(".line")
    expect(lines).to_have_count(4)
    one, twin = (map(float, re.findall(r" ([\d.]+)", lines.nth(each).get_attribute("d"))) for each in (0, 1))
    assert [2 <= abs(y - other) <= 4 for y, other in zip(one, twin, strict=True)] == [True] * 4


def test_tools_are_named_and_the_pages_words_explained(page, url):
    page.goto(f"{url}#view=overview")
    expect(page.locator(".gear").nth(1)).to_have_text("pickaxe#3swordaxeshovelhoe")
    expect(page.locator(".savings")).to_contain_text("Reuses0attempts that ran stored skills")
    page.goto(f"{url}#view=attempts&item=1")
    expect(page.locator(".verdict")).to_contain_text("CauseprimitiveA built-in action could not succeed")
    page.get_by_text("What the words mean").click()
    expect(page.locator(".key")).to_contain_text("reusedA stored skill ran in place of a new program")
    page.goto(f"{url}#view=skills&item=wave")
    expect(page.locator(".skill")).to_contain_text("candidatePrograms may call it")
    explained = re.findall(
        r"^  (\w+): \"", (STATIC / "glossary.js").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {*get_args(Cause), *get_args(Status)} <= set(explained)
