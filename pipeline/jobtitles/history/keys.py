"""Keys for jobs and clusters: a hash of what founded each."""

from hashlib import blake2b

import pandas as pd


def key_jobs(jobs: pd.DataFrame) -> pd.DataFrame:
    return jobs.assign(job_key=_keys("j-", jobs["job"]), previous_centre="")


def key_clusters(clusters: pd.DataFrame) -> pd.DataFrame:
    return clusters.assign(cluster_key=_keys("c-", clusters["centre"]))


def _keys(prefix: str, founders: pd.Series) -> pd.Series:
    keys = [prefix + blake2b(text.encode(), digest_size=6).hexdigest() for text in founders.tolist()]
    return pd.Series(keys, index=founders.index, dtype="str")
