"""What a table of pay can have a row for."""

from typing import Literal, NamedTuple

Per = Literal["job", "role", "cluster", "seniority", "soc", "function"]


class Unit(NamedTuple):
    """The columns of the rows that tell one unit from another and name it, and what to call it."""

    key: str
    label: str
    noun: str

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys([self.key, self.label]))


UNITS: dict[str, Unit] = {
    "job": Unit("job_key", "job_label", "job"),
    "role": Unit("title_role", "title_role", "role"),
    "cluster": Unit("cluster_key", "cluster_label", "cluster"),
    "seniority": Unit("title_seniority", "title_seniority", "seniority level"),
    "soc": Unit("title_soc", "title_soc", "occupation"),
    "function": Unit("title_function", "title_function", "function"),
}
