"""Constraint cards that must be refused. The program under test is print_model.

In these decks, @ marks the row that the message must name.
"""

from constrained_decks import DECKS
from harness import COLUMN, DeckTest, before_step, edited, in_step, main

BODY = "*RIGID BODY, NSET=SQUARE, REF NODE=99"

CARDS = [
    ("has 2 terms where this row gives 3", "*EQUATION\n@3\n21, 1, 1., 22, 1, -1."),
    ("has 1 terms where this row gives 2", "*EQUATION\n@2\n21, 1, 1.\n1\n22, 1, 1."),
    ("has 2 terms where this row gives 1", "*EQUATION\n@1\n21, 1, 1., 22, 1, -1."),
    ("expected the number of terms", "*EQUATION\n@21, 1, 1., 22, 1, -1."),
    ("give decimals a point", "*EQUATION\n2\n@21, 1, 1,5, 22, 1, -1."),
    ("node 77 is not defined", "*EQUATION\n2\n21, 1, 1.\n@77, 1, -1."),
    ("degree of freedom 11", "*EQUATION\n1\n@21, 11, 1."),
    ("only the REF NODE", "*EQUATION\n2\n21, 1, 1.\n@22, 4, 1."),
    ("without a ROT NODE", f"{BODY}, ROT NODE=98\n*NODE\n98\n*BOUNDARY\n@99, 4, 4, 0.1"),
    ("must not be zero", "*EQUATION\n2\n@21, 1, 0., 22, 1, 1."),
    ("has 6 nodes, but the first term has 4", "*EQUATION\n2\nSQUARE, 1, 1.\n@BASE, 1, -1."),
    (
        "node 22 dof 2 -> node 25 dof 3 -> node 22 dof 2",
        "*EQUATION\n2\n23, 1, 1., 22, 2, 1.\n2\n22, 2, 1., 25, 3, 1.\n2\n@25, 3, 1., 22, 2, 3.",
    ),
    ("REMOVE", "@*EQUATION, REMOVE"),
    ("TYPE=S", "@*TRANSFORM, NSET=BASE, TYPE=S\n0., 0., 0., 0., 0., 1."),
    ("needs NSET", "@*TRANSFORM\n1., 0., 0., 0., 1., 0."),
    ("needs a row with two points", "@*TRANSFORM, NSET=BASE"),
    ("on a line through the origin", "*TRANSFORM, NSET=BASE\n@1., 1., 0., 2., 2., 0."),
    ("coincide", "*TRANSFORM, NSET=BASE, TYPE=C\n@1., 1., 0., 1., 1., 0."),
    ("set NONE is not defined", "@*TRANSFORM, NSET=NONE\n1., 0., 0., 0., 1., 0."),
    ("has no nodes", "@*RIGID BODY, REF NODE=99"),
    ("node 77 is not defined", "@*RIGID BODY, NSET=SQUARE, REF NODE=77"),
    ("must be one node", "@*RIGID BODY, NSET=SQUARE, REF NODE=BASE"),
    ("is both", f"@{BODY}, ROT NODE=99"),
    ("must not belong to an element", f"@{BODY}, ROT NODE=23"),
    ("ANALYTICAL SURFACE", f"@{BODY}, ANALYTICAL SURFACE=S"),
]


class ConstraintRefusalTest(DeckTest):
    def test_cards(self) -> None:
        for cause, cards in CARDS:
            with self.subTest(cause):
                marked = before_step(cards)
                line = marked[: marked.index("@")].count("\n") + 1
                run = self.run_deck(marked.replace("@", ""))
                self.assert_refused(run, f"error: deck.inp, line {line}: ", cause)

    def test_load_that_no_constraint_carries(self) -> None:
        deck = before_step("*EQUATION\n2\n23, 1, 1., 99, 1, -1.")
        self.accept(in_step("*CLOAD\n99, 1, 1.", deck))
        self.assert_refused(self.run_deck(in_step("*CLOAD\n99, 2, 1.", deck)), "node 99", "lost")

    def test_constraints_that_hold_a_model_need_no_probe(self) -> None:
        for name in ("chains", "cylindrical supports", "rigid bodies in series"):
            with self.subTest(name):
                self.assertNotIn("probe", self.accept(DECKS[name]).stdout)

    def test_motions_that_constraints_leave_free(self) -> None:
        # Tangential supports in one plane leave the three motions out of that plane free.
        sliding = before_step(
            "*TRANSFORM, NSET=BASE, TYPE=C\n-1., -1., 0., -1., -1., 1.",
            edited("LEFT, 1, 1\nFRONT, 2, 2\nBASE, 3, 3", "BASE, 2, 2"),
        )
        cases = [
            (1, edited("902, 1, 3", "902, 1, 2", DECKS["rigid bodies in series"])),
            (3, sliding),
            (1, edited("BASE, 3, 3", "*EQUATION\n2\nBASE, 3, 1., 21, 3, -1.", COLUMN)),
            (1, before_step("*NSET, NSET=EDGE\n3, 12, 21\n*RIGID BODY, NSET=EDGE")),
        ]
        for free, deck in cases:
            with self.subTest(free):
                self.assert_refused(self.run_deck(deck), "not constrained", f"free in {free} of")


if __name__ == "__main__":
    main()
