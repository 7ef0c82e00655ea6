buffer_atomic_add v72, off, s[0:3], s0 offset:1024
buffer_atomic_add v0, off, s[40:43], s2 offset:3597 slc
buffer_atomic_add v40, off, s[0:3], s0
buffer_atomic_add v92, off, ttmp[4:7], s2 offset:1852 slc
buffer_atomic_add v65, v124, s[0:3], s0 idxen offset:2058
buffer_atomic_add v251, off, s[0:3], s0 offset:1536 glc
buffer_atomic_add_x2 v[0:1], v0, s[0:3], s0 offen offset:256 glc
buffer_atomic_add_x2 v[0:1], off, ttmp[4:7], s3 offset:2048 slc
buffer_atomic_add_x2 v[0:1], off, s[0:3], s28 offset:3
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0
buffer_atomic_add_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_add_x2 v[0:1], v[215:216], ttmp[8:11], s28 idxen offen offset:2138 glc slc
buffer_atomic_and v0, off, s[88:91], s0 offset:44
buffer_atomic_and v0, off, s[24:27], s0 offset:84 slc
buffer_atomic_and v0, off, ttmp[8:11], s7 slc
buffer_atomic_and v66, off, ttmp[4:7], 12 offset:229 slc
buffer_atomic_and v169, v0, s[16:19], s100 idxen offset:1072 glc
buffer_atomic_and v60, off, s[28:31], s0
buffer_atomic_and_x2 v[0:1], off, s[0:3], s0
buffer_atomic_and_x2 v[45:46], off, s[16:19], s0 offset:40
buffer_atomic_and_x2 v[224:225], v[158:159], s[0:3], s36 idxen offen offset:3092
buffer_atomic_and_x2 v[63:64], v[252:253], ttmp[4:7], s40 idxen offen slc
buffer_atomic_and_x2 v[0:1], off, s[0:3], ttmp4 offset:48
buffer_atomic_and_x2 v[123:124], off, ttmp[4:7], s0 slc
buffer_atomic_cmpswap v[2:3], off, s[48:51], s50 offset:216
buffer_atomic_cmpswap v[0:1], off, s[64:67], s0 offset:768 slc
buffer_atomic_cmpswap v[25:26], v0, s[0:3], s0 idxen offset:512 glc
buffer_atomic_cmpswap v[0:1], off, s[0:3], s0
buffer_atomic_cmpswap v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_cmpswap v[0:1], off, ttmp[8:11], s16 offset:1 slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[32:35], s0 offset:192
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s0
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[4:7], s0 slc
buffer_atomic_cmpswap_x2 v[84:87], off, s[24:27], -0.5 offset:96
buffer_atomic_cmpswap_x2 v[0:3], v[0:1], s[0:3], s0 idxen offen offset:1536 glc
buffer_atomic_cmpswap_x2 v[5:8], off, s[0:3], ttmp14 offset:1
buffer_atomic_csub v0, off, s[0:3], s0 offset:2
buffer_atomic_csub v252, v[124:125], s[48:51], s64 idxen offen offset:1031
buffer_atomic_csub v0, off, s[0:3], s0
buffer_atomic_csub v0, off, ttmp[12:15], s0
buffer_atomic_csub v8, off, ttmp[4:7], s0 slc
buffer_atomic_csub v7, off, s[0:3], s4 offset:2048 glc
buffer_atomic_dec v0, v0, ttmp[8:11], s15 idxen offset:768 slc
buffer_atomic_dec v82, off, s[96:99], 34
buffer_atomic_dec v176, v0, s[60:63], s0 idxen offset:256
buffer_atomic_dec v0, off, s[12:15], src_private_base offset:24
buffer_atomic_dec v0, off, ttmp[0:3], s0 slc
buffer_atomic_dec v0, off, s[0:3], s0
buffer_atomic_dec_x2 v[0:1], off, s[0:3], s7
buffer_atomic_dec_x2 v[128:129], v[0:1], s[0:3], s74 idxen offen offset:3130
buffer_atomic_dec_x2 v[0:1], v0, s[0:3], s0 idxen offset:1024
buffer_atomic_dec_x2 v[6:7], v8, s[0:3], s0 offen offset:6
buffer_atomic_dec_x2 v[5:6], v92, ttmp[4:7], ttmp0 idxen offset:3088
buffer_atomic_dec_x2 v[0:1], off, ttmp[4:7], s11
buffer_atomic_fcmpswap v[0:1], off, s[0:3], s94 offset:52
buffer_atomic_fcmpswap v[4:5], off, s[0:3], s0
buffer_atomic_fcmpswap v[36:37], v125, s[20:23], s20 offen
buffer_atomic_fcmpswap v[12:13], off, s[88:91], s24 offset:123 slc
buffer_atomic_fcmpswap v[83:84], v48, s[16:19], 26 offen offset:1029 slc
buffer_atomic_fcmpswap v[32:33], v1, ttmp[4:7], s20 idxen offset:1200
buffer_atomic_fcmpswap_x2 v[214:217], v67, ttmp[4:7], 40 offen offset:2692 glc
buffer_atomic_fcmpswap_x2 v[0:3], v[0:1], s[0:3], s0 idxen offen offset:2048
buffer_atomic_fcmpswap_x2 v[0:3], v2, s[0:3], s68 offen offset:2304 glc
buffer_atomic_fcmpswap_x2 v[35:38], off, s[0:3], s0 offset:1036
buffer_atomic_fcmpswap_x2 v[0:3], off, s[0:3], s0
buffer_atomic_fcmpswap_x2 v[58:61], off, ttmp[4:7], s40 offset:94 slc
buffer_atomic_fmax v0, v0, s[0:3], s0 offen offset:1024
buffer_atomic_fmax v0, v124, s[16:19], s20 offen offset:2082 glc slc
buffer_atomic_fmax v131, off, s[24:27], 0.15915494 offset:116
buffer_atomic_fmax v18, off, s[0:3], s0 offset:14
buffer_atomic_fmax v0, off, s[0:3], s0
buffer_atomic_fmax v114, v211, ttmp[4:7], s48 offen offset:3585 slc
buffer_atomic_fmax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_fmax_x2 v[0:1], v0, ttmp[8:11], 27 offen offset:2048 slc
buffer_atomic_fmax_x2 v[16:17], off, s[48:51], s0 offset:3075
buffer_atomic_fmax_x2 v[0:1], v0, s[0:3], s0 idxen offset:2886 glc
buffer_atomic_fmax_x2 v[0:1], off, s[36:39], s60 offset:4 slc
buffer_atomic_fmax_x2 v[28:29], off, ttmp[8:11], exec_lo slc
buffer_atomic_fmin v0, off, s[0:3], s0
buffer_atomic_fmin v52, off, ttmp[4:7], 56 offset:19
buffer_atomic_fmin v0, v90, s[0:3], s0 offen offset:1071
buffer_atomic_fmin v0, off, s[96:99], s14 offset:28
buffer_atomic_fmin v168, v[193:194], ttmp[8:11], 34 idxen offen offset:243 slc
buffer_atomic_fmin_x2 v[36:37], off, s[0:3], s8 offset:64
buffer_atomic_fmin_x2 v[108:109], v6, s[96:99], s32 offen offset:1240
buffer_atomic_fmin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_fmin_x2 v[44:45], v248, s[0:3], s28 idxen offset:2048
buffer_atomic_fmin_x2 v[88:89], off, s[0:3], 43 offset:22
buffer_atomic_fmin_x2 v[7:8], v63, s[44:47], s32 idxen offset:2114 glc
buffer_atomic_inc v0, v[40:41], s[0:3], 8 idxen offen offset:342
buffer_atomic_inc v13, off, s[0:3], src_execz offset:4
buffer_atomic_inc v162, v[124:125], s[32:35], s23 idxen offen offset:2061 glc slc
buffer_atomic_inc v4, v2, s[80:83], s40 offen offset:2816 glc
buffer_atomic_inc v132, v7, s[0:3], 18 offen offset:3072
buffer_atomic_inc v0, off, s[64:67], s0
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s0
buffer_atomic_inc_x2 v[31:32], v[0:1], s[28:31], s59 idxen offen offset:768 glc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s0 offset:88
buffer_atomic_or v4, off, ttmp[8:11], s60 offset:8 slc
buffer_atomic_or v22, off, s[32:35], s0
buffer_atomic_or v254, off, s[0:3], 53
buffer_atomic_or v74, off, s[0:3], s0 offset:36
buffer_atomic_or v0, off, s[32:35], s95 offset:3 slc
buffer_atomic_or v104, v0, s[48:51], s0 idxen offset:1970
buffer_atomic_or_x2 v[0:1], off, s[0:3], s0
buffer_atomic_or_x2 v[0:1], v93, s[0:3], s58 offen offset:4
buffer_atomic_or_x2 v[4:5], v[2:3], s[48:51], s1 idxen offen offset:4
buffer_atomic_or_x2 v[0:1], off, s[0:3], s0 offset:3840
buffer_atomic_or_x2 v[229:230], v125, s[0:3], s38 offen offset:1084 glc
buffer_atomic_or_x2 v[0:1], off, s[0:3], ttmp10 offset:78
buffer_atomic_smax v14, v[0:1], s[0:3], s52 idxen offen
buffer_atomic_smax v52, off, ttmp[8:11], s0 slc
buffer_atomic_smax v0, off, ttmp[4:7], s0 offset:32
buffer_atomic_smax v242, off, s[0:3], s0
buffer_atomic_smax v14, v[13:14], ttmp[12:15], 37 idxen offen offset:2104
buffer_atomic_smax v82, off, s[8:11], s0 offset:65 slc
buffer_atomic_smax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smax_x2 v[0:1], off, s[0:3], s0 offset:1140
buffer_atomic_smax_x2 v[251:252], off, s[0:3], ttmp0 offset:2051
buffer_atomic_smax_x2 v[14:15], v[189:190], ttmp[4:7], s11 idxen offen offset:1024 slc
buffer_atomic_smax_x2 v[0:1], v0, s[40:43], s0 idxen offset:2100
buffer_atomic_smax_x2 v[24:25], off, s[96:99], vcc_lo offset:2610
buffer_atomic_smin v8, off, s[0:3], s0 offset:3079
buffer_atomic_smin v0, v4, ttmp[4:7], s34 idxen offset:2 slc
buffer_atomic_smin v0, off, s[32:35], s0
buffer_atomic_smin v248, off, ttmp[8:11], s78 offset:1024 slc
buffer_atomic_smin v11, v5, s[84:87], s24 offen offset:3158 slc
buffer_atomic_smin_x2 v[0:1], v0, s[0:3], s54 idxen offset:48
buffer_atomic_smin_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_smin_x2 v[140:141], off, s[4:7], s28
buffer_atomic_smin_x2 v[58:59], off, s[0:3], s62 offset:3151
buffer_atomic_smin_x2 v[20:21], v[125:126], s[48:51], s3 idxen offen offset:518 glc
buffer_atomic_smin_x2 v[9:10], v0, ttmp[4:7], s0 offen offset:554 slc
buffer_atomic_sub v8, off, ttmp[8:11], s74 offset:127 slc
buffer_atomic_sub v0, off, s[0:3], s0 offset:3584
buffer_atomic_sub v12, off, s[60:63], src_shared_limit offset:20
buffer_atomic_sub v95, off, s[0:3], s0
buffer_atomic_sub v0, off, ttmp[4:7], s0 slc
buffer_atomic_sub v0, v0, s[0:3], s0 offen offset:2816
buffer_atomic_sub_x2 v[0:1], off, s[0:3], s0
buffer_atomic_sub_x2 v[16:17], off, ttmp[8:11], s5 offset:199 slc
buffer_atomic_sub_x2 v[161:162], v[0:1], ttmp[4:7], s15 idxen offen offset:2084 slc
buffer_atomic_sub_x2 v[0:1], off, s[0:3], 32 offset:3364
buffer_atomic_sub_x2 v[0:1], off, s[0:3], s58 offset:24
buffer_atomic_sub_x2 v[0:1], v0, ttmp[8:11], s0 offen slc
buffer_atomic_swap v66, off, ttmp[4:7], 6 slc
buffer_atomic_swap v0, off, s[0:3], s0
buffer_atomic_swap v60, off, s[0:3], s0 offset:548
buffer_atomic_swap v3, v[124:125], s[48:51], s56 idxen offen offset:1076
buffer_atomic_swap v66, v[0:1], s[48:51], s15 idxen offen offset:1634 glc
buffer_atomic_swap v1, off, s[96:99], s60 offset:1266 glc
buffer_atomic_swap_x2 v[3:4], v[0:1], s[40:43], -10 idxen offen offset:564 glc slc
buffer_atomic_swap_x2 v[0:1], off, s[0:3], s0
buffer_atomic_swap_x2 v[0:1], off, s[8:11], s0 offset:2560
buffer_atomic_swap_x2 v[0:1], v[72:73], s[0:3], s0 idxen offen offset:2816
buffer_atomic_swap_x2 v[0:1], off, ttmp[8:11], s48 offset:512 slc
buffer_atomic_swap_x2 v[11:12], v124, s[0:3], s0 idxen offset:2048 glc
buffer_atomic_umax v0, off, s[40:43], s0 offset:1024
buffer_atomic_umax v212, v232, s[0:3], src_pops_exiting_wave_id offen offset:3072
buffer_atomic_umax v0, v125, s[0:3], s0 offen offset:3660 glc
buffer_atomic_umax v0, off, s[76:79], s0 offset:121 slc
buffer_atomic_umax v52, v124, s[60:63], s0 offen offset:3079
buffer_atomic_umax v56, off, ttmp[4:7], s0 slc
buffer_atomic_umax_x2 v[0:1], off, s[0:3], s0 offset:78
buffer_atomic_umax_x2 v[0:1], off, ttmp[4:7], 26 offset:1762
buffer_atomic_umax_x2 v[89:90], off, s[0:3], -11
buffer_atomic_umax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_umax_x2 v[0:1], v0, s[52:55], s0 idxen offset:2816
buffer_atomic_umax_x2 v[36:37], off, ttmp[4:7], s0 slc
buffer_atomic_umin v63, v4, s[0:3], s75 idxen offset:1032
buffer_atomic_umin v41, off, s[96:99], s85 offset:1362 slc
buffer_atomic_umin v28, off, s[8:11], s11 offset:16
buffer_atomic_umin v0, off, s[0:3], s0 offset:2048 glc
buffer_atomic_umin v0, off, s[0:3], s0
buffer_atomic_umin v32, off, ttmp[4:7], s4 offset:102 slc
buffer_atomic_umin_x2 v[12:13], v7, s[0:3], src_shared_limit idxen offset:70 glc
buffer_atomic_umin_x2 v[44:45], v0, s[80:83], s74 idxen offset:2566 glc
buffer_atomic_umin_x2 v[8:9], off, s[0:3], -4.0 offset:116
buffer_atomic_umin_x2 v[16:17], off, ttmp[8:11], s0 offset:4 slc
buffer_atomic_umin_x2 v[6:7], off, ttmp[4:7], s0 slc
buffer_atomic_umin_x2 v[207:208], off, s[80:83], s55 offset:2820
buffer_atomic_xor v12, v168, s[0:3], s11 offen offset:2088
buffer_atomic_xor v0, off, s[20:23], s32 offset:2938
buffer_atomic_xor v0, off, s[0:3], s0
buffer_atomic_xor v98, off, ttmp[8:11], s10 offset:40 slc
buffer_atomic_xor v0, off, ttmp[4:7], s41
buffer_atomic_xor v40, off, s[64:67], s4 offset:1548 slc
buffer_atomic_xor_x2 v[16:17], off, s[0:3], 57 offset:2048
buffer_atomic_xor_x2 v[24:25], off, s[100:103], s9 offset:9 slc
buffer_atomic_xor_x2 v[0:1], off, ttmp[8:11], s49 slc
buffer_atomic_xor_x2 v[36:37], off, s[0:3], s1 offset:3584
buffer_atomic_xor_x2 v[36:37], v[132:133], s[8:11], s0 idxen offen offset:3285
buffer_atomic_xor_x2 v[89:90], v69, ttmp[8:11], -2.0 idxen offset:280 slc
buffer_gl0_inv
buffer_gl1_inv
buffer_load_dword off, ttmp[8:11], s8 offset:3608 slc lds
buffer_load_dword v125, s[0:3], s0 offen glc lds
buffer_load_dword v168, off, s[32:35], s0 offset:2385 slc
buffer_load_dword off, s[32:35], s0 offset:148 glc lds
buffer_load_dword v1, off, s[0:3], s32
buffer_load_dword off, s[0:3], s0 lds
buffer_load_dwordx2 v[0:1], off, s[0:3], s12
buffer_load_dwordx2 v[0:1], off, s[0:3], s0 offset:130
buffer_load_dwordx2 v[0:1], off, s[48:51], 41
buffer_load_dwordx2 v[59:61], off, s[40:43], ttmp14 tfe
buffer_load_dwordx2 v[0:1], v41, ttmp[4:7], s38 offen offset:2561 slc
buffer_load_dwordx2 v[14:15], off, ttmp[8:11], s90 offset:111 slc
buffer_load_dwordx3 v[0:2], off, s[0:3], s0
buffer_load_dwordx3 v[97:99], off, s[0:3], -5
buffer_load_dwordx3 v[0:2], off, s[0:3], s0 offset:156
buffer_load_dwordx3 v[42:45], off, s[72:75], s14 offset:3644 glc tfe
buffer_load_dwordx3 v[0:2], v56, s[0:3], s16 idxen offset:2241 glc
buffer_load_dwordx3 v[4:6], v[98:99], s[0:3], s93 idxen offen
buffer_load_dwordx4 v[0:3], off, s[0:3], s0
buffer_load_dwordx4 v[0:3], off, s[0:3], s48 offset:44
buffer_load_dwordx4 v[13:17], v1, s[0:3], s10 idxen offset:3584 glc slc dlc tfe
buffer_load_dwordx4 v[34:37], off, s[20:23], s0 offset:2096 slc
buffer_load_dwordx4 v[0:4], off, s[88:91], s0 offset:1914 tfe
buffer_load_dwordx4 v[0:3], off, s[32:35], s20 offset:3584 slc dlc
buffer_load_format_d16_hi_x v0, off, s[96:99], s91 offset:262 slc
buffer_load_format_d16_hi_x v0, off, s[0:3], s97
buffer_load_format_d16_hi_x v0, off, ttmp[4:7], s0 slc
buffer_load_format_d16_hi_x v0, off, s[0:3], s32 offset:49
buffer_load_format_d16_hi_x v0, off, s[0:3], 12
buffer_load_format_d16_hi_x v[0:1], off, s[68:71], s0 tfe
buffer_load_format_d16_x v3, off, s[16:19], s0 offset:20
buffer_load_format_d16_x v4, v24, ttmp[4:7], s10 offen offset:2048 glc slc dlc
buffer_load_format_d16_x v8, off, s[40:43], s0 offset:1120 slc
buffer_load_format_d16_x v0, v125, s[0:3], s104 offen
buffer_load_format_d16_x v0, off, s[0:3], s5
buffer_load_format_d16_x v174, off, ttmp[8:11], s0 offset:3072 slc
buffer_load_format_d16_xy v[56:57], v0, s[68:71], s6 offen offset:2164 tfe
buffer_load_format_d16_xy v190, off, s[0:3], s0
buffer_load_format_d16_xy v208, off, s[24:27], s70 offset:28
buffer_load_format_d16_xy v0, v[124:125], s[0:3], s0 idxen offen offset:2072 glc
buffer_load_format_d16_xy v0, off, ttmp[4:7], s0 slc
buffer_load_format_d16_xy v5, off, ttmp[8:11], s39 offset:2561 slc
buffer_load_format_d16_xyz v[112:114], off, s[76:79], s0 offset:3840 tfe
buffer_load_format_d16_xyz v[106:107], off, s[0:3], s48 offset:3833
buffer_load_format_d16_xyz v[0:1], off, s[0:3], s0
buffer_load_format_d16_xyz v[0:1], off, ttmp[8:11], s0 slc
buffer_load_format_d16_xyz v[10:11], v1, s[60:63], s20 offen offset:1292
buffer_load_format_d16_xyz v[20:21], v[156:157], s[56:59], s0 idxen offen offset:3592 glc
buffer_load_format_d16_xyzw v[94:95], off, s[48:51], s0 offset:520
buffer_load_format_d16_xyzw v[55:56], off, s[4:7], s0 offset:14 slc
buffer_load_format_d16_xyzw v[48:49], v[106:107], s[0:3], ttmp0 idxen offen offset:2308
buffer_load_format_d16_xyzw v[0:1], off, ttmp[8:11], s104 slc
buffer_load_format_d16_xyzw v[0:1], off, s[0:3], s0
buffer_load_format_d16_xyzw v[0:1], v[0:1], s[48:51], s92 idxen offen offset:1536 glc
buffer_load_format_x v0, off, ttmp[8:11], s5 offset:4 slc
buffer_load_format_x v54, off, s[0:3], 1 offset:130
buffer_load_format_x v[0:1], ttmp[8:11], s40 idxen offen offset:3188 glc slc lds
buffer_load_format_x off, s[80:83], s0 lds
buffer_load_format_x v69, off, s[52:55], s56 offset:98 slc
buffer_load_format_x v[142:143], s[0:3], s14 idxen offen offset:3104 glc lds
buffer_load_format_xy v[52:53], v124, s[48:51], s72 offen offset:2242 dlc
buffer_load_format_xy v[0:1], v0, s[0:3], s0 idxen offset:1183 glc dlc
buffer_load_format_xy v[206:208], v183, ttmp[8:11], 0.15915494 idxen offset:1481 glc slc tfe
buffer_load_format_xy v[61:62], off, s[0:3], s0
buffer_load_format_xy v[0:1], v0, s[0:3], s0 offen offset:2218 glc dlc
buffer_load_format_xy v[61:62], v0, ttmp[8:11], s0 idxen offset:2048 slc
buffer_load_format_xyz v[12:14], off, s[0:3], s0 offset:58
buffer_load_format_xyz v[0:2], off, ttmp[8:11], s0 slc
buffer_load_format_xyz v[0:2], off, s[0:3], 2.0 offset:50
buffer_load_format_xyz v[40:42], off, ttmp[8:11], s9 offset:4 slc
buffer_load_format_xyz v[7:9], off, ttmp[4:7], s4
buffer_load_format_xyz v[0:2], off, s[0:3], s0
buffer_load_format_xyzw v[0:4], off, ttmp[8:11], s4 offset:28 tfe
buffer_load_format_xyzw v[4:7], v[18:19], ttmp[4:7], 31 idxen offen offset:1174 glc slc
buffer_load_format_xyzw v[26:29], off, s[88:91], s26 slc
buffer_load_format_xyzw v[52:55], off, s[0:3], s0
buffer_load_format_xyzw v[79:82], off, s[20:23], s72 offset:3300
buffer_load_format_xyzw v[5:8], v234, s[64:67], s0 idxen offset:1064
buffer_load_sbyte off, ttmp[8:11], ttmp4 slc lds
buffer_load_sbyte v0, off, ttmp[8:11], s0 slc
buffer_load_sbyte off, ttmp[8:11], s0 slc lds
buffer_load_sbyte v[54:55], s[0:3], ttmp0 idxen offen offset:2816 glc lds
buffer_load_sbyte off, s[64:67], s56 offset:5 lds
buffer_load_sbyte v[0:1], off, s[8:11], s0 offset:106 tfe
buffer_load_sbyte_d16 v[10:11], off, s[52:55], exec_hi offset:2555 slc tfe
buffer_load_sbyte_d16 v0, off, s[0:3], s0
buffer_load_sbyte_d16 v56, off, s[80:83], s2 offset:40
buffer_load_sbyte_d16 v28, v[34:35], ttmp[4:7], s2 idxen offen offset:788 dlc
buffer_load_sbyte_d16 v88, v[0:1], s[0:3], s89 idxen offen offset:3085
buffer_load_sbyte_d16 v205, v221, s[40:43], s4 offen offset:3524 glc dlc
buffer_load_sbyte_d16_hi v0, off, s[0:3], s0
buffer_load_sbyte_d16_hi v33, v[0:1], ttmp[8:11], s0 idxen offen offset:2048 glc slc
buffer_load_sbyte_d16_hi v[16:17], v[8:9], s[88:91], 45 idxen offen offset:1536 slc tfe
buffer_load_sbyte_d16_hi v0, off, s[0:3], s29 offset:3
buffer_load_sbyte_d16_hi v44, off, ttmp[8:11], s0 offset:5 slc
buffer_load_sbyte_d16_hi v0, v124, s[40:43], s40 offen offset:3132 slc
buffer_load_short_d16 v0, off, s[0:3], s0
buffer_load_short_d16 v207, off, ttmp[4:7], s0 offset:3640 slc
buffer_load_short_d16 v36, off, s[0:3], s3 offset:124
buffer_load_short_d16 v[172:173], v2, s[60:63], s12 idxen offset:1274 tfe
buffer_load_short_d16 v[46:47], off, s[16:19], s11 offset:1063 tfe
buffer_load_short_d16 v0, v32, s[56:59], s0 idxen offset:3648 glc
buffer_load_short_d16_hi v62, v199, ttmp[0:3], s20 offen offset:21 slc
buffer_load_short_d16_hi v0, off, ttmp[8:11], ttmp4 slc
buffer_load_short_d16_hi v60, off, s[32:35], s6 offset:3568
buffer_load_short_d16_hi v224, v27, s[0:3], s0 idxen offset:1024 glc
buffer_load_short_d16_hi v226, off, s[0:3], 0 offset:183
buffer_load_short_d16_hi v[0:1], off, s[88:91], s0 offset:10 slc tfe
buffer_load_sshort off, s[12:15], s96 offset:56 slc lds
buffer_load_sshort v0, off, s[0:3], s28 offset:52
buffer_load_sshort v0, off, s[48:51], s0
buffer_load_sshort off, s[0:3], s0 lds
buffer_load_sshort v[13:14], v[106:107], ttmp[8:11], s0 idxen offen offset:2616 glc tfe
buffer_load_sshort off, s[56:59], s0 offset:2076 lds
buffer_load_ubyte off, s[0:3], s24 lds
buffer_load_ubyte v0, off, s[0:3], s0
buffer_load_ubyte v0, off, s[0:3], s0 offset:2560
buffer_load_ubyte v36, off, ttmp[8:11], s16 offset:2344 slc
buffer_load_ubyte v94, ttmp[4:7], s52 offen offset:2568 slc lds
buffer_load_ubyte v108, v40, ttmp[4:7], s10 offen offset:2304 glc slc dlc
buffer_load_ubyte_d16 v126, off, s[32:35], s32 offset:2840 dlc
buffer_load_ubyte_d16 v0, off, s[0:3], s0
buffer_load_ubyte_d16 v1, off, s[36:39], s90 offset:2551
buffer_load_ubyte_d16 v4, v[56:57], s[20:23], s40 idxen offen offset:88
buffer_load_ubyte_d16 v235, v0, ttmp[12:15], s52 offen offset:1060 slc dlc
buffer_load_ubyte_d16 v151, v[16:17], s[48:51], s2 idxen offen offset:3626 glc slc dlc
buffer_load_ubyte_d16_hi v44, off, s[16:19], s40 offset:2642
buffer_load_ubyte_d16_hi v0, v[124:125], ttmp[12:15], s9 idxen offen offset:2560
buffer_load_ubyte_d16_hi v36, off, s[0:3], s3
buffer_load_ubyte_d16_hi v0, off, s[16:19], s0 slc
buffer_load_ubyte_d16_hi v0, off, s[0:3], s9 offset:3072 glc
buffer_load_ubyte_d16_hi v36, off, s[20:23], -3 offset:1549
buffer_load_ushort v0, s[0:3], s0 offen offset:2848 lds
buffer_load_ushort v0, off, s[0:3], s0 offset:1792
buffer_load_ushort off, s[0:3], s0 offset:44 lds
buffer_load_ushort v46, v[20:21], s[64:67], s0 idxen offen offset:2048 dlc
buffer_load_ushort v0, off, ttmp[8:11], s0 slc
buffer_load_ushort v1, v58, s[0:3], s0 idxen offset:2574 glc dlc
buffer_store_byte v0, off, s[0:3], s0
buffer_store_byte v0, off, s[0:3], s20 offset:1031
buffer_store_byte v116, off, ttmp[8:11], s72 offset:1540 slc
buffer_store_byte v54, v13, ttmp[12:15], ttmp6 idxen offset:2071 glc slc dlc
buffer_store_byte v0, v[125:126], s[68:71], exec_hi idxen offen offset:629 dlc
buffer_store_byte v0, v[2:3], s[44:47], s98 idxen offen offset:1280 dlc
buffer_store_byte_d16_hi v8, v0, s[36:39], s8 idxen offset:3378 glc
buffer_store_byte_d16_hi v98, off, s[0:3], s95 offset:92
buffer_store_byte_d16_hi v0, off, s[0:3], s0
buffer_store_byte_d16_hi v0, off, s[72:75], s102 offset:1263 glc
buffer_store_byte_d16_hi v28, off, s[48:51], 61 offset:60
buffer_store_byte_d16_hi v108, v0, s[56:59], s0 offen offset:2108 slc
buffer_store_dword v150, v122, s[56:59], s96 offen offset:2080
buffer_store_dword v126, v68, ttmp[8:11], s101 offen offset:512 glc slc
buffer_store_dword v36, off, s[48:51], s0 offset:147
buffer_store_dword v100, off, ttmp[4:7], s20 slc
buffer_store_dword v60, off, s[0:3], s0 glc
buffer_store_dword v205, off, s[0:3], s0
buffer_store_dwordx2 v[0:1], v[124:125], ttmp[4:7], s0 idxen offen offset:693 glc
buffer_store_dwordx2 v[2:3], v[0:1], s[0:3], s0 idxen offen offset:2181 glc dlc
buffer_store_dwordx2 v[228:229], off, ttmp[8:11], s0 slc
buffer_store_dwordx2 v[22:23], off, s[32:35], 24
buffer_store_dwordx2 v[0:1], v121, s[0:3], s0 idxen offset:4068 glc
buffer_store_dwordx2 v[233:234], v[0:1], s[0:3], s0 idxen offen offset:1024
buffer_store_dwordx3 v[0:2], off, s[0:3], -4
buffer_store_dwordx3 v[125:127], v[4:5], s[52:55], s35 idxen offen offset:16 glc dlc
buffer_store_dwordx3 v[0:2], off, s[0:3], s0
buffer_store_dwordx3 v[0:2], v127, s[0:3], s12 idxen offset:98
buffer_store_dwordx3 v[153:155], off, ttmp[8:11], s7 slc
buffer_store_dwordx3 v[0:2], v0, s[96:99], s5 idxen offset:2816 glc slc dlc
buffer_store_dwordx4 v[44:47], v[94:95], ttmp[4:7], s0 idxen offen offset:1239 slc
buffer_store_dwordx4 v[0:3], off, s[0:3], s92 offset:11
buffer_store_dwordx4 v[0:3], off, ttmp[4:7], s0 slc
buffer_store_dwordx4 v[0:3], off, ttmp[4:7], s0
buffer_store_dwordx4 v[15:18], v[5:6], ttmp[4:7], s4 idxen offen offset:374 glc slc dlc
buffer_store_dwordx4 v[0:3], v[124:125], s[0:3], s11 idxen offen offset:2304 glc dlc
buffer_store_format_d16_hi_x v0, off, s[40:43], s0 offset:132 slc
buffer_store_format_d16_hi_x v46, off, s[4:7], s50 offset:752 glc
buffer_store_format_d16_hi_x v36, off, s[0:3], s0
buffer_store_format_d16_hi_x v7, v[13:14], s[60:63], s53 idxen offen offset:3584 glc
buffer_store_format_d16_hi_x v20, v[0:1], s[80:83], s0 idxen offen offset:2048 dlc
buffer_store_format_d16_hi_x v54, off, s[0:3], s21 offset:22
buffer_store_format_d16_x v0, off, ttmp[8:11], s0 slc
buffer_store_format_d16_x v0, off, s[0:3], 62 offset:512
buffer_store_format_d16_x v0, off, s[0:3], s0
buffer_store_format_d16_x v0, v[0:1], ttmp[8:11], s0 idxen offen offset:3072 slc dlc
buffer_store_format_d16_x v1, v0, s[48:51], s10 offen offset:1892
buffer_store_format_d16_xy v72, off, s[28:31], s0
buffer_store_format_d16_xy v50, v[10:11], ttmp[8:11], s20 idxen offen offset:236 slc
buffer_store_format_d16_xy v99, v127, ttmp[4:7], -1.0 idxen offset:1068 slc
buffer_store_format_d16_xy v0, off, ttmp[4:7], s8 slc
buffer_store_format_d16_xy v77, off, s[76:79], s0 offset:962
buffer_store_format_d16_xy v24, v[127:128], s[32:35], s24 idxen offen offset:2108
buffer_store_format_d16_xyz v[0:1], v0, s[80:83], 9 offen offset:3584 slc dlc
buffer_store_format_d16_xyz v[0:1], off, s[0:3], s66 offset:9
buffer_store_format_d16_xyz v[0:1], off, ttmp[8:11], s4 slc
buffer_store_format_d16_xyz v[0:1], v0, s[16:19], s0 offen offset:1792
buffer_store_format_d16_xyz v[4:5], off, s[72:75], 17
buffer_store_format_d16_xyz v[86:87], v0, s[4:7], s0 offen offset:2104 glc
buffer_store_format_d16_xyzw v[237:238], off, s[0:3], s0 offset:3162
buffer_store_format_d16_xyzw v[85:86], v[57:58], s[0:3], s0 idxen offen offset:1024
buffer_store_format_d16_xyzw v[51:52], off, s[0:3], s16
buffer_store_format_d16_xyzw v[48:49], off, s[0:3], s36 offset:2317 dlc
buffer_store_format_d16_xyzw v[87:88], v46, s[0:3], s0 idxen offset:3062 slc
buffer_store_format_d16_xyzw v[78:79], off, ttmp[4:7], s56 offset:4
buffer_store_format_x v3, v125, s[0:3], s60 idxen
buffer_store_format_x v52, off, ttmp[8:11], s4 offset:512 glc slc
buffer_store_format_x v0, off, s[0:3], s0 offset:2714
buffer_store_format_x v0, off, ttmp[8:11], s44 slc
buffer_store_format_x v0, off, s[0:3], s38 offset:1142 glc
buffer_store_format_x v0, off, s[0:3], s0
buffer_store_format_xy v[0:1], off, ttmp[8:11], s0 slc
buffer_store_format_xy v[123:124], v[0:1], s[0:3], s60 idxen offen offset:608
buffer_store_format_xy v[0:1], off, s[0:3], exec_lo
buffer_store_format_xy v[0:1], off, ttmp[12:15], s0 offset:3072
buffer_store_format_xy v[169:170], off, s[12:15], 56
buffer_store_format_xy v[10:11], v[124:125], s[92:95], s56 idxen offen offset:574 glc slc dlc
buffer_store_format_xyz v[155:157], v124, s[88:91], s104 offen offset:1556 dlc
buffer_store_format_xyz v[10:12], off, ttmp[8:11], s26 offset:3072 slc
buffer_store_format_xyz v[208:210], off, s[32:35], s0 offset:3335
buffer_store_format_xyz v[40:42], v125, s[52:55], s72 offen offset:213
buffer_store_format_xyz v[4:6], v125, s[0:3], s0 idxen offset:2048
buffer_store_format_xyz v[0:2], v[92:93], s[48:51], 58 idxen offen offset:2592 glc
buffer_store_format_xyzw v[34:37], v0, s[80:83], s75 idxen offset:1033 dlc
buffer_store_format_xyzw v[0:3], off, s[48:51], s0
buffer_store_format_xyzw v[0:3], off, ttmp[8:11], s0 slc
buffer_store_format_xyzw v[14:17], off, s[36:39], 27 offset:1
buffer_store_format_xyzw v[27:30], v[74:75], s[0:3], s4 idxen offen offset:1869 glc dlc
buffer_store_format_xyzw v[32:35], v[214:215], s[16:19], s92 idxen offen offset:2055 glc
buffer_store_short v0, off, s[0:3], s0
buffer_store_short v0, off, s[0:3], s0 offset:3584
buffer_store_short v2, off, ttmp[12:15], 39 offset:2566 slc dlc
buffer_store_short v0, v125, s[0:3], s0 idxen offset:1808
buffer_store_short v104, off, ttmp[8:11], s12 slc
buffer_store_short v0, off, s[48:51], s0 offset:3072 glc
buffer_store_short_d16_hi v110, off, s[40:43], s32 offset:3842
buffer_store_short_d16_hi v0, off, s[0:3], s6
buffer_store_short_d16_hi v0, v130, s[64:67], s0 offen offset:3072
buffer_store_short_d16_hi v28, v0, ttmp[4:7], s8 offen offset:584 glc
buffer_store_short_d16_hi v0, off, s[48:51], s0 offset:1247 slc
buffer_store_short_d16_hi v15, v[127:128], s[0:3], s7 idxen offen offset:3868 dlc
ds_add_f32 v0, v52 gds
ds_add_f32 v0, v163
ds_add_f32 v36, v194 offset:22817 gds
ds_add_rtn_f32 v0, v0, v0
ds_add_rtn_f32 v0, v0, v0 gds
ds_add_rtn_f32 v16, v194, v28 offset:24
ds_add_rtn_f32 v26, v27, v20 offset:6 gds
ds_add_rtn_u32 v32, v119, v0 gds
ds_add_rtn_u32 v0, v0, v0
ds_add_rtn_u32 v0, v0, v0 offset:26112 gds
ds_add_rtn_u32 v0, v0, v0 offset:6656
ds_add_rtn_u64 v[24:25], v7, v[24:25] offset:3680
ds_add_rtn_u64 v[0:1], v0, v[187:188] offset:46592 gds
ds_add_rtn_u64 v[0:1], v0, v[0:1] gds
ds_add_rtn_u64 v[26:27], v0, v[0:1]
ds_add_u32 v161, v0 offset:30976 gds
ds_add_u32 v0, v0
ds_add_u32 v0, v0 gds
ds_add_u32 v9, v48 offset:2120
ds_add_u64 v103, v[96:97]
ds_add_u64 v0, v[0:1] offset:112 gds
ds_add_u64 v147, v[0:1] gds
ds_add_u64 v28, v[22:23] offset:63434
ds_and_b32 v153, v93 gds
ds_and_b32 v0, v0 offset:27185 gds
ds_and_b32 v0, v0
ds_and_b32 v38, v12 offset:49927
ds_and_b64 v0, v[0:1] offset:33280 gds
ds_and_b64 v88, v[0:1] offset:118
ds_and_b64 v0, v[0:1]
ds_and_b64 v0, v[0:1] gds
ds_and_rtn_b32 v36, v24, v48 offset:41728 gds
ds_and_rtn_b32 v0, v0, v0 gds
ds_and_rtn_b32 v0, v0, v0
ds_and_rtn_b32 v13, v18, v8 offset:52224
ds_and_rtn_b64 v[0:1], v0, v[0:1]
ds_and_rtn_b64 v[0:1], v159, v[0:1] gds
ds_and_rtn_b64 v[0:1], v0, v[0:1] offset:88
ds_and_rtn_b64 v[0:1], v46, v[140:141] offset:3584 gds
ds_append v0 gds
ds_append v0
ds_append v0 offset:160
ds_bpermute_b32 v5, v81, v132 offset:25088
ds_bpermute_b32 v0, v0, v0
ds_cmpst_b32 v0, v0, v2
ds_cmpst_b32 v0, v0, v34 gds
ds_cmpst_b32 v142, v2, v0 offset:1024
ds_cmpst_b32 v53, v0, v0 offset:2304 gds
ds_cmpst_b64 v196, v[36:37], v[0:1] offset:20495
ds_cmpst_b64 v133, v[0:1], v[0:1] offset:18042 gds
ds_cmpst_b64 v0, v[0:1], v[0:1] gds
ds_cmpst_f32 v0, v239, v0 offset:3872 gds
ds_cmpst_f32 v0, v0, v0 gds
ds_cmpst_f32 v253, v8, v0
ds_cmpst_f32 v0, v0, v0 offset:3072
ds_cmpst_f64 v0, v[0:1], v[0:1] offset:33024 gds
ds_cmpst_f64 v0, v[0:1], v[0:1]
ds_cmpst_f64 v0, v[0:1], v[0:1] offset:15001
ds_cmpst_f64 v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_b32 v4, v126, v0, v198 offset:2860
ds_cmpst_rtn_b32 v60, v0, v0, v154 offset:40 gds
ds_cmpst_rtn_b32 v0, v0, v0, v0
ds_cmpst_rtn_b32 v0, v0, v165, v38 gds
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[0:1] offset:1
ds_cmpst_rtn_b64 v[82:83], v24, v[10:11], v[7:8] offset:1287 gds
ds_cmpst_rtn_b64 v[20:21], v40, v[83:84], v[0:1] gds
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[12:13]
ds_cmpst_rtn_f32 v0, v0, v0, v0 gds
ds_cmpst_rtn_f32 v165, v6, v1, v0 offset:768
ds_cmpst_rtn_f32 v0, v149, v0, v8 offset:7168 gds
ds_cmpst_rtn_f32 v0, v0, v0, v0
ds_cmpst_rtn_f64 v[0:1], v164, v[0:1], v[48:49] offset:56
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_f64 v[54:55], v78, v[24:25], v[8:9]
ds_cmpst_rtn_f64 v[34:35], v159, v[0:1], v[6:7] offset:768 gds
ds_condxchg32_rtn_b64 v[89:90], v0, v[28:29] offset:14376 gds
ds_condxchg32_rtn_b64 v[248:249], v110, v[214:215] gds
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1]
ds_condxchg32_rtn_b64 v[0:1], v94, v[233:234] offset:86
ds_consume v0
ds_consume v203 offset:28174
ds_consume v89 offset:32 gds
ds_consume v0 gds
ds_dec_rtn_u32 v0, v0, v0 offset:6299 gds
ds_dec_rtn_u32 v0, v0, v0
ds_dec_rtn_u32 v79, v80, v32 offset:119
ds_dec_rtn_u32 v189, v179, v8 gds
ds_dec_rtn_u64 v[0:1], v0, v[0:1] offset:2560
ds_dec_rtn_u64 v[0:1], v106, v[0:1] offset:42 gds
ds_dec_rtn_u64 v[0:1], v0, v[0:1]
ds_dec_rtn_u64 v[0:1], v0, v[0:1] gds
ds_dec_u32 v0, v47 gds
ds_dec_u32 v0, v0 offset:3072
ds_dec_u32 v0, v0
ds_dec_u32 v0, v0 offset:126 gds
ds_dec_u64 v0, v[0:1] offset:45420
ds_dec_u64 v0, v[0:1] offset:3840 gds
ds_dec_u64 v0, v[7:8]
ds_dec_u64 v0, v[0:1] gds
ds_gws_barrier v0 offset:15872 gds
ds_gws_barrier v62 gds
ds_gws_init v8 gds
ds_gws_init v8 offset:8192 gds
ds_gws_sema_br v6 gds
ds_gws_sema_br v9 offset:251 gds
ds_gws_sema_p gds
ds_gws_sema_p offset:24754 gds
ds_gws_sema_release_all offset:8704 gds
ds_gws_sema_release_all gds
ds_gws_sema_v gds
ds_gws_sema_v offset:17920 gds
ds_inc_rtn_u32 v0, v14, v0 gds
ds_inc_rtn_u32 v12, v209, v0
ds_inc_rtn_u32 v10, v11, v0 offset:217
ds_inc_rtn_u32 v108, v116, v119 offset:53815 gds
ds_inc_rtn_u64 v[5:6], v36, v[0:1] offset:25600 gds
ds_inc_rtn_u64 v[0:1], v36, v[0:1] gds
ds_inc_rtn_u64 v[0:1], v14, v[0:1]
ds_inc_rtn_u64 v[0:1], v90, v[28:29] offset:200
ds_inc_u32 v0, v0
ds_inc_u32 v0, v0 offset:52 gds
ds_inc_u32 v0, v0 gds
ds_inc_u32 v0, v184 offset:152
ds_inc_u64 v0, v[0:1] offset:256
ds_inc_u64 v28, v[0:1]
ds_inc_u64 v0, v[0:1] gds
ds_inc_u64 v0, v[88:89] offset:252 gds
ds_max_f32 v12, v0 gds
ds_max_f32 v0, v0 offset:75
ds_max_f32 v0, v0 offset:13824 gds
ds_max_f32 v0, v0
ds_max_f64 v137, v[0:1] gds
ds_max_f64 v0, v[0:1] offset:4096 gds
ds_max_f64 v0, v[0:1] offset:117
ds_max_f64 v0, v[12:13]
ds_max_i32 v0, v0 offset:77 gds
ds_max_i32 v8, v0 offset:61440
ds_max_i32 v0, v61
ds_max_i32 v0, v0 gds
ds_max_i64 v0, v[0:1] offset:45312 gds
ds_max_i64 v0, v[8:9] offset:36096
ds_max_i64 v0, v[0:1]
ds_max_i64 v0, v[0:1] gds
ds_max_rtn_f32 v6, v206, v0 offset:4289 gds
ds_max_rtn_f32 v0, v0, v0 gds
ds_max_rtn_f32 v122, v0, v189 offset:22
ds_max_rtn_f32 v0, v26, v6
ds_max_rtn_f64 v[0:1], v60, v[36:37] offset:32 gds
ds_max_rtn_f64 v[0:1], v0, v[0:1]
ds_max_rtn_f64 v[0:1], v0, v[62:63] gds
ds_max_rtn_f64 v[0:1], v9, v[0:1] offset:202
ds_max_rtn_i32 v0, v0, v46 offset:156
ds_max_rtn_i32 v104, v0, v0
ds_max_rtn_i32 v0, v0, v181 offset:20998 gds
ds_max_rtn_i32 v28, v0, v40 gds
ds_max_rtn_i64 v[0:1], v0, v[0:1]
ds_max_rtn_i64 v[0:1], v14, v[0:1] offset:3840
ds_max_rtn_i64 v[0:1], v12, v[0:1] offset:14336 gds
ds_max_rtn_i64 v[0:1], v0, v[3:4] gds
ds_max_rtn_u32 v0, v0, v0 offset:13501
ds_max_rtn_u32 v0, v106, v0
ds_max_rtn_u32 v0, v0, v0 offset:12 gds
ds_max_rtn_u32 v51, v0, v8 gds
ds_max_rtn_u64 v[38:39], v0, v[0:1] offset:40 gds
ds_max_rtn_u64 v[0:1], v0, v[1:2]
ds_max_rtn_u64 v[0:1], v0, v[11:12] offset:44058
ds_max_rtn_u64 v[34:35], v0, v[4:5] gds
ds_max_u32 v0, v0 offset:24320
ds_max_u32 v0, v60
ds_max_u32 v0, v0 offset:196 gds
ds_max_u32 v0, v44 gds
ds_max_u64 v120, v[0:1] offset:3584
ds_max_u64 v204, v[140:141]
ds_max_u64 v0, v[0:1] gds
ds_max_u64 v2, v[0:1] offset:34590 gds
ds_min_f32 v0, v16 gds
ds_min_f32 v0, v173
ds_min_f32 v0, v0 offset:1 gds
ds_min_f32 v0, v2 offset:32256
ds_min_f64 v98, v[0:1] gds
ds_min_f64 v0, v[12:13]
ds_min_f64 v7, v[178:179] offset:5652 gds
ds_min_i32 v66, v0 offset:179
ds_min_i32 v0, v6 offset:28 gds
ds_min_i32 v0, v188 gds
ds_min_i32 v0, v0
ds_min_i64 v4, v[0:1] gds
ds_min_i64 v0, v[0:1] offset:12027
ds_min_i64 v0, v[40:41] offset:28468 gds
ds_min_i64 v0, v[0:1]
ds_min_rtn_f32 v0, v0, v0
ds_min_rtn_f32 v136, v0, v9 offset:8250 gds
ds_min_rtn_f32 v0, v60, v0 gds
ds_min_rtn_f32 v0, v0, v0 offset:42240
ds_min_rtn_f64 v[207:208], v28, v[0:1] gds
ds_min_rtn_f64 v[0:1], v106, v[0:1]
ds_min_rtn_f64 v[72:73], v255, v[0:1] offset:68
ds_min_rtn_f64 v[68:69], v0, v[45:46] offset:3872 gds
ds_min_rtn_i32 v0, v0, v0 gds
ds_min_rtn_i32 v0, v0, v0 offset:14848 gds
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i32 v7, v36, v0 offset:58112
ds_min_rtn_i64 v[0:1], v0, v[0:1] gds
ds_min_rtn_i64 v[0:1], v0, v[0:1] offset:6
ds_min_rtn_i64 v[8:9], v160, v[0:1] offset:48 gds
ds_min_rtn_i64 v[0:1], v182, v[0:1]
ds_min_rtn_u32 v0, v0, v12
ds_min_rtn_u32 v32, v0, v0 gds
ds_min_rtn_u32 v0, v0, v0 offset:13
ds_min_rtn_u32 v0, v119, v0 offset:32 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:52 gds
ds_min_rtn_u64 v[207:208], v0, v[0:1] gds
ds_min_rtn_u64 v[188:189], v47, v[62:63]
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:39424
ds_min_u32 v57, v12 offset:21248 gds
ds_min_u32 v0, v0
ds_min_u32 v12, v0 offset:8192
ds_min_u64 v174, v[0:1]
ds_min_u64 v0, v[0:1] gds
ds_min_u64 v0, v[0:1] offset:13
ds_min_u64 v42, v[40:41] offset:14639 gds
ds_mskor_b32 v0, v0, v0 gds
ds_mskor_b32 v4, v0, v0 offset:512
ds_mskor_b32 v234, v0, v0
ds_mskor_b32 v0, v241, v0 offset:49 gds
ds_mskor_b64 v220, v[122:123], v[0:1] offset:31232 gds
ds_mskor_b64 v6, v[36:37], v[160:161]
ds_mskor_b64 v0, v[0:1], v[0:1] gds
ds_mskor_b64 v236, v[24:25], v[30:31] offset:14341
ds_mskor_rtn_b32 v84, v6, v32, v13 offset:7936
ds_mskor_rtn_b32 v12, v0, v0, v92 offset:13360 gds
ds_mskor_rtn_b32 v0, v0, v0, v0 gds
ds_mskor_rtn_b32 v0, v0, v56, v0
ds_mskor_rtn_b64 v[32:33], v250, v[54:55], v[13:14] offset:63185 gds
ds_mskor_rtn_b64 v[70:71], v118, v[0:1], v[5:6] offset:3072
ds_mskor_rtn_b64 v[0:1], v24, v[78:79], v[0:1] gds
ds_mskor_rtn_b64 v[0:1], v0, v[108:109], v[0:1]
ds_or_b32 v133, v96 offset:6387 gds
ds_or_b32 v92, v0 offset:18
ds_or_b32 v0, v0 gds
ds_or_b32 v0, v18
ds_or_b64 v12, v[16:17]
ds_or_b64 v0, v[146:147] gds
ds_or_b64 v96, v[0:1] offset:200
ds_or_b64 v0, v[239:240] offset:2894 gds
ds_or_rtn_b32 v0, v0, v0 offset:123 gds
ds_or_rtn_b32 v0, v0, v0 offset:32256
ds_or_rtn_b32 v0, v0, v4
ds_or_rtn_b32 v0, v0, v0 gds
ds_or_rtn_b64 v[213:214], v8, v[8:9] offset:3212
ds_or_rtn_b64 v[39:40], v0, v[93:94] offset:6144 gds
ds_or_rtn_b64 v[24:25], v0, v[0:1] gds
ds_or_rtn_b64 v[0:1], v0, v[0:1]
ds_ordered_count v12, v220 offset:1792 gds
ds_ordered_count v0, v0 gds
ds_permute_b32 v15, v0, v0 offset:128
ds_permute_b32 v26, v162, v32
ds_read2_b32 v[0:1], v0 offset0:2
ds_read2_b32 v[0:1], v0
ds_read2_b32 v[0:1], v10 offset0:12 gds
ds_read2_b32 v[0:1], v227 gds
ds_read2_b32 v[20:21], v0 offset0:48 offset1:56
ds_read2_b64 v[7:10], v8 gds
ds_read2_b64 v[0:3], v0
ds_read2_b64 v[0:3], v2 offset0:4 offset1:227 gds
ds_read2_b64 v[0:3], v237 offset1:99 gds
ds_read2_b64 v[4:7], v118 offset0:22
ds_read2st64_b32 v[94:95], v0 gds
ds_read2st64_b32 v[0:1], v65 offset0:4
ds_read2st64_b32 v[0:1], v0
ds_read2st64_b32 v[4:5], v0 offset0:36 offset1:65 gds
ds_read2st64_b32 v[0:1], v0 offset1:52 gds
ds_read2st64_b64 v[13:16], v3
ds_read2st64_b64 v[0:3], v3 gds
ds_read2st64_b64 v[0:3], v0 offset0:193
ds_read2st64_b64 v[0:3], v239 offset0:11 gds
ds_read2st64_b64 v[0:3], v0 offset0:24 offset1:119 gds
ds_read_addtid_b32 v0 offset:60928
ds_read_addtid_b32 v223 offset:24 gds
ds_read_addtid_b32 v0
ds_read_addtid_b32 v0 gds
ds_read_b128 v[0:3], v15 offset:82
ds_read_b128 v[0:3], v0
ds_read_b128 v[0:3], v0 gds
ds_read_b128 v[0:3], v9 offset:197 gds
ds_read_b32 v0, v0
ds_read_b32 v0, v102 gds
ds_read_b32 v0, v0 offset:1 gds
ds_read_b32 v124, v0 offset:162
ds_read_b64 v[0:1], v0 gds
ds_read_b64 v[0:1], v0
ds_read_b64 v[8:9], v94 offset:1248 gds
ds_read_b64 v[104:105], v136 offset:175
ds_read_b96 v[2:4], v0 offset:7168 gds
ds_read_b96 v[4:6], v0 gds
ds_read_b96 v[0:2], v0
ds_read_b96 v[0:2], v0 offset:11008
ds_read_i16 v0, v0 gds
ds_read_i16 v0, v0
ds_read_i16 v36, v0 offset:31488
ds_read_i16 v0, v0 offset:12288 gds
ds_read_i8 v0, v0 offset:61440
ds_read_i8 v0, v0
ds_read_i8 v0, v0 offset:171 gds
ds_read_i8 v15, v2 gds
ds_read_i8_d16 v0, v2 offset:16906 gds
ds_read_i8_d16 v160, v76 offset:2061
ds_read_i8_d16 v0, v0 gds
ds_read_i8_d16 v0, v0
ds_read_i8_d16_hi v0, v9 offset:207
ds_read_i8_d16_hi v0, v0 gds
ds_read_i8_d16_hi v63, v0 offset:3072 gds
ds_read_i8_d16_hi v0, v16
ds_read_u16 v10, v92 offset:2304
ds_read_u16 v0, v91
ds_read_u16 v5, v20 gds
ds_read_u16 v0, v0 offset:198 gds
ds_read_u16_d16 v0, v0 offset:4041 gds
ds_read_u16_d16 v2, v65 offset:3892
ds_read_u16_d16 v0, v0 gds
ds_read_u16_d16 v109, v0
ds_read_u16_d16_hi v0, v0
ds_read_u16_d16_hi v154, v0 gds
ds_read_u16_d16_hi v0, v52 offset:20992
ds_read_u16_d16_hi v0, v0 offset:10252 gds
ds_read_u8 v0, v36
ds_read_u8 v13, v3 offset:26 gds
ds_read_u8 v0, v0 gds
ds_read_u8 v104, v0 offset:4
ds_read_u8_d16 v0, v141 offset:2560 gds
ds_read_u8_d16 v0, v0 gds
ds_read_u8_d16 v10, v0 offset:3656
ds_read_u8_d16 v0, v0
ds_read_u8_d16_hi v103, v0 offset:115 gds
ds_read_u8_d16_hi v0, v0 gds
ds_read_u8_d16_hi v100, v0
ds_read_u8_d16_hi v237, v66 offset:86
ds_rsub_rtn_u32 v0, v0, v0
ds_rsub_rtn_u32 v28, v0, v1 offset:25088 gds
ds_rsub_rtn_u32 v0, v0, v0 offset:10496
ds_rsub_rtn_u32 v0, v104, v0 gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] gds
ds_rsub_rtn_u64 v[0:1], v0, v[178:179] offset:7176 gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1]
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:3584
ds_rsub_u32 v0, v0 offset:54 gds
ds_rsub_u32 v0, v0 gds
ds_rsub_u32 v0, v0
ds_rsub_u32 v9, v0 offset:2062
ds_rsub_u64 v0, v[0:1] offset:5125
ds_rsub_u64 v0, v[47:48] offset:45443 gds
ds_rsub_u64 v0, v[32:33] gds
ds_rsub_u64 v0, v[0:1]
ds_sub_rtn_u32 v94, v36, v0 offset:141 gds
ds_sub_rtn_u32 v0, v0, v0
ds_sub_rtn_u32 v0, v85, v0 offset:1536
ds_sub_rtn_u32 v0, v0, v0 gds
ds_sub_rtn_u64 v[0:1], v0, v[0:1] offset:232
ds_sub_rtn_u64 v[0:1], v20, v[0:1]
ds_sub_rtn_u64 v[0:1], v0, v[0:1] offset:32 gds
ds_sub_rtn_u64 v[0:1], v48, v[186:187] gds
ds_sub_u32 v0, v0
ds_sub_u32 v0, v86 offset:20992
ds_sub_u32 v0, v0 offset:54272 gds
ds_sub_u32 v0, v60 gds
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v0, v[11:12] gds
ds_sub_u64 v179, v[0:1] offset:6144
ds_sub_u64 v0, v[4:5] offset:12332 gds
ds_swizzle_b32 v0, v0 gds
ds_swizzle_b32 v0, v0
ds_swizzle_b32 v0, v0 offset:swizzle(BROADCAST,16,2) gds
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"00pp0") gds
ds_swizzle_b32 v224, v0 offset:44035
ds_wrap_rtn_b32 v15, v44, v44, v82 offset:256
ds_wrap_rtn_b32 v0, v0, v0, v0
ds_wrap_rtn_b32 v56, v12, v42, v10 offset:7176 gds
ds_wrap_rtn_b32 v0, v0, v0, v0 gds
ds_write2_b32 v0, v102, v0 offset1:32 gds
ds_write2_b32 v0, v0, v230
ds_write2_b32 v0, v153, v0 gds
ds_write2_b32 v0, v0, v0 offset1:62
ds_write2_b32 v5, v0, v4 offset0:28 offset1:12 gds
ds_write2_b32 v3, v66, v0 offset0:15 offset1:61
ds_write2_b64 v0, v[0:1], v[9:10] offset0:32 gds
ds_write2_b64 v96, v[0:1], v[0:1] offset0:60 offset1:92 gds
ds_write2_b64 v0, v[0:1], v[0:1] gds
ds_write2_b64 v0, v[0:1], v[0:1] offset0:133
ds_write2_b64 v0, v[124:125], v[0:1]
ds_write2_b64 v0, v[0:1], v[12:13] offset0:233 offset1:51
ds_write2st64_b32 v0, v20, v0 offset1:104
ds_write2st64_b32 v0, v24, v213 offset0:14 offset1:8 gds
ds_write2st64_b32 v0, v0, v0
ds_write2st64_b32 v180, v0, v56 offset1:6 gds
ds_write2st64_b32 v0, v0, v0 offset0:7 offset1:16
ds_write2st64_b32 v5, v241, v20 gds
ds_write2st64_b64 v4, v[0:1], v[62:63] offset0:12
ds_write2st64_b64 v12, v[36:37], v[191:192] offset1:12 gds
ds_write2st64_b64 v0, v[0:1], v[0:1] offset0:13 offset1:131
ds_write2st64_b64 v0, v[0:1], v[0:1]
ds_write2st64_b64 v106, v[6:7], v[0:1] offset0:167 offset1:16 gds
ds_write2st64_b64 v0, v[0:1], v[0:1] gds
ds_write_addtid_b32 v0
ds_write_addtid_b32 v15 gds
ds_write_addtid_b32 v0 offset:96 gds
ds_write_addtid_b32 v0 offset:12544
ds_write_b128 v0, v[0:3]
ds_write_b128 v100, v[40:43] offset:169 gds
ds_write_b128 v120, v[0:3] offset:5133
ds_write_b128 v0, v[0:3] gds
ds_write_b16 v28, v0
ds_write_b16 v11, v0 gds
ds_write_b16 v0, v0 offset:15
ds_write_b16 v0, v0 offset:10240 gds
ds_write_b16_d16_hi v44, v0 offset:24 gds
ds_write_b16_d16_hi v0, v0
ds_write_b16_d16_hi v0, v0 offset:1024
ds_write_b16_d16_hi v0, v0 gds
ds_write_b32 v0, v0 offset:13861
ds_write_b32 v0, v0
ds_write_b32 v0, v102 offset:26 gds
ds_write_b32 v0, v194 gds
ds_write_b64 v11, v[168:169]
ds_write_b64 v52, v[0:1] gds
ds_write_b64 v0, v[8:9] offset:3072 gds
ds_write_b8 v0, v0
ds_write_b8 v0, v0 gds
ds_write_b8 v0, v0 offset:20992
ds_write_b8 v148, v0 offset:132 gds
ds_write_b8_d16_hi v0, v0
ds_write_b8_d16_hi v0, v0 offset:768
ds_write_b8_d16_hi v56, v0 gds
ds_write_b8_d16_hi v0, v0 offset:8192 gds
ds_write_b96 v0, v[0:2] gds
ds_write_b96 v20, v[0:2] offset:1
ds_write_b96 v0, v[0:2] offset:56846 gds
ds_write_b96 v0, v[189:191]
ds_wrxchg2_rtn_b32 v[226:227], v53, v20, v58 offset0:1
ds_wrxchg2_rtn_b32 v[0:1], v0, v9, v0 gds
ds_wrxchg2_rtn_b32 v[0:1], v0, v89, v204
ds_wrxchg2_rtn_b32 v[0:1], v0, v120, v84 offset0:203 gds
ds_wrxchg2_rtn_b32 v[0:1], v44, v158, v8 offset0:12 offset1:4
ds_wrxchg2_rtn_b32 v[29:30], v24, v0, v44 offset0:20 offset1:52 gds
ds_wrxchg2_rtn_b64 v[120:123], v9, v[48:49], v[102:103] offset0:13 offset1:34
ds_wrxchg2_rtn_b64 v[191:194], v131, v[0:1], v[0:1] offset0:5 gds
ds_wrxchg2_rtn_b64 v[0:3], v0, v[0:1], v[238:239]
ds_wrxchg2_rtn_b64 v[180:183], v119, v[16:17], v[7:8] offset0:40 offset1:13 gds
ds_wrxchg2_rtn_b64 v[0:3], v0, v[28:29], v[0:1] gds
ds_wrxchg2_rtn_b64 v[126:129], v9, v[186:187], v[9:10] offset0:126
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v0
ds_wrxchg2st64_rtn_b32 v[15:16], v65, v0, v28 offset1:223
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v0 offset1:158 gds
ds_wrxchg2st64_rtn_b32 v[124:125], v0, v80, v54 offset0:148 offset1:4
ds_wrxchg2st64_rtn_b32 v[44:45], v188, v28, v21 offset0:26 offset1:48 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v40, v0, v0 gds
ds_wrxchg2st64_rtn_b64 v[82:85], v253, v[31:32], v[0:1] offset0:55
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1] offset1:8 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[15:16], v[0:1] offset0:90 offset1:24
ds_wrxchg2st64_rtn_b64 v[201:204], v41, v[233:234], v[8:9] offset0:76 offset1:139 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1]
ds_wrxchg2st64_rtn_b64 v[64:67], v0, v[0:1], v[2:3] gds
ds_wrxchg_rtn_b32 v0, v0, v0
ds_wrxchg_rtn_b32 v0, v0, v0 gds
ds_wrxchg_rtn_b32 v0, v0, v0 offset:40884 gds
ds_wrxchg_rtn_b32 v0, v39, v49 offset:2
ds_wrxchg_rtn_b64 v[56:57], v26, v[10:11] offset:16
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1] gds
ds_wrxchg_rtn_b64 v[0:1], v2, v[10:11] offset:251 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1]
ds_xor_b32 v107, v153 offset:34560 gds
ds_xor_b32 v38, v231 offset:150
ds_xor_b32 v40, v0
ds_xor_b32 v0, v0 gds
ds_xor_b64 v0, v[0:1] gds
ds_xor_b64 v0, v[0:1] offset:16 gds
ds_xor_b64 v0, v[206:207] offset:53296
ds_xor_b64 v0, v[124:125]
ds_xor_rtn_b32 v60, v58, v15 offset:3287 gds
ds_xor_rtn_b32 v0, v0, v5 offset:37120
ds_xor_rtn_b32 v0, v93, v4 gds
ds_xor_rtn_b32 v0, v0, v0
ds_xor_rtn_b64 v[0:1], v0, v[0:1]
ds_xor_rtn_b64 v[3:4], v0, v[0:1] gds
ds_xor_rtn_b64 v[229:230], v241, v[56:57] offset:11456
ds_xor_rtn_b64 v[0:1], v0, v[0:1] offset:15104 gds
exp pos4 off, off, off, off done vm
exp param0 off, off, off, off done compr vm
exp mrt0 off, off, off, off done vm
exp mrt6 off, v12, v91, off
exp pos3 off, off, off, off
exp mrt0 off, off, off, off done
flat_atomic_add v[68:69], v0 offset:88 slc
flat_atomic_add v[0:1], v0 slc
flat_atomic_add v154, v[0:1], v237 offset:71 glc slc
flat_atomic_add_x2 v[0:1], v[126:127]
flat_atomic_add_x2 v[144:145], v[9:10], v[0:1] offset:1852 glc slc
flat_atomic_add_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_and v0, v[0:1], v12 offset:14 glc slc
flat_atomic_and v0, v[13:14], v0 glc
flat_atomic_and v[8:9], v0 offset:14 slc
flat_atomic_and v[0:1], v0 offset:61
flat_atomic_and_x2 v[0:1], v[8:9] offset:233
flat_atomic_cmpswap v[232:233], v[30:31] offset:6
flat_atomic_cmpswap v0, v[0:1], v[0:1] glc
flat_atomic_cmpswap_x2 v[0:1], v[0:3]
flat_atomic_cmpswap_x2 v[35:36], v[11:12], v[28:31] offset:28 glc
flat_atomic_cmpswap_x2 v[8:9], v[169:170], v[0:3] glc
flat_atomic_cmpswap_x2 v[5:6], v[0:3] slc
flat_atomic_dec v[87:88], v0
flat_atomic_dec v[80:81], v0 offset:524 slc
flat_atomic_dec_x2 v[10:11], v[24:25] offset:1076
flat_atomic_dec_x2 v[44:45], v[62:63], v[228:229] offset:146 glc slc
flat_atomic_fcmpswap v0, v[0:1], v[0:1] glc slc
flat_atomic_fcmpswap v0, v[8:9], v[177:178] offset:768 glc slc
flat_atomic_fcmpswap v193, v[0:1], v[115:116] offset:1197 glc
flat_atomic_fcmpswap_x2 v[0:1], v[50:53] offset:772
flat_atomic_fcmpswap_x2 v[0:1], v[0:1], v[115:118] glc
flat_atomic_fmax v[0:1], v0 slc
flat_atomic_fmax_x2 v[2:3], v[0:1] slc
flat_atomic_fmax_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_fmax_x2 v[29:30], v[22:23]
flat_atomic_fmax_x2 v[0:1], v[0:1], v[0:1] offset:24 glc slc
flat_atomic_fmin v66, v[32:33], v48 offset:1184 glc slc dlc
flat_atomic_fmin v15, v[34:35], v10 offset:40 glc slc
flat_atomic_fmin v[0:1], v227
flat_atomic_fmin v[166:167], v54 offset:1485 slc
flat_atomic_fmin_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_fmin_x2 v[0:1], v[48:49], v[60:61] offset:32 glc slc
flat_atomic_fmin_x2 v[1:2], v[16:17]
flat_atomic_inc v0, v[0:1], v0 glc
flat_atomic_inc v[59:60], v154 offset:39 slc
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_inc_x2 v[72:73], v[169:170] offset:512
flat_atomic_inc_x2 v[0:1], v[0:1] offset:14 slc
flat_atomic_or v[0:1], v0 offset:230 slc
flat_atomic_or v0, v[0:1], v0 offset:126 glc
flat_atomic_or v[0:1], v0 slc
flat_atomic_or_x2 v[100:101], v[70:71], v[5:6] offset:4 glc
flat_atomic_or_x2 v[42:43], v[0:1] slc
flat_atomic_or_x2 v[15:16], v[0:1]
flat_atomic_smax v0, v[0:1], v0 offset:47 glc slc
flat_atomic_smax v[0:1], v28 offset:1280 slc
flat_atomic_smax_x2 v[0:1], v[0:1]
flat_atomic_smax_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_smin v[0:1], v0
flat_atomic_smin v[0:1], v0 slc
flat_atomic_smin_x2 v[0:1], v[0:1], v[56:57] offset:60 glc
flat_atomic_smin_x2 v[9:10], v[0:1], v[0:1] glc slc dlc
flat_atomic_smin_x2 v[8:9], v[0:1] offset:48
flat_atomic_sub_x2 v[0:1], v[0:1] slc
flat_atomic_swap v[14:15], v0
flat_atomic_swap v0, v[0:1], v0 offset:85 glc
flat_atomic_swap_x2 v[3:4], v[0:1] slc
flat_atomic_umax v[0:1], v0 slc
flat_atomic_umax v0, v[0:1], v52 offset:1792 glc slc
flat_atomic_umax_x2 v[33:34], v[0:1] slc
flat_atomic_umax_x2 v[0:1], v[0:1] offset:1280 slc
flat_atomic_umax_x2 v[0:1], v[62:63], v[0:1] offset:68 glc
flat_atomic_umax_x2 v[4:5], v[101:102]
flat_atomic_umin v0, v[0:1], v47 glc slc
flat_atomic_umin v0, v[0:1], v0 glc
flat_atomic_umin v26, v[0:1], v0 offset:218 glc slc
flat_atomic_umin v[0:1], v110
flat_atomic_umin_x2 v[6:7], v[94:95], v[218:219] offset:20 glc slc
flat_atomic_umin_x2 v[187:188], v[0:1] slc
flat_atomic_umin_x2 v[107:108], v[126:127], v[13:14] offset:48 glc
flat_atomic_xor v0, v[205:206], v0 glc slc
flat_atomic_xor v[145:146], v0 offset:212
flat_atomic_xor v[0:1], v0 slc
flat_atomic_xor_x2 v[3:4], v[13:14], v[5:6] offset:29 glc
flat_atomic_xor_x2 v[5:6], v[182:183] offset:1062 slc dlc
flat_atomic_xor_x2 v[13:14], v[0:1], v[52:53] glc slc
flat_atomic_xor_x2 v[2:3], v[0:1]
flat_load_dword v11, v[60:61] offset:44 glc
flat_load_dword v0, v[18:19] offset:141 glc slc
flat_load_dword v64, v[232:233] offset:206 slc
flat_load_dwordx2 v[7:8], v[0:1]
flat_load_dwordx2 v[4:5], v[0:1] offset:1024 glc slc
flat_load_dwordx2 v[4:5], v[0:1] slc
flat_load_dwordx3 v[0:2], v[24:25] glc
flat_load_dwordx3 v[126:128], v[8:9] offset:14 slc
flat_load_dwordx3 v[0:2], v[0:1] offset:726 glc slc
flat_load_dwordx4 v[0:3], v[0:1] offset:8
flat_load_dwordx4 v[4:7], v[0:1] glc slc
flat_load_dwordx4 v[0:3], v[85:86] slc
flat_load_dwordx4 v[0:3], v[178:179] offset:256 glc
flat_load_sbyte v0, v[0:1] offset:4 glc
flat_load_sbyte_d16 v146, v[86:87] offset:1338 glc
flat_load_sbyte_d16 v80, v[0:1] offset:54 slc
flat_load_sbyte_d16_hi v0, v[0:1] slc
flat_load_sbyte_d16_hi v0, v[0:1]
flat_load_sbyte_d16_hi v4, v[0:1] offset:60 glc slc
flat_load_sbyte_d16_hi v0, v[0:1] glc
flat_load_short_d16 v79, v[111:112] glc slc
flat_load_short_d16 v0, v[0:1]
flat_load_short_d16_hi v0, v[0:1] offset:20 slc
flat_load_short_d16_hi v197, v[102:103] offset:1904 glc
flat_load_short_d16_hi v7, v[107:108] offset:43
flat_load_short_d16_hi v0, v[13:14] offset:92 glc slc
flat_load_sshort v0, v[98:99] slc
flat_load_sshort v0, v[50:51] glc slc
flat_load_sshort v0, v[0:1]
flat_load_ubyte v0, v[10:11] offset:97
flat_load_ubyte v0, v[86:87] glc slc
flat_load_ubyte v0, v[0:1] glc
flat_load_ubyte v0, v[0:1]
flat_load_ubyte_d16 v0, v[0:1]
flat_load_ubyte_d16_hi v170, v[86:87] offset:1042 glc slc
flat_load_ubyte_d16_hi v52, v[0:1] glc slc
flat_load_ubyte_d16_hi v0, v[0:1] offset:121 glc
flat_load_ushort v0, v[16:17] offset:12
flat_load_ushort v10, v[0:1] glc
flat_load_ushort v0, v[4:5] offset:1024 glc slc
flat_store_byte v[3:4], v0 offset:1792 slc
flat_store_byte v[1:2], v4
flat_store_byte v[0:1], v0 glc slc
flat_store_byte_d16_hi v[0:1], v13 slc
flat_store_byte_d16_hi v[0:1], v0 glc slc
flat_store_byte_d16_hi v[48:49], v98 offset:24 glc slc
flat_store_byte_d16_hi v[6:7], v0 glc
flat_store_dword v[0:1], v0 glc slc
flat_store_dword v[0:1], v0 offset:60 glc slc
flat_store_dwordx2 v[0:1], v[0:1] glc
flat_store_dwordx3 v[0:1], v[0:2] glc
flat_store_dwordx3 v[12:13], v[0:2] offset:48 glc
flat_store_dwordx4 v[0:1], v[0:3] offset:1024 glc slc dlc
flat_store_dwordx4 v[44:45], v[64:67]
flat_store_dwordx4 v[0:1], v[0:3] glc
flat_store_dwordx4 v[0:1], v[0:3] offset:52
flat_store_dwordx4 v[0:1], v[0:3] offset:91 slc
flat_store_short v[134:135], v0 glc slc dlc
flat_store_short v[0:1], v0 offset:443
flat_store_short v[66:67], v0 offset:512 glc
flat_store_short v[0:1], v0
flat_store_short_d16_hi v[10:11], v12 offset:9
flat_store_short_d16_hi v[130:131], v11 offset:559 glc
global_atomic_add_x2 v[0:1], v0, v[0:1], s[0:1] offset:8 glc dlc
global_atomic_and v[50:51], v100, off offset:-1201
global_atomic_and v60, v0, ttmp[12:13] offset:316 dlc
global_atomic_and_x2 v[244:245], v[0:1], v[0:1], off offset:256 glc
global_atomic_cmpswap_x2 v16, v[0:3], s[0:1] offset:1792 dlc
global_atomic_csub v19, v0, v0, ttmp[12:13] offset:-472 glc
global_atomic_dec v0, v0, s[0:1] offset:1204
global_atomic_dec_x2 v8, v[0:1], s[48:49] offset:-660 slc
global_atomic_dec_x2 v125, v[32:33], s[0:1] offset:-1075 dlc
global_atomic_fcmpswap v64, v55, v[13:14], s[0:1] offset:-980 glc slc
global_atomic_fcmpswap v49, v88, v[195:196], s[60:61] offset:638 glc slc
global_atomic_fcmpswap v0, v[0:1], s[0:1] offset:-256 dlc
global_atomic_fmax_x2 v[67:68], v231, v[0:1], s[0:1] offset:-661 glc slc
global_atomic_fmax_x2 v127, v[96:97], s[0:1] offset:-1280 dlc
global_atomic_fmax_x2 v[130:131], v0, v[82:83], s[16:17] glc
global_atomic_fmin v0, v147, s[32:33] offset:-46 slc
global_atomic_fmin v0, v4, s[0:1] slc dlc
global_atomic_inc_x2 v[12:13], v36, v[248:249], s[60:61] offset:-212 glc
global_atomic_or v80, v14, v0, s[84:85] offset:-2024 glc slc
global_atomic_or_x2 v190, v[0:1], s[0:1] offset:-2038
global_atomic_or_x2 v[0:1], v124, v[0:1], s[0:1] offset:-256 glc slc
global_atomic_smax v50, v0, s[82:83] offset:979 slc
global_atomic_smax v132, v13, v40, s[96:97] offset:361 glc slc
global_atomic_smax_x2 v0, v[11:12], s[0:1] offset:1024 slc
global_atomic_smin v0, v124, v0, s[0:1] offset:319 glc slc dlc
global_atomic_smin v11, v106, v198, s[28:29] offset:5 glc slc
global_atomic_smin v124, v177, s[4:5] offset:-1019 dlc
global_atomic_smin v4, v40, v122, s[0:1] offset:512 glc dlc
global_atomic_smin_x2 v[88:89], v36, v[213:214], s[16:17] offset:1248 glc dlc
global_atomic_sub v36, v0, s[50:51] offset:-512
global_atomic_sub v0, v89, s[78:79] offset:1608 dlc
global_atomic_sub_x2 v[159:160], v124, v[72:73], s[20:21] offset:264 glc slc
global_atomic_swap v127, v36, s[0:1] offset:-1024 dlc
global_atomic_swap_x2 v125, v[0:1], s[56:57] offset:1793 slc dlc
global_atomic_umax v0, v125, v8, s[38:39] offset:512 glc
global_atomic_umin v4, v125, v140, s[14:15] offset:-1008 glc
global_atomic_umin v0, v127, v0, s[24:25] offset:636 glc slc dlc
global_atomic_umin_x2 v[52:53], v43, v[232:233], s[6:7] offset:-243 glc dlc
global_atomic_xor_x2 v[67:68], v0, v[94:95], s[66:67] offset:598 glc
global_load_dword v127, s[98:99] offset:-1702 slc lds
global_load_dword v40, v80, ttmp[8:9] offset:-1512 glc
global_load_dword v[104:105], off offset:-767 glc lds
global_load_dword_addtid v0, off offset:-757
global_load_dword_addtid v0, s[0:1] offset:1026 dlc
global_load_dword_addtid v0, s[14:15] offset:1828 slc dlc
global_load_dwordx2 v[0:1], v7, s[0:1] offset:1024 slc dlc
global_load_dwordx4 v[0:3], v11, s[92:93] offset:1634
global_load_sbyte v124, s[0:1] offset:512 lds
global_load_sbyte v0, s[0:1] offset:-1792 slc lds
global_load_sbyte v0, v62, s[40:41] offset:-2048
global_load_sbyte v110, v125, s[8:9] offset:1433 glc dlc
global_load_sbyte v0, v12, s[8:9] offset:-1231 glc
global_load_sbyte_d16 v247, v125, s[0:1] offset:-1772 glc dlc
global_load_sbyte_d16 v106, v0, ttmp[6:7] offset:-432
global_load_sbyte_d16_hi v3, v0, s[0:1] offset:-2048 glc
global_load_sbyte_d16_hi v0, v0, s[48:49] offset:-512 slc dlc
global_load_sbyte_d16_hi v206, v197, ttmp[2:3] offset:280 glc dlc
global_load_sbyte_d16_hi v0, v12, s[0:1] glc
global_load_short_d16 v0, v0, s[0:1] offset:-230 glc
global_load_short_d16_hi v0, v0, s[0:1] offset:1807 glc slc dlc
global_load_short_d16_hi v192, v0, s[0:1] offset:1807
global_load_short_d16_hi v4, v[177:178], off offset:657
global_load_sshort v124, s[6:7] offset:768 dlc lds
global_load_sshort v0, s[48:49] offset:-256 slc dlc lds
global_load_sshort v2, v124, s[0:1] offset:1800 glc
global_load_ubyte v34, s[0:1] offset:-1024 slc dlc lds
global_load_ubyte v24, s[16:17] offset:572 glc slc lds
global_load_ubyte_d16 v0, v0, s[0:1] offset:21
global_load_ubyte_d16 v14, v110, s[16:17] offset:768 glc slc dlc
global_load_ubyte_d16_hi v0, v124, s[0:1] offset:-768 slc
global_load_ushort v0, v217, s[0:1] offset:-512 slc dlc
global_load_ushort v242, v73, s[0:1] offset:-688 glc dlc
global_store_byte v11, v0, s[4:5] offset:-171
global_store_byte_d16_hi v0, v0, s[0:1] offset:1064 glc slc
global_store_dword v20, v0, s[0:1] glc
global_store_dword v127, v0, s[0:1] dlc
global_store_dword v32, v230, s[52:53] offset:519 glc
global_store_dwordx2 v124, v[0:1], s[0:1] offset:512 dlc
global_store_dwordx4 v252, v[209:212], s[92:93] offset:-1792
global_store_dwordx4 v0, v[0:3], s[0:1] glc
global_store_short_d16_hi v124, v13, s[0:1] offset:-1536 slc
global_store_short_d16_hi v0, v0, s[84:85] offset:597 slc dlc
global_store_short_d16_hi v124, v174, s[60:61] offset:1286 glc dlc
image_atomic_fcmpswap v[153:155], v164, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D slc tfe
image_atomic_inc v0, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
image_atomic_inc v[141:142], v125, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D slc
image_atomic_or v[55:56], v122, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D glc r128 tfe lwe
image_atomic_smin v[0:1], v40, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D slc tfe
image_atomic_sub v[56:57], v26, s[24:31] dmask:0x3 dim:SQ_RSRC_IMG_1D slc lwe
image_atomic_swap v[231:232], v[0:2], s[28:35] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA glc
image_atomic_umin v0, v0, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_1D glc a16 lwe
image_gather4 v[0:4], v[0:2], ttmp[4:11], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_3D slc tfe
image_gather4 v[4:5], v[40:41], ttmp[8:15], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY d16
image_gather4 v[0:3], v0, s[96:103], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D slc r128 lwe
image_gather4  v[8:11], [v0, v0, v0], s[32:39], s[68:71] dmask:0x1 dim:SQ_RSRC_IMG_3D slc lwe
image_gather4 v[48:52], v125, s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc a16 tfe lwe
image_gather4  v[4:8], [v125, v8], s[24:31], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_CUBE slc a16 tfe lwe
image_gather4_b v[0:3], v[0:1], s[24:31], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc a16
image_gather4_b v[142:146], v[0:1], s[40:47], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_b v[0:3], v[127:128], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc
image_gather4_b  v[28:31], [v9, v114, v8], ttmp[8:15], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D lwe
image_gather4_b_cl v[7:11], v[4:6], s[96:103], s[72:75] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_b_cl v[0:4], v[125:127], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_gather4_b_cl v[12:16], v[0:3], s[36:43], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc tfe
image_gather4_b_cl v[86:90], v[3:4], s[80:87], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D slc a16 tfe lwe
image_gather4_b_cl v[33:36], v[24:26], s[60:67], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm
image_gather4_b_cl v[60:64], v[92:93], s[0:7], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_gather4_b_cl_o v[4:8], v[139:142], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D tfe lwe
image_gather4_b_cl_o  v[40:43], [v125, v112, v36, v7, v209], s[92:99], ttmp[12:15] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm glc
image_gather4_b_cl_o v[2:5], v[86:89], ttmp[4:11], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 lwe
image_gather4_b_cl_o v[117:120], v[193:198], s[56:63], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_3D unorm glc lwe
image_gather4_b_cl_o v[107:110], v[8:11], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm
image_gather4_b_o v[0:4], v[0:2], s[12:19], s[92:95] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_gather4_b_o v[24:27], v[1:3], s[0:7], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm slc a16
image_gather4_b_o v[27:31], v[178:181], ttmp[8:15], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc a16 tfe
image_gather4_b_o v[0:4], v[4:6], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_b_o v[12:15], v[2:4], s[4:11], s[28:31] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc a16 lwe
image_gather4_b_o  v[192:196], [v183, v3, v40, v24, v2], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm slc tfe lwe
image_gather4_c  v[6:10], [v0, v187, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_CUBE unorm glc a16 tfe lwe
image_gather4_c v[116:119], v[124:126], s[24:31], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe
image_gather4_c v[44:48], v[125:127], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D dlc tfe
image_gather4_c v[4:8], v[52:54], s[52:59], s[16:19] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY slc a16 tfe lwe
image_gather4_c v[0:3], v[0:1], s[20:27], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_gather4_c v[82:85], v[0:1], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_gather4_c_b v[86:90], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_c_b v[48:51], v[219:221], s[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D slc lwe
image_gather4_c_b v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm slc r128 lwe
image_gather4_c_b v[0:3], v[127:129], s[72:79], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D lwe
image_gather4_c_b v[0:3], v[127:129], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm lwe
image_gather4_c_b_cl  v[0:1], [v124, v74, v245, v44, v208, v28], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA unorm d16
image_gather4_c_b_cl v[0:3], v[124:127], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm
image_gather4_c_b_cl v[0:3], v[0:3], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc lwe
image_gather4_c_b_cl  v[110:113], [v120, v0, v7, v254, v0], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D glc lwe
image_gather4_c_b_cl  v[112:113], [v219, v0, v0, v0, v82], s[20:27], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY glc slc lwe d16
image_gather4_c_b_cl  v[0:3], [v124, v193, v3, v2, v133], s[36:43], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D glc slc
image_gather4_c_b_cl_o v[40:43], v[0:3], s[96:103], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D glc a16
image_gather4_c_b_cl_o  v[98:102], [v52, v10, v235, v1, v0, v193, v11], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_3D unorm glc tfe
image_gather4_c_b_cl_o  v[0:3], [v0, v38, v0, v0, v121, v0], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm lwe
image_gather4_c_b_cl_o v[252:255], v[52:56], s[60:67], s[24:27] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm r128 lwe
image_gather4_c_b_cl_o v[4:7], v[0:4], ttmp[8:15], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D slc
image_gather4_c_b_o  v[0:4], [v87, v44, v0, v0, v42, v149], s[32:39], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc tfe
image_gather4_c_b_o v[4:7], v[0:4], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm glc lwe
image_gather4_c_b_o v[11:15], v[125:129], s[92:99], s[92:95] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY glc dlc tfe
image_gather4_c_b_o v[0:4], v[0:3], s[80:87], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_c_b_o v[0:3], v[0:3], ttmp[4:11], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc
image_gather4_c_b_o  v[239:243], [v0, v0, v0, v48, v28], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY unorm slc r128 tfe lwe
image_gather4_c_cl v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_gather4_c_cl  v[114:117], [v0, v119, v0], ttmp[8:15], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY glc a16 lwe
image_gather4_c_cl v[0:4], v[125:127], s[48:55], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc tfe lwe
image_gather4_c_cl v[14:15], v[41:44], s[36:43], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY lwe d16
image_gather4_c_cl_o v[11:14], v[127:130], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc r128
image_gather4_c_cl_o v[0:3], v[0:2], s[0:7], s[96:99] dmask:0x1 dim:SQ_RSRC_IMG_1D glc a16 lwe
image_gather4_c_cl_o  v[6:10], [v62, v11, v32, v24], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY a16 tfe lwe
image_gather4_c_cl_o v[245:246], v[0:2], ttmp[4:11], s[44:47] dmask:0x2 dim:SQ_RSRC_IMG_1D a16 lwe d16
image_gather4_c_cl_o v[0:3], v[213:216], s[96:103], s[68:71] dmask:0x2 dim:SQ_RSRC_IMG_2D slc a16 lwe
image_gather4_c_cl_o v[201:205], v[11:13], s[28:35], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc a16 tfe lwe
image_gather4_c_l v[6:9], v[28:30], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D glc slc lwe
image_gather4_c_l  v[118:121], [v127, v52, v14, v145, v214], s[16:23], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY
image_gather4_c_l v[0:3], v[45:47], s[8:15], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm slc lwe
image_gather4_c_l  v[102:106], [v96, v92, v48], s[8:15], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc a16 tfe
image_gather4_c_l v[68:71], v[0:3], s[72:79], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm slc
image_gather4_c_l v[6:10], v[20:24], s[48:55], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc tfe lwe
image_gather4_c_l_o  v[0:4], [v0, v0, v0, v0, v0], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm glc slc dlc tfe
image_gather4_c_l_o v[0:3], v[0:3], ttmp[4:11], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm
image_gather4_c_l_o  v[56:60], [v124, v32, v0, v5], s[52:59], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_CUBE dlc a16 tfe
image_gather4_c_l_o v[2:6], v[0:3], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_gather4_c_l_o v[14:17], v[4:7], ttmp[4:11], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D glc
image_gather4_c_lz v[6:7], v[5:6], s[8:15], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D glc lwe d16
image_gather4_c_lz v[96:100], v[44:45], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc tfe
image_gather4_c_lz v[12:16], v[74:75], s[80:87], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe
image_gather4_c_lz  v[235:238], [v204, v5], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc
image_gather4_c_lz  v[0:3], [v127, v124, v89, v38], s[80:87], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_CUBE unorm glc slc
image_gather4_c_lz v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_c_lz_o v[78:81], v[0:2], ttmp[4:11], ttmp[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm lwe
image_gather4_c_lz_o v[0:4], v[0:2], s[80:87], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_gather4_c_lz_o v[4:5], v[127:129], s[20:27], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc a16 lwe d16
image_gather4_c_lz_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_c_lz_o v[0:4], v[0:3], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm slc tfe
image_gather4_c_lz_o v[0:4], v[66:70], s[20:27], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D tfe lwe
image_gather4_c_o v[6:7], v[127:129], s[24:31], s[60:63] dmask:0x2 dim:SQ_RSRC_IMG_1D glc lwe d16
image_gather4_c_o v[118:121], v[24:26], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D a16
image_gather4_c_o  v[14:18], [v0, v10, v12, v12], ttmp[4:11], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc tfe
image_gather4_c_o v[140:144], v[127:131], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY tfe lwe
image_gather4_c_o v[172:175], v[0:2], ttmp[4:11], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D glc slc lwe
image_gather4_c_o v[78:81], v[28:30], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc
image_gather4_cl v[64:68], v[0:3], s[16:23], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY glc tfe lwe
image_gather4_cl v[0:3], v[0:3], s[56:63], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY slc
image_gather4_cl v[0:4], v[20:23], ttmp[4:11], ttmp[0:3] dmask:0x2 dim:SQ_RSRC_IMG_CUBE unorm tfe lwe
image_gather4_cl v[52:56], v[32:33], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe lwe
image_gather4_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc
image_gather4_cl v[0:4], v[0:1], s[0:7], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_cl_o v[179:183], v[125:128], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 tfe
image_gather4_cl_o v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm slc lwe
image_gather4_cl_o v[4:8], v[0:2], s[76:83], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_cl_o v[0:3], v[127:129], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D slc r128
image_gather4_cl_o v[13:16], v[4:6], s[96:103], s[88:91] dmask:0x4 dim:SQ_RSRC_IMG_CUBE a16 lwe
image_gather4_cl_o v[28:32], v[190:191], s[16:23], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc dlc a16 tfe
image_gather4_l v[0:4], v[0:1], s[0:7], s[64:67] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_l v[0:4], v[124:125], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe lwe
image_gather4_l  v[103:106], [v125, v0], s[48:55], s[16:19] dmask:0x2 dim:SQ_RSRC_IMG_2D a16 lwe
image_gather4_l_o v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm lwe
image_gather4_l_o v[15:19], v[0:2], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_l_o v[50:54], v[5:7], s[28:35], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D glc slc r128 tfe lwe
image_gather4_l_o v[92:96], v[195:197], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY glc a16 tfe
image_gather4_lz v[73:74], v0, s[88:95], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc lwe d16
image_gather4_lz v[46:50], v0, ttmp[4:11], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_gather4_lz  v[20:23], [v127, v0], s[12:19], s[20:23] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY slc
image_gather4_lz v[0:3], v[127:128], s[88:95], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16 lwe
image_gather4_lz v[0:3], v125, s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm slc r128 lwe
image_gather4_lz v[0:3], v0, s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc
image_gather4_lz_o v[0:4], v[125:126], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_lz_o v[86:90], v[124:126], s[60:67], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc tfe
image_gather4_o v[37:38], v[0:1], s[64:71], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc r128 lwe d16
image_gather4_o v[0:3], v[7:10], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA unorm glc slc
image_gather4_o v[0:4], v[127:128], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc tfe lwe
image_gather4_o  v[135:139], [v1, v0, v13, v0], s[80:87], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc tfe lwe
image_gather4_o v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_o v[90:93], v[125:126], s[56:63], ttmp[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc a16 lwe
image_gather4h v[74:78], v[15:16], ttmp[4:11], s[76:79] dmask:0x1 dim:SQ_RSRC_IMG_CUBE unorm slc r128 a16 tfe lwe
image_gather4h v[0:4], v90, ttmp[8:15], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_gather4h v[0:4], v[125:127], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc dlc tfe lwe
image_get_lod v[64:65], v0, s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D lwe
image_get_lod v0, v56, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_get_lod v3, v8, s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D a16
image_get_lod v[0:1], v[125:127], s[88:95], s[8:11] dim:SQ_RSRC_IMG_2D_MSAA slc tfe lwe
image_get_lod v[0:1], v9, ttmp[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_get_lod v[0:2], v[124:125], s[64:71], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc lwe
image_get_resinfo v[80:81], v124, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_get_resinfo v[10:11], v0, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_get_resinfo v0, v15, s[12:19] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc lwe
image_get_resinfo v[9:10], v202, s[16:23] dim:SQ_RSRC_IMG_1D unorm glc tfe
image_get_resinfo v0, v125, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_get_resinfo v0, v40, s[0:7] dim:SQ_RSRC_IMG_3D slc
image_load v0, v127, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_load v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D lwe
image_load v[57:58], [v0, v0, v44], s[0:7] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY slc dlc r128 tfe lwe
image_load v[0:3], v[125:127], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA tfe lwe
image_load v0, v127, s[0:7] dim:SQ_RSRC_IMG_1D a16 d16
image_load v[0:1], v0, s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm r128 lwe
image_load_mip v0, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc
image_load_mip v0, v[127:128], s[0:7] dim:SQ_RSRC_IMG_1D
image_load_mip v[61:62], v[125:126], s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_mip v[0:3], v[202:203], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_load_mip v[0:1], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load_mip v[106:107], [v30, v82, v110, v14], s[48:55] dmask:0xc dim:SQ_RSRC_IMG_CUBE unorm slc
image_load_mip_pck v0, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D lwe
image_load_mip_pck v[0:1], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_load_mip_pck v20, v[224:227], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA slc lwe
image_load_mip_pck v0, v[127:128], s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_load_mip_pck v0, v[12:14], s[0:7] dim:SQ_RSRC_IMG_2D glc slc lwe
image_load_mip_pck v[0:2], v[0:1], s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D tfe
image_load_mip_pck_sgn v0, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D
image_load_mip_pck_sgn v[0:1], v[127:128], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load_mip_pck_sgn v[14:16], v[28:31], s[64:71] dmask:0x6 dim:SQ_RSRC_IMG_3D glc slc dlc r128 tfe
image_load_mip_pck_sgn v[12:13], v[118:119], s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_mip_pck_sgn v0, v[124:125], s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_load_mip_pck_sgn v[0:2], v[0:1], s[0:7] dmask:0x9 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_load_pck v0, v0, s[44:51] dim:SQ_RSRC_IMG_1D lwe
image_load_pck v[0:1], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc slc
image_load_pck v0, v151, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_load_pck v[0:1], v88, s[76:83] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_pck v[90:91], v224, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D slc tfe
image_load_pck v0, v0, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc
image_load_pck_sgn v[0:1], v103, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_load_pck_sgn v[201:202], v0, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D slc a16 tfe
image_load_pck_sgn v0, v124, s[0:7] dim:SQ_RSRC_IMG_1D slc
image_load_pck_sgn v[0:1], v[110:112], s[0:7] dim:SQ_RSRC_IMG_CUBE tfe lwe
image_load_pck_sgn v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load_pck_sgn v[0:1], v72, s[0:7] dim:SQ_RSRC_IMG_1D tfe
image_sample v[0:2], v0, s[12:19], s[20:23] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe
image_sample v0, v0, s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D lwe
image_sample v[15:16], v[125:128], ttmp[4:11], s[64:67] dmask:0x9 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc tfe lwe d16
image_sample v0, v0, ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc
image_sample v0, v124, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample v[0:1], v16, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_b v[0:1], v[124:125], s[40:47], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_b v[0:1], v[125:128], s[68:75], s[20:23] dim:SQ_RSRC_IMG_3D tfe
image_sample_b v24, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_b v140, v[124:125], ttmp[4:11], ttmp[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D glc slc a16 lwe d16
image_sample_b v[0:1], v[0:1], s[48:55], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 tfe
image_sample_b v[0:3], v[4:5], ttmp[8:15], s[12:15] dmask:0xd dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_b_cl v0, v[0:2], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D lwe
image_sample_b_cl v[164:165], v[127:129], ttmp[0:7], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_b_cl v[32:33], v[78:80], s[72:79], s[8:11] dmask:0xc dim:SQ_RSRC_IMG_1D slc lwe
image_sample_b_cl v0, v[124:126], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_b_cl v1, v[125:127], s[0:7], s[32:35] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm slc lwe
image_sample_b_cl v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_b_cl_o v0, v[4:7], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D
image_sample_b_cl_o v20, v[0:3], ttmp[8:15], ttmp[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D glc a16 lwe
image_sample_b_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_b_cl_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_b_cl_o v[2:4], v[125:128], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm lwe
image_sample_b_cl_o v[0:2], v[24:27], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D
image_sample_b_o v[0:1], v[0:2], s[44:51], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_b_o v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_b_o v[8:9], v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_b_o v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_sample_b_o v[112:113], v[44:47], s[72:79], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D slc tfe
image_sample_b_o v[34:35], v[125:127], s[0:7], s[64:67] dim:SQ_RSRC_IMG_2D glc a16 tfe
image_sample_c v[0:1], v[127:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c v0, v[127:128], s[8:15], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_sample_c v[28:29], v[165:166], s[48:55], s[96:99] dim:SQ_RSRC_IMG_2D a16 tfe d16
image_sample_c v36, v[127:130], s[12:19], s[28:31] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc
image_sample_c v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_b  v0, [v0, v11, v0, v104, v0], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_CUBE dlc
image_sample_c_b v[0:2], v[125:127], s[84:91], s[88:91] dmask:0xa dim:SQ_RSRC_IMG_1D unorm slc a16 tfe lwe
image_sample_c_b v[16:17], v[0:2], s[52:59], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D unorm lwe
image_sample_c_b v1, v[0:2], s[56:63], s[0:3] dim:SQ_RSRC_IMG_1D a16
image_sample_c_b v12, v[8:10], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_b v[0:3], v[124:126], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D unorm
image_sample_c_b_cl v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_b_cl  v[40:41], [v12, v0, v96, v0], s[56:63], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D glc slc
image_sample_c_b_cl v[0:1], v[125:128], s[32:39], s[4:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_b_cl v48, v[56:59], ttmp[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe d16
image_sample_c_b_cl v8, v[0:5], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D_ARRAY lwe
image_sample_c_b_cl  v[0:1], [v202, v0, v126, v69], s[56:63], s[4:7] dim:SQ_RSRC_IMG_1D dlc tfe
image_sample_c_b_cl_o v[0:1], v[0:6], ttmp[4:11], s[36:39] dmask:0x6 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc
image_sample_c_b_cl_o v[0:1], v[0:4], s[56:63], s[16:19] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_b_cl_o  v0, [v111, v8, v0, v15, v0], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D a16 lwe d16
image_sample_c_b_cl_o v[0:2], v[44:48], s[0:7], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm slc tfe
image_sample_c_b_cl_o v[2:3], v[124:128], s[20:27], s[16:19] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_b_cl_o  v0, [v118, v0, v96, v0, v118, v0], s[12:19], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm slc lwe
image_sample_c_b_o v[0:1], v[105:108], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_b_o v[42:43], v[0:3], s[40:47], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_b_o  v0, [v125, v0, v109, v0, v0], s[88:95], s[40:43] dmask:0x8 dim:SQ_RSRC_IMG_3D unorm a16 lwe
image_sample_c_b_o v[0:1], v[26:30], s[80:87], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY tfe
image_sample_c_b_o v[0:1], v[2:5], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_b_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cd v[50:51], v[125:131], s[60:67], s[64:67] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16
image_sample_c_cd  v[60:62], [v34, v43, v51, v90, v33, v33, v122], s[96:103], s[96:99] dmask:0x7 dim:SQ_RSRC_IMG_2D
image_sample_c_cd v[36:37], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_cd v0, v[0:3], ttmp[4:11], s[8:11] dim:SQ_RSRC_IMG_1D slc
image_sample_c_cd  v[124:125], [v126, v2, v8, v126, v52, v13, v56, v107], ttmp[8:15], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_CUBE unorm glc tfe lwe
image_sample_c_cd v[0:2], v[124:127], s[4:11], s[32:35] dmask:0xc dim:SQ_RSRC_IMG_1D r128 tfe lwe
image_sample_c_cd_cl v[12:13], v[0:4], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc r128 tfe lwe
image_sample_c_cd_cl  v[47:49], [v125, v0, v0, v63, v13, v52, v24], s[8:15], s[100:103] dmask:0x5 dim:SQ_RSRC_IMG_2D_MSAA unorm glc slc dlc r128 a16 tfe
image_sample_c_cd_cl v[0:1], v[124:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_cd_cl  v[15:18], [v185, v104, v91, v32, v55, v56, v5, v158, v56], s[44:51], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA glc dlc tfe lwe
image_sample_c_cd_cl  v[1:2], [v53, v243, v12, v0, v14, v137, v62, v10, v16, v4], s[0:7], s[96:99] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe lwe
image_sample_c_cd_cl v[0:2], v[127:135], s[52:59], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_CUBE glc slc tfe
image_sample_c_cd_cl_g16 v0, v[15:20], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc d16
image_sample_c_cd_cl_g16 v[60:61], v[6:12], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY glc dlc tfe
image_sample_c_cd_cl_g16  v[147:150], [v3, v36, v1, v8, v55], ttmp[8:15], s[12:15] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA dlc a16 tfe lwe
image_sample_c_cd_cl_g16 v118, v[46:52], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D_ARRAY unorm slc dlc d16
image_sample_c_cd_cl_g16  v[12:14], [v1, v95, v102, v139, v8], s[24:31], s[64:67] dmask:0xe dim:SQ_RSRC_IMG_1D glc slc r128
image_sample_c_cd_cl_g16 v[41:42], v[0:5], s[0:7], s[96:99] dmask:0x5 dim:SQ_RSRC_IMG_2D slc dlc lwe
image_sample_c_cd_cl_o v5, v[0:6], s[76:83], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D_ARRAY
image_sample_c_cd_cl_o v[12:13], v[2:7], s[84:91], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cd_cl_o v104, v[124:128], ttmp[4:11], s[12:15] dmask:0xa dim:SQ_RSRC_IMG_1D a16 lwe d16
image_sample_c_cd_cl_o v[0:4], v[199:204], ttmp[4:11], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_sample_c_cd_cl_o  v[54:56], [v6, v80, v56, v240, v58, v185, v38, v77, v15], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_2D glc slc lwe
image_sample_c_cd_cl_o  v[8:9], [v195, v70, v100, v80, v1, v242, v8, v2, v0, v12], s[40:47], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_3D slc dlc a16
image_sample_c_cd_cl_o_g16  v22, [v124, v118, v44, v78, v28, v121, v129, v152], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_ARRAY slc
image_sample_c_cd_cl_o_g16  v72, [v60, v92, v139, v84, v59, v1], ttmp[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc
image_sample_c_cd_cl_o_g16  v[67:68], [v0, v0, v0, v3, v0, v116], ttmp[8:15], s[12:15] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm r128 lwe
image_sample_c_cd_cl_o_g16 v[0:1], v[124:131], s[0:7], s[0:3] dim:SQ_RSRC_IMG_CUBE glc slc r128 tfe lwe
image_sample_c_cd_cl_o_g16 v[102:103], v[22:27], ttmp[4:11], s[44:47] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA a16 tfe lwe d16
image_sample_c_cd_cl_o_g16 v[24:25], v[171:176], s[12:19], s[0:3] dim:SQ_RSRC_IMG_1D slc dlc tfe
image_sample_c_cd_g16  v[0:2], [v8, v9, v4, v0, v28], s[32:39], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_2D lwe
image_sample_c_cd_g16  v[0:1], [v0, v0, v0, v0, v143], s[8:15], ttmp[0:3] dmask:0x5 dim:SQ_RSRC_IMG_2D unorm slc dlc
image_sample_c_cd_g16  v[226:227], [v125, v16, v6, v38, v35], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D slc tfe
image_sample_c_cd_g16  v[3:4], [v12, v12, v79, v12, v3], ttmp[4:11], s[4:7] dmask:0xa dim:SQ_RSRC_IMG_2D unorm glc slc dlc lwe
image_sample_c_cd_g16 v[0:1], v[0:3], s[12:19], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_cd_g16  v0, [v0, v0, v21, v0, v2, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_CUBE dlc lwe
image_sample_c_cd_o v[0:1], v[0:4], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc tfe
image_sample_c_cd_o v[104:105], v[127:131], s[96:103], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_1D glc a16 tfe d16
image_sample_c_cd_o  v[64:65], [v127, v52, v9, v10, v169, v228, v24, v0, v113], s[32:39], s[68:71] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA unorm r128 tfe d16
image_sample_c_cd_o v[62:64], v[0:4], ttmp[4:11], s[12:15] dmask:0xc dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_sample_c_cd_o v[0:1], v[0:4], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_cd_o v[191:192], v[46:54], ttmp[8:15], s[44:47] dmask:0xe dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc lwe d16
image_sample_c_cd_o_g16  v[28:29], [v12, v0, v0, v0, v172], ttmp[4:11], s[12:15] dmask:0x6 dim:SQ_RSRC_IMG_1D lwe
image_sample_c_cd_o_g16 v[74:75], v[120:124], s[40:47], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_sample_c_cd_o_g16  v[36:37], [v0, v0, v54, v96, v6, v40, v72, v0], s[48:55], s[4:7] dmask:0x5 dim:SQ_RSRC_IMG_3D unorm a16
image_sample_c_cd_o_g16 v[0:1], v[62:66], s[48:55], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_sample_c_cd_o_g16  v[7:8], [v0, v80, v0, v0, v0, v0], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc tfe lwe
image_sample_c_cl v[0:2], v[0:2], s[96:103], s[8:11] dmask:0xa dim:SQ_RSRC_IMG_1D unorm tfe
image_sample_c_cl v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_cl v56, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_c_cl  v[55:56], [v0, v208], s[56:63], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc a16 tfe
image_sample_c_cl v[0:2], v[0:2], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_cl v[153:155], v[0:3], ttmp[4:11], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D_ARRAY unorm slc r128 tfe
image_sample_c_cl_o v[4:5], v[0:3], s[16:23], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D r128 lwe
image_sample_c_cl_o v2, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_cl_o  v0, [v0, v0, v0, v67, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA slc
image_sample_c_cl_o v[0:2], v[5:8], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_cl_o v[0:1], v[0:2], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 tfe lwe
image_sample_c_cl_o  v0, [v1, v134, v0, v101, v56], s[88:95], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY slc
image_sample_c_d v[24:25], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d v12, v[124:127], s[64:71], s[16:19] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_d v[40:41], v[100:103], s[12:19], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 tfe lwe d16
image_sample_c_d v0, v[0:3], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_d v16, v[210:213], s[96:103], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc
image_sample_c_d v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_c_d_cl v0, v[0:4], s[4:11], s[28:31] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_sample_c_d_cl v[155:156], v[24:32], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_CUBE slc
image_sample_c_d_cl v0, v[0:3], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc a16
image_sample_c_d_cl v[12:13], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_cl v[20:21], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_d_cl  v96, [v4, v86, v28, v14, v32, v167], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D_ARRAY glc r128 lwe
image_sample_c_d_cl_g16 v[0:3], v[5:11], s[40:47], s[32:35] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA unorm glc dlc tfe
image_sample_c_d_cl_g16 v[55:56], v[127:134], s[88:95], s[100:103] dmask:0x3 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc lwe
image_sample_c_d_cl_g16  v[0:1], [v0, v6, v0, v0, v0], s[48:55], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_d_cl_g16  v[50:51], [v125, v12, v0, v48, v0, v10, v0, v0, v80], s[0:7], s[0:3] dim:SQ_RSRC_IMG_3D slc dlc tfe
image_sample_c_d_cl_g16 v[134:135], v[125:129], s[0:7], s[68:71] dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_sample_c_d_cl_g16 v16, v[0:5], ttmp[8:15], s[20:23] dim:SQ_RSRC_IMG_1D_ARRAY dlc
image_sample_c_d_cl_o v[0:1], v[0:5], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_d_cl_o v0, v[0:5], s[88:95], s[4:7] dim:SQ_RSRC_IMG_1D slc
image_sample_c_d_cl_o v0, v[4:9], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D glc slc lwe
image_sample_c_d_cl_o v40, v[127:132], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_d_cl_o v[9:10], v[124:135], s[48:55], s[20:23] dmask:0x4 dim:SQ_RSRC_IMG_3D glc dlc tfe
image_sample_c_d_cl_o v[0:1], v[124:135], s[0:7], s[32:35] dmask:0x9 dim:SQ_RSRC_IMG_3D unorm glc r128 tfe lwe d16
image_sample_c_d_cl_o_g16  v248, [v0, v0, v127, v48, v0, v0, v0, v245, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_3D slc dlc lwe
image_sample_c_d_cl_o_g16 v[0:2], v[124:132], s[0:7], s[64:67] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA_ARRAY lwe
image_sample_c_d_cl_o_g16  v[0:1], [v0, v2, v0, v2, v44, v0, v0, v1, v14], s[60:67], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc tfe lwe
image_sample_c_d_cl_o_g16 v[1:2], v[16:20], s[8:15], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc a16 tfe d16
image_sample_c_d_cl_o_g16  v[164:166], [v245, v0, v0, v16, v44, v10, v102], s[32:39], s[4:7] dmask:0xc dim:SQ_RSRC_IMG_2D glc tfe
image_sample_c_d_cl_o_g16  v[0:1], [v0, v0, v0, v0, v104, v114, v40], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_c_d_g16  v6, [v127, v112, v0, v0, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA slc dlc lwe
image_sample_c_d_g16 v[104:105], v[104:108], s[80:87], s[4:7] dim:SQ_RSRC_IMG_2D glc slc tfe lwe
image_sample_c_d_g16 v32, v[127:133], s[0:7], s[0:3] dim:SQ_RSRC_IMG_3D slc a16 lwe
image_sample_c_d_g16  v[201:202], [v0, v30, v0, v0, v14], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY slc tfe lwe
image_sample_c_d_g16 v30, v[14:18], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY dlc lwe
image_sample_c_d_g16  v[120:122], [v127, v52, v231, v64, v1], ttmp[4:11], s[4:7] dmask:0xa dim:SQ_RSRC_IMG_2D glc r128 tfe lwe
image_sample_c_d_o  v[0:1], [v72, v6, v78, v48, v0, v92, v120, v0, v27], s[80:87], s[12:15] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA slc
image_sample_c_d_o v0, v[24:28], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16
image_sample_c_d_o v[2:3], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_d_o v[44:45], v[5:13], s[32:39], s[4:7] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY unorm slc lwe
image_sample_c_d_o v[88:89], v[125:132], s[52:59], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 tfe
image_sample_c_d_o v[205:206], v[0:4], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_o_g16  v[112:116], [v202, v0, v0, v197, v114], s[4:11], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D unorm glc a16 tfe lwe
image_sample_c_d_o_g16  v[36:37], [v16, v0, v0, v0, v5, v26], s[8:15], s[76:79] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc dlc a16
image_sample_c_d_o_g16  v[9:12], [v127, v240, v80, v27, v7, v0], s[0:7], s[96:99] dmask:0xb dim:SQ_RSRC_IMG_2D unorm tfe
image_sample_c_d_o_g16  v[18:21], [v9, v10, v0, v0, v56], ttmp[8:15], s[76:79] dmask:0xe dim:SQ_RSRC_IMG_2D slc a16 tfe
image_sample_c_d_o_g16  v9, [v0, v0, v0, v0, v0, v12], s[64:71], s[0:3] dim:SQ_RSRC_IMG_2D slc
image_sample_c_d_o_g16  v[185:187], [v14, v0, v15, v211, v8], s[12:19], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D lwe
image_sample_c_l v[64:65], v[60:62], s[96:103], s[4:7] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_l v[16:17], v[0:1], s[88:95], s[36:39] dim:SQ_RSRC_IMG_1D a16 tfe
image_sample_c_l  v[52:53], [v0, v0, v0], s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D_ARRAY a16 tfe
image_sample_c_l  v[79:80], [v1, v107, v3, v15], s[32:39], s[4:7] dim:SQ_RSRC_IMG_1D_ARRAY dlc tfe
image_sample_c_l v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D unorm glc
image_sample_c_l v46, v[117:119], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc
image_sample_c_l_o v[213:214], v[0:3], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D glc
image_sample_c_l_o v48, v[0:3], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D lwe d16
image_sample_c_l_o v[0:1], v[0:3], s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_l_o  v[0:1], [v32, v4, v48, v0], ttmp[8:15], s[12:15] dmask:0x5 dim:SQ_RSRC_IMG_2D unorm slc r128 a16
image_sample_c_l_o  v0, [v0, v0, v0, v0, v0, v0], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_CUBE lwe
image_sample_c_l_o v[0:2], v[54:57], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D slc
image_sample_c_lz v87, v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc
image_sample_c_lz v[36:37], v[127:128], s[48:55], s[8:11] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_lz v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_lz v[0:1], v[0:1], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_lz v[0:1], v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_lz v[0:1], v[125:126], s[76:83], s[96:99] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe lwe d16
image_sample_c_lz_o  v7, [v60, v4, v14, v0, v0], s[40:47], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY dlc
image_sample_c_lz_o v[32:33], v[98:102], s[4:11], s[16:19] dmask:0xc dim:SQ_RSRC_IMG_3D unorm glc dlc
image_sample_c_lz_o v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_lz_o  v[16:19], [v56, v66, v0], ttmp[8:15], s[12:15] dmask:0xb dim:SQ_RSRC_IMG_1D a16 tfe
image_sample_c_lz_o v[0:2], v[0:2], s[48:55], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_1D r128 tfe lwe
image_sample_c_lz_o v[0:1], v[20:22], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_o v34, v[127:131], s[76:83], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY
image_sample_c_o v0, v[0:2], s[68:75], s[28:31] dim:SQ_RSRC_IMG_1D slc
image_sample_c_o v0, v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_o v[26:28], v[118:120], s[56:63], s[12:15] dmask:0xd dim:SQ_RSRC_IMG_1D lwe
image_sample_c_o v[2:3], v[124:126], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_o v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_cd v[4:5], v[140:143], ttmp[4:11], s[44:47] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc tfe lwe
image_sample_cd v[0:1], v[124:131], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc tfe lwe
image_sample_cd v246, v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_cd v[24:25], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_cd  v[0:1], [v124, v153, v192, v28, v0, v48, v2], s[48:55], s[56:59] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA slc tfe
image_sample_cd_cl v[0:2], v[127:130], s[88:95], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D tfe
image_sample_cd_cl v[0:2], v[124:128], s[48:55], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY glc tfe lwe
image_sample_cd_cl  v0, [v125, v148, v5, v48, v96, v12, v12, v61], s[80:87], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY glc slc
image_sample_cd_cl  v[13:14], [v125, v32, v167, v0, v0], s[8:15], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY tfe lwe
image_sample_cd_cl v[0:1], v[0:3], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd_cl  v[4:5], [v6, v64, v32, v50, v48, v4], s[80:87], s[96:99] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16
image_sample_cd_cl_g16 v[0:3], v[20:25], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_CUBE slc dlc tfe lwe
image_sample_cd_cl_g16  v[0:1], [v0, v222, v4, v55], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd_cl_g16  v[11:12], [v0, v0, v0, v0], s[32:39], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_cl_g16  v34, [v135, v56, v52, v84], s[56:63], ttmp[8:11] dmask:0xc dim:SQ_RSRC_IMG_2D unorm glc a16 d16
image_sample_cd_cl_g16  v[0:2], [v80, v105, v0, v66], s[80:87], s[36:39] dmask:0x3 dim:SQ_RSRC_IMG_2D unorm glc slc a16 tfe
image_sample_cd_cl_g16 v[0:1], v[0:3], s[48:55], s[64:67] dim:SQ_RSRC_IMG_2D_MSAA dlc a16 tfe
image_sample_cd_cl_o  v[0:2], [v125, v19, v4, v215, v13, v84, v16, v10], s[56:63], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_2D tfe
image_sample_cd_cl_o  v0, [v0, v3, v0, v0, v0, v0, v4, v0], s[0:7], s[32:35] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm glc slc r128
image_sample_cd_cl_o v2, v[141:148], s[96:103], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_2D glc slc
image_sample_cd_cl_o v56, v[0:4], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_cd_cl_o v[0:1], v[127:131], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd_cl_o  v0, [v11, v0, v0, v40, v0, v181, v0, v0, v53], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D_ARRAY
image_sample_cd_cl_o_g16 v0, v[82:87], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D slc
image_sample_cd_cl_o_g16 v[56:57], v[0:5], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY tfe lwe
image_sample_cd_cl_o_g16  v[202:204], [v127, v8, v249, v0, v174], s[16:23], s[60:63] dmask:0xc dim:SQ_RSRC_IMG_1D_ARRAY unorm slc a16 tfe
image_sample_cd_cl_o_g16 v60, v[4:12], s[24:31], s[4:7] dim:SQ_RSRC_IMG_3D unorm slc
image_sample_cd_cl_o_g16  v0, [v0, v126, v0, v0, v119, v0, v42, v48], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
image_sample_cd_cl_o_g16  v[0:3], [v0, v0, v0, v79, v0, v74, v16, v255], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY tfe lwe
image_sample_cd_g16  v[213:215], [v66, v100, v104], s[56:63], s[16:19] dmask:0x6 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_sample_cd_g16  v[5:6], [v125, v250, v146], ttmp[0:7], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_sample_cd_g16  v0, [v116, v48, v32, v98], s[4:11], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY glc dlc r128
image_sample_cd_g16  v48, [v229, v254, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_cd_o v[7:8], v[0:3], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_o v[203:204], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_o  v[0:2], [v0, v52, v0, v0], s[0:7], s[36:39] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc dlc tfe
image_sample_cd_o v[112:113], v[125:132], ttmp[0:7], s[8:11] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY lwe
image_sample_cd_o v[0:1], v[0:3], ttmp[8:15], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_1D glc r128 lwe
image_sample_cd_o v[58:61], v[124:127], s[60:67], s[68:71] dmask:0x7 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_o_g16  v[7:9], [v188, v233, v78, v60], ttmp[8:15], s[44:47] dmask:0xe dim:SQ_RSRC_IMG_2D unorm glc slc dlc a16 tfe lwe d16
image_sample_cd_o_g16 v[102:103], v[118:123], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA unorm slc r128 tfe
image_sample_cd_o_g16  v[9:10], [v0, v18, v0, v36, v0], s[12:19], s[20:23] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm glc slc tfe
image_sample_cd_o_g16 v[0:1], v[78:84], ttmp[8:15], ttmp[0:3] dmask:0x9 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc r128 lwe
image_sample_cd_o_g16  v[0:1], [v127, v0, v0, v0], ttmp[4:11], s[68:71] dim:SQ_RSRC_IMG_2D slc dlc a16 tfe
image_sample_cl v[243:244], v[130:131], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cl v251, v[0:1], s[4:11], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_cl v0, v[0:3], s[24:31], s[0:3] dim:SQ_RSRC_IMG_2D_ARRAY dlc
image_sample_cl v46, v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc lwe
image_sample_cl v[5:6], v[125:126], s[80:87], s[64:67] dmask:0x9 dim:SQ_RSRC_IMG_1D glc slc lwe
image_sample_cl v[0:1], v[124:125], s[40:47], s[8:11] dmask:0x3 dim:SQ_RSRC_IMG_1D slc r128
image_sample_cl_o v0, v[12:13], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D a16 d16
image_sample_cl_o v[90:91], v[125:129], s[12:19], s[96:99] dmask:0x3 dim:SQ_RSRC_IMG_2D_ARRAY slc tfe lwe d16
image_sample_cl_o v[5:6], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cl_o v[0:1], v[0:2], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cl_o v[0:1], v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_cl_o v[0:1], v[0:1], ttmp[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_sample_d v[0:3], v[52:54], s[12:19], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D slc tfe
image_sample_d v[99:101], v[124:126], s[44:51], s[32:35] dmask:0x5 dim:SQ_RSRC_IMG_1D slc a16 tfe
image_sample_d v122, v[0:2], s[52:59], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 lwe
image_sample_d v54, v[0:2], s[80:87], s[4:7] dim:SQ_RSRC_IMG_1D slc dlc lwe
image_sample_d v0, v[0:2], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm a16
image_sample_d v[124:125], v[8:10], ttmp[4:11], s[64:67] dim:SQ_RSRC_IMG_1D tfe
image_sample_d_cl v[143:144], v[45:48], ttmp[4:11], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d_cl v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_d_cl v[0:2], v[127:129], s[32:39], s[68:71] dmask:0xc dim:SQ_RSRC_IMG_1D a16 tfe
image_sample_d_cl v[3:4], v[0:3], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D tfe
image_sample_d_cl v118, v[125:128], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_sample_d_cl v11, v[125:128], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D lwe d16
image_sample_d_cl_g16 v[235:237], v[62:66], s[16:23], s[12:15] dmask:0x6 dim:SQ_RSRC_IMG_2D glc slc tfe lwe
image_sample_d_cl_g16  v[220:221], [v241, v136, v0, v1, v6], s[28:35], s[4:7] dmask:0xc dim:SQ_RSRC_IMG_2D unorm glc slc dlc lwe
image_sample_d_cl_g16  v[7:8], [v1, v143, v10, v2], s[20:27], s[0:3] dim:SQ_RSRC_IMG_1D dlc tfe
image_sample_d_cl_g16 v0, v[8:13], ttmp[0:7], s[20:23] dim:SQ_RSRC_IMG_2D_MSAA unorm glc slc lwe
image_sample_d_cl_g16 v76, v[0:5], s[56:63], s[32:35] dim:SQ_RSRC_IMG_3D a16 d16
image_sample_d_cl_g16  v[0:1], [v124, v12, v16, v0, v124], s[36:43], s[64:67] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc dlc a16 tfe d16
image_sample_d_cl_o v[144:145], v[12:19], ttmp[4:11], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D r128 tfe
image_sample_d_cl_o v184, v[52:55], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc a16 lwe d16
image_sample_d_cl_o v[0:1], v[0:4], s[32:39], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_d_cl_o  v[0:3], [v0, v226, v122, v0, v0, v4, v66, v0], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_d_cl_o v[0:1], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d_cl_o  v[0:1], [v58, v44, v109, v0, v0, v0, v0, v0, v59], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc tfe
image_sample_d_cl_o_g16  v10, [v127, v150, v116, v1, v72, v0], s[32:39], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc dlc lwe
image_sample_d_cl_o_g16  v60, [v222, v0, v173, v8, v52, v24], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D slc dlc
image_sample_d_cl_o_g16  v64, [v0, v116, v4, v64, v4, v84], ttmp[4:11], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm glc dlc lwe
image_sample_d_cl_o_g16 v[0:1], v[32:37], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_2D lwe
image_sample_d_cl_o_g16  v[0:2], [v0, v0, v0, v92, v0, v0, v16, v0], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc
image_sample_d_cl_o_g16  v[0:1], [v0, v0, v36, v28, v185], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY unorm a16 tfe d16
image_sample_d_g16 v[40:42], v[44:46], s[80:87], s[0:3] dmask:0xd dim:SQ_RSRC_IMG_1D glc slc dlc lwe
image_sample_d_g16  v[0:1], [v0, v0, v0, v0, v81, v0, v32], s[0:7], s[0:3] dim:SQ_RSRC_IMG_3D slc dlc tfe
image_sample_d_g16  v[20:21], [v114, v0, v0], ttmp[8:15], s[76:79] dim:SQ_RSRC_IMG_2D a16 tfe lwe d16
image_sample_d_g16 v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_d_g16 v[0:1], v[127:130], s[0:7], s[96:99] dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_d_o v[0:1], v[103:106], s[20:27], s[64:67] dim:SQ_RSRC_IMG_1D unorm r128 a16 tfe
image_sample_d_o v[171:173], v[125:128], s[92:99], s[16:19] dmask:0xd dim:SQ_RSRC_IMG_1D glc
image_sample_d_o  v[0:1], [v127, v13, v0, v226, v0], s[0:7], s[8:11] dmask:0xa dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc r128
image_sample_d_o v[0:1], v[78:81], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d_o v[0:2], v[11:14], s[48:55], s[64:67] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm glc slc tfe lwe
image_sample_d_o  v[0:1], [v9, v0, v0, v0], s[48:55], s[4:7] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_d_o_g16  v[0:2], [v125, v36, v48, v106], s[56:63], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16 tfe
image_sample_d_o_g16  v0, [v0, v0, v203, v0], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc dlc
image_sample_d_o_g16 v[15:16], v[40:45], s[36:43], s[28:31] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA d16
image_sample_d_o_g16 v[0:1], v[0:5], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA slc tfe
image_sample_d_o_g16 v[24:25], v[124:129], s[28:35], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA unorm r128 tfe
image_sample_d_o_g16 v[11:13], v[124:128], ttmp[0:7], s[16:19] dmask:0xd dim:SQ_RSRC_IMG_2D unorm glc
image_sample_l v[0:1], v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_l v[0:2], v0, ttmp[8:15], ttmp[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D unorm glc slc r128 a16
image_sample_l v[0:1], v[0:1], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_l v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_l v[0:1], v[0:1], s[88:95], s[16:19] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_l v0, v[0:1], s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D lwe
image_sample_l_o v[0:2], v[0:2], s[60:67], s[96:99] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm slc tfe
image_sample_l_o v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_l_o v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_l_o v[48:49], v[125:127], s[60:67], s[8:11] dmask:0x3 dim:SQ_RSRC_IMG_1D glc r128 lwe
image_sample_l_o v14, v[124:126], s[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc a16 lwe
image_sample_l_o v0, v[0:2], ttmp[8:15], s[44:47] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_lz v129, v124, s[28:35], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_lz v0, v0, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_lz v[205:206], v[0:1], ttmp[4:11], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_CUBE slc a16 tfe d16
image_sample_lz v[0:1], v125, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_lz v[0:1], v0, ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_lz v179, v86, ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_lz_o  v0, [v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D dlc lwe
image_sample_lz_o v[112:113], v[0:1], s[28:35], s[84:87] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm a16 tfe lwe d16
image_sample_lz_o v[52:54], v[165:166], ttmp[8:15], s[12:15] dmask:0xb dim:SQ_RSRC_IMG_1D slc a16
image_sample_lz_o v[32:33], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc tfe lwe
image_sample_lz_o v[2:4], v[116:117], s[80:87], s[76:79] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm glc slc r128 tfe
image_sample_lz_o v[99:100], v[127:130], s[16:23], s[64:67] dmask:0xc dim:SQ_RSRC_IMG_CUBE slc
image_sample_o v[0:1], v[0:1], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_o v[0:1], v[52:55], s[44:51], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA slc tfe lwe d16
image_sample_o v[10:11], v[104:105], s[0:7], s[96:99] dmask:0xa dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_sample_o v0, v[48:49], s[80:87], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D slc r128
image_sample_o v0, v[127:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_o v0, v[0:1], ttmp[4:11], ttmp[0:3] dim:SQ_RSRC_IMG_1D lwe
image_store v[0:1], v16, s[0:7] dim:SQ_RSRC_IMG_1D tfe
image_store v38, v124, s[0:7] dim:SQ_RSRC_IMG_1D slc
image_store v56, v0, s[0:7] dim:SQ_RSRC_IMG_1D unorm glc
image_store v[0:1], v125, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_store v179, v32, s[36:43] dmask:0x4 dim:SQ_RSRC_IMG_1D lwe
image_store v[104:106], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc slc a16 tfe
image_store_mip v[0:1], v[8:9], s[52:59] dim:SQ_RSRC_IMG_1D tfe
image_store_mip v229, [v22, v0, v2, v36], s[12:19] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA unorm r128
image_store_mip v[0:1], v[32:33], s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc slc
image_store_mip v[106:109], v[12:15], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_2D_ARRAY tfe
image_store_mip v116, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_store_mip v[0:1], v[0:1], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store_mip_pck v[0:2], v[188:189], s[0:7] dmask:0xd dim:SQ_RSRC_IMG_1D
image_store_mip_pck v14, v[12:13], s[48:55] dim:SQ_RSRC_IMG_1D slc lwe
image_store_mip_pck v[28:29], v[2:3], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_store_mip_pck v[0:2], v[0:1], s[0:7] dmask:0x9 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store_mip_pck v[48:49], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store_mip_pck v38, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc
image_store_pck v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_store_pck v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_store_pck v[0:1], v0, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_store_pck v1, v125, s[0:7] dim:SQ_RSRC_IMG_1D lwe
image_store_pck v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_store_pck v[0:1], v[0:2], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA slc tfe
s_abs_i32 s73, s0
s_abs_i32 s23, 26
s_abs_i32 s37, ttmp0
s_abs_i32 ttmp9, s8
s_abs_i32 null, s3
s_abs_i32 vcc_lo, ttmp2
s_absdiff_i32 s5, s44, s12
s_absdiff_i32 ttmp8, s9, s0
s_absdiff_i32 ttmp5, -12, s0
s_absdiff_i32 m0, s0, s0
s_absdiff_i32 s83, ttmp2, s0
s_absdiff_i32 exec_hi, s104, s42
s_add_i32 s105, s0, src_shared_base
s_add_i32 s47, s59, s8
s_add_i32 ttmp11, s0, s0
s_add_i32 s104, 52, s0
s_add_i32 s56, s0, ttmp0
s_add_i32 s13, s0, 24
s_add_u32 s5, s0, s0
s_add_u32 vcc_lo, 3, s56
s_add_u32 ttmp2, s48, exec_hi
s_add_u32 m0, s0, s0
s_add_u32 ttmp11, s0, s0
s_add_u32 s0, 23, ttmp10
s_addc_u32 s43, s0, s0
s_addc_u32 s86, 7, s0
s_addc_u32 s30, s8, 18
s_addc_u32 ttmp12, s0, s0
s_addc_u32 s62, 1.0, s78
s_addc_u32 ttmp2, s66, -6
s_addk_i32 s46, 0x0
s_addk_i32 ttmp12, 0x85cc
s_addk_i32 exec_hi, 0x0
s_addk_i32 exec_lo, 0x0
s_addk_i32 null, 0xfe00
s_addk_i32 vcc_hi, 0x1100
s_and_b32 ttmp15, s0, s0
s_and_b32 s88, s0, -6
s_and_b32 s44, s0, s0
s_and_b32 ttmp5, 35, s52
s_and_b32 s58, ttmp2, s0
s_and_b32 null, s0, s0
s_and_b64 s[82:83], s[0:1], s[0:1]
s_and_b64 exec, s[0:1], s[32:33]
s_and_b64 s[88:89], s[12:13], 40
s_and_b64 s[0:1], s[0:1], ttmp[12:13]
s_and_b64 ttmp[0:1], s[0:1], s[66:67]
s_and_b64 s[26:27], 3, s[0:1]
s_and_saveexec_b32 s46, s0
s_and_saveexec_b32 ttmp15, s0
s_and_saveexec_b32 s61, 0.5
s_and_saveexec_b32 s88, ttmp1
s_and_saveexec_b32 s97, 62
s_and_saveexec_b32 vcc_lo, s40
s_and_saveexec_b64 s[100:101], ttmp[2:3]
s_and_saveexec_b64 s[48:49], s[14:15]
s_and_saveexec_b64 vcc, s[0:1]
s_and_saveexec_b64 ttmp[4:5], s[0:1]
s_and_saveexec_b64 s[90:91], 56
s_and_saveexec_b64 s[64:65], -2.0
s_andn1_saveexec_b32 s88, s7
s_andn1_saveexec_b32 s1, exec_lo
s_andn1_saveexec_b32 ttmp0, s28
s_andn1_saveexec_b32 s35, 35
s_andn1_saveexec_b32 null, s0
s_andn1_saveexec_b64 s[60:61], s[0:1]
s_andn1_wrexec_b32 ttmp14, s10
s_andn1_wrexec_b32 s100, s0
s_andn1_wrexec_b32 s97, 17
s_andn1_wrexec_b32 ttmp10, ttmp8
s_andn1_wrexec_b32 exec_hi, s102
s_andn1_wrexec_b64 s[84:85], s[0:1]
s_andn2_b32 s3, s0, s2
s_andn2_b32 s0, s5, 54
s_andn2_b32 s87, 32, s56
s_andn2_b32 vcc_hi, s0, s44
s_andn2_b32 ttmp12, ttmp6, s0
s_andn2_b32 s36, -12, s28
s_andn2_b64 s[54:55], s[0:1], 43
s_andn2_b64 ttmp[14:15], s[0:1], s[0:1]
s_andn2_b64 s[16:17], s[0:1], s[0:1]
s_andn2_b64 null, s[0:1], s[0:1]
s_andn2_b64 vcc, s[0:1], s[0:1]
s_andn2_b64 s[44:45], s[0:1], ttmp[8:9]
s_andn2_saveexec_b32 ttmp4, s0
s_andn2_saveexec_b32 s80, s0
s_andn2_saveexec_b32 s73, 20
s_andn2_saveexec_b32 exec_hi, s54
s_andn2_saveexec_b64 s[66:67], s[0:1]
s_andn2_saveexec_b64 ttmp[2:3], s[0:1]
s_andn2_wrexec_b32 s10, s70
s_andn2_wrexec_b32 ttmp13, s44
s_andn2_wrexec_b32 exec_hi, s0
s_andn2_wrexec_b32 ttmp10, 60
s_andn2_wrexec_b64 s[20:21], -1.0
s_andn2_wrexec_b64 ttmp[6:7], s[42:43]
s_andn2_wrexec_b64 s[32:33], s[0:1]
s_andn2_wrexec_b64 s[48:49], 0
s_ashr_i32 s39, s0, s12
s_ashr_i32 ttmp6, s15, s6
s_ashr_i32 s87, -12, s12
s_ashr_i32 exec_hi, s66, s8
s_ashr_i32 s18, 1.0, s36
s_ashr_i32 vcc_lo, 34, s24
s_ashr_i64 s[48:49], s[0:1], s5
s_ashr_i64 ttmp[6:7], s[0:1], s78
s_ashr_i64 vcc, s[0:1], s0
s_ashr_i64 null, s[0:1], s0
s_ashr_i64 s[40:41], src_execz, s100
s_ashr_i64 s[60:61], -14, s4
s_atc_probe 0x59, ttmp[12:13], s64 offset:0xd5100
s_atc_probe 1, s[84:85], s8 offset:0xc0c33
s_atc_probe 3, s[48:49], s45 offset:-0x60000
s_atc_probe 0x48, s[18:19], s77
s_atc_probe 0x52, ttmp[12:13], s5 offset:-0x3bc89
s_atc_probe 0, s[0:1], exec_hi
s_atc_probe_buffer 16, s[0:3], s51 offset:0x147f
s_atc_probe_buffer 0, s[16:19], s0
s_barrier
s_bcnt0_i32_b32 s77, s20
s_bcnt0_i32_b32 ttmp11, s36
s_bcnt0_i32_b32 s18, null
s_bcnt0_i32_b32 s62, 47
s_bcnt0_i32_b32 s45, ttmp10
s_bcnt0_i32_b64 s86, s[0:1]
s_bcnt0_i32_b64 ttmp11, vcc
s_bcnt0_i32_b64 ttmp6, s[0:1]
s_bcnt0_i32_b64 s30, 3
s_bcnt0_i32_b64 exec_hi, s[0:1]
s_bcnt0_i32_b64 s29, exec
s_bcnt1_i32_b32 s88, s0
s_bcnt1_i32_b32 vcc_lo, s0
s_bcnt1_i32_b32 ttmp11, s16
s_bcnt1_i32_b32 ttmp13, exec_lo
s_bcnt1_i32_b32 s29, ttmp0
s_bcnt1_i32_b32 s14, -10
s_bcnt1_i32_b64 ttmp9, 52
s_bcnt1_i32_b64 ttmp10, s[26:27]
s_bcnt1_i32_b64 m0, s[0:1]
s_bcnt1_i32_b64 s32, src_pops_exiting_wave_id
s_bcnt1_i32_b64 s73, s[0:1]
s_bcnt1_i32_b64 s70, -15
s_bfe_i32 exec_lo, s0, s0
s_bfe_i32 s42, s0, s0
s_bfe_i32 ttmp2, s10, s48
s_bfe_i32 s40, 10, 52
s_bfe_i32 s9, 15, s52
s_bfe_i32 vcc_hi, s0, s0
s_bfe_i64 s[34:35], s[0:1], s11
s_bfe_i64 ttmp[2:3], s[0:1], s2
s_bfe_i64 s[86:87], s[0:1], 25
s_bfe_i64 ttmp[12:13], 32, s0
s_bfe_i64 s[46:47], 6, s3
s_bfe_u32 s79, s0, s0
s_bfe_u32 s91, exec_hi, -10
s_bfe_u32 ttmp5, s0, s0
s_bfe_u32 s44, s0, 12
s_bfe_u32 null, s7, s0
s_bfe_u32 s92, s66, vcc_hi
s_bfe_u64 s[26:27], s[10:11], s32
s_bfe_u64 ttmp[12:13], s[94:95], s0
s_bfe_u64 s[34:35], exec, s40
s_bfe_u64 s[10:11], 2.0, s0
s_bfe_u64 ttmp[0:1], s[8:9], src_vccz
s_bfe_u64 s[86:87], s[0:1], -2
s_bfm_b32 s12, s0, s0
s_bfm_b32 ttmp12, s6, s80
s_bfm_b32 null, s79, s0
s_bfm_b32 s58, null, s0
s_bfm_b32 s29, s0, 6
s_bfm_b32 vcc_lo, s0, s0
s_bfm_b64 s[4:5], s0, s0
s_bfm_b64 s[86:87], 22, s0
s_bfm_b64 ttmp[10:11], s13, s67
s_bfm_b64 ttmp[8:9], s58, 8
s_bfm_b64 ttmp[2:3], 15, s0
s_bfm_b64 s[34:35], src_pops_exiting_wave_id, s0
s_bitcmp0_b32 s74, s0
s_bitcmp0_b32 -15, s8
s_bitcmp0_b32 s0, 42
s_bitcmp0_b32 src_scc, ttmp12
s_bitcmp0_b32 1, s0
s_bitcmp0_b32 s0, src_scc
s_bitcmp0_b64 s[0:1], s0
s_bitcmp0_b64 s[50:51], 42
s_bitcmp0_b64 23, s0
s_bitcmp0_b64 ttmp[8:9], s0
s_bitcmp0_b64 s[4:5], exec_lo
s_bitcmp0_b64 s[0:1], vcc_lo
s_bitcmp1_b32 s15, s0
s_bitcmp1_b32 19, s9
s_bitcmp1_b32 -3, s0
s_bitcmp1_b32 ttmp4, s0
s_bitcmp1_b32 s4, 2.0
s_bitcmp1_b32 2.0, -12
s_bitcmp1_b64 s[0:1], s20
s_bitcmp1_b64 31, s8
s_bitcmp1_b64 s[32:33], 55
s_bitcmp1_b64 s[44:45], ttmp2
s_bitcmp1_b64 ttmp[0:1], s0
s_bitreplicate_b64_b32 s[62:63], src_vccz
s_bitreplicate_b64_b32 s[38:39], ttmp6
s_bitreplicate_b64_b32 ttmp[8:9], s12
s_bitreplicate_b64_b32 s[90:91], s0
s_bitreplicate_b64_b32 ttmp[2:3], -14
s_bitset0_b32 s83, s0
s_bitset0_b32 s25, 63
s_bitset0_b32 ttmp0, m0
s_bitset0_b32 ttmp11, s0
s_bitset0_b32 ttmp0, -13
s_bitset0_b64 s[96:97], s6
s_bitset0_b64 ttmp[2:3], s0
s_bitset0_b64 s[22:23], vcc_lo
s_bitset0_b64 s[70:71], 1.0
s_bitset0_b64 s[78:79], ttmp0
s_bitset0_b64 vcc, 26
s_bitset1_b32 s22, s0
s_bitset1_b32 s15, src_pops_exiting_wave_id
s_bitset1_b32 ttmp5, s44
s_bitset1_b64 s[96:97], s0
s_bitset1_b64 vcc, s6
s_bitset1_b64 ttmp[8:9], s25
s_branch 0
s_brev_b32 s94, s4
s_brev_b32 ttmp1, 46
s_brev_b32 s62, ttmp14
s_brev_b32 ttmp4, s0
s_brev_b32 exec_hi, s18
s_brev_b32 vcc_hi, s102
s_brev_b64 s[10:11], 57
s_brev_b64 s[38:39], s[0:1]
s_brev_b64 null, s[0:1]
s_brev_b64 ttmp[8:9], ttmp[12:13]
s_brev_b64 ttmp[2:3], s[0:1]
s_brev_b64 vcc, s[0:1]
s_buffer_load_dword s3, s[64:67], s0 offset:0xed6
s_buffer_load_dword s0, s[0:3], s6 glc
s_buffer_load_dword s0, s[8:11], s0 offset:0xc9301 glc
s_buffer_load_dword s32, s[88:91], ttmp12 offset:0xd8734 glc
s_buffer_load_dword s16, s[64:67], s7 offset:0x43005 glc dlc
s_buffer_load_dword s32, s[0:3], s0 offset:0x747d dlc
s_buffer_load_dwordx16 s[0:15], s[0:3], s0 offset:0x7f
s_buffer_load_dwordx16 s[0:15], s[0:3], ttmp8
s_buffer_load_dwordx16 s[64:79], s[0:3], s0 offset:0x7f glc
s_buffer_load_dwordx16 s[0:15], s[0:3], s61 glc
s_buffer_load_dwordx16 s[0:15], s[16:19], s0
s_buffer_load_dwordx16 s[24:39], ttmp[12:15], s33 offset:0x7d glc
s_buffer_load_dwordx2 s[0:1], s[32:35], s0 offset:0x30c glc
s_buffer_load_dwordx2 s[64:65], s[0:3], s0
s_buffer_load_dwordx2 s[0:1], s[0:3], s46 offset:0xc
s_buffer_load_dwordx2 s[76:77], s[16:19], s0 offset:0x10218 dlc
s_buffer_load_dwordx2 s[64:65], ttmp[4:7], s0 offset:0x3e dlc
s_buffer_load_dwordx2 s[104:105], s[40:43], s0 dlc
s_buffer_load_dwordx4 s[0:3], s[0:3], s0 offset:0x40000 glc
s_buffer_load_dwordx4 s[40:43], s[100:103], s10 offset:0x240a dlc
s_buffer_load_dwordx4 s[0:3], s[0:3], s0 offset:0x7d
s_buffer_load_dwordx4 s[0:3], s[0:3], s0
s_buffer_load_dwordx4 ttmp[12:15], s[0:3], s0 offset:0xd0000 glc
s_buffer_load_dwordx4 s[76:79], s[0:3], s6 offset:0xe4e00 glc dlc
s_buffer_load_dwordx8 s[12:19], s[0:3], s0 offset:0xe00 glc
s_buffer_load_dwordx8 s[56:63], s[0:3], ttmp15 glc
s_buffer_load_dwordx8 s[0:7], s[0:3], s0 offset:0xc000b
s_buffer_load_dwordx8 s[24:31], s[0:3], s0 offset:0xb97c glc dlc
s_buffer_load_dwordx8 s[0:7], s[0:3], s79
s_buffer_load_dwordx8 s[88:95], s[16:19], s28 offset:0xa687f dlc
s_call_b64 ttmp[2:3], 45838
s_call_b64 exec, 96
s_call_b64 s[12:13], 0
s_call_b64 null, 16384
s_call_b64 vcc, 23552
s_cbranch_cdbgsys 24396
s_cbranch_cdbgsys_and_user 8
s_cbranch_cdbgsys_or_user 1280
s_cbranch_cdbguser 7
s_cbranch_execnz 0
s_cbranch_execz 64768
s_cbranch_scc0 0
s_cbranch_scc1 10260
s_cbranch_vccnz 4098
s_cbranch_vccz 64946
s_clause 0x0
s_cmov_b32 ttmp11, ttmp14
s_cmov_b32 s72, s0
s_cmov_b32 s92, ttmp14
s_cmov_b32 s95, 27
s_cmov_b32 ttmp5, 2.0
s_cmov_b32 s23, 2.0
s_cmov_b64 s[36:37], s[0:1]
s_cmov_b64 s[68:69], 0.5
s_cmov_b64 s[66:67], -14
s_cmov_b64 ttmp[10:11], s[12:13]
s_cmov_b64 ttmp[14:15], 62
s_cmov_b64 ttmp[8:9], -10
s_cmovk_i32 s22, 0xb09
s_cmovk_i32 ttmp0, 0x7
s_cmovk_i32 vcc_lo, 0x8c24
s_cmovk_i32 exec_lo, 0x0
s_cmovk_i32 null, 0x7786
s_cmp_eq_i32 s0, s0
s_cmp_eq_i32 s0, 28
s_cmp_eq_i32 -8, s0
s_cmp_eq_i32 46, s0
s_cmp_eq_i32 2.0, s5
s_cmp_eq_i32 ttmp2, s0
s_cmp_eq_u32 s50, s64
s_cmp_eq_u32 s28, exec_lo
s_cmp_eq_u32 s6, exec_hi
s_cmp_eq_u32 s32, -9
s_cmp_eq_u32 ttmp4, s82
s_cmp_eq_u32 13, s9
s_cmp_eq_u64 s[0:1], s[0:1]
s_cmp_eq_u64 s[0:1], null
s_cmp_eq_u64 s[0:1], -4
s_cmp_eq_u64 s[20:21], 3
s_cmp_eq_u64 ttmp[14:15], s[0:1]
s_cmp_eq_u64 41, s[0:1]
s_cmp_ge_i32 s0, s0
s_cmp_ge_i32 s0, -0.5
s_cmp_ge_i32 s0, 59
s_cmp_ge_i32 2.0, s24
s_cmp_ge_i32 s28, ttmp4
s_cmp_ge_i32 s0, m0
s_cmp_ge_u32 -4, s38
s_cmp_ge_u32 s0, 25
s_cmp_ge_u32 s0, s0
s_cmp_ge_u32 s0, 0.15915494
s_cmp_ge_u32 44, s0
s_cmp_ge_u32 0.5, 35
s_cmp_gt_i32 63, 1.0
s_cmp_gt_i32 s0, exec_lo
s_cmp_gt_i32 s28, s0
s_cmp_gt_i32 ttmp8, s0
s_cmp_gt_i32 s12, ttmp14
s_cmp_gt_i32 s2, 53
s_cmp_gt_u32 s6, s36
s_cmp_gt_u32 ttmp4, s5
s_cmp_gt_u32 s16, 48
s_cmp_gt_u32 -7, ttmp2
s_cmp_gt_u32 s60, -11
s_cmp_gt_u32 18, s0
s_cmp_le_i32 s3, s0
s_cmp_le_i32 s2, 9
s_cmp_le_i32 ttmp11, s88
s_cmp_le_i32 s0, ttmp4
s_cmp_le_i32 s0, src_private_base
s_cmp_le_i32 39, ttmp6
s_cmp_le_u32 s13, s0
s_cmp_le_u32 m0, s4
s_cmp_le_u32 exec_lo, s7
s_cmp_le_u32 0.15915494, s0
s_cmp_le_u32 31, s8
s_cmp_le_u32 -3, 42
s_cmp_lg_i32 s0, s8
s_cmp_lg_i32 56, s60
s_cmp_lg_i32 s14, 43
s_cmp_lg_i32 ttmp14, s0
s_cmp_lg_i32 s52, ttmp4
s_cmp_lg_i32 s0, m0
s_cmp_lg_u32 s9, s60
s_cmp_lg_u32 s11, 22
s_cmp_lg_u32 ttmp14, s0
s_cmp_lg_u32 vcc_lo, s60
s_cmp_lg_u32 s12, -1
s_cmp_lg_u64 s[0:1], s[0:1]
s_cmp_lg_u64 49, s[48:49]
s_cmp_lg_u64 ttmp[2:3], s[0:1]
s_cmp_lg_u64 38, 23
s_cmp_lg_u64 -3, s[0:1]
s_cmp_lt_i32 s81, 18
s_cmp_lt_i32 s0, s0
s_cmp_lt_i32 exec_lo, 53
s_cmp_lt_i32 0x2e20000, s0
s_cmp_lt_i32 s80, 0.15915494
s_cmp_lt_i32 s5, ttmp0
s_cmp_lt_u32 s0, s32
s_cmp_lt_u32 s10, 5
s_cmp_lt_u32 16, s0
s_cmp_lt_u32 s0, ttmp0
s_cmp_lt_u32 52, -1.0
s_cmp_lt_u32 s0, -1
s_cmpk_eq_i32 s5, 0x34af
s_cmpk_eq_i32 ttmp7, 0x0
s_cmpk_eq_i32 exec_lo, 0x801e
s_cmpk_eq_i32 m0, 0xaf6c
s_cmpk_eq_i32 exec_hi, 0xc2
s_cmpk_eq_i32 null, 0x6400
s_cmpk_eq_u32 s16, 0xa00
s_cmpk_eq_u32 ttmp10, 0xaa
s_cmpk_eq_u32 null, 0x0
s_cmpk_eq_u32 vcc_lo, 0x0
s_cmpk_eq_u32 exec_lo, 0x6
s_cmpk_eq_u32 m0, 0x0
s_cmpk_ge_i32 s46, 0x1800
s_cmpk_ge_i32 null, 0x2c98
s_cmpk_ge_i32 ttmp9, 0x200c
s_cmpk_ge_i32 vcc_hi, 0x2420
s_cmpk_ge_i32 vcc_lo, 0x0
s_cmpk_ge_i32 m0, 0xc00
s_cmpk_ge_u32 s8, 0x0
s_cmpk_ge_u32 ttmp12, 0x0
s_cmpk_ge_u32 exec_lo, 0xf200
s_cmpk_ge_u32 vcc_hi, 0x0
s_cmpk_gt_i32 s45, 0x0
s_cmpk_gt_i32 ttmp6, 0xf24
s_cmpk_gt_i32 exec_hi, 0x760
s_cmpk_gt_i32 vcc_lo, 0x821
s_cmpk_gt_i32 vcc_hi, 0x0
s_cmpk_gt_i32 m0, 0x0
s_cmpk_gt_u32 s35, 0x0
s_cmpk_gt_u32 ttmp6, 0x360a
s_cmpk_gt_u32 null, 0x7
s_cmpk_gt_u32 m0, 0xa34
s_cmpk_le_i32 s59, 0x27
s_cmpk_le_i32 ttmp13, 0xba
s_cmpk_le_i32 vcc_hi, 0x0
s_cmpk_le_i32 vcc_lo, 0x3c34
s_cmpk_le_u32 vcc_hi, 0x4d25
s_cmpk_le_u32 s101, 0xbb1e
s_cmpk_le_u32 ttmp4, 0x79e7
s_cmpk_le_u32 vcc_lo, 0x0
s_cmpk_le_u32 exec_hi, 0x0
s_cmpk_le_u32 null, 0xd753
s_cmpk_lg_i32 s31, 0x20ad
s_cmpk_lg_i32 m0, 0xf400
s_cmpk_lg_i32 ttmp1, 0x4a
s_cmpk_lg_u32 s75, 0x0
s_cmpk_lg_u32 ttmp7, 0x0
s_cmpk_lg_u32 null, 0x7400
s_cmpk_lg_u32 vcc_hi, 0x0
s_cmpk_lt_i32 s14, 0x0
s_cmpk_lt_i32 vcc_lo, 0x2800
s_cmpk_lt_i32 exec_lo, 0xb99
s_cmpk_lt_i32 ttmp2, 0x600
s_cmpk_lt_u32 s7, 0x200c
s_cmpk_lt_u32 exec_hi, 0x36de
s_cmpk_lt_u32 vcc_hi, 0x4c72
s_cmpk_lt_u32 vcc_lo, 0x0
s_cmpk_lt_u32 ttmp13, 0x0
s_cmpk_lt_u32 null, 0x0
s_code_end
s_cselect_b32 s39, s3, s69
s_cselect_b32 ttmp14, s0, s0
s_cselect_b32 s89, -5, s66
s_cselect_b32 s40, ttmp10, s0
s_cselect_b32 ttmp1, s10, ttmp2
s_cselect_b32 s36, s0, ttmp9
s_cselect_b64 s[14:15], s[0:1], s[56:57]
s_cselect_b64 s[8:9], s[14:15], 62
s_cselect_b64 ttmp[8:9], s[0:1], s[0:1]
s_cselect_b64 s[70:71], -3, 46
s_cselect_b64 s[104:105], ttmp[6:7], 14
s_cselect_b64 ttmp[14:15], 21, s[78:79]
s_dcache_inv
s_decperflevel 0xba00
s_denorm_mode 0x1601
s_endpgm
s_endpgm 9216
s_endpgm_ordered_ps_done
s_endpgm_saved
s_ff0_i32_b32 s84, s0
s_ff0_i32_b32 s40, ttmp4
s_ff0_i32_b32 m0, s0
s_ff0_i32_b32 s64, 48
s_ff0_i32_b64 s15, s[0:1]
s_ff0_i32_b64 s12, -8
s_ff0_i32_b64 s47, src_execz
s_ff0_i32_b64 vcc_hi, -6
s_ff0_i32_b64 s54, ttmp[12:13]
s_ff0_i32_b64 s97, 59
s_ff1_i32_b32 s82, s12
s_ff1_i32_b32 ttmp7, ttmp11
s_ff1_i32_b32 s36, 55
s_ff1_i32_b64 s53, s[0:1]
s_ff1_i32_b64 s3, ttmp[8:9]
s_ff1_i32_b64 ttmp1, s[0:1]
s_ff1_i32_b64 s77, 11
s_ff1_i32_b64 s75, src_shared_limit
s_ff1_i32_b64 s87, null
s_flbit_i32 s49, s0
s_flbit_i32 s65, -4
s_flbit_i32_b32 s8, s0
s_flbit_i32_b32 ttmp15, s78
s_flbit_i32_b32 s5, vcc_lo
s_flbit_i32_b64 s14, s[0:1]
s_flbit_i32_b64 ttmp7, 1
s_flbit_i32_b64 s37, 4.0
s_flbit_i32_b64 exec_lo, 16
s_flbit_i32_i64 s103, s[0:1]
s_flbit_i32_i64 ttmp14, s[0:1]
s_flbit_i32_i64 s28, vcc
s_flbit_i32_i64 m0, s[0:1]
s_flbit_i32_i64 s22, 37
s_flbit_i32_i64 exec_hi, s[76:77]
s_getpc_b64 s[62:63]
s_getreg_b32 s8, hwreg(36, 16, 7)
s_getreg_b32 ttmp11, hwreg(HW_REG_TRAPSTS, 8, 2)
s_getreg_b32 s105, hwreg(HW_REG_IB_STS, 0, 1)
s_getreg_b32 ttmp11, hwreg(28, 29, 26)
s_getreg_b32 s77, hwreg(HW_REG_TMA_HI, 25, 2)
s_getreg_b32 s49, hwreg(HW_REG_GPR_ALLOC, 6, 20)
s_gl1_inv
s_icache_inv
s_incperflevel 0
s_inst_prefetch 0x0
s_load_dword s20, s[16:17], s6 offset:0x3017c glc dlc
s_load_dword s0, s[0:1], s0 offset:0x7c
s_load_dword s0, s[28:29], s0
s_load_dword s48, s[0:1], s99 offset:0x1c6c glc
s_load_dword s5, s[8:9], s20 offset:-0x3ff83 glc dlc
s_load_dword s0, s[0:1], s0 offset:-0x2ffd5 glc
s_load_dwordx16 s[0:15], s[26:27], s9 offset:0xb500 glc
s_load_dwordx16 s[0:15], s[72:73], s28 offset:-0x1e284 glc
s_load_dwordx16 s[24:39], s[4:5], s0 offset:0x8737f glc dlc
s_load_dwordx16 s[0:15], s[0:1], s0 offset:0x457f
s_load_dwordx16 s[0:15], s[0:1], s0
s_load_dwordx16 s[0:15], s[88:89], s0 offset:-0x2ffda
s_load_dwordx2 ttmp[4:5], s[0:1], s48 offset:0xc002c dlc
s_load_dwordx2 s[0:1], s[0:1], s64
s_load_dwordx2 s[0:1], s[0:1], s0 offset:0x6c67f
s_load_dwordx2 s[0:1], s[2:3], s5 offset:-0x3ff81
s_load_dwordx2 s[0:1], s[0:1], s0 offset:0x57c glc
s_load_dwordx2 s[40:41], ttmp[8:9], s48 offset:0x7ee0f dlc
s_load_dwordx4 ttmp[0:3], s[8:9], s54 offset:0x1099 dlc
s_load_dwordx4 s[0:3], s[88:89], s62 offset:-0x7f5ec glc
s_load_dwordx4 s[24:27], s[40:41], s0 offset:0x4c dlc
s_load_dwordx4 s[4:7], s[30:31], s5 offset:0x37454
s_load_dwordx4 s[0:3], s[0:1], s0 offset:0x7c00 glc
s_load_dwordx4 s[0:3], s[0:1], s0 offset:-0xb400
s_load_dwordx8 s[8:15], s[0:1], s0 offset:0x3000
s_load_dwordx8 s[0:7], s[0:1], s0 offset:0x107c glc
s_load_dwordx8 s[0:7], s[0:1], s0 glc
s_load_dwordx8 ttmp[8:15], s[0:1], s0 offset:-0x2fc00 glc
s_load_dwordx8 s[48:55], s[0:1], s0 dlc
s_load_dwordx8 s[0:7], s[0:1], s0 offset:-0x2ff28
s_lshl1_add_u32 s80, 54, s24
s_lshl1_add_u32 s83, s0, s0
s_lshl1_add_u32 ttmp7, s44, s0
s_lshl1_add_u32 s87, exec_lo, 21
s_lshl1_add_u32 s18, 44, 7
s_lshl1_add_u32 s36, s24, -9
s_lshl2_add_u32 s61, s0, s0
s_lshl2_add_u32 exec_hi, s16, s0
s_lshl2_add_u32 s7, m0, s3
s_lshl2_add_u32 s45, 0.5, s0
s_lshl2_add_u32 s12, s59, 14
s_lshl2_add_u32 s86, s44, 2.0
s_lshl3_add_u32 s89, s0, s4
s_lshl3_add_u32 s4, s0, ttmp0
s_lshl3_add_u32 ttmp15, s28, 46
s_lshl3_add_u32 ttmp5, s0, s0
s_lshl3_add_u32 s24, 62, s0
s_lshl3_add_u32 s35, ttmp0, s47
s_lshl4_add_u32 s79, s0, s0
s_lshl4_add_u32 s39, s77, src_private_base
s_lshl4_add_u32 s49, ttmp0, s0
s_lshl4_add_u32 s76, s28, 59
s_lshl4_add_u32 s46, 54, ttmp14
s_lshl4_add_u32 ttmp4, s0, s0
s_lshl_b32 s39, s0, s24
s_lshl_b32 s68, s8, ttmp3
s_lshl_b32 exec_hi, s0, s0
s_lshl_b32 ttmp7, s12, s0
s_lshl_b32 s86, 28, 46
s_lshl_b32 s4, 4.0, s0
s_lshl_b64 s[60:61], 16, s12
s_lshl_b64 s[88:89], s[0:1], s0
s_lshl_b64 s[48:49], s[0:1], vcc_hi
s_lshl_b64 ttmp[10:11], s[0:1], s52
s_lshl_b64 s[86:87], s[0:1], ttmp8
s_lshl_b64 s[24:25], s[0:1], 60
s_lshr_b32 s38, s15, s12
s_lshr_b32 ttmp15, s0, s11
s_lshr_b32 s90, s0, ttmp10
s_lshr_b32 s103, -12, s4
s_lshr_b32 s100, s0, exec_hi
s_lshr_b32 vcc_hi, s64, s44
s_lshr_b64 s[62:63], s[30:31], 13
s_lshr_b64 s[22:23], 18, s32
s_lshr_b64 s[28:29], s[68:69], s0
s_lshr_b64 s[86:87], -7, s24
s_lshr_b64 s[80:81], s[8:9], -15
s_lshr_b64 ttmp[14:15], s[0:1], s0
s_max_i32 null, s77, s8
s_max_i32 s27, s0, s0
s_max_i32 ttmp4, s76, s48
s_max_i32 s59, ttmp13, s12
s_max_i32 s88, s12, 44
s_max_i32 vcc_hi, s0, s0
s_max_u32 s22, s0, s0
s_max_u32 ttmp1, s36, s24
s_max_u32 s11, 51, s60
s_max_u32 ttmp6, 55, s0
s_max_u32 m0, exec_lo, s0
s_max_u32 s89, s18, 64
s_memrealtime s[0:1]
s_memtime s[32:33]
s_memtime ttmp[12:13]
s_min_i32 s64, 6, s4
s_min_i32 s20, s0, 49
s_min_i32 s62, s52, s40
s_min_i32 s25, s0, m0
s_min_i32 s38, ttmp10, s0
s_min_i32 vcc_lo, s0, s0
s_min_u32 s101, s0, s0
s_min_u32 ttmp11, s0, 3
s_min_u32 ttmp3, s0, s0
s_min_u32 vcc_hi, s0, s0
s_min_u32 s102, 55, s66
s_min_u32 vcc_hi, 15, 17
s_mov_b32 s63, s0
s_mov_b32 ttmp2, s97
s_mov_b32 s13, ttmp1
s_mov_b32 s25, src_pops_exiting_wave_id
s_mov_b32 exec_hi, s0
s_mov_b32 exec_lo, s4
s_mov_b64 s[28:29], s[24:25]
s_mov_b64 s[82:83], src_scc
s_mov_b64 ttmp[6:7], s[6:7]
s_mov_b64 s[22:23], 33
s_mov_b64 exec, s[0:1]
s_mov_b64 vcc, ttmp[8:9]
s_movk_i32 s21, 0x1e12
s_movk_i32 ttmp14, 0x0
s_movk_i32 null, 0x7c10
s_movk_i32 exec_lo, 0x100
s_movreld_b32 s40, s3
s_movreld_b32 m0, s76
s_movreld_b32 ttmp11, s12
s_movreld_b32 s76, 44
s_movreld_b32 ttmp14, exec_lo
s_movreld_b32 vcc_lo, s12
s_movreld_b64 ttmp[2:3], 7
s_movreld_b64 ttmp[4:5], s[76:77]
s_movreld_b64 s[54:55], s[0:1]
s_movreld_b64 s[12:13], 54
s_movreld_b64 null, s[0:1]
s_movrels_b32 s87, s0
s_movrels_b32 ttmp8, s0
s_movrels_b64 s[2:3], s[0:1]
s_movrelsd_2_b32 s30, s0
s_movrelsd_2_b32 ttmp0, s0
s_movrelsd_2_b32 s10, 0xe00ed00
s_movrelsd_2_b32 s45, -2
s_mul_hi_i32 s3, s0, s0
s_mul_hi_i32 s101, s96, src_execz
s_mul_hi_i32 s56, ttmp12, s15
s_mul_hi_i32 s29, s0, 9
s_mul_hi_i32 ttmp11, s0, s0
s_mul_hi_i32 m0, s0, s0
s_mul_hi_u32 s61, s0, s0
s_mul_hi_u32 s14, s24, ttmp10
s_mul_hi_u32 s50, 3, s48
s_mul_hi_u32 ttmp10, s0, s0
s_mul_hi_u32 s54, 2.0, s0
s_mul_hi_u32 s77, null, s0
s_mul_i32 s80, s88, s104
s_mul_i32 s90, 42, s0
s_mul_i32 ttmp0, s7, s75
s_mul_i32 s2, s0, 48
s_mul_i32 exec_lo, s14, s13
s_mul_i32 exec_hi, s40, s0
s_mulk_i32 s11, 0x0
s_mulk_i32 exec_hi, 0x0
s_mulk_i32 ttmp10, 0x269
s_mulk_i32 m0, 0x0
s_nand_b32 s41, s10, ttmp8
s_nand_b32 s41, s31, s60
s_nand_b32 ttmp11, 45, s0
s_nand_b32 ttmp3, s0, s0
s_nand_b32 s25, m0, s0
s_nand_b32 s26, s28, 14
s_nand_b64 ttmp[10:11], s[60:61], s[32:33]
s_nand_b64 s[80:81], s[0:1], s[86:87]
s_nand_b64 ttmp[10:11], ttmp[14:15], 55
s_nand_b64 exec, s[0:1], s[6:7]
s_nand_b64 s[16:17], src_pops_exiting_wave_id, s[0:1]
s_nand_saveexec_b32 s105, s58
s_nand_saveexec_b32 s37, -8
s_nand_saveexec_b32 s64, 57
s_nand_saveexec_b64 s[68:69], s[10:11]
s_nand_saveexec_b64 s[64:65], 41
s_nop 0x476a
s_nor_b32 s2, s13, s75
s_nor_b32 vcc_hi, s46, 37
s_nor_b32 vcc_lo, s1, s36
s_nor_b32 s70, s0, 2.0
s_nor_b32 ttmp14, s0, s0
s_nor_b32 s99, -13, s98
s_nor_b64 s[16:17], 2.0, s[0:1]
s_nor_b64 ttmp[2:3], s[0:1], s[0:1]
s_nor_b64 s[102:103], src_vccz, s[0:1]
s_nor_b64 s[70:71], s[64:65], s[0:1]
s_nor_b64 s[26:27], s[0:1], 24
s_nor_b64 exec, s[0:1], 1.0
s_nor_saveexec_b32 s22, s48
s_nor_saveexec_b32 exec_hi, s0
s_nor_saveexec_b32 ttmp5, s52
s_nor_saveexec_b32 s96, ttmp10
s_nor_saveexec_b32 ttmp14, ttmp0
s_nor_saveexec_b64 s[90:91], src_shared_limit
s_nor_saveexec_b64 s[24:25], 4.0
s_nor_saveexec_b64 s[98:99], s[44:45]
s_nor_saveexec_b64 s[62:63], 57
s_not_b32 s38, s0
s_not_b32 s74, 35
s_not_b32 s96, exec_lo
s_not_b32 null, s0
s_not_b32 s22, -0.5
s_not_b32 vcc_lo, s44
s_not_b64 s[34:35], s[0:1]
s_not_b64 ttmp[4:5], s[0:1]
s_not_b64 ttmp[6:7], -4
s_not_b64 s[102:103], -16
s_not_b64 s[8:9], 12
s_not_b64 s[4:5], ttmp[8:9]
s_or_b32 ttmp3, s76, s0
s_or_b32 s87, s0, s60
s_or_b32 s60, s7, src_private_limit
s_or_b32 s34, ttmp7, s0
s_or_b32 exec_hi, s56, s37
s_or_b32 s42, src_vccz, s0
s_or_b64 s[98:99], s[0:1], s[80:81]
s_or_b64 exec, 7, s[6:7]
s_or_b64 null, s[0:1], s[0:1]
s_or_b64 exec, s[0:1], s[2:3]
s_or_b64 ttmp[2:3], ttmp[4:5], s[96:97]
s_or_b64 ttmp[10:11], s[40:41], 32
s_or_saveexec_b32 ttmp8, 2
s_or_saveexec_b32 s77, 0x28000000
s_or_saveexec_b32 s103, s13
s_or_saveexec_b32 exec_hi, s0
s_or_saveexec_b32 ttmp13, s16
s_or_saveexec_b64 null, s[0:1]
s_or_saveexec_b64 s[18:19], s[0:1]
s_orn1_saveexec_b32 s83, s36
s_orn1_saveexec_b32 ttmp0, s0
s_orn1_saveexec_b32 s59, 32
s_orn1_saveexec_b64 s[96:97], s[92:93]
s_orn1_saveexec_b64 ttmp[4:5], s[0:1]
s_orn1_saveexec_b64 vcc, s[0:1]
s_orn1_saveexec_b64 s[2:3], 35
s_orn2_b32 ttmp2, s0, s10
s_orn2_b32 s94, s0, s0
s_orn2_b32 s79, 59, null
s_orn2_b32 s91, -12, s60
s_orn2_b32 s72, src_vccz, s56
s_orn2_b32 s51, s28, 0
s_orn2_b64 s[46:47], s[0:1], s[0:1]
s_orn2_b64 s[10:11], 4, s[0:1]
s_orn2_b64 exec, s[70:71], s[0:1]
s_orn2_b64 s[0:1], ttmp[14:15], s[0:1]
s_orn2_b64 s[96:97], s[0:1], ttmp[12:13]
s_orn2_b64 ttmp[8:9], s[0:1], s[84:85]
s_orn2_saveexec_b32 s80, s44
s_orn2_saveexec_b32 s48, 28
s_orn2_saveexec_b32 ttmp5, s86
s_orn2_saveexec_b64 s[30:31], s[12:13]
s_orn2_saveexec_b64 s[20:21], 36
s_orn2_saveexec_b64 ttmp[6:7], s[0:1]
s_orn2_saveexec_b64 ttmp[4:5], -9
s_orn2_saveexec_b64 ttmp[6:7], 16
s_orn2_saveexec_b64 vcc, s[0:1]
s_pack_hh_b32_b16 s60, s12, s8
s_pack_hh_b32_b16 ttmp2, s6, s1
s_pack_hh_b32_b16 s60, 4.0, s49
s_pack_hh_b32_b16 s36, ttmp0, src_vccz
s_pack_hh_b32_b16 s27, -4.0, s14
s_pack_hh_b32_b16 ttmp7, 59, s16
s_pack_lh_b32_b16 vcc_hi, s42, s0
s_pack_lh_b32_b16 ttmp14, s52, s0
s_pack_lh_b32_b16 vcc_lo, s75, s0
s_pack_lh_b32_b16 s34, s0, s0
s_pack_lh_b32_b16 m0, s12, s16
s_pack_lh_b32_b16 s76, s56, 2.0
s_pack_ll_b32_b16 ttmp6, s0, s0
s_pack_ll_b32_b16 s45, s0, s11
s_pack_ll_b32_b16 s63, 16, s4
s_pack_ll_b32_b16 s41, -5, s52
s_pack_ll_b32_b16 exec_lo, 46, s42
s_pack_ll_b32_b16 ttmp14, 51, exec_lo
s_quadmask_b32 s85, s0
s_quadmask_b32 s4, 19
s_quadmask_b32 null, 3
s_quadmask_b32 ttmp15, s0
s_quadmask_b32 vcc_lo, s4
s_quadmask_b32 m0, s14
s_quadmask_b64 s[90:91], 25
s_quadmask_b64 s[8:9], s[0:1]
s_quadmask_b64 ttmp[4:5], s[0:1]
s_rfe_b64 s[6:7]
s_round_mode 0x0
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg 2360
s_sendmsg sendmsg(MSG_SAVEWAVE)
s_sendmsg sendmsg(MSG_GS, GS_OP_CUT, 2)
s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_REG_RD)
s_sendmsghalt sendmsg(0, 0, 0)
s_sendmsghalt 12368
s_sendmsghalt sendmsg(MSG_GS, GS_OP_CUT, 3)
s_sendmsghalt sendmsg(MSG_SAVEWAVE)
s_sendmsghalt sendmsg(MSG_INTERRUPT)
s_sendmsghalt sendmsg(MSG_HALT_WAVES)
s_sethalt 52
s_setkill 0x400
s_setpc_b64 s[32:33]
s_setpc_b64 ttmp[0:1]
s_setpc_b64 vcc
s_setprio 0x2106
s_setreg_b32 hwreg(0, 0, 1), s5
s_setreg_b32 hwreg(60, 0, 1), ttmp12
s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO, 0, 1), s5
s_setreg_b32 hwreg(HW_REG_POPS_PACKER, 17, 3), s52
s_setreg_b32 hwreg(HW_REG_STATUS, 0, 1), s62
s_setreg_b32 hwreg(0, 0, 1), m0
s_setreg_imm32_b32 hwreg(HW_REG_TBA_LO, 3, 1), 0x140a
s_setreg_imm32_b32 hwreg(40, 23, 14), 0x18100f54
s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS, 0, 7), 0xf52efa
s_setreg_imm32_b32 hwreg(HW_REG_TMA_LO, 8, 13), 0x46740477
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 0x7000c2d
s_setreg_imm32_b32 hwreg(HW_REG_GPR_ALLOC, 0, 5), 0x200e00
s_sext_i32_i16 s101, s28
s_sext_i32_i16 ttmp4, s44
s_sext_i32_i16 ttmp7, -3
s_sext_i32_i16 s14, 2
s_sext_i32_i8 s57, s36
s_sext_i32_i8 s96, ttmp12
s_sleep 0x243c
s_sub_i32 ttmp12, s0, s0
s_sub_i32 s73, s46, -15
s_sub_i32 s51, s0, s0
s_sub_i32 s84, s0, ttmp15
s_sub_i32 s88, 13, s0
s_sub_i32 s41, vcc_hi, s4
s_sub_u32 s24, s6, s8
s_sub_u32 ttmp2, 52, s0
s_sub_u32 ttmp4, s0, ttmp0
s_sub_u32 ttmp14, s0, s0
s_sub_u32 s84, s40, 55
s_sub_u32 s15, ttmp6, s92
s_subb_u32 s97, s0, s0
s_subb_u32 s92, s0, -10
s_subb_u32 ttmp1, 25, s0
s_subb_u32 s3, s0, 52
s_subb_u32 ttmp1, s0, s16
s_subb_u32 s84, s0, m0
s_subvector_loop_begin ttmp12, 0
s_subvector_loop_begin m0, 0
s_subvector_loop_begin s74, 0
s_subvector_loop_begin null, 0
s_subvector_loop_begin vcc_hi, 22182
s_subvector_loop_end s92, 16
s_subvector_loop_end ttmp9, 0
s_subvector_loop_end vcc_lo, 1536
s_subvector_loop_end vcc_hi, 35845
s_trap 0
s_ttracedata
s_ttracedata_imm 0xe04
s_version 0x3000
s_wait_idle
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(52)
s_waitcnt expcnt(0) lgkmcnt(26)
s_waitcnt vmcnt(14) lgkmcnt(5)
s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(3) depctr_va_sdst(2) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_waitcnt_depctr 0x3028
s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(8) depctr_va_sdst(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(5) depctr_va_ssrc(0) depctr_vm_vsrc(2)
s_waitcnt_depctr depctr_hold_cnt(0) depctr_va_vdst(5) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_vm_vsrc(4)
s_waitcnt_depctr depctr_hold_cnt(0) depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_va_vcc(0)
s_waitcnt_expcnt s65, 0x0
s_waitcnt_expcnt vcc_lo, 0x0
s_waitcnt_expcnt ttmp13, 0x4
s_waitcnt_expcnt null, 0x601
s_waitcnt_expcnt exec_hi, 0x0
s_waitcnt_expcnt vcc_hi, 0x14
s_waitcnt_lgkmcnt ttmp5, 0x0
s_waitcnt_lgkmcnt s25, 0x0
s_waitcnt_lgkmcnt vcc_hi, 0x0
s_waitcnt_lgkmcnt m0, 0xc
s_waitcnt_lgkmcnt null, 0x805
s_waitcnt_vmcnt s93, 0x10bc
s_waitcnt_vmcnt ttmp12, 0xf6
s_waitcnt_vmcnt exec_lo, 0x59
s_waitcnt_vmcnt m0, 0x5000
s_waitcnt_vscnt s79, 0x1c03
s_waitcnt_vscnt ttmp3, 0x1000
s_waitcnt_vscnt exec_hi, 0x50e
s_waitcnt_vscnt null, 0x78b
s_waitcnt_vscnt vcc_lo, 0xcd3
s_wakeup
s_wqm_b32 s32, s48
s_wqm_b32 exec_lo, s104
s_wqm_b32 ttmp7, s17
s_wqm_b32 s29, 48
s_wqm_b32 s43, ttmp6
s_wqm_b32 vcc_lo, vcc_lo
s_wqm_b64 ttmp[4:5], s[0:1]
s_wqm_b64 s[24:25], s[0:1]
s_wqm_b64 s[36:37], 62
s_wqm_b64 s[10:11], exec
s_wqm_b64 s[54:55], ttmp[2:3]
s_wqm_b64 null, s[0:1]
s_xnor_b32 s104, s0, s0
s_xnor_b32 ttmp1, s0, s0
s_xnor_b32 s33, 20, s28
s_xnor_b32 s74, vcc_lo, s36
s_xnor_b32 s57, s0, ttmp14
s_xnor_b32 exec_lo, s85, s48
s_xnor_b64 s[86:87], s[0:1], s[86:87]
s_xnor_b64 s[66:67], 0.5, s[4:5]
s_xnor_b64 s[96:97], -13, s[0:1]
s_xnor_b64 exec, s[0:1], s[0:1]
s_xnor_b64 null, s[0:1], s[0:1]
s_xnor_b64 ttmp[8:9], s[52:53], s[0:1]
s_xnor_saveexec_b32 s94, ttmp11
s_xnor_saveexec_b32 s59, s42
s_xnor_saveexec_b32 s40, 48
s_xnor_saveexec_b64 s[88:89], s[32:33]
s_xor_b32 s104, s0, s0
s_xor_b32 s2, s14, src_shared_base
s_xor_b32 s45, s0, 4.0
s_xor_b32 s44, 51, s0
s_xor_b32 s91, s4, 33
s_xor_b32 ttmp15, s0, s58
s_xor_b64 s[60:61], s[32:33], s[0:1]
s_xor_b64 ttmp[14:15], s[12:13], s[12:13]
s_xor_b64 exec, s[0:1], s[0:1]
s_xor_b64 s[94:95], -15, ttmp[10:11]
s_xor_b64 s[0:1], 4, 0.15915494309189532
s_xor_b64 s[66:67], s[16:17], 4.0
s_xor_saveexec_b32 s102, s0
s_xor_saveexec_b32 m0, s0
s_xor_saveexec_b32 ttmp12, s68
s_xor_saveexec_b32 s105, 20
s_xor_saveexec_b32 vcc_hi, vcc_lo
s_xor_saveexec_b32 vcc_hi, s0
s_xor_saveexec_b64 s[20:21], s[0:1]
s_xor_saveexec_b64 ttmp[2:3], s[102:103]
s_xor_saveexec_b64 exec, s[0:1]
scratch_load_dword v1, off, s44 offset:-486 slc dlc
scratch_load_dword v56, off, s0 offset:1330 slc dlc
scratch_load_dword off, s86 offset:1086 glc slc lds
scratch_load_dword v0, off, s0 offset:-1500 glc
scratch_load_dword off, s40 offset:4 dlc lds
scratch_load_dword v0, off, s72 offset:1544 glc slc
scratch_load_dwordx2 v[0:1], off, off offset:-365 glc dlc
scratch_load_dwordx2 v[78:79], off, s8 offset:1328 glc slc dlc
scratch_load_dwordx2 v[76:77], off, s0 offset:-462 glc slc dlc
scratch_load_dwordx4 v[40:43], off, s0 offset:-1356 glc dlc
scratch_load_dwordx4 v[121:124], off, s0 offset:1547 slc dlc
scratch_load_sbyte v0, off, s8 offset:-512 slc
scratch_load_sbyte off, s76 offset:-1000 slc lds
scratch_load_sbyte v0, off, s44 offset:516 glc
scratch_load_sbyte v7, off, s80 offset:-2048 dlc
scratch_load_sbyte v0, off, s38 offset:-2044
scratch_load_sbyte v0, off, s0 offset:512
scratch_load_sbyte_d16 v9, off, s54 offset:5 glc dlc
scratch_load_sbyte_d16 v24, off, off offset:556 glc dlc
scratch_load_sbyte_d16 v0, off, s56 offset:1024 glc
scratch_load_sbyte_d16 v24, off, s1 offset:465 glc slc dlc
scratch_load_sbyte_d16 v0, off, s0 offset:-1024 slc dlc
scratch_load_sbyte_d16 v8, off, off offset:-1024
scratch_load_sbyte_d16_hi v0, off, m0 offset:138 glc
scratch_load_sbyte_d16_hi v66, off, s6 offset:-39 glc dlc
scratch_load_sbyte_d16_hi v142, v0, off offset:-1024 glc
scratch_load_sbyte_d16_hi v0, off, off offset:768 glc
scratch_load_sbyte_d16_hi v128, off, s49 offset:68 glc slc
scratch_load_sbyte_d16_hi v0, off, s0 offset:-2048 glc slc
scratch_load_short_d16 v56, off, s12 offset:1544 dlc
scratch_load_short_d16_hi v8, off, off offset:3 slc dlc
scratch_load_short_d16_hi v0, off, s0 offset:-512 glc slc dlc
scratch_load_short_d16_hi v0, off, s60 offset:1280 slc
scratch_load_sshort v8, off, s10 offset:507 glc
scratch_load_sshort off, s80 offset:-2048 lds
scratch_load_sshort v23, off, s0 offset:-1496 glc slc dlc
scratch_load_sshort off, s0 offset:-1792 glc slc dlc lds
scratch_load_sshort v0, off, s5 offset:-512 dlc
scratch_load_sshort v57, off, s0 offset:1824 glc slc dlc
scratch_load_ubyte v90, off, s0 offset:1280 dlc
scratch_load_ubyte v0, off, m0 glc slc dlc
scratch_load_ubyte off, s0 offset:1536 glc slc lds
scratch_load_ubyte v8, off, m0 offset:1777 dlc
scratch_load_ubyte v0, off, s20 offset:245
scratch_load_ubyte off, s12 offset:571 slc dlc lds
scratch_load_ubyte_d16 v102, off, s48 offset:-1943 glc dlc
scratch_load_ubyte_d16 v144, off, s44 offset:-968 slc
scratch_load_ubyte_d16 v0, off, s0 offset:-768 dlc
scratch_load_ubyte_d16_hi v38, off, s4 offset:-1172 glc dlc
scratch_load_ubyte_d16_hi v155, off, s22 offset:299 slc dlc
scratch_load_ubyte_d16_hi v118, off, s36 offset:1536 slc
scratch_load_ubyte_d16_hi v0, v0, off offset:-1536 dlc
scratch_load_ushort off, off offset:-2048 glc slc lds
scratch_load_ushort v227, off, off offset:-768 slc dlc
scratch_load_ushort v202, off, s0 offset:1536
scratch_load_ushort off, s0 offset:1094 slc lds
scratch_load_ushort v11, v160, off offset:-895
scratch_load_ushort v0, off, s0 offset:1269 glc
scratch_store_byte off, v112, off offset:-1992 glc dlc
scratch_store_byte off, v114, s11 offset:768 slc dlc
scratch_store_byte off, v0, s0 offset:1792 glc dlc
scratch_store_byte_d16_hi off, v0, s13 offset:-1792 glc dlc
scratch_store_byte_d16_hi off, v40, ttmp1 offset:-1022 glc dlc
scratch_store_byte_d16_hi off, v30, s10 offset:1874 glc
scratch_store_byte_d16_hi off, v0, s0 offset:-512 slc dlc
scratch_store_dword off, v0, off offset:1536 glc dlc
scratch_store_dword off, v12, s29 offset:-1312 slc dlc
scratch_store_dword off, v108, s58 offset:-1280 dlc
scratch_store_dword off, v16, s32 offset:-1416
scratch_store_dword off, v60, m0 offset:357 glc slc dlc
scratch_store_dwordx2 off, v[0:1], off offset:512 glc slc
scratch_store_dwordx2 off, v[0:1], s0 offset:1536 slc
scratch_store_dwordx3 off, v[76:78], s6 offset:166 slc
scratch_store_dwordx3 off, v[54:56], s0 offset:1080
scratch_store_dwordx3 off, v[0:2], s11
scratch_store_dwordx3 off, v[7:9], s17 offset:-1779 glc
scratch_store_short off, v7, s0 offset:266 glc dlc
scratch_store_short off, v228, s0 glc
scratch_store_short off, v0, s0 offset:-2048 slc
scratch_store_short_d16_hi off, v15, s28 offset:-454 dlc
scratch_store_short_d16_hi off, v12, off offset:-484 glc
scratch_store_short_d16_hi off, v12, m0 offset:1636 glc slc dlc
scratch_store_short_d16_hi off, v0, s0 offset:-256 slc dlc
scratch_store_short_d16_hi off, v22, s16 offset:1024 glc slc
scratch_store_short_d16_hi off, v81, ttmp0 offset:-1325 slc
tbuffer_load_format_d16_x v0, off, ttmp[4:7], s0 format:[BUF_FMT_8_SSCALED] offset:200 slc
tbuffer_load_format_d16_x v74, v124, s[48:51], s3 format:[BUF_FMT_16_USCALED] offen offset:2142
tbuffer_load_format_d16_x v20, off, ttmp[4:7], s0 format:[BUF_FMT_16_16_SNORM] offset:2163 slc
tbuffer_load_format_d16_x v16, v0, s[64:67], 2.0 format:[BUF_FMT_16_16_16_16_FLOAT] offen offset:1244
tbuffer_load_format_d16_x v0, off, ttmp[4:7], s0 format:98 slc
tbuffer_load_format_d16_x v75, v46, s[24:27], s5 format:[BUF_FMT_8_8_SNORM] idxen offset:11 slc
tbuffer_load_format_d16_xy v26, off, s[16:19], s94 format:[BUF_FMT_16_SINT] offset:28
tbuffer_load_format_d16_xy v100, off, ttmp[4:7], s0 format:[BUF_FMT_8_SSCALED] offset:16 slc
tbuffer_load_format_d16_xy v0, off, ttmp[4:7], s0 format:[BUF_FMT_10_10_10_2_SSCALED] slc
tbuffer_load_format_d16_xy v0, off, s[96:99], s5 format:97 offset:180
tbuffer_load_format_d16_xy v0, off, ttmp[8:11], s0 format:127 slc
tbuffer_load_format_d16_xy v54, off, ttmp[4:7], s0 format:114 offset:100 slc
tbuffer_load_format_d16_xyz v[11:12], off, ttmp[4:7], exec_hi format:[BUF_FMT_11_11_10_SINT] offset:1599 dlc
tbuffer_load_format_d16_xyz v[0:1], v0, ttmp[8:11], s0 format:107 offen offset:512 slc
tbuffer_load_format_d16_xyz v[6:7], v54, ttmp[4:7], s56 format:[BUF_FMT_11_11_10_SNORM] idxen offset:1404 glc slc
tbuffer_load_format_d16_xyz v[36:37], off, ttmp[8:11], s0 format:[BUF_FMT_32_32_32_SINT] offset:665 glc slc
tbuffer_load_format_d16_xyz v[118:119], off, s[80:83], s54 format:[BUF_FMT_11_11_10_SSCALED] offset:3640
tbuffer_load_format_d16_xyz v[0:1], v35, s[88:91], s90 format:109 offen offset:1797 glc slc
tbuffer_load_format_d16_xyzw v[32:33], off, s[96:99], s0 format:[BUF_FMT_16_16_16_16_SINT] slc
tbuffer_load_format_d16_xyzw v[0:1], off, ttmp[8:11], s0 format:97 slc
tbuffer_load_format_d16_xyzw v[90:91], off, ttmp[8:11], s0 format:[BUF_FMT_11_11_10_SNORM] offset:5 slc
tbuffer_load_format_d16_xyzw v[0:1], off, ttmp[8:11], s0 format:109 offset:196 slc
tbuffer_load_format_d16_xyzw v[94:95], v[0:1], s[64:67], s0 format:[BUF_FMT_32_32_32_32_UINT] idxen offen offset:370 glc dlc
tbuffer_load_format_d16_xyzw v[8:9], v28, ttmp[4:7], s42 format:106 offen offset:1615 slc dlc
tbuffer_load_format_x v0, v[125:126], s[24:27], 50 format:89 idxen offen offset:1537 glc
tbuffer_load_format_x v0, off, s[0:3], s5 format:[BUF_FMT_10_11_11_UINT]
tbuffer_load_format_x v0, off, s[56:59], s4 format:[BUF_FMT_16_USCALED] offset:12 slc
tbuffer_load_format_x v9, off, s[64:67], s42 format:[BUF_FMT_8_8_8_8_SSCALED] offset:1650
tbuffer_load_format_x v244, v13, s[48:51], s40 format:88 offen offset:512
tbuffer_load_format_x v0, off, s[92:95], s60 format:[BUF_FMT_32_UINT] offset:114 slc
tbuffer_load_format_xy v[0:1], off, ttmp[4:7], s0 format:[BUF_FMT_10_10_10_2_UINT]
tbuffer_load_format_xy v[5:6], v125, s[0:3], s0 format:[BUF_FMT_10_10_10_2_SSCALED] offen offset:1564 glc dlc
tbuffer_load_format_xy v[36:37], v[0:1], s[0:3], s0 idxen offen offset:3072
tbuffer_load_format_xy v[0:1], off, s[0:3], s0 format:[BUF_FMT_11_11_10_UNORM]
tbuffer_load_format_xy v[0:1], off, s[0:3], s0 format:[BUF_FMT_10_10_10_2_SNORM]
tbuffer_load_format_xy v[0:1], off, s[0:3], s12 format:[BUF_FMT_2_10_10_10_SSCALED]
tbuffer_load_format_xyz v[0:2], v[86:87], s[32:35], null format:[BUF_FMT_8_8_8_8_UNORM] idxen offen offset:208 dlc
tbuffer_load_format_xyz v[3:5], v23, ttmp[4:7], s0 format:123 offen offset:108
tbuffer_load_format_xyz v[26:28], off, s[0:3], s0 format:[BUF_FMT_10_10_10_2_UINT] offset:4
tbuffer_load_format_xyz v[0:2], v201, s[0:3], s100 format:[BUF_FMT_10_11_11_FLOAT] offen
tbuffer_load_format_xyz v[0:2], v0, s[52:55], s70 format:86 idxen offset:1024
tbuffer_load_format_xyz v[0:2], off, s[0:3], s32 format:[BUF_FMT_8_USCALED] offset:1607 glc
tbuffer_load_format_xyzw v[0:3], off, s[12:15], s0 format:117
tbuffer_load_format_xyzw v[244:247], off, s[0:3], 0.15915494 format:120 offset:1792 glc dlc
tbuffer_load_format_xyzw v[0:3], off, s[0:3], s0 format:[BUF_FMT_8_SSCALED]
tbuffer_load_format_xyzw v[0:3], off, s[0:3], s0 format:[BUF_FMT_16_16_16_16_UINT] offset:234
tbuffer_load_format_xyzw v[0:3], v93, s[0:3], s0 format:115 offen offset:2560
tbuffer_load_format_xyzw v[0:3], v125, s[0:3], s9 format:100 offen offset:3842 glc dlc
tbuffer_store_format_d16_x v40, off, s[32:35], s44 format:[BUF_FMT_8_8_8_8_SINT] offset:3072 slc
tbuffer_store_format_d16_x v147, off, s[64:67], s52 format:[BUF_FMT_32_32_32_32_FLOAT] offset:109
tbuffer_store_format_d16_x v92, off, s[16:19], s0 format:79 offset:254
tbuffer_store_format_d16_x v0, off, ttmp[4:7], s70 format:104 offset:185 slc
tbuffer_store_format_d16_x v4, v113, s[24:27], s48 format:79 offen offset:3128 slc
tbuffer_store_format_d16_x v0, off, ttmp[4:7], s0 format:[BUF_FMT_16_USCALED] offset:56 slc
tbuffer_store_format_d16_xy v11, v0, ttmp[8:11], s4 format:[BUF_FMT_16_16_UINT] offen offset:2048 glc slc
tbuffer_store_format_d16_xy v33, off, s[32:35], s0 format:[BUF_FMT_8_8_8_8_USCALED] glc slc
tbuffer_store_format_d16_xy v22, off, s[0:3], s38 format:109 offset:75
tbuffer_store_format_d16_xy v0, off, ttmp[8:11], s0 format:106 offset:782 slc
tbuffer_store_format_d16_xy v0, off, s[64:67], 53 format:[BUF_FMT_16_16_UNORM] offset:3072
tbuffer_store_format_d16_xy v149, v[124:125], s[32:35], s0 format:[BUF_FMT_16_16_SSCALED] idxen offen offset:322 slc dlc
tbuffer_store_format_d16_xyz v[3:4], off, ttmp[4:7], s92 format:110 offset:60 slc
tbuffer_store_format_d16_xyz v[110:111], off, s[40:43], s0 format:[BUF_FMT_16_16_16_16_USCALED] offset:2 slc
tbuffer_store_format_d16_xyz v[0:1], v0, ttmp[8:11], s0 format:[BUF_FMT_8_8_8_8_USCALED] idxen offset:768 slc
tbuffer_store_format_d16_xyz v[44:45], off, s[8:11], s0 format:91 offset:4
tbuffer_store_format_d16_xyz v[199:200], v[99:100], s[76:79], s48 format:[BUF_FMT_32_32_SINT] idxen offen offset:3072
tbuffer_store_format_d16_xyz v[0:1], off, s[32:35], s19 format:[BUF_FMT_11_11_10_SNORM] offset:2562 glc slc
tbuffer_store_format_d16_xyzw v[31:32], off, ttmp[8:11], s9 format:[BUF_FMT_32_32_32_UINT] offset:69 slc
tbuffer_store_format_d16_xyzw v[232:233], v6, s[36:39], s40 format:[BUF_FMT_32_FLOAT] idxen offset:2060 glc slc
tbuffer_store_format_d16_xyzw v[15:16], off, s[4:7], s0 format:[BUF_FMT_2_10_10_10_UNORM] offset:1113 slc
tbuffer_store_format_d16_xyzw v[207:208], off, s[48:51], s47 format:[BUF_FMT_10_10_10_2_USCALED] offset:2823 glc
tbuffer_store_format_d16_xyzw v[196:197], v94, ttmp[4:7], s48 format:[BUF_FMT_16_16_16_16_SSCALED] idxen offset:1024 glc slc
tbuffer_store_format_d16_xyzw v[0:1], off, ttmp[4:7], s0 format:[BUF_FMT_2_10_10_10_SINT] offset:768 slc
tbuffer_store_format_x v68, off, s[64:67], s15 format:[BUF_FMT_16_16_16_16_SNORM] offset:7
tbuffer_store_format_x v3, v170, s[0:3], s0 format:[BUF_FMT_8_8_8_8_SSCALED] idxen offset:2048 glc
tbuffer_store_format_x v0, v185, s[60:63], s0 format:[BUF_FMT_11_11_10_USCALED] idxen offset:2266
tbuffer_store_format_x v14, v[16:17], s[0:3], s0 format:89 idxen offen offset:2162
tbuffer_store_format_x v0, off, s[44:47], s0 format:[BUF_FMT_8_8_SSCALED] offset:15
tbuffer_store_format_x v0, off, s[0:3], s0 format:121
tbuffer_store_format_xy v[24:25], off, s[0:3], -16 format:[BUF_FMT_10_10_10_2_UNORM] offset:5
tbuffer_store_format_xy v[10:11], off, s[0:3], 51 format:[BUF_FMT_10_10_10_2_UNORM] offset:28
tbuffer_store_format_xy v[44:45], v0, s[12:15], 50 format:[BUF_FMT_32_UINT] offen offset:1024
tbuffer_store_format_xy v[0:1], off, s[0:3], s0 format:108
tbuffer_store_format_xy v[14:15], off, s[0:3], s0 format:[BUF_FMT_10_11_11_SINT]
tbuffer_store_format_xy v[0:1], v0, s[0:3], s78 format:109 offen offset:1876 glc dlc
tbuffer_store_format_xyz v[0:2], off, s[96:99], 13 format:107
tbuffer_store_format_xyz v[8:10], v127, s[0:3], s0 format:104 offen offset:1033 glc
tbuffer_store_format_xyz v[0:2], off, s[28:31], s0 format:92 offset:3328
tbuffer_store_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_8_SINT]
tbuffer_store_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_2_10_10_10_SINT]
tbuffer_store_format_xyz v[51:53], off, s[0:3], s43 format:106
tbuffer_store_format_xyzw v[0:3], off, s[36:39], s0 format:112
tbuffer_store_format_xyzw v[52:55], off, s[60:63], ttmp14 format:[BUF_FMT_2_10_10_10_SSCALED] offset:681
tbuffer_store_format_xyzw v[176:179], v140, s[0:3], s0 format:[BUF_FMT_32_SINT] offen offset:1434 glc dlc
tbuffer_store_format_xyzw v[112:115], v[124:125], s[32:35], s37 format:[BUF_FMT_16_16_16_16_SSCALED] idxen offen offset:1024 glc
tbuffer_store_format_xyzw v[0:3], off, s[0:3], s0 format:[BUF_FMT_10_10_10_2_UNORM]
tbuffer_store_format_xyzw v[0:3], v[177:178], s[52:55], s60 format:108 idxen offen offset:3648
v_add3_u32 v0, v174, v170, v34
v_add3_u32 v0, v20, s0, s0
v_add3_u32 v0, s0, s0, s0
v_add3_u32 v9, v0, v126, s0
v_add3_u32 v0, s0, v182, s0
v_add_co_ci_u32_dpp v228, vcc_lo, v36, v128, vcc_lo dpp8:[6,1,0,0,0,0,4,2] fi:1
v_add_co_ci_u32_dpp v66, vcc_lo, v0, v146, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_co_ci_u32_dpp v231, vcc_lo, v0, v135, vcc_lo quad_perm:[2,0,0,1] row_mask:0xb bank_mask:0x5 bound_ctrl:1 fi:1
v_add_co_ci_u32_dpp v108, vcc_lo, v137, v241, vcc_lo dpp8:[0,5,0,0,0,0,2,1]
v_add_co_ci_u32_dpp v72, vcc_lo, v9, v82, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_add_co_ci_u32_e32 v50, vcc_lo, s0, v0, vcc_lo
v_add_co_ci_u32_e32 v74, vcc_lo, 13, v0, vcc_lo
v_add_co_ci_u32_e32 v14, vcc_lo, v0, v1, vcc_lo
v_add_co_ci_u32_e32 v99, vcc_lo, 4.0, v5, vcc_lo
v_add_co_ci_u32_e32 v196, vcc_lo, ttmp6, v0, vcc_lo
v_add_co_ci_u32_e64 v72, s12, v198, v108, s0
v_add_co_ci_u32_e64 v0, s6, s25, v64, s0 clamp
v_add_co_ci_u32_e64 v0, s86, v130, 0, s0
v_add_co_ci_u32_e64 v218, ttmp6, v150, s0, s0
v_add_co_ci_u32_e64 v203, s14, 0.5, v92, s0
v_add_co_ci_u32_e64 v132, s4, s74, s0, s0
v_add_co_ci_u32_sdwa v107, vcc_lo, v5, v101, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v121, vcc_lo, v0, v117, vcc_lo clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_co_ci_u32_sdwa v109, vcc_lo, sext(s0), v1, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v201, vcc_lo, v0, v128, vcc_lo clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v41, vcc_lo, v196, v6, vcc_lo dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_u32 v0, s0, v124, s56
v_add_co_u32 v0, s0, v178, v16
v_add_co_u32 v10, s8, s24, s0
v_add_co_u32 v8, s89, v72, v139 clamp
v_add_co_u32 v183, s0, s0, v48
v_add_f16_dpp v251, v23, -v26 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_f16_dpp v223, v0, v166 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f16_dpp v148, -|v177|, -|v12| row_shl:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_f16_dpp v45, v106, v60 dpp8:[0,0,0,0,0,2,7,0]
v_add_f16_dpp v187, v2, v10 dpp8:[3,6,2,0,0,4,4,7] fi:1
v_add_f16_dpp v255, |v6|, |v1| row_shl:1 row_mask:0xe bank_mask:0x8
v_add_f16_e32 v8, vcc_lo, v148
v_add_f16_e32 v87, s22, v0
v_add_f16_e32 v205, v38, v55
v_add_f16_e32 v32, 0xbd00, v0
v_add_f16_e32 v240, 0.5, v224
v_add_f16_e32 v181, ttmp4, v27
v_add_f16_e64 v0, |v18|, |v124|
v_add_f16_e64 v0, v136, v14
v_add_f16_e64 v118, v70, s0
v_add_f16_e64 v0, s0, v30 div:2
v_add_f16_e64 v0, -v14, -v90 mul:4
v_add_f16_e64 v1, |s0|, v34
v_add_f16_sdwa v67, v123, v128 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v44, v5, -v131 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
v_add_f16_sdwa v150, v8, v156 clamp mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_add_f16_sdwa v60, v0, v20 clamp div:2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_add_f16_sdwa v232, v20, v0 clamp mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v101, -s0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_dpp v237, v0, v241 dpp8:[5,1,0,5,2,0,0,0]
v_add_f32_dpp v2, |v0|, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_add_f32_dpp v23, |v86|, |v128| row_shr:2 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f32_dpp v64, v0, v253 quad_perm:[2,3,1,0] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v125, v0, v0 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_add_f32_dpp v126, v1, v51 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_add_f32_e32 v10, 0x4ee76f00, v132
v_add_f32_e32 v86, s0, v128
v_add_f32_e32 v20, v56, v191
v_add_f32_e32 v93, -7, v128
v_add_f32_e32 v98, ttmp12, v128
v_add_f32_e64 v0, s32, 0
v_add_f32_e64 v74, v4, 30
v_add_f32_e64 v0, v28, v36 div:2
v_add_f32_e64 v66, v118, v180
v_add_f32_e64 v0, s0, v68
v_add_f32_e64 v6, 45, s0
v_add_f32_sdwa v106, v111, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_add_f32_sdwa v162, v0, v186 clamp mul:4 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v186, v0, -|v76| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v245, v115, v166 mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v13, s13, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_add_f32_sdwa v13, -v0, -v17 clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:DWORD
v_add_f64 v[13:14], v[170:171], v[130:131] mul:2
v_add_f64 v[24:25], v[194:195], s[6:7]
v_add_f64 v[100:101], v[128:129], v[110:111] div:2
v_add_f64 v[0:1], |v[186:187]|, |v[168:169]|
v_add_f64 v[0:1], s[0:1], v[110:111]
v_add_f64 v[0:1], |v[170:171]|, |v[26:27]| clamp
v_add_lshl_u32 v0, s0, v164, s0
v_add_lshl_u32 v0, s0, s35, s0
v_add_lshl_u32 v252, v18, v36, s76
v_add_lshl_u32 v14, v128, s0, s0
v_add_lshl_u32 v0, s0, ttmp1, v30
v_add_lshl_u32 v0, v98, v176, v118
v_add_nc_i16 v0, v24, s5
v_add_nc_i16 v0, s0, s0
v_add_nc_i16 v0, v66, v182
v_add_nc_i16 v0, v112, v240 op_sel:[1,1,0]
v_add_nc_i16 v157, s0, v110
v_add_nc_i32 v101, s0, v182
v_add_nc_i32 v146, v106, s0
v_add_nc_i32 v0, v54, v180
v_add_nc_i32 v0, s0, s0
v_add_nc_i32 v0, 0xdf300000, s0
v_add_nc_i32 v171, v144, s0 clamp
v_add_nc_u16 v0, s0, v26
v_add_nc_u16 v0, v186, s0
v_add_nc_u16 v104, v0, v90
v_add_nc_u16 v56, ttmp15, v54
v_add_nc_u16 v243, v144, v8 op_sel:[1,0,1]
v_add_nc_u32_dpp v158, v12, v240 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x5 fi:1
v_add_nc_u32_dpp v226, v98, v21 dpp8:[0,0,0,2,4,2,5,3] fi:1
v_add_nc_u32_dpp v69, v49, v128 dpp8:[4,1,0,0,7,0,0,0]
v_add_nc_u32_dpp v35, v0, v131 row_shr:12 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_add_nc_u32_dpp v170, v70, v0 quad_perm:[0,0,2,1] row_mask:0x0 bank_mask:0xa
v_add_nc_u32_dpp v78, v132, v128 row_ror:8 row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_add_nc_u32_e32 v43, v6, v48
v_add_nc_u32_e32 v70, 0x2a3e0264, v132
v_add_nc_u32_e32 v32, s0, v128
v_add_nc_u32_e32 v51, vcc_lo, v128
v_add_nc_u32_e32 v38, ttmp2, v128
v_add_nc_u32_e64 v40, v146, v196
v_add_nc_u32_e64 v0, s0, s0
v_add_nc_u32_e64 v0, s0, v110
v_add_nc_u32_e64 v0, v150, s0
v_add_nc_u32_e64 v93, v166, v156 clamp
v_add_nc_u32_sdwa v169, sext(v59), v236 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_nc_u32_sdwa v149, v60, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_nc_u32_sdwa v169, v134, v1 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_nc_u32_sdwa v164, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_nc_u32_sdwa v226, v14, v131 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_add_nc_u32_sdwa v31, v0, v98 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_alignbit_b32 v0, v74, s0, v156
v_alignbit_b32 v16, v118, v56, v98
v_alignbit_b32 v56, v158, v10, s0
v_alignbit_b32 v90, v178, s0, s0 op_sel:[1,0,0,0]
v_alignbit_b32 v0, v6, v186, v130 op_sel:[0,0,0,1] clamp
v_alignbyte_b32 v0, v112, v132, s0
v_alignbyte_b32 v0, s0, s0, s0
v_alignbyte_b32 v0, 0xd00, s0, s0
v_alignbyte_b32 v9, v142, s0, s0
v_alignbyte_b32 v0, v132, s0, s0 op_sel:[1,0,0,1]
v_alignbyte_b32 v7, 0x78000083, v162, v26 op_sel:[1,1,0,0]
v_and_b32_dpp v26, v0, v179 quad_perm:[3,2,2,1] row_mask:0x0 bank_mask:0x0
v_and_b32_dpp v24, v0, v48 dpp8:[0,0,0,3,5,0,0,0] fi:1
v_and_b32_dpp v72, v0, v128 dpp8:[0,3,0,1,2,2,1,0]
v_and_b32_dpp v90, v0, v175 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_and_b32_dpp v85, v56, v79 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 fi:1
v_and_b32_dpp v18, v0, v128 quad_perm:[2,2,1,1] row_mask:0xe bank_mask:0xa bound_ctrl:1
v_and_b32_e32 v148, s0, v0
v_and_b32_e32 v112, 0xc031832, v128
v_and_b32_e32 v87, v1, v130
v_and_b32_e32 v186, ttmp9, v128
v_and_b32_e32 v193, -10, v0
v_and_b32_e64 v0, v82, s0
v_and_b32_e64 v0, v40, v164
v_and_b32_e64 v0, ttmp4, s0
v_and_b32_e64 v0, s0, v70
v_and_b32_sdwa v53, v0, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v153, v0, sext(v128) dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_and_b32_sdwa v152, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_and_or_b32 v0, v78, v38, 2
v_and_or_b32 v33, v150, v12, v134
v_and_or_b32 v9, v0, v38, s0
v_and_or_b32 v0, v198, s0, s0
v_and_or_b32 v0, s0, v168, s0
v_and_or_b32 v67, s0, v122, v56
v_ashrrev_i16 v0, s0, v116
v_ashrrev_i16 v7, v164, v116
v_ashrrev_i16 v0, v182, s0
v_ashrrev_i16 v12, v150, v132 op_sel:[1,0,0]
v_ashrrev_i16 v21, s0, s0
v_ashrrev_i32_dpp v132, v9, v177 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1 fi:1
v_ashrrev_i32_dpp v232, v0, v0 dpp8:[6,4,1,0,0,0,6,5] fi:1
v_ashrrev_i32_dpp v16, v94, v0 dpp8:[0,0,0,0,0,0,0,0]
v_ashrrev_i32_dpp v181, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ashrrev_i32_dpp v181, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ashrrev_i32_dpp v126, v0, v0 quad_perm:[2,1,1,0] row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_ashrrev_i32_e32 v199, s0, v2
v_ashrrev_i32_e32 v162, 26, v0
v_ashrrev_i32_e32 v236, v0, v162
v_ashrrev_i32_e32 v104, ttmp7, v144
v_ashrrev_i32_e32 v166, 1.0, v128
v_ashrrev_i32_e64 v24, s0, s0
v_ashrrev_i32_e64 v0, v120, s0
v_ashrrev_i32_e64 v23, v46, v66
v_ashrrev_i32_e64 v0, 54, s0
v_ashrrev_i32_e64 v0, s0, v150
v_ashrrev_i32_sdwa v100, v124, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v112, v0, v33 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v86, v16, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v227, v0, v128 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v117, v48, sext(16) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_ashrrev_i32_sdwa v39, v0, v128 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_ashrrev_i64 v[56:57], v170, v[78:79]
v_ashrrev_i64 v[0:1], s22, v[82:83]
v_ashrrev_i64 v[82:83], v120, s[0:1]
v_bcnt_u32_b32 v0, v12, 0
v_bcnt_u32_b32 v0, v6, s0
v_bcnt_u32_b32 v0, v104, v26
v_bcnt_u32_b32 v7, s0, v56
v_bcnt_u32_b32 v0, s0, s0
v_bcnt_u32_b32 v238, v194, ttmp1
v_bfe_i32 v4, s32, v152, 4
v_bfe_i32 v0, v18, s0, s0
v_bfe_i32 v0, v72, v0, s1
v_bfe_i32 v14, 0xf000d0e, v146, s0
v_bfe_i32 v0, s0, v42, s0
v_bfe_i32 v0, v194, s0, v10
v_bfe_u32 v0, s4, v76, s0
v_bfe_u32 v4, v44, s0, s0
v_bfe_u32 v106, 0x6200, v108, s0
v_bfe_u32 v0, s73, s0, v106
v_bfe_u32 v0, v26, ttmp10, s0
v_bfe_u32 v13, v156, v101, s0
v_bfi_b32 v0, v9, v192, v198
v_bfi_b32 v0, s4, v126, s0
v_bfi_b32 v0, v136, v48, s0
v_bfi_b32 v0, v88, s0, v170
v_bfi_b32 v0, s30, s0, s0
v_bfi_b32 v0, src_shared_base, v86, s0
v_bfm_b32 v119, s0, v160
v_bfm_b32 v51, v114, v0
v_bfm_b32 v0, v90, s0
v_bfm_b32 v0, 0x9cd800, s0
v_bfrev_b32_dpp v201, v247 dpp8:[0,0,0,1,1,0,0,0]
v_bfrev_b32_dpp v110, v11 quad_perm:[0,1,2,0] row_mask:0xc bank_mask:0xc
v_bfrev_b32_dpp v121, v236 dpp8:[0,0,0,0,2,4,2,2] fi:1
v_bfrev_b32_dpp v155, v79 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_bfrev_b32_e32 v102, v199
v_bfrev_b32_e32 v35, 0x684f0c20
v_bfrev_b32_e32 v124, exec_lo
v_bfrev_b32_e32 v143, s0
v_bfrev_b32_e32 v156, -3
v_bfrev_b32_e64 v0, v30
v_bfrev_b32_e64 v8, s0
v_bfrev_b32_e64 v0, 0x3c0000
v_bfrev_b32_sdwa v190, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_bfrev_b32_sdwa v24, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_ceil_f16_dpp v131, v0 dpp8:[0,2,0,0,0,2,0,0] fi:1
v_ceil_f16_dpp v174, v0 dpp8:[0,0,0,0,0,0,0,0]
v_ceil_f16_dpp v149, v211 quad_perm:[0,1,1,1] row_mask:0x0 bank_mask:0x0
v_ceil_f16_e32 v135, s6
v_ceil_f16_e32 v8, v0
v_ceil_f16_e32 v155, 23
v_ceil_f16_e64 v7, v96 mul:4
v_ceil_f16_e64 v0, s0
v_ceil_f16_e64 v102, v134 clamp
v_ceil_f16_e64 v0, s0 div:2
v_ceil_f16_e64 v0, v40
v_ceil_f16_e64 v0, |v194| div:2
v_ceil_f32_dpp v31, |v14| quad_perm:[0,2,0,0] row_mask:0x8 bank_mask:0x6 bound_ctrl:1 fi:1
v_ceil_f32_dpp v178, v0 dpp8:[0,0,0,1,0,0,0,0]
v_ceil_f32_dpp v79, v7 dpp8:[0,5,0,6,2,6,6,2] fi:1
v_ceil_f32_dpp v188, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v115, v12 quad_perm:[3,2,3,3] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_ceil_f32_dpp v94, v0 quad_perm:[0,2,2,2] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_ceil_f32_e32 v180, s0
v_ceil_f32_e32 v92, v0
v_ceil_f32_e32 v246, 60
v_ceil_f32_e32 v94, 0.15915494
v_ceil_f32_e64 v0, v198
v_ceil_f32_e64 v0, |s8| div:2
v_ceil_f32_e64 v0, s16 div:2
v_ceil_f32_e64 v130, s40
v_ceil_f32_e64 v0, v11 div:2
v_ceil_f32_e64 v0, -s0
v_ceil_f32_sdwa v166, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ceil_f64_e32 v[250:251], s[38:39]
v_ceil_f64_e32 v[140:141], v[4:5]
v_ceil_f64_e32 v[241:242], 0x32005e3d
v_ceil_f64_e32 v[170:171], ttmp[2:3]
v_ceil_f64_e64 v[0:1], v[162:163] div:2
v_ceil_f64_e64 v[236:237], 0x3800002e
v_ceil_f64_e64 v[0:1], v[172:173]
v_ceil_f64_e64 v[0:1], s[0:1] div:2
v_ceil_f64_e64 v[0:1], v[2:3] mul:2
v_ceil_f64_e64 v[1:2], |v[22:23]|
v_clrexcp
v_cmp_class_f16_e32 vcc_lo, v52, v129
v_cmp_class_f16_e32 vcc_lo, s99, v129
v_cmp_class_f16_e32 vcc_lo, 0x217a, v114
v_cmp_class_f16_e32 vcc_lo, -4, v185
v_cmp_class_f16_e64 s0, v192, v52
v_cmp_class_f16_e64 s0, v178, s0
v_cmp_class_f16_e64 src_pops_exiting_wave_id, v100, s0
v_cmp_class_f16_e64 s80, s0, s0
v_cmp_class_f16_e64 s0, s0, v164
v_cmp_class_f16_e64 exec_lo, s0, s0
v_cmp_class_f16_sdwa vcc_lo, v146, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_sdwa vcc_lo, -|s0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_sdwa s1, v147, v34 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32_e32 vcc_lo, s0, v1
v_cmp_class_f32_e32 vcc_lo, 41, v0
v_cmp_class_f32_e32 vcc_lo, v0, v179
v_cmp_class_f32_e32 vcc_lo, exec_hi, v140
v_cmp_class_f32_e32 vcc_lo, -0.5, v167
v_cmp_class_f32_e64 s24, v88, v24
v_cmp_class_f32_e64 s52, s0, v42
v_cmp_class_f32_e64 s0, v50, s0
v_cmp_class_f32_e64 ttmp13, s0, v0
v_cmp_class_f32_e64 ttmp0, 0x800, v146
v_cmp_class_f32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32_sdwa vcc_lo, v8, sext(v8) src0_sel:WORD_0 src1_sel:BYTE_2
v_cmp_class_f32_sdwa vcc_lo, |s0|, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_class_f32_sdwa s52, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f64_e32 vcc_lo, 0x520000, v0
v_cmp_class_f64_e32 vcc_lo, s[0:1], v0
v_cmp_class_f64_e32 vcc_lo, v[137:138], v15
v_cmp_class_f64_e32 vcc_lo, ttmp[14:15], v187
v_cmp_class_f64_e64 s0, s[0:1], s0
v_cmp_class_f64_e64 s0, v[50:51], v0
v_cmp_class_f64_e64 s0, s[0:1], v124
v_cmp_class_f64_e64 s0, v[154:155], s0
v_cmp_class_f64_e64 s0, 4, v48
v_cmp_eq_f16_e32 vcc_lo, s27, v130
v_cmp_eq_f16_e32 vcc_lo, v214, v148
v_cmp_eq_f16_e32 vcc_lo, 28, v0
v_cmp_eq_f16_e32 vcc_lo, ttmp2, v132
v_cmp_eq_f16_e32 vcc_lo, src_shared_base, v0
v_cmp_eq_f16_e64 s15, v140, v196
v_cmp_eq_f16_e64 s0, v8, s0
v_cmp_eq_f16_e64 s0, s0, v16
v_cmp_eq_f16_e64 s0, v138, |v96| clamp
v_cmp_eq_f16_e64 s10, |v10|, |v94|
v_cmp_eq_f16_e64 s0, s3, |s0|
v_cmp_eq_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_eq_f16_sdwa s18, v24, v5 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_eq_f16_sdwa vcc_lo, -v16, v26 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_eq_f16_sdwa vcc_lo, v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_eq_f32_e32 vcc_lo, s60, v128
v_cmp_eq_f32_e32 vcc_lo, 0x200000, v148
v_cmp_eq_f32_e32 vcc_lo, v0, v5
v_cmp_eq_f32_e32 vcc_lo, -2, v75
v_cmp_eq_f32_e32 vcc_lo, ttmp12, v128
v_cmp_eq_f32_e64 s0, v166, s0
v_cmp_eq_f32_e64 s9, v120, v6
v_cmp_eq_f32_e64 ttmp5, v22, s0
v_cmp_eq_f32_e64 s0, s40, v28
v_cmp_eq_f32_e64 s0, s40, -s0
v_cmp_eq_f32_e64 s0, v58, |v8|
v_cmp_eq_f32_sdwa vcc_lo, |v27|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_sdwa vcc_lo, v0, v100 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_sdwa vcc_lo, |v9|, v131 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_eq_f32_sdwa vcc_lo, |v0|, v236 src0_sel:WORD_0 src1_sel:WORD_1
v_cmp_eq_f32_sdwa vcc_lo, v13, -|s0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_f64_e32 vcc_lo, s[0:1], v[150:151]
v_cmp_eq_f64_e32 vcc_lo, 0xcb0000, v[128:129]
v_cmp_eq_f64_e32 vcc_lo, v[44:45], v[7:8]
v_cmp_eq_f64_e32 vcc_lo, ttmp[4:5], v[4:5]
v_cmp_eq_f64_e32 vcc_lo, src_private_limit, v[4:5]
v_cmp_eq_f64_e64 ttmp14, v[104:105], |s[28:29]|
v_cmp_eq_f64_e64 s0, v[184:185], v[134:135]
v_cmp_eq_f64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_f64_e64 s42, 0x20000, v[108:109]
v_cmp_eq_f64_e64 s44, s[0:1], v[130:131]
v_cmp_eq_f64_e64 s42, v[20:21], s[26:27]
v_cmp_eq_i16_e32 vcc_lo, s42, v128
v_cmp_eq_i16_e32 vcc_lo, v28, v225
v_cmp_eq_i16_e32 vcc_lo, -9, v233
v_cmp_eq_i16_e32 vcc_lo, ttmp7, v96
v_cmp_eq_i16_e64 s0, v146, v32
v_cmp_eq_i16_e64 s0, s0, v76
v_cmp_eq_i16_e64 s0, s32, s0
v_cmp_eq_i16_e64 s20, v106, s34
v_cmp_eq_i16_sdwa vcc_lo, v12, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i16_sdwa vcc_lo, v28, sext(s0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_i16_sdwa vcc_lo, v55, v2 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_eq_i16_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_i32_e32 vcc_lo, s0, v128
v_cmp_eq_i32_e32 vcc_lo, 43, v147
v_cmp_eq_i32_e32 vcc_lo, v0, v254
v_cmp_eq_i32_e32 vcc_lo, ttmp14, v34
v_cmp_eq_i32_e64 s0, v130, s0
v_cmp_eq_i32_e64 s0, v66, v12
v_cmp_eq_i32_e64 s0, s0, v130
v_cmp_eq_i32_e64 s0, exec_lo, s8
v_cmp_eq_i32_sdwa vcc_lo, v0, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i32_sdwa vcc_lo, sext(v0), v80 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_eq_i64_e32 vcc_lo, v[0:1], v[52:53]
v_cmp_eq_i64_e32 vcc_lo, s[0:1], v[131:132]
v_cmp_eq_i64_e32 vcc_lo, 0xcf3a624, v[1:2]
v_cmp_eq_i64_e32 vcc_lo, ttmp[14:15], v[252:253]
v_cmp_eq_i64_e64 s0, v[178:179], s[0:1]
v_cmp_eq_i64_e64 s0, v[76:77], v[140:141]
v_cmp_eq_i64_e64 s0, s[0:1], v[166:167]
v_cmp_eq_i64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_i64_e64 exec_lo, v[194:195], v[184:185]
v_cmp_eq_i64_e64 s12, ttmp[10:11], s[0:1]
v_cmp_eq_u16_e32 vcc_lo, ttmp7, v144
v_cmp_eq_u16_e32 vcc_lo, s0, v81
v_cmp_eq_u16_e32 vcc_lo, v16, v13
v_cmp_eq_u16_e32 vcc_lo, 35, v0
v_cmp_eq_u16_e32 vcc_lo, src_shared_limit, v128
v_cmp_eq_u16_e64 s30, v82, v194
v_cmp_eq_u16_e64 s0, v178, s0
v_cmp_eq_u16_e64 s70, s6, v120
v_cmp_eq_u16_sdwa vcc_lo, v45, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u16_sdwa vcc_lo, sext(v0), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_eq_u16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_u32_e32 vcc_lo, s1, v128
v_cmp_eq_u32_e32 vcc_lo, v217, v132
v_cmp_eq_u32_e32 vcc_lo, ttmp10, v148
v_cmp_eq_u32_e32 vcc_lo, 0xa0400, v142
v_cmp_eq_u32_e64 s0, s24, v76
v_cmp_eq_u32_e64 s0, v122, v14
v_cmp_eq_u32_e64 s0, s0, s0
v_cmp_eq_u32_e64 s0, v38, s0
v_cmp_eq_u32_sdwa ttmp5, v96, v14 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_eq_u32_sdwa vcc_lo, v44, v69 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_eq_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u32_sdwa s15, v12, v26 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_eq_u64_e32 vcc_lo, 0x9ab500, v[25:26]
v_cmp_eq_u64_e32 vcc_lo, s[12:13], v[26:27]
v_cmp_eq_u64_e32 vcc_lo, v[251:252], v[7:8]
v_cmp_eq_u64_e32 vcc_lo, ttmp[12:13], v[2:3]
v_cmp_eq_u64_e64 s0, 0x3a3f0baf, v[198:199]
v_cmp_eq_u64_e64 s0, v[184:185], v[146:147]
v_cmp_eq_u64_e64 s0, v[94:95], s[0:1]
v_cmp_eq_u64_e64 s0, 0xcd0000, s[0:1]
v_cmp_eq_u64_e64 s43, s[0:1], v[2:3]
v_cmp_f_f16_e32 vcc_lo, s0, v231
v_cmp_f_f16_e32 vcc_lo, v249, v250
v_cmp_f_f16_e32 vcc_lo, 0x7e20, v14
v_cmp_f_f16_e32 vcc_lo, ttmp8, v128
v_cmp_f_f16_e32 vcc_lo, -16, v0
v_cmp_f_f16_e64 s94, -16, v128
v_cmp_f_f16_e64 s0, v102, v14
v_cmp_f_f16_e64 s0, s0, s4
v_cmp_f_f16_e64 s0, v16, s0
v_cmp_f_f16_e64 vcc_lo, v64, v72
v_cmp_f_f16_e64 src_vccz, v196, s0
v_cmp_f_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_e32 vcc_lo, 0x8040000, v128
v_cmp_f_f32_e32 vcc_lo, s0, v128
v_cmp_f_f32_e32 vcc_lo, v36, v223
v_cmp_f_f32_e32 vcc_lo, ttmp9, v51
v_cmp_f_f32_e32 vcc_lo, exec_lo, v1
v_cmp_f_f32_e64 s36, s56, v16
v_cmp_f_f32_e64 s0, v178, s0
v_cmp_f_f32_e64 s0, |v182|, |v84| clamp
v_cmp_f_f32_e64 s0, |v24|, s3 clamp
v_cmp_f_f32_e64 s48, v50, v8 clamp
v_cmp_f_f32_e64 s0, v106, |s29| clamp
v_cmp_f_f32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc_lo, -v0, v220 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc_lo, |v0|, neg(22) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_f_f32_sdwa vcc_lo, |s101|, -|v6| src0_sel:BYTE_1 src1_sel:BYTE_2
v_cmp_f_f64_e32 vcc_lo, 40, v[134:135]
v_cmp_f_f64_e32 vcc_lo, v[0:1], v[133:134]
v_cmp_f_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_f_f64_e32 vcc_lo, -13, v[9:10]
v_cmp_f_f64_e32 vcc_lo, ttmp[4:5], v[128:129]
v_cmp_f_f64_e64 s0, s[0:1], |v[184:185]| clamp
v_cmp_f_f64_e64 s8, v[63:64], -v[214:215]
v_cmp_f_f64_e64 s52, |v[78:79]|, |v[194:195]|
v_cmp_f_f64_e64 s0, v[192:193], s[0:1]
v_cmp_f_f64_e64 s0, s[16:17], |s[0:1]|
v_cmp_f_f64_e64 s0, -v[40:41], s[0:1]
v_cmp_f_i32_e32 vcc_lo, s0, v128
v_cmp_f_i32_e32 vcc_lo, v0, v142
v_cmp_f_i32_e32 vcc_lo, 0x6407e0a, v130
v_cmp_f_i32_e32 vcc_lo, ttmp2, v45
v_cmp_f_i32_e32 vcc_lo, -3, v128
v_cmp_f_i32_e64 s0, v72, v68
v_cmp_f_i32_e64 ttmp0, v178, v86
v_cmp_f_i32_e64 s0, v44, s0
v_cmp_f_i32_e64 s0, v0, ttmp12
v_cmp_f_i32_e64 s0, s0, v144
v_cmp_f_i32_e64 s0, v198, 0
v_cmp_f_i32_sdwa vcc_lo, v108, v214 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i32_sdwa s34, v40, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i32_sdwa vcc_lo, v12, sext(v131) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i64_e32 vcc_lo, s[0:1], v[132:133]
v_cmp_f_i64_e32 vcc_lo, v[112:113], v[241:242]
v_cmp_f_i64_e32 vcc_lo, 0xb7, v[128:129]
v_cmp_f_i64_e32 vcc_lo, src_private_limit, v[0:1]
v_cmp_f_i64_e64 s1, v[124:125], v[66:67]
v_cmp_f_i64_e64 s0, v[194:195], s[0:1]
v_cmp_f_i64_e64 s11, 7, v[150:151]
v_cmp_f_i64_e64 ttmp2, s[0:1], v[140:141]
v_cmp_f_i64_e64 s0, s[0:1], v[190:191]
v_cmp_f_i64_e64 ttmp8, v[42:43], v[128:129]
v_cmp_f_u32_e32 vcc_lo, s10, v21
v_cmp_f_u32_e32 vcc_lo, v0, v255
v_cmp_f_u32_e32 vcc_lo, -4.0, v134
v_cmp_f_u32_e32 vcc_lo, 43, v128
v_cmp_f_u32_e32 vcc_lo, -11, v138
v_cmp_f_u32_e64 s0, v198, v110
v_cmp_f_u32_e64 s0, s1, s0
v_cmp_f_u32_e64 s0, s0, v60
v_cmp_f_u32_e64 s0, v124, s12
v_cmp_f_u32_e64 s0, 0xb1bb04fa, s0
v_cmp_f_u32_e64 s0, vcc_hi, v0
v_cmp_f_u32_sdwa vcc_lo, v12, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_f_u64_e32 vcc_lo, 0x21800cf, v[128:129]
v_cmp_f_u64_e32 vcc_lo, v[0:1], v[231:232]
v_cmp_f_u64_e32 vcc_lo, ttmp[6:7], v[5:6]
v_cmp_f_u64_e64 s0, v[180:181], v[24:25]
v_cmp_f_u64_e64 s9, v[72:73], s[0:1]
v_cmp_f_u64_e64 s15, 0x28009adc, v[44:45]
v_cmp_f_u64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_f16_e32 vcc_lo, s5, v152
v_cmp_ge_f16_e32 vcc_lo, 0x2c00, v148
v_cmp_ge_f16_e32 vcc_lo, v41, v189
v_cmp_ge_f16_e32 vcc_lo, m0, v128
v_cmp_ge_f16_e32 vcc_lo, ttmp3, v169
v_cmp_ge_f16_e64 s12, v0, v166
v_cmp_ge_f16_e64 s0, v146, s0
v_cmp_ge_f16_e64 s0, s0, s0
v_cmp_ge_f16_e64 s0, v14, |v86|
v_cmp_ge_f16_e64 s46, |s9|, v146
v_cmp_ge_f16_e64 s0, s0, v120
v_cmp_ge_f16_sdwa vcc_lo, v0, v59 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16_sdwa vcc_lo, -v110, 16 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_f16_sdwa vcc_lo, s0, v116 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_f16_sdwa vcc_lo, v0, -|s0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_e32 vcc_lo, s0, v128
v_cmp_ge_f32_e32 vcc_lo, v32, v221
v_cmp_ge_f32_e32 vcc_lo, 0x1902, v0
v_cmp_ge_f32_e32 vcc_lo, exec_lo, v169
v_cmp_ge_f32_e32 vcc_lo, exec_hi, v159
v_cmp_ge_f32_e64 s1, v106, |s0|
v_cmp_ge_f32_e64 s0, s0, v32
v_cmp_ge_f32_e64 s2, v108, s44 clamp
v_cmp_ge_f32_e64 s0, v108, s77
v_cmp_ge_f32_e64 s12, |v138|, |v104| clamp
v_cmp_ge_f32_e64 ttmp0, s0, v60
v_cmp_ge_f32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_sdwa vcc_lo, -v96, -v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_sdwa vcc_lo, -v112, |s28| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ge_f64_e32 vcc_lo, s[0:1], v[24:25]
v_cmp_ge_f64_e32 vcc_lo, v[0:1], v[3:4]
v_cmp_ge_f64_e32 vcc_lo, 0x834fd0d, v[128:129]
v_cmp_ge_f64_e32 vcc_lo, ttmp[6:7], v[134:135]
v_cmp_ge_f64_e64 s0, v[2:3], s[0:1]
v_cmp_ge_f64_e64 s0, v[64:65], v[50:51]
v_cmp_ge_f64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_f64_e64 s0, s[0:1], v[156:157]
v_cmp_ge_f64_e64 s19, v[68:69], |v[188:189]|
v_cmp_ge_i16_e32 vcc_lo, s0, v29
v_cmp_ge_i16_e32 vcc_lo, -12, v128
v_cmp_ge_i16_e32 vcc_lo, 0x820, v18
v_cmp_ge_i16_e32 vcc_lo, v0, v5
v_cmp_ge_i16_e32 vcc_lo, ttmp1, v7
v_cmp_ge_i16_e64 s0, v158, v22
v_cmp_ge_i16_e64 s0, v50, s0
v_cmp_ge_i16_e64 s0, s92, v106
v_cmp_ge_i16_e64 s0, s15, s0
v_cmp_ge_i16_sdwa vcc_lo, sext(v221), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_ge_i16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_e32 vcc_lo, v0, v225
v_cmp_ge_i32_e32 vcc_lo, s36, v128
v_cmp_ge_i32_e32 vcc_lo, 0x320ee61a, v140
v_cmp_ge_i32_e32 vcc_lo, 1.0, v129
v_cmp_ge_i32_e32 vcc_lo, ttmp3, v4
v_cmp_ge_i32_e64 s4, v182, s0
v_cmp_ge_i32_e64 s0, 0x7c34000f, s0
v_cmp_ge_i32_e64 s56, v50, v182
v_cmp_ge_i32_e64 s0, s16, s0
v_cmp_ge_i32_e64 s0, s60, v108
v_cmp_ge_i32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_sdwa s97, sext(v167), sext(v0) src0_sel:DWORD src1_sel:BYTE_1
v_cmp_ge_i64_e32 vcc_lo, 42, v[128:129]
v_cmp_ge_i64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_ge_i64_e32 vcc_lo, v[58:59], v[6:7]
v_cmp_ge_i64_e32 vcc_lo, -7, v[6:7]
v_cmp_ge_i64_e32 vcc_lo, vcc, v[1:2]
v_cmp_ge_i64_e64 s0, v[0:1], s[0:1]
v_cmp_ge_i64_e64 exec_lo, v[142:143], v[10:11]
v_cmp_ge_i64_e64 s0, s[0:1], v[190:191]
v_cmp_ge_i64_e64 s0, v[80:81], v[118:119]
v_cmp_ge_i64_e64 vcc_lo, v[106:107], v[52:53]
v_cmp_ge_u16_e32 vcc_lo, s0, v128
v_cmp_ge_u16_e32 vcc_lo, v0, v222
v_cmp_ge_u16_e32 vcc_lo, 0x52, v0
v_cmp_ge_u16_e32 vcc_lo, ttmp12, v252
v_cmp_ge_u16_e32 vcc_lo, src_execz, v108
v_cmp_ge_u16_e64 s0, v64, v122
v_cmp_ge_u16_e64 s0, s0, v196
v_cmp_ge_u16_e64 s0, v116, s20
v_cmp_ge_u16_e64 ttmp6, v38, v130
v_cmp_ge_u16_e64 s0, s72, s0
v_cmp_ge_u16_e64 s0, 61, v172
v_cmp_ge_u16_sdwa s86, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa vcc_lo, v0, sext(v190) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_u32_e32 vcc_lo, s16, v39
v_cmp_ge_u32_e32 vcc_lo, 0xd92c, v129
v_cmp_ge_u32_e32 vcc_lo, v218, v34
v_cmp_ge_u32_e32 vcc_lo, -4, v14
v_cmp_ge_u32_e64 ttmp12, v186, v88
v_cmp_ge_u32_e64 s0, v128, v82
v_cmp_ge_u32_e64 s0, s2, s0
v_cmp_ge_u32_e64 s20, s0, v72
v_cmp_ge_u32_e64 s0, v6, s37
v_cmp_ge_u32_sdwa vcc_lo, v0, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u32_sdwa vcc_lo, sext(v0), v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u64_e32 vcc_lo, s[36:37], v[128:129]
v_cmp_ge_u64_e32 vcc_lo, 59, v[81:82]
v_cmp_ge_u64_e32 vcc_lo, v[24:25], v[75:76]
v_cmp_ge_u64_e32 vcc_lo, ttmp[10:11], v[128:129]
v_cmp_ge_u64_e64 s0, v[46:47], v[84:85]
v_cmp_ge_u64_e64 s0, v[56:57], s[0:1]
v_cmp_ge_u64_e64 s66, s[6:7], s[0:1]
v_cmp_ge_u64_e64 s0, s[0:1], v[26:27]
v_cmp_ge_u64_e64 ttmp4, v[4:5], v[128:129]
v_cmp_gt_f16_e32 vcc_lo, s0, v128
v_cmp_gt_f16_e32 vcc_lo, 0x6802, v165
v_cmp_gt_f16_e32 vcc_lo, v15, v63
v_cmp_gt_f16_e32 vcc_lo, src_scc, v0
v_cmp_gt_f16_e32 vcc_lo, -16, v0
v_cmp_gt_f16_e64 s0, v188, v6
v_cmp_gt_f16_e64 s0, s3, v122
v_cmp_gt_f16_e64 s0, v70, s0
v_cmp_gt_f16_e64 s0, s0, s0
v_cmp_gt_f16_e64 s0, v12, v94 clamp
v_cmp_gt_f16_e64 s0, v94, |v42|
v_cmp_gt_f16_sdwa vcc_lo, v122, v163 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_e32 vcc_lo, s0, v0
v_cmp_gt_f32_e32 vcc_lo, 0x340c, v20
v_cmp_gt_f32_e32 vcc_lo, v24, v0
v_cmp_gt_f32_e32 vcc_lo, -14, v128
v_cmp_gt_f32_e32 vcc_lo, ttmp10, v128
v_cmp_gt_f32_e64 s92, -v190, v172
v_cmp_gt_f32_e64 s38, v44, |v6| clamp
v_cmp_gt_f32_e64 s0, v148, s0
v_cmp_gt_f32_e64 s10, s0, v112
v_cmp_gt_f32_e64 null, 0x1d0d1200, |v24|
v_cmp_gt_f32_e64 s48, v92, v174
v_cmp_gt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_sdwa s95, -v12, v219 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_sdwa vcc_lo, v0, -v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_gt_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_gt_f64_e32 vcc_lo, 0x480905c8, v[0:1]
v_cmp_gt_f64_e32 vcc_lo, v[54:55], v[43:44]
v_cmp_gt_f64_e32 vcc_lo, exec, v[111:112]
v_cmp_gt_f64_e64 exec_hi, |v[134:135]|, 2 clamp
v_cmp_gt_f64_e64 s0, s[0:1], v[52:53]
v_cmp_gt_f64_e64 ttmp12, v[30:31], |v[32:33]|
v_cmp_gt_f64_e64 s8, v[116:117], v[92:93]
v_cmp_gt_f64_e64 s0, v[6:7], s[0:1]
v_cmp_gt_f64_e64 s32, v[142:143], s[0:1] clamp
v_cmp_gt_i16_e32 vcc_lo, v0, v166
v_cmp_gt_i16_e32 vcc_lo, s4, v0
v_cmp_gt_i16_e32 vcc_lo, 0x7d3b, v3
v_cmp_gt_i16_e32 vcc_lo, -10, v183
v_cmp_gt_i16_e32 vcc_lo, ttmp10, v128
v_cmp_gt_i16_e64 s48, v118, s22
v_cmp_gt_i16_e64 s60, v56, v174
v_cmp_gt_i16_e64 vcc_lo, v174, v58
v_cmp_gt_i16_sdwa vcc_lo, sext(v109), v162 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_gt_i16_sdwa vcc_lo, v0, v159 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_e32 vcc_lo, s0, v128
v_cmp_gt_i32_e32 vcc_lo, v12, v144
v_cmp_gt_i32_e32 vcc_lo, 0x3a000807, v1
v_cmp_gt_i32_e32 vcc_lo, null, v0
v_cmp_gt_i32_e64 s15, v142, s0
v_cmp_gt_i32_e64 s10, -15, v136
v_cmp_gt_i32_e64 s99, v46, v108
v_cmp_gt_i32_e64 s77, s0, s0
v_cmp_gt_i32_e64 s0, s0, v122
v_cmp_gt_i32_e64 src_private_limit, 28, v74
v_cmp_gt_i32_sdwa s3, v0, v30 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_gt_i32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_sdwa vcc_lo, v20, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_gt_i64_e32 vcc_lo, s[0:1], v[173:174]
v_cmp_gt_i64_e32 vcc_lo, v[0:1], v[131:132]
v_cmp_gt_i64_e32 vcc_lo, 29, v[128:129]
v_cmp_gt_i64_e32 vcc_lo, -12, v[128:129]
v_cmp_gt_i64_e32 vcc_lo, 2.0, v[157:158]
v_cmp_gt_i64_e64 s0, s[6:7], v[148:149]
v_cmp_gt_i64_e64 s16, v[46:47], s[0:1]
v_cmp_gt_i64_e64 s70, v[140:141], v[135:136]
v_cmp_gt_i64_e64 s0, s[16:17], s[0:1]
v_cmp_gt_i64_e64 s0, v[148:149], 1
v_cmp_gt_u16_e32 vcc_lo, 12, v158
v_cmp_gt_u16_e32 vcc_lo, s52, v251
v_cmp_gt_u16_e32 vcc_lo, v77, v0
v_cmp_gt_u16_e32 vcc_lo, -10, v128
v_cmp_gt_u16_e32 vcc_lo, m0, v16
v_cmp_gt_u16_e32 vcc_lo, null, v39
v_cmp_gt_u16_e64 s0, v106, v46
v_cmp_gt_u16_e64 s0, s0, v154
v_cmp_gt_u16_e64 s24, v114, s0
v_cmp_gt_u16_e64 s0, ttmp5, v96
v_cmp_gt_u16_e64 s0, 0xc80b, v150
v_cmp_gt_u16_e64 ttmp14, v114, v6
v_cmp_gt_u16_sdwa vcc_lo, v0, v156 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u16_sdwa vcc_lo, v0, sext(v229) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_gt_u32_e32 vcc_lo, s0, v128
v_cmp_gt_u32_e32 vcc_lo, ttmp8, v129
v_cmp_gt_u32_e32 vcc_lo, v42, v1
v_cmp_gt_u32_e32 vcc_lo, 42, v40
v_cmp_gt_u32_e64 s0, v82, s0
v_cmp_gt_u32_e64 s0, 0x36000041, v162
v_cmp_gt_u32_e64 s76, s0, v168
v_cmp_gt_u32_e64 s102, v44, v230
v_cmp_gt_u32_e64 s0, s0, s0
v_cmp_gt_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_gt_u32_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u64_e32 vcc_lo, 0xcd0c00, v[9:10]
v_cmp_gt_u64_e32 vcc_lo, s[38:39], v[234:235]
v_cmp_gt_u64_e32 vcc_lo, v[0:1], v[1:2]
v_cmp_gt_u64_e32 vcc_lo, ttmp[2:3], v[128:129]
v_cmp_gt_u64_e32 vcc_lo, -4, v[150:151]
v_cmp_gt_u64_e64 s0, s[0:1], v[130:131]
v_cmp_gt_u64_e64 s0, 58, s[0:1]
v_cmp_gt_u64_e64 s8, 0x3c206900, v[112:113]
v_cmp_gt_u64_e64 s0, v[144:145], s[0:1]
v_cmp_gt_u64_e64 s16, v[14:15], v[102:103]
v_cmp_le_f16_e32 vcc_lo, s16, v128
v_cmp_le_f16_e32 vcc_lo, v0, v166
v_cmp_le_f16_e32 vcc_lo, 0x814, v23
v_cmp_le_f16_e32 vcc_lo, ttmp8, v0
v_cmp_le_f16_e32 vcc_lo, vcc_lo, v171
v_cmp_le_f16_e64 s34, v180, v6
v_cmp_le_f16_e64 s100, v92, s0
v_cmp_le_f16_e64 s28, s0, |v152| clamp
v_cmp_le_f16_e64 s0, |ttmp7|, v96 clamp
v_cmp_le_f16_e64 s102, s0, s0
v_cmp_le_f16_sdwa vcc_lo, v27, v154 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f16_sdwa vcc_lo, v0, -|v130| src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_f16_sdwa vcc_lo, v4, |v10| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_f16_sdwa s81, v3, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f16_sdwa vcc_lo, v0, -v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_f32_e32 vcc_lo, s0, v4
v_cmp_le_f32_e32 vcc_lo, src_private_limit, v7
v_cmp_le_f32_e32 vcc_lo, 24, v152
v_cmp_le_f32_e32 vcc_lo, v73, v66
v_cmp_le_f32_e32 vcc_lo, -7, v134
v_cmp_le_f32_e64 s0, s0, |v128|
v_cmp_le_f32_e64 s90, v170, v108
v_cmp_le_f32_e64 s22, v78, s4
v_cmp_le_f32_e64 s0, s0, v102
v_cmp_le_f32_e64 s24, |v176|, s76 clamp
v_cmp_le_f32_e64 s0, 4, s0
v_cmp_le_f32_sdwa vcc_lo, v0, v29 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32_sdwa s62, v0, v170 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32_sdwa s15, -s4, v237 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_le_f32_sdwa vcc_lo, -|v196|, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_le_f64_e32 vcc_lo, s[44:45], v[178:179]
v_cmp_le_f64_e32 vcc_lo, 0x61, v[0:1]
v_cmp_le_f64_e32 vcc_lo, v[11:12], v[221:222]
v_cmp_le_f64_e32 vcc_lo, ttmp[12:13], v[0:1]
v_cmp_le_f64_e64 s10, |v[66:67]|, v[150:151]
v_cmp_le_f64_e64 s13, v[8:9], v[56:57]
v_cmp_le_f64_e64 s0, s[0:1], s[0:1]
v_cmp_le_f64_e64 s0, s[0:1], v[142:143]
v_cmp_le_f64_e64 ttmp6, v[72:73], s[0:1]
v_cmp_le_f64_e64 s0, -v[0:1], s[20:21] clamp
v_cmp_le_i16_e32 vcc_lo, s2, v133
v_cmp_le_i16_e32 vcc_lo, -3, v0
v_cmp_le_i16_e32 vcc_lo, v8, v109
v_cmp_le_i16_e32 vcc_lo, ttmp14, v130
v_cmp_le_i16_e64 s0, v194, v52
v_cmp_le_i16_e64 s0, v118, s0
v_cmp_le_i16_e64 s56, s25, s0
v_cmp_le_i16_e64 s3, s48, v166
v_cmp_le_i16_e64 s0, 0x5a, s0
v_cmp_le_i16_sdwa vcc_lo, v174, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i32_e32 vcc_lo, s36, v20
v_cmp_le_i32_e32 vcc_lo, ttmp6, v128
v_cmp_le_i32_e32 vcc_lo, v0, v250
v_cmp_le_i32_e32 vcc_lo, 0xff5001c, v54
v_cmp_le_i32_e32 vcc_lo, -7, v144
v_cmp_le_i32_e64 s0, v12, v168
v_cmp_le_i32_e64 s0, v48, s0
v_cmp_le_i32_e64 s0, s0, s0
v_cmp_le_i32_sdwa vcc_lo, v0, v167 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i32_sdwa vcc_lo, v0, sext(v154) src0_sel:WORD_1 src1_sel:WORD_0
v_cmp_le_i32_sdwa vcc_lo, sext(v13), v28 src0_sel:BYTE_3 src1_sel:BYTE_3
v_cmp_le_i32_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_le_i64_e32 vcc_lo, s[0:1], v[118:119]
v_cmp_le_i64_e32 vcc_lo, v[131:132], v[2:3]
v_cmp_le_i64_e32 vcc_lo, ttmp[0:1], v[219:220]
v_cmp_le_i64_e32 vcc_lo, src_shared_limit, v[132:133]
v_cmp_le_i64_e32 vcc_lo, -14, v[1:2]
v_cmp_le_i64_e32 vcc_lo, 44, v[10:11]
v_cmp_le_i64_e64 s0, v[30:31], s[0:1]
v_cmp_le_i64_e64 s0, s[0:1], s[0:1]
v_cmp_le_i64_e64 s0, v[186:187], v[192:193]
v_cmp_le_i64_e64 s78, s[0:1], v[74:75]
v_cmp_le_i64_e64 s20, 0xc6e30700, v[184:185]
v_cmp_le_u16_e32 vcc_lo, s15, v146
v_cmp_le_u16_e32 vcc_lo, v46, v221
v_cmp_le_u16_e32 vcc_lo, 9, v177
v_cmp_le_u16_e32 vcc_lo, vcc_lo, v25
v_cmp_le_u16_e32 vcc_lo, ttmp3, v131
v_cmp_le_u16_e32 vcc_lo, exec_hi, v128
v_cmp_le_u16_e64 s15, v34, s40
v_cmp_le_u16_e64 s32, v0, -10
v_cmp_le_u16_e64 s40, v96, v188
v_cmp_le_u16_e64 s0, s0, v198
v_cmp_le_u16_sdwa vcc_lo, v0, v26 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32_e32 vcc_lo, 12, v216
v_cmp_le_u32_e32 vcc_lo, v0, v129
v_cmp_le_u32_e32 vcc_lo, s0, v0
v_cmp_le_u32_e32 vcc_lo, -14, v0
v_cmp_le_u32_e32 vcc_lo, src_pops_exiting_wave_id, v128
v_cmp_le_u32_e64 s76, v122, v180
v_cmp_le_u32_e64 s0, s0, v166
v_cmp_le_u32_e64 vcc_hi, v12, v169
v_cmp_le_u32_e64 s8, v150, s0
v_cmp_le_u32_e64 s0, v80, vcc_hi
v_cmp_le_u32_sdwa vcc_lo, sext(s36), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32_sdwa vcc_lo, sext(v12), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_le_u32_sdwa vcc_lo, v0, v0 src0_sel:WORD_1 src1_sel:WORD_1
v_cmp_le_u32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u64_e32 vcc_lo, 0x22105a72, v[18:19]
v_cmp_le_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_le_u64_e32 vcc_lo, v[0:1], v[6:7]
v_cmp_le_u64_e32 vcc_lo, vcc, v[128:129]
v_cmp_le_u64_e32 vcc_lo, src_shared_limit, v[128:129]
v_cmp_le_u64_e64 s8, 0x37070800, v[62:63]
v_cmp_le_u64_e64 s0, s[0:1], s[0:1]
v_cmp_le_u64_e64 s12, v[0:1], ttmp[8:9]
v_cmp_le_u64_e64 s16, v[68:69], v[26:27]
v_cmp_le_u64_e64 s0, v[84:85], s[0:1]
v_cmp_le_u64_e64 s0, exec, v[110:111]
v_cmp_lg_f16_e32 vcc_lo, s0, v25
v_cmp_lg_f16_e32 vcc_lo, 31, v128
v_cmp_lg_f16_e32 vcc_lo, ttmp10, v0
v_cmp_lg_f16_e32 vcc_lo, -5, v0
v_cmp_lg_f16_e32 vcc_lo, vcc_lo, v0
v_cmp_lg_f16_e32 vcc_lo, v0, v41
v_cmp_lg_f16_e64 s0, s0, v44
v_cmp_lg_f16_e64 s0, v132, v14
v_cmp_lg_f16_e64 ttmp10, |v78|, |v24| clamp
v_cmp_lg_f16_e64 s0, s0, s0
v_cmp_lg_f16_e64 s2, v72, s0
v_cmp_lg_f16_e64 s36, |v90|, v170
v_cmp_lg_f16_sdwa s95, v4, v211 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc_lo, v0, v214 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc_lo, -|s0|, v66 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc_lo, |m0|, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc_lo, v0, |0| src0_sel:BYTE_1 src1_sel:BYTE_1
v_cmp_lg_f32_e32 vcc_lo, s0, v128
v_cmp_lg_f32_e32 vcc_lo, v12, v250
v_cmp_lg_f32_e32 vcc_lo, 0x340000, v26
v_cmp_lg_f32_e32 vcc_lo, ttmp8, v128
v_cmp_lg_f32_e32 vcc_lo, -15, v4
v_cmp_lg_f32_e64 s0, v32, v194
v_cmp_lg_f32_e64 s40, s0, v42
v_cmp_lg_f32_e64 s1, v24, s0
v_cmp_lg_f32_e64 s0, s0, s0
v_cmp_lg_f32_e64 s0, v46, |s0|
v_cmp_lg_f32_e64 s0, -v144, -v30
v_cmp_lg_f32_sdwa vcc_lo, v36, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f32_sdwa vcc_lo, v243, -|v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_lg_f64_e32 vcc_lo, 0x86e00, v[47:48]
v_cmp_lg_f64_e32 vcc_lo, ttmp[4:5], v[130:131]
v_cmp_lg_f64_e32 vcc_lo, v[48:49], v[135:136]
v_cmp_lg_f64_e64 s0, s[0:1], |v[92:93]|
v_cmp_lg_f64_e64 s0, 0x700000, v[72:73]
v_cmp_lg_f64_e64 s88, vcc, v[148:149]
v_cmp_lg_f64_e64 s0, v[8:9], v[66:67]
v_cmp_lg_f64_e64 s0, 41, s[0:1]
v_cmp_lg_f64_e64 s0, v[182:183], s[0:1]
v_cmp_lt_f16_e32 vcc_lo, s0, v128
v_cmp_lt_f16_e32 vcc_lo, 58, v128
v_cmp_lt_f16_e32 vcc_lo, src_lds_direct, v56
v_cmp_lt_f16_e32 vcc_lo, v0, v232
v_cmp_lt_f16_e32 vcc_lo, ttmp8, v183
v_cmp_lt_f16_e64 s56, 0xd000, |s24|
v_cmp_lt_f16_e64 s0, v130, v80
v_cmp_lt_f16_e64 s0, 0xa00, v8
v_cmp_lt_f16_e64 s44, s0, v166
v_cmp_lt_f16_e64 s0, v38, |v180|
v_cmp_lt_f16_e64 s0, v42, s0
v_cmp_lt_f16_sdwa vcc_lo, v5, |v71| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16_sdwa vcc_lo, v2, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16_sdwa s78, v227, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32_e32 vcc_lo, s0, v128
v_cmp_lt_f32_e32 vcc_lo, 0x7641, v0
v_cmp_lt_f32_e32 vcc_lo, v4, v77
v_cmp_lt_f32_e32 vcc_lo, src_scc, v13
v_cmp_lt_f32_e32 vcc_lo, 2.0, v31
v_cmp_lt_f32_e64 s44, 0x2800, s0
v_cmp_lt_f32_e64 vcc_hi, |v74|, |v196|
v_cmp_lt_f32_e64 s0, v24, s0
v_cmp_lt_f32_e64 s0, s14, 0
v_cmp_lt_f32_e64 s12, v14, v8
v_cmp_lt_f32_e64 s0, v150, |v60| clamp
v_cmp_lt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_lt_f32_sdwa vcc_lo, v146, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f64_e32 vcc_lo, 2, v[14:15]
v_cmp_lt_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_lt_f64_e32 vcc_lo, v[32:33], v[66:67]
v_cmp_lt_f64_e32 vcc_lo, -9, v[128:129]
v_cmp_lt_f64_e32 vcc_lo, ttmp[10:11], v[20:21]
v_cmp_lt_f64_e64 s20, v[198:199], s[0:1]
v_cmp_lt_f64_e64 ttmp3, s[2:3], v[0:1]
v_cmp_lt_f64_e64 s0, s[0:1], v[134:135]
v_cmp_lt_f64_e64 s0, v[44:45], v[36:37]
v_cmp_lt_f64_e64 ttmp0, |v[58:59]|, |v[80:81]|
v_cmp_lt_f64_e64 src_shared_base, v[26:27], v[32:33]
v_cmp_lt_i16_e32 vcc_lo, s48, v135
v_cmp_lt_i16_e32 vcc_lo, v65, v7
v_cmp_lt_i16_e32 vcc_lo, 0xf800, v0
v_cmp_lt_i16_e32 vcc_lo, -10, v0
v_cmp_lt_i16_e32 vcc_lo, ttmp0, v0
v_cmp_lt_i16_e64 s38, v82, s71
v_cmp_lt_i16_e64 s12, v40, 41
v_cmp_lt_i16_e64 m0, v78, v62
v_cmp_lt_i16_e64 s14, s74, s3
v_cmp_lt_i16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i16_sdwa vcc_lo, 0, v164 src0_sel:WORD_1 src1_sel:WORD_0
v_cmp_lt_i32_e32 vcc_lo, s0, v134
v_cmp_lt_i32_e32 vcc_lo, 0x300000, v0
v_cmp_lt_i32_e32 vcc_lo, v0, v132
v_cmp_lt_i32_e32 vcc_lo, -6, v0
v_cmp_lt_i32_e32 vcc_lo, 1.0, v82
v_cmp_lt_i32_e64 s12, v128, v134
v_cmp_lt_i32_e64 s0, s0, v116
v_cmp_lt_i32_e64 s0, v42, s0
v_cmp_lt_i32_e64 s60, s0, s0
v_cmp_lt_i32_e64 ttmp8, v56, v10
v_cmp_lt_i32_sdwa s71, v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_lt_i32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i64_e32 vcc_lo, s[0:1], v[25:26]
v_cmp_lt_i64_e32 vcc_lo, v[0:1], v[131:132]
v_cmp_lt_i64_e32 vcc_lo, 62, v[82:83]
v_cmp_lt_i64_e32 vcc_lo, -0.5, v[0:1]
v_cmp_lt_i64_e64 s8, v[78:79], v[180:181]
v_cmp_lt_i64_e64 s0, s[0:1], v[150:151]
v_cmp_lt_i64_e64 s0, v[82:83], s[0:1]
v_cmp_lt_i64_e64 s0, s[48:49], s[6:7]
v_cmp_lt_u16_e32 vcc_lo, s0, v132
v_cmp_lt_u16_e32 vcc_lo, v106, v128
v_cmp_lt_u16_e32 vcc_lo, 0x46, v175
v_cmp_lt_u16_e32 vcc_lo, m0, v0
v_cmp_lt_u16_e32 vcc_lo, -14, v6
v_cmp_lt_u16_e64 s0, v156, v2
v_cmp_lt_u16_e64 s0, s0, s0
v_cmp_lt_u16_e64 s79, v22, s0
v_cmp_lt_u16_e64 s0, s0, exec_lo
v_cmp_lt_u16_e64 ttmp10, v28, ttmp1
v_cmp_lt_u16_sdwa vcc_lo, v10, v160 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_e32 vcc_lo, s0, v0
v_cmp_lt_u32_e32 vcc_lo, 22, v144
v_cmp_lt_u32_e32 vcc_lo, v185, v192
v_cmp_lt_u32_e32 vcc_lo, -16, v0
v_cmp_lt_u32_e32 vcc_lo, m0, v0
v_cmp_lt_u32_e64 s0, v120, v84
v_cmp_lt_u32_e64 s0, s60, v102
v_cmp_lt_u32_e64 s1, v118, s0
v_cmp_lt_u32_e64 src_scc, v0, v42
v_cmp_lt_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_sdwa vcc_lo, v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_sdwa vcc_lo, sext(v1), v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_lt_u64_e32 vcc_lo, s[82:83], v[128:129]
v_cmp_lt_u64_e32 vcc_lo, 0xd000c3c, v[130:131]
v_cmp_lt_u64_e32 vcc_lo, v[235:236], v[79:80]
v_cmp_lt_u64_e32 vcc_lo, vcc, v[253:254]
v_cmp_lt_u64_e64 s0, -12, v[58:59]
v_cmp_lt_u64_e64 s0, v[58:59], s[0:1]
v_cmp_lt_u64_e64 s0, 33, v[170:171]
v_cmp_lt_u64_e64 s58, v[162:163], v[102:103]
v_cmp_lt_u64_e64 s0, s[0:1], v[114:115]
v_cmp_ne_i16_e32 vcc_lo, s49, v139
v_cmp_ne_i16_e32 vcc_lo, v228, v16
v_cmp_ne_i16_e32 vcc_lo, 0x7013, v128
v_cmp_ne_i16_e32 vcc_lo, -9, v128
v_cmp_ne_i16_e32 vcc_lo, ttmp6, v101
v_cmp_ne_i16_e64 s0, v56, s0
v_cmp_ne_i16_e64 s0, v70, v196
v_cmp_ne_i16_e64 s0, s71, v24
v_cmp_ne_i16_sdwa s93, v0, v18 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i16_sdwa vcc_lo, v96, v189 src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_ne_i32_e32 vcc_lo, s0, v128
v_cmp_ne_i32_e32 vcc_lo, v62, v249
v_cmp_ne_i32_e32 vcc_lo, ttmp2, v0
v_cmp_ne_i32_e32 vcc_lo, 0x10fa4859, v128
v_cmp_ne_i32_e32 vcc_lo, src_execz, v131
v_cmp_ne_i32_e64 s8, v114, s0
v_cmp_ne_i32_e64 s4, v122, v116
v_cmp_ne_i32_e64 s8, s0, s53
v_cmp_ne_i32_e64 s13, s0, v41
v_cmp_ne_i32_e64 s53, 62, v40
v_cmp_ne_i32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ne_i32_sdwa vcc_lo, sext(v12), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ne_i64_e32 vcc_lo, s[78:79], v[2:3]
v_cmp_ne_i64_e32 vcc_lo, v[14:15], v[247:248]
v_cmp_ne_i64_e32 vcc_lo, 0xf1009adc, v[128:129]
v_cmp_ne_i64_e32 vcc_lo, -1.0, v[0:1]
v_cmp_ne_i64_e32 vcc_lo, -11, v[57:58]
v_cmp_ne_i64_e64 s3, v[92:93], v[180:181]
v_cmp_ne_i64_e64 s0, s[0:1], v[52:53]
v_cmp_ne_i64_e64 s0, v[58:59], s[0:1]
v_cmp_ne_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ne_i64_e64 s0, 54, v[152:153]
v_cmp_ne_u16_e32 vcc_lo, s0, v131
v_cmp_ne_u16_e32 vcc_lo, v0, v12
v_cmp_ne_u16_e32 vcc_lo, src_execz, v134
v_cmp_ne_u16_e32 vcc_lo, -8, v128
v_cmp_ne_u16_e32 vcc_lo, vcc_hi, v128
v_cmp_ne_u16_e64 s0, v36, v150
v_cmp_ne_u16_e64 s0, s0, v76
v_cmp_ne_u16_e64 s0, v28, s0
v_cmp_ne_u16_e64 s6, s8, s66
v_cmp_ne_u16_e64 s33, 10, v194
v_cmp_ne_u16_sdwa vcc_lo, sext(v12), v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_ne_u16_sdwa vcc_lo, v0, v235 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u16_sdwa vcc_lo, sext(v0), sext(s2) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_ne_u16_sdwa vcc_lo, v7, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ne_u32_e32 vcc_lo, v7, v120
v_cmp_ne_u32_e32 vcc_lo, s26, v128
v_cmp_ne_u32_e32 vcc_lo, 0x4100db0c, v146
v_cmp_ne_u32_e32 vcc_lo, -1.0, v140
v_cmp_ne_u32_e64 s30, v196, v154
v_cmp_ne_u32_e64 s0, s0, s0
v_cmp_ne_u32_e64 s0, s0, v26
v_cmp_ne_u32_e64 s0, v50, s0
v_cmp_ne_u32_e64 ttmp8, v32, v4
v_cmp_ne_u32_sdwa vcc_lo, v0, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32_sdwa vcc_lo, sext(s4), sext(v209) src0_sel:WORD_1 src1_sel:BYTE_3
v_cmp_ne_u64_e32 vcc_lo, s[0:1], v[12:13]
v_cmp_ne_u64_e32 vcc_lo, v[3:4], v[78:79]
v_cmp_ne_u64_e32 vcc_lo, 0x3c000000, v[128:129]
v_cmp_ne_u64_e32 vcc_lo, -5, v[0:1]
v_cmp_ne_u64_e32 vcc_lo, src_shared_base, v[158:159]
v_cmp_ne_u64_e32 vcc_lo, ttmp[12:13], v[128:129]
v_cmp_ne_u64_e64 s0, v[110:111], s[0:1]
v_cmp_ne_u64_e64 s23, s[0:1], s[12:13]
v_cmp_ne_u64_e64 s0, s[0:1], v[132:133]
v_cmp_ne_u64_e64 s0, v[146:147], v[106:107]
v_cmp_ne_u64_e64 ttmp6, s[0:1], v[102:103]
v_cmp_neq_f16_e32 vcc_lo, 0x3605, v178
v_cmp_neq_f16_e32 vcc_lo, s0, v5
v_cmp_neq_f16_e32 vcc_lo, v104, v90
v_cmp_neq_f16_e32 vcc_lo, ttmp4, v0
v_cmp_neq_f16_e64 s1, v0, v140
v_cmp_neq_f16_e64 s0, v126, s0
v_cmp_neq_f16_e64 s0, s0, s0
v_cmp_neq_f16_e64 s12, -v180, 3
v_cmp_neq_f16_e64 s0, v50, |v98|
v_cmp_neq_f16_e64 s48, v56, -s0
v_cmp_neq_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f16_sdwa s58, v212, v128 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_neq_f16_sdwa ttmp7, v16, -v158 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_neq_f16_sdwa vcc_lo, |v108|, |v0| src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_neq_f16_sdwa vcc_lo, |v4|, v20 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_neq_f16_sdwa vcc_lo, v36, -|s93| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_neq_f32_e32 vcc_lo, s0, v150
v_cmp_neq_f32_e32 vcc_lo, v196, v145
v_cmp_neq_f32_e32 vcc_lo, 0x810c005, v63
v_cmp_neq_f32_e32 vcc_lo, ttmp0, v174
v_cmp_neq_f32_e32 vcc_lo, src_pops_exiting_wave_id, v128
v_cmp_neq_f32_e32 vcc_lo, src_vccz, v6
v_cmp_neq_f32_e64 s39, v44, s0
v_cmp_neq_f32_e64 s0, s0, 0.5
v_cmp_neq_f32_e64 s8, v20, v96
v_cmp_neq_f32_e64 s64, v22, |exec_hi|
v_cmp_neq_f32_e64 s52, s0, v158
v_cmp_neq_f32_e64 s13, v48, |s24|
v_cmp_neq_f32_sdwa vcc_lo, v9, 32 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_neq_f32_sdwa vcc_lo, v0, v130 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa s101, v143, v154 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa vcc_lo, v38, v131 src0_sel:WORD_1 src1_sel:WORD_0
v_cmp_neq_f64_e32 vcc_lo, v[3:4], v[204:205]
v_cmp_neq_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_neq_f64_e32 vcc_lo, ttmp[2:3], v[128:129]
v_cmp_neq_f64_e32 vcc_lo, src_vccz, v[7:8]
v_cmp_neq_f64_e32 vcc_lo, 0x1c005234, v[128:129]
v_cmp_neq_f64_e32 vcc_lo, -1.0, v[128:129]
v_cmp_neq_f64_e64 s0, |v[10:11]|, v[164:165] clamp
v_cmp_neq_f64_e64 s0, s[0:1], s[0:1]
v_cmp_neq_f64_e64 s6, v[132:133], s[0:1]
v_cmp_neq_f64_e64 s16, v[148:149], v[36:37]
v_cmp_neq_f64_e64 s0, s[0:1], v[68:69]
v_cmp_neq_f64_e64 null, v[60:61], v[52:53]
v_cmp_nge_f16_e32 vcc_lo, s0, v143
v_cmp_nge_f16_e32 vcc_lo, 25, v128
v_cmp_nge_f16_e32 vcc_lo, v205, v131
v_cmp_nge_f16_e64 s0, v50, s0
v_cmp_nge_f16_e64 s0, s24, v30
v_cmp_nge_f16_e64 s6, v166, 0
v_cmp_nge_f16_e64 s0, |v134|, |v148|
v_cmp_nge_f16_e64 s0, s0, |v0|
v_cmp_nge_f16_e64 s0, s102, s0
v_cmp_nge_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f16_sdwa vcc_lo, v60, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_nge_f16_sdwa vcc_lo, v12, |56| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nge_f16_sdwa vcc_lo, -|v227|, -v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nge_f16_sdwa vcc_lo, |v11|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_e32 vcc_lo, s103, v128
v_cmp_nge_f32_e32 vcc_lo, 59, v97
v_cmp_nge_f32_e32 vcc_lo, v47, v187
v_cmp_nge_f32_e32 vcc_lo, -16, v130
v_cmp_nge_f32_e32 vcc_lo, -1.0, v128
v_cmp_nge_f32_e64 ttmp6, s0, s6
v_cmp_nge_f32_e64 s0, v66, s0
v_cmp_nge_f32_e64 s0, v96, v100
v_cmp_nge_f32_e64 s0, 0xb50000, s0
v_cmp_nge_f32_e64 ttmp7, |s78|, s0
v_cmp_nge_f32_e64 s11, s0, v54
v_cmp_nge_f32_sdwa vcc_lo, v6, v4 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nge_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_sdwa vcc_lo, -|v0|, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_nge_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_nge_f64_e32 vcc_lo, ttmp[4:5], v[128:129]
v_cmp_nge_f64_e32 vcc_lo, v[0:1], v[44:45]
v_cmp_nge_f64_e32 vcc_lo, 0x3c073804, v[0:1]
v_cmp_nge_f64_e32 vcc_lo, -1.0, v[128:129]
v_cmp_nge_f64_e32 vcc_lo, -12, v[128:129]
v_cmp_nge_f64_e64 s32, 0xb0d90000, v[172:173]
v_cmp_nge_f64_e64 s0, v[80:81], v[188:189]
v_cmp_nge_f64_e64 s10, v[168:169], |v[34:35]|
v_cmp_nge_f64_e64 s88, s[0:1], v[178:179]
v_cmp_nge_f64_e64 s0, v[192:193], s[0:1]
v_cmp_nge_f64_e64 s13, v[136:137], |v[186:187]| clamp
v_cmp_ngt_f16_e32 vcc_lo, 0xf200, v0
v_cmp_ngt_f16_e32 vcc_lo, s6, v176
v_cmp_ngt_f16_e32 vcc_lo, ttmp1, v28
v_cmp_ngt_f16_e32 vcc_lo, v50, v175
v_cmp_ngt_f16_e32 vcc_lo, m0, v128
v_cmp_ngt_f16_e64 s0, v38, v138
v_cmp_ngt_f16_e64 s16, v55, s0
v_cmp_ngt_f16_e64 s0, v38, v112 clamp
v_cmp_ngt_f16_e64 s0, s4, s0
v_cmp_ngt_f16_e64 s0, s13, ttmp6
v_cmp_ngt_f16_e64 s28, v124, |v186|
v_cmp_ngt_f16_sdwa vcc_lo, v72, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa vcc_lo, -|s0|, v14 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa s60, v34, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ngt_f32_e32 vcc_lo, s0, v0
v_cmp_ngt_f32_e32 vcc_lo, v0, v81
v_cmp_ngt_f32_e32 vcc_lo, 0x8396208, v128
v_cmp_ngt_f32_e64 s0, v180, |s46|
v_cmp_ngt_f32_e64 s11, 56, v96
v_cmp_ngt_f32_e64 s0, v194, s40
v_cmp_ngt_f32_e64 s22, s0, v48
v_cmp_ngt_f32_e64 s4, v60, v194
v_cmp_ngt_f32_e64 s36, src_scc, v106
v_cmp_ngt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ngt_f64_e32 vcc_lo, 15, v[112:113]
v_cmp_ngt_f64_e32 vcc_lo, s[48:49], v[0:1]
v_cmp_ngt_f64_e32 vcc_lo, ttmp[14:15], v[3:4]
v_cmp_ngt_f64_e32 vcc_lo, vcc, v[17:18]
v_cmp_ngt_f64_e32 vcc_lo, v[0:1], v[61:62]
v_cmp_ngt_f64_e32 vcc_lo, 0.15915494309189532, v[199:200]
v_cmp_ngt_f64_e64 s0, v[42:43], v[98:99]
v_cmp_ngt_f64_e64 s0, v[134:135], s[0:1]
v_cmp_ngt_f64_e64 s0, |s[0:1]|, s[18:19] clamp
v_cmp_ngt_f64_e64 s93, |v[126:127]|, s[0:1] clamp
v_cmp_ngt_f64_e64 s0, s[0:1], |v[138:139]|
v_cmp_ngt_f64_e64 s0, s[0:1], v[40:41]
v_cmp_nle_f16_e32 vcc_lo, s36, v128
v_cmp_nle_f16_e32 vcc_lo, v242, v32
v_cmp_nle_f16_e32 vcc_lo, ttmp12, v148
v_cmp_nle_f16_e32 vcc_lo, 0x800, v31
v_cmp_nle_f16_e32 vcc_lo, -5, v177
v_cmp_nle_f16_e32 vcc_lo, exec_lo, v4
v_cmp_nle_f16_e64 s0, v116, s0
v_cmp_nle_f16_e64 s0, v114, v168
v_cmp_nle_f16_e64 s75, v116, 0
v_cmp_nle_f16_e64 s51, s8, s0
v_cmp_nle_f16_e64 s52, s0, v188
v_cmp_nle_f16_e64 s0, |v180|, |s4|
v_cmp_nle_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc_lo, v52, 0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nle_f16_sdwa vcc_lo, -|v27|, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nle_f16_sdwa s36, v0, -v63 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nle_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_nle_f16_sdwa vcc_lo, v0, -v128 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_nle_f32_e32 vcc_lo, s0, v0
v_cmp_nle_f32_e32 vcc_lo, 0x30a600, v128
v_cmp_nle_f32_e32 vcc_lo, v0, v38
v_cmp_nle_f32_e64 s0, |v90|, v178
v_cmp_nle_f32_e64 s40, v164, v56
v_cmp_nle_f32_e64 s0, s20, v72
v_cmp_nle_f32_e64 s0, |21|, |v76|
v_cmp_nle_f32_e64 s0, v140, s0
v_cmp_nle_f32_e64 s40, v106, |s16|
v_cmp_nle_f32_sdwa vcc_lo, |v5|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa vcc_lo, v135, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa s90, -|v101|, -|v131| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa ttmp15, -s0, -|s0| src0_sel:BYTE_3 src1_sel:BYTE_2
v_cmp_nle_f64_e32 vcc_lo, s[0:1], v[233:234]
v_cmp_nle_f64_e32 vcc_lo, ttmp[6:7], v[133:134]
v_cmp_nle_f64_e32 vcc_lo, -11, v[0:1]
v_cmp_nle_f64_e32 vcc_lo, 49, v[0:1]
v_cmp_nle_f64_e32 vcc_lo, v[84:85], v[4:5]
v_cmp_nle_f64_e64 s0, s[0:1], v[4:5]
v_cmp_nle_f64_e64 ttmp12, 0x8740800, |s[0:1]|
v_cmp_nle_f64_e64 s74, s[0:1], s[0:1]
v_cmp_nle_f64_e64 s0, 0x340000, s[0:1]
v_cmp_nle_f64_e64 s0, -v[16:17], -s[0:1]
v_cmp_nle_f64_e64 s6, v[70:71], s[0:1]
v_cmp_nlg_f16_e32 vcc_lo, s0, v128
v_cmp_nlg_f16_e32 vcc_lo, v20, v4
v_cmp_nlg_f16_e32 vcc_lo, ttmp14, v128
v_cmp_nlg_f16_e32 vcc_lo, 0x2c00, v128
v_cmp_nlg_f16_e32 vcc_lo, 2.0, v159
v_cmp_nlg_f16_e64 s48, s11, v70
v_cmp_nlg_f16_e64 s9, s0, s0
v_cmp_nlg_f16_e64 s7, v124, |v122|
v_cmp_nlg_f16_e64 s0, v20, s0
v_cmp_nlg_f16_e64 s40, v40, v2
v_cmp_nlg_f16_e64 s96, |s90|, s5 clamp
v_cmp_nlg_f16_sdwa vcc_lo, -v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_1
v_cmp_nlg_f16_sdwa vcc_lo, v98, v142 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa vcc_lo, -|v205|, v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa vcc_lo, |v80|, |v7| src0_sel:DWORD src1_sel:WORD_0
v_cmp_nlg_f32_e32 vcc_lo, v0, v219
v_cmp_nlg_f32_e32 vcc_lo, 0x2402d3, v128
v_cmp_nlg_f32_e32 vcc_lo, s0, v128
v_cmp_nlg_f32_e32 vcc_lo, src_private_base, v0
v_cmp_nlg_f32_e32 vcc_lo, -14, v0
v_cmp_nlg_f32_e64 s0, |49|, |1|
v_cmp_nlg_f32_e64 s9, |v176|, |s4| clamp
v_cmp_nlg_f32_e64 s24, v64, |s0|
v_cmp_nlg_f32_e64 s16, v152, s36
v_cmp_nlg_f32_e64 s0, s0, s0
v_cmp_nlg_f32_e64 s0, |v128|, s8 clamp
v_cmp_nlg_f32_sdwa vcc_lo, |v36|, -v196 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nlg_f32_sdwa vcc_lo, v205, v89 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nlg_f32_sdwa vcc_lo, v225, v209 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa vcc_lo, v0, -s0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nlg_f32_sdwa vcc_lo, v49, -|v128| src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_nlg_f64_e32 vcc_lo, v[42:43], v[133:134]
v_cmp_nlg_f64_e32 vcc_lo, s[62:63], v[9:10]
v_cmp_nlg_f64_e32 vcc_lo, -9, v[0:1]
v_cmp_nlg_f64_e32 vcc_lo, 0x360400, v[128:129]
v_cmp_nlg_f64_e32 vcc_lo, ttmp[8:9], v[63:64]
v_cmp_nlg_f64_e64 s0, v[90:91], v[134:135]
v_cmp_nlg_f64_e64 s0, |v[136:137]|, v[196:197]
v_cmp_nlg_f64_e64 s0, v[52:53], |s[0:1]|
v_cmp_nlg_f64_e64 s0, v[50:51], s[0:1]
v_cmp_nlg_f64_e64 s12, v[132:133], |v[0:1]|
v_cmp_nlg_f64_e64 s0, s[0:1], v[92:93]
v_cmp_nlt_f16_e32 vcc_lo, s0, v128
v_cmp_nlt_f16_e32 vcc_lo, v0, v186
v_cmp_nlt_f16_e32 vcc_lo, m0, v128
v_cmp_nlt_f16_e32 vcc_lo, 29, v167
v_cmp_nlt_f16_e32 vcc_lo, src_execz, v231
v_cmp_nlt_f16_e64 ttmp4, v134, v112
v_cmp_nlt_f16_e64 s0, v124, s23
v_cmp_nlt_f16_e64 s0, v176, v88
v_cmp_nlt_f16_e64 s40, s0, v62
v_cmp_nlt_f16_e64 exec_lo, v46, s0
v_cmp_nlt_f16_e64 vcc_lo, v56, v12
v_cmp_nlt_f16_sdwa vcc_lo, |v0|, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc_lo, |v48|, v216 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nlt_f32_e32 vcc_lo, s0, v128
v_cmp_nlt_f32_e32 vcc_lo, 0x940008, v128
v_cmp_nlt_f32_e32 vcc_lo, v204, v198
v_cmp_nlt_f32_e32 vcc_lo, exec_hi, v128
v_cmp_nlt_f32_e32 vcc_lo, ttmp10, v128
v_cmp_nlt_f32_e64 s0, v48, v154
v_cmp_nlt_f32_e64 s0, v164, s0
v_cmp_nlt_f32_e64 s60, v108, |s0|
v_cmp_nlt_f32_e64 s2, |v156|, |s0|
v_cmp_nlt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa s37, v0, |s12| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_nlt_f32_sdwa vcc_lo, |v0|, v161 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa s51, v0, v54 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f64_e32 vcc_lo, v[1:2], v[27:28]
v_cmp_nlt_f64_e32 vcc_lo, s[12:13], v[0:1]
v_cmp_nlt_f64_e32 vcc_lo, -4.0, v[61:62]
v_cmp_nlt_f64_e32 vcc_lo, 0, v[140:141]
v_cmp_nlt_f64_e32 vcc_lo, src_execz, v[0:1]
v_cmp_nlt_f64_e32 vcc_lo, ttmp[10:11], v[0:1]
v_cmp_nlt_f64_e64 s0, v[190:191], v[172:173]
v_cmp_nlt_f64_e64 s0, s[0:1], v[198:199]
v_cmp_nlt_f64_e64 s0, v[0:1], s[0:1]
v_cmp_nlt_f64_e64 s45, s[86:87], |v[176:177]|
v_cmp_nlt_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nlt_f64_e64 s0, v[54:55], |s[0:1]|
v_cmp_o_f16_e32 vcc_lo, s100, v148
v_cmp_o_f16_e32 vcc_lo, v147, v7
v_cmp_o_f16_e32 vcc_lo, 0x7600, v129
v_cmp_o_f16_e32 vcc_lo, vcc_lo, v144
v_cmp_o_f16_e64 s15, v164, s0
v_cmp_o_f16_e64 s0, v162, v2
v_cmp_o_f16_e64 s0, |v96|, s0
v_cmp_o_f16_e64 s90, s0, v104
v_cmp_o_f16_e64 s5, ttmp3, v144
v_cmp_o_f16_e64 s0, s0, s0
v_cmp_o_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa s66, v24, v189 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32_e32 vcc_lo, v20, v91
v_cmp_o_f32_e32 vcc_lo, s38, v34
v_cmp_o_f32_e32 vcc_lo, 0x8280007, v18
v_cmp_o_f32_e32 vcc_lo, ttmp12, v128
v_cmp_o_f32_e32 vcc_lo, src_lds_direct, v6
v_cmp_o_f32_e64 s13, s0, 18
v_cmp_o_f32_e64 s0, s0, v50
v_cmp_o_f32_e64 s0, v12, v20
v_cmp_o_f32_e64 s92, v54, |v18|
v_cmp_o_f32_e64 s0, s0, s0
v_cmp_o_f32_e64 s0, v140, |v108| clamp
v_cmp_o_f32_sdwa s84, neg(2.0), v148 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa vcc_lo, v60, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa s29, v0, v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa vcc_lo, -|v0|, |v185| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f64_e32 vcc_lo, 38, v[0:1]
v_cmp_o_f64_e32 vcc_lo, v[11:12], v[100:101]
v_cmp_o_f64_e32 vcc_lo, s[48:49], v[0:1]
v_cmp_o_f64_e32 vcc_lo, src_private_limit, v[225:226]
v_cmp_o_f64_e32 vcc_lo, -7, v[0:1]
v_cmp_o_f64_e64 s0, |v[124:125]|, v[128:129] clamp
v_cmp_o_f64_e64 s0, s[0:1], v[98:99]
v_cmp_o_f64_e64 s0, v[50:51], s[0:1]
v_cmp_o_f64_e64 s0, v[42:43], v[128:129]
v_cmp_o_f64_e64 s44, |v[22:23]|, |v[74:75]| clamp
v_cmp_o_f64_e64 s56, s[0:1], |s[0:1]|
v_cmp_t_i32_e32 vcc_lo, 0x424500, v128
v_cmp_t_i32_e32 vcc_lo, s20, v128
v_cmp_t_i32_e32 vcc_lo, v52, v165
v_cmp_t_i32_e32 vcc_lo, ttmp8, v131
v_cmp_t_i32_e32 vcc_lo, -9, v130
v_cmp_t_i32_e64 s0, v10, v38
v_cmp_t_i32_e64 s47, s0, s0
v_cmp_t_i32_e64 s36, v142, s0
v_cmp_t_i32_e64 exec_lo, s0, v56
v_cmp_t_i32_e64 s0, s0, v60
v_cmp_t_i32_sdwa s86, sext(v4), v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc_lo, v0, v130 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32_sdwa s0, v37, v159 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc_lo, v4, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_t_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_t_i64_e32 vcc_lo, 0xb0000021, v[35:36]
v_cmp_t_i64_e32 vcc_lo, v[0:1], v[173:174]
v_cmp_t_i64_e32 vcc_lo, -5, v[154:155]
v_cmp_t_i64_e32 vcc_lo, ttmp[4:5], v[128:129]
v_cmp_t_i64_e64 s34, v[134:135], s[0:1]
v_cmp_t_i64_e64 s0, v[36:37], v[82:83]
v_cmp_t_u32_e32 vcc_lo, src_shared_limit, v135
v_cmp_t_u32_e32 vcc_lo, s0, v113
v_cmp_t_u32_e32 vcc_lo, 0x2f000000, v186
v_cmp_t_u32_e32 vcc_lo, -12, v134
v_cmp_t_u32_e32 vcc_lo, ttmp6, v128
v_cmp_t_u32_e32 vcc_lo, v0, v80
v_cmp_t_u32_e64 s0, v120, v166
v_cmp_t_u32_e64 exec_lo, s13, v106
v_cmp_t_u32_e64 s32, v30, s0
v_cmp_t_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u64_e32 vcc_lo, v[90:91], v[1:2]
v_cmp_t_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_t_u64_e32 vcc_lo, 57, v[128:129]
v_cmp_t_u64_e32 vcc_lo, -7, v[169:170]
v_cmp_t_u64_e64 s41, v[136:137], s[0:1]
v_cmp_t_u64_e64 s0, v[186:187], v[74:75]
v_cmp_tru_f16_e32 vcc_lo, s0, v22
v_cmp_tru_f16_e32 vcc_lo, 0x1816, v191
v_cmp_tru_f16_e32 vcc_lo, vcc_lo, v128
v_cmp_tru_f16_e32 vcc_lo, src_lds_direct, v131
v_cmp_tru_f16_e32 vcc_lo, v108, v234
v_cmp_tru_f16_e32 vcc_lo, -1, v0
v_cmp_tru_f16_e64 s0, |v140|, v98
v_cmp_tru_f16_e64 ttmp12, v170, s3
v_cmp_tru_f16_e64 s2, v190, v62
v_cmp_tru_f16_e64 exec_lo, v148, v44
v_cmp_tru_f16_e64 s0, s56, v98
v_cmp_tru_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f16_sdwa vcc_lo, v12, |v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_e32 vcc_lo, s20, v152
v_cmp_tru_f32_e32 vcc_lo, v12, v149
v_cmp_tru_f32_e32 vcc_lo, 0xb8f0a36, v1
v_cmp_tru_f32_e32 vcc_lo, src_shared_base, v128
v_cmp_tru_f32_e32 vcc_lo, -15, v0
v_cmp_tru_f32_e32 vcc_lo, ttmp2, v131
v_cmp_tru_f32_e64 s0, ttmp11, s0
v_cmp_tru_f32_e64 s0, v70, s7
v_cmp_tru_f32_e64 s0, v8, v190
v_cmp_tru_f32_e64 s0, 23, s63
v_cmp_tru_f32_e64 s0, s0, s0
v_cmp_tru_f32_e64 s0, -3, v194
v_cmp_tru_f32_sdwa vcc_lo, v100, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_tru_f32_sdwa vcc_lo, -|v164|, v130 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_tru_f32_sdwa ttmp15, -|v4|, v18 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_tru_f32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_sdwa vcc_lo, v52, -v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_tru_f32_sdwa s34, v8, v17 src0_sel:DWORD src1_sel:WORD_0
v_cmp_tru_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_tru_f64_e32 vcc_lo, v[14:15], v[5:6]
v_cmp_tru_f64_e32 vcc_lo, 0x5500ed, v[0:1]
v_cmp_tru_f64_e32 vcc_lo, ttmp[14:15], v[128:129]
v_cmp_tru_f64_e32 vcc_lo, -12, v[24:25]
v_cmp_tru_f64_e32 vcc_lo, -2.0, v[49:50]
v_cmp_tru_f64_e64 s0, |v[190:191]|, v[118:119]
v_cmp_tru_f64_e64 s52, s[0:1], v[45:46]
v_cmp_tru_f64_e64 s3, v[140:141], v[116:117]
v_cmp_tru_f64_e64 s0, v[180:181], s[0:1]
v_cmp_tru_f64_e64 s86, 0x2f8700e1, v[16:17]
v_cmp_tru_f64_e64 s3, -v[72:73], -v[34:35]
v_cmp_u_f16_e32 vcc_lo, s103, v0
v_cmp_u_f16_e32 vcc_lo, v20, v2
v_cmp_u_f16_e32 vcc_lo, ttmp1, v20
v_cmp_u_f16_e32 vcc_lo, 0xa10, v4
v_cmp_u_f16_e32 vcc_lo, -10, v209
v_cmp_u_f16_e64 s0, s0, s0
v_cmp_u_f16_e64 s72, 11, s47
v_cmp_u_f16_e64 s0, s0, |v36| clamp
v_cmp_u_f16_e64 s60, v184, |v80|
v_cmp_u_f16_e64 s0, v18, s0
v_cmp_u_f16_sdwa vcc_lo, v0, v170 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc_lo, v207, |v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc_lo, |s28|, -|0| src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_u_f16_sdwa vcc_lo, s52, v23 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_u_f32_e32 vcc_lo, s0, v0
v_cmp_u_f32_e32 vcc_lo, v0, v6
v_cmp_u_f32_e32 vcc_lo, 0xaf0e10c8, v0
v_cmp_u_f32_e32 vcc_lo, ttmp5, v2
v_cmp_u_f32_e32 vcc_lo, src_lds_direct, v0
v_cmp_u_f32_e64 s0, s0, |v126|
v_cmp_u_f32_e64 s9, v130, v174
v_cmp_u_f32_e64 s0, s0, v108
v_cmp_u_f32_e64 s49, |s10|, |v148|
v_cmp_u_f32_e64 s0, s0, vcc_lo
v_cmp_u_f32_e64 s56, v142, s0
v_cmp_u_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_sdwa s70, -v58, v4 src0_sel:DWORD src1_sel:BYTE_3
v_cmp_u_f32_sdwa vcc_lo, |v53|, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc_lo, s0, v153 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_u_f64_e32 vcc_lo, s[92:93], v[134:135]
v_cmp_u_f64_e32 vcc_lo, 23, v[128:129]
v_cmp_u_f64_e32 vcc_lo, v[0:1], v[11:12]
v_cmp_u_f64_e32 vcc_lo, -10, v[138:139]
v_cmp_u_f64_e32 vcc_lo, ttmp[8:9], v[40:41]
v_cmp_u_f64_e32 vcc_lo, src_shared_limit, v[0:1]
v_cmp_u_f64_e64 s0, 0xd1000000, v[122:123]
v_cmp_u_f64_e64 s0, v[160:161], v[120:121]
v_cmp_u_f64_e64 s0, v[70:71], |0|
v_cmp_u_f64_e64 ttmp9, |-1.0|, v[192:193]
v_cmp_u_f64_e64 s91, |v[30:31]|, |v[6:7]| clamp
v_cmp_u_f64_e64 s25, s[0:1], v[132:133]
v_cmpx_class_f16_e32 s5, v6
v_cmpx_class_f16_e32 src_execz, v134
v_cmpx_class_f16_e32 0x83, v0
v_cmpx_class_f16_e32 ttmp7, v0
v_cmpx_class_f16_e32 v14, v13
v_cmpx_class_f16_sdwa v87, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_class_f32_e32 s0, v158
v_cmpx_class_f32_e32 ttmp10, v158
v_cmpx_class_f32_e32 -7, v24
v_cmpx_class_f32_e32 0xc600, v128
v_cmpx_class_f32_e32 v103, v133
v_cmpx_class_f32_sdwa v23, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_class_f32_sdwa -v211, v49 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_class_f32_sdwa -v0, v26 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_class_f32_sdwa v0, v134 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f32_sdwa -|v0|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_class_f64_e32 s[60:61], v128
v_cmpx_class_f64_e32 0x47900c, v172
v_cmpx_class_f64_e32 v[5:6], v23
v_cmpx_class_f64_e32 -5, v235
v_cmpx_class_f64_e32 0.5, v0
v_cmpx_class_f64_e32 ttmp[4:5], v128
v_cmpx_class_f64_e64 v[6:7], s0
v_cmpx_eq_f16_e32 s0, v0
v_cmpx_eq_f16_e32 4, v0
v_cmpx_eq_f16_e32 v0, v24
v_cmpx_eq_f16_e32 -13, v37
v_cmpx_eq_f16_e32 ttmp7, v128
v_cmpx_eq_f16_sdwa -|v0|, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_eq_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32_e32 0xd000023, v128
v_cmpx_eq_f32_e32 s0, v62
v_cmpx_eq_f32_e32 v64, v170
v_cmpx_eq_f32_e32 ttmp8, v0
v_cmpx_eq_f32_e32 src_pops_exiting_wave_id, v130
v_cmpx_eq_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f64_e32 s[0:1], v[0:1]
v_cmpx_eq_f64_e32 v[44:45], v[40:41]
v_cmpx_eq_f64_e32 -4.0, v[128:129]
v_cmpx_eq_f64_e32 27, v[128:129]
v_cmpx_eq_f64_e32 src_shared_limit, v[128:129]
v_cmpx_eq_f64_e32 ttmp[10:11], v[82:83]
v_cmpx_eq_i16_e32 s60, v132
v_cmpx_eq_i16_e32 0x570c, v134
v_cmpx_eq_i16_e32 vcc_lo, v154
v_cmpx_eq_i16_e32 ttmp13, v128
v_cmpx_eq_i16_e32 v0, v5
v_cmpx_eq_i16_sdwa sext(s0), v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_i16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_eq_i32_e32 v102, v162
v_cmpx_eq_i32_e32 s40, v128
v_cmpx_eq_i32_e32 0x9a000000, v128
v_cmpx_eq_i32_e32 ttmp2, v0
v_cmpx_eq_i32_e32 src_pops_exiting_wave_id, v0
v_cmpx_eq_i32_sdwa v187, v177 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i32_sdwa v0, v158 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_eq_i64_e32 s[2:3], v[128:129]
v_cmpx_eq_i64_e32 src_private_base, v[48:49]
v_cmpx_eq_i64_e32 0x744a0300, v[63:64]
v_cmpx_eq_i64_e32 v[12:13], v[128:129]
v_cmpx_eq_i64_e32 -0.5, v[140:141]
v_cmpx_eq_u16_e32 s8, v3
v_cmpx_eq_u16_e32 v136, v30
v_cmpx_eq_u16_e32 0x1100, v0
v_cmpx_eq_u16_e32 -6, v0
v_cmpx_eq_u16_e32 ttmp2, v128
v_cmpx_eq_u16_e32 src_scc, v249
v_cmpx_eq_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u32_e32 0xc368, v156
v_cmpx_eq_u32_e32 s56, v130
v_cmpx_eq_u32_e32 v0, v113
v_cmpx_eq_u32_e32 ttmp12, v6
v_cmpx_eq_u32_e32 -12, v128
v_cmpx_eq_u32_sdwa sext(v0), sext(v0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_eq_u32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u32_sdwa sext(v0), v12 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_eq_u32_sdwa sext(v0), v0 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_eq_u64_e32 s[54:55], v[0:1]
v_cmpx_eq_u64_e32 0xc6d07d5a, v[172:173]
v_cmpx_eq_u64_e32 v[15:16], v[98:99]
v_cmpx_eq_u64_e32 src_execz, v[0:1]
v_cmpx_eq_u64_e32 ttmp[0:1], v[128:129]
v_cmpx_f_f16_e32 s0, v128
v_cmpx_f_f16_e32 0x879, v128
v_cmpx_f_f16_e32 v8, v49
v_cmpx_f_f16_e32 -10, v130
v_cmpx_f_f16_e32 vcc_hi, v79
v_cmpx_f_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_f_f16_sdwa v0, v110 src0_sel:DWORD src1_sel:WORD_0
v_cmpx_f_f16_sdwa v244, -v1 src0_sel:WORD_1 src1_sel:WORD_0
v_cmpx_f_f32_e32 v4, v197
v_cmpx_f_f32_e32 4, v18
v_cmpx_f_f32_e32 s0, v0
v_cmpx_f_f32_e32 -3, v0
v_cmpx_f_f32_e32 ttmp6, v19
v_cmpx_f_f32_sdwa v88, -|0| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_f_f32_sdwa v72, v16 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_f_f32_sdwa v10, -|v0| src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_f_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_f64_e32 s[0:1], v[0:1]
v_cmpx_f_f64_e32 v[0:1], v[140:141]
v_cmpx_f_f64_e32 0, v[0:1]
v_cmpx_f_f64_e32 -10, v[156:157]
v_cmpx_f_f64_e32 null, v[6:7]
v_cmpx_f_i32_e32 s60, v217
v_cmpx_f_i32_e32 v5, v171
v_cmpx_f_i32_e32 0x3ae0bf1, v161
v_cmpx_f_i32_e32 ttmp2, v128
v_cmpx_f_i32_e32 0.15915494, v0
v_cmpx_f_i32_sdwa v163, v0 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_f_i32_sdwa v9, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i32_sdwa sext(v12), 6 src0_sel:DWORD src1_sel:BYTE_1
v_cmpx_f_i64_e32 46, v[0:1]
v_cmpx_f_i64_e32 s[0:1], v[0:1]
v_cmpx_f_i64_e32 v[0:1], v[194:195]
v_cmpx_f_i64_e32 -4.0, v[0:1]
v_cmpx_f_i64_e32 ttmp[6:7], v[128:129]
v_cmpx_f_u32_e32 v199, v196
v_cmpx_f_u32_e32 s32, v128
v_cmpx_f_u32_e32 0x50501e00, v53
v_cmpx_f_u32_e32 m0, v128
v_cmpx_f_u32_e32 vcc_lo, v134
v_cmpx_f_u32_sdwa v216, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u32_sdwa v12, sext(v165) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_u64_e32 s[58:59], v[151:152]
v_cmpx_f_u64_e32 0xbff9c, v[7:8]
v_cmpx_f_u64_e32 ttmp[10:11], v[152:153]
v_cmpx_f_u64_e32 v[50:51], v[7:8]
v_cmpx_ge_f16_e32 s16, v136
v_cmpx_ge_f16_e32 ttmp0, v136
v_cmpx_ge_f16_e32 v0, v211
v_cmpx_ge_f16_e32 4, v145
v_cmpx_ge_f16_e64 v2, v168
v_cmpx_ge_f16_sdwa v0, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16_sdwa v0, v144 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_f16_sdwa -src_shared_limit, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f32_e32 ttmp6, v154
v_cmpx_ge_f32_e32 s58, v13
v_cmpx_ge_f32_e32 v38, v245
v_cmpx_ge_f32_e32 0x46, v0
v_cmpx_ge_f32_e32 exec_lo, v149
v_cmpx_ge_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f32_sdwa -|src_vccz|, |v10| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ge_f64_e32 v[12:13], v[161:162]
v_cmpx_ge_f64_e32 0x4a, v[7:8]
v_cmpx_ge_f64_e32 s[0:1], v[0:1]
v_cmpx_ge_f64_e32 2.0, v[0:1]
v_cmpx_ge_f64_e32 ttmp[2:3], v[0:1]
v_cmpx_ge_i16_e32 s0, v128
v_cmpx_ge_i16_e32 ttmp12, v39
v_cmpx_ge_i16_e32 28, v132
v_cmpx_ge_i16_e32 v0, v135
v_cmpx_ge_i16_e32 exec_hi, v60
v_cmpx_ge_i16_sdwa v0, v141 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i16_sdwa v99, sext(v12) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i16_sdwa v219, sext(v129) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_i32_e32 s52, v128
v_cmpx_ge_i32_e32 v32, v3
v_cmpx_ge_i32_e32 ttmp8, v0
v_cmpx_ge_i32_e32 32, v0
v_cmpx_ge_i32_e32 -10, v0
v_cmpx_ge_i32_sdwa v28, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_sdwa v0, v133 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_ge_i64_e32 s[0:1], v[128:129]
v_cmpx_ge_i64_e32 ttmp[0:1], v[146:147]
v_cmpx_ge_i64_e32 -2, v[128:129]
v_cmpx_ge_i64_e32 v[2:3], v[130:131]
v_cmpx_ge_i64_e32 22, v[96:97]
v_cmpx_ge_u16_e32 s0, v128
v_cmpx_ge_u16_e32 v0, v36
v_cmpx_ge_u16_e32 53, v0
v_cmpx_ge_u16_e32 ttmp10, v128
v_cmpx_ge_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u16_sdwa v94, v128 src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_ge_u32_e32 s0, v18
v_cmpx_ge_u32_e32 v180, v133
v_cmpx_ge_u32_e32 0x5000c05, v134
v_cmpx_ge_u32_e32 src_vccz, v128
v_cmpx_ge_u32_e32 -2.0, v2
v_cmpx_ge_u32_sdwa v72, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_ge_u32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u64_e32 ttmp[4:5], v[0:1]
v_cmpx_ge_u64_e32 s[4:5], v[131:132]
v_cmpx_ge_u64_e32 v[44:45], v[130:131]
v_cmpx_ge_u64_e32 0x4003100, v[128:129]
v_cmpx_ge_u64_e32 exec, v[0:1]
v_cmpx_gt_f16_e32 s5, v0
v_cmpx_gt_f16_e32 0x9b00, v0
v_cmpx_gt_f16_e32 v0, v53
v_cmpx_gt_f16_e32 ttmp8, v49
v_cmpx_gt_f16_sdwa v0, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f16_sdwa v0, -|v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_f16_sdwa -s46, v31 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_gt_f16_sdwa |v0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_gt_f16_sdwa v0, -v0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_gt_f32_e32 s0, v128
v_cmpx_gt_f32_e32 -4.0, v0
v_cmpx_gt_f32_e32 v36, v100
v_cmpx_gt_f32_e32 0x10000, v128
v_cmpx_gt_f32_e32 src_private_limit, v4
v_cmpx_gt_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f32_sdwa v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_gt_f64_e32 s[22:23], v[44:45]
v_cmpx_gt_f64_e32 0x7cf0050e, v[39:40]
v_cmpx_gt_f64_e32 v[7:8], v[1:2]
v_cmpx_gt_f64_e32 src_shared_limit, v[128:129]
v_cmpx_gt_f64_e32 -9, v[0:1]
v_cmpx_gt_f64_e32 ttmp[12:13], v[0:1]
v_cmpx_gt_i16_e32 0xbc00, v3
v_cmpx_gt_i16_e32 s0, v99
v_cmpx_gt_i16_e32 v94, v134
v_cmpx_gt_i16_e32 vcc_lo, v6
v_cmpx_gt_i16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i16_sdwa v183, 0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_gt_i16_sdwa sext(v219), sext(v0) src0_sel:DWORD src1_sel:BYTE_1
v_cmpx_gt_i16_sdwa v230, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_gt_i32_e32 0x20000055, v128
v_cmpx_gt_i32_e32 s0, v128
v_cmpx_gt_i32_e32 v3, v4
v_cmpx_gt_i32_e32 -2.0, v0
v_cmpx_gt_i32_e32 src_private_limit, v22
v_cmpx_gt_i32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i64_e32 0x750b00, v[14:15]
v_cmpx_gt_i64_e32 s[0:1], v[71:72]
v_cmpx_gt_i64_e32 v[32:33], v[6:7]
v_cmpx_gt_i64_e32 ttmp[12:13], v[152:153]
v_cmpx_gt_u16_e32 s18, v190
v_cmpx_gt_u16_e32 v3, v0
v_cmpx_gt_u16_e32 -4, v31
v_cmpx_gt_u16_e32 0x1a52, v6
v_cmpx_gt_u16_e32 ttmp14, v128
v_cmpx_gt_u16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa sext(v0), v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_gt_u32_e32 s0, v128
v_cmpx_gt_u32_e32 v0, v5
v_cmpx_gt_u32_e32 0x33030075, v137
v_cmpx_gt_u32_e32 m0, v0
v_cmpx_gt_u32_e32 ttmp14, v128
v_cmpx_gt_u32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa v112, sext(v151) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa v192, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa sext(v7), v152 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_u64_e32 s[2:3], v[0:1]
v_cmpx_gt_u64_e32 v[0:1], v[158:159]
v_cmpx_gt_u64_e32 -7, v[128:129]
v_cmpx_gt_u64_e32 0x300000, v[128:129]
v_cmpx_gt_u64_e32 ttmp[6:7], v[176:177]
v_cmpx_le_f16_e32 s4, v0
v_cmpx_le_f16_e32 m0, v128
v_cmpx_le_f16_e32 0x54b7, v18
v_cmpx_le_f16_e32 src_scc, v20
v_cmpx_le_f16_e32 v118, v83
v_cmpx_le_f16_sdwa -|v4|, -|v5| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_le_f16_sdwa v0, v181 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f16_sdwa |v207|, v246 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f16_sdwa v11, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32_e32 s0, v26
v_cmpx_le_f32_e32 0x700b82a, v234
v_cmpx_le_f32_e32 v0, v89
v_cmpx_le_f32_e32 exec_lo, v3
v_cmpx_le_f32_e32 -2.0, v0
v_cmpx_le_f32_sdwa v86, v238 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32_sdwa s0, v39 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_le_f64_e32 0x28890134, v[129:130]
v_cmpx_le_f64_e32 v[0:1], v[129:130]
v_cmpx_le_f64_e32 s[0:1], v[128:129]
v_cmpx_le_f64_e32 -4, v[128:129]
v_cmpx_le_f64_e32 2.0, v[128:129]
v_cmpx_le_f64_e32 ttmp[6:7], v[0:1]
v_cmpx_le_i16_e32 s0, v0
v_cmpx_le_i16_e32 v60, v166
v_cmpx_le_i16_e32 0xb32, v0
v_cmpx_le_i16_e32 -1, v0
v_cmpx_le_i16_e32 src_execz, v26
v_cmpx_le_i16_sdwa v0, v124 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i16_sdwa v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_le_i32_e32 s0, v128
v_cmpx_le_i32_e32 0x6002c02, v154
v_cmpx_le_i32_e32 v40, v7
v_cmpx_le_i32_e32 -9, v4
v_cmpx_le_i32_e32 ttmp5, v128
v_cmpx_le_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa v0, sext(v128) src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_le_i64_e32 s[0:1], v[0:1]
v_cmpx_le_i64_e32 v[0:1], v[175:176]
v_cmpx_le_i64_e32 0x24183424, v[4:5]
v_cmpx_le_i64_e32 -16, v[128:129]
v_cmpx_le_u16_e32 s25, v128
v_cmpx_le_u16_e32 v3, v139
v_cmpx_le_u16_e32 0x3118, v128
v_cmpx_le_u16_e32 ttmp3, v22
v_cmpx_le_u16_sdwa v0, v28 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u16_sdwa sext(v0), v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_le_u16_sdwa v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u32_e32 s0, v40
v_cmpx_le_u32_e32 0xa001000, v158
v_cmpx_le_u32_e32 v0, v181
v_cmpx_le_u32_e32 ttmp12, v7
v_cmpx_le_u32_e32 src_private_limit, v128
v_cmpx_le_u32_sdwa sext(v12), v46 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_le_u32_sdwa v2, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u64_e32 s[0:1], v[26:27]
v_cmpx_le_u64_e32 v[13:14], v[1:2]
v_cmpx_le_u64_e32 12, v[0:1]
v_cmpx_le_u64_e32 ttmp[2:3], v[128:129]
v_cmpx_le_u64_e32 -1, v[0:1]
v_cmpx_le_u64_e32 4.0, v[158:159]
v_cmpx_lg_f16_e32 s4, v128
v_cmpx_lg_f16_e32 v0, v133
v_cmpx_lg_f16_e32 13, v128
v_cmpx_lg_f16_e32 src_lds_direct, v162
v_cmpx_lg_f16_e32 -9, v30
v_cmpx_lg_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f16_sdwa -|v69|, v26 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_lg_f16_sdwa -v40, -|v128| src0_sel:BYTE_3 src1_sel:WORD_0
v_cmpx_lg_f16_sdwa v195, v11 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lg_f32_e32 vcc_lo, v20
v_cmpx_lg_f32_e32 s12, v136
v_cmpx_lg_f32_e32 62, v2
v_cmpx_lg_f32_e32 v44, v4
v_cmpx_lg_f32_e32 ttmp14, v0
v_cmpx_lg_f32_sdwa v0, v58 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_sdwa -|v52|, -v150 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_lg_f64_e32 s[0:1], v[128:129]
v_cmpx_lg_f64_e32 0x18033c05, v[63:64]
v_cmpx_lg_f64_e32 src_shared_limit, v[19:20]
v_cmpx_lg_f64_e32 v[5:6], v[96:97]
v_cmpx_lg_f64_e32 ttmp[8:9], v[6:7]
v_cmpx_lg_f64_e32 -5, v[128:129]
v_cmpx_lt_f16_e32 39, v2
v_cmpx_lt_f16_e32 s0, v0
v_cmpx_lt_f16_e32 v0, v115
v_cmpx_lt_f16_e32 -9, v128
v_cmpx_lt_f16_e32 ttmp2, v0
v_cmpx_lt_f16_sdwa v40, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16_sdwa |v0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16_sdwa v3, -v181 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_f16_sdwa |v30|, v24 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_f32_e32 s0, v128
v_cmpx_lt_f32_e32 src_private_limit, v0
v_cmpx_lt_f32_e32 0x5b15e3a, v128
v_cmpx_lt_f32_e32 v0, v123
v_cmpx_lt_f32_e32 ttmp0, v0
v_cmpx_lt_f32_sdwa v52, v152 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f32_sdwa |v0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f64_e32 v[52:53], v[245:246]
v_cmpx_lt_f64_e32 s[44:45], v[127:128]
v_cmpx_lt_f64_e32 0x7c005604, v[128:129]
v_cmpx_lt_f64_e32 ttmp[10:11], v[0:1]
v_cmpx_lt_i16_e32 s70, v171
v_cmpx_lt_i16_e32 v0, v5
v_cmpx_lt_i16_e32 0xaf00, v82
v_cmpx_lt_i16_e32 ttmp6, v128
v_cmpx_lt_i16_e32 vcc_lo, v20
v_cmpx_lt_i16_sdwa v44, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa sext(v24), v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa v0, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa v62, sext(0) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_lt_i16_sdwa s0, sext(0) src0_sel:BYTE_2 src1_sel:DWORD
v_cmpx_lt_i16_sdwa s0, v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_lt_i32_e32 s0, v128
v_cmpx_lt_i32_e32 0x538d08, v97
v_cmpx_lt_i32_e32 m0, v115
v_cmpx_lt_i32_e32 v0, v3
v_cmpx_lt_i32_e32 ttmp0, v0
v_cmpx_lt_i32_sdwa v42, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i32_sdwa sext(v0), v145 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_i64_e32 s[0:1], v[0:1]
v_cmpx_lt_i64_e32 4, v[0:1]
v_cmpx_lt_i64_e32 v[2:3], v[123:124]
v_cmpx_lt_i64_e32 ttmp[8:9], v[85:86]
v_cmpx_lt_u16_e32 v20, v184
v_cmpx_lt_u16_e32 s0, v34
v_cmpx_lt_u16_e32 0x400, v2
v_cmpx_lt_u16_e32 ttmp6, v140
v_cmpx_lt_u16_e32 -15, v1
v_cmpx_lt_u16_sdwa v1, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_e32 s12, v22
v_cmpx_lt_u32_e32 v84, v237
v_cmpx_lt_u32_e32 ttmp2, v8
v_cmpx_lt_u32_e32 0x9003e, v210
v_cmpx_lt_u32_e32 src_vccz, v8
v_cmpx_lt_u32_e32 2.0, v0
v_cmpx_lt_u32_sdwa v97, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u64_e32 s[38:39], v[128:129]
v_cmpx_lt_u64_e32 0x9d0300b4, v[150:151]
v_cmpx_lt_u64_e32 v[0:1], v[122:123]
v_cmpx_lt_u64_e32 ttmp[12:13], v[0:1]
v_cmpx_lt_u64_e32 -16, v[128:129]
v_cmpx_ne_i16_e32 s0, v175
v_cmpx_ne_i16_e32 0xc04, v74
v_cmpx_ne_i16_e32 v14, v50
v_cmpx_ne_i16_e32 ttmp7, v0
v_cmpx_ne_i16_e32 src_vccz, v112
v_cmpx_ne_i16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i32_e32 62, v5
v_cmpx_ne_i32_e32 s13, v14
v_cmpx_ne_i32_e32 v110, v192
v_cmpx_ne_i32_e32 ttmp10, v0
v_cmpx_ne_i32_e32 -3, v8
v_cmpx_ne_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ne_i64_e32 v[0:1], v[188:189]
v_cmpx_ne_i64_e32 0xef00, v[128:129]
v_cmpx_ne_i64_e32 s[66:67], v[26:27]
v_cmpx_ne_i64_e32 ttmp[10:11], v[128:129]
v_cmpx_ne_i64_e32 -4, v[149:150]
v_cmpx_ne_u16_e32 v89, v57
v_cmpx_ne_u16_e32 s4, v0
v_cmpx_ne_u16_e32 0x74, v39
v_cmpx_ne_u16_e32 -11, v128
v_cmpx_ne_u16_e32 null, v0
v_cmpx_ne_u16_sdwa v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ne_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u16_sdwa sext(v0), sext(v185) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_ne_u32_e32 s8, v191
v_cmpx_ne_u32_e32 42, v0
v_cmpx_ne_u32_e32 v215, v106
v_cmpx_ne_u32_e32 src_private_limit, v0
v_cmpx_ne_u32_e32 -7, v0
v_cmpx_ne_u32_e32 vcc_hi, v142
v_cmpx_ne_u32_sdwa v24, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u32_sdwa sext(s82), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ne_u64_e32 45, v[0:1]
v_cmpx_ne_u64_e32 s[0:1], v[1:2]
v_cmpx_ne_u64_e32 v[12:13], v[128:129]
v_cmpx_ne_u64_e32 ttmp[12:13], v[133:134]
v_cmpx_ne_u64_e32 -10, v[0:1]
v_cmpx_neq_f16_e32 s0, v128
v_cmpx_neq_f16_e32 0xab, v0
v_cmpx_neq_f16_e32 v106, v211
v_cmpx_neq_f16_e32 exec_lo, v0
v_cmpx_neq_f16_e32 exec_hi, v128
v_cmpx_neq_f16_e32 src_lds_direct, v128
v_cmpx_neq_f16_sdwa v219, v179 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16_sdwa -|v72|, |v158| src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_neq_f16_sdwa v0, -|v0| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_neq_f16_sdwa |v120|, -|v130| src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_neq_f32_e32 s16, v176
v_cmpx_neq_f32_e32 0x30713852, v128
v_cmpx_neq_f32_e32 ttmp14, v0
v_cmpx_neq_f32_e32 v0, v67
v_cmpx_neq_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_neq_f32_sdwa v0, v150 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f32_sdwa v0, |v128| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_neq_f32_sdwa v9, |v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_neq_f64_e32 s[0:1], v[158:159]
v_cmpx_neq_f64_e32 ttmp[0:1], v[130:131]
v_cmpx_neq_f64_e32 0x20000054, v[26:27]
v_cmpx_neq_f64_e32 v[6:7], v[139:140]
v_cmpx_nge_f16_e32 v177, v215
v_cmpx_nge_f16_e32 s0, v128
v_cmpx_nge_f16_e32 0x142e, v145
v_cmpx_nge_f16_e32 ttmp11, v0
v_cmpx_nge_f16_e32 -1.0, v7
v_cmpx_nge_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16_sdwa v78, v14 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nge_f32_e32 s22, v187
v_cmpx_nge_f32_e32 vcc_hi, v5
v_cmpx_nge_f32_e32 v0, v4
v_cmpx_nge_f32_e32 0, v128
v_cmpx_nge_f32_e32 ttmp12, v0
v_cmpx_nge_f32_sdwa v19, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_sdwa v0, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_nge_f64_e32 null, v[239:240]
v_cmpx_nge_f64_e32 s[0:1], v[146:147]
v_cmpx_nge_f64_e32 0xa090000, v[128:129]
v_cmpx_nge_f64_e32 v[32:33], v[128:129]
v_cmpx_nge_f64_e32 ttmp[12:13], v[4:5]
v_cmpx_nge_f64_e32 src_scc, v[130:131]
v_cmpx_ngt_f16_e32 0x9f6e, v84
v_cmpx_ngt_f16_e32 s0, v128
v_cmpx_ngt_f16_e32 v16, v237
v_cmpx_ngt_f16_e32 4.0, v128
v_cmpx_ngt_f16_e32 null, v32
v_cmpx_ngt_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f16_sdwa v0, -|v128| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_ngt_f16_sdwa |v54|, v86 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_e32 s0, v0
v_cmpx_ngt_f32_e32 0xee3a0048, v8
v_cmpx_ngt_f32_e32 v0, v49
v_cmpx_ngt_f32_e32 ttmp14, v43
v_cmpx_ngt_f32_e32 src_shared_limit, v129
v_cmpx_ngt_f32_e32 src_private_base, v174
v_cmpx_ngt_f32_sdwa v0, v1 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa v214, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_ngt_f32_sdwa |v118|, v48 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa -v0, v12 src0_sel:BYTE_3 src1_sel:BYTE_3
v_cmpx_ngt_f64_e32 s[32:33], v[150:151]
v_cmpx_ngt_f64_e32 v[77:78], v[219:220]
v_cmpx_ngt_f64_e32 ttmp[6:7], v[128:129]
v_cmpx_ngt_f64_e32 -1.0, v[154:155]
v_cmpx_ngt_f64_e32 0, v[128:129]
v_cmpx_nle_f16_e32 v97, v112
v_cmpx_nle_f16_e32 0x9e18, v21
v_cmpx_nle_f16_e32 s0, v0
v_cmpx_nle_f16_e32 ttmp12, v0
v_cmpx_nle_f16_e32 -4.0, v126
v_cmpx_nle_f16_sdwa v217, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32_e32 s50, v128
v_cmpx_nle_f32_e32 0x30bf24, v9
v_cmpx_nle_f32_e32 v0, v245
v_cmpx_nle_f32_e32 src_execz, v146
v_cmpx_nle_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32_sdwa v99, v134 src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_nle_f32_sdwa -s16, v128 src0_sel:WORD_0 src1_sel:BYTE_1
v_cmpx_nle_f64_e32 0, v[128:129]
v_cmpx_nle_f64_e32 s[0:1], v[26:27]
v_cmpx_nle_f64_e32 ttmp[12:13], v[26:27]
v_cmpx_nle_f64_e32 v[132:133], v[6:7]
v_cmpx_nlg_f16_e32 s0, v20
v_cmpx_nlg_f16_e32 v0, v3
v_cmpx_nlg_f16_e32 vcc_hi, v128
v_cmpx_nlg_f16_e32 0xb7, v234
v_cmpx_nlg_f16_e32 ttmp0, v5
v_cmpx_nlg_f16_e32 -1, v0
v_cmpx_nlg_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa -s0, v134 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa |v0|, v183 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_nlg_f32_e32 s3, v104
v_cmpx_nlg_f32_e32 ttmp14, v15
v_cmpx_nlg_f32_e32 0xd3, v128
v_cmpx_nlg_f32_e32 v100, v135
v_cmpx_nlg_f32_e32 -6, v48
v_cmpx_nlg_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32_sdwa |v65|, v4 src0_sel:BYTE_2 src1_sel:WORD_0
v_cmpx_nlg_f32_sdwa -v9, v231 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nlg_f64_e32 src_execz, v[39:40]
v_cmpx_nlg_f64_e32 0x1a000000, v[0:1]
v_cmpx_nlg_f64_e32 s[0:1], v[128:129]
v_cmpx_nlg_f64_e32 v[2:3], v[4:5]
v_cmpx_nlg_f64_e32 ttmp[14:15], v[1:2]
v_cmpx_nlg_f64_e32 src_private_base, v[12:13]
v_cmpx_nlt_f16_e32 s14, v150
v_cmpx_nlt_f16_e32 0x3200, v128
v_cmpx_nlt_f16_e32 v3, v81
v_cmpx_nlt_f16_e32 ttmp6, v2
v_cmpx_nlt_f16_e32 -0.5, v0
v_cmpx_nlt_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16_sdwa -v0, -|v7| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nlt_f16_sdwa -v50, v213 src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_nlt_f16_sdwa v153, v154 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_e32 s0, v208
v_cmpx_nlt_f32_e32 v193, v42
v_cmpx_nlt_f32_e32 2.0, v186
v_cmpx_nlt_f32_e32 src_pops_exiting_wave_id, v128
v_cmpx_nlt_f32_e32 63, v18
v_cmpx_nlt_f32_e32 ttmp1, v159
v_cmpx_nlt_f32_sdwa -|v0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_nlt_f32_sdwa -|s0|, v61 src0_sel:BYTE_1 src1_sel:BYTE_1
v_cmpx_nlt_f32_sdwa s0, v10 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_nlt_f32_sdwa v0, v153 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_sdwa v0, |s7| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nlt_f64_e32 s[0:1], v[16:17]
v_cmpx_nlt_f64_e32 5, v[188:189]
v_cmpx_nlt_f64_e32 v[0:1], v[7:8]
v_cmpx_nlt_f64_e32 ttmp[12:13], v[0:1]
v_cmpx_nlt_f64_e32 -0.5, v[0:1]
v_cmpx_o_f16_e32 s4, v0
v_cmpx_o_f16_e32 0x647a, v0
v_cmpx_o_f16_e32 src_private_limit, v0
v_cmpx_o_f16_e32 v0, v134
v_cmpx_o_f16_e32 ttmp6, v0
v_cmpx_o_f16_e32 -12, v172
v_cmpx_o_f16_sdwa v64, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_e32 s0, v128
v_cmpx_o_f32_e32 0xf5006f09, v0
v_cmpx_o_f32_e32 src_execz, v128
v_cmpx_o_f32_e32 v20, v59
v_cmpx_o_f32_e32 m0, v1
v_cmpx_o_f32_sdwa -|vcc_lo|, neg(47) src0_sel:BYTE_2 src1_sel:WORD_1
v_cmpx_o_f32_sdwa v82, |v131| src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_o_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_sdwa -s98, neg(1) src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_o_f64_e32 s[0:1], v[0:1]
v_cmpx_o_f64_e32 0x600, v[0:1]
v_cmpx_o_f64_e32 -13, v[148:149]
v_cmpx_o_f64_e32 v[8:9], v[220:221]
v_cmpx_o_f64_e32 src_pops_exiting_wave_id, v[7:8]
v_cmpx_o_f64_e32 -4.0, v[142:143]
v_cmpx_t_i32_e32 s0, v150
v_cmpx_t_i32_e32 v0, v46
v_cmpx_t_i32_e32 ttmp0, v0
v_cmpx_t_i32_e32 0xa0c0d, v128
v_cmpx_t_i32_e32 -8, v0
v_cmpx_t_i32_sdwa v6, v195 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_t_i32_sdwa v7, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i64_e32 s[0:1], v[128:129]
v_cmpx_t_i64_e32 v[52:53], v[7:8]
v_cmpx_t_i64_e32 0.5, v[169:170]
v_cmpx_t_i64_e32 ttmp[6:7], v[128:129]
v_cmpx_t_i64_e32 54, v[49:50]
v_cmpx_t_u32_e32 s16, v128
v_cmpx_t_u32_e32 v0, v124
v_cmpx_t_u32_e32 m0, v20
v_cmpx_t_u32_e32 0x30074fc, v26
v_cmpx_t_u32_e32 ttmp6, v49
v_cmpx_t_u32_sdwa v0, v189 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u32_sdwa v0, sext(v140) src0_sel:BYTE_1 src1_sel:WORD_0
v_cmpx_t_u64_e32 s[86:87], v[6:7]
v_cmpx_t_u64_e32 v[131:132], v[209:210]
v_cmpx_t_u64_e32 0x40066cc, v[0:1]
v_cmpx_t_u64_e32 ttmp[12:13], v[128:129]
v_cmpx_tru_f16_e32 s0, v0
v_cmpx_tru_f16_e32 v0, v61
v_cmpx_tru_f16_e32 0x1c00, v140
v_cmpx_tru_f16_e32 -12, v142
v_cmpx_tru_f16_e32 0.15915494, v22
v_cmpx_tru_f16_sdwa v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_tru_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16_sdwa v87, -|v151| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_tru_f16_sdwa v0, -v135 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_tru_f32_e32 s0, v128
v_cmpx_tru_f32_e32 0, v0
v_cmpx_tru_f32_e32 v64, v4
v_cmpx_tru_f32_e32 -14, v128
v_cmpx_tru_f32_e32 ttmp4, v156
v_cmpx_tru_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32_sdwa v26, |v128| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_tru_f32_sdwa -|v0|, v24 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f64_e32 0xeb00067e, v[22:23]
v_cmpx_tru_f64_e32 s[0:1], v[210:211]
v_cmpx_tru_f64_e32 src_private_base, v[102:103]
v_cmpx_tru_f64_e32 v[0:1], v[190:191]
v_cmpx_tru_f64_e32 ttmp[8:9], v[0:1]
v_cmpx_u_f16_e32 s0, v166
v_cmpx_u_f16_e32 1, v7
v_cmpx_u_f16_e32 v241, v178
v_cmpx_u_f16_sdwa v0, v190 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f16_sdwa v0, |v175| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_u_f16_sdwa v0, -v6 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_u_f16_sdwa v0, v215 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_u_f32_e32 s46, v94
v_cmpx_u_f32_e32 0x24a800, v128
v_cmpx_u_f32_e32 v99, v209
v_cmpx_u_f32_e32 -10, v0
v_cmpx_u_f32_sdwa v3, -s0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_u_f32_sdwa v16, -v7 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_u_f32_sdwa v122, -v176 src0_sel:WORD_0 src1_sel:BYTE_1
v_cmpx_u_f32_sdwa v0, v181 src0_sel:BYTE_1 src1_sel:WORD_0
v_cmpx_u_f32_sdwa v0, v10 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa v0, |v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f64_e32 s[0:1], v[128:129]
v_cmpx_u_f64_e32 0xc9e2ce5, v[128:129]
v_cmpx_u_f64_e32 -1, v[11:12]
v_cmpx_u_f64_e32 v[157:158], v[1:2]
v_cndmask_b32_dpp v130, v184, v22, vcc_lo dpp8:[3,5,2,0,2,0,7,3] fi:1
v_cndmask_b32_dpp v85, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_cndmask_b32_dpp v211, v0, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_dpp v180, v0, v128, vcc_lo quad_perm:[2,1,1,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cndmask_b32_dpp v117, -v227, v128, vcc_lo quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cndmask_b32_dpp v160, v2, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cndmask_b32_e32 v72, s4, v0, vcc_lo
v_cndmask_b32_e32 v39, 35, v128, vcc_lo
v_cndmask_b32_e32 v238, -2, v77, vcc_lo
v_cndmask_b32_e32 v55, v18, v22, vcc_lo
v_cndmask_b32_e32 v8, exec_lo, v0, vcc_lo
v_cndmask_b32_e64 v0, s0, v78, s0
v_cndmask_b32_e64 v0, v112, v110, s0
v_cndmask_b32_e64 v32, 11, s0, s0
v_cndmask_b32_e64 v189, |v130|, |s0|, s0
v_cndmask_b32_e64 v0, v10, s0, s0
v_cndmask_b32_e64 v0, s0, s0, s0
v_cndmask_b32_sdwa v218, v177, v137, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v175, -|v4|, v6, vcc_lo dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_cndmask_b32_sdwa v12, v32, |v134|, vcc_lo dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_1
v_cndmask_b32_sdwa v18, v52, -v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v187, v0, v57, vcc_lo clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v143, v0, |v128|, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_cos_f16_dpp v119, v20 dpp8:[4,2,0,0,0,0,5,0] fi:1
v_cos_f16_dpp v237, v52 quad_perm:[0,2,0,0] row_mask:0x2 bank_mask:0x6
v_cos_f16_dpp v1, v114 quad_perm:[0,0,1,0] row_mask:0xa bank_mask:0x7 bound_ctrl:1 fi:1
v_cos_f16_dpp v187, v52 dpp8:[3,6,3,1,7,0,0,1]
v_cos_f16_e32 v157, -14
v_cos_f16_e32 v148, s8
v_cos_f16_e32 v204, v3
v_cos_f16_e64 v10, v148
v_cos_f16_e64 v106, ttmp0 clamp
v_cos_f16_e64 v0, s0
v_cos_f16_e64 v0, -v164
v_cos_f16_e64 v216, v164 div:2
v_cos_f16_e64 v0, -6 div:2
v_cos_f32_dpp v103, v24 dpp8:[7,6,0,0,0,4,1,0] fi:1
v_cos_f32_dpp v147, v86 quad_perm:[0,3,2,0] row_mask:0xb bank_mask:0x7 bound_ctrl:1 fi:1
v_cos_f32_dpp v243, v1 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0xc
v_cos_f32_dpp v121, v4 quad_perm:[0,0,3,0] row_mask:0xc bank_mask:0xf bound_ctrl:1
v_cos_f32_dpp v151, v48 dpp8:[0,3,4,2,7,1,2,0]
v_cos_f32_dpp v254, -v36 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cos_f32_e32 v35, v0
v_cos_f32_e32 v130, 0x360000
v_cos_f32_e32 v126, s0
v_cos_f32_e32 v89, vcc_lo
v_cos_f32_e32 v46, src_vccz
v_cos_f32_e64 v0, v142
v_cos_f32_e64 v0, s0
v_cos_f32_e64 v0, |s11|
v_cos_f32_e64 v48, v10 clamp
v_cos_f32_e64 v0, v126 div:2
v_cos_f32_e64 v11, |v34|
v_cubeid_f32 v0, v82, v166, s0
v_cubeid_f32 v102, v98, v106, v160 div:2
v_cubeid_f32 v0, 0.15915494, s0, s0 div:2
v_cubeid_f32 v16, v122, |v130|, v152
v_cubeid_f32 v0, v130, v48, s0 div:2
v_cubeid_f32 v0, v42, -v58, v126 div:2
v_cubema_f32 v9, v26, |s0|, s0
v_cubema_f32 v0, v166, v94, s0
v_cubema_f32 v0, |v86|, |v192|, s2 div:2
v_cubema_f32 v0, v8, s0, v0
v_cubema_f32 v0, v86, v46, |v170| mul:2
v_cubema_f32 v130, -v160, |s9|, |v20| div:2
v_cubesc_f32 v3, v98, v128, |v54|
v_cubesc_f32 v88, v56, s0, v104 div:2
v_cubesc_f32 v195, v194, |v18|, |v106|
v_cubesc_f32 v0, s0, s0, s0 div:2
v_cubesc_f32 v0, v20, -|v38|, s0
v_cubesc_f32 v0, v134, s3, s0
v_cubetc_f32 v206, |v158|, |s0|, |s0| div:2
v_cubetc_f32 v0, 0x1000000, s0, s0 div:2
v_cubetc_f32 v0, v102, v112, v52
v_cubetc_f32 v74, v134, v50, |v34|
v_cubetc_f32 v208, v82, v40, s2
v_cubetc_f32 v0, |s7|, |v90|, |s0|
v_cvt_f16_f32_dpp v189, v0 dpp8:[6,4,1,0,0,4,6,2]
v_cvt_f16_f32_dpp v52, v0 dpp8:[0,0,4,7,1,3,3,0] fi:1
v_cvt_f16_f32_dpp v95, v56 quad_perm:[0,1,0,1] row_mask:0x7 bank_mask:0xa
v_cvt_f16_f32_dpp v38, -v253 quad_perm:[0,3,0,0] row_mask:0x7 bank_mask:0x7 bound_ctrl:1
v_cvt_f16_f32_dpp v50, -|v238| quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f16_f32_dpp v104, -v0 quad_perm:[2,1,2,1] row_mask:0x4 bank_mask:0x0 fi:1
v_cvt_f16_f32_e32 v104, s11
v_cvt_f16_f32_e32 v1, src_private_base
v_cvt_f16_f32_e32 v179, 0x245a006a
v_cvt_f16_f32_e32 v57, ttmp0
v_cvt_f16_f32_e32 v236, v30
v_cvt_f16_f32_e32 v203, exec_lo
v_cvt_f16_f32_e64 v0, v156
v_cvt_f16_f32_e64 v0, v186 div:2
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v0, s0
v_cvt_f16_f32_e64 v118, |s28|
v_cvt_f16_f32_e64 v36, 0x50000
v_cvt_f16_f32_sdwa v151, v100 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_f32_sdwa v156, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_f16_i16_dpp v185, v49 dpp8:[5,1,3,0,0,0,0,0]
v_cvt_f16_i16_dpp v222, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_i16_dpp v232, v44 quad_perm:[3,3,1,0] row_mask:0x6 bank_mask:0xc fi:1
v_cvt_f16_i16_dpp v86, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_i16_e32 v73, s0
v_cvt_f16_i16_e32 v244, v219
v_cvt_f16_i16_e64 v62, s11 div:2
v_cvt_f16_i16_e64 v0, v4
v_cvt_f16_i16_e64 v0, v44 div:2
v_cvt_f16_i16_e64 v118, 63 div:2
v_cvt_f16_i16_e64 v5, s10
v_cvt_f16_u16_dpp v246, v44 row_ror:15 row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_cvt_f16_u16_dpp v237, v16 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_u16_dpp v224, v0 dpp8:[0,0,0,6,5,1,0,0]
v_cvt_f16_u16_dpp v233, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_u16_e32 v169, v0
v_cvt_f16_u16_e32 v40, s62
v_cvt_f16_u16_e64 v28, v160 div:2
v_cvt_f16_u16_e64 v0, v156
v_cvt_f16_u16_e64 v249, s0
v_cvt_f16_u16_e64 v14, v148 mul:2
v_cvt_f16_u16_e64 v0, ttmp11
v_cvt_f16_u16_e64 v0, s0 div:2
v_cvt_f32_f16_dpp v141, v0 dpp8:[5,0,2,2,2,2,2,0] fi:1
v_cvt_f32_f16_dpp v204, v0 quad_perm:[2,2,0,0] row_mask:0x2 bank_mask:0x0
v_cvt_f32_f16_dpp v191, -v40 quad_perm:[0,2,1,0] row_mask:0x8 bank_mask:0xb bound_ctrl:1 fi:1
v_cvt_f32_f16_dpp v171, v212 dpp8:[0,0,0,1,5,6,4,6]
v_cvt_f32_f16_e32 v34, v14
v_cvt_f32_f16_e32 v128, src_vccz
v_cvt_f32_f16_e32 v21, ttmp11
v_cvt_f32_f16_e32 v64, s0
v_cvt_f32_f16_e32 v132, src_shared_base
v_cvt_f32_f16_e64 v0, v0 div:2
v_cvt_f32_f16_e64 v0, v124
v_cvt_f32_f16_e64 v48, v88 mul:2
v_cvt_f32_f16_e64 v0, s14
v_cvt_f32_f16_e64 v60, |v18| clamp
v_cvt_f32_f16_e64 v62, s20 div:2
v_cvt_f32_f16_sdwa v146, v100 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
v_cvt_f32_f64_e32 v126, v[5:6]
v_cvt_f32_f64_e32 v93, s[0:1]
v_cvt_f32_f64_e32 v70, 0x34000000
v_cvt_f32_f64_e32 v101, ttmp[8:9]
v_cvt_f32_f64_e64 v76, v[60:61]
v_cvt_f32_f64_e64 v0, v[190:191] mul:4
v_cvt_f32_f64_e64 v28, v[8:9] div:2
v_cvt_f32_f64_e64 v0, -v[116:117] mul:4
v_cvt_f32_f64_e64 v0, s[0:1]
v_cvt_f32_f64_e64 v0, |v[136:137]| clamp
v_cvt_f32_i32_dpp v170, v13 dpp8:[0,4,0,0,0,0,0,4]
v_cvt_f32_i32_dpp v83, v113 quad_perm:[2,0,1,0] row_mask:0x3 bank_mask:0x5
v_cvt_f32_i32_dpp v242, v79 dpp8:[0,3,0,2,0,6,0,5] fi:1
v_cvt_f32_i32_dpp v157, v0 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_i32_dpp v157, v6 quad_perm:[2,3,0,1] row_mask:0x5 bank_mask:0x6 bound_ctrl:1 fi:1
v_cvt_f32_i32_e32 v125, v36
v_cvt_f32_i32_e32 v138, s8
v_cvt_f32_i32_e32 v102, 0xe40a
v_cvt_f32_i32_e32 v247, exec_hi
v_cvt_f32_i32_e32 v30, 4.0
v_cvt_f32_i32_e64 v40, s0 div:2
v_cvt_f32_i32_e64 v0, s0
v_cvt_f32_i32_e64 v127, v172
v_cvt_f32_i32_e64 v83, v98 div:2
v_cvt_f32_i32_e64 v0, 0x6b0c
v_cvt_f32_i32_e64 v0, v48 mul:2
v_cvt_f32_i32_sdwa v207, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v131, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v134, v89 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
v_cvt_f32_u32_dpp v106, v6 dpp8:[4,2,0,1,6,0,0,0] fi:1
v_cvt_f32_u32_dpp v4, v0 dpp8:[0,0,0,0,0,0,4,2]
v_cvt_f32_u32_dpp v45, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_cvt_f32_u32_dpp v165, v0 row_shl:3 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_u32_dpp v61, v8 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_u32_dpp v96, v70 quad_perm:[0,0,3,1] row_mask:0xb bank_mask:0x8 bound_ctrl:1
v_cvt_f32_u32_e32 v249, v103
v_cvt_f32_u32_e32 v210, s8
v_cvt_f32_u32_e32 v171, 0x3500f120
v_cvt_f32_u32_e32 v224, src_scc
v_cvt_f32_u32_e32 v189, ttmp1
v_cvt_f32_u32_e64 v210, v194 div:2
v_cvt_f32_u32_e64 v0, v198
v_cvt_f32_u32_e64 v0, s0
v_cvt_f32_u32_e64 v10, v198 clamp
v_cvt_f32_u32_e64 v0, s0 div:2
v_cvt_f32_u32_sdwa v41, v60 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v211, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f32_u32_sdwa v3, sext(v33) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_f32_u32_sdwa v41, v0 mul:2 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2
v_cvt_f32_u32_sdwa v189, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte0_dpp v125, v224 dpp8:[4,2,4,0,3,1,3,1]
v_cvt_f32_ubyte0_dpp v135, v6 dpp8:[0,6,0,0,4,4,3,0] fi:1
v_cvt_f32_ubyte0_dpp v204, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_e32 v70, s64
v_cvt_f32_ubyte0_e32 v98, v226
v_cvt_f32_ubyte0_e32 v120, 0xd5004e
v_cvt_f32_ubyte0_e64 v0, v4
v_cvt_f32_ubyte0_e64 v20, v56 div:2
v_cvt_f32_ubyte0_e64 v0, v148 mul:2
v_cvt_f32_ubyte0_e64 v0, s0
v_cvt_f32_ubyte0_e64 v5, v98 clamp div:2
v_cvt_f32_ubyte0_e64 v0, s0 div:2
v_cvt_f32_ubyte0_sdwa v203, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2
v_cvt_f32_ubyte1_dpp v193, v60 quad_perm:[0,2,3,1] row_mask:0x3 bank_mask:0xc bound_ctrl:1 fi:1
v_cvt_f32_ubyte1_dpp v87, v88 quad_perm:[0,3,1,0] row_mask:0x2 bank_mask:0x8 fi:1
v_cvt_f32_ubyte1_dpp v237, v114 dpp8:[4,0,0,6,1,0,4,1]
v_cvt_f32_ubyte1_dpp v153, v28 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x9
v_cvt_f32_ubyte1_dpp v248, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte1_dpp v115, v104 quad_perm:[2,3,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_ubyte1_e32 v187, s0
v_cvt_f32_ubyte1_e32 v65, 0xf000000
v_cvt_f32_ubyte1_e32 v22, v98
v_cvt_f32_ubyte1_e32 v64, -12
v_cvt_f32_ubyte1_e32 v63, -1.0
v_cvt_f32_ubyte1_e32 v40, src_private_limit
v_cvt_f32_ubyte1_e64 v38, s0
v_cvt_f32_ubyte1_e64 v0, 0x304900
v_cvt_f32_ubyte1_e64 v16, v198
v_cvt_f32_ubyte1_e64 v0, v166 div:2
v_cvt_f32_ubyte1_e64 v0, s0 div:2
v_cvt_f32_ubyte1_sdwa v74, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte2_dpp v181, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_f32_ubyte2_dpp v227, v0 dpp8:[4,6,0,4,0,4,4,4]
v_cvt_f32_ubyte2_dpp v156, v0 quad_perm:[1,0,0,0] row_mask:0x8 bank_mask:0xf
v_cvt_f32_ubyte2_dpp v154, v0 dpp8:[5,3,6,2,5,1,0,0] fi:1
v_cvt_f32_ubyte2_e32 v14, 0x48006e3c
v_cvt_f32_ubyte2_e32 v54, s36
v_cvt_f32_ubyte2_e32 v211, -14
v_cvt_f32_ubyte2_e32 v83, v52
v_cvt_f32_ubyte2_e32 v26, src_private_limit
v_cvt_f32_ubyte2_e32 v223, 0.15915494
v_cvt_f32_ubyte2_e64 v0, v6
v_cvt_f32_ubyte2_e64 v0, s20
v_cvt_f32_ubyte2_e64 v10, v58 div:2
v_cvt_f32_ubyte2_e64 v104, s12 div:2
v_cvt_f32_ubyte2_e64 v0, 62 div:2
v_cvt_f32_ubyte2_e64 v0, v56 mul:2
v_cvt_f32_ubyte3_dpp v12, v110 quad_perm:[2,3,2,1] row_mask:0x0 bank_mask:0x6
v_cvt_f32_ubyte3_dpp v17, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte3_dpp v161, v0 row_share:0 row_mask:0xc bank_mask:0x4 bound_ctrl:1
v_cvt_f32_ubyte3_dpp v44, v13 dpp8:[1,3,3,0,7,7,2,0]
v_cvt_f32_ubyte3_dpp v168, v17 quad_perm:[0,3,0,0] row_mask:0x4 bank_mask:0x8 fi:1
v_cvt_f32_ubyte3_dpp v163, v78 row_shl:12 row_mask:0x0 bank_mask:0xa fi:1
v_cvt_f32_ubyte3_e32 v126, s3
v_cvt_f32_ubyte3_e32 v235, 0x3f30842
v_cvt_f32_ubyte3_e32 v249, v169
v_cvt_f32_ubyte3_e32 v137, -4
v_cvt_f32_ubyte3_e32 v106, ttmp14
v_cvt_f32_ubyte3_e32 v89, -0.5
v_cvt_f32_ubyte3_e64 v46, s0
v_cvt_f32_ubyte3_e64 v239, v172 div:2
v_cvt_f32_ubyte3_e64 v0, v14
v_cvt_f32_ubyte3_e64 v249, s0 div:2
v_cvt_f32_ubyte3_e64 v20, s4 mul:2
v_cvt_f32_ubyte3_e64 v2, 0x250a0248 clamp
v_cvt_f32_ubyte3_sdwa v8, v209 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte3_sdwa v157, s0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cvt_f64_f32_e32 v[136:137], ttmp14
v_cvt_f64_f32_e32 v[90:91], s0
v_cvt_f64_f32_e32 v[184:185], 9
v_cvt_f64_f32_e32 v[254:255], -2.0
v_cvt_f64_f32_e32 v[21:22], v166
v_cvt_f64_f32_e32 v[182:183], -4
v_cvt_f64_f32_e64 v[3:4], s0
v_cvt_f64_f32_e64 v[0:1], -s0 div:2
v_cvt_f64_f32_e64 v[54:55], v130 div:2
v_cvt_f64_f32_e64 v[82:83], 3 div:2
v_cvt_f64_f32_e64 v[0:1], -4.0
v_cvt_f64_i32_e32 v[2:3], s71
v_cvt_f64_i32_e32 v[74:75], v39
v_cvt_f64_i32_e32 v[137:138], src_pops_exiting_wave_id
v_cvt_f64_i32_e32 v[127:128], ttmp0
v_cvt_f64_i32_e32 v[142:143], 0x2c663400
v_cvt_f64_i32_e32 v[201:202], vcc_hi
v_cvt_f64_i32_e64 v[0:1], v50
v_cvt_f64_i32_e64 v[0:1], s98
v_cvt_f64_i32_e64 v[0:1], v0 div:2
v_cvt_f64_i32_e64 v[0:1], s0 div:2
v_cvt_f64_i32_e64 v[0:1], 0x95
v_cvt_f64_i32_e64 v[0:1], v22 mul:2
v_cvt_f64_u32_e32 v[201:202], ttmp14
v_cvt_f64_u32_e32 v[28:29], s0
v_cvt_f64_u32_e32 v[218:219], v82
v_cvt_f64_u32_e32 v[163:164], 30
v_cvt_f64_u32_e32 v[210:211], src_private_limit
v_cvt_f64_u32_e64 v[0:1], v52 div:2
v_cvt_f64_u32_e64 v[4:5], v92
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[0:1], v192 mul:2
v_cvt_f64_u32_e64 v[0:1], s0 div:2
v_cvt_flr_i32_f32_dpp v1, v0 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xc fi:1
v_cvt_flr_i32_f32_dpp v1, v14 dpp8:[0,7,0,6,3,4,7,2] fi:1
v_cvt_flr_i32_f32_dpp v190, v215 dpp8:[4,7,2,0,0,0,1,0]
v_cvt_flr_i32_f32_dpp v202, -|v14| quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_flr_i32_f32_dpp v25, v148 row_xmask:14 row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cvt_flr_i32_f32_dpp v180, v73 row_share:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_flr_i32_f32_e32 v112, 30
v_cvt_flr_i32_f32_e32 v203, s32
v_cvt_flr_i32_f32_e32 v232, v0
v_cvt_flr_i32_f32_e32 v159, m0
v_cvt_flr_i32_f32_e32 v216, 0.15915494
v_cvt_flr_i32_f32_e32 v164, ttmp0
v_cvt_flr_i32_f32_e64 v4, v76
v_cvt_flr_i32_f32_e64 v0, s0
v_cvt_flr_i32_f32_e64 v0, 0x300000
v_cvt_flr_i32_f32_e64 v0, ttmp8
v_cvt_flr_i32_f32_sdwa v207, v108 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_flr_i32_f32_sdwa v165, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i16_f16_dpp v193, v52 dpp8:[7,6,1,0,0,6,3,1] fi:1
v_cvt_i16_f16_dpp v165, v0 dpp8:[0,0,0,4,6,0,7,2]
v_cvt_i16_f16_dpp v213, v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf
v_cvt_i16_f16_e32 v20, 0xc818
v_cvt_i16_f16_e32 v224, s56
v_cvt_i16_f16_e32 v131, v179
v_cvt_i16_f16_e64 v16, v32
v_cvt_i16_f16_e64 v0, v70 div:2
v_cvt_i16_f16_e64 v0, s0 clamp
v_cvt_i16_f16_e64 v2, 0x740c
v_cvt_i16_f16_e64 v232, s92
v_cvt_i16_f16_e64 v26, v22 mul:4
v_cvt_i32_f32_dpp v29, v88 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_i32_f32_dpp v185, v68 dpp8:[0,0,4,3,1,1,5,4]
v_cvt_i32_f32_dpp v255, v80 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xc
v_cvt_i32_f32_dpp v161, |v162| quad_perm:[0,3,1,1] row_mask:0x4 bank_mask:0xe bound_ctrl:1
v_cvt_i32_f32_dpp v138, v0 quad_perm:[1,2,3,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_i32_f32_dpp v241, -|v204| quad_perm:[1,1,3,3] row_mask:0x6 bank_mask:0xe bound_ctrl:1
v_cvt_i32_f32_e32 v184, s16
v_cvt_i32_f32_e32 v7, 21
v_cvt_i32_f32_e32 v9, ttmp3
v_cvt_i32_f32_e32 v36, v0
v_cvt_i32_f32_e32 v58, m0
v_cvt_i32_f32_e32 v53, null
v_cvt_i32_f32_e64 v210, s3
v_cvt_i32_f32_e64 v0, v98 div:2
v_cvt_i32_f32_e64 v1, v80
v_cvt_i32_f32_e64 v0, |v138| clamp div:2
v_cvt_i32_f32_e64 v0, |v66| clamp
v_cvt_i32_f32_e64 v0, neg(60) div:2
v_cvt_i32_f32_sdwa v237, v142 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i32_f32_sdwa v3, v40 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i32_f32_sdwa v171, v28 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_i32_f32_sdwa v98, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_i32_f64_e32 v119, s[0:1]
v_cvt_i32_f64_e32 v108, v[0:1]
v_cvt_i32_f64_e32 v71, ttmp[4:5]
v_cvt_i32_f64_e32 v177, 18
v_cvt_i32_f64_e32 v153, -4
v_cvt_i32_f64_e32 v126, -0.5
v_cvt_i32_f64_e64 v72, -v[46:47] mul:4
v_cvt_i32_f64_e64 v0, v[170:171] mul:4
v_cvt_i32_f64_e64 v0, v[196:197]
v_cvt_i32_f64_e64 v0, v[0:1] div:2
v_cvt_i32_f64_e64 v0, 0
v_cvt_i32_f64_e64 v0, s[52:53]
v_cvt_norm_i16_f16_dpp v79, v0 dpp8:[5,5,0,0,0,0,7,1] fi:1
v_cvt_norm_i16_f16_dpp v142, v0 dpp8:[0,0,0,0,0,6,0,5]
v_cvt_norm_i16_f16_dpp v80, v11 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_i16_f16_dpp v223, -|v126| quad_perm:[1,2,0,0] row_mask:0x6 bank_mask:0x0 fi:1
v_cvt_norm_i16_f16_e32 v90, v0
v_cvt_norm_i16_f16_e32 v108, s0
v_cvt_norm_i16_f16_e32 v17, ttmp14
v_cvt_norm_i16_f16_e32 v56, 0xb104
v_cvt_norm_i16_f16_e64 v3, v8
v_cvt_norm_i16_f16_e64 v220, v16 div:2
v_cvt_norm_i16_f16_e64 v0, s0
v_cvt_norm_i16_f16_e64 v0, s0 div:2
v_cvt_norm_i16_f16_e64 v32, v118 mul:4
v_cvt_norm_i16_f16_e64 v8, -v172
v_cvt_norm_u16_f16_dpp v87, -|v225| quad_perm:[2,3,3,1] row_mask:0x3 bank_mask:0x4 fi:1
v_cvt_norm_u16_f16_dpp v234, v40 dpp8:[7,0,3,3,6,0,2,0] fi:1
v_cvt_norm_u16_f16_dpp v235, v12 quad_perm:[1,0,0,0] row_mask:0x5 bank_mask:0xd bound_ctrl:1 fi:1
v_cvt_norm_u16_f16_dpp v34, v52 quad_perm:[3,3,0,0] row_mask:0x6 bank_mask:0x6
v_cvt_norm_u16_f16_dpp v131, v78 row_mirror row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_norm_u16_f16_e32 v180, s14
v_cvt_norm_u16_f16_e32 v183, v0
v_cvt_norm_u16_f16_e64 v0, v184
v_cvt_norm_u16_f16_e64 v0, -|v64| div:2
v_cvt_norm_u16_f16_e64 v16, s0
v_cvt_norm_u16_f16_e64 v6, v128 div:2
v_cvt_norm_u16_f16_e64 v0, s0 div:2
v_cvt_off_f32_i4_dpp v62, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_off_f32_i4_dpp v255, v0 dpp8:[0,3,1,2,2,2,2,0]
v_cvt_off_f32_i4_dpp v12, v130 dpp8:[4,1,0,4,0,2,2,0] fi:1
v_cvt_off_f32_i4_dpp v239, v7 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_off_f32_i4_dpp v133, v0 quad_perm:[3,0,1,1] row_mask:0x0 bank_mask:0xc fi:1
v_cvt_off_f32_i4_dpp v20, v0 row_shl:4 row_mask:0x7 bank_mask:0xc fi:1
v_cvt_off_f32_i4_e32 v249, s0
v_cvt_off_f32_i4_e32 v231, v24
v_cvt_off_f32_i4_e32 v230, 0xe900
v_cvt_off_f32_i4_e32 v169, ttmp3
v_cvt_off_f32_i4_e32 v193, -2.0
v_cvt_off_f32_i4_e64 v0, s0
v_cvt_off_f32_i4_e64 v0, v130
v_cvt_off_f32_i4_e64 v0, s0 div:2
v_cvt_off_f32_i4_e64 v0, v34 div:2
v_cvt_off_f32_i4_e64 v67, v164 clamp div:2
v_cvt_off_f32_i4_e64 v0, v18 mul:2
v_cvt_off_f32_i4_sdwa v39, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_pk_i16_i32 v0, s0, v142
v_cvt_pk_i16_i32 v48, v104, v190
v_cvt_pk_i16_i32 v8, v104, s6
v_cvt_pk_i16_i32 v9, ttmp14, v88
v_cvt_pk_i16_i32 v0, 0xa20003, v122
v_cvt_pk_u16_u32 v0, v142, v104
v_cvt_pk_u16_u32 v12, v120, 1
v_cvt_pk_u16_u32 v0, s0, v48
v_cvt_pk_u16_u32 v0, v30, s3
v_cvt_pk_u8_f32 v40, |v112|, v130, s0
v_cvt_pk_u8_f32 v0, v186, v130, s0
v_cvt_pk_u8_f32 v0, v96, s0, s0
v_cvt_pk_u8_f32 v0, v106, v100, v92
v_cvt_pk_u8_f32 v0, s37, v128, s0
v_cvt_pknorm_i16_f16 v198, v90, v106
v_cvt_pknorm_i16_f16 v0, v18, s12
v_cvt_pknorm_i16_f16 v0, s0, v50
v_cvt_pknorm_i16_f16 v0, s0, s0
v_cvt_pknorm_i16_f16 v44, s47, v124 op_sel:[1,0,0]
v_cvt_pknorm_i16_f16 v0, |v23|, |s60| op_sel:[1,0,0]
v_cvt_pknorm_i16_f32 v0, v134, v152
v_cvt_pknorm_i16_f32 v0, v162, s0
v_cvt_pknorm_i16_f32 v0, v52, |v176|
v_cvt_pknorm_i16_f32 v238, s48, 0
v_cvt_pknorm_i16_f32 v166, |v188|, v135 clamp
v_cvt_pknorm_i16_f32 v11, -v2, |v52|
v_cvt_pknorm_u16_f16 v0, v142, v70
v_cvt_pknorm_u16_f16 v102, v106, s0
v_cvt_pknorm_u16_f16 v0, s0, v0
v_cvt_pknorm_u16_f16 v13, v54, |v170| op_sel:[0,1,0]
v_cvt_pknorm_u16_f16 v8, |v170|, |v196| op_sel:[1,1,0] clamp
v_cvt_pknorm_u16_f16 v0, v34, s0 op_sel:[1,1,0]
v_cvt_pknorm_u16_f32 v154, v166, v188
v_cvt_pknorm_u16_f32 v70, 0x61d5b9, v62
v_cvt_pknorm_u16_f32 v96, v100, s0
v_cvt_pknorm_u16_f32 v80, 0x50440a02, s90
v_cvt_pknorm_u16_f32 v14, s0, v126 clamp
v_cvt_pknorm_u16_f32 v0, s0, s28
v_cvt_pkrtz_f16_f32_dpp v79, v0, v128 dpp8:[6,5,4,3,7,0,0,0] fi:1
v_cvt_pkrtz_f16_f32_dpp v169, v40, v128 dpp8:[0,0,4,4,7,0,0,0]
v_cvt_pkrtz_f16_f32_dpp v88, v0, v129 quad_perm:[3,1,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pkrtz_f16_f32_dpp v102, v0, v128 quad_perm:[2,1,0,2] row_mask:0x2 bank_mask:0xc
v_cvt_pkrtz_f16_f32_dpp v90, v1, v131 quad_perm:[0,0,2,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_cvt_pkrtz_f16_f32_dpp v11, |v0|, -v175 row_shl:14 row_mask:0x0 bank_mask:0xa
v_cvt_pkrtz_f16_f32_e32 v149, src_shared_base, v193
v_cvt_pkrtz_f16_f32_e32 v211, s0, v0
v_cvt_pkrtz_f16_f32_e32 v172, ttmp8, v132
v_cvt_pkrtz_f16_f32_e32 v126, v0, v132
v_cvt_pkrtz_f16_f32_e32 v113, 0x10405a1c, v133
v_cvt_pkrtz_f16_f32_e64 v54, v166, |v184|
v_cvt_pkrtz_f16_f32_e64 v0, v58, v6
v_cvt_pkrtz_f16_f32_e64 v0, s0, s12
v_cvt_pkrtz_f16_f32_e64 v40, v116, s0 div:2
v_cvt_pkrtz_f16_f32_e64 v0, v194, s0
v_cvt_pkrtz_f16_f32_e64 v6, s0, |v178|
v_cvt_pkrtz_f16_f32_sdwa v88, v0, |v2| dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_cvt_pkrtz_f16_f32_sdwa v244, -v48, v178 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v227, v0, v98 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v226, -|s24|, v32 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v160, v9, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_cvt_pkrtz_f16_f32_sdwa v31, v44, v61 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:DWORD
v_cvt_rpi_i32_f32_dpp v255, v18 dpp8:[2,0,0,2,2,4,3,3] fi:1
v_cvt_rpi_i32_f32_dpp v42, v44 quad_perm:[2,0,2,3] row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_dpp v199, v100 quad_perm:[0,2,3,0] row_mask:0x3 bank_mask:0x6 bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v34, v121 dpp8:[4,1,0,4,3,0,4,0]
v_cvt_rpi_i32_f32_dpp v123, -|v0| quad_perm:[2,3,1,1] row_mask:0x3 bank_mask:0xf bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v117, v54 quad_perm:[3,0,0,0] row_mask:0x9 bank_mask:0xf bound_ctrl:1 fi:1
v_cvt_rpi_i32_f32_e32 v255, 0x28001800
v_cvt_rpi_i32_f32_e32 v21, -9
v_cvt_rpi_i32_f32_e32 v109, s0
v_cvt_rpi_i32_f32_e32 v213, ttmp4
v_cvt_rpi_i32_f32_e32 v81, exec_hi
v_cvt_rpi_i32_f32_e32 v45, v4
v_cvt_rpi_i32_f32_e64 v0, s0
v_cvt_rpi_i32_f32_e64 v0, v190
v_cvt_rpi_i32_f32_e64 v0, |v68|
v_cvt_rpi_i32_f32_e64 v4, |v0| clamp
v_cvt_rpi_i32_f32_e64 v0, 0x76f0000
v_cvt_rpi_i32_f32_e64 v28, s4 clamp
v_cvt_rpi_i32_f32_sdwa v76, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u16_f16_dpp v89, v0 dpp8:[1,6,1,0,0,0,0,0]
v_cvt_u16_f16_dpp v206, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v110, v12 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_u16_f16_dpp v221, -|v89| quad_perm:[2,3,0,0] row_mask:0x7 bank_mask:0x0 bound_ctrl:1
v_cvt_u16_f16_e32 v167, v142
v_cvt_u16_f16_e32 v203, s0
v_cvt_u16_f16_e32 v60, 0x1c0d
v_cvt_u16_f16_e64 v0, v122
v_cvt_u16_f16_e64 v8, v126 mul:2
v_cvt_u16_f16_e64 v141, s7 div:2
v_cvt_u16_f16_e64 v0, s8
v_cvt_u16_f16_e64 v0, 0x1900
v_cvt_u16_f16_e64 v18, v184 div:2
v_cvt_u16_f16_sdwa v33, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_dpp v198, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_u32_f32_dpp v27, v0 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x8
v_cvt_u32_f32_dpp v151, v213 dpp8:[4,0,0,2,2,2,3,0]
v_cvt_u32_f32_dpp v176, v0 row_share:8 row_mask:0x8 bank_mask:0x6 bound_ctrl:1
v_cvt_u32_f32_dpp v78, -|v248| quad_perm:[2,2,3,1] row_mask:0x2 bank_mask:0xc bound_ctrl:1 fi:1
v_cvt_u32_f32_dpp v101, v3 row_shl:5 row_mask:0x1 bank_mask:0xa fi:1
v_cvt_u32_f32_e32 v204, v14
v_cvt_u32_f32_e32 v248, s0
v_cvt_u32_f32_e32 v12, ttmp8
v_cvt_u32_f32_e32 v255, 0x1a07ad62
v_cvt_u32_f32_e32 v151, -11
v_cvt_u32_f32_e64 v28, v192
v_cvt_u32_f32_e64 v0, s0 clamp div:2
v_cvt_u32_f32_e64 v0, s0
v_cvt_u32_f32_e64 v0, -v146 div:2
v_cvt_u32_f32_e64 v32, v16 div:2
v_cvt_u32_f32_e64 v4, 0xd1e2064
v_cvt_u32_f32_sdwa v235, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2
v_cvt_u32_f32_sdwa v193, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_u32_f32_sdwa v236, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v107, v4 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f64_e32 v136, -1.0
v_cvt_u32_f64_e32 v196, s[0:1]
v_cvt_u32_f64_e32 v161, 0x24006601
v_cvt_u32_f64_e32 v71, v[48:49]
v_cvt_u32_f64_e32 v37, exec
v_cvt_u32_f64_e64 v4, s[0:1] clamp
v_cvt_u32_f64_e64 v60, v[18:19] div:2
v_cvt_u32_f64_e64 v0, v[60:61]
v_cvt_u32_f64_e64 v112, v[224:225] clamp div:2
v_cvt_u32_f64_e64 v80, 0x5b001700 div:2
v_cvt_u32_f64_e64 v0, exec
v_div_fixup_f16 v148, |v60|, v144, |v108| op_sel:[0,1,1,0] clamp div:2
v_div_fixup_f16 v0, v172, s0, s0
v_div_fixup_f16 v44, v194, |s0|, |s0| op_sel:[1,0,0,0] div:2
v_div_fixup_f16 v0, v88, v92, |s0| op_sel:[1,1,1,0]
v_div_fixup_f16 v30, |v3|, v30, s0 op_sel:[0,1,0,1]
v_div_fixup_f16 v0, v174, |v4|, v148 op_sel:[1,1,1,1] clamp
v_div_fixup_f32 v0, v68, v128, s0
v_div_fixup_f32 v98, v112, s0, s0
v_div_fixup_f32 v0, v0, v188, s16 div:2
v_div_fixup_f32 v0, v134, s0, v194
v_div_fixup_f32 v0, -|v146|, -s0, -s0 div:2
v_div_fixup_f32 v228, -v96, v8, s0 clamp div:2
v_div_fixup_f64 v[60:61], s[0:1], v[80:81], s[0:1]
v_div_fixup_f64 v[0:1], v[14:15], |v[196:197]|, |v[124:125]|
v_div_fixup_f64 v[0:1], v[140:141], v[98:99], v[190:191] div:2
v_div_fixup_f64 v[209:210], v[66:67], s[0:1], s[0:1]
v_div_fixup_f64 v[0:1], v[178:179], v[172:173], |s[0:1]|
v_div_fixup_f64 v[0:1], 0, s[0:1], v[108:109] div:2
v_div_fmas_f32 v0, s0, s0, s0
v_div_fmas_f32 v0, v158, s1, v160
v_div_fmas_f32 v50, v60, |s0|, |v108| div:2
v_div_fmas_f32 v0, |v194|, -v168, -|s0| div:2
v_div_fmas_f32 v0, v26, s0, |s0|
v_div_fmas_f32 v54, |-1|, |v146|, |s0| clamp
v_div_fmas_f64 v[76:77], s[0:1], v[12:13], v[70:71]
v_div_fmas_f64 v[36:37], v[76:77], 0, s[0:1] div:2
v_div_fmas_f64 v[254:255], v[126:127], v[114:115], |v[82:83]|
v_div_fmas_f64 v[7:8], -v[132:133], s[0:1], s[0:1] mul:4
v_div_fmas_f64 v[0:1], 63, v[76:77], v[136:137]
v_div_fmas_f64 v[0:1], v[178:179], s[0:1], 64
v_div_scale_f32 v18, s65, -v72, -v114, s0 clamp
v_div_scale_f32 v56, s38, -v14, v106, s40 div:2
v_div_scale_f32 v184, ttmp9, v64, v26, v190 clamp div:2
v_div_scale_f32 v0, s0, v140, s0, v50 div:2
v_div_scale_f32 v27, s90, v18, -v148, s0 mul:4
v_div_scale_f32 v15, s79, -v16, -v10, -v192 clamp mul:4
v_div_scale_f64 v[28:29], s18, v[136:137], v[180:181], s[0:1] mul:2
v_div_scale_f64 v[166:167], s26, v[22:23], v[138:139], v[48:49] div:2
v_div_scale_f64 v[0:1], s0, v[0:1], s[0:1], s[0:1]
v_div_scale_f64 v[1:2], s105, v[98:99], v[96:97], -v[92:93] clamp
v_div_scale_f64 v[160:161], s40, v[40:41], v[148:149], v[76:77]
v_div_scale_f64 v[60:61], s40, v[60:61], v[78:79], s[0:1] div:2
v_dot2_f32_f16 v0, v174, v0, v158 op_sel_hi:[1,1,0] neg_hi:[1,0,0]
v_dot2_f32_f16 v13, v158, v70, s0 op_sel:[1,1,0] neg_lo:[1,0,0] neg_hi:[0,1,0]
v_dot2_f32_f16 v0, v0, v130, s0 op_sel_hi:[0,0,0] neg_hi:[1,1,1]
v_dot2_f32_f16 v0, v4, v34, v176 op_sel_hi:[1,1,0]
v_dot2_f32_f16 v0, v132, v172, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[0,1,0]
v_dot2_f32_f16 v24, v78, v28, v166 op_sel:[0,1,1] op_sel_hi:[0,0,1] neg_hi:[0,0,1]
v_dot2_i32_i16 v76, s12, v58, 64 op_sel:[1,1,0] op_sel_hi:[0,1,1] neg_lo:[1,1,1] neg_hi:[0,1,0]
v_dot2_i32_i16 v2, s3, v18, v128 op_sel:[1,1,1] op_sel_hi:[1,0,1] neg_hi:[1,1,1] clamp
v_dot2_i32_i16 v0, s7, s0, s0 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[1,0,0]
v_dot2_i32_i16 v0, v18, v172, v74 op_sel_hi:[0,0,0] neg_hi:[0,1,0]
v_dot2_i32_i16 v0, v72, v136, s0 op_sel_hi:[1,1,0]
v_dot2_i32_i16 v10, v126, v90, s2 op_sel:[1,1,0] op_sel_hi:[1,1,0] neg_lo:[0,1,1] neg_hi:[0,0,1]
v_dot2_u32_u16 v73, v148, v128, s0 op_sel_hi:[0,0,0]
v_dot2_u32_u16 v0, v158, v88, v16 op_sel_hi:[0,0,0]
v_dot2_u32_u16 v124, s0, s0, v170 op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_dot2_u32_u16 v0, s96, v100, v124 op_sel_hi:[0,0,0]
v_dot2_u32_u16 v8, v36, v92, s0 op_sel:[1,0,0] neg_lo:[1,0,1] neg_hi:[0,1,0]
v_dot2_u32_u16 v0, 0x30000000, v180, v0 op_sel_hi:[1,1,0]
v_dot2c_f32_f16 v40, s0, v128
v_dot2c_f32_f16 v39, v129, v214
v_dot2c_f32_f16 v28, 0x60000f04, v60
v_dot2c_f32_f16 v83, -12, v27
v_dot2c_f32_f16 v91, exec_hi, v6
v_dot2c_f32_f16 v8, null, v128
v_dot2c_f32_f16_dpp v224, v13, v140 dpp8:[0,2,4,7,1,1,7,1]
v_dot2c_f32_f16_dpp v19, -v92, v38 quad_perm:[0,0,3,0] row_mask:0x9 bank_mask:0x4
v_dot2c_f32_f16_dpp v193, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_dot2c_f32_f16_dpp v159, v0, v162 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_dot2c_f32_f16_dpp v252, v8, v150 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_dot2c_f32_f16_dpp v212, -|v0|, v141 quad_perm:[0,0,1,1] row_mask:0x2 bank_mask:0x4
v_dot4_i32_i8 v7, v86, s0, s0 neg_hi:[1,1,0] clamp
v_dot4_i32_i8 v0, v80, s0, s0
v_dot4_i32_i8 v0, v68, v84, s0
v_dot4_i32_i8 v10, s9, v120, s0
v_dot4_i32_i8 v121, v80, s0, v178
v_dot4_i32_i8 v0, s0, s0, s0
v_dot4_u32_u8 v0, v68, v148, s0
v_dot4_u32_u8 v0, s94, s0, v140
v_dot4_u32_u8 v0, v128, v108, s0 neg_hi:[0,1,0]
v_dot4_u32_u8 v12, s0, v100, v44
v_dot4_u32_u8 v44, v110, s0, s0
v_dot4_u32_u8 v45, v6, v54, v26
v_dot4c_i32_i8 v114, s5, v125
v_dot4c_i32_i8 v19, v12, v144
v_dot4c_i32_i8 v5, 0x8006660, v128
v_dot4c_i32_i8 v220, ttmp14, v220
v_dot4c_i32_i8 v235, vcc_lo, v128
v_dot4c_i32_i8_dpp v154, v0, v3 dpp8:[6,0,4,7,4,4,4,3]
v_dot4c_i32_i8_dpp v201, v0, v4 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_dot4c_i32_i8_dpp v110, v7, v59 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x0
v_dot4c_i32_i8_dpp v93, v0, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x5 bound_ctrl:1
v_dot4c_i32_i8_dpp v114, v48, v25 quad_perm:[3,1,1,0] row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_dot4c_i32_i8_dpp v80, v20, v154 row_ror:12 row_mask:0xa bank_mask:0x7 bound_ctrl:1 fi:1
v_dot8_i32_i4 v0, v46, v136, s0
v_dot8_i32_i4 v0, v142, s4, s0
v_dot8_i32_i4 v0, s42, v183, v114 neg_hi:[1,0,1]
v_dot8_i32_i4 v56, v164, v0, v12
v_dot8_i32_i4 v0, s48, s0, s0
v_dot8_i32_i4 v0, s0, 34, v30
v_dot8_u32_u4 v129, v132, v130, v140 neg_lo:[1,0,1] neg_hi:[1,0,0]
v_dot8_u32_u4 v0, v190, s0, s0 neg_hi:[1,0,0]
v_dot8_u32_u4 v0, v32, s0, s0
v_dot8_u32_u4 v0, v40, v114, s0
v_dot8_u32_u4 v222, v104, v82, v10
v_dot8_u32_u4 v0, v62, v64, 8 neg_lo:[0,1,0]
v_exp_f16_dpp v151, v112 dpp8:[0,0,0,6,0,6,1,0] fi:1
v_exp_f16_dpp v118, v41 dpp8:[4,2,4,2,7,5,6,0]
v_exp_f16_e32 v75, v0
v_exp_f16_e32 v157, s4
v_exp_f16_e64 v68, v20 div:2
v_exp_f16_e64 v0, s0 div:2
v_exp_f16_e64 v15, v16
v_exp_f16_e64 v0, v68 clamp
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v30, |v98| clamp div:2
v_exp_f16_sdwa v62, v8 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f32_dpp v48, v96 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x2
v_exp_f32_dpp v170, v0 dpp8:[4,1,4,2,0,6,1,7]
v_exp_f32_dpp v192, v88 dpp8:[5,4,1,0,0,0,5,1] fi:1
v_exp_f32_dpp v28, |v194| quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_exp_f32_dpp v28, v11 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xf fi:1
v_exp_f32_dpp v209, -|v174| quad_perm:[0,0,3,0] row_mask:0x2 bank_mask:0x4 fi:1
v_exp_f32_e32 v186, v36
v_exp_f32_e32 v118, 0x48131400
v_exp_f32_e32 v107, s53
v_exp_f32_e32 v181, 0.5
v_exp_f32_e32 v160, ttmp10
v_exp_f32_e64 v8, s0
v_exp_f32_e64 v110, neg(0x3405ad03) div:2
v_exp_f32_e64 v12, s98 div:2
v_exp_f32_e64 v0, v154 div:2
v_exp_f32_e64 v0, v94
v_exp_f32_e64 v0, -v186 div:2
v_exp_f32_sdwa v134, -|s6| dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_exp_f32_sdwa v92, v15 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ffbh_i32_dpp v33, v32 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ffbh_i32_dpp v38, v0 dpp8:[0,0,0,0,0,0,0,0]
v_ffbh_i32_dpp v128, v178 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ffbh_i32_dpp v69, v18 quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0x0 fi:1
v_ffbh_i32_dpp v192, v118 row_shl:7 row_mask:0x1 bank_mask:0x0 fi:1
v_ffbh_i32_e32 v29, s0
v_ffbh_i32_e32 v216, 0x8400f700
v_ffbh_i32_e32 v142, v8
v_ffbh_i32_e32 v171, src_lds_direct
v_ffbh_i32_e32 v122, ttmp4
v_ffbh_i32_e64 v11, s41
v_ffbh_i32_e64 v88, v108
v_ffbh_i32_e64 v0, 0x8000e00
v_ffbh_i32_sdwa v178, v0 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ffbh_u32_dpp v212, v0 dpp8:[0,0,4,0,0,1,0,0] fi:1
v_ffbh_u32_dpp v209, v0 quad_perm:[0,2,2,3] row_mask:0x0 bank_mask:0x0
v_ffbh_u32_dpp v89, v0 dpp8:[0,0,0,0,0,4,3,0]
v_ffbh_u32_dpp v85, v74 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x2 fi:1
v_ffbh_u32_e32 v91, 0x6ac86046
v_ffbh_u32_e32 v147, v0
v_ffbh_u32_e32 v202, -13
v_ffbh_u32_e32 v176, s6
v_ffbh_u32_e64 v8, s6
v_ffbh_u32_e64 v36, v20
v_ffbh_u32_e64 v0, ttmp3
v_ffbl_b32_dpp v240, v0 dpp8:[0,0,0,0,0,0,0,0]
v_ffbl_b32_dpp v201, v4 quad_perm:[1,1,1,2] row_mask:0x0 bank_mask:0x0
v_ffbl_b32_dpp v151, v252 dpp8:[4,7,0,5,0,2,4,5] fi:1
v_ffbl_b32_dpp v38, v0 row_shl:4 row_mask:0x3 bank_mask:0x3 bound_ctrl:1
v_ffbl_b32_e32 v179, s104
v_ffbl_b32_e32 v132, v13
v_ffbl_b32_e32 v49, 0xfe000503
v_ffbl_b32_e32 v184, -2.0
v_ffbl_b32_e64 v0, v36
v_ffbl_b32_e64 v0, ttmp5
v_ffbl_b32_e64 v12, s7
v_ffbl_b32_e64 v41, 0x8f
v_ffbl_b32_sdwa v112, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_floor_f16_dpp v234, v71 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f16_dpp v42, v0 dpp8:[6,0,0,5,1,0,3,4]
v_floor_f16_dpp v88, -|v35| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_floor_f16_dpp v211, v0 dpp8:[6,5,1,0,0,4,2,2] fi:1
v_floor_f16_dpp v137, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_floor_f16_dpp v252, v150 row_shl:11 row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_floor_f16_e32 v102, 0xeae
v_floor_f16_e32 v29, v0
v_floor_f16_e32 v187, s28
v_floor_f16_e32 v198, m0
v_floor_f16_e64 v28, s0
v_floor_f16_e64 v48, v124
v_floor_f16_e64 v11, s13 div:2
v_floor_f16_e64 v16, -v82 div:2
v_floor_f16_e64 v0, -v62
v_floor_f16_e64 v20, 0xbfc1 div:2
v_floor_f16_sdwa v115, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_floor_f32_dpp v183, v0 quad_perm:[0,0,3,0] row_mask:0x3 bank_mask:0x2
v_floor_f32_dpp v29, v155 dpp8:[0,3,0,0,2,2,3,0]
v_floor_f32_dpp v139, v0 dpp8:[0,6,1,0,7,1,6,0] fi:1
v_floor_f32_e32 v116, v0
v_floor_f32_e32 v210, s32
v_floor_f32_e32 v0, 0x405d
v_floor_f32_e32 v156, ttmp4
v_floor_f32_e64 v40, v184
v_floor_f32_e64 v0, v110 mul:2
v_floor_f32_e64 v0, v150 div:2
v_floor_f32_e64 v112, 46 div:2
v_floor_f32_e64 v245, s33 clamp
v_floor_f32_e64 v41, s6 div:2
v_floor_f64_e32 v[26:27], s[0:1]
v_floor_f64_e32 v[248:249], -12
v_floor_f64_e32 v[130:131], 64
v_floor_f64_e32 v[209:210], vcc
v_floor_f64_e32 v[89:90], ttmp[6:7]
v_floor_f64_e32 v[201:202], -4.0
v_floor_f64_e64 v[0:1], v[154:155] div:2
v_floor_f64_e64 v[0:1], s[0:1] div:2
v_floor_f64_e64 v[0:1], v[138:139]
v_floor_f64_e64 v[20:21], s[60:61]
v_floor_f64_e64 v[249:250], -v[28:29] clamp div:2
v_floor_f64_e64 v[8:9], |v[90:91]| clamp
v_fma_f16 v6, 0x1500, v181, |v66| op_sel:[1,0,1,0]
v_fma_f16 v0, -s0, -s0, s0 mul:4
v_fma_f16 v0, |v12|, v148, v68 op_sel:[1,0,0,0]
v_fma_f16 v0, |v140|, |s0|, |s0| op_sel:[0,0,1,1]
v_fma_f16 v126, v150, v70, |s0| op_sel:[0,1,1,0]
v_fma_f16 v0, v188, s0, s0
v_fma_f32 v170, v118, 0, v3
v_fma_f32 v0, |ttmp12|, |s0|, s0
v_fma_f32 v48, s0, s0, s0 clamp
v_fma_f32 v0, v88, s0, v198
v_fma_f32 v0, v36, s0, s0
v_fma_f32 v248, v182, v0, |s0| div:2
v_fma_f64 v[0:1], v[146:147], |v[52:53]|, |v[50:51]| clamp
v_fma_f64 v[0:1], v[58:59], v[194:195], v[66:67] div:2
v_fma_f64 v[0:1], v[110:111], v[70:71], s[0:1]
v_fma_f64 v[28:29], s[0:1], v[8:9], s[0:1] div:2
v_fma_f64 v[92:93], exec, v[0:1], s[0:1]
v_fma_f64 v[0:1], 6, v[162:163], s[0:1] mul:2
v_fma_legacy_f32 v0, s36, s0, v62
v_fma_legacy_f32 v3, v30, |v174|, v128
v_fma_legacy_f32 v0, v60, v26, v130 div:2
v_fma_legacy_f32 v0, v114, s0, s0
v_fma_legacy_f32 v0, s0, s0, s0
v_fma_legacy_f32 v62, v64, v126, s0 div:2
v_fma_mix_f32 v225, -v28, -s0, |s0| op_sel:[1,1,1]
v_fma_mix_f32 v18, v174, s0, |s0| op_sel:[1,0,0]
v_fma_mix_f32 v0, v110, s0, s0
v_fma_mix_f32 v3, -v178, v198, -|s0| op_sel_hi:[0,1,0]
v_fma_mix_f32 v0, s32, s0, s0 op_sel:[1,0,1] clamp
v_fma_mix_f32 v15, v126, |v42|, |v114| op_sel:[1,1,0]
v_fma_mixhi_f16 v144, v74, v182, v128 op_sel:[0,0,1] op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v28, v102, v17, s0
v_fma_mixhi_f16 v0, v126, |v14|, |v13| op_sel:[1,0,1] op_sel_hi:[0,0,1]
v_fma_mixhi_f16 v1, v138, |v74|, v42 op_sel:[0,0,1] op_sel_hi:[1,1,1]
v_fma_mixhi_f16 v0, s5, v4, s0
v_fma_mixhi_f16 v0, -s0, s0, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v0, v0, s3, s0
v_fma_mixlo_f16 v0, |v0|, v106, |v138|
v_fma_mixlo_f16 v113, v132, s5, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v12, vcc_hi, v96, s4
v_fma_mixlo_f16 v0, v8, -|s0|, |s0| op_sel:[0,1,0] op_sel_hi:[1,1,1] clamp
v_fma_mixlo_f16 v140, v104, s0, s0 op_sel:[1,0,1] op_sel_hi:[1,1,0]
v_fmaak_f16 v230, s0, v0, 0x1c18
v_fmaak_f16 v12, ttmp8, v128, 0x0
v_fmaak_f16 v194, -2.0, v36, 0x0
v_fmaak_f16 v190, src_shared_limit, v136, 0xfff3
v_fmaak_f32 v151, 0x640000, v128, 0x640000
v_fmaak_f32 v37, s0, v0, 0x2b80000
v_fmaak_f32 v67, v0, v156, 0x58000000
v_fmaak_f32 v44, -1.0, v128, 0xf1100002
v_fmaak_f32 v88, ttmp14, v128, 0x7c991800
v_fmac_f16_dpp v38, v155, v101 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f16_dpp v192, v0, v142 dpp8:[0,0,0,0,0,0,1,1]
v_fmac_f16_dpp v222, v8, v0 dpp8:[4,0,1,0,0,4,4,3] fi:1
v_fmac_f16_dpp v204, |v102|, |v128| quad_perm:[0,2,2,1] row_mask:0x7 bank_mask:0x8 bound_ctrl:1
v_fmac_f16_dpp v106, v141, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 fi:1
v_fmac_f16_dpp v34, v0, v34 quad_perm:[2,1,0,0] row_mask:0x3 bank_mask:0x2 bound_ctrl:1
v_fmac_f16_e32 v51, s4, v16
v_fmac_f16_e32 v98, v0, v193
v_fmac_f16_e32 v170, 0.15915494, v178
v_fmac_f16_e32 v33, null, v27
v_fmac_f16_e32 v232, 0x9a00, v128
v_fmac_f16_e32 v161, ttmp0, v0
v_fmac_f16_e64 v0, v64, v36
v_fmac_f16_e64 v52, v52, s0
v_fmac_f16_e64 v0, 1.0, |26| div:2
v_fmac_f16_e64 v44, v12, v186 mul:2
v_fmac_f16_e64 v1, v110, s0 div:2
v_fmac_f16_e64 v24, s0, v66 div:2
v_fmac_f32_dpp v252, v0, v158 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_fmac_f32_dpp v126, v109, v2 dpp8:[0,0,0,0,0,0,7,1]
v_fmac_f32_dpp v90, v34, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f32_dpp v55, |v0|, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fmac_f32_dpp v153, v0, v0 quad_perm:[3,1,1,2] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_fmac_f32_dpp v235, v0, v0 row_share:7 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fmac_f32_e32 v217, s0, v128
v_fmac_f32_e32 v49, 0x3c7cbeb3, v22
v_fmac_f32_e32 v213, v0, v2
v_fmac_f32_e32 v113, -4.0, v26
v_fmac_f32_e32 v137, -3, v128
v_fmac_f32_e64 v10, |v124|, |v38| clamp div:2
v_fmac_f32_e64 v0, v82, s0
v_fmac_f32_e64 v38, -s8, -v14 div:2
v_fmac_f32_e64 v110, v80, v56
v_fmac_f32_e64 v0, v74, v102 div:2
v_fmac_f32_e64 v0, |s0|, |v174|
v_fmac_legacy_f32_e32 v246, 17, v4
v_fmac_legacy_f32_e32 v166, s0, v18
v_fmac_legacy_f32_e32 v182, v0, v7
v_fmac_legacy_f32_e32 v29, ttmp8, v161
v_fmac_legacy_f32_e32 v75, vcc_hi, v174
v_fmac_legacy_f32_e64 v0, s8, v50
v_fmac_legacy_f32_e64 v16, v108, v112 div:2
v_fmac_legacy_f32_e64 v0, v98, v104
v_fmac_legacy_f32_e64 v0, v44, 0
v_fmac_legacy_f32_e64 v0, v134, s1
v_fmac_legacy_f32_e64 v44, s0, s0
v_fmamk_f16 v254, 0xc800, 0xc800, v246
v_fmamk_f16 v184, vcc_lo, 0x322, v32
v_fmamk_f32 v98, 0.15915494, 0x7dac6e7, v63
v_fmamk_f32 v241, s0, 0xc003b, v6
v_fmamk_f32 v108, v116, 0x32ff2a04, v197
v_fmamk_f32 v43, 0x4f14640d, 0x4f14640d, v134
v_fmamk_f32 v191, ttmp9, 0x6010000, v128
v_fract_f16_dpp v123, v20 quad_perm:[1,0,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_fract_f16_dpp v240, v4 dpp8:[0,0,0,1,2,1,5,0] fi:1
v_fract_f16_dpp v34, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xa
v_fract_f16_dpp v6, -v0 quad_perm:[2,1,0,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_fract_f16_dpp v216, v0 dpp8:[5,4,6,0,0,0,0,0]
v_fract_f16_e32 v89, 0x4608
v_fract_f16_e32 v101, v0
v_fract_f16_e32 v224, s0
v_fract_f16_e64 v0, s0 div:2
v_fract_f16_e64 v0, v150
v_fract_f16_e64 v166, v170 div:2
v_fract_f16_e64 v144, s0
v_fract_f32_dpp v59, v56 dpp8:[4,2,0,5,6,0,3,1] fi:1
v_fract_f32_dpp v189, v0 quad_perm:[0,0,1,0] row_mask:0x1 bank_mask:0x4
v_fract_f32_dpp v200, -v14 quad_perm:[1,2,2,2] row_mask:0x1 bank_mask:0x8 fi:1
v_fract_f32_dpp v46, v0 dpp8:[0,0,4,2,5,3,2,2]
v_fract_f32_e32 v224, v147
v_fract_f32_e32 v166, s0
v_fract_f32_e32 v180, 0x282034ad
v_fract_f32_e32 v172, 0.5
v_fract_f32_e64 v0, v112 div:2
v_fract_f32_e64 v229, v28
v_fract_f32_e64 v102, s0
v_fract_f32_e64 v0, s66 div:2
v_fract_f32_e64 v190, -v50 div:2
v_fract_f32_e64 v0, |v154| clamp div:2
v_fract_f32_sdwa v67, v104 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_fract_f32_sdwa v198, |v197| mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_2
v_fract_f32_sdwa v219, v0 clamp mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_fract_f64_e32 v[72:73], 6
v_fract_f64_e32 v[48:49], v[0:1]
v_fract_f64_e32 v[50:51], s[0:1]
v_fract_f64_e32 v[146:147], ttmp[14:15]
v_fract_f64_e64 v[0:1], s[0:1]
v_fract_f64_e64 v[177:178], v[92:93] div:2
v_fract_f64_e64 v[158:159], -s[58:59] mul:2
v_fract_f64_e64 v[0:1], v[16:17]
v_fract_f64_e64 v[0:1], 0
v_fract_f64_e64 v[1:2], s[0:1] div:2
v_frexp_exp_i16_f16_dpp v179, |v253| quad_perm:[2,3,1,0] row_mask:0x2 bank_mask:0x7
v_frexp_exp_i16_f16_dpp v130, -|v151| quad_perm:[1,3,0,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_frexp_exp_i16_f16_dpp v210, v16 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_exp_i16_f16_dpp v235, v84 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i16_f16_dpp v41, v57 dpp8:[6,4,1,6,7,4,0,3] fi:1
v_frexp_exp_i16_f16_dpp v129, -|v12| quad_perm:[0,1,3,0] row_mask:0x2 bank_mask:0xe fi:1
v_frexp_exp_i16_f16_e32 v90, v0
v_frexp_exp_i16_f16_e32 v140, 0x7a44
v_frexp_exp_i16_f16_e32 v202, s3
v_frexp_exp_i16_f16_e64 v56, v180
v_frexp_exp_i16_f16_e64 v0, s0
v_frexp_exp_i16_f16_e64 v0, v74 div:2
v_frexp_exp_i16_f16_e64 v160, s3 div:2
v_frexp_exp_i16_f16_e64 v198, -s32 clamp
v_frexp_exp_i16_f16_e64 v144, |v144|
v_frexp_exp_i16_f16_sdwa v124, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_frexp_exp_i32_f32_dpp v59, v36 dpp8:[7,1,0,0,0,6,6,2] fi:1
v_frexp_exp_i32_f32_dpp v44, v127 quad_perm:[0,2,1,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_frexp_exp_i32_f32_dpp v217, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_dpp v204, v121 dpp8:[4,0,0,2,2,0,0,0]
v_frexp_exp_i32_f32_dpp v170, |v48| quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_frexp_exp_i32_f32_dpp v97, v32 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_frexp_exp_i32_f32_e32 v22, s48
v_frexp_exp_i32_f32_e32 v16, v4
v_frexp_exp_i32_f32_e32 v123, m0
v_frexp_exp_i32_f32_e32 v197, 0x76240054
v_frexp_exp_i32_f32_e32 v59, ttmp4
v_frexp_exp_i32_f32_e64 v0, v60
v_frexp_exp_i32_f32_e64 v176, s4
v_frexp_exp_i32_f32_e64 v70, 0x44cb700
v_frexp_exp_i32_f32_e64 v0, |s83| clamp
v_frexp_exp_i32_f32_e64 v3, |s0|
v_frexp_exp_i32_f32_sdwa v184, v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_frexp_exp_i32_f32_sdwa v155, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_frexp_exp_i32_f64_e32 v34, v[0:1]
v_frexp_exp_i32_f64_e32 v210, s[0:1]
v_frexp_exp_i32_f64_e32 v202, -8
v_frexp_exp_i32_f64_e32 v198, 0xa3f72d5c
v_frexp_exp_i32_f64_e64 v0, v[162:163]
v_frexp_exp_i32_f64_e64 v0, v[162:163] div:2
v_frexp_exp_i32_f64_e64 v173, |v[142:143]|
v_frexp_exp_i32_f64_e64 v205, v[162:163] mul:2
v_frexp_exp_i32_f64_e64 v0, s[12:13] div:2
v_frexp_mant_f16_dpp v30, v13 dpp8:[0,0,0,0,0,6,1,0] fi:1
v_frexp_mant_f16_dpp v166, v0 dpp8:[0,0,0,0,0,0,0,0]
v_frexp_mant_f16_dpp v105, v104 quad_perm:[0,0,0,1] row_mask:0x8 bank_mask:0x2
v_frexp_mant_f16_dpp v222, -|v188| quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 bound_ctrl:1
v_frexp_mant_f16_e32 v177, v10
v_frexp_mant_f16_e32 v236, ttmp4
v_frexp_mant_f16_e32 v214, s40
v_frexp_mant_f16_e32 v57, 0x2800
v_frexp_mant_f16_e32 v48, -8
v_frexp_mant_f16_e64 v0, s0
v_frexp_mant_f16_e64 v0, s0 div:2
v_frexp_mant_f16_e64 v0, v140 div:2
v_frexp_mant_f16_e64 v141, v92
v_frexp_mant_f16_e64 v0, |v106| div:2
v_frexp_mant_f16_e64 v32, |s15|
v_frexp_mant_f32_dpp v75, v108 dpp8:[0,0,4,4,0,2,1,0]
v_frexp_mant_f32_dpp v230, v207 dpp8:[1,0,4,0,5,3,0,0] fi:1
v_frexp_mant_f32_dpp v60, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f32_dpp v129, v1 quad_perm:[1,1,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1 fi:1
v_frexp_mant_f32_dpp v146, v9 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_frexp_mant_f32_e32 v146, 0x1200
v_frexp_mant_f32_e32 v102, v7
v_frexp_mant_f32_e32 v177, s12
v_frexp_mant_f32_e64 v0, v48 div:2
v_frexp_mant_f32_e64 v182, s0
v_frexp_mant_f32_e64 v0, s84 div:2
v_frexp_mant_f32_e64 v0, v14
v_frexp_mant_f32_e64 v0, -v88
v_frexp_mant_f32_sdwa v85, v42 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_frexp_mant_f32_sdwa v21, -|v11| div:2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_frexp_mant_f64_e32 v[112:113], s[6:7]
v_frexp_mant_f64_e32 v[107:108], 0
v_frexp_mant_f64_e32 v[64:65], v[36:37]
v_frexp_mant_f64_e32 v[72:73], 1.0
v_frexp_mant_f64_e32 v[219:220], ttmp[10:11]
v_frexp_mant_f64_e64 v[0:1], s[0:1]
v_frexp_mant_f64_e64 v[96:97], v[56:57] div:2
v_frexp_mant_f64_e64 v[4:5], v[70:71]
v_frexp_mant_f64_e64 v[0:1], -v[186:187] mul:2
v_frexp_mant_f64_e64 v[1:2], -v[100:101] div:2
v_frexp_mant_f64_e64 v[0:1], |v[52:53]|
v_interp_mov_f32_e32 v106, p10, attr11.x
v_interp_mov_f32_e32 v136, p10, attr32.y
v_interp_mov_f32_e32 v214, p10, attr7.z
v_interp_mov_f32_e64 v0, p10, attr0.x
v_interp_mov_f32_e64 v0, p10, attr0.x div:2
v_interp_p1_f32_e32 v237, v34, attr0.x
v_interp_p1_f32_e32 v211, v226, attr19.z
v_interp_p1_f32_e32 v71, v239, attr3.w
v_interp_p1_f32_e32 v165, v0, attr11.y
v_interp_p1_f32_e64 v210, v118, attr0.x
v_interp_p1_f32_e64 v84, v32, attr0.x div:2
v_interp_p1ll_f16 v0, v184, attr17.z clamp
v_interp_p1ll_f16 v0, v92, attr6.y high
v_interp_p1ll_f16 v3, v250, attr0.x
v_interp_p1ll_f16 v135, |v122|, attr30.y div:2
v_interp_p1lv_f16 v151, v158, attr6.x, v170 high
v_interp_p1lv_f16 v0, v18, attr12.y, |v134| high
v_interp_p1lv_f16 v24, v178, attr6.y, v136 high
v_interp_p1lv_f16 v0, v80, attr0.x, v146
v_interp_p2_f16 v0, v142, attr30.y, v112 high
v_interp_p2_f16 v0, v94, attr6.w, v166 high
v_interp_p2_f16 v108, v184, attr0.x, |v142|
v_interp_p2_f16 v103, |v194|, attr6.z, v114 high
v_interp_p2_f16 v4, v166, attr16.x, v80
v_interp_p2_f32_e32 v100, v94, attr1.x
v_interp_p2_f32_e32 v172, v153, attr0.w
v_interp_p2_f32_e32 v54, v254, attr2.y
v_interp_p2_f32_e32 v31, v100, attr16.z
v_interp_p2_f32_e64 v4, v178, attr0.x
v_interp_p2_f32_e64 v0, v86, attr0.x mul:2
v_ldexp_f16_dpp v129, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ldexp_f16_dpp v5, v52, v163 dpp8:[1,5,7,5,0,6,7,6]
v_ldexp_f16_dpp v216, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v139, |v8|, v128 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_ldexp_f16_dpp v102, v4, v37 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_ldexp_f16_dpp v147, -|v112|, v35 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ldexp_f16_e32 v139, s54, v0
v_ldexp_f16_e32 v5, v12, v129
v_ldexp_f16_e32 v90, -10, v2
v_ldexp_f16_e32 v168, 21, v0
v_ldexp_f16_e32 v60, ttmp8, v0
v_ldexp_f16_e64 v12, s0, v10
v_ldexp_f16_e64 v0, v118, s0
v_ldexp_f16_e64 v54, s20, s12
v_ldexp_f16_e64 v0, |v192|, v2
v_ldexp_f16_e64 v0, v110, v67
v_ldexp_f16_e64 v7, ttmp8, s0
v_ldexp_f16_sdwa v222, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v131, |v63|, v223 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v238, v5, v112 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v97, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_ldexp_f16_sdwa v99, |v11|, v29 mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v24, v10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_ldexp_f32 v0, v128, s0 div:2
v_ldexp_f32 v5, v122, v10
v_ldexp_f32 v36, |v140|, 3 clamp
v_ldexp_f32 v0, 0x61a0000, s0
v_ldexp_f32 v189, v18, v152 div:2
v_ldexp_f32 v56, v98, s0
v_ldexp_f64 v[0:1], |v[126:127]|, v148 mul:4
v_ldexp_f64 v[0:1], v[120:121], v196 div:2
v_ldexp_f64 v[0:1], v[108:109], v164
v_ldexp_f64 v[0:1], v[166:167], v82 clamp
v_ldexp_f64 v[0:1], v[128:129], s0
v_ldexp_f64 v[10:11], v[16:17], s0 div:2
v_lerp_u8 v215, v140, v110, v92
v_lerp_u8 v0, s2, v156, s0
v_lerp_u8 v0, s0, v44, v0
v_lerp_u8 v0, v168, s0, v188
v_lerp_u8 v0, v0, s2, s0
v_lerp_u8 v0, s0, s0, s0
v_log_f16_dpp v17, v0 dpp8:[0,0,4,1,6,1,1,1] fi:1
v_log_f16_dpp v91, v60 dpp8:[0,0,0,1,2,0,0,0]
v_log_f16_dpp v2, v3 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xc
v_log_f16_e32 v74, v0
v_log_f16_e32 v250, 0x58
v_log_f16_e32 v234, s0
v_log_f16_e64 v1, |s40|
v_log_f16_e64 v4, v148
v_log_f16_e64 v63, s0 div:2
v_log_f16_e64 v0, 54 div:2
v_log_f16_e64 v127, v38 mul:4
v_log_f16_sdwa v187, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_log_f32_dpp v98, v48 dpp8:[1,1,4,3,0,0,2,0] fi:1
v_log_f32_dpp v248, v48 dpp8:[0,2,0,0,0,0,5,2]
v_log_f32_dpp v75, v108 quad_perm:[3,1,0,1] row_mask:0x0 bank_mask:0x0
v_log_f32_dpp v57, v5 row_shl:7 row_mask:0x0 bank_mask:0x8
v_log_f32_e32 v108, v2
v_log_f32_e32 v203, s0
v_log_f32_e32 v108, 0xa00
v_log_f32_e32 v149, ttmp8
v_log_f32_e32 v96, -4
v_log_f32_e64 v16, v102
v_log_f32_e64 v0, |v188| clamp
v_log_f32_e64 v0, s0
v_log_f32_e64 v0, v14 div:2
v_log_f32_e64 v0, 0x8c0f003c
v_log_f32_e64 v4, -v76 mul:2
v_log_f32_sdwa v85, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_lshl_add_u32 v108, v78, v98, s0
v_lshl_add_u32 v0, s0, s0, s0
v_lshl_add_u32 v4, v196, v182, v8
v_lshl_add_u32 v5, s102, v4, s0
v_lshl_add_u32 v0, v60, s0, s0
v_lshl_add_u32 v0, s0, v68, v168
v_lshl_or_b32 v59, v78, v78, s0
v_lshl_or_b32 v0, v88, s5, s0
v_lshl_or_b32 v0, s0, v158, s0
v_lshl_or_b32 v64, v112, v100, 64
v_lshl_or_b32 v187, v70, v78, v196
v_lshl_or_b32 v0, s0, s0, v66
v_lshlrev_b16 v0, s0, s0 op_sel:[1,0,0]
v_lshlrev_b16 v74, v78, v30 op_sel:[1,0,0] clamp
v_lshlrev_b16 v0, s0, v120
v_lshlrev_b16 v0, v190, v92
v_lshlrev_b16 v4, v10, s0
v_lshlrev_b16 v16, s0, s0
v_lshlrev_b32_dpp v209, v253, v128 dpp8:[4,1,2,4,2,4,4,0] fi:1
v_lshlrev_b32_dpp v12, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshlrev_b32_dpp v174, v0, v0 dpp8:[0,0,0,0,3,0,0,0]
v_lshlrev_b32_dpp v253, v152, v0 quad_perm:[0,0,1,0] row_mask:0x7 bank_mask:0x2 bound_ctrl:1 fi:1
v_lshlrev_b32_dpp v76, v32, v128 row_shr:1 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_lshlrev_b32_dpp v243, v1, v134 row_ror:12 row_mask:0x0 bank_mask:0x6
v_lshlrev_b32_e32 v140, s15, v128
v_lshlrev_b32_e32 v150, v0, v246
v_lshlrev_b32_e32 v177, 39, v189
v_lshlrev_b32_e32 v180, -13, v128
v_lshlrev_b32_e32 v185, 0.15915494, v5
v_lshlrev_b32_e64 v0, s20, v56
v_lshlrev_b32_e64 v24, s40, s0
v_lshlrev_b32_e64 v0, v120, v192
v_lshlrev_b32_e64 v0, v56, s0
v_lshlrev_b32_sdwa v77, v0, v18 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v149, v66, v128 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v4, v0, v129 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v183, v0, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v197, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v187, v0, sext(v0) clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_lshlrev_b64 v[0:1], v22, v[32:33]
v_lshlrev_b64 v[8:9], v124, s[0:1]
v_lshrrev_b16 v44, src_private_limit, v215
v_lshrrev_b16 v233, v102, s100
v_lshrrev_b16 v60, 0x1b0d, v138 op_sel:[1,1,1] clamp
v_lshrrev_b16 v0, s4, v128
v_lshrrev_b16 v145, v106, v50
v_lshrrev_b32_dpp v163, v12, v134 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_dpp v250, v22, v131 quad_perm:[0,2,2,0] row_mask:0x8 bank_mask:0xa bound_ctrl:1
v_lshrrev_b32_dpp v93, v9, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_lshrrev_b32_dpp v180, v173, v169 dpp8:[0,0,0,6,2,1,0,0]
v_lshrrev_b32_dpp v200, v0, v0 row_shr:4 row_mask:0xd bank_mask:0xe
v_lshrrev_b32_dpp v112, v1, v146 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xb bound_ctrl:1 fi:1
v_lshrrev_b32_e32 v36, 12, v86
v_lshrrev_b32_e32 v192, s0, v154
v_lshrrev_b32_e32 v129, v22, v114
v_lshrrev_b32_e32 v171, ttmp10, v0
v_lshrrev_b32_e32 v43, -4, v2
v_lshrrev_b32_e64 v0, s0, s0
v_lshrrev_b32_e64 v10, v108, s0
v_lshrrev_b32_e64 v4, v186, v38
v_lshrrev_b32_e64 v231, s0, v0
v_lshrrev_b32_e64 v0, v192, 6
v_lshrrev_b32_sdwa v138, v8, v132 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_lshrrev_b32_sdwa v36, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v118, sext(v7), v131 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_lshrrev_b32_sdwa v35, v1, sext(v130) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_lshrrev_b32_sdwa v89, v0, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v28, v0, v152 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_lshrrev_b64 v[7:8], v140, v[182:183]
v_lshrrev_b64 v[6:7], v21, 9
v_lshrrev_b64 v[0:1], v40, s[0:1]
v_lshrrev_b64 v[14:15], s0, v[58:59]
v_lshrrev_b64 v[0:1], exec_lo, v[104:105]
v_mad_i16 v182, v6, v106, s0
v_mad_i16 v20, s0, s0, s0
v_mad_i16 v0, s103, v176, v120
v_mad_i16 v0, v178, v134, v146
v_mad_i16 v9, v8, s0, s0
v_mad_i16 v197, v82, exec_lo, v2
v_mad_i32_i16 v0, v120, v86, v28
v_mad_i32_i16 v24, s0, v24, s0
v_mad_i32_i16 v0, v0, v178, s46
v_mad_i32_i16 v0, v36, v58, v138 op_sel:[1,1,1,0]
v_mad_i32_i16 v0, v116, s0, s0
v_mad_i32_i16 v0, 0xc5e, v166, s0 op_sel:[1,0,0,0]
v_mad_i32_i24 v0, s0, v34, v164
v_mad_i32_i24 v52, v12, v18, s0
v_mad_i32_i24 v0, v172, v186, v160
v_mad_i32_i24 v54, v58, s0, s0
v_mad_i32_i24 v11, s14, v148, s0
v_mad_i32_i24 v0, v106, s0, 64
v_mad_i64_i32 v[9:10], s89, v56, v128, v[192:193]
v_mad_i64_i32 v[0:1], s0, v196, v174, s[0:1]
v_mad_i64_i32 v[197:198], s56, v156, s1, v[112:113]
v_mad_i64_i32 v[12:13], s38, 26, v6, s[0:1]
v_mad_i64_i32 v[28:29], ttmp10, v34, s0, s[0:1]
v_mad_i64_i32 v[0:1], s0, s0, v48, v[94:95]
v_mad_u16 v106, v54, s0, s0
v_mad_u16 v0, v108, v72, s0
v_mad_u16 v0, v82, v136, v192 op_sel:[0,1,1,1] clamp
v_mad_u16 v0, s6, v6, v114
v_mad_u16 v0, s0, v16, s0 op_sel:[1,0,0,1]
v_mad_u16 v0, s0, v80, s0
v_mad_u32_u16 v1, v12, v8, s0
v_mad_u32_u16 v61, v46, v88, s0 op_sel:[0,0,1,0]
v_mad_u32_u16 v248, v152, v50, s0 op_sel:[1,0,0,0] clamp
v_mad_u32_u16 v0, 13, v110, s0 op_sel:[1,0,1,0] clamp
v_mad_u32_u16 v0, v192, s0, s0
v_mad_u32_u24 v0, s0, v48, v104
v_mad_u32_u24 v0, v132, s16, s0
v_mad_u32_u24 v101, v8, v174, s0
v_mad_u32_u24 v4, 0x2310c45b, s0, s0
v_mad_u32_u24 v0, v46, s37, v34
v_mad_u64_u32 v[3:4], s0, v134, s0, v[60:61]
v_mad_u64_u32 v[0:1], s0, v20, v84, s[0:1]
v_mad_u64_u32 v[0:1], s0, s0, v122, v[192:193]
v_mad_u64_u32 v[176:177], ttmp15, v60, v7, s[50:51]
v_mad_u64_u32 v[32:33], s92, v156, v160, v[76:77]
v_mad_u64_u32 v[137:138], s29, v196, s0, s[0:1] clamp
v_max3_f16 v0, s0, |s0|, v76
v_max3_f16 v8, v198, s3, v184
v_max3_f16 v0, s0, |v190|, s0 op_sel:[1,0,0,0]
v_max3_f16 v0, v38, v0, s0
v_max3_f16 v16, |v58|, |v144|, v16 op_sel:[1,1,1,0]
v_max3_f16 v92, v84, v112, v126
v_max3_f32 v6, s34, v131, v116 div:2
v_max3_f32 v124, -|s0|, |v186|, -v10 div:2
v_max3_f32 v0, v130, |s0|, v88
v_max3_f32 v0, v192, v98, s64 div:2
v_max3_f32 v0, v154, v196, |v78| div:2
v_max3_f32 v0, |s14|, s0, |s0|
v_max3_i16 v0, 23, s0, s0
v_max3_i16 v28, v184, v50, s0
v_max3_i16 v0, v138, s0, s0 op_sel:[0,0,1,1]
v_max3_i16 v0, v142, v60, v166 op_sel:[1,0,0,0]
v_max3_i16 v0, v44, s0, s0
v_max3_i16 v0, s0, v72, s0
v_max3_i32 v0, s0, 0, s0
v_max3_i32 v0, v186, v124, s0
v_max3_i32 v0, v26, s0, s0
v_max3_i32 v8, v196, v128, v194
v_max3_i32 v0, v188, s0, v162
v_max3_u16 v48, 0x9324, v100, s0 op_sel:[1,0,0,0]
v_max3_u16 v4, v130, v90, s25
v_max3_u16 v0, s0, v84, v118
v_max3_u16 v0, v90, s0, s0
v_max3_u16 v167, s0, s0, v36
v_max3_u16 v0, v44, v156, v86
v_max3_u32 v10, v160, v106, s0
v_max3_u32 v98, v54, v2, v20
v_max3_u32 v0, s0, s0, s0
v_max3_u32 v15, s0, v38, v58
v_max3_u32 v0, s0, v20, s0
v_max_f16_dpp v137, v0, v128 dpp8:[2,0,0,0,0,0,0,0] fi:1
v_max_f16_dpp v175, v0, v128 dpp8:[6,0,0,0,0,0,0,0]
v_max_f16_dpp v45, |v66|, v169 quad_perm:[2,0,1,1] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_max_f16_dpp v164, v26, v128 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_max_f16_dpp v70, v0, -v142 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0xc fi:1
v_max_f16_dpp v191, -v79, v2 quad_perm:[2,3,0,3] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_max_f16_e32 v203, 31, v226
v_max_f16_e32 v215, s0, v128
v_max_f16_e32 v15, v0, v30
v_max_f16_e32 v181, ttmp2, v132
v_max_f16_e32 v224, -7, v0
v_max_f16_e64 v247, |v4|, |v108|
v_max_f16_e64 v122, v196, |s0|
v_max_f16_e64 v0, v100, v47
v_max_f16_e64 v0, v156, s26
v_max_f16_e64 v178, v144, v100 div:2
v_max_f16_e64 v0, v186, v128 mul:2
v_max_f16_sdwa v177, -|s6|, -|v17| clamp mul:2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:WORD_0
v_max_f16_sdwa v184, v52, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v12, v0, v130 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v46, v16, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_max_f16_sdwa v87, |v217|, v227 clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v34, v230, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_max_f32_dpp v41, v0, v134 quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0xd
v_max_f32_dpp v31, v40, v49 dpp8:[0,0,0,0,0,0,1,0] fi:1
v_max_f32_dpp v32, v189, v5 dpp8:[5,6,1,6,2,0,0,0]
v_max_f32_dpp v87, |v0|, v58 quad_perm:[0,1,1,1] row_mask:0x3 bank_mask:0x4 fi:1
v_max_f32_dpp v63, -|v0|, v133 quad_perm:[3,2,3,1] row_mask:0x1 bank_mask:0xb
v_max_f32_dpp v246, v7, v88 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_max_f32_e32 v145, s0, v128
v_max_f32_e32 v22, 0x814a7cc, v158
v_max_f32_e32 v32, v0, v68
v_max_f32_e32 v137, ttmp12, v0
v_max_f32_e32 v236, 2.0, v190
v_max_f32_e64 v0, v190, s0
v_max_f32_e64 v0, v82, v114 div:2
v_max_f32_e64 v0, v186, v34
v_max_f32_e64 v5, |s15|, s0 div:2
v_max_f32_e64 v109, 22, v180
v_max_f32_e64 v48, -|v30|, -|v108| div:2
v_max_f32_sdwa v165, |v12|, |6| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_1
v_max_f32_sdwa v114, |v153|, -|v28| clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:WORD_0
v_max_f32_sdwa v170, v0, v135 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v162, -|v0|, s5 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_1
v_max_f32_sdwa v124, -v8, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_max_f32_sdwa v74, v0, -|v0| clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_f64 v[132:133], v[4:5], -|v[20:21]|
v_max_f64 v[0:1], |v[106:107]|, s[0:1]
v_max_f64 v[0:1], v[140:141], -s[0:1] div:2
v_max_f64 v[0:1], v[70:71], v[142:143]
v_max_f64 v[14:15], v[92:93], s[0:1] mul:2
v_max_f64 v[8:9], neg(2.0), s[0:1] mul:4
v_max_i16 v0, s0, s0
v_max_i16 v32, s0, v2
v_max_i16 v0, v0, s0
v_max_i16 v0, v134, v162
v_max_i16 v6, v4, s0 op_sel:[0,1,0]
v_max_i32_dpp v221, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max_i32_dpp v211, v234, v0 dpp8:[0,0,0,0,0,6,2,0]
v_max_i32_dpp v190, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v120, v181, v5 quad_perm:[0,2,2,1] row_mask:0x1 bank_mask:0x8 bound_ctrl:1 fi:1
v_max_i32_dpp v15, v0, v253 row_shl:1 row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v99, v37, v8 row_shl:13 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_max_i32_e32 v42, 14, v0
v_max_i32_e32 v200, s0, v0
v_max_i32_e32 v109, v12, v135
v_max_i32_e32 v98, -1.0, v92
v_max_i32_e32 v190, -15, v150
v_max_i32_e64 v0, s7, v150
v_max_i32_e64 v9, v24, v176
v_max_i32_e64 v123, s29, s0
v_max_i32_e64 v48, v56, s0
v_max_i32_e64 v191, 0xe00038d, v136
v_max_i32_sdwa v250, v179, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v109, v100, v30 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v137, v10, sext(v2) dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_max_i32_sdwa v235, sext(v52), v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_max_u16 v0, v144, v142
v_max_u16 v56, s0, v2
v_max_u16 v62, s0, s0
v_max_u16 v94, v118, s0
v_max_u16 v0, v106, s0 op_sel:[1,1,0]
v_max_u32_dpp v125, v52, v2 dpp8:[2,0,0,7,7,6,3,0]
v_max_u32_dpp v12, v0, v128 dpp8:[4,3,1,3,0,0,0,0] fi:1
v_max_u32_dpp v187, v188, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v139, v0, v0 quad_perm:[1,0,0,2] row_mask:0x0 bank_mask:0x0 fi:1
v_max_u32_dpp v176, v57, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_max_u32_dpp v175, v0, v40 quad_perm:[1,1,3,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_max_u32_e32 v205, ttmp9, v56
v_max_u32_e32 v13, s0, v128
v_max_u32_e32 v166, exec_lo, v0
v_max_u32_e32 v45, v0, v134
v_max_u32_e32 v50, 0x340000, v140
v_max_u32_e64 v1, s0, s0
v_max_u32_e64 v0, v26, v62
v_max_u32_e64 v117, v26, s0
v_max_u32_e64 v0, s44, v120
v_max_u32_sdwa v226, v15, v81 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_sdwa v135, v31, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_u32_sdwa v111, sext(v28), sext(v0) dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:BYTE_0
v_max_u32_sdwa v216, v40, sext(v152) dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_mbcnt_hi_u32_b32 v0, s0, s0
v_mbcnt_hi_u32_b32 v212, v176, v76
v_mbcnt_hi_u32_b32 v34, s88, v186
v_mbcnt_hi_u32_b32 v0, v186, s0
v_mbcnt_lo_u32_b32 v84, v154, v162
v_mbcnt_lo_u32_b32 v0, s0, s0
v_mbcnt_lo_u32_b32 v78, s0, v130
v_mbcnt_lo_u32_b32 v0, v172, s0
v_med3_f16 v40, v98, s0, s0 op_sel:[1,1,1,1]
v_med3_f16 v14, s60, v10, |v54| op_sel:[0,0,1,0]
v_med3_f16 v14, v0, -v192, |v112| op_sel:[1,0,1,0]
v_med3_f16 v0, v164, v20, s0
v_med3_f16 v122, v154, s0, s0 op_sel:[1,1,0,0] div:2
v_med3_f16 v0, -1, v158, v36 mul:2
v_med3_f32 v20, v32, |v170|, |s0|
v_med3_f32 v0, s0, v74, v112
v_med3_f32 v0, v88, s0, |s0| div:2
v_med3_f32 v0, v60, v144, s0
v_med3_f32 v40, v0, v114, v86
v_med3_f32 v15, -|v196|, v22, -|v75| clamp div:2
v_med3_i16 v5, v158, s0, s0
v_med3_i16 v0, v6, s0, v72
v_med3_i16 v0, s0, v6, s0
v_med3_i16 v0, s82, 28, v107
v_med3_i16 v0, v126, v36, s3
v_med3_i16 v0, v162, v166, s65 op_sel:[0,1,1,0]
v_med3_i32 v0, v156, v10, v56
v_med3_i32 v2, v170, s0, s0
v_med3_i32 v0, v132, v120, s0
v_med3_i32 v4, ttmp8, s0, s0
v_med3_i32 v4, s34, v158, s39
v_med3_i32 v0, s0, s0, s0
v_med3_u16 v9, v106, s0, s0
v_med3_u16 v0, v46, v192, s0
v_med3_u16 v0, s4, v42, v182
v_med3_u16 v102, s32, s0, s0
v_med3_u16 v0, s0, v148, s0
v_med3_u16 v0, v6, v118, v182
v_med3_u32 v6, v30, s0, s0
v_med3_u32 v0, 4.0, v72, v166
v_med3_u32 v0, s7, v148, 51
v_med3_u32 v0, s0, s0, v196
v_med3_u32 v52, 0xca, s0, s0
v_med3_u32 v0, s0, v82, s0
v_min3_f16 v58, v24, v82, |v100| op_sel:[0,0,1,1] clamp div:2
v_min3_f16 v80, v71, v196, s0
v_min3_f16 v11, s0, -v86, s0
v_min3_f16 v0, v0, v24, v150
v_min3_f16 v90, -|v62|, -|v58|, v188 op_sel:[1,1,1,1]
v_min3_f16 v201, s14, s0, s0
v_min3_f32 v0, v96, v172, v190 div:2
v_min3_f32 v0, v74, |s0|, |s0|
v_min3_f32 v187, s0, s0, s0 div:2
v_min3_f32 v5, v6, v60, |s0|
v_min3_f32 v0, v132, s0, s0
v_min3_f32 v0, neg(40), |v118|, v108 div:2
v_min3_i16 v114, v174, v106, s0
v_min3_i16 v0, v94, s0, s0
v_min3_i16 v0, v116, s0, v180
v_min3_i16 v64, v10, v14, v144 op_sel:[0,1,0,1]
v_min3_i16 v0, s29, v70, v158 op_sel:[1,1,0,0]
v_min3_i16 v0, s32, s0, s0
v_min3_i32 v0, v0, s5, v142
v_min3_i32 v0, v82, s0, s0
v_min3_i32 v148, v52, 5, v30
v_min3_i32 v122, v190, v34, s0
v_min3_i32 v0, s0, v188, s0
v_min3_i32 v0, s0, v40, v78
v_min3_u16 v0, 0x2400, s0, s0
v_min3_u16 v0, s0, s0, s0
v_min3_u16 v0, v34, s16, s0
v_min3_u16 v0, v186, s0, v0
v_min3_u16 v0, v194, v20, s0
v_min3_u32 v0, v18, v6, v64
v_min3_u32 v0, v198, s43, v68
v_min3_u32 v0, v56, s0, s0
v_min3_u32 v0, v46, v16, s0
v_min3_u32 v63, s16, v74, v120
v_min_f16_dpp v45, v0, v1 dpp8:[0,3,0,0,0,0,4,0] fi:1
v_min_f16_dpp v76, -|v0|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_f16_dpp v250, v40, v144 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_f16_dpp v207, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_min_f16_dpp v250, v86, v87 dpp8:[2,3,0,0,2,0,4,1]
v_min_f16_dpp v165, v15, v213 row_ror:14 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_f16_e32 v21, vcc_hi, v0
v_min_f16_e32 v55, s0, v0
v_min_f16_e32 v180, -14, v128
v_min_f16_e32 v139, 7, v128
v_min_f16_e32 v71, ttmp7, v128
v_min_f16_e32 v113, v114, v132
v_min_f16_e64 v207, v150, s0 mul:2
v_min_f16_e64 v0, v0, v176
v_min_f16_e64 v14, s8, s0
v_min_f16_e64 v18, 4, |s0|
v_min_f16_e64 v0, s0, v72
v_min_f16_e64 v0, v32, |s88|
v_min_f16_sdwa v56, v32, v134 clamp mul:2 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v193, s29, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f16_sdwa v134, v0, v128 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v46, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v64, -v0, v159 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v138, v0, v0 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:BYTE_0
v_min_f32_dpp v198, v0, v0 quad_perm:[0,1,2,2] row_mask:0x3 bank_mask:0x8
v_min_f32_dpp v55, -|v92|, v7 quad_perm:[0,0,3,0] row_mask:0x2 bank_mask:0x4
v_min_f32_dpp v137, |v0|, v169 quad_perm:[2,0,2,0] row_mask:0x3 bank_mask:0xa bound_ctrl:1
v_min_f32_dpp v164, v13, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_f32_dpp v42, v0, v0 dpp8:[2,4,4,3,2,1,0,0]
v_min_f32_dpp v225, -v60, v34 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x9 fi:1
v_min_f32_e32 v87, s0, v0
v_min_f32_e32 v119, v0, v128
v_min_f32_e32 v141, 0x9900, v128
v_min_f32_e32 v101, src_vccz, v128
v_min_f32_e32 v3, -5, v4
v_min_f32_e64 v44, v74, v0
v_min_f32_e64 v0, |v84|, v138 clamp mul:4
v_min_f32_e64 v16, |-14|, |s0|
v_min_f32_e64 v164, v60, s0 div:2
v_min_f32_e64 v0, -|s0|, -|s0| mul:2
v_min_f32_e64 v0, |v68|, v60
v_min_f32_sdwa v142, v0, v128 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v20, v149, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v187, v6, v238 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_min_f32_sdwa v249, v0, |v24| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_min_f32_sdwa v191, v0, |v128| dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_min_f32_sdwa v176, v242, 4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f64 v[69:70], v[0:1], v[154:155] div:2
v_min_f64 v[0:1], v[142:143], v[30:31]
v_min_f64 v[0:1], v[14:15], |v[10:11]|
v_min_f64 v[0:1], v[34:35], s[6:7]
v_min_f64 v[152:153], |v[168:169]|, |s[0:1]|
v_min_f64 v[0:1], v[130:131], s[0:1] div:2
v_min_i16 v84, v168, s0
v_min_i16 v0, ttmp12, v58
v_min_i16 v136, v36, v4
v_min_i16 v137, s86, v194
v_min_i16 v0, v58, s0 op_sel:[0,0,1] clamp
v_min_i32_dpp v227, v0, v128 dpp8:[0,0,0,3,6,0,0,0] fi:1
v_min_i32_dpp v145, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_min_i32_dpp v184, v0, v66 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i32_dpp v79, v64, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_i32_dpp v144, v0, v211 quad_perm:[1,2,2,0] row_mask:0x6 bank_mask:0xa fi:1
v_min_i32_dpp v147, v0, v59 row_shl:6 row_mask:0x8 bank_mask:0xe fi:1
v_min_i32_e32 v162, s48, v148
v_min_i32_e32 v27, 31, v4
v_min_i32_e32 v145, v0, v6
v_min_i32_e32 v248, ttmp6, v128
v_min_i32_e32 v82, -2, v0
v_min_i32_e64 v66, s0, s0
v_min_i32_e64 v0, v162, v198
v_min_i32_e64 v117, v188, 13
v_min_i32_e64 v0, v86, s0
v_min_i32_e64 v0, s0, v8
v_min_i32_e64 v0, 0x19005000, s0
v_min_i32_sdwa v224, v3, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v130, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_min_i32_sdwa v154, v0, sext(v0) clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_min_i32_sdwa v181, v40, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_i32_sdwa v254, v10, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
v_min_i32_sdwa v79, v52, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_u16 v236, v0, v7
v_min_u16 v0, s0, s0 op_sel:[0,1,0]
v_min_u16 v215, v174, s0 op_sel:[1,0,0]
v_min_u16 v0, s0, s0
v_min_u16 v0, v2, s0
v_min_u32_dpp v78, v0, v18 quad_perm:[1,2,3,0] row_mask:0x0 bank_mask:0x0
v_min_u32_dpp v186, v0, v39 dpp8:[3,0,0,0,7,4,4,7]
v_min_u32_dpp v236, v6, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_u32_dpp v253, v102, v162 row_shl:12 row_mask:0xc bank_mask:0x3 bound_ctrl:1 fi:1
v_min_u32_dpp v130, v137, v4 quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_u32_dpp v24, v100, v128 quad_perm:[0,3,3,0] row_mask:0xf bank_mask:0x5 bound_ctrl:1 fi:1
v_min_u32_e32 v87, 0x56, v128
v_min_u32_e32 v250, v0, v131
v_min_u32_e32 v227, s20, v2
v_min_u32_e32 v114, ttmp4, v130
v_min_u32_e32 v198, m0, v29
v_min_u32_e64 v254, v98, v14
v_min_u32_e64 v0, s0, v192
v_min_u32_e64 v0, v40, s0
v_min_u32_e64 v0, 0x9ad00, 0
v_min_u32_sdwa v116, v0, sext(v128) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_min_u32_sdwa v225, v4, v135 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_min_u32_sdwa v54, sext(v0), v159 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:WORD_0
v_min_u32_sdwa v12, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_min_u32_sdwa v166, v0, v40 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v34, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_mov_b32_dpp v42, v32 dpp8:[4,0,0,1,0,0,1,1] fi:1
v_mov_b32_dpp v254, v238 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mov_b32_dpp v251, v32 quad_perm:[2,1,1,3] row_mask:0x3 bank_mask:0x4 bound_ctrl:1 fi:1
v_mov_b32_dpp v61, v187 row_xmask:11 row_mask:0x1 bank_mask:0x0 bound_ctrl:1 fi:1
v_mov_b32_dpp v37, v233 dpp8:[0,6,0,0,0,0,0,0]
v_mov_b32_dpp v175, v252 quad_perm:[0,0,3,2] row_mask:0x0 bank_mask:0x0 fi:1
v_mov_b32_e32 v51, 0xfb4406a0
v_mov_b32_e32 v61, s19
v_mov_b32_e32 v183, v0
v_mov_b32_e32 v223, ttmp13
v_mov_b32_e32 v98, -4.0
v_mov_b32_e64 v106, 1.0
v_mov_b32_e64 v160, v142
v_mov_b32_e64 v0, s0
v_mov_b32_e64 v0, src_private_limit
v_mov_b32_sdwa v143, v108 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mov_b32_sdwa v172, sext(v24) dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1
v_mov_b32_sdwa v22, v202 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_movreld_b32_dpp v176, v13 dpp8:[3,0,0,0,0,2,1,2] fi:1
v_movreld_b32_dpp v250, v0 dpp8:[0,2,0,0,0,0,0,0]
v_movreld_b32_dpp v38, v26 quad_perm:[1,3,0,0] row_mask:0x1 bank_mask:0xc
v_movreld_b32_dpp v15, v217 quad_perm:[2,2,3,1] row_mask:0xd bank_mask:0xe fi:1
v_movreld_b32_e32 v37, v98
v_movreld_b32_e32 v133, s0
v_movreld_b32_e32 v10, 52
v_movreld_b32_e64 v0, v74
v_movreld_b32_e64 v0, s0
v_movreld_b32_e64 v0, 16
v_movrels_b32_dpp v111, v65 dpp8:[0,1,0,4,3,0,6,0] fi:1
v_movrels_b32_dpp v54, v52 dpp8:[7,0,0,4,1,6,0,0]
v_movrels_b32_dpp v105, v8 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6
v_movrels_b32_e32 v98, v195
v_movrels_b32_e64 v0, v42
v_movrelsd_2_b32_dpp v56, v40 dpp8:[4,6,0,4,7,1,6,0] fi:1
v_movrelsd_2_b32_dpp v69, v0 dpp8:[0,0,0,0,0,0,0,0]
v_movrelsd_2_b32_dpp v75, v0 quad_perm:[0,1,3,3] row_mask:0x0 bank_mask:0x0
v_movrelsd_2_b32_dpp v218, v12 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_movrelsd_2_b32_e32 v231, v157
v_movrelsd_2_b32_e64 v99, v95
v_movrelsd_2_b32_sdwa v82, v175 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
v_movrelsd_b32_dpp v179, v20 dpp8:[5,6,3,6,0,0,5,0]
v_movrelsd_b32_dpp v207, v165 dpp8:[7,0,0,0,0,0,3,0] fi:1
v_movrelsd_b32_dpp v11, v0 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x5
v_movrelsd_b32_e32 v66, v0
v_movrelsd_b32_e64 v0, v122
v_mqsad_pk_u16_u8 v[0:1], v[8:9], v78, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], s[0:1], v184, v[108:109]
v_mqsad_pk_u16_u8 v[0:1], v[162:163], s0, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[116:117], v180, v[178:179]
v_mqsad_u32_u8 v[0:3], v[0:1], v98, v[60:63]
v_mqsad_u32_u8 v[0:3], s[0:1], v172, v[132:135]
v_mqsad_u32_u8 v[206:209], 0x5e030074, v150, v[122:125]
v_mqsad_u32_u8 v[227:230], -4, v126, v[176:179]
v_mqsad_u32_u8 v[11:14], exec, v194, v[126:129]
v_msad_u8 v0, v84, v14, s0
v_msad_u8 v0, v92, v128, v78
v_msad_u8 v3, v150, s6, s0
v_msad_u8 v0, s0, s0, s0
v_msad_u8 v94, s98, v44, s0
v_mul_f16_dpp v69, v0, v38 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_f16_dpp v75, -|v4|, -v152 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f16_dpp v91, v0, v187 dpp8:[0,0,0,0,0,2,1,0]
v_mul_f16_dpp v58, v0, v128 quad_perm:[3,2,0,0] row_mask:0x1 bank_mask:0x7
v_mul_f16_dpp v172, |v14|, v128 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f16_dpp v72, -v8, -v7 row_shl:8 row_mask:0x1 bank_mask:0x4 fi:1
v_mul_f16_e32 v21, s3, v174
v_mul_f16_e32 v121, v0, v5
v_mul_f16_e32 v26, 22, v2
v_mul_f16_e32 v159, exec_lo, v0
v_mul_f16_e32 v168, ttmp0, v0
v_mul_f16_e32 v129, 1.0, v184
v_mul_f16_e64 v104, v72, v108
v_mul_f16_e64 v120, s0, s0
v_mul_f16_e64 v0, s0, s0 div:2
v_mul_f16_e64 v212, -v196, -v54 div:2
v_mul_f16_e64 v0, v112, v94 div:2
v_mul_f16_e64 v219, v66, s0 div:2
v_mul_f16_sdwa v147, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v204, v27, -|9| clamp mul:4 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_1
v_mul_f16_sdwa v31, -v0, v128 clamp div:2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v42, v4, |v142| clamp mul:4 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v247, -v96, |v22| clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v119, -|v51|, v3 clamp div:2 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_mul_f32_dpp v177, v0, v14 dpp8:[0,0,0,0,2,4,2,0] fi:1
v_mul_f32_dpp v162, v0, v128 dpp8:[6,7,6,0,0,0,0,0]
v_mul_f32_dpp v13, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_dpp v250, v0, v140 quad_perm:[0,2,1,3] row_mask:0x6 bank_mask:0xe fi:1
v_mul_f32_dpp v76, -|v170|, v154 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_mul_f32_dpp v15, v0, v174 row_shr:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f32_e32 v191, s43, v152
v_mul_f32_e32 v206, 0x3026, v6
v_mul_f32_e32 v84, v0, v4
v_mul_f32_e32 v27, ttmp2, v0
v_mul_f32_e32 v156, 1.0, v128
v_mul_f32_e64 v34, v74, |v188| clamp div:2
v_mul_f32_e64 v7, v118, |v142| div:2
v_mul_f32_e64 v107, |0x5740d4a|, |v178|
v_mul_f32_e64 v0, v186, s0 mul:2
v_mul_f32_e64 v1, s8, v132
v_mul_f32_e64 v43, s40, |v88|
v_mul_f32_sdwa v205, v73, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v85, |v0|, -v0 div:2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_f32_sdwa v41, v0, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_mul_f32_sdwa v26, v0, v128 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v171, v110, -v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v252, v14, v153 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_f64 v[251:252], s[60:61], s[14:15] mul:4
v_mul_f64 v[0:1], v[8:9], s[0:1]
v_mul_f64 v[96:97], |33|, s[30:31]
v_mul_f64 v[0:1], 1.0, |v[154:155]|
v_mul_f64 v[0:1], v[92:93], |s[0:1]| div:2
v_mul_f64 v[0:1], v[106:107], |61|
v_mul_hi_i32 v0, s52, s0
v_mul_hi_i32 v0, s0, v192
v_mul_hi_i32 v0, v156, s58
v_mul_hi_i32 v40, v86, v78
v_mul_hi_i32_i24_dpp v255, v0, v228 quad_perm:[3,3,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_hi_i32_i24_dpp v115, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_i32_i24_dpp v90, v14, v128 dpp8:[0,6,1,5,0,6,1,6] fi:1
v_mul_hi_i32_i24_dpp v16, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_mul_hi_i32_i24_dpp v9, v183, v6 quad_perm:[1,0,1,0] row_mask:0x0 bank_mask:0x6 fi:1
v_mul_hi_i32_i24_dpp v165, v24, v132 quad_perm:[1,3,1,2] row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_mul_hi_i32_i24_e32 v13, s9, v128
v_mul_hi_i32_i24_e32 v50, 0x2c050800, v131
v_mul_hi_i32_i24_e32 v222, v0, v132
v_mul_hi_i32_i24_e32 v59, m0, v138
v_mul_hi_i32_i24_e32 v195, ttmp2, v139
v_mul_hi_i32_i24_e64 v0, v192, v174
v_mul_hi_i32_i24_e64 v7, 0x4700, v12
v_mul_hi_i32_i24_e64 v0, s0, v24
v_mul_hi_i32_i24_e64 v0, s0, s2
v_mul_hi_i32_i24_e64 v0, v132, s0
v_mul_hi_i32_i24_sdwa v251, v54, sext(v0) clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v91, sext(v16), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v162, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v250, v9, v195 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_hi_i32_i24_sdwa v137, v66, v0 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v174, v0, v211 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_hi_u32 v96, v72, s1
v_mul_hi_u32 v11, s0, s0
v_mul_hi_u32 v0, 0x10000000, v26
v_mul_hi_u32 v0, s0, v130
v_mul_hi_u32 v232, v140, v182
v_mul_hi_u32_u24_dpp v254, v40, v131 dpp8:[0,1,0,0,0,0,4,6] fi:1
v_mul_hi_u32_u24_dpp v167, v0, v18 dpp8:[6,3,1,4,2,0,0,0]
v_mul_hi_u32_u24_dpp v81, v4, v128 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_u32_u24_dpp v237, v219, v135 quad_perm:[2,2,2,1] row_mask:0x0 bank_mask:0x0 fi:1
v_mul_hi_u32_u24_dpp v83, v42, v161 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_mul_hi_u32_u24_e32 v36, s78, v130
v_mul_hi_u32_u24_e32 v239, v5, v29
v_mul_hi_u32_u24_e32 v173, 60, v54
v_mul_hi_u32_u24_e32 v181, -11, v128
v_mul_hi_u32_u24_e32 v173, ttmp8, v0
v_mul_hi_u32_u24_e32 v116, exec_hi, v58
v_mul_hi_u32_u24_e64 v0, v54, s0
v_mul_hi_u32_u24_e64 v0, s12, v0
v_mul_hi_u32_u24_e64 v199, v136, v14
v_mul_hi_u32_u24_e64 v0, s5, s0
v_mul_hi_u32_u24_sdwa v215, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v186, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v188, v229, v0 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v158, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v53, v8, v134 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v78, sext(v0), v170 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_i32_i24_dpp v80, v0, v128 dpp8:[0,0,0,6,0,4,5,2]
v_mul_i32_i24_dpp v68, v62, v128 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0xc
v_mul_i32_i24_dpp v252, v160, v0 dpp8:[0,0,4,6,0,0,0,0] fi:1
v_mul_i32_i24_dpp v22, v24, v1 quad_perm:[0,2,2,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1 fi:1
v_mul_i32_i24_dpp v228, v104, v3 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_i32_i24_dpp v189, v18, v2 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 fi:1
v_mul_i32_i24_e32 v63, s8, v128
v_mul_i32_i24_e32 v211, 0xf8000ba2, v128
v_mul_i32_i24_e32 v165, v113, v4
v_mul_i32_i24_e32 v62, ttmp7, v142
v_mul_i32_i24_e32 v80, src_lds_direct, v0
v_mul_i32_i24_e64 v0, v162, v192
v_mul_i32_i24_e64 v0, v0, 0
v_mul_i32_i24_e64 v0, s0, v194
v_mul_i32_i24_e64 v0, v0, s0
v_mul_i32_i24_e64 v0, 0xed0034, v36
v_mul_i32_i24_sdwa v186, v36, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v82, v0, sext(v118) dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_i32_i24_sdwa v215, v0, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v172, sext(s4), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_i32_i24_sdwa v49, sext(v0), v6 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v160, v0, v12 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_dpp v90, v16, v20 quad_perm:[3,3,1,0] row_mask:0x7 bank_mask:0x2 fi:1
v_mul_legacy_f32_dpp v125, v82, v172 dpp8:[0,1,0,0,0,0,1,0]
v_mul_legacy_f32_dpp v230, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v64, v0, v0 dpp8:[0,0,0,4,0,0,0,0] fi:1
v_mul_legacy_f32_dpp v15, -|v68|, |v148| quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_mul_legacy_f32_dpp v1, -v15, v167 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_legacy_f32_e32 v68, s0, v0
v_mul_legacy_f32_e32 v65, v11, v131
v_mul_legacy_f32_e32 v150, 6, v224
v_mul_legacy_f32_e32 v30, src_shared_base, v128
v_mul_legacy_f32_e32 v253, vcc_lo, v128
v_mul_legacy_f32_e64 v0, v36, v156
v_mul_legacy_f32_e64 v238, -v122, v190 div:2
v_mul_legacy_f32_e64 v0, v60, s0 div:2
v_mul_legacy_f32_e64 v0, v104, s0
v_mul_legacy_f32_e64 v0, 0xd63a0000, v96 mul:4
v_mul_legacy_f32_e64 v117, v176, |v40|
v_mul_legacy_f32_sdwa v185, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v207, v36, -v2 div:2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:BYTE_1
v_mul_legacy_f32_sdwa v142, v0, v0 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v51, v4, v6 clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v190, v0, v128 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v115, v0, |v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u16 v108, -8, v2
v_mul_lo_u16 v7, v24, v38
v_mul_lo_u16 v0, v96, s0
v_mul_lo_u16 v199, s0, v82
v_mul_lo_u16 v11, s4, s0
v_mul_lo_u16 v60, s0, v96 op_sel:[1,1,1] clamp
v_mul_lo_u32 v32, v186, v128
v_mul_lo_u32 v52, s1, v2
v_mul_lo_u32 v0, v182, s0
v_mul_lo_u32 v0, ttmp1, v46
v_mul_lo_u32 v11, -9, s0
v_mul_lo_u32 v106, s4, s0
v_mul_u32_u24_dpp v36, v0, v0 quad_perm:[2,2,0,0] row_mask:0xc bank_mask:0xf
v_mul_u32_u24_dpp v205, v98, v132 dpp8:[4,0,0,0,0,0,3,0]
v_mul_u32_u24_dpp v85, v138, v14 dpp8:[0,4,2,2,3,6,5,5] fi:1
v_mul_u32_u24_dpp v84, v13, v154 row_shl:14 row_mask:0xf bank_mask:0x3 bound_ctrl:1
v_mul_u32_u24_dpp v235, v29, v138 quad_perm:[2,2,3,1] row_mask:0x6 bank_mask:0x0 bound_ctrl:1
v_mul_u32_u24_dpp v43, v0, v134 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_u32_u24_e32 v132, s0, v0
v_mul_u32_u24_e32 v180, src_scc, v141
v_mul_u32_u24_e32 v251, 0x14004285, v0
v_mul_u32_u24_e32 v100, v3, v234
v_mul_u32_u24_e32 v168, m0, v128
v_mul_u32_u24_e64 v36, -14, s59
v_mul_u32_u24_e64 v0, v14, s0
v_mul_u32_u24_e64 v0, v34, v128
v_mul_u32_u24_e64 v0, s5, s0
v_mul_u32_u24_e64 v40, s7, v150
v_mul_u32_u24_sdwa v77, v9, v106 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v164, sext(v0), v0 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v92, v6, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v66, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_mullit_f32 v0, v148, v172, |v186|
v_mullit_f32 v15, ttmp14, s0, |s0|
v_mullit_f32 v0, s0, s0, s0
v_mullit_f32 v14, |s0|, v40, s0 div:2
v_mullit_f32 v104, v22, v86, s0
v_mullit_f32 v0, v106, v80, v92
v_nop dpp8:[0,0,0,0,0,0,6,0]
v_nop
v_nop quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x1 bound_ctrl:1
v_nop dpp8:[0,0,0,0,0,2,2,0] fi:1
v_nop quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_not_b32_dpp v194, v154 quad_perm:[2,2,1,0] row_mask:0x0 bank_mask:0xc
v_not_b32_dpp v9, v36 dpp8:[6,0,0,4,3,0,7,3] fi:1
v_not_b32_dpp v76, v0 quad_perm:[3,1,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1 fi:1
v_not_b32_dpp v1, v0 dpp8:[0,0,0,2,0,6,1,5]
v_not_b32_dpp v224, v0 quad_perm:[3,2,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_not_b32_dpp v115, v24 row_shl:8 row_mask:0xe bank_mask:0xc bound_ctrl:1
v_not_b32_e32 v136, s48
v_not_b32_e32 v74, vcc_lo
v_not_b32_e32 v204, v90
v_not_b32_e32 v181, 0x5e
v_not_b32_e32 v73, ttmp3
v_not_b32_e64 v0, s12
v_not_b32_e64 v168, v120
v_not_b32_sdwa v206, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_not_b32_sdwa v71, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
v_or3_b32 v0, s32, v28, s0
v_or3_b32 v12, v122, v116, s0
v_or3_b32 v0, s0, s0, s0
v_or3_b32 v0, v192, s5, v134
v_or3_b32 v0, v120, v88, v56
v_or3_b32 v0, v138, s0, s0
v_or_b32_dpp v20, v27, v88 dpp8:[2,1,1,0,0,0,0,0]
v_or_b32_dpp v219, v14, v153 dpp8:[0,5,0,3,0,0,2,1] fi:1
v_or_b32_dpp v244, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v225, v46, v132 quad_perm:[1,1,2,2] row_mask:0x5 bank_mask:0x0 bound_ctrl:1 fi:1
v_or_b32_dpp v90, v0, v140 quad_perm:[1,0,3,1] row_mask:0x9 bank_mask:0x5 fi:1
v_or_b32_dpp v29, v241, v0 row_shr:2 row_mask:0xa bank_mask:0x5 bound_ctrl:1
v_or_b32_e32 v177, s0, v0
v_or_b32_e32 v102, 0x800, v132
v_or_b32_e32 v125, 2.0, v0
v_or_b32_e32 v20, v0, v230
v_or_b32_e32 v201, ttmp3, v0
v_or_b32_e32 v62, src_shared_limit, v177
v_or_b32_e64 v1, s16, s0
v_or_b32_e64 v0, v10, v174
v_or_b32_e64 v0, s12, v154
v_or_b32_e64 v6, 51, v174
v_or_b32_e64 v64, v128, s0
v_or_b32_sdwa v23, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v167, v0, sext(v24) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_or_b32_sdwa v239, v16, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v166, sext(v4), v93 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:DWORD
v_or_b32_sdwa v119, v0, v0 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v84, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_pack_b32_f16 v0, |v148|, |v158| op_sel:[1,0,0]
v_pack_b32_f16 v0, s56, v8
v_pack_b32_f16 v0, 0x2d20, s0
v_pack_b32_f16 v163, |v20|, s0 op_sel:[1,1,1]
v_pack_b32_f16 v0, v156, v18
v_pack_b32_f16 v60, v10, v8 op_sel:[1,0,1]
v_perm_b32 v0, v112, s0, v68
v_perm_b32 v16, v78, v12, v136
v_perm_b32 v0, s8, s0, v62
v_perm_b32 v237, s0, v0, s0
v_perm_b32 v48, s11, s0, s0
v_perm_b32 v32, v24, v90, s0
v_permlane16_b32 v0, v26, s0, s0
v_permlane16_b32 v40, v34, s0, s0 op_sel:[1,0]
v_permlanex16_b32 v0, v180, s0, s0
v_pipeflush
v_pk_add_f16 v0, v84, v132 op_sel_hi:[0,0]
v_pk_add_f16 v0, v178, v110 op_sel:[0,1]
v_pk_add_f16 v118, s0, v58 op_sel:[0,1] neg_hi:[1,1]
v_pk_add_f16 v0, v32, s0 op_sel_hi:[0,0]
v_pk_add_f16 v24, v78, v142
v_pk_add_f16 v152, v56, v6 op_sel:[0,1] op_sel_hi:[0,0] clamp
v_pk_add_i16 v0, v50, s5 op_sel_hi:[0,0]
v_pk_add_i16 v38, v94, v132 op_sel_hi:[0,0]
v_pk_add_i16 v8, s0, v46 op_sel:[1,0] neg_hi:[0,1]
v_pk_add_i16 v28, v104, v124 op_sel_hi:[0,1] neg_lo:[0,1]
v_pk_add_i16 v12, v186, v176 neg_hi:[0,1]
v_pk_add_i16 v0, v82, s28
v_pk_add_u16 v0, s0, v140 op_sel_hi:[0,0]
v_pk_add_u16 v7, v0, v110 op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_add_u16 v60, v70, v130 op_sel_hi:[0,0]
v_pk_add_u16 v0, s0, s0
v_pk_add_u16 v0, v86, v112 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[1,0] clamp
v_pk_add_u16 v0, v0, s3
v_pk_ashrrev_i16 v4, s0, s0 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v230, v86, s0 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v0, v56, v14 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v4, s0, s0
v_pk_ashrrev_i16 v0, s48, v66 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v10, s0, v70
v_pk_fma_f16 v0, 0x6c0000, v134, s0 op_sel:[1,0,0] op_sel_hi:[1,1,0] neg_hi:[0,1,1] clamp
v_pk_fma_f16 v0, -3, v56, v122 op_sel:[1,1,0] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_fma_f16 v0, v62, v12, s0 op_sel:[0,1,0]
v_pk_fma_f16 v62, s20, v130, v62 op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_hi:[1,0,1] clamp
v_pk_fma_f16 v111, v162, s0, v166 op_sel_hi:[0,0,0]
v_pk_fma_f16 v108, 31, v28, v118 op_sel_hi:[0,0,0]
v_pk_fmac_f16 v163, s104, v22
v_pk_fmac_f16 v39, 0x5e00, v0
v_pk_fmac_f16 v85, v59, v20
v_pk_fmac_f16 v229, -10, v58
v_pk_fmac_f16 v13, vcc_lo, v0
v_pk_fmac_f16 v151, ttmp0, v249
v_pk_fmac_f16_dpp v15, v0, v2 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_pk_fmac_f16_dpp v200, v20, |v155| row_xmask:14 row_mask:0x0 bank_mask:0x2 fi:1
v_pk_fmac_f16_dpp v42, v126, v0 dpp8:[0,7,5,1,3,0,3,0]
v_pk_fmac_f16_dpp v120, v193, v150 dpp8:[1,0,0,4,1,0,7,1] fi:1
v_pk_fmac_f16_dpp v215, -v66, v100 quad_perm:[0,2,1,0] row_mask:0x5 bank_mask:0x4 bound_ctrl:1
v_pk_fmac_f16_dpp v70, |v0|, v0 row_shl:4 row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_pk_lshlrev_b16 v0, s0, s6
v_pk_lshlrev_b16 v0, s0, v180 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v13, v84, v82 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, v36, v86
v_pk_lshlrev_b16 v0, s0, v20
v_pk_lshlrev_b16 v2, v84, v100 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_lshrrev_b16 v0, v58, v72 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_lshrrev_b16 v40, v0, v156 op_sel:[1,1] op_sel_hi:[0,0] neg_lo:[0,1]
v_pk_lshrrev_b16 v0, v0, s0 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_lshrrev_b16 v0, v42, s0 neg_hi:[1,0]
v_pk_lshrrev_b16 v0, v66, s0 op_sel_hi:[0,0]
v_pk_lshrrev_b16 v0, s104, s0 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_mad_i16 v0, v158, v162, s0 op_sel:[1,1,1] op_sel_hi:[0,0,0]
v_pk_mad_i16 v9, v34, s0, v0 op_sel:[1,1,0] op_sel_hi:[0,1,1] neg_hi:[0,1,0]
v_pk_mad_i16 v3, v82, v196, s2 op_sel:[0,1,0] op_sel_hi:[1,1,0] neg_hi:[0,0,1]
v_pk_mad_i16 v0, s0, v72, s0 op_sel_hi:[0,0,0]
v_pk_mad_i16 v173, v184, v80, v156 neg_lo:[1,0,1]
v_pk_mad_i16 v101, s15, 0, v160 op_sel:[1,1,1] op_sel_hi:[0,0,1] neg_hi:[0,0,1]
v_pk_mad_u16 v0, s0, s0, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v38, v44, s0, s0 op_sel_hi:[1,1,0] neg_hi:[1,1,1]
v_pk_mad_u16 v40, v30, v2, v11 op_sel_hi:[0,1,0] neg_lo:[1,0,1]
v_pk_mad_u16 v0, v154, v160, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v102, v8, v178, v60 op_sel_hi:[1,1,0] neg_hi:[1,0,0]
v_pk_mad_u16 v87, v136, v154, v156 op_sel_hi:[0,0,0]
v_pk_max_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_max_f16 v0, v26, v140 op_sel_hi:[0,0]
v_pk_max_f16 v48, v196, s0 op_sel_hi:[0,1] neg_lo:[1,0]
v_pk_max_f16 v0, v130, s0 op_sel_hi:[0,0]
v_pk_max_f16 v5, s10, 0 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_max_f16 v0, v34, v16 neg_lo:[1,1]
v_pk_max_i16 v167, s0, s64 op_sel_hi:[0,0]
v_pk_max_i16 v0, v124, v142 op_sel_hi:[0,0]
v_pk_max_i16 v0, s0, v160 op_sel_hi:[0,0]
v_pk_max_i16 v138, v138, v140
v_pk_max_i16 v114, s0, v182
v_pk_max_u16 v0, v196, v142 op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_max_u16 v52, v48, v106 op_sel_hi:[0,0]
v_pk_max_u16 v21, s90, v176 op_sel_hi:[0,0]
v_pk_max_u16 v0, v54, s0 op_sel_hi:[0,0]
v_pk_max_u16 v14, v104, v144 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_f16 v58, s0, v110 op_sel:[0,1] neg_hi:[0,1]
v_pk_min_f16 v0, v84, v20 op_sel_hi:[0,0]
v_pk_min_f16 v26, s0, v168 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_min_f16 v18, v190, s0
v_pk_min_f16 v0, 0x4d0d, v160 op_sel:[0,1]
v_pk_min_f16 v0, v0, v150 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_i16 v0, v82, s0 neg_lo:[1,1]
v_pk_min_i16 v104, v110, v148 op_sel_hi:[0,0]
v_pk_min_i16 v0, 0x3a10bb, v116 op_sel_hi:[0,1]
v_pk_min_i16 v0, v48, s0 op_sel_hi:[0,0]
v_pk_min_i16 v0, 0x3c001000, s0 op_sel_hi:[0,0]
v_pk_min_i16 v0, v182, s67 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_min_u16 v0, v140, v98 op_sel_hi:[0,0]
v_pk_min_u16 v181, 0x7000, v158
v_pk_min_u16 v0, s0, v196 op_sel_hi:[0,0]
v_pk_min_u16 v0, v54, s0
v_pk_min_u16 v207, v144, v74 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_u16 v0, s0, v168
v_pk_mul_f16 v11, v0, s0 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_mul_f16 v0, 0xd4200c, s0 op_sel_hi:[1,0] neg_lo:[0,1]
v_pk_mul_f16 v0, v108, s0 op_sel_hi:[0,0]
v_pk_mul_f16 v29, v128, v46 op_sel:[1,1] neg_hi:[1,1]
v_pk_mul_f16 v9, s10, s0 op_sel_hi:[0,0]
v_pk_mul_f16 v3, s0, v22 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_mul_lo_u16 v42, s0, v76 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, s30, v92
v_pk_mul_lo_u16 v50, v82, v198 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_mul_lo_u16 v9, v124, s0
v_pk_mul_lo_u16 v0, v120, s0 neg_lo:[1,0]
v_pk_mul_lo_u16 v50, v52, v110 op_sel_hi:[0,0]
v_pk_sub_i16 v28, v194, s0 op_sel_hi:[0,0]
v_pk_sub_i16 v184, v142, s0 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_sub_i16 v204, v0, s8
v_pk_sub_i16 v0, v22, v50
v_pk_sub_i16 v0, s0, v128 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v162, 20 op_sel_hi:[0,0]
v_pk_sub_u16 v0, v44, s0
v_pk_sub_u16 v14, v188, 4 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_sub_u16 v0, v154, v52
v_pk_sub_u16 v0, s0, v22
v_pk_sub_u16 v168, v48, s62 neg_hi:[1,1]
v_pk_sub_u16 v0, v192, v28 op_sel_hi:[0,0]
v_qsad_pk_u16_u8 v[0:1], v[14:15], v150, v[70:71]
v_qsad_pk_u16_u8 v[200:201], v[48:49], s0, s[0:1]
v_qsad_pk_u16_u8 v[149:150], v[182:183], v124, s[0:1]
v_qsad_pk_u16_u8 v[0:1], v[120:121], 0, s[32:33]
v_qsad_pk_u16_u8 v[94:95], s[0:1], s0, s[0:1]
v_qsad_pk_u16_u8 v[0:1], v[98:99], 3, v[10:11]
v_rcp_f16_dpp v87, v104 row_ror:12 row_mask:0x4 bank_mask:0x6 bound_ctrl:1
v_rcp_f16_dpp v42, v82 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xc
v_rcp_f16_dpp v72, v52 dpp8:[7,5,2,6,3,6,2,1]
v_rcp_f16_dpp v244, v10 dpp8:[4,1,0,4,0,4,5,1] fi:1
v_rcp_f16_dpp v130, |v0| quad_perm:[2,3,0,1] row_mask:0xc bank_mask:0xf fi:1
v_rcp_f16_e32 v115, s0
v_rcp_f16_e32 v222, 0x2489
v_rcp_f16_e32 v49, v0
v_rcp_f16_e64 v0, v64 div:2
v_rcp_f16_e64 v0, -v106 div:2
v_rcp_f16_e64 v0, v2
v_rcp_f16_e64 v0, s0 div:2
v_rcp_f16_e64 v0, 0x2500
v_rcp_f16_e64 v191, -v136 mul:4
v_rcp_f32_dpp v34, v7 quad_perm:[2,0,3,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_rcp_f32_dpp v58, v0 dpp8:[0,0,4,7,0,0,7,5]
v_rcp_f32_dpp v159, |v3| quad_perm:[3,2,1,3] row_mask:0x0 bank_mask:0x8 bound_ctrl:1 fi:1
v_rcp_f32_dpp v31, v48 quad_perm:[0,2,3,0] row_mask:0x3 bank_mask:0x2 fi:1
v_rcp_f32_dpp v115, v0 dpp8:[5,7,5,0,0,0,0,0] fi:1
v_rcp_f32_dpp v242, v14 quad_perm:[3,1,2,1] row_mask:0x0 bank_mask:0xa
v_rcp_f32_e32 v26, s4
v_rcp_f32_e32 v7, v94
v_rcp_f32_e32 v154, 44
v_rcp_f32_e32 v167, ttmp4
v_rcp_f32_e32 v77, 0.15915494
v_rcp_f32_e64 v20, s0 mul:4
v_rcp_f32_e64 v0, neg(42) mul:4
v_rcp_f32_e64 v0, v58 div:2
v_rcp_f32_e64 v8, |v160| div:2
v_rcp_f32_e64 v0, v166
v_rcp_f32_e64 v0, s0 div:2
v_rcp_f32_sdwa v219, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_rcp_f32_sdwa v105, v0 clamp mul:4 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_rcp_f32_sdwa v221, v237 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_rcp_f64_e32 v[238:239], s[0:1]
v_rcp_f64_e32 v[12:13], 35
v_rcp_f64_e32 v[84:85], v[36:37]
v_rcp_f64_e64 v[6:7], 18
v_rcp_f64_e64 v[0:1], 0xde003800 div:2
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_f64_e64 v[20:21], v[44:45] div:2
v_rcp_f64_e64 v[0:1], |v[190:191]| clamp
v_rcp_f64_e64 v[0:1], v[20:21]
v_rcp_iflag_f32_dpp v169, -v24 quad_perm:[2,1,0,0] row_mask:0x7 bank_mask:0xa bound_ctrl:1 fi:1
v_rcp_iflag_f32_dpp v183, v0 dpp8:[0,0,0,7,1,2,6,3] fi:1
v_rcp_iflag_f32_dpp v54, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_iflag_f32_dpp v112, v47 dpp8:[4,4,4,6,0,0,3,1]
v_rcp_iflag_f32_dpp v141, v208 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0xf fi:1
v_rcp_iflag_f32_e32 v128, s36
v_rcp_iflag_f32_e32 v235, 57
v_rcp_iflag_f32_e32 v159, v175
v_rcp_iflag_f32_e32 v28, ttmp2
v_rcp_iflag_f32_e64 v0, v68
v_rcp_iflag_f32_e64 v0, s0
v_rcp_iflag_f32_e64 v241, v140 div:2
v_rcp_iflag_f32_e64 v40, s0 clamp
v_rcp_iflag_f32_e64 v0, v60 mul:2
v_rcp_iflag_f32_e64 v0, s0 div:2
v_rcp_iflag_f32_sdwa v236, v28 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rcp_iflag_f32_sdwa v252, v36 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_rcp_iflag_f32_sdwa v185, v0 clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_readfirstlane_b32 s14, v0
v_readfirstlane_b32 src_execz, v0
v_readfirstlane_b32 src_scc, v0
v_readfirstlane_b32 ttmp10, v16
v_rndne_f16_dpp v225, v56 dpp8:[4,0,0,5,2,0,0,0] fi:1
v_rndne_f16_dpp v2, -v28 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x8 fi:1
v_rndne_f16_dpp v3, v188 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xa bound_ctrl:1 fi:1
v_rndne_f16_dpp v59, -|v108| quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_rndne_f16_dpp v93, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f16_dpp v242, v191 row_shl:8 row_mask:0x0 bank_mask:0x9 bound_ctrl:1
v_rndne_f16_e32 v59, v0
v_rndne_f16_e32 v22, ttmp6
v_rndne_f16_e32 v26, s0
v_rndne_f16_e32 v208, 56
v_rndne_f16_e64 v0, v106
v_rndne_f16_e64 v68, s1
v_rndne_f16_e64 v36, s0 div:2
v_rndne_f16_e64 v0, v182 div:2
v_rndne_f16_e64 v192, v170 mul:2
v_rndne_f16_sdwa v216, |v130| clamp mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_rndne_f16_sdwa v30, v56 clamp div:2 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3
v_rndne_f32_dpp v120, v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xe
v_rndne_f32_dpp v77, v0 dpp8:[2,1,0,7,7,6,0,0] fi:1
v_rndne_f32_dpp v66, |v251| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1 fi:1
v_rndne_f32_dpp v247, -|v5| quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0
v_rndne_f32_dpp v9, |v13| quad_perm:[3,3,1,2] row_mask:0x0 bank_mask:0x0 fi:1
v_rndne_f32_dpp v155, -v126 quad_perm:[3,0,1,0] row_mask:0x0 bank_mask:0x8
v_rndne_f32_e32 v100, v0
v_rndne_f32_e32 v213, s0
v_rndne_f32_e32 v82, 0xcca
v_rndne_f32_e32 v244, exec_lo
v_rndne_f32_e32 v49, 0.15915494
v_rndne_f32_e64 v0, v162
v_rndne_f32_e64 v0, |s0|
v_rndne_f32_e64 v0, s0
v_rndne_f32_e64 v38, v44 div:2
v_rndne_f32_e64 v36, 14
v_rndne_f32_e64 v54, ttmp13 div:2
v_rndne_f64_e32 v[111:112], 0
v_rndne_f64_e32 v[63:64], s[44:45]
v_rndne_f64_e32 v[197:198], src_pops_exiting_wave_id
v_rndne_f64_e32 v[88:89], v[137:138]
v_rndne_f64_e64 v[90:91], v[24:25] div:2
v_rndne_f64_e64 v[0:1], v[76:77]
v_rndne_f64_e64 v[0:1], s[24:25]
v_rndne_f64_e64 v[55:56], |v[86:87]| div:2
v_rndne_f64_e64 v[0:1], s[0:1] div:2
v_rsq_f16_dpp v147, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f16_dpp v52, v243 dpp8:[0,0,4,1,4,6,6,5] fi:1
v_rsq_f16_dpp v132, v0 dpp8:[0,0,0,2,0,0,0,0]
v_rsq_f16_dpp v64, v235 row_share:8 row_mask:0x7 bank_mask:0x6
v_rsq_f16_e32 v246, s104
v_rsq_f16_e32 v152, v154
v_rsq_f16_e32 v95, 0xf100
v_rsq_f16_e32 v6, src_scc
v_rsq_f16_e32 v245, src_shared_base
v_rsq_f16_e64 v0, v56 mul:2
v_rsq_f16_e64 v4, v198 div:2
v_rsq_f16_e64 v0, v142
v_rsq_f16_e64 v0, s0
v_rsq_f16_e64 v108, |v8| clamp mul:2
v_rsq_f16_e64 v14, |s0|
v_rsq_f32_dpp v88, v80 dpp8:[6,0,3,4,3,0,6,0]
v_rsq_f32_dpp v67, -|v112| quad_perm:[2,0,0,0] row_mask:0x4 bank_mask:0x6 fi:1
v_rsq_f32_dpp v132, -|v12| quad_perm:[0,2,1,0] row_mask:0x7 bank_mask:0x4
v_rsq_f32_dpp v15, v112 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_rsq_f32_dpp v159, v110 quad_perm:[0,0,3,0] row_mask:0x2 bank_mask:0x8
v_rsq_f32_dpp v223, v24 quad_perm:[1,3,3,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1 fi:1
v_rsq_f32_e32 v30, s0
v_rsq_f32_e32 v89, v0
v_rsq_f32_e32 v123, 0x25000020
v_rsq_f32_e32 v30, src_execz
v_rsq_f32_e32 v35, ttmp9
v_rsq_f32_e64 v0, |v64| div:2
v_rsq_f32_e64 v4, v48
v_rsq_f32_e64 v0, s0
v_rsq_f32_e64 v0, v16 div:2
v_rsq_f32_e64 v0, 0x5d0d div:2
v_rsq_f32_sdwa v189, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rsq_f32_sdwa v116, -v11 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
v_rsq_f64_e32 v[197:198], s[52:53]
v_rsq_f64_e32 v[141:142], v[0:1]
v_rsq_f64_e32 v[160:161], 0xfb224b4e
v_rsq_f64_e32 v[215:216], ttmp[10:11]
v_rsq_f64_e64 v[11:12], v[56:57]
v_rsq_f64_e64 v[64:65], v[140:141] clamp
v_rsq_f64_e64 v[190:191], s[16:17] div:2
v_rsq_f64_e64 v[0:1], v[102:103] div:2
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[0:1], -v[44:45] div:2
v_sad_hi_u8 v20, v142, v184, v122
v_sad_hi_u8 v0, v110, s24, s0
v_sad_hi_u8 v0, v162, v198, s0
v_sad_hi_u8 v10, 0x4b5002e, v74, v142
v_sad_hi_u8 v60, s0, s0, s0
v_sad_u16 v0, v50, v114, v128
v_sad_u16 v0, s0, s18, s0
v_sad_u16 v2, v126, v36, s0
v_sad_u16 v0, v48, s16, v148
v_sad_u16 v124, v94, s0, s0
v_sad_u32 v0, v152, v130, s0
v_sad_u32 v0, v156, s0, v158
v_sad_u32 v0, v166, s0, s0
v_sad_u32 v0, s0, v88, v114
v_sad_u32 v0, s0, s0, v148
v_sad_u32 v0, s0, v26, s7
v_sad_u8 v0, v128, v80, v118
v_sad_u8 v245, v6, s0, s0
v_sad_u8 v119, 62, v126, v88
v_sad_u8 v0, s0, s0, s0
v_sad_u8 v0, s0, s0, v98
v_sad_u8 v0, v96, v164, s0
v_sat_pk_u8_i16_dpp v9, v82 quad_perm:[3,2,1,2] row_mask:0x2 bank_mask:0x4 bound_ctrl:1 fi:1
v_sat_pk_u8_i16_dpp v155, v26 quad_perm:[0,1,3,0] row_mask:0x2 bank_mask:0xc
v_sat_pk_u8_i16_dpp v125, v7 dpp8:[1,1,2,0,0,0,1,1] fi:1
v_sat_pk_u8_i16_e32 v163, ttmp2
v_sat_pk_u8_i16_e32 v162, v8
v_sat_pk_u8_i16_e32 v137, 0x76028014
v_sat_pk_u8_i16_e32 v117, exec_lo
v_sat_pk_u8_i16_e32 v208, s13
v_sat_pk_u8_i16_e64 v0, v96
v_sat_pk_u8_i16_e64 v0, s0
v_sat_pk_u8_i16_sdwa v78, v11 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sin_f16_dpp v17, v0 dpp8:[2,3,0,0,0,0,0,0]
v_sin_f16_dpp v24, v94 quad_perm:[0,2,1,1] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v71, v0 dpp8:[0,0,0,6,3,0,6,1] fi:1
v_sin_f16_dpp v5, -|v0| quad_perm:[0,3,1,0] row_mask:0x7 bank_mask:0x8 fi:1
v_sin_f16_e32 v52, v0
v_sin_f16_e32 v56, s4
v_sin_f16_e32 v66, 0xe2
v_sin_f16_e32 v133, ttmp13
v_sin_f16_e64 v228, s3
v_sin_f16_e64 v0, v166
v_sin_f16_e64 v150, |v112|
v_sin_f16_e64 v0, v106 mul:2
v_sin_f16_e64 v13, -v80 div:2
v_sin_f16_e64 v0, v104 clamp
v_sin_f32_dpp v50, v22 row_xmask:14 row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v203, v16 dpp8:[0,0,0,2,4,0,4,3]
v_sin_f32_dpp v198, |v231| row_shl:8 row_mask:0x0 bank_mask:0x3 bound_ctrl:1 fi:1
v_sin_f32_dpp v251, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v239, v1 dpp8:[4,1,0,5,0,0,1,0] fi:1
v_sin_f32_dpp v74, -v250 quad_perm:[1,0,2,3] row_mask:0x0 bank_mask:0x0
v_sin_f32_e32 v210, s60
v_sin_f32_e32 v187, v13
v_sin_f32_e32 v122, 41
v_sin_f32_e32 v74, src_private_limit
v_sin_f32_e64 v0, s0 div:2
v_sin_f32_e64 v0, v70
v_sin_f32_e64 v0, v98 mul:2
v_sin_f32_e64 v205, v15 div:2
v_sin_f32_e64 v41, -s0 div:2
v_sin_f32_e64 v0, |s0|
v_sqrt_f16_dpp v1, v0 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f16_dpp v127, v115 dpp8:[1,1,0,4,6,0,3,1] fi:1
v_sqrt_f16_dpp v164, v0 dpp8:[0,0,0,0,0,4,0,2]
v_sqrt_f16_dpp v169, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_sqrt_f16_dpp v237, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sqrt_f16_e32 v72, s0
v_sqrt_f16_e32 v145, v234
v_sqrt_f16_e32 v161, ttmp2
v_sqrt_f16_e32 v79, exec_lo
v_sqrt_f16_e64 v0, v22
v_sqrt_f16_e64 v0, -v102 div:2
v_sqrt_f16_e64 v0, v2 div:2
v_sqrt_f16_e64 v28, |s73|
v_sqrt_f16_e64 v16, v92 clamp div:2
v_sqrt_f16_e64 v66, s6 div:2
v_sqrt_f32_dpp v224, v171 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1 fi:1
v_sqrt_f32_dpp v51, v138 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f32_dpp v127, v8 dpp8:[0,0,0,0,1,6,0,5]
v_sqrt_f32_dpp v172, v20 dpp8:[1,0,0,2,2,7,2,1] fi:1
v_sqrt_f32_dpp v63, v2 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xe fi:1
v_sqrt_f32_dpp v9, -v44 quad_perm:[2,3,3,3] row_mask:0xd bank_mask:0x8 bound_ctrl:1 fi:1
v_sqrt_f32_e32 v145, v156
v_sqrt_f32_e32 v229, 62
v_sqrt_f32_e32 v154, s60
v_sqrt_f32_e64 v82, v40
v_sqrt_f32_e64 v0, 0x722abb div:2
v_sqrt_f32_e64 v0, 0x7f300e85 mul:2
v_sqrt_f32_e64 v5, s0
v_sqrt_f32_e64 v15, s54 div:2
v_sqrt_f64_e32 v[66:67], s[22:23]
v_sqrt_f64_e32 v[184:185], v[24:25]
v_sqrt_f64_e32 v[254:255], ttmp[14:15]
v_sqrt_f64_e32 v[31:32], src_vccz
v_sqrt_f64_e32 v[56:57], 0
v_sqrt_f64_e64 v[0:1], v[122:123]
v_sqrt_f64_e64 v[0:1], |v[20:21]|
v_sqrt_f64_e64 v[0:1], |s[0:1]| div:2
v_sqrt_f64_e64 v[0:1], v[80:81] div:2
v_sqrt_f64_e64 v[0:1], ttmp[0:1] div:2
v_sqrt_f64_e64 v[0:1], s[0:1] div:2
v_sub_co_ci_u32_dpp v7, vcc_lo, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_sub_co_ci_u32_dpp v102, vcc_lo, v82, v244, vcc_lo dpp8:[3,1,7,3,7,5,4,0] fi:1
v_sub_co_ci_u32_dpp v24, vcc_lo, v78, v0, vcc_lo quad_perm:[1,1,0,3] row_mask:0x4 bank_mask:0x2
v_sub_co_ci_u32_dpp v121, vcc_lo, v44, v181, vcc_lo quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x5 fi:1
v_sub_co_ci_u32_dpp v252, vcc_lo, v230, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_sub_co_ci_u32_dpp v91, vcc_lo, v170, v150, vcc_lo row_xmask:10 row_mask:0x6 bank_mask:0xb bound_ctrl:1
v_sub_co_ci_u32_e32 v194, vcc_lo, s0, v128, vcc_lo
v_sub_co_ci_u32_e32 v225, vcc_lo, v22, v179, vcc_lo
v_sub_co_ci_u32_e32 v67, vcc_lo, 0x1600, v128, vcc_lo
v_sub_co_ci_u32_e32 v46, vcc_lo, ttmp14, v0, vcc_lo
v_sub_co_ci_u32_e32 v207, vcc_lo, src_lds_direct, v87, vcc_lo
v_sub_co_ci_u32_e64 v0, s9, 1.0, v100, s0
v_sub_co_ci_u32_e64 v139, s4, v18, s0, s0
v_sub_co_ci_u32_e64 v104, s2, v14, v64, s0
v_sub_co_ci_u32_e64 v0, s0, v42, 0, s7
v_sub_co_ci_u32_e64 v0, s32, s0, v72, s0
v_sub_co_ci_u32_e64 v191, ttmp14, v194, s0, s0
v_sub_co_ci_u32_sdwa v84, vcc_lo, v0, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v180, vcc_lo, v0, sext(v0), vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_sub_co_ci_u32_sdwa v2, vcc_lo, v0, v144, vcc_lo dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v28, vcc_lo, v0, v128, vcc_lo dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v189, vcc_lo, v0, v30, vcc_lo dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v72, vcc_lo, sext(v0), sext(v128), vcc_lo dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_2
v_sub_co_u32 v179, s60, -6, v46
v_sub_co_u32 v74, s0, v192, v12
v_sub_co_u32 v4, s0, v192, s0
v_sub_co_u32 v0, s0, 0x340000, s0
v_sub_co_u32 v0, s42, s1, v30
v_sub_co_u32 v0, ttmp7, v170, 0 clamp
v_sub_f16_dpp v128, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v12, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_sub_f16_dpp v123, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_f16_dpp v67, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_f16_dpp v180, -v0, v128 quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_sub_f16_dpp v137, -v204, -v167 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xe bound_ctrl:1 fi:1
v_sub_f16_e32 v130, s0, v128
v_sub_f16_e32 v138, 48, v48
v_sub_f16_e32 v137, v0, v181
v_sub_f16_e32 v76, src_lds_direct, v14
v_sub_f16_e32 v249, ttmp12, v0
v_sub_f16_e64 v1, v6, v30 div:2
v_sub_f16_e64 v8, -v120, v122 div:2
v_sub_f16_e64 v68, s78, s67 mul:2
v_sub_f16_e64 v24, v158, v174
v_sub_f16_e64 v114, v188, s5
v_sub_f16_e64 v0, s69, v16
v_sub_f16_sdwa v201, -v8, s8 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
v_sub_f16_sdwa v233, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v225, |s0|, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_sub_f16_sdwa v78, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v96, v0, s0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_sub_f16_sdwa v249, v0, v30 clamp div:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_dpp v97, v72, -|v158| row_shl:2 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_f32_dpp v176, v0, v0 quad_perm:[0,2,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_f32_dpp v240, v0, v137 dpp8:[4,7,0,5,3,5,2,4] fi:1
v_sub_f32_dpp v250, v195, v0 dpp8:[1,0,0,6,0,0,0,0]
v_sub_f32_dpp v40, v12, v2 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x6 bound_ctrl:1
v_sub_f32_dpp v173, v5, v128 quad_perm:[0,1,2,1] row_mask:0x0 bank_mask:0x0
v_sub_f32_e32 v171, s0, v42
v_sub_f32_e32 v153, src_execz, v187
v_sub_f32_e32 v85, -4, v128
v_sub_f32_e32 v47, 0x1cd30057, v207
v_sub_f32_e32 v48, v122, v132
v_sub_f32_e64 v28, -v170, v138 div:2
v_sub_f32_e64 v180, v132, v92 div:2
v_sub_f32_e64 v0, v38, s45
v_sub_f32_e64 v0, -v170, s0 div:2
v_sub_f32_e64 v0, v26, v182
v_sub_f32_e64 v122, v160, -s8 mul:2
v_sub_f32_sdwa v77, v57, v142 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v3, v179, v0 clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v150, v76, v154 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_sub_f32_sdwa v133, -|s0|, v57 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_sub_f32_sdwa v215, v28, v198 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v76, -v32, -|v5| dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:WORD_0
v_sub_nc_i16 v32, v88, s0
v_sub_nc_i16 v0, s0, s0
v_sub_nc_i16 v0, 0xd1a, v82
v_sub_nc_i16 v0, v0, v14 op_sel:[1,0,0]
v_sub_nc_i16 v0, v192, v182
v_sub_nc_i16 v0, s0, v50
v_sub_nc_i32 v0, v12, s0
v_sub_nc_i32 v0, v140, v44
v_sub_nc_i32 v92, s0, s0
v_sub_nc_u16 v44, s12, v4 op_sel:[1,1,0]
v_sub_nc_u16 v0, v48, v98
v_sub_nc_u16 v80, 0x3c00, v14
v_sub_nc_u16 v0, s0, s0
v_sub_nc_u16 v0, v170, s0
v_sub_nc_u16 v28, v126, s2 op_sel:[1,1,0]
v_sub_nc_u32_dpp v213, v16, v180 row_share:1 row_mask:0x0 bank_mask:0x0 fi:1
v_sub_nc_u32_dpp v13, v16, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sub_nc_u32_dpp v252, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_nc_u32_dpp v237, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_sub_nc_u32_dpp v48, v72, v136 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sub_nc_u32_dpp v147, v44, v131 quad_perm:[2,3,0,0] row_mask:0x1 bank_mask:0x7 bound_ctrl:1
v_sub_nc_u32_e32 v109, 0xc006200, v0
v_sub_nc_u32_e32 v20, s0, v0
v_sub_nc_u32_e32 v103, v0, v79
v_sub_nc_u32_e32 v69, ttmp2, v0
v_sub_nc_u32_e32 v181, src_shared_base, v206
v_sub_nc_u32_e64 v0, s0, v116
v_sub_nc_u32_e64 v0, v76, v130
v_sub_nc_u32_e64 v5, v142, s0
v_sub_nc_u32_e64 v40, s0, ttmp13
v_sub_nc_u32_sdwa v94, v0, v130 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_nc_u32_sdwa v123, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_nc_u32_sdwa v232, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_dpp v43, vcc_lo, v40, v210, vcc_lo quad_perm:[1,2,3,0] row_mask:0x6 bank_mask:0x1
v_subrev_co_ci_u32_dpp v140, vcc_lo, v4, v227, vcc_lo dpp8:[2,3,4,2,2,1,0,0]
v_subrev_co_ci_u32_dpp v136, vcc_lo, v201, v92, vcc_lo dpp8:[0,7,0,0,0,4,1,7] fi:1
v_subrev_co_ci_u32_dpp v103, vcc_lo, v85, v128, vcc_lo row_shr:1 row_mask:0x4 bank_mask:0x4 fi:1
v_subrev_co_ci_u32_dpp v31, vcc_lo, v0, v92, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc fi:1
v_subrev_co_ci_u32_dpp v31, vcc_lo, v16, v128, vcc_lo row_ror:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_subrev_co_ci_u32_e32 v132, vcc_lo, 0x5c3438ea, v170, vcc_lo
v_subrev_co_ci_u32_e32 v194, vcc_lo, s0, v49, vcc_lo
v_subrev_co_ci_u32_e32 v4, vcc_lo, ttmp10, v128, vcc_lo
v_subrev_co_ci_u32_e32 v105, vcc_lo, v12, v133, vcc_lo
v_subrev_co_ci_u32_e32 v165, vcc_lo, -3, v128, vcc_lo
v_subrev_co_ci_u32_e64 v119, s3, v106, v10, s0 clamp
v_subrev_co_ci_u32_e64 v0, s0, v120, s0, s0
v_subrev_co_ci_u32_e64 v0, s0, s0, s0, s0
v_subrev_co_ci_u32_e64 v9, s0, s4, v48, s0
v_subrev_co_ci_u32_e64 v0, s45, v0, v56, s0
v_subrev_co_ci_u32_sdwa v182, vcc_lo, sext(v0), v181, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v227, vcc_lo, v1, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v103, vcc_lo, v0, sext(v0), vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_co_ci_u32_sdwa v104, vcc_lo, v0, v128, vcc_lo clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v179, vcc_lo, v0, v0, vcc_lo dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v90, vcc_lo, v15, v128, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_co_u32 v114, s0, v90, 0
v_subrev_co_u32 v0, s0, v18, v70
v_subrev_co_u32 v0, s0, 0xc000006, v140
v_subrev_co_u32 v40, s44, 0xe16009f, 20
v_subrev_co_u32 v3, s13, ttmp2, s0
v_subrev_co_u32 v0, s0, v168, s0
v_subrev_f16_dpp v199, v0, v128 quad_perm:[0,3,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_subrev_f16_dpp v41, v4, v128 dpp8:[7,0,3,0,0,0,0,0] fi:1
v_subrev_f16_dpp v218, v94, v253 row_ror:9 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_subrev_f16_dpp v218, v56, v0 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0
v_subrev_f16_dpp v49, |v0|, |v4| quad_perm:[3,1,0,0] row_mask:0x8 bank_mask:0x9 bound_ctrl:1 fi:1
v_subrev_f16_dpp v237, v0, v128 dpp8:[0,0,4,5,0,0,0,0]
v_subrev_f16_e32 v132, s24, v1
v_subrev_f16_e32 v197, v65, v63
v_subrev_f16_e32 v255, 62, v128
v_subrev_f16_e32 v11, ttmp10, v4
v_subrev_f16_e32 v101, -14, v136
v_subrev_f16_e32 v107, -2.0, v130
v_subrev_f16_e64 v12, v142, s6
v_subrev_f16_e64 v0, |v110|, |s0|
v_subrev_f16_e64 v222, |s8|, |v4|
v_subrev_f16_e64 v245, s0, s0
v_subrev_f16_e64 v56, 0xb00, 0 div:2
v_subrev_f16_e64 v0, v58, v160 div:2
v_subrev_f16_sdwa v194, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v174, v0, |v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v206, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v234, |v3|, v145 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
v_subrev_f16_sdwa v104, |v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v110, v5, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_dpp v254, v62, v0 dpp8:[0,0,0,0,0,0,1,0] fi:1
v_subrev_f32_dpp v139, v35, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_subrev_f32_dpp v252, v81, v6 quad_perm:[1,1,2,3] row_mask:0x0 bank_mask:0x0
v_subrev_f32_dpp v244, v2, v27 dpp8:[1,3,3,0,0,0,0,0]
v_subrev_f32_dpp v91, -|v109|, -v1 quad_perm:[2,0,1,3] row_mask:0xd bank_mask:0x5
v_subrev_f32_dpp v202, -v18, |v128| row_share:10 row_mask:0x0 bank_mask:0xc
v_subrev_f32_e32 v134, s0, v130
v_subrev_f32_e32 v241, ttmp0, v26
v_subrev_f32_e32 v186, v0, v103
v_subrev_f32_e32 v214, 0x1c000036, v128
v_subrev_f32_e32 v115, -11, v30
v_subrev_f32_e64 v15, s0, v128 div:2
v_subrev_f32_e64 v0, v88, v62
v_subrev_f32_e64 v0, v8, |v0| div:2
v_subrev_f32_e64 v46, v162, s0
v_subrev_f32_e64 v8, v138, s6 div:2
v_subrev_f32_e64 v0, v154, v114 div:2
v_subrev_f32_sdwa v45, |v0|, -|v159| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_subrev_f32_sdwa v30, v0, v128 clamp mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v91, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v68, v0, v28 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_f32_sdwa v203, v0, v0 mul:4 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v148, v28, -v115 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_nc_u32_dpp v6, v35, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_nc_u32_dpp v41, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_subrev_nc_u32_dpp v132, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_subrev_nc_u32_dpp v3, v42, v210 dpp8:[0,0,0,3,4,6,2,7]
v_subrev_nc_u32_dpp v136, v63, v228 quad_perm:[0,2,3,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_subrev_nc_u32_dpp v58, v15, v0 row_shl:9 row_mask:0x2 bank_mask:0x0
v_subrev_nc_u32_e32 v219, s0, v165
v_subrev_nc_u32_e32 v4, vcc_lo, v250
v_subrev_nc_u32_e32 v87, 0xd3, v128
v_subrev_nc_u32_e32 v185, v0, v66
v_subrev_nc_u32_e32 v241, -4, v130
v_subrev_nc_u32_e64 v4, v194, s0
v_subrev_nc_u32_e64 v0, v40, v130
v_subrev_nc_u32_e64 v74, s0, s0
v_subrev_nc_u32_e64 v0, s77, v80
v_subrev_nc_u32_sdwa v27, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v34, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v61, v0, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v51, v12, sext(v33) clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_subrev_nc_u32_sdwa v176, v8, v128 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v199, v0, v128 clamp dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_swap_b32 v31, v51
v_swaprel_b32 v147, v0
v_trig_preop_f64 v[95:96], -v[16:17], s7 mul:4
v_trig_preop_f64 v[66:67], v[189:190], v174
v_trig_preop_f64 v[0:1], v[76:77], s0 div:2
v_trig_preop_f64 v[6:7], v[178:179], v62 clamp
v_trig_preop_f64 v[15:16], |v[118:119]|, v8
v_trig_preop_f64 v[0:1], s[0:1], s0 div:2
v_trunc_f16_dpp v126, v14 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_trunc_f16_dpp v237, |v4| quad_perm:[3,1,0,0] row_mask:0x7 bank_mask:0xc fi:1
v_trunc_f16_dpp v241, -|v234| quad_perm:[2,1,0,1] row_mask:0x3 bank_mask:0x0 bound_ctrl:1 fi:1
v_trunc_f16_dpp v152, v27 dpp8:[0,0,4,5,0,0,0,0] fi:1
v_trunc_f16_dpp v171, v62 dpp8:[4,7,0,3,0,1,4,1]
v_trunc_f16_dpp v191, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f16_e32 v106, v94
v_trunc_f16_e32 v106, 0x8b04
v_trunc_f16_e32 v138, s0
v_trunc_f16_e32 v116, m0
v_trunc_f16_e64 v0, s0
v_trunc_f16_e64 v4, v88
v_trunc_f16_e64 v76, v0 div:2
v_trunc_f16_e64 v0, -v0 div:2
v_trunc_f16_e64 v36, |v16|
v_trunc_f16_sdwa v191, v0 mul:4 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f32_dpp v232, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x2
v_trunc_f32_dpp v16, v158 quad_perm:[3,2,0,1] row_mask:0x6 bank_mask:0x3 bound_ctrl:1
v_trunc_f32_dpp v158, |v5| quad_perm:[0,0,3,2] row_mask:0x0 bank_mask:0x0 fi:1
v_trunc_f32_dpp v176, v54 dpp8:[0,4,0,0,0,0,4,0] fi:1
v_trunc_f32_dpp v172, v82 dpp8:[0,4,0,0,0,0,2,0]
v_trunc_f32_e32 v216, 0x12085c0d
v_trunc_f32_e32 v170, s0
v_trunc_f32_e32 v109, v0
v_trunc_f32_e32 v74, ttmp6
v_trunc_f32_e32 v72, -4
v_trunc_f32_e64 v0, s0
v_trunc_f32_e64 v0, v174
v_trunc_f32_e64 v0, 0x5000
v_trunc_f32_e64 v23, -v172 clamp div:2
v_trunc_f32_e64 v60, neg(0x403a0007) div:2
v_trunc_f64_e32 v[153:154], s[56:57]
v_trunc_f64_e32 v[151:152], v[32:33]
v_trunc_f64_e32 v[65:66], 48
v_trunc_f64_e32 v[111:112], ttmp[0:1]
v_trunc_f64_e64 v[0:1], ttmp[6:7]
v_trunc_f64_e64 v[0:1], v[70:71]
v_trunc_f64_e64 v[0:1], s[0:1]
v_trunc_f64_e64 v[68:69], v[182:183] div:2
v_trunc_f64_e64 v[106:107], |59|
v_trunc_f64_e64 v[60:61], |v[42:43]|
v_writelane_b32 v0, s0, s0
v_xad_u32 v0, v12, s0, s0
v_xad_u32 v0, s0, s0, s0
v_xad_u32 v0, v100, v104, s0
v_xad_u32 v0, s0, v91, s0
v_xad_u32 v0, v138, -1.0, s0
v_xnor_b32_dpp v39, v70, v0 dpp8:[4,5,0,0,0,0,4,1] fi:1
v_xnor_b32_dpp v161, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_xnor_b32_dpp v103, v0, v130 quad_perm:[2,3,0,0] row_mask:0x8 bank_mask:0x9 fi:1
v_xnor_b32_dpp v23, v0, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xnor_b32_dpp v234, v0, v128 row_shl:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_xnor_b32_dpp v126, v0, v128 quad_perm:[0,0,3,0] row_mask:0xf bank_mask:0x2 bound_ctrl:1
v_xnor_b32_e32 v48, s0, v0
v_xnor_b32_e32 v125, 11, v128
v_xnor_b32_e32 v219, -1.0, v0
v_xnor_b32_e32 v227, v44, v91
v_xnor_b32_e32 v100, vcc_lo, v128
v_xnor_b32_e32 v10, ttmp2, v141
v_xnor_b32_e64 v0, v14, s0
v_xnor_b32_e64 v39, s0, v108
v_xnor_b32_e64 v0, v2, v192
v_xnor_b32_e64 v0, s0, s0
v_xnor_b32_sdwa v200, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v68, v0, v152 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v140, v8, v14 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v201, v219, v14 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_xnor_b32_sdwa v123, v80, sext(v157) dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_2
v_xnor_b32_sdwa v31, v247, sext(v34) clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
v_xor3_b32 v0, v122, v88, s0
v_xor3_b32 v0, s0, s0, s0
v_xor3_b32 v166, s10, v120, s0
v_xor3_b32 v0, v168, v8, v116
v_xor3_b32 v0, v102, s0, s0
v_xor3_b32 v12, ttmp11, v74, s0
v_xor_b32_dpp v45, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_dpp v185, v0, v0 dpp8:[4,7,0,0,0,0,0,0]
v_xor_b32_dpp v197, v0, v250 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_xor_b32_dpp v240, v188, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_xor_b32_dpp v213, v95, v132 row_shl:5 row_mask:0x9 bank_mask:0xc bound_ctrl:1 fi:1
v_xor_b32_dpp v254, v36, v128 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 fi:1
v_xor_b32_e32 v14, ttmp4, v16
v_xor_b32_e32 v244, s28, v6
v_xor_b32_e32 v13, v0, v162
v_xor_b32_e32 v119, 0xa305, v0
v_xor_b32_e32 v155, -4, v128
v_xor_b32_e64 v0, v22, v46
v_xor_b32_e64 v0, v120, s0
v_xor_b32_e64 v0, s20, v174
v_xor_b32_e64 v0, s0, s0
v_xor_b32_sdwa v0, v37, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v95, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v90, v0, v128 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v82, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_xor_b32_sdwa v144, v56, v138 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_xor_b32_sdwa v91, sext(v20), v97 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
scratch_load_dwordx3 v[0:2], v0, off
global_load_dwordx3 v[0:2], v[0:1], off
image_atomic_cmpswap v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_add v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
ds_nop
image_atomic_smax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_umax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
global_store_dword_addtid v0, off
image_atomic_and v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_xor v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
global_store_short v[0:1], v0, off
image_atomic_dec v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_fmin v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
scratch_store_dwordx4 v0, v[0:3], off
image_atomic_fmax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
global_store_dwordx3 v[0:1], v[0:2], off
s_swappc_b64 s[0:1], s[0:1]
global_atomic_cmpswap v[0:1], v[0:1], off
global_atomic_add v[0:1], v0, off
flat_atomic_sub v[0:1], v0
global_atomic_xor v[0:1], v0, off
global_atomic_inc v[0:1], v0, off
global_atomic_fmax v[0:1], v0, off
global_atomic_umax_x2 v[0:1], v[0:1], off
global_atomic_fcmpswap_x2 v[0:1], v[0:3], off
global_atomic_fmin_x2 v[0:1], v[0:1], off
image_msaa_load v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
v_readlane_b32 s32, v16, v8/*Invalid register, operand has 'SReg_32' register class*/
