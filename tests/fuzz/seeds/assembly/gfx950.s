; Notations that gfx950 has.
.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
v_mfma_f64_4x4x4f64 v[0:1], v[2:3], a[4:5], 1.0 neg:[1,0,1]
v_ceil_f64 v[2:3], v[4:5] row_newbcast:2
s_mov_b64 [s2, s3], flat_scratch
global_atomic_add v1, v[2:3], v4, off sc0 nt
scratch_load_dword a1, off, s3 offset:-8
