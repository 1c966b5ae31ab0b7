"""Each function that did verified work is a skill, with needs and effects from its own calls."""

from voyager_py.agents.prompts.signatures import MAX_OTHER_CHARACTERS, signatures
from voyager_py.bridge.analysis import read_program
from voyager_py.inputs.limits import Stored
from voyager_py.settings.layers import build_config
from voyager_py.skills.exams.variation import other_arguments
from voyager_py.skills.learning.declaration import declared_skill
from voyager_py.skills.parts.split import split_program
from voyager_py.types.goal import Goal
from voyager_py.types.skill import Exam, Origin, Presence, Start, Surroundings
from voyager_py.types.task import Task

PARTS = """const SOIL = "grass_block";
const held = (bot, item) => countItems(bot, item);
/** Digs up turf. */
async function digTurf(bot, count = 1) { await mineBlock(bot, SOIL, count); }
async function make(bot, item, times = 1) { if (held(bot, item) < 64) await craftItem(bot, item, times); }
async function neverCalled(bot) { await craftItem(bot, "bowl"); }
async function errand(bot) {
  await digTurf(bot, 2);
  await make(bot, "oak_planks", 2);
  await make(bot, "stick");
  await make(bot, "LAST");
}"""


def play(learner, goal, code):
    """Plays an attempt that may fail, and returns the library by name."""
    attempt = learner.attempt(Task(text="Do the job", goal=Goal.parse(goal)), read_program(code))
    (learner.library.learn if attempt.verdict.success else learner.library.learn_parts)(attempt)
    return {skill.name: skill for skill in learner.library.current()}


def test_what_worked_in_a_failed_attempt_is_kept_and_a_pasted_copy_becomes_a_call(learner):
    learner.arena.give(oak_log=8, crafting_table=1)
    skills = play(learner, "crafted(diamond_axe, 1)", PARTS.replace("LAST", "diamond_axe"))
    assert {name: (skill.effects, skill.calls, skill.helper) for name, skill in skills.items()} == {
        "digTurf": (["mined(grass_block, count)"], [], False),
        "make": (["crafted(item, times)"], ["held"], False),
        "held": ([], [], True),
    }
    assert "SOIL =" in skills["digTurf"].code and "SOIL" not in skills["make"].code
    assert [(call.arguments["item"], call.used_up) for call in skills["make"].seen] == [
        ("oak_planks", {"oak_log": 2}),
        ("stick", {"oak_planks": 2}),
    ]

    disguised = PARTS.replace("LAST", "wooden_axe").replace("make", "fashion").replace("item", "thing")
    disguised = disguised.replace("times = 1)", "times = 2) /* twice */").replace(
        '"wooden_axe"', '"wooden_axe", 1'
    )
    skills = play(learner, "crafted(wooden_axe, 1)", disguised)
    assert sorted(skills) == ["digTurf", "errand", "held", "make"]
    assert {skill.version for skill in skills.values()} == {1}
    errand, axe = skills["errand"], skills["make"].seen[-1]
    assert (errand.calls, errand.code.count("function")) == (["digTurf", "make"], 1)
    assert 'make(bot, "stick", 2)' in errand.code, "it relied on the default of its own copy"
    assert (axe.used_up, axe.tools, axe.fetched) == ({"oak_planks": 3, "stick": 2}, ["crafting_table"], {})
    assert learner.attempt(
        Task(text="Again", goal=Goal.parse("crafted(wooden_axe, 1)")), read_program("await errand(bot);")
    ).verdict.success


def test_needs_are_what_a_call_used_up_or_used_and_go_when_one_does_without(learner):
    learner.arena.give(cobblestone=12, stick=4, birch_planks=2, crafting_table=1, diamond=1)
    code = """/** @needs have(bucket, 1) */
    async function craftStonePickaxe(bot, count) {
      if (countItems(bot, "stick") < 2 * count) await craftItem(bot, "stick");
      await craftItem(bot, "stone_pickaxe", count);
    }
    /** @once */
    async function main(bot) { await craftStonePickaxe(bot, 2); }"""
    (skill,) = play(learner, "crafted(stone_pickaxe, 2)", code).values()
    assert skill.effects == ["crafted(stone_pickaxe, count)"]
    assert skill.uses_up == ["have(cobblestone, 3 * count)", "have(stick, 2 * count)"]
    assert skill.needs == [*skill.uses_up, "have(crafting_table, 1)"]

    play(learner, "crafted(stone_pickaxe, 1)", "await craftStonePickaxe(bot, 1);")
    assert skill.uses_up == ["have(cobblestone, 3 * count)", "have(#planks, 2 * count)"]
    assert skill.seen[-1].fetched == {"stick": 2}


