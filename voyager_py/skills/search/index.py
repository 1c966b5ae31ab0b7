"""Finds skills by meaning. Chroma holds nothing that cannot be made again from the skills themselves."""

import hashlib
import hmac
import re
import shutil
import uuid
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from voyager_py.errors import VoyagerError
from voyager_py.skills.search.embedder import Embedder, Vectors
from voyager_py.trust_store import signing_key

if TYPE_CHECKING:
    from chromadb.api import ClientAPI
    from chromadb.api.models.Collection import Collection

BATCH_SIZE = 1000
SIGNATURE_FILE = "checksum"
INDEX_FILE = re.compile(
    rf"{SIGNATURE_FILE}|chroma\.sqlite3(-\w+)?|[0-9a-f]{{8}}(-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}}"
)


class SkillIndex:
    """A Chroma index of skills' texts.

    With a folder it has one writer, the run. Readers pass None and get their own copy in memory.
    """

    def __init__(self, folder: Path | None, embedder: Embedder) -> None:
        self._folder = folder
        self._embedder = embedder
        self._texts: dict[str, str] = {}
        self._pending: set[str] = set()
        self._client: ClientAPI | None = None
        self._collection: Collection | None = None

    def put(self, name: str, text: str | None) -> None:
        """Sets the text under which `name` is found. None removes it. The work waits for a search."""
        if self._texts.get(name) == text:
            return
        self._pending.add(name)
        if text is None:
            del self._texts[name]
        else:
            self._texts[name] = text

    def search(self, query: str, count: int) -> dict[str, float]:
        """The nearest names, each with its cosine similarity."""
        count = min(count, len(self._texts))
        if not count:
            return {}
        vectors = self._embedder.embed([query])
        if folder := self._folder:
            try:
                return self._nearest(vectors, count)
            except (VoyagerError, KeyboardInterrupt, SystemExit):
                raise
            except BaseException:  # Chroma's Rust core may panic, which is no Exception.
                # The disk is full, say. The index can be rebuilt, so carry on in memory.
                self._folder = None
                self._release()
                with suppress(OSError):
                    _clear(folder)
        return self._nearest(vectors, count)

    def close(self) -> None:
        if self._client and self._collection and self._folder is None:
            self._client.delete_collection(self._collection.name)
        if self._release() and self._folder:
            with suppress(OSError):
                (self._folder / SIGNATURE_FILE).write_bytes(self._signature(self._folder))

    def _release(self) -> bool:
        client, self._client, self._collection = self._client, None, None
        if client:
            client.close()  # type: ignore[attr-defined]
        return client is not None

    def _nearest(self, vectors: Vectors, count: int) -> dict[str, float]:
        found = self._up_to_date().query(vectors, n_results=count, include=["distances"])
        names, distances = found["ids"][0], (found["distances"] or [[]])[0]
        return {name: 1 - distance for name, distance in zip(names, distances, strict=True)}

    def _up_to_date(self) -> "Collection":
        collection = self._collection or self._open()
        if gone := sorted(self._pending - self._texts.keys()):
            collection.delete(gone)
        names = iter(sorted(self._pending & self._texts.keys()))
        while batch := list(islice(names, BATCH_SIZE)):
            texts = [self._texts[name] for name in batch]
            collection.upsert(batch, self._embedder.embed(texts), [{"hash": _hash(text)} for text in texts])
        self._pending.clear()
        return collection

    def _open(self) -> "Collection":
        import chromadb
        from chromadb.config import Settings

        # Chroma would read ./.env, which can name a server for it and classes to import.
        settings = Settings(anonymized_telemetry=False, _env_file=None)
        if self._folder:
            self._clear_unless_signed(self._folder)
            self._client, name = chromadb.PersistentClient(self._folder, settings), "skills"
        else:  # All in-memory clients of a process share one store.
            self._client, name = chromadb.EphemeralClient(settings), f"skills-{uuid.uuid4()}"
        collection = self._client.get_or_create_collection(
            name, configuration={"hnsw": {"space": "cosine", "num_threads": 1}}, embedding_function=None
        )
        self._pending = _differing(collection, self._texts)
        self._collection = collection
        return collection

    def _clear_unless_signed(self, folder: Path) -> None:
        """Deletes the index unless this user's signature matches it.

        Damaged files crash Chroma, and somebody else's hold pickles.
        """
        if folder.exists() and not (
            (folder / SIGNATURE_FILE).is_file()
            and (folder / SIGNATURE_FILE).read_bytes() == self._signature(folder)
        ):
            _clear(folder)

    def _signature(self, folder: Path) -> bytes:
        """This user's signature of the embedder and of every file, written when the index is closed."""
        digest = hmac.new(signing_key(), self._embedder.identity.encode("utf-8"), "sha256")
        for file in sorted(folder.rglob("*")):
            if file.is_file() and file != folder / SIGNATURE_FILE:
                digest.update(f"{file.relative_to(folder).as_posix()!a} {file.stat().st_size}:".encode())
                digest.update(file.read_bytes())
        return digest.digest()


def _clear(folder: Path) -> None:
    """Deletes the index's files, and leaves whatever else a person keeps there."""
    if folder.is_symlink():
        raise OSError(f"{folder} is a link, and may lead to another program's index")
    for path in folder.iterdir():
        if not INDEX_FILE.fullmatch(path.name):
            continue
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def _differing(collection: "Collection", texts: Mapping[str, str]) -> set[str]:
    rows = collection.get(include=["metadatas"])
    stored = {name: row["hash"] for name, row in zip(rows["ids"], rows["metadatas"] or [], strict=True)}
    return {name for name, _ in stored.items() ^ {name: _hash(text) for name, text in texts.items()}.items()}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
