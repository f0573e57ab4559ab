from pathlib import Path

import pandas as pd
import pytest
import yaml

import jobtitles
from jobtitles.cli.main import invoke

RULES = Path("rules.yaml")
# Each pair has the same words in another order, which is always put to the analyst.
PAIRS = [
    "Café Assistant Manager",
    "Café Manager Assistant",
    "Sales Support Engineer",
    "Support Sales Engineer",
]


def decide(*rows):
    pd.DataFrame(rows, columns=["title_a", "title_b", "decision"]).to_csv("review.csv", index=False)
    return jobtitles.review("review.csv", into=RULES)


def test_the_whole_loop_through_a_spreadsheet_that_saves_semicolons_in_windows_1252(payroll, caplog):
    payroll(*PAIRS)
    RULES.write_text("# Ours.\nabbreviations:\n  wtp: water treatment plant  # asked for in May\n")
    Path("config.yaml").write_text("inputs: payroll.csv\nrules: rules.yaml\n")
    invoke(["run"])
    review = pd.read_csv("out/review.csv")
    assert {*review["title_a"], *review["title_b"]} == set(PAIRS)
    review["decision"] = ["Yes" if "Café" in title else " NO" for title in review["title_a"]]
    review.to_csv("out/review.csv", sep=";", encoding="cp1252", index=False, lineterminator="\r\n")
    typed = Path("out/review.csv").read_bytes()

    assert invoke(["run"]) == 0
    assert Path("out/review-1.csv").read_bytes() == typed
    assert "review-1.csv" in caplog.text

    Path("out/review-1.csv").replace("out/review.csv")
    assert invoke(["review", "out/review.csv", "--into", "rules.yaml"]) == 0
    assert "# Ours.\nabbreviations:\n  wtp: water treatment plant  # asked for in May\n" in RULES.read_text()
    payroll(*PAIRS, "CAFÉ ASST MGR", "Support Sales Engr")
    assert invoke(["run"]) == 0
    keys = pd.read_csv("out/rows.csv")["job_key"].tolist()
    assert keys[0] == keys[1] == keys[4]
    assert keys[2] != keys[3] == keys[5]
    assert pd.read_csv("out/review.csv").empty
    assert not Path("out/review-1.csv").exists()
    merged = pd.read_csv("out/changes.csv").query("change == 'merged'")
    assert merged["rule"].str.startswith("rules.yaml:6: same: Café").tolist() == [True]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "---\n# a\nlevels: [ace]\n",
        "same:\ndifferent:  # none yet\n",
        "same: []  # a\ndifferent: [ ]\n",
        "same: [[Aa, Bb]]  # a\nlevels: [ace]\n",
        "same: [\n  [Aa, Bb],  # a, b\n  [Cc, Dd]  # c, d\n]\n",
        "same: [\n  [Aa, Bb],\n]\n",
        "same:\n- [Aa, Bb]  # é\n# about levels\nlevels: [ace]",
        "same:\n    - - Aa\n      - Bb  # b\n\n# about levels\nlevels: [ace]\n",
        "  levels: [ace]\n",
        "{}\n",
        '{"levels": ["ace"], "same": [["Aa", "Bb"]]}',
        "\ufeff# é\r\nsame:\r\n  - [Aa, Bb]\r\n",
    ],
)
def test_a_rule_file_of_any_shape_keeps_its_rules_and_comments(text):
    RULES.write_bytes(text.encode())
    decide(("Typist", "Clerk", "y"), ("Welder", "Fitter", "different"), ("Cook", "Chef", ""))
    edited = RULES.read_bytes().decode()
    before = yaml.safe_load(text) or {}
    same = [*(before.get("same") or []), ["Clerk", "Typist"]]
    assert yaml.safe_load(edited) == before | {"same": same, "different": [["Welder", "Fitter"]]}
    letters = iter(edited)
    assert all(letter in letters for letter in text)
    assert "\r" not in text or edited.count("\n") == edited.count("\r\n")


