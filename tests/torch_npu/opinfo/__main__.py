"""Runs PyTorch's OpInfo entries through torch_npu, beside the CPU.

It fails if an entry fails that known.toml does not explain, or if one that it explains passes.
"""

import argparse
import json
import os
import sys
import tomllib
import warnings
import zlib
from collections import Counter, defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

# A refused call must raise where it is made, and the log says which operators an entry reached.
os.environ |= {"TASK_QUEUE_ENABLE": "0", "TORCH_NPU_LOGS": "op_plugin", "OMP_NUM_THREADS": "1"}
warnings.simplefilter("ignore")

from entries import COLUMNS, ENTRIES, applies  # noqa: E402
from workers import results  # noqa: E402

KNOWN = tomllib.loads(Path(__file__).with_name("known.toml").read_text("utf-8"))
PASS, FAIL, UNJUDGED, REFUSED, NO_KERNEL = VERDICTS = "Pass", "Fail", "Random or unspecified", "Refused", "No kernel"
USUAL_SAMPLES = 40


def parse_options():
    parser = argparse.ArgumentParser(prog="make test-opinfo", description=__doc__)
    parser.add_argument("entries", nargs="*", default=["*"], help="names, or patterns such as '*pool*'")
    parser.add_argument("--columns", type=lambda text: text.split(","), default=list(COLUMNS), help=",".join(COLUMNS))
    parser.add_argument("--samples", type=int, default=USUAL_SAMPLES, help="the most samples of an entry in a column")
    parser.add_argument("--share", type=int, default=1, metavar="N", help="run only a fixed one in N of the entries")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--problems", type=int, default=2, help="how many to print for each failure")
    parser.add_argument("--json", type=Path, help="write each verdict here, with the operators reached")
    return parser.parse_args()


def is_named(name, patterns):
    return any(fnmatchcase(name, each) or fnmatchcase(name, f"nn.functional.{each}") for each in patterns)


def known(kind, name, column):
    for group in KNOWN.get(kind, ()):
        if column in group.get("columns", COLUMNS) and any(fnmatchcase(name, each) for each in group["entries"]):
            return group["reason"]
    return None


def verdict_of(name, column, result):
    if result.refused and not result.passed and not result.problems:
        return REFUSED
    if not result.operators:
        return NO_KERNEL
    if result.problems:
        return FAIL
    return UNJUDGED if known("unjudged", name, column) else PASS


def print_table(counts):
    print(f"\n| | {' | '.join(VERDICTS[:2])} | Pass rate | {' | '.join(VERDICTS[2:])} |\n|{' --- |' * 7}")
    for column, count in counts.items():
        judged = count[PASS] + count[FAIL]
        cells = [count[verdict] for verdict in VERDICTS]
        cells.insert(2, f"{count[PASS] / judged:.1%}" if judged else "")
        print(f"| {column} | {' | '.join(map(str, cells))} |")


def main():
    options = parse_options()
    tasks = [
        (name, column, not known("unjudged", name, column))
        for name, entry in ENTRIES.items()
        for column in options.columns
        if is_named(name, options.entries)
        and applies(entry, COLUMNS[column])
        and zlib.crc32(f"{name} {column}".encode()) % options.share == 0
    ]
    if not tasks:
        sys.exit("No entry has such a name.")
    counts = {column: Counter() for column in options.columns}
    explained, surprises, records = defaultdict(lambda: defaultdict(list)), 0, []
    for (name, column, _), result in results(tasks, options.samples, options.workers):
        verdict, reason = verdict_of(name, column, result), known("failure", name, column)
        counts[column][verdict] += 1
        records.append({"entry": name, "column": column, "verdict": verdict, **vars(result)})
        if result.problems and reason:
            explained[reason][name].append(column)
        elif result.problems:
            surprises += 1
            operators = " ".join(sorted(result.operators))
            print(f"FAILED {name} [{column}], in {len(result.problems)} calls, through {operators}")
            print("".join(f"    {problem}\n" for problem in result.problems[: options.problems]), end="", flush=True)
        elif reason and verdict == PASS and options.samples == USUAL_SAMPLES:
            surprises += 1
            print(f"PASSED {name} [{column}], though known.toml says that it fails", flush=True)
    for reason, entries in explained.items():
        print(f"\nKnown failures: {reason}")
        print("".join(f"    {name} [{', '.join(columns)}]\n" for name, columns in entries.items()), end="")
    print_table(counts)
    if options.json:
        options.json.write_text(json.dumps(records, default=sorted, indent=1), "utf-8")
    sys.exit(f"\n{surprises} results are not as known.toml says." if surprises else 0)


main()
