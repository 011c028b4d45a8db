import json
import sys

import pytest

from evaluation.consistency.scenario_file import SHIPPED, read_scenarios
from maitre.cli import main
from maitre.restaurant.file import read_restaurant

# The restaurant has one table for eight, so a second trial books it only if the book is fresh.
SCENARIOS = """
restaurant: {restaurant}
now: 2027-03-16 10:00
scenarios:
  last_table:
    - say: A table for seven tomorrow at 7 pm, my name is Ada Lowe, 0117 496 0555
      holds: ["7", 17 March]
    - say: one more person
      holds: ["8", 17 March, 7 pm]
    - say: "yes"
      holds: [booked, reference, "8"]
      references: [You're booked for eight.]
  stranger:
    - say: one more person
      lacks: [17 March, Ada]
"""


def test_the_real_bot_gets_a_fixed_clock_a_fresh_book_and_the_scenarios_restaurant(
    model, tmp_path, monkeypatch, capsys
):
    restaurant = read_scenarios(SHIPPED[0]).restaurant
    assert read_restaurant(restaurant).room.counts[8] == 1
    (tmp_path / "mine.yml").write_text(SCENARIOS.format(restaurant=json.dumps(str(restaurant))))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAITRE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MAITRE_RESTAURANT", str(tmp_path / "absent.yml"))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # Typer replaces it.
    monkeypatch.setattr(sys, "argv", ["maitre", "consistency", "mine.yml", "--trials", "2", "--json"])
    capsys.readouterr()
    with pytest.raises(SystemExit) as ended:
        main()
    out, err = capsys.readouterr()
    assert ended.value.code == 0, err
    found = json.loads(out)["sets"]["mine"]
    assert found["wrong_replies"] == []
    assert found["systems"]["maitre"]["dialogue_success"]["right"] == 4
    assert sorted(path.name for path in tmp_path.iterdir()) == ["maitre-consistency", "mine.yml"]
    assert (tmp_path / "maitre-consistency" / "replies" / "maitre.csv").read_text(encoding="utf-8").count("booked") == 2
