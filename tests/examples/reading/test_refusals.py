"""Decks that must be refused, with the place and the cause. The program under test is print_model.

In these decks, @ marks the row that the message must name.
"""

from harness import COLUMN, LOADED_COLUMN, DeckTest, before_step, edited, in_step, main

NODE = "5, 1., 1., 0."
WEDGE = "3, 2, 6, 5, 12, 16, 15"
LAST_WEDGE = "13, 12, 16, 15, 22, 26, 25"
ELASTIC = "1000., 0.1"
SECTION = "*SOLID SECTION, ELSET=LOWER, MATERIAL=SOFT"
SUPPORTS = "LEFT, 1, 1\nFRONT, 2, 2\nBASE, 3, 3"

UNSUPPORTED = [
    ("YES or NO", edited("*STEP\n", "@*STEP,\nnlgeom=maybe\n")),
    ("only if the first step", COLUMN + "@*STEP, NLGEOM\n*STATIC\n*END STEP\n"),
    (
        "NLGEOM=NO",
        edited("*STEP\n", "*STEP, NLGEOM\n") + "@*STEP, NLGEOM=NO\n*STATIC\n*END STEP\n",
    ),
    ("TYPE=SOLUTION", before_step("@*INITIAL CONDITIONS, TYPE=SOLUTION, USER")),
    ("PERTURBATION", COLUMN + "@*STEP, PERTURBATION\n*STATIC\n*END STEP\n"),
    ("after another step", COLUMN + "*STEP\n@*FREQUENCY\n3\n*END STEP\n"),
    ("FOLLOWER", in_step("@*CLOAD, FOLLOWER").replace("*STEP\n", "*STEP, NLGEOM\n")),
    (
        "GRAV in another direction",
        in_step("*DLOAD\n1, GRAV, 1., 1., 0., 0.")
        + "*STEP\n*STATIC\n*DLOAD\n@1, GRAV, 1., 0., 1., 0.\n*END STEP\n",
    ),
    ("only with NEO HOOKE", edited(ELASTIC, f"{ELASTIC}\n@*HYPERELASTIC")),
    ("incompressible", edited(ELASTIC, f"{ELASTIC}\n*HYPERELASTIC, NEO HOOKE\n@1., 0.")),
    ("HARDENING=COMBINED", edited(ELASTIC, f"{ELASTIC}\n@*PLASTIC, HARDENING=COMBINED")),
    ("must ascend", edited(ELASTIC, f"{ELASTIC}\n*PLASTIC\n2., 0., 20.\n@1., 0., 200.")),
    ("eight constants", edited(ELASTIC, f"{ELASTIC}\n*USER MATERIAL, CONSTANTS=3\n@1., 2.")),
    ("letters, digits", edited(ELASTIC, f"{ELASTIC}\n*DEPVAR\n2\n@1, a/b")),
    (
        "SMOOTH STEP",
        in_step("*CLOAD, AMPLITUDE=A", before_step("@*AMPLITUDE, NAME=A, DEFINITION=SMOOTH STEP")),
    ),
    ("*ORIENTATION", before_step("@*ORIENTATION, NAME=O\n1., 0., 0., 0., 1., 0.")),
    ("ORIENTATION=O", edited(SECTION, f"@{SECTION}, ORIENTATION=O")),
    ("temperature-dependent", edited(ELASTIC, "1000., 0.1, 20.\n@900., 0.1, 200.")),
    ("TYPE=ORTHO", edited(f"*ELASTIC\n{ELASTIC}", f"@*ELASTIC, TYPE=ORTHO\n{ELASTIC}")),
    ("AMPLITUDE=A", in_step("@*CLOAD, AMPLITUDE=A")),
    ("TYPE=VELOCITY", in_step("@*BOUNDARY, TYPE=VELOCITY")),
    ("SYSTEM=C", before_step("@*NODE, SYSTEM=C")),
    ("READ", before_step("@*RESTART, READ")),
    ("RIKS", edited("*STATIC", "@*STATIC, RIKS")),
    *((name, before_step(f"@*ELEMENT, TYPE={name}")) for name in ("C3D8H", "SPRINGA")),
    *((name, before_step(f"@{name}")) for name in ("*PLASTIC", "*MPC", "*Coupling", "*TIE")),
    *((name, in_step(f"@{name}")) for name in ("*DSFLUX", "*CFLUX", "*BUCKLE")),
    (
        "element 70 (CPS3)",
        edited(SECTION, f"*ELEMENT, TYPE=CPS3, ELSET=LOWER\n70, 1, 2, 4\n@{SECTION}"),
    ),
    ("degree of freedom 4", in_step("*CLOAD\n@21, 4, 1.")),
    ("degree of freedom 5", before_step("@21, 5, 5, 0.1")),
    ("degree of freedom 11", before_step("@21, 11, 11, 20.")),
]

