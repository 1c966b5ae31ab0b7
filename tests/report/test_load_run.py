import io

import pytest

from tests.model_server import ModelServer
from tests.original_checkpoint import write_original
from voyager_py import UsageError, Voyager, load_run

MARKUP = "<img src=x onerror=alert(1)> $\\bad{$"
REPLY = f"""```js
/** Digs up soil. {MARKUP} */
async function digSoil(bot) {{
  await mineBlock(bot, "grass_block", 1); // </pre><script>alert(1)</script>
}}
```"""


def test_it_follows_a_live_run_and_markup_stays_text(tmp_path):
    config = {"world": {"terrain": "flat"}, "skills": {"exams": False}}
    with (
        ModelServer([REPLY]) as server,
        Voyager(ckpt_dir=tmp_path, model="openai:$\\bad{$", base_url=server.url(), config=config) as voyager,
    ):
        voyager.reset("Collect 1 dirt")
        run = load_run(tmp_path)
        assert (run.search("earth"), len(run.attempts)) == ([], 0)
        voyager.step()
        [card] = run.search("earth")
        assert voyager.execute("await digSoil(bot)")["inventory"] == {"dirt": 2}
    assert card == run.skill("digSoil")
    assert "<img" not in card._repr_html_()
    assert "<script" not in card._repr_html_()
    assert run.attempts.loc[0, ["stored", "new_items"]].tolist() == ["digSoil", ["dirt"]]
    assert run.model_calls.reply.tolist() == [REPLY]
    assert run.skills.name.tolist() == ["digSoil"]
    run.plot().savefig(io.BytesIO())


def test_the_originals_tasks(tmp_path):
    run = load_run(write_original(tmp_path))
    assert run.tasks[["attempts", "success"]].values.tolist() == [[2, True], [2, True], [1, False]]
    assert run.report["iterations"] == 5
    with pytest.raises(UsageError, match="mineTwoDirt"):
        run.skill("mineToDirt")
