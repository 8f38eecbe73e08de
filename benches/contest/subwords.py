"""Learning a vocabulary and encoding with it, beside SentencePiece's BPE."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .bench import RECIPES, Bench, read_lines, settings, split_lines
from .corpora import Corpus
from .table import TIME, Row, Section
from .turns import Sample, take_turns

LANGUAGES = ["cs", "et", "fi", "hi"]


def sides(bench: Bench, name: str, order: int) -> tuple[Path, Path]:
    """The training pairs of English with each other language."""

    def lines(english: bool) -> list[str]:
        files = [bench.data / f"corpus/en-{lang}/train.{'en' if english else lang}" for lang in LANGUAGES]
        return read_lines(*files)[::order]

    return bench.text(f"{name}.source", partial(lines, True)), bench.text(f"{name}.target", partial(lines, False))


def prepare(bench: Bench) -> tuple[Corpus, tuple[Path, Path], Path]:
    """The corpus to learn from, the one to encode, and held-out news."""
    corpus = Corpus("mixed", *sides(bench, "pairs", 1), bench.sized(32000, 1000))
    news = bench.text("news", lambda: read_lines(*sorted(bench.data.glob("test/news*"))))
    corpus.export(bench, "tiny", 1)
    return corpus, sides(bench, "reversed", -1), news


def rows(bench: Bench) -> Iterator[Row]:
    corpus, to_encode, news = prepare(bench)
    recipe, options = RECIPES / "subwords.toml", settings(inputs=corpus.source.parent, size=corpus.vocabulary)
    megabytes = sum(side.stat().st_size for side in to_encode) / 1e6

    def pipe(*steps: str) -> Sample:
        """Only the last step is timed."""
        with bench.scratch() as folder:
            *_, last = [bench.pipe_run(recipe, folder, step, *options) for step in steps]
        return Sample(1 / last.seconds, last.megabytes)

    with bench.scratch() as kept:

        def spm(*arguments: object) -> Sample:
            finished = bench.driver("spm", kept, *arguments, bench.threads)
            return Sample(1 / finished.seconds, finished.megabytes)

        learn = partial(spm, "learn", "model", f"{corpus.source},{corpus.target}", corpus.vocabulary)
        ours, peer = take_turns(bench, {"pipe": partial(pipe, "vocab"), "SentencePiece": learn})
        row = Row(f"Learn a 32k vocabulary, five languages, {megabytes:.0f} MB", TIME, ours, [peer], 2)
        if row.measured:
            split = bench.run([bench.binary, "subwords", corpus.export(bench, "tiny", 1)], kept, stdin=news)
            pieces = sum(len(json.loads(line)) for line in split_lines(split.output))
            their_pieces = bench.driver("spm", kept, "encode", "model", news, "ids", bench.threads).json()["pieces"]
            words = sum(len(line.split()) for line in read_lines(news))
            row.quality = f"{pieces / words:.3f}, {their_pieces / words:.3f} pieces a word of news"
        yield row

        encode = partial(spm, "encode", "model", ",".join(map(str, to_encode)), "ids")
        ours, peer = take_turns(bench, {"pipe": partial(pipe, "vocab", "encoded"), "SentencePiece": encode})
        yield Row(f"Encode those {megabytes:.0f} MB", TIME, ours, [peer], 5)


SECTION = Section(rows, prepare)
