	.amdgcn_target "amdgcn-amd-amdpal--gfx900"

	.text
	.p2align 8
	.globl shade
	.type shade,@function
shade:
	s_mov_b64 s[14:15], exec
	s_wqm_b64 exec, exec
	s_mov_b32 m0, s12
	s_nop 0
	v_interp_p1_f32_e32 v0, v0, attr0.x
	v_interp_p2_f32_e32 v0, v1, attr0.x
	v_interp_mov_f32_e32 v1, p0, attr0.y
	s_and_b64 exec, exec, s[14:15]
	image_sample v[0:3], v[0:1], s[0:7], s[8:11] dmask:0xf
	s_waitcnt vmcnt(0)
	exp mrt0 v0, v1, v2, v3 done vm
	s_endpgm
	.size shade, .-shade

	.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx900"

	.amd_amdgpu_pal_metadata 0x2c0a,0x2f0080 ; SPI_SHADER_PGM_RSRC1_PS
	.amd_amdgpu_pal_metadata 0x2c0b,0x20 ; SPI_SHADER_PGM_RSRC2_PS
	.amd_amdgpu_pal_metadata 0xa1b3,0x3 ; SPI_PS_INPUT_ENA
	.amd_amdgpu_pal_metadata 0xa1b4,0x3 ; SPI_PS_INPUT_ADDR
	.amd_amdgpu_pal_metadata 0x10000026,0x4
	.amd_amdgpu_pal_metadata 0x1000002d,0x14
	.amd_amdgpu_pal_metadata 0x10000049,0x0
