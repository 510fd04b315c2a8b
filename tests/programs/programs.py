"""What the tests of the programs share. A test file is run as `test_x.py PROGRAM [TEST...]`."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

USAGE_ERROR = 2

Run = subprocess.CompletedProcess[str]


class ProgramTest(unittest.TestCase):
    program: Path

    def run_program(self, *arguments: str, code: int = 0, **variables: str) -> Run:
        run = subprocess.run(
            [self.program, *arguments],
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        self.assertEqual(run.returncode, code, run.stdout + run.stderr)
        return run

    def assert_refused(self, *arguments: str, naming: str) -> None:
        run = self.run_program(*arguments, code=USAGE_ERROR)
        self.assertIn(naming, run.stderr)
        self.assertEqual(run.stdout, "")


def main() -> None:
    ProgramTest.program = Path(sys.argv.pop(1))
    unittest.main()
