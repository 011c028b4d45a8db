"""Choose `out_of_scope_threshold` for config.yml on tests/scope.yml: python -m benchmarks.scope"""

from __future__ import annotations

import numpy as np
from ruamel.yaml import YAML

from benchmarks import ROOT
from benchmarks.measures import share
from maitre.cli.project import quieten_rasa

THRESHOLDS = np.arange(0.05, 0.55, 0.05)
COST_OF_TURNING_A_GUEST_AWAY = 3  # against letting a stray request through, which ends at a read-back at worst


def main() -> None:
    quieten_rasa()
    from maitre.runtime.parsing import parse
    from maitre.runtime.training import ensure_model

    held_out, model = YAML(typ="safe").load(ROOT / "tests/scope.yml"), ensure_model(ROOT, print)

    def chances(texts: list[str]) -> np.ndarray:
        return np.array([turn["ranking"].get("out_of_scope", 0) for turn in parse(model, [(t, None) for t in texts])])

    ours = chances([text for texts in held_out["in_scope"].values() for text in texts])
    strays = chances(held_out["out_of_scope"])
    costs = [COST_OF_TURNING_A_GUEST_AWAY * (ours >= t).mean() + (strays < t).mean() for t in THRESHOLDS]
    for threshold, cost in zip(THRESHOLDS, costs, strict=True):
        declined = (share(int((group >= threshold).sum()), len(group)) for group in (strays, ours))
        print(
            "{:.2f}: declines {} out of scope, {} in scope".format(threshold, *declined),
            "<- best" * int(cost == min(costs)),
        )


if __name__ == "__main__":
    main()
