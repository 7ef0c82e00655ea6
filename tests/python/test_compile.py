"""mclower.compile and mclower.kernels."""

import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mclower as m

SAXPY = Path(__file__).parents[2] / "examples/saxpy.ll"
CALLER = "declare i32 @f()\ndefine i32 @g() {\n  %x = call i32 @f()\n  ret i32 %x\n}\n"
CALLEE = "define i32 @f() {\n  ret i32 12345\n}\n"
ARGUMENTS = "define ptx_kernel void @k(i8 %a, ptr %p, i32 %n) {\n  ret void\n}\n"


class Compile(unittest.TestCase):
    def test_each_kind_of_source_gives_what_the_command_does(self):
        command = [sys.executable, "-m", "mclower", "--cpu=sm_90", SAXPY]
        ptx = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        for source in (SAXPY, SAXPY.read_text(), SAXPY.read_bytes(), m.compile(SAXPY, cpu="sm_90", emit="mir")):
            self.assertEqual(m.compile(source, cpu="sm_90"), ptx)

    def test_threads_and_calls_keep_their_own_options(self):
        cpus = ["sm_80", "sm_90", None] * 30
        for cpu, ptx in zip(cpus, ThreadPoolExecutor(4).map(lambda cpu: m.compile(CALLEE, cpu=cpu), cpus), strict=True):
            self.assertIn(f".target {cpu or 'sm_75'}", ptx)

    def test_errors_are_data(self):
        with self.assertRaises(m.Error) as caught:
            m.compile(CALLEE.replace("i32 12345", "i32 %y"), name="f.ll")
        self.assertEqual(caught.exception.diagnostics[0][:3], ("error", "f.ll", 2))
        self.assertRaisesRegex(m.Error, "colour", m.compile, CALLEE, colour="red")

    def test_linking(self):
        self.assertIn("12345", m.compile(CALLER, link=CALLEE.encode()))
        self.assertNotIn("12345", m.compile(CALLER))
        self.assertIn("12345", m.compile([CALLER, CALLEE]))

    def test_arguments(self):
        [kernel] = m.kernels(ARGUMENTS)
        self.assertEqual((kernel.name, kernel.arguments), ("k", [(0, 1), (8, 8), (16, 4)]))

    def test_amdgpu_arguments(self):
        mir = SAXPY.parents[1] / "tests/amdgpu/lower/golden/hsa_call.mir"
        [kernel] = m.kernels(mir)
        self.assertEqual(kernel.arguments[0], (0, 8))
        self.assertEqual(m.kernels(m.compile(mir, emit="hsaco"))[0].arguments, kernel.arguments)

    def test_a_triple_that_names_no_target(self):
        self.assertEqual(m.compile('target triple = "unknown-unknown-unknown"\n' + CALLEE), m.compile(CALLEE))

    def test_cubins(self):
        self.assertEqual(m.compile(SAXPY, cpu="sm_90", emit="cubin", f32_flush=True, optimise=0)[:4], b"\x7fELF")
        with self.assertRaises(m.Error) as caught:
            m.compile(ARGUMENTS.replace("  ret", '  call void asm sideeffect "frob;", ""()\n  ret'), verify=True)
        self.assertEqual(caught.exception.diagnostics[0][:3], ("error", "<input>", 2))
