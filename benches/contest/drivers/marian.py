"""Marian's trainer, with Marian's own options. It reports in its log."""

import sys

import pymarian

pymarian.Trainer(" ".join(sys.argv[1:])).train()
