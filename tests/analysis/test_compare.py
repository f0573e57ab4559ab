import shlex

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

import jobtitles
from jobtitles import InputError
from jobtitles.cli.main import invoke
from jobtitles.report.comparison import render_comparison

PLANTED = -0.05


def staff(*cells, **columns):
    """Labelled rows, from `(job, group, pay of each)`."""
    rows = pd.DataFrame(cells, columns=["job_label", "Sex", "Pay"]).explode("Pay", ignore_index=True)
    return rows.assign(job_key="j-" + rows["job_label"], **columns)


@pytest.fixture(scope="module")
def payroll():
    """Women get 5% less in each job, and are also commoner in low-paid jobs, part-time work and the north."""
    random, size = np.random.default_rng(1), 4000
    job = random.integers(12, size=size)
    woman = random.random(size) < 0.6 - job / 30
    other = ~woman & (random.random(size) < 0.15)
    part_time, north = (random.random(size) < 0.1 + 0.3 * woman for _ in range(2))
    years = random.uniform(0, 30 - 10 * woman)
    logs = 10 + job / 10 + np.log1p(PLANTED) * woman - 0.6 * part_time - 0.1 * north + years / 100
    return pd.DataFrame(
        {
            "job_key": [f"j-{number}" for number in job],
            "job_label": [f"Job {number}" for number in job],
            "title_tags": np.where(part_time, "part-time; remote", ""),
            "source_file": np.where(north, "north.csv", "south.csv"),
            "Sex": np.select([woman, other], ["F", "X"], "M"),
            "Years": years,
            "Pay": np.exp(logs + random.normal(0, 0.05 + 0.05 * woman)),
        }
    )


def headline(rows, **options):
    return jobtitles.compare(rows, "Pay", "Sex", **options).headline.set_index("group")


def left_out(found):
    return dict(found.left_out.to_numpy())


def test_recovers_a_planted_gap_that_the_raw_gap_overstates(payroll):
    found = jobtitles.compare(payroll, "pay", "sex", control="years")
    women = found.headline.set_index("group").loc["F"]
    assert found.controls == ("part-time tags", "source_file", "Years (as a number)")
    assert PLANTED - 0.015 < women["within_gap_low"] < PLANTED < women["within_gap_high"] < PLANTED + 0.015
    assert women["raw_gap"] < -0.25


@pytest.mark.parametrize(
    ("measure", "terms"), [("raw", ""), ("within", "+ job_key + title_tags + source_file + Years")]
)
def test_the_headline_agrees_with_statsmodels(payroll, measure, terms):
    fit = smf.ols(f"np.log(Pay) ~ C(Sex, Treatment('M')) {terms}", payroll).fit(cov_type="HC1", use_t=True)
    ours = headline(payroll, control="Years").filter(like=measure)
    for group in "FX":
        name = f"C(Sex, Treatment('M'))[T.{group}]"
        expected = np.expm1([fit.params[name], *fit.conf_int().loc[name]])
        gap, low, high = ours.loc[group]
        assert gap == pytest.approx(expected[0], abs=1e-6)
        assert 1 < (high - low) / (expected[2] - expected[1]) < 1.01  # a little wider: see test_false_gaps.py


def test_each_jobs_gap_passes_the_stricter_of_two_tests_with_bonferronis_correction(payroll):
    ours = jobtitles.compare(payroll, "Pay", "Sex").table.set_index(["job_label", "group"])
    logs = np.log(payroll.set_index(["job_label", "Sex"])["Pay"].sort_index())
    for job, group in ours.dropna(subset="gap").index:
        own, men = logs[job, group], logs[job, "M"]
        difference = own.mean() - men.mean()
        welch, student = (stats.ttest_ind(own, men, equal_var=equal).statistic for equal in (False, True))
        tests = [(welch, stats.t(min(len(own), len(men)) - 1)), (student, stats.t(len(own) + len(men) - 2))]
        margin = max(difference / t * curve.isf(0.025 / 24) for t, curve in tests)
        p_value = min(max(48 * curve.sf(abs(t)) for t, curve in tests), 1)
        expected = [*np.expm1([difference, difference - margin, difference + margin]), p_value]
        assert ours.loc[job, group]["gap":].tolist() == pytest.approx(expected, abs=1e-6)


def test_jobs_of_one_row_do_not_widen_the_interval(payroll):
    loners = payroll.head(2000).assign(job_key=[f"j-alone-{number}" for number in range(2000)])
    alone, plain = (headline(rows).loc["F"] for rows in (pd.concat([payroll, loners]), payroll))
    assert alone["within_gap_low"] == pytest.approx(plain["within_gap_low"], abs=1e-6)