def test_titles_that_yaml_would_misread_stay_text():
    titles = [
        "Clerk, Senior",
        "no",
        "Lead: Ops #2",
        "[Acting] Chief",
        "*Nurse",
        "010",
        'The "Boss\'s" PA',
        "Cook\nII",
    ]
    decide(*((title, "Typist", "n") for title in titles))
    saved = [first for first, _ in yaml.safe_load(RULES.read_text())["different"]]
    assert saved == [title.replace("\n", " ") for title in titles]


def test_a_yes_does_not_make_the_label_shout(month):
    decide(("HR Off", "HR PAYROLL OFFICER II", "yes"))
    jobs = month({"HR Off": 2, "HR PAYROLL OFFICER II": 1}, rules=RULES).jobs
    assert jobs["job_label"].tolist() == ["HR Payroll Officer II"]


def test_saving_twice_adds_nothing_even_in_another_spelling():
    decide(("Sr Clerk", "Typist", "same"))
    saved = RULES.read_text()
    assert decide(("Typist", "Senior Clerk", "yes")).already_saved == 1
    assert RULES.read_text() == saved


@pytest.mark.parametrize(
    "text",
    [
        "same:\n  - [Sr Clerk, Typist]  # why\n  - [Aa, Bb]\n",
        "same:\n  - [Aa, Bb]\n  - - Sr Clerk  # why\n    - Typist\n",
        "same: [[Sr Clerk, Typist],  # why\n  [Aa, Bb]]\n",
        "same: [[Aa, Bb], [Sr Clerk, Typist]]  # why\n",
    ],
)
def test_a_changed_mind_replaces_the_earlier_decision(text):
    RULES.write_text(text)
    assert len(decide(("Typist", "Senior Clerk", "no")).removed) == 1
    assert yaml.safe_load(RULES.read_text()) == {
        "same": [["Aa", "Bb"]],
        "different": [["Typist", "Senior Clerk"]],
    }
    assert "# why" in RULES.read_text()
    decide(("Typist", "Senior Clerk", "yes"))
    assert not yaml.safe_load(RULES.read_text())["different"]


@pytest.mark.parametrize(
    ("text", "rows", "message"),
    [
        (
            "same: [[Clerk, Typist]]",
            [("Typist", "Cook", "yes"), ("Clerk", "Cook", "no")],
            "csv:3.*rules.yaml:1",
        ),
        ("", [("Clerk", "Cook", "yes"), ("Cook", "Clerk", "no")], "review.csv:3.*review.csv:2"),
        ("", [("Clerk", "Cook", "yes"), ("Clerk", "Typist", "maybe")], 'review.csv:3: "maybe"'),
        ("same: [", [("Clerk", "Cook", "yes")], "not valid YAML"),
        ("same: null\n", [("Clerk", "Cook", "yes")], "cannot be edited safely"),
    ],
)
def test_nothing_is_written_when_a_decision_cannot_be_saved(text, rows, message):
    RULES.write_text(text)
    with pytest.raises(jobtitles.JobtitlesError, match=message):
        decide(*rows)
    assert RULES.read_text() == text


def test_a_new_rule_file_may_be_in_a_new_folder():
    decide(("Clerk", "Typist", "yes"))
    assert not jobtitles.review("review.csv", into="rules/decided.yaml").is_in_use
    assert Path("rules/decided.yaml").read_text() == "same:\n  - [Typist, Clerk]\n"


def test_a_rule_file_stays_behind_its_link_and_as_private_as_it_was():
    Path("real.yaml").touch(mode=0o600)
    RULES.symlink_to("real.yaml")
    decide(("Clerk", "Typist", "yes"))
    assert "Typist" in Path("real.yaml").read_text()
    assert Path("real.yaml").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_rule_file_in_another_encoding_keeps_its_text(encoding):
    before = "# Règles de l’équipe\r\nsame:\r\n  - [Café Cook, Café Chef]\r\n"
    RULES.write_bytes(before.encode(encoding))
    decide(("Инженер", "Engineer", "yes"))
    assert RULES.read_bytes().decode("utf-8-sig") == before + "  - [Engineer, Инженер]\r\n"
