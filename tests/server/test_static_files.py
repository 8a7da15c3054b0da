"""Scripts and style sheets come bundled, compressed and versioned. So do pages, where that is safe."""

import graphlib
import re
from functools import cache
from pathlib import Path

import pytest

from bullheads.web import code_version, static_files
from bullheads.web.bundles import CannotBundle, script_bundle, sheet_bundle
from bullheads.web.static_files import Static, bundle, sources


def test_every_script_and_sheet_can_be_bundled():
    assert len(sources()) > 100
    for path in sources():
        assert not re.search(rb"^@?import ", bundle(path).plain, re.MULTILINE), path


def test_a_felt_leaves_out_what_the_table_has_loaded():
    def modules(path):
        return set(re.findall(r'^\$modules\["(.+)"\] \?\?=', bundle(path).plain.decode(), re.MULTILINE))

    assert "js/state.js" in modules("js/table.js")
    assert "js/games/rows/board.js" in modules("js/games/rows/index.js")
    assert not modules("js/games/rows/index.js") & modules("js/table.js")


def test_an_imported_sheet_keeps_its_place_and_its_pictures():
    files = {"css/a.css": '@import "deep/b.css";\na {}', "css/deep/b.css": 'b { c: url("../../art/d.svg") }'}
    assert sheet_bundle("css/a.css", files.get) == 'b { c: url("../art/d.svg") }\na {}'


@pytest.mark.parametrize("line", ["export let a = 1;", 'import a from "./b.js";', "export { a };"])
def test_what_a_bundle_would_change_is_refused_by_name(line):
    with pytest.raises(CannotBundle, match=re.escape(f"a.js has `{line}`")):
        script_bundle("a.js", {"a.js": line}.get)


def test_a_cycle_of_imports_is_refused():
    with pytest.raises(graphlib.CycleError):
        script_bundle("a.js", {"a.js": 'import "./b.js";', "b.js": 'import "./a.js";'}.get)


def test_only_an_address_with_this_version_is_kept(venue):
    http = venue.client().http
    current = re.search(r'src="\./(static/js/home\.js\?v=\w+)"', http.get("").text)[1]
    kept = http.get(current)
    assert "immutable" in kept.headers["Cache-Control"] and kept.headers["Content-Encoding"] == "gzip"
    for other in ("static/js/home.js", "static/js/home.js?v=older"):
        assert http.get(other).headers["Cache-Control"] == "no-cache"
    assert http.get(current, headers={"If-None-Match": kept.headers["ETag"]}).status_code == 304
    assert http.get(current.replace("home", "none")).headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("suffix", sorted({Path(path).suffix for path in sources()}))
def test_a_change_to_any_file_that_browsers_keep_changes_the_version(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(code_version, "_PACKAGE", tmp_path)
    versions = set()
    for text in ("old", "new"):
        (tmp_path / f"a{suffix}").write_text(text)
        versions.add(code_version.code_version.__wrapped__())
    assert len(versions) == 2


def test_a_server_sends_the_files_that_it_started_with(tmp_path, monkeypatch):
    (sheet := tmp_path / "css/a.css").parent.mkdir()
    sheet.write_text("old {}")
    monkeypatch.setattr(static_files, "FOLDER", tmp_path)
    monkeypatch.setattr(static_files, "sources", cache(sources.__wrapped__))
    Static()
    sheet.write_text("new {}")
    assert bundle.__wrapped__("css/a.css").plain == b"old {}"


@pytest.mark.parametrize("accepted", ["identity", "gzip;q=0, br"])
def test_nothing_is_compressed_unasked(venue, accepted):
    http = venue.client(headers={"Accept-Encoding": accepted}).http
    for path in ("", "static/js/home.js"):
        assert "Content-Encoding" not in http.get(path).headers


def test_no_page_is_compressed_that_could_hold_both_a_secret_and_a_guess_at_it(venue):
    ann = venue.client("Ann")

    def is_compressed(path):
        return "Content-Encoding" in ann.http.get(path).headers

    assert is_compressed("")
    ann.host()
    assert is_compressed(f"t/{ann.code}")
    assert not is_compressed(f"t/{ann.code}?guess=1")
    assert not is_compressed("")  # it now has her table's code, and the names of all who join
