"""Reads replies as models really write them: with reasoning tags, Markdown, JSON or none of these."""

import json
import re
import textwrap
from contextlib import suppress

THOUGHT_TAGS = "think|thinking|thought|reasoning|reflection|scratchpad|analysis"
# Some chat templates open the tag themselves, so the reply holds only its end.
END_OF_THOUGHT = re.compile(rf"</(?:{THOUGHT_TAGS})>|\[/THINK\]|<\|channel\|>final<\|message\|>", re.I)
THOUGHT = re.compile(rf"<({THOUGHT_TAGS})>.*?(?:</\1>|\Z)", re.I | re.S)

FENCE = re.compile(r"(`{3,}|~{3,})[ \t]*([\w+-]*)[^\n`]*\n(.*?)(?:\1[ \t]*$|\Z)", re.S | re.M)
INLINE_CODE = re.compile(r"(?:```(?:javascript|js)?|<code>)(.+?)(?:```|</code>)", re.S)
JAVASCRIPT = {"", "js", "javascript", "jsx", "mjs", "cjs", "node", "nodejs", "ts", "typescript"}
FUNCTION = re.compile(
    r"^(?:export (?:default )?)?(?:(?:async )?function\*? +([\w$]+) *\("
    r"|(?:const|let|var) +([\w$]+) *= *(?:async\b|function\b|\([^()\n]*\) *=>))",
    re.M,
)
CODE_START = re.compile(
    r"^(?:/\*\*|async function |function \w+\(|(?:const|let) [^=\n]+=|await [\w.]+\()", re.M
)
CODE_END = re.compile(r"(?:[};]|^await .*\))[ \t]*$", re.M)

JSON_STRING = r'"(?:[^"\\]|\\.)*"'
LINE_START = r"^[ \t>#*_`+-]*(?:\d{1,2}[.)] *)?[*_`]*"
LIST_ITEM = re.compile(r"^[ \t*]*(?:(?:step )?\d+[.):]|[-*•])\**[ \t]+(.+)$", re.I | re.M)
ANSWERS = {
    **dict.fromkeys(("true", "yes", "success", "succeeded", "pass", "passed"), True),
    **dict.fromkeys(("false", "no", "failure", "fail", "failed"), False),
}


def without_reasoning(reply: str) -> str:
    return END_OF_THOUGHT.split(THOUGHT.sub("", reply.replace("\r\n", "\n")))[-1].strip()


def read_code(reply: str) -> str | None:
    text = without_reasoning(reply)
    if text.startswith(("{", "```json")) and (code := _json_value(text, "code|program")):
        text = code
    fences = FENCE.findall(text)
    blocks = [body for _, language, body in fences if language.lower() in JAVASCRIPT]
    if not fences:
        blocks = INLINE_CODE.findall(text) or [_unfenced_code(text)]
    return _joined([textwrap.dedent(block).strip() for block in blocks if "(" in block])


def read_field(reply: str, label: str) -> str | None:
    """The last value under `label`, a regular expression: in JSON, a tag, a labelled line or a heading."""
    text = without_reasoning(reply)
    if (value := _json_value(text, label)) is not None:
        return value.strip() or None
    found = re.findall(rf"<(?:{label})>(.*?)</", text, re.I | re.S) or re.findall(
        # A value may be on a line of its own, as long as that line is not another field.
        rf"{LINE_START}(?:{label})[*_`]*[ \t]*(?:[:\uff1a][*_`]*|$)(?:\s*\n(?![*_# ]*\w+[*_]*:))?(.*)",
        text,
        re.I | re.M,
    )
    return (plain(found[-1]) or None) if found else None


def read_task(reply: str) -> str | None:
    task = read_field(reply, "(?:next[ _])?task")
    return task and " ".join(task.split())


def read_verdict(reply: str) -> tuple[bool, str] | None:
    """Whether the task succeeded, and the critique."""
    answer = re.search(r"[a-z]+", (read_field(reply, "success|verdict") or "").lower())
    if answer is None or answer[0] not in ANSWERS:
        return None
    return ANSWERS[answer[0]], read_field(reply, "critique") or ""


def read_list(reply: str) -> list[str]:
    """The entries of a numbered or bulleted list, or of a JSON array of strings."""
    text = without_reasoning(reply)
    if array := re.search(rf"\[\s*(?:{JSON_STRING}[,\s]*)+\]", text):
        return [_unquoted(entry) for entry in re.findall(JSON_STRING, array[0])]
    return [entry for line in LIST_ITEM.findall(text) if (entry := plain(line))]


def plain(value: str) -> str:
    """Without emphasis, quotes around it or a full stop."""
    value = value.replace("**", "").replace("`", "").strip(" \t\n*_.").removeprefix("- ")
    quoted = len(value) > 1 and value[0] == value[-1] == '"' and value.count('"') == 2
    return value[1:-1].rstrip(".") if quoted else value


def _json_value(text: str, label: str) -> str | None:
    # Not a JSON parser, so trailing commas, single quotes and prose all around do no harm.
    key = rf"""(?:["'](?:{label})["']|[{{,]\s*(?:{label})(?=\s*:\s*(?:["']|true\b|false\b)))"""
    values = re.findall(rf"""{key}\s*:\s*({JSON_STRING}|'(?:[^'\\]|\\.)*'|\w+)""", text, re.I)
    if not values:
        return None
    return "" if values[-1] in ("null", "None") else _unquoted(values[-1])


def _unquoted(value: str) -> str:
    if value.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(value, strict=False)).encode(errors="replace").decode()
    return value.strip("\"'")


def _unfenced_code(text: str) -> str:
    start = CODE_START.search(text)
    ends = [end.end() for end in CODE_END.finditer(text)]
    return text[start.start() : ends[-1]] if start and ends else ""


def _joined(blocks: list[str]) -> str | None:
    """Helpers in blocks of their own are kept. Drafts, quoted lines and usage examples are not."""
    kept: list[str] = []
    declared: set[str] = set()
    for block in reversed(blocks):
        names = {name or constant for name, constant in FUNCTION.findall(block)}
        if names and not names & declared:
            kept.insert(0, block)
            declared |= names
    return "\n\n".join(kept or blocks[-1:]) or None
