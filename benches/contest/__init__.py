"""The parts of `peers.py`: its machinery, and a module for each section of the table."""
