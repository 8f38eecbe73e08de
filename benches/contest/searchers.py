"""Translating one text with one model: by `pipe translate`, and by CTranslate2."""

import subprocess
import time
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from .bench import Bench, read_lines, split_lines, write_lines
from .corpora import Corpus
from .process import Command, Failure
from .stopwatch import field
from .turns import Sample, Settings, best_settings

# The matrix libraries that CTranslate2 can use. It prefers MKL only on Intel's CPUs.
LIBRARIES = {
    "default": {},
    "mkl": {"CT2_USE_MKL": "1"},
    "mkl packed": {"CT2_USE_MKL": "1", "CT2_PACKED_GEMM": "1"},
}
# Only the first lines are scored, as any after them are from the training set.
SCORED = 2014
BATCHES = ["64", "16", "32", "128"]


@cache
def bleu(bench: Bench, translations: tuple[str, ...], reference: Path) -> float:
    with bench.scratch() as folder:
        command: Command = [bench.tool("sacrebleu"), "reference", "--score-only", "--width=2"]
        write_lines(folder / "reference", read_lines(reference)[: len(translations)])
        return float(bench.run(command, folder, stdin=write_lines(folder / "output", translations)).output)


@dataclass(frozen=True)
class Search:
    """With `singly`, a loaded model gets each sentence once it has answered the last, and loading is not timed."""

    bench: Bench
    corpus: Corpus
    size: str
    updates: int
    source: Path
    reference: Path
    beam: int
    threads: int
    singly: bool = False

    def model(self, form: str) -> Path:
        return self.corpus.export(self.bench, self.size, self.updates, form)

    def sample(self, seconds: float, megabytes: float, translations: list[str]) -> Sample:
        words = sum(len(line.split()) for line in translations)
        figures = {"bleu": bleu(self.bench, tuple(translations[:SCORED]), self.reference), "words": words}
        return Sample(len(translations) / seconds, megabytes, figures)

    def pipe(self, *options: str) -> Sample:
        command: list[str | Path] = [self.bench.binary, "translate", self.model("safetensors"), "--device=cpu"]
        command += [f"--beam={self.beam}", f"--threads={self.threads}", *options]
        if self.singly:
            return self.converse(command)
        with self.bench.scratch() as folder:
            finished = self.bench.run(command, folder, stdin=self.source)
        return self.sample(finished.seconds, finished.megabytes, split_lines(finished.output))

    def converse(self, command: Command) -> Sample:
        lines, pipe = read_lines(self.source), subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, bufsize=0) as process:

            def answer(line: str) -> str:
                assert process.stdin and process.stdout and process.stderr
                process.stdin.write(f"{line}\n".encode())
                reply = b""
                while not reply.endswith(b"\n"):
                    if not (more := process.stdout.read(1 << 16)):
                        raise Failure.of(command, process.wait(), process.stderr.read().decode())
                    reply += more
                return reply.decode().removesuffix("\n")

            answer(lines[0])
            began = time.perf_counter()
            translations = [answer(line) for line in lines]
            seconds, kilobytes = time.perf_counter() - began, field(process.pid, "status", "VmHWM")
        return self.sample(seconds, kilobytes * 1024 / 1e6, translations)

    def ctranslate2_settings(self) -> Settings:
        """Found for int8, the faster kind, on a third of the text."""
        choices = {"library": list(LIBRARIES)}
        counts = [str(count) for count in sorted({self.threads, 1}, reverse=True)]
        choices |= {"threads": counts} if self.singly else {"batch": BATCHES, "workers": counts}
        if self.bench.quick:
            choices = {key: values[:1] for key, values in choices.items()}
        name = f"ctranslate2-{self.size}-{self.source.name}-beam-{self.beam}-threads-{self.threads}"
        third = replace(self, source=self.bench.text(f"third-{self.source.name}", lambda: read_lines(self.source)[::3]))
        return best_settings(self.bench, name, choices, lambda chosen: third.ctranslate2("int8", chosen))

    def ctranslate2(self, kind: str, chosen: Settings | None = None) -> Sample:
        """Its time is that of loading the model and searching, without Python's start, and of `pipe subwords`."""
        bench, model, chosen = self.bench, self.model("ctranslate2"), chosen or self.ctranslate2_settings()
        workers = int(chosen.get("workers", 1))
        options = [kind, self.beam, chosen.get("batch", 1), workers, chosen.get("threads", self.threads // workers)]
        with bench.scratch() as folder:
            encoded = bench.run([bench.binary, "subwords", model], folder, stdin=self.source)
            write_lines(folder / "source", split_lines(encoded.output))
            searched = bench.driver("ct2", folder, model, *options, env=LIBRARIES[chosen["library"]])
            decoded = bench.run([bench.binary, "subwords", model, "--decode"], folder, stdin=folder / "target")
        figures = searched.json()
        around = 0 if self.singly else encoded.seconds + figures["loading"] + decoded.seconds
        sample = self.sample(around + figures["searching"], searched.megabytes, split_lines(decoded.output))
        return replace(sample, figures={**sample.figures, **figures})
