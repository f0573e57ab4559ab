"""Parse titles in another process, which this module is the program of.

A pool will not do. multiprocessing forks threads or runs the caller's script again, and a pool's workers
outlive a run that is killed, holding its output open. This one works from file to file, and ends.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile

import pyarrow as pa

from jobtitles.canonical.columns import parse_all
from jobtitles.canonical.parser import Parser


@contextmanager
def parsing_elsewhere(titles: list[str], parser: Parser) -> Iterator[Callable[[], pa.Table]]:
    """Start on the titles, and give a function that waits for their table."""
    with TemporaryFile() as task, TemporaryFile() as table:
        pickle.dump((titles, parser.rulebook), task)
        task.seek(0)
        command, paths = [sys.executable, "-P", "-m", __name__], {"PYTHONPATH": os.pathsep.join(sys.path)}
        with subprocess.Popen(
            command, stdin=task, stdout=table, stderr=subprocess.DEVNULL, env=os.environ | paths
        ) as worker:

            def result() -> pa.Table:
                if worker.wait():  # whatever stopped it, such as a slow regex, is then reported from here
                    return parse_all(titles, parser)
                table.seek(0)
                return pa.ipc.open_stream(table).read_all()

            try:
                yield result
            finally:
                worker.kill()


def _work() -> None:
    gc.disable()  # parsing makes millions of small objects, and no cycles
    titles, rulebook = pickle.load(sys.stdin.buffer)
    table = parse_all(titles, Parser(rulebook))
    with pa.ipc.new_stream(sys.stdout.buffer, table.schema) as stream:
        stream.write_table(table)
    sys.stdout.buffer.flush()
    os._exit(0)  # freeing the caches would only keep the run waiting


if __name__ == "__main__":
    _work()
