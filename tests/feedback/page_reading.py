"""Reads a student's page as its reader sees it."""

import html
import re
from decimal import Decimal


def words(markup):
    text = re.sub(r"<style>.*?</style>|<[^>]*>", " ", markup, flags=re.DOTALL)
    return " ".join(html.unescape(text).split())


def number(text):
    return Decimal(text.replace("−", "-").replace(",", ""))


def badges(page):
    """The words on each, in order."""
    return [words(badge) for badge in re.findall(r'<span class="badge.*?</span>', page)]


def findings(page):
    return [words(each) for each in re.findall(r"<article.*?</article>", page, re.DOTALL)]


def lines_marked_wrong(page):
    return [int(line) for line in re.findall(r'data-n="(\d+)"[^>]*class="noted costs"', page)]
