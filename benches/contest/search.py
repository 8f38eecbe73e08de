"""Beam and greedy search, beside CTranslate2 on the same weights."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from .bench import Bench, read_lines
from .corpora import Corpus, finnish, joined, multi30k
from .process import Failure
from .searchers import Search
from .table import Row, Section
from .turns import take_turns

# Enough training for translations of the usual length.
UPDATES = {"tiny": 2000, "small": 500, "base": 200}
# Enough that loading does not decide: for beam 4, and for greedy search.
SENTENCES = {"tiny": (4000, 12000), "small": (1500, 4000), "base": (500, 1200)}
CAPTIONS = ["multi30k/test2016", "multi30k/val", "multi30k/train"]
KINDS = {"CTranslate2 f32": "float32", "CTranslate2 int8": "int8"}
# pipe's options, by what they add to a row's name. The last stops early, as CTranslate2 does, and needs a beam.
VARIANTS = {"": [], ", int8": ["--precision=int8"], ", int8, lookahead 2": ["--precision=int8", "--lookahead=2"]}
BLEU_TOLERANCE = 0.2


def cases(bench: Bench) -> dict[str, Search]:
    def texts(name: str, parts: list[str], lang: str, choose: Callable[[list[str]], list[str]]) -> tuple[Path, Path]:
        def side(lang: str) -> Path:
            files = [bench.data / f"{part}.{lang}" for part in parts]
            return bench.text(f"{name}.{lang}", lambda: choose(read_lines(*files))[: bench.sized(None, 5)])

        return side("en"), side(lang)

    def case(corpus: Corpus, size: str, updates: int, files: tuple[Path, Path]) -> Search:
        return Search(bench, corpus, size, bench.sized(updates, 4), *files, beam=4, threads=bench.threads)

    def first(count: int) -> tuple[Path, Path]:
        return texts(f"captions-{count}", CAPTIONS, "de", lambda lines: lines[:count])

    found: dict[str, Search] = {}
    for size in bench.sized(list(UPDATES), ["tiny"]):
        beam, greedy = (case(multi30k(bench), size, UPDATES[size], first(count)) for count in SENTENCES[size])
        found |= {f"Beam 4, `{size}`": beam, f"Greedy, `{size}`": replace(greedy, beam=1)}
    size = bench.sized("small", "tiny")
    other = partial(case, multi30k(bench), size, UPDATES[size])
    long = texts("long-captions", CAPTIONS, "de", lambda lines: joined(lines[:1000], 4))
    mixed = texts("en-fi", ["corpus/en-fi/test", "corpus/en-fi/dev"], "fi", list)
    return found | {
        f"Beam 4, `{size}`, one sentence at a time": replace(other(first(200)), singly=True),
        f"Beam 4, `{size}`, one thread": replace(other(first(1000)), threads=1),
        f"Beam 4, `{size}`, four captions a line": other(long),
        "Beam 4, `tiny`, 32k, English-Finnish": case(finnish(bench), "tiny", 500, mixed),
    }


def prepare(bench: Bench) -> None:
    for case in cases(bench).values():
        case.model("safetensors")
        # Its row will show a failure.
        with suppress(Failure):
            case.ctranslate2_settings()


def rows(bench: Bench) -> Iterator[Row]:
    for work, case in cases(bench).items():
        [exact] = take_turns(replace(bench, rounds=1), {"pipe f32": partial(case.pipe, "--precision=f32")})
        theirs = {name: partial(case.ctranslate2, kind) for name, kind in KINDS.items()}
        variants = list(VARIANTS)[: None if case.beam > 1 else -1]
        pipes = {f"pipe{variant}": partial(case.pipe, *VARIANTS[variant]) for variant in variants}
        results = take_turns(bench, pipes | theirs)
        peers = results[len(variants) :]
        for variant, ours in zip(variants, results, strict=False):
            row = Row(work + variant, "sentences", ours, peers, 2, besides=[exact])
            if row.measured and not exact.failure:
                lost = round(exact.figures["bleu"] - ours.figures["bleu"], 2)
                row.conditions[f"within {BLEU_TOLERANCE} BLEU of f32"] = lost <= BLEU_TOLERANCE
                rest = [result for result in (exact, *peers) if result is not row.best and not result.failure]
                named = "; ".join(f"{result.name} {result.figures['bleu']:.2f}" for result in rest)
                row.quality = f"BLEU {ours.figures['bleu']:.2f}, {row.best.figures['bleu']:.2f} ({named})"
            yield row


SECTION = Section(rows, prepare)