def test_the_order_of_rows_changes_nothing(payroll):
    first, second = (jobtitles.compare(rows, "Pay", "Sex") for rows in (payroll, payroll[::-1]))
    assert first.table.equals(second.table)
    assert first.headline.equals(second.headline)


def test_figures_worked_by_hand():
    table = jobtitles.compare(staff(("Cook", "", range(1, 22)), ("Maid", "", [1, 2, 3, 4, 90])), "Pay").table
    assert table.fillna(0).to_numpy().tolist() == [
        ["j-Cook", "Cook", 21, 11, 6, 16, 11],
        ["j-Maid", "Maid", 5, 3, 0, 0, 20],
    ]


def test_the_share_is_of_rows_in_jobs_that_hold_both_groups():
    rows = staff(("Cook", "M", [100] * 10), ("Cook", "F", [90] * 5), ("Maid", "F", [50] * 5))
    women = headline(rows, reference="m").loc["F"]
    assert women[["median_gap", "within_gap", "shared_jobs", "share"]].tolist() == [-0.3, -0.1, 1, 0.75]


def test_equal_pay_is_no_gap():
    table = jobtitles.compare(staff(("Cook", "M", [0.7] * 49), ("Cook", "F", [0.7] * 7)), "Pay", "Sex").table
    assert table.loc[1, "gap":].tolist() == [0, 0, 0, 1]


def test_a_gap_that_cannot_be_told_from_the_job_or_a_control_is_unknown():
    apart = staff(("Cook", "M", range(10, 20)), ("Maid", "F", range(5, 10)))
    together = apart.assign(job_key="j-Cook", Site=apart["job_label"])
    assert pd.isna(headline(apart).loc["F", "within_gap"])
    assert pd.isna(headline(together, control="Site").loc["F", "within_gap"])
    assert headline(together).loc["F", "within_gap"] < 0


def test_spellings_of_a_group_are_one_and_the_largest_is_the_reference():
    rows = staff(*[("Cook", sex, [1] * count) for sex, count in (("M", 6), ("f", 2), ("F", 3), ("F ", 2))])
    assert list(headline(rows)["rows"].items()) == [("F", 7), ("M", 6)]


@pytest.mark.parametrize("other", ["Ma\u0308nnlich", "MÄNNLICH", "Männ\u00adlich\u00a0", "Ｍännlich"])
def test_a_group_is_one_in_every_unicode_form(other):
    rows = staff(("Cook", "Männlich", [1] * 6), ("Cook", other, [1] * 5), ("Cook", "Weiblich", [1] * 7))
    assert list(headline(rows, reference=other)["rows"].items()) == [("Männlich", 11), ("Weiblich", 7)]


def test_each_row_takes_its_amount_from_the_value_column_that_it_fills():
    rows = staff(("Cook", "", ["$1,000.50", "n/a", None, None]), Gehalt=[None, "2.000,50", "3.000,50", ""])
    found = jobtitles.compare(rows, ["Pay", "Gehalt"], min_rows=1)
    assert found.table[["rows", "median", "mean"]].to_numpy().tolist() == [[3, 2000.5, 2000.5]]
    assert left_out(found) == {"empty": 1}


def test_a_control_that_only_repeats_the_groups_is_left_out():
    rows = staff(("Cook", "M", [100] * 6), ("Cook", "F", [90] * 5))
    found = jobtitles.compare(rows.assign(source_file=rows["Sex"] + ".csv"), "Pay", "Sex")
    assert found.headline["within_gap"][1] == -0.1
    assert (found.controls, found.waived_controls) == ((), ("source_file",))


def test_the_gap_within_jobs_holds_the_place_equal():
    """Both are paid 100 in Tulsa and 200 in Boston, where more of the men are."""
    rows = staff(("Cook", "M", [100] * 5 + [200] * 15), ("Cook", "F", [100] * 10 + [200] * 5))
    rows = rows.assign(title_place=rows["Pay"].map({100: "Tulsa", 200: "Boston"}), title_role="Cook")
    women = headline(rows, per="role").loc["F"]
    assert women[["median_gap", "within_gap", "shared_jobs"]].tolist() == [-0.5, 0, 1]
    assert headline(rows.drop(columns="title_place")).loc["F", "within_gap"] < -0.2


@pytest.mark.parametrize("per", ["role", "seniority", "soc", "function"])
def test_a_wide_table_has_a_median_for_each_unit_and_group(per):
    rows = staff(
        ("Cook", "M", [10] * 5), ("Chef", "M", [30] * 5), ("Cook", "F", [8] * 5), ("Page", "F", [4] * 6)
    )
    rows[f"title_{per}"] = rows["job_label"].map({"Cook": "mid", "Chef": "mid"})
    table = jobtitles.compare(rows, "Pay", "Sex", per=per, wide=True).table
    assert table.to_csv(index=False).split() == [f"title_{per},F,M", "mid,8.0,20.0", ",4.0,"]


