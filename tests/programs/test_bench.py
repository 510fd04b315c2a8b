"""ferry-bench at its small sizes. No test depends on how long anything took."""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from programs import ProgramTest, Run, main

WITH_MPI = Path(sys.argv[1]).with_name("ferry-bench-mpi").exists()
WITH_FFTW = os.environ["WITH_FFTW"] == "1"
WITH_FFTW_MPI = os.environ["WITH_FFTW_MPI"] == "1"
WITH_FORTRAN = os.environ["WITH_FORTRAN"] == "1"
WITH_TWINS = os.environ["WITH_TWINS"] == "1"
AGAINST_FFTW = ["cpu.fft.complex", "cpu.fft.real", "cpu.fft.long", "cpu.dct", "cpu.poisson"]
ASSEMBLIES = [
    f"assemble.{element}.{physics}{variant}"
    for physics in ("diffusion", "elasticity")
    for element in ("tet4", "hex8")
    for variant in ("", ".new_coordinates")
]
PLANS = [f"plan.{element}" for element in ("hex8", "hex20", "tet4", "tet10")]
CASES = [
    *ASSEMBLIES,
    *(f"assemble.{element}.elasticity" for element in ("tet10", "hex20", "hex20r")),
    *(f"assemble.{element}.shuffled" for element in ("hex8", "tet10")),
    *(f"assemble.{element}.integrand" for element in ("tet4", "hex8")),
    *(f"assemble.{element}.plan" for element in ("hex8", "tet10")),
    *PLANS,
    *(f"solve.{model}" for model in ("cube", "cube20", "beam", "plate", "tet10")),
    "pcg.hex8.elasticity",
    "pcg.hex8.elasticity.bsr",
    "sparse.product",
    "sparse.product.bsr",
    "sparse.product.csr",
    "sparse.store.csc",
    *(
        f"sparse.{method}{variant}"
        for method in ("bicgstab", "gmres", "chebyshev")
        for variant in ("", ".bsr")
    ),
    "vectors.axpby",
    "vectors.dot",
    "own.operator",
    "own.loop",
    "fft.complex.256",
    "fft.real.512",
    "fft.axis.256",
    "dct.256",
    "transpose.float.512",
    "transpose.double.512",
    "transpose.complex.512",
    "transpose.double.odd",
    "copy.upload",
    "copy.download",
    "launch",
    *(["mpi.fft.256", "mpi.transpose.256", "mpi.poisson.16"] if WITH_MPI else []),
    *(["mpi.helmholtz.256", "mpi.beam.step", "mpi.solve.4", "mpi.solve.16"] if WITH_MPI else []),
    "poisson.128",
    "poisson.256",
    "poisson.respace.128",
    "tridiagonal.256",
    "helmholtz.256",
    "particles.push",
    "particles.deposit",
    "beam.step",
    "beam.sorted",
    "particles.degrader",
    "fit.chi2",
    "sequence",
    "ode.rk4.traffic",
    "ode.rk4.small",
    "ode.rk4.ensemble",
    "reach.growth",
    "reach.ctmm",
    "footing.40",
    "eigen.cube20",
    "operator.hex8.elasticity",
    "newton.hex8.plastic",
    "explicit.hex8r.plastic",
    *(["fortran.umat"] if WITH_TWINS else []),
    *(
        f"offload.{operation}.{side}"
        for operation in ["assemble", "transpose", "fft", "poisson"]
        for side in ((16, 32, 64) if operation == "assemble" else (32, 64, 128, 256))
    ),
    *(["fortran.stencil", "fortran.particles", "fortran.launch"] if WITH_TWINS else []),
    "cpu.solve.tet10",
    "cpu.transpose.double",
    *(["cpu.mpi.fft"] if WITH_FFTW_MPI else []),
    *(["cpu.fortran.stencil"] if WITH_TWINS else []),
    *(["cpu.assemble.hex8.elasticity"] if WITH_FORTRAN else []),
    *(AGAINST_FFTW if WITH_FFTW else []),
]
FIELDS = [
    "case",
    "device",
    "ms",
    "baseline_ms",
    "spread_percent",
    "baseline_spread_percent",
    "baseline",
    "baseline_scaled_from",
    "bytes",
    "limit_ms",
    "target_ratio",
    "target_ms",
]
WITHOUT_BASELINE = [
    *PLANS,
    "ode.rk4.small",
    "ode.rk4.ensemble",
    "reach.growth",
    "reach.ctmm",
    "footing.40",
    "eigen.cube20",
    "explicit.hex8r.plastic",
]
WITH_BASELINE_ANYWHERE = (
    "cpu.",
    "offload.",
    "fortran.",
    "fft.axis.",
    "dct.",
    "transpose.",
    "tridiagonal.",
    "helmholtz.",
    "mpi.transpose.",
    "mpi.poisson.",
    "mpi.helmholtz.",
    "mpi.beam.",
    "beam.",
    "mpi.solve.",
    "solve.",
    "sparse.store.",
    "vectors.",
    "own.",
    "newton.",
    *(f"sparse.{work}.bsr" for work in ("product", "bicgstab", "gmres", "chebyshev")),
    "sequence",
    "ode.rk4.traffic",
)


