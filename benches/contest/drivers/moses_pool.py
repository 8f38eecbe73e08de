"""sacremoses in a pool of processes, which is faster than its own command's `-j`.

moses_pool.py tokenized LANG INPUT OUTPUT PROCESSES
moses_pool.py truecased MODEL INPUT OUTPUT PROCESSES
"""

import sys
from multiprocessing import Pool

import sacremoses

action, setting, source, target, processes = sys.argv[1:]
if action == "tokenized":
    normalizer, tokenizer = sacremoses.MosesPunctNormalizer(setting), sacremoses.MosesTokenizer(setting)
else:
    truecaser = sacremoses.MosesTruecaser(setting)


def rewrite(line: str) -> str:
    if action == "tokenized":
        return f"{tokenizer.tokenize(normalizer.normalize(line), escape=False, return_str=True)}\n"
    return f"{truecaser.truecase(line, return_str=True, use_known=True)}\n"


with (
    Pool(int(processes)) as pool,
    open(source, encoding="utf-8", newline="\n") as lines,
    open(target, "w", encoding="utf-8") as output,
):
    output.writelines(pool.imap(rewrite, lines, chunksize=1000))
