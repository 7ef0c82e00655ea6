; Initialisers and names that llc gets wrong, beside some that it gets right.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
; differs in /half_gain|brain_gain/: llc prints a double's bits for a 16-bit float
; differs in /enabled|twelve_bits/: llc prints types that PTX lacks, and extends their values with the sign
; differs in /normal_and_id/: llc leaves out a vector's tail padding
; differs in /crumbs/: llc gives each element of under a byte a byte of its own
; differs in /tile/: llc prints an external name as it stands, though PTX doesn't allow it
@half_gain = addrspace(1) global half 0xH3E00
@brain_gain = addrspace(4) constant bfloat 0xRC049
@enabled = addrspace(1) global i1 true
@twelve_bits = addrspace(1) global i12 -3
@normal_and_id = addrspace(1) global { <3 x i32>, i8 } { <3 x i32> <i32 1, i32 2, i32 3>, i8 4 }
@crumbs = addrspace(1) global <8 x i2> <i2 1, i2 0, i2 -1, i2 -2, i2 0, i2 0, i2 1, i2 1>
@tile.dynamic = external addrspace(3) global [0 x i32], align 4
@"local.and odd" = internal addrspace(1) global i32 3
@0 = internal addrspace(1) global i32 4

define ptx_kernel void @touch() {
  %a = load volatile i32, ptr addrspace(1) @"local.and odd"
  store i32 %a, ptr addrspace(3) @tile.dynamic
  store i32 %a, ptr addrspace(1) @0
  ret void
}
