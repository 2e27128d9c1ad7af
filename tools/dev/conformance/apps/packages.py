"""Installs packages on first use: Debian's for the system, and the others in the user's cache."""

from __future__ import annotations

import fcntl
import os
import re
import sys
import tempfile
from pathlib import Path

from jdks import ROOT, run

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cpool-apps"


def install(package: str) -> Path:
    """Takes apt:NAME, conda:NAME=VERSION or npm:NAME@VERSION, and gives the prefix that it is under."""
    source, name = package.split(":")
    prefix = Path("/usr") if source == "apt" else CACHE / re.sub("[=@]", "-", name.split("/")[-1])
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Under `make -j`, two targets may want the same package.
        if source == "apt":
            run(ROOT / "tools/make/packaging/install-packages", package)
        elif source == "conda":
            if not any(prefix.glob("conda-meta/*.json")):
                run("micromamba", "create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge",
                    "--no-deps", name)
        elif source == "npm":
            if not prefix.exists():
                unpack_from_npm(name, prefix)
        else:
            sys.exit(f"{package}: the source is not apt, conda or npm")
    return prefix


def unpack_from_npm(name: str, prefix: Path) -> None:
    with tempfile.TemporaryDirectory(dir=CACHE) as folder:
        archive = run("npm", "pack", "--silent", "--ignore-scripts", "--pack-destination", folder, name).strip()
        run("tar", "xzf", Path(folder, archive), "--no-same-owner", "-C", folder)
        Path(folder, "package").rename(prefix)
