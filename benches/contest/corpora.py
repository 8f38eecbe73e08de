"""The corpora that models are trained on."""

from dataclasses import dataclass
from pathlib import Path

from .bench import RECIPES, ROOT, Bench, read_lines, settings, write_lines

EXAMPLE = ROOT / "recipes/examples/multi30k.toml"


@dataclass(frozen=True)
class Corpus:
    name: str
    source: Path
    target: Path
    vocabulary: int

    def recipe(self, bench: Bench) -> tuple[Path, list[str]]:
        """The recipe whose step `run` trains on this corpus, and its options."""
        data = settings(data=bench.data / "multi30k")
        if self == multi30k(bench):
            return EXAMPLE, data
        own = settings(source=self.source, target=self.target, size=self.vocabulary)
        return RECIPES / "translation.toml", ["--profile=any", *data, *own]

    def export(self, bench: Bench, size: str, updates: int, form: str = "safetensors") -> Path:
        """The folder of a model trained on this corpus."""
        recipe, options = self.recipe(bench)
        options += [*settings(model=size, steps=updates), f"--format={form}", f"--cache={bench.work / 'cache'}"]
        return bench.once(
            "models",
            f"{self.name}-{size}-{updates}-{form}",
            lambda path: bench.run([bench.binary, "export", recipe, "run", path, "--retrain", *options], path.parent),
        )


def multi30k(bench: Bench) -> Corpus:
    return Corpus("multi30k", bench.data / "multi30k/train.en", bench.data / "multi30k/train.de", 8000)


def finnish(bench: Bench) -> Corpus:
    return Corpus("en-fi", bench.data / "corpus/en-fi/train.en", bench.data / "corpus/en-fi/train.fi", 32000)


def joined(lines: list[str], count: int) -> list[str]:
    return [" ".join(lines[start : start + count]) for start in range(0, len(lines), count)]


def long_czech(bench: Bench) -> Corpus:
    """English-Czech with every four lines joined: about 50 English words."""

    def side(lang: str) -> Path:
        whole = bench.data / f"corpus/en-cs/train.{lang}"
        return bench.once("inputs", f"long.{lang}", lambda path: write_lines(path, joined(read_lines(whole), 4)))

    return Corpus("long-en-cs", side("en"), side("cs"), 32000)
