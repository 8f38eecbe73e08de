"""Draws sensible noun phrases."""

from collections.abc import Sequence
from random import Random

from lexicon import WORDS, Word, select
from meaning import Phrase

HUMAN_WEIGHTS = {"pronoun": 4.0, "name": 2.5, "relation": 1.8, "person": 1.8}


class UnsuitableError(Exception):
    """The choices so far allow no sensible sentence; draw again."""


def require(condition: object) -> None:
    if not condition:
        raise UnsuitableError


def pick(rng: Random, words: Sequence[Word]) -> Word:
    require(words)
    weights = [next((weight for kind, weight in HUMAN_WEIGHTS.items() if kind in word), 1.0) for word in words]
    return rng.choices(words, weights)[0]


def maybe(rng: Random, chance: float, tags: str) -> Word | None:
    return pick(rng, select(tags)) if tags and rng.random() < chance else None


def owned(rng: Random, word: Word, in_question: bool) -> Phrase:
    owners = ["you", "you", "name"] if in_question else ["I", "I", "name"]
    if not in_question and word.tags & {"elder", "peer", "pet", "car", "house"}:
        owners.append("we")
    return Phrase(word, "of", owner=pick(rng, select(rng.choice(owners))))


def subject(rng: Random, tags: str, in_question: bool = False) -> Phrase:
    """Statements speak of "I" and "we", and questions of "you"."""
    word = pick(rng, [word for word in select(tags) if ("first" if in_question else "second") not in word])
    if word.key in ("I", "you"):
        return Phrase(word, antecedent=pick(rng, select("name")))
    if "pronoun" in word or "name" in word:
        return Phrase(word, plural="plural" in word)
    if "relation" in word or "pet" in word and rng.random() < 0.4:
        return owned(rng, word, in_question)
    plural = "plural" in word or rng.random() < 0.25
    return Phrase(word, "the", plural, adjective=maybe(rng, 0.3, word.adjectives))


def other_human(rng: Random, tags: str, doer: Phrase) -> Phrase:
    """Someone other than the subject."""
    word = pick(rng, select(tags))
    require(word not in (doer.word, doer.owner) and (doer.person == 3 or not word.tags & {"first", "second"}))
    if "relation" in word:
        # "My mother's father" has a simpler name, and the old have no living elders.
        require("peer" in word or not ("relation" in doer.word or doer.adjective is WORDS["aged"]))
        require("who" not in doer.word and not ("person" in doer.word and doer.plural))
        return Phrase(word, "own")
    if "person" in word:
        require("plural" not in word)
        return Phrase(word, "the", adjective=maybe(rng, 0.3, word.adjectives))
    return Phrase(word, plural="plural" in word)


def thing(rng: Random, word: Word, shape: str, adjective_chance: float = 0.45) -> Phrase:
    require("mass" not in word or shape not in ("a", "count"))
    plural = shape in ("some", "count") and "mass" not in word
    adjective = maybe(rng, adjective_chance if shape == "a" else adjective_chance / 2, word.adjectives)
    # Half a dozen is plausible only for produce and flowers.
    numerals = "number" if "produce" in word or "flower" in word else "two three"
    numeral = pick(rng, select(numerals)) if shape == "count" else None
    return Phrase(word, shape, plural, None if shape == "own" else adjective, numeral)
