"""The Jinja environment of every web page. A page is one file, and fetches nothing."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import BytecodeCache, Environment, FileSystemLoader, StrictUndefined
from jinja2 import __version__ as jinja_version
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from grader.cache import Cache, code_digest, digest
from grader.report.outline import located
from grader.text import clipped, counted, printable

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, **context: object) -> str:
    """Every `{{ value }}` is made printable and escaped, with no filter to remember."""
    return _environment().get_template(template).render(context)


def compile_ahead(*templates: str) -> None:
    for template in templates:
        _environment().get_template(template)


class _CompiledTemplates(BytecodeCache):
    """Keeps Jinja's compiled code in the user's cache, since compiling outlasts a whole check."""

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(Cache().get(self._key(bucket), bytes) or b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        Cache().put(self._key(bucket), bucket.bytecode_to_string())

    def _key(self, bucket: Bucket) -> str:
        return digest(bucket.key, jinja_version, code_digest("report/pages.py"))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        bytecode_cache=_CompiledTemplates(),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )
    environment.globals["asset"] = _asset
    environment.filters.update(clipped=clipped, counted=counted, located=located)
    environment.filters.update(link=_link, prose=_prose)
    return environment


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


@cache
def _asset(name: str) -> Markup:
    """A style sheet or script of ours, to put inside the page."""
    return Markup((TEMPLATES / name).read_text(encoding="utf-8"))


def _prose(text: str) -> Markup:
    """A message of the grader's, with its `quoted names` set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _link(path: str) -> str:
    """A relative path as an address. No name can make it a scheme, a query or a fragment."""
    return quote(path, errors="surrogateescape")
