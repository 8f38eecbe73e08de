"""The training time until a `tiny` model scores 36 BLEU on Multi30k's `val`, with beam 4."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from . import training
from .bench import Bench, settings, step
from .corpora import EXAMPLE, multi30k
from .limit import lengths
from .process import Failure
from .table import TIME, Row, Section, saved_results
from .trainers import BATCH, Training
from .turns import Result, Sample, take_turns

# The opponent's best known settings.
ADAM = ["--rate=4e-3", "--warmup=300"]


def course(bench: Bench) -> tuple[float, int, int]:
    """The BLEU to reach, the updates between evaluations, and the most updates."""
    return bench.sized((36, 100, 4000), (0, 2, 8))


def ours(bench: Bench) -> Sample:
    """Each run carries on from the last, so the time includes loading and saving a snapshot every hundred updates."""
    goal, every, most = course(bench)
    seconds = megabytes = 0.0
    with bench.scratch() as folder:
        for updates in range(every, most + 1, every):
            options = settings(data=bench.data / "multi30k", model="tiny", steps=updates, test="val")
            trained = bench.pipe_run(EXAMPLE, folder, "run", *options)
            seconds, megabytes = seconds + trained.seconds, max(megabytes, trained.megabytes)
            bleu = step(bench.pipe_run(EXAMPLE, folder, "bleu", *options), "bleu")["stats"]["bleu"]
            if bleu >= goal:
                tokens = updates * BATCH / lengths(bench, multi30k(bench))["longer"]
                return Sample(1 / seconds, megabytes, {"updates": updates, "bleu": bleu, "tokens": tokens})
    raise Failure(f"only {bleu:.1f} BLEU after {most} updates")


def theirs(bench: Bench, mode: list[str]) -> Sample:
    goal, every, most = course(bench)
    data = bench.data / "multi30k"
    options = ["--train", data / "train.en", data / "train.de", "--test", data / "val.en", data / "val.de"]
    with bench.scratch() as folder:
        arguments = [bench.opponent, goal, every, *options, f"--steps={most}", f"--batch={BATCH}", *ADAM, *mode]
        figures = bench.driver("torch_to_bleu", folder, *arguments).json()
    if figures["bleu"] < goal:
        raise Failure(f"only {figures['bleu']:.1f} BLEU after {figures['updates']} updates")
    return Sample(1 / figures["seconds"], figures["megabytes"], figures)


def fastest_mode(bench: Bench) -> tuple[str, list[str]]:
    """The opponent's fastest mode when training speed was last measured, or else the likeliest."""
    modes = training.modes_of(tiny(bench))
    measured = saved_results(bench.results("training"), training.title("tiny"))
    speeds = {result.name: result.speed for result in measured}
    return max(reversed(modes.items()), key=lambda mode: speeds.get(mode[0], 0))


def tiny(bench: Bench) -> Training:
    return training.native_cases(bench)[training.title("tiny")]


def derived(result: Result, speed: Result) -> Result:
    """The time that the same tokens take at another speed."""
    if result.failure or speed.failure:
        return Result(speed.name, failure=result.failure or speed.failure)
    return Result(speed.name, [Sample(speed.speed / result.figures["tokens"], speed.megabytes)])


def rows(bench: Bench) -> Iterator[Row]:
    name, mode = fastest_mode(bench)
    both = take_turns(replace(bench, rounds=1), {"pipe": partial(ours, bench), name: partial(theirs, bench, mode)})
    work = f"Time to {course(bench)[0]} BLEU, `tiny`"
    row = Row(work, TIME, both[0], both[1:], 4)
    if row.measured:
        row.quality = ", ".join("{bleu:.1f} after {updates:,} updates".format_map(result.figures) for result in both)
    yield row
    if speeds := saved_results(bench.results("avx2"), training.title("tiny", avx2=True)):
        pipe, torch = map(derived, both, speeds)
        yield Row(f"{work}, AVX2 alone (derived: those tokens at the AVX2 speeds)", TIME, pipe, [torch], 2.5)


def prepare(bench: Bench) -> None:
    lengths(bench, multi30k(bench))
    training.compile_torch(tiny(bench))


SECTION = Section(rows, prepare)