def test_what_was_held_already_does_not_lower_the_needs_of_a_skill_that_tops_up(learner):
    learner.arena.give(oak_planks=28, oak_log=1)
    code = """/** @effect have(#planks, count) */
    async function stockPlanks(bot, count) {
      while (countItems(bot, "#planks") < count) await craftItem(bot, "#planks");
    }
    /** @once */
    async function main(bot) { await stockPlanks(bot, 32); }"""
    (skill,) = play(learner, "have(#planks, 32)", code).values()
    assert skill.needs == ["have(#logs, count / 4)"]


def test_an_effect_is_in_terms_of_the_parameters_that_gave_it(learner):
    learner.arena.give(birch_planks=64, crafting_table=1, iron_pickaxe=1, furnace=1, coal=2, beef=2)
    learner.arena.command("execute at bot run fill ~2 ~ ~ ~2 ~ ~2 iron_ore")
    code = """/** @effect crafted(bowl, 1) */
    async function craftEach(bot, names = ["bowl", "chest"]) {
      for (const n of names) await craftItem(bot, n);
    }
    async function craftSlab(bot, wood) { await craftItem(bot, wood + "_slab"); }
    async function stockSticks(bot, count) {
      while (countItems(bot, "stick") < count) await craftItem(bot, "stick");
    }
    async function mineIron(bot, count) { await mineBlock(bot, "iron_ore", count); }
    async function cook(bot, food, n) { await smeltItem(bot, food, "coal", n); }
    /** @effect gained(diamond, 1) */
    async function boast(bot) { bot.chat("Found a diamond"); await bot.waitForTicks(1); }
    await craftEach(bot); await craftSlab(bot, "birch"); await stockSticks(bot, 4);
    await mineIron(bot, 2); await cook(bot, "beef", 2); await boast(bot);"""
    skills = play(learner, "gained(diamond, 1)", code)
    assert {name: skill.effects for name, skill in skills.items()} == {
        "craftEach": ["crafted(names, 1)"],
        "craftSlab": ["crafted({wood}_slab, 1)"],
        "stockSticks": ["have(stick, count)"],
        "mineIron": ["mined(iron_ore, count)"],
        "cook": ["smelted(food, n)"],
    }
    assert (skills["craftEach"].needs, skills["cook"].needs) == ([], ["have(food, n)"])
    assert (
        skills["mineIron"].needs[0].startswith("any(have(stone_pickaxe, 1), ")
        and not skills["mineIron"].uses_up
    )
    assert (
        str(Goal.parse("crafted(names, 1)", {"names": ["bed", "torch"]}))
        == "all(crafted(bed, 1), crafted(torch, 1))"
    )
    assert str(Goal.parse("mined(ores)", {"ores": {"coal_ore": 3}})) == "mined(coal_ore, 3)"


def test_functions_that_share_a_variable_or_call_in_a_circle_stay_together():
    code = """let total = 0;
    async function count(bot) { total++; }
    async function ping(bot, n) { if (n) await pong(bot, n - 1); }
    async function pong(bot, n) { await ping(bot, n); }
    async function alone(bot, n) { if (n) await alone(bot, n - 1); }
    async function main(bot) { await count(bot); await ping(bot, 1); await alone(bot, 1); }"""
    parts = split_program(read_program(code), "spare").parts
    assert list(parts) == ["alone", "main"]
    assert all(text in parts["main"] for text in ("let total", "function count", "function pong"))
    assert "function alone" not in parts["main"]


def test_a_skill_for_one_kind_does_not_cover_a_skill_for_any(examined):
    examined.arena.give(oak_log=8)
    code = 'async function NAME(bot, count = 4) { await craftItem(bot, "KIND", Math.ceil(count / 4)); }'
    wide = examined.learn("crafted(#planks, 4)", code.replace("NAME", "saw").replace("KIND", "#planks"))
    examined.learn("crafted(oak_planks, 4)", code.replace("NAME", "sawOak").replace("KIND", "oak_planks"))
    examined.library.examine("sawOak")
    assert (wide.effects, wide.status) == (["crafted(#planks, count)"], "active")


