; A little of everything that an object can hold, for the tests that damage a file or deny memory.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"

.macro address register, symbol, kind=rel32
  s_getpc_b64 s[\register:\register+1]
  s_add_u32 s[\register], s[\register], \symbol@\kind@lo + 4
  s_addc_u32 s[\register+1], s[\register+1], \symbol@\kind@hi + 12
.endm

.protected kernel
.globl kernel, table
.type kernel, @function
.p2align 8
kernel:
  address 4, constants
  address 6, table, gotpcrel32
1:
  .irp i, 0, 1
    v_mov_b32 v\i, \i
  .endr
  s_cbranch_scc1 1b
  s_endpgm
.size kernel, . - kernel

.section .text.helper, "axG", @progbits, helper, comdat
.weak helper
helper:
  s_setpc_b64 s[30:31]

.data
table:
  .quad helper, constants + 4
  .zero padding
.comm counter, 4, 2

.rodata
constants:
  .float 1.5, 2
  .asciz "text"
.p2align 6
.amdhsa_kernel kernel
  .amdhsa_next_free_vgpr max(2, helper.vgprs)
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
.end_amdhsa_kernel

helper.vgprs = 0
padding = 8

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - { .name: kernel, .symbol: kernel.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4,
      .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64,
      .sgpr_count: 8, .vgpr_count: 2, .max_flat_workgroup_size: 64 }
.end_amdgpu_metadata
