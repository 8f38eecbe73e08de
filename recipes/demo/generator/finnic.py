"""What Finnish and Estonian share: the choice of object case, and the order of complements."""

from collections.abc import Callable

from meaning import Clause, Phrase, enumerate_with, join

NounPhrase = Callable[[Phrase, str], str]


def existential_case(phrase: Phrase, clause: Clause) -> str:
    """The case of what there is, or of what someone has."""
    return "part" if clause.negated or phrase.shape == "some" else "nom"


def object_case(phrase: Phrase, clause: Clause, language: str) -> str:
    governed = clause.verb[language]["object"]
    if governed == "owned":
        return existential_case(phrase, clause)
    if governed != "total":
        return governed
    if clause.negated or clause.aspect == "now" or phrase.shape == "some" or "what" in phrase.word:
        return "part"
    return "acc" if phrase.is_pronoun else "nom" if phrase.plural else "gen"


def complements(clause: Clause, language: str, noun_phrase: NounPhrase, companion: str) -> tuple[str, str]:
    """The question word, if any, and what goes with the verb: pronouns first, then the time, and new things last."""
    objects = [noun_phrase(phrase, object_case(phrase, clause, language)) for phrase in clause.objects]
    listed, asking, pronouns = enumerate_with("ja", objects), clause.asking_adverb_in(language), ""
    if clause.question == "object":
        asking, listed = listed, ""
    elif clause.objects and clause.objects[0].is_pronoun:
        pronouns, listed = listed, ""
    recipient = noun_phrase(clause.recipient, "all") if clause.recipient else ""
    if clause.recipient and clause.recipient.is_pronoun:
        pronouns, recipient = recipient, ""
    place = clause.place_in(language) if clause.question != "place" else ""
    time = "" if clause.time_first else clause.time_in(language)
    if listed and not clause.objects[0].is_indefinite:
        return asking, join(pronouns, time, recipient, listed, companion, place)
    return asking, join(pronouns, time, recipient, companion, place, listed)
