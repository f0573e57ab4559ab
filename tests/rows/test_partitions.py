"""Folders as Spark leaves them."""

from pathlib import Path

import pandas as pd
import pytest
from distributed import LocalCluster

import jobtitles

EXPECTED = [["Cook", "2023", "San Diego"], ["Nurse", "2024", "A/B"], ["Clerk", "2024", ""]]


@pytest.fixture
def spark(save):
    def part(title):
        return pd.DataFrame({"title": [title]}).to_parquet()

    save("_lake/spark/year=2023/city=San%20Diego/part-0.parquet", part("Cook"))
    save("_lake/spark/year=2024/city=A%2FB/part-0.parquet", part("Nurse"))
    save("_lake/spark/year=2024/city=__HIVE_DEFAULT_PARTITION__/part-0.parquet", part("Clerk"))
    save("_lake/spark/_temporary/0/year=2023/city=San%20Diego/part-0.parquet", part("Cook"))
    save("_lake/spark/_SUCCESS", "")


@pytest.fixture(scope="module")
def address():
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    scheduler = {"dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, processes=False, scheduler_kwargs=scheduler, **local) as cluster:
        yield cluster.scheduler_address


@pytest.mark.parametrize("given", ["", "/**/*.parquet", "/**", "/year=*"])
def test_each_finished_part_is_read_once_with_its_partition_columns(spark, address, given):
    jobtitles.run(f"_lake/spark{given}", scheduler=address, format="parquet", out="out")
    assert pd.read_parquet("out/rows")[["title", "year", "city"]].fillna("").to_numpy().tolist() == EXPECTED


def test_so_are_the_files_that_a_shell_lists(spark):
    rows = jobtitles.run(sorted(Path("_lake").glob("**/*.parquet"))).rows
    assert rows[["title", "year", "city"]].fillna("").to_numpy().tolist() == EXPECTED


def test_a_column_in_the_file_beats_its_folder_and_one_named_file_gains_none(save):
    paths = [save(f"year={year}/in.csv", "title,Year\nCook,FY\n") for year in (1, 2)]
    assert jobtitles.run(paths).rows.filter(regex="(?i)year").to_dict("list") == {"Year": ["FY", "FY"]}
    assert "day" not in jobtitles.run(save("day=1/in.csv", "title\nCook\n")).rows
