"""Each language has every message, and nothing else. `python tools/languages.py` lists what is left to do."""

import pytest
from babel.messages.catalog import Catalog
from support.catalogues import source_messages, tool

from bullheads.engine.themes import Theme
from bullheads.games.rows.rules.variants import EDITIONS
from bullheads.locales import read_catalogues
from bullheads.text import LOCALES, Plural, Text, language_codes, translations

STUDYING = ("de", "es", "nl")
PLAYING = (*STUDYING, "cs", "da", "el", "fi", "fr", "hu", "nb", "pt", "sk", "sv")

SOUND = """# A glossary
msgid ""
msgstr ""
"Language: de\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "Hello"
msgstr "Hallo"

msgid "%(name).20s wins"
msgstr "%(name).20s "
"gewinnt"

msgid "%(num)s bull"
msgid_plural "%(num)s bulls"
msgstr[0] "%(num)s Hornochse"
msgstr[1] "%(num)s Hornochsen"
"""
FUZZY = ('msgid "Hello"', '#, fuzzy\nmsgid "Hello"')


@pytest.fixture
def small():
    source = Catalog()
    for message in ("Hello", "%(name).20s wins", ("%(num)s bull", "%(num)s bulls")):
        source.add(message)
    return source


def saved(folder, text):
    path = folder / "playing.po"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("code", "part"), [*((code, "playing") for code in PLAYING), *((code, "studying") for code in STUDYING)]
)
def test_a_language_is_complete_and_current(code, part):
    assert list(tool.faults(LOCALES / code / f"{part}.po", source_messages()[part])) == []


def test_every_catalogue_is_checked():
    assert language_codes()[1:] == tuple(sorted(PLAYING))
    assert language_codes("studying")[1:] == STUDYING


@pytest.mark.parametrize(
    ("code", "game", "counted"),
    [
        ("de", "6 nimmt!", "0 Hornochsen, 1 Hornochse, 2 Hornochsen, 5 Hornochsen"),
        ("nl", "Take 5", "0 koeien, 1 koe, 2 koeien, 5 koeien"),
        ("es", "¡Toma 6!", "0 bueyes, 1 buey, 2 bueyes, 5 bueyes"),
        ("cs", "6 bere!", "0 býků, 1 býk, 2 býci, 5 býků"),
        ("sk", "6 bere!", "0 býkov, 1 býk, 2 býky, 5 býkov"),
        ("da", "6 nimmt!", "0 tyre, 1 tyr, 2 tyre, 5 tyre"),
        ("fi", "6 nimmt!", "0 härkää, 1 härkä, 2 härkää, 5 härkää"),
        ("nb", "6 nimmt!", "0 okser, 1 okse, 2 okser, 5 okser"),
        ("sv", "6 nimmt!", "0 tjurar, 1 tjur, 2 tjurar, 5 tjurar"),
        ("el", "Πάρε 5!", "0 βόδια, 1 βόδι, 2 βόδια, 5 βόδια"),
        ("fr", "6 qui prend\N{NO-BREAK SPACE}!", "0 tête, 1 tête, 2 têtes, 5 têtes"),
        ("hu", "Vigyáz(z)6!", "0 ökör, 1 ökör, 2 ökör, 5 ökör"),
        ("pt", "Pega em 6", "0 bois, 1 boi, 2 bois, 5 bois"),
    ],
)
def test_the_local_name_and_plurals(code, game, counted):
    assert EDITIONS["classic"].title.render(translations(code)) == game
    assert ", ".join(Theme().counted(count).render(translations(code)) for count in (0, 1, 2, 5)) == counted


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("Hallo", "Guten Tag", []),
        ('msgid "Hello"\nmsgstr "Hallo"\n\n', "", ["missing"]),
        ('"Hallo"', '""', ["empty"]),
        ('"%(num)s Hornochsen"', '" "', ["empty"]),
        (*FUZZY, ["fuzzy"]),
        ('"Hallo"\n', '"Hallo"\n\nmsgid "Bye"\nmsgstr "Tschüss"\n', ["stale"]),
        ('"Hallo"\n', '"Hallo"\n\n#~ msgid "Bye"\n#~ msgstr "Tschüss"\n', ["stale"]),
        ('"%(num)s bulls"', '"%(num)s cows"', ["missing", "stale"]),
        ('msgstr "%(name).20s', 'msgstr "%(name)s', ["gaps"]),
        ('msgstr "%(name).20s', 'msgstr "%(Name).20s', ["gaps"]),
        ("%(num)s Hornochsen", "Hornochsen", ["gaps"]),
        ("Hallo", "Hallo %(name)s", ["gaps"]),
        ("Hallo", "100 % Hallo", ["gaps"]),
        ("Hallo", '\\"Hallo\\"', ["markup"]),
        ('msgstr[1] "%(num)s Hornochsen"\n', "", ["plural forms", "empty"]),
        ('Hornochsen"\n', 'Hornochsen"\nmsgstr[2] "%(num)s Ochsen"\n', ["plural forms"]),
    ],
)
def test_each_fault_is_found(tmp_path, small, old, new, faults):
    found = tool.faults(saved(tmp_path, SOUND.replace(old, new)), small)
    assert [fault.partition(":")[0] for fault in found] == faults


def test_an_update_keeps_only_what_is_finished_and_still_wanted(tmp_path, small):
    path = saved(tmp_path, SOUND.replace(*FUZZY) + '\nmsgid "Bye"\nmsgstr "Tschüss"\n')
    small.add("%(name).20s wins!")
    tool.update(path.parent, {"playing": small})
    once = path.read_text(encoding="utf-8")
    assert once.startswith("# A glossary\n")
    assert list(tool.faults(path, small)) == ["empty: Hello", "empty: %(name).20s wins!"]
    tool.update(path.parent, {"playing": small})
    assert path.read_text(encoding="utf-8") == once


def test_a_message_that_moves_to_the_other_part_keeps_its_translation(tmp_path, small):
    (folder := tmp_path / "de").mkdir()
    saved(folder, SOUND)
    tool.begin(folder / "studying.po")
    tool.update(folder, {"playing": Catalog(), "studying": small})
    assert list(tool.faults(folder / "studying.po", small)) == []
    assert list(tool.faults(folder / "playing.po", Catalog())) == []


def test_a_new_language_gets_its_own_plural_forms(tmp_path, small):
    path = tmp_path / "pl/playing.po"
    tool.begin(path)
    tool.update(path.parent, {"playing": small})
    assert "msgstr[2]" in path.read_text(encoding="utf-8")
    assert [fault.partition(":")[0] for fault in tool.faults(path, small)] == ["empty"] * 3


def test_what_is_not_translated_stays_english(tmp_path):
    unfinished = read_catalogues([saved(tmp_path, SOUND.replace(*FUZZY).replace("%(num)s Hornochsen", ""))])
    texts = Text("Hello"), Text("Bye"), Plural("%(num)s bull", "%(num)s bulls", 2)
    assert [text.render(unfinished) for text in texts] == ["Hello", "Bye", "2 bulls"]
    assert Text("%(name).20s wins", name="Ann").render(unfinished) == "Ann gewinnt"
