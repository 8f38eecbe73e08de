"""CTranslate2, from the file `source` to `target`, both of subwords: `ct2.py MODEL TYPE BEAM BATCH WORKERS THREADS`

With a batch of 1, each sentence waits for the last, after one to warm up.
"""

import json
import sys
import time
from typing import Any

import ctranslate2

# As in pipe, a translation has at most this many subwords more than its source: here, the longest of its batch.
EXTRA_LENGTH = 50

model, kind = sys.argv[1:3]
beam, batch, workers, threads = map(int, sys.argv[3:])
with open("source", encoding="utf-8") as file:
    sources = [json.loads(line) for line in file]

began = time.perf_counter()
translator = ctranslate2.Translator(model, compute_type=kind, inter_threads=workers, intra_threads=threads)
loading = time.perf_counter() - began


def submit(indices: list[int]) -> list[Any]:
    lines = [sources[index] for index in indices]
    limit = max(map(len, lines)) + EXTRA_LENGTH
    options = {"beam_size": beam, "max_decoding_length": limit, "disable_unk": True, "asynchronous": batch > 1}
    return list(translator.translate_batch(lines, **options))


if batch == 1:
    submit([0])
began = time.perf_counter()
order = sorted(range(len(sources)), key=lambda index: -len(sources[index]))
pending = [result for start in range(0, len(order), batch) for result in submit(order[start : start + batch])]
results = [result.result() for result in pending] if batch > 1 else pending
searching = time.perf_counter() - began

with open("target", "w", encoding="utf-8") as file:
    for _, result in sorted(zip(order, results, strict=True), key=lambda pair: pair[0]):
        print(json.dumps(result.hypotheses[0]), file=file)
print(json.dumps({"loading": loading, "searching": searching}))
