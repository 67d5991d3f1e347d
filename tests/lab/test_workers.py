"""One seed gives one result, whoever plays the games and whatever befalls them."""

import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.lab import Batch, Results, Workers, simulate
from game.lab.csv_export import spreadsheet
from game.lab.json_export import summary
from game.lab.report import report
from game.lab.runner import never, play
from game.lab.tuning import Tuning
from game.library import open_source
from tests.lab.conftest import RANDOM, until

ROOT = Path(__file__).resolve().parents[2]
MIXED = {"heroes": "veteran", "overlord": "random"}


def everything(results):
    return results.rows, summary(results), spreadsheet(results)


def played_with_a_mishap(workers, batch, mishap):
    results = Results(batch)
    for played in workers.play(batch, results.missing(), lambda: False):
        results.add(played)
        if len(results.rows) == 2:
            mishap()
    return results


@pytest.fixture
def batch(design):
    """Its files are gone, as they are for a worker on another machine."""
    batch = design.batch(10, MIXED, seed=7)
    design.path.unlink()
    design.map.unlink()
    return batch


def test_the_order_of_arrival_changes_nothing(batch):
    backwards = Results(batch)
    for number in reversed(backwards.missing()):
        backwards.add(play(batch, number))
    forwards = simulate(batch)
    assert everything(backwards) == everything(forwards)
    assert report(backwards) == report(forwards)


def test_another_seed_gives_other_games_and_a_longer_batch_the_same(design):
    rows = simulate(design.batch(6)).rows
    assert simulate(design.batch(9)).rows[:6] == rows
    assert not {row.seed for row in simulate(design.batch(6, seed=1)).rows} & {r.seed for r in rows}


def test_two_jobs_match_one_after_a_dropped_batch_and_when_a_process_dies(batch, monkeypatch):
    monkeypatch.setattr("game.lab.workers._GRACE_SECONDS", 60)
    others, seen = set(multiprocessing.active_children()), []
    with Workers.hire(jobs=2) as workers:
        seen += workers.play(batch, range(1, 1000), lambda: bool(seen))
        hired = set(multiprocessing.active_children()) - others

        def kill_a_worker():
            assert set(multiprocessing.active_children()) - others == hired
            hired.pop().terminate()

        results = played_with_a_mishap(workers, batch, kill_a_worker)
        orders = [(batch, [2, 1]), (batch, []), (replace(batch, seed=8), [1])]
        assert sorted(workers.play_all(orders, never)) == sorted(Workers().play_all(orders, never))
    assert everything(results) == everything(simulate(batch, jobs=1))


def test_a_game_is_dropped_between_two_commands(batch):
    answers = iter([False, False, True])
    assert list(Workers().play(batch, [1, 2], lambda: next(answers))) == []


def tuned(workers, batch):
    tuning = Tuning(replace(batch, games=1), {"turns": ["1", "2"]}, "heroes", 0.5)
    tuning.run(workers, never, lambda _: None)
    return [each.results.rows for each in tuning.candidates]


def test_a_dask_cluster_matches_one_job_even_when_a_worker_is_stopped(batch, tmp_path):
    from distributed import LocalCluster

    local = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with ExitStack() as stack:
        cluster = stack.enter_context(
            LocalCluster(
                n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs=local
            )
        )
        command = [sys.executable, "-m", "dask", "worker", cluster.scheduler_address]
        command += ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]
        command += ["--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        processes = []
        for hash_seed in "12":
            env = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(ROOT)}
            process = subprocess.Popen(command, cwd=tmp_path, env=env, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            processes.append(process)
        until(lambda: len(cluster.scheduler.running) == 2)
        with Workers.hire(scheduler=cluster.scheduler_address) as workers:
            results = played_with_a_mishap(workers, batch, processes[0].kill)
            assert tuned(workers, batch) == tuned(Workers(), batch)
        until(lambda: len(cluster.scheduler.workers) == 1)
    assert everything(results) == everything(simulate(batch, jobs=1))


def test_a_row_replays_its_game_without_the_bots(batch):
    for row in simulate(batch).rows[:3]:
        game = batch.replayed(row)
        assert (game.outcome.winner, game.outcome.reason) == (row.result, row.reason)


def test_a_game_leaves_nothing_behind_but_its_row(design):
    batch = design.batch(1)
    played, results, sizes = play(batch, 1), Results(batch), []
    for number in range(1, 201):
        results.add(played._replace(row=played.row._replace(number=number)))
        if number % 100 == 0:
            kept = {k: v for k, v in vars(results).items() if k not in ("rows", "rules")}
            sizes.append(len(pickle.dumps(kept)))
    assert sizes[1] < sizes[0] * 1.02


def test_a_case_with_one_seat_is_played_and_credited():
    results = simulate(Batch(open_source("drowned-manor"), RANDOM, 2))
    data = summary(results)
    assert data["bots"] == {"heroes": "random"}
    assert data["wins"]["heroes"] + data["wins"]["overlord"] == 2
    assert data["heat"]["presence"]["heroes"]["porch"] > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_keeps_the_finished_games(design, monkeypatch, capsys):
    add = Results.add

    def add_and_interrupt(results, played):
        add(results, played)
        if len(results.rows) == 5:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Results, "add", add_and_interrupt)
    sheet = design.path.with_suffix(".csv")
    arguments = ["--heroes", "random", "--overlord", "random", "--jobs", "1", "--json"]
    assert main(["simulate", str(design.path), *arguments, "--csv", str(sheet)]) == 130
    data = json.loads(capsys.readouterr().out)
    assert (data["games"], data["requested"], sum(data["wins"].values())) == (5, 1000, 5)
    assert len(sheet.read_text().splitlines()) == 6


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to a group there")
def test_ctrl_c_as_the_workers_start_is_quiet_and_a_script_needs_no_guard(design):
    """A terminal sends it to every process of the command."""
    script = design.path.with_name("script.py")
    script.write_text(
        "import os, signal, sys, time\n"
        "from game.cli import main\n"
        "from game.lab.process_pool import ProcessPool\n"
        "def then(method, act):\n"
        "    return lambda *arguments: (method(*arguments), act())[0]\n"
        "def interrupt():\n"
        "    ProcessPool.submit = submit\n"
        "    time.sleep(0.1)\n"
        "    os.killpg(0, signal.SIGINT)\n"
        "command = ['simulate', 'ford.yaml', '--jobs=2', '-n1']\n"
        "print('status', main(command))\n"
        "submit, ProcessPool.submit = ProcessPool.submit, then(ProcessPool.submit, interrupt)\n"
        "print('status', main(command))\n"
    )
    done = subprocess.run(
        [sys.executable, script],
        cwd=script.parent,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        start_new_session=True,
    )
    statuses = [line for line in done.stdout.splitlines() if line.startswith("status")]
    assert (statuses, done.stderr) == (["status 0", "status 130"], "")
