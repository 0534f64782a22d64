"""A command whose output cannot be written says so in one line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

RECORD = str(Path(__file__).parent / "fixtures/v1/record-scores.txt")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("words", [["replay", RECORD], ["stats", RECORD, "--json"]])
def test_a_full_standard_output(words):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "showdown", *words], stdout=full, stderr=subprocess.PIPE
        )
    assert done.returncode == 1
    assert done.stderr.startswith(b"showdown: The output cannot be written")
    assert b"Traceback" not in done.stderr
