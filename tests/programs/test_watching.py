"""FERRY_LOG, FERRY_PROFILE and NVTX, on the known work of watched.c."""

import contextlib
import itertools
import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any

from programs import ProgramTest, main

COLUMNS = ("calls", "host", "compute", "transfer", "up", "down")


def table(text: str) -> dict[str, dict[str, float]]:
    rows = [line.split() for line in text.splitlines() if line.startswith(("ferry_", "total"))]
    return {name: dict(zip(COLUMNS, map(float, cells), strict=True)) for name, *cells in rows}


class Watching(ProgramTest):
    def errors(self, *arguments: str, **variables: Any) -> str:
        return self.run_program(*arguments, **variables).stderr

    def test_nothing_is_printed_unasked(self) -> None:
        self.assertEqual(self.errors(), "")
        self.assertEqual(self.errors(FERRY_LOG="Off", FERRY_PROFILE="0"), "")

    def test_each_level_adds_to_the_log(self) -> None:
        words = ["ferry_queue_finish: queue", "Opened a queue on", "] ferry_buffer_read\n"]
        for level, names in enumerate([("1", "error"), ("2", " INFO "), ("3", "debug")]):
            for name in names:
                log = self.errors(FERRY_LOG=name)
                self.assertEqual([each in log for each in words], [i <= level for i in range(3)])
                self.assertRegex(log, r"\A(\[ferry \d+ \d+\.\d{6}\] .*\n)+\Z")
        self.assertIn('FERRY_LOG is "loud"', self.errors(FERRY_LOG="loud"))

    def test_copies_are_counted_and_pointed_out(self) -> None:
        text = self.errors(FERRY_PROFILE="1", FERRY_THREADS="4")
        rows = table(text)
        self.assertEqual(rows["ferry_buffer_create_and_write"]["up"], 24_000_000)
        read = rows["ferry_buffer_read"]
        self.assertEqual([read["calls"], read["up"], read["down"]], [3, 0, 24_000])
        self.assertEqual([rows["total"]["calls"], rows["total"]["up"]], [6, 24_000_000])
        self.assertRegex(text, r"Transfers dominate: \d+%.* in ferry_buffer_")

    def test_queued_work_goes_to_the_call_that_queued_it(self) -> None:
        self.errors("compute")  # compiles
        text = self.errors("compute", FERRY_PROFILE="yes")
        rows = table(text)
        self.assertGreater(rows["ferry_kernel_launch"]["compute"], 0.05)
        transform = rows["ferry_fft_forward_in_place"]
        self.assertTrue(0 < transform["compute"] < transform["host"] + 250, text)
        self.assertEqual(rows["ferry_queue_finish"]["compute"], 0)
        self.assertNotIn("dominate", text)

    def test_the_trace_agrees_with_the_table(self) -> None:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            text = self.errors(FERRY_PROFILE='a "trace" %p.json')
            process = int(re.findall(r"process (\d+)", text)[0])
            events = json.loads(Path(f'a "trace" {process}.json').read_text())["traceEvents"]
        tracks = {e["tid"]: e["args"]["name"] for e in events if e["ph"] == "M"}
        spans = [each for each in events if each["ph"] == "X"]
        self.assertEqual(sum(each["args"]["bytes"] for each in spans), 24_024_000)
        host = sum(each["dur"] for each in spans if each["cat"] == "host")
        self.assertAlmostEqual(host / 1000, table(text)["total"]["host"], delta=0.001)
        for track, name in tracks.items():
            own = [each for each in spans if each["tid"] == track]
            self.assertEqual(name.startswith("Thread"), own[0]["cat"] == "host")
            for earlier, later in itertools.pairwise(own):
                self.assertLessEqual(earlier["ts"] + earlier["dur"], later["ts"] + 1)

    def test_a_trace_that_cannot_be_written_leaves_the_table(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            text = self.errors(FERRY_PROFILE=f"{folder}/absent/trace.json")
        self.assertIn("total", table(text))
        self.assertRegex(text, "There is no trace: cannot write .*absent/trace.json")


class Nvtx(ProgramTest):
    def test_ranges_nest(self) -> None:
        ranges = self.run_program(NVTX_INJECTION64_PATH=os.environ["NVTX_LISTENER"]).stdout
        self.assertIn("ferry_queue_open()ferry_queue_finish()", ranges)
        self.assertEqual(ranges.count("ferry_buffer_read(download()finish())"), 3)
        self.assertEqual(ranges.count("("), ranges.count(")"))


if __name__ == "__main__":
    main()
