"""Progress, signals and threads. A job that never ends shows that one was stopped."""

import multiprocessing
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import accrue
from accrue import life, tile

FOREVER = 10**18


def soup():
    return life.soup("B2/S:T256,256", (256, 256))


def stop(progress):
    raise StopIteration(progress)


def run_script(source):
    header = "import _thread, os, signal, threading, time, accrue\n"
    header += "universe = accrue.life.soup('B2/S:T256,256', (256, 256))\n"
    command = [sys.executable, "-c", header + textwrap.dedent(source)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_progress_can_stop_a_job_at_a_whole_generation():
    universe, reports = soup(), []

    def watch(progress):
        reports.append((progress, threading.current_thread()))
        if len(reports) == 3:
            raise KeyError

    with pytest.raises(KeyError):
        universe.step(FOREVER, progress=watch)
    assert [(p.task, p.total, thread) for p, thread in reports] == 3 * [
        ("generation", FOREVER, threading.current_thread())
    ]
    twin = soup()
    twin.step(universe.generation)
    assert twin == universe


def test_progress_may_start_another_job_but_not_touch_its_own_universe():
    universe = soup()
    with pytest.raises(StopIteration, match="12988816"):
        universe.step(FOREVER, progress=lambda _: stop(tile.count("domino", (8, 8))))
    with pytest.raises(accrue.Error, match="its own step"):
        universe.step(FOREVER, progress=lambda _: universe.population)
    universe.step()


@pytest.mark.parametrize(
    "job",
    [
        f"universe.step({FOREVER})",
        f"accrue.life.soup('B2/S', (9, 9)).step({FOREVER}, algorithm='hashlife')",
        f"accrue.life.search('Bosco', {FOREVER})",
        f"accrue.life.identify(accrue.life.soup('B2/S', (9, 9)), {FOREVER}, keep_going=True)",
        "accrue.tile.count('trominoes', (15, 600))",
        "accrue.tile.recurrence('tetrominoes', 9)",
    ],
)
@pytest.mark.parametrize("how", ["os.kill(os.getpid(), signal.SIGINT)", "_thread.interrupt_main()"])
def test_ctrl_c_stops_a_job(job, how):
    script = f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.3, lambda: {how}).start()
        try:
            {job}
        except KeyboardInterrupt:
            print(accrue.tile.count("domino", (2, 3)))
    """
    assert run_script(script) == "3\n"


def test_a_signal_handler_decides_whether_a_job_goes_on():
    script = f"""
        calls = []
        def handle(*_):
            calls.append(1)
            if len(calls) == 2:
                raise TimeoutError
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        signal.signal(signal.SIGINT, handle)
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            universe.step({FOREVER})
        except TimeoutError:
            print(len(calls))
    """
    assert run_script(script) == "2\n"


def test_python_exits_while_a_daemon_thread_works():
    script = """
        def work():
            while True:
                universe.step(10)
        threading.Thread(target=work, daemon=True).start()
        time.sleep(0.1)
    """
    assert run_script(script) == ""


def test_a_fork_does_not_wait_for_another_threads_turn():
    script = """
        import os, signal, threading, warnings
        from accrue import Error, life
        warnings.simplefilter("ignore", DeprecationWarning)
        stepped, held = (life.soup("B2/S:T256,256", (256, 256)) for _ in range(2))
        population, is_stepping = held.population, threading.Event()

        class SlowBox:
            def __iter__(self):
                stepped.step(10**18, progress=lambda _: is_stepping.set())

        threading.Thread(target=held.cells, args=(SlowBox(),), daemon=True).start()
        is_stepping.wait()
        if os.fork() == 0:
            signal.alarm(60)
            try:
                stepped.population
            except Error as error:
                print(held.population == population, error, flush=True)
            os._exit(0)
        os.wait()
    """
    assert run_script(script).startswith("True another thread was changing this universe")


def test_threads_take_turns_with_a_universe():
    shared, alone = soup(), soup()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (shared.step(25), shared.cells()), range(40)))
    alone.step(1000)
    assert shared == alone


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_process_can_use_threads():
    expected = tile.count("trominoes", (12, 12), threads=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(tile.count, ("trominoes", (12, 12)), {"threads": 2}) == expected
