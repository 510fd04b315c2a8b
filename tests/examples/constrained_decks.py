"""Decks with *EQUATION, *TRANSFORM and *RIGID BODY that CalculiX reads too.

The loads are small, since the rigid bodies of CalculiX rotate by finite angles.
"""

from collections.abc import Iterable

from bars import LENGTH, Bars
from harness import before_step, edited

Term = tuple[int | str, int, float]


def node_set(name: str, labels: Iterable[int], parameters: str = "") -> str:
    return "\n".join([f"*NSET, NSET={name}{parameters}", *map(str, labels)])


def equation(*terms: Term) -> str:
    rows = [", ".join(map(str, term)) for term in terms]
    pairs = [", ".join(rows[start : start + 2]) for start in range(0, len(rows), 2)]
    return "\n".join(["*EQUATION", str(len(terms)), *pairs])


def end_of(bars: Bars, bar: int, z: float) -> list[int]:
    return [label for point, label in bars.layer(z).items() if 0 <= point[0] - 3 * bar <= 2]


def deck_of(bars: Bars, cards: list[str], step: list[str], nodes: str = "") -> str:
    """FOOT and TOP are the ends of the first bar. `nodes` has rows of nodes in no element."""
    ends = [node_set("FOOT", end_of(bars, 0, 0)), node_set("TOP", end_of(bars, 0, LENGTH))]
    deck = before_step("\n".join([*ends, *cards]), bars.deck(step))
    return edited("*NODE, NSET=ALL\n", f"*NODE, NSET=ALL\n{nodes}", deck).replace(
        "*NODE PRINT, NSET=ALL", "*NODE PRINT, NSET=ALL, GLOBAL=YES"
    )


def chains() -> str:
    """The second bar hangs on the first, and one equation leads through another."""
    bars = Bars("C3D8", "C3D10")
    at = bars.labels
    cards = [
        equation((at[3, y, z], axis, 2.0), (at[2, y, z], axis, -2.0))
        for y in range(3)
        for z in (3, 4)
        for axis in (1, 2, 3)
    ]
    cards.append(equation((at[2, 1, 4], 1, 1.0), (at[0, 0, 4], 2, -0.5), (at[1, 1, 2], 3, 0.25)))
    cards.append(equation((at[0, 0, 4], 2, 3.0), (at[0, 0, 0], 3, 1.0), (at[0, 2, 3], 1, -1.0)))
    step = [f"*BOUNDARY\nFOOT, 1, 3\n{at[0, 0, 0]}, 3, 3, 0.01"]
    return deck_of(bars, cards, [*step, f"*CLOAD\n{at[5, 0, 0]}, 2, 1.\n{at[3, 1, 4]}, 1, 2."])


def driven_by_a_dummy_node() -> str:
    bars = Bars("C3D20")
    cards = [equation((label, 3, 1.0), (901, 1, -2.0)) for label in end_of(bars, 0, LENGTH)]
    return deck_of(bars, cards, ["*BOUNDARY\nFOOT, 1, 3\n*CLOAD\n901, 1, 5."], "901, 0., 0., 0.\n")


def inclined_supports() -> str:
    bars = Bars("C3D8")
    at = bars.labels
    cards = [
        "*TRANSFORM, NSET=TOP\n1., 2., 2., -1., 0.5, 0.",
        equation((at[0, 0, 4], 2, 1.0), (at[2, 2, 4], 3, -0.5), (at[1, 1, 3], 1, 1.0)),
        equation((at[2, 2, 4], 2, 1.0), (at[0, 0, 4], 3, 2.0)),
    ]
    step = f"*BOUNDARY\nFOOT, 1, 3\n{at[1, 1, 4]}, 1, 1, 0.01\n{at[2, 0, 4]}, 2, 3"
    return deck_of(bars, cards, [step, "*CLOAD\nTOP, 2, 1."])


def cylindrical_supports() -> str:
    """The bar is twisted about an axis beside it, and is free to move along the radius."""
    bars = Bars("C3D20R")
    cards = ["*TRANSFORM, NSET=ALL, TYPE=C\n-1., -0.5, 0., -1.2, -0.5, 3."]
    step = "*BOUNDARY\nFOOT, 2, 3\nTOP, 2, 2, 0.02\n*CLOAD\nTOP, 1, 0.1\n*DLOAD\n1, P3, 2."
    return deck_of(bars, cards, [step])


def rigid_top(step: str) -> str:
    cards = ["*RIGID BODY, NSET=TOP, REF NODE=901, ROT NODE=902"]
    nodes = "901, 3., -1., 6.\n902, 0., 0., 0.\n"
    return deck_of(Bars("C3D10"), cards, ["*BOUNDARY\nFOOT, 1, 3", step], nodes)


def rigid_bodies_in_series() -> str:
    """A held reference node carries the first bar, and a free rigid body carries the second."""
    bars = Bars("C3D8", "C3D6")
    cards = [
        node_set("BRIDGE", [*end_of(bars, 0, LENGTH), *end_of(bars, 1, LENGTH)]),
        "*RIGID BODY, NSET=FOOT, REF NODE=901, ROT NODE=902",
        "*RIGID BODY, NSET=BRIDGE",
    ]
    step = f"*BOUNDARY\n901, 1, 3\n902, 1, 3\n*CLOAD\n{bars.labels[5, 0, 0]}, 2, 1e-6"
    return deck_of(bars, cards, [step], "901, 1., 1., -1.\n902, 0., 0., 0.\n")


def rigid_elements() -> str:
    bars = Bars("C3D8")
    cards = ["*ELSET, ELSET=CORE\n3, 4, 7", "*RIGID BODY, ELSET=CORE"]
    return deck_of(bars, cards, ["*BOUNDARY\nFOOT, 1, 3\n*CLOAD\nTOP, 1, 1e-6"])


DECKS = {
    "chains": chains(),
    "a dummy node": driven_by_a_dummy_node(),
    "inclined supports": inclined_supports(),
    "cylindrical supports": cylindrical_supports(),
    "a force and a moment": rigid_top("*CLOAD\n901, 1, 1e-6\n902, 3, 4e-6"),
    "a prescribed rotation": rigid_top("901, 3, 3, 1e-8\n902, 1, 1, 2e-8"),
    "supports that a ROT NODE overrules": rigid_top("901, 2, 6\n*CLOAD\n901, 1, 1e-6"),
    "rigid bodies in series": rigid_bodies_in_series(),
    "rigid elements": rigid_elements(),
}
