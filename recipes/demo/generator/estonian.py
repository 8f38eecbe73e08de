"""Estonian: cases on the genitive stem, the verb second in statements and last after a question word."""

from finnic import complements, existential_case
from lexicon import Word
from meaning import Clause, Phrase, join

CASE_ENDINGS = {"ade": "l", "all": "le", "com": "ga", "nom.pl": "d"}
PRESENT_ENDINGS = {"1sg": "n", "2sg": "d", "3sg": "b", "1pl": "me", "3pl": "vad"}
PAST_ENDINGS = {"1sg": "n", "2sg": "d", "1pl": "me", "3pl": "d"}
POSSESSIVES = {"I": "minu", "you": "sinu", "we": "meie"}


def decline(word: Word, case: str) -> str:
    return word["et"].get(case) or word["et"]["gen"] + CASE_ENDINGS[case]


def noun_phrase(phrase: Phrase, case: str) -> str:
    if phrase.is_pronoun:
        return phrase.word["et"][case]
    determiner = {"own": "oma", "this": "need" if phrase.plural else "see"}.get(phrase.shape, "")
    if phrase.owner:
        determiner = POSSESSIVES.get(phrase.owner.key) or phrase.owner["et"]["gen"]
    if phrase.numeral:
        determiner, case = phrase.numeral["et"][case], "part"
    elif phrase.plural:
        case += ".pl"
    return join(determiner, decline(phrase.adjective, case) if phrase.adjective else "", decline(phrase.word, case))


def verb_group(clause: Clause) -> str:
    forms, past = clause.finite_verb["et"], clause.aspect == "past"
    stem = forms["past.1sg" if past else "1sg"][:-1]
    if clause.negated:
        return join("ei", forms["participle"] if past else stem)
    agreement = clause.subject.agreement if forms["subject"] == "nom" else clause.objects[-1].agreement
    if clause.existential:
        agreement = "3sg"
    if past:
        return forms["past.3sg"] if agreement == "3sg" else stem + PAST_ENDINGS[agreement]
    return "on" if stem == "ole" and agreement.startswith("3") else stem + PRESENT_ENDINGS[agreement]


def predicate(clause: Clause) -> str:
    word = clause.job or clause.quality
    return join(clause.very_in("et"), word["et"]["nom.pl" if clause.subject.plural else "nom"]) if word else ""


def render(clause: Clause) -> str:
    finite, opening = verb_group(clause), "kas" if clause.question == "yes-no" else ""
    if clause.existential:
        thing = noun_phrase(clause.subject, existential_case(clause.subject, clause))
        return join(opening, clause.place_in("et"), finite, thing)

    subject = noun_phrase(clause.subject, clause.verb["et"]["subject"])
    companion = noun_phrase(clause.companion, "com") if clause.companion else ""
    asking, rest = complements(clause, "et", noun_phrase, companion)
    infinitive = clause.verb["et"]["inf"] if clause.aspect == "want" else ""
    rest = join(rest, predicate(clause))
    if asking and not (infinitive or clause.quality):
        return join(asking, subject, rest, finite)
    if clause.time_first:
        return join(clause.time_in("et"), finite, subject, rest, infinitive)
    return join(opening, asking, subject, finite, rest, infinitive)
