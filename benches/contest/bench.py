"""The work folder, and how `pipe` and its peers are called from it."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from .process import Command, Env, Finished, run

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RECIPES = HERE / "recipes"

T = TypeVar("T")


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def split_lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def read_lines(*paths: Path) -> list[str]:
    return [line for path in paths for line in split_lines(path.read_bytes().decode())]


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
    return path


def settings(**variables: object) -> list[str]:
    """The options that set a recipe's variables."""
    return [f"--set={name}={value}" for name, value in variables.items()]


def step(finished: Finished, name: str) -> dict[str, Any]:
    """What `pipe run --json` says of a step."""
    steps: list[dict[str, Any]] = finished.json()["steps"]
    return next(found for found in steps if found["name"] == name)


def target(finished: Finished, folder: Path) -> Path:
    """The copy of its first target that `pipe run --json` left under a folder."""
    return folder / str(finished.json()["targets"][0]["path"])


@dataclass(frozen=True)
class Bench:
    data: Path
    opponent: Path
    binary: Path
    work: Path
    threads: int
    rounds: int
    seconds: float
    quick: bool

    def sized(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def place(self, kind: str, name: str) -> Path:
        """A path in the work folder. What a quick run makes is kept apart."""
        folder = self.work / self.sized("", "quick") / kind
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name

    def results(self, section: str) -> Path:
        return self.place("results", f"{section}.json")

    def once(self, kind: str, name: str, make: Callable[[Path], object]) -> Path:
        """A file or folder that `make` writes, unless an earlier run has finished it."""
        path = self.place(kind, name)
        if not path.exists():
            say(f"making {kind}/{name}")
            with self.scratch() as folder:
                make(folder / name)
                (folder / name).rename(path)
        return path

    def remembered(self, kind: str, name: str, find: Callable[[], T]) -> T:
        path = self.once(kind, f"{name}.json", lambda path: path.write_text(json.dumps(find())))
        found: T = json.loads(path.read_text())
        return found

    def text(self, name: str, lines: Callable[[], list[str]]) -> Path:
        """A generated input, of which a quick run has only the start."""
        return self.once("inputs", name, lambda path: write_lines(path, lines()[: self.sized(None, 300)]))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.work, prefix="scratch-") as name:
            yield Path(name)

    def tool(self, name: str) -> Path:
        return self.work / "venv/bin" / name

    def install_peers(self) -> None:
        wanted, installed = HERE / "requirements.txt", self.work / "venv/requirements.txt"
        if installed.exists() and installed.read_text() == wanted.read_text():
            return
        say("installing the peers")
        if not self.tool("python").exists():
            subprocess.run([sys.executable, "-m", "venv", self.work / "venv"], check=True)
        subprocess.run([self.tool("python"), "-m", "pip", "install", "-r", wanted], check=True, stdout=sys.stderr)
        installed.write_text(wanted.read_text())

    def run(self, command: Command, folder: Path, env: Env | None = None, stdin: Path | None = None) -> Finished:
        """Runs a command in a folder, away from the user's own settings and caches."""
        own = {
            "XDG_CACHE_HOME": str(folder / ".cache"),
            "XDG_CONFIG_HOME": str(folder / ".config"),
            "PIPE_CACHE": str(folder / "cache"),
            "TORCHINDUCTOR_CACHE_DIR": str(self.work / "inductor"),
            # A pool of compilers would count as PyTorch's memory.
            "TORCHINDUCTOR_COMPILE_THREADS": "1",
            # Without bytecode, a peer would compile its modules at every start.
            "PYTHONDONTWRITEBYTECODE": "",
            "OMP_NUM_THREADS": str(self.threads),
        }
        return run(command, folder, own | dict(env or {}), stdin)

    def pipe_run(self, recipe: Path, folder: Path, *arguments: str, env: Env | None = None) -> Finished:
        """`pipe run`, with the cache and the outputs in `folder`."""
        return self.run([self.binary, "run", recipe, "--json", "--device=cpu", *arguments], folder, env)

    def driver(self, name: str, folder: Path, *arguments: object, env: Env | None = None) -> Finished:
        return self.run([self.tool("python"), HERE / f"drivers/{name}.py", *map(str, arguments)], folder, env)