def test_a_part_is_examined_when_first_wanted_and_covers_later_skills_for_its_job(examined):
    examined.arena.give(oak_planks=30)
    code = """async function whittle(bot, count) { await craftItem(bot, "stick", Math.ceil(count / 4)); }
    await whittle(bot, 4); throw new Error("later on");"""
    (whittle,) = play(examined, "crafted(torch, 4)", code).values()
    assert (whittle.status, whittle.exam) == ("candidate", None)
    assert examined.reuse("crafted(torch, 4)") is None and whittle.exam is None
    assert (examined.reuse("crafted(stick, 8)").args, whittle.status) == ([8], "active")

    same_job = (
        'async function carve(bot, n = 4) { for (let i = 0; i < n; i += 4) await craftItem(bot, "stick"); }'
    )
    carve = examined.learn("crafted(stick, 4)", same_job)
    assert (carve.status, carve.superseded_by, carve.exam) == ("superseded", "whittle", None)

    fetching = """async function getSticks(bot, count = 4) {
      if (countItems(bot, "#planks") < count) await mineBlock(bot, "#logs");
      await craftItem(bot, "stick", Math.ceil(count / 4));
    }"""
    assert examined.learn("crafted(stick, 4)", fetching).status == "active", (
        "no trial shows that it can fetch"
    )
    assert whittle.status == "active"


def test_a_main_is_not_stored_where_a_chain_of_its_parts_does_its_job(learner):
    learner.arena.give(oak_log=8)
    make = "async function make(bot, item, times) { await craftItem(bot, item, times); }\n"
    main = 'async function main(bot) { await make(bot, "oak_planks", 1); await make(bot, "stick", 1); }'
    assert learner.learn("crafted(stick, 4)", make + main).name == "make"
    assert [each.name for each in learner.library.current()] == ["make"]
    own_work = main.replace('make(bot, "stick"', 'craftItem(bot, "oak_button"')
    assert learner.learn("crafted(oak_button, 1)", own_work).name == "doTheJob"


def test_an_exam_changes_the_input_along_with_the_product(knowledge):
    code = """/** @effect smelted(item, count) */
    async function cook(bot, item = "cooked_chicken", input = "chicken", fuel = "coal", count = 2) {}"""
    arguments = other_arguments(declared_skill(code, "cook"), knowledge, 1)
    assert arguments["item"] != "cooked_chicken"
    assert (knowledge.smelts_to[arguments["input"]], arguments["fuel"]) == (arguments["item"], "coal")


def test_a_skill_that_roams_does_not_cover_one_that_tunnels(examined):
    code = """/** @effect mined(block, count) */
    async function NAME(bot, block = "grass_block", count = 1) {
      if (!scan(bot, block).length) await SEARCH;
      await mineBlock(bot, block, count);
    }"""
    for name, search in (("roam", "exploreUntil(bot, new Vec3(1, 0, 0))"), ("dig", "digDown(bot, 16)")):
        examined.learn("mined(grass_block, 1)", code.replace("NAME", name).replace("SEARCH", search))
    assert [each.status for each in examined.library.current()] == ["active", "active"]


def test_the_released_way_keeps_whole_programs_only(learner, open_library):
    learner.library = open_library(parts=False)
    learner.arena.give(oak_log=8, crafting_table=1)
    assert play(learner, "crafted(diamond_axe, 1)", PARTS.replace("LAST", "diamond_axe")) == {}
    (errand,) = play(learner, "crafted(wooden_axe, 1)", PARTS.replace("LAST", "wooden_axe")).values()
    assert "function digTurf" in errand.code


def test_a_skill_from_a_retry_keeps_the_first_attempts_work(learner):
    arena, library = learner.arena, learner.library
    task = Task(text="Make a button", goal=Goal.parse("crafted(birch_button, 1)"))
    first = """async function makeButton(bot) {
      await mineBlock(bot, "birch_log", 1);
      await craftItem(bot, "birch_button");
    }"""
    retry = first.replace('mineBlock(bot, "birch_log", 1)', 'craftItem(bot, "birch_planks")')
    arena.command("execute at bot run fill ~2 ~ ~ ~2 ~ ~1 birch_log")
    failed = learner.attempt(task, read_program(first))
    assert library.learn_parts(failed) == []
    library.learn(learner.attempt(task, read_program(retry)), earlier=[failed])
    assert {skill.name: (skill.needs, skill.effects, skill.calls) for skill in library.current()} == {
        "getBirchLog": ([], ["gained(birch_log, 1)"], []),
        "makeButton": (["have(birch_log, 1)"], ["crafted(birch_button, 1)"], []),
        "makeAButton": ([], ["crafted(birch_button, 1)"], ["getBirchLog", "makeButton"]),
    }
    arena.command("clear bot")
    assert learner.attempt(task, read_program("await makeAButton(bot);")).verdict.success


