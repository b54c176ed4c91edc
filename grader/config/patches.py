"""Known bugs and correct variants, kept as small edits to the model solution."""

from collections.abc import Mapping

from grader.errors import UsageError
from grader.model.spec import Section


class Edit(Section, frozen=True):
    find: str  # must stand exactly once in the solution's files, unless `everywhere`
    replace: str
    everywhere: bool = False


class Patch(Section, frozen=True):
    edits: tuple[Edit, ...]
    breaks: tuple[str, ...] = ()  # exactly the rules that a bug costs; none for a variant

    def apply(self, name: str, files: Mapping[str, str]) -> dict[str, str]:
        patched = dict(files)
        for edit in self.edits:
            count = sum(text.count(edit.find) for text in patched.values())
            if count == 0 or (count > 1 and not edit.everywhere):
                raise UsageError(
                    f"{name}: expected {edit.find!r} once in the model solution, found it "
                    f"{count} times."
                )
            patched = {n: text.replace(edit.find, edit.replace) for n, text in patched.items()}
        return patched
