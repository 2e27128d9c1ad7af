"""Java programs, and the real JDKs that compile and run them."""

from __future__ import annotations

import hashlib
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
RELEASES = tuple(map(int, subprocess.check_output([HERE.parent / "jdk", "--list"]).split()))
RUN_TIMEOUT_S = 60
# Only to start the compiler quickly. Programs run under a plain `java`, as users run them.
QUICK_FLAGS = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
TEXT_FLAGS = (
    "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
)


class SetupError(Exception):
    """The command line, a JDK or a case folder is unusable."""


@dataclass(frozen=True)
class Result:
    stdout: bytes
    status: int | None  # None: timed out
    stderr: bytes = b""


@dataclass(frozen=True)
class Program:
    name: str
    sources: tuple[Path, ...]
    main_class: str = "Main"
    stdin: bytes = b""
    since: int = RELEASES[0]
    opens: bool = False

    def flags(self, release: int) -> list[str]:
        """For java and cpool alike. Java 8 has no modules to open."""
        return ["--add-opens", "java.base/java.lang=ALL-UNNAMED"] if self.opens and release > RELEASES[0] else []

    def digest(self) -> str:
        return hashlib.sha256(b"\0".join(source.read_bytes() for source in self.sources)).hexdigest()[:16]

    def run(self, launcher: list[str], classes: Path) -> Result:
        command = [*launcher, "-cp", str(classes), self.main_class]
        try:
            done = subprocess.run(command, input=self.stdin, capture_output=True, timeout=RUN_TIMEOUT_S, check=False)
        except subprocess.TimeoutExpired:
            return Result(b"", None)
        return Result(done.stdout, done.returncode, done.stderr)


def run_tool(command: list[str], stdin: str = "") -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode != 0:
        raise SetupError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


class Jdk:
    """One release's JDK. What it compiles is kept in `cache`, under a digest of the sources."""

    def __init__(self, release: int, cache: Path) -> None:
        self.release = release
        self.tools = Path(run_tool([str(HERE.parent / "jdk"), str(release)]).strip()) / "bin"
        self.cache = cache / str(release)

    def launcher(self) -> list[str]:
        return [str(self.tools / "java"), *TEXT_FLAGS]

    def classes(self, program: Program) -> Path:
        return self.cache / f"{program.name}-{program.digest()}"

    def compile(self, programs: list[Program]) -> dict[str, str]:
        """Returns, by name, the first error of each program that does not compile."""
        pending = {each.name: each for each in programs if not any(self.classes(each).rglob("*.class"))}
        if not pending:
            return {}
        jobs = ""
        for name, program in pending.items():
            self.classes(program).mkdir(parents=True, exist_ok=True)
            jobs += "\t".join(map(str, [name, self.classes(program), *program.sources])) + "\n"
        errors = dict(re.findall(r"(?m)^(.+?)\t(.*)$", run_tool(self._batch_compiler(), jobs)))
        for name in errors:
            shutil.rmtree(self.classes(pending[name]))
        return errors

    def _batch_compiler(self) -> list[str]:
        compiler = Program("CompileCases", (HERE / "CompileCases.java",))
        classes = self.classes(compiler)
        if not any(classes.rglob("*.class")):
            classes.mkdir(parents=True, exist_ok=True)
            flags = [f"-J{flag}" for flag in QUICK_FLAGS]
            run_tool([str(self.tools / "javac"), *flags, "-Xlint", "-Werror", "-d", str(classes),
                      str(compiler.sources[0])])
        return [*self.launcher(), *QUICK_FLAGS, "-cp", str(classes), compiler.name]
