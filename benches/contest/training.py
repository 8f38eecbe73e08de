"""Training speed: with all that the CPU has, and held to AVX2."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from .bench import Bench
from .corpora import long_czech, multi30k
from .limit import lengths, limit
from .process import Failure
from .table import Row, Section
from .trainers import Training
from .turns import Contenders, take_turns

TIMES = {"tiny": 3, "small": 2.5, "base": 2}
# Enough updates to take a few seconds: pipe's, and the peers'.
UPDATES = {"tiny": (80, 24), "small": (24, 10), "base": (6, 4)}
AVX2_UPDATES = {"tiny": (40, 16), "small": (10, 6), "base": (3, 2)}
# What holds each program to AVX2 on a CPU that has more.
AVX2_ALONE = {
    "PIPE_CPU": "avx2",
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "OPENBLAS_CORETYPE": "Haswell",
}
SHARE_OF_LIMIT = 0.8
UNIT = "target tokens"


def torch_modes(size: str) -> dict[str, list[str]]:
    """The opponent's options by name, the likely fastest last. Compiling does not pay at `base`."""
    modes: dict[str, list[str]] = {"PyTorch f32": []}
    if "avx512_bf16" in Path("/proc/cpuinfo").read_text():
        modes["PyTorch bf16"] = ["--bf16"]
    name, options = list(modes.items())[-1]
    return modes if size == "base" else modes | {f"{name} compiled": [*options, "--compile"]}


def title(size: str, avx2: bool = False) -> str:
    return f"Training `{size}`" + (", AVX2 alone" if avx2 else "")


def on_multi30k(bench: Bench, updates: dict[str, tuple[int, int]], env: dict[str, str]) -> Iterator[Training]:
    for size in bench.sized(list(updates), ["tiny"]):
        yield Training(bench, multi30k(bench), size, bench.sized(updates[size], (2, 1)), bench.threads, env)


def native_cases(bench: Bench) -> dict[str, Training]:
    cases = {title(case.size): case for case in on_multi30k(bench, UPDATES, {})}
    few = bench.sized((40, 10), (2, 1))
    return cases | {
        f"{title('tiny')}, one thread": Training(bench, multi30k(bench), "tiny", few, 1),
        f"{title('tiny')}, 32k, long English-Czech": Training(bench, long_czech(bench), "tiny", few, bench.threads),
    }


def modes_of(case: Training) -> dict[str, list[str]]:
    """Compiling takes minutes, so only the cases on all cores and Multi30k do it."""
    bench = case.bench
    compiles = not bench.quick and case.threads == bench.threads and case.corpus.name == multi30k(bench).name
    return {name: mode for name, mode in torch_modes(case.size).items() if compiles or "--compile" not in mode}


def pipes(case: Training) -> Contenders:
    return {"pipe": case.pipe, "pipe with Adam": partial(case.pipe, "adam")}


def prepare_marian(case: Training) -> None:
    # Its row will show a failure.
    with suppress(Failure):
        case.marian_settings()


def compile_torch(case: Training) -> None:
    """Fills torch.compile's cache."""
    name = f"compiled-{case.corpus.name}-{case.size}-on-{case.threads}-threads"
    for mode in modes_of(case).values():
        if "--compile" in mode:
            with suppress(Failure):
                case.bench.remembered("settings", name, partial(lambda mode: case.torch(*mode).speed, mode))


def prepare_native(bench: Bench) -> None:
    for case in native_cases(bench).values():
        compile_torch(case)
        prepare_marian(case)


def native_rows(bench: Bench) -> Iterator[Row]:
    for work, case in native_cases(bench).items():
        torches = {name: partial(case.torch, *mode) for name, mode in modes_of(case).items()}
        ours, adam, *peers = take_turns(bench, {**pipes(case), **torches, "Marian": case.marian})
        row = Row(work, UNIT, ours, peers, TIMES[case.size], besides=[adam])
        if row.measured:
            row.conditions["half the memory"] = 2 * ours.megabytes <= row.best.megabytes
        yield row


def prepare_avx2(bench: Bench) -> None:
    lengths(bench, multi30k(bench))
    for case in on_multi30k(bench, UPDATES, {}):
        prepare_marian(case)


def avx2_rows(bench: Bench) -> Iterator[Row]:
    for case in on_multi30k(bench, AVX2_UPDATES, AVX2_ALONE):
        gemm = partial(limit, bench, case.corpus, case.size, case.env)
        contenders: Contenders = {**pipes(case), "GEMM limit": gemm, "PyTorch f32": case.torch, "Marian": case.marian}
        ours, adam, ceiling, *peers = take_turns(bench, contenders)
        row = Row(title(case.size, avx2=True), UNIT, ours, peers, None, besides=[adam, ceiling])
        share, adam_share = (result.speed / ceiling.speed if ceiling.speed else 0 for result in (ours, adam))
        row.conditions[f"{SHARE_OF_LIMIT:.0%} of the limit"] = share >= SHARE_OF_LIMIT
        row.quality = f"{share:.0%} of the limit; {adam_share:.0%} with Adam"
        yield row


NATIVE = Section(native_rows, prepare_native)
AVX2 = Section(avx2_rows, prepare_avx2)
