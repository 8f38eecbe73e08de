"""Runs a command, and writes its seconds and its peak memory in bytes to a file: `stopwatch.py FILE COMMAND...`

It is a process of its own, with few imports, as Linux counts the memory of whatever starts a program into its peak.
"""

import os
import select
import sys
import time

SAMPLE_SECONDS = 0.1


def field(pid: int, file: str, name: str) -> int:
    """A number from a file of /proc, or 0 if the process has gone."""
    try:
        with open(f"/proc/{pid}/{file}") as lines:
            return next((int(line.split()[1]) for line in lines if line.startswith(f"{name}:")), 0)
    except OSError:
        return 0


def shared_kilobytes(root: int, parents: dict[int, int]) -> int:
    """The memory of a tree of several processes, with each shared page counted once."""
    alive = [int(name) for name in os.listdir("/proc") if name.isdigit()]
    parents.update({pid: field(pid, "status", "PPid") for pid in alive if pid not in parents})
    tree = [root]
    for member in tree:
        tree.extend(pid for pid in alive if parents[pid] == member)
    return sum(field(pid, "smaps_rollup", "Pss") for pid in tree) if len(tree) > 1 else 0


def main() -> None:
    report, *command = sys.argv[1:]
    began = time.perf_counter()
    pid = os.posix_spawnp(command[0], command, os.environ)
    ended, peak = os.pidfd_open(pid), 0
    parents: dict[int, int] = {}
    while not select.select([ended], [], [], SAMPLE_SECONDS)[0]:
        peak = max(peak, shared_kilobytes(pid, parents))
    _, status, usage = os.wait4(pid, 0)
    seconds = time.perf_counter() - began
    with open(report, "w") as file:
        print(seconds, 1024 * max(peak, usage.ru_maxrss), file=file)
    code = os.waitstatus_to_exitcode(status)
    sys.exit(code if code >= 0 else 128 - code)


if __name__ == "__main__":
    main()
