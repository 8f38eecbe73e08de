"""How many lines of each text langdetect finds in the language of its suffix: `detect_pool.py PROCESSES TEXT...`"""

import json
import sys
from multiprocessing import Pool

import langdetect


def identify(line: str) -> str:
    try:
        return str(langdetect.detect(line))
    except langdetect.LangDetectException:
        return ""


langdetect.DetectorFactory.seed = 0
# The profiles are loaded once, before the processes part.
identify("profiles")
right = {}
with Pool(int(sys.argv[1])) as pool:
    for text in sys.argv[2:]:
        with open(text, encoding="utf-8", newline="\n") as lines:
            lang = text.rpartition(".")[2]
            right[lang] = pool.map(identify, lines, chunksize=50).count(lang)
print(json.dumps(right))
