"""The channel flow, run as `test_channel.py LAUNCHER... channel`."""

import math
import subprocess
import sys
import unittest
from functools import cache
from itertools import pairwise
from typing import NamedTuple

COMMAND = sys.argv[1:]
# So viscous that these steps reach the steady flow.
SETTINGS = ["nx=6", "ny=6", "reynolds=1", "dt=0.1", "steps=30", "every=10"]
GRIDS = (8, 16, 32)


class Row(NamedTuple):
    step: float
    time: float
    divergence: float
    deviation: float
    energy: float


def run(*settings: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [*COMMAND, *settings], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=600
    )


@cache
def table(*settings: str) -> list[Row]:
    result = run(*settings)
    if result.returncode != 0:
        raise AssertionError(result.stdout + result.stderr)
    lines = map(str.split, result.stdout.splitlines())
    return [Row(*map(float, words)) for words in lines if words and words[0].isdigit()]


def laminar(cells: int) -> list[Row]:
    return table(*SETTINGS, f"nz={cells}")


class ChannelTest(unittest.TestCase):
    def test_divergence_stays_at_rounding(self) -> None:
        for cells in GRIDS:
            rows = laminar(cells)
            self.assertEqual([row.step for row in rows], [1, 10, 20, 30])
            self.assertGreater(rows[0].energy, 1e-5)
            self.assertLess(max(row.divergence for row in rows), 1e-13)

    def test_laminar_flow_is_reproduced_at_second_order(self) -> None:
        ends = [laminar(cells)[-1] for cells in GRIDS]
        for coarse, fine in pairwise(ends):
            self.assertAlmostEqual(math.log2(coarse.deviation / fine.deviation), 2, delta=0.1)
        self.assertLess(ends[-1].deviation, 3e-3)
        self.assertLess(ends[-1].energy, laminar(GRIDS[-1])[0].energy / 1e4)

    def test_an_unknown_setting_is_refused(self) -> None:
        result = run("cells=8")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("cannot read cells=8", result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
