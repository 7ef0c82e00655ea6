buffer_atomic_add_f32 v196, off, s[24:27], s15 offset:20
buffer_atomic_add_f32 v2, v[0:1], s[0:3], s14 idxen offen offset:148 th:TH_ATOMIC_RETURN
buffer_atomic_add_u32 v0, off, s[0:3], s0 offset:3284195
buffer_atomic_add_u64 v[0:1], off, s[0:3], s0 offset:5680
buffer_atomic_and_b32 v86, v[5:6], s[0:3], s82 idxen offen offset:342020
buffer_atomic_and_b32 v0, off, s[0:3], s0
buffer_atomic_and_b32 v0, off, s[0:3], s0 offset:6619136
buffer_atomic_and_b32 v56, v[159:160], s[0:3], s72 idxen offen offset:44715 th:TH_ATOMIC_NT_RETURN
buffer_atomic_and_b32 v0, off, s[0:3], s0 offset:6029312 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
buffer_atomic_and_b32 v184, off, s[0:3], s0 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_and_b64 v[40:41], v108, s[0:3], s60 offen offset:2621724
buffer_atomic_and_b64 v[0:1], off, s[0:3], s0 offset:15360
buffer_atomic_and_b64 v[0:1], off, s[0:3], s0 scope:SCOPE_DEV
buffer_atomic_and_b64 v[90:91], off, s[0:3], s0
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s0
buffer_atomic_cmpswap_b32 v[78:79], off, s[80:83], s14 offset:4587520
buffer_atomic_cmpswap_b32 v[16:17], off, s[0:3], s0 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_SYS
buffer_atomic_cmpswap_b32 v[11:12], off, s[16:19], s0 offset:3364 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_RETURN scope:SCOPE_SE
buffer_atomic_cmpswap_b32 v[48:49], off, s[0:3], s0 offset:10240 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_cmpswap_b64 v[0:3], off, s[0:3], s34 offset:172559
buffer_atomic_cond_sub_u32 v0, off, s[0:3], s24 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_cond_sub_u32 v32, off, s[4:7], s0
buffer_atomic_cond_sub_u32 v0, off, s[0:3], s0 offset:3145766
buffer_atomic_cond_sub_u32 v124, off, s[28:31], s28 offset:11 th:TH_ATOMIC_NT scope:SCOPE_SYS
buffer_atomic_cond_sub_u32 v106, v[0:1], s[20:23], s0 idxen offen offset:38 scope:SCOPE_SYS
buffer_atomic_dec_u32 v40, off, s[84:87], s13 offset:7522757 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_dec_u32 v0, off, s[64:67], s0
buffer_atomic_dec_u32 v4, off, s[0:3], s0 th:TH_ATOMIC_RETURN
buffer_atomic_dec_u32 v0, off, s[0:3], s0 offset:917504
buffer_atomic_dec_u32 v0, v[0:1], s[0:3], s0 idxen offen
buffer_atomic_dec_u32 v0, v42, s[0:3], s0 offen
buffer_atomic_dec_u64 v[0:1], off, s[0:3], s90 offset:105
buffer_atomic_dec_u64 v[88:89], v108, s[0:3], s82 offen offset:6448640
buffer_atomic_inc_u32 v220, v110, s[4:7], s32 offen offset:2369280 th:TH_ATOMIC_NT
buffer_atomic_inc_u64 v[0:1], off, s[0:3], s0 offset:134 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_inc_u64 v[19:20], off, s[0:3], s0 offset:13312
buffer_atomic_inc_u64 v[78:79], off, s[0:3], s0
buffer_atomic_inc_u64 v[0:1], v0, s[0:3], s0 idxen
buffer_atomic_inc_u64 v[12:13], v20, s[4:7], s0 offen offset:14345 th:TH_ATOMIC_NT scope:SCOPE_DEV
buffer_atomic_inc_u64 v[16:17], v0, s[0:3], s0 offen offset:1024
buffer_atomic_max_i32 v0, v0, s[0:3], s74 offen
buffer_atomic_max_i32 v207, v187, s[0:3], s10 idxen offset:3933790 th:TH_ATOMIC_NT_RETURN
buffer_atomic_max_i64 v[0:1], off, s[0:3], s0 offset:2
buffer_atomic_max_num_f32 v0, off, s[4:7], s0 offset:1024
buffer_atomic_max_num_f32 v134, v12, s[52:55], s8 offen offset:1323124
buffer_atomic_max_u32 v0, off, s[0:3], s0
buffer_atomic_max_u32 v0, off, s[0:3], s0 offset:590848
buffer_atomic_max_u64 v[0:1], off, s[8:11], s8
buffer_atomic_max_u64 v[0:1], off, s[0:3], s0 offset:9
buffer_atomic_max_u64 v[68:69], off, s[16:19], s0 offset:3992368 scope:SCOPE_DEV
buffer_atomic_max_u64 v[0:1], off, s[0:3], s0 offset:16896 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
buffer_atomic_max_u64 v[8:9], v[16:17], s[8:11], s86 idxen offen offset:6216395 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV
buffer_atomic_max_u64 v[0:1], v[213:214], s[0:3], s44 idxen offen
buffer_atomic_min_i32 v0, off, s[0:3], s0 offset:3671552
buffer_atomic_min_i32 v0, off, s[36:39], s0 offset:2359476 th:TH_ATOMIC_NT
buffer_atomic_min_i32 v44, off, s[0:3], s0
buffer_atomic_min_i32 v0, off, s[0:3], s0 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_min_i32 v70, off, s[0:3], s7 offset:131172 scope:SCOPE_DEV
buffer_atomic_min_i32 v0, v9, s[0:3], s0 offen
buffer_atomic_min_i64 v[0:1], off, s[24:27], s0 offset:12288
buffer_atomic_min_i64 v[160:161], off, s[0:3], s0 scope:SCOPE_SE
buffer_atomic_min_i64 v[0:1], off, s[0:3], s0 offset:917518 scope:SCOPE_SE
buffer_atomic_min_num_f32 v126, v28, s[0:3], s0 offen offset:3145756 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_min_u32 v72, off, s[0:3], s0 offset:919211 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
buffer_atomic_min_u32 v0, off, s[0:3], s0 offset:334593
buffer_atomic_or_b32 v0, off, s[0:3], s0 offset:1574244
buffer_atomic_or_b32 v0, off, s[0:3], s0
buffer_atomic_or_b64 v[0:1], off, s[0:3], s0 scope:SCOPE_SYS
buffer_atomic_pk_add_bf16 v0, off, s[0:3], s8 offset:7208960
buffer_atomic_pk_add_f16 v68, off, s[92:95], s8 offset:6144
buffer_atomic_sub_clamp_u32 v1, off, s[32:35], ttmp10 offset:3436288
buffer_atomic_sub_u32 v0, off, s[0:3], s28 scope:SCOPE_DEV
buffer_atomic_sub_u64 v[0:1], v0, s[16:19], s0 offen offset:7471104 th:TH_ATOMIC_RETURN
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s0 offset:3328
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s0
buffer_atomic_sub_u64 v[0:1], v[13:14], s[0:3], s0 idxen offen
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_NT
buffer_atomic_sub_u64 v[0:1], off, s[0:3], s0 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
buffer_atomic_swap_b64 v[48:49], off, s[0:3], s40 offset:87
buffer_atomic_swap_b64 v[183:184], off, s[12:15], s66 offset:3264264 th:TH_ATOMIC_NT scope:SCOPE_SE
buffer_atomic_swap_b64 v[0:1], off, s[0:3], s0
buffer_atomic_swap_b64 v[12:13], off, s[0:3], s0 offset:263972 scope:SCOPE_DEV
buffer_atomic_xor_b32 v0, off, s[44:47], s4
buffer_atomic_xor_b32 v0, off, s[0:3], s0 offset:123
buffer_atomic_xor_b32 v0, v[0:1], s[0:3], s0 idxen offen offset:49152
buffer_atomic_xor_b32 v120, v16, s[0:3], s56 idxen offset:1115913
buffer_load_b128 v[0:4], off, s[12:15], s12 offset:7864320 tfe
buffer_load_b128 v[4:7], off, s[0:3], s0
buffer_load_b128 v[0:4], off, s[0:3], s0 tfe
buffer_load_b32 v0, off, s[0:3], s0 offset:1451008
buffer_load_b32 v[0:1], off, s[0:3], s0 tfe
buffer_load_b32 v0, off, s[0:3], s0
buffer_load_b32 v[0:1], off, s[0:3], s15 offset:51200 tfe
buffer_load_b32 v170, v195, s[40:43], s94 offen offset:1577984 scope:SCOPE_DEV
buffer_load_b32 v0, off, s[0:3], s0 offset:3328 scope:SCOPE_SYS
buffer_load_b64 v[166:167], v[0:1], s[0:3], s3 idxen offen offset:918203 th:TH_LOAD_HT scope:SCOPE_DEV
buffer_load_b64 v[0:1], v0, s[0:3], s30 offen offset:131178
buffer_load_b64 v[0:1], v[0:1], s[24:27], s0 idxen offen offset:184064 th:TH_LOAD_LU
buffer_load_b96 v[0:3], off, s[0:3], s66 tfe
buffer_load_b96 v[153:156], off, s[0:3], s0 offset:29 th:TH_LOAD_NT_HT scope:SCOPE_SYS tfe
buffer_load_b96 v[175:178], off, s[28:31], s15 offset:472138 tfe
buffer_load_d16_b16 v0, off, s[0:3], s0 offset:6094848
buffer_load_d16_b16 v[0:1], off, s[0:3], s0 tfe
buffer_load_d16_b16 v[0:1], off, s[0:3], s0 offset:131072 tfe
buffer_load_d16_b16 v246, off, s[0:3], s0 offset:3955752 th:TH_LOAD_RT_NT scope:SCOPE_SE
buffer_load_d16_b16 v[2:3], off, s[0:3], s12 offset:4595200 scope:SCOPE_DEV tfe
buffer_load_d16_b16 v72, v[186:187], s[72:75], s10 idxen offen offset:178 th:TH_LOAD_NT scope:SCOPE_SYS
buffer_load_d16_format_x v[0:1], off, s[0:3], s13 offset:110 tfe
buffer_load_d16_format_x v0, off, s[0:3], s12
buffer_load_d16_format_x v0, off, s[0:3], s0 scope:SCOPE_DEV
buffer_load_d16_format_x v0, v[0:1], s[0:3], s0 idxen offen
buffer_load_d16_format_x v[0:1], off, s[0:3], s0 tfe
buffer_load_d16_format_x v[7:8], off, s[0:3], s0 offset:243 th:TH_LOAD_RT_NT tfe
buffer_load_d16_format_xy v0, v0, s[0:3], s0 idxen
buffer_load_d16_format_xy v[38:39], off, s[0:3], s56 offset:151 tfe
buffer_load_d16_format_xyz v[36:38], off, s[4:7], s44 offset:3683360 scope:SCOPE_SE tfe
buffer_load_d16_format_xyz v[0:2], v[0:1], s[0:3], s78 idxen offen scope:SCOPE_SE tfe
buffer_load_d16_format_xyzw v[0:2], off, s[16:19], s0 offset:3145728 tfe
buffer_load_d16_hi_b16 v0, off, s[0:3], s0
buffer_load_d16_hi_b16 v0, off, s[0:3], s0 offset:24747
buffer_load_d16_hi_b16 v[0:1], off, s[0:3], s60 th:TH_LOAD_LU tfe
buffer_load_d16_hi_format_x v60, v[52:53], s[68:71], ttmp14 idxen offen offset:6157
buffer_load_d16_hi_format_x v73, v0, s[40:43], s0 offen offset:6663 scope:SCOPE_SE
buffer_load_d16_hi_i8 v[24:25], off, s[0:3], s60 offset:25088 th:TH_LOAD_HT tfe
buffer_load_d16_hi_i8 v[0:1], v3, s[0:3], s0 offen offset:815369 th:TH_LOAD_LU scope:SCOPE_DEV tfe
buffer_load_d16_hi_i8 v[0:1], off, s[0:3], s0 tfe
buffer_load_d16_hi_u8 v39, v93, s[56:59], ttmp10 idxen offset:938747
buffer_load_d16_hi_u8 v39, off, s[4:7], s0
buffer_load_d16_hi_u8 v35, off, s[0:3], s24 offset:131072 th:TH_LOAD_NT scope:SCOPE_DEV
buffer_load_d16_hi_u8 v79, v[36:37], s[0:3], s0 idxen offen offset:4461056
buffer_load_d16_hi_u8 v[0:1], off, s[0:3], s0 offset:3072 tfe
buffer_load_d16_hi_u8 v[94:95], off, s[4:7], s0 offset:786647 th:TH_LOAD_HT scope:SCOPE_SE tfe
buffer_load_d16_i8 v16, v0, s[0:3], s0 idxen
buffer_load_d16_u8 v62, off, s[0:3], s78 offset:21585 th:TH_LOAD_LU scope:SCOPE_SE
buffer_load_d16_u8 v202, v12, s[0:3], s35 offen th:TH_LOAD_NT_HT
buffer_load_format_x v0, off, s[0:3], s0
buffer_load_format_x v60, v[15:16], s[36:39], s88 idxen offen offset:20481 th:TH_LOAD_LU scope:SCOPE_SE
buffer_load_format_x v80, v0, s[0:3], s5 offen
buffer_load_format_x v[28:29], v[221:222], s[0:3], s0 idxen offen offset:2440216 th:TH_LOAD_NT_HT scope:SCOPE_SYS tfe
buffer_load_format_x v[0:1], off, s[0:3], s0 offset:851968 tfe
buffer_load_format_x v[0:1], off, s[0:3], s0 tfe
buffer_load_format_xy v[205:207], off, s[56:59], s0 offset:2289 tfe
buffer_load_format_xy v[0:2], off, s[0:3], s0 tfe
buffer_load_format_xy v[8:9], off, s[96:99], s9 offset:2262587
buffer_load_format_xy v[0:2], v[0:1], s[0:3], s0 idxen offen offset:265216 th:TH_LOAD_BYPASS scope:SCOPE_SYS tfe
buffer_load_format_xyz v[0:2], off, s[0:3], s0
buffer_load_format_xyz v[0:2], off, s[80:83], s0 offset:5921921
buffer_load_format_xyzw v[4:7], off, s[0:3], s56 offset:2000 th:TH_LOAD_NT_HT
buffer_load_format_xyzw v[0:3], off, s[0:3], s82 scope:SCOPE_DEV
buffer_load_format_xyzw v[0:3], v48, s[0:3], s0 offen offset:501255
buffer_load_format_xyzw v[4:8], v40, ttmp[12:15], null offen offset:794692 th:TH_LOAD_RT_NT tfe
buffer_load_i16 v0, v0, s[24:27], s22 offen offset:7473416 th:TH_LOAD_LU
buffer_load_i16 v0, v0, s[0:3], s61 offen offset:2246656
buffer_load_i8 v176, off, s[56:59], s4 offset:4994211
buffer_load_i8 v[0:1], off, s[0:3], s0 offset:248 tfe
buffer_load_i8 v[0:1], v[0:1], s[0:3], s0 idxen offen offset:3735552 tfe
buffer_load_i8 v0, v[0:1], s[0:3], s8 idxen offen
buffer_load_i8 v0, off, s[0:3], s0
buffer_load_i8 v122, off, s[0:3], s32 offset:1315584 th:TH_LOAD_RT_NT
buffer_load_u16 v0, off, s[0:3], s0 offset:200111
buffer_load_u16 v[0:1], off, s[0:3], s0 offset:2883584 tfe
buffer_load_u16 v208, off, s[0:3], s0 offset:6692864 th:TH_LOAD_HT
buffer_load_u8 v[0:1], off, s[0:3], s0 offset:2045 tfe
buffer_load_u8 v[0:1], off, s[0:3], s5 tfe
buffer_load_u8 v[122:123], v16, s[0:3], s52 idxen offset:930052 th:TH_LOAD_NT_HT scope:SCOPE_SYS tfe
buffer_load_u8 v212, off, s[24:27], s0 offset:4458507
buffer_load_u8 v0, off, s[0:3], s0
buffer_load_u8 v126, v77, s[0:3], s1 idxen offset:1051151 scope:SCOPE_SYS
buffer_store_b128 v[0:3], off, s[12:15], s0 offset:96
buffer_store_b128 v[0:3], v[0:1], s[0:3], ttmp4 idxen offen
buffer_store_b16 v0, off, s[0:3], s0
buffer_store_b16 v0, off, s[16:19], s0 offset:12292 th:TH_STORE_NT scope:SCOPE_SE
buffer_store_b16 v36, v[121:122], s[28:31], s0 idxen offen offset:786432 scope:SCOPE_SYS
buffer_store_b32 v0, off, s[0:3], s0
buffer_store_b32 v0, off, s[8:11], s11 offset:1994879
buffer_store_b64 v[0:1], off, s[16:19], s55 offset:1074 th:TH_STORE_NT scope:SCOPE_DEV
buffer_store_b8 v0, off, s[0:3], s0
buffer_store_b8 v0, off, s[0:3], s0 offset:13312
buffer_store_b8 v88, off, s[0:3], s34 offset:3019776 th:TH_STORE_WB
buffer_store_b8 v0, off, s[0:3], s0 scope:SCOPE_SYS
buffer_store_b8 v7, off, s[0:3], s0 offset:45056 th:TH_STORE_HT scope:SCOPE_SE
buffer_store_b8 v182, v[1:2], s[20:23], ttmp12 idxen offen offset:7221260 th:TH_STORE_HT scope:SCOPE_DEV
buffer_store_b96 v[0:2], off, s[0:3], s0
buffer_store_b96 v[0:2], off, s[0:3], s0 offset:8111236
buffer_store_b96 v[4:6], off, s[0:3], s0 offset:2048 scope:SCOPE_SYS
buffer_store_b96 v[0:2], v176, s[0:3], s0 offen
buffer_store_b96 v[0:2], off, s[0:3], ttmp11 offset:3072
buffer_store_b96 v[166:168], v145, s[16:19], s43 idxen offset:6081290
buffer_store_d16_format_x v69, v0, s[0:3], s0 offen
buffer_store_d16_format_x v0, v115, s[0:3], s0 idxen offset:2680840
buffer_store_d16_format_x v190, off, s[0:3], s0 offset:14422 th:TH_STORE_BYPASS scope:SCOPE_SYS
buffer_store_d16_format_x v0, off, s[0:3], s0 offset:13312
buffer_store_d16_format_x v0, v127, s[0:3], s0 offen offset:55552
buffer_store_d16_format_x v0, off, s[0:3], s87
buffer_store_d16_format_xy v188, v107, s[4:7], s3 idxen offset:4590572
buffer_store_d16_format_xy v0, v0, s[0:3], s0 offen offset:45973 scope:SCOPE_SE
buffer_store_d16_format_xyz v[0:1], off, s[48:51], s6 offset:12
buffer_store_d16_format_xyzw v[249:250], off, s[0:3], s0 offset:670721
buffer_store_d16_format_xyzw v[40:41], off, s[0:3], ttmp0 offset:7500288 th:TH_STORE_WB scope:SCOPE_SE
buffer_store_d16_hi_b16 v0, off, s[0:3], s0
buffer_store_d16_hi_b16 v201, off, s[0:3], s78 offset:7168
buffer_store_d16_hi_b8 v0, off, s[0:3], s60 offset:1255
buffer_store_d16_hi_b8 v0, off, s[0:3], s58
buffer_store_d16_hi_b8 v6, v30, s[4:7], s0 offen offset:394241
buffer_store_d16_hi_b8 v0, off, s[0:3], ttmp10
buffer_store_d16_hi_b8 v60, off, s[4:7], ttmp2 offset:52840 th:TH_STORE_RT_NT scope:SCOPE_SYS
buffer_store_d16_hi_b8 v3, off, s[0:3], s56 offset:87808 scope:SCOPE_SE
buffer_store_format_x v0, off, s[0:3], s0
buffer_store_format_x v0, off, s[0:3], s0 offset:53504
buffer_store_format_x v0, off, s[8:11], s97 offset:1733048 th:TH_STORE_HT scope:SCOPE_SE
buffer_store_format_x v32, v[3:4], s[52:55], s52 idxen offen offset:11289 th:TH_STORE_NT scope:SCOPE_SYS
buffer_store_format_x v0, off, s[0:3], exec_hi offset:2097152
buffer_store_format_x v0, off, s[0:3], s9 offset:136216 th:TH_STORE_BYPASS scope:SCOPE_SYS
buffer_store_format_xy v[0:1], off, s[0:3], s0 offset:26880
buffer_store_format_xy v[16:17], v0, s[20:23], s44 offen offset:2098276
buffer_store_format_xyz v[0:2], v147, s[52:55], s8 offen offset:28222
buffer_store_format_xyzw v[28:31], off, s[0:3], s3 offset:8246 th:TH_STORE_NT scope:SCOPE_DEV
buffer_store_format_xyzw v[0:3], v126, s[28:31], s4 offen offset:32264 th:TH_STORE_HT scope:SCOPE_SYS
ds_add_f32 v0, v0
ds_add_f32 v0, v0 offset:2316
ds_add_rtn_f32 v2, v28, v0 offset:13513
ds_add_rtn_f32 v0, v0, v0
ds_add_rtn_u32 v0, v0, v32 offset:42240
ds_add_rtn_u32 v0, v0, v0
ds_add_rtn_u64 v[0:1], v0, v[74:75] offset:58368
ds_add_rtn_u64 v[114:115], v6, v[0:1]
ds_add_u32 v0, v0 offset:2724
ds_add_u32 v0, v0
ds_add_u64 v22, v[0:1] offset:8
ds_add_u64 v160, v[0:1]
ds_and_b32 v0, v0
ds_and_b32 v0, v0 offset:7
ds_and_b64 v133, v[0:1]
ds_and_b64 v0, v[44:45] offset:2048
ds_and_rtn_b32 v0, v0, v0
ds_and_rtn_b32 v0, v0, v58 offset:112
ds_and_rtn_b64 v[246:247], v0, v[0:1]
ds_and_rtn_b64 v[0:1], v0, v[0:1] offset:11264
ds_append v0 offset:24
ds_append v0
ds_bpermute_b32 v0, v0, v0
ds_bpermute_b32 v0, v0, v251 offset:29184
ds_bpermute_fi_b32 v0, v0, v0
ds_bpermute_fi_b32 v0, v0, v0 offset:18
ds_bvh_stack_push4_pop1_rtn_b32 v0, v0, v0, v[0:3] offset:14
ds_bvh_stack_push4_pop1_rtn_b32 v0, v0, v56, v[0:3]
ds_bvh_stack_push8_pop1_rtn_b32 v15, v0, v0, v[0:7]
ds_bvh_stack_push8_pop1_rtn_b32 v241, v0, v138, v[48:55] offset:60931
ds_bvh_stack_push8_pop2_rtn_b64 v[0:1], v0, v9, v[24:31] offset:25441
ds_bvh_stack_push8_pop2_rtn_b64 v[0:1], v0, v0, v[0:7]
ds_cmpstore_b32 v0, v0, v0
ds_cmpstore_b32 v0, v0, v0 offset:7168
ds_cmpstore_b64 v0, v[0:1], v[0:1]
ds_cmpstore_b64 v0, v[12:13], v[160:161] offset:19456
ds_cmpstore_rtn_b32 v0, v0, v0, v16 offset:13
ds_cmpstore_rtn_b32 v0, v220, v4, v0
ds_cmpstore_rtn_b64 v[83:84], v0, v[0:1], v[0:1] offset:11854
ds_cmpstore_rtn_b64 v[0:1], v0, v[0:1], v[0:1]
ds_cond_sub_rtn_u32 v0, v0, v0
ds_cond_sub_rtn_u32 v41, v230, v0 offset:60
ds_cond_sub_u32 v0, v0
ds_cond_sub_u32 v0, v0 offset:8411
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1]
ds_condxchg32_rtn_b64 v[0:1], v88, v[0:1] offset:35894
ds_consume v108
ds_consume v0 offset:13
ds_dec_rtn_u32 v28, v0, v0 offset:7772
ds_dec_rtn_u32 v183, v11, v0
ds_dec_rtn_u64 v[0:1], v0, v[0:1] offset:13835
ds_dec_rtn_u64 v[0:1], v0, v[0:1]
ds_dec_u32 v34, v24 offset:111
ds_dec_u32 v5, v0
ds_dec_u64 v24, v[245:246] offset:74
ds_dec_u64 v0, v[0:1]
ds_direct_load v2 wait_va_vdst:7 wait_vm_vsrc:0
ds_inc_rtn_u32 v0, v94, v0 offset:4608
ds_inc_rtn_u32 v0, v0, v0
ds_inc_rtn_u64 v[0:1], v0, v[0:1] offset:3328
ds_inc_rtn_u64 v[0:1], v0, v[0:1]
ds_inc_u32 v0, v0 offset:56
ds_inc_u32 v0, v0
ds_inc_u64 v172, v[2:3] offset:55808
ds_inc_u64 v0, v[0:1]
ds_load_2addr_b32 v[9:10], v0 offset1:14
ds_load_2addr_b32 v[0:1], v0
ds_load_2addr_b64 v[0:3], v0 offset0:10
ds_load_2addr_b64 v[0:3], v0
ds_load_2addr_stride64_b32 v[19:20], v119
ds_load_2addr_stride64_b32 v[40:41], v18 offset0:56 offset1:14
ds_load_2addr_stride64_b32 v[10:11], v92 offset1:4
ds_load_2addr_stride64_b64 v[0:3], v0 offset1:35
ds_load_2addr_stride64_b64 v[0:3], v0
ds_load_2addr_stride64_b64 v[0:3], v0 offset0:235 offset1:139
ds_load_addtid_b32 v0 offset:2307
ds_load_addtid_b32 v0
ds_load_b128 v[0:3], v0
ds_load_b128 v[0:3], v0 offset:10296
ds_load_b32 v0, v0 offset:512
ds_load_b32 v0, v0
ds_load_b64 v[0:1], v4
ds_load_b64 v[15:16], v171 offset:1024
ds_load_b96 v[0:2], v0 offset:256
ds_load_b96 v[0:2], v0
ds_load_i16 v0, v0
ds_load_i16 v0, v0 offset:29952
ds_load_i8 v0, v0 offset:10
ds_load_i8 v0, v0
ds_load_i8_d16 v0, v0
ds_load_i8_d16 v44, v0 offset:9
ds_load_i8_d16_hi v0, v0 offset:23040
ds_load_i8_d16_hi v0, v0
ds_load_u16 v92, v0 offset:2048
ds_load_u16 v0, v0
ds_load_u16_d16 v0, v0 offset:19516
ds_load_u16_d16 v208, v0
ds_load_u16_d16_hi v126, v0
ds_load_u8 v0, v122 offset:56845
ds_load_u8 v0, v5
ds_load_u8_d16 v0, v52
ds_load_u8_d16 v0, v8 offset:15
ds_load_u8_d16_hi v0, v175
ds_load_u8_d16_hi v0, v0 offset:28
ds_max_i32 v138, v0 offset:3328
ds_max_i32 v0, v0
ds_max_i64 v0, v[0:1] offset:2048
ds_max_i64 v64, v[0:1]
ds_max_num_f32 v0, v0
ds_max_num_f32 v0, v0 offset:12
ds_max_num_f64 v0, v[0:1]
ds_max_num_f64 v31, v[0:1] offset:92
ds_max_num_rtn_f32 v0, v0, v6
ds_max_num_rtn_f32 v0, v0, v195 offset:87
ds_max_num_rtn_f64 v[0:1], v0, v[208:209]
ds_max_num_rtn_f64 v[0:1], v54, v[0:1] offset:7
ds_max_rtn_i32 v0, v8, v0 offset:3328
ds_max_rtn_i64 v[0:1], v0, v[164:165] offset:48896
ds_max_rtn_i64 v[0:1], v0, v[5:6]
ds_max_rtn_u32 v8, v211, v0 offset:2560
ds_max_rtn_u32 v0, v0, v0
ds_max_rtn_u64 v[0:1], v0, v[0:1]
ds_max_rtn_u64 v[0:1], v0, v[10:11] offset:2816
ds_max_u32 v0, v0
ds_max_u32 v0, v205 offset:9
ds_max_u64 v0, v[0:1]
ds_max_u64 v217, v[0:1] offset:15872
ds_min_i32 v0, v138
ds_min_i32 v0, v0 offset:213
ds_min_i64 v0, v[52:53]
ds_min_i64 v0, v[24:25] offset:23552
ds_min_num_f32 v0, v0 offset:4148
ds_min_num_f64 v153, v[0:1] offset:11910
ds_min_num_f64 v138, v[0:1]
ds_min_num_rtn_f32 v0, v0, v14
ds_min_num_rtn_f32 v0, v251, v12 offset:3140
ds_min_num_rtn_f64 v[0:1], v0, v[0:1] offset:18944
ds_min_num_rtn_f64 v[0:1], v0, v[0:1]
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i32 v92, v110, v0 offset:26112
ds_min_rtn_i64 v[6:7], v52, v[0:1]
ds_min_rtn_i64 v[0:1], v172, v[0:1] offset:1084
ds_min_rtn_u32 v186, v198, v0 offset:19542
ds_min_rtn_u32 v0, v0, v0
ds_min_rtn_u64 v[0:1], v0, v[222:223]
ds_min_rtn_u64 v[0:1], v0, v[8:9] offset:103
ds_min_u32 v0, v0
ds_min_u32 v0, v0 offset:21
ds_min_u64 v8, v[0:1] offset:5120
ds_min_u64 v0, v[0:1]
ds_mskor_b32 v0, v0, v40
ds_mskor_b32 v0, v0, v42 offset:39667
ds_mskor_b64 v0, v[0:1], v[0:1]
ds_mskor_b64 v0, v[0:1], v[16:17] offset:36608
ds_mskor_rtn_b32 v127, v0, v0, v0
ds_mskor_rtn_b32 v52, v162, v0, v126 offset:54272
ds_mskor_rtn_b64 v[1:2], v148, v[14:15], v[0:1] offset:82
ds_mskor_rtn_b64 v[0:1], v0, v[0:1], v[0:1]
ds_nop
ds_or_b32 v0, v28
ds_or_b32 v22, v28 offset:31744
ds_or_b64 v89, v[114:115] offset:4096
ds_or_b64 v0, v[0:1]
ds_or_rtn_b32 v0, v0, v0
ds_or_rtn_b32 v0, v0, v0 offset:13312
ds_or_rtn_b64 v[70:71], v68, v[0:1] offset:3584
ds_or_rtn_b64 v[0:1], v0, v[0:1]
ds_param_load v0, attr23.w wait_va_vdst:11 wait_vm_vsrc:1
ds_param_load v40, attr32.y wait_va_vdst:2 wait_vm_vsrc:0
ds_permute_b32 v0, v0, v0
ds_permute_b32 v0, v9, v238 offset:137
ds_pk_add_bf16 v0, v0 offset:256
ds_pk_add_bf16 v0, v0
ds_pk_add_f16 v0, v84 offset:19968
ds_pk_add_f16 v0, v60
ds_pk_add_rtn_bf16 v88, v52, v80
ds_pk_add_rtn_bf16 v0, v0, v185 offset:40
ds_pk_add_rtn_f16 v0, v0, v0
ds_pk_add_rtn_f16 v0, v73, v181 offset:24
ds_rsub_rtn_u32 v77, v0, v255
ds_rsub_rtn_u32 v238, v0, v0 offset:15104
ds_rsub_rtn_u64 v[225:226], v0, v[0:1] offset:52
ds_rsub_rtn_u64 v[0:1], v0, v[0:1]
ds_rsub_u32 v18, v0 offset:162
ds_rsub_u32 v0, v0
ds_rsub_u64 v0, v[24:25] offset:89
ds_rsub_u64 v0, v[0:1]
ds_store_2addr_b32 v79, v9, v13 offset0:84 offset1:3
ds_store_2addr_b32 v250, v14, v125
ds_store_2addr_b32 v32, v0, v0 offset1:52
ds_store_2addr_b64 v227, v[0:1], v[68:69] offset1:6
ds_store_2addr_b64 v0, v[0:1], v[0:1]
ds_store_2addr_b64 v1, v[84:85], v[0:1] offset0:163 offset1:48
ds_store_2addr_stride64_b32 v0, v0, v12 offset0:99 offset1:153
ds_store_2addr_stride64_b32 v0, v105, v0 offset1:158
ds_store_2addr_stride64_b32 v0, v132, v0
ds_store_2addr_stride64_b64 v20, v[0:1], v[0:1] offset0:60
ds_store_2addr_stride64_b64 v0, v[43:44], v[0:1]
ds_store_2addr_stride64_b64 v0, v[104:105], v[83:84] offset0:2 offset1:3
ds_store_addtid_b32 v0
ds_store_addtid_b32 v0 offset:35896
ds_store_b128 v0, v[84:87] offset:3584
ds_store_b128 v0, v[0:3]
ds_store_b16 v40, v0 offset:173
ds_store_b16 v0, v0
ds_store_b16_d16_hi v4, v0 offset:19768
ds_store_b16_d16_hi v76, v0
ds_store_b32 v0, v0
ds_store_b32 v0, v0 offset:60
ds_store_b64 v0, v[0:1] offset:56064
ds_store_b64 v0, v[0:1]
ds_store_b8 v0, v0
ds_store_b8 v56, v0 offset:28160
ds_store_b8_d16_hi v217, v0
ds_store_b8_d16_hi v13, v0 offset:10
ds_store_b96 v0, v[0:2] offset:11264
ds_store_b96 v0, v[0:2]
ds_storexchg_2addr_rtn_b32 v[95:96], v16, v56, v0 offset1:78
ds_storexchg_2addr_rtn_b32 v[179:180], v20, v48, v0 offset0:215 offset1:15
ds_storexchg_2addr_rtn_b32 v[0:1], v0, v237, v0
ds_storexchg_2addr_rtn_b64 v[0:3], v6, v[52:53], v[32:33] offset0:36 offset1:224
ds_storexchg_2addr_rtn_b64 v[3:6], v0, v[0:1], v[0:1]
ds_storexchg_2addr_rtn_b64 v[0:3], v4, v[47:48], v[40:41] offset1:138
ds_storexchg_2addr_stride64_rtn_b32 v[0:1], v0, v0, v0
ds_storexchg_2addr_stride64_rtn_b32 v[0:1], v0, v0, v0 offset0:213
ds_storexchg_2addr_stride64_rtn_b32 v[32:33], v0, v0, v0 offset0:196 offset1:6
ds_storexchg_2addr_stride64_rtn_b64 v[13:16], v251, v[56:57], v[36:37] offset0:4 offset1:10
ds_storexchg_2addr_stride64_rtn_b64 v[0:3], v0, v[0:1], v[14:15] offset1:111
ds_storexchg_2addr_stride64_rtn_b64 v[0:3], v0, v[0:1], v[0:1]
ds_storexchg_rtn_b32 v0, v8, v0 offset:58625
ds_storexchg_rtn_b32 v11, v0, v0
ds_storexchg_rtn_b64 v[0:1], v40, v[0:1] offset:8938
ds_storexchg_rtn_b64 v[0:1], v86, v[0:1]
ds_sub_clamp_rtn_u32 v0, v0, v0
ds_sub_clamp_rtn_u32 v7, v62, v177 offset:7482
ds_sub_clamp_u32 v0, v231
ds_sub_clamp_u32 v0, v0 offset:6
ds_sub_rtn_u32 v0, v0, v176
ds_sub_rtn_u32 v0, v0, v140 offset:15980
ds_sub_rtn_u64 v[0:1], v0, v[88:89]
ds_sub_rtn_u64 v[15:16], v6, v[15:16] offset:27147
ds_sub_u32 v82, v0 offset:23644
ds_sub_u32 v0, v0
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v0, v[24:25] offset:57958
ds_swizzle_b32 v0, v11 offset:swizzle(BITMASK_PERM,"00p00")
ds_swizzle_b32 v0, v0
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"01iii")
ds_xor_b32 v0, v0 offset:3
ds_xor_b32 v0, v24
ds_xor_b64 v0, v[0:1] offset:1536
ds_xor_b64 v0, v[0:1]
ds_xor_rtn_b32 v48, v0, v0 offset:26771
ds_xor_rtn_b32 v0, v0, v5
ds_xor_rtn_b64 v[94:95], v0, v[4:5] offset:80
ds_xor_rtn_b64 v[248:249], v0, v[13:14]
export mrt0 off, off, off, off
export pos4 off, off, off, off done
export pos4 off, off, off, off done row_en
export dual_src_blend1 off, off, v125, off
export mrt0 v4, v124, off, off row_en
export mrt0 off, off, off, off row_en
global_atomic_add_f32 v0, v16, s[0:1] offset:1317288
global_atomic_add_u32 v127, v139, v1, s[0:1] th:TH_ATOMIC_NT_RETURN
global_atomic_and_b32 v0, v0, s[0:1] offset:262144
global_atomic_and_b32 v41, v0, s[0:1] scope:SCOPE_SE
global_atomic_and_b32 v0, v84, s[0:1]
global_atomic_and_b32 v0, v32, s[0:1] offset:2621440 scope:SCOPE_DEV
global_atomic_and_b32 v0, v53, v1, s[0:1] th:TH_ATOMIC_RETURN scope:SCOPE_SYS
global_atomic_and_b32 v0, v0, s[34:35] offset:-5636096
global_atomic_and_b64 v[156:157], v12, v[10:11], s[54:55] offset:678927 th:TH_ATOMIC_NT_RETURN scope:SCOPE_SE
global_atomic_cmpswap_b32 v0, v[0:1], s[0:1] offset:3617507
global_atomic_cmpswap_b32 v0, v[0:1], s[0:1]
global_atomic_cmpswap_b32 v0, v0, v[0:1], s[0:1] offset:24 th:TH_ATOMIC_NT_RETURN
global_atomic_cmpswap_b32 v12, v[4:5], s[42:43] offset:-524288
global_atomic_cmpswap_b32 v86, v[64:65], s[12:13] offset:1900737 th:TH_ATOMIC_NT scope:SCOPE_DEV
global_atomic_cmpswap_b32 v16, v74, v[92:93], s[0:1] offset:-979036 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
global_atomic_cond_sub_u32 v0, v0, s[8:9]
global_atomic_cond_sub_u32 v0, v22, s[0:1] offset:3382
global_atomic_cond_sub_u32 v108, v14, s[0:1] offset:66562 scope:SCOPE_SYS
global_atomic_cond_sub_u32 v48, v238, s[20:21] offset:-6145024
global_atomic_dec_u32 v0, v0, s[0:1]
global_atomic_dec_u32 v0, v0, v81, s[0:1] offset:263534 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
global_atomic_dec_u32 v36, v220, s[4:5] offset:3
global_atomic_dec_u32 v0, v0, s[0:1] offset:1507392 scope:SCOPE_DEV
global_atomic_dec_u32 v101, v160, s[48:49] offset:446475 scope:SCOPE_SE
global_atomic_dec_u32 v0, v44, v128, s[94:95] offset:2752615 th:TH_ATOMIC_RETURN scope:SCOPE_SE
global_atomic_inc_u32 v4, v0, s[0:1]
global_atomic_inc_u64 v0, v[44:45], s[48:49] offset:6188
global_atomic_inc_u64 v0, v[0:1], s[0:1]
global_atomic_inc_u64 v4, v[0:1], s[0:1] offset:-5308310
global_atomic_inc_u64 v[124:125], v188, v[105:106], s[68:69] offset:2622435 th:TH_ATOMIC_RETURN scope:SCOPE_SE
global_atomic_inc_u64 v120, v[1:2], s[16:17] offset:1067895 th:TH_ATOMIC_NT scope:SCOPE_SE
global_atomic_inc_u64 v[167:168], v0, v[186:187], s[76:77] offset:1312768 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
global_atomic_max_u64 v0, v[0:1], s[0:1]
global_atomic_max_u64 v0, v[0:1], s[0:1] offset:7602176
global_atomic_max_u64 v[110:111], v32, v[116:117], s[16:17] offset:-5039903 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
global_atomic_max_u64 v7, v[208:209], s[50:51] offset:-1540571 scope:SCOPE_SE
global_atomic_max_u64 v14, v[0:1], s[6:7] offset:-3068672
global_atomic_max_u64 v[44:45], v56, v[24:25], s[8:9] offset:7473204 th:TH_ATOMIC_RETURN scope:SCOPE_DEV
global_atomic_min_i32 v4, v0, s[56:57] offset:786573 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_SYS
global_atomic_min_i32 v127, v24, v0, s[0:1] offset:2754054 th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
global_atomic_min_i32 v0, v10, s[6:7] offset:3670021
global_atomic_min_i32 v0, v0, s[0:1]
global_atomic_min_i64 v[15:16], v0, v[24:25], s[0:1] th:TH_ATOMIC_NT_RETURN scope:SCOPE_DEV
global_atomic_min_num_f32 v84, v0, s[0:1]
global_atomic_min_num_f32 v93, v72, s[0:1] offset:1341440
global_atomic_min_num_f32 v116, v0, v88, s[0:1] offset:3430918 th:TH_ATOMIC_RETURN scope:SCOPE_SE
global_atomic_min_u32 v229, v0, s[6:7] offset:-2524644
global_atomic_min_u32 v28, v20, s[66:67] offset:-262044 th:TH_ATOMIC_NT scope:SCOPE_SE
global_atomic_min_u32 v0, v0, s[0:1] offset:87 scope:SCOPE_SE
global_atomic_min_u64 v115, v[0:1], s[0:1] offset:6887943 scope:SCOPE_DEV
global_atomic_or_b32 v90, v192, s[24:25] offset:370695
global_atomic_or_b32 v11, v0, s[0:1] offset:-4520603
global_atomic_pk_add_f16 v0, v8, s[0:1]
global_atomic_sub_u32 v7, v0, s[0:1] offset:20665 th:TH_ATOMIC_CASCADE_RT scope:SCOPE_DEV
global_atomic_sub_u64 v0, v[244:245], s[0:1]
global_atomic_sub_u64 v[0:1], v0, v[27:28], s[0:1] offset:8060934 th:TH_ATOMIC_RETURN scope:SCOPE_SYS
global_atomic_sub_u64 v90, v[26:27], s[0:1] offset:7643904
global_atomic_sub_u64 v0, v[9:10], s[0:1] offset:-7404004
global_atomic_sub_u64 v132, v[130:131], s[10:11] offset:3453442 th:TH_ATOMIC_CASCADE_NT scope:SCOPE_DEV
global_atomic_sub_u64 v[36:37], v8, v[2:3], s[52:53] offset:23832 th:TH_ATOMIC_RETURN
global_atomic_swap_b32 v9, v40, s[52:53] offset:1314315 scope:SCOPE_DEV
global_atomic_swap_b64 v30, v[0:1], s[0:1] offset:4536327
global_atomic_swap_b64 v203, v[146:147], s[0:1] offset:-2916343
global_atomic_swap_b64 v0, v[0:1], s[64:65]
global_atomic_xor_b64 v101, v[112:113], s[0:1] offset:-3213228 th:TH_ATOMIC_NT scope:SCOPE_DEV
global_atomic_xor_b64 v0, v[0:1], s[0:1]
global_load_addtid_b32 v124, s[0:1] offset:983040
global_load_addtid_b32 v124, s[0:1]
global_load_b128 v[125:128], v6, s[0:1] offset:2097152
global_load_b128 v[0:3], v16, s[38:39] offset:611848 scope:SCOPE_SYS
global_load_b128 v[122:125], v238, s[36:37] offset:327688 th:TH_LOAD_NT
global_load_b32 v46, v0, s[0:1]
global_load_b32 v10, v22, s[4:5] offset:8292796
global_load_b32 v0, v0, s[0:1] offset:-3218594
global_load_b32 v56, v229, s[0:1] offset:330240 th:TH_LOAD_HT scope:SCOPE_DEV
global_load_b32 v0, v0, s[0:1] th:TH_LOAD_NT_RT scope:SCOPE_SYS
global_load_b64 v[0:1], v4, s[8:9] offset:-3658747 th:TH_LOAD_HT scope:SCOPE_SYS
global_load_b64 v[154:155], v94, ttmp[6:7] offset:2621754 th:TH_LOAD_HT scope:SCOPE_DEV
global_load_b64 v[0:1], v0, s[0:1]
global_load_b96 v[11:13], v2, s[10:11] offset:-3332089 th:TH_LOAD_NT scope:SCOPE_SE
global_load_b96 v[124:126], v133, s[2:3] offset:380400
global_load_d16_b16 v0, v0, s[0:1] offset:20
global_load_d16_b16 v124, v0, s[0:1]
global_load_d16_b16 v60, v0, s[0:1] offset:-1220608
global_load_d16_b16 v0, v0, s[0:1] scope:SCOPE_DEV
global_load_d16_b16 v203, v193, ttmp[6:7]
global_load_d16_b16 v0, v18, s[0:1] offset:720896 th:TH_LOAD_HT scope:SCOPE_SE
global_load_d16_hi_b16 v84, v0, s[0:1] offset:-4062700 th:TH_LOAD_HT scope:SCOPE_DEV
global_load_d16_hi_u8 v32, v230, s[0:1] offset:7982186
global_load_d16_i8 v136, v0, s[60:61] offset:1310944
global_load_i16 v96, v0, s[98:99] offset:7168
global_load_i16 v105, v2, s[46:47] offset:2049 th:TH_LOAD_HT
global_load_i8 v127, v8, s[0:1] offset:-6125824
global_load_i8 v124, v102, ttmp[12:13] offset:120
global_load_i8 v1, v249, s[4:5] offset:2567 th:TH_LOAD_LU
global_load_tr_b128 v[124:127], v0, s[0:1] offset:220
global_load_tr_b128 v[124:127], v95, s[70:71] offset:804864 scope:SCOPE_SYS
global_load_tr_b64 v[0:1], v0, s[0:1] offset:10252
global_load_tr_b64 v[108:109], v67, s[0:1] offset:1048576 th:TH_LOAD_RT_NT scope:SCOPE_SYS
global_load_tr_b64 v[0:1], v0, s[0:1]
global_load_tr_b64 v[124:125], v0, s[0:1] offset:14356 scope:SCOPE_DEV
global_load_tr_b64 v[9:10], v32, s[4:5] offset:3407872 th:TH_LOAD_HT scope:SCOPE_SYS
global_load_u16 v110, v156, s[62:63] offset:2753280
global_load_u8 v23, v252, s[0:1]
global_load_u8 v127, v0, s[0:1] offset:1581209 scope:SCOPE_SE
global_load_u8 v0, v0, s[0:1] offset:-917248
global_load_u8 v0, v0, s[0:1] offset:5898240
global_store_addtid_b32 v30, s[14:15] offset:6291968 th:TH_STORE_HT scope:SCOPE_SYS
global_store_addtid_b32 v20, s[0:1] offset:535553 th:TH_STORE_HT scope:SCOPE_DEV
global_store_addtid_b32 v40, s[0:1] offset:2925824
global_store_addtid_b32 v236, s[50:51] offset:404486 th:TH_STORE_BYPASS scope:SCOPE_SYS
global_store_addtid_b32 v0, s[80:81] offset:-1769432
global_store_b128 v0, v[0:3], s[0:1]
global_store_b128 v0, v[0:3], s[0:1] offset:30976
global_store_b128 v113, v[22:25], s[24:25] offset:-368639 th:TH_STORE_WB scope:SCOPE_DEV
global_store_b128 v12, v[16:19], s[52:53] offset:1049657 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b16 v0, v224, s[0:1] offset:90
global_store_b16 v161, v0, s[22:23] offset:-5225914 th:TH_STORE_HT
global_store_b64 v0, v[100:101], s[0:1] offset:11276 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b8 v36, v12, s[0:1] offset:1060864 th:TH_STORE_NT_WB scope:SCOPE_SE
global_store_b8 v0, v0, s[0:1]
global_store_b8 v229, v1, s[0:1] th:TH_STORE_BYPASS scope:SCOPE_SYS
global_store_b8 v0, v0, s[0:1] offset:1968384
global_store_b8 v127, v188, s[82:83] offset:-4587250 th:TH_STORE_NT scope:SCOPE_SE
global_store_b8 v84, v88, s[0:1] offset:58642 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b96 v14, v[230:232], s[0:1] offset:2063 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_b96 v0, v[0:2], s[14:15]
global_store_b96 v0, v[0:2], s[0:1] offset:1720
global_store_b96 v13, v[0:2], ttmp[12:13] offset:190
global_store_b96 v4, v[208:210], s[4:5] offset:6189 th:TH_STORE_NT_WB scope:SCOPE_SE
global_store_b96 v175, v[208:210], s[62:63] offset:526362 scope:SCOPE_SE
global_store_block v94, v[0:31], s[0:1] offset:28416 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_block v0, v[0:31], s[0:1] offset:4849664
global_store_block v16, v[11:42], s[20:21] offset:5044245 th:TH_STORE_NT_HT scope:SCOPE_DEV
global_store_block v36, v[32:63], s[0:1] offset:3278592 scope:SCOPE_SYS
global_store_block v0, v[0:31], s[0:1]
global_store_block v25, v[0:31], s[28:29] th:TH_STORE_NT
global_store_d16_hi_b16 v30, v154, s[6:7] offset:3316224 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_d16_hi_b16 v0, v0, s[0:1] offset:3932347 th:TH_STORE_NT scope:SCOPE_DEV
global_store_d16_hi_b8 v12, v252, s[38:39] offset:5338112
global_store_d16_hi_b8 v0, v0, s[0:1]
global_store_d16_hi_b8 v0, v1, s[0:1] th:TH_STORE_HT scope:SCOPE_SYS
global_store_d16_hi_b8 v0, v0, s[52:53] offset:8192 th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_d16_hi_b8 v1, v0, ttmp[2:3] th:TH_STORE_NT_WB scope:SCOPE_SYS
global_store_d16_hi_b8 v0, v26, ttmp[8:9] offset:3660800 th:TH_STORE_WB scope:SCOPE_DEV
image_atomic_add_uint v[250:251], [v12, v66], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D
image_atomic_add_uint v[0:1], [v0, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY
image_atomic_add_uint v[158:159], [v0, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY r128
image_atomic_inc_uint v[170:171], [v108, v0, v16, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
image_atomic_max_int v[100:101], [v230, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY r128
image_atomic_max_int v182, v9, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D r128
image_atomic_max_uint v250, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_atomic_min_flt v160, v48, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_atomic_min_flt v245, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D a16
image_atomic_swap v192, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_atomic_swap v176, [v252, v0, v12], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_CUBE r128
image_bvh64_intersect_ray v[158:161], [v[7:8], v6, v[2:4], v[8:10], v[248:250]], s[0:3]
image_bvh8_intersect_ray v[235:244], [v[84:85], v[74:75], v[60:62], v[0:2], v0], s[0:3]
image_gather4_b v[94:97], [v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_gather4_c_b v[0:3], [v0, v0, v0], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_gather4_c_b v[0:3], [v98, v7, v0], s[0:7], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_SYS
image_gather4_c_b v[218:222], [v0, v134, v44, v138], s[28:35], s[48:51] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY r128 tfe
image_gather4_c_b v[124:128], [v0, v52, v0, v0], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA th:TH_LOAD_NT scope:SCOPE_DEV a16 tfe
image_gather4_c_b v[0:1], [v0, v0, v7], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D d16
image_gather4_c_cl v[0:3], [v0, v0, v0], s[24:31], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_gather4_c_lz v[11:15], [v0, v91, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA a16 tfe
image_gather4_c_lz v[127:130], [v0, v0], s[0:7], s[16:19] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_SE
image_gather4_c_lz v[0:1], [v5, v94], ttmp[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_DEV r128 lwe d16
image_gather4_cl v[32:33], [v236, v207, v6], s[0:7], s[56:59] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY d16
image_gather4_cl v[127:130], [v0, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm
image_gather4_cl v[0:3], [v0, v7], s[0:7], ttmp[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_gather4_l v[125:128], [v40, v52], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D scope:SCOPE_SYS
image_gather4_l v[0:4], [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY tfe
image_gather4_l v[124:128], [v0, v0, v32], s[0:7], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY tfe
image_gather4_lz v[0:3], v20, s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_gather4_o v[8:9], [v50, v0], s[0:7], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm th:TH_LOAD_NT scope:SCOPE_DEV r128 a16 d16
image_gather4h v[0:4], [v0, v0], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe
image_get_lod v[0:1], v0, s[0:7], s[48:51] dmask:0x5 dim:SQ_RSRC_IMG_1D
image_get_lod v0, v15, s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_get_lod v9, v232, s[20:27], ttmp[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D lwe
image_get_lod v124, v0, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_get_lod v[0:2], v12, s[0:7], s[0:3] dmask:0xd dim:SQ_RSRC_IMG_1D unorm
image_get_lod v[52:54], [v0, v250], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY tfe
image_get_resinfo v[250:251], v0, s[0:7] dmask:0xa dim:SQ_RSRC_IMG_1D
image_get_resinfo v[210:211], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY
image_load v66, v43, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_load v[44:46], v0, s[0:7] dmask:0xd dim:SQ_RSRC_IMG_1D
image_load v255, [v32, v11], s[0:7] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY r128 d16
image_load v[8:9], [v48, v0], s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_2D_ARRAY a16
image_load v[154:155], [v0, v0], s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_CUBE r128 a16
image_load v152, [v0, v0, v0, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY r128 d16
image_load_mip v172, [v24, v0], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_load_mip v[250:253], [v8, v0], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D
image_load_mip v84, [v11, v149, v0, v0], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_CUBE
image_load_mip v20, [v222, v32], s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_2D_ARRAY r128 a16 d16
image_load_mip_pck v[158:161], [v0, v0], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D
image_load_mip_pck v[38:40], [v115, v102, v20, v8], s[0:7] dmask:0xd dim:SQ_RSRC_IMG_2D_ARRAY
image_load_mip_pck v[233:234], [v0, v0], s[0:7] dmask:0x5 dim:SQ_RSRC_IMG_2D a16
image_load_mip_pck v[158:161], [v3, v0, v0, v0], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_3D
image_load_mip_pck v40, [v0, v0, v233], s[0:7] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY r128
image_load_mip_pck v[0:2], [v0, v78, v0], s[0:7] dmask:0xd dim:SQ_RSRC_IMG_1D_ARRAY
image_load_mip_pck_sgn v[233:235], [v0, v56], s[0:7] dmask:0xe dim:SQ_RSRC_IMG_1D_ARRAY r128 a16
image_load_mip_pck_sgn v0, [v8, v40], s[8:15] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_load_mip_pck_sgn v[250:252], [v0, v0], s[0:7] dmask:0x7 dim:SQ_RSRC_IMG_1D
image_load_mip_pck_sgn v41, [v47, v52], s[0:7] dim:SQ_RSRC_IMG_1D
image_load_pck v28, [v44, v9], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY
image_load_pck v[174:175], v147, s[0:7] dmask:0xa dim:SQ_RSRC_IMG_1D
image_load_pck v160, v44, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_load_pck v[26:28], [v14, v4], s[0:7] dmask:0x7 dim:SQ_RSRC_IMG_1D_ARRAY
image_load_pck_sgn v[30:31], [v3, v88, v24, v0], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
image_sample_b_cl_o v[0:1], [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_sample_b_cl_o v106, [v0, v0, v116, v0], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_sample_b_cl_o v[0:3], [v0, v47, v0, v3], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D r128 tfe
image_sample_b_cl_o v0, [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT
image_sample_b_cl_o v[0:2], [v0, v0, v28, v[223:224]], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D_ARRAY th:TH_LOAD_HT scope:SCOPE_SYS
image_sample_b_cl_o v0, [v0, v0, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_b_o v[127:128], [v0, v0, v188], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D
image_sample_b_o v[0:1], [v24, v7, v52], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D scope:SCOPE_SYS
image_sample_b_o v0, [v0, v0, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_sample_b_o v38, [v0, v0, v0], s[32:39], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D r128 d16
image_sample_b_o v18, [v65, v229, v234], s[0:7], s[40:43] dmask:0xc dim:SQ_RSRC_IMG_1D_ARRAY unorm th:TH_LOAD_HT scope:SCOPE_SE a16 d16
image_sample_b_o v[125:126], [v25, v60, v36], s[20:27], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D th:TH_LOAD_RT_NT
image_sample_c v[0:1], [v0, v0], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D
image_sample_c v[0:1], [v0, v0], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_DEV
image_sample_c v[0:1], [v143, v111], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe d16
image_sample_c v[0:1], [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_3D
image_sample_c v124, [v111, v0], s[4:11], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_sample_c v[0:2], [v140, v0, v0], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D_ARRAY tfe d16
image_sample_c_b v[0:1], [v0, v0, v22], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D
image_sample_c_b v[127:128], [v0, v0, v0], s[0:7], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe d16
image_sample_c_b v[0:1], [v0, v116, v3], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D unorm lwe
image_sample_c_b_cl v[207:209], [v149, v114, v0, v0], s[24:31], s[80:83] dmask:0xe dim:SQ_RSRC_IMG_3D a16
image_sample_c_b_cl v127, [v0, v0, v202, v0], s[0:7], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_sample_c_b_cl v[0:1], [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D
image_sample_c_b_cl_o v[0:2], [v141, v0, v189, v238], s[0:7], s[32:35] dmask:0xa dim:SQ_RSRC_IMG_1D r128 a16 tfe
image_sample_c_b_o v[127:129], [v0, v60, v0, v0], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D
image_sample_c_b_o v0, [v10, v40, v0, v243], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_c_cl v[0:2], [v36, v0, v0, v[8:9]], s[0:7], s[40:43] dmask:0xa dim:SQ_RSRC_IMG_CUBE tfe
image_sample_c_cl v127, [v6, v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_c_cl v[0:2], [v0, v44, v68], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D unorm tfe d16
image_sample_c_cl_o v0, [v70, v12, v0, v0], s[20:27], s[92:95] dmask:0xa dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_SYS d16
image_sample_c_cl_o v[0:3], [v28, v0, v32, v0], s[28:35], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT
image_sample_c_d v[0:1], [v162, v0, v0, v9], s[4:11], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D unorm
image_sample_c_d_cl v[0:1], [v0, v0, v0, v[0:1]], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl v[0:1], [v0, v168, v0, v[0:4]], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D d16
image_sample_c_d_cl v[0:1], [v0, v0, v0, v[0:1]], s[0:7], s[48:51] dmask:0xa dim:SQ_RSRC_IMG_1D unorm
image_sample_c_d_cl v[48:50], [v50, v3, v0, v[1:3]], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D_ARRAY
image_sample_c_d_cl v0, [v246, v0, v36, v[0:1]], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl v[0:3], [v10, v0, v0, v[44:45]], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D th:TH_LOAD_BYPASS scope:SCOPE_SYS
image_sample_c_d_cl_g16 v148, [v39, v116, v0, v[104:107]], s[28:35], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_CUBE
image_sample_c_d_cl_g16 v125, [v0, v0, v0, v[0:1]], s[0:7], ttmp[12:15] dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl_g16 v0, [v0, v5, v0, v[0:1]], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl_g16 v[0:1], [v0, v0, v0, v[183:184]], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm
image_sample_c_d_cl_g16 v[0:2], [v0, v0, v0, v[0:1]], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl_g16 v0, [v0, v18, v151, v[68:69]], s[0:7], s[60:63] dmask:0x8 dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV r128 d16
image_sample_c_d_cl_o_g16 v11, [v0, v226, v28, v[0:2]], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm
image_sample_c_d_g16 v[0:1], [v0, v30, v20, v0], s[0:7], s[16:19] dmask:0xc dim:SQ_RSRC_IMG_1D
image_sample_c_d_g16 v[0:1], [v228, v36, v56, v28], s[12:19], s[0:3] dim:SQ_RSRC_IMG_1D unorm tfe
image_sample_c_d_g16 v[42:44], [v0, v0, v56, v[4:5]], s[20:27], s[56:59] dmask:0xb dim:SQ_RSRC_IMG_1D_ARRAY scope:SCOPE_SE
image_sample_c_d_o v0, [v0, v0, v167, v[0:1]], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
image_sample_c_d_o_g16 v0, [v123, v0, v0, v[0:1]], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_c_d_o_g16 v[5:6], [v110, v0, v106, v[60:61]], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D_ARRAY th:TH_LOAD_NT scope:SCOPE_DEV a16 d16
image_sample_c_d_o_g16 v[0:1], [v0, v185, v0, v[0:1]], s[32:39], s[24:27] dmask:0x9 dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV
image_sample_c_d_o_g16 v0, [v0, v56, v197, v[0:1]], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D th:TH_LOAD_HT scope:SCOPE_SYS
image_sample_c_d_o_g16 v0, [v0, v44, v18, v[0:2]], s[8:15], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_2D lwe d16
image_sample_c_d_o_g16 v[125:127], [v0, v0, v184, v[0:1]], s[0:7], s[0:3] dmask:0xd dim:SQ_RSRC_IMG_1D
image_sample_c_l v[0:2], [v8, v0, v40], s[20:27], s[72:75] dmask:0xf dim:SQ_RSRC_IMG_3D unorm a16 tfe d16
image_sample_c_l_o v124, [v232, v102, v0, v56], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_l_o v[182:185], [v131, v0, v50, v96], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_3D a16 tfe
image_sample_c_l_o v[0:1], [v0, v0, v0, v0], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_sample_c_l_o v[0:2], [v14, v0, v28, v0], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT_RT scope:SCOPE_DEV tfe
image_sample_c_l_o v[0:1], [v137, v0, v32, v0], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D th:TH_LOAD_LU
image_sample_c_l_o v0, [v0, v0, v0, v60], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_sample_c_lz v[0:1], [v0, v145], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D r128 a16 tfe
image_sample_c_lz v[7:8], [v0, v0, v80, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_3D th:TH_LOAD_HT scope:SCOPE_SE tfe
image_sample_c_lz v[159:161], [v0, v0, v0], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_3D a16 tfe
image_sample_c_lz v125, [v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_c_lz v13, [v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_lz v[0:1], [v0, v0], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_sample_c_lz_o v[124:126], [v113, v0, v0], s[4:11], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D
image_sample_c_lz_o v[125:127], [v0, v0, v0], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D scope:SCOPE_SE
image_sample_c_o v[127:128], [v0, v0, v5], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_sample_cl v[127:128], [v53, v216], s[0:7], s[4:7] dmask:0xc dim:SQ_RSRC_IMG_1D
image_sample_cl v[58:59], [v0, v0], s[0:7], ttmp[4:7] dmask:0xc dim:SQ_RSRC_IMG_1D scope:SCOPE_DEV
image_sample_cl v[0:2], [v0, v36], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D tfe
image_sample_cl v[127:128], [v0, v0], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D_ARRAY a16
image_sample_cl v71, [v0, v82], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
image_sample_cl v0, [v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_cl_o v0, [v0, v0, v56], s[16:23], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D r128 d16
image_sample_d v[0:1], [v24, v0, v0, v75], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY tfe d16
image_sample_d v[0:2], [v0, v0, v0], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D r128 tfe
image_sample_d v[124:127], [v0, v0, v112], s[12:19], s[4:7] dmask:0xd dim:SQ_RSRC_IMG_1D unorm r128 a16 tfe
image_sample_d v[238:239], [v9, v216, v60], s[0:7], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D th:TH_LOAD_NT scope:SCOPE_DEV
image_sample_d v[82:85], [v0, v0, v0], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D
image_sample_d v60, [v115, v250, v0, v[114:119]], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_3D d16
image_sample_d_cl v[0:2], [v223, v184, v37, v0], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D
image_sample_d_cl v0, [v0, v0, v12, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm
image_sample_d_cl v[44:45], [v0, v0, v91, v0], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D unorm
image_sample_d_cl v[10:12], [v56, v0, v8, v[79:83]], s[0:7], s[16:19] dmask:0x6 dim:SQ_RSRC_IMG_CUBE unorm tfe lwe
image_sample_d_cl_g16 v0, [v0, v78, v229, v0], s[76:83], s[32:35] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY unorm th:TH_LOAD_NT_RT scope:SCOPE_DEV a16 d16
image_sample_d_cl_g16 v[0:1], [v214, v250, v124, v237], s[0:7], ttmp[4:7] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm
image_sample_d_cl_o v[124:125], [v0, v203, v23, v[9:10]], s[0:7], s[8:11] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm
image_sample_d_cl_o v[0:2], [v18, v4, v0, v[120:121]], s[32:39], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe
image_sample_d_cl_o v[0:2], [v0, v0, v4, v[24:26]], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY unorm r128 tfe
image_sample_d_cl_o v[211:212], [v53, v48, v2, v[137:140]], s[44:51], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY unorm th:TH_LOAD_BYPASS scope:SCOPE_SYS r128 a16 lwe d16
image_sample_d_cl_o_g16 v[209:210], [v0, v126, v52, v[97:98]], s[28:35], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D th:TH_LOAD_LU
image_sample_d_cl_o_g16 v[0:3], [v10, v0, v0, v[20:21]], s[0:7], s[72:75] dmask:0xf dim:SQ_RSRC_IMG_1D unorm
image_sample_d_cl_o_g16 v[0:2], [v0, v0, v0, v[161:162]], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_1D th:TH_LOAD_LU scope:SCOPE_DEV
image_sample_d_cl_o_g16 v155, [v10, v0, v11, v[28:29]], s[12:19], s[48:51] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm th:TH_LOAD_NT scope:SCOPE_SE
image_sample_d_g16 v[38:39], [v48, v56, v104], s[8:15], s[12:15] dmask:0xc dim:SQ_RSRC_IMG_1D scope:SCOPE_SYS
image_sample_d_g16 v[15:16], [v13, v13, v99, v92], s[4:11], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D th:TH_LOAD_NT_HT scope:SCOPE_SE tfe
image_sample_d_g16 v[0:1], [v0, v0, v126], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D
image_sample_d_g16 v0, [v0, v54, v0], s[0:7], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm
image_sample_d_g16 v[0:1], [v0, v0, v0, v0], s[0:7], s[28:31] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm tfe
image_sample_d_o v125, [v0, v0, v80, v0], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm th:TH_LOAD_HT scope:SCOPE_SYS
image_sample_d_o v[0:1], [v0, v0, v62, v65], s[0:7], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm
image_sample_d_o v[125:126], [v0, v0, v18, v[0:3]], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_CUBE a16 tfe
image_sample_d_o v86, [v230, v20, v0, v172], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D scope:SCOPE_SE
image_sample_d_o_g16 v[0:1], [v96, v126, v10, v8], s[16:23], s[0:3] dim:SQ_RSRC_IMG_1D unorm th:TH_LOAD_NT scope:SCOPE_SE r128 tfe d16
image_sample_l v[7:8], [v193, v160, v1, v252], s[76:83], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_3D th:TH_LOAD_NT scope:SCOPE_SE tfe lwe
image_sample_l v[74:75], [v2, v37, v11], s[16:23], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_2D unorm
image_sample_l v[0:3], [v0, v0], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D
image_sample_l_o v56, [v0, v2, v0], s[40:47], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm lwe
image_sample_l_o v[247:248], [v2, v9, v242, v[0:1]], s[56:63], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_CUBE tfe
image_sample_l_o v[127:128], [v26, v157, v0, v[193:194]], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D unorm r128 tfe
image_sample_lz_o v[9:11], [v0, v46], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D unorm th:TH_LOAD_HT scope:SCOPE_DEV
image_sample_lz_o v[34:35], [v20, v199, v0, v106], s[0:7], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA unorm th:TH_LOAD_LU tfe
image_sample_lz_o v0, [v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_sample_lz_o v[120:121], [v0, v52], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D
image_sample_o v[125:126], [v0, v0], s[0:7], s[44:47] dmask:0x9 dim:SQ_RSRC_IMG_1D
image_sample_o v0, [v0, v0], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm
image_sample_o v124, [v0, v6, v0], s[36:43], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_3D a16 d16
image_sample_o v124, [v0, v57], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_store v[86:87], v250, s[0:7] dmask:0xa dim:SQ_RSRC_IMG_1D
image_store v255, v0, s[0:7] dim:SQ_RSRC_IMG_1D
image_store v[18:19], [v0, v15], s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D_ARRAY
image_store v122, [v0, v8, v178], s[0:7] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY
image_store v[210:212], v119, s[0:7] dmask:0x7 dim:SQ_RSRC_IMG_1D r128
image_store_mip v[48:49], [v16, v120, v161], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D_ARRAY r128 d16
image_store_mip v130, [v0, v0], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_store_mip v[134:136], [v231, v0], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_1D
image_store_mip_pck v168, [v0, v8], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_CUBE a16
image_store_mip_pck v[130:133], [v0, v0], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D
image_store_mip_pck v88, [v0, v54], s[0:7] dim:SQ_RSRC_IMG_1D
image_store_mip_pck v78, [v0, v0], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_store_mip_pck v[50:52], [v12, v191], s[0:7] dmask:0xe dim:SQ_RSRC_IMG_2D a16
image_store_mip_pck v[128:130], [v1, v193, v227, v14], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_3D
image_store_pck v114, v0, s[0:7] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_store_pck v[66:67], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D
image_store_pck v132, [v15, v32], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY r128
image_store_pck v38, v0, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D r128
image_store_pck v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D
image_store_pck v[158:159], v0, ttmp[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D
s_abs_i32 null, s0
s_abs_i32 s31, s0
s_abs_i32 exec_lo, s0
s_abs_i32 exec_lo, 57
s_absdiff_i32 s73, s0, 15
s_absdiff_i32 s6, s14, s0
s_absdiff_i32 s67, -6, s0
s_absdiff_i32 null, s0, s0
s_absdiff_i32 s99, 59, s11
s_absdiff_i32 vcc_hi, s0, s0
s_add_co_ci_u32 s24, s0, s0
s_add_co_ci_u32 s44, -4.0, s0
s_add_co_ci_u32 s0, s0, 9
s_add_co_ci_u32 ttmp4, 45, ttmp8
s_add_co_ci_u32 exec_lo, s0, s0
s_add_co_ci_u32 ttmp6, s12, s2
s_add_co_i32 s105, s0, s0
s_add_co_i32 null, s2, s2
s_add_co_i32 s25, s0, 64
s_add_co_i32 ttmp8, s61, s66
s_add_co_i32 vcc_lo, s0, s100
s_add_co_i32 s83, 58, s52
s_add_co_u32 s33, s15, s20
s_add_co_u32 ttmp0, s20, s0
s_add_co_u32 s32, -14, s0
s_add_co_u32 s47, s100, 8
s_add_co_u32 s4, 52, s0
s_add_co_u32 null, s47, s8
s_add_f16 s60, s102, s0
s_add_f16 s8, s0, 17
s_add_f16 s104, 55, 51
s_add_f16 null, s14, s56
s_add_f16 s87, 32, s8
s_add_f16 vcc_hi, s0, s44
s_add_f32 s60, s0, s0
s_add_f32 s92, 2.0, s8
s_add_f32 s13, s0, 64
s_add_f32 ttmp3, s56, s0
s_add_f32 s22, s10, vcc_lo
s_add_f32 m0, s62, ttmp0
s_add_nc_u64 s[50:51], s[28:29], s[0:1]
s_add_nc_u64 ttmp[2:3], s[0:1], s[0:1]
s_add_nc_u64 s[6:7], s[0:1], 55
s_addk_co_i32 s91, 0xa900
s_addk_co_i32 ttmp4, 0x6700
s_addk_co_i32 vcc_lo, 0x8a0c
s_addk_co_i32 vcc_hi, 0x0
s_addk_co_i32 m0, 0x1400
s_alloc_vgpr 14
s_alloc_vgpr s48
s_and_b32 ttmp5, s0, s0
s_and_b32 s52, s4, s0
s_and_b32 s93, 33, s14
s_and_b32 s40, s1, 41
s_and_b32 s8, ttmp13, s30
s_and_b32 ttmp7, s78, -11
s_and_b64 s[104:105], s[0:1], s[24:25]
s_and_b64 s[76:77], ttmp[8:9], s[20:21]
s_and_b64 null, s[0:1], s[0:1]
s_and_b64 ttmp[4:5], -2.0, s[32:33]
s_and_b64 ttmp[6:7], s[66:67], 42
s_and_b64 exec, s[0:1], 10
s_and_not0_saveexec_b32 s70, ttmp1
s_and_not0_saveexec_b32 s50, s33
s_and_not0_saveexec_b32 ttmp15, s0
s_and_not0_saveexec_b32 s14, src_shared_base
s_and_not0_saveexec_b32 s75, src_private_limit
s_and_not0_saveexec_b32 s30, 38
s_and_not0_saveexec_b64 ttmp[2:3], s[0:1]
s_and_not0_saveexec_b64 s[14:15], 53
s_and_not0_saveexec_b64 s[42:43], s[88:89]
s_and_not0_wrexec_b32 s77, s50
s_and_not0_wrexec_b32 ttmp11, s98
s_and_not0_wrexec_b32 s71, 0.5
s_and_not0_wrexec_b32 s55, -14
s_and_not0_wrexec_b32 s21, exec_lo
s_and_not0_wrexec_b32 s96, ttmp14
s_and_not0_wrexec_b64 s[102:103], s[22:23]
s_and_not0_wrexec_b64 exec, s[0:1]
s_and_not1_b32 s54, s0, s0
s_and_not1_b32 s75, s12, 5
s_and_not1_b32 m0, s0, s92
s_and_not1_b32 ttmp5, s94, s74
s_and_not1_b32 s57, s0, ttmp6
s_and_not1_b32 s0, ttmp12, exec_lo
s_and_not1_b64 vcc, s[4:5], -2
s_and_not1_b64 s[0:1], s[0:1], s[0:1]
s_and_not1_b64 ttmp[4:5], s[14:15], s[36:37]
s_and_not1_b64 s[76:77], ttmp[4:5], s[0:1]
s_and_not1_b64 s[82:83], 1, s[0:1]
s_and_not1_b64 vcc, s[46:47], s[0:1]
s_and_not1_saveexec_b32 s36, s0
s_and_not1_saveexec_b32 ttmp7, s0
s_and_not1_saveexec_b32 s2, 48
s_and_not1_saveexec_b32 s78, 0.5
s_and_not1_saveexec_b32 s10, ttmp2
s_and_not1_saveexec_b32 ttmp5, 0.15915494
s_and_not1_saveexec_b64 s[4:5], s[0:1]
s_and_not1_saveexec_b64 ttmp[4:5], s[40:41]
s_and_not1_wrexec_b32 s5, 62
s_and_not1_wrexec_b32 s50, ttmp4
s_and_not1_wrexec_b32 s104, s0
s_and_not1_wrexec_b32 ttmp6, s71
s_and_not1_wrexec_b32 vcc_lo, s0
s_and_not1_wrexec_b32 s99, null
s_and_not1_wrexec_b64 s[54:55], s[6:7]
s_and_not1_wrexec_b64 s[0:1], exec
s_and_saveexec_b32 s54, s44
s_and_saveexec_b32 ttmp8, s0
s_and_saveexec_b32 s93, 12
s_and_saveexec_b32 s35, ttmp8
s_and_saveexec_b32 s74, null
s_and_saveexec_b32 s96, -16
s_and_saveexec_b64 s[92:93], 50
s_and_saveexec_b64 s[74:75], s[0:1]
s_and_saveexec_b64 ttmp[6:7], s[6:7]
s_and_saveexec_b64 s[38:39], ttmp[2:3]
s_ashr_i32 s46, s0, s0
s_ashr_i32 ttmp3, s0, s0
s_ashr_i32 s99, vcc_lo, s0
s_ashr_i32 vcc_lo, s0, s0
s_ashr_i32 s105, s32, ttmp10
s_ashr_i32 exec_hi, s0, s0
s_ashr_i64 s[84:85], s[0:1], s0
s_ashr_i64 s[82:83], 29, s44
s_ashr_i64 vcc, s[36:37], s0
s_ashr_i64 s[80:81], 2.0, s7
s_ashr_i64 ttmp[2:3], s[0:1], s78
s_ashr_i64 s[84:85], s[0:1], ttmp0
s_atc_probe 6, s[14:15], s0 offset:0xd5d7d
s_atc_probe 19, ttmp[0:1], s57 offset:0xf7262
s_atc_probe 16, s[0:1], s8 offset:-0x37ffff
s_atc_probe_buffer 24, s[0:3], s0 offset:0x90000
s_barrier_join 53
s_barrier_join -0.5
s_barrier_join -9
s_barrier_leave
s_barrier_signal 15
s_barrier_signal_isfirst -13
s_barrier_wait 0
s_bcnt0_i32_b32 s45, s12
s_bcnt0_i32_b32 s21, 9
s_bcnt0_i32_b32 ttmp11, s8
s_bcnt0_i32_b64 s49, s[0:1]
s_bcnt0_i32_b64 vcc_lo, -2
s_bcnt1_i32_b32 s47, -14
s_bcnt1_i32_b32 s89, s32
s_bcnt1_i32_b32 null, s0
s_bcnt1_i32_b32 s103, 7
s_bcnt1_i32_b32 s63, ttmp11
s_bcnt1_i32_b32 ttmp7, s0
s_bcnt1_i32_b64 s32, s[80:81]
s_bcnt1_i32_b64 m0, s[52:53]
s_bcnt1_i32_b64 s68, -15
s_bfe_i32 s23, s0, s0
s_bfe_i32 m0, s50, s44
s_bfe_i32 ttmp0, s56, s16
s_bfe_i32 s33, ttmp6, s12
s_bfe_i32 s96, s67, -15
s_bfe_i32 ttmp14, s96, 19
s_bfe_i64 s[62:63], s[0:1], s13
s_bfe_i64 ttmp[2:3], s[40:41], s94
s_bfe_i64 s[82:83], 8, s3
s_bfe_i64 s[90:91], 7, 5
s_bfe_i64 exec, s[0:1], s72
s_bfe_i64 s[92:93], s[0:1], 14
s_bfe_u32 s24, s0, s3
s_bfe_u32 s38, 17, 44
s_bfe_u32 ttmp8, s0, s52
s_bfe_u32 exec_lo, s0, s74
s_bfe_u32 s84, -9, s78
s_bfe_u32 vcc_lo, s0, s6
s_bfe_u64 s[90:91], s[0:1], s11
s_bfe_u64 s[90:91], ttmp[10:11], s32
s_bfe_u64 ttmp[2:3], s[0:1], s0
s_bfe_u64 s[32:33], s[0:1], ttmp5
s_bfe_u64 s[40:41], s[0:1], 31
s_bfm_b32 s72, s0, s10
s_bfm_b32 s79, s0, 46
s_bfm_b32 ttmp9, s0, s0
s_bfm_b32 null, s99, s0
s_bfm_b32 s38, s0, -4
s_bfm_b32 ttmp11, s12, 52
s_bfm_b64 s[62:63], s0, ttmp1
s_bfm_b64 s[96:97], 38, s75
s_bfm_b64 s[72:73], s0, s0
s_bfm_b64 exec, s0, s0
s_bfm_b64 ttmp[6:7], s14, s16
s_bfm_b64 vcc, s44, s6
s_bitcmp0_b32 -1, 53
s_bitcmp0_b32 s1, s16
s_bitcmp0_b32 0.15915494, src_shared_limit
s_bitcmp0_b32 s0, ttmp10
s_bitcmp0_b32 s22, 1.0
s_bitcmp0_b32 26, s27
s_bitcmp0_b64 s[0:1], s36
s_bitcmp0_b64 s[14:15], 7
s_bitcmp0_b64 58, s81
s_bitcmp0_b64 s[44:45], -10
s_bitcmp0_b64 s[0:1], -0.5
s_bitcmp0_b64 src_private_base, exec_lo
s_bitcmp1_b32 s0, s0
s_bitcmp1_b32 s0, 43
s_bitcmp1_b32 27, s64
s_bitcmp1_b32 ttmp11, s54
s_bitcmp1_b64 s[54:55], s0
s_bitcmp1_b64 53, s62
s_bitcmp1_b64 null, s0
s_bitcmp1_b64 s[0:1], 18
s_bitcmp1_b64 exec, s0
s_bitcmp1_b64 -0.5, ttmp12
s_bitreplicate_b64_b32 ttmp[0:1], s52
s_bitreplicate_b64_b32 s[70:71], s9
s_bitreplicate_b64_b32 s[80:81], exec_lo
s_bitreplicate_b64_b32 s[42:43], -2
s_bitreplicate_b64_b32 s[40:41], -2.0
s_bitreplicate_b64_b32 s[70:71], 31
s_bitset0_b32 s50, s12
s_bitset0_b32 ttmp7, s8
s_bitset0_b32 s74, 11
s_bitset0_b32 s81, ttmp0
s_bitset0_b32 exec_lo, s68
s_bitset0_b32 m0, s36
s_bitset0_b64 s[98:99], s0
s_bitset1_b32 s61, s0
s_bitset1_b32 s12, 1.0
s_bitset1_b32 vcc_lo, s49
s_bitset1_b32 s96, ttmp12
s_bitset1_b32 m0, s0
s_bitset1_b64 s[44:45], s0
s_branch 0
s_brev_b32 s38, s0
s_brev_b32 s44, m0
s_brev_b32 ttmp4, s0
s_brev_b32 s98, 5
s_brev_b32 vcc_hi, s9
s_brev_b32 exec_lo, s0
s_brev_b64 s[14:15], s[0:1]
s_brev_b64 ttmp[0:1], s[0:1]
s_brev_b64 s[68:69], ttmp[4:5]
s_brev_b64 s[24:25], 40
s_brev_b64 s[96:97], 4.0
s_buffer_load_b128 s[56:59], ttmp[4:7], s16 offset:0x7dd9fc th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_b128 s[76:79], s[28:31], s0 offset:0x6b0072 th:TH_LOAD_HT scope:SCOPE_SE
s_buffer_load_b128 s[8:11], s[24:27], s3 offset:0x14a7d scope:SCOPE_SE
s_buffer_load_b128 s[28:31], s[12:15], s8 offset:0x2701c3 th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_b128 s[92:95], s[32:35], s0 offset:0x7d650c scope:SCOPE_SYS
s_buffer_load_b128 s[88:91], s[0:3], s26 offset:0x7c0d48 th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b256 s[16:23], s[20:23], s0 offset:0x7d0000 scope:SCOPE_SYS
s_buffer_load_b256 s[56:63], s[32:35], s0 offset:0x7f00e4 th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_b256 ttmp[8:15], s[0:3], s40 offset:0xc0000
s_buffer_load_b256 s[4:11], s[0:3], s55 offset:0x7e0003 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_b256 s[84:91], ttmp[0:3], s14 offset:0x440138 scope:SCOPE_SYS
s_buffer_load_b256 s[96:103], s[0:3], s0 offset:0x0
s_buffer_load_b32 s65, s[76:79], s4 offset:0x360f1c th:TH_LOAD_HT scope:SCOPE_SE
s_buffer_load_b32 s0, s[0:3], s35 offset:0x7c scope:SCOPE_SE
s_buffer_load_b32 s0, s[0:3], s0 offset:0x0 scope:SCOPE_DEV
s_buffer_load_b32 s0, s[0:3], s0 offset:0x1a06 th:TH_LOAD_NT
s_buffer_load_b32 s57, s[100:103], s0 offset:0x0 th:TH_LOAD_HT
s_buffer_load_b32 s1, s[68:71], s0 offset:0x15 scope:SCOPE_SYS
s_buffer_load_b512 s[48:63], s[24:27], s0 offset:0x4a0000 th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_b512 s[76:91], s[68:71], s7 offset:0xb0700 scope:SCOPE_DEV
s_buffer_load_b512 s[40:55], ttmp[12:15], s0 offset:0x163c00 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_b64 s[64:65], s[0:3], s4 offset:0x7c th:TH_LOAD_HT scope:SCOPE_DEV
s_buffer_load_b64 s[8:9], s[0:3], s0 offset:0xe2c7f th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_b64 s[24:25], s[56:59], s8 offset:0x1c1a00 th:TH_LOAD_NT scope:SCOPE_SE
s_buffer_load_b64 s[80:81], s[52:55], s26 offset:0xd2ca1 th:TH_LOAD_HT
s_buffer_load_b64 s[64:65], s[28:31], s0 offset:0x680000 th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_buffer_load_b64 s[32:33], s[20:23], s0 offset:0x7c180a th:TH_LOAD_NT
s_buffer_load_b96 s[64:66], ttmp[4:7], s61 offset:0x2000a scope:SCOPE_SYS
s_buffer_load_b96 s[4:6], s[72:75], s12 offset:0x4b0e02 th:TH_LOAD_NT scope:SCOPE_SYS
s_buffer_load_b96 s[36:38], s[16:19], s0 offset:0x36387f th:TH_LOAD_HT scope:SCOPE_SYS
s_buffer_load_b96 s[52:54], s[8:11], s47 offset:0x7f th:TH_LOAD_HT scope:SCOPE_DEV
s_buffer_load_b96 s[4:6], s[0:3], s61 offset:0x7c00d7 th:TH_LOAD_LU scope:SCOPE_DEV
s_buffer_load_b96 s[36:38], s[0:3], s0 offset:0x0 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_i16 s88, s[16:19], s0 offset:0x1 th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_buffer_load_i16 s40, s[0:3], s0 offset:0x194cc scope:SCOPE_SE
s_buffer_load_i16 s104, s[0:3], s6 offset:0x120000 th:TH_LOAD_NT
s_buffer_load_i16 s100, s[0:3], s0 offset:0x7c0000 th:TH_LOAD_HT
s_buffer_load_i16 s57, s[64:67], s6 offset:0xf600 th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_i16 s72, s[16:19], s0 offset:0x7f0000 scope:SCOPE_SYS
s_buffer_load_i8 s37, s[40:43], s28 offset:0x1b08c7
s_buffer_load_i8 s48, s[0:3], s0 offset:0x4a0000 th:TH_LOAD_LU scope:SCOPE_SE
s_buffer_load_i8 s48, s[24:27], s26 offset:0x5a008d scope:SCOPE_DEV
s_buffer_load_i8 s32, s[0:3], s0 offset:0x6 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_i8 s0, s[0:3], s0 offset:0x24 th:TH_LOAD_LU
s_buffer_load_i8 s32, s[0:3], s0 offset:0xac th:TH_LOAD_HT scope:SCOPE_SE
s_buffer_load_u16 s20, s[0:3], s0 offset:0x303600 th:TH_LOAD_LU scope:SCOPE_DEV
s_buffer_load_u16 s26, s[12:15], s0 offset:0x3c7d00 th:TH_LOAD_HT scope:SCOPE_SYS
s_buffer_load_u16 s80, s[0:3], s5 offset:0x290000 scope:SCOPE_SYS
s_buffer_load_u16 s24, s[12:15], s0 offset:0x87d th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_buffer_load_u16 s72, s[96:99], s0 offset:0x7c877a
s_buffer_load_u16 s68, s[32:35], s0 offset:0x0 th:TH_LOAD_LU
s_buffer_load_u8 ttmp4, s[4:7], s30 offset:0x7d2f07 th:TH_LOAD_HT scope:SCOPE_DEV
s_buffer_load_u8 s25, ttmp[12:15], s47 offset:0x90d00 th:TH_LOAD_NT scope:SCOPE_DEV
s_buffer_load_u8 ttmp4, s[0:3], s20 offset:0x20007c th:TH_LOAD_LU scope:SCOPE_DEV
s_buffer_load_u8 ttmp8, s[0:3], s0 offset:0x7d4a3f
s_buffer_load_u8 s96, s[0:3], ttmp1 offset:0x0 scope:SCOPE_SYS
s_buffer_load_u8 s20, s[24:27], s7 offset:0xcba th:TH_LOAD_LU
s_buffer_prefetch_data s[0:3], 0x90021, s4, 0
s_buffer_prefetch_data ttmp[4:7], 0x0, s86, 24
s_call_b64 s[30:31], 40192
s_call_b64 ttmp[2:3], 37908
s_call_b64 vcc, 6144
s_cbranch_execnz 26150
s_cbranch_execz 768
s_cbranch_scc0 0
s_cbranch_scc1 24576
s_cbranch_vccnz 4214
s_cbranch_vccz 0
s_ceil_f16 ttmp1, s40
s_ceil_f16 s23, s0
s_ceil_f16 vcc_hi, s0
s_ceil_f16 s68, 4.0
s_ceil_f32 s59, 10
s_ceil_f32 s76, s0
s_ceil_f32 vcc_hi, s60
s_ceil_f32 ttmp7, s0
s_ceil_f32 s28, -0.5
s_clause 0x9756
s_cls_i32 s84, s0
s_cls_i32 s55, -11
s_cls_i32 ttmp11, s1
s_cls_i32 s39, 19
s_cls_i32 s39, ttmp6
s_cls_i32 ttmp12, -5
s_cls_i32_i64 s18, s[56:57]
s_cls_i32_i64 ttmp13, s[0:1]
s_cls_i32_i64 s77, 25
s_cls_i32_i64 vcc_lo, s[0:1]
s_cls_i32_i64 exec_hi, s[100:101]
s_cls_i32_i64 ttmp1, 64
s_clz_i32_u32 s62, s0
s_clz_i32_u32 s60, 18
s_clz_i32_u32 s95, 1.0
s_clz_i32_u32 ttmp10, s9
s_clz_i32_u32 exec_hi, s84
s_clz_i32_u32 m0, s97
s_clz_i32_u64 s14, s[8:9]
s_clz_i32_u64 ttmp11, s[0:1]
s_clz_i32_u64 s89, 37
s_clz_i32_u64 m0, s[28:29]
s_clz_i32_u64 s60, exec
s_clz_i32_u64 ttmp14, 62
s_cmov_b32 s27, s0
s_cmov_b32 s42, ttmp11
s_cmov_b32 vcc_lo, s7
s_cmov_b32 ttmp5, -1.0
s_cmov_b32 s10, 28
s_cmov_b32 m0, s0
s_cmov_b64 s[26:27], s[42:43]
s_cmov_b64 ttmp[12:13], s[18:19]
s_cmov_b64 s[104:105], 16
s_cmov_b64 s[66:67], ttmp[2:3]
s_cmov_b64 vcc, 55
s_cmovk_i32 s104, 0x0
s_cmovk_i32 ttmp14, 0x0
s_cmovk_i32 exec_hi, 0x3c
s_cmovk_i32 exec_lo, 0xb1c0
s_cmp_eq_f16 s5, s0
s_cmp_eq_f16 s48, vcc_lo
s_cmp_eq_f16 -1, s0
s_cmp_eq_f16 s10, 58
s_cmp_eq_f16 0x3c00, s8
s_cmp_eq_f16 s56, ttmp13
s_cmp_eq_f32 s104, s0
s_cmp_eq_f32 -9, 41
s_cmp_eq_f32 20, s101
s_cmp_eq_f32 ttmp7, 28
s_cmp_eq_f32 s0, 0
s_cmp_eq_f32 s0, ttmp11
s_cmp_eq_i32 s0, s0
s_cmp_eq_i32 37, 4
s_cmp_eq_i32 vcc_lo, s0
s_cmp_eq_i32 s13, null
s_cmp_eq_i32 ttmp10, s44
s_cmp_eq_i32 s0, ttmp8
s_cmp_eq_u32 s40, s0
s_cmp_eq_u32 s48, 21
s_cmp_eq_u32 53, s0
s_cmp_eq_u32 s16, vcc_lo
s_cmp_eq_u32 s28, ttmp6
s_cmp_eq_u32 s0, 0.15915494
s_cmp_eq_u64 s[6:7], s[12:13]
s_cmp_eq_u64 5, s[0:1]
s_cmp_eq_u64 s[22:23], 24
s_cmp_eq_u64 vcc, s[32:33]
s_cmp_eq_u64 s[0:1], -10
s_cmp_eq_u64 null, s[12:13]
s_cmp_ge_f16 s0, s0
s_cmp_ge_f16 s70, 42
s_cmp_ge_f16 0x3c00, s8
s_cmp_ge_f16 s0, -5
s_cmp_ge_f16 ttmp1, s0
s_cmp_ge_f16 vcc_hi, s26
s_cmp_ge_f32 s0, s82
s_cmp_ge_f32 42, s64
s_cmp_ge_f32 src_scc, s0
s_cmp_ge_f32 ttmp12, s62
s_cmp_ge_f32 ttmp2, -6
s_cmp_ge_f32 s8, null
s_cmp_ge_i32 s32, s0
s_cmp_ge_i32 s71, ttmp1
s_cmp_ge_i32 s0, -5
s_cmp_ge_i32 s62, vcc_hi
s_cmp_ge_i32 s0, 14
s_cmp_ge_i32 s0, 4.0
s_cmp_ge_u32 s36, ttmp8
s_cmp_ge_u32 s4, s0
s_cmp_ge_u32 16, s1
s_cmp_ge_u32 ttmp14, s0
s_cmp_ge_u32 s46, m0
s_cmp_ge_u32 s0, -1.0
s_cmp_gt_f16 s0, s0
s_cmp_gt_f16 57, s70
s_cmp_gt_f16 ttmp12, s36
s_cmp_gt_f16 s0, 24
s_cmp_gt_f16 -2, s0
s_cmp_gt_f16 s16, ttmp0
s_cmp_gt_f32 s12, s2
s_cmp_gt_f32 s12, ttmp10
s_cmp_gt_f32 9, s0
s_cmp_gt_f32 vcc_lo, s0
s_cmp_gt_f32 s12, 0.15915494
s_cmp_gt_f32 0.15915494, s0
s_cmp_gt_i32 s52, s0
s_cmp_gt_i32 ttmp1, s0
s_cmp_gt_i32 s0, 37
s_cmp_gt_i32 0, s0
s_cmp_gt_i32 s16, src_shared_base
s_cmp_gt_i32 s18, null
s_cmp_gt_u32 s0, s0
s_cmp_gt_u32 0.15915494, ttmp14
s_cmp_gt_u32 s0, 54
s_cmp_gt_u32 exec_lo, s0
s_cmp_gt_u32 s0, ttmp14
s_cmp_gt_u32 -3, s40
s_cmp_le_f16 s8, s12
s_cmp_le_f16 ttmp9, null
s_cmp_le_f16 25, s5
s_cmp_le_f16 s56, 0x3800
s_cmp_le_f16 vcc_lo, s52
s_cmp_le_f16 56, 61
s_cmp_le_f32 s0, s0
s_cmp_le_f32 ttmp15, s0
s_cmp_le_f32 s0, ttmp9
s_cmp_le_f32 30, s13
s_cmp_le_f32 11, -4
s_cmp_le_f32 s0, 2
s_cmp_le_i32 s2, s72
s_cmp_le_i32 ttmp14, s39
s_cmp_le_i32 s100, ttmp2
s_cmp_le_i32 s0, 55
s_cmp_le_i32 11, s0
s_cmp_le_i32 0.5, s0
s_cmp_le_u32 s32, s44
s_cmp_le_u32 -11, s60
s_cmp_le_u32 21, s0
s_cmp_le_u32 s10, 22
s_cmp_le_u32 s0, ttmp0
s_cmp_le_u32 s0, exec_lo
s_cmp_lg_f16 vcc_lo, s35
s_cmp_lg_f16 s0, s63
s_cmp_lg_f16 ttmp7, s4
s_cmp_lg_f16 s105, -10
s_cmp_lg_f16 s45, 44
s_cmp_lg_f16 s0, vcc_lo
s_cmp_lg_f32 s30, s68
s_cmp_lg_f32 s50, src_scc
s_cmp_lg_f32 s24, 25
s_cmp_lg_f32 ttmp6, s66
s_cmp_lg_f32 s32, -12
s_cmp_lg_f32 null, s0
s_cmp_lg_i32 s82, s0
s_cmp_lg_i32 s1, null
s_cmp_lg_i32 14, s1
s_cmp_lg_i32 21, src_scc
s_cmp_lg_i32 s0, ttmp4
s_cmp_lg_i32 -8, s0
s_cmp_lg_u32 exec_hi, s8
s_cmp_lg_u32 s8, s0
s_cmp_lg_u32 s7, 27
s_cmp_lg_u32 s0, vcc_lo
s_cmp_lg_u32 ttmp14, -10
s_cmp_lg_u32 29, s2
s_cmp_lg_u64 s[0:1], s[0:1]
s_cmp_lg_u64 s[16:17], -9
s_cmp_lg_u64 s[0:1], 35
s_cmp_lg_u64 s[0:1], null
s_cmp_lg_u64 7, s[6:7]
s_cmp_lg_u64 ttmp[8:9], s[0:1]
s_cmp_lt_f16 s73, s0
s_cmp_lt_f16 s0, ttmp11
s_cmp_lt_f16 s39, 59
s_cmp_lt_f16 s52, -8
s_cmp_lt_f16 5, s0
s_cmp_lt_f16 s15, vcc_lo
s_cmp_lt_f32 s0, s0
s_cmp_lt_f32 49, s14
s_cmp_lt_f32 s68, ttmp0
s_cmp_lt_f32 ttmp2, s0
s_cmp_lt_f32 s0, -7
s_cmp_lt_f32 vcc_lo, s13
s_cmp_lt_i32 s0, 29
s_cmp_lt_i32 1.0, s8
s_cmp_lt_i32 s0, s52
s_cmp_lt_i32 s92, ttmp12
s_cmp_lt_i32 ttmp2, s0
s_cmp_lt_i32 63, s15
s_cmp_lt_u32 s0, s102
s_cmp_lt_u32 s5, 27
s_cmp_lt_u32 -14, s70
s_cmp_lt_u32 vcc_hi, s24
s_cmp_lt_u32 s8, vcc_hi
s_cmp_lt_u32 -1.0, s14
s_cmp_neq_f16 s56, s7
s_cmp_neq_f16 27, s0
s_cmp_neq_f16 ttmp0, s40
s_cmp_neq_f16 s0, 45
s_cmp_neq_f32 s0, s0
s_cmp_neq_f32 4, 7
s_cmp_neq_f32 31, s46
s_cmp_neq_f32 -16, 12
s_cmp_neq_f32 ttmp7, ttmp14
s_cmp_neq_f32 s50, 1.0
s_cmp_nge_f16 s0, s0
s_cmp_nge_f16 s0, 51
s_cmp_nge_f16 58, s51
s_cmp_nge_f16 s13, -10
s_cmp_nge_f16 s0, ttmp8
s_cmp_nge_f16 -4, 25
s_cmp_nge_f32 s1, s20
s_cmp_nge_f32 ttmp10, s11
s_cmp_nge_f32 2.0, s0
s_cmp_nge_f32 s0, 0.5
s_cmp_nge_f32 56, s9
s_cmp_nge_f32 0.15915494, vcc_lo
s_cmp_ngt_f16 s0, ttmp4
s_cmp_ngt_f16 s0, s0
s_cmp_ngt_f16 61, s0
s_cmp_ngt_f16 s96, -15
s_cmp_ngt_f16 ttmp12, -9
s_cmp_ngt_f16 s0, 63
s_cmp_ngt_f32 s101, s0
s_cmp_ngt_f32 s56, ttmp5
s_cmp_ngt_f32 s0, 43
s_cmp_ngt_f32 src_private_limit, s0
s_cmp_ngt_f32 -16, -7
s_cmp_ngt_f32 19, s68
s_cmp_nle_f16 s52, s0
s_cmp_nle_f16 ttmp7, s104
s_cmp_nle_f16 56, s70
s_cmp_nle_f16 s0, 61
s_cmp_nle_f16 13, src_private_limit
s_cmp_nle_f16 52, -9
s_cmp_nle_f32 s0, s0
s_cmp_nle_f32 s0, src_private_base
s_cmp_nle_f32 m0, s0
s_cmp_nle_f32 5, vcc_lo
s_cmp_nle_f32 0.5, s0
s_cmp_nle_f32 s8, ttmp8
s_cmp_nlg_f16 s0, s0
s_cmp_nlg_f16 29, s28
s_cmp_nlg_f16 -13, s28
s_cmp_nlg_f16 s1, ttmp4
s_cmp_nlg_f16 s48, vcc_lo
s_cmp_nlg_f16 exec_lo, s0
s_cmp_nlg_f32 s25, s0
s_cmp_nlg_f32 s44, -8
s_cmp_nlg_f32 s32, 7
s_cmp_nlg_f32 19, s0
s_cmp_nlg_f32 -1, s0
s_cmp_nlg_f32 ttmp4, s100
s_cmp_nlt_f16 s0, s0
s_cmp_nlt_f16 s0, 14
s_cmp_nlt_f16 ttmp14, s0
s_cmp_nlt_f16 s12, vcc_lo
s_cmp_nlt_f16 60, s52
s_cmp_nlt_f16 s66, ttmp8
s_cmp_nlt_f32 s0, s0
s_cmp_nlt_f32 18, s0
s_cmp_nlt_f32 s0, 0.15915494
s_cmp_nlt_f32 ttmp0, 1
s_cmp_nlt_f32 s24, 63
s_cmp_nlt_f32 ttmp11, s0
s_cmp_o_f16 s62, s44
s_cmp_o_f16 26, s4
s_cmp_o_f16 exec_hi, s0
s_cmp_o_f16 -16, s98
s_cmp_o_f16 s0, -11
s_cmp_o_f16 s78, vcc_lo
s_cmp_o_f32 s0, s104
s_cmp_o_f32 s16, 9
s_cmp_o_f32 s7, ttmp13
s_cmp_o_f32 vcc_lo, s72
s_cmp_o_f32 ttmp5, s0
s_cmp_o_f32 s4, null
s_cmp_u_f16 s12, s0
s_cmp_u_f16 64, s0
s_cmp_u_f16 -2, s12
s_cmp_u_f16 s52, -11
s_cmp_u_f16 s56, 62
s_cmp_u_f16 s4, ttmp12
s_cmp_u_f32 s0, s0
s_cmp_u_f32 17, s0
s_cmp_u_f32 s0, 57
s_cmp_u_f32 ttmp2, s2
s_cmp_u_f32 -1, s0
s_cmp_u_f32 s3, -15
s_code_end
s_cselect_b32 s68, s16, s53
s_cselect_b32 s86, 26, s0
s_cselect_b32 s83, s0, 35
s_cselect_b32 exec_hi, s0, s0
s_cselect_b32 ttmp3, s0, s0
s_cselect_b32 s90, 25, exec_hi
s_cselect_b64 ttmp[8:9], s[0:1], s[0:1]
s_cselect_b64 s[70:71], s[0:1], s[60:61]
s_cselect_b64 s[56:57], s[62:63], -6
s_cselect_b64 s[60:61], 36, s[0:1]
s_cselect_b64 s[14:15], 53, 52
s_ctz_i32_b32 null, s14
s_ctz_i32_b32 ttmp11, s0
s_ctz_i32_b32 s92, s0
s_ctz_i32_b32 ttmp14, ttmp15
s_ctz_i32_b32 exec_hi, s0
s_ctz_i32_b32 s12, -16
s_ctz_i32_b64 s21, s[0:1]
s_ctz_i32_b64 s60, ttmp[6:7]
s_ctz_i32_b64 s79, -0.5
s_ctz_i32_b64 vcc_lo, s[82:83]
s_ctz_i32_b64 s0, 55
s_ctz_i32_b64 ttmp3, s[16:17]
s_cvt_f16_f32 s25, 9
s_cvt_f16_f32 s46, s104
s_cvt_f16_f32 ttmp10, s80
s_cvt_f16_f32 null, s13
s_cvt_f16_f32 ttmp12, 41
s_cvt_f16_f32 vcc_lo, s53
s_cvt_f32_f16 s52, s16
s_cvt_f32_f16 vcc_hi, s0
s_cvt_f32_f16 s10, 0xb00c301
s_cvt_f32_f16 ttmp13, s0
s_cvt_f32_i32 s93, s0
s_cvt_f32_i32 ttmp4, s12
s_cvt_f32_i32 s53, 14
s_cvt_f32_i32 m0, s53
s_cvt_f32_i32 s24, null
s_cvt_f32_u32 ttmp2, s28
s_cvt_f32_u32 s20, s8
s_cvt_f32_u32 ttmp15, 17
s_cvt_hi_f32_f16 s48, s0
s_cvt_hi_f32_f16 ttmp1, s0
s_cvt_hi_f32_f16 s33, src_private_limit
s_cvt_hi_f32_f16 s65, ttmp4
s_cvt_i32_f32 s65, s16
s_cvt_i32_f32 ttmp10, s0
s_cvt_i32_f32 s88, 45
s_cvt_i32_f32 s69, ttmp6
s_cvt_i32_f32 vcc_hi, s0
s_cvt_i32_f32 vcc_lo, s0
s_cvt_pk_rtz_f16_f32 s68, s0, s0
s_cvt_pk_rtz_f16_f32 s2, s30, ttmp10
s_cvt_pk_rtz_f16_f32 ttmp13, ttmp6, s0
s_cvt_pk_rtz_f16_f32 s0, src_scc, s0
s_cvt_pk_rtz_f16_f32 s77, s0, 53
s_cvt_pk_rtz_f16_f32 s31, 45, s0
s_cvt_u32_f32 s18, s52
s_cvt_u32_f32 s51, -1
s_dcache_inv
s_decperflevel 0x512a
s_delay_alu 0
s_delay_alu instid0(TRANS32_DEP_3) | instid1(TRANS32_DEP_3)
s_delay_alu instid0(VALU_DEP_2)
s_delay_alu instid0(FMA_ACCUM_CYCLE_1) | instskip(SKIP_2) | instid1(FMA_ACCUM_CYCLE_1)
s_delay_alu instid0(VALU_DEP_1) | instid1(FMA_ACCUM_CYCLE_1)
s_delay_alu instid0(TRANS32_DEP_2) | instskip(SKIP_2) | instid1(FMA_ACCUM_CYCLE_1)
s_denorm_mode 0x7db
s_endpgm 11267
s_endpgm
s_endpgm_saved
s_floor_f16 s87, s0
s_floor_f16 s82, ttmp6
s_floor_f16 ttmp6, 50
s_floor_f16 exec_lo, s31
s_floor_f16 ttmp13, s0
s_floor_f16 null, s24
s_floor_f32 s78, s0
s_floor_f32 s55, ttmp0
s_fmaak_f32 s86, s0, s0, 0x1c007c00
s_fmaak_f32 s74, s52, 11, 0xdd0099
s_fmaak_f32 null, s0, s0, 0x0
s_fmaak_f32 s51, s0, src_shared_limit, 0x5500739a
s_fmaak_f32 ttmp15, s0, s0, 0x3400
s_fmaak_f32 ttmp4, 21, s0, 0x3c220000
s_fmac_f16 s34, s0, s0
s_fmac_f16 ttmp0, s0, s48
s_fmac_f16 vcc_hi, s0, s0
s_fmac_f16 s16, s0, -6
s_fmac_f16 s78, s0, 30
s_fmac_f16 s14, ttmp2, 8
s_fmac_f32 s39, s0, s0
s_fmac_f32 s38, 4.0, ttmp10
s_fmac_f32 vcc_lo, s0, s0
s_fmac_f32 ttmp0, 59, s14
s_fmac_f32 ttmp7, s32, s0
s_fmac_f32 s77, ttmp11, s95
s_fmamk_f32 m0, s32, 0x2c003e1d, s0
s_fmamk_f32 ttmp6, s0, 0x20059f23, 24
s_fmamk_f32 ttmp2, s4, 0x2200980e, ttmp10
s_fmamk_f32 s83, s0, 0x38, s0
s_fmamk_f32 s1, -0.5, 0xf6000094, s34
s_fmamk_f32 s70, -2, 0x200, s13
s_get_barrier_state s22, -3
s_get_barrier_state s26, 0.15915494
s_get_barrier_state ttmp2, 51
s_getpc_b64 s[38:39]
s_getpc_b64 vcc
s_getpc_b64 ttmp[6:7]
s_getreg_b32 exec_lo, hwreg(35, 2, 1)
s_getreg_b32 s84, hwreg(0, 16, 7)
s_getreg_b32 s57, hwreg(HW_REG_WAVE_DVGPR_ALLOC_HI, 16, 5)
s_getreg_b32 ttmp7, hwreg(HW_REG_WAVE_HW_ID2, 28, 1)
s_getreg_b32 ttmp9, hwreg(0, 0, 1)
s_getreg_b32 ttmp0, hwreg(HW_REG_WAVE_MODE, 3, 19)
s_icache_inv
s_incperflevel 0xd00
s_load_b128 s[64:67], s[0:1], s0 offset:0x7d scope:SCOPE_SE
s_load_b128 s[32:35], s[0:1], s0 offset:0x7f3000 th:TH_LOAD_NT
s_load_b128 s[96:99], s[30:31], s61 offset:0x7d4000 th:TH_LOAD_HT
s_load_b128 s[24:27], s[6:7], s0 offset:0x6007c th:TH_LOAD_NT scope:SCOPE_SYS
s_load_b128 s[56:59], s[2:3], s0 offset:0x666b7c th:TH_LOAD_HT scope:SCOPE_SYS
s_load_b128 s[32:35], s[0:1], s0 offset:0x7c
s_load_b256 s[12:19], s[0:1], s0 offset:0x80a00 scope:SCOPE_SYS
s_load_b256 s[0:7], s[0:1], s0 offset:0x0 th:TH_LOAD_LU scope:SCOPE_SE
s_load_b256 s[48:55], s[0:1], s0 offset:0x0 scope:SCOPE_SE
s_load_b256 s[16:23], s[0:1], s5 offset:0x7081a th:TH_LOAD_LU
s_load_b256 s[88:95], s[68:69], s10 offset:0x10007d th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_load_b256 s[56:63], s[88:89], s12 offset:0x7f th:TH_LOAD_LU scope:SCOPE_DEV
s_load_b32 s48, s[0:1], s0 offset:0x0 th:TH_LOAD_HT scope:SCOPE_DEV
s_load_b32 s1, s[16:17], s0 offset:0x0
s_load_b32 s0, s[0:1], s0 offset:0x6a347d th:TH_LOAD_HT scope:SCOPE_SYS
s_load_b32 s0, ttmp[8:9], s33 offset:0x90400 th:TH_LOAD_HT
s_load_b32 s80, s[0:1], s0 offset:0x7d scope:SCOPE_SYS
s_load_b32 s16, s[0:1], s0 offset:0x9600 th:TH_LOAD_NT scope:SCOPE_SE
s_load_b512 null, s[0:1], s0 offset:0x0 th:TH_LOAD_NT scope:SCOPE_SYS
s_load_b512 s[84:99], s[0:1], s0 offset:-0x134600 th:TH_LOAD_HT scope:SCOPE_DEV
s_load_b512 s[20:35], s[24:25], s42 offset:0x47200 th:TH_LOAD_HT scope:SCOPE_SE
s_load_b512 s[24:39], s[0:1], s57 offset:0x7d0042 th:TH_LOAD_NT
s_load_b512 s[0:15], s[20:21], s50 offset:0xd1474 scope:SCOPE_SYS
s_load_b512 s[60:75], s[4:5], s3 offset:0x20014 th:TH_LOAD_LU scope:SCOPE_SE
s_load_b64 s[80:81], s[0:1], s0 offset:0x404 scope:SCOPE_SYS
s_load_b64 s[32:33], s[14:15], s12 offset:0x7d th:TH_LOAD_HT scope:SCOPE_SYS
s_load_b64 ttmp[6:7], s[94:95], s71 offset:0x11400 th:TH_LOAD_NT scope:SCOPE_SYS
s_load_b64 s[32:33], s[0:1], s52 offset:0x340e00 th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_load_b64 s[96:97], s[90:91], s0 offset:0x7f scope:SCOPE_DEV
s_load_b64 s[48:49], s[0:1], s6 offset:0x6f0419 th:TH_LOAD_HT scope:SCOPE_SE
s_load_b96 s[84:86], s[26:27], s12 offset:0x0 th:TH_LOAD_HT scope:SCOPE_SE
s_load_b96 s[64:66], s[0:1], s40 offset:0x7fd800 scope:SCOPE_DEV
s_load_b96 s[4:6], s[16:17], s33 offset:0x7f scope:SCOPE_SYS
s_load_b96 s[80:82], s[0:1], s0 offset:0x7134 th:TH_LOAD_HT
s_load_b96 s[8:10], s[0:1], s0 offset:0x0 th:TH_LOAD_LU scope:SCOPE_SE
s_load_b96 s[20:22], s[0:1], s49 offset:0x7f3400 th:TH_LOAD_LU
s_load_i16 s8, s[0:1], s0 offset:0x7f0000
s_load_i16 s81, s[20:21], s0 offset:0x8 th:TH_LOAD_NT scope:SCOPE_SYS
s_load_i16 s97, s[56:57], s85 offset:0x7f003c th:TH_LOAD_LU
s_load_i16 null, s[0:1], s0 offset:0x7d0000 scope:SCOPE_SE
s_load_i16 s16, ttmp[6:7], s42 offset:0x4187f th:TH_LOAD_HT scope:SCOPE_SYS
s_load_i16 s88, s[64:65], s0 offset:0x7d0001 scope:SCOPE_DEV
s_load_i8 s0, s[0:1], s6 offset:0x80084 th:TH_LOAD_NT scope:SCOPE_SYS
s_load_i8 s0, s[4:5], s57 offset:0x5b7d scope:SCOPE_SYS
s_load_i8 s0, s[0:1], s70 offset:0x4007f th:TH_LOAD_HT scope:SCOPE_DEV
s_load_i8 s0, s[0:1], s35 offset:0x6e00 th:TH_LOAD_NT scope:SCOPE_DEV
s_load_i8 s0, s[0:1], s0 offset:0x54 th:TH_LOAD_LU
s_load_i8 s0, s[0:1], s0 offset:0x147f scope:SCOPE_DEV
s_load_u16 s68, s[0:1], s6 offset:-0x1f9781 th:TH_LOAD_LU scope:SCOPE_SE
s_load_u16 ttmp4, s[6:7], s0 offset:0x7c scope:SCOPE_SE
s_load_u16 s8, s[0:1], s0 offset:0x7d001a th:TH_LOAD_HT scope:SCOPE_SYS
s_load_u16 s104, s[0:1], s0 offset:0x344aee th:TH_LOAD_HT scope:SCOPE_DEV
s_load_u16 s24, s[0:1], s0 offset:0x1a0000 th:TH_LOAD_NT
s_load_u16 s8, s[0:1], s0 offset:0x7ce628 th:TH_LOAD_NT scope:SCOPE_SYS
s_load_u8 s0, s[22:23], s4 offset:0x24f900 th:TH_LOAD_HT scope:SCOPE_SYS
s_load_u8 s100, s[88:89], s0 offset:0x7f0018
s_load_u8 s72, s[0:1], s37 offset:0x80000 th:TH_LOAD_BYPASS scope:SCOPE_SYS
s_load_u8 ttmp12, ttmp[12:13], s0 offset:0x349e scope:SCOPE_SYS
s_load_u8 s19, s[62:63], s0 offset:0x0 th:TH_LOAD_HT scope:SCOPE_DEV
s_load_u8 s16, s[4:5], s1 offset:0x20000 th:TH_LOAD_NT scope:SCOPE_SYS
s_lshl1_add_u32 ttmp10, s0, s0
s_lshl1_add_u32 vcc_hi, s0, s60
s_lshl1_add_u32 s28, s0, s13
s_lshl1_add_u32 s16, 44, s0
s_lshl1_add_u32 s85, vcc_hi, s0
s_lshl1_add_u32 s0, vcc_lo, s0
s_lshl2_add_u32 s24, s16, 55
s_lshl2_add_u32 s10, s0, s0
s_lshl2_add_u32 s71, 37, s0
s_lshl2_add_u32 exec_lo, s0, s0
s_lshl2_add_u32 exec_hi, s0, s0
s_lshl2_add_u32 s95, s0, src_shared_base
s_lshl3_add_u32 s38, s88, s0
s_lshl3_add_u32 ttmp7, s81, s0
s_lshl3_add_u32 s89, -2.0, s0
s_lshl3_add_u32 ttmp8, src_scc, s44
s_lshl3_add_u32 ttmp0, 24, s12
s_lshl3_add_u32 s55, -15, s0
s_lshl4_add_u32 s89, s0, 59
s_lshl4_add_u32 s17, s0, s0
s_lshl4_add_u32 s11, 46, s0
s_lshl4_add_u32 null, s3, s14
s_lshl4_add_u32 ttmp7, s0, s0
s_lshl4_add_u32 exec_lo, s48, s58
s_lshl_b32 ttmp13, ttmp4, s103
s_lshl_b32 s90, s0, s0
s_lshl_b32 ttmp8, s15, s44
s_lshl_b32 s52, -3, s5
s_lshl_b32 s30, 4, s26
s_lshl_b32 s94, ttmp6, ttmp4
s_lshl_b64 s[26:27], s[14:15], s56
s_lshl_b64 s[8:9], 36, s14
s_lshl_b64 ttmp[2:3], s[44:45], s70
s_lshl_b64 s[12:13], -4, ttmp0
s_lshl_b64 exec, s[0:1], s0
s_lshl_b64 null, s[20:21], ttmp10
s_lshr_b32 s21, src_shared_base, s0
s_lshr_b32 s85, s0, 18
s_lshr_b32 s102, s0, s0
s_lshr_b32 s41, 4, s8
s_lshr_b32 ttmp11, s0, s0
s_lshr_b32 s102, 2.0, s14
s_lshr_b64 null, s[0:1], s0
s_lshr_b64 s[8:9], s[0:1], s0
s_lshr_b64 s[70:71], s[0:1], ttmp14
s_lshr_b64 ttmp[4:5], s[22:23], s0
s_lshr_b64 s[34:35], s[0:1], 51
s_lshr_b64 ttmp[12:13], ttmp[6:7], s12
s_max_i32 s5, s90, s104
s_max_i32 vcc_hi, s0, s0
s_max_i32 s35, ttmp14, s0
s_max_i32 s6, s90, ttmp14
s_max_i32 ttmp6, s13, s4
s_max_i32 s15, 31, s0
s_max_num_f16 s3, s0, s0
s_max_num_f16 s38, s8, 41
s_max_num_f16 ttmp11, s80, s0
s_max_num_f16 s6, s0, ttmp11
s_max_num_f16 s11, 11, s0
s_max_num_f16 ttmp10, s83, ttmp2
s_max_num_f32 s68, s20, s24
s_max_num_f32 s58, -1.0, s0
s_max_num_f32 ttmp10, s97, s0
s_max_num_f32 s30, 0.5, exec_lo
s_max_num_f32 s91, s0, -10
s_max_num_f32 ttmp2, 6, s0
s_max_u32 s80, 44, s70
s_max_u32 ttmp7, s60, vcc_hi
s_max_u32 s14, s0, s0
s_max_u32 ttmp4, s99, 24
s_max_u32 ttmp3, s0, s0
s_max_u32 s20, -15, s0
s_maximum_f16 s3, ttmp4, s0
s_maximum_f16 s53, s0, s2
s_maximum_f16 s102, s44, 13
s_maximum_f16 s93, -4.0, 59
s_maximum_f16 vcc_lo, s10, s0
s_maximum_f16 s3, vcc_hi, 32
s_maximum_f32 s84, s0, s0
s_maximum_f32 ttmp0, s44, -10
s_maximum_f32 s83, s9, 59
s_maximum_f32 s11, 56, s0
s_maximum_f32 vcc_lo, -7, s41
s_maximum_f32 s79, s0, -10
s_min_i32 s96, s16, s44
s_min_i32 ttmp6, s26, s56
s_min_i32 s96, 12, s0
s_min_i32 s63, ttmp4, s0
s_min_i32 s92, exec_lo, s0
s_min_i32 s50, 30, vcc_lo
s_min_num_f16 s36, s32, s80
s_min_num_f16 s13, ttmp10, s102
s_min_num_f16 ttmp2, s36, s0
s_min_num_f16 ttmp14, s58, ttmp7
s_min_num_f16 exec_hi, s0, s0
s_min_num_f16 ttmp7, src_shared_base, s4
s_min_num_f32 s87, s42, s24
s_min_num_f32 ttmp15, 13, s7
s_min_num_f32 s84, 17, s27
s_min_num_f32 m0, s63, s11
s_min_num_f32 s40, s0, ttmp11
s_min_num_f32 vcc_lo, s0, s52
s_min_u32 s18, s36, s6
s_min_u32 ttmp8, s0, s0
s_min_u32 null, s0, s0
s_min_u32 s2, -12, s32
s_min_u32 exec_lo, s0, s0
s_min_u32 s32, s15, 15
s_minimum_f16 s2, s28, s0
s_minimum_f16 s6, 6, s0
s_minimum_f16 ttmp1, s0, s4
s_minimum_f16 s38, s40, -4.0
s_minimum_f16 s45, ttmp0, s0
s_minimum_f16 s63, s52, 42
s_minimum_f32 s25, s16, s11
s_minimum_f32 s74, s15, src_shared_base
s_minimum_f32 s23, ttmp0, s0
s_minimum_f32 exec_hi, s0, s0
s_minimum_f32 s80, ttmp15, -15
s_minimum_f32 s14, ttmp4, 21
s_mov_b32 s95, s0
s_mov_b32 ttmp15, s0
s_mov_b32 m0, s0
s_mov_b32 s35, -15
s_mov_b32 exec_hi, s0
s_mov_b32 vcc_lo, s0
s_mov_b64 s[6:7], s[2:3]
s_mov_b64 s[32:33], ttmp[14:15]
s_mov_b64 ttmp[12:13], s[0:1]
s_mov_b64 s[52:53], -2.0
s_mov_b64 s[84:85], 13
s_mov_b64 vcc, s[0:1]
s_movk_i32 s5, 0x2e
s_movk_i32 vcc_hi, 0x2c
s_movk_i32 ttmp0, 0x0
s_movk_i32 vcc_lo, 0x6416
s_movreld_b32 s31, s0
s_movreld_b32 s3, 56
s_movreld_b32 vcc_lo, s68
s_movreld_b32 s56, ttmp6
s_movreld_b32 s59, src_private_base
s_movreld_b64 s[8:9], s[0:1]
s_movreld_b64 s[16:17], 63
s_movreld_b64 ttmp[6:7], s[48:49]
s_movrels_b32 s0, s10
s_movrels_b32 ttmp5, s60
s_movrels_b32 s80, ttmp2
s_movrels_b64 s[56:57], s[0:1]
s_movrelsd_2_b32 s96, s44
s_movrelsd_2_b32 s41, ttmp5
s_movrelsd_2_b32 ttmp3, s0
s_movrelsd_2_b32 exec_lo, 10
s_movrelsd_2_b32 s94, null
s_mul_f16 s66, s44, s28
s_mul_f16 s46, s88, 38
s_mul_f16 exec_hi, s0, s0
s_mul_f16 ttmp12, s0, s0
s_mul_f16 s34, ttmp15, s0
s_mul_f16 vcc_lo, s13, -2
s_mul_f32 s50, s0, s0
s_mul_f32 s55, s0, -12
s_mul_f32 s30, 61, s8
s_mul_f32 vcc_hi, ttmp14, s1
s_mul_f32 vcc_lo, s0, s0
s_mul_f32 s78, s20, 57
s_mul_hi_i32 s74, s0, s7
s_mul_hi_i32 ttmp11, 30, ttmp4
s_mul_hi_i32 ttmp2, s58, s0
s_mul_hi_i32 s24, -6, s0
s_mul_hi_i32 exec_lo, s0, s40
s_mul_hi_i32 ttmp4, s40, 5
s_mul_hi_u32 s24, s0, s0
s_mul_hi_u32 s37, 37, s0
s_mul_hi_u32 ttmp2, s98, s15
s_mul_hi_u32 s38, ttmp6, s8
s_mul_hi_u32 s62, -14, s18
s_mul_hi_u32 s86, src_private_limit, s30
s_mul_i32 s64, s40, s60
s_mul_i32 ttmp12, s0, s0
s_mul_i32 s34, 51, s15
s_mul_i32 s85, s0, -14
s_mul_i32 s24, s0, ttmp0
s_mul_i32 s25, s5, null
s_mul_u64 s[30:31], 33, s[32:33]
s_mul_u64 s[60:61], s[0:1], s[0:1]
s_mul_u64 s[68:69], s[26:27], 30
s_mul_u64 s[62:63], s[8:9], src_scc
s_mul_u64 s[14:15], -4, s[0:1]
s_mul_u64 ttmp[2:3], s[44:45], s[0:1]
s_mulk_i32 s82, 0xa038
s_mulk_i32 m0, 0x0
s_mulk_i32 vcc_hi, 0x2100
s_mulk_i32 ttmp2, 0x3a
s_mulk_i32 vcc_lo, 0x67
s_mulk_i32 exec_lo, 0x0
s_nand_b32 s105, ttmp10, s0
s_nand_b32 s79, s0, s0
s_nand_b32 s25, s56, 26
s_nand_b32 s53, s0, ttmp14
s_nand_b32 vcc_lo, s0, s0
s_nand_b32 s15, 60, s39
s_nand_b64 s[22:23], s[0:1], s[0:1]
s_nand_b64 s[40:41], ttmp[0:1], 64
s_nand_b64 ttmp[8:9], s[0:1], s[0:1]
s_nand_b64 s[98:99], s[40:41], ttmp[6:7]
s_nand_b64 s[90:91], s[10:11], exec
s_nand_b64 s[16:17], s[0:1], 9
s_nand_saveexec_b32 s98, s2
s_nand_saveexec_b32 s62, 51
s_nand_saveexec_b32 ttmp5, s103
s_nand_saveexec_b64 ttmp[2:3], s[44:45]
s_nand_saveexec_b64 s[88:89], s[0:1]
s_nop 0x3c00
s_nor_b32 s19, exec_lo, s1
s_nor_b32 s42, s0, s0
s_nor_b32 s51, -10, s8
s_nor_b32 exec_hi, s0, s0
s_nor_b32 s6, s48, ttmp9
s_nor_b32 s18, ttmp6, s0
s_nor_b64 s[26:27], s[0:1], s[0:1]
s_nor_b64 s[20:21], s[0:1], -12
s_nor_b64 s[28:29], -12, s[68:69]
s_nor_b64 s[100:101], s[0:1], 49
s_nor_b64 exec, s[66:67], s[0:1]
s_nor_b64 ttmp[2:3], -11, s[0:1]
s_nor_saveexec_b32 s32, s0
s_nor_saveexec_b32 ttmp0, s11
s_nor_saveexec_b32 s36, ttmp12
s_nor_saveexec_b32 exec_lo, s27
s_nor_saveexec_b32 m0, s4
s_nor_saveexec_b32 s94, -9
s_nor_saveexec_b64 ttmp[6:7], -7
s_nor_saveexec_b64 s[44:45], s[52:53]
s_not_b32 s1, ttmp10
s_not_b32 exec_hi, s0
s_not_b32 s10, s94
s_not_b32 s57, 41
s_not_b32 ttmp12, s8
s_not_b32 s66, 2.0
s_not_b64 s[46:47], 4.0
s_or_b32 s73, s0, s0
s_or_b32 ttmp0, s20, ttmp6
s_or_b32 ttmp1, s0, s0
s_or_b32 s21, 6, s0
s_or_b32 s31, src_private_limit, s10
s_or_b32 s20, ttmp14, s0
s_or_b64 s[88:89], s[0:1], s[0:1]
s_or_b64 exec, s[4:5], s[0:1]
s_or_b64 s[104:105], ttmp[6:7], s[0:1]
s_or_b64 s[52:53], 49, s[0:1]
s_or_b64 ttmp[12:13], s[0:1], s[48:49]
s_or_b64 s[76:77], s[0:1], 29
s_or_not0_saveexec_b32 ttmp14, s58
s_or_not0_saveexec_b32 s98, s0
s_or_not0_saveexec_b32 s65, -14
s_or_not0_saveexec_b32 vcc_lo, s15
s_or_not0_saveexec_b64 s[72:73], 36
s_or_not0_saveexec_b64 s[92:93], s[0:1]
s_or_not1_b32 s14, s0, s0
s_or_not1_b32 s1, 0, 18
s_or_not1_b32 ttmp12, s28, s56
s_or_not1_b32 s0, s20, 61
s_or_not1_b32 s12, ttmp8, 50
s_or_not1_b32 s105, ttmp1, s10
s_or_not1_b64 s[98:99], s[0:1], s[0:1]
s_or_not1_b64 s[88:89], 20, s[0:1]
s_or_not1_b64 vcc, s[0:1], s[0:1]
s_or_not1_b64 ttmp[10:11], s[0:1], s[0:1]
s_or_not1_b64 exec, s[54:55], s[0:1]
s_or_not1_b64 s[12:13], ttmp[2:3], s[0:1]
s_or_not1_saveexec_b32 s55, 46
s_or_not1_saveexec_b32 s90, s41
s_or_not1_saveexec_b32 m0, s32
s_or_not1_saveexec_b32 s94, exec_lo
s_or_not1_saveexec_b32 ttmp13, s9
s_or_not1_saveexec_b64 s[70:71], s[44:45]
s_or_saveexec_b32 s50, s40
s_or_saveexec_b32 s41, 1.0
s_or_saveexec_b32 s65, 36
s_or_saveexec_b32 s6, ttmp0
s_or_saveexec_b32 vcc_lo, s16
s_or_saveexec_b64 s[92:93], s[0:1]
s_pack_hh_b32_b16 s78, s0, s0
s_pack_hh_b32_b16 s13, s8, 34
s_pack_hh_b32_b16 s70, ttmp5, s85
s_pack_hh_b32_b16 s82, 0.5, s0
s_pack_hh_b32_b16 ttmp11, -4, s10
s_pack_hh_b32_b16 vcc_hi, 53, s3
s_pack_hl_b32_b16 s94, s0, s0
s_pack_hl_b32_b16 ttmp12, s44, s0
s_pack_hl_b32_b16 m0, s30, s0
s_pack_hl_b32_b16 s30, s0, -15
s_pack_hl_b32_b16 vcc_lo, s7, s0
s_pack_hl_b32_b16 s76, src_private_limit, s56
s_pack_lh_b32_b16 s52, s13, s0
s_pack_lh_b32_b16 ttmp6, s26, s96
s_pack_lh_b32_b16 s75, 48, s12
s_pack_lh_b32_b16 s91, s0, -6
s_pack_lh_b32_b16 s54, s67, ttmp13
s_pack_lh_b32_b16 ttmp11, ttmp12, s15
s_pack_ll_b32_b16 s55, s0, null
s_pack_ll_b32_b16 s28, s0, s0
s_pack_ll_b32_b16 s62, -16, ttmp14
s_pack_ll_b32_b16 ttmp0, s52, s8
s_pack_ll_b32_b16 s10, s2, 34
s_pack_ll_b32_b16 s97, s45, -11
s_prefetch_data s[0:1], 0x5d0cc0, s0, 0
s_prefetch_data ttmp[4:5], 0x7c0071, s6, 24
s_prefetch_data s[8:9], -0x10df83, s4, 28
s_prefetch_data_pc_rel 0x3c243c, s74, 0
s_prefetch_data_pc_rel -0xcc81, s15, 4
s_prefetch_data_pc_rel 0x7f, vcc_lo, 0
s_prefetch_data_pc_rel 0x720400, ttmp14, 0
s_prefetch_data_pc_rel 0x2c, m0, 0
s_prefetch_data_pc_rel 0x0, null, 0
s_prefetch_inst s[104:105], -0x8ff83, s58, 22
s_prefetch_inst s[0:1], 0x7c3e34, s0, 4
s_prefetch_inst ttmp[4:5], 0xdd48, s0, 8
s_prefetch_inst_pc_rel 0x60051a, s0, 4
s_prefetch_inst_pc_rel -0x11e300, s0, 17
s_prefetch_inst_pc_rel 0x29b2e8, exec_lo, 28
s_quadmask_b32 ttmp14, s0
s_quadmask_b32 s3, s24
s_quadmask_b32 vcc_hi, s0
s_quadmask_b32 s96, null
s_quadmask_b32 s72, exec_lo
s_quadmask_b64 s[32:33], s[10:11]
s_rfe_b64 null
s_rfe_b64 s[0:1]
s_rfe_b64 ttmp[6:7]
s_rndne_f16 s11, s0
s_rndne_f16 s4, 54
s_rndne_f16 vcc_lo, s48
s_rndne_f16 exec_lo, s57
s_rndne_f16 s63, m0
s_rndne_f16 exec_hi, s60
s_rndne_f32 s87, s48
s_rndne_f32 exec_hi, s15
s_round_mode 0x0
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg 31744
s_sendmsg sendmsg(MSG_INTERRUPT)
s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
s_sendmsg_rtn_b32 s51, sendmsg(0, 0, 0)
s_sendmsg_rtn_b32 vcc_lo, sendmsg(MSG_DEALLOC_VGPRS)
s_sendmsg_rtn_b32 ttmp2, sendmsg(157, 0, 0)
s_sendmsg_rtn_b64 s[4:5], sendmsg(0, 0, 0)
s_sendmsghalt 1792
s_sendmsghalt sendmsg(69, 0, 0)
s_sendmsghalt sendmsg(MSG_HS_TESSFACTOR)
s_sendmsghalt sendmsg(MSG_INTERRUPT)
s_sethalt 0x3c99
s_setkill 0
s_setpc_b64 s[4:5]
s_setprio 0
s_setreg_b32 hwreg(0, 0, 23), s88
s_setreg_b32 hwreg(HW_REG_SHADER_CYCLES_LO, 23, 30), s60
s_setreg_b32 hwreg(0, 0, 1), ttmp11
s_setreg_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA2, 4, 23), s40
s_setreg_b32 hwreg(HW_REG_WAVE_SCRATCH_BASE_LO, 8, 10), exec_hi
s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 1), s83
s_setreg_imm32_b32 hwreg(0, 16, 2), 20
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_STATUS, 2, 1), 0x30952
s_setreg_imm32_b32 hwreg(HW_REG_PERF_SNAPSHOT_DATA, 21, 2), 0x8e40072
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_EXCP_FLAG_USER, 16, 2), 0xf03004
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_STATE_PRIV, 0, 1), 0x4c37
s_setreg_imm32_b32 hwreg(HW_REG_SHADER_CYCLES_HI, 0, 10), 0x76230d18
s_sext_i32_i16 s40, s0
s_sext_i32_i16 s95, -1.0
s_sext_i32_i16 m0, s0
s_sext_i32_i16 ttmp12, s40
s_sext_i32_i16 exec_lo, s20
s_sext_i32_i16 s13, 58
s_sext_i32_i8 s42, s0
s_sext_i32_i8 m0, s66
s_sext_i32_i8 s17, 30
s_sext_i32_i8 ttmp0, s0
s_sext_i32_i8 null, s0
s_sext_i32_i8 vcc_hi, s7
s_sleep 0x309b
s_sleep_var s0
s_sub_co_ci_u32 s39, 64, s52
s_sub_co_ci_u32 s69, s36, s7
s_sub_co_ci_u32 exec_lo, s82, s11
s_sub_co_ci_u32 m0, 58, s0
s_sub_co_ci_u32 ttmp11, 49, s6
s_sub_co_ci_u32 exec_hi, s0, s0
s_sub_co_i32 s73, s0, s0
s_sub_co_i32 ttmp6, s60, s0
s_sub_co_i32 s55, s0, exec_lo
s_sub_co_i32 s60, s0, 2
s_sub_co_i32 exec_lo, s53, s0
s_sub_co_i32 s75, 30, s2
s_sub_co_u32 s89, s82, s60
s_sub_co_u32 s102, 6, -14
s_sub_co_u32 s103, s0, -10
s_sub_co_u32 s75, ttmp12, s4
s_sub_co_u32 s66, s0, 27
s_sub_co_u32 s97, ttmp3, 41
s_sub_f16 s79, s95, 45
s_sub_f16 s32, ttmp7, s0
s_sub_f16 ttmp6, s0, s78
s_sub_f16 s77, s0, s0
s_sub_f16 exec_hi, s0, s0
s_sub_f16 s8, -5, s90
s_sub_f32 s76, 50, s0
s_sub_f32 s50, s32, s16
s_sub_f32 vcc_lo, 29, s0
s_sub_f32 s31, s0, -9
s_sub_f32 ttmp7, -10, s44
s_sub_f32 ttmp14, s0, s0
s_sub_nc_u64 s[84:85], s[0:1], s[0:1]
s_sub_nc_u64 ttmp[2:3], s[0:1], s[20:21]
s_sub_nc_u64 exec, s[60:61], 11
s_sub_nc_u64 s[70:71], 40, s[0:1]
s_sub_nc_u64 ttmp[2:3], 43, s[0:1]
s_sub_nc_u64 s[0:1], ttmp[2:3], s[0:1]
s_swappc_b64 s[100:101], ttmp[0:1]
s_swappc_b64 s[36:37], s[104:105]
s_trap 0xc20
s_trunc_f16 s54, s104
s_trunc_f16 ttmp2, s0
s_trunc_f32 s7, s0
s_trunc_f32 ttmp7, s47
s_trunc_f32 ttmp12, src_private_base
s_trunc_f32 s40, 59
s_trunc_f32 s48, ttmp13
s_ttracedata
s_ttracedata_imm 0x4e00
s_version 0x360a
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_wait_alu 0x3c
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(2) depctr_va_sdst(6) depctr_va_vcc(0) depctr_vm_vsrc(1)
s_wait_alu depctr_hold_cnt(0) depctr_va_vdst(2) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(2)
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(8) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_wait_alu depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(1) depctr_va_sdst(2) depctr_va_ssrc(0) depctr_vm_vsrc(2)
s_wait_bvhcnt 0xae38
s_wait_dscnt 0x740b
s_wait_event 0xa304
s_wait_expcnt 0x0
s_wait_idle
s_wait_kmcnt 0x1bc6
s_wait_loadcnt 0xea00
s_wait_loadcnt_dscnt 0x3000
s_wait_samplecnt 0x70d
s_wait_storecnt 0x109
s_wait_storecnt_dscnt 0x6868
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(15)
s_waitcnt vmcnt(10) lgkmcnt(16)
s_wakeup
s_wqm_b32 ttmp11, s12
s_wqm_b32 s100, s0
s_wqm_b32 ttmp4, vcc_lo
s_wqm_b32 m0, s4
s_wqm_b32 ttmp9, 12
s_wqm_b32 s39, exec_lo
s_wqm_b64 s[4:5], s[0:1]
s_wqm_b64 s[92:93], 64
s_wqm_b64 ttmp[6:7], s[0:1]
s_xnor_b32 s68, s54, s0
s_xnor_b32 ttmp4, s0, s0
s_xnor_b32 s21, s12, -2
s_xnor_b32 s50, s0, 45
s_xnor_b32 vcc_hi, s36, s0
s_xnor_b32 s5, 30, s11
s_xnor_b64 s[96:97], 24, s[0:1]
s_xnor_b64 ttmp[14:15], s[0:1], s[0:1]
s_xnor_b64 s[84:85], s[96:97], 32
s_xnor_b64 s[36:37], s[0:1], s[64:65]
s_xnor_b64 s[92:93], -11, s[0:1]
s_xnor_b64 vcc, s[44:45], s[8:9]
s_xnor_saveexec_b32 s47, s0
s_xnor_saveexec_b32 ttmp1, s0
s_xnor_saveexec_b64 s[12:13], s[0:1]
s_xnor_saveexec_b64 s[30:31], 3
s_xor_b32 ttmp14, s12, s0
s_xor_b32 s90, s0, -15
s_xor_b32 s84, s0, s0
s_xor_b32 s40, 40, s0
s_xor_b32 ttmp8, s8, ttmp1
s_xor_b32 null, 25, vcc_hi
s_xor_b64 s[52:53], s[86:87], s[10:11]
s_xor_b64 s[54:55], s[56:57], 33
s_xor_b64 s[70:71], 20, s[0:1]
s_xor_b64 ttmp[0:1], 32, s[0:1]
s_xor_b64 exec, s[0:1], s[0:1]
s_xor_b64 ttmp[6:7], s[0:1], ttmp[10:11]
s_xor_saveexec_b32 s99, s0
s_xor_saveexec_b32 s66, -3
s_xor_saveexec_b32 s98, 2.0
s_xor_saveexec_b32 ttmp7, s0
s_xor_saveexec_b32 s1, 5
s_xor_saveexec_b32 null, s36
s_xor_saveexec_b64 ttmp[0:1], s[32:33]
s_xor_saveexec_b64 s[104:105], s[80:81]
scratch_load_b128 v[8:11], v9, s20 offset:925806 scope:SCOPE_SE
scratch_load_b32 v65, off, s0 offset:3435008 th:TH_LOAD_HT scope:SCOPE_SE
scratch_load_b32 v0, off, s24 offset:3941376
scratch_load_b32 v13, off, s0 offset:24716 th:TH_LOAD_NT scope:SCOPE_SE
scratch_load_b32 v0, off, s41 th:TH_LOAD_NT scope:SCOPE_DEV
scratch_load_b32 v120, off, s0
scratch_load_b32 v0, off, s0 offset:-7602176
scratch_load_b64 v[241:242], off, s52 offset:786520
scratch_load_b96 v[48:50], off, s10 offset:3411232 th:TH_LOAD_HT scope:SCOPE_SYS
scratch_load_b96 v[9:11], off, s83 offset:58624
scratch_load_b96 v[0:2], off, s0
scratch_load_block v[125:156], v43, s0 offset:3757568 th:TH_LOAD_NT_HT
scratch_load_d16_b16 v31, off, s12 offset:1835008
scratch_load_d16_b16 v164, off, s0
scratch_load_d16_b16 v0, v182, s0 offset:1966080 th:TH_LOAD_NT_RT scope:SCOPE_SYS
scratch_load_d16_b16 v0, off, s0 offset:3145741 th:TH_LOAD_RT_NT
scratch_load_d16_b16 v124, off, ttmp4 offset:2641708 th:TH_LOAD_BYPASS scope:SCOPE_SYS
scratch_load_d16_b16 v12, off, s72 offset:327767 th:TH_LOAD_LU scope:SCOPE_SE
scratch_load_d16_hi_b16 v40, off, ttmp14 offset:883469 th:TH_LOAD_NT scope:SCOPE_SE
scratch_load_d16_hi_b16 v64, off, s19 offset:3014824 scope:SCOPE_SE
scratch_load_d16_hi_b16 v13, off, s28 offset:3159040 th:TH_LOAD_NT
scratch_load_d16_hi_u8 v131, off, s82 offset:7471360
scratch_load_d16_hi_u8 v3, off, s0 offset:657152 th:TH_LOAD_LU
scratch_load_d16_hi_u8 v0, off, s0
scratch_load_d16_i8 v124, off, s36 offset:3801203 scope:SCOPE_DEV
scratch_load_d16_u8 v124, off, s14 offset:851984 th:TH_LOAD_NT_RT scope:SCOPE_SYS
scratch_load_i8 v7, off, s0 offset:10240 th:TH_LOAD_RT_NT scope:SCOPE_SYS
scratch_load_i8 v12, off, s52 offset:56856 scope:SCOPE_SYS
scratch_load_i8 v46, v0, s0 offset:17408 scope:SCOPE_DEV
scratch_load_i8 v246, v180, s0 offset:-3669824 scope:SCOPE_DEV
scratch_load_i8 v0, off, s34
scratch_load_u16 v127, off, s0 offset:72
scratch_load_u8 v0, v197, s78 offset:802350 th:TH_LOAD_NT_RT scope:SCOPE_SE
scratch_load_u8 v150, off, s58 offset:5683728
scratch_load_u8 v124, v0, s0 offset:528564 scope:SCOPE_DEV
scratch_load_u8 v8, off, s56 offset:4077325 scope:SCOPE_SYS
scratch_load_u8 v48, off, s12 offset:-2161661 th:TH_LOAD_NT scope:SCOPE_DEV
scratch_load_u8 v28, off, s36 offset:61235 th:TH_LOAD_HT scope:SCOPE_DEV
scratch_store_b128 off, v[234:237], s4 offset:24589 th:TH_STORE_NT scope:SCOPE_DEV
scratch_store_b16 off, v198, s11 offset:15
scratch_store_b16 off, v0, s14 offset:1056518 th:TH_STORE_WB scope:SCOPE_DEV
scratch_store_b16 off, v0, s62 offset:790528 th:TH_STORE_NT scope:SCOPE_SE
scratch_store_b32 off, v0, s56
scratch_store_b32 off, v244, s2 offset:3407874 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b64 off, v[0:1], s0 offset:-6943176
scratch_store_b8 off, v26, s11 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b8 off, v84, s0 offset:7168
scratch_store_b8 off, v0, s0 offset:-327588 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b8 off, v0, s0
scratch_store_b8 v0, v102, s0 offset:1835008 th:TH_STORE_NT_RT scope:SCOPE_DEV
scratch_store_b8 off, v0, s72 th:TH_STORE_HT scope:SCOPE_SYS
scratch_store_b96 off, v[32:34], s0 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_b96 off, v[0:2], s44 offset:2097152
scratch_store_b96 v32, v[172:174], s0 offset:7940608 th:TH_STORE_HT scope:SCOPE_SE
scratch_store_b96 v225, v[0:2], s0 offset:3407872
scratch_store_b96 v0, v[120:122], s0 offset:1350400 scope:SCOPE_DEV
scratch_store_b96 off, v[0:2], s0
scratch_store_block off, v[0:31], s0 offset:-3235072
scratch_store_block off, v[0:31], s0 offset:2097152
scratch_store_block off, v[0:31], s0
scratch_store_block off, v[1:32], s0 offset:3023872 th:TH_STORE_NT_HT scope:SCOPE_SE
scratch_store_block off, v[202:233], s0 offset:3840 th:TH_STORE_NT
scratch_store_block off, v[0:31], s0 offset:177 th:TH_STORE_RT_NT
scratch_store_d16_hi_b16 off, v4, s0 offset:8704 th:TH_STORE_NT scope:SCOPE_DEV
scratch_store_d16_hi_b16 off, v120, s102 offset:27648
scratch_store_d16_hi_b8 off, v0, s0 offset:1792
scratch_store_d16_hi_b8 v223, v0, s0 offset:2097152 scope:SCOPE_DEV
scratch_store_d16_hi_b8 v0, v0, s20 offset:3211264 th:TH_STORE_NT_HT scope:SCOPE_SE
scratch_store_d16_hi_b8 off, v10, s46 offset:34816 th:TH_STORE_NT_WB scope:SCOPE_SYS
scratch_store_d16_hi_b8 v40, v30, s103 offset:983040 th:TH_STORE_NT_HT scope:SCOPE_SYS
scratch_store_d16_hi_b8 off, v0, s60
tbuffer_load_d16_format_x v220, off, s[0:3], s46 format:[BUF_FMT_32_FLOAT] offset:24064
tbuffer_load_d16_format_x v255, v159, s[0:3], s12 format:[BUF_FMT_32_FLOAT] idxen offset:3414030 th:TH_LOAD_HT scope:SCOPE_DEV
tbuffer_load_d16_format_x v185, off, s[24:27], s0 format:116 offset:18958 th:TH_LOAD_NT_HT
tbuffer_load_d16_format_x v0, v14, s[4:7], s0 format:100 offen
tbuffer_load_d16_format_x v72, v19, s[0:3], s0 format:[BUF_FMT_16_SSCALED] idxen
tbuffer_load_d16_format_x v0, off, s[0:3], s0 offset:88 scope:SCOPE_SE
tbuffer_load_d16_format_xy v0, off, s[0:3], s4 format:74 offset:3976448
tbuffer_load_d16_format_xy v165, v[0:1], s[0:3], s0 format:74 idxen offen
tbuffer_load_d16_format_xyz v[28:29], off, ttmp[0:3], s16 offset:5127168 th:TH_LOAD_NT_HT scope:SCOPE_DEV
tbuffer_load_d16_format_xyz v[36:37], v[12:13], s[56:59], null format:[BUF_FMT_32_FLOAT] idxen offen offset:3810353 scope:SCOPE_SYS
tbuffer_load_d16_format_xyzw v[14:15], off, s[48:51], s0 format:112 offset:7
tbuffer_load_format_x v28, v16, s[4:7], s2 format:[BUF_FMT_2_10_10_10_UNORM] offen offset:852046 th:TH_LOAD_NT scope:SCOPE_DEV
tbuffer_load_format_x v0, v[0:1], s[0:3], s0 format:72 idxen offen offset:4325376
tbuffer_load_format_x v84, off, s[0:3], s8 format:[BUF_FMT_32_UINT]
tbuffer_load_format_x v0, off, s[0:3], s0 format:64
tbuffer_load_format_x v15, off, s[8:11], s0 format:[BUF_FMT_8_SSCALED] offset:3908
tbuffer_load_format_x v0, v10, s[0:3], s0 format:[BUF_FMT_8_8_8_8_UINT] offen
tbuffer_load_format_xy v[2:3], off, s[4:7], s13 format:98 offset:3544832 th:TH_LOAD_NT scope:SCOPE_SYS
tbuffer_store_d16_format_x v124, off, s[12:15], s59 format:[BUF_FMT_10_10_10_2_UNORM] offset:1179668 th:TH_STORE_HT scope:SCOPE_DEV
tbuffer_store_d16_format_x v4, v0, s[60:63], s0 format:[BUF_FMT_16_SNORM] offen
tbuffer_store_d16_format_x v40, off, s[32:35], s60 format:96 offset:7340032
tbuffer_store_d16_format_x v104, off, s[0:3], s0 format:120 offset:589834 th:TH_STORE_WB
tbuffer_store_d16_format_x v0, v92, s[0:3], s0 format:[BUF_FMT_16_16_SNORM] offen offset:44940
tbuffer_store_d16_format_x v0, v0, s[28:31], s0 format:78 offen offset:2885640 scope:SCOPE_SE
tbuffer_store_d16_format_xy v0, off, s[0:3], s90 format:[BUF_FMT_10_11_11_FLOAT] offset:3538944
tbuffer_store_d16_format_xyzw v[164:165], v12, s[0:3], s51 format:80 idxen offset:7572228 th:TH_STORE_WB
tbuffer_store_d16_format_xyzw v[3:4], v127, s[0:3], s87 format:[BUF_FMT_2_10_10_10_UINT] offen offset:5
tbuffer_store_d16_format_xyzw v[0:1], off, s[4:7], s0 format:84 offset:19610 th:TH_STORE_HT scope:SCOPE_SYS
tbuffer_store_format_x v0, off, s[0:3], s0 format:[BUF_FMT_16_SNORM] offset:3685602 scope:SCOPE_SE
tbuffer_store_format_x v0, v0, s[0:3], s0 format:[BUF_FMT_16_16_16_16_SNORM] idxen
tbuffer_store_format_x v60, v[185:186], s[0:3], s73 format:92 idxen offen
tbuffer_store_format_x v72, off, s[0:3], s0 format:[BUF_FMT_8_SNORM] offset:268584 th:TH_STORE_WB
tbuffer_store_format_x v0, off, s[0:3], s12 format:114 offset:851968
tbuffer_store_format_x v0, v0, s[0:3], s84 format:[BUF_FMT_2_10_10_10_UINT] offen
tbuffer_store_format_xyz v[106:108], off, s[0:3], s13 format:[BUF_FMT_8_SNORM] offset:1348
tbuffer_store_format_xyzw v[0:3], v58, s[0:3], s56 format:107 offen offset:7176 th:TH_STORE_NT_HT scope:SCOPE_SE
v_add3_u32 v0, v148, 0, v172
v_add3_u32 v0, v50, v12, v38
v_add3_u32 v0, v2, v176, s0
v_add3_u32 v0, v50, s26, v72
v_add3_u32 v0, s0, v0, s0
v_add3_u32 v44, v8, s0, s0
v_add3_u32_e64_dpp v0, v40, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_add3_u32_e64_dpp v102, v0, v136, s0 dpp8:[0,0,0,0,0,0,0,0]
v_add3_u32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add3_u32_e64_dpp v0, v0, v64, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add3_u32_e64_dpp v0, v0, v164, s0 row_shl:2 row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_add_co_ci_u32_dpp v29, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_co_ci_u32_dpp v157, vcc_lo, v0, v8, vcc_lo dpp8:[6,3,3,7,5,0,4,0] fi:1
v_add_co_ci_u32_dpp v33, vcc_lo, v13, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_add_co_ci_u32_dpp v162, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_add_co_ci_u32_dpp v134, vcc_lo, v56, v186, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_add_co_ci_u32_dpp v37, vcc_lo, v0, v228, vcc_lo row_ror:12 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_add_co_ci_u32_e32 v138, vcc_lo, s7, v0, vcc_lo
v_add_co_ci_u32_e32 v42, vcc_lo, 0x12000000, v128, vcc_lo
v_add_co_ci_u32_e32 v5, vcc_lo, v16, v36, vcc_lo
v_add_co_ci_u32_e32 v225, vcc_lo, -15, v136, vcc_lo
v_add_co_ci_u32_e32 v10, vcc_lo, 4.0, v134, vcc_lo
v_add_co_ci_u32_e32 v131, vcc_lo, src_scc, v0, vcc_lo
v_add_co_ci_u32_e64 v0, s0, v96, v150, s0
v_add_co_ci_u32_e64 v227, s20, s8, 6, s0
v_add_co_ci_u32_e64 v0, s25, s0, v106, s0
v_add_co_ci_u32_e64 v112, s35, 0x51000008, s0, s0
v_add_co_ci_u32_e64 v0, s20, v102, s0, s0
v_add_co_ci_u32_e64 v0, s0, v162, 0, s0
v_add_co_ci_u32_e64_dpp v77, s0, v0, v98, s58 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_co_ci_u32_e64_dpp v84, s32, v32, s0, s0 quad_perm:[0,0,3,1] row_mask:0x3 bank_mask:0x4 bound_ctrl:1 fi:1
v_add_co_u32 v0, s0, s0, v150
v_add_co_u32 v187, ttmp3, v54, s12
v_add_co_u32 v16, s18, v186, v178 clamp
v_add_co_u32 v47, s14, v14, s31
v_add_co_u32 v77, s0, v104, v4
v_add_co_u32 v0, ttmp4, 0x400c7d, v130 clamp
v_add_co_u32_e64_dpp v62, s69, v77, v12 clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_co_u32_e64_dpp v0, s5, v0, v160 dpp8:[0,0,0,0,0,4,1,1]
v_add_co_u32_e64_dpp v2, s0, v116, v138 dpp8:[0,0,0,0,0,2,6,1] fi:1
v_add_f16_dpp v98, v0, v7 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f16_dpp v7, v10, v30 dpp8:[0,0,0,6,3,0,0,0] fi:1
v_add_f16_dpp v51, -v0, -v16 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_add_f16_dpp v104, v11, v32 dpp8:[0,5,4,2,5,5,0,0]
v_add_f16_dpp v86, |v0|, v0 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0xe fi:1
v_add_f16_dpp v16, v90, v26 quad_perm:[0,2,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_f16_e32 v127, s0, v0
v_add_f16_e32 v53, 0x3008, v6
v_add_f16_e32 v101, v20, v43
v_add_f16_e32 v94, src_private_base, v51
v_add_f16_e64 v0, v54, v158
v_add_f16_e64 v70, v42, s71
v_add_f16_e64 v51, v22, 0
v_add_f16_e64 v5, -v150, -v130 div:2
v_add_f16_e64 v0, |v100|, v108 div:2
v_add_f16_e64 v115, |s0|, |s0|
v_add_f16_e64_dpp v9, v6, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_add_f16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_f16_e64_dpp v0, v56, v134 dpp8:[6,7,0,4,0,0,7,1]
v_add_f16_e64_dpp v0, v0, v162 div:2 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xb
v_add_f16_e64_dpp v0, -v0, -v90 quad_perm:[2,0,1,0] row_mask:0x0 bank_mask:0x0
v_add_f16_e64_dpp v0, v0, v70 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_f32_dpp v34, v0, v34 dpp8:[4,6,1,5,4,0,0,0]
v_add_f32_dpp v35, v0, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_add_f32_dpp v16, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_f32_dpp v197, v0, v53 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v197, v0, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_add_f32_dpp v113, v16, v161 row_shl:6 row_mask:0xd bank_mask:0xd
v_add_f32_e32 v93, s0, v128
v_add_f32_e32 v49, 0xc000000, v49
v_add_f32_e32 v138, ttmp5, v134
v_add_f32_e32 v238, v104, v129
v_add_f32_e32 v84, src_shared_limit, v140
v_add_f32_e64 v15, s52, v68
v_add_f32_e64 v95, v34, v78
v_add_f32_e64 v0, 38, v42
v_add_f32_e64 v0, v12, s0
v_add_f32_e64 v0, v84, -v120 div:2
v_add_f32_e64 v0, s8, v70 div:2
v_add_f32_e64_dpp v137, v227, v128 dpp8:[0,0,0,0,0,0,6,1] fi:1
v_add_f32_e64_dpp v36, |v0|, |s12| clamp dpp8:[7,2,0,2,1,0,0,0] fi:1
v_add_f32_e64_dpp v0, v13, v12 div:2 quad_perm:[2,3,0,1] row_mask:0x0 bank_mask:0x0
v_add_f32_e64_dpp v232, v121, s1 dpp8:[7,6,3,0,0,0,0,0] fi:1
v_add_f32_e64_dpp v0, v0, v26 dpp8:[0,0,0,0,0,0,0,0]
v_add_f64_e32 v[139:140], s[0:1], v[166:167]
v_add_f64_e32 v[219:220], v[0:1], v[244:245]
v_add_f64_e32 v[15:16], 24, v[156:157]
v_add_f64_e32 v[157:158], src_shared_limit, v[155:156]
v_add_f64_e32 v[112:113], ttmp[10:11], v[128:129]
v_add_f64_e32 v[51:52], -8, v[128:129]
v_add_f64_e64 v[186:187], v[182:183], v[144:145] div:2
v_add_f64_e64 v[3:4], v[162:163], s[0:1]
v_add_f64_e64 v[36:37], v[96:97], v[2:3]
v_add_f64_e64 v[0:1], s[0:1], |v[84:85]| clamp
v_add_f64_e64 v[48:49], v[90:91], |v[130:131]|
v_add_f64_e64 v[0:1], -s[0:1], v[140:141] div:2
v_add_lshl_u32 v0, s0, v166, v154
v_add_lshl_u32 v0, v158, s0, s0
v_add_lshl_u32 v16, s4, v54, s2
v_add_lshl_u32 v46, v110, v24, v140
v_add_lshl_u32 v0, s0, s0, v192
v_add_lshl_u32 v16, 0x10002f, s0, s0
v_add_lshl_u32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_add_nc_i16 v66, v84, s0
v_add_nc_i16 v94, s18, s0
v_add_nc_i16 v0, 0x7405, v48 op_sel:[0,0,1] clamp
v_add_nc_i16 v0, s0, v32
v_add_nc_i16 v77, v148, v78
v_add_nc_i16 v0, v56, v60 op_sel:[1,0,0]
v_add_nc_i16_e64_dpp v0, v0, v76 dpp8:[4,4,0,0,0,0,5,0] fi:1
v_add_nc_i16_e64_dpp v248, v0, s0 dpp8:[0,0,0,0,0,6,4,0] fi:1
v_add_nc_i16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_nc_i32 v0, s22, s0
v_add_nc_i32 v0, v48, s0
v_add_nc_i32 v0, v10, v82
v_add_nc_i32 v0, s0, 0
v_add_nc_i32_e64_dpp v90, v0, v152 dpp8:[0,0,0,0,0,0,0,0]
v_add_nc_i32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_nc_u16 v0, s13, v34 op_sel:[1,0,0]
v_add_nc_u16 v18, v158, v76
v_add_nc_u16 v233, v94, s0 op_sel:[1,0,0]
v_add_nc_u16 v0, v120, s1
v_add_nc_u16 v0, s0, v112
v_add_nc_u16 v0, s0, s0
v_add_nc_u16_e64_dpp v0, v181, s0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x8
v_add_nc_u16_e64_dpp v139, v13, s0 row_shl:7 row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_add_nc_u16_e64_dpp v28, v124, s0 dpp8:[6,3,1,7,2,1,0,0]
v_add_nc_u16_e64_dpp v0, v0, v90 row_shr:4 row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_add_nc_u32_dpp v151, v93, v97 dpp8:[0,0,0,0,0,4,7,0]
v_add_nc_u32_dpp v156, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_nc_u32_dpp v204, v0, v128 dpp8:[4,0,0,7,4,0,0,0] fi:1
v_add_nc_u32_dpp v194, v0, v142 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 fi:1
v_add_nc_u32_dpp v49, v141, v0 quad_perm:[3,0,0,0] row_mask:0x7 bank_mask:0xe bound_ctrl:1 fi:1
v_add_nc_u32_dpp v87, v44, v60 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xe bound_ctrl:1
v_add_nc_u32_e32 v84, v173, v143
v_add_nc_u32_e32 v192, s0, v128
v_add_nc_u32_e32 v121, 0x8000000, v134
v_add_nc_u32_e32 v140, src_scc, v0
v_add_nc_u32_e32 v184, -6, v10
v_add_nc_u32_e64 v0, v146, s0
v_add_nc_u32_e64 v0, v192, v128
v_add_nc_u32_e64 v0, s0, s0
v_add_nc_u32_e64 v0, s0, v80
v_add_nc_u32_e64 v0, v134, ttmp12
v_add_nc_u32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_nc_u32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_nc_u32_e64_dpp v156, v0, s0 dpp8:[2,3,5,2,4,7,0,1] fi:1
v_alignbit_b32 v11, v80, v54, v28 op_sel:[0,0,1,0]
v_alignbit_b32 v0, s7, v146, s0
v_alignbit_b32 v0, v0, v66, s0 op_sel:[1,1,0,0]
v_alignbit_b32 v0, v78, v164, s0
v_alignbit_b32 v0, v98, s0, s0
v_alignbit_b32 v0, s0, v142, s0 op_sel:[0,1,0,0]
v_alignbit_b32_e64_dpp v42, v102, v132, 43 op_sel:[0,1,0,0] quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_alignbit_b32_e64_dpp v106, v11, s14, s0 dpp8:[0,0,4,0,0,0,0,0]
v_alignbit_b32_e64_dpp v0, v0, v108, v138 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_alignbyte_b32 v0, v72, s0, s0
v_alignbyte_b32 v13, v146, v100, v168
v_alignbyte_b32 v0, v158, v126, s0
v_alignbyte_b32 v79, v180, v44, s0 op_sel:[1,0,0,0]
v_alignbyte_b32 v0, v4, v58, v78 op_sel:[0,1,1,1]
v_alignbyte_b32_e64_dpp v99, v0, v184, s0 op_sel:[1,0,1,1] dpp8:[0,6,0,0,0,0,0,0] fi:1
v_alignbyte_b32_e64_dpp v12, v62, v162, s0 op_sel:[1,0,1,0] clamp dpp8:[6,7,0,0,0,0,0,0] fi:1
v_and_b16 v0, v122, v166
v_and_b16 v4, s0, v30
v_and_b16 v92, v36, s0
v_and_b16 v32, s0, s0
v_and_b16_e64_dpp v0, v7, 2 quad_perm:[3,1,0,0] row_mask:0x5 bank_mask:0x8
v_and_b16_e64_dpp v0, v0, v126 dpp8:[6,5,3,0,0,6,0,0]
v_and_b16_e64_dpp v0, v0, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_and_b32_dpp v125, v0, v14 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_and_b32_dpp v51, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_and_b32_dpp v236, v6, v60 dpp8:[6,7,1,3,0,6,1,2]
v_and_b32_dpp v221, v184, v0 quad_perm:[3,3,0,0] row_mask:0x6 bank_mask:0xa bound_ctrl:1
v_and_b32_dpp v146, v7, v128 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_and_b32_dpp v197, v57, v128 row_shl:5 row_mask:0x5 bank_mask:0xb
v_and_b32_e32 v53, ttmp4, v128
v_and_b32_e32 v207, 54, v128
v_and_b32_e32 v221, s0, v128
v_and_b32_e32 v84, -6, v246
v_and_b32_e32 v176, v40, v161
v_and_b32_e32 v71, 1.0, v0
v_and_b32_e64 v0, s0, v72
v_and_b32_e64 v0, v108, s0
v_and_b32_e64 v36, s20, s0
v_and_b32_e64 v0, v56, v142
v_and_b32_e64 v11, 47, s0
v_and_b32_e64_dpp v78, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_and_b32_e64_dpp v0, v0, v196 dpp8:[1,3,7,4,4,1,0,0] fi:1
v_and_b32_e64_dpp v0, v243, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_and_b32_e64_dpp v52, v0, v104 quad_perm:[0,2,0,0] row_mask:0x4 bank_mask:0x0 bound_ctrl:1
v_and_or_b32 v0, s0, v38, s0
v_and_or_b32 v212, v46, v6, v174
v_and_or_b32 v0, v154, s13, s0
v_and_or_b32 v224, s0, s18, v100
v_and_or_b32 v0, s0, v186, v164
v_and_or_b32 v0, v70, s0, v106
v_and_or_b32_e64_dpp v0, v34, s0, s0 dpp8:[0,0,0,3,0,2,2,0] fi:1
v_and_or_b32_e64_dpp v6, v60, v126, v136 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xa
v_and_or_b32_e64_dpp v78, v0, v98, s0 dpp8:[0,0,0,0,0,0,0,0]
v_ashrrev_i16 v0, v118, s2
v_ashrrev_i16 v116, v40, v112
v_ashrrev_i16 v48, s40, v188
v_ashrrev_i16 v0, 56, s0
v_ashrrev_i16 v0, s0, s0
v_ashrrev_i16_e64_dpp v0, v0, v62 dpp8:[0,0,0,0,0,0,0,0]
v_ashrrev_i32_dpp v173, v68, v134 dpp8:[0,0,4,2,0,0,3,3]
v_ashrrev_i32_dpp v26, v56, v128 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xe
v_ashrrev_i32_dpp v117, v67, v139 dpp8:[3,6,7,6,4,5,4,4] fi:1
v_ashrrev_i32_dpp v76, v4, v133 row_ror:8 row_mask:0x0 bank_mask:0x0 fi:1
v_ashrrev_i32_dpp v73, v99, v184 row_shl:14 row_mask:0x2 bank_mask:0x8 fi:1
v_ashrrev_i32_dpp v34, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc fi:1
v_ashrrev_i32_e32 v72, v41, v218
v_ashrrev_i32_e32 v111, s0, v31
v_ashrrev_i32_e32 v56, 0x24af0e00, v223
v_ashrrev_i32_e32 v35, exec_lo, v128
v_ashrrev_i32_e32 v2, vcc_lo, v20
v_ashrrev_i32_e64 v15, s0, s0
v_ashrrev_i32_e64 v0, v0, s0
v_ashrrev_i32_e64 v0, v194, v0
v_ashrrev_i32_e64 v0, s0, v44
v_ashrrev_i32_e64_dpp v0, v0, v22 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ashrrev_i64 v[0:1], s0, v[104:105]
v_ashrrev_i64 v[0:1], v68, v[10:11]
v_ashrrev_i64 v[0:1], v174, s[0:1]
v_bcnt_u32_b32 v0, v142, s0
v_bcnt_u32_b32 v0, s0, v24
v_bcnt_u32_b32 v0, v174, v26
v_bcnt_u32_b32 v7, v40, ttmp3
v_bcnt_u32_b32_e64_dpp v118, v0, v16 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_bcnt_u32_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_bcnt_u32_b32_e64_dpp v0, v0, v128 dpp8:[0,0,0,0,0,4,0,2]
v_bfe_i32 v13, v30, s0, s0
v_bfe_i32 v211, v96, v18, v14
v_bfe_i32 v0, s4, s0, s0
v_bfe_i32 v0, s0, v16, v40
v_bfe_i32 v123, s44, v48, s0
v_bfe_i32 v0, s0, s0, v166
v_bfe_u32 v0, v0, s4, v182
v_bfe_u32 v0, s0, s0, v12
v_bfe_u32 v4, s0, v170, v106
v_bfe_u32 v242, v114, s0, s0
v_bfe_u32 v50, v112, v8, s0
v_bfe_u32 v0, v82, v182, v66
v_bfe_u32_e64_dpp v148, v0, s0, s0 dpp8:[0,0,0,0,0,4,0,0]
v_bfe_u32_e64_dpp v168, v0, v92, v134 dpp8:[4,7,2,0,0,0,0,0] fi:1
v_bfe_u32_e64_dpp v76, v20, v138, v198 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_bfe_u32_e64_dpp v85, v0, v70, s0 row_shl:14 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_bfi_b32 v0, 41, v148, s0
v_bfi_b32 v0, v156, v112, v172
v_bfi_b32 v0, v46, v144, s8
v_bfi_b32 v0, v22, s0, s0
v_bfi_b32 v0, s0, s0, s0
v_bfi_b32 v13, v84, s12, v154
v_bfi_b32_e64_dpp v0, v0, v194, v170 dpp8:[1,2,2,0,0,0,0,0] fi:1
v_bfi_b32_e64_dpp v0, v48, v82, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bfi_b32_e64_dpp v48, v5, v146, v36 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xc
v_bfi_b32_e64_dpp v0, v0, v92, v34 dpp8:[0,0,0,0,0,0,0,0]
v_bfi_b32_e64_dpp v0, v58, s22, -14 dpp8:[0,3,0,4,1,0,0,0]
v_bfi_b32_e64_dpp v38, v0, v116, s0 quad_perm:[1,3,3,3] row_mask:0x0 bank_mask:0x0 fi:1
v_bfm_b32 v0, v188, v6
v_bfm_b32 v0, s0, v182
v_bfm_b32 v0, v130, s0
v_bfm_b32 v11, s92, s0
v_bfm_b32 v0, 0x4000000, v88
v_bfm_b32_e64_dpp v0, v0, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_bfm_b32_e64_dpp v0, v0, v6 dpp8:[3,2,2,0,0,0,0,0]
v_bfrev_b32_dpp v71, v0 dpp8:[0,0,0,0,0,0,0,0]
v_bfrev_b32_dpp v163, v48 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xf
v_bfrev_b32_dpp v93, v0 dpp8:[4,1,0,0,0,2,0,7] fi:1
v_bfrev_b32_e32 v238, v86
v_bfrev_b32_e32 v127, s72
v_bfrev_b32_e32 v71, 0x25003518
v_bfrev_b32_e32 v158, ttmp14
v_bfrev_b32_e64 v0, s0
v_bfrev_b32_e64 v77, v116
v_ceil_f16_dpp v41, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ceil_f16_e32 v42, s102
v_ceil_f16_e32 v25, v28
v_ceil_f16_e64 v12, s0 div:2
v_ceil_f16_e64 v10, v22
v_ceil_f16_e64 v0, v180 div:2
v_ceil_f16_e64 v0, v166 mul:4
v_ceil_f16_e64 v12, -v52 div:2
v_ceil_f16_e64 v7, s0
v_ceil_f16_e64_dpp v16, |v2| dpp8:[7,1,2,0,0,2,2,0] fi:1
v_ceil_f16_e64_dpp v9, v30 div:2 dpp8:[4,0,0,0,0,0,0,3]
v_ceil_f16_e64_dpp v0, v0 dpp8:[1,0,0,6,5,1,0,0] fi:1
v_ceil_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ceil_f16_e64_dpp v0, v138 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_ceil_f32_dpp v231, v111 dpp8:[6,0,1,0,0,2,3,0]
v_ceil_f32_dpp v255, v252 dpp8:[2,0,0,0,1,6,0,0] fi:1
v_ceil_f32_dpp v32, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ceil_f32_dpp v153, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v242, -v48 quad_perm:[3,3,0,1] row_mask:0x0 bank_mask:0x0
v_ceil_f32_e32 v189, s0
v_ceil_f32_e32 v82, 0x24630455
v_ceil_f32_e32 v100, v0
v_ceil_f32_e64 v0, v196
v_ceil_f32_e64 v4, v166 div:2
v_ceil_f32_e64 v64, v178 clamp
v_ceil_f32_e64 v8, s1
v_ceil_f32_e64 v90, -s8
v_ceil_f32_e64 v0, 0xc90000f2 div:2
v_ceil_f32_e64_dpp v32, v16 div:2 dpp8:[0,0,0,0,1,0,6,1] fi:1
v_ceil_f32_e64_dpp v0, v86 div:2 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xe
v_ceil_f32_e64_dpp v32, v233 quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_ceil_f32_e64_dpp v0, v43 div:2 dpp8:[0,0,0,0,0,6,3,0]
v_ceil_f32_e64_dpp v26, -v173 div:2 dpp8:[0,1,0,0,3,0,5,4] fi:1
v_ceil_f32_e64_dpp v0, v3 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ceil_f64_e32 v[36:37], 0x9900
v_ceil_f64_e32 v[199:200], s[4:5]
v_ceil_f64_e32 v[22:23], v[239:240]
v_ceil_f64_e32 v[211:212], ttmp[4:5]
v_ceil_f64_e32 v[224:225], -4.0
v_ceil_f64_e32 v[91:92], 4.0
v_ceil_f64_e64 v[8:9], v[0:1]
v_ceil_f64_e64 v[0:1], |s[0:1]| clamp
v_ceil_f64_e64 v[0:1], s[4:5] div:2
v_ceil_f64_e64 v[0:1], v[38:39] div:2
v_ceil_f64_e64 v[0:1], s[0:1]
v_ceil_f64_e64 v[0:1], 14
v_cls_i32_dpp v112, v60 dpp8:[6,4,6,7,6,2,7,7]
v_cls_i32_dpp v148, v81 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cls_i32_dpp v189, v52 dpp8:[7,2,3,2,3,4,7,2] fi:1
v_cls_i32_dpp v216, v56 row_ror:4 row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_cls_i32_e32 v255, s40
v_cls_i32_e32 v12, v44
v_cls_i32_e32 v132, 0x2031ca
v_cls_i32_e32 v125, ttmp12
v_cls_i32_e32 v166, -6
v_cls_i32_e32 v147, 0.5
v_cls_i32_e64 v0, s0
v_cls_i32_e64 v6, v170
v_cls_i32_e64 v32, ttmp8
v_cls_i32_e64_dpp v15, v0 quad_perm:[0,0,3,3] row_mask:0x0 bank_mask:0x0
v_cls_i32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_clz_i32_u32_dpp v22, v194 dpp8:[6,5,0,7,1,0,1,1]
v_clz_i32_u32_dpp v94, v36 quad_perm:[0,0,3,1] row_mask:0x8 bank_mask:0x8
v_clz_i32_u32_dpp v13, v7 dpp8:[0,0,4,1,7,0,0,0] fi:1
v_clz_i32_u32_e32 v253, s0
v_clz_i32_u32_e32 v244, v47
v_clz_i32_u32_e32 v135, 55
v_clz_i32_u32_e32 v168, exec_hi
v_clz_i32_u32_e64 v0, v132
v_clz_i32_u32_e64 v142, s0
v_clz_i32_u32_e64 v248, 0x4000000
v_clz_i32_u32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_clz_i32_u32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,6,5,5]
v_clz_i32_u32_e64_dpp v0, v0 dpp8:[0,0,0,6,0,0,0,7] fi:1
v_cmp_class_f16 vcc_lo, v0, v0 dpp8:[4,1,5,1,0,0,6,1] fi:1
v_cmp_class_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_class_f16 vcc_lo, v0, v121 row_ror:12 row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_class_f16 vcc_lo, |v42|, -|v0| quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x4
v_cmp_class_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_class_f16_e32 vcc_lo, 0xc600, v0
v_cmp_class_f16_e32 vcc_lo, s0, v123
v_cmp_class_f16_e32 vcc_lo, exec_lo, v0
v_cmp_class_f16_e32 vcc_lo, v5, v7
v_cmp_class_f16_e32 vcc_lo, src_private_limit, v14
v_cmp_class_f16_e64 s0, v82, s0
v_cmp_class_f16_e64 s0, v186, v186
v_cmp_class_f16_e64 s0, s0, v96
v_cmp_class_f16_e64 s42, ttmp9, |v96|
v_cmp_class_f16_e64 s0, -v0, v38
v_cmp_class_f16_e64 s0, s0, s0
v_cmp_class_f16_e64_dpp s32, v34, v18 quad_perm:[0,1,0,1] row_mask:0xe bank_mask:0xa
v_cmp_class_f16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_cmp_class_f16_e64_dpp s16, v0, s0 dpp8:[0,0,4,4,7,0,4,0] fi:1
v_cmp_class_f32 vcc_lo, v0, v0 quad_perm:[2,2,1,1] row_mask:0x7 bank_mask:0xe
v_cmp_class_f32 vcc_lo, v134, v142 dpp8:[0,0,0,6,3,0,0,0] fi:1
v_cmp_class_f32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_class_f32 vcc_lo, -v142, v150 quad_perm:[1,0,0,1] row_mask:0x1 bank_mask:0xc
v_cmp_class_f32 vcc_lo, -|v32|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_class_f32 vcc_lo, v195, v20 quad_perm:[0,1,0,1] row_mask:0xd bank_mask:0x1 bound_ctrl:1
v_cmp_class_f32_e32 vcc_lo, -5, v248
v_cmp_class_f32_e32 vcc_lo, s0, v128
v_cmp_class_f32_e32 vcc_lo, v15, v134
v_cmp_class_f32_e32 vcc_lo, 0x5a280030, v25
v_cmp_class_f32_e32 vcc_lo, vcc_lo, v0
v_cmp_class_f32_e32 vcc_lo, 0.15915494, v140
v_cmp_class_f32_e64 s0, s0, s0
v_cmp_class_f32_e64 s0, s56, v128
v_cmp_class_f32_e64 s0, v116, v130
v_cmp_class_f32_e64 s0, v186, s0
v_cmp_class_f32_e64_dpp s0, v20, v84 dpp8:[4,3,5,7,0,0,0,0] fi:1
v_cmp_class_f32_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,4,1,3] fi:1
v_cmp_class_f32_e64_dpp s20, v228, v154 quad_perm:[0,0,3,0] row_mask:0x2 bank_mask:0xc fi:1
v_cmp_class_f32_e64_dpp s0, v36, v186 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_class_f64_e32 vcc_lo, s[0:1], v0
v_cmp_class_f64_e32 vcc_lo, v[185:186], v136
v_cmp_class_f64_e32 vcc_lo, ttmp[10:11], v134
v_cmp_class_f64_e32 vcc_lo, 52, v128
v_cmp_class_f64_e64 s56, 0, v118
v_cmp_class_f64_e64 s0, v[140:141], v44
v_cmp_class_f64_e64 s50, |v[140:141]|, s0
v_cmp_class_f64_e64 vcc_hi, v[104:105], s0
v_cmp_class_f64_e64 s0, |s[0:1]|, v80
v_cmp_class_f64_e64 s0, s[0:1], s0
v_cmp_eq_f16 vcc_lo, v30, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x3 bound_ctrl:1
v_cmp_eq_f16 vcc_lo, v42, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f16 vcc_lo, v2, v0 dpp8:[2,7,1,0,0,4,0,0] fi:1
v_cmp_eq_f16 vcc_lo, -v0, -v59 quad_perm:[1,1,0,0] row_mask:0x7 bank_mask:0x2 fi:1
v_cmp_eq_f16 vcc_lo, -|v0|, v8 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_eq_f16 vcc_lo, v0, v0 dpp8:[2,1,0,0,0,0,0,0]
v_cmp_eq_f16_e32 vcc_lo, s4, v0
v_cmp_eq_f16_e32 vcc_lo, v56, v14
v_cmp_eq_f16_e32 vcc_lo, 48, v10
v_cmp_eq_f16_e32 vcc_lo, ttmp7, v0
v_cmp_eq_f16_e32 vcc_lo, src_scc, v0
v_cmp_eq_f16_e64 s0, v118, s0
v_cmp_eq_f16_e64 s16, v120, v70
v_cmp_eq_f16_e64 s0, |v144|, |v46| clamp
v_cmp_eq_f16_e64 s0, ttmp12, s0
v_cmp_eq_f16_e64 ttmp8, v16, v124
v_cmp_eq_f16_e64 s0, |s0|, 3 clamp
v_cmp_eq_f16_e64_dpp s8, v242, v184 dpp8:[0,0,0,7,7,1,0,0]
v_cmp_eq_f16_e64_dpp s0, v0, |v142| dpp8:[0,0,0,0,0,0,5,0]
v_cmp_eq_f16_e64_dpp s0, v18, s24 dpp8:[0,0,0,6,2,4,5,3]
v_cmp_eq_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f32 vcc_lo, v0, v131 dpp8:[0,4,0,1,1,2,2,0] fi:1
v_cmp_eq_f32 vcc_lo, -|v56|, -v1 quad_perm:[0,2,0,0] row_mask:0x7 bank_mask:0x4
v_cmp_eq_f32 vcc_lo, -v0, -|v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_eq_f32 vcc_lo, -v0, -v50 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_eq_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_eq_f32_e32 vcc_lo, s0, v0
v_cmp_eq_f32_e32 vcc_lo, v0, v151
v_cmp_eq_f32_e32 vcc_lo, 0x9600000, v0
v_cmp_eq_f32_e32 vcc_lo, -2.0, v128
v_cmp_eq_f32_e32 vcc_lo, m0, v4
v_cmp_eq_f32_e64 s0, v44, v88
v_cmp_eq_f32_e64 s24, v92, s0
v_cmp_eq_f32_e64 s0, s0, |v12|
v_cmp_eq_f32_e64 s36, v190, 22
v_cmp_eq_f32_e64 s0, s0, v156
v_cmp_eq_f32_e64 s8, |v4|, s0 clamp
v_cmp_eq_f32_e64_dpp s0, v0, v196 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_eq_f64_e32 vcc_lo, v[12:13], v[59:60]
v_cmp_eq_f64_e32 vcc_lo, 0, v[0:1]
v_cmp_eq_f64_e32 vcc_lo, -5, v[128:129]
v_cmp_eq_f64_e32 vcc_lo, src_shared_limit, v[23:24]
v_cmp_eq_f64_e64 s0, |v[68:69]|, |s[0:1]|
v_cmp_eq_f64_e64 s0, v[152:153], s[0:1]
v_cmp_eq_f64_e64 s0, v[56:57], -v[134:135]
v_cmp_eq_f64_e64 s0, v[130:131], v[4:5]
v_cmp_eq_f64_e64 s0, s[0:1], v[22:23]
v_cmp_eq_f64_e64 ttmp12, -v[98:99], v[108:109]
v_cmp_eq_i16 vcc_lo, v99, v17 dpp8:[4,1,4,3,0,2,2,7]
v_cmp_eq_i16 vcc_lo, v0, v5 dpp8:[0,0,0,0,0,4,0,5] fi:1
v_cmp_eq_i16 vcc_lo, v60, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_i16_e32 vcc_lo, s0, v0
v_cmp_eq_i16_e32 vcc_lo, ttmp0, v0
v_cmp_eq_i16_e32 vcc_lo, v114, v4
v_cmp_eq_i16_e32 vcc_lo, src_private_base, v4
v_cmp_eq_i16_e64 s0, s0, v128
v_cmp_eq_i16_e64 s0, v190, v118
v_cmp_eq_i16_e64 s0, v0, s0
v_cmp_eq_i16_e64 s8, s0, s0
v_cmp_eq_i16_e64_dpp s0, v0, v138 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_i16_e64_dpp s0, v16, v22 dpp8:[0,0,0,6,0,0,3,0] fi:1
v_cmp_eq_i32 vcc_lo, v44, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_i32 vcc_lo, v0, v0 dpp8:[7,4,2,0,0,0,0,0]
v_cmp_eq_i32 vcc_lo, v114, v111 dpp8:[3,7,1,1,6,0,1,1] fi:1
v_cmp_eq_i32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cmp_eq_i32 vcc_lo, v110, v0 quad_perm:[2,3,0,0] row_mask:0xc bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_eq_i32 vcc_lo, v3, v105 row_shl:7 row_mask:0x2 bank_mask:0xc fi:1
v_cmp_eq_i32_e32 vcc_lo, 0xa000000, v203
v_cmp_eq_i32_e32 vcc_lo, s0, v0
v_cmp_eq_i32_e32 vcc_lo, v87, v91
v_cmp_eq_i32_e32 vcc_lo, ttmp10, v4
v_cmp_eq_i32_e32 vcc_lo, null, v5
v_cmp_eq_i32_e64 s0, v116, v6
v_cmp_eq_i32_e64 s0, s0, s0
v_cmp_eq_i32_e64 s70, s52, v144
v_cmp_eq_i32_e64 s15, 0.15915494, v126
v_cmp_eq_i32_e64 s0, v26, s0
v_cmp_eq_i32_e64_dpp s0, v66, v56 quad_perm:[0,0,2,0] row_mask:0xd bank_mask:0x5 bound_ctrl:1 fi:1
v_cmp_eq_i32_e64_dpp s0, v0, v118 dpp8:[6,2,0,0,0,6,1,0]
v_cmp_eq_i64_e32 vcc_lo, s[12:13], v[89:90]
v_cmp_eq_i64_e32 vcc_lo, v[0:1], v[7:8]
v_cmp_eq_i64_e32 vcc_lo, exec, v[122:123]
v_cmp_eq_i64_e32 vcc_lo, 0xac142c30, v[29:30]
v_cmp_eq_i64_e64 s64, s[0:1], v[16:17]
v_cmp_eq_i64_e64 s0, v[118:119], v[132:133]
v_cmp_eq_i64_e64 s0, v[36:37], s[0:1]
v_cmp_eq_i64_e64 s0, -2, s[28:29]
v_cmp_eq_i64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_i64_e64 ttmp1, v[78:79], v[138:139]
v_cmp_eq_u16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_u16 vcc_lo, v2, v0 dpp8:[0,0,0,0,0,0,2,1]
v_cmp_eq_u16 vcc_lo, v104, v69 dpp8:[2,6,0,0,0,0,6,1] fi:1
v_cmp_eq_u16_e32 vcc_lo, s0, v8
v_cmp_eq_u16_e32 vcc_lo, v0, v6
v_cmp_eq_u16_e32 vcc_lo, 0x100, v74
v_cmp_eq_u16_e64 s0, v0, v122
v_cmp_eq_u16_e64 s0, 0x6800, s0
v_cmp_eq_u16_e64 s10, v8, s3
v_cmp_eq_u16_e64 s0, s0, v112
v_cmp_eq_u16_e64 s0, s0, s0
v_cmp_eq_u16_e64_dpp s0, v0, s1 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_eq_u16_e64_dpp s0, v0, v72 dpp8:[4,3,2,2,0,4,2,2]
v_cmp_eq_u16_e64_dpp s0, v0, v135 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_eq_u32 vcc_lo, v36, v0 dpp8:[0,0,0,3,4,3,0,6] fi:1
v_cmp_eq_u32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_eq_u32 vcc_lo, v13, v0 dpp8:[0,0,0,0,0,0,7,1]
v_cmp_eq_u32 vcc_lo, v169, v6 quad_perm:[2,2,0,0] row_mask:0x3 bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_eq_u32_e32 vcc_lo, s0, v166
v_cmp_eq_u32_e32 vcc_lo, 0xb00000b, v128
v_cmp_eq_u32_e32 vcc_lo, v32, v188
v_cmp_eq_u32_e32 vcc_lo, -9, v144
v_cmp_eq_u32_e32 vcc_lo, exec_lo, v135
v_cmp_eq_u32_e64 s0, v56, v48
v_cmp_eq_u32_e64 s16, v54, s0
v_cmp_eq_u32_e64 s78, v190, exec_hi
v_cmp_eq_u32_e64 s40, s0, v178
v_cmp_eq_u32_e64_dpp s10, v0, v64 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x2 fi:1
v_cmp_eq_u32_e64_dpp s0, v46, s1 row_shl:4 row_mask:0x0 bank_mask:0xf bound_ctrl:1
v_cmp_eq_u64_e32 vcc_lo, s[0:1], v[185:186]
v_cmp_eq_u64_e32 vcc_lo, v[0:1], v[128:129]
v_cmp_eq_u64_e32 vcc_lo, 0x5c5800, v[36:37]
v_cmp_eq_u64_e32 vcc_lo, ttmp[6:7], v[128:129]
v_cmp_eq_u64_e64 s82, s[0:1], s[0:1]
v_cmp_eq_u64_e64 s0, s[0:1], v[162:163]
v_cmp_eq_u64_e64 s0, v[100:101], v[22:23]
v_cmp_eq_u64_e64 s44, v[150:151], s[0:1]
v_cmp_ge_f16 vcc_lo, -v40, v14 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f16 vcc_lo, v0, v10 quad_perm:[1,0,1,0] row_mask:0x4 bank_mask:0xe
v_cmp_ge_f16 vcc_lo, v3, v3 dpp8:[1,6,1,4,1,0,2,2] fi:1
v_cmp_ge_f16 vcc_lo, -|v16|, v26 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0xf bound_ctrl:1
v_cmp_ge_f16 vcc_lo, v0, v0 dpp8:[4,0,0,4,6,0,0,0]
v_cmp_ge_f16 vcc_lo, |v16|, v20 quad_perm:[2,3,2,1] row_mask:0x5 bank_mask:0x7
v_cmp_ge_f16_e32 vcc_lo, s0, v0
v_cmp_ge_f16_e32 vcc_lo, ttmp6, v15
v_cmp_ge_f16_e32 vcc_lo, 49, v40
v_cmp_ge_f16_e32 vcc_lo, v1, v115
v_cmp_ge_f16_e32 vcc_lo, null, v24
v_cmp_ge_f16_e64 s0, v4, s0
v_cmp_ge_f16_e64 s89, v162, v30
v_cmp_ge_f16_e64 s0, s0, v148
v_cmp_ge_f16_e64 src_scc, v72, s0
v_cmp_ge_f16_e64 s60, -v194, v86
v_cmp_ge_f16_e64 s0, s0, s0
v_cmp_ge_f16_e64_dpp s4, v231, v94 clamp dpp8:[0,0,0,2,0,4,2,6] fi:1
v_cmp_ge_f16_e64_dpp s48, |v195|, v176 dpp8:[6,1,1,0,0,0,6,2] fi:1
v_cmp_ge_f32 vcc_lo, v0, v128 dpp8:[4,5,1,0,0,0,0,0] fi:1
v_cmp_ge_f32 vcc_lo, v0, v150 dpp8:[7,1,0,3,2,0,6,0]
v_cmp_ge_f32 vcc_lo, v0, v133 quad_perm:[0,2,1,0] row_mask:0x6 bank_mask:0x2
v_cmp_ge_f32 vcc_lo, -v32, v133 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x0 bound_ctrl:1
v_cmp_ge_f32 vcc_lo, -|v66|, |v128| quad_perm:[0,2,3,0] row_mask:0xf bank_mask:0x1
v_cmp_ge_f32 vcc_lo, -|v44|, v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x5
v_cmp_ge_f32_e32 vcc_lo, s0, v0
v_cmp_ge_f32_e32 vcc_lo, 2.0, v128
v_cmp_ge_f32_e32 vcc_lo, v0, v4
v_cmp_ge_f32_e32 vcc_lo, exec_lo, v2
v_cmp_ge_f32_e32 vcc_lo, 0x384ff468, v4
v_cmp_ge_f32_e64 s40, -|v80|, -v138
v_cmp_ge_f32_e64 s0, v54, v44
v_cmp_ge_f32_e64 s0, v90, s0
v_cmp_ge_f32_e64 s0, s0, v48
v_cmp_ge_f32_e64 s3, s0, |s0| clamp
v_cmp_ge_f32_e64 s0, s32, s0
v_cmp_ge_f32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ge_f64_e32 vcc_lo, 7, v[163:164]
v_cmp_ge_f64_e32 vcc_lo, v[20:21], v[41:42]
v_cmp_ge_f64_e64 s0, v[82:83], v[150:151]
v_cmp_ge_f64_e64 s34, v[16:17], |v[162:163]| clamp
v_cmp_ge_f64_e64 s0, s[0:1], |v[122:123]| clamp
v_cmp_ge_f64_e64 s98, s[0:1], v[38:39]
v_cmp_ge_f64_e64 s0, v[150:151], s[0:1]
v_cmp_ge_f64_e64 s4, -11, s[0:1]
v_cmp_ge_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_i16 vcc_lo, v40, v6 dpp8:[0,0,0,1,2,0,1,2]
v_cmp_ge_i16 vcc_lo, v0, v29 dpp8:[4,0,0,0,0,0,7,1] fi:1
v_cmp_ge_i16 vcc_lo, v32, v26 quad_perm:[1,1,1,0] row_mask:0xc bank_mask:0x3 bound_ctrl:1
v_cmp_ge_i16 vcc_lo, v15, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_i16_e32 vcc_lo, s58, v0
v_cmp_ge_i16_e32 vcc_lo, 0x90, v0
v_cmp_ge_i16_e32 vcc_lo, v12, v4
v_cmp_ge_i16_e32 vcc_lo, -5, v0
v_cmp_ge_i16_e32 vcc_lo, ttmp0, v6
v_cmp_ge_i16_e64 s4, v124, v55
v_cmp_ge_i16_e64 s0, v80, s0
v_cmp_ge_i16_e64 null, v114, v26
v_cmp_ge_i16_e64 s56, s28, s20
v_cmp_ge_i16_e64 s0, 0xfb00, s0
v_cmp_ge_i16_e64_dpp s26, v0, s61 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_i16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ge_i16_e64_dpp s0, v0, v70 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ge_i16_e64_dpp s0, v0, v78 quad_perm:[3,2,3,3] row_mask:0x0 bank_mask:0xa
v_cmp_ge_i32 vcc_lo, v28, v5 quad_perm:[0,1,0,0] row_mask:0x2 bank_mask:0xc
v_cmp_ge_i32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ge_i32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,6,7,4]
v_cmp_ge_i32 vcc_lo, v18, v131 row_shl:15 row_mask:0x6 bank_mask:0x8 fi:1
v_cmp_ge_i32 vcc_lo, v15, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_ge_i32_e32 vcc_lo, v93, v129
v_cmp_ge_i32_e32 vcc_lo, s12, v221
v_cmp_ge_i32_e32 vcc_lo, 0x4000e, v224
v_cmp_ge_i32_e32 vcc_lo, vcc_lo, v128
v_cmp_ge_i32_e64 s0, v126, s1
v_cmp_ge_i32_e64 s0, v146, v190
v_cmp_ge_i32_e64 s0, s0, v100
v_cmp_ge_i32_e64 s0, 55, v120
v_cmp_ge_i32_e64 ttmp0, s0, v78
v_cmp_ge_i32_e64_dpp s0, v0, v120 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_i32_e64_dpp s12, v12, v74 quad_perm:[0,2,0,1] row_mask:0x6 bank_mask:0x3 bound_ctrl:1
v_cmp_ge_i32_e64_dpp s14, v36, s0 quad_perm:[0,0,1,2] row_mask:0x0 bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_ge_i64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_ge_i64_e32 vcc_lo, v[4:5], v[135:136]
v_cmp_ge_i64_e32 vcc_lo, 0x7106da34, v[81:82]
v_cmp_ge_i64_e32 vcc_lo, ttmp[0:1], v[128:129]
v_cmp_ge_i64_e32 vcc_lo, -2, v[0:1]
v_cmp_ge_i64_e64 s0, v[160:161], v[84:85]
v_cmp_ge_i64_e64 s0, v[6:7], s[0:1]
v_cmp_ge_i64_e64 s0, s[0:1], v[34:35]
v_cmp_ge_u16 vcc_lo, v16, v3 quad_perm:[3,3,1,3] row_mask:0x2 bank_mask:0x8
v_cmp_ge_u16 vcc_lo, v92, v99 dpp8:[3,6,3,1,0,0,6,0]
v_cmp_ge_u16 vcc_lo, v114, v3 dpp8:[0,0,0,7,2,0,7,0] fi:1
v_cmp_ge_u16 vcc_lo, v32, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_ge_u16 vcc_lo, v0, v26 row_shr:8 row_mask:0x0 bank_mask:0x2 fi:1
v_cmp_ge_u16 vcc_lo, v23, v1 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_u16_e32 vcc_lo, s94, v22
v_cmp_ge_u16_e32 vcc_lo, 0xd00, v0
v_cmp_ge_u16_e32 vcc_lo, -13, v0
v_cmp_ge_u16_e32 vcc_lo, v0, v102
v_cmp_ge_u16_e32 vcc_lo, ttmp11, v81
v_cmp_ge_u16_e64 s0, v4, v26
v_cmp_ge_u16_e64 s0, s0, v90
v_cmp_ge_u16_e64 s0, s0, s0
v_cmp_ge_u16_e64 s0, v158, s5
v_cmp_ge_u16_e64_dpp s0, v0, v186 dpp8:[0,0,0,0,0,4,0,3] fi:1
v_cmp_ge_u16_e64_dpp s0, v9, s21 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x8
v_cmp_ge_u16_e64_dpp s0, v0, v28 dpp8:[0,0,0,0,0,4,2,0]
v_cmp_ge_u16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ge_u16_e64_dpp s3, v0, s4 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ge_u32 vcc_lo, v75, v145 dpp8:[6,0,0,6,0,0,7,2]
v_cmp_ge_u32 vcc_lo, v48, v40 quad_perm:[2,0,1,1] row_mask:0x0 bank_mask:0xb
v_cmp_ge_u32 vcc_lo, v151, v24 dpp8:[0,0,4,5,7,1,0,0] fi:1
v_cmp_ge_u32 vcc_lo, v0, v128 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_ge_u32 vcc_lo, v0, v7 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 fi:1
v_cmp_ge_u32 vcc_lo, v186, v72 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_ge_u32_e32 vcc_lo, s0, v0
v_cmp_ge_u32_e32 vcc_lo, v0, v131
v_cmp_ge_u32_e32 vcc_lo, 0x3b060008, v1
v_cmp_ge_u32_e32 vcc_lo, src_shared_limit, v128
v_cmp_ge_u32_e32 vcc_lo, -4, v0
v_cmp_ge_u32_e64 s0, v188, v198
v_cmp_ge_u32_e64 s0, v36, s0
v_cmp_ge_u32_e64 s0, s0, v178
v_cmp_ge_u32_e64 s93, s0, s0
v_cmp_ge_u32_e64 s0, 0x41, v183
v_cmp_ge_u32_e64_dpp s0, v0, v156 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ge_u32_e64_dpp s0, v0, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_ge_u64_e32 vcc_lo, src_private_limit, v[53:54]
v_cmp_ge_u64_e32 vcc_lo, 0x8001c, v[128:129]
v_cmp_ge_u64_e32 vcc_lo, v[56:57], v[118:119]
v_cmp_ge_u64_e32 vcc_lo, -2, v[39:40]
v_cmp_ge_u64_e64 s0, v[74:75], s[0:1]
v_cmp_ge_u64_e64 s0, v[128:129], v[86:87]
v_cmp_ge_u64_e64 s0, s[0:1], v[16:17]
v_cmp_ge_u64_e64 s0, s[0:1], s[0:1]
v_cmp_gt_f16 vcc_lo, v11, v42 dpp8:[6,7,0,5,1,0,0,0]
v_cmp_gt_f16 vcc_lo, |v4|, v0 quad_perm:[1,2,0,0] row_mask:0xb bank_mask:0x8
v_cmp_gt_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_f16 vcc_lo, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_gt_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_gt_f16 vcc_lo, -|v0|, v12 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_cmp_gt_f16_e32 vcc_lo, 20, v31
v_cmp_gt_f16_e32 vcc_lo, v12, v113
v_cmp_gt_f16_e32 vcc_lo, s0, v0
v_cmp_gt_f16_e32 vcc_lo, 4.0, v0
v_cmp_gt_f16_e32 vcc_lo, ttmp6, v0
v_cmp_gt_f16_e64 s8, s82, v40
v_cmp_gt_f16_e64 s4, v0, |s0|
v_cmp_gt_f16_e64 s0, v152, v2
v_cmp_gt_f16_e64 s0, s61, |v52|
v_cmp_gt_f16_e64 s70, -v146, |v32|
v_cmp_gt_f16_e64 s0, v62, s0
v_cmp_gt_f16_e64_dpp s0, v0, s7 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x6
v_cmp_gt_f32 vcc_lo, v100, v193 dpp8:[0,6,4,4,0,2,1,0] fi:1
v_cmp_gt_f32 vcc_lo, v0, v0 dpp8:[0,0,0,6,7,0,0,0]
v_cmp_gt_f32 vcc_lo, v7, v158 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x2
v_cmp_gt_f32 vcc_lo, v0, v105 row_ror:8 row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_cmp_gt_f32 vcc_lo, -|v159|, v128 quad_perm:[1,0,3,1] row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_cmp_gt_f32 vcc_lo, -|v0|, -v128 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x4
v_cmp_gt_f32_e32 vcc_lo, s10, v0
v_cmp_gt_f32_e32 vcc_lo, v0, v135
v_cmp_gt_f32_e32 vcc_lo, 0x1c000a47, v14
v_cmp_gt_f32_e32 vcc_lo, exec_lo, v0
v_cmp_gt_f32_e32 vcc_lo, ttmp4, v128
v_cmp_gt_f32_e64 s19, s4, v66
v_cmp_gt_f32_e64 s1, v40, v198
v_cmp_gt_f32_e64 s0, v104, s0
v_cmp_gt_f32_e64 s3, s7, s0
v_cmp_gt_f32_e64 s0, |v18|, v20
v_cmp_gt_f32_e64_dpp s0, v0, v34 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x5 bound_ctrl:1
v_cmp_gt_f32_e64_dpp s0, v12, s4 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xe
v_cmp_gt_f32_e64_dpp s10, v48, v168 clamp dpp8:[0,2,0,5,0,2,0,2] fi:1
v_cmp_gt_f32_e64_dpp s0, |v120|, |s22| clamp dpp8:[4,4,2,4,0,4,4,2]
v_cmp_gt_f32_e64_dpp src_private_limit, v201, v156 dpp8:[2,5,2,0,0,4,4,0]
v_cmp_gt_f64_e32 vcc_lo, s[0:1], v[182:183]
v_cmp_gt_f64_e32 vcc_lo, 0x460064fc, v[4:5]
v_cmp_gt_f64_e32 vcc_lo, v[16:17], v[155:156]
v_cmp_gt_f64_e32 vcc_lo, ttmp[8:9], v[0:1]
v_cmp_gt_f64_e32 vcc_lo, -16, v[30:31]
v_cmp_gt_f64_e32 vcc_lo, null, v[128:129]
v_cmp_gt_f64_e64 s34, v[162:163], s[0:1]
v_cmp_gt_f64_e64 s35, |v[180:181]|, |s[0:1]| clamp
v_cmp_gt_f64_e64 s0, v[196:197], v[60:61]
v_cmp_gt_f64_e64 s0, s[0:1], s[0:1]
v_cmp_gt_f64_e64 s0, |v[6:7]|, v[4:5]
v_cmp_gt_f64_e64 s2, |v[72:73]|, s[0:1]
v_cmp_gt_i16 vcc_lo, v114, v26 dpp8:[6,2,1,7,5,0,0,0] fi:1
v_cmp_gt_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_i16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_gt_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_gt_i16_e32 vcc_lo, v0, v51
v_cmp_gt_i16_e32 vcc_lo, s44, v95
v_cmp_gt_i16_e32 vcc_lo, 59, v28
v_cmp_gt_i16_e32 vcc_lo, src_shared_limit, v6
v_cmp_gt_i16_e64 s0, s0, s0
v_cmp_gt_i16_e64 s4, v120, v72
v_cmp_gt_i16_e64 s0, v164, s0
v_cmp_gt_i16_e64 s0, s0, v156
v_cmp_gt_i16_e64_dpp s0, v196, v48 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_gt_i32 vcc_lo, v1, v132 dpp8:[6,6,1,6,6,0,3,7]
v_cmp_gt_i32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,5,6] fi:1
v_cmp_gt_i32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_i32 vcc_lo, v20, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xc fi:1
v_cmp_gt_i32 vcc_lo, v56, v55 quad_perm:[2,2,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_gt_i32_e32 vcc_lo, v25, v93
v_cmp_gt_i32_e32 vcc_lo, s0, v6
v_cmp_gt_i32_e32 vcc_lo, -2.0, v30
v_cmp_gt_i32_e32 vcc_lo, 0x706382c, v1
v_cmp_gt_i32_e32 vcc_lo, exec_lo, v0
v_cmp_gt_i32_e64 s24, v32, s0
v_cmp_gt_i32_e64 s0, v180, v152
v_cmp_gt_i32_e64 s12, s0, s0
v_cmp_gt_i32_e64 s60, s0, v60
v_cmp_gt_i32_e64_dpp s0, v0, v58 quad_perm:[0,2,2,3] row_mask:0x0 bank_mask:0x0
v_cmp_gt_i32_e64_dpp s0, v0, v180 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_gt_i32_e64_dpp s0, v0, v184 dpp8:[0,0,0,0,0,0,1,1]
v_cmp_gt_i64_e32 vcc_lo, 0x18340100, v[128:129]
v_cmp_gt_i64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_gt_i64_e32 vcc_lo, v[0:1], v[190:191]
v_cmp_gt_i64_e32 vcc_lo, -5, v[49:50]
v_cmp_gt_i64_e32 vcc_lo, src_shared_limit, v[0:1]
v_cmp_gt_i64_e64 s0, s[0:1], v[32:33]
v_cmp_gt_i64_e64 s0, v[118:119], s[0:1]
v_cmp_gt_i64_e64 s0, v[182:183], v[194:195]
v_cmp_gt_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,4,2,3] fi:1
v_cmp_gt_u16 vcc_lo, v105, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_gt_u16 vcc_lo, v118, v102 dpp8:[0,0,0,5,6,0,3,1]
v_cmp_gt_u16 vcc_lo, v17, v42 quad_perm:[0,3,2,0] row_mask:0x4 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmp_gt_u16 vcc_lo, v86, v4 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0xd fi:1
v_cmp_gt_u16_e32 vcc_lo, null, v0
v_cmp_gt_u16_e32 vcc_lo, s0, v0
v_cmp_gt_u16_e32 vcc_lo, v0, v60
v_cmp_gt_u16_e32 vcc_lo, ttmp10, v4
v_cmp_gt_u16_e64 s0, v50, s0
v_cmp_gt_u16_e64 s0, v14, v6
v_cmp_gt_u16_e64 s23, s8, v76
v_cmp_gt_u16_e64 s0, s72, s0
v_cmp_gt_u16_e64_dpp s29, v0, v86 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xe fi:1
v_cmp_gt_u16_e64_dpp s0, v0, s4 dpp8:[0,0,0,0,0,6,0,5] fi:1
v_cmp_gt_u32 vcc_lo, v0, v0 dpp8:[2,0,2,0,0,6,4,7]
v_cmp_gt_u32 vcc_lo, v92, v197 dpp8:[6,5,1,0,0,4,1,4] fi:1
v_cmp_gt_u32 vcc_lo, v131, v128 quad_perm:[0,1,0,1] row_mask:0xd bank_mask:0x7
v_cmp_gt_u32 vcc_lo, v6, v68 quad_perm:[2,0,3,1] row_mask:0x2 bank_mask:0x4 fi:1
v_cmp_gt_u32 vcc_lo, v98, v0 row_shr:2 row_mask:0x0 bank_mask:0x9 bound_ctrl:1
v_cmp_gt_u32_e32 vcc_lo, 0x143d0734, v154
v_cmp_gt_u32_e32 vcc_lo, s0, v128
v_cmp_gt_u32_e32 vcc_lo, v0, v134
v_cmp_gt_u32_e32 vcc_lo, ttmp4, v26
v_cmp_gt_u32_e64 s0, v134, v80
v_cmp_gt_u32_e64 s0, v66, s0
v_cmp_gt_u32_e64 s0, s0, s0
v_cmp_gt_u32_e64 vcc_lo, v0, v52
v_cmp_gt_u32_e64_dpp s60, v189, v46 dpp8:[4,1,4,1,2,4,0,6] fi:1
v_cmp_gt_u32_e64_dpp s44, v0, v50 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cmp_gt_u64_e32 vcc_lo, s[100:101], v[128:129]
v_cmp_gt_u64_e32 vcc_lo, v[0:1], v[101:102]
v_cmp_gt_u64_e32 vcc_lo, 0x2000, v[87:88]
v_cmp_gt_u64_e32 vcc_lo, ttmp[10:11], v[231:232]
v_cmp_gt_u64_e64 s0, v[188:189], v[18:19]
v_cmp_gt_u64_e64 s0, s[0:1], s[0:1]
v_cmp_gt_u64_e64 s0, v[152:153], s[0:1]
v_cmp_gt_u64_e64 s36, s[0:1], v[106:107]
v_cmp_le_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_le_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_f16 vcc_lo, v0, v0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_le_f16 vcc_lo, v4, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_f16 vcc_lo, -|v0|, v12 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmp_le_f16 vcc_lo, v7, -v51 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_le_f16_e32 vcc_lo, v4, v78
v_cmp_le_f16_e32 vcc_lo, s20, v0
v_cmp_le_f16_e32 vcc_lo, ttmp7, v87
v_cmp_le_f16_e32 vcc_lo, 0x500, v0
v_cmp_le_f16_e64 s0, v176, s0
v_cmp_le_f16_e64 s0, s0, s0
v_cmp_le_f16_e64 s4, v118, s4 clamp
v_cmp_le_f16_e64 s82, s2, |v49|
v_cmp_le_f16_e64 s76, v15, v128
v_cmp_le_f16_e64 s6, 0x2c00, v68
v_cmp_le_f16_e64_dpp s14, v0, v112 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xc
v_cmp_le_f16_e64_dpp s0, v0, v0 dpp8:[2,1,0,0,0,0,0,0]
v_cmp_le_f16_e64_dpp s0, v0, v176 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_le_f32 vcc_lo, v30, v2 quad_perm:[0,3,1,0] row_mask:0x3 bank_mask:0x4
v_cmp_le_f32 vcc_lo, v7, v0 dpp8:[0,6,0,0,0,0,2,1] fi:1
v_cmp_le_f32 vcc_lo, v76, v137 dpp8:[4,1,4,6,0,0,0,1]
v_cmp_le_f32 vcc_lo, |v0|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_le_f32 vcc_lo, -|v13|, |v128| row_ror:12 row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_cmp_le_f32 vcc_lo, v15, -v33 quad_perm:[1,2,0,0] row_mask:0x7 bank_mask:0x8
v_cmp_le_f32_e32 vcc_lo, s24, v128
v_cmp_le_f32_e32 vcc_lo, v0, v7
v_cmp_le_f32_e32 vcc_lo, -0.5, v168
v_cmp_le_f32_e32 vcc_lo, 0x83c20, v136
v_cmp_le_f32_e32 vcc_lo, -16, v0
v_cmp_le_f32_e64 s0, v82, s0
v_cmp_le_f32_e64 s0, v176, v190
v_cmp_le_f32_e64 s24, ttmp10, v32
v_cmp_le_f32_e64 s12, s8, s28
v_cmp_le_f32_e64 s0, |v196|, |s15|
v_cmp_le_f32_e64 s0, 0x40e08, v150
v_cmp_le_f32_e64_dpp s0, v0, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_f32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_cmp_le_f32_e64_dpp s94, v24, v18 quad_perm:[0,2,1,0] row_mask:0xb bank_mask:0x9 bound_ctrl:1 fi:1
v_cmp_le_f64_e32 vcc_lo, 0x20bc0000, v[0:1]
v_cmp_le_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_le_f64_e32 vcc_lo, v[40:41], v[131:132]
v_cmp_le_f64_e32 vcc_lo, -8, v[18:19]
v_cmp_le_f64_e64 s0, v[146:147], v[38:39]
v_cmp_le_f64_e64 s44, v[26:27], s[0:1]
v_cmp_le_f64_e64 s0, s[0:1], v[90:91]
v_cmp_le_f64_e64 s0, s[0:1], s[0:1]
v_cmp_le_f64_e64 vcc_lo, v[16:17], |v[178:179]|
v_cmp_le_f64_e64 src_shared_base, |v[116:117]|, |v[82:83]|
v_cmp_le_i16 vcc_lo, v0, v37 dpp8:[0,0,0,4,2,6,4,4]
v_cmp_le_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_i16 vcc_lo, v0, v19 dpp8:[7,1,1,4,2,0,0,0] fi:1
v_cmp_le_i16 vcc_lo, v0, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_le_i16 vcc_lo, v48, v24 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_le_i16_e32 vcc_lo, s85, v61
v_cmp_le_i16_e32 vcc_lo, 0x3800, v12
v_cmp_le_i16_e32 vcc_lo, v0, v0
v_cmp_le_i16_e64 s15, s0, v46
v_cmp_le_i16_e64 s0, v0, v100
v_cmp_le_i16_e64 s18, ttmp14, v56
v_cmp_le_i16_e64 s47, s92, s0
v_cmp_le_i16_e64 s0, v84, s0
v_cmp_le_i16_e64 s1, 0xc6, v22
v_cmp_le_i16_e64_dpp s0, v12, v194 quad_perm:[0,2,0,1] row_mask:0x0 bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_le_i16_e64_dpp s0, v0, v160 dpp8:[0,0,4,0,5,0,0,0]
v_cmp_le_i16_e64_dpp s0, v0, s0 quad_perm:[3,1,1,0] row_mask:0x2 bank_mask:0x8
v_cmp_le_i32 vcc_lo, v0, v164 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_i32 vcc_lo, v64, v134 dpp8:[4,6,0,0,0,6,1,2] fi:1
v_cmp_le_i32 vcc_lo, v12, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_le_i32_e32 vcc_lo, s0, v2
v_cmp_le_i32_e32 vcc_lo, 0x460d00, v128
v_cmp_le_i32_e32 vcc_lo, ttmp10, v0
v_cmp_le_i32_e32 vcc_lo, v60, v7
v_cmp_le_i32_e32 vcc_lo, exec_lo, v0
v_cmp_le_i32_e64 s0, v196, s0
v_cmp_le_i32_e64 s0, v8, v66
v_cmp_le_i32_e64 s0, v88, 11
v_cmp_le_i32_e64 s0, s0, v8
v_cmp_le_i32_e64 s12, 0x242a070f, v80
v_cmp_le_i32_e64_dpp s52, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_le_i64_e32 vcc_lo, 0xc0000d00, v[128:129]
v_cmp_le_i64_e32 vcc_lo, s[0:1], v[105:106]
v_cmp_le_i64_e32 vcc_lo, -7, v[0:1]
v_cmp_le_i64_e32 vcc_lo, ttmp[8:9], v[131:132]
v_cmp_le_i64_e32 vcc_lo, v[152:153], v[134:135]
v_cmp_le_i64_e32 vcc_lo, src_shared_base, v[0:1]
v_cmp_le_i64_e64 s0, s[0:1], v[110:111]
v_cmp_le_i64_e64 s0, v[68:69], v[36:37]
v_cmp_le_i64_e64 s0, v[56:57], s[0:1]
v_cmp_le_i64_e64 s0, v[58:59], 0
v_cmp_le_i64_e64 ttmp2, v[46:47], s[4:5]
v_cmp_le_u16 vcc_lo, v13, v56 quad_perm:[2,2,2,1] row_mask:0x0 bank_mask:0x0
v_cmp_le_u16 vcc_lo, v39, v14 dpp8:[1,1,3,5,3,0,5,3] fi:1
v_cmp_le_u16 vcc_lo, v0, v102 dpp8:[0,4,1,3,4,2,0,6]
v_cmp_le_u16 vcc_lo, v0, v8 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_le_u16_e32 vcc_lo, 0x65e8, v0
v_cmp_le_u16_e32 vcc_lo, s0, v0
v_cmp_le_u16_e32 vcc_lo, v0, v0
v_cmp_le_u16_e32 vcc_lo, ttmp4, v18
v_cmp_le_u16_e64 s0, v186, s0
v_cmp_le_u16_e64 s0, s0, v188
v_cmp_le_u16_e64 s0, v0, v128
v_cmp_le_u16_e64 s0, s14, 0
v_cmp_le_u16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_le_u16_e64_dpp s17, v0, v102 dpp8:[4,1,0,4,2,5,3,5] fi:1
v_cmp_le_u32 vcc_lo, v0, v0 dpp8:[1,7,1,0,0,0,0,0] fi:1
v_cmp_le_u32 vcc_lo, v0, v0 quad_perm:[3,0,1,1] row_mask:0x0 bank_mask:0x0
v_cmp_le_u32 vcc_lo, v0, v128 dpp8:[0,0,0,0,6,0,0,0]
v_cmp_le_u32 vcc_lo, v208, v5 row_ror:4 row_mask:0x1 bank_mask:0x4
v_cmp_le_u32 vcc_lo, v0, v0 row_shl:13 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_le_u32 vcc_lo, v0, v4 quad_perm:[1,1,2,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cmp_le_u32_e32 vcc_lo, 0xd0050ce, v153
v_cmp_le_u32_e32 vcc_lo, v147, v182
v_cmp_le_u32_e32 vcc_lo, s0, v0
v_cmp_le_u32_e32 vcc_lo, ttmp13, v0
v_cmp_le_u32_e32 vcc_lo, -9, v128
v_cmp_le_u32_e64 s12, v124, v24
v_cmp_le_u32_e64 s0, 0x6902ef9, s0
v_cmp_le_u32_e64 s76, v2, s0
v_cmp_le_u32_e64 s0, s0, v164
v_cmp_le_u32_e64 s0, s15, s0
v_cmp_le_u32_e64_dpp s0, v0, v108 dpp8:[0,0,0,7,2,0,0,0]
v_cmp_le_u32_e64_dpp s0, v0, v2 dpp8:[0,1,0,0,0,6,3,3] fi:1
v_cmp_le_u64_e32 vcc_lo, s[40:41], v[10:11]
v_cmp_le_u64_e32 vcc_lo, v[204:205], v[235:236]
v_cmp_le_u64_e32 vcc_lo, 0xd5000468, v[152:153]
v_cmp_le_u64_e32 vcc_lo, ttmp[6:7], v[0:1]
v_cmp_le_u64_e32 vcc_lo, src_scc, v[0:1]
v_cmp_le_u64_e64 s13, s[22:23], s[0:1]
v_cmp_le_u64_e64 s82, v[98:99], v[140:141]
v_cmp_le_u64_e64 s48, 0xa000000, v[180:181]
v_cmp_le_u64_e64 s0, s[0:1], v[52:53]
v_cmp_le_u64_e64 s102, 38, s[16:17]
v_cmp_le_u64_e64 s0, v[32:33], s[0:1]
v_cmp_lg_f16 vcc_lo, -|v0|, v20 quad_perm:[0,2,1,1] row_mask:0x1 bank_mask:0x4 fi:1
v_cmp_lg_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,3,0]
v_cmp_lg_f16 vcc_lo, v68, v0 quad_perm:[3,3,2,0] row_mask:0x0 bank_mask:0x0
v_cmp_lg_f16 vcc_lo, v64, v61 dpp8:[6,6,1,1,0,0,3,0] fi:1
v_cmp_lg_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_lg_f16 vcc_lo, -v4, v0 quad_perm:[0,3,3,0] row_mask:0xa bank_mask:0x3 fi:1
v_cmp_lg_f16_e32 vcc_lo, s0, v0
v_cmp_lg_f16_e32 vcc_lo, ttmp14, v24
v_cmp_lg_f16_e32 vcc_lo, v0, v7
v_cmp_lg_f16_e32 vcc_lo, 12, v0
v_cmp_lg_f16_e32 vcc_lo, -5, v0
v_cmp_lg_f16_e64 s0, -v118, -v12
v_cmp_lg_f16_e64 s48, v168, v94
v_cmp_lg_f16_e64 s0, s60, ttmp1
v_cmp_lg_f16_e64 s12, v36, |s0|
v_cmp_lg_f16_e64 s0, v12, s0
v_cmp_lg_f16_e64 s0, s0, s0
v_cmp_lg_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,2,3,0,0,0] fi:1
v_cmp_lg_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0
v_cmp_lg_f32 vcc_lo, v0, v205 dpp8:[0,0,0,0,0,0,4,3] fi:1
v_cmp_lg_f32 vcc_lo, v0, v141 dpp8:[6,3,2,0,0,0,3,0]
v_cmp_lg_f32 vcc_lo, -v16, -|v131| row_shl:14 row_mask:0x0 bank_mask:0x1 fi:1
v_cmp_lg_f32 vcc_lo, v60, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_lg_f32 vcc_lo, |v0|, v0 row_shl:15 row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_lg_f32_e32 vcc_lo, s0, v7
v_cmp_lg_f32_e32 vcc_lo, 0x462f1834, v128
v_cmp_lg_f32_e32 vcc_lo, v0, v183
v_cmp_lg_f32_e32 vcc_lo, exec_lo, v10
v_cmp_lg_f32_e32 vcc_lo, vcc_lo, v130
v_cmp_lg_f32_e64 s0, v144, v0
v_cmp_lg_f32_e64 s5, s44, v14
v_cmp_lg_f32_e64 ttmp10, |v192|, |0|
v_cmp_lg_f32_e64 s8, -|v180|, v52
v_cmp_lg_f32_e64 s9, |v174|, v100
v_cmp_lg_f32_e64 s0, s0, s0
v_cmp_lg_f32_e64_dpp s0, v68, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_cmp_lg_f32_e64_dpp s63, v124, |s0| quad_perm:[1,0,0,0] row_mask:0x2 bank_mask:0xc
v_cmp_lg_f32_e64_dpp s0, v20, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lg_f32_e64_dpp s0, |v0|, -v82 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_cmp_lg_f64_e32 vcc_lo, 0x607f0000, v[113:114]
v_cmp_lg_f64_e32 vcc_lo, v[20:21], v[94:95]
v_cmp_lg_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_lg_f64_e32 vcc_lo, ttmp[10:11], v[199:200]
v_cmp_lg_f64_e32 vcc_lo, null, v[129:130]
v_cmp_lg_f64_e64 s0, v[28:29], v[48:49]
v_cmp_lg_f64_e64 s34, |v[156:157]|, |v[160:161]| clamp
v_cmp_lg_f64_e64 s0, v[70:71], s[0:1]
v_cmp_lg_f64_e64 s9, v[182:183], |v[0:1]|
v_cmp_lg_f64_e64 s0, s[0:1], v[176:177]
v_cmp_lt_f16 vcc_lo, v0, v0 dpp8:[0,0,0,3,0,0,7,3]
v_cmp_lt_f16 vcc_lo, v0, v10 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0x1
v_cmp_lt_f16 vcc_lo, -v78, -|v4| quad_perm:[0,0,3,0] row_mask:0x4 bank_mask:0x0
v_cmp_lt_f16 vcc_lo, v0, v0 dpp8:[4,1,0,4,4,2,5,5] fi:1
v_cmp_lt_f16 vcc_lo, -v0, -v18 quad_perm:[2,3,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_cmp_lt_f16_e32 vcc_lo, v0, v28
v_cmp_lt_f16_e32 vcc_lo, s0, v0
v_cmp_lt_f16_e32 vcc_lo, 0xee, v0
v_cmp_lt_f16_e32 vcc_lo, -0.5, v1
v_cmp_lt_f16_e64 s0, v44, s0
v_cmp_lt_f16_e64 s38, s9, s0
v_cmp_lt_f16_e64 s60, v160, v120
v_cmp_lt_f16_e64 s0, v152, 0
v_cmp_lt_f16_e64 s0, |v78|, v58
v_cmp_lt_f16_e64 s8, 0x6b, s0
v_cmp_lt_f16_e64_dpp s0, v0, v168 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_f16_e64_dpp s20, v202, s0 quad_perm:[2,0,0,1] row_mask:0x0 bank_mask:0x0
v_cmp_lt_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_f32 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_f32 vcc_lo, v0, v0 quad_perm:[0,0,3,1] row_mask:0x6 bank_mask:0x8
v_cmp_lt_f32 vcc_lo, v0, v128 dpp8:[1,1,0,1,1,0,0,0]
v_cmp_lt_f32 vcc_lo, v0, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_lt_f32 vcc_lo, -v48, -v128 quad_perm:[2,2,0,0] row_mask:0x6 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmp_lt_f32 vcc_lo, v0, -v156 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_f32_e32 vcc_lo, v56, v93
v_cmp_lt_f32_e32 vcc_lo, s28, v128
v_cmp_lt_f32_e32 vcc_lo, exec_lo, v158
v_cmp_lt_f32_e32 vcc_lo, 32, v0
v_cmp_lt_f32_e32 vcc_lo, ttmp13, v0
v_cmp_lt_f32_e64 s0, v58, s0
v_cmp_lt_f32_e64 s0, v42, v128
v_cmp_lt_f32_e64 s2, |s100|, v196
v_cmp_lt_f32_e64 s3, 0x1c00000a, |v172| clamp
v_cmp_lt_f32_e64 s0, s0, v24
v_cmp_lt_f32_e64 s64, v130, |v104|
v_cmp_lt_f32_e64_dpp s56, |v90|, v188 clamp dpp8:[3,1,0,4,1,0,0,0]
v_cmp_lt_f32_e64_dpp s42, v0, v180 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x5 bound_ctrl:1
v_cmp_lt_f32_e64_dpp s0, v176, v92 dpp8:[4,4,2,0,0,2,3,3] fi:1
v_cmp_lt_f64_e32 vcc_lo, s[0:1], v[48:49]
v_cmp_lt_f64_e32 vcc_lo, 0x141e1090, v[154:155]
v_cmp_lt_f64_e32 vcc_lo, v[102:103], v[7:8]
v_cmp_lt_f64_e64 s43, |v[0:1]|, |v[156:157]|
v_cmp_lt_f64_e64 s8, v[186:187], s[0:1]
v_cmp_lt_f64_e64 s60, s[0:1], v[58:59]
v_cmp_lt_f64_e64 s24, v[164:165], |s[0:1]|
v_cmp_lt_f64_e64 s4, v[60:61], v[62:63]
v_cmp_lt_f64_e64 s5, |s[0:1]|, |v[166:167]|
v_cmp_lt_i16 vcc_lo, v55, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_i16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i16 vcc_lo, v0, v0 dpp8:[3,6,7,1,0,6,4,7]
v_cmp_lt_i16 vcc_lo, v8, v86 quad_perm:[2,1,2,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cmp_lt_i16_e32 vcc_lo, 0x6f, v14
v_cmp_lt_i16_e32 vcc_lo, s0, v0
v_cmp_lt_i16_e32 vcc_lo, v0, v4
v_cmp_lt_i16_e32 vcc_lo, ttmp14, v2
v_cmp_lt_i16_e64 s0, v48, v6
v_cmp_lt_i16_e64 s0, v74, s0
v_cmp_lt_i16_e64 s0, s0, v110
v_cmp_lt_i16_e64 s0, 0x5900, s0
v_cmp_lt_i16_e64 s0, s0, s0
v_cmp_lt_i16_e64_dpp s0, v0, v58 dpp8:[6,4,4,3,7,5,1,2] fi:1
v_cmp_lt_i16_e64_dpp ttmp6, v229, 0 row_ror:15 row_mask:0xe bank_mask:0xf
v_cmp_lt_i32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_i32 vcc_lo, v20, v119 dpp8:[7,0,0,3,0,4,1,5]
v_cmp_lt_i32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i32 vcc_lo, v108, v130 quad_perm:[1,2,3,3] row_mask:0x4 bank_mask:0x3 fi:1
v_cmp_lt_i32 vcc_lo, v0, v158 row_shl:15 row_mask:0x6 bank_mask:0xc fi:1
v_cmp_lt_i32 vcc_lo, v36, v128 row_shl:10 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_i32_e32 vcc_lo, s0, v128
v_cmp_lt_i32_e32 vcc_lo, 17, v175
v_cmp_lt_i32_e32 vcc_lo, v0, v5
v_cmp_lt_i32_e32 vcc_lo, vcc_lo, v114
v_cmp_lt_i32_e32 vcc_lo, src_private_base, v128
v_cmp_lt_i32_e64 s0, v66, v26
v_cmp_lt_i32_e64 s0, v154, s0
v_cmp_lt_i32_e64 s0, s0, v160
v_cmp_lt_i32_e64_dpp s0, v0, v40 quad_perm:[1,2,2,3] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_i32_e64_dpp s0, v0, s0 dpp8:[0,0,4,0,5,1,0,0] fi:1
v_cmp_lt_i64_e32 vcc_lo, v[124:125], v[175:176]
v_cmp_lt_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_i64_e32 vcc_lo, 0x1c00000b, v[0:1]
v_cmp_lt_i64_e64 s0, v[158:159], s[0:1]
v_cmp_lt_i64_e64 s0, s[0:1], s[0:1]
v_cmp_lt_i64_e64 s0, s[0:1], v[132:133]
v_cmp_lt_i64_e64 s0, v[76:77], v[98:99]
v_cmp_lt_i64_e64 s0, v[62:63], 0
v_cmp_lt_u16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_lt_u16 vcc_lo, v0, v0 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_u16_e32 vcc_lo, 0x7e, v0
v_cmp_lt_u16_e32 vcc_lo, s0, v0
v_cmp_lt_u16_e32 vcc_lo, v24, v102
v_cmp_lt_u16_e32 vcc_lo, null, v0
v_cmp_lt_u16_e32 vcc_lo, ttmp0, v10
v_cmp_lt_u16_e64 s0, v180, s0
v_cmp_lt_u16_e64 s0, s0, v150
v_cmp_lt_u16_e64 s0, v2, v150
v_cmp_lt_u16_e64 s0, s0, s0
v_cmp_lt_u16_e64_dpp s0, v0, s30 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_u16_e64_dpp s0, v0, v158 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_u16_e64_dpp s0, v0, v160 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_lt_u32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_lt_u32 vcc_lo, v0, v175 dpp8:[4,7,0,0,0,4,4,0] fi:1
v_cmp_lt_u32 vcc_lo, v16, v82 dpp8:[3,1,3,0,0,0,0,0]
v_cmp_lt_u32 vcc_lo, v108, v135 quad_perm:[0,2,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_lt_u32_e32 vcc_lo, s92, v113
v_cmp_lt_u32_e32 vcc_lo, v80, v255
v_cmp_lt_u32_e32 vcc_lo, 0xd321700, v128
v_cmp_lt_u32_e32 vcc_lo, -8, v142
v_cmp_lt_u32_e32 vcc_lo, null, v0
v_cmp_lt_u32_e64 s104, v196, v52
v_cmp_lt_u32_e64 s0, v78, s0
v_cmp_lt_u32_e64 s6, 19, s0
v_cmp_lt_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_u64_e32 vcc_lo, v[0:1], v[3:4]
v_cmp_lt_u64_e32 vcc_lo, 0x700, v[128:129]
v_cmp_lt_u64_e32 vcc_lo, -5, v[6:7]
v_cmp_lt_u64_e32 vcc_lo, ttmp[0:1], v[140:141]
v_cmp_lt_u64_e64 s0, v[144:145], 0
v_cmp_lt_u64_e64 s56, v[108:109], v[108:109]
v_cmp_lt_u64_e64 s0, v[112:113], s[76:77]
v_cmp_lt_u64_e64 s0, s[34:35], v[188:189]
v_cmp_ne_i16 vcc_lo, v0, v18 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_i16 vcc_lo, v7, v19 dpp8:[2,7,4,6,2,6,4,0] fi:1
v_cmp_ne_i16 vcc_lo, v14, v0 row_shl:12 row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_cmp_ne_i16 vcc_lo, v116, v0 dpp8:[0,0,0,0,0,4,2,0]
v_cmp_ne_i16_e32 vcc_lo, s0, v2
v_cmp_ne_i16_e32 vcc_lo, v0, v63
v_cmp_ne_i16_e32 vcc_lo, null, v105
v_cmp_ne_i16_e32 vcc_lo, ttmp7, v0
v_cmp_ne_i16_e64 s0, v154, v112
v_cmp_ne_i16_e64 s7, s0, v138
v_cmp_ne_i16_e64 s0, v118, s0
v_cmp_ne_i16_e64 s0, 0x324, v6
v_cmp_ne_i16_e64_dpp ttmp12, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_i16_e64_dpp s0, v0, s0 dpp8:[0,2,0,5,5,1,0,0]
v_cmp_ne_i32 vcc_lo, v246, v28 dpp8:[0,0,0,2,2,0,0,0] fi:1
v_cmp_ne_i32 vcc_lo, v0, v134 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_i32 vcc_lo, v0, v132 dpp8:[1,2,3,5,0,6,3,0]
v_cmp_ne_i32 vcc_lo, v8, v69 quad_perm:[0,0,1,0] row_mask:0x1 bank_mask:0x6 fi:1
v_cmp_ne_i32_e32 vcc_lo, v0, v203
v_cmp_ne_i32_e32 vcc_lo, s0, v0
v_cmp_ne_i32_e32 vcc_lo, ttmp3, v154
v_cmp_ne_i32_e32 vcc_lo, 0x600e828, v56
v_cmp_ne_i32_e32 vcc_lo, exec_hi, v144
v_cmp_ne_i32_e64 s0, v154, s0
v_cmp_ne_i32_e64 s10, v74, v56
v_cmp_ne_i32_e64 s102, s0, s0
v_cmp_ne_i32_e64 vcc_lo, v168, s0
v_cmp_ne_i32_e64 s88, 0x3a00, v28
v_cmp_ne_i32_e64_dpp s0, v0, s0 dpp8:[0,0,0,4,0,0,0,0]
v_cmp_ne_i32_e64_dpp s0, v0, v158 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ne_i64_e32 vcc_lo, s[4:5], v[152:153]
v_cmp_ne_i64_e32 vcc_lo, v[0:1], v[184:185]
v_cmp_ne_i64_e32 vcc_lo, -0.5, v[0:1]
v_cmp_ne_i64_e32 vcc_lo, 0xb00c8339, v[165:166]
v_cmp_ne_i64_e32 vcc_lo, 4.0, v[0:1]
v_cmp_ne_i64_e32 vcc_lo, ttmp[10:11], v[62:63]
v_cmp_ne_i64_e64 s11, s[0:1], v[114:115]
v_cmp_ne_i64_e64 s66, v[94:95], v[106:107]
v_cmp_ne_i64_e64 s0, v[6:7], s[0:1]
v_cmp_ne_i64_e64 ttmp14, v[68:69], s[0:1]
v_cmp_ne_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ne_u16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,2,6]
v_cmp_ne_u16 vcc_lo, v0, v5 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ne_u16 vcc_lo, v26, v0 quad_perm:[0,2,0,0] row_mask:0x4 bank_mask:0x1
v_cmp_ne_u16 vcc_lo, v56, v0 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ne_u16_e32 vcc_lo, v0, v118
v_cmp_ne_u16_e32 vcc_lo, s0, v15
v_cmp_ne_u16_e32 vcc_lo, -15, v46
v_cmp_ne_u16_e64 s0, s0, s0
v_cmp_ne_u16_e64 s0, v76, v138
v_cmp_ne_u16_e64 s20, v120, s42
v_cmp_ne_u16_e64 s3, s0, v0
v_cmp_ne_u16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,3,0]
v_cmp_ne_u16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_u32 vcc_lo, v24, v0 dpp8:[0,0,0,2,1,2,0,0] fi:1
v_cmp_ne_u32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_u32 vcc_lo, v0, v128 dpp8:[2,4,3,3,1,0,3,3]
v_cmp_ne_u32 vcc_lo, v2, v175 quad_perm:[3,1,1,3] row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_ne_u32_e32 vcc_lo, 63, v128
v_cmp_ne_u32_e32 vcc_lo, s0, v128
v_cmp_ne_u32_e32 vcc_lo, v0, v84
v_cmp_ne_u32_e32 vcc_lo, ttmp0, v0
v_cmp_ne_u32_e32 vcc_lo, m0, v162
v_cmp_ne_u32_e64 vcc_hi, v80, v100
v_cmp_ne_u32_e64 s0, s0, v126
v_cmp_ne_u32_e64 s0, s0, s0
v_cmp_ne_u32_e64 s0, v154, s0
v_cmp_ne_u32_e64 s0, 0x25a0058, v160
v_cmp_ne_u32_e64 s0, -1, s0
v_cmp_ne_u32_e64_dpp s0, v0, v92 dpp8:[0,2,2,0,5,5,1,1]
v_cmp_ne_u32_e64_dpp s0, v64, v116 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ne_u32_e64_dpp s0, v164, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_ne_u64_e32 vcc_lo, s[86:87], v[142:143]
v_cmp_ne_u64_e32 vcc_lo, 1, v[138:139]
v_cmp_ne_u64_e32 vcc_lo, v[108:109], v[141:142]
v_cmp_ne_u64_e32 vcc_lo, ttmp[14:15], v[0:1]
v_cmp_ne_u64_e32 vcc_lo, 1.0, v[128:129]
v_cmp_ne_u64_e64 s0, v[132:133], v[194:195]
v_cmp_ne_u64_e64 s20, v[138:139], s[0:1]
v_cmp_ne_u64_e64 s65, s[56:57], v[52:53]
v_cmp_ne_u64_e64 s0, s[0:1], s[0:1]
v_cmp_neq_f16 vcc_lo, v0, v0 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_cmp_neq_f16 vcc_lo, |v10|, v90 quad_perm:[0,0,2,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_cmp_neq_f16 vcc_lo, v0, v59 dpp8:[5,1,0,2,0,0,5,1] fi:1
v_cmp_neq_f16 vcc_lo, -|v74|, -|v3| quad_perm:[1,1,2,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_neq_f16 vcc_lo, v0, v3 dpp8:[4,2,0,1,0,0,2,0]
v_cmp_neq_f16 vcc_lo, |v0|, v47 row_shr:12 row_mask:0x6 bank_mask:0x5 bound_ctrl:1 fi:1
v_cmp_neq_f16_e32 vcc_lo, s0, v18
v_cmp_neq_f16_e32 vcc_lo, 38, v0
v_cmp_neq_f16_e32 vcc_lo, v52, v7
v_cmp_neq_f16_e32 vcc_lo, ttmp12, v40
v_cmp_neq_f16_e64 ttmp3, v50, s0
v_cmp_neq_f16_e64 s0, v0, v104
v_cmp_neq_f16_e64 s0, v108, s0
v_cmp_neq_f16_e64 s0, s0, s0
v_cmp_neq_f16_e64 s0, s0, v42
v_cmp_neq_f16_e64 s28, s78, |0|
v_cmp_neq_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_neq_f16_e64_dpp s0, v0, |v172| dpp8:[0,0,0,2,0,0,2,1]
v_cmp_neq_f32 vcc_lo, v0, v128 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0
v_cmp_neq_f32 vcc_lo, v34, v128 dpp8:[5,3,1,0,0,0,0,0] fi:1
v_cmp_neq_f32 vcc_lo, v63, v128 row_shl:2 row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmp_neq_f32 vcc_lo, -v23, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_cmp_neq_f32 vcc_lo, |v21|, v154 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_neq_f32 vcc_lo, v11, v128 dpp8:[0,0,0,0,0,0,7,0]
v_cmp_neq_f32_e32 vcc_lo, s0, v131
v_cmp_neq_f32_e32 vcc_lo, v0, v3
v_cmp_neq_f32_e32 vcc_lo, 0xdd, v128
v_cmp_neq_f32_e32 vcc_lo, src_scc, v188
v_cmp_neq_f32_e32 vcc_lo, ttmp8, v128
v_cmp_neq_f32_e64 s0, v110, s0
v_cmp_neq_f32_e64 s12, v76, v2
v_cmp_neq_f32_e64 s3, v174, |v58|
v_cmp_neq_f32_e64 ttmp8, 0x24000398, v104
v_cmp_neq_f32_e64 s26, v6, |s0|
v_cmp_neq_f32_e64_dpp s0, v0, v84 dpp8:[0,0,4,5,0,0,0,0]
v_cmp_neq_f32_e64_dpp s0, v0, v96 dpp8:[4,5,0,0,0,0,0,0] fi:1
v_cmp_neq_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_neq_f64_e32 vcc_lo, 0xd2, v[128:129]
v_cmp_neq_f64_e32 vcc_lo, ttmp[8:9], v[121:122]
v_cmp_neq_f64_e32 vcc_lo, exec, v[179:180]
v_cmp_neq_f64_e32 vcc_lo, -10, v[128:129]
v_cmp_neq_f64_e64 s0, v[40:41], v[56:57]
v_cmp_neq_f64_e64 s0, v[20:21], |s[0:1]|
v_cmp_neq_f64_e64 s40, v[114:115], s[0:1]
v_cmp_neq_f64_e64 s0, s[0:1], v[54:55]
v_cmp_neq_f64_e64 s0, 0xe0b0020, s[0:1]
v_cmp_neq_f64_e64 s0, v[8:9], 0
v_cmp_nge_f16 vcc_lo, v0, v21 dpp8:[0,1,1,0,0,0,0,0]
v_cmp_nge_f16 vcc_lo, v0, v0 quad_perm:[0,2,0,0] row_mask:0x6 bank_mask:0xe
v_cmp_nge_f16 vcc_lo, v24, v0 dpp8:[2,0,4,7,2,1,1,0] fi:1
v_cmp_nge_f16 vcc_lo, -|v6|, v98 quad_perm:[0,3,2,0] row_mask:0xd bank_mask:0x9 bound_ctrl:1 fi:1
v_cmp_nge_f16 vcc_lo, v118, v3 quad_perm:[2,3,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nge_f16 vcc_lo, v0, v0 row_share:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nge_f16_e32 vcc_lo, v0, v7
v_cmp_nge_f16_e32 vcc_lo, s44, v20
v_cmp_nge_f16_e32 vcc_lo, null, v0
v_cmp_nge_f16_e32 vcc_lo, 0x243c, v0
v_cmp_nge_f16_e32 vcc_lo, ttmp2, v30
v_cmp_nge_f16_e64 s20, v88, v168
v_cmp_nge_f16_e64 s0, v148, s0
v_cmp_nge_f16_e64 ttmp5, s6, v34
v_cmp_nge_f16_e64 s12, |5|, |v178|
v_cmp_nge_f16_e64 ttmp8, v0, v46
v_cmp_nge_f16_e64 s0, |v8|, |2.0|
v_cmp_nge_f16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nge_f16_e64_dpp s94, v56, v130 quad_perm:[1,3,2,3] row_mask:0xb bank_mask:0x1
v_cmp_nge_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_nge_f32 vcc_lo, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nge_f32 vcc_lo, |v0|, -v158 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xc bound_ctrl:1 fi:1
v_cmp_nge_f32 vcc_lo, v0, v5 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nge_f32 vcc_lo, v0, v176 dpp8:[4,6,0,0,0,6,0,3]
v_cmp_nge_f32 vcc_lo, -|v14|, v132 quad_perm:[1,2,1,1] row_mask:0x0 bank_mask:0x7 fi:1
v_cmp_nge_f32 vcc_lo, -|v0|, v132 quad_perm:[0,2,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nge_f32_e32 vcc_lo, s16, v151
v_cmp_nge_f32_e32 vcc_lo, v15, v0
v_cmp_nge_f32_e32 vcc_lo, null, v174
v_cmp_nge_f32_e32 vcc_lo, 0x3c000f, v128
v_cmp_nge_f32_e32 vcc_lo, -4, v128
v_cmp_nge_f32_e64 s53, v70, v79
v_cmp_nge_f32_e64 s0, v124, s0
v_cmp_nge_f32_e64 s0, |v42|, v36 clamp
v_cmp_nge_f32_e64 s0, v24, v8 clamp
v_cmp_nge_f32_e64 s18, s0, s0
v_cmp_nge_f32_e64 s0, s0, v66
v_cmp_nge_f32_e64_dpp s13, v0, v90 clamp dpp8:[0,0,0,0,0,2,6,3]
v_cmp_nge_f32_e64_dpp s102, v0, v66 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nge_f32_e64_dpp s0, v48, v38 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_nge_f32_e64_dpp s31, v140, s0 clamp quad_perm:[2,0,3,0] row_mask:0x8 bank_mask:0x4
v_cmp_nge_f32_e64_dpp s0, v44, v124 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_nge_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_nge_f64_e32 vcc_lo, v[0:1], v[51:52]
v_cmp_nge_f64_e32 vcc_lo, 0x530004, v[0:1]
v_cmp_nge_f64_e64 s0, |v[64:65]|, s[0:1] clamp
v_cmp_nge_f64_e64 s0, v[88:89], v[76:77]
v_cmp_nge_f64_e64 s48, v[110:111], s[0:1]
v_cmp_nge_f64_e64 s48, s[0:1], v[8:9]
v_cmp_nge_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nge_f64_e64 s0, v[142:143], |s[0:1]|
v_cmp_ngt_f16 vcc_lo, v37, v74 dpp8:[0,0,1,1,5,0,6,1]
v_cmp_ngt_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f16 vcc_lo, -|v0|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_ngt_f16 vcc_lo, v13, v0 row_share:4 row_mask:0x1 bank_mask:0xf fi:1
v_cmp_ngt_f16 vcc_lo, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f16 vcc_lo, v0, v12 row_shr:8 row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_cmp_ngt_f16_e32 vcc_lo, s44, v0
v_cmp_ngt_f16_e32 vcc_lo, v0, v11
v_cmp_ngt_f16_e32 vcc_lo, exec_lo, v53
v_cmp_ngt_f16_e32 vcc_lo, 0x1000, v0
v_cmp_ngt_f16_e32 vcc_lo, src_private_base, v0
v_cmp_ngt_f16_e32 vcc_lo, -10, v2
v_cmp_ngt_f16_e64 s0, v82, v128
v_cmp_ngt_f16_e64 s28, 0x600, v146
v_cmp_ngt_f16_e64 s9, |v66|, v80
v_cmp_ngt_f16_e64 s0, s0, s0
v_cmp_ngt_f16_e64 s0, v194, s0
v_cmp_ngt_f16_e64 s0, s0, v128
v_cmp_ngt_f16_e64_dpp s0, v0, v64 dpp8:[0,0,0,3,0,0,0,0]
v_cmp_ngt_f16_e64_dpp s0, v0, v68 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ngt_f16_e64_dpp s62, v7, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_ngt_f32 vcc_lo, -v0, -v22 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f32 vcc_lo, v59, v0 dpp8:[4,5,4,2,7,4,3,2] fi:1
v_cmp_ngt_f32 vcc_lo, -v0, -v58 quad_perm:[2,1,2,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1
v_cmp_ngt_f32 vcc_lo, v20, v0 dpp8:[0,0,0,7,0,0,0,0]
v_cmp_ngt_f32 vcc_lo, v6, -v128 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x2 bound_ctrl:1 fi:1
v_cmp_ngt_f32 vcc_lo, v60, -v229 quad_perm:[0,2,0,1] row_mask:0x1 bank_mask:0xe bound_ctrl:1
v_cmp_ngt_f32_e32 vcc_lo, s0, v0
v_cmp_ngt_f32_e32 vcc_lo, 0x6f0d0051, v204
v_cmp_ngt_f32_e32 vcc_lo, -13, v8
v_cmp_ngt_f32_e32 vcc_lo, v12, v104
v_cmp_ngt_f32_e32 vcc_lo, ttmp4, v128
v_cmp_ngt_f32_e64 s0, s0, s0
v_cmp_ngt_f32_e64 s6, -v178, s7
v_cmp_ngt_f32_e64 s0, v64, v142
v_cmp_ngt_f32_e64 s30, |0x66cf0d63|, v114
v_cmp_ngt_f32_e64 s0, v4, ttmp15
v_cmp_ngt_f32_e64 s0, s58, v70
v_cmp_ngt_f32_e64_dpp s10, v52, s0 dpp8:[2,1,4,5,1,0,3,0] fi:1
v_cmp_ngt_f32_e64_dpp ttmp6, v0, v140 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xa
v_cmp_ngt_f32_e64_dpp s102, |v106|, v50 quad_perm:[0,2,0,0] row_mask:0x1 bank_mask:0x5 bound_ctrl:1 fi:1
v_cmp_ngt_f32_e64_dpp exec_hi, |v10|, v62 clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f32_e64_dpp s0, v140, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_ngt_f64_e32 vcc_lo, s[32:33], v[128:129]
v_cmp_ngt_f64_e32 vcc_lo, 0xf2a20d9, v[165:166]
v_cmp_ngt_f64_e32 vcc_lo, v[238:239], v[147:148]
v_cmp_ngt_f64_e32 vcc_lo, ttmp[10:11], v[0:1]
v_cmp_ngt_f64_e32 vcc_lo, -7, v[144:145]
v_cmp_ngt_f64_e64 s0, v[128:129], v[12:13]
v_cmp_ngt_f64_e64 s0, v[184:185], s[0:1]
v_cmp_ngt_f64_e64 s0, |v[140:141]|, 0
v_cmp_ngt_f64_e64 s0, v[186:187], |s[0:1]|
v_cmp_ngt_f64_e64 s0, |v[82:83]|, |v[60:61]|
v_cmp_ngt_f64_e64 s6, |v[52:53]|, |s[2:3]| clamp
v_cmp_nle_f16 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f16 vcc_lo, v0, v22 dpp8:[6,7,1,4,7,0,0,0]
v_cmp_nle_f16 vcc_lo, v20, -v1 quad_perm:[0,1,3,1] row_mask:0x1 bank_mask:0xe fi:1
v_cmp_nle_f16 vcc_lo, v54, v20 dpp8:[3,5,5,4,0,4,1,0] fi:1
v_cmp_nle_f16 vcc_lo, -v7, -v2 quad_perm:[3,0,0,0] row_mask:0x8 bank_mask:0x3
v_cmp_nle_f16_e32 vcc_lo, s0, v24
v_cmp_nle_f16_e32 vcc_lo, 0x1400, v0
v_cmp_nle_f16_e32 vcc_lo, ttmp6, v0
v_cmp_nle_f16_e32 vcc_lo, v40, v35
v_cmp_nle_f16_e64 s0, v142, v192
v_cmp_nle_f16_e64 s0, v50, exec_lo clamp
v_cmp_nle_f16_e64 s92, v182, s0
v_cmp_nle_f16_e64 s0, |s0|, |v188| clamp
v_cmp_nle_f16_e64 s18, ttmp2, s2
v_cmp_nle_f16_e64 s0, v14, |v60|
v_cmp_nle_f16_e64_dpp s0, v0, v116 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f16_e64_dpp s102, |v5|, s0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmp_nle_f16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f16_e64_dpp s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nle_f16_e64_dpp s0, v0, v14 dpp8:[0,0,0,0,0,0,1,0]
v_cmp_nle_f32 vcc_lo, v104, v128 dpp8:[0,4,0,0,2,1,0,0] fi:1
v_cmp_nle_f32 vcc_lo, v201, v89 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f32 vcc_lo, |v0|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nle_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_nle_f32 vcc_lo, -v0, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nle_f32 vcc_lo, v58, v173 quad_perm:[1,0,3,1] row_mask:0x0 bank_mask:0x5 bound_ctrl:1 fi:1
v_cmp_nle_f32_e32 vcc_lo, 0x95e1c0e, v234
v_cmp_nle_f32_e32 vcc_lo, s0, v128
v_cmp_nle_f32_e32 vcc_lo, v48, v59
v_cmp_nle_f32_e32 vcc_lo, ttmp8, v148
v_cmp_nle_f32_e32 vcc_lo, 4.0, v128
v_cmp_nle_f32_e64 s8, v162, v196
v_cmp_nle_f32_e64 s0, |v82|, s0 clamp
v_cmp_nle_f32_e64 s1, s88, v128
v_cmp_nle_f32_e64 s16, -|s0|, neg(0)
v_cmp_nle_f32_e64 s4, s0, s0
v_cmp_nle_f32_e64 s0, |v16|, v134
v_cmp_nle_f32_e64_dpp s0, v2, v194 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nle_f32_e64_dpp s0, v3, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nle_f32_e64_dpp s0, v52, v172 dpp8:[6,5,5,0,0,0,5,0]
v_cmp_nle_f32_e64_dpp s22, |v175|, v96 quad_perm:[3,1,3,3] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmp_nle_f64_e32 vcc_lo, 47, v[181:182]
v_cmp_nle_f64_e32 vcc_lo, s[6:7], v[128:129]
v_cmp_nle_f64_e32 vcc_lo, v[36:37], v[95:96]
v_cmp_nle_f64_e64 s32, v[128:129], v[104:105]
v_cmp_nle_f64_e64 s0, v[102:103], |v[14:15]|
v_cmp_nle_f64_e64 s0, v[66:67], s[0:1]
v_cmp_nle_f64_e64 s0, s[0:1], v[188:189]
v_cmp_nle_f64_e64 s0, |v[0:1]|, s[0:1]
v_cmp_nle_f64_e64 s11, s[32:33], s[0:1]
v_cmp_nlg_f16 vcc_lo, |v9|, v0 quad_perm:[0,0,3,0] row_mask:0x5 bank_mask:0x9 fi:1
v_cmp_nlg_f16 vcc_lo, v95, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x7
v_cmp_nlg_f16 vcc_lo, v0, v55 dpp8:[0,0,0,0,0,6,2,0] fi:1
v_cmp_nlg_f16 vcc_lo, v0, v0 dpp8:[0,0,0,3,2,0,0,0]
v_cmp_nlg_f16_e32 vcc_lo, s0, v0
v_cmp_nlg_f16_e32 vcc_lo, 36, v18
v_cmp_nlg_f16_e32 vcc_lo, vcc_lo, v0
v_cmp_nlg_f16_e32 vcc_lo, v0, v34
v_cmp_nlg_f16_e32 vcc_lo, ttmp14, v0
v_cmp_nlg_f16_e64 s0, v164, v156
v_cmp_nlg_f16_e64 s0, v188, s6
v_cmp_nlg_f16_e64 s36, s24, v118
v_cmp_nlg_f16_e64 s40, |s44|, |s0| clamp
v_cmp_nlg_f16_e64 s8, |s105|, s20 clamp
v_cmp_nlg_f16_e64 s1, v144, |s0| clamp
v_cmp_nlg_f16_e64_dpp s0, v0, v114 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nlg_f16_e64_dpp s15, v0, s14 dpp8:[2,3,2,2,0,0,0,0]
v_cmp_nlg_f32 vcc_lo, v0, v183 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlg_f32 vcc_lo, -|v0|, -v199 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlg_f32 vcc_lo, -v82, v30 quad_perm:[0,3,2,0] row_mask:0x7 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlg_f32 vcc_lo, -v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nlg_f32 vcc_lo, v18, v0 dpp8:[2,0,2,0,0,0,5,1]
v_cmp_nlg_f32 vcc_lo, -|v0|, v128 quad_perm:[1,3,2,2] row_mask:0x5 bank_mask:0x0 fi:1
v_cmp_nlg_f32_e32 vcc_lo, s0, v128
v_cmp_nlg_f32_e32 vcc_lo, 0xb00af900, v22
v_cmp_nlg_f32_e32 vcc_lo, v17, v57
v_cmp_nlg_f32_e32 vcc_lo, src_shared_limit, v128
v_cmp_nlg_f32_e32 vcc_lo, null, v0
v_cmp_nlg_f32_e64 s90, v66, v128
v_cmp_nlg_f32_e64 s72, |v20|, |v10|
v_cmp_nlg_f32_e64 s48, v58, |s0|
v_cmp_nlg_f32_e64 s0, v44, 11
v_cmp_nlg_f32_e64 s0, v68, s0
v_cmp_nlg_f32_e64 s0, s98, s0
v_cmp_nlg_f32_e64_dpp s0, |v0|, |v172| quad_perm:[0,2,0,0] row_mask:0x7 bank_mask:0xd
v_cmp_nlg_f32_e64_dpp s0, v207, |v34| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmp_nlg_f64_e32 vcc_lo, s[64:65], v[130:131]
v_cmp_nlg_f64_e32 vcc_lo, v[44:45], v[131:132]
v_cmp_nlg_f64_e32 vcc_lo, -4.0, v[144:145]
v_cmp_nlg_f64_e32 vcc_lo, 1.0, v[0:1]
v_cmp_nlg_f64_e32 vcc_lo, -1, v[158:159]
v_cmp_nlg_f64_e64 ttmp10, v[26:27], s[0:1]
v_cmp_nlg_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nlg_f64_e64 s74, |40|, |v[110:111]| clamp
v_cmp_nlg_f64_e64 s0, v[14:15], v[54:55]
v_cmp_nlg_f64_e64 s0, -v[6:7], v[126:127]
v_cmp_nlg_f64_e64 s0, s[0:1], v[72:73]
v_cmp_nlt_f16 vcc_lo, v90, v8 dpp8:[0,0,0,0,0,4,1,7] fi:1
v_cmp_nlt_f16 vcc_lo, v0, v0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0xc
v_cmp_nlt_f16 vcc_lo, v92, v0 dpp8:[0,0,0,0,0,0,4,0]
v_cmp_nlt_f16 vcc_lo, -|v5|, -v0 quad_perm:[1,2,3,0] row_mask:0xb bank_mask:0xb fi:1
v_cmp_nlt_f16 vcc_lo, -|v66|, -v83 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmp_nlt_f16 vcc_lo, -|v52|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_nlt_f16_e32 vcc_lo, s0, v0
v_cmp_nlt_f16_e32 vcc_lo, v13, v43
v_cmp_nlt_f16_e32 vcc_lo, 0xd336, v5
v_cmp_nlt_f16_e32 vcc_lo, -7, v49
v_cmp_nlt_f16_e32 vcc_lo, ttmp6, v38
v_cmp_nlt_f16_e64 s0, v160, v68
v_cmp_nlt_f16_e64 s0, s0, s50
v_cmp_nlt_f16_e64 s3, s0, 0
v_cmp_nlt_f16_e64 s0, v84, 17
v_cmp_nlt_f16_e64 s9, v168, s0
v_cmp_nlt_f16_e64 s0, v50, |v170|
v_cmp_nlt_f16_e64_dpp s0, v60, v124 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_nlt_f16_e64_dpp s12, v8, |v70| quad_perm:[1,2,0,3] row_mask:0x3 bank_mask:0x2
v_cmp_nlt_f32 vcc_lo, v0, |v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_nlt_f32 vcc_lo, v0, v128 dpp8:[3,0,0,6,0,0,0,0] fi:1
v_cmp_nlt_f32 vcc_lo, |v180|, |v162| quad_perm:[1,1,1,0] row_mask:0x5 bank_mask:0xe fi:1
v_cmp_nlt_f32 vcc_lo, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f32 vcc_lo, -|v239|, v147 quad_perm:[1,1,3,3] row_mask:0x3 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmp_nlt_f32 vcc_lo, v94, v128 dpp8:[4,5,0,0,0,0,0,0]
v_cmp_nlt_f32_e32 vcc_lo, v6, v120
v_cmp_nlt_f32_e32 vcc_lo, ttmp5, v40
v_cmp_nlt_f32_e32 vcc_lo, s3, v109
v_cmp_nlt_f32_e32 vcc_lo, -1, v0
v_cmp_nlt_f32_e32 vcc_lo, 14, v12
v_cmp_nlt_f32_e64 s94, v64, v128
v_cmp_nlt_f32_e64 s0, |v56|, v0
v_cmp_nlt_f32_e64 s0, s0, s13
v_cmp_nlt_f32_e64 s82, v148, 31
v_cmp_nlt_f32_e64 s0, |s34|, |v188|
v_cmp_nlt_f32_e64 s48, s28, v60
v_cmp_nlt_f32_e64_dpp s13, -|v52|, |v22| dpp8:[0,0,4,7,5,0,0,0] fi:1
v_cmp_nlt_f32_e64_dpp s6, v0, v168 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f32_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_nlt_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_nlt_f64_e32 vcc_lo, v[110:111], v[1:2]
v_cmp_nlt_f64_e32 vcc_lo, 0x6a0009, v[128:129]
v_cmp_nlt_f64_e32 vcc_lo, -10, v[0:1]
v_cmp_nlt_f64_e64 s87, |v[142:143]|, src_shared_limit
v_cmp_nlt_f64_e64 s20, v[152:153], s[0:1]
v_cmp_nlt_f64_e64 s0, v[110:111], v[88:89]
v_cmp_nlt_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nlt_f64_e64 s0, s[0:1], v[80:81]
v_cmp_nlt_f64_e64 s0, v[166:167], 0
v_cmp_o_f16 vcc_lo, v52, v24 dpp8:[4,1,0,0,0,2,2,0] fi:1
v_cmp_o_f16 vcc_lo, |v0|, v18 quad_perm:[2,3,0,0] row_mask:0x3 bank_mask:0x4 fi:1
v_cmp_o_f16 vcc_lo, v52, v4 dpp8:[0,0,0,7,0,2,7,3]
v_cmp_o_f16 vcc_lo, -|v36|, v2 quad_perm:[1,1,3,1] row_mask:0xf bank_mask:0xf
v_cmp_o_f16 vcc_lo, v26, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmp_o_f16 vcc_lo, v0, v20 quad_perm:[0,1,0,0] row_mask:0x7 bank_mask:0x4
v_cmp_o_f16_e32 vcc_lo, exec_lo, v0
v_cmp_o_f16_e32 vcc_lo, 0xeb, v0
v_cmp_o_f16_e32 vcc_lo, s0, v0
v_cmp_o_f16_e32 vcc_lo, v0, v90
v_cmp_o_f16_e64 s0, -v88, v88
v_cmp_o_f16_e64 s0, v170, v84
v_cmp_o_f16_e64 s0, v70, s0
v_cmp_o_f16_e64 s0, s0, |s0|
v_cmp_o_f16_e64 s6, s40, s0
v_cmp_o_f16_e64_dpp s60, v38, s0 dpp8:[4,7,0,7,0,0,0,0] fi:1
v_cmp_o_f16_e64_dpp s0, v108, v142 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_o_f32 vcc_lo, v90, v162 dpp8:[1,3,4,3,7,0,4,3] fi:1
v_cmp_o_f32 vcc_lo, -|v19|, v3 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x6 fi:1
v_cmp_o_f32 vcc_lo, v224, v164 dpp8:[0,4,4,3,5,2,5,2]
v_cmp_o_f32 vcc_lo, |v0|, v3 quad_perm:[1,2,2,1] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cmp_o_f32 vcc_lo, v0, v132 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_cmp_o_f32 vcc_lo, |v4|, -v134 quad_perm:[1,3,3,2] row_mask:0x6 bank_mask:0xb fi:1
v_cmp_o_f32_e32 vcc_lo, s40, v128
v_cmp_o_f32_e32 vcc_lo, -10, v168
v_cmp_o_f32_e32 vcc_lo, 17, v2
v_cmp_o_f32_e32 vcc_lo, v74, v131
v_cmp_o_f32_e32 vcc_lo, ttmp12, v128
v_cmp_o_f32_e64 s103, 0xd2d1024, |v38|
v_cmp_o_f32_e64 s0, s0, v164
v_cmp_o_f32_e64 s0, v148, v142
v_cmp_o_f32_e64 s0, s0, |v172|
v_cmp_o_f32_e64 s0, v76, v56 clamp
v_cmp_o_f32_e64 s80, v98, |v114| clamp
v_cmp_o_f32_e64_dpp s0, v0, v28 dpp8:[0,0,0,0,0,0,2,1]
v_cmp_o_f32_e64_dpp vcc_hi, v0, |v194| dpp8:[0,0,0,0,0,6,0,4]
v_cmp_o_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_o_f64_e32 vcc_lo, v[187:188], v[131:132]
v_cmp_o_f64_e32 vcc_lo, 54, v[0:1]
v_cmp_o_f64_e32 vcc_lo, ttmp[12:13], v[157:158]
v_cmp_o_f64_e32 vcc_lo, -4.0, v[128:129]
v_cmp_o_f64_e64 s0, |v[120:121]|, |v[88:89]|
v_cmp_o_f64_e64 s0, v[146:147], s[0:1]
v_cmp_o_f64_e64 s0, |v[20:21]|, |s[20:21]|
v_cmp_o_f64_e64 s48, v[238:239], v[158:159]
v_cmp_o_f64_e64 s0, |55|, v[82:83]
v_cmp_o_f64_e64 s0, s[52:53], v[186:187]
v_cmp_u_f16 vcc_lo, v0, v0 dpp8:[0,0,0,0,0,0,7,3]
v_cmp_u_f16 vcc_lo, v0, v0 dpp8:[4,0,0,0,0,0,0,0] fi:1
v_cmp_u_f16 vcc_lo, v54, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmp_u_f16 vcc_lo, -v0, -v12 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xe fi:1
v_cmp_u_f16 vcc_lo, v122, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmp_u_f16_e32 vcc_lo, s90, v0
v_cmp_u_f16_e32 vcc_lo, 0x563f, v10
v_cmp_u_f16_e32 vcc_lo, 0.15915494, v0
v_cmp_u_f16_e32 vcc_lo, v9, v2
v_cmp_u_f16_e32 vcc_lo, src_private_limit, v14
v_cmp_u_f16_e32 vcc_lo, exec_lo, v0
v_cmp_u_f16_e64 s0, v176, s0
v_cmp_u_f16_e64 s4, s0, s0
v_cmp_u_f16_e64 s0, v62, v32
v_cmp_u_f16_e64 s0, s0, v108
v_cmp_u_f16_e64 s1, |0x800|, v196 clamp
v_cmp_u_f16_e64 null, ttmp8, |v58|
v_cmp_u_f16_e64_dpp s0, v0, |s0| quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_u_f16_e64_dpp s60, v8, s0 dpp8:[0,7,4,4,6,1,0,0]
v_cmp_u_f16_e64_dpp s0, v0, v162 dpp8:[0,0,0,3,6,0,6,1]
v_cmp_u_f16_e64_dpp s77, -v0, |v72| quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_u_f16_e64_dpp s0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmp_u_f16_e64_dpp s0, v4, v66 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_u_f32 vcc_lo, |v119|, -v45 quad_perm:[0,3,1,0] row_mask:0x4 bank_mask:0x3 fi:1
v_cmp_u_f32 vcc_lo, v0, v0 quad_perm:[3,0,0,0] row_mask:0x2 bank_mask:0x6
v_cmp_u_f32 vcc_lo, v40, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmp_u_f32 vcc_lo, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmp_u_f32 vcc_lo, -v0, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xe
v_cmp_u_f32 vcc_lo, -|v14|, v191 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x0 bound_ctrl:1
v_cmp_u_f32_e32 vcc_lo, v84, v57
v_cmp_u_f32_e32 vcc_lo, s0, v48
v_cmp_u_f32_e32 vcc_lo, 0.15915494, v1
v_cmp_u_f32_e32 vcc_lo, 0x386c20, v146
v_cmp_u_f32_e64 s0, |v104|, v160 clamp
v_cmp_u_f32_e64 s0, v92, v68
v_cmp_u_f32_e64 s0, 0x5a006f, v59
v_cmp_u_f32_e64 s28, |v88|, v174
v_cmp_u_f32_e64 s0, |v192|, |s0|
v_cmp_u_f32_e64 s1, v88, s0
v_cmp_u_f32_e64_dpp s64, v36, v130 quad_perm:[0,3,0,1] row_mask:0xc bank_mask:0x2 bound_ctrl:1
v_cmp_u_f64_e32 vcc_lo, s[0:1], v[129:130]
v_cmp_u_f64_e32 vcc_lo, 0, v[7:8]
v_cmp_u_f64_e32 vcc_lo, vcc, v[0:1]
v_cmp_u_f64_e32 vcc_lo, v[0:1], v[101:102]
v_cmp_u_f64_e32 vcc_lo, ttmp[10:11], v[253:254]
v_cmp_u_f64_e64 s22, |v[0:1]|, s[0:1] clamp
v_cmp_u_f64_e64 s0, v[86:87], v[128:129]
v_cmp_u_f64_e64 s0, v[124:125], s[0:1]
v_cmp_u_f64_e64 s0, s[0:1], s[0:1]
v_cmp_u_f64_e64 s0, s[0:1], v[118:119]
v_cmp_u_f64_e64 s0, 11, v[172:173]
v_cmpx_class_f16 v1, v3 dpp8:[1,1,0,0,4,0,3,0]
v_cmpx_class_f16 |v0|, v0 quad_perm:[2,0,3,1] row_mask:0x2 bank_mask:0xc fi:1
v_cmpx_class_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_class_f16 v8, |v6| row_share:2 row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_cmpx_class_f16 -v52, -v28 quad_perm:[0,1,0,0] row_mask:0xc bank_mask:0x4 fi:1
v_cmpx_class_f16 v0, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_class_f16_e32 s14, v49
v_cmpx_class_f16_e32 0x5100, v83
v_cmpx_class_f16_e32 v12, v3
v_cmpx_class_f32 v253, v219 dpp8:[7,6,0,0,0,0,1,0] fi:1
v_cmpx_class_f32 -|v4|, v21 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0x0 bound_ctrl:1
v_cmpx_class_f32 v0, v0 dpp8:[4,0,0,0,0,0,7,0]
v_cmpx_class_f32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_class_f32 -|v94|, v0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_class_f32 -|v56|, v11 row_shl:6 row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_class_f32_e32 s4, v128
v_cmpx_class_f32_e32 v36, v75
v_cmpx_class_f32_e32 0x747804, v132
v_cmpx_class_f32_e32 src_scc, v134
v_cmpx_class_f32_e32 ttmp1, v0
v_cmpx_class_f64_e32 s[0:1], v34
v_cmpx_class_f64_e32 0x8000000, v0
v_cmpx_class_f64_e32 ttmp[8:9], v26
v_cmpx_class_f64_e32 src_shared_limit, v168
v_cmpx_class_f64_e32 v[131:132], v7
v_cmpx_class_f64_e32 src_private_limit, v0
v_cmpx_eq_f16 v0, v80 dpp8:[0,0,4,5,0,0,0,0]
v_cmpx_eq_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f16 -|v48|, |v25| row_shl:15 row_mask:0x4 bank_mask:0x2 bound_ctrl:1
v_cmpx_eq_f16 v24, v2 dpp8:[0,0,0,2,0,0,7,0] fi:1
v_cmpx_eq_f16 -|v64|, -v88 quad_perm:[1,3,1,1] row_mask:0x3 bank_mask:0xd bound_ctrl:1 fi:1
v_cmpx_eq_f16 |v0|, v0 quad_perm:[1,2,3,3] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f16_e32 54, v13
v_cmpx_eq_f16_e32 ttmp9, v79
v_cmpx_eq_f16_e32 s12, v99
v_cmpx_eq_f16_e32 null, v0
v_cmpx_eq_f16_e32 v6, v5
v_cmpx_eq_f32 v101, -|v212| row_ror:4 row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_eq_f32 v186, v128 dpp8:[0,0,0,4,0,2,6,5]
v_cmpx_eq_f32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_f32 v0, v0 dpp8:[4,7,1,0,0,0,0,0] fi:1
v_cmpx_eq_f32 -|v0|, v174 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x2
v_cmpx_eq_f32 -|v0|, v21 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_eq_f32_e32 s20, v143
v_cmpx_eq_f32_e32 15, v37
v_cmpx_eq_f32_e32 -4.0, v0
v_cmpx_eq_f32_e32 ttmp0, v0
v_cmpx_eq_f32_e32 v108, v184
v_cmpx_eq_f64_e32 -0.5, v[128:129]
v_cmpx_eq_f64_e32 0x6877021c, v[128:129]
v_cmpx_eq_f64_e32 s[0:1], v[0:1]
v_cmpx_eq_f64_e32 v[8:9], v[133:134]
v_cmpx_eq_f64_e32 -12, v[238:239]
v_cmpx_eq_f64_e32 ttmp[4:5], v[128:129]
v_cmpx_eq_i16 v0, v112 row_shl:14 row_mask:0x7 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_eq_i16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_i16 v7, v0 dpp8:[0,0,4,6,3,0,0,0] fi:1
v_cmpx_eq_i16 v0, v52 dpp8:[0,0,0,7,1,2,2,3]
v_cmpx_eq_i16_e32 s69, v27
v_cmpx_eq_i16_e32 v40, v68
v_cmpx_eq_i16_e32 -4, v0
v_cmpx_eq_i16_e32 ttmp14, v5
v_cmpx_eq_i32 v0, v128 dpp8:[0,0,0,7,1,1,0,0]
v_cmpx_eq_i32 v56, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_i32 v149, v24 dpp8:[0,0,0,1,4,0,0,0] fi:1
v_cmpx_eq_i32_e32 v44, v134
v_cmpx_eq_i32_e32 s72, v7
v_cmpx_eq_i32_e32 0x460000, v57
v_cmpx_eq_i32_e32 -1, v0
v_cmpx_eq_i32_e32 vcc_lo, v128
v_cmpx_eq_i64_e32 s[0:1], v[135:136]
v_cmpx_eq_i64_e32 29, v[162:163]
v_cmpx_eq_i64_e32 v[104:105], v[134:135]
v_cmpx_eq_i64_e32 ttmp[8:9], v[221:222]
v_cmpx_eq_u16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_eq_u16 v124, v0 dpp8:[0,0,4,2,2,0,7,2] fi:1
v_cmpx_eq_u16 v0, v0 quad_perm:[0,0,2,0] row_mask:0x5 bank_mask:0x8
v_cmpx_eq_u16 v11, v116 row_shl:10 row_mask:0x0 bank_mask:0xc fi:1
v_cmpx_eq_u16_e32 s0, v0
v_cmpx_eq_u16_e32 29, v36
v_cmpx_eq_u16_e32 ttmp8, v0
v_cmpx_eq_u16_e32 v110, v50
v_cmpx_eq_u32 v14, v128 dpp8:[0,0,4,0,3,3,0,0]
v_cmpx_eq_u32 v12, v64 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_eq_u32 v181, v114 dpp8:[4,3,2,0,0,0,7,0] fi:1
v_cmpx_eq_u32 v0, v212 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_cmpx_eq_u32 v0, v135 quad_perm:[0,2,1,1] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmpx_eq_u32_e32 0x10c00, v2
v_cmpx_eq_u32_e32 s0, v0
v_cmpx_eq_u32_e32 v88, v129
v_cmpx_eq_u64_e32 s[0:1], v[18:19]
v_cmpx_eq_u64_e32 v[0:1], v[205:206]
v_cmpx_eq_u64_e32 -15, v[0:1]
v_cmpx_eq_u64_e32 25, v[140:141]
v_cmpx_eq_u64_e32 ttmp[14:15], v[243:244]
v_cmpx_ge_f16 v0, v126 dpp8:[0,2,0,7,3,4,2,5] fi:1
v_cmpx_ge_f16 v0, v64 dpp8:[0,0,0,3,5,0,0,0]
v_cmpx_ge_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x3 bound_ctrl:1 fi:1
v_cmpx_ge_f16_e32 s0, v0
v_cmpx_ge_f16_e32 v44, v57
v_cmpx_ge_f16_e32 ttmp10, v0
v_cmpx_ge_f16_e32 0xbe00, v0
v_cmpx_ge_f32 v0, v71 dpp8:[0,0,0,0,0,2,1,4]
v_cmpx_ge_f32 v0, v128 dpp8:[4,6,0,0,0,0,0,0] fi:1
v_cmpx_ge_f32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_f32 v58, v14 quad_perm:[2,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_ge_f32 -|v210|, -|v225| quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x1 bound_ctrl:1 fi:1
v_cmpx_ge_f32 v0, -|v2| row_shl:12 row_mask:0x1 bank_mask:0x4
v_cmpx_ge_f32_e32 s0, v0
v_cmpx_ge_f32_e32 0xa240f02, v128
v_cmpx_ge_f32_e32 v26, v241
v_cmpx_ge_f32_e32 ttmp2, v11
v_cmpx_ge_f64_e32 v[83:84], v[128:129]
v_cmpx_ge_f64_e32 s[0:1], v[150:151]
v_cmpx_ge_f64_e32 0x3c4f0d32, v[132:133]
v_cmpx_ge_f64_e32 ttmp[6:7], v[0:1]
v_cmpx_ge_f64_e32 -13, v[2:3]
v_cmpx_ge_f64_e32 -1.0, v[4:5]
v_cmpx_ge_i16 v0, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_cmpx_ge_i16 v0, v81 dpp8:[6,7,0,0,0,4,3,2]
v_cmpx_ge_i16 v0, v26 dpp8:[0,6,0,0,0,0,3,1] fi:1
v_cmpx_ge_i16 v0, v0 quad_perm:[3,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ge_i16_e32 s12, v0
v_cmpx_ge_i16_e32 v44, v52
v_cmpx_ge_i16_e32 -14, v0
v_cmpx_ge_i32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xb
v_cmpx_ge_i32 v0, v128 dpp8:[0,0,0,4,7,1,0,0] fi:1
v_cmpx_ge_i32 v0, v0 dpp8:[4,6,1,6,2,0,0,0]
v_cmpx_ge_i32 v36, v133 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_cmpx_ge_i32_e32 ttmp14, v128
v_cmpx_ge_i32_e32 s0, v0
v_cmpx_ge_i32_e32 0x2400, v0
v_cmpx_ge_i32_e32 v0, v116
v_cmpx_ge_i32_e32 -4, v135
v_cmpx_ge_i64_e32 v[44:45], v[125:126]
v_cmpx_ge_i64_e32 s[0:1], v[0:1]
v_cmpx_ge_i64_e32 -9, v[128:129]
v_cmpx_ge_i64_e32 14, v[128:129]
v_cmpx_ge_i64_e32 ttmp[2:3], v[0:1]
v_cmpx_ge_u16 v0, v63 quad_perm:[1,1,2,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ge_u16 v0, v0 dpp8:[2,0,1,6,7,5,2,0] fi:1
v_cmpx_ge_u16 v0, v0 dpp8:[6,7,0,0,0,0,0,0]
v_cmpx_ge_u16_e32 s0, v16
v_cmpx_ge_u16_e32 ttmp12, v23
v_cmpx_ge_u16_e32 v32, v38
v_cmpx_ge_u32 v0, v128 dpp8:[0,0,0,0,6,0,0,0]
v_cmpx_ge_u32 v77, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_cmpx_ge_u32 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_ge_u32_e32 s0, v0
v_cmpx_ge_u32_e32 0xa24220c, v133
v_cmpx_ge_u32_e32 v36, v2
v_cmpx_ge_u32_e32 ttmp14, v10
v_cmpx_ge_u32_e32 src_private_base, v20
v_cmpx_ge_u64_e32 0x7e00, v[0:1]
v_cmpx_ge_u64_e32 s[0:1], v[128:129]
v_cmpx_ge_u64_e32 v[2:3], v[191:192]
v_cmpx_ge_u64_e32 0.15915494309189532, v[132:133]
v_cmpx_gt_f16 -v40, -v22 quad_perm:[0,2,1,1] row_mask:0xa bank_mask:0x3 bound_ctrl:1 fi:1
v_cmpx_gt_f16 v0, v0 dpp8:[0,0,0,0,0,4,4,3]
v_cmpx_gt_f16 v0, v0 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x4
v_cmpx_gt_f16 v0, v0 dpp8:[0,0,0,4,0,0,0,0] fi:1
v_cmpx_gt_f16_e32 s48, v82
v_cmpx_gt_f16_e32 ttmp14, v54
v_cmpx_gt_f16_e32 0x384c, v1
v_cmpx_gt_f16_e32 v0, v95
v_cmpx_gt_f32 v0, v0 dpp8:[0,0,0,0,0,0,4,2] fi:1
v_cmpx_gt_f32 -|v78|, v148 quad_perm:[0,0,0,3] row_mask:0xf bank_mask:0x8 bound_ctrl:1 fi:1
v_cmpx_gt_f32 v0, v7 quad_perm:[1,2,1,2] row_mask:0x0 bank_mask:0x0
v_cmpx_gt_f32 v8, -|v43| row_ror:12 row_mask:0x1 bank_mask:0x4
v_cmpx_gt_f32 v0, v0 dpp8:[6,2,0,4,0,0,6,1]
v_cmpx_gt_f32 -|v128|, -|v128| quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x4
v_cmpx_gt_f32_e32 s0, v0
v_cmpx_gt_f32_e32 v88, v5
v_cmpx_gt_f32_e32 0x27301a, v0
v_cmpx_gt_f32_e32 -3, v0
v_cmpx_gt_f32_e32 ttmp12, v218
v_cmpx_gt_f32_e64 -v24, -v124
v_cmpx_gt_f64_e32 s[0:1], v[0:1]
v_cmpx_gt_f64_e32 0, v[128:129]
v_cmpx_gt_f64_e32 v[0:1], v[140:141]
v_cmpx_gt_f64_e32 1.0, v[128:129]
v_cmpx_gt_i16 v52, v56 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xa
v_cmpx_gt_i16 v5, v18 dpp8:[0,7,0,4,1,0,6,0] fi:1
v_cmpx_gt_i16 v0, v0 dpp8:[0,0,0,6,0,0,0,0]
v_cmpx_gt_i16 v0, v114 quad_perm:[2,1,3,3] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmpx_gt_i16_e32 s24, v0
v_cmpx_gt_i16_e32 0x200, v0
v_cmpx_gt_i16_e32 v52, v125
v_cmpx_gt_i16_e32 ttmp4, v5
v_cmpx_gt_i32 v44, v192 dpp8:[0,5,0,5,1,0,0,3]
v_cmpx_gt_i32 v0, v128 dpp8:[0,0,0,1,0,6,2,0] fi:1
v_cmpx_gt_i32 v161, v0 quad_perm:[0,2,3,2] row_mask:0x4 bank_mask:0x4
v_cmpx_gt_i32 v0, v1 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_gt_i32_e32 s24, v129
v_cmpx_gt_i32_e32 v0, v118
v_cmpx_gt_i32_e32 42, v132
v_cmpx_gt_i32_e32 ttmp14, v37
v_cmpx_gt_i32_e32 -16, v178
v_cmpx_gt_i64_e32 s[32:33], v[57:58]
v_cmpx_gt_i64_e32 v[112:113], v[4:5]
v_cmpx_gt_i64_e32 0x62019000, v[45:46]
v_cmpx_gt_i64_e32 -2, v[128:129]
v_cmpx_gt_i64_e32 ttmp[14:15], v[114:115]
v_cmpx_gt_u16 v48, v5 quad_perm:[0,1,3,0] row_mask:0xd bank_mask:0xf bound_ctrl:1
v_cmpx_gt_u16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_gt_u16 v0, v0 quad_perm:[0,0,0,2] row_mask:0x3 bank_mask:0x6
v_cmpx_gt_u16 v0, v120 dpp8:[3,1,5,7,3,0,3,0]
v_cmpx_gt_u16 v8, v44 quad_perm:[3,2,0,3] row_mask:0x0 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmpx_gt_u16 v20, v6 quad_perm:[2,3,3,1] row_mask:0x2 bank_mask:0x3 fi:1
v_cmpx_gt_u16_e32 s0, v0
v_cmpx_gt_u16_e32 0x1c6d, v4
v_cmpx_gt_u16_e32 v0, v84
v_cmpx_gt_u16_e32 exec_hi, v0
v_cmpx_gt_u16_e32 exec_lo, v43
v_cmpx_gt_u32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_gt_u32 v0, v128 dpp8:[0,0,0,4,1,0,0,0] fi:1
v_cmpx_gt_u32 v29, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_gt_u32 v0, v0 quad_perm:[3,2,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmpx_gt_u32_e32 s2, v132
v_cmpx_gt_u32_e32 v0, v194
v_cmpx_gt_u32_e32 0x6f0f000c, v150
v_cmpx_gt_u32_e32 0.15915494, v0
v_cmpx_gt_u32_e32 ttmp6, v8
v_cmpx_gt_u32_e32 src_shared_base, v131
v_cmpx_gt_u64_e32 v[40:41], v[6:7]
v_cmpx_gt_u64_e32 17, v[77:78]
v_cmpx_gt_u64_e32 s[28:29], v[22:23]
v_cmpx_gt_u64_e32 ttmp[0:1], v[0:1]
v_cmpx_gt_u64_e32 0.15915494309189532, v[6:7]
v_cmpx_le_f16 v0, v91 dpp8:[6,2,1,0,0,0,0,0] fi:1
v_cmpx_le_f16 |v0|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_le_f16 v0, v0 quad_perm:[2,0,3,1] row_mask:0xb bank_mask:0xe
v_cmpx_le_f16 v34, v25 dpp8:[7,1,2,0,2,6,0,7]
v_cmpx_le_f16 -v0, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_f16 v0, v118 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x0 bound_ctrl:1
v_cmpx_le_f16_e32 s0, v0
v_cmpx_le_f16_e32 0xd00, v6
v_cmpx_le_f16_e32 ttmp5, v0
v_cmpx_le_f16_e32 v20, v39
v_cmpx_le_f16_e32 src_private_limit, v122
v_cmpx_le_f32 v21, v198 dpp8:[6,5,0,0,6,0,5,0]
v_cmpx_le_f32 |v0|, v16 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xe bound_ctrl:1
v_cmpx_le_f32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_f32 -|v0|, -v128 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmpx_le_f32 |v0|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_le_f32 -v170, v164 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0xf fi:1
v_cmpx_le_f32_e32 s58, v128
v_cmpx_le_f32_e32 v149, v89
v_cmpx_le_f32_e32 -11, v154
v_cmpx_le_f32_e32 0x2600, v0
v_cmpx_le_f32_e32 ttmp12, v46
v_cmpx_le_f64_e32 0, v[0:1]
v_cmpx_le_f64_e32 s[36:37], v[138:139]
v_cmpx_le_f64_e32 v[60:61], v[44:45]
v_cmpx_le_f64_e32 4.0, v[2:3]
v_cmpx_le_i16 v105, v3 dpp8:[4,5,0,0,2,2,6,7]
v_cmpx_le_i16 v0, v6 quad_perm:[3,2,0,2] row_mask:0x0 bank_mask:0x0
v_cmpx_le_i16 v31, v12 dpp8:[0,0,0,5,6,5,7,2] fi:1
v_cmpx_le_i16 v11, v99 quad_perm:[2,3,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cmpx_le_i16_e32 v122, v95
v_cmpx_le_i16_e32 0x2c00, v2
v_cmpx_le_i16_e32 s9, v18
v_cmpx_le_i16_e32 ttmp0, v14
v_cmpx_le_i32 v32, v146 dpp8:[6,0,1,4,5,0,2,0]
v_cmpx_le_i32 v0, v128 dpp8:[0,0,0,6,3,4,0,0] fi:1
v_cmpx_le_i32 v0, v151 quad_perm:[2,2,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_i32 v91, v191 quad_perm:[3,0,1,1] row_mask:0x1 bank_mask:0x5 bound_ctrl:1 fi:1
v_cmpx_le_i32_e32 s88, v0
v_cmpx_le_i32_e32 0x300, v0
v_cmpx_le_i32_e32 v28, v214
v_cmpx_le_i32_e32 src_private_limit, v6
v_cmpx_le_i32_e32 ttmp8, v0
v_cmpx_le_i64_e32 s[60:61], v[39:40]
v_cmpx_le_i64_e32 0x800309b, v[221:222]
v_cmpx_le_i64_e32 v[0:1], v[30:31]
v_cmpx_le_i64_e32 -16, v[25:26]
v_cmpx_le_i64_e32 exec, v[128:129]
v_cmpx_le_i64_e32 ttmp[2:3], v[0:1]
v_cmpx_le_u16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_le_u16 v0, v0 dpp8:[2,0,0,0,0,2,4,0]
v_cmpx_le_u16 v80, v0 dpp8:[3,2,0,1,5,0,0,0] fi:1
v_cmpx_le_u16_e32 s28, v7
v_cmpx_le_u16_e32 v0, v20
v_cmpx_le_u16_e32 0x7e44, v2
v_cmpx_le_u16_e32 ttmp12, v28
v_cmpx_le_u16_e32 src_shared_limit, v109
v_cmpx_le_u32 v0, v40 dpp8:[5,1,0,4,3,0,0,0]
v_cmpx_le_u32 v0, v38 dpp8:[0,0,0,4,4,2,3,0] fi:1
v_cmpx_le_u32 v7, v0 quad_perm:[0,0,3,2] row_mask:0x2 bank_mask:0x0
v_cmpx_le_u32 v0, v244 quad_perm:[2,2,0,0] row_mask:0x5 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_le_u32 v60, v69 row_shl:13 row_mask:0x1 bank_mask:0x0
v_cmpx_le_u32_e32 s0, v0
v_cmpx_le_u32_e32 0x271c1072, v224
v_cmpx_le_u32_e32 v0, v104
v_cmpx_le_u32_e32 ttmp15, v153
v_cmpx_le_u64_e32 s[12:13], v[148:149]
v_cmpx_le_u64_e32 0x10060304, v[0:1]
v_cmpx_le_u64_e32 -10, v[168:169]
v_cmpx_le_u64_e32 v[0:1], v[190:191]
v_cmpx_le_u64_e32 ttmp[14:15], v[128:129]
v_cmpx_lg_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lg_f16 v12, v0 dpp8:[4,0,0,0,4,0,2,0]
v_cmpx_lg_f16 v0, v0 dpp8:[0,0,4,7,0,4,0,1] fi:1
v_cmpx_lg_f16 |v0|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_lg_f16 |v62|, v96 quad_perm:[0,2,0,2] row_mask:0x0 bank_mask:0x0
v_cmpx_lg_f16 -v0, v0 quad_perm:[2,3,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_lg_f16_e32 s75, v0
v_cmpx_lg_f16_e32 2.0, v6
v_cmpx_lg_f16_e32 v5, v9
v_cmpx_lg_f16_e32 0x1800, v12
v_cmpx_lg_f32 -|v0|, v128 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_lg_f32 v0, v125 dpp8:[0,0,0,0,3,0,0,0]
v_cmpx_lg_f32 v14, v128 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lg_f32 v0, v254 dpp8:[0,0,0,6,1,4,1,0] fi:1
v_cmpx_lg_f32 -v56, v22 quad_perm:[2,2,1,0] row_mask:0x7 bank_mask:0x6 fi:1
v_cmpx_lg_f32 |v16|, -v31 quad_perm:[3,3,0,0] row_mask:0x3 bank_mask:0x4 fi:1
v_cmpx_lg_f32_e32 s0, v128
v_cmpx_lg_f32_e32 v185, v6
v_cmpx_lg_f32_e32 ttmp13, v55
v_cmpx_lg_f32_e32 4.0, v0
v_cmpx_lg_f32_e32 0x86a1034, v113
v_cmpx_lg_f64_e32 s[0:1], v[128:129]
v_cmpx_lg_f64_e32 0xbf00, v[128:129]
v_cmpx_lg_f64_e32 ttmp[6:7], v[152:153]
v_cmpx_lg_f64_e32 v[72:73], v[0:1]
v_cmpx_lg_f64_e32 0.5, v[134:135]
v_cmpx_lt_f16 |v24|, v21 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_lt_f16 v0, v0 dpp8:[0,0,0,0,0,4,3,6] fi:1
v_cmpx_lt_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_f16 v0, v59 dpp8:[2,5,0,2,6,7,3,2]
v_cmpx_lt_f16 -v118, v3 quad_perm:[2,3,1,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_lt_f16_e32 s0, v0
v_cmpx_lt_f16_e32 v7, v50
v_cmpx_lt_f16_e32 ttmp15, v103
v_cmpx_lt_f16_e32 0x7c38, v117
v_cmpx_lt_f16_e32 vcc_lo, v0
v_cmpx_lt_f16_e64 v38, v58
v_cmpx_lt_f32 v0, v6 dpp8:[0,0,0,0,0,0,3,1] fi:1
v_cmpx_lt_f32 -v0, -|v128| quad_perm:[0,3,3,0] row_mask:0x4 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmpx_lt_f32 v0, v128 quad_perm:[0,1,3,3] row_mask:0x0 bank_mask:0x7
v_cmpx_lt_f32 v0, v128 dpp8:[0,0,0,4,0,0,0,0]
v_cmpx_lt_f32 -v0, |v0| quad_perm:[2,2,1,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_lt_f32 v4, v0 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_lt_f32_e32 s0, v0
v_cmpx_lt_f32_e32 v52, v3
v_cmpx_lt_f32_e32 -3, v150
v_cmpx_lt_f32_e32 exec_lo, v138
v_cmpx_lt_f32_e32 38, v0
v_cmpx_lt_f32_e32 exec_hi, v135
v_cmpx_lt_f64_e32 ttmp[2:3], v[146:147]
v_cmpx_lt_f64_e32 -2.0, v[71:72]
v_cmpx_lt_f64_e32 v[132:133], v[151:152]
v_cmpx_lt_f64_e32 s[0:1], v[7:8]
v_cmpx_lt_f64_e32 0x9c342c00, v[132:133]
v_cmpx_lt_i16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_i16 v0, v3 dpp8:[0,0,0,0,0,4,3,1]
v_cmpx_lt_i16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_lt_i16_e32 s0, v0
v_cmpx_lt_i16_e32 ttmp0, v6
v_cmpx_lt_i16_e32 null, v0
v_cmpx_lt_i16_e32 v0, v4
v_cmpx_lt_i16_e32 src_private_limit, v0
v_cmpx_lt_i16_e32 0x83c1, v51
v_cmpx_lt_i32 v0, v24 dpp8:[0,0,0,0,0,0,2,0] fi:1
v_cmpx_lt_i32 v123, v10 quad_perm:[2,2,1,1] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_i32 v0, v128 dpp8:[0,0,0,2,1,0,6,1]
v_cmpx_lt_i32 v0, v59 quad_perm:[2,0,2,2] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_lt_i32 v50, v133 row_shl:1 row_mask:0x3 bank_mask:0x8
v_cmpx_lt_i32_e32 s0, v28
v_cmpx_lt_i32_e32 0x3418, v0
v_cmpx_lt_i32_e32 v9, v52
v_cmpx_lt_i32_e32 ttmp2, v129
v_cmpx_lt_i32_e32 -2, v27
v_cmpx_lt_i32_e32 -2.0, v28
v_cmpx_lt_i64_e32 s[54:55], v[132:133]
v_cmpx_lt_i64_e32 v[0:1], v[135:136]
v_cmpx_lt_i64_e32 29, v[0:1]
v_cmpx_lt_i64_e32 -3, v[128:129]
v_cmpx_lt_i64_e32 -0.5, v[132:133]
v_cmpx_lt_u16 v36, v0 dpp8:[4,5,0,0,0,0,0,0]
v_cmpx_lt_u16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_lt_u16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_u16 v0, v0 row_shr:14 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_lt_u16 v0, v7 quad_perm:[1,3,0,2] row_mask:0x5 bank_mask:0x2 fi:1
v_cmpx_lt_u16 v60, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_lt_u16_e32 s0, v29
v_cmpx_lt_u16_e32 v40, v73
v_cmpx_lt_u16_e32 ttmp6, v0
v_cmpx_lt_u32 v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_lt_u32 v7, v128 dpp8:[3,3,1,2,7,1,0,0] fi:1
v_cmpx_lt_u32 v43, v7 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_lt_u32 v30, v130 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x1 bound_ctrl:1 fi:1
v_cmpx_lt_u32_e32 v202, v192
v_cmpx_lt_u32_e32 s0, v0
v_cmpx_lt_u32_e32 -10, v155
v_cmpx_lt_u32_e32 0x2828, v0
v_cmpx_lt_u32_e32 src_private_base, v24
v_cmpx_lt_u64_e32 s[0:1], v[138:139]
v_cmpx_lt_u64_e32 v[0:1], v[115:116]
v_cmpx_lt_u64_e32 0x90241ee, v[105:106]
v_cmpx_lt_u64_e32 ttmp[4:5], v[5:6]
v_cmpx_lt_u64_e32 null, v[138:139]
v_cmpx_ne_i16 v7, v2 quad_perm:[2,1,0,1] row_mask:0x8 bank_mask:0x7 bound_ctrl:1
v_cmpx_ne_i16 v2, v115 dpp8:[0,0,0,0,0,6,3,4]
v_cmpx_ne_i16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ne_i16 v0, v0 dpp8:[0,0,4,3,3,1,0,0] fi:1
v_cmpx_ne_i16_e32 s48, v2
v_cmpx_ne_i16_e32 22, v55
v_cmpx_ne_i16_e32 v3, v10
v_cmpx_ne_i16_e32 ttmp8, v0
v_cmpx_ne_i32 v6, v136 dpp8:[4,7,0,4,2,4,0,1] fi:1
v_cmpx_ne_i32 v26, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_cmpx_ne_i32 v32, v134 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_cmpx_ne_i32 v219, v1 dpp8:[6,1,4,5,0,0,2,0]
v_cmpx_ne_i32 v0, v0 row_ror:12 row_mask:0x0 bank_mask:0x1 fi:1
v_cmpx_ne_i32 v104, v0 row_ror:4 row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ne_i32_e32 0xe700, v128
v_cmpx_ne_i32_e32 s0, v0
v_cmpx_ne_i32_e32 v0, v243
v_cmpx_ne_i32_e32 ttmp12, v156
v_cmpx_ne_i64_e32 s[0:1], v[174:175]
v_cmpx_ne_i64_e32 0x1a10, v[0:1]
v_cmpx_ne_i64_e32 v[0:1], v[52:53]
v_cmpx_ne_i64_e32 src_shared_limit, v[0:1]
v_cmpx_ne_i64_e32 ttmp[2:3], v[0:1]
v_cmpx_ne_u16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ne_u16 v6, v2 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x8 fi:1
v_cmpx_ne_u16 v13, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ne_u16 v0, v0 dpp8:[2,1,4,5,0,0,0,0] fi:1
v_cmpx_ne_u16_e32 s0, v0
v_cmpx_ne_u16_e32 v0, v3
v_cmpx_ne_u32 v0, v145 quad_perm:[0,0,0,1] row_mask:0x8 bank_mask:0xd
v_cmpx_ne_u32 v0, v128 dpp8:[4,2,0,0,0,0,0,0]
v_cmpx_ne_u32 v0, v0 dpp8:[4,4,1,0,0,0,0,0] fi:1
v_cmpx_ne_u32 v147, v0 quad_perm:[3,1,0,1] row_mask:0xb bank_mask:0x3 fi:1
v_cmpx_ne_u32_e32 s0, v0
v_cmpx_ne_u32_e32 v46, v4
v_cmpx_ne_u32_e32 0x3c084f00, v0
v_cmpx_ne_u64_e32 0x64e1000, v[158:159]
v_cmpx_ne_u64_e32 s[0:1], v[133:134]
v_cmpx_ne_u64_e32 v[116:117], v[0:1]
v_cmpx_ne_u64_e32 ttmp[8:9], v[0:1]
v_cmpx_ne_u64_e32 0.5, v[0:1]
v_cmpx_neq_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_neq_f16 -|v36|, v92 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_neq_f16 v52, v20 dpp8:[6,4,0,6,0,4,4,3] fi:1
v_cmpx_neq_f16 v25, v0 quad_perm:[2,1,2,2] row_mask:0x4 bank_mask:0x8
v_cmpx_neq_f16 -|v6|, v5 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xd fi:1
v_cmpx_neq_f16 v0, v73 row_shl:12 row_mask:0x0 bank_mask:0xe bound_ctrl:1 fi:1
v_cmpx_neq_f16_e32 s0, v0
v_cmpx_neq_f16_e32 0x2100, v0
v_cmpx_neq_f16_e32 ttmp5, v0
v_cmpx_neq_f16_e32 v24, v6
v_cmpx_neq_f16_e32 -6, v62
v_cmpx_neq_f16_e64 v126, v196 clamp
v_cmpx_neq_f32 v44, v0 dpp8:[2,1,0,0,0,0,2,0]
v_cmpx_neq_f32 v10, v214 dpp8:[6,0,1,3,3,2,3,1] fi:1
v_cmpx_neq_f32 v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_neq_f32 v0, v0 row_shr:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_neq_f32 |v0|, |v128| quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xb
v_cmpx_neq_f32 v7, v81 quad_perm:[2,2,0,1] row_mask:0x8 bank_mask:0x0 fi:1
v_cmpx_neq_f32_e32 s0, v128
v_cmpx_neq_f32_e32 v60, v110
v_cmpx_neq_f32_e32 55, v143
v_cmpx_neq_f32_e32 ttmp0, v206
v_cmpx_neq_f32_e32 -3, v133
v_cmpx_neq_f64_e32 -14, v[5:6]
v_cmpx_neq_f64_e32 v[251:252], v[21:22]
v_cmpx_neq_f64_e32 s[6:7], v[140:141]
v_cmpx_neq_f64_e32 0x20002c00, v[133:134]
v_cmpx_neq_f64_e32 ttmp[10:11], v[128:129]
v_cmpx_nge_f16 v32, v0 dpp8:[0,1,0,0,0,2,0,2]
v_cmpx_nge_f16 v56, v26 dpp8:[0,0,0,0,0,0,5,1] fi:1
v_cmpx_nge_f16 v0, v0 quad_perm:[3,2,2,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f16 v60, v0 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nge_f16 -|v0|, v28 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_nge_f16 v110, -v0 quad_perm:[0,1,0,0] row_mask:0xb bank_mask:0x1
v_cmpx_nge_f16_e32 s0, v35
v_cmpx_nge_f16_e32 0x51, v0
v_cmpx_nge_f16_e32 v5, v6
v_cmpx_nge_f16_e32 ttmp10, v0
v_cmpx_nge_f32 v9, v0 dpp8:[4,7,0,6,0,4,4,2] fi:1
v_cmpx_nge_f32 v142, v169 dpp8:[0,4,5,0,6,3,5,6]
v_cmpx_nge_f32 v195, v5 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nge_f32 v56, -|v0| quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nge_f32 v6, v125 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_nge_f32 |v0|, -v137 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x9 bound_ctrl:1 fi:1
v_cmpx_nge_f32_e32 s15, v128
v_cmpx_nge_f32_e32 2, v128
v_cmpx_nge_f32_e32 v0, v175
v_cmpx_nge_f32_e32 -2.0, v128
v_cmpx_nge_f32_e32 ttmp4, v0
v_cmpx_nge_f64_e32 s[0:1], v[0:1]
v_cmpx_nge_f64_e32 0x8000000, v[132:133]
v_cmpx_nge_f64_e32 ttmp[12:13], v[161:162]
v_cmpx_nge_f64_e32 v[205:206], v[135:136]
v_cmpx_nge_f64_e32 -11, v[133:134]
v_cmpx_nge_f64_e32 null, v[128:129]
v_cmpx_ngt_f16 |v0|, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_ngt_f16 -|v13|, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf bound_ctrl:1 fi:1
v_cmpx_ngt_f16 v29, v2 dpp8:[4,0,0,0,0,0,1,0] fi:1
v_cmpx_ngt_f16 v102, v34 dpp8:[5,2,1,1,2,0,2,0]
v_cmpx_ngt_f16 v0, v24 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_cmpx_ngt_f16 |v0|, v123 row_shl:10 row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_cmpx_ngt_f16_e32 s56, v17
v_cmpx_ngt_f16_e32 v106, v4
v_cmpx_ngt_f16_e32 ttmp13, v0
v_cmpx_ngt_f16_e32 exec_lo, v24
v_cmpx_ngt_f16_e32 0x9ce, v110
v_cmpx_ngt_f32 v0, v0 dpp8:[4,1,0,4,0,0,0,0] fi:1
v_cmpx_ngt_f32 v7, v142 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8 fi:1
v_cmpx_ngt_f32 v0, v132 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_ngt_f32 v98, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_ngt_f32 v90, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_ngt_f32 |v0|, |v135| quad_perm:[1,0,0,0] row_mask:0x5 bank_mask:0x3 fi:1
v_cmpx_ngt_f32_e32 v0, v82
v_cmpx_ngt_f32_e32 s0, v34
v_cmpx_ngt_f32_e32 ttmp2, v33
v_cmpx_ngt_f32_e32 58, v0
v_cmpx_ngt_f32_e32 src_shared_limit, v128
v_cmpx_ngt_f64_e32 0, v[128:129]
v_cmpx_ngt_f64_e32 s[0:1], v[0:1]
v_cmpx_ngt_f64_e32 v[0:1], v[130:131]
v_cmpx_nle_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x8
v_cmpx_nle_f16 -|v0|, v0 quad_perm:[0,0,2,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1
v_cmpx_nle_f16 -|v10|, -v5 quad_perm:[0,3,3,0] row_mask:0x8 bank_mask:0xa
v_cmpx_nle_f16 v0, v31 quad_perm:[2,1,1,1] row_mask:0x5 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmpx_nle_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_nle_f16 -|v18|, v0 quad_perm:[2,2,3,3] row_mask:0xc bank_mask:0x2 bound_ctrl:1 fi:1
v_cmpx_nle_f16_e32 s4, v0
v_cmpx_nle_f16_e32 0x9b04, v8
v_cmpx_nle_f16_e32 v0, v0
v_cmpx_nle_f16_e32 -11, v15
v_cmpx_nle_f16_e64 |v176|, |v8|
v_cmpx_nle_f32 v0, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x2
v_cmpx_nle_f32 -|v233|, v158 quad_perm:[1,1,0,2] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmpx_nle_f32 v0, v128 dpp8:[4,7,3,0,0,0,0,0]
v_cmpx_nle_f32 v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_nle_f32 |v66|, -v4 row_shl:15 row_mask:0x9 bank_mask:0x7 bound_ctrl:1
v_cmpx_nle_f32 v66, -v128 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xc
v_cmpx_nle_f32_e32 s1, v240
v_cmpx_nle_f32_e32 v0, v6
v_cmpx_nle_f32_e32 -12, v171
v_cmpx_nle_f32_e32 0x1c00, v128
v_cmpx_nle_f32_e32 ttmp12, v130
v_cmpx_nle_f32_e32 4.0, v0
v_cmpx_nle_f64_e32 19, v[128:129]
v_cmpx_nle_f64_e32 s[0:1], v[128:129]
v_cmpx_nle_f64_e32 v[92:93], v[42:43]
v_cmpx_nle_f64_e32 ttmp[6:7], v[0:1]
v_cmpx_nlg_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cmpx_nlg_f16 -|v9|, -|v6| quad_perm:[0,2,3,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_nlg_f16 v0, v2 dpp8:[4,5,1,6,0,4,5,5] fi:1
v_cmpx_nlg_f16 -|v60|, -v89 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x8 bound_ctrl:1 fi:1
v_cmpx_nlg_f16 -|v0|, v24 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x7 bound_ctrl:1 fi:1
v_cmpx_nlg_f16 -v106, v16 quad_perm:[2,3,1,0] row_mask:0xe bank_mask:0x9 bound_ctrl:1
v_cmpx_nlg_f16_e32 s1, v41
v_cmpx_nlg_f16_e32 v56, v15
v_cmpx_nlg_f16_e32 0x88, v0
v_cmpx_nlg_f16_e32 null, v10
v_cmpx_nlg_f16_e32 -2, v3
v_cmpx_nlg_f32 v208, v128 quad_perm:[1,3,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nlg_f32 -|v0|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_nlg_f32 v14, v187 dpp8:[3,1,0,0,0,0,7,1] fi:1
v_cmpx_nlg_f32 v0, v0 dpp8:[0,5,4,0,2,3,1,6]
v_cmpx_nlg_f32 |v0|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_nlg_f32 v54, v237 quad_perm:[2,2,0,0] row_mask:0x4 bank_mask:0xc bound_ctrl:1 fi:1
v_cmpx_nlg_f32_e32 s26, v253
v_cmpx_nlg_f32_e32 v24, v3
v_cmpx_nlg_f32_e32 0x900, v128
v_cmpx_nlg_f32_e32 -2.0, v154
v_cmpx_nlg_f32_e32 src_scc, v156
v_cmpx_nlg_f32_e64 v18, s0
v_cmpx_nlg_f64_e32 s[38:39], v[193:194]
v_cmpx_nlg_f64_e32 0x180a9600, v[0:1]
v_cmpx_nlg_f64_e32 v[0:1], v[29:30]
v_cmpx_nlg_f64_e32 ttmp[8:9], v[158:159]
v_cmpx_nlg_f64_e32 vcc, v[240:241]
v_cmpx_nlg_f64_e32 exec, v[5:6]
v_cmpx_nlt_f16 v6, v97 dpp8:[4,0,5,1,5,5,1,1]
v_cmpx_nlt_f16 v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nlt_f16 -|v0|, v120 quad_perm:[2,3,1,1] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cmpx_nlt_f16 v36, v8 dpp8:[4,0,0,1,4,4,2,0] fi:1
v_cmpx_nlt_f16 -v0, -v0 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x4 bound_ctrl:1
v_cmpx_nlt_f16 |v0|, -v14 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xd bound_ctrl:1 fi:1
v_cmpx_nlt_f16_e32 s0, v16
v_cmpx_nlt_f16_e32 v8, v57
v_cmpx_nlt_f16_e32 0x121d, v4
v_cmpx_nlt_f16_e32 ttmp15, v113
v_cmpx_nlt_f32 v0, v24 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_nlt_f32 |v0|, -v128 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_nlt_f32 v92, v0 dpp8:[1,1,0,0,0,0,0,0]
v_cmpx_nlt_f32 v0, v202 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmpx_nlt_f32 v20, v167 quad_perm:[0,1,0,0] row_mask:0x7 bank_mask:0x4 bound_ctrl:1
v_cmpx_nlt_f32 v0, v34 dpp8:[0,4,3,0,0,0,0,0] fi:1
v_cmpx_nlt_f32_e32 s0, v128
v_cmpx_nlt_f32_e32 v79, v184
v_cmpx_nlt_f32_e32 0x3c318, v53
v_cmpx_nlt_f32_e32 -0.5, v22
v_cmpx_nlt_f32_e32 0.5, v18
v_cmpx_nlt_f64_e32 s[0:1], v[0:1]
v_cmpx_nlt_f64_e32 ttmp[2:3], v[128:129]
v_cmpx_nlt_f64_e32 v[31:32], v[101:102]
v_cmpx_nlt_f64_e32 0x47f42, v[91:92]
v_cmpx_o_f16 v72, v2 dpp8:[4,3,1,2,3,4,5,3] fi:1
v_cmpx_o_f16 v12, v98 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_o_f16 v45, v0 dpp8:[0,0,0,0,0,0,0,1]
v_cmpx_o_f16 |v32|, -v122 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_cmpx_o_f16 v0, v115 quad_perm:[1,1,3,2] row_mask:0x9 bank_mask:0x8
v_cmpx_o_f16 v24, v10 row_shl:6 row_mask:0x0 bank_mask:0x0
v_cmpx_o_f16_e32 s44, v56
v_cmpx_o_f16_e32 v6, v99
v_cmpx_o_f16_e32 0x361c, v6
v_cmpx_o_f32 v122, v82 dpp8:[6,0,1,0,0,0,2,0] fi:1
v_cmpx_o_f32 -|v9|, v5 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_o_f32 v0, v94 dpp8:[3,1,0,0,0,0,2,0]
v_cmpx_o_f32 |v0|, v134 quad_perm:[2,3,0,2] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_o_f32 v0, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_o_f32 v0, -v196 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cmpx_o_f32_e32 s0, v0
v_cmpx_o_f32_e32 0x5b00, v128
v_cmpx_o_f32_e32 ttmp0, v216
v_cmpx_o_f32_e32 src_scc, v128
v_cmpx_o_f32_e32 v44, v85
v_cmpx_o_f64_e32 s[4:5], v[0:1]
v_cmpx_o_f64_e32 0x40000bc, v[128:129]
v_cmpx_o_f64_e32 v[0:1], v[50:51]
v_cmpx_o_f64_e32 null, v[30:31]
v_cmpx_o_f64_e32 1.0, v[30:31]
v_cmpx_u_f16 v0, v70 quad_perm:[0,0,1,0] row_mask:0xc bank_mask:0xd
v_cmpx_u_f16 v4, v0 dpp8:[4,0,0,6,3,4,2,7]
v_cmpx_u_f16 v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cmpx_u_f16 |v40|, v5 quad_perm:[2,3,2,0] row_mask:0xe bank_mask:0xd bound_ctrl:1 fi:1
v_cmpx_u_f16 -|v45|, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_u_f16 -|v0|, v3 quad_perm:[0,3,3,0] row_mask:0x5 bank_mask:0xc fi:1
v_cmpx_u_f16_e32 s0, v22
v_cmpx_u_f16_e32 0x303c, v100
v_cmpx_u_f16_e32 v0, v60
v_cmpx_u_f32 v5, v218 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cmpx_u_f32 v24, v0 dpp8:[0,0,0,0,2,3,3,5] fi:1
v_cmpx_u_f32 v0, -v129 quad_perm:[1,3,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cmpx_u_f32 -|v0|, -v128 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cmpx_u_f32 v176, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_cmpx_u_f32 v58, v29 dpp8:[2,4,1,0,4,0,1,0]
v_cmpx_u_f32_e32 0x5d1c55, v0
v_cmpx_u_f32_e32 v0, v51
v_cmpx_u_f32_e32 s59, v0
v_cmpx_u_f32_e32 -14, v152
v_cmpx_u_f32_e32 exec_lo, v187
v_cmpx_u_f64_e32 0x44fb34a6, v[152:153]
v_cmpx_u_f64_e32 s[0:1], v[128:129]
v_cmpx_u_f64_e32 v[0:1], v[6:7]
v_cmpx_u_f64_e32 ttmp[12:13], v[0:1]
v_cndmask_b16 v1, |v162|, v102, s0
v_cndmask_b16 v0, s0, v190, s0
v_cndmask_b16 v0, s8, |s0|, s0
v_cndmask_b16 v192, v26, v86, s0
v_cndmask_b16 v0, s8, s0, s0
v_cndmask_b16 v149, v52, s0, s0
v_cndmask_b32_dpp v236, v0, v128, vcc_lo quad_perm:[2,0,2,0] row_mask:0x5 bank_mask:0xe
v_cndmask_b32_dpp v118, v0, v0, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_cndmask_b32_dpp v199, v0, -v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cndmask_b32_dpp v111, v108, v30, vcc_lo dpp8:[4,0,0,7,7,1,4,0] fi:1
v_cndmask_b32_dpp v87, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd fi:1
v_cndmask_b32_dpp v2, -|v126|, v157, vcc_lo quad_perm:[1,1,0,2] row_mask:0xe bank_mask:0x2 bound_ctrl:1 fi:1
v_cndmask_b32_e32 v89, v0, v94, vcc_lo
v_cndmask_b32_e32 v101, s0, v128, vcc_lo
v_cndmask_b32_e32 v157, 0x88004600, v128, vcc_lo
v_cndmask_b32_e32 v115, -9, v211, vcc_lo
v_cndmask_b32_e32 v234, src_private_limit, v128, vcc_lo
v_cndmask_b32_e64 v0, v60, s0, s0
v_cndmask_b32_e64 v0, v0, |v182|, s0
v_cndmask_b32_e64 v26, -v192, -v138, s0
v_cndmask_b32_e64 v2, v122, v0, s0
v_cndmask_b32_e64 v130, 0x206f140e, v184, s0
v_cndmask_b32_e64 v0, s0, v32, s0
v_cndmask_b32_e64_dpp v0, v0, v140, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cos_f16_dpp v45, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cos_f16_dpp v30, v30 dpp8:[0,1,1,0,0,4,0,1] fi:1
v_cos_f16_dpp v57, v4 dpp8:[2,4,6,6,5,0,1,0]
v_cos_f16_e32 v120, 0x14e7
v_cos_f16_e32 v98, v3
v_cos_f16_e32 v100, s0
v_cos_f16_e64 v133, |v32|
v_cos_f16_e64 v107, v114 div:2
v_cos_f16_e64 v15, v150
v_cos_f16_e64 v0, s0 div:2
v_cos_f16_e64 v0, 52
v_cos_f16_e64 v0, s0 clamp
v_cos_f16_e64_dpp v111, v0 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_cos_f16_e64_dpp v0, |v182| clamp dpp8:[0,0,4,5,1,0,0,0] fi:1
v_cos_f16_e64_dpp v69, v13 dpp8:[2,1,0,0,0,6,5,0]
v_cos_f16_e64_dpp v0, v30 div:2 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0
v_cos_f16_e64_dpp v0, -v178 div:2 dpp8:[1,0,2,4,4,0,0,0] fi:1
v_cos_f32_dpp v224, v46 dpp8:[0,1,0,6,3,0,0,0]
v_cos_f32_dpp v132, v114 dpp8:[4,0,5,7,1,5,0,0] fi:1
v_cos_f32_dpp v101, v0 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xc
v_cos_f32_dpp v125, -|v0| quad_perm:[1,2,2,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_cos_f32_dpp v181, -|v0| quad_perm:[1,2,0,1] row_mask:0x0 bank_mask:0xe
v_cos_f32_e32 v216, v240
v_cos_f32_e32 v227, s0
v_cos_f32_e32 v127, 0x85041000
v_cos_f32_e32 v228, -12
v_cos_f32_e32 v82, ttmp10
v_cos_f32_e64 v0, v176
v_cos_f32_e64 v0, v112 div:2
v_cos_f32_e64 v0, |v10|
v_cos_f32_e64 v98, s1 clamp
v_cos_f32_e64 v0, -v92 div:2
v_cos_f32_e64 v0, -s0 mul:4
v_cos_f32_e64_dpp v81, v0 div:2 quad_perm:[0,1,3,0] row_mask:0xb bank_mask:0x0
v_cos_f32_e64_dpp v42, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cos_f32_e64_dpp v0, v0 dpp8:[0,0,0,4,2,0,0,0]
v_ctz_i32_b32_dpp v247, v232 dpp8:[0,0,0,4,2,0,0,0]
v_ctz_i32_b32_dpp v206, v0 dpp8:[0,0,4,2,2,6,5,7] fi:1
v_ctz_i32_b32_dpp v4, v181 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_ctz_i32_b32_e32 v73, 19
v_ctz_i32_b32_e32 v122, v30
v_ctz_i32_b32_e32 v84, s0
v_ctz_i32_b32_e64 v0, v50
v_ctz_i32_b32_e64 v0, s0
v_ctz_i32_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ctz_i32_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cubeid_f32 v100, v148, v188, v74
v_cubeid_f32 v60, -v120, -s18, s0 mul:4
v_cubeid_f32 v0, |v148|, |v98|, v38
v_cubeid_f32 v56, s8, |s0|, |s0| div:2
v_cubeid_f32 v48, v108, v190, s0
v_cubeid_f32 v92, v0, v124, v186 clamp
v_cubeid_f32_e64_dpp v0, v0, v128, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubeid_f32_e64_dpp v72, v96, |v5|, s22 quad_perm:[0,1,0,0] row_mask:0xc bank_mask:0x4 bound_ctrl:1 fi:1
v_cubeid_f32_e64_dpp v28, v0, v20, |v120| dpp8:[4,2,0,6,6,2,3,7]
v_cubeid_f32_e64_dpp v94, v10, v44, v178 dpp8:[0,2,1,0,0,0,0,0]
v_cubeid_f32_e64_dpp v0, v0, -v188, -s0 div:2 quad_perm:[3,3,1,3] row_mask:0x0 bank_mask:0x0
v_cubeid_f32_e64_dpp v167, v9, v16, -s0 mul:2 quad_perm:[0,3,1,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1 fi:1
v_cubema_f32 v60, |v182|, v140, |v168|
v_cubema_f32 v0, s0, s0, s0
v_cubema_f32 v0, -|v12|, v108, |v102| mul:4
v_cubema_f32 v56, |s0|, v112, v28 clamp div:2
v_cubema_f32 v0, -s0, |v138|, |v146| clamp div:2
v_cubema_f32 v28, v190, v58, v12 div:2
v_cubema_f32_e64_dpp v0, v48, v88, v48 dpp8:[0,0,0,0,0,6,1,3]
v_cubema_f32_e64_dpp v62, v190, |v146|, s0 clamp div:2 dpp8:[6,7,1,0,0,0,5,1] fi:1
v_cubema_f32_e64_dpp v52, |v221|, |v28|, |v6| dpp8:[0,0,0,2,0,6,5,3] fi:1
v_cubema_f32_e64_dpp v0, v4, s0, s0 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0x1 bound_ctrl:1
v_cubema_f32_e64_dpp v12, v9, v126, s0 dpp8:[0,0,4,7,6,0,0,0]
v_cubema_f32_e64_dpp v0, v0, s0, v120 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubesc_f32 v0, s0, v16, s0
v_cubesc_f32 v165, |s0|, v118, s0
v_cubesc_f32 v0, v194, s0, s0
v_cubesc_f32 v0, s60, |v44|, v178 div:2
v_cubesc_f32 v0, |v0|, v98, s0
v_cubesc_f32 v0, v176, v196, s0
v_cubesc_f32_e64_dpp v0, v12, s49, s0 dpp8:[3,5,2,6,5,3,0,0]
v_cubesc_f32_e64_dpp v8, v14, s0, 0 quad_perm:[3,3,1,2] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_cubesc_f32_e64_dpp v1, v106, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubesc_f32_e64_dpp v0, v245, v136, |v116| dpp8:[0,0,0,4,4,1,1,0] fi:1
v_cubesc_f32_e64_dpp v6, v0, v36, |s0| dpp8:[1,1,0,0,0,6,0,0] fi:1
v_cubesc_f32_e64_dpp v36, -v36, s49, |s0| mul:4 dpp8:[4,4,3,6,6,0,3,2]
v_cubetc_f32 v0, s0, |s0|, v76
v_cubetc_f32 v0, |v36|, v24, s0 clamp
v_cubetc_f32 v184, -|v124|, -|v7|, |s0|
v_cubetc_f32 v14, v188, s0, v68 mul:2
v_cubetc_f32 v112, v8, v140, s0 div:2
v_cubetc_f32 v0, v112, s0, v198
v_cubetc_f32_e64_dpp v0, v136, s31, |v98| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cubetc_f32_e64_dpp v0, |v8|, v18, s25 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x9 bound_ctrl:1
v_cubetc_f32_e64_dpp v0, |v210|, |2|, s0 div:2 quad_perm:[0,3,2,2] row_mask:0x1 bank_mask:0x0 bound_ctrl:1 fi:1
v_cubetc_f32_e64_dpp v48, |v11|, |s37|, v196 div:2 quad_perm:[0,3,3,3] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_cubetc_f32_e64_dpp v15, v0, -v3, s0 div:2 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0
v_cubetc_f32_e64_dpp v8, |v0|, s0, s0 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f16_f32_dpp v114, v44 dpp8:[0,0,0,3,0,4,2,6] fi:1
v_cvt_f16_f32_dpp v35, |v8| quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xe
v_cvt_f16_f32_dpp v56, v20 dpp8:[0,0,0,0,0,2,0,0]
v_cvt_f16_f32_dpp v116, -v122 quad_perm:[0,3,0,0] row_mask:0x6 bank_mask:0x9
v_cvt_f16_f32_dpp v5, v112 quad_perm:[0,1,3,0] row_mask:0x1 bank_mask:0xc
v_cvt_f16_f32_dpp v51, -|v52| quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0xc fi:1
v_cvt_f16_f32_e32 v31, s2
v_cvt_f16_f32_e32 v16, 0x5b3358
v_cvt_f16_f32_e32 v21, v33
v_cvt_f16_f32_e32 v48, src_shared_base
v_cvt_f16_f32_e32 v33, ttmp6
v_cvt_f16_f32_e64 v0, v114 div:2
v_cvt_f16_f32_e64 v0, v116
v_cvt_f16_f32_e64 v0, |v108| div:2
v_cvt_f16_f32_e64 v0, s0
v_cvt_f16_f32_e64 v12, 0x68a0800
v_cvt_f16_f32_e64 v0, -v104 div:2
v_cvt_f16_f32_e64_dpp v16, -v204 mul:4 dpp8:[0,0,0,0,4,0,0,0]
v_cvt_f16_f32_e64_dpp v1, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,7,2,0,0,0]
v_cvt_f16_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1 fi:1
v_cvt_f16_f32_e64_dpp v192, v117 mul:4 dpp8:[4,1,0,0,0,6,6,5]
v_cvt_f16_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,4,3,1]
v_cvt_f16_i16_dpp v119, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_i16_dpp v62, v0 dpp8:[0,0,0,6,2,0,0,0]
v_cvt_f16_i16_e32 v64, 0x2c00
v_cvt_f16_i16_e32 v56, s6
v_cvt_f16_i16_e32 v32, ttmp2
v_cvt_f16_i16_e32 v1, v0
v_cvt_f16_i16_e64 v0, s0 div:2
v_cvt_f16_i16_e64 v0, v20
v_cvt_f16_i16_e64 v222, v170 mul:2
v_cvt_f16_i16_e64 v0, s0
v_cvt_f16_i16_e64 v0, v92 div:2
v_cvt_f16_i16_e64 v95, v38 clamp
v_cvt_f16_i16_e64_dpp v8, v112 dpp8:[7,6,0,0,0,0,1,0]
v_cvt_f16_i16_e64_dpp v0, v0 mul:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_i16_e64_dpp v0, v4 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_i16_e64_dpp v0, v1 clamp div:2 dpp8:[4,4,3,0,1,0,0,0]
v_cvt_f16_u16_dpp v64, v124 dpp8:[6,4,5,6,3,3,1,0]
v_cvt_f16_u16_dpp v42, v113 dpp8:[0,2,1,2,4,4,3,3] fi:1
v_cvt_f16_u16_e32 v66, v0
v_cvt_f16_u16_e32 v50, s15
v_cvt_f16_u16_e32 v85, 0x3069
v_cvt_f16_u16_e64 v11, v56 div:2
v_cvt_f16_u16_e64 v122, v180 clamp
v_cvt_f16_u16_e64 v43, v0
v_cvt_f16_u16_e64 v0, s0
v_cvt_f16_u16_e64 v0, s20 div:2
v_cvt_f16_u16_e64_dpp v2, v100 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f16_u16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_u16_e64_dpp v0, v23 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f16_u16_e64_dpp v0, v0 mul:2 quad_perm:[1,3,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_bf8_dpp v56, v4 dpp8:[1,6,3,0,0,0,0,4]
v_cvt_f32_bf8_dpp v45, v0 dpp8:[2,7,1,0,0,0,0,0] fi:1
v_cvt_f32_bf8_e32 v233, s10
v_cvt_f32_bf8_e32 v124, v254
v_cvt_f32_bf8_e32 v172, 0x3800
v_cvt_f32_bf8_e64 v111, v12
v_cvt_f32_bf8_e64 v0, s0
v_cvt_f32_bf8_e64 v0, v136 byte_sel:2
v_cvt_f32_bf8_e64 v139, s0 byte_sel:2
v_cvt_f32_bf8_e64_dpp v140, v0 quad_perm:[0,0,2,3] row_mask:0x0 bank_mask:0x0
v_cvt_f32_bf8_e64_dpp v0, v48 byte_sel:3 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x4
v_cvt_f32_f16_dpp v87, v68 dpp8:[0,0,0,0,0,0,6,1]
v_cvt_f32_f16_dpp v250, v42 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_f16_dpp v87, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_cvt_f32_f16_dpp v66, -v28 row_shl:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_f16_dpp v86, -v72 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_f16_dpp v243, -|v0| quad_perm:[0,1,2,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_cvt_f32_f16_e32 v157, s32
v_cvt_f32_f16_e32 v74, 0.15915494
v_cvt_f32_f16_e32 v214, v3
v_cvt_f32_f16_e32 v128, 31
v_cvt_f32_f16_e64 v0, s0 div:2
v_cvt_f32_f16_e64 v0, v68
v_cvt_f32_f16_e64 v22, |v2|
v_cvt_f32_f16_e64 v0, s0
v_cvt_f32_f16_e64 v44, -v40 mul:2
v_cvt_f32_f16_e64 v142, |s72|
v_cvt_f32_f16_e64_dpp v0, v0 dpp8:[7,1,4,4,0,2,1,1]
v_cvt_f32_f16_e64_dpp v0, -v0 quad_perm:[0,3,3,0] row_mask:0x9 bank_mask:0xc
v_cvt_f32_f16_e64_dpp v0, |v0| clamp dpp8:[5,7,0,7,1,1,0,0]
v_cvt_f32_f16_e64_dpp v24, v0 div:2 quad_perm:[1,2,2,3] row_mask:0x2 bank_mask:0x4
v_cvt_f32_f16_e64_dpp v0, v0 div:2 dpp8:[1,1,0,0,0,0,0,0] fi:1
v_cvt_f32_f16_e64_dpp v194, v0 div:2 quad_perm:[0,1,0,2] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cvt_f32_f64_e32 v217, s[36:37]
v_cvt_f32_f64_e32 v124, v[20:21]
v_cvt_f32_f64_e32 v85, -5
v_cvt_f32_f64_e32 v119, 55
v_cvt_f32_f64_e32 v120, vcc
v_cvt_f32_f64_e32 v24, exec
v_cvt_f32_f64_e64 v14, v[118:119] div:2
v_cvt_f32_f64_e64 v0, s[100:101]
v_cvt_f32_f64_e64 v0, v[6:7]
v_cvt_f32_f64_e64 v44, -|38| mul:4
v_cvt_f32_f64_e64 v0, -s[0:1]
v_cvt_f32_f64_e64 v26, -exec
v_cvt_f32_fp8_dpp v17, v52 dpp8:[3,1,0,4,2,6,2,0]
v_cvt_f32_fp8_dpp v47, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_fp8_dpp v44, v0 quad_perm:[2,1,1,1] row_mask:0x0 bank_mask:0x0
v_cvt_f32_fp8_e32 v240, 0x8a00
v_cvt_f32_fp8_e32 v109, v12
v_cvt_f32_fp8_e32 v35, s54
v_cvt_f32_fp8_e64 v56, v132
v_cvt_f32_fp8_e64 v14, v172 byte_sel:1
v_cvt_f32_fp8_e64 v0, s0
v_cvt_f32_fp8_e64 v10, 58
v_cvt_f32_fp8_e64 v0, exec_lo
v_cvt_f32_fp8_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_fp8_e64_dpp v0, v0 dpp8:[0,2,0,6,1,4,5,0]
v_cvt_f32_i32_dpp v35, v4 dpp8:[0,2,7,6,5,1,7,1] fi:1
v_cvt_f32_i32_dpp v247, v8 dpp8:[0,6,4,2,5,1,0,0]
v_cvt_f32_i32_dpp v6, v6 quad_perm:[1,2,0,0] row_mask:0xf bank_mask:0xb bound_ctrl:1
v_cvt_f32_i32_dpp v16, v1 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_i32_dpp v14, v82 row_shr:6 row_mask:0x2 bank_mask:0xc
v_cvt_f32_i32_dpp v26, v0 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x2 fi:1
v_cvt_f32_i32_e32 v170, v0
v_cvt_f32_i32_e32 v117, s4
v_cvt_f32_i32_e32 v95, 0xeeb0404
v_cvt_f32_i32_e32 v207, 0.5
v_cvt_f32_i32_e32 v178, exec_lo
v_cvt_f32_i32_e64 v50, v186
v_cvt_f32_i32_e64 v134, s50
v_cvt_f32_i32_e64 v0, v64 div:2
v_cvt_f32_i32_e64 v0, s10 div:2
v_cvt_f32_i32_e64 v0, 0xe00 div:2
v_cvt_f32_i32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_i32_e64_dpp v0, v26 div:2 dpp8:[5,0,0,0,0,0,0,0]
v_cvt_f32_i32_e64_dpp v0, v71 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_i32_e64_dpp v0, v19 div:2 quad_perm:[2,2,0,3] row_mask:0x1 bank_mask:0x8 fi:1
v_cvt_f32_u32_dpp v39, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_dpp v216, v3 dpp8:[3,0,0,1,7,0,4,2]
v_cvt_f32_u32_dpp v84, v0 dpp8:[0,7,2,0,0,0,5,0] fi:1
v_cvt_f32_u32_dpp v125, v137 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_cvt_f32_u32_dpp v109, v9 row_shl:10 row_mask:0x9 bank_mask:0xc bound_ctrl:1
v_cvt_f32_u32_dpp v76, v0 row_shr:12 row_mask:0x3 bank_mask:0xc bound_ctrl:1 fi:1
v_cvt_f32_u32_e32 v217, s0
v_cvt_f32_u32_e32 v223, v205
v_cvt_f32_u32_e32 v148, 36
v_cvt_f32_u32_e32 v146, ttmp10
v_cvt_f32_u32_e32 v59, src_shared_limit
v_cvt_f32_u32_e64 v0, v104
v_cvt_f32_u32_e64 v0, s0 div:2
v_cvt_f32_u32_e64 v0, v66 div:2
v_cvt_f32_u32_e64 v0, v64 mul:2
v_cvt_f32_u32_e64 v40, s0
v_cvt_f32_u32_e64 v2, s102 clamp
v_cvt_f32_u32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_e64_dpp v168, v118 div:2 dpp8:[0,0,4,3,0,0,0,1]
v_cvt_f32_u32_e64_dpp v32, v115 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_ubyte0_dpp v0, v60 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_dpp v203, v11 dpp8:[0,0,0,0,5,0,7,2]
v_cvt_f32_ubyte0_dpp v38, v0 dpp8:[0,0,0,4,1,1,0,0] fi:1
v_cvt_f32_ubyte0_dpp v103, v163 quad_perm:[0,2,0,0] row_mask:0xa bank_mask:0xa bound_ctrl:1
v_cvt_f32_ubyte0_dpp v186, v120 row_shl:12 row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_e32 v184, 0x3b00000e
v_cvt_f32_ubyte0_e32 v44, s0
v_cvt_f32_ubyte0_e32 v34, 2.0
v_cvt_f32_ubyte0_e32 v156, ttmp4
v_cvt_f32_ubyte0_e32 v121, v24
v_cvt_f32_ubyte0_e32 v209, null
v_cvt_f32_ubyte0_e64 v0, v156
v_cvt_f32_ubyte0_e64 v16, 0x36bb36 div:2
v_cvt_f32_ubyte0_e64 v0, v166 div:2
v_cvt_f32_ubyte0_e64 v3, s100
v_cvt_f32_ubyte0_e64 v0, s70 div:2
v_cvt_f32_ubyte0_e64_dpp v0, v6 quad_perm:[3,1,1,2] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_e64_dpp v0, v170 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte0_e64_dpp v8, v0 quad_perm:[3,1,1,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_ubyte0_e64_dpp v4, v90 dpp8:[0,1,0,4,4,5,0,0]
v_cvt_f32_ubyte0_e64_dpp v0, v9 mul:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte1_dpp v52, v12 quad_perm:[1,0,2,3] row_mask:0xc bank_mask:0xd bound_ctrl:1
v_cvt_f32_ubyte1_dpp v154, v133 dpp8:[0,0,0,0,0,6,3,4]
v_cvt_f32_ubyte1_dpp v45, v199 dpp8:[0,0,0,0,0,0,1,1] fi:1
v_cvt_f32_ubyte1_dpp v163, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_cvt_f32_ubyte1_e32 v5, s36
v_cvt_f32_ubyte1_e32 v13, 0x8000008
v_cvt_f32_ubyte1_e32 v156, 2.0
v_cvt_f32_ubyte1_e32 v162, v0
v_cvt_f32_ubyte1_e32 v116, ttmp3
v_cvt_f32_ubyte1_e64 v104, v84
v_cvt_f32_ubyte1_e64 v0, s0
v_cvt_f32_ubyte1_e64 v236, v110 div:2
v_cvt_f32_ubyte1_e64 v0, s0 div:2
v_cvt_f32_ubyte1_e64 v157, v67 clamp div:2
v_cvt_f32_ubyte1_e64_dpp v38, v115 dpp8:[4,0,0,3,0,0,4,0] fi:1
v_cvt_f32_ubyte1_e64_dpp v0, v0 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte1_e64_dpp v85, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte1_e64_dpp v2, v7 div:2 row_share:2 row_mask:0x0 bank_mask:0xb fi:1
v_cvt_f32_ubyte1_e64_dpp v14, v4 div:2 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xa
v_cvt_f32_ubyte2_dpp v117, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_dpp v187, v0 row_shr:4 row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_dpp v21, v0 row_shl:12 row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_cvt_f32_ubyte2_dpp v52, v0 dpp8:[6,0,0,0,0,6,1,0] fi:1
v_cvt_f32_ubyte2_dpp v202, v6 dpp8:[3,1,0,0,0,0,0,0]
v_cvt_f32_ubyte2_e32 v124, vcc_lo
v_cvt_f32_ubyte2_e32 v22, -7
v_cvt_f32_ubyte2_e32 v76, v0
v_cvt_f32_ubyte2_e32 v233, s86
v_cvt_f32_ubyte2_e32 v132, 0xd031457
v_cvt_f32_ubyte2_e32 v125, ttmp15
v_cvt_f32_ubyte2_e64 v8, v10
v_cvt_f32_ubyte2_e64 v0, s0 div:2
v_cvt_f32_ubyte2_e64 v10, s38 clamp
v_cvt_f32_ubyte2_e64 v0, v136 div:2
v_cvt_f32_ubyte2_e64 v0, s0
v_cvt_f32_ubyte2_e64 v52, 0x1058ff73
v_cvt_f32_ubyte2_e64_dpp v98, v62 dpp8:[0,6,0,6,0,2,2,0]
v_cvt_f32_ubyte2_e64_dpp v156, v30 dpp8:[1,3,2,7,1,0,7,1] fi:1
v_cvt_f32_ubyte2_e64_dpp v236, v16 div:2 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xc
v_cvt_f32_ubyte3_dpp v48, v0 dpp8:[0,0,0,4,3,7,1,0] fi:1
v_cvt_f32_ubyte3_dpp v114, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte3_dpp v168, v191 dpp8:[0,0,0,6,1,0,0,0]
v_cvt_f32_ubyte3_dpp v208, v205 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 fi:1
v_cvt_f32_ubyte3_dpp v145, v14 quad_perm:[3,2,1,2] row_mask:0x2 bank_mask:0x2 bound_ctrl:1 fi:1
v_cvt_f32_ubyte3_e32 v201, s0
v_cvt_f32_ubyte3_e32 v84, -2.0
v_cvt_f32_ubyte3_e32 v205, 59
v_cvt_f32_ubyte3_e32 v94, v0
v_cvt_f32_ubyte3_e32 v17, ttmp2
v_cvt_f32_ubyte3_e64 v12, v142
v_cvt_f32_ubyte3_e64 v0, v112 div:2
v_cvt_f32_ubyte3_e64 v163, s4 div:2
v_cvt_f32_ubyte3_e64 v36, s10
v_cvt_f32_ubyte3_e64 v242, 0x7c850481
v_cvt_f32_ubyte3_e64 v0, v160 mul:2
v_cvt_f32_ubyte3_e64_dpp v0, v0 div:2 dpp8:[0,0,4,0,0,0,0,0] fi:1
v_cvt_f32_ubyte3_e64_dpp v0, v0 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_ubyte3_e64_dpp v38, v48 div:2 dpp8:[0,2,0,6,0,0,7,0]
v_cvt_f64_f32_e32 v[42:43], s98
v_cvt_f64_f32_e32 v[186:187], v0
v_cvt_f64_f32_e32 v[139:140], 28
v_cvt_f64_f32_e32 v[209:210], src_scc
v_cvt_f64_f32_e32 v[153:154], exec_lo
v_cvt_f64_f32_e64 v[125:126], v122
v_cvt_f64_f32_e64 v[30:31], |s0|
v_cvt_f64_f32_e64 v[104:105], v54 div:2
v_cvt_f64_f32_e64 v[11:12], |v130| clamp mul:2
v_cvt_f64_f32_e64 v[88:89], v144 clamp div:2
v_cvt_f64_f32_e64 v[217:218], |v38|
v_cvt_f64_i32_e32 v[67:68], v60
v_cvt_f64_i32_e32 v[115:116], s80
v_cvt_f64_i32_e32 v[114:115], 0xf31a0000
v_cvt_f64_i32_e32 v[114:115], ttmp8
v_cvt_f64_i32_e32 v[75:76], -11
v_cvt_f64_i32_e64 v[0:1], s0
v_cvt_f64_i32_e64 v[0:1], v98 div:2
v_cvt_f64_i32_e64 v[0:1], v22 clamp
v_cvt_f64_i32_e64 v[0:1], v14 mul:2
v_cvt_f64_i32_e64 v[196:197], v46
v_cvt_f64_i32_e64 v[0:1], s0 div:2
v_cvt_f64_u32_e32 v[127:128], s36
v_cvt_f64_u32_e32 v[245:246], v8
v_cvt_f64_u32_e32 v[21:22], 0x47280030
v_cvt_f64_u32_e32 v[40:41], ttmp12
v_cvt_f64_u32_e32 v[40:41], vcc_hi
v_cvt_f64_u32_e32 v[15:16], 4.0
v_cvt_f64_u32_e64 v[0:1], v34 div:2
v_cvt_f64_u32_e64 v[0:1], v146
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[6:7], v18 clamp div:2
v_cvt_f64_u32_e64 v[0:1], s0 div:2
v_cvt_floor_i32_f32_dpp v159, v0 quad_perm:[3,3,0,0] row_mask:0x9 bank_mask:0x4
v_cvt_floor_i32_f32_dpp v106, v142 dpp8:[0,0,0,0,3,0,0,0] fi:1
v_cvt_floor_i32_f32_dpp v80, -v10 quad_perm:[2,2,2,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_floor_i32_f32_dpp v252, v228 row_xmask:10 row_mask:0x1 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_floor_i32_f32_dpp v62, v0 dpp8:[1,1,0,0,0,0,0,0]
v_cvt_floor_i32_f32_dpp v86, v0 row_shl:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_floor_i32_f32_e32 v14, ttmp10
v_cvt_floor_i32_f32_e32 v80, 0xf3fb3c10
v_cvt_floor_i32_f32_e32 v29, v0
v_cvt_floor_i32_f32_e32 v20, s0
v_cvt_floor_i32_f32_e32 v128, -15
v_cvt_floor_i32_f32_e64 v0, v192
v_cvt_floor_i32_f32_e64 v191, |v104| clamp
v_cvt_floor_i32_f32_e64 v198, 0xf20000
v_cvt_floor_i32_f32_e64 v10, s50
v_cvt_floor_i32_f32_e64 v136, |v74|
v_cvt_floor_i32_f32_e64_dpp v1, v82 dpp8:[0,0,4,5,6,6,7,5]
v_cvt_floor_i32_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i16_f16_dpp v18, v44 dpp8:[0,1,2,4,0,0,0,6]
v_cvt_i16_f16_dpp v2, v60 dpp8:[5,4,2,4,7,5,1,1] fi:1
v_cvt_i16_f16_dpp v21, |v0| quad_perm:[3,0,2,1] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_cvt_i16_f16_dpp v70, -v3 quad_perm:[2,0,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1
v_cvt_i16_f16_dpp v31, v36 quad_perm:[3,0,1,3] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cvt_i16_f16_e32 v114, s8
v_cvt_i16_f16_e32 v70, 0x8a
v_cvt_i16_f16_e32 v36, v0
v_cvt_i16_f16_e64 v0, s0
v_cvt_i16_f16_e64 v0, v74
v_cvt_i16_f16_e64 v3, |v66|
v_cvt_i16_f16_e64 v48, -ttmp10 mul:4
v_cvt_i16_f16_e64 v0, v4 div:2
v_cvt_i16_f16_e64 v0, v54 mul:2
v_cvt_i16_f16_e64_dpp v0, v0 div:2 quad_perm:[1,3,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_i16_f16_e64_dpp v0, v0 dpp8:[0,0,4,1,6,0,0,0]
v_cvt_i16_f16_e64_dpp v15, v0 dpp8:[2,1,0,0,0,0,0,0] fi:1
v_cvt_i16_f16_e64_dpp v8, v72 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v129, v8 dpp8:[4,4,0,7,0,0,7,2]
v_cvt_i32_f32_dpp v87, |v154| quad_perm:[0,3,3,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cvt_i32_f32_dpp v98, v6 quad_perm:[3,0,0,3] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v125, -|v6| quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x7
v_cvt_i32_f32_dpp v139, -v6 quad_perm:[3,3,1,1] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_cvt_i32_f32_dpp v110, v79 dpp8:[0,7,1,4,0,0,0,0] fi:1
v_cvt_i32_f32_e32 v159, 0xa7000076
v_cvt_i32_f32_e32 v254, s0
v_cvt_i32_f32_e32 v214, v40
v_cvt_i32_f32_e32 v22, -13
v_cvt_i32_f32_e32 v144, 4.0
v_cvt_i32_f32_e64 v40, v16 mul:2
v_cvt_i32_f32_e64 v4, v190
v_cvt_i32_f32_e64 v0, v205 div:2
v_cvt_i32_f32_e64 v0, s0
v_cvt_i32_f32_e64 v80, 0xe72f0903
v_cvt_i32_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xa
v_cvt_i32_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_cvt_i32_f32_e64_dpp v219, v20 div:2 dpp8:[0,0,0,2,2,0,3,2]
v_cvt_i32_f32_e64_dpp v48, |v0| quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x3
v_cvt_i32_f64_e32 v186, s[0:1]
v_cvt_i32_f64_e32 v71, 1
v_cvt_i32_f64_e32 v143, v[3:4]
v_cvt_i32_f64_e32 v74, 0.15915494309189532
v_cvt_i32_f64_e32 v162, -10
v_cvt_i32_f64_e32 v148, -4.0
v_cvt_i32_f64_e64 v135, v[186:187]
v_cvt_i32_f64_e64 v86, v[58:59] div:2
v_cvt_i32_f64_e64 v120, |v[114:115]|
v_cvt_i32_f64_e64 v138, v[62:63] mul:2
v_cvt_i32_f64_e64 v123, 0xc0000
v_cvt_i32_f64_e64 v0, s[0:1]
v_cvt_i32_i16_dpp v101, v40 dpp8:[4,0,2,2,6,6,2,5] fi:1
v_cvt_i32_i16_dpp v111, v4 dpp8:[2,3,5,1,6,1,0,0]
v_cvt_i32_i16_dpp v126, v84 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_i16_dpp v165, v5 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_i32_i16_e32 v51, s0
v_cvt_i32_i16_e32 v209, v0
v_cvt_i32_i16_e32 v116, exec_hi
v_cvt_i32_i16_e32 v5, ttmp4
v_cvt_i32_i16_e32 v252, src_private_limit
v_cvt_i32_i16_e64 v0, v112
v_cvt_i32_i16_e64 v0, s0
v_cvt_i32_i16_e64_dpp v0, v0 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_nearest_i32_f32_dpp v240, v0 dpp8:[0,0,0,2,0,0,0,0]
v_cvt_nearest_i32_f32_dpp v183, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xc fi:1
v_cvt_nearest_i32_f32_dpp v116, -|v10| quad_perm:[3,3,3,0] row_mask:0x7 bank_mask:0x4 fi:1
v_cvt_nearest_i32_f32_dpp v43, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_nearest_i32_f32_dpp v46, v0 dpp8:[7,6,1,5,4,0,5,3] fi:1
v_cvt_nearest_i32_f32_dpp v85, v106 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_nearest_i32_f32_e32 v103, -16
v_cvt_nearest_i32_f32_e32 v175, s66
v_cvt_nearest_i32_f32_e32 v109, 59
v_cvt_nearest_i32_f32_e32 v196, ttmp4
v_cvt_nearest_i32_f32_e32 v116, v28
v_cvt_nearest_i32_f32_e64 v0, s0
v_cvt_nearest_i32_f32_e64 v0, v32
v_cvt_nearest_i32_f32_e64 v0, 0xc0343800
v_cvt_norm_i16_f16_dpp v115, v16 dpp8:[0,5,0,0,0,0,0,0]
v_cvt_norm_i16_f16_dpp v87, |v0| quad_perm:[1,3,3,1] row_mask:0x6 bank_mask:0xc bound_ctrl:1
v_cvt_norm_i16_f16_e32 v119, s32
v_cvt_norm_i16_f16_e32 v24, 0x4e
v_cvt_norm_i16_f16_e32 v93, v28
v_cvt_norm_i16_f16_e64 v44, v14
v_cvt_norm_i16_f16_e64 v0, v178 div:2
v_cvt_norm_i16_f16_e64 v24, s0
v_cvt_norm_i16_f16_e64 v0, 0xc00
v_cvt_norm_i16_f16_e64 v0, |v0| clamp
v_cvt_norm_i16_f16_e64 v0, 0xb20 div:2
v_cvt_norm_i16_f16_e64_dpp v8, v24 dpp8:[0,0,0,0,0,4,7,6] fi:1
v_cvt_norm_i16_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_i16_f16_e64_dpp v10, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_norm_i16_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_norm_i16_f16_e64_dpp v60, |v6| clamp quad_perm:[2,3,2,0] row_mask:0x1 bank_mask:0xd bound_ctrl:1 fi:1
v_cvt_norm_i16_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_norm_u16_f16_dpp v127, v4 dpp8:[2,0,0,7,4,7,0,0] fi:1
v_cvt_norm_u16_f16_dpp v118, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x4
v_cvt_norm_u16_f16_dpp v38, v28 dpp8:[6,1,1,4,1,1,7,0]
v_cvt_norm_u16_f16_e32 v58, v9
v_cvt_norm_u16_f16_e32 v86, 0xa68
v_cvt_norm_u16_f16_e64 v252, 37
v_cvt_norm_u16_f16_e64 v0, v144
v_cvt_norm_u16_f16_e64 v60, v140 div:2
v_cvt_norm_u16_f16_e64 v0, s0
v_cvt_norm_u16_f16_e64 v0, -v140 div:2
v_cvt_norm_u16_f16_e64 v0, -v110
v_cvt_norm_u16_f16_e64_dpp v0, v85 div:2 dpp8:[5,1,0,0,0,0,0,0]
v_cvt_norm_u16_f16_e64_dpp v12, v46 dpp8:[0,0,0,3,2,2,2,2]
v_cvt_norm_u16_f16_e64_dpp v0, v248 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_off_f32_i4_dpp v26, v28 dpp8:[3,2,0,4,1,2,1,0] fi:1
v_cvt_off_f32_i4_dpp v24, v156 row_ror:10 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_off_f32_i4_dpp v113, v4 quad_perm:[1,2,2,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_cvt_off_f32_i4_dpp v89, v60 dpp8:[0,4,4,7,2,5,1,0]
v_cvt_off_f32_i4_dpp v221, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_off_f32_i4_dpp v34, v9 quad_perm:[3,0,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_off_f32_i4_e32 v66, s0
v_cvt_off_f32_i4_e32 v255, ttmp9
v_cvt_off_f32_i4_e32 v25, v4
v_cvt_off_f32_i4_e32 v199, 0xf7c3438
v_cvt_off_f32_i4_e32 v104, -9
v_cvt_off_f32_i4_e32 v132, exec_lo
v_cvt_off_f32_i4_e64 v3, v196 div:2
v_cvt_off_f32_i4_e64 v0, v154
v_cvt_off_f32_i4_e64 v0, s0
v_cvt_off_f32_i4_e64 v0, null
v_cvt_off_f32_i4_e64 v20, v166 clamp div:2
v_cvt_off_f32_i4_e64 v0, 0x20020
v_cvt_off_f32_i4_e64_dpp v0, v39 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_off_f32_i4_e64_dpp v0, v82 dpp8:[7,0,4,6,1,1,0,0]
v_cvt_pk_bf8_f32 v0, s0, s0
v_cvt_pk_bf8_f32 v0, v26, |v118|
v_cvt_pk_bf8_f32 v19, v28, s2
v_cvt_pk_bf8_f32 v0, s16, v146
v_cvt_pk_bf8_f32 v0, v150, v138
v_cvt_pk_bf8_f32 v10, v56, v140 op_sel:[1,0,0]
v_cvt_pk_bf8_f32_e64_dpp v38, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_pk_bf8_f32_e64_dpp v163, v44, 3 quad_perm:[0,0,1,1] row_mask:0x0 bank_mask:0xf
v_cvt_pk_bf8_f32_e64_dpp v24, v8, s0 quad_perm:[2,0,0,0] row_mask:0xe bank_mask:0x6
v_cvt_pk_bf8_f32_e64_dpp v4, |v44|, v14 quad_perm:[0,1,2,1] row_mask:0x3 bank_mask:0x0
v_cvt_pk_f32_bf8_e32 v[144:145], 0x700
v_cvt_pk_f32_bf8_e32 v[214:215], v12
v_cvt_pk_f32_bf8_e32 v[11:12], s28
v_cvt_pk_f32_bf8_e32 v[243:244], 4.0
v_cvt_pk_f32_bf8_e64 v[52:53], v198
v_cvt_pk_f32_bf8_e64 v[0:1], s0
v_cvt_pk_f32_bf8_e64 v[10:11], 0x3436 op_sel:[1,0]
v_cvt_pk_f32_fp8_e32 v[149:150], s90
v_cvt_pk_f32_fp8_e32 v[204:205], v0
v_cvt_pk_f32_fp8_e32 v[134:135], 0.5
v_cvt_pk_f32_fp8_e64 v[0:1], s0
v_cvt_pk_f32_fp8_e64 v[0:1], v190
v_cvt_pk_f32_fp8_e64 v[175:176], v10 op_sel:[1,0]
v_cvt_pk_fp8_f32 v52, |v22|, |v178| op_sel:[1,0,0]
v_cvt_pk_fp8_f32 v0, v32, -v146
v_cvt_pk_fp8_f32 v94, |v78|, v190
v_cvt_pk_fp8_f32 v62, v168, v142
v_cvt_pk_fp8_f32 v0, v108, s0
v_cvt_pk_fp8_f32 v74, s0, v72
v_cvt_pk_fp8_f32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,7,0] fi:1
v_cvt_pk_fp8_f32_e64_dpp v77, v0, s0 dpp8:[5,7,0,0,0,0,0,0]
v_cvt_pk_i16_f32 v233, |s0|, v138 clamp
v_cvt_pk_i16_f32 v234, v150, v0
v_cvt_pk_i16_f32 v0, v4, exec_lo
v_cvt_pk_i16_f32 v7, v122, |v35|
v_cvt_pk_i16_f32 v0, v118, s59
v_cvt_pk_i16_f32_e64_dpp v0, v54, s3 dpp8:[5,1,0,0,0,0,0,0] fi:1
v_cvt_pk_i16_f32_e64_dpp v8, v4, v40 quad_perm:[1,1,0,1] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_cvt_pk_i16_f32_e64_dpp v0, v0, v28 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_i32 v0, v94, s0
v_cvt_pk_i16_i32 v28, s0, s0
v_cvt_pk_i16_i32 v0, v118, v100
v_cvt_pk_i16_i32 v0, s8, v64
v_cvt_pk_i16_i32_e64_dpp v0, v0, s0 dpp8:[3,6,2,0,0,0,5,1]
v_cvt_pk_i16_i32_e64_dpp v34, v8, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_i32_e64_dpp v0, v0, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_i16_i32_e64_dpp v22, v0, s0 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x5 fi:1
v_cvt_pk_i16_i32_e64_dpp v0, v0, v10 dpp8:[0,0,0,4,1,0,0,0] fi:1
v_cvt_pk_i16_i32_e64_dpp v38, v148, v192 dpp8:[0,0,0,7,0,0,0,0]
v_cvt_pk_norm_i16_f16 v0, s20, s0
v_cvt_pk_norm_i16_f16 v0, v96, s0
v_cvt_pk_norm_i16_f16 v1, v22, v0
v_cvt_pk_norm_i16_f16 v0, v64, s0 op_sel:[0,1,0]
v_cvt_pk_norm_i16_f16 v0, s10, v4
v_cvt_pk_norm_i16_f16 v0, v64, |v158| op_sel:[0,0,1]
v_cvt_pk_norm_i16_f16_e64_dpp v0, v0, v132 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_cvt_pk_norm_i16_f16_e64_dpp v0, v1, s10 dpp8:[1,1,2,6,1,4,1,3]
v_cvt_pk_norm_i16_f16_e64_dpp v198, v0, s0 quad_perm:[1,3,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pk_norm_i16_f32 v7, |s60|, |s0|
v_cvt_pk_norm_i16_f32 v0, v196, v124
v_cvt_pk_norm_i16_f32 v0, s0, v106
v_cvt_pk_norm_i16_f32 v0, |s0|, |v170|
v_cvt_pk_norm_i16_f32 v60, 0x6070308, s0 clamp
v_cvt_pk_norm_i16_f32 v0, v24, ttmp14
v_cvt_pk_norm_i16_f32_e64_dpp v12, v0, v92 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xc fi:1
v_cvt_pk_norm_i16_f32_e64_dpp v0, |v6|, |v66| clamp dpp8:[6,1,0,3,4,4,3,0]
v_cvt_pk_norm_u16_f16 v0, s0, v162
v_cvt_pk_norm_u16_f16 v52, v102, -v172 op_sel:[1,0,1]
v_cvt_pk_norm_u16_f16 v5, v132, s0
v_cvt_pk_norm_u16_f16 v0, v194, v8
v_cvt_pk_norm_u16_f16 v18, -v40, v176 op_sel:[1,1,0]
v_cvt_pk_norm_u16_f16 v28, v170, |v164|
v_cvt_pk_norm_u16_f16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_norm_u16_f32 v230, s0, s0
v_cvt_pk_norm_u16_f32 v0, s0, v154
v_cvt_pk_norm_u16_f32 v60, v16, v124
v_cvt_pk_norm_u16_f32 v112, v136, s0
v_cvt_pk_norm_u16_f32 v36, |s37|, |s0|
v_cvt_pk_norm_u16_f32 v0, v154, |v128|
v_cvt_pk_norm_u16_f32_e64_dpp v44, v0, v168 dpp8:[0,0,0,0,0,0,3,0] fi:1
v_cvt_pk_norm_u16_f32_e64_dpp v16, v1, |v184| dpp8:[0,5,2,0,1,2,0,0] fi:1
v_cvt_pk_rtz_f16_f32_dpp v2, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_rtz_f16_f32_dpp v185, v0, v36 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_rtz_f16_f32_dpp v207, -|v0|, v3 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pk_rtz_f16_f32_dpp v56, v32, v128 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_pk_rtz_f16_f32_dpp v61, |v7|, v134 quad_perm:[2,0,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pk_rtz_f16_f32_dpp v126, -v0, v73 quad_perm:[0,2,0,0] row_mask:0x6 bank_mask:0x1 fi:1
v_cvt_pk_rtz_f16_f32_e32 v107, s12, v128
v_cvt_pk_rtz_f16_f32_e32 v80, 36, v129
v_cvt_pk_rtz_f16_f32_e32 v82, v0, v6
v_cvt_pk_rtz_f16_f32_e32 v220, ttmp11, v0
v_cvt_pk_rtz_f16_f32_e32 v172, exec_lo, v128
v_cvt_pk_rtz_f16_f32_e64 v0, s0, s0
v_cvt_pk_rtz_f16_f32_e64 v48, v118, v50 div:2
v_cvt_pk_rtz_f16_f32_e64 v62, ttmp14, v38
v_cvt_pk_rtz_f16_f32_e64 v0, |s0|, s0 clamp
v_cvt_pk_rtz_f16_f32_e64 v0, |v110|, s76
v_cvt_pk_rtz_f16_f32_e64 v0, v64, s0 div:2
v_cvt_pk_rtz_f16_f32_e64_dpp v135, v0, ttmp7 dpp8:[1,3,1,0,0,6,7,5] fi:1
v_cvt_pk_rtz_f16_f32_e64_dpp v0, v191, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_rtz_f16_f32_e64_dpp v2, v0, s0 div:2 dpp8:[0,3,0,0,0,0,0,0] fi:1
v_cvt_pk_rtz_f16_f32_e64_dpp v0, v3, v44 dpp8:[0,0,4,0,0,0,6,3]
v_cvt_pk_u16_f32 v0, |s26|, |v72| clamp
v_cvt_pk_u16_f32 v0, s7, v18
v_cvt_pk_u16_f32 v0, v110, s0
v_cvt_pk_u16_f32 v0, ttmp12, v190
v_cvt_pk_u16_f32 v7, v176, v126
v_cvt_pk_u16_f32 v0, |v18|, |s0|
v_cvt_pk_u16_f32_e64_dpp v0, v0, s75 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_pk_u16_f32_e64_dpp v0, v0, v68 dpp8:[0,6,1,4,0,0,0,0]
v_cvt_pk_u16_f32_e64_dpp v46, v0, |s24| quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_u16_f32_e64_dpp v0, v0, v24 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_pk_u16_u32 v24, s70, v114
v_cvt_pk_u16_u32 v0, v2, v28
v_cvt_pk_u16_u32 v0, 0x820000cc, s0
v_cvt_pk_u16_u32 v0, v82, s0
v_cvt_pk_u8_f32 v0, v110, s0, v172
v_cvt_pk_u8_f32 v8, s0, v110, s0
v_cvt_pk_u8_f32 v192, v134, s0, s0
v_cvt_pk_u8_f32 v238, v194, s0, s0 clamp
v_cvt_pk_u8_f32 v12, -v6, v42, 25
v_cvt_pk_u8_f32 v0, v150, v174, v174
v_cvt_pk_u8_f32_e64_dpp v0, v0, v173, v150 dpp8:[0,7,0,0,0,0,0,0]
v_cvt_pk_u8_f32_e64_dpp v0, v0, v48, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_u8_f32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_pk_u8_f32_e64_dpp v0, v0, v42, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6
v_cvt_pk_u8_f32_e64_dpp v0, v0, v170, v104 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_bf8_f32 v0, v112, v128
v_cvt_sr_bf8_f32 v1, s0, v28
v_cvt_sr_bf8_f32 v158, 2.0, s6
v_cvt_sr_bf8_f32 v66, s3, s0
v_cvt_sr_bf8_f32 v0, |v88|, v22
v_cvt_sr_bf8_f32_e64_dpp v8, v59, s0 dpp8:[1,2,3,2,0,4,2,0]
v_cvt_sr_bf8_f32_e64_dpp v0, v0, v184 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_bf8_f32_e64_dpp v0, |v28|, v34 byte_sel:1 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_sr_bf8_f32_e64_dpp v44, v5, v34 byte_sel:1 quad_perm:[2,0,2,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_sr_fp8_f32 v0, s0, v180
v_cvt_sr_fp8_f32 v0, v68, s0
v_cvt_sr_fp8_f32 v0, -s99, v184
v_cvt_sr_fp8_f32 v94, v140, v140
v_cvt_sr_fp8_f32 v0, s86, s0
v_cvt_sr_fp8_f32 v0, 0xe12400ac, v198
v_cvt_sr_fp8_f32_e64_dpp v48, v0, v0 quad_perm:[1,3,3,2] row_mask:0xc bank_mask:0x5
v_cvt_sr_fp8_f32_e64_dpp v60, v16, v2 dpp8:[4,1,1,5,7,1,0,0]
v_cvt_u16_f16_dpp v17, v7 dpp8:[3,7,1,0,1,2,0,0] fi:1
v_cvt_u16_f16_dpp v59, v0 quad_perm:[0,2,3,0] row_mask:0xb bank_mask:0xa
v_cvt_u16_f16_e32 v106, s5
v_cvt_u16_f16_e32 v124, 0xdaad
v_cvt_u16_f16_e32 v17, v24
v_cvt_u16_f16_e64 v0, v110 div:2
v_cvt_u16_f16_e64 v2, 36 div:2
v_cvt_u16_f16_e64 v110, v72
v_cvt_u16_f16_e64 v0, 55
v_cvt_u16_f16_e64 v0, s0
v_cvt_u16_f16_e64 v217, -v14 mul:4
v_cvt_u16_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_u16_f16_e64_dpp v0, v9 div:2 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x3 fi:1
v_cvt_u16_f16_e64_dpp v0, v0 dpp8:[0,3,1,0,0,0,0,0]
v_cvt_u32_f32_dpp v135, v9 dpp8:[2,3,0,0,0,0,0,0] fi:1
v_cvt_u32_f32_dpp v42, v58 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u32_f32_dpp v121, |v100| quad_perm:[2,2,0,3] row_mask:0x8 bank_mask:0xa bound_ctrl:1 fi:1
v_cvt_u32_f32_dpp v116, v8 dpp8:[0,1,0,0,0,0,5,0]
v_cvt_u32_f32_dpp v214, |v7| quad_perm:[0,2,0,0] row_mask:0xc bank_mask:0x1 bound_ctrl:1
v_cvt_u32_f32_dpp v92, v0 quad_perm:[0,2,1,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_u32_f32_e32 v40, s9
v_cvt_u32_f32_e32 v53, v36
v_cvt_u32_f32_e32 v250, 0x5a49
v_cvt_u32_f32_e32 v192, ttmp12
v_cvt_u32_f32_e32 v181, -7
v_cvt_u32_f32_e64 v0, |v92| clamp
v_cvt_u32_f32_e64 v110, s0
v_cvt_u32_f32_e64 v0, v38
v_cvt_u32_f32_e64 v180, -v34 clamp div:2
v_cvt_u32_f32_e64 v76, v134 mul:2
v_cvt_u32_f32_e64 v0, v128 div:2
v_cvt_u32_f32_e64_dpp v18, |v102| clamp quad_perm:[0,0,2,0] row_mask:0x6 bank_mask:0xc bound_ctrl:1 fi:1
v_cvt_u32_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u32_f32_e64_dpp v0, v0 dpp8:[5,1,2,0,0,0,0,0]
v_cvt_u32_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_u32_f64_e32 v163, v[78:79]
v_cvt_u32_f64_e32 v96, 0
v_cvt_u32_f64_e32 v5, s[6:7]
v_cvt_u32_f64_e32 v15, ttmp[8:9]
v_cvt_u32_f64_e64 v117, v[182:183] div:2
v_cvt_u32_f64_e64 v4, v[158:159]
v_cvt_u32_f64_e64 v0, s[32:33] div:2
v_cvt_u32_f64_e64 v0, -v[84:85] mul:4
v_cvt_u32_f64_e64 v1, 1 div:2
v_cvt_u32_f64_e64 v0, s[0:1]
v_cvt_u32_u16_dpp v76, v8 dpp8:[0,6,4,2,6,0,1,0] fi:1
v_cvt_u32_u16_dpp v210, v86 dpp8:[0,0,4,7,0,0,0,0]
v_cvt_u32_u16_dpp v96, v0 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0
v_cvt_u32_u16_e32 v50, s0
v_cvt_u32_u16_e32 v44, v0
v_cvt_u32_u16_e32 v179, 0x351
v_cvt_u32_u16_e64 v0, v2
v_cvt_u32_u16_e64 v0, s0
v_cvt_u32_u16_e64 v8, -10
v_cvt_u32_u16_e64_dpp v0, v58 dpp8:[2,3,0,0,0,0,0,0]
v_cvt_u32_u16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_div_fixup_f16 v66, v40, v128, s0
v_div_fixup_f16 v8, s0, v134, v30
v_div_fixup_f16 v8, v8, v156, v98
v_div_fixup_f16 v12, |v94|, -v134, s0 op_sel:[0,0,1,1] clamp div:2
v_div_fixup_f16 v66, v178, v196, |s3| op_sel:[0,0,1,0]
v_div_fixup_f16 v0, v156, s0, s0 div:2
v_div_fixup_f16_e64_dpp v0, v60, s0, s0 dpp8:[4,5,1,0,0,0,0,0] fi:1
v_div_fixup_f16_e64_dpp v0, |v0|, v54, v24 op_sel:[1,0,0,0] clamp dpp8:[0,0,0,7,1,0,0,0] fi:1
v_div_fixup_f16_e64_dpp v30, -v78, s0, s0 div:2 dpp8:[0,0,4,1,0,0,0,0] fi:1
v_div_fixup_f16_e64_dpp v0, v12, v44, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_div_fixup_f16_e64_dpp v9, -v118, -v160, s0 op_sel:[1,1,0,0] div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_div_fixup_f16_e64_dpp v241, v92, s0, s0 div:2 dpp8:[0,5,0,0,0,0,0,0] fi:1
v_div_fixup_f32 v126, -v0, -v44, v170
v_div_fixup_f32 v124, v166, |v138|, s0
v_div_fixup_f32 v11, s28, s0, |s0| div:2
v_div_fixup_f32 v32, -|v73|, -s0, |s0|
v_div_fixup_f32 v0, |v34|, |v4|, s0 clamp
v_div_fixup_f32 v0, |v114|, |s0|, |s0|
v_div_fixup_f64 v[4:5], |s[0:1]|, |v[188:189]|, |s[0:1]|
v_div_fixup_f64 v[80:81], -v[18:19], -s[0:1], -s[2:3] div:2
v_div_fixup_f64 v[24:25], s[8:9], v[52:53], |v[53:54]|
v_div_fixup_f64 v[104:105], v[34:35], v[2:3], s[0:1] div:2
v_div_fixup_f64 v[28:29], -v[20:21], -v[50:51], s[0:1] clamp div:2
v_div_fixup_f64 v[10:11], v[118:119], v[166:167], v[158:159]
v_div_fmas_f32 v32, v110, v128, v28
v_div_fmas_f32 v0, |s0|, |0|, |s0|
v_div_fmas_f32 v0, v170, |v26|, v128 clamp
v_div_fmas_f32 v20, v172, v50, -s0 mul:4
v_div_fmas_f32 v0, |s0|, |s0|, |-6| div:2
v_div_fmas_f32 v163, |v96|, s0, s0 div:2
v_div_fmas_f64 v[0:1], -|v[198:199]|, s[0:1], -s[0:1]
v_div_fmas_f64 v[0:1], v[34:35], s[0:1], s[0:1] mul:2
v_div_fmas_f64 v[0:1], v[94:95], v[140:141], s[0:1]
v_div_fmas_f64 v[0:1], v[6:7], |s[0:1]|, |s[0:1]| div:2
v_div_fmas_f64 v[4:5], v[128:129], |s[0:1]|, |s[0:1]| clamp
v_div_fmas_f64 v[12:13], s[0:1], v[22:23], s[0:1]
v_div_scale_f32 v16, s0, s64, s0, s0
v_div_scale_f32 v196, s0, v90, v160, s0 mul:4
v_div_scale_f32 v0, s0, v80, v98, v178
v_div_scale_f32 v74, s42, v112, -s101, -s0 div:2
v_div_scale_f32 v0, s0, v190, v198, s0 div:2
v_div_scale_f32 v40, s36, v68, s12, s8 div:2
v_div_scale_f64 v[4:5], s0, s[0:1], s[0:1], s[0:1]
v_div_scale_f64 v[0:1], s0, v[118:119], v[92:93], s[0:1] div:2
v_div_scale_f64 v[54:55], s0, -v[60:61], v[72:73], -v[110:111] mul:2
v_div_scale_f64 v[116:117], s0, v[46:47], v[46:47], v[184:185] div:2
v_div_scale_f64 v[16:17], s0, v[20:21], v[110:111], v[60:61]
v_div_scale_f64 v[0:1], s0, v[14:15], s[0:1], s[0:1] div:2
v_dot2_bf16_bf16 v101, v6, v168, |v26| op_sel:[0,0,0,1]
v_dot2_bf16_bf16 v248, s0, |v0|, |v78| op_sel:[0,0,0,1]
v_dot2_bf16_bf16 v48, v52, |s1|, v146 op_sel:[0,0,1,1]
v_dot2_bf16_bf16 v80, |s48|, ttmp4, |v144| op_sel:[0,0,1,1]
v_dot2_bf16_bf16 v11, v12, s0, s0
v_dot2_bf16_bf16 v0, v112, s27, v20
v_dot2_bf16_bf16_e64_dpp v48, v0, s52, v10 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0xa
v_dot2_f16_f16 v4, v188, s0, s0 op_sel:[0,0,1,1]
v_dot2_f16_f16 v4, v72, v180, v144
v_dot2_f16_f16 v14, -s38, -v156, s0 op_sel:[0,0,1,1]
v_dot2_f16_f16 v175, |v192|, |v96|, |v184| op_sel:[0,0,1,0]
v_dot2_f16_f16 v0, s10, s0, s0
v_dot2_f16_f16 v0, v126, v150, s0
v_dot2_f16_f16_e64_dpp v208, v8, v50, v146 dpp8:[0,1,0,5,1,0,0,0]
v_dot2_f16_f16_e64_dpp v0, v0, |v196|, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_dot2_f16_f16_e64_dpp v9, v169, v250, v144 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_dot2_f16_f16_e64_dpp v64, v0, v98, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_dot2_f16_f16_e64_dpp v100, v44, s16, |s0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_dot2_f32_bf16 v86, v104, v192, v148 op_sel:[0,1,0] neg_hi:[0,0,1] clamp
v_dot2_f32_bf16 v0, s0, v22, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0]
v_dot2_f32_bf16 v0, v2, 48, v68 op_sel_hi:[0,0,0]
v_dot2_f32_bf16 v0, s0, v154, s1 op_sel:[1,1,1] op_sel_hi:[0,0,1] clamp
v_dot2_f32_bf16 v146, v104, v76, s0 op_sel:[0,0,1] neg_hi:[1,0,0]
v_dot2_f32_bf16 v0, v160, v106, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
v_dot2_f32_bf16_e64_dpp v115, v0, v40, s0 op_sel:[0,0,1] neg_lo:[0,1,0] neg_hi:[0,1,0] quad_perm:[2,1,1,2] row_mask:0x0 bank_mask:0x0
v_dot2_f32_bf16_e64_dpp v0, v8, s0, s0 op_sel_hi:[0,0,0] dpp8:[3,1,0,0,0,0,0,0] fi:1
v_dot2_f32_bf16_e64_dpp v0, v0, s0, s0 op_sel_hi:[0,0,0] dpp8:[0,0,0,0,0,0,0,0]
v_dot2_f32_bf16_e64_dpp v13, v0, v124, s0 op_sel:[0,1,0] op_sel_hi:[0,1,0] neg_lo:[1,1,1] dpp8:[0,1,3,4,1,2,2,2] fi:1
v_dot2_f32_f16 v112, v164, v110, v120 op_sel:[1,1,0] op_sel_hi:[0,0,0] neg_hi:[1,1,0] clamp
v_dot2_f32_f16 v0, v172, s7, v82 op_sel:[1,1,1] op_sel_hi:[0,0,0]
v_dot2_f32_f16 v0, v172, v30, v60 op_sel:[0,1,0] op_sel_hi:[0,1,1] neg_lo:[0,1,0] neg_hi:[1,1,0] clamp
v_dot2_f32_f16 v3, v114, s5, v192 op_sel:[1,0,0] op_sel_hi:[0,0,1] neg_hi:[0,0,1] clamp
v_dot2_f32_f16 v0, v114, s0, v72 op_sel_hi:[0,0,0]
v_dot2_f32_f16 v0, s20, s0, s0 op_sel_hi:[0,0,0]
v_dot2_f32_f16_e64_dpp v0, v58, v58, s0 op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_hi:[1,0,0] clamp dpp8:[0,0,0,3,2,0,0,0]
v_dot2_f32_f16_e64_dpp v178, v38, s0, s0 op_sel_hi:[0,0,0] dpp8:[4,7,1,0,0,0,0,0] fi:1
v_dot2_f32_f16_e64_dpp v118, v0, v178, s0 op_sel:[1,1,1] neg_lo:[1,1,1] neg_hi:[0,1,1] dpp8:[5,2,5,3,7,0,0,7] fi:1
v_dot2_f32_f16_e64_dpp v0, v56, v176, ttmp2 op_sel:[1,0,1] op_sel_hi:[1,1,0] neg_lo:[0,1,1] neg_hi:[0,0,1] row_share:7 row_mask:0x0 bank_mask:0xa fi:1
v_dot2_f32_f16_e64_dpp v0, v0, s0, v2 op_sel_hi:[1,1,0] dpp8:[0,0,0,7,3,0,0,0]
v_dot2_f32_f16_e64_dpp v70, v124, v16, v10 op_sel:[1,1,0] op_sel_hi:[0,0,0] dpp8:[0,0,4,2,0,0,3,0] fi:1
v_dot4_i32_iu8 v150, s0, v128, s0
v_dot4_i32_iu8 v67, v140, v28, s0
v_dot4_i32_iu8 v54, v130, s27, v8
v_dot4_i32_iu8 v32, v184, v122, v11
v_dot4_i32_iu8 v0, v48, vcc_hi, s0
v_dot4_i32_iu8 v0, v54, s0, s0
v_dot4_u32_u8 v77, ttmp9, v45, v28
v_dot4_u32_u8 v220, s0, v144, s0
v_dot4_u32_u8 v28, v42, v162, v140 neg_hi:[0,1,0]
v_dot4_u32_u8 v0, v26, s13, s0
v_dot4_u32_u8 v0, v50, v184, v116
v_dot4_u32_u8 v0, v192, v10, v198 neg_lo:[1,0,1]
v_dot8_i32_iu4 v10, v44, v18, s0
v_dot8_i32_iu4 v0, v38, s0, s0
v_dot8_i32_iu4 v0, v92, v152, s0 neg_hi:[0,1,0]
v_dot8_i32_iu4 v0, v188, s0, v128
v_dot8_i32_iu4 v0, v180, v116, v12
v_dot8_i32_iu4 v0, v44, v44, s0 neg_lo:[1,0,0]
v_dot8_u32_u4 v70, v174, v62, s0
v_dot8_u32_u4 v1, v6, v88, s0 neg_lo:[1,1,1]
v_dot8_u32_u4 v6, v74, s0, s0 neg_hi:[1,0,1]
v_dot8_u32_u4 v0, v88, v0, v194
v_dot8_u32_u4 v8, 0x243000ef, s0, s0 neg_lo:[1,0,1]
v_dot8_u32_u4 v0, v128, s0, s0
v_dual_add_f32 v0, s7, v128 :: v_dual_subrev_f32 v113, s14, v6
v_dual_add_f32 v100, v64, v231 :: v_dual_subrev_f32 v1, s97, v6
v_dual_add_f32 v13, s0, v91 :: v_dual_add_f32 v88, s20, v1
v_dual_add_f32 v60, v1, v6 :: v_dual_mov_b32 v53, s34
v_dual_add_f32 v149, s24, v0 :: v_dual_mul_f32 v92, v11, v31
v_dual_add_f32 v0, s0, v128 :: v_dual_fmamk_f32 v1, s0, 0x300, v0
v_dual_cndmask_b32 v179, s7, v245 :: v_dual_dot2acc_f32_f16 v8, v0, v80
v_dual_cndmask_b32 v8, v2, v166 :: v_dual_mul_f32 v3, s12, v183
v_dual_cndmask_b32 v0, s0, v39 :: v_dual_dot2acc_f32_f16 v1, s0, v0
v_dual_cndmask_b32 v80, v0, v186 :: v_dual_mul_dx9_zero_f32 v13, s7, v8
v_dual_cndmask_b32 v10, v11, v75 :: v_dual_dot2acc_f32_bf16 v95, s0, v2
v_dual_cndmask_b32 v1, v16, v2 :: v_dual_subrev_f32 v0, s0, v0
v_dual_dot2acc_f32_bf16 v0, s0, v128 :: v_dual_dot2acc_f32_f16 v103, s40, v167
v_dual_dot2acc_f32_bf16 v2, ttmp4, v185 :: v_dual_fmac_f32 v1, ttmp12, v0
v_dual_dot2acc_f32_bf16 v32, s4, v193 :: v_dual_dot2acc_f32_bf16 v11, s10, v156
v_dual_dot2acc_f32_bf16 v231, s0, v128 :: v_dual_and_b32 v0, v70, v55
v_dual_dot2acc_f32_bf16 v54, 1.0, v149 :: v_dual_add_nc_u32 v1, s0, v20
v_dual_dot2acc_f32_bf16 v207, v20, v168 :: v_dual_mov_b32 v0, s26
v_dual_dot2acc_f32_f16 v8, s96, v30 :: v_dual_mul_dx9_zero_f32 v229, v218, v212
v_dual_dot2acc_f32_f16 v0, s0, v130 :: v_dual_cndmask_b32 v1, s0, v0
v_dual_dot2acc_f32_f16 v0, s2, v251 :: v_dual_fmaak_f32 v1, v32, v102, 0x122830
v_dual_dot2acc_f32_f16 v122, s56, v0 :: v_dual_dot2acc_f32_bf16 v105, s24, v21
v_dual_dot2acc_f32_f16 v0, s11, v246 :: v_dual_and_b32 v1, s36, v0
v_dual_dot2acc_f32_f16 v4, s14, v51 :: v_dual_fmac_f32 v73, s0, v0
v_dual_fmaak_f32 v14, s4, v247, 0x10010e09 :: v_dual_fmamk_f32 v57, v2, 0x10010e09, v79
v_dual_fmaak_f32 v241, v30, v130, 0x1400642e :: v_dual_fmaak_f32 v28, s12, v16, 0x1400642e
v_dual_fmaak_f32 v0, s0, v131, 0xf00 :: v_dual_and_b32 v17, s0, v0
v_dual_fmaak_f32 v236, s13, v236, 0x340056 :: v_dual_dot2acc_f32_f16 v9, v0, v101
v_dual_fmaak_f32 v156, s4, v177, 0x200030b :: v_dual_fmaak_f32 v49, 6, v0, 0x200030b
v_dual_fmaak_f32 v159, v0, v173, 0xb0eae76f :: v_dual_sub_f32 v200, s15, v170
v_dual_fmac_f32 v4, ttmp0, v79 :: v_dual_fmaak_f32 v239, v0, v1, 0xce00b734
v_dual_fmac_f32 v230, v118, v115 :: v_dual_add_nc_u32 v1, s0, v68
v_dual_fmac_f32 v0, s0, v128 :: v_dual_mul_f32 v139, v0, v143
v_dual_fmac_f32 v25, s0, v140 :: v_dual_and_b32 v0, ttmp3, v30
v_dual_fmac_f32 v0, s0, v128 :: v_dual_lshlrev_b32 v117, s26, v134
v_dual_fmac_f32 v20, s0, v158 :: v_dual_fmac_f32 v51, s8, v247
v_dual_fmamk_f32 v0, s0, 0x660000, v0 :: v_dual_mul_f32 v1, s0, v0
v_dual_fmamk_f32 v0, s0, 0x0, v0 :: v_dual_lshlrev_b32 v61, s0, v0
v_dual_fmamk_f32 v95, s0, 0x0, v128 :: v_dual_subrev_f32 v86, s0, v0
v_dual_fmamk_f32 v0, s0, 0x0, v128 :: v_dual_fmaak_f32 v1, s0, v19, 0x0
v_dual_fmamk_f32 v8, s56, 0x3c001c9e, v128 :: v_dual_add_nc_u32 v179, v82, v78
v_dual_fmamk_f32 v0, -8, 0x3c5b0000, v128 :: v_dual_sub_f32 v1, s94, v1
v_dual_max_num_f32 v0, s0, v151 :: v_dual_sub_f32 v1, -15, v26
v_dual_max_num_f32 v0, v0, v197 :: v_dual_mov_b32 v1, s0
v_dual_max_num_f32 v16, v0, v45 :: v_dual_mul_f32 v1, s92, v128
v_dual_max_num_f32 v56, v0, v13 :: v_dual_cndmask_b32 v53, 42, v0
v_dual_max_num_f32 v67, s42, v128 :: v_dual_mov_b32 v0, s0
v_dual_max_num_f32 v0, s0, v71 :: v_dual_max_num_f32 v3, s0, v128
v_dual_min_num_f32 v0, s0, v172 :: v_dual_dot2acc_f32_f16 v229, s0, v175
v_dual_min_num_f32 v0, ttmp12, v132 :: v_dual_max_num_f32 v163, v0, v231
v_dual_min_num_f32 v0, v162, v135 :: v_dual_sub_f32 v1, s0, v0
v_dual_min_num_f32 v4, 37, v0 :: v_dual_fmamk_f32 v29, v0, 0xa8000000, v5
v_dual_min_num_f32 v0, v98, v172 :: v_dual_mul_f32 v5, s11, v147
v_dual_min_num_f32 v14, 9, v140 :: v_dual_dot2acc_f32_bf16 v1, s1, v14
v_dual_mov_b32 v0, s0 :: v_dual_dot2acc_f32_bf16 v121, s0, v0
v_dual_mov_b32 v0, s0 :: v_dual_subrev_f32 v1, s0, v0
v_dual_mov_b32 v0, s0 :: v_dual_add_nc_u32 v1, s0, v0
v_dual_mov_b32 v0, 8 :: v_dual_add_nc_u32 v117, s0, v57
v_dual_mov_b32 v0, s0 :: v_dual_max_num_f32 v1, s72, v0
v_dual_mov_b32 v0, s0 :: v_dual_cndmask_b32 v1, s0, v0
v_dual_mul_dx9_zero_f32 v4, s6, v16 :: v_dual_mul_dx9_zero_f32 v101, v60, v251
v_dual_mul_dx9_zero_f32 v46, -12, v0 :: v_dual_mul_f32 v63, s0, v230
v_dual_mul_dx9_zero_f32 v0, s0, v167 :: v_dual_max_num_f32 v1, s0, v0
v_dual_mul_dx9_zero_f32 v32, s0, v189 :: v_dual_add_f32 v53, v36, v111
v_dual_mul_dx9_zero_f32 v2, v2, v24 :: v_dual_fmac_f32 v123, s46, v49
v_dual_mul_dx9_zero_f32 v0, s0, v2 :: v_dual_mov_b32 v1, s0
v_dual_mul_f32 v0, s3, v138 :: v_dual_dot2acc_f32_bf16 v1, s0, v0
v_dual_mul_f32 v22, v8, v133 :: v_dual_fmac_f32 v213, s41, v0
v_dual_mul_f32 v0, s21, v0 :: v_dual_mul_dx9_zero_f32 v41, v0, v7
v_dual_mul_f32 v208, v4, v109 :: v_dual_min_num_f32 v181, s0, v128
v_dual_mul_f32 v0, v0, v137 :: v_dual_max_num_f32 v1, s0, v0
v_dual_mul_f32 v52, v10, v45 :: v_dual_sub_f32 v1, s32, v14
v_dual_sub_f32 v0, s60, v128 :: v_dual_fmamk_f32 v5, 25, 0x0, v0
v_dual_sub_f32 v0, s78, v0 :: v_dual_add_nc_u32 v1, src_lds_direct, v85
v_dual_sub_f32 v4, v0, v181 :: v_dual_and_b32 v1, s0, v0
v_dual_sub_f32 v0, s0, v128 :: v_dual_fmamk_f32 v1, v0, 0x3000c300, v52
v_dual_sub_f32 v242, s11, v80 :: v_dual_max_num_f32 v1, v5, v18
v_dual_sub_f32 v56, ttmp12, v128 :: v_dual_dot2acc_f32_f16 v117, s16, v130
v_dual_subrev_f32 v81, s4, v22 :: v_dual_min_num_f32 v126, s7, v7
v_dual_subrev_f32 v0, s0, v0 :: v_dual_fmamk_f32 v1, s0, 0x2000, v0
v_dual_subrev_f32 v10, s0, v30 :: v_dual_mul_dx9_zero_f32 v25, s0, v24
v_dual_subrev_f32 v0, s0, v0 :: v_dual_max_num_f32 v1, s0, v26
v_dual_subrev_f32 v28, s0, v150 :: v_dual_mov_b32 v1, -15
v_dual_subrev_f32 v208, s2, v40 :: v_dual_add_nc_u32 v1, s0, v127
v_exp_f16_e32 v125, s9
v_exp_f16_e32 v89, 1
v_exp_f16_e32 v26, v0
v_exp_f16_e64 v174, v154
v_exp_f16_e64 v0, v94 div:2
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v68, |v36| clamp
v_exp_f16_e64 v24, |s62|
v_exp_f16_e64_dpp v158, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4 fi:1
v_exp_f16_e64_dpp v78, v36 quad_perm:[2,3,3,2] row_mask:0x7 bank_mask:0xe
v_exp_f16_e64_dpp v0, v0 div:2 dpp8:[2,1,2,0,0,0,0,0]
v_exp_f16_e64_dpp v0, |v0| div:2 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x8
v_exp_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_exp_f16_e64_dpp v32, v0 dpp8:[0,0,0,0,0,0,0,0]
v_exp_f32_dpp v218, v94 dpp8:[4,2,1,2,4,4,2,0]
v_exp_f32_dpp v84, v0 dpp8:[0,0,4,3,3,4,3,0] fi:1
v_exp_f32_dpp v147, -v108 quad_perm:[0,0,3,1] row_mask:0xf bank_mask:0x3 bound_ctrl:1 fi:1
v_exp_f32_dpp v167, v145 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f32_dpp v248, v171 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_exp_f32_dpp v104, |v36| quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_exp_f32_e32 v104, s0
v_exp_f32_e32 v239, v36
v_exp_f32_e32 v145, -15
v_exp_f32_e32 v36, 37
v_exp_f32_e64 v0, 0x74000000
v_exp_f32_e64 v0, s0
v_exp_f32_e64 v0, v176
v_exp_f32_e64 v18, v0 div:2
v_exp_f32_e64 v0, 0x6404c1 div:2
v_exp_f32_e64 v32, s12 div:2
v_exp_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_exp_f32_e64_dpp v10, v8 div:2 dpp8:[0,0,0,4,5,0,6,0] fi:1
v_exp_f32_e64_dpp v0, v0 dpp8:[3,6,2,0,0,0,0,0] fi:1
v_exp_f32_e64_dpp v214, v54 quad_perm:[0,0,3,0] row_mask:0x1 bank_mask:0xc
v_exp_f32_e64_dpp v106, v126 dpp8:[4,0,4,2,1,0,3,2]
v_floor_f16_dpp v54, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f16_dpp v73, v72 dpp8:[0,0,0,1,2,4,6,3]
v_floor_f16_e32 v110, 0x2e4c
v_floor_f16_e32 v33, s56
v_floor_f16_e32 v118, v0
v_floor_f16_e32 v71, -10
v_floor_f16_e64 v2, s0 div:2
v_floor_f16_e64 v0, v136 div:2
v_floor_f16_e64 v74, v14
v_floor_f16_e64 v0, s0
v_floor_f16_e64 v4, |v180|
v_floor_f16_e64 v0, -s0
v_floor_f16_e64_dpp v0, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_floor_f16_e64_dpp v190, |v235| div:2 dpp8:[0,0,0,6,7,0,0,0] fi:1
v_floor_f16_e64_dpp v0, v2 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_dpp v203, v0 dpp8:[2,6,4,3,1,1,0,0]
v_floor_f32_dpp v78, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_dpp v20, -|v4| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 fi:1
v_floor_f32_dpp v216, v0 dpp8:[6,6,5,5,2,6,3,0] fi:1
v_floor_f32_dpp v255, |v104| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_dpp v45, -v110 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_floor_f32_e32 v212, s0
v_floor_f32_e32 v98, 0x2cb87900
v_floor_f32_e32 v220, v0
v_floor_f32_e32 v160, 4.0
v_floor_f32_e32 v230, -5
v_floor_f32_e64 v0, s12
v_floor_f32_e64 v0, v46
v_floor_f32_e64 v0, |v194| clamp
v_floor_f32_e64 v0, v22 div:2
v_floor_f32_e64 v1, 0x6a div:2
v_floor_f32_e64_dpp v0, |v0| clamp div:2 dpp8:[4,6,1,0,0,0,0,0] fi:1
v_floor_f32_e64_dpp v0, v0 div:2 dpp8:[0,5,0,0,0,0,0,0] fi:1
v_floor_f32_e64_dpp v47, v0 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0
v_floor_f32_e64_dpp v141, v52 mul:2 quad_perm:[3,1,1,0] row_mask:0x0 bank_mask:0x8 fi:1
v_floor_f32_e64_dpp v0, v3 div:2 dpp8:[6,7,2,0,0,2,0,6]
v_floor_f32_e64_dpp v0, v60 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f64_e32 v[182:183], 0.15915494309189532
v_floor_f64_e32 v[75:76], s[0:1]
v_floor_f64_e32 v[66:67], v[12:13]
v_floor_f64_e32 v[101:102], 0x3a241804
v_floor_f64_e32 v[193:194], -1
v_floor_f64_e32 v[212:213], ttmp[8:9]
v_floor_f64_e64 v[15:16], v[42:43]
v_floor_f64_e64 v[0:1], v[42:43] div:2
v_floor_f64_e64 v[8:9], s[0:1] div:2
v_floor_f64_e64 v[84:85], v[34:35] mul:2
v_floor_f64_e64 v[0:1], |v[14:15]| clamp div:2
v_floor_f64_e64 v[0:1], s[0:1] clamp
v_fma_dx9_zero_f32 v0, v158, v178, v170
v_fma_dx9_zero_f32 v0, v36, v142, |s0|
v_fma_dx9_zero_f32 v2, s66, v38, v166 div:2
v_fma_dx9_zero_f32 v208, v150, s47, s0 mul:2
v_fma_dx9_zero_f32 v55, v134, v2, s0 div:2
v_fma_dx9_zero_f32 v0, v78, |v76|, v70 div:2
v_fma_f16 v108, v58, v106, |s1| op_sel:[0,1,1,0]
v_fma_f16 v253, v100, v36, v192
v_fma_f16 v0, v42, v60, s1
v_fma_f16 v139, |v122|, |s1|, v160 op_sel:[1,0,1,0]
v_fma_f16 v0, s0, v12, v184
v_fma_f16 v0, |v132|, |s0|, |s0| op_sel:[1,0,0,0] div:2
v_fma_f16_e64_dpp v0, v0, v194, s13 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0
v_fma_f16_e64_dpp v0, v0, |s0|, v26 op_sel:[1,0,0,1] quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fma_f16_e64_dpp v0, v0, v24, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fma_f32 v0, s0, v156, v102
v_fma_f32 v0, s15, v194, |v84| div:2
v_fma_f32 v0, |v0|, s0, s0 mul:4
v_fma_f32 v0, v186, v92, v8
v_fma_f32 v0, v106, s0, s0
v_fma_f32 v32, v42, -s103, -|v64| div:2
v_fma_f32_e64_dpp v0, v0, |v156|, |v92| dpp8:[5,0,0,0,0,0,0,1] fi:1
v_fma_f32_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fma_f32_e64_dpp v0, v116, v54, s0 dpp8:[4,1,0,0,0,4,5,1]
v_fma_f32_e64_dpp v80, v0, s2, v162 dpp8:[0,0,0,1,6,0,0,0] fi:1
v_fma_f32_e64_dpp v0, -|v52|, -|s0|, s0 div:2 dpp8:[5,7,1,0,0,6,3,6]
v_fma_f32_e64_dpp v8, v204, v0, s0 dpp8:[0,2,0,0,0,0,3,3] fi:1
v_fma_f64 v[0:1], v[186:187], s[0:1], |v[184:185]| div:2
v_fma_f64 v[186:187], v[38:39], s[0:1], |s[0:1]|
v_fma_f64 v[12:13], v[162:163], |10|, |0|
v_fma_f64 v[0:1], v[172:173], s[0:1], s[0:1]
v_fma_f64 v[0:1], -v[16:17], -s[0:1], v[178:179] mul:4
v_fma_f64 v[229:230], v[158:159], v[2:3], |s[0:1]| clamp
v_fma_mix_f32 v0, v106, s0, s0
v_fma_mix_f32 v0, s0, v6, s0
v_fma_mix_f32 v0, v110, v92, v148
v_fma_mix_f32 v228, v54, s20, |s41| op_sel:[0,0,1] op_sel_hi:[0,0,1]
v_fma_mix_f32 v46, v68, s0, s0 op_sel_hi:[1,1,0]
v_fma_mix_f32 v86, v72, v152, v76 op_sel_hi:[1,1,0]
v_fma_mix_f32_e64_dpp v0, v0, v104, v190 op_sel:[1,1,0] op_sel_hi:[1,1,0] dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fma_mixhi_f16 v0, s0, v196, s0
v_fma_mixhi_f16 v40, |v170|, v90, v68 op_sel:[1,0,0]
v_fma_mixhi_f16 v0, v100, -v86, v0 op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v0, s0, v78, v162 op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v0, -s0, -v98, v74 op_sel_hi:[0,1,0]
v_fma_mixhi_f16 v0, v72, s0, s0 op_sel_hi:[1,1,0]
v_fma_mixhi_f16_e64_dpp v122, v0, |v54|, s0 op_sel:[1,1,0] op_sel_hi:[1,0,0] clamp dpp8:[0,0,0,0,0,0,0,0]
v_fma_mixhi_f16_e64_dpp v97, |v2|, |v175|, s0 op_sel:[1,0,0] op_sel_hi:[1,1,1] dpp8:[0,2,4,2,0,0,3,1] fi:1
v_fma_mixhi_f16_e64_dpp v44, v109, v86, v0 op_sel:[1,1,1] op_sel_hi:[0,0,1] dpp8:[4,2,0,5,4,0,2,0]
v_fma_mixhi_f16_e64_dpp v0, -v212, v68, v134 op_sel:[1,1,1] op_sel_hi:[1,0,1] dpp8:[7,1,0,0,0,0,0,0] fi:1
v_fma_mixlo_f16 v91, v30, s32, s0
v_fma_mixlo_f16 v6, v194, s0, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v0, -v26, v106, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v0, v154, |s0|, |s0| op_sel:[1,0,0] op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v0, v154, v42, v192
v_fma_mixlo_f16 v0, v136, v180, s0
v_fma_mixlo_f16_e64_dpp v100, v7, v134, v164 dpp8:[0,0,4,4,4,1,0,0]
v_fma_mixlo_f16_e64_dpp v0, v0, v78, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_fma_mixlo_f16_e64_dpp v128, v36, v54, s0 op_sel:[1,0,1] dpp8:[2,6,2,6,2,0,4,1] fi:1
v_fma_mixlo_f16_e64_dpp v31, v0, v76, s72 op_sel_hi:[1,1,0] dpp8:[0,0,0,0,0,0,0,0]
v_fmaak_f16 v16, -15, v0, 0x0
v_fmaak_f32 v146, s0, v128, 0xec00b300
v_fmaak_f32 v229, v195, v233, 0x7a000000
v_fmaak_f32 v203, 53, v128, 0x5b60
v_fmaak_f32 v213, ttmp0, v0, 0x0
v_fmaak_f32 v221, -10, v146, 0x6e000200
v_fmac_f16_dpp v9, v68, v53 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_fmac_f16_dpp v52, -|v0|, -v0 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f16_dpp v66, v0, v10 dpp8:[0,0,0,0,0,2,5,4] fi:1
v_fmac_f16_dpp v61, v92, v0 quad_perm:[3,2,0,2] row_mask:0xd bank_mask:0x2 bound_ctrl:1
v_fmac_f16_dpp v82, |v3|, v24 row_ror:4 row_mask:0x5 bank_mask:0x5 bound_ctrl:1
v_fmac_f16_dpp v9, v13, v101 dpp8:[0,0,0,0,0,0,3,1]
v_fmac_f16_e32 v77, s0, v84
v_fmac_f16_e32 v70, v56, v1
v_fmac_f16_e32 v39, 0xae7c, v2
v_fmac_f16_e32 v43, ttmp6, v30
v_fmac_f16_e32 v64, -6, v0
v_fmac_f16_e32 v28, src_private_base, v98
v_fmac_f16_e64 v78, v26, v48
v_fmac_f16_e64 v0, v54, v190 div:2
v_fmac_f16_e64 v60, v54, s0
v_fmac_f16_e64 v0, s0, v48 div:2
v_fmac_f16_e64 v112, |v48|, |v174|
v_fmac_f16_e64 v148, s30, s0
v_fmac_f16_e64_dpp v0, v0, v8 dpp8:[0,0,0,0,0,0,0,0]
v_fmac_f16_e64_dpp v0, v0, |s0| quad_perm:[2,2,0,0] row_mask:0xf bank_mask:0xf
v_fmac_f16_e64_dpp v117, v15, v178 div:2 dpp8:[2,1,0,7,1,2,7,3]
v_fmac_f16_e64_dpp v36, -|v0|, -|v98| mul:2 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f32_dpp v110, v16, v7 dpp8:[7,5,0,0,3,6,0,0] fi:1
v_fmac_f32_dpp v165, -v241, -v218 row_shl:9 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f32_dpp v145, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f32_dpp v106, -|v0|, v155 quad_perm:[0,2,1,2] row_mask:0x0 bank_mask:0x0 fi:1
v_fmac_f32_dpp v125, v0, -v3 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f32_dpp v212, v245, v0 row_shl:12 row_mask:0xa bank_mask:0x9 bound_ctrl:1 fi:1
v_fmac_f32_e32 v237, s0, v0
v_fmac_f32_e32 v5, 0x5005e, v0
v_fmac_f32_e32 v197, v84, v192
v_fmac_f32_e32 v171, ttmp6, v6
v_fmac_f32_e32 v84, -6, v5
v_fmac_f32_e64 v0, v52, v106
v_fmac_f32_e64 v14, v94, s0 div:2
v_fmac_f32_e64 v7, s0, v190
v_fmac_f32_e64 v223, v84, -v110 div:2
v_fmac_f32_e64 v0, s0, v182 div:2
v_fmac_f32_e64 v60, v82, |m0| clamp
v_fmac_f32_e64_dpp v40, v10, s0 div:2 quad_perm:[2,3,1,1] row_mask:0x0 bank_mask:0x1
v_fmac_f32_e64_dpp v60, v211, v50 dpp8:[0,7,0,0,0,0,6,1] fi:1
v_fmac_f32_e64_dpp v0, v0, v178 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f32_e64_dpp v60, v183, |s0| clamp div:2 quad_perm:[1,1,2,3] row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_fmac_f32_e64_dpp v0, |v0|, |v150| mul:4 dpp8:[2,7,4,0,0,6,2,2]
v_fmac_f32_e64_dpp v0, v0, v34 dpp8:[0,0,0,0,0,0,0,0]
v_fmamk_f16 v17, s0, 0x2000, v99
v_fmamk_f32 v69, s0, 0xc000000, v128
v_fmamk_f32 v76, 0xa001808, 0xa001808, v128
v_fmamk_f32 v88, v3, 0x380000, v103
v_fmamk_f32 v3, vcc_hi, 0x66800489, v238
v_fmamk_f32 v47, ttmp12, 0x56030a7c, v0
v_fract_f16_dpp v76, v10 dpp8:[0,0,0,4,3,4,3,0] fi:1
v_fract_f16_dpp v97, |v6| quad_perm:[2,3,3,0] row_mask:0x7 bank_mask:0x6
v_fract_f16_dpp v43, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f16_e32 v61, v11
v_fract_f16_e32 v85, s60
v_fract_f16_e32 v90, 55
v_fract_f16_e64 v11, v40
v_fract_f16_e64 v2, 0x9b41
v_fract_f16_e64 v0, s0 div:2
v_fract_f16_e64 v0, v106 div:2
v_fract_f16_e64 v0, s0
v_fract_f16_e64 v0, |v190| div:2
v_fract_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_fract_f16_e64_dpp v0, v34 div:2 row_shl:8 row_mask:0x0 bank_mask:0x0 fi:1
v_fract_f16_e64_dpp v66, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x6
v_fract_f16_e64_dpp v0, v88 dpp8:[0,0,4,7,6,0,0,0] fi:1
v_fract_f32_dpp v199, v52 quad_perm:[2,0,0,1] row_mask:0x0 bank_mask:0x0
v_fract_f32_dpp v42, v163 dpp8:[5,1,0,0,0,0,6,1] fi:1
v_fract_f32_dpp v232, v0 dpp8:[0,7,0,0,0,0,0,0]
v_fract_f32_dpp v143, -v0 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0 fi:1
v_fract_f32_dpp v245, -v188 quad_perm:[1,1,2,3] row_mask:0x7 bank_mask:0x0
v_fract_f32_e32 v101, s0
v_fract_f32_e32 v230, v5
v_fract_f32_e32 v75, 22
v_fract_f32_e64 v0, v94 mul:4
v_fract_f32_e64 v8, v146 div:2
v_fract_f32_e64 v0, |v108|
v_fract_f32_e64 v12, v120
v_fract_f32_e64 v0, 57 div:2
v_fract_f32_e64 v181, -v6 div:2
v_fract_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_fract_f32_e64_dpp v0, v123 div:2 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0xd
v_fract_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fract_f32_e64_dpp v0, v0 dpp8:[0,0,0,1,4,0,3,4]
v_fract_f64_e32 v[235:236], 0x670c0000
v_fract_f64_e32 v[185:186], v[0:1]
v_fract_f64_e32 v[116:117], s[0:1]
v_fract_f64_e32 v[123:124], ttmp[0:1]
v_fract_f64_e32 v[111:112], vcc
v_fract_f64_e64 v[0:1], v[142:143] div:2
v_fract_f64_e64 v[0:1], v[88:89]
v_fract_f64_e64 v[0:1], 0xfa000050
v_fract_f64_e64 v[0:1], s[0:1] div:2
v_fract_f64_e64 v[86:87], |v[24:25]| mul:2
v_fract_f64_e64 v[7:8], s[24:25]
v_frexp_exp_i16_f16_dpp v14, v0 row_share:10 row_mask:0x7 bank_mask:0x8 bound_ctrl:1 fi:1
v_frexp_exp_i16_f16_dpp v100, v0 dpp8:[4,4,0,7,2,0,0,0] fi:1
v_frexp_exp_i16_f16_e32 v61, v6
v_frexp_exp_i16_f16_e32 v84, 0xfa
v_frexp_exp_i16_f16_e64 v0, v120 div:2
v_frexp_exp_i16_f16_e64 v0, v44
v_frexp_exp_i16_f16_e64 v0, s24
v_frexp_exp_i16_f16_e64 v86, v72 clamp
v_frexp_exp_i16_f16_e64 v28, -v54
v_frexp_exp_i16_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,3,0,0,0] fi:1
v_frexp_exp_i16_f16_e64_dpp v0, |v195| clamp div:2 dpp8:[0,0,0,0,0,0,4,2]
v_frexp_exp_i16_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_exp_i16_f16_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_dpp v212, v34 dpp8:[6,7,0,0,0,4,3,0] fi:1
v_frexp_exp_i32_f32_dpp v62, v16 quad_perm:[1,2,0,0] row_mask:0x7 bank_mask:0x1
v_frexp_exp_i32_f32_dpp v144, v0 dpp8:[5,2,0,0,0,0,0,0]
v_frexp_exp_i32_f32_dpp v123, -|v112| quad_perm:[0,1,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_frexp_exp_i32_f32_e32 v225, s82
v_frexp_exp_i32_f32_e32 v13, 8
v_frexp_exp_i32_f32_e32 v164, v60
v_frexp_exp_i32_f32_e32 v178, ttmp11
v_frexp_exp_i32_f32_e64 v8, v8
v_frexp_exp_i32_f32_e64 v0, s26
v_frexp_exp_i32_f32_e64 v8, 0x28c40000
v_frexp_exp_i32_f32_e64 v0, -s0 clamp
v_frexp_exp_i32_f32_e64 v0, neg(0x1c383c00)
v_frexp_exp_i32_f32_e64 v106, |v76| clamp
v_frexp_exp_i32_f32_e64_dpp v6, |v12| dpp8:[4,0,4,3,6,7,4,3] fi:1
v_frexp_exp_i32_f32_e64_dpp v252, |v191| clamp quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x8
v_frexp_exp_i32_f64_e32 v8, 0x9c006c0c
v_frexp_exp_i32_f64_e32 v201, s[0:1]
v_frexp_exp_i32_f64_e32 v212, ttmp[12:13]
v_frexp_exp_i32_f64_e32 v36, v[10:11]
v_frexp_exp_i32_f64_e32 v191, -3
v_frexp_exp_i32_f64_e32 v66, src_shared_limit
v_frexp_exp_i32_f64_e64 v169, v[174:175]
v_frexp_exp_i32_f64_e64 v8, s[0:1]
v_frexp_exp_i32_f64_e64 v0, v[198:199] div:2
v_frexp_exp_i32_f64_e64 v0, |s[0:1]| div:2
v_frexp_exp_i32_f64_e64 v13, -5
v_frexp_exp_i32_f64_e64 v254, v[180:181] clamp
v_frexp_mant_f16_dpp v8, v86 dpp8:[2,3,2,0,0,6,0,4]
v_frexp_mant_f16_dpp v70, -|v3| quad_perm:[0,0,2,0] row_mask:0x2 bank_mask:0x2
v_frexp_mant_f16_dpp v45, v12 row_shr:7 row_mask:0x0 bank_mask:0x6 fi:1
v_frexp_mant_f16_dpp v26, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8
v_frexp_mant_f16_e32 v86, v0
v_frexp_mant_f16_e32 v6, 0xc30d
v_frexp_mant_f16_e32 v89, s6
v_frexp_mant_f16_e32 v0, -0.5
v_frexp_mant_f16_e64 v0, s0 mul:2
v_frexp_mant_f16_e64 v0, v42 div:2
v_frexp_mant_f16_e64 v0, v2
v_frexp_mant_f16_e64 v184, s0
v_frexp_mant_f16_e64 v0, |v92| clamp div:2
v_frexp_mant_f16_e64 v14, s0 div:2
v_frexp_mant_f16_e64_dpp v145, v0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_frexp_mant_f16_e64_dpp v12, |v0| mul:4 dpp8:[1,0,0,6,6,0,0,0] fi:1
v_frexp_mant_f16_e64_dpp v20, v56 div:2 quad_perm:[1,3,3,3] row_mask:0x3 bank_mask:0x0 fi:1
v_frexp_mant_f16_e64_dpp v170, v222 quad_perm:[0,3,3,1] row_mask:0x0 bank_mask:0x3
v_frexp_mant_f16_e64_dpp v0, v10 dpp8:[0,0,0,0,0,4,3,1]
v_frexp_mant_f32_dpp v49, v12 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_mant_f32_dpp v211, v63 dpp8:[6,7,1,6,2,2,0,3] fi:1
v_frexp_mant_f32_dpp v65, v0 quad_perm:[1,2,3,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f32_e32 v130, v10
v_frexp_mant_f32_e32 v251, s0
v_frexp_mant_f32_e32 v205, 0x5600
v_frexp_mant_f32_e64 v9, v190 div:2
v_frexp_mant_f32_e64 v50, v2
v_frexp_mant_f32_e64 v92, s2
v_frexp_mant_f32_e64 v0, s0 div:2
v_frexp_mant_f32_e64 v0, 0xf400000c clamp div:2
v_frexp_mant_f32_e64 v228, 0x180c51
v_frexp_mant_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_mant_f32_e64_dpp v88, v0 div:2 row_shl:6 row_mask:0x2 bank_mask:0xd fi:1
v_frexp_mant_f32_e64_dpp v0, v0 clamp dpp8:[0,0,0,0,0,6,6,1] fi:1
v_frexp_mant_f32_e64_dpp v12, |v62| clamp dpp8:[0,0,0,0,3,2,3,0] fi:1
v_frexp_mant_f64_e32 v[128:129], 0
v_frexp_mant_f64_e32 v[114:115], s[6:7]
v_frexp_mant_f64_e32 v[253:254], v[36:37]
v_frexp_mant_f64_e32 v[198:199], ttmp[12:13]
v_frexp_mant_f64_e32 v[67:68], -7
v_frexp_mant_f64_e32 v[117:118], exec
v_frexp_mant_f64_e64 v[0:1], v[34:35] div:2
v_frexp_mant_f64_e64 v[0:1], v[166:167]
v_frexp_mant_f64_e64 v[74:75], v[88:89] mul:2
v_frexp_mant_f64_e64 v[0:1], s[0:1]
v_frexp_mant_f64_e64 v[0:1], s[0:1] div:2
v_frexp_mant_f64_e64 v[70:71], v[72:73] clamp div:2
v_illegal
v_interp_p10_f16_f32 v0, v18, v168, v82 clamp op_sel:[0,1,0,0] wait_exp:3
v_interp_p10_f16_f32 v32, -v146, v78, v22 op_sel:[1,0,0,1] wait_exp:2
v_interp_p10_f16_f32 v28, v178, -v112, v60 op_sel:[0,0,1,1] wait_exp:3
v_interp_p10_f16_f32 v26, v158, v76, v94 op_sel:[0,0,1,0] wait_exp:2
v_interp_p10_f16_f32 v110, v112, v0, v150 wait_exp:0
v_interp_p10_f16_f32 v0, v36, -v104, -v10 wait_exp:0
v_interp_p10_f32 v3, v10, -v7, v190 wait_exp:2
v_interp_p10_f32 v248, -v30, -v74, -v0 clamp wait_exp:2
v_interp_p10_f32 v0, v122, v56, v188 wait_exp:0
v_interp_p10_f32 v0, -v102, v0, -v28 wait_exp:6
v_interp_p10_f32 v0, -v4, -v132, v78 wait_exp:0
v_interp_p10_f32 v196, v16, v170, v4 clamp wait_exp:7
v_interp_p10_rtz_f16_f32 v4, v90, v176, v144 clamp op_sel:[0,1,1,1] wait_exp:0
v_interp_p10_rtz_f16_f32 v0, v84, v72, v10 op_sel:[0,1,1,1] wait_exp:0
v_interp_p10_rtz_f16_f32 v12, v20, v22, v78 wait_exp:0
v_interp_p10_rtz_f16_f32 v2, v168, v112, v140 clamp wait_exp:6
v_interp_p10_rtz_f16_f32 v0, -v15, -v94, v197 wait_exp:0
v_interp_p10_rtz_f16_f32 v28, -v92, -v168, -v52 op_sel:[1,0,0,0] wait_exp:5
v_interp_p2_f16_f32 v7, v49, v106, v114 clamp op_sel:[1,1,0,0] wait_exp:0
v_interp_p2_f16_f32 v0, v142, v122, v124 wait_exp:0
v_interp_p2_f16_f32 v12, v112, v176, v104 op_sel:[1,0,0,0] wait_exp:2
v_interp_p2_f16_f32 v226, -v11, v1, v130 op_sel:[1,0,0,0] wait_exp:7
v_interp_p2_f16_f32 v83, v84, -v40, v184 op_sel:[1,1,1,0] wait_exp:4
v_interp_p2_f16_f32 v238, -v114, -v58, v64 wait_exp:0
v_interp_p2_f32 v13, v170, v2, v132 wait_exp:0
v_interp_p2_f32 v12, v78, -v12, v0 wait_exp:2
v_interp_p2_f32 v246, v46, v122, v22 clamp wait_exp:5
v_interp_p2_f32 v65, -v146, v108, -v82 clamp wait_exp:0
v_interp_p2_f32 v20, -v66, v96, v22 wait_exp:2
v_interp_p2_f32 v3, -v6, -v134, v154 wait_exp:0
v_interp_p2_rtz_f16_f32 v0, v102, v14, v50 op_sel:[1,0,0,1] wait_exp:0
v_interp_p2_rtz_f16_f32 v214, -v2, -v128, v18 op_sel:[0,1,1,0] wait_exp:0
v_interp_p2_rtz_f16_f32 v56, v62, v68, v118 wait_exp:0
v_interp_p2_rtz_f16_f32 v0, v186, v24, v56 clamp op_sel:[1,1,1,0] wait_exp:6
v_interp_p2_rtz_f16_f32 v52, -v18, v46, -v88 op_sel:[0,1,0,1] wait_exp:6
v_interp_p2_rtz_f16_f32 v0, v150, v96, -v64 op_sel:[1,1,0,0] wait_exp:7
v_ldexp_f16_dpp v55, v0, v0 dpp8:[0,0,0,2,1,0,0,0]
v_ldexp_f16_dpp v36, v0, v0 dpp8:[3,1,5,7,0,0,2,3] fi:1
v_ldexp_f16_dpp v103, -v116, v6 quad_perm:[1,0,0,0] row_mask:0x5 bank_mask:0x4 bound_ctrl:1
v_ldexp_f16_dpp v15, -v9, v0 row_ror:12 row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v0, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v92, -|v0|, v0 quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_e32 v86, s0, v0
v_ldexp_f16_e32 v98, v2, v57
v_ldexp_f16_e32 v78, 0x3299, v4
v_ldexp_f16_e32 v91, src_private_limit, v111
v_ldexp_f16_e32 v44, 0.15915494, v29
v_ldexp_f16_e64 v0, s0, v168
v_ldexp_f16_e64 v18, -|v82|, s0 clamp div:2
v_ldexp_f16_e64 v16, 38, v0 div:2
v_ldexp_f16_e64 v0, v192, v108
v_ldexp_f16_e64 v32, v122, s8 div:2
v_ldexp_f16_e64_dpp v58, -|v206|, s0 clamp div:2 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xb bound_ctrl:1 fi:1
v_ldexp_f16_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 fi:1
v_ldexp_f16_e64_dpp v120, |v0|, v34 dpp8:[6,1,5,3,3,2,1,7]
v_ldexp_f16_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_e64_dpp v135, v0, v106 div:2 dpp8:[2,0,4,5,6,4,4,2]
v_ldexp_f16_e64_dpp v0, v0, s0 dpp8:[7,2,1,0,0,0,0,0]
v_ldexp_f32 v0, 0xd0cf0000, s0
v_ldexp_f32 v254, -s94, v116 div:2
v_ldexp_f32 v0, s0, v194
v_ldexp_f32 v0, s0, s0
v_ldexp_f32 v0, v74, s0
v_ldexp_f32 v0, v138, v116
v_ldexp_f32_e64_dpp v0, |v0|, s0 dpp8:[0,0,4,1,7,1,0,0]
v_ldexp_f32_e64_dpp v0, v0, v50 quad_perm:[3,0,0,2] row_mask:0x0 bank_mask:0x0 fi:1
v_ldexp_f32_e64_dpp v12, v0, v50 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f32_e64_dpp v191, v48, v100 mul:4 dpp8:[6,2,2,0,0,4,7,2]
v_ldexp_f32_e64_dpp v60, v90, v62 dpp8:[0,0,0,0,1,0,0,0] fi:1
v_ldexp_f32_e64_dpp v138, v0, s0 div:2 dpp8:[0,5,1,2,1,0,4,1] fi:1
v_ldexp_f64 v[0:1], s[0:1], v70
v_ldexp_f64 v[0:1], v[144:145], v80
v_ldexp_f64 v[0:1], v[92:93], s0 mul:2
v_ldexp_f64 v[13:14], v[88:89], v48 div:2
v_ldexp_f64 v[0:1], neg(55), v56 div:2
v_ldexp_f64 v[199:200], v[142:143], s0
v_lerp_u8 v0, s12, v44, s0
v_lerp_u8 v0, v14, v8, s0
v_lerp_u8 v100, v15, s0, s0
v_lerp_u8 v0, v6, v48, v76
v_lerp_u8 v0, s0, v190, v24
v_lerp_u8 v44, s69, s0, s0
v_lerp_u8_e64_dpp v15, v49, v74, v168 dpp8:[4,4,2,0,0,0,0,0] fi:1
v_lerp_u8_e64_dpp v84, v0, v42, v174 dpp8:[0,0,0,2,3,0,0,0]
v_lerp_u8_e64_dpp v0, v0, v48, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f16_dpp v101, v16 dpp8:[0,0,4,1,1,3,5,2] fi:1
v_log_f16_dpp v124, v9 quad_perm:[0,3,3,3] row_mask:0x0 bank_mask:0x2
v_log_f16_dpp v50, v0 dpp8:[0,0,0,0,0,0,0,0]
v_log_f16_e32 v30, s9
v_log_f16_e32 v47, 0xd600
v_log_f16_e32 v85, v60
v_log_f16_e64 v0, v132
v_log_f16_e64 v0, v184 div:2
v_log_f16_e64 v0, s0
v_log_f16_e64 v61, -s0 mul:2
v_log_f16_e64 v24, |v190|
v_log_f16_e64 v19, s0 div:2
v_log_f16_e64_dpp v0, v76 dpp8:[6,2,4,6,7,1,0,0]
v_log_f16_e64_dpp v0, v40 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_log_f32_dpp v146, v127 dpp8:[5,2,3,0,0,4,3,2] fi:1
v_log_f32_dpp v60, v40 dpp8:[6,6,1,6,4,1,5,0]
v_log_f32_dpp v84, -|v58| quad_perm:[0,2,1,1] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_log_f32_dpp v28, -v0 quad_perm:[2,0,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_log_f32_dpp v31, v0 quad_perm:[2,1,2,0] row_mask:0x0 bank_mask:0x0
v_log_f32_dpp v222, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_log_f32_e32 v213, s14
v_log_f32_e32 v32, ttmp0
v_log_f32_e32 v62, 0x61424ab
v_log_f32_e32 v50, v217
v_log_f32_e32 v2, exec_hi
v_log_f32_e64 v181, s0
v_log_f32_e64 v0, v28 div:2
v_log_f32_e64 v228, |v20|
v_log_f32_e64 v156, 0xde88d00
v_log_f32_e64 v0, v120
v_log_f32_e64 v14, 48 mul:4
v_log_f32_e64_dpp v56, -v99 mul:4 dpp8:[0,0,0,7,0,2,7,1]
v_log_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,6,7,5,1] fi:1
v_log_f32_e64_dpp v0, |v0| clamp dpp8:[0,0,0,0,0,0,0,0] fi:1
v_log_f32_e64_dpp v0, v0 div:2 dpp8:[0,0,0,4,3,0,5,1]
v_lshl_add_u32 v0, v140, s0, s0
v_lshl_add_u32 v0, v156, v106, v140
v_lshl_add_u32 v212, v70, s0, v62
v_lshl_add_u32 v0, s6, s0, s0
v_lshl_add_u32 v0, s0, v36, s0
v_lshl_add_u32_e64_dpp v9, v124, v94, s0 dpp8:[0,0,4,5,7,1,0,0] fi:1
v_lshl_add_u32_e64_dpp v32, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_lshl_add_u32_e64_dpp v0, v0, v122, v152 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshl_or_b32 v28, s44, s0, v64
v_lshl_or_b32 v0, v44, v170, s0
v_lshl_or_b32 v45, v154, v108, v184
v_lshl_or_b32 v40, s14, v98, s0
v_lshl_or_b32 v20, s0, -11, v32
v_lshl_or_b32 v0, s0, v56, v96
v_lshlrev_b16 v0, v108, s0
v_lshlrev_b16 v0, v152, v116
v_lshlrev_b16 v0, s32, v36
v_lshlrev_b16 v0, s0, s0
v_lshlrev_b16_e64_dpp v0, v0, s0 dpp8:[0,4,1,2,2,0,3,0] fi:1
v_lshlrev_b32_dpp v98, v0, v128 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xa
v_lshlrev_b32_dpp v93, v0, v130 quad_perm:[2,3,3,0] row_mask:0x0 bank_mask:0x8 fi:1
v_lshlrev_b32_dpp v130, v13, v48 dpp8:[1,5,0,6,6,4,3,5] fi:1
v_lshlrev_b32_dpp v105, v101, v210 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshlrev_b32_dpp v91, v102, v147 dpp8:[2,5,0,3,4,1,0,0]
v_lshlrev_b32_dpp v46, v0, v190 row_shl:3 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshlrev_b32_e32 v105, s0, v255
v_lshlrev_b32_e32 v77, v0, v121
v_lshlrev_b32_e32 v228, 0xbf00, v128
v_lshlrev_b32_e32 v34, 0.15915494, v23
v_lshlrev_b32_e32 v204, null, v28
v_lshlrev_b32_e32 v14, vcc_lo, v158
v_lshlrev_b32_e64 v0, v54, v96
v_lshlrev_b32_e64 v0, s22, v80
v_lshlrev_b32_e64 v0, s96, s0
v_lshlrev_b32_e64 v12, v94, s10
v_lshlrev_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_lshlrev_b64_e32 v[202:203], s0, v[128:129]
v_lshlrev_b64_e32 v[140:141], 0xa0023, v[0:1]
v_lshlrev_b64_e32 v[23:24], v16, v[183:184]
v_lshlrev_b64_e32 v[31:32], ttmp15, v[144:145]
v_lshlrev_b64_e32 v[239:240], exec_lo, v[0:1]
v_lshlrev_b64_e64 v[28:29], v140, v[194:195]
v_lshlrev_b64_e64 v[14:15], v104, s[0:1]
v_lshlrev_b64_e64 v[13:14], s0, v[108:109]
v_lshrrev_b16 v0, v60, s0
v_lshrrev_b16 v12, 11, v166
v_lshrrev_b16 v0, v132, v12
v_lshrrev_b16 v0, s0, s0
v_lshrrev_b16 v32, 0x8709, s0
v_lshrrev_b16 v0, s0, v182
v_lshrrev_b16_e64_dpp v32, v0, v170 dpp8:[0,0,0,1,1,5,0,0]
v_lshrrev_b16_e64_dpp v142, v6, 0 dpp8:[4,0,4,2,7,3,3,3]
v_lshrrev_b16_e64_dpp v252, v0, s0 dpp8:[0,0,0,2,6,0,0,0] fi:1
v_lshrrev_b16_e64_dpp v80, v0, s22 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_dpp v1, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_dpp v120, v0, v213 dpp8:[0,0,0,6,3,0,0,0] fi:1
v_lshrrev_b32_dpp v250, v0, v0 dpp8:[0,3,0,0,1,4,1,3]
v_lshrrev_b32_dpp v133, v52, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_lshrrev_b32_dpp v23, v112, v131 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_lshrrev_b32_dpp v145, v0, v0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0xf fi:1
v_lshrrev_b32_e32 v133, 0x668942, v0
v_lshrrev_b32_e32 v13, s0, v128
v_lshrrev_b32_e32 v80, v0, v6
v_lshrrev_b32_e32 v189, 2.0, v15
v_lshrrev_b32_e32 v104, ttmp11, v4
v_lshrrev_b32_e64 v0, s0, v92
v_lshrrev_b32_e64 v0, v78, s0
v_lshrrev_b32_e64 v11, -16, v164
v_lshrrev_b32_e64 v0, v106, v106
v_lshrrev_b32_e64 v0, v0, ttmp11
v_lshrrev_b32_e64_dpp v251, v0, v82 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b64 v[0:1], v102, v[188:189]
v_lshrrev_b64 v[0:1], s3, 0
v_lshrrev_b64 v[0:1], v74, s[18:19]
v_lshrrev_b64 v[0:1], v28, 18
v_lshrrev_b64 v[0:1], s0, v[136:137]
v_lshrrev_b64 v[0:1], v128, exec
v_mad_co_i64_i32 v[8:9], s75, v138, s0, s[0:1]
v_mad_co_i64_i32 v[0:1], s7, s0, v128, s[0:1]
v_mad_co_i64_i32 v[52:53], s0, v22, v96, v[124:125]
v_mad_co_i64_i32 v[0:1], s7, v2, v90, s[0:1]
v_mad_co_i64_i32 v[86:87], s8, s12, s6, v[162:163]
v_mad_co_i64_i32 v[117:118], s59, 0xb00, v64, s[0:1]
v_mad_co_u64_u32 v[0:1], s0, v120, s0, s[0:1]
v_mad_co_u64_u32 v[83:84], s0, v110, v112, v[126:127]
v_mad_co_u64_u32 v[7:8], s48, v170, v162, s[0:1]
v_mad_co_u64_u32 v[0:1], s11, v14, v0, v[122:123] clamp
v_mad_co_u64_u32 v[0:1], s65, s0, v146, s[0:1] clamp
v_mad_co_u64_u32 v[154:155], s0, v158, s0, v[94:95]
v_mad_i16 v45, s0, v38, s37 op_sel:[0,0,1,0]
v_mad_i16 v211, 43, s0, v50 op_sel:[0,0,1,0]
v_mad_i16 v147, v160, s42, s64
v_mad_i16 v0, v88, s39, v160
v_mad_i16 v0, v150, s0, s0 op_sel:[0,1,1,0] clamp
v_mad_i16 v10, s0, s0, s0
v_mad_i16_e64_dpp v0, v0, v100, s0 op_sel:[0,1,0,1] dpp8:[0,0,0,4,3,0,5,0] fi:1
v_mad_i16_e64_dpp v21, v0, s0, s0 dpp8:[0,0,0,0,7,0,0,0] fi:1
v_mad_i16_e64_dpp v48, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mad_i32_i16 v0, v160, v98, v26 op_sel:[1,1,0,0]
v_mad_i32_i16 v0, v84, v8, s0 op_sel:[0,1,0,1]
v_mad_i32_i16 v74, 0x112c, v0, s0 op_sel:[0,0,1,1]
v_mad_i32_i16 v44, v166, v188, s10 op_sel:[1,0,1,0] clamp
v_mad_i32_i16 v36, v146, s0, s0
v_mad_i32_i16 v107, v70, s0, s0 op_sel:[1,0,0,0]
v_mad_i32_i16_e64_dpp v12, v217, v164, s18 op_sel:[1,0,1,0] quad_perm:[1,0,1,0] row_mask:0xa bank_mask:0xb
v_mad_i32_i16_e64_dpp v0, v0, s7, s0 op_sel:[1,1,0,0] dpp8:[0,0,0,0,0,0,0,0]
v_mad_i32_i16_e64_dpp v0, v0, v108, s0 dpp8:[0,1,3,0,0,0,0,0] fi:1
v_mad_i32_i16_e64_dpp v48, v14, v134, s0 op_sel:[0,1,0,0] dpp8:[1,3,5,3,0,2,0,1] fi:1
v_mad_i32_i24 v0, s0, s0, s0
v_mad_i32_i24 v0, v186, v194, v108
v_mad_i32_i24 v0, v176, v12, s0
v_mad_i32_i24 v251, s4, v138, v62
v_mad_i32_i24 v0, v118, s2, s0
v_mad_i32_i24_e64_dpp v32, v124, v22, v72 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0
v_mad_i32_i24_e64_dpp v0, v0, v196, s0 dpp8:[0,4,2,1,0,7,2,3]
v_mad_u16 v0, v142, s0, s0
v_mad_u16 v0, v72, v194, v54
v_mad_u16 v0, v160, v104, v36 op_sel:[0,0,1,1]
v_mad_u16 v0, v110, v154, s0
v_mad_u16 v124, v176, v72, s0 op_sel:[0,1,1,1]
v_mad_u16_e64_dpp v64, v0, v58, v86 op_sel:[1,1,0,0] dpp8:[6,3,0,2,0,0,0,0]
v_mad_u16_e64_dpp v0, v0, v148, v92 dpp8:[0,0,4,0,0,0,0,0] fi:1
v_mad_u16_e64_dpp v0, v165, s0, s0 dpp8:[1,1,0,6,2,0,0,0]
v_mad_u16_e64_dpp v58, v3, 32, v34 op_sel:[0,0,1,0] dpp8:[5,6,1,3,3,7,6,2] fi:1
v_mad_u16_e64_dpp v9, v168, s0, s0 op_sel:[1,0,1,0] quad_perm:[2,3,3,2] row_mask:0x0 bank_mask:0x0
v_mad_u16_e64_dpp v0, v0, 12, s0 dpp8:[2,0,0,0,0,0,6,0] fi:1
v_mad_u32_u16 v0, v92, 0, s0 op_sel:[1,0,0,0]
v_mad_u32_u16 v60, s11, v198, s0 op_sel:[1,0,1,1] clamp
v_mad_u32_u16 v67, v192, v80, s0
v_mad_u32_u16 v34, v128, v114, v154 op_sel:[1,1,0,1]
v_mad_u32_u16 v0, v82, s0, s0
v_mad_u32_u16 v215, 47, v192, s0 op_sel:[1,1,0,1]
v_mad_u32_u16_e64_dpp v0, v3, v62, v90 op_sel:[1,0,1,0] dpp8:[7,7,0,0,0,0,6,1] fi:1
v_mad_u32_u16_e64_dpp v1, v5, s0, s0 op_sel:[1,0,1,0] clamp dpp8:[0,0,0,0,0,0,0,0]
v_mad_u32_u16_e64_dpp v225, v8, v152, v86 quad_perm:[2,1,3,0] row_mask:0x6 bank_mask:0x0
v_mad_u32_u24 v0, v38, s0, v148
v_mad_u32_u24 v194, v198, s0, s0 clamp
v_mad_u32_u24 v36, v140, v126, v52
v_mad_u32_u24 v0, 0x1c0000, v14, s0
v_mad_u32_u24 v0, v30, s0, s0
v_mad_u32_u24 v0, 0x90501, v0, v96
v_max3_i16 v0, v190, s0, s0 op_sel:[0,1,1,0]
v_max3_i16 v0, v66, v126, s0
v_max3_i16 v72, s18, v56, s0 op_sel:[1,0,0,0]
v_max3_i16 v0, v98, s0, s0
v_max3_i16 v0, v180, v158, v58
v_max3_i16 v37, s44, v58, 19
v_max3_i16_e64_dpp v0, v5, s0, v22 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_i16_e64_dpp v104, v0, v40, s0 op_sel:[0,0,0,1] clamp quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_i16_e64_dpp v0, v0, v174, s0 op_sel:[1,0,0,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd
v_max3_i16_e64_dpp v0, v215, v132, v86 quad_perm:[2,3,3,3] row_mask:0xb bank_mask:0xf
v_max3_i16_e64_dpp v0, v0, v112, v102 dpp8:[0,0,0,0,0,0,0,0]
v_max3_i16_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,4,4,4] fi:1
v_max3_i32 v4, v30, v152, s0
v_max3_i32 v239, s86, v140, s0
v_max3_i32 v0, v52, v128, v42
v_max3_i32 v29, 56, v16, v0
v_max3_i32 v228, v32, s0, v52
v_max3_i32 v12, v2, 26, s0
v_max3_i32_e64_dpp v0, v0, v70, s0 quad_perm:[1,2,3,1] row_mask:0x3 bank_mask:0xc
v_max3_i32_e64_dpp v0, v0, v60, s0 dpp8:[0,0,0,0,0,4,0,0] fi:1
v_max3_num_f16 v60, v148, s0, s0 op_sel:[0,0,0,1] div:2
v_max3_num_f16 v0, -null, -|v178|, -s0 div:2
v_max3_num_f16 v124, v44, s0, s0
v_max3_num_f16 v0, v104, |v48|, |s0| op_sel:[1,0,0,0]
v_max3_num_f16 v0, -s11, -|v134|, |v110| op_sel:[1,1,0,0] mul:4
v_max3_num_f16 v0, v24, v112, s0
v_max3_num_f16_e64_dpp v0, v0, v118, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_num_f16_e64_dpp v18, v147, v166, v110 dpp8:[0,0,0,0,0,6,0,0] fi:1
v_max3_num_f16_e64_dpp v0, v7, v104, |s0| op_sel:[0,0,1,1] div:2 dpp8:[0,0,0,2,3,4,6,7] fi:1
v_max3_num_f16_e64_dpp v7, v0, v188, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_num_f16_e64_dpp v40, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max3_num_f16_e64_dpp v4, v112, |v136|, |s0| op_sel:[0,1,0,0] quad_perm:[3,1,3,2] row_mask:0x3 bank_mask:0x8
v_max3_num_f32 v104, |v100|, v36, |1| div:2
v_max3_num_f32 v0, v168, -v36, -s0 div:2
v_max3_num_f32 v161, v176, |s0|, |s0|
v_max3_num_f32 v0, 0x2c007e00, v44, v174 div:2
v_max3_num_f32 v251, v42, v80, neg(-9) div:2
v_max3_num_f32 v226, v130, s0, s0 div:2
v_max3_num_f32_e64_dpp v0, -v28, s0, v36 mul:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max3_num_f32_e64_dpp v0, v0, |v22|, v36 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0xc
v_max3_num_f32_e64_dpp v1, v0, s0, v94 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max3_num_f32_e64_dpp v67, -v183, 3, |v78| mul:4 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x0 bound_ctrl:1 fi:1
v_max3_num_f32_e64_dpp v237, -|v117|, -|s0|, s0 div:2 dpp8:[0,0,0,7,7,0,2,1]
v_max3_num_f32_e64_dpp v0, v238, exec_hi, v11 div:2 dpp8:[2,7,3,5,5,0,0,0]
v_max3_u16 v4, v0, v30, v180 op_sel:[1,0,1,0]
v_max3_u16 v0, v194, v120, v108 op_sel:[0,0,0,1] clamp
v_max3_u16 v55, s0, v192, s0 op_sel:[1,1,0,0]
v_max3_u16 v14, v46, s0, s0
v_max3_u16 v0, v52, v30, v150
v_max3_u16 v0, v48, v154, s0
v_max3_u16_e64_dpp v14, v0, s30, v102 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max3_u16_e64_dpp v0, v0, s0, v90 dpp8:[0,0,0,0,0,0,0,0]
v_max3_u16_e64_dpp v0, v0, s0, s0 clamp dpp8:[1,1,0,0,0,0,0,0]
v_max3_u16_e64_dpp v5, v0, s4, s0 quad_perm:[2,1,0,0] row_mask:0x9 bank_mask:0xa
v_max3_u16_e64_dpp v0, v4, s7, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max3_u16_e64_dpp v0, v0, v12, s0 op_sel:[0,1,1,0] quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0
v_max3_u32 v163, s13, v22, s0
v_max3_u32 v147, v76, v144, s0
v_max3_u32 v0, v182, s0, s0
v_max3_u32 v0, v26, v136, v4
v_max3_u32 v64, 0x113c0000, s0, v182
v_max3_u32 v0, v128, s0, v152
v_max3_u32_e64_dpp v0, v0, v190, v0 dpp8:[0,0,0,2,0,0,0,0]
v_max3_u32_e64_dpp v0, v86, s0, s0 dpp8:[2,4,1,4,4,4,4,1] fi:1
v_max3_u32_e64_dpp v180, v0, v94, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i16 v0, v2, v10
v_max_i16 v0, s0, v0
v_max_i16 v0, v90, s0
v_max_i16 v0, 10, s0
v_max_i16_e64_dpp v36, v0, v50 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i16_e64_dpp v106, v18, v18 dpp8:[0,6,1,2,2,2,1,5]
v_max_i32_dpp v14, v14, v0 quad_perm:[2,2,1,0] row_mask:0x0 bank_mask:0xe
v_max_i32_dpp v94, v20, v130 row_shl:12 row_mask:0x0 bank_mask:0x3
v_max_i32_dpp v61, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_max_i32_dpp v169, v0, v128 dpp8:[0,0,0,0,0,2,7,4] fi:1
v_max_i32_dpp v69, v9, v0 quad_perm:[2,1,0,0] row_mask:0x4 bank_mask:0x3 bound_ctrl:1
v_max_i32_dpp v7, v225, v152 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc fi:1
v_max_i32_e32 v227, s72, v130
v_max_i32_e32 v109, v0, v87
v_max_i32_e32 v217, 0x6ad18, v138
v_max_i32_e32 v85, vcc_lo, v3
v_max_i32_e32 v204, -8, v27
v_max_i32_e64 v232, s0, v190
v_max_i32_e64 v0, v184, v196
v_max_i32_e64 v41, v56, s0
v_max_i32_e64 v0, s0, s0
v_max_i32_e64 v0, v0, ttmp12
v_max_i32_e64 v0, -7, v181
v_max_i32_e64_dpp v0, v80, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_e64_dpp v0, v120, v142 dpp8:[0,0,0,1,4,0,0,0]
v_max_i32_e64_dpp v0, v103, s0 dpp8:[0,0,0,3,0,0,0,0] fi:1
v_max_num_f16_dpp v44, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_num_f16_dpp v54, v32, v0 dpp8:[6,4,1,0,0,0,0,0] fi:1
v_max_num_f16_dpp v25, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_max_num_f16_dpp v23, -v1, v9 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_max_num_f16_dpp v63, -|v101|, v51 quad_perm:[0,2,3,0] row_mask:0xe bank_mask:0xb bound_ctrl:1
v_max_num_f16_dpp v126, -v0, -|v22| row_shl:4 row_mask:0xf bank_mask:0x1 bound_ctrl:1 fi:1
v_max_num_f16_e32 v62, 0x2900, v0
v_max_num_f16_e32 v13, s0, v0
v_max_num_f16_e32 v67, v0, v61
v_max_num_f16_e32 v125, src_shared_limit, v0
v_max_num_f16_e64 v26, v18, s0
v_max_num_f16_e64 v2, v136, |v22| div:2
v_max_num_f16_e64 v0, s0, v58 div:2
v_max_num_f16_e64 v20, v4, s6 div:2
v_max_num_f16_e64 v44, -v110, v198 mul:2
v_max_num_f16_e64 v0, v100, v108
v_max_num_f16_e64_dpp v0, v0, v152 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_num_f16_e64_dpp v0, v149, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max_num_f16_e64_dpp v20, v110, s1 clamp row_shr:14 row_mask:0x2 bank_mask:0xb fi:1
v_max_num_f32_dpp v8, v24, v28 dpp8:[0,1,1,5,0,2,0,0] fi:1
v_max_num_f32_dpp v172, -v4, v5 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xa
v_max_num_f32_dpp v93, v12, v0 dpp8:[0,0,0,3,0,6,2,0]
v_max_num_f32_dpp v142, v0, v128 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xc
v_max_num_f32_dpp v128, -v4, v132 quad_perm:[0,1,0,0] row_mask:0x7 bank_mask:0x7 bound_ctrl:1 fi:1
v_max_num_f32_dpp v128, -|v38|, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_num_f32_e32 v61, s0, v128
v_max_num_f32_e32 v242, 0x1000000, v128
v_max_num_f32_e32 v103, v0, v3
v_max_num_f32_e32 v159, src_shared_limit, v0
v_max_num_f32_e32 v54, -16, v149
v_max_num_f32_e64 v56, s0, s0 div:2
v_max_num_f32_e64 v239, |v132|, v82
v_max_num_f32_e64 v0, v30, v166
v_max_num_f32_e64 v0, s0, s0 mul:2
v_max_num_f32_e64 v0, s0, v68
v_max_num_f32_e64 v13, v112, s0
v_max_num_f32_e64_dpp v0, v74, s0 dpp8:[0,3,0,0,0,0,0,0]
v_max_num_f32_e64_dpp v0, v44, -s0 div:2 row_shr:14 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_max_num_f32_e64_dpp v2, v241, v82 clamp div:2 dpp8:[0,0,0,0,0,0,0,2]
v_max_num_f32_e64_dpp v0, |v0|, |s0| dpp8:[0,0,0,0,0,6,5,7] fi:1
v_max_num_f64_e32 v[104:105], 0x3042402, v[7:8]
v_max_num_f64_e32 v[111:112], v[45:46], v[254:255]
v_max_num_f64_e32 v[116:117], s[52:53], v[128:129]
v_max_num_f64_e32 v[161:162], vcc, v[128:129]
v_max_num_f64_e32 v[149:150], exec, v[128:129]
v_max_num_f64_e32 v[96:97], -13, v[128:129]
v_max_num_f64_e64 v[0:1], |s[70:71]|, s[0:1] clamp
v_max_num_f64_e64 v[0:1], v[168:169], v[54:55]
v_max_num_f64_e64 v[128:129], v[0:1], |v[114:115]| div:2
v_max_num_f64_e64 v[0:1], v[182:183], s[0:1] div:2
v_max_num_f64_e64 v[43:44], |v[76:77]|, |v[6:7]| div:2
v_max_num_f64_e64 v[85:86], v[148:149], s[0:1]
v_max_u16 v0, v12, v168
v_max_u16 v0, v138, s0
v_max_u16 v0, s0, s0
v_max_u16_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_u16_e64_dpp v0, v0, v154 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0
v_max_u16_e64_dpp v18, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max_u16_e64_dpp v60, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v31, v28, v0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x8
v_max_u32_dpp v2, v0, v0 dpp8:[0,0,4,6,2,0,0,0] fi:1
v_max_u32_dpp v197, v201, v14 dpp8:[2,6,1,6,3,0,0,1]
v_max_u32_dpp v152, v18, v193 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_max_u32_dpp v245, v0, v0 quad_perm:[0,3,3,2] row_mask:0xb bank_mask:0xe bound_ctrl:1 fi:1
v_max_u32_dpp v18, v124, v244 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4 fi:1
v_max_u32_e32 v187, 19, v0
v_max_u32_e32 v184, s96, v128
v_max_u32_e32 v98, v1, v128
v_max_u32_e32 v198, vcc_lo, v138
v_max_u32_e32 v13, src_shared_limit, v128
v_max_u32_e64 v12, v20, v8
v_max_u32_e64 v0, v68, s0
v_max_u32_e64 v0, s2, v14
v_max_u32_e64_dpp v0, v74, s0 dpp8:[0,0,0,0,0,0,0,0]
v_max_u32_e64_dpp v0, v6, v58 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_u32_e64_dpp v96, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maximum3_f16 v190, v24, s13, v68 div:2
v_maximum3_f16 v28, v8, s0, s0
v_maximum3_f16 v0, s0, s0, v26
v_maximum3_f16 v144, v154, s0, v36 mul:4
v_maximum3_f16 v0, v24, v178, s0 div:2
v_maximum3_f16 v0, v62, v130, s0
v_maximum3_f16_e64_dpp v118, v52, -v86, v194 div:2 row_share:4 row_mask:0x2 bank_mask:0x4 fi:1
v_maximum3_f16_e64_dpp v134, |v16|, v36, |s0| op_sel:[0,1,1,1] clamp dpp8:[4,3,0,7,0,0,7,1] fi:1
v_maximum3_f16_e64_dpp v229, v0, s26, s0 dpp8:[1,4,1,2,0,0,0,0]
v_maximum3_f16_e64_dpp v0, v0, s0, v70 op_sel:[1,1,1,0] div:2 dpp8:[0,4,0,0,0,0,0,0] fi:1
v_maximum3_f32 v72, |v92|, |s2|, v98
v_maximum3_f32 v121, |v96|, s7, -s0 mul:2
v_maximum3_f32 v68, |s0|, v86, v32
v_maximum3_f32 v10, v156, v81, v118
v_maximum3_f32 v0, s0, s0, s0
v_maximum3_f32 v154, 0x51c, v55, s5
v_maximum3_f32_e64_dpp v0, v0, s0, v160 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximum3_f32_e64_dpp v44, v172, v48, v16 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximum3_f32_e64_dpp v132, v13, |v104|, |s0| dpp8:[7,5,5,0,0,0,1,0]
v_maximum3_f32_e64_dpp v100, -v31, v114, v70 mul:2 quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0x0
v_maximum3_f32_e64_dpp v1, v0, |v96|, s0 div:2 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x0
v_maximum3_f32_e64_dpp v144, v0, v88, |s0| div:2 quad_perm:[1,0,0,0] row_mask:0x1 bank_mask:0xe fi:1
v_maximum_f16 v0, v168, s56
v_maximum_f16 v0, v48, s0 div:2
v_maximum_f16 v6, |v102|, -v94 op_sel:[0,0,1] clamp mul:2
v_maximum_f16 v0, v36, v58
v_maximum_f16 v44, -v84, v84 mul:4
v_maximum_f16 v0, s13, s42
v_maximum_f16_e64_dpp v12, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_maximum_f16_e64_dpp v213, v110, v168 div:2 dpp8:[0,0,0,2,0,0,0,0]
v_maximum_f16_e64_dpp v55, |v116|, ttmp0 op_sel:[1,1,0] clamp dpp8:[4,6,6,0,4,0,0,0] fi:1
v_maximum_f16_e64_dpp v144, -v32, -v30 mul:4 dpp8:[0,0,0,0,4,0,2,1]
v_maximum_f16_e64_dpp v0, v0, v134 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maximum_f32 v0, v178, v182
v_maximum_f32 v0, v116, s8
v_maximum_f32 v0, |s44|, v166 clamp
v_maximum_f32 v0, s0, v78
v_maximum_f32 v0, v20, |v100|
v_maximum_f32 v15, s78, |s0| clamp div:2
v_maximum_f32_e64_dpp v0, |v56|, v20 clamp mul:4 quad_perm:[1,2,1,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_maximum_f32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_maximum_f32_e64_dpp v169, v81, v62 div:2 row_shl:6 row_mask:0x3 bank_mask:0x2 bound_ctrl:1 fi:1
v_maximum_f32_e64_dpp v0, v42, s0 dpp8:[4,3,0,0,0,0,0,0]
v_maximum_f32_e64_dpp v0, v0, v36 dpp8:[6,0,0,0,0,0,7,0]
v_maximum_f32_e64_dpp v0, v0, 15 dpp8:[0,1,0,5,0,0,0,0]
v_maximum_f64 v[118:119], v[202:203], |s[0:1]| div:2
v_maximum_f64 v[0:1], v[0:1], s[0:1]
v_maximum_f64 v[0:1], |v[2:3]|, v[32:33] clamp
v_maximum_f64 v[20:21], v[8:9], 0
v_maximum_f64 v[48:49], v[124:125], v[182:183]
v_maximum_f64 v[32:33], s[66:67], v[112:113]
v_maximumminimum_f16 v4, |v156|, -v156, s0 op_sel:[1,0,0,0] clamp
v_maximumminimum_f16 v0, v76, v12, v134
v_maximumminimum_f16 v38, -s54, -v12, v82 op_sel:[1,1,0,1] div:2
v_maximumminimum_f16 v0, v52, s0, s0 div:2
v_maximumminimum_f16 v0, s36, |v138|, v138 op_sel:[1,1,1,1] clamp
v_maximumminimum_f16 v0, |s0|, |s0|, |s0| op_sel:[1,0,0,1] clamp
v_maximumminimum_f16_e64_dpp v0, v7, v174, s0 dpp8:[0,0,0,0,0,0,7,1] fi:1
v_maximumminimum_f16_e64_dpp v12, -v0, -s0, -s0 div:2 quad_perm:[0,0,1,2] row_mask:0x5 bank_mask:0x4 bound_ctrl:1
v_maximumminimum_f16_e64_dpp v5, |v9|, v20, |s0| op_sel:[0,0,1,0] quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1 fi:1
v_maximumminimum_f32 v40, neg(0x8126e00), v166, |v1| clamp div:2
v_maximumminimum_f32 v238, v102, v40, v48
v_maximumminimum_f32 v0, v156, v82, s0
v_maximumminimum_f32 v0, s15, |v64|, |s0|
v_maximumminimum_f32 v36, v0, |v122|, s5
v_maximumminimum_f32 v10, |v80|, s2, v166
v_maximumminimum_f32_e64_dpp v208, v56, s0, s0 quad_perm:[0,0,3,0] row_mask:0x6 bank_mask:0x7 fi:1
v_maximumminimum_f32_e64_dpp v0, v0, |s30|, s0 div:2 dpp8:[4,0,0,2,2,4,2,0]
v_maximumminimum_f32_e64_dpp v8, |v4|, |s19|, s0 clamp dpp8:[2,2,4,5,7,0,0,0] fi:1
v_maximumminimum_f32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maximumminimum_f32_e64_dpp v127, -|v26|, v6, |s0| div:2 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_maxmin_i32 v24, v130, s25, s0
v_maxmin_i32 v0, v72, v142, v168
v_maxmin_i32 v0, s0, s0, s0
v_maxmin_i32 v0, v72, v68, s0
v_maxmin_i32 v0, s0, v108, s0
v_maxmin_i32_e64_dpp v13, v0, v110, s0 dpp8:[1,0,0,0,0,0,0,0]
v_maxmin_i32_e64_dpp v0, v0, v76, v14 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maxmin_num_f16 v0, s61, v194, s0
v_maxmin_num_f16 v0, v84, |s8|, |v0| op_sel:[1,1,0,0]
v_maxmin_num_f16 v222, s36, |v48|, v38 op_sel:[0,1,0,1]
v_maxmin_num_f16 v0, v16, |s0|, v16 clamp
v_maxmin_num_f16 v0, v86, v12, v138
v_maxmin_num_f16_e64_dpp v102, v4, -|v56|, v52 op_sel:[1,1,0,1] clamp div:2 dpp8:[2,7,0,2,3,0,0,0] fi:1
v_maxmin_num_f16_e64_dpp v36, |v14|, v82, -|v146| dpp8:[3,4,2,1,4,0,2,0]
v_maxmin_num_f16_e64_dpp v0, v110, |s2|, |v188| op_sel:[1,0,1,1] clamp div:2 dpp8:[0,0,0,5,1,0,0,0] fi:1
v_maxmin_num_f16_e64_dpp v0, v0, |v74|, 0 op_sel:[1,0,1,1] div:2 dpp8:[0,0,0,0,0,0,0,0]
v_maxmin_num_f16_e64_dpp v0, v196, s0, |s0| op_sel:[0,1,0,0] quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_maxmin_num_f16_e64_dpp v0, -v0, s7, s0 mul:4 dpp8:[0,0,0,0,0,0,0,0]
v_maxmin_num_f32 v56, s0, |s0|, s0 div:2
v_maxmin_num_f32 v0, v118, s0, s0 div:2
v_maxmin_num_f32 v193, v72, |s0|, s0
v_maxmin_num_f32 v0, s0, v98, v72
v_maxmin_num_f32 v68, v152, v138, |v84|
v_maxmin_num_f32 v52, |v116|, v80, s0 div:2
v_maxmin_num_f32_e64_dpp v0, v0, v18, s0 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0
v_maxmin_num_f32_e64_dpp v13, v12, s0, |s0| dpp8:[0,1,0,6,6,0,1,0]
v_maxmin_num_f32_e64_dpp v24, v0, v70, |s0| quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_maxmin_num_f32_e64_dpp v62, v4, s0, s0 mul:2 dpp8:[6,0,0,5,5,0,6,1] fi:1
v_maxmin_num_f32_e64_dpp v0, v0, v74, s0 dpp8:[0,0,0,0,0,2,3,0]
v_maxmin_num_f32_e64_dpp v0, v0, |v74|, v172 dpp8:[0,0,0,0,0,0,0,0]
v_maxmin_u32 v0, s0, s0, s0
v_maxmin_u32 v183, v120, s62, s64
v_maxmin_u32 v24, v6, v68, v50
v_maxmin_u32 v0, v158, v54, s0
v_maxmin_u32 v218, s0, s0, v144
v_maxmin_u32 v0, s0, v150, s0
v_maxmin_u32_e64_dpp v106, v0, v176, s0 dpp8:[0,0,0,0,0,0,0,0]
v_maxmin_u32_e64_dpp v0, v7, v150, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_maxmin_u32_e64_dpp v244, v201, v40, v148 dpp8:[4,7,0,5,6,0,0,0] fi:1
v_mbcnt_hi_u32_b32 v0, v196, v186
v_mbcnt_hi_u32_b32 v15, s20, v164
v_mbcnt_hi_u32_b32 v181, 5, s6
v_mbcnt_hi_u32_b32 v172, v24, s7
v_mbcnt_hi_u32_b32 v26, s0, s0
v_mbcnt_hi_u32_b32 v0, v144, 0
v_mbcnt_hi_u32_b32_e64_dpp v0, v0, v10 dpp8:[0,0,0,0,0,0,0,2]
v_mbcnt_hi_u32_b32_e64_dpp v205, v212, v198 dpp8:[0,4,4,4,2,6,1,0] fi:1
v_mbcnt_lo_u32_b32 v0, v152, s0
v_mbcnt_lo_u32_b32 v40, 11, s16
v_mbcnt_lo_u32_b32 v0, v134, v130
v_mbcnt_lo_u32_b32 v0, 0x1900, v184
v_mbcnt_lo_u32_b32 v74, s24, s10
v_mbcnt_lo_u32_b32_e64_dpp v0, v0, v20 quad_perm:[0,1,1,2] row_mask:0x0 bank_mask:0x0
v_mbcnt_lo_u32_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,5,0,0,0,0]
v_mbcnt_lo_u32_b32_e64_dpp v0, v16, v84 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_med3_i16 v0, v122, v156, s0
v_med3_i16 v116, s0, v154, s0 op_sel:[1,1,1,0]
v_med3_i16 v44, v34, v40, v160 op_sel:[0,1,1,1]
v_med3_i16 v215, v90, v178, s0 op_sel:[1,0,0,0]
v_med3_i16 v0, v0, s29, s0
v_med3_i16 v83, v176, v92, s0 op_sel:[1,0,1,1] clamp
v_med3_i16_e64_dpp v0, v0, v66, s0 op_sel:[1,0,0,0] dpp8:[0,0,0,0,0,0,0,0]
v_med3_i16_e64_dpp v0, v0, s0, v128 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_med3_i16_e64_dpp v248, v0, s0, v138 op_sel:[0,1,0,0] clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_med3_i16_e64_dpp v0, v228, v136, s0 dpp8:[0,0,0,0,0,4,0,7] fi:1
v_med3_i16_e64_dpp v0, v187, v190, s0 dpp8:[0,0,4,6,7,0,0,0]
v_med3_i16_e64_dpp v0, v0, s68, v156 dpp8:[4,2,4,7,0,4,7,2]
v_med3_i32 v6, v122, v180, v174
v_med3_i32 v0, v68, v86, s0
v_med3_i32 v86, s0, v128, s0
v_med3_i32 v24, 0x30001c, v178, v44
v_med3_i32 v92, v156, s0, s0
v_med3_i32 v0, s0, s0, s0
v_med3_i32_e64_dpp v121, v0, s0, s0 quad_perm:[0,1,2,1] row_mask:0x0 bank_mask:0x0
v_med3_i32_e64_dpp v0, v0, s0, v22 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_med3_i32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,4,7,6] fi:1
v_med3_i32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_med3_num_f16 v78, v172, s0, |s0| op_sel:[0,0,1,0]
v_med3_num_f16 v0, -v154, -s0, -s0
v_med3_num_f16 v18, v76, |s80|, v168 op_sel:[0,1,1,1] clamp div:2
v_med3_num_f16 v38, v180, |v60|, |v130| op_sel:[0,1,0,1] div:2
v_med3_num_f16 v0, v46, v92, s0
v_med3_num_f16 v0, ttmp0, v144, s87
v_med3_num_f16_e64_dpp v0, v0, s23, s0 quad_perm:[1,1,3,3] row_mask:0x0 bank_mask:0x0
v_med3_num_f16_e64_dpp v169, v244, v152, 1 dpp8:[0,0,4,0,1,1,5,1]
v_med3_num_f16_e64_dpp v219, v0, v116, |s0| op_sel:[1,1,1,0] div:2 dpp8:[0,0,0,1,2,4,2,2]
v_med3_num_f32 v0, v98, v144, s0
v_med3_num_f32 v1, v78, |s0|, s0 div:2
v_med3_num_f32 v0, -10, v196, s0
v_med3_num_f32 v0, v46, |v2|, |v106| div:2
v_med3_num_f32 v126, v0, v174, v8 div:2
v_med3_num_f32 v0, v160, s0, s17 div:2
v_med3_num_f32_e64_dpp v0, v67, v128, v152 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_med3_num_f32_e64_dpp v0, v179, v70, v62 div:2 dpp8:[0,0,0,0,0,4,1,3] fi:1
v_med3_num_f32_e64_dpp v0, v0, |s0|, |s0| div:2 quad_perm:[0,0,3,0] row_mask:0xe bank_mask:0xc
v_med3_num_f32_e64_dpp v164, v0, v152, s0 div:2 dpp8:[4,2,1,0,0,0,0,0]
v_med3_num_f32_e64_dpp v217, v6, v98, s0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_med3_num_f32_e64_dpp v0, v32, v160, -|v150| quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x3
v_med3_u16 v0, s72, v80, s0
v_med3_u16 v12, s0, v174, v184 op_sel:[1,1,0,0]
v_med3_u16 v0, v84, v158, v46 op_sel:[0,0,0,1] clamp
v_med3_u16 v16, v114, v60, s2 op_sel:[1,0,0,0]
v_med3_u16 v0, s0, s0, s0
v_med3_u16 v4, s0, v44, s0 op_sel:[1,0,0,0]
v_med3_u16_e64_dpp v0, v10, v126, s0 dpp8:[0,0,0,0,0,0,0,0]
v_med3_u16_e64_dpp v0, v0, v22, s0 dpp8:[4,5,0,0,0,0,0,0] fi:1
v_med3_u16_e64_dpp v12, v108, v126, v28 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x1 bound_ctrl:1
v_med3_u16_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_med3_u32 v97, v138, s0, s0
v_med3_u32 v0, v84, v94, v40
v_med3_u32 v224, 0x3e00003e, v20, s0
v_med3_u32 v0, s0, s0, s0
v_med3_u32 v40, v60, v148, s0
v_med3_u32 v0, v182, s0, v0
v_med3_u32_e64_dpp v0, v103, v38, v2 dpp8:[4,3,0,0,0,0,0,0] fi:1
v_med3_u32_e64_dpp v0, v0, v34, v80 dpp8:[0,0,0,0,0,0,2,0]
v_med3_u32_e64_dpp v0, v0, v92, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_med3_u32_e64_dpp v60, v0, 26, v14 dpp8:[2,0,0,2,0,4,1,0] fi:1
v_med3_u32_e64_dpp v0, v0, v102, 0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_min3_i16 v5, 0x2ec6, v2, v44
v_min3_i16 v0, v106, s0, s0 clamp
v_min3_i16 v0, v166, v0, s0
v_min3_i16 v0, s0, v66, v142 op_sel:[1,0,0,0] clamp
v_min3_i16 v48, v184, s0, v18 op_sel:[1,0,0,1]
v_min3_i16 v0, v146, v166, v184 op_sel:[1,0,0,0]
v_min3_i16_e64_dpp v0, v106, v90, v46 op_sel:[1,0,0,1] dpp8:[0,0,0,0,1,4,1,0] fi:1
v_min3_i16_e64_dpp v115, v0, v140, v6 op_sel:[1,0,0,0] quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_min3_i16_e64_dpp v0, v0, s0, s0 dpp8:[2,1,3,0,0,0,0,0] fi:1
v_min3_i16_e64_dpp v0, v0, v148, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min3_i32 v0, v16, v168, s0
v_min3_i32 v0, s0, s0, s0
v_min3_i32 v0, v0, v50, v92
v_min3_i32 v0, v154, s0, s0
v_min3_i32 v0, s0, v102, s0
v_min3_i32 v0, v0, s0, v110
v_min3_i32_e64_dpp v0, v0, v120, s0 dpp8:[0,0,4,5,7,4,2,0] fi:1
v_min3_num_f16 v0, s0, v0, s0 div:2
v_min3_num_f16 v0, -v28, -v66, -|64| op_sel:[0,1,0,0] div:2
v_min3_num_f16 v0, v156, s39, |v148| op_sel:[1,0,0,0] div:2
v_min3_num_f16 v202, s20, v86, |v64|
v_min3_num_f16 v0, s13, v138, s0
v_min3_num_f16 v0, v20, v168, s0 div:2
v_min3_num_f16_e64_dpp v213, v159, |v10|, |v128| op_sel:[1,1,0,1] mul:2 row_ror:10 row_mask:0xa bank_mask:0x3 bound_ctrl:1 fi:1
v_min3_num_f16_e64_dpp v0, v0, s45, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min3_num_f16_e64_dpp v0, |v16|, v146, s0 op_sel:[1,0,0,1] clamp quad_perm:[3,3,2,1] row_mask:0x0 bank_mask:0xd
v_min3_num_f16_e64_dpp v0, v0, s0, v108 dpp8:[0,1,0,0,0,0,0,0]
v_min3_num_f16_e64_dpp v0, v11, s0, v140 quad_perm:[1,0,1,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min3_num_f16_e64_dpp v26, |v118|, |s0|, |s0| op_sel:[1,0,0,0] quad_perm:[0,2,0,1] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_min3_num_f32 v74, s0, v118, v20 div:2
v_min3_num_f32 v128, |v132|, |v100|, v182
v_min3_num_f32 v112, v198, v162, v16
v_min3_num_f32 v76, -v94, -v126, |v72| div:2
v_min3_num_f32 v7, 0xec, |s0|, s0
v_min3_num_f32 v56, v38, s0, |s0|
v_min3_num_f32_e64_dpp v208, v52, |v172|, |v32| dpp8:[0,0,0,0,3,0,0,0]
v_min3_num_f32_e64_dpp v0, v0, v80, |s0| quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_min3_num_f32_e64_dpp v0, v247, s0, s0 dpp8:[0,0,0,0,0,4,0,4]
v_min3_num_f32_e64_dpp v0, v0, v110, |v128| quad_perm:[2,3,0,3] row_mask:0x0 bank_mask:0xa
v_min3_num_f32_e64_dpp v0, v0, v38, s61 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_min3_num_f32_e64_dpp v12, v120, v86, v14 mul:4 dpp8:[0,0,0,4,0,6,4,1]
v_min3_u16 v0, 0xa400, s0, s0
v_min3_u16 v156, v34, v194, v36
v_min3_u16 v253, s32, v32, v48
v_min3_u16 v195, v172, s0, s0 op_sel:[1,0,0,0]
v_min3_u16 v94, v198, v148, s0
v_min3_u16 v0, v96, s0, s0
v_min3_u16_e64_dpp v4, v0, v98, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min3_u16_e64_dpp v72, v111, v82, v192 quad_perm:[0,0,3,0] row_mask:0x9 bank_mask:0xe bound_ctrl:1
v_min3_u16_e64_dpp v0, v184, s0, s0 op_sel:[0,0,1,1] clamp dpp8:[0,6,4,3,0,0,7,3]
v_min3_u16_e64_dpp v115, v112, v122, v58 op_sel:[1,0,0,0] quad_perm:[2,2,2,2] row_mask:0x7 bank_mask:0x3 fi:1
v_min3_u32 v5, v28, s0, s0
v_min3_u32 v67, v144, s23, v26
v_min3_u32 v8, v0, v142, v114
v_min3_u32 v56, s36, s0, s0
v_min3_u32 v222, v6, v80, s0
v_min3_u32 v28, 17, v72, s0
v_min3_u32_e64_dpp v0, v0, v128, v126 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_min3_u32_e64_dpp v0, v0, v128, s0 dpp8:[0,1,0,0,0,0,0,0]
v_min3_u32_e64_dpp v0, v0, v122, v188 dpp8:[3,0,0,1,6,2,2,4] fi:1
v_min_i16 v0, s0, v8
v_min_i16 v0, v98, v2
v_min_i16 v108, s0, s0
v_min_i16 v0, v166, s0
v_min_i16_e64_dpp v20, v0, v108 dpp8:[0,0,0,0,0,0,0,0]
v_min_i16_e64_dpp v0, v30, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min_i16_e64_dpp v56, v0, v170 quad_perm:[0,0,2,1] row_mask:0x0 bank_mask:0x0
v_min_i16_e64_dpp v0, v28, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_i32_dpp v242, v0, v136 dpp8:[4,6,2,0,0,0,0,0] fi:1
v_min_i32_dpp v238, v16, v0 dpp8:[0,0,0,4,3,0,1,0]
v_min_i32_dpp v221, v62, v7 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i32_dpp v135, v132, v128 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0x4 fi:1
v_min_i32_dpp v204, v189, v0 row_shr:8 row_mask:0x7 bank_mask:0xc bound_ctrl:1 fi:1
v_min_i32_e32 v119, s0, v5
v_min_i32_e32 v106, 0xaf08f200, v0
v_min_i32_e32 v31, ttmp4, v128
v_min_i32_e32 v4, v31, v167
v_min_i32_e32 v249, 4.0, v27
v_min_i32_e64 v0, v160, 0
v_min_i32_e64 v0, v14, v180
v_min_i32_e64 v0, v60, s0
v_min_i32_e64 v0, s0, v156
v_min_i32_e64 v32, s0, s0
v_min_i32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i32_e64_dpp v56, v221, v6 dpp8:[0,0,0,4,0,0,3,0]
v_min_i32_e64_dpp v0, v56, v178 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_min_num_f16_dpp v121, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_num_f16_dpp v68, v0, v117 dpp8:[2,1,1,7,2,0,0,1]
v_min_num_f16_dpp v34, v20, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_num_f16_dpp v56, v0, v0 dpp8:[7,2,2,1,4,2,3,7] fi:1
v_min_num_f16_dpp v101, -v10, -v1 quad_perm:[3,2,0,0] row_mask:0x1 bank_mask:0xc fi:1
v_min_num_f16_dpp v94, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f16_e32 v110, 4.0, v85
v_min_num_f16_e32 v124, s0, v0
v_min_num_f16_e32 v26, 0xb000, v0
v_min_num_f16_e32 v9, ttmp0, v31
v_min_num_f16_e32 v0, v0, v83
v_min_num_f16_e64 v94, s0, v102
v_min_num_f16_e64 v0, v16, s0
v_min_num_f16_e64 v0, s0, v104 mul:2
v_min_num_f16_e64 v0, v0, v126
v_min_num_f16_e64 v20, -v172, -v38 div:2
v_min_num_f16_e64 v0, v30, v72 div:2
v_min_num_f16_e64_dpp v108, v36, -v154 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f16_e64_dpp v220, v80, v152 dpp8:[0,0,4,2,0,0,0,0]
v_min_num_f16_e64_dpp v0, v0, v164 dpp8:[4,6,1,0,0,0,0,0] fi:1
v_min_num_f16_e64_dpp v0, v0, 0 dpp8:[0,0,0,0,0,0,0,0]
v_min_num_f16_e64_dpp v139, v40, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min_num_f16_e64_dpp v0, v0, -|v186| div:2 dpp8:[0,0,0,0,0,0,0,0]
v_min_num_f32_dpp v115, v13, v0 dpp8:[0,0,4,4,0,0,5,0] fi:1
v_min_num_f32_dpp v117, v31, v209 dpp8:[0,0,0,1,0,1,4,1]
v_min_num_f32_dpp v208, v48, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f32_dpp v229, v0, -v246 quad_perm:[0,1,3,1] row_mask:0x1 bank_mask:0xc fi:1
v_min_num_f32_dpp v26, v20, v133 quad_perm:[2,0,3,0] row_mask:0x0 bank_mask:0xf bound_ctrl:1 fi:1
v_min_num_f32_dpp v54, v84, v128 row_shl:1 row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_min_num_f32_e32 v193, s16, v0
v_min_num_f32_e32 v233, v113, v1
v_min_num_f32_e32 v220, 0x50000, v135
v_min_num_f32_e32 v101, -4.0, v135
v_min_num_f32_e32 v16, -15, v48
v_min_num_f32_e64 v0, s0, s0
v_min_num_f32_e64 v150, v66, s0 div:2
v_min_num_f32_e64 v0, s0, v154 div:2
v_min_num_f32_e64 v0, v54, -v26 div:2
v_min_num_f32_e64 v5, v156, v250
v_min_num_f32_e64 v12, v20, |s28| clamp
v_min_num_f32_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_num_f32_e64_dpp v0, |v0|, |s0| clamp dpp8:[0,0,0,0,0,0,0,0]
v_min_num_f32_e64_dpp v0, v8, v12 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_num_f32_e64_dpp v0, v214, v124 dpp8:[0,2,1,0,0,0,0,0] fi:1
v_min_num_f32_e64_dpp v0, v13, v144 quad_perm:[2,1,3,0] row_mask:0x8 bank_mask:0xc bound_ctrl:1
v_min_num_f32_e64_dpp v0, -v60, -v16 mul:4 dpp8:[4,3,1,5,6,0,1,2]
v_min_num_f64_e32 v[243:244], s[0:1], v[16:17]
v_min_num_f64_e32 v[241:242], 0.5, v[43:44]
v_min_num_f64_e32 v[175:176], 0xe0044, v[128:129]
v_min_num_f64_e32 v[109:110], v[110:111], v[70:71]
v_min_num_f64_e32 v[21:22], -0.5, v[128:129]
v_min_num_f64_e32 v[203:204], null, v[128:129]
v_min_num_f64_e64 v[217:218], v[4:5], |v[82:83]| clamp div:2
v_min_num_f64_e64 v[74:75], v[24:25], v[20:21]
v_min_num_f64_e64 v[58:59], v[152:153], v[158:159] div:2
v_min_num_f64_e64 v[36:37], v[48:49], s[0:1] div:2
v_min_num_f64_e64 v[0:1], v[128:129], s[0:1]
v_min_num_f64_e64 v[0:1], s[50:51], v[164:165]
v_min_u16 v198, s0, v48
v_min_u16 v0, v156, v223
v_min_u16 v5, v36, s0
v_min_u16 v0, s96, s0
v_min_u16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0]
v_min_u32_dpp v223, v0, v150 dpp8:[0,2,0,6,6,1,0,0] fi:1
v_min_u32_dpp v55, v62, v247 dpp8:[3,5,1,5,7,0,0,0]
v_min_u32_dpp v78, v32, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_min_u32_dpp v102, v0, v128 quad_perm:[1,1,2,1] row_mask:0x0 bank_mask:0x0 fi:1
v_min_u32_dpp v77, v96, v0 row_share:7 row_mask:0x4 bank_mask:0xc bound_ctrl:1 fi:1
v_min_u32_dpp v153, v0, v49 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_u32_e32 v230, v8, v164
v_min_u32_e32 v90, s0, v0
v_min_u32_e32 v244, 0x20769c14, v2
v_min_u32_e32 v42, vcc_lo, v10
v_min_u32_e32 v94, 1.0, v128
v_min_u32_e32 v255, ttmp10, v0
v_min_u32_e64 v0, v128, v12
v_min_u32_e64 v0, v30, s0
v_min_u32_e64 v0, 0xb9dc00cb, s0
v_min_u32_e64 v54, 0x557e9c1c, v156
v_min_u32_e64 v0, m0, s63
v_min_u32_e64_dpp v32, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_u32_e64_dpp v0, v0, v44 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_min_u32_e64_dpp v28, v0, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimum3_f16 v34, v18, s0, s0 op_sel:[0,1,1,0]
v_minimum3_f16 v221, v134, v150, s10 op_sel:[1,0,1,0] div:2
v_minimum3_f16 v0, 0x700, s0, s0 div:2
v_minimum3_f16 v30, v78, s0, |s0| op_sel:[1,0,1,0] clamp
v_minimum3_f16 v0, s0, v88, v98
v_minimum3_f16 v48, -|v118|, s16, s0 op_sel:[1,1,0,1] clamp div:2
v_minimum3_f16_e64_dpp v0, v0, s0, s0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_minimum3_f16_e64_dpp v100, |v131|, v0, s0 op_sel:[0,0,1,1] clamp div:2 dpp8:[0,0,0,5,4,3,7,7] fi:1
v_minimum3_f16_e64_dpp v0, -v12, s58, |v24| op_sel:[1,0,0,0] mul:2 dpp8:[7,0,0,4,0,6,5,7] fi:1
v_minimum3_f16_e64_dpp v0, v0, s0, s0 op_sel:[1,0,0,0] quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimum3_f16_e64_dpp v12, v20, -s0, |s0| op_sel:[1,1,1,1] div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf fi:1
v_minimum3_f16_e64_dpp v0, v14, v168, s0 dpp8:[2,2,1,1,1,4,7,5]
v_minimum3_f32 v0, s0, v68, v0 div:2
v_minimum3_f32 v0, v48, v132, v44 div:2
v_minimum3_f32 v0, s0, s0, s0
v_minimum3_f32 v24, -v170, v138, v52 mul:4
v_minimum3_f32 v253, v84, v60, s0 div:2
v_minimum3_f32 v0, s0, |v122|, v90
v_minimum3_f32_e64_dpp v42, v0, v86, |s0| dpp8:[0,0,0,0,0,0,6,0]
v_minimum3_f32_e64_dpp v0, |v101|, |v76|, v60 clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_minimum3_f32_e64_dpp v122, v6, v72, v174 div:2 dpp8:[2,5,1,0,0,4,2,2] fi:1
v_minimum3_f32_e64_dpp v0, v15, |s0|, s0 dpp8:[0,0,0,0,0,0,1,0] fi:1
v_minimum3_f32_e64_dpp v0, v7, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minimum3_f32_e64_dpp v0, v195, v120, s0 quad_perm:[2,3,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_minimum_f16 v0, s0, v40
v_minimum_f16 v28, v46, s0
v_minimum_f16 v0, v154, v92 op_sel:[1,1,0]
v_minimum_f16 v115, -v15, v144 op_sel:[0,1,0] div:2
v_minimum_f16 v0, v190, v196 div:2
v_minimum_f16 v0, v2, v26
v_minimum_f16_e64_dpp v0, v0, v14 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minimum_f16_e64_dpp v78, v0, v198 div:2 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xd
v_minimum_f16_e64_dpp v60, v24, s0 op_sel:[1,1,1] clamp dpp8:[4,7,4,5,0,0,4,1] fi:1
v_minimum_f16_e64_dpp v127, v0, -v108 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_minimum_f32 v0, v106, s0
v_minimum_f32 v0, s0, v120
v_minimum_f32 v0, v104, s0 div:2
v_minimum_f32 v0, v80, v192 div:2
v_minimum_f32 v32, v148, v72
v_minimum_f32 v6, s0, v114 div:2
v_minimum_f32_e64_dpp v124, v153, s0 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0
v_minimum_f32_e64_dpp v61, v7, |v52| dpp8:[4,4,0,4,0,1,0,0] fi:1
v_minimum_f32_e64_dpp v0, -v0, v10 div:2 dpp8:[0,0,0,0,5,0,0,0]
v_minimum_f32_e64_dpp v92, v16, v128 clamp dpp8:[0,2,0,5,3,1,0,0]
v_minimum_f32_e64_dpp v56, v0, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimum_f32_e64_dpp v0, v0, 64 dpp8:[4,3,4,4,1,2,2,7] fi:1
v_minimum_f64 v[226:227], v[162:163], v[66:67]
v_minimum_f64 v[102:103], s[0:1], v[102:103]
v_minimum_f64 v[59:60], v[164:165], s[0:1]
v_minimum_f64 v[111:112], v[126:127], v[30:31] mul:2
v_minimum_f64 v[0:1], v[170:171], |v[40:41]|
v_minimum_f64 v[0:1], v[186:187], s[0:1] clamp
v_minimummaximum_f16 v250, 0x1024, v42, |64| op_sel:[0,1,0,1] div:2
v_minimummaximum_f16 v16, s12, v82, v182
v_minimummaximum_f16 v48, v190, v152, s0
v_minimummaximum_f16 v147, v106, s0, s0 op_sel:[1,0,1,0] clamp
v_minimummaximum_f16 v24, v92, |v6|, v158 op_sel:[0,1,0,0]
v_minimummaximum_f16 v0, v20, s0, s19 op_sel:[0,1,1,0] div:2
v_minimummaximum_f16_e64_dpp v58, v0, v196, s3 dpp8:[0,0,0,2,0,0,6,0]
v_minimummaximum_f16_e64_dpp v31, v0, v56, v118 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minimummaximum_f16_e64_dpp v0, v0, -v68, v194 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minimummaximum_f16_e64_dpp v0, v0, v152, v128 dpp8:[2,0,0,0,0,0,0,0]
v_minimummaximum_f32 v25, |v54|, v6, |v114| clamp div:2
v_minimummaximum_f32 v0, |v110|, |v136|, |v132| clamp
v_minimummaximum_f32 v0, v6, v144, v110
v_minimummaximum_f32 v0, s0, v48, s0
v_minimummaximum_f32 v0, v156, v166, 0
v_minimummaximum_f32 v84, s0, s0, s0
v_minimummaximum_f32_e64_dpp v0, v70, |s0|, |s0| clamp dpp8:[0,0,0,0,0,0,0,0] fi:1
v_minimummaximum_f32_e64_dpp v0, v5, s0, s0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4
v_minmax_i32 v107, s0, v124, v134
v_minmax_i32 v0, v0, v86, s0
v_minmax_i32 v0, 0x5004400, v118, s0
v_minmax_i32 v0, s0, s0, s0
v_minmax_i32 v0, v188, s0, v194
v_minmax_i32_e64_dpp v0, v0, v140, s0 dpp8:[0,0,0,0,0,4,1,0] fi:1
v_minmax_i32_e64_dpp v0, v0, v58, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_i32_e64_dpp v0, v0, v76, v150 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_minmax_i32_e64_dpp v96, v8, v84, v10 row_shl:13 row_mask:0xf bank_mask:0xd fi:1
v_minmax_num_f16 v12, -v164, s0, |s0| op_sel:[1,0,0,0] div:2
v_minmax_num_f16 v113, v114, |v22|, |s0| div:2
v_minmax_num_f16 v15, v14, v178, s0
v_minmax_num_f16 v0, v0, s0, s0
v_minmax_num_f16 v142, |v95|, v8, |s0| op_sel:[1,0,0,1] clamp div:2
v_minmax_num_f16 v100, -v122, -|v174|, |10| op_sel:[1,0,0,0] div:2
v_minmax_num_f16_e64_dpp v0, v0, v142, v108 quad_perm:[2,3,2,1] row_mask:0x0 bank_mask:0x0
v_minmax_num_f16_e64_dpp v0, |v74|, |s0|, s0 op_sel:[0,0,1,0] div:2 quad_perm:[2,0,0,1] row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_minmax_num_f16_e64_dpp v16, v0, v84, v3 op_sel:[1,1,0,1] row_shl:15 row_mask:0x0 bank_mask:0x0 fi:1
v_minmax_num_f16_e64_dpp v0, v0, v164, s0 dpp8:[3,3,0,0,0,4,7,4]
v_minmax_num_f32 v4, v154, s0, s0
v_minmax_num_f32 v0, s0, v130, s0
v_minmax_num_f32 v99, v190, v112, v6
v_minmax_num_f32 v105, v56, |s8|, |s0|
v_minmax_num_f32 v48, v8, v56, v170 div:2
v_minmax_num_f32 v24, |v102|, |s0|, s0
v_minmax_num_f32_e64_dpp v0, v0, v142, v136 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_minmax_num_f32_e64_dpp v140, v0, |s0|, s0 clamp dpp8:[6,3,1,7,3,0,0,0]
v_minmax_num_f32_e64_dpp v0, v0, v76, |s0| quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x0
v_minmax_num_f32_e64_dpp v31, v14, s0, |v176| div:2 dpp8:[4,1,0,1,3,1,0,0] fi:1
v_minmax_num_f32_e64_dpp v48, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x7
v_minmax_num_f32_e64_dpp v12, |v0|, s0, |s0| div:2 quad_perm:[2,2,0,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_minmax_u32 v52, v114, v22, s0
v_minmax_u32 v0, v68, v100, v164
v_minmax_u32 v0, v56, s0, s0
v_minmax_u32 v0, v128, s0, v98
v_minmax_u32_e64_dpp v0, v0, s48, v180 dpp8:[4,4,0,0,0,0,0,0] fi:1
v_minmax_u32_e64_dpp v10, v0, v136, v158 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xe bound_ctrl:1 fi:1
v_mov_b32_dpp v52, v44 dpp8:[0,0,4,0,6,4,2,4] fi:1
v_mov_b32_dpp v51, v0 dpp8:[0,0,0,0,0,0,0,0]
v_mov_b32_dpp v0, v126 quad_perm:[1,1,3,0] row_mask:0x9 bank_mask:0x8
v_mov_b32_dpp v190, v68 quad_perm:[3,0,3,2] row_mask:0xa bank_mask:0x3 bound_ctrl:1 fi:1
v_mov_b32_e32 v4, v116
v_mov_b32_e32 v69, s15
v_mov_b32_e32 v236, 11
v_mov_b32_e32 v104, ttmp15
v_mov_b32_e32 v95, vcc_hi
v_mov_b32_e64 v67, v168
v_mov_b32_e64 v234, s0
v_mov_b32_e64 v32, 0x1800000d
v_mov_b32_e64 v110, -9
v_mov_b32_e64_dpp v126, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_movreld_b32_dpp v83, v7 dpp8:[0,0,0,4,3,0,3,2] fi:1
v_movreld_b32_dpp v33, v44 dpp8:[0,1,0,3,3,0,7,0]
v_movreld_b32_dpp v143, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_movreld_b32_e32 v121, s28
v_movreld_b32_e32 v30, v64
v_movreld_b32_e32 v1, 0x8bdf0012
v_movreld_b32_e64 v0, v4
v_movreld_b32_e64 v0, s0
v_movreld_b32_e64_dpp v8, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movreld_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_movreld_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_movrels_b32_dpp v133, v0 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0
v_movrels_b32_dpp v198, v0 dpp8:[0,0,0,0,0,0,1,1]
v_movrels_b32_dpp v152, v0 dpp8:[6,2,1,4,2,0,0,0] fi:1
v_movrels_b32_e32 v140, v52
v_movrels_b32_e64 v0, v16
v_movrels_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_movrels_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrels_b32_e64_dpp v2, v76 row_half_mirror row_mask:0x0 bank_mask:0x0 fi:1
v_movrelsd_2_b32_dpp v24, v52 quad_perm:[3,1,2,2] row_mask:0x0 bank_mask:0xd
v_movrelsd_2_b32_dpp v179, v42 dpp8:[2,2,5,5,7,0,4,0] fi:1
v_movrelsd_2_b32_dpp v205, v0 dpp8:[0,0,0,0,0,2,1,0]
v_movrelsd_2_b32_e32 v91, v173
v_movrelsd_2_b32_e64 v11, v168
v_movrelsd_2_b32_e64_dpp v0, v0 dpp8:[0,0,0,1,6,0,0,0] fi:1
v_movrelsd_2_b32_e64_dpp v28, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrelsd_2_b32_e64_dpp v0, v0 dpp8:[0,0,4,0,1,0,0,0]
v_movrelsd_b32_dpp v149, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrelsd_b32_dpp v9, v0 dpp8:[5,3,1,0,0,2,1,1]
v_movrelsd_b32_dpp v114, v20 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_movrelsd_b32_dpp v195, v0 dpp8:[1,5,6,4,4,0,0,0] fi:1
v_movrelsd_b32_e32 v43, v17
v_movrelsd_b32_e64 v0, v70
v_movrelsd_b32_e64_dpp v44, v24 dpp8:[0,0,0,4,1,4,7,3]
v_movrelsd_b32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrelsd_b32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mqsad_pk_u16_u8 v[0:1], v[62:63], s0, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], 57, s0, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], s[0:1], v186, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[178:179], v150, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[42:43], v130, v[92:93]
v_mqsad_pk_u16_u8 v[0:1], v[92:93], s0, v[80:81]
v_mqsad_u32_u8 v[0:3], v[122:123], v118, v[150:153]
v_msad_u8 v0, v174, s0, s0
v_msad_u8 v0, v182, v63, v192
v_msad_u8 v0, v28, s0, v166
v_msad_u8 v0, s0, s0, s0
v_msad_u8 v49, 10, s0, s0
v_msad_u8 v0, v84, v80, s0
v_msad_u8_e64_dpp v0, v0, s0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_msad_u8_e64_dpp v0, v0, v122, v152 quad_perm:[3,1,0,1] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_msad_u8_e64_dpp v0, v0, v4, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_dx9_zero_f32_dpp v186, |v48|, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_mul_dx9_zero_f32_dpp v69, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_dx9_zero_f32_dpp v79, v44, v128 dpp8:[0,0,0,0,0,0,0,0]
v_mul_dx9_zero_f32_dpp v242, v0, v0 dpp8:[0,0,4,5,1,1,0,0] fi:1
v_mul_dx9_zero_f32_dpp v111, -|v0|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_dx9_zero_f32_dpp v226, v50, -v130 quad_perm:[2,0,1,1] row_mask:0x7 bank_mask:0xb bound_ctrl:1
v_mul_dx9_zero_f32_e32 v137, s0, v128
v_mul_dx9_zero_f32_e32 v81, 0xe00492c, v128
v_mul_dx9_zero_f32_e32 v175, v230, v203
v_mul_dx9_zero_f32_e32 v177, ttmp12, v251
v_mul_dx9_zero_f32_e32 v215, src_shared_base, v30
v_mul_dx9_zero_f32_e64 v0, |v74|, v92
v_mul_dx9_zero_f32_e64 v0, s44, v70
v_mul_dx9_zero_f32_e64 v0, v72, v0
v_mul_dx9_zero_f32_e64 v7, |v38|, |v80|
v_mul_dx9_zero_f32_e64 v0, v38, v126 div:2
v_mul_dx9_zero_f32_e64 v0, v156, s0
v_mul_dx9_zero_f32_e64_dpp v8, v82, |v194| clamp dpp8:[6,0,4,7,7,1,0,0]
v_mul_dx9_zero_f32_e64_dpp v0, v0, s0 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_dx9_zero_f32_e64_dpp v0, v0, v86 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_dx9_zero_f32_e64_dpp v0, v0, ttmp10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_mul_dx9_zero_f32_e64_dpp v85, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_dx9_zero_f32_e64_dpp v0, v103, v122 quad_perm:[3,2,2,3] row_mask:0x0 bank_mask:0xc
v_mul_f16_dpp v50, v0, v18 dpp8:[7,3,4,5,0,0,3,1] fi:1
v_mul_f16_dpp v82, v7, v0 dpp8:[0,0,0,0,0,0,4,4]
v_mul_f16_dpp v69, v127, v24 quad_perm:[0,0,3,1] row_mask:0xc bank_mask:0x4
v_mul_f16_dpp v5, -v0, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_f16_dpp v79, -|v0|, v76 quad_perm:[3,0,0,0] row_mask:0x3 bank_mask:0xa bound_ctrl:1 fi:1
v_mul_f16_dpp v103, -|v79|, v27 quad_perm:[2,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f16_e32 v112, s52, v0
v_mul_f16_e32 v40, v3, v2
v_mul_f16_e32 v27, 0x9b00, v0
v_mul_f16_e32 v124, 2.0, v6
v_mul_f16_e32 v78, ttmp4, v0
v_mul_f16_e64 v52, v24, s0 div:2
v_mul_f16_e64 v0, |v100|, v192
v_mul_f16_e64 v1, -v122, s0 mul:4
v_mul_f16_e64 v0, s0, s0
v_mul_f16_e64 v0, s56, s0 div:2
v_mul_f16_e64 v0, v194, v52 div:2
v_mul_f16_e64_dpp v3, v119, v196 div:2 dpp8:[0,0,4,2,7,0,4,6]
v_mul_f16_e64_dpp v193, v0, |s2| dpp8:[0,1,0,4,2,5,1,3] fi:1
v_mul_f16_e64_dpp v0, v74, v50 dpp8:[0,0,0,0,0,6,4,6]
v_mul_f16_e64_dpp v0, v0, v0 quad_perm:[1,0,1,1] row_mask:0x0 bank_mask:0x0
v_mul_f16_e64_dpp v68, v156, -v166 div:2 quad_perm:[3,3,0,0] row_mask:0xb bank_mask:0xd fi:1
v_mul_f32_dpp v94, -|v118|, v148 quad_perm:[0,1,0,1] row_mask:0x9 bank_mask:0xd bound_ctrl:1
v_mul_f32_dpp v147, v26, v128 dpp8:[3,0,0,0,0,6,0,0]
v_mul_f32_dpp v230, v0, v147 quad_perm:[0,2,2,2] row_mask:0x0 bank_mask:0x0
v_mul_f32_dpp v153, v63, v189 dpp8:[0,1,0,0,2,2,1,0] fi:1
v_mul_f32_dpp v172, |v210|, |v142| quad_perm:[1,3,2,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f32_dpp v249, v232, -|v136| quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8
v_mul_f32_e32 v241, s0, v0
v_mul_f32_e32 v216, 0x3c001800, v128
v_mul_f32_e32 v19, v53, v48
v_mul_f32_e32 v35, ttmp1, v0
v_mul_f32_e32 v18, exec_lo, v53
v_mul_f32_e64 v0, s32, v34
v_mul_f32_e64 v11, |v12|, |v68| div:2
v_mul_f32_e64 v11, v219, v52 div:2
v_mul_f32_e64 v0, s0, s0
v_mul_f32_e64 v126, |v24|, |s0|
v_mul_f32_e64 v0, v24, |s0|
v_mul_f32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_e64_dpp v0, v0, v186 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x0
v_mul_f32_e64_dpp v24, v140, |v196| dpp8:[4,1,4,2,0,4,1,5] fi:1
v_mul_f32_e64_dpp v0, v0, v0 dpp8:[3,7,2,0,0,0,0,0]
v_mul_f32_e64_dpp v180, |v8|, v56 div:2 quad_perm:[2,0,1,1] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f32_e64_dpp v0, |v0|, |s0| clamp div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_mul_f64_e32 v[57:58], s[0:1], v[128:129]
v_mul_f64_e32 v[166:167], 0xa2241c, v[231:232]
v_mul_f64_e32 v[54:55], v[0:1], v[87:88]
v_mul_f64_e32 v[16:17], exec, v[128:129]
v_mul_f64_e32 v[116:117], -15, v[33:34]
v_mul_f64_e32 v[55:56], 1.0, v[0:1]
v_mul_f64_e64 v[36:37], v[180:181], v[54:55] div:2
v_mul_f64_e64 v[8:9], v[82:83], v[138:139]
v_mul_f64_e64 v[0:1], |s[0:1]|, |s[0:1]|
v_mul_f64_e64 v[0:1], s[0:1], v[98:99] div:2
v_mul_f64_e64 v[0:1], s[0:1], |s[0:1]|
v_mul_f64_e64 v[0:1], s[36:37], s[0:1]
v_mul_hi_i32 v0, v128, v166
v_mul_hi_i32 v0, v138, s0
v_mul_hi_i32 v0, s13, s0
v_mul_hi_i32 v0, s0, v14
v_mul_hi_i32_i24_dpp v35, v219, v16 dpp8:[0,0,0,0,0,0,0,0]
v_mul_hi_i32_i24_dpp v56, v0, v6 dpp8:[4,4,0,0,0,0,7,1] fi:1
v_mul_hi_i32_i24_dpp v146, v0, v128 quad_perm:[2,1,2,1] row_mask:0xb bank_mask:0x0
v_mul_hi_i32_i24_dpp v58, v226, v10 quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_hi_i32_i24_dpp v79, v56, v129 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_hi_i32_i24_e32 v171, v28, v6
v_mul_hi_i32_i24_e32 v202, s94, v156
v_mul_hi_i32_i24_e32 v71, -6, v19
v_mul_hi_i32_i24_e32 v134, null, v128
v_mul_hi_i32_i24_e32 v18, 49, v0
v_mul_hi_i32_i24_e64 v6, v96, v88
v_mul_hi_i32_i24_e64 v40, v98, s0
v_mul_hi_i32_i24_e64 v0, s0, v2
v_mul_hi_i32_i24_e64 v0, 0xa6f21c, v130
v_mul_hi_i32_i24_e64_dpp v0, v10, v132 dpp8:[0,0,0,0,0,0,0,0]
v_mul_hi_i32_i24_e64_dpp v0, v0, v111 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0xe
v_mul_hi_u32 v0, s0, s0
v_mul_hi_u32 v13, v30, v92
v_mul_hi_u32 v0, v152, s0
v_mul_hi_u32 v0, s0, v148
v_mul_hi_u32 v0, null, v56
v_mul_hi_u32_u24_dpp v37, v0, v132 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_hi_u32_u24_dpp v85, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_mul_hi_u32_u24_dpp v107, v44, v0 dpp8:[0,0,0,6,0,0,0,0] fi:1
v_mul_hi_u32_u24_dpp v182, v15, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_mul_hi_u32_u24_dpp v60, v149, v128 row_xmask:14 row_mask:0x7 bank_mask:0x6
v_mul_hi_u32_u24_dpp v219, v39, v44 row_shr:8 row_mask:0xf bank_mask:0xb fi:1
v_mul_hi_u32_u24_e32 v204, 0x2c000510, v22
v_mul_hi_u32_u24_e32 v156, s25, v51
v_mul_hi_u32_u24_e32 v209, v0, v186
v_mul_hi_u32_u24_e32 v8, ttmp14, v0
v_mul_hi_u32_u24_e32 v60, -16, v173
v_mul_hi_u32_u24_e32 v187, exec_lo, v0
v_mul_hi_u32_u24_e64 v0, s0, v160
v_mul_hi_u32_u24_e64 v8, v92, s0
v_mul_hi_u32_u24_e64 v0, s3, s0
v_mul_hi_u32_u24_e64 v0, v78, v22
v_mul_hi_u32_u24_e64 v26, v120, ttmp11
v_mul_hi_u32_u24_e64 v0, v44, 3
v_mul_hi_u32_u24_e64_dpp v227, v9, v16 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_i32_i24_dpp v92, v0, v34 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_i32_i24_dpp v42, v96, v0 dpp8:[0,0,0,2,5,1,0,0]
v_mul_i32_i24_dpp v7, v36, v133 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_mul_i32_i24_dpp v121, v0, v49 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_mul_i32_i24_dpp v9, v124, v58 row_xmask:13 row_mask:0x9 bank_mask:0x1
v_mul_i32_i24_dpp v33, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_i32_i24_e32 v146, s0, v0
v_mul_i32_i24_e32 v51, 0x90aff40, v168
v_mul_i32_i24_e32 v255, v36, v130
v_mul_i32_i24_e32 v45, ttmp10, v128
v_mul_i32_i24_e32 v121, -9, v46
v_mul_i32_i24_e64 v73, v55, s68
v_mul_i32_i24_e64 v0, v98, v74
v_mul_i32_i24_e64 v0, s0, v74
v_mul_i32_i24_e64 v0, 0.15915494, s18
v_mul_i32_i24_e64_dpp v28, v24, v146 dpp8:[0,0,0,0,0,0,2,1] fi:1
v_mul_i32_i24_e64_dpp v0, v0, s0 clamp quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_lo_u16 v0, v60, v22
v_mul_lo_u16 v0, s44, v138
v_mul_lo_u16 v28, v178, s0
v_mul_lo_u16 v0, s0, s0
v_mul_lo_u16_e64_dpp v48, v0, v104 dpp8:[0,0,0,0,0,0,0,0]
v_mul_lo_u16_e64_dpp v0, v79, s100 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_lo_u16_e64_dpp v0, v0, v60 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0
v_mul_lo_u16_e64_dpp v206, v0, v96 dpp8:[2,4,0,0,0,0,0,0] fi:1
v_mul_lo_u32 v0, v136, v190
v_mul_lo_u32 v0, s5, v172
v_mul_lo_u32 v74, v74, s0
v_mul_lo_u32 v0, v126, 0
v_mul_lo_u32 v48, s0, s70
v_mul_lo_u32 v191, -14, s0
v_mul_u32_u24_dpp v13, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_u32_u24_dpp v111, v0, v187 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_u32_u24_dpp v188, v11, v128 dpp8:[0,0,0,0,0,0,0,0]
v_mul_u32_u24_dpp v180, v0, v0 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v96, v9, v25 row_shr:12 row_mask:0x1 bank_mask:0x9 bound_ctrl:1
v_mul_u32_u24_dpp v0, v0, v17 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_u32_u24_e32 v83, s44, v128
v_mul_u32_u24_e32 v191, v9, v152
v_mul_u32_u24_e32 v101, 0x5600, v128
v_mul_u32_u24_e32 v42, vcc_lo, v0
v_mul_u32_u24_e32 v55, exec_lo, v13
v_mul_u32_u24_e64 v0, s0, v84
v_mul_u32_u24_e64 v11, v154, v78
v_mul_u32_u24_e64 v0, v60, s0
v_mul_u32_u24_e64 v0, v22, v50 clamp
v_mul_u32_u24_e64_dpp v0, v70, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_u32_u24_e64_dpp v8, v0, v172 dpp8:[0,0,0,2,3,2,2,4] fi:1
v_mul_u32_u24_e64_dpp v8, v202, v6 clamp dpp8:[1,4,1,0,0,0,0,0] fi:1
v_mul_u32_u24_e64_dpp v9, v0, v136 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_mullit_f32 v0, v128, s0, s0 mul:2
v_mullit_f32 v0, s0, s0, v170
v_mullit_f32 v0, s0, v198, v136
v_mullit_f32 v0, s0, v86, s0
v_mullit_f32 v0, v22, v178, v164 div:2
v_mullit_f32 v2, -v12, -s0, s0
v_mullit_f32_e64_dpp v6, v0, v118, s0 dpp8:[2,1,0,0,0,0,1,0] fi:1
v_mullit_f32_e64_dpp v0, v0, s0, s0 dpp8:[0,0,0,0,0,0,5,3] fi:1
v_mullit_f32_e64_dpp v0, v0, -|s0|, -|s0| div:2 quad_perm:[3,3,1,1] row_mask:0x9 bank_mask:0x3 fi:1
v_mullit_f32_e64_dpp v56, v117, v188, -|s76| mul:4 dpp8:[0,0,0,3,2,5,5,0] fi:1
v_mullit_f32_e64_dpp v0, v32, |s0|, |s0| clamp dpp8:[0,0,0,0,0,0,0,0]
v_mullit_f32_e64_dpp v7, |v242|, v172, s0 mul:4 dpp8:[3,2,2,0,3,0,4,1]
v_nop
v_not_b16_dpp v94, v96 dpp8:[0,4,1,0,2,4,7,1] fi:1
v_not_b16_dpp v125, v0 dpp8:[2,2,1,6,2,6,1,4]
v_not_b16_e32 v91, v52
v_not_b16_e32 v99, s10
v_not_b16_e32 v28, 32
v_not_b16_e64 v1, s0
v_not_b16_e64 v13, v54
v_not_b16_e64 v0, 52
v_not_b16_e64_dpp v171, v0 dpp8:[0,0,0,0,0,4,3,0] fi:1
v_not_b16_e64_dpp v0, v0 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0
v_not_b16_e64_dpp v8, v233 row_shl:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_not_b16_e64_dpp v0, v0 dpp8:[0,0,0,4,5,1,0,0]
v_not_b32_dpp v83, v127 dpp8:[6,6,0,1,4,0,5,0] fi:1
v_not_b32_dpp v227, v9 dpp8:[1,0,0,0,0,4,0,1]
v_not_b32_dpp v36, v0 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0
v_not_b32_e32 v18, s0
v_not_b32_e32 v85, 0x4041c00
v_not_b32_e32 v95, exec_lo
v_not_b32_e32 v100, -2.0
v_not_b32_e32 v166, v0
v_not_b32_e32 v5, -16
v_not_b32_e64 v0, v34
v_not_b32_e64 v10, s0
v_not_b32_e64 v0, -6
v_or3_b32 v213, v2, v44, s0
v_or3_b32 v0, v34, s0, s0
v_or3_b32 v7, v188, 0, v174
v_or3_b32 v44, s52, s0, s0
v_or3_b32 v102, v60, v84, v1
v_or3_b32 v0, v74, s0, v140
v_or3_b32_e64_dpp v0, v60, s0, s0 dpp8:[3,6,3,0,0,2,2,0] fi:1
v_or3_b32_e64_dpp v96, v82, v198, s0 dpp8:[0,0,0,0,0,0,0,0]
v_or3_b32_e64_dpp v114, v156, 5, v100 dpp8:[6,4,0,7,7,0,0,0]
v_or_b16 v86, v72, s0
v_or_b16 v0, v150, v160
v_or_b16 v0, 3, s0
v_or_b16 v0, s0, v134
v_or_b16_e64_dpp v0, v0, v194 quad_perm:[0,3,2,3] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v82, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v128, v69, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_or_b32_dpp v129, v0, v156 dpp8:[0,0,0,0,0,0,0,0]
v_or_b32_dpp v24, v146, v227 quad_perm:[0,2,1,0] row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_or_b32_dpp v252, v250, v110 row_shl:10 row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_or_b32_dpp v177, v40, v132 quad_perm:[0,3,1,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_or_b32_e32 v18, ttmp14, v139
v_or_b32_e32 v216, 0x242000b5, v58
v_or_b32_e32 v202, s0, v0
v_or_b32_e32 v252, v151, v101
v_or_b32_e32 v186, m0, v128
v_or_b32_e64 v0, v52, s0
v_or_b32_e64 v0, v144, v52
v_or_b32_e64 v114, 0xa9726c30, v104
v_or_b32_e64 v124, s0, v172
v_or_b32_e64 v0, s0, s0
v_or_b32_e64 v41, v150, ttmp14
v_or_b32_e64_dpp v43, v12, v86 dpp8:[6,0,4,2,0,0,0,0] fi:1
v_or_b32_e64_dpp v0, v0, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_e64_dpp v0, v4, s0 dpp8:[4,6,0,7,0,0,2,1] fi:1
v_pack_b32_f16 v0, s0, s0
v_pack_b32_f16 v102, v194, v168
v_pack_b32_f16 v0, v124, s0
v_pack_b32_f16 v0, s1, v22
v_pack_b32_f16 v57, 0x73, v120
v_pack_b32_f16_e64_dpp v130, v0, v74 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_pack_b32_f16_e64_dpp v87, -v0, 34 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0xe
v_pack_b32_f16_e64_dpp v0, v8, s0 dpp8:[0,0,0,0,0,0,4,0] fi:1
v_perm_b32 v0, s0, v82, v3
v_perm_b32 v128, v90, v84, s0
v_perm_b32 v5, s0, s0, s0
v_perm_b32 v0, v152, s0, s0
v_perm_b32 v47, v178, v140, v78
v_perm_b32 v1, s0, 0, v150
v_perm_b32_e64_dpp v52, v0, v162, s0 dpp8:[0,0,0,6,0,6,6,5]
v_perm_b32_e64_dpp v0, v0, v144, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_perm_b32_e64_dpp v235, v212, s0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_permlane16_b32 v0, v92, s0, s0
v_permlane16_b32 v72, v88, s0, s0 op_sel:[1,1]
v_permlane16_var_b32 v0, v16, v34
v_permlane64_b32 v125, v31
v_permlanex16_b32 v0, v150, s0, s0
v_permlanex16_var_b32 v20, v64, v174
v_pipeflush
v_pk_add_f16 v0, v178, v114 op_sel_hi:[0,0]
v_pk_add_f16 v0, v128, s92 op_sel:[1,0] op_sel_hi:[0,0] neg_lo:[1,0] neg_hi:[0,1]
v_pk_add_f16 v0, v80, s0 op_sel_hi:[0,0] neg_lo:[1,1]
v_pk_add_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_add_f16 v0, v120, s0 op_sel_hi:[0,0]
v_pk_add_f16 v153, v20, v58 op_sel:[1,0]
v_pk_add_i16 v0, v150, s0 op_sel_hi:[0,0]
v_pk_add_i16 v151, v0, v1 op_sel:[1,1] op_sel_hi:[0,0] clamp
v_pk_add_i16 v175, s56, v112
v_pk_add_i16 v138, v40, s0
v_pk_add_i16 v0, s0, v34 op_sel_hi:[0,1] neg_lo:[1,1]
v_pk_add_i16 v0, v62, v150 op_sel:[1,0] op_sel_hi:[0,0] neg_lo:[1,0] neg_hi:[0,1] clamp
v_pk_add_u16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_add_u16 v0, s4, v152
v_pk_add_u16 v87, v36, s47 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_add_u16 v0, v34, v0
v_pk_add_u16 v0, s76, v152 op_sel_hi:[0,0]
v_pk_add_u16 v0, v136, s0 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v223, v90, v194
v_pk_ashrrev_i16 v0, s0, v168 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v0, v26, s0
v_pk_ashrrev_i16 v12, v48, v180 op_sel:[1,0] neg_hi:[1,0]
v_pk_ashrrev_i16 v32, v40, v184 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v0, 29, v188 op_sel_hi:[0,0]
v_pk_fma_f16 v0, v44, ttmp15, v12 op_sel_hi:[0,0,0]
v_pk_fma_f16 v0, s6, v18, v28 op_sel_hi:[0,0,0]
v_pk_fma_f16 v0, s0, v184, v166 op_sel_hi:[1,0,0] neg_lo:[0,1,0]
v_pk_fma_f16 v0, v144, s0, s0 neg_hi:[0,1,0] clamp
v_pk_fma_f16 v0, v188, s0, v28 op_sel:[1,1,1] op_sel_hi:[1,0,1] neg_lo:[0,1,0] neg_hi:[1,1,0] clamp
v_pk_fma_f16 v128, v180, v118, s0 op_sel_hi:[0,0,0]
v_pk_fmac_f16 v228, v0, v128
v_pk_fmac_f16 v37, 0x31004f, v204
v_pk_fmac_f16 v234, s11, v128
v_pk_fmac_f16 v107, exec_lo, v191
v_pk_fmac_f16 v186, vcc_hi, v128
v_pk_fmac_f16 v79, ttmp4, v16
v_pk_lshlrev_b16 v0, v4, v146
v_pk_lshlrev_b16 v92, v62, s0 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v15, s0, v184
v_pk_lshlrev_b16 v36, v174, v124 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_lshlrev_b16 v84, v188, v78 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_lshrrev_b16 v92, 0x24ba0051, v106
v_pk_lshrrev_b16 v89, v54, v40 neg_lo:[1,0]
v_pk_lshrrev_b16 v0, s0, s0
v_pk_lshrrev_b16 v0, 32, v126 op_sel_hi:[0,0]
v_pk_lshrrev_b16 v0, v180, v48
v_pk_lshrrev_b16 v90, s84, v148 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_mad_i16 v47, s0, v98, v94 op_sel_hi:[0,0,0]
v_pk_mad_i16 v0, v64, v128, v150 op_sel_hi:[0,0,0]
v_pk_mad_i16 v0, v142, v42, s0 op_sel_hi:[0,0,0]
v_pk_mad_i16 v28, v130, v30, v124 op_sel:[1,0,0] op_sel_hi:[1,1,0] neg_lo:[1,0,0] neg_hi:[1,0,0]
v_pk_mad_i16 v0, v92, v100, v68 op_sel_hi:[1,1,0] neg_lo:[1,1,0]
v_pk_mad_i16 v60, s8, v56, v196 op_sel:[0,1,0] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_mad_u16 v2, v118, v82, v36 op_sel_hi:[0,0,1] neg_hi:[0,1,1]
v_pk_mad_u16 v0, v2, v192, s0 op_sel_hi:[1,1,0]
v_pk_mad_u16 v0, v34, v166, v130 op_sel:[1,1,0] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_mad_u16 v52, v80, v126, v64 op_sel_hi:[0,0,0]
v_pk_mad_u16 v33, s0, v114, s0 op_sel_hi:[1,1,0] neg_lo:[1,1,1]
v_pk_mad_u16 v0, v114, s0, v128 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
v_pk_max_i16 v4, v10, s0 op_sel:[0,1] op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_max_i16 v0, v78, v0
v_pk_max_i16 v6, v142, v88 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_max_i16 v0, s92, s0 op_sel_hi:[0,0]
v_pk_max_i16 v185, v48, v150 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_max_i16 v0, v132, s6 op_sel_hi:[0,0]
v_pk_max_num_f16 v0, v120, v84 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_max_num_f16 v157, v136, v42
v_pk_max_num_f16 v103, 0x2c002400, v98 op_sel:[1,1] op_sel_hi:[0,1] neg_lo:[1,0] neg_hi:[1,1]
v_pk_max_num_f16 v0, v74, s0 op_sel_hi:[0,0]
v_pk_max_num_f16 v16, v112, v12 op_sel_hi:[0,0]
v_pk_max_num_f16 v0, v148, v136 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_max_u16 v0, v198, s0 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[1,0] clamp
v_pk_max_u16 v12, v102, v162 op_sel_hi:[0,0]
v_pk_max_u16 v0, v172, v142
v_pk_max_u16 v78, v184, v36 neg_lo:[0,1]
v_pk_max_u16 v0, s0, s0 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_max_u16 v60, v64, s0 neg_lo:[1,0]
v_pk_maximum_f16 v16, s73, s0
v_pk_maximum_f16 v250, v6, v36 op_sel_hi:[0,0]
v_pk_maximum_f16 v0, s0, v174 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_maximum_f16 v0, s0, v114
v_pk_maximum_f16 v13, v174, v68 op_sel_hi:[0,0] neg_lo:[1,1]
v_pk_maximum_f16 v0, v104, s0
v_pk_min_i16 v0, v74, s14 op_sel_hi:[0,0]
v_pk_min_i16 v4, v84, s0
v_pk_min_i16 v0, v112, v180 op_sel_hi:[0,0]
v_pk_min_i16 v0, 0x1cb80000, v190 op_sel_hi:[0,0]
v_pk_min_i16 v26, v46, v128
v_pk_min_i16 v0, ttmp4, v24 op_sel_hi:[0,0]
v_pk_min_num_f16 v0, v90, s0 op_sel:[1,1]
v_pk_min_num_f16 v209, v16, s0 op_sel_hi:[0,0]
v_pk_min_num_f16 v76, v182, v28 neg_hi:[1,1]
v_pk_min_num_f16 v0, v10, v132 op_sel_hi:[0,0]
v_pk_min_num_f16 v0, v30, v24 op_sel:[1,0] op_sel_hi:[0,0] clamp
v_pk_min_num_f16 v0, s0, v136 op_sel_hi:[0,0]
v_pk_min_u16 v0, v22, v162 op_sel_hi:[0,0]
v_pk_min_u16 v0, v168, v162
v_pk_min_u16 v0, s0, v80 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_min_u16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_min_u16 v0, s0, v0
v_pk_min_u16 v13, v80, v168 op_sel:[1,1]
v_pk_minimum_f16 v7, v92, s86 op_sel_hi:[0,0]
v_pk_minimum_f16 v56, s48, v190 op_sel_hi:[0,0]
v_pk_minimum_f16 v2, v148, v126 op_sel_hi:[0,0]
v_pk_minimum_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_minimum_f16 v0, v90, v170
v_pk_minimum_f16 v0, v92, s0 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_mul_f16 v0, v168, v160
v_pk_mul_f16 v0, v76, v38 op_sel_hi:[0,0]
v_pk_mul_f16 v15, v46, s0 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_mul_f16 v12, v52, s0 neg_lo:[0,1]
v_pk_mul_f16 v0, v138, s0 op_sel_hi:[0,0]
v_pk_mul_f16 v229, s16, s0 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v174, v126 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, s4, s7 op_sel_hi:[1,0]
v_pk_mul_lo_u16 v0, v2, v154 op_sel:[0,1] neg_hi:[1,1] clamp
v_pk_mul_lo_u16 v0, v34, v74
v_pk_mul_lo_u16 v0, s0, v110
v_pk_mul_lo_u16 v24, v92, s0 op_sel_hi:[0,0]
v_pk_sub_i16 v146, v182, v176 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v16, v160 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_sub_i16 v0, v12, s0 op_sel_hi:[0,0]
v_pk_sub_i16 v52, v40, s4
v_pk_sub_i16 v207, v20, s14 neg_hi:[1,0]
v_pk_sub_i16 v6, v106, 44 op_sel_hi:[0,0]
v_pk_sub_u16 v0, v86, 0 op_sel_hi:[0,0]
v_pk_sub_u16 v12, v76, v142 op_sel_hi:[1,0] neg_lo:[0,1] neg_hi:[1,1]
v_pk_sub_u16 v0, v188, s0 op_sel_hi:[0,0]
v_pk_sub_u16 v14, v52, s0 neg_hi:[1,1]
v_pk_sub_u16 v126, 0x557a0c00, s0 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_sub_u16 v38, s6, v138
v_qsad_pk_u16_u8 v[0:1], v[86:87], s42, s[0:1]
v_qsad_pk_u16_u8 v[161:162], v[48:49], v158, v[118:119]
v_qsad_pk_u16_u8 v[0:1], v[28:29], v0, s[0:1]
v_qsad_pk_u16_u8 v[0:1], 0x60180030, v30, s[0:1] clamp
v_qsad_pk_u16_u8 v[189:190], v[14:15], s0, v[90:91]
v_rcp_f16_dpp v23, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f16_dpp v90, v4 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rcp_f16_e32 v56, s12
v_rcp_f16_e32 v104, v0
v_rcp_f16_e32 v111, 0x5c
v_rcp_f16_e64 v0, s0
v_rcp_f16_e64 v0, v4 div:2
v_rcp_f16_e64 v0, v74
v_rcp_f16_e64 v0, s22 div:2
v_rcp_f16_e64 v0, v2 clamp div:2
v_rcp_f16_e64 v0, |v112|
v_rcp_f16_e64_dpp v198, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,4,1,0]
v_rcp_f16_e64_dpp v52, v34 row_shr:4 row_mask:0x1 bank_mask:0x6 bound_ctrl:1 fi:1
v_rcp_f16_e64_dpp v34, v109 quad_perm:[1,0,2,0] row_mask:0x0 bank_mask:0x0 fi:1
v_rcp_f32_dpp v108, v44 dpp8:[6,4,6,2,4,1,0,0]
v_rcp_f32_dpp v255, v10 dpp8:[6,1,3,4,4,0,5,0] fi:1
v_rcp_f32_dpp v162, -|v22| row_shl:15 row_mask:0x5 bank_mask:0xa bound_ctrl:1 fi:1
v_rcp_f32_dpp v231, -|v48| quad_perm:[0,3,0,1] row_mask:0x3 bank_mask:0xc fi:1
v_rcp_f32_dpp v18, v0 quad_perm:[2,1,2,0] row_mask:0x0 bank_mask:0xc
v_rcp_f32_dpp v242, |v214| quad_perm:[1,3,3,2] row_mask:0x0 bank_mask:0x9
v_rcp_f32_e32 v145, s0
v_rcp_f32_e32 v176, 0xf000000
v_rcp_f32_e32 v230, v13
v_rcp_f32_e32 v213, 0.5
v_rcp_f32_e32 v112, null
v_rcp_f32_e64 v243, v108
v_rcp_f32_e64 v0, s0
v_rcp_f32_e64 v0, 10
v_rcp_f32_e64 v0, |s0| clamp div:2
v_rcp_f32_e64 v0, s0 div:2
v_rcp_f32_e64 v0, -v192 div:2
v_rcp_f32_e64_dpp v0, v186 div:2 dpp8:[4,7,1,0,2,0,0,0] fi:1
v_rcp_f32_e64_dpp v104, |v214| div:2 dpp8:[4,5,0,6,2,6,5,6] fi:1
v_rcp_f32_e64_dpp v0, v0 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x3
v_rcp_f64_e32 v[186:187], 0xf00b46e
v_rcp_f64_e32 v[214:215], s[0:1]
v_rcp_f64_e32 v[78:79], v[0:1]
v_rcp_f64_e64 v[161:162], s[0:1]
v_rcp_f64_e64 v[21:22], v[176:177]
v_rcp_f64_e64 v[0:1], v[102:103] div:2
v_rcp_f64_e64 v[206:207], v[140:141] clamp div:2
v_rcp_f64_e64 v[0:1], s[0:1] div:2
v_rcp_f64_e64 v[60:61], |v[98:99]|
v_rcp_iflag_f32_dpp v225, v167 dpp8:[5,7,0,4,1,4,2,2] fi:1
v_rcp_iflag_f32_dpp v32, |v126| quad_perm:[2,3,2,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_rcp_iflag_f32_dpp v197, -v14 quad_perm:[2,1,2,0] row_mask:0x4 bank_mask:0xe bound_ctrl:1
v_rcp_iflag_f32_dpp v175, v28 quad_perm:[1,2,3,2] row_mask:0x0 bank_mask:0x0
v_rcp_iflag_f32_dpp v193, |v84| quad_perm:[0,1,1,1] row_mask:0x1 bank_mask:0xe
v_rcp_iflag_f32_dpp v9, |v110| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_rcp_iflag_f32_e32 v250, s0
v_rcp_iflag_f32_e32 v22, 0x76c10009
v_rcp_iflag_f32_e32 v153, -9
v_rcp_iflag_f32_e32 v33, v20
v_rcp_iflag_f32_e32 v8, ttmp14
v_rcp_iflag_f32_e64 v74, v146
v_rcp_iflag_f32_e64 v8, s56 clamp
v_rcp_iflag_f32_e64 v0, v186 div:2
v_rcp_iflag_f32_e64 v52, s98
v_rcp_iflag_f32_e64 v0, s0 div:2
v_rcp_iflag_f32_e64 v0, v140 clamp
v_rcp_iflag_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_iflag_f32_e64_dpp v0, v8 quad_perm:[3,2,2,2] row_mask:0x2 bank_mask:0xc fi:1
v_readfirstlane_b32 s29, v0
v_readfirstlane_b32 ttmp15, v3
v_readlane_b32 s0, v146, s0
v_readlane_b32 ttmp7, v104, s0
v_rndne_f16_dpp v58, v0 dpp8:[2,7,4,4,0,4,7,5]
v_rndne_f16_dpp v87, v0 dpp8:[0,6,1,0,0,2,0,4] fi:1
v_rndne_f16_e32 v116, v5
v_rndne_f16_e32 v121, s20
v_rndne_f16_e64 v0, |v120|
v_rndne_f16_e64 v0, v20
v_rndne_f16_e64 v0, v76 div:2
v_rndne_f16_e64 v25, -v182 div:2
v_rndne_f16_e64 v0, |s86| clamp div:2
v_rndne_f16_e64 v36, ttmp13
v_rndne_f16_e64_dpp v0, v0 quad_perm:[0,0,0,3] row_mask:0x0 bank_mask:0x0
v_rndne_f16_e64_dpp v0, v0 dpp8:[0,0,4,3,2,1,5,1] fi:1
v_rndne_f16_e64_dpp v96, v16 div:2 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_rndne_f16_e64_dpp v36, v0 div:2 dpp8:[0,0,4,7,0,0,0,0] fi:1
v_rndne_f32_dpp v46, |v2| quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_rndne_f32_dpp v207, v8 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x9 fi:1
v_rndne_f32_dpp v236, |v5| quad_perm:[2,1,0,3] row_mask:0x1 bank_mask:0x2
v_rndne_f32_dpp v83, -v0 quad_perm:[1,2,0,0] row_mask:0x7 bank_mask:0xc
v_rndne_f32_dpp v53, v52 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0
v_rndne_f32_dpp v81, v0 dpp8:[3,3,7,3,0,0,7,2]
v_rndne_f32_e32 v151, 0x90d0439
v_rndne_f32_e32 v48, s16
v_rndne_f32_e32 v152, ttmp1
v_rndne_f32_e32 v186, v0
v_rndne_f32_e64 v142, v40
v_rndne_f32_e64 v48, v62 div:2
v_rndne_f32_e64 v68, v136 clamp div:2
v_rndne_f32_e64 v36, v170 mul:2
v_rndne_f32_e64 v0, s0 div:2
v_rndne_f32_e64 v120, 0xca6e3a79
v_rndne_f32_e64_dpp v0, v0 quad_perm:[3,1,3,1] row_mask:0x0 bank_mask:0x0
v_rndne_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rndne_f32_e64_dpp v0, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f32_e64_dpp v178, v122 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rndne_f32_e64_dpp v0, |v0| dpp8:[4,1,0,0,0,0,2,0]
v_rndne_f64_e32 v[16:17], s[0:1]
v_rndne_f64_e32 v[197:198], v[1:2]
v_rndne_f64_e32 v[29:30], 18
v_rndne_f64_e64 v[166:167], s[0:1] div:2
v_rndne_f64_e64 v[0:1], v[96:97] div:2
v_rndne_f64_e64 v[32:33], s[96:97]
v_rndne_f64_e64 v[0:1], v[48:49]
v_rndne_f64_e64 v[92:93], -v[66:67] mul:4
v_rndne_f64_e64 v[0:1], |v[22:23]| clamp
v_rsq_f16_dpp v58, -|v19| quad_perm:[3,0,0,0] row_mask:0x2 bank_mask:0x5
v_rsq_f16_dpp v110, v0 dpp8:[0,0,4,2,0,6,4,1]
v_rsq_f16_dpp v58, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f16_e32 v23, v94
v_rsq_f16_e32 v66, s0
v_rsq_f16_e32 v110, 0x2b00
v_rsq_f16_e64 v0, v80 div:2
v_rsq_f16_e64 v0, v38
v_rsq_f16_e64 v152, s40
v_rsq_f16_e64 v0, |v178| clamp
v_rsq_f16_e64 v37, -v52 mul:4
v_rsq_f16_e64 v0, -v44 div:2
v_rsq_f16_e64_dpp v11, v0 div:2 dpp8:[0,0,0,0,0,0,0,0]
v_rsq_f32_dpp v222, v225 dpp8:[0,0,0,0,0,0,0,0]
v_rsq_f32_dpp v116, -v71 quad_perm:[0,0,3,2] row_mask:0x0 bank_mask:0xf fi:1
v_rsq_f32_dpp v0, |v43| quad_perm:[2,0,2,1] row_mask:0x0 bank_mask:0x0
v_rsq_f32_dpp v171, v28 dpp8:[0,7,0,0,0,4,2,1] fi:1
v_rsq_f32_dpp v140, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f32_dpp v28, v40 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0x4 fi:1
v_rsq_f32_e32 v135, ttmp6
v_rsq_f32_e32 v237, s0
v_rsq_f32_e32 v40, v0
v_rsq_f32_e32 v190, 0x860042
v_rsq_f32_e32 v225, vcc_lo
v_rsq_f32_e32 v21, 4.0
v_rsq_f32_e64 v147, v186
v_rsq_f32_e64 v178, s0
v_rsq_f32_e64 v0, vcc_hi
v_rsq_f32_e64 v0, s60 div:2
v_rsq_f32_e64 v15, 0x1c1500
v_rsq_f32_e64 v28, v168 div:2
v_rsq_f32_e64_dpp v0, v208 dpp8:[0,0,0,5,7,6,0,6] fi:1
v_rsq_f32_e64_dpp v0, v0 dpp8:[0,0,4,2,1,0,0,0]
v_rsq_f32_e64_dpp v0, v9 clamp mul:2 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_rsq_f32_e64_dpp v0, v204 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rsq_f64_e32 v[25:26], 0x20bc00
v_rsq_f64_e32 v[203:204], s[0:1]
v_rsq_f64_e32 v[24:25], v[158:159]
v_rsq_f64_e64 v[0:1], v[176:177] clamp mul:2
v_rsq_f64_e64 v[0:1], v[198:199]
v_rsq_f64_e64 v[0:1], s[0:1] div:2
v_rsq_f64_e64 v[0:1], 0x47800 div:2
v_rsq_f64_e64 v[12:13], s[0:1]
v_rsq_f64_e64 v[0:1], |s[20:21]| clamp
v_s_exp_f16 s0, 4.0 div:2
v_s_exp_f16 s94, s16
v_s_exp_f32 s9, 8 div:2
v_s_exp_f32 s0, s10 div:2
v_s_exp_f32 s0, 0x810000
v_s_log_f16 s66, s98
v_s_log_f16 s0, |s1| mul:2
v_s_log_f16 s0, s0 div:2
v_s_log_f16 s57, s5 mul:2
v_s_log_f16 s1, -s9
v_s_log_f32 s3, |s0| div:2
v_s_log_f32 s0, s0
v_s_log_f32 s99, s90 div:2
v_s_log_f32 s0, -s0 div:2
v_s_rcp_f16 s0, s0
v_s_rcp_f16 s14, s56 div:2
v_s_rcp_f32 s4, s103
v_s_rcp_f32 s0, 0xec30
v_s_rcp_f32 s47, -|s0| mul:4
v_s_rsq_f16 s0, s0
v_s_rsq_f16 ttmp8, s54
v_s_rsq_f16 s0, s9 div:2
v_s_rsq_f32 s16, s69 div:2
v_s_rsq_f32 s12, src_private_limit
v_s_rsq_f32 s0, s0
v_s_rsq_f32 s0, 0x83005500 div:2
v_s_sqrt_f16 s0, s0 div:2
v_s_sqrt_f16 s0, -7
v_s_sqrt_f32 s0, s0
v_s_sqrt_f32 s0, 0x3d400 div:2
v_s_sqrt_f32 s0, s0 div:2
v_s_sqrt_f32 s104, |36| clamp div:2
v_sad_hi_u8 v173, v112, v0, s0
v_sad_hi_u8 v13, v124, 5, s0
v_sad_hi_u8 v0, s0, v70, s0
v_sad_hi_u8 v4, s10, v128, v163 clamp
v_sad_hi_u8 v0, v18, s0, v8
v_sad_hi_u8 v0, 0x20000093, v176, v134
v_sad_hi_u8_e64_dpp v0, v0, s0, v54 dpp8:[0,0,0,0,0,4,5,1]
v_sad_hi_u8_e64_dpp v0, v135, v114, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sad_u16 v0, v136, v150, v74
v_sad_u16 v84, v168, v16, s0
v_sad_u16 v0, 0x87019808, v74, v70
v_sad_u16 v16, v142, s0, s0
v_sad_u16 v0, v78, s0, v52
v_sad_u16 v0, s12, v138, s3
v_sad_u32 v14, v94, s0, v0
v_sad_u32 v0, s0, v114, s0
v_sad_u32 v9, v30, s0, s0
v_sad_u32 v0, v190, v112, s0
v_sad_u32 v0, v0, v0, s0 clamp
v_sad_u32 v0, v142, v114, v150
v_sad_u8 v0, v40, v146, s0
v_sad_u8 v56, v10, s0, s0
v_sad_u8 v0, s0, v140, s0
v_sad_u8 v0, v196, 0, v160
v_sad_u8 v44, ttmp10, v196, s0
v_sad_u8_e64_dpp v0, v162, v136, v38 dpp8:[0,0,0,1,7,1,0,0]
v_sat_pk_u8_i16_dpp v116, v120 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sat_pk_u8_i16_dpp v122, v114 dpp8:[4,0,0,2,2,6,2,0] fi:1
v_sat_pk_u8_i16_dpp v65, v139 dpp8:[6,1,4,5,0,6,6,7]
v_sat_pk_u8_i16_e32 v101, s32
v_sat_pk_u8_i16_e32 v12, v6
v_sat_pk_u8_i16_e32 v53, 22
v_sat_pk_u8_i16_e64 v0, 0x146c0000
v_sat_pk_u8_i16_e64 v40, v142
v_sat_pk_u8_i16_e64 v0, s0
v_sat_pk_u8_i16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sin_f16_dpp v81, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sin_f16_dpp v55, v0 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v89, v5 dpp8:[0,0,0,0,0,0,0,0]
v_sin_f16_e32 v8, 0x3e24
v_sin_f16_e32 v64, v2
v_sin_f16_e32 v68, s0
v_sin_f16_e32 v73, exec_lo
v_sin_f16_e64 v0, s0
v_sin_f16_e64 v0, s0 div:2
v_sin_f16_e64 v121, v30
v_sin_f16_e64 v8, v150 div:2
v_sin_f16_e64 v21, |s28| div:2
v_sin_f16_e64_dpp v0, v168 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 fi:1
v_sin_f16_e64_dpp v166, v0 div:2 dpp8:[0,0,0,5,4,0,1,0] fi:1
v_sin_f32_dpp v139, v0 dpp8:[0,0,4,7,3,4,2,0]
v_sin_f32_dpp v165, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sin_f32_dpp v191, v0 dpp8:[4,7,0,0,0,0,0,0] fi:1
v_sin_f32_dpp v19, v198 quad_perm:[2,2,0,3] row_mask:0x0 bank_mask:0x9
v_sin_f32_dpp v87, -|v56| quad_perm:[0,1,2,0] row_mask:0x1 bank_mask:0xc
v_sin_f32_dpp v8, v32 row_ror:14 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sin_f32_e32 v222, s4
v_sin_f32_e32 v102, v92
v_sin_f32_e32 v38, -6
v_sin_f32_e32 v62, 26
v_sin_f32_e64 v0, v88
v_sin_f32_e64 v0, s0 div:2
v_sin_f32_e64 v0, v80 clamp
v_sin_f32_e64 v0, s0
v_sin_f32_e64 v36, -v20 div:2
v_sin_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f32_e64_dpp v0, v0 dpp8:[0,5,4,3,3,1,2,2]
v_sqrt_f16_dpp v58, v0 quad_perm:[1,2,3,2] row_mask:0x5 bank_mask:0x7
v_sqrt_f16_dpp v51, v35 dpp8:[0,1,0,5,5,0,7,1] fi:1
v_sqrt_f16_dpp v60, -|v24| quad_perm:[2,2,2,0] row_mask:0x2 bank_mask:0x4 fi:1
v_sqrt_f16_e32 v30, v0
v_sqrt_f16_e32 v113, s60
v_sqrt_f16_e64 v58, |v38| clamp
v_sqrt_f16_e64 v0, s0
v_sqrt_f16_e64 v0, v190 div:2
v_sqrt_f16_e64 v12, s34 div:2
v_sqrt_f16_e64 v104, v182
v_sqrt_f16_e64 v123, -v44 mul:2
v_sqrt_f16_e64_dpp v0, v0 quad_perm:[0,3,1,0] row_mask:0x2 bank_mask:0x8 fi:1
v_sqrt_f16_e64_dpp v197, v199 quad_perm:[0,1,0,3] row_mask:0x0 bank_mask:0x0
v_sqrt_f16_e64_dpp v244, |v11| clamp quad_perm:[3,2,1,2] row_mask:0x2 bank_mask:0x4 bound_ctrl:1 fi:1
v_sqrt_f16_e64_dpp v2, v0 div:2 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x2 bound_ctrl:1
v_sqrt_f16_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sqrt_f32_dpp v130, v0 dpp8:[0,0,4,0,1,0,1,0]
v_sqrt_f32_dpp v88, -|v56| quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1 fi:1
v_sqrt_f32_dpp v25, v0 dpp8:[0,0,0,4,0,0,0,0] fi:1
v_sqrt_f32_dpp v94, v1 quad_perm:[1,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sqrt_f32_dpp v132, |v72| quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_sqrt_f32_dpp v65, v0 row_xmask:3 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sqrt_f32_e32 v213, 13
v_sqrt_f32_e32 v102, s0
v_sqrt_f32_e32 v154, -1.0
v_sqrt_f32_e32 v2, v0
v_sqrt_f32_e64 v241, s0
v_sqrt_f32_e64 v0, v134
v_sqrt_f32_e64 v3, v0 div:2
v_sqrt_f32_e64 v0, s7 div:2
v_sqrt_f32_e64 v36, -v96 div:2
v_sqrt_f32_e64 v36, s0 mul:2
v_sqrt_f32_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f32_e64_dpp v48, v0 div:2 dpp8:[0,0,0,0,0,1,0,0]
v_sqrt_f32_e64_dpp v0, v106 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sqrt_f64_e32 v[82:83], v[172:173]
v_sqrt_f64_e32 v[112:113], s[0:1]
v_sqrt_f64_e32 v[109:110], 0xb50000
v_sqrt_f64_e32 v[127:128], null
v_sqrt_f64_e32 v[250:251], 0.5
v_sqrt_f64_e64 v[0:1], v[186:187]
v_sqrt_f64_e64 v[15:16], v[58:59] div:2
v_sqrt_f64_e64 v[100:101], 61
v_sqrt_f64_e64 v[0:1], s[0:1] mul:2
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sqrt_f64_e64 v[0:1], -v[84:85] div:2
v_sub_co_ci_u32_dpp v171, vcc_lo, v7, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_sub_co_ci_u32_dpp v125, vcc_lo, v13, v6, vcc_lo dpp8:[2,2,0,0,0,2,3,3]
v_sub_co_ci_u32_dpp v184, vcc_lo, v20, v148, vcc_lo dpp8:[1,0,4,2,7,5,0,0] fi:1
v_sub_co_ci_u32_dpp v153, vcc_lo, v56, v0, vcc_lo quad_perm:[0,2,0,0] row_mask:0x6 bank_mask:0x4 fi:1
v_sub_co_ci_u32_dpp v140, vcc_lo, v102, v0, vcc_lo row_share:6 row_mask:0x6 bank_mask:0x0
v_sub_co_ci_u32_dpp v7, vcc_lo, v239, v191, vcc_lo row_shr:8 row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_sub_co_ci_u32_e32 v252, vcc_lo, s0, v1, vcc_lo
v_sub_co_ci_u32_e32 v190, vcc_lo, 0x1c16, v233, vcc_lo
v_sub_co_ci_u32_e32 v6, vcc_lo, v96, v130, vcc_lo
v_sub_co_ci_u32_e32 v9, vcc_lo, ttmp2, v0, vcc_lo
v_sub_co_ci_u32_e32 v79, vcc_lo, exec_lo, v128, vcc_lo
v_sub_co_ci_u32_e64 v0, s0, v90, v136, s16
v_sub_co_ci_u32_e64 v0, s0, s0, s0, s0
v_sub_co_ci_u32_e64 v48, s0, s0, v188, s0
v_sub_co_ci_u32_e64 v0, s0, v96, s0, s0
v_sub_co_ci_u32_e64 v0, vcc_lo, v134, v96, s0
v_sub_co_ci_u32_e64 v4, s80, v68, vcc_lo, s7
v_sub_co_ci_u32_e64_dpp v80, s42, v28, s0, s6 clamp dpp8:[0,0,0,6,2,0,0,0] fi:1
v_sub_co_ci_u32_e64_dpp v140, s104, v1, s0, s0 quad_perm:[0,0,1,0] row_mask:0x9 bank_mask:0x5 bound_ctrl:1
v_sub_co_ci_u32_e64_dpp v55, s0, v242, s0, s0 dpp8:[5,4,4,3,1,0,0,0] fi:1
v_sub_co_ci_u32_e64_dpp v34, s0, v36, s2, s0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x2
v_sub_co_ci_u32_e64_dpp v0, s2, v52, s0, s0 dpp8:[0,0,0,0,0,4,1,3]
v_sub_co_ci_u32_e64_dpp v0, s56, v96, v0, s11 quad_perm:[2,2,0,0] row_mask:0x3 bank_mask:0xa
v_sub_co_u32 v0, s0, v56, s0
v_sub_co_u32 v0, s0, 0x1e000000, v0
v_sub_co_u32 v0, s0, ttmp7, s63
v_sub_co_u32 v40, s0, v100, v16
v_sub_co_u32 v7, s0, s56, s0
v_sub_co_u32 v83, s80, -9, s60
v_sub_co_u32_e64_dpp v5, s0, v178, s0 dpp8:[2,5,0,6,1,6,6,3]
v_sub_co_u32_e64_dpp v0, s0, v0, v112 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_co_u32_e64_dpp v0, s75, v92, v174 quad_perm:[1,1,0,2] row_mask:0x0 bank_mask:0x0
v_sub_co_u32_e64_dpp v0, s0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_f16_dpp v126, v36, v4 dpp8:[5,1,2,3,3,1,3,3]
v_sub_f16_dpp v107, v0, v3 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v54, |v0|, -v0 row_shl:8 row_mask:0x5 bank_mask:0xb
v_sub_f16_dpp v104, v0, v61 dpp8:[2,2,0,5,5,0,7,0] fi:1
v_sub_f16_dpp v119, |v28|, -|v0| quad_perm:[0,0,2,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_sub_f16_dpp v48, -|v0|, v0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x2
v_sub_f16_e32 v17, s0, v0
v_sub_f16_e32 v18, 0xa4, v66
v_sub_f16_e32 v123, v0, v7
v_sub_f16_e32 v122, ttmp0, v0
v_sub_f16_e64 v195, |v84|, |28|
v_sub_f16_e64 v102, v24, |v136| mul:2
v_sub_f16_e64 v92, |v116|, |v116| clamp div:2
v_sub_f16_e64 v20, v14, v228
v_sub_f16_e64 v0, |v18|, s0
v_sub_f16_e64 v102, v164, -v154 div:2
v_sub_f16_e64_dpp v169, |v44|, |s66| dpp8:[7,5,2,0,0,0,3,1] fi:1
v_sub_f16_e64_dpp v0, v0, s0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_e64_dpp v15, -v4, v18 div:2 dpp8:[4,4,0,0,0,0,2,0] fi:1
v_sub_f16_e64_dpp v0, v44, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_e64_dpp v145, v0, v58 div:2 dpp8:[7,1,0,1,6,1,4,0]
v_sub_f16_e64_dpp v0, v0, v128 div:2 dpp8:[0,0,0,0,0,2,0,5] fi:1
v_sub_f32_dpp v226, v14, v225 dpp8:[0,0,4,4,2,2,4,0] fi:1
v_sub_f32_dpp v217, |v90|, v134 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_sub_f32_dpp v101, v14, v0 dpp8:[0,0,0,0,0,2,5,5]
v_sub_f32_dpp v90, -v28, -v0 quad_perm:[2,2,1,0] row_mask:0xc bank_mask:0xf
v_sub_f32_dpp v170, |v26|, v122 quad_perm:[2,3,1,1] row_mask:0xe bank_mask:0xd
v_sub_f32_dpp v37, v48, v144 quad_perm:[1,2,2,0] row_mask:0x0 bank_mask:0x0
v_sub_f32_e32 v37, s0, v128
v_sub_f32_e32 v44, 0xe0422, v134
v_sub_f32_e32 v77, v0, v12
v_sub_f32_e32 v233, 0.5, v142
v_sub_f32_e32 v137, ttmp8, v0
v_sub_f32_e64 v0, v26, s22
v_sub_f32_e64 v0, v64, v72
v_sub_f32_e64 v0, s18, v46
v_sub_f32_e64 v0, -s0, |v130| div:2
v_sub_f32_e64 v0, v58, v110 mul:4
v_sub_f32_e64 v208, 0xde005e, |v38|
v_sub_f32_e64_dpp v132, v36, v38 dpp8:[0,0,0,6,1,0,0,0]
v_sub_f32_e64_dpp v0, v0, s0 quad_perm:[0,2,1,0] row_mask:0x5 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_f32_e64_dpp v0, v0, v18 div:2 quad_perm:[0,1,1,0] row_mask:0x4 bank_mask:0x0
v_sub_f32_e64_dpp v0, v0, |v62| clamp div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_nc_i16 v0, s0, v134
v_sub_nc_i16 v62, v80, v46
v_sub_nc_i16 v0, v190, s0
v_sub_nc_i16 v2, s0, s0
v_sub_nc_i16 v6, v16, s0 op_sel:[0,1,1] clamp
v_sub_nc_i16 v28, v174, v184 op_sel:[1,1,1]
v_sub_nc_i16_e64_dpp v94, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_nc_i16_e64_dpp v0, v0, s52 dpp8:[0,0,0,0,0,0,0,0]
v_sub_nc_i32 v30, v90, v162
v_sub_nc_i32 v0, v142, s0
v_sub_nc_i32 v0, s0, v16
v_sub_nc_i32 v14, 0x20a0056, s85
v_sub_nc_i32 v0, s0, s56
v_sub_nc_u16 v0, v58, ttmp5
v_sub_nc_u16 v70, s8, s0
v_sub_nc_u16 v0, v26, v0
v_sub_nc_u16 v0, s0, v140
v_sub_nc_u16 v56, v82, s0 op_sel:[0,1,0]
v_sub_nc_u16_e64_dpp v102, v0, v144 dpp8:[6,7,0,0,3,0,0,0]
v_sub_nc_u16_e64_dpp v0, v203, v56 quad_perm:[1,2,3,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_u16_e64_dpp v0, v0, v172 dpp8:[5,3,3,0,0,0,0,0] fi:1
v_sub_nc_u32_dpp v171, v32, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_u32_dpp v28, v99, v22 dpp8:[4,1,0,0,0,0,0,0]
v_sub_nc_u32_dpp v159, v52, v182 dpp8:[7,5,0,2,6,5,3,0] fi:1
v_sub_nc_u32_dpp v203, v14, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_sub_nc_u32_dpp v111, v177, v71 row_shl:5 row_mask:0xd bank_mask:0xf
v_sub_nc_u32_dpp v124, v0, v188 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc fi:1
v_sub_nc_u32_e32 v45, v0, v107
v_sub_nc_u32_e32 v199, s58, v137
v_sub_nc_u32_e32 v163, 0xeafe300, v128
v_sub_nc_u32_e32 v184, exec_hi, v128
v_sub_nc_u32_e32 v68, ttmp2, v59
v_sub_nc_u32_e32 v212, vcc_hi, v109
v_sub_nc_u32_e64 v70, s0, s0
v_sub_nc_u32_e64 v0, v168, s0
v_sub_nc_u32_e64 v0, v32, v124
v_sub_nc_u32_e64 v0, src_scc, s0
v_sub_nc_u32_e64 v0, 0xd700, v152
v_sub_nc_u32_e64 v0, s28, v28
v_subrev_co_ci_u32_dpp v231, vcc_lo, v114, v134, vcc_lo quad_perm:[3,0,2,1] row_mask:0x1 bank_mask:0xd
v_subrev_co_ci_u32_dpp v68, vcc_lo, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_subrev_co_ci_u32_dpp v154, vcc_lo, v90, v130, vcc_lo dpp8:[0,0,4,2,2,0,0,0] fi:1
v_subrev_co_ci_u32_dpp v55, vcc_lo, v146, v237, vcc_lo quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xb bound_ctrl:1 fi:1
v_subrev_co_ci_u32_dpp v0, vcc_lo, v54, v0, vcc_lo row_xmask:12 row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_subrev_co_ci_u32_dpp v134, vcc_lo, v141, v30, vcc_lo quad_perm:[3,2,0,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_subrev_co_ci_u32_e32 v104, vcc_lo, s0, v128, vcc_lo
v_subrev_co_ci_u32_e32 v229, vcc_lo, 0x3c0000, v58, vcc_lo
v_subrev_co_ci_u32_e32 v54, vcc_lo, v13, v141, vcc_lo
v_subrev_co_ci_u32_e32 v233, vcc_lo, -7, v0, vcc_lo
v_subrev_co_ci_u32_e32 v53, vcc_lo, -0.5, v0, vcc_lo
v_subrev_co_ci_u32_e32 v162, vcc_lo, m0, v134, vcc_lo
v_subrev_co_ci_u32_e64 v0, s14, s14, s0, s0
v_subrev_co_ci_u32_e64 v96, s26, v36, v166, s0 clamp
v_subrev_co_ci_u32_e64 v0, s24, v94, s0, s0
v_subrev_co_ci_u32_e64 v6, s0, 58, v38, s0
v_subrev_co_ci_u32_e64 v0, s50, s0, v156, s5 clamp
v_subrev_co_ci_u32_e64 v13, null, 22, s8, s14
v_subrev_co_ci_u32_e64_dpp v0, s0, v0, v46, s0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_co_u32 v28, ttmp12, s6, s0
v_subrev_co_u32 v44, s20, v102, v12
v_subrev_co_u32 v0, s0, 0x387a74c9, v24
v_subrev_co_u32 v0, s11, v68, s0
v_subrev_co_u32 v8, s0, s0, v146
v_subrev_co_u32 v0, s0, s0, s0
v_subrev_co_u32_e64_dpp v32, s0, v12, s14 dpp8:[0,0,0,2,2,0,0,0]
v_subrev_co_u32_e64_dpp v0, s0, v0, v146 quad_perm:[2,0,3,2] row_mask:0x7 bank_mask:0x8
v_subrev_co_u32_e64_dpp v216, s0, v15, s27 quad_perm:[0,0,2,0] row_mask:0x3 bank_mask:0xe bound_ctrl:1 fi:1
v_subrev_f16_dpp v60, -|v0|, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_subrev_f16_dpp v1, v0, v0 dpp8:[7,0,0,5,4,7,0,6]
v_subrev_f16_dpp v112, v94, v22 row_shl:9 row_mask:0x3 bank_mask:0xc
v_subrev_f16_dpp v101, v0, v20 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_subrev_f16_dpp v45, v30, v0 quad_perm:[3,0,2,3] row_mask:0x2 bank_mask:0x8
v_subrev_f16_dpp v64, |v66|, -v0 quad_perm:[1,0,2,0] row_mask:0x0 bank_mask:0x6
v_subrev_f16_e32 v98, s0, v12
v_subrev_f16_e32 v13, v32, v3
v_subrev_f16_e32 v66, m0, v116
v_subrev_f16_e32 v78, 13, v12
v_subrev_f16_e32 v111, ttmp8, v24
v_subrev_f16_e32 v105, -14, v0
v_subrev_f16_e64 v104, v72, v0 div:2
v_subrev_f16_e64 v0, v112, s0
v_subrev_f16_e64 v12, -v96, -v12 div:2
v_subrev_f16_e64 v0, v62, v182
v_subrev_f16_e64 v0, v26, -v160 div:2
v_subrev_f16_e64 v0, |v162|, |v160| clamp
v_subrev_f16_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,6,1,0]
v_subrev_f16_e64_dpp v0, v0, 0 quad_perm:[0,3,2,0] row_mask:0x9 bank_mask:0x0 bound_ctrl:1
v_subrev_f16_e64_dpp v82, v0, s0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x4
v_subrev_f16_e64_dpp v0, v0, |v190| quad_perm:[2,3,0,0] row_mask:0x4 bank_mask:0x2
v_subrev_f32_dpp v240, v72, v181 dpp8:[4,0,0,0,0,6,2,0]
v_subrev_f32_dpp v192, v0, v0 quad_perm:[1,1,2,2] row_mask:0x0 bank_mask:0x3
v_subrev_f32_dpp v213, v255, v0 dpp8:[4,5,0,0,0,0,0,0] fi:1
v_subrev_f32_dpp v166, |v40|, -v16 quad_perm:[2,3,2,1] row_mask:0x1 bank_mask:0x0
v_subrev_f32_dpp v152, |v68|, |v128| row_shl:12 row_mask:0x5 bank_mask:0xa bound_ctrl:1 fi:1
v_subrev_f32_dpp v126, -|v10|, v210 quad_perm:[1,0,1,1] row_mask:0x1 bank_mask:0x4 fi:1
v_subrev_f32_e32 v215, s64, v128
v_subrev_f32_e32 v67, 15, v14
v_subrev_f32_e32 v51, v0, v135
v_subrev_f32_e32 v181, src_scc, v128
v_subrev_f32_e32 v6, ttmp2, v148
v_subrev_f32_e64 v6, v74, |vcc_lo| div:2
v_subrev_f32_e64 v8, v148, v146
v_subrev_f32_e64 v0, s0, v192
v_subrev_f32_e64 v97, v84, |v188|
v_subrev_f32_e64 v26, v152, -|v152| div:2
v_subrev_f32_e64 v0, |v98|, v170 clamp
v_subrev_f32_e64_dpp v0, v0, v38 div:2 dpp8:[4,5,1,0,5,0,0,0]
v_subrev_f32_e64_dpp v0, v11, s0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf fi:1
v_subrev_f32_e64_dpp v0, |v127|, v26 dpp8:[0,0,0,0,0,0,2,1] fi:1
v_subrev_f32_e64_dpp v0, v0, v1 div:2 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f32_e64_dpp v11, v0, -v20 div:2 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_subrev_f32_e64_dpp v228, v131, s0 mul:2 quad_perm:[2,0,2,3] row_mask:0x2 bank_mask:0x0
v_subrev_nc_u32_dpp v210, v0, v145 dpp8:[3,1,0,0,0,0,1,1] fi:1
v_subrev_nc_u32_dpp v104, v206, v191 dpp8:[1,1,0,2,1,2,2,2]
v_subrev_nc_u32_dpp v23, v40, v167 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_subrev_nc_u32_dpp v126, v88, v0 row_shr:14 row_mask:0x4 bank_mask:0x7 bound_ctrl:1 fi:1
v_subrev_nc_u32_dpp v186, v9, v34 quad_perm:[0,1,2,0] row_mask:0x7 bank_mask:0x2 bound_ctrl:1
v_subrev_nc_u32_dpp v210, v78, v238 quad_perm:[1,0,3,3] row_mask:0x2 bank_mask:0xc bound_ctrl:1 fi:1
v_subrev_nc_u32_e32 v136, s12, v128
v_subrev_nc_u32_e32 v150, v0, v67
v_subrev_nc_u32_e32 v136, 0x93, v148
v_subrev_nc_u32_e32 v18, -2, v0
v_subrev_nc_u32_e32 v211, ttmp2, v1
v_subrev_nc_u32_e64 v46, v140, v75
v_subrev_nc_u32_e64 v0, s0, v170
v_subrev_nc_u32_e64 v134, v90, s0
v_subrev_nc_u32_e64 v249, 7, v111 clamp
v_subrev_nc_u32_e64 v4, 0x3a072d06, v178
v_subrev_nc_u32_e64_dpp v176, v124, v108 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_swap_b32 v46, v0
v_swaprel_b32 v50, v32
v_trig_preop_f64 v[20:21], v[44:45], s63
v_trig_preop_f64 v[0:1], v[98:99], v154 div:2
v_trig_preop_f64 v[0:1], s[0:1], s0
v_trig_preop_f64 v[0:1], v[88:89], v162
v_trig_preop_f64 v[0:1], 0x280000, v166 div:2
v_trig_preop_f64 v[16:17], |v[42:43]|, v44 clamp
v_trunc_f16_dpp v88, |v36| quad_perm:[2,2,0,2] row_mask:0xb bank_mask:0x1 fi:1
v_trunc_f16_dpp v63, v0 dpp8:[1,0,0,2,4,0,0,0]
v_trunc_f16_e32 v101, v58
v_trunc_f16_e32 v123, s0
v_trunc_f16_e64 v0, -|s4|
v_trunc_f16_e64 v100, v190
v_trunc_f16_e64 v0, s30
v_trunc_f16_e64 v92, v28 div:2
v_trunc_f16_e64 v94, v92 clamp div:2
v_trunc_f16_e64 v0, s0 div:2
v_trunc_f16_e64_dpp v90, v4 div:2 quad_perm:[3,0,2,3] row_mask:0x8 bank_mask:0xd fi:1
v_trunc_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_trunc_f16_e64_dpp v0, v155 dpp8:[5,0,0,0,0,2,3,5]
v_trunc_f16_e64_dpp v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_trunc_f32_dpp v137, v0 dpp8:[2,4,1,4,0,0,1,1]
v_trunc_f32_dpp v1, v48 quad_perm:[3,3,0,1] row_mask:0xc bank_mask:0xd
v_trunc_f32_dpp v108, -v112 row_xmask:10 row_mask:0x0 bank_mask:0xe
v_trunc_f32_dpp v20, -v141 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_trunc_f32_dpp v85, v143 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_trunc_f32_dpp v103, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_e32 v105, 52
v_trunc_f32_e32 v15, v17
v_trunc_f32_e32 v92, s0
v_trunc_f32_e32 v160, null
v_trunc_f32_e64 v50, |v6| div:2
v_trunc_f32_e64 v0, s84 div:2
v_trunc_f32_e64 v0, v134
v_trunc_f32_e64 v0, v120 div:2
v_trunc_f32_e64 v0, -v182 div:2
v_trunc_f32_e64 v0, s0
v_trunc_f32_e64_dpp v0, v215 dpp8:[0,0,0,0,0,0,0,0]
v_trunc_f32_e64_dpp v40, v0 div:2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_e64_dpp v50, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_trunc_f32_e64_dpp v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_trunc_f64_e32 v[75:76], ttmp[6:7]
v_trunc_f64_e32 v[204:205], 0x3060000
v_trunc_f64_e32 v[206:207], s[74:75]
v_trunc_f64_e32 v[1:2], v[6:7]
v_trunc_f64_e32 v[156:157], -5
v_trunc_f64_e64 v[11:12], s[0:1] div:2
v_trunc_f64_e64 v[110:111], v[32:33]
v_trunc_f64_e64 v[6:7], s[0:1]
v_trunc_f64_e64 v[0:1], |v[116:117]| clamp
v_trunc_f64_e64 v[36:37], |v[84:85]|
v_trunc_f64_e64 v[0:1], v[70:71] div:2
v_xad_u32 v48, v86, v133, v96
v_xad_u32 v3, s20, v78, v128
v_xad_u32 v0, v84, s0, s0
v_xad_u32 v13, s0, s0, s0
v_xad_u32 v0, v178, s0, v134
v_xad_u32 v0, s0, v92, s0
v_xad_u32_e64_dpp v0, v0, v134, v30 dpp8:[7,0,2,0,0,0,0,0]
v_xnor_b32_dpp v97, v0, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x7
v_xnor_b32_dpp v164, v8, v47 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_xnor_b32_dpp v148, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_xnor_b32_dpp v80, v200, v0 quad_perm:[2,0,0,1] row_mask:0x6 bank_mask:0x6 fi:1
v_xnor_b32_dpp v168, v94, v128 row_shl:9 row_mask:0x5 bank_mask:0x4
v_xnor_b32_dpp v224, v250, v128 row_shr:4 row_mask:0x3 bank_mask:0x8 fi:1
v_xnor_b32_e32 v86, 0xd0d000c, v140
v_xnor_b32_e32 v12, s0, v128
v_xnor_b32_e32 v190, ttmp15, v128
v_xnor_b32_e32 v168, v2, v134
v_xnor_b32_e32 v227, vcc_hi, v49
v_xnor_b32_e64 v53, v192, s0
v_xnor_b32_e64 v12, v152, v24
v_xnor_b32_e64 v0, s0, v32
v_xnor_b32_e64 v14, s0, s0
v_xnor_b32_e64 v36, v162, ttmp9
v_xnor_b32_e64_dpp v0, v0, s0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_xnor_b32_e64_dpp v7, v185, s0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4
v_xnor_b32_e64_dpp v114, v15, v180 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_xnor_b32_e64_dpp v48, v0, ttmp4 quad_perm:[1,2,1,3] row_mask:0x0 bank_mask:0x0 fi:1
v_xor3_b32 v0, v88, v174, v58
v_xor3_b32 v0, v96, s0, s0
v_xor3_b32 v0, s0, s0, s0
v_xor3_b32 v0, s0, v186, v156
v_xor3_b32 v0, v166, v106, s0
v_xor3_b32 v0, s0, v84, s0
v_xor3_b32_e64_dpp v2, v0, v192, v40 quad_perm:[2,3,3,0] row_mask:0x5 bank_mask:0xa
v_xor3_b32_e64_dpp v0, v36, v176, s0 dpp8:[0,0,4,7,2,0,0,0] fi:1
v_xor3_b32_e64_dpp v0, v0, s0, s0 dpp8:[7,2,1,0,0,0,1,6]
v_xor_b16 v0, v14, v138
v_xor_b16 v9, v126, s49
v_xor_b16_e64_dpp v40, v35, v24 dpp8:[3,0,0,4,7,4,5,1]
v_xor_b16_e64_dpp v52, v0, v112 quad_perm:[1,0,2,0] row_mask:0x0 bank_mask:0x0
v_xor_b16_e64_dpp v0, v0, v180 dpp8:[0,0,0,0,0,0,7,1] fi:1
v_xor_b32_dpp v150, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_dpp v226, v0, v1 dpp8:[0,0,0,0,0,0,0,0]
v_xor_b32_dpp v189, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_xor_b32_dpp v137, v82, v129 dpp8:[0,0,0,7,0,2,2,0] fi:1
v_xor_b32_dpp v3, v74, v49 row_shl:6 row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_xor_b32_dpp v64, v0, v8 row_share:8 row_mask:0x0 bank_mask:0x7 fi:1
v_xor_b32_e32 v108, s0, v128
v_xor_b32_e32 v253, 0x42018f36, v1
v_xor_b32_e32 v204, v80, v235
v_xor_b32_e32 v70, ttmp14, v128
v_xor_b32_e32 v215, exec_hi, v128
v_xor_b32_e64 v0, s0, v174
v_xor_b32_e64 v0, 0xd0008f4, s0
v_xor_b32_e64 v88, v40, v36
v_xor_b32_e64 v0, s0, s6
v_xor_b32_e64 v8, v46, s0
v_xor_b32_e64_dpp v16, v207, s51 quad_perm:[3,1,0,0] row_mask:0x9 bank_mask:0x0
v_xor_b32_e64_dpp v255, v0, v44 dpp8:[7,2,5,0,0,0,6,1] fi:1
v_xor_b32_e64_dpp v32, v104, v114 row_xmask:0 row_mask:0x0 bank_mask:0x0
flat_load_u8 v0, v[0:1]
flat_load_i8 v0, v[0:1]
flat_load_u16 v0, v[0:1]
flat_load_i16 v0, v[0:1]
scratch_load_i16 v0, off, off
flat_load_b32 v0, v[0:1]
flat_load_b64 v[0:1], v[0:1]
flat_load_b96 v[0:2], v[0:1]
flat_load_b128 v[0:3], v[0:1]
flat_store_b8 v[0:1], v0
flat_store_b16 v[0:1], v0
flat_store_b32 v[0:1], v0
global_store_b32 v[0:1], v0, off
flat_store_b64 v[0:1], v[0:1]
flat_store_b96 v[0:1], v[0:2]
flat_store_b128 v[0:1], v[0:3]
flat_load_d16_u8 v0, v[0:1]
global_load_d16_u8 v0, v[0:1], off
flat_load_d16_i8 v0, v[0:1]
flat_load_d16_b16 v0, v[0:1]
flat_load_d16_hi_u8 v0, v[0:1]
flat_load_d16_hi_i8 v0, v[0:1]
scratch_load_d16_hi_i8 v0, off, off
global_load_d16_hi_i8 v0, v[0:1], off
flat_load_d16_hi_b16 v0, v[0:1]
flat_store_d16_hi_b8 v[0:1], v0
v_dot4_f32_fp8_bf8 v32, v16, v8, v16
flat_store_d16_hi_b16 v[0:1], v0
v_dot4_f32_bf8_fp8 v32, v16, v8, v16
v_dot4_f32_fp8_fp8 v32, v16, v8, v16
buffer_store_d16_hi_format_x v0, off, s[0:3], null
v_dot4_f32_bf8_bf8 v32, v16, v8, v16
global_inv
global_wb
flat_atomic_swap_b32 v[0:1], v0
buffer_atomic_swap_b32 v0, off, s[0:3], null
flat_atomic_cmpswap_b32 v[0:1], v[0:1]
flat_atomic_add_u32 v[0:1], v0
flat_atomic_sub_u32 v[0:1], v0
flat_atomic_sub_clamp_u32 v[0:1], v0
global_atomic_sub_clamp_u32 v[0:1], v0, off
flat_atomic_min_i32 v[0:1], v0
flat_atomic_min_u32 v[0:1], v0
flat_atomic_max_i32 v[0:1], v0
global_atomic_max_i32 v[0:1], v0, off
flat_atomic_max_u32 v[0:1], v0
global_atomic_max_u32 v[0:1], v0, off
flat_atomic_and_b32 v[0:1], v0
flat_atomic_or_b32 v[0:1], v0
flat_atomic_xor_b32 v[0:1], v0
global_atomic_xor_b32 v[0:1], v0, off
flat_atomic_inc_u32 v[0:1], v0
flat_atomic_dec_u32 v[0:1], v0
v_wmma_f32_16x16x16_f16 v[32:39], v[16:19], v[8:11], v[16:23]
flat_atomic_swap_b64 v[0:1], v[0:1]
v_wmma_f32_16x16x16_bf16 v[32:39], v[16:19], v[8:11], v[16:23]
flat_atomic_cmpswap_b64 v[0:1], v[0:3]
global_atomic_cmpswap_b64 v[0:1], v[0:3], off
v_wmma_f16_16x16x16_f16 v[32:35], v[16:19], v[8:11], v[16:19]
flat_atomic_add_u64 v[0:1], v[0:1]
global_atomic_add_u64 v[0:1], v[0:1], off
v_wmma_bf16_16x16x16_bf16 v[32:35], v[16:19], v[8:11], v[16:19]
flat_atomic_sub_u64 v[0:1], v[0:1]
v_wmma_i32_16x16x16_iu8 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_min_i64 v[0:1], v[0:1]
v_wmma_i32_16x16x16_iu4 v[32:39], v16, v8, v[16:23]
flat_atomic_min_u64 v[0:1], v[0:1]
buffer_atomic_min_u64 v[0:1], off, s[0:3], null
v_wmma_f32_16x16x16_fp8_fp8 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_max_i64 v[0:1], v[0:1]
global_atomic_max_i64 v[0:1], v[0:1], off
v_wmma_f32_16x16x16_fp8_bf8 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_max_u64 v[0:1], v[0:1]
v_wmma_f32_16x16x16_bf8_fp8 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_and_b64 v[0:1], v[0:1]
v_wmma_f32_16x16x16_bf8_bf8 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_or_b64 v[0:1], v[0:1]
global_atomic_or_b64 v[0:1], v[0:1], off
v_wmma_i32_16x16x32_iu4 v[32:39], v[16:17], v[8:9], v[16:23]
flat_atomic_xor_b64 v[0:1], v[0:1]
buffer_atomic_xor_b64 v[0:1], off, s[0:3], null
flat_atomic_inc_u64 v[0:1], v[0:1]
flat_atomic_dec_u64 v[0:1], v[0:1]
global_atomic_dec_u64 v[0:1], v[0:1], off
global_wbinv
flat_atomic_cond_sub_u32 v[0:1], v0
v_swmmac_f32_16x16x32_f16 v[32:39], v[16:19], v[8:15], v16
s_barrier_init s0
flat_atomic_min_num_f32 v[0:1], v0
v_swmmac_f32_16x16x32_bf16 v[32:39], v[16:19], v[8:15], v16
flat_atomic_max_num_f32 v[0:1], v0
global_atomic_max_num_f32 v[0:1], v0, off
v_swmmac_f16_16x16x32_f16 v[32:35], v[16:19], v[8:15], v16
global_load_block v[0:31], v[0:1], off
v_swmmac_bf16_16x16x32_bf16 v[32:35], v[16:19], v[8:15], v16
v_swmmac_i32_16x16x32_iu8 v[32:39], v[16:17], v[8:11], v16
v_swmmac_i32_16x16x32_iu4 v[32:39], v16, v[8:9], v16
flat_atomic_add_f32 v[0:1], v0
v_swmmac_i32_16x16x64_iu4 v[32:39], v[16:17], v[8:11], v16
v_swmmac_f32_16x16x32_fp8_fp8 v[32:39], v[16:17], v[8:11], v16
v_swmmac_f32_16x16x32_fp8_bf8 v[32:39], v[16:17], v[8:11], v16
flat_atomic_pk_add_f16 v[0:1], v0
v_swmmac_f32_16x16x32_bf8_fp8 v[32:39], v[16:17], v[8:11], v16
flat_atomic_pk_add_bf16 v[0:1], v0
global_atomic_pk_add_bf16 v[0:1], v0, off
v_swmmac_f32_16x16x32_bf8_bf8 v[32:39], v[16:17], v[8:11], v16
global_atomic_ordered_add_b64 v[0:1], v[0:1], off
tbuffer_load_format_xyz v[0:2], off, s[0:3], null
tbuffer_load_format_xyzw v[0:3], off, s[0:3], null
tbuffer_store_format_xy v[0:1], off, s[0:3], null
tbuffer_store_d16_format_xyz v[0:1], off, s[0:3], null
v_writelane_b32 v32, v16/*Invalid register, operand has 'SRegOrLds_32' register class*/, v8/*Invalid register, operand has 'SReg_32' register class*/
