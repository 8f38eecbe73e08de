"""The best rate of large f32 matrix products, in multiply-adds a second, for each library: `gemm_rate.py SIDE`"""

import json
import sys
import timeit
from functools import partial

import numpy
import torch

side, rates = int(sys.argv[1]), {}
array = numpy.random.default_rng(1).standard_normal((3, side, side), dtype=numpy.float32)
for name, multiply, (a, b, c) in ("numpy", numpy.matmul, array), ("torch", torch.matmul, torch.from_numpy(array)):
    rates[name] = side**3 / min(timeit.repeat(partial(multiply, a, b, out=c), number=1, repeat=8))
print(json.dumps(rates))
