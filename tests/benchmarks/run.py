"""Runs the `matches()` of every `bench_*.py`, or of those named, and prints a Markdown table."""

import importlib
import platform
import sys

from harness import HERE, play

if __name__ == "__main__":
    names = sys.argv[1:] or [path.stem[6:] for path in sorted(HERE.glob("bench_*.py"))]
    print(f"Python {platform.python_version()}, {platform.platform()}\n")
    print("| Job | dicepress | Peer | Its time | Ours ÷ its | Limit | Met |")
    print("| --- | ---: | --- | ---: | ---: | ---: | --- |")
    for name in names:
        for match in importlib.import_module(f"bench_{name}").matches():
            ours, peer = play(match)
            verdict = " | "
            if match.limit:
                verdict = f"{match.limit:.3g} | {'yes' if ours / peer <= match.limit else 'NO'}"
            print(
                f"| {match.job} | {ours * 1000:,.1f} ms | {match.peer_name} | "
                f"{peer * 1000:,.1f} ms | {ours / peer:.3g} | {verdict} |",
                flush=True,
            )
