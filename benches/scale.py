#!/usr/bin/env python3
"""Time, memory and disk on large corpora, large recipes and input past the limits, as Markdown tables.

    benches/scale.py [corpora] [recipes] [limits]

It needs Linux, numpy, and 1.5 GB of disk for each million pairs. `docs/scale.md` has the method.
"""

from __future__ import annotations

import argparse
import bz2
import gzip
import io
import json
import lzma
import math
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parent.parent
PROJECTED_PAIRS = 40_000_000
BLOCK_PAIRS = 10_000
# A word's frequency falls as 1 / rank up to this rank, and then by a higher power.
CORE_WORDS = 8000
STEMS, ENDINGS = 1 << 16, 1 << 13

CHAIN = """
targets = ["run"]
[steps]
read = { op = "read", source = "corpus.en", target = "corpus.cs", langs = ["en", "cs"] }
filter = { op = "filter_length", input = "@read", min = 2, max = 80, max_ratio = 3 }
dedup = { op = "dedup", input = "@filter" }
normalize = { op = "normalize", input = "@dedup" }
tokenize = { op = "tokenize", input = "@normalize" }
truecaser = { op = "train_truecaser", input = "@tokenize" }
truecase = { op = "truecase", input = "@tokenize", model = "@truecaser" }
vocab = { op = "vocab", input = "@truecase", size = 32000 }
run = { op = "train", corpus = "@truecase", vocab = "@vocab", model = "tiny", steps = 100, batch_tokens = 2048 }
"""


