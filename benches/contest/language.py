"""Language identification, beside langdetect."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .bench import RECIPES, Bench, read_lines, settings, step
from .table import TIME, Row, Section
from .turns import Sample, take_turns

LANGUAGES = ["cs", "de", "en", "et", "fi", "hi"]
# News, captions, everyday sentences and software's messages.
TEST_SETS = ["test/news*", "metrics/*/ref.[AB]", "multi30k/test2016", "multi30k/val", "corpus/*/test"]
MOST_LINES = 3000


def texts(bench: Bench) -> dict[str, Path]:
    def lines(lang: str) -> list[str]:
        files = [file for pattern in TEST_SETS for file in sorted(bench.data.glob(f"{pattern}.{lang}"))]
        distinct = list(dict.fromkeys(read_lines(*files)))
        count = min(MOST_LINES, len(distinct))
        return [distinct[index * len(distinct) // count] for index in range(count)]

    return {lang: bench.text(f"labelled.{lang}", partial(lines, lang)) for lang in LANGUAGES}


def rows(bench: Bench) -> Iterator[Row]:
    files = texts(bench)
    counts = {lang: len(read_lines(file)) for lang, file in files.items()}

    def pipe() -> Sample:
        with bench.scratch() as folder:
            finished = bench.pipe_run(RECIPES / "language.toml", folder, *settings(inputs=files["en"].parent))
        right = {lang: step(finished, f"identified[lang={lang}]")["stats"]["replaced"] for lang in files}
        return Sample(1 / finished.seconds, finished.megabytes, right)

    def langdetect() -> Sample:
        with bench.scratch() as folder:
            finished = bench.driver("detect_pool", folder, bench.threads, *files.values())
        return Sample(1 / finished.seconds, finished.megabytes, finished.json())

    ours, peer = take_turns(bench, {"pipe": pipe, "langdetect": langdetect})
    total = sum(counts.values())
    row = Row(f"Identify the language of {total:,} lines", TIME, ours, [peer], 20)
    if row.measured:
        right, their_right = sum(ours.figures.values()), sum(peer.figures.values())
        row.conditions["no less accurate"] = right >= their_right
        each = [f"{lang} {ours.figures[lang] / n:.1%}, {peer.figures[lang] / n:.1%}" for lang, n in counts.items()]
        row.quality = f"{right / total:.2%}, {their_right / total:.2%} right ({'; '.join(each)})"
    yield row


SECTION = Section(rows, texts)
