"""Decides whether a pool line of cpool's agrees with javap's. README.md explains the rules."""

from __future__ import annotations

import functools
import re
import struct
from decimal import Decimal
from fractions import Fraction

from model import TESTDATA

REFERENCE_RELEASE = 25

_NUMBER = re.compile(r"( *#\d+ = (Float|Double) +-?)(\d+\.\d+(?:E-?\d+)?)([fd])")
_MODULE_TAG = re.compile(r"^( *#\d+ = )(?:Module |Package) ")


def agrees(ours: str, javap: str, release: int) -> bool:
    if release < REFERENCE_RELEASE:
        javap = _with_shortest_number(javap)
    if ours == javap or _as_unknown(ours) == javap or ours == _as_unknown(javap):
        return True
    return release < REFERENCE_RELEASE and _quoted_for_newer_letter(ours, javap)


def number_text(value: float, single: bool) -> str:
    """What JDK 19 and later print for a positive finite float or double."""
    exact = Decimal(value)
    for precision in range(1, 17):  # digits after the first: there is always one at least
        nearest = Decimal(f"{value:.{precision}e}")
        step = Decimal(1).scaleb(exact.adjusted() - precision)
        other = nearest + step if nearest < exact else nearest - step
        for candidate in (nearest, other):
            if _parse(str(candidate), single) == value:
                return _layout(candidate)
    raise ValueError(value)


def _parse(text: str, single: bool) -> float:
    """The nearest double or float. For a float, going through a double could round twice."""
    if not single:
        return float(text)
    exponent = max(struct.unpack(">Q", struct.pack(">d", float(text)))[0] >> 52, 1023 - 126) - 1023
    unit = Fraction(2) ** (exponent - 23)
    return float(round(Fraction(text) / unit) * unit)


def _layout(number: Decimal) -> str:
    exponent = 0 if -3 <= number.adjusted() < 7 else number.adjusted()
    whole, _, fraction = f"{number.scaleb(-exponent):f}".partition(".")
    return f"{whole}.{fraction.rstrip('0') or '0'}" + (f"E{exponent}" if exponent else "")


def _with_shortest_number(line: str) -> str:
    match = _NUMBER.fullmatch(line)
    if not match:
        return line
    head, tag, digits, suffix = match.groups()
    value = _parse(digits, tag == "Float")
    return head + number_text(value, tag == "Float") + suffix if value else line


def _as_unknown(line: str) -> str:
    return _MODULE_TAG.sub(r"\1Unknown ", line)


def _quoted_for_newer_letter(ours: str, javap: str) -> bool:
    if not _newer_letters().search(javap):
        return False
    return ours.count('"') < javap.count('"') and ours.replace('"', "") == javap.replace('"', "")


@functools.cache
def _newer_letters() -> re.Pattern[str]:
    ranges = re.findall(r"([0-9A-F]{4,})-([0-9A-F]{4,})", (TESTDATA / "newer_letters.txt").read_text())
    return re.compile("[" + "".join(f"{chr(int(low, 16))}-{chr(int(high, 16))}" for low, high in ranges) + "]")
