"""Run tasks on Dask's workers, and put its failures into words. Imported only by a run that uses Dask."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import Any

import dask
from dask.delayed import Delayed
from distributed import Client, KilledWorker
from distributed.comm import CommClosedError
from distributed.utils import silence_logging_cmgr

from jobtitles import __version__
from jobtitles.errors import InputError

# How long a scheduler has to answer, and then to get its first worker. More delays the news of a typo.
PATIENCE_SECONDS = 5


def results(tasks: Sequence[Delayed], scheduler: str | None) -> Iterator[Any]:
    """Each task's result or error, in order. With no `scheduler`, they run wherever `dask.compute` would."""
    try:
        # The labels travel in the graph, since the scheduler can then send them again after any worker's death.
        with dask.config.set({"distributed.admin.large-graph-warning-threshold": "1 TB"}):
            if scheduler is None:
                yield from dask.compute(*tasks)
                return
            with _connected(scheduler) as client:
                futures = deque(client.compute(tasks))
                while futures:
                    yield futures.popleft().result()
    except KilledWorker as error:
        raise InputError(
            "One part killed each worker that took it. See their logs: they may need more memory."
        ) from error
    except (CancelledError, CommClosedError) as error:
        raise InputError("The Dask scheduler stopped during the run. Start it, and run again.") from error


@contextmanager
def _connected(address: str) -> Iterator[Client]:
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f'No Dask scheduler answers at "{address}". Give the address that `dask scheduler` prints, '
            "such as tcp://HOST:8786."
        ) from error
    # A client that loses its scheduler logs tracebacks, where one sentence will do.
    with silence_logging_cmgr(logging.CRITICAL), client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The scheduler has no workers. Start some: dask worker {address}") from error
        _check_releases(client)
        yield client


def _check_releases(client: Client) -> None:
    """Tasks name our functions, so the scheduler and every worker must have the same ones."""
    question = resolve_name, "jobtitles:__version__"
    answers = client.run(*question, on_error="return")
    try:
        answers["the scheduler"] = client.run_on_scheduler(*question)
    except ImportError as error:
        answers["the scheduler"] = error
    # An OSError is from a worker that has just died, which Dask makes up for.
    wrong = [
        name for name, found in answers.items() if found != __version__ and not isinstance(found, OSError)
    ]
    if wrong:
        raise InputError(
            f"jobtitles {__version__} is not installed on {', '.join(wrong)}. Install it, and restart them."
        )
