"""Picks the wanted files out of one hand-in, and says how sure it is."""

import re
from functools import cached_property

from grader.intake import names
from grader.intake.contents import Contents, Found
from grader.intake.includes import Gathering, needed_names
from grader.intake.names import Likeness, likeness, listed
from grader.intake.refusals import why_no
from grader.model.submission import SourceFile, Submission, Wanted

_MOST_LISTED = 200


def choose(student: str, contents: Contents, wanted: Wanted, at_work: bool = False) -> Submission:
    """`at_work` is for a folder that its student still works in, with all that lies about there."""
    found = tuple(contents.paths[:_MOST_LISTED])
    if len(contents.paths) > _MOST_LISTED:
        found += (f"and {len(contents.paths) - _MOST_LISTED:,} more",)
    if contents.past_limit and not at_work:
        return Submission(student=student, found=found, refusal=contents.past_limit)
    choice = _Choice(contents, wanted, at_work)
    for name in wanted.required:
        if not choice.take(name):
            return Submission(student=student, found=found, refusal=why_no(name, contents, wanted))
    for name in wanted.optional:
        choice.take(name)
    gathering = Gathering(choice.taken, contents, wanted)
    files = gathering.files()
    choice.note_the_rest(gathering)
    return Submission(
        student=student,
        found=found,
        files=files,
        candidates=tuple(choice.rivals),
        doubts=tuple(choice.doubts),
        remarks=tuple(choice.remarks),
        unused_headers=tuple(
            path for path in choice.changed_starter_files if names.language(path) == names.HEADER
        ),
    )


