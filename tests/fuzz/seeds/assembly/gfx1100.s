; Notations that gfx1100 has.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
s_delay_alu instid1(SALU_CYCLE_1) | instskip(SKIP_2)
v_add_f16 v1.h, lit(0x1.8p1), v3.h
v_add_f32 v1, v2, v3 dpp8:[7,6,5,4,3,2,1,0] fi:1
v_dual_fmaak_f32 v1, s2, v3, 7.5 :: v_dual_and_b32 v4, v5, v6
image_sample_d v1, [v9, v8, v7, v6, v[1:2]], s[8:15], s[4:7] dmask:1 dim:2D
tbuffer_load_format_x v1, off, s[4:7], s8 format:[BUF_FMT_32_FLOAT]
