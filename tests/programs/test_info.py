"""ferry-info, as a user and a script see it."""

import json
import os
import re
import signal
import tempfile
from pathlib import Path
from typing import Any

from programs import ProgramTest, main

JOBS = [
    *["copy", "kernel", "transpose", "vectors", "fft", "dct", "poisson", "helmholtz"],
    *["tridiagonal", "fem", "multigrid", "eigen", "solid", "push", "deposit", "gather"],
    *["advance", "sort", "removal", "matter", "random", "fit", "ode", "reach"],
]
# Compiling is what a job costs, so only the test that shares the others' kernels runs them all.
SHORT_CHECK = ("--check", "--job", "copy,kernel")


class InfoTest(ProgramTest):
    def survey(self, **variables: Any) -> Any:
        return json.loads(self.run_program("--json", **variables).stdout)


class OnDevice(InfoTest):
    def test_default_is_the_device_asked_for(self) -> None:
        survey = self.survey()
        self.assertIsNone(survey["default"]["problem"])
        device = survey["devices"][survey["default"]["device"]]
        self.assertEqual(device["selector"], os.environ["FERRY_DEVICE"])
        self.assertIn(f'"" picks {device["selector"]}, {device["name"]}', self.run_program().stdout)

    def test_tables_agree_with_each_other(self) -> None:
        survey = self.survey()
        devices = survey["devices"]
        self.assertRegex(survey["version"], r"^\d+\.\d+\.\d+$")
        self.assertEqual([device["index"] for device in devices], list(range(len(devices))))
        self.assertEqual(sum(model["device_count"] for model in survey["models"]), len(devices))
        for platform in survey["platforms"]:
            backends = [
                each["backend"] for each in devices if each["platform"] == platform["index"]
            ]
            self.assertEqual(backends, [platform["backend"]] * platform["device_count"])
        self.assertEqual(
            [backend["name"] for backend in survey["backends"]], ["cuda", "opencl", "host"]
        )
        for backend in survey["backends"]:
            in_use = any(device["backend"] == backend["name"] for device in devices)
            self.assertEqual(backend["available"], in_use)
            self.assertEqual(backend["problem"] is None, in_use)

    def test_properties_are_plausible_and_in_the_text(self) -> None:
        text = self.run_program().stdout
        for device in self.survey()["devices"]:
            self.assertIn(device["kind"], ("cpu", "gpu", "accelerator"))
            self.assertEqual(device["selector"].split(":")[0], device["backend"])
            self.assertIsInstance(device["has_double"], bool)
            self.assertTrue(0 < device["free_bytes"] <= device["memory_bytes"])
            self.assertTrue(0 < device["max_buffer_bytes"] <= device["memory_bytes"])
            self.assertIn(f"({device['selector']}): {device['name']}", text)
            self.assertRegex(text, rf"compute units +{device['compute_units']}\n")
            self.assertRegex(text, rf"driver +{re.escape(device['driver'])}\n")

    def test_check_passes_every_job(self) -> None:
        selector = os.environ["FERRY_DEVICE"]
        survey = json.loads(self.run_program("--check", "--json", "--device", selector).stdout)
        self.assertEqual(
            [(row["device"], row["job"], row["result"]) for row in survey["check"]],
            [(selector, job, "passed") for job in JOBS],
        )


class Anywhere(InfoTest):
    def test_no_platform_is_explained(self) -> None:
        with tempfile.TemporaryDirectory() as empty:
            hidden: dict[str, Any] = {
                "OCL_ICD_VENDORS": empty,
                "OCL_ICD_FILENAMES": "",
                "CUDA_VISIBLE_DEVICES": "",
                "FERRY_DEVICE": "",
                "FERRY_HOST_COMPILER": "no-such-compiler",
            }
            survey = self.survey(**hidden)
            text = self.run_program(**hidden).stdout
            self.assertIn(
                "no device to check", self.run_program("--check", code=1, **hidden).stdout
            )
        self.assertEqual([survey[key] for key in ("platforms", "devices", "models")], [[], [], []])
        self.assertIsNone(survey["default"]["device"])
        self.assertIn(survey["default"]["problem"], text)
        for backend in survey["backends"]:
            self.assertFalse(backend["available"])
            self.assertIn(f"{backend['name']}: unavailable: {backend['problem']}", text)
        self.assertIn("OpenCL", survey["backends"][1]["problem"])
        self.assertIn("no C++ compiler", survey["backends"][2]["problem"])

    def test_absent_default_is_explained_and_stays_text(self) -> None:
        picked = self.survey(FERRY_DEVICE='no"such\\card\udcff')["default"]
        self.assertIsNone(picked["device"])
        self.assertIn('no"such\\card\ufffd', picked["problem"])

    def test_check_fails_if_the_device_asked_for_is_absent(self) -> None:
        run = self.run_program(*SHORT_CHECK, code=1, FERRY_DEVICE="no-such-card")
        self.assertIn("no device matches", run.stdout)
        run = self.run_program(*SHORT_CHECK, "--device", "no-such-card", code=1)
        self.assertIn('no device matches selector "no-such-card"', run.stderr)

    def test_check_takes_every_device_unless_one_is_named(self) -> None:
        arguments = ("--check", "--json", "--job", "kernel", "--job", "copy")
        survey = json.loads(self.run_program(*arguments).stdout)
        self.assertEqual(
            [(row["device"], row["job"]) for row in survey["check"]],
            [(device["selector"], job) for device in survey["devices"] for job in JOBS[:2]],
        )
        run = self.run_program(*SHORT_CHECK, "--device", "host", FERRY_DEVICE="no-such-card")
        self.assertEqual(
            re.findall("Check of .*", run.stdout),
            ["Check of host, copy: passed", "Check of host, kernel: passed"],
        )

    def test_a_bad_thread_count_does_not_change_the_back_end(self) -> None:
        picked = self.survey(FERRY_DEVICE="cpu", FERRY_THREADS="0")["default"]
        self.assertIsNone(picked["device"])
        self.assertIn('FERRY_THREADS is "0"', picked["problem"])

    def test_check_notices_a_wrong_answer(self) -> None:
        run = self.run_program(*SHORT_CHECK, code=1, LD_PRELOAD=os.environ["LAZY_LIBRARY"])
        self.assertIn("copy: passed", run.stdout)
        self.assertIn("kernel: failed: value 1 of the result is 1, and should be 3", run.stdout)

    def test_check_notices_a_compiler_that_spoils_arithmetic(self) -> None:
        arguments = ("--check", "--device", "host", "--job", "random")
        wrong_logarithm = "-D__builtin_log=__builtin_log2"
        run = self.run_program(*arguments, code=1, FERRY_HOST_FLAGS=wrong_logarithm)
        self.assertRegex(run.stdout, r"random: failed: value \d+ of .* and should be")

    def test_a_crash_leaves_the_results_so_far_and_the_name_of_its_job(self) -> None:
        arguments = (*SHORT_CHECK, "--device", "host")
        run = self.run_program(
            *arguments, code=-signal.SIGKILL, LD_PRELOAD=os.environ["LAZY_LIBRARY"], LAZY_DIES="1"
        )
        self.assertRegex(run.stdout, r"copy: passed\nCheck of host, kernel: \Z")

    def test_bad_command_lines(self) -> None:
        self.assert_refused("--jsno", naming="--jsno")
        self.assert_refused("cuda", naming="cuda")
        self.assert_refused("--check", "--job", "copy,ftt", naming="ftt")
        self.assert_refused("--job", "fft", naming="--check")
        self.assert_refused("--device", "host", naming="--check")

    def test_version(self) -> None:
        self.assertEqual(
            self.run_program("--version").stdout, f"ferry-info {self.survey()['version']}\n"
        )

    def test_help(self) -> None:
        self.assertIn("--json", self.run_program("--help").stdout)


