	.amdgcn_target "amdgcn-amd-amdpal--gfx1100"

	.text
	.p2align 8
	.globl blend
	.type blend,@function
blend:
	v_lshlrev_b32_e32 v1, 1, v0
	v_xor_b32_e32 v0, 63, v0
	buffer_load_u16 v2, v1, s[0:3], 0 offen
	v_lshlrev_b32_e32 v0, 1, v0
	s_waitcnt vmcnt(0)
	ds_store_b16 v1, v2
	s_waitcnt lgkmcnt(0)
	s_barrier
	buffer_gl0_inv
	ds_load_u16_d16 v0, v0
	s_waitcnt lgkmcnt(0)
	v_fma_f16 v0.l, v2.l, 0x3555, -v0.l
	buffer_store_b16 v0, v1, s[0:3], 0 offen glc
	s_endpgm
	.size blend, .-blend
	.fill 107, 4, 0xbf9f0000

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx1100"

	.amdgpu_pal_metadata
---
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point:    _amdgpu_cs_main
        .entry_point_symbol: blend
        .scratch_memory_size: 0
        .sgpr_count:     0x4
        .vgpr_count:     0x3
    .name:           blend
    .registers:
      '0x2e00 (COMPUTE_DISPATCH_INITIATOR)': 0x8000
      '0x2e12 (COMPUTE_PGM_RSRC1)': 0xe02f0000
      '0x2e13 (COMPUTE_PGM_RSRC2)': 0x8000
amdpal.version:
  - 0x2
  - 0x6
...
	.end_amdgpu_pal_metadata
