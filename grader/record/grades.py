"""From the record to each student's work, result and history."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec.structs import replace

from grader.cache import digest
from grader.model.decisions import now
from grader.model.result import ClassResults, Marked, Result
from grader.model.submission import Submission
from grader.record.ledger import Ledger
from grader.record.rows import Change, Grade, Student
from grader.record.store import Record
from grader.score.changes import change, standing
from grader.score.deciding import decide
from grader.score.late import apply_late
from grader.score.stored import without_evidence
from grader.text import one_line


class Grades:
    """The class as it stands. What it changes is put in the record, for the caller to commit."""

    def __init__(
        self,
        record: Record,
        ledger: Ledger | None = None,
        students: dict[str, Student] | None = None,
    ) -> None:
        self.record = record
        self.ledger = ledger or Ledger(record)
        self.students = record.students.all() if students is None else students
        self.of = record.grades.all()
        self._stored = dict(self.of)
        options = record.course.options
        self.policy = options.late if options else None

    def is_removed(self, student: Student) -> bool:
        """Handing in new work brings a student back."""
        own = self.ledger.standing_for(student.id, student.version)
        return any(each.kind == "remove" and each.text for each in own)

    def enrolled(self) -> list[Student]:
        present = (each for each in self.students.values() if not self.is_removed(each))
        return sorted(present, key=lambda each: each.label)

    def work_of(self, student: Student) -> Submission:
        """What is graded: the hand-in, or the version or file that the instructor chose."""
        work, doubts = student.submission, student.doubts
        own = self.ledger.standing_for(student.id, student.version)
        for each in own:
            if each.kind == "version" and (
                chosen := self.record.versions.get(f"{student.id}/{each.text}")
            ):
                person = ("student", "name", "site", "site_id", "ids", "section")
                work = replace(chosen.submission, **{key: getattr(work, key) for key in person})
                doubts = ()
        for name, origin in {d.subject: d.text for d in own if d.kind == "file"}.items():
            work = _with_choice(work, name, origin)
        return replace(work, doubts=(*work.doubts, *doubts)) if doubts else work

    def unjudged(self) -> list[Student]:
        return list(filter(self.is_unjudged, self.enrolled()))

    def is_unjudged(self, student: Student) -> bool:
        """Its result is from before a phrase was answered, or other work was chosen."""
        grade = self.of.get(student.id)
        return student.has_sources and (grade is None or grade.judged != self.judging_key(student))

    def judging_key(self, student: Student) -> str:
        return digest(self.work_of(student), sorted(self.ledger.phrases.items()))

    def take(self, student: Student, marked: Marked) -> None:
        """Holds what the grader found. `rescore` then makes the result of it."""
        old, evidence = self.of.get(student.id), digest(marked)
        if old and old.evidence == evidence:
            self.of[student.id] = replace(old, judged=self.judging_key(student))
            return
        self.record.evidence.put(student.id, marked)
        found = without_evidence(marked.result)
        self.of[student.id] = Grade(found, found, evidence, self.judging_key(student))

    def decided(self, student: str, found: Result) -> Result:
        own = self.students[student]
        late = apply_late(found, self.work_of(own), self.policy, own.extension)
        return decide(late, self.ledger.standing(student), self.ledger.remarks, self.policy)

    def final(self, student: Student, pages: Mapping[str, str]) -> Result:
        result = self.decided(student.id, self.of[student.id].found)
        return replace(result, student=student.label, page=pages.get(student.label, ""))

    def found(self) -> dict[str, Result]:
        return {key: each.found for key, each in self.of.items()}

    def proposals(self) -> set[str]:
        """The meanings that the grader guessed for lines that it could not read."""
        reviews = (review for each in self.of.values() for review in each.found.reviews)
        return {line.proposal for review in reviews for line in review.lines if line.proposal}

    def pages(self) -> dict[str, str]:
        return page_names([each.label for each in self.enrolled()])

    def rescore(self, only: Collection[str] = (), *, new_seed: bool = False) -> list[str]:
        """Returns a line for each score or status that changed."""
        pages, is_news, lines = self.pages(), bool(self._stored), []
        for student in self.students.values():
            grade, old = self.of.get(student.id), self._stored.get(student.id)
            if grade is None or (only and student.id not in only):
                continue
            result = self.final(student, pages)
            if words := _what_changed(old.result if old else None, result, new_seed):
                self.note(student.id, result, words, is_news=is_news)
                lines.append(one_line(f"{student.label}: {words}"))
            elif old and old.result.version != result.version:
                self.note(student.id, result, f"{standing(result)}: new submission", is_news=False)
            self.of[student.id] = self._stored[student.id] = grade = replace(grade, result=result)
            if grade != old:
                self.record.grades.put(student.id, grade)
        return sorted(lines) if is_news else []

    def note(self, student: str, result: Result, words: str, *, is_news: bool) -> None:
        at = now()
        step = Change(at, student, result.version, result.status, result.score, result.max, words)
        self.record.history.put(f"{student}/{at.isoformat()}", replace(step, is_news=is_news))

    def results(self) -> ClassResults:
        course = self.record.course
        return ClassResults(
            assignment=course.assignment,
            title=course.title,
            seed=int(course.seed),
            submissions=tuple(self.of[each.id].result for each in self.graded()),
        )

    def graded(self) -> Iterable[Student]:
        return (each for each in self.enrolled() if each.id in self.of)


def _what_changed(old: Result | None, new: Result, new_seed: bool) -> str:
    """A student who has been removed has no page."""
    if not new.page:
        return f"removed from the class, had {standing(old)}" if old and old.page else ""
    if old is None or not old.page:
        return f"{'back' if old else 'new'} in the class, {standing(new)}"
    return change(old, new, new_seed=new_seed)


def _with_choice(work: Submission, name: str, origin: str) -> Submission:
    rivals = [each for each in (*work.files, *work.candidates) if each.name == name]
    chosen = next((each for each in rivals if each.origin == origin), None)
    if chosen is None:
        return work
    others = [each.origin for each in work.candidates if each.name == name]
    return replace(
        work,
        files=tuple(chosen if each.name == name else each for each in work.files),
        candidates=tuple(each for each in work.candidates if each.name != name),
        doubts=tuple(doubt for doubt in work.doubts if not any(o in doubt for o in others)),
    )


def page_names(students: Collection[str]) -> dict[str, str]:
    """A file name for each student that is safe in any shell, link and file system."""
    stems = {s: re.sub(r"[^A-Za-z0-9_-]+", "-", s).strip("-")[:80] for s in students}
    taken = Counter(stem.lower() for stem in stems.values())
    return {
        student: f"students/{stem}.html"
        if stem and taken[stem.lower()] == 1
        else f"students/{stem or 'student'}-{digest(student)[:8]}.html"
        for student, stem in stems.items()
    }
