"""The StringTable and the builder, through the C library."""

from __future__ import annotations

import report
from measure import Command, reported
from setting import Bench


def table(bench: Bench) -> None:
    ours, abseil = reported([bench.tools / "table"], [bench.tools / "abseil_set"])
    (hotspot,) = reported([*bench.java, "HotSpotIntern"], rounds=3)
    for step in ("insert", "hit"):
        for name, peer, bound in (("HotSpot", hotspot, 5), ("Abseil", abseil, 1)):
            figures = f"{ours[step]:.0f} ns", f"{name}: {peer[step]:.0f} ns"
            report.at_least(f"StringTable, {step}", *figures, peer[step] / ours[step], bound)
    report.at_least("StringTable, hits", "two threads", "one thread", ours["scaling"], 1.8)
    figures = f"{ours['colliding']:.0f} ns", f"ordinary strings: {ours['ordinary']:.0f} ns"
    report.at_most("65,536 strings with one `hashCode`", *figures, ours["colliding"] / ours["ordinary"], 1.25)


def builder(bench: Bench) -> None:
    kinds = "chunked", "pooled"
    commands: list[Command] = [[bench.tools / "join", kind] for kind in kinds]
    counting: list[Command] = [[bench.tools / "join-counted", kind] for kind in kinds]
    ours, pooled = reported(*commands, rounds=41)
    our_cost, pooled_cost = bench.race(*commands)
    times = (
        f"{report.duration(ours['time'])}, {our_cost.peak_mib:.0f} MiB",
        f"pooled buffer: {report.duration(pooled['time'])}, {pooled_cost.peak_mib:.0f} MiB",
    )
    report.at_least("Builder, 100 joins on 25 threads", *times, pooled["time"] / ours["time"], 1)
    kept = f"{ours['kept']:.1f} MiB", f"pooled buffer: {pooled['kept']:.1f} MiB"
    report.at_most("the same, memory kept afterwards", *kept, ours["kept"] / pooled["kept"], 0.1)
    ours, pooled = reported(*counting, rounds=1)
    copies = f"{ours['copies']:.2f}", f"pooled buffer: {pooled['copies']:.2f}"
    report.row("the same, copies of a character", *copies, "", "≤ 2", "yes" if ours["copies"] <= 2 else "**no**")


GROUPS = [table, builder]
