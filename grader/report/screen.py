"""Wrapping and colour for a terminal. Whatever passes through here is made printable."""

import textwrap
from typing import Literal

from grader.report.difference import Split
from grader.text import printable

Tone = Literal["plain", "bold", "dim", "bad", "good", "warning", "command", "marked"]
CODES: dict[Tone, str] = {
    "bold": "1",
    "dim": "2",
    "bad": "1;31",
    "good": "32",
    "warning": "1;33",
    "command": "36",
    "marked": "1;4",
}
NARROWEST, WIDEST = 40, 100  # longer lines of prose are hard to read
LABEL_WIDTH = 12


class Screen:
    """Collects lines."""

    def __init__(self, *, colour: bool, width: int) -> None:
        self.colour = colour
        self.width = min(max(width, NARROWEST), WIDEST)
        self.lines: list[str] = []

    def paint(self, text: str, tone: Tone) -> str:
        text = printable(text)
        return f"\x1b[{CODES[tone]}m{text}\x1b[0m" if self.colour and tone in CODES else text

    def gap(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")

    def say(self, text: str, tone: Tone = "plain", lead: str = "", sign: Tone = "dim") -> None:
        """Wraps prose. `lead` starts the first line, and the others hang under its end."""
        room = self.width - len(lead)
        wrapped = textwrap.wrap(
            printable(text), room, break_on_hyphens=False, break_long_words=False
        )
        self._hang(lead, sign, [self.paint(line, tone) for line in wrapped])

    def heading(self, mark: str, text: str, tone: Tone) -> None:
        self.gap()
        self.say(text, "bold", f"{mark} ", tone)

    def field(self, label: str, text: str, tone: Tone = "plain") -> None:
        self.say(text, tone, _label(label))

    def quote(self, label: str, lines: list[str], tone: Tone = "plain") -> None:
        """Output as it was printed, which wrapping would change."""
        painted = [self.paint(line, tone) for line in lines]
        self._hang(_label(label) if label else "  ", "dim", painted)

    def compare(self, label: str, line: Split) -> None:
        marked = self.paint(line.differing, "marked") if line.differing else ""
        text = (line.before + marked + line.after) or self.paint("(nothing)", "dim")
        self._hang(_label(label), "dim", text.split("\n"))

    def text(self) -> str:
        return "\n".join(self.lines)

    def _hang(self, lead: str, tone: Tone, lines: list[str]) -> None:
        first = self.paint(lead, tone) if lead.strip() else lead
        self.lines += [(" " * len(lead) if i else first) + line for i, line in enumerate(lines)]


def _label(label: str) -> str:
    return f"  {label} ".ljust(LABEL_WIDTH)
