"""The sentence patterns. Each draws a meaning, or raises UnsuitableError."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import phrases
from lexicon import WORDS, Frame, Word, select
from meaning import Clause, Phrase, Sentence
from phrases import pick, require

FRAMES = [(verb, frame) for verb in select("verb") for frame in verb.frames]
ALL_ASPECTS = "state now habit past want"
BE = WORDS["be"]


def allows(frame: Frame, option: str) -> bool:
    return option in frame.get("also", "").split()


def suits(time: Word | None, word: Word) -> bool:
    return not (time and "distant" in time and "everyday" in word)


def draw_object(rng: Random, frame: Frame, clause: Clause) -> Phrase:
    if "shapes" not in frame:
        return phrases.other_human(rng, frame["object"], clause.subject)
    shapes = frame["shapes"].split()
    if clause.aspect == "habit" and "some" in shapes:
        shapes = ["some"]
    shape = rng.choice(shapes)
    require(shape != "count" or not (clause.negated or clause.aspect == "now"))
    require(shape != "own" or not (clause.subject.plural or "who" in clause.subject.word))
    adjective_chance = 0 if "like" in clause.verb else 0.15 if clause.negated or clause.question else 0.45
    drawn = phrases.thing(rng, pick(rng, select(frame["object"])), shape, adjective_chance)
    require("eat-up" not in clause.verb or not drawn.numeral or drawn.numeral.key in ("two", "three"))
    return drawn


def with_place(rng: Random, frame: Frame, clause: Clause) -> Clause:
    relation = next((relation for relation in ("at", "to", "from") if relation in frame), None)
    if not relation or clause.objects and (clause.negated or rng.random() < 0.5):
        return clause
    places = frame[relation]
    if places == "habitat":
        places = (clause.objects[0] if clause.objects else clause.subject).word.places
    return replace(clause, place=pick(rng, select(places)), relation=relation)


def with_time(rng: Random, frame: Frame, clause: Clause) -> Clause:
    if clause.aspect == "state" or allows(frame, "lasting"):
        return clause
    if clause.aspect == "habit" and clause.negated:
        return replace(clause, time=WORDS["never"])
    chance = {"habit": 1.0, "past": 0.55, "want": 0.3, "now": 0.15}[clause.aspect]
    time = pick(rng, [word for word in select("time") if clause.aspect in word and suits(word, clause.verb)])
    if rng.random() >= chance:
        return clause
    may_lead = not (clause.question or clause.negated or "medial" in time)
    return replace(clause, time=time, time_first=may_lead and rng.random() < 0.3)


def fill(rng: Random, verb: Word, frame: Frame, aspect: str, negated: bool = False, question: str = "") -> Clause:
    require(aspect in frame["aspects"].split() and not (negated and allows(frame, "positive")))
    subject = phrases.subject(rng, frame.get("who", "human"), bool(question))
    if question == "subject":
        require("human" in subject.word)
        subject = Phrase(WORDS["who"])
    # The lexicon has no Finnish or Estonian local cases in the plural.
    require(verb["et"]["subject"] == "nom" or subject.is_pronoun or not subject.plural)
    clause = Clause(subject, verb, aspect, negated, question)
    if "object" in frame:
        clause = replace(clause, objects=(draw_object(rng, frame, clause),))
    if allows(frame, "needs-recipient") or allows(frame, "recipient") and rng.random() < 0.6:
        clause = replace(clause, recipient=phrases.other_human(rng, "human", subject))
        require(not (clause.recipient and clause.recipient.shape == clause.objects[0].shape == "own"))
    clause = with_place(rng, frame, clause)
    if allows(frame, "companion") and not (negated or clause.objects and clause.place) and rng.random() < 0.3:
        clause = replace(clause, companion=phrases.other_human(rng, "name relation", subject))
    return with_time(rng, frame, clause)


def action(rng: Random, aspects: str = ALL_ASPECTS, negated: bool = False, question: str = "") -> Clause:
    verb, frame = rng.choice(FRAMES)
    return fill(rng, verb, frame, rng.choice(aspects.split()), negated, question)


def brief(clause: Clause) -> Clause:
    """Strips a clause down for a sentence that has two."""
    require(clause.aspect != "habit")
    return replace(clause, time=None, time_first=False, companion=None, place=None if clause.objects else clause.place)


def negative(rng: Random) -> Clause:
    return action(rng, negated=True)


def yes_no(rng: Random) -> Clause:
    return action(rng, question="yes-no")


def who(rng: Random) -> Clause:
    return action(rng, question="subject")


def what(rng: Random) -> Clause:
    clause = action(rng, "now past want", question="object")
    require(clause.objects and clause.objects[0].is_indefinite and clause.verb.key != "eat-up")
    return replace(clause, objects=(Phrase(WORDS["what"]),))


def how_many(rng: Random) -> Clause:
    clause = action(rng, question="object")
    require(clause.objects and clause.objects[0].numeral)
    return replace(clause, objects=(replace(clause.objects[0], numeral=WORDS["how-many"], adjective=None),))


def where(rng: Random) -> Clause:
    clause = action(rng, question="place")
    require(clause.place and clause.relation != "from")
    return replace(clause, place=WORDS["where"])


def when(rng: Random) -> Clause:
    clause = action(rng, "past want", question="when")
    require(clause.time and "human" in clause.subject.word)
    return replace(clause, time=None)


def why(rng: Random) -> Clause:
    clause = action(rng, "now past want", negated=rng.random() < 0.5, question="why")
    require("accidental" not in clause.verb)
    return brief(clause)


def shopping_list(rng: Random) -> Clause:
    clause = action(rng, "state past want")
    require(clause.verb.key in ("buy", "need"))
    items = rng.sample(select("grocery produce"), rng.choice([2, 3, 3]))
    return replace(clause, objects=tuple(phrases.thing(rng, word, "some", 0) for word in items), place=None)


def mood(rng: Random) -> tuple[bool, str]:
    """Whether a clause with "be" is negated, and what it asks."""
    return rng.choices([(False, ""), (True, ""), (False, "yes-no")], [6, 2, 2])[0]


def known_thing(rng: Random, word: Word, shapes: str, in_question: bool) -> Phrase:
    shape = rng.choice(shapes.split())
    if shape == "of":
        require(word.tags & {"belonging", "machine", "pet", "house"})
        return phrases.owned(rng, word, in_question)
    return Phrase(word, shape, plural="mass" not in word and rng.random() < 0.3)


def description(rng: Random) -> Clause:
    negated, question = mood(rng)
    word = pick(rng, select("thing food grocery beverage pet livestock"))
    quality = pick(rng, select(f"{word.adjectives} {word.states}"))
    aspect = "past" if "passing" in quality and rng.random() < 0.35 else "state"
    subject = known_thing(rng, word, "the this of of", bool(question))
    very = "gradable" in quality and not (negated or question) and rng.random() < 0.5
    return Clause(subject, BE, aspect, negated, question, quality=quality, very=very)


def about_someone(rng: Random) -> Clause:
    negated, question = mood(rng)
    clause = Clause(phrases.subject(rng, "human", bool(question)), BE, "state", negated, question)
    return replace(clause, aspect="past", time=pick(rng, select("past"))) if rng.random() < 0.5 else clause


def feeling(rng: Random) -> Clause:
    clause, quality = about_someone(rng), pick(rng, select("feeling"))
    require(suits(clause.time, quality))
    very = "gradable" in quality and not (clause.negated or clause.question) and rng.random() < 0.5
    return replace(clause, quality=quality, very=very)


def occupation(rng: Random) -> Clause:
    clause, job = about_someone(rng), pick(rng, select("job"))
    subject = clause.subject
    require("worker" in subject.word and "person" not in subject.word and not subject.plural and not clause.time)
    require(("male" in subject.referent) == ("male" in job))
    return replace(clause, job=job)


def location(rng: Random) -> Clause:
    if rng.random() < 0.5:
        clause = replace(about_someone(rng), place=pick(rng, select("venue city")))
        require(not (clause.time and "distant" in clause.time) or clause.place in select("city hospital"))
    else:
        negated, question = mood(rng)
        word = pick(rng, select("thing pet"))
        subject = known_thing(rng, word, "the of of", bool(question))
        clause = Clause(subject, BE, "state", negated, question, place=pick(rng, select(word.places)))
    return replace(clause, question="place", place=WORDS["where"]) if clause.question and rng.random() < 0.5 else clause


def existence(rng: Random) -> Clause:
    negated, question = mood(rng)
    word = pick(rng, select("thing mass produce animal"))
    shape = "some" if negated or "mass" in word else rng.choice(["a", "count"])
    require(not negated or word.tags & {"food", "mass", "animal", "cup", "plate", "flower", "book", "chair"})
    place = pick(rng, select(word.places))
    subject = phrases.thing(rng, word, shape, 0 if negated or question or "in-fridge" in place else 0.6)
    return Clause(subject, BE, rng.choice(["state", "state", "past"]), negated, question, place=place, existential=True)


def side_by_side(rng: Random) -> Sentence:
    verb, frame = rng.choice(FRAMES)
    aspect = rng.choice(ALL_ASPECTS.split())
    first, second = (brief(fill(rng, verb, frame, aspect)) for _ in range(2))
    require(first.subject.word is not second.subject.word and not second.subject.is_pronoun and not first.recipient)
    require(first.subject.person == 1 or not first.subject.is_pronoun)
    require("shapes" in frame and first.objects[0].word is not second.objects[0].word or first.place != second.place)
    return Sentence(first, WORDS["and"], second)


def contrast(rng: Random) -> Sentence:
    verb, frame = rng.choice(FRAMES)
    first = brief(fill(rng, verb, frame, rng.choice(["state", "past", "want"])))
    require("shapes" in frame and "human" in first.subject.word and not (first.recipient or allows(frame, "positive")))
    second = replace(first, subject=first.subject.as_pronoun(), negated=True)
    other = draw_object(rng, frame, second)
    require(other.word is not first.objects[0].word and other.shape == first.objects[0].shape)
    require(("food" in other.word) == ("food" in first.objects[0].word))
    return Sentence(first, WORDS["but"], replace(second, objects=(other,)))


def reason(rng: Random) -> Sentence:
    verb, frame = rng.choice(FRAMES)
    negated = rng.random() < 0.5
    cause = frame.get("unless" if negated else "because", "")
    require(cause)
    first = brief(fill(rng, verb, frame, rng.choice(["now", "past", "want"]), negated))
    if first.relation == "at":
        first = replace(first, place=None)
    quality, about = WORDS[cause], first.subject
    if "feeling" not in quality:
        about = first.objects[0]
        first = replace(first, objects=(Phrase(about.word, "own" if about.shape == "own" else "the"),))
    second = Clause(about.as_pronoun(), BE, "past" if first.aspect == "past" else "state", quality=quality)
    return Sentence(first, WORDS["because"], second)


def knowledge(rng: Random) -> Sentence:
    knower = phrases.subject(rng, "I name relation")
    fact = rng.choice([action, negative, description, feeling, location])(rng)
    require(not (fact.question or fact.subject.is_pronoun or fact.companion or fact.recipient or fact.time_first))
    require("know" not in fact.verb and not (knower.person == 1 and fact.subject.owner is WORDS["we"]))
    require(knower.word not in [fact.subject.word, fact.subject.owner, *(phrase.word for phrase in fact.objects)])
    return Sentence(Clause(knower, WORDS["know-fact"], "state"), WORDS["that"], fact)


def quotation(rng: Random) -> Sentence:
    speaker = phrases.subject(rng, "name relation boy girl teacher")
    speech = rng.choice([action, negative, feeling, description, yes_no, where, what, location])(rng)
    require(speech.subject.person != 3 or "human" not in speech.subject.word)
    require(not (speaker.plural or speech.companion or speech.recipient or speech.subject.owner is speaker.word))
    require(all(phrase.word is not speaker.word for phrase in speech.objects))
    if "I" in speech.subject.word:
        speech = replace(speech, subject=replace(speech.subject, antecedent=speaker.word))
        require("adult" in speaker.word)
    return Sentence(Clause(speaker, WORDS["ask" if speech.question else "say"], "past"), WORDS["quote"], speech)


PATTERN_WEIGHTS: dict[Callable[[Random], Clause | Sentence], float] = {
    action: 30,
    negative: 9,
    yes_no: 6,
    who: 2,
    what: 2,
    how_many: 1.5,
    where: 2,
    when: 1.5,
    why: 2,
    shopping_list: 2,
    description: 6,
    feeling: 3,
    occupation: 1.5,
    location: 5,
    existence: 5,
    side_by_side: 4,
    contrast: 3,
    reason: 5,
    knowledge: 2.5,
    quotation: 3,
}


def draw(rng: Random) -> Sentence:
    pattern = rng.choices(list(PATTERN_WEIGHTS), list(PATTERN_WEIGHTS.values()))[0]
    while True:
        try:
            drawn = pattern(rng)
        except phrases.UnsuitableError:
            continue
        return drawn if isinstance(drawn, Sentence) else Sentence(drawn)
