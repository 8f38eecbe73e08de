"""Finnish: vowel harmony, possessive suffixes, the negative verb and partitive predicates."""

from dataclasses import replace

from finnic import complements, existential_case
from lexicon import WORDS, Word
from meaning import Clause, Phrase, join

LOCAL_ENDINGS = {"ade": "lla", "all": "lle", "ela": "sta", "nom.pl": "t"}
PERSONAL_ENDINGS = {"1sg": "n", "2sg": "t", "1pl": "mme"}
POSSESSIVE_SUFFIXES = {"1sg": "ni", "2sg": "si", "1pl": "mme"}
NEGATIVE_VERB = {"1sg": "en", "2sg": "et", "3sg": "ei", "1pl": "emme", "3pl": "eivät"}


def harmonise(suffix: str, model: str) -> str:
    """Matches a suffix to a partitive or an infinitive, whose last vowel shows the word's harmony."""
    return suffix.replace("a", "ä").replace("o", "ö") if model.endswith("ä") else suffix


def decline(word: Word, case: str) -> str:
    forms = word["fi"]
    return forms.get(case) or forms["gen"][:-1] + harmonise(LOCAL_ENDINGS[case], forms["part"])


def possessed(word: Word, case: str, owner: Phrase) -> str:
    form = word["fi"]["stem"] if case in ("nom", "gen") else decline(word, case)
    if owner.person != 3:
        return form + POSSESSIVE_SUFFIXES[owner.agreement]
    if case in ("nom", "gen") or form[-1] == form[-2]:
        return form + harmonise("nsa", word["fi"]["part"])
    return form + form[-1] + "n"


def noun_phrase(phrase: Phrase, case: str, subject: Phrase) -> str:
    if phrase.is_pronoun:
        return phrase.word["fi"][case]
    if phrase.shape == "own":
        return possessed(phrase.word, case, subject)
    if phrase.owner and "pronoun" in phrase.owner:
        return possessed(phrase.word, case, Phrase(phrase.owner, plural="plural" in phrase.owner))
    determiner = ("nämä" if phrase.plural else "tämä") if phrase.shape == "this" else ""
    if phrase.owner:
        determiner = phrase.owner["fi"]["gen"]
    if phrase.numeral:
        determiner, case = phrase.numeral["fi"]["form"], "part"
    elif phrase.plural:
        case += ".pl"
    return join(determiner, decline(phrase.adjective, case) if phrase.adjective else "", decline(phrase.word, case))


def verb_group(clause: Clause) -> str:
    forms, past = clause.finite_verb["fi"], clause.aspect == "past"
    agreement = "3sg" if clause.existential or forms["subject"] != "nom" else clause.subject.agreement
    stem = forms["past.1sg" if past else "1sg"][:-1]
    if clause.negated:
        participle = forms["participle"][:-2] + "eet" if agreement.endswith("pl") else forms["participle"]
        never = clause.time_in("fi") if clause.time is WORDS["never"] else ""
        return join(NEGATIVE_VERB[agreement], never, participle if past else stem)
    if agreement in PERSONAL_ENDINGS:
        form = stem + PERSONAL_ENDINGS[agreement]
    elif past:
        form = forms["past.3sg"] + (harmonise("vat", forms["inf"]) if agreement == "3pl" else "")
    else:
        form = forms[agreement]
    return form + (harmonise("ko", forms["inf"]) if clause.question == "yes-no" else "")


def predicate(clause: Clause) -> str:
    if clause.job:
        return clause.job["fi"]["nom"]
    if not clause.quality:
        return ""
    case = "part.pl" if clause.subject.plural else "part" if "mass" in clause.subject.referent else "nom"
    return join(clause.very_in("fi"), clause.quality["fi"][case])


def render(clause: Clause) -> str:
    def inflect(phrase: Phrase, case: str) -> str:
        return noun_phrase(phrase, case, clause.subject)

    finite = verb_group(clause)
    if clause.existential:
        place, thing = clause.place_in("fi"), inflect(clause.subject, existential_case(clause.subject, clause))
        return join(finite, place, thing) if clause.question else join(place, finite, thing)

    case = clause.verb["fi"]["subject"]
    subject = "" if case == "nom" and clause.subject.person != 3 else inflect(clause.subject, case)
    companion = join(inflect(clause.companion, "gen"), "kanssa") if clause.companion else ""
    # "Never" goes inside the verb group.
    remainder = replace(clause, time=None) if clause.time is WORDS["never"] else clause
    asking, rest = complements(remainder, "fi", inflect, companion)
    opening = (finite, subject) if clause.question == "yes-no" else (asking, subject, finite)
    infinitive = clause.verb["fi"]["inf"] if clause.aspect == "want" else ""
    return join(clause.time_in("fi") if clause.time_first else "", *opening, infinitive, rest, predicate(clause))
