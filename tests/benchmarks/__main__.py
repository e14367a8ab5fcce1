from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import crowd, engine, phone, soak

BENCHMARKS = {
    "rules": engine.rules,
    "storage": engine.storage,
    "loading": phone.loading,
    "walking": phone.walking,
    "frames": phone.frames,
    "burst": crowd.burst,
    "venue": crowd.venue,
    "overload": crowd.overload,
    "soak": soak.soak,
}

parser = ArgumentParser("python -m tests.benchmarks", description="Run on an otherwise idle machine.")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)} (default: all)")
parser.add_argument("--tables", type=int, default=100, help="for venue")
parser.add_argument("--seconds", type=int, default=600, help="for venue")
options = parser.parse_args()
if unknown := set(options.names) - BENCHMARKS.keys():
    parser.error(f"unknown: {', '.join(unknown)}")
for name in options.names or BENCHMARKS:
    print(f"== {name}", flush=True)
    with TemporaryDirectory() as folder:
        BENCHMARKS[name](
            Path(folder), **({"tables": options.tables, "seconds": options.seconds} if name == "venue" else {})
        )
