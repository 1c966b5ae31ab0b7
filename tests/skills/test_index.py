import json
import random
import shutil
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import hf_hub_download

from voyager_py.errors import RunStopped, UsageError, VoyagerError
from voyager_py.skills.search.embedder import MINILM, open_embedder
from voyager_py.skills.search.index import SkillIndex
from voyager_py.skills.search.retrieval import search
from voyager_py.skills.settings import SkillSettings
from voyager_py.types.skill import SeenCall, Skill

TEXTS = {"mineLogs": "Chops down trees.", "cookMeat": "Cooks meat in a furnace.", "fish": "Catches fish."}


def nearest(folder, embedder, texts=TEXTS, query="get some wood"):
    with closing(SkillIndex(folder, embedder)) as index:
        for name, text in texts.items():
            index.put(name, text)
        return list(index.search(query, 5))


class Counting:
    def __init__(self, embedder):
        self.identity, self.embedder, self.texts = embedder.identity, embedder, []

    def embed(self, texts):
        self.texts += texts
        return self.embedder.embed(texts)


@pytest.fixture
def embedding_server():
    """Speaks OpenAI's protocol, with letter counts for vectors."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            rows = [{"embedding": [text.count(letter) for letter in "aeiostc"]} for text in request["input"]]
            self.send_response(200 if request["model"] == "letters" else 401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"data": rows}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def test_a_stale_index_embeds_only_what_changed(tmp_path, embedder):
    nearest(tmp_path, embedder)
    counting = Counting(embedder)
    found = nearest(tmp_path, counting, {"cookMeat": TEXTS["cookMeat"], "fish": "Fells a tree for timber."})
    assert found == ["fish", "cookMeat"]
    assert counting.texts == ["get some wood", "Fells a tree for timber."]


@pytest.mark.parametrize("pattern", ["chroma.sqlite3", "*/*.bin"])
@pytest.mark.parametrize("size", [0, 5000])
def test_a_damaged_index_is_rebuilt(tmp_path, embedder, pattern, size):
    expected = nearest(tmp_path, embedder)
    files = list(tmp_path.glob(pattern))
    for file in files:
        file.write_bytes(random.Random(1).randbytes(size))
    assert files
    assert nearest(tmp_path, embedder) == expected
    counting = Counting(embedder)
    assert nearest(tmp_path, counting) == expected
    assert len(counting.texts) == 1, "the rebuilt index was kept"


def test_a_file_in_place_of_the_folder_is_left_alone(tmp_path, embedder):
    (tmp_path / "index").write_text("notes", encoding="utf-8")
    assert nearest(tmp_path / "index", embedder)[0] == "mineLogs"
    assert (tmp_path / "index").read_text(encoding="utf-8") == "notes"


def test_another_embedder_gets_another_index(tmp_path, embedder, embedding_server):
    nearest(tmp_path, embedder)
    remote = open_embedder(SkillSettings(embedder="openai:letters", embedder_url=embedding_server))
    assert nearest(tmp_path, remote, query=TEXTS["fish"])[0] == "fish"
    assert nearest(tmp_path, embedder)[0] == "mineLogs"


def test_a_refused_embedding_stops_the_run_resumably(embedding_server):
    remote = open_embedder(SkillSettings(embedder="openai:other", embedder_url=embedding_server))
    with pytest.raises(RunStopped, match="401"):
        nearest(None, remote)


def test_a_model_in_a_folder(tmp_path, embedder):
    settings = SkillSettings(embedder=str(tmp_path))
    with pytest.raises(UsageError, match=r"tokenizer\.json"):
        open_embedder(settings)
    shutil.copy(hf_hub_download(MINILM, "tokenizer.json", local_files_only=True), tmp_path)
    (tmp_path / "model.onnx").write_bytes(b"not a model")
    with pytest.raises(VoyagerError, match="cannot load the embedding model"):
        open_embedder(settings).embed(["wood"])
    model = hf_hub_download(MINILM, "onnx/model_quantized.onnx", local_files_only=True)
    shutil.copy(model, tmp_path / "model.onnx")
    assert (open_embedder(settings).embed(["wood"]) == embedder.embed(["wood"])).all()


def test_a_general_skill_is_found_by_what_it_has_been_used_on(embedder):
    for used_on_logs in ("mineHere", "mineThere"):
        skills = [
            Skill(name=name, code="", description="Mines a block.") for name in ("mineHere", "mineThere")
        ]
        for skill in skills:
            skill.seen = [
                SeenCall(arguments={"block": "#logs" if skill.name == used_on_logs else "iron_ore"})
            ]
        assert search(skills, "find some trees", embedder)[0].name == used_on_logs


def test_search_offers_neither_retired_skills_nor_old_versions(embedder):
    skills = [
        Skill(name="mineLogs", code="", description="Chops trees.", status="retired"),
        Skill(name="fish", code="", description="Chops trees.", status="superseded", current=False),
        Skill(name="fish", version=2, code="", description="Catches fish."),
    ]
    assert [(skill.name, skill.version) for skill in search(skills, "chop trees", embedder)] == [("fish", 2)]
    assert search(skills, " ", embedder) == []
