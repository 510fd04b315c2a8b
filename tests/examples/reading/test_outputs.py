"""Arguments and output files. The program under test is print_model, which writes coordinates."""

import fcntl
import os
import resource
from itertools import islice

from bars import TYPES, Bars
from harness import COLUMN, DeckTest, before_step, main, parse_vectors

# By VTK's cell type: a corner, and three neighbours whose edges from it form a right-handed set.
VTK_AXES = {
    10: (0, 1, 2, 3),
    24: (0, 1, 2, 3),
    13: (0, 2, 1, 3),
    26: (0, 2, 1, 3),
    12: (0, 1, 3, 4),
    25: (0, 1, 3, 4),
}


def triple_product(a: list[float], b: list[float], c: list[float]) -> float:
    return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))


def limit_file_size() -> None:
    """Room for the column's table but not for its VTK file, as on a disk that fills up."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))


class OutputTest(DeckTest):
    def files(self) -> dict[str, str]:
        return {path.name: path.read_text() for path in self.folder.iterdir()}

    def test_table_keeps_every_bit(self) -> None:
        values = [0.1 + 0.2, -1e-200 / 3, 2 / 3]
        deck = COLUMN.replace("26, 2., 1., 2.", "26, " + ", ".join(map(repr, values)))
        table = self.solve(deck)
        self.assertEqual(list(table), [layer + i for layer in (0, 10, 20) for i in range(1, 7)])
        self.assertEqual(table[26], values)

    def test_vtk_cells(self) -> None:
        bars = Bars(*TYPES)
        self.accept(bars.cantilever_deck(), "--vtk=u.vtk")
        lines = iter((self.folder / "u.vtk").read_text().splitlines()[4:])

        def section(heading: str, count: int) -> list[list[float]]:
            self.assertTrue(next(lines).startswith(heading))
            return [list(map(float, line.split())) for line in islice(lines, count)]

        points = section(f"POINTS {len(bars.labels)} ", len(bars.labels))
        cells = section(f"CELLS {bars.element_count} ", bars.element_count)
        types = [int(row[0]) for row in section("CELL_TYPES", bars.element_count)]
        section(f"POINT_DATA {len(points)}", 0)
        self.assertEqual(section("VECTORS displacement double", len(points)), points)
        self.assertEqual(points, [list(point) for point in bars.labels])
        sizes = {(kind, cell[0], len(cell) - 1) for kind, cell in zip(types, cells, strict=True)}
        counts = {10: 4, 24: 10, 13: 6, 26: 15, 12: 8, 25: 20}
        self.assertEqual(sizes, {(kind, count, count) for kind, count in counts.items()})
        for kind, cell in zip(types, cells, strict=True):
            origin, *ends = (points[int(cell[1 + corner])] for corner in VTK_AXES[kind])
            edges = [[end[i] - origin[i] for i in range(3)] for end in ends]
            self.assertGreater(triple_product(*edges), 0, f"cell type {kind}")

    def test_failed_write_leaves_earlier_results(self) -> None:
        for name, text in {"deck.inp": COLUMN, "u.txt": "old table", "u.vtk": "old grid"}.items():
            self.write(name, text)
        before = self.files()
        arguments = ["deck.inp", "--out", "u.txt", "--vtk", "u.vtk"]
        run = self.run_program(*arguments, preexec_fn=limit_file_size)
        self.assert_refused(run, "cannot write u.vtk: File too large")
        self.assertEqual(self.files(), before)

    def test_a_read_only_file_is_refused_and_a_mode_is_kept(self) -> None:
        table = self.write("u.txt", "old")
        table.chmod(0o444)
        self.assert_refused(self.run_deck(COLUMN, "--out", "u.txt"), "Permission denied")
        self.assertEqual(table.read_text(), "old")
        table.chmod(0o604)
        self.assertEqual(len(self.solve(COLUMN)), 18)
        self.assertEqual(table.stat().st_mode & 0o777, 0o604)

    def test_a_dead_draft_is_removed_and_a_live_one_stays(self) -> None:
        self.write("u.txt.elasticity-killed.draft", "half")
        with self.write("u.txt.elasticity-living.draft", "half").open() as live:
            fcntl.flock(live, fcntl.LOCK_EX)
            self.solve(COLUMN)
        self.assertEqual(set(self.files()), {"deck.inp", "u.txt", "u.txt.elasticity-living.draft"})

    def test_the_longest_name(self) -> None:
        name = "12:30:" + "n" * 249
        self.accept(COLUMN, "--out", name)
        self.assertEqual(len(parse_vectors(self.files()[name])), 18)

    def test_bad_destinations(self) -> None:
        deck = before_step("*INCLUDE, INPUT=more.inp")
        self.write("more.inp", "** more")
        cases = {
            "--out absent/u.txt": "cannot write absent/u.txt: No such file",
            "--out u.txt --vtk .": "Is a directory",
            "--out ./deck.inp": "would overwrite",
            "--vtk more.inp": "would overwrite",
            "--out u --vtk ./u": "same file",
        }
        for arguments, cause in cases.items():
            with self.subTest(arguments):
                self.assert_refused(self.run_deck(deck, *arguments.split()), cause)
                self.assertEqual(self.files(), {"deck.inp": deck, "more.inp": "** more"})

    def test_link_is_followed(self) -> None:
        target = self.write("results/kept.txt", "old")
        (self.folder / "u.txt").symlink_to(target)
        self.assertEqual(self.solve(COLUMN), parse_vectors(target.read_text()))

    def test_pipe_is_written_into(self) -> None:
        os.mkfifo(self.folder / "pipe")
        with os.fdopen(os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
            self.accept(COLUMN, "--out", "pipe")
            self.assertEqual(parse_vectors(pipe.read()), self.solve(COLUMN))

    def test_help(self) -> None:
        run = self.run_program("--help")
        self.assertEqual(run.returncode, 0)
        self.assertIn("--vtk FILE", run.stdout)

    def test_bad_arguments(self) -> None:
        cases = {
            "": "no deck",
            "a.inp b.inp": "more than one deck",
            "a.inp --output u": "unknown option --output",
            "a.inp --out": "--out needs a file name",
            "a.inp --out --vtk u": "--out needs a file name",
            "a.inp --vtk u --vtk v": "--vtk is given twice",
        }
        for arguments, cause in cases.items():
            with self.subTest(arguments):
                self.assert_refused(self.run_program(*arguments.split()), cause, "usage:")


if __name__ == "__main__":
    main()
