"""Czech: case, gender and animacy, dropped subjects, and clitics in second position."""

from dataclasses import replace

from lexicon import WORDS, Word
from meaning import Clause, Phrase, enumerate_with, join

GENDERS = ("ma", "mi", "f", "n")
# Each row follows GENDERS.
ADJECTIVE_ENDINGS = {
    "nom": ("ý", "ý", "á", "é"),
    "acc": ("ého", "ý", "ou", "é"),
    "dat": ("ému", "ému", "é", "ému"),
    "nom.pl": ("í", "é", "é", "á"),
    "acc.pl": ("é", "é", "é", "á"),
    "gen.pl": ("ých", "ých", "ých", "ých"),
}
OWN = {
    "acc": ("svého", "svůj", "svou", "své"),
    "dat": ("svému", "svému", "své", "svému"),
    "ins": ("svým", "svým", "svou", "svým"),
}
THIS = {"nom": ("tento", "tento", "tato", "toto"), "nom.pl": ("tito", "tyto", "tyto", "tato")}
POSSESSIVES = {
    "I": ("můj", "můj", "moje", "moje"),
    "you": ("tvůj", "tvůj", "tvoje", "tvoje"),
    "we": ("náš", "náš", "naše", "naše"),
}
PAST_AUXILIARIES = {"1sg": "jsem", "2sg": "jsi", "1pl": "jsme"}
CONTRACTIONS = {"jsi se": "ses", "jsi si": "sis"}


def gender_of(phrase: Phrase) -> str:
    return phrase.referent["cs"]["gender"]


def adjective(word: Word, gender: str, case: str) -> str:
    if (gender, case) == ("ma", "nom.pl"):
        return word["cs"]["ma.pl"]
    return word["cs"]["form"][:-1] + ADJECTIVE_ENDINGS[case][GENDERS.index(gender)]


def determiner(phrase: Phrase, case: str) -> str:
    gender = gender_of(phrase)
    column = GENDERS.index(gender)
    if phrase.numeral:
        return phrase.numeral["cs"]["m" if gender[0] == "m" else "other"]
    if phrase.owner and "name" in phrase.owner:
        return phrase.owner["cs"][f"owns.{gender[0]}"]
    if phrase.owner:
        return POSSESSIVES[phrase.owner.key][column]
    if phrase.shape in ("own", "this"):
        return (OWN if phrase.shape == "own" else THIS)[case][column]
    return ""


def takes_genitive(phrase: Phrase) -> bool:
    return phrase.numeral is not None and "many" in phrase.numeral


def noun_phrase(phrase: Phrase, case: str) -> str:
    if phrase.is_pronoun:
        return ("kdo" if "who" in phrase.word else "") if case == "nom" else phrase.word["cs"][case]
    if case == "na":
        return join("na", noun_phrase(phrase, "acc"))
    if phrase.plural:
        case = "gen.pl" if takes_genitive(phrase) else f"{case}.pl"
    attribute = adjective(phrase.adjective, gender_of(phrase), case) if phrase.adjective else ""
    return join(determiner(phrase, case), attribute, phrase.word["cs"][case])


def agree(masculine: str, feminine: str, subject: Phrase) -> str:
    """Inflects a past participle, or "rád", for its subject."""
    gender, stem = gender_of(subject), feminine[:-1]
    if takes_genitive(subject):
        return stem + "o"
    if subject.plural:
        return stem + {"ma": "i", "n": "a"}.get(gender, "y")
    return {"f": feminine, "n": stem + "o"}.get(gender, masculine)


def finite_form(clause: Clause) -> str:
    forms, subject = clause.finite_verb["cs"], clause.subject
    if clause.aspect == "past":
        form = agree(forms["past.m"], forms["past.f"], subject)
    else:
        form = forms["3sg" if takes_genitive(subject) else subject.agreement]
    if not clause.negated:
        return form
    return "není" if form == "je" else "ne" + form


def predicate(clause: Clause) -> str:
    subject = clause.subject
    if clause.job:
        return clause.job["cs"]["nom"]
    if "like" in clause.verb:
        return agree("rád", "ráda", subject)
    if not clause.quality:
        return ""
    case = "nom.pl" if subject.plural else "nom"
    return clause.quality["cs"].get("noun") or join(
        clause.very_in("cs"), adjective(clause.quality, gender_of(subject), case)
    )


def with_companion(companion: Phrase | None) -> str:
    if not companion:
        return ""
    text = noun_phrase(companion, "ins")
    return join("se" if text[0].lower() in "szšž" else "s", text)


def render(clause: Clause, after_conjunction: bool = False) -> str:
    """A subordinating conjunction counts as the first constituent, so the clitics then open the clause."""
    if clause.quality and "noun" in clause.quality["cs"]:
        clause = replace(clause, verb=WORDS["have"])
    subject, finite, time = noun_phrase(clause.subject, "nom"), finite_form(clause), clause.time_in("cs")
    place = clause.place_in("cs") if clause.question != "place" else ""
    if clause.existential:
        return join(finite, place, subject) if clause.question else join(place, finite, subject)

    forms = clause.verb["cs"]
    auxiliary = PAST_AUXILIARIES.get(clause.subject.agreement, "") if clause.aspect == "past" else ""
    verbal_clitics = join(auxiliary, forms.get("reflexive", ""))
    clitics = CONTRACTIONS.get(verbal_clitics, verbal_clitics)
    recipient = noun_phrase(clause.recipient, "dat") if clause.recipient else ""
    if clause.recipient and clause.recipient.is_pronoun:
        clitics, recipient = join(clitics, recipient), ""
    objects = enumerate_with("a", [noun_phrase(phrase, forms["object"]) for phrase in clause.objects])
    asking = clause.asking_adverb_in("cs")
    if clause.question == "object":
        asking, objects = objects, ""
    elif clause.objects and clause.objects[0].is_pronoun:
        clitics, objects = join(clitics, objects), ""

    new_information_last = (place, objects) if objects and clause.objects[0].is_indefinite else (objects, place)
    infinitive = forms["inf"] if clause.aspect == "want" else ""
    complements = join(predicate(clause), recipient, with_companion(clause.companion), *new_information_last)
    if clause.question == "yes-no":
        order = [finite, subject, time, infinitive]
    elif asking and (infinitive or "be" in clause.verb or not (complements or time)):
        order = [asking, finite, subject, time, infinitive]
    elif clause.time_first:
        order = [time, finite, subject, infinitive] if infinitive else [time, subject, finite]
    elif infinitive or subject and clause.verb.key in ("be", "have"):
        order = [subject, finite, time, infinitive]
    else:
        order = [asking, subject, time, finite]
    order = [part for part in order if part]
    order.insert(0 if after_conjunction else 1, clitics)
    return join(*order, complements)
