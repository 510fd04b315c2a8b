"""Parts, instances and surfaces. The program under test is print_model."""

import math
import random
from collections.abc import Callable

from harness import ASSEMBLY, COLUMN, DeckTest, before_step, edited, in_step, main

SECOND = 10**9
POSITION = ASSEMBLY[
    ASSEMBLY.index("          0.,           5.") : ASSEMBLY.index("*End Instance\n*N")
]
MESH = ASSEMBLY[ASSEMBLY.index("*Node") : ASSEMBLY.index("*End Part")]
WALLS = "Walls, ENCASTRE"
PRESSURE = "Bar-1.Tip, P, 10."


def changed(old: str, new: str) -> str:
    return edited(old, new, ASSEMBLY)


def column_as_part(assembly: str, prefix: str) -> str:
    """The column as Cubit lays it out. The prefix goes before the step's sets and labels."""
    mesh, rest = COLUMN[COLUMN.index("*NODE,") :].split("*MATERIAL", 1)
    materials, sections = rest[: rest.index("*BOUNDARY")].split("*SOLID", 1)
    history = rest[rest.index("*BOUNDARY") :].splitlines()
    rows = [prefix + row if "," in row and row[0] != "*" else row for row in history]
    part = f"*PART, NAME=Part-Default\n{mesh}*SOLID{sections}*END PART\n"
    return f"{part}{assembly}*MATERIAL{materials}*PREPRINT\n" + "\n".join(rows)


ONE_INSTANCE = (
    "*ASSEMBLY, NAME=A1\n*INSTANCE, NAME=P_1, PART=Part-Default\n*END INSTANCE\n*END ASSEMBLY\n"
)

SAME_MEANING = {
    "sets of instances": changed(WALLS, 'Bar-1.Root, PINNED\n"Bar 2".Root, 1, 3'),
    "full names": changed(
        WALLS, 'Assembly.Walls, 1\nAssembly.Bar-1.Root, 2, 3\n"Bar 2".Root, 2, 3'
    ),
    "labels of instances": changed(
        "Walls, instance=Bar-1\n 1, 2, 3, 4", "Walls\nBar-1.1, Bar-1.Root"
    ),
    "a set under INSTANCE": changed("instance=Bar-1\n 1, 2, 3, 4", "instance=Bar-1\n Root"),
    "a range past the instance": changed(" 1,  2,  1", f" 1, {10**12}"),
    "independent instance": changed(
        "*Instance, name=Bar-1, part=Bar\n", f"*Instance, name=Bar-1, part=Empty\n{MESH}"
    ).replace("*Assembly,", "*Part, name=Empty\n*End Part\n*Assembly,"),
    "unused part": changed(
        "*Assembly,", "*Part, name=B\n*Element, type=MASS\n*End Part\n*Assembly,"
    ),
    "unused surfaces": changed(
        "*End Assembly",
        "*Surface, type=NODE, name=N\nRP, 1.\n*Surface, name=F\nAbsent, S1\n*End Assembly",
    ),
    "a face listed twice": changed("_Tip_S2, S2", "_Tip_S2, S2\n2, S2"),
    "pressure by element": changed(f"*Dsload\n{PRESSURE}", "*Dload\nBar-1.2, P2, 10."),
    "surface under DLOAD": changed(f"*Dsload\n{PRESSURE}", f"*Dload\n{PRESSURE}"),
    "pressures add up": changed(
        PRESSURE, "Bar-1.Tip, P, 4.\nBar-1.Tip, P, 5.\n*Dload\nBar-1.2, P2, 1."
    ),
}

REFUSED = [
    (
        "part ROD is not defined",
        changed("*Instance, name=Bar-1, part=Bar", "@*Instance, name=A, part=Rod"),
    ),
    ("instance BAR-1 is already", changed('*Instance, name="Bar 2"', "@*Instance, name=Bar-1")),
    ("instance B is not defined", changed("*Nset, nset=RP,", "@*Nset, nset=RP, instance=B,")),
    ("node set ROOT is not defined", changed(WALLS, "@Root, ENCASTRE")),
    ("node 2 is not defined", changed(WALLS, "@2, ENCASTRE")),
    ("node BAR2.13 is not defined", changed(WALLS, '@"Bar 2".13, ENCASTRE')),
    ("node BAR-1.99 of element BAR-1.1", changed("1,  1,  2,  3", "@1,  99,  2,  3")),
    ("nine digits", changed("     12,", f"@{SECOND},")),
    ("load on node 1 would be lost", changed(PRESSURE, f"{PRESSURE}\n*Cload\n@RP, 1, 1.")),
    ("surface TIP is not defined", changed(PRESSURE, "@Tip, P, 10.")),
    ('"HP"', changed(PRESSURE, "@Bar-1.Tip, HP, 10.")),
    ("needs TYPE=ELEMENT", changed("_Tip_S2, S2", "@_Tip_S2, SPOS")),
    ("TRVEC needs a direction", changed(PRESSURE, "@Bar-1.Tip, TRVEC, 10.")),
    ("axis coincide", changed(POSITION, "0, 0, 0\n@1, 1, 1, 1, 1, 1, 90\n")),
    ("inside a part", changed("*End Part", "@*MPC\n*End Part")),
    ("no *END PART", changed("*End Part\n", "").replace("*Part,", "@*Part,")),
    ("*END ASSEMBLY must come", changed("*End Assembly\n", "").replace("*Step,", "@*Step,")),
    ("outside *ASSEMBLY", changed("*Amplitude", "@*Instance, name=C, part=Bar\n*Amplitude")),
    ("*Tie", changed("*End Assembly", "@*Tie, name=T\n*End Assembly")),
]


