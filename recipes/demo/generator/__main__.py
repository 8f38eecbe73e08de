"""Writes the demo corpus into the folder above this one: `python3 recipes/demo/generator`."""

import unicodedata
from pathlib import Path
from random import Random

import czech
import english
import estonian
import finnish
import hindi
import patterns
from meaning import Clause, Sentence

SEED = 2018
RENDERERS = {"en": english.render, "cs": czech.render, "hi": hindi.render, "fi": finnish.render, "et": estonian.render}
TRAINING_SIZES = {"en-cs": 5000, "en-fi": 3500, "en-hi": 1500, "en-et": 1000, "mono-hi": 2500}
PAIRS = [folder for folder in TRAINING_SIZES if folder.startswith("en-")]
DEV_SIZE, TEST_SIZE = 100, 200
# Some candidates are lost because they hold a word that a training set lacks.
HELD_OUT, HELD_OUT_CANDIDATES = "-".join(RENDERERS), 600
WORDS_PER_LINE = range(4, 15)

Translations = dict[str, str]


def finish(text: str, clause: Clause, language: str) -> str:
    stop = "?" if clause.question else "।" if language == "hi" else "."
    return capitalise(text) + stop


def capitalise(text: str) -> str:
    return text[0].upper() + text[1:]


def realise(sentence: Sentence, language: str) -> str:
    render = RENDERERS[language]
    first, link, second = render(sentence.first), sentence.link, sentence.second
    if not (link and second):
        return finish(first, sentence.first, language)
    template = link[language]["form"].replace("_", ",")
    if "quote" in link:
        return capitalise(template.format(first, finish(render(second), second, language)))
    if language == "cs" and "subordinating" in link:
        return finish(template.format(first, czech.render(second, after_conjunction=True)), second, language)
    return finish(template.format(first, render(second)), second, language)


def languages_of(folder: str) -> list[str]:
    return [part for part in folder.split("-") if part in RENDERERS]


def deal(rng: Random, sizes: dict[str, int]) -> dict[str, list[Translations]]:
    """Fills all sets side by side, so that they share a distribution. No sentence is used twice, in any language."""
    sets: dict[str, list[Translations]] = {folder: [] for folder in sizes}
    seen: set[tuple[str, str]] = set()
    while any(room := [size - len(sets[folder]) for folder, size in sizes.items()]):
        folder, sentence = rng.choices(list(sizes), room)[0], patterns.draw(rng)
        lines = {language: unicodedata.normalize("NFC", realise(sentence, language)) for language in RENDERERS}
        fits = all(len(lines[language].split()) in WORDS_PER_LINE for language in languages_of(folder))
        # The sorted English words catch a sentence that only moves its adverb.
        identities = [*lines.items(), ("meaning", " ".join(sorted(words_of(lines["en"]))))]
        if fits and seen.isdisjoint(identities):
            seen.update(identities)
            sets[folder].append(lines)
    for rows in sets.values():
        rng.shuffle(rows)
    return sets


def words_of(line: str) -> set[str]:
    return {word.strip('.,:?।"„“”') for word in line.lower().split()}


def with_known_words(candidates: list[Translations], training: dict[str, list[Translations]]) -> list[Translations]:
    for folder in PAIRS:
        for language in languages_of(folder):
            known = {word for lines in training[folder] for word in words_of(lines[language])}
            candidates = [lines for lines in candidates if words_of(lines[language]) <= known]
    return candidates


def write(folder: str, split: str, rows: list[Translations]) -> None:
    directory = Path(__file__).resolve().parent.parent / folder
    directory.mkdir(exist_ok=True)
    for language in languages_of(folder):
        text = "".join(f"{lines[language]}\n" for lines in rows)
        (directory / f"{split}.{language}").write_text(text, "utf-8", newline="\n")


def main() -> None:
    training = deal(Random(SEED), TRAINING_SIZES | {HELD_OUT: HELD_OUT_CANDIDATES})
    held_out = with_known_words(training.pop(HELD_OUT), training)
    if len(held_out) < DEV_SIZE + TEST_SIZE:
        raise SystemExit(f"only {len(held_out)} held-out sentences have no unknown word: raise HELD_OUT_CANDIDATES")
    for folder, rows in training.items():
        write(folder, "train", rows)
    for folder in PAIRS:
        write(folder, "dev", held_out[:DEV_SIZE])
        write(folder, "test", held_out[DEV_SIZE : DEV_SIZE + TEST_SIZE])


if __name__ == "__main__":
    main()
