"""`cpool resolve`."""

from __future__ import annotations

import io
import json
import os
import struct
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import report
from measure import Command, output_of, require, time_once
from setting import GUAVA, MIB, Bench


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


def resolve_spark(bench: Bench) -> None:
    floor: Command = [bench.tools / "floor", *bench.spark]
    inflated = int(output_of(floor).split()[1]) / MIB
    cost, by_floor = bench.race([*bench.resolve, *bench.spark], floor)
    report.near_floor("`resolve`, Spark", cost, by_floor, 3.5)
    peer = f"inflated size: {inflated:.0f} MiB"
    report.at_most("the same, memory", f"{cost.peak_mib:.0f} MiB", peer, cost.peak_mib / inflated, 1.2)


Call = tuple[str, str]  # a class, and a static method of it without parameters


def class_file(name: str, methods: Mapping[str, Sequence[Call]], parent: str = "java/lang/Object") -> bytes:
    """A class of static methods, each of which makes some calls."""
    pool: dict[bytes, int] = {}

    def constant(layout: str, *fields: int | bytes) -> int:
        return pool.setdefault(struct.pack(layout, *fields), len(pool) + 1)

    def utf8(text: str) -> int:
        return constant(f">BH{len(text)}s", 1, len(text), text.encode())

    def of_class(text: str) -> int:
        return constant(">BH", 7, utf8(text))

    def invoke(call: Call) -> bytes:
        signature = constant(">BHH", 12, utf8(call[1]), utf8("()V"))
        return struct.pack(">BH", 0xB8, constant(">BHH", 10, of_class(call[0]), signature))

    def method(text: str, calls: Sequence[Call]) -> bytes:
        code = b"".join(map(invoke, calls)) + b"\xb1"
        head = struct.pack(">5HIHHI", 0x0009, utf8(text), utf8("()V"), 1, utf8("Code"), len(code) + 12, 0, 0, len(code))
        return head + code + bytes(4)

    body = struct.pack(">6H", 0x0021, of_class(name), of_class(parent), 0, 0, len(methods))
    body += b"".join(method(*each) for each in methods.items()) + bytes(2)
    return struct.pack(">I3H", 0xCAFEBABE, 0, 52, len(pool) + 1) + b"".join(pool) + body