def test_another_library_keeps_its_status_and_loses_its_pasted_copies(open_library):
    def passed(code, name, **fields):
        exam = Exam(result="passed")
        return declared_skill(code, name).model_copy(update={"status": "active", "exam": exam, **fields})

    dig = """/** @effect mined(ore, 1) */
    async function dig(bot, ore = "stone") { await mineBlock(bot, ore); }"""
    iron = dig + '/** @effect mined(iron_ore, 1) */\nasync function iron(bot) { await dig(bot, "iron_ore"); }'
    coal = iron.replace("iron", "coal").replace("dig", "quarry")
    each = """/** @effect crafted(bowl, 1) */
    async function each(bot, names = ["bowl", "boat"]) { for (const n of names) await craftItem(bot, n); }"""
    theirs = [
        passed(iron, "iron"),
        passed(coal, "coal"),
        passed(each, "each", origin=Origin(iteration=1, task="", start=Start())),
        passed(dig.replace("dig", "doubtful").replace("await", "return"), "doubtful", exam=None),
    ]
    library, wary = open_library(), open_library()
    library.adopt(theirs, keep_status=True)
    assert {skill.name: (skill.status, skill.effects, skill.calls) for skill in library.current()} == {
        "dig": ("candidate", ["mined(ore, 1)"], []),
        "iron": ("active", ["mined(iron_ore, 1)"], ["dig"]),
        "coal": ("active", ["mined(coal_ore, 1)"], ["dig"]),
        "each": ("candidate", ["crafted(names, 1)"], []),
        "doubtful": ("candidate", ["mined(ore, 1)"], []),
    }
    assert all(skill.code.count("function") == 1 for skill in library.current())
    wary.adopt(theirs)
    assert {skill.status for skill in wary.current()} == {"candidate"}


def test_a_run_that_was_stored_before_the_setting_and_the_paper_learn_whole_programs():
    saved = build_config().to_save()
    assert build_config(Stored(saved)).method.learns_parts
    del saved["method"]["parts"]
    assert not build_config(Stored(saved)).method.learns_parts
    assert not build_config({"method": {"critic": "model"}}).method.learns_parts


def test_a_skill_that_worked_from_bare_hands_is_reused_with_the_tree_in_sight(learner):
    code = """/** @effect crafted(stick, 4) */
    async function fromScratch(bot, log = "spruce_log") { await mineBlock(bot, log); }"""
    start = Start(surroundings=Surroundings(blocks=[Presence(name="spruce_log")]))
    earned = {
        "status": "active",
        "exam": Exam(result="passed"),
        "origin": Origin(iteration=1, task="", start=start),
    }
    learner.library.adopt([declared_skill(code, "fromScratch").model_copy(update=earned)], keep_status=True)
    assert learner.reuse("have(stick, 1)") is None
    learner.arena.command("execute at bot run setblock ~2 ~ ~ birch_log")
    assert learner.reuse("have(stick, 1)").args == ["birch_log"]


def test_the_model_is_shown_signatures_and_general_skills_come_first_in_a_long_library():
    code = """/** Digs down.
     * @needs any(have(stone_pickaxe, 1), have(iron_pickaxe, 1))
     * @needs have(torch, 2 * count)
     * @effect mined(ore, count) */
    async function mineOre(bot, ore = "iron_ore", count = 1) { await secret(); }"""
    general = declared_skill(code, "mineOre")
    special = declared_skill(
        "/** Makes a bed. @effect crafted(red_bed, 1) */ async function bed(bot) {}", "bed"
    )
    library = [special.model_copy(update={"name": f"bed{number}"}) for number in range(200)] + [general]
    lines = signatures([special], library)
    assert lines[:2] == [
        "bed(bot) -> crafted(red_bed,1). Makes a bed",
        'mineOre(bot,ore="iron_ore",count=1) -> mined(ore,count). '
        "Needs stone_pickaxe or better, 2*count torch",
    ]
    assert len("".join(lines[1:])) <= MAX_OTHER_CHARACTERS


def test_a_helpers_meal_is_no_effect_of_the_function_that_called_it(learner):
    learner.arena.give(golden_apple=1)
    code = """async function snack(bot) { await eat(bot, "golden_apple"); }
    async function stroll(bot) { await snack(bot); await bot.waitForTicks(5); }
    async function main(bot) { await stroll(bot); throw new Error("Lost"); }"""
    skills = play(learner, "mined(stone, 1)", code)
    assert {name: each.effects for name, each in skills.items()} == {"snack": ["ate(golden_apple, 1)"]}
