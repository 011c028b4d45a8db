import sys
import tempfile
from pathlib import Path

from benchmarks.figures import print_figures
from benchmarks.reading import measure

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_figures(measure(Path(scratch), *map(int, sys.argv[1:])))
