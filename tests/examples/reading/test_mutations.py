"""Seeded damage to decks. The program under test is print_model."""

import random
import re

from harness import ASSEMBLY, COLUMN, LOADED_COLUMN, DeckTest, main

CASES = 600
ODD_FIELDS = [
    *("", "0", "-1", "7", "2147483647", "2147483648", "9" * 19, "-" + "9" * 30),
    *("1e308", "1e999", "-1e-999", "nan", "inf", "1.5", "1e", "+", ".", "2*3", "1/2"),
    *("*", "**", "=", '"', "ALL", "GENERATE", "NSET=", "TYPE=C3D20", "x" * 300, "\0", "µ"),
]


def damaged(deck: str, chance: random.Random) -> str:
    for _ in range(chance.randint(1, 3)):
        # Either rows, fields or letters, with what separates them.
        parts = re.findall(chance.choice([r".*\n?", r"[^,=\n]+|[,=\n]", r"(?s)."]), deck)
        place, other = chance.randrange(len(parts)), chance.choice(parts)
        own = parts[place]
        parts[place] = chance.choice(
            ["", own * 2, other, own + other, *chance.sample(ODD_FIELDS, 3)]
        )
        deck = "".join(parts)
    return deck


class MutationTest(DeckTest):
    def test_a_damaged_deck_gives_a_finite_model_or_a_message(self) -> None:
        endings = set()
        for seed in range(CASES):
            chance = random.Random(seed)
            with self.subTest(seed=seed):
                deck = self.write(
                    "deck.inp", damaged(chance.choice([COLUMN, LOADED_COLUMN, ASSEMBLY]), chance)
                )
                run = self.run_program(deck.name, errors="replace")
                endings.add(run.returncode)
                self.assertNotIn("runtime error", run.stderr)
                if run.returncode != 0:
                    self.assert_refused(run)
                    self.assertRegex(run.stderr, r"deck\.inp|not constrained")
                    continue
                self.assertRegex(run.stdout, "^node ")
                self.assertNotRegex(run.stdout, "NaN|Inf")
        self.assertEqual(endings, {0, 1})


if __name__ == "__main__":
    main()
