"""Asks a real JVM about the cases, and stores its answers."""

from __future__ import annotations

import hashlib
import json
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from model import Case, ClassCase, write_files

REFERENCE_RELEASE = "25"
ACCEPTED = "accepted"


@dataclass(frozen=True)
class Verdict:
    error: str  # ACCEPTED, or the simple name of what defineClass threw
    message: str
    digest: str  # of the bytes that were judged

    @property
    def accepted(self) -> bool:
        return self.error == ACCEPTED


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def load(path: Path) -> dict[str, Verdict]:
    if not path.exists():
        return {}
    return {name: Verdict(*fields) for name, fields in json.loads(path.read_text())["defineClass"].items()}


def record(cases: Sequence[Case], java: str, path: Path) -> None:
    """Starts the JVM once for all cases and rewrites the file."""
    with tempfile.TemporaryDirectory() as scratch:
        requests = {case.name: request for case in cases if (request := _request(case, Path(scratch, case.name)))}
        oracle = [java, str(Path(__file__).with_name("Oracle.java"))]
        lines = "".join(request + "\n" for request in requests.values())
        output = subprocess.run(oracle, input=lines.encode(), stdout=subprocess.PIPE, check=True).stdout
    jvm, *replies = output.decode("ascii").splitlines()
    if not jvm.startswith(REFERENCE_RELEASE):
        raise SystemExit(f"verdicts come from JDK {REFERENCE_RELEASE} only, and {java} is {jvm}")
    answers = dict(zip(requests, replies, strict=True))
    classes: dict[str, object] = {}
    jars: dict[str, object] = {}
    for case in cases:
        if isinstance(case, ClassCase):
            classes[case.name] = [*answers[case.name].split("\t"), digest(case.data)]
        elif case.name in answers:
            jars[case.name] = answers[case.name]
    path.write_text(f'{{"jvm": {json.dumps(jvm)},\n"defineClass": {_rows(classes)},\n"JarFile": {_rows(jars)}}}\n')


def _request(case: Case, folder: Path) -> str | None:
    write_files(case.files(), folder)
    if isinstance(case, ClassCase):
        return f"class\t{folder / case.filename}"
    subject = folder / (case.stdin or case.arguments[0])
    if not subject.is_file():
        return None
    ascii_copy = folder / "subject"  # keeps the answer independent of the locale
    ascii_copy.write_bytes(subject.read_bytes())
    return f"jar\t{ascii_copy}"


def _rows(answers: dict[str, object]) -> str:
    """A JSON object with one case to a line, so that diffs stay readable."""
    return "{\n" + ",\n".join(f"  {json.dumps(name)}: {json.dumps(value)}" for name, value in answers.items()) + "\n}"
