"""Running and measuring one command."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]
Env = Mapping[str, str]

STOPWATCH = Path(__file__).with_name("stopwatch.py")


class Failure(Exception):
    """A program did not do its work. The first line is short enough for a table."""

    @classmethod
    def of(cls, command: Command, status: int, errors: str) -> "Failure":
        lines = [line.strip() for line in errors.splitlines() if line.strip()] or ["no message"]
        cause = next((line for line in reversed(lines) if "error" in line.lower()), lines[-1])
        return cls(f"{cause[:120]}\n{' '.join(map(str, command))} exited with {status}:\n{errors[-2000:]}")


@dataclass(frozen=True)
class Finished:
    seconds: float
    megabytes: float
    output: str
    errors: str

    def json(self) -> dict[str, Any]:
        """The object on the last line of the output."""
        figures: dict[str, Any] = json.loads(self.output.rstrip().rpartition("\n")[2])
        return figures


def run(command: Command, folder: Path, env: Env, stdin: Path | None = None) -> Finished:
    """Runs a command to its end. Its output goes to files, so that nothing else works while it does."""
    with tempfile.TemporaryDirectory() as name:
        report, output, errors = (Path(name, file) for file in ("report", "output", "errors"))
        with open(stdin or os.devnull) as given, output.open("w") as out, errors.open("w") as err:
            timed = [sys.executable, "-I", "-S", STOPWATCH, report, *command]
            status = subprocess.call(timed, cwd=folder, env=os.environ | env, stdin=given, stdout=out, stderr=err)
        said = errors.read_text(errors="replace")
        if status:
            raise Failure.of(command, status, said)
        seconds, peak = map(float, report.read_text().split())
        return Finished(seconds, peak / 1e6, output.read_bytes().decode(), said)
