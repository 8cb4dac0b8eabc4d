"""Reads a case, calls the `solution` of the file that its argument names, and prints the result.

A judge ignores what the function prints, so that goes to standard error.
"""

import os
import sys
from typing import Any


def read_row() -> "list[int]":
    return list(map(int, sys.stdin.readline().split()))


def main() -> None:
    out, sys.stdout = sys.stdout, sys.stderr
    header = read_row()
    given: list[object] = [header[0]]
    if len(header) == 2:
        board = [read_row() for _ in range(header[0])]
        given = [board, [read_row() for _ in range(read_row()[0])]]
    sys.path.insert(0, os.path.dirname(sys.argv[1]))
    names: dict[str, Any] = {"__name__": "solution", "__file__": sys.argv[1]}
    with open(sys.argv[1], "rb") as source:
        exec(compile(source.read(), sys.argv[1], "exec"), names)
    print(names["solution"](*given), file=out)


main()
