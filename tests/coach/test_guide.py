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
