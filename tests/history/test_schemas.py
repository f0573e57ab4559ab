from dataclasses import replace

import pandas as pd
import pytest
from pandera.errors import SchemaError

import jobtitles
from jobtitles import schemas, stages
from jobtitles.history import remembering


def twice(table):
    return pd.concat([table, table], ignore_index=True)


def having(**columns):
    return lambda table: table.assign(**columns)


FAULTS = {
    "canonical titles": having(canonical_title="", title_tags="remote"),
    "respelt titles": having(spelling=""),
    "grouped titles": having(job=""),
    "decided titles": having(job=""),
    "titles with roles": having(title_role=""),
    "recalled titles": having(job=""),
    "jobs found": twice,
    "keyed jobs": having(was=0),
    "coded jobs": having(soc_title=""),
    "clustered jobs": having(similarity=1.5),
    "keyed clusters": twice,
    "titles of the state": twice,
    "jobs of the state": having(retired_into="j-1"),
    "clusters of the state": having(key="c-1"),
    "titles": having(job_key="j-1"),
    "jobs": having(job_key="j-1"),
    "roles": twice,
    "clusters": having(jobs=99),
    "words": having(titles=99),
    "counts": lambda table: table[::-1],
    "spellings": having(status="unknown"),
    "review": lambda table: table.assign(title_a=table["title_b"]),
    "changes": having(change="gone"),
    "totals": having(found=99),
}
TITLES = ["Sr Clerk", "Sales Support Engineer", "Support Sales Engineer", "Librarian"]


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """Each table that a real run had checked, by the name of its schema."""
    tables, out = {}, tmp_path_factory.mktemp("out")

    def checked(name, table):
        tables[name] = table.copy()
        return table

    jobtitles.run(pd.Series(TITLES[:1]), out=out)
    with pytest.MonkeyPatch.context() as patch:
        for module in (stages, remembering, jobtitles.report.tables):
            patch.setattr(module, "checked", checked)
        jobtitles.run(pd.Series(TITLES), previous=out)
    return tables


@pytest.mark.parametrize("name", schemas.SCHEMAS)
def test_every_schema_is_applied_in_a_run_and_can_fail(seen, name):
    schemas.checked(name, seen[name])
    with pytest.raises(SchemaError):
        schemas.checked(name, FAULTS[name](seen[name]))


def test_reports_that_do_not_add_up_are_refused():
    result = jobtitles.run(pd.Series(TITLES))
    with pytest.raises(SchemaError, match="add up"):
        replace(result, jobs=result.jobs[1:]).validate()
