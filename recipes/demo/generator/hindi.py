"""Hindi: gender, the oblique case, honorific plurals, and a verb that agrees with its first unmarked argument."""

from dataclasses import dataclass

from lexicon import WORDS, Word
from meaning import Clause, Phrase, enumerate_with, join

POSTPOSITIONS = {"ne": "ने", "ko": "को", "paas": "के पास", "saath": "के साथ"}


@dataclass(frozen=True)
class Agreement:
    feminine: bool = False
    plural: bool = False
    person: int = 3

    @property
    def ending(self) -> str:
        return "ी" if self.feminine else "े" if self.plural else "ा"

    @property
    def perfective(self) -> str:
        return ("f" if self.feminine else "m") + (".pl" if self.plural else "")

    @property
    def copula(self) -> str:
        if self.person == 2:
            return "हो"
        return "हैं" if self.plural else "हूँ" if self.person == 1 else "है"


def is_honorific(phrase: Phrase) -> bool:
    return phrase.person == 3 and phrase.referent["hi"]["gender"].endswith(".hon")


def agreement_of(phrase: Phrase) -> Agreement:
    plural = phrase.plural or phrase.person == 2 or is_honorific(phrase)
    return Agreement(phrase.referent["hi"]["gender"].startswith("f"), plural, phrase.person)


def adjective(word: Word, agreement: Agreement) -> str:
    return word["hi"]["f" if agreement.feminine else "m.other" if agreement.plural else "m"]


def pronoun(phrase: Phrase, marker: str) -> str:
    forms = (WORDS["they"] if is_honorific(phrase) else phrase.word)["hi"]
    if marker in ("", "ne", "ko"):
        return forms[marker or "sg"]
    # के, का and की fuse with the pronoun.
    first, *rest = POSTPOSITIONS.get(marker, marker).split()
    return join(forms["gen"][:-1] + first[-1], *rest)


def modified_noun(phrase: Phrase, oblique: bool, article: bool) -> str:
    own = agreement_of(phrase)
    # Modifiers of an oblique noun look like those of a plural one.
    modifiers = Agreement(own.feminine, own.plural or oblique)
    determiner = {"a": "एक" if article else "", "this": "ये" if phrase.plural else "यह"}.get(phrase.shape, "")
    if phrase.shape == "own":
        determiner = "अपन" + modifiers.ending
    elif phrase.numeral:
        determiner = phrase.numeral["hi"]["f" if own.feminine else "m"]
    elif phrase.owner:
        determiner = noun_phrase(Phrase(phrase.owner), "क" + modifiers.ending)
    form = ("obl.pl" if phrase.plural else "obl") if oblique else ("pl" if phrase.plural else "sg")
    attribute = adjective(phrase.adjective, modifiers) if phrase.adjective else ""
    return join(determiner, attribute, phrase.word["hi"][form])


def noun_phrase(phrase: Phrase, marker: str = "", article: bool = True) -> str:
    if phrase.is_pronoun:
        return pronoun(phrase, marker)
    return join(modified_noun(phrase, bool(marker), article), POSTPOSITIONS.get(marker, marker))


def object_list(clause: Clause, article: bool) -> str:
    """Listed objects share one postposition."""
    if not clause.objects:
        return ""
    marker = object_marker(clause)
    leading = [modified_noun(phrase, bool(marker), article) for phrase in clause.objects[:-1]]
    return enumerate_with("और", [*leading, noun_phrase(clause.objects[-1], marker, article)])


def subject_marker(clause: Clause) -> str:
    marker = clause.verb["hi"].get("subject", "")
    return "" if marker == "ne" and clause.aspect != "past" else marker


def object_marker(clause: Clause) -> str:
    if "object" in clause.verb["hi"]:
        return clause.verb["hi"]["object"]
    last = clause.objects[-1]
    return "ko" if ("human" in last.word or "animal" in last.word) and not last.is_indefinite else ""


def verb_agreement(clause: Clause) -> Agreement:
    if not subject_marker(clause):
        return agreement_of(clause.subject)
    if not clause.objects:
        return Agreement()
    marker = object_marker(clause)
    # की marks a feminine noun in a conjunct verb, which the verb then follows.
    return Agreement(feminine=marker == "की") if marker else agreement_of(clause.objects[-1])


def verb_group(clause: Clause) -> str:
    forms, agreement = clause.verb["hi"], verb_agreement(clause)
    if clause.aspect == "past":
        return forms[agreement.perfective]
    if forms["stem"] == "हो":
        return agreement.copula
    if clause.aspect == "now":
        progressive = "" if "posture" in clause.verb else " रह"
        return join(forms["stem"] + progressive + agreement.ending, agreement.copula)
    infinitive = forms["stem"] + "ना" if clause.aspect == "want" else ""
    habitual = join(infinitive, clause.finite_verb["hi"]["stem"] + "त" + agreement.ending)
    if not clause.negated:
        return join(habitual, agreement.copula)
    # Negation drops the copula, and a feminine plural participle takes over its nasal.
    return habitual + ("ं" if agreement.feminine and agreement.plural else "")


def render(clause: Clause) -> str:
    article = not (clause.negated or clause.question or clause.time and "habit" in clause.time)
    subject = noun_phrase(clause.subject, subject_marker(clause), article)
    negation, time = "नहीं" if clause.negated else "", clause.time_in("hi")
    opening = "क्या" if clause.question == "yes-no" else ""
    place = clause.place_in("hi") if clause.question != "place" else ""
    if clause.existential:
        return join(opening, place, subject, negation, verb_group(clause))

    asking = clause.asking_adverb_in("hi")
    if clause.question == "subject":
        asking, subject = subject, ""
    forms = clause.verb["hi"]
    conjunct = forms.get("noun", "")
    quality = adjective(clause.quality, agreement_of(clause.subject)) if clause.quality else ""
    objects = object_list(clause, article)
    if place and objects and object_marker(clause) == "ko":
        objects, place = join(objects, place), ""
    asks_last = "object" in forms or clause.negated or clause.question == "why"
    return join(
        opening,
        *((time, subject) if clause.time_first else (subject, time)),
        noun_phrase(clause.companion, "saath") if clause.companion else "",
        place,
        noun_phrase(clause.recipient, "ko") if clause.recipient else "",
        objects,
        clause.very_in("hi"),
        quality,
        clause.job["hi"]["sg"] if clause.job else "",
        *((conjunct, asking) if asks_last else (asking, conjunct)),
        negation,
        verb_group(clause),
    )
