"""Loads lexicon.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

Frame = dict[str, str]


@dataclass(frozen=True, eq=False)
class Word:
    key: str
    tags: frozenset[str]
    forms: dict[str, dict[str, str]]
    adjectives: str
    states: str
    places: str
    place_as: dict[str, str]
    frames: list[Frame]

    def __getitem__(self, language: str) -> dict[str, str]:
        return self.forms[language]

    def __contains__(self, tag: str) -> bool:
        return tag in self.tags


def name_forms(columns: str, forms: str) -> dict[str, str]:
    pairs = zip(columns.split(", "), forms.split(", "), strict=True)
    return {name: form for names, form in pairs for name in names.split("/") if form != "-"}


def load() -> dict[str, Word]:
    words: dict[str, Word] = {}
    for kind, table in tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text("utf-8")).items():
        columns, shared_tags, shared_places = table.pop("columns"), table.pop("is", ""), table.pop("places", "")
        for key, entry in table.items():
            if key in words:
                raise ValueError(f"lexicon.toml defines {key} twice")
            words[key] = Word(
                key=key,
                tags=frozenset([key, kind, *shared_tags.split(), *entry.get("is", "").split()]),
                forms={language: name_forms(names, entry[language]) for language, names in columns.items()},
                adjectives=entry.get("adjectives", ""),
                states=entry.get("states", ""),
                places=entry.get("places", shared_places),
                place_as=entry.get("place_as", {}),
                frames=entry.get("frames", []),
            )
    return words


WORDS = load()


@cache
def select(tags: str) -> tuple[Word, ...]:
    """The words with any of the space-separated tags, question words aside."""
    for tag in tags.split():
        if not any(tag in word for word in WORDS.values()):
            raise ValueError(f"lexicon.toml has no word or tag {tag}")
    return tuple(word for word in WORDS.values() if word.tags.intersection(tags.split()) and "asking" not in word)
