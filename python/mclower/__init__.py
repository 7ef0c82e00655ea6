"""The back end of a GPU compiler: LLVM IR, MIR, assembly or a builder's calls in; PTX, AMDGPU code or SPIR-V out."""

from . import triton as triton
from .builder import Builder
from .compiler import compile, kernels
from .library import Argument, Diagnostic, Error, Kernel, version
from .values import Pointer, Type, Value, Variable, bf16, f16, f32, f64, i8, i16, i32, i64, pred, u8, u16, u32, u64

__version__ = version()
__all__ = ["Argument", "Builder", "Diagnostic", "Error", "Kernel", "Pointer", "Type", "Value", "Variable", "compile"]
__all__ += ["bf16", "f16", "f32", "f64", "i8", "i16", "i32", "i64", "kernels", "pred", "u8", "u16", "u32", "u64"]