class Language:
    """Made-up words. Each is a stem of up to 8 bytes and, beyond the first ranks, an ending of up to 6."""

    def __init__(self, seed: int, vowels: str, tail_power: float) -> None:
        draw = random.Random(seed)
        self.generator, self.tail_power = np.random.default_rng(seed), tail_power

        def spell(syllables: int, most_bytes: int) -> bytes:
            parts = (draw.choice("ttnnssrrllkdmpvhbcfgjz") + draw.choice(vowels) for _ in range(syllables))
            return ("".join(parts) + draw.choice(["", *"nstrl"])).encode()[:most_bytes].decode(errors="ignore").encode()

        def stem(rank: int) -> bytes:
            word = spell(1 + (rank > 60) + (rank > 1500) + (rank > 9000), 8)
            if rank % 97 == 50:
                return draw.choice([b"%d" % rank, "“%s”".encode() % spell(1, 2), b"(%s)" % spell(2, 6)])
            return word.capitalize() if rank > 500 and rank % 7 == 0 else word

        self.stems = packed([stem(rank) for rank in range(STEMS)])
        self.endings = packed([b""] + [spell(1 + (rank > 20) + (rank > 600), 6) for rank in range(1, ENDINGS)])
        self.gaps = packed([b" "] * 58 + [b", "] * 5 + [b"-"]) << np.uint64(48)
        self.stops = packed([b".\n"] * 6 + [b"?\n", b"!\n"]) << np.uint64(48)

    def ranks(self, count: int) -> NDArray[np.int64]:
        core, tail = math.log(CORE_WORDS), 1 / (self.tail_power - 1)
        drawn = self.generator.random(count, np.float32) * np.float32(core + tail)
        ranks: NDArray[np.int64] = np.exp(drawn).astype(np.int64)
        rare = np.flatnonzero(drawn > core)
        ranks[rare] = np.minimum(CORE_WORDS * (1 - self.generator.random(rare.size)) ** -tail, STEMS * ENDINGS - 1)
        return ranks

    def sentences(self, lengths: NDArray[np.int64]) -> bytes:
        ends = np.cumsum(lengths)
        ranks = self.ranks(int(ends[-1]))
        after = self.gaps[self.generator.integers(self.gaps.size, size=ranks.size, dtype=np.uint8)]
        after[ends - 1] = self.generator.choice(self.stops, ends.size)
        words = np.stack([self.stems[ranks % STEMS], self.endings[ranks // STEMS] | after], axis=1).view(np.uint8)
        first = ends - lengths
        words[first[(words[first, 0] >= ord("a")) & (words[first, 0] <= ord("z"))], 0] -= 32
        return words.tobytes().translate(None, b"\0")


def packed(strings: list[bytes]) -> NDArray[np.uint64]:
    return np.array(strings, "S8").view(np.uint64)


def generate(folder: Path, pairs: int) -> None:
    """Sentences average 14 words, and one pair in 20 is a repeat."""
    generator, repeats = np.random.default_rng(0), BLOCK_PAIRS // 20
    languages = Language(1, "aeeiou", 1.7), Language(2, "aaeeiioouyáéíě", 1.6)
    with (folder / "corpus.en").open("wb") as source, (folder / "corpus.cs").open("wb") as target:
        for _ in range(pairs // BLOCK_PAIRS):
            typical = generator.lognormal(2.4, 0.65, BLOCK_PAIRS - repeats)
            for language, file in zip(languages, (source, target), strict=True):
                lengths = 1 + (typical * generator.uniform(0.85, 1.15, typical.size)).astype(np.int64)
                repeated = language.sentences(lengths[:repeats])
                file.writelines([repeated, language.sentences(lengths[repeats:]), repeated])


@dataclass
class Usage:
    cpu: float = 0.0
    heap: int = 0


@dataclass
class Call:
    code: int = 0
    stdout: str = ""
    stderr: str = ""
    wall: float = 0.0
    cpu: float = 0.0
    bytes_read: int = 0
    # By the step that had last started.
    steps: dict[str, Usage] = field(default_factory=lambda: defaultdict(Usage))


def figure(pid: int, file: str, name: str) -> int:
    found = re.search(rf"^{name}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text(), re.MULTILINE)
    return int(found[1]) if found else 0


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def call(pipe: Path, folder: Path, *arguments: str, cap: str = "", expect: int | None = 0) -> Call:
    """Runs pipe with a cache of its own, looking at its memory every 10 ms. `cap` is in KiB of address space."""
    command = ["sh", "-c", f'ulimit -v {cap or "unlimited"} && exec "$@"', "sh", str(pipe), *arguments]
    env = {"PATH": os.environ["PATH"], "HOME": str(folder / "home"), "PIPE_CACHE": str(folder / "cache")}
    result, log, step = Call(), folder / "stderr", ""
    with tempfile.TemporaryFile("w+") as output, log.open("w") as errors, log.open() as news:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=errors)
        # The process is left unreaped, so that its accounts can be read.
        while not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT | os.WNOHANG):
            step = [step, *re.findall(r"started (\S+)", news.read())][-1]
            usage, cpu = result.steps[step], cpu_seconds(process.pid)
            usage.heap = max(usage.heap, 1024 * figure(process.pid, "status", "RssAnon"))
            usage.cpu, result.cpu = usage.cpu + cpu - result.cpu, cpu
            time.sleep(0.01)
        result.wall, result.cpu = time.perf_counter() - started, cpu_seconds(process.pid)
        result.bytes_read, result.code = figure(process.pid, "io", "rchar"), process.wait()
        output.seek(0)
        result.stdout, result.stderr = output.read(), log.read_text()
    if expect not in (None, result.code):
        sys.exit(f"pipe {' '.join(arguments)} exited {result.code}:\n{result.stderr}")
    return result


def write(folder: Path, files: Mapping[str, bytes]) -> Path:
    folder = Path(tempfile.mkdtemp(dir=folder))
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def disk(folder: Path) -> int:
    return sum(file.st_size for file in {path.stat() for path in folder.rglob("*") if path.is_file()})


def table(headings: list[str], rows: list[list[str]]) -> None:
    lines = [headings, ["---"] + ["---:"] * (len(headings) - 1), *rows]
    print("".join(f"| {' | '.join(line)} |\n" for line in lines), flush=True)


def chain(pipe: Path, scratch: Path, pairs: int) -> dict[str, float]:
    """Prints a table of the steps, and gives the totals."""
    folder = write(scratch, {"chain.toml": CHAIN.encode()})
    generate(folder, pairs)
    corpus = disk(folder)
    # A file is remembered as unchanged only once it is a few seconds old.
    time.sleep(3)
    first, second = (call(pipe, folder, "run", "chain.toml", "--json", "--device=cpu") for _ in range(2))
    steps = {step["name"]: step for step in json.loads(first.stdout)["steps"]}
    usages = [(name, step["seconds"], first.steps[name]) for name, step in steps.items()]
    rows = [[f"`{name}`", f"{wall:.1f}", f"{used.cpu:.1f}", f"{used.heap / 1e6:.0f}"] for name, wall, used in usages]
    table([f"{pairs:,} pairs", "Wall, s", "CPU, s", "Peak heap, MB"], rows)
    print(f"Again: {second.wall * 1000:.0f} ms, {second.bytes_read / 1e6:.1f} MB read\n")
    totals = {
        "Corpus, MB": corpus / 1e6,
        "Distinct words, thousands": steps["truecaser"]["stats"]["words"] / 1e3,
        "Wall, s": first.wall,
        "CPU, s": first.cpu,
        "CPU before training, s": first.cpu - first.steps["run"].cpu,
        "Peak heap, MB": max(usage.heap for usage in first.steps.values()) / 1e6,
        "Peak heap before training, MB": max(usage.heap for name, usage in first.steps.items() if name != "run") / 1e6,
        "Cache, MB": disk(folder / "cache") / 1e6,
    }
    shutil.rmtree(folder)
    return totals


def corpora(pipe: Path, scratch: Path, few: int, many: int) -> None:
    small, large = chain(pipe, scratch, few), chain(pipe, scratch, many)

    def projected(name: str) -> float:
        """The distinct words grow as a power of the pairs, the heap with the words, and all else with the pairs."""
        if name.startswith("Distinct"):
            return large[name] * math.pow(large[name] / small[name], math.log(PROJECTED_PAIRS / many, many / few))
        if name.startswith("Peak"):
            words, heap = "Distinct words, thousands", "Peak heap before training, MB"
            return max(large[name], large[heap] * projected(words) / large[words])
        return large[name] + (large[name] - small[name]) * (PROJECTED_PAIRS - many) / (many - few)

    rows = [
        [name, f"{small[name]:,.0f}", f"{value:,.0f}", f"{value / small[name]:.1f}", f"{projected(name):,.0f}"]
        for name, value in large.items()
    ]
    table(["Pairs", f"{few:,}", f"{many:,}", "Growth", f"{PROJECTED_PAIRS:,}, projected"], rows)


def recipes(pipe: Path, scratch: Path) -> None:
    step = 'steps.s{} = {{ op = "shell", inputs.text = "{}", run = "cp $text $out" }}\n'
    matrix = (
        f'steps.s = {{ op = "sample", input = "a.txt", count = 1, seed = "${{n}}", matrix.n = {[*range(10_000)]} }}'
    )
    files = {
        "chain.toml": "".join(step.format(n, f"@s{n - 1}" if n else "a.txt") for n in range(10_000)),
        "matrix.toml": matrix,
        "large.toml": 'steps.text = { op = "read", text = "large.txt" }',
        "a.txt": "a\n",
        "large.txt": "",
    }
    folder = write(scratch, {name: text.encode() for name, text in files.items()})
    os.truncate(folder / "large.txt", 10**10)
    time.sleep(3)
    calls = {
        "`pipe check`, a chain of 10,000 steps": call(pipe, folder, "check", "chain.toml"),
        "`pipe check`, a matrix of 10,000 steps": call(pipe, folder, "check", "matrix.toml"),
        "`pipe status`, a chain of 10,000 steps": call(pipe, folder, "status", "chain.toml"),
        "`pipe status`, a new input of 10 GB": call(pipe, folder, "status", "large.toml"),
        "The same again": call(pipe, folder, "status", "large.toml"),
    }
    rows = [[name, f"{one.wall:.2f}", f"{one.cpu:.2f}", f"{one.bytes_read / 1e6:,.2f}"] for name, one in calls.items()]
    table(["Command", "Wall, s", "CPU, s", "Read, MB"], rows)


def excesses() -> Iterator[tuple[str, dict[str, bytes]]]:
    """Projects that each go past one limit."""

    def reading(name: str, content: bytes, key: str = "text") -> dict[str, bytes]:
        langs = 'langs = ["en", "de"]' if key == "file" else 'lang = "en"'
        return {"main.toml": f'steps.s = {{ op = "read", {key} = "{name}", {langs} }}'.encode(), name: content}

    line_ends, archive = b"\n" * (32 << 20), io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as members:
        members.writestr("a.txt", line_ends * 4)
    honest = "".join(f"{random.Random(line).random()}\n" for line in range(100_000)).encode()
    yield "A line of 64 MiB", reading("a.txt", b"a" * (64 << 20))
    yield "A million columns", reading("a.tsv", b"\t" * 10**6, "file")
    yield "A `<tu>` of 64 MiB", reading("a.tmx", b"<tmx><tu><!--" + line_ends * 2, "file")
    yield "Elements a million deep", reading("a.tmx", b"<tmx><tu>" + b"<a>" * 10**6, "file")
    packers: dict[str, Callable[[bytes], bytes]] = {"gz": gzip.compress, "xz": lzma.compress, "bz2": bz2.compress}
    for name, pack in packers.items():
        yield f"10 GiB of line ends, as {name}", reading(f"a.{name}", pack(line_ends) * 320)
    yield "The same as gz, after 2 MB of text", reading("a.gz", gzip.compress(honest) + gzip.compress(line_ends) * 320)
    yield "128 MiB of line ends, as zip", reading("a.zip", archive.getvalue())
    yield "A recipe of 64 MiB", {"main.toml": b"#" * (64 << 20)}
    for name, key in [("Includes", b"include"), ("Sub-recipes", b"steps.s.recipe")]:
        files = {f"{n or 'main'}.toml": b'%s = "%d.toml"' % (key, n + 1) for n in range(1000)}
        yield f"{name} 1,000 deep", files
    step = 'steps.s.op = "shell"\nsteps.s.run = "true"\n'
    axes = "".join(f"steps.s.matrix.a{n} = {[*range(100)]}\n" for n in range(5))
    yield "A matrix of 10 billion steps", {"main.toml": (step + axes).encode()}
    doubling = "".join(f'vars.v{n} = ["${{v{n + 1}}}", "${{v{n + 1}}}"]\n' for n in range(30))
    yield (
        "Variables that double 30 times",
        {"main.toml": f'{step}steps.s.env.A = "${{v0}}"\n{doubling}vars.v30 = 1'.encode()},
    )


def limits(pipe: Path, scratch: Path) -> None:
    rows = []
    for name, files in excesses():
        one = call(pipe, write(scratch, files), "run", "main.toml", "--threads=2", cap="976562", expect=None)
        if one.code not in (1, 2) or "limit" not in one.stderr:
            sys.exit(f"{name}: exit {one.code}, and no limit is named:\n{one.stderr[:2000]}")
        rows.append([name, f"{one.wall:.2f}", f"{one.cpu:.2f}"])
    table(["Refused under a cap of 1 GB", "Wall, s", "CPU, s"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="which to run; by default all")
    parser.add_argument("--pipe", type=lambda path: Path(path).resolve(), default=ROOT / "target/release/pipe")
    parser.add_argument("--pairs", type=int, nargs=2, default=[1_000_000, 10_000_000], metavar=("FEW", "MANY"))
    parser.add_argument("--scratch", help="where to put the files, which are deleted afterwards")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=arguments.scratch) as folder:
        pipe, scratch = arguments.pipe, Path(folder).resolve()
        parts: dict[str, Callable[[], None]] = {
            "corpora": lambda: corpora(pipe, scratch, *arguments.pairs),
            "recipes": lambda: recipes(pipe, scratch),
            "limits": lambda: limits(pipe, scratch),
        }
        if unknown := set(arguments.parts) - set(parts):
            parser.error(f"there is no part {min(unknown)}")
        for name in arguments.parts or parts:
            parts[name]()


if __name__ == "__main__":
    main()
