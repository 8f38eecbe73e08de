"""Trains the PyTorch opponent until it reaches a score: `torch_to_bleu.py OPPONENT BLEU EVERY OPTION...`

The opponent runs unchanged, but draws its batches through `Referee`. The clock covers learning the vocabulary, encoding
and training. It is stopped for evaluations, and for the first updates, in which the model is compiled.
"""

import importlib
import json
import resource
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sentencepiece
import torch

UNTIMED = 5
# Further than this from the goal, only every fifth evaluation is made.
NEAR = 3


class Referee:
    def __init__(self, opponent: dict[str, Any], goal: float, every: int) -> None:
        self.goal, self.every = goal, every
        self.train, self.batches, self.test = opponent["train"], opponent["batches"], opponent["test"]
        opponent.update(train=self.watch, batches=self.draw, test=lambda *_: {})
        self.processor = sentencepiece.SentencePieceProcessor
        sentencepiece.SentencePieceProcessor = self.keep_vocabulary
        self.figures = {"seconds": 0.0, "tokens": 0, "bleu": -1}
        self.began = time.perf_counter()

    def keep_vocabulary(self, model_proto: bytes) -> object:
        sentencepiece.SentencePieceProcessor = self.processor
        self.vocabulary = self.processor(model_proto=model_proto)
        return self.vocabulary

    def watch(self, model: object, pairs: object, arguments: object) -> object:
        self.figures["seconds"] = time.perf_counter() - self.began
        self.model, self.arguments = model, arguments
        return self.train(model, pairs, arguments)

    def draw(self, pairs: object, tokens: int) -> Iterator[object]:
        figures, threads = self.figures, torch.get_num_threads()
        began = time.perf_counter()
        for update, batch in enumerate(self.batches(pairs, tokens), 1):
            yield batch
            figures["seconds"] += time.perf_counter() - began if update > UNTIMED else 0
            figures["tokens"] += sum(len(target) for _, target in batch)
            if update % (self.every * (1 if figures["bleu"] > self.goal - NEAR else 5)) == 0:
                # The peak of training alone, before CTranslate2 is loaded.
                figures.setdefault("megabytes", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6)
                figures.update(bleu=self.test(self.model, self.vocabulary, self.arguments)["bleu_float32"])
                figures.update(updates=update)
                torch.set_num_threads(threads)
                if figures["bleu"] >= self.goal:
                    return
            began = time.perf_counter()


if __name__ == "__main__":
    _, path, goal, every, *sys.argv[1:] = sys.argv
    sys.path.insert(0, str(Path(path).parent))
    sys.dont_write_bytecode = True
    opponent = importlib.import_module(Path(path).stem)
    referee = Referee(vars(opponent), float(goal), int(every))
    opponent.main()
    print(json.dumps(referee.figures))
