"""The commands that scan: each reads every class once."""

from __future__ import annotations

import json
import random
import re
import zipfile

import report
from measure import Command, output_of, require, unmapped_peak_mib
from setting import GUAVA, ROOT, Bench

SEARCH = ("strings", "-l", "-F", "-e", "jndi")
LONG_LIST = 1000


def search(bench: Bench) -> None:
    ours: Command = [bench.cpool, *SEARCH, *bench.corpus]
    asm: Command = [*bench.java, "AsmLiterals", "jndi", *bench.corpus]
    matches = list(map(json.loads, output_of([word for word in ours if word != "-l"] + ["--json"]).splitlines()))
    require({match["source"] for match in matches} == set(output_of(ours).split()), "-l changes what is found")
    literals = {match["source"] for match in matches if match["type"] == "string"}  # the peer skips annotations
    require(literals and literals == set(output_of(asm).split()), "strings and ASM find different classes")

    # ugrep stops at its first match if it writes to /dev/null.
    ugrep: Command = ["ugrep", "-z", "-l", "-F", "-e", "jndi", *bench.corpus]
    cost, zlib, floor, by_ugrep, by_asm = bench.race_both_builds(ours, bench.floor, ugrep, asm, keep_output=True)
    work = "`strings -l -F -e jndi`, corpus"
    report.near_floor(work, cost, floor, 1.3)
    report.faster("the same", cost, "`ugrep -z`", by_ugrep, 4)
    report.faster("the same", cost, "ASM on all cores", by_asm, 4)
    report.zlib_only("the same", zlib, cost)


def strings(bench: Bench) -> None:
    ours: Command = [bench.cpool, "strings", *bench.corpus]
    cost, zlib, floor = bench.race_both_builds(ours, bench.floor)
    report.near_floor("`strings`, corpus", cost, floor, 1.8)
    memory = unmapped_peak_mib(ours)
    report.at_most("the same, besides mapped files", f"{memory:.1f} MiB", "64 MiB", memory / 64, 1)
    report.zlib_only("the same", zlib, cost)


def dump(bench: Bench) -> None:
    javap = bench.jdk / "bin/javap"
    output_of([ROOT / "tools/dev/conformance/inputs/dump-vs-javap", bench.cpool, GUAVA, "--javap", javap])
    ours: Command = [bench.cpool, "dump", GUAVA]
    classfile: Command = [*bench.java, "ClassfileDump", GUAVA]
    counts = [len(re.findall(r"(?m)^ *#\d+ = ", output_of(command))) for command in (ours, classfile)]
    require(counts[0] == counts[1], f"dump and java.lang.classfile print {counts} entries")

    with zipfile.ZipFile(GUAVA) as jar:
        names = [name.removesuffix(".class") for name in jar.namelist() if name.endswith(".class")]
    cost, zlib, by_javap, by_api = bench.race_both_builds(ours, [javap, "-v", "-p", "-cp", GUAVA, *names], classfile)
    report.faster("`dump`, guava", cost, "`javap -v -p`", by_javap, 100)
    report.faster("the same", cost, "`java.lang.classfile`", by_api, 10)
    report.zlib_only("the same", zlib, cost)


def scan_growth(bench: Bench) -> None:
    copies = [bench.copy_of_corpus(f"copy-{number}") for number in range(10)]
    scans: list[Command] = [[bench.cpool, "strings", *copies], [bench.cpool, "strings", copies[0]]]
    ten, one = bench.race(*scans)
    report.at_most("`strings`, ten copies", report.wall(ten), f"one: {report.wall(one)}", ten.wall / one.wall, 11)
    many, few = map(unmapped_peak_mib, scans)
    report.row("the same, besides mapped files", f"{many:.1f} MiB", f"one: {few:.1f} MiB", "", "", "")


def questions(bench: Bench) -> None:
    commands: list[Command] = [[bench.cpool, name, *bench.corpus] for name in ("stats", "lint")]
    stats, lint, floor = bench.race(*commands, bench.floor)
    report.near_floor("`stats`, corpus", stats, floor, 2)
    report.near_floor("`lint`, corpus", lint, floor, 3)

    folder = bench.copy_of_corpus("compared")
    cost, floor = bench.race([bench.cpool, "diff", folder, folder], [*bench.floor, *bench.corpus])
    report.near_floor("`diff`, the corpus and itself", cost, floor, 2)


def lists(bench: Bench) -> None:
    chance = random.Random(1)
    words = sorted(set(re.findall(r"[a-z]{6,}", output_of([bench.cpool, "strings", *bench.corpus]))))
    with zipfile.ZipFile(GUAVA) as jar:
        classes = [name.removesuffix(".class") for name in jar.namelist() if name.endswith(".class")]
    kinds = (
        ("fixed patterns", ("strings", "-lF"), [" ".join(chance.sample(words, 2)) for _ in range(LONG_LIST)]),
        ("regular expressions", ("strings", "-li"), [r"\W+".join(chance.sample(words, 2)) for _ in range(LONG_LIST)]),
        ("classes", ("refs", "-l"), chance.sample(classes, LONG_LIST)),
    )
    for name, options, patterns in kinds:
        path = bench.scratch / "patterns"
        path.write_text("\n".join(patterns))
        search: Command = [bench.cpool, *options, *bench.corpus]
        many, one = bench.race([*search, "-f", path], [*search, "-e", patterns[0]])
        report.grows(f"`{options[0]}`, {LONG_LIST:,} {name}", many, "one", one, 3)


GROUPS = [search, strings, dump, questions, lists, scan_growth]
