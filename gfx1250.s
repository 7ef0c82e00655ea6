buffer_atomic_add_f32 v2, off, s[0:3], s46 offset:1062126 scope:SCOPE_SYS
buffer_atomic_add_f32 v0, v180, s[0:3], s90 idxen offset:96 nv
buffer_atomic_add_f32 v0, v48, s[0:3], s0 offen offset:131114 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
buffer_atomic_add_f32 v0, v75, s[28:31], s0 idxen offset:131072
buffer_atomic_add_f32 v0, off, s[16:19], s0 offset:1073629
buffer_atomic_add_f32 v0, off, s[0:3], s0
buffer_atomic_add_f64 v[192:193], off, s[4:7], s7 offset:5821185
buffer_atomic_add_u32 v226, off, s[0:3], s0
buffer_atomic_add_u32 v117, off, s[0:3], s74 nv
buffer_atomic_add_u32 v0, off, s[0:3], s0 th:TH_ATOMIC_RETURN scope:SCOPE_SE
buffer_atomic_add_u64 v[0:1], v[172:173], s[8:11], s12 idxen offen offset:5179392 scope:SCOPE_DEV
buffer_atomic_and_b32 v36, off, s[0:3], s0 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
buffer_atomic_and_b32 v0, off, s[0:3], s0
buffer_atomic_and_b32 v0, off, s[0:3], s0 offset:8126464
buffer_atomic_and_b32 v1, off, s[0:3], s57 offset:184614 scope:SCOPE_DEV nv
buffer_atomic_and_b32 v0, off, s[0:3], s12 offset:3932402 th:TH_ATOMIC_NT nv
buffer_atomic_and_b32 v80, v56, s[24:27], s76 idxen offset:393298
buffer_atomic_and_b64 v[28:29], off, s[0:3], s44 offset:4718592
buffer_atomic_and_b64 v[0:1], v[96:97], s[24:27], s0 idxen offen offset:851968 scope:SCOPE_SYS
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s0 offset:131072
buffer_atomic_cmpswap_b32 v[82:83], v62, s[4:7], s9 idxen offset:9216
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s56 offset:8198 th:TH_ATOMIC_RETURN scope:SCOPE_SE
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_NT
buffer_atomic_cmpswap_b32 v[0:1], v0, s[0:3], s0 offen scope:SCOPE_DEV
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s16 offset:9216 th:TH_ATOMIC_NT_RETURN
buffer_atomic_cmpswap_b64 v[0:3], off, s[0:3], s0 offset:4128768
buffer_atomic_cond_sub_u32 v0, off, s[0:3], s16 th:TH_ATOMIC_RETURN scope:SCOPE_SE
buffer_atomic_cond_sub_u32 v0, off, s[0:3], s0
buffer_atomic_cond_sub_u32 v135, v112, s[12:15], s16 offen offset:347347 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS nv
buffer_atomic_cond_sub_u32 v15, off, s[24:27], s22 offset:30581 th:TH_ATOMIC_RETURN scope:SCOPE_SYS nv
buffer_atomic_cond_sub_u32 v43, off, s[0:3], s44 offset:2490368
buffer_atomic_cond_sub_u32 v0, off, s[0:3], s43 offset:28 nv
buffer_atomic_dec_u32 v0, off, s[0:3], s0
buffer_atomic_dec_u32 v0, off, s[0:3], s0 offset:26624
buffer_atomic_dec_u32 v10, v0, s[0:3], s0 idxen offset:44
buffer_atomic_dec_u32 v13, off, s[24:27], s16 offset:2764492 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
buffer_atomic_dec_u32 v117, off, s[0:3], s0 offset:1310748 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
buffer_atomic_dec_u32 v56, v8, s[0:3], s8 offen offset:5111848 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_dec_u64 v[6:7], v[0:1], s[0:3], s0 idxen offen offset:265484
buffer_atomic_dec_u64 v[4:5], off, s[0:3], ttmp12 offset:7742475 nv
buffer_atomic_dec_u64 v[0:1], off, s[0:3], s0 offset:2816
buffer_atomic_dec_u64 v[76:77], off, s[8:11], s62 offset:1246618 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
buffer_atomic_inc_u64 v[0:1], off, s[0:3], s63
buffer_atomic_inc_u64 v[0:1], off, s[0:3], s0 offset:3072
buffer_atomic_inc_u64 v[32:33], v7, s[28:31], s0 offen offset:2673868
buffer_atomic_inc_u64 v[0:1], v0, s[40:43], s34 offen scope:SCOPE_SE
buffer_atomic_inc_u64 v[238:239], off, s[0:3], s102 offset:1572864 nv
buffer_atomic_inc_u64 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS
buffer_atomic_max_i32 v112, v80, s[68:71], s97 offen offset:32420 nv
buffer_atomic_max_i32 v0, off, s[0:3], s87 offset:10 nv
buffer_atomic_max_num_f64 v[0:1], off, s[0:3], s0
buffer_atomic_max_num_f64 v[0:1], off, s[8:11], s0 offset:3932397 scope:SCOPE_SE
buffer_atomic_max_num_f64 v[0:1], off, s[0:3], s0 offset:3684352 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
buffer_atomic_max_num_f64 v[58:59], off, s[8:11], s15 offset:6553811
buffer_atomic_max_num_f64 v[0:1], off, s[0:3], exec_lo offset:7798784
buffer_atomic_max_num_f64 v[0:1], v0, s[0:3], s0 offen
buffer_atomic_max_u32 v124, off, s[0:3], s0 offset:524288 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_max_u64 v[0:1], off, s[0:3], s9 offset:5767168
buffer_atomic_max_u64 v[0:1], off, s[0:3], s0
buffer_atomic_max_u64 v[0:1], off, s[4:7], s0 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_max_u64 v[4:5], v114, s[0:3], s78 offen offset:809474 th:TH_ATOMIC_NT scope:SCOPE_SE nv
buffer_atomic_max_u64 v[0:1], off, s[0:3], s91 scope:SCOPE_SE nv
buffer_atomic_max_u64 v[80:81], off, s[0:3], s61 offset:303688 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
buffer_atomic_min_i32 v0, off, s[0:3], s0 offset:18432
buffer_atomic_min_i32 v8, off, s[0:3], s0
buffer_atomic_min_i32 v108, v4, s[0:3], s4 offen offset:58368 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS
buffer_atomic_min_i32 v102, v0, ttmp[8:11], s0 offen
buffer_atomic_min_i32 v147, v56, s[0:3], s83 offen offset:953805 th:TH_ATOMIC_NT_RETURN
buffer_atomic_min_i32 v0, off, s[0:3], s17 offset:5900866 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_SYS
buffer_atomic_min_i64 v[0:1], off, s[20:23], s0
buffer_atomic_min_i64 v[0:1], off, s[0:3], ttmp0 offset:27139
buffer_atomic_min_i64 v[52:53], off, s[24:27], s6 offset:323074 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
buffer_atomic_min_i64 v[78:79], off, s[4:7], s0 offset:51968 scope:SCOPE_SYS
buffer_atomic_min_num_f32 v252, off, s[0:3], s52 offset:3150 th:TH_ATOMIC_NT
buffer_atomic_min_num_f32 v0, off, s[0:3], s0 offset:4352
buffer_atomic_min_num_f32 v0, off, s[0:3], s88
buffer_atomic_min_num_f64 v[0:1], off, s[0:3], s0
buffer_atomic_min_u32 v76, off, s[0:3], s8 offset:4072458
buffer_atomic_min_u64 v[44:45], off, s[0:3], s56
buffer_atomic_min_u64 v[28:29], off, s[0:3], s68 offset:7340032 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV
buffer_atomic_or_b32 v0, off, s[0:3], s0
buffer_atomic_pk_add_bf16 v24, off, s[0:3], s0
buffer_atomic_pk_add_bf16 v206, off, s[0:3], exec_lo offset:470784 scope:SCOPE_SYS
buffer_atomic_pk_add_bf16 v15, off, s[0:3], s0 offset:720992 scope:SCOPE_DEV
buffer_atomic_pk_add_f16 v0, off, s[0:3], s0 offset:29184
buffer_atomic_pk_add_f16 v241, off, s[32:35], s61 offset:1475076 th:TH_ATOMIC_NT scope:SCOPE_DEV
buffer_atomic_pk_add_f16 v0, off, s[0:3], s7 offset:22816 scope:SCOPE_DEV
buffer_atomic_sub_clamp_u32 v96, v32, s[56:59], s36 offen offset:3604
buffer_atomic_sub_clamp_u32 v0, off, s[20:23], exec_lo offset:1836544
buffer_atomic_sub_u32 v0, off, s[0:3], s0 offset:917504
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s24 offset:1859584
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s22
buffer_atomic_sub_u64 v[0:1], v170, s[0:3], s0 offen offset:7864348 scope:SCOPE_SYS
buffer_atomic_sub_u64 v[172:173], off, s[12:15], s2 offset:6160404 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s0 offset:111 scope:SCOPE_SE
buffer_atomic_sub_u64 v[0:1], v0, s[0:3], s0 offen offset:240
buffer_atomic_swap_b32 v0, off, s[0:3], s0 offset:205 th:TH_ATOMIC_NT scope:SCOPE_SYS
buffer_atomic_swap_b32 v120, off, s[0:3], s0
buffer_atomic_swap_b64 v[10:11], off, s[0:3], s0 offset:5507072
buffer_atomic_swap_b64 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_NT scope:SCOPE_DEV
buffer_atomic_xor_b32 v64, off, s[16:19], s77 offset:6698
buffer_atomic_xor_b64 v[58:59], v[0:1], s[20:23], s56 idxen offen offset:1 scope:SCOPE_SE
buffer_atomic_xor_b64 v[0:1], off, s[0:3], s0
buffer_load_b128 v[0:4], off, s[0:3], s11 offset:239 tfe
buffer_load_b128 v[0:3], off, s[0:3], s54 offset:5836032 nv
buffer_load_b128 v[0:3], off, s[20:23], s0 offset:3145728 th:TH_LOAD_LU scope:SCOPE_DEV
buffer_load_b32 v[0:1], off, s[0:3], s0 offset:6029312 tfe
buffer_load_b32 v[176:177], off, s[24:27], s49 offset:7168 th:TH_LOAD_NT scope:SCOPE_SE nv tfe
buffer_load_b32 v[6:7], off, s[0:3], s0 tfe
buffer_load_b32 v[0:1], off, s[0:3], s0 offset:3328 th:TH_LOAD_HT scope:SCOPE_SE tfe
buffer_load_b32 v244, v200, s[0:3], s53 offen th:TH_LOAD_NT scope:SCOPE_DEV nv
buffer_load_b32 v0, off, s[0:3], s0 offset:61696
buffer_load_b64 v[0:1], off, s[0:3], s0 offset:3145728
buffer_load_b64 v[246:247], off, s[0:3], s0 offset:192004 th:TH_LOAD_BYPASS scope:SCOPE_SYS
buffer_load_b64 v[0:2], v0, s[60:63], s25 offen offset:2097152 tfe
buffer_load_b64 v[48:49], v0, s[20:23], s0 idxen offset:21256 th:TH_LOAD_RT_NT scope:SCOPE_SE
buffer_load_b64 v[0:2], v99, s[0:3], s15 offen tfe
buffer_load_b64 v[0:2], off, s[0:3], s0 tfe
buffer_load_b96 v[20:22], off, s[0:3], s5 offset:14336
buffer_load_d16_b16 v4, off, s[0:3], s0 offset:2031616
buffer_load_d16_b16 v[4:5], v18, s[24:27], s9 idxen nv tfe
buffer_load_d16_b16 v0, off, s[0:3], s0
buffer_load_d16_b16 v[0:1], off, s[0:3], s44 nv tfe
buffer_load_d16_b16 v0, off, s[0:3], s81 nv
buffer_load_d16_b16 v183, off, s[72:75], s90 offset:9780 scope:SCOPE_DEV
buffer_load_d16_hi_b16 v246, off, s[0:3], s48 offset:80904 scope:SCOPE_SE
buffer_load_d16_hi_b16 v[0:1], off, s[0:3], s16 offset:199 tfe
buffer_load_d16_hi_i8 v11, v5, s[0:3], s74 offen offset:655374 scope:SCOPE_SE
buffer_load_d16_hi_u8 v0, v0, s[96:99], s4 idxen offset:262144
buffer_load_d16_hi_u8 v9, v88, s[0:3], s0 offen
buffer_load_d16_hi_u8 v[74:75], off, s[0:3], s0 offset:786432 tfe
buffer_load_d16_hi_u8 v[120:121], v[70:71], s[0:3], s0 idxen offen offset:38750 tfe
buffer_load_d16_hi_u8 v0, off, s[0:3], s0 offset:786548
buffer_load_d16_hi_u8 v[0:1], v55, s[0:3], s11 idxen offset:306688 th:TH_LOAD_NT scope:SCOPE_SE tfe
buffer_load_d16_u8 v[12:13], off, s[0:3], s36 offset:5510656 tfe
buffer_load_i16 v[0:1], off, s[0:3], s0 tfe
buffer_load_i16 v0, v0, s[0:3], s0 idxen
buffer_load_i8 v0, off, s[0:3], s0
buffer_load_i8 v[56:57], off, s[0:3], s60 offset:1048581 tfe
buffer_load_u16 v[0:1], off, s[0:3], s0 tfe
buffer_load_u16 v[0:1], off, s[0:3], s2 offset:15364 tfe
buffer_load_u16 v0, off, s[0:3], s72 offset:3801148 scope:SCOPE_DEV
buffer_load_u16 v0, off, s[0:3], s0
buffer_load_u16 v0, off, s[0:3], s4 offset:35072
buffer_load_u8 v0, off, s[0:3], s0 offset:262381
buffer_load_u8 v[0:1], off, s[0:3], s0 offset:6950420 tfe
buffer_load_u8 v4, off, s[0:3], s44
buffer_load_u8 v[4:5], v0, s[0:3], s0 offen th:TH_LOAD_BYPASS scope:SCOPE_SYS tfe
buffer_load_u8 v42, off, s[0:3], ttmp0 offset:10
buffer_load_u8 v0, off, s[0:3], s80 offset:13312 nv
buffer_store_b128 v[0:3], v114, s[0:3], s0 offen offset:12 th:TH_STORE_NT_HT
buffer_store_b128 v[0:3], off, s[0:3], s0 offset:1647616
buffer_store_b16 v0, off, s[0:3], s12 offset:19516 scope:SCOPE_DEV
buffer_store_b16 v83, off, s[8:11], s0 offset:5983826
buffer_store_b16 v13, v[0:1], s[0:3], s16 idxen offen offset:3120 th:TH_STORE_HT scope:SCOPE_SYS nv
buffer_store_b16 v27, off, s[0:3], s56 offset:48571 th:TH_STORE_NT_RT nv
buffer_store_b16 v0, off, s[0:3], s0
buffer_store_b32 v0, v2, s[4:7], s32 offen offset:2142208 nv
buffer_store_b64 v[0:1], off, s[36:39], s0
buffer_store_b8 v0, v[0:1], s[0:3], s0 idxen offen offset:106
buffer_store_b8 v60, off, s[0:3], s0
buffer_store_b8 v0, v0, s[0:3], s0 offen th:TH_STORE_BYPASS scope:SCOPE_SYS
buffer_store_b8 v0, off, s[0:3], s0 th:TH_STORE_NT scope:SCOPE_DEV
buffer_store_b8 v25, off, s[0:3], s94 offset:2883599 scope:SCOPE_SE
buffer_store_b8 v0, off, s[0:3], s0 offset:48384
buffer_store_b96 v[0:2], off, s[0:3], s0 offset:393216
buffer_store_b96 v[0:2], off, s[0:3], s0
buffer_store_b96 v[0:2], off, s[0:3], s0 offset:7405568 th:TH_STORE_NT scope:SCOPE_SYS
buffer_store_b96 v[0:2], off, s[0:3], s36 offset:13318 th:TH_STORE_NT_RT
buffer_store_b96 v[0:2], off, s[0:3], s0 offset:28160 th:TH_STORE_RT_NT scope:SCOPE_SYS
buffer_store_b96 v[0:2], off, s[0:3], s0 offset:2368 scope:SCOPE_SYS
buffer_store_d16_hi_b16 v23, off, s[8:11], ttmp13 offset:2384941 th:TH_STORE_WB scope:SCOPE_DEV nv
buffer_store_d16_hi_b16 v0, off, s[52:55], s0 offset:9280
buffer_store_d16_hi_b8 v0, off, s[0:3], s0 offset:1835008
buffer_store_d16_hi_b8 v0, off, s[0:3], s0
buffer_store_d16_hi_b8 v8, off, s[0:3], s0 offset:12 th:TH_STORE_NT
buffer_store_d16_hi_b8 v8, off, s[8:11], ttmp9 offset:655360 nv
buffer_store_d16_hi_b8 v0, v[20:21], s[0:3], s14 idxen offen offset:3145728
buffer_store_d16_hi_b8 v66, off, s[0:3], s0 th:TH_STORE_NT_RT scope:SCOPE_DEV
cluster_load_async_to_lds_b128 v125, v0, s[40:41] offset:-1433562
cluster_load_async_to_lds_b64 v125, v0, s[0:1]
cluster_load_async_to_lds_b64 v40, v68, s[94:95] offset:-2621186 nv
cluster_load_async_to_lds_b64 v0, v[0:1], off offset:-6803456
cluster_load_async_to_lds_b64 v125, v0, s[0:1] offset:4
cluster_load_async_to_lds_b64 v112, v0, s[24:25] offset:984576 scope:SCOPE_SYS
cluster_load_async_to_lds_b64 v48, v245, s[90:91] offset:-6153018 th:TH_LOAD_LU scope:SCOPE_SE
cluster_load_async_to_lds_b8 v0, v11, s[0:1] offset:5637168
cluster_load_b32 v10, v0, s[0:1] offset:2097184
cluster_load_b32 v10, v48, s[0:1] offset:394780 scope:SCOPE_SE
cluster_load_b64 v[0:1], v199, s[0:1]
cluster_load_b64 v[0:1], v0, s[0:1] offset:262144
cluster_load_b64 v[56:57], v1, s[0:1] scale_offset th:TH_LOAD_NT_RT scope:SCOPE_SE
cluster_load_b64 v[0:1], v0, s[0:1] offset:3932160 scope:SCOPE_DEV
cluster_load_b64 v[0:1], v123, s[48:49] offset:2883584 th:TH_LOAD_LU scope:SCOPE_SE
cluster_load_b64 v[28:29], v10, s[12:13] offset:-3011072 scope:SCOPE_SE
ds_add_f32 v4, v0
ds_add_f32 v0, v48 offset:1286
ds_add_f64 v0, v[0:1] offset:3
ds_add_f64 v0, v[0:1]
ds_add_rtn_f32 v0, v8, v0 offset:208
ds_add_rtn_f32 v0, v0, v0
ds_add_rtn_f64 v[0:1], v0, v[0:1] offset:56374
ds_add_rtn_f64 v[0:1], v0, v[0:1]
ds_add_rtn_u32 v243, v28, v220 offset:10
ds_add_rtn_u32 v0, v0, v0
ds_add_rtn_u64 v[88:89], v31, v[22:23] offset:62669
ds_add_rtn_u64 v[0:1], v0, v[0:1]
ds_add_u32 v0, v52 offset:30828
ds_add_u32 v0, v0
ds_add_u64 v106, v[52:53] offset:31326
ds_add_u64 v236, v[0:1]
ds_and_b32 v0, v11 offset:18
ds_and_b32 v0, v1
ds_and_b64 v0, v[0:1]
ds_and_b64 v78, v[0:1] offset:3
ds_and_rtn_b32 v0, v0, v0 offset:3584
ds_and_rtn_b32 v11, v13, v78
ds_and_rtn_b64 v[0:1], v0, v[52:53] offset:53760
ds_and_rtn_b64 v[0:1], v0, v[20:21]
ds_append v0
ds_atomic_async_barrier_arrive_b64 v0 offset:35457
ds_atomic_barrier_arrive_rtn_b64 v[28:29], v0, v[20:21] offset:23575
ds_atomic_barrier_arrive_rtn_b64 v[118:119], v0, v[0:1]
ds_bpermute_b32 v0, v0, v0
ds_bpermute_b32 v213, v227, v12 offset:26880
ds_bpermute_fi_b32 v0, v0, v0
ds_bpermute_fi_b32 v0, v92, v0 offset:6676
ds_cmpstore_b32 v0, v0, v0
ds_cmpstore_b32 v0, v42, v0 offset:49920
ds_cmpstore_b64 v110, v[196:197], v[2:3]
ds_cmpstore_b64 v60, v[0:1], v[0:1] offset:18432
ds_cmpstore_rtn_b32 v44, v0, v0, v10 offset:21090
ds_cmpstore_rtn_b32 v0, v0, v32, v12
ds_cmpstore_rtn_b64 v[0:1], v0, v[0:1], v[206:207]
ds_cmpstore_rtn_b64 v[64:65], v13, v[104:105], v[202:203] offset:124
ds_cond_sub_rtn_u32 v0, v0, v0 offset:3967
ds_cond_sub_rtn_u32 v0, v0, v11
ds_cond_sub_u32 v0, v0
ds_cond_sub_u32 v222, v0 offset:87
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1]
ds_condxchg32_rtn_b64 v[0:1], v0, v[170:171] offset:5888
ds_consume v0
ds_consume v0 offset:1536
ds_dec_rtn_u32 v0, v0, v245
ds_dec_rtn_u32 v0, v0, v132 offset:14336
ds_dec_rtn_u64 v[0:1], v0, v[0:1] offset:30720
ds_dec_u32 v81, v132 offset:195
ds_dec_u32 v0, v13
ds_dec_u64 v0, v[0:1]
ds_dec_u64 v0, v[0:1] offset:6
ds_inc_rtn_u32 v8, v0, v46 offset:12
ds_inc_rtn_u32 v0, v0, v0
ds_inc_rtn_u64 v[0:1], v132, v[52:53] offset:13425
ds_inc_rtn_u64 v[0:1], v0, v[0:1]
ds_inc_u32 v0, v51 offset:1024
ds_inc_u32 v0, v0
ds_inc_u64 v186, v[12:13] offset:9
ds_inc_u64 v0, v[0:1]
ds_load_2addr_b32 v[0:1], v0
ds_load_2addr_b32 v[0:1], v0 offset1:139
ds_load_2addr_b64 v[28:31], v4 offset0:6 offset1:24
ds_load_2addr_b64 v[0:3], v0
ds_load_2addr_b64 v[0:3], v0 offset1:10
ds_load_2addr_stride64_b32 v[0:1], v13
ds_load_2addr_stride64_b32 v[0:1], v0 offset0:243 offset1:56
ds_load_2addr_stride64_b32 v[0:1], v0 offset1:196
ds_load_2addr_stride64_b64 v[0:3], v232 offset0:4
ds_load_2addr_stride64_b64 v[2:5], v11 offset0:165 offset1:17
ds_load_2addr_stride64_b64 v[0:3], v0
ds_load_addtid_b32 v146 offset:31744
ds_load_addtid_b32 v0
ds_load_b128 v[0:3], v0 offset:12288
ds_load_b128 v[0:3], v0
ds_load_b32 v0, v129 offset:27958
ds_load_b32 v0, v0
ds_load_b64 v[0:1], v0 offset:32768
ds_load_b64 v[0:1], v0
ds_load_b96 v[0:2], v0 offset:221
ds_load_b96 v[0:2], v0
ds_load_i16 v0, v0
ds_load_i16 v44, v0 offset:246
ds_load_i8 v0, v0
ds_load_i8 v0, v0 offset:13312
ds_load_i8_d16 v0, v0
ds_load_i8_d16 v0, v0 offset:13315
ds_load_i8_d16_hi v0, v0 offset:32512
ds_load_i8_d16_hi v0, v0
ds_load_tr16_b128 v[0:3], v10
ds_load_tr16_b128 v[0:3], v212 offset:152
ds_load_tr4_b64 v[0:1], v2 offset:48128
ds_load_tr6_b96 v[0:2], v0 offset:33536
ds_load_tr6_b96 v[0:2], v9
ds_load_tr8_b64 v[0:1], v181
ds_load_tr8_b64 v[0:1], v237 offset:161
ds_load_u16_d16 v0, v0 offset:44
ds_load_u16_d16 v0, v0
ds_load_u16_d16_hi v0, v0
ds_load_u16_d16_hi v0, v0 offset:21504
ds_load_u8 v0, v0
ds_load_u8 v0, v242 offset:224
ds_load_u8_d16 v0, v0
ds_load_u8_d16 v6, v0 offset:8841
ds_load_u8_d16_hi v0, v0
ds_load_u8_d16_hi v0, v0 offset:206
ds_max_i32 v56, v0
ds_max_i32 v230, v242 offset:21734
ds_max_i64 v0, v[0:1] offset:198
ds_max_i64 v0, v[12:13]
ds_max_num_f32 v174, v0 offset:7173
ds_max_num_f32 v0, v0
ds_max_num_f64 v110, v[0:1]
ds_max_num_f64 v0, v[104:105] offset:768
ds_max_num_rtn_f32 v0, v0, v168 offset:55040
ds_max_num_rtn_f32 v0, v0, v0
ds_max_num_rtn_f64 v[0:1], v0, v[0:1]
ds_max_num_rtn_f64 v[20:21], v0, v[0:1] offset:119
ds_max_rtn_i32 v246, v0, v8 offset:149
ds_max_rtn_i32 v0, v7, v146
ds_max_rtn_i64 v[12:13], v34, v[0:1] offset:9728
ds_max_rtn_i64 v[0:1], v0, v[0:1]
ds_max_rtn_u32 v0, v90, v0
ds_max_rtn_u32 v0, v0, v0 offset:147
ds_max_rtn_u64 v[0:1], v0, v[0:1] offset:58
ds_max_rtn_u64 v[112:113], v0, v[0:1]
ds_max_u32 v0, v44
ds_max_u32 v0, v14 offset:25
ds_max_u64 v0, v[0:1]
ds_max_u64 v0, v[0:1] offset:29304
ds_min_i32 v0, v0 offset:63
ds_min_i32 v0, v0
ds_min_i64 v0, v[0:1]
ds_min_i64 v0, v[78:79] offset:15360
ds_min_num_f32 v0, v0
ds_min_num_f32 v0, v8 offset:19504
ds_min_num_f64 v0, v[0:1]
ds_min_num_f64 v0, v[0:1] offset:57344
ds_min_num_rtn_f32 v0, v32, v0 offset:16640
ds_min_num_rtn_f32 v0, v0, v0
ds_min_num_rtn_f64 v[48:49], v135, v[0:1] offset:17920
ds_min_rtn_i32 v0, v159, v42 offset:1284
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i64 v[0:1], v0, v[64:65]
ds_min_rtn_i64 v[0:1], v0, v[0:1] offset:116
ds_min_rtn_u32 v0, v0, v52 offset:59731
ds_min_rtn_u32 v0, v0, v0
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:1
ds_min_rtn_u64 v[8:9], v0, v[0:1]
ds_min_u32 v0, v0
ds_min_u32 v8, v0 offset:16406
ds_min_u64 v0, v[0:1] offset:43264
ds_min_u64 v0, v[0:1]
ds_mskor_b32 v0, v202, v216 offset:84
ds_mskor_b32 v109, v58, v0
ds_mskor_b64 v0, v[148:149], v[48:49] offset:6
ds_mskor_b64 v0, v[0:1], v[82:83]
ds_mskor_rtn_b32 v4, v73, v9, v48 offset:11276
ds_mskor_rtn_b32 v0, v37, v0, v49
ds_mskor_rtn_b64 v[102:103], v0, v[0:1], v[76:77] offset:12288
ds_mskor_rtn_b64 v[206:207], v32, v[0:1], v[14:15]
ds_nop
ds_or_b32 v0, v0
ds_or_b32 v0, v0 offset:26112
ds_or_b64 v0, v[0:1] offset:6400
ds_or_b64 v0, v[0:1]
ds_or_rtn_b32 v0, v0, v0 offset:10496
ds_or_rtn_b32 v227, v0, v0
ds_or_rtn_b64 v[0:1], v0, v[0:1]
ds_or_rtn_b64 v[194:195], v181, v[0:1] offset:50460
ds_permute_b32 v0, v86, v0
ds_permute_b32 v2, v0, v0 offset:36096
ds_pk_add_bf16 v74, v4 offset:23552
ds_pk_add_bf16 v0, v9
ds_pk_add_f16 v0, v0
ds_pk_add_f16 v0, v0 offset:61952
ds_pk_add_rtn_bf16 v0, v0, v0 offset:184
ds_pk_add_rtn_bf16 v243, v0, v0
ds_pk_add_rtn_f16 v0, v69, v0 offset:1280
ds_pk_add_rtn_f16 v9, v166, v0
ds_rsub_rtn_u32 v32, v54, v1 offset:3328
ds_rsub_rtn_u32 v0, v0, v0
ds_rsub_rtn_u64 v[0:1], v219, v[0:1]
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:30976
ds_rsub_u32 v0, v0
ds_rsub_u32 v8, v0 offset:69
ds_rsub_u64 v0, v[0:1] offset:245
ds_rsub_u64 v60, v[0:1]
ds_store_2addr_b32 v60, v0, v0 offset0:215 offset1:32
ds_store_2addr_b32 v0, v0, v0
ds_store_2addr_b32 v194, v0, v0 offset1:251
ds_store_2addr_b64 v0, v[0:1], v[10:11] offset1:240
ds_store_2addr_b64 v2, v[0:1], v[0:1]
ds_store_2addr_b64 v70, v[20:21], v[0:1] offset0:126 offset1:3
ds_store_2addr_stride64_b32 v15, v151, v211 offset0:245 offset1:19
ds_store_2addr_stride64_b32 v0, v0, v0 offset0:1
ds_store_2addr_stride64_b32 v0, v0, v32
ds_store_2addr_stride64_b64 v52, v[0:1], v[56:57]
ds_store_2addr_stride64_b64 v237, v[94:95], v[0:1] offset0:149 offset1:207
ds_store_2addr_stride64_b64 v48, v[0:1], v[52:53] offset0:93
ds_store_addtid_b32 v0
ds_store_addtid_b32 v158 offset:34563
ds_store_b128 v78, v[0:3]
ds_store_b128 v0, v[0:3] offset:32768
ds_store_b16 v0, v0
ds_store_b16 v0, v198 offset:33
ds_store_b16_d16_hi v0, v15
ds_store_b16_d16_hi v13, v0 offset:150
ds_store_b32 v0, v0 offset:20
ds_store_b32 v105, v0
ds_store_b64 v13, v[0:1]
ds_store_b64 v0, v[0:1] offset:6
ds_store_b8 v0, v0
ds_store_b8 v236, v3 offset:38
ds_store_b8_d16_hi v0, v0
ds_store_b8_d16_hi v0, v0 offset:9216
ds_store_b96 v0, v[0:2]
ds_storexchg_2addr_rtn_b32 v[0:1], v0, v2, v0 offset0:5
ds_storexchg_2addr_rtn_b32 v[96:97], v19, v20, v10 offset0:7 offset1:28
ds_storexchg_2addr_rtn_b32 v[30:31], v0, v84, v0
ds_storexchg_2addr_rtn_b64 v[0:3], v0, v[0:1], v[0:1]
ds_storexchg_2addr_rtn_b64 v[0:3], v0, v[2:3], v[162:163] offset1:8
ds_storexchg_2addr_rtn_b64 v[0:3], v0, v[0:1], v[0:1] offset0:149 offset1:64
ds_storexchg_2addr_stride64_rtn_b32 v[0:1], v0, v55, v24 offset0:45 offset1:18
ds_storexchg_2addr_stride64_rtn_b32 v[12:13], v186, v0, v88 offset0:202
ds_storexchg_2addr_stride64_rtn_b32 v[0:1], v0, v0, v0
ds_storexchg_2addr_stride64_rtn_b64 v[194:197], v4, v[0:1], v[112:113] offset0:207 offset1:208
ds_storexchg_2addr_stride64_rtn_b64 v[0:3], v0, v[0:1], v[76:77]
ds_storexchg_2addr_stride64_rtn_b64 v[24:27], v36, v[0:1], v[120:121] offset0:28
ds_storexchg_rtn_b32 v138, v10, v0 offset:32256
ds_storexchg_rtn_b32 v0, v0, v0
ds_storexchg_rtn_b64 v[0:1], v2, v[0:1]
ds_storexchg_rtn_b64 v[0:1], v0, v[0:1] offset:39424
ds_sub_clamp_rtn_u32 v0, v0, v28 offset:4096
ds_sub_clamp_rtn_u32 v0, v0, v67
ds_sub_clamp_u32 v0, v0
ds_sub_clamp_u32 v0, v0 offset:64256
ds_sub_rtn_u32 v20, v164, v0 offset:4
ds_sub_rtn_u32 v0, v0, v0
ds_sub_rtn_u64 v[52:53], v0, v[14:15] offset:11264
ds_sub_rtn_u64 v[0:1], v0, v[0:1]
ds_sub_u32 v0, v0
ds_sub_u32 v0, v0 offset:32
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v41, v[0:1] offset:13312
ds_swizzle_b32 v16, v28 offset:swizzle(BITMASK_PERM,"111p1")
ds_swizzle_b32 v0, v0
ds_swizzle_b32 v104, v36 offset:swizzle(FFT,4)
ds_xor_b32 v0, v0
ds_xor_b32 v0, v0 offset:27392
ds_xor_b64 v0, v[0:1]
ds_xor_rtn_b32 v90, v0, v179 offset:31331
ds_xor_rtn_b32 v0, v0, v0
ds_xor_rtn_b64 v[0:1], v0, v[0:1] offset:6144
ds_xor_rtn_b64 v[0:1], v0, v[0:1]
flat_atomic_add_f64 v0, v[248:249], s[0:1]
flat_atomic_add_u32 v0, v0, s[0:1]
flat_atomic_add_u32 v0, v26, s[98:99] offset:2656820
flat_atomic_and_b32 v0, v0, s[0:1]
flat_atomic_and_b32 v7, v94, s[12:13] offset:5374726 nv
flat_atomic_and_b32 v2, v90, v168, s[0:1] offset:795136 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
flat_atomic_and_b32 v0, v14, v0, s[0:1] offset:13562 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
flat_atomic_and_b32 v0, v0, s[42:43] offset:917504
flat_atomic_and_b32 v48, v0, s[24:25] offset:-1179169
flat_atomic_and_b64 v0, v[240:241], s[32:33] offset:35072
flat_atomic_and_b64 v[76:77], v56, v[6:7], s[38:39] offset:2926 th:TH_ATOMIC_RETURN scope:SCOPE_DEV nv
flat_atomic_cmpswap_b32 v124, v[0:1], s[0:1] offset:3840
flat_atomic_cmpswap_b32 v0, v[0:1], s[56:57] offset:3145798 th:TH_ATOMIC_NT scope:SCOPE_SE
flat_atomic_cmpswap_b32 v0, v[0:1], s[0:1] offset:7277 th:TH_ATOMIC_NT scope:SCOPE_SYS
flat_atomic_cmpswap_b32 v127, v[232:233], s[0:1] offset:215052 scope:SCOPE_SE
flat_atomic_cmpswap_b32 v0, v[0:1], s[12:13] offset:-7536640
flat_atomic_cmpswap_b32 v35, v[0:1], s[0:1]
flat_atomic_cond_sub_u32 v54, v0, s[0:1] offset:-5237248
flat_atomic_cond_sub_u32 v0, v0, s[0:1] offset:11264
flat_atomic_cond_sub_u32 v0, v0, s[36:37] offset:3411968 scope:SCOPE_DEV
flat_atomic_cond_sub_u32 v127, v0, v0, s[0:1] offset:20 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
flat_atomic_cond_sub_u32 v10, v68, s[24:25] offset:-7927721 scope:SCOPE_SYS
flat_atomic_cond_sub_u32 v0, v78, s[98:99]
flat_atomic_dec_u32 v14, v6, v0, ttmp[12:13] th:TH_ATOMIC_RETURN scope:SCOPE_SYS
flat_atomic_dec_u32 v0, v0, s[0:1]
flat_atomic_dec_u32 v9, v24, s[74:75] offset:4336724 nv
flat_atomic_dec_u32 v0, v94, s[0:1] offset:7168 scope:SCOPE_SE
flat_atomic_dec_u32 v34, v0, v0, s[0:1] offset:51460 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
flat_atomic_dec_u32 v116, v0, s[24:25] offset:-1481726
flat_atomic_dec_u64 v0, v[208:209], s[0:1] offset:5376
flat_atomic_dec_u64 v0, v[80:81], s[0:1] offset:3146628 scale_offset scope:SCOPE_SE
flat_atomic_inc_u64 v146, v[80:81], s[4:5] offset:1615138
flat_atomic_inc_u64 v129, v[28:29], s[0:1]
flat_atomic_inc_u64 v10, v[0:1], s[0:1] offset:983040 scale_offset scope:SCOPE_DEV
flat_atomic_inc_u64 v[148:149], v8, v[16:17], s[0:1] offset:2657544 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
flat_atomic_inc_u64 v223, v[148:149], s[20:21] offset:8192 nv
flat_atomic_max_i32 v120, v80, s[0:1] scope:SCOPE_SYS
flat_atomic_max_i64 v54, v[234:235], s[0:1] offset:1597597 scope:SCOPE_SE
flat_atomic_max_num_f32 v36, v0, s[24:25] offset:4194304
flat_atomic_max_num_f64 v0, v[0:1], s[0:1] offset:131072
flat_atomic_max_num_f64 v198, v[200:201], s[62:63] offset:468276 scale_offset
flat_atomic_max_num_f64 v0, v[0:1], s[90:91] offset:43520 scale_offset th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS nv
flat_atomic_max_num_f64 v0, v[180:181], s[0:1]
flat_atomic_max_num_f64 v0, v[184:185], s[0:1] offset:1084470 scope:SCOPE_DEV
flat_atomic_max_num_f64 v0, v[0:1], s[0:1] offset:-983040
flat_atomic_max_u64 v0, v[0:1], s[0:1] scale_offset scope:SCOPE_DEV
flat_atomic_max_u64 v52, v[28:29], s[0:1] offset:-4780032 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV
flat_atomic_max_u64 v[0:1], v[0:1] offset:331008
flat_atomic_max_u64 v4, v[40:41], s[0:1] offset:74
flat_atomic_max_u64 v72, v[0:1], s[0:1] offset:-2552576 th:TH_ATOMIC_NT scope:SCOPE_SE
flat_atomic_max_u64 v0, v[190:191], s[0:1]
flat_atomic_min_i32 v66, v24, s[0:1] scale_offset scope:SCOPE_DEV
flat_atomic_min_i32 v106, v0, vcc
flat_atomic_min_i32 v0, v56, s[0:1]
flat_atomic_min_i32 v37, v0, v1, s[0:1] th:TH_ATOMIC_RETURN scope:SCOPE_SYS
flat_atomic_min_i32 v0, v0, s[40:41] offset:4846848
flat_atomic_min_i32 v0, v0, ttmp[8:9] offset:524288
flat_atomic_min_i64 v48, v[120:121], s[0:1]
flat_atomic_min_num_f32 v99, v204, s[0:1] offset:-3934110 th:TH_ATOMIC_NT scope:SCOPE_DEV
flat_atomic_min_num_f32 v0, v0, s[0:1] offset:18185
flat_atomic_min_u32 v0, v0, s[58:59] offset:6815748
flat_atomic_or_b32 v215, v28, s[6:7] offset:2824
flat_atomic_or_b64 v[42:43], v9, v[52:53], s[60:61] offset:5641728 th:TH_ATOMIC_RETURN scope:SCOPE_SE
flat_atomic_sub_clamp_u32 v1, v0, s[0:1] offset:5636097
flat_atomic_sub_clamp_u32 v0, v0, s[30:31] nv
flat_atomic_sub_u32 v32, v2, s[28:29] offset:-879857 th:TH_ATOMIC_NT scope:SCOPE_DEV
flat_atomic_sub_u64 v114, v[0:1], s[0:1]
flat_atomic_sub_u64 v254, v[48:49], s[4:5] offset:3152924 th:TH_ATOMIC_NT scope:SCOPE_DEV
flat_atomic_sub_u64 v0, v[0:1], s[0:1] offset:90
flat_atomic_sub_u64 v[22:23], v60, v[0:1], s[0:1] offset:6222372 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
flat_atomic_sub_u64 v82, v[0:1], s[68:69] offset:270443 scale_offset scope:SCOPE_SYS
flat_atomic_sub_u64 v[84:85], v40, v[144:145], s[52:53] offset:6687954 th:TH_ATOMIC_RETURN nv
flat_atomic_swap_b64 v0, v[20:21], s[0:1] offset:657909
flat_atomic_swap_b64 v252, v[88:89], s[68:69] offset:983296 nv
flat_atomic_swap_b64 v0, v[0:1], s[36:37]
flat_atomic_xor_b64 v[2:3], v0, v[164:165], s[0:1] offset:132136 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
flat_load_b128 v[34:37], v41, s[72:73] offset:20224 th:TH_LOAD_HT scope:SCOPE_SE nv
flat_load_b128 v[10:13], v0, s[0:1] offset:14336
flat_load_b32 v127, v0, s[0:1] offset:62464
flat_load_b32 v127, v0, s[0:1]
flat_load_b32 v0, v126, s[72:73] offset:46848 th:TH_LOAD_HT nv
flat_load_b32 v54, v222, s[0:1] offset:-7402496 scope:SCOPE_DEV
flat_load_b32 v125, v0, s[40:41] offset:-1441591
flat_load_b32 v0, v0, s[0:1] th:TH_LOAD_NT_HT scope:SCOPE_SYS
flat_load_b96 v[126:128], v28, s[36:37] offset:22312 scope:SCOPE_DEV
flat_load_d16_b16 v53, v36, s[14:15] offset:2310 scope:SCOPE_DEV
flat_load_d16_b16 v124, v4, s[20:21] offset:6706688 th:TH_LOAD_LU
flat_load_d16_b16 v0, v14, s[6:7] offset:10302 scale_offset th:TH_LOAD_NT_RT
flat_load_d16_b16 v0, v0, ttmp[2:3] offset:14848
flat_load_d16_b16 v0, v0, s[0:1] offset:1360
flat_load_d16_b16 v20, v0, vcc offset:196608 th:TH_LOAD_NT scope:SCOPE_DEV
flat_load_d16_hi_b16 v0, v0, s[0:1]
flat_load_d16_hi_b16 v125, v0, s[0:1] offset:14486 scale_offset scope:SCOPE_DEV
flat_load_d16_hi_u8 v0, v208, s[80:81] offset:3411512
flat_load_d16_hi_u8 v48, v81, s[40:41] offset:28858 th:TH_LOAD_NT_RT scope:SCOPE_SYS
flat_load_d16_i8 v0, v0, s[20:21] offset:593408 th:TH_LOAD_NT scope:SCOPE_DEV
flat_load_d16_u8 v0, v0, s[0:1] scope:SCOPE_SYS
flat_load_d16_u8 v17, v64, s[10:11] offset:29696
flat_load_i16 v127, v0, s[0:1] offset:2624796
flat_load_i8 v0, v0, s[0:1] offset:20992 th:TH_LOAD_LU
flat_load_i8 v78, v0, s[60:61] offset:6160408 scope:SCOPE_SE
flat_load_monitor_b128 v[0:3], v16, s[0:1] offset:-2424832
flat_load_monitor_b32 v15, v5, s[0:1] offset:4456450 scope:SCOPE_SYS
flat_load_monitor_b32 v239, v0, s[0:1]
flat_load_monitor_b32 v0, v14, s[48:49] offset:3304192 scale_offset
flat_load_monitor_b32 v0, v11, s[0:1] offset:138
flat_load_monitor_b32 v8, v5, s[16:17] offset:46158 th:TH_LOAD_LU
flat_load_monitor_b32 v17, v208, s[32:33] offset:1048768 th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
flat_load_u16 v125, v0, s[0:1] offset:524288
flat_load_u8 v24, v0, s[12:13] offset:3997766 th:TH_LOAD_NT_RT scope:SCOPE_SYS
flat_load_u8 v0, v0, s[12:13] scale_offset scope:SCOPE_SE
flat_load_u8 v50, v30, s[0:1] offset:4211203 scale_offset scope:SCOPE_SE
flat_load_u8 v20, v0, s[0:1]
flat_load_u8 v44, v50, s[40:41] offset:25088
flat_load_u8 v0, v0, s[38:39] nv
flat_prefetch_b8 v0, s[10:11]
flat_prefetch_b8 v117, s[28:29] offset:68621 nv
flat_prefetch_b8 v24, s[16:17] offset:-1900544 scope:SCOPE_SE
flat_prefetch_b8 v6, s[8:9] offset:4587618
flat_store_b128 v184, v[104:107], s[0:1] offset:-3014647
flat_store_b16 v8, v108, s[98:99] offset:7417348 th:TH_STORE_HT scope:SCOPE_SYS
flat_store_b32 v0, v126, s[28:29] offset:724094 nv
flat_store_b64 v0, v[0:1], s[4:5] offset:5636210 th:TH_STORE_NT_WB scope:SCOPE_DEV
flat_store_b64 v143, v[80:81], s[0:1] offset:8376096
flat_store_b8 v108, v218, s[4:5] offset:-4793861
flat_store_b8 v0, v95, s[16:17] offset:3407933 scale_offset th:TH_STORE_RT_NT scope:SCOPE_SE
flat_store_b8 v92, v192, s[0:1] offset:1572864
flat_store_b8 v0, v30, s[0:1] offset:-3276740 th:TH_STORE_NT_HT scope:SCOPE_DEV
flat_store_b8 v18, v80, s[48:49] offset:-1908992 scale_offset th:TH_STORE_NT_HT scope:SCOPE_SYS
flat_store_b8 v0, v0, s[0:1] scale_offset th:TH_STORE_NT_WB scope:SCOPE_SE
flat_store_b96 v0, v[0:2], s[0:1] offset:44428 th:TH_STORE_NT_WB scope:SCOPE_SYS
flat_store_b96 v60, v[0:2], s[0:1]
flat_store_b96 v56, v[228:230], s[94:95] offset:615481
flat_store_b96 v0, v[0:2], s[48:49] offset:66 nv
flat_store_b96 v0, v[0:2], s[0:1] offset:14 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
flat_store_b96 v0, v[0:2], s[0:1] offset:6705220 scale_offset th:TH_STORE_WB
flat_store_d16_hi_b16 v52, v126, s[0:1] offset:2344
flat_store_d16_hi_b16 v110, v214, s[2:3] offset:6441475 scope:SCOPE_SE
flat_store_d16_hi_b16 v0, v0, s[0:1] offset:-327680
flat_store_d16_hi_b16 v162, v16, s[6:7] offset:-6479828 scope:SCOPE_DEV
flat_store_d16_hi_b8 v241, v30, s[20:21] offset:1181594 scale_offset scope:SCOPE_SYS
flat_store_d16_hi_b8 v210, v1, s[0:1] offset:52 th:TH_STORE_NT_WB scope:SCOPE_SE
flat_store_d16_hi_b8 v28, v132, s[0:1] offset:-2590708
flat_store_d16_hi_b8 v0, v84, s[12:13] offset:25600
flat_store_d16_hi_b8 v247, v38, s[0:1] offset:7473167 th:TH_STORE_NT_WB scope:SCOPE_SYS
flat_store_d16_hi_b8 v7, v0, s[0:1] offset:3407952 scale_offset
global_atomic_add_f32 v0, v0, s[0:1] offset:9225
global_atomic_add_f64 v112, v[188:189], s[22:23]
global_atomic_add_u32 v7, v112, s[98:99] offset:1536 scope:SCOPE_SE
global_atomic_add_u64 v40, v[0:1], s[0:1] offset:196608
global_atomic_add_u64 v44, v[0:1], s[0:1]
global_atomic_and_b32 v51, v240, v188, s[8:9] offset:2162688 scale_offset th:TH_ATOMIC_RETURN scope:SCOPE_SE
global_atomic_and_b32 v0, v16, s[0:1] offset:18176
global_atomic_and_b32 v124, v4, s[0:1]
global_atomic_and_b32 v124, v130, v203, ttmp[12:13] offset:991532 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE nv
global_atomic_and_b32 v34, v0, ttmp[2:3] offset:64 nv
global_atomic_and_b32 v114, v16, vcc offset:3683368 scope:SCOPE_SYS
global_atomic_and_b64 v204, v[112:113], s[0:1] offset:28986 th:TH_ATOMIC_NT scope:SCOPE_SE
global_atomic_cmpswap_b32 v0, v[48:49], s[20:21]
global_atomic_cmpswap_b32 v0, v[30:31], ttmp[2:3] offset:1835012
global_atomic_cmpswap_b32 v14, v[0:1], s[0:1] offset:263239 scale_offset scope:SCOPE_DEV
global_atomic_cmpswap_b32 v31, v[22:23], s[8:9] offset:2828
global_atomic_cond_sub_u32 v0, v0, s[0:1] offset:38912
global_atomic_cond_sub_u32 v0, v0, s[76:77]
global_atomic_cond_sub_u32 v56, v0, s[0:1] offset:-4390760
global_atomic_cond_sub_u32 v13, v110, s[32:33] offset:467968 scale_offset scope:SCOPE_SE
global_atomic_cond_sub_u32 v0, v0, s[0:1] offset:917719 scale_offset scope:SCOPE_SYS
global_atomic_cond_sub_u32 v24, v107, s[56:57] offset:10240 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV nv
global_atomic_dec_u32 v0, v0, s[0:1]
global_atomic_dec_u32 v8, v26, v154, s[0:1] offset:3970092 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
global_atomic_dec_u32 v0, v1, s[0:1] offset:26368 scale_offset th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV
global_atomic_dec_u32 v0, v0, s[0:1] offset:-8317696
global_atomic_dec_u32 v0, v0, s[8:9] offset:1280
global_atomic_dec_u64 v5, v[8:9], s[0:1] offset:5046272
global_atomic_dec_u64 v44, v[0:1], s[0:1] offset:-5268215 th:TH_ATOMIC_NT scope:SCOPE_DEV
global_atomic_inc_u64 v25, v[136:137], s[48:49] offset:7540844 scale_offset
global_atomic_inc_u64 v0, v[208:209], s[60:61] offset:-3460080 scale_offset scope:SCOPE_DEV
global_atomic_inc_u64 v0, v[190:191], s[50:51] offset:3328
global_atomic_inc_u64 v12, v[24:25], s[84:85] offset:44032 scope:SCOPE_SYS
global_atomic_inc_u64 v0, v[0:1], s[72:73] offset:7864332 nv
global_atomic_inc_u64 v3, v[80:81], s[0:1]
global_atomic_max_i32 v1, v0, ttmp[4:5] offset:117
global_atomic_max_i32 v0, v32, s[0:1] offset:20
global_atomic_max_i64 v28, v[78:79], ttmp[12:13] offset:786436 scope:SCOPE_SE
global_atomic_max_num_f64 v20, v[152:153], s[40:41] offset:1579008
global_atomic_max_num_f64 v0, v[4:5], s[0:1]
global_atomic_max_num_f64 v6, v[0:1], s[0:1] scale_offset th:TH_ATOMIC_NT scope:SCOPE_SE
global_atomic_max_num_f64 v0, v[14:15], s[98:99] offset:5510730 th:TH_ATOMIC_NT nv
global_atomic_max_num_f64 v[114:115], v126, v[140:141], s[0:1] offset:6893724 th:TH_ATOMIC_RETURN
global_atomic_max_u32 v0, v144, s[0:1]
global_atomic_max_u64 v0, v[0:1], s[0:1] offset:11268
global_atomic_max_u64 v[0:1], v5, v[0:1], s[0:1] offset:41728 scale_offset th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
global_atomic_max_u64 v0, v[0:1], s[0:1] offset:36 scope:SCOPE_DEV
global_atomic_max_u64 v0, v[0:1], s[0:1]
global_atomic_max_u64 v0, v[40:41], s[0:1] offset:7143508 scope:SCOPE_SE
global_atomic_max_u64 v0, v[0:1], s[0:1] offset:-7864320
global_atomic_min_i32 v0, v0, s[0:1] offset:15
global_atomic_min_i32 v0, v0, s[0:1]
global_atomic_min_i32 v3, v174, s[38:39] offset:8192046 scale_offset th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV nv
global_atomic_min_i32 v0, v0, s[44:45] offset:86 nv
global_atomic_min_i32 v211, v32, s[4:5] offset:-6591222 scale_offset
global_atomic_min_i32 v14, v0, s[0:1] offset:-2815773
global_atomic_min_i64 v24, v[24:25], s[16:17] offset:142336
global_atomic_min_num_f32 v72, v120, s[0:1] offset:3667
global_atomic_min_num_f32 v0, v26, s[14:15] offset:15363 scale_offset scope:SCOPE_SYS
global_atomic_min_num_f64 v8, v[0:1], s[72:73] offset:3145728
global_atomic_min_u32 v21, v0, s[8:9] offset:3444744 scope:SCOPE_SE
global_atomic_min_u32 v127, v0, v0, s[0:1] offset:70 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
global_atomic_min_u32 v0, v54, s[90:91] offset:8130819
global_atomic_min_u32 v28, v0, s[0:1]
global_atomic_min_u64 v36, v[240:241], s[0:1] offset:46
global_atomic_or_b32 v138, v0, s[0:1] offset:7733437
global_atomic_pk_add_bf16 v1, v80, s[0:1] offset:-4259840 scale_offset th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV
global_atomic_pk_add_f16 v0, v80, s[0:1] offset:920484
global_atomic_sub_u64 v0, v[0:1], s[0:1]
global_atomic_sub_u64 v0, v[28:29], s[40:41] offset:-2743040
global_atomic_sub_u64 v44, v[152:153], s[8:9] offset:41728 scale_offset th:TH_ATOMIC_NT scope:SCOPE_DEV
global_atomic_sub_u64 v213, v[0:1], s[6:7] offset:31625 th:TH_ATOMIC_NT
global_atomic_sub_u64 v184, v[0:1], s[0:1] scope:SCOPE_SYS
global_atomic_sub_u64 v196, v[0:1], s[0:1] offset:4756748
global_atomic_swap_b32 v40, v8, s[0:1] offset:1633284 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_SYS
global_atomic_swap_b32 v0, v0, s[0:1] offset:5505024
global_atomic_swap_b64 v0, v[0:1], s[0:1] offset:26684
global_load_addtid_b32 v124, ttmp[2:3] offset:984068 scope:SCOPE_DEV
global_load_addtid_b32 v0, s[0:1]
global_load_addtid_b32 v0, s[12:13] offset:2621440 th:TH_LOAD_NT scope:SCOPE_SE
global_load_addtid_b32 v13, s[16:17] offset:4599815 th:TH_LOAD_HT scope:SCOPE_SYS
global_load_addtid_b32 v233, s[68:69] offset:6815926
global_load_addtid_b32 v0, s[58:59] offset:917564 th:TH_LOAD_NT scope:SCOPE_SE nv
global_load_async_to_lds_b128 v56, v0, s[0:1] offset:786432
global_load_async_to_lds_b32 v44, v0, s[78:79]
global_load_async_to_lds_b32 v57, v7, s[88:89] offset:13568
global_load_async_to_lds_b32 v125, v75, s[0:1] offset:18949 th:TH_LOAD_LU scope:SCOPE_SE
global_load_async_to_lds_b32 v24, v122, s[0:1] offset:5111844 th:TH_LOAD_NT
global_load_async_to_lds_b32 v0, v0, s[0:1] th:TH_LOAD_NT scope:SCOPE_DEV
global_load_async_to_lds_b64 v253, v0, s[36:37] offset:1573119 th:TH_LOAD_HT scope:SCOPE_DEV
global_load_async_to_lds_b64 v125, v0, s[0:1]
global_load_async_to_lds_b8 v127, v8, s[60:61] offset:2854 th:TH_LOAD_LU scope:SCOPE_DEV
global_load_b32 v0, v0, s[44:45] offset:24 nv
global_load_b32 v0, v0, s[0:1]
global_load_b32 v0, v0, s[0:1] offset:3014656
global_load_b32 v42, v236, s[0:1] offset:3670194 scope:SCOPE_DEV
global_load_b32 v0, v0, s[0:1] scope:SCOPE_SE
global_load_b32 v127, v60, s[64:65] offset:5637152 th:TH_LOAD_NT_HT scope:SCOPE_SYS
global_load_b64 v[2:3], v10, s[0:1] offset:11836 scope:SCOPE_DEV
global_load_b64 v[0:1], v0, s[0:1]
global_load_b96 v[48:50], v20, s[32:33] offset:2816
global_load_d16_b16 v0, v0, s[0:1] th:TH_LOAD_NT scope:SCOPE_SE
global_load_d16_b16 v124, v110, s[0:1] offset:4
global_load_d16_b16 v0, v0, s[0:1]
global_load_d16_b16 v124, v60, s[0:1] offset:13 th:TH_LOAD_LU
global_load_d16_b16 v207, v1, ttmp[8:9] offset:-7274401 nv
global_load_d16_b16 v104, v83, s[12:13] offset:6160450 scale_offset th:TH_LOAD_HT
global_load_d16_hi_b16 v114, v12, s[88:89] offset:-623616 scope:SCOPE_SYS
global_load_d16_hi_b16 v5, v9, s[0:1] th:TH_LOAD_RT_NT scope:SCOPE_SYS
global_load_d16_hi_u8 v127, v0, s[28:29]
global_load_d16_i8 v124, v92, s[0:1] offset:3205120
global_load_d16_u8 v192, v57, s[0:1] offset:52
global_load_i16 v98, v0, s[100:101] offset:-980119 scope:SCOPE_SE
global_load_i16 v24, v0, s[0:1] offset:7864320
global_load_i8 v216, v209, s[4:5] offset:1370390 th:TH_LOAD_NT scope:SCOPE_SE
global_load_i8 v124, v86, ttmp[10:11] offset:7998876 scale_offset th:TH_LOAD_NT_RT scope:SCOPE_SYS
global_load_monitor_b32 v0, v0, s[0:1] offset:72
global_load_monitor_b32 v0, v0, s[32:33] offset:990212 th:TH_LOAD_NT scope:SCOPE_SYS
global_load_monitor_b32 v37, v0, s[0:1]
global_load_monitor_b32 v124, v0, s[102:103] offset:4456960 scale_offset scope:SCOPE_SYS nv
global_load_monitor_b64 v[0:1], v0, s[0:1] offset:3145784
global_load_monitor_b64 v[122:123], v54, s[0:1] offset:641792 scope:SCOPE_SYS
global_load_tr4_b64 v[0:1], v0, s[58:59] offset:8 scale_offset scope:SCOPE_SYS
global_load_tr6_b96 v[0:2], v0, s[0:1] offset:-8192000
global_load_tr6_b96 v[76:78], v14, s[8:9] offset:1571 th:TH_LOAD_HT scope:SCOPE_DEV
global_load_tr6_b96 v[0:2], v0, s[0:1]
global_load_tr6_b96 v[48:50], v12, s[0:1] offset:720896
global_load_tr6_b96 v[173:175], v7, s[20:21] offset:262163 scope:SCOPE_SYS
global_load_tr6_b96 v[0:2], v56, s[0:1] offset:20084 th:TH_LOAD_LU
global_load_tr8_b64 v[2:3], v0, ttmp[12:13] offset:6216496
global_load_tr8_b64 v[82:83], v245, s[0:1] offset:525837
global_load_tr8_b64 v[0:1], v0, s[0:1]
global_load_tr8_b64 v[0:1], v0, s[50:51] nv
global_load_tr8_b64 v[0:1], v0, s[0:1] scope:SCOPE_SYS
global_load_tr8_b64 v[124:125], v114, s[86:87] offset:4919531 th:TH_LOAD_LU scope:SCOPE_DEV nv
global_load_u16 v168, v8, s[82:83] offset:-3473264 nv
global_load_u8 v124, v0, s[0:1]
global_load_u8 v0, v75, s[0:1] offset:58880
global_load_u8 v211, v165, s[24:25] offset:3670158 scope:SCOPE_SE nv
global_load_u8 v124, v0, s[0:1] offset:-4482025
global_load_u8 v50, v[44:45], off offset:988160 th:TH_LOAD_NT scope:SCOPE_SYS
global_load_u8 v127, v6, s[0:1] offset:7748 th:TH_LOAD_NT scope:SCOPE_DEV
global_store_addtid_b32 v38, s[0:1] offset:4
global_store_async_from_lds_b128 v0, v16, s[98:99] offset:9216 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS nv
global_store_async_from_lds_b128 v0, v84, s[0:1] offset:7168 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_async_from_lds_b128 v13, v116, s[0:1] offset:-257023 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_async_from_lds_b128 v13, v0, s[86:87] offset:4338220
global_store_async_from_lds_b32 v3, v220, s[0:1] offset:31444
global_store_async_from_lds_b32 v4, v80, s[0:1]
global_store_async_from_lds_b32 v0, v224, s[0:1] scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_async_from_lds_b32 v0, v0, s[32:33] offset:6160384 th:TH_STORE_WB scope:SCOPE_DEV
global_store_async_from_lds_b32 v0, v0, s[86:87] offset:-2682880
global_store_async_from_lds_b32 v36, v100, s[12:13] offset:12 th:TH_STORE_NT_HT
global_store_async_from_lds_b8 v0, v72, s[16:17]
global_store_async_from_lds_b8 v0, v0, s[0:1] offset:160
global_store_b128 v11, v[8:11], s[0:1] offset:783
global_store_b128 v6, v[120:123], s[80:81] offset:4001 th:TH_STORE_NT scope:SCOPE_SYS
global_store_b128 v16, v[186:189], s[100:101] offset:276992 scale_offset scope:SCOPE_DEV nv
global_store_b128 v16, v[0:3], s[0:1]
global_store_b128 v44, v[160:163], s[0:1] offset:3153672 scale_offset th:TH_STORE_RT_NT scope:SCOPE_SE
global_store_b16 v0, v96, s[0:1]
global_store_b16 v0, v0, s[82:83] offset:7995392 nv
global_store_b16 v226, v80, s[14:15] offset:6152 scope:SCOPE_DEV
global_store_b16 v0, v186, s[0:1] scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b32 v0, v0, s[0:1]
global_store_b8 v0, v0, s[0:1]
global_store_b8 v37, v33, s[0:1] offset:3448396 scale_offset th:TH_STORE_WB scope:SCOPE_SE
global_store_b8 v0, v0, s[0:1] offset:32
global_store_b8 v9, v0, s[0:1] offset:62 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b8 v50, v16, s[60:61] offset:3693824 scope:SCOPE_SYS
global_store_b8 v158, v4, s[0:1] offset:2883584 th:TH_STORE_WB scope:SCOPE_SE
global_store_b96 v28, v[0:2], s[0:1] offset:3699712
global_store_b96 v0, v[0:2], s[0:1]
global_store_b96 v78, v[0:2], s[0:1] offset:3415568 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b96 v0, v[0:2], s[0:1] offset:-4521984 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b96 v0, v[2:4], s[0:1] offset:-117760
global_store_b96 v5, v[24:26], s[0:1] offset:7352320 scope:SCOPE_SE
global_store_block v0, v[0:31], s[0:1] offset:2560 scope:SCOPE_SYS
global_store_block v0, v[0:31], s[0:1] offset:3407872
global_store_block v0, v[12:43], s[0:1]
global_store_block v14, v[36:67], s[0:1] offset:360966 scale_offset scope:SCOPE_DEV
global_store_block v161, v[0:31], s[0:1] offset:8141312 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_block v0, v[2:33], s[0:1] offset:2883584 th:TH_STORE_WB
global_store_d16_hi_b16 v0, v0, s[0:1] offset:5373956
global_store_d16_hi_b16 v159, v64, s[100:101] offset:1002752 scope:SCOPE_SYS nv
global_store_d16_hi_b16 v7, v0, s[92:93] offset:40 scope:SCOPE_SYS
global_store_d16_hi_b8 v110, v136, s[54:55] offset:10260
global_store_d16_hi_b8 v0, v230, s[36:37] offset:5 th:TH_STORE_HT
global_store_d16_hi_b8 v0, v184, s[0:1]
global_store_d16_hi_b8 v0, v0, s[98:99] offset:10240 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS nv
global_store_d16_hi_b8 v0, v244, s[0:1] scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_d16_hi_b8 v0, v22, s[4:5] offset:3815428 scope:SCOPE_SE
s_abs_i32 s95, s9
s_absdiff_i32 ttmp10, s0, s32
s_absdiff_i32 s74, -11, s8
s_absdiff_i32 s34, s74, s30
s_absdiff_i32 s77, 3, s44
s_absdiff_i32 ttmp7, 2, s64
s_absdiff_i32 s91, s80, 41
s_add_co_ci_u32 s6, s0, s0
s_add_co_ci_u32 s66, s0, 60
s_add_co_ci_u32 ttmp15, s90, s0
s_add_co_ci_u32 s73, 32, s0
s_add_co_ci_u32 ttmp0, 25, s16
s_add_co_ci_u32 exec_lo, s0, s0
s_add_co_i32 s28, s10, s0
s_add_co_i32 s105, s28, 36
s_add_co_i32 ttmp0, s10, s9
s_add_co_i32 s80, s28, 1.0
s_add_co_i32 s18, s0, src_flat_scratch_base_hi
s_add_co_i32 s60, s48, -5
s_add_co_u32 s55, s0, s0
s_add_co_u32 s24, s90, ttmp10
s_add_co_u32 ttmp12, s0, s0
s_add_co_u32 s12, 0x38925200, s0
s_add_co_u32 exec_lo, s8, s28
s_add_co_u32 s74, s63, 13
s_add_f16 ttmp9, s0, exec_lo
s_add_f16 s6, s2, s10
s_add_f16 s73, 36, s68
s_add_f16 ttmp6, s0, s13
s_add_f16 s12, s0, 56
s_add_f16 s25, 4.0, s0
s_add_f32 s75, s0, s0
s_add_f32 ttmp7, s0, s0
s_add_f32 s27, s15, null
s_add_f32 ttmp6, s0, -2.0
s_add_f32 s26, s64, 33
s_add_f32 s67, 61, s0
s_add_nc_u64 s[34:35], s[0:1], s[0:1]
s_add_nc_u64 ttmp[0:1], s[0:1], ttmp[4:5]
s_add_nc_u64 s[4:5], 35, s[80:81]
s_add_nc_u64 s[92:93], s[0:1], 2.0
s_add_nc_u64 s[92:93], s[0:1], -4
s_add_nc_u64 s[68:69], s[0:1], 25
s_add_pc_i64 s[0:1]
s_add_pc_i64 64
s_add_pc_i64 ttmp[12:13]
s_addk_co_i32 s48, 0x44
s_addk_co_i32 vcc_hi, 0xd76
s_addk_co_i32 ttmp6, 0x0
s_addk_co_i32 exec_lo, 0x2800
s_addk_co_i32 m0, 0x2400
s_alloc_vgpr s1
s_alloc_vgpr 4.0
s_alloc_vgpr 18
s_and_b32 s30, s0, s0
s_and_b32 s32, s4, 27
s_and_b32 ttmp10, s0, s10
s_and_b32 exec_lo, s40, s29
s_and_b32 s22, exec_lo, s0
s_and_b32 s46, 34, exec_lo
s_and_b64 vcc, s[0:1], -9
s_and_b64 s[48:49], s[64:65], s[56:57]
s_and_b64 ttmp[14:15], s[10:11], s[80:81]
s_and_b64 s[80:81], s[0:1], ttmp[10:11]
s_and_b64 ttmp[12:13], -7, s[0:1]
s_and_b64 s[50:51], 9, s[52:53]
s_and_not0_saveexec_b32 ttmp12, ttmp2
s_and_not0_saveexec_b32 s37, s32
s_and_not0_saveexec_b32 s21, -2
s_and_not0_saveexec_b32 s99, 0x4140008
s_and_not0_saveexec_b32 ttmp7, s0
s_and_not0_saveexec_b32 s80, 2.0
s_and_not0_saveexec_b64 s[70:71], s[0:1]
s_and_not0_saveexec_b64 s[28:29], ttmp[6:7]
s_and_not0_wrexec_b32 s80, s0
s_and_not0_wrexec_b32 null, 44
s_and_not0_wrexec_b32 ttmp11, s48
s_and_not0_wrexec_b32 s17, ttmp6
s_and_not0_wrexec_b32 s59, 31
s_and_not0_wrexec_b32 s34, -5
s_and_not0_wrexec_b64 s[38:39], s[0:1]
s_and_not0_wrexec_b64 ttmp[0:1], s[14:15]
s_and_not1_b32 s94, 63, s52
s_and_not1_b32 exec_lo, s15, s28
s_and_not1_b32 s97, ttmp5, s0
s_and_not1_b32 s7, s0, s0
s_and_not1_b32 s15, exec_lo, s94
s_and_not1_b32 ttmp5, src_flat_scratch_base_lo, s22
s_and_not1_b64 ttmp[14:15], s[38:39], s[52:53]
s_and_not1_b64 s[26:27], s[16:17], 42
s_and_not1_b64 s[76:77], s[48:49], s[2:3]
s_and_not1_b64 exec, 45, s[0:1]
s_and_not1_b64 s[22:23], ttmp[4:5], s[0:1]
s_and_not1_b64 null, s[26:27], s[0:1]
s_and_not1_saveexec_b32 s15, s0
s_and_not1_saveexec_b32 s76, 53
s_and_not1_saveexec_b32 ttmp14, 2
s_and_not1_saveexec_b32 ttmp10, s0
s_and_not1_saveexec_b32 exec_hi, s0
s_and_not1_saveexec_b32 s101, ttmp0
s_and_not1_saveexec_b64 ttmp[14:15], s[48:49]
s_and_not1_saveexec_b64 s[20:21], s[56:57]
s_and_not1_wrexec_b32 s80, s8
s_and_not1_wrexec_b32 ttmp2, s0
s_and_not1_wrexec_b32 s84, -3
s_and_not1_wrexec_b32 vcc_hi, s0
s_and_not1_wrexec_b32 ttmp10, ttmp6
s_and_not1_wrexec_b32 s49, 64
s_and_not1_wrexec_b64 s[48:49], s[20:21]
s_and_saveexec_b32 s21, s0
s_and_saveexec_b32 ttmp10, 50
s_and_saveexec_b32 ttmp15, s72
s_and_saveexec_b32 s87, 47
s_and_saveexec_b32 s48, ttmp8
s_and_saveexec_b32 ttmp2, -0.5
s_and_saveexec_b64 ttmp[2:3], s[0:1]
s_and_saveexec_b64 s[14:15], s[102:103]
s_ashr_i32 null, 1, s2
s_ashr_i32 s9, s40, s0
s_ashr_i32 ttmp14, s0, 23
s_ashr_i32 ttmp3, s0, s0
s_ashr_i32 s16, ttmp14, ttmp10
s_ashr_i32 s58, s0, -9
s_ashr_i64 s[20:21], s[14:15], s52
s_ashr_i64 ttmp[10:11], ttmp[6:7], s8
s_ashr_i64 ttmp[2:3], s[0:1], s0
s_ashr_i64 s[26:27], ttmp[0:1], s0
s_ashr_i64 exec, s[0:1], s0
s_ashr_i64 ttmp[14:15], s[0:1], 56
s_atc_probe 24, s[24:25], s0 offset:0x5b00fd
s_atc_probe 8, s[40:41], s0 offset:-0xdff84
s_atc_probe 18, ttmp[8:9], s0 offset:0x3000
s_atc_probe_buffer 0, s[16:19], s59 offset:0x70e12
s_atc_probe_buffer 4, s[24:27], exec_lo offset:0x20000
s_barrier_init -11
s_barrier_init 27
s_barrier_join 39
s_barrier_join -16
s_barrier_leave
s_barrier_signal 54
s_barrier_wait 0x6ba3
s_bcnt0_i32_b32 s56, s2
s_bcnt0_i32_b32 ttmp12, s80
s_bcnt0_i32_b32 s101, ttmp4
s_bcnt0_i32_b32 s6, 50
s_bcnt0_i32_b32 s39, -6
s_bcnt0_i32_b32 vcc_hi, s0
s_bcnt0_i32_b64 s6, 38
s_bcnt0_i32_b64 s8, s[28:29]
s_bcnt1_i32_b32 ttmp14, s10
s_bcnt1_i32_b32 s39, s68
s_bcnt1_i32_b32 s70, 12
s_bcnt1_i32_b32 null, s0
s_bcnt1_i32_b32 ttmp11, 7
s_bcnt1_i32_b32 s73, ttmp6
s_bcnt1_i32_b64 s27, s[0:1]
s_bcnt1_i32_b64 ttmp0, s[0:1]
s_bfe_i32 s9, s60, s0
s_bfe_i32 exec_hi, s0, s12
s_bfe_i32 s84, 1.0, s0
s_bfe_i32 ttmp2, s86, s0
s_bfe_i32 s81, 27, s0
s_bfe_i32 s64, s35, -15
s_bfe_i64 s[102:103], src_private_limit, s5
s_bfe_i64 s[40:41], s[0:1], s0
s_bfe_i64 ttmp[14:15], s[0:1], s59
s_bfe_i64 s[40:41], ttmp[14:15], s0
s_bfe_i64 s[78:79], 51, s5
s_bfe_i64 s[38:39], -4.0, s104
s_bfe_u32 s27, s40, ttmp2
s_bfe_u32 s43, s0, s6
s_bfe_u32 exec_lo, s0, s28
s_bfe_u32 s21, 4, s10
s_bfe_u32 s63, s58, -1.0
s_bfe_u32 ttmp8, s0, s16
s_bfe_u64 s[40:41], s[12:13], s28
s_bfe_u64 ttmp[6:7], 20, s0
s_bfe_u64 ttmp[10:11], s[0:1], s7
s_bfe_u64 s[74:75], -8, 56
s_bfe_u64 s[50:51], -5, s0
s_bfe_u64 exec, s[0:1], s0
s_bfm_b32 s65, s0, s4
s_bfm_b32 ttmp9, s0, s0
s_bfm_b32 s90, 30, s0
s_bfm_b32 s88, ttmp9, s0
s_bfm_b32 s96, -16, s0
s_bfm_b32 s3, s38, 4
s_bfm_b64 s[24:25], s2, s57
s_bfm_b64 s[56:57], src_scc, s0
s_bfm_b64 vcc, s1, s48
s_bfm_b64 ttmp[14:15], s16, s0
s_bfm_b64 s[10:11], ttmp6, s33
s_bfm_b64 ttmp[2:3], -6, s20
s_bitcmp0_b32 s3, 27
s_bitcmp0_b32 s24, s0
s_bitcmp0_b32 s12, vcc_lo
s_bitcmp0_b32 s0, 4.0
s_bitcmp0_b32 s28, -14
s_bitcmp0_b32 s0, ttmp12
s_bitcmp0_b64 1, ttmp0
s_bitcmp0_b64 s[44:45], s4
s_bitcmp0_b64 s[44:45], ttmp14
s_bitcmp0_b64 src_flat_scratch_base_lo, s36
s_bitcmp0_b64 60, 36
s_bitcmp0_b64 src_private_limit, ttmp14
s_bitcmp1_b32 s74, s9
s_bitcmp1_b32 s28, ttmp14
s_bitcmp1_b32 src_shared_base, s32
s_bitcmp1_b32 s0, 2.0
s_bitcmp1_b32 ttmp13, s0
s_bitcmp1_b32 53, s0
s_bitcmp1_b64 s[0:1], s48
s_bitcmp1_b64 s[0:1], 25
s_bitcmp1_b64 -4.0, s16
s_bitcmp1_b64 0x280c1c0010420806, s20
s_bitcmp1_b64 null, s0
s_bitcmp1_b64 33, 56
s_bitreplicate_b64_b32 s[10:11], ttmp10
s_bitreplicate_b64_b32 s[38:39], s0
s_bitreplicate_b64_b32 vcc, vcc_lo
s_bitreplicate_b64_b32 s[104:105], 4
s_bitreplicate_b64_b32 s[4:5], -2.0
s_bitreplicate_b64_b32 ttmp[4:5], s7
s_bitset0_b32 s63, s13
s_bitset0_b32 exec_lo, s0
s_bitset0_b32 s55, 0.15915494
s_bitset0_b32 ttmp5, s24
s_bitset0_b32 vcc_hi, s0
s_bitset0_b32 s0, ttmp2
s_bitset0_b64 s[54:55], s49
s_bitset0_b64 ttmp[12:13], s26
s_bitset1_b32 s5, s66
s_bitset1_b32 s74, ttmp7
s_bitset1_b32 ttmp8, s0
s_bitset1_b32 exec_lo, s32
s_bitset1_b64 s[94:95], s44
s_bitset1_b64 null, s78
s_branch 189
s_brev_b32 s105, s57
s_brev_b32 s11, 58
s_brev_b32 ttmp2, s4
s_brev_b32 ttmp15, ttmp7
s_brev_b32 s17, 4.0
s_brev_b32 exec_hi, s0
s_brev_b64 s[96:97], s[0:1]
s_brev_b64 vcc, 16
s_brev_b64 ttmp[6:7], s[0:1]
s_brev_b64 s[76:77], -2
s_brev_b64 s[50:51], 15
s_brev_b64 null, s[0:1]
s_buffer_load_b128 s[16:19], s[0:3], s0 offset:0x7c th:TH_LOAD_HT
s_buffer_load_b128 s[28:31], s[56:59], s21 offset:0x5504 scope:SCOPE_SYS
s_buffer_load_b128 s[48:51], s[72:75], s17 offset:0x83 th:TH_LOAD_NT nv
s_buffer_load_b128 s[40:43], s[0:3], s0 offset:0x3c00fc th:TH_LOAD_NT scope:SCOPE_SYS nv
s_buffer_load_b128 ttmp[4:7], s[0:3], s0 offset:0xe7f th:TH_LOAD_LU scope:SCOPE_DEV
s_buffer_load_b128 s[80:83], s[0:3], s0 offset:0x0 th:TH_LOAD_LU scope:SCOPE_DEV
s_buffer_load_b256 s[0:7], s[0:3], s0 offset:0x7c th:TH_LOAD_NT nv
s_buffer_load_b256 s[16:23], s[20:23], ttmp4 offset:0x80000 th:TH_LOAD_HT
s_buffer_load_b256 s[8:15], s[0:3], s0 offset:0x6c2e0d scope:SCOPE_SE nv
s_buffer_load_b256 s[96:103], s[0:3], s0 offset:0x7c0016 th:TH_LOAD_NT scope:SCOPE_SE nv
s_buffer_load_b256 s[8:15], s[20:23], s18 offset:0x70b th:TH_LOAD_HT nv
s_buffer_load_b256 s[92:99], s[52:55], s0 offset:0x3ccb th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b32 s0, s[0:3], s0 offset:0x80000 scope:SCOPE_SE nv
s_buffer_load_b32 s48, s[0:3], s0 offset:0x7f0000 scope:SCOPE_SE
s_buffer_load_b32 s0, s[0:3], s1 offset:0x0 th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b32 s0, s[0:3], s0 offset:0x410000 th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_b32 s0, s[0:3], s0 offset:0x50000 th:TH_LOAD_LU
s_buffer_load_b32 s56, s[92:95], s12 offset:0x7c0004 th:TH_LOAD_NT nv
s_buffer_load_b512 s[72:87], s[88:91], s3 offset:0x7f8e01 th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b512 s[8:23], s[0:3], s24 offset:0x7c0000 scope:SCOPE_SYS
s_buffer_load_b512 s[20:35], s[0:3], s0 offset:0x0 th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_b512 s[44:59], s[96:99], s18 offset:0xf5d2 th:TH_LOAD_LU nv
s_buffer_load_b512 ttmp[0:15], s[0:3], s0 offset:0x0 th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b512 s[88:103], s[12:15], s0 offset:0x7f000f th:TH_LOAD_HT scope:SCOPE_SYS
s_buffer_load_b64 ttmp[4:5], s[0:3], s0 offset:0x7c6c1c th:TH_LOAD_HT nv
s_buffer_load_b64 s[0:1], s[0:3], s0 offset:0x360000 scope:SCOPE_SYS nv
s_buffer_load_b64 s[16:17], s[68:71], s16 offset:0x7c4450 th:TH_LOAD_NT scope:SCOPE_DEV nv
s_buffer_load_b64 s[64:65], s[0:3], s80 offset:0x28b500 th:TH_LOAD_HT nv
s_buffer_load_b64 s[92:93], s[0:3], s16 offset:0xdbc76 th:TH_LOAD_NT scope:SCOPE_SYS nv
s_buffer_load_b64 s[48:49], s[0:3], s0 offset:0x1400 th:TH_LOAD_NT
s_buffer_load_b96 s[92:94], s[0:3], s75 offset:0x3a7c scope:SCOPE_DEV
s_buffer_load_b96 s[36:38], s[0:3], ttmp2 offset:0x2abb00 th:TH_LOAD_LU
s_buffer_load_b96 s[68:70], ttmp[12:15], s50 offset:0x3dd800 th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
s_buffer_load_b96 s[88:90], s[0:3], s34 offset:0x7f0000 th:TH_LOAD_HT
s_buffer_load_b96 s[52:54], s[0:3], s0 offset:0x5e3c00 th:TH_LOAD_HT scope:SCOPE_DEV
s_buffer_load_b96 s[24:26], s[80:83], s16 offset:0x300b28 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_i16 s26, s[8:11], s16 offset:0x70028 scope:SCOPE_SE
s_buffer_load_i16 s40, s[0:3], s0 offset:0x66007f scope:SCOPE_DEV nv
s_buffer_load_i16 s48, s[0:3], s0 offset:0x0 scope:SCOPE_SYS nv
s_buffer_load_i16 s64, s[24:27], s6 offset:0x7d th:TH_LOAD_HT scope:SCOPE_SE nv
s_buffer_load_i16 s58, ttmp[4:7], s2 offset:0x146a th:TH_LOAD_LU scope:SCOPE_DEV nv
s_buffer_load_i16 s0, s[56:59], s0 offset:0x7c00ea th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_i8 s0, s[0:3], s0 offset:0x7c th:TH_LOAD_NT scope:SCOPE_DEV nv
s_buffer_load_i8 s0, s[0:3], s0 offset:0x0 th:TH_LOAD_LU
s_buffer_load_i8 s0, s[0:3], s0 offset:0x107d th:TH_LOAD_HT scope:SCOPE_SE nv
s_buffer_load_i8 s0, ttmp[12:15], s59 offset:0x10543 th:TH_LOAD_NT scope:SCOPE_DEV nv
s_buffer_load_i8 s0, s[0:3], s0 offset:0x7c th:TH_LOAD_HT nv
s_buffer_load_i8 s1, s[8:11], s0 offset:0x7d th:TH_LOAD_HT scope:SCOPE_DEV nv
s_buffer_load_u16 s76, s[0:3], s22 offset:0x1a1ca5 th:TH_LOAD_NT scope:SCOPE_SE nv
s_buffer_load_u16 s0, s[0:3], s0 offset:0xb300 th:TH_LOAD_NT nv
s_buffer_load_u16 s32, s[0:3], s24 offset:0x6087d th:TH_LOAD_HT nv
s_buffer_load_u16 s51, s[92:95], s12 offset:0xd0c00 scope:SCOPE_SE nv
s_buffer_load_u16 s28, s[0:3], s38 offset:0x189d7d th:TH_LOAD_HT
s_buffer_load_u16 s56, s[4:7], s12 offset:0xe0e0c th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_u8 s48, ttmp[0:3], s0 offset:0x547f th:TH_LOAD_LU
s_buffer_load_u8 s8, s[0:3], s0 offset:0x20028 th:TH_LOAD_LU
s_buffer_load_u8 s44, s[0:3], s2 offset:0x7d0c04 th:TH_LOAD_NT scope:SCOPE_DEV nv
s_buffer_load_u8 s80, s[0:3], s0 offset:0x7a5e th:TH_LOAD_NT scope:SCOPE_SYS nv
s_buffer_load_u8 s32, s[12:15], s6 offset:0x7d0ede scope:SCOPE_SE
s_buffer_load_u8 s80, s[0:3], s0 offset:0x7d00da th:TH_LOAD_NT scope:SCOPE_SE nv
s_buffer_prefetch_data ttmp[4:7], 0x7c0000, s0, 4
s_buffer_prefetch_data s[0:3], 0xe00, s20, 0
s_call_i64 s[62:63], 0
s_call_i64 exec, 4
s_call_i64 ttmp[10:11], 35204
s_cbranch_execnz 0
s_cbranch_execz 44681
s_cbranch_scc0 0
s_cbranch_scc1 0
s_cbranch_vccnz 0
s_cbranch_vccz 8
s_ceil_f16 s54, s28
s_ceil_f16 s28, 28
s_ceil_f32 s72, s20
s_ceil_f32 m0, s14
s_ceil_f32 ttmp13, s26
s_ceil_f32 s101, ttmp12
s_ceil_f32 exec_hi, s0
s_ceil_f32 s7, -4
s_clause 0xaa
s_cls_i32 s91, s0
s_cls_i32 ttmp7, s0
s_cls_i32 s42, -4.0
s_cls_i32 ttmp11, 0.15915494
s_cls_i32 s16, src_shared_base
s_cls_i32 s77, 50
s_cls_i32_i64 s35, s[20:21]
s_cls_i32_i64 s50, 25
s_cls_i32_i64 ttmp11, 59
s_cls_i32_i64 ttmp4, s[0:1]
s_cls_i32_i64 s38, -1
s_cls_i32_i64 s76, ttmp[8:9]
s_clz_i32_u32 s52, s3
s_clz_i32_u32 ttmp7, s0
s_clz_i32_u32 null, s0
s_clz_i32_u32 s18, 21
s_clz_i32_u32 null, 44
s_clz_i32_u32 ttmp10, 12
s_clz_i32_u64 s13, s[0:1]
s_clz_i32_u64 ttmp3, s[0:1]
s_clz_i32_u64 s64, src_private_base
s_clz_i32_u64 s6, null
s_clz_i32_u64 s8, 35
s_clz_i32_u64 s18, -4.0
s_cmov_b32 s89, s12
s_cmov_b32 exec_lo, s0
s_cmov_b32 m0, 7
s_cmov_b32 s94, 54
s_cmov_b32 ttmp1, s2
s_cmov_b32 ttmp13, src_private_base
s_cmov_b64 s[8:9], s[0:1]
s_cmov_b64 ttmp[0:1], src_private_base
s_cmov_b64 exec, ttmp[10:11]
s_cmov_b64 ttmp[6:7], s[0:1]
s_cmov_b64 vcc, ttmp[0:1]
s_cmovk_i32 exec_hi, 0x1c7a
s_cmovk_i32 vcc_hi, 0xfc00
s_cmovk_i32 s46, 0x0
s_cmovk_i32 null, 0x2e00
s_cmovk_i32 m0, 0x9e0f
s_cmovk_i32 ttmp0, 0x0
s_cmp_eq_f16 s18, s58
s_cmp_eq_f16 s9, 41
s_cmp_eq_f16 0x4000, s48
s_cmp_eq_f16 s0, -15
s_cmp_eq_f16 s0, ttmp10
s_cmp_eq_f16 ttmp2, s0
s_cmp_eq_f32 s20, -1.0
s_cmp_eq_f32 33, s1
s_cmp_eq_f32 s0, s0
s_cmp_eq_f32 s9, 36
s_cmp_eq_f32 s0, ttmp4
s_cmp_eq_f32 s0, src_flat_scratch_base_hi
s_cmp_eq_i32 s15, s3
s_cmp_eq_i32 s14, 51
s_cmp_eq_i32 54, s7
s_cmp_eq_i32 -8, s44
s_cmp_eq_i32 s7, exec_lo
s_cmp_eq_i32 s40, ttmp12
s_cmp_eq_u32 s0, s0
s_cmp_eq_u32 s0, -2.0
s_cmp_eq_u32 s46, 41
s_cmp_eq_u32 61, s36
s_cmp_eq_u32 s24, ttmp8
s_cmp_eq_u32 ttmp0, s13
s_cmp_eq_u64 s[0:1], s[0:1]
s_cmp_eq_u64 -6, s[0:1]
s_cmp_eq_u64 ttmp[6:7], s[40:41]
s_cmp_eq_u64 8, s[0:1]
s_cmp_eq_u64 s[0:1], -4.0
s_cmp_eq_u64 s[0:1], 34
s_cmp_ge_f16 s0, s15
s_cmp_ge_f16 ttmp4, s0
s_cmp_ge_f16 src_private_base, s0
s_cmp_ge_f16 -4, s32
s_cmp_ge_f16 null, 1
s_cmp_ge_f16 s0, ttmp6
s_cmp_ge_f32 s0, s70
s_cmp_ge_f32 ttmp4, ttmp4
s_cmp_ge_f32 s0, 46
s_cmp_ge_f32 s52, ttmp0
s_cmp_ge_f32 39, s0
s_cmp_ge_f32 src_flat_scratch_base_lo, s14
s_cmp_ge_i32 s0, s9
s_cmp_ge_i32 11, s0
s_cmp_ge_i32 0.15915494, s36
s_cmp_ge_i32 s0, 54
s_cmp_ge_i32 s4, ttmp11
s_cmp_ge_i32 -13, s32
s_cmp_ge_u32 vcc_lo, s0
s_cmp_ge_u32 s0, ttmp4
s_cmp_ge_u32 s86, s72
s_cmp_ge_u32 s14, 51
s_cmp_ge_u32 s0, src_private_base
s_cmp_ge_u32 s81, src_shared_limit
s_cmp_gt_f16 s13, 27
s_cmp_gt_f16 s98, s0
s_cmp_gt_f16 exec_lo, s0
s_cmp_gt_f16 10, s0
s_cmp_gt_f16 src_shared_limit, s0
s_cmp_gt_f16 ttmp7, s0
s_cmp_gt_f32 s78, s0
s_cmp_gt_f32 -4.0, s101
s_cmp_gt_f32 47, 38
s_cmp_gt_f32 s98, src_private_base
s_cmp_gt_f32 27, s0
s_cmp_gt_f32 s0, ttmp1
s_cmp_gt_i32 s51, s80
s_cmp_gt_i32 ttmp15, s5
s_cmp_gt_i32 54, s0
s_cmp_gt_i32 s97, src_flat_scratch_base_lo
s_cmp_gt_i32 s60, 64
s_cmp_gt_i32 s0, vcc_lo
s_cmp_gt_u32 s20, s0
s_cmp_gt_u32 s91, 50
s_cmp_gt_u32 -4.0, ttmp2
s_cmp_gt_u32 60, s0
s_cmp_gt_u32 s0, ttmp5
s_cmp_gt_u32 ttmp8, s10
s_cmp_le_f16 s81, s0
s_cmp_le_f16 m0, s6
s_cmp_le_f16 s48, 7
s_cmp_le_f16 61, s40
s_cmp_le_f16 s14, ttmp12
s_cmp_le_f16 ttmp6, s36
s_cmp_le_f32 s0, s0
s_cmp_le_f32 36, s0
s_cmp_le_f32 ttmp8, s6
s_cmp_le_f32 s105, 36
s_cmp_le_f32 s28, -15
s_cmp_le_f32 s0, exec_lo
s_cmp_le_i32 s0, s13
s_cmp_le_i32 s0, 28
s_cmp_le_i32 ttmp8, s0
s_cmp_le_i32 13, s56
s_cmp_le_i32 vcc_lo, s0
s_cmp_le_i32 1.0, s0
s_cmp_le_u32 s4, ttmp6
s_cmp_le_u32 s94, s0
s_cmp_le_u32 s6, vcc_lo
s_cmp_le_u32 s36, 64
s_cmp_le_u32 21, s0
s_cmp_le_u32 s48, -4
s_cmp_lg_f16 s0, s0
s_cmp_lg_f16 43, 61
s_cmp_lg_f16 s12, 0
s_cmp_lg_f16 0x3800, s92
s_cmp_lg_f16 src_shared_limit, s0
s_cmp_lg_f16 exec_lo, s0
s_cmp_lg_f32 s0, s0
s_cmp_lg_f32 s0, 17
s_cmp_lg_f32 s90, -3
s_cmp_lg_f32 ttmp9, s0
s_cmp_lg_f32 20, s71
s_cmp_lg_f32 s52, ttmp0
s_cmp_lg_i32 0.5, s0
s_cmp_lg_i32 s24, ttmp2
s_cmp_lg_i32 s36, s12
s_cmp_lg_i32 ttmp6, s12
s_cmp_lg_i32 vcc_hi, s32
s_cmp_lg_i32 12, s49
s_cmp_lg_u32 s0, s17
s_cmp_lg_u32 0.5, s62
s_cmp_lg_u32 s24, ttmp4
s_cmp_lg_u32 s69, null
s_cmp_lg_u32 s0, 32
s_cmp_lg_u32 ttmp0, s46
s_cmp_lg_u64 s[56:57], s[8:9]
s_cmp_lg_u64 s[0:1], null
s_cmp_lg_u64 4, s[0:1]
s_cmp_lg_u64 s[0:1], 14
s_cmp_lg_u64 ttmp[14:15], s[44:45]
s_cmp_lg_u64 null, s[2:3]
s_cmp_lt_f16 48, s0
s_cmp_lt_f16 s4, s0
s_cmp_lt_f16 s0, 11
s_cmp_lt_f16 s0, ttmp2
s_cmp_lt_f16 s0, vcc_lo
s_cmp_lt_f16 ttmp11, s0
s_cmp_lt_f32 s14, s0
s_cmp_lt_f32 8, s0
s_cmp_lt_f32 ttmp9, s0
s_cmp_lt_f32 -6, s19
s_cmp_lt_f32 s16, -2
s_cmp_lt_f32 ttmp12, 57
s_cmp_lt_i32 s0, s0
s_cmp_lt_i32 s42, 36
s_cmp_lt_i32 ttmp4, 57
s_cmp_lt_i32 2, s8
s_cmp_lt_i32 ttmp10, s36
s_cmp_lt_i32 9, src_shared_base
s_cmp_lt_u32 s0, s0
s_cmp_lt_u32 src_scc, s2
s_cmp_lt_u32 11, s94
s_cmp_lt_u32 -16, -10
s_cmp_lt_u32 -2, 22
s_cmp_lt_u32 -0.5, 29
s_cmp_neq_f16 s0, s0
s_cmp_neq_f16 -16, 46
s_cmp_neq_f16 s0, 15
s_cmp_neq_f16 s0, ttmp14
s_cmp_neq_f16 1, s0
s_cmp_neq_f16 s0, src_private_limit
s_cmp_neq_f32 ttmp2, s10
s_cmp_neq_f32 s0, s80
s_cmp_neq_f32 s0, ttmp1
s_cmp_neq_f32 s0, 2.0
s_cmp_neq_f32 6, s88
s_cmp_neq_f32 s0, 64
s_cmp_nge_f16 s0, s0
s_cmp_nge_f16 s7, src_scc
s_cmp_nge_f16 s12, ttmp14
s_cmp_nge_f16 s16, 60
s_cmp_nge_f16 s46, vcc_lo
s_cmp_nge_f16 ttmp12, s0
s_cmp_nge_f32 s0, s0
s_cmp_nge_f32 s0, 0.15915494
s_cmp_nge_f32 15, s24
s_cmp_nge_f32 s0, src_private_limit
s_cmp_nge_f32 s48, 21
s_cmp_nge_f32 s61, null
s_cmp_ngt_f16 s65, s0
s_cmp_ngt_f16 -13, s52
s_cmp_ngt_f16 s0, ttmp10
s_cmp_ngt_f16 2, s0
s_cmp_ngt_f16 s0, src_shared_base
s_cmp_ngt_f16 null, s91
s_cmp_ngt_f32 s48, s0
s_cmp_ngt_f32 s46, vcc_hi
s_cmp_ngt_f32 -1.0, -8
s_cmp_ngt_f32 exec_hi, s0
s_cmp_ngt_f32 s0, ttmp8
s_cmp_ngt_f32 7, s20
s_cmp_nle_f16 27, s69
s_cmp_nle_f16 s36, s0
s_cmp_nle_f16 -11, s48
s_cmp_nle_f16 vcc_lo, s76
s_cmp_nle_f16 vcc_hi, s68
s_cmp_nle_f16 s0, null
s_cmp_nle_f32 src_shared_base, -7
s_cmp_nle_f32 s73, s0
s_cmp_nle_f32 s40, ttmp10
s_cmp_nle_f32 -2.0, s0
s_cmp_nle_f32 s88, 52
s_cmp_nle_f32 -7, 51
s_cmp_nlg_f16 s0, s0
s_cmp_nlg_f16 -6, s0
s_cmp_nlg_f16 s12, 19
s_cmp_nlg_f16 0x4000, s0
s_cmp_nlg_f16 s85, ttmp0
s_cmp_nlg_f16 ttmp14, s32
s_cmp_nlg_f32 s0, s0
s_cmp_nlg_f32 s88, 59
s_cmp_nlg_f32 ttmp5, 45
s_cmp_nlg_f32 0.15915494, s72
s_cmp_nlg_f32 58, s0
s_cmp_nlg_f32 s2, -3
s_cmp_nlt_f16 s12, s16
s_cmp_nlt_f16 18, ttmp10
s_cmp_nlt_f16 ttmp1, s3
s_cmp_nlt_f16 src_flat_scratch_base_lo, 58
s_cmp_nlt_f16 22, s0
s_cmp_nlt_f16 s18, 0x3800
s_cmp_nlt_f32 s85, s89
s_cmp_nlt_f32 s40, 13
s_cmp_nlt_f32 exec_lo, s0
s_cmp_nlt_f32 s0, ttmp4
s_cmp_nlt_f32 ttmp5, s43
s_cmp_nlt_f32 exec_hi, s25
s_cmp_o_f16 s70, s90
s_cmp_o_f16 s2, 53
s_cmp_o_f16 s3, null
s_cmp_o_f16 s39, -4
s_cmp_o_f16 -15, s4
s_cmp_o_f16 25, s42
s_cmp_o_f32 s0, s0
s_cmp_o_f32 ttmp8, s56
s_cmp_o_f32 s0, -2
s_cmp_o_f32 s0, 17
s_cmp_o_f32 s8, src_shared_limit
s_cmp_o_f32 s5, src_flat_scratch_base_lo
s_cmp_u_f16 s0, ttmp7
s_cmp_u_f16 s0, s0
s_cmp_u_f16 0x3118, s0
s_cmp_u_f16 s0, 3
s_cmp_u_f16 -13, src_scc
s_cmp_u_f16 ttmp4, null
s_cmp_u_f32 s0, s0
s_cmp_u_f32 4, s0
s_cmp_u_f32 s0, ttmp10
s_cmp_u_f32 s0, 40
s_cmp_u_f32 ttmp8, 25
s_cmp_u_f32 s60, -11
s_code_end
s_cselect_b32 s19, s0, s0
s_cselect_b32 ttmp13, s11, s32
s_cselect_b32 s40, 38, s24
s_cselect_b32 ttmp0, s0, 26
s_cselect_b32 s66, s88, ttmp2
s_cselect_b32 s84, ttmp11, s84
s_cselect_b64 s[36:37], s[14:15], -16
s_cselect_b64 s[88:89], s[0:1], s[0:1]
s_cselect_b64 ttmp[0:1], s[0:1], s[12:13]
s_cselect_b64 ttmp[0:1], 4, s[40:41]
s_cselect_b64 vcc, s[36:37], s[52:53]
s_cselect_b64 s[20:21], s[0:1], -2.0
s_ctz_i32_b32 s105, s0
s_ctz_i32_b32 ttmp14, s102
s_ctz_i32_b32 s33, 36
s_ctz_i32_b32 s49, vcc_lo
s_ctz_i32_b32 s35, -6
s_ctz_i32_b32 ttmp12, 48
s_ctz_i32_b64 s43, 21
s_ctz_i32_b64 ttmp8, s[0:1]
s_ctz_i32_b64 s81, s[0:1]
s_ctz_i32_b64 null, s[0:1]
s_ctz_i32_b64 m0, s[0:1]
s_ctz_i32_b64 s75, ttmp[4:5]
s_cvt_f16_f32 s88, -8
s_cvt_f16_f32 s81, s12
s_cvt_f16_f32 ttmp3, s92
s_cvt_f16_f32 s31, src_shared_base
s_cvt_f16_f32 vcc_lo, s3
s_cvt_f16_f32 s64, 61
s_cvt_f32_f16 s103, s13
s_cvt_f32_f16 ttmp9, s4
s_cvt_f32_f16 s13, 31
s_cvt_f32_f16 s14, 2.0
s_cvt_f32_f16 ttmp0, 34
s_cvt_f32_i32 ttmp4, s22
s_cvt_f32_i32 s73, s94
s_cvt_f32_i32 s63, ttmp5
s_cvt_f32_i32 s91, 13
s_cvt_f32_i32 s77, src_private_limit
s_cvt_f32_i32 vcc_lo, s36
s_cvt_f32_u32 s8, s12
s_cvt_f32_u32 ttmp2, s0
s_cvt_f32_u32 vcc_lo, s0
s_cvt_hi_f32_f16 s54, s0
s_cvt_hi_f32_f16 ttmp8, s16
s_cvt_hi_f32_f16 s32, ttmp8
s_cvt_hi_f32_f16 s4, 12
s_cvt_i32_f32 s35, s57
s_cvt_i32_f32 ttmp0, s94
s_cvt_i32_f32 ttmp7, 45
s_cvt_i32_f32 s82, 1
s_cvt_i32_f32 m0, s0
s_cvt_pk_rtz_f16_f32 s13, s8, ttmp6
s_cvt_pk_rtz_f16_f32 s22, ttmp11, s1
s_cvt_pk_rtz_f16_f32 s33, -4, s56
s_cvt_pk_rtz_f16_f32 ttmp5, s0, s0
s_cvt_pk_rtz_f16_f32 s43, null, s98
s_cvt_pk_rtz_f16_f32 s44, null, ttmp1
s_cvt_u32_f32 s32, s12
s_dcache_inv
s_decperflevel 32
s_delay_alu instskip(SKIP_2) | instid1(SALU_CYCLE_1)
s_delay_alu instid1(FMA_ACCUM_CYCLE_1)
s_delay_alu 0
s_delay_alu instid1(VALU_DEP_4)
s_delay_alu instid0(SALU_CYCLE_3) | instid1(FMA_ACCUM_CYCLE_1)
s_delay_alu instid0(FMA_ACCUM_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_4)
s_denorm_mode 0xb99
s_endpgm 10267
s_endpgm
s_endpgm_saved
s_floor_f16 s36, s0
s_floor_f16 ttmp0, 0
s_floor_f16 ttmp7, s7
s_floor_f32 s24, s56
s_fmaak_f32 s103, s71, s8, 0x2080c66
s_fmaak_f32 s34, 49, s28, 0x263c0069
s_fmaak_f32 s83, ttmp4, s32, 0x4830
s_fmaak_f32 ttmp13, s0, 10, 0x0
s_fmaak_f32 ttmp13, s60, s0, 0xe8000bee
s_fmaak_f32 exec_hi, s3, s98, 0xfb523200
s_fmac_f16 s65, s31, s61
s_fmac_f16 s88, 44, s4
s_fmac_f16 ttmp5, s0, s0
s_fmac_f16 s47, 58, 18
s_fmac_f16 s96, vcc_lo, s86
s_fmac_f16 null, s52, s0
s_fmac_f32 ttmp14, s56, s52
s_fmac_f32 s6, s14, s0
s_fmac_f32 ttmp9, 39, s0
s_fmac_f32 s89, s0, src_flat_scratch_base_hi
s_fmac_f32 s90, null, s20
s_fmac_f32 s94, 23, s0
s_fmamk_f32 s70, s0, 0x0, s0
s_fmamk_f32 ttmp8, s3, 0xf800d5ad, ttmp0
s_fmamk_f32 s73, ttmp2, 0x46cf0b6, s0
s_fmamk_f32 ttmp5, s2, 0x0, s0
s_fmamk_f32 ttmp1, -2, 0x581c019e, s6
s_fmamk_f32 exec_lo, s44, 0x8b5a1026, s52
s_get_barrier_state s79, -11
s_get_barrier_state s3, 0
s_get_pc_i64 s[42:43]
s_get_shader_cycles_u64 ttmp[2:3]
s_get_shader_cycles_u64 s[6:7]
s_get_shader_cycles_u64 exec
s_getreg_b32 s70, hwreg(HW_REG_WAVE_LDS_ALLOC, 0, 1)
s_getreg_b32 s56, hwreg(56, 0, 1)
s_getreg_b32 ttmp7, hwreg(0, 0, 1)
s_getreg_b32 s78, hwreg(HW_REG_WAVE_MODE, 12, 14)
s_getreg_b32 s2, hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 0, 1)
s_getreg_b32 s84, hwreg(HW_REG_WAVE_EXCP_FLAG_PRIV, 10, 6)
s_icache_inv
s_incperflevel 0x5abb
s_load_b128 s[48:51], s[0:1], s4 offset:0x7c1577 scale_offset th:TH_LOAD_LU
s_load_b128 ttmp[12:15], ttmp[2:3], s12 offset:0x90 th:TH_LOAD_HT scope:SCOPE_SE nv
s_load_b128 s[88:91], s[44:45], s37 offset:0x0 th:TH_LOAD_LU nv
s_load_b128 ttmp[4:7], s[48:49], s5 offset:0x54001c scale_offset th:TH_LOAD_LU scope:SCOPE_DEV
s_load_b128 s[64:67], s[0:1], s31 offset:0x7 th:TH_LOAD_HT
s_load_b128 s[64:67], s[48:49], s0 offset:0x0 th:TH_LOAD_LU scope:SCOPE_SE
s_load_b256 s[48:55], s[12:13], s51 offset:0x83200 th:TH_LOAD_LU
s_load_b256 s[16:23], s[0:1], s0 offset:0x787f th:TH_LOAD_NT scope:SCOPE_DEV nv
s_load_b256 s[8:15], s[56:57], s5 offset:0x7d0300 th:TH_LOAD_NT
s_load_b256 s[96:103], s[0:1], s0 offset:0x20 th:TH_LOAD_NT scope:SCOPE_SYS nv
s_load_b256 s[0:7], s[0:1], s62 offset:0x0 th:TH_LOAD_HT scope:SCOPE_SE nv
s_load_b256 null, s[0:1], s0 offset:0x3b0000
s_load_b32 s60, s[46:47], s41 offset:0x7fb5b4 scope:SCOPE_SYS nv
s_load_b32 s16, s[26:27], s0 offset:0x706300 th:TH_LOAD_HT nv
s_load_b32 s17, s[0:1], s18 offset:0x140001 th:TH_LOAD_HT scope:SCOPE_SYS
s_load_b32 ttmp4, s[0:1], s0 offset:0x7c0024 th:TH_LOAD_HT scope:SCOPE_SYS nv
s_load_b32 s104, s[96:97], s13 offset:0x38 th:TH_LOAD_NT scope:SCOPE_SE nv
s_load_b32 s0, s[0:1], s0 offset:0x0 th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_load_b512 s[64:79], s[0:1], s39 offset:0x7f scale_offset th:TH_LOAD_LU scope:SCOPE_SE nv
s_load_b512 s[40:55], s[8:9], s50 offset:0x7fa700 th:TH_LOAD_LU nv
s_load_b512 ttmp[0:15], s[0:1], s7 offset:0x5e007c th:TH_LOAD_NT nv
s_load_b512 s[84:99], s[72:73], ttmp9 offset:0x700a00 scale_offset th:TH_LOAD_HT nv
s_load_b512 s[0:15], s[12:13], s0 offset:0x249828 th:TH_LOAD_LU
s_load_b512 s[8:23], s[8:9], s22 offset:0x1308da th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
s_load_b64 s[56:57], s[6:7], s98 offset:0x10e928 scale_offset th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
s_load_b64 s[0:1], s[4:5], s14 offset:0xe4fa3 th:TH_LOAD_LU nv
s_load_b64 s[48:49], s[104:105], s3 offset:0x6a19 scope:SCOPE_SYS nv
s_load_b64 s[64:65], s[0:1], s0 offset:0x17 scope:SCOPE_SE nv
s_load_b64 s[96:97], s[12:13], s0 offset:0x7db183 th:TH_LOAD_HT nv
s_load_b64 s[28:29], s[12:13], s21 offset:0x2007d scope:SCOPE_SE
s_load_b96 s[72:74], s[0:1], s10 offset:0x7f7420 th:TH_LOAD_HT scope:SCOPE_SE nv
s_load_b96 s[28:30], s[0:1], s0 offset:0x7e00fe th:TH_LOAD_HT scope:SCOPE_SYS
s_load_b96 s[20:22], s[16:17], s0 offset:0x2cb200 th:TH_LOAD_NT nv
s_load_b96 null, s[14:15], s14 offset:0x220b25
s_load_b96 s[100:102], s[0:1], s2 offset:0x300b70 th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
s_load_b96 s[60:62], s[0:1], s0 offset:0x7c0000 th:TH_LOAD_HT nv
s_load_i16 s88, s[0:1], s0 offset:0x7d0000 th:TH_LOAD_HT scope:SCOPE_DEV nv
s_load_i16 s64, s[0:1], s57 offset:-0x2f0000 th:TH_LOAD_NT scope:SCOPE_SYS nv
s_load_i16 ttmp4, s[28:29], s12 offset:0x3c0f5a th:TH_LOAD_NT scope:SCOPE_SE
s_load_i16 s56, s[8:9], ttmp6 offset:0x6ed27d scale_offset th:TH_LOAD_LU scope:SCOPE_DEV
s_load_i16 null, s[16:17], s1 offset:0x7a0300 th:TH_LOAD_HT nv
s_load_i16 s19, s[62:63], s57 offset:0x450f7f scope:SCOPE_SE
s_load_i8 s0, s[0:1], s0 offset:0x1f0000 th:TH_LOAD_HT
s_load_i8 s0, s[0:1], s58 offset:0x7c1c00 th:TH_LOAD_BYPASS scope:SCOPE_SYS nv
s_load_i8 s0, s[8:9], s2 offset:0x7f8f62 scale_offset th:TH_LOAD_LU scope:SCOPE_SE nv
s_load_i8 s0, s[68:69], s0 offset:0x3c3400 scope:SCOPE_SYS nv
s_load_i8 s25, s[38:39], s0 offset:0x104d10 th:TH_LOAD_HT scope:SCOPE_SYS
s_load_i8 s0, s[0:1], s0 offset:0x7d00f9 th:TH_LOAD_NT scope:SCOPE_DEV
s_load_u16 s67, s[64:65], s0 offset:-0x4d8bec th:TH_LOAD_NT scope:SCOPE_SE nv
s_load_u16 s16, s[0:1], s21 offset:0x7d0000 th:TH_LOAD_LU
s_load_u16 s12, s[0:1], s7 offset:0x7c1462 scale_offset th:TH_LOAD_HT scope:SCOPE_DEV
s_load_u16 s12, s[0:1], s7 offset:0x5b0000 th:TH_LOAD_NT scope:SCOPE_SYS nv
s_load_u16 s92, s[0:1], s0 offset:0x7d th:TH_LOAD_HT scope:SCOPE_DEV
s_load_u16 s53, ttmp[0:1], s5 offset:0x54000 scope:SCOPE_SYS nv
s_load_u8 s2, s[50:51], s53 offset:0x90a30 th:TH_LOAD_HT scope:SCOPE_DEV
s_load_u8 s8, s[0:1], s16 offset:0xf0ecd scale_offset th:TH_LOAD_HT nv
s_load_u8 s96, s[0:1], s0 offset:0x7f0000 nv
s_load_u8 s1, s[10:11], vcc_hi offset:0x300503 scale_offset th:TH_LOAD_LU scope:SCOPE_SE
s_load_u8 s81, s[40:41], s2 offset:0xa6470 th:TH_LOAD_HT scope:SCOPE_SE
s_load_u8 s96, s[0:1], s0 offset:0x0 th:TH_LOAD_NT scope:SCOPE_SE
s_lshl1_add_u32 s66, s44, s0
s_lshl1_add_u32 ttmp10, s0, s10
s_lshl1_add_u32 s81, s5, 43
s_lshl1_add_u32 ttmp2, 0x5000000, s16
s_lshl1_add_u32 vcc_hi, s0, s0
s_lshl1_add_u32 s16, 30, null
s_lshl2_add_u32 ttmp13, s68, s12
s_lshl2_add_u32 vcc_hi, s0, s0
s_lshl2_add_u32 s18, ttmp6, s19
s_lshl2_add_u32 s10, s10, s0
s_lshl2_add_u32 s34, 35, s0
s_lshl2_add_u32 s42, s0, vcc_lo
s_lshl3_add_u32 s44, s40, s0
s_lshl3_add_u32 s62, 32, s44
s_lshl3_add_u32 exec_hi, s52, s28
s_lshl3_add_u32 ttmp2, s64, s15
s_lshl3_add_u32 s81, s7, 37
s_lshl3_add_u32 s81, s0, -4.0
s_lshl4_add_u32 exec_lo, s88, s0
s_lshl4_add_u32 s51, s0, s56
s_lshl4_add_u32 ttmp12, ttmp12, s0
s_lshl4_add_u32 s32, 57, s0
s_lshl4_add_u32 s73, s0, -6
s_lshl4_add_u32 s54, s15, 64
s_lshl_b32 s49, s0, s0
s_lshl_b32 s15, -13, s12
s_lshl_b32 ttmp2, s65, s102
s_lshl_b32 s14, 11, s88
s_lshl_b32 vcc_hi, s48, s0
s_lshl_b32 s64, ttmp10, 31
s_lshl_b64 s[78:79], s[0:1], s5
s_lshl_b64 s[104:105], s[4:5], ttmp2
s_lshl_b64 s[24:25], s[12:13], -11
s_lshl_b64 s[2:3], s[102:103], 51
s_lshl_b64 ttmp[0:1], s[0:1], s0
s_lshl_b64 s[84:85], s[12:13], null
s_lshr_b32 s16, 5, 1.0
s_lshr_b32 s73, s0, 10
s_lshr_b32 s105, s0, s0
s_lshr_b32 ttmp5, s0, s10
s_lshr_b32 s82, s0, -3
s_lshr_b32 s84, s5, ttmp8
s_lshr_b64 s[18:19], -16, s0
s_lshr_b64 s[2:3], s[42:43], 45
s_lshr_b64 ttmp[4:5], s[0:1], s0
s_lshr_b64 s[98:99], s[0:1], s89
s_lshr_b64 ttmp[12:13], s[0:1], -6
s_lshr_b64 vcc, s[0:1], s0
s_max_i32 s105, s0, s0
s_max_i32 s94, -2, s1
s_max_i32 ttmp5, s0, s5
s_max_i32 ttmp15, s0, ttmp10
s_max_i32 s29, s11, 63
s_max_i32 null, s20, s41
s_max_num_f16 s105, s32, 36
s_max_num_f16 s66, s0, s0
s_max_num_f16 exec_hi, s12, s9
s_max_num_f16 ttmp1, s0, s0
s_max_num_f16 s73, s48, -6
s_max_num_f16 null, s12, s0
s_max_num_f32 s98, s0, s0
s_max_num_f32 s36, s0, src_flat_scratch_base_lo
s_max_num_f32 ttmp9, s0, s0
s_max_num_f32 s77, s72, 9
s_max_num_f32 s10, 0xc3c1c, s29
s_max_num_f32 s17, s1, -1
s_max_u32 s66, s3, s44
s_max_u32 s13, s0, 57
s_max_u32 vcc_lo, s45, s0
s_max_u32 ttmp0, s0, s0
s_max_u32 vcc_lo, ttmp2, s12
s_max_u32 ttmp5, 0.5, s56
s_maximum_f16 s32, s86, s11
s_maximum_f16 s56, s58, -7
s_maximum_f16 vcc_lo, s0, s68
s_maximum_f16 ttmp2, s0, s0
s_maximum_f16 vcc_hi, s104, s0
s_maximum_f16 s101, src_shared_base, s1
s_maximum_f32 s2, s0, s0
s_maximum_f32 ttmp13, s52, s0
s_maximum_f32 s85, 35, s32
s_maximum_f32 s69, -5, s0
s_maximum_f32 s59, s7, -2.0
s_maximum_f32 s49, s0, 0
s_min_i32 s105, s92, s0
s_min_i32 s57, exec_lo, s0
s_min_i32 s56, src_shared_limit, s89
s_min_i32 s4, -7, s66
s_min_i32 null, 2, exec_hi
s_min_i32 ttmp11, s0, 36
s_min_num_f16 s60, ttmp10, s40
s_min_num_f16 s15, s12, s13
s_min_num_f16 ttmp11, s89, s0
s_min_num_f16 ttmp2, s0, 1
s_min_num_f16 null, s0, s65
s_min_num_f16 s14, s0, -5
s_min_num_f32 s0, s0, s0
s_min_num_f32 ttmp7, s11, s0
s_min_num_f32 ttmp7, 7, s0
s_min_num_f32 s14, 58, s3
s_min_num_f32 ttmp8, -4.0, 33
s_min_num_f32 ttmp4, ttmp4, s70
s_min_u32 ttmp5, s0, 4.0
s_min_u32 s99, 63, s52
s_min_u32 s18, s0, 58
s_min_u32 s7, ttmp0, s0
s_min_u32 s85, s80, s0
s_min_u32 ttmp10, s0, s0
s_minimum_f16 s20, s0, s8
s_minimum_f16 s2, s0, ttmp6
s_minimum_f16 ttmp5, s42, src_flat_scratch_base_hi
s_minimum_f16 ttmp8, s0, s2
s_minimum_f16 s102, s0, -12
s_minimum_f16 s105, s0, 2.0
s_minimum_f32 s33, s0, s0
s_minimum_f32 ttmp8, ttmp1, s102
s_minimum_f32 ttmp0, s0, s0
s_minimum_f32 ttmp8, 5, s0
s_minimum_f32 s64, 28, s0
s_minimum_f32 m0, s28, ttmp4
s_monitor_sleep 0x400
s_mov_b32 s63, s20
s_mov_b32 m0, s93
s_mov_b32 ttmp15, s0
s_mov_b32 s5, 32
s_mov_b32 exec_lo, s0
s_mov_b32 exec_hi, s0
s_mov_b64 s[88:89], s[0:1]
s_mov_b64 s[12:13], 47
s_mov_b64 s[92:93], vcc
s_mov_b64 ttmp[4:5], s[4:5]
s_mov_b64 s[92:93], -10
s_mov_b64 s[24:25], ttmp[6:7]
s_movk_i32 s100, 0x0
s_movk_i32 ttmp0, 0x0
s_movk_i32 exec_hi, 0xf628
s_movk_i32 vcc_hi, 0x7d04
s_movk_i32 exec_lo, 0xbf00
s_movreld_b32 s5, s91
s_movreld_b32 ttmp8, 1.0
s_movreld_b32 ttmp4, s0
s_movreld_b32 s69, 8
s_movreld_b32 s86, -4
s_movreld_b64 s[6:7], s[0:1]
s_movreld_b64 s[104:105], 31
s_movrels_b32 s89, s16
s_movrels_b32 ttmp5, s0
s_movrels_b32 m0, s70
s_movrels_b32 vcc_hi, s0
s_movrels_b64 s[72:73], s[86:87]
s_movrels_b64 ttmp[8:9], s[8:9]
s_movrelsd_2_b32 s54, s15
s_movrelsd_2_b32 ttmp8, s26
s_movrelsd_2_b32 s23, 0.15915494
s_movrelsd_2_b32 s20, src_shared_limit
s_movrelsd_2_b32 s31, 15
s_mul_f16 ttmp9, s21, ttmp3
s_mul_f16 s84, exec_lo, s27
s_mul_f16 s43, s13, s0
s_mul_f16 exec_lo, s4, s0
s_mul_f16 ttmp11, s0, s15
s_mul_f16 s57, s4, 62
s_mul_f32 s21, s0, s0
s_mul_f32 s72, s66, m0
s_mul_f32 s2, 4, s0
s_mul_f32 s27, ttmp0, s2
s_mul_f32 null, s24, s65
s_mul_f32 null, s0, ttmp14
s_mul_hi_i32 s58, s9, s65
s_mul_hi_i32 ttmp2, s0, s0
s_mul_hi_i32 s48, s0, null
s_mul_hi_i32 s93, 64, -7
s_mul_hi_i32 s68, ttmp6, s9
s_mul_hi_i32 s94, 55, 7
s_mul_hi_u32 s15, s0, s0
s_mul_hi_u32 exec_hi, s0, s0
s_mul_hi_u32 vcc_hi, s69, s0
s_mul_hi_u32 s49, 19, s34
s_mul_hi_u32 ttmp10, s0, s4
s_mul_hi_u32 s6, ttmp10, s97
s_mul_i32 s103, s48, 46
s_mul_i32 s4, s102, s56
s_mul_i32 ttmp7, vcc_lo, s9
s_mul_i32 s53, 58, s56
s_mul_i32 s57, s14, ttmp12
s_mul_i32 s78, src_shared_limit, 56
s_mul_u64 s[40:41], s[0:1], s[0:1]
s_mul_u64 ttmp[0:1], s[0:1], s[12:13]
s_mul_u64 s[96:97], s[0:1], ttmp[2:3]
s_mul_u64 s[40:41], s[0:1], 58
s_mul_u64 s[34:35], 26, s[0:1]
s_mul_u64 s[12:13], ttmp[0:1], s[0:1]
s_mulk_i32 s57, 0x0
s_mulk_i32 null, 0x636
s_mulk_i32 ttmp7, 0x27
s_mulk_i32 m0, 0x0
s_mulk_i32 vcc_hi, 0x28a1
s_mulk_i32 vcc_lo, 0x6b1c
s_nand_b32 ttmp5, s0, 19
s_nand_b32 ttmp8, s0, s0
s_nand_b32 s49, s12, s0
s_nand_b32 s14, ttmp1, s0
s_nand_b32 s12, s0, ttmp1
s_nand_b32 s57, ttmp12, -16
s_nand_b64 s[96:97], s[0:1], s[0:1]
s_nand_b64 ttmp[2:3], s[0:1], s[0:1]
s_nand_b64 s[64:65], 7, s[0:1]
s_nand_b64 s[32:33], -8, 41
s_nand_b64 vcc, s[0:1], s[0:1]
s_nand_b64 s[20:21], 48, 22
s_nand_saveexec_b32 ttmp2, s8
s_nand_saveexec_b32 s94, s7
s_nand_saveexec_b32 s9, -12
s_nand_saveexec_b32 s30, 2
s_nand_saveexec_b32 ttmp13, src_flat_scratch_base_lo
s_nand_saveexec_b32 m0, s0
s_nand_saveexec_b64 s[76:77], ttmp[2:3]
s_nand_saveexec_b64 ttmp[2:3], s[12:13]
s_nop 0
s_nor_b32 s60, s0, s0
s_nor_b32 s35, s45, -15
s_nor_b32 s92, ttmp6, s0
s_nor_b32 vcc_lo, s15, s34
s_nor_b32 ttmp15, s11, ttmp6
s_nor_b32 ttmp2, ttmp0, 0
s_nor_b64 s[10:11], s[0:1], s[0:1]
s_nor_b64 s[28:29], -2.0, s[0:1]
s_nor_b64 s[86:87], s[48:49], 12
s_nor_b64 ttmp[8:9], s[0:1], s[28:29]
s_nor_b64 s[56:57], 52, s[4:5]
s_nor_b64 s[8:9], src_shared_base, s[100:101]
s_nor_saveexec_b32 s100, s0
s_nor_saveexec_b32 s76, -11
s_nor_saveexec_b32 s32, 63
s_nor_saveexec_b32 ttmp10, s14
s_nor_saveexec_b32 s9, vcc_lo
s_nor_saveexec_b32 vcc_hi, 48
s_nor_saveexec_b64 s[0:1], s[44:45]
s_nor_saveexec_b64 s[90:91], -16
s_nor_saveexec_b64 s[52:53], 45
s_nor_saveexec_b64 ttmp[4:5], s[2:3]
s_not_b32 s2, s74
s_not_b32 ttmp1, s0
s_not_b64 s[64:65], s[0:1]
s_not_b64 s[58:59], ttmp[8:9]
s_or_b32 s88, s0, s0
s_or_b32 s35, s24, ttmp0
s_or_b32 exec_hi, s96, s0
s_or_b32 s10, 29, s84
s_or_b32 ttmp0, s0, s0
s_or_b32 s44, 64, 16
s_or_b64 s[100:101], s[0:1], s[44:45]
s_or_b64 ttmp[8:9], s[0:1], s[78:79]
s_or_b64 vcc, s[0:1], s[0:1]
s_or_b64 s[60:61], exec, s[102:103]
s_or_b64 ttmp[8:9], -16, s[88:89]
s_or_b64 s[42:43], s[14:15], 8
s_or_not0_saveexec_b32 s96, s0
s_or_not0_saveexec_b32 ttmp8, s28
s_or_not0_saveexec_b32 s64, 50
s_or_not0_saveexec_b32 s57, ttmp4
s_or_not0_saveexec_b32 s1, -4.0
s_or_not0_saveexec_b64 s[84:85], s[0:1]
s_or_not1_b32 s69, s0, s28
s_or_not1_b32 s52, ttmp14, s0
s_or_not1_b32 s77, -8, s9
s_or_not1_b32 s48, 0.5, s0
s_or_not1_b32 s14, 49, s10
s_or_not1_b32 s82, -1.0, s0
s_or_not1_b64 s[32:33], s[0:1], s[0:1]
s_or_not1_b64 s[58:59], ttmp[6:7], s[64:65]
s_or_not1_b64 ttmp[8:9], s[48:49], s[12:13]
s_or_not1_b64 ttmp[6:7], -9, 16
s_or_not1_saveexec_b32 s18, s52
s_or_not1_saveexec_b32 vcc_lo, s66
s_or_not1_saveexec_b32 ttmp15, s52
s_or_not1_saveexec_b32 s98, 1
s_or_not1_saveexec_b32 null, s0
s_or_not1_saveexec_b32 vcc_lo, 21
s_or_not1_saveexec_b64 s[94:95], s[0:1]
s_or_saveexec_b32 s83, s48
s_or_saveexec_b32 m0, s0
s_or_saveexec_b32 s30, 0x50b3548
s_or_saveexec_b32 ttmp13, s8
s_or_saveexec_b64 s[20:21], s[0:1]
s_pack_hh_b32_b16 ttmp11, s96, ttmp10
s_pack_hh_b32_b16 exec_lo, s40, s0
s_pack_hh_b32_b16 ttmp14, s0, s0
s_pack_hh_b32_b16 s69, s0, s84
s_pack_hh_b32_b16 s23, vcc_lo, s0
s_pack_hh_b32_b16 s51, s11, 27
s_pack_hl_b32_b16 s76, s60, s39
s_pack_hl_b32_b16 s73, s0, null
s_pack_hl_b32_b16 s75, 0.15915494, s88
s_pack_hl_b32_b16 ttmp2, s98, 18
s_pack_hl_b32_b16 s27, s56, 18
s_pack_hl_b32_b16 exec_lo, 53, s52
s_pack_lh_b32_b16 s46, s63, s11
s_pack_lh_b32_b16 ttmp1, 2.0, s24
s_pack_lh_b32_b16 s100, 47, s0
s_pack_lh_b32_b16 ttmp7, s40, s0
s_pack_lh_b32_b16 s105, s0, 30
s_pack_lh_b32_b16 vcc_lo, s0, s0
s_pack_ll_b32_b16 s88, s15, s0
s_pack_ll_b32_b16 exec_hi, s0, s24
s_pack_ll_b32_b16 ttmp0, s8, s40
s_pack_ll_b32_b16 s35, ttmp6, null
s_pack_ll_b32_b16 s78, s94, 0
s_pack_ll_b32_b16 ttmp0, s0, 13
s_prefetch_data s[0:1], 0x0, s0, 12
s_prefetch_data s[12:13], -0x1cfff0, s69, 28
s_prefetch_data s[76:77], 0x90e04, ttmp3, 10
s_prefetch_data_pc_rel 0x14cf, s0, 0
s_prefetch_data_pc_rel -0x730000, s0, 0
s_prefetch_data_pc_rel 0x331e00, vcc_hi, 0
s_prefetch_data_pc_rel 0x2c00, ttmp5, 28
s_prefetch_data_pc_rel -0xd000, ttmp2, 0
s_prefetch_data_pc_rel 0x7c5a00, null, 0
s_prefetch_inst s[0:1], 0x2c00, s0, 16
s_prefetch_inst ttmp[0:1], -0x466100, s0, 30
s_prefetch_inst s[0:1], -0x13ad00, s0, 4
s_prefetch_inst_pc_rel 0x3c004c, s46, 4
s_quadmask_b32 s100, s1
s_quadmask_b32 s88, -5
s_quadmask_b32 s19, 34
s_quadmask_b32 ttmp6, s76
s_quadmask_b64 s[72:73], 12
s_quadmask_b64 ttmp[14:15], s[102:103]
s_quadmask_b64 s[2:3], s[0:1]
s_rfe_i64 s[0:1]
s_rfe_i64 ttmp[10:11]
s_rndne_f16 s100, s10
s_rndne_f16 ttmp15, s56
s_rndne_f16 s30, exec_lo
s_rndne_f16 exec_hi, s0
s_rndne_f32 s59, s0
s_rndne_f32 ttmp8, s0
s_round_mode 0x9152
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg 1024
s_sendmsg sendmsg(MSG_INTERRUPT)
s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
s_sendmsg_rtn_b32 s31, sendmsg(MSG_GS_ALLOC_REQ)
s_sendmsg_rtn_b32 s25, sendmsg(59, 0, 0)
s_sendmsg_rtn_b32 vcc_hi, sendmsg(0, 0, 0)
s_sendmsg_rtn_b32 ttmp10, sendmsg(14, 0, 0)
s_sendmsg_rtn_b32 null, sendmsg(163, 0, 0)
s_sendmsg_rtn_b32 s100, sendmsg(MSG_RTN_GET_DOORBELL)
s_sendmsg_rtn_b64 s[22:23], sendmsg(0, 0, 0)
s_sendmsghalt sendmsg(0, 0, 0)
s_sendmsghalt 14336
s_sendmsghalt sendmsg(MSG_HS_TESSFACTOR)
s_sendmsghalt sendmsg(MSG_GS_ALLOC_REQ)
s_set_pc_i64 s[0:1]
s_set_vgpr_msb 0
s_sethalt 0xfa00
s_setprio 0
s_setprio_inc_wg 0x85a
s_setreg_b32 hwreg(36, 16, 25), s28
s_setreg_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 0, 1), s102
s_setreg_b32 hwreg(63, 3, 1), null
s_setreg_b32 hwreg(HW_REG_WAVE_SCRATCH_BASE_LO, 16, 1), s101
s_setreg_b32 hwreg(HW_REG_WAVE_STATE_PRIV, 9, 4), s48
s_setreg_b32 hwreg(HW_REG_WAVE_STATUS, 17, 5), s53
s_setreg_imm32_b32 hwreg(0, 0, 24), 0
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_STATE_PRIV, 16, 1), 0
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_EXCP_FLAG_PRIV, 2, 1), 0x500
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCRATCH_BASE_LO, 16, 13), 0x68047604
s_setreg_imm32_b32 hwreg(HW_REG_IB_STS, 0, 1), 0x226d800
s_setreg_imm32_b32 hwreg(HW_REG_XNACK_STATE_PRIV, 0, 1), 0x8000000
s_sext_i32_i16 s105, s0
s_sext_i32_i16 s40, 62
s_sext_i32_i16 m0, s0
s_sext_i32_i16 s40, -11
s_sext_i32_i16 ttmp11, s0
s_sext_i32_i16 s29, ttmp14
s_sext_i32_i8 s28, s2
s_sext_i32_i8 ttmp1, s5
s_sext_i32_i8 s94, ttmp0
s_sext_i32_i8 s74, 0x2400
s_sext_i32_i8 null, s0
s_sext_i32_i8 exec_lo, s56
s_sleep 0x3a10
s_sleep_var s0
s_sleep_var 10
s_sleep_var -4
s_sub_co_ci_u32 s38, s0, s9
s_sub_co_ci_u32 s53, s0, 45
s_sub_co_ci_u32 ttmp12, s0, s8
s_sub_co_ci_u32 vcc_lo, s0, s0
s_sub_co_ci_u32 s86, ttmp8, s2
s_sub_co_ci_u32 s7, exec_lo, s0
s_sub_co_i32 exec_lo, s3, s0
s_sub_co_i32 s24, s0, s0
s_sub_co_i32 s25, s0, ttmp12
s_sub_co_i32 ttmp0, s14, s0
s_sub_co_i32 m0, s0, ttmp12
s_sub_co_i32 s5, ttmp5, s26
s_sub_co_u32 s4, s8, s0
s_sub_co_u32 ttmp0, s28, s0
s_sub_co_u32 s18, s0, ttmp6
s_sub_co_u32 exec_hi, s0, s12
s_sub_co_u32 s74, 13, s0
s_sub_co_u32 exec_lo, s9, -6
s_sub_f16 s101, s0, s0
s_sub_f16 s13, exec_lo, 46
s_sub_f16 s53, 0.15915494, s44
s_sub_f16 s101, ttmp4, s102
s_sub_f16 s53, s0, src_private_base
s_sub_f16 ttmp7, s77, 4
s_sub_f32 s104, s0, s92
s_sub_f32 vcc_lo, 38, s11
s_sub_f32 s2, null, exec_lo
s_sub_f32 s71, s8, 50
s_sub_f32 s72, s56, src_flat_scratch_base_hi
s_sub_f32 s9, s78, ttmp8
s_sub_nc_u64 s[44:45], s[0:1], s[0:1]
s_sub_nc_u64 ttmp[4:5], s[68:69], s[94:95]
s_sub_nc_u64 s[40:41], 3, s[4:5]
s_sub_nc_u64 s[24:25], -16, s[4:5]
s_sub_nc_u64 exec, s[0:1], s[0:1]
s_sub_nc_u64 s[30:31], s[12:13], ttmp[8:9]
s_swap_pc_i64 s[32:33], 25
s_swap_pc_i64 s[32:33], s[80:81]
s_trap 0
s_trunc_f16 s4, s0
s_trunc_f16 vcc_hi, s40
s_trunc_f32 s1, s0
s_trunc_f32 s94, -5
s_trunc_f32 ttmp9, s0
s_trunc_f32 vcc_hi, s0
s_trunc_f32 exec_lo, s0
s_trunc_f32 s46, 4
s_ttracedata
s_ttracedata_imm 0x900
s_version 0x600
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(7) depctr_va_sdst(2) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(1) depctr_va_sdst(2) depctr_va_ssrc(0) depctr_vm_vsrc(2)
s_wait_alu 0xe2
s_wait_alu depctr_hold_cnt(0) depctr_va_vdst(2) depctr_va_sdst(3) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(2)
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(14) depctr_va_sdst(6) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_wait_alu depctr_hold_cnt(0) depctr_va_vdst(0) depctr_va_ssrc(0) depctr_vm_vsrc(6)
s_wait_asynccnt 0x4e
s_wait_dscnt 0xb905
s_wait_idle
s_wait_kmcnt 0xaa0b
s_wait_loadcnt 0xc
s_wait_loadcnt_dscnt 0x2800
s_wait_storecnt 0xb
s_wait_storecnt_dscnt 0xc00
s_wait_tensorcnt 0x603
s_wait_xcnt 0x7a
s_wakeup
s_wqm_b32 s2, s52
s_wqm_b32 ttmp5, s0
s_wqm_b32 exec_lo, s0
s_wqm_b32 s98, ttmp4
s_wqm_b32 ttmp8, 0xa00524e
s_wqm_b32 exec_hi, s0
s_wqm_b64 s[8:9], s[0:1]
s_xnor_b32 s27, s0, s0
s_xnor_b32 s13, s16, 11
s_xnor_b32 s102, 29, s0
s_xnor_b32 ttmp5, 55, s46
s_xnor_b32 ttmp14, s0, s0
s_xnor_b32 vcc_hi, s14, 59
s_xnor_b64 s[10:11], 0, s[48:49]
s_xnor_b64 ttmp[14:15], s[0:1], s[0:1]
s_xnor_b64 exec, s[26:27], 46
s_xnor_b64 s[52:53], s[0:1], s[28:29]
s_xnor_b64 s[34:35], ttmp[8:9], s[8:9]
s_xnor_b64 s[50:51], s[10:11], 20
s_xnor_saveexec_b32 s57, s58
s_xnor_saveexec_b32 ttmp10, s0
s_xnor_saveexec_b32 s70, -14
s_xnor_saveexec_b32 s28, 61
s_xnor_saveexec_b32 s102, ttmp14
s_xnor_saveexec_b64 s[90:91], s[0:1]
s_xor_b32 s47, s3, s0
s_xor_b32 s77, 60, s0
s_xor_b32 ttmp1, ttmp12, s0
s_xor_b32 s30, s0, 19
s_xor_b32 s103, s0, ttmp6
s_xor_b32 s22, ttmp6, s44
s_xor_b64 exec, s[46:47], s[90:91]
s_xor_b64 s[12:13], s[0:1], s[0:1]
s_xor_b64 s[52:53], ttmp[10:11], s[28:29]
s_xor_b64 ttmp[2:3], -13, s[0:1]
s_xor_b64 ttmp[4:5], s[0:1], s[2:3]
s_xor_b64 s[22:23], s[0:1], 63
s_xor_saveexec_b32 s28, s48
s_xor_saveexec_b32 s104, -11
s_xor_saveexec_b32 s95, ttmp13
s_xor_saveexec_b32 vcc_lo, s64
s_xor_saveexec_b32 s43, 21
s_xor_saveexec_b32 exec_lo, s20
s_xor_saveexec_b64 s[10:11], s[6:7]
scratch_load_b128 v[56:59], off, s69 offset:4732416 th:TH_LOAD_NT scope:SCOPE_SYS
scratch_load_b32 v0, off, s0 offset:58112
scratch_load_b32 v1, v116, s0 offset:853528 th:TH_LOAD_RT_NT scope:SCOPE_SE
scratch_load_b32 v36, off, s0
scratch_load_b32 v88, off, s0 offset:3862 th:TH_LOAD_RT_NT scope:SCOPE_DEV
scratch_load_b32 v64, off, s28 offset:-2553624
scratch_load_b32 v8, v20, s6 offset:2328 scale_offset scope:SCOPE_SYS
scratch_load_b64 v[26:27], off, s14 offset:1636 th:TH_LOAD_NT scope:SCOPE_SYS
scratch_load_b96 v[0:2], v5, s28 offset:3677282 scale_offset th:TH_LOAD_RT_NT scope:SCOPE_SYS
scratch_load_block v[0:31], off, s38 offset:851973 nv
scratch_load_block v[0:31], off, s0
scratch_load_d16_b16 v125, off, s0
scratch_load_d16_b16 v127, off, s0 offset:277578
scratch_load_d16_b16 v224, v52, s28 offset:4212462 scope:SCOPE_SE
scratch_load_d16_b16 v20, v26, s89 offset:3933228 scale_offset scope:SCOPE_DEV
scratch_load_d16_b16 v125, off, s48 offset:-1357804 th:TH_LOAD_RT_NT
scratch_load_d16_b16 v14, off, s28 offset:3976633 th:TH_LOAD_HT scope:SCOPE_DEV
scratch_load_d16_hi_b16 v0, off, s56 offset:902690 th:TH_LOAD_NT scope:SCOPE_SE
scratch_load_d16_hi_b16 v10, off, s0 offset:3427840
scratch_load_d16_hi_i8 v125, off, s71 nv
scratch_load_d16_hi_i8 v106, off, s9 offset:720896
scratch_load_d16_hi_u8 v0, off, s0 th:TH_LOAD_NT_HT scope:SCOPE_SE
scratch_load_d16_hi_u8 v0, off, s52
scratch_load_d16_u8 v82, v144, s7 offset:15912 scale_offset th:TH_LOAD_NT_HT scope:SCOPE_SYS
scratch_load_i8 v0, off, s90 offset:14
scratch_load_i8 v0, off, s66 offset:-3932159
scratch_load_u8 v229, off, s8 offset:3886720 th:TH_LOAD_NT
scratch_load_u8 v125, off, s48 offset:262313 th:TH_LOAD_NT_HT scope:SCOPE_SE
scratch_load_u8 v60, v188, s18 offset:53483 th:TH_LOAD_HT scope:SCOPE_SE nv
scratch_load_u8 v0, off, s0
scratch_load_u8 v124, off, s3 offset:4128
scratch_load_u8 v0, off, s0 offset:142 scope:SCOPE_SE
scratch_store_b128 off, v[104:107], s5 offset:2359320
scratch_store_b16 off, v0, s13 scope:SCOPE_SYS
scratch_store_b16 v0, v158, s25 offset:3933208 th:TH_STORE_NT_HT scope:SCOPE_DEV nv
scratch_store_b32 off, v0, s0 offset:7733248 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b32 off, v84, s58 offset:917552 th:TH_STORE_HT scope:SCOPE_SYS
scratch_store_b32 v36, v69, s44 offset:855300 scale_offset th:TH_STORE_RT_NT scope:SCOPE_SE
scratch_store_b64 v0, v[0:1], s0 offset:54862 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b64 off, v[24:25], s0 offset:917504
scratch_store_b8 off, v0, s0
scratch_store_b8 off, v166, s0 offset:1792
scratch_store_b8 off, v244, s10 offset:2883666 scope:SCOPE_SE
scratch_store_b8 v80, v0, s0 offset:1024 th:TH_STORE_RT_NT
scratch_store_b8 off, v122, s27 nv
scratch_store_b8 v13, v150, s9 offset:2363674 scale_offset scope:SCOPE_DEV
scratch_store_b96 off, v[0:2], s0 th:TH_STORE_BYPASS scope:SCOPE_SYS
scratch_store_b96 off, v[0:2], s0
scratch_store_b96 off, v[232:234], s0 offset:6033920
scratch_store_b96 v183, v[140:142], ttmp2 offset:10505 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b96 v44, v[240:242], s10 offset:4980788 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b96 v30, v[148:150], s12 offset:603160 th:TH_STORE_NT_HT scope:SCOPE_SE
scratch_store_block off, v[0:31], s32 offset:6422646 nv
scratch_store_block off, v[0:31], s0
scratch_store_block off, v[0:31], s5 offset:34071
scratch_store_block off, v[138:169], s0 offset:917504 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_block off, v[0:31], s0 th:TH_STORE_NT_HT scope:SCOPE_DEV
scratch_store_block v32, v[0:31], s0 scale_offset th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_d16_hi_b16 off, v0, s0
scratch_store_d16_hi_b16 off, v0, s0 offset:7077888
scratch_store_d16_hi_b8 off, v40, s0 offset:722944
scratch_store_d16_hi_b8 off, v16, s68 offset:2606648 th:TH_STORE_NT scope:SCOPE_SYS
scratch_store_d16_hi_b8 off, v0, s64 offset:2385009 scope:SCOPE_DEV
scratch_store_d16_hi_b8 off, v0, s0 offset:36 th:TH_STORE_NT scope:SCOPE_SE
scratch_store_d16_hi_b8 v0, v0, s0 offset:-1835008 scope:SCOPE_SYS
scratch_store_d16_hi_b8 v48, v112, s0 offset:3320 th:TH_STORE_NT_HT
tensor_save s[12:13] offset:4096
tensor_save s[16:17] offset:2097204 th:TH_STORE_NT_RT scope:SCOPE_SE
v_add3_u32 v44, s7, v7, s19
v_add3_u32 v178, v104, v0, s0
v_add3_u32 v0, v50, v168, v132
v_add3_u32 v12, 43, v160, s1
v_add3_u32 v0, s0, v186, v26
v_add3_u32 v2, v146, s57, s0
v_add3_u32_e64_dpp v0, v32, s0, s0 quad_perm:[0,2,1,0] row_mask:0x3 bank_mask:0x0
v_add3_u32_e64_dpp v0, v32, v62, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add3_u32_e64_dpp v0, v0, v170, s0 dpp8:[0,0,0,0,0,4,0,0]
v_add_co_ci_u32_dpp v45, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_co_ci_u32_dpp v57, vcc_lo, v48, v1, vcc_lo dpp8:[7,6,0,7,4,0,3,1]
v_add_co_ci_u32_dpp v202, vcc_lo, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_co_ci_u32_dpp v138, vcc_lo, v0, v128, vcc_lo row_shr:12 row_mask:0xf bank_mask:0x9
v_add_co_ci_u32_dpp v252, vcc_lo, v0, v15, vcc_lo quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xd bound_ctrl:1
v_add_co_ci_u32_dpp v93, vcc_lo, v24, v190, vcc_lo quad_perm:[0,2,1,0] row_mask:0x4 bank_mask:0xe fi:1
v_add_co_ci_u32_e32 v245, vcc_lo, s24, v0, vcc_lo
v_add_co_ci_u32_e32 v232, vcc_lo, 0x560c0000, v0, vcc_lo
v_add_co_ci_u32_e32 v199, vcc_lo, v5, v6, vcc_lo
v_add_co_ci_u32_e32 v71, vcc_lo, 1.0, v36, vcc_lo
v_add_co_ci_u32_e32 v176, vcc_lo, ttmp13, v128, vcc_lo
v_add_co_ci_u32_e64 v60, s0, v50, s0, s0
v_add_co_ci_u32_e64 v0, s0, v140, v194, s0
v_add_co_ci_u32_e64 v76, ttmp2, s64, v126, s0 clamp
v_add_co_ci_u32_e64 v0, s0, s102, s0, s0
v_add_co_ci_u32_e64 v14, s55, s0, v34, s0
v_add_co_ci_u32_e64 v90, s0, v188, -6, s0
v_add_co_ci_u32_e64_dpp v4, s94, v4, v106, s0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_add_co_ci_u32_e64_dpp v34, s1, v32, s61, s0 dpp8:[0,2,0,5,2,5,6,2] fi:1
v_add_co_u32 v137, s0, v186, s10
v_add_co_u32 v178, s0, v124, v142
v_add_co_u32 v92, ttmp5, s0, v96
v_add_co_u32 v72, s40, s0, v26
v_add_co_u32 v0, s0, s0, s0
v_add_co_u32 v46, s21, v98, s0 clamp
v_add_co_u32_e64_dpp v0, s0, v90, v104 quad_perm:[2,1,3,2] row_mask:0x0 bank_mask:0x0
v_add_co_u32_e64_dpp v0, s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_co_u32_e64_dpp v60, ttmp6, v133, s24 dpp8:[6,7,4,2,6,2,2,0]
v_add_co_u32_e64_dpp v0, s48, v189, v134 dpp8:[0,0,0,0,0,2,4,0] fi:1
v_add_f16_dpp v112, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f16_dpp v28, v122, v0 dpp8:[4,2,0,0,0,2,0,5]
v_add_f16_dpp v65, v9, v0 dpp8:[7,0,0,0,0,0,0,0] fi:1
v_add_f16_dpp v83, -v16, -v108 quad_perm:[2,0,0,0] row_mask:0x7 bank_mask:0x4 bound_ctrl:1
v_add_f16_dpp v54, v15, v2 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f16_dpp v94, -v102, |v3| quad_perm:[0,2,2,0] row_mask:0x7 bank_mask:0xf bound_ctrl:1 fi:1
v_add_f16_e32 v16, s12, v49
v_add_f16_e32 v91, v10, v78
v_add_f16_e32 v16, 0x200f, v4
v_add_f16_e32 v27, ttmp1, v0
v_add_f16_e64 v0, s0, v18
v_add_f16_e64 v0, |v188|, s0
v_add_f16_e64 v238, |v10|, s74 clamp
v_add_f16_e64 v12, -v88, s0 mul:4
v_add_f16_e64 v0, s0, s0 div:2
v_add_f16_e64 v11, v70, v62 div:2
v_add_f16_e64_dpp v0, v125, v88 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_add_f16_e64_dpp v14, v0, 0 div:2 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_add_f16_e64_dpp v66, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f16_e64_dpp v0, v0, v192 div:2 row_xmask:6 row_mask:0x0 bank_mask:0x0 fi:1
v_add_f32_dpp v35, v36, v22 dpp8:[0,0,0,0,0,0,6,1] fi:1
v_add_f32_dpp v73, v14, v153 dpp8:[0,0,0,0,0,6,3,0]
v_add_f32_dpp v88, v60, v30 quad_perm:[0,0,2,0] row_mask:0xc bank_mask:0x4 fi:1
v_add_f32_dpp v27, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v72, |v202|, v239 quad_perm:[0,0,1,0] row_mask:0x7 bank_mask:0x8 bound_ctrl:1
v_add_f32_dpp v214, -|v0|, |v118| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f32_e32 v236, s7, v0
v_add_f32_e32 v77, 0xf120040e, v0
v_add_f32_e32 v97, v0, v74
v_add_f32_e32 v15, ttmp14, v135
v_add_f32_e32 v27, -2, v128
v_add_f32_e32 v52, src_private_base, v128
v_add_f32_e64 v0, v182, s0
v_add_f32_e64 v7, v86, v172 div:2
v_add_f32_e64 v8, v0, v4
v_add_f32_e64 v0, v24, s0 div:2
v_add_f32_e64 v0, s98, s0 mul:2
v_add_f32_e64 v132, 0x800f0c2, v102 div:2
v_add_f32_e64_dpp v0, v0, v162 quad_perm:[3,3,0,0] row_mask:0x4 bank_mask:0x7 bound_ctrl:1
v_add_f32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xb
v_add_f32_e64_dpp v9, v0, v162 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_add_f32_e64_dpp v4, |v0|, |s0| dpp8:[0,0,0,2,2,6,7,3] fi:1
v_add_f64_e32 v[36:37], s[0:1], v[138:139]
v_add_f64_e32 v[26:27], 21, v[128:129]
v_add_f64_e32 v[180:181], -9, v[128:129]
v_add_f64_e32 v[254:255], v[0:1], v[16:17]
v_add_f64_e64 v[8:9], v[150:151], |v[40:41]| clamp
v_add_f64_e64 v[8:9], v[16:17], s[6:7]
v_add_f64_e64 v[52:53], |v[146:147]|, s[0:1] clamp
v_add_f64_e64 v[0:1], s[0:1], s[0:1] div:2
v_add_f64_e64 v[0:1], |s[0:1]|, |v[172:173]|
v_add_f64_e64 v[0:1], 0x10200000, v[110:111] div:2
v_add_lshl_u32 v0, v88, v38, v130
v_add_lshl_u32 v0, s0, s0, v146
v_add_lshl_u32 v0, v144, s0, s0
v_add_lshl_u32 v0, s10, s0, s0
v_add_lshl_u32 v0, v118, v146, s0
v_add_lshl_u32 v0, s14, v136, v28
v_add_lshl_u32_e64_dpp v0, v0, v62, s0 dpp8:[0,5,0,0,0,4,2,7] fi:1
v_add_lshl_u32_e64_dpp v0, v0, v62, v84 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_lshl_u32_e64_dpp v2, v140, s0, s0 dpp8:[0,0,0,0,0,0,7,7] fi:1
v_add_lshl_u32_e64_dpp v0, v175, s0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_add_max_i32 v0, v178, v62, s0
v_add_max_i32 v0, v100, s0, s0
v_add_max_i32 v0, v12, v164, v30
v_add_max_i32 v0, s0, v162, v170
v_add_max_i32_e64_dpp v0, v0, s0, s0 quad_perm:[2,0,0,1] row_mask:0x0 bank_mask:0x0
v_add_max_i32_e64_dpp v0, v2, v100, v128 dpp8:[0,0,4,2,0,0,0,0] fi:1
v_add_max_u32 v0, s0, v114, s0
v_add_max_u32 v9, v64, v54, s0
v_add_max_u32 v0, v66, v48, v0
v_add_max_u32 v6, v94, s0, v146
v_add_max_u32 v141, s0, s0, v98
v_add_max_u32 v0, v74, s0, s0
v_add_max_u32_e64_dpp v0, v8, v140, v64 dpp8:[5,1,0,2,0,0,0,0] fi:1
v_add_max_u32_e64_dpp v0, v32, v34, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_max_u32_e64_dpp v13, v16, s0, s0 quad_perm:[0,3,2,0] row_mask:0x1 bank_mask:0xd
v_add_max_u32_e64_dpp v250, v4, s12, v142 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x4 bound_ctrl:1
v_add_min_i32 v0, v76, v12, s0
v_add_min_i32 v164, v44, s0, s0
v_add_min_i32 v0, v120, s0, v66
v_add_min_i32 v0, v136, v30, v54
v_add_min_i32 v0, s12, v52, 64
v_add_min_i32_e64_dpp v44, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_min_i32_e64_dpp v0, v5, s0, v44 dpp8:[0,0,0,6,6,0,0,0]
v_add_min_i32_e64_dpp v0, v8, v108, s0 dpp8:[0,0,0,0,0,0,0,0]
v_add_min_i32_e64_dpp v0, v0, s0, v116 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_min_u32 v52, s9, v152, s0
v_add_min_u32 v0, v164, v160, v8
v_add_min_u32 v0, v110, v150, s0
v_add_min_u32 v190, s0, v146, s16 clamp
v_add_min_u32 v40, 0x2400d803, s0, s0
v_add_min_u32 v56, s0, v124, v94
v_add_min_u32_e64_dpp v0, v60, v136, s0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x6
v_add_min_u32_e64_dpp v0, v21, v174, v192 quad_perm:[2,3,0,3] row_mask:0x0 bank_mask:0x0
v_add_min_u32_e64_dpp v0, v0, v182, v36 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_min_u32_e64_dpp v50, v14, v180, v118 dpp8:[0,0,4,5,0,0,7,0]
v_add_nc_i16 v0, v88, s6
v_add_nc_i16 v36, v126, v64 op_sel:[0,0,1]
v_add_nc_i16 v0, v42, v38
v_add_nc_i16 v0, v152, s0 op_sel:[1,0,0]
v_add_nc_i16 v0, s1, v162
v_add_nc_i16 v0, v178, v152 op_sel:[1,1,0] clamp
v_add_nc_i16_e64_dpp v0, v0, v180 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_nc_i16_e64_dpp v0, v0, v186 dpp8:[6,6,3,0,0,0,0,0] fi:1
v_add_nc_i32 v0, v78, v120
v_add_nc_i32 v0, s0, s22
v_add_nc_i32 v0, v56, s0
v_add_nc_i32 v0, 0xa5000000, s0
v_add_nc_i32 v11, s0, v56
v_add_nc_u16 v36, s58, s0 op_sel:[0,0,1] clamp
v_add_nc_u16 v108, v182, v50 op_sel:[1,0,0]
v_add_nc_u16 v0, s0, v28
v_add_nc_u16 v58, v54, v48
v_add_nc_u16 v0, v14, 0
v_add_nc_u16 v0, s0, s0
v_add_nc_u16_e64_dpp v16, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_nc_u16_e64_dpp v0, v0, v14 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_nc_u16_e64_dpp v43, v0, s0 quad_perm:[2,1,0,0] row_mask:0x1 bank_mask:0x2
v_add_nc_u32_dpp v124, v3, v0 dpp8:[0,4,4,2,0,0,0,0] fi:1
v_add_nc_u32_dpp v212, v28, v189 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x9 bound_ctrl:1
v_add_nc_u32_dpp v188, v201, v253 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_add_nc_u32_dpp v118, v44, v6 dpp8:[4,3,2,6,0,2,2,0]
v_add_nc_u32_dpp v224, v160, v128 quad_perm:[1,1,0,0] row_mask:0xb bank_mask:0x4 fi:1
v_add_nc_u32_dpp v108, v9, v52 row_shl:6 row_mask:0x5 bank_mask:0x8
v_add_nc_u32_e32 v33, s40, v81
v_add_nc_u32_e32 v37, v76, v32
v_add_nc_u32_e32 v1, ttmp10, v3
v_add_nc_u32_e32 v111, 0, v74
v_add_nc_u32_e32 v120, src_flat_scratch_base_hi, v0
v_add_nc_u32_e32 v94, -4, v128
v_add_nc_u32_e64 v4, v194, s0
v_add_nc_u32_e64 v0, s24, v50
v_add_nc_u32_e64 v14, v18, v28
v_add_nc_u32_e64 v0, s0, s0
v_add_nc_u32_e64 v212, 0x28006300, v110
v_add_nc_u64_e32 v[122:123], s[0:1], v[30:31]
v_add_nc_u64_e32 v[226:227], v[0:1], v[176:177]
v_add_nc_u64_e32 v[44:45], 29, v[0:1]
v_add_nc_u64_e32 v[182:183], ttmp[14:15], v[128:129]
v_add_nc_u64_e32 v[42:43], -8, v[0:1]
v_add_nc_u64_e32 v[44:45], -1.0, v[0:1]
v_add_nc_u64_e64 v[0:1], v[92:93], v[178:179]
v_add_nc_u64_e64 v[0:1], s[0:1], v[88:89]
v_add_nc_u64_e64 v[114:115], v[180:181], s[0:1]
v_alignbit_b32 v0, v52, v76, v70 op_sel:[1,0,0,0] clamp
v_alignbit_b32 v104, v134, v36, -5 op_sel:[1,0,1,1]
v_alignbit_b32 v0, v70, v38, s0 op_sel:[0,1,0,1]
v_alignbit_b32 v25, v88, v140, s0
v_alignbit_b32 v0, v46, s0, s0
v_alignbit_b32 v72, v164, s0, s0 op_sel:[0,1,0,0]
v_alignbit_b32_e64_dpp v183, v0, v108, s0 op_sel:[0,1,1,0] clamp dpp8:[0,0,0,0,0,0,4,1]
v_alignbit_b32_e64_dpp v131, v56, s0, s0 op_sel:[1,1,1,0] dpp8:[4,4,5,6,1,2,1,0] fi:1
v_alignbit_b32_e64_dpp v0, v0, s0, s0 dpp8:[1,1,4,2,0,0,0,0]
v_alignbit_b32_e64_dpp v193, v3, v124, s64 op_sel:[1,0,0,0] row_ror:8 row_mask:0x7 bank_mask:0xc bound_ctrl:1 fi:1
v_alignbit_b32_e64_dpp v0, v0, s3, v194 op_sel:[1,0,0,0] dpp8:[5,1,0,0,0,0,0,0]
v_alignbit_b32_e64_dpp v126, v13, v68, v30 op_sel:[1,0,0,0] dpp8:[4,0,1,0,0,0,0,0]
v_alignbyte_b32 v0, s0, v176, v32
v_alignbyte_b32 v0, s56, s0, v66
v_alignbyte_b32 v0, v188, s0, s0
v_alignbyte_b32 v0, s0, v58, s0
v_alignbyte_b32 v0, v76, s0, v90 op_sel:[1,0,0,0]
v_alignbyte_b32 v0, v42, v112, v36
v_alignbyte_b32_e64_dpp v14, v0, v40, v174 op_sel:[0,1,1,1] quad_perm:[1,1,1,2] row_mask:0x0 bank_mask:0x0
v_alignbyte_b32_e64_dpp v225, v18, v158, s43 quad_perm:[1,3,1,1] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_alignbyte_b32_e64_dpp v95, v0, s26, v126 op_sel:[1,1,1,1] clamp dpp8:[6,2,5,3,2,7,7,7] fi:1
v_alignbyte_b32_e64_dpp v0, v0, v98, v14 dpp8:[4,6,7,6,4,0,0,0]
v_alignbyte_b32_e64_dpp v0, v0, v40, s0 op_sel:[0,0,1,0] quad_perm:[0,1,1,3] row_mask:0x0 bank_mask:0x0
v_and_b16 v0, v174, v22
v_and_b16 v30, v28, s0
v_and_b16 v0, 48, v94
v_and_b16_e64_dpp v28, v0, v128 dpp8:[0,0,0,7,0,0,3,2]
v_and_b16_e64_dpp v14, v36, v12 quad_perm:[2,1,0,0] row_mask:0x4 bank_mask:0x2 fi:1
v_and_b16_e64_dpp v0, v0, v92 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_and_b32_dpp v226, v56, v18 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x4
v_and_b32_dpp v116, v0, v128 dpp8:[6,1,0,0,0,0,0,0]
v_and_b32_dpp v30, v0, v128 dpp8:[7,1,0,0,0,0,0,0] fi:1
v_and_b32_dpp v155, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_and_b32_dpp v112, v0, v128 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 bound_ctrl:1
v_and_b32_dpp v204, v0, v0 quad_perm:[2,3,3,1] row_mask:0x3 bank_mask:0xa bound_ctrl:1 fi:1
v_and_b32_e32 v108, s0, v0
v_and_b32_e32 v215, 0x7a0f6632, v4
v_and_b32_e32 v80, ttmp6, v173
v_and_b32_e32 v104, v0, v221
v_and_b32_e32 v163, 0.15915494, v128
v_and_b32_e32 v107, vcc_lo, v10
v_and_b32_e64 v0, v2, v2
v_and_b32_e64 v1, v28, s0
v_and_b32_e64 v2, s15, v90
v_and_b32_e64_dpp v13, v0, v88 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_and_b32_e64_dpp v0, v0, v180 dpp8:[0,0,0,0,0,0,0,0]
v_and_b32_e64_dpp v0, v0, v0 quad_perm:[2,3,0,1] row_mask:0x1 bank_mask:0x4
v_and_b32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_and_b32_e64_dpp v15, v68, 20 dpp8:[0,2,6,5,1,5,0,0] fi:1
v_and_or_b32 v52, s52, s0, s0
v_and_or_b32 v0, v126, v188, v13
v_and_or_b32 v124, v122, s0, s0
v_and_or_b32 v0, s0, v42, v116
v_and_or_b32 v0, s0, v120, s0
v_and_or_b32 v0, v186, v26, s0
v_and_or_b32_e64_dpp v28, v208, s30, s0 quad_perm:[0,0,1,0] row_mask:0x1 bank_mask:0x8
v_and_or_b32_e64_dpp v48, v0, s0, v84 dpp8:[6,1,4,1,3,1,0,0]
v_and_or_b32_e64_dpp v0, v0, v80, s0 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0
v_and_or_b32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ashr_pk_i8_i32 v4, v18, v10, s0 op_sel:[1,0,1,0]
v_ashr_pk_i8_i32 v0, v0, s0, s0
v_ashr_pk_i8_i32 v243, v20, s3, v62 op_sel:[1,0,0,0]
v_ashr_pk_i8_i32 v4, s0, v160, s0
v_ashr_pk_i8_i32 v0, v166, v0, s5
v_ashr_pk_i8_i32 v0, 0x6700a0d1, v68, v60
v_ashr_pk_i8_i32_e64_dpp v32, v118, v148, v76 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0
v_ashr_pk_i8_i32_e64_dpp v32, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ashr_pk_i8_i32_e64_dpp v0, v151, s0, s0 op_sel:[0,1,1,1] dpp8:[2,7,1,0,0,4,0,1]
v_ashr_pk_i8_i32_e64_dpp v9, v0, s0, s0 op_sel:[1,0,1,0] quad_perm:[2,2,3,0] row_mask:0x4 bank_mask:0x0 bound_ctrl:1
v_ashr_pk_u8_i32 v94, v160, v100, v194
v_ashr_pk_u8_i32 v0, v62, 0, v176
v_ashr_pk_u8_i32 v0, v8, v2, v52 op_sel:[0,1,1,0]
v_ashr_pk_u8_i32 v0, v30, v190, s0 op_sel:[1,0,0,0]
v_ashr_pk_u8_i32 v0, s0, s50, s0 op_sel:[0,0,1,0]
v_ashr_pk_u8_i32 v60, v136, v136, s0
v_ashr_pk_u8_i32_e64_dpp v0, v0, v130, v152 op_sel:[1,1,1,1] dpp8:[0,0,0,4,0,2,0,0]
v_ashr_pk_u8_i32_e64_dpp v0, v0, s0, s0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_ashr_pk_u8_i32_e64_dpp v0, v0, v70, v96 op_sel:[1,0,1,0] dpp8:[0,0,0,2,2,1,0,0] fi:1
v_ashr_pk_u8_i32_e64_dpp v195, v0, v144, s0 op_sel:[1,1,0,0] dpp8:[6,7,4,1,5,5,5,3]
v_ashr_pk_u8_i32_e64_dpp v0, v0, s0, s0 op_sel:[0,0,0,1] dpp8:[0,0,0,0,0,0,0,0]
v_ashr_pk_u8_i32_e64_dpp v53, v12, v88, s1 op_sel:[1,0,1,0] dpp8:[0,0,0,5,5,2,3,0] fi:1
v_ashrrev_i16 v0, s0, s0
v_ashrrev_i16 v0, s0, v66
v_ashrrev_i16 v126, v160, s0
v_ashrrev_i16 v0, v118, v88
v_ashrrev_i16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x3
v_ashrrev_i16_e64_dpp v7, v32, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ashrrev_i16_e64_dpp v88, v0, v112 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ashrrev_i16_e64_dpp v0, v22, v70 dpp8:[4,2,0,0,0,0,0,0] fi:1
v_ashrrev_i16_e64_dpp v47, v0, v66 dpp8:[6,4,1,6,1,2,1,0]
v_ashrrev_i32_dpp v90, v0, v128 dpp8:[5,4,2,0,0,0,0,0]
v_ashrrev_i32_dpp v124, v148, v21 dpp8:[0,4,0,0,1,2,0,6] fi:1
v_ashrrev_i32_dpp v93, v12, v148 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6
v_ashrrev_i32_dpp v159, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1 fi:1
v_ashrrev_i32_dpp v137, v240, v4 row_shl:5 row_mask:0x5 bank_mask:0xa fi:1
v_ashrrev_i32_dpp v59, v159, v234 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2 fi:1
v_ashrrev_i32_e32 v212, s2, v53
v_ashrrev_i32_e32 v180, v0, v22
v_ashrrev_i32_e32 v108, 14, v189
v_ashrrev_i32_e32 v114, vcc_lo, v23
v_ashrrev_i32_e32 v205, 0.15915494, v0
v_ashrrev_i32_e32 v21, src_private_base, v5
v_ashrrev_i32_e64 v0, v134, v74
v_ashrrev_i32_e64 v0, v10, s0
v_ashrrev_i32_e64 v0, s0, v138
v_ashrrev_i32_e64 v0, v136, -10
v_ashrrev_i32_e64_dpp v0, v0, s0 dpp8:[0,0,0,3,5,4,2,0]
v_ashrrev_i64 v[0:1], s0, v[50:51]
v_ashrrev_i64 v[0:1], v22, s[0:1]
v_ashrrev_i64 v[0:1], s15, s[0:1]
v_ashrrev_i64 v[0:1], v162, v[18:19]
v_ashrrev_i64 v[0:1], v90, 0
v_bcnt_u32_b32 v0, 1, v52
v_bcnt_u32_b32 v179, v6, v78
v_bcnt_u32_b32 v20, s2, s6
v_bcnt_u32_b32 v0, s0, v16
v_bcnt_u32_b32 v0, s0, 0
v_bcnt_u32_b32 v0, v14, s0
v_bcnt_u32_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,4,6,3]
v_bcnt_u32_b32_e64_dpp v28, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_bfe_i32 v0, s0, v172, v180
v_bfe_i32 v207, v174, v0, v26
v_bfe_i32 v0, v0, s63, s0
v_bfe_i32 v0, s0, v0, s0
v_bfe_i32 v0, s0, s0, s0
v_bfe_i32 v0, v158, v188, s0
v_bfe_i32_e64_dpp v108, v60, v30, s0 row_shl:3 row_mask:0xb bank_mask:0x5
v_bfe_i32_e64_dpp v126, v0, s0, v50 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bfe_u32 v0, 0x9e0000, s0, s0
v_bfe_u32 v0, 33, v128, v124
v_bfe_u32 v0, v158, v134, s0
v_bfe_u32 v3, v0, v94, v166
v_bfe_u32 v6, s0, v10, s0
v_bfe_u32 v0, v156, s75, v154
v_bfe_u32_e64_dpp v0, v0, s0, s0 quad_perm:[2,1,0,1] row_mask:0x4 bank_mask:0xa
v_bfe_u32_e64_dpp v0, v12, v72, s0 quad_perm:[1,0,0,3] row_mask:0xf bank_mask:0xe fi:1
v_bfe_u32_e64_dpp v0, v0, s0, s0 dpp8:[6,0,1,0,0,0,0,0]
v_bfi_b32 v0, s10, s0, s0
v_bfi_b32 v84, v112, s0, s0
v_bfi_b32 v124, v112, v146, 38
v_bfi_b32 v0, v108, v138, s0
v_bfi_b32 v0, 0x2c0018, v152, v150
v_bfi_b32 v4, v72, v10, v52
v_bfi_b32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bfi_b32_e64_dpp v0, v120, v30, s12 dpp8:[4,6,4,5,0,0,0,0] fi:1
v_bfm_b32 v0, v140, s0
v_bfm_b32 v4, v112, v94
v_bfm_b32 v0, s0, s0
v_bfm_b32 v0, s16, v74
v_bfm_b32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_bfm_b32_e64_dpp v0, v0, v172 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bfm_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,7,0,0,0,0]
v_bfrev_b32_dpp v231, v0 dpp8:[1,1,4,3,0,2,1,6]
v_bfrev_b32_dpp v65, v0 dpp8:[4,7,0,0,0,2,1,0] fi:1
v_bfrev_b32_dpp v43, v173 quad_perm:[3,3,3,2] row_mask:0xb bank_mask:0xa fi:1
v_bfrev_b32_dpp v35, v0 quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x6
v_bfrev_b32_dpp v122, v188 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_bfrev_b32_e32 v73, s0
v_bfrev_b32_e32 v163, v0
v_bfrev_b32_e32 v46, 29
v_bfrev_b32_e32 v248, ttmp6
v_bfrev_b32_e64 v4, s0
v_bfrev_b32_e64 v8, v22
v_bfrev_b32_e64 v21, 0x5d000800
v_bfrev_b32_e64_dpp v0, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bitop3_b16 v0, v8, v110, s0
v_bitop3_b16 v0, v154, s34, s45 bitop3:0xc0
v_bitop3_b16 v104, v14, s103, 0
v_bitop3_b16 v0, v64, s0, s0 bitop3:0xc0 op_sel:[0,1,0,0]
v_bitop3_b16 v0, v118, s4, v136
v_bitop3_b16 v0, s0, v176, v102
v_bitop3_b16_e64_dpp v0, v0, v18, v34 bitop3:0x2a op_sel:[1,0,1,1] quad_perm:[3,0,1,3] row_mask:0x0 bank_mask:0x0
v_bitop3_b16_e64_dpp v155, v14, v72, v46 bitop3:2 dpp8:[1,7,3,0,0,0,5,1]
v_bitop3_b16_e64_dpp v23, v11, s0, s0 op_sel:[1,0,0,0] dpp8:[0,7,3,1,4,0,5,6]
v_bitop3_b16_e64_dpp v90, v169, v68, s0 bitop3:0x87 op_sel:[1,0,1,0] row_shl:12 row_mask:0xe bank_mask:0x2
v_bitop3_b16_e64_dpp v207, v52, s38, v86 bitop3:0x10 op_sel:[0,0,0,1] dpp8:[0,1,0,0,0,4,4,6]
v_bitop3_b16_e64_dpp v0, v0, v30, v36 bitop3:0x18 op_sel:[1,0,0,1] dpp8:[0,0,0,5,0,4,1,3]
v_bitop3_b32 v0, v0, v12, s0
v_bitop3_b32 v216, v12, v106, s0 bitop3:0xc0
v_bitop3_b32 v56, v192, v110, v62
v_bitop3_b32 v0, v128, s0, s0
v_bitop3_b32 v0, s0, s0, s0
v_bitop3_b32 v204, 0x2003c56, v140, v15 bitop3:0xc0
v_bitop3_b32_e64_dpp v0, v0, v4, s0 dpp8:[0,0,0,0,0,4,7,3] fi:1
v_bitop3_b32_e64_dpp v0, v12, v56, v170 bitop3:0xc0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_bitop3_b32_e64_dpp v200, v0, v198, s0 bitop3:0xc0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x9
v_bitop3_b32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_ceil_f16_dpp v46, v0 dpp8:[4,0,0,0,0,0,0,0]
v_ceil_f16_dpp v118, v0 dpp8:[4,4,4,2,0,4,0,0] fi:1
v_ceil_f16_dpp v4, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_ceil_f16_e32 v20, s0
v_ceil_f16_e32 v3, v0
v_ceil_f16_e32 v85, 50
v_ceil_f16_e64 v20, v130
v_ceil_f16_e64 v71, -13 div:2
v_ceil_f16_e64 v8, s80 clamp
v_ceil_f16_e64 v0, v194 div:2
v_ceil_f16_e64 v0, s0
v_ceil_f16_e64 v159, |v170|
v_ceil_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x2
v_ceil_f16_e64_dpp v66, v14 dpp8:[0,0,0,0,0,4,5,2]
v_ceil_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ceil_f16_e64_dpp v242, |v44| mul:2 dpp8:[5,1,4,0,0,0,1,2] fi:1
v_ceil_f32_dpp v145, v32 dpp8:[4,7,0,0,6,1,0,0]
v_ceil_f32_dpp v2, v0 dpp8:[6,6,1,7,0,4,4,3] fi:1
v_ceil_f32_dpp v242, v42 row_shr:2 row_mask:0x2 bank_mask:0xe bound_ctrl:1
v_ceil_f32_dpp v197, v0 quad_perm:[3,0,0,0] row_mask:0xe bank_mask:0xa
v_ceil_f32_dpp v128, v0 row_shl:10 row_mask:0x0 bank_mask:0x4 fi:1
v_ceil_f32_e32 v153, s85
v_ceil_f32_e32 v55, 0x2c58eb3d
v_ceil_f32_e32 v146, v15
v_ceil_f32_e32 v237, -9
v_ceil_f32_e64 v0, v58
v_ceil_f32_e64 v52, v162 div:2
v_ceil_f32_e64 v0, s0
v_ceil_f32_e64 v40, s15 div:2
v_ceil_f32_e64 v133, v18 mul:2
v_ceil_f32_e64 v0, ttmp11 div:2
v_ceil_f32_e64_dpp v1, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_e64_dpp v0, |v0| div:2 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_e64_dpp v110, v140 dpp8:[2,0,5,3,0,2,5,4] fi:1
v_ceil_f64_e32 v[102:103], s[68:69]
v_ceil_f64_e32 v[192:193], 0x750000
v_ceil_f64_e32 v[246:247], v[0:1]
v_ceil_f64_e32 v[136:137], -4.0
v_ceil_f64_e64 v[0:1], v[78:79]
v_ceil_f64_e64 v[60:61], |v[34:35]| div:2
v_ceil_f64_e64 v[0:1], s[0:1]
v_ceil_f64_e64 v[0:1], v[60:61] div:2
v_ceil_f64_e64 v[0:1], v[80:81] mul:2
v_ceil_f64_e64 v[8:9], |s[0:1]|
v_cls_i32_dpp v193, v213 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cls_i32_dpp v40, v184 dpp8:[0,0,4,4,6,0,0,0] fi:1
v_cls_i32_dpp v246, v254 dpp8:[2,0,4,3,0,0,7,0]
v_cls_i32_e32 v235, s0
v_cls_i32_e32 v1, 25
v_cls_i32_e32 v173, -9
v_cls_i32_e32 v75, v56
v_cls_i32_e64 v0, v90
v_cls_i32_e64 v0, s0
v_cls_i32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cls_i32_e64_dpp v0, v0 dpp8:[0,0,4,0,0,0,0,0]
v_clz_i32_u32_dpp v229, v9 dpp8:[6,7,6,1,5,7,0,4] fi:1
v_clz_i32_u32_dpp v12, v76 quad_perm:[0,0,1,0] row_mask:0xd bank_mask:0xa
v_clz_i32_u32_dpp v120, v112 dpp8:[0,5,0,0,5,4,5,2]
v_clz_i32_u32_e32 v145, s0
v_clz_i32_u32_e32 v226, 0x7a2029cc
v_clz_i32_u32_e32 v18, v241
v_clz_i32_u32_e32 v232, null
v_clz_i32_u32_e64 v0, 23
v_clz_i32_u32_e64 v0, v72
v_clz_i32_u32_e64 v0, s0
v_clz_i32_u32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,4,0,0] fi:1
v_cmp_class_f16 vcc_lo, v44, v54 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_class_f16 vcc_lo, v78, v1 quad_perm:[2,2,0,0] row_mask:0x2 bank_mask:0x8
v_cmp_class_f16 vcc_lo, v8, v0 dpp8:[1,1,0,5,3,4,4,0] fi:1
v_cmp_class_f16 vcc_lo, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_class_f16 vcc_lo, v13, v0 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_cmp_class_f16 vcc_lo, |v35|, v0 quad_perm:[0,0,3,0] row_mask:0x3 bank_mask:0x4 fi:1
v_cmp_class_f16_e32 vcc_lo, s0, v0
v_cmp_class_f16_e32 vcc_lo, ttmp1, v57
v_cmp_class_f16_e32 vcc_lo, v14, v2
v_cmp_class_f16_e32 vcc_lo, m0, v0
v_cmp_class_f16_e32 vcc_lo, -10, v0
v_cmp_class_f16_e32 vcc_lo, 0x3488, v1
v_cmp_class_f16_e64 s48, v8, |v128|
v_cmp_class_f16_e64 s3, v84, s14
v_cmp_class_f16_e64 s0, v76, v0
v_cmp_class_f16_e64 s38, s16, v176
v_cmp_class_f32 vcc_lo, |v10|, v39 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_cmp_class_f32 vcc_lo, -v28, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_class_f32 vcc_lo, v30, v81 dpp8:[0,0,0,0,0,6,2,1] fi:1
v_cmp_class_f32 vcc_lo, v40, v0 quad_perm:[3,3,2,1] row_mask:0x2 bank_mask:0xc
v_cmp_class_f32 vcc_lo, v0, v113 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_class_f32 vcc_lo, -|v0|, v219 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_class_f32_e32 vcc_lo, s58, v142
v_cmp_class_f32_e32 vcc_lo, 0x1c0000, v73
v_cmp_class_f32_e32 vcc_lo, v120, v205
v_cmp_class_f32_e32 vcc_lo, ttmp14, v128
v_cmp_class_f32_e64 s0, v156, v50
v_cmp_class_f32_e64 s0, v104, s2
v_cmp_class_f32_e64 s0, |s0|, v198
v_cmp_class_f32_e64 s0, s18, v152
v_cmp_class_f32_e64 src_flat_scratch_base_hi, s0, v12
v_cmp_class_f32_e64 s0, 0xf70000, v170
v_cmp_class_f32_e64_dpp s0, v0, v88 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_class_f64_e32 vcc_lo, s[46:47], v0
v_cmp_class_f64_e32 vcc_lo, ttmp[10:11], v132
v_cmp_class_f64_e32 vcc_lo, vcc, v4
v_cmp_class_f64_e32 vcc_lo, v[0:1], v232
v_cmp_class_f64_e32 vcc_lo, -5, v128
v_cmp_class_f64_e32 vcc_lo, 7, v158
v_cmp_class_f64_e64 s0, v[166:167], v128
v_cmp_class_f64_e64 s0, 0xb0000000, 0
v_cmp_class_f64_e64 s0, s[90:91], s0
v_cmp_class_f64_e64 s0, -v[34:35], s0
v_cmp_class_f64_e64 s104, v[40:41], s0
v_cmp_class_f64_e64 s0, |v[148:149]|, v10
v_cmp_eq_f16 vcc_lo, v0, v7 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f16 vcc_lo, v76, v105 dpp8:[0,0,0,0,0,0,7,2]
v_cmp_eq_f16 vcc_lo, v0, v54 dpp8:[0,0,0,0,0,2,3,0] fi:1
v_cmp_eq_f16 vcc_lo, v118, v33 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x2 fi:1
v_cmp_eq_f16 vcc_lo, |v66|, v12 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0xa fi:1
v_cmp_eq_f16 vcc_lo, v0, -v28 quad_perm:[2,3,2,0] row_mask:0xe bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_eq_f16_e32 vcc_lo, s0, v103
v_cmp_eq_f16_e32 vcc_lo, 0x834, v96
v_cmp_eq_f16_e32 vcc_lo, v0, v67
v_cmp_eq_f16_e32 vcc_lo, 1.0, v8
v_cmp_eq_f16_e32 vcc_lo, -13, v0
v_cmp_eq_f16_e64 s40, -3, v82
v_cmp_eq_f16_e64 s0, v74, |v14|
v_cmp_eq_f16_e64 s0, |v60|, |s0| clamp
v_cmp_eq_f16_e64 s48, v16, -|v178|
v_cmp_eq_f16_e64 s0, v138, v0
v_cmp_eq_f16_e64 s0, s0, v70
v_cmp_eq_f16_e64_dpp vcc_lo, v0, v22 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x1 bound_ctrl:1
v_cmp_eq_f16_e64_dpp s0, v13, v146 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f32 vcc_lo, v15, v201 dpp8:[0,4,0,0,0,0,4,7]
v_cmp_eq_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,6,7,3] fi:1
v_cmp_eq_f32 vcc_lo, -v0, -v0 quad_perm:[3,2,1,1] row_mask:0x0 bank_mask:0x4
v_cmp_eq_f32 vcc_lo, -|v62|, v174 quad_perm:[0,0,3,0] row_mask:0x3 bank_mask:0xe
v_cmp_eq_f32 vcc_lo, -|v52|, -|v154| row_ror:8 row_mask:0x0 bank_mask:0x1 fi:1
v_cmp_eq_f32_e32 vcc_lo, v0, v115
v_cmp_eq_f32_e32 vcc_lo, s12, v43
v_cmp_eq_f32_e32 vcc_lo, 0xe040000, v0
v_cmp_eq_f32_e32 vcc_lo, ttmp5, v23
v_cmp_eq_f32_e32 vcc_lo, vcc_lo, v0
v_cmp_eq_f32_e32 vcc_lo, exec_lo, v0
v_cmp_eq_f32_e64 s0, s32, v184
v_cmp_eq_f32_e64 s24, s67, s0
v_cmp_eq_f32_e64 s0, v72, v162
v_cmp_eq_f32_e64 s78, v134, s60
v_cmp_eq_f32_e64 s8, |v120|, |v128|
v_cmp_eq_f32_e64 s7, -v92, s0
v_cmp_eq_f32_e64_dpp s0, v0, v4 dpp8:[0,0,0,2,1,0,5,3] fi:1
v_cmp_eq_f32_e64_dpp s8, |v0|, |s5| dpp8:[0,0,0,0,2,6,6,6]
v_cmp_eq_f32_e64_dpp s0, v0, v146 dpp8:[0,0,0,2,2,1,0,0]
v_cmp_eq_f64_e32 vcc_lo, s[60:61], v[46:47]
v_cmp_eq_f64_e32 vcc_lo, -10, v[24:25]
v_cmp_eq_f64_e32 vcc_lo, v[6:7], v[6:7]
v_cmp_eq_f64_e32 vcc_lo, 0x346a4a00, v[8:9]
v_cmp_eq_f64_e64 s7, s[28:29], v[174:175]
v_cmp_eq_f64_e64 s2, v[122:123], v[6:7]
v_cmp_eq_f64_e64 s0, s[28:29], s[0:1]
v_cmp_eq_f64_e64 s0, |s[0:1]|, v[120:121]
v_cmp_eq_f64_e64 s0, v[50:51], s[0:1]
v_cmp_eq_f64_e64 s0, |v[198:199]|, |v[190:191]| clamp
v_cmp_eq_i16 vcc_lo, v0, v113 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_eq_i16 vcc_lo, v24, v38 dpp8:[0,0,0,6,1,0,0,0]
v_cmp_eq_i16 vcc_lo, v38, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_i16_e32 vcc_lo, v126, v42
v_cmp_eq_i16_e32 vcc_lo, s0, v24
v_cmp_eq_i16_e32 vcc_lo, 56, v12
v_cmp_eq_i16_e32 vcc_lo, null, v20
v_cmp_eq_i16_e64 s60, v192, s0
v_cmp_eq_i16_e64 s30, 0x1e83, v22
v_cmp_eq_i16_e64 s4, v126, v30
v_cmp_eq_i16_e64 s0, s0, v68
v_cmp_eq_i16_e64 s0, s0, s0
v_cmp_eq_i16_e64 null, v102, v80
v_cmp_eq_i16_e64_dpp s0, v0, v164 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_i32 vcc_lo, v160, v184 dpp8:[1,5,1,0,0,0,5,1] fi:1
v_cmp_eq_i32 vcc_lo, v51, v0 dpp8:[0,0,0,6,2,0,0,0]
v_cmp_eq_i32 vcc_lo, v83, v37 quad_perm:[0,3,2,3] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_eq_i32 vcc_lo, v110, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_cmp_eq_i32 vcc_lo, v225, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_eq_i32_e32 vcc_lo, s0, v130
v_cmp_eq_i32_e32 vcc_lo, 0x4400, v0
v_cmp_eq_i32_e32 vcc_lo, v24, v38
v_cmp_eq_i32_e32 vcc_lo, src_private_base, v139
v_cmp_eq_i32_e32 vcc_lo, ttmp2, v123
v_cmp_eq_i32_e32 vcc_lo, 2.0, v10
v_cmp_eq_i32_e64 s0, v74, v56
v_cmp_eq_i32_e64 s0, s0, v20
v_cmp_eq_i32_e64 s0, v44, s0
v_cmp_eq_i32_e64_dpp s0, v0, v196 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_eq_i32_e64_dpp s0, v12, v136 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_eq_i64_e32 vcc_lo, 17, v[128:129]
v_cmp_eq_i64_e32 vcc_lo, s[32:33], v[0:1]
v_cmp_eq_i64_e32 vcc_lo, src_private_limit, v[128:129]
v_cmp_eq_i64_e32 vcc_lo, v[136:137], v[0:1]
v_cmp_eq_i64_e32 vcc_lo, exec, v[0:1]
v_cmp_eq_i64_e64 s0, v[60:61], s[0:1]
v_cmp_eq_i64_e64 s20, v[164:165], v[10:11]
v_cmp_eq_i64_e64 s14, s[60:61], v[152:153]
v_cmp_eq_i64_e64 ttmp6, v[148:149], s[0:1]
v_cmp_eq_i64_e64 vcc_lo, v[158:159], s[0:1]
v_cmp_eq_i64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_u16 vcc_lo, v14, v0 dpp8:[0,0,4,1,1,1,4,6]
v_cmp_eq_u16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_u16 vcc_lo, v74, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_eq_u16 vcc_lo, v0, v37 dpp8:[0,5,0,0,2,0,7,1] fi:1
v_cmp_eq_u16_e32 vcc_lo, v0, v3
v_cmp_eq_u16_e32 vcc_lo, src_flat_scratch_base_hi, v0
v_cmp_eq_u16_e32 vcc_lo, s26, v0
v_cmp_eq_u16_e64 s0, v108, v0
v_cmp_eq_u16_e64 s0, s0, v90
v_cmp_eq_u16_e64 s0, v52, s0
v_cmp_eq_u16_e64 s56, v94, ttmp11
v_cmp_eq_u16_e64 ttmp2, v96, v172
v_cmp_eq_u16_e64_dpp s0, v126, v94 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xe bound_ctrl:1 fi:1
v_cmp_eq_u16_e64_dpp s9, v0, v180 dpp8:[0,0,4,0,4,4,0,0] fi:1
v_cmp_eq_u32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x6
v_cmp_eq_u32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,4,0] fi:1
v_cmp_eq_u32 vcc_lo, v56, v1 dpp8:[3,4,1,7,5,0,7,0]
v_cmp_eq_u32 vcc_lo, v137, v7 quad_perm:[0,2,1,1] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_cmp_eq_u32 vcc_lo, v0, v188 row_shl:4 row_mask:0x1 bank_mask:0x8
v_cmp_eq_u32 vcc_lo, v56, v128 quad_perm:[2,1,0,1] row_mask:0x3 bank_mask:0xb bound_ctrl:1 fi:1
v_cmp_eq_u32_e32 vcc_lo, 64, v156
v_cmp_eq_u32_e32 vcc_lo, s0, v128
v_cmp_eq_u32_e32 vcc_lo, v29, v132
v_cmp_eq_u32_e32 vcc_lo, vcc_lo, v0
v_cmp_eq_u32_e32 vcc_lo, -5, v10
v_cmp_eq_u32_e32 vcc_lo, ttmp14, v128
v_cmp_eq_u32_e64 s0, 0x2a0000, v74
v_cmp_eq_u32_e64 s0, v170, v24
v_cmp_eq_u32_e64 s2, v254, s2
v_cmp_eq_u32_e64 ttmp2, v156, s13
v_cmp_eq_u32_e64 s97, s0, s0
v_cmp_eq_u32_e64 s0, s50, v80
v_cmp_eq_u32_e64_dpp s0, v0, v104 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x0
v_cmp_eq_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_eq_u64_e32 vcc_lo, 0x4756f948, v[158:159]
v_cmp_eq_u64_e32 vcc_lo, vcc, v[188:189]
v_cmp_eq_u64_e32 vcc_lo, v[12:13], v[14:15]
v_cmp_eq_u64_e64 s0, v[12:13], v[62:63]
v_cmp_eq_u64_e64 s0, v[76:77], s[0:1]
v_cmp_eq_u64_e64 s0, 55, s[24:25]
v_cmp_eq_u64_e64 s0, s[14:15], s[0:1]
v_cmp_ge_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f16 vcc_lo, v0, v0 dpp8:[0,5,0,0,0,0,0,0] fi:1
v_cmp_ge_f16 vcc_lo, |v119|, v28 quad_perm:[1,2,3,1] row_mask:0x4 bank_mask:0x4
v_cmp_ge_f16 vcc_lo, v64, v0 dpp8:[3,0,3,2,2,2,7,6]
v_cmp_ge_f16 vcc_lo, |v0|, |v0| row_shr:8 row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_cmp_ge_f16_e32 vcc_lo, s0, v0
v_cmp_ge_f16_e32 vcc_lo, 0x2016, v5
v_cmp_ge_f16_e32 vcc_lo, v0, v52
v_cmp_ge_f16_e64 s0, s0, |s0|
v_cmp_ge_f16_e64 s0, s0, v58
v_cmp_ge_f16_e64 s0, |s32|, v128
v_cmp_ge_f16_e64 s0, v154, v80
v_cmp_ge_f16_e64 s1, |v112|, s0
v_cmp_ge_f16_e64 s0, v72, s0
v_cmp_ge_f16_e64_dpp s48, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f16_e64_dpp s30, v0, |v102| dpp8:[6,7,1,6,3,0,0,0]
v_cmp_ge_f32 vcc_lo, v5, v0 dpp8:[5,1,0,0,0,0,0,0] fi:1
v_cmp_ge_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,4,3,0]
v_cmp_ge_f32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_f32 vcc_lo, |v4|, v61 quad_perm:[0,3,0,0] row_mask:0x7 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_ge_f32 vcc_lo, v60, v31 quad_perm:[2,3,0,0] row_mask:0x6 bank_mask:0x2
v_cmp_ge_f32 vcc_lo, |v41|, v70 quad_perm:[0,0,1,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_ge_f32_e32 vcc_lo, s14, v131
v_cmp_ge_f32_e32 vcc_lo, 0x4f010626, v131
v_cmp_ge_f32_e32 vcc_lo, v0, v232
v_cmp_ge_f32_e32 vcc_lo, ttmp4, v180
v_cmp_ge_f32_e32 vcc_lo, vcc_lo, v154
v_cmp_ge_f32_e64 s0, s0, v162
v_cmp_ge_f32_e64 s102, v166, |ttmp10|
v_cmp_ge_f32_e64 s0, v48, 0
v_cmp_ge_f32_e64 s80, 0x14000014, v20
v_cmp_ge_f32_e64 s0, v100, |v180|
v_cmp_ge_f32_e64 s0, s0, |v80|
v_cmp_ge_f32_e64_dpp vcc_lo, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f32_e64_dpp s5, -v204, v80 dpp8:[4,5,0,2,0,0,0,0]
v_cmp_ge_f32_e64_dpp s0, |v20|, |s62| dpp8:[0,0,0,0,0,6,0,6]
v_cmp_ge_f32_e64_dpp s0, -v68, -|v156| quad_perm:[0,1,0,2] row_mask:0xb bank_mask:0x8
v_cmp_ge_f32_e64_dpp s0, v0, s0 dpp8:[0,2,0,2,5,4,2,5]
v_cmp_ge_f64_e32 vcc_lo, s[0:1], v[6:7]
v_cmp_ge_f64_e32 vcc_lo, 0x18001400, v[0:1]
v_cmp_ge_f64_e32 vcc_lo, v[0:1], v[200:201]
v_cmp_ge_f64_e64 s57, s[0:1], v[120:121]
v_cmp_ge_f64_e64 s0, |v[146:147]|, s[0:1] clamp
v_cmp_ge_f64_e64 s58, v[0:1], |s[0:1]|
v_cmp_ge_f64_e64 s32, v[76:77], v[32:33]
v_cmp_ge_f64_e64 s0, v[24:25], s[0:1]
v_cmp_ge_f64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_i16 vcc_lo, v0, v0 dpp8:[7,1,0,0,0,0,0,0]
v_cmp_ge_i16 vcc_lo, v104, v30 dpp8:[4,3,0,5,4,0,4,0] fi:1
v_cmp_ge_i16 vcc_lo, v0, v34 quad_perm:[2,3,1,1] row_mask:0x3 bank_mask:0x0
v_cmp_ge_i16_e32 vcc_lo, 0xd00, v6
v_cmp_ge_i16_e32 vcc_lo, s56, v9
v_cmp_ge_i16_e32 vcc_lo, src_private_base, v17
v_cmp_ge_i16_e32 vcc_lo, -16, v0
v_cmp_ge_i16_e32 vcc_lo, v13, v14
v_cmp_ge_i16_e64 s0, v94, v150
v_cmp_ge_i16_e64 s0, v58, s4
v_cmp_ge_i16_e64 s0, s0, v0
v_cmp_ge_i16_e64 s0, s0, s18
v_cmp_ge_i16_e64 s0, 0x856, v188
v_cmp_ge_i16_e64 s14, ttmp0, v138
v_cmp_ge_i32 vcc_lo, v0, v128 quad_perm:[0,2,3,0] row_mask:0x1 bank_mask:0x8
v_cmp_ge_i32 vcc_lo, v0, v243 dpp8:[2,0,0,0,0,4,2,0]
v_cmp_ge_i32 vcc_lo, v24, v128 dpp8:[4,5,0,0,0,0,0,0] fi:1
v_cmp_ge_i32_e32 vcc_lo, s0, v14
v_cmp_ge_i32_e32 vcc_lo, 0x38000000, v129
v_cmp_ge_i32_e32 vcc_lo, v56, v248
v_cmp_ge_i32_e32 vcc_lo, -1.0, v0
v_cmp_ge_i32_e32 vcc_lo, -16, v149
v_cmp_ge_i32_e32 vcc_lo, 0.5, v34
v_cmp_ge_i32_e64 s0, v192, v164
v_cmp_ge_i32_e64 s0, v138, s14
v_cmp_ge_i32_e64 s0, s0, s0
v_cmp_ge_i32_e64 s99, s52, v156
v_cmp_ge_i32_e64_dpp s10, v48, v23 dpp8:[4,0,4,5,2,1,4,1] fi:1
v_cmp_ge_i32_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,4,0,2]
v_cmp_ge_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ge_i64_e32 vcc_lo, ttmp[14:15], v[6:7]
v_cmp_ge_i64_e32 vcc_lo, 58, v[156:157]
v_cmp_ge_i64_e32 vcc_lo, v[42:43], v[102:103]
v_cmp_ge_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_i64_e64 s0, v[74:75], v[14:15]
v_cmp_ge_i64_e64 s0, s[0:1], v[10:11]
v_cmp_ge_i64_e64 ttmp10, v[86:87], s[0:1]
v_cmp_ge_i64_e64 s40, 60, v[130:131]
v_cmp_ge_u16 vcc_lo, v0, v5 dpp8:[2,0,0,1,6,1,7,2]
v_cmp_ge_u16 vcc_lo, v98, v102 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_u16 vcc_lo, v0, v2 dpp8:[2,3,4,4,1,7,3,4] fi:1
v_cmp_ge_u16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_u16_e32 vcc_lo, s0, v5
v_cmp_ge_u16_e32 vcc_lo, v0, v91
v_cmp_ge_u16_e64 s0, v54, v166
v_cmp_ge_u16_e64 s0, s0, v104
v_cmp_ge_u16_e64 s0, v134, s0
v_cmp_ge_u16_e64 s0, s32, s0
v_cmp_ge_u16_e64_dpp s0, v0, v76 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_u32 vcc_lo, v112, v135 quad_perm:[2,3,3,1] row_mask:0x5 bank_mask:0x2
v_cmp_ge_u32 vcc_lo, v14, v64 dpp8:[7,1,0,0,0,0,0,0]
v_cmp_ge_u32 vcc_lo, v40, v141 row_xmask:10 row_mask:0x8 bank_mask:0x3 bound_ctrl:1
v_cmp_ge_u32 vcc_lo, v197, v128 dpp8:[5,7,2,0,0,0,0,0] fi:1
v_cmp_ge_u32 vcc_lo, v0, v156 row_shl:9 row_mask:0xd bank_mask:0x5
v_cmp_ge_u32 vcc_lo, v32, v20 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x0 bound_ctrl:1
v_cmp_ge_u32_e32 vcc_lo, s0, v6
v_cmp_ge_u32_e32 vcc_lo, v8, v43
v_cmp_ge_u32_e32 vcc_lo, 0x824d5b61, v140
v_cmp_ge_u32_e32 vcc_lo, ttmp4, v128
v_cmp_ge_u32_e32 vcc_lo, -2.0, v128
v_cmp_ge_u32_e32 vcc_lo, -11, v207
v_cmp_ge_u32_e64 s0, v192, v110
v_cmp_ge_u32_e64 s0, s0, s0
v_cmp_ge_u32_e64 s0, ttmp6, s0
v_cmp_ge_u32_e64 s0, v100, s6
v_cmp_ge_u32_e64 s0, 0x10000, v94
v_cmp_ge_u32_e64_dpp s0, v94, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ge_u32_e64_dpp s0, v0, s0 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x7
v_cmp_ge_u64_e32 vcc_lo, s[24:25], v[138:139]
v_cmp_ge_u64_e32 vcc_lo, v[0:1], v[246:247]
v_cmp_ge_u64_e32 vcc_lo, null, v[152:153]
v_cmp_ge_u64_e32 vcc_lo, 0x30b0e300, v[0:1]
v_cmp_ge_u64_e32 vcc_lo, ttmp[6:7], v[128:129]
v_cmp_ge_u64_e64 s89, v[120:121], v[118:119]
v_cmp_ge_u64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_u64_e64 s0, v[136:137], s[0:1]
v_cmp_ge_u64_e64 s0, s[0:1], v[4:5]
v_cmp_ge_u64_e64 ttmp2, 2.0, v[172:173]
v_cmp_gt_f16 vcc_lo, v12, v106 quad_perm:[1,0,0,3] row_mask:0x3 bank_mask:0x4
v_cmp_gt_f16 vcc_lo, -v0, |v0| row_shr:8 row_mask:0x4 bank_mask:0xa
v_cmp_gt_f16 vcc_lo, v23, v0 dpp8:[2,0,5,5,1,0,6,2]
v_cmp_gt_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_gt_f16 vcc_lo, -|v40|, v18 quad_perm:[2,2,0,0] row_mask:0x6 bank_mask:0x0 fi:1
v_cmp_gt_f16 vcc_lo, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f16_e32 vcc_lo, s0, v34
v_cmp_gt_f16_e32 vcc_lo, 60, v0
v_cmp_gt_f16_e32 vcc_lo, -5, v2
v_cmp_gt_f16_e32 vcc_lo, v54, v14
v_cmp_gt_f16_e64 s0, s13, s0
v_cmp_gt_f16_e64 s0, v12, s0
v_cmp_gt_f16_e64 s0, v66, v172
v_cmp_gt_f16_e64 s0, 0x3900, v138
v_cmp_gt_f16_e64 s60, v0, |v22| clamp
v_cmp_gt_f16_e64 exec_lo, v136, s0 clamp
v_cmp_gt_f16_e64_dpp s0, v0, v14 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_gt_f16_e64_dpp s0, v0, v126 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,6,0,0,0,0] fi:1
v_cmp_gt_f32 vcc_lo, v0, v0 quad_perm:[0,1,3,3] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f32 vcc_lo, v79, v0 dpp8:[3,3,7,2,4,5,6,1] fi:1
v_cmp_gt_f32 vcc_lo, -v0, -|v142| row_xmask:5 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_gt_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_gt_f32 vcc_lo, v15, v5 quad_perm:[0,1,0,0] row_mask:0xf bank_mask:0x9 fi:1
v_cmp_gt_f32 vcc_lo, |v0|, v238 quad_perm:[3,1,2,2] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_gt_f32_e32 vcc_lo, s10, v12
v_cmp_gt_f32_e32 vcc_lo, 0xab74000c, v10
v_cmp_gt_f32_e32 vcc_lo, -16, v182
v_cmp_gt_f32_e32 vcc_lo, v36, v103
v_cmp_gt_f32_e32 vcc_lo, ttmp2, v6
v_cmp_gt_f32_e32 vcc_lo, src_flat_scratch_base_lo, v25
v_cmp_gt_f32_e64 null, s0, s51
v_cmp_gt_f32_e64 s36, v18, |v108| clamp
v_cmp_gt_f32_e64 s0, v6, ttmp6
v_cmp_gt_f32_e64 s0, v28, s0
v_cmp_gt_f32_e64 s0, s0, v114
v_cmp_gt_f32_e64 s0, s0, s0
v_cmp_gt_f32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xe
v_cmp_gt_f32_e64_dpp s0, v89, v60 clamp quad_perm:[1,1,2,2] row_mask:0x0 bank_mask:0x8
v_cmp_gt_f32_e64_dpp s0, |v197|, |s0| dpp8:[0,0,0,7,0,0,0,0]
v_cmp_gt_f32_e64_dpp s0, v0, v186 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f32_e64_dpp s12, |v0|, v180 clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_gt_f64_e32 vcc_lo, 0xe15e00, v[0:1]
v_cmp_gt_f64_e32 vcc_lo, v[8:9], v[240:241]
v_cmp_gt_f64_e32 vcc_lo, ttmp[4:5], v[128:129]
v_cmp_gt_f64_e32 vcc_lo, vcc, v[132:133]
v_cmp_gt_f64_e32 vcc_lo, -4, v[24:25]
v_cmp_gt_f64_e64 s3, v[60:61], |s[0:1]| clamp
v_cmp_gt_f64_e64 s70, s[0:1], v[124:125]
v_cmp_gt_f64_e64 s8, v[118:119], v[38:39]
v_cmp_gt_f64_e64 exec_lo, s[48:49], v[50:51]
v_cmp_gt_f64_e64 s0, s[0:1], 0
v_cmp_gt_f64_e64 s0, v[116:117], s[0:1]
v_cmp_gt_i16 vcc_lo, v1, v106 dpp8:[6,4,0,0,0,0,0,0] fi:1
v_cmp_gt_i16 vcc_lo, v8, v33 dpp8:[3,3,5,4,7,1,2,1]
v_cmp_gt_i16 vcc_lo, v42, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_cmp_gt_i16 vcc_lo, v84, v0 row_share:10 row_mask:0x0 bank_mask:0xb bound_ctrl:1 fi:1
v_cmp_gt_i16_e32 vcc_lo, s4, v0
v_cmp_gt_i16_e32 vcc_lo, 42, v0
v_cmp_gt_i16_e32 vcc_lo, v36, v14
v_cmp_gt_i16_e32 vcc_lo, ttmp6, v0
v_cmp_gt_i16_e32 vcc_lo, src_scc, v0
v_cmp_gt_i16_e32 vcc_lo, -10, v24
v_cmp_gt_i16_e64 s9, v70, v68
v_cmp_gt_i16_e64 s0, v196, vcc_hi
v_cmp_gt_i16_e64 s0, v100, s0
v_cmp_gt_i16_e64 s0, s0, v10
v_cmp_gt_i16_e64 ttmp1, v142, v96
v_cmp_gt_i16_e64_dpp s0, v255, s0 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_i32 vcc_lo, v106, v130 dpp8:[2,1,1,4,5,0,6,2] fi:1
v_cmp_gt_i32 vcc_lo, v0, v11 quad_perm:[2,0,1,2] row_mask:0x0 bank_mask:0x0
v_cmp_gt_i32 vcc_lo, v2, v4 dpp8:[6,6,0,3,0,4,3,0]
v_cmp_gt_i32 vcc_lo, v88, v7 row_shl:8 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_gt_i32 vcc_lo, v98, v113 quad_perm:[0,3,0,1] row_mask:0x8 bank_mask:0x5 bound_ctrl:1
v_cmp_gt_i32_e32 vcc_lo, v0, v107
v_cmp_gt_i32_e32 vcc_lo, 37, v33
v_cmp_gt_i32_e32 vcc_lo, s28, v209
v_cmp_gt_i32_e32 vcc_lo, ttmp10, v18
v_cmp_gt_i32_e64 s36, v166, v0
v_cmp_gt_i32_e64 s11, v184, s0
v_cmp_gt_i32_e64 s0, s0, s0
v_cmp_gt_i64_e32 vcc_lo, s[38:39], v[142:143]
v_cmp_gt_i64_e32 vcc_lo, v[4:5], v[36:37]
v_cmp_gt_i64_e32 vcc_lo, -6, v[170:171]
v_cmp_gt_i64_e32 vcc_lo, 44, v[0:1]
v_cmp_gt_i64_e32 vcc_lo, src_shared_limit, v[0:1]
v_cmp_gt_i64_e32 vcc_lo, src_private_base, v[28:29]
v_cmp_gt_i64_e64 s0, v[184:185], v[164:165]
v_cmp_gt_i64_e64 s8, v[120:121], s[0:1]
v_cmp_gt_i64_e64 s11, s[32:33], s[22:23]
v_cmp_gt_i64_e64 s1, 0x30000000, v[198:199]
v_cmp_gt_i64_e64 src_shared_limit, s[46:47], v[156:157]
v_cmp_gt_i64_e64 s0, 0xc00, s[0:1]
v_cmp_gt_u16 vcc_lo, v0, v59 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_gt_u16 vcc_lo, v4, v0 dpp8:[1,5,2,0,0,0,0,0] fi:1
v_cmp_gt_u16 vcc_lo, v4, v92 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cmp_gt_u16 vcc_lo, v24, v27 quad_perm:[0,3,0,0] row_mask:0x1 bank_mask:0x4
v_cmp_gt_u16 vcc_lo, v0, v6 row_shl:5 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_gt_u16_e32 vcc_lo, 10, v86
v_cmp_gt_u16_e32 vcc_lo, s0, v0
v_cmp_gt_u16_e32 vcc_lo, v66, v91
v_cmp_gt_u16_e32 vcc_lo, ttmp8, v41
v_cmp_gt_u16_e64 s52, s0, v124
v_cmp_gt_u16_e64 s0, v80, s102
v_cmp_gt_u16_e64 ttmp8, v84, v70
v_cmp_gt_u16_e64 s0, v140, v128
v_cmp_gt_u16_e64 s0, s0, s0
v_cmp_gt_u16_e64 s0, vcc_hi, s0
v_cmp_gt_u16_e64_dpp m0, v205, v184 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_u16_e64_dpp s0, v45, v26 dpp8:[1,7,6,6,0,0,0,0] fi:1
v_cmp_gt_u32 vcc_lo, v44, v98 dpp8:[0,0,0,0,0,4,4,3] fi:1
v_cmp_gt_u32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_gt_u32 vcc_lo, v77, v4 quad_perm:[1,2,0,0] row_mask:0x2 bank_mask:0xc
v_cmp_gt_u32_e32 vcc_lo, s68, v168
v_cmp_gt_u32_e32 vcc_lo, v172, v40
v_cmp_gt_u32_e32 vcc_lo, 0x1c3000, v68
v_cmp_gt_u32_e32 vcc_lo, -15, v130
v_cmp_gt_u32_e32 vcc_lo, ttmp1, v128
v_cmp_gt_u32_e64 s0, v168, s0
v_cmp_gt_u32_e64 s0, s0, s0
v_cmp_gt_u32_e64 s80, v184, v114
v_cmp_gt_u32_e64 s0, 0x6814, v46
v_cmp_gt_u32_e64 s0, s0, v110
v_cmp_gt_u32_e64_dpp s0, v0, v98 dpp8:[6,1,2,0,0,0,2,1]
v_cmp_gt_u64_e32 vcc_lo, s[0:1], v[40:41]
v_cmp_gt_u64_e32 vcc_lo, 0x540000, v[128:129]
v_cmp_gt_u64_e32 vcc_lo, ttmp[8:9], v[8:9]
v_cmp_gt_u64_e32 vcc_lo, v[0:1], v[130:131]
v_cmp_gt_u64_e32 vcc_lo, exec, v[140:141]
v_cmp_gt_u64_e64 s0, v[46:47], v[98:99]
v_cmp_gt_u64_e64 s90, ttmp[4:5], s[0:1]
v_cmp_gt_u64_e64 s0, v[74:75], s[0:1]
v_cmp_gt_u64_e64 s0, s[0:1], s[0:1]
v_cmp_gt_u64_e64 ttmp0, v[56:57], v[38:39]
v_cmp_gt_u64_e64 s13, v[68:69], 7
v_cmp_le_f16 vcc_lo, v0, v2 dpp8:[4,5,0,0,0,0,0,0] fi:1
v_cmp_le_f16 vcc_lo, v0, v7 quad_perm:[2,3,3,3] row_mask:0xc bank_mask:0xa
v_cmp_le_f16 vcc_lo, v0, v3 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_f16 vcc_lo, |v0|, v95 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0x5 bound_ctrl:1 fi:1
v_cmp_le_f16_e32 vcc_lo, s0, v10
v_cmp_le_f16_e32 vcc_lo, v53, v99
v_cmp_le_f16_e32 vcc_lo, 61, v14
v_cmp_le_f16_e32 vcc_lo, -12, v18
v_cmp_le_f16_e64 s0, v128, s0
v_cmp_le_f16_e64 s104, -v74, -v0
v_cmp_le_f16_e64 ttmp14, v6, v138
v_cmp_le_f16_e64 s0, v112, v14
v_cmp_le_f16_e64 s0, s0, v42
v_cmp_le_f16_e64 s0, s0, s0
v_cmp_le_f16_e64_dpp s70, v0, v34 dpp8:[2,2,0,0,0,0,0,0] fi:1
v_cmp_le_f16_e64_dpp s24, v39, v46 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_f16_e64_dpp s0, v102, |v188| clamp dpp8:[0,0,0,3,3,0,2,0]
v_cmp_le_f32 vcc_lo, -|v117|, |v153| row_shl:8 row_mask:0x0 bank_mask:0xc
v_cmp_le_f32 vcc_lo, v0, v162 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_f32 vcc_lo, v4, v128 dpp8:[2,5,1,0,0,2,7,3] fi:1
v_cmp_le_f32 vcc_lo, v2, v183 row_ror:13 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_le_f32 vcc_lo, -v0, v0 quad_perm:[2,3,0,0] row_mask:0x1 bank_mask:0x3 fi:1
v_cmp_le_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_f32_e32 vcc_lo, s0, v0
v_cmp_le_f32_e32 vcc_lo, v111, v6
v_cmp_le_f32_e32 vcc_lo, 0x4a070a, v0
v_cmp_le_f32_e32 vcc_lo, ttmp10, v190
v_cmp_le_f32_e64 s6, |v166|, |s0| clamp
v_cmp_le_f32_e64 s0, v136, v44
v_cmp_le_f32_e64 s84, |s0|, |v192|
v_cmp_le_f32_e64 s26, |v6|, s0
v_cmp_le_f32_e64 s0, s0, s0
v_cmp_le_f32_e64 s0, s0, |s0| clamp
v_cmp_le_f32_e64_dpp s0, v84, v132 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_le_f32_e64_dpp s0, v12, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_f32_e64_dpp s0, v45, v162 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_le_f64_e32 vcc_lo, 0xa938e900, v[136:137]
v_cmp_le_f64_e32 vcc_lo, ttmp[12:13], v[22:23]
v_cmp_le_f64_e32 vcc_lo, v[34:35], v[128:129]
v_cmp_le_f64_e32 vcc_lo, -2, v[128:129]
v_cmp_le_f64_e64 s0, v[138:139], s[0:1]
v_cmp_le_f64_e64 s11, v[174:175], ttmp[0:1]
v_cmp_le_f64_e64 s60, v[60:61], v[148:149]
v_cmp_le_f64_e64 s0, s[0:1], v[108:109]
v_cmp_le_f64_e64 s10, 0x1060000, v[154:155]
v_cmp_le_f64_e64 vcc_lo, 0xc31a00, s[0:1]
v_cmp_le_i16 vcc_lo, v0, v5 dpp8:[0,0,4,3,6,3,6,0] fi:1
v_cmp_le_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xb
v_cmp_le_i16 vcc_lo, v0, v0 quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0x4 fi:1
v_cmp_le_i16 vcc_lo, v0, v3 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_cmp_le_i16 vcc_lo, v0, v4 dpp8:[0,0,0,2,3,0,0,0]
v_cmp_le_i16_e32 vcc_lo, s0, v0
v_cmp_le_i16_e32 vcc_lo, src_shared_base, v0
v_cmp_le_i16_e32 vcc_lo, v121, v50
v_cmp_le_i16_e32 vcc_lo, -5, v0
v_cmp_le_i16_e32 vcc_lo, 0x7a, v0
v_cmp_le_i16_e64 s0, v70, v120
v_cmp_le_i16_e64 s0, v194, s0
v_cmp_le_i16_e64 s0, s52, v116
v_cmp_le_i16_e64 ttmp10, v40, v146
v_cmp_le_i16_e64 s50, 0x74e, v16
v_cmp_le_i16_e64_dpp s0, v0, v34 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_i16_e64_dpp s102, v0, s0 quad_perm:[0,0,1,3] row_mask:0x2 bank_mask:0x8
v_cmp_le_i16_e64_dpp s0, v0, 0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_i32 vcc_lo, v9, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_le_i32 vcc_lo, v8, v132 quad_perm:[3,2,3,1] row_mask:0x0 bank_mask:0xc
v_cmp_le_i32 vcc_lo, v0, v55 dpp8:[4,0,0,6,3,0,0,0]
v_cmp_le_i32_e32 vcc_lo, s32, v181
v_cmp_le_i32_e32 vcc_lo, 0x30562000, v238
v_cmp_le_i32_e32 vcc_lo, v0, v119
v_cmp_le_i32_e32 vcc_lo, 0.15915494, v192
v_cmp_le_i32_e32 vcc_lo, ttmp5, v23
v_cmp_le_i32_e32 vcc_lo, -7, v0
v_cmp_le_i32_e64 s8, s52, v84
v_cmp_le_i32_e64 s0, v174, s0
v_cmp_le_i32_e64 s38, v74, v100
v_cmp_le_i32_e64 src_flat_scratch_base_hi, v188, v178
v_cmp_le_i32_e64_dpp s0, v189, 0 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_cmp_le_i32_e64_dpp s0, v4, v20 dpp8:[4,7,0,6,1,0,2,0] fi:1
v_cmp_le_i32_e64_dpp s36, v0, v102 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_le_i64_e32 vcc_lo, 37, v[128:129]
v_cmp_le_i64_e32 vcc_lo, -0.5, v[22:23]
v_cmp_le_i64_e32 vcc_lo, v[154:155], v[64:65]
v_cmp_le_i64_e32 vcc_lo, ttmp[2:3], v[128:129]
v_cmp_le_i64_e32 vcc_lo, -15, v[2:3]
v_cmp_le_i64_e64 s0, v[72:73], v[128:129]
v_cmp_le_i64_e64 s0, v[162:163], s[0:1]
v_cmp_le_i64_e64 s0, v[112:113], 56
v_cmp_le_i64_e64 s0, s[0:1], s[0:1]
v_cmp_le_u16 vcc_lo, v56, v31 dpp8:[4,2,0,0,0,6,0,0] fi:1
v_cmp_le_u16 vcc_lo, v74, v55 dpp8:[4,6,1,2,1,0,7,0]
v_cmp_le_u16 vcc_lo, v0, v50 quad_perm:[3,0,0,2] row_mask:0x4 bank_mask:0x8
v_cmp_le_u16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_le_u16 vcc_lo, v0, v89 row_shl:5 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_le_u16_e32 vcc_lo, v102, v88
v_cmp_le_u16_e32 vcc_lo, s97, v0
v_cmp_le_u16_e32 vcc_lo, ttmp6, v2
v_cmp_le_u16_e64 s0, v170, s60
v_cmp_le_u16_e64 s0, v82, v164
v_cmp_le_u16_e64 ttmp11, v44, s8
v_cmp_le_u16_e64 s0, s60, s0
v_cmp_le_u16_e64 exec_lo, v42, v108
v_cmp_le_u32 vcc_lo, v0, v238 dpp8:[4,4,0,2,3,0,0,0] fi:1
v_cmp_le_u32 vcc_lo, v0, v52 quad_perm:[0,0,0,1] row_mask:0x2 bank_mask:0x6 bound_ctrl:1
v_cmp_le_u32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_u32 vcc_lo, v205, v132 dpp8:[4,3,0,0,0,2,1,0]
v_cmp_le_u32 vcc_lo, v15, v133 quad_perm:[2,1,3,1] row_mask:0x0 bank_mask:0xc fi:1
v_cmp_le_u32_e32 vcc_lo, s0, v13
v_cmp_le_u32_e32 vcc_lo, v96, v132
v_cmp_le_u32_e32 vcc_lo, 63, v246
v_cmp_le_u32_e32 vcc_lo, 2.0, v0
v_cmp_le_u32_e32 vcc_lo, ttmp1, v0
v_cmp_le_u32_e64 s40, v194, v128
v_cmp_le_u32_e64 s0, s0, v92
v_cmp_le_u32_e64 s0, v44, s24
v_cmp_le_u32_e64_dpp s0, v0, v174 dpp8:[6,5,1,0,0,0,0,0]
v_cmp_le_u64_e32 vcc_lo, v[0:1], v[14:15]
v_cmp_le_u64_e32 vcc_lo, -12, v[20:21]
v_cmp_le_u64_e32 vcc_lo, s[0:1], v[22:23]
v_cmp_le_u64_e32 vcc_lo, 34, v[0:1]
v_cmp_le_u64_e32 vcc_lo, src_private_base, v[128:129]
v_cmp_le_u64_e64 s32, v[26:27], v[176:177]
v_cmp_le_u64_e64 s14, 0x100, v[46:47]
v_cmp_le_u64_e64 s50, v[50:51], s[0:1]
v_cmp_le_u64_e64 s28, s[6:7], s[20:21]
v_cmp_le_u64_e64 s2, s[0:1], v[30:31]
v_cmp_lg_f16 vcc_lo, v4, v63 dpp8:[4,7,2,3,0,0,7,0] fi:1
v_cmp_lg_f16 vcc_lo, -v14, |v80| row_shr:4 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmp_lg_f16 vcc_lo, v2, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_lg_f16 vcc_lo, v8, v8 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x0
v_cmp_lg_f16 vcc_lo, v0, v0 dpp8:[0,2,0,2,7,1,0,0]
v_cmp_lg_f16 vcc_lo, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lg_f16_e32 vcc_lo, s0, v0
v_cmp_lg_f16_e32 vcc_lo, v44, v98
v_cmp_lg_f16_e32 vcc_lo, 26, v26
v_cmp_lg_f16_e32 vcc_lo, ttmp7, v0
v_cmp_lg_f16_e64 s0, v10, s0
v_cmp_lg_f16_e64 s0, v188, v122
v_cmp_lg_f16_e64 s15, v80, v30 clamp
v_cmp_lg_f16_e64 s0, -v36, -s1
v_cmp_lg_f16_e64 s8, |s22|, |s0| clamp
v_cmp_lg_f16_e64 s0, s50, v64
v_cmp_lg_f16_e64_dpp s0, |v11|, v160 row_shl:12 row_mask:0x4 bank_mask:0xa bound_ctrl:1 fi:1
v_cmp_lg_f16_e64_dpp s0, v28, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6
v_cmp_lg_f32 vcc_lo, v0, v180 dpp8:[4,4,0,6,5,0,0,0]
v_cmp_lg_f32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lg_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lg_f32 vcc_lo, v14, v134 quad_perm:[3,3,1,2] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_cmp_lg_f32 vcc_lo, -v148, -v128 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x9 bound_ctrl:1
v_cmp_lg_f32 vcc_lo, -|v16|, v129 quad_perm:[0,1,0,1] row_mask:0x9 bank_mask:0xf bound_ctrl:1
v_cmp_lg_f32_e32 vcc_lo, s30, v148
v_cmp_lg_f32_e32 vcc_lo, v4, v225
v_cmp_lg_f32_e32 vcc_lo, 0x800001e, v0
v_cmp_lg_f32_e32 vcc_lo, exec_lo, v7
v_cmp_lg_f32_e32 vcc_lo, ttmp10, v181
v_cmp_lg_f32_e64 s0, v3, v6
v_cmp_lg_f32_e64 s0, v54, s0
v_cmp_lg_f32_e64 ttmp4, |v40|, |s0|
v_cmp_lg_f32_e64 s44, |v156|, v38 clamp
v_cmp_lg_f32_e64 s30, s36, s0
v_cmp_lg_f32_e64 s0, -s0, s0
v_cmp_lg_f32_e64_dpp s0, v0, v82 dpp8:[0,0,0,0,0,4,2,3] fi:1
v_cmp_lg_f64_e32 vcc_lo, s[90:91], v[0:1]
v_cmp_lg_f64_e32 vcc_lo, v[44:45], v[134:135]
v_cmp_lg_f64_e32 vcc_lo, 0x79fb14, v[0:1]
v_cmp_lg_f64_e32 vcc_lo, 4.0, v[128:129]
v_cmp_lg_f64_e32 vcc_lo, ttmp[8:9], v[2:3]
v_cmp_lg_f64_e32 vcc_lo, vcc, v[0:1]
v_cmp_lg_f64_e64 s0, |s[0:1]|, |s[0:1]| clamp
v_cmp_lg_f64_e64 s0, -15, v[106:107]
v_cmp_lg_f64_e64 s0, v[192:193], v[134:135]
v_cmp_lg_f64_e64 ttmp3, s[10:11], v[154:155]
v_cmp_lg_f64_e64 s13, s[56:57], v[78:79]
v_cmp_lg_f64_e64 s4, s[0:1], s[0:1]
v_cmp_lt_f16 vcc_lo, v40, v1 dpp8:[0,7,4,6,7,3,3,0] fi:1
v_cmp_lt_f16 vcc_lo, v124, v14 quad_perm:[0,1,3,3] row_mask:0x0 bank_mask:0x5 fi:1
v_cmp_lt_f16 vcc_lo, v0, v81 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_f16 vcc_lo, v0, v0 dpp8:[0,0,4,5,3,0,0,0]
v_cmp_lt_f16 vcc_lo, v0, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_lt_f16 vcc_lo, -v10, v28 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_lt_f16_e32 vcc_lo, s0, v0
v_cmp_lt_f16_e32 vcc_lo, 0x4af6, v90
v_cmp_lt_f16_e32 vcc_lo, v0, v27
v_cmp_lt_f16_e32 vcc_lo, ttmp13, v0
v_cmp_lt_f16_e32 vcc_lo, -9, v0
v_cmp_lt_f16_e64 s60, |v152|, |s0|
v_cmp_lt_f16_e64 s0, v164, s0
v_cmp_lt_f16_e64 s0, v176, v10
v_cmp_lt_f16_e64 s0, s0, v134
v_cmp_lt_f16_e64 s74, v168, |v0|
v_cmp_lt_f16_e64 s56, |v140|, v22 clamp
v_cmp_lt_f16_e64_dpp null, v0, v45 quad_perm:[2,0,0,0] row_mask:0xc bank_mask:0x0 bound_ctrl:1
v_cmp_lt_f16_e64_dpp s0, v0, v188 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_cmp_lt_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_lt_f16_e64_dpp s0, v0, |v48| quad_perm:[3,1,3,3] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_cmp_lt_f16_e64_dpp s0, v0, v180 dpp8:[0,0,4,5,0,0,7,4] fi:1
v_cmp_lt_f32 vcc_lo, v56, v4 dpp8:[3,7,5,7,5,0,0,0]
v_cmp_lt_f32 vcc_lo, v233, v128 quad_perm:[1,0,0,2] row_mask:0x1 bank_mask:0x0
v_cmp_lt_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,5,5] fi:1
v_cmp_lt_f32 vcc_lo, -v15, -v44 quad_perm:[2,0,0,1] row_mask:0x2 bank_mask:0x2 bound_ctrl:1
v_cmp_lt_f32 vcc_lo, v0, v0 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0xe fi:1
v_cmp_lt_f32 vcc_lo, -|v107|, |v128| quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_f32_e32 vcc_lo, 0x4f703838, v160
v_cmp_lt_f32_e32 vcc_lo, v44, v252
v_cmp_lt_f32_e32 vcc_lo, s0, v128
v_cmp_lt_f32_e32 vcc_lo, ttmp2, v159
v_cmp_lt_f32_e32 vcc_lo, m0, v128
v_cmp_lt_f32_e64 s0, v172, v24
v_cmp_lt_f32_e64 s10, |v162|, v168
v_cmp_lt_f32_e64 s0, -8, s0
v_cmp_lt_f32_e64 s6, v72, s0
v_cmp_lt_f32_e64 ttmp10, |v54|, v38 clamp
v_cmp_lt_f32_e64 s0, |v176|, |s0| clamp
v_cmp_lt_f32_e64_dpp s0, v0, ttmp13 dpp8:[0,1,0,0,0,0,0,0]
v_cmp_lt_f32_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_lt_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_f64_e32 vcc_lo, v[0:1], v[6:7]
v_cmp_lt_f64_e32 vcc_lo, 0, v[0:1]
v_cmp_lt_f64_e32 vcc_lo, ttmp[0:1], v[184:185]
v_cmp_lt_f64_e32 vcc_lo, 2.0, v[0:1]
v_cmp_lt_f64_e64 s0, v[172:173], v[52:53]
v_cmp_lt_f64_e64 s0, v[162:163], |v[134:135]|
v_cmp_lt_f64_e64 s0, s[44:45], v[190:191]
v_cmp_lt_f64_e64 s0, v[36:37], s[30:31]
v_cmp_lt_f64_e64 s42, v[20:21], null
v_cmp_lt_f64_e64 s0, v[142:143], s[0:1] clamp
v_cmp_lt_i16 vcc_lo, v60, v70 dpp8:[4,1,1,3,4,0,6,0] fi:1
v_cmp_lt_i16 vcc_lo, v0, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i16 vcc_lo, v5, v59 dpp8:[0,7,4,3,0,6,0,0]
v_cmp_lt_i16_e32 vcc_lo, v60, v118
v_cmp_lt_i16_e32 vcc_lo, 0x3a14, v0
v_cmp_lt_i16_e32 vcc_lo, s45, v0
v_cmp_lt_i16_e32 vcc_lo, -6, v26
v_cmp_lt_i16_e64 s0, v182, exec_hi
v_cmp_lt_i16_e64 s3, v192, v86
v_cmp_lt_i16_e64 s0, s0, v50
v_cmp_lt_i16_e64 s2, 35, v76
v_cmp_lt_i16_e64 s0, v78, s0
v_cmp_lt_i16_e64 s0, s0, s0
v_cmp_lt_i16_e64_dpp s0, v0, s0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_i16_e64_dpp s0, v146, v138 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_cmp_lt_i16_e64_dpp s0, v0, s0 dpp8:[0,0,0,5,3,6,1,4] fi:1
v_cmp_lt_i32 vcc_lo, v0, v0 quad_perm:[3,2,0,0] row_mask:0x3 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmp_lt_i32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i32 vcc_lo, v0, v0 dpp8:[2,3,5,4,0,1,0,0] fi:1
v_cmp_lt_i32 vcc_lo, v100, v95 dpp8:[0,0,0,0,0,6,1,7]
v_cmp_lt_i32 vcc_lo, v0, v134 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_cmp_lt_i32 vcc_lo, v11, v30 row_ror:4 row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_lt_i32_e32 vcc_lo, s0, v128
v_cmp_lt_i32_e32 vcc_lo, 0x5aad1842, v8
v_cmp_lt_i32_e32 vcc_lo, v6, v0
v_cmp_lt_i32_e32 vcc_lo, vcc_lo, v12
v_cmp_lt_i32_e32 vcc_lo, ttmp12, v178
v_cmp_lt_i32_e32 vcc_lo, -7, v134
v_cmp_lt_i32_e64 s48, v56, v116
v_cmp_lt_i32_e64 s48, s0, v24
v_cmp_lt_i32_e64 s0, v132, s0
v_cmp_lt_i32_e64_dpp s0, v15, v92 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_i64_e32 vcc_lo, 0x4cc03274, v[132:133]
v_cmp_lt_i64_e32 vcc_lo, ttmp[14:15], v[36:37]
v_cmp_lt_i64_e32 vcc_lo, v[0:1], v[90:91]
v_cmp_lt_i64_e32 vcc_lo, null, v[128:129]
v_cmp_lt_i64_e32 vcc_lo, -14, v[128:129]
v_cmp_lt_i64_e64 s40, v[148:149], v[114:115]
v_cmp_lt_i64_e64 s44, s[0:1], v[22:23]
v_cmp_lt_i64_e64 s0, v[110:111], s[0:1]
v_cmp_lt_i64_e64 ttmp0, v[0:1], v[34:35]
v_cmp_lt_u16 vcc_lo, v0, v5 dpp8:[4,4,4,3,0,0,0,0]
v_cmp_lt_u16 vcc_lo, v0, v34 quad_perm:[1,2,3,2] row_mask:0x0 bank_mask:0x0
v_cmp_lt_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_u16_e32 vcc_lo, ttmp14, v0
v_cmp_lt_u16_e32 vcc_lo, 40, v43
v_cmp_lt_u16_e32 vcc_lo, s72, v3
v_cmp_lt_u16_e32 vcc_lo, v40, v78
v_cmp_lt_u16_e64 s0, s0, s5
v_cmp_lt_u16_e64 s0, s52, v4
v_cmp_lt_u16_e64 s0, v122, v120
v_cmp_lt_u16_e64 s0, v126, s0
v_cmp_lt_u16_e64 s68, s0, ttmp9
v_cmp_lt_u16_e64_dpp s0, v120, s16 dpp8:[2,1,0,6,2,1,0,0]
v_cmp_lt_u16_e64_dpp s4, v11, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf
v_cmp_lt_u32 vcc_lo, v20, v0 dpp8:[6,1,0,0,0,0,0,3]
v_cmp_lt_u32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_u32 vcc_lo, v26, v4 quad_perm:[0,0,1,0] row_mask:0x3 bank_mask:0x8 fi:1
v_cmp_lt_u32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_u32 vcc_lo, v0, v0 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_lt_u32_e32 vcc_lo, 54, v128
v_cmp_lt_u32_e32 vcc_lo, s78, v158
v_cmp_lt_u32_e32 vcc_lo, v0, v149
v_cmp_lt_u32_e32 vcc_lo, vcc_lo, v0
v_cmp_lt_u32_e64 s0, v66, v194
v_cmp_lt_u32_e64 s0, s82, v134
v_cmp_lt_u32_e64 s0, v104, s26
v_cmp_lt_u32_e64 s0, s0, s0
v_cmp_lt_u32_e64_dpp s0, v0, v176 dpp8:[0,0,4,6,0,0,0,0]
v_cmp_lt_u32_e64_dpp s0, v0, v20 dpp8:[0,0,0,0,0,2,7,2] fi:1
v_cmp_lt_u32_e64_dpp s0, v0, v32 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_cmp_lt_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_u64_e32 vcc_lo, 0x6300400, v[0:1]
v_cmp_lt_u64_e32 vcc_lo, ttmp[8:9], v[6:7]
v_cmp_lt_u64_e32 vcc_lo, -8, v[0:1]
v_cmp_lt_u64_e32 vcc_lo, v[0:1], v[130:131]
v_cmp_lt_u64_e64 s0, v[174:175], v[128:129]
v_cmp_lt_u64_e64 s0, s[0:1], v[22:23]
v_cmp_lt_u64_e64 s0, 0xe000000, v[52:53]
v_cmp_lt_u64_e64 s0, v[0:1], s[0:1]
v_cmp_ne_i16 vcc_lo, v48, v23 quad_perm:[2,1,1,0] row_mask:0x6 bank_mask:0x8
v_cmp_ne_i16 vcc_lo, v15, v12 dpp8:[6,1,1,2,1,6,5,1] fi:1
v_cmp_ne_i16 vcc_lo, v14, v0 dpp8:[2,7,0,0,0,4,5,2]
v_cmp_ne_i16 vcc_lo, v48, v0 row_shr:12 row_mask:0x6 bank_mask:0xa
v_cmp_ne_i16_e32 vcc_lo, s0, v0
v_cmp_ne_i16_e32 vcc_lo, v3, v39
v_cmp_ne_i16_e32 vcc_lo, 0xb0b, v2
v_cmp_ne_i16_e32 vcc_lo, -3, v0
v_cmp_ne_i16_e64 s0, v76, 0
v_cmp_ne_i16_e64 s52, v104, s0
v_cmp_ne_i16_e64 s0, s0, v58
v_cmp_ne_i16_e64 s0, v180, v128
v_cmp_ne_i16_e64 s0, s0, s0
v_cmp_ne_i16_e64_dpp s50, v56, v164 dpp8:[0,0,0,4,3,4,4,2] fi:1
v_cmp_ne_i16_e64_dpp s0, v0, s18 dpp8:[0,0,0,4,3,0,0,0]
v_cmp_ne_i32 vcc_lo, v12, v170 dpp8:[0,1,4,7,1,4,3,0] fi:1
v_cmp_ne_i32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_cmp_ne_i32 vcc_lo, v196, v5 dpp8:[0,7,0,0,0,0,2,1]
v_cmp_ne_i32 vcc_lo, v0, v241 row_shl:5 row_mask:0x2 bank_mask:0x5 fi:1
v_cmp_ne_i32_e32 vcc_lo, s0, v128
v_cmp_ne_i32_e32 vcc_lo, 0xc000424, v140
v_cmp_ne_i32_e32 vcc_lo, v0, v247
v_cmp_ne_i32_e32 vcc_lo, -11, v131
v_cmp_ne_i32_e32 vcc_lo, ttmp0, v157
v_cmp_ne_i32_e64 s0, v114, v48
v_cmp_ne_i32_e64 src_flat_scratch_base_hi, v92, s0
v_cmp_ne_i32_e64 s0, s0, v36
v_cmp_ne_i32_e64 s38, s0, s0
v_cmp_ne_i32_e64 s0, v114, s0
v_cmp_ne_i32_e64 s6, 0x7000014, v65
v_cmp_ne_i32_e64_dpp s0, v0, v128 dpp8:[0,0,4,4,7,1,0,0] fi:1
v_cmp_ne_i32_e64_dpp s0, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_cmp_ne_i32_e64_dpp src_scc, v0, v98 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_i32_e64_dpp s0, v12, v10 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ne_i64_e32 vcc_lo, s[40:41], v[128:129]
v_cmp_ne_i64_e32 vcc_lo, ttmp[4:5], v[0:1]
v_cmp_ne_i64_e32 vcc_lo, v[0:1], v[214:215]
v_cmp_ne_i64_e32 vcc_lo, 0x5e, v[128:129]
v_cmp_ne_i64_e32 vcc_lo, src_scc, v[0:1]
v_cmp_ne_i64_e32 vcc_lo, -1, v[128:129]
v_cmp_ne_i64_e64 s0, s[0:1], v[128:129]
v_cmp_ne_i64_e64 null, v[26:27], v[176:177]
v_cmp_ne_i64_e64 s7, v[18:19], s[0:1]
v_cmp_ne_i64_e64 s0, v[34:35], v[144:145]
v_cmp_ne_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ne_i64_e64 src_private_limit, v[130:131], v[108:109]
v_cmp_ne_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ne_u16 vcc_lo, v0, v0 quad_perm:[3,3,1,2] row_mask:0x0 bank_mask:0x0
v_cmp_ne_u16 vcc_lo, v72, v17 dpp8:[0,0,0,4,3,0,0,0] fi:1
v_cmp_ne_u16_e32 vcc_lo, s9, v0
v_cmp_ne_u16_e32 vcc_lo, v0, v4
v_cmp_ne_u16_e32 vcc_lo, -12, v0
v_cmp_ne_u16_e64 s0, v176, s0
v_cmp_ne_u16_e64 s7, v84, v18
v_cmp_ne_u16_e64 s0, s24, v88
v_cmp_ne_u16_e64 s0, v162, 0
v_cmp_ne_u32 vcc_lo, v24, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_ne_u32 vcc_lo, v0, v163 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ne_u32 vcc_lo, v0, v146 dpp8:[0,7,1,0,0,0,0,0] fi:1
v_cmp_ne_u32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf
v_cmp_ne_u32_e32 vcc_lo, s0, v24
v_cmp_ne_u32_e32 vcc_lo, 0x75021854, v128
v_cmp_ne_u32_e32 vcc_lo, v231, v4
v_cmp_ne_u32_e32 vcc_lo, 0.5, v140
v_cmp_ne_u32_e32 vcc_lo, ttmp6, v0
v_cmp_ne_u32_e32 vcc_lo, m0, v0
v_cmp_ne_u32_e64 s28, v114, v0
v_cmp_ne_u32_e64 s0, 63, s0
v_cmp_ne_u32_e64 s0, s0, s0
v_cmp_ne_u32_e64 s0, s0, v128
v_cmp_ne_u32_e64 s4, v66, s0
v_cmp_ne_u64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_ne_u64_e32 vcc_lo, 0x68ef3026, v[244:245]
v_cmp_ne_u64_e32 vcc_lo, -16, v[10:11]
v_cmp_ne_u64_e32 vcc_lo, v[24:25], v[16:17]
v_cmp_ne_u64_e32 vcc_lo, ttmp[4:5], v[158:159]
v_cmp_ne_u64_e64 s0, v[62:63], 0
v_cmp_ne_u64_e64 s0, ttmp[0:1], s[0:1]
v_cmp_ne_u64_e64 s0, s[0:1], v[46:47]
v_cmp_ne_u64_e64 s0, v[36:37], v[82:83]
v_cmp_ne_u64_e64 s0, s[0:1], s[0:1]
v_cmp_ne_u64_e64 s0, 45, v[76:77]
v_cmp_neq_f16 vcc_lo, v0, v56 dpp8:[0,0,0,2,0,0,0,0]
v_cmp_neq_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_neq_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xe
v_cmp_neq_f16 vcc_lo, v109, v0 row_share:12 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_neq_f16_e32 vcc_lo, s0, v0
v_cmp_neq_f16_e32 vcc_lo, v8, v0
v_cmp_neq_f16_e32 vcc_lo, 0x6967, v15
v_cmp_neq_f16_e32 vcc_lo, vcc_lo, v122
v_cmp_neq_f16_e64 s0, v150, v156
v_cmp_neq_f16_e64 s40, v8, s0
v_cmp_neq_f16_e64 s0, 60, v148
v_cmp_neq_f16_e64 s60, |s44|, v32 clamp
v_cmp_neq_f16_e64 s0, s0, s10
v_cmp_neq_f16_e64 s40, s24, |v166|
v_cmp_neq_f16_e64_dpp s74, -v20, s0 dpp8:[0,0,0,0,0,2,4,3] fi:1
v_cmp_neq_f16_e64_dpp s8, v0, v36 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_neq_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,2,6,5] fi:1
v_cmp_neq_f32 vcc_lo, v0, -v7 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x1
v_cmp_neq_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x6
v_cmp_neq_f32 vcc_lo, v0, v136 dpp8:[0,0,0,2,3,0,0,0] fi:1
v_cmp_neq_f32 vcc_lo, v0, -|v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_neq_f32 vcc_lo, -v12, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_neq_f32 vcc_lo, v108, v140 dpp8:[0,4,0,2,2,4,3,0]
v_cmp_neq_f32_e32 vcc_lo, s0, v0
v_cmp_neq_f32_e32 vcc_lo, v0, v186
v_cmp_neq_f32_e32 vcc_lo, 26, v128
v_cmp_neq_f32_e32 vcc_lo, ttmp14, v2
v_cmp_neq_f32_e32 vcc_lo, -9, v0
v_cmp_neq_f32_e32 vcc_lo, exec_lo, v26
v_cmp_neq_f32_e64 s28, v30, v54
v_cmp_neq_f32_e64 s84, |s0|, s0
v_cmp_neq_f32_e64 ttmp6, |v36|, v12
v_cmp_neq_f32_e64 s40, -v192, s16
v_cmp_neq_f32_e64 s13, v58, s4
v_cmp_neq_f32_e64 s46, s16, s18
v_cmp_neq_f32_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_neq_f32_e64_dpp s0, v0, v10 dpp8:[0,0,0,5,0,0,0,0]
v_cmp_neq_f32_e64_dpp s0, v0, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_neq_f64_e32 vcc_lo, s[32:33], v[128:129]
v_cmp_neq_f64_e32 vcc_lo, 0x200, v[128:129]
v_cmp_neq_f64_e32 vcc_lo, ttmp[6:7], v[0:1]
v_cmp_neq_f64_e32 vcc_lo, v[0:1], v[92:93]
v_cmp_neq_f64_e32 vcc_lo, -7, v[10:11]
v_cmp_neq_f64_e64 s13, s[32:33], |v[164:165]|
v_cmp_neq_f64_e64 s90, v[186:187], v[26:27]
v_cmp_neq_f64_e64 s0, s[0:1], v[92:93]
v_cmp_neq_f64_e64 ttmp0, v[50:51], v[6:7] clamp
v_cmp_neq_f64_e64 s12, v[90:91], s[0:1]
v_cmp_neq_f64_e64 s0, 0, v[156:157]
v_cmp_nge_f16 vcc_lo, v14, v0 dpp8:[0,0,0,0,0,0,0,1] fi:1
v_cmp_nge_f16 vcc_lo, v11, v2 row_shl:11 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nge_f16 vcc_lo, v0, v0 dpp8:[6,7,0,0,0,0,0,0]
v_cmp_nge_f16 vcc_lo, -v3, -|v63| row_ror:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nge_f16 vcc_lo, -|v88|, -v4 quad_perm:[2,2,0,0] row_mask:0x7 bank_mask:0x2
v_cmp_nge_f16 vcc_lo, |v28|, v6 quad_perm:[0,3,0,0] row_mask:0x6 bank_mask:0x9 fi:1
v_cmp_nge_f16_e32 vcc_lo, 0x9e, v0
v_cmp_nge_f16_e32 vcc_lo, v46, v110
v_cmp_nge_f16_e32 vcc_lo, s10, v105
v_cmp_nge_f16_e32 vcc_lo, -13, v92
v_cmp_nge_f16_e64 s0, v54, v84
v_cmp_nge_f16_e64 s0, s0, v68
v_cmp_nge_f16_e64 s0, v54, s10 clamp
v_cmp_nge_f16_e64 ttmp9, v168, v154
v_cmp_nge_f16_e64 s0, s0, s0
v_cmp_nge_f16_e64 s0, |s32|, v189
v_cmp_nge_f16_e64_dpp s0, v64, v124 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nge_f16_e64_dpp s0, v245, v152 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nge_f32 vcc_lo, v28, v85 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0x4
v_cmp_nge_f32 vcc_lo, v30, v128 dpp8:[6,0,0,1,7,1,0,0]
v_cmp_nge_f32 vcc_lo, v189, v128 dpp8:[0,1,3,6,1,0,0,0] fi:1
v_cmp_nge_f32 vcc_lo, |v24|, v128 quad_perm:[3,1,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cmp_nge_f32 vcc_lo, v155, v129 row_shl:9 row_mask:0x2 bank_mask:0xd bound_ctrl:1 fi:1
v_cmp_nge_f32 vcc_lo, |v69|, -v168 row_share:0 row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmp_nge_f32_e32 vcc_lo, s0, v0
v_cmp_nge_f32_e32 vcc_lo, v0, v3
v_cmp_nge_f32_e32 vcc_lo, 0xf3c8313, v105
v_cmp_nge_f32_e64 s46, v154, |v80|
v_cmp_nge_f32_e64 s0, s0, v144
v_cmp_nge_f32_e64 s14, v72, v148
v_cmp_nge_f32_e64 s0, v82, s79
v_cmp_nge_f32_e64 s0, s11, s0
v_cmp_nge_f32_e64 s1, v122, |s0|
v_cmp_nge_f32_e64_dpp s40, v0, s0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_cmp_nge_f32_e64_dpp s84, v20, v40 dpp8:[7,1,0,0,0,0,3,0] fi:1
v_cmp_nge_f32_e64_dpp s9, v18, v162 quad_perm:[2,1,3,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmp_nge_f32_e64_dpp s0, v11, v90 dpp8:[3,0,0,0,0,0,0,0]
v_cmp_nge_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_nge_f64_e32 vcc_lo, v[0:1], v[28:29]
v_cmp_nge_f64_e32 vcc_lo, 0x8000000, v[128:129]
v_cmp_nge_f64_e32 vcc_lo, -12, v[0:1]
v_cmp_nge_f64_e64 s11, s[24:25], v[66:67]
v_cmp_nge_f64_e64 s0, v[156:157], v[52:53]
v_cmp_nge_f64_e64 s56, |v[198:199]|, -v[126:127]
v_cmp_nge_f64_e64 s0, v[160:161], |v[82:83]|
v_cmp_nge_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nge_f64_e64 s0, v[118:119], s[0:1]
v_cmp_ngt_f16 vcc_lo, -|v0|, v0 quad_perm:[2,0,0,1] row_mask:0xb bank_mask:0x6 fi:1
v_cmp_ngt_f16 vcc_lo, v40, v0 dpp8:[0,0,0,0,0,2,0,5]
v_cmp_ngt_f16 vcc_lo, v4, v0 dpp8:[0,0,0,6,4,0,3,0] fi:1
v_cmp_ngt_f16 vcc_lo, -|v92|, -v37 quad_perm:[3,1,0,2] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cmp_ngt_f16_e32 vcc_lo, ttmp12, v6
v_cmp_ngt_f16_e32 vcc_lo, s40, v80
v_cmp_ngt_f16_e32 vcc_lo, 55, v0
v_cmp_ngt_f16_e32 vcc_lo, src_flat_scratch_base_hi, v0
v_cmp_ngt_f16_e32 vcc_lo, v20, v38
v_cmp_ngt_f16_e64 s0, v186, v142
v_cmp_ngt_f16_e64 s0, s0, s0
v_cmp_ngt_f16_e64 s0, v94, s0
v_cmp_ngt_f16_e64 s0, s100, v30
v_cmp_ngt_f16_e64 s0, v160, |v56|
v_cmp_ngt_f16_e64 s40, v9, |v184| clamp
v_cmp_ngt_f16_e64_dpp s0, v0, v0 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f16_e64_dpp s10, -|v36|, -v88 clamp quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cmp_ngt_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,1,4,0,0,0]
v_cmp_ngt_f32 vcc_lo, v6, v8 dpp8:[4,6,4,7,0,6,0,0]
v_cmp_ngt_f32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_ngt_f32 vcc_lo, -v6, -v131 row_ror:12 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ngt_f32 vcc_lo, v153, v128 dpp8:[2,7,1,0,0,2,5,6] fi:1
v_cmp_ngt_f32 vcc_lo, v0, v57 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f32 vcc_lo, v56, -|v128| row_share:0 row_mask:0x3 bank_mask:0x2 bound_ctrl:1
v_cmp_ngt_f32_e32 vcc_lo, s0, v135
v_cmp_ngt_f32_e32 vcc_lo, v0, v19
v_cmp_ngt_f32_e32 vcc_lo, -6, v128
v_cmp_ngt_f32_e32 vcc_lo, 0x2c0c00, v254
v_cmp_ngt_f32_e32 vcc_lo, ttmp11, v0
v_cmp_ngt_f32_e32 vcc_lo, 1.0, v128
v_cmp_ngt_f32_e64 s96, v8, v122
v_cmp_ngt_f32_e64 s5, s8, v96
v_cmp_ngt_f32_e64 s0, v44, v170 clamp
v_cmp_ngt_f32_e64 s0, v46, s0
v_cmp_ngt_f32_e64 s7, 0x8cd80cdf, v178
v_cmp_ngt_f32_e64 s86, s6, |v146|
v_cmp_ngt_f32_e64_dpp s0, v0, v92 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ngt_f32_e64_dpp s0, v0, 0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ngt_f32_e64_dpp s14, v255, s0 dpp8:[0,0,0,5,2,0,4,0] fi:1
v_cmp_ngt_f64_e32 vcc_lo, 49, v[128:129]
v_cmp_ngt_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ngt_f64_e32 vcc_lo, v[0:1], v[216:217]
v_cmp_ngt_f64_e32 vcc_lo, -4.0, v[128:129]
v_cmp_ngt_f64_e64 s0, v[178:179], s[0:1]
v_cmp_ngt_f64_e64 s102, v[24:25], v[180:181]
v_cmp_ngt_f64_e64 s0, v[110:111], |v[86:87]|
v_cmp_ngt_f64_e64 s0, s[0:1], v[92:93]
v_cmp_ngt_f64_e64 s0, s[6:7], |v[110:111]|
v_cmp_ngt_f64_e64 s52, v[6:7], s[0:1] clamp
v_cmp_nle_f16 vcc_lo, v24, v0 dpp8:[6,0,0,2,0,0,0,0]
v_cmp_nle_f16 vcc_lo, v18, v42 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nle_f16 vcc_lo, v0, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f16 vcc_lo, |v36|, -v2 quad_perm:[3,2,1,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f16 vcc_lo, v2, v4 quad_perm:[0,0,3,0] row_mask:0x7 bank_mask:0x6 bound_ctrl:1
v_cmp_nle_f16 vcc_lo, -v92, -v20 row_ror:2 row_mask:0x0 bank_mask:0xd
v_cmp_nle_f16_e32 vcc_lo, s0, v7
v_cmp_nle_f16_e32 vcc_lo, 0x546f, v0
v_cmp_nle_f16_e32 vcc_lo, v26, v4
v_cmp_nle_f16_e32 vcc_lo, ttmp6, v43
v_cmp_nle_f16_e64 s0, v136, s50
v_cmp_nle_f16_e64 s0, v96, v174
v_cmp_nle_f16_e64 s2, v126, |s2|
v_cmp_nle_f16_e64 s0, s2, v22
v_cmp_nle_f16_e64 s72, v148, |0|
v_cmp_nle_f16_e64 s0, s0, s0
v_cmp_nle_f32 vcc_lo, v107, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_cmp_nle_f32 vcc_lo, v0, v218 dpp8:[0,0,0,0,0,6,2,7]
v_cmp_nle_f32 vcc_lo, v1, v0 dpp8:[0,0,0,0,0,4,0,3] fi:1
v_cmp_nle_f32 vcc_lo, -v72, |v175| row_shl:12 row_mask:0x1 bank_mask:0x9 bound_ctrl:1 fi:1
v_cmp_nle_f32 vcc_lo, -|v26|, v16 quad_perm:[2,0,1,2] row_mask:0xe bank_mask:0xe bound_ctrl:1 fi:1
v_cmp_nle_f32 vcc_lo, v96, v218 quad_perm:[0,3,1,0] row_mask:0x8 bank_mask:0x6 bound_ctrl:1
v_cmp_nle_f32_e32 vcc_lo, 0xd5e0001, v128
v_cmp_nle_f32_e32 vcc_lo, s0, v128
v_cmp_nle_f32_e32 vcc_lo, v0, v128
v_cmp_nle_f32_e32 vcc_lo, ttmp10, v0
v_cmp_nle_f32_e64 s0, s0, v16
v_cmp_nle_f32_e64 s49, v174, v0
v_cmp_nle_f32_e64 s24, |s0|, |v160| clamp
v_cmp_nle_f32_e64 s0, s0, s0
v_cmp_nle_f32_e64 s2, |v66|, |v112| clamp
v_cmp_nle_f32_e64 s0, v168, s20
v_cmp_nle_f32_e64_dpp s0, |v0|, |v136| clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x9
v_cmp_nle_f32_e64_dpp s0, v20, s0 quad_perm:[3,2,0,0] row_mask:0x3 bank_mask:0x0
v_cmp_nle_f32_e64_dpp s0, v8, s13 dpp8:[0,0,0,4,6,4,1,0] fi:1
v_cmp_nle_f64_e32 vcc_lo, v[0:1], v[0:1]
v_cmp_nle_f64_e32 vcc_lo, 0x4090800, v[6:7]
v_cmp_nle_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_nle_f64_e32 vcc_lo, ttmp[14:15], v[226:227]
v_cmp_nle_f64_e32 vcc_lo, -6, v[184:185]
v_cmp_nle_f64_e64 s0, v[46:47], v[154:155]
v_cmp_nle_f64_e64 s0, s[0:1], v[180:181]
v_cmp_nle_f64_e64 s0, 6, s[0:1]
v_cmp_nle_f64_e64 s10, v[68:69], s[22:23]
v_cmp_nle_f64_e64 s81, v[84:85], |s[0:1]|
v_cmp_nle_f64_e64 s36, s[0:1], s[0:1]
v_cmp_nlg_f16 vcc_lo, v0, v0 dpp8:[0,3,0,0,0,0,0,0] fi:1
v_cmp_nlg_f16 vcc_lo, -|v63|, v30 quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_cmp_nlg_f16 vcc_lo, v0, v0 dpp8:[4,4,4,1,7,0,0,0]
v_cmp_nlg_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlg_f16 vcc_lo, v32, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nlg_f16_e32 vcc_lo, s8, v3
v_cmp_nlg_f16_e32 vcc_lo, v0, v76
v_cmp_nlg_f16_e32 vcc_lo, ttmp10, v6
v_cmp_nlg_f16_e32 vcc_lo, 0xcc, v0
v_cmp_nlg_f16_e32 vcc_lo, src_private_base, v104
v_cmp_nlg_f16_e64 s86, v170, v140
v_cmp_nlg_f16_e64 s0, v0, s0
v_cmp_nlg_f16_e64 s0, |v48|, s0 clamp
v_cmp_nlg_f16_e64 s20, s36, v12
v_cmp_nlg_f16_e64 s3, -v132, -v118
v_cmp_nlg_f16_e64 s0, v134, |v124|
v_cmp_nlg_f16_e64_dpp s8, v74, s25 quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0xc
v_cmp_nlg_f16_e64_dpp s48, v139, v174 dpp8:[0,4,0,0,0,4,2,0] fi:1
v_cmp_nlg_f32 vcc_lo, v0, v243 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_cmp_nlg_f32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,4,2,2]
v_cmp_nlg_f32 vcc_lo, v0, v0 dpp8:[1,1,3,0,0,0,3,0] fi:1
v_cmp_nlg_f32 vcc_lo, |v36|, v128 quad_perm:[3,2,1,1] row_mask:0x7 bank_mask:0x6
v_cmp_nlg_f32 vcc_lo, -v0, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 fi:1
v_cmp_nlg_f32 vcc_lo, -|v132|, v134 row_shl:5 row_mask:0x2 bank_mask:0x4 fi:1
v_cmp_nlg_f32_e32 vcc_lo, 12, v0
v_cmp_nlg_f32_e32 vcc_lo, s0, v128
v_cmp_nlg_f32_e32 vcc_lo, -6, v128
v_cmp_nlg_f32_e32 vcc_lo, v0, v127
v_cmp_nlg_f32_e32 vcc_lo, exec_hi, v179
v_cmp_nlg_f32_e64 s0, s19, s0
v_cmp_nlg_f32_e64 s6, v60, v128
v_cmp_nlg_f32_e64 s0, s0, v120
v_cmp_nlg_f32_e64 s0, v20, ttmp1
v_cmp_nlg_f32_e64 s91, 3, s9
v_cmp_nlg_f32_e64 s0, -v60, s0
v_cmp_nlg_f32_e64_dpp s0, v0, v150 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nlg_f64_e32 vcc_lo, v[0:1], v[20:21]
v_cmp_nlg_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_nlg_f64_e32 vcc_lo, 0xbdcb0000, v[0:1]
v_cmp_nlg_f64_e32 vcc_lo, -3, v[132:133]
v_cmp_nlg_f64_e32 vcc_lo, ttmp[2:3], v[128:129]
v_cmp_nlg_f64_e32 vcc_lo, null, v[128:129]
v_cmp_nlg_f64_e64 s0, v[58:59], v[166:167]
v_cmp_nlg_f64_e64 s0, v[90:91], s[50:51]
v_cmp_nlg_f64_e64 s0, s[4:5], v[190:191]
v_cmp_nlg_f64_e64 s13, |v[74:75]|, |s[0:1]|
v_cmp_nlg_f64_e64 s0, 0, s[12:13]
v_cmp_nlg_f64_e64 s3, |v[4:5]|, s[0:1] clamp
v_cmp_nlt_f16 vcc_lo, v0, v0 row_shl:12 row_mask:0xf bank_mask:0xa fi:1
v_cmp_nlt_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f16 vcc_lo, -v20, |v0| quad_perm:[0,3,0,0] row_mask:0x2 bank_mask:0x5
v_cmp_nlt_f16 vcc_lo, v44, v13 dpp8:[7,1,2,6,3,0,0,0] fi:1
v_cmp_nlt_f16 vcc_lo, -|v0|, -v5 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f16 vcc_lo, v4, v49 dpp8:[5,1,0,1,3,3,1,6]
v_cmp_nlt_f16_e32 vcc_lo, s14, v20
v_cmp_nlt_f16_e32 vcc_lo, 10, v72
v_cmp_nlt_f16_e32 vcc_lo, v0, v4
v_cmp_nlt_f16_e32 vcc_lo, -4.0, v22
v_cmp_nlt_f16_e32 vcc_lo, ttmp10, v16
v_cmp_nlt_f16_e64 s0, s0, s0
v_cmp_nlt_f16_e64 s0, v64, |s14|
v_cmp_nlt_f16_e64 s0, v5, s0
v_cmp_nlt_f16_e64 s48, v76, |v5|
v_cmp_nlt_f16_e64 s0, src_private_base, s12
v_cmp_nlt_f16_e64 s0, v194, v108
v_cmp_nlt_f16_e64_dpp s0, v49, s0 quad_perm:[2,2,3,1] row_mask:0x6 bank_mask:0x7 bound_ctrl:1
v_cmp_nlt_f16_e64_dpp s82, v54, s0 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x3 fi:1
v_cmp_nlt_f16_e64_dpp s0, v0, v144 dpp8:[0,5,0,0,0,2,2,5]
v_cmp_nlt_f32 vcc_lo, v12, v148 dpp8:[2,0,0,0,0,0,0,0] fi:1
v_cmp_nlt_f32 vcc_lo, v9, v128 dpp8:[0,0,0,0,0,2,4,4]
v_cmp_nlt_f32 vcc_lo, -v0, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlt_f32 vcc_lo, v0, v128 quad_perm:[2,3,3,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f32 vcc_lo, v14, v5 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nlt_f32 vcc_lo, -|v0|, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlt_f32_e32 vcc_lo, ttmp8, v128
v_cmp_nlt_f32_e32 vcc_lo, v20, v128
v_cmp_nlt_f32_e32 vcc_lo, s5, v12
v_cmp_nlt_f32_e32 vcc_lo, 0xa804306c, v4
v_cmp_nlt_f32_e64 s48, v142, s0
v_cmp_nlt_f32_e64 s0, v0, v180
v_cmp_nlt_f32_e64 s0, v52, 0
v_cmp_nlt_f32_e64 s0, v91, |v216|
v_cmp_nlt_f32_e64 s0, s0, s0
v_cmp_nlt_f32_e64 m0, |v146|, s0
v_cmp_nlt_f32_e64_dpp s0, v0, v58 dpp8:[0,0,0,0,0,2,3,5]
v_cmp_nlt_f32_e64_dpp s0, v0, s0 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlt_f32_e64_dpp s2, v18, |s60| dpp8:[0,0,0,6,1,0,2,0]
v_cmp_nlt_f32_e64_dpp src_shared_base, v0, v132 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_nlt_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_nlt_f64_e32 vcc_lo, ttmp[8:9], v[188:189]
v_cmp_nlt_f64_e32 vcc_lo, v[18:19], v[112:113]
v_cmp_nlt_f64_e32 vcc_lo, 0x423e001b, v[128:129]
v_cmp_nlt_f64_e64 s86, |v[4:5]|, v[50:51] clamp
v_cmp_nlt_f64_e64 s65, |v[146:147]|, v[76:77]
v_cmp_nlt_f64_e64 s0, v[8:9], v[8:9]
v_cmp_nlt_f64_e64 s0, v[198:199], s[0:1]
v_cmp_nlt_f64_e64 ttmp4, |v[120:121]|, v[170:171]
v_cmp_nlt_f64_e64 s0, s[82:83], v[196:197]
v_cmp_o_f16 vcc_lo, -|v104|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_o_f16 vcc_lo, v3, v20 dpp8:[0,0,0,2,0,0,0,0]
v_cmp_o_f16 vcc_lo, -|v24|, v10 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_o_f16 vcc_lo, v0, v73 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_o_f16 vcc_lo, v0, v63 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_o_f16 vcc_lo, -v0, -v2 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmp_o_f16_e32 vcc_lo, 0x6a43, v49
v_cmp_o_f16_e32 vcc_lo, v8, v34
v_cmp_o_f16_e32 vcc_lo, s0, v6
v_cmp_o_f16_e32 vcc_lo, null, v6
v_cmp_o_f16_e64 s0, v188, s17
v_cmp_o_f16_e64 s0, v196, |v54| clamp
v_cmp_o_f16_e64 s13, s0, v178
v_cmp_o_f16_e64 s0, v112, v12
v_cmp_o_f16_e64 s0, s0, s0
v_cmp_o_f16_e64 s5, |v140|, v102 clamp
v_cmp_o_f16_e64_dpp s0, v80, v24 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_o_f16_e64_dpp s0, v15, v164 dpp8:[5,7,3,6,1,4,2,0] fi:1
v_cmp_o_f16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_o_f16_e64_dpp s2, |v58|, |v162| clamp dpp8:[0,0,0,1,5,3,7,2]
v_cmp_o_f32 vcc_lo, v0, v211 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_o_f32 vcc_lo, v40, v131 dpp8:[0,0,0,0,0,0,7,1]
v_cmp_o_f32 vcc_lo, v0, v130 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_o_f32 vcc_lo, v0, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_o_f32 vcc_lo, v52, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_o_f32 vcc_lo, -|v231|, -v38 quad_perm:[1,3,0,0] row_mask:0x6 bank_mask:0xc
v_cmp_o_f32_e32 vcc_lo, 0x9400, v135
v_cmp_o_f32_e32 vcc_lo, ttmp2, v33
v_cmp_o_f32_e32 vcc_lo, s32, v152
v_cmp_o_f32_e32 vcc_lo, v7, v128
v_cmp_o_f32_e32 vcc_lo, -13, v58
v_cmp_o_f32_e64 s0, v156, v20
v_cmp_o_f32_e64 s0, s0, s0
v_cmp_o_f32_e64 ttmp7, 0x8b0000, v18
v_cmp_o_f32_e64 s0, ttmp4, v196
v_cmp_o_f32_e64 s44, |v60|, v156
v_cmp_o_f32_e64 s56, 0x4a100, s0
v_cmp_o_f32_e64_dpp s0, v0, v178 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_o_f32_e64_dpp s0, v0, v68 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_o_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_o_f64_e32 vcc_lo, v[8:9], v[100:101]
v_cmp_o_f64_e32 vcc_lo, 5, v[0:1]
v_cmp_o_f64_e32 vcc_lo, 4.0, v[128:129]
v_cmp_o_f64_e64 s0, |v[118:119]|, s[0:1]
v_cmp_o_f64_e64 s36, -v[184:185], v[130:131]
v_cmp_o_f64_e64 s38, v[166:167], s[4:5]
v_cmp_o_f64_e64 s0, v[118:119], v[50:51]
v_cmp_o_f64_e64 s56, s[12:13], |s[0:1]|
v_cmp_o_f64_e64 s0, 35, v[148:149]
v_cmp_u_f16 vcc_lo, v0, v22 quad_perm:[0,2,3,2] row_mask:0x8 bank_mask:0x3
v_cmp_u_f16 vcc_lo, v0, v71 dpp8:[4,2,3,0,0,6,1,4] fi:1
v_cmp_u_f16 vcc_lo, v12, v5 dpp8:[2,3,1,0,0,4,2,0]
v_cmp_u_f16 vcc_lo, |v0|, v52 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0
v_cmp_u_f16 vcc_lo, v44, v6 quad_perm:[2,3,0,0] row_mask:0x3 bank_mask:0xb fi:1
v_cmp_u_f16 vcc_lo, v5, -v53 quad_perm:[1,3,2,2] row_mask:0x3 bank_mask:0x8
v_cmp_u_f16_e32 vcc_lo, s0, v0
v_cmp_u_f16_e32 vcc_lo, 45, v28
v_cmp_u_f16_e32 vcc_lo, ttmp10, v0
v_cmp_u_f16_e32 vcc_lo, v0, v27
v_cmp_u_f16_e64 s27, v48, v0
v_cmp_u_f16_e64 s0, v52, s0
v_cmp_u_f16_e64 s36, |v54|, s0
v_cmp_u_f16_e64 s0, s0, s0
v_cmp_u_f16_e64 s0, v170, v70 clamp
v_cmp_u_f16_e64 s36, v0, 36
v_cmp_u_f16_e64_dpp s3, |v116|, |v174| clamp quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_u_f16_e64_dpp s0, v2, s0 dpp8:[0,0,0,0,0,0,6,0]
v_cmp_u_f16_e64_dpp s0, v0, v190 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_u_f32 vcc_lo, v4, v187 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0xd fi:1
v_cmp_u_f32 vcc_lo, v0, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_u_f32 vcc_lo, v250, v128 dpp8:[1,3,5,6,2,1,3,1]
v_cmp_u_f32 vcc_lo, v44, v148 dpp8:[0,3,0,3,0,0,1,1] fi:1
v_cmp_u_f32 vcc_lo, -v114, v114 quad_perm:[3,1,3,2] row_mask:0x0 bank_mask:0x1
v_cmp_u_f32 vcc_lo, |v0|, v128 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0x7
v_cmp_u_f32_e32 vcc_lo, v0, v224
v_cmp_u_f32_e32 vcc_lo, 0x20008508, v45
v_cmp_u_f32_e32 vcc_lo, s0, v0
v_cmp_u_f32_e32 vcc_lo, -12, v128
v_cmp_u_f32_e64 s0, v36, s0
v_cmp_u_f32_e64 s0, -v72, -v36
v_cmp_u_f32_e64 s0, v80, v24
v_cmp_u_f32_e64 s0, s0, v32
v_cmp_u_f32_e64 s16, v160, |v56|
v_cmp_u_f32_e64 s80, 58, s0
v_cmp_u_f32_e64_dpp s0, v0, v156 dpp8:[0,6,5,1,5,1,0,0] fi:1
v_cmp_u_f64_e32 vcc_lo, s[48:49], v[206:207]
v_cmp_u_f64_e32 vcc_lo, v[0:1], v[4:5]
v_cmp_u_f64_e32 vcc_lo, vcc, v[128:129]
v_cmp_u_f64_e32 vcc_lo, ttmp[6:7], v[0:1]
v_cmp_u_f64_e64 s0, s[0:1], v[196:197]
v_cmp_u_f64_e64 s0, |v[2:3]|, s[0:1]
v_cmp_u_f64_e64 s6, 0, v[100:101]
v_cmp_u_f64_e64 s9, v[94:95], v[72:73]
v_cmp_u_f64_e64 s0, v[188:189], s[0:1]
v_cmp_u_f64_e64 s0, v[160:161], |v[128:129]|
v_cmpx_class_f16 v24, v6 dpp8:[0,5,0,2,0,0,0,0] fi:1
v_cmpx_class_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_class_f16 -v0, -v0 row_shl:2 row_mask:0x1 bank_mask:0x0
v_cmpx_class_f16 -v94, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf bound_ctrl:1
v_cmpx_class_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_class_f16 v20, v11 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x4 bound_ctrl:1
v_cmpx_class_f16_e32 s0, v75
v_cmpx_class_f16_e32 45, v10
v_cmpx_class_f16_e32 v12, v15
v_cmpx_class_f32 v0, v128 dpp8:[0,0,4,2,0,0,4,1]
v_cmpx_class_f32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_class_f32 -v10, v2 row_shl:3 row_mask:0x1 bank_mask:0x6 bound_ctrl:1
v_cmpx_class_f32 v0, v105 dpp8:[7,0,0,0,1,0,0,0] fi:1
v_cmpx_class_f32 |v120|, v14 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_class_f32 -v0, v128 row_shl:14 row_mask:0x2 bank_mask:0x0
v_cmpx_class_f32_e32 s0, v128
v_cmpx_class_f32_e32 v5, v239
v_cmpx_class_f32_e32 0x30f54c0c, v132
v_cmpx_class_f32_e32 2.0, v122
v_cmpx_class_f32_e32 ttmp4, v128
v_cmpx_class_f32_e32 -10, v128
v_cmpx_class_f32_e64 v110, v104
v_cmpx_class_f64_e32 v[0:1], v94
v_cmpx_class_f64_e32 s[0:1], v173
v_cmpx_class_f64_e32 0.5, v150
v_cmpx_class_f64_e32 exec, v0
v_cmpx_class_f64_e32 0xe9, v0
v_cmpx_eq_f16 v60, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f16 v79, v0 dpp8:[0,0,0,2,0,0,0,0]
v_cmpx_eq_f16 v60, -v16 row_share:9 row_mask:0x3 bank_mask:0xc
v_cmpx_eq_f16 v48, -v7 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f16 v0, v20 dpp8:[0,0,0,2,4,0,0,0] fi:1
v_cmpx_eq_f16 -v4, v13 quad_perm:[2,2,0,0] row_mask:0x6 bank_mask:0xa bound_ctrl:1
v_cmpx_eq_f16_e32 s0, v0
v_cmpx_eq_f16_e32 11, v0
v_cmpx_eq_f16_e32 v125, v4
v_cmpx_eq_f16_e32 src_private_base, v81
v_cmpx_eq_f16_e32 -4.0, v0
v_cmpx_eq_f16_e32 -4, v4
v_cmpx_eq_f32 v0, v24 dpp8:[0,0,0,0,0,4,1,0] fi:1
v_cmpx_eq_f32 v9, v243 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_eq_f32 v0, v150 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f32 v0, v1 row_shr:5 row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f32 -v40, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_eq_f32 -v66, v128 quad_perm:[0,1,1,0] row_mask:0x4 bank_mask:0x2
v_cmpx_eq_f32_e32 0x47040000, v91
v_cmpx_eq_f32_e32 s0, v128
v_cmpx_eq_f32_e32 v0, v213
v_cmpx_eq_f32_e32 -1.0, v148
v_cmpx_eq_f32_e32 ttmp12, v128
v_cmpx_eq_f64_e32 0.5, v[130:131]
v_cmpx_eq_f64_e32 s[0:1], v[128:129]
v_cmpx_eq_f64_e32 0x24144444, v[162:163]
v_cmpx_eq_f64_e32 exec, v[136:137]
v_cmpx_eq_f64_e32 v[0:1], v[200:201]
v_cmpx_eq_f64_e32 -11, v[156:157]
v_cmpx_eq_i16 v0, v76 dpp8:[0,0,4,6,3,7,3,3] fi:1
v_cmpx_eq_i16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_eq_i16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_i16 v2, v53 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xa bound_ctrl:1 fi:1
v_cmpx_eq_i16_e32 s0, v0
v_cmpx_eq_i16_e32 ttmp0, v20
v_cmpx_eq_i16_e32 35, v0
v_cmpx_eq_i16_e32 v0, v20
v_cmpx_eq_i16_e32 vcc_lo, v0
v_cmpx_eq_i32 v212, v7 dpp8:[1,6,3,2,0,4,0,2]
v_cmpx_eq_i32 v0, v135 quad_perm:[1,2,0,0] row_mask:0x1 bank_mask:0x8 fi:1
v_cmpx_eq_i32 v0, v0 dpp8:[2,1,1,0,1,6,0,0] fi:1
v_cmpx_eq_i32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_i32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_eq_i32_e32 s0, v45
v_cmpx_eq_i32_e32 exec_hi, v0
v_cmpx_eq_i32_e32 0x2c0014c2, v128
v_cmpx_eq_i32_e32 v106, v6
v_cmpx_eq_i32_e32 ttmp4, v0
v_cmpx_eq_i32_e32 src_private_limit, v163
v_cmpx_eq_i64_e32 s[2:3], v[128:129]
v_cmpx_eq_i64_e32 0x48000000, v[128:129]
v_cmpx_eq_i64_e32 v[56:57], v[130:131]
v_cmpx_eq_i64_e32 src_shared_limit, v[0:1]
v_cmpx_eq_i64_e32 ttmp[14:15], v[0:1]
v_cmpx_eq_i64_e32 exec, v[128:129]
v_cmpx_eq_u16 v0, v0 dpp8:[0,1,4,4,0,0,0,0] fi:1
v_cmpx_eq_u16 v34, v2 dpp8:[1,5,1,2,0,6,3,2]
v_cmpx_eq_u16 v0, v0 quad_perm:[0,0,2,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_u16_e32 v54, v1
v_cmpx_eq_u16_e32 0x3414, v106
v_cmpx_eq_u16_e32 s0, v0
v_cmpx_eq_u16_e32 ttmp6, v92
v_cmpx_eq_u32 v0, v22 dpp8:[4,5,2,0,0,6,3,0]
v_cmpx_eq_u32 v10, v6 quad_perm:[1,1,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_u32 v12, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_eq_u32 v40, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_eq_u32_e32 s0, v6
v_cmpx_eq_u32_e32 v12, v79
v_cmpx_eq_u32_e32 0x30000ad, v174
v_cmpx_eq_u32_e32 src_private_limit, v0
v_cmpx_eq_u32_e32 -14, v0
v_cmpx_eq_u32_e32 ttmp13, v197
v_cmpx_eq_u64_e32 0xb9003818, v[58:59]
v_cmpx_eq_u64_e32 v[0:1], v[72:73]
v_cmpx_eq_u64_e32 s[0:1], v[128:129]
v_cmpx_eq_u64_e32 src_shared_base, v[26:27]
v_cmpx_ge_f16 |v126|, v90 quad_perm:[2,2,3,3] row_mask:0x0 bank_mask:0x4 fi:1
v_cmpx_ge_f16 -v66, v115 quad_perm:[3,1,2,2] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ge_f16 v0, v28 dpp8:[2,7,1,7,0,4,0,3]
v_cmpx_ge_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_f16 v31, v7 dpp8:[4,5,3,0,0,0,7,1] fi:1
v_cmpx_ge_f16 -v93, v4 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x8
v_cmpx_ge_f16_e32 v88, v59
v_cmpx_ge_f16_e32 56, v28
v_cmpx_ge_f16_e32 s0, v0
v_cmpx_ge_f16_e32 0.5, v5
v_cmpx_ge_f16_e32 src_shared_limit, v3
v_cmpx_ge_f32 v1, v128 dpp8:[6,2,0,7,3,1,6,1] fi:1
v_cmpx_ge_f32 -|v14|, v129 quad_perm:[1,0,3,3] row_mask:0x0 bank_mask:0xf
v_cmpx_ge_f32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_f32 -|v155|, -v173 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_cmpx_ge_f32 -|v114|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_ge_f32 -|v201|, -v119 quad_perm:[3,2,0,0] row_mask:0x2 bank_mask:0xc fi:1
v_cmpx_ge_f32_e32 -2.0, v0
v_cmpx_ge_f32_e32 s0, v15
v_cmpx_ge_f32_e32 v240, v6
v_cmpx_ge_f32_e32 vcc_lo, v53
v_cmpx_ge_f32_e32 0x964e00b2, v0
v_cmpx_ge_f32_e32 ttmp7, v0
v_cmpx_ge_f64_e32 s[0:1], v[128:129]
v_cmpx_ge_f64_e32 0x2400001a, v[128:129]
v_cmpx_ge_f64_e32 v[6:7], v[130:131]
v_cmpx_ge_f64_e32 -8, v[128:129]
v_cmpx_ge_f64_e32 ttmp[14:15], v[0:1]
v_cmpx_ge_i16 v114, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_i16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ge_i16 v0, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_ge_i16 v0, v25 dpp8:[5,0,0,4,0,0,0,0] fi:1
v_cmpx_ge_i16_e32 s0, v0
v_cmpx_ge_i16_e32 v0, v2
v_cmpx_ge_i16_e32 0xa1, v100
v_cmpx_ge_i32 v0, v195 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_i32 v0, v0 dpp8:[0,0,0,0,0,6,2,3] fi:1
v_cmpx_ge_i32 v6, v0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ge_i32 v0, v24 dpp8:[0,0,0,0,0,0,4,0]
v_cmpx_ge_i32_e32 s60, v152
v_cmpx_ge_i32_e32 v131, v107
v_cmpx_ge_i32_e32 ttmp15, v144
v_cmpx_ge_i32_e32 0x2bf0c0f, v12
v_cmpx_ge_i32_e32 -2.0, v30
v_cmpx_ge_i32_e32 -2, v4
v_cmpx_ge_i64_e32 s[104:105], v[128:129]
v_cmpx_ge_i64_e32 v[0:1], v[2:3]
v_cmpx_ge_i64_e32 0x9000f, v[196:197]
v_cmpx_ge_i64_e32 ttmp[0:1], v[146:147]
v_cmpx_ge_u16 v50, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_ge_u16 v80, v112 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x5
v_cmpx_ge_u16 v0, v0 dpp8:[4,4,0,0,0,0,0,0]
v_cmpx_ge_u16_e32 s92, v0
v_cmpx_ge_u16_e32 v94, v58
v_cmpx_ge_u16_e32 vcc_lo, v90
v_cmpx_ge_u16_e32 0xf3, v0
v_cmpx_ge_u16_e32 src_shared_base, v8
v_cmpx_ge_u16_e32 ttmp4, v0
v_cmpx_ge_u32 v20, v61 quad_perm:[2,2,1,1] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_u32 v255, v140 dpp8:[4,6,4,3,2,1,0,0]
v_cmpx_ge_u32 v4, v0 dpp8:[0,0,0,6,5,0,0,0] fi:1
v_cmpx_ge_u32 v153, v134 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xc bound_ctrl:1
v_cmpx_ge_u32_e32 s24, v128
v_cmpx_ge_u32_e32 -0.5, v4
v_cmpx_ge_u32_e32 46, v128
v_cmpx_ge_u32_e32 v47, v234
v_cmpx_ge_u32_e32 ttmp14, v33
v_cmpx_ge_u32_e32 src_flat_scratch_base_lo, v0
v_cmpx_ge_u64_e32 0x1c0064, v[138:139]
v_cmpx_ge_u64_e32 s[0:1], v[128:129]
v_cmpx_ge_u64_e32 v[6:7], v[2:3]
v_cmpx_gt_f16 v20, v118 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xb fi:1
v_cmpx_gt_f16 v60, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_gt_f16 v3, v86 dpp8:[0,1,0,1,2,3,2,7] fi:1
v_cmpx_gt_f16 -v0, -v22 quad_perm:[0,3,0,0] row_mask:0x6 bank_mask:0x7 fi:1
v_cmpx_gt_f16 -|v84|, v0 quad_perm:[0,2,1,2] row_mask:0xd bank_mask:0x0 bound_ctrl:1
v_cmpx_gt_f16 |v66|, -v50 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_gt_f16_e32 s0, v48
v_cmpx_gt_f16_e32 0x3c30, v0
v_cmpx_gt_f16_e32 v0, v4
v_cmpx_gt_f16_e32 ttmp0, v0
v_cmpx_gt_f16_e32 -5, v30
v_cmpx_gt_f32 -v36, -v63 quad_perm:[3,1,1,2] row_mask:0x2 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_gt_f32 v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_gt_f32 v230, v128 quad_perm:[0,2,0,2] row_mask:0x0 bank_mask:0x7
v_cmpx_gt_f32 v192, v3 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_gt_f32 v0, v0 dpp8:[0,0,0,6,0,4,2,0]
v_cmpx_gt_f32 -|v14|, -|v128| quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xe bound_ctrl:1 fi:1
v_cmpx_gt_f32_e32 s0, v128
v_cmpx_gt_f32_e32 0x8440704, v128
v_cmpx_gt_f32_e32 v0, v88
v_cmpx_gt_f32_e32 -9, v23
v_cmpx_gt_f64_e32 s[88:89], v[132:133]
v_cmpx_gt_f64_e32 0xc400, v[0:1]
v_cmpx_gt_f64_e32 -1.0, v[80:81]
v_cmpx_gt_f64_e32 v[0:1], v[134:135]
v_cmpx_gt_i16 v122, v18 quad_perm:[0,3,2,0] row_mask:0x3 bank_mask:0x8 fi:1
v_cmpx_gt_i16 v122, v0 dpp8:[7,0,1,1,7,4,5,2] fi:1
v_cmpx_gt_i16 v0, v3 quad_perm:[2,2,0,0] row_mask:0x4 bank_mask:0xa
v_cmpx_gt_i16 v110, v1 dpp8:[0,0,0,4,7,0,0,0]
v_cmpx_gt_i16_e32 s9, v28
v_cmpx_gt_i16_e32 0x3cca, v5
v_cmpx_gt_i16_e32 v80, v110
v_cmpx_gt_i32 v0, v0 dpp8:[5,3,2,0,0,0,1,0] fi:1
v_cmpx_gt_i32 v24, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xd
v_cmpx_gt_i32 v20, v21 dpp8:[6,4,2,0,0,0,0,0]
v_cmpx_gt_i32 v104, v146 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_gt_i32 v8, v0 row_shl:8 row_mask:0x2 bank_mask:0xa
v_cmpx_gt_i32_e32 s0, v128
v_cmpx_gt_i32_e32 v20, v3
v_cmpx_gt_i32_e32 23, v48
v_cmpx_gt_i32_e32 ttmp5, v12
v_cmpx_gt_i32_e32 vcc_lo, v0
v_cmpx_gt_i32_e32 1.0, v146
v_cmpx_gt_i64_e32 s[12:13], v[20:21]
v_cmpx_gt_i64_e32 0x800, v[24:25]
v_cmpx_gt_i64_e32 -9, v[128:129]
v_cmpx_gt_i64_e32 ttmp[8:9], v[44:45]
v_cmpx_gt_i64_e32 v[180:181], v[2:3]
v_cmpx_gt_i64_e32 2.0, v[128:129]
v_cmpx_gt_u16 v0, v0 dpp8:[1,2,1,4,3,4,2,1]
v_cmpx_gt_u16 v0, v19 dpp8:[6,7,0,7,6,0,0,0] fi:1
v_cmpx_gt_u16 v24, v0 quad_perm:[0,2,1,0] row_mask:0x3 bank_mask:0x0
v_cmpx_gt_u16 v0, v0 row_xmask:9 row_mask:0x3 bank_mask:0x8
v_cmpx_gt_u16 v13, v103 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_gt_u16_e32 17, v0
v_cmpx_gt_u16_e32 s0, v28
v_cmpx_gt_u16_e32 v19, v86
v_cmpx_gt_u16_e32 ttmp0, v96
v_cmpx_gt_u16_e32 -4, v85
v_cmpx_gt_u32 v0, v0 dpp8:[0,0,0,0,0,0,5,5] fi:1
v_cmpx_gt_u32 v24, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_gt_u32 v0, v134 dpp8:[5,1,0,6,0,6,7,5]
v_cmpx_gt_u32 v11, v241 row_shl:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_gt_u32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_gt_u32 v0, v0 quad_perm:[0,2,1,0] row_mask:0x3 bank_mask:0x8 fi:1
v_cmpx_gt_u32_e32 s0, v0
v_cmpx_gt_u32_e32 v0, v129
v_cmpx_gt_u32_e32 0x94, v128
v_cmpx_gt_u32_e32 ttmp8, v0
v_cmpx_gt_u32_e32 src_shared_limit, v0
v_cmpx_gt_u32_e32 -3, v0
v_cmpx_gt_u64_e32 s[32:33], v[128:129]
v_cmpx_gt_u64_e32 src_private_base, v[128:129]
v_cmpx_gt_u64_e32 0x5320300, v[22:23]
v_cmpx_gt_u64_e32 ttmp[14:15], v[0:1]
v_cmpx_gt_u64_e32 v[0:1], v[100:101]
v_cmpx_le_f16 v0, v2 quad_perm:[0,3,1,1] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_cmpx_le_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x7
v_cmpx_le_f16 v7, v0 dpp8:[4,3,0,0,0,0,4,0] fi:1
v_cmpx_le_f16 v13, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cmpx_le_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_le_f16 |v109|, -|v0| quad_perm:[3,2,3,2] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cmpx_le_f16_e32 s0, v0
v_cmpx_le_f16_e32 exec_lo, v10
v_cmpx_le_f16_e32 v0, v102
v_cmpx_le_f16_e32 0x5a, v0
v_cmpx_le_f32 v42, v18 dpp8:[0,0,4,4,5,1,6,1]
v_cmpx_le_f32 v0, v128 dpp8:[0,0,0,0,0,2,2,0] fi:1
v_cmpx_le_f32 v0, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_le_f32 v0, v0 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_f32 v216, -v11 quad_perm:[2,0,1,2] row_mask:0xc bank_mask:0x0
v_cmpx_le_f32 -v0, -v26 quad_perm:[1,1,1,0] row_mask:0x9 bank_mask:0xd fi:1
v_cmpx_le_f32_e32 s5, v0
v_cmpx_le_f32_e32 ttmp4, v128
v_cmpx_le_f32_e32 v0, v6
v_cmpx_le_f32_e32 0x1b01d1, v7
v_cmpx_le_f32_e32 src_flat_scratch_base_lo, v12
v_cmpx_le_f32_e32 exec_lo, v3
v_cmpx_le_f64_e32 v[0:1], v[132:133]
v_cmpx_le_f64_e32 s[0:1], v[128:129]
v_cmpx_le_f64_e32 0, v[0:1]
v_cmpx_le_f64_e32 -6, v[0:1]
v_cmpx_le_i16 v0, v0 quad_perm:[1,0,1,0] row_mask:0x2 bank_mask:0xc
v_cmpx_le_i16 v0, v0 dpp8:[0,0,0,0,3,6,1,0]
v_cmpx_le_i16 v0, v37 dpp8:[5,7,3,4,0,0,0,0] fi:1
v_cmpx_le_i16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_le_i16_e32 s100, v0
v_cmpx_le_i16_e32 0x7228, v0
v_cmpx_le_i16_e32 -10, v0
v_cmpx_le_i16_e32 v0, v3
v_cmpx_le_i16_e32 ttmp7, v22
v_cmpx_le_i32 v0, v173 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_le_i32 v52, v0 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x3
v_cmpx_le_i32 v1, v0 dpp8:[0,1,0,4,0,4,5,3] fi:1
v_cmpx_le_i32 v74, v53 row_shl:3 row_mask:0x1 bank_mask:0x6 fi:1
v_cmpx_le_i32 v7, v150 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_le_i32_e32 55, v0
v_cmpx_le_i32_e32 s0, v0
v_cmpx_le_i32_e32 v68, v1
v_cmpx_le_i32_e32 ttmp12, v60
v_cmpx_le_i32_e32 src_shared_base, v0
v_cmpx_le_i64_e32 s[0:1], v[128:129]
v_cmpx_le_i64_e32 v[36:37], v[130:131]
v_cmpx_le_i64_e32 0x14009a, v[0:1]
v_cmpx_le_i64_e32 null, v[0:1]
v_cmpx_le_u16 v0, v0 dpp8:[4,3,0,6,1,0,0,0] fi:1
v_cmpx_le_u16 v0, v59 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_u16 v20, v109 dpp8:[0,0,0,0,0,2,2,6]
v_cmpx_le_u16 v5, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_cmpx_le_u16_e32 s42, v6
v_cmpx_le_u16_e32 v113, v4
v_cmpx_le_u16_e32 -5, v47
v_cmpx_le_u32 v17, v128 dpp8:[0,7,5,3,3,5,5,3] fi:1
v_cmpx_le_u32 v36, v135 dpp8:[7,1,0,0,6,1,0,0]
v_cmpx_le_u32 v0, v156 quad_perm:[2,1,1,0] row_mask:0x0 bank_mask:0x1
v_cmpx_le_u32 v52, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_le_u32_e32 s0, v128
v_cmpx_le_u32_e32 v0, v135
v_cmpx_le_u32_e32 50, v128
v_cmpx_le_u32_e32 ttmp12, v23
v_cmpx_le_u32_e32 vcc_lo, v122
v_cmpx_le_u64_e32 s[0:1], v[0:1]
v_cmpx_le_u64_e32 9, v[114:115]
v_cmpx_le_u64_e32 v[0:1], v[184:185]
v_cmpx_le_u64_e32 ttmp[0:1], v[0:1]
v_cmpx_lg_f16 v2, v30 dpp8:[0,1,0,6,3,2,6,4]
v_cmpx_lg_f16 v0, v93 dpp8:[0,0,4,3,4,3,2,6] fi:1
v_cmpx_lg_f16 v0, v0 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0
v_cmpx_lg_f16 v0, v7 quad_perm:[1,2,3,0] row_mask:0x7 bank_mask:0x2 bound_ctrl:1
v_cmpx_lg_f16 -|v110|, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmpx_lg_f16 -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_lg_f16_e32 s0, v53
v_cmpx_lg_f16_e32 v0, v127
v_cmpx_lg_f16_e32 src_shared_limit, v47
v_cmpx_lg_f16_e32 0x3120, v19
v_cmpx_lg_f32 v16, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_lg_f32 v76, v229 quad_perm:[3,2,2,2] row_mask:0x0 bank_mask:0x8
v_cmpx_lg_f32 -|v36|, v160 quad_perm:[2,3,2,0] row_mask:0x3 bank_mask:0xe bound_ctrl:1
v_cmpx_lg_f32 |v10|, |v128| quad_perm:[2,1,2,1] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_lg_f32 v246, v78 dpp8:[2,6,0,4,2,2,4,4] fi:1
v_cmpx_lg_f32 v8, -v31 row_shl:9 row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmpx_lg_f32_e32 s0, v128
v_cmpx_lg_f32_e32 v0, v121
v_cmpx_lg_f32_e32 0x9f050034, v231
v_cmpx_lg_f32_e32 vcc_lo, v142
v_cmpx_lg_f32_e32 ttmp7, v0
v_cmpx_lg_f32_e32 src_flat_scratch_base_lo, v0
v_cmpx_lg_f32_e64 v18, |v86|
v_cmpx_lg_f32_e64_dpp v92, v92 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lg_f64_e32 s[0:1], v[174:175]
v_cmpx_lg_f64_e32 v[48:49], v[132:133]
v_cmpx_lg_f64_e32 0x474bb34, v[160:161]
v_cmpx_lg_f64_e32 0.15915494309189532, v[128:129]
v_cmpx_lt_f16 v81, v1 dpp8:[0,6,4,0,0,6,4,5] fi:1
v_cmpx_lt_f16 v0, v63 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_lt_f16 -v1, v22 quad_perm:[0,1,0,0] row_mask:0x4 bank_mask:0xe
v_cmpx_lt_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xe bound_ctrl:1
v_cmpx_lt_f16 |v0|, -v126 quad_perm:[1,1,1,1] row_mask:0xd bank_mask:0x0 fi:1
v_cmpx_lt_f16_e32 s60, v6
v_cmpx_lt_f16_e32 5, v0
v_cmpx_lt_f16_e32 v12, v86
v_cmpx_lt_f16_e32 null, v0
v_cmpx_lt_f32 v20, v75 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_f32 v0, v228 dpp8:[4,1,0,0,0,0,3,4]
v_cmpx_lt_f32 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_lt_f32 v13, v0 row_shl:8 row_mask:0x6 bank_mask:0x0
v_cmpx_lt_f32 -v207, v128 quad_perm:[0,0,2,0] row_mask:0x6 bank_mask:0x0 fi:1
v_cmpx_lt_f32 -|v0|, v41 quad_perm:[0,1,1,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_lt_f32_e32 s0, v156
v_cmpx_lt_f32_e32 -14, v148
v_cmpx_lt_f32_e32 v0, v129
v_cmpx_lt_f32_e32 0x42000000, v165
v_cmpx_lt_f32_e32 ttmp1, v6
v_cmpx_lt_f64_e32 s[6:7], v[128:129]
v_cmpx_lt_f64_e32 -5, v[128:129]
v_cmpx_lt_f64_e32 exec, v[128:129]
v_cmpx_lt_f64_e32 v[190:191], v[0:1]
v_cmpx_lt_i16 v16, v44 quad_perm:[3,3,3,1] row_mask:0x8 bank_mask:0xc fi:1
v_cmpx_lt_i16 v0, v28 dpp8:[7,1,4,3,4,5,7,3]
v_cmpx_lt_i16 v15, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_cmpx_lt_i16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_lt_i16_e32 v57, v3
v_cmpx_lt_i16_e32 s0, v0
v_cmpx_lt_i16_e32 ttmp14, v123
v_cmpx_lt_i16_e32 0xe8, v0
v_cmpx_lt_i16_e32 -14, v27
v_cmpx_lt_i32 v234, v128 dpp8:[0,0,0,0,2,0,0,0]
v_cmpx_lt_i32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_i32 v0, v171 dpp8:[3,0,0,0,2,0,0,0] fi:1
v_cmpx_lt_i32 v62, v4 quad_perm:[3,0,1,1] row_mask:0x0 bank_mask:0x3 fi:1
v_cmpx_lt_i32_e32 s0, v0
v_cmpx_lt_i32_e32 0x34000000, v31
v_cmpx_lt_i32_e32 ttmp0, v0
v_cmpx_lt_i32_e32 v246, v117
v_cmpx_lt_i32_e32 1.0, v128
v_cmpx_lt_i32_e32 -6, v158
v_cmpx_lt_i64_e32 s[32:33], v[128:129]
v_cmpx_lt_i64_e32 v[0:1], v[86:87]
v_cmpx_lt_i64_e32 0x30085374, v[130:131]
v_cmpx_lt_i64_e32 ttmp[12:13], v[180:181]
v_cmpx_lt_u16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_lt_u16 v86, v0 dpp8:[0,0,0,2,3,0,5,1] fi:1
v_cmpx_lt_u16 v0, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_cmpx_lt_u16_e32 s40, v0
v_cmpx_lt_u16_e32 0x301c, v0
v_cmpx_lt_u16_e32 v80, v7
v_cmpx_lt_u16_e32 src_flat_scratch_base_hi, v18
v_cmpx_lt_u32 v0, v13 dpp8:[0,0,4,6,0,0,1,1] fi:1
v_cmpx_lt_u32 v0, v0 dpp8:[3,3,3,6,0,6,7,3]
v_cmpx_lt_u32 v126, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_lt_u32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_u32 v11, v246 quad_perm:[3,0,0,0] row_mask:0x2 bank_mask:0x4 fi:1
v_cmpx_lt_u32_e32 s0, v128
v_cmpx_lt_u32_e32 v127, v133
v_cmpx_lt_u32_e32 src_scc, v128
v_cmpx_lt_u32_e32 0x34cd1a, v128
v_cmpx_lt_u64_e32 s[0:1], v[128:129]
v_cmpx_lt_u64_e32 0x3c06075a, v[2:3]
v_cmpx_lt_u64_e32 v[0:1], v[28:29]
v_cmpx_lt_u64_e32 4.0, v[128:129]
v_cmpx_lt_u64_e32 -2.0, v[24:25]
v_cmpx_ne_i16 v48, v48 dpp8:[4,0,4,0,2,1,0,0]
v_cmpx_ne_i16 v0, v49 dpp8:[2,1,3,0,5,0,0,0] fi:1
v_cmpx_ne_i16 v4, v10 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ne_i16 v100, v105 quad_perm:[1,2,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cmpx_ne_i16_e32 s21, v0
v_cmpx_ne_i16_e32 v36, v22
v_cmpx_ne_i16_e32 20, v0
v_cmpx_ne_i16_e32 ttmp14, v28
v_cmpx_ne_i16_e32 -5, v4
v_cmpx_ne_i32 v0, v128 dpp8:[0,0,0,0,0,0,1,7]
v_cmpx_ne_i32 v40, v2 quad_perm:[3,3,1,3] row_mask:0x2 bank_mask:0x0
v_cmpx_ne_i32 v52, v0 dpp8:[0,6,0,0,0,0,0,0] fi:1
v_cmpx_ne_i32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ne_i32 v4, v8 quad_perm:[2,1,3,1] row_mask:0x1 bank_mask:0xc fi:1
v_cmpx_ne_i32_e32 63, v0
v_cmpx_ne_i32_e32 s15, v34
v_cmpx_ne_i32_e32 v37, v130
v_cmpx_ne_i32_e32 ttmp4, v3
v_cmpx_ne_i64_e32 -8, v[0:1]
v_cmpx_ne_i64_e32 s[56:57], v[128:129]
v_cmpx_ne_i64_e32 0xc05, v[128:129]
v_cmpx_ne_i64_e32 v[4:5], v[248:249]
v_cmpx_ne_u16 v0, v25 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ne_u16 v0, v99 dpp8:[6,1,0,0,0,0,0,0] fi:1
v_cmpx_ne_u16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ne_u16_e32 v0, v4
v_cmpx_ne_u16_e32 s0, v8
v_cmpx_ne_u16_e32 ttmp9, v0
v_cmpx_ne_u16_e32 m0, v12
v_cmpx_ne_u32 v0, v128 dpp8:[0,0,0,1,1,0,0,0]
v_cmpx_ne_u32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ne_u32 v0, v128 dpp8:[4,2,0,0,0,0,0,0] fi:1
v_cmpx_ne_u32 v48, v44 quad_perm:[1,0,3,2] row_mask:0xc bank_mask:0xc fi:1
v_cmpx_ne_u32 v0, v130 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ne_u32 v157, v6 row_shl:3 row_mask:0x2 bank_mask:0x6 fi:1
v_cmpx_ne_u32_e32 0xd18, v128
v_cmpx_ne_u32_e32 s0, v6
v_cmpx_ne_u32_e32 v0, v23
v_cmpx_ne_u64_e32 s[20:21], v[0:1]
v_cmpx_ne_u64_e32 0x2a00b230, v[6:7]
v_cmpx_ne_u64_e32 v[56:57], v[132:133]
v_cmpx_ne_u64_e32 -10, v[20:21]
v_cmpx_neq_f16 v30, v26 quad_perm:[3,2,1,3] row_mask:0x0 bank_mask:0xb bound_ctrl:1 fi:1
v_cmpx_neq_f16 v72, v0 dpp8:[1,7,1,0,0,0,0,6] fi:1
v_cmpx_neq_f16 v0, v0 dpp8:[0,0,0,4,5,1,0,0]
v_cmpx_neq_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4
v_cmpx_neq_f16 -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_neq_f16 v14, |v13| quad_perm:[3,1,0,0] row_mask:0xb bank_mask:0xb bound_ctrl:1 fi:1
v_cmpx_neq_f16_e32 v0, v27
v_cmpx_neq_f16_e32 s0, v0
v_cmpx_neq_f16_e32 0x1000, v0
v_cmpx_neq_f32 v16, v130 dpp8:[0,1,1,7,3,4,0,1] fi:1
v_cmpx_neq_f32 v136, v14 quad_perm:[2,0,0,3] row_mask:0x0 bank_mask:0x0
v_cmpx_neq_f32 v0, v128 dpp8:[5,7,3,0,0,0,0,0]
v_cmpx_neq_f32 v12, v4 quad_perm:[1,3,1,3] row_mask:0x1 bank_mask:0xb fi:1
v_cmpx_neq_f32 -v139, v45 quad_perm:[0,0,0,2] row_mask:0x9 bank_mask:0x3 bound_ctrl:1 fi:1
v_cmpx_neq_f32 |v0|, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_neq_f32_e32 s24, v0
v_cmpx_neq_f32_e32 v35, v128
v_cmpx_neq_f32_e32 23, v55
v_cmpx_neq_f32_e32 0.5, v0
v_cmpx_neq_f32_e32 -2.0, v3
v_cmpx_neq_f32_e32 ttmp9, v30
v_cmpx_neq_f64_e32 s[0:1], v[0:1]
v_cmpx_neq_f64_e32 63, v[0:1]
v_cmpx_neq_f64_e32 v[8:9], v[4:5]
v_cmpx_neq_f64_e32 vcc, v[18:19]
v_cmpx_neq_f64_e32 exec, v[0:1]
v_cmpx_neq_f64_e32 ttmp[14:15], v[0:1]
v_cmpx_nge_f16 v10, v0 dpp8:[1,0,0,0,0,0,0,0] fi:1
v_cmpx_nge_f16 |v32|, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_nge_f16 v66, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_nge_f16 v85, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f16 v14, -v60 row_xmask:6 row_mask:0x0 bank_mask:0x3 fi:1
v_cmpx_nge_f16 |v0|, v12 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f16_e32 s0, v0
v_cmpx_nge_f16_e32 52, v18
v_cmpx_nge_f16_e32 ttmp14, v20
v_cmpx_nge_f16_e32 v0, v93
v_cmpx_nge_f32 v0, v128 dpp8:[4,7,0,0,0,0,0,0]
v_cmpx_nge_f32 v0, v15 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f32 v0, v7 dpp8:[4,0,0,0,0,2,7,6] fi:1
v_cmpx_nge_f32 -v13, v21 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xb bound_ctrl:1 fi:1
v_cmpx_nge_f32 v133, v15 row_shl:8 row_mask:0x9 bank_mask:0x6 fi:1
v_cmpx_nge_f32 -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f32_e32 s0, v128
v_cmpx_nge_f32_e32 v15, v25
v_cmpx_nge_f32_e32 0x40000004, v128
v_cmpx_nge_f32_e32 -1.0, v33
v_cmpx_nge_f32_e32 ttmp1, v154
v_cmpx_nge_f32_e32 exec_lo, v2
v_cmpx_nge_f64_e32 s[0:1], v[128:129]
v_cmpx_nge_f64_e32 50, v[0:1]
v_cmpx_nge_f64_e32 v[0:1], v[0:1]
v_cmpx_nge_f64_e32 -7, v[128:129]
v_cmpx_ngt_f16 v87, v0 quad_perm:[2,2,2,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ngt_f16 v0, v5 dpp8:[0,0,0,0,0,4,2,3] fi:1
v_cmpx_ngt_f16 -v10, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_ngt_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ngt_f16 |v4|, v20 quad_perm:[2,3,0,0] row_mask:0x8 bank_mask:0xd bound_ctrl:1
v_cmpx_ngt_f16 -v0, -v65 quad_perm:[2,2,3,0] row_mask:0x3 bank_mask:0x8
v_cmpx_ngt_f16_e32 s5, v2
v_cmpx_ngt_f16_e32 0x2e00, v3
v_cmpx_ngt_f16_e32 -12, v0
v_cmpx_ngt_f16_e32 vcc_lo, v0
v_cmpx_ngt_f16_e32 v27, v0
v_cmpx_ngt_f32 v20, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ngt_f32 v0, v135 quad_perm:[2,0,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ngt_f32 v84, v175 dpp8:[1,7,6,6,2,3,4,7] fi:1
v_cmpx_ngt_f32 v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ngt_f32 v74, -v3 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0x4
v_cmpx_ngt_f32_e32 s14, v152
v_cmpx_ngt_f32_e32 -16, v0
v_cmpx_ngt_f32_e32 v149, v2
v_cmpx_ngt_f32_e32 0x34234, v101
v_cmpx_ngt_f32_e32 0.5, v128
v_cmpx_ngt_f32_e32 ttmp4, v0
v_cmpx_ngt_f64_e32 s[0:1], v[128:129]
v_cmpx_ngt_f64_e32 0, v[128:129]
v_cmpx_ngt_f64_e32 v[10:11], v[6:7]
v_cmpx_ngt_f64_e32 -4, v[134:135]
v_cmpx_nle_f16 v56, v0 dpp8:[0,0,0,0,0,4,3,5] fi:1
v_cmpx_nle_f16 v0, v75 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nle_f16 v0, v0 dpp8:[0,0,0,0,0,0,1,1]
v_cmpx_nle_f16 v0, -v0 quad_perm:[2,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_nle_f16 v0, v0 quad_perm:[3,3,2,1] row_mask:0xd bank_mask:0x8 bound_ctrl:1
v_cmpx_nle_f16 v14, |v5| quad_perm:[0,1,0,2] row_mask:0xa bank_mask:0xd bound_ctrl:1
v_cmpx_nle_f16_e32 s0, v49
v_cmpx_nle_f16_e32 v11, v120
v_cmpx_nle_f16_e32 0x500, v0
v_cmpx_nle_f16_e32 ttmp7, v50
v_cmpx_nle_f32 v246, v0 dpp8:[7,0,0,5,5,0,2,0] fi:1
v_cmpx_nle_f32 v30, v28 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nle_f32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nle_f32 v13, v227 dpp8:[0,5,0,5,0,0,3,2]
v_cmpx_nle_f32 v36, v163 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1
v_cmpx_nle_f32 v14, v180 row_share:4 row_mask:0x6 bank_mask:0x2
v_cmpx_nle_f32_e32 s18, v42
v_cmpx_nle_f32_e32 v96, v43
v_cmpx_nle_f32_e32 0xe2040468, v128
v_cmpx_nle_f32_e32 ttmp7, v150
v_cmpx_nle_f32_e32 src_private_base, v0
v_cmpx_nle_f32_e32 -5, v4
v_cmpx_nle_f64_e32 s[12:13], v[0:1]
v_cmpx_nle_f64_e32 -4.0, v[0:1]
v_cmpx_nle_f64_e32 ttmp[10:11], v[128:129]
v_cmpx_nle_f64_e32 v[0:1], v[128:129]
v_cmpx_nle_f64_e32 0xf200000, v[0:1]
v_cmpx_nle_f64_e32 exec, v[0:1]
v_cmpx_nlg_f16 v116, v0 dpp8:[3,1,0,0,0,0,0,0] fi:1
v_cmpx_nlg_f16 v0, v0 dpp8:[1,0,0,0,0,0,0,0]
v_cmpx_nlg_f16 v0, v0 quad_perm:[0,0,3,3] row_mask:0x0 bank_mask:0x0
v_cmpx_nlg_f16 -v0, -v112 quad_perm:[2,3,0,0] row_mask:0x6 bank_mask:0xf fi:1
v_cmpx_nlg_f16 |v52|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nlg_f16 -|v0|, |v0| quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nlg_f16_e32 s0, v0
v_cmpx_nlg_f16_e32 v44, v5
v_cmpx_nlg_f16_e32 1.0, v0
v_cmpx_nlg_f16_e32 src_shared_limit, v12
v_cmpx_nlg_f16_e32 src_scc, v0
v_cmpx_nlg_f16_e32 vcc_lo, v22
v_cmpx_nlg_f32 v0, v52 dpp8:[4,0,0,4,1,2,7,4] fi:1
v_cmpx_nlg_f32 v0, v0 quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x0
v_cmpx_nlg_f32 v0, v0 dpp8:[0,0,2,6,5,0,0,0]
v_cmpx_nlg_f32 -v20, v128 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nlg_f32 -v12, v78 quad_perm:[2,2,2,2] row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_cmpx_nlg_f32 |v97|, v175 quad_perm:[1,1,2,1] row_mask:0x5 bank_mask:0xa bound_ctrl:1 fi:1
v_cmpx_nlg_f32_e32 s24, v0
v_cmpx_nlg_f32_e32 0x70005aa, v128
v_cmpx_nlg_f32_e32 v0, v118
v_cmpx_nlg_f32_e32 0.5, v182
v_cmpx_nlg_f32_e32 -4, v0
v_cmpx_nlg_f32_e32 ttmp15, v0
v_cmpx_nlg_f64_e32 s[0:1], v[0:1]
v_cmpx_nlg_f64_e32 0, v[56:57]
v_cmpx_nlg_f64_e32 -4, v[0:1]
v_cmpx_nlg_f64_e32 v[220:221], v[58:59]
v_cmpx_nlt_f16 v48, v0 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_nlt_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_cmpx_nlt_f16 v126, v4 dpp8:[0,1,0,0,0,4,6,5] fi:1
v_cmpx_nlt_f16 v35, v16 dpp8:[4,7,0,4,0,0,2,0]
v_cmpx_nlt_f16 -|v0|, -|v0| row_shl:3 row_mask:0x2 bank_mask:0xc
v_cmpx_nlt_f16 |v53|, v65 quad_perm:[0,0,1,2] row_mask:0x3 bank_mask:0x8 fi:1
v_cmpx_nlt_f16_e32 s0, v0
v_cmpx_nlt_f16_e32 39, v22
v_cmpx_nlt_f16_e32 v0, v83
v_cmpx_nlt_f16_e32 -2, v22
v_cmpx_nlt_f32 v0, v128 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x5
v_cmpx_nlt_f32 v0, v128 dpp8:[0,0,0,0,0,4,7,1] fi:1
v_cmpx_nlt_f32 v0, v0 dpp8:[0,0,0,4,6,0,0,0]
v_cmpx_nlt_f32 |v219|, v225 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_nlt_f32 v8, v133 quad_perm:[2,1,0,1] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_cmpx_nlt_f32 -v0, v128 quad_perm:[0,3,2,0] row_mask:0x6 bank_mask:0x8 fi:1
v_cmpx_nlt_f32_e32 s56, v30
v_cmpx_nlt_f32_e32 47, v136
v_cmpx_nlt_f32_e32 v0, v171
v_cmpx_nlt_f32_e32 ttmp8, v0
v_cmpx_nlt_f32_e32 -8, v0
v_cmpx_nlt_f32_e32 src_scc, v0
v_cmpx_nlt_f64_e32 s[0:1], v[34:35]
v_cmpx_nlt_f64_e32 0x380000, v[0:1]
v_cmpx_nlt_f64_e32 v[0:1], v[130:131]
v_cmpx_nlt_f64_e32 ttmp[12:13], v[128:129]
v_cmpx_o_f16 v0, v0 dpp8:[0,0,0,5,7,1,0,0] fi:1
v_cmpx_o_f16 v13, v0 dpp8:[0,0,0,0,0,4,4,3]
v_cmpx_o_f16 |v8|, v26 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cmpx_o_f16 -v48, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_o_f16 v0, -v37 quad_perm:[0,1,1,0] row_mask:0x3 bank_mask:0xd bound_ctrl:1
v_cmpx_o_f16 -v32, v48 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cmpx_o_f16_e32 s0, v0
v_cmpx_o_f16_e32 vcc_lo, v0
v_cmpx_o_f16_e32 v28, v38
v_cmpx_o_f16_e32 -12, v6
v_cmpx_o_f16_e32 1.0, v0
v_cmpx_o_f16_e32 -4.0, v24
v_cmpx_o_f32 v12, v3 dpp8:[4,3,1,0,0,0,0,0]
v_cmpx_o_f32 -v8, v71 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_o_f32 v0, v0 dpp8:[0,0,0,0,0,0,2,1] fi:1
v_cmpx_o_f32 v0, v0 quad_perm:[2,0,0,1] row_mask:0x0 bank_mask:0x8
v_cmpx_o_f32 v0, v196 row_ror:6 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_o_f32 |v64|, -|v159| quad_perm:[2,0,3,0] row_mask:0x7 bank_mask:0x7
v_cmpx_o_f32_e32 s20, v156
v_cmpx_o_f32_e32 0x80a, v0
v_cmpx_o_f32_e32 ttmp2, v48
v_cmpx_o_f32_e32 v0, v176
v_cmpx_o_f64_e32 s[0:1], v[128:129]
v_cmpx_o_f64_e32 src_flat_scratch_base_lo, v[128:129]
v_cmpx_o_f64_e32 v[0:1], v[130:131]
v_cmpx_o_f64_e32 -2.0, v[30:31]
v_cmpx_u_f16 v6, v0 dpp8:[0,0,4,5,0,5,0,1]
v_cmpx_u_f16 v74, v6 dpp8:[6,5,3,0,0,0,0,0] fi:1
v_cmpx_u_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_u_f16 v60, -v24 quad_perm:[0,1,1,1] row_mask:0xb bank_mask:0x0 bound_ctrl:1
v_cmpx_u_f16 |v9|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1 fi:1
v_cmpx_u_f16 v0, -v97 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_u_f16_e32 m0, v0
v_cmpx_u_f16_e32 v0, v60
v_cmpx_u_f16_e32 s0, v0
v_cmpx_u_f16_e32 0x68, v76
v_cmpx_u_f16_e32 exec_hi, v45
v_cmpx_u_f16_e32 ttmp2, v50
v_cmpx_u_f32 -|v232|, -v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmpx_u_f32 v50, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_u_f32 v0, v10 quad_perm:[1,3,2,2] row_mask:0x0 bank_mask:0x0
v_cmpx_u_f32 v0, v189 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_cmpx_u_f32 -v1, v128 quad_perm:[1,3,2,0] row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_cmpx_u_f32 v198, v134 dpp8:[2,7,1,0,4,4,1,7]
v_cmpx_u_f32_e32 s62, v30
v_cmpx_u_f32_e32 57, v54
v_cmpx_u_f32_e32 ttmp4, v0
v_cmpx_u_f32_e32 v0, v7
v_cmpx_u_f64_e32 v[40:41], v[0:1]
v_cmpx_u_f64_e32 s[2:3], v[0:1]
v_cmpx_u_f64_e32 15, v[0:1]
v_cmpx_u_f64_e32 src_private_base, v[132:133]
v_cmpx_u_f64_e32 ttmp[0:1], v[128:129]
v_cndmask_b16 v0, s0, s0, s0
v_cndmask_b16 v4, s62, v18, s0
v_cndmask_b16 v0, v104, s0, s0
v_cndmask_b16 v178, |v126|, v128, s0
v_cndmask_b16 v1, -s0, |v158|, s0
v_cndmask_b16 v0, v142, v182, s0
v_cndmask_b16_e64_dpp v100, v93, 0, s0 dpp8:[2,0,4,5,0,0,0,0] fi:1
v_cndmask_b32_dpp v144, v98, v130, vcc_lo quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cndmask_b32_dpp v231, v0, v0, vcc_lo quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_dpp v93, v0, v0, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_cndmask_b32_dpp v145, |v11|, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xe fi:1
v_cndmask_b32_dpp v183, -v0, -v201, vcc_lo quad_perm:[1,1,1,3] row_mask:0x0 bank_mask:0x0 fi:1
v_cndmask_b32_dpp v93, v214, v75, vcc_lo dpp8:[0,4,6,4,0,7,0,6] fi:1
v_cndmask_b32_e32 v99, s0, v0, vcc_lo
v_cndmask_b32_e32 v133, v60, v103, vcc_lo
v_cndmask_b32_e32 v20, 61, v14, vcc_lo
v_cndmask_b32_e32 v69, -14, v166, vcc_lo
v_cndmask_b32_e32 v207, ttmp0, v128, vcc_lo
v_cndmask_b32_e32 v63, vcc_lo, v0, vcc_lo
v_cndmask_b32_e64 v0, v142, s41, s0
v_cndmask_b32_e64 v0, v96, v42, s0
v_cndmask_b32_e64 v0, s0, v112, s3
v_cndmask_b32_e64 v0, s44, s0, s0
v_cndmask_b32_e64 v0, 38, |v40|, s0
v_cndmask_b32_e64 v0, |s0|, v8, s0
v_cndmask_b32_e64_dpp v4, v8, v44, s0 dpp8:[0,0,0,2,0,2,3,0] fi:1
v_cndmask_b32_e64_dpp v77, v0, v128, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cndmask_b32_e64_dpp v0, v242, |s0|, s0 dpp8:[7,4,0,0,0,0,0,0] fi:1
v_cndmask_b32_e64_dpp v0, v55, s0, s0 quad_perm:[0,0,2,1] row_mask:0xd bank_mask:0xb
v_cos_bf16_dpp v46, v0 quad_perm:[3,1,2,1] row_mask:0x0 bank_mask:0x0
v_cos_bf16_dpp v25, v0 dpp8:[6,1,0,6,7,0,5,2] fi:1
v_cos_bf16_dpp v99, -v9 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x4
v_cos_bf16_dpp v46, v87 dpp8:[3,0,0,1,0,3,4,6]
v_cos_bf16_e32 v34, s0
v_cos_bf16_e32 v32, v0
v_cos_bf16_e32 v28, src_shared_limit
v_cos_bf16_e64 v0, s0
v_cos_bf16_e64 v0, v162
v_cos_bf16_e64 v0, 0xc25
v_cos_bf16_e64_dpp v122, v132 dpp8:[0,0,0,4,4,6,1,0]
v_cos_bf16_e64_dpp v9, v6 dpp8:[6,1,0,0,0,0,0,6] fi:1
v_cos_bf16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cos_f16_dpp v127, v18 dpp8:[4,5,1,7,4,6,0,0]
v_cos_f16_e32 v26, v0
v_cos_f16_e32 v15, s13
v_cos_f16_e64 v68, v110
v_cos_f16_e64 v0, v188 div:2
v_cos_f16_e64 v0, |v24| clamp
v_cos_f16_e64 v0, s0
v_cos_f16_e64 v208, v58 mul:2
v_cos_f16_e64 v28, v86 clamp
v_cos_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,4,1]
v_cos_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,4,3,2] fi:1
v_cos_f16_e64_dpp v62, v115 div:2 dpp8:[0,0,0,6,2,0,3,0] fi:1
v_cos_f16_e64_dpp v0, -v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cos_f32_dpp v84, v0 quad_perm:[2,2,3,3] row_mask:0x1 bank_mask:0x7
v_cos_f32_dpp v214, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cos_f32_dpp v86, -v51 quad_perm:[0,2,1,0] row_mask:0xa bank_mask:0x5 bound_ctrl:1 fi:1
v_cos_f32_dpp v202, -v0 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cos_f32_dpp v243, |v232| quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xa bound_ctrl:1 fi:1
v_cos_f32_dpp v72, -v40 quad_perm:[0,2,0,0] row_mask:0x9 bank_mask:0x2
v_cos_f32_e32 v151, s0
v_cos_f32_e32 v209, 0xe6000024
v_cos_f32_e32 v136, v120
v_cos_f32_e32 v17, ttmp11
v_cos_f32_e64 v0, s0 div:2
v_cos_f32_e64 v225, v54 div:2
v_cos_f32_e64 v0, -s0 div:2
v_cos_f32_e64 v0, v62
v_cos_f32_e64 v149, v44 mul:2
v_cos_f32_e64 v0, s16
v_cos_f32_e64_dpp v94, v16 div:2 quad_perm:[1,1,3,0] row_mask:0x0 bank_mask:0x0
v_cos_f32_e64_dpp v40, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cos_f32_e64_dpp v32, v55 dpp8:[4,2,0,0,0,0,0,0]
v_cos_f32_e64_dpp v156, v12 dpp8:[0,0,4,5,0,0,4,2] fi:1
v_ctz_i32_b32_dpp v214, v0 dpp8:[0,0,0,0,0,0,0,0]
v_ctz_i32_b32_dpp v202, v0 dpp8:[0,0,0,0,1,0,6,1] fi:1
v_ctz_i32_b32_dpp v53, v12 row_shl:9 row_mask:0x0 bank_mask:0xf
v_ctz_i32_b32_dpp v174, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5
v_ctz_i32_b32_dpp v45, v0 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ctz_i32_b32_dpp v209, v77 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ctz_i32_b32_e32 v79, 19
v_ctz_i32_b32_e32 v206, v68
v_ctz_i32_b32_e32 v57, s20
v_ctz_i32_b32_e64 v0, v170
v_ctz_i32_b32_e64 v0, s0
v_ctz_i32_b32_e64_dpp v0, v0 dpp8:[6,0,0,2,1,2,5,5] fi:1
v_ctz_i32_b32_e64_dpp v5, v0 quad_perm:[3,2,1,1] row_mask:0x0 bank_mask:0x0
v_cubeid_f32 v109, |v98|, v160, v62 div:2
v_cubeid_f32 v0, v104, s0, |s0| div:2
v_cubeid_f32 v11, 37, -s5, s0
v_cubeid_f32 v56, -s73, v128, v38 div:2
v_cubeid_f32 v82, v134, v56, |s0|
v_cubeid_f32 v185, v116, |s0|, s0
v_cubeid_f32_e64_dpp v0, v0, s0, v60 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cubeid_f32_e64_dpp v0, v0, v92, |s0| dpp8:[0,0,0,0,0,6,3,0]
v_cubeid_f32_e64_dpp v16, v0, 0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cubeid_f32_e64_dpp v120, v180, 14, s0 dpp8:[4,1,0,4,3,0,3,1]
v_cubeid_f32_e64_dpp v54, -v36, -v52, -s0 div:2 dpp8:[0,1,0,4,0,0,3,0] fi:1
v_cubeid_f32_e64_dpp v125, |v0|, |v162|, v112 div:2 dpp8:[5,1,0,0,0,4,1,5]
v_cubema_f32 v0, -|v46|, v109, |4| clamp div:2
v_cubema_f32 v7, v154, s57, v54
v_cubema_f32 v0, s0, v160, s0
v_cubema_f32 v96, v50, v78, v14
v_cubema_f32 v32, v22, v140, s0
v_cubema_f32 v225, v112, v38, s0 div:2
v_cubema_f32_e64_dpp v0, v0, s0, v110 dpp8:[0,0,0,0,0,0,0,0]
v_cubema_f32_e64_dpp v10, v131, |v116|, v44 dpp8:[4,2,0,0,2,4,7,1] fi:1
v_cubema_f32_e64_dpp v107, v0, v52, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cubema_f32_e64_dpp v0, v0, v58, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cubema_f32_e64_dpp v0, -v0, v16, -s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubema_f32_e64_dpp v0, v0, v28, v58 dpp8:[2,0,0,2,3,0,0,0] fi:1
v_cubesc_f32 v201, v190, s10, s0 div:2
v_cubesc_f32 v64, v30, v190, v160 div:2
v_cubesc_f32 v61, -s0, v140, v86 div:2
v_cubesc_f32 v0, v60, v126, v66
v_cubesc_f32 v50, v86, v74, |v54|
v_cubesc_f32 v1, v182, s0, s0
v_cubesc_f32_e64_dpp v0, v0, s0, s0 div:2 quad_perm:[0,0,3,0] row_mask:0x6 bank_mask:0x0 bound_ctrl:1 fi:1
v_cubesc_f32_e64_dpp v124, |v20|, |v168|, |s0| dpp8:[0,0,0,0,0,0,1,0] fi:1
v_cubesc_f32_e64_dpp v0, v0, v26, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubesc_f32_e64_dpp v65, v12, s0, s0 div:2 dpp8:[3,1,0,0,2,0,2,2]
v_cubesc_f32_e64_dpp v0, v56, |s0|, s0 dpp8:[0,0,4,7,5,0,0,0] fi:1
v_cubesc_f32_e64_dpp v40, -v16, v158, v72 mul:4 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cubetc_f32 v0, v0, v124, s0
v_cubetc_f32 v20, s0, v110, v50 div:2
v_cubetc_f32 v50, v176, v194, |v90|
v_cubetc_f32 v62, |v14|, |v118|, |v124| clamp
v_cubetc_f32 v18, v120, 4, v131
v_cubetc_f32 v0, -v186, v126, v42 mul:4
v_cubetc_f32_e64_dpp v0, v147, |s0|, |v44| div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubetc_f32_e64_dpp v0, -v60, -|v146|, -v174 div:2 row_shl:2 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cubetc_f32_e64_dpp v106, v0, v134, s26 dpp8:[0,1,0,0,0,0,0,0]
v_cubetc_f32_e64_dpp v16, -v0, -s22, |s0| mul:2 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cvt_f16_bf8_dpp v18, v5 dpp8:[1,1,0,0,0,0,0,0] fi:1
v_cvt_f16_bf8_e32 v5, v215
v_cvt_f16_bf8_e32 v88, 0xccdb0c
v_cvt_f16_bf8_e32 v68, null
v_cvt_f16_bf8_e32 v102, ttmp9
v_cvt_f16_bf8_e64 v0, v2
v_cvt_f16_bf8_e64 v0, s0
v_cvt_f16_bf8_e64 v0, 0x5800
v_cvt_f16_bf8_e64 v154, v192 op_sel:[0,1]
v_cvt_f16_bf8_e64 v221, v68 op_sel:[0,1] byte_sel:2
v_cvt_f16_bf8_e64_dpp v225, v32 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_cvt_f16_bf8_e64_dpp v38, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_bf8_e64_dpp v0, v0 dpp8:[0,0,0,6,1,0,7,0]
v_cvt_f16_f32_dpp v79, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cvt_f16_f32_dpp v82, v85 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cvt_f16_f32_dpp v47, v5 dpp8:[0,6,6,6,7,0,0,0]
v_cvt_f16_f32_dpp v19, -|v220| quad_perm:[2,0,1,1] row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_dpp v38, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 fi:1
v_cvt_f16_f32_dpp v121, |v4| quad_perm:[0,3,3,0] row_mask:0xe bank_mask:0x5
v_cvt_f16_f32_e32 v76, s0
v_cvt_f16_f32_e32 v9, 63
v_cvt_f16_f32_e32 v106, v4
v_cvt_f16_f32_e32 v54, ttmp10
v_cvt_f16_f32_e32 v89, -0.5
v_cvt_f16_f32_e32 v69, vcc_hi
v_cvt_f16_f32_e64 v0, v96 div:2
v_cvt_f16_f32_e64 v0, v4
v_cvt_f16_f32_e64 v8, |s52|
v_cvt_f16_f32_e64 v0, |v84| clamp
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v135, v54 mul:2
v_cvt_f16_f32_e64_dpp v0, v0 mul:2 dpp8:[3,0,3,3,3,0,0,0] fi:1
v_cvt_f16_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,4,1,1,0,0,0]
v_cvt_f16_fp8_dpp v69, v112 dpp8:[0,0,0,3,5,0,0,0] fi:1
v_cvt_f16_fp8_dpp v95, v126 dpp8:[5,6,1,0,0,6,3,6]
v_cvt_f16_fp8_e32 v77, null
v_cvt_f16_fp8_e32 v43, 0xec384400
v_cvt_f16_fp8_e32 v3, v3
v_cvt_f16_fp8_e32 v23, s52
v_cvt_f16_fp8_e32 v40, ttmp12
v_cvt_f16_fp8_e64 v35, v38
v_cvt_f16_fp8_e64 v0, s0
v_cvt_f16_fp8_e64 v38, v98 byte_sel:2
v_cvt_f16_fp8_e64_dpp v252, v44 quad_perm:[0,3,2,0] row_mask:0xb bank_mask:0xb bound_ctrl:1 fi:1
v_cvt_f16_fp8_e64_dpp v0, v14 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_i16_dpp v74, v15 dpp8:[4,7,0,0,0,4,0,0] fi:1
v_cvt_f16_i16_dpp v42, v33 dpp8:[0,3,0,4,1,0,0,0]
v_cvt_f16_i16_dpp v3, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xa
v_cvt_f16_i16_e32 v64, ttmp12
v_cvt_f16_i16_e32 v90, s0
v_cvt_f16_i16_e64 v0, v76
v_cvt_f16_i16_e64 v0, s0 div:2
v_cvt_f16_i16_e64 v66, v128 div:2
v_cvt_f16_i16_e64 v16, v28 mul:4
v_cvt_f16_i16_e64 v223, ttmp0 div:2
v_cvt_f16_i16_e64_dpp v0, v34 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_i16_e64_dpp v0, v122 mul:4 dpp8:[4,5,0,0,0,0,0,0]
v_cvt_f16_i16_e64_dpp v0, v125 div:2 dpp8:[2,6,1,2,0,6,6,0] fi:1
v_cvt_f16_i16_e64_dpp v0, v0 div:2 dpp8:[2,3,1,0,0,0,0,0]
v_cvt_f16_i16_e64_dpp v205, v244 dpp8:[1,1,0,0,0,0,0,0]
v_cvt_f16_u16_dpp v20, v0 dpp8:[4,5,2,0,0,0,0,0] fi:1
v_cvt_f16_u16_e32 v51, s3
v_cvt_f16_u16_e64 v0, s0 div:2
v_cvt_f16_u16_e64 v6, v156
v_cvt_f16_u16_e64 v116, s30
v_cvt_f16_u16_e64 v0, v50 div:2
v_cvt_f16_u16_e64 v0, 64 div:2
v_cvt_f16_u16_e64 v32, v58 mul:4
v_cvt_f16_u16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,2,2,1] fi:1
v_cvt_f16_u16_e64_dpp v0, v179 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_u16_e64_dpp v244, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_bf16_dpp v172, v13 dpp8:[6,6,2,2,3,0,0,0]
v_cvt_f32_bf16_dpp v66, v12 dpp8:[1,7,0,0,4,0,0,0] fi:1
v_cvt_f32_bf16_dpp v67, v8 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0x3 fi:1
v_cvt_f32_bf16_e32 v231, s5
v_cvt_f32_bf16_e32 v156, v0
v_cvt_f32_bf16_e32 v141, exec_lo
v_cvt_f32_bf16_e32 v21, 1.0
v_cvt_f32_bf16_e64 v0, v166
v_cvt_f32_bf16_e64 v6, v94 op_sel:[1,0]
v_cvt_f32_bf16_e64 v69, s0
v_cvt_f32_bf16_e64 v14, |v164|
v_cvt_f32_bf16_e64 v232, vcc_hi
v_cvt_f32_bf16_e64_dpp v108, v0 dpp8:[0,0,0,4,0,0,0,0]
v_cvt_f32_bf16_e64_dpp v0, v84 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_bf16_e64_dpp v80, v7 quad_perm:[1,0,0,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1
v_cvt_f32_bf8_dpp v213, v0 dpp8:[0,0,0,0,0,6,3,0]
v_cvt_f32_bf8_dpp v1, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_bf8_dpp v71, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_cvt_f32_bf8_e32 v25, v16
v_cvt_f32_bf8_e32 v64, 0x3a5d0c09
v_cvt_f32_bf8_e32 v207, s7
v_cvt_f32_bf8_e64 v0, s0
v_cvt_f32_bf8_e64 v108, v196
v_cvt_f32_bf8_e64_dpp v199, v28 quad_perm:[0,2,2,0] row_mask:0x4 bank_mask:0x1 fi:1
v_cvt_f32_bf8_e64_dpp v0, v0 dpp8:[0,0,0,0,1,0,0,0]
v_cvt_f32_f16_dpp v162, v74 dpp8:[0,2,0,2,7,2,4,0]
v_cvt_f32_f16_dpp v238, v106 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_dpp v17, v20 dpp8:[0,0,0,2,7,2,7,6] fi:1
v_cvt_f32_f16_dpp v252, v20 quad_perm:[2,3,0,0] row_mask:0x3 bank_mask:0xe fi:1
v_cvt_f32_f16_dpp v183, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_f16_e32 v204, 0x68
v_cvt_f32_f16_e32 v179, s0
v_cvt_f32_f16_e32 v68, v44
v_cvt_f32_f16_e32 v229, src_shared_base
v_cvt_f32_f16_e32 v159, ttmp12
v_cvt_f32_f16_e32 v26, exec_hi
v_cvt_f32_f16_e64 v0, v40
v_cvt_f32_f16_e64 v0, s6
v_cvt_f32_f16_e64 v0, -v18 mul:4
v_cvt_f32_f16_e64 v0, v172 mul:4
v_cvt_f32_f16_e64 v40, -v138
v_cvt_f32_f16_e64 v90, v86 div:2
v_cvt_f32_f16_e64_dpp v0, v92 dpp8:[6,6,1,5,7,2,3,2]
v_cvt_f32_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_e64_dpp v0, v49 div:2 dpp8:[2,7,2,0,0,0,0,0]
v_cvt_f32_f16_e64_dpp v0, v48 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_f16_e64_dpp v57, v48 dpp8:[0,1,0,3,6,6,3,0] fi:1
v_cvt_f32_f16_e64_dpp v183, v0 div:2 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f64_e32 v218, s[64:65]
v_cvt_f32_f64_e32 v87, 0x553cc176
v_cvt_f32_f64_e32 v215, v[0:1]
v_cvt_f32_f64_e32 v254, exec
v_cvt_f32_f64_e32 v240, src_scc
v_cvt_f32_f64_e64 v0, s[0:1]
v_cvt_f32_f64_e64 v3, v[22:23]
v_cvt_f32_f64_e64 v0, v[64:65] div:2
v_cvt_f32_f64_e64 v0, s[40:41] div:2
v_cvt_f32_f64_e64 v9, 0x6321e5c div:2
v_cvt_f32_f64_e64 v0, |v[198:199]| div:2
v_cvt_f32_fp8_dpp v163, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_fp8_dpp v98, v73 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x1
v_cvt_f32_fp8_dpp v253, v110 row_shl:3 row_mask:0x1 bank_mask:0x4
v_cvt_f32_fp8_dpp v247, v0 dpp8:[0,0,0,0,7,4,7,0]
v_cvt_f32_fp8_e32 v37, 0xdca18
v_cvt_f32_fp8_e32 v251, s85
v_cvt_f32_fp8_e32 v29, v11
v_cvt_f32_fp8_e64 v0, s0
v_cvt_f32_fp8_e64 v150, v192
v_cvt_f32_fp8_e64 v0, 0x7f
v_cvt_f32_fp8_e64_dpp v12, v147 dpp8:[0,0,0,6,1,6,2,7] fi:1
v_cvt_f32_fp8_e64_dpp v0, v66 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_i32_dpp v194, v0 quad_perm:[3,0,0,3] row_mask:0xe bank_mask:0x1
v_cvt_f32_i32_dpp v205, v17 dpp8:[6,1,4,6,7,1,0,0]
v_cvt_f32_i32_dpp v0, v0 dpp8:[2,6,1,0,0,4,4,0] fi:1
v_cvt_f32_i32_dpp v71, v128 quad_perm:[2,3,2,1] row_mask:0x0 bank_mask:0xc fi:1
v_cvt_f32_i32_dpp v10, v75 quad_perm:[0,1,0,0] row_mask:0x2 bank_mask:0xd bound_ctrl:1 fi:1
v_cvt_f32_i32_e32 v30, s84
v_cvt_f32_i32_e32 v102, v138
v_cvt_f32_i32_e32 v110, 0x94200064
v_cvt_f32_i32_e32 v162, ttmp1
v_cvt_f32_i32_e32 v158, src_private_base
v_cvt_f32_i32_e64 v0, v76
v_cvt_f32_i32_e64 v0, v126 div:2
v_cvt_f32_i32_e64 v0, 0xe6d0
v_cvt_f32_i32_e64 v10, s40
v_cvt_f32_i32_e64 v29, s88 div:2
v_cvt_f32_i32_e64 v0, 0x6400 div:2
v_cvt_f32_i32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_i32_e64_dpp v32, v12 div:2 quad_perm:[1,0,0,0] row_mask:0xb bank_mask:0x5 bound_ctrl:1
v_cvt_f32_i32_e64_dpp v10, v29 clamp mul:2 dpp8:[7,0,4,0,3,1,3,3]
v_cvt_f32_i32_e64_dpp v0, v118 dpp8:[4,2,0,0,0,0,0,1]
v_cvt_f32_u32_dpp v52, v181 dpp8:[5,6,0,0,0,4,1,3]
v_cvt_f32_u32_dpp v134, v0 dpp8:[0,7,0,4,0,0,0,0] fi:1
v_cvt_f32_u32_dpp v198, v0 quad_perm:[3,0,3,2] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_dpp v85, v94 row_shl:14 row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_cvt_f32_u32_dpp v224, v25 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xc fi:1
v_cvt_f32_u32_dpp v190, v0 row_ror:4 row_mask:0x2 bank_mask:0x7 bound_ctrl:1
v_cvt_f32_u32_e32 v76, 0x1000000
v_cvt_f32_u32_e32 v100, v0
v_cvt_f32_u32_e32 v16, s68
v_cvt_f32_u32_e32 v215, ttmp14
v_cvt_f32_u32_e32 v146, -3
v_cvt_f32_u32_e32 v98, vcc_hi
v_cvt_f32_u32_e64 v0, v164
v_cvt_f32_u32_e64 v124, v186 div:2
v_cvt_f32_u32_e64 v0, s0
v_cvt_f32_u32_e64 v0, 0x1800
v_cvt_f32_u32_e64 v0, s6 div:2
v_cvt_f32_u32_e64 v0, s0 clamp
v_cvt_f32_u32_e64_dpp v124, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_e64_dpp v0, v62 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_u32_e64_dpp v22, v0 quad_perm:[3,2,3,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
v_cvt_f32_u32_e64_dpp v16, v124 div:2 dpp8:[4,1,0,0,0,0,0,0] fi:1
v_cvt_f32_u32_e64_dpp v20, v0 dpp8:[6,0,2,0,0,0,0,0]
v_cvt_f32_ubyte0_dpp v110, v0 dpp8:[3,1,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte0_dpp v41, v0 dpp8:[0,0,0,0,0,0,2,7]
v_cvt_f32_ubyte0_dpp v92, v1 row_shl:11 row_mask:0x1 bank_mask:0x2 bound_ctrl:1 fi:1
v_cvt_f32_ubyte0_dpp v149, v56 quad_perm:[1,1,0,0] row_mask:0x4 bank_mask:0xe
v_cvt_f32_ubyte0_dpp v82, v0 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x7 fi:1
v_cvt_f32_ubyte0_e32 v68, 0xc002a
v_cvt_f32_ubyte0_e32 v52, v0
v_cvt_f32_ubyte0_e32 v223, s0
v_cvt_f32_ubyte0_e32 v76, 0.5
v_cvt_f32_ubyte0_e64 v10, v16
v_cvt_f32_ubyte0_e64 v10, s0 mul:2
v_cvt_f32_ubyte0_e64 v237, s32
v_cvt_f32_ubyte0_e64 v54, v94 div:2
v_cvt_f32_ubyte0_e64 v5, v122 clamp
v_cvt_f32_ubyte0_e64 v0, null div:2
v_cvt_f32_ubyte0_e64_dpp v0, v230 dpp8:[6,4,1,0,0,0,6,1] fi:1
v_cvt_f32_ubyte0_e64_dpp v86, v0 quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0x2
v_cvt_f32_ubyte0_e64_dpp v60, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte1_dpp v77, v40 dpp8:[3,6,0,1,0,0,0,0]
v_cvt_f32_ubyte1_dpp v69, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte1_dpp v5, v10 dpp8:[7,1,4,3,3,1,0,0] fi:1
v_cvt_f32_ubyte1_dpp v248, v13 quad_perm:[0,3,1,1] row_mask:0x8 bank_mask:0x5 fi:1
v_cvt_f32_ubyte1_dpp v104, v112 row_shl:7 row_mask:0x0 bank_mask:0x2 fi:1
v_cvt_f32_ubyte1_e32 v138, s0
v_cvt_f32_ubyte1_e32 v167, v74
v_cvt_f32_ubyte1_e32 v249, ttmp10
v_cvt_f32_ubyte1_e32 v97, 50
v_cvt_f32_ubyte1_e32 v100, null
v_cvt_f32_ubyte1_e64 v30, v66
v_cvt_f32_ubyte1_e64 v0, s0 div:2
v_cvt_f32_ubyte1_e64 v0, v196 div:2
v_cvt_f32_ubyte1_e64 v0, s0
v_cvt_f32_ubyte1_e64_dpp v126, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte1_e64_dpp v141, v0 dpp8:[0,5,7,4,7,0,0,0] fi:1
v_cvt_f32_ubyte1_e64_dpp v4, v54 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte2_dpp v181, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte2_dpp v123, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_dpp v244, v142 dpp8:[0,0,0,0,0,4,3,7] fi:1
v_cvt_f32_ubyte2_dpp v199, v182 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_ubyte2_e32 v162, s0
v_cvt_f32_ubyte2_e32 v179, 0x9300006d
v_cvt_f32_ubyte2_e32 v117, v0
v_cvt_f32_ubyte2_e64 v0, v48 div:2
v_cvt_f32_ubyte2_e64 v0, v156
v_cvt_f32_ubyte2_e64 v0, s0
v_cvt_f32_ubyte2_e64 v60, s82 div:2
v_cvt_f32_ubyte2_e64 v96, 29
v_cvt_f32_ubyte2_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_cvt_f32_ubyte2_e64_dpp v0, v237 div:2 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte2_e64_dpp v70, v146 quad_perm:[2,0,1,0] row_mask:0x0 bank_mask:0x5 fi:1
v_cvt_f32_ubyte2_e64_dpp v40, v10 mul:2 dpp8:[4,0,1,0,1,0,0,0] fi:1
v_cvt_f32_ubyte3_dpp v121, v0 dpp8:[0,0,0,2,3,2,3,0] fi:1
v_cvt_f32_ubyte3_dpp v20, v0 quad_perm:[1,0,3,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_ubyte3_dpp v192, v173 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte3_dpp v11, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte3_dpp v220, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_ubyte3_e32 v66, s44
v_cvt_f32_ubyte3_e32 v228, src_flat_scratch_base_hi
v_cvt_f32_ubyte3_e32 v180, ttmp0
v_cvt_f32_ubyte3_e32 v198, 0x40580e
v_cvt_f32_ubyte3_e32 v195, v56
v_cvt_f32_ubyte3_e32 v229, -16
v_cvt_f32_ubyte3_e64 v4, v196
v_cvt_f32_ubyte3_e64 v0, s0
v_cvt_f32_ubyte3_e64 v0, 0xa000000 div:2
v_cvt_f32_ubyte3_e64 v0, s56 div:2
v_cvt_f32_ubyte3_e64 v96, v112 div:2
v_cvt_f32_ubyte3_e64_dpp v48, v12 dpp8:[0,0,0,2,4,0,0,0]
v_cvt_f32_ubyte3_e64_dpp v0, v0 dpp8:[5,6,4,0,0,6,1,1] fi:1
v_cvt_f32_ubyte3_e64_dpp v11, v28 quad_perm:[3,3,3,3] row_mask:0x1 bank_mask:0x5 bound_ctrl:1 fi:1
v_cvt_f64_f32_e32 v[214:215], s2
v_cvt_f64_f32_e32 v[138:139], 0xdf3c340a
v_cvt_f64_f32_e32 v[198:199], v20
v_cvt_f64_f32_e32 v[182:183], -1
v_cvt_f64_f32_e32 v[172:173], ttmp10
v_cvt_f64_f32_e64 v[0:1], v150
v_cvt_f64_f32_e64 v[4:5], v146 div:2
v_cvt_f64_f32_e64 v[0:1], s0
v_cvt_f64_f32_e64 v[0:1], -s0
v_cvt_f64_f32_e64 v[0:1], 0x5e146004 div:2
v_cvt_f64_f32_e64 v[0:1], v170 clamp
v_cvt_f64_i32_e32 v[228:229], 0x900f4
v_cvt_f64_i32_e32 v[230:231], v56
v_cvt_f64_i32_e32 v[24:25], s78
v_cvt_f64_i32_e32 v[218:219], -7
v_cvt_f64_i32_e32 v[76:77], ttmp10
v_cvt_f64_i32_e32 v[20:21], -1.0
v_cvt_f64_i32_e64 v[0:1], v62
v_cvt_f64_i32_e64 v[0:1], s0 div:2
v_cvt_f64_i32_e64 v[0:1], s90
v_cvt_f64_i32_e64 v[0:1], s0 mul:2
v_cvt_f64_i32_e64 v[0:1], v104 div:2
v_cvt_f64_u32_e32 v[190:191], s11
v_cvt_f64_u32_e32 v[234:235], 0x2cd75b74
v_cvt_f64_u32_e32 v[122:123], v66
v_cvt_f64_u32_e32 v[230:231], ttmp8
v_cvt_f64_u32_e32 v[82:83], -15
v_cvt_f64_u32_e32 v[252:253], 4.0
v_cvt_f64_u32_e64 v[32:33], v20
v_cvt_f64_u32_e64 v[4:5], v94 mul:2
v_cvt_f64_u32_e64 v[16:17], v154 div:2
v_cvt_f64_u32_e64 v[0:1], s0 clamp div:2
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[0:1], s0 mul:2
v_cvt_floor_i32_f32_dpp v125, v0 dpp8:[0,0,0,4,0,0,0,0]
v_cvt_floor_i32_f32_dpp v158, v62 dpp8:[4,2,5,7,0,0,1,5] fi:1
v_cvt_floor_i32_f32_dpp v182, v87 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_floor_i32_f32_dpp v182, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_floor_i32_f32_e32 v237, 0x690673fa
v_cvt_floor_i32_f32_e32 v238, s20
v_cvt_floor_i32_f32_e32 v151, ttmp3
v_cvt_floor_i32_f32_e32 v139, v242
v_cvt_floor_i32_f32_e32 v159, null
v_cvt_floor_i32_f32_e32 v59, m0
v_cvt_floor_i32_f32_e64 v0, v10
v_cvt_floor_i32_f32_e64 v8, s0
v_cvt_floor_i32_f32_e64 v36, exec_hi
v_cvt_i16_f16_dpp v67, v114 quad_perm:[0,0,3,1] row_mask:0x3 bank_mask:0xc
v_cvt_i16_f16_dpp v118, v72 dpp8:[0,0,0,0,0,4,4,1]
v_cvt_i16_f16_dpp v61, v12 dpp8:[4,0,0,0,1,0,2,2] fi:1
v_cvt_i16_f16_dpp v70, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_i16_f16_e32 v118, v6
v_cvt_i16_f16_e32 v33, s0
v_cvt_i16_f16_e32 v74, 0x3072
v_cvt_i16_f16_e64 v0, v128 div:2
v_cvt_i16_f16_e64 v4, v30
v_cvt_i16_f16_e64 v177, |v108|
v_cvt_i16_f16_e64 v32, |0x900|
v_cvt_i16_f16_e64 v10, |v28| clamp
v_cvt_i16_f16_e64 v0, s0
v_cvt_i16_f16_e64_dpp v0, v0 dpp8:[0,0,4,7,1,1,1,0]
v_cvt_i16_f16_e64_dpp v56, v0 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v109, v150 quad_perm:[0,3,1,0] row_mask:0xf bank_mask:0xf
v_cvt_i32_f32_dpp v0, v0 dpp8:[2,0,0,4,0,0,0,0]
v_cvt_i32_f32_dpp v252, v0 dpp8:[4,1,3,2,7,6,0,0] fi:1
v_cvt_i32_f32_dpp v64, v92 quad_perm:[1,2,0,0] row_mask:0x9 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_i32_f32_dpp v56, -|v4| quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x2 fi:1
v_cvt_i32_f32_dpp v204, -v0 quad_perm:[3,1,2,3] row_mask:0x0 bank_mask:0x7 fi:1
v_cvt_i32_f32_e32 v218, v0
v_cvt_i32_f32_e32 v18, s0
v_cvt_i32_f32_e32 v238, ttmp8
v_cvt_i32_f32_e32 v41, 0x200a28d5
v_cvt_i32_f32_e32 v178, -2.0
v_cvt_i32_f32_e32 v218, 4.0
v_cvt_i32_f32_e64 v0, v30
v_cvt_i32_f32_e64 v103, s0
v_cvt_i32_f32_e64 v0, s0 div:2
v_cvt_i32_f32_e64 v0, -v28 div:2
v_cvt_i32_f32_e64 v8, -s8
v_cvt_i32_f32_e64 v0, v164 div:2
v_cvt_i32_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,2,0,6,6,2] fi:1
v_cvt_i32_f32_e64_dpp v0, -v58 div:2 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_e64_dpp v78, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_i32_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_i32_f64_e32 v201, v[0:1]
v_cvt_i32_f64_e32 v245, 0x5235c
v_cvt_i32_f64_e32 v5, s[0:1]
v_cvt_i32_f64_e32 v23, ttmp[0:1]
v_cvt_i32_f64_e32 v48, src_shared_limit
v_cvt_i32_f64_e32 v199, null
v_cvt_i32_f64_e64 v0, v[146:147] div:2
v_cvt_i32_f64_e64 v0, 0
v_cvt_i32_f64_e64 v0, v[130:131]
v_cvt_i32_f64_e64 v0, v[52:53] mul:2
v_cvt_i32_f64_e64 v228, |v[84:85]| clamp
v_cvt_i32_f64_e64 v0, s[0:1]
v_cvt_i32_i16_dpp v109, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_i16_dpp v16, v15 dpp8:[4,1,2,5,4,2,4,5] fi:1
v_cvt_i32_i16_dpp v100, v0 dpp8:[4,1,0,4,1,0,3,1]
v_cvt_i32_i16_e32 v120, s15
v_cvt_i32_i16_e32 v233, 0x5a10
v_cvt_i32_i16_e32 v204, v0
v_cvt_i32_i16_e32 v113, ttmp14
v_cvt_i32_i16_e64 v0, v58
v_cvt_i32_i16_e64 v114, s0
v_cvt_nearest_i32_f32_dpp v23, v10 dpp8:[5,0,1,0,0,0,0,0] fi:1
v_cvt_nearest_i32_f32_dpp v165, v109 quad_perm:[2,1,3,0] row_mask:0x1 bank_mask:0x0
v_cvt_nearest_i32_f32_dpp v160, v0 dpp8:[0,0,0,0,0,6,5,3]
v_cvt_nearest_i32_f32_dpp v149, v52 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x1 bound_ctrl:1 fi:1
v_cvt_nearest_i32_f32_dpp v58, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_nearest_i32_f32_dpp v197, -|v15| quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xa bound_ctrl:1 fi:1
v_cvt_nearest_i32_f32_e32 v122, s0
v_cvt_nearest_i32_f32_e32 v240, 0x140f1e
v_cvt_nearest_i32_f32_e32 v225, 4.0
v_cvt_nearest_i32_f32_e32 v228, -12
v_cvt_nearest_i32_f32_e32 v46, ttmp15
v_cvt_nearest_i32_f32_e32 v83, null
v_cvt_nearest_i32_f32_e64 v0, v30
v_cvt_nearest_i32_f32_e64 v26, |s0| clamp
v_cvt_nearest_i32_f32_e64 v60, |v76|
v_cvt_nearest_i32_f32_e64 v0, s0
v_cvt_nearest_i32_f32_e64 v0, -v100
v_cvt_nearest_i32_f32_e64 v10, |v98| clamp
v_cvt_nearest_i32_f32_e64_dpp v7, v0 quad_perm:[3,0,0,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_nearest_i32_f32_e64_dpp v0, v0 dpp8:[0,4,1,0,0,0,1,1]
v_cvt_nearest_i32_f32_e64_dpp v0, v0 dpp8:[5,0,4,2,0,0,0,0] fi:1
v_cvt_norm_i16_f16_dpp v54, -v13 quad_perm:[2,3,2,3] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cvt_norm_i16_f16_dpp v115, v4 dpp8:[0,6,2,1,7,0,0,0]
v_cvt_norm_i16_f16_e32 v16, null
v_cvt_norm_i16_f16_e32 v47, s13
v_cvt_norm_i16_f16_e32 v88, v10
v_cvt_norm_i16_f16_e64 v0, s0
v_cvt_norm_i16_f16_e64 v5, v0
v_cvt_norm_i16_f16_e64 v0, v152 div:2
v_cvt_norm_i16_f16_e64 v0, s22 div:2
v_cvt_norm_i16_f16_e64 v0, v90 clamp
v_cvt_norm_i16_f16_e64 v7, neg(-15) mul:2
v_cvt_norm_i16_f16_e64_dpp v4, v124 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_i16_f16_e64_dpp v0, v8 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_norm_u16_f16_dpp v52, v0 dpp8:[0,0,0,0,0,0,1,2]
v_cvt_norm_u16_f16_dpp v47, v103 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0
v_cvt_norm_u16_f16_e32 v89, s101
v_cvt_norm_u16_f16_e32 v107, v48
v_cvt_norm_u16_f16_e64 v0, v168
v_cvt_norm_u16_f16_e64 v0, -v134 mul:2
v_cvt_norm_u16_f16_e64 v8, v142 div:2
v_cvt_norm_u16_f16_e64 v0, -v168 div:2
v_cvt_norm_u16_f16_e64 v52, |v153| div:2
v_cvt_norm_u16_f16_e64 v10, s4
v_cvt_norm_u16_f16_e64_dpp v92, v0 dpp8:[2,6,5,4,2,3,0,3] fi:1
v_cvt_norm_u16_f16_e64_dpp v24, v15 dpp8:[6,1,4,3,1,1,2,1]
v_cvt_norm_u16_f16_e64_dpp v98, v40 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_u16_f16_e64_dpp v0, v0 div:2 dpp8:[2,4,1,0,0,0,0,0]
v_cvt_off_f32_i4_dpp v160, v52 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_off_f32_i4_dpp v199, v215 dpp8:[0,0,4,2,1,1,0,0]
v_cvt_off_f32_i4_dpp v251, v18 dpp8:[0,0,4,1,0,4,1,0] fi:1
v_cvt_off_f32_i4_dpp v208, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_cvt_off_f32_i4_dpp v205, v0 row_shr:8 row_mask:0x6 bank_mask:0xc bound_ctrl:1 fi:1
v_cvt_off_f32_i4_dpp v216, v12 quad_perm:[0,3,3,0] row_mask:0x3 bank_mask:0x4 fi:1
v_cvt_off_f32_i4_e32 v181, 0x60c00
v_cvt_off_f32_i4_e32 v249, s15
v_cvt_off_f32_i4_e32 v43, v12
v_cvt_off_f32_i4_e32 v124, src_shared_base
v_cvt_off_f32_i4_e32 v102, null
v_cvt_off_f32_i4_e32 v191, -6
v_cvt_off_f32_i4_e64 v0, v156
v_cvt_off_f32_i4_e64 v0, v10 div:2
v_cvt_off_f32_i4_e64 v0, s0
v_cvt_off_f32_i4_e64 v0, s5 div:2
v_cvt_off_f32_i4_e64 v0, 0.15915494 div:2
v_cvt_off_f32_i4_e64 v193, v54 clamp div:2
v_cvt_off_f32_i4_e64_dpp v0, v0 clamp div:2 quad_perm:[1,3,3,0] row_mask:0x2 bank_mask:0x4
v_cvt_off_f32_i4_e64_dpp v0, v0 mul:4 dpp8:[0,0,0,6,0,0,0,0] fi:1
v_cvt_off_f32_i4_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_bf16_f32 v10, s0, s0
v_cvt_pk_bf16_f32 v0, s0, v90
v_cvt_pk_bf16_f32 v4, v166, s0
v_cvt_pk_bf16_f32 v0, v112, v142 div:2
v_cvt_pk_bf16_f32 v0, -v166, -s0 div:2
v_cvt_pk_bf16_f32 v147, v108, s0 div:2
v_cvt_pk_bf16_f32_e64_dpp v0, v0, v106 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_bf16_f32_e64_dpp v0, -v0, -ttmp3 dpp8:[0,2,0,2,3,0,0,0]
v_cvt_pk_bf16_f32_e64_dpp v0, v0, v144 dpp8:[0,0,0,0,0,0,7,0]
v_cvt_pk_bf8_f16 v56, v16
v_cvt_pk_bf8_f16 v0, v6 op_sel:[1,0]
v_cvt_pk_bf8_f16 v38, 53
v_cvt_pk_bf8_f16_e64_dpp v0, v8 dpp8:[6,1,0,0,0,0,0,0] fi:1
v_cvt_pk_bf8_f16_e64_dpp v32, v0 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_pk_bf8_f16_e64_dpp v104, v120 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x6
v_cvt_pk_bf8_f32 v0, v66, v164
v_cvt_pk_bf8_f32 v0, v10, v168 op_sel:[1,0,0]
v_cvt_pk_bf8_f32 v40, -4.0, v66
v_cvt_pk_bf8_f32 v0, v112, |v96|
v_cvt_pk_bf8_f32 v132, -v108, v30
v_cvt_pk_bf8_f32_e64_dpp v0, v16, v106 dpp8:[6,0,0,2,2,0,1,7] fi:1
v_cvt_pk_bf8_f32_e64_dpp v0, v77, v112 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_f16_bf8 v14, v48
v_cvt_pk_f16_bf8 v144, s8
v_cvt_pk_f16_bf8 v57, 0xe8b
v_cvt_pk_f16_bf8 v215, v150 op_sel:[1,0]
v_cvt_pk_f16_bf8 v132, ttmp7
v_cvt_pk_f16_bf8_dpp v76, v0 dpp8:[1,0,2,6,1,0,7,0]
v_cvt_pk_f16_bf8_dpp v113, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_f16_bf8_dpp v48, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_f16_bf8_e64_dpp v0, v21 quad_perm:[0,1,0,1] row_mask:0x7 bank_mask:0x8
v_cvt_pk_f16_f32 v8, s0, s25
v_cvt_pk_f16_f32 v0, s0, |s26| clamp
v_cvt_pk_f16_f32 v0, s0, v88
v_cvt_pk_f16_f32 v0, v82, s0 div:2
v_cvt_pk_f16_f32 v0, v108, v22
v_cvt_pk_f16_f32 v0, s0, v166 div:2
v_cvt_pk_f16_f32_e64_dpp v0, -v0, -v96 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_f16_f32_e64_dpp v0, v0, v126 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_f16_f32_e64_dpp v0, v44, v32 quad_perm:[1,3,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_f16_f32_e64_dpp v56, v0, v100 clamp div:2 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x6 bound_ctrl:1 fi:1
v_cvt_pk_f16_fp8 v0, v178
v_cvt_pk_f16_fp8 v0, s0
v_cvt_pk_f16_fp8 v195, ttmp10
v_cvt_pk_f16_fp8_dpp v164, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_f16_fp8_dpp v172, v0 dpp8:[0,3,0,5,1,0,0,0]
v_cvt_pk_f16_fp8_dpp v26, v56 quad_perm:[3,3,3,0] row_mask:0x4 bank_mask:0x1
v_cvt_pk_f16_fp8_e64_dpp v0, v2 dpp8:[0,0,0,0,0,4,3,0] fi:1
v_cvt_pk_f16_fp8_e64_dpp v28, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x3 fi:1
v_cvt_pk_f16_fp8_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_pk_f32_bf8_e32 v[52:53], v118
v_cvt_pk_f32_bf8_e32 v[156:157], 0xddb
v_cvt_pk_f32_bf8_e32 v[88:89], s0
v_cvt_pk_f32_bf8_e64 v[0:1], v54
v_cvt_pk_f32_bf8_e64 v[0:1], s72
v_cvt_pk_f32_fp8_e32 v[98:99], v20
v_cvt_pk_f32_fp8_e32 v[146:147], s0
v_cvt_pk_f32_fp8_e32 v[194:195], 43
v_cvt_pk_f32_fp8_e64 v[0:1], v156
v_cvt_pk_f32_fp8_e64 v[14:15], 11 op_sel:[1,0]
v_cvt_pk_f32_fp8_e64 v[0:1], s0
v_cvt_pk_fp8_f16 v164, 0
v_cvt_pk_fp8_f16 v0, v12
v_cvt_pk_fp8_f16 v0, s20 op_sel:[1,0]
v_cvt_pk_fp8_f16 v0, s0
v_cvt_pk_fp8_f16_e64_dpp v0, v0 dpp8:[0,0,0,1,4,0,3,1] fi:1
v_cvt_pk_fp8_f32 v0, s16, s0
v_cvt_pk_fp8_f32 v0, v188, v172
v_cvt_pk_fp8_f32 v0, v176, s58
v_cvt_pk_fp8_f32 v0, |v128|, |v156| op_sel:[0,1,1] clamp
v_cvt_pk_fp8_f32 v0, |v82|, |s3| op_sel:[1,0,0]
v_cvt_pk_fp8_f32 v56, |v124|, |s0|
v_cvt_pk_fp8_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_fp8_f32_e64_dpp v132, v0, v192 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_fp8_f32_e64_dpp v0, v0, v80 clamp dpp8:[5,3,3,0,0,0,0,0] fi:1
v_cvt_pk_fp8_f32_e64_dpp v112, |v0|, v82 dpp8:[0,5,0,4,2,4,1,1]
v_cvt_pk_fp8_f32_e64_dpp v0, |v20|, -|v164| op_sel:[1,0,0] quad_perm:[3,2,1,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_f32 v7, v154, s0
v_cvt_pk_i16_f32 v0, s0, s0
v_cvt_pk_i16_f32 v222, v46, v32
v_cvt_pk_i16_f32 v0, 39, v142
v_cvt_pk_i16_f32 v130, s0, |s0|
v_cvt_pk_i16_f32 v0, s38, |v48| clamp
v_cvt_pk_i16_f32_e64_dpp v0, v0, v100 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_f32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_pk_i16_f32_e64_dpp v9, v172, v0 dpp8:[0,0,4,6,0,4,0,1] fi:1
v_cvt_pk_i16_f32_e64_dpp v120, v211, s88 quad_perm:[0,3,0,0] row_mask:0x1 bank_mask:0x8
v_cvt_pk_i16_i32 v48, v84, v190
v_cvt_pk_i16_i32 v0, 0x88, v150
v_cvt_pk_i16_i32 v0, v150, s0
v_cvt_pk_i16_i32 v0, s0, s0
v_cvt_pk_i16_i32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_i32_e64_dpp v0, v0, v176 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_norm_i16_f16 v16, s0, v152
v_cvt_pk_norm_i16_f16 v0, v16, v100
v_cvt_pk_norm_i16_f16 v0, v128, null
v_cvt_pk_norm_i16_f16 v0, s0, s6
v_cvt_pk_norm_i16_f16 v115, |s36|, |v90| op_sel:[1,0,0]
v_cvt_pk_norm_i16_f16 v0, v126, s0
v_cvt_pk_norm_i16_f16_e64_dpp v0, v1, s0 quad_perm:[2,2,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_norm_i16_f32 v0, |v156|, |v12|
v_cvt_pk_norm_i16_f32 v0, v132, v232 clamp
v_cvt_pk_norm_i16_f32 v0, v72, v48
v_cvt_pk_norm_i16_f32 v0, s14, s0
v_cvt_pk_norm_i16_f32 v0, 0x6e000048, v54
v_cvt_pk_norm_i16_f32 v12, -v16, s0
v_cvt_pk_norm_i16_f32_e64_dpp v0, v0, |s0| dpp8:[0,0,0,3,2,1,0,0]
v_cvt_pk_norm_i16_f32_e64_dpp v0, v209, v98 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_pk_norm_i16_f32_e64_dpp v0, v0, |v132| dpp8:[0,0,0,0,0,0,0,0]
v_cvt_pk_norm_u16_f16 v11, v174, s0
v_cvt_pk_norm_u16_f16 v0, v60, v102
v_cvt_pk_norm_u16_f16 v0, s0, s0
v_cvt_pk_norm_u16_f16 v199, v194, |0| op_sel:[1,0,0]
v_cvt_pk_norm_u16_f16 v4, s12, v166
v_cvt_pk_norm_u16_f16 v0, |v84|, s0 op_sel:[1,0,0]
v_cvt_pk_norm_u16_f16_e64_dpp v0, v0, v174 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_norm_u16_f32 v148, v96, s0
v_cvt_pk_norm_u16_f32 v11, -v46, v60
v_cvt_pk_norm_u16_f32 v86, |v18|, s102
v_cvt_pk_norm_u16_f32 v0, s0, s0
v_cvt_pk_norm_u16_f32 v157, v24, v20
v_cvt_pk_norm_u16_f32 v0, s5, v190
v_cvt_pk_norm_u16_f32_e64_dpp v0, v108, v34 dpp8:[0,1,5,6,0,2,0,0] fi:1
v_cvt_pk_norm_u16_f32_e64_dpp v0, v0, s47 dpp8:[0,0,4,2,7,0,0,0]
v_cvt_pk_norm_u16_f32_e64_dpp v221, v7, v4 clamp row_shl:4 row_mask:0x0 bank_mask:0x6 fi:1
v_cvt_pk_rtz_f16_f32_dpp v135, v0, v133 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_rtz_f16_f32_dpp v114, v246, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_rtz_f16_f32_dpp v131, v0, v128 dpp8:[4,5,4,4,2,1,0,0]
v_cvt_pk_rtz_f16_f32_dpp v251, -v0, v150 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xc bound_ctrl:1
v_cvt_pk_rtz_f16_f32_dpp v77, -|v0|, v18 quad_perm:[0,2,0,0] row_mask:0xe bank_mask:0xe fi:1
v_cvt_pk_rtz_f16_f32_dpp v139, -v8, |v2| quad_perm:[2,0,2,2] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_pk_rtz_f16_f32_e32 v54, s0, v0
v_cvt_pk_rtz_f16_f32_e32 v208, 0x900000, v136
v_cvt_pk_rtz_f16_f32_e32 v163, v220, v133
v_cvt_pk_rtz_f16_f32_e32 v88, 4.0, v128
v_cvt_pk_rtz_f16_f32_e32 v92, src_private_base, v30
v_cvt_pk_rtz_f16_f32_e32 v40, ttmp12, v0
v_cvt_pk_rtz_f16_f32_e64 v0, s0, v18
v_cvt_pk_rtz_f16_f32_e64 v60, v126, v76
v_cvt_pk_rtz_f16_f32_e64 v56, s0, s0 div:2
v_cvt_pk_rtz_f16_f32_e64 v0, v172, |v116| clamp div:2
v_cvt_pk_rtz_f16_f32_e64 v0, v86, v174 div:2
v_cvt_pk_rtz_f16_f32_e64 v124, s0, v162 div:2
v_cvt_pk_rtz_f16_f32_e64_dpp v192, v218, |s0| clamp div:2 row_shl:11 row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cvt_pk_rtz_f16_f32_e64_dpp v82, v0, s0 dpp8:[0,0,0,0,0,6,3,0] fi:1
v_cvt_pk_rtz_f16_f32_e64_dpp v35, -v0, -v86 div:2 dpp8:[0,4,0,0,0,0,0,0]
v_cvt_pk_u16_f32 v90, s15, v84
v_cvt_pk_u16_f32 v0, v76, |s25|
v_cvt_pk_u16_f32 v12, v122, v91
v_cvt_pk_u16_f32 v0, v86, s0
v_cvt_pk_u16_f32 v113, s0, s0
v_cvt_pk_u16_f32 v114, v130, |v52|
v_cvt_pk_u16_f32_e64_dpp v12, v11, |v194| quad_perm:[3,1,3,3] row_mask:0x0 bank_mask:0xb
v_cvt_pk_u16_f32_e64_dpp v0, v48, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_u16_f32_e64_dpp v90, v0, s0 dpp8:[0,0,0,2,3,0,0,0] fi:1
v_cvt_pk_u16_u32 v0, v102, v108
v_cvt_pk_u16_u32 v0, v76, s0
v_cvt_pk_u16_u32 v0, s0, v112
v_cvt_pk_u16_u32_e64_dpp v163, v0, s0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pk_u16_u32_e64_dpp v0, v0, v70 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_u16_u32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_u8_f32 v0, v4, null, s0
v_cvt_pk_u8_f32 v0, s5, s0, s0
v_cvt_pk_u8_f32 v0, v106, v54, s0
v_cvt_pk_u8_f32 v0, |v6|, v194, s0 clamp
v_cvt_pk_u8_f32 v237, v30, s0, v130
v_cvt_pk_u8_f32 v251, v32, v102, v166
v_cvt_pk_u8_f32_e64_dpp v0, v0, v98, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_cvt_pk_u8_f32_e64_dpp v0, v0, v66, v98 quad_perm:[3,3,1,0] row_mask:0x1 bank_mask:0x8
v_cvt_pk_u8_f32_e64_dpp v176, v101, 12, s0 clamp dpp8:[6,1,1,0,0,0,0,0] fi:1
v_cvt_pk_u8_f32_e64_dpp v141, v0, v138, v62 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x2 bound_ctrl:1
v_cvt_scale_pk16_bf16_bf6 v[0:7], v[120:122], s0
v_cvt_scale_pk16_bf16_bf6 v[0:7], v[182:184], v24
v_cvt_scale_pk16_bf16_bf6 v[16:23], v[184:186], exec_lo
v_cvt_scale_pk16_bf16_bf6 v[94:101], v[192:194], s0 scale_sel:1
v_cvt_scale_pk16_bf16_fp6 v[0:7], v[78:80], v36
v_cvt_scale_pk16_bf16_fp6 v[126:133], v[194:196], s0
v_cvt_scale_pk16_bf16_fp6 v[0:7], v[114:116], s0 scale_sel:3
v_cvt_scale_pk16_bf16_fp6 v[48:55], v[10:12], v174 scale_sel:4
v_cvt_scale_pk16_f16_bf6 v[0:7], v[26:28], s0
v_cvt_scale_pk16_f16_bf6 v[0:7], v[118:120], v18
v_cvt_scale_pk16_f16_bf6 v[48:55], v[56:58], v16 scale_sel:1
v_cvt_scale_pk16_f16_fp6 v[0:7], v[186:188], v188
v_cvt_scale_pk16_f16_fp6 v[70:77], v[6:8], s0
v_cvt_scale_pk16_f32_bf6 v[0:15], v[126:128], v152
v_cvt_scale_pk16_f32_bf6 v[68:83], v[2:4], s0
v_cvt_scale_pk16_f32_bf6 v[68:83], v[192:194], ttmp5 scale_sel:2
v_cvt_scale_pk16_f32_bf6 v[14:29], v[42:44], s0 scale_sel:3
v_cvt_scale_pk16_f32_fp6 v[0:15], v[190:192], s0
v_cvt_scale_pk16_f32_fp6 v[0:15], v[106:108], v198
v_cvt_scale_pk16_f32_fp6 v[0:15], v[4:6], v166 scale_sel:8
v_cvt_scale_pk8_bf16_bf8 v[12:15], v[166:167], v174
v_cvt_scale_pk8_bf16_bf8 v[32:35], v[20:21], v64 scale_sel:6
v_cvt_scale_pk8_bf16_bf8 v[0:3], v[62:63], s0 scale_sel:5
v_cvt_scale_pk8_bf16_bf8 v[0:3], v[90:91], s0
v_cvt_scale_pk8_bf16_fp4 v[0:3], v54, v90
v_cvt_scale_pk8_bf16_fp4 v[0:3], v22, s0
v_cvt_scale_pk8_bf16_fp4 v[36:39], v112, v42 scale_sel:5
v_cvt_scale_pk8_bf16_fp8 v[128:131], v[90:91], s0
v_cvt_scale_pk8_bf16_fp8 v[0:3], v[122:123], v128
v_cvt_scale_pk8_f16_bf8 v[0:3], v[0:1], s0
v_cvt_scale_pk8_f16_bf8 v[10:13], v[8:9], v128
v_cvt_scale_pk8_f16_fp4 v[0:3], v126, s0
v_cvt_scale_pk8_f16_fp4 v[0:3], v8, v130 scale_sel:6
v_cvt_scale_pk8_f16_fp4 v[102:105], v158, v54
v_cvt_scale_pk8_f16_fp8 v[120:123], v[190:191], v86
v_cvt_scale_pk8_f16_fp8 v[0:3], v[194:195], s0
v_cvt_scale_pk8_f16_fp8 v[0:3], v[42:43], v150 scale_sel:9
v_cvt_scale_pk8_f16_fp8 v[0:3], v[184:185], 0
v_cvt_scale_pk8_f16_fp8 v[0:3], v[86:87], s0 scale_sel:3
v_cvt_scale_pk8_f32_bf8 v[0:7], v[112:113], v180
v_cvt_scale_pk8_f32_bf8 v[140:147], v[98:99], v42 scale_sel:2
v_cvt_scale_pk8_f32_bf8 v[0:7], v[126:127], s0
v_cvt_scale_pk8_f32_fp4 v[0:7], v128, v52 scale_sel:3
v_cvt_scale_pk8_f32_fp4 v[0:7], v168, s0
v_cvt_scale_pk8_f32_fp4 v[0:7], v132, v2
v_cvt_scale_pk8_f32_fp4 v[0:7], v106, s31 scale_sel:2
v_cvt_scale_pk8_f32_fp8 v[0:7], v[130:131], v120
v_cvt_scale_pk8_f32_fp8 v[0:7], v[176:177], s0 scale_sel:4
v_cvt_scale_pk8_f32_fp8 v[0:7], v[76:77], s77
v_cvt_scalef32_pk16_bf6_bf16 v[0:2], v[194:201], v120
v_cvt_scalef32_pk16_bf6_bf16 v[8:10], v[60:67], s0
v_cvt_scalef32_pk16_bf6_bf16 v[8:10], v[12:19], 0
v_cvt_scalef32_pk16_bf6_f16 v[134:136], v[130:137], v58
v_cvt_scalef32_pk16_bf6_f16 v[2:4], v[26:33], ttmp7
v_cvt_scalef32_pk16_bf6_f16 v[14:16], v[136:143], s41
v_cvt_scalef32_pk16_bf6_f32 v[0:2], v[26:41], v190
v_cvt_scalef32_pk16_bf6_f32 v[0:2], v[186:201], s0
v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[88:95], s96
v_cvt_scalef32_pk16_fp6_bf16 v[52:54], v[70:77], v192
v_cvt_scalef32_pk16_fp6_bf16 v[0:2], v[154:161], src_shared_base
v_cvt_scalef32_pk16_fp6_f16 v[78:80], v[104:111], v176
v_cvt_scalef32_pk16_fp6_f16 v[0:2], v[198:205], s37
v_cvt_scalef32_pk16_fp6_f32 v[0:2], v[78:93], v62
v_cvt_scalef32_pk16_fp6_f32 v[0:2], v[54:69], s18
v_cvt_scalef32_pk8_bf8_bf16 v[0:1], v[148:151], v128
v_cvt_scalef32_pk8_bf8_bf16 v[20:21], v[74:77], s0
v_cvt_scalef32_pk8_bf8_f16 v[32:33], v[130:133], s0
v_cvt_scalef32_pk8_bf8_f16 v[0:1], v[16:19], v136
v_cvt_scalef32_pk8_bf8_f32 v[200:201], v[80:87], s0
v_cvt_scalef32_pk8_bf8_f32 v[0:1], v[30:37], v150
v_cvt_scalef32_pk8_fp4_bf16 v0, v[128:131], v72
v_cvt_scalef32_pk8_fp4_bf16 v183, v[0:3], s76
v_cvt_scalef32_pk8_fp4_bf16 v0, v[4:7], 14
v_cvt_scalef32_pk8_fp4_f16 v0, v[32:35], v166
v_cvt_scalef32_pk8_fp4_f16 v0, v[158:161], s0
v_cvt_scalef32_pk8_fp4_f32 v0, v[56:63], v162
v_cvt_scalef32_pk8_fp4_f32 v0, v[104:111], s0
v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[52:55], v158
v_cvt_scalef32_pk8_fp8_bf16 v[0:1], v[74:77], s6
v_cvt_scalef32_pk8_fp8_f16 v[2:3], v[150:153], ttmp9
v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[150:153], v60
v_cvt_scalef32_pk8_fp8_f16 v[90:91], v[118:121], s0
v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[4:11], s0
v_cvt_scalef32_pk8_fp8_f32 v[0:1], v[106:113], v96
v_cvt_scalef32_sr_pk16_bf6_bf16 v[204:206], v[186:193], v24, v14
v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[190:197], v20, s0
v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[162:169], s0, s0
v_cvt_scalef32_sr_pk16_bf6_bf16 v[0:2], v[112:119], s0, v102
v_cvt_scalef32_sr_pk16_bf6_bf16 v[92:94], v[142:149], 4, v178
v_cvt_scalef32_sr_pk16_bf6_f16 v[224:226], v[44:51], s0, s0
v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[106:113], v54, s0
v_cvt_scalef32_sr_pk16_bf6_f16 v[0:2], v[180:187], v190, v116
v_cvt_scalef32_sr_pk16_bf6_f32 v[0:2], v[84:99], v24, s0
v_cvt_scalef32_sr_pk16_bf6_f32 v[0:2], v[144:159], v178, v176
v_cvt_scalef32_sr_pk16_bf6_f32 v[0:2], v[194:209], s0, s0
v_cvt_scalef32_sr_pk16_fp6_bf16 v[44:46], v[124:131], v68, s0
v_cvt_scalef32_sr_pk16_fp6_bf16 v[228:230], v[40:47], s84, v66
v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[34:41], s0, s0
v_cvt_scalef32_sr_pk16_fp6_f16 v[92:94], v[56:63], v190, v93
v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[112:119], v60, s0
v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[108:115], s0, v16
v_cvt_scalef32_sr_pk16_fp6_f16 v[0:2], v[76:83], v174, 0
v_cvt_scalef32_sr_pk16_fp6_f32 v[0:2], v[124:139], v128, v70
v_cvt_scalef32_sr_pk16_fp6_f32 v[0:2], v[124:139], v2, s0
v_cvt_scalef32_sr_pk16_fp6_f32 v[0:2], v[138:153], s0, s0
v_cvt_scalef32_sr_pk16_fp6_f32 v[2:4], v[26:41], s90, v54
v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[158:161], v180, s2
v_cvt_scalef32_sr_pk8_bf8_bf16 v[118:119], v[184:187], v0, v180
v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[80:83], s0, s0
v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[0:3], v24, 0
v_cvt_scalef32_sr_pk8_bf8_bf16 v[0:1], v[92:95], s0, v58
v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[114:117], s74, s0
v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[178:181], v78, v162
v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[18:21], v174, s0
v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[4:7], 0, v50
v_cvt_scalef32_sr_pk8_bf8_f16 v[0:1], v[50:53], 0, s20
v_cvt_scalef32_sr_pk8_bf8_f32 v[0:1], v[60:67], s0, s0
v_cvt_scalef32_sr_pk8_bf8_f32 v[0:1], v[32:39], v26, s0
v_cvt_scalef32_sr_pk8_bf8_f32 v[0:1], v[180:187], v28, v134
v_cvt_scalef32_sr_pk8_fp4_bf16 v36, v[170:173], v57, s0
v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[170:173], v178, v176
v_cvt_scalef32_sr_pk8_fp4_bf16 v0, v[120:123], s0, s0
v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[168:171], s0, s0
v_cvt_scalef32_sr_pk8_fp4_f16 v32, v[64:67], v114, v128
v_cvt_scalef32_sr_pk8_fp4_f16 v0, v[18:21], v196, s0
v_cvt_scalef32_sr_pk8_fp4_f16 v4, v[104:107], s18, v80
v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[120:127], v60, v78
v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[114:121], s0, s0
v_cvt_scalef32_sr_pk8_fp4_f32 v0, v[48:55], v150, s0
v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[108:111], v6, v160
v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[66:69], s0, s0
v_cvt_scalef32_sr_pk8_fp8_bf16 v[0:1], v[90:93], v182, s0
v_cvt_scalef32_sr_pk8_fp8_f16 v[124:125], v[130:133], v138, v120
v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[124:127], v112, s0
v_cvt_scalef32_sr_pk8_fp8_f16 v[0:1], v[198:201], s4, v4
v_cvt_scalef32_sr_pk8_fp8_f16 v[140:141], v[76:79], s0, s0
v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[98:105], s0, s0
v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[24:31], v172, v176
v_cvt_scalef32_sr_pk8_fp8_f32 v[0:1], v[10:17], v190, s0
v_cvt_scalef32_sr_pk8_fp8_f32 v[20:21], v[190:197], s0, v194
v_cvt_sr_bf8_f16 v95, s2, v132
v_cvt_sr_bf8_f16 v18, v66, v126
v_cvt_sr_bf8_f16 v0, s0, s0
v_cvt_sr_bf8_f16 v131, |s56|, v168
v_cvt_sr_bf8_f16 v0, s0, v92 byte_sel:1
v_cvt_sr_bf8_f16 v176, s0, v126 op_sel:[1,1,0]
v_cvt_sr_bf8_f16_e64_dpp v5, v0, v116 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_bf8_f32 v0, s36, v98
v_cvt_sr_bf8_f32 v0, v34, s0
v_cvt_sr_bf8_f32 v10, v18, v134
v_cvt_sr_bf8_f32 v0, s0, s0
v_cvt_sr_bf8_f32_e64_dpp v0, v0, v62 dpp8:[0,0,0,4,0,0,0,0] fi:1
v_cvt_sr_bf8_f32_e64_dpp v0, v82, v140 byte_sel:1 dpp8:[1,1,0,0,3,4,0,4] fi:1
v_cvt_sr_bf8_f32_e64_dpp v111, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_sr_fp8_f16 v28, s0, s0
v_cvt_sr_fp8_f16 v0, v190, v13 op_sel:[1,0,0]
v_cvt_sr_fp8_f16 v0, v174, v136
v_cvt_sr_fp8_f16 v0, s22, v188
v_cvt_sr_fp8_f16 v0, v118, s0
v_cvt_sr_fp8_f16_e64_dpp v0, v0, v134 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_sr_fp8_f16_e64_dpp v0, v40, s0 byte_sel:3 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_fp8_f16_e64_dpp v0, v0, v20 op_sel:[1,1,0] byte_sel:1 dpp8:[0,0,0,6,2,0,2,0]
v_cvt_sr_fp8_f16_e64_dpp v0, v0, s25 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_fp8_f16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_sr_fp8_f32 v0, v158, v116
v_cvt_sr_fp8_f32 v149, v68, s98
v_cvt_sr_fp8_f32 v0, s6, v108
v_cvt_sr_fp8_f32 v0, s0, s0
v_cvt_sr_fp8_f32 v0, -v164, v162
v_cvt_sr_fp8_f32 v13, 0x4a, v180
v_cvt_sr_fp8_f32_e64_dpp v0, v175, v100 dpp8:[0,0,0,0,0,6,3,0] fi:1
v_cvt_sr_fp8_f32_e64_dpp v0, v0, v138 dpp8:[0,0,0,0,0,0,6,0]
v_cvt_sr_pk_bf16_f32 v0, v158, v164, v202 div:2
v_cvt_sr_pk_bf16_f32 v84, v130, v178, v154
v_cvt_sr_pk_bf16_f32 v15, 64, s0, s0
v_cvt_sr_pk_bf16_f32 v0, v124, s51, s0
v_cvt_sr_pk_bf16_f32 v0, -v80, -s0, s0 div:2
v_cvt_sr_pk_bf16_f32 v2, s0, |v20|, s11 div:2
v_cvt_sr_pk_bf16_f32_e64_dpp v0, v0, v84, v176 dpp8:[0,0,0,0,0,4,1,0]
v_cvt_sr_pk_bf16_f32_e64_dpp v50, v9, 0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_sr_pk_bf16_f32_e64_dpp v0, v0, |s0|, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_pk_bf16_f32_e64_dpp v44, -v48, -s12, v188 quad_perm:[0,3,3,3] row_mask:0x3 bank_mask:0x0
v_cvt_sr_pk_bf16_f32_e64_dpp v13, |v1|, |v30|, s0 dpp8:[2,1,3,4,7,0,5,1]
v_cvt_sr_pk_f16_f32 v2, |v64|, |v0|, s19 clamp div:2
v_cvt_sr_pk_f16_f32 v8, v90, v28, v118
v_cvt_sr_pk_f16_f32 v78, s56, s7, v18
v_cvt_sr_pk_f16_f32 v219, s0, v114, s0 div:2
v_cvt_sr_pk_f16_f32 v0, v144, v18, s0
v_cvt_sr_pk_f16_f32 v6, v158, s0, s0 div:2
v_cvt_sr_pk_f16_f32_e64_dpp v190, -v32, s35, s0 mul:2 dpp8:[6,7,4,3,0,4,1,7] fi:1
v_cvt_sr_pk_f16_f32_e64_dpp v0, v80, v82, s0 div:2 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x0
v_cvt_sr_pk_f16_f32_e64_dpp v216, v14, |v2|, v30 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_sr_pk_f16_f32_e64_dpp v52, v0, s0, s23 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0x0
v_cvt_sr_pk_f16_f32_e64_dpp v12, v0, v136, s0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_sr_pk_f16_f32_e64_dpp v0, v0, v38, v32 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v104, v82 row_share:2 row_mask:0xf bank_mask:0xb bound_ctrl:1
v_cvt_u16_f16_e32 v121, s0
v_cvt_u16_f16_e32 v112, 0x9a
v_cvt_u16_f16_e32 v127, v0
v_cvt_u16_f16_e64 v0, s0 div:2
v_cvt_u16_f16_e64 v0, v30 clamp
v_cvt_u16_f16_e64 v92, s0
v_cvt_u16_f16_e64 v188, |v42|
v_cvt_u16_f16_e64 v100, v148
v_cvt_u16_f16_e64 v0, v194 div:2
v_cvt_u16_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_e64_dpp v104, |v54| div:2 quad_perm:[0,2,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1 fi:1
v_cvt_u16_f16_e64_dpp v44, v12 div:2 quad_perm:[0,3,2,2] row_mask:0x0 bank_mask:0xb
v_cvt_u32_f32_dpp v202, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_cvt_u32_f32_dpp v33, v48 dpp8:[0,6,0,2,3,0,0,0]
v_cvt_u32_f32_dpp v199, v177 dpp8:[3,1,1,0,0,0,7,3] fi:1
v_cvt_u32_f32_dpp v59, v110 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_u32_f32_dpp v241, -v146 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_u32_f32_dpp v47, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8
v_cvt_u32_f32_e32 v182, s47
v_cvt_u32_f32_e32 v187, v136
v_cvt_u32_f32_e32 v197, -1
v_cvt_u32_f32_e32 v91, 0xe3622400
v_cvt_u32_f32_e32 v191, ttmp9
v_cvt_u32_f32_e32 v166, 1.0
v_cvt_u32_f32_e64 v0, v138
v_cvt_u32_f32_e64 v0, v178 div:2
v_cvt_u32_f32_e64 v0, |v16| clamp
v_cvt_u32_f32_e64 v255, -s60 div:2
v_cvt_u32_f32_e64 v36, s38
v_cvt_u32_f32_e64 v0, v166 mul:2
v_cvt_u32_f32_e64_dpp v173, v4 dpp8:[0,0,0,2,2,2,0,0]
v_cvt_u32_f32_e64_dpp v36, -v66 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cvt_u32_f32_e64_dpp v0, v198 quad_perm:[0,2,1,0] row_mask:0x6 bank_mask:0xe
v_cvt_u32_f32_e64_dpp v0, v0 div:2 quad_perm:[0,3,2,2] row_mask:0x0 bank_mask:0x0
v_cvt_u32_f32_e64_dpp v0, -v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_u32_f64_e32 v216, s[0:1]
v_cvt_u32_f64_e32 v189, 0x3000
v_cvt_u32_f64_e32 v93, exec
v_cvt_u32_f64_e32 v171, v[122:123]
v_cvt_u32_f64_e32 v42, src_shared_base
v_cvt_u32_f64_e64 v0, s[0:1] div:2
v_cvt_u32_f64_e64 v0, v[192:193]
v_cvt_u32_f64_e64 v0, -v[130:131] mul:2
v_cvt_u32_f64_e64 v24, null
v_cvt_u32_f64_e64 v0, v[0:1] div:2
v_cvt_u32_f64_e64 v0, s[0:1]
v_cvt_u32_u16_dpp v168, v10 dpp8:[0,0,0,0,0,4,1,6] fi:1
v_cvt_u32_u16_dpp v244, v12 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0xf
v_cvt_u32_u16_dpp v86, v87 dpp8:[0,0,0,2,0,0,6,2]
v_cvt_u32_u16_e32 v23, 0x3200
v_cvt_u32_u16_e32 v167, v56
v_cvt_u32_u16_e32 v90, s9
v_cvt_u32_u16_e64 v0, s11
v_cvt_u32_u16_e64 v0, v64
v_cvt_u32_u16_e64_dpp v30, v0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x6 bound_ctrl:1 fi:1
v_cvt_u32_u16_e64_dpp v0, v11 dpp8:[2,4,0,0,1,0,3,1]
v_cvt_u32_u16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_div_fixup_f16 v5, |v198|, -s64, v186 op_sel:[0,0,1,0] mul:4
v_div_fixup_f16 v0, v182, v72, v64 op_sel:[0,0,1,1]
v_div_fixup_f16 v9, 0x2014, v6, -|s0| mul:2
v_div_fixup_f16 v28, v86, v20, s0 div:2
v_div_fixup_f16 v0, v88, s37, s0 op_sel:[0,0,1,0]
v_div_fixup_f16 v0, v40, v146, s0
v_div_fixup_f16_e64_dpp v253, v5, -s5, v170 op_sel:[0,1,1,0] mul:2 quad_perm:[1,0,1,0] row_mask:0x4 bank_mask:0x5 fi:1
v_div_fixup_f16_e64_dpp v36, |v120|, |s0|, s0 op_sel:[1,0,0,0] quad_perm:[1,2,3,2] row_mask:0x0 bank_mask:0x2
v_div_fixup_f16_e64_dpp v240, v32, v7, |v136| op_sel:[0,1,0,1] quad_perm:[3,3,1,3] row_mask:0x8 bank_mask:0xb bound_ctrl:1 fi:1
v_div_fixup_f16_e64_dpp v12, -v111, v174, v17 dpp8:[1,3,5,5,5,0,0,0] fi:1
v_div_fixup_f16_e64_dpp v0, v58, v56, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_div_fixup_f16_e64_dpp v0, -|v0|, s0, s0 op_sel:[0,0,0,1] clamp div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_div_fixup_f32 v136, v170, |v8|, s0 clamp
v_div_fixup_f32 v40, |v62|, s42, v40
v_div_fixup_f32 v0, |v150|, |v118|, s0 clamp div:2
v_div_fixup_f32 v109, v166, 0, s1 div:2
v_div_fixup_f32 v222, |v190|, |v4|, |s0|
v_div_fixup_f32 v8, v184, |v22|, |v76|
v_div_fixup_f64 v[0:1], s[0:1], s[0:1], s[0:1]
v_div_fixup_f64 v[84:85], v[92:93], s[0:1], s[0:1]
v_div_fixup_f64 v[0:1], v[182:183], v[56:57], s[0:1]
v_div_fixup_f64 v[0:1], v[176:177], v[62:63], v[138:139]
v_div_fixup_f64 v[48:49], s[0:1], |v[166:167]|, s[0:1] clamp div:2
v_div_fixup_f64 v[0:1], |v[36:37]|, v[0:1], |s[0:1]|
v_div_fmas_f32 v48, -v132, v84, |v29| div:2
v_div_fmas_f32 v146, s0, v58, v118
v_div_fmas_f32 v116, v84, v160, |v156| div:2
v_div_fmas_f32 v9, -s98, -v32, -|v60| div:2
v_div_fmas_f32 v56, v44, -s0, s0 div:2
v_div_fmas_f32 v56, -v52, |0|, |s0| mul:4
v_div_fmas_f64 v[0:1], v[92:93], v[78:79], s[0:1]
v_div_fmas_f64 v[0:1], v[2:3], v[38:39], v[182:183]
v_div_fmas_f64 v[0:1], v[96:97], s[0:1], v[138:139]
v_div_fmas_f64 v[0:1], v[194:195], s[0:1], s[0:1] clamp
v_div_fmas_f64 v[0:1], 0, v[146:147], v[50:51]
v_div_fmas_f64 v[2:3], -v[58:59], -|v[60:61]|, s[0:1] clamp mul:2
v_div_scale_f32 v0, s16, v14, v170, s1 div:2
v_div_scale_f32 v245, s0, v36, s0, s0
v_div_scale_f32 v0, s0, s0, v168, v0
v_div_scale_f32 v90, s3, v54, v184, s0
v_div_scale_f32 v0, ttmp2, v134, s1, s0
v_div_scale_f32 v255, s0, v0, v112, v158
v_div_scale_f64 v[0:1], s0, s[0:1], s[0:1], s[0:1] div:2
v_div_scale_f64 v[0:1], s6, v[150:151], v[6:7], v[40:41] div:2
v_div_scale_f64 v[92:93], s0, v[50:51], v[152:153], 0 mul:4
v_div_scale_f64 v[0:1], s60, v[54:55], v[194:195], s[0:1] clamp
v_div_scale_f64 v[8:9], s99, v[202:203], s[0:1], s[0:1]
v_div_scale_f64 v[0:1], s0, v[96:97], v[52:53], v[24:25]
v_dot4_i32_iu8 v88, v166, s0, s0 neg_lo:[0,1,0]
v_dot4_i32_iu8 v0, v74, v24, s0
v_dot4_i32_iu8 v11, v24, s1, s0 neg_hi:[1,1,0]
v_dot4_i32_iu8 v0, v36, v70, v84
v_dot4_i32_iu8 v0, s0, v182, s0
v_dot4_i32_iu8 v0, v76, vcc_lo, s0 neg_lo:[1,1,1]
v_dot4_u32_u8 v86, v138, v146, v198 neg_lo:[0,0,1] neg_hi:[0,1,1]
v_dot4_u32_u8 v0, s0, v6, s0
v_dot4_u32_u8 v147, v84, s0, s0
v_dot4_u32_u8 v0, 48, v96, s0
v_dot4_u32_u8 v0, v106, v178, s0
v_dot4_u32_u8 v56, s0, v48, s0 neg_lo:[0,1,0]
v_dot8_i32_iu4 v0, v74, s0, v0
v_dot8_i32_iu4 v0, v66, v156, v182
v_dot8_i32_iu4 v0, v162, s0, s0 neg_lo:[0,0,1]
v_dot8_i32_iu4 v0, s56, v20, v140
v_dot8_i32_iu4 v0, s0, v198, s0
v_dot8_i32_iu4 v174, s12, s0, s0 neg_lo:[1,1,0] neg_hi:[1,1,1]
v_dot8_u32_u4 v0, v80, v56, s0
v_dot8_u32_u4 v0, v76, v166, 4
v_dot8_u32_u4 v0, v196, s0, s0
v_dot8_u32_u4 v0, s0, v0, s0
v_dot8_u32_u4 v0, v178, v126, v122 neg_lo:[1,1,1]
v_dot8_u32_u4 v0, v170, v0, v16
v_dual_add_f32 v0, s0, v154 :: v_dual_lshrrev_b32 v1, s0, v0
v_dual_add_f32 v0, src_flat_scratch_base_lo, v238 :: v_dual_sub_f32 v1, s0, v57
v_dual_add_f32 v4, s0, v25 :: v_dual_sub_f32 v37, s90, v0
v_dual_add_f32 v0, v88, v194 :: v_dual_lshlrev_b32 v7, s12, v0
v_dual_add_f32 v2, s0, v0 :: v_dual_lshlrev_b32 v1, s0, v0
v_dual_add_f32 v205, s36, v128 :: v_dual_min_i32 v0, s64, v81
v_dual_add_f64 v[0:1], s[0:1], v[0:1] :: v_dual_add_nc_u32 v52, v94, v11
v_dual_add_nc_u32 v94, v1, v0 :: v_dual_bitop2_b32 v0, s58, v183 bitop3:0xd
v_dual_add_nc_u32 v22, v0, v0 :: v_dual_add_nc_u32 v0, v126, v0
v_dual_ashrrev_i32 v2, s9, v0 :: v_dual_fmac_f32 v0, v182, v0
v_dual_ashrrev_i32 v12, s33, v3 :: v_dual_fma_f32 v0, s77, v173, v12
v_dual_cndmask_b32 v0, v6, v29 :: v_dual_mul_f32 v1, s7, v47
v_dual_cndmask_b32 v20, v0, v0 :: v_dual_mov_b32 v1, s0
v_dual_cndmask_b32 v0, s0, v0 :: v_dual_add_f32 v1, s0, v0
v_dual_cndmask_b32 v78, s0, v54 :: v_dual_ashrrev_i32 v15, s0, v0
v_dual_cndmask_b32 v48, s6, v190 :: v_dual_mul_f32 v5, 4, v17
v_dual_cndmask_b32 v0, 38, v61 :: v_dual_cndmask_b32 v1, s0, v0
v_dual_dot2acc_f32_bf16 v0, s0, v220 :: v_dual_add_nc_u32 v1, s20, v113
v_dual_dot2acc_f32_bf16 v52, s36, v128 :: v_dual_dot2acc_f32_bf16 v1, s0, v0
v_dual_dot2acc_f32_bf16 v253, s2, v158 :: v_dual_fmac_f32 v4, s12, v79
v_dual_dot2acc_f32_bf16 v0, s0, v0 :: v_dual_dot2acc_f32_f16 v1, v0, v95
v_dual_dot2acc_f32_bf16 v0, s0, v0 :: v_dual_max_i32 v117, s0, v0
v_dual_dot2acc_f32_bf16 v0, s0, v128 :: v_dual_mul_dx9_zero_f32 v41, s98, v0
v_dual_dot2acc_f32_f16 v0, v100, v223 :: v_dual_min_i32 v1, s89, v0
v_dual_dot2acc_f32_f16 v25, s0, v29 :: v_dual_dot2acc_f32_bf16 v52, ttmp12, v28
v_dual_dot2acc_f32_f16 v143, s32, v26 :: v_dual_max_num_f32 v128, s40, v0
v_dual_dot2acc_f32_f16 v0, s0, v0 :: v_dual_fmamk_f32 v1, s0, 0x2600, v0
v_dual_dot2acc_f32_f16 v8, s36, v55 :: v_dual_max_i32 v29, v88, v78
v_dual_dot2acc_f32_f16 v0, s0, v128 :: v_dual_min_i32 v1, s0, v22
v_dual_fma_f32 v0, s8, -v155, -v5 :: v_dual_fmac_f32 v2, v32, v26
v_dual_fma_f32 v233, ttmp12, v0, v0 :: v_dual_bitop2_b32 v56, s14, v182 bitop3:0x6e
v_dual_fma_f32 v22, v43, v0, v24 :: v_dual_min_i32 v32, v2, v225
v_dual_fma_f32 v0, s6, v2, v120 :: v_dual_bitop2_b32 v4, v1, v144 bitop3:0x53
v_dual_fma_f32 v2, s8, -v2, -v0 :: v_dual_fmac_f32 v0, -s22, -v0
v_dual_fma_f32 v0, s0, -v3, -v24 :: v_dual_fmac_f32 v195, ttmp15, v0
v_dual_fmaak_f32 v20, s4, v180, 0x49d2b305 :: v_dual_ashrrev_i32 v45, v66, v51
v_dual_fmaak_f32 v0, 32, v0, 0x0 :: v_dual_min_i32 v1, s0, v0
v_dual_fmaak_f32 v127, s0, v0, 0xc00fd :: v_dual_dot2acc_f32_bf16 v0, s0, v0
v_dual_fmaak_f32 v6, s0, v128, 0xb2004a :: v_dual_mul_f32 v1, s0, v6
v_dual_fmaak_f32 v0, s0, v0, 0x1c :: v_dual_subrev_f32 v1, 1.0, v0
v_dual_fmaak_f32 v0, s0, v0, 0x900000 :: v_dual_max_num_f32 v1, s0, v0
v_dual_fmac_f32 v7, s7, v72 :: v_dual_mul_f32 v0, v247, v1
v_dual_fmac_f32 v0, s0, v0 :: v_dual_lshlrev_b32 v1, v0, v59
v_dual_fmac_f32 v118, v4, v211 :: v_dual_sub_f32 v161, s0, v128
v_dual_fmac_f32 v114, s0, v0 :: v_dual_mov_b32 v1, s4
v_dual_fmac_f32 v0, s0, v0 :: v_dual_ashrrev_i32 v1, s0, v9
v_dual_fmac_f32 v0, s72, v130 :: v_dual_sub_f32 v1, s0, v0
v_dual_fmamk_f32 v10, s98, 0x4e741e00, v152 :: v_dual_add_nc_u32 v117, 64, v0
v_dual_fmamk_f32 v20, s0, 0x63046c00, v128 :: v_dual_min_i32 v1, s0, v1
v_dual_fmamk_f32 v28, s0, 0x3c000648, v156 :: v_dual_sub_nc_u32 v17, v36, v7
v_dual_fmamk_f32 v5, s0, 0xa006964, v134 :: v_dual_sub_nc_u32 v60, s0, v0
v_dual_fmamk_f32 v0, s0, 0x6e0000, v16 :: v_dual_max_i32 v3, 58, v0
v_dual_fmamk_f32 v240, s0, 0x0, v128 :: v_dual_max_i32 v61, s0, v0
v_dual_lshlrev_b32 v0, s7, v0 :: v_dual_add_nc_u32 v15, v196, v150
v_dual_lshlrev_b32 v240, s15, v0 :: v_dual_fmac_f32 v6, v34, v0
v_dual_lshlrev_b32 v28, s0, v0 :: v_dual_lshrrev_b32 v0, v150, v255
v_dual_lshrrev_b32 v43, s73, v0 :: v_dual_add_nc_u32 v0, v0, v3
v_dual_lshrrev_b32 v98, s0, v0 :: v_dual_fmac_f32 v182, v24, v0
v_dual_max_num_f32 v0, s0, v0 :: v_dual_max_i32 v1, s0, v0
v_dual_max_num_f32 v8, s0, v0 :: v_dual_fmamk_f32 v11, v0, 0xc50d09, v254
v_dual_max_num_f32 v165, v0, v45 :: v_dual_add_f32 v100, s8, v128
v_dual_max_num_f32 v0, s9, v0 :: v_dual_min_i32 v1, s0, v62
v_dual_max_num_f32 v0, s0, v128 :: v_dual_sub_f32 v1, s0, v30
v_dual_max_num_f32 v102, s0, v45 :: v_dual_ashrrev_i32 v1, s48, v0
v_dual_max_num_f64 v[102:103], s[60:61], v[2:3] :: v_dual_fmac_f32 v0, -v112, -v0
v_dual_min_num_f32 v8, m0, v12 :: v_dual_sub_f32 v159, s0, v155
v_dual_min_num_f32 v0, s0, v7 :: v_dual_lshlrev_b32 v1, s0, v0
v_dual_min_num_f32 v0, s0, v0 :: v_dual_min_num_f32 v189, s16, v22
v_dual_min_num_f32 v2, s0, v128 :: v_dual_min_i32 v189, s54, v154
v_dual_min_num_f32 v0, s48, v0 :: v_dual_add_nc_u32 v109, v166, v0
v_dual_min_num_f32 v86, s0, v0 :: v_dual_min_i32 v11, v0, v81
v_dual_min_num_f64 v[20:21], s[0:1], -v[2:3] :: v_dual_add_nc_u32 v0, s9, v0
v_dual_min_num_f64 v[44:45], s[0:1], v[0:1] :: v_dual_fma_f32 v133, s12, v126, v11
v_dual_min_num_f64 v[0:1], s[0:1], v[0:1] :: v_dual_bitop2_b32 v212, v110, v155 bitop3:9
v_dual_mov_b32 v0, s0 :: v_dual_fmac_f32 v1, s0, v28
v_dual_mov_b32 v0, s0 :: v_dual_dot2acc_f32_f16 v1, s0, v0
v_dual_mov_b32 v0, s89 :: v_dual_ashrrev_i32 v1, s0, v0
v_dual_mov_b32 v48, s0 :: v_dual_lshrrev_b32 v1, s0, v0
v_dual_mov_b32 v0, s12 :: v_dual_fmac_f32 v103, v112, v198
v_dual_mov_b32 v0, 21 :: v_dual_mul_dx9_zero_f32 v229, s0, v0
v_dual_mul_dx9_zero_f32 v14, s0, v158 :: v_dual_mul_f32 v109, s3, v147
v_dual_mul_dx9_zero_f32 v0, v0, v2 :: v_dual_subrev_f32 v247, s0, v128
v_dual_mul_dx9_zero_f32 v15, s0, v128 :: v_dual_fmamk_f32 v0, s0, 0x4b0000, v46
v_dual_mul_dx9_zero_f32 v0, s0, v0 :: v_dual_mul_f32 v1, v118, v91
v_dual_mul_dx9_zero_f32 v106, s2, v143 :: v_dual_dot2acc_f32_f16 v137, ttmp2, v12
v_dual_mul_dx9_zero_f32 v0, s88, v128 :: v_dual_sub_nc_u32 v1, v177, v98
v_dual_mul_f32 v0, s0, v128 :: v_dual_lshlrev_b32 v1, v0, v91
v_dual_mul_f32 v186, v8, v5 :: v_dual_max_i32 v239, src_private_base, v148
v_dual_mul_f32 v22, s31, v180 :: v_dual_lshrrev_b32 v37, exec_lo, v89
v_dual_mul_f32 v211, s20, v0 :: v_dual_add_f32 v112, s0, v49
v_dual_mul_f32 v240, 9, v128 :: v_dual_mov_b32 v1, s0
v_dual_mul_f32 v15, s74, v128 :: v_dual_lshrrev_b32 v126, v15, v46
v_dual_sub_f32 v98, s7, v61 :: v_dual_min_num_f32 v13, 9, v22
v_dual_sub_f32 v0, s0, v0 :: v_dual_mul_f32 v5, s0, v0
v_dual_sub_f32 v0, s0, v128 :: v_dual_mov_b32 v1, 28
v_dual_sub_f32 v0, s0, v128 :: v_dual_mov_b32 v1, s0
v_dual_sub_f32 v0, ttmp5, v2 :: v_dual_min_num_f32 v1, s0, v0
v_dual_sub_f32 v8, s0, v0 :: v_dual_fmac_f32 v1, s0, v0
v_dual_sub_nc_u32 v126, s0, v2 :: v_dual_fmac_f32 v0, v20, -v0
v_dual_sub_nc_u32 v16, s2, v2 :: v_dual_sub_f32 v30, -v46, -v16
v_dual_sub_nc_u32 v78, s0, v0 :: v_dual_fmac_f32 v13, s104, v0
v_dual_subrev_f32 v151, s28, v18 :: v_dual_add_f32 v0, src_flat_scratch_base_hi, v0
v_dual_subrev_f32 v0, s0, v171 :: v_dual_mul_f32 v9, s52, v0
v_dual_subrev_f32 v0, s0, v128 :: v_dual_add_nc_u32 v9, s84, v97
v_dual_subrev_f32 v0, s0, v0 :: v_dual_mul_dx9_zero_f32 v1, s0, v0
v_dual_subrev_f32 v0, s0, v224 :: v_dual_mov_b32 v1, -2
v_dual_subrev_f32 v0, s0, v0 :: v_dual_min_num_f32 v1, s44, v0
v_exp_bf16_dpp v5, v0 quad_perm:[1,3,2,2] row_mask:0x0 bank_mask:0x0
v_exp_bf16_dpp v82, -v2 quad_perm:[2,0,3,0] row_mask:0x2 bank_mask:0x8
v_exp_bf16_e32 v46, ttmp10
v_exp_bf16_e32 v17, s0
v_exp_bf16_e32 v49, v0
v_exp_bf16_e64 v56, v108
v_exp_bf16_e64 v20, 0xb710
v_exp_bf16_e64 v100, |s4|
v_exp_bf16_e64 v64, |v136|
v_exp_bf16_e64 v245, s98
v_exp_bf16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_bf16_e64_dpp v95, |v11| dpp8:[5,3,1,4,7,3,5,5] fi:1
v_exp_bf16_e64_dpp v24, v24 dpp8:[4,3,0,3,1,0,2,0] fi:1
v_exp_bf16_e64_dpp v0, v0 dpp8:[0,0,0,2,1,0,0,0]
v_exp_f16_dpp v16, v0 dpp8:[4,4,0,0,0,0,0,0] fi:1
v_exp_f16_dpp v74, v0 quad_perm:[1,2,1,1] row_mask:0x0 bank_mask:0x0
v_exp_f16_dpp v22, |v0| row_shr:4 row_mask:0x0 bank_mask:0x3
v_exp_f16_dpp v96, -|v48| row_ror:13 row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_exp_f16_e32 v106, 0x341c
v_exp_f16_e32 v26, s0
v_exp_f16_e32 v32, v7
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v12, -v170 div:2
v_exp_f16_e64 v0, v84
v_exp_f16_e64 v162, -s12 div:2
v_exp_f16_e64 v0, v148 div:2
v_exp_f16_e64 v3, |v2|
v_exp_f16_e64_dpp v0, v15 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x8 bound_ctrl:1 fi:1
v_exp_f16_e64_dpp v89, v0 row_ror:11 row_mask:0x9 bank_mask:0x3 bound_ctrl:1 fi:1
v_exp_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_exp_f16_e64_dpp v0, v36 mul:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f16_e64_dpp v22, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_exp_f32_dpp v148, v36 dpp8:[7,4,4,0,3,1,0,0]
v_exp_f32_dpp v245, v163 dpp8:[1,1,3,0,6,4,3,6] fi:1
v_exp_f32_dpp v187, -v3 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1 fi:1
v_exp_f32_dpp v196, |v0| quad_perm:[0,3,1,0] row_mask:0x7 bank_mask:0x3 fi:1
v_exp_f32_dpp v201, v1 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x6 fi:1
v_exp_f32_dpp v139, v129 quad_perm:[0,2,3,0] row_mask:0x1 bank_mask:0x6
v_exp_f32_e32 v68, s0
v_exp_f32_e32 v227, 0x900
v_exp_f32_e32 v12, v110
v_exp_f32_e64 v0, v110
v_exp_f32_e64 v0, v66 mul:2
v_exp_f32_e64 v0, s0
v_exp_f32_e64 v0, v116 div:2
v_exp_f32_e64 v225, -v206
v_exp_f32_e64 v30, -v44 div:2
v_exp_f32_e64_dpp v224, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f32_e64_dpp v28, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_exp_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_floor_f16_dpp v23, v0 dpp8:[4,0,0,2,3,0,0,0] fi:1
v_floor_f16_dpp v65, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f16_dpp v6, |v12| quad_perm:[3,2,0,0] row_mask:0x1 bank_mask:0x3 bound_ctrl:1 fi:1
v_floor_f16_dpp v66, v48 dpp8:[5,5,2,0,0,0,4,1]
v_floor_f16_e32 v79, v0
v_floor_f16_e32 v34, 0x3c60
v_floor_f16_e32 v28, s0
v_floor_f16_e32 v37, ttmp2
v_floor_f16_e64 v0, 0x1a6c mul:4
v_floor_f16_e64 v0, v84 div:2
v_floor_f16_e64 v0, v122
v_floor_f16_e64 v62, s0
v_floor_f16_e64 v0, 49 div:2
v_floor_f16_e64 v122, v38 mul:2
v_floor_f16_e64_dpp v173, v0 dpp8:[2,7,2,1,0,0,6,0] fi:1
v_floor_f32_dpp v36, v0 dpp8:[0,3,0,0,0,0,0,0] fi:1
v_floor_f32_dpp v238, -|v6| quad_perm:[0,1,2,1] row_mask:0x6 bank_mask:0x4
v_floor_f32_dpp v102, v0 dpp8:[0,3,5,2,3,2,3,0]
v_floor_f32_dpp v41, v0 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xe
v_floor_f32_dpp v89, v15 quad_perm:[0,3,0,1] row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_floor_f32_dpp v122, v20 row_ror:4 row_mask:0x7 bank_mask:0xf bound_ctrl:1 fi:1
v_floor_f32_e32 v145, s32
v_floor_f32_e32 v157, v44
v_floor_f32_e32 v229, src_scc
v_floor_f32_e32 v106, -16
v_floor_f32_e32 v185, 0xae76a54a
v_floor_f32_e64 v0, v10 div:2
v_floor_f32_e64 v0, v196
v_floor_f32_e64 v32, 0x4d000000
v_floor_f32_e64 v118, -v92 div:2
v_floor_f32_e64 v0, |v74| div:2
v_floor_f32_e64 v16, |v178| clamp div:2
v_floor_f32_e64_dpp v170, v0 dpp8:[0,1,0,4,0,6,3,0] fi:1
v_floor_f32_e64_dpp v0, v0 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0 fi:1
v_floor_f32_e64_dpp v0, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_e64_dpp v0, v0 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_floor_f32_e64_dpp v0, v36 div:2 dpp8:[1,0,0,3,5,1,0,0]
v_floor_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_floor_f64_e32 v[148:149], s[16:17]
v_floor_f64_e32 v[254:255], 23
v_floor_f64_e32 v[58:59], ttmp[4:5]
v_floor_f64_e64 v[0:1], v[20:21] div:2
v_floor_f64_e64 v[118:119], v[170:171]
v_floor_f64_e64 v[6:7], s[0:1]
v_floor_f64_e64 v[110:111], |v[168:169]|
v_floor_f64_e64 v[0:1], 58
v_floor_f64_e64 v[12:13], |s[56:57]|
v_fma_dx9_zero_f32 v64, s0, v92, s0
v_fma_dx9_zero_f32 v106, s0, v124, |s0|
v_fma_dx9_zero_f32 v36, v132, v8, |v158| div:2
v_fma_dx9_zero_f32 v0, v124, v76, |v168|
v_fma_dx9_zero_f32 v112, |v94|, v129, |s0| div:2
v_fma_dx9_zero_f32 v4, |v70|, v184, v126
v_fma_f16 v0, v40, |v96|, v162 op_sel:[1,1,1,0]
v_fma_f16 v2, v164, v140, s0 div:2
v_fma_f16 v85, s0, s0, s0
v_fma_f16 v0, neg(0x3400), -v196, -s0
v_fma_f16 v0, |v128|, |v60|, s0 op_sel:[1,1,1,1] clamp
v_fma_f16 v0, |exec_hi|, v64, |21| div:2
v_fma_f16_e64_dpp v0, v64, v124, v104 div:2 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_fma_f16_e64_dpp v96, |v0|, -|v44|, v82 op_sel:[0,0,0,1] clamp mul:4 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_f16_e64_dpp v0, v0, v44, v150 dpp8:[0,0,4,4,2,0,5,0] fi:1
v_fma_f16_e64_dpp v1, -v15, -s0, |s0| op_sel:[1,0,1,0] div:2 dpp8:[0,0,0,1,6,1,0,2] fi:1
v_fma_f16_e64_dpp v0, |v0|, |v150|, |v12| op_sel:[1,0,0,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fma_f16_e64_dpp v79, v0, v126, s0 op_sel:[0,0,1,0] quad_perm:[1,0,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_fma_f32 v0, s0, v180, v154
v_fma_f32 v0, v116, s0, v154 div:2
v_fma_f32 v48, -v46, -s40, -v132
v_fma_f32 v249, 0x2c000056, v86, v64 div:2
v_fma_f32 v6, s0, s0, |s0| mul:4
v_fma_f32 v13, v24, v126, s0
v_fma_f32_e64_dpp v11, -v0, -s0, s0 div:2 dpp8:[0,0,0,5,2,0,6,3]
v_fma_f32_e64_dpp v0, v0, |v52|, |v142| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fma_f32_e64_dpp v94, |v24|, |v6|, |v6| dpp8:[5,2,2,3,6,0,2,0] fi:1
v_fma_f32_e64_dpp v0, -v68, -|v8|, |s0| mul:4 dpp8:[4,6,0,0,3,7,2,4]
v_fma_f32_e64_dpp v0, v0, v100, s0 dpp8:[0,5,0,0,0,0,0,0]
v_fma_f64 v[0:1], s[0:1], s[0:1], s[0:1]
v_fma_f64 v[116:117], |s[0:1]|, |v[198:199]|, s[0:1] clamp div:2
v_fma_f64 v[18:19], v[190:191], s[0:1], s[0:1] mul:2
v_fma_f64 v[0:1], v[136:137], s[0:1], s[0:1]
v_fma_f64 v[52:53], v[8:9], |v[50:51]|, |v[168:169]| div:2
v_fma_f64 v[84:85], v[106:107], v[48:49], s[0:1]
v_fma_mix_f32 v0, s0, |v130|, |v30| op_sel:[0,0,1]
v_fma_mix_f32 v0, s0, v114, v152 op_sel_hi:[1,1,0]
v_fma_mix_f32 v0, v116, s43, |s0| op_sel:[0,1,1] op_sel_hi:[0,0,1] clamp
v_fma_mix_f32 v0, v80, s0, v122 op_sel_hi:[1,1,0]
v_fma_mix_f32 v204, v10, v32, v88
v_fma_mix_f32 v0, |v124|, |v182|, v166 op_sel:[0,1,0]
v_fma_mix_f32_bf16 v0, s28, v82, s30
v_fma_mix_f32_bf16 v224, -|v100|, v200, |v118| op_sel:[0,1,0] op_sel_hi:[1,1,1] clamp
v_fma_mix_f32_bf16 v50, v52, 4, s0 op_sel:[1,0,0]
v_fma_mix_f32_bf16 v0, 63, s0, s0
v_fma_mix_f32_bf16 v0, v188, s0, v154 op_sel_hi:[1,1,0]
v_fma_mix_f32_bf16 v0, v88, s0, s0
v_fma_mix_f32_bf16_e64_dpp v1, v0, v188, s0 quad_perm:[0,2,0,0] row_mask:0xf bank_mask:0x6
v_fma_mix_f32_bf16_e64_dpp v174, v0, |v30|, |v170| op_sel_hi:[0,0,1] quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xb
v_fma_mix_f32_bf16_e64_dpp v0, v0, v50, s0 dpp8:[0,0,0,0,0,0,4,0]
v_fma_mix_f32_bf16_e64_dpp v0, |v187|, |v94|, s0 op_sel:[0,1,0] quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x9
v_fma_mix_f32_bf16_e64_dpp v0, v0, v138, v168 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_mix_f32_e64_dpp v241, v11, v46, |v178| op_sel:[0,0,1] op_sel_hi:[1,1,0] quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fma_mix_f32_e64_dpp v0, v0, v84, v90 op_sel_hi:[1,1,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fma_mix_f32_e64_dpp v17, |v80|, v184, s0 op_sel:[1,0,1] op_sel_hi:[0,0,1] clamp quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0xa
v_fma_mix_f32_e64_dpp v0, v177, v66, |v60| op_sel:[0,1,0] dpp8:[4,3,4,2,7,5,7,3]
v_fma_mix_f32_e64_dpp v2, |v192|, v82, |s0| op_sel:[1,0,0] dpp8:[0,0,0,1,5,3,6,7]
v_fma_mixhi_bf16 v0, v24, s0, v12
v_fma_mixhi_bf16 v102, s10, v60, s0
v_fma_mixhi_bf16 v0, s0, v52, v154
v_fma_mixhi_bf16 v0, |s94|, |s0|, |s0| op_sel:[0,1,0] op_sel_hi:[1,1,1] clamp
v_fma_mixhi_bf16 v0, -s0, v154, v134 op_sel_hi:[1,1,0]
v_fma_mixhi_bf16 v151, |v176|, v114, v96
v_fma_mixhi_bf16_e64_dpp v76, v0, -v0, -s0 op_sel:[1,0,1] quad_perm:[1,3,1,3] row_mask:0x0 bank_mask:0x0
v_fma_mixhi_bf16_e64_dpp v77, v3, v26, s0 op_sel_hi:[1,1,0] dpp8:[3,1,0,2,1,0,0,0]
v_fma_mixhi_bf16_e64_dpp v239, v39, v184, 9 op_sel:[1,0,1] op_sel_hi:[1,0,0] quad_perm:[0,2,3,0] row_mask:0xa bank_mask:0x8
v_fma_mixhi_bf16_e64_dpp v0, -v0, -v126, -s0 op_sel:[1,1,0] op_sel_hi:[1,1,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fma_mixhi_f16 v54, v209, v83, s0 op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v6, v51, v156, s0
v_fma_mixhi_f16 v0, s0, s0, s0
v_fma_mixhi_f16 v28, -v18, -v130, -|v160| op_sel:[1,1,1] op_sel_hi:[1,0,1]
v_fma_mixhi_f16 v0, v66, s0, s0
v_fma_mixhi_f16 v192, v60, |s0|, s0 op_sel_hi:[0,0,1]
v_fma_mixhi_f16_e64_dpp v97, v44, v156, |s0| op_sel:[1,0,1] dpp8:[6,3,0,5,3,5,0,0] fi:1
v_fma_mixhi_f16_e64_dpp v11, v5, -|v130|, |s0| op_sel:[1,0,0] op_sel_hi:[1,1,1] quad_perm:[0,2,0,0] row_mask:0x7 bank_mask:0x8 bound_ctrl:1 fi:1
v_fma_mixhi_f16_e64_dpp v153, |v0|, |v182|, v108 op_sel:[0,1,0] op_sel_hi:[0,0,1] dpp8:[0,0,0,0,0,4,6,2]
v_fma_mixhi_f16_e64_dpp v124, v0, |v178|, s0 op_sel:[1,1,1] quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0
v_fma_mixhi_f16_e64_dpp v5, v99, v160, v0 dpp8:[0,0,0,4,3,0,3,0]
v_fma_mixhi_f16_e64_dpp v0, v0, v128, s3 op_sel:[1,0,0] quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 fi:1
v_fma_mixlo_bf16 v110, v174, s0, s0
v_fma_mixlo_bf16 v0, v2, v192, v98 op_sel:[1,0,0] op_sel_hi:[0,0,1]
v_fma_mixlo_bf16 v52, v46, |s0|, |s0| op_sel:[1,0,0]
v_fma_mixlo_bf16 v0, -v184, -v134, v56 op_sel_hi:[1,0,0]
v_fma_mixlo_bf16 v8, s9, |v198|, |v162| op_sel:[0,1,0] op_sel_hi:[1,1,1] clamp
v_fma_mixlo_bf16 v0, 2, s14, s0
v_fma_mixlo_bf16_e64_dpp v0, v0, v108, v74 op_sel_hi:[1,1,0] dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_mixlo_bf16_e64_dpp v0, v0, v152, v50 dpp8:[7,4,0,0,0,0,0,0] fi:1
v_fma_mixlo_bf16_e64_dpp v44, v0, v2, s0 op_sel:[1,0,1] quad_perm:[0,2,2,0] row_mask:0xf bank_mask:0x9
v_fma_mixlo_bf16_e64_dpp v0, v0, v92, s0 dpp8:[0,0,0,0,0,0,0,0]
v_fma_mixlo_bf16_e64_dpp v190, v18, v86, |s0| op_sel:[1,1,0] dpp8:[0,4,0,6,3,0,5,1] fi:1
v_fma_mixlo_bf16_e64_dpp v32, v32, |v102|, |s0| dpp8:[0,0,0,2,2,0,0,0] fi:1
v_fma_mixlo_f16 v52, -s32, v174, -v186
v_fma_mixlo_f16 v94, |v9|, |v144|, s0 op_sel:[0,0,1] op_sel_hi:[0,0,1] clamp
v_fma_mixlo_f16 v22, v156, s94, |v70| op_sel:[1,1,0] op_sel_hi:[0,0,1] clamp
v_fma_mixlo_f16 v0, v76, v114, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v151, |0x400|, |s1|, v82 op_sel:[0,1,0] op_sel_hi:[1,1,1] clamp
v_fma_mixlo_f16 v222, s22, v16, s29
v_fma_mixlo_f16_e64_dpp v0, v0, v118, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_mixlo_f16_e64_dpp v61, |v145|, v150, v82 op_sel:[1,1,0] op_sel_hi:[1,1,0] dpp8:[6,7,0,0,0,0,0,0] fi:1
v_fma_mixlo_f16_e64_dpp v0, v0, v46, v52 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_mixlo_f16_e64_dpp v100, v241, |v98|, |v110| op_sel:[0,1,0] quad_perm:[2,3,2,0] row_mask:0x0 bank_mask:0x9 fi:1
v_fma_mixlo_f16_e64_dpp v48, v194, v40, s0 op_sel:[1,0,0] op_sel_hi:[1,1,0] quad_perm:[2,2,1,0] row_mask:0x3 bank_mask:0x0
v_fma_mixlo_f16_e64_dpp v0, v0, v82, s0 op_sel:[0,0,1] dpp8:[0,6,0,0,0,0,0,0] fi:1
v_fmaak_f16 v49, s96, v0, 0xb60
v_fmaak_f32 v218, v0, v4, 0x800d800
v_fmaak_f32 v82, s0, v15, 0x0
v_fmaak_f32 v127, 0xd000, v81, 0xd000
v_fmaak_f32 v116, ttmp12, v135, 0xc45ece00
v_fmaak_f32 v156, -11, v132, 0xc5a00
v_fmaak_f32 v208, exec_hi, v4, 0x66006633
v_fmaak_f64 v[242:243], s[92:93], v[82:83], 0x68009e0405100403
v_fmaak_f64 v[184:185], v[0:1], v[136:137], 0x140d91005c040000
v_fmaak_f64 v[40:41], s[0:1], v[128:129], lit64(0x0)
v_fmaak_f64 v[102:103], 0, v[0:1], lit64(0x0)
v_fmaak_f64 v[250:251], null, v[146:147], 0x8b80a220a0c5004
v_fmaak_f64 v[252:253], src_shared_limit, v[0:1], 0x2c000400144600
v_fmac_f16_dpp v20, |v19|, |v12| row_shl:6 row_mask:0x1 bank_mask:0x8 bound_ctrl:1 fi:1
v_fmac_f16_dpp v60, |v16|, v71 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f16_dpp v53, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fmac_f16_dpp v83, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f16_dpp v31, v0, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f16_dpp v38, v66, v7 dpp8:[0,0,0,4,2,6,4,3]
v_fmac_f16_e32 v55, s0, v0
v_fmac_f16_e32 v100, v0, v1
v_fmac_f16_e32 v102, 20, v12
v_fmac_f16_e32 v61, -4, v0
v_fmac_f16_e64 v14, ttmp15, v14
v_fmac_f16_e64 v52, v158, v130
v_fmac_f16_e64 v44, v74, v184 div:2
v_fmac_f16_e64 v0, v26, s0
v_fmac_f16_e64 v0, v20, s0 clamp
v_fmac_f16_e64 v0, |v44|, v28
v_fmac_f16_e64_dpp v247, v82, |v82| div:2 dpp8:[5,3,2,1,2,4,5,3]
v_fmac_f16_e64_dpp v0, -v0, s0 quad_perm:[0,2,0,1] row_mask:0x4 bank_mask:0xc
v_fmac_f32_dpp v26, v0, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f32_dpp v227, v115, v15 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x2
v_fmac_f32_dpp v133, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fmac_f32_dpp v253, v6, v135 dpp8:[0,0,0,6,5,2,7,1]
v_fmac_f32_dpp v57, v44, v134 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1 fi:1
v_fmac_f32_dpp v242, -|v0|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fmac_f32_e32 v90, s0, v128
v_fmac_f32_e32 v224, v253, v102
v_fmac_f32_e32 v223, 0x8e003a0d, v115
v_fmac_f32_e32 v102, ttmp6, v128
v_fmac_f32_e32 v188, -7, v135
v_fmac_f32_e32 v197, -2.0, v128
v_fmac_f32_e64 v0, s0, |s0|
v_fmac_f32_e64 v0, |v138|, v100
v_fmac_f32_e64 v0, |ttmp1|, s0 div:2
v_fmac_f32_e64 v14, s0, s0 div:2
v_fmac_f32_e64 v17, v74, v8
v_fmac_f32_e64 v0, v62, s0
v_fmac_f32_e64_dpp v0, v44, v110 div:2 dpp8:[1,2,2,0,0,4,3,3] fi:1
v_fmac_f32_e64_dpp v10, |v0|, |src_shared_base| clamp div:2 dpp8:[4,5,4,4,1,1,7,1]
v_fmac_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_fmac_f32_e64_dpp v118, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fmac_f32_e64_dpp v0, -v0, -v174 mul:2 dpp8:[0,0,0,0,0,0,3,0]
v_fmac_f32_e64_dpp v60, v254, |s0| dpp8:[2,5,0,5,1,6,2,0] fi:1
v_fmac_f64_e32 v[182:183], 0x19084503, v[130:131]
v_fmac_f64_e32 v[230:231], s[40:41], v[128:129]
v_fmac_f64_e32 v[154:155], v[42:43], v[136:137]
v_fmac_f64_e32 v[112:113], exec, v[128:129]
v_fmac_f64_e32 v[28:29], -1.0, v[130:131]
v_fmac_f64_e32 v[240:241], ttmp[0:1], v[128:129]
v_fmac_f64_e64 v[0:1], |v[160:161]|, |s[0:1]|
v_fmac_f64_e64 v[32:33], v[156:157], s[0:1]
v_fmac_f64_e64 v[0:1], -s[0:1], -v[26:27] mul:4
v_fmac_f64_e64 v[2:3], |v[132:133]|, v[54:55]
v_fmac_f64_e64 v[0:1], v[112:113], v[198:199]
v_fmac_f64_e64 v[24:25], |v[48:49]|, s[0:1] clamp
v_fmamk_f32 v125, v0, 0xc5312000, v6
v_fmamk_f32 v191, s0, 0x0, v0
v_fmamk_f32 v56, 0x2409000b, 0x2409000b, v150
v_fmamk_f32 v72, 4.0, 0x38a20, v135
v_fmamk_f32 v45, -10, 0x1a01c00, v128
v_fmamk_f32 v173, ttmp2, 0x7167, v4
v_fmamk_f64 v[60:61], v[0:1], 0x4d000000, v[6:7]
v_fmamk_f64 v[202:203], s[0:1], lit64(0x340e0000), v[128:129]
v_fmamk_f64 v[108:109], 0, lit64(0x0), v[128:129]
v_fmamk_f64 v[76:77], ttmp[2:3], 0x7df0000040000, v[0:1]
v_fmamk_f64 v[62:63], v[0:1], lit64(0x0), v[172:173]
v_fmamk_f64 v[42:43], src_private_limit, 0xf5c00008f00, v[0:1]
v_fract_f16_dpp v109, v44 dpp8:[3,1,0,2,0,0,2,0]
v_fract_f16_dpp v119, v96 quad_perm:[2,1,1,1] row_mask:0x0 bank_mask:0x0
v_fract_f16_e32 v17, v121
v_fract_f16_e32 v27, s28
v_fract_f16_e64 v164, v156
v_fract_f16_e64 v0, v14 div:2
v_fract_f16_e64 v0, 0x9400
v_fract_f16_e64 v0, s0
v_fract_f16_e64 v0, |v16| clamp
v_fract_f16_e64 v0, |v54|
v_fract_f16_e64_dpp v0, v19 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x1
v_fract_f16_e64_dpp v0, v0 dpp8:[0,1,4,5,0,4,4,0] fi:1
v_fract_f16_e64_dpp v0, -v32 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f16_e64_dpp v12, v0 dpp8:[0,0,0,0,0,0,0,0]
v_fract_f32_dpp v10, v126 dpp8:[3,3,1,4,0,1,0,0] fi:1
v_fract_f32_dpp v92, |v114| quad_perm:[1,2,3,2] row_mask:0x4 bank_mask:0xa
v_fract_f32_dpp v53, v0 dpp8:[4,6,0,0,0,6,2,2]
v_fract_f32_dpp v163, v220 quad_perm:[3,1,3,3] row_mask:0x0 bank_mask:0xc
v_fract_f32_dpp v72, |v9| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 fi:1
v_fract_f32_e32 v219, v28
v_fract_f32_e32 v132, s0
v_fract_f32_e32 v156, 0x4fd3104
v_fract_f32_e64 v30, v182
v_fract_f32_e64 v212, |v84| clamp div:2
v_fract_f32_e64 v0, v0 div:2
v_fract_f32_e64 v124, s0
v_fract_f32_e64 v39, s58 div:2
v_fract_f32_e64 v0, |v106|
v_fract_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1 fi:1
v_fract_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f64_e32 v[124:125], s[0:1]
v_fract_f64_e32 v[86:87], v[28:29]
v_fract_f64_e32 v[92:93], 0
v_fract_f64_e32 v[36:37], null
v_fract_f64_e64 v[0:1], v[30:31]
v_fract_f64_e64 v[214:215], v[74:75] div:2
v_fract_f64_e64 v[0:1], 0
v_fract_f64_e64 v[0:1], s[0:1]
v_fract_f64_e64 v[0:1], |v[60:61]|
v_fract_f64_e64 v[0:1], s[0:1] div:2
v_frexp_exp_i16_f16_dpp v122, v36 dpp8:[0,1,0,4,6,0,2,0] fi:1
v_frexp_exp_i16_f16_dpp v127, v75 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_frexp_exp_i16_f16_dpp v18, v24 row_shr:8 row_mask:0x1 bank_mask:0xc
v_frexp_exp_i16_f16_e32 v28, v0
v_frexp_exp_i16_f16_e32 v121, s98
v_frexp_exp_i16_f16_e32 v92, src_private_limit
v_frexp_exp_i16_f16_e32 v49, 0xbd34
v_frexp_exp_i16_f16_e64 v0, s0
v_frexp_exp_i16_f16_e64 v0, s0 div:2
v_frexp_exp_i16_f16_e64 v0, |v32| div:2
v_frexp_exp_i16_f16_e64 v106, v30 mul:2
v_frexp_exp_i16_f16_e64 v67, v90
v_frexp_exp_i16_f16_e64 v5, -v92 mul:2
v_frexp_exp_i16_f16_e64_dpp v0, v98 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i16_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i16_f16_e64_dpp v36, v72 dpp8:[0,5,0,4,0,0,4,1]
v_frexp_exp_i32_f32_dpp v215, v12 dpp8:[0,0,5,5,0,0,0,0] fi:1
v_frexp_exp_i32_f32_dpp v12, v44 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_exp_i32_f32_dpp v174, |v208| row_shl:12 row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_dpp v61, v0 quad_perm:[0,3,3,0] row_mask:0x7 bank_mask:0xc
v_frexp_exp_i32_f32_e32 v144, s5
v_frexp_exp_i32_f32_e32 v165, v4
v_frexp_exp_i32_f32_e32 v237, 0x43705
v_frexp_exp_i32_f32_e32 v76, ttmp8
v_frexp_exp_i32_f32_e32 v102, src_shared_base
v_frexp_exp_i32_f32_e32 v218, exec_lo
v_frexp_exp_i32_f32_e64 v163, v76
v_frexp_exp_i32_f32_e64 v0, s0
v_frexp_exp_i32_f32_e64 v0, 0x5ec800
v_frexp_exp_i32_f32_e64 v16, |v78| clamp
v_frexp_exp_i32_f32_e64_dpp v0, v26 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f64_e32 v153, 24
v_frexp_exp_i32_f64_e32 v111, s[64:65]
v_frexp_exp_i32_f64_e32 v113, v[22:23]
v_frexp_exp_i32_f64_e32 v122, ttmp[0:1]
v_frexp_exp_i32_f64_e64 v0, v[62:63] div:2
v_frexp_exp_i32_f64_e64 v0, |s[0:1]| clamp
v_frexp_exp_i32_f64_e64 v0, s[0:1]
v_frexp_exp_i32_f64_e64 v187, |v[0:1]| mul:4
v_frexp_exp_i32_f64_e64 v96, v[68:69]
v_frexp_exp_i32_f64_e64 v132, s[0:1] div:2
v_frexp_mant_f16_dpp v64, v92 quad_perm:[0,2,2,1] row_mask:0x1 bank_mask:0x4
v_frexp_mant_f16_dpp v113, v0 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_mant_f16_dpp v15, v15 dpp8:[5,5,1,6,0,0,5,1] fi:1
v_frexp_mant_f16_e32 v84, s28
v_frexp_mant_f16_e32 v63, v0
v_frexp_mant_f16_e64 v60, v180 div:2
v_frexp_mant_f16_e64 v196, v104
v_frexp_mant_f16_e64 v0, s56 div:2
v_frexp_mant_f16_e64 v0, s0
v_frexp_mant_f16_e64 v114, |v60|
v_frexp_mant_f16_e64 v40, s56 mul:2
v_frexp_mant_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_frexp_mant_f16_e64_dpp v185, v215 dpp8:[0,0,0,0,0,0,2,1]
v_frexp_mant_f16_e64_dpp v76, v36 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x7
v_frexp_mant_f16_e64_dpp v9, -v8 mul:4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5
v_frexp_mant_f32_dpp v177, v22 dpp8:[6,6,1,0,0,0,0,0] fi:1
v_frexp_mant_f32_dpp v106, |v0| quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xe
v_frexp_mant_f32_dpp v128, v108 quad_perm:[3,2,1,3] row_mask:0x2 bank_mask:0xc
v_frexp_mant_f32_dpp v21, v60 dpp8:[7,0,0,0,0,0,0,0]
v_frexp_mant_f32_e32 v119, s100
v_frexp_mant_f32_e32 v205, v0
v_frexp_mant_f32_e32 v208, 0x3810265a
v_frexp_mant_f32_e32 v43, src_flat_scratch_base_hi
v_frexp_mant_f32_e64 v247, v196
v_frexp_mant_f32_e64 v0, s0
v_frexp_mant_f32_e64 v100, |ttmp0|
v_frexp_mant_f32_e64 v0, -v130
v_frexp_mant_f32_e64 v0, v0 div:2
v_frexp_mant_f32_e64 v124, -v90 div:2
v_frexp_mant_f32_e64_dpp v52, v0 dpp8:[1,4,1,0,0,6,2,0]
v_frexp_mant_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f32_e64_dpp v28, v179 div:2 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x5 bound_ctrl:1
v_frexp_mant_f32_e64_dpp v60, -v0 div:2 dpp8:[6,7,1,0,0,0,0,0]
v_frexp_mant_f64_e32 v[66:67], -10
v_frexp_mant_f64_e32 v[90:91], 0x7900001c
v_frexp_mant_f64_e32 v[220:221], s[12:13]
v_frexp_mant_f64_e32 v[162:163], v[70:71]
v_frexp_mant_f64_e64 v[0:1], v[2:3] div:2
v_frexp_mant_f64_e64 v[4:5], v[28:29]
v_frexp_mant_f64_e64 v[32:33], s[40:41]
v_frexp_mant_f64_e64 v[0:1], s[0:1] div:2
v_frexp_mant_f64_e64 v[0:1], 0x1000
v_frexp_mant_f64_e64 v[50:51], |v[2:3]|
v_ldexp_f16_dpp v31, v0, v0 dpp8:[0,0,0,0,2,0,0,0]
v_ldexp_f16_dpp v84, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v60, v103, v8 dpp8:[0,0,0,3,0,0,0,0] fi:1
v_ldexp_f16_dpp v79, -|v28|, v0 quad_perm:[2,0,1,2] row_mask:0x1 bank_mask:0x8
v_ldexp_f16_dpp v12, v0, v1 quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0xa fi:1
v_ldexp_f16_dpp v102, -v0, v0 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_ldexp_f16_e32 v53, 0x953e, v91
v_ldexp_f16_e32 v32, s0, v6
v_ldexp_f16_e32 v84, v0, v115
v_ldexp_f16_e32 v59, -9, v0
v_ldexp_f16_e64 v0, v84, v122
v_ldexp_f16_e64 v0, v70, s0 div:2
v_ldexp_f16_e64 v200, v34, s8 mul:4
v_ldexp_f16_e64 v7, v192, v30 div:2
v_ldexp_f16_e64 v0, s0, v154 div:2
v_ldexp_f16_e64 v0, s10, v158
v_ldexp_f16_e64_dpp v0, v0, s0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_e64_dpp v0, v4, v186 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_e64_dpp v12, v0, v190 mul:2 row_shl:4 row_mask:0x0 bank_mask:0x2
v_ldexp_f16_e64_dpp v12, v197, s0 dpp8:[0,0,4,4,3,0,0,0]
v_ldexp_f16_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_ldexp_f32 v0, v198, v138
v_ldexp_f32 v0, v2, s0 div:2
v_ldexp_f32 v0, 35, v116
v_ldexp_f32 v0, s0, s0
v_ldexp_f32 v4, v162, s0 mul:4
v_ldexp_f32 v0, v0, v6 div:2
v_ldexp_f32_e64_dpp v71, |v194|, 0 div:2 dpp8:[1,0,0,2,5,5,0,1]
v_ldexp_f32_e64_dpp v0, v40, v54 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ldexp_f32_e64_dpp v24, v4, s97 div:2 dpp8:[7,4,4,6,5,2,2,0] fi:1
v_ldexp_f32_e64_dpp v42, |v0|, v98 div:2 quad_perm:[0,2,1,2] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_ldexp_f32_e64_dpp v15, v0, v64 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ldexp_f64 v[0:1], s[0:1], s6
v_ldexp_f64 v[0:1], v[112:113], v130
v_ldexp_f64 v[0:1], |v[110:111]|, s3
v_ldexp_f64 v[0:1], v[96:97], s0
v_ldexp_f64 v[0:1], 0, v18
v_ldexp_f64 v[246:247], s[0:1], v128 div:2
v_lerp_u8 v176, v90, v100, v172
v_lerp_u8 v3, v74, v114, s0
v_lerp_u8 v0, s0, s55, s0
v_lerp_u8 v0, 0x4c006c, v60, v30
v_lerp_u8 v28, s58, v84, s0
v_lerp_u8 v79, v28, s0, s0
v_lerp_u8_e64_dpp v52, v104, v142, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lerp_u8_e64_dpp v58, v4, v136, v164 dpp8:[0,0,4,6,2,0,0,0]
v_lerp_u8_e64_dpp v0, v0, s0, s0 dpp8:[2,3,2,0,0,0,0,0]
v_log_bf16_dpp v109, v12 dpp8:[2,3,4,3,5,3,6,2] fi:1
v_log_bf16_e32 v112, s54
v_log_bf16_e32 v23, v32
v_log_bf16_e32 v92, vcc_lo
v_log_bf16_e64 v0, v152
v_log_bf16_e64 v0, s0
v_log_bf16_e64 v0, ttmp1
v_log_f16_dpp v93, v0 quad_perm:[2,0,1,3] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_log_f16_dpp v36, v0 dpp8:[0,0,0,6,3,5,3,4]
v_log_f16_dpp v25, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f16_dpp v104, v0 dpp8:[0,0,0,3,7,0,0,0] fi:1
v_log_f16_e32 v42, s0
v_log_f16_e32 v35, v11
v_log_f16_e64 v92, v6 div:2
v_log_f16_e64 v0, v42
v_log_f16_e64 v0, s0
v_log_f16_e64 v16, s1 div:2
v_log_f16_e64 v39, neg(0xc24) mul:4
v_log_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xc bound_ctrl:1 fi:1
v_log_f32_dpp v46, v52 dpp8:[5,1,0,0,0,4,4,2]
v_log_f32_dpp v8, -|v12| quad_perm:[0,0,1,0] row_mask:0x9 bank_mask:0xa bound_ctrl:1 fi:1
v_log_f32_dpp v9, v66 dpp8:[7,5,3,6,6,1,2,0] fi:1
v_log_f32_dpp v143, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f32_dpp v92, v67 row_shr:8 row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_log_f32_dpp v91, v0 quad_perm:[1,1,2,2] row_mask:0x3 bank_mask:0x2 bound_ctrl:1
v_log_f32_e32 v232, v0
v_log_f32_e32 v192, s88
v_log_f32_e32 v251, 0x4e0b0000
v_log_f32_e32 v38, ttmp12
v_log_f32_e32 v40, m0
v_log_f32_e64 v0, v182 mul:2
v_log_f32_e64 v0, s41
v_log_f32_e64 v0, s0 div:2
v_log_f32_e64 v16, |v4|
v_log_f32_e64 v0, v92 div:2
v_log_f32_e64 v0, v10
v_log_f32_e64_dpp v68, v0 dpp8:[0,0,0,0,0,0,0,0]
v_log_f32_e64_dpp v35, -v224 mul:4 dpp8:[5,5,1,0,0,0,0,0]
v_log_f32_e64_dpp v5, v0 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshl_add_u32 v0, v158, 0, s0
v_lshl_add_u32 v0, s0, v78, v8
v_lshl_add_u32 v5, v194, v32, v104
v_lshl_add_u32 v8, v24, s0, s0
v_lshl_add_u32 v28, v78, v158, s0
v_lshl_add_u32 v24, v72, s0, v52
v_lshl_add_u32_e64_dpp v0, v0, v116, s0 dpp8:[0,0,0,0,0,0,0,0]
v_lshl_add_u32_e64_dpp v222, v0, v26, v180 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_lshl_add_u32_e64_dpp v32, v94, v162, s0 quad_perm:[1,0,3,2] row_mask:0x0 bank_mask:0x0
v_lshl_add_u64 v[0:1], v[164:165], v104, v[190:191]
v_lshl_add_u64 v[0:1], s[0:1], v178, s[38:39]
v_lshl_add_u64 v[0:1], s[0:1], 0, v[68:69]
v_lshl_add_u64 v[0:1], v[170:171], v52, s[0:1]
v_lshl_add_u64 v[0:1], s[0:1], s0, s[0:1]
v_lshl_add_u64 v[0:1], v[138:139], s0, v[180:181]
v_lshl_or_b32 v38, s0, v154, s0
v_lshl_or_b32 v0, v178, v70, v18
v_lshl_or_b32 v12, v100, s0, s0
v_lshl_or_b32 v20, s0, s0, s0
v_lshl_or_b32 v0, v90, s0, v192
v_lshl_or_b32 v9, v72, v112, s0
v_lshl_or_b32_e64_dpp v56, v0, v112, v100 dpp8:[6,3,1,1,1,4,2,0] fi:1
v_lshl_or_b32_e64_dpp v1, v231, s8, v12 dpp8:[4,1,4,2,1,5,1,1]
v_lshlrev_b16 v0, v188, s0
v_lshlrev_b16 v0, v150, v154
v_lshlrev_b16 v0, s0, v182
v_lshlrev_b16 v0, s0, s0
v_lshlrev_b16_e64_dpp v0, v4, v100 dpp8:[5,1,0,0,0,4,1,2]
v_lshlrev_b32_dpp v221, v0, v139 dpp8:[0,0,4,6,2,1,6,1]
v_lshlrev_b32_dpp v180, v0, v136 quad_perm:[3,3,0,3] row_mask:0x0 bank_mask:0x0
v_lshlrev_b32_dpp v60, v0, v0 quad_perm:[0,0,2,2] row_mask:0x0 bank_mask:0x0 fi:1
v_lshlrev_b32_dpp v189, v191, v128 dpp8:[0,0,0,7,2,1,0,0] fi:1
v_lshlrev_b32_dpp v99, v0, v165 quad_perm:[3,1,3,3] row_mask:0x7 bank_mask:0x2 bound_ctrl:1 fi:1
v_lshlrev_b32_dpp v221, v32, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshlrev_b32_e32 v233, s40, v128
v_lshlrev_b32_e32 v202, v40, v6
v_lshlrev_b32_e32 v237, 0xa00, v2
v_lshlrev_b32_e32 v178, -4, v47
v_lshlrev_b32_e32 v69, ttmp15, v36
v_lshlrev_b32_e32 v21, 0.5, v0
v_lshlrev_b32_e64 v0, s0, v18
v_lshlrev_b32_e64 v0, v158, v80
v_lshlrev_b32_e64 v0, v112, s59
v_lshlrev_b32_e64 v130, s0, s0
v_lshlrev_b64_e32 v[108:109], s6, v[128:129]
v_lshlrev_b64_e32 v[112:113], v100, v[162:163]
v_lshlrev_b64_e32 v[190:191], ttmp4, v[18:19]
v_lshlrev_b64_e32 v[252:253], 0xc56c94, v[128:129]
v_lshlrev_b64_e32 v[16:17], -16, v[146:147]
v_lshlrev_b64_e32 v[234:235], src_private_limit, v[60:61]
v_lshlrev_b64_e64 v[0:1], v92, v[180:181]
v_lshlrev_b64_e64 v[0:1], s0, v[194:195]
v_lshlrev_b64_e64 v[0:1], v160, s[0:1]
v_lshrrev_b16 v124, v110, s0
v_lshrrev_b16 v0, s60, s0
v_lshrrev_b16 v6, s64, v98
v_lshrrev_b16 v129, v24, v112
v_lshrrev_b32_dpp v60, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_lshrrev_b32_dpp v238, v56, v17 dpp8:[1,3,0,0,0,2,2,7] fi:1
v_lshrrev_b32_dpp v72, v14, v128 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_dpp v15, v44, v0 quad_perm:[0,3,3,0] row_mask:0xa bank_mask:0x6 bound_ctrl:1 fi:1
v_lshrrev_b32_dpp v40, v12, v0 row_ror:15 row_mask:0x1 bank_mask:0xa bound_ctrl:1 fi:1
v_lshrrev_b32_dpp v52, v0, v148 quad_perm:[2,2,1,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_lshrrev_b32_e32 v5, s0, v71
v_lshrrev_b32_e32 v134, v0, v190
v_lshrrev_b32_e32 v159, 0x31d00, v149
v_lshrrev_b32_e32 v199, ttmp14, v37
v_lshrrev_b32_e32 v110, 4.0, v128
v_lshrrev_b32_e32 v141, -1, v128
v_lshrrev_b32_e64 v6, v148, v94
v_lshrrev_b32_e64 v0, v0, s0
v_lshrrev_b32_e64 v15, s7, v6
v_lshrrev_b64 v[0:1], v188, v[192:193]
v_lshrrev_b64 v[0:1], v66, s[0:1]
v_lshrrev_b64 v[198:199], v26, 16
v_mad_co_i64_i32 v[88:89], s18, v96, s3, v[102:103]
v_mad_co_i64_i32 v[44:45], exec_lo, v18, s51, s[0:1]
v_mad_co_i64_i32 v[0:1], s0, s0, s0, s[0:1]
v_mad_co_i64_i32 v[0:1], s0, v126, v112, s[0:1]
v_mad_co_i64_i32 v[0:1], s0, v98, s0, s[0:1]
v_mad_co_i64_i32 v[0:1], s48, vcc_lo, v178, s[0:1]
v_mad_co_u64_u32 v[100:101], s0, v168, v144, s[0:1]
v_mad_co_u64_u32 v[28:29], s22, v156, s30, v[160:161]
v_mad_co_u64_u32 v[0:1], s0, s0, s0, s[0:1]
v_mad_co_u64_u32 v[0:1], s68, v112, v76, s[0:1] clamp
v_mad_co_u64_u32 v[28:29], s0, v130, s0, s[0:1]
v_mad_co_u64_u32 v[0:1], s0, v0, vcc_hi, s[0:1]
v_mad_i16 v0, v152, s2, s0
v_mad_i16 v70, v174, v68, s4 op_sel:[0,0,1,1]
v_mad_i16 v117, v194, v40, v184 op_sel:[1,0,0,0]
v_mad_i16 v112, s0, s13, v168
v_mad_i16 v0, v126, v28, s11
v_mad_i16 v0, v58, v106, v140 op_sel:[1,0,1,0] clamp
v_mad_i16_e64_dpp v0, v0, v180, v40 dpp8:[0,0,0,0,0,0,0,0]
v_mad_i16_e64_dpp v48, v54, s0, s0 op_sel:[1,1,1,0] dpp8:[3,7,3,0,0,4,1,6]
v_mad_i16_e64_dpp v0, v0, v140, s0 dpp8:[0,7,2,4,0,0,0,0] fi:1
v_mad_i32_i16 v0, v148, v0, s0
v_mad_i32_i16 v0, v178, v194, s0 op_sel:[1,0,1,0]
v_mad_i32_i16 v0, v84, v56, v48
v_mad_i32_i16 v0, v128, s48, v130 op_sel:[0,1,0,0]
v_mad_i32_i16 v68, s9, v0, s0
v_mad_i32_i16 v0, v24, s0, s0
v_mad_i32_i16_e64_dpp v0, v0, v162, v2 dpp8:[0,0,4,4,7,0,0,0]
v_mad_i32_i16_e64_dpp v10, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mad_i32_i16_e64_dpp v0, v0, s0, s0 op_sel:[1,0,1,1] clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_mad_i32_i24 v0, s6, v100, s0
v_mad_i32_i24 v0, v142, v174, s0
v_mad_i32_i24 v24, v112, s5, v80
v_mad_i32_i24 v0, v158, v18, v180
v_mad_i32_i24 v0, s0, s0, v112
v_mad_i32_i24 v0, v134, s0, s0
v_mad_i32_i24_e64_dpp v6, v135, v76, s10 quad_perm:[2,3,3,1] row_mask:0xe bank_mask:0xb bound_ctrl:1
v_mad_nc_i64_i32 v[0:1], s0, v128, v[146:147]
v_mad_nc_i64_i32 v[0:1], v8, s1, s[0:1]
v_mad_nc_i64_i32 v[24:25], v142, v172, v[178:179]
v_mad_nc_i64_i32 v[0:1], 11, v128, s[0:1]
v_mad_nc_i64_i32 v[0:1], v120, s3, v[164:165]
v_mad_nc_i64_i32 v[0:1], s98, v104, s[0:1]
v_mad_nc_u64_u32 v[0:1], v18, s0, s[0:1]
v_mad_nc_u64_u32 v[0:1], v20, v24, s[64:65]
v_mad_nc_u64_u32 v[0:1], v84, s0, v[118:119]
v_mad_nc_u64_u32 v[52:53], 0x321c007a, v34, s[0:1]
v_mad_nc_u64_u32 v[28:29], v0, v102, v[196:197]
v_mad_nc_u64_u32 v[0:1], s5, v96, s[0:1]
v_mad_u16 v0, v180, v52, s0
v_mad_u16 v0, s8, v148, v24 op_sel:[1,0,0,1]
v_mad_u16 v0, v30, s0, s0 op_sel:[0,0,0,1]
v_mad_u16 v0, v0, v160, v86
v_mad_u16 v0, v196, s0, v96
v_mad_u16 v0, s0, 23, s0
v_mad_u16_e64_dpp v221, v2, s0, s0 quad_perm:[2,0,2,3] row_mask:0x0 bank_mask:0x0
v_mad_u16_e64_dpp v14, v193, s1, s0 op_sel:[1,1,1,1] dpp8:[0,0,4,2,7,0,6,5] fi:1
v_mad_u16_e64_dpp v10, v0, v158, s0 dpp8:[7,1,0,0,0,0,0,0] fi:1
v_mad_u32 v0, v34, v152, s0
v_mad_u32 v0, v128, v26, v56
v_mad_u32 v2, s0, s0, s0
v_mad_u32 v77, 0x8000000, v134, v150
v_mad_u32 v16, s28, v72, s0
v_mad_u32 v0, v20, s0, s0
v_mad_u32_u16 v98, v152, v86, s0
v_mad_u32_u16 v0, v0, v198, v192
v_mad_u32_u16 v0, v188, s0, s0 op_sel:[0,0,1,0]
v_mad_u32_u16 v0, v6, s0, s0
v_mad_u32_u16 v0, 0x2c38, v166, v58 op_sel:[0,1,0,0] clamp
v_mad_u32_u16 v0, v160, v156, v102 op_sel:[0,0,1,1] clamp
v_mad_u32_u16_e64_dpp v0, v0, v42, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd
v_mad_u32_u24 v0, v100, s0, s0
v_mad_u32_u24 v104, 0x38000008, v0, v122
v_mad_u32_u24 v0, s15, v118, s0
v_mad_u32_u24 v0, v56, v150, s0
v_mad_u32_u24 v0, v0, v24, v170
v_mad_u32_u24 v0, s0, s0, s0
v_mad_u32_u24_e64_dpp v0, v0, v74, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mad_u32_u24_e64_dpp v0, v0, v140, v152 dpp8:[0,0,0,0,0,0,0,0]
v_mad_u32_u24_e64_dpp v0, v0, v72, s0 dpp8:[0,0,0,0,0,4,1,0]
v_mad_u32_u24_e64_dpp v0, v22, v154, v190 dpp8:[0,0,0,0,0,6,1,5] fi:1
v_max3_i16 v33, s0, v186, s0
v_max3_i16 v106, v62, s0, s0
v_max3_i16 v121, v72, v34, s0
v_max3_i16 v93, v84, v198, s0 op_sel:[1,1,0,0]
v_max3_i16 v0, -7, s0, s0
v_max3_i16 v150, s0, s0, s0
v_max3_i16_e64_dpp v116, v60, s0, s0 op_sel:[1,0,1,0] quad_perm:[0,0,2,0] row_mask:0x4 bank_mask:0x3 bound_ctrl:1 fi:1
v_max3_i16_e64_dpp v39, v168, v118, s0 op_sel:[1,1,0,0] quad_perm:[0,3,1,0] row_mask:0x3 bank_mask:0xe bound_ctrl:1
v_max3_i16_e64_dpp v0, v0, v130, s0 op_sel:[0,1,1,1] dpp8:[4,3,2,0,3,4,1,0] fi:1
v_max3_i16_e64_dpp v0, v0, v100, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max3_i16_e64_dpp v0, v83, s0, s0 op_sel:[1,1,0,0] quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x7
v_max3_i16_e64_dpp v170, v122, v20, s0 op_sel:[0,0,1,0] dpp8:[5,1,0,0,0,4,5,1]
v_max3_i32 v0, v2, s0, s0
v_max3_i32 v0, v146, s0, v120
v_max3_i32 v0, s60, v140, s0
v_max3_i32 v0, v154, v160, s0
v_max3_i32 v179, s0, s0, s0
v_max3_i32 v0, v18, v188, v182
v_max3_i32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_num_f16 v0, -v194, v40, v0 div:2
v_max3_num_f16 v54, s0, v52, s9 op_sel:[0,1,0,0]
v_max3_num_f16 v128, s0, s15, s0 div:2
v_max3_num_f16 v31, -|v176|, -v158, v193 op_sel:[1,0,0,0] div:2
v_max3_num_f16 v0, v131, v60, v60 op_sel:[1,1,0,0]
v_max3_num_f16 v106, v0, -s0, |s0| op_sel:[0,1,0,0] div:2
v_max3_num_f16_e64_dpp v134, v224, s32, s0 div:2 dpp8:[4,6,0,5,2,1,1,1] fi:1
v_max3_num_f16_e64_dpp v0, v0, v96, v26 div:2 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xe
v_max3_num_f16_e64_dpp v0, v0, |s0|, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max3_num_f16_e64_dpp v5, |v82|, v162, |v182| op_sel:[1,1,0,1] row_shl:13 row_mask:0x5 bank_mask:0xa bound_ctrl:1
v_max3_num_f16_e64_dpp v0, v15, v136, |s0| mul:4 dpp8:[0,0,0,2,0,4,3,0] fi:1
v_max3_num_f16_e64_dpp v98, |v8|, |v104|, v38 op_sel:[0,0,0,1] div:2 dpp8:[2,6,3,2,0,0,0,0] fi:1
v_max3_num_f32 v0, |v172|, v130, s0 clamp
v_max3_num_f32 v0, v170, s0, s0
v_max3_num_f32 v0, |s54|, v186, |s0|
v_max3_num_f32 v3, s2, s0, s0 div:2
v_max3_num_f32 v238, ttmp8, v56, s0 mul:2
v_max3_num_f32 v0, s0, v154, v16
v_max3_num_f32_e64_dpp v0, v0, |s0|, |s10| quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x8 fi:1
v_max3_num_f32_e64_dpp v0, v0, v196, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_num_f32_e64_dpp v0, v5, |v72|, s0 dpp8:[6,2,0,0,0,0,0,0]
v_max3_num_f32_e64_dpp v8, |v44|, v190, v36 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xc
v_max3_num_f32_e64_dpp v40, |v0|, |v88|, |v108| mul:2 dpp8:[6,0,3,1,6,0,0,0]
v_max3_u16 v56, v44, v48, s0 op_sel:[1,0,0,0]
v_max3_u16 v0, v12, s0, s0
v_max3_u16 v92, s52, v64, s0 op_sel:[1,1,1,1]
v_max3_u16 v8, s4, v164, s0
v_max3_u16 v168, v118, v152, v120
v_max3_u16 v0, v186, 0, v182
v_max3_u16_e64_dpp v0, v0, 0, s2 op_sel:[1,0,0,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_u16_e64_dpp v0, v0, v88, s0 op_sel:[1,1,1,0] quad_perm:[0,1,1,3] row_mask:0x0 bank_mask:0x0
v_max3_u32 v0, v62, 0, v22
v_max3_u32 v40, v52, v14, s0
v_max3_u32 v0, v66, s0, s0
v_max3_u32 v0, s0, null, v124
v_max3_u32 v38, v148, v104, v166
v_max3_u32 v0, s18, v138, v94
v_max3_u32_e64_dpp v63, v34, v120, v190 quad_perm:[0,2,2,0] row_mask:0xb bank_mask:0x4 fi:1
v_max3_u32_e64_dpp v0, v150, v176, s0 quad_perm:[1,1,1,1] row_mask:0x0 bank_mask:0xc fi:1
v_max_i16 v192, v34, v130
v_max_i16 v0, v192, s0
v_max_i16 v0, s0, v132
v_max_i16 v0, s0, s0
v_max_i16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v253, v12, v158 dpp8:[3,0,0,1,0,0,3,0] fi:1
v_max_i32_dpp v189, v0, v22 dpp8:[0,0,0,0,0,0,0,0]
v_max_i32_dpp v36, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v246, v213, v0 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_max_i32_dpp v193, v112, v0 row_xmask:10 row_mask:0x0 bank_mask:0x6
v_max_i32_dpp v37, v6, v2 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_max_i32_e32 v167, 0x2000d0a, v0
v_max_i32_e32 v99, s0, v0
v_max_i32_e32 v141, ttmp4, v184
v_max_i32_e32 v66, v0, v83
v_max_i32_e32 v19, -1.0, v43
v_max_i32_e32 v230, -16, v25
v_max_i32_e64 v0, v124, v24
v_max_i32_e64 v0, v198, s0
v_max_i32_e64 v0, s0, v22
v_max_i32_e64 v0, s0, s46
v_max_i32_e64_dpp v0, v12, s20 quad_perm:[0,3,1,1] row_mask:0x5 bank_mask:0xc
v_max_i32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max_i64 v[0:1], v[178:179], v[24:25]
v_max_i64 v[0:1], v[112:113], s[0:1]
v_max_i64 v[0:1], 0x2c00e3, s[26:27]
v_max_i64 v[0:1], s[0:1], s[0:1]
v_max_i64 v[0:1], 63, v[162:163]
v_max_num_f16_dpp v111, v11, v0 dpp8:[7,0,5,3,3,0,0,0]
v_max_num_f16_dpp v34, v0, v0 dpp8:[0,0,0,0,0,6,0,6] fi:1
v_max_num_f16_dpp v7, v14, v114 quad_perm:[3,2,0,0] row_mask:0x6 bank_mask:0x0
v_max_num_f16_dpp v107, -v0, -v84 quad_perm:[2,3,0,0] row_mask:0xf bank_mask:0xf
v_max_num_f16_dpp v61, -|v60|, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x0 fi:1
v_max_num_f16_dpp v52, -v48, -v108 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x2 fi:1
v_max_num_f16_e32 v76, s52, v0
v_max_num_f16_e32 v106, 49, v2
v_max_num_f16_e32 v122, v0, v6
v_max_num_f16_e32 v0, ttmp13, v87
v_max_num_f16_e32 v90, -11, v0
v_max_num_f16_e64 v166, v74, s0 div:2
v_max_num_f16_e64 v0, v50, |5|
v_max_num_f16_e64 v0, v142, s0
v_max_num_f16_e64 v13, -|s0|, v144 clamp div:2
v_max_num_f16_e64 v156, -v48, -v72 div:2
v_max_num_f16_e64 v0, v48, v68
v_max_num_f16_e64_dpp v0, v0, v60 dpp8:[0,0,0,0,0,0,5,3] fi:1
v_max_num_f16_e64_dpp v175, -|v42|, |v178| div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_num_f16_e64_dpp v56, v0, -v30 mul:2 row_shl:12 row_mask:0x0 bank_mask:0x0 fi:1
v_max_num_f16_e64_dpp v18, -v15, |ttmp14| div:2 quad_perm:[0,3,3,0] row_mask:0x4 bank_mask:0xc bound_ctrl:1
v_max_num_f16_e64_dpp v0, v0, -s0 mul:2 quad_perm:[1,2,0,0] row_mask:0xa bank_mask:0xa bound_ctrl:1
v_max_num_f16_e64_dpp v0, v0, s0 div:2 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x5
v_max_num_f32_dpp v193, v218, v0 dpp8:[0,3,0,1,1,1,4,0] fi:1
v_max_num_f32_dpp v148, v33, v90 dpp8:[5,0,0,3,6,0,5,1]
v_max_num_f32_dpp v62, v0, v0 quad_perm:[3,3,1,3] row_mask:0x0 bank_mask:0x0 fi:1
v_max_num_f32_dpp v219, -|v0|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_max_num_f32_dpp v183, |v0|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_max_num_f32_dpp v33, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_num_f32_e32 v1, 0x1e00, v128
v_max_num_f32_e32 v149, s0, v128
v_max_num_f32_e32 v107, v16, v247
v_max_num_f32_e32 v34, -5, v128
v_max_num_f32_e32 v228, null, v170
v_max_num_f32_e32 v96, vcc_lo, v183
v_max_num_f32_e64 v10, |v190|, v70
v_max_num_f32_e64 v10, v132, v116 div:2
v_max_num_f32_e64 v0, s0, v112
v_max_num_f32_e64 v62, |s52|, s0 clamp
v_max_num_f32_e64 v0, s0, v20 div:2
v_max_num_f32_e64 v0, v20, s0 div:2
v_max_num_f32_e64_dpp v10, v205, s0 dpp8:[3,1,1,0,0,4,5,4] fi:1
v_max_num_f32_e64_dpp v127, v163, v168 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0xc fi:1
v_max_num_f32_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x4
v_max_num_f32_e64_dpp v0, -|v0|, |s0| mul:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max_num_f64_e32 v[38:39], 0, v[0:1]
v_max_num_f64_e32 v[236:237], s[0:1], v[0:1]
v_max_num_f64_e32 v[12:13], -9, v[0:1]
v_max_num_f64_e32 v[84:85], ttmp[4:5], v[0:1]
v_max_num_f64_e32 v[254:255], v[0:1], v[174:175]
v_max_num_f64_e32 v[92:93], null, v[128:129]
v_max_num_f64_e64 v[56:57], v[88:89], v[14:15] div:2
v_max_num_f64_e64 v[0:1], v[56:57], |v[160:161]|
v_max_num_f64_e64 v[8:9], s[0:1], s[0:1] div:2
v_max_num_f64_e64 v[0:1], v[110:111], s[0:1]
v_max_num_f64_e64 v[48:49], |s[8:9]|, |v[66:67]| clamp
v_max_num_f64_e64 v[0:1], |v[56:57]|, |v[28:29]|
v_max_u16 v0, v156, v162
v_max_u16 v0, v20, s36
v_max_u16 v16, 0x7f3c, s0
v_max_u16 v0, s0, v138
v_max_u16_e64_dpp v28, v8, v100 dpp8:[0,0,0,6,0,0,0,0] fi:1
v_max_u32_dpp v148, v2, v0 dpp8:[3,5,3,4,3,2,2,1] fi:1
v_max_u32_dpp v43, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v169, v16, v3 row_xmask:11 row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_max_u32_dpp v244, v0, v0 dpp8:[0,5,0,0,0,0,0,0]
v_max_u32_dpp v201, v40, v0 row_shl:10 row_mask:0x4 bank_mask:0x2
v_max_u32_dpp v209, v44, v3 quad_perm:[1,3,0,1] row_mask:0x0 bank_mask:0x3 fi:1
v_max_u32_e32 v89, s0, v146
v_max_u32_e32 v204, v0, v223
v_max_u32_e32 v122, 0x300, v136
v_max_u32_e32 v253, vcc_lo, v107
v_max_u32_e32 v112, src_flat_scratch_base_hi, v14
v_max_u32_e32 v74, src_shared_base, v138
v_max_u32_e64 v84, s0, s0
v_max_u32_e64 v35, v112, 16
v_max_u32_e64 v133, v156, v12
v_max_u32_e64 v0, 0xd9a15f00, s0
v_max_u32_e64 v0, v136, s0
v_max_u32_e64 v0, s0, v30
v_max_u32_e64_dpp v75, v0, 7 dpp8:[0,0,0,0,0,4,3,0]
v_max_u32_e64_dpp v0, v0, v186 dpp8:[0,0,4,4,5,0,0,0] fi:1
v_max_u32_e64_dpp v166, v0, s0 quad_perm:[1,1,1,2] row_mask:0x0 bank_mask:0x0
v_max_u64 v[8:9], v[126:127], v[74:75]
v_max_u64 v[0:1], v[6:7], s[0:1]
v_max_u64 v[8:9], s[24:25], v[118:119]
v_max_u64 v[0:1], s[0:1], s[0:1]
v_max_u64 v[0:1], 0x505a8700, s[0:1]
v_maximum3_f16 v26, v122, -s39, v0 div:2
v_maximum3_f16 v52, v38, v26, v40 op_sel:[1,0,1,0] div:2
v_maximum3_f16 v0, v56, |v32|, v16 op_sel:[1,0,0,0]
v_maximum3_f16 v11, -v44, |s10|, |s0| op_sel:[1,0,0,0] mul:2
v_maximum3_f16 v13, s0, v14, v52
v_maximum3_f16 v15, v6, v14, v146 op_sel:[0,1,0,1]
v_maximum3_f16_e64_dpp v56, -v216, s14, s0 quad_perm:[0,3,0,0] row_mask:0x1 bank_mask:0x0
v_maximum3_f16_e64_dpp v0, v40, s0, s0 dpp8:[1,1,0,7,3,0,0,0] fi:1
v_maximum3_f16_e64_dpp v37, v184, v174, v156 quad_perm:[0,3,1,0] row_mask:0xb bank_mask:0x1 bound_ctrl:1 fi:1
v_maximum3_f16_e64_dpp v0, v95, v92, s0 mul:4 quad_perm:[2,0,2,0] row_mask:0x0 bank_mask:0x0
v_maximum3_f16_e64_dpp v6, v0, |v8|, s0 op_sel:[1,1,0,0] clamp div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maximum3_f16_e64_dpp v0, v0, s0, |s0| op_sel:[0,0,1,0] quad_perm:[2,2,3,0] row_mask:0x0 bank_mask:0x9 bound_ctrl:1 fi:1
v_maximum3_f32 v0, s0, s0, v130 div:2
v_maximum3_f32 v0, v70, v92, s0
v_maximum3_f32 v3, v124, v22, s0 div:2
v_maximum3_f32 v95, s0, v112, v176
v_maximum3_f32 v0, -s13, -s0, v180
v_maximum3_f32 v0, v50, |v70|, s0 div:2
v_maximum3_f32_e64_dpp v125, v177, v50, v158 dpp8:[2,5,1,3,5,0,4,6] fi:1
v_maximum3_f32_e64_dpp v14, v28, s22, v0 dpp8:[0,0,0,5,4,2,3,0]
v_maximum3_f32_e64_dpp v0, v0, v10, s0 dpp8:[0,0,4,3,6,1,0,0] fi:1
v_maximum3_f32_e64_dpp v4, -v100, v150, -s0 dpp8:[0,0,4,7,0,0,0,0]
v_maximum3_f32_e64_dpp v84, v72, |v38|, s0 dpp8:[2,6,1,4,6,4,1,0] fi:1
v_maximum3_f32_e64_dpp v44, v175, s6, s0 mul:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maximum_f16 v0, neg(-9), |v14| op_sel:[1,0,0]
v_maximum_f16 v0, v122, v40 div:2
v_maximum_f16 v0, v174, s0
v_maximum_f16 v230, v46, v144
v_maximum_f16 v0, s0, s0 div:2
v_maximum_f16 v48, |v82|, |v144| op_sel:[1,1,0]
v_maximum_f16_e64_dpp v0, -v0, v78 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximum_f16_e64_dpp v0, v0, s0 dpp8:[6,2,4,7,0,1,0,0]
v_maximum_f32 v0, v0, v134
v_maximum_f32 v181, s0, |s0| clamp
v_maximum_f32 v150, v54, s0
v_maximum_f32 v131, -v182, v136 div:2
v_maximum_f32 v0, s0, s0 div:2
v_maximum_f32 v0, s0, v58
v_maximum_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_maximum_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,1,1,0,0,0]
v_maximum_f64 v[0:1], v[84:85], |v[148:149]| clamp
v_maximum_f64 v[10:11], v[192:193], v[100:101]
v_maximum_f64 v[0:1], 0x10ff0458, |s[0:1]| div:2
v_maximum_f64 v[0:1], |v[12:13]|, -s[0:1]
v_maximum_f64 v[0:1], v[142:143], |v[2:3]| mul:2
v_maximum_f64 v[42:43], |s[4:5]|, |s[0:1]|
v_maximumminimum_f16 v24, v160, v92, |v16| op_sel:[1,0,1,0]
v_maximumminimum_f16 v229, -v182, 14, |v136| div:2
v_maximumminimum_f16 v100, |v148|, s7, v40 op_sel:[0,1,1,1] clamp div:2
v_maximumminimum_f16 v0, v86, s0, s0 div:2
v_maximumminimum_f16 v100, |s18|, |v12|, v21 op_sel:[1,0,1,1] div:2
v_maximumminimum_f16 v0, v142, v2, s52
v_maximumminimum_f16_e64_dpp v0, v46, v98, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximumminimum_f16_e64_dpp v0, v0, s47, s0 mul:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximumminimum_f16_e64_dpp v0, v0, s0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximumminimum_f16_e64_dpp v13, -v228, v148, -v116 op_sel:[1,1,1,0] mul:4 quad_perm:[0,1,0,1] row_mask:0x1 bank_mask:0xd bound_ctrl:1
v_maximumminimum_f16_e64_dpp v157, v221, v62, v120 op_sel:[1,0,1,0] div:2 dpp8:[0,0,0,5,3,7,2,7] fi:1
v_maximumminimum_f16_e64_dpp v0, v177, s0, v114 quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_maximumminimum_f32 v0, v0, s0, s0
v_maximumminimum_f32 v0, |v120|, |v94|, s0
v_maximumminimum_f32 v236, v16, s0, s0 div:2
v_maximumminimum_f32 v0, -|v184|, |v32|, |s0| clamp mul:4
v_maximumminimum_f32 v0, ttmp1, s0, s0 div:2
v_maximumminimum_f32 v44, v108, v84, |v5| mul:4
v_maximumminimum_f32_e64_dpp v0, v82, v10, s0 dpp8:[0,0,0,0,0,0,0,0]
v_maximumminimum_f32_e64_dpp v0, v0, v46, v2 dpp8:[0,0,0,0,0,0,0,0]
v_maximumminimum_f32_e64_dpp v0, v0, s0, s0 dpp8:[4,1,0,0,0,0,0,0] fi:1
v_maximumminimum_f32_e64_dpp v0, v36, s0, s0 div:2 dpp8:[0,0,0,6,3,0,0,0] fi:1
v_maximumminimum_f32_e64_dpp v8, v71, |v8|, |s0| clamp div:2 dpp8:[4,7,0,6,4,0,7,2]
v_maximumminimum_f32_e64_dpp v0, v0, v26, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_i32 v118, s0, s0, s0
v_maxmin_i32 v12, v48, s0, s0
v_maxmin_i32 v0, v30, v66, s0
v_maxmin_i32 v36, v132, s72, v104
v_maxmin_i32 v0, v22, v66, v26
v_maxmin_i32 v0, s0, v152, v72
v_maxmin_i32_e64_dpp v233, v0, v186, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_i32_e64_dpp v0, v0, v100, s64 row_shl:13 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_maxmin_num_f16 v239, -|s50|, v84, |s38| op_sel:[0,0,0,1]
v_maxmin_num_f16 v0, v124, -s4, s0 op_sel:[1,1,1,0] clamp mul:2
v_maxmin_num_f16 v82, s0, v70, 12 op_sel:[1,0,1,0]
v_maxmin_num_f16 v0, |v156|, v166, |v140| op_sel:[0,0,1,0] clamp div:2
v_maxmin_num_f16 v4, -v42, s0, s0 mul:4
v_maxmin_num_f16 v70, -|v40|, |s66|, v32 op_sel:[1,0,0,0] clamp div:2
v_maxmin_num_f16_e64_dpp v0, v9, s0, s0 op_sel:[1,0,1,0] dpp8:[0,0,0,2,0,6,1,3]
v_maxmin_num_f16_e64_dpp v0, |v0|, |s2|, s0 op_sel:[1,0,0,0] div:2 row_ror:6 row_mask:0x1 bank_mask:0x8
v_maxmin_num_f16_e64_dpp v0, v0, s0, v130 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_num_f16_e64_dpp v12, v0, v172, s0 quad_perm:[2,2,3,1] row_mask:0xf bank_mask:0x7
v_maxmin_num_f16_e64_dpp v102, v0, s0, v126 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_maxmin_num_f16_e64_dpp v18, v5, v0, v150 dpp8:[0,0,4,2,0,0,0,0]
v_maxmin_num_f32 v0, s0, v128, v72
v_maxmin_num_f32 v0, 0x9500, v74, v164
v_maxmin_num_f32 v0, v192, v166, s0 div:2
v_maxmin_num_f32 v0, v0, v64, s0
v_maxmin_num_f32 v0, s0, v56, s0
v_maxmin_num_f32 v2, v154, |s73|, s0 div:2
v_maxmin_num_f32_e64_dpp v14, v2, -|v12|, -|v66| mul:2 dpp8:[0,6,0,0,0,0,1,1]
v_maxmin_num_f32_e64_dpp v9, |v125|, |s0|, v140 row_xmask:14 row_mask:0xc bank_mask:0x4 fi:1
v_maxmin_num_f32_e64_dpp v52, v144, v170, v42 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_num_f32_e64_dpp v0, v13, v129, v58 dpp8:[0,0,0,4,3,0,6,2]
v_maxmin_num_f32_e64_dpp v0, |v0|, s0, |s0| clamp dpp8:[0,0,0,6,2,0,0,0] fi:1
v_maxmin_num_f32_e64_dpp v94, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_maxmin_u32 v0, s15, v166, v180
v_maxmin_u32 v13, v194, v6, v116
v_maxmin_u32 v0, 0x7b000500, s0, v96
v_maxmin_u32 v0, v166, v48, s0
v_maxmin_u32 v0, v22, s0, s0
v_maxmin_u32 v0, v168, s20, v118
v_maxmin_u32_e64_dpp v4, v0, v112, s0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x5
v_maxmin_u32_e64_dpp v5, v5, s0, s0 dpp8:[7,3,7,2,1,1,0,0]
v_maxmin_u32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_u32_e64_dpp v0, v0, v68, v64 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maxmin_u32_e64_dpp v0, v0, v118, s2 dpp8:[0,0,0,5,7,0,0,0] fi:1
v_mbcnt_hi_u32_b32 v0, s0, s0
v_mbcnt_hi_u32_b32 v40, v16, v182
v_mbcnt_hi_u32_b32 v0, s0, v6
v_mbcnt_hi_u32_b32 v0, v66, s24
v_mbcnt_hi_u32_b32_e64_dpp v177, v7, v192 quad_perm:[1,2,3,2] row_mask:0x0 bank_mask:0x0
v_mbcnt_hi_u32_b32_e64_dpp v0, v0, v108 dpp8:[0,0,0,0,0,0,0,0]
v_mbcnt_lo_u32_b32 v28, v150, v36
v_mbcnt_lo_u32_b32 v96, v34, s0
v_mbcnt_lo_u32_b32 v133, s0, v20
v_mbcnt_lo_u32_b32 v77, s8, s35
v_mbcnt_lo_u32_b32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_mbcnt_lo_u32_b32_e64_dpp v0, v34, v164 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_i16 v11, v132, v4, v196 op_sel:[1,0,0,0]
v_med3_i16 v78, v123, v50, v24
v_med3_i16 v87, ttmp11, v20, s0
v_med3_i16 v0, v192, s10, s0 op_sel:[1,0,1,0]
v_med3_i16 v11, v58, s0, s0
v_med3_i16 v0, v76, v44, s0
v_med3_i16_e64_dpp v49, v1, v196, s0 dpp8:[4,1,0,2,1,1,2,3]
v_med3_i16_e64_dpp v20, v0, v190, s0 op_sel:[0,0,1,1] dpp8:[0,0,4,1,5,0,0,0]
v_med3_i16_e64_dpp v65, v11, v122, s0 row_shr:12 row_mask:0x3 bank_mask:0xa
v_med3_i16_e64_dpp v11, v0, s41, v188 dpp8:[0,0,0,6,2,0,1,3] fi:1
v_med3_i16_e64_dpp v0, v112, v156, v128 dpp8:[0,0,0,0,0,0,0,0]
v_med3_i16_e64_dpp v13, v0, s0, s0 op_sel:[0,0,1,1] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_i32 v0, v146, v118, s0
v_med3_i32 v0, v40, s0, s0
v_med3_i32 v0, v104, v22, v170
v_med3_i32 v0, s0, v82, v82
v_med3_i32 v0, s80, v18, s0
v_med3_i32 v71, 1, v76, v176
v_med3_i32_e64_dpp v11, v36, v0, v86 row_shl:10 row_mask:0xe bank_mask:0x0 bound_ctrl:1
v_med3_i32_e64_dpp v0, v90, v194, v26 quad_perm:[1,3,1,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_med3_i32_e64_dpp v0, v15, v52, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_med3_i32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_num_f16 v189, v186, s0, |s0| op_sel:[1,1,0,0]
v_med3_num_f16 v0, v48, s0, s0
v_med3_num_f16 v0, |v162|, v90, v0 op_sel:[1,0,0,0]
v_med3_num_f16 v0, v172, -v36, s0 div:2
v_med3_num_f16 v0, v40, v180, s0
v_med3_num_f16 v0, v92, v118, s0 div:2
v_med3_num_f16_e64_dpp v8, v76, v156, v132 div:2 dpp8:[1,1,4,2,1,0,3,0] fi:1
v_med3_num_f16_e64_dpp v0, v0, v176, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_num_f16_e64_dpp v0, v0, v52, v132 dpp8:[0,0,0,0,5,0,0,0] fi:1
v_med3_num_f16_e64_dpp v0, v0, v130, s0 div:2 dpp8:[0,6,0,0,0,0,0,0] fi:1
v_med3_num_f16_e64_dpp v0, v0, |v108|, s0 op_sel:[0,0,0,1] clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_med3_num_f16_e64_dpp v24, v0, s0, v30 op_sel:[0,0,1,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_num_f32 v80, v170, v176, |s17| div:2
v_med3_num_f32 v0, v30, s0, s0
v_med3_num_f32 v0, v58, v194, v172
v_med3_num_f32 v0, v68, v136, s0
v_med3_num_f32 v173, |v120|, |s0|, s0
v_med3_num_f32 v0, |v198|, v140, |s0| mul:4
v_med3_num_f32_e64_dpp v143, v116, s0, v12 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_med3_num_f32_e64_dpp v0, -v26, -s0, -|s0| mul:2 quad_perm:[1,2,2,1] row_mask:0x0 bank_mask:0x4
v_med3_num_f32_e64_dpp v100, v29, v186, s0 dpp8:[0,0,0,0,0,2,3,3] fi:1
v_med3_num_f32_e64_dpp v117, v0, s0, s0 div:2 dpp8:[0,0,4,1,0,0,2,0]
v_med3_num_f32_e64_dpp v48, |v158|, v116, |v108| clamp dpp8:[0,0,0,0,0,0,7,0]
v_med3_u16 v0, v124, v90, s0
v_med3_u16 v14, s48, s0, s0 op_sel:[1,1,1,0]
v_med3_u16 v0, v46, null, s0
v_med3_u16 v0, s102, v16, v180
v_med3_u16 v196, v0, v188, v196
v_med3_u16 v10, s46, 0, s0 op_sel:[1,0,0,0]
v_med3_u16_e64_dpp v0, v0, 0, s0 op_sel:[0,1,1,1] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_u16_e64_dpp v0, v0, v24, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_u16_e64_dpp v0, v0, v114, v106 dpp8:[0,0,0,0,0,0,0,0]
v_med3_u16_e64_dpp v0, v0, v194, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_u16_e64_dpp v0, v0, s22, v46 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_u16_e64_dpp v0, v0, s0, v66 dpp8:[0,0,0,2,5,0,0,0] fi:1
v_med3_u32 v71, v82, s0, s0
v_med3_u32 v60, s0, v10, v98
v_med3_u32 v9, v150, v182, s0
v_med3_u32 v16, s0, v114, s0
v_med3_u32 v94, v96, v114, v170
v_med3_u32_e64_dpp v24, v69, v110, s0 quad_perm:[0,3,3,0] row_mask:0x4 bank_mask:0xa bound_ctrl:1 fi:1
v_med3_u32_e64_dpp v129, v230, v60, s0 row_shl:2 row_mask:0x6 bank_mask:0xe bound_ctrl:1 fi:1
v_med3_u32_e64_dpp v55, v0, ttmp1, v136 dpp8:[0,0,4,3,4,0,3,0] fi:1
v_min3_i16 v1, v182, v156, s0 op_sel:[0,1,0,1] clamp
v_min3_i16 v14, s28, v196, s0 op_sel:[0,1,0,1] clamp
v_min3_i16 v14, v172, v54, v192 op_sel:[1,0,0,0]
v_min3_i16 v36, v198, s0, s15 op_sel:[1,0,0,0]
v_min3_i16 v0, s83, s0, v122
v_min3_i16 v44, s0, v58, s0
v_min3_i16_e64_dpp v46, v48, s0, v22 dpp8:[4,7,1,4,1,0,0,0]
v_min3_i16_e64_dpp v0, v0, v100, s0 quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x0
v_min3_i16_e64_dpp v0, v0, v44, v72 op_sel:[0,1,0,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min3_i16_e64_dpp v30, v17, v56, s0 dpp8:[6,2,3,0,0,0,0,0]
v_min3_i32 v253, v44, s0, s0
v_min3_i32 v166, v166, v164, v74
v_min3_i32 v23, v92, s0, v166
v_min3_i32 v199, v116, v100, s0
v_min3_i32 v22, s30, v114, v164
v_min3_i32 v0, v28, v118, 0
v_min3_i32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min3_num_f16 v0, v4, |v152|, |s0| op_sel:[1,1,0,0]
v_min3_num_f16 v137, v150, v126, v2 div:2
v_min3_num_f16 v0, v108, v168, v136
v_min3_num_f16 v116, v124, |s10|, v84 op_sel:[1,0,0,0] div:2
v_min3_num_f16 v0, v66, s4, v166 div:2
v_min3_num_f16 v0, s0, s0, s0 div:2
v_min3_num_f16_e64_dpp v0, |v5|, |v28|, |v28| op_sel:[1,0,0,0] mul:2 quad_perm:[2,2,1,1] row_mask:0x0 bank_mask:0x0 fi:1
v_min3_num_f16_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min3_num_f16_e64_dpp v0, -v10, v106, -v58 quad_perm:[2,2,2,3] row_mask:0x3 bank_mask:0x2 bound_ctrl:1 fi:1
v_min3_num_f16_e64_dpp v16, v0, -v26, -v82 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min3_num_f16_e64_dpp v56, v0, s0, v110 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_min3_num_f16_e64_dpp v0, v0, |v90|, |s0| op_sel:[1,1,0,1] dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min3_num_f32 v0, v36, v124, s0
v_min3_num_f32 v191, v172, v120, |v104|
v_min3_num_f32 v4, v167, v84, s0 div:2
v_min3_num_f32 v36, v46, -v108, |-2| mul:2
v_min3_num_f32 v4, s11, s0, |s0|
v_min3_num_f32 v14, v142, s0, v98 div:2
v_min3_num_f32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_min3_num_f32_e64_dpp v72, |v192|, v82, s0 mul:4 quad_perm:[2,3,3,1] row_mask:0xf bank_mask:0x3
v_min3_num_f32_e64_dpp v0, v0, v134, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min3_num_f32_e64_dpp v0, v193, v108, |v24| div:2 dpp8:[4,5,5,7,4,6,3,3]
v_min3_num_f32_e64_dpp v13, -v60, v128, v1 div:2 quad_perm:[0,1,2,0] row_mask:0x3 bank_mask:0xc fi:1
v_min3_num_f32_e64_dpp v51, v0, v66, |v166| div:2 dpp8:[6,1,0,4,4,1,0,0] fi:1
v_min3_u16 v0, v7, s0, s0 op_sel:[1,0,1,0]
v_min3_u16 v105, v92, v180, s25 op_sel:[0,0,1,0]
v_min3_u16 v10, v100, s0, s0
v_min3_u16 v0, 41, s0, v120
v_min3_u16 v58, v12, v156, v128
v_min3_u16 v0, s77, v40, v62 op_sel:[0,1,1,0]
v_min3_u16_e64_dpp v0, v0, v142, s0 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min3_u16_e64_dpp v0, v0, v170, s0 op_sel:[0,0,0,1] dpp8:[6,3,7,2,5,1,0,0]
v_min3_u16_e64_dpp v0, v0, v82, s0 dpp8:[0,0,0,0,0,0,4,1]
v_min3_u32 v123, v6, s0, s0
v_min3_u32 v0, v154, v64, v106
v_min3_u32 v0, v0, v132, s0
v_min3_u32 v0, s40, v16, v90
v_min3_u32 v12, s40, v106, s0
v_min3_u32 v0, v62, s0, v118
v_min3_u32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min3_u32_e64_dpp v0, v0, v114, v180 dpp8:[4,6,3,0,0,6,6,0]
v_min_i16 v121, v99, s0
v_min_i16 v0, s0, v46
v_min_i16 v0, 0x4600, s0
v_min_i16 v0, s0, s0
v_min_i16 v12, v46, v172
v_min_i16_e64_dpp v3, v251, v60 dpp8:[4,1,0,0,0,0,0,0] fi:1
v_min_i16_e64_dpp v105, v0, s0 dpp8:[4,1,0,3,4,6,3,1]
v_min_i32_dpp v65, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_min_i32_dpp v182, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_i32_dpp v58, v203, v128 dpp8:[0,0,0,0,0,4,6,1] fi:1
v_min_i32_dpp v109, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i32_dpp v115, v0, v0 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_i32_e32 v55, src_shared_base, v0
v_min_i32_e32 v3, s96, v148
v_min_i32_e32 v8, ttmp2, v6
v_min_i32_e32 v37, v168, v108
v_min_i32_e32 v145, 0x6ae5d400, v131
v_min_i32_e32 v77, -2.0, v128
v_min_i32_e64 v0, v76, s98
v_min_i32_e64 v0, s0, v50
v_min_i32_e64 v5, v140, v178
v_min_i32_e64 v0, 0x20000054, s0
v_min_i32_e64 v0, 0x34000600, v57
v_min_i32_e64 v0, s15, s0
v_min_i32_e64_dpp v0, v12, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i64 v[0:1], s[0:1], v[8:9]
v_min_i64 v[0:1], v[98:99], s[0:1]
v_min_i64 v[0:1], v[96:97], v[122:123]
v_min_num_f16_dpp v116, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_min_num_f16_dpp v104, v24, v16 dpp8:[0,7,0,0,0,0,2,0] fi:1
v_min_num_f16_dpp v23, v0, v55 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f16_dpp v89, |v8|, v12 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_num_f16_dpp v7, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_num_f16_dpp v31, -|v12|, -|v16| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 fi:1
v_min_num_f16_e32 v103, s20, v63
v_min_num_f16_e32 v6, 0x7a, v0
v_min_num_f16_e32 v13, v0, v68
v_min_num_f16_e32 v28, ttmp8, v94
v_min_num_f16_e32 v66, null, v63
v_min_num_f16_e32 v91, m0, v0
v_min_num_f16_e64 v0, v10, v180
v_min_num_f16_e64 v0, |v178|, |v58|
v_min_num_f16_e64 v46, v4, s0
v_min_num_f16_e64 v4, v98, -v12
v_min_num_f16_e64 v26, v188, s0 clamp
v_min_num_f16_e64 v57, 0x900, -v62
v_min_num_f16_e64_dpp v28, |v0|, s22 dpp8:[4,6,0,1,1,0,1,0]
v_min_num_f16_e64_dpp v134, v0, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f16_e64_dpp v0, v1, -6 div:2 quad_perm:[0,3,3,0] row_mask:0x2 bank_mask:0xb bound_ctrl:1 fi:1
v_min_num_f16_e64_dpp v10, v0, -ttmp8 div:2 dpp8:[0,6,0,0,0,0,0,0]
v_min_num_f16_e64_dpp v0, v0, v188 dpp8:[0,0,4,7,0,0,0,0] fi:1
v_min_num_f16_e64_dpp v6, v0, v164 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_num_f32_dpp v30, -v99, v142 quad_perm:[2,0,2,0] row_mask:0x7 bank_mask:0xe bound_ctrl:1 fi:1
v_min_num_f32_dpp v25, v0, v152 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_num_f32_dpp v216, v12, v0 quad_perm:[0,1,0,0] row_mask:0xa bank_mask:0x7
v_min_num_f32_dpp v70, -|v106|, v136 quad_perm:[1,1,3,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_min_num_f32_dpp v208, -v0, -v175 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_min_num_f32_dpp v184, v115, -v92 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xc bound_ctrl:1 fi:1
v_min_num_f32_e32 v136, 0x43e5f902, v0
v_min_num_f32_e32 v239, v36, v132
v_min_num_f32_e32 v3, s0, v0
v_min_num_f32_e32 v103, -10, v128
v_min_num_f32_e32 v204, src_shared_base, v91
v_min_num_f32_e32 v203, -4.0, v4
v_min_num_f32_e64 v0, -s36, |s0| div:2
v_min_num_f32_e64 v32, -s0, -s0
v_min_num_f32_e64 v0, s0, v62
v_min_num_f32_e64 v0, v20, s0 div:2
v_min_num_f32_e64 v0, v142, v0
v_min_num_f32_e64 v6, v180, |v156| div:2
v_min_num_f32_e64_dpp v0, v124, s0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_num_f32_e64_dpp v0, |v0|, |v86| clamp dpp8:[4,2,1,5,0,0,0,0] fi:1
v_min_num_f32_e64_dpp v52, v82, v6 div:2 quad_perm:[0,2,3,0] row_mask:0xd bank_mask:0xf fi:1
v_min_num_f64_e32 v[218:219], s[0:1], v[128:129]
v_min_num_f64_e32 v[204:205], 0xe2100005, v[128:129]
v_min_num_f64_e32 v[184:185], v[0:1], v[130:131]
v_min_num_f64_e32 v[170:171], -4.0, v[12:13]
v_min_num_f64_e32 v[28:29], src_shared_base, v[136:137]
v_min_num_f64_e32 v[64:65], -6, v[10:11]
v_min_num_f64_e64 v[222:223], s[0:1], 0
v_min_num_f64_e64 v[8:9], v[128:129], |v[182:183]| div:2
v_min_num_f64_e64 v[0:1], s[4:5], s[0:1]
v_min_num_f64_e64 v[0:1], v[168:169], v[138:139]
v_min_num_f64_e64 v[0:1], v[62:63], v[190:191] div:2
v_min_num_f64_e64 v[114:115], s[0:1], v[56:57]
v_min_u16 v40, v6, v70
v_min_u16 v229, v74, s34
v_min_u16 v0, s0, s0
v_min_u16 v96, s9, v91
v_min_u16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min_u32_dpp v213, v44, v128 dpp8:[1,3,5,5,1,0,4,1] fi:1
v_min_u32_dpp v208, v0, v0 quad_perm:[0,0,1,1] row_mask:0xb bank_mask:0x7
v_min_u32_dpp v169, v0, v0 dpp8:[0,0,4,5,0,0,0,0]
v_min_u32_dpp v179, v28, v150 quad_perm:[2,3,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_u32_dpp v56, v0, v56 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0 fi:1
v_min_u32_e32 v94, s0, v128
v_min_u32_e32 v230, v0, v55
v_min_u32_e32 v220, 0xb2400, v0
v_min_u32_e32 v168, ttmp0, v89
v_min_u32_e32 v216, src_private_limit, v146
v_min_u32_e32 v153, -12, v161
v_min_u32_e64 v0, v24, v180
v_min_u32_e64 v0, s54, v83
v_min_u32_e64 v0, v118, s0
v_min_u32_e64 v58, 0x6b000200, v0
v_min_u32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_u32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,2,7,5]
v_min_u64 v[0:1], v[8:9], v[146:147]
v_min_u64 v[48:49], s[60:61], v[196:197]
v_min_u64 v[38:39], v[94:95], s[0:1]
v_minimum3_f16 v32, v16, v0, v100 op_sel:[1,0,1,0]
v_minimum3_f16 v44, v12, |v116|, v60 op_sel:[0,0,1,1] div:2
v_minimum3_f16 v0, |v30|, v84, s0 op_sel:[1,1,1,1] clamp
v_minimum3_f16 v0, ttmp0, s0, s0 op_sel:[0,1,0,0] clamp
v_minimum3_f16 v0, |v2|, |v174|, |s9| op_sel:[1,1,0,1] clamp
v_minimum3_f16 v0, v92, v32, v116
v_minimum3_f16_e64_dpp v174, v0, v36, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimum3_f16_e64_dpp v0, v0, v86, s0 dpp8:[0,0,0,1,4,0,0,0]
v_minimum3_f16_e64_dpp v32, |v32|, |v80|, v114 div:2 quad_perm:[3,0,2,2] row_mask:0x0 bank_mask:0x0
v_minimum3_f16_e64_dpp v56, -v0, -v30, |v42| op_sel:[1,1,0,1] div:2 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 fi:1
v_minimum3_f16_e64_dpp v124, v54, v190, v166 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0
v_minimum3_f16_e64_dpp v0, v0, v0, s103 div:2 dpp8:[2,1,1,6,2,0,0,0]
v_minimum3_f32 v18, v170, v106, s0 div:2
v_minimum3_f32 v0, v76, s0, s0 div:2
v_minimum3_f32 v74, neg(0xf007754), s0, -s0 mul:2
v_minimum3_f32 v0, v122, v8, s0
v_minimum3_f32 v185, |v22|, v56, -|s65| div:2
v_minimum3_f32 v0, v64, v146, v128 div:2
v_minimum3_f32_e64_dpp v205, -|v0|, -s0, s0 mul:4 dpp8:[0,0,0,0,0,0,0,0]
v_minimum3_f32_e64_dpp v8, v8, -s0, s0 clamp div:2 dpp8:[0,0,0,2,4,6,4,3]
v_minimum_f16 v11, v96, v152 div:2
v_minimum_f16 v1, s0, v170
v_minimum_f16 v252, s0, 0 div:2
v_minimum_f16 v4, v72, v42
v_minimum_f16 v124, -v32, v124 div:2
v_minimum_f16 v0, v18, s0 op_sel:[1,0,0]
v_minimum_f16_e64_dpp v0, v0, v30 dpp8:[0,4,0,4,6,1,5,1] fi:1
v_minimum_f16_e64_dpp v6, v0, s0 row_ror:14 row_mask:0x4 bank_mask:0x1 fi:1
v_minimum_f16_e64_dpp v52, v102, s73 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimum_f16_e64_dpp v0, v246, s0 op_sel:[1,0,1] div:2 dpp8:[1,0,0,0,0,4,0,6] fi:1
v_minimum_f16_e64_dpp v0, v0, |v78| op_sel:[1,0,0] div:2 quad_perm:[0,2,1,2] row_mask:0x6 bank_mask:0x4
v_minimum_f32 v216, v122, s0
v_minimum_f32 v7, s44, s59 div:2
v_minimum_f32 v0, 0xf8060605, v170 div:2
v_minimum_f32 v0, v197, v108
v_minimum_f32 v0, v80, v82 div:2
v_minimum_f32 v0, s0, v132
v_minimum_f32_e64_dpp v0, v0, s0 div:2 dpp8:[3,5,3,5,7,0,0,0] fi:1
v_minimum_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,3,6,6,1,0]
v_minimum_f32_e64_dpp v0, v0, v16 div:2 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0x7
v_minimum_f32_e64_dpp v0, v0, |s0| div:2 quad_perm:[0,1,3,3] row_mask:0x0 bank_mask:0x0
v_minimum_f64 v[0:1], -s[0:1], s[0:1] div:2
v_minimum_f64 v[0:1], v[192:193], v[196:197]
v_minimum_f64 v[46:47], |v[74:75]|, |v[154:155]| clamp
v_minimum_f64 v[10:11], 0, |v[14:15]| div:2
v_minimum_f64 v[0:1], v[44:45], s[0:1] div:2
v_minimum_f64 v[0:1], -|v[104:105]|, s[0:1] clamp mul:2
v_minimummaximum_f16 v164, v192, s0, s0 div:2
v_minimummaximum_f16 v0, v56, s0, s0 op_sel:[1,0,1,1]
v_minimummaximum_f16 v118, s28, |v188|, |s0| op_sel:[1,0,0,0]
v_minimummaximum_f16 v0, s6, v94, v52
v_minimummaximum_f16 v152, v0, s0, s0
v_minimummaximum_f16 v80, |v52|, v180, |v78| op_sel:[0,0,1,0] clamp div:2
v_minimummaximum_f16_e64_dpp v10, v0, v148, |s6| op_sel:[1,1,1,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_minimummaximum_f16_e64_dpp v0, v24, v112, v44 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimummaximum_f16_e64_dpp v7, v182, s0, s0 op_sel:[0,0,1,0] quad_perm:[0,3,0,0] row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_minimummaximum_f16_e64_dpp v114, v0, s0, |s0| op_sel:[0,1,0,1] clamp dpp8:[3,2,3,6,6,0,6,2]
v_minimummaximum_f16_e64_dpp v0, |v0|, v80, |v72| op_sel:[0,0,1,1] div:2 quad_perm:[2,1,0,1] row_mask:0x4 bank_mask:0xe bound_ctrl:1
v_minimummaximum_f16_e64_dpp v40, v0, s0, s0 div:2 dpp8:[0,0,0,0,0,6,1,0]
v_minimummaximum_f32 v0, v10, v0, s80
v_minimummaximum_f32 v52, |v38|, |s0|, |s0| clamp
v_minimummaximum_f32 v0, v136, v122, s0 div:2
v_minimummaximum_f32 v56, v144, v72, v186
v_minimummaximum_f32 v52, v136, s68, v78
v_minimummaximum_f32 v13, v148, v24, v68 div:2
v_minimummaximum_f32_e64_dpp v0, v157, v166, |s0| quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xa
v_minimummaximum_f32_e64_dpp v135, v0, v22, v174 dpp8:[0,5,0,6,0,0,0,0] fi:1
v_minimummaximum_f32_e64_dpp v174, v77, s0, s17 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minimummaximum_f32_e64_dpp v193, v52, |v186|, |s0| row_shl:13 row_mask:0xd bank_mask:0xe bound_ctrl:1
v_minimummaximum_f32_e64_dpp v0, v245, s0, |s0| mul:2 dpp8:[2,5,0,0,0,0,0,0] fi:1
v_minimummaximum_f32_e64_dpp v0, v0, v134, v70 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_i32 v0, v4, s0, s0
v_minmax_i32 v0, v182, v68, v172
v_minmax_i32 v28, v70, s0, v2
v_minmax_i32 v0, s0, s0, v158
v_minmax_i32 v0, s0, v118, s0
v_minmax_i32 v112, v110, v108, s0
v_minmax_i32_e64_dpp v0, v4, v142, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_i32_e64_dpp v0, v175, v34, s0 quad_perm:[3,0,1,1] row_mask:0xa bank_mask:0x8 bound_ctrl:1
v_minmax_i32_e64_dpp v0, v0, v186, v48 dpp8:[0,0,0,0,0,0,0,0]
v_minmax_i32_e64_dpp v14, v54, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_i32_e64_dpp v0, v0, v102, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minmax_num_f16 v36, s40, v38, v22 op_sel:[1,0,1,0]
v_minmax_num_f16 v3, s28, |s0|, |s0| op_sel:[0,0,1,1] clamp
v_minmax_num_f16 v238, v54, s0, v108
v_minmax_num_f16 v0, v34, |30|, |s0| op_sel:[1,0,0,1]
v_minmax_num_f16 v227, v132, |s0|, |s0| op_sel:[1,1,1,1] div:2
v_minmax_num_f16 v0, s0, v40, v184
v_minmax_num_f16_e64_dpp v0, v0, |v70|, v158 dpp8:[0,0,0,0,0,0,0,0]
v_minmax_num_f16_e64_dpp v60, v18, v84, v162 op_sel:[1,0,0,1] clamp div:2 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0xf fi:1
v_minmax_num_f16_e64_dpp v0, v0, v82, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_num_f16_e64_dpp v3, -v183, -v58, v100 mul:4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_num_f16_e64_dpp v15, v0, v4, s0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_minmax_num_f16_e64_dpp v0, v52, s95, -v18 mul:4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1 fi:1
v_minmax_num_f32 v12, v168, v54, v174
v_minmax_num_f32 v0, s0, v82, v30
v_minmax_num_f32 v173, |v94|, |v102|, |s0|
v_minmax_num_f32 v0, v160, s0, s0 div:2
v_minmax_num_f32 v0, s0, s0, s0
v_minmax_num_f32 v0, |v40|, v102, v160
v_minmax_num_f32_e64_dpp v90, v1, |v116|, |s0| div:2 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_minmax_num_f32_e64_dpp v48, v36, -v116, s0 mul:2 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xa fi:1
v_minmax_num_f32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,6,2,0]
v_minmax_num_f32_e64_dpp v208, v0, |s24|, |s0| div:2 dpp8:[4,1,1,0,0,0,0,0] fi:1
v_minmax_num_f32_e64_dpp v20, v0, v102, v96 dpp8:[0,0,0,6,3,0,2,1]
v_minmax_num_f32_e64_dpp v66, -v0, v100, -|s0| div:2 quad_perm:[1,0,0,0] row_mask:0x4 bank_mask:0x6 bound_ctrl:1 fi:1
v_minmax_u32 v22, v182, v158, v16
v_minmax_u32 v144, v169, v16, s0
v_minmax_u32 v0, s0, v196, s0
v_minmax_u32 v58, v88, s0, s0
v_minmax_u32 v4, v186, s0, v26
v_mov_b32_dpp v231, v141 dpp8:[4,6,2,0,0,0,3,2] fi:1
v_mov_b32_dpp v130, v113 dpp8:[0,0,0,0,0,0,0,0]
v_mov_b32_dpp v6, v52 quad_perm:[1,1,2,2] row_mask:0x3 bank_mask:0xc
v_mov_b32_dpp v50, v4 quad_perm:[0,0,3,0] row_mask:0x1 bank_mask:0xb fi:1
v_mov_b32_dpp v14, v225 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_mov_b32_dpp v84, v80 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_mov_b32_e32 v29, s0
v_mov_b32_e32 v229, v198
v_mov_b32_e32 v98, 0x24020000
v_mov_b32_e32 v254, src_private_base
v_mov_b32_e32 v70, exec_hi
v_mov_b32_e64 v60, v150
v_mov_b32_e64 v0, s0
v_mov_b32_e64 v0, 6
v_mov_b32_e64_dpp v0, v156 dpp8:[0,1,4,6,4,1,0,0] fi:1
v_mov_b64_e32 v[136:137], s[0:1]
v_mov_b64_e32 v[154:155], v[126:127]
v_mov_b64_e32 v[62:63], 0xb9c600b1
v_mov_b64_e64 v[0:1], v[96:97]
v_movreld_b32_dpp v150, v126 quad_perm:[2,2,2,3] row_mask:0x2 bank_mask:0x0
v_movreld_b32_dpp v141, v16 quad_perm:[0,0,2,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_movreld_b32_dpp v101, v0 dpp8:[0,0,0,0,4,1,0,0]
v_movreld_b32_dpp v95, v248 dpp8:[4,4,1,7,5,7,1,0] fi:1
v_movreld_b32_e32 v18, exec_lo
v_movreld_b32_e32 v18, v0
v_movreld_b32_e32 v169, s8
v_movreld_b32_e32 v204, 0x780000
v_movreld_b32_e64 v0, v50
v_movreld_b32_e64 v64, s59
v_movreld_b32_e64_dpp v16, v0 dpp8:[2,6,1,4,2,0,0,0] fi:1
v_movreld_b32_e64_dpp v0, v0 dpp8:[0,6,3,0,0,0,3,0]
v_movreld_b32_e64_dpp v241, v0 row_shr:6 row_mask:0xf bank_mask:0xb bound_ctrl:1 fi:1
v_movrels_b32_dpp v240, v10 dpp8:[6,2,5,1,7,3,2,6] fi:1
v_movrels_b32_dpp v251, v0 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x8
v_movrels_b32_dpp v77, v0 dpp8:[0,0,0,0,0,0,0,0]
v_movrels_b32_dpp v246, v234 row_shr:12 row_mask:0x0 bank_mask:0x0
v_movrels_b32_e32 v19, v29
v_movrels_b32_e64 v36, v120
v_movrels_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_movrels_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x2 fi:1
v_movrels_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_movrelsd_2_b32_dpp v227, v177 dpp8:[0,2,0,0,0,6,7,4]
v_movrelsd_2_b32_dpp v218, v1 dpp8:[6,1,1,3,4,4,3,0] fi:1
v_movrelsd_2_b32_dpp v117, v0 quad_perm:[2,1,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_movrelsd_2_b32_e32 v239, v0
v_movrelsd_2_b32_e64 v0, v84
v_movrelsd_2_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrelsd_b32_dpp v161, v62 quad_perm:[3,3,1,2] row_mask:0xd bank_mask:0xa
v_movrelsd_b32_dpp v43, v0 dpp8:[0,3,1,6,0,0,0,0] fi:1
v_movrelsd_b32_dpp v237, v35 dpp8:[7,5,3,4,2,2,3,0]
v_movrelsd_b32_e32 v63, v36
v_movrelsd_b32_e64 v0, v198
v_movrelsd_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_movrelsd_b32_e64_dpp v56, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mqsad_pk_u16_u8 v[0:1], v[180:181], s0, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[128:129], v90, v[138:139]
v_mqsad_pk_u16_u8 v[0:1], v[86:87], v30, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], s[0:1], v152, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[116:117], s0, v[0:1]
v_mqsad_pk_u16_u8 v[0:1], 0x65290000, v190, s[0:1]
v_mqsad_u32_u8 v[40:43], v[86:87], v124, v[116:119]
v_mqsad_u32_u8 v[0:3], s[0:1], v130, v[170:173]
v_mqsad_u32_u8 v[0:3], v[194:195], s0, v[180:183]
v_msad_u8 v0, v34, v112, s0
v_msad_u8 v143, s0, s81, v80
v_msad_u8 v14, v106, v110, v158
v_msad_u8 v0, v24, s0, s0
v_msad_u8 v59, s92, v78, v72 clamp
v_msad_u8 v146, s0, v194, v12
v_msad_u8_e64_dpp v0, v0, s0, s0 dpp8:[1,1,0,0,0,0,0,0]
v_mul_dx9_zero_f32_dpp v27, v0, v129 quad_perm:[1,3,3,1] row_mask:0x6 bank_mask:0xe
v_mul_dx9_zero_f32_dpp v118, v1, v128 dpp8:[0,0,0,2,1,0,0,0]
v_mul_dx9_zero_f32_dpp v225, |v0|, v0 quad_perm:[2,3,2,3] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_dx9_zero_f32_dpp v174, -v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_dx9_zero_f32_dpp v25, v0, v0 dpp8:[0,0,0,3,0,0,0,1] fi:1
v_mul_dx9_zero_f32_dpp v161, v52, |v133| quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x6 fi:1
v_mul_dx9_zero_f32_e32 v144, s0, v0
v_mul_dx9_zero_f32_e32 v214, 0x58c508eb, v128
v_mul_dx9_zero_f32_e32 v223, v165, v55
v_mul_dx9_zero_f32_e32 v173, vcc_lo, v197
v_mul_dx9_zero_f32_e32 v159, -4.0, v77
v_mul_dx9_zero_f32_e32 v26, null, v128
v_mul_dx9_zero_f32_e64 v12, v182, v186
v_mul_dx9_zero_f32_e64 v1, v134, v194 div:2
v_mul_dx9_zero_f32_e64 v0, |v80|, |s17|
v_mul_dx9_zero_f32_e64 v0, s0, s0
v_mul_dx9_zero_f32_e64 v217, v50, |v36|
v_mul_dx9_zero_f32_e64 v0, v70, s0
v_mul_dx9_zero_f32_e64_dpp v0, v74, v28 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_dx9_zero_f32_e64_dpp v121, v0, s0 dpp8:[3,2,7,7,3,7,1,4]
v_mul_dx9_zero_f32_e64_dpp v0, v0, v78 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7 fi:1
v_mul_dx9_zero_f32_e64_dpp v0, v0, s58 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_dx9_zero_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_f16_dpp v1, v1, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_mul_f16_dpp v58, v36, v6 quad_perm:[2,3,0,0] row_mask:0xb bank_mask:0x1 bound_ctrl:1
v_mul_f16_dpp v47, v0, v57 dpp8:[2,5,1,3,2,2,3,4] fi:1
v_mul_f16_dpp v47, v48, v2 dpp8:[2,4,2,0,7,0,6,1]
v_mul_f16_dpp v29, v0, v6 row_shl:8 row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_mul_f16_dpp v123, v0, -v24 row_shl:2 row_mask:0x0 bank_mask:0x0
v_mul_f16_e32 v110, s0, v0
v_mul_f16_e32 v32, v56, v7
v_mul_f16_e32 v10, 35, v0
v_mul_f16_e32 v17, -7, v85
v_mul_f16_e32 v48, ttmp2, v0
v_mul_f16_e64 v40, v142, |v48| div:2
v_mul_f16_e64 v203, s0, 0
v_mul_f16_e64 v0, -v76, v100 clamp div:2
v_mul_f16_e64 v20, v180, s0 div:2
v_mul_f16_e64 v0, s0, s0
v_mul_f16_e64 v110, s0, v20
v_mul_f16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_f16_e64_dpp v0, v6, v150 row_shl:4 row_mask:0xd bank_mask:0x0 bound_ctrl:1
v_mul_f16_e64_dpp v1, v94, v32 div:2 dpp8:[4,3,4,2,0,0,0,0]
v_mul_f16_e64_dpp v100, v1, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x6
v_mul_f32_dpp v206, v0, -v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xe fi:1
v_mul_f32_dpp v154, v68, v0 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f32_dpp v142, v164, v30 row_shl:14 row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_mul_f32_dpp v117, v0, v57 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_dpp v103, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_f32_dpp v218, v0, v54 dpp8:[0,0,0,0,0,0,0,0]
v_mul_f32_e32 v54, s10, v144
v_mul_f32_e32 v146, ttmp2, v128
v_mul_f32_e32 v204, v0, v4
v_mul_f32_e32 v155, 0x64000f04, v41
v_mul_f32_e32 v5, src_scc, v128
v_mul_f32_e32 v246, null, v227
v_mul_f32_e64 v0, v22, s0
v_mul_f32_e64 v66, |v130|, v82
v_mul_f32_e64 v7, v90, v178
v_mul_f32_e64 v0, v52, v116 div:2
v_mul_f32_e64 v14, -2, v34
v_mul_f32_e64 v82, 46, s0
v_mul_f32_e64_dpp v0, v10, s0 quad_perm:[2,2,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_mul_f32_e64_dpp v0, v0, s0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_mul_f32_e64_dpp v0, v0, v102 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_e64_dpp v175, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_e64_dpp v64, v16, -|v70| div:2 quad_perm:[0,2,2,0] row_mask:0x5 bank_mask:0x3
v_mul_f64_e32 v[100:101], v[228:229], v[16:17]
v_mul_f64_e32 v[86:87], s[0:1], v[120:121]
v_mul_f64_e32 v[160:161], 0x1c000e00, v[0:1]
v_mul_f64_e32 v[228:229], ttmp[0:1], v[0:1]
v_mul_f64_e32 v[190:191], -3, v[0:1]
v_mul_f64_e32 v[50:51], src_shared_base, v[140:141]
v_mul_f64_e64 v[0:1], v[178:179], s[0:1]
v_mul_f64_e64 v[188:189], v[36:37], v[82:83]
v_mul_f64_e64 v[0:1], s[8:9], v[4:5]
v_mul_f64_e64 v[52:53], -v[16:17], -v[170:171]
v_mul_f64_e64 v[100:101], -|v[48:49]|, -|v[142:143]| mul:2
v_mul_f64_e64 v[0:1], s[0:1], |s[0:1]|
v_mul_hi_i32 v0, v74, s0
v_mul_hi_i32 v9, v196, v16
v_mul_hi_i32 v0, s48, v128
v_mul_hi_i32 v0, s6, s0
v_mul_hi_i32_i24_dpp v234, v86, v128 dpp8:[0,0,0,6,4,0,0,0]
v_mul_hi_i32_i24_dpp v162, v0, v128 dpp8:[0,0,0,1,0,0,0,0] fi:1
v_mul_hi_i32_i24_dpp v13, v253, v103 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_i32_i24_dpp v182, v181, v0 quad_perm:[0,0,2,0] row_mask:0xe bank_mask:0xc bound_ctrl:1 fi:1
v_mul_hi_i32_i24_dpp v99, v0, v0 row_ror:4 row_mask:0x6 bank_mask:0x2 bound_ctrl:1 fi:1
v_mul_hi_i32_i24_e32 v108, s102, v128
v_mul_hi_i32_i24_e32 v194, 21, v128
v_mul_hi_i32_i24_e32 v118, v6, v152
v_mul_hi_i32_i24_e32 v225, ttmp12, v128
v_mul_hi_i32_i24_e32 v188, -2, v128
v_mul_hi_i32_i24_e32 v162, vcc_lo, v145
v_mul_hi_i32_i24_e64 v0, v108, s0
v_mul_hi_i32_i24_e64 v0, v70, v18
v_mul_hi_i32_i24_e64 v0, s6, s77
v_mul_hi_i32_i24_e64 v0, 0xa003c, s0
v_mul_hi_i32_i24_e64 v0, s0, v162
v_mul_hi_i32_i24_e64_dpp v0, v10, s0 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x5
v_mul_hi_i32_i24_e64_dpp v169, v125, s0 dpp8:[0,0,0,0,0,2,5,4] fi:1
v_mul_hi_u32 v107, v112, v128
v_mul_hi_u32 v0, v70, s0
v_mul_hi_u32 v40, -6, v118
v_mul_hi_u32 v101, s11, v5
v_mul_hi_u32 v121, s0, s2
v_mul_hi_u32 v12, s50, 13
v_mul_hi_u32_u24_dpp v130, v170, v0 dpp8:[6,2,1,0,0,0,2,1] fi:1
v_mul_hi_u32_u24_dpp v252, v191, v134 quad_perm:[0,1,2,0] row_mask:0x3 bank_mask:0x0
v_mul_hi_u32_u24_dpp v112, v0, v133 dpp8:[0,0,0,0,4,0,3,0]
v_mul_hi_u32_u24_dpp v209, v0, v225 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_hi_u32_u24_dpp v12, v20, v216 quad_perm:[2,3,0,3] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_hi_u32_u24_dpp v204, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_hi_u32_u24_e32 v11, s0, v0
v_mul_hi_u32_u24_e32 v48, v92, v133
v_mul_hi_u32_u24_e32 v78, 0x95be143a, v47
v_mul_hi_u32_u24_e32 v35, -11, v28
v_mul_hi_u32_u24_e32 v8, exec_hi, v128
v_mul_hi_u32_u24_e32 v200, ttmp10, v172
v_mul_hi_u32_u24_e64 v0, ttmp11, v44
v_mul_hi_u32_u24_e64 v0, v2, v22
v_mul_hi_u32_u24_e64 v14, v112, s0
v_mul_hi_u32_u24_e64 v0, s100, v96
v_mul_hi_u32_u24_e64_dpp v0, v0, v30 dpp8:[4,2,0,3,4,0,0,0] fi:1
v_mul_hi_u32_u24_e64_dpp v6, v28, v30 dpp8:[1,1,0,2,0,0,0,0]
v_mul_i32_i24_dpp v76, v0, v177 dpp8:[5,1,1,0,0,0,0,0]
v_mul_i32_i24_dpp v41, v20, v191 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_i32_i24_dpp v249, v4, v128 quad_perm:[1,1,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1 fi:1
v_mul_i32_i24_dpp v132, v54, v7 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_mul_i32_i24_dpp v185, v12, v170 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0x7 bound_ctrl:1
v_mul_i32_i24_dpp v79, v3, v65 quad_perm:[0,0,1,1] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_i32_i24_e32 v8, 0x24123840, v197
v_mul_i32_i24_e32 v10, s0, v128
v_mul_i32_i24_e32 v164, v15, v218
v_mul_i32_i24_e32 v104, -16, v128
v_mul_i32_i24_e32 v164, ttmp14, v128
v_mul_i32_i24_e32 v29, exec_hi, v7
v_mul_i32_i24_e64 v113, 0x447e0000, v56
v_mul_i32_i24_e64 v0, v198, v12
v_mul_i32_i24_e64 v8, v122, s0
v_mul_i32_i24_e64 v0, s0, v146
v_mul_i32_i24_e64 v39, v74, 20
v_mul_i32_i24_e64 v4, 9, s0
v_mul_i32_i24_e64_dpp v0, v0, s0 dpp8:[3,0,0,0,0,0,0,0]
v_mul_i32_i24_e64_dpp v30, v0, v86 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_lo_u16 v0, v38, 35
v_mul_lo_u16 v12, v44, v2
v_mul_lo_u16 v0, v190, s0
v_mul_lo_u16 v36, s62, s0
v_mul_lo_u16 v52, s0, v188
v_mul_lo_u16 v38, 62, v4
v_mul_lo_u16_e64_dpp v11, v0, v160 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x4
v_mul_lo_u16_e64_dpp v0, v203, v184 dpp8:[6,1,0,0,0,0,2,0]
v_mul_lo_u16_e64_dpp v0, v0, s0 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_mul_lo_u32 v0, v92, v170
v_mul_lo_u32 v0, s0, v66
v_mul_lo_u32 v56, v192, s13
v_mul_lo_u32 v0, s0, s0
v_mul_u32_u24_dpp v7, v138, v0 dpp8:[0,0,0,0,0,0,0,0]
v_mul_u32_u24_dpp v37, v148, v123 dpp8:[4,2,0,7,5,5,6,6] fi:1
v_mul_u32_u24_dpp v166, v142, v38 quad_perm:[2,3,3,1] row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v147, v6, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xc fi:1
v_mul_u32_u24_dpp v99, v0, v19 row_ror:4 row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v251, v44, v152 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_u32_u24_e32 v49, 25, v0
v_mul_u32_u24_e32 v118, s0, v0
v_mul_u32_u24_e32 v164, v88, v5
v_mul_u32_u24_e32 v28, -3, v0
v_mul_u32_u24_e32 v62, 1.0, v128
v_mul_u32_u24_e32 v106, -1.0, v129
v_mul_u32_u24_e64 v215, v56, v90
v_mul_u32_u24_e64 v0, s0, v196
v_mul_u32_u24_e64 v0, s0, s0
v_mul_u32_u24_e64 v0, v148, s0
v_mul_u32_u24_e64 v0, v116, v156 clamp
v_mul_u32_u24_e64_dpp v0, v117, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf
v_mul_u32_u24_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_u64_e32 v[112:113], s[0:1], v[128:129]
v_mul_u64_e32 v[226:227], 47, v[0:1]
v_mul_u64_e32 v[76:77], v[0:1], v[6:7]
v_mul_u64_e32 v[4:5], ttmp[0:1], v[18:19]
v_mul_u64_e32 v[126:127], -15, v[0:1]
v_mul_u64_e64 v[0:1], s[0:1], s[0:1]
v_mul_u64_e64 v[208:209], v[150:151], v[124:125]
v_mul_u64_e64 v[4:5], v[70:71], s[0:1]
v_mul_u64_e64 v[0:1], s[0:1], v[48:49]
v_mullit_f32 v38, v158, v100, |s0| clamp div:2
v_mullit_f32 v5, v66, v129, s0 div:2
v_mullit_f32 v0, -v2, -s0, s0
v_mullit_f32 v0, v60, s0, v72 div:2
v_mullit_f32 v156, v134, |s12|, s0 div:2
v_mullit_f32 v0, v156, s0, s0
v_mullit_f32_e64_dpp v34, v60, v150, v0 quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0x0
v_mullit_f32_e64_dpp v14, v253, v78, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_nop
v_not_b16_dpp v119, v0 dpp8:[6,6,2,0,0,0,0,0]
v_not_b16_dpp v86, v18 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_not_b16_dpp v125, v14 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x9
v_not_b16_e32 v95, s48
v_not_b16_e32 v43, v108
v_not_b16_e32 v35, 0x4400
v_not_b16_e64 v31, v110
v_not_b16_e64 v0, 0x73c
v_not_b16_e64 v44, s12
v_not_b16_e64_dpp v0, v0 row_shl:12 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_not_b16_e64_dpp v86, v25 row_ror:4 row_mask:0x8 bank_mask:0x6
v_not_b16_e64_dpp v6, v141 dpp8:[0,6,4,6,3,0,0,0] fi:1
v_not_b16_e64_dpp v143, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_not_b32_dpp v177, v0 dpp8:[4,1,0,0,0,2,4,4]
v_not_b32_dpp v39, v96 dpp8:[2,0,0,0,0,6,0,0] fi:1
v_not_b32_dpp v1, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x2
v_not_b32_dpp v140, v0 quad_perm:[2,1,2,0] row_mask:0x0 bank_mask:0x9 bound_ctrl:1 fi:1
v_not_b32_dpp v235, v205 row_shl:12 row_mask:0x0 bank_mask:0x9
v_not_b32_e32 v107, v6
v_not_b32_e32 v64, s0
v_not_b32_e32 v92, 20
v_not_b32_e64 v46, 0x274f128
v_not_b32_e64 v0, v82
v_not_b32_e64 v0, s56
v_not_b32_e64_dpp v0, v0 dpp8:[0,0,0,4,2,0,0,0] fi:1
v_not_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_or3_b32 v0, v154, v166, s54
v_or3_b32 v0, v150, s0, s0
v_or3_b32 v0, v176, 0, s63
v_or3_b32 v0, s24, s0, s0
v_or3_b32 v231, v186, s0, v70
v_or3_b32 v0, v132, v66, v180
v_or3_b32_e64_dpp v205, v16, v72, v194 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x7 bound_ctrl:1
v_or3_b32_e64_dpp v0, v90, v28, v182 dpp8:[2,2,0,0,0,0,0,0] fi:1
v_or3_b32_e64_dpp v66, v4, v138, v8 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_or3_b32_e64_dpp v0, v0, s0, s0 dpp8:[0,3,0,0,0,0,0,0] fi:1
v_or3_b32_e64_dpp v0, v32, v1, v47 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or3_b32_e64_dpp v110, v0, v154, s0 quad_perm:[0,2,3,1] row_mask:0x1 bank_mask:0x6
v_or_b16 v0, v60, v116
v_or_b16 v200, s0, s0
v_or_b16 v10, s0, v42
v_or_b16 v34, v24, s0
v_or_b16 v0, v162, 0
v_or_b16_e64_dpp v7, v16, v76 dpp8:[0,0,0,0,0,6,1,1]
v_or_b32_dpp v145, v0, v128 row_shl:13 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_or_b32_dpp v166, v0, v17 dpp8:[0,1,0,3,4,0,0,0] fi:1
v_or_b32_dpp v43, v0, v39 dpp8:[4,0,4,3,0,6,7,5]
v_or_b32_dpp v189, v0, v128 quad_perm:[1,1,2,3] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v8, v28, v146 row_mirror row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_or_b32_dpp v34, v13, v183 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_or_b32_e32 v47, s36, v167
v_or_b32_e32 v25, 0xa000801, v128
v_or_b32_e32 v76, v12, v202
v_or_b32_e32 v161, src_shared_base, v223
v_or_b32_e32 v57, null, v128
v_or_b32_e32 v82, src_flat_scratch_base_hi, v0
v_or_b32_e64 v0, s40, s0
v_or_b32_e64 v4, s0, v100
v_or_b32_e64 v52, v104, v178
v_or_b32_e64 v70, v22, s0
v_or_b32_e64_dpp v0, v48, v144 quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0x6
v_or_b32_e64_dpp v0, v0, v98 dpp8:[0,0,0,0,0,6,3,0]
v_or_b32_e64_dpp v60, v44, v70 dpp8:[4,1,0,7,6,4,1,6] fi:1
v_pack_b32_f16 v0, 0xb5c, v100
v_pack_b32_f16 v217, s12, v104
v_pack_b32_f16 v84, v30, v23
v_pack_b32_f16 v32, v160, s15
v_pack_b32_f16 v0, s0, s3
v_pack_b32_f16 v42, v56, -v0
v_pack_b32_f16_e64_dpp v0, v0, v86 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_pack_b32_f16_e64_dpp v161, v0, s0 dpp8:[4,6,0,0,0,0,0,0] fi:1
v_pack_b32_f16_e64_dpp v0, v104, v154 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_perm_b32 v0, v156, s0, s0
v_perm_b32 v0, s38, v98, v166
v_perm_b32 v36, 0xe00, v128, s56
v_perm_b32 v77, v76, v105, s0
v_perm_b32 v0, s70, v84, s0
v_perm_b32 v96, v26, v26, v16
v_perm_b32_e64_dpp v11, v185, v2, s0 dpp8:[0,0,0,0,0,0,5,2]
v_perm_b32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,6,4]
v_perm_pk16_b4_u4 v[200:201], v150, s0, s[0:1]
v_perm_pk16_b4_u4 v[0:1], v156, v56, v[170:171]
v_perm_pk16_b4_u4 v[8:9], s0, s0, s[0:1]
v_perm_pk16_b4_u4 v[24:25], v16, v78, s[0:1]
v_perm_pk16_b4_u4 v[0:1], v178, vcc_lo, s[0:1]
v_perm_pk16_b4_u4 v[126:127], v92, ttmp8, s[0:1]
v_perm_pk16_b6_u4 v[0:2], s0, v[0:1], v[44:45]
v_perm_pk16_b6_u4 v[0:2], v108, v[92:93], v[116:117]
v_perm_pk16_b6_u4 v[0:2], v66, s[0:1], v[140:141]
v_perm_pk16_b6_u4 v[0:2], v144, s[0:1], s[0:1]
v_perm_pk16_b6_u4 v[124:126], v112, v[2:3], s[34:35]
v_perm_pk16_b6_u4 v[0:2], s0, s[0:1], s[0:1]
v_perm_pk16_b8_u4 v[0:3], v[46:47], s[0:1], s[0:1]
v_perm_pk16_b8_u4 v[0:3], s[0:1], v[144:145], v[18:19]
v_perm_pk16_b8_u4 v[0:3], v[98:99], v[62:63], s[0:1]
v_perm_pk16_b8_u4 v[0:3], v[118:119], v[0:1], v[52:53]
v_perm_pk16_b8_u4 v[52:55], s[48:49], s[0:1], v[134:135]
v_perm_pk16_b8_u4 v[0:3], vcc, s[0:1], v[48:49]
v_permlane16_b32 v0, v154, s0, s0
v_permlane16_swap_b32_e32 v232, v0
v_permlane16_swap_b32_e64 v0, v174
v_permlane16_swap_b32_e64 v54, v144 bound_ctrl:1
v_permlane16_var_b32 v0, v86, v134
v_permlane64_b32 v150, v0
v_permlane_bcast_b32 v0, v148, ttmp0, s0
v_permlane_bcast_b32 v0, v180, s0, s0
v_permlane_down_b32 v0, v118, s0, s0
v_permlane_idx_gen_b32 v29, v66, ttmp10
v_permlane_idx_gen_b32 v15, v24, s66
v_permlane_up_b32 v95, v10, s0, s0
v_permlane_xor_b32 v12, v90, s2, s0
v_permlanex16_b32 v78, v6, s0, s0
v_permlanex16_var_b32 v0, v42, v58 op_sel:[1,0]
v_permlanex16_var_b32 v254, v44, v196
v_pipeflush
v_pk_add_bf16 v248, v50, v32 op_sel_hi:[0,0]
v_pk_add_bf16 v207, s10, s0 op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_add_bf16 v0, s0, v46 op_sel_hi:[0,0]
v_pk_add_bf16 v0, v90, s0 op_sel_hi:[0,0]
v_pk_add_bf16 v0, v128, v72
v_pk_add_bf16 v0, s0, s52 op_sel_hi:[0,0]
v_pk_add_f16 v11, v102, v150 op_sel_hi:[0,0]
v_pk_add_f16 v0, v112, s0 op_sel_hi:[0,0]
v_pk_add_f16 v36, v182, s43 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_add_f16 v0, s0, v40 op_sel_hi:[0,0]
v_pk_add_f16 v188, v78, v150 op_sel:[1,0]
v_pk_add_f16 v49, s13, 0 op_sel_hi:[0,0]
v_pk_add_f32 v[0:1], 0x600cb, s[0:1] op_sel_hi:[1,0]
v_pk_add_f32 v[36:37], s[0:1], s[0:1] op_sel_hi:[0,0]
v_pk_add_f32 v[0:1], v[88:89], v[140:141] neg_hi:[1,1]
v_pk_add_f32 v[0:1], v[178:179], s[0:1] op_sel_hi:[0,0]
v_pk_add_f32 v[0:1], v[164:165], v[80:81] op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_add_f32 v[0:1], 0xb0000, v[46:47]
v_pk_add_i16 v0, v164, s20 op_sel_hi:[0,0]
v_pk_add_i16 v0, v160, s0
v_pk_add_i16 v14, v24, v10 op_sel:[1,0] op_sel_hi:[1,0]
v_pk_add_i16 v16, v172, s0 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_add_i16 v0, v188, v30 op_sel_hi:[0,0]
v_pk_add_i16 v0, v28, v116 neg_lo:[1,0]
v_pk_add_max_i16 v0, v34, v114, v130 op_sel_hi:[0,0,0]
v_pk_add_max_i16 v105, v192, s17, s0 op_sel:[1,0,0] op_sel_hi:[1,1,0]
v_pk_add_max_i16 v0, 0x4c, s0, v142 op_sel:[0,0,1] op_sel_hi:[0,0,1] clamp
v_pk_add_max_i16 v0, v78, v132, s0 op_sel:[0,0,1] op_sel_hi:[0,0,0]
v_pk_add_max_i16 v0, v28, v130, s0 op_sel_hi:[0,1,1]
v_pk_add_max_i16 v184, v84, v194, v180 op_sel:[0,1,0] clamp
v_pk_add_max_u16 v169, v2, v150, v20 op_sel:[1,0,1] op_sel_hi:[1,1,0]
v_pk_add_max_u16 v0, v120, s0, s0 op_sel_hi:[1,1,0]
v_pk_add_max_u16 v238, 57, s8, v16 op_sel:[1,1,1] op_sel_hi:[0,0,1] clamp
v_pk_add_max_u16 v6, s0, s0, s0 op_sel_hi:[0,0,0]
v_pk_add_max_u16 v14, v180, s66, v68 op_sel:[0,1,1] op_sel_hi:[0,0,0] clamp
v_pk_add_max_u16 v28, v180, v88, v72 op_sel:[0,1,1]
v_pk_add_min_i16 v0, v50, v142, s0 op_sel_hi:[1,1,0]
v_pk_add_min_i16 v0, s0, v118, v134 op_sel_hi:[0,0,0]
v_pk_add_min_i16 v44, v64, v102, v118 op_sel:[1,1,0] clamp
v_pk_add_min_i16 v55, v128, v190, v12 op_sel_hi:[1,1,0]
v_pk_add_min_i16 v0, s0, v90, s0 op_sel_hi:[0,0,0]
v_pk_add_min_i16 v64, v40, v124, s3 op_sel:[1,0,0] op_sel_hi:[0,0,0]
v_pk_add_min_u16 v0, v158, v138, s0 op_sel_hi:[0,0,0]
v_pk_add_min_u16 v5, v140, s0, s0 op_sel:[0,0,1] op_sel_hi:[0,0,1] clamp
v_pk_add_min_u16 v92, v14, v4, v20 op_sel:[0,1,0] op_sel_hi:[0,0,0]
v_pk_add_min_u16 v15, v50, v84, s0 op_sel:[1,0,0] op_sel_hi:[1,0,0]
v_pk_add_min_u16 v0, s26, v142, s0 op_sel_hi:[0,0,0]
v_pk_add_min_u16 v74, v32, s0, s0 op_sel:[1,1,0] op_sel_hi:[1,1,0]
v_pk_add_u16 v60, v134, v102 op_sel_hi:[0,0]
v_pk_add_u16 v0, s80, v66 neg_lo:[1,0]
v_pk_add_u16 v100, v12, v186 op_sel:[0,1]
v_pk_add_u16 v24, v190, s1 op_sel:[1,0] neg_hi:[0,1]
v_pk_add_u16 v53, v52, v102 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_add_u16 v36, v164, s0
v_pk_ashrrev_i16 v8, s14, s0 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[1,1] clamp
v_pk_ashrrev_i16 v0, v48, v58 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_ashrrev_i16 v0, v62, v0 neg_lo:[0,1]
v_pk_ashrrev_i16 v173, v148, v16 op_sel_hi:[1,0]
v_pk_ashrrev_i16 v0, s0, v0 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v0, v64, v26 op_sel_hi:[0,0] neg_hi:[0,1] clamp
v_pk_fma_bf16 v0, v156, v24, v124 op_sel:[1,1,0] op_sel_hi:[0,0,0] clamp
v_pk_fma_bf16 v6, s1, v40, s0 op_sel:[1,0,1] op_sel_hi:[0,1,1] neg_lo:[1,0,0] neg_hi:[0,1,0] clamp
v_pk_fma_bf16 v8, v12, s0, s0 op_sel:[0,1,0] op_sel_hi:[0,0,0] neg_hi:[0,1,0]
v_pk_fma_bf16 v0, s23, v146, v70 op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
v_pk_fma_bf16 v0, s0, s0, s0 op_sel_hi:[0,0,0]
v_pk_fma_bf16 v42, v188, v172, s2 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_fma_f16 v0, v84, v14, s0 op_sel:[1,0,0] neg_hi:[0,1,0]
v_pk_fma_f16 v0, v126, s1, v144 op_sel_hi:[1,1,0] neg_lo:[1,0,0]
v_pk_fma_f16 v0, v90, s0, s0 op_sel_hi:[0,0,1] neg_hi:[0,1,0]
v_pk_fma_f16 v38, v104, s0, s0 op_sel:[1,1,0] op_sel_hi:[1,1,0]
v_pk_fma_f16 v24, s29, v112, s0 op_sel:[1,0,0] op_sel_hi:[0,1,0] neg_lo:[1,1,0] neg_hi:[0,1,0]
v_pk_fma_f16 v52, s2, s0, s0 op_sel:[1,0,1] op_sel_hi:[0,1,0] neg_lo:[1,1,0] neg_hi:[1,0,0] clamp
v_pk_fma_f32 v[0:1], v[62:63], v[64:65], s[0:1] op_sel_hi:[0,0,0]
v_pk_fma_f32 v[0:1], v[84:85], v[12:13], v[76:77] op_sel:[0,0,1] op_sel_hi:[1,1,0] neg_hi:[0,1,0] clamp
v_pk_fma_f32 v[0:1], v[160:161], v[120:121], v[100:101] op_sel_hi:[0,0,0]
v_pk_fma_f32 v[0:1], v[190:191], v[166:167], v[28:29] op_sel_hi:[1,0,0] neg_lo:[0,1,0]
v_pk_fma_f32 v[0:1], v[198:199], v[138:139], v[66:67] op_sel:[0,0,1] op_sel_hi:[0,0,1] neg_lo:[0,0,1] neg_hi:[0,1,1]
v_pk_fma_f32 v[6:7], v[114:115], v[128:129], s[0:1] op_sel_hi:[0,0,0] neg_lo:[0,0,1]
v_pk_fmac_f16 v213, s0, v0
v_pk_fmac_f16 v119, ttmp0, v128
v_pk_fmac_f16 v157, v0, v4
v_pk_fmac_f16 v76, 0xd500d730, v13
v_pk_fmac_f16 v234, src_private_base, v128
v_pk_fmac_f16 v86, exec_lo, v129
v_pk_lshlrev_b16 v0, v18, v104 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, v166, v84 neg_hi:[1,0] clamp
v_pk_lshlrev_b16 v0, v132, v8
v_pk_lshlrev_b16 v0, v72, v106 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_lshlrev_b16 v0, v70, s0 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, v156, s0
v_pk_lshrrev_b16 v32, v192, v90 op_sel_hi:[0,1] neg_lo:[1,0]
v_pk_lshrrev_b16 v0, v140, v188 op_sel_hi:[0,0]
v_pk_lshrrev_b16 v105, v168, 18 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_lshrrev_b16 v0, v172, s0 op_sel_hi:[0,1]
v_pk_lshrrev_b16 v146, v34, v138 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_lshrrev_b16 v74, v152, v185
v_pk_mad_i16 v118, v134, v66, v10 op_sel_hi:[0,0,0] neg_lo:[1,1,1]
v_pk_mad_i16 v26, 0x2014, v156, s0 op_sel_hi:[0,0,0]
v_pk_mad_i16 v26, s36, v128, v70 op_sel:[1,0,0] op_sel_hi:[0,1,1] neg_lo:[1,1,0] neg_hi:[0,1,0]
v_pk_mad_i16 v0, v118, v68, s0 op_sel_hi:[1,1,0]
v_pk_mad_i16 v8, s95, v18, s0 op_sel:[1,1,0] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_mad_i16 v0, s0, v158, s0 op_sel_hi:[1,0,0] neg_lo:[0,1,0]
v_pk_mad_u16 v44, v120, v132, v144 op_sel:[1,1,0] op_sel_hi:[1,1,0] neg_hi:[0,0,1]
v_pk_mad_u16 v0, v24, s0, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v0, v188, 0, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v0, v158, v186, v164 op_sel:[0,1,0] op_sel_hi:[0,0,0] neg_hi:[0,1,0] clamp
v_pk_mad_u16 v106, v118, s0, s0 op_sel:[1,1,1] neg_lo:[1,0,0] neg_hi:[0,1,1] clamp
v_pk_mad_u16 v36, s0, s0, s0 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_max3_i16 v20, v124, s0, s0 op_sel_hi:[0,0,0]
v_pk_max3_i16 v0, v8, v60, v28 op_sel_hi:[0,0,0]
v_pk_max3_i16 v4, v24, v52, s0 op_sel:[0,1,0] op_sel_hi:[0,0,1]
v_pk_max3_i16 v38, 53, s0, s0 op_sel_hi:[1,1,0]
v_pk_max3_i16 v0, v130, v144, s0 op_sel_hi:[0,0,0]
v_pk_max3_i16 v0, v104, s0, v68 op_sel:[1,0,1] op_sel_hi:[1,1,0]
v_pk_max3_num_f16 v0, v122, v20, v32 op_sel_hi:[1,1,0] neg_lo:[1,0,0]
v_pk_max3_num_f16 v114, s0, s0, s0 op_sel_hi:[1,1,0]
v_pk_max3_num_f16 v0, v118, v106, s0 op_sel:[0,1,0] op_sel_hi:[0,0,1] neg_hi:[0,0,1]
v_pk_max3_num_f16 v0, v76, s0, s0 op_sel_hi:[0,0,0]
v_pk_max3_num_f16 v77, v36, v126, s0 op_sel_hi:[1,1,0]
v_pk_max3_num_f16 v26, v106, 3, v70 op_sel:[1,0,0] op_sel_hi:[0,1,0] neg_lo:[1,0,0]
v_pk_max3_u16 v0, s0, v4, s0 op_sel_hi:[0,0,0]
v_pk_max3_u16 v0, v138, v176, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0]
v_pk_max3_u16 v16, v46, v156, s0 op_sel:[0,0,1]
v_pk_max3_u16 v0, s0, s0, s0 op_sel:[1,1,0] op_sel_hi:[0,0,0]
v_pk_max3_u16 v0, v128, v178, v32 op_sel:[1,0,0] op_sel_hi:[0,0,1]
v_pk_max3_u16 v187, v52, v42, v82 op_sel_hi:[0,0,0]
v_pk_max_i16 v0, v88, s0 op_sel_hi:[0,0]
v_pk_max_i16 v0, v116, v84
v_pk_max_i16 v0, v4, s0
v_pk_max_i16 v0, v42, v194 op_sel_hi:[0,0]
v_pk_max_i16 v0, s0, v154
v_pk_max_i16 v0, v188, s0 neg_lo:[1,0]
v_pk_max_num_bf16 v0, s0, v166 op_sel_hi:[0,0]
v_pk_max_num_bf16 v171, v18, v88 op_sel:[1,0] neg_hi:[0,1]
v_pk_max_num_bf16 v40, v38, v60
v_pk_max_num_bf16 v0, v166, v134 op_sel_hi:[0,0]
v_pk_max_num_bf16 v0, v156, s0 neg_lo:[1,0]
v_pk_max_num_bf16 v0, v22, s0 op_sel_hi:[0,0]
v_pk_max_num_f16 v0, v66, s30 op_sel_hi:[0,0]
v_pk_max_num_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_max_num_f16 v34, 0x3860, s0 op_sel_hi:[0,0]
v_pk_max_num_f16 v0, s0, v146
v_pk_max_num_f16 v0, v4, s0 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_max_num_f16 v8, 61, v70 op_sel_hi:[0,0]
v_pk_max_u16 v9, v172, s0 op_sel_hi:[0,0]
v_pk_max_u16 v0, v138, v116 op_sel_hi:[0,0]
v_pk_max_u16 v0, s0, v10
v_pk_max_u16 v0, 19, v140 op_sel_hi:[0,0]
v_pk_max_u16 v0, s0, v84 op_sel_hi:[0,0]
v_pk_max_u16 v0, s0, s66 op_sel_hi:[0,0]
v_pk_maximum3_f16 v0, v92, s0, s0 op_sel_hi:[1,1,0]
v_pk_maximum3_f16 v0, v32, v178, v110 op_sel_hi:[0,0,0]
v_pk_maximum3_f16 v0, s0, s0, s0 op_sel:[0,0,1] op_sel_hi:[0,0,0]
v_pk_maximum3_f16 v0, v34, v0, s21 op_sel_hi:[0,0,0]
v_pk_maximum3_f16 v0, v0, s17, v192 op_sel:[0,1,0] op_sel_hi:[1,1,0]
v_pk_maximum3_f16 v123, s0, v100, s0 op_sel_hi:[1,1,0] neg_hi:[0,1,0]
v_pk_maximum_f16 v231, v140, v90 op_sel_hi:[0,0]
v_pk_maximum_f16 v4, v140, v54
v_pk_maximum_f16 v10, s36, v8
v_pk_maximum_f16 v11, v152, s0 op_sel:[1,0]
v_pk_maximum_f16 v0, v2, v80 op_sel_hi:[1,0] neg_lo:[1,1]
v_pk_maximum_f16 v0, s0, v116 op_sel_hi:[0,0]
v_pk_min3_i16 v160, v20, s0, s0 op_sel:[1,1,1] op_sel_hi:[1,1,0]
v_pk_min3_i16 v16, s11, v6, v190 op_sel_hi:[1,1,0]
v_pk_min3_i16 v0, s0, v186, s9 op_sel_hi:[0,0,0]
v_pk_min3_i16 v102, v44, s14, s0 op_sel:[0,1,0]
v_pk_min3_i16 v12, s0, s0, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0]
v_pk_min3_i16 v88, v56, v46, v34 op_sel:[0,1,0] op_sel_hi:[0,0,1]
v_pk_min3_num_f16 v46, s52, s38, v178 op_sel_hi:[1,1,0] clamp
v_pk_min3_num_f16 v0, v144, s0, s0 op_sel_hi:[0,0,0]
v_pk_min3_num_f16 v0, v114, v182, s0 op_sel_hi:[0,0,0]
v_pk_min3_num_f16 v36, v14, v96, s0 op_sel:[0,1,0] op_sel_hi:[1,1,0] neg_hi:[0,0,1]
v_pk_min3_num_f16 v11, v54, v72, s0 op_sel_hi:[0,1,0] neg_lo:[0,1,0] neg_hi:[0,1,0]
v_pk_min3_num_f16 v0, v164, s0, v62 op_sel:[0,1,1] op_sel_hi:[0,0,0]
v_pk_min3_u16 v0, v162, v54, s0 op_sel_hi:[0,0,0]
v_pk_min3_u16 v0, 46, s0, v94 op_sel:[0,0,1] op_sel_hi:[1,1,0]
v_pk_min3_u16 v0, v142, s0, s0 op_sel_hi:[0,0,0]
v_pk_min3_u16 v0, v40, v98, v188 op_sel:[1,0,0] op_sel_hi:[1,0,0]
v_pk_min3_u16 v77, v178, v178, v70 op_sel_hi:[1,0,0]
v_pk_min3_u16 v0, s73, v50, v147 op_sel:[1,1,0] op_sel_hi:[1,1,0] clamp
v_pk_min_i16 v0, v0, v190 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_i16 v0, v146, s0 op_sel_hi:[0,0]
v_pk_min_i16 v10, v70, s0 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_min_i16 v0, s32, v140 op_sel_hi:[0,0]
v_pk_min_i16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_min_i16 v0, v88, v104 op_sel_hi:[0,0]
v_pk_min_num_bf16 v0, v24, s5 op_sel:[0,1] neg_hi:[1,1]
v_pk_min_num_bf16 v0, v90, v186 op_sel_hi:[0,0]
v_pk_min_num_bf16 v0, 60, v118
v_pk_min_num_bf16 v222, v44, s0
v_pk_min_num_bf16 v0, s7, v66 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_min_num_bf16 v232, v130, s22 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_num_f16 v205, v164, v132 op_sel_hi:[0,0]
v_pk_min_num_f16 v4, v18, v126 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_min_num_f16 v144, v72, v180 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_num_f16 v0, s0, s8 op_sel_hi:[0,0]
v_pk_min_num_f16 v0, v128, s0 op_sel:[1,0] neg_hi:[0,1]
v_pk_min_num_f16 v70, 0x3708212e, v156
v_pk_min_u16 v0, v52, v154 op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_min_u16 v0, v126, v162
v_pk_min_u16 v0, v76, v66 op_sel_hi:[0,0]
v_pk_min_u16 v164, v50, s0 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_u16 v135, v46, s0 op_sel:[1,0] neg_hi:[1,1]
v_pk_min_u16 v159, v104, s0 op_sel_hi:[0,0]
v_pk_minimum3_f16 v22, v140, s0, s0 op_sel_hi:[0,0,0]
v_pk_minimum3_f16 v0, s0, v54, s0 op_sel_hi:[1,1,0]
v_pk_minimum3_f16 v0, v92, v64, v194 op_sel_hi:[1,1,0]
v_pk_minimum3_f16 v8, s0, s59, v0 op_sel:[1,0,0] op_sel_hi:[1,0,0]
v_pk_minimum3_f16 v6, v68, v56, v6 op_sel:[0,0,1] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
v_pk_minimum3_f16 v0, s10, v0, s69 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[0,1,0]
v_pk_minimum_f16 v56, v100, s7
v_pk_minimum_f16 v0, v180, v48 op_sel_hi:[0,0]
v_pk_minimum_f16 v0, v80, v184
v_pk_minimum_f16 v0, v42, s0 neg_lo:[1,0]
v_pk_minimum_f16 v0, ttmp0, s0 op_sel_hi:[0,0]
v_pk_minimum_f16 v0, v174, s0 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_mul_bf16 v198, v60, s0 op_sel_hi:[0,0]
v_pk_mul_bf16 v0, v166, v154
v_pk_mul_bf16 v2, v104, v22 op_sel_hi:[0,0]
v_pk_mul_bf16 v0, s0, v96 op_sel_hi:[0,0]
v_pk_mul_bf16 v124, v42, s0
v_pk_mul_bf16 v2, v58, v98 op_sel:[0,1] clamp
v_pk_mul_f16 v0, s0, 0 op_sel_hi:[0,0]
v_pk_mul_f16 v147, v62, s0
v_pk_mul_f16 v0, s0, v136 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_mul_f16 v254, v156, s0 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_mul_f16 v0, v50, s0 op_sel_hi:[0,0]
v_pk_mul_f16 v0, v18, v150 op_sel_hi:[0,0]
v_pk_mul_f32 v[0:1], v[150:151], v[26:27]
v_pk_mul_f32 v[0:1], s[0:1], s[0:1] op_sel_hi:[0,0]
v_pk_mul_f32 v[0:1], v[4:5], s[0:1] op_sel_hi:[0,0]
v_pk_mul_f32 v[0:1], v[40:41], v[102:103] op_sel_hi:[0,0]
v_pk_mul_f32 v[0:1], v[148:149], v[72:73] neg_lo:[1,1]
v_pk_mul_f32 v[0:1], v[162:163], vcc op_sel_hi:[0,0]
v_pk_mul_lo_u16 v4, v160, v10 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, s0, s0
v_pk_mul_lo_u16 v0, v154, s0 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v56, v172 op_sel_hi:[0,1] neg_lo:[1,0]
v_pk_mul_lo_u16 v44, v168, v180 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_mul_lo_u16 v4, s0, v80
v_pk_sub_i16 v0, s0, v28
v_pk_sub_i16 v0, -3, s0
v_pk_sub_i16 v0, v0, s0
v_pk_sub_i16 v191, s0, s0 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v182, v92 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v94, s3 op_sel_hi:[0,0]
v_pk_sub_u16 v0, 0x66e0000, v124 neg_lo:[0,1]
v_pk_sub_u16 v112, s0, s0 op_sel_hi:[0,1]
v_pk_sub_u16 v0, 0xec003408, v16 op_sel_hi:[0,0]
v_pk_sub_u16 v0, s0, v26 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_sub_u16 v10, v128, v160 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_sub_u16 v212, s3, v164 op_sel:[1,1] op_sel_hi:[0,1] neg_lo:[1,0] neg_hi:[0,1]
v_prng_b32_dpp v81, v169 dpp8:[2,1,0,2,6,0,6,0]
v_prng_b32_dpp v9, v13 dpp8:[0,0,0,1,7,6,2,0] fi:1
v_prng_b32_e32 v83, v81
v_prng_b32_e32 v33, s2
v_prng_b32_e32 v238, 0xa2468
v_prng_b32_e64 v0, s50
v_prng_b32_e64 v0, v64
v_prng_b32_e64 v0, 0x2324
v_prng_b32_e64_dpp v0, v156 dpp8:[1,6,0,0,0,0,7,0] fi:1
v_prng_b32_e64_dpp v36, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_prng_b32_e64_dpp v0, v0 dpp8:[7,3,1,0,0,0,0,0]
v_qsad_pk_u16_u8 v[0:1], s[0:1], s0, s[0:1]
v_qsad_pk_u16_u8 v[0:1], v[178:179], s0, s[0:1]
v_qsad_pk_u16_u8 v[0:1], v[52:53], v2, v[24:25]
v_qsad_pk_u16_u8 v[0:1], v[64:65], ttmp0, s[0:1]
v_qsad_pk_u16_u8 v[0:1], v[128:129], v174, s[0:1]
v_qsad_pk_u16_u8 v[0:1], s[0:1], v190, s[0:1]
v_rcp_bf16_dpp v52, v76 dpp8:[5,3,3,1,2,0,4,7]
v_rcp_bf16_dpp v8, v8 quad_perm:[2,0,0,0] row_mask:0xc bank_mask:0x8 bound_ctrl:1 fi:1
v_rcp_bf16_dpp v74, v114 dpp8:[0,0,0,0,0,0,5,1] fi:1
v_rcp_bf16_dpp v29, v0 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x5
v_rcp_bf16_e32 v109, v80
v_rcp_bf16_e32 v94, s3
v_rcp_bf16_e64 v193, s0
v_rcp_bf16_e64 v0, v94
v_rcp_bf16_e64 v52, |20|
v_rcp_bf16_e64_dpp v0, v0 quad_perm:[3,0,0,0] row_mask:0x4 bank_mask:0x7
v_rcp_bf16_e64_dpp v0, v111 row_shl:2 row_mask:0x9 bank_mask:0x1 bound_ctrl:1 fi:1
v_rcp_f16_dpp v125, v28 dpp8:[2,6,1,3,0,1,0,0] fi:1
v_rcp_f16_dpp v13, v36 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x7
v_rcp_f16_dpp v6, v0 dpp8:[4,4,4,7,0,0,5,0]
v_rcp_f16_e32 v51, s11
v_rcp_f16_e32 v41, 0x8a
v_rcp_f16_e32 v40, ttmp2
v_rcp_f16_e32 v21, v0
v_rcp_f16_e64 v0, s62
v_rcp_f16_e64 v0, v22
v_rcp_f16_e64 v0, -v98 div:2
v_rcp_f16_e64 v109, v44 clamp
v_rcp_f16_e64 v0, v134 div:2
v_rcp_f16_e64 v0, s0 div:2
v_rcp_f16_e64_dpp v144, v8 clamp quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_rcp_f16_e64_dpp v8, v28 dpp8:[0,0,0,0,0,6,1,3]
v_rcp_f16_e64_dpp v38, v214 div:2 dpp8:[5,2,2,7,3,0,1,7]
v_rcp_f16_e64_dpp v0, v10 div:2 quad_perm:[2,3,2,0] row_mask:0x3 bank_mask:0xe
v_rcp_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f16_e64_dpp v179, v0 div:2 dpp8:[0,0,0,0,1,0,0,0] fi:1
v_rcp_f32_dpp v80, v48 quad_perm:[0,2,3,0] row_mask:0xe bank_mask:0xc
v_rcp_f32_dpp v180, v52 dpp8:[0,1,1,1,0,0,0,0] fi:1
v_rcp_f32_dpp v223, v14 row_xmask:15 row_mask:0x0 bank_mask:0x6 fi:1
v_rcp_f32_dpp v180, v0 dpp8:[0,0,0,0,0,0,0,0]
v_rcp_f32_dpp v1, |v205| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f32_dpp v221, v3 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xa bound_ctrl:1
v_rcp_f32_e32 v174, 0xab75105e
v_rcp_f32_e32 v28, s100
v_rcp_f32_e32 v34, v0
v_rcp_f32_e32 v141, ttmp12
v_rcp_f32_e64 v15, v32
v_rcp_f32_e64 v0, v62 div:2
v_rcp_f32_e64 v0, s0 div:2
v_rcp_f32_e64 v114, |v36| clamp div:2
v_rcp_f32_e64 v36, |v112| div:2
v_rcp_f32_e64 v201, s94
v_rcp_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa fi:1
v_rcp_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f32_e64_dpp v0, v0 dpp8:[0,0,0,3,4,1,0,0]
v_rcp_f64_e32 v[118:119], s[8:9]
v_rcp_f64_e32 v[188:189], 0xa285f
v_rcp_f64_e32 v[52:53], ttmp[10:11]
v_rcp_f64_e64 v[118:119], v[80:81]
v_rcp_f64_e64 v[44:45], v[66:67] div:2
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_f64_e64 v[16:17], s[0:1] div:2
v_rcp_f64_e64 v[0:1], |v[138:139]| div:2
v_rcp_f64_e64 v[0:1], v[104:105] mul:2
v_rcp_iflag_f32_dpp v207, v173 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rcp_iflag_f32_dpp v94, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_iflag_f32_dpp v132, v0 dpp8:[0,0,4,1,0,0,0,0]
v_rcp_iflag_f32_dpp v163, v9 quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_rcp_iflag_f32_e32 v56, 0x12280006
v_rcp_iflag_f32_e32 v49, s12
v_rcp_iflag_f32_e32 v224, v83
v_rcp_iflag_f32_e32 v220, vcc_hi
v_rcp_iflag_f32_e64 v0, v176
v_rcp_iflag_f32_e64 v6, -v28
v_rcp_iflag_f32_e64 v0, v104 div:2
v_rcp_iflag_f32_e64 v14, -s0 div:2
v_rcp_iflag_f32_e64 v0, |v142|
v_rcp_iflag_f32_e64 v154, s60
v_rcp_iflag_f32_e64_dpp v74, v78 quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_rcp_iflag_f32_e64_dpp v0, v13 div:2 dpp8:[0,0,0,0,0,2,7,7]
v_rcp_iflag_f32_e64_dpp v0, v48 div:2 quad_perm:[3,1,2,3] row_mask:0x0 bank_mask:0x0
v_readfirstlane_b32 s91, v0
v_readfirstlane_b32 ttmp13, v40
v_readlane_b32 s0, v132, s20
v_readlane_b32 ttmp14, v134, 0
v_rndne_f16_dpp v127, -|v0| quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0x0 bound_ctrl:1 fi:1
v_rndne_f16_dpp v64, v67 dpp8:[5,0,0,0,0,4,1,0]
v_rndne_f16_dpp v23, v0 dpp8:[4,0,5,5,1,7,1,7] fi:1
v_rndne_f16_e32 v53, v11
v_rndne_f16_e32 v63, ttmp10
v_rndne_f16_e32 v49, s0
v_rndne_f16_e32 v54, 0x424
v_rndne_f16_e64 v36, v120 div:2
v_rndne_f16_e64 v0, v32
v_rndne_f16_e64 v12, -v80 mul:4
v_rndne_f16_e64 v4, s0
v_rndne_f16_e64 v0, s11 div:2
v_rndne_f16_e64 v0, |v102| clamp
v_rndne_f16_e64_dpp v86, v4 quad_perm:[3,3,0,1] row_mask:0xf bank_mask:0x8 fi:1
v_rndne_f16_e64_dpp v0, v0 dpp8:[6,1,0,0,0,0,0,0] fi:1
v_rndne_f16_e64_dpp v4, v0 div:2 dpp8:[0,0,4,5,0,2,3,3] fi:1
v_rndne_f32_dpp v228, v0 dpp8:[0,0,0,5,1,4,5,5]
v_rndne_f32_dpp v176, v13 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x3
v_rndne_f32_dpp v220, -|v15| quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0
v_rndne_f32_dpp v23, v28 row_shr:8 row_mask:0x0 bank_mask:0x8
v_rndne_f32_dpp v186, -|v157| quad_perm:[2,1,0,2] row_mask:0xd bank_mask:0x5 bound_ctrl:1 fi:1
v_rndne_f32_dpp v36, v48 dpp8:[0,0,0,0,0,0,2,2] fi:1
v_rndne_f32_e32 v128, vcc_lo
v_rndne_f32_e32 v237, 38
v_rndne_f32_e32 v163, s0
v_rndne_f32_e32 v12, v0
v_rndne_f32_e32 v140, exec_hi
v_rndne_f32_e32 v213, exec_lo
v_rndne_f32_e64 v0, s0
v_rndne_f32_e64 v48, v18 div:2
v_rndne_f32_e64 v0, v38
v_rndne_f32_e64 v106, -v172 div:2
v_rndne_f32_e64 v0, s0 div:2
v_rndne_f32_e64 v0, 0xb200
v_rndne_f32_e64_dpp v6, v0 div:2 dpp8:[3,1,4,6,5,0,4,0] fi:1
v_rndne_f32_e64_dpp v245, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_rndne_f64_e32 v[128:129], s[26:27]
v_rndne_f64_e32 v[70:71], 0x345e080c
v_rndne_f64_e32 v[196:197], v[0:1]
v_rndne_f64_e32 v[194:195], ttmp[12:13]
v_rndne_f64_e64 v[42:43], s[32:33]
v_rndne_f64_e64 v[0:1], v[148:149]
v_rndne_f64_e64 v[0:1], v[34:35] div:2
v_rndne_f64_e64 v[0:1], s[0:1] div:2
v_rndne_f64_e64 v[8:9], |s[56:57]| div:2
v_rsq_bf16_dpp v81, v1 dpp8:[2,4,0,0,0,0,0,0] fi:1
v_rsq_bf16_dpp v81, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x9 bound_ctrl:1 fi:1
v_rsq_bf16_dpp v86, v0 dpp8:[0,0,0,0,0,0,0,0]
v_rsq_bf16_e32 v64, s0
v_rsq_bf16_e32 v23, v0
v_rsq_bf16_e64 v0, v80
v_rsq_bf16_e64 v245, -10
v_rsq_bf16_e64 v0, s0
v_rsq_bf16_e64 v0, 0x170a
v_rsq_bf16_e64 v42, |v126|
v_rsq_bf16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_rsq_bf16_e64_dpp v0, v32 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_rsq_f16_dpp v7, v4 dpp8:[0,0,4,5,0,0,0,0]
v_rsq_f16_dpp v82, v103 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0x8
v_rsq_f16_e32 v110, 0xae00
v_rsq_f16_e32 v63, s52
v_rsq_f16_e32 v39, v0
v_rsq_f16_e64 v0, v0 div:2
v_rsq_f16_e64 v60, v108
v_rsq_f16_e64 v30, s24 clamp div:2
v_rsq_f16_e64 v32, s36 div:2
v_rsq_f16_e64 v4, |v80| div:2
v_rsq_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rsq_f16_e64_dpp v15, v224 div:2 dpp8:[2,5,2,0,0,2,3,3]
v_rsq_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xa
v_rsq_f16_e64_dpp v7, -|v110| clamp mul:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_rsq_f16_e64_dpp v0, |v0| dpp8:[0,0,0,3,2,4,6,2]
v_rsq_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,4,5,5]
v_rsq_f32_dpp v33, v52 dpp8:[6,0,4,2,2,5,3,2] fi:1
v_rsq_f32_dpp v110, v38 dpp8:[0,0,0,4,0,0,3,1]
v_rsq_f32_dpp v97, v74 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_rsq_f32_dpp v208, -|v28| quad_perm:[1,0,0,2] row_mask:0x4 bank_mask:0x6 bound_ctrl:1
v_rsq_f32_e32 v12, 0xc55a00
v_rsq_f32_e32 v23, s0
v_rsq_f32_e32 v207, v118
v_rsq_f32_e32 v192, ttmp12
v_rsq_f32_e64 v0, v164 div:2
v_rsq_f32_e64 v122, v138
v_rsq_f32_e64 v0, s12
v_rsq_f32_e64 v0, s0 div:2
v_rsq_f32_e64 v10, v184 clamp
v_rsq_f32_e64 v0, -4.0 div:2
v_rsq_f32_e64_dpp v89, -v118 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rsq_f32_e64_dpp v23, v0 dpp8:[0,0,0,0,0,0,0,0]
v_rsq_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f32_e64_dpp v107, v24 dpp8:[6,2,4,3,0,4,4,0] fi:1
v_rsq_f64_e32 v[154:155], s[6:7]
v_rsq_f64_e32 v[24:25], 0x1b00
v_rsq_f64_e32 v[214:215], v[128:129]
v_rsq_f64_e32 v[216:217], ttmp[0:1]
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[0:1], v[144:145] div:2
v_rsq_f64_e64 v[0:1], v[68:69]
v_rsq_f64_e64 v[0:1], s[0:1] div:2
v_rsq_f64_e64 v[0:1], 0xde007000
v_rsq_f64_e64 v[60:61], -v[132:133] mul:4
v_s_exp_f16 s0, s0
v_s_exp_f16 s28, s8 div:2
v_s_exp_f32 s0, s0 div:2
v_s_exp_f32 s0, |s0| clamp div:2
v_s_exp_f32 s20, 0x4204800
v_s_exp_f32 s0, s0
v_s_log_f16 s0, s0 div:2
v_s_log_f16 s0, s0
v_s_log_f16 ttmp10, s0 div:2
v_s_log_f16 s104, -null div:2
v_s_log_f16 s0, 0x7a00
v_s_log_f32 s0, s59
v_s_log_f32 s0, -s0 div:2
v_s_log_f32 s0, 8
v_s_log_f32 s72, s0 div:2
v_s_rcp_f16 s0, s0
v_s_rcp_f16 s0, s0 div:2
v_s_rcp_f16 s0, |0x507| mul:4
v_s_rcp_f32 ttmp12, s0
v_s_rcp_f32 s0, s0
v_s_rcp_f32 s0, s0 div:2
v_s_rcp_f32 s0, ttmp7
v_s_rcp_f32 s80, 0xa8000010
v_s_rsq_f16 s0, |s0|
v_s_rsq_f16 s0, -s0 mul:2
v_s_rsq_f16 s0, s15 div:2
v_s_rsq_f32 s0, s0 div:2
v_s_rsq_f32 s0, s0
v_s_rsq_f32 s0, 0x38000000
v_s_rsq_f32 s0, s0 mul:2
v_s_rsq_f32 s24, vcc_hi div:2
v_s_sqrt_f16 s0, s0 div:2
v_s_sqrt_f16 s0, s0
v_s_sqrt_f32 s0, 0x10000c div:2
v_s_sqrt_f32 s0, s0
v_s_sqrt_f32 s0, s0 div:2
v_s_sqrt_f32 s0, src_scc
v_s_sqrt_f32 s36, -|0x2cc76b2e|
v_sad_hi_u8 v0, v130, v78, v126
v_sad_hi_u8 v0, v58, v120, s0
v_sad_hi_u8 v0, v112, s0, s0
v_sad_hi_u8 v0, s0, s0, s0
v_sad_hi_u8 v110, 0x21030000, v38, v106
v_sad_hi_u8 v0, s0, v0, s0
v_sad_hi_u8_e64_dpp v0, v13, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sad_hi_u8_e64_dpp v52, v36, v90, s3 dpp8:[5,1,0,0,0,0,0,0]
v_sad_u16 v16, v38, s0, s0
v_sad_u16 v2, v6, v132, s0
v_sad_u16 v0, s0, v112, s0
v_sad_u16 v0, 54, s0, s0
v_sad_u16 v0, s0, s0, v100
v_sad_u16 v12, v60, 60, v4
v_sad_u16_e64_dpp v46, v17, v118, s0 clamp dpp8:[0,0,0,3,5,2,3,0] fi:1
v_sad_u16_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sad_u16_e64_dpp v10, v8, s0, s0 dpp8:[0,0,0,4,0,0,6,1]
v_sad_u16_e64_dpp v0, v9, v86, v118 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_sad_u32 v0, v134, v94, v5
v_sad_u32 v255, v150, 26, s0
v_sad_u32 v0, v62, v154, s0
v_sad_u32 v0, v84, s0, s0
v_sad_u32 v0, s0, s0, 0
v_sad_u32 v0, s0, v56, s0
v_sad_u8 v0, v0, v76, s0
v_sad_u8 v0, s3, v0, v186
v_sad_u8 v104, v174, s0, s0
v_sad_u8 v0, s0, s24, v88
v_sad_u8 v0, v96, v128, v182
v_sad_u8 v0, v158, s0, v192
v_sad_u8_e64_dpp v4, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sat_pk4_i4_i8_dpp v4, v106 quad_perm:[3,2,2,1] row_mask:0xe bank_mask:0x4 fi:1
v_sat_pk4_i4_i8_dpp v45, v4 dpp8:[0,0,4,3,0,0,2,2]
v_sat_pk4_i4_i8_dpp v19, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sat_pk4_i4_i8_e32 v19, v16
v_sat_pk4_i4_i8_e32 v89, s0
v_sat_pk4_i4_i8_e32 v79, 0x14383a50
v_sat_pk4_i4_i8_e64 v0, v136
v_sat_pk4_i4_i8_e64 v0, s0
v_sat_pk4_i4_i8_e64_dpp v158, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4
v_sat_pk4_i4_i8_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_sat_pk4_u4_u8_e32 v41, s2
v_sat_pk4_u4_u8_e32 v76, v2
v_sat_pk4_u4_u8_e32 v124, 0xaa000000
v_sat_pk4_u4_u8_e32 v27, -1
v_sat_pk4_u4_u8_e64 v0, v186
v_sat_pk4_u4_u8_e64 v24, 40
v_sat_pk4_u4_u8_e64 v8, s0
v_sat_pk4_u4_u8_e64_dpp v1, v28 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sat_pk4_u4_u8_e64_dpp v50, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_sat_pk_u8_i16_dpp v15, v0 quad_perm:[0,1,1,1] row_mask:0x1 bank_mask:0x0 fi:1
v_sat_pk_u8_i16_dpp v20, v0 dpp8:[0,0,0,0,0,0,0,0]
v_sat_pk_u8_i16_e32 v27, v173
v_sat_pk_u8_i16_e32 v13, s14
v_sat_pk_u8_i16_e64 v0, 0xe00c000
v_sat_pk_u8_i16_e64 v0, v128
v_sat_pk_u8_i16_e64 v3, s0
v_sat_pk_u8_i16_e64_dpp v102, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sat_pk_u8_i16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_sat_pk_u8_i16_e64_dpp v0, v0 dpp8:[0,4,0,4,1,4,3,0] fi:1
v_sin_bf16_dpp v11, v42 dpp8:[1,7,0,0,0,0,3,0]
v_sin_bf16_dpp v27, v0 dpp8:[7,0,0,0,0,0,0,0] fi:1
v_sin_bf16_dpp v29, v56 quad_perm:[2,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_sin_bf16_e32 v37, v0
v_sin_bf16_e32 v32, s29
v_sin_bf16_e64 v122, s0
v_sin_bf16_e64 v3, v92
v_sin_bf16_e64_dpp v0, v0 dpp8:[0,0,0,4,1,0,0,0]
v_sin_bf16_e64_dpp v0, v0 quad_perm:[2,3,1,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v96, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v93, v1 dpp8:[0,6,0,0,0,0,0,0] fi:1
v_sin_f16_e32 v71, s93
v_sin_f16_e32 v8, v0
v_sin_f16_e32 v0, 0x2621
v_sin_f16_e64 v0, |v0| clamp div:2
v_sin_f16_e64 v0, v0 div:2
v_sin_f16_e64 v0, v0
v_sin_f16_e64 v50, -v114 div:2
v_sin_f16_e64 v14, s0
v_sin_f16_e64 v82, 0xfa
v_sin_f16_e64_dpp v0, v0 quad_perm:[3,3,0,1] row_mask:0x0 bank_mask:0x0
v_sin_f16_e64_dpp v0, v0 dpp8:[4,0,0,4,6,1,0,0] fi:1
v_sin_f16_e64_dpp v0, v87 dpp8:[0,0,0,2,3,0,4,1]
v_sin_f16_e64_dpp v57, v12 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x2 fi:1
v_sin_f32_dpp v224, v1 dpp8:[0,0,0,0,0,0,0,0]
v_sin_f32_dpp v78, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v22, v0 dpp8:[0,0,0,7,2,0,0,0] fi:1
v_sin_f32_dpp v237, v20 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x6 bound_ctrl:1 fi:1
v_sin_f32_e32 v192, 9
v_sin_f32_e32 v161, 0.5
v_sin_f32_e32 v85, -2.0
v_sin_f32_e32 v31, s0
v_sin_f32_e32 v136, v0
v_sin_f32_e32 v116, ttmp8
v_sin_f32_e64 v0, v124 div:2
v_sin_f32_e64 v0, v40
v_sin_f32_e64 v0, s0
v_sin_f32_e64 v48, -s0 div:2
v_sin_f32_e64 v0, |46|
v_sin_f32_e64 v0, s0 div:2
v_sin_f32_e64_dpp v0, v0 dpp8:[3,0,2,0,0,0,0,0] fi:1
v_sin_f32_e64_dpp v0, v0 quad_perm:[3,2,2,1] row_mask:0x0 bank_mask:0x2
v_sin_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_sqrt_bf16_dpp v71, v0 dpp8:[3,7,3,0,0,0,0,0]
v_sqrt_bf16_dpp v59, v0 quad_perm:[2,0,3,3] row_mask:0x0 bank_mask:0x3 fi:1
v_sqrt_bf16_dpp v50, v32 dpp8:[6,2,0,6,1,2,2,0] fi:1
v_sqrt_bf16_dpp v102, v0 quad_perm:[3,1,1,3] row_mask:0x2 bank_mask:0x0
v_sqrt_bf16_e32 v10, v34
v_sqrt_bf16_e32 v5, s0
v_sqrt_bf16_e64 v0, v190
v_sqrt_bf16_e64 v0, |s0|
v_sqrt_bf16_e64 v88, s0
v_sqrt_bf16_e64_dpp v0, v46 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_bf16_e64_dpp v20, v44 quad_perm:[1,3,0,2] row_mask:0x1 bank_mask:0xc fi:1
v_sqrt_bf16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sqrt_bf16_e64_dpp v171, v0 dpp8:[5,1,1,4,5,0,0,0]
v_sqrt_f16_dpp v126, v8 dpp8:[2,3,1,2,2,6,3,0] fi:1
v_sqrt_f16_dpp v71, -v102 quad_perm:[3,3,0,0] row_mask:0x9 bank_mask:0x1 bound_ctrl:1
v_sqrt_f16_e32 v124, s13
v_sqrt_f16_e32 v37, v36
v_sqrt_f16_e32 v34, 0x6a84
v_sqrt_f16_e64 v0, v46
v_sqrt_f16_e64 v30, v46 clamp
v_sqrt_f16_e64 v215, s0
v_sqrt_f16_e64 v0, s0 div:2
v_sqrt_f16_e64 v0, v162 div:2
v_sqrt_f16_e64 v0, v6 mul:2
v_sqrt_f16_e64_dpp v1, v12 mul:4 dpp8:[0,2,7,0,2,4,0,0]
v_sqrt_f16_e64_dpp v109, v2 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f16_e64_dpp v0, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f32_dpp v47, v52 dpp8:[7,5,2,6,0,0,3,2]
v_sqrt_f32_dpp v129, v63 dpp8:[6,3,5,3,0,0,3,4] fi:1
v_sqrt_f32_dpp v61, v48 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0xf
v_sqrt_f32_dpp v45, -v6 quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_sqrt_f32_e32 v84, s0
v_sqrt_f32_e32 v223, exec_lo
v_sqrt_f32_e32 v32, v27
v_sqrt_f32_e32 v98, 60
v_sqrt_f32_e32 v250, 0.15915494
v_sqrt_f32_e32 v48, -16
v_sqrt_f32_e64 v0, v140 mul:2
v_sqrt_f32_e64 v0, v128
v_sqrt_f32_e64 v123, -s70 mul:2
v_sqrt_f32_e64 v0, v36 div:2
v_sqrt_f32_e64 v0, s104
v_sqrt_f32_e64 v0, s0 div:2
v_sqrt_f32_e64_dpp v0, v0 dpp8:[0,0,4,4,5,6,0,0] fi:1
v_sqrt_f32_e64_dpp v0, v14 quad_perm:[3,2,0,1] row_mask:0x7 bank_mask:0x2
v_sqrt_f32_e64_dpp v28, |v12| dpp8:[5,6,0,5,0,0,3,0] fi:1
v_sqrt_f64_e32 v[62:63], s[0:1]
v_sqrt_f64_e32 v[60:61], v[48:49]
v_sqrt_f64_e32 v[58:59], 7
v_sqrt_f64_e64 v[0:1], v[4:5]
v_sqrt_f64_e64 v[56:57], v[96:97] div:2
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sqrt_f64_e64 v[0:1], 0x76000000
v_sqrt_f64_e64 v[90:91], 5 div:2
v_sqrt_f64_e64 v[112:113], -v[144:145] div:2
v_sub_co_ci_u32_dpp v57, vcc_lo, v10, v91, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_co_ci_u32_dpp v118, vcc_lo, v0, v245, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_sub_co_ci_u32_dpp v89, vcc_lo, v0, v0, vcc_lo dpp8:[6,1,0,0,0,0,0,0] fi:1
v_sub_co_ci_u32_dpp v86, vcc_lo, v73, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_co_ci_u32_dpp v76, vcc_lo, v15, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xb bound_ctrl:1 fi:1
v_sub_co_ci_u32_dpp v116, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x7 fi:1
v_sub_co_ci_u32_e32 v130, vcc_lo, ttmp12, v0, vcc_lo
v_sub_co_ci_u32_e32 v97, vcc_lo, s92, v128, vcc_lo
v_sub_co_ci_u32_e32 v161, vcc_lo, 0x30be5e00, v247, vcc_lo
v_sub_co_ci_u32_e32 v154, vcc_lo, v40, v130, vcc_lo
v_sub_co_ci_u32_e32 v194, vcc_lo, -2.0, v156, vcc_lo
v_sub_co_ci_u32_e32 v245, vcc_lo, src_shared_base, v120, vcc_lo
v_sub_co_ci_u32_e64 v0, s8, s0, s0, s0
v_sub_co_ci_u32_e64 v0, s56, v140, s0, s0
v_sub_co_ci_u32_e64 v0, s70, v22, v52, s0
v_sub_co_ci_u32_e64 v0, s0, -3, v12, s0
v_sub_co_ci_u32_e64 v239, s16, ttmp5, v70, s0
v_sub_co_ci_u32_e64 v0, s30, 11, v86, s0
v_sub_co_ci_u32_e64_dpp v0, s0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_sub_co_ci_u32_e64_dpp v0, s44, v0, v66, s0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8
v_sub_co_u32 v83, s0, v62, v64
v_sub_co_u32 v0, s0, s0, v68
v_sub_co_u32 v205, s2, 34, v152
v_sub_co_u32 v119, s87, v154, v188 clamp
v_sub_co_u32 v0, s0, ttmp2, v86
v_sub_co_u32 v0, s20, v108, s0
v_sub_co_u32_e64_dpp v40, s56, v0, s6 row_ror:12 row_mask:0x7 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_co_u32_e64_dpp v0, s69, v0, s0 dpp8:[0,0,4,7,0,0,0,0] fi:1
v_sub_f16_dpp v104, v0, v4 dpp8:[0,0,0,0,4,0,0,0] fi:1
v_sub_f16_dpp v75, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v121, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_sub_f16_dpp v14, -|v0|, -|v0| row_share:12 row_mask:0x0 bank_mask:0x0
v_sub_f16_e32 v120, s52, v0
v_sub_f16_e32 v83, v108, v0
v_sub_f16_e32 v83, null, v0
v_sub_f16_e32 v90, 0xe300, v105
v_sub_f16_e32 v20, ttmp4, v0
v_sub_f16_e64 v189, v150, |v68| clamp div:2
v_sub_f16_e64 v20, -v162, |v60| div:2
v_sub_f16_e64 v0, s8, s0
v_sub_f16_e64 v0, v26, v146
v_sub_f16_e64 v223, v16, v192 div:2
v_sub_f16_e64 v50, v241, s4 div:2
v_sub_f16_e64_dpp v80, -v221, -v16 mul:4 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_e64_dpp v0, v162, v0 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xf bound_ctrl:1
v_sub_f16_e64_dpp v0, v0, v42 dpp8:[0,0,0,0,0,0,2,0] fi:1
v_sub_f16_e64_dpp v0, v0, s0 dpp8:[4,5,0,0,0,4,0,0]
v_sub_f32_dpp v131, v0, v1 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f32_dpp v115, -|v180|, -v187 quad_perm:[0,0,3,0] row_mask:0x6 bank_mask:0x0
v_sub_f32_dpp v227, v9, v148 dpp8:[0,6,0,0,0,0,1,1]
v_sub_f32_dpp v170, v1, v128 dpp8:[0,0,0,2,0,5,2,0] fi:1
v_sub_f32_dpp v142, |v33|, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_sub_f32_dpp v50, -v82, -v6 quad_perm:[1,3,1,3] row_mask:0x8 bank_mask:0xe bound_ctrl:1 fi:1
v_sub_f32_e32 v35, 0xfb4a, v0
v_sub_f32_e32 v147, s0, v0
v_sub_f32_e32 v155, v4, v192
v_sub_f32_e32 v167, exec_lo, v0
v_sub_f32_e32 v104, src_private_limit, v190
v_sub_f32_e32 v142, ttmp14, v133
v_sub_f32_e64 v0, |v2|, s0
v_sub_f32_e64 v0, v84, s12 div:2
v_sub_f32_e64 v0, v58, s0
v_sub_f32_e64 v0, |v90|, |v174| clamp div:2
v_sub_f32_e64 v13, v122, 0
v_sub_f32_e64 v145, s1, s0 div:2
v_sub_f32_e64_dpp v20, |v25|, -s0 clamp div:2 dpp8:[4,7,0,4,1,0,5,0]
v_sub_f32_e64_dpp v157, v0, v22 quad_perm:[1,2,1,0] row_mask:0x0 bank_mask:0x9
v_sub_f32_e64_dpp v36, v6, s0 div:2 quad_perm:[1,3,3,3] row_mask:0x7 bank_mask:0x4
v_sub_f32_e64_dpp v0, v119, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_f32_e64_dpp v0, v148, v74 div:2 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0x0
v_sub_f32_e64_dpp v0, |v197|, s12 clamp div:2 dpp8:[5,6,1,0,0,4,2,0] fi:1
v_sub_nc_i16 v0, v78, s0
v_sub_nc_i16 v119, v58, 43
v_sub_nc_i16 v0, s0, v90
v_sub_nc_i16 v153, v36, v122 op_sel:[1,1,1]
v_sub_nc_i16 v0, 58, v78
v_sub_nc_i16 v0, v142, v62
v_sub_nc_i16_e64_dpp v150, v0, s0 op_sel:[0,1,1] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_sub_nc_i16_e64_dpp v0, v0, v96 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_i16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_i16_e64_dpp v6, v0, s0 dpp8:[5,7,6,0,2,0,3,1]
v_sub_nc_i16_e64_dpp v0, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_nc_i16_e64_dpp v32, v254, s0 quad_perm:[0,2,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_nc_i32 v0, v34, s0
v_sub_nc_i32 v44, v22, v72
v_sub_nc_i32 v0, s1, v80
v_sub_nc_i32_e64_dpp v249, v0, v0 dpp8:[0,0,0,0,7,1,0,0] fi:1
v_sub_nc_i32_e64_dpp v0, v0, s0 quad_perm:[1,1,3,1] row_mask:0x0 bank_mask:0x0
v_sub_nc_i32_e64_dpp v0, v110, s0 dpp8:[1,2,4,4,4,0,0,0] fi:1
v_sub_nc_i32_e64_dpp v87, v180, v166 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x5
v_sub_nc_u16 v0, s0, v142
v_sub_nc_u16 v80, v176, v102
v_sub_nc_u16 v27, v40, s0
v_sub_nc_u16 v0, 0x1000, s0 op_sel:[1,0,0]
v_sub_nc_u16 v199, v12, v4 op_sel:[0,1,0] clamp
v_sub_nc_u16 v4, v106, v20 op_sel:[1,0,1]
v_sub_nc_u16_e64_dpp v27, v0, v74 dpp8:[4,0,0,0,2,0,0,0] fi:1
v_sub_nc_u16_e64_dpp v0, v14, s0 dpp8:[0,0,4,5,2,1,0,0] fi:1
v_sub_nc_u16_e64_dpp v4, v44, v136 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_sub_nc_u16_e64_dpp v185, v88, s0 quad_perm:[2,1,2,1] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_sub_nc_u32_dpp v16, v80, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_sub_nc_u32_dpp v160, v0, v180 dpp8:[4,0,0,0,0,0,0,0]
v_sub_nc_u32_dpp v101, v44, v227 dpp8:[4,0,4,5,6,1,2,0] fi:1
v_sub_nc_u32_dpp v104, v44, v134 quad_perm:[0,1,0,3] row_mask:0x3 bank_mask:0x0 fi:1
v_sub_nc_u32_dpp v134, v12, v15 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_nc_u32_dpp v140, v116, v9 quad_perm:[1,2,0,2] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_sub_nc_u32_e32 v255, s0, v128
v_sub_nc_u32_e32 v121, 0x2614085f, v128
v_sub_nc_u32_e32 v229, src_shared_base, v6
v_sub_nc_u32_e32 v11, v155, v142
v_sub_nc_u32_e32 v151, ttmp0, v0
v_sub_nc_u32_e32 v192, -2.0, v128
v_sub_nc_u32_e64 v45, v72, s0
v_sub_nc_u32_e64 v0, v26, v134
v_sub_nc_u32_e64 v0, 0x80000, v144
v_sub_nc_u32_e64 v0, s60, v126
v_sub_nc_u32_e64_dpp v0, v0, s0 dpp8:[4,5,2,0,0,0,0,0] fi:1
v_sub_nc_u32_e64_dpp v151, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_u32_e64_dpp v2, v0, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_sub_nc_u64_e32 v[198:199], 0x1858007c, v[68:69]
v_sub_nc_u64_e32 v[126:127], s[8:9], v[128:129]
v_sub_nc_u64_e32 v[204:205], -9, v[128:129]
v_sub_nc_u64_e32 v[6:7], v[0:1], v[214:215]
v_sub_nc_u64_e32 v[148:149], exec, v[148:149]
v_sub_nc_u64_e64 v[0:1], v[12:13], v[46:47]
v_sub_nc_u64_e64 v[216:217], s[0:1], v[116:117]
v_sub_nc_u64_e64 v[0:1], s[0:1], s[0:1]
v_sub_nc_u64_e64 v[0:1], v[78:79], s[0:1]
v_sub_nc_u64_e64 v[28:29], s[0:1], 0
v_subrev_co_ci_u32_dpp v4, vcc_lo, v54, v0, vcc_lo quad_perm:[2,1,3,1] row_mask:0x1 bank_mask:0xc fi:1
v_subrev_co_ci_u32_dpp v98, vcc_lo, v96, v154, vcc_lo quad_perm:[2,2,1,3] row_mask:0x0 bank_mask:0x0
v_subrev_co_ci_u32_dpp v109, vcc_lo, v0, v182, vcc_lo dpp8:[0,0,0,0,0,0,0,0] fi:1
v_subrev_co_ci_u32_dpp v246, vcc_lo, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_subrev_co_ci_u32_dpp v160, vcc_lo, v178, v0, vcc_lo quad_perm:[2,0,0,1] row_mask:0xa bank_mask:0x3 bound_ctrl:1
v_subrev_co_ci_u32_dpp v220, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_subrev_co_ci_u32_e32 v79, vcc_lo, s70, v156, vcc_lo
v_subrev_co_ci_u32_e32 v24, vcc_lo, 0x80b00, v24, vcc_lo
v_subrev_co_ci_u32_e32 v43, vcc_lo, v184, v173, vcc_lo
v_subrev_co_ci_u32_e32 v3, vcc_lo, vcc_lo, v135, vcc_lo
v_subrev_co_ci_u32_e32 v56, vcc_lo, 4.0, v0, vcc_lo
v_subrev_co_ci_u32_e32 v223, vcc_lo, -12, v132, vcc_lo
v_subrev_co_ci_u32_e64 v0, s44, v54, v140, s0
v_subrev_co_ci_u32_e64 v0, s0, 0x688900, s0, s0
v_subrev_co_ci_u32_e64 v219, s11, v62, s16, s0
v_subrev_co_ci_u32_e64 v0, s0, 0xc18, v138, s0
v_subrev_co_ci_u32_e64 v0, null, v52, v180, s0
v_subrev_co_ci_u32_e64 v0, s0, s0, s0, s0
v_subrev_co_ci_u32_e64_dpp v0, s0, v52, v152, s1 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_co_u32 v76, s1, v28, v0
v_subrev_co_u32 v0, s90, v106, s46 clamp
v_subrev_co_u32 v24, s49, v118, v112 clamp
v_subrev_co_u32 v84, s0, s0, v42
v_subrev_co_u32 v26, s19, s20, s0
v_subrev_co_u32 v4, s5, v38, ttmp4 clamp
v_subrev_co_u32_e64_dpp v20, s0, v0, s0 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_subrev_co_u32_e64_dpp v0, s0, v0, v150 dpp8:[2,6,2,0,0,0,0,0] fi:1
v_subrev_co_u32_e64_dpp v0, s0, v60, v122 dpp8:[0,0,0,0,0,0,0,0]
v_subrev_co_u32_e64_dpp v13, ttmp8, v51, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5
v_subrev_f16_dpp v54, v12, -v127 quad_perm:[3,0,0,0] row_mask:0x9 bank_mask:0x7 bound_ctrl:1 fi:1
v_subrev_f16_dpp v56, v2, v0 dpp8:[4,7,4,0,0,0,7,1]
v_subrev_f16_dpp v51, v0, v53 quad_perm:[2,1,2,1] row_mask:0x0 bank_mask:0x0
v_subrev_f16_dpp v75, v20, v21 dpp8:[0,0,4,6,3,3,2,0] fi:1
v_subrev_f16_dpp v36, -|v5|, v44 quad_perm:[1,2,2,3] row_mask:0x2 bank_mask:0xc
v_subrev_f16_dpp v7, v0, v36 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_subrev_f16_e32 v106, s40, v0
v_subrev_f16_e32 v90, v36, v0
v_subrev_f16_e32 v51, ttmp6, v22
v_subrev_f16_e32 v71, src_private_base, v0
v_subrev_f16_e32 v60, 0x9c02, v0
v_subrev_f16_e32 v126, -3, v0
v_subrev_f16_e64 v0, v2, v106
v_subrev_f16_e64 v253, v82, |v48|
v_subrev_f16_e64 v0, s0, v52
v_subrev_f16_e64 v40, s0, s0
v_subrev_f16_e64 v58, |v74|, v136 mul:2
v_subrev_f16_e64 v0, v56, s0
v_subrev_f16_e64_dpp v0, v0, v162 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f16_e64_dpp v0, |v50|, v128 clamp div:2 dpp8:[3,6,3,0,0,0,5,1]
v_subrev_f16_e64_dpp v0, v0, v98 div:2 quad_perm:[1,0,1,2] row_mask:0x1 bank_mask:0x8
v_subrev_f16_e64_dpp v0, v0, s0 div:2 dpp8:[0,0,0,0,0,0,4,2] fi:1
v_subrev_f32_dpp v163, v0, v7 dpp8:[0,0,0,0,0,0,0,0]
v_subrev_f32_dpp v177, v0, v0 quad_perm:[0,3,2,3] row_mask:0x0 bank_mask:0x0
v_subrev_f32_dpp v253, v0, v0 dpp8:[4,1,4,1,0,0,0,0] fi:1
v_subrev_f32_dpp v15, |v180|, v4 quad_perm:[2,2,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_dpp v109, v0, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_dpp v154, -|v8|, |v0| quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f32_e32 v134, 0x100, v128
v_subrev_f32_e32 v122, s9, v39
v_subrev_f32_e32 v195, -10, v128
v_subrev_f32_e32 v164, v13, v118
v_subrev_f32_e32 v175, exec_hi, v238
v_subrev_f32_e32 v67, -0.5, v0
v_subrev_f32_e64 v76, v152, |s0| div:2
v_subrev_f32_e64 v38, |v114|, v14 clamp
v_subrev_f32_e64 v0, -3, s85 div:2
v_subrev_f32_e64 v0, s0, s0
v_subrev_f32_e64 v14, |v6|, v28 clamp div:2
v_subrev_f32_e64 v0, s0, v198 div:2
v_subrev_f32_e64_dpp v0, v0, v0 dpp8:[4,3,0,6,1,0,0,0] fi:1
v_subrev_f32_e64_dpp v158, -|v214|, -|s0| quad_perm:[0,1,2,0] row_mask:0xc bank_mask:0xe
v_subrev_f32_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_nc_u32_dpp v147, v0, v0 dpp8:[0,0,0,0,0,2,0,1]
v_subrev_nc_u32_dpp v73, v0, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x9 bound_ctrl:1
v_subrev_nc_u32_dpp v160, v197, v140 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xb
v_subrev_nc_u32_dpp v36, v25, v165 dpp8:[4,5,0,5,1,4,5,3] fi:1
v_subrev_nc_u32_dpp v239, v134, v9 quad_perm:[1,2,0,0] row_mask:0xf bank_mask:0x2 bound_ctrl:1 fi:1
v_subrev_nc_u32_dpp v231, v129, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_subrev_nc_u32_e32 v224, s0, v28
v_subrev_nc_u32_e32 v81, v12, v46
v_subrev_nc_u32_e32 v105, 38, v12
v_subrev_nc_u32_e32 v199, ttmp8, v130
v_subrev_nc_u32_e32 v212, -8, v20
v_subrev_nc_u32_e32 v31, null, v128
v_subrev_nc_u32_e64 v0, v72, s0
v_subrev_nc_u32_e64 v13, v104, v58 clamp
v_subrev_nc_u32_e64 v15, s22, v66
v_subrev_nc_u32_e64 v15, v50, 3
v_subrev_nc_u32_e64 v0, v46, v126
v_subrev_nc_u32_e64_dpp v0, v0, v136 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_nc_u32_e64_dpp v11, v70, v18 dpp8:[4,1,0,0,0,0,1,1] fi:1
v_swap_b32 v244, v0
v_swaprel_b32 v115, v0
v_swmmac_bf16_16x16x32_bf16 v[0:3], v[132:135], v[122:129], v52 neg_hi:[0,1,0]
v_swmmac_bf16f32_16x16x64_bf16 v[0:7], v[176:183], v[172:187], v22 index_key:1 neg_hi:[1,0,0]
v_swmmac_f16_16x16x128_bf8_bf8 v[0:3], v[118:125], v[84:99], v[104:105]
v_swmmac_f16_16x16x128_fp8_bf8 v[0:3], v[154:161], v[98:113], v[82:83]
v_swmmac_f16_16x16x128_fp8_fp8 v[0:3], v[182:189], v[122:137], v[148:149]
v_swmmac_f16_16x16x128_fp8_fp8 v[230:233], v[100:107], v[52:67], v[62:63] matrix_b_reuse
v_swmmac_f32_16x16x128_bf8_bf8 v[0:7], v[40:47], v[40:55], v[132:133]
v_swmmac_f32_16x16x128_bf8_bf8 v[32:39], v[60:67], v[12:27], v[40:41] index_key:1 matrix_a_reuse
v_swmmac_f32_16x16x128_bf8_fp8 v[4:11], v[34:41], v[42:57], v[58:59]
v_swmmac_f32_16x16x128_fp8_fp8 v[0:7], v[66:73], v[12:27], v[66:67]
v_swmmac_f32_16x16x64_f16 v[0:7], v[194:201], v[52:67], v16
v_swmmac_i32_16x16x128_iu8 v[8:15], v[86:93], v[30:45], v[0:1] neg_lo:[1,1,0]
v_tanh_bf16_dpp v104, v0 dpp8:[4,3,0,0,0,0,0,0] fi:1
v_tanh_bf16_dpp v21, v28 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_bf16_dpp v47, v36 dpp8:[5,1,0,0,0,0,4,1]
v_tanh_bf16_e32 v69, s24
v_tanh_bf16_e32 v125, v44
v_tanh_bf16_e64 v0, v4
v_tanh_bf16_e64 v30, |v4|
v_tanh_bf16_e64 v32, src_private_base
v_tanh_bf16_e64 v0, s0
v_tanh_bf16_e64_dpp v0, v32 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_tanh_bf16_e64_dpp v230, v28 dpp8:[2,6,1,7,3,4,2,3]
v_tanh_bf16_e64_dpp v8, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_f16_dpp v107, v85 dpp8:[4,2,4,0,2,0,0,0] fi:1
v_tanh_f16_dpp v104, -|v0| quad_perm:[0,1,0,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1 fi:1
v_tanh_f16_e32 v68, s2
v_tanh_f16_e32 v100, 54
v_tanh_f16_e32 v120, v0
v_tanh_f16_e64 v0, s0
v_tanh_f16_e64 v0, v134
v_tanh_f16_e64 v169, |s0| div:2
v_tanh_f16_e64 v0, s0 div:2
v_tanh_f16_e64 v30, |s60| clamp
v_tanh_f16_e64 v0, v54 div:2
v_tanh_f16_e64_dpp v0, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_tanh_f32_dpp v116, v7 dpp8:[0,0,0,0,0,0,0,0]
v_tanh_f32_dpp v66, |v0| quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0xe fi:1
v_tanh_f32_dpp v218, v149 dpp8:[3,1,0,0,0,6,5,2] fi:1
v_tanh_f32_dpp v148, v22 row_share:5 row_mask:0x4 bank_mask:0xf
v_tanh_f32_dpp v25, v40 quad_perm:[0,0,3,1] row_mask:0xe bank_mask:0x3
v_tanh_f32_dpp v79, v8 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_tanh_f32_e32 v147, ttmp12
v_tanh_f32_e32 v84, s1
v_tanh_f32_e32 v129, v11
v_tanh_f32_e32 v27, 24
v_tanh_f32_e32 v92, null
v_tanh_f32_e32 v251, 0.5
v_tanh_f32_e64 v49, v146
v_tanh_f32_e64 v0, s0
v_tanh_f32_e64 v74, s0 div:2
v_tanh_f32_e64 v13, v138 clamp
v_tanh_f32_e64 v0, |v84| div:2
v_tanh_f32_e64 v247, v54 div:2
v_tanh_f32_e64_dpp v0, v0 mul:4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_tanh_f32_e64_dpp v0, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_tanh_f32_e64_dpp v0, v203 dpp8:[4,1,0,4,3,0,0,0]
v_tanh_f32_e64_dpp v118, v220 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_trig_preop_f64 v[0:1], v[32:33], v80
v_trig_preop_f64 v[60:61], v[32:33], v188 div:2
v_trig_preop_f64 v[94:95], v[184:185], s0 div:2
v_trig_preop_f64 v[0:1], v[78:79], s18
v_trig_preop_f64 v[174:175], s[0:1], v170
v_trig_preop_f64 v[0:1], 0x5b070d, s0
v_trunc_f16_dpp v98, v0 dpp8:[0,0,4,5,0,0,0,0] fi:1
v_trunc_f16_dpp v75, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f16_dpp v45, |v3| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2 bound_ctrl:1
v_trunc_f16_e32 v59, v2
v_trunc_f16_e32 v90, s0
v_trunc_f16_e32 v127, 2
v_trunc_f16_e64 v0, v9
v_trunc_f16_e64 v0, v62 div:2
v_trunc_f16_e64 v0, v24 mul:2
v_trunc_f16_e64 v0, s0 div:2
v_trunc_f16_e64 v8, s94
v_trunc_f16_e64 v60, 0x3809
v_trunc_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_trunc_f16_e64_dpp v223, v0 dpp8:[7,4,3,0,0,4,6,0] fi:1
v_trunc_f32_dpp v67, v4 quad_perm:[0,1,3,0] row_mask:0x6 bank_mask:0xa bound_ctrl:1
v_trunc_f32_dpp v224, v43 dpp8:[0,4,1,0,0,0,0,0]
v_trunc_f32_dpp v94, v2 dpp8:[4,1,4,0,0,4,1,1] fi:1
v_trunc_f32_dpp v22, -v28 quad_perm:[1,2,0,0] row_mask:0x7 bank_mask:0xe bound_ctrl:1 fi:1
v_trunc_f32_dpp v185, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_trunc_f32_dpp v194, -v11 quad_perm:[0,2,0,2] row_mask:0x5 bank_mask:0xc bound_ctrl:1
v_trunc_f32_e32 v49, 0x9000000
v_trunc_f32_e32 v188, s0
v_trunc_f32_e32 v36, v48
v_trunc_f32_e32 v67, ttmp10
v_trunc_f32_e64 v15, v30
v_trunc_f32_e64 v20, v50 div:2
v_trunc_f32_e64 v0, v46 clamp mul:4
v_trunc_f32_e64 v0, s0 div:2
v_trunc_f32_e64 v8, s12
v_trunc_f32_e64 v0, 0x18c913d9 div:2
v_trunc_f32_e64_dpp v42, v124 clamp quad_perm:[0,1,0,0] row_mask:0x5 bank_mask:0xe bound_ctrl:1
v_trunc_f32_e64_dpp v19, v3 div:2 quad_perm:[1,1,1,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_trunc_f32_e64_dpp v81, v242 div:2 quad_perm:[0,3,0,1] row_mask:0x4 bank_mask:0xa bound_ctrl:1
v_trunc_f32_e64_dpp v0, v184 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x8
v_trunc_f32_e64_dpp v0, v112 dpp8:[4,2,0,0,0,0,0,0]
v_trunc_f64_e32 v[168:169], 0
v_trunc_f64_e32 v[74:75], s[98:99]
v_trunc_f64_e32 v[170:171], ttmp[8:9]
v_trunc_f64_e32 v[184:185], v[8:9]
v_trunc_f64_e64 v[0:1], v[182:183] div:2
v_trunc_f64_e64 v[0:1], v[126:127]
v_trunc_f64_e64 v[28:29], |v[64:65]|
v_trunc_f64_e64 v[0:1], -|v[44:45]|
v_trunc_f64_e64 v[18:19], |v[72:73]| div:2
v_trunc_f64_e64 v[0:1], s[0:1]
v_wmma_bf16_16x16x32_bf16 v[0:3], v[62:69], v[178:185], v[162:165]
v_wmma_bf16f32_16x16x32_bf16 v[182:185], v[6:13], v[62:69], v[42:49]
v_wmma_bf16f32_16x16x32_bf16 v[0:3], v[144:151], v[136:143], v[180:187] neg_lo:[1,0,0]
v_wmma_f16_16x16x128_bf8_bf8 v[198:201], v[4:19], v[16:31], v[142:145]
v_wmma_f16_16x16x128_bf8_fp8 v[0:3], v[68:83], v[152:167], v[4:7]
v_wmma_f16_16x16x128_fp8_fp8 v[0:3], v[22:37], v[98:113], v[44:47]
v_wmma_f16_16x16x32_f16 v[28:31], v[64:71], v[152:159], v[88:91]
v_wmma_f16_16x16x64_bf8_bf8 v[0:3], v[44:51], v[82:89], v[30:33]
v_wmma_f16_16x16x64_fp8_bf8 v[0:3], v[148:155], v[68:75], v[54:57]
v_wmma_f16_16x16x64_fp8_bf8 v[72:75], v[36:43], v[124:131], v[70:73] neg_lo:[0,0,1]
v_wmma_f32_16x16x128_bf8_bf8 v[0:7], v[132:147], v[158:173], v[140:147]
v_wmma_f32_16x16x128_bf8_fp8 v[0:7], v[114:129], v[96:111], v[62:69]
v_wmma_f32_16x16x128_f8f6f4 v[222:229], v[8:23], v[108:119], v[174:181] matrix_b_fmt:MATRIX_FMT_BF6
v_wmma_f32_16x16x128_f8f6f4 v[0:7], v[172:187], v[140:155], v[182:189]
v_wmma_f32_16x16x128_f8f6f4 v[128:135], v[96:107], v[58:73], v[98:105] matrix_a_fmt:MATRIX_FMT_BF6
v_wmma_f32_16x16x128_f8f6f4 v[52:59], v[42:53], v[110:125], v[10:17] matrix_a_fmt:MATRIX_FMT_FP6 neg_hi:[0,0,1]
v_wmma_f32_16x16x128_fp8_bf8 v[0:7], v[72:87], v[160:175], v[88:95]
v_wmma_f32_16x16x128_fp8_fp8 v[12:19], v[134:149], v[138:153], v[2:9]
v_wmma_f32_16x16x32_bf16 v[0:7], v[62:69], v[164:171], v[72:79]
v_wmma_f32_16x16x32_f16 v[0:7], v[114:121], v[102:109], v[60:67]
v_wmma_f32_16x16x4_f32 v[60:67], v[10:11], v[0:1], v[104:111] neg_lo:[1,0,0]
v_wmma_f32_16x16x4_f32 v[0:7], v[96:97], v[142:143], v[198:205]
v_wmma_f32_16x16x64_bf8_bf8 v[0:7], v[10:17], v[20:27], v[92:99]
v_wmma_i32_16x16x64_iu8 v[0:7], v[50:57], v[38:45], v[178:185]
v_writelane_b32 v0, s0, s0
v_xad_u32 v38, s0, v36, s0
v_xad_u32 v2, v60, s0, s0
v_xad_u32 v3, v70, s0, v94
v_xad_u32 v0, v94, v56, v86
v_xad_u32 v169, s0, v50, v78
v_xad_u32 v0, 60, v54, s0
v_xad_u32_e64_dpp v94, v0, v118, v124 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_xnor_b32_dpp v173, v118, v135 dpp8:[2,1,3,0,0,0,0,0] fi:1
v_xnor_b32_dpp v210, v52, v130 dpp8:[0,3,0,5,2,4,0,0]
v_xnor_b32_dpp v112, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xnor_b32_dpp v69, v5, v128 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x6 bound_ctrl:1 fi:1
v_xnor_b32_dpp v132, v98, v32 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x2 fi:1
v_xnor_b32_dpp v200, v38, v105 quad_perm:[2,0,0,0] row_mask:0xe bank_mask:0xe bound_ctrl:1
v_xnor_b32_e32 v47, s0, v128
v_xnor_b32_e32 v144, v231, v229
v_xnor_b32_e32 v144, 0x30002804, v2
v_xnor_b32_e32 v148, ttmp0, v115
v_xnor_b32_e32 v74, -4.0, v0
v_xnor_b32_e32 v206, -16, v144
v_xnor_b32_e64 v5, v32, s0
v_xnor_b32_e64 v0, s0, s0
v_xnor_b32_e64 v255, v130, v142
v_xnor_b32_e64 v0, ttmp11, v114
v_xnor_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_xnor_b32_e64_dpp v97, v13, s29 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x9 fi:1
v_xnor_b32_e64_dpp v0, v216, v192 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_xnor_b32_e64_dpp v0, v0, v186 dpp8:[0,0,0,0,0,0,4,7] fi:1
v_xor3_b32 v126, v44, v148, v32
v_xor3_b32 v0, s0, v22, s6
v_xor3_b32 v0, v172, s0, s0
v_xor3_b32 v36, v44, v106, s0
v_xor3_b32 v0, v130, s28, v28
v_xor3_b32_e64_dpp v0, v0, s0, s0 dpp8:[0,2,0,0,0,0,0,0] fi:1
v_xor_b16 v80, v192, v14
v_xor_b16 v0, v132, s0
v_xor_b16 v0, s0, v102
v_xor_b16 v94, ttmp8, v122
v_xor_b16 v0, s10, s0
v_xor_b16_e64_dpp v1, v0, v0 quad_perm:[3,2,1,0] row_mask:0x0 bank_mask:0x7 fi:1
v_xor_b16_e64_dpp v0, v7, v138 dpp8:[7,3,0,0,0,0,0,0]
v_xor_b16_e64_dpp v223, v0, v178 quad_perm:[2,3,3,1] row_mask:0x0 bank_mask:0x0
v_xor_b32_dpp v171, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_dpp v190, v145, v161 dpp8:[4,3,4,3,0,0,4,4] fi:1
v_xor_b32_dpp v221, v0, v128 dpp8:[0,3,0,1,0,2,1,0]
v_xor_b32_dpp v132, v36, v40 row_shl:9 row_mask:0x3 bank_mask:0xc fi:1
v_xor_b32_dpp v71, v254, v113 quad_perm:[0,0,2,3] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_xor_b32_dpp v155, v66, v128 quad_perm:[0,1,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1 fi:1
v_xor_b32_e32 v112, s0, v128
v_xor_b32_e32 v80, 0x330000, v128
v_xor_b32_e32 v102, v0, v0
v_xor_b32_e32 v27, ttmp12, v128
v_xor_b32_e32 v45, src_flat_scratch_base_lo, v119
v_xor_b32_e32 v176, null, v133
v_xor_b32_e64 v169, v156, s0
v_xor_b32_e64 v48, s97, v108
v_xor_b32_e64 v92, v122, v86
v_xor_b32_e64 v0, v40, 29
v_xor_b32_e64 v10, s32, s0
v_xor_b32_e64_dpp v42, v80, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_e64_dpp v211, v0, v40 dpp8:[0,0,0,7,2,1,2,0] fi:1
v_xor_b32_e64_dpp v0, v0, v16 dpp8:[0,0,0,0,0,6,0,0]
scratch_load_u16 v0, off, off
scratch_load_i16 v0, off, off
flat_load_b64 v[0:1], v[0:1]
global_load_b128 v[0:3], v[0:1], off
global_store_b64 v[0:1], v[0:1], off
scratch_load_d16_i8 v0, off, off
buffer_load_d16_i8 v0, off, s[0:3], null
flat_load_d16_hi_i8 v0, v[0:1]
global_load_d16_hi_i8 v0, v[0:1], off
global_inv
global_wb
flat_atomic_swap_b32 v[0:1], v0
global_atomic_sub_u32 v[0:1], v0, off
global_atomic_sub_clamp_u32 v[0:1], v0, off
v_fmamk_f16 v0, v4, 0x1234, v4
flat_atomic_max_u32 v[0:1], v0
ds_load_u16 v0, v0
flat_atomic_xor_b32 v[0:1], v0
global_atomic_xor_b32 v[0:1], v0, off
flat_atomic_inc_u32 v[0:1], v0
global_atomic_inc_u32 v[0:1], v0, off
buffer_atomic_inc_u32 v0, off, s[0:3], null
v_wmma_f32_16x16x16_f16 v[32:39], v[16:19], v[8:11], v[16:23]
v_wmma_f32_16x16x16_bf16 v[32:39], v[16:19], v[8:11], v[16:23]
flat_atomic_cmpswap_b64 v[0:1], v[0:3]
global_atomic_cmpswap_b64 v[0:1], v[0:3], off
v_wmma_f16_16x16x16_f16 v[32:35], v[16:19], v[8:11], v[16:19]
flat_atomic_add_u64 v[0:1], v[0:1]
v_wmma_bf16_16x16x16_bf16 v[32:35], v[16:19], v[8:11], v[16:19]
v_wmma_i32_16x16x16_iu8 v[32:39], v[16:17], v[8:9], v[16:23]
v_wmma_i32_16x16x16_iu4 v[32:39], v16, v8, v[16:23]
flat_atomic_min_u64 v[0:1], v[0:1]
v_wmma_f32_16x16x16_fp8_fp8 v[32:39], v[16:17], v[8:9], v[16:23]
buffer_atomic_max_i64 v[0:1], off, s[0:3], null
v_wmma_f32_16x16x16_fp8_bf8 v[32:39], v[16:17], v[8:9], v[16:23]
v_wmma_f32_16x16x16_bf8_fp8 v[32:39], v[16:17], v[8:9], v[16:23]
v_wmma_f32_16x16x16_bf8_bf8 v[32:39], v[16:17], v[8:9], v[16:23]
global_atomic_or_b64 v[0:1], v[0:1], off
buffer_atomic_or_b64 v[0:1], off, s[0:3], null
v_wmma_i32_16x16x32_iu4 v[32:39], v[16:17], v[8:9], v[16:23]
global_atomic_xor_b64 v[0:1], v[0:1], off
s_barrier_signal_isfirst s0
global_wbinv
v_swmmac_f32_16x16x32_f16 v[32:39], v[16:19], v[8:15], v16
v_swmmac_f32_16x16x32_bf16 v[32:39], v[16:19], v[8:15], v16
global_atomic_max_num_f32 v[0:1], v0, off
buffer_atomic_max_num_f32 v0, off, s[0:3], null
v_swmmac_f16_16x16x32_f16 v[32:35], v[16:19], v[8:15], v16
global_load_block v[0:31], v[0:1], off
v_swmmac_i32_16x16x32_iu8 v[32:39], v[16:17], v[8:11], v16
v_swmmac_i32_16x16x32_iu4 v[32:39], v16, v[8:9], v16
flat_atomic_add_f32 v[0:1], v0
v_swmmac_i32_16x16x64_iu4 v[32:39], v[16:17], v[8:11], v16
s_wakeup_barrier s0
global_load_tr16_b128 v[0:3], v[0:1], off
v_swmmac_f32_16x16x32_fp8_fp8 v[32:39], v[16:17], v[8:11], v16
v_swmmac_f32_16x16x32_fp8_bf8 v[32:39], v[16:17], v[8:11], v16
flat_atomic_pk_add_f16 v[0:1], v0
v_swmmac_f32_16x16x32_bf8_fp8 v[32:39], v[16:17], v[8:11], v16
flat_atomic_pk_add_bf16 v[0:1], v0
v_swmmac_f32_16x16x32_bf8_bf8 v[32:39], v[16:17], v[8:11], v16
flat_atomic_min_num_f64 v[0:1], v[0:1]
global_prefetch_b8 v[0:1], off
global_store_async_from_lds_b64 v[0:1], v0, off
v_swmmac_f32_16x16x64_bf16 v[32:39], v[16:23], v[8:23], v16
v_swmmac_f16_16x16x64_f16 v[32:35], v[16:23], v[8:23], v16
v_swmmac_bf16_16x16x64_bf16 v[32:35], v[16:23], v[8:23], v16
cluster_load_b128 v[0:3], v[0:1], off
v_wmma_f32_16x16x64_fp8_fp8 v[32:39], v[16:23], v[8:15], v[16:23]
cluster_load_async_to_lds_b32 v0, v[0:1], off
v_wmma_f32_16x16x64_fp8_bf8 v[32:39], v[16:23], v[8:15], v[16:23]
v_wmma_f32_16x16x64_bf8_fp8 v[32:39], v[16:23], v[8:15], v[16:23]
v_wmma_f16_16x16x64_fp8_fp8 v[32:35], v[16:23], v[8:15], v[16:19]
tensor_stop
v_wmma_f16_16x16x64_bf8_fp8 v[32:35], v[16:23], v[8:15], v[16:19]
flat_load_monitor_b64 v[0:1], v[0:1]
global_load_monitor_b128 v[0:3], v[0:1], off
v_swmmac_f32_16x16x128_fp8_bf8 v[32:39], v[16:23], v[8:23], v[16:17]
v_swmmac_f16_16x16x128_bf8_fp8 v[32:35], v[16:23], v[8:23], v[16:17]
v_wmma_f16_16x16x128_fp8_bf8 v[32:35], v[16:31], v[8:23], v[16:19]
v_wmma_f32_32x16x128_f4 v[32:47], v[16:31], v[8:15], v[16:31]
