"""A chain of shell steps, from cold and with nothing to do, beside DVC and Snakemake."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .bench import Bench, read_lines, write_lines
from .process import Command, Failure
from .table import TIME, Row, Section
from .turns import Sample, take_turns

DVC_CONFIG = ["[core]", "no_scm = true", "analytics = false", "check_update = false"]


def script(number: int, before: str, after: str) -> str:
    """Each step copies the last one's file, and adds its own number."""
    return f"cat {before} > {after} && echo {number} >> {after}"


def write_recipe(folder: Path, numbers: range) -> None:
    lines = ["[steps]"]
    for n in numbers:
        before = f"@s{n - 1}" if n > 1 else "0.txt"
        run = script(n, '"$text"', '"$out"')
        lines.append(f"""s{n} = {{ op = "shell", inputs.text = "{before}", run = '{run}' }}""")
    write_lines(folder / "chain.toml", lines)


def write_dvc(folder: Path, numbers: range) -> None:
    (folder / ".dvc").mkdir()
    write_lines(folder / ".dvc/config", DVC_CONFIG)
    files = [(n, f"{n - 1}.txt", f"{n}.txt") for n in numbers]
    stages = {
        f"s{n}": {"cmd": script(n, before, after), "deps": [before], "outs": [after]} for n, before, after in files
    }
    (folder / "dvc.yaml").write_text(json.dumps({"stages": stages}))


def write_snakefile(folder: Path, numbers: range) -> None:
    rule = 'rule s{}:\n  input: "{}.txt"\n  output: "{}.txt"\n  shell: "{}"'
    write_lines(
        folder / "Snakefile", [rule.format(n, n - 1, n, script(n, "{input}", "{output}")) for n in numbers[::-1]]
    )


@dataclass(frozen=True)
class Runner:
    bench: Bench
    folder: Path
    steps: int
    write: Callable[[Path, range], None]
    command: Command
    # A pattern for the last step's file.
    result: str

    def cold(self) -> Sample:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir()
        write_lines(self.folder / "0.txt", ["0"])
        self.write(self.folder, range(1, self.steps + 1))
        return self.again()

    def again(self) -> Sample:
        env = {"DVC_NO_ANALYTICS": "1", "DVC_SITE_CACHE_DIR": str(self.folder / ".cache/dvc"), "SHELL": "/bin/sh"}
        finished = self.bench.run(self.command, self.folder, env)
        if read_lines(*self.folder.glob(self.result)) != [str(number) for number in range(self.steps + 1)]:
            raise Failure("the last step's file is wrong")
        return Sample(1 / finished.seconds, finished.megabytes)


def rows(bench: Bench) -> Iterator[Row]:
    steps = bench.sized(200, 5)
    with bench.scratch() as folder:
        snakemake: Command = [bench.tool("snakemake"), f"--cores={bench.threads}", "--quiet=all", "--scheduler=greedy"]
        pipe: Command = [bench.binary, "run", "chain.toml"]
        runner, last = partial(Runner, bench), f"{steps}.txt"
        runners = {
            "pipe": runner(folder / "pipe", steps, write_recipe, pipe, f"out/*/*/s{steps}"),
            "DVC": runner(folder / "dvc", steps, write_dvc, [bench.tool("dvc"), "repro", "--quiet"], last),
            "Snakemake": runner(folder / "snakemake", steps, write_snakefile, snakemake, last),
        }
        for work, action, times in ("from cold", Runner.cold, 3), ("nothing to do", Runner.again, 50):
            ours, *peers = take_turns(bench, {name: partial(action, runner) for name, runner in runners.items()})
            row = Row(f"{steps} chained shell steps, {work}", TIME, ours, peers, times)
            row.quality = "the same file" if row.measured else ""
            yield row


SECTION = Section(rows, lambda _: None)
