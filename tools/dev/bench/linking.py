"""`cpool resolve`."""

from __future__ import annotations

import json
import struct
import zipfile
from pathlib import Path

import report
from measure import Command, output_of, require
from setting import GUAVA, Bench


def require_same_failures(ours: Command, hotspot: Command) -> None:
    """HotSpot resolves no reference here, so it meets only the problems of loading and verifying."""
    *problems, _ = map(json.loads, output_of([*ours, "--json"], status=1).splitlines())
    unverified = {problem["class"] for problem in problems if problem.get("phase") == "verify"}
    refused = set(output_of(hotspot).split())
    differ = (unverified - refused) | (refused - {problem["class"] for problem in problems})
    require(unverified and not differ, f"resolve and HotSpot differ on {len(differ)} classes: {sorted(differ)[:5]}")


def resolve(bench: Bench) -> None:
    jdeps: Command = [bench.jdk / "bin/jdeps", "--missing-deps", GUAVA]
    cost, zlib, by_jdeps = bench.race_both_builds([*bench.resolve, GUAVA], jdeps)
    report.faster("`resolve`, guava", cost, "`jdeps --missing-deps`", by_jdeps, 20)
    report.zlib_only("the same", zlib, cost)

    ours: Command = [*bench.resolve, *bench.corpus]
    hotspot: Command = [*bench.java, "HotSpotVerify", *bench.corpus]
    require_same_failures(ours, hotspot)
    cost, zlib, floor, by_hotspot = bench.race_both_builds(ours, bench.floor, hotspot)
    report.near_floor("`resolve`, corpus", cost, floor, 3.5)
    report.faster("the same", cost, "HotSpot loading and verifying, on all cores", by_hotspot, 5)
    inflated = f"inflated size: {bench.inflated_mib:.0f} MiB"
    report.at_most("the same, memory", f"{cost.peak_mib:.0f} MiB", inflated, cost.peak_mib / bench.inflated_mib, 2)
    report.zlib_only("the same", zlib, cost)


def hierarchy(path: Path, classes: int, depth: int) -> Path:
    """A jar of chains of subclasses. Each class calls a method that it inherits from the top of its chain."""

    def utf8(text: str) -> bytes:
        return struct.pack(">BH", 1, len(text)) + text.encode()

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as jar:
        for number in range(classes):
            is_top = number % depth == 0
            names = f"C{number}", "java/lang/Object" if is_top else f"C{number - 1}", "top", "call", "()V", "Code"
            pool = b"".join(map(utf8, names)) + struct.pack(">BHBHBHHBHH", 7, 1, 7, 2, 12, 3, 5, 10, 7, 9)
            call_top = b"\xb8\x00\x0a\xb1"
            code = struct.pack(">HIHHI", 6, 16, 0, 0, len(call_top)) + call_top + bytes(4)
            method = struct.pack(">5H", 1, 0x0009, 3 if is_top else 4, 5, 1) + code
            header = struct.pack(">I3H", 0xCAFEBABE, 0, 52, 11) + pool + struct.pack(">5H", 0x0021, 7, 8, 0, 0)
            jar.writestr(f"C{number}.class", header + method + bytes(2))
    return path


def resolve_growth(bench: Bench) -> None:
    shapes = (100_000, 10), (10_000, 10), (10_000, 1000)
    jars = [hierarchy(bench.scratch / f"{classes}-{depth}.jar", classes, depth) for classes, depth in shapes]
    for path, (classes, _) in zip(jars, shapes):
        summary = json.loads(output_of([*bench.resolve, "--json", path]))
        require(summary["classes"] == classes, f"resolve finds {summary['classes']} of {classes} classes")
    large, small, deep = bench.race(*([*bench.resolve, path] for path in jars))
    report.grows("`resolve`, 100,000 small classes", large, "10,000", small, 11)
    report.grows("`resolve`, 10,000 classes, 1,000 deep", deep, "10 deep", small, 2)


GROUPS = [resolve, resolve_growth]
