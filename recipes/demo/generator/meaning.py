"""What a sentence says, in no particular language."""

from collections.abc import Sequence
from dataclasses import dataclass

from lexicon import WORDS, Word


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. Its shape is bare, a, the, this, own (the subject's), of (the owner's), some or count."""

    word: Word
    shape: str = "bare"
    plural: bool = False
    adjective: Word | None = None
    numeral: Word | None = None
    owner: Word | None = None
    antecedent: Word | None = None

    @property
    def person(self) -> int:
        return 1 if "first" in self.word else 2 if "second" in self.word else 3

    @property
    def agreement(self) -> str:
        return f"{self.person}{'pl' if self.plural else 'sg'}"

    @property
    def referent(self) -> Word:
        """The word that decides gender: a pronoun's antecedent, if it has one."""
        return self.antecedent or self.word

    @property
    def is_pronoun(self) -> bool:
        return "pronoun" in self.word

    @property
    def is_indefinite(self) -> bool:
        return self.shape in ("a", "some", "count")

    def as_pronoun(self) -> "Phrase":
        if self.is_pronoun:
            return self
        if self.plural:
            return Phrase(WORDS["they"], plural=True, antecedent=self.word)
        key = "he" if "male" in self.word else "she" if "female" in self.word else "it"
        return Phrase(WORDS[key], antecedent=self.word)


@dataclass(frozen=True)
class Clause:
    """The aspect is state, now, habit, past or want.

    The question is empty for a statement, or yes-no, subject, object, place, when or why.
    """

    subject: Phrase
    verb: Word
    aspect: str
    negated: bool = False
    question: str = ""
    objects: tuple[Phrase, ...] = ()
    recipient: Phrase | None = None
    companion: Phrase | None = None
    place: Word | None = None
    relation: str = "at"
    time: Word | None = None
    time_first: bool = False
    quality: Word | None = None
    very: bool = False
    job: Word | None = None
    existential: bool = False

    @property
    def finite_verb(self) -> Word:
        return WORDS["want"] if self.aspect == "want" else self.verb

    def place_in(self, language: str) -> str:
        return self.place[language][self.verb.place_as.get(language, self.relation)] if self.place else ""

    def time_in(self, language: str) -> str:
        return self.time[language]["form"] if self.time else ""

    def very_in(self, language: str) -> str:
        return WORDS["very"][language]["form"] if self.very else ""

    def asking_adverb_in(self, language: str) -> str:
        if self.question == "place":
            return self.place_in(language)
        return WORDS[self.question][language]["form"] if self.question in ("when", "why") else ""


@dataclass(frozen=True)
class Sentence:
    first: Clause
    link: Word | None = None
    second: Clause | None = None


def join(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def enumerate_with(conjunction: str, items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
