"""Sharing work among processes, so that one item which kills its process costs only itself."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.util import Finalize
from typing import Any

from firstfit.errors import FirstfitError

type Opening[Item, Done] = Callable[[], contextlib.AbstractContextManager[Callable[[Item], Done]]]
_MOST_CPU_SECONDS = 60  # for one item, not counting its worker: text can be made slow to compile
_context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
_opened: Callable[[], Callable[[Any], Any]]  # these two are set in each of the pool's processes
_items: Sequence[Any]


def share_out[Item, Done](
    opening: Opening[Item, Done], items: Sequence[Item], jobs: int
) -> Iterator[tuple[Item, Done | None]]:
    """Each process enters `opening()` once, and applies what that gives to its share of items.

    Results come as they finish. None means that the item failed, or killed its process twice.
    """
    waiting = dict(enumerate(items))
    while waiting:
        for index, done in _until_a_death(opening, items, list(waiting), jobs):
            yield waiting.pop(index), done
        # A death ends the whole pool. Items begin in order, so one of the first was the cause.
        for index in list(waiting)[:jobs]:
            yield waiting.pop(index), dict(_until_a_death(opening, items, [index], 1)).get(index)


def _until_a_death[Item, Done](
    opening: Opening[Item, Done], items: Sequence[Item], indices: list[int], jobs: int
) -> Iterator[tuple[int, Done]]:
    jobs, others = min(jobs, len(indices)), set(multiprocessing.active_children())
    setup = opening, items, jobs, _context.Value("i")
    with ProcessPoolExecutor(jobs, _context, _start, setup) as pool:
        try:
            futures = {pool.submit(_apply, index): index for index in indices}
            for future in as_completed(futures):
                yield futures.pop(future), future.result()
        except BrokenProcessPool:
            pass
        except BaseException:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()  # each worker then finds its judge gone
            raise


def _start[Item, Done](
    opening: Opening[Item, Done], items: Sequence[Item], jobs: int, count: Any
) -> None:
    global _opened, _items
    # A judge and its worker take turns, so on one core they share caches and wake at once.
    if sys.platform == "linux" and len(cores := sorted(os.sched_getaffinity(0))) == jobs:
        with count.get_lock():
            os.sched_setaffinity(0, [cores[count.value]])
            count.value += 1
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    lifetime = contextlib.ExitStack()
    Finalize(None, lifetime.close, exitpriority=0)
    # Entered with the first item, so that an error in it reaches the parent.
    _opened, _items = cache(lambda: lifetime.enter_context(opening())), items


def _apply(index: int) -> Any:
    if sys.platform != "win32":  # the timer's signal kills this process
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
    work = _opened()
    try:
        return work(_items[index])
    except (FirstfitError, OSError):
        raise
    except Exception:  # the fault is in one item, not in the run
        traceback.print_exc()
        return None


def _follow_parent() -> None:
    """If the parent is killed outright, go too."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
