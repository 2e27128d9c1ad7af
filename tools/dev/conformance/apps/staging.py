"""The applications of apps.ini, laid out in scratch folders: as they are, or with one jar dropped or swapped."""

from __future__ import annotations

import configparser
import glob
import hashlib
import os
import re
import shlex
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from jdks import ROOT, run, tool
from packages import CACHE, install

SETTINGS = Path(__file__).resolve().with_name("apps.ini")
RECORDING = SETTINGS.with_suffix(".json")
TIMEOUT = 300
Json = dict[str, Any]


@dataclass
class App:
    name: str
    settings: configparser.SectionProxy

    @property
    def inputs(self) -> Path:
        return ROOT / "testdata/apps" / self.name

    @cached_property
    def jdk(self) -> Path:
        return tool(int(self.settings["jdk"]), "java").parents[1]

    def words(self, key: str) -> list[str]:
        return shlex.split(self.settings.get(key, ""))

    def files(self, key: str) -> list[Path]:
        found: list[Path] = []
        for pattern in self.words(key):
            matches = sorted(filter(os.path.exists, glob.glob(str(CACHE / pattern))))  # Debian has dangling links.
            if not matches:
                sys.exit(f"{self.name}: nothing matches {pattern}")
            found += map(Path, matches)
        return list(dict.fromkeys(found))

    def java(self, jars: list[str], *extra: str) -> list[str]:
        return [str(self.jdk / "bin/java"), *extra, *self.words("options"), "-cp", ":".join(jars),
                self.settings["main"], *self.words("args")]

    def digest(self) -> str:
        """Changes with the launch or its jars, as Debian's packages are not pinned."""
        sizes = [jar.stat().st_size for jar in self.files("jars") if jar.is_file()]
        launch = sorted(item for item in self.settings.items() if item[0] != "quiet")
        return hashlib.sha256(repr((launch, sizes)).encode()).hexdigest()[:12]


def link(source: Path, target: Path) -> None:
    """Not a symbolic link: the JVM would follow it, and read Class-Path from where it leads."""
    try:
        os.link(source.resolve(), target)
    except OSError:
        shutil.copyfile(source, target)


def pack(folder: Path, target: Path) -> None:
    """Without compression, as Spring Boot wants its nested jars."""
    with zipfile.ZipFile(target, "w", strict_timestamps=False) as jar:
        for path in sorted(folder.rglob("*")):
            jar.write(path, path.relative_to(folder))


def isolate(jar: Path, target: Path) -> None:
    """Puts a jar at `target`, less its Class-Path if that could lead out of the folder."""
    if jar.is_dir():
        return pack(jar, target)
    with zipfile.ZipFile(jar) as archive:
        name = "META-INF/MANIFEST.MF"
        manifest = archive.read(name) if name in archive.namelist() else b""
        class_path = re.search(rb"(?mi)^Class-Path:.*\n(?: .*\n)*", manifest)
        if not class_path or b"/" not in class_path[0]:
            return link(jar, target)
        with zipfile.ZipFile(target, "w") as copy:
            for entry in archive.infolist():
                data = manifest.replace(class_path[0], b"") if entry.filename == name else archive.read(entry)
                copy.writestr(entry, data, compresslevel=1)


class Stage:
    """An application's jars in a scratch folder, from which each launch gets a folder of its own."""

    def __init__(self, app: App, folder: Path) -> None:
        self.app, self.folder = app, folder
        self.jars = [jar.with_suffix(".jar").name for jar in app.files("jars")]
        for jar, name in zip(app.files("jars"), self.jars):
            isolate(jar, folder / name)
        if driver := app.settings.get("driver"):
            run(app.jdk / "bin/javac", "-proc:none", "-cp", folder / "*", "-d", folder / "driver", app.inputs / driver)
            pack(folder / "driver", folder / "driver.jar")
            self.jars.insert(0, "driver.jar")

    @contextmanager
    def launch(self, change: Json) -> Iterator[tuple[Path, list[str]]]:
        """Gives a working directory and its class path, where change["jar"] is dropped or is change["for"]."""
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            work, jars = Path(name), []
            if self.app.inputs.is_dir():
                shutil.copytree(self.app.inputs, work, dirs_exist_ok=True)
            (work / "lib").mkdir()
            for jar in self.jars:
                if jar != change.get("jar"):
                    jars.append(f"lib/{jar}")
                    link(self.folder / jar, work / jars[-1])
                elif "for" in change:
                    jars.append(f"lib/{Path(change['for']).name}")
                    isolate(CACHE / change["for"], work / jars[-1])
            yield work, jars


def describe(change: Json) -> str:
    return f"swap {change['jar']} for {change['for']}" if "for" in change else f"drop {change['jar']}"


def stages(only: list[str]) -> Iterator[Stage]:
    """Installs and stages each application that is named, or else all, on the file system of the cache."""
    config = configparser.ConfigParser(interpolation=None)
    config.read_string(SETTINGS.read_text())
    if unknown := set(only) - set(config.sections()):
        sys.exit(f"{SETTINGS} has no {', '.join(sorted(unknown))}")
    for name in only or config.sections():
        app = App(name, config[name])
        for package in app.words("install"):
            install(package)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            yield Stage(app, Path(folder))
