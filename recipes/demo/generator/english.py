"""English: articles, auxiliaries and inversion."""

from lexicon import WORDS
from meaning import Clause, Phrase, enumerate_with, join


def with_article(text: str) -> str:
    return f"{'an' if text[0] in 'aeiou' else 'a'} {text}"


def noun_phrase(phrase: Phrase, clause: Clause, pronoun_form: str = "object") -> str:
    if phrase.is_pronoun:
        return phrase.word["en"][pronoun_form]
    adjective = phrase.adjective["en"]["form"] if phrase.adjective else ""
    text = join(adjective, phrase.word["en"]["pl" if phrase.plural else "sg"])
    if phrase.numeral:
        return join(phrase.numeral["en"]["form"], text)
    if phrase.owner:
        owner = phrase.owner["en"]
        return join(owner.get("own") or f"{owner['sg']}'s", text)
    match phrase.shape:
        case "a":
            return with_article(text)
        case "the":
            return join("the", text)
        case "this":
            return join("these" if phrase.plural else "this", text)
        case "own":
            return join(clause.subject.as_pronoun().word["en"]["own"], text)
    return text


def verb_group(clause: Clause, needs_auxiliary: bool) -> tuple[str, str]:
    """The auxiliary, which may be empty, and the rest."""
    agreement, past = clause.subject.agreement, clause.aspect == "past"
    if past:
        be = "was" if agreement in ("1sg", "3sg") else "were"
    else:
        be = {"1sg": "am", "3sg": "is"}.get(agreement, "are")
    if "be" in clause.verb:
        return be, ""
    if clause.aspect == "now":
        return be, clause.verb["en"]["ing"]
    forms = clause.finite_verb["en"]
    infinitive = f"to {clause.verb['en']['base']}" if clause.aspect == "want" else ""
    if needs_auxiliary:
        return "did" if past else "does" if agreement == "3sg" else "do", join(forms["base"], infinitive)
    return "", join(forms["past" if past else "third" if agreement == "3sg" else "base"], infinitive)


def render(clause: Clause) -> str:
    negated = clause.negated and clause.time is not WORDS["never"]
    inverted = clause.question not in ("", "subject")
    auxiliary, verb = verb_group(clause, negated or inverted)
    subject = noun_phrase(clause.subject, clause, "sg")
    place = clause.place_in("en")
    if clause.existential:
        opening = join(auxiliary, "there") if inverted else join("there", auxiliary)
        return join(opening, "no" if negated else "", subject, place)
    if negated:
        contracted = inverted or (clause.subject.person == 1 and auxiliary in ("do", "did"))
        auxiliary += "n't" if contracted else " not"

    objects = enumerate_with("and", [noun_phrase(phrase, clause) for phrase in clause.objects])
    time = clause.time_in("en")
    medial = time if clause.time and "medial" in clause.time else ""
    rest = join(
        medial,
        verb,
        clause.very_in("en"),
        clause.quality["en"]["form"] if clause.quality else "",
        with_article(clause.job["en"]["sg"]) if clause.job else "",
        objects if clause.question != "object" else "",
        f"to {noun_phrase(clause.recipient, clause)}" if clause.recipient else "",
        place if clause.question != "place" else "",
        f"with {noun_phrase(clause.companion, clause)}" if clause.companion else "",
        time if not medial and not clause.time_first else "",
    )
    if inverted:
        return join(objects if clause.question == "object" else clause.asking_adverb_in("en"), auxiliary, subject, rest)
    return join(time if clause.time_first else "", subject, auxiliary, rest)
