"""The Jinja environment of every web page. A page is one file, and fetches nothing."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from grader.report.text import clipped, counted, located, printable

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, **context: object) -> str:
    """Every `{{ value }}` is made printable and escaped, with no filter to remember."""
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )
    environment.globals["asset"] = _asset
    environment.filters.update(clipped=clipped, counted=counted, located=located, link=_link)
    return environment


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


@cache
def _asset(name: str) -> Markup:
    """A style sheet or script of ours, to put inside the page."""
    return Markup((TEMPLATES / name).read_text(encoding="utf-8"))


def _link(path: str) -> str:
    """A relative path as an address. No name can make it a scheme, a query or a fragment."""
    return quote(path, errors="surrogateescape")
