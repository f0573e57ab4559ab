"""Fill a template, and put its styles and script inside it, so that a page is one file."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib import resources

from jinja2 import Environment, FunctionLoader, StrictUndefined

from jobtitles import __version__


def render(template: str, heading: str, script: str | None = None, **values: object) -> str:
    """The page. Every value is escaped, and the browser may run no script but the named file."""
    code = _source(script) if script else ""
    page = _environment().get_template(template)
    return page.render(
        values,
        heading=heading,
        version=__version__,
        styles=_source("page.css"),
        script=code,
        script_hash="sha256-" + b64encode(sha256(code.encode()).digest()).decode(),
    )


def _source(name: str) -> str:
    return resources.files("jobtitles.report").joinpath(name).read_text("utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # a template is used once, so folding its constants costs more than it saves
    )
    environment.filters["number"] = "{:,.0f}".format
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
