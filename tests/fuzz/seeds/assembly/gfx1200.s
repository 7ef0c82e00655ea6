; Notations that gfx1200 has.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1200"
s_wait_alu depctr_va_vdst(3)
s_load_b96 s[4:6], s[2:3], s7 offset:0 scope:SCOPE_DEV th:TH_LOAD_NT
v_pk_mul_f16 v1, v2, v3 op_sel:[1] op_sel_hi:[0,1] neg_hi:[1,0]
bvh_intersect_ray v[4:7], [v9, v10, v[11:13], v[14:16]], s[4:7] a16
