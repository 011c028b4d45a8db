"""examples/compare-arms.ipynb, in a real kernel: as it comes, on a study's home, and on that study's open data."""

import ast
import json
import re

import pytest

import evaluation
from tests.evaluation.studies import MadeUpStudy
from tests.shared import ROOT

NOTEBOOK = ROOT / "examples/compare-arms.ipynb"
NO_JUPYTER = "Jupyter can't be installed beside Rasa, so `make test-base` runs the notebook"


@pytest.fixture(scope="module")
def play(tmp_path_factory):
    """Gives each cell's outputs by its id. One kernel serves every run."""
    nbclient = pytest.importorskip("nbclient", reason=NO_JUPYTER)
    notebook = pytest.importorskip("nbformat", reason=NO_JUPYTER).read(NOTEBOOK, as_version=4)
    folder, as_it_comes = tmp_path_factory.mktemp("notebook"), notebook.cells[0].source
    client = nbclient.NotebookClient(notebook, timeout=600, startup_timeout=300)

    def play(data=None, settings="", plots=True):
        notebook.cells[0].source = as_it_comes + f"\nDATA = {str(data)!r}\n{settings}" * bool(data)
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        outputs = {cell.id: cell.outputs for cell in notebook.cells if cell.cell_type == "code"}
        assert [out.text for shown in outputs.values() for out in shown if out.get("name") == "stderr"] == []
        assert ("image/png" in outputs["plot"][0].get("data", {})) == plots
        return {
            name: "".join(out.get("text") or out.data.get("text/html", "") for out in shown)
            for name, shown in outputs.items()
        }

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IPYTHONDIR", str(folder / "ipython"))
        patch.delenv("MPLBACKEND", raising=False)
        with client.setup_kernel(cwd=folder):
            yield play


def test_it_is_kept_without_outputs_and_uses_only_public_names():
    cells = [cell for cell in json.loads(NOTEBOOK.read_text(encoding="utf-8"))["cells"] if cell["cell_type"] == "code"]
    assert not any(cell["outputs"] or cell["execution_count"] for cell in cells)
    nodes = list(ast.walk(ast.parse("\n".join("".join(cell["source"]) for cell in cells))))
    (ours,) = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module.startswith("evaluation")]
    assert {alias.name for alias in ours.names} <= set(evaluation.__all__)
    assert not [node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr.startswith("_")]


def test_as_it_comes_it_finds_its_own_formula_and_says_that_it_is_synthetic(play):
    shown = play()
    assert "SYNTHETIC" in shown["reading"]
    assert all(part in shown["arms"] for part in ("SYNTHETIC", "check-each", "read-back", "n = 64"))
    assert "* N(success) - " in shown["model"]
    assert "* N(user_turns)\nn = 128 (simulated origin)" in shown["model"]


def test_it_takes_a_home_and_its_open_data(play, home, maitre, tmp_path):
    MadeUpStudy(home.engine.begin).fill(24, {"plain": 0.8, "deaf": 0.4})
    assert maitre("export", home.path, "--out", "open-data").code == 0
    of_home = play(home.path)
    of_export = play(tmp_path / "open-data", re.search("FACTORS = .*", of_home["model"])[0])
    assert of_export["model"].splitlines()[0] == of_home["model"].splitlines()[0]
    assert 'The winner is "plain"' in of_home["reading"]
    assert "winner" not in of_export["reading"]
    means = evaluation.evaluate(evaluation.read_logs(home.path)).figures["comparison"]["means"]["rating"]
    for shown in (of_home, of_export):
        assert "SYNTHETIC" not in "".join(shown.values())
        assert all("{value:.2f} [{low:.2f}, {high:.2f}]".format(**mean) in shown["arms"] for mean in means.values())
        assert shown["arms"].index("deaf") < shown["arms"].index("plain")
        gap = re.search(r"rating</th>\s*<td>deaf minus plain</td>\s*<td>(\S+) \[(\S+), (\S+)\]", shown["differences"])
        assert float(gap[1]) == pytest.approx(means["deaf"]["value"] - means["plain"]["value"], abs=0.006)
        assert float(gap[2]) < float(gap[1]) < float(gap[3]) < 0


def test_it_says_what_it_left_out_and_takes_another_origin(play, home):
    study = MadeUpStudy(home.engine.begin)
    study.fill(2, {"plain": 0.8, "deaf": 0.4})
    study.fill(8, {"plain": 0.8, "deaf": 0.4}, origin="scripted")
    shown = play(home.path, plots=False)
    assert "Left out: 8 of scripted origin, since origins are not pooled. Choose one with ORIGIN" in shown["reading"]
    assert [name for name in ("arms", "plot", "differences") if not shown[name].startswith("There ")] == []
    assert "scripted origin. Chats analysed: 8." in play(home.path, "ORIGIN = 'scripted'")["reading"]


@pytest.mark.parametrize("people", [0, 1, 7])
def test_it_takes_a_study_that_has_just_begun(play, home, people):
    study = MadeUpStudy(home.engine.begin)
    study.join()
    study.fill(people, {"plain": 0.8, "deaf": 0.4})
    shown = play(home.path, plots=people > 1)
    assert f"No winner yet: {people} of the 12" in shown["reading"]
    assert "Too few ratings" in shown["model"]
