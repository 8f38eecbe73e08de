"""The rows of the table, their verdicts, and their raw figures on disk."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .bench import Bench
from .turns import Result, Sample

HEADER = (
    "| Work | pipe | Best peer | Ratio | Target | Result | Peak MB: pipe, peer | Quality: pipe, peer | Others |\n"
    "|---|--:|--:|--:|---|---|--:|---|---|"
)
# The unit of work that is shown as the time it takes.
TIME = "runs"


def rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.10g}"


@dataclass
class Row:
    work: str
    unit: str
    ours: Result
    peers: Sequence[Result]
    # How many times as fast as the best peer pipe is to be; None where the section has another target.
    times: float | None
    # The other targets, and whether each is met.
    conditions: dict[str, bool] = field(default_factory=dict)
    quality: str = ""
    # pipe with other settings, and limits.
    besides: Sequence[Result] = ()

    @property
    def best(self) -> Result:
        return max(self.peers, key=lambda peer: peer.speed)

    @property
    def measured(self) -> bool:
        return not (self.ours.failure or self.best.failure)

    def figure(self, result: Result) -> str:
        if result.failure:
            return f"failed: `{result.failure.replace('`', '')}`"
        if self.unit != TIME:
            return rounded(result.speed)
        return f"{rounded(1 / result.speed)} s" if result.speed <= 1 else f"{rounded(1000 / result.speed)} ms"

    def markdown(self) -> str:
        ours, best = self.ours, self.best
        ratio = ours.speed / best.speed if self.measured else 0
        targets = ({f"{self.times:g}×": ratio >= self.times} if self.times else {}) | self.conditions
        missed = [name for name, met in targets.items() if not met]
        verdict = f"**missed** {', '.join(missed)}" if missed else "met"
        others = [*self.besides, *(peer for peer in self.peers if peer is not best)]
        cells = [
            self.work if self.unit == TIME else f"{self.work} ({self.unit}/s)",
            self.figure(ours),
            f"{best.name} {self.figure(best)}",
            f"{rounded(ratio)}×" if self.measured else "",
            ", ".join(targets),
            verdict if self.measured else "**not measured**",
            ", ".join("–" if result.failure else f"{result.megabytes:,.0f}" for result in (ours, best)),
            self.quality,
            "; ".join(f"{other.name} {self.figure(other)}" for other in others),
        ]
        return f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |"


@dataclass(frozen=True)
class Section:
    rows: Callable[[Bench], Iterator[Row]]
    # Makes what is made only once.
    prepare: Callable[[Bench], object]


def save(rows: Sequence[Row], path: Path) -> None:
    path.write_text(json.dumps(rows, default=vars, ensure_ascii=False, indent=1))


def saved_results(path: Path, work: str) -> list[Result]:
    """pipe's result and then its peers' in a saved row; nothing if there is no such row."""
    rows = json.loads(path.read_text()) if path.exists() else []
    return [
        Result(result["name"], [Sample(**sample) for sample in result["samples"]], result["failure"])
        for row in rows
        if row["work"] == work
        for result in [row["ours"], *row["peers"]]
    ]
