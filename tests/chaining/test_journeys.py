"""Chains that cross dimensions, from the game's data alone."""

import pytest

from tests.chaining.libraries import ROOT, skill
from tests.chaining.test_search import seeing
from voyager_py.compat.reading import read_skills
from voyager_py.skills.chaining.chain import find_chain
from voyager_py.types.goal import Goal
from voyager_py.types.places import KnownPlace, Places
from voyager_py.types.skill import Origin, Start, Surroundings

KIT = {"iron_sword": 1, "iron_chestplate": 1, "shield": 1, "cooked_beef": 12, "cobblestone": 40}
DRAGON = "killed(ender_dragon, 1)"


def learned(name, effect, *needs, body="", within="overworld", crossed=(), held=KIT, biome="plains"):
    start = Start(inventory=held, surroundings=Surroundings(dimension=within, biome=biome))
    origin = Origin(iteration=1, task=name, start=start, crossed=list(crossed), game_seconds=400)
    needs += (f"reached({within})",) * (within != "overworld")
    return skill(name, "count = 1", body, effect, *needs, origin=origin)


ROAD = [
    learned("makePortal", "found(nether_portal)", "have(obsidian, 10)", "have(flint_and_steel, 1)"),
    learned(
        "goDown", "entered(the_nether)", "found(nether_portal)",
        body='recall(bot, "nether_portal");', crossed=["the_nether"],
    ),
    learned("findFortress", "found(fortress)", within="the_nether"),
    learned("huntBlazes", "gained(blaze_rod, count)", "found(fortress)", within="the_nether"),
    learned("huntEndermen", "gained(ender_pearl, count)", within="the_nether", biome="warped_forest"),
    learned("goHome", "entered(overworld)", within="the_nether", crossed=["overworld"]),
    learned("followEyes", "found(end_portal_frame)", "have(ender_eye, 1)", held=KIT | {"ender_eye": 15}),
    learned(
        "goToEnd", "entered(the_end)", "found(end_portal_frame)", "have(ender_eye, 12)", crossed=["the_end"]
    ),
    learned("slay", DRAGON, "have(bow, 1)", within="the_end", held=KIT | {"bow": 1, "diamond_sword": 1}),
]  # fmt: skip
NAMES = [each.name for each in ROAD]


@pytest.fixture(scope="module")
def example():
    return read_skills(ROOT / "ckpt/example")


@pytest.fixture
def chain(knowledge, example):
    def chain(goal=DRAGON, skills=ROAD, known=(), dimension="overworld", near=(), **inventory):
        where = {"dimension": dimension, "landmarks": dict.fromkeys(near, (0, 64, 0))}
        seen = seeing(*["oak_log", "stone"] * (dimension == "overworld"), **inventory).model_copy(
            update=where
        )
        places = Places(tuple(KnownPlace(name=name, dimension=at, position=(0, 0, 0)) for name, at in known))
        return find_chain([*example, *skills], Goal.parse(goal), seen, knowledge, places=places)

    return chain


def road_of(chain):
    assert chain.fault is None, chain.fault
    return list(dict.fromkeys(step.skill for step in chain.steps if step.skill in NAMES))


def test_from_bare_hands_all_is_made_ready_before_the_one_trip_to_the_nether(chain):
    found = chain()
    names = [step.skill for step in found.steps]
    assert [name for name in road_of(found) if name != "huntEndermen"] == [
        n for n in NAMES if n != "huntEndermen"
    ]
    assert [names.count(name) for name in ("makePortal", "goDown", "goHome", "findFortress")] == [1] * 4
    at_home = " ".join(str(step.effect) for step in found.steps[: names.index("makePortal")])
    for made in ("crafted(bow", "crafted(diamond_sword", "equipped(iron_chestplate", "smelted(cooked_"):
        assert made in at_home
    in_nether = set(names[names.index("goDown") + 1 : names.index("goHome")])
    assert in_nether <= {"findFortress", "huntBlazes", "travelToBiome", "huntEndermen", "craftCount"}
    assert found.steps[names.index("huntEndermen") - 1].arguments == ["warped_forest"]
    assert sum(step.effect.count for step in found.steps if step.effect.target == "ender_eye") == 15
    assert found.steps[names.index("findFortress")].timeout == 3600