BAD_REFERENCES = [
    ("node 77 of element 3 is not defined", edited(WEDGE, "@3, 2, 6, 5, 12, 16, 77")),
    ("node 77 is not defined", before_step("@77, 1")),
    ("node 77 is not defined", before_step("*NSET, NSET=BASE\n@77")),
    ("element 77 is not defined", before_step("*ELSET, ELSET=UPPER\n@77")),
    ("node set TOP is not defined", in_step("*CLOAD\n@top, 3, 1.")),
    ("node set B must be defined before", before_step("*NSET, NSET=A\n@B\n*NSET, NSET=B\n1")),
    ("element set X is not defined", before_step("@*SOLID SECTION, ELSET=X, MATERIAL=SOFT")),
    ("material X is not defined", before_step("@*SOLID SECTION, ELSET=UPPER, MATERIAL=X")),
    (
        "SOFT has no *ELASTIC",
        edited(f"*MATERIAL, NAME=SOFT\n*ELASTIC\n{ELASTIC}", "@*MATERIAL, NAME=SOFT"),
    ),
    ("node 5 is already defined at deck.inp, line 9", before_step(f"*NODE\n@{NODE}")),
    ("element 3 is already defined", edited(WEDGE, f"{WEDGE}\n@{WEDGE}")),
    ("material SOFT is already defined", before_step("@*MATERIAL, NAME=soft")),
    ("element 33 (C3D6) is in no *SOLID SECTION", edited(WEDGE, f"{WEDGE}\n@3{WEDGE}")),
    ("load on node 99 would be lost", in_step("*CLOAD\n@99, 1, 1.")),
    ("load on node 99 would be lost", in_step("*CLOAD\n@ALL, 1, 1.")),
    ("set has no nodes", in_step("*NSET, NSET=A, GENERATE\n30, 40\n*CLOAD\n@A, 1, 1.")),
    ("cannot read absent.inp: No such file", before_step("@*INCLUDE, INPUT=absent.inp")),
    ("cycle", before_step("@*INCLUDE, INPUT=./deck.inp")),
]

NOT_NUMBERS = ["x", "NaN", "inf", "1e999", "1 000", "1.2.3", "1e", ".", "-", "2*3", "1-4", "0x10"]

BAD_ROWS = [
    *((f'"{text}", not a finite', edited(NODE, f"@5, 1., {text}, 0.")) for text in NOT_NUMBERS),
    *(
        (f'"{text}", not a pos', edited(NODE, f"@{text}, 1."))
        for text in ("0", "-5", "5.", "9" * 19)
    ),
    ("separate fields with commas", edited(NODE, "@5\t1.\t1.\t0.")),
    ("separate fields with commas", edited("*NODE, NSET", "@*NODE; NSET")),
    ("separate fields with commas", edited("*NODE, NSET", "@*NODE\tNSET")),
    ("decimals need a point", edited(NODE, "@5, 1,0, 1,0, 0,0")),
    ("decimals need a point", edited(NODE, "@5, 1., 1,5, 0.")),
    ("decimals need a point", edited(NODE, "@5,1,0,1,0,0,1")),
    ("the normal", edited(NODE, f"@{NODE}, 0., up, 0.")),
    ("decimals need a point", in_step("*CLOAD\n@21, 3, 0,5")),
    ("decimals need a point", before_step("@21, 3, 3, 0,5")),
    ("decimal comma", edited(ELASTIC, "@1000, 0,1")),
    ("Poisson's ratio is missing", edited(ELASTIC, "@1000.")),
    ("Poisson's ratio", edited(ELASTIC, "@1000., 0.5")),
    ("Young's modulus", edited(ELASTIC, "@-1000., 0.1")),
    ("needs a row", edited(f"*ELASTIC\n{ELASTIC}", "@*ELASTIC")),
    ("density", edited("7.8e-9", "@heavy")),
    ("element 3 has 5 nodes", edited(WEDGE, "@3, 2, 6, 5, 12, 16")),
    ("element 13 has 2 nodes", edited(LAST_WEDGE, "@13, 12, 16,")),
    ("element 3 has 7 nodes", edited(WEDGE, f"@{WEDGE}, 1")),
    ("node of the element is missing", edited(WEDGE, "@3, 2, 6,, 12, 16, 15")),
    ("degree of freedom is missing", in_step("*CLOAD\n@21")),
    ("overflows", in_step("*CLOAD\n21, 1, 1e308\n@21, 1, 1e308")),
    ("first degree of freedom is missing", before_step("@21")),
    ("below the first", before_step("@21, 3, 1")),
    ("nothing may follow PINNED", before_step("@21, PINNED, 0.1")),
    ("below the first", before_step("*NSET, NSET=A, GENERATE\n@6, 1")),
    ("increment", before_step("*NSET, NSET=A, GENERATE\n@1, 6, 0")),
    ("needs TYPE=", before_step("@*ELEMENT, ELSET=A")),
    ("needs NSET=", before_step("@*NSET, NSET=")),
    ("given twice", before_step("@*ELEMENT, TYPE=C3D4, TYPE=C3D8")),
]

