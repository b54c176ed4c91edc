"""Runs a program's cases one after another, within one budget of time."""

import errno
import resource
import signal
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from grader.errors import MachineError
from grader.languages.base import Program
from grader.model.cases import Calls, Case, Dialogue
from grader.model.recording import Ending, Recording, Step
from grader.model.spec import Spec
from grader.run import working_folder
from grader.run.connection import Surroundings
from grader.run.conversation import FLOOD_BYTES, Conversation
from grader.run.following import Follower
from grader.run.runner import Runner, runner_for
from grader.run.watchdog import Budget, Watchdog
from grader.sandbox.policy import Confinement

# Where addresses cannot be fixed, as in Docker, AddressSanitizer dies at one start in four.
_STARTS = 15
_ADDRESS_LIMIT = "`ulimit -v` is set here, and the sanitizers need it to be unlimited. "
_REFUSED_FILE, _UNSYNCED = "!refused ", "!unsynced"  # events of languages/c/runtime/stand_ins.c


class Series:
    """Use it in a `with` block, which leaves no process behind."""

    def __init__(
        self,
        program: Program,
        spec: Spec,
        data: Mapping[str, bytes],
        confinement: Confinement,
        folder: Path,
    ) -> None:
        self._asides = spec.asides
        self._program = program
        self._data = data
        self._budget = Budget(spec.limits)
        self._runner: Runner | None = None
        work, piped = folder / "work", folder / "input"
        given = {part for name in data for part in (Path(name), *Path(name).parents[:-1])}
        self._surroundings = Surroundings(work, piped, spec.limits, confinement, len(given))
        work.mkdir(parents=True, mode=0o700)
        piped.touch()
        if confinement.user:
            folder.chmod(0o711)
            piped.chmod(0o644)

    def __enter__(self) -> "Series":
        return self

    def __exit__(self, *_: object) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.close()

    @property
    def had_slow_step(self) -> bool:
        return self._budget.had_slow_step

    def run(self, cases: Sequence[Case]) -> tuple[Recording, ...]:
        recordings: list[Recording] = []
        for program, alike in groupby(cases, self._program.for_case):
            if isinstance(program, Ending):
                recordings += [Recording((Step(""),), program) for _ in alike]
            else:
                recordings += program.read_failures([self._record(program, c) for c in alike])
        return tuple(recordings)

    def _record(self, program: Program, case: Case) -> Recording:
        if self._budget.spent:
            return Recording((Step(""),), Ending("not-run"))
        launch = program.launch(case)
        if self._runner is None or self._runner.launch != launch:
            self.__exit__()
            self._runner = runner_for(launch, self._surroundings)
        for _ in range(_STARTS):
            recording, has_started = self._attempt(self._runner, case, program.setup(case))
            if has_started:
                return recording
            self._runner.close()
        ending = recording.ending
        if launch.limit_addresses and ending in (
            _crash(signal.SIGSEGV),
            Ending("exited", errno.ENOMEM),
        ):
            ending = Ending("out-of-memory")  # its global arrays do not fit
            return Recording((Step(""),), ending, refusals=tuple(self._limits_met(ending, 0)))
        limited = resource.getrlimit(resource.RLIMIT_AS)[1] != resource.RLIM_INFINITY
        raise MachineError(
            f"The program was built but could not start ({ending.kind}, code {ending.code}). "
            f"{_ADDRESS_LIMIT if limited else ''}"
            f"{recording.output}{recording.errors}"[:1000]
        )

    def _attempt(self, runner: Runner, case: Case, setup: bytes) -> tuple[Recording, bool]:
        """Its recording, and whether the student's own code was reached."""
        budget, around = self._budget, self._surroundings
        dialogue = case if isinstance(case, Dialogue) else Dialogue(case.name, ())
        working_folder.reset(around.working_folder, self._data, around.confinement.user)
        if dialogue.stdin is not None:
            with around.input_file.open("r+b") as piped:
                piped.write(dialogue.stdin)
                piped.truncate()  # not first: ext4 writes a file out at once when it is emptied
        link = runner.start(case, setup)
        impatient = dialogue.probe or budget.ran_away is not None
        usual_bytes = budget.largest_step_bytes if impatient else None
        most_bytes = budget.limits.output_kb << 10
        talk = Conversation(link.terminal, dialogue, self._asides, most_bytes, usual_bytes)
        follower = Follower(link, talk, Watchdog(budget, runner.launch, impatient=impatient))
        ending, stopped = follower.follow(impatient=impatient), follower.was_stopped
        events = link.memory.events()
        refusals = [*follower.gate.refusals] if follower.gate else []
        # Only code of its own, run ahead of ours, is refused anything or ends well before that.
        has_started = bool(
            link.memory.progress().has_started
            or not runner.launch.fork_server
            or refusals
            or ending.clean
        )
        if stopped:
            ending = self._name_runaway(ending, talk)
        if has_started and not dialogue.probe and _cost_time(ending, stopped, talk, events):
            budget.ran_away = budget.ran_away or (ending.kind if stopped else "out-of-memory")
        refusals += self._limits_met(ending, talk.step_bytes, events)
        steps, observations = talk.finish(link.memory.observed(), stopped=stopped)
        budget.largest_step_bytes = max(budget.largest_step_bytes, talk.largest_step_bytes)
        recording = Recording(
            steps,
            ending,
            tuple(event for event in events if not event.startswith((_REFUSED_FILE, _UNSYNCED))),
            link.memory.returned() if isinstance(case, Calls) else (),
            input_ended=talk.ends_of_input > 0,
            observations=observations,
            errors=link.take_errors(),
            files=tuple(working_folder.written(around.working_folder, dialogue.writes)),
            refusals=tuple(dict.fromkeys(refusals)),
            unsynced=_UNSYNCED in events,
        )
        return recording, has_started

    def _name_runaway(self, ending: Ending, talk: Conversation) -> Ending:
        """The same name whichever limit it happened to reach first."""
        if ending.kind not in ("spinning", "flooding"):
            return ending
        if talk.ends_of_input:
            return Ending("looping-at-end-of-input")
        if talk.step_bytes > FLOOD_BYTES:
            return Ending("flooding")
        return Ending("out-of-memory") if self._budget.ran_away == "out-of-memory" else ending

    def _limits_met(
        self, ending: Ending, step_bytes: int, events: Sequence[str] = ()
    ) -> Iterator[str]:
        """What it was denied, where a sound program may only have needed more."""
        limits = self._budget.limits
        if ending.kind == "out-of-memory" or _ran_out_of_memory(events):
            yield f"using over {limits.memory_mb} MB of memory"
        if ending.kind == "flooding" and step_bytes <= FLOOD_BYTES:
            yield f"printing over {limits.output_kb} kB in one run"
        too_large = f"!crash\t{signal.SIGXFSZ.value}\t"
        if ending == _crash(signal.SIGXFSZ) or any(each.startswith(too_large) for each in events):
            yield f"writing over {limits.file_kb} kB to one file"
        for event in events:
            if event.startswith(_REFUSED_FILE):
                yield f"opening {event.removeprefix(_REFUSED_FILE)}"


def _crash(number: signal.Signals) -> Ending:
    return Ending("crashed", number.value)


def _ran_out_of_memory(events: Sequence[str]) -> bool:
    return any(event.startswith("!memory") for event in events)


def _cost_time(ending: Ending, stopped: bool, talk: Conversation, events: Sequence[str]) -> bool:
    if stopped:
        return ending.kind != "waiting" or not talk.ends_of_input
    return _ran_out_of_memory(events)
