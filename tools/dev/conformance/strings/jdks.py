"""What the scripts in this folder share: finding the five JDKs and running their tools."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
RELEASES = tuple(map(int, subprocess.check_output([HERE.parent / "jdk", "--list"]).split()))
ROOT = HERE.parents[3]


def run(*command: str | Path, stdin: str = "") -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


def tool(release: int, name: str) -> Path:
    return Path(run(HERE.parent / "jdk", str(release)).strip()) / "bin" / name


def compile_java(release: int, folder: Path, *sources: Path) -> None:
    run(tool(release, "javac"), "-J-XX:TieredStopAtLevel=1", "-nowarn", "-d", folder, *sources)
