import pytest

from jobtitles import RulesError, canonicalize
from jobtitles.cli.main import invoke


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text, name="my.yaml", encoding="utf-8"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding=encoding)
        return name

    return write


def mistakes_in(path, title="Clerk"):
    with pytest.raises(RulesError) as caught:
        canonicalize(title, rules=path)
    return str(caught.value)


def test_later_files_add_to_earlier_ones_and_beat_them(write):
    write("abbreviations: {aa: apple, bb: berry}", "rules/1.yaml")
    write("abbreviations: {BB.: banana, asst: assistance}", "rules/2.yml")
    assert canonicalize("AA BB Asst Mgr", rules="rules") == "apple banana assistance manager"


@pytest.mark.parametrize(
    ("rules", "canonical"),
    [
        ("abbreviations: {asst: null}", "asst manager parks"),
        ("abbreviations: null", "asst mgr parks"),
        ("glue: {drop: {of: null}}", "assistant manager of parks"),
        ("tags: {remote: ~}", "assistant manager parks remote"),
        ("abbreviations:\n  # asst: null\nglue:\n", "assistant manager parks"),
        ("", "assistant manager parks"),
    ],
)
def test_null_switches_a_rule_off_and_a_blank_does_not(write, rules, canonical):
    assert canonicalize("Asst Mgr of Parks (Remote)", rules=write(rules)) == canonical


def test_values_that_yaml_would_retype_are_text(write):
    rules = write("abbreviations: {no: number, on: ontario, off: officer, y: youth, 010: ten, rate: 1.10}")
    assert canonicalize("No On Off Y 010 Rate", rules=rules) == "number ontario officer youth ten 1.10"


def test_a_rule_that_reverses_a_builtin_one_wins(write):
    assert canonicalize("Mgr, Case Manager", rules=write("abbreviations: {manager: mgr}")) == "mgr case mgr"


def test_an_edit_takes_effect_in_the_same_process(write):
    assert canonicalize("zz", rules=write("abbreviations: {zz: zoo}")) == "zoo"
    assert canonicalize("zz", rules=write("abbreviations: {zz: zen}")) == "zen"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_rule_file_may_be_saved_in_any_usual_encoding(write, encoding):
    rules = write("# Règles du café\r\nabbreviations:\r\n  cf: café\r\n", encoding=encoding)
    assert canonicalize("Cf Manager", rules=rules) == "café manager"


def test_every_mistake_is_listed_at_once_and_nothing_is_written(write, tmp_path, capsys):
    write("title\nClerk\n", "in.csv")
    write(
        "abreviations: {}\n"
        "abbreviations:\n"
        "  zz: zoo\n"
        "  zz: zen\n"
        "  ping: pong\n"
        "  pong: big ping\n"
        "  qq: [{means: queue, befor: [x]}]\n"
        "  yy:\n"
        "extract: ['(open']\n"
        "same: [[Clerk]]\n"
    )
    assert invoke(["run", "in.csv", "--rules", "my.yaml"]) == 2
    message = capsys.readouterr().err
    for expected in [
        'my.yaml:1: "abreviations" is not a key here. Did you mean "abbreviations"? Allowed: abbreviations,',
        'my.yaml:4: "zz" is defined twice (first on line 3)',
        "cycle",
        "ping (my.yaml:5)",
        "pong (my.yaml:6)",
        'my.yaml:7: "befor" is not a key here. Did you mean "before"?',
        "my.yaml:8: write what it stands for",
        "my.yaml:9: the regex does not compile",
        "my.yaml:10: list two titles",
    ]:
        assert expected in message
    assert not (tmp_path / "out").exists()


def test_two_spellings_of_one_key_are_a_duplicate(write):
    assert 'my.yaml:3: "ZZ." is defined twice' in mistakes_in(write("abbreviations:\n  zz: zoo\n  ZZ.: zen"))


def test_broken_yaml_names_its_line(write):
    assert mistakes_in(write("levels: [a]\nroles: [b\nglue: {}")).startswith(
        "my.yaml:2: this is not valid YAML"
    )


def test_a_missing_rule_file_names_the_nearest(write):
    write("", "my-rules.yaml")
    assert 'Did you mean "my-rules.yaml"?' in mistakes_in("my-rule.yaml")


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (LAUGHS, "aliases"),
        ("levels: " + "[" * 100_000, "nesting"),
        ("#" * 5_000_001, "5,000,000 bytes"),
        ("extract: ['((a{999}){999}){999}']", "counts multiply"),
        ("extract: ['(a|aa)+$']", "took over 1 s"),
    ],
    ids=["aliases", "nesting", "size", "slow compile", "slow match"],
)
def test_rules_past_a_limit_are_refused(write, rules, message):
    assert message in mistakes_in(write(rules), title="a" * 200 + "!")


def test_aliases_work_within_the_limit(write):
    rules = write(
        "abbreviations:\n  aa: [{means: apple, before: &jobs [picker]}]\n  bb: [{means: berry, before: *jobs}]"
    )
    assert canonicalize("BB Picker", rules=rules) == "berry picker"


def test_a_failed_example_exits_1_before_anything_is_written(write, tmp_path, capsys):
    write("title\nClerk\n", "in.csv")
    write("examples:\n  Sr Clerk: junior clerk\n")
    assert invoke(["run", "in.csv", "--rules", "my.yaml"]) == 1
    assert 'my.yaml:2: "Sr Clerk" gives "senior clerk", not "junior clerk"' in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("abbreviations: {zz: [{means: zoo, before: [public works]}]}", "cannot be a context"),
        ("tags: {x: [{pattern: '(?x) zz # c'}]}", "does not compile"),
        ("extract: ['(?a)(?u)x']", "does not compile"),
    ],
)
def test_a_rule_that_could_never_work_is_a_mistake(write, rules, message):
    assert message in mistakes_in(write(rules))


def test_a_bad_config_does_not_hide_the_mistakes_in_its_rules(write, capsys):
    write("rules: [my.yaml]\ncolum: Title", "config.yaml")
    write("levls: [x]")
    assert invoke(["check"]) == 2
    assert [line.split(": ")[0] for line in capsys.readouterr().err.splitlines()] == [
        "config.yaml:2",
        "my.yaml:1",
    ]
