"""check_ctypes.py LIBRARY COMMAND: the ctypes example gives the same PTX and the same errors as the command."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SAXPY = EXAMPLES / "saxpy.mir"
LIBRARY, COMMAND = sys.argv[1:3]


def run(*words):
    return subprocess.run(words, capture_output=True, text=True, check=False)


def run_example(*arguments):
    return run(sys.executable, EXAMPLES / "lower.py", "--library", LIBRARY, *arguments)


class CtypesExample(unittest.TestCase):
    def test_gives_the_commands_ptx(self):
        result = run_example("--cpu=sm_90", SAXPY)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertIn(".target sm_90\n", result.stdout)
        self.assertEqual(result.stdout, run(COMMAND, "--cpu=sm_90", SAXPY).stdout)

    def test_gives_the_commands_error(self):
        with tempfile.NamedTemporaryFile("w", suffix=".mir") as file:
            file.write(SAXPY.read_text().replace("FMA_F32rrr", "FMA_F32rrx"))
            file.flush()
            result, expected = run_example(file.name), run(COMMAND, file.name)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("error: unknown opcode 'FMA_F32rrx'", result.stderr)
        self.assertEqual(result.stderr, expected.stderr.replace("mclower: ", ""))

    def test_refuses_an_unknown_cpu(self):
        result = run_example("--cpu=sm_91", SAXPY)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("no CPU 'sm_91'", result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