def rows(run: Run) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run.stdout.splitlines()]


def names(run: Run) -> list[str]:
    return [row["case"] for row in rows(run)]


class OnDevice(ProgramTest):
    def test_every_case_passes_its_check(self) -> None:
        selector = os.environ["FERRY_DEVICE"]
        run = self.run_program("--small", "--json")
        self.assertEqual(names(run), CASES)
        for row in rows(run):
            with self.subTest(row["case"]):
                self.assertEqual(list(row), FIELDS)
                device = "host" if row["case"].startswith("cpu.") else selector + " "
                self.assertTrue(row["device"].startswith(device))
                self.assertTrue(math.isfinite(row["ms"]))
                if selector.startswith("cuda"):
                    has_baseline = row["case"] not in WITHOUT_BASELINE
                else:
                    has_baseline = row["case"].startswith(WITH_BASELINE_ANYWHERE)
                has_baseline |= row["case"].endswith((".integrand", ".plan"))
                has_baseline |= row["case"] in ("particles.push", "particles.degrader", "fit.chi2")
                self.assertIsInstance(row["baseline_ms"], float if has_baseline else type(None))
                self.assertGreaterEqual(row["spread_percent"], 0)
                self.assertEqual(row["baseline_spread_percent"] is not None, has_baseline)
                self.assertEqual(bool(row["baseline"]), has_baseline)
                is_scaled = row["case"].endswith((".plan", ".degrader"))
                self.assertEqual(bool(row["baseline_scaled_from"]), is_scaled)
                self.assertEqual(row["limit_ms"] is None, row["bytes"] is None)


class Table(ProgramTest):
    def cells(self, *arguments: str) -> list[str]:
        heading, row = self.run_program(*arguments).stdout.splitlines()[-2:]
        columns = "case ms spread baseline ms spread ratio limit target met baseline"
        self.assertEqual(heading.split(), columns.split())
        return row.split(maxsplit=9)

    def test_small_sizes_are_not_judged(self) -> None:
        name, *_, target, met, baseline = self.cells("--small", "transpose.double.odd")
        self.assertEqual((name, target, met), ("transpose.double.odd", "0.85", "-"))
        self.assertEqual(baseline, "copy")

    def test_a_scaled_baseline_says_so(self) -> None:
        baseline = self.cells("--small", "assemble.hex8.plan")[-1]
        self.assertEqual(baseline, "linear growth, scaled from 2^3 cells")

    def test_bytes_are_those_of_the_input_and_the_output(self) -> None:
        (row,) = rows(self.run_program("--small", "--json", "transpose.double.odd"))
        self.assertEqual(row["bytes"], 2 * 8 * 50 * 31 * 77)

    @unittest.skipUnless(WITH_MPI, "only the ranks' times can be chosen")
    def test_median_and_spread_of_known_rounds(self) -> None:
        launcher = Path(self.enterContext(tempfile.TemporaryDirectory())) / "mpiexec"
        times = [7, 100, 2, 11, 5, 3]
        launcher.write_text("#!/bin/sh\n" + "".join(f"echo ms: {ms}\n" for ms in times))
        launcher.chmod(0o700)
        run = self.run_program("--small", "--json", "mpi.transpose", FERRY_MPIEXEC=str(launcher))
        (row,) = rows(run)
        lower, median, upper = statistics.quantiles(times, method="inclusive")
        self.assertAlmostEqual(row["ms"], median)
        self.assertAlmostEqual(row["spread_percent"], 100 * (upper - lower) / median)

    def test_verdict_follows_from_the_times(self) -> None:
        name, ms, _, baseline_ms, _, ratio, _, target, met, _ = self.cells("launch")
        self.assertEqual((name, target), ("launch", "0.80"))
        if baseline_ms == "-":
            self.assertEqual((ratio, met), ("-", "-"))
        else:
            self.assertAlmostEqual(float(ratio), float(baseline_ms) / float(ms), delta=0.01)
            if float(ratio) != float(target):
                self.assertEqual(met, "yes" if float(ratio) > float(target) else "NO")


