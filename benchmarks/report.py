"""The results of a race, as a table and as a chart."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean, median


@dataclass
class Samples:
    theirs: list[float] = field(default_factory=list)
    ours: list[float] = field(default_factory=list)

    def ratio(self) -> float:
        return median(self.theirs) / median(self.ours)

    def extremes(self) -> tuple[float, float]:
        ratios = [theirs / ours for theirs, ours in zip(self.theirs, self.ours)]
        return min(ratios), max(ratios)

    def row(self, figure: str) -> str:
        unit = "MiB" if figure == "memory" else "ms"
        low, high = self.extremes()
        return (f"  {figure:15}{median(self.theirs):10.2f} {unit:3}{median(self.ours):10.2f} "
                f"{unit:3}{self.ratio():9.1f}x   {low:.1f} to {high:.1f}")

    def cell(self) -> str:
        digits = 0 if self.ratio() >= 10 else 1
        low, high = self.extremes()
        return f"{self.ratio():.{digits}f} ({low:.{digits}f}–{high:.{digits}f})"


# By workload, then by figure.
Results = dict[str, dict[str, Samples]]

CHARTED = ("match", "rewrite", "parse", "process")


def figures_of(results: Results) -> list[str]:
    return list(dict.fromkeys(figure for result in results.values() for figure in result))


def spell_table(results: Results) -> str:
    rows = [["Figure", *(f"`{workload}`" for workload in results)], ["---"] * (1 + len(results))]
    for figure in figures_of(results):
        rows.append([figure, *(result[figure].cell() if figure in result else ""
                               for result in results.values())])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def print_rows(workload: str, result: dict[str, Samples]) -> None:
    print(f"{workload:26}{'peer':>4}{'pdlvm':>14}{'ratio':>11}   range")
    print(*(samples.row(figure) for figure, samples in result.items()), "", sep="\n", flush=True)


def print_summary(results: Results) -> None:
    print(spell_table(results))
    print("geometric mean")
    for figure in figures_of(results):
        ratios = [result[figure].ratio() for result in results.values() if figure in result]
        print(f"  {figure:15}{geometric_mean(ratios):9.2f}x")


def draw_chart(results: Results, path: Path) -> None:
    # Not before the race, whose children would inherit its size.
    import matplotlib  # type: ignore
    from matplotlib.figure import Figure  # type: ignore

    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "pdlvm"})
    shown = {workload: result for workload, result in results.items() if CHARTED[0] in result}
    chart = Figure(figsize=(8, 3.2), layout="tight")
    axes = chart.subplots()
    width = 1 / (len(CHARTED) + 1)
    for i, figure in enumerate(CHARTED):
        samples = [result[figure] for result in shown.values()]
        spread = [[abs(each.extremes()[end] - each.ratio()) for each in samples] for end in (0, 1)]
        places = [x + (i - (len(CHARTED) - 1) / 2) * width for x in range(len(shown))]
        axes.bar(places, [each.ratio() for each in samples], width, yerr=spread, label=figure,
                 error_kw={"linewidth": 0.8})
    axes.set_xticks(range(len(shown)), list(shown))
    axes.set_ylabel("Times faster than upstream")
    axes.grid(axis="y", linewidth=0.4)
    axes.set_axisbelow(True)
    axes.legend(ncols=len(CHARTED), loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
    chart.savefig(path, metadata={"Date": None, "Creator": None})
