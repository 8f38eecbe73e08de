"""BLEU, chrF, TER and the paired bootstrap, beside the `sacrebleu` command."""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .bench import RECIPES, Bench, read_lines, settings
from .process import Command
from .table import TIME, Row, Section
from .turns import Sample, take_turns

# In a table, or alone. The `sacrebleu` command fails to write a bootstrap's results as JSON.
SCORE = re.compile(r"(\d+\.\d{4})(?: \(|$)")


@dataclass(frozen=True)
class Job:
    """With several systems, a paired bootstrap of 1,000 resamples. The figures are the last system's scores."""

    bench: Bench
    systems: list[Path]
    references: list[Path]
    metrics: list[str]

    def pipe(self) -> Sample:
        systems = ", ".join(f"{index} = {json.dumps(str(path))}" for index, path in enumerate(self.systems))
        references = json.dumps(list(map(str, self.references)))
        options = settings(systems=f"{{ {systems} }}", references=references, metrics=json.dumps(self.metrics))
        with self.bench.scratch() as folder:
            wanted = "table" if self.systems[1:] else "scores"
            finished = self.bench.pipe_run(RECIPES / "scoring.toml", folder, wanted, *options)
        *_, stats = (step["stats"] for step in finished.json()["steps"] if step["op"] == "score")
        return Sample(1 / finished.seconds, finished.megabytes, {metric: stats[metric] for metric in self.metrics})

    def sacrebleu(self) -> Sample:
        command: Command = [self.bench.tool("sacrebleu"), *self.references, "-i", *self.systems, "-m", *self.metrics]
        mode = ["--paired-bs", f"--paired-jobs={self.bench.threads}"] if self.systems[1:] else ["--score-only"]
        with self.bench.scratch() as folder:
            finished = self.bench.run([*command, "--width=4", "--format=text", *mode], folder)
        found = SCORE.findall(finished.output)[-len(self.metrics) :]
        scores = dict(zip(self.metrics, map(float, found), strict=True))
        return Sample(1 / finished.seconds, finished.megabytes, scores)


def damaged(lines: list[str]) -> list[str]:
    """Stands in for a system's output: about one word in four is dropped, moved, or taken from the line before."""
    chance, result = random.Random(1), []
    for before, line in zip([lines[-1], *lines], lines, strict=False):
        words: list[str] = []
        for word in line.split():
            draw = chance.random()
            if draw < 0.05:
                words.insert(chance.randint(0, len(words)), word)
            elif draw < 0.2:
                words.append(chance.choice(before.split()))
            elif draw > 0.25:
                words.append(word)
        result.append(" ".join(words))
    return result


def jobs(bench: Bench) -> dict[str, Job]:
    def wmt(pattern: str) -> list[Path]:
        files = sorted(bench.data.glob(f"metrics/wmt22.en-cs/{pattern}"))
        return [bench.text(file.name, partial(read_lines, file)) for file in files]

    systems, references = wmt("hyp.*"), wmt("ref.*")
    corpus = bench.data / "corpus/en-cs/train.cs"
    reference = bench.text("reference.cs", lambda: list(dict.fromkeys(read_lines(corpus)))[:40_000])
    hypothesis = bench.text("hypothesis.cs", lambda: damaged(read_lines(reference)))
    return {
        "BLEU, 40,000 lines": Job(bench, [hypothesis], [reference], ["bleu"]),
        "chrF, 40,000 lines": Job(bench, [hypothesis], [reference], ["chrf"]),
        "BLEU, WMT22 English-Czech": Job(bench, systems[:1], references, ["bleu"]),
        "TER, WMT22 English-Czech": Job(bench, systems[:1], references, ["ter"]),
        "Paired bootstrap of BLEU and chrF, its three systems": Job(bench, systems, references, ["bleu", "chrf"]),
    }


def rows(bench: Bench) -> Iterator[Row]:
    for work, job in jobs(bench).items():
        ours, peer = take_turns(bench, {"pipe": job.pipe, "sacreBLEU": job.sacrebleu})
        row = Row(work, TIME, ours, [peer], 20)
        if row.measured:
            scores = [(ours.figures[metric], peer.figures[metric]) for metric in job.metrics]
            row.conditions["the same score"] = all(abs(a - b) < 1e-4 for a, b in scores)
            row.quality = "; ".join(f"{a:.4f}, {b:.4f}" for a, b in scores)
        yield row


SECTION = Section(rows, jobs)
