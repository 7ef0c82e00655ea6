"""Builder calls to checked PTX, beside snprintf writing the same text."""

import subprocess

from harness import Bench


def run(bench: Bench) -> None:
    bench.build("bench_builder")
    result = subprocess.run([bench.folder / "tests/bench/bench_builder"], check=True, stdout=subprocess.PIPE, text=True)
    print("builder calls to checked PTX, on a reused context")
    *lines, typed = result.stdout.splitlines()
    for line in lines:
        count, own, theirs = map(float, line.split())
        print(
            f"  {count:7,.0f} instructions {own * 1e6:9.2f} µs ({count / own / 1e6:4.1f} million a second)"
            f"    snprintf {theirs * 1e6:9.2f} µs    {theirs / own:.2f} times as fast"
        )
    print(f"       20 typed operations {float(typed) * 1e6:5.2f} µs")