GRAVITY = "LOWER, GRAV, 9.81, 0., 0., -1."
EXPANSION = "*EXPANSION\n1.2e-5"
SHEET = "*ELEMENT, TYPE=CPS3, ELSET=SHEET\n70, 1, 2, 4"


def loaded(old: str, new: str) -> str:
    return edited(old, new, LOADED_COLUMN)


BAD_LOADS = [
    *((f'"{load}"', in_step(f"*DLOAD\n@1, {load}, 1.")) for load in ("CORIO", "BX", "P1NU", "P7")),
    ("AMPLITUDE=A", in_step("@*DLOAD, AMPLITUDE=A")),
    ("FILE=heat.frd", in_step("@*TEMPERATURE, FILE=heat.frd")),
    ("PERTURBATION", in_step("@*TEMPERATURE").replace("*STEP\n", "*STEP, PERTURBATION\n")),
    ("TYPE=STRESS", before_step("@*INITIAL CONDITIONS, TYPE=STRESS")),
    ("needs TYPE=", before_step("@*INITIAL CONDITIONS")),
    ("before *STEP", in_step("@*INITIAL CONDITIONS, TYPE=TEMPERATURE")),
    ("outside *STEP", before_step("@*DLOAD")),
    ("outside *STEP", before_step("@*TEMPERATURE")),
    ("element 12 (C3D6) has no face P6", in_step("*DLOAD\n@UPPER, P6, 1.")),
    ("element 70 (CPS3) is not a solid", in_step("*DLOAD\n@70, P1, 1.", before_step(SHEET))),
    ("no solid", in_step("*DLOAD\n@SHEET, GRAV, 1., 1.", before_step(SHEET))),
    ("element 77 is not defined", in_step("*DLOAD\n@77, P1, 1.")),
    ("set has no elements", in_step("*ELSET, ELSET=A\n*DLOAD\n@A, P1, 1.")),
    ("overflows", in_step("*DLOAD\n1, P1, 1e308\n@1, P1, 1e308")),
    ("*DENSITY of zero or more in material SOFT", in_step(f"*DLOAD\n@{GRAVITY}")),
    ("CENTRIF needs a *DENSITY", in_step("*DLOAD\n@LOWER, CENTRIF, 1., 0., 0., 0., 1.")),
    ("and then a direction", loaded(GRAVITY, "@LOWER, CENTRIF, 1., 0., 0., 1.")),
    ("decimals need a point", loaded(GRAVITY, "@LOWER, CENTRIF, 1,5, 0, 0, 0, 0, 0, 1")),
    ("needs a direction", loaded(GRAVITY, "@LOWER, GRAV, 9.81")),
    ("decimals need a point", loaded(GRAVITY, "@LOWER, GRAV, 9,81, 0, 0, -1")),
    ("decimals need a point", loaded("23, 70.5", "@23, 70,5")),
    ("temperature is missing", loaded("23, 70.5", "@23")),
    ("node 23 has no initial temperature", in_step("*TEMPERATURE\n@23, 70.")),
    ("temperature-dependent *DENSITY", loaded("0.25", "0.25, 20.\n@0.2, 90.")),
    ("temperature-dependent *EXPANSION", loaded(EXPANSION, f"{EXPANSION}, 20.\n@1e-5, 90.")),
    ("TYPE=ORTHO", loaded(EXPANSION, "@*EXPANSION, TYPE=ORTHO\n1e-5, 2e-5, 3e-5")),
    ("needs a row", loaded(EXPANSION, "@*EXPANSION")),
    ("decimal comma", loaded("1.2e-5", "@1,2e-5")),
    ("decimal comma", loaded("0.25", "@0,25")),
]

