"""Runs one pure job for each submission in worker processes. Nothing else knows of parallelism."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.queues import SimpleQueue
from typing import Any, TypeVar, cast

In = TypeVar("In")
Out = TypeVar("Out")

_job: Callable[[Any], Any]  # set in workers only, which inherit it by fork rather than by pickle


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def each_done(
    job: Callable[[In], Out],
    items: Iterable[In],
    workers: int | None,
    on_death: Callable[[In], Out],
) -> Iterator[Out]:
    """Outcomes in the order that they finish. An item that kills its worker gets `on_death`."""
    waiting = deque(items)
    while waiting:
        lost: list[In] = []
        yield from _until_a_death(job, waiting, min(workers or _cores(), len(waiting)), lost)
        for item in lost:  # alone, to tell the one at fault from those that were beside it
            again: list[In] = []
            yield from _until_a_death(job, deque([item]), 1, again)
            yield from map(on_death, again)


@contextmanager
def in_background(job: Callable[[], Out]) -> Iterator[Callable[[], Out]]:
    """Starts it in a process of its own, and gives what waits for its outcome."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)

    def work(parent: int) -> None:
        _obey(parent)
        with suppress(Exception):
            writer.send(job())

    def outcome() -> Out:
        try:
            return cast(Out, reader.recv())
        except (EOFError, OSError):  # done here, it succeeds or fails in plain view
            return job()

    process = context.Process(target=work, args=(os.getpid(),))
    with reader:
        with writer:
            process.start()
        try:
            yield outcome
        finally:
            process.kill()
            process.join()


def _until_a_death(
    job: Callable[[In], Out], waiting: deque[In], workers: int, lost: list[In]
) -> Iterator[Out]:
    context = multiprocessing.get_context("fork")
    cores: SimpleQueue[set[int]] = context.SimpleQueue()
    for share in _shares(workers):
        cores.put(share)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (job, os.getpid(), cores))
    running: dict[Future[Out], In] = {}
    try:
        while running or (waiting and not lost):
            while waiting and not lost and len(running) < 3 * workers:
                item = waiting.popleft()
                try:
                    running[pool.submit(_work, item)] = item
                except BrokenProcessPool:
                    lost.append(item)
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                item = running.pop(future)
                if isinstance(future.exception(), BrokenProcessPool):
                    lost.append(item)
                else:
                    yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _shares(workers: int) -> list[set[int]]:
    """A core for each worker, if they fill the machine; otherwise the scheduler knows better.

    A worker and its program take turns thousands of times a second. Left alone, such pairs crowd
    onto one core while another idles.
    """
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    return [{core} for core in cores] if len(cores) == workers else [set(cores)] * workers


def _start_worker(job: Callable[[Any], Any], parent: int, cores: "SimpleQueue[set[int]]") -> None:
    global _job
    _job = job
    _obey(parent)
    if sys.platform == "linux":
        os.sched_setaffinity(0, cores.get())


def _obey(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides; a job in hand cleans up
    if sys.platform == "linux":
        from grader.sandbox.linux.process import die_with_parent

        die_with_parent(parent)


def _work(item: Any) -> Any:
    return _job(item)
