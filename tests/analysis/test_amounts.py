from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from jobtitles import InputError
from jobtitles.analysis.pay.amounts import read_amounts


@pytest.mark.parametrize(
    ("text", "amount", "sign"),
    [
        ("$46,291.98", 46291.98, "$"),
        (" $5,267.08 ", 5267.08, "$"),
        ("58k", 58000, ""),
        ("£58.5 K", 58500, "£"),
        ("(120.00)", -120, ""),
        ("($120.00)", -120, "$"),
        ("$(120.00)", -120, "$"),
        ("-$5", -5, "$"),
        ("$-5", -5, "$"),
        ("+7", 7, ""),
        (".5", 0.5, ""),
        ("52 000 kr", 52000, "kr"),
        ("CHF 120'000", 120000, "CHF"),
        ("₹1,20,000", 120000, "₹"),
        ("$70,000 cad", 70000, "cad"),
        ("1.2E+05", 120000, ""),
    ],
)
def test_reads_an_amount(text, amount, sign):
    assert read_amounts(pd.Series([text])).iloc[0].tolist() == [text.strip(), amount, sign]


@pytest.mark.parametrize(
    "text",
    [
        "Not Provided",
        "",
        None,
        "$",
        "$25/hr",
        "50-60k",
        "50,000 + bonus",
        "12%",
        "1.2.3",
        "--5",
        "5 6",
        "1e999",
    ],
)
def test_guesses_nothing(text):
    assert read_amounts(pd.Series([text]))["amount"].isna().all()


@pytest.mark.parametrize(
    ("column", "amounts"),
    [
        (["46.291,98 €", "46.291", "1.200.000", "17,5"], [46291.98, 46291, 1200000, 17.5]),
        (["46,291", "46"], [46291, 46]),
        (["46,291.98", "1,000.50", "46.291,98"], [46291.98, 1000.5, np.nan]),
    ],
)
def test_the_column_settles_the_decimal_mark(column, amounts):
    np.testing.assert_array_equal(read_amounts(pd.Series(column))["amount"], amounts)


@pytest.mark.parametrize("column", [[46.291, 1e21, 1e-7], [7, 8], [Decimal("1.250")]])
def test_numbers_stay_as_they_are(column):
    assert read_amounts(pd.Series(column))["amount"].tolist() == [float(number) for number in column]


def test_a_column_that_could_be_read_both_ways_is_refused_until_the_mark_is_named():
    column = pd.Series(["46.268", "77.750", "900"])
    with pytest.raises(InputError, match="--decimal"):
        read_amounts(column)
    assert read_amounts(column, ",")["amount"].tolist() == [46268, 77750, 900]
    assert read_amounts(column, ".")["amount"].tolist() == [46.268, 77.75, 900]