class _Choice:
    def __init__(self, contents: Contents, wanted: Wanted, at_work: bool) -> None:
        self.taken: dict[str, Found] = {}
        self.rivals: list[SourceFile] = []
        self.doubts: list[str] = []
        self.remarks: list[str] = []
        self._contents = contents
        self._wanted = wanted
        self._at_work = at_work
        self._known = wanted.known

    def take(self, name: str) -> bool:
        candidates = self._candidates(name)
        if not candidates:
            self._note_unusable(name, None)
            return False
        best, *others = self._distinct(sorted(candidates, key=lambda each: self._rank(each, name)))
        self.taken[name] = best
        if best.name != name:
            self.remarks.append(f"Took {best.path} as {name}.")
        if rivals := [each for each in others if self._is_rival(each, best, name)]:
            self.rivals += (
                SourceFile(name, each.path, self._contents.text(each))
                for each in rivals[: names.MOST_NAMED]
            )
            paths = listed(each.path for each in rivals)
            self.doubts.append(f"Different files could be {name}: took {best.path}, not {paths}.")
        elif others:
            self.remarks.append(f"Passed over {listed(each.path for each in others)}.")
        self._note_unusable(name, best)
        return True

    def note_the_rest(self, gathering: Gathering) -> None:
        self.remarks += self._contents.unopened[:8]
        if changes := [f'"{old}" as "{new}"' for old, new in gathering.respelled.items()]:
            self.remarks.append(f"Read #include {listed(changes)}.")
        if changed := self.changed_starter_files:
            self.remarks.append(f"Not the same as the starter's, and not used: {listed(changed)}.")
        own = [found for found, name in gathering.named.items() if name not in self._known]
        stems = {names.plain_stem(found.name) for found in own}
        stems -= {names.plain_stem(found.name) for found in self.taken.values()}
        unbuilt = [
            found.path
            for found in self._contents.files
            if names.is_source(found.name, self._known) and names.plain_stem(found.name) in stems
            if found not in gathering.named
        ]
        if unbuilt:
            self.doubts.append(
                f"The program may need {listed(unbuilt)}, which the assignment does not build."
            )

    def _candidates(self, name: str) -> list[Found]:
        free = [
            found
            for found in self._contents.files
            if names.known_as(found.name, self._known) in (None, name)
            if found not in self.taken.values()
        ]
        alike = [found for found in free if self._is_alike(found, name)]
        own = [found for found in alike if not self._is_starter(found)]
        if name not in self._wanted.required:
            return own or alike
        if any(self._is_named(found, name) for found in own):
            return own
        # An untouched starter file is the last resort, but a mere test program does not beat it.
        mentioned = set(own)
        strangers = [found for found in self._strangers(free, name) if found not in mentioned]
        if alike:
            strangers = [found for found in strangers if not names.is_set_aside(found.name)]
        return own + strangers or alike

    def _is_alike(self, found: Found, name: str) -> bool:
        near = likeness(found.name, name)
        if near is Likeness.NONE and not self._is_companion(found, name):
            return False
        included = (self._needs(each, taken_as) for taken_as, each in self.taken.items())
        if found.name.lower() != name.lower() and any(found.name.lower() in s for s in included):
            return False
        if names.language(name):
            return self._contents.is_code(found, [name])
        return not self._contents.fault(found)

    def _is_companion(self, found: Found, name: str) -> bool:
        """When mine.c was taken as list.c, mine.h is list.h."""
        return names.language(found.name) == names.language(name) == names.HEADER and any(
            names.plain_stem(wanted) == names.plain_stem(name)
            and names.plain_stem(taken.name) == names.plain_stem(found.name)
            for wanted, taken in self.taken.items()
        )

    @staticmethod
    def _is_named(found: Found, name: str) -> bool:
        return likeness(found.name, name) <= Likeness.RESPELLED

    def _strangers(self, free: list[Found], name: str) -> list[Found]:
        """Sources in the right language under any name, less those that another one includes."""
        if not names.is_source(name):
            return []
        sources = [
            found
            for found in free
            if names.language(found.name) == names.language(name)
            or names.split(found.name)[1] == "txt"
            if self._contents.is_code(found, [name]) and not self._is_starter(found)
        ]
        unneeded = self._unneeded(sources, name)
        # A program may be named by its tests, or by its own parts, so its main counts for more.
        mains = [f for f in sources if self._has_main(f, name) and not names.is_set_aside(f.name)]
        if not mains:
            return unneeded
        others = [found for found in unneeded if found not in mains]
        return (self._unneeded(mains, name) or mains) + others

    def _unneeded(self, sources: list[Found], name: str) -> list[Found]:
        parts = {part for found in sources for part in self._needs(found, name)}
        return [found for found in sources if not parts & self._known_by(found, name)]

    def _needs(self, found: Found, name: str) -> set[str]:
        """The other files that it needs, if it is taken as `name`."""
        return needed_names(name, self._contents.text(found)) - self._known_by(found, name)

    def _known_by(self, found: Found, name: str) -> set[str]:
        family = names.family(name)
        text = self._contents.text(found)
        declared = family.answers_to(text) if family and family.answers_to else ()
        return {each.lower() for each in (found.name, *declared)}

    def _has_main(self, found: Found, name: str) -> bool:
        family = names.family(name)
        return bool(family and re.search(family.main, self._contents.text(found), re.MULTILINE))

    def _rank(self, found: Found, name: str) -> tuple[int, ...]:
        near = likeness(found.name, name)
        return (
            not self._is_named(found, name),
            bool(self.taken) and all(found.folder != each.folder for each in self.taken.values()),
            names.is_set_aside(found.name),
            self._at_work and found.depth,
            names.is_set_aside(found.path),
            near,
            names.language(found.name) != names.language(name),
            found.depth,
            -found.file.size,
        )

    def _distinct(self, ranked: list[Found]) -> list[Found]:
        by_text: dict[str, Found] = {}
        for found in ranked:
            by_text.setdefault(_layout_free(self._contents.text(found)), found)
        return list(by_text.values())

    def _is_rival(self, other: Found, best: Found, name: str) -> bool:
        if self._at_work and self._is_named(best, name) and best.depth == 0 < other.depth:
            return False
        if self._is_named(other, name):
            return True
        if names.is_set_aside(other.name) and not names.is_set_aside(best.name):
            return False
        if not self._is_named(best, name):
            return True
        # Beside a rightly named file, one that only mentions the name may be a helper or a driver.
        same_role = self._has_main(best, name) == self._has_main(other, name)
        return same_role and other.name.lower() not in self._needs(best, name)

    def _note_unusable(self, name: str, best: Found | None) -> None:
        """A better named file that could not be read may be the real work."""
        to_beat = min(likeness(best.name, name) if best else Likeness.NONE, Likeness.MENTIONS)
        for found in self._contents.files:
            better = likeness(found.name, name) < to_beat and names.language(found.name)
            if better and (fault := self._contents.fault(found)):
                notes = self.remarks if fault == "is empty" else self.doubts
                notes.append(f"{found.path} {fault}, so it was not used.")
                return

    def _is_starter(self, found: Found) -> bool:
        """Whether it is as the assignment, or an IDE, first wrote it."""
        text = _layout_free(self._contents.text(found))
        if (family := names.family(found.name)) and re.search(family.sample, text):
            return True
        return any(text == _layout_free(each) for each in self._wanted.provided.values())

    @cached_property
    def changed_starter_files(self) -> list[str]:
        asked_for = (*self._wanted.required, *self._wanted.optional)
        return [
            found.path
            for found in self._contents.files
            if names.language(found.name)
            if names.known_as(found.name, self._known) not in (None, *asked_for)
            if self._contents.text(found) and not self._is_starter(found)
        ]


def _layout_free(text: str) -> str:
    return "\n".join(line.strip() for line in text.split("\n") if line.strip())
