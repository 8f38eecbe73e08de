"""Each toolkit's training speed, in real target tokens a second, over a few updates."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .bench import Bench, settings, step
from .corpora import Corpus, multi30k
from .limit import SIZES
from .process import Command, Failure
from .turns import Sample, Settings, best_settings

BATCH = 2048
# The opponent leaves out longer pairs, so all do.
MAX_LENGTH = 100
# The first updates, which the peers are not timed on. pipe leaves out its first.
UNTIMED = 2
MARIAN_REPORT = re.compile(r"Up\. \d+ .* Cost \S+ \* ([\d,]+) .* Time ([\d.]+)s")


@dataclass(frozen=True)
class Training:
    bench: Bench
    corpus: Corpus
    size: str
    # The timed updates of pipe, and of the slower peers.
    updates: tuple[int, int]
    threads: int
    env: Mapping[str, str] = field(default_factory=dict)

    def pipe(self, optimizer: str | None = None) -> Sample:
        keys = f"max_length = {MAX_LENGTH}" + (f', optimizer = "{optimizer}"' if optimizer else "")
        recipe, options = self.corpus.recipe(self.bench)
        options += settings(model=self.size, steps=1 + self.updates[0], training=f"{{ {keys} }}")
        with self.bench.scratch() as folder:
            finished = self.bench.pipe_run(recipe, folder, "run", f"--threads={self.threads}", *options, env=self.env)
        stats = step(finished, "run")["stats"]
        if "steady_tokens_per_s" not in stats:
            raise Failure("pipe gave no steady speed")
        return Sample(stats["steady_tokens_per_s"], finished.megabytes)

    def torch(self, *modes: str) -> Sample:
        # Compiled code settles over a few more updates.
        untimed = 5 if "--compile" in modes else UNTIMED
        options = [f"--size={self.size}", f"--vocab={self.corpus.vocabulary}", f"--batch={BATCH}", *modes]
        options += [f"--steps={self.updates[1]}", f"--untimed={untimed}"]
        data: Command = ["--train", self.corpus.source, self.corpus.target]
        command: Command = [self.bench.tool("python"), self.bench.opponent, *data, *options]
        with self.bench.scratch() as folder:
            finished = self.bench.run(command, folder, {**self.env, "OMP_NUM_THREADS": str(self.threads)})
        return Sample(finished.json()["train_tokens_per_s"], finished.megabytes)

    def marian_settings(self) -> Settings:
        """Marian can split each batch among copies of the model, give each copy its own, or thread its products."""
        if self.threads == 1:
            return {"threading": "products"}
        usual = replace(self, corpus=multi30k(self.bench), env={})
        name, choices = f"marian-{usual.corpus.name}-{self.size}", {"threading": ["sync", "async", "products"]}
        return best_settings(self.bench, name, choices, usual.marian)

    def marian(self, chosen: Settings | None = None) -> Sample:
        bench, corpus = self.bench, self.corpus
        threading = (chosen or self.marian_settings())["threading"]
        vocabulary = bench.once(
            "inputs",
            f"{corpus.name}.spm",
            lambda path: bench.driver(
                "spm", path.parent, "learn", path, f"{corpus.source},{corpus.target}", corpus.vocabulary, self.threads
            ),
        )
        layers, width, hidden, heads = SIZES[self.size]
        copies = 1 if threading == "products" else self.threads
        options = f"""
            --type transformer --enc-depth {layers} --dec-depth {layers} --dim-emb {width} --transformer-heads {heads}
            --transformer-dim-ffn {hidden} --transformer-ffn-activation relu --tied-embeddings-all
            --transformer-preprocess n --transformer-postprocess da --transformer-postprocess-top n
            --transformer-dropout 0.1 --label-smoothing 0.1 --cost-type ce-sum --clip-norm 0 --seed 1
            --train-sets source target --vocabs vocab.spm vocab.spm --max-length {MAX_LENGTH} --shuffle-in-ram
            --mini-batch-words {BATCH} --mini-batch 100 --maxi-batch 100 --maxi-batch-sort trg --workspace 128
            --cpu-threads {copies} {"--sync-sgd" if threading == "sync" else ""} --model model.npz --overwrite
            --after {UNTIMED + self.updates[1]}u --disp-freq 1u --disp-label-counts
        """
        with bench.scratch() as folder:
            # Marian splits its options at spaces, which a path may have.
            for name, path in {"source": corpus.source, "target": corpus.target, "vocab.spm": vocabulary}.items():
                (folder / name).symlink_to(path)
            env = {**self.env, "OMP_NUM_THREADS": str(self.threads // copies)}
            finished = bench.driver("marian", folder, *options.split(), env=env)
        timed = MARIAN_REPORT.findall(finished.errors)[UNTIMED:]
        if not timed:
            raise Failure(f"Marian reported no updates\n{finished.errors[-2000:]}")
        tokens = sum(int(count.replace(",", "")) for count, _ in timed)
        seconds = sum(float(took) for _, took in timed)
        return Sample(tokens / seconds, finished.megabytes, {"tokens_per_update": tokens / len(timed)})
