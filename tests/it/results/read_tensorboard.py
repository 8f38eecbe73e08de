"""Prints, as JSON, the scalars that TensorBoard's own reader finds under a folder."""

import json
import sys

from tensorboard.backend.event_processing.event_multiplexer import EventMultiplexer  # type: ignore


def main() -> None:
    reader = EventMultiplexer().AddRunsFromDirectory(sys.argv[1]).Reload()
    runs = {
        run: {tag: [[it.step, it.value, it.wall_time] for it in reader.Scalars(run, tag)] for tag in tags["scalars"]}
        for run, tags in reader.Runs().items()
    }
    json.dump(runs, sys.stdout)


if __name__ == "__main__":
    main()