BAD_STRUCTURE = [
    ("expected a keyword", "@My model\n" + COLUMN),
    ("must follow a *MATERIAL", f"@*ELASTIC\n{ELASTIC}\n" + COLUMN),
    ("outside *STEP", before_step("@*CLOAD\n21, 1, 1.")),
    ("outside *STEP", COLUMN + "@*BOUNDARY\n21, 1\n"),
    ("no *STATIC", edited("*STEP\n*STATIC", "@*STEP")),
    ("both *STATIC and *FREQUENCY", in_step("@*FREQUENCY\n3")),
    ("second *FREQUENCY", edited("*STATIC", "*FREQUENCY\n3\n@*FREQUENCY\n3")),
    ("needs a row", edited("*STATIC", "@*FREQUENCY")),
    ("only one row", edited("*STATIC", "*FREQUENCY\n3\n@4")),
    ("modes is missing", edited("*STATIC", "*FREQUENCY\n@, 0., 100.")),
    ("the limit is 300", edited("*STATIC", "*FREQUENCY\n@301")),
    ("below the lowest", edited("*STATIC", "*FREQUENCY\n@3, 20., 10.")),
    ("EIGENSOLVER=AMS", edited("*STATIC", "@*FREQUENCY, EIGENSOLVER=AMS\n3")),
    ("*DENSITY of zero or more in material SOFT", edited("*STATIC", "@*FREQUENCY\n3")),
    ("no *END STEP", edited("*END STEP", "", edited("*STEP\n", "@*STEP\n"))),
]


class RefusalTest(DeckTest):
    def check(self, cases: list[tuple[str, str]]) -> None:
        for cause, marked in cases:
            with self.subTest(cause):
                line = marked[: marked.index("@")].count("\n") + 1
                run = self.run_deck(marked.replace("@", ""), "--out", "u.txt")
                self.assert_refused(run, f"error: deck.inp, line {line}: ", cause)
                self.assertFalse((self.folder / "u.txt").exists())

    def test_unsupported_features(self) -> None:
        self.check(UNSUPPORTED)

    def test_bad_references(self) -> None:
        self.check(BAD_REFERENCES)

    def test_bad_rows(self) -> None:
        self.check(BAD_ROWS)

    def test_bad_loads(self) -> None:
        self.check(BAD_LOADS)

    def test_bad_structure(self) -> None:
        self.check(BAD_STRUCTURE)

    def test_message_names_the_included_file_and_its_line(self) -> None:
        for line_end in ("\n", "\r\n", "\r"):
            self.write("parts/more.inp", line_end.join(["** note", "", "*NODE", "50, x"]))
            run = self.run_deck(before_step("*INCLUDE, INPUT=parts/more.inp"))
            self.assert_refused(run, "parts/more.inp, line 4: ")

    def test_cycle_through_another_file(self) -> None:
        self.write("parts/more.inp", "*INCLUDE, INPUT=../deck.inp")
        run = self.run_deck(before_step("*INCLUDE, INPUT=parts/more.inp"))
        self.assert_refused(run, "parts/more.inp, line 1: ", "cycle")

    def test_files_that_are_not_decks(self) -> None:
        self.assert_refused(self.run_program("absent.inp"), "cannot read absent.inp")
        self.assert_refused(self.run_program("."), "Is a directory")
        self.assert_refused(self.run_deck(""), "no *STEP")
        self.assert_refused(self.run_deck("*STEP\n*STATIC\n*END STEP"), "no solid elements")
        (self.folder / "wide.inp").write_text(COLUMN, encoding="utf-16")
        self.assert_refused(self.run_program("wide.inp"), "UTF-16")

    def test_every_truncation(self) -> None:
        for length in range(0, len(COLUMN) - 1, 7):
            with self.subTest(length=length):
                self.assert_refused(self.run_deck(COLUMN[:length]), "deck.inp")

    def test_unconstrained_models(self) -> None:
        cases = {"": 6, "BASE, 3": 3, "1, 1, 3": 3, "1, 1, 3\n26, 1, 3": 1, "LEFT, 1\nBASE, 3": 1}
        for supports, free in cases.items():
            with self.subTest(supports):
                run = self.run_deck(edited(SUPPORTS, supports))
                self.assert_refused(run, "not constrained", f"free in {free} of")

    def test_loose_part(self) -> None:
        nodes = "*NODE\n96, 6., 5., 5.\n97, 5., 6., 5.\n98, 5., 5., 6.\n"
        deck = before_step(nodes + "*ELEMENT, TYPE=C3D4, ELSET=UPPER\n50, 99, 96, 97, 98")
        self.assert_refused(self.run_deck(deck), "the part with node 96")


if __name__ == "__main__":
    main()