def archive(files: Iterable[tuple[str, bytes]], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as jar:
        for name, data in files:
            jar.writestr(name, data)
    return content.getvalue()


def entry(name: str, methods: Mapping[str, Sequence[Call]], folder: str = "") -> tuple[str, bytes]:
    return f"{folder}{name}.class", class_file(name, methods)


def folder_of(path: Path, suffix: str, contents: Iterable[bytes]) -> Path:
    path.mkdir()
    for number, content in enumerate(contents):
        (path / f"{number:04}{suffix}").write_bytes(content)
    return path


def hierarchy(path: Path, classes: int, depth: int) -> Path:
    """A jar of chains of subclasses. Each class calls a method that it inherits from the top of its chain."""

    def link(number: int) -> bytes:
        name = f"C{number}"
        if number % depth == 0:
            return class_file(name, {"top": [(name, "top")]})
        return class_file(name, {"call": [(name, "top")]}, f"C{number - 1}")

    path.write_bytes(archive((f"C{number}.class", link(number)) for number in range(classes)))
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


def require_count(command: Command, field: str, count: int) -> None:
    summary = json.loads(output_of([*command, "--json"], status=int(field == "live")).splitlines()[-1])
    require(summary[field] == count, f"resolve counts {summary[field]} under {field}, not {count}")


def bundles(path: Path, jars: int, differ: bool) -> Path:
    """Each jar has the same ten classes, and one of its own that misses a method of each."""

    def jar(number: int) -> bytes:
        shared = [f"lib/Shared{each}" for each in range(10)]
        user = entry(f"app/User{number}", {"run": [(name, f"gone{number}") for name in shared]})
        return archive([user, *(entry(name, {f"kept{number * differ:04}": []}) for name in shared)])

    return folder_of(path, ".jar", map(jar, range(jars)))


def wars(path: Path, count: int) -> Path:
    """Each misses a class, and a class beside them misses a class of each."""

    def war(number: int) -> bytes:
        library = archive([entry("lib/Api", {"send": []})])
        page = entry(f"web/Page{number}", {"run": [("lib/Api", "send"), ("gone/Gone", "run")]}, "WEB-INF/classes/")
        return archive([page, ("WEB-INF/lib/api.jar", library)])

    folder_of(path, ".war", map(war, range(count)))
    calls = [(f"web/Page{number}", "run") for number in range(count)]
    (path / "Tool.class").write_bytes(class_file("Tool", {"run": calls}))
    return path


def missing_methods(path: Path, count: int) -> Path:
    """A class has that many methods, and four classes together miss as many."""
    calls = [("lib/Large", f"gone{number}") for number in range(count)]
    users = (entry(f"app/User{part}", {"run": calls[part::4]}) for part in range(4))
    path.write_bytes(archive([entry("lib/Large", {f"kept{number}": [] for number in range(count)}), *users]))
    return path


def resolve_problems(bench: Bench) -> None:
    def grows(work: str, name: str, inputs: Sequence[Path], problems: int) -> None:
        large, small = ([*bench.resolve, path] for path in inputs)
        require_count(large, "live", problems)
        cost, least = bench.race(large, small)
        report.grows(f"`resolve`, {work}", cost, name, least, 15)

    for kind in "equal", "different":
        folders = [bundles(bench.scratch / f"{kind}-{jars}", jars, kind == "different") for jars in (500, 50)]
        grows(f"500 jars with {kind} copies of classes, whose methods they miss", "50", folders, 5000)
    grows("4,000 wars", "400", [wars(bench.scratch / f"wars-{count}", count) for count in (4000, 400)], 8000)
    jars = [missing_methods(bench.scratch / f"methods-{count}.jar", count) for count in (40_000, 4000)]
    grows("40,000 missing methods of a class that large", "4,000", jars, 40_000)

    # The glob that matches comes last.
    globs = [form % number for number in range(333) for form in ("org.lib%d.*", "*.gone%dx", "lib%d-*.jar")]
    one: Command = [*bench.resolve, jars[0], "--ignore=lib.Large.gone*"]
    many: Command = [*bench.resolve, jars[0], *(f"--ignore={glob}" for glob in globs), one[-1]]
    require_count(many, "ignored", 40_000)
    cost, least = bench.race(many, one)
    report.grows("`resolve`, 1,000 `--ignore` globs", cost, "one", least, 3)


def boot_jar(bench: Bench) -> bytes:
    """The corpus as the libraries of a program that calls a few of them."""
    calls = [("com/google/common/collect/ImmutableList", "gone"), ("org/objectweb/asm/ClassReader", "gone")]
    libraries = ((f"BOOT-INF/lib/{number}.jar", Path(jar).read_bytes()) for number, jar in enumerate(bench.corpus))
    return archive([entry("app/Main", {"run": calls}, "BOOT-INF/classes/"), *libraries], zipfile.ZIP_STORED)


def resolve_services(bench: Bench) -> None:
    jars = [bench.scratch / f"service-{number}.jar" for number in range(20)]
    jars[0].write_bytes(boot_jar(bench))
    for jar in jars[1:]:
        os.link(jars[0], jar)
    for form in map(str.split, ("", "--json", "--sarif")):
        commands: list[Command] = [[*bench.resolve, *form, *jars[:count]] for count in (20, 2)]
        many, few = (time_once(bench.tools / "stopwatch", command, False).peak_mib for command in commands)
        work = f"`{' '.join(['resolve', *form])}`, 20 Boot jars, memory"
        report.at_most(work, f"{many:.0f} MiB", f"2: {few:.0f} MiB", many / few, 2)


GROUPS = [resolve, resolve_spark, resolve_growth, resolve_problems, resolve_services]
