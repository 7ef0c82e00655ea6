"""A tinygrad back end on mclower's builder: give MclowerRenderer to a device that loads PTX."""

from contextlib import ExitStack
from operator import lt, ne
from typing import Any

import mclower as m
from tinygrad import dtypes
from tinygrad.dtype import AddrSpace
from tinygrad.renderer import Renderer
from tinygrad.uop.ops import Ops, UOp

TYPES = {dtypes.bool: m.pred, dtypes.half: m.f16, dtypes.bfloat16: m.bf16, dtypes.float: m.f32, dtypes.double: m.f64}
TYPES |= {dtypes.int8: m.i8, dtypes.int16: m.i16, dtypes.int32: m.i32, dtypes.int64: m.i64}
TYPES |= {dtypes.uint8: m.u8, dtypes.uint16: m.u16, dtypes.uint32: m.u32, dtypes.uint64: m.u64}
NAMES = {Ops.ADD: "add", Ops.SUB: "sub", Ops.MUL: "mul", Ops.CDIV: "div", Ops.FDIV: "div", Ops.CMOD: "rem"}
NAMES |= {Ops.AND: "and", Ops.OR: "or", Ops.XOR: "xor", Ops.SHL: "shl", Ops.SHR: "shr", Ops.WHERE: "select"}
NAMES |= {Ops.MAX: "max", Ops.SQRT: "sqrt", Ops.TRUNC: "trunc", Ops.NEG: "neg"}
OPERATORS: dict[Ops, Any] = {Ops.CMPLT: lt, Ops.CMPNE: ne, Ops.RECIPROCAL: lambda x: 1 / x}


def translate(b: m.Builder, u: UOp, sources: list[Any], scopes: list[ExitStack]) -> Any:
    """Give the builder's value for a UOp. A loop or a branch opens a scope, which a later UOp closes."""
    if u.op in (Ops.SHL, Ops.SHR):
        sources[1] = sources[1].to(sources[0].type)
    if u.op in NAMES:
        return b.compute(NAMES[u.op], *sources)
    if u.op in OPERATORS:
        return OPERATORS[u.op](*sources)
    match u.op:
        case Ops.CONST:
            return u.val
        case Ops.CAST if not isinstance(sources[0], m.Value):
            return b.constant(TYPES[u.dtype], sources[0])
        case Ops.CAST:
            return sources[0].to(TYPES[u.dtype])
        case Ops.BITCAST:
            return sources[0].view(TYPES[u.dtype])
        case Ops.SPECIAL:
            return (b.block if u.arg[0] == "g" else b.thread)(int(u.arg[-1])).to(TYPES[u.dtype])
        case Ops.BUFFER:
            return (b.scratch if u.addrspace is AddrSpace.REG else b.shared)(TYPES[u.dtype], u.max_numel())
        case Ops.INDEX:
            return sources[0] + sources[1]
        case Ops.LOAD:
            return sources[0].load(1, *sources[:0:-1])[0]
        case Ops.STORE:
            return sources[0].store(sources[1])
        case Ops.RANGE | Ops.IF:
            scopes.append(ExitStack())
            return scopes[-1].enter_context(b.range(0, sources[0]) if u.op is Ops.RANGE else b.if_(sources[0]))
        case Ops.END | Ops.ENDIF:
            return scopes.pop().close()
        case Ops.BARRIER:
            return b.barrier()
        case Ops.AFTER:
            return sources[0]
        case Ops.NOOP | Ops.GROUP | Ops.SINK:
            return None
    raise NotImplementedError(u.op)


class MclowerRenderer(Renderer):
    supports_float4 = False
    global_max, local_max, shared_max = (2**31 - 1, 65535, 65535), (1024, 1024, 64), 49152
    code_for_op = dict.fromkeys([*NAMES, *OPERATORS])  # tinygrad expands the rest

    def render(self, uops: list[UOp]) -> str:
        b = m.Builder(cpu=self.target.arch or None)
        parameters = [u for u in uops if u.op is Ops.PARAM]
        types = [TYPES[u.dtype].pointer if u.addrspace is AddrSpace.GLOBAL else TYPES[u.dtype] for u in parameters]
        with b.kernel(uops[-1].arg.function_name, *types) as arguments:
            values, scopes = dict(zip(parameters, arguments, strict=True)), list[ExitStack]()
            for u in uops:
                if u.op is not Ops.PARAM:
                    values[u] = translate(b, u, [values[source] for source in u.src], scopes)
        return str(b.finish())

    def supported_dtypes(self) -> set[Any]:
        return set(TYPES)
