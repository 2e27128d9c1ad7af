"""The kinds of case. A case module exports them in a list named CASES."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

TESTDATA = Path(__file__).resolve().parents[4] / "testdata" / "inputs"

StringLiteral = tuple[str, str]  # (class name, value)


@dataclass(frozen=True)
class Symlink:
    target: str


Files = Mapping[str, bytes | Symlink]


@dataclass(frozen=True)
class ClassCase:
    """One class file. Whether it is legal is not stated here: the JVM's answer is recorded."""

    name: str
    data: bytes
    pool_indices: tuple[int, ...] = ()  # the entries `dump` prints, if it has to print them
    filename: str = "Case.class"
    must_dump: bool = False  # the pool is sound, so `dump` prints it even if the JVM refuses the class
    any_verdict: bool = False  # `check` may go either way

    def files(self) -> Files:
        return {self.filename: self.data}


@dataclass(frozen=True)
class InputCase:
    """Files to write, the INPUT arguments that name them, and what `strings` has to find."""

    name: str
    files: Callable[[], Files]
    arguments: tuple[str, ...]
    literals: tuple[StringLiteral, ...]  # each is reported exactly once
    optional: tuple[StringLiteral, ...] = ()  # each may be reported, or reported again, any number of times
    stdin: str | None = None  # the file to pipe in
    blamed: tuple[str, ...] = ()  # if given, exit 2 and one diagnostic line holding all of these
    check_text: bool = False  # also run without --json and look for control characters


Case = ClassCase | InputCase


def write_files(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        if isinstance(content, Symlink):
            path.symlink_to(content.target)
        else:
            path.write_bytes(content)