def test_it_goes_on_from_where_the_bot_is_and_uses_the_portal_that_it_knows(chain):
    portal = [("nether_portal", "overworld"), ("nether_portal", "the_nether")]
    rods = "all(have(blaze_rod, 3), reached(overworld))"
    assert road_of(chain(rods, known=portal)) == ["goDown", "findFortress", "huntBlazes", "goHome"]
    there = chain(rods, known=portal, dimension="the_nether", near=["fortress"])
    assert [step.skill for step in there.steps] == ["huntBlazes", "goHome"], "it does not go home for gear"
    assert road_of(chain("mined(#logs, 2)", dimension="the_nether")) == ["goHome"]
    assert [step.skill for step in chain(dimension="the_end").steps] == ["slay"], "there is no way to a bow"
    assert road_of(chain("advancement(story/enter_the_nether)")) == ["makePortal", "goDown"]


def test_a_missing_journey_is_named_and_left_to_a_plan(chain):
    found = chain("have(blaze_rod, 1)", ROAD[:2])
    assert found.missing == [Goal.parse("found(fortress)")] and not found.is_mostly_there
    assert chain("have(blaze_rod, 1)", ROAD[2:4]).missing[-1] == Goal.parse("entered(the_nether)")
    assert "huntMob" not in {step.skill for step in chain(skills=[], dimension="the_end").steps}


@pytest.mark.parametrize(
    ("learned", "link"),
    [(2, "found(fortress)"), (6, "found(stronghold)"), (7, "found(end_portal)"), (8, DRAGON)],
)
def test_a_library_that_lacks_the_rest_of_the_road_has_steps_as_far_as_it_reaches(chain, learned, link):
    found = chain(skills=ROAD[:learned])
    assert (str(found.missing[0]), {step.skill for step in found.steps} >= {*NAMES[:learned]}) == (link, True)


def test_an_untried_hunt_waits_for_what_the_library_is_known_to_do(chain):
    effects = [step.effect.target for step in chain(skills=[]).steps]
    assert "obsidian" in effects and "enderman" not in effects


def test_it_allows_for_bad_luck_with_drops_and_for_the_rock_around_hidden_ores(chain):
    gravel = next(step for step in chain("have(flint, 1)", []).steps if step.effect.target == "gravel")
    assert 1 - 0.9**gravel.effect.count > 0.9
    steps = chain("mined(iron_ore, 12)", [], stone_pickaxe=1, stick=8, cobblestone=20, crafting_table=1).steps
    assert [str(step.effect) for step in steps] == ["crafted(stone_pickaxe, 3)", "mined(iron_ore, 12)"]


def test_on_a_long_road_it_is_armed_before_it_hunts_and_looks_for_no_cave_spider(chain):
    effects = [f"{step.effect.kind} {step.effect.target}" for step in chain().steps]
    order = [
        "crafted stone_sword",
        "smelted cooked_",
        "equipped shield",
        "equipped iron_chest",
        "killed spider",
    ]
    places = [next(at for at, effect in enumerate(effects) if effect.startswith(each)) for each in order]
    assert places == sorted(places)
    assert effects[: places[2]].count("mined iron_ore") == 1 < effects[: places[3]].count("mined iron_ore")
    assert "killed cave_spider" not in effects


def test_many_arrows_are_made_though_a_skeleton_is_in_sight(knowledge, example):
    seen = seeing("oak_log", "stone").model_copy(update={"entities": seeing("skeleton").blocks})
    steps = find_chain(example, Goal.parse("have(arrow, 64)"), seen, knowledge).steps
    assert str(steps[-1].effect) == "crafted(arrow, 64)"


def test_planks_that_a_smelting_skill_will_burn_are_replaced_and_a_narrow_candidate_gives_way(chain):
    held = {"raw_iron": 2, "oak_planks": 2, "oak_log": 9, "furnace": 1, "crafting_table": 1}
    narrow = skill("whittle", "", 'await craftItem(bot, "stick");', "crafted(stick, 4)", "have(#planks, 1)")
    steps = chain("crafted(iron_sword, 1)", [narrow], **held).steps
    assert "crafted(#planks, 4)" in [str(step.effect) for step in steps]
    assert "whittle" not in [step.skill for step in steps]


def test_a_skill_is_no_way_to_what_it_was_handed(chain):
    errand = learned("stockUp", "all(have(ender_eye, 14), have(bow, 1))", held={"ender_eye": 14})
    assert [step.skill for step in chain("have(ender_eye, 14)", [errand]).steps].count("stockUp") == 0


def test_the_library_that_killed_the_dragon_has_a_whole_chain_from_bare_hands(knowledge):
    found = find_chain(read_skills(ROOT / "ckpt/dragon"), Goal.parse(DRAGON), seeing("oak_log"), knowledge)
    places = [step.effect.target for step in found.steps if step.effect.kind in ("entered", "found")]
    assert (found.fault, places) == (
        None,
        ["the_nether", "fortress", "overworld", "stronghold", "end_portal_frame", "the_end"],
    )
