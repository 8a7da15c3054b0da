from pathlib import Path

from bullheads.games.rows.coach import guide


def test_the_docs_page_holds_the_same_words_and_figures_as_the_app():
    """If not, run `python benchmarks/guide.py --pages-only`."""
    page = (Path(__file__).parents[2] / "docs" / "strategy.md").read_text(encoding="utf-8")
    findings = [finding for section in guide.SECTIONS for finding in section.findings]
    assert {finding.key for finding in findings} == guide.figures().keys()
    for finding in findings:
        assert f"{finding.verdict} *{finding.test}*" in page
        assert (
            " | ".join(f"{mean:z.2f} ± {margin:.2f}" for mean, margin in guide.figures()[finding.key]) in page
        )
    assert all(f"**{tip.title}.** {tip.text} *{tip.worth}.*" in page for tip in guide.TIPS)


def test_each_tip_pays_beyond_doubt_at_every_table_that_it_is_for():
    for tip in guide.TIPS:
        by_size = dict(zip(guide.SIZES, guide.figures()[tip.finding], strict=True))
        assert all(by_size[size][0] > by_size[size][1] for size in tip.sizes), tip.title
