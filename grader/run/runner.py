"""Runs cases on a built program."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

from grader.languages.base import Program
from grader.model.cases import Calls, Case, Dialogue
from grader.model.recording import Ending, Recording, Step
from grader.model.spec import Spec
from grader.run.conversation import FLOOD_BYTES, Conversation
from grader.run.server import Server
from grader.run.watchdog import Budget
from grader.sandbox.policy import Confinement


class Runner:
    """Use it in a `with` block, which leaves no process behind."""

    def __init__(
        self,
        program: Program,
        spec: Spec,
        data: Mapping[str, bytes],
        confinement: Confinement,
        scratch: Path,
    ) -> None:
        self._asides = spec.asides
        self._program = program
        self._scratch = scratch
        self._confinement = confinement
        self._budget = Budget(spec.limits)
        self._server: Server | None = None

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        if self._server:
            self._server.close()
        self._server = None

    @property
    def had_slow_step(self) -> bool:
        return self._budget.had_slow_step

    def run(self, cases: Sequence[Case]) -> tuple[Recording, ...]:
        return self._program.read_failures([self._record(case) for case in cases])

    def _record(self, case: Case) -> Recording:
        budget = self._budget
        if budget.spent:
            return Recording((Step(""),), Ending("not-run"))
        server = self._fresh_server(case)
        server.board.post(case, self._program.setup(case))
        answers, probe = (case.answers, case.probe) if isinstance(case, Dialogue) else ((), False)
        end_input = not isinstance(case, Dialogue) or case.end_input
        most_bytes = budget.limits.output_kb << 10
        impatient = probe or budget.ran_away is not None
        talk = Conversation(
            server.terminal,
            answers,
            self._asides,
            most_bytes,
            end_input=end_input,
            impatient=impatient,
        )
        ending, stopped = server.run(talk, impatient=impatient)
        events = tuple(server.board.events())
        if stopped:
            ending = self._name_runaway(ending, talk)
        if not probe and budget.ran_away is None and _cost_time(ending, stopped, talk, events):
            budget.ran_away = ending.kind if stopped else "out-of-memory"
        return Recording(
            talk.steps(stopped=stopped),
            ending,
            events,
            server.board.returned() if isinstance(case, Calls) else (),
            input_ended=talk.ends_of_input > 0,
        )

    def _name_runaway(self, ending: Ending, talk: Conversation) -> Ending:
        """The same name whichever limit it happened to reach first."""
        if ending.kind not in ("spinning", "flooding"):
            return ending
        if talk.ends_of_input:
            return Ending("looping-at-end-of-input")
        if talk.step_bytes > FLOOD_BYTES:
            return Ending("flooding")
        return Ending("out-of-memory") if self._budget.ran_away == "out-of-memory" else ending

    def _fresh_server(self, case: Case) -> Server:
        """A server with nothing left over from the last case."""
        if self._server and not self._server.alive:
            self.__exit__()
        for path in self._scratch.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            else:
                path.unlink()
        self._server = self._server or Server(
            self._program.launch(case), self._scratch, self._budget, self._confinement
        )
        self._server.terminal.reset()
        return self._server


def _cost_time(ending: Ending, stopped: bool, talk: Conversation, events: Sequence[str]) -> bool:
    if stopped:
        return ending.kind != "waiting" or not talk.ends_of_input
    return any(event.startswith("!memory") for event in events)
