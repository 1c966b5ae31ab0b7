"""Ranks skills for a query: Chroma finds the near ones, and shared rare words settle their order."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache, lru_cache

from voyager_py.skills.search.embedder import Embedder
from voyager_py.skills.search.glossary import GLOSSARY
from voyager_py.skills.search.index import SkillIndex
from voyager_py.types.skill import Skill
from voyager_py.types.skill_names import words_of

SHORTLIST = 40
WORD_WEIGHT = 0.2
"""The weight of shared words. Embeddings blur `iron axe` with `iron pickaxe`, and words do not."""


class Retriever:
    def __init__(self, index: SkillIndex) -> None:
        self._index = index
        self._words: dict[str, tuple[frozenset[str], frozenset[str]]] = {}
        self._frequency: Counter[str] = Counter()

    def put(self, skill: Skill) -> None:
        """Adds or refreshes a skill, or removes one that is no longer offered."""
        if old := self._words.pop(skill.name, None):
            self._frequency.subtract(old[1])
        text = f"{_explained(words_of(skill.name))}. {skill.description}".replace("_", " ")
        self._index.put(skill.name, text if skill.offered else None)
        if skill.offered:
            title = _words(
                " ".join([words_of(skill.name), *skill.effects, *map(_explained, _targets(skill))])
            )
            self._words[skill.name] = title, title | _words(text)
            self._frequency.update(self._words[skill.name][1])

    def find(self, query: str, count: int) -> list[str]:
        if not (count and query.strip() and self._words):
            return []
        query = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", query)
        near = self._index.search(query, max(count, SHORTLIST))
        known = (word for word in sorted(_words(query)) if self._frequency[word] > 0)
        rarity = {word: math.log(1 + len(self._words) / self._frequency[word]) for word in known}
        total = 2 * sum(rarity.values()) or 1

        def score(name: str) -> float:
            shared = sum(
                weight for words in self._words[name] for word, weight in rarity.items() if word in words
            )
            return near[name] + WORD_WEIGHT * shared / total

        return sorted(near, key=lambda name: (-score(name), name))[:count]


def search(skills: Iterable[Skill], query: str, embedder: Embedder, count: int = 5) -> list[Skill]:
    """Searches skills in an index in memory, so that it is safe beside a live run."""
    current = {skill.name: skill for skill in skills if skill.current}
    with closing(SkillIndex(None, embedder)) as index:
        retriever = Retriever(index)
        for skill in current.values():
            retriever.put(skill)
        return [current[name] for name in retriever.find(query, count)]


def _targets(skill: Skill) -> Iterator[str]:
    """The names that its calls were given. Nothing else tells that `mineBlock(bot, block)` chops trees."""
    first = [skill.origin.start.arguments] if skill.origin else []
    for arguments in (*first, *(call.arguments for call in skill.seen)):
        yield from (re.sub("[#_]", " ", value) for value in arguments.values() if isinstance(value, str))


def _explained(words: str) -> str:
    by_stem = _glosses()
    glosses = ((word, by_stem.get(_stem(word))) for word in words.split())
    return " ".join(f"{word} ({gloss})" if gloss else word for word, gloss in glosses)


@cache
def _glosses() -> dict[str, str]:
    return {_stem(word): gloss for word, gloss in GLOSSARY.items()}


def _words(text: str) -> frozenset[str]:
    return frozenset(map(_stem, re.findall(r"[a-z]+", text.lower())))


@lru_cache(maxsize=10_000)
def _stem(word: str) -> str:
    import snowballstemmer  # It loads every language.

    # A stemmer holds the word that it works on, so the threads of a society cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
