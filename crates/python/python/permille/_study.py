"""Running studies."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._answer import Answer, Gate
from ._error import Error
from ._executor import Spread
from ._games import Games
from ._json import dumps

File: TypeAlias = str | os.PathLike[str]
Study: TypeAlias = Mapping[str, Any] | File
Folders: TypeAlias = File | Iterable[File]
Progress: TypeAlias = Callable[[str, int, int], object]

_MAX_THREADS = 1024
_MAX_WORKERS = 65_536
_MAX_LEVELS_OUT = 64


def run(
    study: Study,
    *,
    set: Mapping[str, Any] | None = None,
    seed: int | None = None,
    folder: File | None = None,
    confine: Folders = (),
    threads: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Answer:
    """Runs a study of any kind, given as a dict or as the path of its file.

    `set` changes values by dotted path, and `seed` replaces the seed. Paths in the study are
    relative to `folder`: its file's, or for a dict the current one, unless set. With
    `confine`, a folder or several, no file outside is read, even through a link.

    Trials are played on `threads` (one for each core unless set), or else by `executor`, which
    has `workers` to keep busy. None of these changes the result. `progress(unit, done, total)`
    is called on this thread.

    The `command` of an `external` game is a function from a `Trial` to whether it was won, or
    to a dict of the protocol's keys. It too is called on this thread, unless there is an executor.
    """
    games = Games()
    opened = _open(study, "<study>", games, (_folders(confine), None), folder, seed)
    for path, value in (set or {}).items():
        opened.set("set", path, dumps(value, "set", games.command))
    return Answer(_finish("run", [opened], games, threads, executor, workers, progress))


def check(
    studies: Iterable[Study],
    *,
    confine: Folders = (),
    allow_read: Folders = (),
    threads: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Gate:
    """Runs studies and judges their `expect`. The answer is no if a hard expectation is broken,
    or a study gave no answer. One that cannot be read at all is an error. Nothing is read
    that is hidden or outside the project, unless `allow_read` names it."""
    if isinstance(studies, str | os.PathLike | Mapping):
        raise TypeError("check takes a list of studies")
    games, reads = Games(), (_folders(confine), _folders(allow_read))
    opened = [_open(study, f"<study {at}>", games, reads) for at, study in enumerate(studies, 1)]
    if not opened:
        raise Error("there are no studies to check")
    return Gate(_finish("check", opened, games, threads, executor, workers, progress))


def diff(
    old: Study,
    new: Study,
    *,
    seed: int | None = None,
    force: bool = False,
    fail_on_change: bool = False,
    confine: Folders = (),
    allow_read: Folders = (),
    threads: int | None = None,
    executor: Executor | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Gate:
    """Finds what changed between two versions of a study. `force` compares them even if their
    seeds, players or limits differ. With `fail_on_change`, a change beyond noise is a no."""
    games, reads = Games(), (_folders(confine), _folders(allow_read))
    named = (old, "<old>"), (new, "<new>")
    sides = [_open(study, name, games, reads, seed=seed) for study, name in named]
    flags = (force, fail_on_change)
    return Gate(_finish("diff", sides, games, threads, executor, workers, progress, flags))


def schema() -> dict[str, Any]:
    """The JSON Schema of every kind of study."""
    document: dict[str, Any] = json.loads(_native.schema())
    return document


def _folders(confine: Folders) -> list[File]:
    return [confine] if isinstance(confine, str | os.PathLike) else list(confine)


def _open(
    study: Study,
    name: str,
    games: Games,
    reads: tuple[list[File], list[File] | None],
    folder: File | None = None,
    seed: int | None = None,
) -> _native.Study:
    if isinstance(study, Mapping):
        opened = _native.Study(name, dumps(study, name, games.command), folder or "", reads)
    elif isinstance(study, str) and study.lstrip().startswith("{") and not os.path.exists(study):
        raise Error("a string is the path of a study's file: for JSON text, use json.loads first")
    elif isinstance(study, str | os.PathLike):
        home = Path(study).parent if folder is None else folder
        opened = _native.Study.read(study, home, reads)
    else:
        raise TypeError(f"a study is a dict or a path, not {type(study).__name__}")
    if seed is not None:
        opened.set("seed", "seed", dumps(seed, "seed"))
    return opened


def _finish(
    verb: str,
    studies: list[_native.Study],
    games: Games,
    threads: int | None,
    executor: Executor | None,
    workers: int | None,
    progress: Progress | None,
    flags: tuple[bool, bool] = (False, False),
) -> _native.Finished:
    """Starts the job on threads of its own, and serves it until it ends."""
    for name, count, most in ("threads", threads, _MAX_THREADS), ("workers", workers, _MAX_WORKERS):
        if count is not None and not 1 <= count <= most:
            raise Error(f"{name}: expected 1 to {most}, found {count}")
    if executor is not None and not isinstance(executor, Executor):
        advice = ": pass client.get_executor()" if hasattr(executor, "get_executor") else ""
        raise TypeError(f"a {type(executor).__name__} is no concurrent.futures.Executor{advice}")
    if executor is None and workers is not None:
        raise Error("`workers` is the size of an executor: without one, give `threads`")
    spread = None if executor is None else Spread(executor, workers, games)
    if spread and threads is None:
        # A thread waits for each level that is out, so a large cluster needs more than the cores.
        threads = max(os.cpu_count() or 1, min(2 * spread.workers, _MAX_LEVELS_OUT))
    job = _native.Job(verb, studies, threads or 0, spread.workers if spread else None, *flags)
    try:
        while True:
            # This returns often, so that Python gets to raise KeyboardInterrupt.
            event = job.wait()
            if progress and (step := job.progress()):
                progress(*step)
            if isinstance(event, _native.Finished):
                return event
            if event and event.command is not None:
                event.reply(games.converse(event.command, event.texts[0]))
            elif event and spread:
                spread.submit(event.texts, event.reply)
            if spread:
                spread.check()
    finally:
        job.cancel()
        if spread:
            spread.cancel()
