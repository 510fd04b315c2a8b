"""The profile tells who drove. Run as `test_profile.py COMMAND...`, which starts mpi_sharing_test
on 4 ranks."""

import os
import re
import subprocess
import sys
import unittest


def report_of(case: str) -> str:
    run = subprocess.run(
        [*sys.argv[1:], case],
        env={**os.environ, "FERRY_PROFILE": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=True,
    )
    return run.stderr


class Profile(unittest.TestCase):
    def test_three_ranks_of_a_node_have_one_driver(self) -> None:
        report = report_of("a_group_ends_with_its_node")
        roles = re.findall(r"^Rank (\d) (.*)drove host.* for (\d) ranks:$", report, re.MULTILINE)
        waited = "waited while rank 0 "
        self.assertEqual(sorted(roles), [("0", "", "3"), ("1", waited, "3"), ("2", waited, "3")])
        self.assertEqual(report.count("  ferry_mpi_redistribution_run_host: 1 time, "), 3)

    def test_nobody_drives_large_buffers_without_ipc(self) -> None:
        report = report_of("large_buffers_take_the_shorter_way")
        self.assertEqual(report.count("  ferry_mpi_redistribution_create: 1 time, "), 4)
        self.assertNotIn("  ferry_mpi_redistribution_run", report)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
