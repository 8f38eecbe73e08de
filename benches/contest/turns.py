"""Taking turns, and finding a peer's best settings."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from .bench import Bench, say
from .process import Failure

Settings = dict[str, str]


@dataclass(frozen=True)
class Sample:
    """One turn. `speed` is work a second."""

    speed: float
    megabytes: float
    figures: Mapping[str, float] = field(default_factory=dict)


Contenders = Mapping[str, Callable[[], Sample]]


@dataclass
class Result:
    """All of a contender's turns, or why it failed."""

    name: str
    samples: list[Sample] = field(default_factory=list)
    failure: str | None = None

    @property
    def speed(self) -> float:
        return 0 if self.failure else statistics.median(sample.speed for sample in self.samples)

    @property
    def megabytes(self) -> float:
        return max(sample.megabytes for sample in self.samples)

    @property
    def figures(self) -> Mapping[str, float]:
        return self.samples[0].figures


def take_turns(bench: Bench, contenders: Contenders) -> list[Result]:
    """Runs the contenders one after another, round after round, until each has had its rounds or its time."""
    results, spent = [Result(name) for name in contenders], dict.fromkeys(contenders, 0.0)
    for _ in range(bench.rounds):
        for result in results:
            if result.failure or spent[result.name] > bench.seconds:
                continue
            began = time.monotonic()
            try:
                result.samples.append(contenders[result.name]())
            except Failure as failure:
                say(f"{result.name} failed: {failure}")
                result.failure = str(failure).partition("\n")[0]
            spent[result.name] += time.monotonic() - began
    return results


def best_settings(
    bench: Bench, name: str, choices: Mapping[str, Sequence[str]], measure: Callable[[Settings], Sample]
) -> Settings:
    """Varies one setting at a time, from the first choice of each, and remembers the fastest for these cores."""

    def search() -> list[tuple[float, Settings]]:
        first = {key: values[0] for key, values in choices.items()}
        trials = [(measure(first).speed, first)]
        for key, values in choices.items():
            for value in values[1:]:
                varied = trials[0][1] | {key: value}
                try:
                    trials.append((measure(varied).speed, varied))
                except Failure as failure:
                    say(f"{name} failed with {varied}: {failure}")
                trials.sort(key=lambda trial: -trial[0])
        return trials

    return bench.remembered("settings", f"{name}-on-{bench.threads}-cores", search)[0][1]
