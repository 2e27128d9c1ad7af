"""What every group of the benchmark works with."""

from __future__ import annotations

import shutil
from functools import cached_property
from pathlib import Path

from measure import ROUNDS, Command, Cost, output_of, race
from packages import install

ROOT = Path(__file__).resolve().parents[3]
GUAVA = "/usr/share/java/guava.jar"
ASM = "/usr/share/java/asm.jar"
MIB = 1 << 20
SPARK_ROUNDS = 3  # each takes seconds


class Bench:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.scratch = scratch
        self.tools = build / "bench"
        self.cpool = build / "cpool"
        self.zlib_cpool = self.tools / "zlib" / "cpool"
        self.corpus = output_of([ROOT / "tools/dev/conformance/corpus"]).split()
        self.floor: Command = [self.tools / "floor", *self.corpus]
        self.jdk = Path(output_of([ROOT / "tools/dev/conformance/jdk", "25"]).strip())
        self.java: Command = [self.jdk / "bin/java", "-cp", f"{self.tools / 'classes'}:{ASM}"]
        self.resolve: Command = [self.cpool, "resolve", "--jdk", self.jdk]

    @cached_property
    def inflated_mib(self) -> float:
        return int(output_of(self.floor).split()[1]) / MIB

    @cached_property
    def spark(self) -> list[Path]:
        """The jars of Spark 4.1.2, which is installed on first use."""
        return sorted(install("conda:pyspark=4.1.2").glob("pyspark/jars/*.jar"))

    def copy_of_corpus(self, name: str) -> Path:
        folder = self.scratch / name
        folder.mkdir()
        for number, jar in enumerate(self.corpus):
            shutil.copyfile(jar, folder / f"{number}.jar")
        return folder

    def race(self, *commands: Command, keep_output: bool = False, rounds: int = ROUNDS) -> list[Cost]:
        return race(self.tools / "stopwatch", *commands, keep_output=keep_output, rounds=rounds)

    def race_both_builds(self, command: Command, *peers: Command, keep_output: bool = False) -> list[Cost]:
        return self.race(command, [self.zlib_cpool, *command[1:]], *peers, keep_output=keep_output)
