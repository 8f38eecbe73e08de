#!/usr/bin/env python3
"""Runs `pipe` beside its peers, on the same input and cores, and prints speed, memory and quality as a Markdown table.

    benches/peers.py --data DIR --opponent torch_nmt.py

It needs Linux, Python 3.11, a C++ compiler (for torch.compile), 10 GB of disk and a quiet machine. To use fewer cores,
run it under `taskset`. What is made only once stays in the work folder: the peers, compiled code, trained models,
inputs and the peers' best settings. Delete a part of it to have that made again. Raw figures go to `results`.
"""

import argparse
import os
import sys
import time
from pathlib import Path

from contest import convergence, language, moses, scoring, search, subwords, training, workflow
from contest.bench import ROOT, Bench, say
from contest.process import Failure
from contest.table import HEADER, save

SECTIONS = {
    "training": training.NATIVE,
    "avx2": training.AVX2,
    "convergence": convergence.SECTION,
    "search": search.SECTION,
    "moses": moses.SECTION,
    "subwords": subwords.SECTION,
    "language": language.SECTION,
    "scoring": scoring.SECTION,
    "workflow": workflow.SECTION,
}


def parse_arguments() -> argparse.Namespace:
    def absolute(path: str) -> Path:
        return Path(path).resolve()

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("--data", type=absolute, required=True, help="a folder with multi30k/, corpus/, test/ and metrics/")
    add("--opponent", type=absolute, required=True, help="the PyTorch script")
    add("--pipe", type=absolute, default=ROOT / "target/release/pipe", help="default: target/release/pipe")
    add("--work", type=absolute, default=ROOT / "target/peers", help="default: target/peers")
    add("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), metavar="SECTION", help=", ".join(SECTIONS))
    add("--rounds", type=int, default=3, help="the most turns that a contender takes; its median counts (default: 3)")
    add("--seconds", type=float, default=6, help="a contender that has run this long takes no more turns (default: 6)")
    add("--prepare", action="store_true", help="only make what is made once")
    add("--quick", action="store_true", help="try everything at a size too small to measure anything")
    arguments = parser.parse_args()
    for path in arguments.data, arguments.opponent, arguments.pipe:
        if not path.exists():
            parser.error(f"{path} does not exist")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    bench = Bench(
        data=arguments.data,
        opponent=arguments.opponent,
        binary=arguments.pipe,
        work=arguments.work,
        threads=len(os.sched_getaffinity(0)),
        rounds=1 if arguments.quick else arguments.rounds,
        seconds=arguments.seconds,
        quick=arguments.quick,
    )
    sections = {name: section for name, section in SECTIONS.items() if name in arguments.only}
    bench.install_peers()
    complete = True
    if not arguments.prepare:
        print(HEADER, flush=True)
    for name, section in sections.items():
        try:
            section.prepare(bench)
            if arguments.prepare:
                continue
            began, rows = time.monotonic(), []
            for row in section.rows(bench):
                print(row.markdown(), flush=True)
                rows.append(row)
                save(rows, bench.results(name))
            say(f"{name} took {time.monotonic() - began:.0f} s")
        except Failure as failure:
            say(f"{name} stopped: {failure}")
            complete = False
    sys.exit(0 if complete else 1)


if __name__ == "__main__":
    main()
