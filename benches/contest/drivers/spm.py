"""SentencePiece's BPE: `spm.py learn MODEL TEXT,... SIZE THREADS` and `spm.py encode MODEL TEXT,... IDS THREADS`"""

import json
import sys

import sentencepiece


def learn(model: str, texts: list[str], size: str, threads: int) -> None:
    # The special ids are those that Marian needs.
    special = {"eos_id": 0, "unk_id": 1, "bos_id": -1}
    with open(model, "wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            input=texts,
            model_writer=file,
            model_type="bpe",
            vocab_size=int(size),
            character_coverage=1.0,
            num_threads=threads,
            minloglevel=2,
            **special,
        )


def encode(model: str, texts: list[str], ids: str, threads: int) -> None:
    processor, pieces = sentencepiece.SentencePieceProcessor(model_file=model), 0
    with open(ids, "wb") as output:
        for text in texts:
            with open(text, "rb") as file:
                while lines := file.readlines(1 << 20):
                    rows = processor.encode(lines, num_threads=threads, return_type="numpy")
                    output.writelines(rows)
                    pieces += sum(map(len, rows))
    print(json.dumps({"pieces": pieces}))


if __name__ == "__main__":
    action, model, texts, argument, threads = sys.argv[1:]
    {"learn": learn, "encode": encode}[action](model, texts.split(","), argument, int(threads))