class Pocl(InfoTest):
    """A driver that cannot give right answers ends in an error."""

    def setUp(self) -> None:
        picked = self.survey(FERRY_DEVICE="opencl:pocl:cpu")
        if picked["default"]["device"] is None:
            self.skipTest("PoCL is not installed")
        self.device = picked["devices"][picked["default"]["device"]]

    def problems(
        self, code: int, jobs: str = "copy,kernel,fft,poisson", **variables: str
    ) -> list[str]:
        arguments = ["--check", "--json", "--device", self.device["selector"], "--job", jobs]
        survey = json.loads(self.run_program(*arguments, code=code, **variables).stdout)
        return [row["problem"] or "" for row in survey["check"]]

    def test_a_driver_that_runs_work_twice_gets_no_job(self) -> None:
        problems = self.problems(1, LD_PRELOAD=os.environ["FAULTY_POCL_LIBRARY"])
        self.assertEqual(["miscompiles kernels" in each for each in problems], [True] * 4)

    def test_a_missing_linker_is_named(self) -> None:
        if self.device["driver"] >= "7.2":
            self.skipTest("this release links by itself")
        with tempfile.TemporaryDirectory() as empty:
            problems = self.problems(1, PATH=empty, FERRY_CACHE_DIR=empty, POCL_CACHE_DIR=empty)
        self.assertEqual(["needs the linker ld" in each for each in problems], [True] * 4)

    def test_the_cache_holds_bitcode_that_needs_no_cache_of_the_driver(self) -> None:
        if self.device["driver"] < "3.1":
            self.skipTest("this release does not link bitcode")
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

        def compiled_kernels(driver_cache: Path) -> list[str]:
            caches = {"FERRY_CACHE_DIR": str(folder), "POCL_CACHE_DIR": str(driver_cache)}
            self.assertEqual(self.problems(0, "vectors", **caches), [""])
            return sorted(library.name for library in driver_cache.rglob("*.so"))

        first = compiled_kernels(folder / "first")
        entries = {entry: entry.read_bytes() for entry in (folder / "kernels").iterdir()}
        self.assertTrue(entries and first)
        self.assertFalse([entry for entry, code in entries.items() if b"\x7fELF" in code])
        # Another machine may share Ferry's cache and not PoCL's.
        self.assertEqual(compiled_kernels(folder / "second"), first)
        self.assertEqual({entry: entry.read_bytes() for entry in entries}, entries)

    def test_release_7_is_right_or_refused(self) -> None:
        if not self.device["driver"].startswith(("7.0", "7.1")):
            self.skipTest("OCL_ICD_VENDORS does not lead to PoCL 7.0 or 7.1")
        self.assertEqual(self.problems(0), [""] * 4)
        jobs = ["copy", "kernel", "poisson", "tridiagonal"]
        if os.environ["WITH_VKFFT"] == "1":
            jobs += ["fft", "helmholtz"]
        self.assertEqual(self.problems(0, ",".join(jobs), FERRY_GPU_PATHS="1"), [""] * len(jobs))
        for faulty in (
            {"POCL_FORCE_PARALLEL_OUTER_LOOP": "1", "POCL_WORK_GROUP_SPECIALIZATION": "1"},
            {"POCL_PREGION_VALUE_REMAT": "1"},
            {"POCL_WORK_GROUP_METHOD": "cbs"},
            {"POCL_WORK_GROUP_SPECIALIZATION": "1"},
        ):
            with self.subTest(faulty):
                self.assertIn("miscompiles kernels", self.problems(1, **faulty)[0])


if __name__ == "__main__":
    main()
