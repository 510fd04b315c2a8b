"""What decks mean. The program under test is print_model."""

import time

from bars import TYPES, Bars, Point
from blocks import cells_deck
from harness import COLUMN, LOADED_COLUMN, DeckTest, before_step, edited, in_step, main
from respelling import respell

BASE_SET = "*NSET, NSET=BASE\n1, 2, 3, 4, 5, 6"
SUPPORTS = "LEFT, 1, 1\nFRONT, 2, 2\nBASE, 3, 3"
SQUARE_SET = "*NSET, NSET=SQUARE\n21, 22, 24, 25"

SAME_MEANING = {
    "generate": edited(BASE_SET, "*NSET, NSET=BASE, GENERATE\n1, 6"),
    "generate over gaps": edited(BASE_SET, "*NSET, NSET=BASE, GENERATE\n1, 9, 2\n2, 10, 2"),
    "generate elements": edited("UPPER\n11, 12, 13", f"UPPER, GENERATE\n4, {10**17}"),
    "set of sets": edited(BASE_SET, "*NSET, NSET=A\n1, 2\n*NSET, NSET=BASE\nA, 3, 4,, 5, 6"),
    "set added to after use": before_step(
        "*NSET, NSET=BASE\n5, 6", edited(BASE_SET, "*NSET, NSET=BASE\n1, 2, 3, 4")
    ),
    "inner set added to later": edited(
        BASE_SET, "*NSET, NSET=A\n1, 2, 3, 4, 5, 6\n*NSET, NSET=BASE\nA\n*NSET, NSET=A\n26"
    ),
    "set in itself": before_step("*NSET, NSET=SQUARE\nSQUARE"),
    "set of a later mesh set": "*ELSET, ELSET=EARLY\nBRICKS\n" + COLUMN,
    "unused set of absent elements": before_step("*ELSET, ELSET=DELETED\n500, 501"),
    "one name for two kinds of set": COLUMN.replace("LOWER", "BASE"),
    "quoted names": COLUMN.replace("SQUARE", '"Top, square"'),
    "name starting with a digit": COLUMN.replace("BASE", "1ST"),
    "omitted coordinates": edited("1, 0., 0., 0.\n2, 1., 0., 0.", "1\n2, 1.,,"),
    "omitted middle coordinates": edited("11, 0., 0., 1.", "11,,,1"),
    "normals": edited(
        "1, 0., 0., 0.\n2, 1., 0., 0.\n3, 2., 0., 0.",
        "1,0.,0,0,0,0,1\n2, 1, 0, 0, 0, 1, 0\n3, 2., 0., 0., 1.",
    ),
    "physical constants": before_step(
        "*PHYSICAL CONSTANTS, ABSOLUTE ZERO=0, STEFAN BOLTZMANN=6e-11"
    ),
    "omitted force": in_step("*CLOAD\n21, 3\nSQUARE, 1,"),
    "no-break spaces": COLUMN.replace(" ", "\N{NO-BREAK SPACE}"),
    "exponent without a letter": edited("1000., 0.1", "1.+3, 1.-1"),
    "omitted last degree": edited(SUPPORTS, "LEFT, 1\nFRONT, 2,,0.\nBASE, 3, 6"),
    "symmetry types": edited(SUPPORTS, "LEFT, XSYMM\nFRONT, ysymm\nBASE, ZSYMM"),
    "support of an unused node": before_step("99, 1, 3"),
    "supports in the step": in_step(f"*BOUNDARY\n{SUPPORTS}", edited(SUPPORTS, "")),
    "new supports": in_step(f"*BOUNDARY, OP=NEW\n{SUPPORTS}", edited(SUPPORTS, "ALL, 1, 3")),
    "late OP=NEW": in_step("*BOUNDARY\n*BOUNDARY, OP=NEW\n*CLOAD, OP=NEW"),
    "loads add up": in_step("*CLOAD\n23, 3, 0.5", edited("23, 3, 2.", "23, 3, 1.\n23, 3, .5")),
    "last section": edited("*DENSITY", "*SOLID SECTION, ELSET=BRICKS, MATERIAL=STIFF\n*DENSITY"),
    "section with a thickness": edited("MATERIAL=SOFT", "MATERIAL=SOFT\n1."),
    "one temperature": edited("*ELASTIC\n1000., 0.1", "*ELASTIC, TYPE=ISO\n1000., 0.1, 293"),
    "unused material": before_step("*MATERIAL, NAME=AIR\n*CONDUCTIVITY\n0.03"),
    "unused tables": before_step("*DENSITY\n2., 0.\n1., 9.\n*EXPANSION, TYPE=ORTHO\n1., 2., 3."),
    "initial temperatures alone": before_step("*INITIAL CONDITIONS, TYPE=TEMPERATURE\nALL, 20."),
    "continued keyword": edited("LOWER, MATERIAL", "LOWER,\n  MATERIAL"),
    "step options": edited(
        "*STEP\n*STATIC", "*STEP, NAME=A, NLGEOM=NO, INC=9\nTitle\n*STATIC, SOLVER=SPOOLES\n.1, 2."
    ),
    "output requests": in_step("*EL FILE\nS, E\n*OUTPUT, FIELD\n*RESTART, WRITE"),
}


