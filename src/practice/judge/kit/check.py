"""Runs a C, C++, Python or JavaScript solution on the cases in test/.

Usage: python check.py SOLUTION
It exits with 0 if all pass, 1 at the first that fails, and 2 if it cannot run them.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

KIT = Path(__file__).resolve().parent
TOOLS = KIT / "tools"
SETTINGS = dict(
    line.split("=", 1) for line in (TOOLS / "settings.txt").read_text("utf-8-sig").splitlines()
)
READS_INPUT = (
    rb"\b(cin|scanf|getchar|input *\(|stdin *\. *read\w* *\(|readFileSync|createInterface)"
)


def say(key: str, *values: object) -> None:
    print(SETTINGS[key].format(*values))


def stop(status: int, key: str, *values: object) -> NoReturn:
    say(key, *values)
    sys.exit(status)


def find_tool(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    stop(2, "no-tool", names[0])


def lines_of(output: bytes) -> list[str]:
    """As a judge compares them: white space at the ends of lines and of the text does not count."""
    return [line.rstrip() for line in output.decode(errors="replace").rstrip().splitlines()]


def show(key: str, lines: list[str], around: int = 0) -> None:
    say(key)
    first = max(around - 5, 0)
    for line in lines[first : first + 12]:
        print("    " + line[:160])


def compile_native(source: Path, is_function: bool, folder: Path) -> list[str]:
    extension = ".c" if source.suffix == ".c" else ".cpp"
    if extension == ".c":
        command = [find_tool("gcc", "clang"), "-std=gnu11"]
    else:
        command = [find_tool("g++", "clang++"), "-std=gnu++17"]
    command += ["-O2", "-w", "-DONLINE_JUDGE", "-o", str(folder / "program.exe")]
    if is_function:
        shutil.copy(source, folder / f"accrue_solution{extension}")
        command += ["-DACCRUE_LAST_LINE_COUNTS", "-I", str(folder), "-I", str(source.parent)]
        if SETTINGS["signature"] == "grids":
            command.append("-DACCRUE_TWO_GRIDS")
        source = TOOLS / ("accrue_driver.c" if extension == ".c" else "accrue_driver.cc")
    if subprocess.run([*command, str(source), "-lm"], check=False).returncode != 0:
        stop(1, "compile-error")
    return [str(folder / "program.exe")]


def check(command: list[str], case: Path, seconds: float, is_function: bool, folder: Path) -> None:
    # Common templates read "dev/stdin", since their judge runs them in the root.
    (folder / "dev").mkdir(exist_ok=True)
    shutil.copyfile(case, folder / "dev" / "stdin")
    with case.open("rb") as given, tempfile.TemporaryFile(dir=folder) as output:
        try:
            ended = subprocess.run(
                command, stdin=given, stdout=output, cwd=folder, timeout=seconds, check=False
            )
        except subprocess.TimeoutExpired:
            stop(1, "time-limit", case.name, f"{seconds:g}")
        answer = case.with_suffix(".out").read_bytes()
        output.seek(0)
        printed = lines_of(output.read(2 * len(answer) + 2**24))
    expected = lines_of(answer)
    if is_function:
        printed = printed[-1:]
    if ended.returncode == 0 and printed == expected:
        return
    same = next(
        (at for at, line in enumerate(printed) if expected[at : at + 1] != [line]), len(printed)
    )
    if ended.returncode != 0:
        say("crash", case.name, ended.returncode)
    else:
        say("wrong-answer", case.name, same + 1)
    show("input", lines_of(case.read_bytes()))
    show("expected", expected, same)
    show("printed", printed, same)
    sys.exit(1)


def main() -> None:
    if len(sys.argv) != 2:
        stop(2, "usage", "python check.py main.py")
    source = Path(sys.argv[1]).resolve()
    if not source.is_file():
        stop(2, "no-file", sys.argv[1])
    cases = sorted((KIT / "test").glob("*.in"))
    if not cases:
        stop(2, "no-file", "test/*.in")
    text = source.read_bytes()
    is_function = (
        SETTINGS["signature"] != "program"
        and b"solution" in text
        and not re.search(READS_INPUT, text)
    )
    seconds = float(SETTINGS["seconds"])
    with tempfile.TemporaryDirectory() as name:
        if source.suffix in (".c", ".cpp", ".cc", ".cxx"):
            command = compile_native(source, is_function, Path(name))
        elif source.suffix in (".py", ".js"):
            command = [sys.executable, "-B"] if source.suffix == ".py" else [find_tool("node")]
            if is_function:
                command.append(str(TOOLS / f"accrue_driver{source.suffix}"))
            command.append(str(source))
            seconds = 3 * seconds + 2
        else:
            stop(2, "usage", "python check.py main.py, java Check.java Main.java")
        # The clock is all there is to go by here, so starting a process gets a second more.
        for case in cases:
            check(command, case, seconds + 1, is_function, Path(name))
    say("passed", len(cases))


if __name__ == "__main__":
    main()
