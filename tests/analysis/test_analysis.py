import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from voyager_py.bridge.analysis import analyse, read_program


def test_functions_come_with_parameters_doc_and_range():
    code = "// \U0001f600\n/**\r\n * Digs.\r\n * @effect x\r\n */\n"
    code += "const dig = async (bot, n = -3, o = {a: [1]}) => {};"
    [function] = analyse(code).functions
    assert function.doc == "Digs.\n@effect x"
    assert [param.default for param in function.params] == [None, -3, {"a": [1]}]
    assert function.signature == "dig(bot, n = -3, o = {a: [1]})"
    assert code[function.start : function.end] == function.source
    assert code[function.doc_start :].startswith("/**")


@pytest.mark.parametrize(
    ("code", "free"),
    [
        ("{ let a; var b; } a; b;", {"a"}),
        ("function f({a, b: [c = d], ...e}) { return [a, c, e, arguments, {g}, a.h, {i: 1}]; }", {"d", "g"}),
        ("try {} catch (e) { e; } out: for (const x of y) { x; break out; } e;", {"e", "y"}),
        ("n = 1; n; m += 1; (function self() { self(); })(); class A { m() { A; Math; } }", {"m"}),
    ],
)
def test_free_names(code, free):
    assert analyse(code).free_names == free


@pytest.mark.parametrize(
    ("code", "entry"),
    [
        ("async function a(bot) {}\nconst b = async (bot) => {};", "b"),
        ("async function main(bot) { await helper(); }\nasync function helper() {}", "main"),
        ("const data = require('minecraft-data')('1.20.1');\nasync function a(bot) {}", "a"),
        ("async function a(bot) {}\nawait a(bot);", None),
        ("bot.chat('hi');", None),
    ],
)
def test_entry(code, entry):
    assert read_program(code).entry == entry


@pytest.mark.parametrize(
    ("code", "line"), [("a;\nb;\nlet 1;", 3), ("[" * 40_000, 1), ("\ud800", 1)], ids=range(3)
)
def test_syntax_errors_name_their_line(code, line):
    assert analyse(code).syntax_error.line == line


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda n: analyse(f"name{n}").free_names, range(200)))
    assert found == [{f"name{n}"} for n in range(200)]


CHILD = """
import json, os, psutil
from voyager_py.bridge.analysis import analyse
from voyager_py.bridge.analyser import _package
analyse("a")
first = _package().connection.proc
first.kill()
first.wait()
names = list(analyse("b").free_names)
[node] = psutil.Process().children()
print(json.dumps([names, node.pid, node.environ(), os.environ.get("FORCE_COLOR")]), flush=True)
os._exit(0)
"""


def test_node_is_restarted_gets_no_secrets_prints_nothing_and_ends_with_python():
    environment = {name: value for name, value in os.environ.items() if name != "FORCE_COLOR"}
    command = [sys.executable, "-c", CHILD]
    printed = subprocess.check_output(command, env=environment | {"CANARY_KEY": "x"}, timeout=120)
    names, pid, node_environment, force_color = json.loads(printed)
    assert (names, force_color) == (["b"], None)
    assert "CANARY_KEY" not in node_environment
    _, alive = psutil.wait_procs([process for process in psutil.process_iter() if process.pid == pid], 10)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_a_literal_too_deep_to_read_is_a_fault_and_no_crash():
    assert "nested" in analyse(f"f({'[' * 300}{']' * 300})").syntax_error.message