def rotated(point: list[float], a: list[float], b: list[float], degrees: float) -> list[float]:
    """By two reflections, in planes that meet in the axis at half the angle."""
    axis = [(q - p) / math.dist(a, b) for p, q in zip(a, b, strict=True)]
    first = [value / math.hypot(*axis[:2]) for value in (-axis[1], axis[0], 0)]
    across = [axis[i - 2] * first[i - 1] - axis[i - 1] * first[i - 2] for i in range(3)]
    half = math.radians(degrees) / 2
    second = [math.cos(half) * first[i] + math.sin(half) * across[i] for i in range(3)]
    for normal in (first, second):
        height = sum((point[i] - a[i]) * normal[i] for i in range(3))
        point = [point[i] - 2 * height * normal[i] for i in range(3)]
    return point


class AssemblyTest(DeckTest):
    def model(self, deck: str) -> list[str]:
        return sorted(self.accept(deck).stdout.splitlines())

    def test_one_instance_has_the_labels_of_its_part(self) -> None:
        expected = self.model(COLUMN)
        for prefix in ("P_1.", "A1.P_1.", ""):
            with self.subTest(prefix):
                self.assertEqual(self.model(column_as_part(ONE_INSTANCE, prefix)), expected)
        self.assertEqual(self.model(column_as_part("", "")), expected)

    def test_other_ways_to_say_the_same(self) -> None:
        expected = self.model(ASSEMBLY)
        for name, deck in SAME_MEANING.items():
            with self.subTest(name):
                self.assertEqual(self.model(deck), expected)

    def test_an_instance_is_translated_and_then_rotated(self) -> None:
        chance = random.Random(1)
        for _ in range(20):
            shift, a, b = ([chance.uniform(-9, 9) for _ in range(3)] for _ in range(3))
            angle = chance.uniform(-360, 360)
            rows = "".join(", ".join(map(repr, row)) + "\n" for row in (shift, [*a, *b, angle]))
            points = self.solve(changed(POSITION, rows))
            expected = {label: points[label] for label in range(1, 13)}
            for label in range(1, 13):
                moved = [x + dx for x, dx in zip(points[label], shift, strict=True)]
                expected[SECOND + label] = rotated(moved, a, b, angle)
            self.assert_close(points, expected, 1e-13)

    def test_system_places_the_nodes_that_follow(self) -> None:
        plain = self.solve(COLUMN)
        cases: dict[str, Callable[[float, float, float], list[float]]] = {
            "1., 2., 3.": lambda x, y, z: [1 + x, 2 + y, 3 + z],
            "1., 2., 3., 1., 4., 7.": lambda x, y, z: [1 - y, 2 + x, 3 + z],
            "1., 2., 3., 1., 4., 3.\n1., 7., 8.": lambda x, y, z: [1 + z, 2 + x, 3 + y],
            "1., 2., 3.\n*SYSTEM": lambda x, y, z: [x, y, z],
        }
        for rows, place in cases.items():
            with self.subTest(rows):
                deck = edited("*NODE, NSET", f"*SYSTEM\n{rows}\n*NODE, NSET")
                deck = before_step("BASE, 1, 3", deck)
                expected = {node: place(*point) for node, point in plain.items()}
                self.assert_close(self.solve(deck), expected, 1e-15)

    def test_a_set_of_an_assembly_has_each_member_once(self) -> None:
        deck = changed("*End Assembly", "*Nset, nset=T, instance=Bar-1\n9, 9\n*End Assembly")
        rows = [
            row.split()
            for row in self.model(edited("*Restart", "*Cload\nT, 1, 3.\n*Restart", deck))
        ]
        self.assertEqual(
            [list(map(float, row[1:])) for row in rows if row[0] == "load"], [[9, 1, 3]]
        )

    def test_a_surface_of_a_flat_deck(self) -> None:
        deck = before_step("*SURFACE, NAME=TOP\n11, S2\nUPPER, S3\n*ELSET, ELSET=UPPER\n1")
        by_element = in_step("*DLOAD\n11, P2, 2.\nUPPER, P3, 2.", deck)
        self.assertEqual(self.model(in_step("*DSLOAD\nTOP, P, 2.", deck)), self.model(by_element))

    def test_refusals(self) -> None:
        for cause, marked in REFUSED:
            with self.subTest(cause):
                line = marked[: marked.index("@")].count("\n") + 1
                run = self.run_deck(marked.replace("@", ""))
                self.assert_refused(run, f"error: deck.inp, line {line}: ", cause)

    def test_every_truncation(self) -> None:
        for length in range(0, len(ASSEMBLY) - 1, 23):
            with self.subTest(length=length):
                self.assert_refused(self.run_deck(ASSEMBLY[:length]), "deck.inp")


if __name__ == "__main__":
    main()
