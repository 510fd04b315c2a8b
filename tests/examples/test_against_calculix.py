"""The same decks through elasticity and through CalculiX, where that is installed."""

import shutil
import subprocess
import unittest
from pathlib import Path

from bars import TYPES, Bars
from calculix import needs_calculix, printed_tables
from harness import DeckTest, before_step, edited, in_step, main, parse_vectors

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "elasticity"
PRINTED_PRECISION = 2e-6


@needs_calculix
class CalculixTest(DeckTest):
    def compare(self, deck: str) -> None:
        actual = self.solve(deck)
        (rows,) = printed_tables(self.folder)
        printed = parse_vectors(rows)
        self.assert_close(actual, {node: printed[node] for node in actual}, PRINTED_PRECISION)

    def test_gauss_rule_of_every_type(self) -> None:
        for name in TYPES:
            with self.subTest(name):
                self.compare(Bars(name).cantilever_deck())

    def test_repeated_sets_loads_supports_and_sections(self) -> None:
        sets = "*NSET, NSET=A\n21, 23\n*NSET, NSET=B\nA, SQUARE\n*NSET, NSET=A\n16\n"
        section = "*SOLID SECTION, ELSET=WEDGES, MATERIAL=STIFF"
        step = "*CLOAD\nB, 1, 0.5\nA, 2, 1.\n*BOUNDARY\n13, 3, 3, 0.5\n13, 3,, 0.01"
        self.compare(in_step(step, before_step(sets + section)))

    def test_pressure_on_a_surface(self) -> None:
        surface = "*SURFACE, NAME=SKIN, TYPE=ELEMENT\nUPPER, S2\n11, S6\n1, S6"
        self.compare(in_step("*DSLOAD\nSKIN, P, 5.", before_step(surface)))

    def test_omitted_fields(self) -> None:
        self.compare(in_step("*CLOAD\n23, 1\n*BOUNDARY\n13, 2", edited("0.1\n", ", 20.\n")))

    @unittest.skipUnless(shutil.which("gmsh"), "Gmsh is not installed")
    def test_coarse_bracket(self) -> None:
        mesh = self.folder / "bracket_mesh.inp"
        gmsh = ["gmsh", "-3", str(EXAMPLE / "bracket.geo"), "-clscale", "2", "-o", str(mesh)]
        subprocess.run(gmsh, cwd=self.folder, check=True, capture_output=True)
        deck = (EXAMPLE / "bracket.inp").read_text()
        with_surfaces = self.solve(deck)
        # CalculiX stops at surface elements that have no section.
        cards = mesh.read_text().split("\n*")
        surfaces = ("ELEMENT, type=CPS", "ELSET,ELSET=BO")
        mesh.write_text("\n*".join(card for card in cards if not card.startswith(surfaces)))
        self.compare(deck)
        self.assertEqual(self.solve(deck), with_surfaces)


if __name__ == "__main__":
    main()
