"""The speed at which a model would train if it did nothing but multiply, at the rate of a large matrix product."""

import json

from .bench import Bench, split_lines
from .corpora import Corpus
from .process import Command, Env
from .turns import Sample

# Layers on each side, width, feed-forward size and heads.
SIZES = {"tiny": (2, 128, 512, 4), "small": (3, 256, 1024, 4), "base": (6, 512, 2048, 8)}


def lengths(bench: Bench, corpus: Corpus) -> dict[str, float]:
    """Sums over a corpus's pairs, in subwords with the end-of-sentence, each divided by the target's total."""

    def count() -> dict[str, float]:
        with bench.scratch() as folder:
            command: Command = [bench.binary, "subwords", corpus.export(bench, "tiny", 1)]
            sides = [bench.run(command, folder, stdin=side).output for side in (corpus.source, corpus.target)]
        sources, targets = ([len(json.loads(line)) + 1 for line in split_lines(side)] for side in sides)
        pairs = list(zip(sources, targets, strict=True))
        attended = sum(s * s + s * t + t * (t + 1) / 2 for s, t in pairs)
        sums = {"source": sum(sources), "longer": sum(map(max, pairs)), "attended": attended}
        return {name: total / sum(targets) for name, total in sums.items()}

    return bench.remembered("inputs", f"{corpus.name}-lengths", count)


def multiply_adds(size: str, vocabulary: int, source: float, attended: float) -> float:
    """Of training on one target token, with so many source tokens and attended pairs of positions to each."""
    layers, width, hidden, _ = SIZES[size]
    # Six square matrices see each source token: the encoder's four, and cross-attention's keys and values.
    # Six see each target token: self-attention's four, and cross-attention's queries and output.
    linear = (1 + source) * (6 * width * width + 2 * width * hidden)
    forward = layers * (linear + 2 * width * attended) + width * vocabulary
    # The backward pass makes two products for each.
    return 3 * forward


def limit(bench: Bench, corpus: Corpus, size: str, env: Env) -> Sample:
    counts = lengths(bench, corpus)
    work = multiply_adds(size, corpus.vocabulary, counts["source"], counts["attended"])
    with bench.scratch() as folder:
        finished = bench.driver("gemm_rate", folder, bench.sized(2048, 512), env=env)
    rates = finished.json()
    return Sample(max(rates.values()) / work, finished.megabytes, rates | {"multiply_adds": work})
