buffer_atomic_add v0, off, s[0:3], s0
buffer_atomic_add v0, off, ttmp[8:11], s9 slc
buffer_atomic_add v36, off, s[56:59], s56 offset:3104
buffer_atomic_add v78, v[88:89], s[80:83], s14 idxen offen offset:1 slc
buffer_atomic_add v0, off, s[0:3], 30 slc
buffer_atomic_add v0, off, s[0:3], s0 slc
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0 offset:104 slc
buffer_atomic_add_x2 v[230:231], v68, s[32:35], s0 offen offset:1026 glc
buffer_atomic_add_x2 v[20:21], v79, s[48:51], s0 idxen offset:3122
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0 offset:45
buffer_atomic_add_x2 v[0:1], off, s[0:3], ttmp12 offset:208 glc
buffer_atomic_and v76, v0, ttmp[8:11], s0 offen offset:3083
buffer_atomic_and v20, v12, s[0:3], s72 offen offset:2604 glc
buffer_atomic_and v0, off, s[0:3], s0
buffer_atomic_and v0, v[60:61], s[0:3], s98 idxen offen offset:2138
buffer_atomic_and v0, off, ttmp[8:11], s0 offset:49 slc
buffer_atomic_and v241, off, s[0:3], s0 slc
buffer_atomic_and_x2 v[0:1], off, ttmp[8:11], s20
buffer_atomic_and_x2 v[0:1], off, s[0:3], s0
buffer_atomic_and_x2 v[116:117], off, s[0:3], 29
buffer_atomic_and_x2 v[10:11], off, s[80:83], s0 slc
buffer_atomic_and_x2 v[16:17], off, ttmp[4:7], 61
buffer_atomic_and_x2 v[0:1], v8, ttmp[4:7], s0 idxen offset:1117 glc
buffer_atomic_cmpswap v[69:70], off, ttmp[4:7], ttmp12
buffer_atomic_cmpswap v[0:1], v[0:1], s[0:3], s0 idxen offen offset:3584 glc slc
buffer_atomic_cmpswap v[0:1], v125, s[0:3], s0 offen offset:1024 slc
buffer_atomic_cmpswap v[229:230], off, ttmp[4:7], s0
buffer_atomic_cmpswap v[0:1], off, ttmp[4:7], s39 offset:85 slc
buffer_atomic_cmpswap v[2:3], off, s[0:3], s0 offset:64
buffer_atomic_cmpswap_x2 v[0:3], v125, s[0:3], s12 idxen offset:3696
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[8:11], src_scc offset:4
buffer_atomic_cmpswap_x2 v[151:154], v[127:128], s[36:39], s44 idxen offen offset:16
buffer_atomic_cmpswap_x2 v[110:113], off, s[4:7], s24 offset:40 slc
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[8:11], s0 slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s0
buffer_atomic_dec v145, off, s[16:19], xnack_mask_lo offset:48 slc
buffer_atomic_dec v74, v[124:125], s[16:19], s0 idxen offen offset:1024
buffer_atomic_dec v0, off, s[0:3], s0
buffer_atomic_dec v0, v16, s[0:3], ttmp4 idxen offset:1280 glc slc
buffer_atomic_dec v14, v0, ttmp[4:7], -4.0 offen offset:534 glc
buffer_atomic_dec v170, off, s[0:3], s0 slc
buffer_atomic_dec_x2 v[124:125], v[4:5], ttmp[4:7], 4.0 idxen offen offset:2060 slc
buffer_atomic_dec_x2 v[64:65], v134, ttmp[8:11], s0 idxen offset:2085 glc
buffer_atomic_dec_x2 v[0:1], v[5:6], s[0:3], s0 idxen offen offset:2048 slc
buffer_atomic_dec_x2 v[0:1], v124, s[0:3], 25 offen offset:3092 slc
buffer_atomic_dec_x2 v[0:1], off, s[0:3], s7 offset:197 slc
buffer_atomic_dec_x2 v[68:69], off, s[0:3], s40 offset:9
buffer_atomic_inc v44, off, s[72:75], s48 offset:2048
buffer_atomic_inc v105, v127, s[48:51], s58 idxen offset:2572 glc
buffer_atomic_inc v2, v125, s[16:19], s11 offen offset:1276 glc
buffer_atomic_inc v0, v125, s[48:51], s48 idxen offset:1024
buffer_atomic_inc v0, off, s[32:35], s0 offset:512 glc
buffer_atomic_inc v0, off, s[0:3], s24
buffer_atomic_inc_x2 v[28:29], off, s[8:11], -13 offset:5 slc
buffer_atomic_inc_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s20
buffer_atomic_inc_x2 v[189:190], v48, s[32:35], s0 idxen slc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s42 offset:78
buffer_atomic_inc_x2 v[13:14], off, s[0:3], -1.0 offset:703 slc
buffer_atomic_or v0, off, ttmp[4:7], s0 slc
buffer_atomic_or v0, off, s[0:3], s0
buffer_atomic_or v107, v[127:128], s[12:15], s11 idxen offen offset:1077 slc
buffer_atomic_or v14, off, ttmp[4:7], s0
buffer_atomic_or v213, off, s[0:3], s0 slc
buffer_atomic_or v98, v[62:63], s[56:59], s28 idxen offen offset:86 glc
buffer_atomic_or_x2 v[0:1], v124, s[0:3], s0 idxen offset:3584 slc
buffer_atomic_or_x2 v[0:1], off, ttmp[0:3], s76 slc
buffer_atomic_or_x2 v[55:56], off, s[0:3], s0 slc
buffer_atomic_or_x2 v[0:1], off, s[0:3], exec_hi offset:2048 glc slc
buffer_atomic_or_x2 v[28:29], v[124:125], s[40:43], s6 idxen offen offset:3130 glc
buffer_atomic_or_x2 v[0:1], off, s[44:47], s0 offset:16 slc
buffer_atomic_smax v0, v0, s[0:3], s6 offen offset:1804 slc
buffer_atomic_smax v0, off, s[0:3], s0 offset:2
buffer_atomic_smax v60, off, s[40:43], s0 offset:3850 glc
buffer_atomic_smax v82, v[236:237], s[16:19], s34 idxen offen offset:262
buffer_atomic_smax v4, off, s[0:3], s4 offset:80 slc
buffer_atomic_smax v9, v0, s[32:35], s0 offen offset:3644
buffer_atomic_smax_x2 v[0:1], off, s[0:3], s0 offset:5
buffer_atomic_smax_x2 v[104:105], off, s[0:3], s0
buffer_atomic_smax_x2 v[32:33], off, s[68:71], 46 slc
buffer_atomic_smax_x2 v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_smax_x2 v[8:9], v[127:128], s[44:47], s0 idxen offen
buffer_atomic_smax_x2 v[2:3], v[80:81], s[0:3], s16 idxen offen offset:36 slc
buffer_atomic_smin v0, off, ttmp[4:7], s0 offset:13 slc
buffer_atomic_smin v10, v0, s[0:3], s8 idxen offset:4
buffer_atomic_smin v164, off, s[24:27], s0 slc
buffer_atomic_smin v18, off, s[0:3], s0
buffer_atomic_smin v202, off, s[24:27], s5 offset:36
buffer_atomic_smin v0, off, ttmp[8:11], s0 slc
buffer_atomic_smin_x2 v[24:25], off, s[0:3], s0 slc
buffer_atomic_smin_x2 v[0:1], v0, ttmp[4:7], s24 offen
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smin_x2 v[250:251], off, ttmp[4:7], s0 offset:512 glc
buffer_atomic_smin_x2 v[44:45], off, s[44:47], s8 offset:2048 slc
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0 offset:2312
buffer_atomic_sub v80, off, ttmp[8:11], s0 offset:156 slc
buffer_atomic_sub v0, off, s[48:51], s0 offset:2784
buffer_atomic_sub v4, v[124:125], s[0:3], -8 idxen offen offset:3616 glc slc
buffer_atomic_sub v0, off, ttmp[4:7], s0 slc
buffer_atomic_sub v126, v124, s[8:11], s12 idxen offset:520
buffer_atomic_sub v183, off, s[0:3], 17 offset:32 slc
buffer_atomic_sub_x2 v[150:151], off, s[8:11], s7 offset:1536 slc
buffer_atomic_sub_x2 v[0:1], v[124:125], s[32:35], s16 idxen offen offset:3608 slc
buffer_atomic_sub_x2 v[0:1], v[0:1], ttmp[8:11], s0 idxen offen offset:3072 glc slc
buffer_atomic_sub_x2 v[11:12], off, s[56:59], s0 offset:40
buffer_atomic_sub_x2 v[0:1], off, s[72:75], s0
buffer_atomic_sub_x2 v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_swap v0, off, s[0:3], s2 offset:3840 slc
buffer_atomic_swap v0, off, ttmp[4:7], s0
buffer_atomic_swap v76, v26, s[32:35], s0 offen offset:304 slc
buffer_atomic_swap v228, off, ttmp[4:7], -9 offset:207 slc
buffer_atomic_swap v66, off, s[0:3], s0
buffer_atomic_swap v0, off, s[0:3], 4.0
buffer_atomic_swap_x2 v[62:63], off, s[32:35], s0 slc
buffer_atomic_swap_x2 v[41:42], off, s[0:3], s0 offset:3584 slc
buffer_atomic_swap_x2 v[132:133], off, ttmp[4:7], s32
buffer_atomic_swap_x2 v[8:9], v124, s[0:3], s0 idxen offset:2652 slc
buffer_atomic_swap_x2 v[2:3], v0, ttmp[8:11], s68 offen offset:12 glc
buffer_atomic_swap_x2 v[0:1], v[10:11], s[8:11], ttmp12 idxen offen offset:3072 glc slc
buffer_atomic_umax v8, off, s[64:67], s93 offset:187
buffer_atomic_umax v2, off, s[96:99], s46 offset:2572 slc
buffer_atomic_umax v189, v[40:41], s[96:99], s44 idxen offen offset:1168 glc slc
buffer_atomic_umax v0, off, ttmp[8:11], s0 slc
buffer_atomic_umax v0, off, s[0:3], s0
buffer_atomic_umax v128, off, s[0:3], vcc_lo
buffer_atomic_umax_x2 v[4:5], v[138:139], s[0:3], 50 idxen offen offset:36 slc
buffer_atomic_umax_x2 v[87:88], off, s[84:87], 50 offset:24
buffer_atomic_umax_x2 v[241:242], off, s[24:27], s8 slc
buffer_atomic_umax_x2 v[48:49], v24, ttmp[4:7], s15 idxen offset:859
buffer_atomic_umax_x2 v[105:106], v0, s[0:3], s92 idxen offset:2816 glc slc
buffer_atomic_umax_x2 v[40:41], off, s[8:11], s0 offset:12 slc
buffer_atomic_umin v0, off, ttmp[4:7], s14
buffer_atomic_umin v108, v[125:126], s[0:3], s24 idxen offen offset:2048
buffer_atomic_umin v48, off, s[0:3], s0
buffer_atomic_umin v0, off, s[0:3], 58 offset:18
buffer_atomic_umin v11, off, s[72:75], s48 offset:52
buffer_atomic_umin v22, v178, s[0:3], s24 offen offset:523 glc
buffer_atomic_umin_x2 v[0:1], off, ttmp[8:11], s0
buffer_atomic_umin_x2 v[52:53], off, s[0:3], s0 offset:106 slc
buffer_atomic_umin_x2 v[36:37], off, s[0:3], s13 offset:1
buffer_atomic_umin_x2 v[0:1], off, s[0:3], s0 slc
buffer_atomic_umin_x2 v[0:1], v124, s[0:3], s93 idxen offset:2048 glc
buffer_atomic_umin_x2 v[201:202], off, s[32:35], s13
buffer_atomic_xor v4, v[24:25], s[0:3], s56 idxen offen offset:15 glc slc
buffer_atomic_xor v0, off, s[20:23], s0 slc
buffer_atomic_xor v0, off, s[0:3], s0
buffer_atomic_xor v104, v0, s[0:3], exec_lo offen offset:1536 glc
buffer_atomic_xor v0, v0, s[32:35], s42 idxen offset:768 glc slc
buffer_atomic_xor v0, v13, s[4:7], s0 idxen offset:2112 glc
buffer_atomic_xor_x2 v[23:24], off, s[16:19], s16
buffer_atomic_xor_x2 v[0:1], off, ttmp[8:11], s4
buffer_atomic_xor_x2 v[0:1], v0, ttmp[8:11], s0 offen offset:2048
buffer_atomic_xor_x2 v[0:1], off, s[0:3], s0 slc
buffer_atomic_xor_x2 v[0:1], off, s[0:3], s0 offset:240 slc
buffer_atomic_xor_x2 v[28:29], off, ttmp[4:7], s58 offset:3638 slc
buffer_load_dword off, s[4:7], s0 lds
buffer_load_dword v157, v26, s[8:11], s0 idxen offset:52 slc
buffer_load_dword off, s[60:63], s2 slc lds
buffer_load_dword v7, off, s[0:3], s8 slc
buffer_load_dword v38, s[0:3], xnack_mask_hi idxen offset:3072 lds
buffer_load_dword v28, off, s[0:3], s0 offset:40 slc
buffer_load_dwordx2 v[87:88], off, s[0:3], s0 offset:40
buffer_load_dwordx2 v[184:185], off, s[0:3], s0 offset:2655 slc
buffer_load_dwordx2 v[108:109], off, s[0:3], ttmp12 offset:1033 slc
buffer_load_dwordx2 v[0:1], v[161:162], s[40:43], s4 idxen offen offset:1056 slc
buffer_load_dwordx2 v[19:20], off, ttmp[8:11], s0 slc
buffer_load_dwordx2 v[44:45], off, s[96:99], s0 offset:2048 glc
buffer_load_dwordx3 v[0:2], off, s[0:3], s0 offset:2049
buffer_load_dwordx3 v[61:63], off, s[0:3], s0
buffer_load_dwordx3 v[96:98], v206, s[0:3], s0 offen offset:1626 glc slc
buffer_load_dwordx3 v[79:81], off, s[0:3], s0 slc
buffer_load_dwordx3 v[0:3], off, s[36:39], s50 offset:3644 slc tfe
buffer_load_dwordx3 v[30:32], off, s[0:3], s2 offset:3337 slc
buffer_load_dwordx4 v[6:9], v30, s[0:3], s44 offen offset:2050 glc
buffer_load_dwordx4 v[102:105], off, s[96:99], s5 offset:1121 slc
buffer_load_dwordx4 v[0:3], v217, s[0:3], s34 offen offset:1094
buffer_load_dwordx4 v[0:3], off, ttmp[4:7], s0 slc
buffer_load_dwordx4 v[197:200], v[124:125], s[80:83], s24 idxen offen offset:3362 slc
buffer_load_dwordx4 v[56:59], v124, s[0:3], s0 idxen offset:1539 glc slc
buffer_load_format_d16_hi_x v166, off, s[88:91], flat_scratch_lo offset:2100 slc
buffer_load_format_d16_hi_x v151, off, s[0:3], s0 offset:3918
buffer_load_format_d16_hi_x v4, v[50:51], s[0:3], s16 idxen offen offset:9 slc
buffer_load_format_d16_hi_x v[105:106], off, s[28:31], -4 offset:130 slc tfe
buffer_load_format_d16_hi_x v12, off, s[88:91], s0
buffer_load_format_d16_hi_x v60, off, ttmp[4:7], s32 offset:3587 glc
buffer_load_format_d16_x v0, v124, s[0:3], s13 offen offset:1896 glc
buffer_load_format_d16_x v128, off, s[0:3], s0
buffer_load_format_d16_x v148, off, s[48:51], s52 offset:2828
buffer_load_format_d16_x v128, off, s[28:31], s24 offset:6 slc
buffer_load_format_d16_x v0, off, s[0:3], s0 slc
buffer_load_format_d16_x v0, v125, s[0:3], s12 offen offset:2816 glc slc
buffer_load_format_d16_xy v0, v0, s[16:19], s5 offen offset:1280 glc slc
buffer_load_format_d16_xy v0, off, s[0:3], s0
buffer_load_format_d16_xy v0, off, ttmp[4:7], s0 offset:118 slc
buffer_load_format_d16_xy v[0:1], off, s[76:79], s66 offset:126 slc tfe
buffer_load_format_d16_xy v23, v14, ttmp[4:7], s1 idxen offset:2054
buffer_load_format_d16_xy v0, off, ttmp[4:7], s0 slc
buffer_load_format_d16_xyz v[10:11], off, ttmp[4:7], s0 slc
buffer_load_format_d16_xyz v[56:57], off, ttmp[8:11], 24 slc
buffer_load_format_d16_xyz v[0:1], off, s[0:3], s0 slc
buffer_load_format_d16_xyz v[67:68], off, s[56:59], s0 offset:12 slc
buffer_load_format_d16_xyz v[6:8], off, s[68:71], s73 offset:6 slc tfe
buffer_load_format_d16_xyz v[0:1], off, s[56:59], s0 offset:14
buffer_load_format_d16_xyzw v[250:251], off, s[0:3], s0 slc
buffer_load_format_d16_xyzw v[18:19], v50, s[0:3], src_execz offen offset:1034 glc
buffer_load_format_d16_xyzw v[0:1], off, ttmp[4:7], s56 slc
buffer_load_format_d16_xyzw v[224:226], v[124:125], s[64:67], s15 idxen offen offset:3074 tfe
buffer_load_format_d16_xyzw v[0:1], off, s[0:3], s0
buffer_load_format_d16_xyzw v[84:85], off, s[60:63], s86 offset:2238 slc
buffer_load_format_x v0, off, s[0:3], s12 slc
buffer_load_format_x v0, off, s[16:19], s0 offset:3328 slc
buffer_load_format_x v0, off, s[0:3], s0 offset:1631 glc slc
buffer_load_format_x off, s[0:3], s0 lds
buffer_load_format_x v[164:165], s[0:3], s34 idxen offen offset:412 glc lds
buffer_load_format_x v44, off, ttmp[4:7], s86 offset:568
buffer_load_format_xy v[0:1], off, ttmp[4:7], s0 slc
buffer_load_format_xy v[0:1], v[127:128], s[0:3], s0 idxen offen offset:3878 slc
buffer_load_format_xy v[72:73], v127, s[0:3], s100 offen glc
buffer_load_format_xy v[30:31], off, s[24:27], s0
buffer_load_format_xy v[0:1], off, s[0:3], s0 slc
buffer_load_format_xy v[158:159], v195, s[0:3], s4 offen offset:1030
buffer_load_format_xyz v[90:92], v[127:128], s[80:83], s0 idxen offen offset:2048 glc
buffer_load_format_xyz v[0:2], off, s[0:3], s0
buffer_load_format_xyz v[60:62], v0, s[36:39], s0 offen offset:2400 glc
buffer_load_format_xyz v[157:159], v[8:9], s[32:35], s0 idxen offen offset:2064
buffer_load_format_xyz v[56:58], v125, s[92:95], s7 idxen offset:512 slc
buffer_load_format_xyz v[185:187], v[84:85], s[16:19], s94 idxen offen offset:3078 slc
buffer_load_format_xyzw v[20:23], off, s[0:3], s0
buffer_load_format_xyzw v[172:175], v0, s[36:39], s0 offen offset:573
buffer_load_format_xyzw v[60:63], v12, s[0:3], s0 idxen offset:322
buffer_load_format_xyzw v[48:51], v0, ttmp[4:7], s0 offen offset:3840 glc
buffer_load_format_xyzw v[0:3], off, s[0:3], s8 offset:2048 slc
buffer_load_format_xyzw v[0:3], off, s[0:3], s0 slc
buffer_load_sbyte v0, off, s[0:3], s37
buffer_load_sbyte v112, off, s[20:23], s0 offset:69 slc
buffer_load_sbyte v55, off, ttmp[8:11], 48 offset:220
buffer_load_sbyte v[2:3], v124, s[64:67], exec_lo idxen offset:2909 glc slc tfe
buffer_load_sbyte v0, off, ttmp[4:7], s0 offset:7
buffer_load_sbyte v0, v[40:41], s[0:3], s0 idxen offen offset:1210 slc
buffer_load_sbyte_d16 v0, off, s[0:3], s0 slc
buffer_load_sbyte_d16 v[6:7], off, s[60:63], s26 offset:3 tfe
buffer_load_sbyte_d16 v145, off, s[0:3], 52 offset:126
buffer_load_sbyte_d16 v0, off, ttmp[4:7], s0
buffer_load_sbyte_d16 v72, v[0:1], s[0:3], s8 idxen offen offset:3287 glc slc
buffer_load_sbyte_d16 v0, off, ttmp[8:11], s0 slc
buffer_load_sbyte_d16_hi v0, off, s[0:3], s0 offset:2674 glc slc
buffer_load_sbyte_d16_hi v13, v254, s[96:99], s93 offen offset:3336 glc slc
buffer_load_sbyte_d16_hi v0, off, ttmp[4:7], s58 offset:548 glc
buffer_load_sbyte_d16_hi v0, off, s[0:3], s0
buffer_load_sbyte_d16_hi v102, v8, s[88:91], s8 offen offset:32
buffer_load_sbyte_d16_hi v4, off, s[0:3], s9 slc
buffer_load_short_d16 v40, off, s[84:87], s0
buffer_load_short_d16 v60, off, s[0:3], s74 offset:3107
buffer_load_short_d16 v0, off, s[64:67], s0 offset:207 slc
buffer_load_short_d16 v0, off, ttmp[4:7], s0 slc
buffer_load_short_d16 v8, off, s[0:3], xnack_mask_hi slc
buffer_load_short_d16 v0, off, ttmp[8:11], s0
buffer_load_short_d16_hi v0, off, s[0:3], ttmp8 slc
buffer_load_short_d16_hi v24, v[125:126], s[0:3], 4.0 idxen offen glc
buffer_load_short_d16_hi v13, v127, s[0:3], ttmp14 offen offset:3 glc
buffer_load_short_d16_hi v13, v60, s[8:11], s84 offen offset:2239 glc
buffer_load_short_d16_hi v2, off, ttmp[8:11], s0 offset:2308 slc
buffer_load_short_d16_hi v1, off, ttmp[4:7], s4
buffer_load_sshort v0, off, s[8:11], s0 offset:1024 slc
buffer_load_sshort v4, off, s[28:31], -1 offset:52 slc
buffer_load_sshort off, s[0:3], s0 offset:75 lds
buffer_load_sshort v0, v0, s[48:51], s0 offen offset:3584
buffer_load_sshort v124, s[0:3], s0 offen lds
buffer_load_sshort v72, off, s[0:3], s0 offset:64
buffer_load_ubyte v0, v0, s[0:3], 47 idxen offset:1793 glc slc
buffer_load_ubyte off, s[0:3], s0 lds
buffer_load_ubyte v0, ttmp[8:11], s0 offen offset:2048 slc lds
buffer_load_ubyte v0, ttmp[4:7], s0 idxen offset:2048 lds
buffer_load_ubyte v111, off, s[80:83], s54 offset:121
buffer_load_ubyte off, s[0:3], s0 offset:10 slc lds
buffer_load_ubyte_d16 v4, v0, s[32:35], 45 offen offset:3078 slc
buffer_load_ubyte_d16 v203, off, ttmp[8:11], s0 offset:1024
buffer_load_ubyte_d16 v90, v243, s[0:3], s0 offen offset:3315
buffer_load_ubyte_d16 v244, v0, ttmp[8:11], s0 idxen offset:520 glc
buffer_load_ubyte_d16 v18, v3, ttmp[8:11], s2 offen offset:2070
buffer_load_ubyte_d16 v0, off, ttmp[4:7], s34 offset:56 slc
buffer_load_ubyte_d16_hi v60, off, s[16:19], s0
buffer_load_ubyte_d16_hi v0, off, s[0:3], s24 slc
buffer_load_ubyte_d16_hi v0, off, s[0:3], s4 offset:14
buffer_load_ubyte_d16_hi v0, off, ttmp[8:11], s0 slc
buffer_load_ubyte_d16_hi v14, v[0:1], ttmp[4:7], s2 idxen offen offset:512 glc
buffer_load_ubyte_d16_hi v0, off, s[0:3], s56 offset:3840 slc
buffer_load_ushort v4, off, s[0:3], s0 slc
buffer_load_ushort v[4:5], s[32:35], s12 idxen offen offset:3934 glc lds
buffer_load_ushort v0, s[16:19], s0 idxen offset:3328 glc lds
buffer_load_ushort v32, off, s[52:55], 12 offset:82
buffer_load_ushort v0, off, s[0:3], s0
buffer_load_ushort v242, off, s[0:3], s60 offset:2560 slc
buffer_store_byte v0, off, s[0:3], s0
buffer_store_byte v69, off, ttmp[4:7], s64 offset:16 slc
buffer_store_byte v0, off, s[0:3], s13 offset:1645
buffer_store_byte v0, off, s[0:3], s0 slc
buffer_store_byte v0, v[0:1], s[44:47], s0 idxen offen offset:2304 glc slc
buffer_store_byte v112, v[8:9], ttmp[4:7], s3 idxen offen offset:372
buffer_store_byte_d16_hi v0, off, s[0:3], s0 offset:2304
buffer_store_byte_d16_hi v0, off, s[0:3], s0 slc
buffer_store_byte_d16_hi v0, off, s[0:3], s0 offset:3328 glc slc
buffer_store_byte_d16_hi v11, v[0:1], s[0:3], s42 idxen offen offset:2106
buffer_store_byte_d16_hi v0, off, s[12:15], s0
buffer_store_byte_d16_hi v0, off, s[0:3], s0 offset:28 slc
buffer_store_dword v0, v[8:9], s[84:87], s14 idxen offen offset:64
buffer_store_dword v0, v54, s[64:67], s0 offen offset:2048 glc
buffer_store_dword v6, off, s[0:3], s0 offset:76
buffer_store_dword v15, off, s[0:3], s16 slc
buffer_store_dword v0, off, s[56:59], s0 offset:223 slc
buffer_store_dword v0, v56, s[0:3], s36 offen offset:1536 slc
buffer_store_dwordx2 v[0:1], off, s[48:51], s90 slc
buffer_store_dwordx2 v[0:1], off, s[0:3], 0.5
buffer_store_dwordx2 v[125:126], off, s[64:67], s0
buffer_store_dwordx2 v[9:10], off, s[0:3], s8 offset:28 slc
buffer_store_dwordx2 v[106:107], v168, ttmp[4:7], s0 offen offset:512 slc
buffer_store_dwordx2 v[102:103], off, s[56:59], ttmp11
buffer_store_dwordx3 v[0:2], off, s[0:3], s0
buffer_store_dwordx3 v[74:76], v21, s[72:75], s9 idxen offset:2054 glc
buffer_store_dwordx3 v[20:22], v0, s[0:3], s0 idxen offset:3328 slc
buffer_store_dwordx3 v[197:199], off, s[0:3], s23 offset:1064
buffer_store_dwordx3 v[44:46], off, s[32:35], s8 offset:20 slc
buffer_store_dwordx3 v[0:2], off, s[0:3], s0 slc
buffer_store_dwordx4 v[0:3], off, s[32:35], s48 slc
buffer_store_dwordx4 v[0:3], off, s[0:3], s0 offset:1536 slc
buffer_store_dwordx4 v[0:3], off, s[80:83], vcc_lo slc
buffer_store_dwordx4 v[0:3], off, s[0:3], s0 offset:3584
buffer_store_dwordx4 v[0:3], off, s[40:43], s0
buffer_store_dwordx4 v[0:3], off, s[44:47], 27 slc
buffer_store_format_d16_hi_x v0, off, s[36:39], s0
buffer_store_format_d16_hi_x v0, off, s[0:3], s32 slc
buffer_store_format_d16_hi_x v2, off, s[64:67], s0 offset:560 slc
buffer_store_format_d16_hi_x v4, off, ttmp[8:11], s0 glc
buffer_store_format_d16_hi_x v0, v0, ttmp[8:11], s11 offen offset:642 glc
buffer_store_format_d16_hi_x v52, off, ttmp[12:15], s0 offset:1324 slc
buffer_store_format_d16_x v5, off, s[28:31], s76 offset:3642
buffer_store_format_d16_x v109, v146, s[32:35], s0 idxen offset:1158 slc
buffer_store_format_d16_x v0, v0, ttmp[8:11], s0 idxen offset:768
buffer_store_format_d16_x v1, off, s[16:19], s0 offset:227 slc
buffer_store_format_d16_x v8, v127, s[56:59], s48 idxen offset:36 glc
buffer_store_format_d16_x v0, off, ttmp[4:7], s0 slc
buffer_store_format_d16_xy v114, off, s[64:67], s0 slc
buffer_store_format_d16_xy v117, v4, s[84:87], s48 offen offset:2061 glc slc
buffer_store_format_d16_xy v10, off, s[12:15], s20 offset:2048
buffer_store_format_d16_xy v72, off, s[0:3], s0
buffer_store_format_d16_xy v22, off, s[0:3], s58 offset:800 slc
buffer_store_format_d16_xy v0, v127, s[0:3], s0 offen offset:2154 glc
buffer_store_format_d16_xyz v[0:1], off, ttmp[4:7], s0
buffer_store_format_d16_xyz v[40:41], off, s[96:99], s3 offset:2424 slc
buffer_store_format_d16_xyz v[220:221], v124, s[0:3], s72 offen offset:316 glc
buffer_store_format_d16_xyz v[16:17], off, ttmp[8:11], 7 offset:2383 slc
buffer_store_format_d16_xyz v[0:1], off, s[0:3], s0 slc
buffer_store_format_d16_xyz v[4:5], v125, s[92:95], s52 offen offset:3591 slc
buffer_store_format_d16_xyzw v[0:1], off, ttmp[4:7], s2 offset:2560 glc
buffer_store_format_d16_xyzw v[152:153], v0, ttmp[8:11], s16 idxen offset:1487
buffer_store_format_d16_xyzw v[227:228], off, ttmp[4:7], s0 offset:15 slc
buffer_store_format_d16_xyzw v[0:1], off, s[0:3], s0 slc
buffer_store_format_d16_xyzw v[0:1], off, s[0:3], s58 offset:20
buffer_store_format_d16_xyzw v[0:1], off, s[96:99], s0 offset:1396 glc slc
buffer_store_format_x v26, off, s[12:15], s92 offset:3763 slc
buffer_store_format_x v66, off, s[20:23], s1 offset:248 glc
buffer_store_format_x v0, v3, s[0:3], s0 offen offset:40 glc
buffer_store_format_x v0, v125, s[0:3], s0 offen offset:1792 slc
buffer_store_format_x v14, off, s[56:59], s0 slc
buffer_store_format_x v0, off, ttmp[4:7], s0 slc
buffer_store_format_xy v[219:220], v225, ttmp[4:7], s0 idxen offset:1792
buffer_store_format_xy v[236:237], off, s[0:3], s0
buffer_store_format_xy v[0:1], v0, s[0:3], s0 idxen offset:1280 glc
buffer_store_format_xy v[0:1], off, ttmp[4:7], s0 offset:2864
buffer_store_format_xy v[0:1], off, ttmp[8:11], s0 offset:159 slc
buffer_store_format_xy v[0:1], off, s[0:3], s0 offset:120 slc
buffer_store_format_xyz v[0:2], off, s[0:3], s0
buffer_store_format_xyz v[0:2], off, s[0:3], s0 offset:1101 glc slc
buffer_store_format_xyz v[48:50], v[48:49], s[0:3], src_private_base idxen offen offset:1032 glc
buffer_store_format_xyz v[0:2], v[0:1], ttmp[4:7], s0 idxen offen offset:3584 glc
buffer_store_format_xyz v[211:213], off, s[44:47], s0 offset:122 slc
buffer_store_format_xyz v[80:82], v0, ttmp[8:11], s41 offen offset:824 slc
buffer_store_format_xyzw v[124:127], off, s[16:19], s0 offset:2560 slc
buffer_store_format_xyzw v[0:3], off, s[24:27], 43
buffer_store_format_xyzw v[0:3], off, s[8:11], s14 slc
buffer_store_format_xyzw v[0:3], off, s[0:3], -2 slc
buffer_store_format_xyzw v[12:15], v[124:125], s[0:3], 19 idxen offen offset:3862 glc
buffer_store_format_xyzw v[52:55], v206, s[72:75], s0 idxen offset:768 glc
buffer_store_lds_dword s[32:35], s55 offset:2392 lds slc
buffer_store_lds_dword s[0:3], s7 lds slc
buffer_store_lds_dword s[20:23], s8 lds
buffer_store_lds_dword ttmp[4:7], s52 offset:3086 lds
buffer_store_lds_dword s[56:59], src_shared_base offset:240 lds slc
buffer_store_lds_dword s[80:83], s58 offset:3072 lds
buffer_store_short v36, v56, ttmp[8:11], s0 offen offset:512 slc
buffer_store_short v0, off, s[0:3], s0 offset:163
buffer_store_short v90, off, s[32:35], s15 slc
buffer_store_short v46, v[112:113], s[0:3], s9 idxen offen offset:3584
buffer_store_short v91, v[52:53], ttmp[8:11], s0 idxen offen offset:1604 slc
buffer_store_short v32, off, ttmp[4:7], s0 slc
buffer_store_short_d16_hi v0, v0, s[64:67], s0 offen offset:256 glc
buffer_store_short_d16_hi v0, v28, s[4:7], xnack_mask_lo offen offset:2131 glc slc
buffer_store_short_d16_hi v60, off, ttmp[4:7], s0 offset:1858 glc slc
buffer_store_short_d16_hi v15, off, s[0:3], s0 slc
buffer_store_short_d16_hi v0, v0, s[0:3], s98 idxen offset:2048
buffer_store_short_d16_hi v0, off, s[32:35], s41
buffer_wbinvl1
buffer_wbinvl1_vol
ds_add_f32 v2, v36 offset:23052 gds
ds_add_f32 v0, v9 gds
ds_add_f32 v12, v0 offset:1024
ds_add_f32 v0, v0
ds_add_rtn_f32 v60, v0, v0
ds_add_rtn_f32 v0, v0, v0 gds
ds_add_rtn_f32 v0, v0, v0 offset:206 gds
ds_add_rtn_f32 v56, v0, v160 offset:8796
ds_add_rtn_u32 v0, v9, v0 gds
ds_add_rtn_u32 v122, v0, v116 offset:29184 gds
ds_add_rtn_u32 v174, v66, v0 offset:14366
ds_add_rtn_u64 v[0:1], v0, v[0:1] gds
ds_add_rtn_u64 v[68:69], v0, v[0:1] offset:14
ds_add_rtn_u64 v[0:1], v1, v[0:1]
ds_add_rtn_u64 v[31:32], v50, v[0:1] offset:15888 gds
ds_add_src2_f32 v0
ds_add_src2_f32 v0 offset:249 gds
ds_add_src2_u32 v0 gds
ds_add_src2_u32 v5
ds_add_src2_u64 v6 gds
ds_add_src2_u64 v0
ds_add_u32 v4, v13 offset:14434
ds_add_u32 v0, v0 offset:15652 gds
ds_add_u32 v0, v0
ds_add_u32 v0, v0 gds
ds_add_u64 v8, v[68:69] offset:14848 gds
ds_add_u64 v0, v[0:1] gds
ds_add_u64 v0, v[0:1]
ds_add_u64 v0, v[0:1] offset:28
ds_and_b32 v0, v0 offset:12
ds_and_b32 v0, v0 gds
ds_and_b32 v0, v56
ds_and_b32 v2, v155 offset:13830 gds
ds_and_b64 v0, v[0:1]
ds_and_b64 v0, v[0:1] offset:23040
ds_and_rtn_b32 v0, v0, v0 offset:61184
ds_and_rtn_b32 v0, v0, v0 gds
ds_and_rtn_b32 v0, v0, v92 offset:225 gds
ds_and_rtn_b32 v0, v0, v0
ds_and_rtn_b64 v[0:1], v0, v[0:1]
ds_and_rtn_b64 v[0:1], v0, v[0:1] gds
ds_and_rtn_b64 v[4:5], v52, v[225:226] offset:28 gds
ds_and_rtn_b64 v[0:1], v22, v[22:23] offset:2
ds_and_src2_b32 v0
ds_and_src2_b32 v0 gds
ds_and_src2_b32 v0 offset:40 gds
ds_and_src2_b32 v0 offset:13629
ds_and_src2_b64 v0 gds
ds_and_src2_b64 v0 offset:54
ds_append v12 gds
ds_append v0
ds_bpermute_b32 v84, v87, v254 offset:3072
ds_bpermute_b32 v0, v0, v158
ds_cmpst_b32 v43, v11, v241
ds_cmpst_b32 v0, v0, v0 offset:53504
ds_cmpst_b32 v0, v0, v0 offset:8 gds
ds_cmpst_b32 v0, v134, v0 gds
ds_cmpst_b64 v0, v[0:1], v[0:1]
ds_cmpst_b64 v0, v[0:1], v[5:6] offset:2048 gds
ds_cmpst_b64 v181, v[32:33], v[74:75] offset:53504
ds_cmpst_b64 v0, v[5:6], v[0:1] gds
ds_cmpst_f32 v27, v4, v151 offset:1799 gds
ds_cmpst_f32 v0, v0, v0 gds
ds_cmpst_f32 v0, v0, v0
ds_cmpst_f64 v0, v[0:1], v[0:1] offset:3122 gds
ds_cmpst_f64 v0, v[13:14], v[100:101] gds
ds_cmpst_f64 v0, v[0:1], v[40:41]
ds_cmpst_rtn_b32 v0, v124, v5, v94 offset:66 gds
ds_cmpst_rtn_b32 v124, v0, v0, v0 offset:2816
ds_cmpst_rtn_b32 v40, v32, v0, v0 gds
ds_cmpst_rtn_b32 v16, v246, v0, v0
ds_cmpst_rtn_b64 v[11:12], v0, v[5:6], v[42:43] offset:21772 gds
ds_cmpst_rtn_b64 v[0:1], v8, v[0:1], v[15:16] offset:50474
ds_cmpst_rtn_b64 v[0:1], v0, v[30:31], v[108:109]
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_f32 v36, v72, v236, v0 offset:8192 gds
ds_cmpst_rtn_f32 v0, v0, v0, v109 offset:37120
ds_cmpst_rtn_f32 v0, v0, v0, v0
ds_cmpst_rtn_f32 v0, v38, v0, v24 gds
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1]
ds_cmpst_rtn_f64 v[34:35], v64, v[32:33], v[0:1] gds
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1] offset:31
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1] offset:12 gds
ds_condxchg32_rtn_b64 v[110:111], v15, v[194:195] offset:108 gds
ds_condxchg32_rtn_b64 v[0:1], v176, v[0:1] offset:15872
ds_condxchg32_rtn_b64 v[0:1], v211, v[0:1] gds
ds_consume v0 offset:768 gds
ds_consume v0 offset:52
ds_dec_rtn_u32 v60, v0, v10 offset:12800 gds
ds_dec_rtn_u32 v12, v212, v147
ds_dec_rtn_u32 v0, v0, v100 offset:1792
ds_dec_rtn_u32 v0, v15, v0 gds
ds_dec_rtn_u64 v[0:1], v0, v[0:1]
ds_dec_rtn_u64 v[8:9], v46, v[6:7] offset:3081 gds
ds_dec_rtn_u64 v[0:1], v0, v[0:1] gds
ds_dec_rtn_u64 v[0:1], v102, v[0:1] offset:92
ds_dec_src2_u32 v0
ds_dec_src2_u32 v0 offset:90
ds_dec_src2_u32 v0 offset:56 gds
ds_dec_src2_u32 v0 gds
ds_dec_src2_u64 v0 offset:52 gds
ds_dec_src2_u64 v0 gds
ds_dec_u32 v0, v0 offset:10241
ds_dec_u32 v0, v0 gds
ds_dec_u32 v0, v0 offset:51968 gds
ds_dec_u32 v0, v32
ds_dec_u64 v108, v[0:1] gds
ds_dec_u64 v20, v[0:1] offset:3914
ds_dec_u64 v0, v[0:1] offset:1024 gds
ds_dec_u64 v0, v[0:1]
ds_gws_barrier v0 gds
ds_gws_init v60 gds
ds_gws_init v0 offset:17408 gds
ds_gws_sema_br v0 offset:15 gds
ds_gws_sema_br v72 gds
ds_gws_sema_p offset:185 gds
ds_gws_sema_p gds
ds_gws_sema_release_all gds
ds_gws_sema_v offset:125 gds
ds_gws_sema_v gds
ds_inc_rtn_u32 v96, v24, v0
ds_inc_rtn_u32 v0, v0, v15 offset:15 gds
ds_inc_rtn_u64 v[190:191], v11, v[56:57] offset:17408 gds
ds_inc_rtn_u64 v[130:131], v13, v[194:195] offset:5302
ds_inc_rtn_u64 v[0:1], v2, v[171:172] gds
ds_inc_src2_u32 v0
ds_inc_src2_u32 v0 gds
ds_inc_src2_u32 v0 offset:102
ds_inc_src2_u64 v0 offset:14848
ds_inc_u32 v0, v0
ds_inc_u32 v0, v250 offset:170
ds_inc_u32 v0, v0 gds
ds_inc_u64 v0, v[60:61] gds
ds_inc_u64 v0, v[31:32] offset:1284
ds_inc_u64 v0, v[0:1]
ds_inc_u64 v114, v[0:1] offset:512 gds
ds_max_f32 v0, v177
ds_max_f32 v0, v0 offset:30976
ds_max_f32 v0, v219 offset:9 gds
ds_max_f64 v0, v[0:1] gds
ds_max_f64 v0, v[210:211] offset:17055 gds
ds_max_f64 v0, v[0:1]
ds_max_f64 v20, v[0:1] offset:12558
ds_max_i32 v0, v0 offset:17920 gds
ds_max_i32 v0, v0
ds_max_i32 v0, v67 offset:8
ds_max_i64 v0, v[0:1] offset:211 gds
ds_max_i64 v0, v[0:1] gds
ds_max_i64 v0, v[36:37] offset:1280
ds_max_i64 v106, v[0:1]
ds_max_rtn_f32 v108, v36, v60 offset:26 gds
ds_max_rtn_f32 v96, v32, v110 offset:2872
ds_max_rtn_f32 v31, v0, v0
ds_max_rtn_f32 v0, v0, v16 gds
ds_max_rtn_f64 v[0:1], v0, v[0:1] gds
ds_max_rtn_f64 v[3:4], v0, v[133:134]
ds_max_rtn_f64 v[56:57], v54, v[200:201] offset:178
ds_max_rtn_f64 v[0:1], v0, v[42:43] offset:114 gds
ds_max_rtn_i32 v0, v0, v0 gds
ds_max_rtn_i32 v0, v162, v0 offset:1076 gds
ds_max_rtn_i32 v0, v112, v24 offset:3137
ds_max_rtn_i32 v0, v40, v0
ds_max_rtn_i64 v[4:5], v0, v[0:1] offset:15390 gds
ds_max_rtn_i64 v[0:1], v0, v[0:1] offset:41524
ds_max_rtn_i64 v[0:1], v0, v[0:1] gds
ds_max_rtn_i64 v[15:16], v0, v[48:49]
ds_max_rtn_u32 v0, v0, v0 offset:12032
ds_max_rtn_u32 v0, v5, v0 offset:774 gds
ds_max_rtn_u32 v110, v24, v0 gds
ds_max_rtn_u32 v0, v0, v0
ds_max_rtn_u64 v[0:1], v73, v[0:1] offset:512
ds_max_rtn_u64 v[0:1], v228, v[198:199] offset:4352 gds
ds_max_rtn_u64 v[0:1], v0, v[0:1] gds
ds_max_rtn_u64 v[188:189], v0, v[0:1]
ds_max_src2_f32 v0 offset:52 gds
ds_max_src2_f32 v20 gds
ds_max_src2_f32 v0
ds_max_src2_f32 v0 offset:20480
ds_max_src2_f64 v0 gds
ds_max_src2_f64 v0 offset:29184 gds
ds_max_src2_f64 v0
ds_max_src2_i32 v0 offset:15360
ds_max_src2_i32 v0 gds
ds_max_src2_i32 v0
ds_max_src2_i32 v0 offset:16 gds
ds_max_src2_i64 v52 gds
ds_max_src2_i64 v0 offset:25600 gds
ds_max_src2_i64 v0 offset:8192
ds_max_src2_i64 v0
ds_max_src2_u32 v27
ds_max_src2_u32 v0 offset:19456
ds_max_src2_u32 v0 gds
ds_max_src2_u64 v0 gds
ds_max_src2_u64 v0 offset:92 gds
ds_max_src2_u64 v0
ds_max_src2_u64 v4 offset:32
ds_max_u32 v0, v0 offset:4 gds
ds_max_u32 v8, v0 offset:15360
ds_max_u64 v0, v[0:1]
ds_max_u64 v4, v[0:1] offset:10302
ds_min_f32 v247, v0 gds
ds_min_f32 v42, v0 offset:22
ds_min_f32 v0, v0
ds_min_f32 v0, v24 offset:41984 gds
ds_min_f64 v0, v[0:1] gds
ds_min_f64 v0, v[0:1]
ds_min_f64 v0, v[44:45] offset:24576 gds
ds_min_i32 v0, v78
ds_min_i32 v50, v0 offset:23296
ds_min_i64 v0, v[0:1] offset:8752
ds_min_i64 v0, v[0:1]
ds_min_i64 v0, v[0:1] offset:16640 gds
ds_min_i64 v0, v[0:1] gds
ds_min_rtn_f32 v122, v0, v0 offset:12
ds_min_rtn_f32 v54, v16, v0
ds_min_rtn_f32 v0, v64, v3 gds
ds_min_rtn_f32 v0, v16, v28 offset:30208 gds
ds_min_rtn_f64 v[0:1], v0, v[0:1] offset:186 gds
ds_min_rtn_f64 v[0:1], v8, v[0:1] offset:1
ds_min_rtn_f64 v[0:1], v22, v[95:96] gds
ds_min_rtn_f64 v[0:1], v0, v[0:1]
ds_min_rtn_i32 v0, v193, v44 gds
ds_min_rtn_i32 v0, v0, v0 offset:11 gds
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i32 v0, v0, v0 offset:1280
ds_min_rtn_i64 v[0:1], v0, v[0:1] offset:4 gds
ds_min_rtn_i64 v[0:1], v20, v[169:170] offset:10240
ds_min_rtn_i64 v[0:1], v0, v[0:1] gds
ds_min_rtn_i64 v[0:1], v0, v[0:1]
ds_min_rtn_u32 v0, v0, v0 offset:6238 gds
ds_min_rtn_u32 v0, v0, v0
ds_min_rtn_u32 v48, v111, v117 offset:2054
ds_min_rtn_u32 v197, v0, v0 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:15104 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1] gds
ds_min_rtn_u64 v[112:113], v0, v[0:1]
ds_min_rtn_u64 v[44:45], v34, v[0:1] offset:15
ds_min_src2_f32 v0
ds_min_src2_f64 v0 gds
ds_min_src2_f64 v0 offset:74 gds
ds_min_src2_f64 v32
ds_min_src2_i32 v48 offset:7680
ds_min_src2_i32 v0 offset:4100 gds
ds_min_src2_i32 v185
ds_min_src2_i64 v0
ds_min_src2_i64 v0 offset:10240
ds_min_src2_i64 v0 offset:6144 gds
ds_min_src2_i64 v0 gds
ds_min_src2_u32 v0 offset:22784 gds
ds_min_src2_u32 v0
ds_min_src2_u64 v0 gds
ds_min_src2_u64 v0 offset:57398
ds_min_src2_u64 v0
ds_min_src2_u64 v0 offset:249 gds
ds_min_u32 v0, v0 offset:126 gds
ds_min_u32 v0, v0 offset:92
ds_min_u32 v0, v0 gds
ds_min_u64 v0, v[166:167] offset:3072 gds
ds_min_u64 v101, v[0:1]
ds_min_u64 v0, v[26:27] gds
ds_min_u64 v0, v[0:1] offset:1792
ds_mskor_b32 v128, v0, v0 offset:6 gds
ds_mskor_b32 v69, v13, v66 offset:50448
ds_mskor_b32 v0, v134, v0
ds_mskor_b32 v14, v0, v0 gds
ds_mskor_b64 v0, v[7:8], v[0:1]
ds_mskor_b64 v0, v[0:1], v[86:87] gds
ds_mskor_b64 v0, v[0:1], v[0:1] offset:768 gds
ds_mskor_rtn_b32 v0, v0, v0, v0
ds_mskor_rtn_b32 v13, v0, v124, v45 offset:13358 gds
ds_mskor_rtn_b32 v0, v0, v184, v0 gds
ds_mskor_rtn_b32 v54, v4, v64, v192 offset:256
ds_mskor_rtn_b64 v[0:1], v24, v[68:69], v[56:57]
ds_mskor_rtn_b64 v[68:69], v80, v[78:79], v[0:1] offset:26148 gds
ds_mskor_rtn_b64 v[8:9], v32, v[12:13], v[13:14] offset:9735
ds_mskor_rtn_b64 v[0:1], v171, v[11:12], v[0:1] gds
ds_or_b32 v0, v0 offset:134
ds_or_b32 v0, v0 gds
ds_or_b32 v0, v0 offset:52992 gds
ds_or_b32 v12, v0
ds_or_b64 v0, v[12:13] gds
ds_or_b64 v0, v[0:1]
ds_or_b64 v0, v[0:1] offset:96 gds
ds_or_b64 v0, v[120:121] offset:1060
ds_or_rtn_b32 v0, v0, v0
ds_or_rtn_b32 v0, v54, v0 offset:4
ds_or_rtn_b32 v52, v207, v11 offset:3696 gds
ds_or_rtn_b32 v0, v0, v0 gds
ds_or_rtn_b64 v[211:212], v20, v[232:233] offset:173 gds
ds_or_rtn_b64 v[35:36], v0, v[0:1]
ds_or_rtn_b64 v[0:1], v91, v[0:1] offset:119
ds_or_src2_b32 v0 gds
ds_or_src2_b32 v0 offset:5376
ds_or_src2_b32 v15 offset:174 gds
ds_or_src2_b64 v0 gds
ds_or_src2_b64 v0 offset:86
ds_or_src2_b64 v72
ds_or_src2_b64 v0 offset:21504 gds
ds_ordered_count v0, v0 offset:16384 gds
ds_ordered_count v0, v0 gds
ds_permute_b32 v0, v0, v0
ds_permute_b32 v0, v0, v0 offset:10
ds_read2_b32 v[0:1], v0 offset1:9
ds_read2_b32 v[0:1], v0 gds
ds_read2_b32 v[24:25], v0 offset0:24 gds
ds_read2_b64 v[0:3], v0 gds
ds_read2_b64 v[0:3], v94
ds_read2_b64 v[0:3], v0 offset0:14
ds_read2_b64 v[6:9], v215 offset0:24 offset1:158
ds_read2st64_b32 v[15:16], v0
ds_read2st64_b32 v[0:1], v3 offset0:1 gds
ds_read2st64_b32 v[68:69], v4 offset0:13 offset1:79
ds_read2st64_b32 v[40:41], v0 offset1:52
ds_read2st64_b64 v[0:3], v0
ds_read2st64_b64 v[0:3], v0 offset0:14
ds_read2st64_b64 v[8:11], v0 offset0:52 gds
ds_read_addtid_b32 v0 offset:1280 gds
ds_read_addtid_b32 v56
ds_read_addtid_b32 v0 offset:8704
ds_read_addtid_b32 v0 gds
ds_read_b128 v[48:51], v0 gds
ds_read_b128 v[0:3], v0 offset:198 gds
ds_read_b128 v[12:15], v0
ds_read_b32 v0, v0 gds
ds_read_b32 v0, v0
ds_read_b64 v[0:1], v0 gds
ds_read_b64 v[32:33], v0
ds_read_b64 v[3:4], v0 offset:3866 gds
ds_read_b96 v[0:2], v0 offset:3628 gds
ds_read_b96 v[55:57], v246 offset:27136
ds_read_b96 v[0:2], v0 gds
ds_read_i16 v105, v3 offset:3852
ds_read_i16 v8, v6 offset:34 gds
ds_read_i8 v0, v0 gds
ds_read_i8 v8, v7
ds_read_i8_d16 v0, v0 offset:56112 gds
ds_read_i8_d16 v0, v0
ds_read_i8_d16 v239, v0 offset:3840
ds_read_i8_d16 v52, v0 gds
ds_read_i8_d16_hi v40, v48 offset:1024 gds
ds_read_i8_d16_hi v0, v0 gds
ds_read_i8_d16_hi v0, v0
ds_read_i8_d16_hi v4, v11 offset:11856
ds_read_u16 v0, v0 gds
ds_read_u16 v0, v44 offset:50957
ds_read_u16 v192, v116
ds_read_u16_d16 v0, v11 offset:98 gds
ds_read_u16_d16 v36, v71 gds
ds_read_u16_d16 v0, v0
ds_read_u16_d16_hi v0, v0 gds
ds_read_u16_d16_hi v0, v0 offset:4181
ds_read_u16_d16_hi v0, v76
ds_read_u16_d16_hi v0, v0 offset:46336 gds
ds_read_u8 v0, v0 gds
ds_read_u8 v0, v0 offset:119
ds_read_u8 v0, v0
ds_read_u8 v0, v118 offset:21266 gds
ds_read_u8_d16 v71, v0
ds_read_u8_d16 v44, v44 offset:39948
ds_read_u8_d16 v16, v52 offset:11264 gds
ds_read_u8_d16_hi v0, v0 offset:29976
ds_read_u8_d16_hi v0, v0 offset:14336 gds
ds_read_u8_d16_hi v24, v34
ds_rsub_rtn_u32 v0, v0, v62
ds_rsub_rtn_u32 v212, v8, v0 gds
ds_rsub_rtn_u32 v236, v0, v0 offset:7168 gds
ds_rsub_rtn_u32 v128, v0, v0 offset:89
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1]
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:3334 gds
ds_rsub_rtn_u64 v[78:79], v58, v[144:145] offset:16491
ds_rsub_src2_u32 v0 offset:58624
ds_rsub_src2_u32 v0 offset:77 gds
ds_rsub_src2_u32 v0 gds
ds_rsub_src2_u64 v0 gds
ds_rsub_src2_u64 v0
ds_rsub_u32 v0, v0
ds_rsub_u32 v227, v0 gds
ds_rsub_u32 v0, v0 offset:60416
ds_rsub_u64 v0, v[0:1] gds
ds_rsub_u64 v0, v[0:1] offset:26 gds
ds_rsub_u64 v1, v[0:1] offset:16
ds_rsub_u64 v13, v[2:3]
ds_sub_rtn_u32 v0, v108, v0 gds
ds_sub_rtn_u32 v0, v9, v0 offset:34048
ds_sub_rtn_u32 v0, v0, v0
ds_sub_rtn_u64 v[7:8], v0, v[0:1] gds
ds_sub_rtn_u64 v[182:183], v60, v[0:1] offset:19968 gds
ds_sub_rtn_u64 v[30:31], v3, v[0:1] offset:3341
ds_sub_src2_u32 v0 offset:14 gds
ds_sub_src2_u32 v0
ds_sub_src2_u32 v3 offset:47
ds_sub_src2_u64 v0 offset:102 gds
ds_sub_src2_u64 v0
ds_sub_src2_u64 v0 gds
ds_sub_u32 v0, v0 offset:9
ds_sub_u32 v0, v0
ds_sub_u32 v0, v80 offset:6216 gds
ds_sub_u64 v0, v[0:1] offset:76 gds
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v65, v[0:1] offset:14336
ds_swizzle_b32 v0, v0 offset:swizzle(BROADCAST,8,0) gds
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"0ii11")
ds_swizzle_b32 v0, v4 offset:swizzle(BITMASK_PERM,"00pp0")
ds_swizzle_b32 v0, v0
ds_wrap_rtn_b32 v83, v0, v0, v16 offset:12
ds_wrap_rtn_b32 v0, v0, v0, v0 gds
ds_wrap_rtn_b32 v8, v11, v0, v26 offset:612 gds
ds_wrap_rtn_b32 v0, v214, v0, v0
ds_write2_b32 v0, v0, v0
ds_write2_b32 v28, v255, v7 offset0:44 offset1:77
ds_write2_b32 v0, v201, v0 offset0:20 gds
ds_write2_b32 v38, v82, v0 offset0:5
ds_write2_b32 v0, v14, v8 offset0:36 offset1:112 gds
ds_write2_b64 v61, v[2:3], v[225:226] offset0:238 offset1:4
ds_write2_b64 v0, v[0:1], v[0:1]
ds_write2_b64 v0, v[0:1], v[0:1] offset0:32
ds_write2_b64 v0, v[138:139], v[0:1] gds
ds_write2_b64 v26, v[5:6], v[4:5] offset0:78 offset1:35 gds
ds_write2st64_b32 v0, v0, v0 offset0:16 gds
ds_write2st64_b32 v0, v173, v237
ds_write2st64_b32 v20, v0, v0 offset0:109
ds_write2st64_b32 v0, v0, v0 gds
ds_write2st64_b32 v0, v0, v0 offset0:66 offset1:44 gds
ds_write2st64_b64 v0, v[77:78], v[6:7] offset0:6
ds_write2st64_b64 v0, v[0:1], v[0:1]
ds_write2st64_b64 v62, v[0:1], v[61:62] offset0:9 gds
ds_write2st64_b64 v15, v[24:25], v[22:23] offset0:12 offset1:13
ds_write2st64_b64 v0, v[0:1], v[0:1] gds
ds_write_addtid_b32 v100
ds_write_addtid_b32 v0 offset:55552 gds
ds_write_b128 v0, v[0:3] gds
ds_write_b128 v0, v[0:3]
ds_write_b128 v0, v[26:29] offset:89 gds
ds_write_b128 v47, v[0:3] offset:248
ds_write_b16 v0, v28
ds_write_b16_d16_hi v0, v0 offset:96 gds
ds_write_b16_d16_hi v0, v0
ds_write_b16_d16_hi v177, v0 gds
ds_write_b32 v15, v0
ds_write_b32 v22, v0 gds
ds_write_b32 v54, v36 offset:11927
ds_write_b64 v0, v[0:1] offset:52 gds
ds_write_b64 v0, v[15:16]
ds_write_b64 v0, v[0:1] offset:60
ds_write_b64 v0, v[0:1] gds
ds_write_b8 v0, v0 offset:247
ds_write_b8 v0, v0 gds
ds_write_b8 v168, v20 offset:18 gds
ds_write_b8 v0, v0
ds_write_b8_d16_hi v0, v0 gds
ds_write_b8_d16_hi v0, v0 offset:61
ds_write_b96 v0, v[4:6] offset:25088
ds_write_b96 v0, v[122:124]
ds_write_b96 v0, v[242:244] gds
ds_write_b96 v0, v[0:2] offset:3840 gds
ds_write_src2_b32 v0 gds
ds_write_src2_b32 v234
ds_write_src2_b32 v117 offset:26368
ds_write_src2_b64 v92
ds_write_src2_b64 v112 gds
ds_write_src2_b64 v112 offset:7
ds_wrxchg2_rtn_b32 v[0:1], v0, v0, v0 offset0:8 gds
ds_wrxchg2_rtn_b32 v[0:1], v0, v0, v0
ds_wrxchg2_rtn_b32 v[0:1], v0, v24, v32 offset0:68 offset1:11 gds
ds_wrxchg2_rtn_b32 v[52:53], v99, v9, v80 offset1:40
ds_wrxchg2_rtn_b32 v[0:1], v106, v3, v0 offset0:217 offset1:106
ds_wrxchg2_rtn_b32 v[0:1], v0, v0, v234 gds
ds_wrxchg2_rtn_b64 v[0:3], v0, v[0:1], v[12:13] offset1:12
ds_wrxchg2_rtn_b64 v[0:3], v43, v[0:1], v[0:1]
ds_wrxchg2_rtn_b64 v[8:11], v92, v[0:1], v[20:21] offset0:234 offset1:60
ds_wrxchg2_rtn_b64 v[0:3], v151, v[0:1], v[0:1] offset0:56 gds
ds_wrxchg2_rtn_b64 v[0:3], v2, v[54:55], v[0:1] offset0:64 offset1:126 gds
ds_wrxchg2st64_rtn_b32 v[10:11], v112, v0, v0 offset0:232 offset1:121
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v166, v0 offset1:43 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v52, v0, v0 offset0:6 offset1:56 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v1, v12, v0
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v0 gds
ds_wrxchg2st64_rtn_b32 v[114:115], v52, v70, v50 offset0:2
ds_wrxchg2st64_rtn_b64 v[20:23], v0, v[150:151], v[0:1] offset1:98 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1] gds
ds_wrxchg2st64_rtn_b64 v[176:179], v57, v[0:1], v[0:1] offset0:134 offset1:22 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[210:211]
ds_wrxchg2st64_rtn_b64 v[0:3], v137, v[0:1], v[0:1] offset0:12 offset1:44
ds_wrxchg2st64_rtn_b64 v[50:53], v20, v[0:1], v[40:41] offset1:75
ds_wrxchg_rtn_b32 v8, v0, v0 offset:60
ds_wrxchg_rtn_b32 v0, v0, v10
ds_wrxchg_rtn_b32 v66, v0, v52 gds
ds_wrxchg_rtn_b32 v44, v120, v0 offset:1828 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1] gds
ds_wrxchg_rtn_b64 v[20:21], v0, v[0:1] offset:5632 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[15:16] offset:60288
ds_xor_b32 v0, v0 offset:29696
ds_xor_b32 v0, v0
ds_xor_b32 v0, v0 offset:8192 gds
ds_xor_b64 v0, v[48:49] gds
ds_xor_b64 v137, v[0:1]
ds_xor_b64 v0, v[4:5] offset:13552
ds_xor_rtn_b32 v0, v0, v0
ds_xor_rtn_b32 v124, v0, v40 offset:2362 gds
ds_xor_rtn_b32 v8, v0, v208 offset:5680
ds_xor_rtn_b32 v0, v0, v0 gds
ds_xor_rtn_b64 v[84:85], v0, v[62:63] offset:45312
ds_xor_rtn_b64 v[0:1], v0, v[0:1] gds
ds_xor_rtn_b64 v[7:8], v11, v[0:1]
ds_xor_rtn_b64 v[0:1], v54, v[0:1] offset:5 gds
ds_xor_src2_b32 v0 offset:20 gds
ds_xor_src2_b32 v0
ds_xor_src2_b64 v15
ds_xor_src2_b64 v0 offset:60 gds
ds_xor_src2_b64 v0 offset:3584
exp mrt0 off, off, off, off
exp mrt0 off, off, v7, off done vm
exp param16 off, off, off, off compr
exp mrt0 off, v16, v0, off
exp param16 off, off, v12, v12 done compr
exp param0 off, off, off, off compr vm
flat_atomic_add v[127:128], v230
flat_atomic_add v0, v[0:1], v0 glc slc
flat_atomic_add v[0:1], v96 slc
flat_atomic_add v0, v[0:1], v0 offset:9 glc slc
flat_atomic_add v[125:126], v0 offset:199 slc
flat_atomic_add v[125:126], v1 offset:1286
flat_atomic_add_x2 v[0:1], v[7:8], v[96:97] glc
flat_atomic_add_x2 v[97:98], v[0:1] slc
flat_atomic_add_x2 v[2:3], v[11:12], v[58:59] glc slc
flat_atomic_add_x2 v[0:1], v[0:1] offset:2 slc
flat_atomic_add_x2 v[0:1], v[0:1]
flat_atomic_add_x2 v[2:3], v[105:106], v[0:1] offset:60 glc slc
flat_atomic_and v3, v[127:128], v0 glc slc
flat_atomic_and v[28:29], v0
flat_atomic_and v[127:128], v1 offset:40 slc
flat_atomic_and v112, v[12:13], v0 offset:36 glc slc
flat_atomic_and v[0:1], v1 slc
flat_atomic_and v8, v[36:37], v0 glc
flat_atomic_and_x2 v[12:13], v[34:35] offset:3668
flat_atomic_and_x2 v[0:1], v[0:1], v[15:16] glc
flat_atomic_and_x2 v[0:1], v[0:1], v[0:1] offset:2816 glc slc
flat_atomic_and_x2 v[125:126], v[0:1]
flat_atomic_and_x2 v[0:1], v[16:17] slc
flat_atomic_and_x2 v[124:125], v[0:1] offset:3 slc
flat_atomic_cmpswap v[0:1], v[7:8] offset:2092
flat_atomic_cmpswap v128, v[127:128], v[0:1] glc
flat_atomic_cmpswap v32, v[52:53], v[15:16] offset:2380 glc slc
flat_atomic_cmpswap v[0:1], v[164:165] slc
flat_atomic_cmpswap v0, v[124:125], v[60:61] glc slc
flat_atomic_cmpswap v[0:1], v[0:1] offset:12 slc
flat_atomic_cmpswap_x2 v[0:1], v[0:1], v[0:3] glc
flat_atomic_cmpswap_x2 v[90:91], v[127:128], v[24:27] glc slc
flat_atomic_cmpswap_x2 v[125:126], v[0:3]
flat_atomic_cmpswap_x2 v[194:195], v[0:1], v[0:3] offset:245 glc
flat_atomic_cmpswap_x2 v[0:1], v[0:3] slc
flat_atomic_cmpswap_x2 v[127:128], v[15:18] offset:4 slc
flat_atomic_dec v[0:1], v0 offset:697
flat_atomic_dec v[127:128], v0 slc
flat_atomic_dec v[0:1], v0
flat_atomic_dec v0, v[124:125], v0 glc slc
flat_atomic_dec v0, v[124:125], v13 offset:3072 glc slc
flat_atomic_dec v[125:126], v0 offset:175 slc
flat_atomic_dec_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_dec_x2 v[124:125], v[0:1] slc
flat_atomic_dec_x2 v[0:1], v[0:1]
flat_atomic_dec_x2 v[0:1], v[44:45] offset:40 slc
flat_atomic_dec_x2 v[20:21], v[0:1] offset:89
flat_atomic_dec_x2 v[0:1], v[0:1], v[48:49] offset:298 glc
flat_atomic_inc v[127:128], v15 slc
flat_atomic_inc v[124:125], v0 offset:8 slc
flat_atomic_inc v[0:1], v0
flat_atomic_inc v252, v[106:107], v0 offset:242 glc slc
flat_atomic_inc v[78:79], v0 offset:1280
flat_atomic_inc v0, v[0:1], v0 glc
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] offset:35 glc
flat_atomic_inc_x2 v[0:1], v[0:1] offset:14 slc
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_inc_x2 v[0:1], v[0:1], v[108:109] glc slc
flat_atomic_inc_x2 v[109:110], v[44:45] offset:1522
flat_atomic_inc_x2 v[40:41], v[0:1]
flat_atomic_or v[0:1], v0
flat_atomic_or v[20:21], v8 offset:1024
flat_atomic_or v0, v[0:1], v40 offset:7 glc slc
flat_atomic_or v48, v[0:1], v0 glc
flat_atomic_or v[0:1], v0 slc
flat_atomic_or v[124:125], v40 offset:2048 slc
flat_atomic_or_x2 v[0:1], v[0:1]
flat_atomic_or_x2 v[0:1], v[125:126], v[0:1] glc slc
flat_atomic_or_x2 v[14:15], v[0:1], v[134:135] glc
flat_atomic_or_x2 v[124:125], v[44:45] slc
flat_atomic_or_x2 v[10:11], v[7:8] offset:3072
flat_atomic_or_x2 v[0:1], v[0:1], v[27:28] offset:187 glc slc
flat_atomic_smax v0, v[0:1], v15 glc slc
flat_atomic_smax v11, v[124:125], v0 glc
flat_atomic_smax v[125:126], v0 slc
flat_atomic_smax v[12:13], v0 offset:2048 slc
flat_atomic_smax v[0:1], v0
flat_atomic_smax v0, v[127:128], v0 offset:60 glc slc
flat_atomic_smax_x2 v[0:1], v[124:125], v[0:1] offset:13 glc
flat_atomic_smax_x2 v[81:82], v[253:254] offset:83
flat_atomic_smax_x2 v[0:1], v[0:1], v[172:173] glc slc
flat_atomic_smax_x2 v[0:1], v[0:1], v[0:1] offset:80 glc slc
flat_atomic_smax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_smax_x2 v[122:123], v[59:60]
flat_atomic_smin v0, v[127:128], v0 offset:144 glc
flat_atomic_smin v[127:128], v0 offset:8 slc
flat_atomic_smin v[124:125], v0 slc
flat_atomic_smin v0, v[0:1], v0 glc slc
flat_atomic_smin v0, v[0:1], v60 glc
flat_atomic_smin v[125:126], v0
flat_atomic_smin_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_smin_x2 v[43:44], v[0:1] offset:181
flat_atomic_smin_x2 v[0:1], v[0:1] slc
flat_atomic_smin_x2 v[0:1], v[60:61] offset:36 slc
flat_atomic_smin_x2 v[84:85], v[0:1]
flat_atomic_smin_x2 v[56:57], v[0:1], v[199:200] offset:1291 glc slc
flat_atomic_sub v0, v[10:11], v233 offset:2048 glc
flat_atomic_sub v0, v[125:126], v60 glc
flat_atomic_sub v[125:126], v0 offset:65 slc
flat_atomic_sub v0, v[114:115], v8 glc slc
flat_atomic_sub v0, v[0:1], v0 offset:2 glc slc
flat_atomic_sub v[4:5], v166 offset:100
flat_atomic_sub_x2 v[0:1], v[0:1], v[0:1] offset:7 glc slc
flat_atomic_sub_x2 v[124:125], v[0:1] slc
flat_atomic_sub_x2 v[0:1], v[0:1] offset:34 slc
flat_atomic_sub_x2 v[44:45], v[124:125], v[0:1] offset:8 glc
flat_atomic_sub_x2 v[0:1], v[0:1]
flat_atomic_sub_x2 v[0:1], v[0:1] offset:78
flat_atomic_swap v0, v[125:126], v0 glc
flat_atomic_swap v[125:126], v52 slc
flat_atomic_swap v[20:21], v0
flat_atomic_swap v0, v[124:125], v0 glc slc
flat_atomic_swap v[0:1], v0 offset:76
flat_atomic_swap v0, v[0:1], v0 offset:3418 glc slc
flat_atomic_swap_x2 v[0:1], v[0:1], v[0:1] offset:2304 glc slc
flat_atomic_swap_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_swap_x2 v[9:10], v[0:1] offset:3584
flat_atomic_swap_x2 v[0:1], v[125:126], v[205:206] glc
flat_atomic_swap_x2 v[108:109], v[14:15] offset:171 slc
flat_atomic_swap_x2 v[36:37], v[40:41], v[0:1] offset:1943 glc
flat_atomic_umax v[0:1], v194 offset:512 slc
flat_atomic_umax v[11:12], v4 offset:3754
flat_atomic_umax v183, v[127:128], v0 glc slc
flat_atomic_umax v[42:43], v27 slc
flat_atomic_umax v[127:128], v0
flat_atomic_umax v20, v[154:155], v30 offset:2816 glc slc
flat_atomic_umax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_umax_x2 v[0:1], v[0:1] offset:1 slc
flat_atomic_umax_x2 v[0:1], v[0:1] offset:22
flat_atomic_umax_x2 v[20:21], v[0:1], v[0:1] glc slc
flat_atomic_umax_x2 v[0:1], v[124:125], v[0:1] offset:62 glc
flat_atomic_umax_x2 v[0:1], v[0:1], v[58:59] offset:28 glc slc
flat_atomic_umin v[125:126], v0
flat_atomic_umin v1, v[11:12], v170 offset:3 glc slc
flat_atomic_umin v0, v[0:1], v0 glc
flat_atomic_umin v[34:35], v89 offset:3588
flat_atomic_umin v[127:128], v164 offset:58 slc
flat_atomic_umin v0, v[0:1], v14 glc slc
flat_atomic_umin_x2 v[5:6], v[125:126], v[0:1] offset:5 glc
flat_atomic_umin_x2 v[2:3], v[75:76], v[246:247] offset:6 glc slc
flat_atomic_umin_x2 v[0:1], v[0:1]
flat_atomic_umin_x2 v[15:16], v[0:1] offset:2560
flat_atomic_umin_x2 v[44:45], v[124:125], v[0:1] glc slc
flat_atomic_umin_x2 v[127:128], v[196:197] slc
flat_atomic_xor v0, v[0:1], v0 offset:72 glc
flat_atomic_xor v0, v[0:1], v0 glc slc
flat_atomic_xor v[158:159], v3 offset:15
flat_atomic_xor v[0:1], v0 slc
flat_atomic_xor v6, v[197:198], v92 glc
flat_atomic_xor v[0:1], v0
flat_atomic_xor_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_xor_x2 v[127:128], v[105:106] offset:202 slc
flat_atomic_xor_x2 v[166:167], v[0:1] slc
flat_atomic_xor_x2 v[0:1], v[0:1], v[0:1] offset:26 glc
flat_atomic_xor_x2 v[190:191], v[79:80], v[0:1] glc
flat_atomic_xor_x2 v[0:1], v[2:3] offset:104
flat_load_dword v239, v[0:1] offset:76
flat_load_dword v0, v[125:126] glc
flat_load_dword v0, v[40:41] offset:27 glc slc
flat_load_dword v0, v[0:1] glc slc
flat_load_dword v0, v[124:125]
flat_load_dword v0, v[0:1] slc
flat_load_dwordx2 v[86:87], v[124:125] slc
flat_load_dwordx2 v[0:1], v[0:1]
flat_load_dwordx2 v[0:1], v[125:126] offset:2048 glc slc
flat_load_dwordx2 v[0:1], v[0:1] glc slc
flat_load_dwordx2 v[0:1], v[0:1] offset:2501 slc
flat_load_dwordx2 v[0:1], v[0:1] offset:1792 glc
flat_load_dwordx3 v[40:42], v[80:81]
flat_load_dwordx3 v[0:2], v[0:1] glc
flat_load_dwordx3 v[0:2], v[0:1] offset:24
flat_load_dwordx3 v[0:2], v[0:1] offset:85 glc slc
flat_load_dwordx3 v[0:2], v[0:1] offset:26 glc
flat_load_dwordx3 v[0:2], v[0:1] glc slc
flat_load_dwordx4 v[0:3], v[0:1] offset:2642
flat_load_dwordx4 v[150:153], v[127:128] glc slc
flat_load_dwordx4 v[0:3], v[0:1] glc
flat_load_dwordx4 v[0:3], v[0:1] slc
flat_load_dwordx4 v[24:27], v[0:1] offset:1792 slc
flat_load_dwordx4 v[0:3], v[127:128]
flat_load_sbyte v0, v[0:1] offset:3840 glc
flat_load_sbyte v186, v[125:126] offset:94
flat_load_sbyte v0, v[0:1] glc
flat_load_sbyte v131, v[125:126] offset:2452 slc
flat_load_sbyte v0, v[0:1] slc
flat_load_sbyte v0, v[0:1] glc slc
flat_load_sbyte_d16 v56, v[102:103] offset:28
flat_load_sbyte_d16 v0, v[10:11] glc slc
flat_load_sbyte_d16 v0, v[0:1] offset:4 glc slc
flat_load_sbyte_d16 v0, v[0:1] slc
flat_load_sbyte_d16 v0, v[108:109] glc
flat_load_sbyte_d16_hi v0, v[124:125] offset:44
flat_load_sbyte_d16_hi v110, v[3:4] slc
flat_load_sbyte_d16_hi v1, v[0:1] glc slc
flat_load_sbyte_d16_hi v72, v[10:11] glc
flat_load_sbyte_d16_hi v6, v[0:1]
flat_load_sbyte_d16_hi v0, v[127:128] offset:37 glc
flat_load_short_d16 v0, v[124:125]
flat_load_short_d16 v168, v[0:1] offset:10 glc
flat_load_short_d16 v0, v[0:1] offset:64
flat_load_short_d16 v116, v[0:1] slc
flat_load_short_d16 v12, v[127:128] offset:15 glc slc
flat_load_short_d16 v0, v[0:1] glc slc
flat_load_short_d16_hi v0, v[0:1] offset:2055 glc
flat_load_short_d16_hi v0, v[127:128] offset:1609
flat_load_short_d16_hi v0, v[0:1] glc slc
flat_load_short_d16_hi v0, v[127:128]
flat_load_short_d16_hi v0, v[0:1] glc
flat_load_short_d16_hi v0, v[5:6] offset:54 slc
flat_load_sshort v0, v[0:1] glc
flat_load_sshort v0, v[0:1]
flat_load_sshort v0, v[0:1] offset:15 glc slc
flat_load_sshort v0, v[125:126] slc
flat_load_sshort v26, v[127:128] offset:2928 glc
flat_load_sshort v230, v[0:1] offset:90
flat_load_ubyte v98, v[124:125] offset:6 slc
flat_load_ubyte v0, v[0:1]
flat_load_ubyte v210, v[0:1] glc slc
flat_load_ubyte v0, v[123:124] offset:92 glc slc
flat_load_ubyte v183, v[56:57] offset:4
flat_load_ubyte v0, v[7:8] glc
flat_load_ubyte_d16 v0, v[0:1]
flat_load_ubyte_d16 v210, v[0:1] offset:32 slc
flat_load_ubyte_d16 v60, v[24:25] offset:2 glc slc
flat_load_ubyte_d16 v56, v[0:1] slc
flat_load_ubyte_d16 v0, v[0:1] glc slc
flat_load_ubyte_d16 v0, v[0:1] glc
flat_load_ubyte_d16_hi v180, v[221:222]
flat_load_ubyte_d16_hi v56, v[0:1] offset:512 slc
flat_load_ubyte_d16_hi v16, v[14:15] offset:36 glc slc
flat_load_ubyte_d16_hi v0, v[124:125] slc
flat_load_ubyte_d16_hi v0, v[14:15] glc
flat_load_ubyte_d16_hi v0, v[0:1] offset:12 glc
flat_load_ushort v4, v[125:126] slc
flat_load_ushort v15, v[46:47] offset:9
flat_load_ushort v253, v[0:1] glc
flat_load_ushort v0, v[0:1] offset:32 glc slc
flat_store_byte v[0:1], v0 glc
flat_store_byte v[127:128], v12 glc slc
flat_store_byte v[52:53], v11 offset:216 glc
flat_store_byte v[118:119], v0 offset:2443 glc slc
flat_store_byte v[0:1], v0 slc
flat_store_byte v[67:68], v0 offset:40
flat_store_byte_d16_hi v[125:126], v0
flat_store_byte_d16_hi v[100:101], v0 glc slc
flat_store_byte_d16_hi v[127:128], v4 offset:44
flat_store_byte_d16_hi v[0:1], v0 glc
flat_store_byte_d16_hi v[54:55], v0 offset:2304 glc
flat_store_byte_d16_hi v[177:178], v0 slc
flat_store_dword v[0:1], v0 slc
flat_store_dword v[0:1], v0
flat_store_dword v[11:12], v224 offset:3628 slc
flat_store_dword v[127:128], v0 glc
flat_store_dword v[124:125], v0 offset:52
flat_store_dword v[125:126], v0 offset:168 glc slc
flat_store_dwordx2 v[0:1], v[0:1] offset:768 slc
flat_store_dwordx2 v[127:128], v[0:1] glc slc
flat_store_dwordx2 v[76:77], v[0:1] offset:75
flat_store_dwordx2 v[192:193], v[96:97] offset:3656 glc slc
flat_store_dwordx2 v[127:128], v[0:1] glc
flat_store_dwordx2 v[0:1], v[0:1]
flat_store_dwordx3 v[124:125], v[0:2]
flat_store_dwordx3 v[0:1], v[0:2] glc slc
flat_store_dwordx3 v[0:1], v[0:2] offset:27 glc slc
flat_store_dwordx3 v[0:1], v[0:2] glc
flat_store_dwordx3 v[0:1], v[0:2] offset:20 glc
flat_store_dwordx3 v[0:1], v[0:2] offset:177
flat_store_dwordx4 v[52:53], v[237:240] offset:24 slc
flat_store_dwordx4 v[127:128], v[0:3] slc
flat_store_dwordx4 v[124:125], v[0:3]
flat_store_dwordx4 v[127:128], v[0:3] offset:66 glc slc
flat_store_dwordx4 v[0:1], v[0:3] offset:233 glc
flat_store_dwordx4 v[0:1], v[0:3] glc slc
flat_store_short v[0:1], v0 offset:28 slc
flat_store_short v[0:1], v24 offset:1 glc slc
flat_store_short v[0:1], v177 glc
flat_store_short v[16:17], v0
flat_store_short v[0:1], v0 offset:3328
flat_store_short v[0:1], v52 glc slc
flat_store_short_d16_hi v[0:1], v0
flat_store_short_d16_hi v[138:139], v0 offset:126 glc slc
flat_store_short_d16_hi v[0:1], v0 glc slc
flat_store_short_d16_hi v[0:1], v0 offset:8 slc
flat_store_short_d16_hi v[0:1], v0 glc
flat_store_short_d16_hi v[0:1], v0 offset:30 glc
global_atomic_add_x2 v[37:38], v0, v[159:160], s[0:1] offset:820 glc slc
global_atomic_and_x2 v[0:1], v0, v[0:1], s[0:1] offset:-754 glc
global_atomic_and_x2 v127, v[48:49], s[54:55] offset:-242 slc
global_atomic_cmpswap_x2 v[8:9], v4, v[0:3], s[16:17] offset:2277 glc
global_atomic_dec v66, v0, v15, s[24:25] offset:-2262 glc
global_atomic_dec_x2 v0, v[48:49], s[98:99] offset:3328 slc
global_atomic_dec_x2 v53, v[108:109], s[0:1] offset:1792
global_atomic_inc v80, v64, s[4:5] offset:-2597
global_atomic_inc_x2 v[79:80], v52, v[201:202], s[0:1] offset:-1012 glc
global_atomic_or v0, v0, v0, s[10:11] offset:-1792 glc slc
global_atomic_or v84, v54, v109, s[12:13] offset:-3614 glc
global_atomic_or_x2 v[0:1], v125, v[0:1], s[0:1] offset:2560 glc slc
global_atomic_or_x2 v127, v[10:11], s[0:1] offset:3092
global_atomic_smax v0, v[12:13], v6, off offset:-3328 glc
global_atomic_smax_x2 v[32:33], v40, v[0:1], s[0:1] offset:2074 glc slc
global_atomic_smax_x2 v0, v[90:91], s[0:1] offset:2608
global_atomic_smax_x2 v48, v[48:49], s[4:5] offset:-1792 slc
global_atomic_smax_x2 v[156:157], v8, v[0:1], s[16:17] offset:608 glc
global_atomic_smin v0, v0, s[0:1] offset:-2801
global_atomic_smin_x2 v[0:1], v0, v[0:1], s[0:1] offset:3072 glc slc
global_atomic_sub v0, v0, s[0:1] offset:3072
global_atomic_sub_x2 v0, v[60:61], s[0:1] offset:256 slc
global_atomic_sub_x2 v[0:1], v48, v[0:1], s[0:1] offset:3584 glc slc
global_atomic_swap v[8:9], v32, off offset:3876
global_atomic_swap_x2 v[0:1], v0, v[163:164], s[0:1] offset:-4076 glc slc
global_atomic_swap_x2 v124, v[7:8], s[44:45] offset:-2560 slc
global_atomic_umin v2, v110, v244, s[8:9] offset:-1273 glc slc
global_atomic_umin_x2 v[0:1], v124, v[0:1], s[0:1] offset:-1024 glc
global_atomic_xor_x2 v[0:1], v0, v[0:1], s[28:29] offset:-253 glc
global_atomic_xor_x2 v0, v[56:57], s[52:53] offset:2408 slc
global_atomic_xor_x2 v[196:197], v64, v[166:167], s[10:11] offset:3120 glc
global_load_dword v84, v0, s[0:1] offset:-2034 glc
global_load_dwordx2 v[0:1], v125, s[0:1] offset:318
global_load_dwordx2 v[12:13], v163, s[0:1] offset:-3072 glc
global_load_dwordx3 v[58:60], v125, s[36:37] offset:-252 slc
global_load_dwordx3 v[12:14], v4, s[62:63] offset:1792
global_load_dwordx3 v[190:192], v[0:1], off offset:2816 glc
global_load_dwordx3 v[0:2], v5, ttmp[8:9] offset:-1494 slc
global_load_sbyte v52, v60, s[76:77] offset:-3808
global_load_sbyte_d16_hi v9, v[0:1], off offset:-3828 glc
global_load_sbyte_d16_hi v54, v127, s[54:55] offset:-2816
global_load_sbyte_d16_hi v204, v4, s[60:61] offset:151 glc slc
global_load_sbyte_d16_hi v0, v22, s[32:33] offset:-3584 glc slc
global_load_short_d16 v56, v10, s[0:1] offset:-2560 glc
global_load_short_d16_hi v0, v0, s[8:9] offset:-1280 slc
global_load_sshort v120, s[0:1] offset:-3572 glc slc lds
global_load_sshort v36, v56, s[74:75] offset:-1861 glc
global_load_sshort v0, s[40:41] offset:-1273 glc lds
global_load_sshort v8, v15, s[0:1] offset:2722 glc slc
global_load_ubyte v28, v63, s[52:53] offset:1295 slc
global_load_ubyte v0, v0, s[0:1] offset:-3967 slc
global_load_ubyte v0, s[0:1] offset:2447 lds
global_load_ubyte v179, v0, s[0:1] offset:2466 glc slc
global_load_ubyte_d16 v64, v207, s[4:5] offset:-768 glc
global_load_ubyte_d16 v0, v48, s[20:21] offset:264 glc slc
global_load_ubyte_d16_hi v0, v147, s[0:1] offset:1568 glc
global_load_ubyte_d16_hi v0, v127, ttmp[4:5] offset:3081 slc
global_load_ushort v49, v127, s[80:81] offset:256 glc
global_load_ushort v125, s[0:1] offset:1536 lds
global_load_ushort v0, s[14:15] offset:-4096 glc slc lds
global_store_byte_d16_hi v0, v0, s[0:1] offset:2560 slc
global_store_dword v125, v98, s[2:3] offset:2409
global_store_dwordx2 v56, v[0:1], s[0:1] offset:-1782 glc slc
global_store_dwordx2 v0, v[0:1], s[0:1] offset:3840 slc
global_store_short v0, v0, s[0:1] offset:768
global_store_short v0, v0, s[0:1] offset:-3072 glc slc
global_store_short v9, v7, s[52:53] offset:-605 glc
global_store_short_d16_hi v0, v14, ttmp[12:13] offset:1544 glc slc
image_atomic_cmpswap v[0:4], v56, s[0:7] dmask:0xf slc tfe lwe
image_atomic_dec v[0:2], v24, s[0:7] dmask:0x3 slc tfe
image_atomic_dec v[0:1], v0, s[0:7] dmask:0x1 tfe lwe
image_atomic_inc v[52:53], v0, s[0:7] dmask:0x3 slc a16 lwe da
image_atomic_inc v186, v36, s[8:15] dmask:0x1 glc slc a16 da
image_atomic_smax v[0:1], v127, s[12:19] dmask:0x1 unorm tfe da
image_atomic_sub v173, v0, s[0:7] dmask:0x1 lwe
image_atomic_umax v[56:58], v137, s[32:39] dmask:0x3 tfe lwe
image_atomic_umax v44, v6, s[0:7] dmask:0x1 slc
image_atomic_xor v[0:1], v15, s[0:7] dmask:0x1 glc tfe da
image_atomic_xor v[15:16], v0, s[0:7] dmask:0x1 unorm a16 tfe
image_gather4 v[124:128], v88, ttmp[4:11], s[4:7] dmask:0x8 unorm slc tfe lwe
image_gather4 v[28:32], v127, s[16:23], s[32:35] dmask:0x8 tfe da
image_gather4 v[20:21], v0, ttmp[8:15], s[12:15] dmask:0x2 unorm glc slc a16 d16
image_gather4 v[62:65], v36, s[0:7], s[0:3] dmask:0x2 unorm slc a16 lwe da
image_gather4 v[0:4], v10, s[0:7], s[0:3] dmask:0x4 glc slc tfe lwe
image_gather4 v[15:18], v28, s[0:7], s[0:3] dmask:0x1
image_gather4_b v[0:4], v[0:1], s[28:35], s[0:3] dmask:0x8 unorm glc slc tfe lwe
image_gather4_b v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x4 unorm slc tfe lwe da
image_gather4_b v[0:3], v[0:1], s[68:75], s[20:23] dmask:0x4 glc slc
image_gather4_b v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x2 slc tfe
image_gather4_b v[0:4], v[124:125], s[0:7], s[0:3] dmask:0x8 tfe lwe da
image_gather4_b_cl v[20:23], v[157:158], s[0:7], s[32:35] dmask:0x4 glc slc lwe da
image_gather4_b_cl v[32:36], v[3:4], ttmp[4:11], s[12:15] dmask:0x2 slc tfe lwe
image_gather4_b_cl v[139:142], v[0:1], s[0:7], s[0:3] dmask:0x2 slc lwe
image_gather4_b_cl v[88:92], v[190:191], s[44:51], s[80:83] dmask:0x8 slc tfe lwe
image_gather4_b_cl v[0:3], v[0:1], ttmp[4:11], s[12:15] dmask:0x1 glc a16
image_gather4_b_cl v[0:4], v[0:1], s[60:67], s[0:3] dmask:0x1 slc tfe da
image_gather4_b_cl_o v[0:4], v[0:2], s[24:31], s[96:99] dmask:0x4 unorm glc slc tfe lwe
image_gather4_b_cl_o v[109:110], v[125:127], s[40:47], s[96:99] dmask:0x2 d16
image_gather4_b_cl_o v[218:222], v[11:13], s[0:7], s[0:3] dmask:0x4 unorm slc tfe lwe
image_gather4_b_cl_o v[0:3], v[40:42], s[0:7], s[0:3] dmask:0x2 glc slc lwe da
image_gather4_b_cl_o v[90:93], v[0:2], s[40:47], s[0:3] dmask:0x2 unorm lwe da
image_gather4_b_cl_o v[8:12], v[124:126], s[0:7], s[0:3] dmask:0x4 tfe lwe
image_gather4_b_o v[155:158], v[11:13], s[0:7], s[0:3] dmask:0x8 slc
image_gather4_b_o v[184:188], v[0:2], s[0:7], s[0:3] dmask:0x4 glc slc tfe lwe
image_gather4_b_o v[0:3], v[52:54], ttmp[4:11], s[12:15] dmask:0x4 da
image_gather4_b_o v[0:4], v[127:129], s[84:91], s[68:71] dmask:0x2 slc a16 tfe da
image_gather4_b_o v[0:4], v[127:129], s[0:7], s[0:3] dmask:0x8 a16 tfe da
image_gather4_b_o v[146:150], v[69:71], s[48:55], s[0:3] dmask:0x4 slc tfe da
image_gather4_c v[0:1], v[50:51], s[0:7], s[96:99] dmask:0x4 unorm slc lwe da d16
image_gather4_c v[0:4], v[66:67], s[0:7], s[0:3] dmask:0x4 unorm a16 tfe
image_gather4_c v[43:46], v[1:2], s[0:7], s[16:19] dmask:0x4 lwe
image_gather4_c v[149:152], v[32:33], ttmp[8:15], s[12:15] dmask:0x4 unorm slc lwe
image_gather4_c v[30:34], v[10:11], s[48:55], s[64:67] dmask:0x1 slc tfe lwe
image_gather4_c v[243:247], v[103:104], s[0:7], s[32:35] dmask:0x1 unorm tfe da
image_gather4_c_b v[76:80], v[116:118], s[56:63], s[20:23] dmask:0x4 unorm glc slc tfe lwe
image_gather4_c_b v[0:4], v[206:208], s[0:7], s[0:3] dmask:0x8 unorm tfe
image_gather4_c_b v[183:186], v[0:2], ttmp[8:15], s[12:15] dmask:0x2 glc slc lwe da
image_gather4_c_b_cl v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x1 slc tfe
image_gather4_c_b_cl v[12:16], v[0:2], s[16:23], s[64:67] dmask:0x8 unorm tfe lwe
image_gather4_c_b_cl v[14:15], v[52:54], s[0:7], s[32:35] dmask:0x1 glc slc d16
image_gather4_c_b_cl v[0:1], v[124:126], s[68:75], s[36:39] dmask:0x4 unorm slc da d16
image_gather4_c_b_cl v[80:84], v[188:190], s[0:7], s[32:35] dmask:0x8 tfe
image_gather4_c_b_cl v[32:36], v[223:225], s[0:7], s[96:99] dmask:0x8 slc tfe lwe
image_gather4_c_b_cl_o v[0:3], v[125:128], s[0:7], s[96:99] dmask:0x2 unorm lwe
image_gather4_c_b_cl_o v[0:3], v[127:130], s[0:7], s[0:3] dmask:0x4 glc lwe
image_gather4_c_b_cl_o v[0:1], v[212:215], ttmp[4:11], s[12:15] dmask:0x8 unorm slc lwe d16
image_gather4_c_b_cl_o v[56:60], v[64:67], s[0:7], s[0:3] dmask:0x8 unorm glc tfe lwe
image_gather4_c_b_cl_o v[0:4], v[0:3], s[0:7], s[0:3] dmask:0x4 unorm slc tfe
image_gather4_c_b_cl_o v[0:4], v[0:3], s[0:7], s[0:3] dmask:0x1 tfe
image_gather4_c_b_o v[0:3], v[43:46], ttmp[4:11], s[12:15] dmask:0x8 glc slc
image_gather4_c_b_o v[0:4], v[0:3], s[0:7], s[64:67] dmask:0x2 unorm tfe
image_gather4_c_b_o v[105:108], v[56:59], s[44:51], s[0:3] dmask:0x2 unorm glc lwe
image_gather4_c_b_o v[0:4], v[8:11], s[0:7], s[0:3] dmask:0x8 glc tfe
image_gather4_c_b_o v[0:4], v[0:3], s[44:51], s[12:15] dmask:0x2 unorm glc tfe
image_gather4_c_cl v[0:4], v[12:13], s[0:7], s[0:3] dmask:0x2 glc slc a16 tfe da
image_gather4_c_cl v[70:74], v[197:198], s[68:75], s[12:15] dmask:0x8 unorm tfe lwe
image_gather4_c_cl v[250:253], v[3:4], s[48:55], s[0:3] dmask:0x1 lwe
image_gather4_c_cl v[0:3], v[125:126], s[0:7], s[0:3] dmask:0x4
image_gather4_c_cl v[124:127], v[56:57], s[0:7], s[0:3] dmask:0x2 unorm glc slc a16 lwe
image_gather4_c_cl_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x4 unorm slc tfe
image_gather4_c_cl_o v[168:171], v[157:159], s[8:15], s[4:7] dmask:0x2 glc slc lwe
image_gather4_c_cl_o v[226:230], v[32:34], s[16:23], s[60:63] dmask:0x4 unorm tfe lwe
image_gather4_c_cl_o v[14:18], v[56:58], ttmp[8:15], ttmp[4:7] dmask:0x1 unorm slc a16 tfe da
image_gather4_c_cl_o v[133:136], v[24:26], ttmp[0:7], s[88:91] dmask:0x2 lwe
image_gather4_c_cl_o v[0:1], v[12:14], s[0:7], s[96:99] dmask:0x1 glc a16 d16
image_gather4_c_l v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x2 unorm glc slc da
image_gather4_c_l v[32:35], v[3:4], s[0:7], s[64:67] dmask:0x4 glc slc
image_gather4_c_l v[234:238], v[127:128], s[64:71], s[0:3] dmask:0x8 glc slc tfe lwe da
image_gather4_c_l v[64:68], v[124:125], s[0:7], s[0:3] dmask:0x4 unorm glc slc tfe lwe da
image_gather4_c_l v[0:3], v[127:128], s[0:7], s[0:3] dmask:0x1 slc
image_gather4_c_l v[1:5], v[124:125], s[0:7], s[0:3] dmask:0x4 slc tfe
image_gather4_c_l_o v[4:5], v[92:94], s[52:59], s[20:23] dmask:0x8 lwe da d16
image_gather4_c_l_o v[0:4], v[6:8], s[80:87], s[4:7] dmask:0x2 tfe
image_gather4_c_l_o v[0:3], v[0:2], s[20:27], s[0:3] dmask:0x2 unorm slc
image_gather4_c_l_o v[241:244], v[0:2], s[0:7], s[0:3] dmask:0x1 unorm glc a16
image_gather4_c_lz v[204:207], v[48:49], ttmp[8:15], ttmp[0:3] dmask:0x2 lwe
image_gather4_c_lz v[0:4], v[0:1], s[0:7], s[96:99] dmask:0x8 slc tfe
image_gather4_c_lz v[32:36], v[92:93], s[28:35], s[12:15] dmask:0x2 glc tfe lwe da
image_gather4_c_lz v[0:3], v[159:160], s[0:7], s[0:3] dmask:0x2 unorm lwe
image_gather4_c_lz v[56:59], v[1:2], s[0:7], s[64:67] dmask:0x8 slc lwe
image_gather4_c_lz v[0:4], v[0:1], s[8:15], s[8:11] dmask:0x1 unorm a16 tfe
image_gather4_c_lz_o v[0:3], v[124:126], s[4:11], s[0:3] dmask:0x4 unorm glc da
image_gather4_c_lz_o v[24:27], v[2:4], s[0:7], s[0:3] dmask:0x1 unorm glc slc a16 lwe da
image_gather4_c_lz_o v[96:97], v[15:17], s[16:23], s[64:67] dmask:0x8 glc slc lwe d16
image_gather4_c_lz_o v[84:87], v[187:189], ttmp[4:11], s[12:15] dmask:0x2 unorm glc lwe
image_gather4_c_lz_o v[125:128], v[55:57], s[0:7], s[32:35] dmask:0x1 glc slc a16
image_gather4_c_lz_o v[185:189], v[40:42], ttmp[8:15], s[76:79] dmask:0x2 unorm glc tfe lwe da
image_gather4_c_o v[56:60], v[64:66], ttmp[4:11], s[8:11] dmask:0x8 unorm tfe lwe
image_gather4_c_o v[0:4], v[124:126], s[0:7], s[0:3] dmask:0x4 unorm slc tfe da
image_gather4_c_o v[96:99], v[127:129], ttmp[4:11], s[12:15] dmask:0x4 unorm slc lwe
image_gather4_c_o v[0:4], v[8:10], ttmp[4:11], s[44:47] dmask:0x4 slc tfe
image_gather4_c_o v[72:76], v[56:58], s[16:23], s[0:3] dmask:0x2 unorm slc a16 tfe
image_gather4_c_o v[196:199], v[0:2], s[8:15], s[0:3] dmask:0x4 glc lwe
image_gather4_cl v[0:3], v2, s[0:7], s[0:3] dmask:0x2 da
image_gather4_cl v[44:48], v0, s[0:7], s[96:99] dmask:0x1 unorm glc a16 tfe da
image_gather4_cl v[8:12], v245, s[64:71], s[4:7] dmask:0x2 slc tfe lwe
image_gather4_cl v[0:3], v0, s[40:47], s[4:7] dmask:0x8 unorm lwe
image_gather4_cl v[107:108], v222, s[24:31], s[12:15] dmask:0x4 unorm glc slc da d16
image_gather4_cl v[16:20], v0, ttmp[4:11], s[12:15] dmask:0x2 glc tfe lwe
image_gather4_cl_o v[53:57], v[12:13], s[84:91], s[24:27] dmask:0x4 glc tfe lwe
image_gather4_cl_o v[20:21], v[54:55], s[36:43], s[32:35] dmask:0x2 glc slc a16 d16
image_gather4_cl_o v[0:3], v[125:126], s[0:7], s[0:3] dmask:0x8 glc slc lwe
image_gather4_cl_o v[224:227], v[48:49], ttmp[4:11], s[12:15] dmask:0x1 slc da
image_gather4_cl_o v[0:3], v[70:71], s[32:39], s[0:3] dmask:0x1 glc slc da
image_gather4_cl_o v[60:61], v[10:11], s[64:71], s[68:71] dmask:0x2 slc d16
image_gather4_l v[0:4], v0, ttmp[8:15], s[76:79] dmask:0x4 unorm glc tfe
image_gather4_l v[0:4], v60, s[0:7], s[96:99] dmask:0x4 tfe lwe
image_gather4_l v[52:53], v236, ttmp[8:15], s[44:47] dmask:0x2 d16
image_gather4_l v[0:3], v125, s[0:7], s[0:3] dmask:0x2 lwe
image_gather4_l v[0:1], v0, s[0:7], s[96:99] dmask:0x2 lwe d16
image_gather4_l v[32:36], v30, ttmp[4:11], s[76:79] dmask:0x1 unorm glc a16 tfe lwe
image_gather4_l_o v[36:39], v[44:45], ttmp[4:11], s[12:15] dmask:0x1 unorm slc a16 da
image_gather4_l_o v[216:220], v[36:37], s[16:23], s[0:3] dmask:0x2 tfe
image_gather4_l_o v[28:32], v[9:10], ttmp[8:15], s[12:15] dmask:0x4 unorm slc tfe
image_gather4_l_o v[13:16], v[233:234], s[64:71], s[68:71] dmask:0x4 lwe
image_gather4_l_o v[104:107], v[0:1], s[0:7], s[0:3] dmask:0x8 unorm glc slc lwe da
image_gather4_l_o v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x8 unorm glc slc
image_gather4_lz v[4:7], v125, s[0:7], s[36:39] dmask:0x8 glc slc a16 lwe
image_gather4_lz v[47:50], v182, s[28:35], s[0:3] dmask:0x2 lwe
image_gather4_lz v[0:3], v0, s[0:7], s[0:3] dmask:0x8 glc slc lwe da
image_gather4_lz v[0:4], v3, ttmp[8:15], s[12:15] dmask:0x4 glc tfe
image_gather4_lz v[238:241], v76, s[16:23], s[64:67] dmask:0x2 unorm slc lwe
image_gather4_lz v[19:23], v124, s[84:91], s[68:71] dmask:0x1 tfe lwe
image_gather4_lz_o v[16:20], v[0:1], s[0:7], s[0:3] dmask:0x4 tfe lwe
image_gather4_lz_o v[0:3], v[92:93], s[64:71], s[4:7] dmask:0x2
image_gather4_lz_o v[34:38], v[10:11], s[24:31], s[0:3] dmask:0x1 glc tfe da
image_gather4_lz_o v[0:3], v[127:128], s[20:27], s[28:31] dmask:0x8 unorm
image_gather4_o v[0:3], v[125:126], s[44:51], s[4:7] dmask:0x4
image_gather4_o v[12:16], v[34:35], s[72:79], s[12:15] dmask:0x8 unorm tfe da
image_gather4_o v[106:109], v[125:126], s[72:79], s[4:7] dmask:0x4 slc lwe
image_gather4_o v[208:211], v[11:12], s[56:63], s[0:3] dmask:0x8 unorm glc slc lwe
image_gather4_o v[4:8], v[20:21], s[80:87], s[60:63] dmask:0x4 tfe
image_gather4_o v[200:204], v[40:41], s[0:7], s[0:3] dmask:0x4 tfe lwe
image_gather4h v[0:4], v127, s[12:19], s[96:99] dmask:0x4 glc slc a16 tfe lwe da
image_gather4h v[0:4], v0, s[48:55], s[4:7] dmask:0x4 glc slc tfe
image_gather4h v[52:53], v127, s[12:19], s[0:3] dmask:0x2 glc slc a16 lwe da d16
image_gather4h v[0:4], v188, s[8:15], s[12:15] dmask:0x4 unorm tfe lwe
image_gather4h v[0:3], v88, s[64:71], s[0:3] dmask:0x1 lwe da
image_get_lod v124, v124, s[0:7], s[0:3] lwe
image_get_lod v7, v0, s[60:67], s[24:27] dmask:0x2 lwe
image_get_lod v24, v125, s[0:7], s[0:3] slc
image_get_lod v[206:207], v14, s[0:7], s[0:3] slc tfe lwe
image_get_lod v88, v124, s[20:27], s[0:3] slc lwe
image_get_lod v90, v4, ttmp[8:15], s[12:15]
image_get_resinfo v[0:1], v125, s[0:7] dmask:0x8 unorm tfe lwe
image_get_resinfo v[232:234], v0, s[0:7] dmask:0xc tfe
image_get_resinfo v55, v0, s[0:7]
image_get_resinfo v0, v0, s[0:7] slc lwe
image_get_resinfo v[159:160], v0, s[0:7] tfe
image_get_resinfo v[0:1], v125, s[0:7] tfe lwe
image_load v[0:3], v95, s[8:15] dmask:0xe slc tfe lwe
image_load v0, v0, s[0:7] lwe
image_load v[0:1], v0, s[0:7] dmask:0x8 glc tfe
image_load v[244:245], v48, s[0:7] tfe
image_load v0, v0, s[0:7]
image_load v[0:3], v0, s[0:7] dmask:0xe tfe
image_load_mip v194, v124, s[0:7] slc
image_load_mip v[82:83], v0, s[0:7] tfe lwe
image_load_mip v[0:2], v0, s[0:7] dmask:0xd glc slc a16 lwe
image_load_mip v0, v0, s[0:7] slc lwe
image_load_mip v[0:1], v111, s[0:7] slc tfe lwe
image_load_mip v[0:1], v0, s[0:7] slc tfe
image_load_mip_pck v[41:43], v7, s[0:7] dmask:0xd a16
image_load_mip_pck v32, v127, s[0:7] lwe
image_load_mip_pck v[0:1], v55, s[72:79] dmask:0x1 slc a16 tfe
image_load_mip_pck v0, v0, s[0:7]
image_load_mip_pck v[1:2], v6, s[64:71] dmask:0x1 slc tfe
image_load_mip_pck v[4:5], v127, s[0:7] slc tfe
image_load_mip_pck_sgn v251, v0, s[0:7] lwe
image_load_mip_pck_sgn v0, v118, s[0:7] slc
image_load_mip_pck_sgn v[115:118], v40, s[0:7] dmask:0xe unorm glc slc tfe lwe
image_load_mip_pck_sgn v[0:1], v127, s[0:7] tfe lwe
image_load_mip_pck_sgn v[0:1], v125, s[0:7] dmask:0x2 glc slc tfe
image_load_mip_pck_sgn v0, v0, s[0:7] unorm lwe
image_load_pck v0, v127, s[0:7] lwe
image_load_pck v[0:1], v67, s[40:47] tfe
image_load_pck v[0:1], v146, s[0:7] dmask:0x8 unorm slc tfe da
image_load_pck v10, v0, s[24:31] dmask:0x8 unorm slc lwe
image_load_pck v[81:82], v121, s[16:23] dmask:0x1 tfe
image_load_pck v0, v0, s[0:7] slc
image_load_pck_sgn v0, v127, s[0:7] slc
image_load_pck_sgn v[2:3], v124, s[0:7] slc tfe lwe
image_load_pck_sgn v[32:33], v159, s[64:71] dmask:0xc unorm
image_load_pck_sgn v0, v0, s[0:7] slc lwe
image_load_pck_sgn v0, v0, s[0:7]
image_load_pck_sgn v[0:2], v125, s[0:7] dmask:0x6 unorm slc tfe lwe da
image_sample v4, v218, s[12:19], s[12:15] slc lwe
image_sample v[6:7], v124, s[0:7], s[0:3] dmask:0x4 glc tfe
image_sample v[30:31], v56, ttmp[8:15], s[76:79] slc tfe
image_sample v[52:54], v0, ttmp[4:11], s[12:15] dmask:0xe glc a16
image_sample v0, v124, s[0:7], s[0:3]
image_sample v[0:1], v124, s[0:7], s[0:3] tfe lwe
image_sample_b v[0:1], v[0:1], ttmp[8:15], s[12:15] dmask:0x8 tfe
image_sample_b v[0:1], v[187:188], ttmp[8:15], s[76:79] dmask:0xc unorm glc da
image_sample_b v[0:1], v[1:2], s[0:7], s[0:3] tfe lwe
image_sample_b v171, v[13:14], ttmp[4:11], s[44:47] dmask:0x8 unorm glc slc da
image_sample_b v0, v[0:1], s[56:63], s[4:7] dmask:0x8 unorm glc slc lwe
image_sample_b v[0:1], v[127:128], s[44:51], s[12:15] slc tfe lwe da
image_sample_b_cl v0, v[0:1], s[0:7], s[96:99] slc lwe
image_sample_b_cl v40, v[46:47], s[0:7], s[64:67] slc
image_sample_b_cl v0, v[0:1], s[12:19], s[32:35] lwe
image_sample_b_cl v48, v[52:53], ttmp[4:11], s[12:15] slc
image_sample_b_cl v[30:31], v[7:8], s[12:19], s[16:19] tfe
image_sample_b_cl v4, v[0:1], s[88:95], s[16:19] dmask:0x2 glc slc a16 lwe
image_sample_b_cl_o v[40:41], v[127:129], s[0:7], s[0:3] dmask:0xa unorm glc slc
image_sample_b_cl_o v0, v[0:2], s[28:35], s[20:23] slc
image_sample_b_cl_o v[0:1], v[124:126], s[12:19], s[64:67] dmask:0x9 lwe
image_sample_b_cl_o v[202:203], v[0:2], s[0:7], s[0:3] slc tfe
image_sample_b_cl_o v[56:58], v[36:38], s[0:7], s[0:3] dmask:0xd da
image_sample_b_cl_o v[0:1], v[3:5], s[0:7], s[0:3] dmask:0xa glc da
image_sample_b_o v88, v[160:162], s[36:43], s[56:59] unorm glc da
image_sample_b_o v[114:117], v[11:13], s[0:7], s[0:3] dmask:0xf slc a16 lwe da
image_sample_b_o v[14:17], v[86:88], s[0:7], s[0:3] dmask:0xf unorm glc a16 da
image_sample_b_o v0, v[0:2], s[24:31], s[28:31] slc
image_sample_b_o v0, v[127:129], s[0:7], s[32:35] dmask:0x2 slc
image_sample_b_o v[32:33], v[0:2], ttmp[4:11], s[20:23] slc tfe
image_sample_c v[4:5], v[0:1], s[40:47], s[0:3] dmask:0xa slc lwe
image_sample_c v[14:15], v[24:25], s[16:23], s[0:3] tfe
image_sample_c v12, v[54:55], s[64:71], s[0:3] lwe
image_sample_c v0, v[0:1], s[0:7], s[0:3] dmask:0x1 glc
image_sample_c v14, v[0:1], s[28:35], s[64:67] dmask:0x4 unorm glc lwe d16
image_sample_c v[15:16], v[127:128], s[32:39], s[4:7] dmask:0x2 unorm glc slc a16 tfe
image_sample_c_b v[0:1], v[0:2], s[0:7], s[0:3] slc tfe
image_sample_c_b v0, v[52:54], ttmp[8:15], s[12:15]
image_sample_c_b v[12:13], v[0:2], s[0:7], s[0:3] dmask:0xa unorm a16 lwe da
image_sample_c_b v[44:47], v[141:143], s[92:99], s[0:3] dmask:0xf lwe
image_sample_c_b v6, v[0:2], s[0:7], s[64:67] lwe
image_sample_c_b v[0:2], v[0:2], s[8:15], s[36:39] dmask:0x5 unorm glc a16 tfe lwe
image_sample_c_b_cl v[0:1], v[0:2], s[72:79], s[60:63] tfe d16
image_sample_c_b_cl v0, v[62:64], s[68:75], s[12:15]
image_sample_c_b_cl v[6:8], v[124:126], s[0:7], s[0:3] dmask:0xc unorm tfe lwe
image_sample_c_b_cl v[0:1], v[124:126], s[8:15], s[0:3] tfe lwe
image_sample_c_b_cl v0, v[0:2], s[0:7], s[0:3] slc lwe
image_sample_c_b_cl v[0:3], v[184:186], ttmp[8:15], s[12:15] dmask:0xe unorm tfe da
image_sample_c_b_cl_o v[13:16], v[0:3], ttmp[4:11], s[12:15] dmask:0x7 glc a16 tfe da
image_sample_c_b_cl_o v[0:1], v[0:3], s[0:7], s[32:35] dmask:0x8 unorm glc tfe lwe
image_sample_c_b_cl_o v[16:17], v[8:11], s[0:7], s[0:3] tfe
image_sample_c_b_cl_o v[48:49], v[60:63], ttmp[4:11], ttmp[0:3] dmask:0xa slc
image_sample_c_b_cl_o v0, v[0:3], s[0:7], s[0:3] dmask:0x4
image_sample_c_b_cl_o v88, v[192:195], s[0:7], s[0:3] slc
image_sample_c_b_o v44, v[86:89], ttmp[8:15], s[12:15]
image_sample_c_b_o v0, v[0:3], ttmp[4:11], s[12:15] lwe d16
image_sample_c_b_o v0, v[0:3], s[0:7], s[0:3] slc
image_sample_c_b_o v80, v[126:129], s[56:63], s[4:7]
image_sample_c_b_o v[9:10], v[207:210], ttmp[8:15], s[12:15] dmask:0xa
image_sample_c_b_o v8, v[0:3], s[0:7], s[0:3] lwe
image_sample_c_cd v0, v[0:2], s[0:7], s[64:67]
image_sample_c_cd v8, v[56:58], ttmp[8:15], s[12:15]
image_sample_c_cd v[0:1], v[0:2], s[88:95], s[64:67] tfe
image_sample_c_cd v0, v[0:2], ttmp[8:15], s[12:15] slc
image_sample_c_cd v0, v[125:127], s[0:7], s[4:7] unorm lwe
image_sample_c_cd v[44:47], v[124:126], s[84:91], s[16:19] dmask:0xe glc slc tfe
image_sample_c_cd_cl v[0:1], v[180:182], s[0:7], s[0:3] tfe lwe
image_sample_c_cd_cl v62, v[0:2], s[0:7], s[0:3] lwe
image_sample_c_cd_cl v[0:1], v[0:2], s[0:7], s[0:3] tfe
image_sample_c_cd_cl v[135:136], v[124:126], s[72:79], s[4:7] slc tfe
image_sample_c_cd_cl v0, v[124:126], s[72:79], s[28:31] dmask:0x2 unorm slc lwe
image_sample_c_cd_cl v0, v[125:127], s[36:43], s[0:3] slc
image_sample_c_cd_cl_o v24, v[0:3], s[0:7], s[0:3] lwe
image_sample_c_cd_cl_o v[0:1], v[125:128], s[0:7], s[0:3] slc tfe lwe
image_sample_c_cd_cl_o v[0:3], v[0:3], s[84:91], s[12:15] dmask:0xe unorm glc tfe lwe
image_sample_c_cd_cl_o v0, v[237:240], s[0:7], s[0:3] dmask:0x8 unorm glc da
image_sample_c_cd_cl_o v[0:1], v[0:3], ttmp[4:11], s[12:15] dmask:0xc glc slc
image_sample_c_cd_cl_o v[0:2], v[127:130], s[0:7], s[32:35] dmask:0xc unorm glc slc tfe
image_sample_c_cd_o v[20:22], v[0:3], s[0:7], s[0:3] dmask:0x7 unorm glc slc lwe
image_sample_c_cd_o v2, v[0:3], s[0:7], s[0:3] dmask:0x1 slc
image_sample_c_cd_o v66, v[0:3], ttmp[4:11], s[12:15] dmask:0x2 unorm glc
image_sample_c_cd_o v[70:71], v[0:3], s[0:7], s[64:67] unorm tfe
image_sample_c_cd_o v[56:58], v[32:35], s[64:71], s[68:71] dmask:0x6 slc tfe
image_sample_c_cd_o v0, v[127:130], s[8:15], s[0:3] dmask:0x4 glc slc
image_sample_c_cl v[0:1], v[0:1], s[0:7], s[0:3] slc tfe lwe
image_sample_c_cl v[56:57], v[124:125], s[24:31], s[0:3] dmask:0x2 slc tfe lwe da
image_sample_c_cl v[187:188], v[125:126], s[0:7], s[0:3] slc tfe
image_sample_c_cl v0, v[0:1], ttmp[4:11], s[12:15] slc
image_sample_c_cl v6, v[127:128], s[0:7], s[0:3] dmask:0x4 unorm slc lwe
image_sample_c_cl v[74:77], v[36:37], s[80:87], s[96:99] dmask:0xf unorm glc a16 lwe da
image_sample_c_cl_o v0, v[0:2], ttmp[8:15], s[12:15]
image_sample_c_cl_o v[0:1], v[8:10], s[44:51], s[64:67] dmask:0x4 tfe lwe
image_sample_c_cl_o v12, v[56:58], s[0:7], s[0:3] dmask:0x4 da
image_sample_c_cl_o v[40:41], v[231:233], s[0:7], s[0:3] dmask:0x6 unorm slc a16
image_sample_c_cl_o v52, v[44:46], s[40:47], s[72:75] lwe
image_sample_c_cl_o v[223:224], v[32:34], s[0:7], s[40:43] dmask:0x1 tfe
image_sample_c_d v[0:1], v[0:2], s[0:7], s[0:3] dmask:0xa lwe
image_sample_c_d v0, v[0:2], ttmp[8:15], s[12:15]
image_sample_c_d v0, v[0:2], ttmp[4:11], s[12:15] slc lwe
image_sample_c_d v[0:1], v[125:127], s[0:7], s[0:3] tfe lwe
image_sample_c_d v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x7 glc slc tfe lwe
image_sample_c_d v[0:1], v[0:2], s[72:79], s[12:15] tfe
image_sample_c_d_cl v[4:5], v[0:2], ttmp[8:15], s[12:15] slc tfe lwe
image_sample_c_d_cl v0, v[0:2], s[0:7], s[0:3] slc
image_sample_c_d_cl v[108:110], v[0:2], s[0:7], s[64:67] dmask:0xf tfe lwe d16
image_sample_c_d_cl v[20:22], v[2:4], s[44:51], s[88:91] dmask:0xd unorm
image_sample_c_d_cl v0, v[127:129], s[0:7], s[0:3]
image_sample_c_d_cl v15, v[0:2], s[0:7], s[64:67] slc lwe d16
image_sample_c_d_cl_o v0, v[246:249], s[0:7], s[0:3]
image_sample_c_d_cl_o v52, v[125:128], s[0:7], s[64:67] slc
image_sample_c_d_cl_o v0, v[0:3], s[0:7], s[0:3] slc lwe
image_sample_c_d_cl_o v[15:16], v[5:8], s[48:55], s[76:79] slc tfe
image_sample_c_d_cl_o v[0:4], v[0:3], s[12:19], s[0:3] dmask:0xf slc tfe lwe
image_sample_c_d_cl_o v[0:1], v[98:101], s[0:7], s[0:3] slc tfe lwe
image_sample_c_d_o v[0:1], v[156:159], s[0:7], s[0:3] dmask:0x2 unorm glc tfe
image_sample_c_d_o v[44:47], v[0:3], ttmp[8:15], s[16:19] dmask:0x7 glc tfe lwe
image_sample_c_d_o v0, v[0:3], s[0:7], s[0:3] slc
image_sample_c_d_o v0, v[0:3], ttmp[8:15], s[12:15] slc lwe
image_sample_c_d_o v0, v[0:3], s[0:7], s[0:3] lwe
image_sample_c_d_o v[4:6], v[20:23], s[8:15], s[28:31] dmask:0xc unorm slc tfe
image_sample_c_l v[52:53], v[127:128], s[0:7], s[0:3] dmask:0x4 glc a16 tfe lwe da
image_sample_c_l v[0:2], v[0:1], ttmp[4:11], ttmp[0:3] dmask:0xe tfe da d16
image_sample_c_l v[184:185], v[0:1], s[0:7], s[0:3] tfe
image_sample_c_l v[11:12], v[164:165], s[0:7], s[0:3] dmask:0x4 tfe lwe d16
image_sample_c_l v[32:33], v[96:97], s[16:23], s[0:3] dmask:0x4 unorm glc slc tfe lwe
image_sample_c_l v[11:12], v[158:159], s[92:99], s[28:31] dmask:0xa unorm glc
image_sample_c_l_o v[0:1], v[0:2], s[80:87], s[4:7] tfe lwe
image_sample_c_l_o v[0:1], v[117:119], s[0:7], s[0:3] dmask:0xa lwe
image_sample_c_l_o v0, v[127:129], s[0:7], s[0:3] slc
image_sample_c_l_o v[10:11], v[48:50], s[56:63], s[4:7] dmask:0x7 unorm slc a16 lwe da d16
image_sample_c_l_o v[28:29], v[127:129], s[4:11], s[4:7] unorm a16 tfe lwe
image_sample_c_l_o v[0:1], v[44:46], ttmp[4:11], s[12:15] dmask:0x8 unorm glc slc tfe lwe da
image_sample_c_lz v[8:9], v[0:1], s[48:55], s[0:3] dmask:0x1 unorm glc a16 tfe da
image_sample_c_lz v0, v[125:126], s[0:7], s[0:3]
image_sample_c_lz v[26:27], v[6:7], s[64:71], s[4:7] dmask:0x6 unorm glc slc lwe da
image_sample_c_lz v[0:1], v[124:125], s[0:7], s[0:3] slc tfe lwe
image_sample_c_lz v[189:190], v[0:1], s[0:7], s[0:3] slc tfe
image_sample_c_lz v[0:1], v[0:1], s[0:7], s[0:3] tfe
image_sample_c_lz_o v[0:1], v[0:2], s[0:7], s[0:3] slc tfe
image_sample_c_lz_o v0, v[81:83], s[12:19], s[0:3] lwe d16
image_sample_c_lz_o v[0:1], v[16:18], ttmp[4:11], s[12:15] dmask:0xc glc slc lwe
image_sample_c_lz_o v[2:4], v[32:34], s[8:15], s[0:3] dmask:0x6 unorm tfe da
image_sample_c_lz_o v0, v[124:126], s[0:7], s[0:3]
image_sample_c_lz_o v[2:3], v[0:2], s[0:7], s[64:67] slc tfe lwe d16
image_sample_c_o v0, v[0:2], s[0:7], s[0:3] slc lwe
image_sample_c_o v[0:1], v[0:2], s[44:51], s[8:11] slc tfe
image_sample_c_o v[0:1], v[3:5], s[32:39], s[0:3] dmask:0x8 tfe
image_sample_c_o v[0:1], v[0:2], s[0:7], s[0:3] dmask:0x6 lwe
image_sample_c_o v[0:1], v[0:2], s[0:7], s[0:3] tfe
image_sample_c_o v[0:1], v[125:127], s[16:23], s[32:35] unorm tfe d16
image_sample_cd v[0:1], v[0:1], s[0:7], s[32:35] tfe lwe
image_sample_cd v[24:27], v[125:126], s[52:59], s[0:3] dmask:0x7 glc tfe lwe da
image_sample_cd v13, v[116:117], s[16:23], s[64:67] slc lwe d16
image_sample_cd v215, v[125:126], s[56:63], s[96:99]
image_sample_cd v0, v[0:1], ttmp[4:11], s[4:7] slc
image_sample_cd v[0:1], v[0:1], ttmp[4:11], s[12:15] tfe lwe
image_sample_cd_cl v171, v[44:45], s[52:59], s[64:67] dmask:0x8 slc d16
image_sample_cd_cl v11, v[32:33], s[52:59], s[64:67] dmask:0xc slc lwe d16
image_sample_cd_cl v[48:49], v[0:1], s[0:7], s[0:3] slc tfe lwe
image_sample_cd_cl v0, v[196:197], ttmp[8:15], s[12:15] dmask:0x8 unorm lwe da
image_sample_cd_cl v[0:1], v[0:1], s[0:7], s[32:35] slc tfe lwe d16
image_sample_cd_cl v[0:2], v[245:246], s[56:63], s[40:43] dmask:0xc slc tfe
image_sample_cd_cl_o v0, v[127:129], s[0:7], s[0:3] slc
image_sample_cd_cl_o v120, v[229:231], s[64:71], s[36:39] dmask:0x1 glc slc a16
image_sample_cd_cl_o v102, v[124:126], s[0:7], s[64:67] dmask:0x8 slc lwe
image_sample_cd_cl_o v[74:75], v[28:30], s[0:7], s[0:3] tfe
image_sample_cd_cl_o v[0:1], v[0:2], ttmp[4:11], s[12:15] dmask:0x2 unorm glc tfe lwe
image_sample_cd_cl_o v[247:250], v[7:9], s[32:39], s[0:3] dmask:0xd glc tfe lwe
image_sample_cd_o v0, v[125:127], s[0:7], s[64:67] d16
image_sample_cd_o v[0:1], v[5:7], ttmp[4:11], s[12:15] dmask:0x8 slc tfe lwe
image_sample_cd_o v58, v[70:72], s[40:47], s[68:71] dmask:0x4 d16
image_sample_cd_o v0, v[8:10], s[0:7], s[0:3] lwe
image_sample_cd_o v40, v[0:2], s[24:31], s[28:31] slc lwe
image_sample_cd_o v[0:1], v[12:14], s[0:7], s[0:3] dmask:0x2 glc slc tfe lwe da
image_sample_cl v51, v124, s[88:95], s[8:11] slc
image_sample_cl v[0:1], v106, s[0:7], s[0:3] tfe lwe
image_sample_cl v[0:1], v24, s[0:7], s[0:3] tfe
image_sample_cl v[0:1], v125, s[72:79], s[0:3] slc tfe lwe
image_sample_cl v[0:1], v127, s[0:7], s[0:3] slc tfe
image_sample_cl v0, v0, s[0:7], s[0:3] slc lwe
image_sample_cl_o v[8:9], v[0:1], s[56:63], s[8:11] dmask:0x8 glc slc tfe lwe
image_sample_cl_o v82, v[0:1], ttmp[8:15], s[44:47] dmask:0x2 unorm glc slc lwe d16
image_sample_cl_o v[15:17], v[0:1], s[24:31], s[24:27] dmask:0x9 a16 tfe
image_sample_cl_o v[232:234], v[136:137], s[92:99], s[12:15] dmask:0x6 tfe
image_sample_cl_o v[135:137], v[125:126], s[60:67], s[0:3] dmask:0xa tfe lwe
image_sample_cl_o v7, v[154:155], ttmp[8:15], s[76:79] dmask:0x2 unorm glc slc a16 lwe d16
image_sample_d v0, v[24:25], ttmp[4:11], s[12:15] dmask:0x4 glc lwe
image_sample_d v0, v[0:1], s[8:15], s[0:3] slc
image_sample_d v9, v[0:1], ttmp[4:11], s[76:79] slc
image_sample_d v0, v[12:13], s[0:7], s[0:3] dmask:0x1 slc a16 d16
image_sample_d v[0:2], v[0:1], s[0:7], s[0:3] dmask:0x6 tfe
image_sample_d v0, v[0:1], s[0:7], s[64:67] lwe
image_sample_d_cl v[2:5], v[124:125], s[4:11], s[16:19] dmask:0x7 tfe lwe
image_sample_d_cl v[108:109], v[0:1], s[24:31], s[76:79] dmask:0xa unorm glc lwe
image_sample_d_cl v[24:25], v[10:11], s[76:83], s[0:3] dmask:0x9 slc
image_sample_d_cl v180, v[0:1], s[0:7], s[96:99]
image_sample_d_cl v[36:37], v[111:112], s[0:7], s[64:67] tfe lwe
image_sample_d_cl v[4:6], v[178:179], ttmp[8:15], s[12:15] dmask:0x6 slc tfe lwe
image_sample_d_cl_o v0, v[28:30], s[0:7], s[0:3] slc
image_sample_d_cl_o v[0:1], v[15:17], s[12:19], s[20:23] tfe
image_sample_d_cl_o v[0:1], v[0:2], s[0:7], s[64:67] slc tfe lwe
image_sample_d_cl_o v[0:2], v[0:2], s[0:7], s[0:3] dmask:0x7 slc a16 da
image_sample_d_cl_o v28, v[247:249], ttmp[8:15], s[76:79] dmask:0x4 unorm slc lwe d16
image_sample_d_cl_o v[11:13], v[180:182], s[60:67], s[0:3] dmask:0xe slc lwe
image_sample_d_o v0, v[124:126], s[0:7], s[0:3] lwe
image_sample_d_o v[0:1], v[124:126], s[0:7], s[0:3] tfe lwe
image_sample_d_o v111, v[28:30], s[40:47], s[8:11] dmask:0x4 unorm glc slc lwe da
image_sample_d_o v90, v[1:3], s[32:39], s[32:35] dmask:0xa glc slc d16
image_sample_d_o v[49:50], v[88:90], s[16:23], s[56:59] dmask:0x1 tfe lwe da d16
image_sample_d_o v[0:1], v[0:2], s[24:31], s[72:75] slc tfe
image_sample_l v[0:2], v0, s[0:7], s[0:3] dmask:0xc unorm glc slc tfe lwe
image_sample_l v[36:38], v0, s[36:43], s[64:67] dmask:0x6 tfe lwe
image_sample_l v[13:16], v0, s[44:51], s[0:3] dmask:0xe slc tfe
image_sample_l v152, v124, s[80:87], s[68:71] dmask:0x4 lwe d16
image_sample_l v0, v0, s[0:7], s[0:3] slc lwe
image_sample_l v[20:22], v116, s[0:7], s[0:3] dmask:0x7 unorm a16
image_sample_l_o v[78:80], v[58:59], s[24:31], s[24:27] dmask:0x7 lwe
image_sample_l_o v[212:214], v[20:21], ttmp[4:11], s[0:3] dmask:0x3 unorm glc tfe
image_sample_l_o v0, v[124:125], s[0:7], s[0:3]
image_sample_l_o v[0:2], v[127:128], s[0:7], s[32:35] dmask:0xb unorm lwe da
image_sample_l_o v[118:120], v[84:85], s[48:55], s[64:67] dmask:0x6 unorm glc slc tfe lwe
image_sample_l_o v[0:1], v[119:120], s[92:99], s[8:11] dmask:0x8 glc slc tfe lwe
image_sample_lz v[96:97], v201, s[0:7], s[0:3] dmask:0xc
image_sample_lz v0, v0, s[56:63], s[0:3] dmask:0x4 glc lwe
image_sample_lz v[60:61], v0, ttmp[8:15], s[76:79] slc tfe
image_sample_lz v[0:1], v0, s[60:67], s[28:31] dmask:0xc slc lwe
image_sample_lz v[120:122], v125, s[0:7], s[32:35] dmask:0xa unorm glc tfe da
image_sample_lz v[0:1], v229, s[64:71], s[4:7] slc tfe
image_sample_lz_o v[241:242], v[125:126], s[64:71], s[64:67] dmask:0x2 unorm glc tfe lwe
image_sample_lz_o v6, v[50:51], s[52:59], s[0:3] dmask:0xc glc slc lwe da d16
image_sample_lz_o v[0:1], v[125:126], s[0:7], s[64:67] dmask:0x3 unorm glc slc
image_sample_lz_o v0, v[0:1], s[0:7], s[0:3] slc
image_sample_lz_o v[82:85], v[168:169], s[0:7], s[64:67] dmask:0xd tfe
image_sample_lz_o v[0:1], v[223:224], ttmp[8:15], s[12:15] dmask:0x8 glc tfe lwe
image_sample_o v[44:45], v[0:1], s[0:7], s[64:67] tfe d16
image_sample_o v[235:236], v[176:177], ttmp[8:15], s[20:23] tfe
image_sample_o v[0:3], v[35:36], s[36:43], s[20:23] dmask:0xe unorm tfe da
image_sample_o v[66:67], v[125:126], s[68:75], s[56:59] slc tfe lwe d16
image_sample_o v[0:1], v[133:134], s[0:7], s[12:15] slc tfe lwe
image_sample_o v[15:16], v[0:1], s[12:19], s[0:3] dmask:0x1 tfe da
image_store v112, v78, s[0:7] slc
image_store v[109:110], v0, ttmp[4:11] tfe lwe
image_store v[53:54], v127, s[16:23] dmask:0x1 glc tfe lwe da
image_store v[52:53], v0, s[0:7] slc tfe lwe d16
image_store v0, v68, s[0:7]
image_store v[0:1], v125, s[0:7] tfe lwe
image_store_mip v0, v86, s[0:7]
image_store_mip v0, v0, s[0:7] slc
image_store_mip v[0:1], v0, s[0:7] dmask:0xa unorm slc a16 lwe
image_store_mip v36, v125, s[60:67] lwe
image_store_mip v[15:16], v124, s[0:7] dmask:0xb slc d16
image_store_mip v[0:2], v0, s[0:7] dmask:0xe lwe
image_store_mip_pck v[0:1], v127, s[0:7] glc slc tfe lwe da
image_store_mip_pck v0, v0, s[0:7] lwe
image_store_mip_pck v0, v41, s[0:7] dmask:0x1 slc
image_store_mip_pck v122, v125, s[72:79] dmask:0x8 unorm glc a16
image_store_mip_pck v[201:202], v124, s[0:7] slc tfe
image_store_mip_pck v[16:17], v149, s[16:23] dmask:0x6 unorm glc slc lwe
image_store_pck v[40:41], v125, s[0:7] dmask:0x1 glc tfe
image_store_pck v[5:6], v0, s[40:47] slc tfe
image_store_pck v0, v114, s[0:7] slc
image_store_pck v[11:14], v10, s[0:7] dmask:0xe unorm tfe da
image_store_pck v4, v0, s[0:7] slc lwe
image_store_pck v[15:16], v0, s[0:7] tfe
s_abs_i32 s28, s0
s_abs_i32 ttmp0, s0
s_abs_i32 flat_scratch_lo, s7
s_abs_i32 s7, -1.0
s_abs_i32 s101, src_private_limit
s_abs_i32 s54, vcc_lo
s_absdiff_i32 s75, s84, s1
s_absdiff_i32 s69, 64, s0
s_absdiff_i32 s12, 42, 37
s_absdiff_i32 s19, src_scc, s14
s_absdiff_i32 ttmp4, s87, s0
s_absdiff_i32 ttmp15, ttmp8, s10
s_add_i32 s38, s60, ttmp7
s_add_i32 s97, 60, 26
s_add_i32 s52, s0, s0
s_add_i32 s84, s60, vcc_lo
s_add_i32 ttmp7, s0, s0
s_add_i32 exec_hi, s0, s0
s_add_u32 s6, s9, s0
s_add_u32 s9, s52, ttmp2
s_add_u32 s57, -4.0, s0
s_add_u32 s64, -8, s66
s_add_u32 s100, s8, 48
s_add_u32 s73, ttmp4, s0
s_addc_u32 s90, s0, s3
s_addc_u32 flat_scratch_lo, s87, s0
s_addc_u32 ttmp15, s0, s0
s_addc_u32 ttmp8, s0, ttmp6
s_addc_u32 s53, s0, 27
s_addc_u32 exec_lo, s70, s0
s_addk_i32 s62, 0x0
s_addk_i32 ttmp14, 0xcb62
s_addk_i32 xnack_mask_lo, 0x2f0e
s_addk_i32 xnack_mask_hi, 0x0
s_addk_i32 vcc_hi, 0x5e20
s_addk_i32 flat_scratch_hi, 0x207
s_and_b32 ttmp12, s0, s2
s_and_b32 s55, s0, s2
s_and_b32 s29, s66, 4.0
s_and_b32 s25, 14, s0
s_and_b32 s52, s71, 35
s_and_b32 ttmp8, ttmp10, 7
s_and_b64 s[42:43], s[48:49], s[20:21]
s_and_b64 s[88:89], s[0:1], -2.0
s_and_b64 ttmp[10:11], s[0:1], s[0:1]
s_and_b64 flat_scratch, s[0:1], s[0:1]
s_and_b64 ttmp[2:3], 53, s[0:1]
s_and_b64 s[74:75], s[0:1], 30
s_and_saveexec_b64 exec, s[78:79]
s_and_saveexec_b64 s[48:49], s[18:19]
s_and_saveexec_b64 ttmp[4:5], s[0:1]
s_and_saveexec_b64 ttmp[10:11], 33
s_and_saveexec_b64 s[8:9], 59
s_andn1_saveexec_b64 s[82:83], s[2:3]
s_andn1_wrexec_b64 s[2:3], s[44:45]
s_andn2_b32 ttmp1, s0, s1
s_andn2_b32 s86, s12, s0
s_andn2_b32 s100, s54, 29
s_andn2_b32 flat_scratch_lo, s0, s0
s_andn2_b32 ttmp11, s69, -11
s_andn2_b32 ttmp10, s0, ttmp1
s_andn2_b64 s[82:83], s[0:1], s[74:75]
s_andn2_b64 s[0:1], s[6:7], xnack_mask
s_andn2_b64 ttmp[6:7], s[0:1], vcc
s_andn2_b64 ttmp[14:15], s[44:45], s[0:1]
s_andn2_b64 s[64:65], s[0:1], 52
s_andn2_b64 xnack_mask, s[0:1], s[0:1]
s_andn2_saveexec_b64 s[74:75], s[22:23]
s_andn2_wrexec_b64 s[10:11], s[60:61]
s_andn2_wrexec_b64 vcc, s[0:1]
s_andn2_wrexec_b64 ttmp[6:7], s[44:45]
s_ashr_i32 s23, s0, s0
s_ashr_i32 ttmp5, s8, s0
s_ashr_i32 ttmp3, s11, ttmp7
s_ashr_i32 s33, ttmp5, s26
s_ashr_i32 s63, s5, -3
s_ashr_i32 exec_hi, s0, s0
s_ashr_i64 s[58:59], s[0:1], s0
s_ashr_i64 s[92:93], s[2:3], exec_lo
s_ashr_i64 ttmp[4:5], s[30:31], s0
s_ashr_i64 s[28:29], ttmp[14:15], 63
s_ashr_i64 s[66:67], 53, s41
s_atc_probe 0, s[0:1], 0x9400
s_atc_probe 64, s[0:1], -0x2ff4b
s_atc_probe 16, ttmp[4:5], -0xfff36
s_atc_probe 16, s[16:17], s38
s_atc_probe 0x4d, ttmp[14:15], s0 offset:-0x4fa00
s_atc_probe 0x51, ttmp[4:5], s5
s_atc_probe_buffer 0x5a, s[16:19], s3
s_atc_probe_buffer 0x50, s[0:3], 0x0
s_atc_probe_buffer 0, s[96:99], s11 offset:0x6004c
s_atc_probe_buffer 1, s[84:87], m0
s_atc_probe_buffer 0, ttmp[4:7], 0xef400
s_atomic_add s78, s[2:3], s0 offset:0xe0000 glc
s_atomic_add s0, s[0:1], s3
s_atomic_add s16, s[36:37], 0x83400 glc
s_atomic_add s80, s[64:65], ttmp13 glc
s_atomic_add ttmp10, s[56:57], s57 glc
s_atomic_add s73, s[44:45], s0 glc
s_atomic_add_x2 s[60:61], s[32:33], s0
s_atomic_add_x2 s[0:1], s[0:1], 0x0 glc
s_atomic_add_x2 ttmp[8:9], s[0:1], s24
s_atomic_add_x2 s[16:17], s[40:41], -0x2f2f8 glc
s_atomic_add_x2 s[2:3], ttmp[8:9], s0
s_atomic_add_x2 s[0:1], s[0:1], 0xe0000
s_atomic_and s48, s[20:21], s2 glc
s_atomic_and s0, s[0:1], 0x0 glc
s_atomic_and s41, s[16:17], s1
s_atomic_and s64, s[0:1], 0x1a
s_atomic_and s24, s[0:1], s20 offset:0x80000
s_atomic_and s4, s[0:1], s6 offset:-0xbb200 glc
s_atomic_and_x2 s[0:1], s[0:1], s0 glc
s_atomic_and_x2 s[80:81], s[92:93], -0x42ff8 glc
s_atomic_and_x2 s[0:1], s[0:1], 0x2004 glc
s_atomic_and_x2 ttmp[0:1], s[0:1], 0x90000
s_atomic_and_x2 s[0:1], s[0:1], 0x65
s_atomic_and_x2 ttmp[0:1], s[0:1], s0 offset:0x7400 glc
s_atomic_cmpswap s[0:1], s[0:1], s0
s_atomic_cmpswap s[48:49], s[0:1], s47 offset:-0x1a7f7 glc
s_atomic_cmpswap s[0:1], s[0:1], -0x4a7f6 glc
s_atomic_cmpswap s[52:53], s[32:33], -0x7fd76
s_atomic_cmpswap s[0:1], s[0:1], s65 glc
s_atomic_cmpswap s[0:1], s[0:1], 0x0 glc
s_atomic_cmpswap_x2 s[56:59], s[8:9], s3 glc
s_atomic_cmpswap_x2 s[64:67], s[6:7], 0xf glc
s_atomic_cmpswap_x2 ttmp[0:3], s[0:1], s7 offset:0x2bb84 glc
s_atomic_cmpswap_x2 s[0:3], s[0:1], 0x2400
s_atomic_cmpswap_x2 s[80:83], s[56:57], s0 offset:0x6758 glc
s_atomic_cmpswap_x2 s[4:7], s[72:73], s6
s_atomic_dec s0, s[0:1], s0 glc
s_atomic_dec s3, s[16:17], 0xab00 glc
s_atomic_dec s0, s[0:1], 0x0
s_atomic_dec s1, s[66:67], s5
s_atomic_dec ttmp12, s[0:1], 0xc0000 glc
s_atomic_dec s36, s[0:1], -0x5df00
s_atomic_dec_x2 s[0:1], s[0:1], 0x3c00 glc
s_atomic_dec_x2 s[40:41], s[0:1], s0
s_atomic_dec_x2 s[0:1], s[0:1], s0 glc
s_atomic_dec_x2 s[16:17], s[0:1], -0x40000
s_atomic_dec_x2 ttmp[4:5], s[0:1], s0 glc
s_atomic_dec_x2 ttmp[12:13], s[18:19], s4
s_atomic_inc s72, s[0:1], s0 offset:-0xbfffc glc
s_atomic_inc s0, s[0:1], s0
s_atomic_inc s12, s[0:1], 0x0
s_atomic_inc s56, s[16:17], s0 glc
s_atomic_inc s72, ttmp[4:5], s6 glc
s_atomic_inc s0, s[0:1], -0xd0000 glc
s_atomic_inc_x2 s[0:1], s[0:1], 0x0 glc
s_atomic_inc_x2 s[22:23], xnack_mask, 0x8080f
s_atomic_inc_x2 ttmp[8:9], s[0:1], s45
s_atomic_inc_x2 s[0:1], s[0:1], 0x6
s_atomic_inc_x2 xnack_mask, s[20:21], s2 glc
s_atomic_inc_x2 ttmp[8:9], s[16:17], 0x11800 glc
s_atomic_or s0, s[0:1], s0
s_atomic_or s0, s[0:1], s0 glc
s_atomic_or s1, ttmp[12:13], 0x0
s_atomic_or s0, s[0:1], 0x0 glc
s_atomic_or ttmp11, s[16:17], ttmp7 glc
s_atomic_or s0, s[0:1], ttmp6
s_atomic_or_x2 ttmp[12:13], s[0:1], s22 glc
s_atomic_or_x2 s[0:1], s[0:1], s0
s_atomic_or_x2 s[0:1], s[0:1], 0x4c
s_atomic_or_x2 s[0:1], s[16:17], s0 glc
s_atomic_or_x2 s[54:55], flat_scratch, s23
s_atomic_or_x2 s[0:1], s[0:1], -0x30000 glc
s_atomic_smax s1, s[86:87], s0
s_atomic_smax s52, s[12:13], -0x2faa8 glc
s_atomic_smax s0, s[0:1], 0x0
s_atomic_smax s10, ttmp[4:5], s48
s_atomic_smax s48, s[2:3], 0x16204 glc
s_atomic_smax s48, s[6:7], -0xfc98a
s_atomic_smax_x2 s[10:11], s[52:53], -0x7f5f2 glc
s_atomic_smax_x2 s[24:25], s[0:1], 0x1
s_atomic_smax_x2 s[48:49], s[0:1], s5
s_atomic_smax_x2 s[0:1], s[72:73], -0x37800
s_atomic_smax_x2 s[68:69], ttmp[4:5], s16
s_atomic_smax_x2 s[16:17], s[0:1], s0 glc
s_atomic_smin s0, s[22:23], 0x300
s_atomic_smin s0, ttmp[8:9], s14 glc
s_atomic_smin s32, s[0:1], s0 glc
s_atomic_smin s80, s[0:1], exec_lo
s_atomic_smin s0, s[0:1], 0x0 glc
s_atomic_smin s0, s[96:97], -0x35300 glc
s_atomic_smin_x2 s[0:1], s[24:25], 0x21400
s_atomic_smin_x2 s[0:1], s[0:1], 0x0 glc
s_atomic_smin_x2 s[96:97], s[0:1], s55
s_atomic_smin_x2 s[16:17], s[32:33], -0xb8bfc glc
s_atomic_smin_x2 s[0:1], s[64:65], -0x8ffff
s_atomic_smin_x2 s[82:83], s[40:41], s90 glc
s_atomic_sub s0, s[92:93], -0xdf872 glc
s_atomic_sub s0, s[0:1], 0x0 glc
s_atomic_sub s52, s[16:17], s7
s_atomic_sub s0, s[6:7], 0x22800
s_atomic_sub s0, s[0:1], -0x2fff2
s_atomic_sub xnack_mask_lo, s[0:1], s42
s_atomic_sub_x2 s[0:1], s[0:1], s87 glc
s_atomic_sub_x2 s[72:73], s[24:25], s4
s_atomic_sub_x2 s[0:1], s[0:1], 0x0
s_atomic_sub_x2 s[0:1], s[88:89], 0x3c00 glc
s_atomic_sub_x2 s[34:35], s[72:73], -0x70100 glc
s_atomic_sub_x2 ttmp[12:13], s[0:1], 0x0
s_atomic_swap s0, s[0:1], 0x0 glc
s_atomic_swap s0, s[0:1], 0x0
s_atomic_swap s93, s[96:97], s12
s_atomic_swap xnack_mask_hi, s[22:23], s0
s_atomic_swap s68, s[0:1], s74 offset:-0x3fff0 glc
s_atomic_swap ttmp6, s[12:13], -0x5dbce glc
s_atomic_swap_x2 s[2:3], s[36:37], 0x0 glc
s_atomic_swap_x2 s[0:1], s[0:1], s0
s_atomic_swap_x2 s[44:45], ttmp[4:5], 0xab glc
s_atomic_swap_x2 s[0:1], s[10:11], s0 glc
s_atomic_swap_x2 s[0:1], ttmp[4:5], 0x8324e
s_atomic_swap_x2 xnack_mask, s[0:1], s4 glc
s_atomic_umax s0, s[28:29], s4 offset:0x61
s_atomic_umax s32, s[26:27], s0 offset:-0x67eff
s_atomic_umax s32, ttmp[8:9], s12 glc
s_atomic_umax s0, s[0:1], s0 glc
s_atomic_umax s0, s[0:1], 0x0 glc
s_atomic_umax s0, s[24:25], 0x0
s_atomic_umax_x2 s[32:33], s[0:1], s0 offset:0x0
s_atomic_umax_x2 s[0:1], s[30:31], 0x0 glc
s_atomic_umax_x2 s[48:49], s[0:1], s0
s_atomic_umax_x2 s[100:101], s[64:65], s0 offset:0x81200 glc
s_atomic_umax_x2 s[88:89], s[28:29], 0xe4206
s_atomic_umax_x2 s[22:23], s[100:101], s20 glc
s_atomic_umin s80, s[0:1], s0 glc
s_atomic_umin s0, s[0:1], 0x0
s_atomic_umin flat_scratch_lo, s[12:13], s2 glc
s_atomic_umin s88, s[0:1], -0x4a502 glc
s_atomic_umin s28, ttmp[2:3], s44 glc
s_atomic_umin s0, s[16:17], 0xc0c4c glc
s_atomic_umin_x2 s[28:29], ttmp[12:13], s90
s_atomic_umin_x2 s[0:1], s[0:1], ttmp1 glc
s_atomic_umin_x2 s[8:9], s[80:81], -0x80000 glc
s_atomic_umin_x2 s[92:93], s[54:55], s1 glc
s_atomic_umin_x2 s[24:25], s[0:1], s46
s_atomic_umin_x2 s[24:25], s[20:21], 0x24f3 glc
s_atomic_xor s0, s[84:85], 0x40600
s_atomic_xor xnack_mask_lo, s[0:1], s28
s_atomic_xor xnack_mask_hi, s[96:97], s46 glc
s_atomic_xor s0, s[0:1], s13
s_atomic_xor s57, s[16:17], s10 glc
s_atomic_xor s0, s[0:1], 0x8f glc
s_atomic_xor_x2 s[0:1], s[0:1], 0x2000 glc
s_atomic_xor_x2 s[0:1], vcc, s0 glc
s_atomic_xor_x2 s[0:1], s[80:81], s0
s_atomic_xor_x2 s[4:5], s[0:1], -0xaa00
s_atomic_xor_x2 s[2:3], s[78:79], s0 glc
s_atomic_xor_x2 s[0:1], s[0:1], 0x3400
s_barrier
s_bcnt0_i32_b32 s84, s0
s_bcnt0_i32_b32 s91, 7
s_bcnt0_i32_b32 ttmp13, s8
s_bcnt0_i32_b32 s10, ttmp6
s_bcnt0_i32_b32 s75, -1.0
s_bcnt0_i32_b32 s68, flat_scratch_lo
s_bcnt0_i32_b64 s87, s[4:5]
s_bcnt0_i32_b64 vcc_lo, s[34:35]
s_bcnt0_i32_b64 flat_scratch_hi, s[80:81]
s_bcnt0_i32_b64 s55, 41
s_bcnt0_i32_b64 ttmp9, s[0:1]
s_bcnt0_i32_b64 s63, src_scc
s_bcnt1_i32_b32 s82, s63
s_bcnt1_i32_b32 ttmp1, s48
s_bcnt1_i32_b32 s48, ttmp14
s_bcnt1_i32_b32 s1, 31
s_bcnt1_i32_b32 s48, -1
s_bcnt1_i32_b32 s85, flat_scratch_lo
s_bcnt1_i32_b64 s94, s[0:1]
s_bcnt1_i32_b64 exec_hi, s[0:1]
s_bcnt1_i32_b64 ttmp0, 29
s_bcnt1_i32_b64 ttmp1, s[0:1]
s_bcnt1_i32_b64 s13, 40
s_bcnt1_i32_b64 ttmp9, ttmp[0:1]
s_bfe_i32 s1, s6, s36
s_bfe_i32 vcc_lo, s0, s0
s_bfe_i32 ttmp9, s0, s0
s_bfe_i32 s92, 0.5, 24
s_bfe_i32 s0, -4.0, s0
s_bfe_i32 s92, src_shared_limit, s4
s_bfe_i64 ttmp[10:11], s[0:1], s0
s_bfe_i64 s[88:89], -1, s10
s_bfe_i64 s[44:45], s[2:3], s0
s_bfe_i64 flat_scratch, s[18:19], ttmp7
s_bfe_i64 s[62:63], s[12:13], exec_lo
s_bfe_i64 s[18:19], s[40:41], ttmp14
s_bfe_u32 s9, s8, s0
s_bfe_u32 s61, s44, 60
s_bfe_u32 s52, 15, s86
s_bfe_u32 s5, -2.0, s0
s_bfe_u32 s3, s0, ttmp8
s_bfe_u32 s101, s0, -0.5
s_bfe_u64 s[48:49], s[0:1], s56
s_bfe_u64 vcc, s[0:1], s0
s_bfe_u64 s[46:47], -5, s0
s_bfe_u64 ttmp[0:1], s[36:37], s0
s_bfe_u64 s[52:53], s[74:75], 24
s_bfm_b32 xnack_mask_lo, s7, 64
s_bfm_b32 s46, s10, s48
s_bfm_b32 flat_scratch_hi, s0, s0
s_bfm_b32 ttmp15, s0, s0
s_bfm_b32 s89, s0, src_private_limit
s_bfm_b32 s31, s0, 0.15915494
s_bfm_b64 s[86:87], s8, s11
s_bfm_b64 s[4:5], 22, s48
s_bfm_b64 s[6:7], -8, s8
s_bfm_b64 ttmp[0:1], s18, s0
s_bfm_b64 vcc, s0, s0
s_bfm_b64 s[24:25], ttmp2, s98
s_bitcmp0_b32 s1, s12
s_bitcmp0_b32 s0, ttmp10
s_bitcmp0_b32 13, s7
s_bitcmp0_b32 s70, 41
s_bitcmp0_b32 s0, -11
s_bitcmp0_b32 ttmp15, s0
s_bitcmp0_b64 s[0:1], s0
s_bitcmp0_b64 46, s26
s_bitcmp0_b64 -9, s0
s_bitcmp0_b64 s[4:5], -8
s_bitcmp0_b64 s[0:1], 44
s_bitcmp1_b32 s0, s0
s_bitcmp1_b32 0.5, ttmp15
s_bitcmp1_b32 25, s0
s_bitcmp1_b32 s0, 27
s_bitcmp1_b32 xnack_mask_lo, s18
s_bitcmp1_b32 ttmp0, s0
s_bitcmp1_b64 s[0:1], s1
s_bitcmp1_b64 1.0, s32
s_bitcmp1_b64 -7, s0
s_bitcmp1_b64 src_shared_limit, s0
s_bitcmp1_b64 flat_scratch, s92
s_bitcmp1_b64 59, src_execz
s_bitreplicate_b64_b32 s[60:61], s8
s_bitreplicate_b64_b32 ttmp[12:13], s0
s_bitset0_b32 exec_hi, s1
s_bitset0_b32 s69, s0
s_bitset0_b32 ttmp8, s0
s_bitset0_b32 s12, 20
s_bitset0_b32 flat_scratch_hi, s0
s_bitset0_b32 s53, ttmp10
s_bitset0_b64 s[4:5], s0
s_bitset1_b32 s91, src_shared_base
s_bitset1_b32 s19, s0
s_bitset1_b32 vcc_hi, s0
s_bitset1_b32 s91, 7
s_bitset1_b32 s93, m0
s_bitset1_b32 ttmp15, s0
s_bitset1_b64 s[86:87], s0
s_branch 0
s_brev_b32 ttmp2, s9
s_brev_b32 s64, s11
s_brev_b32 s65, 44
s_brev_b32 s43, ttmp10
s_brev_b32 s97, -16
s_brev_b32 xnack_mask_hi, s24
s_brev_b64 s[48:49], s[8:9]
s_brev_b64 exec, s[0:1]
s_brev_b64 ttmp[12:13], s[0:1]
s_brev_b64 flat_scratch, s[0:1]
s_brev_b64 s[16:17], xnack_mask
s_buffer_atomic_add s1, s[32:35], 0x7227c glc
s_buffer_atomic_add s0, s[0:3], s0
s_buffer_atomic_add s0, s[0:3], s0 glc
s_buffer_atomic_add xnack_mask_hi, s[56:59], s0 glc
s_buffer_atomic_add xnack_mask_hi, s[88:91], 0x132e glc
s_buffer_atomic_add s0, s[0:3], 0x0
s_buffer_atomic_add_x2 s[0:1], s[0:3], s0
s_buffer_atomic_add_x2 s[0:1], s[24:27], 0xc7600 glc
s_buffer_atomic_add_x2 s[68:69], s[16:19], s52 offset:0xf glc
s_buffer_atomic_add_x2 s[80:81], ttmp[12:15], s30
s_buffer_atomic_add_x2 s[64:65], s[52:55], s70 glc
s_buffer_atomic_add_x2 s[0:1], ttmp[4:7], s0 glc
s_buffer_atomic_and s0, s[8:11], 0x0
s_buffer_atomic_and s1, s[64:67], s0 glc
s_buffer_atomic_and s48, s[24:27], 0x564 glc
s_buffer_atomic_and s100, s[0:3], s50
s_buffer_atomic_and ttmp4, ttmp[4:7], 0x3c00 glc
s_buffer_atomic_and xnack_mask_lo, s[16:19], s1
s_buffer_atomic_and_x2 s[96:97], s[0:3], s0
s_buffer_atomic_and_x2 s[0:1], s[0:3], 0x0
s_buffer_atomic_and_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_and_x2 s[64:65], s[0:3], 0xf3c00 glc
s_buffer_atomic_and_x2 xnack_mask, s[0:3], s10
s_buffer_atomic_and_x2 s[0:1], s[0:3], ttmp12
s_buffer_atomic_cmpswap s[80:81], s[32:35], 0x71e18
s_buffer_atomic_cmpswap s[0:1], s[0:3], s0 glc
s_buffer_atomic_cmpswap s[0:1], s[0:3], s0
s_buffer_atomic_cmpswap s[0:1], s[0:3], 0x0 glc
s_buffer_atomic_cmpswap s[16:17], ttmp[12:15], s45 glc
s_buffer_atomic_cmpswap s[40:41], s[0:3], ttmp10 glc
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], 0x0
s_buffer_atomic_cmpswap_x2 s[96:99], s[8:11], ttmp8
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], s0
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], s24 glc
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], 0xdc00 glc
s_buffer_atomic_cmpswap_x2 s[68:71], s[0:3], s0 offset:0x20b glc
s_buffer_atomic_dec s0, s[0:3], 0x9c glc
s_buffer_atomic_dec s40, s[24:27], s15
s_buffer_atomic_dec s97, s[44:47], s24 glc
s_buffer_atomic_dec s32, s[0:3], 0x62609
s_buffer_atomic_dec s80, s[40:43], flat_scratch_lo glc
s_buffer_atomic_dec s76, s[0:3], s60 offset:0x85400
s_buffer_atomic_dec_x2 s[0:1], s[0:3], s0
s_buffer_atomic_dec_x2 s[0:1], s[12:15], 0x0 glc
s_buffer_atomic_dec_x2 s[2:3], s[96:99], s18 glc
s_buffer_atomic_dec_x2 s[0:1], s[0:3], 0x8c00
s_buffer_atomic_dec_x2 s[0:1], s[24:27], ttmp13
s_buffer_atomic_dec_x2 s[24:25], s[0:3], s2 offset:0x40
s_buffer_atomic_inc s0, s[0:3], s0
s_buffer_atomic_inc s24, s[0:3], s0 glc
s_buffer_atomic_inc s20, s[0:3], s26 offset:0x0 glc
s_buffer_atomic_inc s0, s[8:11], 0x52
s_buffer_atomic_inc s0, s[0:3], 0x200 glc
s_buffer_atomic_inc s96, s[4:7], ttmp0
s_buffer_atomic_inc_x2 s[0:1], s[32:35], 0xe0600 glc
s_buffer_atomic_inc_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_inc_x2 s[80:81], s[16:19], s7
s_buffer_atomic_inc_x2 s[0:1], s[0:3], 0x7600
s_buffer_atomic_inc_x2 s[56:57], s[0:3], exec_lo offset:0xb000
s_buffer_atomic_inc_x2 s[32:33], s[0:3], xnack_mask_lo
s_buffer_atomic_or s0, s[72:75], s0
s_buffer_atomic_or s32, s[24:27], s0 glc
s_buffer_atomic_or s0, s[0:3], 0x0
s_buffer_atomic_or s0, s[16:19], 0x4 glc
s_buffer_atomic_or s0, s[16:19], s1 offset:0x1a7
s_buffer_atomic_or s64, s[40:43], ttmp0 glc
s_buffer_atomic_or_x2 s[32:33], s[20:23], s0 glc
s_buffer_atomic_or_x2 s[0:1], s[16:19], 0xc2400 glc
s_buffer_atomic_or_x2 s[0:1], s[0:3], s0
s_buffer_atomic_or_x2 s[0:1], s[48:51], s32 offset:0xdf71c glc
s_buffer_atomic_or_x2 s[0:1], s[88:91], ttmp1 glc
s_buffer_atomic_or_x2 s[0:1], s[0:3], 0xa0000
s_buffer_atomic_smax s12, s[0:3], s0
s_buffer_atomic_smax s24, s[0:3], 0xf0000 glc
s_buffer_atomic_smax s16, s[0:3], s0 glc
s_buffer_atomic_smax s0, s[0:3], 0x61
s_buffer_atomic_smax s0, s[0:3], s0 offset:0xc2
s_buffer_atomic_smax ttmp13, s[40:43], s2
s_buffer_atomic_smax_x2 s[0:1], s[0:3], 0x0
s_buffer_atomic_smax_x2 s[48:49], s[0:3], s96
s_buffer_atomic_smax_x2 s[0:1], s[0:3], 0x0 glc
s_buffer_atomic_smax_x2 s[48:49], s[0:3], s12 glc
s_buffer_atomic_smin ttmp4, s[8:11], s4
s_buffer_atomic_smin s53, s[88:91], s15 glc
s_buffer_atomic_smin s3, s[80:83], 0x6fe7c glc
s_buffer_atomic_smin s0, s[0:3], 0x0
s_buffer_atomic_smin s80, ttmp[12:15], 0x2401 glc
s_buffer_atomic_smin s98, s[48:51], s4
s_buffer_atomic_smin_x2 s[80:81], s[0:3], s0 offset:0xef glc
s_buffer_atomic_smin_x2 s[0:1], s[0:3], 0x0
s_buffer_atomic_smin_x2 s[28:29], s[16:19], 0x8081c glc
s_buffer_atomic_smin_x2 s[84:85], s[72:75], s0 offset:0xc2800
s_buffer_atomic_smin_x2 s[64:65], s[80:83], s7 glc
s_buffer_atomic_smin_x2 s[0:1], ttmp[12:15], 0xa0601
s_buffer_atomic_sub s0, ttmp[4:7], 0x600 glc
s_buffer_atomic_sub s0, s[80:83], s0
s_buffer_atomic_sub s0, s[0:3], s0 glc
s_buffer_atomic_sub s0, s[0:3], 0x40400
s_buffer_atomic_sub s0, s[0:3], 0x0 glc
s_buffer_atomic_sub ttmp12, s[24:27], s49
s_buffer_atomic_sub_x2 s[0:1], s[0:3], s94 glc
s_buffer_atomic_sub_x2 s[0:1], s[0:3], s0
s_buffer_atomic_sub_x2 ttmp[4:5], s[68:71], 0x1
s_buffer_atomic_sub_x2 s[0:1], s[0:3], 0x0
s_buffer_atomic_sub_x2 xnack_mask, s[16:19], s0 glc
s_buffer_atomic_sub_x2 ttmp[4:5], s[0:3], 0x62 glc
s_buffer_atomic_swap s0, s[0:3], 0x4b
s_buffer_atomic_swap s0, s[0:3], s0
s_buffer_atomic_swap s0, s[0:3], s0 glc
s_buffer_atomic_swap ttmp5, s[76:79], 0x4
s_buffer_atomic_swap s24, s[0:3], s0 offset:0x0
s_buffer_atomic_swap xnack_mask_lo, s[8:11], s3
s_buffer_atomic_swap_x2 s[0:1], s[0:3], 0xad00
s_buffer_atomic_swap_x2 s[2:3], s[12:15], s55 glc
s_buffer_atomic_swap_x2 s[40:41], s[32:35], s54 offset:0x40
s_buffer_atomic_swap_x2 s[72:73], s[0:3], s22 offset:0x7e2c glc
s_buffer_atomic_swap_x2 s[0:1], s[0:3], 0x10001 glc
s_buffer_atomic_swap_x2 s[0:1], s[0:3], s0
s_buffer_atomic_umax s0, s[0:3], 0x0
s_buffer_atomic_umax s0, s[0:3], s16 glc
s_buffer_atomic_umax s4, s[0:3], 0x10000 glc
s_buffer_atomic_umax s18, s[60:63], s0 offset:0xbdf6 glc
s_buffer_atomic_umax s0, s[0:3], s0
s_buffer_atomic_umax s32, ttmp[12:15], s40
s_buffer_atomic_umax_x2 s[64:65], s[8:11], s56 offset:0xa4d glc
s_buffer_atomic_umax_x2 s[0:1], s[0:3], 0x3c00 glc
s_buffer_atomic_umax_x2 xnack_mask, s[0:3], s53
s_buffer_atomic_umax_x2 s[0:1], s[0:3], s0
s_buffer_atomic_umax_x2 s[0:1], s[8:11], s6 glc
s_buffer_atomic_umax_x2 s[0:1], s[0:3], 0x0
s_buffer_atomic_umin s28, s[96:99], 0x5496 glc
s_buffer_atomic_umin s3, ttmp[4:7], s0
s_buffer_atomic_umin s0, s[0:3], s0
s_buffer_atomic_umin s49, s[12:15], s0 glc
s_buffer_atomic_umin s77, s[40:43], 0x2800
s_buffer_atomic_umin s0, s[0:3], ttmp6
s_buffer_atomic_umin_x2 s[0:1], s[24:27], 0x2e
s_buffer_atomic_umin_x2 ttmp[8:9], s[0:3], 0x70e00 glc
s_buffer_atomic_umin_x2 s[0:1], s[0:3], s0
s_buffer_atomic_umin_x2 s[0:1], s[0:3], s13 glc
s_buffer_atomic_umin_x2 s[88:89], s[12:15], ttmp13
s_buffer_atomic_umin_x2 s[32:33], s[92:95], s45 offset:0x68 glc
s_buffer_atomic_xor s1, s[76:79], s0
s_buffer_atomic_xor s0, s[0:3], s0 glc
s_buffer_atomic_xor ttmp4, s[0:3], 0x0
s_buffer_atomic_xor s64, s[0:3], flat_scratch_lo
s_buffer_atomic_xor s0, s[0:3], 0xb000 glc
s_buffer_atomic_xor s0, s[8:11], 0xc0000
s_buffer_atomic_xor_x2 s[16:17], s[0:3], s0 glc
s_buffer_atomic_xor_x2 s[80:81], s[8:11], 0x3800
s_buffer_atomic_xor_x2 ttmp[4:5], s[0:3], s0
s_buffer_atomic_xor_x2 s[0:1], s[0:3], s0
s_buffer_atomic_xor_x2 s[32:33], s[52:55], ttmp3 glc
s_buffer_atomic_xor_x2 s[0:1], s[0:3], 0xc0610 glc
s_buffer_load_dword s0, s[36:39], s0 glc
s_buffer_load_dword s0, s[0:3], s0
s_buffer_load_dword s0, s[0:3], 0x0 glc
s_buffer_load_dword s80, s[0:3], 0x3
s_buffer_load_dword s0, ttmp[12:15], s99 glc
s_buffer_load_dword s12, s[0:3], s3 offset:0x40404
s_buffer_load_dwordx16 s[0:15], s[0:3], s0 glc
s_buffer_load_dwordx16 s[44:59], ttmp[4:7], 0x3c493
s_buffer_load_dwordx16 s[0:15], s[0:3], 0xa1 glc
s_buffer_load_dwordx16 s[0:15], s[0:3], 0xe0010
s_buffer_load_dwordx16 s[4:19], s[0:3], ttmp4
s_buffer_load_dwordx16 s[0:15], s[48:51], s0
s_buffer_load_dwordx2 s[0:1], s[0:3], 0xe0300
s_buffer_load_dwordx2 s[68:69], s[56:59], s0
s_buffer_load_dwordx2 s[0:1], s[0:3], 0x0 glc
s_buffer_load_dwordx2 s[28:29], s[0:3], s59 glc
s_buffer_load_dwordx2 s[0:1], s[4:7], ttmp4 glc
s_buffer_load_dwordx2 flat_scratch, s[48:51], s0
s_buffer_load_dwordx4 s[96:99], s[64:67], 0x7b
s_buffer_load_dwordx4 s[0:3], s[0:3], 0x0 glc
s_buffer_load_dwordx4 s[72:75], s[0:3], s0
s_buffer_load_dwordx4 s[0:3], s[0:3], s0 glc
s_buffer_load_dwordx4 s[0:3], ttmp[8:11], s96 glc
s_buffer_load_dwordx4 ttmp[12:15], s[0:3], 0x14 glc
s_buffer_load_dwordx8 s[0:7], s[0:3], 0x0 glc
s_buffer_load_dwordx8 s[64:71], s[0:3], s7 glc
s_buffer_load_dwordx8 s[0:7], s[0:3], s0
s_buffer_load_dwordx8 s[0:7], s[0:3], 0x400
s_buffer_load_dwordx8 ttmp[4:11], s[0:3], s68
s_buffer_load_dwordx8 s[40:47], s[0:3], s5 offset:0x1c1c
s_buffer_store_dword s24, s[32:35], 0x48 glc
s_buffer_store_dword s0, s[0:3], s0 glc
s_buffer_store_dword s0, ttmp[12:15], 0x19 glc
s_buffer_store_dword s17, s[40:43], s16
s_buffer_store_dword ttmp4, s[0:3], 0x65e00 glc
s_buffer_store_dword s0, s[0:3], 0x6f28
s_buffer_store_dwordx2 s[0:1], s[0:3], s0 glc
s_buffer_store_dwordx2 s[0:1], s[0:3], flat_scratch_hi glc
s_buffer_store_dwordx2 s[48:49], s[0:3], s0 offset:0x0 glc
s_buffer_store_dwordx2 s[0:1], s[0:3], 0x0
s_buffer_store_dwordx2 s[16:17], s[0:3], s0
s_buffer_store_dwordx2 s[2:3], s[48:51], exec_lo
s_buffer_store_dwordx4 s[0:3], ttmp[12:15], 0xaf glc
s_buffer_store_dwordx4 s[48:51], s[0:3], s0 glc
s_buffer_store_dwordx4 s[0:3], s[0:3], 0x400 glc
s_buffer_store_dwordx4 s[80:83], s[0:3], s5
s_buffer_store_dwordx4 s[0:3], s[72:75], 0x52a20
s_buffer_store_dwordx4 ttmp[12:15], s[0:3], s0
s_call_b64 s[68:69], 3
s_call_b64 exec, 28256
s_call_b64 vcc, 15360
s_call_b64 ttmp[10:11], 0
s_call_b64 xnack_mask, 0
s_cbranch_cdbgsys 0
s_cbranch_cdbgsys_and_user 0
s_cbranch_cdbgsys_or_user 32
s_cbranch_cdbguser 76
s_cbranch_execnz 0
s_cbranch_execz 1556
s_cbranch_g_fork s[0:1], s[0:1]
s_cbranch_g_fork 10, 51
s_cbranch_g_fork -5, s[0:1]
s_cbranch_g_fork ttmp[14:15], s[20:21]
s_cbranch_g_fork 19, s[48:49]
s_cbranch_g_fork s[0:1], 0.5
s_cbranch_i_fork s[0:1], 11366
s_cbranch_i_fork ttmp[2:3], 56960
s_cbranch_i_fork flat_scratch, 74
s_cbranch_join s90
s_cbranch_join exec_lo
s_cbranch_scc0 0
s_cbranch_scc1 44800
s_cbranch_vccnz 7200
s_cbranch_vccz 3584
s_cmov_b32 s71, s0
s_cmov_b32 ttmp13, -10
s_cmov_b32 vcc_hi, s0
s_cmov_b32 m0, s0
s_cmov_b32 vcc_hi, 21
s_cmov_b32 ttmp12, s64
s_cmov_b64 s[38:39], s[0:1]
s_cmov_b64 xnack_mask, s[50:51]
s_cmov_b64 s[42:43], 57
s_cmov_b64 ttmp[4:5], s[0:1]
s_cmov_b64 vcc, s[92:93]
s_cmov_b64 ttmp[4:5], 36
s_cmovk_i32 s65, 0x2c00
s_cmovk_i32 ttmp7, 0x10
s_cmovk_i32 xnack_mask_hi, 0x3400
s_cmovk_i32 vcc_hi, 0x0
s_cmovk_i32 exec_lo, 0x0
s_cmovk_i32 xnack_mask_lo, 0x43c
s_cmp_eq_i32 s0, s40
s_cmp_eq_i32 s0, -14
s_cmp_eq_i32 ttmp7, s96
s_cmp_eq_i32 29, s9
s_cmp_eq_i32 s44, 36
s_cmp_eq_i32 s41, ttmp8
s_cmp_eq_u32 s50, s28
s_cmp_eq_u32 -2, s20
s_cmp_eq_u32 s4, 63
s_cmp_eq_u32 -4.0, 43
s_cmp_eq_u32 4.0, s0
s_cmp_eq_u32 exec_lo, s8
s_cmp_eq_u64 s[0:1], s[0:1]
s_cmp_eq_u64 s[0:1], 46
s_cmp_eq_u64 s[0:1], exec
s_cmp_eq_u64 63, s[40:41]
s_cmp_eq_u64 -1, s[0:1]
s_cmp_eq_u64 -0.5, s[0:1]
s_cmp_ge_i32 5, s76
s_cmp_ge_i32 s0, s0
s_cmp_ge_i32 s4, 14
s_cmp_ge_i32 ttmp4, s0
s_cmp_ge_i32 s36, ttmp13
s_cmp_ge_i32 -11, s75
s_cmp_ge_u32 s0, src_scc
s_cmp_ge_u32 exec_hi, s0
s_cmp_ge_u32 s0, s0
s_cmp_ge_u32 s6, ttmp12
s_cmp_ge_u32 11, s0
s_cmp_ge_u32 exec_lo, s8
s_cmp_gt_i32 s0, s0
s_cmp_gt_i32 s0, 19
s_cmp_gt_i32 s0, ttmp11
s_cmp_gt_i32 s0, vcc_lo
s_cmp_gt_i32 -3, s20
s_cmp_gt_i32 s10, 4.0
s_cmp_gt_u32 s0, s0
s_cmp_gt_u32 54, s30
s_cmp_gt_u32 ttmp10, s0
s_cmp_gt_u32 s0, ttmp12
s_cmp_gt_u32 s16, 14
s_cmp_gt_u32 -12, s0
s_cmp_le_i32 s54, s12
s_cmp_le_i32 5, 62
s_cmp_le_i32 2.0, s20
s_cmp_le_i32 58, s18
s_cmp_le_i32 s0, 4.0
s_cmp_le_i32 s4, 44
s_cmp_le_u32 s0, s0
s_cmp_le_u32 ttmp14, s0
s_cmp_le_u32 s84, ttmp8
s_cmp_le_u32 s3, 57
s_cmp_le_u32 s0, src_vccz
s_cmp_le_u32 6, s15
s_cmp_lg_i32 s25, s0
s_cmp_lg_i32 s36, 54
s_cmp_lg_i32 s3, src_execz
s_cmp_lg_i32 s49, flat_scratch_lo
s_cmp_lg_i32 src_private_base, s100
s_cmp_lg_u32 s0, s0
s_cmp_lg_u32 54, s0
s_cmp_lg_u32 vcc_lo, s0
s_cmp_lg_u32 s0, ttmp11
s_cmp_lg_u32 s64, 59
s_cmp_lg_u32 4.0, 38
s_cmp_lg_u64 s[0:1], exec
s_cmp_lg_u64 s[0:1], src_pops_exiting_wave_id
s_cmp_lg_u64 s[0:1], s[0:1]
s_cmp_lg_u64 s[0:1], 0.5
s_cmp_lg_u64 ttmp[12:13], s[0:1]
s_cmp_lg_u64 50, s[0:1]
s_cmp_lt_i32 8, s15
s_cmp_lt_i32 s0, s0
s_cmp_lt_i32 s58, 0
s_cmp_lt_i32 flat_scratch_lo, s54
s_cmp_lt_i32 vcc_lo, 41
s_cmp_lt_i32 ttmp0, s32
s_cmp_lt_u32 ttmp4, s4
s_cmp_lt_u32 35, 44
s_cmp_lt_u32 s0, s0
s_cmp_lt_u32 s34, 0.5
s_cmp_lt_u32 s12, 25
s_cmp_lt_u32 s45, -0.5
s_cmpk_eq_i32 vcc_lo, 0x0
s_cmpk_eq_i32 s80, 0x6c
s_cmpk_eq_i32 flat_scratch_lo, 0x1400
s_cmpk_eq_i32 xnack_mask_hi, 0x0
s_cmpk_eq_i32 ttmp11, 0x0
s_cmpk_eq_i32 xnack_mask_lo, 0x5602
s_cmpk_eq_u32 s50, 0xd620
s_cmpk_eq_u32 ttmp7, 0x30
s_cmpk_eq_u32 flat_scratch_lo, 0x7500
s_cmpk_eq_u32 flat_scratch_hi, 0x8618
s_cmpk_eq_u32 xnack_mask_hi, 0x600
s_cmpk_eq_u32 exec_lo, 0x2a02
s_cmpk_ge_i32 s31, 0x0
s_cmpk_ge_i32 ttmp2, 0x0
s_cmpk_ge_i32 exec_hi, 0x0
s_cmpk_ge_i32 xnack_mask_lo, 0x0
s_cmpk_ge_i32 vcc_lo, 0x210
s_cmpk_ge_i32 vcc_hi, 0x2618
s_cmpk_ge_u32 s35, 0x2706
s_cmpk_ge_u32 ttmp4, 0x6828
s_cmpk_ge_u32 exec_hi, 0x6d97
s_cmpk_ge_u32 xnack_mask_hi, 0x9401
s_cmpk_ge_u32 flat_scratch_hi, 0xa3
s_cmpk_ge_u32 m0, 0xaf00
s_cmpk_gt_i32 s81, 0x400f
s_cmpk_gt_i32 exec_lo, 0x0
s_cmpk_gt_i32 ttmp15, 0x840f
s_cmpk_gt_i32 xnack_mask_hi, 0x610
s_cmpk_gt_i32 vcc_lo, 0x8
s_cmpk_gt_i32 exec_hi, 0x28
s_cmpk_gt_u32 s6, 0xb100
s_cmpk_gt_u32 xnack_mask_hi, 0x0
s_cmpk_gt_u32 ttmp3, 0x0
s_cmpk_gt_u32 flat_scratch_hi, 0x0
s_cmpk_gt_u32 xnack_mask_lo, 0x3e9b
s_cmpk_gt_u32 m0, 0xf
s_cmpk_le_i32 ttmp14, 0x8201
s_cmpk_le_i32 s68, 0x0
s_cmpk_le_i32 vcc_hi, 0x0
s_cmpk_le_i32 flat_scratch_hi, 0x9c00
s_cmpk_le_i32 exec_hi, 0x6400
s_cmpk_le_i32 m0, 0x400
s_cmpk_le_u32 s84, 0x0
s_cmpk_le_u32 ttmp7, 0xf
s_cmpk_le_u32 flat_scratch_hi, 0x0
s_cmpk_le_u32 xnack_mask_hi, 0x82
s_cmpk_le_u32 flat_scratch_lo, 0x330a
s_cmpk_lg_i32 s89, 0x1800
s_cmpk_lg_i32 ttmp4, 0x6928
s_cmpk_lg_i32 xnack_mask_lo, 0x4801
s_cmpk_lg_u32 s70, 0x30c
s_cmpk_lg_u32 exec_hi, 0x55
s_cmpk_lg_u32 vcc_hi, 0x9
s_cmpk_lg_u32 ttmp15, 0x1000
s_cmpk_lg_u32 xnack_mask_hi, 0x9b
s_cmpk_lg_u32 m0, 0xd47
s_cmpk_lt_i32 s99, 0xeb00
s_cmpk_lt_i32 flat_scratch_hi, 0x0
s_cmpk_lt_i32 flat_scratch_lo, 0x34
s_cmpk_lt_i32 ttmp13, 0xcc00
s_cmpk_lt_i32 vcc_hi, 0x0
s_cmpk_lt_i32 vcc_lo, 0x0
s_cmpk_lt_u32 s61, 0x5400
s_cmpk_lt_u32 ttmp10, 0x5e04
s_cmpk_lt_u32 exec_lo, 0x0
s_cmpk_lt_u32 exec_hi, 0x0
s_cmpk_lt_u32 vcc_lo, 0xc400
s_cmpk_lt_u32 xnack_mask_hi, 0x40fe
s_cselect_b32 s68, s24, s0
s_cselect_b32 s20, s0, 0.15915494
s_cselect_b32 s88, 3, s0
s_cselect_b32 s62, s22, ttmp10
s_cselect_b32 flat_scratch_lo, s0, s0
s_cselect_b32 s89, s0, -6
s_cselect_b64 s[18:19], s[16:17], s[28:29]
s_cselect_b64 flat_scratch, s[0:1], s[0:1]
s_cselect_b64 ttmp[8:9], s[0:1], s[0:1]
s_cselect_b64 s[94:95], 59, s[54:55]
s_cselect_b64 ttmp[0:1], s[68:69], -10
s_cselect_b64 s[80:81], s[0:1], 25
s_dcache_discard s[0:1], -0x100000
s_dcache_discard s[0:1], s1
s_dcache_discard s[0:1], 0xe7d00
s_dcache_discard exec, s6
s_dcache_discard ttmp[4:5], -0xbfcfa
s_dcache_discard xnack_mask, 0x0
s_dcache_discard_x2 s[0:1], 0xb600
s_dcache_discard_x2 s[0:1], s0
s_dcache_discard_x2 s[38:39], -0x320d4
s_dcache_discard_x2 s[80:81], m0
s_dcache_discard_x2 ttmp[6:7], s48
s_dcache_discard_x2 s[100:101], s0 offset:-0x30000
s_dcache_inv
s_dcache_inv_vol
s_dcache_wb
s_dcache_wb_vol
s_decperflevel 0
s_endpgm
s_endpgm 33024
s_endpgm_ordered_ps_done
s_endpgm_saved
s_ff0_i32_b32 s89, s34
s_ff0_i32_b32 ttmp8, s16
s_ff0_i32_b32 flat_scratch_lo, s0
s_ff0_i32_b32 s63, -4
s_ff0_i32_b32 s100, ttmp6
s_ff0_i32_b32 s101, xnack_mask_lo
s_ff0_i32_b64 s38, s[12:13]
s_ff0_i32_b64 ttmp15, s[24:25]
s_ff0_i32_b64 s101, exec
s_ff0_i32_b64 s28, -1
s_ff0_i32_b64 s65, src_pops_exiting_wave_id
s_ff0_i32_b64 ttmp6, -9
s_ff1_i32_b32 s1, s0
s_ff1_i32_b32 ttmp11, s0
s_ff1_i32_b32 xnack_mask_lo, 0x7a322464
s_ff1_i32_b32 s46, 10
s_ff1_i32_b32 s17, m0
s_ff1_i32_b32 s19, ttmp6
s_ff1_i32_b64 s52, s[10:11]
s_ff1_i32_b64 ttmp11, s[0:1]
s_flbit_i32 s46, s66
s_flbit_i32 s11, -12
s_flbit_i32 ttmp0, s0
s_flbit_i32 s30, 31
s_flbit_i32 s17, ttmp14
s_flbit_i32 xnack_mask_lo, s0
s_flbit_i32_b32 ttmp13, s0
s_flbit_i32_b32 s57, flat_scratch_hi
s_flbit_i32_b32 s49, ttmp10
s_flbit_i32_b32 s10, s0
s_flbit_i32_b32 ttmp13, 63
s_flbit_i32_b64 s84, s[0:1]
s_flbit_i32_b64 ttmp2, s[0:1]
s_flbit_i32_i64 s69, s[56:57]
s_flbit_i32_i64 s33, -8
s_getpc_b64 s[74:75]
s_getpc_b64 ttmp[14:15]
s_getpc_b64 xnack_mask
s_getpc_b64 flat_scratch
s_getpc_b64 exec
s_getreg_b32 s18, hwreg(0, 0, 1)
s_getreg_b32 s75, hwreg(HW_REG_HW_ID, 1, 15)
s_getreg_b32 ttmp6, hwreg(0, 0, 1)
s_getreg_b32 ttmp4, hwreg(HW_REG_HW_ID, 28, 9)
s_getreg_b32 s54, hwreg(HW_REG_SH_MEM_BASES, 4, 17)
s_getreg_b32 s54, hwreg(HW_REG_TMA_LO, 2, 5)
s_icache_inv
s_incperflevel 0
s_load_dword s48, s[4:5], s0
s_load_dword s31, s[28:29], s0 offset:-0x7d398 glc
s_load_dword s44, s[14:15], -0xf87c4
s_load_dword s10, s[66:67], -0xaf529 glc
s_load_dword s1, ttmp[8:9], 0x7403 glc
s_load_dword s48, s[16:17], s98 offset:0x0
s_load_dwordx16 s[48:63], s[0:1], s0 glc
s_load_dwordx16 s[0:15], s[0:1], s0
s_load_dwordx16 s[0:15], s[0:1], 0x0 glc
s_load_dwordx16 s[0:15], s[0:1], 0xc400
s_load_dwordx16 s[0:15], s[0:1], -0x76400
s_load_dwordx16 s[20:35], s[20:21], s21 offset:-0x5a196
s_load_dwordx2 s[80:81], s[80:81], s12 glc
s_load_dwordx2 s[64:65], s[48:49], s0
s_load_dwordx2 s[36:37], s[40:41], s52 offset:0x18
s_load_dwordx2 s[0:1], s[0:1], 0xc30a5
s_load_dwordx2 s[0:1], s[0:1], 0x3c glc
s_load_dwordx2 s[0:1], s[0:1], -0x2674f
s_load_dwordx4 s[28:31], s[18:19], s0 glc
s_load_dwordx4 ttmp[4:7], s[22:23], s44 glc
s_load_dwordx4 s[28:31], s[0:1], s0
s_load_dwordx4 s[0:3], s[0:1], 0x0
s_load_dwordx4 s[0:3], s[0:1], 0x9f glc
s_load_dwordx4 s[36:39], s[0:1], -0x3f7f5 glc
s_load_dwordx8 ttmp[0:7], xnack_mask, s44 glc
s_load_dwordx8 s[0:7], s[0:1], s0
s_load_dwordx8 s[48:55], s[8:9], 0xe0500
s_load_dwordx8 s[16:23], s[0:1], s0 glc
s_load_dwordx8 s[0:7], s[0:1], 0x4e62 glc
s_load_dwordx8 s[0:7], s[72:73], -0x7ffcc glc
s_lshl1_add_u32 s28, s2, s15
s_lshl1_add_u32 s36, s6, vcc_lo
s_lshl1_add_u32 s23, s0, -2
s_lshl1_add_u32 exec_hi, s0, s82
s_lshl1_add_u32 s32, 2, s0
s_lshl1_add_u32 s33, ttmp8, s0
s_lshl2_add_u32 s7, s0, s0
s_lshl2_add_u32 ttmp6, s0, s0
s_lshl2_add_u32 s46, 41, s0
s_lshl2_add_u32 s16, s95, 25
s_lshl2_add_u32 s32, s0, ttmp14
s_lshl2_add_u32 s100, ttmp4, s0
s_lshl3_add_u32 s94, s76, 43
s_lshl3_add_u32 ttmp5, s23, s72
s_lshl3_add_u32 s73, s0, s0
s_lshl3_add_u32 exec_lo, ttmp14, s9
s_lshl3_add_u32 s88, -7, s16
s_lshl3_add_u32 s2, s12, src_vccz
s_lshl4_add_u32 s92, s0, s0
s_lshl4_add_u32 ttmp10, s0, s32
s_lshl4_add_u32 flat_scratch_hi, 63, s7
s_lshl4_add_u32 s30, -15, s28
s_lshl4_add_u32 ttmp15, 8, s32
s_lshl4_add_u32 s59, vcc_lo, s14
s_lshl_b32 s93, s0, s0
s_lshl_b32 s22, 10, s0
s_lshl_b32 ttmp2, s0, 49
s_lshl_b32 s20, s0, 6
s_lshl_b32 ttmp3, s0, s0
s_lshl_b32 s65, ttmp14, s78
s_lshl_b64 s[78:79], s[0:1], s0
s_lshl_b64 ttmp[6:7], s[0:1], s82
s_lshl_b64 s[2:3], s[28:29], ttmp2
s_lshl_b64 ttmp[14:15], s[0:1], vcc_lo
s_lshl_b64 ttmp[6:7], s[0:1], vcc_hi
s_lshl_b64 s[58:59], flat_scratch, 39
s_lshr_b32 s38, s50, src_pops_exiting_wave_id
s_lshr_b32 s24, s0, s0
s_lshr_b32 s14, s20, -1
s_lshr_b32 m0, flat_scratch_hi, -2.0
s_lshr_b32 s13, s0, 4
s_lshr_b32 ttmp2, s41, s0
s_lshr_b64 s[38:39], s[48:49], s4
s_lshr_b64 s[4:5], 36, s16
s_lshr_b64 ttmp[12:13], s[38:39], s0
s_lshr_b64 xnack_mask, src_vccz, s70
s_lshr_b64 s[90:91], 58, -10
s_lshr_b64 s[32:33], s[6:7], 0.15915494
s_max_i32 s85, s0, s0
s_max_i32 s46, s12, ttmp2
s_max_i32 s11, 14, s88
s_max_i32 s93, vcc_lo, s0
s_max_i32 ttmp13, s0, s0
s_max_i32 s85, s42, flat_scratch_lo
s_max_u32 s8, s0, -15
s_max_u32 flat_scratch_lo, m0, s6
s_max_u32 s77, s0, s56
s_max_u32 ttmp10, s24, s41
s_max_u32 s19, 12, s0
s_max_u32 s49, s0, m0
s_memrealtime s[58:59]
s_memrealtime ttmp[6:7]
s_memtime s[24:25]
s_min_i32 s70, s98, s6
s_min_i32 s79, 20, s36
s_min_i32 m0, s0, s0
s_min_i32 s6, s7, 25
s_min_i32 s21, ttmp14, 16
s_min_i32 vcc_lo, s12, 8
s_min_u32 s70, s6, s48
s_min_u32 ttmp15, s8, s0
s_min_u32 s28, 52, s15
s_min_u32 s37, s0, 27
s_min_u32 s28, s0, -15
s_min_u32 s85, s0, vcc_lo
s_mov_b32 s83, s0
s_mov_b32 s50, -10
s_mov_b32 ttmp6, s9
s_mov_b32 xnack_mask_hi, s0
s_mov_b32 s35, src_pops_exiting_wave_id
s_mov_b32 vcc_hi, s0
s_mov_b64 s[96:97], s[0:1]
s_mov_b64 s[98:99], ttmp[0:1]
s_mov_b64 ttmp[14:15], -3
s_mov_b64 ttmp[12:13], s[48:49]
s_mov_b64 vcc, 4
s_mov_b64 s[36:37], 6
s_movk_i32 s29, 0x0
s_movk_i32 ttmp7, 0x0
s_movk_i32 exec_hi, 0x4d
s_movk_i32 vcc_hi, 0x78
s_movreld_b32 s61, s52
s_movreld_b32 xnack_mask_hi, s0
s_movreld_b32 s83, ttmp13
s_movreld_b32 ttmp14, s12
s_movreld_b32 exec_lo, s0
s_movreld_b32 flat_scratch_lo, s92
s_movreld_b64 ttmp[2:3], s[0:1]
s_movrels_b32 s34, s38
s_movrels_b32 s26, ttmp10
s_movrels_b32 ttmp15, s0
s_movrels_b64 ttmp[8:9], s[60:61]
s_movrels_b64 flat_scratch, s[0:1]
s_mul_hi_i32 s7, s0, s0
s_mul_hi_i32 s10, ttmp2, s0
s_mul_hi_i32 exec_lo, s64, 49
s_mul_hi_i32 ttmp12, -0.5, s0
s_mul_hi_i32 xnack_mask_lo, s27, s0
s_mul_hi_i32 ttmp6, s0, s0
s_mul_hi_u32 s31, s66, s0
s_mul_hi_u32 s62, s61, 10
s_mul_hi_u32 ttmp2, s0, s97
s_mul_hi_u32 s78, s24, -16
s_mul_hi_u32 vcc_hi, s32, s0
s_mul_hi_u32 s10, -10, s0
s_mul_i32 s72, s0, s0
s_mul_i32 m0, s4, s80
s_mul_i32 ttmp2, s0, s4
s_mul_i32 s59, s53, -1.0
s_mul_i32 s26, s2, ttmp0
s_mul_i32 ttmp10, src_vccz, s0
s_mulk_i32 ttmp4, 0xda96
s_mulk_i32 s72, 0x0
s_mulk_i32 flat_scratch_hi, 0x1403
s_mulk_i32 flat_scratch_lo, 0x0
s_mulk_i32 m0, 0x1c00
s_mulk_i32 xnack_mask_hi, 0xa738
s_nand_b32 exec_lo, s0, s0
s_nand_b32 s2, s10, s2
s_nand_b32 s76, 61, s36
s_nand_b32 s19, s82, ttmp10
s_nand_b32 ttmp1, s0, src_private_limit
s_nand_b32 m0, s0, s0
s_nand_b64 s[10:11], s[0:1], 19
s_nand_b64 s[46:47], 4.0, s[56:57]
s_nand_b64 s[18:19], s[64:65], s[0:1]
s_nand_b64 xnack_mask, s[78:79], s[52:53]
s_nand_b64 ttmp[14:15], s[70:71], s[30:31]
s_nand_b64 vcc, s[0:1], s[48:49]
s_nand_saveexec_b64 s[2:3], s[14:15]
s_nand_saveexec_b64 s[54:55], ttmp[4:5]
s_nop 0
s_nor_b32 ttmp2, s29, s5
s_nor_b32 s67, s0, s0
s_nor_b32 s51, 39, s0
s_nor_b32 s88, ttmp1, s3
s_nor_b32 s97, s12, 58
s_nor_b32 s2, s8, ttmp7
s_nor_b64 s[34:35], s[20:21], s[94:95]
s_nor_b64 s[2:3], s[0:1], 47
s_nor_b64 s[38:39], 54, ttmp[0:1]
s_nor_b64 s[24:25], exec, s[60:61]
s_nor_b64 s[46:47], ttmp[10:11], s[12:13]
s_nor_b64 exec, s[0:1], s[0:1]
s_nor_saveexec_b64 s[16:17], 25
s_nor_saveexec_b64 s[42:43], s[22:23]
s_nor_saveexec_b64 s[84:85], -10
s_nor_saveexec_b64 ttmp[8:9], s[0:1]
s_not_b32 s66, s56
s_not_b32 s76, ttmp6
s_not_b32 ttmp8, s8
s_not_b32 exec_hi, flat_scratch_lo
s_not_b32 ttmp10, -8
s_not_b32 exec_lo, s0
s_not_b64 s[54:55], s[0:1]
s_not_b64 s[38:39], -4
s_not_b64 xnack_mask, s[0:1]
s_not_b64 vcc, s[0:1]
s_not_b64 s[30:31], vcc
s_not_b64 ttmp[6:7], s[24:25]
s_or_b32 s90, s0, s0
s_or_b32 s58, 30, s28
s_or_b32 s92, s70, ttmp15
s_or_b32 s84, ttmp6, s54
s_or_b32 ttmp9, s88, s0
s_or_b32 ttmp2, s0, flat_scratch_hi
s_or_b64 s[96:97], -4.0, s[0:1]
s_or_b64 ttmp[14:15], s[98:99], s[32:33]
s_or_b64 s[52:53], s[0:1], s[0:1]
s_or_b64 s[28:29], s[18:19], exec
s_or_b64 s[94:95], 55, s[0:1]
s_or_b64 s[70:71], 18, ttmp[4:5]
s_orn1_saveexec_b64 ttmp[6:7], s[0:1]
s_orn1_saveexec_b64 s[48:49], s[0:1]
s_orn1_saveexec_b64 ttmp[10:11], ttmp[8:9]
s_orn1_saveexec_b64 flat_scratch, s[0:1]
s_orn1_saveexec_b64 s[26:27], -13
s_orn1_saveexec_b64 s[18:19], 20
s_orn2_b32 s5, s0, 38
s_orn2_b32 s88, s43, s13
s_orn2_b32 s76, 0xa5310502, s10
s_orn2_b32 ttmp2, s22, s0
s_orn2_b32 ttmp2, s0, -6
s_orn2_b32 flat_scratch_hi, ttmp10, s0
s_orn2_b64 s[76:77], 27, 39
s_orn2_b64 s[68:69], s[0:1], s[0:1]
s_orn2_b64 s[14:15], 0.5, s[52:53]
s_orn2_b64 ttmp[8:9], s[0:1], 21
s_orn2_b64 ttmp[0:1], s[0:1], s[0:1]
s_orn2_b64 s[12:13], flat_scratch, s[76:77]
s_orn2_saveexec_b64 s[50:51], s[0:1]
s_orn2_saveexec_b64 s[78:79], flat_scratch
s_orn2_saveexec_b64 s[62:63], 46
s_orn2_saveexec_b64 s[80:81], src_shared_base
s_orn2_saveexec_b64 flat_scratch, s[0:1]
s_pack_hh_b32_b16 s22, s19, s0
s_pack_hh_b32_b16 vcc_lo, s0, s0
s_pack_hh_b32_b16 xnack_mask_hi, s0, s0
s_pack_hh_b32_b16 xnack_mask_lo, s0, s0
s_pack_hh_b32_b16 flat_scratch_hi, s0, s92
s_pack_hh_b32_b16 s77, s0, vcc_lo
s_pack_lh_b32_b16 s9, s84, s36
s_pack_lh_b32_b16 xnack_mask_lo, s5, 55
s_pack_lh_b32_b16 ttmp6, s86, ttmp8
s_pack_lh_b32_b16 s12, s0, 60
s_pack_lh_b32_b16 s94, xnack_mask_lo, s0
s_pack_lh_b32_b16 s16, 33, s12
s_pack_ll_b32_b16 s32, s0, s0
s_pack_ll_b32_b16 s80, s0, 60
s_pack_ll_b32_b16 ttmp0, s0, s0
s_pack_ll_b32_b16 s56, s44, ttmp5
s_pack_ll_b32_b16 s14, 41, s45
s_pack_ll_b32_b16 xnack_mask_lo, s0, s0
s_quadmask_b32 s51, s44
s_quadmask_b32 s13, -8
s_quadmask_b32 s66, 50
s_quadmask_b32 ttmp15, s40
s_quadmask_b32 s80, ttmp14
s_quadmask_b32 flat_scratch_lo, s0
s_quadmask_b64 s[8:9], 3
s_quadmask_b64 s[98:99], s[2:3]
s_quadmask_b64 flat_scratch, s[12:13]
s_rfe_b64 s[0:1]
s_rfe_restore_b64 s[0:1], s12
s_rfe_restore_b64 s[6:7], 1.0
s_rfe_restore_b64 -4.0, s0
s_rfe_restore_b64 src_shared_limit, s0
s_rfe_restore_b64 s[0:1], -2
s_rfe_restore_b64 13, vcc_lo
s_scratch_load_dword s0, s[80:81], s0
s_scratch_load_dword s0, s[0:1], 0x6c00
s_scratch_load_dword xnack_mask_lo, s[0:1], 0x37 glc
s_scratch_load_dword s13, s[4:5], s0 glc
s_scratch_load_dword s68, ttmp[0:1], s0 glc
s_scratch_load_dword s16, s[96:97], s47 offset:-0xf55e0 glc
s_scratch_load_dwordx2 s[0:1], s[12:13], s0 glc
s_scratch_load_dwordx2 s[0:1], s[0:1], 0x4 glc
s_scratch_load_dwordx2 s[0:1], s[0:1], s0
s_scratch_load_dwordx2 s[92:93], s[20:21], -0xa4da4
s_scratch_load_dwordx2 s[0:1], s[22:23], 0x0
s_scratch_load_dwordx2 ttmp[8:9], s[0:1], 0x0
s_scratch_load_dwordx4 s[16:19], s[10:11], -0xb40ff
s_scratch_load_dwordx4 s[48:51], s[0:1], 0xd8400 glc
s_scratch_load_dwordx4 s[0:3], s[56:57], 0x0
s_scratch_load_dwordx4 s[24:27], ttmp[6:7], s4
s_scratch_load_dwordx4 s[0:3], s[0:1], s84
s_scratch_load_dwordx4 s[0:3], s[0:1], s0 glc
s_scratch_store_dword s0, s[0:1], 0x1c38 glc
s_scratch_store_dword s0, s[0:1], s0 glc
s_scratch_store_dword s56, s[6:7], 0x0
s_scratch_store_dword s76, s[64:65], s28 offset:-0x1d7fc
s_scratch_store_dword s96, s[16:17], -0xce3f4
s_scratch_store_dword s81, s[24:25], s3 offset:-0x7e2d6 glc
s_scratch_store_dwordx2 s[0:1], s[28:29], s24 glc
s_scratch_store_dwordx2 s[48:49], ttmp[4:5], 0x50014 glc
s_scratch_store_dwordx2 s[96:97], s[28:29], s50
s_scratch_store_dwordx2 s[0:1], s[0:1], 0x0
s_scratch_store_dwordx2 s[48:49], s[40:41], s4 offset:0x97700 glc
s_scratch_store_dwordx2 vcc, s[2:3], s36 glc
s_scratch_store_dwordx4 s[32:35], s[72:73], 0x8 glc
s_scratch_store_dwordx4 s[4:7], s[0:1], s0 glc
s_scratch_store_dwordx4 s[8:11], s[0:1], 0xf0000
s_scratch_store_dwordx4 s[16:19], s[8:9], s0
s_scratch_store_dwordx4 s[0:3], s[0:1], ttmp2
s_scratch_store_dwordx4 s[0:3], s[0:1], -0x80000
s_sendmsg 28160
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT, 2)
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT_CUT, 3)
s_sendmsg sendmsg(MSG_SAVEWAVE)
s_sendmsghalt sendmsg(0, 0, 0)
s_sendmsghalt 18944
s_sendmsghalt sendmsg(MSG_GET_DOORBELL)
s_set_gpr_idx_idx s0
s_set_gpr_idx_idx -7
s_set_gpr_idx_idx 11
s_set_gpr_idx_idx flat_scratch_lo
s_set_gpr_idx_mode gpr_idx()
s_set_gpr_idx_mode gpr_idx(DST)
s_set_gpr_idx_mode gpr_idx(SRC1)
s_set_gpr_idx_off
s_set_gpr_idx_on src_scc, gpr_idx(SRC0,SRC1,DST)
s_set_gpr_idx_on s28, gpr_idx()
s_set_gpr_idx_on s0, gpr_idx(DST)
s_set_gpr_idx_on s0, gpr_idx(SRC0,SRC1,SRC2)
s_set_gpr_idx_on s0, gpr_idx(SRC2)
s_set_gpr_idx_on s0, gpr_idx(SRC1,DST)
s_sethalt 0xaf98
s_setkill 0xe51
s_setpc_b64 s[0:1]
s_setprio 0xbb9e
s_setreg_b32 hwreg(0, 0, 1), s6
s_setreg_b32 hwreg(0, 0, 1), ttmp8
s_setreg_b32 hwreg(HW_REG_TBA_LO, 8, 2), s63
s_setreg_b32 hwreg(HW_REG_GPR_ALLOC, 8, 16), s1
s_setreg_b32 hwreg(HW_REG_HW_ID, 29, 23), s48
s_setreg_b32 hwreg(0, 0, 1), vcc_hi
s_setreg_imm32_b32 hwreg(0, 20, 1), 0
s_setreg_imm32_b32 hwreg(HW_REG_HW_ID, 0, 1), 0x22000000
s_setreg_imm32_b32 hwreg(HW_REG_GPR_ALLOC, 24, 29), 0x30f500
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 8), 0
s_setvskip s0, s0
s_setvskip s69, xnack_mask_lo
s_setvskip s70, 28
s_setvskip 0.5, s12
s_setvskip ttmp10, s90
s_setvskip 57, 56
s_sext_i32_i16 s91, s2
s_sext_i32_i16 s9, 41
s_sext_i32_i16 exec_hi, s0
s_sext_i32_i16 s98, -8
s_sext_i32_i16 ttmp0, flat_scratch_hi
s_sext_i32_i8 m0, s20
s_sext_i32_i8 s26, ttmp3
s_sext_i32_i8 s19, -15
s_sext_i32_i8 vcc_lo, ttmp12
s_sext_i32_i8 s43, s9
s_sext_i32_i8 ttmp6, s16
s_sleep 0
s_store_dword s28, s[0:1], 0xd16
s_store_dword s17, s[60:61], s8
s_store_dword s96, s[0:1], -0x2f600
s_store_dword s0, s[0:1], s0 glc
s_store_dword ttmp4, s[88:89], vcc_hi offset:-0xffef9 glc
s_store_dword s0, s[0:1], 0x0 glc
s_store_dwordx2 s[0:1], s[20:21], 0x0
s_store_dwordx2 s[0:1], s[2:3], 0x4ff7a glc
s_store_dwordx2 xnack_mask, s[0:1], s57 offset:0x1a00 glc
s_store_dwordx2 s[0:1], s[0:1], s0
s_store_dwordx2 s[54:55], s[36:37], s0 glc
s_store_dwordx2 s[0:1], ttmp[4:5], 0x40c7e glc
s_store_dwordx4 s[16:19], s[0:1], s48 glc
s_store_dwordx4 s[0:3], ttmp[12:13], -0xb12c8 glc
s_store_dwordx4 s[12:15], s[18:19], s0
s_store_dwordx4 ttmp[4:7], s[0:1], s40 glc
s_store_dwordx4 s[36:39], s[0:1], -0x3d000 glc
s_store_dwordx4 s[16:19], s[0:1], s85 offset:0x95d glc
s_sub_i32 s58, s0, s6
s_sub_i32 ttmp15, s0, s0
s_sub_i32 flat_scratch_hi, s0, -10
s_sub_i32 s20, 32, s0
s_sub_i32 flat_scratch_lo, s40, src_shared_limit
s_sub_i32 vcc_lo, s2, s0
s_sub_u32 s41, s0, s0
s_sub_u32 ttmp3, s0, s0
s_sub_u32 xnack_mask_lo, ttmp14, s0
s_sub_u32 s72, s52, flat_scratch_lo
s_sub_u32 s14, -12, s0
s_sub_u32 xnack_mask_lo, 29, s36
s_subb_u32 ttmp3, s0, s0
s_subb_u32 s10, s0, s0
s_subb_u32 s46, 58, xnack_mask_lo
s_subb_u32 s18, s26, 7
s_subb_u32 s5, 24, s20
s_subb_u32 s84, src_scc, s0
s_swappc_b64 s[32:33], 38
s_swappc_b64 s[12:13], s[0:1]
s_trap 4
s_ttracedata
s_waitcnt vmcnt(48) expcnt(0)
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_waitcnt vmcnt(2) lgkmcnt(5)
s_wakeup
s_wqm_b32 ttmp12, s1
s_wqm_b32 s92, s100
s_wqm_b32 flat_scratch_lo, ttmp10
s_wqm_b32 s75, 22
s_wqm_b32 m0, 32
s_wqm_b32 exec_lo, s0
s_wqm_b64 s[28:29], s[0:1]
s_wqm_b64 ttmp[8:9], vcc
s_wqm_b64 ttmp[4:5], s[0:1]
s_wqm_b64 s[32:33], src_shared_base
s_wqm_b64 flat_scratch, s[0:1]
s_wqm_b64 s[2:3], -4.0
s_xnor_b32 s94, ttmp12, s18
s_xnor_b32 s0, s0, s0
s_xnor_b32 ttmp12, 19, s84
s_xnor_b32 s71, s40, -16
s_xnor_b32 s88, s0, ttmp2
s_xnor_b32 ttmp5, s0, s16
s_xnor_b64 s[30:31], s[4:5], s[56:57]
s_xnor_b64 s[84:85], exec, s[2:3]
s_xnor_b64 ttmp[0:1], s[36:37], s[0:1]
s_xnor_b64 flat_scratch, s[0:1], s[0:1]
s_xnor_b64 s[60:61], src_private_limit, s[0:1]
s_xnor_b64 ttmp[14:15], ttmp[8:9], s[0:1]
s_xnor_saveexec_b64 exec, s[10:11]
s_xnor_saveexec_b64 s[56:57], s[28:29]
s_xnor_saveexec_b64 ttmp[6:7], s[0:1]
s_xor_b32 s21, s13, s8
s_xor_b32 ttmp6, s0, ttmp2
s_xor_b32 s75, s3, -4.0
s_xor_b32 ttmp11, s0, s0
s_xor_b32 s98, 25, -2
s_xor_b32 s27, s0, src_scc
s_xor_b64 flat_scratch, s[36:37], s[38:39]
s_xor_b64 s[4:5], s[0:1], s[4:5]
s_xor_b64 s[12:13], s[0:1], 27
s_xor_b64 s[8:9], 59, s[48:49]
s_xor_b64 ttmp[6:7], s[0:1], s[0:1]
s_xor_b64 ttmp[12:13], ttmp[2:3], s[0:1]
s_xor_saveexec_b64 s[74:75], s[0:1]
s_xor_saveexec_b64 ttmp[6:7], s[0:1]
scratch_load_dword v86, off, s32 offset:2560 glc
scratch_load_dword off, s64 offset:-150 lds
scratch_load_dword v0, off, s32 offset:-1024 slc
scratch_load_dword off, ttmp6 offset:-1536 glc slc lds
scratch_load_dword v137, off, s0 offset:4063 glc slc
scratch_load_dword off, ttmp14 offset:1024 glc lds
scratch_load_dwordx2 v[0:1], off, s0
scratch_load_dwordx2 v[44:45], off, s9 offset:-1958 glc slc
scratch_load_dwordx2 v[250:251], off, s0 offset:2063 slc
scratch_load_dwordx2 v[133:134], off, s32 offset:-1536
scratch_load_dwordx3 v[7:9], off, s35 offset:768 glc
scratch_load_dwordx3 v[24:26], off, s78 offset:3616 slc
scratch_load_dwordx3 v[2:4], off, ttmp6 offset:-3072 glc
scratch_load_dwordx4 v[26:29], off, s22 offset:2181 glc slc
scratch_load_dwordx4 v[0:3], off, s0 offset:-3584
scratch_load_dwordx4 v[230:233], v244, off offset:556
scratch_load_sbyte v112, off, s68 offset:3821
scratch_load_sbyte v11, off, ttmp11 offset:3184
scratch_load_sbyte v24, off, m0 offset:2055 glc slc
scratch_load_sbyte off, s46 offset:1561 glc lds
scratch_load_sbyte v4, off offset:3652 glc lds
scratch_load_sbyte off, ttmp10 offset:-2847 glc lds
scratch_load_sbyte_d16 v60, off, s0 offset:3840 slc
scratch_load_sbyte_d16 v8, off, s2 offset:-4096 glc slc
scratch_load_sbyte_d16 v106, off, flat_scratch_lo offset:-2008
scratch_load_sbyte_d16_hi v10, off, s0 offset:3584 slc
scratch_load_short_d16_hi v120, off, s0 offset:-3052
scratch_load_short_d16_hi v0, off, s0 offset:-2866 glc slc
scratch_load_short_d16_hi v0, off, s0 offset:3084 glc slc
scratch_load_short_d16_hi v0, off, xnack_mask_lo offset:2324 glc slc
scratch_load_short_d16_hi v110, v0, off offset:512
scratch_load_sshort off, m0 offset:2048 glc slc lds
scratch_load_sshort v0, off, s0 offset:2816 glc
scratch_load_sshort off, s0 offset:3078 slc lds
scratch_load_sshort off, s77 offset:2152 lds
scratch_load_ubyte v56, off, s82 offset:-1792
scratch_load_ubyte off, s15 offset:3584 glc lds
scratch_load_ubyte off, s0 offset:1024 lds
scratch_load_ubyte v211, off, m0 offset:-1864 glc slc
scratch_load_ubyte v36, off, ttmp8 offset:-1265
scratch_load_ubyte off, s0 offset:-1220 lds
scratch_load_ubyte_d16 v0, off, s87 offset:3072 glc slc
scratch_load_ubyte_d16 v72, off, s0 offset:2816
scratch_load_ubyte_d16_hi v0, off, s0
scratch_load_ubyte_d16_hi v14, off, s15 offset:-4054 glc slc
scratch_load_ubyte_d16_hi v0, v0, off offset:-3584 slc
scratch_load_ushort v57, off, s28 offset:56 glc
scratch_load_ushort v24, off, s5 offset:-2038 glc slc
scratch_load_ushort off, s4 offset:-2532 glc slc lds
scratch_load_ushort v0, off, s32 offset:-4084 slc
scratch_load_ushort off, s0 offset:-3997 glc lds
scratch_load_ushort off, s38 offset:98 glc lds
scratch_store_byte off, v36, s53 offset:1067 glc slc
scratch_store_byte off, v38, s0 offset:-3072
scratch_store_byte off, v0, s8 offset:-2560 glc
scratch_store_byte off, v1, s10 offset:545 glc
scratch_store_byte_d16_hi v52, v30, off offset:3840 glc slc
scratch_store_byte_d16_hi off, v112, s79 offset:-3020 glc slc
scratch_store_byte_d16_hi off, v32, s38 offset:2993 glc slc
scratch_store_byte_d16_hi off, v114, s24 offset:1280 glc
scratch_store_dword v0, v0, off offset:2048 slc
scratch_store_dword v170, v0, off offset:-2560 slc
scratch_store_dword off, v254, vcc_lo offset:-3889
scratch_store_dword off, v10, s0 offset:512 glc slc
scratch_store_dword off, v0, s24 offset:-3940 slc
scratch_store_dword off, v1, s0 offset:-512 glc
scratch_store_dwordx2 off, v[0:1], s10 offset:-2037 glc slc
scratch_store_dwordx3 off, v[0:2], s0 offset:-3584 glc slc
scratch_store_dwordx3 off, v[0:2], s0 offset:1819 glc slc
scratch_store_dwordx3 off, v[86:88], m0 offset:-2501 glc
scratch_store_dwordx4 off, v[0:3], s56 offset:1790 glc
scratch_store_dwordx4 off, v[16:19], s52 offset:1536
scratch_store_dwordx4 off, v[0:3], m0 offset:-2304 glc
scratch_store_dwordx4 off, v[0:3], s0 offset:-1280 glc slc
scratch_store_dwordx4 off, v[0:3], s32 offset:-4096 glc
scratch_store_dwordx4 off, v[0:3], s84 offset:-2924 slc
scratch_store_short v20, v0, off offset:3239 glc slc
scratch_store_short off, v40, xnack_mask_lo offset:-3840
scratch_store_short off, v0, s0 offset:-2452
scratch_store_short_d16_hi off, v0, m0 offset:2608 glc slc
scratch_store_short_d16_hi v3, v126, off offset:1804
scratch_store_short_d16_hi off, v6, s20 offset:629 glc
tbuffer_load_format_d16_x v0, off, s[0:3], s10 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT]
tbuffer_load_format_d16_x v0, off, s[16:19], s0 format:[BUF_NUM_FORMAT_UINT]
tbuffer_load_format_d16_x v0, v[3:4], s[8:11], s12 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] idxen offen offset:2240
tbuffer_load_format_d16_x v28, off, s[60:63], ttmp2 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_RESERVED_6] offset:3328
tbuffer_load_format_d16_x v195, off, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_SINT] offset:125 slc
tbuffer_load_format_d16_x v36, off, s[48:51], s78 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_RESERVED_6] offset:28
tbuffer_load_format_d16_xy v22, off, ttmp[4:7], s13 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM] offset:2053 slc
tbuffer_load_format_d16_xy v4, off, ttmp[12:15], 39 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_RESERVED_6] offset:2239 glc slc
tbuffer_load_format_d16_xy v0, v0, s[0:3], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SSCALED] idxen offset:3072 glc
tbuffer_load_format_d16_xy v52, v175, ttmp[4:7], s3 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_FLOAT] idxen offset:2608 glc slc
tbuffer_load_format_d16_xy v0, v[0:1], s[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_FLOAT] idxen offen offset:2048 glc
tbuffer_load_format_d16_xy v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED] offset:1536 glc
tbuffer_load_format_d16_xyz v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offen offset:3072
tbuffer_load_format_d16_xyz v[0:1], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_UINT] offset:3072
tbuffer_load_format_d16_xyz v[8:9], v125, s[16:19], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SINT] offen offset:3719
tbuffer_load_format_d16_xyz v[0:1], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] offset:3072
tbuffer_load_format_d16_xyz v[0:1], off, s[80:83], 4.0 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_FLOAT] offset:48 glc slc
tbuffer_load_format_d16_xyz v[28:29], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM]
tbuffer_load_format_d16_xyzw v[136:137], v[40:41], s[52:55], s16 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_RESERVED_6] idxen offen offset:2304
tbuffer_load_format_d16_xyzw v[0:1], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_UINT] offset:3171 glc
tbuffer_load_format_d16_xyzw v[0:1], v125, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_RESERVED_6] idxen offset:3072 glc
tbuffer_load_format_d16_xyzw v[32:33], off, s[0:3], s7 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offset:1536
tbuffer_load_format_d16_xyzw v[22:23], off, s[0:3], ttmp7 format:[BUF_DATA_FORMAT_32_32_32_32] offset:3328
tbuffer_load_format_d16_xyzw v[174:175], off, s[80:83], 45 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_SINT] offset:1048
tbuffer_load_format_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_UINT] offset:3072
tbuffer_load_format_x v0, off, s[16:19], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED]
tbuffer_load_format_x v213, v127, s[0:3], s62 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SNORM] idxen offset:24
tbuffer_load_format_x v0, off, s[0:3], s97 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED]
tbuffer_load_format_x v16, v[124:125], s[16:19], s8 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SNORM] idxen offen offset:1024
tbuffer_load_format_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_FLOAT] offset:135
tbuffer_load_format_xy v[79:80], off, s[48:51], s28 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SNORM] offset:3368 glc
tbuffer_load_format_xy v[0:1], v145, s[32:35], s12 format:[BUF_NUM_FORMAT_USCALED] idxen offset:3328 glc
tbuffer_load_format_xy v[0:1], v[0:1], s[16:19], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SINT] idxen offen offset:3072 glc
tbuffer_load_format_xy v[56:57], off, s[96:99], s98 format:[BUF_NUM_FORMAT_UINT] offset:1076
tbuffer_load_format_xy v[56:57], off, s[96:99], s14 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_UINT] offset:3861 glc
tbuffer_load_format_xy v[40:41], v[3:4], s[24:27], s9 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SSCALED] idxen offen offset:1037 glc slc
tbuffer_load_format_xyz v[4:6], off, s[0:3], s9 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:46
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM]
tbuffer_load_format_xyz v[19:21], off, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6] offset:116
tbuffer_load_format_xyz v[0:2], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_UINT] offen offset:3072 glc
tbuffer_load_format_xyz v[0:2], v33, s[92:95], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] offen offset:4 slc
tbuffer_load_format_xyz v[0:2], v[11:12], s[44:47], s12 format:[BUF_DATA_FORMAT_32_32_32_32] idxen offen offset:76
tbuffer_load_format_xyzw v[15:18], v0, s[88:91], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_SSCALED] offen offset:2745 glc slc
tbuffer_load_format_xyzw v[236:239], off, s[48:51], s12 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] offset:2352 glc
tbuffer_load_format_xyzw v[201:204], v0, ttmp[8:11], s4 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_RESERVED_6] offen offset:256 glc slc
tbuffer_load_format_xyzw v[0:3], off, s[0:3], s4 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] offset:2560
tbuffer_load_format_xyzw v[0:3], off, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_UINT] offset:2816 slc
tbuffer_load_format_xyzw v[10:13], v50, s[48:51], s2 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SINT] idxen offset:354 glc
tbuffer_store_format_d16_x v0, off, s[0:3], s11 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_SNORM]
tbuffer_store_format_d16_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_FLOAT] offset:236
tbuffer_store_format_d16_x v0, off, ttmp[8:11], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_RESERVED_6] slc
tbuffer_store_format_d16_x v0, off, s[40:43], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_SNORM]
tbuffer_store_format_d16_x v0, off, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SINT] slc
tbuffer_store_format_d16_x v0, off, s[96:99], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_RESERVED_6] offset:3
tbuffer_store_format_d16_xy v60, v106, s[32:35], s70 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SSCALED] offen offset:3112
tbuffer_store_format_d16_xy v0, v[0:1], s[24:27], s1 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_UINT] idxen offen offset:2048 slc
tbuffer_store_format_d16_xy v0, off, s[84:87], s4 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_FLOAT] offset:1253 glc slc
tbuffer_store_format_d16_xy v52, v125, s[0:3], 63 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offset:3612
tbuffer_store_format_d16_xy v0, v0, ttmp[8:11], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SINT] offen offset:2048 slc
tbuffer_store_format_d16_xy v12, v30, s[20:23], ttmp1 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SINT] offen offset:24 glc
tbuffer_store_format_d16_xyz v[0:1], off, s[0:3], s69 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offset:56
tbuffer_store_format_d16_xyz v[0:1], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_RESERVED_6]
tbuffer_store_format_d16_xyz v[54:55], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offset:134
tbuffer_store_format_d16_xyz v[68:69], v[44:45], s[56:59], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_FLOAT] idxen offen offset:3128
tbuffer_store_format_d16_xyz v[61:62], off, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SNORM]
tbuffer_store_format_d16_xyz v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED] idxen offset:3072
tbuffer_store_format_d16_xyzw v[0:1], v0, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] idxen offset:356 glc slc
tbuffer_store_format_d16_xyzw v[33:34], v91, s[80:83], s20 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] idxen offset:1918
tbuffer_store_format_d16_xyzw v[32:33], v40, s[80:83], s8 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] offen offset:10
tbuffer_store_format_d16_xyzw v[6:7], v[124:125], s[36:39], s14 format:[BUF_DATA_FORMAT_32] idxen offen offset:2048 glc
tbuffer_store_format_d16_xyzw v[40:41], off, s[16:19], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_UINT] offset:3837 glc
tbuffer_store_format_d16_xyzw v[76:77], v[48:49], s[84:87], s24 format:[BUF_DATA_FORMAT_32_32_32] idxen offen offset:1076
tbuffer_store_format_x v163, off, s[80:83], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_FLOAT]
tbuffer_store_format_x v44, off, s[0:3], s1 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] offset:253
tbuffer_store_format_x v191, v255, s[72:75], s9 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_UINT] offen offset:1024 glc slc
tbuffer_store_format_x v0, off, s[24:27], s0 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_RESERVED_6] offset:219 slc
tbuffer_store_format_x v0, v127, s[56:59], s0 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_RESERVED_6] idxen offset:2570 slc
tbuffer_store_format_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32_32]
tbuffer_store_format_xy v[80:81], off, s[16:19], s76 format:[BUF_DATA_FORMAT_32_32_32_32] offset:3352 glc
tbuffer_store_format_xy v[198:199], v40, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_FLOAT] offen offset:564 glc
tbuffer_store_format_xy v[0:1], off, s[0:3], s0 format:[BUF_NUM_FORMAT_FLOAT] offset:1536 glc
tbuffer_store_format_xy v[0:1], v[125:126], s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] idxen offen offset:2816 glc
tbuffer_store_format_xy v[7:8], off, s[56:59], s0 format:[BUF_NUM_FORMAT_RESERVED_6] offset:3338
tbuffer_store_format_xy v[0:1], v0, s[52:55], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] idxen offset:2926
tbuffer_store_format_xyz v[52:54], off, s[4:7], s84 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:2992
tbuffer_store_format_xyz v[6:8], off, s[0:3], s2 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_RESERVED_6] offset:5
tbuffer_store_format_xyz v[0:2], v0, ttmp[8:11], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SSCALED] offen offset:525 slc
tbuffer_store_format_xyz v[210:212], off, s[32:35], s40 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_RESERVED_6]
tbuffer_store_format_xyz v[2:4], off, s[36:39], s28 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_SNORM] offset:162
tbuffer_store_format_xyz v[163:165], v[0:1], ttmp[8:11], s8 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen offen offset:1030 slc
tbuffer_store_format_xyzw v[0:3], v[124:125], s[8:11], s65 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_USCALED] idxen offen offset:1064 glc
tbuffer_store_format_xyzw v[12:15], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_UINT] offset:3584
tbuffer_store_format_xyzw v[40:43], v[230:231], s[0:3], s20 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SSCALED] idxen offen offset:732
tbuffer_store_format_xyzw v[0:3], v0, s[0:3], s32 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] idxen offset:3072 glc
tbuffer_store_format_xyzw v[1:4], v[0:1], ttmp[4:7], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_RESERVED_6] idxen offen offset:1284 slc
tbuffer_store_format_xyzw v[60:63], off, s[0:3], s0 format:[BUF_NUM_FORMAT_FLOAT] offset:1281
v_add3_u32 v52, v0, v34, s0
v_add3_u32 v198, s0, v190, s0
v_add3_u32 v0, v60, s0, s0
v_add3_u32 v0, v122, v80, v156
v_add3_u32 v0, s0, s0, v120
v_add3_u32 v0, s0, v120, v154
v_add_co_u32_dpp v220, vcc, v62, v0 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_co_u32_dpp v116, vcc, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_co_u32_dpp v107, vcc, v0, v74 row_ror:12 row_mask:0x0 bank_mask:0x7
v_add_co_u32_dpp v57, vcc, v13, v19 row_shl:5 row_mask:0xd bank_mask:0x6 bound_ctrl:1
v_add_co_u32_dpp v245, vcc, v153, v131 row_ror:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_co_u32_e32 v172, vcc, 0xf3001c00, v235
v_add_co_u32_e32 v74, vcc, s0, v0
v_add_co_u32_e32 v59, vcc, -12, v173
v_add_co_u32_e32 v155, vcc, xnack_mask_hi, v0
v_add_co_u32_e32 v74, vcc, v0, v139
v_add_co_u32_e64 v0, s[0:1], v82, s0
v_add_co_u32_e64 v156, ttmp[10:11], v68, v80
v_add_co_u32_e64 v48, s[28:29], v46, v118
v_add_co_u32_e64 v16, s[0:1], s0, v34
v_add_co_u32_sdwa v110, vcc, v0, v134 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_u32_sdwa v218, vcc, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_u32_sdwa v187, vcc, v214, v132 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_add_f16_dpp v67, v0, v34 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0x5
v_add_f16_dpp v13, -|v147|, v6 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_add_f16_dpp v96, v0, v107 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f16_dpp v166, -|v0|, -|v246| quad_perm:[3,3,0,2] row_mask:0x3 bank_mask:0x4
v_add_f16_dpp v145, -v93, -v26 row_shr:12 row_mask:0x3 bank_mask:0x0
v_add_f16_dpp v181, |v56|, |v39| quad_perm:[2,3,3,0] row_mask:0x6 bank_mask:0xa bound_ctrl:1
v_add_f16_e32 v16, v0, v84
v_add_f16_e32 v119, s13, v152
v_add_f16_e32 v98, ttmp6, v132
v_add_f16_e32 v139, 36, v154
v_add_f16_e32 v183, -1.0, v0
v_add_f16_e64 v32, s0, v12 div:2
v_add_f16_e64 v0, -v30, s0 div:2
v_add_f16_e64 v12, v128, v184
v_add_f16_e64 v100, -v64, v126
v_add_f16_e64 v0, 60, s0
v_add_f16_e64 v100, src_private_base, v18 div:2
v_add_f16_sdwa v147, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v72, v181, v239 clamp div:2 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:WORD_0
v_add_f16_sdwa v208, v126, v0 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v107, v0, v128 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_add_f16_sdwa v90, v0, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_f16_sdwa v253, v34, v128 clamp div:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_dpp v210, v108, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v203, -|v8|, v1 quad_perm:[1,1,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_add_f32_dpp v53, -|v15|, v190 row_shl:9 row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v223, -v11, -v152 quad_perm:[1,0,0,0] row_mask:0x8 bank_mask:0x2 bound_ctrl:1
v_add_f32_dpp v160, |v33|, -|v67| quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v106, -|v11|, v0 row_ror:12 row_mask:0xc bank_mask:0xe
v_add_f32_e32 v8, s0, v163
v_add_f32_e32 v145, 0xade7e4, v18
v_add_f32_e32 v27, v72, v207
v_add_f32_e32 v155, ttmp4, v0
v_add_f32_e32 v108, xnack_mask_hi, v0
v_add_f32_e64 v24, v54, s0
v_add_f32_e64 v9, v176, v50 div:2
v_add_f32_e64 v0, v164, s0 div:2
v_add_f32_e64 v204, v164, v190
v_add_f32_e64 v55, s6, v110
v_add_f32_e64 v0, s0, |s0|
v_add_f32_sdwa v97, -|v0|, v128 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_add_f32_sdwa v10, v0, v133 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v88, v5, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_add_f32_sdwa v210, v84, v0 clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v163, v0, v0 clamp div:2 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_add_f32_sdwa v68, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_add_f64 v[0:1], v[122:123], v[22:23]
v_add_f64 v[28:29], 9, v[124:125] div:2
v_add_f64 v[32:33], v[8:9], -|v[52:53]| div:2
v_add_f64 v[0:1], s[0:1], s[0:1] div:2
v_add_f64 v[15:16], v[132:133], v[122:123] div:2
v_add_f64 v[0:1], v[128:129], s[0:1]
v_add_i16 v0, s0, v28
v_add_i16 v179, s0, s0
v_add_i16 v0, v132, s0
v_add_i16 v199, v6, v66
v_add_i16 v64, v94, v56 op_sel:[0,0,1]
v_add_i16 v0, 35, v194
v_add_i32 v209, v108, v10
v_add_i32 v0, s0, v102
v_add_i32 v0, v144, s0
v_add_lshl_u32 v4, v58, v88, v124
v_add_lshl_u32 v0, v172, s0, s0
v_add_lshl_u32 v74, v24, v118, s0
v_add_lshl_u32 v8, s0, v184, v20
v_add_lshl_u32 v81, v106, s19, v83
v_add_u16_dpp v255, v0, v128 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_add_u16_dpp v147, v4, v128 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_add_u16_e32 v255, 0x4ab8, v138
v_add_u16_e32 v135, s0, v142
v_add_u16_e32 v242, -16, v128
v_add_u16_e32 v232, v28, v134
v_add_u16_e32 v252, ttmp10, v0
v_add_u16_e64 v125, v104, s0
v_add_u16_e64 v0, v64, v54
v_add_u16_e64 v4, s0, s0
v_add_u16_e64 v0, s0, v50
v_add_u16_e64 v0, v18, 3
v_add_u16_sdwa v106, v0, v107 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_add_u16_sdwa v123, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_u16_sdwa v15, v103, v17 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_add_u16_sdwa v251, sext(v0), sext(v143) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_u32_dpp v135, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_u32_dpp v77, v126, v24 row_shl:6 row_mask:0xa bank_mask:0x0
v_add_u32_dpp v229, v24, v0 row_ror:12 row_mask:0x0 bank_mask:0x5
v_add_u32_dpp v74, v20, v134 quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_add_u32_dpp v107, v0, v128 row_shl:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_u32_e32 v174, s0, v128
v_add_u32_e32 v173, v4, v99
v_add_u32_e32 v29, 0xad28b411, v224
v_add_u32_e32 v155, -6, v132
v_add_u32_e32 v121, m0, v128
v_add_u32_e64 v106, s60, v32
v_add_u32_e64 v0, v0, v148
v_add_u32_e64 v58, v182, s31
v_add_u32_sdwa v48, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_add_u32_sdwa v151, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:BYTE_0
v_add_u32_sdwa v214, v0, v162 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_u32_sdwa v97, sext(s52), v0 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:BYTE_0
v_add_u32_sdwa v128, sext(s0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_u32_sdwa v99, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_addc_co_u32_dpp v100, vcc, v32, v128, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_addc_co_u32_dpp v46, vcc, v0, v0, vcc quad_perm:[2,3,1,1] row_mask:0x7 bank_mask:0xd bound_ctrl:1
v_addc_co_u32_dpp v139, vcc, v61, v128, vcc row_ror:10 row_mask:0x0 bank_mask:0x0
v_addc_co_u32_e32 v124, vcc, 4.0, v7, vcc
v_addc_co_u32_e32 v55, vcc, v78, v36, vcc
v_addc_co_u32_e32 v178, vcc, -4, v110, vcc
v_addc_co_u32_e64 v0, s[64:65], v98, v30, s[0:1] clamp
v_addc_co_u32_e64 v0, s[0:1], v160, v148, s[0:1]
v_addc_co_u32_sdwa v88, vcc, v0, sext(v128), vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_addc_co_u32_sdwa v107, vcc, v0, v225, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_addc_co_u32_sdwa v201, vcc, v0, sext(v128), vcc clamp dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_addc_co_u32_sdwa v63, vcc, v11, v80, vcc dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_co_u32_sdwa v174, vcc, sext(v0), v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_co_u32_sdwa v174, vcc, v0, v136, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_alignbit_b32 v48, s0, v192, v16
v_alignbit_b32 v116, v158, v0, s0
v_alignbit_b32 v150, 54, s0, s0
v_alignbit_b32 v0, v136, v186, v170
v_alignbit_b32 v91, v24, s0, s0
v_alignbyte_b32 v16, v92, v78, s0 op_sel:[1,1,0,0]
v_alignbyte_b32 v118, s28, v88, v76 op_sel:[1,1,1,1]
v_alignbyte_b32 v0, v34, v136, v110
v_alignbyte_b32 v0, v104, v92, s0
v_alignbyte_b32 v0, v184, s0, v168
v_alignbyte_b32 v3, s44, v158, v4
v_and_b32_dpp v20, v65, v0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_and_b32_dpp v34, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x8
v_and_b32_dpp v74, v12, v128 row_shr:3 row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_and_b32_dpp v197, v0, v56 row_shl:2 row_mask:0x8 bank_mask:0xf bound_ctrl:1
v_and_b32_e32 v156, s0, v128
v_and_b32_e32 v122, v194, v190
v_and_b32_e32 v115, 0x388826, v189
v_and_b32_e32 v83, flat_scratch_lo, v152
v_and_b32_e32 v64, -13, v154
v_and_b32_e64 v0, s0, v36
v_and_b32_e64 v60, v134, v116
v_and_b32_e64 v0, s0, s0
v_and_b32_sdwa v104, v0, v6 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v56, v22, v30 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_and_b32_sdwa v112, sext(v114), sext(v0) clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
v_and_b32_sdwa v143, v14, sext(v148) clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:DWORD
v_and_b32_sdwa v38, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v183, v0, sext(v168) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_and_or_b32 v0, v8, v114, v78
v_and_or_b32 v0, v138, s0, s0
v_and_or_b32 v28, s0, v124, v184
v_and_or_b32 v0, v6, v46, s61
v_and_or_b32 v0, v64, 47, s0
v_ashrrev_i16_dpp v14, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ashrrev_i16_dpp v89, v60, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_ashrrev_i16_dpp v65, v29, v55 row_shl:12 row_mask:0x8 bank_mask:0x8 bound_ctrl:1
v_ashrrev_i16_dpp v10, v0, v62 row_shl:8 row_mask:0x3 bank_mask:0x4
v_ashrrev_i16_dpp v164, v0, v112 row_shr:12 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_ashrrev_i16_e32 v102, s0, v128
v_ashrrev_i16_e32 v27, v116, v130
v_ashrrev_i16_e32 v205, ttmp15, v24
v_ashrrev_i16_e32 v31, xnack_mask_hi, v0
v_ashrrev_i16_e32 v99, flat_scratch_hi, v3
v_ashrrev_i16_e64 v60, v114, s0
v_ashrrev_i16_e64 v68, v144, v126
v_ashrrev_i16_e64 v0, s0, v192
v_ashrrev_i16_sdwa v189, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v136, v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v97, v0, v0 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v118, v0, sext(v208) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_ashrrev_i16_sdwa v28, sext(v3), v2 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v199, v224, v132 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_ashrrev_i32_dpp v106, v32, v128 quad_perm:[2,0,3,0] row_mask:0x0 bank_mask:0x0
v_ashrrev_i32_dpp v50, v60, v144 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_ashrrev_i32_dpp v76, v110, v1 row_shr:12 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_ashrrev_i32_e32 v116, v112, v186
v_ashrrev_i32_e32 v95, s44, v104
v_ashrrev_i32_e32 v103, 3, v0
v_ashrrev_i32_e32 v237, flat_scratch_lo, v182
v_ashrrev_i32_e32 v50, xnack_mask_lo, v0
v_ashrrev_i32_e32 v108, src_scc, v138
v_ashrrev_i32_e64 v0, v114, s0
v_ashrrev_i32_e64 v0, v78, v158
v_ashrrev_i32_e64 v0, s0, s0
v_ashrrev_i32_sdwa v142, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v37, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v236, v0, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i64 v[0:1], v198, v[154:155]
v_ashrrev_i64 v[0:1], s0, v[108:109]
v_ashrrev_i64 v[0:1], v146, s[0:1]
v_ashrrev_i64 v[173:174], 62, v[58:59]
v_ashrrev_i64 v[60:61], v10, 60
v_bcnt_u32_b32 v36, v180, s0
v_bcnt_u32_b32 v0, v186, v84
v_bcnt_u32_b32 v4, s0, s0
v_bcnt_u32_b32 v24, s0, v40
v_bcnt_u32_b32 v0, -2.0, v116
v_bcnt_u32_b32 v38, v194, 24
v_bfe_i32 v56, v72, v40, s0
v_bfe_i32 v208, s0, v190, v154
v_bfe_i32 v16, v140, s0, s0
v_bfe_i32 v106, v192, v16, v164
v_bfe_i32 v0, s0, s0, v20
v_bfe_i32 v0, s0, v160, s0
v_bfe_u32 v1, v50, s0, s0
v_bfe_u32 v0, v132, v110, s0
v_bfe_u32 v0, v0, v102, v192
v_bfe_u32 v0, s0, s0, s0
v_bfe_u32 v4, s0, v62, v70
v_bfi_b32 v0, s0, s0, s0
v_bfi_b32 v143, v54, v144, v124
v_bfi_b32 v0, s0, v116, v158
v_bfi_b32 v0, v22, v180, s0
v_bfm_b32 v0, v62, v128
v_bfm_b32 v0, s0, v158
v_bfm_b32 v0, v24, s0
v_bfrev_b32_dpp v67, v52 row_shl:13 row_mask:0x0 bank_mask:0x8
v_bfrev_b32_dpp v69, v0 quad_perm:[2,2,1,2] row_mask:0x0 bank_mask:0x0
v_bfrev_b32_e32 v67, s0
v_bfrev_b32_e32 v177, v0
v_bfrev_b32_e32 v121, ttmp2
v_bfrev_b32_e32 v127, 61
v_bfrev_b32_e32 v242, exec_lo
v_bfrev_b32_e64 v0, s26
v_bfrev_b32_e64 v4, v138
v_bfrev_b32_e64 v68, 1
v_bfrev_b32_sdwa v22, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:DWORD
v_ceil_f16_dpp v131, |v11| quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_ceil_f16_dpp v173, v0 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f16_dpp v12, -v5 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_ceil_f16_e32 v34, v157
v_ceil_f16_e32 v134, s0
v_ceil_f16_e32 v56, 23
v_ceil_f16_e64 v0, v164 div:2
v_ceil_f16_e64 v0, -v96 div:2
v_ceil_f16_e64 v0, v112
v_ceil_f16_e64 v0, -v16
v_ceil_f16_e64 v145, |ttmp8| mul:4
v_ceil_f16_e64 v0, s0 div:2
v_ceil_f32_dpp v150, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v141, -v24 quad_perm:[2,0,2,3] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_ceil_f32_e32 v242, s0
v_ceil_f32_e32 v137, 0x6c000000
v_ceil_f32_e32 v184, v179
v_ceil_f32_e32 v38, -2.0
v_ceil_f32_e32 v154, ttmp11
v_ceil_f32_e64 v0, exec_lo div:2
v_ceil_f32_e64 v1, |v66|
v_ceil_f32_e64 v0, v102
v_ceil_f32_e64 v12, s0
v_ceil_f32_e64 v131, v82 div:2
v_ceil_f32_e64 v218, -s31 mul:4
v_ceil_f64_e32 v[141:142], 42
v_ceil_f64_e32 v[204:205], v[16:17]
v_ceil_f64_e32 v[236:237], s[16:17]
v_ceil_f64_e32 v[11:12], ttmp[8:9]
v_ceil_f64_e32 v[134:135], vcc
v_ceil_f64_e32 v[97:98], 0.5
v_ceil_f64_e64 v[52:53], s[20:21]
v_ceil_f64_e64 v[48:49], v[0:1] div:2
v_ceil_f64_e64 v[56:57], v[126:127]
v_ceil_f64_e64 v[211:212], 50 div:2
v_ceil_f64_e64 v[40:41], v[116:117] mul:2
v_ceil_f64_e64 v[0:1], -v[100:101] mul:2
v_clrexcp
v_cmp_class_f16_e32 vcc, s0, v0
v_cmp_class_f16_e32 vcc, v0, v152
v_cmp_class_f16_e32 vcc, ttmp1, v128
v_cmp_class_f16_e32 vcc, 50, v181
v_cmp_class_f16_e32 vcc, 4.0, v0
v_cmp_class_f16_e32 vcc, xnack_mask_lo, v0
v_cmp_class_f16_e64 s[56:57], s64, v152
v_cmp_class_f16_e64 s[0:1], v126, v198
v_cmp_class_f16_e64 s[0:1], v166, s0
v_cmp_class_f16_e64 s[0:1], s0, s0
v_cmp_class_f16_e64 s[0:1], -6, v152
v_cmp_class_f16_sdwa vcc, v0, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_sdwa vcc, |s6|, v132 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_class_f32_e32 vcc, xnack_mask_lo, v215
v_cmp_class_f32_e32 vcc, v44, v82
v_cmp_class_f32_e32 vcc, s0, v10
v_cmp_class_f32_e32 vcc, 0x8c000000, v0
v_cmp_class_f32_e32 vcc, vcc_hi, v18
v_cmp_class_f32_e32 vcc, ttmp12, v1
v_cmp_class_f32_e64 s[0:1], v58, v182
v_cmp_class_f32_e64 s[0:1], s0, v162
v_cmp_class_f32_e64 s[96:97], v160, s0
v_cmp_class_f32_e64 s[0:1], |v128|, v32
v_cmp_class_f32_e64 s[12:13], s0, s0
v_cmp_class_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32_sdwa vcc, -|s16|, v0 src0_sel:BYTE_1 src1_sel:WORD_0
v_cmp_class_f32_sdwa vcc, v94, sext(s1) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_class_f64_e32 vcc, v[7:8], v156
v_cmp_class_f64_e32 vcc, 0xc0c030d, v26
v_cmp_class_f64_e32 vcc, s[12:13], v42
v_cmp_class_f64_e32 vcc, ttmp[4:5], v128
v_cmp_class_f64_e32 vcc, vcc, v128
v_cmp_class_f64_e64 s[0:1], v[8:9], s0
v_cmp_class_f64_e64 s[0:1], v[52:53], v148
v_cmp_class_f64_e64 s[0:1], |v[118:119]|, s0
v_cmp_class_f64_e64 s[0:1], s[38:39], v118
v_cmp_eq_f16_e32 vcc, s78, v161
v_cmp_eq_f16_e32 vcc, 0x600, v134
v_cmp_eq_f16_e32 vcc, v8, v130
v_cmp_eq_f16_e32 vcc, -1.0, v16
v_cmp_eq_f16_e64 s[0:1], v130, v172
v_cmp_eq_f16_e64 s[0:1], v48, s0
v_cmp_eq_f16_e64 s[58:59], |v78|, |v168|
v_cmp_eq_f16_e64 s[0:1], s0, v92
v_cmp_eq_f16_e64 src_vccz, v188, v98
v_cmp_eq_f16_e64 s[98:99], v38, |v76|
v_cmp_eq_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_f16_sdwa vcc, v0, v118 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f16_sdwa vcc, v0, -|v7| src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_eq_f32_e32 vcc, -9, v128
v_cmp_eq_f32_e32 vcc, s0, v176
v_cmp_eq_f32_e32 vcc, v48, v1
v_cmp_eq_f32_e32 vcc, 0x6720100, v0
v_cmp_eq_f32_e32 vcc, ttmp10, v60
v_cmp_eq_f32_e64 s[32:33], |v116|, |s0| clamp
v_cmp_eq_f32_e64 s[4:5], -s8, v44
v_cmp_eq_f32_e64 ttmp[2:3], v40, v0
v_cmp_eq_f32_e64 s[62:63], s90, v158
v_cmp_eq_f32_e64 s[0:1], v42, v126
v_cmp_eq_f32_e64 s[0:1], v24, s23
v_cmp_eq_f32_sdwa vcc, -|v2|, -v184 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_sdwa vcc, -|v0|, v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_eq_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_eq_f64_e32 vcc, v[86:87], v[132:133]
v_cmp_eq_f64_e32 vcc, 0x260000, v[164:165]
v_cmp_eq_f64_e32 vcc, exec, v[128:129]
v_cmp_eq_f64_e32 vcc, ttmp[2:3], v[0:1]
v_cmp_eq_f64_e32 vcc, -16, v[158:159]
v_cmp_eq_f64_e64 s[32:33], v[176:177], v[194:195]
v_cmp_eq_f64_e64 s[0:1], v[64:65], s[6:7]
v_cmp_eq_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_eq_f64_e64 s[0:1], s[0:1], v[84:85]
v_cmp_eq_f64_e64 s[0:1], s[0:1], |s[0:1]|
v_cmp_eq_f64_e64 s[68:69], v[142:143], |v[40:41]|
v_cmp_eq_i16_e32 vcc, 0x42, v128
v_cmp_eq_i16_e32 vcc, s0, v0
v_cmp_eq_i16_e32 vcc, v0, v17
v_cmp_eq_i16_e32 vcc, src_lds_direct, v17
v_cmp_eq_i16_e32 vcc, ttmp5, v144
v_cmp_eq_i16_e64 s[0:1], v24, v126
v_cmp_eq_i16_e64 s[16:17], v154, s0
v_cmp_eq_i16_e64 s[0:1], s0, v154
v_cmp_eq_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i32_e32 vcc, s0, v166
v_cmp_eq_i32_e32 vcc, v116, v216
v_cmp_eq_i32_e32 vcc, ttmp2, v132
v_cmp_eq_i32_e32 vcc, 0xd700097, v64
v_cmp_eq_i32_e32 vcc, src_shared_limit, v0
v_cmp_eq_i32_e64 s[0:1], v104, s0
v_cmp_eq_i32_e64 s[30:31], s0, v80
v_cmp_eq_i32_e64 s[98:99], v138, v114
v_cmp_eq_i32_e64 ttmp[10:11], s2, v0
v_cmp_eq_i32_sdwa vcc, v50, v137 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i64_e32 vcc, s[0:1], v[0:1]
v_cmp_eq_i64_e32 vcc, 0x60600, v[130:131]
v_cmp_eq_i64_e32 vcc, v[0:1], v[166:167]
v_cmp_eq_i64_e32 vcc, -14, v[18:19]
v_cmp_eq_i64_e32 vcc, src_pops_exiting_wave_id, v[128:129]
v_cmp_eq_i64_e64 s[0:1], s[12:13], v[176:177]
v_cmp_eq_i64_e64 s[0:1], v[8:9], v[216:217]
v_cmp_eq_i64_e64 s[0:1], v[160:161], s[0:1]
v_cmp_eq_i64_e64 s[36:37], s[0:1], s[0:1]
v_cmp_eq_u16_e32 vcc, s0, v0
v_cmp_eq_u16_e32 vcc, v30, v182
v_cmp_eq_u16_e32 vcc, ttmp14, v128
v_cmp_eq_u16_e32 vcc, m0, v0
v_cmp_eq_u16_e32 vcc, -8, v25
v_cmp_eq_u16_e64 s[0:1], v60, s0
v_cmp_eq_u16_e64 s[0:1], v52, v4
v_cmp_eq_u16_e64 s[4:5], s0, v50
v_cmp_eq_u16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u16_sdwa vcc, v0, sext(v18) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_eq_u32_e32 vcc, ttmp8, v158
v_cmp_eq_u32_e32 vcc, s43, v8
v_cmp_eq_u32_e32 vcc, 13, v35
v_cmp_eq_u32_e32 vcc, v48, v6
v_cmp_eq_u32_e32 vcc, xnack_mask_lo, v66
v_cmp_eq_u32_e32 vcc, -10, v0
v_cmp_eq_u32_e64 s[0:1], v42, s0
v_cmp_eq_u32_e64 s[58:59], v136, v48
v_cmp_eq_u32_e64 s[34:35], s24, v150
v_cmp_eq_u32_e64 s[0:1], ttmp8, v128
v_cmp_eq_u32_sdwa s[26:27], sext(v189), sext(v135) src0_sel:WORD_0 src1_sel:DWORD
v_cmp_eq_u32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u64_e32 vcc, s[0:1], v[0:1]
v_cmp_eq_u64_e32 vcc, 0xc65400, v[7:8]
v_cmp_eq_u64_e32 vcc, v[0:1], v[60:61]
v_cmp_eq_u64_e32 vcc, -9, v[130:131]
v_cmp_eq_u64_e32 vcc, ttmp[2:3], v[128:129]
v_cmp_eq_u64_e64 s[8:9], s[0:1], v[64:65]
v_cmp_eq_u64_e64 s[0:1], v[132:133], v[152:153]
v_cmp_eq_u64_e64 s[0:1], v[22:23], s[0:1]
v_cmp_eq_u64_e64 s[88:89], flat_scratch, v[68:69]
v_cmp_eq_u64_e64 src_pops_exiting_wave_id, v[156:157], v[8:9]
v_cmp_eq_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_f_f16_e32 vcc, s0, v0
v_cmp_f_f16_e32 vcc, v0, v93
v_cmp_f_f16_e32 vcc, 0xce00, v30
v_cmp_f_f16_e32 vcc, ttmp2, v128
v_cmp_f_f16_e32 vcc, -5, v128
v_cmp_f_f16_e64 s[0:1], v142, v46
v_cmp_f_f16_e64 s[0:1], v174, |v140|
v_cmp_f_f16_e64 s[0:1], s0, v98
v_cmp_f_f16_e64 s[14:15], v56, s0
v_cmp_f_f16_e64 s[0:1], |v180|, s0
v_cmp_f_f16_e64 s[0:1], s0, v46 clamp
v_cmp_f_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f16_sdwa vcc, -|s0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_e32 vcc, s87, v0
v_cmp_f_f32_e32 vcc, 0x2a00, v6
v_cmp_f_f32_e32 vcc, v0, v116
v_cmp_f_f32_e32 vcc, ttmp12, v16
v_cmp_f_f32_e64 s[8:9], s0, v168
v_cmp_f_f32_e64 s[0:1], v78, s0
v_cmp_f_f32_e64 ttmp[6:7], v36, v8
v_cmp_f_f32_e64 s[0:1], v128, v128
v_cmp_f_f32_e64 s[0:1], v134, |v0|
v_cmp_f_f32_sdwa s[56:57], v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc, |v68|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc, -|2.0|, -s57 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_f_f64_e32 vcc, s[28:29], v[27:28]
v_cmp_f_f64_e32 vcc, 0x3c00, v[0:1]
v_cmp_f_f64_e32 vcc, ttmp[8:9], v[128:129]
v_cmp_f_f64_e32 vcc, v[0:1], v[207:208]
v_cmp_f_f64_e64 s[0:1], v[20:21], v[134:135]
v_cmp_f_f64_e64 ttmp[0:1], s[0:1], |v[10:11]|
v_cmp_f_f64_e64 flat_scratch, s[0:1], v[108:109]
v_cmp_f_f64_e64 s[0:1], |v[160:161]|, v[22:23]
v_cmp_f_f64_e64 s[0:1], v[4:5], s[0:1]
v_cmp_f_f64_e64 s[0:1], s[0:1], v[76:77]
v_cmp_f_i16_e32 vcc, s0, v118
v_cmp_f_i16_e32 vcc, 0x2a06, v2
v_cmp_f_i16_e32 vcc, v60, v34
v_cmp_f_i16_e32 vcc, ttmp6, v0
v_cmp_f_i16_e32 vcc, -10, v26
v_cmp_f_i16_e64 s[0:1], v16, v140
v_cmp_f_i16_e64 s[56:57], s60, v4
v_cmp_f_i16_e64 s[0:1], s0, s0
v_cmp_f_i16_e64 s[8:9], v138, s0
v_cmp_f_i16_e64 s[0:1], -14, s0
v_cmp_f_i16_e64 s[0:1], 34, s0
v_cmp_f_i16_sdwa vcc, sext(v0), v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_f_i16_sdwa vcc, v0, v22 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i32_e32 vcc, s0, v128
v_cmp_f_i32_e32 vcc, v4, v190
v_cmp_f_i32_e32 vcc, 0xe059116, v195
v_cmp_f_i32_e32 vcc, exec_hi, v92
v_cmp_f_i32_e32 vcc, -10, v237
v_cmp_f_i32_e64 s[14:15], v126, v160
v_cmp_f_i32_e64 s[0:1], v62, s0
v_cmp_f_i32_e64 s[0:1], s0, s0
v_cmp_f_i32_e64 s[0:1], s0, v184
v_cmp_f_i32_e64 s[4:5], v98, ttmp11
v_cmp_f_i32_sdwa vcc, v0, v238 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i32_sdwa vcc, s94, sext(v171) src0_sel:DWORD src1_sel:BYTE_2
v_cmp_f_i64_e32 vcc, s[0:1], v[0:1]
v_cmp_f_i64_e32 vcc, 0x243c483c, v[24:25]
v_cmp_f_i64_e32 vcc, v[8:9], v[152:153]
v_cmp_f_i64_e32 vcc, 0.5, v[0:1]
v_cmp_f_i64_e32 vcc, ttmp[6:7], v[0:1]
v_cmp_f_i64_e64 s[0:1], v[2:3], s[0:1]
v_cmp_f_i64_e64 s[4:5], v[156:157], v[84:85]
v_cmp_f_i64_e64 s[82:83], s[12:13], 10
v_cmp_f_i64_e64 s[0:1], s[0:1], v[196:197]
v_cmp_f_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_f_i64_e64 vcc, v[156:157], s[0:1]
v_cmp_f_u16_e32 vcc, s0, v128
v_cmp_f_u16_e32 vcc, 0x7e7f, v184
v_cmp_f_u16_e32 vcc, ttmp15, v132
v_cmp_f_u16_e32 vcc, v72, v128
v_cmp_f_u16_e32 vcc, src_shared_base, v0
v_cmp_f_u16_e32 vcc, src_private_base, v6
v_cmp_f_u16_e64 s[0:1], v110, v64
v_cmp_f_u16_e64 s[0:1], v4, s57
v_cmp_f_u16_e64 s[0:1], s10, v186
v_cmp_f_u16_e64 s[0:1], s0, s0
v_cmp_f_u16_sdwa vcc, v12, sext(0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u16_sdwa vcc, sext(v12), v130 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_f_u32_e32 vcc, v0, v7
v_cmp_f_u32_e32 vcc, ttmp6, v188
v_cmp_f_u32_e32 vcc, s0, v128
v_cmp_f_u32_e32 vcc, 0xc14, v128
v_cmp_f_u32_e64 s[0:1], s0, v154
v_cmp_f_u32_e64 s[0:1], v86, v112
v_cmp_f_u32_e64 exec, v36, s0
v_cmp_f_u32_e64 s[46:47], v160, s0
v_cmp_f_u32_e64 s[0:1], 37, v106
v_cmp_f_u32_sdwa ttmp[14:15], v0, v130 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_f_u32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u64_e32 vcc, v[36:37], v[131:132]
v_cmp_f_u64_e32 vcc, 31, v[0:1]
v_cmp_f_u64_e32 vcc, s[0:1], v[0:1]
v_cmp_f_u64_e32 vcc, -4.0, v[12:13]
v_cmp_f_u64_e32 vcc, ttmp[4:5], v[3:4]
v_cmp_f_u64_e64 s[0:1], v[156:157], v[152:153]
v_cmp_f_u64_e64 s[0:1], v[30:31], s[0:1]
v_cmp_f_u64_e64 ttmp[4:5], v[190:191], v[66:67]
v_cmp_ge_f16_e32 vcc, s0, v128
v_cmp_ge_f16_e32 vcc, v78, v146
v_cmp_ge_f16_e32 vcc, 0x8e00, v41
v_cmp_ge_f16_e32 vcc, -4, v0
v_cmp_ge_f16_e32 vcc, ttmp10, v10
v_cmp_ge_f16_e32 vcc, m0, v24
v_cmp_ge_f16_e64 s[0:1], s0, v92
v_cmp_ge_f16_e64 s[0:1], |v150|, s0
v_cmp_ge_f16_e64 s[0:1], v124, s0
v_cmp_ge_f16_e64 s[0:1], v70, v94
v_cmp_ge_f16_e64 s[0:1], v90, |s0|
v_cmp_ge_f16_e64 s[0:1], s0, |s0| clamp
v_cmp_ge_f16_sdwa vcc, v64, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16_sdwa vcc, v0, -v228 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_f16_sdwa vcc, v0, -v49 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16_sdwa vcc, v70, v132 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_ge_f16_sdwa ttmp[4:5], v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_e32 vcc, v11, v103
v_cmp_ge_f32_e32 vcc, s80, v0
v_cmp_ge_f32_e32 vcc, 0x1006000, v128
v_cmp_ge_f32_e32 vcc, ttmp8, v8
v_cmp_ge_f32_e32 vcc, -16, v0
v_cmp_ge_f32_e64 s[4:5], v80, v72
v_cmp_ge_f32_e64 s[0:1], v86, s5
v_cmp_ge_f32_e64 ttmp[10:11], |v70|, s95
v_cmp_ge_f32_e64 s[14:15], |s0|, |s0|
v_cmp_ge_f32_e64 s[0:1], s0, v38
v_cmp_ge_f32_e64 s[0:1], v198, |v166|
v_cmp_ge_f32_sdwa vcc, v0, -v128 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_sdwa vcc, -s0, -|-9| src0_sel:BYTE_1 src1_sel:WORD_1
v_cmp_ge_f64_e32 vcc, s[0:1], v[63:64]
v_cmp_ge_f64_e32 vcc, 0x3a84, v[18:19]
v_cmp_ge_f64_e32 vcc, vcc, v[0:1]
v_cmp_ge_f64_e32 vcc, v[42:43], v[6:7]
v_cmp_ge_f64_e32 vcc, -4, v[134:135]
v_cmp_ge_f64_e32 vcc, ttmp[0:1], v[20:21]
v_cmp_ge_f64_e64 s[0:1], v[198:199], v[178:179]
v_cmp_ge_f64_e64 s[60:61], v[14:15], s[0:1]
v_cmp_ge_f64_e64 s[70:71], |s[6:7]|, |v[44:45]| clamp
v_cmp_ge_f64_e64 s[20:21], s[0:1], 0
v_cmp_ge_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_ge_f64_e64 s[20:21], s[0:1], v[0:1]
v_cmp_ge_i16_e32 vcc, s0, v0
v_cmp_ge_i16_e32 vcc, v11, v231
v_cmp_ge_i16_e32 vcc, 0x4400, v128
v_cmp_ge_i16_e32 vcc, vcc_lo, v52
v_cmp_ge_i16_e32 vcc, src_vccz, v128
v_cmp_ge_i16_e64 ttmp[2:3], v56, 52
v_cmp_ge_i16_e64 s[0:1], s0, s0
v_cmp_ge_i16_e64 s[0:1], v136, v16
v_cmp_ge_i16_e64 exec, v128, s0
v_cmp_ge_i16_e64 s[0:1], s0, v70
v_cmp_ge_i16_e64 s[0:1], v114, s0
v_cmp_ge_i16_sdwa vcc, sext(v0), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_e32 vcc, flat_scratch_lo, v0
v_cmp_ge_i32_e32 vcc, 0xd080058, v7
v_cmp_ge_i32_e32 vcc, s15, v168
v_cmp_ge_i32_e32 vcc, v52, v184
v_cmp_ge_i32_e64 s[0:1], v98, s25
v_cmp_ge_i32_e64 s[0:1], s0, s0
v_cmp_ge_i32_e64 s[0:1], v178, v64
v_cmp_ge_i32_e64 s[0:1], s0, v84
v_cmp_ge_i32_sdwa vcc, v0, v156 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_sdwa vcc, v16, v251 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_ge_i32_sdwa vcc, v44, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_i64_e32 vcc, s[16:17], v[15:16]
v_cmp_ge_i64_e32 vcc, ttmp[12:13], v[4:5]
v_cmp_ge_i64_e32 vcc, 0x3000000, v[0:1]
v_cmp_ge_i64_e32 vcc, v[0:1], v[137:138]
v_cmp_ge_i64_e32 vcc, 0.15915494309189532, v[0:1]
v_cmp_ge_i64_e64 ttmp[10:11], s[32:33], v[126:127]
v_cmp_ge_i64_e64 s[0:1], v[66:67], v[132:133]
v_cmp_ge_i64_e64 s[0:1], v[132:133], s[0:1]
v_cmp_ge_i64_e64 s[0:1], s[0:1], v[78:79]
v_cmp_ge_u16_e32 vcc, v10, v119
v_cmp_ge_u16_e32 vcc, 0x7a00, v0
v_cmp_ge_u16_e32 vcc, s4, v134
v_cmp_ge_u16_e32 vcc, src_pops_exiting_wave_id, v20
v_cmp_ge_u16_e32 vcc, ttmp6, v150
v_cmp_ge_u16_e64 s[2:3], v196, s0
v_cmp_ge_u16_e64 vcc, v78, v0
v_cmp_ge_u16_e64 s[0:1], v114, v58
v_cmp_ge_u16_e64 s[0:1], s0, v188
v_cmp_ge_u16_e64 s[0:1], s0, s0
v_cmp_ge_u16_e64 src_execz, v68, s0
v_cmp_ge_u16_sdwa vcc, v5, v154 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_u16_sdwa vcc, v150, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa s[20:21], v12, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa vcc, sext(v137), v196 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_u32_e32 vcc, s24, v128
v_cmp_ge_u32_e32 vcc, 0xb0000, v132
v_cmp_ge_u32_e32 vcc, v0, v2
v_cmp_ge_u32_e32 vcc, ttmp0, v128
v_cmp_ge_u32_e32 vcc, -4, v128
v_cmp_ge_u32_e64 s[6:7], v194, v166
v_cmp_ge_u32_e64 s[4:5], v118, s0
v_cmp_ge_u32_e64 s[0:1], s44, 8
v_cmp_ge_u32_e64 s[40:41], s0, v106
v_cmp_ge_u32_e64 s[0:1], 4.0, s0
v_cmp_ge_u32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u32_sdwa vcc, v0, sext(0) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_u32_sdwa s[32:33], sext(v34), v210 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_ge_u64_e32 vcc, s[0:1], v[186:187]
v_cmp_ge_u64_e32 vcc, v[54:55], v[96:97]
v_cmp_ge_u64_e32 vcc, -3, v[53:54]
v_cmp_ge_u64_e32 vcc, ttmp[10:11], v[128:129]
v_cmp_ge_u64_e32 vcc, 0xe35900a5, v[29:30]
v_cmp_ge_u64_e64 s[20:21], v[26:27], v[150:151]
v_cmp_ge_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_ge_u64_e64 s[0:1], v[56:57], 0
v_cmp_ge_u64_e64 s[0:1], s[0:1], v[180:181]
v_cmp_ge_u64_e64 s[0:1], v[62:63], s[0:1]
v_cmp_gt_f16_e32 vcc, s0, v128
v_cmp_gt_f16_e32 vcc, v206, v227
v_cmp_gt_f16_e32 vcc, 0x4804, v146
v_cmp_gt_f16_e32 vcc, -8, v135
v_cmp_gt_f16_e64 s[0:1], v114, s0
v_cmp_gt_f16_e64 s[0:1], v166, ttmp12
v_cmp_gt_f16_e64 s[0:1], v34, v4
v_cmp_gt_f16_e64 s[30:31], s0, s0
v_cmp_gt_f16_e64 s[0:1], s0, v162
v_cmp_gt_f16_sdwa vcc, v5, v0 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_gt_f16_sdwa vcc, -v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_gt_f16_sdwa vcc, -|v0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_e32 vcc, 0xc00, v128
v_cmp_gt_f32_e32 vcc, ttmp4, v54
v_cmp_gt_f32_e32 vcc, s0, v30
v_cmp_gt_f32_e32 vcc, xnack_mask_lo, v0
v_cmp_gt_f32_e32 vcc, flat_scratch_hi, v0
v_cmp_gt_f32_e32 vcc, exec_lo, v50
v_cmp_gt_f32_e64 s[0:1], s36, v10
v_cmp_gt_f32_e64 s[10:11], v182, s0
v_cmp_gt_f32_e64 s[0:1], v114, v44
v_cmp_gt_f32_e64 s[0:1], |v148|, v182 clamp
v_cmp_gt_f32_e64 s[24:25], v130, 0
v_cmp_gt_f32_e64 s[0:1], -v176, -v168
v_cmp_gt_f32_sdwa vcc, v126, -|v200| src0_sel:WORD_1 src1_sel:DWORD
v_cmp_gt_f32_sdwa vcc, v0, -|v28| src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_gt_f32_sdwa vcc, v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_gt_f32_sdwa vcc, v44, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_sdwa vcc, v44, -v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_gt_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_gt_f64_e32 vcc, 0x246e000c, v[154:155]
v_cmp_gt_f64_e32 vcc, v[65:66], v[237:238]
v_cmp_gt_f64_e32 vcc, src_shared_limit, v[30:31]
v_cmp_gt_f64_e32 vcc, -4, v[144:145]
v_cmp_gt_f64_e32 vcc, 0.15915494309189532, v[128:129]
v_cmp_gt_f64_e64 s[0:1], s[0:1], |v[171:172]|
v_cmp_gt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_gt_f64_e64 s[98:99], v[92:93], |v[172:173]|
v_cmp_gt_f64_e64 s[86:87], v[82:83], s[0:1]
v_cmp_gt_f64_e64 s[0:1], v[134:135], v[6:7]
v_cmp_gt_f64_e64 ttmp[6:7], |v[40:41]|, |s[0:1]|
v_cmp_gt_i16_e32 vcc, 0x1e75, v12
v_cmp_gt_i16_e32 vcc, v76, v29
v_cmp_gt_i16_e32 vcc, s0, v0
v_cmp_gt_i16_e32 vcc, src_shared_base, v211
v_cmp_gt_i16_e32 vcc, vcc_lo, v0
v_cmp_gt_i16_e64 s[0:1], v194, v88
v_cmp_gt_i16_e64 s[0:1], s0, v48
v_cmp_gt_i16_e64 ttmp[4:5], s0, v54
v_cmp_gt_i16_e64 s[0:1], v186, s0
v_cmp_gt_i16_sdwa vcc, v6, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i16_sdwa vcc, v0, sext(v129) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_e32 vcc, s0, v0
v_cmp_gt_i32_e32 vcc, ttmp9, v1
v_cmp_gt_i32_e32 vcc, 36, v144
v_cmp_gt_i32_e32 vcc, src_shared_limit, v0
v_cmp_gt_i32_e32 vcc, v52, v72
v_cmp_gt_i32_e32 vcc, -15, v193
v_cmp_gt_i32_e64 s[56:57], v106, v178
v_cmp_gt_i32_e64 s[0:1], s0, v124
v_cmp_gt_i32_sdwa vcc, v0, v43 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_sdwa vcc, v15, v237 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_gt_i32_sdwa vcc, v0, sext(v120) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_sdwa vcc, sext(v181), v199 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_gt_i64_e32 vcc, s[0:1], v[5:6]
v_cmp_gt_i64_e32 vcc, 0xf344d1e6, v[59:60]
v_cmp_gt_i64_e32 vcc, v[34:35], v[23:24]
v_cmp_gt_i64_e32 vcc, flat_scratch, v[140:141]
v_cmp_gt_i64_e32 vcc, src_scc, v[128:129]
v_cmp_gt_i64_e64 s[0:1], v[50:51], s[0:1]
v_cmp_gt_i64_e64 s[0:1], s[0:1], v[146:147]
v_cmp_gt_i64_e64 s[0:1], v[76:77], v[42:43]
v_cmp_gt_i64_e64 s[4:5], 34, s[0:1]
v_cmp_gt_u16_e32 vcc, s11, v0
v_cmp_gt_u16_e32 vcc, v69, v188
v_cmp_gt_u16_e32 vcc, xnack_mask_lo, v10
v_cmp_gt_u16_e32 vcc, ttmp2, v0
v_cmp_gt_u16_e32 vcc, src_pops_exiting_wave_id, v130
v_cmp_gt_u16_e64 s[0:1], v180, s30
v_cmp_gt_u16_e64 s[52:53], v170, v60
v_cmp_gt_u16_e64 s[0:1], s0, v108
v_cmp_gt_u16_e64 src_private_limit, v164, v184
v_cmp_gt_u16_e64 s[0:1], s0, s0
v_cmp_gt_u16_sdwa vcc, v0, v57 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_e32 vcc, s0, v184
v_cmp_gt_u32_e32 vcc, v175, v168
v_cmp_gt_u32_e32 vcc, 49, v49
v_cmp_gt_u32_e32 vcc, m0, v149
v_cmp_gt_u32_e32 vcc, flat_scratch_lo, v56
v_cmp_gt_u32_e64 s[0:1], v68, v182
v_cmp_gt_u32_e64 s[0:1], v124, s0
v_cmp_gt_u32_e64 ttmp[4:5], v184, v182
v_cmp_gt_u32_e64 s[92:93], s0, v114
v_cmp_gt_u32_sdwa vcc, v0, v22 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_sdwa vcc, v0, sext(v56) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_gt_u64_e32 vcc, v[244:245], v[3:4]
v_cmp_gt_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_gt_u64_e32 vcc, 0x1c623c84, v[201:202]
v_cmp_gt_u64_e32 vcc, -10, v[152:153]
v_cmp_gt_u64_e32 vcc, 4.0, v[187:188]
v_cmp_gt_u64_e64 s[0:1], v[88:89], v[114:115]
v_cmp_gt_u64_e64 s[0:1], v[40:41], s[0:1]
v_cmp_gt_u64_e64 xnack_mask, v[136:137], s[0:1]
v_cmp_le_f16_e32 vcc, s0, v0
v_cmp_le_f16_e32 vcc, ttmp0, v128
v_cmp_le_f16_e32 vcc, v7, v2
v_cmp_le_f16_e32 vcc, 30, v0
v_cmp_le_f16_e32 vcc, vcc_lo, v58
v_cmp_le_f16_e64 s[0:1], s0, s0
v_cmp_le_f16_e64 s[0:1], -v166, -s0
v_cmp_le_f16_e64 ttmp[6:7], s16, v164
v_cmp_le_f16_e64 s[0:1], v182, v24
v_cmp_le_f16_e64 s[0:1], v2, s0
v_cmp_le_f16_e64 s[0:1], s0, v22
v_cmp_le_f16_sdwa s[0:1], v246, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f16_sdwa vcc, v0, v152 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f16_sdwa vcc, -|34|, -|v0| src0_sel:BYTE_2 src1_sel:WORD_0
v_cmp_le_f16_sdwa vcc, v0, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_le_f32_e32 vcc, s64, v22
v_cmp_le_f32_e32 vcc, 0x20005a20, v57
v_cmp_le_f32_e32 vcc, v0, v112
v_cmp_le_f32_e64 s[0:1], |v134|, v196
v_cmp_le_f32_e64 s[0:1], s0, s0
v_cmp_le_f32_e64 s[0:1], v146, s69
v_cmp_le_f32_e64 s[28:29], v190, v87
v_cmp_le_f32_e64 s[28:29], v44, |v154|
v_cmp_le_f32_e64 s[16:17], |v92|, |v98| clamp
v_cmp_le_f32_sdwa vcc, v59, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32_sdwa vcc, |v126|, v197 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f64_e32 vcc, 0x8000000, v[128:129]
v_cmp_le_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_le_f64_e32 vcc, v[162:163], v[105:106]
v_cmp_le_f64_e32 vcc, ttmp[8:9], v[57:58]
v_cmp_le_f64_e64 s[2:3], v[138:139], |s[0:1]| clamp
v_cmp_le_f64_e64 s[2:3], v[144:145], s[0:1]
v_cmp_le_f64_e64 s[0:1], v[140:141], v[192:193]
v_cmp_le_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_le_f64_e64 s[6:7], v[134:135], v[74:75] clamp
v_cmp_le_f64_e64 s[0:1], |s[10:11]|, |v[166:167]|
v_cmp_le_i16_e32 vcc, s42, v48
v_cmp_le_i16_e32 vcc, 0x56, v0
v_cmp_le_i16_e32 vcc, v133, v7
v_cmp_le_i16_e32 vcc, flat_scratch_lo, v22
v_cmp_le_i16_e64 s[0:1], v126, v80
v_cmp_le_i16_e64 s[0:1], s0, s0
v_cmp_le_i16_e64 s[0:1], s0, v182
v_cmp_le_i16_e64 s[0:1], v42, s0
v_cmp_le_i16_sdwa vcc, v216, sext(v28) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i16_sdwa s[46:47], v13, v12 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i32_e32 vcc, 0x18000000, v0
v_cmp_le_i32_e32 vcc, s0, v0
v_cmp_le_i32_e32 vcc, v11, v85
v_cmp_le_i32_e32 vcc, ttmp8, v51
v_cmp_le_i32_e32 vcc, exec_lo, v0
v_cmp_le_i32_e64 s[58:59], v132, s0
v_cmp_le_i32_e64 s[54:55], v182, v60
v_cmp_le_i32_sdwa vcc, v7, v98 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i64_e32 vcc, s[0:1], v[128:129]
v_cmp_le_i64_e32 vcc, 0x75009f00, v[131:132]
v_cmp_le_i64_e32 vcc, v[13:14], v[131:132]
v_cmp_le_i64_e32 vcc, ttmp[6:7], v[128:129]
v_cmp_le_i64_e64 s[0:1], s[0:1], v[184:185]
v_cmp_le_i64_e64 s[0:1], v[62:63], v[162:163]
v_cmp_le_i64_e64 s[0:1], v[12:13], s[0:1]
v_cmp_le_i64_e64 s[94:95], ttmp[0:1], v[154:155]
v_cmp_le_i64_e64 exec, v[88:89], v[148:149]
v_cmp_le_u16_e32 vcc, 0xe1b0, v63
v_cmp_le_u16_e32 vcc, s32, v128
v_cmp_le_u16_e32 vcc, -4, v0
v_cmp_le_u16_e32 vcc, v0, v112
v_cmp_le_u16_e32 vcc, ttmp12, v128
v_cmp_le_u16_e32 vcc, flat_scratch_hi, v128
v_cmp_le_u16_e64 s[0:1], s0, s0
v_cmp_le_u16_e64 s[0:1], v82, v74
v_cmp_le_u16_e64 s[0:1], s0, v132
v_cmp_le_u16_sdwa vcc, v36, v14 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u16_sdwa vcc, sext(v24), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32_e32 vcc, 20, v131
v_cmp_le_u32_e32 vcc, s44, v155
v_cmp_le_u32_e32 vcc, v4, v163
v_cmp_le_u32_e32 vcc, ttmp0, v0
v_cmp_le_u32_e32 vcc, -1.0, v162
v_cmp_le_u32_e64 s[0:1], s0, v106
v_cmp_le_u32_e64 s[0:1], s0, s0
v_cmp_le_u32_e64 s[0:1], v170, v4
v_cmp_le_u32_e64 s[0:1], v36, s0
v_cmp_le_u32_e64 s[0:1], s16, 0
v_cmp_le_u32_sdwa vcc, v16, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_u32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32_sdwa s[86:87], v48, v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_le_u32_sdwa vcc, sext(v0), v128 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_le_u32_sdwa vcc, v4, v0 src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_le_u64_e32 vcc, s[0:1], v[48:49]
v_cmp_le_u64_e32 vcc, 45, v[80:81]
v_cmp_le_u64_e32 vcc, v[0:1], v[188:189]
v_cmp_le_u64_e64 s[0:1], v[184:185], s[0:1]
v_cmp_le_u64_e64 s[0:1], v[84:85], v[108:109]
v_cmp_le_u64_e64 s[6:7], s[0:1], v[20:21]
v_cmp_le_u64_e64 ttmp[6:7], s[40:41], v[56:57]
v_cmp_lg_f16_e32 vcc, s1, v25
v_cmp_lg_f16_e32 vcc, v14, v1
v_cmp_lg_f16_e32 vcc, 0xb00, v172
v_cmp_lg_f16_e32 vcc, vcc_lo, v0
v_cmp_lg_f16_e32 vcc, src_vccz, v128
v_cmp_lg_f16_e64 s[72:73], v98, s0
v_cmp_lg_f16_e64 s[0:1], s4, v68
v_cmp_lg_f16_e64 s[0:1], v2, v66
v_cmp_lg_f16_e64 s[0:1], s0, s0
v_cmp_lg_f16_e64 ttmp[6:7], v198, v44
v_cmp_lg_f16_e64 s[6:7], v190, -v6 clamp
v_cmp_lg_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc, v12, |v6| src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_lg_f16_sdwa vcc, -|s0|, v128 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc, -|v6|, -|v133| src0_sel:WORD_0 src1_sel:WORD_1
v_cmp_lg_f16_sdwa vcc, v236, -v18 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_lg_f32_e32 vcc, s0, v165
v_cmp_lg_f32_e32 vcc, 0xf0e1e44, v26
v_cmp_lg_f32_e32 vcc, v14, v6
v_cmp_lg_f32_e32 vcc, ttmp5, v195
v_cmp_lg_f32_e32 vcc, exec_lo, v6
v_cmp_lg_f32_e64 s[0:1], s0, v20
v_cmp_lg_f32_e64 s[0:1], v184, v178
v_cmp_lg_f32_e64 s[100:101], s0, s0
v_cmp_lg_f32_e64 s[0:1], v146, s0
v_cmp_lg_f32_e64 s[36:37], v98, 0
v_cmp_lg_f32_e64 s[0:1], |s0|, v112 clamp
v_cmp_lg_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f32_sdwa vcc, v8, |v134| src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_lg_f64_e32 vcc, v[212:213], v[230:231]
v_cmp_lg_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_lg_f64_e32 vcc, src_pops_exiting_wave_id, v[8:9]
v_cmp_lg_f64_e32 vcc, 0x66000000, v[128:129]
v_cmp_lg_f64_e32 vcc, ttmp[14:15], v[0:1]
v_cmp_lg_f64_e32 vcc, -7, v[52:53]
v_cmp_lg_f64_e64 s[0:1], v[100:101], |v[8:9]|
v_cmp_lg_f64_e64 s[10:11], 35, v[104:105]
v_cmp_lg_f64_e64 s[4:5], -v[80:81], v[190:191]
v_cmp_lg_f64_e64 s[0:1], v[118:119], v[94:95]
v_cmp_lg_f64_e64 s[0:1], v[34:35], s[0:1]
v_cmp_lg_f64_e64 s[0:1], |v[142:143]|, |v[170:171]| clamp
v_cmp_lt_f16_e32 vcc, v203, v125
v_cmp_lt_f16_e32 vcc, s0, v0
v_cmp_lt_f16_e32 vcc, 0xb0f, v204
v_cmp_lt_f16_e32 vcc, -3, v0
v_cmp_lt_f16_e32 vcc, src_shared_limit, v128
v_cmp_lt_f16_e64 s[0:1], v16, v40
v_cmp_lt_f16_e64 s[0:1], v14, s54
v_cmp_lt_f16_e64 s[0:1], v42, |s47|
v_cmp_lt_f16_e64 ttmp[6:7], v194, v3
v_cmp_lt_f16_e64 s[0:1], v14, |v176|
v_cmp_lt_f16_e64 s[0:1], s0, s0
v_cmp_lt_f16_sdwa vcc, v59, |v14| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32_e32 vcc, 0xa600, v0
v_cmp_lt_f32_e32 vcc, s6, v0
v_cmp_lt_f32_e32 vcc, v78, v91
v_cmp_lt_f32_e32 vcc, ttmp8, v130
v_cmp_lt_f32_e64 s[0:1], s0, v132
v_cmp_lt_f32_e64 s[0:1], v82, v52
v_cmp_lt_f32_e64 s[40:41], v142, s0
v_cmp_lt_f32_e64 s[8:9], |s52|, v102
v_cmp_lt_f32_e64 s[0:1], -v118, |s0|
v_cmp_lt_f32_e64 s[0:1], v4, |s61|
v_cmp_lt_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32_sdwa s[58:59], v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32_sdwa vcc, |v0|, v176 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_lt_f64_e32 vcc, 54, v[156:157]
v_cmp_lt_f64_e32 vcc, -2.0, v[144:145]
v_cmp_lt_f64_e32 vcc, ttmp[8:9], v[128:129]
v_cmp_lt_f64_e32 vcc, v[5:6], v[65:66]
v_cmp_lt_f64_e32 vcc, src_scc, v[128:129]
v_cmp_lt_f64_e64 s[0:1], v[198:199], s[0:1]
v_cmp_lt_f64_e64 s[0:1], v[16:17], v[82:83]
v_cmp_lt_f64_e64 ttmp[8:9], s[2:3], v[162:163]
v_cmp_lt_f64_e64 s[0:1], v[32:33], |v[122:123]|
v_cmp_lt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_lt_i16_e32 vcc, v46, v3
v_cmp_lt_i16_e32 vcc, 0xca, v0
v_cmp_lt_i16_e32 vcc, s38, v0
v_cmp_lt_i16_e32 vcc, ttmp2, v0
v_cmp_lt_i16_e32 vcc, xnack_mask_lo, v30
v_cmp_lt_i16_e64 s[0:1], v138, v164
v_cmp_lt_i16_e64 s[0:1], v140, s0
v_cmp_lt_i16_e64 s[0:1], s54, v6
v_cmp_lt_i16_e64 s[0:1], s0, s0
v_cmp_lt_i16_sdwa vcc, v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_lt_i16_sdwa vcc, sext(v36), v16 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_lt_i16_sdwa vcc, v0, sext(v109) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_i16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_i16_sdwa vcc, sext(v48), v22 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_i32_e32 vcc, s0, v0
v_cmp_lt_i32_e32 vcc, 62, v0
v_cmp_lt_i32_e32 vcc, flat_scratch_lo, v228
v_cmp_lt_i32_e32 vcc, -4, v0
v_cmp_lt_i32_e32 vcc, v0, v173
v_cmp_lt_i32_e64 s[0:1], v100, s6
v_cmp_lt_i32_e64 s[0:1], s0, v54
v_cmp_lt_i32_e64 s[0:1], v110, v168
v_cmp_lt_i32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i32_sdwa vcc, v1, sext(v156) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_lt_i32_sdwa vcc, sext(v152), v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_i32_sdwa s[24:25], sext(s0), v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lt_i64_e32 vcc, s[0:1], v[0:1]
v_cmp_lt_i64_e32 vcc, v[16:17], v[4:5]
v_cmp_lt_i64_e32 vcc, 0xb000700, v[53:54]
v_cmp_lt_i64_e32 vcc, -0.5, v[128:129]
v_cmp_lt_i64_e64 s[0:1], v[132:133], v[140:141]
v_cmp_lt_i64_e64 s[0:1], v[22:23], s[0:1]
v_cmp_lt_i64_e64 s[0:1], s[44:45], v[24:25]
v_cmp_lt_u16_e32 vcc, s38, v148
v_cmp_lt_u16_e32 vcc, v30, v7
v_cmp_lt_u16_e32 vcc, 0x1c05, v142
v_cmp_lt_u16_e32 vcc, ttmp7, v12
v_cmp_lt_u16_e32 vcc, flat_scratch_lo, v128
v_cmp_lt_u16_e64 s[0:1], src_lds_direct, v28
v_cmp_lt_u16_e64 s[0:1], v164, v106
v_cmp_lt_u16_e64 s[40:41], s0, v44
v_cmp_lt_u16_e64 s[0:1], v172, s44
v_cmp_lt_u16_e64 src_scc, v8, v172
v_cmp_lt_u16_e64 s[0:1], s0, s0
v_cmp_lt_u16_sdwa vcc, v0, v28 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_u16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_e32 vcc, s0, v128
v_cmp_lt_u32_e32 vcc, v0, v234
v_cmp_lt_u32_e32 vcc, 0xcb, v0
v_cmp_lt_u32_e32 vcc, ttmp0, v6
v_cmp_lt_u32_e64 s[0:1], v172, v114
v_cmp_lt_u32_e64 s[0:1], v26, s0
v_cmp_lt_u32_e64 s[0:1], s20, v28
v_cmp_lt_u32_e64 ttmp[2:3], s0, s0
v_cmp_lt_u32_sdwa ttmp[6:7], v0, sext(0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_lt_u32_sdwa vcc, v0, v172 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u64_e32 vcc, s[34:35], v[128:129]
v_cmp_lt_u64_e32 vcc, v[0:1], v[247:248]
v_cmp_lt_u64_e32 vcc, 0x90700, v[152:153]
v_cmp_lt_u64_e32 vcc, -9, v[128:129]
v_cmp_lt_u64_e32 vcc, flat_scratch, v[0:1]
v_cmp_lt_u64_e64 s[0:1], v[114:115], s[0:1]
v_cmp_lt_u64_e64 s[0:1], v[128:129], v[38:39]
v_cmp_lt_u64_e64 s[68:69], s[0:1], v[104:105]
v_cmp_ne_i16_e32 vcc, s20, v186
v_cmp_ne_i16_e32 vcc, v0, v213
v_cmp_ne_i16_e32 vcc, -12, v4
v_cmp_ne_i16_e32 vcc, ttmp10, v0
v_cmp_ne_i16_e64 s[0:1], v176, s0
v_cmp_ne_i16_e64 s[0:1], s0, v20
v_cmp_ne_i16_e64 s[0:1], v86, v76
v_cmp_ne_i16_sdwa vcc, v1, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32_e32 vcc, 0x2e000f, v0
v_cmp_ne_i32_e32 vcc, s40, v134
v_cmp_ne_i32_e32 vcc, v152, v11
v_cmp_ne_i32_e32 vcc, src_lds_direct, v148
v_cmp_ne_i32_e32 vcc, ttmp8, v212
v_cmp_ne_i32_e64 s[0:1], v58, v66
v_cmp_ne_i32_e64 s[4:5], v116, s0
v_cmp_ne_i32_e64 s[0:1], s32, v144
v_cmp_ne_i32_sdwa vcc, v163, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32_sdwa vcc, v30, sext(v15) src0_sel:BYTE_3 src1_sel:BYTE_3
v_cmp_ne_i32_sdwa vcc, sext(v36), v144 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ne_i64_e32 vcc, s[36:37], v[128:129]
v_cmp_ne_i64_e32 vcc, ttmp[14:15], v[84:85]
v_cmp_ne_i64_e32 vcc, v[62:63], v[173:174]
v_cmp_ne_i64_e32 vcc, 0x1c080b, v[138:139]
v_cmp_ne_i64_e32 vcc, src_scc, v[0:1]
v_cmp_ne_i64_e64 s[0:1], v[150:151], v[56:57]
v_cmp_ne_i64_e64 s[0:1], v[36:37], s[0:1]
v_cmp_ne_i64_e64 s[44:45], s[0:1], s[0:1]
v_cmp_ne_i64_e64 s[38:39], s[0:1], v[108:109]
v_cmp_ne_u16_e32 vcc, 0x2000, v7
v_cmp_ne_u16_e32 vcc, v251, v6
v_cmp_ne_u16_e32 vcc, s0, v0
v_cmp_ne_u16_e32 vcc, -14, v6
v_cmp_ne_u16_e32 vcc, ttmp9, v152
v_cmp_ne_u16_e64 s[0:1], s0, v0
v_cmp_ne_u16_e64 s[0:1], v184, v0
v_cmp_ne_u16_sdwa vcc, v0, v36 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u16_sdwa vcc, sext(v8), v5 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ne_u16_sdwa vcc, v32, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ne_u16_sdwa vcc, v0, sext(v47) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ne_u16_sdwa vcc, v0, 0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ne_u16_sdwa vcc, v48, sext(v173) src0_sel:DWORD src1_sel:BYTE_0
v_cmp_ne_u32_e32 vcc, 0x5f0c, v22
v_cmp_ne_u32_e32 vcc, v0, v2
v_cmp_ne_u32_e32 vcc, ttmp2, v0
v_cmp_ne_u32_e32 vcc, s0, v0
v_cmp_ne_u32_e32 vcc, -6, v0
v_cmp_ne_u32_e64 s[0:1], v86, v102
v_cmp_ne_u32_e64 s[0:1], ttmp2, v130
v_cmp_ne_u32_e64 s[0:1], v108, s0
v_cmp_ne_u32_e64 s[0:1], s0, v0
v_cmp_ne_u32_sdwa vcc, v92, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32_sdwa vcc, v2, v207 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ne_u64_e32 vcc, src_shared_base, v[0:1]
v_cmp_ne_u64_e32 vcc, s[0:1], v[30:31]
v_cmp_ne_u64_e32 vcc, v[0:1], v[89:90]
v_cmp_ne_u64_e32 vcc, 0x1700000d, v[20:21]
v_cmp_ne_u64_e32 vcc, -16, v[128:129]
v_cmp_ne_u64_e32 vcc, -1.0, v[5:6]
v_cmp_ne_u64_e64 s[0:1], s[0:1], v[116:117]
v_cmp_ne_u64_e64 s[4:5], v[98:99], v[38:39]
v_cmp_ne_u64_e64 s[0:1], v[2:3], s[0:1]
v_cmp_neq_f16_e32 vcc, s52, v0
v_cmp_neq_f16_e32 vcc, v6, v63
v_cmp_neq_f16_e32 vcc, 0x5842, v49
v_cmp_neq_f16_e32 vcc, ttmp6, v159
v_cmp_neq_f16_e64 s[0:1], v92, v20
v_cmp_neq_f16_e64 s[0:1], v54, s65
v_cmp_neq_f16_e64 s[0:1], s0, v50
v_cmp_neq_f16_e64 exec, v128, s0
v_cmp_neq_f16_e64 ttmp[6:7], s85, v141
v_cmp_neq_f16_e64 s[0:1], s0, s0
v_cmp_neq_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f16_sdwa vcc, |v126|, v244 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_neq_f32_e32 vcc, s0, v140
v_cmp_neq_f32_e32 vcc, 0x6c, v0
v_cmp_neq_f32_e32 vcc, v5, v187
v_cmp_neq_f32_e32 vcc, -7, v8
v_cmp_neq_f32_e32 vcc, 2.0, v123
v_cmp_neq_f32_e64 s[0:1], v100, v14
v_cmp_neq_f32_e64 s[0:1], v24, |s0|
v_cmp_neq_f32_e64 s[0:1], v46, s0
v_cmp_neq_f32_e64 s[52:53], |-16|, |v186|
v_cmp_neq_f32_e64 s[0:1], s56, v54
v_cmp_neq_f32_e64 s[0:1], |s16|, |v114| clamp
v_cmp_neq_f32_sdwa vcc, v0, -v0 src0_sel:DWORD src1_sel:DWORD
v_cmp_neq_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa vcc, |v0|, -v138 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_neq_f64_e32 vcc, v[70:71], v[202:203]
v_cmp_neq_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_neq_f64_e32 vcc, 57, v[0:1]
v_cmp_neq_f64_e32 vcc, ttmp[4:5], v[128:129]
v_cmp_neq_f64_e64 s[0:1], v[2:3], s[0:1]
v_cmp_neq_f64_e64 s[0:1], v[32:33], v[12:13]
v_cmp_neq_f64_e64 s[0:1], s[48:49], v[182:183]
v_cmp_neq_f64_e64 ttmp[6:7], v[178:179], v[104:105]
v_cmp_neq_f64_e64 s[0:1], |s[0:1]|, |s[0:1]|
v_cmp_neq_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_nge_f16_e32 vcc, s0, v132
v_cmp_nge_f16_e32 vcc, 0xba6c, v28
v_cmp_nge_f16_e32 vcc, v40, v144
v_cmp_nge_f16_e32 vcc, src_shared_base, v0
v_cmp_nge_f16_e32 vcc, ttmp10, v0
v_cmp_nge_f16_e64 s[0:1], v184, v146
v_cmp_nge_f16_e64 s[12:13], m0, v116
v_cmp_nge_f16_e64 s[0:1], s0, v2
v_cmp_nge_f16_e64 s[0:1], v56, s0
v_cmp_nge_f16_e64 s[52:53], s0, s0
v_cmp_nge_f16_e64 s[0:1], |v74|, |v96| clamp
v_cmp_nge_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_e32 vcc, m0, v22
v_cmp_nge_f32_e32 vcc, v0, v37
v_cmp_nge_f32_e32 vcc, s0, v0
v_cmp_nge_f32_e32 vcc, ttmp8, v158
v_cmp_nge_f32_e32 vcc, 34, v0
v_cmp_nge_f32_e32 vcc, src_scc, v128
v_cmp_nge_f32_e64 s[0:1], s8, v180
v_cmp_nge_f32_e64 s[0:1], v132, v98
v_cmp_nge_f32_e64 s[50:51], -s0, -v14
v_cmp_nge_f32_e64 s[0:1], v164, s0
v_cmp_nge_f32_e64 s[28:29], |v84|, v172 clamp
v_cmp_nge_f32_e64 ttmp[14:15], s0, v26
v_cmp_nge_f32_sdwa vcc, -v0, v7 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_nge_f32_sdwa vcc, v14, v114 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_sdwa s[48:49], v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_nge_f64_e32 vcc, -12, v[128:129]
v_cmp_nge_f64_e32 vcc, 0x7800, v[128:129]
v_cmp_nge_f64_e32 vcc, v[0:1], v[209:210]
v_cmp_nge_f64_e32 vcc, xnack_mask, v[223:224]
v_cmp_nge_f64_e32 vcc, -0.5, v[0:1]
v_cmp_nge_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_nge_f64_e64 s[0:1], v[102:103], s[6:7]
v_cmp_nge_f64_e64 s[56:57], ttmp[6:7], v[198:199]
v_cmp_nge_f64_e64 s[0:1], v[86:87], v[98:99]
v_cmp_nge_f64_e64 s[0:1], |v[82:83]|, v[110:111] clamp
v_cmp_nge_f64_e64 s[0:1], v[30:31], |v[159:160]|
v_cmp_ngt_f16_e32 vcc, s0, v0
v_cmp_ngt_f16_e32 vcc, 4.0, v0
v_cmp_ngt_f16_e32 vcc, v7, v142
v_cmp_ngt_f16_e32 vcc, 0x9282, v185
v_cmp_ngt_f16_e32 vcc, ttmp8, v128
v_cmp_ngt_f16_e64 s[0:1], v18, v18
v_cmp_ngt_f16_e64 s[0:1], s0, s0
v_cmp_ngt_f16_e64 s[0:1], -v180, v48
v_cmp_ngt_f16_e64 s[44:45], v98, s0
v_cmp_ngt_f16_e64 s[4:5], |v146|, |v136|
v_cmp_ngt_f16_e64 s[0:1], |s14|, v102 clamp
v_cmp_ngt_f16_sdwa vcc, -v0, v1 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa vcc, v113, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa vcc, |s40|, -|25| src0_sel:BYTE_1 src1_sel:WORD_0
v_cmp_ngt_f16_sdwa vcc, v32, -v6 src0_sel:BYTE_1 src1_sel:WORD_0
v_cmp_ngt_f16_sdwa vcc, v0, -|v128| src0_sel:BYTE_1 src1_sel:WORD_0
v_cmp_ngt_f16_sdwa vcc, -|v0|, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ngt_f32_e32 vcc, s57, v218
v_cmp_ngt_f32_e32 vcc, v36, v128
v_cmp_ngt_f32_e32 vcc, 0xb6c2c8a, v4
v_cmp_ngt_f32_e32 vcc, ttmp14, v129
v_cmp_ngt_f32_e32 vcc, m0, v131
v_cmp_ngt_f32_e64 s[12:13], |s7|, |v66|
v_cmp_ngt_f32_e64 s[44:45], v16, s45
v_cmp_ngt_f32_e64 s[0:1], s15, |v54|
v_cmp_ngt_f32_e64 s[0:1], v120, v128
v_cmp_ngt_f32_e64 s[0:1], s0, v56
v_cmp_ngt_f32_e64 ttmp[0:1], s0, s0
v_cmp_ngt_f32_sdwa vcc, v0, v20 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f32_sdwa vcc, v0, -v138 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_ngt_f32_sdwa vcc, |v80|, v119 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ngt_f64_e32 vcc, s[4:5], v[0:1]
v_cmp_ngt_f64_e32 vcc, 0, v[128:129]
v_cmp_ngt_f64_e32 vcc, ttmp[0:1], v[0:1]
v_cmp_ngt_f64_e32 vcc, -16, v[135:136]
v_cmp_ngt_f64_e64 s[0:1], v[80:81], v[44:45]
v_cmp_ngt_f64_e64 s[10:11], v[54:55], s[0:1]
v_cmp_ngt_f64_e64 s[2:3], s[0:1], v[114:115]
v_cmp_ngt_f64_e64 s[0:1], |v[108:109]|, v[128:129]
v_cmp_nle_f16_e32 vcc, s66, v0
v_cmp_nle_f16_e32 vcc, v0, v157
v_cmp_nle_f16_e32 vcc, 27, v2
v_cmp_nle_f16_e32 vcc, src_vccz, v128
v_cmp_nle_f16_e32 vcc, xnack_mask_hi, v128
v_cmp_nle_f16_e64 s[0:1], v56, v168
v_cmp_nle_f16_e64 s[0:1], v6, s0
v_cmp_nle_f16_e64 s[0:1], s4, v90
v_cmp_nle_f16_e64 s[0:1], s1, 0
v_cmp_nle_f16_e64 s[0:1], vcc_lo, v76
v_cmp_nle_f16_e64 s[0:1], |v42|, |v162|
v_cmp_nle_f16_sdwa vcc, |s34|, v234 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc, v8, -v52 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nle_f16_sdwa vcc, -|v0|, -v2 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_nle_f32_e32 vcc, s8, v0
v_cmp_nle_f32_e32 vcc, 0xc109338e, v171
v_cmp_nle_f32_e32 vcc, ttmp15, v53
v_cmp_nle_f32_e32 vcc, v6, v207
v_cmp_nle_f32_e32 vcc, -16, v226
v_cmp_nle_f32_e64 s[0:1], v174, s0
v_cmp_nle_f32_e64 s[0:1], v22, v146
v_cmp_nle_f32_e64 s[60:61], |v110|, |v104| clamp
v_cmp_nle_f32_e64 s[0:1], s0, s0
v_cmp_nle_f32_e64 s[2:3], s44, v38
v_cmp_nle_f32_e64 src_scc, |v142|, |v130|
v_cmp_nle_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa vcc, v0, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa s[10:11], v16, v6 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f64_e32 vcc, s[4:5], v[128:129]
v_cmp_nle_f64_e32 vcc, 56, v[134:135]
v_cmp_nle_f64_e32 vcc, v[0:1], v[210:211]
v_cmp_nle_f64_e32 vcc, -0.5, v[0:1]
v_cmp_nle_f64_e32 vcc, ttmp[12:13], v[206:207]
v_cmp_nle_f64_e32 vcc, xnack_mask, v[6:7]
v_cmp_nle_f64_e64 s[0:1], v[70:71], v[144:145]
v_cmp_nle_f64_e64 s[28:29], v[82:83], |v[134:135]|
v_cmp_nle_f64_e64 s[0:1], s[0:1], v[110:111]
v_cmp_nle_f64_e64 s[0:1], v[12:13], |s[0:1]| clamp
v_cmp_nle_f64_e64 s[66:67], |v[122:123]|, |s[0:1]| clamp
v_cmp_nle_f64_e64 s[12:13], v[134:135], s[2:3]
v_cmp_nlg_f16_e32 vcc, s2, v150
v_cmp_nlg_f16_e32 vcc, 0x252, v0
v_cmp_nlg_f16_e32 vcc, v125, v28
v_cmp_nlg_f16_e32 vcc, src_scc, v128
v_cmp_nlg_f16_e32 vcc, ttmp4, v136
v_cmp_nlg_f16_e64 s[0:1], s0, s0
v_cmp_nlg_f16_e64 s[0:1], v18, s0
v_cmp_nlg_f16_e64 s[0:1], v42, v76
v_cmp_nlg_f16_e64 s[0:1], s0, v122
v_cmp_nlg_f16_e64 s[32:33], |v120|, v12 clamp
v_cmp_nlg_f16_e64 s[0:1], 44, s0
v_cmp_nlg_f16_sdwa vcc, v9, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa vcc, -v0, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa s[26:27], v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa vcc, -|v14|, -|v133| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_nlg_f32_e32 vcc, s50, v128
v_cmp_nlg_f32_e32 vcc, src_shared_limit, v0
v_cmp_nlg_f32_e32 vcc, v13, v135
v_cmp_nlg_f32_e32 vcc, 33, v44
v_cmp_nlg_f32_e32 vcc, xnack_mask_hi, v113
v_cmp_nlg_f32_e64 s[0:1], |v108|, |v194|
v_cmp_nlg_f32_e64 s[0:1], v86, s0
v_cmp_nlg_f32_e64 s[0:1], 9, v36
v_cmp_nlg_f32_e64 s[0:1], v188, v2
v_cmp_nlg_f32_e64 s[10:11], |s96|, v134
v_cmp_nlg_f32_e64 s[26:27], v20, |v116| clamp
v_cmp_nlg_f32_sdwa vcc, v0, v179 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa s[38:39], v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa vcc, v0, |v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa vcc, -|v14|, v187 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_nlg_f64_e32 vcc, 0xa00, v[0:1]
v_cmp_nlg_f64_e32 vcc, v[108:109], v[131:132]
v_cmp_nlg_f64_e32 vcc, vcc, v[212:213]
v_cmp_nlg_f64_e32 vcc, ttmp[14:15], v[128:129]
v_cmp_nlg_f64_e64 s[62:63], s[0:1], v[26:27]
v_cmp_nlg_f64_e64 s[4:5], v[80:81], v[170:171]
v_cmp_nlg_f64_e64 ttmp[12:13], v[2:3], v[114:115]
v_cmp_nlg_f64_e64 s[0:1], v[28:29], |v[116:117]|
v_cmp_nlg_f64_e64 s[0:1], |v[58:59]|, |v[120:121]|
v_cmp_nlg_f64_e64 s[88:89], v[130:131], s[0:1]
v_cmp_nlt_f16_e32 vcc, 0x72d2, v146
v_cmp_nlt_f16_e32 vcc, s0, v128
v_cmp_nlt_f16_e32 vcc, v12, v135
v_cmp_nlt_f16_e32 vcc, ttmp11, v0
v_cmp_nlt_f16_e32 vcc, -4.0, v136
v_cmp_nlt_f16_e64 s[94:95], v80, v24 clamp
v_cmp_nlt_f16_e64 s[0:1], |v184|, |v32|
v_cmp_nlt_f16_e64 s[0:1], v94, s0
v_cmp_nlt_f16_e64 s[0:1], s0, s0
v_cmp_nlt_f16_e64 s[82:83], v78, s0 clamp
v_cmp_nlt_f16_e64 s[0:1], s0, v108
v_cmp_nlt_f16_sdwa vcc, v53, 28 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_nlt_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc, -v199, v128 src0_sel:DWORD src1_sel:WORD_1
v_cmp_nlt_f32_e32 vcc, s0, v128
v_cmp_nlt_f32_e32 vcc, v0, v131
v_cmp_nlt_f32_e32 vcc, 25, v128
v_cmp_nlt_f32_e32 vcc, src_private_limit, v128
v_cmp_nlt_f32_e64 s[0:1], s0, v82
v_cmp_nlt_f32_e64 s[0:1], v196, v194
v_cmp_nlt_f32_e64 s[0:1], v144, |s0|
v_cmp_nlt_f32_e64 s[0:1], |v44|, |v178| clamp
v_cmp_nlt_f32_e64 s[84:85], v18, s0
v_cmp_nlt_f32_sdwa vcc, v171, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nlt_f32_sdwa vcc, v0, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa vcc, v156, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_nlt_f64_e32 vcc, 0x7626ea28, v[5:6]
v_cmp_nlt_f64_e32 vcc, v[86:87], v[20:21]
v_cmp_nlt_f64_e64 s[0:1], s[0:1], v[140:141]
v_cmp_nlt_f64_e64 s[0:1], v[86:87], s[0:1]
v_cmp_nlt_f64_e64 exec, v[8:9], v[128:129]
v_cmp_nlt_f64_e64 s[12:13], |s[0:1]|, v[58:59]
v_cmp_nlt_f64_e64 s[0:1], 25, v[166:167]
v_cmp_nlt_f64_e64 s[0:1], v[12:13], v[154:155]
v_cmp_o_f16_e32 vcc, s0, v128
v_cmp_o_f16_e32 vcc, ttmp10, v128
v_cmp_o_f16_e32 vcc, v0, v37
v_cmp_o_f16_e32 vcc, 0x1c65, v248
v_cmp_o_f16_e32 vcc, 0.5, v128
v_cmp_o_f16_e32 vcc, flat_scratch_hi, v0
v_cmp_o_f16_e64 s[0:1], v134, s22
v_cmp_o_f16_e64 s[82:83], v8, v174
v_cmp_o_f16_e64 s[0:1], s0, s0
v_cmp_o_f16_e64 s[0:1], |v146|, v92
v_cmp_o_f16_e64 s[0:1], v72, |s0| clamp
v_cmp_o_f16_e64 s[0:1], -v86, v116
v_cmp_o_f16_sdwa vcc, v0, v115 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa s[88:89], v127, v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa vcc, -|v213|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa vcc, v94, -v161 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_o_f16_sdwa vcc, -|v0|, v154 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_o_f32_e32 vcc, 0xb3580e28, v187
v_cmp_o_f32_e32 vcc, v12, v237
v_cmp_o_f32_e32 vcc, s0, v212
v_cmp_o_f32_e32 vcc, -1, v169
v_cmp_o_f32_e32 vcc, src_execz, v3
v_cmp_o_f32_e64 s[60:61], s6, v40 clamp
v_cmp_o_f32_e64 s[20:21], v88, v56
v_cmp_o_f32_e64 s[0:1], s0, s0
v_cmp_o_f32_e64 s[0:1], 34, v84
v_cmp_o_f32_e64 s[0:1], |v72|, |v28| clamp
v_cmp_o_f32_e64 s[0:1], s0, v66
v_cmp_o_f32_sdwa vcc, v52, -|0| src0_sel:DWORD src1_sel:BYTE_3
v_cmp_o_f32_sdwa vcc, v0, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa vcc, |v149|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa vcc, |s0|, v27 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_o_f64_e32 vcc, ttmp[10:11], v[20:21]
v_cmp_o_f64_e32 vcc, v[212:213], v[25:26]
v_cmp_o_f64_e32 vcc, s[14:15], v[0:1]
v_cmp_o_f64_e32 vcc, 0xa120000, v[20:21]
v_cmp_o_f64_e32 vcc, src_shared_base, v[128:129]
v_cmp_o_f64_e32 vcc, exec, v[0:1]
v_cmp_o_f64_e64 s[0:1], s[0:1], v[0:1]
v_cmp_o_f64_e64 s[0:1], v[86:87], v[128:129]
v_cmp_o_f64_e64 s[0:1], v[140:141], s[0:1]
v_cmp_o_f64_e64 exec, |v[74:75]|, v[126:127] clamp
v_cmp_o_f64_e64 s[0:1], v[82:83], |v[76:77]|
v_cmp_o_f64_e64 s[0:1], |v[86:87]|, |s[0:1]|
v_cmp_t_i16_e32 vcc, s0, v33
v_cmp_t_i16_e32 vcc, v56, v7
v_cmp_t_i16_e32 vcc, 58, v24
v_cmp_t_i16_e32 vcc, flat_scratch_lo, v8
v_cmp_t_i16_e32 vcc, ttmp6, v128
v_cmp_t_i16_e64 s[0:1], v182, v14
v_cmp_t_i16_e64 s[0:1], v102, s0
v_cmp_t_i16_e64 s[0:1], s76, v42
v_cmp_t_i16_e64 s[56:57], s0, 54
v_cmp_t_i16_e64 s[0:1], 40, v84
v_cmp_t_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i16_sdwa vcc, v0, sext(v40) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32_e32 vcc, v5, v31
v_cmp_t_i32_e32 vcc, s0, v0
v_cmp_t_i32_e32 vcc, 0x2c00, v0
v_cmp_t_i32_e32 vcc, flat_scratch_lo, v0
v_cmp_t_i32_e32 vcc, 1.0, v29
v_cmp_t_i32_e64 s[10:11], s22, v106
v_cmp_t_i32_e64 s[0:1], v156, s0
v_cmp_t_i32_e64 s[0:1], s0, s0
v_cmp_t_i32_e64 s[0:1], v14, v58
v_cmp_t_i32_e64 s[52:53], v42, 4
v_cmp_t_i32_sdwa vcc, v198, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc, sext(v0), v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc, sext(v243), v51 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i64_e32 vcc, s[2:3], v[128:129]
v_cmp_t_i64_e32 vcc, 0x32000010, v[0:1]
v_cmp_t_i64_e32 vcc, v[0:1], v[143:144]
v_cmp_t_i64_e32 vcc, -5, v[128:129]
v_cmp_t_i64_e32 vcc, flat_scratch, v[0:1]
v_cmp_t_i64_e64 s[0:1], v[26:27], s[28:29]
v_cmp_t_i64_e64 s[40:41], s[0:1], v[172:173]
v_cmp_t_i64_e64 s[0:1], v[70:71], v[42:43]
v_cmp_t_u16_e32 vcc, s10, v128
v_cmp_t_u16_e32 vcc, 0x5600, v7
v_cmp_t_u16_e32 vcc, ttmp8, v132
v_cmp_t_u16_e32 vcc, v0, v4
v_cmp_t_u16_e32 vcc, src_private_limit, v178
v_cmp_t_u16_e64 s[74:75], v90, v72
v_cmp_t_u16_e64 s[0:1], v96, s0
v_cmp_t_u16_e64 s[0:1], s32, v174
v_cmp_t_u16_sdwa vcc, v0, v144 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u16_sdwa vcc, v52, v120 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_u16_sdwa vcc, sext(v0), sext(v24) src0_sel:DWORD src1_sel:BYTE_0
v_cmp_t_u16_sdwa vcc, v12, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_t_u32_e32 vcc, s25, v0
v_cmp_t_u32_e32 vcc, v10, v132
v_cmp_t_u32_e32 vcc, 0x12008118, v208
v_cmp_t_u32_e32 vcc, m0, v170
v_cmp_t_u32_e64 s[0:1], v140, s0
v_cmp_t_u32_e64 s[0:1], 37, v38
v_cmp_t_u32_e64 s[0:1], v132, v28
v_cmp_t_u32_e64 ttmp[14:15], v140, s0
v_cmp_t_u32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u32_sdwa vcc, sext(v44), v61 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_u32_sdwa vcc, v0, sext(v222) src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_u64_e32 vcc, 0x190600, v[91:92]
v_cmp_t_u64_e32 vcc, s[6:7], v[130:131]
v_cmp_t_u64_e32 vcc, v[0:1], v[74:75]
v_cmp_t_u64_e32 vcc, src_execz, v[20:21]
v_cmp_t_u64_e32 vcc, -1, v[0:1]
v_cmp_t_u64_e64 s[0:1], v[120:121], s[0:1]
v_cmp_t_u64_e64 s[0:1], v[190:191], v[54:55]
v_cmp_t_u64_e64 s[36:37], s[0:1], v[4:5]
v_cmp_t_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_tru_f16_e32 vcc, s52, v134
v_cmp_tru_f16_e32 vcc, v0, v133
v_cmp_tru_f16_e32 vcc, 24, v134
v_cmp_tru_f16_e32 vcc, m0, v208
v_cmp_tru_f16_e32 vcc, flat_scratch_hi, v134
v_cmp_tru_f16_e64 s[0:1], v86, v0
v_cmp_tru_f16_e64 s[72:73], v74, s0
v_cmp_tru_f16_e64 s[14:15], -s0, -v14
v_cmp_tru_f16_e64 s[100:101], |v30|, |s0|
v_cmp_tru_f16_e64 s[0:1], s0, s0
v_cmp_tru_f16_e64 s[0:1], |v136|, |s0| clamp
v_cmp_tru_f16_sdwa vcc, -|v14|, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f16_sdwa vcc, v0, v134 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f16_sdwa vcc, v125, -|6| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f16_sdwa vcc, |v0|, v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_tru_f16_sdwa vcc, v0, -|s0| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_tru_f32_e32 vcc, s0, v32
v_cmp_tru_f32_e32 vcc, v230, v122
v_cmp_tru_f32_e32 vcc, 0x32000000, v0
v_cmp_tru_f32_e32 vcc, vcc_lo, v30
v_cmp_tru_f32_e32 vcc, xnack_mask_lo, v128
v_cmp_tru_f32_e32 vcc, -4, v130
v_cmp_tru_f32_e64 s[0:1], v46, v194
v_cmp_tru_f32_e64 s[0:1], s28, v108
v_cmp_tru_f32_e64 s[94:95], v180, v27 clamp
v_cmp_tru_f32_e64 s[0:1], |v102|, v8 clamp
v_cmp_tru_f32_e64 s[28:29], |v28|, |v132|
v_cmp_tru_f32_e64 s[0:1], |v62|, v108
v_cmp_tru_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_sdwa vcc, s0, |v0| src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_tru_f64_e32 vcc, s[28:29], v[0:1]
v_cmp_tru_f64_e32 vcc, v[0:1], v[206:207]
v_cmp_tru_f64_e32 vcc, 0xe0000028, v[219:220]
v_cmp_tru_f64_e32 vcc, vcc, v[172:173]
v_cmp_tru_f64_e32 vcc, xnack_mask, v[94:95]
v_cmp_tru_f64_e32 vcc, -2.0, v[133:134]
v_cmp_tru_f64_e64 s[28:29], v[60:61], |v[12:13]| clamp
v_cmp_tru_f64_e64 s[30:31], v[116:117], s[0:1]
v_cmp_tru_f64_e64 s[0:1], v[48:49], v[86:87]
v_cmp_tru_f64_e64 s[0:1], |v[74:75]|, v[1:2]
v_cmp_tru_f64_e64 s[0:1], s[0:1], v[98:99]
v_cmp_tru_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_u_f16_e32 vcc, v208, v133
v_cmp_u_f16_e32 vcc, s0, v142
v_cmp_u_f16_e32 vcc, 0x2400, v180
v_cmp_u_f16_e32 vcc, -5, v42
v_cmp_u_f16_e32 vcc, ttmp2, v0
v_cmp_u_f16_e32 vcc, vcc_hi, v24
v_cmp_u_f16_e64 s[0:1], v14, ttmp3
v_cmp_u_f16_e64 s[24:25], v4, |v152|
v_cmp_u_f16_e64 s[0:1], |s0|, |s0|
v_cmp_u_f16_e64 s[0:1], v96, v28
v_cmp_u_f16_e64 s[48:49], ttmp6, v4
v_cmp_u_f16_e64 s[0:1], v56, s0
v_cmp_u_f16_sdwa vcc, v0, v184 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc, v0, |1| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_u_f16_sdwa vcc, v10, v162 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc, v234, neg(0) src0_sel:BYTE_2 src1_sel:BYTE_3
v_cmp_u_f16_sdwa vcc, -v14, v28 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa s[92:93], v0, v51 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_e32 vcc, s0, v128
v_cmp_u_f32_e32 vcc, v217, v88
v_cmp_u_f32_e32 vcc, ttmp7, v179
v_cmp_u_f32_e32 vcc, 7, v128
v_cmp_u_f32_e32 vcc, src_pops_exiting_wave_id, v0
v_cmp_u_f32_e64 s[24:25], -v188, -s0
v_cmp_u_f32_e64 s[0:1], v142, 0
v_cmp_u_f32_e64 s[0:1], s0, v154
v_cmp_u_f32_e64 s[20:21], v18, ttmp6
v_cmp_u_f32_e64 s[0:1], v20, v134
v_cmp_u_f32_e64 s[0:1], v148, s0
v_cmp_u_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc, v0, -v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc, -s0, v59 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc, v66, |s0| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_u_f32_sdwa vcc, -|v0|, v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_u_f64_e32 vcc, s[82:83], v[0:1]
v_cmp_u_f64_e32 vcc, -11, v[166:167]
v_cmp_u_f64_e32 vcc, 42, v[251:252]
v_cmp_u_f64_e32 vcc, ttmp[6:7], v[128:129]
v_cmp_u_f64_e32 vcc, v[0:1], v[154:155]
v_cmp_u_f64_e32 vcc, flat_scratch, v[0:1]
v_cmp_u_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_u_f64_e64 s[0:1], v[176:177], s[0:1]
v_cmp_u_f64_e64 s[0:1], |v[178:179]|, v[76:77] clamp
v_cmp_u_f64_e64 s[0:1], v[174:175], v[124:125]
v_cmp_u_f64_e64 s[0:1], s[0:1], v[24:25]
v_cmp_u_f64_e64 s[70:71], s[0:1], 16
v_cmpx_class_f16_e32 vcc, s0, v7
v_cmpx_class_f16_e32 vcc, 0xe718, v118
v_cmpx_class_f16_e32 vcc, v44, v228
v_cmpx_class_f16_e32 vcc, src_pops_exiting_wave_id, v128
v_cmpx_class_f16_e32 vcc, -4, v154
v_cmpx_class_f16_e32 vcc, ttmp10, v24
v_cmpx_class_f16_e64 s[0:1], s0, v116
v_cmpx_class_f16_e64 s[2:3], v146, v128
v_cmpx_class_f16_e64 s[0:1], v36, s0
v_cmpx_class_f16_e64 s[0:1], v88, 0
v_cmpx_class_f16_sdwa vcc, -|v40|, v28 src0_sel:WORD_1 src1_sel:BYTE_1
v_cmpx_class_f16_sdwa vcc, |v0|, sext(v0) src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_class_f16_sdwa vcc, v0, v233 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f16_sdwa vcc, v52, sext(v130) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f32_e32 vcc, s0, v5
v_cmpx_class_f32_e32 vcc, 22, v248
v_cmpx_class_f32_e32 vcc, v231, v142
v_cmpx_class_f32_e32 vcc, xnack_mask_lo, v134
v_cmpx_class_f32_e32 vcc, -11, v145
v_cmpx_class_f32_e64 s[0:1], v110, v164
v_cmpx_class_f32_e64 s[0:1], v72, s0
v_cmpx_class_f32_e64 s[0:1], v154, exec_lo
v_cmpx_class_f32_e64 s[32:33], v48, 0
v_cmpx_class_f32_e64 s[0:1], s0, v16
v_cmpx_class_f32_e64 s[0:1], s0, s0
v_cmpx_class_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f32_sdwa vcc, s0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_class_f32_sdwa s[24:25], -v0, v130 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_class_f64_e32 vcc, s[0:1], v140
v_cmpx_class_f64_e32 vcc, 0x4c, v130
v_cmpx_class_f64_e32 vcc, -15, v128
v_cmpx_class_f64_e32 vcc, v[24:25], v177
v_cmpx_class_f64_e32 vcc, ttmp[12:13], v129
v_cmpx_class_f64_e64 s[0:1], v[132:133], s0
v_cmpx_class_f64_e64 s[0:1], v[196:197], v102
v_cmpx_class_f64_e64 s[66:67], s[4:5], v74
v_cmpx_eq_f16_e32 vcc, s0, v0
v_cmpx_eq_f16_e32 vcc, 47, v227
v_cmpx_eq_f16_e32 vcc, v0, v25
v_cmpx_eq_f16_e32 vcc, xnack_mask_lo, v179
v_cmpx_eq_f16_e64 s[0:1], v102, v108
v_cmpx_eq_f16_e64 s[0:1], s0, v90
v_cmpx_eq_f16_e64 ttmp[4:5], v134, s0
v_cmpx_eq_f16_e64 s[0:1], v6, s0
v_cmpx_eq_f16_e64 s[0:1], |v4|, |s0|
v_cmpx_eq_f16_sdwa s[36:37], v84, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f16_sdwa vcc, |s25|, v129 src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_eq_f16_sdwa vcc, v0, -|v136| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32_e32 vcc, s0, v128
v_cmpx_eq_f32_e32 vcc, v0, v111
v_cmpx_eq_f32_e32 vcc, 0x70140373, v130
v_cmpx_eq_f32_e32 vcc, vcc_lo, v128
v_cmpx_eq_f32_e32 vcc, ttmp0, v128
v_cmpx_eq_f32_e64 s[0:1], v192, s0
v_cmpx_eq_f32_e64 s[0:1], v50, v168
v_cmpx_eq_f32_e64 s[34:35], |v56|, v132
v_cmpx_eq_f32_e64 s[88:89], s0, v176
v_cmpx_eq_f32_e64 s[0:1], s0, s0
v_cmpx_eq_f32_e64 src_pops_exiting_wave_id, v122, s0
v_cmpx_eq_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32_sdwa vcc, v38, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_eq_f32_sdwa vcc, v131, |v130| src0_sel:WORD_1 src1_sel:BYTE_3
v_cmpx_eq_f32_sdwa vcc, |v9|, -|v130| src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_eq_f32_sdwa vcc, v26, -|v154| src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_eq_f32_sdwa vcc, -s0, v170 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_f64_e32 vcc, s[44:45], v[0:1]
v_cmpx_eq_f64_e32 vcc, 0x20000034, v[0:1]
v_cmpx_eq_f64_e32 vcc, ttmp[12:13], v[0:1]
v_cmpx_eq_f64_e32 vcc, 4.0, v[136:137]
v_cmpx_eq_f64_e32 vcc, v[0:1], v[135:136]
v_cmpx_eq_f64_e32 vcc, src_private_limit, v[55:56]
v_cmpx_eq_f64_e64 s[0:1], v[124:125], v[142:143]
v_cmpx_eq_f64_e64 s[0:1], v[126:127], s[8:9]
v_cmpx_eq_f64_e64 s[76:77], s[0:1], s[0:1]
v_cmpx_eq_f64_e64 s[0:1], |v[124:125]|, |s[32:33]|
v_cmpx_eq_f64_e64 ttmp[14:15], s[0:1], v[2:3]
v_cmpx_eq_f64_e64 s[90:91], |v[110:111]|, v[38:39]
v_cmpx_eq_i16_e32 vcc, s0, v3
v_cmpx_eq_i16_e32 vcc, v0, v255
v_cmpx_eq_i16_e32 vcc, m0, v128
v_cmpx_eq_i16_e32 vcc, xnack_mask_lo, v0
v_cmpx_eq_i16_e64 s[0:1], v72, s0
v_cmpx_eq_i16_e64 s[0:1], s0, v58
v_cmpx_eq_i16_e64 s[0:1], v150, v144
v_cmpx_eq_i16_e64 s[8:9], src_private_limit, v50
v_cmpx_eq_i16_e64 s[0:1], v0, ttmp13
v_cmpx_eq_i16_e64 vcc, v138, v0
v_cmpx_eq_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16_sdwa s[86:87], sext(s4), v109 src0_sel:BYTE_2 src1_sel:WORD_0
v_cmpx_eq_i32_e32 vcc, 0x7400, v237
v_cmpx_eq_i32_e32 vcc, s11, v38
v_cmpx_eq_i32_e32 vcc, ttmp6, v24
v_cmpx_eq_i32_e32 vcc, v0, v216
v_cmpx_eq_i32_e32 vcc, 1.0, v0
v_cmpx_eq_i32_e64 s[6:7], v160, v124
v_cmpx_eq_i32_e64 s[0:1], s0, v46
v_cmpx_eq_i32_e64 s[0:1], v32, s0
v_cmpx_eq_i32_sdwa vcc, v192, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i32_sdwa vcc, v166, v7 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_eq_i32_sdwa vcc, v28, exec_hi src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_eq_i64_e32 vcc, s[46:47], v[0:1]
v_cmpx_eq_i64_e32 vcc, 0xb0000, v[128:129]
v_cmpx_eq_i64_e32 vcc, v[115:116], v[197:198]
v_cmpx_eq_i64_e32 vcc, ttmp[2:3], v[21:22]
v_cmpx_eq_i64_e32 vcc, 4.0, v[156:157]
v_cmpx_eq_i64_e64 s[0:1], v[190:191], s[0:1]
v_cmpx_eq_i64_e64 s[0:1], s[0:1], v[34:35]
v_cmpx_eq_i64_e64 s[0:1], v[194:195], v[122:123]
v_cmpx_eq_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_eq_u16_e32 vcc, s20, v132
v_cmpx_eq_u16_e32 vcc, 0xd20, v42
v_cmpx_eq_u16_e32 vcc, src_lds_direct, v128
v_cmpx_eq_u16_e32 vcc, -15, v128
v_cmpx_eq_u16_e32 vcc, v0, v0
v_cmpx_eq_u16_e32 vcc, ttmp4, v230
v_cmpx_eq_u16_e64 s[0:1], v112, v66
v_cmpx_eq_u16_e64 s[22:23], v112, s60
v_cmpx_eq_u16_e64 s[0:1], 38, s0
v_cmpx_eq_u16_e64 s[0:1], s0, v68
v_cmpx_eq_u16_e64 s[0:1], ttmp12, 0
v_cmpx_eq_u16_e64 s[0:1], s0, s0
v_cmpx_eq_u16_sdwa vcc, v243, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u32_e32 vcc, s0, v128
v_cmpx_eq_u32_e32 vcc, v32, v7
v_cmpx_eq_u32_e32 vcc, 0xc00, v128
v_cmpx_eq_u32_e32 vcc, -8, v128
v_cmpx_eq_u32_e32 vcc, src_private_base, v128
v_cmpx_eq_u32_e64 s[0:1], s0, s0
v_cmpx_eq_u32_e64 s[0:1], v190, v166
v_cmpx_eq_u32_e64 s[0:1], s0, v4
v_cmpx_eq_u32_e64 s[0:1], v174, s0
v_cmpx_eq_u32_e64 s[12:13], v132, 16
v_cmpx_eq_u32_sdwa vcc, v4, v83 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_eq_u32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u64_e32 vcc, s[0:1], v[0:1]
v_cmpx_eq_u64_e32 vcc, 44, v[128:129]
v_cmpx_eq_u64_e32 vcc, exec, v[128:129]
v_cmpx_eq_u64_e32 vcc, v[0:1], v[130:131]
v_cmpx_eq_u64_e32 vcc, ttmp[0:1], v[0:1]
v_cmpx_eq_u64_e32 vcc, -15, v[128:129]
v_cmpx_eq_u64_e64 s[0:1], v[168:169], s[0:1]
v_cmpx_eq_u64_e64 s[40:41], s[0:1], v[196:197]
v_cmpx_eq_u64_e64 s[0:1], v[182:183], v[28:29]
v_cmpx_f_f16_e32 vcc, s0, v208
v_cmpx_f_f16_e32 vcc, 0x52, v20
v_cmpx_f_f16_e32 vcc, v131, v134
v_cmpx_f_f16_e32 vcc, ttmp12, v0
v_cmpx_f_f16_e32 vcc, -15, v146
v_cmpx_f_f16_e32 vcc, src_execz, v14
v_cmpx_f_f16_e64 s[20:21], v98, v150
v_cmpx_f_f16_e64 s[24:25], v68, s6
v_cmpx_f_f16_e64 s[0:1], |v23|, |v101| clamp
v_cmpx_f_f16_e64 s[0:1], s0, s0
v_cmpx_f_f16_e64 s[0:1], s0, v174
v_cmpx_f_f16_e64 s[0:1], v162, 0
v_cmpx_f_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f16_sdwa vcc, |s26|, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_f_f16_sdwa vcc, |v89|, -|v24| src0_sel:WORD_1 src1_sel:WORD_1
v_cmpx_f_f16_sdwa vcc, -v0, s28 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_f_f32_e32 vcc, s0, v0
v_cmpx_f_f32_e32 vcc, v0, v219
v_cmpx_f_f32_e32 vcc, 0x1d740400, v128
v_cmpx_f_f32_e32 vcc, ttmp4, v0
v_cmpx_f_f32_e32 vcc, -2.0, v154
v_cmpx_f_f32_e64 s[0:1], v72, v172
v_cmpx_f_f32_e64 s[44:45], v188, |v34|
v_cmpx_f_f32_e64 src_pops_exiting_wave_id, v159, v42
v_cmpx_f_f32_e64 s[0:1], v114, s0
v_cmpx_f_f32_e64 s[46:47], s0, s0
v_cmpx_f_f32_e64 s[78:79], v60, |s0|
v_cmpx_f_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f32_sdwa vcc, v0, -|v18| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f64_e32 vcc, v[9:10], v[54:55]
v_cmpx_f_f64_e32 vcc, s[32:33], v[128:129]
v_cmpx_f_f64_e32 vcc, 0x400001c, v[190:191]
v_cmpx_f_f64_e32 vcc, -4.0, v[128:129]
v_cmpx_f_f64_e32 vcc, ttmp[4:5], v[128:129]
v_cmpx_f_f64_e64 s[0:1], |s[12:13]|, |v[118:119]| clamp
v_cmpx_f_f64_e64 s[0:1], v[164:165], v[6:7]
v_cmpx_f_f64_e64 s[0:1], v[8:9], s[0:1]
v_cmpx_f_f64_e64 src_shared_base, v[2:3], s[0:1]
v_cmpx_f_f64_e64 s[0:1], v[38:39], |s[0:1]| clamp
v_cmpx_f_f64_e64 s[0:1], v[18:19], |v[126:127]|
v_cmpx_f_i16_e32 vcc, s0, v0
v_cmpx_f_i16_e32 vcc, v30, v91
v_cmpx_f_i16_e32 vcc, xnack_mask_hi, v0
v_cmpx_f_i16_e32 vcc, 30, v0
v_cmpx_f_i16_e32 vcc, src_pops_exiting_wave_id, v133
v_cmpx_f_i16_e64 s[0:1], v178, v50
v_cmpx_f_i16_e64 s[0:1], s36, v190
v_cmpx_f_i16_e64 s[0:1], v148, s4
v_cmpx_f_i16_sdwa vcc, v90, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i16_sdwa vcc, v72, 34 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_i16_sdwa vcc, v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_f_i32_e32 vcc, s13, v5
v_cmpx_f_i32_e32 vcc, -5, v22
v_cmpx_f_i32_e32 vcc, ttmp13, v0
v_cmpx_f_i32_e32 vcc, 59, v128
v_cmpx_f_i32_e32 vcc, v0, v129
v_cmpx_f_i32_e32 vcc, src_shared_base, v0
v_cmpx_f_i32_e64 s[0:1], s8, v92
v_cmpx_f_i32_e64 s[0:1], v20, v32
v_cmpx_f_i32_e64 ttmp[12:13], v142, s0
v_cmpx_f_i32_e64 s[0:1], v24, s0
v_cmpx_f_i32_e64 ttmp[12:13], s28, v112
v_cmpx_f_i32_sdwa vcc, v55, v223 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i64_e32 vcc, s[0:1], v[0:1]
v_cmpx_f_i64_e32 vcc, v[104:105], v[129:130]
v_cmpx_f_i64_e32 vcc, 0x1800, v[128:129]
v_cmpx_f_i64_e32 vcc, -6, v[72:73]
v_cmpx_f_i64_e32 vcc, vcc, v[128:129]
v_cmpx_f_i64_e64 s[0:1], v[166:167], v[140:141]
v_cmpx_f_i64_e64 flat_scratch, v[180:181], v[8:9]
v_cmpx_f_i64_e64 s[14:15], v[10:11], s[0:1]
v_cmpx_f_i64_e64 s[0:1], s[0:1], v[190:191]
v_cmpx_f_u16_e32 vcc, ttmp2, v0
v_cmpx_f_u16_e32 vcc, s9, v44
v_cmpx_f_u16_e32 vcc, 0x255, v128
v_cmpx_f_u16_e32 vcc, v0, v73
v_cmpx_f_u16_e32 vcc, src_vccz, v0
v_cmpx_f_u16_e32 vcc, src_execz, v7
v_cmpx_f_u16_e64 s[0:1], s0, s0
v_cmpx_f_u16_e64 s[0:1], v56, v70
v_cmpx_f_u16_e64 s[0:1], s28, v100
v_cmpx_f_u16_e64 s[0:1], v0, s0
v_cmpx_f_u16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u16_sdwa vcc, sext(v171), v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_f_u32_e32 vcc, s0, v128
v_cmpx_f_u32_e32 vcc, 12, v84
v_cmpx_f_u32_e32 vcc, v0, v224
v_cmpx_f_u32_e32 vcc, -12, v0
v_cmpx_f_u32_e64 s[0:1], v78, v0
v_cmpx_f_u32_e64 s[0:1], s0, v132
v_cmpx_f_u32_e64 s[0:1], s0, s0
v_cmpx_f_u32_sdwa vcc, v44, v130 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u32_sdwa vcc, sext(v0), v99 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_f_u32_sdwa vcc, v0, sext(v190) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u64_e32 vcc, s[10:11], v[50:51]
v_cmpx_f_u64_e32 vcc, -1.0, v[139:140]
v_cmpx_f_u64_e32 vcc, v[9:10], v[158:159]
v_cmpx_f_u64_e32 vcc, -10, v[12:13]
v_cmpx_f_u64_e32 vcc, 0xeb4c, v[21:22]
v_cmpx_f_u64_e32 vcc, src_scc, v[130:131]
v_cmpx_f_u64_e64 s[0:1], v[8:9], 0
v_cmpx_f_u64_e64 s[0:1], v[38:39], v[150:151]
v_cmpx_f_u64_e64 s[80:81], v[156:157], s[0:1]
v_cmpx_f_u64_e64 s[0:1], ttmp[0:1], v[116:117]
v_cmpx_f_u64_e64 s[0:1], s[0:1], v[168:169]
v_cmpx_ge_f16_e32 vcc, s0, v0
v_cmpx_ge_f16_e32 vcc, v6, v129
v_cmpx_ge_f16_e32 vcc, 0x3000, v65
v_cmpx_ge_f16_e32 vcc, flat_scratch_hi, v0
v_cmpx_ge_f16_e32 vcc, 4.0, v3
v_cmpx_ge_f16_e64 s[0:1], s0, s0
v_cmpx_ge_f16_e64 s[0:1], s0, v176
v_cmpx_ge_f16_e64 s[0:1], v110, |s0|
v_cmpx_ge_f16_e64 flat_scratch, |v102|, s2 clamp
v_cmpx_ge_f16_e64 s[0:1], v68, s0
v_cmpx_ge_f16_e64 s[36:37], v70, |v78|
v_cmpx_ge_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16_sdwa vcc, v0, v141 src0_sel:DWORD src1_sel:DWORD
v_cmpx_ge_f32_e32 vcc, s0, v155
v_cmpx_ge_f32_e32 vcc, 19, v131
v_cmpx_ge_f32_e32 vcc, v221, v54
v_cmpx_ge_f32_e32 vcc, -0.5, v0
v_cmpx_ge_f32_e64 s[0:1], v8, v12
v_cmpx_ge_f32_e64 s[0:1], v198, s0
v_cmpx_ge_f32_e64 s[0:1], s0, s0
v_cmpx_ge_f32_e64 exec, v50, v186
v_cmpx_ge_f32_e64 s[0:1], v11, ttmp10
v_cmpx_ge_f32_e64 src_shared_limit, v128, s0
v_cmpx_ge_f32_sdwa vcc, v0, v132 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f32_sdwa s[40:41], v0, v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_ge_f64_e32 vcc, 0x1c1005, v[58:59]
v_cmpx_ge_f64_e32 vcc, src_execz, v[93:94]
v_cmpx_ge_f64_e32 vcc, v[179:180], v[5:6]
v_cmpx_ge_f64_e32 vcc, -2, v[0:1]
v_cmpx_ge_f64_e32 vcc, ttmp[4:5], v[128:129]
v_cmpx_ge_f64_e64 s[0:1], v[130:131], v[82:83]
v_cmpx_ge_f64_e64 s[0:1], v[12:13], s[0:1]
v_cmpx_ge_f64_e64 s[0:1], v[42:43], v[188:189] clamp
v_cmpx_ge_f64_e64 ttmp[14:15], v[76:77], s[4:5]
v_cmpx_ge_f64_e64 s[0:1], s[0:1], v[0:1]
v_cmpx_ge_i16_e32 vcc, 0x4000, v0
v_cmpx_ge_i16_e32 vcc, s16, v0
v_cmpx_ge_i16_e32 vcc, v4, v159
v_cmpx_ge_i16_e32 vcc, ttmp15, v184
v_cmpx_ge_i16_e32 vcc, src_private_base, v128
v_cmpx_ge_i16_e64 s[0:1], v174, 4
v_cmpx_ge_i16_e64 s[48:49], v80, v14
v_cmpx_ge_i16_e64 s[92:93], v36, flat_scratch_hi
v_cmpx_ge_i16_e64 s[0:1], v30, s0
v_cmpx_ge_i16_e64 s[0:1], s0, v50
v_cmpx_ge_i16_sdwa vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_i16_sdwa vcc, v102, v89 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ge_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i16_sdwa s[56:57], v38, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_e32 vcc, 59, v0
v_cmpx_ge_i32_e32 vcc, s12, v131
v_cmpx_ge_i32_e32 vcc, v0, v4
v_cmpx_ge_i32_e32 vcc, ttmp14, v128
v_cmpx_ge_i32_e32 vcc, -11, v78
v_cmpx_ge_i32_e64 s[52:53], v48, s0
v_cmpx_ge_i32_e64 s[0:1], v6, v178
v_cmpx_ge_i32_e64 s[0:1], s0, s0
v_cmpx_ge_i32_sdwa vcc, sext(v0), v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_sdwa vcc, sext(v20), v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_ge_i32_sdwa vcc, v0, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i64_e32 vcc, s[44:45], v[128:129]
v_cmpx_ge_i64_e32 vcc, 0x20009, v[0:1]
v_cmpx_ge_i64_e32 vcc, v[2:3], v[132:133]
v_cmpx_ge_i64_e32 vcc, ttmp[6:7], v[0:1]
v_cmpx_ge_i64_e32 vcc, src_private_limit, v[136:137]
v_cmpx_ge_i64_e64 s[0:1], v[48:49], v[80:81]
v_cmpx_ge_i64_e64 s[0:1], v[160:161], s[0:1]
v_cmpx_ge_i64_e64 ttmp[14:15], v[34:35], s[0:1]
v_cmpx_ge_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_ge_i64_e64 s[0:1], s[0:1], v[178:179]
v_cmpx_ge_u16_e32 vcc, s4, v128
v_cmpx_ge_u16_e32 vcc, 0xc6e, v194
v_cmpx_ge_u16_e32 vcc, v0, v150
v_cmpx_ge_u16_e32 vcc, xnack_mask_hi, v128
v_cmpx_ge_u16_e64 s[0:1], s62, v52
v_cmpx_ge_u16_e64 s[0:1], v128, v0
v_cmpx_ge_u16_e64 s[0:1], v78, s0
v_cmpx_ge_u16_e64 s[0:1], s0, s0
v_cmpx_ge_u16_e64 s[76:77], v6, 13
v_cmpx_ge_u16_sdwa vcc, v0, sext(s0) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_ge_u16_sdwa vcc, v14, v5 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_u16_sdwa vcc, sext(v0), sext(v1) src0_sel:WORD_1 src1_sel:BYTE_2
v_cmpx_ge_u16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u32_e32 vcc, s0, v0
v_cmpx_ge_u32_e32 vcc, 0x4e2ac1, v35
v_cmpx_ge_u32_e32 vcc, v0, v136
v_cmpx_ge_u32_e32 vcc, ttmp6, v128
v_cmpx_ge_u32_e32 vcc, 2.0, v0
v_cmpx_ge_u32_e64 s[20:21], s0, 0
v_cmpx_ge_u32_e64 s[0:1], v60, v20
v_cmpx_ge_u32_e64 s[4:5], v2, s0
v_cmpx_ge_u32_e64 src_scc, s0, s0
v_cmpx_ge_u32_e64 vcc, v120, v52
v_cmpx_ge_u32_sdwa vcc, v0, 12 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_ge_u32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_u64_e32 vcc, v[0:1], v[244:245]
v_cmpx_ge_u64_e32 vcc, s[0:1], v[127:128]
v_cmpx_ge_u64_e32 vcc, -4, v[40:41]
v_cmpx_ge_u64_e32 vcc, 0xdd00009d, v[0:1]
v_cmpx_ge_u64_e32 vcc, src_shared_limit, v[128:129]
v_cmpx_ge_u64_e64 s[0:1], v[186:187], v[0:1]
v_cmpx_ge_u64_e64 s[0:1], v[128:129], s[0:1]
v_cmpx_ge_u64_e64 s[0:1], s[0:1], v[88:89]
v_cmpx_ge_u64_e64 s[10:11], s[0:1], s[0:1]
v_cmpx_gt_f16_e32 vcc, 0x41, v0
v_cmpx_gt_f16_e32 vcc, s0, v0
v_cmpx_gt_f16_e32 vcc, m0, v128
v_cmpx_gt_f16_e32 vcc, v214, v157
v_cmpx_gt_f16_e32 vcc, ttmp12, v23
v_cmpx_gt_f16_e32 vcc, vcc_lo, v128
v_cmpx_gt_f16_e64 s[0:1], v64, v62
v_cmpx_gt_f16_e64 s[0:1], v170, s0
v_cmpx_gt_f16_e64 s[0:1], s0, s0
v_cmpx_gt_f16_e64 s[12:13], v162, |v34|
v_cmpx_gt_f16_e64 s[0:1], |v246|, |v144| clamp
v_cmpx_gt_f16_e64 s[0:1], v124, 0
v_cmpx_gt_f16_sdwa vcc, -s12, v184 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f16_sdwa vcc, v0, -|v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_f32_e32 vcc, v11, v152
v_cmpx_gt_f32_e32 vcc, -13, v132
v_cmpx_gt_f32_e32 vcc, 2.0, v0
v_cmpx_gt_f32_e32 vcc, s0, v0
v_cmpx_gt_f32_e32 vcc, 0x1e30ed0a, v21
v_cmpx_gt_f32_e32 vcc, ttmp2, v158
v_cmpx_gt_f32_e64 s[6:7], v174, s0
v_cmpx_gt_f32_e64 s[0:1], s0, |v90| clamp
v_cmpx_gt_f32_e64 s[10:11], |v162|, v154
v_cmpx_gt_f32_e64 s[0:1], v72, v72
v_cmpx_gt_f32_e64 s[0:1], s0, v110
v_cmpx_gt_f32_e64 s[60:61], 63, |v156|
v_cmpx_gt_f32_sdwa vcc, -|v3|, v233 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_gt_f32_sdwa vcc, v0, -|s0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_gt_f32_sdwa vcc, v12, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_gt_f64_e32 vcc, 0x70000, v[128:129]
v_cmpx_gt_f64_e32 vcc, v[42:43], v[165:166]
v_cmpx_gt_f64_e32 vcc, ttmp[0:1], v[130:131]
v_cmpx_gt_f64_e32 vcc, -5, v[4:5]
v_cmpx_gt_f64_e32 vcc, vcc, v[190:191]
v_cmpx_gt_f64_e64 s[0:1], v[196:197], v[68:69]
v_cmpx_gt_f64_e64 flat_scratch, v[96:97], s[0:1]
v_cmpx_gt_f64_e64 s[0:1], s[0:1], v[42:43]
v_cmpx_gt_f64_e64 s[100:101], v[184:185], |v[26:27]| clamp
v_cmpx_gt_f64_e64 s[0:1], |v[166:167]|, v[194:195] clamp
v_cmpx_gt_f64_e64 s[0:1], s[0:1], -s[0:1]
v_cmpx_gt_i16_e32 vcc, s0, v0
v_cmpx_gt_i16_e32 vcc, 13, v161
v_cmpx_gt_i16_e32 vcc, v4, v134
v_cmpx_gt_i16_e32 vcc, ttmp12, v136
v_cmpx_gt_i16_e32 vcc, xnack_mask_lo, v0
v_cmpx_gt_i16_e64 s[0:1], v12, s0
v_cmpx_gt_i16_e64 s[0:1], s0, v134
v_cmpx_gt_i16_e64 s[0:1], v0, v16
v_cmpx_gt_i16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i32_e32 vcc, v48, v130
v_cmpx_gt_i32_e32 vcc, s30, v128
v_cmpx_gt_i32_e32 vcc, 4, v12
v_cmpx_gt_i32_e32 vcc, 1.0, v146
v_cmpx_gt_i32_e32 vcc, ttmp11, v128
v_cmpx_gt_i32_e64 s[4:5], v132, v44
v_cmpx_gt_i32_e64 s[0:1], v66, s0
v_cmpx_gt_i32_e64 s[0:1], s0, v134
v_cmpx_gt_i32_e64 s[0:1], s0, s0
v_cmpx_gt_i32_sdwa vcc, v60, sext(v8) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_i32_sdwa vcc, v5, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i32_sdwa vcc, v40, v4 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_i32_sdwa vcc, v230, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_gt_i32_sdwa ttmp[6:7], v100, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i32_sdwa vcc, sext(v4), v27 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_gt_i64_e32 vcc, s[0:1], v[24:25]
v_cmpx_gt_i64_e32 vcc, 0xd002400, v[0:1]
v_cmpx_gt_i64_e32 vcc, v[0:1], v[131:132]
v_cmpx_gt_i64_e32 vcc, 0.15915494309189532, v[0:1]
v_cmpx_gt_i64_e32 vcc, xnack_mask, v[0:1]
v_cmpx_gt_i64_e64 s[0:1], v[190:191], v[184:185]
v_cmpx_gt_i64_e64 s[0:1], v[98:99], s[0:1]
v_cmpx_gt_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_gt_u16_e32 vcc, v4, v0
v_cmpx_gt_u16_e32 vcc, 56, v152
v_cmpx_gt_u16_e32 vcc, s86, v0
v_cmpx_gt_u16_e32 vcc, ttmp4, v128
v_cmpx_gt_u16_e32 vcc, -10, v0
v_cmpx_gt_u16_e64 s[0:1], v100, v6
v_cmpx_gt_u16_e64 s[4:5], v90, 14
v_cmpx_gt_u16_e64 s[0:1], v158, s0
v_cmpx_gt_u16_e64 s[0:1], s34, v164
v_cmpx_gt_u16_e64 s[62:63], s0, s0
v_cmpx_gt_u16_sdwa vcc, v6, v77 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa vcc, sext(v40), v133 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_gt_u32_e32 vcc, s36, v0
v_cmpx_gt_u32_e32 vcc, 0xc004302, v20
v_cmpx_gt_u32_e32 vcc, v16, v6
v_cmpx_gt_u32_e32 vcc, src_shared_limit, v128
v_cmpx_gt_u32_e32 vcc, src_execz, v248
v_cmpx_gt_u32_e64 s[0:1], v150, v8
v_cmpx_gt_u32_e64 s[32:33], v0, s0
v_cmpx_gt_u32_e64 s[12:13], s52, v60
v_cmpx_gt_u32_sdwa vcc, v106, v138 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa vcc, sext(v92), sext(v5) src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_gt_u32_sdwa vcc, sext(v0), sext(v5) src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_gt_u64_e32 vcc, 0x3044, v[23:24]
v_cmpx_gt_u64_e32 vcc, s[28:29], v[187:188]
v_cmpx_gt_u64_e32 vcc, -13, v[0:1]
v_cmpx_gt_u64_e32 vcc, v[10:11], v[129:130]
v_cmpx_gt_u64_e32 vcc, 0.15915494309189532, v[128:129]
v_cmpx_gt_u64_e64 s[0:1], v[94:95], v[100:101]
v_cmpx_gt_u64_e64 s[0:1], v[118:119], s[0:1]
v_cmpx_gt_u64_e64 s[0:1], s[0:1], v[22:23]
v_cmpx_gt_u64_e64 s[0:1], -12, s[0:1]
v_cmpx_gt_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_le_f16_e32 vcc, s11, v150
v_cmpx_le_f16_e32 vcc, v13, v48
v_cmpx_le_f16_e32 vcc, 50, v74
v_cmpx_le_f16_e32 vcc, ttmp12, v6
v_cmpx_le_f16_e64 s[0:1], v98, v164
v_cmpx_le_f16_e64 s[0:1], v84, s0
v_cmpx_le_f16_e64 ttmp[14:15], ttmp8, v62
v_cmpx_le_f16_e64 s[0:1], -9, s0
v_cmpx_le_f16_e64 ttmp[2:3], v184, v184
v_cmpx_le_f16_e64 s[0:1], -s0, s0
v_cmpx_le_f16_sdwa vcc, -v0, v134 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f16_sdwa vcc, v0, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_le_f16_sdwa vcc, v88, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f16_sdwa vcc, -s0, v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_le_f16_sdwa vcc, v0, -|v69| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32_e32 vcc, ttmp4, v129
v_cmpx_le_f32_e32 vcc, s0, v128
v_cmpx_le_f32_e32 vcc, v5, v51
v_cmpx_le_f32_e32 vcc, src_shared_limit, v128
v_cmpx_le_f32_e32 vcc, flat_scratch_lo, v128
v_cmpx_le_f32_e64 s[0:1], v8, v52
v_cmpx_le_f32_e64 s[0:1], v14, s0
v_cmpx_le_f32_e64 s[0:1], s4, v34
v_cmpx_le_f32_e64 s[0:1], v80, |s0|
v_cmpx_le_f32_e64 s[0:1], -v102, v130
v_cmpx_le_f32_e64 s[56:57], s0, s0
v_cmpx_le_f32_sdwa vcc, v184, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32_sdwa vcc, |v0|, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_le_f32_sdwa exec, v0, v181 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f64_e32 vcc, s[32:33], v[164:165]
v_cmpx_le_f64_e32 vcc, v[150:151], v[134:135]
v_cmpx_le_f64_e32 vcc, 0x42000030, v[21:22]
v_cmpx_le_f64_e32 vcc, -1, v[4:5]
v_cmpx_le_f64_e32 vcc, ttmp[4:5], v[41:42]
v_cmpx_le_f64_e64 s[0:1], v[192:193], s[0:1]
v_cmpx_le_f64_e64 s[12:13], v[28:29], v[74:75]
v_cmpx_le_f64_e64 s[12:13], |v[12:13]|, v[20:21]
v_cmpx_le_f64_e64 ttmp[6:7], s[0:1], v[132:133]
v_cmpx_le_f64_e64 s[14:15], s[0:1], s[0:1]
v_cmpx_le_f64_e64 s[60:61], |v[90:91]|, |v[34:35]|
v_cmpx_le_i16_e32 vcc, 49, v1
v_cmpx_le_i16_e32 vcc, s84, v0
v_cmpx_le_i16_e32 vcc, ttmp4, v0
v_cmpx_le_i16_e32 vcc, v170, v2
v_cmpx_le_i16_e32 vcc, exec_lo, v5
v_cmpx_le_i16_e64 s[16:17], v86, v132
v_cmpx_le_i16_e64 s[0:1], v80, s0
v_cmpx_le_i16_e64 s[0:1], s0, v138
v_cmpx_le_i16_e64 s[0:1], s0, s0
v_cmpx_le_i16_e64 ttmp[10:11], v136, s0
v_cmpx_le_i16_e64 xnack_mask, s0, v40
v_cmpx_le_i16_sdwa vcc, v0, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_le_i32_e32 vcc, ttmp14, v0
v_cmpx_le_i32_e32 vcc, v8, v3
v_cmpx_le_i32_e32 vcc, s0, v0
v_cmpx_le_i32_e32 vcc, 0xc3, v7
v_cmpx_le_i32_e32 vcc, exec_lo, v0
v_cmpx_le_i32_e32 vcc, flat_scratch_lo, v47
v_cmpx_le_i32_e64 s[60:61], s0, s0
v_cmpx_le_i32_e64 s[0:1], v118, v138
v_cmpx_le_i32_e64 s[0:1], s0, v138
v_cmpx_le_i32_e64 s[2:3], v186, s0
v_cmpx_le_i32_sdwa vcc, v13, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa vcc, v4, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa vcc, sext(v0), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_le_i64_e32 vcc, s[66:67], v[72:73]
v_cmpx_le_i64_e32 vcc, v[94:95], v[7:8]
v_cmpx_le_i64_e32 vcc, 0x8ae6d891, v[241:242]
v_cmpx_le_i64_e32 vcc, xnack_mask, v[128:129]
v_cmpx_le_i64_e32 vcc, -1, v[131:132]
v_cmpx_le_i64_e64 s[0:1], s[20:21], v[172:173]
v_cmpx_le_i64_e64 s[0:1], v[40:41], v[194:195]
v_cmpx_le_i64_e64 s[98:99], v[34:35], s[0:1]
v_cmpx_le_i64_e64 s[0:1], src_vccz, v[174:175]
v_cmpx_le_i64_e64 s[0:1], 45, s[0:1]
v_cmpx_le_u16_e32 vcc, s0, v128
v_cmpx_le_u16_e32 vcc, v0, v176
v_cmpx_le_u16_e32 vcc, xnack_mask_lo, v0
v_cmpx_le_u16_e32 vcc, 0x544f, v16
v_cmpx_le_u16_e32 vcc, ttmp12, v0
v_cmpx_le_u16_e64 s[0:1], s0, v126
v_cmpx_le_u16_e64 s[0:1], v60, v44
v_cmpx_le_u16_e64 s[0:1], v138, s0
v_cmpx_le_u16_e64 xnack_mask, v158, v154
v_cmpx_le_u16_e64 ttmp[4:5], v82, v168
v_cmpx_le_u16_e64 s[0:1], s0, s0
v_cmpx_le_u16_sdwa vcc, v104, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_le_u16_sdwa vcc, v0, v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u16_sdwa vcc, v0, v15 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_le_u32_e32 vcc, s26, v128
v_cmpx_le_u32_e32 vcc, ttmp13, v17
v_cmpx_le_u32_e32 vcc, xnack_mask_lo, v216
v_cmpx_le_u32_e32 vcc, vcc_lo, v22
v_cmpx_le_u32_e32 vcc, v90, v128
v_cmpx_le_u32_e64 s[0:1], s7, v34
v_cmpx_le_u32_e64 s[48:49], v40, v174
v_cmpx_le_u32_e64 s[0:1], v122, s0
v_cmpx_le_u32_e64 s[68:69], xnack_mask_lo, v148
v_cmpx_le_u32_e64 s[0:1], v190, ttmp4
v_cmpx_le_u32_sdwa vcc, v20, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u32_sdwa vcc, v207, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u32_sdwa vcc, v25, v7 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_le_u64_e32 vcc, s[12:13], v[138:139]
v_cmpx_le_u64_e32 vcc, 0x3cbd0400, v[133:134]
v_cmpx_le_u64_e32 vcc, v[0:1], v[123:124]
v_cmpx_le_u64_e32 vcc, src_pops_exiting_wave_id, v[181:182]
v_cmpx_le_u64_e32 vcc, ttmp[2:3], v[133:134]
v_cmpx_le_u64_e64 s[0:1], s[0:1], v[92:93]
v_cmpx_le_u64_e64 s[0:1], v[92:93], v[32:33]
v_cmpx_le_u64_e64 s[0:1], s[0:1], 0
v_cmpx_le_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_le_u64_e64 s[0:1], v[148:149], s[0:1]
v_cmpx_lg_f16_e32 vcc, s0, v0
v_cmpx_lg_f16_e32 vcc, v0, v134
v_cmpx_lg_f16_e32 vcc, 46, v4
v_cmpx_lg_f16_e32 vcc, ttmp4, v128
v_cmpx_lg_f16_e32 vcc, src_private_base, v1
v_cmpx_lg_f16_e32 vcc, 0.15915494, v3
v_cmpx_lg_f16_e64 s[0:1], v88, v140
v_cmpx_lg_f16_e64 s[0:1], s0, v172
v_cmpx_lg_f16_e64 s[0:1], v0, s0
v_cmpx_lg_f16_e64 s[10:11], v188, -s0
v_cmpx_lg_f16_e64 s[0:1], s0, s0
v_cmpx_lg_f16_e64 s[0:1], -v6, -v108
v_cmpx_lg_f16_sdwa vcc, v10, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_e32 vcc, s0, v50
v_cmpx_lg_f32_e32 vcc, ttmp12, v0
v_cmpx_lg_f32_e32 vcc, v0, v242
v_cmpx_lg_f32_e32 vcc, 0xc1040000, v0
v_cmpx_lg_f32_e32 vcc, src_vccz, v162
v_cmpx_lg_f32_e32 vcc, flat_scratch_lo, v177
v_cmpx_lg_f32_e64 s[0:1], v102, s0
v_cmpx_lg_f32_e64 s[0:1], v32, v42
v_cmpx_lg_f32_e64 s[0:1], |s0|, v40 clamp
v_cmpx_lg_f32_e64 s[0:1], s58, v156
v_cmpx_lg_f32_e64 s[40:41], |s0|, |s0|
v_cmpx_lg_f32_e64 s[12:13], |v130|, |v20|
v_cmpx_lg_f32_sdwa vcc, v11, v10 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_sdwa vcc, v0, |v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_lg_f32_sdwa ttmp[12:13], v0, |v129| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_lg_f32_sdwa s[14:15], -s6, v2 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_lg_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_lg_f64_e32 vcc, v[82:83], v[135:136]
v_cmpx_lg_f64_e32 vcc, 0, v[48:49]
v_cmpx_lg_f64_e32 vcc, flat_scratch, v[7:8]
v_cmpx_lg_f64_e32 vcc, exec, v[16:17]
v_cmpx_lg_f64_e32 vcc, -2, v[6:7]
v_cmpx_lg_f64_e64 s[0:1], v[130:131], v[82:83]
v_cmpx_lg_f64_e64 src_shared_limit, v[106:107], |s[0:1]|
v_cmpx_lg_f64_e64 s[0:1], s[0:1], v[166:167]
v_cmpx_lg_f64_e64 s[58:59], v[60:61], |v[168:169]|
v_cmpx_lg_f64_e64 s[0:1], v[2:3], s[0:1]
v_cmpx_lg_f64_e64 vcc, v[46:47], v[86:87]
v_cmpx_lt_f16_e32 vcc, s0, v128
v_cmpx_lt_f16_e32 vcc, v0, v130
v_cmpx_lt_f16_e32 vcc, ttmp1, v0
v_cmpx_lt_f16_e32 vcc, -6, v128
v_cmpx_lt_f16_e32 vcc, 0x6f58, v150
v_cmpx_lt_f16_e32 vcc, 0.5, v128
v_cmpx_lt_f16_e64 s[0:1], |s0|, |v128|
v_cmpx_lt_f16_e64 s[0:1], v92, v140
v_cmpx_lt_f16_e64 s[12:13], -|v18|, -s40
v_cmpx_lt_f16_e64 s[0:1], |v52|, s0
v_cmpx_lt_f16_e64 s[0:1], s0, 53
v_cmpx_lt_f16_e64 s[0:1], s0, v90
v_cmpx_lt_f16_sdwa vcc, v0, v61 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16_sdwa vcc, -|v84|, 20 src0_sel:WORD_1 src1_sel:BYTE_2
v_cmpx_lt_f16_sdwa vcc, -|s3|, v8 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_lt_f32_e32 vcc, s0, v0
v_cmpx_lt_f32_e32 vcc, v126, v63
v_cmpx_lt_f32_e32 vcc, ttmp9, v0
v_cmpx_lt_f32_e32 vcc, 0x24f91500, v2
v_cmpx_lt_f32_e32 vcc, -9, v28
v_cmpx_lt_f32_e64 s[94:95], 12, s0
v_cmpx_lt_f32_e64 s[0:1], v198, v96
v_cmpx_lt_f32_e64 s[0:1], s0, 2
v_cmpx_lt_f32_e64 s[0:1], s14, v152
v_cmpx_lt_f32_e64 s[0:1], v54, s0
v_cmpx_lt_f32_e64 s[12:13], v16, s0 clamp
v_cmpx_lt_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f32_sdwa vcc, s0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f32_sdwa vcc, -v89, -v131 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_lt_f64_e32 vcc, exec, v[0:1]
v_cmpx_lt_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_lt_f64_e32 vcc, v[108:109], v[1:2]
v_cmpx_lt_f64_e32 vcc, 41, v[128:129]
v_cmpx_lt_f64_e32 vcc, ttmp[2:3], v[2:3]
v_cmpx_lt_f64_e32 vcc, -2.0, v[128:129]
v_cmpx_lt_f64_e64 s[0:1], v[150:151], ttmp[6:7]
v_cmpx_lt_f64_e64 s[82:83], v[92:93], s[0:1]
v_cmpx_lt_f64_e64 s[0:1], v[130:131], v[152:153]
v_cmpx_lt_f64_e64 s[90:91], |v[126:127]|, v[168:169]
v_cmpx_lt_f64_e64 s[0:1], s[32:33], v[182:183]
v_cmpx_lt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_lt_i16_e32 vcc, s8, v170
v_cmpx_lt_i16_e32 vcc, 29, v72
v_cmpx_lt_i16_e32 vcc, v60, v211
v_cmpx_lt_i16_e32 vcc, ttmp0, v154
v_cmpx_lt_i16_e32 vcc, src_private_base, v0
v_cmpx_lt_i16_e32 vcc, -12, v44
v_cmpx_lt_i16_e64 s[14:15], v22, v48
v_cmpx_lt_i16_e64 s[0:1], v72, s2
v_cmpx_lt_i16_e64 s[16:17], s62, v158
v_cmpx_lt_i16_e64 s[0:1], s0, s0
v_cmpx_lt_i16_e64 ttmp[12:13], v42, v102
v_cmpx_lt_i16_sdwa vcc, v36, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa vcc, sext(v0), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa vcc, v124, sext(v173) src0_sel:BYTE_1 src1_sel:WORD_1
v_cmpx_lt_i16_sdwa vcc, sext(v0), v2 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_lt_i32_e32 vcc, s0, v0
v_cmpx_lt_i32_e32 vcc, 21, v178
v_cmpx_lt_i32_e32 vcc, v48, v72
v_cmpx_lt_i32_e32 vcc, ttmp0, v3
v_cmpx_lt_i32_e32 vcc, 4.0, v0
v_cmpx_lt_i32_e32 vcc, flat_scratch_lo, v18
v_cmpx_lt_i32_e64 s[20:21], v134, 0
v_cmpx_lt_i32_e64 s[36:37], v42, s0
v_cmpx_lt_i32_e64 s[0:1], v140, v194
v_cmpx_lt_i32_e64 s[50:51], s13, v50
v_cmpx_lt_i32_e64 s[0:1], s0, s0
v_cmpx_lt_i32_sdwa vcc, v0, v144 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i32_sdwa s[44:45], v0, v134 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i64_e32 vcc, s[0:1], v[0:1]
v_cmpx_lt_i64_e32 vcc, 0xdcbc, v[128:129]
v_cmpx_lt_i64_e32 vcc, v[0:1], v[247:248]
v_cmpx_lt_i64_e32 vcc, ttmp[12:13], v[16:17]
v_cmpx_lt_i64_e64 ttmp[2:3], v[86:87], v[78:79]
v_cmpx_lt_i64_e64 s[14:15], v[54:55], s[0:1]
v_cmpx_lt_i64_e64 s[0:1], v[144:145], v[4:5]
v_cmpx_lt_i64_e64 vcc, v[32:33], v[0:1]
v_cmpx_lt_u16_e32 vcc, s4, v0
v_cmpx_lt_u16_e32 vcc, v12, v145
v_cmpx_lt_u16_e32 vcc, 0x9d00, v0
v_cmpx_lt_u16_e32 vcc, ttmp1, v134
v_cmpx_lt_u16_e64 s[0:1], v120, s0
v_cmpx_lt_u16_e64 s[0:1], s0, s0
v_cmpx_lt_u16_e64 s[0:1], v26, v6
v_cmpx_lt_u16_e64 s[0:1], s0, v148
v_cmpx_lt_u16_sdwa vcc, sext(v0), sext(v0) src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_lt_u16_sdwa vcc, v0, v146 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_e32 vcc, s1, v0
v_cmpx_lt_u32_e32 vcc, v62, v7
v_cmpx_lt_u32_e32 vcc, 0x10464019, v136
v_cmpx_lt_u32_e32 vcc, -6, v128
v_cmpx_lt_u32_e32 vcc, ttmp4, v128
v_cmpx_lt_u32_e64 ttmp[10:11], v196, v80
v_cmpx_lt_u32_e64 s[0:1], v24, v104
v_cmpx_lt_u32_e64 s[0:1], v10, 28
v_cmpx_lt_u32_e64 s[12:13], v24, s0
v_cmpx_lt_u32_e64 s[0:1], s0, s0
v_cmpx_lt_u32_sdwa vcc, v0, v36 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_sdwa vcc, s0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_sdwa vcc, sext(v40), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_lt_u64_e32 vcc, s[0:1], v[128:129]
v_cmpx_lt_u64_e32 vcc, 0x20000, v[0:1]
v_cmpx_lt_u64_e32 vcc, v[0:1], v[169:170]
v_cmpx_lt_u64_e32 vcc, -14, v[128:129]
v_cmpx_lt_u64_e32 vcc, vcc, v[0:1]
v_cmpx_lt_u64_e64 s[0:1], v[4:5], v[22:23]
v_cmpx_lt_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_lt_u64_e64 ttmp[2:3], s[0:1], v[40:41]
v_cmpx_lt_u64_e64 s[0:1], v[4:5], s[0:1]
v_cmpx_lt_u64_e64 s[0:1], s[0:1], v[196:197]
v_cmpx_ne_i16_e32 vcc, s0, v114
v_cmpx_ne_i16_e32 vcc, ttmp2, v0
v_cmpx_ne_i16_e32 vcc, 0x2a00, v0
v_cmpx_ne_i16_e32 vcc, vcc_hi, v129
v_cmpx_ne_i16_e32 vcc, v0, v40
v_cmpx_ne_i16_e32 vcc, flat_scratch_lo, v32
v_cmpx_ne_i16_e64 s[0:1], v90, v118
v_cmpx_ne_i16_e64 s[38:39], v130, s0
v_cmpx_ne_i16_e64 s[0:1], s0, s0
v_cmpx_ne_i16_sdwa vcc, s1, v252 src0_sel:WORD_1 src1_sel:WORD_1
v_cmpx_ne_i16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i32_e32 vcc, s24, v138
v_cmpx_ne_i32_e32 vcc, 0xc073c6a, v6
v_cmpx_ne_i32_e32 vcc, ttmp8, v0
v_cmpx_ne_i32_e32 vcc, v12, v3
v_cmpx_ne_i32_e32 vcc, xnack_mask_lo, v228
v_cmpx_ne_i32_e64 s[0:1], v2, v64
v_cmpx_ne_i32_e64 s[10:11], s0, v56
v_cmpx_ne_i32_e64 s[0:1], v180, s0
v_cmpx_ne_i32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i64_e32 vcc, s[8:9], v[128:129]
v_cmpx_ne_i64_e32 vcc, v[202:203], v[108:109]
v_cmpx_ne_i64_e32 vcc, src_shared_limit, v[0:1]
v_cmpx_ne_i64_e32 vcc, 0x2c7000d, v[0:1]
v_cmpx_ne_i64_e32 vcc, ttmp[12:13], v[0:1]
v_cmpx_ne_i64_e32 vcc, 2.0, v[128:129]
v_cmpx_ne_i64_e64 xnack_mask, v[0:1], v[104:105]
v_cmpx_ne_i64_e64 s[0:1], v[90:91], v[94:95]
v_cmpx_ne_i64_e64 s[0:1], s[0:1], v[36:37]
v_cmpx_ne_i64_e64 s[0:1], exec, v[190:191]
v_cmpx_ne_i64_e64 s[22:23], v[124:125], s[0:1]
v_cmpx_ne_u16_e32 vcc, ttmp13, v0
v_cmpx_ne_u16_e32 vcc, s64, v0
v_cmpx_ne_u16_e32 vcc, -7, v223
v_cmpx_ne_u16_e32 vcc, 0x6c1b, v132
v_cmpx_ne_u16_e32 vcc, v201, v7
v_cmpx_ne_u16_e64 s[0:1], v184, v90
v_cmpx_ne_u16_e64 s[0:1], s0, v20
v_cmpx_ne_u16_e64 s[0:1], v98, s0
v_cmpx_ne_u16_e64 s[70:71], v140, ttmp0
v_cmpx_ne_u16_sdwa vcc, v228, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u16_sdwa vcc, sext(v193), v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ne_u32_e32 vcc, s0, v0
v_cmpx_ne_u32_e32 vcc, v147, v0
v_cmpx_ne_u32_e32 vcc, 0x600381e, v128
v_cmpx_ne_u32_e32 vcc, ttmp10, v160
v_cmpx_ne_u32_e32 vcc, vcc_lo, v49
v_cmpx_ne_u32_e64 s[0:1], v164, s0
v_cmpx_ne_u32_e64 s[0:1], v70, v124
v_cmpx_ne_u32_e64 s[0:1], s0, s0
v_cmpx_ne_u32_e64 s[0:1], v70, ttmp12
v_cmpx_ne_u32_sdwa vcc, v0, v154 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u32_sdwa vcc, v0, sext(v158) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_ne_u32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_ne_u32_sdwa vcc, sext(v0), v139 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_ne_u64_e32 vcc, s[0:1], v[144:145]
v_cmpx_ne_u64_e32 vcc, 0x4c07be08, v[53:54]
v_cmpx_ne_u64_e32 vcc, v[58:59], v[190:191]
v_cmpx_ne_u64_e32 vcc, ttmp[6:7], v[148:149]
v_cmpx_ne_u64_e32 vcc, -2, v[88:89]
v_cmpx_ne_u64_e64 s[0:1], s[0:1], v[24:25]
v_cmpx_ne_u64_e64 s[0:1], v[76:77], v[64:65]
v_cmpx_ne_u64_e64 s[0:1], v[22:23], s[0:1]
v_cmpx_ne_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_ne_u64_e64 ttmp[14:15], v[100:101], s[0:1]
v_cmpx_neq_f16_e32 vcc, s0, v0
v_cmpx_neq_f16_e32 vcc, 0xcd3f, v24
v_cmpx_neq_f16_e32 vcc, v32, v162
v_cmpx_neq_f16_e32 vcc, xnack_mask_lo, v156
v_cmpx_neq_f16_e32 vcc, ttmp8, v128
v_cmpx_neq_f16_e32 vcc, -4.0, v128
v_cmpx_neq_f16_e64 s[0:1], v196, s0
v_cmpx_neq_f16_e64 s[48:49], v16, v42
v_cmpx_neq_f16_e64 s[0:1], s0, s0
v_cmpx_neq_f16_e64 src_execz, -15, s0
v_cmpx_neq_f16_e64 s[0:1], v196, |v162| clamp
v_cmpx_neq_f16_e64 s[0:1], s0, v60
v_cmpx_neq_f16_sdwa vcc, v94, -v0 src0_sel:DWORD src1_sel:DWORD
v_cmpx_neq_f16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16_sdwa vcc, v0, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_neq_f32_e32 vcc, 0x31cb8f30, v68
v_cmpx_neq_f32_e32 vcc, s8, v128
v_cmpx_neq_f32_e32 vcc, v48, v133
v_cmpx_neq_f32_e32 vcc, -6, v148
v_cmpx_neq_f32_e32 vcc, ttmp0, v0
v_cmpx_neq_f32_e64 s[0:1], v48, v0
v_cmpx_neq_f32_e64 s[0:1], v88, s0
v_cmpx_neq_f32_e64 s[0:1], ttmp10, v164
v_cmpx_neq_f32_e64 s[0:1], v148, |v168|
v_cmpx_neq_f32_e64 s[0:1], s0, s0
v_cmpx_neq_f32_e64 s[16:17], v148, v140 clamp
v_cmpx_neq_f32_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f32_sdwa vcc, v120, |s27| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_neq_f32_sdwa vcc, -v48, v132 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_neq_f32_sdwa vcc, v118, v102 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_neq_f64_e32 vcc, 0, v[128:129]
v_cmpx_neq_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_neq_f64_e32 vcc, v[0:1], v[237:238]
v_cmpx_neq_f64_e64 s[0:1], v[142:143], s[0:1]
v_cmpx_neq_f64_e64 s[0:1], |v[138:139]|, v[156:157]
v_cmpx_neq_f64_e64 s[50:51], v[88:89], v[184:185]
v_cmpx_neq_f64_e64 ttmp[4:5], v[194:195], v[42:43]
v_cmpx_neq_f64_e64 s[0:1], s[0:1], v[50:51]
v_cmpx_neq_f64_e64 s[0:1], |s[0:1]|, -s[0:1] clamp
v_cmpx_nge_f16_e32 vcc, s0, v0
v_cmpx_nge_f16_e32 vcc, 0x5a, v128
v_cmpx_nge_f16_e32 vcc, v0, v153
v_cmpx_nge_f16_e32 vcc, src_shared_base, v0
v_cmpx_nge_f16_e32 vcc, flat_scratch_lo, v28
v_cmpx_nge_f16_e64 s[0:1], v60, v22
v_cmpx_nge_f16_e64 s[0:1], s0, v172
v_cmpx_nge_f16_e64 s[0:1], |v46|, |s32| clamp
v_cmpx_nge_f16_e64 s[56:57], v72, s101
v_cmpx_nge_f16_e64 s[28:29], |v38|, |v192|
v_cmpx_nge_f16_e64 s[0:1], s0, s0
v_cmpx_nge_f16_sdwa vcc, v181, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16_sdwa s[34:35], v54, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16_sdwa s[98:99], v67, |v0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nge_f16_sdwa vcc, |v224|, |v26| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16_sdwa vcc, -v3, v223 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_e32 vcc, s0, v167
v_cmpx_nge_f32_e32 vcc, v0, v72
v_cmpx_nge_f32_e32 vcc, 0x44532a1c, v133
v_cmpx_nge_f32_e32 vcc, ttmp8, v144
v_cmpx_nge_f32_e32 vcc, -4, v132
v_cmpx_nge_f32_e64 s[0:1], v100, s0
v_cmpx_nge_f32_e64 s[0:1], s61, v24
v_cmpx_nge_f32_e64 s[0:1], v20, |v30|
v_cmpx_nge_f32_e64 s[0:1], v186, v94
v_cmpx_nge_f32_e64 s[0:1], |s0|, |s0|
v_cmpx_nge_f32_e64 s[0:1], ttmp3, v174
v_cmpx_nge_f32_sdwa vcc, v13, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nge_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_sdwa vcc, -|s38|, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_nge_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_nge_f64_e32 vcc, 18, v[128:129]
v_cmpx_nge_f64_e32 vcc, v[0:1], v[122:123]
v_cmpx_nge_f64_e32 vcc, -8, v[0:1]
v_cmpx_nge_f64_e64 s[0:1], v[178:179], v[104:105]
v_cmpx_nge_f64_e64 s[0:1], v[52:53], s[0:1]
v_cmpx_nge_f64_e64 s[0:1], -v[74:75], -s[0:1]
v_cmpx_nge_f64_e64 s[0:1], -v[60:61], v[146:147]
v_cmpx_nge_f64_e64 s[0:1], v[172:173], |v[102:103]|
v_cmpx_nge_f64_e64 s[0:1], s[0:1], v[60:61]
v_cmpx_ngt_f16_e32 vcc, 0x5cb0, v135
v_cmpx_ngt_f16_e32 vcc, s0, v0
v_cmpx_ngt_f16_e32 vcc, src_shared_base, v231
v_cmpx_ngt_f16_e32 vcc, v22, v4
v_cmpx_ngt_f16_e32 vcc, ttmp10, v0
v_cmpx_ngt_f16_e64 s[0:1], v92, v60
v_cmpx_ngt_f16_e64 s[0:1], s0, v104 clamp
v_cmpx_ngt_f16_e64 ttmp[6:7], v96, s0
v_cmpx_ngt_f16_e64 s[90:91], s0, v100
v_cmpx_ngt_f16_e64 s[0:1], s0, s0
v_cmpx_ngt_f16_e64 s[0:1], |v56|, |v102|
v_cmpx_ngt_f16_sdwa vcc, v0, v104 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f16_sdwa vcc, v247, -v17 src0_sel:BYTE_2 src1_sel:DWORD
v_cmpx_ngt_f32_e32 vcc, v0, v163
v_cmpx_ngt_f32_e32 vcc, s0, v128
v_cmpx_ngt_f32_e32 vcc, 4, v128
v_cmpx_ngt_f32_e32 vcc, ttmp13, v6
v_cmpx_ngt_f32_e64 s[32:33], s0, v16
v_cmpx_ngt_f32_e64 s[0:1], |s0|, v96
v_cmpx_ngt_f32_e64 s[0:1], v120, v32
v_cmpx_ngt_f32_e64 s[0:1], |v88|, |v124| clamp
v_cmpx_ngt_f32_e64 s[0:1], -v68, -s0
v_cmpx_ngt_f32_e64 src_execz, |v44|, v26 clamp
v_cmpx_ngt_f32_sdwa vcc, v0, v33 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa vcc, -v8, s80 src0_sel:BYTE_2 src1_sel:BYTE_1
v_cmpx_ngt_f64_e32 vcc, 51, v[12:13]
v_cmpx_ngt_f64_e32 vcc, s[98:99], v[0:1]
v_cmpx_ngt_f64_e32 vcc, v[17:18], v[39:40]
v_cmpx_ngt_f64_e32 vcc, -10, v[117:118]
v_cmpx_ngt_f64_e32 vcc, ttmp[10:11], v[128:129]
v_cmpx_ngt_f64_e32 vcc, -0.5, v[46:47]
v_cmpx_ngt_f64_e64 s[0:1], v[6:7], v[38:39]
v_cmpx_ngt_f64_e64 s[0:1], s[36:37], v[72:73]
v_cmpx_ngt_f64_e64 s[0:1], src_private_base, v[82:83]
v_cmpx_ngt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_ngt_f64_e64 s[10:11], v[132:133], v[198:199] clamp
v_cmpx_ngt_f64_e64 s[20:21], |v[190:191]|, |s[0:1]| clamp
v_cmpx_nle_f16_e32 vcc, s7, v0
v_cmpx_nle_f16_e32 vcc, v108, v0
v_cmpx_nle_f16_e32 vcc, 0x481c, v14
v_cmpx_nle_f16_e32 vcc, ttmp0, v0
v_cmpx_nle_f16_e32 vcc, vcc_lo, v0
v_cmpx_nle_f16_e64 s[8:9], v52, v34
v_cmpx_nle_f16_e64 s[88:89], v84, s0
v_cmpx_nle_f16_e64 s[0:1], s0, s0
v_cmpx_nle_f16_e64 s[0:1], s0, v70
v_cmpx_nle_f16_e64 s[92:93], v174, |v142|
v_cmpx_nle_f16_e64 s[36:37], v82, 0
v_cmpx_nle_f16_sdwa vcc, |v100|, |v0| src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_nle_f16_sdwa vcc, -|v213|, v134 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_nle_f16_sdwa vcc, -v106, v153 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f16_sdwa vcc, v28, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32_e32 vcc, v6, v227
v_cmpx_nle_f32_e32 vcc, s0, v0
v_cmpx_nle_f32_e32 vcc, 0x1a00003c, v0
v_cmpx_nle_f32_e32 vcc, -2.0, v156
v_cmpx_nle_f32_e32 vcc, ttmp7, v128
v_cmpx_nle_f32_e32 vcc, xnack_mask_lo, v128
v_cmpx_nle_f32_e64 s[0:1], s18, v98
v_cmpx_nle_f32_e64 s[0:1], s0, s0
v_cmpx_nle_f32_e64 s[0:1], |v68|, s0
v_cmpx_nle_f32_e64 s[14:15], v164, v34
v_cmpx_nle_f32_e64 s[56:57], v142, s0
v_cmpx_nle_f32_e64 s[0:1], |v10|, v170 clamp
v_cmpx_nle_f32_sdwa vcc, v10, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32_sdwa vcc, v0, -|v0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nle_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_nle_f64_e32 vcc, v[0:1], v[55:56]
v_cmpx_nle_f64_e32 vcc, 0, v[0:1]
v_cmpx_nle_f64_e32 vcc, ttmp[6:7], v[128:129]
v_cmpx_nle_f64_e32 vcc, -6, v[0:1]
v_cmpx_nle_f64_e64 s[84:85], v[12:13], v[186:187]
v_cmpx_nle_f64_e64 s[0:1], s[8:9], v[160:161]
v_cmpx_nle_f64_e64 s[0:1], s[0:1], |v[60:61]|
v_cmpx_nle_f64_e64 s[0:1], v[76:77], s[0:1]
v_cmpx_nle_f64_e64 s[0:1], s[0:1], v[42:43] clamp
v_cmpx_nlg_f16_e32 vcc, s0, v128
v_cmpx_nlg_f16_e32 vcc, v135, v3
v_cmpx_nlg_f16_e32 vcc, 0xf10a, v144
v_cmpx_nlg_f16_e32 vcc, -15, v175
v_cmpx_nlg_f16_e64 s[18:19], v120, |v122|
v_cmpx_nlg_f16_e64 s[32:33], s40, |v178|
v_cmpx_nlg_f16_e64 s[0:1], |v22|, |s68|
v_cmpx_nlg_f16_e64 s[0:1], s10, v22
v_cmpx_nlg_f16_e64 s[0:1], v30, v120
v_cmpx_nlg_f16_e64 s[0:1], v48, s0
v_cmpx_nlg_f16_sdwa vcc, v33, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa vcc, -v237, v153 src0_sel:DWORD src1_sel:WORD_0
v_cmpx_nlg_f16_sdwa vcc, |v0|, v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_nlg_f32_e32 vcc, 0xe300b0, v128
v_cmpx_nlg_f32_e32 vcc, ttmp0, v3
v_cmpx_nlg_f32_e32 vcc, s15, v0
v_cmpx_nlg_f32_e32 vcc, v4, v60
v_cmpx_nlg_f32_e32 vcc, -4, v0
v_cmpx_nlg_f32_e32 vcc, xnack_mask_lo, v201
v_cmpx_nlg_f32_e64 s[44:45], s0, v8
v_cmpx_nlg_f32_e64 s[0:1], v42, s0
v_cmpx_nlg_f32_e64 s[8:9], v84, |s75|
v_cmpx_nlg_f32_e64 s[0:1], |v134|, |s0| clamp
v_cmpx_nlg_f32_e64 s[0:1], v116, v44
v_cmpx_nlg_f32_e64 s[60:61], |s0|, |v0| clamp
v_cmpx_nlg_f32_sdwa vcc, v0, v150 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32_sdwa s[70:71], v43, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32_sdwa vcc, v44, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_nlg_f32_sdwa vcc, |v228|, |v57| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nlg_f64_e32 vcc, 0, v[128:129]
v_cmpx_nlg_f64_e32 vcc, v[108:109], v[7:8]
v_cmpx_nlg_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_nlg_f64_e32 vcc, -10, v[128:129]
v_cmpx_nlg_f64_e32 vcc, exec, v[0:1]
v_cmpx_nlg_f64_e64 ttmp[2:3], s[4:5], v[22:23]
v_cmpx_nlg_f64_e64 s[8:9], s[52:53], v[38:39] clamp
v_cmpx_nlg_f64_e64 s[0:1], v[0:1], v[192:193]
v_cmpx_nlg_f64_e64 s[28:29], s[0:1], v[2:3]
v_cmpx_nlg_f64_e64 s[0:1], v[86:87], s[0:1]
v_cmpx_nlg_f64_e64 s[0:1], |v[148:149]|, s[0:1] clamp
v_cmpx_nlt_f16_e32 vcc, 33, v0
v_cmpx_nlt_f16_e32 vcc, s0, v128
v_cmpx_nlt_f16_e32 vcc, v66, v5
v_cmpx_nlt_f16_e32 vcc, src_shared_base, v54
v_cmpx_nlt_f16_e32 vcc, m0, v0
v_cmpx_nlt_f16_e64 s[0:1], v70, v160
v_cmpx_nlt_f16_e64 s[48:49], |s11|, v26
v_cmpx_nlt_f16_e64 s[0:1], v178, s0
v_cmpx_nlt_f16_e64 s[0:1], |v46|, |v172|
v_cmpx_nlt_f16_e64 s[0:1], s0, v148
v_cmpx_nlt_f16_sdwa vcc, v44, |v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16_sdwa vcc, v0, v44 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16_sdwa vcc, -|v100|, -s6 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_nlt_f32_e32 vcc, s0, v0
v_cmpx_nlt_f32_e32 vcc, 0xf000000, v136
v_cmpx_nlt_f32_e32 vcc, ttmp8, v142
v_cmpx_nlt_f32_e32 vcc, v122, v227
v_cmpx_nlt_f32_e32 vcc, src_vccz, v26
v_cmpx_nlt_f32_e64 s[86:87], v2, v52
v_cmpx_nlt_f32_e64 s[0:1], v122, s0
v_cmpx_nlt_f32_e64 s[0:1], s0, s0
v_cmpx_nlt_f32_e64 s[42:43], v50, |v80| clamp
v_cmpx_nlt_f32_e64 s[32:33], |s44|, v18
v_cmpx_nlt_f32_e64 s[0:1], v56, 0
v_cmpx_nlt_f32_sdwa vcc, v0, -|v0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nlt_f32_sdwa vcc, |s44|, v0 src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_nlt_f32_sdwa vcc, v0, v185 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f64_e32 vcc, v[7:8], v[179:180]
v_cmpx_nlt_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_nlt_f64_e32 vcc, 0, v[232:233]
v_cmpx_nlt_f64_e32 vcc, -11, v[128:129]
v_cmpx_nlt_f64_e32 vcc, flat_scratch, v[69:70]
v_cmpx_nlt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_nlt_f64_e64 s[0:1], v[60:61], v[190:191]
v_cmpx_nlt_f64_e64 s[0:1], v[190:191], s[0:1]
v_cmpx_nlt_f64_e64 s[0:1], v[132:133], 0
v_cmpx_nlt_f64_e64 s[4:5], s[0:1], v[128:129]
v_cmpx_nlt_f64_e64 s[0:1], v[158:159], |v[92:93]|
v_cmpx_o_f16_e32 vcc, s1, v128
v_cmpx_o_f16_e32 vcc, src_execz, v22
v_cmpx_o_f16_e32 vcc, v0, v183
v_cmpx_o_f16_e32 vcc, 0x3628, v128
v_cmpx_o_f16_e32 vcc, ttmp14, v128
v_cmpx_o_f16_e32 vcc, xnack_mask_lo, v154
v_cmpx_o_f16_e64 s[0:1], s0, s0
v_cmpx_o_f16_e64 s[0:1], v184, |s0|
v_cmpx_o_f16_e64 s[0:1], v24, s0
v_cmpx_o_f16_e64 s[60:61], v76, v128
v_cmpx_o_f16_e64 s[0:1], s0, v140
v_cmpx_o_f16_e64 ttmp[6:7], v172, ttmp4
v_cmpx_o_f16_sdwa vcc, v0, v16 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f16_sdwa s[88:89], v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_e32 vcc, s5, v33
v_cmpx_o_f32_e32 vcc, 0xcf6004c, v129
v_cmpx_o_f32_e32 vcc, v128, v134
v_cmpx_o_f32_e64 s[10:11], v4, v120
v_cmpx_o_f32_e64 ttmp[0:1], v172, v144
v_cmpx_o_f32_e64 s[0:1], s0, s0
v_cmpx_o_f32_e64 s[0:1], v20, s0
v_cmpx_o_f32_e64 s[38:39], |v112|, |v90| clamp
v_cmpx_o_f32_e64 s[0:1], s0, |s0|
v_cmpx_o_f32_sdwa vcc, v108, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_sdwa vcc, v56, s99 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_o_f64_e32 vcc, s[0:1], v[141:142]
v_cmpx_o_f64_e32 vcc, v[70:71], v[133:134]
v_cmpx_o_f64_e32 vcc, -16, v[135:136]
v_cmpx_o_f64_e32 vcc, 20, v[0:1]
v_cmpx_o_f64_e32 vcc, ttmp[10:11], v[128:129]
v_cmpx_o_f64_e64 s[0:1], s[74:75], v[90:91]
v_cmpx_o_f64_e64 s[16:17], v[136:137], v[150:151]
v_cmpx_o_f64_e64 s[0:1], v[190:191], s[24:25]
v_cmpx_t_i16_e32 vcc, 0x1010, v164
v_cmpx_t_i16_e32 vcc, s61, v128
v_cmpx_t_i16_e32 vcc, v0, v134
v_cmpx_t_i16_e32 vcc, vcc_hi, v128
v_cmpx_t_i16_e32 vcc, xnack_mask_hi, v128
v_cmpx_t_i16_e32 vcc, ttmp6, v4
v_cmpx_t_i16_e64 s[0:1], v40, s0
v_cmpx_t_i16_e64 s[0:1], s0, v142
v_cmpx_t_i16_e64 s[4:5], v108, v26
v_cmpx_t_i16_e64 s[0:1], vcc_lo, v160
v_cmpx_t_i16_e64 s[0:1], s0, s0
v_cmpx_t_i16_e64 ttmp[14:15], v12, v108
v_cmpx_t_i16_sdwa vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_t_i32_e32 vcc, s0, v128
v_cmpx_t_i32_e32 vcc, 0x6ac48434, v146
v_cmpx_t_i32_e32 vcc, v0, v73
v_cmpx_t_i32_e32 vcc, exec_hi, v0
v_cmpx_t_i32_e32 vcc, ttmp8, v38
v_cmpx_t_i32_e32 vcc, m0, v185
v_cmpx_t_i32_e64 s[44:45], v156, s63
v_cmpx_t_i32_e64 s[0:1], s0, v144
v_cmpx_t_i32_e64 s[0:1], v28, v192
v_cmpx_t_i32_e64 s[0:1], s0, s0
v_cmpx_t_i32_e64 ttmp[14:15], s0, v0
v_cmpx_t_i32_sdwa vcc, v0, v182 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i32_sdwa vcc, sext(s0), v155 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_t_i32_sdwa xnack_mask, v20, sext(v166) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_t_i32_sdwa vcc, v98, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_t_i64_e32 vcc, 0xcc000644, v[5:6]
v_cmpx_t_i64_e32 vcc, s[0:1], v[168:169]
v_cmpx_t_i64_e32 vcc, v[16:17], v[146:147]
v_cmpx_t_i64_e32 vcc, -16, v[6:7]
v_cmpx_t_i64_e32 vcc, ttmp[6:7], v[208:209]
v_cmpx_t_i64_e64 s[0:1], v[0:1], s[0:1]
v_cmpx_t_i64_e64 s[48:49], v[44:45], v[112:113]
v_cmpx_t_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_t_i64_e64 s[0:1], s[52:53], v[138:139]
v_cmpx_t_u16_e32 vcc, s0, v181
v_cmpx_t_u16_e32 vcc, v147, v132
v_cmpx_t_u16_e32 vcc, 0x6408, v47
v_cmpx_t_u16_e32 vcc, vcc_hi, v0
v_cmpx_t_u16_e32 vcc, ttmp10, v128
v_cmpx_t_u16_e64 s[4:5], s12, v192
v_cmpx_t_u16_e64 s[10:11], v80, v134
v_cmpx_t_u16_e64 s[0:1], v46, s0
v_cmpx_t_u16_e64 xnack_mask, v60, s0
v_cmpx_t_u16_e64 s[0:1], v158, 0
v_cmpx_t_u16_sdwa vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u16_sdwa vcc, sext(v0), v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_t_u32_e32 vcc, s0, v0
v_cmpx_t_u32_e32 vcc, v0, v94
v_cmpx_t_u32_e32 vcc, 0x2c003c00, v128
v_cmpx_t_u32_e32 vcc, src_private_limit, v197
v_cmpx_t_u32_e32 vcc, exec_lo, v32
v_cmpx_t_u32_e32 vcc, ttmp0, v24
v_cmpx_t_u32_e64 s[0:1], v10, s0
v_cmpx_t_u32_e64 s[58:59], v152, v60
v_cmpx_t_u32_e64 s[0:1], s0, v58
v_cmpx_t_u32_sdwa vcc, v72, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u32_sdwa vcc, v0, sext(s59) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_t_u64_e32 vcc, v[133:134], v[243:244]
v_cmpx_t_u64_e32 vcc, s[0:1], v[0:1]
v_cmpx_t_u64_e32 vcc, 0x1f0c, v[156:157]
v_cmpx_t_u64_e32 vcc, ttmp[4:5], v[4:5]
v_cmpx_t_u64_e32 vcc, exec, v[128:129]
v_cmpx_t_u64_e64 s[0:1], s[0:1], v[76:77]
v_cmpx_t_u64_e64 s[14:15], v[158:159], v[58:59]
v_cmpx_t_u64_e64 s[0:1], v[64:65], s[0:1]
v_cmpx_tru_f16_e32 vcc, s0, v128
v_cmpx_tru_f16_e32 vcc, 0x55, v128
v_cmpx_tru_f16_e32 vcc, flat_scratch_lo, v128
v_cmpx_tru_f16_e32 vcc, v149, v4
v_cmpx_tru_f16_e32 vcc, flat_scratch_hi, v1
v_cmpx_tru_f16_e32 vcc, xnack_mask_lo, v14
v_cmpx_tru_f16_e64 s[0:1], s0, v68
v_cmpx_tru_f16_e64 s[0:1], v114, v110
v_cmpx_tru_f16_e64 s[0:1], v16, s0
v_cmpx_tru_f16_e64 s[0:1], v0, |src_shared_base|
v_cmpx_tru_f16_e64 s[4:5], |v0|, v30 clamp
v_cmpx_tru_f16_e64 s[0:1], v166, v20 clamp
v_cmpx_tru_f16_sdwa s[4:5], v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16_sdwa vcc, v0, -|ttmp6| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_tru_f16_sdwa vcc, v24, v57 src0_sel:BYTE_3 src1_sel:BYTE_2
v_cmpx_tru_f32_e32 vcc, s82, v144
v_cmpx_tru_f32_e32 vcc, 0x8037245, v177
v_cmpx_tru_f32_e32 vcc, v0, v56
v_cmpx_tru_f32_e32 vcc, ttmp4, v72
v_cmpx_tru_f32_e64 s[0:1], s12, v118
v_cmpx_tru_f32_e64 s[60:61], v40, s0 clamp
v_cmpx_tru_f32_e64 s[0:1], v58, v198 clamp
v_cmpx_tru_f32_e64 s[0:1], v104, v180
v_cmpx_tru_f32_e64 s[0:1], v166, s0
v_cmpx_tru_f32_e64 s[0:1], v196, 0
v_cmpx_tru_f32_sdwa vcc, |v83|, |v222| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_tru_f32_sdwa vcc, v0, |s60| src0_sel:BYTE_1 src1_sel:BYTE_2
v_cmpx_tru_f32_sdwa vcc, v229, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32_sdwa vcc, |v0|, -|v3| src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_tru_f32_sdwa vcc, v139, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f64_e32 vcc, s[32:33], v[186:187]
v_cmpx_tru_f64_e32 vcc, v[44:45], v[208:209]
v_cmpx_tru_f64_e32 vcc, 30, v[179:180]
v_cmpx_tru_f64_e32 vcc, ttmp[8:9], v[0:1]
v_cmpx_tru_f64_e32 vcc, -4, v[37:38]
v_cmpx_tru_f64_e32 vcc, src_private_limit, v[3:4]
v_cmpx_tru_f64_e64 s[28:29], v[42:43], v[186:187]
v_cmpx_tru_f64_e64 s[0:1], v[172:173], s[0:1]
v_cmpx_tru_f64_e64 s[28:29], src_vccz, v[102:103]
v_cmpx_tru_f64_e64 s[0:1], v[8:9], |v[54:55]|
v_cmpx_tru_f64_e64 flat_scratch, v[32:33], v[74:75]
v_cmpx_u_f16_e32 vcc, v14, v130
v_cmpx_u_f16_e32 vcc, s0, v128
v_cmpx_u_f16_e32 vcc, 0x2c00, v128
v_cmpx_u_f16_e32 vcc, -11, v130
v_cmpx_u_f16_e32 vcc, ttmp14, v131
v_cmpx_u_f16_e32 vcc, exec_lo, v128
v_cmpx_u_f16_e64 s[0:1], v54, v24
v_cmpx_u_f16_e64 s[70:71], s0, v36
v_cmpx_u_f16_e64 s[78:79], v112, s40
v_cmpx_u_f16_e64 s[0:1], s0, s0
v_cmpx_u_f16_e64 s[0:1], v114, |s0|
v_cmpx_u_f16_sdwa vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32_e32 vcc, 52, v128
v_cmpx_u_f32_e32 vcc, s0, v0
v_cmpx_u_f32_e32 vcc, v184, v22
v_cmpx_u_f32_e32 vcc, ttmp13, v100
v_cmpx_u_f32_e32 vcc, -1.0, v8
v_cmpx_u_f32_e32 vcc, 0.15915494, v140
v_cmpx_u_f32_e64 s[6:7], v106, 0
v_cmpx_u_f32_e64 s[0:1], v0, v68 clamp
v_cmpx_u_f32_e64 s[52:53], |v6|, |s0|
v_cmpx_u_f32_e64 s[0:1], v90, v198
v_cmpx_u_f32_e64 s[0:1], v154, s0
v_cmpx_u_f32_e64 s[0:1], v6, |s0| clamp
v_cmpx_u_f32_sdwa vcc, -v121, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa vcc, -|v0|, v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa ttmp[0:1], v1, -v209 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_u_f32_sdwa vcc, v124, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa vcc, |v56|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa vcc, v0, v5 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_u_f64_e32 vcc, s[0:1], v[132:133]
v_cmpx_u_f64_e32 vcc, v[35:36], v[191:192]
v_cmpx_u_f64_e32 vcc, -6, v[134:135]
v_cmpx_u_f64_e32 vcc, 0xe90000, v[0:1]
v_cmpx_u_f64_e32 vcc, flat_scratch, v[128:129]
v_cmpx_u_f64_e32 vcc, ttmp[6:7], v[0:1]
v_cmpx_u_f64_e64 s[0:1], -|v[18:19]|, -|s[0:1]|
v_cmpx_u_f64_e64 s[0:1], v[14:15], v[172:173]
v_cmpx_u_f64_e64 s[6:7], v[168:169], |v[22:23]|
v_cmpx_u_f64_e64 s[0:1], v[168:169], s[0:1]
v_cmpx_u_f64_e64 s[56:57], |v[118:119]|, |v[52:53]| clamp
v_cmpx_u_f64_e64 ttmp[8:9], v[52:53], v[8:9]
v_cndmask_b32_dpp v18, -v39, -|v138|, vcc quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cndmask_b32_dpp v143, v0, v0, vcc quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_dpp v173, -|v184|, -v128, vcc quad_perm:[3,2,0,0] row_mask:0x3 bank_mask:0xc
v_cndmask_b32_dpp v251, v68, v255, vcc quad_perm:[0,1,0,0] row_mask:0x6 bank_mask:0x0 bound_ctrl:1
v_cndmask_b32_dpp v125, |v8|, -v135, vcc quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0xd
v_cndmask_b32_dpp v216, v20, -v0, vcc quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cndmask_b32_e32 v62, 36, v0, vcc
v_cndmask_b32_e32 v77, v20, v176, vcc
v_cndmask_b32_e32 v157, -12, v0, vcc
v_cndmask_b32_e32 v165, -0.5, v128, vcc
v_cndmask_b32_e64 v56, |v132|, v192, s[0:1]
v_cndmask_b32_e64 v0, v0, -v112, s[0:1]
v_cndmask_b32_e64 v0, |v52|, |v60|, s[0:1]
v_cndmask_b32_e64 v0, v178, v14, s[0:1]
v_cndmask_b32_e64 v8, v40, |55|, s[0:1]
v_cndmask_b32_sdwa v36, v0, v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v50, v0, v16, vcc dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_1
v_cndmask_b32_sdwa v58, |v0|, v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_cndmask_b32_sdwa v73, v40, v247, vcc clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v191, v156, |v134|, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_cndmask_b32_sdwa v195, v0, v2, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_cos_f16_dpp v237, v52 quad_perm:[0,0,2,0] row_mask:0x3 bank_mask:0x3
v_cos_f16_dpp v227, v15 row_shl:4 row_mask:0x7 bank_mask:0x4
v_cos_f16_dpp v240, |v170| quad_perm:[1,2,1,1] row_mask:0x1 bank_mask:0x0
v_cos_f16_e32 v81, s0
v_cos_f16_e32 v119, v12
v_cos_f16_e32 v63, 0x7808
v_cos_f16_e64 v0, v156
v_cos_f16_e64 v48, s0
v_cos_f16_e64 v0, v76 div:2
v_cos_f16_e64 v0, s70 div:2
v_cos_f16_e64 v1, |v166| div:2
v_cos_f16_e64 v15, v140 mul:4
v_cos_f16_sdwa v110, -|v126| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cos_f32_dpp v157, v1 quad_perm:[2,1,1,1] row_mask:0x5 bank_mask:0x4
v_cos_f32_dpp v237, |v0| quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xe bound_ctrl:1
v_cos_f32_dpp v152, -v32 quad_perm:[2,0,2,2] row_mask:0x6 bank_mask:0xd bound_ctrl:1
v_cos_f32_dpp v120, -|v56| quad_perm:[2,2,0,0] row_mask:0x1 bank_mask:0x7
v_cos_f32_dpp v8, v98 quad_perm:[2,0,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cos_f32_e32 v44, s0
v_cos_f32_e32 v217, 0xe0028
v_cos_f32_e32 v126, v185
v_cos_f32_e32 v17, vcc_lo
v_cos_f32_e64 v0, v14
v_cos_f32_e64 v15, ttmp6 div:2
v_cos_f32_e64 v2, s0 div:2
v_cos_f32_e64 v0, v66 div:2
v_cos_f32_e64 v0, s0
v_cos_f32_e64 v150, |v74|
v_cos_f32_sdwa v249, v44 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cubeid_f32 v93, v72, v198, s0
v_cubeid_f32 v0, v162, v12, s41 div:2
v_cubeid_f32 v0, |v62|, |s0|, |s0| clamp
v_cubeid_f32 v0, v68, ttmp15, v174
v_cubeid_f32 v0, |src_lds_direct|, |s0|, |s0| clamp
v_cubeid_f32 v15, |v68|, |v162|, |64| clamp
v_cubema_f32 v120, v162, s0, s0
v_cubema_f32 v0, v64, s47, v148
v_cubema_f32 v8, v18, v112, s0
v_cubema_f32 v216, s0, s0, s0
v_cubema_f32 v50, 33, -|v26|, -v28 div:2
v_cubema_f32 v145, v4, v136, v38
v_cubesc_f32 v4, -v164, |v164|, v80 clamp mul:2
v_cubesc_f32 v13, v13, s0, s0
v_cubesc_f32 v187, v146, v192, s7
v_cubesc_f32 v12, |v196|, |v198|, |v32|
v_cubesc_f32 v42, s0, v68, s0
v_cubesc_f32 v195, v24, s0, s0 div:2
v_cubetc_f32 v14, v192, |v146|, |v80| clamp div:2
v_cubetc_f32 v0, v96, v88, v160
v_cubetc_f32 v0, v120, s0, |v198|
v_cubetc_f32 v48, v156, -s0, s0 div:2
v_cubetc_f32 v0, s40, v18, |v156|
v_cubetc_f32 v32, v22, v24, v32 div:2
v_cvt_f16_f32_dpp v74, v0 quad_perm:[2,1,1,1] row_mask:0xa bank_mask:0xe
v_cvt_f16_f32_dpp v129, -v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xf bound_ctrl:1
v_cvt_f16_f32_dpp v60, v11 row_shl:12 row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_dpp v118, |v12| quad_perm:[0,2,0,0] row_mask:0x1 bank_mask:0x4
v_cvt_f16_f32_dpp v124, -|v12| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f16_f32_e32 v239, s0
v_cvt_f16_f32_e32 v78, 0x6e778a
v_cvt_f16_f32_e32 v45, xnack_mask_lo
v_cvt_f16_f32_e32 v92, ttmp8
v_cvt_f16_f32_e32 v148, -11
v_cvt_f16_f32_e32 v16, v0
v_cvt_f16_f32_e64 v150, -v100 div:2
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v0, s12
v_cvt_f16_f32_e64 v0, v72
v_cvt_f16_f32_e64 v0, v64 div:2
v_cvt_f16_f32_e64 v0, -|s4| div:2
v_cvt_f16_f32_sdwa v189, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_f32_sdwa v31, -s52 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_3
v_cvt_f16_f32_sdwa v199, v36 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f16_i16_dpp v5, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_i16_dpp v147, v7 quad_perm:[1,0,2,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_cvt_f16_i16_dpp v105, v7 row_bcast:15 row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_cvt_f16_i16_e32 v39, s10
v_cvt_f16_i16_e32 v208, v237
v_cvt_f16_i16_e32 v107, 0x5200
v_cvt_f16_i16_e32 v238, vcc_lo
v_cvt_f16_i16_e64 v0, v102
v_cvt_f16_i16_e64 v82, v138 div:2
v_cvt_f16_i16_e64 v0, v44 clamp
v_cvt_f16_i16_e64 v32, s24
v_cvt_f16_i16_e64 v0, s64 div:2
v_cvt_f16_i16_sdwa v80, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_u16_dpp v140, v74 quad_perm:[3,1,3,0] row_mask:0x8 bank_mask:0x4
v_cvt_f16_u16_dpp v28, v0 wave_ror:1 row_mask:0x4 bank_mask:0x9
v_cvt_f16_u16_dpp v74, v104 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_cvt_f16_u16_e32 v46, s22
v_cvt_f16_u16_e32 v176, v20
v_cvt_f16_u16_e32 v186, ttmp6
v_cvt_f16_u16_e32 v214, xnack_mask_lo
v_cvt_f16_u16_e64 v0, s0
v_cvt_f16_u16_e64 v56, s56 clamp
v_cvt_f16_u16_e64 v0, v186
v_cvt_f16_u16_e64 v0, v168 div:2
v_cvt_f16_u16_e64 v13, s0 div:2
v_cvt_f16_u16_e64 v23, s0 mul:2
v_cvt_f16_u16_sdwa v4, v24 mul:4 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_f16_dpp v121, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_cvt_f32_f16_dpp v58, v32 quad_perm:[3,1,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1
v_cvt_f32_f16_e32 v196, v8
v_cvt_f32_f16_e32 v87, s0
v_cvt_f32_f16_e32 v13, 0x54ef
v_cvt_f32_f16_e32 v215, ttmp2
v_cvt_f32_f16_e64 v0, v6 mul:2
v_cvt_f32_f16_e64 v45, -4.0 div:2
v_cvt_f32_f16_e64 v126, v190
v_cvt_f32_f16_e64 v0, s0 div:2
v_cvt_f32_f16_e64 v10, 39
v_cvt_f32_f16_e64 v0, s9
v_cvt_f32_f16_sdwa v119, |v141| clamp mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_1
v_cvt_f32_f16_sdwa v165, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_f64_e32 v211, s[0:1]
v_cvt_f32_f64_e32 v41, 33
v_cvt_f32_f64_e32 v68, ttmp[6:7]
v_cvt_f32_f64_e32 v28, v[0:1]
v_cvt_f32_f64_e64 v0, v[160:161] div:2
v_cvt_f32_f64_e64 v0, v[106:107]
v_cvt_f32_f64_e64 v0, s[8:9]
v_cvt_f32_f64_e64 v159, -v[44:45] div:2
v_cvt_f32_f64_e64 v40, s[62:63] div:2
v_cvt_f32_f64_e64 v24, -v[152:153] mul:2
v_cvt_f32_i32_dpp v111, v114 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_i32_dpp v248, v0 wave_shr:1 row_mask:0x1 bank_mask:0xa
v_cvt_f32_i32_dpp v80, v5 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x0 bound_ctrl:1
v_cvt_f32_i32_e32 v141, v0
v_cvt_f32_i32_e32 v182, s0
v_cvt_f32_i32_e32 v202, 0xc900a700
v_cvt_f32_i32_e32 v32, src_scc
v_cvt_f32_i32_e32 v6, ttmp11
v_cvt_f32_i32_e64 v7, v30
v_cvt_f32_i32_e64 v45, v174 mul:4
v_cvt_f32_i32_e64 v156, v0 div:2
v_cvt_f32_i32_e64 v31, s10 div:2
v_cvt_f32_i32_e64 v48, 23
v_cvt_f32_i32_sdwa v147, sext(v86) dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2
v_cvt_f32_i32_sdwa v156, v70 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cvt_f32_i32_sdwa v217, v165 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v25, v183 mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
v_cvt_f32_u32_dpp v181, v108 quad_perm:[2,2,0,1] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_dpp v169, v6 quad_perm:[2,1,0,1] row_mask:0xb bank_mask:0xe bound_ctrl:1
v_cvt_f32_u32_dpp v226, v46 row_ror:10 row_mask:0x1 bank_mask:0x4
v_cvt_f32_u32_dpp v148, v4 row_shl:15 row_mask:0x0 bank_mask:0xc
v_cvt_f32_u32_dpp v175, v94 row_shr:13 row_mask:0x7 bank_mask:0xc bound_ctrl:1
v_cvt_f32_u32_e32 v154, s0
v_cvt_f32_u32_e32 v71, v84
v_cvt_f32_u32_e32 v95, ttmp3
v_cvt_f32_u32_e32 v5, 0xa10c000a
v_cvt_f32_u32_e32 v37, 0.15915494
v_cvt_f32_u32_e64 v0, s0 div:2
v_cvt_f32_u32_e64 v40, s0
v_cvt_f32_u32_e64 v4, s56 mul:2
v_cvt_f32_u32_e64 v48, v178
v_cvt_f32_u32_e64 v48, v0 div:2
v_cvt_f32_u32_e64 v109, v196 mul:2
v_cvt_f32_u32_sdwa v208, v94 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v86, v62 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f32_u32_sdwa v93, sext(v0) mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1
v_cvt_f32_ubyte0_dpp v244, v62 quad_perm:[0,1,1,0] row_mask:0x7 bank_mask:0x8
v_cvt_f32_ubyte0_dpp v30, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_ubyte0_e32 v106, s0
v_cvt_f32_ubyte0_e32 v227, v0
v_cvt_f32_ubyte0_e32 v216, ttmp6
v_cvt_f32_ubyte0_e32 v118, src_private_limit
v_cvt_f32_ubyte0_e32 v123, vcc_lo
v_cvt_f32_ubyte0_e32 v109, 0x1ced0057
v_cvt_f32_ubyte0_e64 v6, v76 div:2
v_cvt_f32_ubyte0_e64 v0, s0
v_cvt_f32_ubyte0_e64 v0, v40
v_cvt_f32_ubyte0_e64 v2, s0 mul:4
v_cvt_f32_ubyte0_sdwa v188, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte0_sdwa v127, sext(s11) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cvt_f32_ubyte1_dpp v142, v66 quad_perm:[0,3,2,0] row_mask:0x7 bank_mask:0x1
v_cvt_f32_ubyte1_dpp v138, v78 quad_perm:[3,2,0,0] row_mask:0x7 bank_mask:0x4 bound_ctrl:1
v_cvt_f32_ubyte1_e32 v241, -14
v_cvt_f32_ubyte1_e32 v204, v100
v_cvt_f32_ubyte1_e32 v190, s32
v_cvt_f32_ubyte1_e32 v153, 0xfb0e00
v_cvt_f32_ubyte1_e32 v145, src_lds_direct
v_cvt_f32_ubyte1_e32 v53, ttmp10
v_cvt_f32_ubyte1_e64 v0, v104
v_cvt_f32_ubyte1_e64 v116, v188 div:2
v_cvt_f32_ubyte1_e64 v0, s0
v_cvt_f32_ubyte1_e64 v149, v78 mul:2
v_cvt_f32_ubyte1_e64 v20, s0 mul:2
v_cvt_f32_ubyte1_e64 v0, s0 div:2
v_cvt_f32_ubyte1_sdwa v228, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte1_sdwa v135, v48 div:2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte1_sdwa v254, sext(v56) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f32_ubyte2_dpp v250, v14 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8
v_cvt_f32_ubyte2_e32 v103, v0
v_cvt_f32_ubyte2_e32 v112, s64
v_cvt_f32_ubyte2_e32 v64, 0x95000000
v_cvt_f32_ubyte2_e32 v91, ttmp11
v_cvt_f32_ubyte2_e64 v229, v0
v_cvt_f32_ubyte2_e64 v0, s0 div:2
v_cvt_f32_ubyte2_e64 v12, s34
v_cvt_f32_ubyte2_e64 v0, v22 div:2
v_cvt_f32_ubyte2_e64 v168, s40 mul:2
v_cvt_f32_ubyte2_sdwa v208, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte3_dpp v242, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte3_e32 v228, s28
v_cvt_f32_ubyte3_e32 v55, ttmp4
v_cvt_f32_ubyte3_e32 v71, -16
v_cvt_f32_ubyte3_e32 v7, 56
v_cvt_f32_ubyte3_e32 v15, 1.0
v_cvt_f32_ubyte3_e64 v0, s4
v_cvt_f32_ubyte3_e64 v0, s0 mul:4
v_cvt_f32_ubyte3_e64 v0, v52 mul:4
v_cvt_f32_ubyte3_e64 v0, v124
v_cvt_f32_ubyte3_e64 v56, s0 div:2
v_cvt_f32_ubyte3_e64 v0, v58 div:2
v_cvt_f32_ubyte3_sdwa v13, v0 mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_ubyte3_sdwa v204, v30 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_ubyte3_sdwa v29, v197 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f64_f32_dpp v[233:234], -v11 quad_perm:[0,2,0,1] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cvt_f64_f32_dpp v[183:184], v16 quad_perm:[3,0,1,1] row_mask:0x3 bank_mask:0x8
v_cvt_f64_f32_dpp v[176:177], |v0| quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f64_f32_dpp v[176:177], -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f64_f32_dpp v[210:211], v0 quad_perm:[0,1,0,0] row_mask:0xe bank_mask:0xf bound_ctrl:1
v_cvt_f64_f32_dpp v[177:178], |v43| quad_perm:[3,3,3,3] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_cvt_f64_f32_e32 v[163:164], s0
v_cvt_f64_f32_e32 v[127:128], xnack_mask_lo
v_cvt_f64_f32_e32 v[12:13], v245
v_cvt_f64_f32_e32 v[79:80], 0x2f6a2cb8
v_cvt_f64_f32_e32 v[180:181], ttmp14
v_cvt_f64_f32_e32 v[65:66], src_shared_base
v_cvt_f64_f32_e64 v[0:1], -v56 div:2
v_cvt_f64_f32_e64 v[0:1], s44
v_cvt_f64_f32_e64 v[0:1], v114 div:2
v_cvt_f64_f32_e64 v[0:1], v22
v_cvt_f64_f32_e64 v[142:143], |s3| clamp div:2
v_cvt_f64_f32_e64 v[122:123], v22 mul:2
v_cvt_f64_i32_dpp v[252:253], v0 quad_perm:[0,1,1,0] row_mask:0x7 bank_mask:0x2
v_cvt_f64_i32_dpp v[250:251], v0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1
v_cvt_f64_i32_dpp v[122:123], v0 row_shl:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f64_i32_e32 v[72:73], s4
v_cvt_f64_i32_e32 v[23:24], 0x346a000e
v_cvt_f64_i32_e32 v[55:56], v66
v_cvt_f64_i32_e32 v[50:51], vcc_lo
v_cvt_f64_i32_e32 v[87:88], -5
v_cvt_f64_i32_e32 v[239:240], -2.0
v_cvt_f64_i32_e64 v[0:1], v154
v_cvt_f64_i32_e64 v[32:33], v64 div:2
v_cvt_f64_i32_e64 v[0:1], s0
v_cvt_f64_u32_dpp v[223:224], v0 quad_perm:[3,0,0,3] row_mask:0x3 bank_mask:0xa
v_cvt_f64_u32_dpp v[55:56], v0 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x3 bound_ctrl:1
v_cvt_f64_u32_dpp v[127:128], v81 row_shl:3 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f64_u32_e32 v[21:22], 0x4200060
v_cvt_f64_u32_e32 v[215:216], s52
v_cvt_f64_u32_e32 v[184:185], ttmp13
v_cvt_f64_u32_e32 v[14:15], v0
v_cvt_f64_u32_e32 v[213:214], -2
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[0:1], v84 div:2
v_cvt_f64_u32_e64 v[69:70], v0 clamp
v_cvt_f64_u32_e64 v[63:64], v34
v_cvt_f64_u32_e64 v[193:194], v148 mul:2
v_cvt_f64_u32_e64 v[0:1], s0 div:2
v_cvt_flr_i32_f32_dpp v211, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_flr_i32_f32_dpp v65, -|v0| quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0xc
v_cvt_flr_i32_f32_e32 v157, s0
v_cvt_flr_i32_f32_e32 v192, v4
v_cvt_flr_i32_f32_e32 v38, 24
v_cvt_flr_i32_f32_e32 v2, ttmp3
v_cvt_flr_i32_f32_e64 v0, v10
v_cvt_flr_i32_f32_e64 v0, s0
v_cvt_flr_i32_f32_e64 v42, |m0|
v_cvt_i16_f16_dpp v138, v0 quad_perm:[1,0,3,1] row_mask:0x0 bank_mask:0x0
v_cvt_i16_f16_dpp v112, -|v24| quad_perm:[0,2,3,0] row_mask:0x7 bank_mask:0x8 bound_ctrl:1
v_cvt_i16_f16_dpp v104, v48 row_shr:13 row_mask:0x4 bank_mask:0x2 bound_ctrl:1
v_cvt_i16_f16_e32 v169, 0x6410
v_cvt_i16_f16_e32 v78, s86
v_cvt_i16_f16_e32 v181, v10
v_cvt_i16_f16_e32 v210, ttmp7
v_cvt_i16_f16_e32 v220, m0
v_cvt_i16_f16_e64 v0, v158
v_cvt_i16_f16_e64 v0, -v186
v_cvt_i16_f16_e64 v30, v166 div:2
v_cvt_i16_f16_e64 v0, s9
v_cvt_i16_f16_e64 v0, v158 mul:2
v_cvt_i16_f16_e64 v0, v34 clamp
v_cvt_i32_f32_dpp v197, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v121, v0 row_shl:10 row_mask:0x3 bank_mask:0xa bound_ctrl:1
v_cvt_i32_f32_dpp v45, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_i32_f32_dpp v237, v0 row_shr:2 row_mask:0x3 bank_mask:0x8
v_cvt_i32_f32_dpp v31, -|v0| quad_perm:[3,1,2,3] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v234, -|v158| quad_perm:[0,3,3,3] row_mask:0x5 bank_mask:0x8 bound_ctrl:1
v_cvt_i32_f32_e32 v163, s0
v_cvt_i32_f32_e32 v134, v40
v_cvt_i32_f32_e32 v212, 0x8d4e006e
v_cvt_i32_f32_e32 v12, -1
v_cvt_i32_f32_e32 v1, exec_hi
v_cvt_i32_f32_e64 v0, v64
v_cvt_i32_f32_e64 v0, v80 clamp
v_cvt_i32_f32_e64 v0, -v96 div:2
v_cvt_i32_f32_e64 v170, v0 div:2
v_cvt_i32_f32_e64 v92, s12
v_cvt_i32_f32_e64 v0, -v24 mul:2
v_cvt_i32_f32_sdwa v194, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i32_f32_sdwa v14, v7 clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_2
v_cvt_i32_f64_e32 v5, 0xde982c93
v_cvt_i32_f64_e32 v147, v[0:1]
v_cvt_i32_f64_e32 v236, s[0:1]
v_cvt_i32_f64_e64 v0, v[168:169]
v_cvt_i32_f64_e64 v44, vcc clamp
v_cvt_i32_f64_e64 v43, v[88:89] div:2
v_cvt_i32_f64_e64 v0, -16
v_cvt_i32_f64_e64 v8, |v[56:57]|
v_cvt_i32_f64_e64 v0, s[0:1] div:2
v_cvt_norm_i16_f16_dpp v8, -v226 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0xc
v_cvt_norm_i16_f16_dpp v192, v242 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_cvt_norm_i16_f16_dpp v116, v52 row_shl:14 row_mask:0x2 bank_mask:0xe
v_cvt_norm_i16_f16_dpp v162, -v8 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_norm_i16_f16_dpp v34, -|v0| quad_perm:[0,0,2,3] row_mask:0x0 bank_mask:0x0
v_cvt_norm_i16_f16_e32 v191, 0x5a1f
v_cvt_norm_i16_f16_e32 v126, s0
v_cvt_norm_i16_f16_e32 v24, v88
v_cvt_norm_i16_f16_e64 v88, v108
v_cvt_norm_i16_f16_e64 v28, s42
v_cvt_norm_i16_f16_e64 v0, v100 div:2
v_cvt_norm_i16_f16_e64 v0, -s0
v_cvt_norm_i16_f16_e64 v204, |v86|
v_cvt_norm_i16_f16_e64 v0, |v194| clamp div:2
v_cvt_norm_i16_f16_sdwa v159, v124 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_norm_u16_f16_dpp v95, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_norm_u16_f16_dpp v64, |v0| quad_perm:[0,1,1,1] row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_cvt_norm_u16_f16_dpp v171, v0 quad_perm:[0,0,3,3] row_mask:0x0 bank_mask:0x0
v_cvt_norm_u16_f16_e32 v109, v0
v_cvt_norm_u16_f16_e32 v21, s4
v_cvt_norm_u16_f16_e32 v30, src_shared_base
v_cvt_norm_u16_f16_e32 v116, 0x1672
v_cvt_norm_u16_f16_e64 v0, v174 div:2
v_cvt_norm_u16_f16_e64 v0, v196 clamp
v_cvt_norm_u16_f16_e64 v0, s32
v_cvt_norm_u16_f16_e64 v160, v156 mul:2
v_cvt_norm_u16_f16_e64 v9, |v52| clamp div:2
v_cvt_norm_u16_f16_e64 v108, v172
v_cvt_off_f32_i4_dpp v106, v155 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_off_f32_i4_dpp v147, v15 quad_perm:[0,2,0,0] row_mask:0x9 bank_mask:0x5 bound_ctrl:1
v_cvt_off_f32_i4_e32 v43, 0x1000
v_cvt_off_f32_i4_e32 v228, v3
v_cvt_off_f32_i4_e32 v233, s0
v_cvt_off_f32_i4_e32 v201, exec_lo
v_cvt_off_f32_i4_e32 v36, ttmp1
v_cvt_off_f32_i4_e64 v0, v156
v_cvt_off_f32_i4_e64 v117, v90 div:2
v_cvt_off_f32_i4_e64 v0, s0
v_cvt_off_f32_i4_e64 v0, s0 div:2
v_cvt_off_f32_i4_e64 v0, 11
v_cvt_off_f32_i4_sdwa v151, v96 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_off_f32_i4_sdwa v37, sext(v32) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_off_f32_i4_sdwa v232, v60 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_pk_i16_i32 v2, v40, v150
v_cvt_pk_i16_i32 v0, v198, s0
v_cvt_pk_i16_i32 v0, s0, v60
v_cvt_pk_u16_u32 v6, v140, s0
v_cvt_pk_u16_u32 v0, s0, v198
v_cvt_pk_u16_u32 v32, v188, v98
v_cvt_pk_u8_f32 v14, v72, v138, v182
v_cvt_pk_u8_f32 v0, v192, v176, s0
v_cvt_pk_u8_f32 v1, |v124|, v0, s0
v_cvt_pk_u8_f32 v0, v142, s0, v186
v_cvt_pk_u8_f32 v154, v196, v196, 63
v_cvt_pk_u8_f32 v0, s10, v148, v184
v_cvt_pkaccum_u8_f32 v0, v120, v178
v_cvt_pkaccum_u8_f32 v0, v12, s0
v_cvt_pkaccum_u8_f32 v0, s0, v106
v_cvt_pkaccum_u8_f32 v0, |v134|, v112
v_cvt_pknorm_i16_f16 v8, |v0|, |v10| op_sel:[1,0,0]
v_cvt_pknorm_i16_f16 v165, |v50|, v186 op_sel:[1,1,1]
v_cvt_pknorm_i16_f16 v0, v88, v42
v_cvt_pknorm_i16_f16 v0, |s0|, v1 op_sel:[1,1,1] clamp
v_cvt_pknorm_i16_f16 v205, v8, s0
v_cvt_pknorm_i16_f16 v20, v20, s54 op_sel:[1,0,0]
v_cvt_pknorm_i16_f32 v0, v88, v118
v_cvt_pknorm_i16_f32 v22, v2, s0
v_cvt_pknorm_i16_f32 v40, |v110|, v26
v_cvt_pknorm_i16_f32 v33, s0, s0
v_cvt_pknorm_i16_f32 v0, s11, v186
v_cvt_pknorm_i16_f32 v8, |v96|, v84 clamp
v_cvt_pknorm_u16_f16 v207, v176, v182 op_sel:[1,0,0]
v_cvt_pknorm_u16_f16 v98, v122, s0
v_cvt_pknorm_u16_f16 v20, v176, v164
v_cvt_pknorm_u16_f16 v190, s0, v24
v_cvt_pknorm_u16_f16 v0, s51, v156 op_sel:[1,0,0]
v_cvt_pknorm_u16_f16 v0, |v182|, |v154|
v_cvt_pknorm_u16_f32 v0, v213, s60
v_cvt_pknorm_u16_f32 v50, s0, s0
v_cvt_pknorm_u16_f32 v0, |v150|, |v0|
v_cvt_pknorm_u16_f32 v0, v60, v94
v_cvt_pknorm_u16_f32 v164, s0, v62
v_cvt_pknorm_u16_f32 v60, |s2|, v198
v_cvt_pkrtz_f16_f32 v0, v38, v30
v_cvt_pkrtz_f16_f32 v225, -v136, -|v70|
v_cvt_pkrtz_f16_f32 v0, -v130, -s0 clamp mul:4
v_cvt_pkrtz_f16_f32 v0, v178, s0
v_cvt_pkrtz_f16_f32 v44, s0, s0
v_cvt_pkrtz_f16_f32 v9, v62, v4 div:2
v_cvt_rpi_i32_f32_dpp v97, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v154, v15 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_dpp v135, |v0| quad_perm:[0,1,3,1] row_mask:0x5 bank_mask:0x4
v_cvt_rpi_i32_f32_dpp v100, v13 row_shl:10 row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_e32 v10, s9
v_cvt_rpi_i32_f32_e32 v57, 0xcc40e
v_cvt_rpi_i32_f32_e32 v140, ttmp13
v_cvt_rpi_i32_f32_e32 v233, -6
v_cvt_rpi_i32_f32_e32 v233, v0
v_cvt_rpi_i32_f32_e32 v169, -4.0
v_cvt_rpi_i32_f32_e64 v0, v144
v_cvt_rpi_i32_f32_e64 v0, v146 clamp
v_cvt_rpi_i32_f32_e64 v0, |v170| clamp
v_cvt_rpi_i32_f32_e64 v34, |v94|
v_cvt_rpi_i32_f32_e64 v89, ttmp0
v_cvt_rpi_i32_f32_sdwa v113, v0 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_rpi_i32_f32_sdwa v159, v24 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_rpi_i32_f32_sdwa v123, -|v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u16_f16_dpp v202, v3 row_shl:11 row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_cvt_u16_f16_dpp v31, v158 row_shl:12 row_mask:0x0 bank_mask:0xc
v_cvt_u16_f16_dpp v52, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v230, |v61| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v66, v155 quad_perm:[1,1,0,1] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_cvt_u16_f16_dpp v128, -|v70| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5
v_cvt_u16_f16_e32 v93, s0
v_cvt_u16_f16_e32 v151, v203
v_cvt_u16_f16_e32 v118, 0x4849
v_cvt_u16_f16_e32 v2, ttmp4
v_cvt_u16_f16_e64 v197, v86
v_cvt_u16_f16_e64 v0, v78 div:2
v_cvt_u16_f16_e64 v169, v64 mul:2
v_cvt_u16_f16_e64 v125, |s0| div:2
v_cvt_u16_f16_e64 v20, s60
v_cvt_u16_f16_e64 v114, -2.0
v_cvt_u16_f16_sdwa v163, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u16_f16_sdwa v59, v7 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_u32_f32_dpp v7, -|v40| quad_perm:[1,2,3,2] row_mask:0x0 bank_mask:0x4
v_cvt_u32_f32_dpp v229, -v231 row_shl:2 row_mask:0x3 bank_mask:0xf bound_ctrl:1
v_cvt_u32_f32_dpp v59, -|v16| quad_perm:[0,1,0,0] row_mask:0x6 bank_mask:0x2 bound_ctrl:1
v_cvt_u32_f32_dpp v172, -v233 quad_perm:[0,2,3,2] row_mask:0x0 bank_mask:0x0
v_cvt_u32_f32_dpp v151, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cvt_u32_f32_dpp v91, -v133 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cvt_u32_f32_e32 v153, s0
v_cvt_u32_f32_e32 v119, v0
v_cvt_u32_f32_e32 v80, 0x4e3a2001
v_cvt_u32_f32_e32 v219, ttmp15
v_cvt_u32_f32_e32 v175, -12
v_cvt_u32_f32_e32 v67, -2.0
v_cvt_u32_f32_e64 v48, -s4 mul:2
v_cvt_u32_f32_e64 v0, s80
v_cvt_u32_f32_e64 v18, v198
v_cvt_u32_f32_e64 v0, s0 div:2
v_cvt_u32_f32_e64 v0, v40 clamp
v_cvt_u32_f32_e64 v195, |v184|
v_cvt_u32_f32_sdwa v250, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v42, v145 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v186, -|s0| clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
v_cvt_u32_f32_sdwa v149, v39 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_u32_f64_e32 v188, 0x10320600
v_cvt_u32_f64_e32 v66, s[4:5]
v_cvt_u32_f64_e32 v9, v[1:2]
v_cvt_u32_f64_e32 v223, exec
v_cvt_u32_f64_e32 v229, ttmp[12:13]
v_cvt_u32_f64_e64 v199, v[50:51] div:2
v_cvt_u32_f64_e64 v0, v[94:95]
v_cvt_u32_f64_e64 v30, s[0:1]
v_cvt_u32_f64_e64 v0, 12 div:2
v_cvt_u32_f64_e64 v0, s[0:1] div:2
v_cvt_u32_f64_e64 v0, v[148:149] mul:2
v_div_fixup_f16 v40, v8, v172, s0 op_sel:[1,1,1,1] clamp div:2
v_div_fixup_f16 v220, v78, |s0|, |s0| op_sel:[0,0,1,0]
v_div_fixup_f16 v0, v58, v130, v18
v_div_fixup_f16 v64, v158, v194, -v20 op_sel:[1,1,1,0]
v_div_fixup_f16 v14, -v48, v8, |v174| op_sel:[1,0,0,0] div:2
v_div_fixup_f16 v0, |v124|, |v158|, |v111|
v_div_fixup_f32 v11, |v190|, |s3|, |v68|
v_div_fixup_f32 v0, v6, v10, s0 mul:2
v_div_fixup_f32 v0, -v78, v186, |s13| mul:2
v_div_fixup_f32 v22, v166, s0, v82
v_div_fixup_f32 v0, v136, v24, v25 mul:2
v_div_fixup_f32 v0, |v190|, -|s0|, s0 clamp div:2
v_div_fixup_f64 v[0:1], -v[48:49], v[164:165], v[2:3] mul:2
v_div_fixup_f64 v[0:1], v[132:133], v[92:93], v[100:101] mul:2
v_div_fixup_f64 v[172:173], v[54:55], v[92:93], s[0:1] clamp
v_div_fixup_f64 v[0:1], v[144:145], v[82:83], s[0:1] div:2
v_div_fixup_f64 v[0:1], v[158:159], v[50:51], s[0:1]
v_div_fixup_f64 v[56:57], s[0:1], v[154:155], |v[102:103]|
v_div_fixup_legacy_f16 v0, s6, v62, v80 div:2
v_div_fixup_legacy_f16 v0, v64, v0, s0 mul:2
v_div_fixup_legacy_f16 v0, s0, v86, s0
v_div_fixup_legacy_f16 v157, -v2, -|v154|, s0
v_div_fixup_legacy_f16 v36, v12, v194, v170
v_div_fixup_legacy_f16 v0, v168, s0, s0 div:2
v_div_fmas_f32 v89, v24, |v148|, v96 clamp mul:2
v_div_fmas_f32 v52, -|v40|, |v188|, -|v180| mul:4
v_div_fmas_f32 v0, v28, v112, |v56|
v_div_fmas_f32 v0, |v194|, |v194|, |v66|
v_div_fmas_f32 v1, v152, v198, v54 clamp
v_div_fmas_f32 v6, |v74|, v196, v38
v_div_fmas_f64 v[0:1], v[152:153], v[120:121], v[118:119]
v_div_fmas_f64 v[161:162], v[152:153], v[70:71], v[154:155] div:2
v_div_fmas_f64 v[40:41], v[102:103], v[142:143], |v[52:53]| div:2
v_div_fmas_f64 v[0:1], v[106:107], v[196:197], |v[18:19]|
v_div_scale_f32 v0, s[0:1], v22, s4, v86
v_div_scale_f32 v0, s[0:1], v92, v14, s0 div:2
v_div_scale_f32 v7, s[2:3], v182, v106, s0 mul:2
v_div_scale_f32 v115, s[56:57], v24, v72, v56 div:2
v_div_scale_f32 v15, ttmp[4:5], v0, v180, s0
v_div_scale_f32 v0, s[0:1], ttmp12, v136, v106 div:2
v_div_scale_f64 v[63:64], s[0:1], v[178:179], s[0:1], v[144:145] div:2
v_div_scale_f64 v[10:11], s[76:77], v[162:163], s[0:1], s[0:1]
v_div_scale_f64 v[36:37], s[0:1], v[134:135], v[144:145], v[20:21]
v_div_scale_f64 v[0:1], s[0:1], s[0:1], s[0:1], v[156:157]
v_div_scale_f64 v[2:3], s[32:33], s[0:1], v[158:159], v[154:155] div:2
v_div_scale_f64 v[0:1], s[0:1], v[70:71], v[114:115], s[0:1] div:2
v_exp_f16_dpp v168, v0 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_exp_f16_dpp v222, |v0| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xa
v_exp_f16_dpp v246, |v8| quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_exp_f16_e32 v173, 0x850
v_exp_f16_e32 v116, v0
v_exp_f16_e32 v47, s0
v_exp_f16_e32 v28, m0
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v52, v190
v_exp_f16_e64 v0, v42 div:2
v_exp_f16_e64 v0, -v24 clamp
v_exp_f16_e64 v0, s0 div:2
v_exp_f16_e64 v12, v194 clamp div:2
v_exp_f16_sdwa v77, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f16_sdwa v33, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f32_dpp v13, v14 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f32_dpp v219, |v96| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_exp_f32_e32 v166, v70
v_exp_f32_e32 v75, 0x5b21a9b7
v_exp_f32_e32 v183, s0
v_exp_f32_e32 v181, xnack_mask_lo
v_exp_f32_e32 v33, -0.5
v_exp_f32_e64 v0, s0 div:2
v_exp_f32_e64 v82, v110
v_exp_f32_e64 v0, v42 div:2
v_exp_f32_e64 v184, v50 mul:2
v_exp_f32_e64 v197, -s44 mul:4
v_exp_f32_e64 v0, 50 div:2
v_exp_f32_sdwa v252, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_legacy_f32_dpp v159, v4 quad_perm:[0,0,1,0] row_mask:0x4 bank_mask:0xb
v_exp_legacy_f32_dpp v15, |v20| quad_perm:[3,3,0,0] row_mask:0x4 bank_mask:0x6
v_exp_legacy_f32_e32 v240, 0x8408003c
v_exp_legacy_f32_e32 v37, v0
v_exp_legacy_f32_e32 v41, s36
v_exp_legacy_f32_e64 v100, |v38|
v_exp_legacy_f32_e64 v10, v102 clamp
v_exp_legacy_f32_e64 v0, v196
v_exp_legacy_f32_e64 v0, v16 div:2
v_exp_legacy_f32_e64 v56, -v154 div:2
v_exp_legacy_f32_e64 v6, s0
v_ffbh_i32_dpp v162, v116 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_ffbh_i32_dpp v147, v214 wave_shr:1 row_mask:0x8 bank_mask:0x7
v_ffbh_i32_dpp v158, v0 quad_perm:[0,1,1,2] row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_ffbh_i32_e32 v130, s10
v_ffbh_i32_e32 v59, v0
v_ffbh_i32_e32 v14, 0x26f42030
v_ffbh_i32_e32 v246, ttmp4
v_ffbh_i32_e32 v211, exec_hi
v_ffbh_i32_e64 v0, s0
v_ffbh_i32_e64 v124, v86
v_ffbh_i32_sdwa v121, v10 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0
v_ffbh_i32_sdwa v203, v52 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_ffbh_u32_dpp v251, v213 quad_perm:[2,1,3,1] row_mask:0x0 bank_mask:0x0
v_ffbh_u32_e32 v221, s0
v_ffbh_u32_e32 v191, v37
v_ffbh_u32_e32 v205, 0x2517a80f
v_ffbh_u32_e32 v107, -3
v_ffbh_u32_e64 v0, v106
v_ffbh_u32_e64 v0, s0
v_ffbh_u32_sdwa v144, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
v_ffbl_b32_dpp v209, v17 quad_perm:[0,0,0,0] row_mask:0xe bank_mask:0xd
v_ffbl_b32_dpp v169, v49 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_ffbl_b32_e32 v161, s28
v_ffbl_b32_e32 v55, v62
v_ffbl_b32_e32 v219, 5
v_ffbl_b32_e32 v25, ttmp8
v_ffbl_b32_e32 v15, src_vccz
v_ffbl_b32_e32 v3, exec_lo
v_ffbl_b32_e64 v16, v100
v_ffbl_b32_e64 v0, s0
v_ffbl_b32_sdwa v102, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_floor_f16_dpp v11, -v118 quad_perm:[0,2,0,0] row_mask:0xe bank_mask:0x8 bound_ctrl:1
v_floor_f16_dpp v157, v4 quad_perm:[1,0,1,3] row_mask:0x0 bank_mask:0x8
v_floor_f16_dpp v219, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f16_e32 v171, v10
v_floor_f16_e32 v65, src_shared_base
v_floor_f16_e32 v193, s0
v_floor_f16_e32 v40, 0xd600
v_floor_f16_e64 v0, v8
v_floor_f16_e64 v40, v132 div:2
v_floor_f16_e64 v0, s0
v_floor_f16_e64 v36, s0 div:2
v_floor_f16_e64 v44, |v88| clamp div:2
v_floor_f16_e64 v28, v150 clamp
v_floor_f16_sdwa v223, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_floor_f32_dpp v162, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_dpp v161, -|v94| quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_floor_f32_dpp v140, v9 row_ror:4 row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_floor_f32_dpp v214, -v0 quad_perm:[2,3,2,0] row_mask:0x0 bank_mask:0x0
v_floor_f32_e32 v32, 61
v_floor_f32_e32 v250, s0
v_floor_f32_e32 v155, v0
v_floor_f32_e32 v38, -2.0
v_floor_f32_e32 v149, ttmp5
v_floor_f32_e64 v0, v190
v_floor_f32_e64 v159, v80 div:2
v_floor_f32_e64 v218, -s5 mul:2
v_floor_f32_e64 v56, -v196 div:2
v_floor_f32_e64 v0, |v130|
v_floor_f32_e64 v0, s65
v_floor_f64_e32 v[92:93], ttmp[4:5]
v_floor_f64_e32 v[13:14], s[60:61]
v_floor_f64_e32 v[151:152], 0x20c0
v_floor_f64_e32 v[174:175], v[0:1]
v_floor_f64_e32 v[109:110], -2.0
v_floor_f64_e32 v[114:115], 0.5
v_floor_f64_e64 v[0:1], v[26:27] div:2
v_floor_f64_e64 v[0:1], v[126:127]
v_floor_f64_e64 v[141:142], s[0:1]
v_floor_f64_e64 v[9:10], v[86:87] mul:2
v_floor_f64_e64 v[12:13], -v[60:61]
v_floor_f64_e64 v[46:47], |v[22:23]| clamp
v_fma_f16 v8, v56, v56, v190
v_fma_f16 v55, v6, v180, s0
v_fma_f16 v60, s60, v58, |v75| op_sel:[1,1,1,1]
v_fma_f16 v36, v166, -v114, s0 div:2
v_fma_f16 v20, -v0, |v126|, |v26| op_sel:[0,0,0,1] clamp div:2
v_fma_f16 v0, v112, s0, s0
v_fma_f32 v0, |v140|, |v70|, |s0| clamp
v_fma_f32 v0, s0, v174, s0 div:2
v_fma_f32 v237, v88, s0, s0
v_fma_f32 v0, v22, v118, s0
v_fma_f32 v0, s0, 0, v4
v_fma_f32 v10, v0, |v82|, s0 div:2
v_fma_f64 v[0:1], v[8:9], s[2:3], |v[20:21]|
v_fma_f64 v[36:37], |s[0:1]|, |v[148:149]|, |v[122:123]|
v_fma_f64 v[188:189], |s[0:1]|, neg(40), s[0:1] div:2
v_fma_f64 v[0:1], v[180:181], s[0:1], v[114:115]
v_fma_f64 v[0:1], v[156:157], v[156:157], s[0:1]
v_fma_f64 v[0:1], s[62:63], v[158:159], v[192:193]
v_fma_legacy_f16 v0, v38, v172, v134
v_fma_legacy_f16 v6, -v32, v66, -|v86| clamp mul:2
v_fma_legacy_f16 v12, s0, s0, s0 div:2
v_fma_legacy_f16 v0, s0, s0, s0
v_fma_legacy_f16 v84, v54, v28, v192 div:2
v_fma_legacy_f16 v0, v126, v26, s0
v_fract_f16_dpp v99, v9 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_fract_f16_dpp v24, -v24 quad_perm:[2,3,3,1] row_mask:0xa bank_mask:0x3
v_fract_f16_e32 v209, 0xb900
v_fract_f16_e32 v83, s84
v_fract_f16_e32 v37, v1
v_fract_f16_e32 v107, -4.0
v_fract_f16_e32 v253, ttmp3
v_fract_f16_e64 v0, v178
v_fract_f16_e64 v94, |v92| div:2
v_fract_f16_e64 v158, s0 div:2
v_fract_f16_e64 v114, s36
v_fract_f16_e64 v0, v72 div:2
v_fract_f16_e64 v22, v66 clamp div:2
v_fract_f32_dpp v34, v12 quad_perm:[3,0,0,3] row_mask:0x0 bank_mask:0xc
v_fract_f32_dpp v170, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xe bound_ctrl:1
v_fract_f32_dpp v14, -v40 quad_perm:[1,0,3,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fract_f32_e32 v236, s32
v_fract_f32_e32 v71, xnack_mask_lo
v_fract_f32_e32 v157, 0xd8000412
v_fract_f32_e32 v122, v227
v_fract_f32_e64 v0, s0
v_fract_f32_e64 v0, v100
v_fract_f32_e64 v0, v102 div:2
v_fract_f32_e64 v0, v34 mul:2
v_fract_f32_e64 v100, -v0 mul:4
v_fract_f32_e64 v0, s0 div:2
v_fract_f32_sdwa v91, v0 clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_fract_f64_e32 v[195:196], src_private_base
v_fract_f64_e32 v[74:75], s[56:57]
v_fract_f64_e32 v[165:166], v[64:65]
v_fract_f64_e32 v[15:16], 0x3c0008
v_fract_f64_e32 v[26:27], ttmp[4:5]
v_fract_f64_e64 v[0:1], v[84:85]
v_fract_f64_e64 v[16:17], v[32:33] div:2
v_fract_f64_e64 v[0:1], s[0:1]
v_fract_f64_e64 v[124:125], s[0:1] div:2
v_fract_f64_e64 v[0:1], -v[36:37] div:2
v_fract_f64_e64 v[0:1], -s[0:1]
v_frexp_exp_i16_f16_dpp v170, |v163| quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x9 bound_ctrl:1
v_frexp_exp_i16_f16_dpp v132, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i16_f16_dpp v146, v56 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i16_f16_e32 v208, 0x5e0c
v_frexp_exp_i16_f16_e32 v122, v0
v_frexp_exp_i16_f16_e32 v185, s4
v_frexp_exp_i16_f16_e64 v0, v192 div:2
v_frexp_exp_i16_f16_e64 v0, s36
v_frexp_exp_i16_f16_e64 v0, v96
v_frexp_exp_i16_f16_e64 v27, v80 mul:4
v_frexp_exp_i16_f16_e64 v0, s0 div:2
v_frexp_exp_i16_f16_e64 v0, v22 clamp
v_frexp_exp_i32_f32_dpp v29, v32 quad_perm:[2,2,3,1] row_mask:0x9 bank_mask:0xa
v_frexp_exp_i32_f32_dpp v1, -|v24| quad_perm:[2,2,2,1] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_e32 v39, v4
v_frexp_exp_i32_f32_e32 v253, vcc_lo
v_frexp_exp_i32_f32_e32 v198, s4
v_frexp_exp_i32_f32_e32 v43, 0x70090005
v_frexp_exp_i32_f32_e32 v188, ttmp14
v_frexp_exp_i32_f32_e32 v231, -9
v_frexp_exp_i32_f32_e64 v96, v80
v_frexp_exp_i32_f32_e64 v0, s0
v_frexp_exp_i32_f64_e32 v139, v[61:62]
v_frexp_exp_i32_f64_e32 v107, s[84:85]
v_frexp_exp_i32_f64_e32 v131, 0x4030
v_frexp_exp_i32_f64_e64 v0, -v[154:155] mul:4
v_frexp_exp_i32_f64_e64 v92, v[180:181]
v_frexp_exp_i32_f64_e64 v20, s[0:1]
v_frexp_exp_i32_f64_e64 v0, v[96:97] div:2
v_frexp_exp_i32_f64_e64 v0, -v[146:147] div:2
v_frexp_exp_i32_f64_e64 v0, 48
v_frexp_mant_f16_dpp v234, v11 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f16_dpp v45, -|v40| quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_frexp_mant_f16_e32 v107, v0
v_frexp_mant_f16_e32 v240, 0xc04
v_frexp_mant_f16_e32 v43, s2
v_frexp_mant_f16_e64 v0, v2
v_frexp_mant_f16_e64 v12, s40
v_frexp_mant_f16_e64 v0, v34 div:2
v_frexp_mant_f16_e64 v0, s0 div:2
v_frexp_mant_f32_dpp v103, v26 quad_perm:[3,2,1,1] row_mask:0x0 bank_mask:0x9
v_frexp_mant_f32_dpp v183, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_frexp_mant_f32_dpp v126, -v0 quad_perm:[2,3,3,2] row_mask:0x2 bank_mask:0x8
v_frexp_mant_f32_e32 v75, 0x9e008376
v_frexp_mant_f32_e32 v49, v0
v_frexp_mant_f32_e32 v82, s70
v_frexp_mant_f32_e32 v169, src_private_limit
v_frexp_mant_f32_e32 v102, -3
v_frexp_mant_f32_e64 v0, v150
v_frexp_mant_f32_e64 v20, -v116 div:2
v_frexp_mant_f32_e64 v126, v152 mul:4
v_frexp_mant_f32_e64 v151, s6
v_frexp_mant_f32_e64 v0, -v106 mul:2
v_frexp_mant_f32_e64 v0, v152 div:2
v_frexp_mant_f32_sdwa v33, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_frexp_mant_f32_sdwa v227, -|v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_frexp_mant_f32_sdwa v157, v8 mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_frexp_mant_f64_e32 v[223:224], 0x1000c6b
v_frexp_mant_f64_e32 v[50:51], s[0:1]
v_frexp_mant_f64_e32 v[133:134], -6
v_frexp_mant_f64_e32 v[148:149], v[16:17]
v_frexp_mant_f64_e64 v[0:1], v[68:69] div:2
v_frexp_mant_f64_e64 v[8:9], |v[8:9]| mul:2
v_frexp_mant_f64_e64 v[0:1], s[0:1] div:2
v_frexp_mant_f64_e64 v[0:1], s[0:1]
v_frexp_mant_f64_e64 v[10:11], v[58:59]
v_frexp_mant_f64_e64 v[48:49], |v[92:93]| div:2
v_interp_mov_f32_e32 v80, p10, attr2.w
v_interp_mov_f32_e32 v200, p10, attr10.x
v_interp_mov_f32_e64 v0, p10, attr29.w
v_interp_p1_f32_e32 v37, v0, attr0.x
v_interp_p1_f32_e32 v146, v36, attr27.w
v_interp_p1_f32_e32 v204, v0, attr0.y
v_interp_p1_f32_e32 v113, v219, attr2.z
v_interp_p1_f32_e64 v0, v0, attr0.x div:2
v_interp_p1_f32_e64 v0, v144, attr16.x
v_interp_p1_f32_e64 v0, v196, attr26.z div:2
v_interp_p1ll_f16 v0, v42, attr0.x
v_interp_p1ll_f16 v0, v24, attr16.x high div:2
v_interp_p1ll_f16 v86, -|v76|, attr10.z high clamp mul:4
v_interp_p1ll_f16 v210, v128, attr2.w high div:2
v_interp_p1ll_f16 v24, v128, attr28.z high div:2
v_interp_p1ll_f16 v0, v56, attr24.y high
v_interp_p1lv_f16 v8, v32, attr6.w, v4 high
v_interp_p1lv_f16 v86, v100, attr0.x, v14
v_interp_p2_f16 v7, v10, attr0.x, v102
v_interp_p2_f16 v10, -v124, attr26.x, -|v120| high op_sel:[1,0,0,0]
v_interp_p2_f16 v58, v86, attr6.x, |v28| high op_sel:[0,0,0,1]
v_interp_p2_f16 v36, |v156|, attr14.x, |v6| high op_sel:[0,0,1,1]
v_interp_p2_f32_e32 v79, v187, attr0.x
v_interp_p2_f32_e32 v185, v0, attr2.y
v_interp_p2_f32_e32 v245, v114, attr19.z
v_interp_p2_f32_e64 v0, v10, attr0.x div:2
v_interp_p2_f32_e64 v0, v54, attr30.y div:2
v_interp_p2_legacy_f16 v0, v38, attr0.x, v72
v_interp_p2_legacy_f16 v0, v208, attr0.x, |v150|
v_ldexp_f16_dpp v137, |v15|, v192 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_ldexp_f16_dpp v190, v0, v41 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ldexp_f16_dpp v148, v94, v10 quad_perm:[2,3,1,0] row_mask:0xf bank_mask:0x9
v_ldexp_f16_dpp v27, |v34|, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 bound_ctrl:1
v_ldexp_f16_dpp v36, -v0, v0 quad_perm:[3,0,0,0] row_mask:0x2 bank_mask:0x4
v_ldexp_f16_dpp v92, v197, v43 row_shl:5 row_mask:0x2 bank_mask:0x3 bound_ctrl:1
v_ldexp_f16_e32 v66, v1, v149
v_ldexp_f16_e32 v148, s0, v128
v_ldexp_f16_e32 v9, 0xf68, v74
v_ldexp_f16_e32 v192, ttmp12, v142
v_ldexp_f16_e32 v40, m0, v128
v_ldexp_f16_e32 v79, src_shared_base, v144
v_ldexp_f16_e64 v0, v144, s6
v_ldexp_f16_e64 v4, |v30|, v124 clamp
v_ldexp_f16_e64 v7, v178, v32
v_ldexp_f16_e64 v0, v184, v132 div:2
v_ldexp_f16_e64 v0, |v24|, s6 div:2
v_ldexp_f16_e64 v8, v40, s0 clamp
v_ldexp_f16_sdwa v153, v0, v7 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
v_ldexp_f16_sdwa v50, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_0
v_ldexp_f16_sdwa v12, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v195, -v0, v128 mul:2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v16, v115, sext(s0) clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_ldexp_f16_sdwa v115, v8, v133 clamp dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_ldexp_f32 v0, v150, v22 div:2
v_ldexp_f32 v0, v172, v22 mul:4
v_ldexp_f32 v0, v60, v194
v_ldexp_f32 v64, v146, s0
v_ldexp_f32 v0, v88, flat_scratch_lo div:2
v_ldexp_f32 v11, |v0|, v0 clamp div:2
v_ldexp_f64 v[0:1], v[94:95], v190
v_ldexp_f64 v[1:2], v[140:141], v158 div:2
v_ldexp_f64 v[56:57], s[0:1], v116 div:2
v_ldexp_f64 v[0:1], s[36:37], v90
v_ldexp_f64 v[0:1], -|v[90:91]|, s0 div:2
v_ldexp_f64 v[145:146], -s[54:55], v44 mul:4
v_lerp_u8 v0, s0, v34, v172
v_lerp_u8 v0, v36, s0, v46
v_lerp_u8 v205, v64, v182, s0
v_lerp_u8 v15, v162, v166, v148
v_log_f16_dpp v113, -|v41| quad_perm:[1,2,2,1] row_mask:0x1 bank_mask:0xa
v_log_f16_dpp v89, v1 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f16_dpp v8, -v130 quad_perm:[0,3,1,1] row_mask:0xa bank_mask:0x4
v_log_f16_dpp v226, -|v16| quad_perm:[2,1,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_log_f16_dpp v97, |v30| quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0xb
v_log_f16_e32 v130, s0
v_log_f16_e32 v98, v56
v_log_f16_e64 v0, v166
v_log_f16_e64 v0, v36 mul:2
v_log_f16_e64 v12, -v80
v_log_f16_e64 v0, -v120 div:2
v_log_f16_e64 v221, v64 clamp
v_log_f16_e64 v9, v160 div:2
v_log_f32_dpp v61, v52 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x0
v_log_f32_dpp v142, |v0| quad_perm:[3,3,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_log_f32_dpp v220, -|v208| quad_perm:[1,0,0,0] row_mask:0xe bank_mask:0xe bound_ctrl:1
v_log_f32_dpp v50, -|v46| quad_perm:[2,2,1,0] row_mask:0x3 bank_mask:0x8
v_log_f32_e32 v148, s36
v_log_f32_e32 v73, 0xda00
v_log_f32_e32 v196, v98
v_log_f32_e32 v159, -14
v_log_f32_e64 v0, v72
v_log_f32_e64 v0, s2 div:2
v_log_f32_e64 v0, v64 div:2
v_log_f32_e64 v10, s0
v_log_f32_e64 v0, -v48 mul:4
v_log_f32_e64 v39, -v158 clamp mul:2
v_log_f32_sdwa v237, v29 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_log_f32_sdwa v77, v78 clamp div:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
v_log_f32_sdwa v245, v0 div:2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_log_legacy_f32_dpp v82, -|v126| quad_perm:[0,2,2,0] row_mask:0x1 bank_mask:0x2 bound_ctrl:1
v_log_legacy_f32_dpp v227, |v9| quad_perm:[2,2,3,3] row_mask:0xd bank_mask:0xa
v_log_legacy_f32_dpp v99, -v4 quad_perm:[2,1,2,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_log_legacy_f32_e32 v163, s0
v_log_legacy_f32_e32 v200, v219
v_log_legacy_f32_e32 v88, 53
v_log_legacy_f32_e32 v170, m0
v_log_legacy_f32_e64 v0, v124
v_log_legacy_f32_e64 v212, s70
v_log_legacy_f32_e64 v0, v84 div:2
v_log_legacy_f32_e64 v0, -|v150| div:2
v_log_legacy_f32_e64 v0, s11 clamp
v_log_legacy_f32_e64 v254, s0 div:2
v_lshl_add_u32 v5, v72, v90, s0
v_lshl_add_u32 v0, s0, v174, v112
v_lshl_add_u32 v0, v92, s0, s0
v_lshl_add_u32 v0, s0, v64, s0
v_lshl_add_u32 v0, v108, v54, v84
v_lshl_or_b32 v0, s0, v76, v0
v_lshl_or_b32 v0, v184, s0, v54
v_lshl_or_b32 v0, v126, v146, s0
v_lshl_or_b32 v0, v164, v124, v150
v_lshl_or_b32 v1, s14, 31, v120
v_lshl_or_b32 v0, s0, v154, s0
v_lshlrev_b16_dpp v108, v30, v112 quad_perm:[1,0,1,2] row_mask:0xd bank_mask:0x4
v_lshlrev_b16_dpp v46, v0, v5 row_shl:3 row_mask:0x0 bank_mask:0x0
v_lshlrev_b16_dpp v167, v137, v31 quad_perm:[0,1,2,1] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_lshlrev_b16_e32 v220, v142, v80
v_lshlrev_b16_e32 v175, s0, v229
v_lshlrev_b16_e32 v141, ttmp6, v147
v_lshlrev_b16_e32 v23, src_vccz, v128
v_lshlrev_b16_e32 v196, flat_scratch_lo, v170
v_lshlrev_b16_e64 v0, s0, s0
v_lshlrev_b16_e64 v14, v150, v160
v_lshlrev_b16_e64 v0, s0, v40
v_lshlrev_b16_e64 v0, v162, s0
v_lshlrev_b16_sdwa v174, v50, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v214, s52, v182 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v129, v0, sext(s0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_lshlrev_b16_sdwa v213, v0, v128 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v155, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v203, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_lshlrev_b32_dpp v150, v9, v196 row_shr:8 row_mask:0x3 bank_mask:0xd
v_lshlrev_b32_dpp v70, v4, v128 quad_perm:[0,1,0,0] row_mask:0x9 bank_mask:0x5
v_lshlrev_b32_dpp v251, v20, v128 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_lshlrev_b32_dpp v0, v0, v130 row_shl:2 row_mask:0x9 bank_mask:0xc
v_lshlrev_b32_dpp v241, v120, v128 row_shl:10 row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_lshlrev_b32_e32 v243, 0xe0b2c1c, v48
v_lshlrev_b32_e32 v183, s0, v128
v_lshlrev_b32_e32 v225, v24, v29
v_lshlrev_b32_e32 v241, -0.5, v0
v_lshlrev_b32_e32 v234, -7, v0
v_lshlrev_b32_e64 v120, v160, s0
v_lshlrev_b32_e64 v0, v34, v120
v_lshlrev_b32_e64 v26, s0, v46
v_lshlrev_b32_sdwa v206, sext(v48), v6 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v74, v9, sext(v5) dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v170, v28, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v33, v0, v128 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v164, v186, v128 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:DWORD
v_lshlrev_b32_sdwa v212, v117, v139 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b64 v[72:73], v56, v[164:165]
v_lshlrev_b64 v[42:43], v86, s[24:25]
v_lshlrev_b64 v[0:1], s0, v[104:105]
v_lshrrev_b16_dpp v31, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshrrev_b16_dpp v211, v0, v134 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshrrev_b16_e32 v12, v0, v66
v_lshrrev_b16_e32 v117, s0, v128
v_lshrrev_b16_e32 v130, 0xa28, v6
v_lshrrev_b16_e32 v125, ttmp8, v30
v_lshrrev_b16_e32 v251, -13, v20
v_lshrrev_b16_e64 v150, s1, v66
v_lshrrev_b16_e64 v183, v150, v17
v_lshrrev_b16_e64 v24, 51, v138
v_lshrrev_b16_e64 v0, v124, s0
v_lshrrev_b16_e64 v28, v52, m0
v_lshrrev_b16_e64 v0, xnack_mask_hi, v188
v_lshrrev_b16_sdwa v172, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v29, v74, v12 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v170, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v60, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_lshrrev_b16_sdwa v112, v5, v118 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v82, v0, v26 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_dpp v94, v0, v0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x2
v_lshrrev_b32_dpp v5, v255, v181 quad_perm:[0,2,3,3] row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_lshrrev_b32_dpp v55, v16, v20 row_shl:15 row_mask:0x0 bank_mask:0x0
v_lshrrev_b32_dpp v160, v155, v202 wave_rol:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
v_lshrrev_b32_dpp v119, v7, v208 row_shl:6 row_mask:0xa bank_mask:0x4 bound_ctrl:1
v_lshrrev_b32_e32 v58, v0, v149
v_lshrrev_b32_e32 v204, s56, v21
v_lshrrev_b32_e32 v26, src_private_limit, v35
v_lshrrev_b32_e32 v90, 0x180000, v14
v_lshrrev_b32_e32 v217, ttmp12, v44
v_lshrrev_b32_e32 v252, flat_scratch_lo, v128
v_lshrrev_b32_e64 v8, s0, s0
v_lshrrev_b32_e64 v0, v22, s0
v_lshrrev_b32_e64 v0, v170, v128
v_lshrrev_b32_e64 v0, s0, v116
v_lshrrev_b32_sdwa v77, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v52, v0, sext(v235) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_lshrrev_b32_sdwa v167, v11, sext(v171) clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v221, sext(v0), v230 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_lshrrev_b64 v[0:1], v128, v[84:85]
v_lshrrev_b64 v[0:1], v144, s[0:1]
v_lshrrev_b64 v[0:1], s20, v[52:53]
v_mac_f16_dpp v90, v213, v4 quad_perm:[0,0,2,1] row_mask:0x0 bank_mask:0x0
v_mac_f16_dpp v113, v0, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f16_dpp v52, -v232, -v135 quad_perm:[2,0,0,1] row_mask:0x0 bank_mask:0xe
v_mac_f16_dpp v252, |v15|, v0 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_mac_f16_dpp v51, v4, -v230 quad_perm:[2,2,0,0] row_mask:0x6 bank_mask:0x1
v_mac_f16_dpp v88, |v0|, v27 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mac_f16_e32 v84, s85, v29
v_mac_f16_e32 v109, 0x4a7a, v8
v_mac_f16_e32 v217, m0, v22
v_mac_f16_e32 v254, v0, v130
v_mac_f16_e32 v33, ttmp10, v59
v_mac_f16_e64 v30, s12, |v124| div:2
v_mac_f16_e64 v0, xnack_mask_lo, v194
v_mac_f16_e64 v0, v92, v84 div:2
v_mac_f16_e64 v0, v90, s0 div:2
v_mac_f16_e64 v0, v66, s0
v_mac_f16_e64 v0, s0, s0
v_mac_f32_dpp v19, v156, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mac_f32_dpp v119, |v69|, -|v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mac_f32_dpp v173, |v29|, -v33 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x7
v_mac_f32_dpp v207, |v0|, v128 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f32_dpp v99, -v223, v119 quad_perm:[2,3,1,1] row_mask:0x9 bank_mask:0x7
v_mac_f32_dpp v229, -|v62|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f32_e32 v97, 0x9ccc5e, v194
v_mac_f32_e32 v129, s0, v9
v_mac_f32_e32 v10, v0, v176
v_mac_f32_e32 v48, exec_lo, v134
v_mac_f32_e32 v208, src_private_base, v28
v_mac_f32_e64 v6, v172, s4
v_mac_f32_e64 v112, |v162|, |v90| clamp
v_mac_f32_e64 v0, |s10|, |v128|
v_mac_f32_e64 v72, |v54|, v98
v_mac_f32_e64 v14, v150, v146 div:2
v_mac_f32_e64 v0, s0, v78 div:2
v_mad_f16 v0, s0, s0, s0
v_mad_f16 v0, s0, v144, s0
v_mad_f16 v0, v88, v38, v54
v_mad_f16 v0, v74, s0, s0
v_mad_f16 v0, -v76, |v190|, v114 op_sel:[0,0,1,1] mul:2
v_mad_f16 v0, v48, v28, s0
v_mad_f32 v2, v0, v66, s0
v_mad_f32 v0, v164, s0, v104
v_mad_f32 v0, v76, v144, |s0| div:2
v_mad_f32 v0, s0, v184, v134 div:2
v_mad_f32 v213, v178, v78, s0 div:2
v_mad_f32 v0, s0, v136, |s0| div:2
v_mad_i16 v0, s0, v144, s0
v_mad_i16 v64, v176, v102, v163
v_mad_i16 v16, v2, v114, s0
v_mad_i16 v6, v118, s0, s0
v_mad_i16 v89, s0, s0, s0
v_mad_i32_i16 v0, s0, s0, v66
v_mad_i32_i16 v0, v138, v0, v172
v_mad_i32_i16 v0, s0, v6, s0
v_mad_i32_i16 v0, s0, v118, v72
v_mad_i32_i16 v24, v18, s0, s0
v_mad_i32_i24 v0, s0, s0, s0
v_mad_i32_i24 v0, v48, s0, s0
v_mad_i32_i24 v0, s0, v20, s0
v_mad_i32_i24 v0, v148, v110, v158
v_mad_i32_i24 v235, v186, v54, v188 clamp
v_mad_i32_i24 v0, v186, v82, s15
v_mad_i64_i32 v[0:1], s[0:1], v0, v112, s[0:1]
v_mad_i64_i32 v[0:1], s[0:1], s0, v164, v[96:97]
v_mad_i64_i32 v[40:41], s[14:15], v170, v80, v[130:131]
v_mad_legacy_f16 v40, -v0, s53, v168
v_mad_legacy_f16 v0, s0, |v128|, s0 div:2
v_mad_legacy_f16 v12, v82, -v4, -|v184| mul:4
v_mad_legacy_f16 v0, v118, v68, s0
v_mad_legacy_f16 v8, s20, |v180|, v88 div:2
v_mad_legacy_f16 v124, v60, v46, v0
v_mad_legacy_f32 v138, vcc_lo, |v0|, |v12| div:2
v_mad_legacy_f32 v0, xnack_mask_lo, v100, v72
v_mad_legacy_f32 v0, |s0|, -v84, |s0| clamp div:2
v_mad_legacy_f32 v102, v136, v32, s0
v_mad_legacy_f32 v0, v90, 6, v102 div:2
v_mad_legacy_f32 v0, s0, |v82|, |s0|
v_mad_legacy_i16 v179, v112, v96, v22
v_mad_legacy_i16 v0, s0, v106, s0
v_mad_legacy_i16 v5, v36, s0, s0
v_mad_legacy_i16 v13, s0, s0, s0
v_mad_legacy_i16 v155, s0, v136, v192
v_mad_legacy_i16 v0, 41, v66, v128
v_mad_legacy_u16 v235, v106, v194, v62
v_mad_legacy_u16 v211, s0, v30, v140
v_mad_legacy_u16 v0, v192, v74, s0
v_mad_legacy_u16 v0, v42, s0, s0
v_mad_legacy_u16 v0, v154, s6, v10
v_mad_legacy_u16 v0, s0, s0, s0
v_mad_mix_f32 v0, v58, v48, s0
v_mad_mix_f32 v0, v26, s0, v148
v_mad_mix_f32 v7, v116, s0, s0 op_sel_hi:[1,1,0]
v_mad_mix_f32 v12, s0, s0, s0 op_sel_hi:[1,1,0]
v_mad_mix_f32 v0, v56, -s0, v98 op_sel_hi:[1,1,0]
v_mad_mix_f32 v0, v2, s0, s0
v_mad_mixhi_f16 v124, s0, v128, s0
v_mad_mixhi_f16 v0, v164, |v118|, s0 op_sel:[1,1,0] clamp
v_mad_mixhi_f16 v0, |v38|, -|v44|, -v128 op_sel:[1,0,0] op_sel_hi:[0,1,0]
v_mad_mixhi_f16 v126, s66, v150, v194
v_mad_mixhi_f16 v114, v4, v122, v66
v_mad_mixhi_f16 v4, s16, v197, |v48| op_sel:[0,1,1] op_sel_hi:[1,1,0]
v_mad_mixlo_f16 v99, s4, v40, v132
v_mad_mixlo_f16 v48, |v4|, neg(0), v134 op_sel:[1,0,0]
v_mad_mixlo_f16 v26, v18, v122, v78 op_sel:[0,1,1]
v_mad_mixlo_f16 v0, -s0, s0, s0 op_sel:[1,0,1] op_sel_hi:[0,1,0]
v_mad_mixlo_f16 v236, v162, v98, v166 op_sel_hi:[1,1,0]
v_mad_mixlo_f16 v2, |s0|, s0, v128 op_sel:[0,1,1] op_sel_hi:[0,0,1]
v_mad_u16 v14, v198, s0, s0
v_mad_u16 v0, v152, s0, s0 op_sel:[1,0,0,0]
v_mad_u16 v0, v10, v168, s0
v_mad_u16 v0, v192, vcc_lo, v178 op_sel:[1,1,1,0]
v_mad_u16 v0, v14, v46, v168 op_sel:[1,0,0,0]
v_mad_u16 v0, s0, s0, s0
v_mad_u32_u16 v15, v164, s0, s0
v_mad_u32_u16 v0, s0, v138, s0
v_mad_u32_u16 v64, s0, v76, v66 op_sel:[1,1,0,1]
v_mad_u32_u16 v0, s0, s0, s0
v_mad_u32_u16 v0, v190, v8, s0
v_mad_u32_u16 v7, s8, v50, v131 op_sel:[1,1,0,1] clamp
v_mad_u32_u24 v15, v42, v46, v16
v_mad_u32_u24 v0, v28, v170, s0
v_mad_u32_u24 v0, v82, s0, s0
v_mad_u32_u24 v215, v0, s0, v36
v_mad_u32_u24 v0, s0, v6, s0
v_mad_u64_u32 v[0:1], ttmp[6:7], v82, v24, s[0:1]
v_mad_u64_u32 v[198:199], s[0:1], v26, v62, s[0:1]
v_mad_u64_u32 v[0:1], s[0:1], v186, v166, v[76:77]
v_mad_u64_u32 v[0:1], s[0:1], v124, s2, v[24:25]
v_mad_u64_u32 v[0:1], s[0:1], s0, v30, v[192:193]
v_madak_f16 v58, v0, v128, 0x0
v_madak_f16 v104, -16, v0, 0x0
v_madak_f32 v178, 0x18000000, v128, 0x18000000
v_madak_f32 v48, v42, v27, 0x6834
v_madak_f32 v121, -8, v0, 0x0
v_madmk_f32 v6, v238, 0x8a7dd, v43
v_madmk_f32 v221, 0x2a70, 0x2a70, v0
v_madmk_f32 v5, -0.5, 0xa48aa7, v56
v_madmk_f32 v88, -5, 0x180000ed, v99
v_madmk_f32 v41, 1.0, 0xd, v0
v_max3_f16 v4, v108, v136, s0 op_sel:[1,1,1,1]
v_max3_f16 v56, |v164|, v158, s0 clamp
v_max3_f16 v0, v10, s0, v74 div:2
v_max3_f16 v0, v66, s0, v96
v_max3_f16 v0, s0, v74, s0
v_max3_f16 v0, |s0|, |v128|, s0 op_sel:[1,1,0,1] div:2
v_max3_f32 v0, v50, v10, v166
v_max3_f32 v98, v80, |s0|, s0 div:2
v_max3_f32 v0, |v164|, |v184|, s0 div:2
v_max3_f32 v48, v130, s0, s0
v_max3_f32 v0, |v78|, v182, |v167|
v_max3_f32 v0, -v118, s0, s0 div:2
v_max3_i16 v0, s6, v18, v186
v_max3_i16 v0, v138, v160, s0
v_max3_i16 v0, v60, s0, s0
v_max3_i16 v0, s0, v184, s0
v_max3_i16 v0, s0, s0, v40
v_max3_i16 v0, 34, v106, v98
v_max3_i32 v13, s0, v46, s0
v_max3_i32 v0, v178, v122, v30
v_max3_i32 v4, v2, v50, s0
v_max3_i32 v30, v130, s0, v106
v_max3_i32 v52, v72, s0, s0
v_max3_u16 v0, v144, v26, s0 op_sel:[0,0,0,1]
v_max3_u16 v139, v38, 46, v108 op_sel:[1,0,1,0]
v_max3_u16 v44, v58, v192, v128
v_max3_u16 v0, v60, s0, s0
v_max3_u16 v84, v66, s0, v126
v_max3_u16 v119, s0, v154, v100
v_max3_u32 v0, v72, s0, s0
v_max3_u32 v7, v24, s63, v48
v_max3_u32 v0, v90, v162, v106
v_max3_u32 v0, v164, v86, s25
v_max3_u32 v0, s0, s0, s0
v_max3_u32 v139, 39, s6, v136
v_max_f16_dpp v159, -|v44|, v18 quad_perm:[1,0,0,0] row_mask:0x5 bank_mask:0xf bound_ctrl:1
v_max_f16_dpp v5, -v176, v0 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0x9
v_max_f16_dpp v67, v0, v151 quad_perm:[2,3,0,0] row_mask:0xa bank_mask:0x5 bound_ctrl:1
v_max_f16_dpp v181, -v93, |v158| quad_perm:[2,1,0,0] row_mask:0x9 bank_mask:0x4 bound_ctrl:1
v_max_f16_dpp v8, v0, v128 quad_perm:[1,1,0,0] row_mask:0x2 bank_mask:0x4
v_max_f16_dpp v243, v0, -v132 quad_perm:[0,1,2,0] row_mask:0x6 bank_mask:0x5 bound_ctrl:1
v_max_f16_e32 v35, v15, v113
v_max_f16_e32 v93, s0, v64
v_max_f16_e32 v109, vcc_lo, v136
v_max_f16_e32 v174, 0xff24, v12
v_max_f16_e32 v137, -4.0, v63
v_max_f16_e32 v147, ttmp1, v128
v_max_f16_e64 v0, s0, v116
v_max_f16_e64 v0, v176, v138 mul:2
v_max_f16_e64 v0, v82, s0
v_max_f16_e64 v219, v54, v118 div:2
v_max_f16_e64 v13, v108, s2 div:2
v_max_f16_e64 v141, s0, |v64|
v_max_f16_sdwa v143, v120, v50 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v51, v0, v44 mul:2 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v218, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v77, v248, |v133| clamp dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_1
v_max_f16_sdwa v113, v14, |v128| dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v160, v42, v128 div:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_dpp v134, -|v64|, -v5 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_max_f32_dpp v234, |v12|, v128 quad_perm:[3,1,2,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_max_f32_dpp v167, -v24, v0 quad_perm:[1,2,0,0] row_mask:0x1 bank_mask:0xa
v_max_f32_dpp v231, v0, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_f32_dpp v111, -|v15|, v156 quad_perm:[0,3,3,1] row_mask:0xf bank_mask:0x3
v_max_f32_dpp v230, -|v115|, -v128 quad_perm:[1,1,0,0] row_mask:0x3 bank_mask:0xb bound_ctrl:1
v_max_f32_e32 v1, s0, v0
v_max_f32_e32 v110, 0x10000000, v129
v_max_f32_e32 v98, v0, v233
v_max_f32_e32 v48, -1.0, v154
v_max_f32_e32 v23, -15, v128
v_max_f32_e64 v51, -v130, -v12
v_max_f32_e64 v0, s24, v132
v_max_f32_e64 v232, v2, |exec_lo| clamp div:2
v_max_f32_e64 v0, v118, v88
v_max_f32_e64 v0, v28, v116 mul:2
v_max_f32_e64 v5, s75, |v182| div:2
v_max_f32_sdwa v131, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v138, v0, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_max_f32_sdwa v176, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v182, v0, -|26| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_f32_sdwa v16, -v0, |0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
v_max_f32_sdwa v162, v6, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_f64 v[201:202], v[138:139], s[22:23]
v_max_f64 v[0:1], v[44:45], v[114:115]
v_max_f64 v[0:1], s[0:1], v[174:175] div:2
v_max_f64 v[128:129], s[0:1], v[0:1]
v_max_f64 v[0:1], v[158:159], v[160:161] div:2
v_max_f64 v[0:1], v[98:99], -s[0:1] mul:2
v_max_i16_dpp v7, v120, v154 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i16_dpp v163, v0, v6 quad_perm:[3,2,3,1] row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_max_i16_dpp v139, v16, v120 row_shl:11 row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_max_i16_dpp v189, v0, v128 row_ror:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_i16_e32 v245, ttmp4, v128
v_max_i16_e32 v246, s0, v55
v_max_i16_e32 v221, v0, v235
v_max_i16_e32 v25, src_scc, v128
v_max_i16_e32 v48, xnack_mask_lo, v60
v_max_i16_e64 v0, v92, s0
v_max_i16_e64 v83, v156, v112
v_max_i16_e64 v0, s0, s0
v_max_i16_e64 v0, s84, v74
v_max_i16_e64 v178, v126, 0
v_max_i16_sdwa v127, sext(v103), v138 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
v_max_i16_sdwa v234, v0, v48 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v223, v0, v25 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v179, sext(v0), sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_2
v_max_i16_sdwa v92, v15, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_max_i32_dpp v20, v6, v0 quad_perm:[2,0,3,0] row_mask:0x6 bank_mask:0xb bound_ctrl:1
v_max_i32_dpp v172, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v33, v12, v9 row_shl:8 row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v152, v0, v223 wave_shl:1 row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v112, v0, v221 row_shl:5 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_i32_e32 v37, 0x300b08b9, v59
v_max_i32_e32 v93, v7, v130
v_max_i32_e32 v41, s0, v76
v_max_i32_e32 v73, src_shared_limit, v31
v_max_i32_e32 v142, ttmp12, v128
v_max_i32_e64 v0, s0, v186
v_max_i32_e64 v124, v14, v180
v_max_i32_e64 v28, v90, s0
v_max_i32_e64 v227, vcc_lo, v60
v_max_i32_sdwa v181, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v6, sext(v20), sext(v129) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
v_max_i32_sdwa v70, v12, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_max_i32_sdwa v40, sext(v78), v138 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_max_u16_dpp v49, v0, v128 quad_perm:[3,0,2,1] row_mask:0x7 bank_mask:0xa
v_max_u16_dpp v11, v7, v250 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2 bound_ctrl:1
v_max_u16_dpp v65, v74, v128 row_shr:4 row_mask:0xd bank_mask:0x7 bound_ctrl:1
v_max_u16_e32 v59, s32, v56
v_max_u16_e32 v30, -5, v136
v_max_u16_e32 v244, v52, v51
v_max_u16_e32 v218, 0x692e, v232
v_max_u16_e32 v41, exec_lo, v133
v_max_u16_e64 v0, v144, s0
v_max_u16_e64 v0, s0, s0
v_max_u16_e64 v0, v14, v104
v_max_u16_e64 v0, s0, v128
v_max_u16_sdwa v196, v246, sext(v154) dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v212, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v155, v36, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_u16_sdwa v51, v114, sext(v105) dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_max_u16_sdwa v157, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v176, sext(v24), v153 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_2
v_max_u32_dpp v204, v0, v128 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v231, v0, v168 quad_perm:[0,0,1,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_max_u32_dpp v14, v12, v34 row_shl:8 row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v203, v74, v169 row_shl:10 row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_max_u32_e32 v42, s0, v181
v_max_u32_e32 v0, v24, v130
v_max_u32_e32 v58, m0, v130
v_max_u32_e32 v253, 0xf323c08, v6
v_max_u32_e32 v220, xnack_mask_hi, v132
v_max_u32_e64 v0, v18, s57
v_max_u32_e64 v0, v156, v142
v_max_u32_e64 v0, s0, s0
v_max_u32_e64 v0, s88, v174
v_max_u32_sdwa v177, v124, v24 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_sdwa v0, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_max_u32_sdwa v167, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_max_u32_sdwa v39, sext(v60), v94 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_max_u32_sdwa v47, v154, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_sdwa v254, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mbcnt_hi_u32_b32 v154, v136, v72
v_mbcnt_hi_u32_b32 v0, s0, v104
v_mbcnt_hi_u32_b32 v0, v42, s0
v_mbcnt_lo_u32_b32 v0, v68, v178
v_mbcnt_lo_u32_b32 v3, v120, s1
v_mbcnt_lo_u32_b32 v0, s0, s0
v_mbcnt_lo_u32_b32 v0, s0, v118
v_med3_f16 v148, v120, s0, s0
v_med3_f16 v126, v92, v68, s100
v_med3_f16 v0, v148, v128, |v154| op_sel:[0,1,1,0] div:2
v_med3_f16 v0, -v132, s0, s0 div:2
v_med3_f16 v0, v50, s0, v144
v_med3_f16 v77, |v186|, |v134|, v78 mul:2
v_med3_f32 v0, v154, v146, s0
v_med3_f32 v14, |v66|, v0, |s0| clamp
v_med3_f32 v0, v142, |s0|, s0
v_med3_f32 v0, s0, v174, s0
v_med3_f32 v18, v10, |s0|, v92 mul:2
v_med3_f32 v0, v168, v92, v126
v_med3_i16 v183, v176, s0, v2
v_med3_i16 v0, v12, v42, s0
v_med3_i16 v16, v0, v58, v156
v_med3_i16 v0, s0, s0, s0
v_med3_i16 v128, s0, v74, v130
v_med3_i32 v0, s0, v112, v74
v_med3_i32 v20, v114, s0, s0
v_med3_i32 v175, v100, v158, v194
v_med3_i32 v0, v24, v124, s0
v_med3_u16 v119, v76, v80, s0
v_med3_u16 v245, s0, v100, v192 op_sel:[1,0,0,0]
v_med3_u16 v0, s0, v162, s0
v_med3_u16 v170, v50, s0, s0
v_med3_u16 v217, v98, v8, s0 op_sel:[0,0,0,1]
v_med3_u16 v48, v40, s0, s0 op_sel:[1,1,0,0]
v_med3_u32 v29, s0, v180, s0
v_med3_u32 v0, v66, v50, v198
v_med3_u32 v0, v134, v168, s0
v_min3_f16 v0, v140, v64, s0 div:2
v_min3_f16 v0, s13, v94, v90
v_min3_f16 v0, |v56|, |s0|, |s0| op_sel:[0,0,1,1]
v_min3_f16 v0, v82, v112, |s0| op_sel:[1,1,1,1]
v_min3_f16 v0, v74, v2, v68 mul:4
v_min3_f16 v0, s0, v88, s0
v_min3_f32 v92, |v96|, |s0|, v2 clamp div:2
v_min3_f32 v18, v170, s0, s0
v_min3_f32 v185, -v18, -s0, s0 div:2
v_min3_f32 v116, -v108, s0, s0 div:2
v_min3_f32 v0, v186, |s0|, |s0|
v_min3_f32 v0, 36, s0, s0 mul:2
v_min3_i16 v0, v82, v56, v10
v_min3_i16 v86, s0, s0, v14
v_min3_i16 v0, v20, v80, s0
v_min3_i16 v0, v62, s0, v188
v_min3_i16 v0, v18, v12, 18
v_min3_i16 v0, s0, v22, s0
v_min3_i32 v4, v84, v104, v42
v_min3_i32 v0, v154, s0, s0
v_min3_i32 v0, s0, v168, s0
v_min3_i32 v0, s0, v150, v112
v_min3_u16 v0, v176, v102, s0
v_min3_u16 v0, v28, s0, s0
v_min3_u16 v176, v78, v28, v150 op_sel:[0,0,0,1]
v_min3_u16 v26, v106, v196, v86
v_min3_u16 v0, v194, s0, v58
v_min3_u32 v0, v90, v186, s0
v_min3_u32 v50, s0, s0, s0
v_min3_u32 v108, v78, s7, 0
v_min3_u32 v0, v36, v28, v32
v_min3_u32 v4, v194, s0, v116
v_min3_u32 v0, v28, s0, s0
v_min_f16_dpp v11, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_f16_dpp v146, v124, -v21 row_shl:4 row_mask:0x6 bank_mask:0x3 bound_ctrl:1
v_min_f16_dpp v18, v108, v128 quad_perm:[3,2,3,2] row_mask:0xf bank_mask:0x8 bound_ctrl:1
v_min_f16_dpp v142, -|v112|, -v150 quad_perm:[1,1,0,0] row_mask:0x6 bank_mask:0xf bound_ctrl:1
v_min_f16_dpp v97, -|v40|, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_min_f16_dpp v247, v88, -v21 row_shr:12 row_mask:0x7 bank_mask:0x6 bound_ctrl:1
v_min_f16_e32 v183, s0, v128
v_min_f16_e32 v207, v103, v5
v_min_f16_e32 v98, 0x705, v135
v_min_f16_e32 v133, ttmp12, v128
v_min_f16_e32 v46, -12, v50
v_min_f16_e64 v0, v0, s55
v_min_f16_e64 v0, s4, v110
v_min_f16_e64 v0, v76, s0 div:2
v_min_f16_e64 v0, s0, v124 div:2
v_min_f16_e64 v0, v76, v50
v_min_f16_e64 v8, v152, v146 div:2
v_min_f16_sdwa v47, v0, v8 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v225, v2, v128 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v12, 43, v158 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_0
v_min_f16_sdwa v161, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v3, -|v13|, v5 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_min_f16_sdwa v190, v24, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_dpp v59, v118, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_f32_dpp v216, -v106, v132 quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0xe
v_min_f32_dpp v37, -|v4|, v128 quad_perm:[2,1,2,0] row_mask:0xb bank_mask:0x3
v_min_f32_dpp v230, |v191|, v60 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_f32_dpp v189, -v232, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_f32_dpp v78, |v0|, v0 row_shr:10 row_mask:0x5 bank_mask:0xc bound_ctrl:1
v_min_f32_e32 v177, s2, v131
v_min_f32_e32 v217, v0, v8
v_min_f32_e32 v138, 0x72, v185
v_min_f32_e32 v241, ttmp15, v54
v_min_f32_e32 v185, -7, v24
v_min_f32_e64 v118, s0, v0
v_min_f32_e64 v0, |v10|, |v192| clamp
v_min_f32_e64 v15, v84, v0
v_min_f32_e64 v12, s0, |v130|
v_min_f32_e64 v0, -v198, v136 div:2
v_min_f32_e64 v153, -v10, 2.0
v_min_f32_sdwa v139, v0, v142 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v59, v24, v61 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f32_sdwa v216, -|v6|, v207 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f32_sdwa v25, v0, -v132 mul:4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_min_f32_sdwa v137, v0, v0 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:BYTE_0
v_min_f32_sdwa v248, v0, -v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
v_min_f64 v[0:1], s[0:1], v[92:93] div:2
v_min_f64 v[4:5], v[158:159], s[40:41] div:2
v_min_f64 v[28:29], |v[106:107]|, |v[172:173]| clamp
v_min_f64 v[191:192], s[28:29], v[20:21] mul:2
v_min_f64 v[0:1], s[0:1], s[0:1] div:2
v_min_f64 v[82:83], -s[0:1], s[0:1] div:2
v_min_i16_dpp v210, v0, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i16_dpp v234, v0, v37 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_min_i16_dpp v227, v0, v128 row_shl:10 row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_min_i16_dpp v29, v48, v140 wave_shr:1 row_mask:0x0 bank_mask:0x1
v_min_i16_e32 v145, v56, v130
v_min_i16_e32 v6, s12, v128
v_min_i16_e32 v163, vcc_lo, v31
v_min_i16_e32 v213, 29, v0
v_min_i16_e32 v143, src_shared_base, v19
v_min_i16_e32 v43, flat_scratch_lo, v0
v_min_i16_e64 v92, v154, s21
v_min_i16_e64 v4, v198, v108
v_min_i16_e64 v0, s0, v194
v_min_i16_e64 v0, s0, s0
v_min_i16_sdwa v93, v32, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i16_sdwa v153, v0, sext(v154) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i16_sdwa v74, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_min_i16_sdwa v122, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i16_sdwa v235, sext(v118), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_min_i16_sdwa v133, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_dpp v232, v0, v121 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0
v_min_i32_dpp v94, v0, v6 quad_perm:[0,2,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_min_i32_dpp v224, v182, v242 row_shl:8 row_mask:0x3 bank_mask:0x8
v_min_i32_dpp v143, v24, v134 row_shl:1 row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_min_i32_e32 v67, s7, v148
v_min_i32_e32 v29, 0x7a4e7f00, v22
v_min_i32_e32 v124, v0, v6
v_min_i32_e32 v165, -7, v152
v_min_i32_e32 v210, ttmp4, v128
v_min_i32_e64 v0, v90, v196
v_min_i32_e64 v130, v28, s23
v_min_i32_e64 v9, s0, v150
v_min_i32_sdwa v167, v25, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_i32_sdwa v197, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v79, v0, sext(s0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
v_min_u16_dpp v91, v0, v128 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xf
v_min_u16_dpp v245, v112, v10 row_shl:7 row_mask:0xd bank_mask:0xf bound_ctrl:1
v_min_u16_dpp v120, v0, v31 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_u16_e32 v48, s0, v0
v_min_u16_e32 v68, v0, v129
v_min_u16_e32 v144, 0x70, v135
v_min_u16_e32 v155, -4, v0
v_min_u16_e32 v123, xnack_mask_lo, v128
v_min_u16_e32 v243, ttmp9, v22
v_min_u16_e64 v0, v184, v38
v_min_u16_e64 v0, s0, v42
v_min_u16_e64 v0, s0, s0
v_min_u16_e64 v0, v50, s0
v_min_u16_sdwa v81, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u16_sdwa v145, v0, v0 clamp dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u16_sdwa v80, v0, sext(v137) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_min_u32_dpp v151, v5, v128 quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0x7
v_min_u32_dpp v226, v0, v131 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_min_u32_e32 v155, v228, v2
v_min_u32_e32 v6, s40, v47
v_min_u32_e32 v47, 36, v128
v_min_u32_e32 v133, ttmp5, v128
v_min_u32_e32 v130, exec_lo, v31
v_min_u32_e32 v145, src_execz, v128
v_min_u32_e64 v28, s0, s0
v_min_u32_e64 v173, s101, v26
v_min_u32_e64 v0, v88, s0
v_min_u32_e64 v0, v14, v72
v_min_u32_sdwa v89, v0, sext(45) dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_3
v_min_u32_sdwa v187, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v29, sext(-7), sext(v128) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_mov_b32_dpp v173, v40 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mov_b32_dpp v140, v0 quad_perm:[0,3,3,0] row_mask:0x7 bank_mask:0xe bound_ctrl:1
v_mov_b32_e32 v123, 56
v_mov_b32_e32 v178, v52
v_mov_b32_e32 v250, s40
v_mov_b32_e32 v141, ttmp7
v_mov_b32_e32 v194, src_private_base
v_mov_b32_e32 v65, -7
v_mov_b32_e64 v0, s81
v_mov_b32_e64 v32, v74
v_mov_b32_sdwa v28, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mov_b32_sdwa v171, v146 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mov_b32_sdwa v255, sext(s36) clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_mov_b32_sdwa v17, sext(v162) dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_mov_b32_sdwa v253, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_mqsad_pk_u16_u8 v[0:1], v[56:57], v22, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[122:123], v6, v[50:51]
v_mqsad_u32_u8 v[40:43], v[24:25], v178, v[78:81]
v_msad_u8 v0, s0, s0, v72
v_msad_u8 v14, v82, s0, s0
v_msad_u8 v148, s0, v82, s0
v_msad_u8 v15, v42, v42, v198
v_msad_u8 v0, v176, v128, s0
v_msad_u8 v0, s0, v198, v0
v_mul_f16_dpp v141, v0, v128 quad_perm:[2,2,1,1] row_mask:0xd bank_mask:0xe
v_mul_f16_dpp v129, -v0, -v198 row_shl:2 row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v85, -v0, v243 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v100, -|v0|, |v0| row_shr:10 row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v45, -v8, v153 row_shl:7 row_mask:0x5 bank_mask:0x0
v_mul_f16_dpp v184, v0, |v5| quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f16_e32 v194, s15, v128
v_mul_f16_e32 v239, 30, v86
v_mul_f16_e32 v96, v2, v181
v_mul_f16_e32 v20, -16, v128
v_mul_f16_e32 v235, vcc_hi, v128
v_mul_f16_e32 v170, src_private_base, v42
v_mul_f16_e64 v135, v92, s0 div:2
v_mul_f16_e64 v143, v80, v0 div:2
v_mul_f16_e64 v0, v94, |s0|
v_mul_f16_e64 v40, v156, v112
v_mul_f16_e64 v92, v0, s0
v_mul_f16_e64 v150, |v18|, s0 clamp
v_mul_f16_sdwa v245, v218, v51 clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v209, -v155, |0| clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_3
v_mul_f16_sdwa v250, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v119, v5, -|v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_f16_sdwa v223, -|v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v85, v12, v0 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_dpp v118, v0, -|v0| quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f32_dpp v153, v48, v116 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x5
v_mul_f32_dpp v157, -v51, v16 quad_perm:[3,1,0,0] row_mask:0x2 bank_mask:0x5 bound_ctrl:1
v_mul_f32_dpp v32, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f32_dpp v223, |v208|, v196 quad_perm:[1,3,1,2] row_mask:0x1 bank_mask:0x4
v_mul_f32_dpp v210, -v16, -v6 quad_perm:[1,2,2,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f32_e32 v134, 0, v28
v_mul_f32_e32 v92, s0, v0
v_mul_f32_e32 v25, v7, v247
v_mul_f32_e32 v133, ttmp10, v162
v_mul_f32_e32 v58, -2, v211
v_mul_f32_e64 v0, v102, s0
v_mul_f32_e64 v0, v198, -|v188| div:2
v_mul_f32_e64 v0, v140, v142
v_mul_f32_e64 v0, v68, v90 div:2
v_mul_f32_e64 v0, 41, v192 div:2
v_mul_f32_e64 v0, v70, |s19| div:2
v_mul_f32_sdwa v62, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v19, v16, v87 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v96, -|s0|, -|v0| clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
v_mul_f32_sdwa v88, -s54, v135 mul:4 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:DWORD
v_mul_f32_sdwa v122, -|v54|, v176 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_f32_sdwa v81, -v4, v54 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_mul_f64 v[0:1], v[92:93], v[174:175]
v_mul_f64 v[0:1], s[46:47], v[186:187]
v_mul_f64 v[0:1], v[184:185], s[0:1] div:2
v_mul_f64 v[0:1], v[148:149], s[0:1]
v_mul_f64 v[60:61], |v[148:149]|, |v[80:81]|
v_mul_f64 v[6:7], v[138:139], -v[44:45] mul:4
v_mul_hi_i32 v0, v138, v118
v_mul_hi_i32 v0, v102, s0
v_mul_hi_i32_i24_dpp v99, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5
v_mul_hi_i32_i24_dpp v221, v226, v71 quad_perm:[1,1,2,0] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_mul_hi_i32_i24_dpp v193, v0, v128 row_shr:9 row_mask:0x0 bank_mask:0x9 bound_ctrl:1
v_mul_hi_i32_i24_dpp v216, v0, v233 wave_shl:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_hi_i32_i24_dpp v112, v13, v0 wave_shr:1 row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_mul_hi_i32_i24_e32 v225, s0, v59
v_mul_hi_i32_i24_e32 v40, 16, v185
v_mul_hi_i32_i24_e32 v213, v0, v34
v_mul_hi_i32_i24_e32 v32, xnack_mask_lo, v128
v_mul_hi_i32_i24_e32 v62, -8, v197
v_mul_hi_i32_i24_e64 v0, v98, v78
v_mul_hi_i32_i24_e64 v0, s0, v98
v_mul_hi_i32_i24_e64 v0, v88, s0
v_mul_hi_i32_i24_e64 v2, s0, s0
v_mul_hi_i32_i24_sdwa v34, v62, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_mul_hi_i32_i24_sdwa v165, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v242, v0, v128 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32 v227, v24, v86
v_mul_hi_u32 v0, v66, s0
v_mul_hi_u32 v48, v146, ttmp2
v_mul_hi_u32 v52, 55, v128
v_mul_hi_u32_u24_dpp v27, v0, v3 quad_perm:[0,2,3,3] row_mask:0x5 bank_mask:0xc bound_ctrl:1
v_mul_hi_u32_u24_dpp v232, v0, v128 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_u32_u24_e32 v151, s0, v194
v_mul_hi_u32_u24_e32 v115, -0.5, v140
v_mul_hi_u32_u24_e32 v163, ttmp14, v30
v_mul_hi_u32_u24_e32 v213, v54, v249
v_mul_hi_u32_u24_e32 v46, 11, v132
v_mul_hi_u32_u24_e64 v0, s0, v50
v_mul_hi_u32_u24_e64 v15, v172, 0
v_mul_hi_u32_u24_e64 v0, v56, v10
v_mul_hi_u32_u24_e64 v0, v118, s0
v_mul_hi_u32_u24_sdwa v56, sext(s56), v37 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v138, v5, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v0, v0, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v135, v232, sext(v112) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_mul_hi_u32_u24_sdwa v7, sext(v18), v41 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
v_mul_hi_u32_u24_sdwa v165, v15, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_dpp v236, v0, v113 quad_perm:[3,3,2,0] row_mask:0x0 bank_mask:0xd
v_mul_i32_i24_dpp v55, v2, v199 row_shl:9 row_mask:0x2 bank_mask:0x8
v_mul_i32_i24_dpp v64, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_i32_i24_dpp v223, v80, v24 row_shl:11 row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_mul_i32_i24_e32 v220, s0, v128
v_mul_i32_i24_e32 v145, 0xd00, v0
v_mul_i32_i24_e32 v229, v0, v167
v_mul_i32_i24_e32 v141, exec_lo, v128
v_mul_i32_i24_e32 v86, m0, v0
v_mul_i32_i24_e64 v0, v82, v36
v_mul_i32_i24_e64 v0, s0, s0
v_mul_i32_i24_e64 v0, v166, s6
v_mul_i32_i24_e64 v74, v14, s0 clamp
v_mul_i32_i24_sdwa v60, v0, v0 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v121, v0, sext(s0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_i32_i24_sdwa v110, sext(v36), sext(s4) dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_mul_i32_i24_sdwa v20, v0, v181 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v151, sext(v88), sext(v130) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
v_mul_i32_i24_sdwa v146, v14, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_dpp v21, v197, v215 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xa bound_ctrl:1
v_mul_legacy_f32_dpp v144, v150, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v8, -v39, v57 quad_perm:[0,1,1,1] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v205, v0, |v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v26, -|v0|, v6 quad_perm:[1,3,3,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_legacy_f32_dpp v12, v0, -v146 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_legacy_f32_e32 v151, s44, v1
v_mul_legacy_f32_e32 v63, 9, v0
v_mul_legacy_f32_e32 v205, xnack_mask_lo, v128
v_mul_legacy_f32_e32 v50, v118, v209
v_mul_legacy_f32_e32 v34, ttmp12, v128
v_mul_legacy_f32_e64 v0, v38, s0
v_mul_legacy_f32_e64 v120, v198, |v14|
v_mul_legacy_f32_e64 v36, v194, s0 div:2
v_mul_legacy_f32_e64 v0, v142, v102
v_mul_legacy_f32_e64 v15, s0, |v90|
v_mul_legacy_f32_e64 v12, |v0|, 6 clamp div:2
v_mul_legacy_f32_sdwa v133, v0, v159 mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v46, -v84, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_legacy_f32_sdwa v24, v2, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v109, -|v28|, -v182 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v100, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_mul_legacy_f32_sdwa v34, -|v0|, v95 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_lo_u16_dpp v115, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_lo_u16_dpp v228, v4, v216 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_mul_lo_u16_dpp v201, v7, v150 row_shl:12 row_mask:0x4 bank_mask:0x3 bound_ctrl:1
v_mul_lo_u16_dpp v144, v0, v0 row_shl:4 row_mask:0x0 bank_mask:0x0
v_mul_lo_u16_e32 v12, v0, v175
v_mul_lo_u16_e32 v153, s0, v0
v_mul_lo_u16_e32 v186, src_pops_exiting_wave_id, v0
v_mul_lo_u16_e32 v229, vcc_lo, v0
v_mul_lo_u16_e32 v175, m0, v22
v_mul_lo_u16_e64 v0, v80, v102
v_mul_lo_u16_e64 v0, v126, s0
v_mul_lo_u16_e64 v220, s0, v26
v_mul_lo_u16_e64 v0, s0, s0
v_mul_lo_u16_sdwa v42, v7, v136 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_lo_u16_sdwa v93, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_lo_u16_sdwa v34, sext(v20), v11 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u16_sdwa v197, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u16_sdwa v141, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u32 v69, v42, v22
v_mul_lo_u32 v0, s0, v152
v_mul_lo_u32 v0, v36, s0
v_mul_lo_u32 v0, s0, s0
v_mul_u32_u24_dpp v142, v15, v167 quad_perm:[2,0,2,2] row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v223, v4, v173 row_ror:1 row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_mul_u32_u24_dpp v28, v0, v56 row_shl:5 row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_mul_u32_u24_dpp v53, v12, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_mul_u32_u24_dpp v89, v2, v42 row_shl:10 row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_e32 v171, s0, v0
v_mul_u32_u24_e32 v142, 0x420d0078, v80
v_mul_u32_u24_e32 v139, v0, v210
v_mul_u32_u24_e32 v223, src_pops_exiting_wave_id, v0
v_mul_u32_u24_e32 v167, -3, v6
v_mul_u32_u24_e64 v0, s0, s0
v_mul_u32_u24_e64 v3, v82, v166
v_mul_u32_u24_e64 v0, s0, v186
v_mul_u32_u24_e64 v0, v88, s0
v_mul_u32_u24_e64 v149, s27, 6
v_mul_u32_u24_sdwa v76, v78, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v202, v0, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_u32_u24_sdwa v4, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_mul_u32_u24_sdwa v91, v24, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v22, v0, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v117, v133, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_nop
v_nop quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_not_b32_dpp v153, v115 quad_perm:[1,1,3,1] row_mask:0x0 bank_mask:0x6
v_not_b32_e32 v224, s4
v_not_b32_e32 v45, v0
v_not_b32_e32 v165, 0x24800
v_not_b32_e32 v166, xnack_mask_lo
v_not_b32_e32 v112, ttmp2
v_not_b32_e32 v231, 0.5
v_not_b32_e64 v0, v32
v_not_b32_sdwa v171, v197 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_not_b32_sdwa v50, v122 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_or3_b32 v98, v124, v198, s0
v_or3_b32 v0, s0, s0, s0
v_or3_b32 v203, v16, v124, v10
v_or3_b32 v0, s0, v124, v0
v_or3_b32 v8, v156, s0, s0
v_or3_b32 v68, v40, s22, v172
v_or_b32_dpp v34, v42, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v73, v48, v0 quad_perm:[2,1,0,3] row_mask:0xc bank_mask:0x8 bound_ctrl:1
v_or_b32_dpp v46, v48, v152 row_shl:12 row_mask:0x3 bank_mask:0x6
v_or_b32_e32 v117, v55, v133
v_or_b32_e32 v63, s0, v76
v_or_b32_e32 v138, 0x109c1c00, v55
v_or_b32_e32 v42, ttmp12, v24
v_or_b32_e32 v179, -1, v148
v_or_b32_e64 v0, v28, v34
v_or_b32_e64 v215, v162, s0
v_or_b32_e64 v0, src_pops_exiting_wave_id, v112
v_or_b32_e64 v36, s0, v114
v_or_b32_e64 v133, v194, 0
v_or_b32_sdwa v190, sext(v218), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_or_b32_sdwa v61, v0, v140 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v97, v0, s14 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_or_b32_sdwa v221, v160, v220 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_pack_b32_f16 v0, v38, v58
v_pack_b32_f16 v0, v194, s0
v_pack_b32_f16 v44, v126, v174 op_sel:[0,0,1]
v_pack_b32_f16 v207, v152, |v192| clamp
v_pack_b32_f16 v129, s0, v128
v_pack_b32_f16 v38, v118, 0
v_perm_b32 v84, v48, s0, s0
v_perm_b32 v0, v46, v10, s0
v_perm_b32 v0, s0, s0, v146
v_perm_b32 v99, s0, v130, v142
v_perm_b32 v0, s0, v102, s0
v_perm_b32 v0, v92, v70, v124
v_pk_add_f16 v0, v178, v172 op_sel_hi:[0,0]
v_pk_add_f16 v10, v170, v144 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_add_f16 v0, v78, v66
v_pk_add_f16 v0, v52, s0 op_sel_hi:[0,0]
v_pk_add_f16 v0, v24, s0 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_add_f16 v0, s0, v176 op_sel_hi:[0,0] neg_lo:[0,1]
v_pk_add_i16 v60, v128, v66 op_sel_hi:[0,0]
v_pk_add_i16 v0, v82, v120
v_pk_add_i16 v2, s0, v170 op_sel_hi:[0,0]
v_pk_add_i16 v219, v11, v186 neg_lo:[0,1]
v_pk_add_i16 v4, v8, v66 op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_add_i16 v0, v52, s0
v_pk_add_u16 v0, v84, s0 op_sel_hi:[0,0]
v_pk_add_u16 v101, s13, v90 op_sel_hi:[0,0]
v_pk_add_u16 v0, v12, v56 op_sel_hi:[0,0]
v_pk_add_u16 v0, v0, v92 op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_add_u16 v25, v190, v92
v_pk_add_u16 v0, v64, v38 neg_hi:[1,0]
v_pk_ashrrev_i16 v95, v152, v166 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v14, v162, s0
v_pk_ashrrev_i16 v0, v191, s6 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v112, v2, v94 neg_hi:[1,1]
v_pk_ashrrev_i16 v0, s0, v126
v_pk_ashrrev_i16 v0, v28, v94 op_sel:[0,1] op_sel_hi:[0,0] clamp
v_pk_fma_f16 v0, v4, v94, s0 op_sel_hi:[0,0,0]
v_pk_fma_f16 v4, v93, s0, s0 op_sel_hi:[0,0,0]
v_pk_fma_f16 v0, v22, v134, v14 op_sel_hi:[0,0,0]
v_pk_fma_f16 v2, v188, s0, v12 op_sel_hi:[1,1,0] neg_lo:[1,0,0]
v_pk_fma_f16 v0, v190, v110, v0 op_sel:[1,0,0] op_sel_hi:[0,1,0] neg_lo:[1,0,1]
v_pk_fma_f16 v0, v68, v72, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0] clamp
v_pk_lshlrev_b16 v0, s12, v88 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, v158, v168 op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_lshlrev_b16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, v48, s0 op_sel_hi:[0,1] neg_lo:[0,1]
v_pk_lshlrev_b16 v0, -5, v108 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v8, v106, v122 op_sel:[1,0] neg_lo:[0,1]
v_pk_lshrrev_b16 v60, s58, v98 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_lshrrev_b16 v86, v0, v10 op_sel:[0,1] op_sel_hi:[1,0] neg_hi:[0,1]
v_pk_lshrrev_b16 v0, v6, v186
v_pk_lshrrev_b16 v0, v90, v70 op_sel_hi:[0,0]
v_pk_lshrrev_b16 v139, v48, v130 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,1] clamp
v_pk_lshrrev_b16 v14, v54, s0 op_sel_hi:[0,1]
v_pk_mad_i16 v20, v24, v196, s0 op_sel_hi:[0,0,0]
v_pk_mad_i16 v0, v160, v152, s0 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[0,1,1]
v_pk_mad_i16 v0, v0, 8, v124 op_sel_hi:[1,1,0]
v_pk_mad_i16 v0, v80, v54, v196 op_sel_hi:[1,1,0]
v_pk_mad_i16 v0, s0, v108, v26 op_sel:[1,0,0] op_sel_hi:[0,0,0] neg_hi:[1,1,0]
v_pk_mad_i16 v68, v34, v2, v164 op_sel:[0,1,0] op_sel_hi:[1,1,0] neg_lo:[1,1,1]
v_pk_mad_u16 v0, -6, v38, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v44, v146, s0, s0 op_sel:[0,0,1] op_sel_hi:[0,1,0] neg_lo:[0,0,1] neg_hi:[1,1,1] clamp
v_pk_mad_u16 v221, v150, 30, v198 op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_mad_u16 v0, s0, v52, s0 op_sel_hi:[0,0,0]
v_pk_mad_u16 v39, v98, v160, s0 op_sel_hi:[1,1,0]
v_pk_mad_u16 v8, v10, s0, s0 op_sel_hi:[1,1,0] neg_hi:[0,1,1]
v_pk_max_f16 v2, v8, v3 op_sel_hi:[0,0]
v_pk_max_f16 v36, v20, v78 op_sel:[1,0]
v_pk_max_f16 v8, s0, v15 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_max_f16 v4, v245, v114 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[1,0] clamp
v_pk_max_f16 v0, s32, v106 op_sel_hi:[0,0]
v_pk_max_f16 v0, v12, s0 op_sel_hi:[0,0]
v_pk_max_i16 v10, v74, v48 op_sel_hi:[0,0]
v_pk_max_i16 v16, v80, v120 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_max_i16 v60, v137, v132 neg_hi:[1,0]
v_pk_max_i16 v0, s0, v190 op_sel_hi:[0,0]
v_pk_max_i16 v0, v74, s0 op_sel_hi:[0,0]
v_pk_max_i16 v0, v144, v194
v_pk_max_u16 v0, v126, v94
v_pk_max_u16 v0, v160, s0 op_sel_hi:[0,0]
v_pk_max_u16 v36, s0, s0 op_sel_hi:[0,0]
v_pk_max_u16 v0, v116, v158 op_sel_hi:[0,0]
v_pk_max_u16 v229, v152, v102 op_sel:[1,1]
v_pk_max_u16 v14, s28, v180 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_min_f16 v0, s0, v48 op_sel_hi:[0,0]
v_pk_min_f16 v0, v138, v132 neg_lo:[1,1]
v_pk_min_f16 v0, v12, v38
v_pk_min_f16 v134, v36, v6 op_sel_hi:[0,0]
v_pk_min_f16 v0, v116, s0 op_sel_hi:[0,0]
v_pk_min_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_min_i16 v0, v54, s0 op_sel_hi:[0,0]
v_pk_min_i16 v16, v168, v112 op_sel:[0,1] neg_hi:[1,1]
v_pk_min_i16 v20, v34, v172 op_sel_hi:[0,0]
v_pk_min_i16 v0, v102, v86
v_pk_min_i16 v0, s0, v0 op_sel_hi:[0,0]
v_pk_min_i16 v0, v50, s0
v_pk_min_u16 v12, v12, v60 op_sel_hi:[0,0]
v_pk_min_u16 v20, v58, s0 op_sel_hi:[0,0]
v_pk_min_u16 v0, v182, v102
v_pk_min_u16 v120, v41, v102 op_sel:[1,1] neg_lo:[1,1] neg_hi:[1,0] clamp
v_pk_min_u16 v100, v180, s0
v_pk_min_u16 v40, s0, v58 op_sel_hi:[0,0]
v_pk_mul_f16 v0, s0, s0
v_pk_mul_f16 v6, v72, v160 op_sel_hi:[0,0]
v_pk_mul_f16 v0, v6, s20
v_pk_mul_f16 v76, s0, v180 op_sel_hi:[0,0]
v_pk_mul_f16 v0, 27, v20
v_pk_mul_f16 v18, v126, s0 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v74, v144 op_sel:[0,1] neg_hi:[0,1]
v_pk_mul_lo_u16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v102, v86 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v30, v140 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_mul_lo_u16 v0, v90, s88 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, v184, v12
v_pk_sub_i16 v3, v98, v104 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v88, s0 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[1,0]
v_pk_sub_i16 v0, v88, v128 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_sub_i16 v10, v24, v4
v_pk_sub_i16 v0, v162, s0
v_pk_sub_i16 v12, v34, v52 op_sel:[0,1]
v_pk_sub_u16 v0, v108, s0 op_sel_hi:[0,0]
v_pk_sub_u16 v0, v144, v76 op_sel_hi:[0,0]
v_pk_sub_u16 v44, v69, v168
v_pk_sub_u16 v60, v34, v146 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_sub_u16 v33, v86, s0 op_sel:[0,1] op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_sub_u16 v10, v74, v10 op_sel:[1,0] neg_lo:[1,1] neg_hi:[0,1] clamp
v_qsad_pk_u16_u8 v[20:21], v[82:83], v182, s[0:1]
v_qsad_pk_u16_u8 v[9:10], v[168:169], s26, v[176:177]
v_qsad_pk_u16_u8 v[0:1], v[114:115], v128, v[48:49]
v_qsad_pk_u16_u8 v[120:121], v[36:37], 44, s[0:1]
v_qsad_pk_u16_u8 v[0:1], s[0:1], v190, s[0:1]
v_rcp_f16_dpp v98, v0 quad_perm:[0,0,0,1] row_mask:0x4 bank_mask:0xd
v_rcp_f16_dpp v245, |v38| quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rcp_f16_dpp v109, v98 row_shl:6 row_mask:0x1 bank_mask:0x6 bound_ctrl:1
v_rcp_f16_dpp v48, -|v55| quad_perm:[0,1,1,0] row_mask:0x7 bank_mask:0x8 bound_ctrl:1
v_rcp_f16_dpp v102, v53 quad_perm:[2,3,1,1] row_mask:0xf bank_mask:0x9 bound_ctrl:1
v_rcp_f16_e32 v114, ttmp12
v_rcp_f16_e32 v56, 0x5501
v_rcp_f16_e32 v17, v0
v_rcp_f16_e32 v182, s9
v_rcp_f16_e32 v63, -8
v_rcp_f16_e64 v52, v240 mul:4
v_rcp_f16_e64 v0, s0 div:2
v_rcp_f16_e64 v0, s0
v_rcp_f16_e64 v85, v106
v_rcp_f16_e64 v94, v112 clamp mul:2
v_rcp_f16_e64 v76, v116 div:2
v_rcp_f16_sdwa v171, v255 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_rcp_f32_dpp v13, -|v10| quad_perm:[2,2,1,3] row_mask:0x0 bank_mask:0x9
v_rcp_f32_dpp v1, v28 quad_perm:[0,0,1,1] row_mask:0x0 bank_mask:0x0
v_rcp_f32_dpp v141, -v38 quad_perm:[1,3,0,2] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_rcp_f32_e32 v110, v0
v_rcp_f32_e32 v52, s5
v_rcp_f32_e32 v156, 0x5f
v_rcp_f32_e64 v11, v78 div:2
v_rcp_f32_e64 v7, v164 mul:2
v_rcp_f32_e64 v0, v104
v_rcp_f32_e64 v40, s0
v_rcp_f32_e64 v0, 60
v_rcp_f32_e64 v0, s0 div:2
v_rcp_f32_sdwa v151, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rcp_f32_sdwa v66, -v14 clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:WORD_0
v_rcp_f32_sdwa v135, v3 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_rcp_f64_e32 v[86:87], v[168:169]
v_rcp_f64_e32 v[148:149], 0x84440f6b
v_rcp_f64_e32 v[242:243], s[8:9]
v_rcp_f64_e32 v[36:37], ttmp[10:11]
v_rcp_f64_e32 v[159:160], exec
v_rcp_f64_e64 v[98:99], s[0:1] div:2
v_rcp_f64_e64 v[0:1], |v[160:161]|
v_rcp_f64_e64 v[0:1], v[60:61] div:2
v_rcp_f64_e64 v[0:1], v[0:1]
v_rcp_f64_e64 v[11:12], -s[0:1] div:2
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_iflag_f32_dpp v153, v230 quad_perm:[2,2,0,3] row_mask:0x2 bank_mask:0xb
v_rcp_iflag_f32_dpp v193, -|v44| quad_perm:[0,3,1,0] row_mask:0x6 bank_mask:0xe
v_rcp_iflag_f32_dpp v196, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_rcp_iflag_f32_e32 v39, s0
v_rcp_iflag_f32_e32 v79, flat_scratch_lo
v_rcp_iflag_f32_e32 v24, 0xa060800
v_rcp_iflag_f32_e32 v222, v2
v_rcp_iflag_f32_e32 v151, ttmp11
v_rcp_iflag_f32_e32 v236, 0.15915494
v_rcp_iflag_f32_e64 v56, v112
v_rcp_iflag_f32_e64 v66, s0
v_rcp_iflag_f32_e64 v0, v16 div:2
v_rcp_iflag_f32_e64 v0, 24
v_rcp_iflag_f32_e64 v8, v26 mul:2
v_rcp_iflag_f32_e64 v0, s0 div:2
v_readfirstlane_b32 s84, v0
v_readfirstlane_b32 xnack_mask_hi, v8
v_readfirstlane_b32 src_execz, v108
v_readfirstlane_b32 ttmp10, v202
v_readlane_b32 s0, v104, s0
v_rndne_f16_dpp v27, v4 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0
v_rndne_f16_e32 v34, v0
v_rndne_f16_e32 v220, ttmp14
v_rndne_f16_e32 v234, s32
v_rndne_f16_e32 v63, 0x220
v_rndne_f16_e32 v154, -4
v_rndne_f16_e64 v16, v184 clamp
v_rndne_f16_e64 v12, v20
v_rndne_f16_e64 v0, v176 div:2
v_rndne_f16_e64 v36, s0 div:2
v_rndne_f16_e64 v28, s0
v_rndne_f16_e64 v3, -v182 clamp mul:4
v_rndne_f32_dpp v56, -v201 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rndne_f32_dpp v32, v0 quad_perm:[2,2,1,0] row_mask:0x3 bank_mask:0x0
v_rndne_f32_dpp v135, v36 quad_perm:[0,0,1,0] row_mask:0x9 bank_mask:0x3 bound_ctrl:1
v_rndne_f32_dpp v233, |v98| quad_perm:[3,3,3,0] row_mask:0x1 bank_mask:0x1 bound_ctrl:1
v_rndne_f32_dpp v123, |v0| row_shr:8 row_mask:0xb bank_mask:0xd
v_rndne_f32_e32 v80, 0xf3000000
v_rndne_f32_e32 v117, s87
v_rndne_f32_e32 v252, v5
v_rndne_f32_e32 v60, -16
v_rndne_f32_e32 v66, ttmp1
v_rndne_f32_e64 v0, v108
v_rndne_f32_e64 v0, v110 div:2
v_rndne_f32_e64 v0, s0
v_rndne_f32_e64 v56, |v126| div:2
v_rndne_f32_e64 v0, v120 mul:2
v_rndne_f32_sdwa v87, v182 clamp mul:4 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_rndne_f32_sdwa v233, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rndne_f32_sdwa v146, |v116| dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rndne_f64_e32 v[24:25], s[20:21]
v_rndne_f64_e32 v[204:205], v[9:10]
v_rndne_f64_e32 v[230:231], -15
v_rndne_f64_e32 v[8:9], 53
v_rndne_f64_e32 v[87:88], ttmp[12:13]
v_rndne_f64_e64 v[0:1], v[168:169]
v_rndne_f64_e64 v[0:1], v[90:91] div:2
v_rndne_f64_e64 v[1:2], s[0:1]
v_rndne_f64_e64 v[0:1], s[0:1] div:2
v_rndne_f64_e64 v[0:1], -v[98:99] mul:2
v_rndne_f64_e64 v[48:49], |v[46:47]| clamp
v_rsq_f16_dpp v184, -v0 quad_perm:[2,0,2,0] row_mask:0x4 bank_mask:0xe bound_ctrl:1
v_rsq_f16_e32 v42, s0
v_rsq_f16_e32 v115, 0x1848
v_rsq_f16_e32 v105, v234
v_rsq_f16_e32 v163, ttmp8
v_rsq_f16_e64 v14, v172 mul:2
v_rsq_f16_e64 v78, v20 div:2
v_rsq_f16_e64 v0, v136
v_rsq_f16_e64 v9, -v130 div:2
v_rsq_f16_e64 v0, s6
v_rsq_f16_e64 v15, s48 div:2
v_rsq_f16_sdwa v157, -v60 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rsq_f32_dpp v164, -|v8| quad_perm:[0,0,1,1] row_mask:0x3 bank_mask:0xc
v_rsq_f32_dpp v3, |v114| quad_perm:[0,2,2,0] row_mask:0xc bank_mask:0x9
v_rsq_f32_dpp v178, v24 quad_perm:[2,0,0,0] row_mask:0x4 bank_mask:0x9
v_rsq_f32_dpp v36, -v9 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rsq_f32_dpp v81, v12 quad_perm:[1,1,2,3] row_mask:0x5 bank_mask:0x5 bound_ctrl:1
v_rsq_f32_e32 v59, s44
v_rsq_f32_e32 v128, 0xa28a0000
v_rsq_f32_e32 v115, -16
v_rsq_f32_e32 v223, 0.15915494
v_rsq_f32_e32 v198, v56
v_rsq_f32_e32 v93, ttmp8
v_rsq_f32_e64 v0, v54
v_rsq_f32_e64 v50, |v54| clamp div:2
v_rsq_f32_e64 v0, v54 div:2
v_rsq_f32_e64 v8, s3
v_rsq_f32_e64 v0, 10
v_rsq_f32_e64 v218, |v196| div:2
v_rsq_f32_sdwa v93, -v108 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_rsq_f32_sdwa v216, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rsq_f64_e32 v[9:10], s[4:5]
v_rsq_f64_e32 v[241:242], 50
v_rsq_f64_e32 v[157:158], v[52:53]
v_rsq_f64_e64 v[36:37], v[173:174] div:2
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[0:1], v[74:75]
v_rsq_f64_e64 v[0:1], v[24:25] mul:4
v_rsq_f64_e64 v[16:17], -v[180:181] mul:2
v_rsq_f64_e64 v[0:1], |19| clamp
v_sad_hi_u8 v129, v6, s0, s0
v_sad_hi_u8 v0, v68, v174, v164
v_sad_hi_u8 v52, 14, v52, s0
v_sad_hi_u8 v0, s0, v42, v154
v_sad_hi_u8 v2, v24, v124, s0
v_sad_hi_u8 v0, s0, v50, s0
v_sad_u16 v0, v186, v28, v42
v_sad_u16 v150, s36, v128, v142
v_sad_u16 v16, v0, s88, v142
v_sad_u16 v8, -16, v44, v1
v_sad_u16 v0, v180, v86, s0
v_sad_u32 v0, v24, v46, s0
v_sad_u32 v0, s0, v178, v22
v_sad_u32 v4, v0, s0, s0
v_sad_u32 v93, 22, v18, s0
v_sad_u32 v0, v160, v120, v36
v_sad_u8 v33, s4, v186, v134 clamp
v_sad_u8 v0, v138, s0, s0
v_sad_u8 v0, v134, v158, v192
v_sad_u8 v78, v52, v8, -8
v_sad_u8 v36, s0, s0, s0
v_sad_u8 v121, v170, v132, s0
v_sat_pk_u8_i16_dpp v9, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x0
v_sat_pk_u8_i16_e32 v190, s63
v_sat_pk_u8_i16_e32 v41, v0
v_sat_pk_u8_i16_e32 v22, -2
v_sat_pk_u8_i16_e32 v208, 42
v_sat_pk_u8_i16_e64 v0, v2
v_sat_pk_u8_i16_e64 v0, s5
v_screen_partition_4se_b32_dpp v10, v0 quad_perm:[2,3,0,0] row_mask:0x4 bank_mask:0xc
v_screen_partition_4se_b32_dpp v42, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_screen_partition_4se_b32_e32 v185, ttmp1
v_screen_partition_4se_b32_e32 v171, 0xbd663c02
v_screen_partition_4se_b32_e32 v205, s94
v_screen_partition_4se_b32_e32 v103, v0
v_screen_partition_4se_b32_e32 v196, -16
v_screen_partition_4se_b32_e32 v149, m0
v_screen_partition_4se_b32_e64 v0, v178
v_screen_partition_4se_b32_e64 v32, s0
v_sin_f16_dpp v174, -|v12| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2 bound_ctrl:1
v_sin_f16_dpp v228, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v227, |v6| quad_perm:[2,2,0,0] row_mask:0x2 bank_mask:0xe bound_ctrl:1
v_sin_f16_dpp v71, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v105, -v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sin_f16_e32 v30, 0x194
v_sin_f16_e32 v6, s11
v_sin_f16_e32 v242, v32
v_sin_f16_e32 v174, 0.5
v_sin_f16_e64 v12, s0
v_sin_f16_e64 v0, v74
v_sin_f16_e64 v110, v130 div:2
v_sin_f16_e64 v0, |v70|
v_sin_f16_e64 v7, s4 div:2
v_sin_f16_e64 v0, -v112
v_sin_f32_dpp v12, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v175, -v98 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x8 bound_ctrl:1
v_sin_f32_dpp v112, -|v254| quad_perm:[1,1,0,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sin_f32_e32 v155, s0
v_sin_f32_e32 v159, ttmp2
v_sin_f32_e32 v169, v0
v_sin_f32_e32 v113, 0x19105036
v_sin_f32_e32 v25, -1.0
v_sin_f32_e64 v10, ttmp6 div:2
v_sin_f32_e64 v0, v126 div:2
v_sin_f32_e64 v0, -12 div:2
v_sin_f32_e64 v2, s48
v_sin_f32_e64 v20, v10
v_sin_f32_e64 v219, |ttmp4| clamp
v_sin_f32_sdwa v60, |v0| dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_sin_f32_sdwa v156, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sqrt_f16_dpp v9, -|v5| quad_perm:[2,0,2,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sqrt_f16_dpp v102, v5 quad_perm:[0,2,1,0] row_mask:0x3 bank_mask:0xd
v_sqrt_f16_dpp v83, |v80| quad_perm:[1,0,1,1] row_mask:0x1 bank_mask:0x4
v_sqrt_f16_dpp v202, -v0 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0xb
v_sqrt_f16_dpp v230, v0 row_shl:11 row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_sqrt_f16_dpp v105, |v0| quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sqrt_f16_e32 v103, 0x2668
v_sqrt_f16_e32 v83, s0
v_sqrt_f16_e32 v20, v110
v_sqrt_f16_e32 v78, src_private_base
v_sqrt_f16_e64 v0, v98
v_sqrt_f16_e64 v53, |v98| clamp
v_sqrt_f16_e64 v116, s0 div:2
v_sqrt_f16_e64 v4, s0
v_sqrt_f16_e64 v82, v50 div:2
v_sqrt_f16_e64 v0, v158 mul:2
v_sqrt_f32_dpp v245, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0
v_sqrt_f32_dpp v99, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sqrt_f32_dpp v17, -v95 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_sqrt_f32_dpp v230, |v232| quad_perm:[0,1,1,0] row_mask:0x3 bank_mask:0x1 bound_ctrl:1
v_sqrt_f32_e32 v232, s4
v_sqrt_f32_e32 v172, 0xe8000482
v_sqrt_f32_e32 v165, src_vccz
v_sqrt_f32_e32 v152, v0
v_sqrt_f32_e32 v75, ttmp6
v_sqrt_f32_e64 v110, v62
v_sqrt_f32_e64 v0, v6 div:2
v_sqrt_f32_e64 v0, |v26| clamp
v_sqrt_f32_e64 v0, |v6|
v_sqrt_f32_e64 v0, -v86
v_sqrt_f32_e64 v0, s0
v_sqrt_f32_sdwa v191, v38 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_sqrt_f64_e32 v[207:208], 0
v_sqrt_f64_e32 v[197:198], -5
v_sqrt_f64_e32 v[98:99], v[0:1]
v_sqrt_f64_e32 v[222:223], s[0:1]
v_sqrt_f64_e32 v[171:172], ttmp[4:5]
v_sqrt_f64_e32 v[253:254], src_vccz
v_sqrt_f64_e64 v[12:13], s[0:1] clamp
v_sqrt_f64_e64 v[0:1], v[66:67]
v_sqrt_f64_e64 v[28:29], s[0:1] div:2
v_sqrt_f64_e64 v[58:59], v[164:165] mul:2
v_sqrt_f64_e64 v[20:21], v[4:5] div:2
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sub_co_u32_dpp v218, vcc, v231, v47 wave_rol:1 row_mask:0x8 bank_mask:0x0
v_sub_co_u32_dpp v92, vcc, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_co_u32_dpp v31, vcc, v114, v28 quad_perm:[0,2,2,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_co_u32_dpp v140, vcc, v198, v12 row_shr:13 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_sub_co_u32_dpp v8, vcc, v8, v224 row_shl:15 row_mask:0x0 bank_mask:0x0
v_sub_co_u32_e32 v11, vcc, flat_scratch_lo, v0
v_sub_co_u32_e32 v254, vcc, -2.0, v4
v_sub_co_u32_e32 v170, vcc, s85, v246
v_sub_co_u32_e32 v101, vcc, -14, v128
v_sub_co_u32_e32 v7, vcc, 0xaf200610, v134
v_sub_co_u32_e32 v218, vcc, v107, v111
v_sub_co_u32_e64 v0, s[0:1], v138, s0
v_sub_co_u32_e64 v0, s[4:5], v22, v72
v_sub_co_u32_e64 v22, ttmp[10:11], v30, v138
v_sub_co_u32_e64 v132, s[0:1], s0, v70
v_sub_co_u32_e64 v16, s[74:75], 32, v0
v_sub_co_u32_sdwa v62, vcc, v185, v18 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:WORD_1
v_sub_co_u32_sdwa v36, vcc, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_u32_sdwa v30, vcc, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_sub_co_u32_sdwa v5, vcc, v3, v173 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_sub_co_u32_sdwa v149, vcc, v0, sext(v128) dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_dpp v65, v0, v128 quad_perm:[3,2,2,0] row_mask:0x0 bank_mask:0x2
v_sub_f16_dpp v250, |v0|, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_f16_dpp v3, -|v24|, -v133 quad_perm:[0,2,0,2] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v40, -v40, v133 quad_perm:[1,0,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_f16_dpp v132, v79, v62 quad_perm:[0,0,3,0] row_mask:0xc bank_mask:0x8 bound_ctrl:1
v_sub_f16_dpp v249, -|v234|, v3 quad_perm:[2,3,1,3] row_mask:0x1 bank_mask:0xc
v_sub_f16_e32 v32, 0x703, v10
v_sub_f16_e32 v120, s0, v0
v_sub_f16_e32 v180, ttmp8, v134
v_sub_f16_e32 v164, v14, v253
v_sub_f16_e32 v122, -0.5, v0
v_sub_f16_e32 v105, vcc_hi, v0
v_sub_f16_e64 v0, v122, v60 div:2
v_sub_f16_e64 v0, v98, v58
v_sub_f16_e64 v72, |s0|, |0|
v_sub_f16_e64 v0, v158, s1 div:2
v_sub_f16_e64 v0, v188, |v2|
v_sub_f16_e64 v8, v110, -|s0|
v_sub_f16_sdwa v71, v3, v232 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v153, v8, |s3| dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_sub_f16_sdwa v7, v0, |s0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_sub_f16_sdwa v188, |v0|, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_sub_f16_sdwa v100, v0, |v45| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_sub_f16_sdwa v134, v54, v251 clamp mul:2 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:DWORD
v_sub_f32_dpp v71, -|v0|, v128 row_shl:4 row_mask:0x5 bank_mask:0x9
v_sub_f32_dpp v171, |v0|, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x6
v_sub_f32_dpp v209, v1, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f32_dpp v98, -v6, -v22 quad_perm:[2,3,1,0] row_mask:0x0 bank_mask:0x0
v_sub_f32_dpp v75, -|v70|, -|v226| row_shl:8 row_mask:0xe bank_mask:0xa
v_sub_f32_dpp v89, -|v158|, v51 quad_perm:[0,2,1,0] row_mask:0x3 bank_mask:0x0
v_sub_f32_e32 v202, 0x10020, v129
v_sub_f32_e32 v130, s48, v152
v_sub_f32_e32 v134, -4.0, v128
v_sub_f32_e32 v241, v78, v5
v_sub_f32_e32 v68, exec_lo, v156
v_sub_f32_e64 v0, s0, s0 div:2
v_sub_f32_e64 v38, v116, |v34|
v_sub_f32_e64 v0, v112, v28 div:2
v_sub_f32_e64 v4, v78, 12
v_sub_f32_e64 v0, v178, |v166| div:2
v_sub_f32_e64 v184, v152, v122
v_sub_f32_sdwa v42, v0, v38 mul:4 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v247, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v171, v0, v0 clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v195, -v4, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v213, |s0|, |v0| clamp mul:4 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_sub_f32_sdwa v59, v122, v169 div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_i16 v0, s0, s0
v_sub_i16 v183, v168, v78
v_sub_i16 v32, v162, s38
v_sub_i16 v10, s12, v16
v_sub_i32 v0, -9, v146
v_sub_i32 v0, v118, v154
v_sub_i32 v0, s0, v142
v_sub_i32 v0, v30, s0
v_sub_u16_dpp v192, v16, v0 quad_perm:[2,2,3,3] row_mask:0xf bank_mask:0x8 bound_ctrl:1
v_sub_u16_dpp v13, v0, v8 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_u16_e32 v10, s80, v128
v_sub_u16_e32 v188, v0, v235
v_sub_u16_e32 v188, 0x1000, v128
v_sub_u16_e32 v146, -6, v131
v_sub_u16_e32 v19, exec_lo, v152
v_sub_u16_e64 v0, v162, s99
v_sub_u16_e64 v9, v188, v52
v_sub_u16_e64 v0, s0, s0
v_sub_u16_e64 v5, s0, v162
v_sub_u16_sdwa v142, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u16_sdwa v104, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_sub_u16_sdwa v201, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_sub_u16_sdwa v170, v44, v112 clamp dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:WORD_0
v_sub_u16_sdwa v40, v4, sext(-1) dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_sub_u16_sdwa v54, sext(v0), sext(v24) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_sub_u32_dpp v236, v0, v33 quad_perm:[2,1,3,0] row_mask:0x0 bank_mask:0x0
v_sub_u32_dpp v192, v0, v14 wave_rol:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_u32_dpp v35, v66, v10 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_sub_u32_dpp v170, v180, v238 row_shr:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_u32_dpp v17, v4, v0 row_shl:13 row_mask:0xa bank_mask:0x1
v_sub_u32_e32 v188, s8, v0
v_sub_u32_e32 v23, 0x98, v0
v_sub_u32_e32 v3, v104, v115
v_sub_u32_e32 v35, exec_hi, v93
v_sub_u32_e32 v3, -8, v12
v_sub_u32_e64 v204, v46, v70
v_sub_u32_e64 v10, v36, s0
v_sub_u32_e64 v125, s0, v186
v_sub_u32_sdwa v48, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v156, sext(v12), 58 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_1
v_sub_u32_sdwa v101, sext(v10), sext(6) clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_2
v_sub_u32_sdwa v242, v5, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_sub_u32_sdwa v92, s0, v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_sub_u32_sdwa v162, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_co_u32_dpp v88, vcc, v0, v0, vcc quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x1
v_subb_co_u32_dpp v122, vcc, v0, v128, vcc row_ror:4 row_mask:0x0 bank_mask:0x0
v_subb_co_u32_e32 v23, vcc, v0, v168, vcc
v_subb_co_u32_e32 v140, vcc, 48, v38, vcc
v_subb_co_u32_e32 v76, vcc, -1, v0, vcc
v_subb_co_u32_e32 v94, vcc, 2.0, v0, vcc
v_subb_co_u32_e64 v0, s[0:1], v178, v178, s[0:1]
v_subb_co_u32_sdwa v232, vcc, v0, v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_co_u32_sdwa v215, vcc, v119, v0, vcc dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_co_u32_sdwa v90, vcc, v28, v158, vcc clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_co_u32_sdwa v87, vcc, sext(v0), v0, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_subbrev_co_u32_dpp v67, vcc, v0, v0, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subbrev_co_u32_dpp v63, vcc, v17, v51, vcc row_shr:8 row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_subbrev_co_u32_dpp v19, vcc, v3, v146, vcc row_bcast:15 row_mask:0x1 bank_mask:0x2
v_subbrev_co_u32_dpp v224, vcc, v0, v128, vcc quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x2 bound_ctrl:1
v_subbrev_co_u32_e32 v107, vcc, v84, v20, vcc
v_subbrev_co_u32_e32 v134, vcc, -0.5, v156, vcc
v_subbrev_co_u32_e32 v55, vcc, -6, v128, vcc
v_subbrev_co_u32_e64 v0, s[0:1], v148, v150, s[0:1]
v_subbrev_co_u32_sdwa v110, vcc, v48, v0, vcc clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subbrev_co_u32_sdwa v199, vcc, v151, v0, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subbrev_co_u32_sdwa v70, vcc, sext(v15), v128, vcc dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_subbrev_co_u32_sdwa v121, vcc, v171, v128, vcc dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subbrev_co_u32_sdwa v119, vcc, v155, sext(v128), vcc clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_subrev_co_u32_dpp v176, vcc, v6, v6 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_subrev_co_u32_dpp v41, vcc, v76, v23 row_shl:6 row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_subrev_co_u32_dpp v16, vcc, v244, v128 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_subrev_co_u32_e32 v253, vcc, ttmp10, v0
v_subrev_co_u32_e32 v10, vcc, s0, v154
v_subrev_co_u32_e32 v52, vcc, v0, v218
v_subrev_co_u32_e32 v224, vcc, 0x62, v0
v_subrev_co_u32_e32 v84, vcc, 4.0, v0
v_subrev_co_u32_e32 v99, vcc, exec_lo, v22
v_subrev_co_u32_e64 v115, s[0:1], v12, s78
v_subrev_co_u32_e64 v0, s[30:31], s0, v164
v_subrev_co_u32_e64 v36, s[0:1], v82, v140
v_subrev_co_u32_e64 v54, s[0:1], 3, v126
v_subrev_co_u32_sdwa v173, vcc, v3, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_u32_sdwa v78, vcc, sext(v8), v142 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_subrev_co_u32_sdwa v87, vcc, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_subrev_co_u32_sdwa v18, vcc, sext(v8), v63 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_subrev_f16_dpp v200, v15, v141 row_shl:1 row_mask:0x2 bank_mask:0x6 bound_ctrl:1
v_subrev_f16_dpp v216, v0, v0 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xc
v_subrev_f16_dpp v26, |v139|, v138 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_subrev_f16_dpp v75, v0, -v125 wave_ror:1 row_mask:0x0 bank_mask:0x4
v_subrev_f16_dpp v242, -|v0|, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x6
v_subrev_f16_dpp v65, v0, -|v0| row_shl:5 row_mask:0x5 bank_mask:0x4
v_subrev_f16_e32 v41, s0, v0
v_subrev_f16_e32 v145, v4, v155
v_subrev_f16_e32 v44, 0x7c00, v134
v_subrev_f16_e32 v14, exec_lo, v0
v_subrev_f16_e32 v45, -4.0, v0
v_subrev_f16_e32 v150, src_execz, v6
v_subrev_f16_e64 v0, |v128|, s0 div:2
v_subrev_f16_e64 v0, |v44|, v70 clamp
v_subrev_f16_e64 v0, s0, v154
v_subrev_f16_e64 v0, v14, s0 div:2
v_subrev_f16_e64 v96, v54, ttmp10 clamp div:2
v_subrev_f16_e64 v160, -v158, -v106 mul:4
v_subrev_f16_sdwa v174, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v37, |v14|, v131 mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v178, v70, -|22| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v186, v0, -v155 clamp mul:2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v130, v175, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_subrev_f16_sdwa v197, v2, v178 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_f32_dpp v31, v6, v14 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x5
v_subrev_f32_dpp v112, |v0|, -|v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f32_dpp v252, v0, v132 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_dpp v143, -|v4|, -v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x2
v_subrev_f32_dpp v128, v86, -v128 quad_perm:[2,3,2,0] row_mask:0xc bank_mask:0xf bound_ctrl:1
v_subrev_f32_dpp v164, -v0, -|v130| quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0xf bound_ctrl:1
v_subrev_f32_e32 v209, s9, v159
v_subrev_f32_e32 v28, -1, v0
v_subrev_f32_e32 v236, 0x30fa1e7, v128
v_subrev_f32_e32 v178, ttmp1, v0
v_subrev_f32_e32 v214, v0, v134
v_subrev_f32_e64 v0, v82, s0
v_subrev_f32_e64 v0, v198, s0 clamp div:2
v_subrev_f32_e64 v0, s0, s0
v_subrev_f32_e64 v0, v48, v164 div:2
v_subrev_f32_e64 v0, -v70, s0 div:2
v_subrev_f32_e64 v6, v70, |v86| clamp
v_subrev_f32_sdwa v89, -v50, v134 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_subrev_f32_sdwa v111, v0, v75 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v32, v48, v1 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
v_subrev_f32_sdwa v249, v0, v156 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v227, v0, -|v43| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_2
v_subrev_f32_sdwa v156, -|v39|, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_subrev_u16_dpp v74, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_u16_dpp v65, v36, v151 quad_perm:[1,0,1,1] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_subrev_u16_dpp v110, v0, v96 row_shr:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_u16_e32 v12, s0, v128
v_subrev_u16_e32 v57, 0x870c, v0
v_subrev_u16_e32 v164, v102, v132
v_subrev_u16_e32 v88, ttmp8, v142
v_subrev_u16_e32 v46, xnack_mask_hi, v128
v_subrev_u16_e64 v0, s0, v84
v_subrev_u16_e64 v0, v146, v138
v_subrev_u16_e64 v115, s0, s0
v_subrev_u16_e64 v0, v64, s0
v_subrev_u16_sdwa v217, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v60, v98, s0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_subrev_u16_sdwa v121, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v44, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_subrev_u16_sdwa v59, v0, sext(v53) dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_subrev_u16_sdwa v135, v0, v0 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u32_dpp v211, v118, v243 quad_perm:[1,1,0,0] row_mask:0x5 bank_mask:0x4 bound_ctrl:1
v_subrev_u32_dpp v88, v0, v0 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x2
v_subrev_u32_dpp v253, v36, v27 row_ror:4 row_mask:0x1 bank_mask:0x4
v_subrev_u32_dpp v140, v23, v128 row_shl:12 row_mask:0x5 bank_mask:0xb bound_ctrl:1
v_subrev_u32_dpp v35, v11, v30 wave_rol:1 row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_subrev_u32_e32 v76, s0, v30
v_subrev_u32_e32 v234, 0x30028, v0
v_subrev_u32_e32 v45, v0, v193
v_subrev_u32_e32 v50, 2.0, v5
v_subrev_u32_e32 v99, src_shared_base, v7
v_subrev_u32_e32 v251, ttmp5, v239
v_subrev_u32_e64 v0, -11, v176 clamp
v_subrev_u32_e64 v0, v44, v172
v_subrev_u32_e64 v0, v52, s0
v_subrev_u32_e64 v0, s0, s0
v_subrev_u32_e64 v0, s0, v40
v_subrev_u32_e64 v0, 13, s0
v_subrev_u32_sdwa v37, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_subrev_u32_sdwa v13, v0, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_subrev_u32_sdwa v181, v28, v188 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u32_sdwa v208, v0, sext(v0) clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_swap_b32 v49, v0
v_trig_preop_f64 v[129:130], v[8:9], v192 div:2
v_trig_preop_f64 v[0:1], v[0:1], s16 div:2
v_trig_preop_f64 v[0:1], v[84:85], s0
v_trig_preop_f64 v[16:17], v[50:51], 48
v_trig_preop_f64 v[0:1], s[0:1], v100
v_trig_preop_f64 v[0:1], v[10:11], v140
v_trunc_f16_e32 v23, v2
v_trunc_f16_e32 v47, xnack_mask_lo
v_trunc_f16_e32 v233, s2
v_trunc_f16_e32 v20, 0xb200
v_trunc_f16_e64 v149, |v196| div:2
v_trunc_f16_e64 v0, v60 div:2
v_trunc_f16_e64 v2, |s24| clamp
v_trunc_f16_e64 v14, v77
v_trunc_f16_e64 v73, v100 clamp div:2
v_trunc_f16_e64 v0, s0
v_trunc_f16_sdwa v3, v0 clamp div:2 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f16_sdwa v135, -v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_trunc_f32_dpp v120, v40 row_shl:4 row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_trunc_f32_dpp v63, v0 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_dpp v225, -|v231| quad_perm:[0,3,0,0] row_mask:0x7 bank_mask:0x9
v_trunc_f32_dpp v37, v118 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_trunc_f32_dpp v208, -|v3| quad_perm:[0,1,3,1] row_mask:0xe bank_mask:0x7 bound_ctrl:1
v_trunc_f32_dpp v179, |v0| quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0xc
v_trunc_f32_e32 v140, v84
v_trunc_f32_e32 v21, ttmp6
v_trunc_f32_e32 v248, s0
v_trunc_f32_e32 v14, 0x144634
v_trunc_f32_e32 v111, -1
v_trunc_f32_e32 v17, 0.5
v_trunc_f32_e64 v176, -|v112| div:2
v_trunc_f32_e64 v9, v104
v_trunc_f32_e64 v0, s11
v_trunc_f32_e64 v16, |v62|
v_trunc_f32_e64 v0, v22 mul:2
v_trunc_f32_e64 v0, v108 div:2
v_trunc_f32_sdwa v162, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f64_e32 v[216:217], s[74:75]
v_trunc_f64_e32 v[252:253], v[15:16]
v_trunc_f64_e32 v[197:198], 0x10910000
v_trunc_f64_e32 v[193:194], ttmp[6:7]
v_trunc_f64_e32 v[110:111], -5
v_trunc_f64_e64 v[71:72], v[32:33] div:2
v_trunc_f64_e64 v[0:1], s[0:1]
v_trunc_f64_e64 v[0:1], v[184:185]
v_trunc_f64_e64 v[88:89], -v[56:57] mul:2
v_trunc_f64_e64 v[12:13], v[26:27] mul:2
v_trunc_f64_e64 v[0:1], s[0:1] div:2
v_writelane_b32 v0, s0, s0
v_xad_u32 v0, v100, s0, v72
v_xad_u32 v56, v130, s0, s0
v_xad_u32 v0, v100, v128, s0
v_xad_u32 v38, s0, v52, s0
v_xad_u32 v86, v110, v24, v6
v_xor_b32_dpp v32, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_e32 v206, s90, v0
v_xor_b32_e32 v105, 0x24a0002c, v70
v_xor_b32_e32 v237, -12, v131
v_xor_b32_e32 v240, v0, v116
v_xor_b32_e32 v23, ttmp7, v142
v_xor_b32_e64 v131, v0, 5
v_xor_b32_e64 v0, v74, s0
v_xor_b32_e64 v251, v100, v42
v_xor_b32_e64 v0, s0, v180
v_xor_b32_sdwa v73, v0, v135 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v72, v0, v128 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v161, sext(v1), sext(v157) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_2
v_xor_b32_sdwa v226, v0, v4 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v44, v0, v128 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v241, v0, v150 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_3
image_atomic_swap v[0:1], v0, s[0:7] dmask:0x3
image_atomic_add v[0:1], v0, s[0:7] dmask:0x3
ds_nop
image_atomic_smin v[0:1], v0, s[0:7] dmask:0x3
image_atomic_umin v[0:1], v0, s[0:7] dmask:0x3
global_load_dwordx4 v[0:3], v0, s[0:1]
image_atomic_and v[0:1], v0, s[0:7] dmask:0x3
global_store_byte v0, v0, s[0:1]
image_atomic_or v[0:1], v0, s[0:7] dmask:0x3
global_store_dwordx3 v0, v[0:2], s[0:1]
global_store_dwordx4 v0, v[0:3], s[0:1]
s_or_saveexec_b64 s[0:1], s[0:1]
global_load_sbyte_d16 v0, v0, s[0:1]
scratch_load_short_d16 v0, off, s0
v_madmk_f16 v0, v4, 0x1234, v4
global_atomic_cmpswap v0, v[0:1], s[0:1]
global_atomic_add v0, v0, s[0:1]
global_atomic_umax v0, v0, s[0:1]
global_atomic_and v0, v0, s[0:1]
global_atomic_xor v0, v0, s[0:1]
global_atomic_umax_x2 v0, v[0:1], s[0:1]
