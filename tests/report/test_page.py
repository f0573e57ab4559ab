import dataclasses
import html
import json
import re

import pandas as pd
import pytest
import yaml

import jobtitles
from jobtitles.report.page import render_report
from jobtitles.report.tables import Tables


@pytest.fixture(scope="module")
def result():
    titles = ["Sr Clerk", "Senior Clerk", "Clerk", "Nurse", ""]
    return jobtitles.run(pd.DataFrame({"Title": titles, "Name": "Quentin Secret", "Pay": 987654}))


def replaced(result, **tables):
    return Tables(
        **{field.name: getattr(result, field.name) for field in dataclasses.fields(Tables)} | tables
    )


def test_the_page_holds_titles_but_no_other_column_and_no_folder(result):
    page = render_report(result, ["/home/someone/pay.csv"])
    assert "Sr Clerk" in page
    assert "Job titles in pay.csv" in page
    assert not re.search("Quentin|987,?654|someone|https?:", page)
    assert "The page leaves" not in page


def test_the_page_names_the_tables_in_the_format_of_its_run(tmp_path):
    jobtitles.run(pd.Series(["Zqx Clerk"]), out=tmp_path, format="parquet")
    page = (tmp_path / "report.html").read_text()
    assert "spellings.parquet" in page
    assert not re.search(r"(jobs|titles|clusters|spellings|changes)\.csv", page)


def test_the_order_of_rows_does_not_change_the_page(result):
    again = jobtitles.run(result.rows[["Title"]][::-1])
    assert render_report(again, []) == render_report(result, [])


def test_a_run_without_titles_has_a_page():
    assert "<b>0</b> jobs" in render_report(jobtitles.run(pd.Series([""])), [])


def test_suggestions_are_a_rule_file(result):
    spellings = pd.DataFrame(
        [
            ("no", "number", "suggested", 2, "No\nglue: [clerk]\x1b", ""),
            ("no", "north", "suggested", 1, "No Clerk", ""),
            ("zq", "", "unknown", 1, "Zq <Clerk>", ""),
        ],
        columns=result.spellings.columns.drop("probability"),
    )
    page = render_report(replaced(result, spellings=spellings), [])
    text = html.unescape(re.search(r'<pre id="yaml".*?>(.*)</pre>', page, re.DOTALL)[1])
    assert yaml.safe_load(text) == {"abbreviations": {"no": "number"}}
    assert re.search(r"\n  # zq: +# 1 row: Zq <Clerk>", text)


@pytest.mark.parametrize(("count", "text"), [(200_000, "Clerk "), (3_000, "事務" * 500)])
def test_a_large_run_is_cut_and_says_so(result, count, text):
    names = text + pd.Series(range(count)).astype("str")

    def grown(table, *columns, **others):
        return (
            table.take([0] * count).reset_index(drop=True).assign(**dict.fromkeys(columns, names), **others)
        )

    large = replaced(
        result,
        titles=grown(result.titles[result.titles["job_key"] != ""], "title", "canonical_title", "job_key"),
        jobs=grown(result.jobs, "job_key", "job_label", "cluster_key", titles=1),
        clusters=grown(result.clusters, "cluster_key", "cluster_label"),
    )
    page = render_report(large, [])
    data = json.loads(re.search('type="application/json">(.*)</script>', page)[1])
    assert len(page.encode()) < 5_000_000
    assert f"{count - len(data['titles']['title']):,} more to <code>titles.csv" in page