def test_seniority_is_listed_up_the_ladder_as_rows_and_as_columns():
    rows = staff(("A", "", [1] * 9), ("B", "", [2] * 7), ("C", "", [3] * 5))
    rows["title_seniority"] = rows["job_label"].map({"A": "mid", "B": "director", "C": "junior"})
    ladder = ["junior", "mid", "director"]
    assert jobtitles.compare(rows, "Pay", per="seniority").table["title_seniority"].tolist() == ladder
    assert jobtitles.compare(rows, "Pay", by="seniority", wide=True).table.columns[2:].tolist() == ladder


def test_every_row_left_out_is_counted_and_no_pay_is_quoted():
    pay = ["Not Provided", "Not Provided", "85,000 + bonus", "", "0", "(120.00)", "5", "900k", *["58k"] * 5]
    rows = staff(("Cook", "F", pay), ("Cook", "M", ["1"]), ("Cook", "X", ["58k"]), ("", "F", ["1"]))
    rows["job_key"] = rows["job_key"].replace("j-", None)
    found = jobtitles.compare(rows, "Pay", where={"sex": ["f", "X"]}, min_value=10, max_value=1e5)
    assert found.rows == 6
    assert left_out(found) == {
        "not where Sex=f or X": 1,
        "no title": 1,
        "empty": 1,
        'not a number ("Not Provided", "##,### + bonus")': 3,
        "zero or less": 2,
        "below 10": 1,
        "above 100,000": 1,
    }


@pytest.mark.parametrize("per", ["job", "cluster"])
@pytest.mark.parametrize(
    "small",
    [
        [("Cook", "F", 2)],
        [("Cook", "F", 2), ("Maid", "F", 2)],
        [("Cook", "F", 2), ("Maid", "F", 3), ("Page", "F", 3)],
        [("Maid", "F", 1), ("Maid", "M", 4), ("Cook", "X", 4)],
    ],
)
def test_nothing_reported_depends_on_the_pay_of_a_small_group(small, per):
    def report(secret):
        large = [("Cook", "M", range(50, 80)), ("Clerk", "M", range(30, 40)), ("Clerk", "F", range(25, 35))]
        pays = [secret, *[44] * len(small)]
        rows = staff(
            *large, *((job, sex, [pay] * n) for (job, sex, n), pay in zip(small, pays, strict=False))
        )
        rows = rows.assign(cluster_key=rows["job_key"], cluster_label=rows["job_label"])
        found = jobtitles.compare(rows, "Pay", "Sex", per=per)
        return found.table.to_csv() + found.headline.to_csv()

    assert report(7) == report(7000)


def test_small_groups_that_cover_each_other_count_in_the_headline():
    rows = staff(*((job, sex, [pay] * 3) for job in "AB" for sex, pay in (("M", 100), ("F", 80))))
    assert jobtitles.compare(rows, "Pay", "Sex").table["mean"].isna().all()
    assert headline(rows, reference="M").loc["F", "within_gap"] == -0.2


def test_the_least_group_size_can_be_set():
    assert jobtitles.compare(staff(("Cook", "", [1, 3])), "Pay", min_rows=2).table["mean"].tolist() == [2]


def test_signs_that_may_be_one_currency_are_not_refused():
    assert jobtitles.compare(staff(("Cook", "", ["$1", "1 CAD", "1", "C$1"])), "Pay").rows == 4


def test_a_sign_that_contradicts_the_currency_column_is_left_out():
    found = jobtitles.compare(staff(("Cook", "", ["$1", "£1", "1"]), Currency="USD"), "Pay")
    assert left_out(found) == {"written in another currency than USD": 1}


def test_a_converted_column_needs_no_currency():
    rows = staff(("Cook", "", [1, 2]), Currency=["USD", "GBP"], salary_in_usd=[1, 3])
    assert jobtitles.compare(rows, "salary_in_usd").rows == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"value": "Pya"}, 'Did you mean "Pay"'),
        ({"value": "Sex"}, "No row is left to compare .4,000 not a number"),
        ({"by": "Sex", "reference": "W"}, 'No row has "W" in Sex. Its commonest values: M, F, X'),
        ({"where": {"Sex": "W"}}, 'No row has "W"'),
        ({"by": "Sex", "where": {"Sex": "F"}}, "a column that varies"),
        ({"by": "Years"}, "--by takes 100"),
        ({"value": ["Pay", "Years"]}, "4,000 rows have an amount in Years, and another"),
        ({"wide": True}, "Name the groups with --by"),
        ({"per": "role"}, "no title_role column. Run the titles again"),
        ({"per": "cluster"}, "no cluster_key column"),
    ],
)
def test_refusals_say_what_is_wrong(payroll, options, message):
    with pytest.raises(InputError, match=message):
        jobtitles.compare(payroll, **{"value": "Pay"} | options)


