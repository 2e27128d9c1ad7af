"""The cases that `check` runs. Their recorded JVM answers are in testdata/inputs/cases.json."""

from __future__ import annotations

import cases_containers
import cases_damage
import cases_names
import cases_pool
import cases_structure
import cases_text
from model import Case

CASES: list[Case] = [
    *cases_pool.CASES,
    *cases_names.CASES,
    *cases_structure.CASES,
    *cases_containers.CASES,
    *cases_damage.CASES,
    *cases_text.CASES,
]
