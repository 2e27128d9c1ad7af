"""Runs commands in turn, and takes the medians of what they cost."""

from __future__ import annotations

import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

ROUNDS = 7
KIB_PER_MIB = 1024


class Disagreement(Exception):
    """A command failed, or two that do the same job gave different answers."""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    peak_mib: float


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Disagreement(complaint)


def output_of(command: Command, status: int = 0) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    require(done.returncode == status, f"{command[0]} ended with {done.returncode}: {done.stderr[:300]}")
    return done.stdout


def time_once(stopwatch: Path, command: Command, keep_output: bool) -> Cost:
    with tempfile.NamedTemporaryFile("r") as report, tempfile.TemporaryFile() as sink:
        out = sink.fileno() if keep_output else subprocess.DEVNULL
        timed: Command = [stopwatch, report.name, *command]
        subprocess.run(timed, stdout=out, stderr=subprocess.DEVNULL, check=True)
        status, wall, cpu, peak = map(float, report.read().split())
    require(status in (0, 1), f"{command[0]} ended with {status:.0f}")  # 1 is findings
    return Cost(wall, cpu, peak / KIB_PER_MIB)


def race(stopwatch: Path, *commands: Command, keep_output: bool = False, rounds: int = ROUNDS) -> list[Cost]:
    """Each command's median cost, after one round to warm the caches."""
    runs = [[time_once(stopwatch, command, keep_output) for command in commands] for _ in range(rounds + 1)]
    return [
        Cost(*(statistics.median(getattr(cost, name) for cost in costs) for name in ("wall", "cpu", "peak_mib")))
        for costs in zip(*runs[1:])
    ]


def reported(*commands: Command, rounds: int = ROUNDS) -> list[dict[str, float]]:
    """The medians of the `NAME NUMBER` lines that each command prints."""
    runs = [[dict(map(str.split, output_of(command).splitlines())) for command in commands] for _ in range(rounds)]
    return [{name: statistics.median(float(run[name]) for run in own) for name in own[0]} for own in zip(*runs)]


def unmapped_peak_mib(command: Command) -> float:
    """The most resident memory besides mapped files, sampled each millisecond."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            if found := re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                peak = max(peak, int(found[1]))
            time.sleep(0.001)
    return peak / KIB_PER_MIB


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{model[1] if model else os.uname().machine}, {os.cpu_count()} cores"
