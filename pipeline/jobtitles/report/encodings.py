"""Say in a run's summary how its text files were decoded."""

from collections.abc import Iterator, Mapping

from jobtitles.words.decoding import Encoding


def encoding_lines(encodings: Mapping[str, Encoding], private: bool) -> Iterator[str]:
    """A line for each encoding. A guess shows some of its text, unless a column is `private`.

    >>> list(encoding_lines({"a.csv": Encoding("utf-8"), "b.csv": Encoding("utf-8")}, private=False))
    ['Read a.csv and 1 more as utf-8.']
    """
    for name in dict.fromkeys(encoding.name for encoding in encodings.values()):
        first, *others = [path for path, encoding in encodings.items() if encoding.name == name]
        files = "standard input" if first == "-" else first
        read = f"Read {files} and {len(others):,} more as {name}" if others else f"Read {files} as {name}"
        example = encodings[first].example
        if example is None:
            yield f"{read}."
        else:
            shown = "" if private else f': it gives "{example}"'
            yield f"{read}, which is a guess{shown}. If letters are wrong, give --encoding."
