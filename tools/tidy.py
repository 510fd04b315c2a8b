"""Runs clang-tidy on C and C++ sources: tools/tidy.py BUILD_FOLDER JOBS FILE...

Most of clang-tidy's time for a small C++ source goes into the standard library's headers. So the
sources that a unity build compiles together are joined and checked at once. They are joined as
text, since the static analyzer and several checks pass over included files. Each of them is
then parsed alone, which finds an include that is missing. That parse starts from a precompiled
header, but only from one that the source's first include brings in anyway.
"""

import functools
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CONFIGURATION = Path(__file__).resolve().parents[1] / ".clang-tidy"
# A template is checked where it is used. Skipping the library's unused ones saves a quarter.
QUICK = ["-fdelayed-template-parsing", "-fno-caret-diagnostics"]
# A header is worth precompiling for this many sources.
MIN_USERS = 6

Flags = tuple[str, ...]


@dataclass
class Unit:
    """A translation unit of the build."""

    path: Path
    flags: list[str]
    sources: list[Path]

    def size(self) -> int:
        return sum(source.stat().st_size for source in self.sources)


def read_units(build: Path, wanted: set[Path]) -> list[Unit]:
    """The units that hold wanted sources. A source that several targets build counts once."""
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = Path(entry["file"])
        sources = [path]
        if path.parent.name == "Unity":
            text = path.read_text(encoding="utf-8")
            sources = [Path(name) for name in re.findall(r'#include "(.*)"', text)]
        if sources := [source for source in sources if source in wanted]:
            words = shlex.split(entry["command"])[1:]
            units.append(Unit(path, words[: words.index("-o")], sources))
            wanted = wanted.difference(sources)
    return units


def findings_of(command: list[str]) -> str:
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if run.returncode == 0 else f"{run.stdout}{run.stderr}{command[0]} failed\n"


def tidy(path: Path, flags: list[str]) -> str:
    command = ["clang-tidy", f"--config-file={CONFIGURATION}", "--quiet", str(path)]
    return findings_of([*command, "--", *flags, *QUICK])


def tidy_unit(unit: Unit) -> str:
    if len(unit.sources) == 1:
        return tidy(unit.sources[0], unit.flags)
    lines = [
        (f"{source}:{number}", line)
        for source in unit.sources
        for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1)
    ]
    joined = unit.path.with_suffix(".joined.cpp")
    joined.write_text("".join(f"{line}\n" for _, line in lines), encoding="utf-8")
    folders = sorted({f"-iquote{source.parent}" for source in unit.sources})
    findings = tidy(joined, [*unit.flags, *folders])
    return re.sub(rf"{re.escape(str(joined))}:(\d+)", lambda at: lines[int(at[1]) - 1][0], findings)


@functools.cache
def included_by(file: Path, flags: Flags) -> list[Path]:
    """The project's headers that a file includes before its first condition."""
    folders = [file.parent, *(Path(flag[2:]) for flag in flags if flag.startswith("-I"))]
    text = re.split(r"^#if", file.read_text(encoding="utf-8"), flags=re.M)[0]
    return [
        found[0].resolve()
        for name in re.findall(r'^#include "(.*\.hpp)"', text, flags=re.M)
        if (found := [folder / name for folder in folders if (folder / name).exists()])
    ]


@functools.cache
def closure(header: Path, flags: Flags) -> frozenset[Path]:
    return frozenset([header]).union(*(closure(each, flags) for each in included_by(header, flags)))


def group_by_header(sources: list[Path], flags: Flags) -> dict[Path | None, list[Path]]:
    """Gives each source the largest header that enough others can start from too, if any."""
    left = {
        source: frozenset().union(*(closure(first, flags) for first in firsts))
        for source in sources
        for firsts in [included_by(source, flags)[:1]]
    }
    groups: dict[Path | None, list[Path]] = {}
    while True:
        users = Counter(header for headers in left.values() for header in headers)
        shared = sorted(header for header, count in users.items() if count >= MIN_USERS)
        if not shared:
            return groups | {None: list(left)}
        best = max(shared, key=lambda header: len(closure(header, flags)))
        groups[best] = [source for source, headers in left.items() if best in headers]
        left = {source: headers for source, headers in left.items() if best not in headers}


def parse_each(sources: list[Path], flags: Flags, header: Path | None) -> str:
    compiler = ["clang++", *flags, *QUICK]
    with tempfile.TemporaryDirectory() as folder:
        if header is not None:
            text, compiled = Path(folder, "first.hpp"), f"{folder}/first.pch"
            text.write_text(f'#include "{header}"\n', encoding="utf-8")
            options = ["-x", "c++-header", "-fpch-instantiate-templates"]
            if findings := findings_of([*compiler, *options, str(text), "-o", compiled]):
                return findings
            # Clang 14 can misread a template whose parsing was delayed in the precompiled header,
            # so a source that fails with that header is parsed again without it.
            quick = [*compiler, "-include-pch", compiled, "-fsyntax-only"]
            sources = [each for each in sources if findings_of([*quick, str(each)])]
        return "".join(findings_of([*compiler, "-fsyntax-only", str(each)]) for each in sources)


def parts_by_flags(units: list[Unit]) -> dict[Flags, list[Path]]:
    """The sources that are not built alone."""
    parts: dict[Flags, list[Path]] = {}
    for unit in units:
        if len(unit.sources) > 1:
            parts.setdefault(tuple(unit.flags), []).extend(unit.sources)
    return parts


def main(build: str, jobs: str, *files: str) -> int:
    units = read_units(Path(build), {Path(file).resolve() for file in files})
    # The largest go first, so that no core idles at the end.
    units.sort(key=Unit.size, reverse=True)
    with ThreadPoolExecutor(int(jobs)) as pool:
        checks = [
            pool.submit(parse_each, group, flags, header)
            for flags, sources in parts_by_flags(units).items()
            for header, group in group_by_header(sources, flags).items()
        ]
        checks += [pool.submit(tidy_unit, unit) for unit in units]
        findings = "".join(check.result() for check in checks)
    print(f"{findings}{sum(len(unit.sources) for unit in units)} sources in {len(units)} units")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
