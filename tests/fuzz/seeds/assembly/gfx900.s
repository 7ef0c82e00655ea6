; Notations that gfx900 has.
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
s_waitcnt vmcnt(33) & lgkmcnt_sat(99)
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 1)
s_set_gpr_idx_on s1, gpr_idx(DST, SRC0)
s_getreg_b32 s1, hwreg(HW_REG_MODE, 4, 2)
v_add_f32 v1, neg(2.0), -|v3| clamp src1_sel:WORD_1
ds_swizzle_b32 v1, v2 offset:swizzle(BITMASK_PERM, "01pip")
tbuffer_load_format_x v1, off, s[4:7], nfmt:4, dfmt:2, s8
exp mrtz v1, v1, off, off compr
v_interp_mov_f32 v1, p0, attr32.w
