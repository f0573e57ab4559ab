"""What `--forget-absent` does: the text of absent titles leaves the state, and only their keys stay."""

import pandas as pd

from jobtitles.history.state import State, marked, positions, shares_a_group
from jobtitles.words.arrays import NOWHERE


def without_absent_titles(previous: State, counted: pd.DataFrame) -> State:
    """The state for a run to start from, so that absent titles teach it nothing and name nothing in it."""
    titles, jobs, clusters = previous.titles, previous.jobs, previous.clusters
    stays = positions(titles["title"], counted["title"]) != NOWHERE
    # Without its edition, a title that now reads otherwise has its job labelled anew, as after an edit.
    has_lost_a_twin = shares_a_group(previous.job_of_title, ~stays)
    titles = titles.assign(edition=titles["edition"].mask(has_lost_a_twin, ""))[stays]

    # A cluster may be named after a job that goes, or be centred on it. Without its edition, it is formed anew.
    job_stays = marked(previous.job_of_title[stays], len(jobs))
    job_goes = marked(previous.job_of_title[~stays], len(jobs)) & ~job_stays
    has_lost_a_job = marked(previous.cluster_of_job[job_goes], len(clusters)) & ~clusters["is_label_given"]
    has_lost_its_centre = has_lost_a_job & (positions(clusters["name"], jobs["work"][job_stays]) == NOWHERE)
    clusters = clusters.assign(
        label=clusters["label"].mask(has_lost_a_job, ""),
        edition=clusters["edition"].mask(has_lost_its_centre, ""),
    )
    return State(titles.reset_index(drop=True), jobs, clusters)


def without_unused_names(state: State) -> State:
    """The state that the run leaves, where a job or cluster that is not present is no more than a reserved key."""

    def blanked(groups: pd.DataFrame, *columns: str) -> pd.DataFrame:
        return groups.assign(**{name: groups[name].where(groups["present"], "") for name in columns})

    jobs = blanked(state.jobs, "name", "label", "work", "cluster_key")
    return State(state.titles, jobs, blanked(state.clusters, "name", "label", "edition"))
