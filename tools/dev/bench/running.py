"""`cpool run`."""

from __future__ import annotations

import report
from measure import Command, output_of, require
from setting import ROOT, Bench


def run(bench: Bench) -> None:
    for case, bound in (("three-pools", 10), ("intern-millions", 1)):
        classes = bench.scratch / case
        output_of([bench.jdk / "bin/javac", "-d", classes, ROOT / "testdata/intern/cases" / case / "Main.java"])
        ours: Command = [bench.cpool, "run", "-cp", classes, "Main"]
        java: Command = [bench.jdk / "bin/java", "-cp", classes, "Main"]
        require(output_of(ours) == output_of(java), f"run and java differ on {case}")
        cost, by_java = bench.race(ours, java)
        report.faster(f"`run`, {case}", cost, "`java`", by_java, bound)


def interpret(bench: Bench) -> None:
    sources = sorted((ROOT / "tools/dev/bench/workloads").glob("*.java"))
    classes = bench.scratch / "workloads"
    output_of([bench.jdk / "bin/javac", "-d", classes, *sources])
    for name in (source.stem for source in sources):
        ours: Command = [bench.cpool, "run", "-cp", classes, name]
        java: Command = [bench.jdk / "bin/java", "-Xint", "-cp", classes, name]
        require(output_of(ours) == output_of(java), f"run and java differ on {name}")
        cost, by_java = bench.race(ours, java)
        report.faster(f"`run`, {name}", cost, "`java -Xint`", by_java, 2)

    without_strings: Command = ["-cp", classes, "IntegerLoops"]
    explained, plain = bench.race(
        [bench.cpool, "run", "--explain", *without_strings], [bench.cpool, "run", *without_strings]
    )
    report.grows("`run --explain`, IntegerLoops", explained, "`run`", plain, 1.3)


GROUPS = [run, interpret]
