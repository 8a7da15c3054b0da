"""Measure the strategy guide, and write its figures for the app, its page in the docs, and that page's plots.

    python benchmarks/guide.py

The verdicts in `coach/guide.py` are written from the figures, so read them again after a run.
With --pages-only, the stored figures are kept.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import folklore
import numpy as np
from coaching import play
from folklore import BULLS, LEAD, NEXT_NUMBERS, NEXT_TAKES, SAFE_LOOKING, SAFE_TAKES

from bullheads.games.rows.coach import guide

DOCS = Path(__file__).parent.parent / "docs"
FIGURES = Path(guide.__file__).with_suffix(".json")
DEALS, DEALS_OF_BOTS, DEALS_A_GAME = 20_000, 400, 5

# A habit's worth is the lead with the first settings minus that with the second.
TESTS = {
    "caution": ("classic", {"caution": 2}, {}),
    "counting": ("classic", {}, {"counts": 0}),
    "shedding": ("classic", {}, {"sheds_high": 0}),
    "closing": ("classic", {"closes_rows": 1}, {}),
    "spending": ("classic", {"minds_low": 0, "spends_low": 1}, {"minds_low": 0}),
    "robbing": ("classic", {"robs_leader": 1}, {}),
    "lowest": ("take-a-number", {}, {"keeps": folklore.KEEP_ANY}),
    "dearest": ("take-a-number", {"keeps": folklore.KEEP_DEAR_LATE}, {}),
    "saving": ("bull-collector", {}, {"minds_low": 0}),
    "aiming": ("bull-collector", {"aims_second": 1}, {}),
}


def ratio(top: np.ndarray, bottom: np.ndarray | float = 1.0) -> list[float]:
    """A mean over deals, or a ratio of two, and the half-width of its 95% interval."""
    mean = top.mean() / np.mean(bottom)
    error = (top - mean * bottom).std(ddof=1) / len(top) ** 0.5 / np.mean(bottom)
    return [round(float(mean), 3), round(float(1.96 * error), 3)]


def luck_shares(players: int, deals: int) -> dict[str, list[float]]:
    """Of the variance in an `expert`'s and a `casual`'s bulls, the share that is not the gap between them."""
    names = ["expert:32", *["casual"] * (players - 1)]
    scores = np.array([play("classic", names, seed, deals=1).totals for seed in range(deals)], float)
    resampled = scores[np.random.default_rng(1).integers(deals, size=(500, deals))]

    def share(sample: np.ndarray, length: int) -> np.ndarray:
        expert, casual = sample[..., :1], sample[..., 1:]
        noise = (expert.var(axis=(-2, -1)) + casual.var(axis=(-2, -1))) / 2 / length
        return 100 * noise / (noise + ((expert.mean(axis=(-2, -1)) - casual.mean(axis=(-2, -1))) / 2) ** 2)

    return {
        key: [round(float(share(scores, length)), 3), round(float(1.96 * share(resampled, length).std()), 3)]
        for key, length in (("luck_deal", 1), ("luck_game", DEALS_A_GAME))
    }


def measure(players: int, share: float) -> dict[str, list[float]]:
    deals, played = max(int(DEALS * share), 50), {}

    def counts(variant: str, habits: dict[str, int]) -> np.ndarray:
        if (key := (variant, *habits.items())) not in played:
            played[key] = folklore.play(variant, players, deals, 1, **habits)
        return played[key]

    found = {
        key: ratio(counts(v, on)[:, LEAD] - counts(v, off)[:, LEAD]) for key, (v, on, off) in TESTS.items()
    }
    table = counts("classic", {})
    found["bulls"] = ratio(table[:, BULLS])
    found["surprises"] = ratio(100 * table[:, SAFE_TAKES], table[:, SAFE_LOOKING])
    found["next_number"] = ratio(100 * table[:, NEXT_TAKES], table[:, NEXT_NUMBERS])
    return found | luck_shares(players, max(int(DEALS_OF_BOTS * share), 5))


def draw(section: guide.Section, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 9}):
        figure = Figure(figsize=(3.2 * len(section.findings), 2.4), layout="constrained")
        for axes, finding in zip(
            figure.subplots(1, len(section.findings), squeeze=False)[0], section.findings, strict=True
        ):
            means, margins = zip(*guide.figures()[finding.key], strict=True)
            axes.errorbar(guide.SIZES, means, margins, fmt="o-", color="#17604f", markersize=4, capsize=2)
            axes.axhline(0, color="grey", linewidth=1)
            axes.set(title=str(finding.name), xlabel="Players", ylabel=str(finding.unit), xticks=guide.SIZES)
            axes.spines[["top", "right"]].set_visible(False)
        figure.savefig(path, metadata={"Date": None})


def write_pages(docs: Path) -> None:
    (docs / "strategy").mkdir(exist_ok=True)
    parts = [
        "<!-- Written by benchmarks/guide.py from coach/guide.py. -->\n\n# Strategy, measured",
        "## Five tips that pay",
        "\n".join(
            f"{number}. **{tip.title}.** {tip.text} *{tip.worth}.*"
            for number, tip in enumerate(guide.TIPS, start=1)
        ),
        "## The measurements",
        str(guide.METHOD),
    ]
    for number, section in enumerate(guide.SECTIONS, start=1):
        draw(section, docs / "strategy" / f"{number}.svg")
        parts += [
            f"### {section.title}",
            *(f"**{each.name}**\\\n{each.verdict} *{each.test}*" for each in section.findings),
        ]
        lines = [["Players", *map(str, guide.SIZES)], ["---"] * (1 + len(guide.SIZES))]
        for finding in section.findings:
            cells = (f"{mean:z.2f} ± {margin:.2f}" for mean, margin in guide.figures()[finding.key])
            lines.append([f"{finding.name} ({finding.unit})", *cells])
        parts += [
            f"![Plots of the table below](strategy/{number}.svg)",
            "\n".join(f"| {' | '.join(c)} |" for c in lines),
        ]
    parts += [
        "## Measuring it again",
        f"`python benchmarks/guide.py` needs the extra `plot`. It plays {DEALS:,} deals for each habit "
        f"and table size, and {DEALS_OF_BOTS} for the shares of luck, all seeded. "
        "`benchmarks/folklore.py` defines each habit exactly.",
    ]
    (docs / "strategy.md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--pages-only", action="store_true")
    if not parser.parse_args().pages_only:
        with ProcessPoolExecutor() as pool:
            by_size = list(pool.map(measure, guide.SIZES, [1] * len(guide.SIZES)))
        lines = (f'  "{key}": {json.dumps([found[key] for found in by_size])}' for key in by_size[0])
        FIGURES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    write_pages(DOCS)


if __name__ == "__main__":
    main()
