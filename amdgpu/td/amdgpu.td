// All of the AMDGPU target: its instruction sets, their hazards, and the opcodes that stand for them in MIR.
include "amdgpu/td/isa.td"
include "amdgpu/td/hazards.td"
include "amdgpu/td/mir/opcodes.td"
