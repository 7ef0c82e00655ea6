; One wave multiplies 32x16 by 16x32 tiles of halves STEPS times, and stores the sums. It is written with macros, as
; libraries write such kernels, and is here to be assembled: it has not been run.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"

.ifndef STEPS
  STEPS = 2
.endif

.macro allocate counter, name, count, alignment=1
  \name = (\counter + \alignment - 1) / \alignment * \alignment
  \counter = \name + \count
.endm

sgprs = 2
allocate sgprs, s_a, 2, 4
allocate sgprs, s_b, 2
allocate sgprs, s_c, 2
vgprs = 1
allocate vgprs, v_offset, 1
allocate vgprs, v_a, 8, 2
allocate vgprs, v_b, 8, 2

; Each step reads into the half of the registers that the step before doesn't use.
.macro load matrix, step
  .irp part, 0, 1
    first = v_\matrix + 4 * (\step & 1) + 2 * \part
    global_load_dwordx2 v[first:first+1], v[v_offset], s[s_\matrix:s_\matrix+1] offset:512*\part
  .endr
  s_add_u32 s[s_\matrix], s[s_\matrix], 1024
  s_addc_u32 s[s_\matrix+1], s[s_\matrix+1], 0
.endm

.macro multiply step, row, column
  left = v_a + 4 * (\step & 1) + 2 * \row
  right = v_b + 4 * (\step & 1) + 2 * \column
  sum = 4 * (2 * \row + \column)
  .if \step == 0
    v_mfma_f32_16x16x16_f16 a[sum:sum+3], v[left:left+1], v[right:right+1], 0
  .else
    v_mfma_f32_16x16x16_f16 a[sum:sum+3], v[left:left+1], v[right:right+1], a[sum:sum+3]
  .endif
.endm

.text
.globl gemm
.p2align 8
.type gemm, @function
gemm:
  s_load_dwordx4 s[s_a:s_a+3], s[0:1], 0
  s_load_dwordx2 s[s_c:s_c+1], s[0:1], 16
  v_lshlrev_b32 v[v_offset], 3, v0
  s_waitcnt lgkmcnt(0)
  load a, 0
  load b, 0
  step = 0
  .rept STEPS
    .if step + 1 < STEPS
      load a, (step + 1)
      load b, (step + 1)
      s_waitcnt vmcnt(4)
    .else
      s_waitcnt vmcnt(0)
    .endif
    .irpc row, 01
      multiply step, \row, 0
      multiply step, row=\row, column=1
    .endr
    step = step + 1
  .endr
  v_lshlrev_b32 v[v_offset], 4, v0
  s_nop 7
  .irp tile, 0, 1, 2, 3
    global_store_dwordx4 v[v_offset], a[4*\tile:4*\tile+3], s[s_c:s_c+1] offset:1024*\tile
  .endr
  s_endpgm
.size gemm, . - gemm

.rodata
.p2align 6
.amdhsa_kernel gemm
  .amdhsa_kernarg_size 24
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_accum_offset alignto(vgprs, 4)
  .amdhsa_next_free_vgpr alignto(vgprs, 4) + 16
  .amdhsa_next_free_sgpr sgprs
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: gemm
    .symbol: gemm.kd
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 64
    .sgpr_count: 16
    .vgpr_count: 36
    .args:
      - { .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .offset: 16, .size: 8, .value_kind: global_buffer, .address_space: global }
.end_amdgpu_metadata
