"""The commands that scan: each reads every class once."""

from __future__ import annotations

import json
import random
import re
import shutil
import zipfile
from pathlib import Path

import report
from measure import Command, output_of, require, unmapped_peak_mib
from packages import install
from setting import GUAVA, ROOT, SPARK_ROUNDS, Bench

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


def spark_scans(bench: Bench) -> None:
    bounds: dict[tuple[str, ...], float] = {
        SEARCH: 1.15,
        ("dump", "--class", "*.SparkContext"): 1.15,
        ("refs", "-e", "Runtime.exec"): 1.3,
        ("dump",): 2,
        ("dump", "--json"): 2,
        ("check",): 2.5,
    }
    scans: list[Command] = [[bench.cpool, *words, *bench.spark] for words in bounds]
    floor, *costs = bench.race([bench.tools / "floor", *bench.spark], *scans, rounds=SPARK_ROUNDS)
    for (words, bound), cost in zip(bounds.items(), costs):
        report.near_floor(f"`{' '.join(words)}`, Spark", cost, floor, bound)


def boot_jars(bench: Bench, count: int) -> list[Path]:
    """Copies of a Spring Boot application, with 109 libraries nested in each."""
    unpacked = install("npm:@pivotal-tools/theia-spring-boot@1.13.0") / "language-server"
    jars = [bench.scratch / f"service-{number}.jar" for number in range(count)]
    with zipfile.ZipFile(jars[0], "w", strict_timestamps=False) as jar:
        for path in sorted(unpacked.rglob("*")):
            method = zipfile.ZIP_STORED if path.suffix == ".jar" else zipfile.ZIP_DEFLATED
            jar.write(path, path.relative_to(unpacked), method)
    for copy in jars[1:]:
        shutil.copyfile(jars[0], copy)
    return jars


def services(bench: Bench) -> None:
    jars = boot_jars(bench, 20)
    for words in (SEARCH, ("refs", "-l", "-e", "Runtime.exec")):
        searches: list[Command] = [[bench.cpool, *words, *jars], [bench.cpool, *words, *jars[:2]]]
        found = [len(output_of(command).splitlines()) for command in searches]
        require(found[0] == 10 * found[1], f"{words[0]} finds {found} classes in 20 and in 2 equal jars")
        many, few = bench.race(*searches)
        report.grows(f"`{' '.join(words)}`, 20 Boot jars", many, "2", few, 2.5)


def upgrade(bench: Bench) -> None:
    folders = [next(install(f"conda:maven={version}").rglob("maven-core-*.jar")).parent
               for version in ("3.6.3", "3.9.16")]
    jars = [jar for folder in folders for jar in folder.rglob("*.jar")]
    cost, floor = bench.race([bench.cpool, "diff", *folders], [bench.tools / "floor", *jars])
    report.near_floor("`diff`, Maven 3.6.3 and 3.9.16", cost, floor, 2)


GROUPS = [search, strings, dump, questions, lists, scan_growth, spark_scans, services, upgrade]
