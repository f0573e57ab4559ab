"""Text in any encoding is read rightly, or refused. It is never garbled in silence."""

import json
from pathlib import Path

import pytest

import jobtitles
from jobtitles.cli.main import invoke
from jobtitles.errors import InputError, RulesError
from jobtitles.rows.inputs import open_inputs

TITLES = {
    "cp1252": ["Café Manager", "Attaché", "Señor Chef’s Aide", "Maître d’"],
    "cp1250": ["Księgowy", "Sprzątaczka", "Główny inżynier", "Młodszy specjalista", "Pielęgniarka"],
    "cp1254": ["İnşaat Mühendisi", "Öğretmen", "Satış Danışmanı", "Şoför", "Aşçı"],
    "cp1251": ["Главный бухгалтер", "Водитель", "Менеджер по продажам"],
    "koi8-r": ["Бухгалтер", "Водитель", "Главный инженер", "Учитель"],
    "cp932": ["部長", "課長", "係長", "主任", "社長", "店長"],
    "big5": ["會計師", "工程師", "經理", "護理師", "業務人員"],
    "utf-16-be": ["部長", "Café"],
    "utf-32": ["部長", "Café"],
}


def table(titles):
    return "id,title\n" + "".join(f"{number},{title}\n" for number, title in enumerate(titles))


def read(path):
    return open_inputs([path]).to_frame()["title"].tolist()


@pytest.mark.parametrize("encoding", TITLES)
def test_a_few_lines_are_enough_to_tell_the_encoding(save, encoding):
    assert read(save("in.csv", table(TITLES[encoding]).encode(encoding))) == TITLES[encoding]


@pytest.mark.parametrize(
    "title",
    ["CAFÉ MANAGER", "RENÉE", "naïve", "Geschäftsführer", "Manager – Sales", "Île", "½ Time", "£50,000"],
)
def test_one_accent_in_windows_1252_is_not_taken_for_another_alphabet(save, title):
    assert read(save("in.csv", f"title\n{title}\n".encode("cp1252"))) == [title]


@pytest.mark.parametrize("line_end", [b"\n", b"\r"])
def test_windows_1252_is_found_after_many_plain_rows(save, line_end):
    content = line_end.join([b"title", *[b"Clerk"] * 100_000, "Café Manager".encode("cp1252")])
    assert read(save("in.csv", content))[-2:] == ["Clerk", "Café Manager"]


def test_too_little_to_go_by_is_refused_with_the_readings(save):
    with pytest.raises(InputError, match=r'(?s)several ways.*cp1250: "Księgowy".*"Ksiêgowy".*--encoding'):
        read(save("in.csv", "title\nKsięgowy\n".encode("cp1250")))


MIXED = {
    "a stray byte first": (b"Chef\x92s Aide\n" + "Café\nAttaché\n".encode(), 2),
    "a stray byte far down": ("Café \ufffd\n".encode() + b"Cook\n" * 50_000 + b"Caf\xe9\n", 50_003),
    "one line of UTF-8 far down": (b"Caf\xe9 Manager\n" * 20_000 + "Café\n".encode(), 2),
    "both in one line": ("Café Chef".encode() + b"\x92s Aide\n", 2),
}


@pytest.mark.parametrize(("content", "line"), MIXED.values(), ids=MIXED)
def test_two_encodings_in_one_file_are_refused_at_the_line(save, content, line):
    with pytest.raises(InputError, match=rf"in\.csv, line {line}: this is not utf-8.*--encoding"):
        read(save("in.csv", b"title\n" + content))


def test_the_summary_and_the_manifest_name_the_encoding(save, capsys):
    paths = [save("pl.csv", table(TITLES["cp1250"]).encode("cp1250")), save("en.csv", table(["Cook"]))]
    assert invoke(["run", *paths]) == 0
    summary = capsys.readouterr().out
    assert 'pl.csv as cp1250, which is a guess: it gives "Księgowy"' in summary
    assert "en.csv as utf-8." in summary
    assert json.loads(Path("out/manifest.json").read_text())["encodings"] == {
        "pl.csv": "cp1250",
        "en.csv": "utf-8",
    }


def test_the_summary_shows_no_value_that_may_be_private(save, capsys):
    path = save("in.csv", "name,title\nZoë Muñoz,Cook\n".encode("cp1252"))
    assert invoke(["run", path, "--drop", "name"]) == 0
    summary = capsys.readouterr().out
    assert "cp1252" in summary
    assert "Muñoz" not in summary


def test_a_refusal_shows_no_value_that_may_be_private(save):
    path = save("in.csv", "name,title\nKsięgowy,\n".encode("cp1250"))
    with pytest.raises(InputError, match=r"(?s)several ways.*cp1250") as refusal:
        jobtitles.run(path, drop="name")
    assert "gowy" not in str(refusal.value)


def test_rule_files_are_read_by_the_same_rule(save):
    rules = "abbreviations:\n  gb: главный бухгалтер\n  vod: водитель\n"
    assert jobtitles.canonicalize("GB", rules=save("ru.yaml", rules.encode("koi8-r"))) == "главный бухгалтер"
    with pytest.raises(RulesError, match=r"bad\.yaml, line 4: this is not utf-8"):
        jobtitles.canonicalize("GB", rules=save("bad.yaml", rules.encode() + b"# Chef\x92s\n"))


@pytest.mark.parametrize(
    "titles",
    [["Chef à la carte"], ["À la carte Chef"], ["Aide à domicile", "Chef à la carte", "Cook à la mode"]],
)
def test_an_accent_that_is_a_word_by_itself_is_not_taken_for_russian(save, titles):
    assert read(save("in.csv", table(titles).encode("cp1252"))) == titles
