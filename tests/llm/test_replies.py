"""The replies here are model-written imitations of how models answer."""

import json

import pytest

from voyager_py.llm.replies import read_code, read_field, read_list, read_task, read_verdict

CODE = '/** Chops. */\nasync function chop(bot) {\n  await mineBlock(bot, "#logs", 1);\n}'
ARROW = "const chop = async (bot) => {\n  await wait(bot);\n};"
DRAFT = "async function chop(bot) { wrong(); }"


@pytest.mark.parametrize(
    "reply",
    [
        f"Plan:\n1) Chop.\n\nCode:\n```javascript\n{CODE}\n```",
        f"**Code:**\n```JS\n{CODE}\n```\nThis chops (once).",
        f"```\n{CODE}\n```",
        f"~~~js\n{CODE}\n~~~",
        f'````js title="chop.js"\n{CODE}\n````',
        f"Code: ```js\n{CODE}```",
        f"```js\n{CODE}",
        f"```js\n{CODE}\n```".replace("\n", "\r\n"),
        "1. Run this:\n" + "\n".join(f"   {line}" for line in f"```js\n{CODE}\n```".splitlines()),
        CODE,
        f"Here you go.\n\n{CODE}\n\nGood luck!",
        f"<code>\n{CODE}\n</code>",
        json.dumps({"plan": "chop", "code": CODE}),
        "```json\n" + json.dumps({"code": f"```js\n{CODE}\n```"}) + "\n```",
        f"<think>Perhaps\n```js\nasync function other(bot) {{}}\n```\n</think>\n```js\n{CODE}\n```",
        f"Perhaps\n```js\nasync function other(bot) {{}}\n```\n</think>\n```js\n{CODE}\n```",
        f"First try:\n```js\n{DRAFT}\n```\nBetter:\n```js\n{CODE}\n```",
        f"The fault was\n```js\nwrong();\n```\nSo:\n```js\n{CODE}\n```\nUse:\n```js\nawait chop(bot);\n```",
        f"```text\nchop (first)\n```\n```js\n{CODE}\n```\n```bash\nnode $(ls)\n```",
    ],
)
def test_code_is_found(reply):
    assert read_code(reply) == CODE


@pytest.mark.parametrize("code", [ARROW, 'await mineBlock(bot, "dirt", 1);', 'bot.chat("```");\nawait go();'])
def test_other_shapes_of_program_are_kept_whole(code):
    assert read_code(f"```js\n{code}\n```") == code


def test_a_helper_in_its_own_block_is_kept():
    helper = "function twice(n) { return 2 * n; }"
    assert read_code(f"```js\n{helper}\n```\nand\n```js\n{CODE}\n```") == f"{helper}\n\n{CODE}"


@pytest.mark.parametrize(
    "reply",
    [
        "That fish cannot be cooked (sorry); pick another.",
        "I would call mineBlock(bot, 'dirt');",
        f"<think>```js\n{CODE}\n```</think>I give up.",
        f"<think>Perhaps ```js\n{CODE}\n```",
        "```python\nprint('hello')\n```",
        "```js\n```",
    ],
)
def test_prose_and_reasoning_are_never_code(reply):
    assert read_code(reply) is None


@pytest.mark.parametrize(
    "reply",
    [
        "Reasoning: The task: get wood.\nTask: Mine 3 oak_log.",
        "**Task:** Mine 3 oak_log",
        "**Task**: **Mine 3 `oak_log`.**",
        '- Next task: "Mine 3 oak_log."',
        "2. TASK: Mine 3 oak_log",
        "## Task\n\nMine 3 oak_log\n\n## Goal\nnone",
        "Task:\nMine 3 oak_log",
        "<task>Mine 3 oak_log</task>",
        '```json\n{"reasoning": "wood", "task": "Mine 3 oak_log",}\n```',
        "<thinking>\nTask: Mine 1 diamond\n</thinking>\nTask: Mine 3 oak_log",
    ],
)
def test_a_task_is_found(reply):
    assert read_task(reply) == "Mine 3 oak_log"


@pytest.mark.parametrize("reply", ["I like tasks.", "Task:\nGoal: have(stick, 1)", '{"task": null}'])
def test_a_missing_task_is_not_invented(reply):
    assert read_task(reply) is None


def test_a_goal_keeps_its_tags_and_quotes():
    reply = 'Long-term goal: diamonds\n**Goal:** `all(mined(#logs, 3), said("hi"))`'
    assert read_field(reply, "goal") == 'all(mined(#logs, 3), said("hi"))'


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ('{"reasoning": "ok", "success": true, "critique": ""}', (True, "")),
        ('Sure!\n```json\n{"success": "false", "critique": "Dig \\"down\\"",}\n```', (False, 'Dig "down"')),
        ("{'success': False, 'critique': 'Dig'}", (False, "Dig")),
        ('{success: false, critique: "Dig"}', (False, "Dig")),
        ("**Success:** No.\n**Critique:** Dig", (False, "Dig")),
        ("Verdict: ✅ success", (True, "")),
        ('<think>{"success": true}</think>Success: no', (False, "")),
        ('{"reasoning": "it said \\"success\\": true", "success": false}', (False, "")),
        ("It was a great success!", None),
        ("Success: maybe", None),
    ],
)
def test_a_verdict_is_read(reply, verdict):
    assert read_verdict(reply) == verdict


@pytest.mark.parametrize(
    "reply",
    [
        "Plan:\n1. Chop\n2) **Craft**.",
        "- Chop\n* Craft",
        "Step 1: Chop\nStep 2: Craft",
        '```\n["Chop", "Craft"]```',
    ],
)
def test_a_list_is_read(reply):
    assert read_list(reply) == ["Chop", "Craft"]
