import doctest
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import numpy
import pandas
import permille
import pytest


def test_the_front_page_runs():
    assert doctest.testmod(permille) == (0, 3)


def test_a_dict_gives_what_its_file_gives():
    study = json.loads(Path("config/duel.json").read_text())
    expected = json.loads(Path("out/duel/result.json").read_text())
    assert permille.run(study) == permille.run(Path("config/duel.json")) == expected


def test_set_and_seed_change_the_study_and_not_the_dict(level):
    changed = permille.run(level, set={"game.match3.moves": 30}, seed=2**64 - 1)
    assert level["game"]["match3"]["moves"] == 20
    level["game"]["match3"]["moves"], level["seed"] = 30, 2**64 - 1
    assert changed == permille.run(level)


def test_fractions_and_numpy_values_are_read_exactly():
    ratio = "economy.producers.0.price.ratio"
    plain = permille.run("config/clicker.json")
    assert permille.run("config/clicker.json", set={ratio: Fraction(23, 20)}) == plain
    assert permille.run("config/dice.json", set={"atLeast": numpy.int64(15)})["kind"] == "dice"


def test_a_dicts_paths_are_relative_to_the_folder():
    study = json.loads(Path("config/tables/world-1.json").read_text())
    assert permille.run(study, folder="config/tables") == permille.run("config/tables/world-1.json")
    with pytest.raises(permille.Error, match="world-1.csv"):
        permille.run(study)


def test_tables_are_typed_for_pandas():
    answer = permille.run("config/curve.json")
    frame = pandas.DataFrame(answer.tables["levels"])
    pandas.testing.assert_frame_equal(
        frame.select_dtypes("number"),
        pandas.read_csv("out/curve/levels.csv").select_dtypes("number"),
    )
    assert len(frame) == 12 and frame.select_dtypes("bool").shape == (12, 1)


def test_names_stay_text_in_tables():
    names = {"fighters.0.name": "=1+1", "fighters.1.name": "兽人"}
    table = permille.run("config/duel.json", set=names).tables["fighters"]
    assert next(iter(table.values())) == ["=1+1", "兽人"]


def test_a_notebook_shows_charts_and_the_report():
    answer = permille.run("config/dice.json", set={"note": '"><script>'})
    drawn = answer.charts["distribution"]._repr_svg_()
    assert drawn == Path("out/dice/distribution.svg").read_text()
    assert "<script>" not in answer._repr_html_() and answer._repr_html_().count("<iframe") == 1
    assert "4d6kh3" in str(answer)


def test_an_answer_pickles_and_writes(tmp_path, level):
    answer = pickle.loads(pickle.dumps(permille.run(level)))
    answer.write(tmp_path / "new")
    assert json.loads((tmp_path / "new/result.json").read_text()) == answer
    with pytest.raises(permille.Error, match="result.json"):
        answer.write(tmp_path / "new/result.json")


def test_an_error_keeps_its_location(tmp_path):
    file = tmp_path / "bad.json"
    file.write_text('{\n  "version": 1, "kind": "dice",\n  "expresions": ["2d6"]\n}')
    with pytest.raises(permille.Error) as caught:
        permille.run(file)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.file, error.line, error.column, error.path) == (str(file), 3, 3, "expresions")
    assert "expressions" in error.help and str(error).startswith(f"{file}:3:3")


def test_an_error_in_a_dict_has_a_path_and_no_line(level):
    level["game"]["match3"]["colors"] = 99
    with pytest.raises(permille.Error) as caught:
        permille.run(level)
    assert (caught.value.path, caught.value.line) == ("game.match3.colors", None)


@pytest.mark.parametrize(
    ("study", "keys", "error", "says"),
    [
        ("missing.json", {}, permille.Error, "missing.json"),
        ('{"version": 1}', {}, permille.Error, "json.loads"),
        ([], {}, TypeError, "dict or a path"),
        ({"trials": float("nan")}, {}, permille.Error, "Out of range"),
        ({"trials": {1}}, {}, permille.Error, "a set has no form"),
        ("config/dice.json", {"threads": 0}, permille.Error, "threads: expected 1 to"),
        ("config/dice.json", {"seed": -1}, permille.Error, "seed"),
        ("config/dice.json", {"executor": 3}, TypeError, "Executor"),
        ("config/dice.json", {"workers": 3}, permille.Error, "executor"),
    ],
)
def test_bad_arguments_are_named(study, keys, error, says):
    with pytest.raises(error, match=says):
        permille.run(study, **keys)


def test_check_and_diff(level):
    broken = {**level, "expect": [{"path": "passPermille", "max": 1}]}
    assert permille.check(["config/gate.json"]).yes
    gate = permille.check([broken, "config/gate.json"])
    assert not gate.yes and len(ElementTree.fromstring(gate.junit).findall(".//failure")) == 1

    harder = {**level, "game": {"match3": {"moves": 10, "goals": [{"score": 1400}]}}}
    assert permille.diff(level, level, fail_on_change=True).yes
    changed = permille.diff(level, harder, fail_on_change=True)
    assert not changed.yes and "moves" in changed.markdown


def test_the_schema_names_the_kinds():
    assert '"calibrate"' in json.dumps(permille.schema())


class Enough(Exception):
    pass


def test_other_threads_run_while_a_study_does(level):
    """The study is endless, and only a second thread that has seen it under way can end it."""
    started, seen = threading.Event(), threading.Event()
    threading.Thread(target=lambda: started.wait() and seen.set(), daemon=True).start()

    def progress(unit, done, total):
        assert (unit, total) == ("trials", 10**9)
        started.set()
        if seen.is_set():
            raise Enough

    # Else the interpreter would hand over the GIL between calls even if no call released it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with pytest.raises(Enough):
            permille.run(level, set={"trials": 10**9}, progress=progress)
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_ctrl_c_stops_a_study_and_the_next_one_runs():
    script = """
import permille, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    said = lambda *step: print("started", flush=True)
    permille.run("config/simulate.json", set={"trials": 10**9}, progress=said)
except KeyboardInterrupt:
    print(permille.run("config/dice.json")["kind"])
"""
    child = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    try:
        assert child.stdout.readline() == "started\n"
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=60)[0].endswith("dice\n") and child.returncode == 0
    finally:
        child.kill()


def test_confine_refuses_a_file_outside_its_folder():
    study = Path("config/tables/world-3.json")
    assert permille.run(study, confine="config")["hits"] == 3
    with pytest.raises(permille.Error, match="outside"):
        permille.run(study, confine="docs")


def test_the_gate_reads_a_hidden_file_only_if_it_is_allowed(tmp_path):
    hidden = tmp_path / ".env"
    hidden.write_text("item,weight\nsecret,1\n")
    loot = {"name": "chest", "entries": {"$table": ".env"}}
    study = tmp_path / "study.json"
    study.write_text(json.dumps({"version": 2, "kind": "loot", "tables": [loot]}))
    assert "is hidden" in permille.check([study]).markdown
    assert permille.check([study], allow_read=hidden).yes
