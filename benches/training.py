#!/usr/bin/env python3
"""Training speed and peak memory on the CPU, beside a PyTorch Transformer, as a Markdown table.

    benches/training.py --multi30k DIR --opponent torch_nmt.py

Run it with a Python that has torch and sentencepiece, on a quiet machine. The contenders take turns, and each one's
best round counts. Speed is real target tokens a second, in batches of 2,048 with a vocabulary of 8,000.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Enough updates to take a few seconds: ours, and the opponent's.
UPDATES = {"tiny": (120, 20), "small": (40, 8), "base": (8, 2)}
# What holds each program to AVX2 on a CPU that has more.
AVX2_ALONE = {
    "PIPE_CPU": "avx2",
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
}


@dataclass(frozen=True, order=True)
class Measure:
    speed: float
    megabytes: int


def call(command: Sequence[str | Path], env: dict[str, str], folder: str) -> tuple[Any, int]:
    """The JSON that a command prints, and its peak memory in MB."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, cwd=folder, env=os.environ | env, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        output.seek(0)
        errors.seek(0)
        if status:
            sys.exit(f"{command[0]} failed:\n{errors.read()}")
        return json.load(output), usage.ru_maxrss // 1024


def ours(arguments: argparse.Namespace, size: str, env: dict[str, str], training: str) -> Measure:
    variables = {"data": arguments.multi30k, "model": size, "steps": UPDATES[size][0], "training": f"{{ {training} }}"}
    command = [arguments.pipe, "run", ROOT / "recipes/examples/multi30k.toml", "run", "--json", "--device=cpu"]
    command += ["--cache=cache", *(f"--set={name}={value}" for name, value in variables.items())]
    with tempfile.TemporaryDirectory() as folder:
        report, megabytes = call(command, env, folder)
    run = next(step for step in report["steps"] if step["name"] == "run")
    return Measure(run["stats"]["target_tokens_per_s"], megabytes)


def theirs(arguments: argparse.Namespace, size: str, env: dict[str, str], *options: str) -> Measure:
    command = [sys.executable, arguments.opponent, f"--size={size}", f"--steps={UPDATES[size][1]}", "--untimed=2"]
    command += ["--train", arguments.multi30k / "train.en", arguments.multi30k / "train.de", *options]
    with tempfile.TemporaryDirectory() as folder:
        figures, megabytes = call(command, env, folder)
    return Measure(figures["train_tokens_per_s"], megabytes)


def contenders(arguments: argparse.Namespace, size: str, avx2: bool) -> dict[str, Callable[[], Measure]]:
    env = AVX2_ALONE if avx2 else {}
    entries: dict[str, Callable[[], Measure]] = {
        "PyTorch, f32": partial(theirs, arguments, size, env),
        "pipe, defaults": partial(ours, arguments, size, env, ""),
        "pipe, Adam": partial(ours, arguments, size, env, 'optimizer = "adam"'),
    }
    if not avx2 and "avx512_bf16" in Path("/proc/cpuinfo").read_text():
        entries["PyTorch, bf16"] = partial(theirs, arguments, size, env, "--bf16")
        entries["pipe, f32"] = partial(ours, arguments, size, env, 'precision = "f32"')
    return entries


def main() -> None:
    def absolute(path: str) -> Path:
        return Path(path).resolve()

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--multi30k", type=absolute, required=True, help="a folder with train.en and train.de")
    parser.add_argument("--opponent", type=absolute, required=True, help="the PyTorch script")
    parser.add_argument("--pipe", type=absolute, default=ROOT / "target/release/pipe")
    parser.add_argument("--sizes", nargs="+", choices=UPDATES, default=["tiny", "small"])
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--avx2", action="store_true", help="hold both programs to AVX2")
    arguments = parser.parse_args()

    print("| Size | Program | Target tokens/s | Over PyTorch f32 | Peak memory, MB |\n|---|---|---:|---:|---:|")
    for size in arguments.sizes:
        entries = contenders(arguments, size, arguments.avx2)
        rounds = [{name: measure() for name, measure in entries.items()} for _ in range(arguments.rounds)]
        best = {name: max(one[name] for one in rounds) for name in sorted(entries)}
        for name, measure in best.items():
            ratio = measure.speed / best["PyTorch, f32"].speed
            print(f"| `{size}` | {name} | {measure.speed:,.0f} | {ratio:.2f} | {measure.megabytes:,} |", flush=True)


if __name__ == "__main__":
    main()
