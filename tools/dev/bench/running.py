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


GROUPS = [run]
