"""Time one read of a store into costs: python -m benchmarks.reading.costs STORE [--workers N] [--report]"""

from __future__ import annotations

import argparse
import json
import re
import resource
import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path


def peak_megabytes() -> float:
    """Linux's `ru_maxrss` starts at the parent's, which may be the larger."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) * 1024 / 1e6


def main(store: Path, workers: int | None, report: bool) -> None:
    # Workers import this module too, and need none of these.
    from pandas.util import hash_pandas_object

    from evaluation import evaluate, read_logs
    from evaluation.parallel.processes import Processes

    started = time.perf_counter()
    with Processes(workers) if workers else nullcontext() as executor:
        corpus = read_logs(store, progress=False, executor=executor)
    costs = corpus.factors()
    found = {"seconds": time.perf_counter() - started, "megabytes": peak_megabytes()}
    found["checksum"] = int(hash_pandas_object(costs).sum())
    del costs
    if report:
        with tempfile.TemporaryDirectory() as out:
            evaluate(corpus).save(out)
        found["report_megabytes"] = peak_megabytes()
    print(json.dumps(found))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("store", type=Path)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--report", action="store_true")
    main(**vars(parser.parse_args()))
