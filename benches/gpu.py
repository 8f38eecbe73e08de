#!/usr/bin/env python3
"""Every GPU check and benchmark, in under 8 minutes, on a machine with no Rust and no network.

benches/gpu.py stage --multi30k DIR --opponent FILE    # where Rust is: builds and fills staging/
python3 staging/gpu.py run                             # where the GPU is
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
STAGING_LIMIT = 64 << 20
# In seconds, so that one hang leaves time for the other checks.
LONGEST_CALL = 200
# Layers, width and feed-forward.
SIZES = {"tiny": (2, 128, 512), "base": (6, 512, 2048), "big": (6, 1024, 4096)}
VOCABULARY = 32_000
# Dense bf16 TFLOPS, from NVIDIA's data sheets. The first name found in the card's counts.
PEAKS = {"H100 PCIe": 756, "H100 NVL": 835, "H200 NVL": 835, "H100": 989, "H200": 989, "A100": 312}


def stage(arguments: argparse.Namespace) -> int:
    def built(*command: str) -> Path:
        cargo = ["cargo", *command, "--profile", arguments.profile, "--message-format", "json-render-diagnostics"]
        lines = subprocess.run(cargo, cwd=HERE.parent, check=True, stdout=subprocess.PIPE, text=True).stdout
        return Path([path for line in lines.splitlines() if (path := json.loads(line).get("executable"))][-1])

    binaries = {
        "pipe": arguments.pipe or built("build", "--bin", "pipe"),
        "backend-tests": built("test", "--no-run", "--package", "pipe-mt-nmt", "--test", "it"),
    }
    staging = HERE.parent / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    shutil.copytree(HERE.parent / "recipes", staging / "recipes")
    for name, binary in binaries.items():
        subprocess.run(["strip", "-o", staging / name, binary], check=True)
    for name in "gpu.py", "gpu.toml":
        shutil.copy(HERE / name, staging)
    if arguments.multi30k:
        shutil.copytree(arguments.multi30k, staging / "multi30k", copy_function=shutil.copyfile)
    if arguments.opponent:
        shutil.copyfile(arguments.opponent, staging / "opponent.py")
    size = sum(path.stat().st_size for path in staging.rglob("*") if path.is_file())
    print(f"staged {size / 2**20:.1f} MiB in {staging}, of {STAGING_LIMIT >> 20} allowed")
    return int(size > STAGING_LIMIT)


class Skipped(Exception):
    """What a check needs is absent."""


class Failed(Exception):
    """A check ran and went wrong."""


def need(condition: object, reason: str) -> None:
    if not condition:
        raise Skipped(reason)


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise Failed(problem)


def flops_per_token(size: str) -> int:
    """Of the products, forward and backward, for a target token and the one source token that comes with it."""
    layers, width, hidden = SIZES[size]
    return 6 * (layers * (12 * width * width + 4 * width * hidden) + VOCABULARY * width)


@dataclass
class Session:
    pipe: Path
    work: Path
    deadline: float
    # Runs the same steps on the CPU at toy sizes, to try this script.
    rehearsal: bool
    peak: float | None
    card: str | None = None

    def __post_init__(self) -> None:
        self.device = "cpu" if self.rehearsal else "cuda"
        self.speeds: dict[tuple[str, int], float] = {}
        self.bleu: float | None = None

    def updates(self, count: int) -> int:
        return max(2, count // 100) if self.rehearsal else count

    def call(self, *command: str | Path) -> str:
        left = self.deadline - time.monotonic()
        need(left > 5, "out of time")
        out = subprocess.PIPE
        process = subprocess.Popen(command, cwd=self.work, stdout=out, stderr=out, text=True, start_new_session=True)
        with process:
            try:
                output, errors = process.communicate(timeout=min(LONGEST_CALL, left))
            except (subprocess.TimeoutExpired, KeyboardInterrupt) as stop:
                os.killpg(process.pid, signal.SIGKILL)
                if isinstance(stop, KeyboardInterrupt):
                    raise
                need(left > LONGEST_CALL, "out of time")
                raise Failed(f"no result in {LONGEST_CALL} s") from None
        expect(process.returncode == 0, f"exit {process.returncode}\n{output[-3000:]}{errors[-3000:]}")
        return output

    def need_gpu(self) -> None:
        need(self.card or self.rehearsal, "no usable GPU")

    def run(self, recipe: str, *arguments: str, cache: str = "cache", device: str = "") -> dict[str, Any]:
        self.need_gpu()
        options = ["--json", "--cache", cache, "--device", device or self.device]
        steps = json.loads(self.call(self.pipe, "run", HERE / recipe, *arguments, *options))["steps"]
        return {step["name"]: step for step in steps}

    def multi30k(self, *arguments: str, cache: str = "cache", device: str = "", **variables: object) -> dict[str, Any]:
        need((HERE / "multi30k").is_dir(), "Multi30k was not staged")
        settings = [f"--set={name}={value}" for name, value in variables.items()]
        return self.run("gpu.toml", *arguments, *settings, cache=cache, device=device)

    def doctor(self) -> str:
        report = self.call(self.pipe, "doctor")
        self.card = next(iter(re.findall(r"^GPU \d+: (.*)", report, re.MULTILINE)), None)
        self.peak = self.peak or next((peak for name, peak in PEAKS.items() if name in (self.card or "")), None)
        return "\n" + report.rstrip()

    def backend_tests(self) -> str:
        self.need_gpu()
        need((HERE / "backend-tests").exists(), "they were not staged")
        wanted = "portable::" if self.rehearsal else "card"
        passed = re.findall(r"(\d+) passed", self.call(HERE / "backend-tests", wanted, "--test-threads=1"))[-1]
        expect(int(passed) > 0, "no test ran")
        return f"{passed} passed"

    def sanitizer(self, tool: str) -> str:
        program = shutil.which("compute-sanitizer") or shutil.which("/usr/local/cuda/bin/compute-sanitizer")
        need(self.card, "no usable GPU")
        need(program, "compute-sanitizer is not installed")
        self.call(str(program), "--tool", tool, "--error-exitcode", "1", self.pipe, "doctor")
        return "clean"

    def demo(self) -> str:
        return f"BLEU {self.run('recipes/s3.toml')['s3/score']['stats']['bleu']:.1f}"

    def resume(self) -> str:
        first, total = self.updates(300), self.updates(700)
        self.multi30k("run", cache="resumed", steps=first)
        resumed = self.multi30k("run", cache="resumed", steps=total)["run"]
        unbroken = self.multi30k("run", steps=total)["run"]
        expect(resumed["stats"]["updates_run"] == total - first, f"it ran {resumed['stats']['updates_run']} updates")
        losses = f"{resumed['stats']['loss']} resumed, {unbroken['stats']['loss']} unbroken"
        expect(resumed["outputs"] == unbroken["outputs"], f"the weights differ; the loss is {losses}")
        return f"{first} and then {total - first} updates give the bytes of {total}"

    def quality(self) -> str:
        self.bleu = self.multi30k("bleu", steps=self.updates(2000))["bleu"]["stats"]["bleu"]
        return f"BLEU {self.bleu:.1f}"

    def quality_on_cpu(self) -> str:
        if self.bleu is None:
            raise Skipped("there is no score from the GPU")
        bleu = self.multi30k("bleu", cache="on-cpu", device="cpu", steps=self.updates(2000))["bleu"]["stats"]["bleu"]
        expect(self.bleu > bleu - 1, f"BLEU {bleu:.1f} on the CPU, {self.bleu:.1f} on the GPU")
        return f"BLEU {bleu:.1f}"

    def speed(self, size: str, tokens: int, adam: bool, search: bool) -> str:
        # The steady speed leaves out the first 50 updates, as the opponent leaves out its first.
        steps = 50 + self.updates(1_000_000 // max(tokens, 2300))
        options = ["output" if search else "run", *["--profile=adam"] * adam]
        try:
            ran = self.multi30k(
                *options, cache="speed", model=size, vocab="@vocab_32k", batch_tokens=tokens, steps=steps
            )
        finally:
            shutil.rmtree(self.work / "speed", ignore_errors=True)
        speed = ran["run"]["stats"]["steady_tokens_per_s"]
        if adam:
            self.speeds[size, tokens] = speed
        tflops = speed * flops_per_token(size) / 1e12
        result = f"{speed:,.0f} target tokens/s, {tflops:.1f} TFLOPS"
        result += f", {tflops / self.peak:.0%} of the card's peak" if self.peak else ""
        return result + (f"; beam 4: {ran['output']['stats']['target_tokens_per_s']:,.0f} tokens/s" if search else "")

    def has(self, *modules: str) -> bool:
        find = f"import importlib.util as u; print(all(map(u.find_spec, {modules!r})))"
        return self.call(sys.executable, "-c", find).strip() == "True"

    def opponent(self, size: str, tokens: int, compiled: bool, search: bool) -> str:
        self.need_gpu()
        data = HERE / "multi30k"
        need((HERE / "opponent.py").exists() and data.is_dir(), "the opponent or Multi30k was not staged")
        need(self.has("torch", "sentencepiece"), "torch or sentencepiece is not installed")
        need(not (compiled and self.rehearsal), "it has no toy size")
        counts = {"vocab": VOCABULARY, "batch": tokens, "steps": self.updates(100), "untimed": self.updates(20)}
        options = ["--size", size, "--device", self.device, *(f"--{name}={count}" for name, count in counts.items())]
        options += ["--train", f"{data}/train.en", f"{data}/train.de", *["--compile"] * compiled]
        can_search = search and not self.rehearsal and self.has("ctranslate2", "sacrebleu")
        options += ["--test", f"{data}/test2016.en", f"{data}/test2016.de"] * can_search
        figures = json.loads(self.call(sys.executable, HERE / "opponent.py", *options).splitlines()[-1])
        speed = figures["train_tokens_per_s"]
        result = f"{speed:,} target tokens/s"
        if ours := self.speeds.get((size, tokens)):
            result += f", so pipe is {ours / speed:.2f} times as fast"
        if can_search:
            return f"{result}; CTranslate2, beam 4: {figures['decode_float16_tokens_per_s']:,} tokens/s"
        return result + "; search skipped: it needs a GPU, ctranslate2 and sacrebleu" * search

    def checks(self) -> Iterator[tuple[str, Callable[[], str]]]:
        """The most telling first, since what does not fit in the time is skipped."""
        sizes, (usual, large) = (["tiny"], (200, 300)) if self.rehearsal else (["big", "base"], (2300, 16_384))
        yield "doctor", self.doctor
        yield "backend tests", self.backend_tests
        yield "demo S3", self.demo
        yield "resume", self.resume
        yield "Multi30k", self.quality
        for size in sizes:
            yield f"pipe, {size}, {usual} tokens, Adam", partial(self.speed, size, usual, True, True)
            yield f"PyTorch, {size}, {usual} tokens", partial(self.opponent, size, usual, False, True)
        yield "compute-sanitizer memcheck", partial(self.sanitizer, "memcheck")
        for size in sizes:
            yield f"pipe, {size}, {large} tokens, Adam", partial(self.speed, size, large, True, False)
            yield f"pipe, {size}, {usual} tokens, default optimiser", partial(self.speed, size, usual, False, False)
        for size in sizes:
            yield f"torch.compile, {size}, {usual} tokens", partial(self.opponent, size, usual, True, False)
        yield "Multi30k on the CPU", self.quality_on_cpu
        for size in sizes:
            yield f"PyTorch, {size}, {large} tokens", partial(self.opponent, size, large, False, False)
        yield "compute-sanitizer racecheck", partial(self.sanitizer, "racecheck")


def run(arguments: argparse.Namespace) -> int:
    failures = 0
    with tempfile.TemporaryDirectory(prefix="pipe-gpu-") as work:
        deadline = time.monotonic() + arguments.seconds
        session = Session(arguments.pipe.resolve(), Path(work), deadline, arguments.rehearse, arguments.peak_tflops)
        for name, check in session.checks():
            if name != "doctor" and not re.search(arguments.only, name):
                continue
            began = time.monotonic()
            try:
                status, result = "ok", check()
            except Skipped as reason:
                status, result = "skipped", str(reason)
            except (Failed, OSError, KeyError, ValueError) as problem:
                status, result, failures = "FAILED", f"{type(problem).__name__}: {problem}", failures + 1
            print(f"{status:8}{name} ({time.monotonic() - began:.0f} s): {result}", flush=True)
    return int(failures > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    staging = commands.add_parser("stage", help="build, strip and copy all that `run` needs to staging/")
    staging.add_argument("--pipe", type=Path, help="a built binary [default: build one]")
    staging.add_argument("--multi30k", type=Path, help="a folder with train.{en,de,cs} and test2016.{en,de}")
    staging.add_argument("--opponent", type=Path, help="the PyTorch script, torch_nmt.py")
    staging.add_argument("--profile", default="release", help="Cargo's profile")
    staging.set_defaults(command=stage)
    running = commands.add_parser("run", help="run the checks; the exit code is 1 if one fails")
    running.add_argument("--pipe", type=Path, default=HERE / "pipe", help="the binary [default: the staged one]")
    running.add_argument("--only", default="", metavar="REGEX", help="run only the checks whose names match")
    running.add_argument("--seconds", type=float, default=465, help="skip what has not finished by then")
    running.add_argument("--peak-tflops", type=float, help="the card's dense bf16 peak, if it is not known")
    running.add_argument("--rehearse", action="store_true", help="use the CPU and toy sizes, to try this script")
    running.set_defaults(command=run)
    arguments = parser.parse_args()
    return int(arguments.command(arguments))


if __name__ == "__main__":
    sys.exit(main())
