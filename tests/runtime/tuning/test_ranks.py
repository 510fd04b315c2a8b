"""The tuner under MPI. Run as `test_ranks.py COMMAND...`, which starts tuned_ranks on 4 ranks."""

import sys
import unittest

from tuning_case import Run, TuningCase


class Ranks(TuningCase):
    def run_ranks(self, **variables: str) -> Run:
        """As two nodes, so that both transports matter, and with no rank driving for another."""
        return self.run_program(
            FERRY_MPI_NODE_SIZE="2",
            FERRY_MPI_GROUP_SIZE="1",
            FERRY_LOG="info",
            FERRY_TUNING_FILE_FIRST=str(self.file),
            **variables,
        )

    def test_the_first_rank_decides_for_all(self) -> None:
        other_file = self.folder / "others.json"
        untuned = self.run_ranks(FERRY_TUNE_OTHERS="1", FERRY_TUNING_FILE_OTHERS=str(other_file))
        self.assertEqual(list(self.folder.iterdir()), [])
        # The program prints one word for each of its two FFTs.
        bits = untuned.stdout.split()[:1]
        self.assertEqual(len(bits), 1)
        self.assertEqual(untuned.stdout.split(), 2 * bits)

        other_file.write_text("damaged")
        searching = self.run_ranks(FERRY_TUNE_FIRST="1", FERRY_TUNING_FILE_OTHERS=str(other_file))
        self.assertEqual(searching.stdout.split()[:1], bits)
        self.assertEqual(other_file.read_text(), "damaged")
        content = self.load()
        # A grid other than the default has an entry of its own for the transports.
        content["entries"] = entries = content["entries"][:3]
        self.assertEqual(
            [entry["operation"] for entry in entries],
            ["mpi.redistribution", "mpi.fft", "mpi.fft.grid"],
        )
        for entry in entries:
            self.assertGreaterEqual(len(entry["tried"]), 5)
            self.assertTrue(all("seconds" in attempt for attempt in entry["tried"]), entry)

        for turn in (1, 2, -1):
            self.store_candidates(content, turn)
            run = self.run_ranks()
            self.assert_taken(entries, run.stderr)
            self.assertEqual(run.stdout.split()[:1], bits)


if __name__ == "__main__":
    TuningCase.command = sys.argv[1:]
    unittest.main(argv=sys.argv[:1])
