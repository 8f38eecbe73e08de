"""Normalising, tokenising and truecasing, beside sacremoses."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .bench import RECIPES, Bench, read_lines, settings, target
from .table import TIME, Row, Section
from .turns import Sample, take_turns

LANGUAGES = {"en": "English", "fi": "Finnish"}


@dataclass(frozen=True)
class Job:
    bench: Bench
    work: str
    step: str
    text: Path
    lang: str
    truecaser: Path | None = None
    outputs: dict[str, list[str]] = field(default_factory=dict)

    def pipe(self, keep: Path | None = None) -> Sample:
        options = settings(text=self.text, lang=self.lang, truecaser=self.truecaser)
        with self.bench.scratch() as folder:
            finished = self.bench.pipe_run(RECIPES / "moses.toml", folder, self.step, *options)
            self.outputs["pipe"] = read_lines(target(finished, folder))
            if keep:
                shutil.copyfile(target(finished, folder), keep)
        return Sample(1 / finished.seconds, finished.megabytes)

    def sacremoses(self) -> Sample:
        with self.bench.scratch() as folder:
            arguments = [self.step, self.truecaser or self.lang, self.text, "output", self.bench.threads]
            finished = self.bench.driver("moses_pool", folder, *arguments)
            self.outputs["sacremoses"] = read_lines(folder / "output")
        return Sample(1 / finished.seconds, finished.megabytes)


def jobs(bench: Bench) -> list[Job]:
    def tokenizing(lang: str) -> Job:
        files = sorted(bench.data.glob(f"corpus/*/train.{lang}"))
        text = bench.text(f"distinct.{lang}", lambda: list(dict.fromkeys(read_lines(*files))))
        return Job(bench, f"Normalise and tokenise {LANGUAGES[lang]}", "tokenized", text, lang)

    english, finnish = map(tokenizing, LANGUAGES)
    tokenized = bench.once("inputs", "tokenized.en", english.pipe)
    truecaser = bench.once("inputs", "truecaser.en", Job(bench, "", "truecaser", tokenized, "en").pipe)
    return [english, finnish, Job(bench, "Truecase English", "truecased", tokenized, "en", truecaser)]


def rows(bench: Bench) -> Iterator[Row]:
    for job in jobs(bench):
        ours, peer = take_turns(bench, {"pipe": job.pipe, "sacremoses": job.sacremoses})
        row = Row(f"{job.work}, {job.text.stat().st_size / 1e6:.0f} MB", TIME, ours, [peer], 20)
        if row.measured:
            same = [a == b for a, b in zip(*job.outputs.values(), strict=True)]
            row.quality = f"{sum(same) / len(same):.1%} of lines the same"
        job.outputs.clear()
        yield row


SECTION = Section(rows, jobs)
