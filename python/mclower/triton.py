"""Has Triton get its PTX from mclower."""

from typing import Any

from .compiler import lower
from .library import encode, version

__all__ = ["disable", "enable"]
replaced: dict[str, Any] = {}


def nvidia() -> Any:
    return __import__("triton.backends.nvidia.compiler", fromlist=["CUDABackend"])


def make_ptx(backend: Any, ir: str, metadata: dict[str, Any], options: Any, capability: int) -> str:
    context, ptx = lower(
        [("<triton>", encode(ir))],
        "asm",
        cpu=nvidia().sm_arch_from_capability(capability),
        features=nvidia().get_features(options, backend.target.arch),
        fp_contract="fast" if options.enable_fp_fusion else "on",
        short_pointers=True,
        statistics=True,
    )
    [kernel] = context.kernels()
    metadata["name"] = kernel.name
    assert isinstance(ptx, str)
    return ptx


def cache_key(backend: Any) -> str:
    return f"{replaced['hash'](backend)}-mclower-{version()}"


def enable() -> None:
    """Take over the step from LLVM IR to PTX, for all later compiles. Triton's cache keeps the two kinds apart."""
    backend = nvidia().CUDABackend
    if not replaced:
        replaced.update(make_ptx=backend.make_ptx, hash=backend.hash)
    backend.make_ptx, backend.hash = make_ptx, cache_key


def disable() -> None:
    """Give the step back to Triton's LLVM."""
    while replaced:
        setattr(nvidia().CUDABackend, *replaced.popitem())
