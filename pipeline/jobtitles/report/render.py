"""Fill a template, and put its styles and script inside it, so that a page is one file."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib import resources

from jinja2 import Environment, FunctionLoader, StrictUndefined

from jobtitles import __version__

_IMPORT = re.compile(r'^import .* from "\./(.+)";\n', re.MULTILINE)


def render(name: str, heading: str, script: str | None = None, **values: object) -> str:
    """The page from the template and styles of that name. Every value is escaped, and only `script` may run."""
    code = '"use strict";\n' + "".join(_modules(script, {}).values()) if script else ""
    page = _environment().get_template(f"{name}.html")
    return page.render(
        values,
        heading=heading,
        version=__version__,
        styles=_template("base.css") + _template(f"{name}.css"),
        script=code,
        script_hash="sha256-" + b64encode(sha256(code.encode()).digest()).decode(),
    )


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """The code of a module after that of all it imports, to run as one script.

    A page that is a single file can import nothing. So the modules share one scope, and no two define one name.
    """
    if name not in found:
        code = _source("script", name)
        for imported in _IMPORT.findall(code):
            _modules(imported, found)
        found[name] = re.sub("(?m)^export ", "", _IMPORT.sub("", code))
    return found


def _template(name: str) -> str:
    return _source("templates", name)


def _source(folder: str, name: str) -> str:
    return (resources.files("jobtitles.report") / folder / name).read_text("utf-8")


def _short_number(count: int) -> str:
    """A count in four characters at most.

    >>> [_short_number(count) for count in (950, 1_250, 48_700, 999_900)]
    ['950', '1.2k', '49k', '1.0M']
    """
    for size, unit in ((1_000_000, "M"), (1_000, "k")):
        if count >= size * 0.9995:
            return f"{count / size:.{int(count < 9.95 * size)}f}{unit}"
    return str(count)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_template),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # a template is used once, so folding its constants costs more than it saves
    )
    environment.filters["number"] = "{:,.0f}".format
    environment.filters["short_number"] = _short_number
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