class Tune(ProgramTest):
    def setUp(self) -> None:
        self.file = Path(self.enterContext(tempfile.TemporaryDirectory())) / "tuning.json"

    def tune(self, code: int) -> Run:
        arguments = ("--tune", "--small", "--json", "transpose.double.odd")
        return self.run_program(*arguments, code=code, FERRY_TUNING_FILE=str(self.file))

    def test_fills_the_file(self) -> None:
        run = self.tune(0)
        self.assertEqual(names(run), ["transpose.double.odd"])
        self.assertIn(str(self.file), run.stderr)
        entries = json.loads(self.file.read_text())["entries"]
        self.assertEqual({entry["operation"] for entry in entries}, {"transpose"})

    def test_a_damaged_file_is_refused_before_any_work(self) -> None:
        self.file.write_text("{")
        run = self.tune(1)
        self.assertIn("is damaged", run.stderr)
        self.assertEqual((run.stdout, self.file.read_text()), ("", "{"))


class WrongAnswers(ProgramTest):
    def run_spoilt(self, call: str, *prefixes: str) -> Run:
        preload = os.environ["WRONG_ANSWERS_LIBRARY"]
        return self.run_program(
            "--small", "--json", *prefixes, code=1, LD_PRELOAD=preload, WRONG_CALL=call
        )

    def test_no_time_is_reported_for_a_wrong_result(self) -> None:
        on_host = {"cpu.fft.complex": "ferry_fft_forward", "cpu.poisson": "ferry_poisson_solve"}
        for case, call in {
            "assemble.tet4.diffusion": "ferry_matrix_get_csr_values",
            "pcg.hex8.elasticity": "ferry_solver_solve",
            "fft.complex.256": "ferry_fft_forward",
            "fft.real.512": "ferry_fft_forward",
            "dct.256": "ferry_fft_forward",
            "transpose.complex.512": "ferry_transpose_run",
            "copy.upload": "ferry_buffer_write",
            "copy.download": "ferry_buffer_read",
            "launch": "ferry_kernel_launch",
            "poisson.respace.128": "ferry_poisson_solve",
            "footing.40": "ferry_solver_set_tolerance",
            **(on_host if WITH_FFTW else {}),
        }.items():
            with self.subTest(case):
                run = self.run_spoilt(call, case)
                self.assertRegex(run.stderr, f"{case} failed: .* is wrong")
                self.assertEqual(run.stdout, "")

    def test_other_cases_still_run(self) -> None:
        run = self.run_spoilt("ferry_transpose_run", "transpose.double", "launch")
        self.assertEqual(names(run), ["launch"])
        self.assertIn("transpose.double.512 failed", run.stderr)
        self.assertIn("transpose.double.odd failed", run.stderr)


class CommandLine(ProgramTest):
    def test_list_needs_no_device(self) -> None:
        self.assertEqual(self.run_program("--list", FERRY_DEVICE="absent").stdout.split(), CASES)

    def test_results_lost_to_a_full_disk_are_an_error(self) -> None:
        with Path("/dev/full").open("w") as full:
            run = subprocess.run(
                [self.program, "--list"], stdout=full, stderr=subprocess.PIPE, text=True
            )
        self.assertEqual(run.returncode, 1)
        self.assertIn("cannot write", run.stderr)

    def test_prefixes_select_each_case_once(self) -> None:
        run = self.run_program("--list", "--json", "launch", "copy.up", "copy", ASSEMBLIES[1])
        self.assertEqual(names(run), [ASSEMBLIES[1], "copy.upload", "copy.download", "launch"])

    def test_prefix_without_a_match_runs_nothing(self) -> None:
        self.assert_refused("--small", "launch", "upload", naming='no case starts with "upload"')

    def test_unknown_option(self) -> None:
        self.assert_refused("--fast", naming="--fast")

    def test_absent_device(self) -> None:
        run = self.run_program("--small", code=1, FERRY_DEVICE="absent")
        self.assertIn("absent", run.stderr)
        self.assertEqual(run.stdout, "")

    def test_help(self) -> None:
        self.assertIn("FERRY_DEVICE", self.run_program("--help").stdout)


if __name__ == "__main__":
    main()
