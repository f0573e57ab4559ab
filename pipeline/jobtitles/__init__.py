"""Turn messy job titles into clean titles, jobs and clusters of similar jobs.

>>> import jobtitles
>>> jobtitles.canonicalize("Asst Fire Chief")
'assistant fire chief'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from jobtitles.errors import FolderBusyError, InputError, JobtitlesError, QualityError, RulesError

__version__ = "0.2.0"

if TYPE_CHECKING:
    from jobtitles.analysis.classify import Classified as Classified
    from jobtitles.analysis.pay.compare import Comparison as Comparison
    from jobtitles.analysis.profile import Profile as Profile
    from jobtitles.api.canonicalize import canonicalize as canonicalize
    from jobtitles.api.check import Checked as Checked
    from jobtitles.api.check import check as check
    from jobtitles.api.classify import classify as classify
    from jobtitles.api.compare import compare as compare
    from jobtitles.api.diff import diff as diff
    from jobtitles.api.explain import Explanation as Explanation
    from jobtitles.api.explain import explain as explain
    from jobtitles.api.init import init as init
    from jobtitles.api.label import label as label
    from jobtitles.api.label import open_run as open_run
    from jobtitles.api.match import match as match
    from jobtitles.api.matrix import matrix as matrix
    from jobtitles.api.profile import profile as profile
    from jobtitles.api.review import Reviewed as Reviewed
    from jobtitles.api.review import review as review
    from jobtitles.api.run import Result as Result
    from jobtitles.api.run import run as run
    from jobtitles.api.similar import similar as similar
    from jobtitles.store.stored_run import StoredRun as StoredRun

# Each name is imported on first use, because pandas alone takes half a second.
_MODULE_OF = {
    "Classified": "analysis.classify",
    "Comparison": "analysis.pay.compare",
    "Profile": "analysis.profile",
    "canonicalize": "api.canonicalize",
    "Checked": "api.check",
    "check": "api.check",
    "classify": "api.classify",
    "compare": "api.compare",
    "diff": "api.diff",
    "Explanation": "api.explain",
    "explain": "api.explain",
    "init": "api.init",
    "label": "api.label",
    "open_run": "api.label",
    "StoredRun": "store.stored_run",
    "match": "api.match",
    "matrix": "api.matrix",
    "profile": "api.profile",
    "Reviewed": "api.review",
    "review": "api.review",
    "Result": "api.run",
    "run": "api.run",
    "similar": "api.similar",
}

__all__ = ["FolderBusyError", "InputError", "JobtitlesError", "QualityError", "RulesError", "__version__"]
__all__ += _MODULE_OF


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'jobtitles' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"jobtitles.{_MODULE_OF[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted(__all__)
