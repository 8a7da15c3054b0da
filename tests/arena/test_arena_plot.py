import json
import sys
from xml.etree import ElementTree

import pytest

from bullheads.arena.intervals import with_margin
from bullheads.arena.plot import Lead, check_plot, plot_leads
from bullheads.engine.variants import VARIANTS
from bullheads.extras import MissingExtra


def texts(path):
    return {node.text for node in ElementTree.parse(path).iterfind(".//{*}text")}


def test_the_plot_shows_the_printed_leads(arena, tmp_path):
    done = arena("casual", "random", "--deals", 8, "--seed", 1, "--json", "--plot", tmp_path / "leads.svg")
    casual = json.loads(done.stdout)["seats"][0]
    lead = with_margin(casual["lead"], casual["lead_error"], sets=4)
    assert {"casual", "random", lead, "6 nimmt!: 8 deals, seed 1"} <= texts(tmp_path / "leads.svg")


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")
def test_names_stay_text_in_every_format(tmp_path):
    names = ["./bot $\\oops$ <b>", "牛:Bot"]
    leads = [Lead(name, 0.0, None, 1) for name in names]
    for name, magic in [("a.PNG", b"\x89PNG"), ("a.pdf", b"%PDF"), ("a.svg", b"<?xml")]:
        plot_leads(tmp_path / name, VARIANTS["classic"], 100, 1, leads)
        assert (tmp_path / name).read_bytes().startswith(magic)
    assert set(names) <= texts(tmp_path / "a.svg")


@pytest.mark.parametrize(("name", "cause"), [("a.txt", ".png, .svg"), ("absent/a.png", "cannot be written")])
def test_a_bad_path_is_refused_before_the_match(arena, tmp_path, name, cause):
    done = arena("casual", "random", "--deals", 10**9, "--plot", tmp_path / name)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_checking_a_path_changes_no_file(tmp_path):
    (tmp_path / "old.png").write_text("old")
    check_plot(tmp_path / "old.png")
    check_plot(tmp_path / "new.png")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(MissingExtra, match=r'bullheads\[plot\].*pip install "matplotlib'):
        check_plot(tmp_path / "a.png")