def test_like_keeps_similar_jobs_of_a_result():
    titles = ["Attorney", "Sr Attorney", "Plumber", ""]
    result = jobtitles.run(pd.DataFrame({"Title": titles, "Pay": 1}))
    found = jobtitles.compare(result, "Pay", like="Lawyer")
    assert found.table["job_label"].tolist() == ["Attorney", "Senior Attorney"]


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs on some rows, and gives a function that calls `compare` on that run."""
    monkeypatch.chdir(tmp_path)

    def prepare(rows, **settings):
        rows = rows.drop(columns="job_key").rename(columns={"job_label": "Title"})
        jobtitles.run(rows, **settings).save("out")
        return lambda line: (invoke(["compare", "out", *shlex.split(line)]), *capsys.readouterr())

    return prepare


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_the_command_prints_writes_and_draws_and_hides_in_all(command, tmp_path, format):
    rows = staff(
        ("=Cook <b>", "M", ["$1,000"] * 7),
        ("=Cook <b>", "F", ["$900"] * 5),
        ("=Cook <b> (Part Time)", "<i>", ["$4,321"] * 2),
    )
    code, out, _ = command(rows, format=format)("--value pay --by sex --out gaps.csv --html")
    table, page = ((tmp_path / name).read_text("utf-8") for name in ("gaps.csv", "compare.html"))
    assert code == 0
    assert "F against M" in out
    assert "Within the same job   -10.0%" in out
    assert "Left out 2: too few to hide in the totals." in out
    assert '"F",5,900,,,900,-0.1,' in table
    assert "<td>* -10.0%</td>" in page
    assert "headline: &lt;i&gt;" in page
    assert not any("4321" in text.replace(",", "") for text in (out, table, page))


def test_the_table_comes_first_and_the_headline_takes_ten_lines_at_most(command, tmp_path):
    rows = staff(*(("Cook", f"City {number:02}", [100 + number] * 5) for number in range(20)))
    rows = rows.assign(Salary=rows["Pay"][50:], Pay=rows["Pay"][:50])
    _, out, _ = command(rows)("--value Pay --value Salary --by Sex --wide --out wide.csv --html")
    _, table, headline, _ = out.split("\n\n")
    assert table.splitlines()[1].split()[:3] == ["Cook", "100.00", "101.00"]
    assert len(headline.splitlines()) == 10
    assert pd.read_csv("wide.csv")["City 19"].tolist() == [119]
    assert "<td>119.00</td>" in (tmp_path / "compare.html").read_text()


def test_a_code_is_shown_with_its_name():
    rows = staff(("Cook", "", [1] * 5), title_soc="35-2014")
    assert "35-2014 Cooks, Restaurant" in render_comparison(jobtitles.compare(rows, "Pay", per="soc"))


def test_the_page_shows_every_clear_gap_first():
    equal = [(f"Job {number}", sex, range(100, 110)) for number in range(320) for sex in "MF"]
    rows = staff(*equal, ("Cook", "M", range(900, 908)), ("Cook", "F", range(500, 507)))
    page = render_comparison(jobtitles.compare(rows, "Pay", "Sex"))
    assert page.index("<bdi>Cook") < page.index("<bdi>Job")
    assert "leaves 20 smaller" in page


@pytest.mark.parametrize("by", ["", "--by Sex", "--by Sex --wide"])
def test_too_few_rows_for_any_figure_is_no_crash(command, by):
    code, out, _ = command(staff(("Cook", "M", [1]), ("Cook", "F", [2])))(f"--value Pay {by} --html")
    assert code == 0
    assert "No figures are shown for fewer than 5 rows" in out


@pytest.mark.parametrize(
    "rows",
    [
        staff(("Cook", "", ["$1", "$2", "3", "£4"])),
        staff(("Cook", "", [1, 2, 3, 4]), **{"Pay currency": ["USD", "usd", "USD", "GBP"]}),
    ],
)
def test_mixed_currencies_are_refused_with_a_filter_that_works(command, rows):
    compare = command(rows)
    code, _, err = compare("--value Pay")
    assert code == 2
    assert "mixes currencies" in err
    assert "Used 3 of 4 rows" in compare("--value Pay " + err[err.index("--where") :])[1]
