"""The folders in testdata/intern/cases: a program, and what real JVMs printed for it."""

from __future__ import annotations

from fnmatch import fnmatch
from pathlib import Path

from programs import HERE, RELEASES, Program, Result, SetupError

ROOT = HERE.parents[3]
CASES = ROOT / "testdata" / "intern" / "cases"


def read_number(file: Path, default: int) -> int:
    try:
        return int(file.read_text()) if file.exists() else default
    except ValueError:
        raise SetupError(f"{file}: not a number") from None


def read_case(folder: Path) -> Program:
    stdin = folder / "stdin.txt"
    return Program(
        folder.name,
        tuple(sorted(folder.rglob("*.java"))),
        stdin=stdin.read_bytes() if stdin.exists() else b"",
        since=read_number(folder / "since", RELEASES[0]),
        opens=(folder / "opens").exists(),
    )


def find_cases(patterns: list[str]) -> list[Program]:
    """The cases whose names match one of the globs; all of them if there is none."""
    folders = sorted(main.parent for main in CASES.glob("*/Main.java"))
    for pattern in patterns:
        if not any(fnmatch(folder.name, pattern) for folder in folders):
            raise SetupError(f"no case is called {pattern}")
    return [read_case(each) for each in folders if any(fnmatch(each.name, glob) for glob in patterns or ["*"])]


def read_expected(case: Program, release: int) -> Result:
    folder = CASES / case.name
    specific = folder / f"expected-{release}.txt"
    file = specific if specific.exists() else folder / "expected.txt"
    if not file.exists():
        raise SetupError(f"{case.name} has not been recorded")
    return Result(file.read_bytes(), read_number(folder / "exit", 0))


def write_expected(case: Program, results: dict[int, Result]) -> str | None:
    """Rewrites the case's expected files, or leaves them alone and says why."""
    for release, result in results.items():
        if result.status is None or result.status < 0:
            return f"timed out or was killed on JDK {release}"
    newest = results[RELEASES[-1]]
    if any(result.status != newest.status for result in results.values()):
        return "the exit status differs between JDKs"
    folder = CASES / case.name
    for stale in [*folder.glob("expected-*.txt"), *folder.glob("exit")]:
        stale.unlink()
    (folder / "expected.txt").write_bytes(newest.stdout)
    for release, result in results.items():
        if result.stdout != newest.stdout:
            (folder / f"expected-{release}.txt").write_bytes(result.stdout)
    if newest.status != 0:
        (folder / "exit").write_text(f"{newest.status}\n")
    return None
