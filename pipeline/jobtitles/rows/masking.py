"""Keep private columns out of the rows: drop them, or replace each value by a pseudonym."""

import hmac
import os
from collections.abc import Sequence

import pyarrow as pa

from jobtitles.config import Privacy
from jobtitles.errors import InputError
from jobtitles.rows.columns import find_column, to_text
from jobtitles.rows.protocol import RowSource

SECRET_VARIABLE = "JOBTITLES_SECRET"
# 80 bits: among a billion values, the chance that any two share a pseudonym is under one in a million.
_PSEUDONYM_DIGITS = 20


def check_privacy(privacy: Privacy, rows: RowSource) -> None:
    """Refuse to drop or mask a column that is unknown or that a run needs, or to mask without a secret."""
    dropped, masked = private_columns(privacy, rows.names)
    for name, held in ((rows.title_column, "titles"), (rows.count_column, "counts")):
        if name in dropped | masked:
            raise InputError(f'"{name}" holds the {held}, so it cannot be dropped or masked.')
    if masked:
        _secret()


def private_columns(privacy: Privacy, names: Sequence[str]) -> tuple[set[str], set[str]]:
    """Which of the columns are dropped, and which are masked."""
    dropped = {find_column(name, names, "The input") for name in privacy.drop}
    masked = {find_column(name, names, "The input") for name in privacy.mask}
    return dropped, masked


def pseudonyms(column: pa.Array) -> pa.Array:
    """An HMAC-SHA256 of each value's text. Empty cells stay empty."""
    secret = _secret()
    encoded = to_text(column).dictionary_encode()
    distinct = [
        value and "p-" + hmac.digest(secret, value.encode(), "sha256").hex()[:_PSEUDONYM_DIGITS]
        for value in encoded.dictionary.to_pylist()
    ]
    return pa.array(distinct, pa.string()).take(encoded.indices)


def secret_fingerprint() -> bytes:
    """Equal in two processes when they would give the same pseudonyms. The secret cannot be read from it."""
    return hmac.digest(os.fsencode(os.environ.get(SECRET_VARIABLE, "")), b"", "sha256")


def _secret() -> bytes:
    secret = os.environ.get(SECRET_VARIABLE, "")
    if not secret.strip():
        raise InputError(
            f"Masking needs a secret. Set the environment variable {SECRET_VARIABLE} to a long random "
            "text, and keep it: the same secret gives the same pseudonyms."
        )
    return os.fsencode(secret)
