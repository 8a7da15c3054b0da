"""Commands speak their user's language, and English to programs."""

import pytest

from bullheads.text import BullheadsError, Text, speaking, tenths

ENGLISH, GERMAN = "There is no such file.", "Diese Datei gibt es nicht."
DUTCH, SPANISH = "Dat bestand bestaat niet.", "Ese archivo no existe."


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, ENGLISH),
        ({"LANG": "de_AT.UTF-8"}, GERMAN),
        ({"LANG": "fr_FR.UTF-8"}, ENGLISH),  # which has no messages for commands
        ({"LANG": "de_DE", "LC_MESSAGES": "nl_BE@euro", "LANGUAGE": ""}, DUTCH),
        ({"LANG": "de_DE", "LC_MESSAGES": "nl_NL", "LC_ALL": "C"}, ENGLISH),
        ({"LC_ALL": "de_DE", "LANGUAGE": "fr:es_MX:de"}, SPANISH),
        ({"LANGUAGE": "en_GB:de"}, ENGLISH),
    ],
)
def test_an_error_is_in_the_language_of_the_environment(run, monkeypatch, tmp_path, environment, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert expected in run("replay", tmp_path / "none.json")[2]


def test_a_replay_is_told_in_the_language(run, monkeypatch, pytestconfig):
    monkeypatch.setenv("LANGUAGE", "es")
    _, output, _ = run("replay", pytestconfig.rootpath / "tests/cases/classic-one-deal.json")
    assert output.startswith("¡Toma 6!: 1 ronda")
    assert str(Text("There is no such file.")) == ENGLISH


def test_programs_get_english(run, monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "de")
    assert ENGLISH in run("replay", tmp_path / "none.json", "--json")[2]
    error = BullheadsError(Text("There is no such file."))
    with speaking("de"):
        assert (str(error), str(error.text)) == (ENGLISH, GERMAN)


def test_figures_have_the_readers_decimal_mark():
    figures = (tenths(3.94, signed=True), tenths(-0.04), tenths(-12.25))
    assert [str(figure) for figure in figures] == ["+3.9", "0.0", "−12.2"]
    with speaking("de"):
        assert [str(figure) for figure in figures] == ["+3,9", "0,0", "−12,2"]
