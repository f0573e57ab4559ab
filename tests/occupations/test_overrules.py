import pytest

import jobtitles
from jobtitles.errors import RulesError

ENGINEERS = [
    "Civil Engineer",
    "Sr Civil Eng",
    "Civil Engineer, Bridges",
    "Sr. Civil Engineer, Bridges",
    "Cook",
]


def codes(titles, column="title_soc", **occupations):
    rules = {"occupations": {name.replace("_", " "): given for name, given in occupations.items()}}
    return jobtitles.run(titles, rules=rules).rows[column].tolist()


def test_a_rule_for_a_job_beats_one_for_its_work_which_beats_one_for_its_role():
    found = codes(
        ENGINEERS,
        Senior_Civil_Engineer_Bridges={"soc": "11-9041"},
        Civil_Engineer_Bridges={"soc": "17-2199"},
        civil_engineer={"soc": "17-2081"},
    )
    assert found == ["17-2081", "17-2081", "17-2199", "11-9041", "35-2014"]


def test_a_rule_for_a_role_holds_for_every_specialty():
    assert codes(ENGINEERS, Civil_Engineer={"soc": "17-2081"}) == [*4 * ["17-2081"], "35-2014"]


def test_a_rule_with_a_level_holds_for_that_job_alone():
    assert codes(ENGINEERS, Senior_Civil_Engineer={"soc": "11-9041"})[:4] == [
        "17-2051",
        "11-9041",
        *2 * ["17-2051"],
    ]


def test_a_rule_may_name_a_job_by_a_spelling_that_only_the_file_explains():
    assert codes(["Hortic Aide", "Horticulture Aide"], Hortic_Aide={"soc": "45-2092"}) == 2 * ["45-2092"]


def test_what_a_rule_leaves_out_follows_its_code():
    result = jobtitles.run(["Associate"], rules={"occupations": {"Associate": {"soc": "23-1011"}}})
    wanted = ["title_isco", "title_function", "soc_title", "soc_confidence"]
    assert result.jobs.loc[0, wanted].tolist() == ["2611", "legal", "Lawyers", 1]
    assert result.titles.loc[0, "rules_applied"] == "occupations: Associate"


def test_a_rule_can_give_a_function_alone_or_take_a_code_away():
    rules = {"occupations": {"Cook": {"function": "health"}, "Cashier": {"soc": None}}}
    rows = jobtitles.run(["Cook", "Cashier"], rules=rules).rows
    assert rows[["title_soc", "title_function"]].to_numpy().tolist() == [["35-2014", "health"], ["", ""]]


def test_every_mistake_is_told_with_its_line(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text(
        "occupations:\n"
        "  Pool Guard:\n"
        "    soc: 33-9999\n"
        "    function: public safety\n"
        "  Cook: {isco: 35-2014}\n"
        "  Clerk: {code: 43-9061}\n"
        "  Nurse: 29-1141\n"
        "  Soldier: {isco: 0310}\n"
    )
    with pytest.raises(RulesError) as raised:
        jobtitles.check(rules=file)
    told = str(raised.value)
    assert 'mine.yaml:3: "33-9999" is no soc code' in told
    assert 'mine.yaml:4: "public safety" is not a function. Did you mean "public-safety"?' in told
    assert 'mine.yaml:5: "35-2014" is no isco code' in told
    assert 'mine.yaml:6: "code" is not a key here' in told
    assert "mine.yaml:7: write its codes" in told
    assert "mine.yaml:8" not in told


def test_check_lists_a_rule_that_fits_no_job():
    rules = {"occupations": {"Cook": {"soc": "35-2012"}, "Astronaut": {"soc": "53-2012"}}}
    assert jobtitles.check(["Cook II"], rules=rules).unused["rule"].tolist() == ["Astronaut"]


def test_explain_names_the_rule(tmp_path):
    (tmp_path / "mine.yaml").write_text("occupations:\n  Cook: {soc: 35-2012}\n")
    first = (
        jobtitles.explain("Cook II", rules=tmp_path / "mine.yaml").parts.set_index("part").loc["occupation"]
    )
    assert first["value"].startswith("35-2012 Cooks, Institution and Cafeteria")
    assert first["reason"].endswith("mine.yaml:2 says so")
