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


def jobs_after(done):
    return dict(done.run_again().titles[["title", "job_label"]].to_numpy())


def test_the_larger_job_keeps_its_label_though_the_title_in_doubt_is_rare(payroll):
    payroll(*["Senior Clerk"] * 3, "Sr Clerk", *["Snior Cleric"] * 2)
    invoke(["run", "payroll.csv"])
    Path("out/review.csv").write_text(
        "title_a,title_b,rows_a,rows_b,decision\nSr Clerk,Snior Cleric,1,2,yes\n"
    )
    assert set(jobs_after(jobtitles.review("out/review.csv", run="out")).values()) == {"Senior Clerk"}
    assert yaml.safe_load(Path("my-rules.yaml").read_text()) == {"same": [["Senior Clerk", "Snior Cleric"]]}


def test_a_larger_job_takes_the_label_from_one_that_was_joined_earlier(payroll):
    payroll(*["Cook"] * 9, "Chef", "Baker")
    RULES.write_text("same: [[Chef, Baker]]")
    invoke(["run", "payroll.csv", "--rules", "rules.yaml"])
    done = correct({"decision": "yes", "title_a": "Cook", "title_b": "Chef"}, run="out")
    assert set(jobs_after(done).values()) == {"Cook"}


@pytest.mark.parametrize("saved", [False, True])
def test_yes_to_two_rivals_is_refused_unless_they_are_one_job(saved):
    professor, producer = ("Pro", "Professor", "yes"), ("PRO", "Producer", "yes")
    if saved:
        decide(professor)
    with pytest.raises(jobtitles.InputError, match=r'"Producer", but .* "Professor".*Choose one'):
        decide(professor, producer)
    assert RULES.exists() == saved
    assert decide(professor, producer, ("Producer", "Professor", "yes")).saved


def test_yes_to_one_rival_parts_a_title_from_the_one_that_it_is_joined_with():
    Path("review.csv").write_text(
        "title_a,title_b,joined,decision\nPro,Producer,yes,\nPro,Professor,no,yes\n"
    )
    jobtitles.review("review.csv", RULES)
    assert yaml.safe_load(RULES.read_text()) == {
        "same": [["Professor", "Pro"]],
        "different": [["Pro", "Producer"]],
    }


def correct(*rows, **options):
    pd.DataFrame([{"title_a": "", "title_b": ""} | row for row in rows]).to_csv("decisions.csv", index=False)
    return jobtitles.review("decisions.csv", **options or {"into": RULES})


def test_a_title_taken_out_leaves_the_rules_of_its_job_with_the_rest(payroll):
    payroll(*["Cook"] * 3, "Chef", "Baker")
    RULES.write_text("same: [[Cook, Chef], [Chef, Baker]]\nlabels: {Kitchen Hand: Chef}\n")
    invoke(["run", "payroll.csv", "--rules", "rules.yaml"])
    done = correct({"decision": "take out", "title_a": "Chef", "title_b": "Cook"}, run="out")
    assert jobs_after(done) == {"Cook": "Kitchen Hand", "Baker": "Kitchen Hand", "Chef": "Chef"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", [{"means": "quality", "before": ["clerk"]}]),
        ("abbreviations:\n  ZQ: zoo  # ours\n", [{"means": "quality", "before": ["clerk"]}, "zoo"]),
        ("abbreviations: {ZQ: null}  # ours\n", [{"means": "quality", "before": ["clerk"]}, "ZQ"]),
        (
            "abbreviations:\n  ZQ:  # ours\n    - {means: zinc, before: [clerk]}\n    - zoo\nlevels: [ace]\n",
            [{"means": "quality", "before": ["clerk"]}, "zoo"],
        ),
    ],
)
def test_a_meaning_is_added_to_those_that_the_file_has(text, expected):
    RULES.write_text(text)
    meaning = {"decision": "abbreviation", "subject": "zq", "value": "quality", "before": "clerk"}
    assert (correct(meaning).saved, correct(meaning).saved) == (1, 0)
    assert [*yaml.safe_load(RULES.read_text())["abbreviations"].values()] == [expected]
    assert ("# ours" in RULES.read_text()) == bool(text)


def test_a_meaning_in_the_starter_file_leaves_the_built_in_ones(month):
    jobtitles.init()
    before = month({"Admin Assistant": 1}).titles["canonical_title"].tolist()
    meaning = {"decision": "abbreviation", "subject": "admin", "value": "adminicle", "before": "clerk"}
    correct(meaning, into="my-rules.yaml")
    after = month({"Admin Assistant": 2, "Admin Clerk": 1}, rules="my-rules.yaml").titles["canonical_title"]
    assert after.tolist() == [*before, "adminicle clerk"]


def test_meanings_for_two_neighbours_both_hold(month):
    correct(
        {"decision": "abbreviation", "subject": "zq", "value": "zoo", "before": "xk"},
        {"decision": "abbreviation", "subject": "xk", "value": "keeper", "after": "zq", "before": "<end>"},
    )
    assert month({"Zq Xk": 1}, rules=RULES).titles["canonical_title"].tolist() == ["zoo keeper"]


def test_a_rule_is_undone_in_whichever_file_holds_it():
    Path("team.yaml").write_text("labels:\n  Kitchen Hand: Cook  # why\n  Porter: Page\n")
    undoing = {"decision": "undo", "subject": "labels", "value": "Kitchen Hand"}
    assert correct(undoing, into=RULES, rules="team.yaml").saved == 1
    assert Path("team.yaml").read_text() == "labels:\n  # Kitchen Hand: Cook  # why\n  Porter: Page\n"
    assert not RULES.exists()


def test_a_decision_that_would_fail_an_example_is_not_saved():
    RULES.write_text(text := "examples: {Zq Clerk: zq clerk}\n")
    with pytest.raises(jobtitles.QualityError, match="Zq Clerk"):
        correct({"decision": "abbreviation", "subject": "zq", "value": "zoo"})
    assert RULES.read_text() == text
