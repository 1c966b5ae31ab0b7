"""Finds skills by meaning. Chroma holds nothing that cannot be made again from the skills themselves."""

import hashlib
import shutil
import uuid
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from voyager_py.errors import VoyagerError
from voyager_py.skills.embedder import Embedder

if TYPE_CHECKING:
    from chromadb.api import ClientAPI
    from chromadb.api.models.Collection import Collection

BATCH = 1000

Result = TypeVar("Result")


class SkillIndex:
    """With a folder it has one writer, the run. Readers pass None and get their own copy in memory."""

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

        def ask() -> dict[str, float]:
            found = self._up_to_date().query(vectors, n_results=count, include=["distances"])
            names, distances = found["ids"][0], (found["distances"] or [[]])[0]
            if len(self._texts.keys() & names) < count:
                raise LookupError("the index has lost rows")
            return {name: 1 - distance for name, distance in zip(names, distances, strict=True)}

        return self._healing(ask)

    def close(self) -> None:
        client, collection = self._client, self._collection
        self._client = self._collection = None
        if client and collection and self._folder is None:
            client.delete_collection(collection.name)
        if client:
            client.close()  # type: ignore[attr-defined]

    def _healing(self, action: Callable[[], Result]) -> Result:
        """Tries the index as it is, then a new one, then one in memory: housekeeping never ends a run."""
        folder = self._folder
        if folder is None:
            return action()
        for fallback in (folder, None):
            try:
                return action()
            except (VoyagerError, KeyboardInterrupt, SystemExit):
                raise
            except BaseException:  # A damaged file can make Chroma's Rust core panic, which is no Exception.
                self._discard(folder)
                self._folder = fallback
        return action()

    def _discard(self, folder: Path) -> None:
        from chromadb.api.shared_system_client import SharedSystemClient

        self.close()
        # Chroma keeps a store that failed to start, and would hand it out again.
        SharedSystemClient._identifier_to_system.pop(str(folder), None)
        shutil.rmtree(folder, ignore_errors=True)

    def _up_to_date(self) -> "Collection":
        collection = self._collection or self._open()
        if gone := sorted(self._pending - self._texts.keys()):
            collection.delete(gone)
        names = iter(sorted(self._pending & self._texts.keys()))
        while batch := list(islice(names, BATCH)):
            texts = [self._texts[name] for name in batch]
            collection.upsert(batch, self._embedder.embed(texts), [{"hash": _hash(text)} for text in texts])
        self._pending.clear()
        return collection

    def _open(self) -> "Collection":
        import chromadb
        from chromadb.config import Settings

        settings = Settings(anonymized_telemetry=False)
        if self._folder:
            self._client, name = chromadb.PersistentClient(self._folder, settings), "skills"
        else:  # All in-memory clients of a process share one store.
            self._client, name = chromadb.EphemeralClient(settings), f"skills-{uuid.uuid4()}"
        stamp = {"embedder": self._embedder.identity}
        collection = self._client.get_or_create_collection(
            name,
            configuration={"hnsw": {"space": "cosine", "num_threads": 1}},
            metadata=stamp,
            embedding_function=None,
        )
        if collection.metadata != stamp:
            raise LookupError("the index was made by another embedder")
        self._pending = _differing(collection, self._texts)
        self._collection = collection
        return collection


def _differing(collection: "Collection", texts: Mapping[str, str]) -> set[str]:
    rows = collection.get(include=["metadatas"])
    stored = {name: row["hash"] for name, row in zip(rows["ids"], rows["metadatas"] or [], strict=True)}
    return {name for name, _ in stored.items() ^ {name: _hash(text) for name, text in texts.items()}.items()}


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
