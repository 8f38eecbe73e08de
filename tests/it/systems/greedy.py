"""Greedy search by CTranslate2 with the model in argv[1]: JSON lists of subwords in, and out."""

import json
import sys

import ctranslate2  # type: ignore

EXTRA_LENGTH = 51  # pipe stops this many subwords beyond the source, and CTranslate2 has one limit for a batch

sources: list[list[str]] = [json.loads(line) for line in sys.stdin]
results = ctranslate2.Translator(sys.argv[1], intra_threads=1).translate_batch(
    sources,
    beam_size=1,
    max_batch_size=64,
    disable_unk=True,
    min_decoding_length=0,
    max_decoding_length=max(map(len, sources)) + EXTRA_LENGTH,
)
for source, result in zip(sources, results, strict=True):
    print(json.dumps(result.hypotheses[0][: len(source) + EXTRA_LENGTH]))
