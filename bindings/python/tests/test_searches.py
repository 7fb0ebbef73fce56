"""Each search here would run for years, so a test that passes has stopped it."""

import multiprocessing
import pickle
import signal
import threading
import time

import pytest
import twotone

ENDLESS = twotone.Puzzle("cut", ["#" * 30] * 30, parts=4)
FEWEST = twotone.Puzzle("lights", all_on=123, fewest=True)


def test_at_the_time_limit_nothing_is_claimed():
    best = twotone.solve(FEWEST, time_limit=0.05)
    assert (best.status, best.proved) == ("undecided", False) and best.lower_bound < best.presses
    assert twotone.check(FEWEST, best, fewest=False)
    with pytest.raises(twotone.UndecidedError):
        twotone.check(FEWEST, best, time_limit=0.05)
    with pytest.raises(TimeoutError):
        twotone.count(ENDLESS, time_limit=0.05)
    with pytest.raises(twotone.UndecidedError):
        list(twotone.solutions("flip", ["?" * 100], time_limit=0.05))


def test_a_stopped_answer_is_pickled_whole():
    best = twotone.solve(FEWEST, time_limit=0.05)
    copy = pickle.loads(pickle.dumps(best))
    assert (copy, copy.explain(), copy.svg()) == (best, best.explain(), best.svg())


def test_progress_is_heard_on_the_calling_thread_and_may_stop_the_search():
    def hear(progress):
        assert threading.current_thread() is threading.main_thread() and progress.seconds > 0
        assert twotone.count("cut", ["##", "##"]) == 2
        if progress.best:
            heard.append(progress)
            raise StopIteration

    heard = []
    assert twotone.solve(FEWEST, progress=hear).presses <= heard[0].best
    with pytest.raises(ZeroDivisionError):
        twotone.count(ENDLESS, progress=lambda _: 1 / 0)


@pytest.mark.parametrize(("verb", "puzzle"), [(twotone.solve, FEWEST), (twotone.count, ENDLESS)])
def test_ctrl_c_stops_a_search_that_has_released_the_gil(verb, puzzle):
    # A job that a script starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        verb(puzzle)


def test_a_forked_process_can_search():
    twotone.solve(FEWEST, time_limit=0.05)
    puzzle = twotone.Puzzle("lights", all_on=39, fewest=True)
    here = twotone.solve(puzzle)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(twotone.solve, [puzzle]).get(timeout=300) == here


def test_a_lists_time_limit_leaves_out_the_callers_time():
    listed = twotone.solutions("flip", ["?" * 9], time_limit=1)
    time.sleep(1.1)
    next(listed)
    time.sleep(1.1)
    assert len(list(listed)) == 2**9 - 1


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_started_list_does_not_hang_a_forked_process():
    listed = twotone.solutions("flip", ["?" * 20])
    first, second = next(listed), next(listed)
    first.explain()

    def child():
        assert second.explain()
        with pytest.raises(RuntimeError, match="fork"):
            next(listed)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(300)
    assert process.exitcode == 0 and next(listed) != second


def test_details_that_the_time_limit_leaves_out_are_warned_of():
    board = {"all_on": 12_000, "top_row": True}
    answer = twotone.solve("lights", **board, time_limit=1e-9)
    with pytest.warns(RuntimeWarning, match="lacks some details"):
        assert (answer.status, answer.presses) == ("solved", None)
    assert twotone.solve("lights", **board).presses > 0
