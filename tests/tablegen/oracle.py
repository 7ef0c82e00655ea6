"""Check that llvm-tblgen and mclower-tblgen give the same records for each description that the build reads.

Usage: oracle.py MCLOWER_TBLGEN FILE.td...    It exits with 77 where llvm-tblgen-22 is missing.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PEER = "llvm-tblgen-22"
ANONYMOUS = re.compile(r"anonymous_\d+")


class Records:
    """A tool's records, in which an anonymous one counts by its contents, since the two number them differently."""

    def __init__(self, tool, source, contents):
        command = [tool, "-I", ROOT, "-I", Path(source).parent, "--dump-json", source]
        self.all = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        self.contents = contents  # shared by both tools: a number for each distinct anonymous record
        self.numbers = {}

    def named(self):
        return [name for name, record in self.all.items() if name[0] != "!" and not record["!anonymous"]]

    def fields(self, name):
        record = self.all[name]
        return {key: self.plain(record[key]) for key in sorted(record) if key[0] != "!" or key == "!superclasses"}

    def plain(self, value):
        if isinstance(value, list):
            return [self.plain(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value["kind"] == "def" and self.all[value["def"]]["!anonymous"]:
            return {"anonymous": self.number(value["def"])}
        if value["kind"] in ("def", "dag"):
            return {key: self.plain(item) for key, item in value.items() if key != "printable"}
        return ANONYMOUS.sub("anonymous", value["printable"])

    def number(self, name):
        if name not in self.numbers:
            text = json.dumps(self.fields(name), sort_keys=True)
            self.numbers[name] = self.contents.setdefault(text, len(self.contents))
        return self.numbers[name]


def check(tool, source):
    contents = {}
    ours, theirs = Records(tool, source, contents), Records(PEER, source, contents)
    if odd := set(ours.named()) ^ set(theirs.named()):
        sys.exit(f"{source}: only one of the tools has the record {min(odd)}")
    for name in ours.named():
        if ours.fields(name) != theirs.fields(name):
            sys.exit(f"{source}: {name} differs:\n{ours.fields(name)}\n{theirs.fields(name)}")
    print(f"{source}: {len(ours.named())} named records agree")


if not shutil.which(PEER):
    sys.exit(f"{PEER} was not found" if os.environ.get("MCLOWER_REQUIRE_TOOLS") else 77)
for path in sys.argv[2:]:
    check(sys.argv[1], path)