class ReaderTest(DeckTest):
    def model(self, deck: str) -> list[str]:
        return sorted(self.accept(deck).stdout.splitlines())

    def entries(self, deck: str, kind: str) -> dict[tuple[int, int], float]:
        """Supports or loads of one kind, by node or element and by direction or face."""
        rows = [row.split() for row in self.model(deck)]
        return {(int(row[1]), int(row[2])): float(row[3]) for row in rows if row[0] == kind}

    def test_plain_deck(self) -> None:
        rows = [row.split() for row in self.model(COLUMN)]
        nodes = {int(row[1]): list(map(float, row[2:])) for row in rows if row[0] == "node"}
        elements = {int(row[1]): row[2:] for row in rows if row[0] == "element"}
        self.assertEqual(len(nodes), 18)
        self.assertEqual(nodes[16], [2, 1, 1])
        self.assertEqual(elements[13][0], "C3D6")
        self.assertEqual(list(map(float, elements[13][1:])), [3000, 0.3, 12, 16, 15, 22, 26, 25])
        forces = {21: 3, 22: 7, 23: 2, 24: 3, 25: 5, 26: 4}
        self.assertEqual(self.entries(COLUMN, "load"), {(n, 3): f for n, f in forces.items()})
        self.assertEqual(len(self.entries(COLUMN, "support")), 6 + 9 + 6)

    def test_other_ways_to_say_the_same(self) -> None:
        expected = self.model(COLUMN)
        for name, deck in SAME_MEANING.items():
            with self.subTest(name):
                self.assertEqual(self.model(deck), expected)

    def test_respellings(self) -> None:
        expected = self.model(COLUMN)
        for seed in range(100):
            with self.subTest(seed=seed):
                self.assertEqual(self.model(respell(COLUMN, seed)), expected)

    def test_respellings_of_distributed_loads(self) -> None:
        expected = self.model(LOADED_COLUMN)
        for seed in range(30):
            with self.subTest(seed=seed):
                self.assertEqual(self.model(respell(LOADED_COLUMN, seed)), expected)

    def test_gravity_without_a_set_acts_on_all(self) -> None:
        deck = in_step("*DLOAD\n, GRAV, 4., 2.", LOADED_COLUMN)
        along_x = {e: w for (e, axis), w in self.entries(deck, "weight").items() if axis == 1}
        self.assertEqual(along_x, {1: 1, 2: 1, 3: 1, 11: 3, 12: 3, 13: 3})

    def test_heating_is_the_rise_of_the_named_nodes(self) -> None:
        heating = self.entries(in_step("*TEMPERATURE\n1, 16.\n25, 0.", LOADED_COLUMN), "heating")
        rises = {1: 0.5, 21: 100, 22: 100, 23: 50.5, 24: 100, 25: -20}
        self.assertEqual(heating, {(node, 1): rise for node, rise in rises.items()})

    def test_named_supports(self) -> None:
        cases = {"ENCASTRE": [1, 2, 3], "PINNED": [1, 2, 3], "YASYMM": [1, 3], "4, 6": []}
        for kind, directions in cases.items():
            with self.subTest(kind):
                supports = self.entries(before_step(f"26, {kind}"), "support")
                self.assertEqual([d for node, d in supports if node == 26], directions)

    def test_last_support_counts(self) -> None:
        deck = in_step("*BOUNDARY\n22, 3,, -.5", before_step("21, 3, 3, 9.\nSQUARE, 3, 3, 0.25"))
        supports = self.entries(deck, "support")
        self.assertEqual((supports[21, 3], supports[22, 3]), (0.25, -0.5))

    def test_node_listed_twice_is_loaded_twice(self) -> None:
        deck = edited(SQUARE_SET, SQUARE_SET + ", 21")
        self.assertEqual(self.entries(deck, "load")[21, 3], 6)
        self.assertIn("more than once", self.accept(deck).stderr)
        self.assertEqual(self.accept(COLUMN).stderr, "")

    def test_ordinary_meshes_need_no_probe_for_mechanisms(self) -> None:
        plate: list[Point] = [(x, 0.0, z) for x in range(3) for z in range(3)]
        for deck in (
            COLUMN,
            Bars(*TYPES).cantilever_deck(),
            *(cells_deck(t, plate) for t in TYPES),
        ):
            self.assertNotIn("probe", self.accept(deck).stdout)
        self.assertIn("probe 1\n", self.accept(cells_deck("C3D20R", [*plate, (0, 0, 3)])).stdout)

    def test_huge_labels(self) -> None:
        label = 10**18 - 1
        self.assertEqual(self.entries(COLUMN.replace("26", str(label)), "load")[label, 3], 4)

    def test_surface_elements_are_passed_over(self) -> None:
        deck = "*ELEMENT, type=CPS3, ELSET=Surface1\n70, 1, 2, 99\n71, 1, 2, 4\n" + COLUMN
        self.assertEqual(self.model(deck), self.model(COLUMN))
        self.assertIn("2 from element 70 (CPS3)", self.accept(deck).stderr)

    def test_includes_are_relative_to_the_including_file(self) -> None:
        mesh, rest = COLUMN.split(BASE_SET)
        self.write("Job 1/mesh/Mesh.inp", mesh + "*NSET, NSET=BASE\n*include,input=rows.txt\n5, 6")
        self.write("Job 1/mesh/rows.txt", "1, 2, 3, 4")
        run = self.run_program(self.write("Job 1/a.inp", '*INCLUDE, INPUT="mesh/Mesh.inp"' + rest))
        self.assertEqual(sorted(run.stdout.splitlines()), self.model(COLUMN), run.stderr)

    def test_deck_from_a_pipe(self) -> None:
        run = self.run_program("/dev/stdin", input="** padding\n" * 10_000 + COLUMN)
        self.assertEqual(sorted(run.stdout.splitlines()), self.model(COLUMN), run.stderr)

    def test_many_nested_sets_take_linear_time(self) -> None:
        count = 100_000
        rows = ["*NODE", *(f"{1000 * (count - i)}, 9., 9., 9." for i in range(count))]
        rows += ["*NSET, NSET=S0, GENERATE", f"1000, {10**17}", "*NSET, NSET=S0", "BASE"]
        rows += [f"*NSET, NSET=S{i + 1}\nS{i}, S{i}" for i in range(count)]
        rows += ["*BOUNDARY", *(f"S{i}, 3" for i in range(count))]
        started = time.monotonic()
        self.assertEqual(self.model(before_step("\n".join(rows))), self.model(COLUMN))
        self.assertLess(time.monotonic() - started, 30)


if __name__ == "__main__":
    main()
