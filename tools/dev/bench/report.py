"""The rows of the benchmark's table, in Markdown."""

from __future__ import annotations

from measure import Cost

HEADING = "| Work | cpool | Peer | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def wall(cost: Cost) -> str:
    return f"{duration(cost.wall)}, {cost.peak_mib:.0f} MiB"


def cpu(cost: Cost) -> str:
    return f"{duration(cost.cpu)} CPU, {cost.peak_mib:.0f} MiB"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def at_most(work: str, ours: str, peer: str, ratio: float, bound: float) -> None:
    row(work, ours, peer, f"{ratio:.2f}× the cost", f"≤ {bound:g}", "yes" if ratio <= bound else "**no**")


def at_least(work: str, ours: str, peer: str, ratio: float, bound: float) -> None:
    row(work, ours, peer, f"{ratio:.3g}× the speed", f"≥ {bound:g}", "yes" if ratio >= bound else "**no**")


def faster(work: str, ours: Cost, name: str, peer: Cost, bound: float) -> None:
    at_least(work, wall(ours), f"{name}: {wall(peer)}", peer.wall / ours.wall, bound)


def near_floor(work: str, ours: Cost, floor: Cost, bound: float) -> None:
    at_most(work, cpu(ours), f"floor: {cpu(floor)}", ours.cpu / floor.cpu, bound)


def grows(work: str, large: Cost, name: str, small: Cost, bound: float) -> None:
    at_most(work, cpu(large), f"{name}: {cpu(small)}", large.cpu / small.cpu, bound)


def zlib_only(work: str, ours: Cost, usual: Cost) -> None:
    figures = f"{duration(ours.wall)}, {cpu(ours)}"
    ratio = f"{ours.cpu / usual.cpu:.2f}× the cost"
    row(f"{work}, zlib only", figures, f"with libdeflate: {cpu(usual)}", ratio, "", "")
