buffer_atomic_add v56, v124, s[0:3], s0 offen offset:2560 glc
buffer_atomic_add v15, off, ttmp[8:11], s8 slc
buffer_atomic_add v12, off, ttmp[12:15], s0 offset:1732 glc slc
buffer_atomic_add v0, off, s[12:15], s0
buffer_atomic_add v113, v[0:1], s[48:51], s14 idxen offen offset:2650 glc
buffer_atomic_add v0, off, s[0:3], s0 offset:3584
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0
buffer_atomic_add_x2 v[76:77], v32, s[0:3], s0 offen offset:1056 glc
buffer_atomic_add_x2 v[0:1], off, s[4:7], s0 offset:60
buffer_atomic_add_x2 v[0:1], v0, ttmp[8:11], s0 offen offset:1024 slc
buffer_atomic_add_x2 v[0:1], v154, s[84:87], s11 idxen offset:3702 glc
buffer_atomic_add_x2 v[0:1], off, ttmp[4:7], s0 offset:2682 slc
buffer_atomic_and v0, off, ttmp[4:7], s0 offset:2816 slc
buffer_atomic_and v0, off, s[0:3], s85
buffer_atomic_and v0, off, s[0:3], s0 offset:2
buffer_atomic_and_x2 v[1:2], v88, s[0:3], s0 idxen offset:2048
buffer_atomic_and_x2 v[0:1], off, ttmp[4:7], s60 slc
buffer_atomic_and_x2 v[0:1], off, s[0:3], s0 offset:52
buffer_atomic_and_x2 v[198:199], off, ttmp[8:11], ttmp8 offset:20 slc
buffer_atomic_and_x2 v[0:1], off, s[0:3], s60
buffer_atomic_and_x2 v[0:1], off, ttmp[4:7], s24 offset:3848 slc
buffer_atomic_cmpswap v[0:1], off, s[0:3], s0
buffer_atomic_cmpswap v[0:1], v[161:162], ttmp[4:7], s0 idxen offen offset:1826 slc
buffer_atomic_cmpswap v[0:1], off, s[40:43], s0 slc
buffer_atomic_cmpswap v[86:87], off, s[0:3], s0 offset:52
buffer_atomic_cmpswap v[6:7], v16, s[0:3], s0 offen offset:3586
buffer_atomic_cmpswap v[8:9], v124, s[0:3], s14 idxen offset:1024
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s0
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[4:7], s81 offset:28 slc
buffer_atomic_cmpswap_x2 v[98:101], off, ttmp[8:11], vcc_lo offset:1536 glc slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s12 offset:3811
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[4:7], s0 slc
buffer_atomic_cmpswap_x2 v[32:35], v0, s[0:3], s4 offen offset:3072
buffer_atomic_dec v0, off, s[12:15], s0
buffer_atomic_dec v150, v0, ttmp[8:11], s0 idxen offset:2568 glc slc
buffer_atomic_dec v0, off, s[0:3], s7 offset:32
buffer_atomic_dec v44, v60, s[64:67], s32 offen offset:2757
buffer_atomic_dec v169, off, ttmp[0:3], s15 offset:2898
buffer_atomic_dec v2, off, s[56:59], s1 offset:2957 slc
buffer_atomic_dec_x2 v[10:11], v[0:1], s[16:19], s0 idxen offen offset:5
buffer_atomic_dec_x2 v[200:201], v24, s[32:35], s0 idxen offset:2048 slc
buffer_atomic_dec_x2 v[0:1], off, s[36:39], s0
buffer_atomic_dec_x2 v[0:1], off, s[40:43], s79 slc
buffer_atomic_dec_x2 v[40:41], off, s[0:3], ttmp8
buffer_atomic_dec_x2 v[249:250], off, ttmp[8:11], s12 offset:3860 slc
buffer_atomic_fcmpswap v[0:1], off, s[0:3], s0
buffer_atomic_fcmpswap v[170:171], v34, s[68:71], s24 idxen offset:2104 slc
buffer_atomic_fcmpswap v[0:1], off, ttmp[4:7], s0 offset:3840 slc
buffer_atomic_fcmpswap v[56:57], v109, ttmp[4:7], ttmp3 idxen offset:512 slc
buffer_atomic_fcmpswap v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_fcmpswap v[247:248], off, s[52:55], s0 offset:1400
buffer_atomic_fcmpswap_x2 v[0:3], off, s[0:3], s0 offset:112
buffer_atomic_fcmpswap_x2 v[0:3], off, ttmp[4:7], s0 offset:78 slc
buffer_atomic_fcmpswap_x2 v[0:3], off, s[0:3], s0 offset:3584 glc
buffer_atomic_fcmpswap_x2 v[0:3], v0, s[0:3], s10 idxen offset:3163
buffer_atomic_fcmpswap_x2 v[12:15], off, s[48:51], -0.5 offset:40
buffer_atomic_fcmpswap_x2 v[11:14], v[0:1], s[40:43], s56 idxen offen offset:1552
buffer_atomic_fmax v0, off, s[0:3], s0 offset:57
buffer_atomic_fmax v7, v127, s[0:3], s72 idxen offset:2195
buffer_atomic_fmax v76, v[127:128], s[0:3], s16 idxen offen offset:1024
buffer_atomic_fmax v11, v94, ttmp[8:11], 57 offen offset:3096 slc
buffer_atomic_fmax v0, off, s[0:3], -13 offset:1824
buffer_atomic_fmax v4, v0, ttmp[8:11], s0 offen offset:3072 glc slc
buffer_atomic_fmax_x2 v[0:1], off, s[4:7], s58
buffer_atomic_fmax_x2 v[195:196], off, ttmp[8:11], s8 offset:36
buffer_atomic_fmax_x2 v[32:33], off, ttmp[4:7], 26 offset:2
buffer_atomic_fmax_x2 v[4:5], v34, ttmp[4:7], exec_lo idxen offset:3096
buffer_atomic_fmax_x2 v[60:61], v[0:1], s[0:3], s13 idxen offen offset:76
buffer_atomic_fmax_x2 v[37:38], v[14:15], s[60:63], ttmp6 idxen offen offset:216
buffer_atomic_fmin v178, off, s[52:55], s12 slc
buffer_atomic_fmin v0, off, ttmp[8:11], s76 slc
buffer_atomic_fmin v0, off, s[48:51], s0
buffer_atomic_fmin v0, off, s[0:3], s0 offset:3328
buffer_atomic_fmin v0, v0, s[68:71], ttmp11 offen offset:61
buffer_atomic_fmin v0, v[127:128], s[48:51], s76 idxen offen offset:2048
buffer_atomic_fmin_x2 v[0:1], off, s[0:3], s13 offset:2608
buffer_atomic_fmin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_fmin_x2 v[62:63], v125, s[80:83], s28 idxen offset:2247 glc
buffer_atomic_fmin_x2 v[8:9], v0, ttmp[8:11], ttmp1 idxen offset:1539 glc slc
buffer_atomic_fmin_x2 v[9:10], v124, s[0:3], s60 offen offset:768 glc
buffer_atomic_fmin_x2 v[90:91], v[139:140], ttmp[8:11], s59 idxen offen offset:3727 glc slc
buffer_atomic_inc v0, off, s[0:3], s0 offset:66
buffer_atomic_inc v0, off, s[0:3], s0
buffer_atomic_inc v12, off, ttmp[8:11], s0 offset:110 slc
buffer_atomic_inc v0, v[0:1], s[88:91], s0 idxen offen offset:3598
buffer_atomic_inc v80, v152, ttmp[8:11], s13 offen offset:3072 slc
buffer_atomic_inc v0, off, s[0:3], s4 offset:225 slc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s0
buffer_atomic_inc_x2 v[0:1], v16, s[48:51], s0 idxen offset:3584 glc
buffer_atomic_inc_x2 v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_inc_x2 v[66:67], off, ttmp[8:11], s4 offset:3821 slc
buffer_atomic_inc_x2 v[0:1], v[0:1], s[0:3], s0 idxen offen offset:3096
buffer_atomic_inc_x2 v[10:11], off, s[0:3], -13 offset:3081
buffer_atomic_or v0, off, s[0:3], s0
buffer_atomic_or v242, v13, s[80:83], s0 idxen offset:2080
buffer_atomic_or v28, v[0:1], ttmp[4:7], s0 idxen offen offset:120 slc
buffer_atomic_or v84, v[60:61], s[0:3], s36 idxen offen offset:2067
buffer_atomic_or v0, off, s[0:3], s0 offset:4
buffer_atomic_or v0, off, ttmp[4:7], s0 slc
buffer_atomic_or_x2 v[32:33], off, ttmp[8:11], s12 offset:3590 slc
buffer_atomic_or_x2 v[185:186], v0, s[0:3], s72 offen offset:3072 glc
buffer_atomic_or_x2 v[97:98], v222, s[0:3], s0 idxen offset:1024 glc
buffer_atomic_or_x2 v[172:173], off, s[0:3], s98
buffer_atomic_or_x2 v[108:109], off, s[84:87], -4.0 offset:8 slc
buffer_atomic_or_x2 v[87:88], off, ttmp[8:11], s0
buffer_atomic_smax v0, off, ttmp[4:7], s0 slc
buffer_atomic_smax v0, off, s[0:3], s0
buffer_atomic_smax v10, v80, s[0:3], s12 offen offset:2565
buffer_atomic_smax v0, off, s[0:3], s0 offset:1024
buffer_atomic_smax v0, v[40:41], s[48:51], s38 idxen offen glc
buffer_atomic_smax v252, off, ttmp[8:11], s0 offset:471 slc
buffer_atomic_smax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smax_x2 v[0:1], v0, s[0:3], s7 idxen offset:2112
buffer_atomic_smax_x2 v[92:93], v127, s[0:3], s84 offen offset:32
buffer_atomic_smax_x2 v[40:41], off, s[80:83], s12 offset:46
buffer_atomic_smax_x2 v[179:180], v[28:29], s[32:35], s0 idxen offen offset:2067 glc slc
buffer_atomic_smax_x2 v[0:1], v[94:95], ttmp[8:11], s0 idxen offen offset:1038 slc
buffer_atomic_smin v0, off, ttmp[4:7], s0 slc
buffer_atomic_smin v110, off, s[0:3], s0 offset:36
buffer_atomic_smin v0, off, s[0:3], s0
buffer_atomic_smin v0, off, ttmp[4:7], s0 offset:2048 glc slc
buffer_atomic_smin v0, off, s[0:3], s0 offset:256 glc
buffer_atomic_smin v2, v22, ttmp[4:7], s87 idxen offset:1544 slc
buffer_atomic_smin_x2 v[0:1], v[127:128], s[0:3], s102 idxen offen offset:2568 glc
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smin_x2 v[6:7], off, s[80:83], s0 offset:61
buffer_atomic_smin_x2 v[107:108], v6, s[48:51], 49 idxen offset:2138
buffer_atomic_smin_x2 v[12:13], v120, s[32:35], vcc_hi idxen offset:1071
buffer_atomic_smin_x2 v[0:1], off, ttmp[4:7], s40
buffer_atomic_sub v0, off, s[0:3], s0
buffer_atomic_sub v0, off, s[32:35], s0 offset:2560 glc
buffer_atomic_sub v0, off, s[56:59], s0 slc
buffer_atomic_sub v0, off, s[0:3], s0 offset:20
buffer_atomic_sub v0, off, ttmp[8:11], s0 slc
buffer_atomic_sub v56, off, ttmp[8:11], s0 offset:374 slc
buffer_atomic_sub_x2 v[6:7], off, s[4:7], s0 offset:2344
buffer_atomic_sub_x2 v[12:13], off, ttmp[8:11], s0 offset:8 slc
buffer_atomic_sub_x2 v[16:17], off, s[40:43], s0 slc
buffer_atomic_sub_x2 v[162:163], off, ttmp[8:11], s0 slc
buffer_atomic_sub_x2 v[44:45], off, s[0:3], s56
buffer_atomic_sub_x2 v[141:142], off, s[40:43], s72 offset:3974 glc
buffer_atomic_swap v0, off, s[0:3], s0 offset:48
buffer_atomic_swap v95, v0, s[16:19], s60 idxen offset:2102
buffer_atomic_swap v180, off, ttmp[4:7], s44
buffer_atomic_swap v40, v8, s[76:79], ttmp2 idxen offset:2816 glc
buffer_atomic_swap v0, off, s[0:3], s0
buffer_atomic_swap v7, off, s[44:47], 15 offset:96
buffer_atomic_swap_x2 v[20:21], off, s[0:3], s0 offset:95
buffer_atomic_swap_x2 v[0:1], v[127:128], s[12:15], s0 idxen offen offset:3181
buffer_atomic_swap_x2 v[189:190], off, ttmp[0:3], s0 offset:1095 slc
buffer_atomic_swap_x2 v[0:1], v0, s[0:3], s0 idxen offset:3116 glc
buffer_atomic_swap_x2 v[6:7], off, s[96:99], s0 slc
buffer_atomic_swap_x2 v[0:1], v0, s[88:91], s98 idxen offset:1792 glc slc
buffer_atomic_umax v0, off, s[0:3], s0 offset:153
buffer_atomic_umax v36, off, s[96:99], 7 offset:1056
buffer_atomic_umax v3, v[8:9], s[0:3], s0 idxen offen offset:3840
buffer_atomic_umax v248, off, s[0:3], s0
buffer_atomic_umax v0, v28, s[0:3], s0 offen offset:3112 glc
buffer_atomic_umax v96, v58, s[0:3], s100 idxen offset:1594
buffer_atomic_umax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_umax_x2 v[58:59], v[12:13], s[64:67], s22 idxen offen offset:1148 slc
buffer_atomic_umax_x2 v[22:23], off, s[36:39], s0 offset:105
buffer_atomic_umax_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_umax_x2 v[0:1], off, s[60:63], s0 offset:3328 glc
buffer_atomic_umax_x2 v[1:2], v[208:209], s[48:51], s56 idxen offen offset:4
buffer_atomic_umin v0, off, s[0:3], s0
buffer_atomic_umin v0, off, ttmp[4:7], s0 slc
buffer_atomic_umin v0, v47, s[0:3], 23 idxen offset:512 glc
buffer_atomic_umin v76, off, ttmp[8:11], s0 offset:2315 slc
buffer_atomic_umin v65, off, s[96:99], s0 offset:1807
buffer_atomic_umin v112, v98, s[92:95], 21 idxen offset:1151
buffer_atomic_umin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_umin_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_umin_x2 v[2:3], off, s[32:35], s56 offset:1828
buffer_atomic_umin_x2 v[0:1], v[80:81], ttmp[4:7], s0 idxen offen offset:312 glc slc
buffer_atomic_umin_x2 v[0:1], off, ttmp[4:7], s0 offset:6
buffer_atomic_umin_x2 v[0:1], off, ttmp[4:7], s7 offset:12 slc
buffer_atomic_xor v0, off, ttmp[4:7], s0 slc
buffer_atomic_xor v0, off, s[0:3], s0 offset:226
buffer_atomic_xor v40, v0, s[0:3], s32 offen offset:547
buffer_atomic_xor v0, off, s[0:3], s0
buffer_atomic_xor v8, off, ttmp[4:7], ttmp8 offset:12 slc
buffer_atomic_xor v110, off, s[0:3], ttmp12
buffer_atomic_xor_x2 v[0:1], v0, ttmp[4:7], s56 offen offset:2048 slc
buffer_atomic_xor_x2 v[98:99], off, s[0:3], s16 offset:1542
buffer_atomic_xor_x2 v[0:1], off, s[0:3], s0
buffer_atomic_xor_x2 v[170:171], v127, s[0:3], s0 offen offset:3072
buffer_atomic_xor_x2 v[12:13], off, ttmp[4:7], s0 slc
buffer_atomic_xor_x2 v[0:1], v[9:10], ttmp[8:11], s0 idxen offen offset:2064 slc
buffer_gl0_inv
buffer_gl1_inv
buffer_load_dword v0, off, s[0:3], s0
buffer_load_dword off, s[0:3], s0 offset:6 lds
buffer_load_dword off, s[40:43], 11 offset:532 lds
buffer_load_dword v0, v[0:1], s[0:3], s0 idxen offen offset:3598
buffer_load_dword v139, off, s[0:3], s48 offset:52
buffer_load_dword v60, v[62:63], s[40:43], s102 idxen offen offset:1295 slc dlc
buffer_load_dwordx2 v[0:1], off, s[0:3], s0
buffer_load_dwordx2 v[0:1], v125, s[0:3], s0 offen offset:1792
buffer_load_dwordx2 v[0:1], off, ttmp[12:15], s36 slc
buffer_load_dwordx2 v[1:3], off, s[80:83], s0 slc tfe
buffer_load_dwordx2 v[50:52], v56, s[40:43], 57 offen offset:2056 slc tfe
buffer_load_dwordx2 v[0:1], off, ttmp[4:7], s0 offset:256 slc
buffer_load_dwordx3 v[232:234], off, s[0:3], s0
buffer_load_dwordx3 v[155:157], v199, ttmp[4:7], s32 idxen offset:2122 slc
buffer_load_dwordx3 v[0:3], off, s[68:71], s8 offset:92 slc tfe
buffer_load_dwordx3 v[12:14], v239, ttmp[4:7], s0 offen offset:3584 glc slc dlc
buffer_load_dwordx3 v[0:2], v[11:12], s[0:3], s8 idxen offen offset:1152
buffer_load_dwordx3 v[222:225], v[98:99], s[68:71], s27 idxen offen offset:2056 glc slc tfe
buffer_load_dwordx4 v[26:29], off, s[32:35], s1 offset:2433
buffer_load_dwordx4 v[6:9], v[24:25], ttmp[4:7], s0 idxen offen offset:1024 slc
buffer_load_dwordx4 v[0:3], off, s[0:3], s0
buffer_load_dwordx4 v[0:4], v127, s[76:79], s9 idxen offset:768 glc slc tfe
buffer_load_dwordx4 v[176:179], off, s[0:3], 10 offset:106
buffer_load_dwordx4 v[0:3], off, s[100:103], s0 slc
buffer_load_format_d16_hi_x v208, off, s[32:35], s28 offset:1024
buffer_load_format_d16_hi_x v[109:110], v127, ttmp[4:7], 54 idxen offset:2326 tfe
buffer_load_format_d16_hi_x v0, off, s[0:3], s0 offset:1792 dlc
buffer_load_format_d16_hi_x v[116:117], off, s[0:3], s51 offset:182 tfe
buffer_load_format_d16_hi_x v[0:1], off, s[32:35], s12 slc tfe
buffer_load_format_d16_hi_x v0, off, s[80:83], s0
buffer_load_format_d16_x v2, v124, ttmp[4:7], src_scc offen offset:36
buffer_load_format_d16_x v8, off, ttmp[4:7], s60 offset:1283 slc
buffer_load_format_d16_x v0, off, s[0:3], s0
buffer_load_format_d16_x v0, v[0:1], s[0:3], s24 idxen offen offset:3072
buffer_load_format_d16_x v75, v0, s[0:3], s4 idxen offset:696 dlc
buffer_load_format_d16_x v0, v124, s[96:99], 47 idxen offset:2055 glc slc
buffer_load_format_d16_xy v249, off, s[0:3], s36 offset:3731 slc
buffer_load_format_d16_xy v0, off, s[72:75], s0
buffer_load_format_d16_xy v90, v[127:128], s[0:3], s60 idxen offen offset:3072
buffer_load_format_d16_xy v69, v40, s[8:11], 36 offen offset:3588
buffer_load_format_d16_xy v0, off, s[0:3], s92 offset:153
buffer_load_format_d16_xy v28, off, ttmp[8:11], s0 offset:3056 slc
buffer_load_format_d16_xyz v[76:77], v[0:1], s[0:3], 12 idxen offen offset:2048
buffer_load_format_d16_xyz v[0:2], off, s[24:27], s0 offset:112 tfe
buffer_load_format_d16_xyz v[0:1], v[0:1], ttmp[8:11], s0 idxen offen offset:512 glc slc dlc
buffer_load_format_d16_xyz v[189:191], off, ttmp[4:7], s20 offset:1263 slc tfe
buffer_load_format_d16_xyz v[0:1], off, s[0:3], s0 offset:2322
buffer_load_format_d16_xyz v[20:21], off, s[0:3], s0
buffer_load_format_d16_xyzw v[4:5], off, s[0:3], s0
buffer_load_format_d16_xyzw v[0:1], off, s[40:43], s0 offset:52
buffer_load_format_d16_xyzw v[70:71], v125, s[20:23], s58 offen offset:1974 glc
buffer_load_format_d16_xyzw v[0:1], v0, s[0:3], s0 idxen offset:288 dlc
buffer_load_format_d16_xyzw v[207:208], v[0:1], s[0:3], s5 idxen offen offset:2816 glc dlc
buffer_load_format_d16_xyzw v[96:97], off, s[0:3], s0 glc dlc
buffer_load_format_x v0, v0, ttmp[4:7], s0 idxen offset:3328 slc
buffer_load_format_x v10, off, ttmp[4:7], s4 offset:2842 slc
buffer_load_format_x v56, off, s[0:3], s0
buffer_load_format_x off, ttmp[8:11], s0 slc lds
buffer_load_format_x v0, off, ttmp[4:7], s0 slc
buffer_load_format_x v106, v[0:1], s[0:3], s48 idxen offen offset:2048
buffer_load_format_xy v[26:27], off, s[64:67], s0 offset:2100
buffer_load_format_xy v[64:65], off, ttmp[8:11], s20 slc
buffer_load_format_xy v[0:1], off, s[0:3], s0
buffer_load_format_xy v[0:1], v14, s[0:3], s52 offen glc
buffer_load_format_xy v[0:1], off, ttmp[8:11], s0 offset:3100 slc
buffer_load_format_xy v[12:13], off, s[88:91], s8 slc
buffer_load_format_xyz v[0:2], off, s[0:3], s4
buffer_load_format_xyz v[157:159], off, s[0:3], s44 offset:11
buffer_load_format_xyz v[153:156], off, s[60:63], s36 offset:1199 tfe
buffer_load_format_xyz v[0:2], v84, ttmp[12:15], s0 idxen offset:512 glc
buffer_load_format_xyz v[0:3], off, ttmp[0:3], s0 slc tfe
buffer_load_format_xyz v[122:124], v255, s[32:35], s13 idxen offset:1263
buffer_load_format_xyzw v[235:238], off, s[64:67], 34 offset:3598 glc slc
buffer_load_format_xyzw v[0:3], v0, ttmp[8:11], s0 offen offset:2576 slc dlc
buffer_load_format_xyzw v[0:3], off, s[0:3], s0 offset:1556 glc
buffer_load_format_xyzw v[0:3], off, s[0:3], s24
buffer_load_format_xyzw v[0:3], off, s[0:3], s92 offset:264
buffer_load_format_xyzw v[0:3], off, ttmp[8:11], s0 slc
buffer_load_sbyte v0, off, ttmp[8:11], null slc
buffer_load_sbyte v0, off, ttmp[4:7], s6 offset:512 glc
buffer_load_sbyte v110, off, ttmp[4:7], s1 slc
buffer_load_sbyte off, s[0:3], s0 lds
buffer_load_sbyte v208, v0, s[64:67], s16 idxen offset:3685
buffer_load_sbyte v4, off, s[88:91], s0
buffer_load_sbyte_d16 v0, off, s[0:3], s70 offset:149
buffer_load_sbyte_d16 v94, off, s[40:43], 18 offset:2831 slc dlc
buffer_load_sbyte_d16 v0, off, ttmp[4:7], s0 offset:3072 slc
buffer_load_sbyte_d16 v0, off, s[0:3], s0
buffer_load_sbyte_d16 v[160:161], v124, s[48:51], -8 offen offset:3746 tfe
buffer_load_sbyte_d16 v0, off, s[0:3], s56 offset:2828 glc
buffer_load_sbyte_d16_hi v0, off, s[0:3], 11
buffer_load_sbyte_d16_hi v214, off, s[40:43], s30 offset:2055
buffer_load_sbyte_d16_hi v0, off, s[72:75], s8 offset:1 slc
buffer_load_sbyte_d16_hi v0, off, s[8:11], ttmp10 offset:7
buffer_load_sbyte_d16_hi v0, off, s[64:67], s0
buffer_load_sbyte_d16_hi v0, v0, ttmp[4:7], s62 idxen offset:2048 slc dlc
buffer_load_short_d16 v9, v[1:2], ttmp[4:7], s0 idxen offen offset:1035 slc
buffer_load_short_d16 v0, off, s[16:19], s0
buffer_load_short_d16 v[12:13], v[0:1], s[72:75], s32 idxen offen offset:2830 glc tfe
buffer_load_short_d16 v28, off, s[0:3], s52 glc
buffer_load_short_d16 v49, v0, s[60:63], s0 idxen offset:1024 glc dlc
buffer_load_short_d16 v237, v0, s[0:3], s0 offen offset:3120 glc
buffer_load_short_d16_hi v0, off, ttmp[8:11], s0 slc
buffer_load_short_d16_hi v6, v127, s[48:51], s41 idxen offset:2049
buffer_load_short_d16_hi v9, off, s[0:3], s0
buffer_load_short_d16_hi v11, v12, s[8:11], s1 offen offset:80 slc
buffer_load_short_d16_hi v0, off, s[68:71], s0 slc
buffer_load_short_d16_hi v6, off, s[88:91], s0 offset:48
buffer_load_sshort v[13:14], s[0:3], s4 idxen offen offset:1177 lds
buffer_load_sshort off, s[0:3], s0 lds
buffer_load_sshort v0, off, s[0:3], s0
buffer_load_sshort v0, s[0:3], s0 offen offset:1024 glc dlc lds
buffer_load_sshort off, s[64:67], ttmp10 lds
buffer_load_sshort v74, off, s[0:3], s0 offset:4
buffer_load_ubyte v0, off, s[0:3], s8 offset:20
buffer_load_ubyte v7, ttmp[8:11], s3 idxen offset:3636 slc lds
buffer_load_ubyte v102, ttmp[8:11], s1 offen offset:2304 slc dlc lds
buffer_load_ubyte off, s[44:47], s0 offset:186 lds
buffer_load_ubyte off, s[0:3], ttmp4 offset:52 lds
buffer_load_ubyte v0, v[0:1], s[0:3], s0 idxen offen offset:1024 glc
buffer_load_ubyte_d16 v0, off, s[40:43], s48 offset:60 slc
buffer_load_ubyte_d16 v44, off, ttmp[8:11], s60 offset:558 slc
buffer_load_ubyte_d16 v0, off, s[0:3], s0 offset:11
buffer_load_ubyte_d16 v48, v94, s[16:19], s102 idxen offset:1912 glc
buffer_load_ubyte_d16 v15, off, s[16:19], s0
buffer_load_ubyte_d16 v0, v0, s[0:3], s5 idxen offset:1024 dlc
buffer_load_ubyte_d16_hi v0, off, s[0:3], s0
buffer_load_ubyte_d16_hi v66, v127, s[48:51], s1 offen offset:794 glc
buffer_load_ubyte_d16_hi v8, v58, s[0:3], s3 idxen offset:1124
buffer_load_ubyte_d16_hi v0, off, s[0:3], s0 offset:1040
buffer_load_ubyte_d16_hi v[0:1], off, s[40:43], s0 tfe
buffer_load_ubyte_d16_hi v0, v[52:53], ttmp[8:11], s0 idxen offen offset:1536 slc
buffer_load_ushort v147, v127, s[56:59], s3 idxen offset:1117 glc
buffer_load_ushort v[127:128], s[0:3], vcc_lo idxen offen offset:1547 glc lds
buffer_load_ushort off, s[8:11], s0 slc lds
buffer_load_ushort off, s[0:3], s12 lds
buffer_load_ushort off, s[0:3], s0 offset:7 lds
buffer_load_ushort v48, off, s[24:27], s32 offset:2159
buffer_store_byte v0, off, ttmp[8:11], s0 slc
buffer_store_byte v0, off, s[64:67], s0 slc
buffer_store_byte v20, off, s[0:3], s12
buffer_store_byte v14, off, s[0:3], s101 offset:72
buffer_store_byte v13, v127, s[16:19], 47 offen offset:1024
buffer_store_byte v86, v196, ttmp[4:7], 60 idxen offset:3565 slc
buffer_store_byte_d16_hi v149, off, s[0:3], s0 offset:9
buffer_store_byte_d16_hi v88, off, s[56:59], s1 offset:3329 slc
buffer_store_byte_d16_hi v1, v51, ttmp[4:7], s0 offen offset:3584 slc dlc
buffer_store_byte_d16_hi v0, off, s[0:3], s0
buffer_store_byte_d16_hi v0, v126, ttmp[8:11], s48 offen offset:1024 glc slc
buffer_store_byte_d16_hi v0, off, s[0:3], s0 offset:3120 dlc
buffer_store_dword v214, off, s[0:3], ttmp0 offset:768
buffer_store_dword v0, off, s[0:3], s58
buffer_store_dword v0, v127, s[0:3], s13 offen offset:512
buffer_store_dword v44, off, s[0:3], s0 offset:118
buffer_store_dword v0, off, s[96:99], -2 offset:1536 dlc
buffer_store_dword v36, off, s[12:15], s0 slc
buffer_store_dwordx2 v[0:1], off, s[0:3], s0 offset:2048
buffer_store_dwordx2 v[14:15], v26, s[40:43], s2 idxen offset:2266 slc
buffer_store_dwordx2 v[245:246], v52, s[0:3], s12 offen offset:2201 slc
buffer_store_dwordx2 v[0:1], off, ttmp[8:11], s13 slc
buffer_store_dwordx2 v[60:61], off, s[0:3], ttmp4 offset:10
buffer_store_dwordx2 v[0:1], off, ttmp[4:7], s0 offset:1536 glc slc
buffer_store_dwordx3 v[0:2], off, s[0:3], s0
buffer_store_dwordx3 v[61:63], off, ttmp[8:11], s0 slc
buffer_store_dwordx3 v[191:193], off, ttmp[4:7], s24 offset:3188
buffer_store_dwordx3 v[2:4], off, s[100:103], m0 offset:1632
buffer_store_dwordx3 v[226:228], off, ttmp[8:11], s6 offset:52 slc
buffer_store_dwordx3 v[26:28], v127, s[56:59], 6 offen offset:3088
buffer_store_dwordx4 v[0:3], off, s[0:3], s0
buffer_store_dwordx4 v[225:228], v[0:1], ttmp[4:7], -5 idxen offen offset:1024 slc
buffer_store_dwordx4 v[207:210], off, ttmp[4:7], s0 slc
buffer_store_dwordx4 v[187:190], off, s[48:51], 16 offset:2308
buffer_store_dwordx4 v[0:3], off, s[0:3], s0 offset:4
buffer_store_dwordx4 v[224:227], off, s[40:43], ttmp13 offset:1286 slc
buffer_store_format_d16_hi_x v248, off, s[0:3], s6 offset:598
buffer_store_format_d16_hi_x v0, off, s[0:3], s24
buffer_store_format_d16_hi_x v2, off, ttmp[8:11], s0 slc
buffer_store_format_d16_hi_x v0, v0, s[0:3], s32 idxen offset:3840 dlc
buffer_store_format_d16_hi_x v0, off, ttmp[8:11], s98 offset:3072 slc
buffer_store_format_d16_hi_x v0, v239, ttmp[4:7], s0 idxen offset:2866 glc slc dlc
buffer_store_format_d16_x v0, off, s[0:3], s40
buffer_store_format_d16_x v90, off, s[40:43], s0 offset:8
buffer_store_format_d16_x v0, off, ttmp[8:11], s0 offset:214 slc
buffer_store_format_d16_x v20, v[0:1], ttmp[4:7], s0 idxen offen offset:3124 slc
buffer_store_format_d16_x v60, off, s[0:3], s0 offset:560 slc
buffer_store_format_d16_x v0, v13, ttmp[8:11], s0 offen offset:3001 slc
buffer_store_format_d16_xy v0, off, s[0:3], s0
buffer_store_format_d16_xy v36, off, ttmp[8:11], s0 offset:3328 glc slc
buffer_store_format_d16_xy v4, off, ttmp[8:11], s0 offset:68 slc
buffer_store_format_d16_xy v5, off, s[16:19], 19 offset:4
buffer_store_format_d16_xy v147, v40, s[48:51], s46 offen offset:2048
buffer_store_format_d16_xy v12, v230, s[0:3], s0 idxen offset:3072
buffer_store_format_d16_xyz v[235:236], v[229:230], s[68:71], ttmp8 idxen offen offset:2728 slc
buffer_store_format_d16_xyz v[82:83], v14, ttmp[8:11], 29 idxen offset:3334 glc slc
buffer_store_format_d16_xyz v[79:80], v127, s[64:67], src_scc idxen offset:3368 dlc
buffer_store_format_d16_xyz v[74:75], off, s[12:15], 48 offset:2080
buffer_store_format_d16_xyz v[2:3], off, ttmp[4:7], s86 slc
buffer_store_format_d16_xyz v[0:1], off, s[96:99], s0 slc
buffer_store_format_d16_xyzw v[0:1], off, s[0:3], -13 offset:2048 dlc
buffer_store_format_d16_xyzw v[14:15], v[40:41], s[0:3], s0 idxen offen offset:768
buffer_store_format_d16_xyzw v[215:216], off, s[16:19], s2 offset:90
buffer_store_format_d16_xyzw v[16:17], off, ttmp[4:7], s0 slc
buffer_store_format_d16_xyzw v[0:1], off, s[0:3], s0
buffer_store_format_d16_xyzw v[90:91], v[60:61], s[80:83], 47 idxen offen offset:3151
buffer_store_format_x v67, off, s[0:3], s0 offset:3584 glc
buffer_store_format_x v0, v[76:77], s[48:51], 8 idxen offen offset:2560 glc
buffer_store_format_x v5, v20, s[0:3], s26 idxen offset:6 glc
buffer_store_format_x v0, off, s[0:3], s0
buffer_store_format_x v0, v0, s[0:3], s0 idxen offset:1056
buffer_store_format_x v0, v[88:89], s[0:3], s101 idxen offen offset:674
buffer_store_format_xy v[86:87], v[190:191], s[0:3], s44 idxen offen offset:2613 glc
buffer_store_format_xy v[0:1], v[125:126], s[16:19], s9 idxen offen offset:257 glc dlc
buffer_store_format_xy v[98:99], v[7:8], ttmp[8:11], ttmp6 idxen offen offset:3092 slc
buffer_store_format_xy v[0:1], v0, s[0:3], s0 idxen
buffer_store_format_xy v[112:113], off, s[0:3], src_private_base offset:1544
buffer_store_format_xy v[0:1], off, s[0:3], s42 offset:34
buffer_store_format_xyz v[0:2], off, s[52:55], s0
buffer_store_format_xyz v[1:3], off, ttmp[8:11], s0 slc
buffer_store_format_xyz v[0:2], off, s[0:3], s0 offset:3370
buffer_store_format_xyz v[0:2], off, s[0:3], s0 offset:512 glc
buffer_store_format_xyz v[126:128], off, s[60:63], s12 slc
buffer_store_format_xyz v[0:2], off, ttmp[4:7], s0 offset:62 slc
buffer_store_format_xyzw v[0:3], off, s[64:67], 63 offset:12 slc
buffer_store_format_xyzw v[4:7], off, ttmp[8:11], s40 slc
buffer_store_format_xyzw v[0:3], off, s[32:35], s0 offset:1280
buffer_store_format_xyzw v[88:91], off, s[44:47], 1.0 offset:94
buffer_store_format_xyzw v[142:145], v108, s[0:3], 1 idxen offset:2060
buffer_store_format_xyzw v[8:11], v221, s[80:83], m0 offen offset:3080
buffer_store_short v0, off, s[28:31], s0
buffer_store_short v4, off, ttmp[8:11], s52 slc
buffer_store_short v93, off, s[80:83], s24 offset:2232
buffer_store_short v247, v[15:16], s[24:27], s24 idxen offen offset:2823
buffer_store_short v0, v118, s[24:27], 42 offen offset:1086
buffer_store_short v0, v56, s[24:27], s12 idxen offset:3328 dlc
buffer_store_short_d16_hi v0, off, s[0:3], s0
buffer_store_short_d16_hi v32, off, s[12:15], s2 offset:206
buffer_store_short_d16_hi v140, v2, ttmp[4:7], s0 idxen offset:1040
buffer_store_short_d16_hi v141, v136, s[0:3], s28 offen offset:118
buffer_store_short_d16_hi v96, off, s[0:3], s0 dlc
buffer_store_short_d16_hi v0, v[0:1], s[0:3], s0 idxen offen offset:2048
ds_add_f32 v0, v112
ds_add_f32 v118, v0 offset:66 gds
ds_add_f32 v0, v0 offset:7
ds_add_f32 v0, v208 gds
ds_add_rtn_f32 v14, v60, v24
ds_add_rtn_f32 v0, v214, v0 offset:6
ds_add_rtn_f32 v97, v32, v0 offset:5120 gds
ds_add_rtn_f32 v0, v0, v0 gds
ds_add_rtn_u32 v0, v0, v0 offset:3184
ds_add_rtn_u32 v0, v0, v0
ds_add_rtn_u32 v0, v0, v0 gds
ds_add_rtn_u32 v8, v0, v0 offset:512 gds
ds_add_rtn_u64 v[0:1], v157, v[6:7] offset:2560
ds_add_rtn_u64 v[159:160], v96, v[0:1] offset:2911 gds
ds_add_rtn_u64 v[4:5], v0, v[0:1]
ds_add_rtn_u64 v[0:1], v0, v[0:1] gds
ds_add_src2_f32 v0
ds_add_src2_f32 v0 gds
ds_add_src2_f32 v0 offset:2224
ds_add_src2_f32 v0 offset:60 gds
ds_add_src2_u32 v0 gds
ds_add_src2_u32 v0
ds_add_src2_u32 v165 offset:21248 gds
ds_add_src2_u64 v0 offset:11264
ds_add_src2_u64 v32
ds_add_src2_u64 v20 offset:11 gds
ds_add_src2_u64 v0 gds
ds_add_u32 v0, v0 offset:8 gds
ds_add_u32 v0, v0 gds
ds_add_u32 v0, v9 offset:41472
ds_add_u32 v15, v66
ds_add_u64 v0, v[16:17] offset:32768
ds_add_u64 v100, v[0:1]
ds_add_u64 v0, v[39:40] gds
ds_add_u64 v38, v[0:1] offset:21504 gds
ds_and_b32 v0, v12 gds
ds_and_b32 v193, v11 offset:10496
ds_and_b32 v222, v185 offset:8 gds
ds_and_b32 v129, v0
ds_and_b64 v0, v[0:1] gds
ds_and_b64 v0, v[0:1]
ds_and_b64 v0, v[0:1] offset:17408
ds_and_b64 v6, v[94:95] offset:8206 gds
ds_and_rtn_b32 v0, v100, v106 offset:74
ds_and_rtn_b32 v48, v40, v0 offset:56635 gds
ds_and_rtn_b32 v28, v0, v0 gds
ds_and_rtn_b32 v0, v8, v0
ds_and_rtn_b64 v[0:1], v9, v[0:1] offset:116
ds_and_rtn_b64 v[52:53], v154, v[36:37] gds
ds_and_rtn_b64 v[0:1], v0, v[4:5] offset:7168 gds
ds_and_rtn_b64 v[0:1], v0, v[0:1]
ds_and_src2_b32 v0
ds_and_src2_b32 v173 offset:44800
ds_and_src2_b32 v0 offset:12 gds
ds_and_src2_b64 v0 offset:11
ds_and_src2_b64 v0 gds
ds_and_src2_b64 v0
ds_and_src2_b64 v0 offset:25088 gds
ds_append v9 offset:28772 gds
ds_append v5 gds
ds_append v0 offset:4
ds_bpermute_b32 v0, v164, v165 offset:23342
ds_bpermute_b32 v8, v0, v0
ds_cmpst_b32 v0, v0, v0 offset:3 gds
ds_cmpst_b32 v8, v0, v49
ds_cmpst_b32 v0, v0, v0 gds
ds_cmpst_b32 v0, v0, v0 offset:8192
ds_cmpst_b64 v0, v[0:1], v[0:1]
ds_cmpst_b64 v16, v[0:1], v[0:1] offset:10752
ds_cmpst_b64 v2, v[0:1], v[0:1] offset:9346 gds
ds_cmpst_b64 v0, v[0:1], v[0:1] gds
ds_cmpst_f32 v34, v54, v12
ds_cmpst_f32 v8, v0, v16 offset:49402
ds_cmpst_f32 v0, v0, v0 gds
ds_cmpst_f32 v0, v167, v20 offset:48128 gds
ds_cmpst_f64 v0, v[44:45], v[0:1] offset:4848 gds
ds_cmpst_f64 v0, v[0:1], v[29:30] offset:3884
ds_cmpst_f64 v20, v[0:1], v[12:13] gds
ds_cmpst_f64 v0, v[229:230], v[2:3]
ds_cmpst_rtn_b32 v0, v6, v0, v38 offset:25344 gds
ds_cmpst_rtn_b32 v0, v0, v68, v0 offset:3584
ds_cmpst_rtn_b32 v0, v0, v0, v0
ds_cmpst_rtn_b32 v0, v0, v0, v4 gds
ds_cmpst_rtn_b64 v[11:12], v0, v[6:7], v[0:1] offset:38 gds
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[0:1]
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[60:61] offset:9272
ds_cmpst_rtn_b64 v[243:244], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_f32 v6, v0, v0, v7 offset:3840
ds_cmpst_rtn_f32 v38, v0, v0, v0 offset:57088 gds
ds_cmpst_rtn_f32 v169, v0, v0, v14
ds_cmpst_rtn_f32 v0, v0, v0, v0 gds
ds_cmpst_rtn_f64 v[0:1], v8, v[114:115], v[8:9] offset:7177
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_f64 v[186:187], v0, v[0:1], v[44:45] offset:20480 gds
ds_cmpst_rtn_f64 v[236:237], v0, v[14:15], v[0:1]
ds_condxchg32_rtn_b64 v[20:21], v52, v[89:90] offset:62752
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1] offset:60 gds
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1] gds
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1]
ds_consume v0 gds
ds_consume v0 offset:14592
ds_consume v0 offset:28418 gds
ds_consume v0
ds_dec_rtn_u32 v0, v62, v0 offset:4 gds
ds_dec_rtn_u32 v0, v0, v0
ds_dec_rtn_u32 v0, v12, v0 gds
ds_dec_rtn_u32 v16, v0, v0 offset:46
ds_dec_rtn_u64 v[71:72], v0, v[0:1]
ds_dec_rtn_u64 v[0:1], v0, v[0:1] gds
ds_dec_rtn_u64 v[15:16], v10, v[0:1] offset:48640 gds
ds_dec_rtn_u64 v[126:127], v0, v[0:1] offset:61696
ds_dec_src2_u32 v0 offset:9216 gds
ds_dec_src2_u32 v0 gds
ds_dec_src2_u32 v0
ds_dec_src2_u64 v0
ds_dec_src2_u64 v176 offset:10
ds_dec_u32 v116, v0 offset:14080
ds_dec_u32 v0, v0 gds
ds_dec_u32 v74, v60 offset:30332 gds
ds_dec_u32 v0, v118
ds_dec_u64 v23, v[54:55] offset:33048
ds_dec_u64 v0, v[0:1] gds
ds_dec_u64 v30, v[207:208] offset:3114 gds
ds_dec_u64 v0, v[0:1]
ds_gws_barrier v0 gds
ds_gws_init v0 gds
ds_gws_init v0 offset:6656 gds
ds_gws_sema_br v0 gds
ds_gws_sema_p offset:512 gds
ds_gws_sema_p gds
ds_gws_sema_release_all gds
ds_gws_sema_release_all offset:96 gds
ds_gws_sema_v gds
ds_gws_sema_v offset:2816 gds
ds_inc_rtn_u32 v0, v126, v0 gds
ds_inc_rtn_u32 v0, v14, v51
ds_inc_rtn_u32 v0, v42, v0 offset:1030 gds
ds_inc_rtn_u32 v0, v0, v0 offset:98
ds_inc_rtn_u64 v[13:14], v54, v[174:175] offset:54875 gds
ds_inc_rtn_u64 v[49:50], v0, v[52:53]
ds_inc_rtn_u64 v[0:1], v0, v[0:1] gds
ds_inc_rtn_u64 v[56:57], v6, v[0:1] offset:17940
ds_inc_src2_u32 v0 offset:4 gds
ds_inc_src2_u32 v0 gds
ds_inc_src2_u32 v0
ds_inc_src2_u32 v86 offset:2
ds_inc_src2_u64 v16 gds
ds_inc_src2_u64 v0 offset:3840
ds_inc_src2_u64 v0 offset:191 gds
ds_inc_src2_u64 v74
ds_inc_u32 v0, v26 offset:3644
ds_inc_u32 v0, v0 offset:175 gds
ds_inc_u32 v0, v0 gds
ds_inc_u32 v0, v0
ds_inc_u64 v80, v[56:57]
ds_inc_u64 v0, v[122:123] offset:3584 gds
ds_inc_u64 v110, v[48:49] offset:512
ds_inc_u64 v22, v[0:1] gds
ds_max_f32 v128, v4
ds_max_f32 v0, v0 gds
ds_max_f32 v96, v16 offset:64042 gds
ds_max_f32 v0, v73 offset:80
ds_max_f64 v0, v[0:1] gds
ds_max_f64 v0, v[0:1] offset:11
ds_max_f64 v0, v[15:16]
ds_max_f64 v85, v[175:176] offset:44076 gds
ds_max_i32 v0, v0 gds
ds_max_i32 v0, v0 offset:43264 gds
ds_max_i32 v0, v0 offset:10240
ds_max_i32 v0, v0
ds_max_i64 v0, v[7:8] offset:7
ds_max_i64 v0, v[7:8]
ds_max_i64 v236, v[0:1] offset:8192 gds
ds_max_i64 v0, v[0:1] gds
ds_max_rtn_f32 v0, v24, v0 offset:227
ds_max_rtn_f32 v0, v0, v0 gds
ds_max_rtn_f32 v0, v0, v0
ds_max_rtn_f32 v0, v0, v45 offset:6 gds
ds_max_rtn_f64 v[31:32], v16, v[0:1]
ds_max_rtn_f64 v[0:1], v238, v[8:9] offset:8300
ds_max_rtn_f64 v[0:1], v0, v[0:1] gds
ds_max_rtn_f64 v[0:1], v54, v[48:49] offset:1792 gds
ds_max_rtn_i32 v0, v0, v56
ds_max_rtn_i32 v0, v0, v0 gds
ds_max_rtn_i32 v0, v0, v0 offset:226
ds_max_rtn_i32 v40, v0, v0 offset:13568 gds
ds_max_rtn_i64 v[241:242], v0, v[0:1] offset:7680 gds
ds_max_rtn_i64 v[232:233], v0, v[62:63] gds
ds_max_rtn_i64 v[0:1], v0, v[13:14] offset:256
ds_max_rtn_i64 v[0:1], v0, v[32:33]
ds_max_rtn_u32 v0, v26, v253 offset:6
ds_max_rtn_u32 v216, v13, v57 offset:57359 gds
ds_max_rtn_u32 v0, v6, v0
ds_max_rtn_u32 v0, v73, v0 gds
ds_max_rtn_u64 v[0:1], v0, v[0:1]
ds_max_rtn_u64 v[0:1], v233, v[9:10] offset:19558
ds_max_rtn_u64 v[0:1], v44, v[226:227] offset:110 gds
ds_max_rtn_u64 v[0:1], v0, v[0:1] gds
ds_max_src2_f32 v0 offset:107
ds_max_src2_f32 v4 gds
ds_max_src2_f32 v52
ds_max_src2_f32 v15 offset:3584 gds
ds_max_src2_f64 v0 gds
ds_max_src2_f64 v0
ds_max_src2_f64 v0 offset:232
ds_max_src2_f64 v78 offset:19456 gds
ds_max_src2_i32 v0 offset:6 gds
ds_max_src2_i32 v0
ds_max_src2_i32 v0 gds
ds_max_src2_i32 v0 offset:779
ds_max_src2_i64 v61 offset:256
ds_max_src2_i64 v94 offset:55296 gds
ds_max_src2_i64 v0
ds_max_src2_u32 v0 gds
ds_max_src2_u32 v0 offset:13312 gds
ds_max_src2_u32 v0
ds_max_src2_u32 v0 offset:16
ds_max_src2_u64 v0 offset:19
ds_max_src2_u64 v10 gds
ds_max_src2_u64 v0 offset:46 gds
ds_max_src2_u64 v0
ds_max_u32 v48, v0 gds
ds_max_u32 v0, v0
ds_max_u32 v0, v36 offset:124 gds
ds_max_u32 v0, v0 offset:10240
ds_max_u64 v6, v[244:245] gds
ds_max_u64 v0, v[0:1] offset:120 gds
ds_max_u64 v0, v[0:1] offset:5326
ds_max_u64 v0, v[0:1]
ds_min_f32 v0, v32 offset:12474
ds_min_f32 v0, v10 offset:168 gds
ds_min_f32 v0, v0 gds
ds_min_f32 v0, v0
ds_min_f64 v86, v[0:1] gds
ds_min_f64 v0, v[0:1] offset:6144 gds
ds_min_f64 v0, v[0:1] offset:4
ds_min_f64 v0, v[0:1]
ds_min_i32 v0, v64 offset:14
ds_min_i32 v58, v43 gds
ds_min_i32 v0, v0
ds_min_i32 v0, v0 offset:2560 gds
ds_min_i64 v52, v[8:9] offset:37632
ds_min_i64 v0, v[0:1] gds
ds_min_i64 v11, v[0:1] offset:6 gds
ds_min_i64 v0, v[0:1]
ds_min_rtn_f32 v0, v9, v0 gds
ds_min_rtn_f32 v28, v0, v0 offset:20 gds
ds_min_rtn_f32 v0, v16, v13 offset:8704
ds_min_rtn_f32 v0, v172, v0
ds_min_rtn_f64 v[183:184], v86, v[70:71] offset:2304 gds
ds_min_rtn_f64 v[0:1], v0, v[0:1] gds
ds_min_rtn_f64 v[187:188], v0, v[0:1] offset:1024
ds_min_rtn_f64 v[0:1], v0, v[0:1]
ds_min_rtn_i32 v0, v84, v0 offset:32256
ds_min_rtn_i32 v0, v0, v56 gds
ds_min_rtn_i32 v0, v0, v28
ds_min_rtn_i32 v4, v211, v16 offset:12896 gds
ds_min_rtn_i64 v[44:45], v0, v[56:57] offset:7168 gds
ds_min_rtn_i64 v[0:1], v0, v[0:1]
ds_min_rtn_i64 v[0:1], v0, v[0:1] offset:3072
ds_min_rtn_i64 v[0:1], v42, v[48:49] gds
ds_min_rtn_u32 v0, v0, v2 gds
ds_min_rtn_u32 v40, v0, v0
ds_min_rtn_u32 v48, v14, v12 offset:12036 gds
ds_min_rtn_u32 v12, v0, v0 offset:13316
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:178
ds_min_rtn_u64 v[0:1], v122, v[0:1] gds
ds_min_rtn_u64 v[56:57], v14, v[0:1] offset:3229 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1]
ds_min_src2_f32 v36
ds_min_src2_f32 v183 gds
ds_min_src2_f32 v0 offset:54528
ds_min_src2_f64 v0 gds
ds_min_src2_f64 v0
ds_min_src2_f64 v130 offset:15 gds
ds_min_src2_f64 v0 offset:4096
ds_min_src2_i32 v0 offset:768
ds_min_src2_i32 v0 offset:170 gds
ds_min_src2_i32 v0
ds_min_src2_i64 v0
ds_min_src2_i64 v0 gds
ds_min_src2_i64 v0 offset:11
ds_min_src2_i64 v0 offset:26112 gds
ds_min_src2_u32 v0 offset:30464 gds
ds_min_src2_u32 v8 offset:20992
ds_min_src2_u32 v17
ds_min_src2_u32 v0 gds
ds_min_src2_u64 v0
ds_min_src2_u64 v76 offset:14530 gds
ds_min_src2_u64 v0 gds
ds_min_u32 v0, v237
ds_min_u32 v0, v0 gds
ds_min_u32 v0, v14 offset:6
ds_min_u64 v0, v[0:1] gds
ds_min_u64 v0, v[0:1] offset:8 gds
ds_min_u64 v183, v[78:79] offset:7211
ds_min_u64 v0, v[28:29]
ds_mskor_b32 v0, v129, v0 offset:6 gds
ds_mskor_b32 v44, v0, v0
ds_mskor_b32 v0, v0, v0 offset:42
ds_mskor_b32 v12, v0, v0 gds
ds_mskor_b64 v20, v[183:184], v[0:1]
ds_mskor_b64 v88, v[15:16], v[214:215] offset:38748
ds_mskor_b64 v0, v[34:35], v[0:1] gds
ds_mskor_b64 v40, v[60:61], v[7:8] offset:38401 gds
ds_mskor_rtn_b32 v0, v0, v0, v0 gds
ds_mskor_rtn_b32 v0, v0, v0, v0 offset:12288 gds
ds_mskor_rtn_b32 v9, v60, v10, v0 offset:41474
ds_mskor_rtn_b32 v72, v1, v1, v0
ds_mskor_rtn_b64 v[3:4], v0, v[239:240], v[44:45] offset:66
ds_mskor_rtn_b64 v[0:1], v62, v[0:1], v[10:11] gds
ds_mskor_rtn_b64 v[0:1], v0, v[0:1], v[20:21] offset:5702 gds
ds_mskor_rtn_b64 v[0:1], v0, v[48:49], v[0:1]
ds_nop
ds_or_b32 v0, v116 offset:1616 gds
ds_or_b32 v0, v0 offset:8
ds_or_b32 v0, v0
ds_or_b32 v12, v0 gds
ds_or_b64 v0, v[0:1] offset:34816
ds_or_b64 v0, v[44:45] offset:808 gds
ds_or_b64 v0, v[5:6] gds
ds_or_b64 v0, v[0:1]
ds_or_rtn_b32 v0, v0, v0 gds
ds_or_rtn_b32 v152, v39, v124 offset:13 gds
ds_or_rtn_b32 v202, v0, v16
ds_or_rtn_b32 v0, v0, v0 offset:116
ds_or_rtn_b64 v[0:1], v0, v[0:1] offset:32256
ds_or_rtn_b64 v[48:49], v14, v[0:1] offset:2092 gds
ds_or_rtn_b64 v[0:1], v0, v[0:1]
ds_or_rtn_b64 v[0:1], v0, v[0:1] gds
ds_or_src2_b32 v0
ds_or_src2_b32 v0 gds
ds_or_src2_b32 v106 offset:8439
ds_or_src2_b64 v4
ds_or_src2_b64 v0 gds
ds_or_src2_b64 v0 offset:13312 gds
ds_or_src2_b64 v8 offset:7680
ds_ordered_count v0, v245 offset:2337 gds
ds_ordered_count v32, v0 gds
ds_permute_b32 v0, v0, v0 offset:165
ds_permute_b32 v6, v0, v0
ds_read2_b32 v[0:1], v0 gds
ds_read2_b32 v[11:12], v0 offset1:91 gds
ds_read2_b32 v[0:1], v12
ds_read2_b32 v[24:25], v0 offset0:85
ds_read2_b64 v[0:3], v0 offset1:135
ds_read2_b64 v[50:53], v0
ds_read2_b64 v[88:91], v4 offset0:241 gds
ds_read2_b64 v[0:3], v0 offset0:24 offset1:124
ds_read2_b64 v[0:3], v0 gds
ds_read2st64_b32 v[206:207], v0
ds_read2st64_b32 v[0:1], v0 gds
ds_read2st64_b32 v[9:10], v93 offset0:4 gds
ds_read2st64_b32 v[0:1], v0 offset1:16
ds_read2st64_b32 v[0:1], v120 offset0:2 offset1:70 gds
ds_read2st64_b64 v[126:129], v0 offset0:166 gds
ds_read2st64_b64 v[9:12], v43 offset1:36
ds_read2st64_b64 v[0:3], v0 gds
ds_read2st64_b64 v[0:3], v0
ds_read2st64_b64 v[52:55], v0 offset0:38 offset1:199
ds_read_addtid_b32 v0 gds
ds_read_addtid_b32 v49 offset:176
ds_read_b128 v[4:7], v0 offset:25865
ds_read_b128 v[0:3], v0 offset:42477 gds
ds_read_b128 v[14:17], v70 gds
ds_read_b128 v[0:3], v0
ds_read_b32 v0, v12 gds
ds_read_b32 v0, v0 offset:16
ds_read_b32 v76, v24 offset:5639 gds
ds_read_b32 v0, v0
ds_read_b64 v[36:37], v0 offset:4096 gds
ds_read_b64 v[0:1], v0
ds_read_b64 v[0:1], v0 gds
ds_read_b64 v[0:1], v0 offset:37632
ds_read_b96 v[0:2], v0
ds_read_b96 v[0:2], v0 gds
ds_read_b96 v[44:46], v0 offset:53905 gds
ds_read_b96 v[0:2], v43 offset:49557
ds_read_i16 v36, v32 offset:58 gds
ds_read_i16 v0, v196
ds_read_i16 v118, v125 offset:9216
ds_read_i16 v0, v0 gds
ds_read_i8 v0, v12
ds_read_i8 v215, v248 offset:1778
ds_read_i8 v2, v0 gds
ds_read_i8 v0, v141 offset:33 gds
ds_read_i8_d16 v0, v0
ds_read_i8_d16 v0, v94 offset:90
ds_read_i8_d16 v0, v0 gds
ds_read_i8_d16 v0, v118 offset:20 gds
ds_read_i8_d16_hi v4, v0
ds_read_i8_d16_hi v0, v137 gds
ds_read_i8_d16_hi v0, v0 offset:18432
ds_read_u16 v0, v0 offset:52224 gds
ds_read_u16 v0, v44
ds_read_u16 v0, v125 gds
ds_read_u16 v0, v0 offset:10240
ds_read_u16_d16 v0, v0 gds
ds_read_u16_d16 v0, v254
ds_read_u16_d16 v0, v0 offset:2316 gds
ds_read_u16_d16 v0, v0 offset:56832
ds_read_u16_d16_hi v0, v0 offset:37376 gds
ds_read_u16_d16_hi v0, v0 offset:194
ds_read_u16_d16_hi v0, v0 gds
ds_read_u16_d16_hi v60, v116
ds_read_u8 v0, v0
ds_read_u8 v0, v66 offset:1024
ds_read_u8 v0, v0 gds
ds_read_u8 v0, v0 offset:4 gds
ds_read_u8_d16 v0, v0 offset:195 gds
ds_read_u8_d16 v28, v0
ds_read_u8_d16 v11, v156 offset:253
ds_read_u8_d16 v0, v0 gds
ds_read_u8_d16_hi v0, v0 offset:2 gds
ds_read_u8_d16_hi v143, v236 offset:10244
ds_read_u8_d16_hi v0, v0
ds_read_u8_d16_hi v0, v0 gds
ds_rsub_rtn_u32 v0, v0, v0
ds_rsub_rtn_u32 v95, v22, v10 offset:1312
ds_rsub_rtn_u32 v9, v0, v14 offset:31232 gds
ds_rsub_rtn_u32 v8, v4, v0 gds
ds_rsub_rtn_u64 v[0:1], v0, v[12:13] offset:34304
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:15 gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] gds
ds_rsub_rtn_u64 v[228:229], v0, v[0:1]
ds_rsub_src2_u32 v20
ds_rsub_src2_u32 v0 gds
ds_rsub_src2_u32 v52 offset:47 gds
ds_rsub_src2_u64 v0
ds_rsub_src2_u64 v0 offset:18992 gds
ds_rsub_src2_u64 v0 offset:9728
ds_rsub_src2_u64 v0 gds
ds_rsub_u32 v0, v8 offset:4352 gds
ds_rsub_u32 v0, v10 gds
ds_rsub_u32 v91, v0
ds_rsub_u32 v12, v0 offset:8
ds_rsub_u64 v6, v[0:1] offset:11008
ds_rsub_u64 v0, v[0:1] offset:60 gds
ds_rsub_u64 v0, v[0:1] gds
ds_rsub_u64 v0, v[0:1]
ds_sub_rtn_u32 v255, v195, v0
ds_sub_rtn_u32 v11, v0, v0 offset:56
ds_sub_rtn_u32 v6, v0, v40 offset:49920 gds
ds_sub_rtn_u32 v0, v173, v232 gds
ds_sub_rtn_u64 v[0:1], v0, v[0:1]
ds_sub_rtn_u64 v[0:1], v12, v[0:1] offset:104
ds_sub_rtn_u64 v[3:4], v0, v[0:1] offset:512 gds
ds_sub_rtn_u64 v[0:1], v0, v[40:41] gds
ds_sub_src2_u32 v0 offset:11008 gds
ds_sub_src2_u32 v0 gds
ds_sub_src2_u32 v32
ds_sub_src2_u32 v0 offset:2100
ds_sub_src2_u64 v0 gds
ds_sub_src2_u64 v0
ds_sub_src2_u64 v18 offset:29284
ds_sub_u32 v0, v0
ds_sub_u32 v0, v0 offset:3072 gds
ds_sub_u32 v0, v8 offset:20992
ds_sub_u32 v0, v0 gds
ds_sub_u64 v0, v[2:3] gds
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v64, v[0:1] offset:229 gds
ds_sub_u64 v1, v[0:1] offset:51
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"000p0")
ds_swizzle_b32 v0, v4 gds
ds_swizzle_b32 v0, v0
ds_swizzle_b32 v48, v0 offset:40046 gds
ds_wrap_rtn_b32 v0, v0, v0, v0 offset:48
ds_wrap_rtn_b32 v0, v0, v0, v0
ds_wrap_rtn_b32 v0, v0, v241, v0 offset:120 gds
ds_wrap_rtn_b32 v0, v22, v157, v68 gds
ds_write2_b32 v4, v4, v12 offset0:48 offset1:6 gds
ds_write2_b32 v20, v0, v44 offset0:76
ds_write2_b32 v0, v0, v0 gds
ds_write2_b32 v87, v0, v14 offset0:191 gds
ds_write2_b32 v0, v6, v46
ds_write2_b64 v48, v[0:1], v[0:1] offset1:157 gds
ds_write2_b64 v8, v[0:1], v[118:119] offset1:8
ds_write2_b64 v0, v[0:1], v[0:1] gds
ds_write2_b64 v0, v[0:1], v[0:1]
ds_write2_b64 v56, v[252:253], v[16:17] offset0:167 offset1:42 gds
ds_write2st64_b32 v0, v0, v0 gds
ds_write2st64_b32 v69, v6, v5 offset0:9 offset1:2
ds_write2st64_b32 v0, v40, v0
ds_write2st64_b32 v132, v0, v0 offset0:110 gds
ds_write2st64_b32 v0, v72, v0 offset0:4
ds_write2st64_b32 v0, v0, v0 offset0:24 offset1:40 gds
ds_write2st64_b64 v48, v[239:240], v[114:115] offset0:48 offset1:24 gds
ds_write2st64_b64 v0, v[0:1], v[0:1] gds
ds_write2st64_b64 v0, v[0:1], v[0:1]
ds_write2st64_b64 v28, v[0:1], v[40:41] offset0:12 offset1:227
ds_write2st64_b64 v0, v[0:1], v[0:1] offset0:28
ds_write2st64_b64 v0, v[104:105], v[60:61] offset0:76 gds
ds_write_addtid_b32 v0 offset:9216 gds
ds_write_addtid_b32 v0
ds_write_addtid_b32 v0 gds
ds_write_addtid_b32 v0 offset:3267
ds_write_b128 v0, v[0:3] gds
ds_write_b128 v0, v[157:160] offset:12 gds
ds_write_b128 v0, v[103:106]
ds_write_b128 v0, v[0:3] offset:20
ds_write_b16 v142, v5 offset:13689
ds_write_b16 v8, v130
ds_write_b16 v0, v88 gds
ds_write_b16 v0, v0 offset:8192 gds
ds_write_b16_d16_hi v105, v40 offset:6
ds_write_b16_d16_hi v0, v0 gds
ds_write_b16_d16_hi v0, v0
ds_write_b16_d16_hi v249, v12 offset:153 gds
ds_write_b32 v0, v131
ds_write_b32 v0, v0 gds
ds_write_b32 v0, v67 offset:6222 gds
ds_write_b32 v0, v13 offset:15
ds_write_b64 v0, v[0:1]
ds_write_b64 v14, v[0:1] offset:8 gds
ds_write_b64 v0, v[0:1] gds
ds_write_b64 v194, v[0:1] offset:2090
ds_write_b8 v0, v0 offset:49412
ds_write_b8 v0, v33 gds
ds_write_b8 v0, v0 offset:40 gds
ds_write_b8 v0, v0
ds_write_b8_d16_hi v0, v0
ds_write_b8_d16_hi v24, v0 gds
ds_write_b8_d16_hi v192, v22 offset:34572
ds_write_b8_d16_hi v0, v0 offset:2037 gds
ds_write_b96 v83, v[153:155] offset:8748
ds_write_b96 v0, v[10:12] gds
ds_write_b96 v92, v[40:42]
ds_write_b96 v0, v[0:2] offset:24576 gds
ds_write_src2_b32 v0 offset:3840 gds
ds_write_src2_b32 v3 gds
ds_write_src2_b32 v70
ds_write_src2_b64 v0 gds
ds_write_src2_b64 v0
ds_write_src2_b64 v6 offset:12 gds
ds_write_src2_b64 v0 offset:24576
ds_wrxchg2_rtn_b32 v[13:14], v82, v0, v16 offset1:37 gds
ds_wrxchg2_rtn_b32 v[86:87], v0, v28, v44 offset0:242 offset1:209 gds
ds_wrxchg2_rtn_b32 v[11:12], v6, v22, v100 offset0:15 offset1:32
ds_wrxchg2_rtn_b32 v[0:1], v44, v0, v0
ds_wrxchg2_rtn_b32 v[116:117], v24, v4, v48 offset0:94
ds_wrxchg2_rtn_b32 v[0:1], v0, v30, v0 gds
ds_wrxchg2_rtn_b64 v[7:10], v0, v[4:5], v[0:1]
ds_wrxchg2_rtn_b64 v[216:219], v0, v[8:9], v[0:1] offset0:126 offset1:76
ds_wrxchg2_rtn_b64 v[46:49], v122, v[1:2], v[94:95] offset0:48
ds_wrxchg2_rtn_b64 v[0:3], v0, v[188:189], v[68:69] offset0:189 gds
ds_wrxchg2_rtn_b64 v[48:51], v177, v[0:1], v[0:1] offset0:20 offset1:179 gds
ds_wrxchg2_rtn_b64 v[0:3], v0, v[0:1], v[28:29] gds
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v0 offset1:3 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v82, v28, v0 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v172, v84, v0
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v5 offset1:16
ds_wrxchg2st64_rtn_b32 v[6:7], v0, v242, v171 offset0:28 offset1:6 gds
ds_wrxchg2st64_rtn_b32 v[6:7], v24, v0, v0 offset0:166 offset1:12
ds_wrxchg2st64_rtn_b64 v[56:59], v0, v[0:1], v[0:1]
ds_wrxchg2st64_rtn_b64 v[124:127], v0, v[0:1], v[0:1] offset1:85 gds
ds_wrxchg2st64_rtn_b64 v[93:96], v0, v[2:3], v[247:248] offset0:112 offset1:28 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1] offset0:7 offset1:122
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1] gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[44:45], v[0:1] offset1:64
ds_wrxchg_rtn_b32 v0, v0, v0
ds_wrxchg_rtn_b32 v185, v60, v240 offset:1035 gds
ds_wrxchg_rtn_b32 v0, v211, v0 offset:24064
ds_wrxchg_rtn_b32 v0, v0, v0 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1]
ds_wrxchg_rtn_b64 v[0:1], v126, v[4:5] gds
ds_wrxchg_rtn_b64 v[0:1], v12, v[0:1] offset:16 gds
ds_wrxchg_rtn_b64 v[0:1], v102, v[1:2] offset:1536
ds_xor_b32 v14, v0 gds
ds_xor_b32 v157, v104 offset:1024
ds_xor_b32 v56, v0 offset:203 gds
ds_xor_b32 v0, v9
ds_xor_b64 v12, v[0:1]
ds_xor_b64 v0, v[0:1] offset:114
ds_xor_b64 v0, v[0:1] gds
ds_xor_b64 v0, v[64:65] offset:82 gds
ds_xor_rtn_b32 v0, v0, v0 offset:42753
ds_xor_rtn_b32 v0, v8, v0
ds_xor_rtn_b32 v32, v0, v15 gds
ds_xor_rtn_b32 v214, v202, v24 offset:4 gds
ds_xor_rtn_b64 v[0:1], v0, v[0:1]
ds_xor_rtn_b64 v[0:1], v0, v[0:1] offset:12288
ds_xor_rtn_b64 v[2:3], v4, v[4:5] gds
ds_xor_rtn_b64 v[74:75], v171, v[124:125] offset:15360 gds
ds_xor_src2_b32 v0 offset:22 gds
ds_xor_src2_b32 v0
ds_xor_src2_b32 v0 gds
ds_xor_src2_b64 v12 gds
ds_xor_src2_b64 v0 offset:56
ds_xor_src2_b64 v0 offset:114 gds
ds_xor_src2_b64 v0
exp param21 off, off, v0, v0 done compr
exp mrt0 off, off, off, off
exp param27 off, off, v8, v15
exp param0 off, off, off, off
exp param13 off, off, off, off done
exp mrt4 v0, v0, off, off
flat_atomic_add v120, v[0:1], v0 glc slc
flat_atomic_add v[0:1], v0
flat_atomic_add_x2 v[78:79], v[0:1], v[0:1] glc slc
flat_atomic_add_x2 v[0:1], v[0:1]
flat_atomic_add_x2 v[0:1], v[0:1], v[0:1] offset:84 glc
flat_atomic_and v[0:1], v0
flat_atomic_and v[0:1], v12 offset:1636 slc dlc
flat_atomic_and_x2 v[124:125], v[126:127]
flat_atomic_and_x2 v[0:1], v[0:1], v[148:149] glc slc
flat_atomic_cmpswap v0, v[0:1], v[0:1] offset:12 glc slc
flat_atomic_cmpswap v0, v[0:1], v[0:1] glc slc
flat_atomic_cmpswap v[0:1], v[3:4] offset:343 slc
flat_atomic_cmpswap v46, v[90:91], v[0:1] offset:768 glc
flat_atomic_cmpswap v0, v[7:8], v[0:1] glc
flat_atomic_cmpswap_x2 v[0:1], v[0:3] offset:20 slc
flat_atomic_dec v[0:1], v1
flat_atomic_dec v[0:1], v0 slc
flat_atomic_dec_x2 v[0:1], v[0:1], v[3:4] glc
flat_atomic_dec_x2 v[0:1], v[104:105] offset:1584
flat_atomic_dec_x2 v[0:1], v[7:8] slc
flat_atomic_dec_x2 v[3:4], v[190:191] offset:1336 slc
flat_atomic_fcmpswap v33, v[5:6], v[70:71] offset:1034 glc slc
flat_atomic_fcmpswap v0, v[0:1], v[0:1] glc slc
flat_atomic_fcmpswap v[0:1], v[56:57] offset:6
flat_atomic_fcmpswap v[0:1], v[12:13]
flat_atomic_fcmpswap v[8:9], v[0:1] offset:215 slc
flat_atomic_fcmpswap_x2 v[0:1], v[20:21], v[8:11] glc
flat_atomic_fcmpswap_x2 v[0:1], v[0:3]
flat_atomic_fcmpswap_x2 v[0:1], v[56:57], v[36:39] offset:3 glc slc
flat_atomic_fmax v52, v[126:127], v56 offset:1790 glc slc
flat_atomic_fmax v232, v[0:1], v0 glc slc
flat_atomic_fmax v[0:1], v0 offset:110 slc
flat_atomic_fmax_x2 v[0:1], v[173:174]
flat_atomic_fmax_x2 v[0:1], v[0:1], v[0:1] offset:1029 glc slc
flat_atomic_fmax_x2 v[0:1], v[0:1] slc
flat_atomic_fmax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_fmax_x2 v[68:69], v[126:127] offset:31
flat_atomic_fmax_x2 v[15:16], v[76:77] offset:1909 slc
flat_atomic_fmin v6, v[0:1], v0 glc slc
flat_atomic_fmin v68, v[0:1], v87 offset:12 glc slc
flat_atomic_fmin v[0:1], v0
flat_atomic_fmin_x2 v[0:1], v[0:1]
flat_atomic_fmin_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_fmin_x2 v[0:1], v[237:238], v[0:1] offset:1 glc slc
flat_atomic_fmin_x2 v[8:9], v[13:14] offset:1024 slc
flat_atomic_fmin_x2 v[30:31], v[201:202], v[0:1] offset:99 glc
flat_atomic_fmin_x2 v[0:1], v[0:1] offset:13
flat_atomic_inc v74, v[20:21], v207 offset:1041 glc slc
flat_atomic_inc v0, v[0:1], v0 offset:4 glc
flat_atomic_inc v96, v[0:1], v0 glc
flat_atomic_inc v[0:1], v0 offset:1792
flat_atomic_inc_x2 v[32:33], v[0:1] offset:1050
flat_atomic_inc_x2 v[0:1], v[11:12], v[0:1] offset:117 glc
flat_atomic_or v[0:1], v61 offset:1076 slc
flat_atomic_or v185, v[2:3], v12 offset:130 glc slc
flat_atomic_or v0, v[0:1], v0 glc
flat_atomic_or_x2 v[121:122], v[13:14] offset:5 dlc
flat_atomic_or_x2 v[0:1], v[0:1] slc
flat_atomic_or_x2 v[0:1], v[4:5], v[20:21] offset:1102 glc slc
flat_atomic_or_x2 v[28:29], v[11:12], v[140:141] offset:32 glc
flat_atomic_or_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_or_x2 v[58:59], v[48:49] offset:48 slc
flat_atomic_smax v0, v[0:1], v225 offset:12 glc
flat_atomic_smax v0, v[0:1], v0 glc
flat_atomic_smax v[0:1], v0 slc
flat_atomic_smax v[13:14], v32
flat_atomic_smax_x2 v[0:1], v[0:1] offset:247
flat_atomic_smax_x2 v[0:1], v[0:1] slc
flat_atomic_smax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_smax_x2 v[26:27], v[211:212] offset:1782 slc dlc
flat_atomic_smax_x2 v[157:158], v[48:49], v[50:51] offset:185 glc
flat_atomic_smin v[3:4], v13 offset:18
flat_atomic_smin v0, v[11:12], v0 glc
flat_atomic_smin v[14:15], v69
flat_atomic_smin v0, v[0:1], v98 glc slc
flat_atomic_smin v0, v[0:1], v0 offset:32 glc
flat_atomic_smin_x2 v[0:1], v[0:1] slc
flat_atomic_sub v0, v[12:13], v0 glc
flat_atomic_sub v[0:1], v0 slc
flat_atomic_sub_x2 v[46:47], v[60:61]
flat_atomic_sub_x2 v[241:242], v[40:41] offset:1034 dlc
flat_atomic_swap v[1:2], v170 offset:1030 slc
flat_atomic_swap v0, v[0:1], v0 offset:451 glc slc
flat_atomic_swap v[0:1], v124
flat_atomic_swap_x2 v[0:1], v[0:1]
flat_atomic_umax v[0:1], v108 offset:52
flat_atomic_umax v0, v[0:1], v0 glc slc
flat_atomic_umax v0, v[0:1], v0 offset:71 glc
flat_atomic_umax v248, v[62:63], v12 offset:54 glc dlc
flat_atomic_umax_x2 v[0:1], v[0:1] offset:52
flat_atomic_umax_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_umax_x2 v[0:1], v[240:241]
flat_atomic_umax_x2 v[54:55], v[0:1], v[110:111] offset:338 glc dlc
flat_atomic_umin v[14:15], v0
flat_atomic_umin_x2 v[8:9], v[0:1], v[0:1] glc slc
flat_atomic_umin_x2 v[202:203], v[13:14]
flat_atomic_xor v0, v[0:1], v0 glc
flat_atomic_xor v0, v[0:1], v0 glc slc
flat_atomic_xor_x2 v[120:121], v[0:1], v[0:1] offset:24 glc
flat_atomic_xor_x2 v[0:1], v[52:53], v[241:242] offset:36 glc slc
flat_atomic_xor_x2 v[75:76], v[0:1] slc
flat_load_dword v0, v[0:1] glc slc
flat_load_dword v0, v[0:1] offset:256
flat_load_dword v58, v[36:37] offset:139 glc slc
flat_load_dwordx2 v[44:45], v[0:1] offset:22
flat_load_dwordx2 v[0:1], v[0:1] offset:65 glc slc
flat_load_dwordx3 v[0:2], v[0:1] offset:512 slc
flat_load_dwordx3 v[48:50], v[158:159] glc
flat_load_dwordx3 v[44:46], v[0:1] slc
flat_load_dwordx3 v[3:5], v[48:49] offset:736 dlc
flat_load_dwordx3 v[0:2], v[9:10] offset:16 glc slc
flat_load_dwordx3 v[0:2], v[0:1] glc slc
flat_load_dwordx4 v[0:3], v[92:93] slc
flat_load_dwordx4 v[0:3], v[0:1]
flat_load_dwordx4 v[0:3], v[0:1] glc slc
flat_load_sbyte v201, v[11:12] glc slc
flat_load_sbyte v67, v[0:1] glc
flat_load_sbyte_d16 v54, v[0:1] slc
flat_load_sbyte_d16_hi v0, v[32:33] offset:12 glc
flat_load_sbyte_d16_hi v74, v[30:31] offset:126 slc
flat_load_short_d16 v8, v[2:3] offset:264 slc
flat_load_short_d16 v13, v[7:8] offset:56 glc
flat_load_short_d16 v0, v[0:1] glc
flat_load_short_d16 v0, v[0:1] glc slc
flat_load_short_d16_hi v56, v[0:1]
flat_load_short_d16_hi v0, v[60:61] offset:44
flat_load_short_d16_hi v0, v[3:4] offset:1549 glc
flat_load_sshort v0, v[0:1] slc
flat_load_sshort v52, v[88:89] offset:1308
flat_load_sshort v0, v[0:1] offset:63 slc
flat_load_ubyte v0, v[0:1] glc
flat_load_ubyte v0, v[0:1] offset:45 glc slc
flat_load_ubyte v184, v[0:1] glc slc
flat_load_ubyte v0, v[0:1] offset:443 glc slc dlc
flat_load_ubyte v0, v[13:14] offset:2 glc
flat_load_ubyte_d16 v253, v[16:17] offset:36
flat_load_ubyte_d16 v0, v[0:1] glc slc
flat_load_ubyte_d16 v163, v[114:115] offset:1036 glc slc dlc
flat_load_ubyte_d16 v0, v[0:1] offset:28 slc
flat_load_ubyte_d16 v0, v[48:49] glc
flat_load_ubyte_d16 v13, v[234:235] offset:46 glc dlc
flat_load_ubyte_d16_hi v0, v[0:1]
flat_load_ushort v0, v[64:65] offset:4
flat_load_ushort v0, v[0:1]
flat_load_ushort v0, v[69:70] offset:174 glc slc
flat_store_byte_d16_hi v[0:1], v0
flat_store_dword v[0:1], v4 glc
flat_store_dword v[0:1], v0
flat_store_dword v[136:137], v88 offset:36 glc
flat_store_dword v[26:27], v2 offset:512 glc slc
flat_store_dword v[0:1], v0 glc slc
flat_store_dwordx2 v[0:1], v[0:1] glc slc
flat_store_dwordx2 v[36:37], v[0:1] offset:1204 glc slc dlc
flat_store_dwordx2 v[13:14], v[0:1] offset:48
flat_store_dwordx2 v[5:6], v[108:109]
flat_store_dwordx3 v[0:1], v[28:30] offset:1556 slc dlc
flat_store_dwordx3 v[6:7], v[0:2]
flat_store_dwordx3 v[0:1], v[15:17] offset:37 slc
flat_store_dwordx3 v[0:1], v[5:7] offset:67
flat_store_dwordx4 v[66:67], v[25:28] offset:230
flat_store_short v[12:13], v244 offset:1824 slc
flat_store_short_d16_hi v[0:1], v16 glc
flat_store_short_d16_hi v[14:15], v22 offset:40 slc
flat_store_short_d16_hi v[0:1], v0 slc
global_atomic_add v7, v10, s[46:47] offset:768 slc dlc
global_atomic_add v66, v125, v169, s[0:1] offset:260 glc dlc
global_atomic_add_x2 v[163:164], v66, v[0:1], s[102:103] offset:-1420 glc
global_atomic_add_x2 v[239:240], v[0:1], v[44:45], off offset:-761 glc
global_atomic_and v[13:14], v10, off offset:-512 slc dlc
global_atomic_dec v0, v8, v0, s[0:1] offset:-653 glc slc
global_atomic_dec v151, v0, v102, s[90:91] offset:773 glc slc dlc
global_atomic_dec_x2 v[69:70], v8, v[134:135], s[0:1] glc dlc
global_atomic_dec_x2 v[0:1], v4, v[0:1], s[102:103] offset:-2048 glc slc
global_atomic_fcmpswap_x2 v[6:7], v4, v[3:6], s[0:1] offset:-2004 glc slc
global_atomic_fmax v8, v124, v13, s[4:5] offset:-1790 glc dlc
global_atomic_fmax v0, v28, s[0:1] offset:512
global_atomic_fmax v[0:1], v4, off offset:-650 dlc
global_atomic_fmax_x2 v4, v[164:165], s[8:9] offset:-346 dlc
global_atomic_fmax_x2 v[52:53], v[40:41], off offset:1536 slc dlc
global_atomic_fmin_x2 v125, v[0:1], s[0:1] offset:-1024 slc
global_atomic_inc v13, v11, s[76:77] offset:-768 dlc
global_atomic_inc_x2 v[64:65], v124, v[56:57], ttmp[10:11] offset:1547 glc dlc
global_atomic_or v96, v52, v40, s[14:15] offset:1328 glc slc
global_atomic_or v20, v32, v211, s[0:1] offset:-1024 glc
global_atomic_or v0, v124, v1, s[0:1] offset:768 glc dlc
global_atomic_or_x2 v0, v[0:1], s[0:1] offset:768 slc dlc
global_atomic_smax v150, v240, v0, s[0:1] offset:1793 glc slc
global_atomic_smax v64, v0, s[0:1] offset:-1087 slc
global_atomic_smax_x2 v[94:95], v125, v[11:12], s[44:45] offset:-441 glc slc
global_atomic_smax_x2 v[0:1], v[0:1], off offset:1536 slc
global_atomic_smin v76, v0, s[10:11] offset:1866 slc dlc
global_atomic_sub v0, v127, v0, s[2:3] offset:1556 glc
global_atomic_sub_x2 v[60:61], v[230:231], v[30:31], off offset:1294 glc slc
global_atomic_sub_x2 v[0:1], v127, v[0:1], s[0:1] offset:1792 glc dlc
global_atomic_swap v0, v127, v14, s[0:1] offset:-1792 glc slc dlc
global_atomic_swap v196, v0, v0, s[56:57] offset:1805 glc slc dlc
global_atomic_swap v86, v133, v120, s[14:15] offset:-2046 glc slc
global_atomic_swap_x2 v125, v[14:15], s[2:3] offset:1368 slc
global_atomic_swap_x2 v0, v[56:57], s[4:5] offset:557
global_atomic_swap_x2 v[0:1], v[122:123], off offset:1824
global_atomic_umax v240, v0, v13, s[56:57] offset:3 glc slc
global_atomic_umax v0, v0, v60, s[0:1] offset:1481 glc slc dlc
global_atomic_umax_x2 v[0:1], v125, v[5:6], s[0:1] offset:-2004 glc slc dlc
global_atomic_umin v1, v2, s[42:43] offset:840
global_atomic_umin_x2 v[15:16], v[0:1], off offset:525 slc dlc
global_atomic_xor_x2 v[102:103], v112, v[206:207], s[52:53] offset:162 glc dlc
global_load_dword v28, s[0:1] offset:-482 glc dlc lds
global_load_dword v32, s[100:101] offset:512 dlc lds
global_load_dwordx2 v[39:40], v105, s[24:25] offset:2039 glc
global_load_dwordx2 v[0:1], v123, s[0:1] offset:-708 glc slc dlc
global_load_dwordx3 v[72:74], v12, s[100:101] offset:358 glc dlc
global_load_dwordx4 v[60:63], v235, s[4:5] offset:-2048 glc
global_load_dwordx4 v[40:43], v24, s[38:39] offset:1568 glc dlc
global_load_sbyte v48, v191, s[0:1] offset:296 slc
global_load_sbyte v20, s[0:1] offset:-1944 glc slc lds
global_load_sbyte v118, v0, s[56:57] offset:1284 glc
global_load_sbyte v125, s[12:13] offset:500 slc dlc lds
global_load_sbyte v61, v124, s[4:5] offset:564 glc dlc
global_load_sbyte v2, v125, s[0:1] offset:14 dlc
global_load_sbyte_d16 v12, v0, s[4:5] offset:-1787 glc
global_load_sbyte_d16_hi v86, v244, s[10:11] offset:-1024
global_load_sbyte_d16_hi v205, v74, s[0:1] offset:-1024 slc
global_load_sbyte_d16_hi v0, v56, s[36:37]
global_load_short_d16 v75, v10, s[8:9] offset:-407 slc
global_load_short_d16 v0, v127, s[0:1] offset:-2048 glc slc
global_load_short_d16 v12, v124, s[0:1] offset:1553 dlc
global_load_short_d16_hi v0, v0, s[0:1] offset:256 glc
global_load_sshort v0, v11, s[52:53] offset:-768 glc slc
global_load_sshort v40, v125, s[30:31] offset:-1989 glc dlc
global_load_sshort v0, s[0:1] offset:-1792 glc dlc lds
global_load_ubyte v176, v124, s[0:1] offset:-1019 glc slc dlc
global_load_ubyte_d16 v112, v124, s[0:1] offset:-1024 glc slc
global_load_ubyte_d16_hi v0, v125, s[76:77] offset:268 glc slc dlc
global_load_ubyte_d16_hi v0, v40, vcc offset:374 slc dlc
global_load_ubyte_d16_hi v7, v125, s[12:13] offset:256 glc slc
global_load_ubyte_d16_hi v0, v255, s[0:1] offset:256 glc dlc
global_load_ushort v12, v32, s[0:1] offset:-1536 glc dlc
global_load_ushort v179, s[6:7] offset:-1788 lds
global_load_ushort v0, v[108:109], off offset:-742 glc slc dlc
global_load_ushort v3, v87, s[96:97] offset:527
global_store_byte v125, v0, s[0:1] offset:-498 glc slc dlc
global_store_byte_d16_hi v0, v46, s[36:37] offset:44 glc slc
global_store_dword v[0:1], v0, off offset:-1167 glc slc
global_store_dword v125, v4, s[4:5] offset:1536 slc dlc
global_store_dword v45, v157, s[28:29] offset:1024 glc slc dlc
global_store_dwordx2 v3, v[192:193], s[40:41] offset:796 slc
global_store_dwordx2 v0, v[0:1], s[0:1] offset:-512
global_store_dwordx3 v0, v[0:2], s[88:89] offset:-1756 glc dlc
global_store_dwordx4 v0, v[84:87], s[0:1] offset:-1161 glc
global_store_short_d16_hi v124, v234, s[0:1] offset:1030
image_atomic_add v[12:13], v44, s[20:27] dmask:0x3 dim:SQ_RSRC_IMG_1D slc a16 lwe
image_atomic_cmpswap v[127:130], v[0:1], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D_ARRAY unorm glc lwe
image_atomic_cmpswap v[109:110], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm slc r128 lwe
image_atomic_fmin v54, v125, s[56:63] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_atomic_smin v[0:1], v48, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_atomic_sub v[224:226], v125, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm glc slc tfe
image_atomic_xor v[0:1], v12, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D r128 lwe
image_gather4  v[2:5], [v8, v0], s[64:71], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm glc slc lwe
image_gather4 v[0:3], v157, s[52:59], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_gather4 v[46:47], v0, s[24:31], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D lwe d16
image_gather4 v[84:87], v[116:119], s[12:19], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY
image_gather4 v[157:160], v0, s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc
image_gather4 v[123:127], v0, s[84:91], ttmp[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_gather4_b v[0:4], v[127:128], s[12:19], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe
image_gather4_b v[0:3], v[96:97], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_gather4_b v[98:101], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D
image_gather4_b v[3:7], v[0:1], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_gather4_b v[0:1], v[0:1], s[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm d16
image_gather4_b_cl v[0:4], v[60:62], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc tfe lwe
image_gather4_b_cl v[12:16], v[127:129], s[24:31], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_b_cl  v[0:4], [v0, v190, v230, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm tfe lwe
image_gather4_b_cl v[6:7], v[12:14], ttmp[4:11], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm lwe d16
image_gather4_b_cl v[0:3], v[0:2], s[88:95], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_1D glc
image_gather4_b_cl_o v[52:53], v[0:3], ttmp[8:15], s[36:39] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA glc slc a16 lwe d16
image_gather4_b_cl_o v[15:19], v[125:128], s[48:55], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_gather4_b_cl_o v[10:13], v[18:23], s[4:11], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_3D glc
image_gather4_b_cl_o v[0:4], v[0:3], ttmp[4:11], ttmp[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_b_cl_o v[0:4], v[112:115], s[20:27], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_b_o v[0:3], v[125:127], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc
image_gather4_b_o v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_gather4_b_o v[36:40], v[0:2], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe
image_gather4_b_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc slc r128 tfe
image_gather4_b_o v[50:54], v[0:2], s[48:55], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe lwe
image_gather4_c v[52:56], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm tfe
image_gather4_c v[8:9], v[125:126], ttmp[4:11], s[100:103] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc a16 lwe d16
image_gather4_c v[166:170], v[52:53], ttmp[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_c v[28:31], v[7:10], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm slc dlc lwe
image_gather4_c  v[6:10], [v225, v0], s[0:7], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc slc r128 a16 tfe
image_gather4_c v[93:96], v[0:1], s[56:63], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D lwe
image_gather4_c_b  v[0:3], [v203, v253, v0, v0, v79], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_CUBE unorm glc lwe
image_gather4_c_b  v[0:4], [v10, v19, v18, v8], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY unorm tfe lwe
image_gather4_c_b v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm lwe
image_gather4_c_b v[0:4], v[0:2], s[84:91], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_gather4_c_b v[24:27], v[28:30], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc
image_gather4_c_b v[32:36], v[127:131], s[32:39], s[40:43] dmask:0x2 dim:SQ_RSRC_IMG_CUBE slc tfe
image_gather4_c_b_cl v[119:122], v[90:93], s[48:55], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc r128 lwe
image_gather4_c_b_cl v[0:4], v[0:3], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc tfe
image_gather4_c_b_cl v[0:3], v[125:128], s[80:87], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc
image_gather4_c_b_cl v[0:3], v[0:3], s[0:7], s[96:99] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm glc r128 lwe
image_gather4_c_b_cl v[1:4], v[5:7], s[96:103], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm a16
image_gather4_c_b_cl  v[52:56], [v25, v179, v42, v64], ttmp[8:15], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc slc tfe
image_gather4_c_b_cl_o v[51:55], v[52:56], s[32:39], s[8:11] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_c_b_cl_o v[0:3], v[125:129], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm
image_gather4_c_b_cl_o v[208:212], v[44:50], s[64:71], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_CUBE glc tfe lwe
image_gather4_c_b_o v[2:5], v[0:3], s[32:39], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm lwe
image_gather4_c_b_o  v[0:4], [v56, v48, v201, v16, v88], s[60:67], s[24:27] dmask:0x4 dim:SQ_RSRC_IMG_2D tfe
image_gather4_c_b_o v[1:5], v[20:25], ttmp[4:11], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_3D unorm glc tfe
image_gather4_c_b_o v[52:56], v[0:3], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc r128 tfe lwe
image_gather4_c_b_o  v[203:207], [v124, v14, v56, v216, v80, v198], s[96:103], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc tfe lwe
image_gather4_c_b_o  v[0:4], [v228, v0, v0, v0, v0, v0], s[0:7], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_CUBE slc tfe lwe
image_gather4_c_cl v[0:4], v[0:4], s[0:7], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY glc slc tfe lwe
image_gather4_c_cl v[0:4], v[7:9], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_c_cl v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_c_cl_o v[122:126], v[32:36], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc tfe
image_gather4_c_cl_o v[34:37], v[3:6], ttmp[4:11], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D glc slc lwe
image_gather4_c_cl_o v[36:39], v[0:3], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm
image_gather4_c_cl_o v[0:4], v[28:31], ttmp[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm slc tfe
image_gather4_c_cl_o  v[19:23], [v42, v0, v0, v226, v171], ttmp[8:15], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY glc tfe
image_gather4_c_cl_o v[61:64], v[92:96], s[0:7], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm glc slc r128
image_gather4_c_l v[5:8], v[33:35], ttmp[4:11], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_gather4_c_l v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm slc lwe
image_gather4_c_l v[56:60], v[10:12], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc r128 tfe
image_gather4_c_l v[0:4], v[0:2], ttmp[8:15], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc tfe lwe
image_gather4_c_l v[2:5], v[110:112], ttmp[4:11], ttmp[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D lwe
image_gather4_c_l_o v[55:59], v[0:3], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe
image_gather4_c_l_o v[0:4], v[42:45], ttmp[4:11], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc tfe
image_gather4_c_l_o v[0:3], v[0:3], s[20:27], s[64:67] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc
image_gather4_c_l_o  v[0:3], [v0, v0, v0, v0, v218], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY glc
image_gather4_c_l_o v[0:3], v[0:3], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc lwe
image_gather4_c_l_o v[244:247], v[0:3], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D glc
image_gather4_c_lz v[0:4], v[0:1], s[64:71], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_gather4_c_lz  v[40:43], [v252, v0], s[68:75], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc dlc lwe
image_gather4_c_lz  v[0:3], [v125, v0, v0, v0], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY dlc
image_gather4_c_lz_o v[14:18], v[8:11], s[40:47], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY slc tfe lwe
image_gather4_c_lz_o v[0:4], v[0:2], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc tfe
image_gather4_c_lz_o v[8:12], v[112:114], s[64:71], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_c_o v[0:4], v[127:129], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_c_o v[0:4], v[44:48], ttmp[4:11], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc tfe
image_gather4_c_o v[0:3], v[2:4], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D slc
image_gather4_c_o v[135:138], v[127:129], s[44:51], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc lwe
image_gather4_c_o v[15:19], v[0:2], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc tfe
image_gather4_c_o v[24:28], v[124:128], s[36:43], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA slc tfe
image_gather4_cl v[4:7], v[56:57], ttmp[4:11], s[20:23] dmask:0x2 dim:SQ_RSRC_IMG_1D
image_gather4_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_gather4_cl v[8:11], v[0:1], s[44:51], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc slc r128
image_gather4_cl v[219:222], v[4:7], s[72:79], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_CUBE unorm lwe
image_gather4_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc
image_gather4_cl_o v[0:4], v[127:129], s[56:63], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe
image_gather4_cl_o v[239:243], v[28:30], s[96:103], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY glc slc a16 tfe lwe
image_gather4_cl_o v[60:63], v[127:129], s[20:27], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D glc lwe
image_gather4_cl_o v[10:13], v[58:62], ttmp[4:11], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY slc lwe
image_gather4_cl_o v[0:4], v[20:22], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_gather4_cl_o  v[0:4], [v90, v62, v0], ttmp[8:15], ttmp[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA slc a16 tfe
image_gather4_l v[2:5], v[8:9], ttmp[0:7], s[8:11] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_gather4_l v[0:4], v0, s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D slc a16 tfe lwe
image_gather4_l  v[60:61], [v127, v0, v4], s[36:43], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_1D_ARRAY lwe d16
image_gather4_l v[0:3], v[0:1], s[16:23], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
image_gather4_l v[2:6], v[216:217], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_l v[102:105], v0, s[32:39], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc a16
image_gather4_l_o v[14:17], v[0:4], ttmp[4:11], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc lwe
image_gather4_l_o v[14:17], v[2:4], s[8:15], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D slc
image_gather4_l_o v[0:3], v[0:3], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm glc lwe
image_gather4_l_o  v[2:5], [v125, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 lwe
image_gather4_l_o v[0:3], v[4:6], s[16:23], ttmp[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc lwe
image_gather4_l_o v[80:84], v[0:4], s[44:51], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY tfe lwe
image_gather4_lz v[0:3], v4, s[96:103], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc slc r128 lwe
image_gather4_lz v[0:3], v124, s[16:23], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D
image_gather4_lz v[3:4], v[127:128], s[0:7], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA glc dlc a16 d16
image_gather4_lz v[0:4], v116, s[88:95], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D r128 tfe lwe
image_gather4_lz  v[100:103], [v6, v20, v44], s[32:39], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_CUBE slc dlc
image_gather4_lz v[122:125], v126, s[44:51], s[84:87] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc a16
image_gather4_lz_o v[250:253], v[235:236], s[0:7], s[64:67] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm glc slc r128 a16 lwe
image_gather4_lz_o  v[28:31], [v93, v0], s[48:55], s[72:75] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm dlc r128 lwe
image_gather4_lz_o v[16:20], v[0:1], s[24:31], s[24:27] dmask:0x8 dim:SQ_RSRC_IMG_1D slc tfe
image_gather4_lz_o v[0:3], v[76:77], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc lwe
image_gather4_lz_o v[0:4], v[242:243], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe lwe
image_gather4_lz_o v[40:44], v[4:5], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_gather4_o v[0:4], v[69:70], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_1D glc tfe
image_gather4_o v[213:217], v[8:10], s[80:87], s[68:71] dmask:0x8 dim:SQ_RSRC_IMG_2D tfe
image_gather4_o v[0:1], v[60:61], s[0:7], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_1D slc d16
image_gather4_o  v[28:32], [v0, v8], s[0:7], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc dlc tfe lwe
image_gather4_o v[0:4], v[52:53], ttmp[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc tfe
image_gather4_o v[0:4], v[125:126], s[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D glc a16 tfe lwe
image_gather4h v[4:7], v0, s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc
image_gather4h v[0:3], v124, s[48:55], s[96:99] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm glc a16
image_gather4h v[4:7], v0, s[32:39], s[36:39] dmask:0x2 dim:SQ_RSRC_IMG_1D slc
image_gather4h v[0:4], v0, s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc tfe
image_gather4h v[52:56], v[125:127], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_3D unorm tfe
image_gather4h v[0:3], v124, s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc
image_get_lod v[0:1], v0, ttmp[4:11], s[12:15] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm slc r128
image_get_lod v[14:16], v87, s[96:103], s[0:3] dmask:0xd dim:SQ_RSRC_IMG_1D unorm lwe
image_get_lod v[177:179], v217, s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D slc a16 lwe
image_get_lod v[94:96], v195, s[48:55], s[20:23] dmask:0xa dim:SQ_RSRC_IMG_1D glc slc tfe
image_get_lod v[0:1], v124, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_get_lod v[0:1], v127, s[72:79], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_get_resinfo v[0:1], v0, s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_1D slc lwe
image_get_resinfo v[0:1], v140, s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_get_resinfo v119, v0, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_get_resinfo v[0:2], v0, s[52:59] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_get_resinfo v[56:58], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D tfe
image_get_resinfo v[0:1], v125, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load v0, v[56:58], s[80:87] dmask:0x4 dim:SQ_RSRC_IMG_3D unorm glc
image_load v[14:15], v0, s[0:7] dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_load v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
image_load v8, v0, s[0:7] dim:SQ_RSRC_IMG_1D d16
image_load v[0:1], v125, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D tfe
image_load_mip v0, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D
image_load_mip v[0:1], v[127:128], s[0:7] dmask:0x9 dim:SQ_RSRC_IMG_1D slc lwe
image_load_mip v[0:1], v[127:128], s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_mip v[0:1], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_load_mip v0, v[0:3], s[80:87] dim:SQ_RSRC_IMG_2D_MSAA slc
image_load_mip v[0:1], v[0:3], s[0:7] dim:SQ_RSRC_IMG_CUBE slc tfe
image_load_mip_pck v0, v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc
image_load_mip_pck v[56:59], v[0:1], s[0:7] dmask:0xb dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_load_mip_pck v[0:1], v[127:128], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D tfe lwe
image_load_mip_pck v[137:140], v[79:80], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_1D glc
image_load_mip_pck v[62:63], v[104:107], s[88:95] dim:SQ_RSRC_IMG_CUBE slc tfe lwe
image_load_mip_pck v[16:17], v[0:1], s[92:99] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_mip_pck_sgn v[0:1], v[18:19], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D slc tfe
image_load_mip_pck_sgn v[28:32], v[124:125], s[16:23] dmask:0xf dim:SQ_RSRC_IMG_1D glc tfe
image_load_mip_pck_sgn v[8:11], v[40:41], s[96:103] dmask:0xb dim:SQ_RSRC_IMG_1D unorm dlc r128 tfe lwe
image_load_mip_pck_sgn v[0:1], v[222:223], s[16:23] dim:SQ_RSRC_IMG_1D slc tfe
image_load_mip_pck_sgn v[0:2], v[124:125], s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_1D glc tfe lwe
image_load_mip_pck_sgn v[20:21], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_pck v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_load_pck v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D
image_load_pck v[0:1], v127, s[0:7] dim:SQ_RSRC_IMG_1D tfe
image_load_pck v40, v0, s[0:7] dim:SQ_RSRC_IMG_1D slc
image_load_pck v[106:108], v0, s[80:87] dmask:0xe dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_load_pck v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_load_pck_sgn v28, v125, s[0:7] dim:SQ_RSRC_IMG_1D lwe
image_load_pck_sgn v185, v[94:96], s[0:7] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA slc
image_load_pck_sgn v[4:7], v116, s[0:7] dmask:0xd dim:SQ_RSRC_IMG_1D glc slc r128 tfe lwe
image_load_pck_sgn v[78:79], v[127:129], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA tfe
image_load_pck_sgn v[32:33], v156, s[28:35] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_load_pck_sgn v[0:1], v124, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_sample v[52:53], v124, s[0:7], s[96:99] dmask:0xa dim:SQ_RSRC_IMG_1D unorm
image_sample v[0:1], v125, s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D slc tfe
image_sample v[0:1], v125, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample v[0:1], v[92:93], ttmp[4:11], s[44:47] dmask:0x6 dim:SQ_RSRC_IMG_2D slc lwe
image_sample v[8:9], v[0:3], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc tfe
image_sample v[3:4], v[8:9], s[52:59], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY slc tfe
image_sample_b v0, v[137:138], s[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_b v[0:1], v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_b v40, v[10:13], s[28:35], s[24:27] dim:SQ_RSRC_IMG_3D lwe
image_sample_b  v0, [v127, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe d16
image_sample_b v[138:140], v[127:128], ttmp[4:11], s[16:19] dmask:0xc dim:SQ_RSRC_IMG_1D glc slc tfe
image_sample_b v[0:2], v[46:47], s[0:7], s[0:3] dmask:0xd dim:SQ_RSRC_IMG_1D lwe
image_sample_b_cl v[0:1], v[127:129], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D r128 lwe
image_sample_b_cl v[153:154], v[2:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_b_cl v[0:2], v[234:236], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_sample_b_cl v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D unorm slc
image_sample_b_cl v77, v[127:131], s[48:55], s[56:59] dim:SQ_RSRC_IMG_3D
image_sample_b_cl v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_b_cl_o v[0:1], v[32:35], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D glc r128 lwe
image_sample_b_cl_o v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16 tfe
image_sample_b_cl_o v0, v[0:4], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm slc
image_sample_b_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_b_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_b_cl_o  v[76:78], [v125, v8, v0, v0], ttmp[4:11], s[76:79] dmask:0xa dim:SQ_RSRC_IMG_3D glc a16 tfe
image_sample_b_o v[0:1], v[10:12], ttmp[8:15], s[76:79] dmask:0xc dim:SQ_RSRC_IMG_1D slc tfe d16
image_sample_b_o v0, v[0:2], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D glc r128
image_sample_b_o v16, v[0:4], ttmp[8:15], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY unorm r128 lwe
image_sample_b_o v0, v[0:3], s[0:7], s[96:99] dim:SQ_RSRC_IMG_2D_MSAA a16 lwe
image_sample_b_o v[0:1], v[124:126], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_b_o v[39:40], v[0:2], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D_ARRAY a16 tfe lwe
image_sample_c v[0:2], v[0:1], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D unorm glc slc r128 tfe lwe
image_sample_c v[16:17], v[0:3], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_CUBE tfe lwe
image_sample_c v2, v[14:15], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D
image_sample_c v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c v[6:7], v[187:188], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc r128 lwe
image_sample_c v[0:1], v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_b  v[239:241], [v0, v9, v82], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D glc r128 tfe
image_sample_c_b v[124:125], v[0:2], s[64:71], s[96:99] dmask:0x2 dim:SQ_RSRC_IMG_1D r128 tfe
image_sample_c_b v[0:1], v[14:16], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_b v[52:54], v[24:26], s[36:43], s[96:99] dmask:0xd dim:SQ_RSRC_IMG_1D slc a16
image_sample_c_b v165, v[0:2], s[80:87], s[60:63] dim:SQ_RSRC_IMG_1D slc a16 d16
image_sample_c_b v[63:64], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_b_cl v52, v[0:2], s[56:63], s[12:15] dim:SQ_RSRC_IMG_1D slc a16 lwe
image_sample_c_b_cl v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_b_cl  v[0:1], [v124, v10, v40], s[56:63], s[56:59] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm a16 tfe lwe d16
image_sample_c_b_cl v[0:1], v[0:3], ttmp[8:15], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_sample_c_b_cl v0, v[127:129], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 lwe d16
image_sample_c_b_cl v0, v[48:50], s[24:31], s[44:47] dim:SQ_RSRC_IMG_1D a16 lwe d16
image_sample_c_b_cl_o v[0:2], v[0:4], s[0:7], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm glc r128 lwe
image_sample_c_b_cl_o v0, v[125:129], s[56:63], s[4:7] dim:SQ_RSRC_IMG_1D
image_sample_c_b_cl_o  v0, [v0, v56, v70, v0, v72, v90], s[16:23], s[64:67] dim:SQ_RSRC_IMG_2D slc lwe
image_sample_c_b_cl_o v0, v[0:4], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_b_cl_o v0, v[124:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_b_cl_o v20, v[127:131], s[4:11], s[68:71] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc
image_sample_c_b_o v[16:17], v[0:3], s[28:35], s[28:31] dmask:0x6 dim:SQ_RSRC_IMG_1D glc lwe
image_sample_c_b_o v0, v[0:3], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D
image_sample_c_b_o v0, v[125:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_b_o v[0:1], v[124:127], s[88:95], s[24:27] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_b_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_b_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_c_cd  v[4:5], [v124, v78, v0, v8, v119, v76, v38], s[12:19], s[32:35] dim:SQ_RSRC_IMG_2D_ARRAY slc a16 tfe
image_sample_c_cd  v[72:73], [v176, v4, v1, v0, v10, v166, v7], s[24:31], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY glc slc a16 tfe lwe
image_sample_c_cd v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_cd v[0:1], v[0:3], s[96:103], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cd v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_cd  v[161:162], [v134, v48, v56, v8, v4], s[24:31], s[32:35] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc tfe
image_sample_c_cd_cl v[121:122], v[126:130], s[48:55], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_cd_cl v60, v[2:5], s[64:71], s[100:103] dmask:0x1 dim:SQ_RSRC_IMG_1D glc slc r128 a16 lwe d16
image_sample_c_cd_cl v0, v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_cd_cl v167, v[0:5], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY slc
image_sample_c_cd_cl v[0:2], v[228:232], s[0:7], s[64:67] dmask:0x9 dim:SQ_RSRC_IMG_1D glc slc r128 tfe
image_sample_c_cd_cl v[12:13], v[0:4], s[56:63], s[4:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_cd_cl_g16  v0, [v0, v0, v3, v52, v52, v48, v22], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA unorm slc lwe
image_sample_c_cd_cl_g16 v[8:10], v[124:132], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_3D unorm dlc tfe
image_sample_c_cd_cl_g16 v[0:1], v[4:9], ttmp[4:11], s[4:7] dim:SQ_RSRC_IMG_2D slc dlc tfe
image_sample_c_cd_cl_g16 v0, v[0:5], s[0:7], s[96:99] dim:SQ_RSRC_IMG_2D
image_sample_c_cd_cl_g16 v[0:1], v[0:3], s[24:31], s[20:23] dmask:0xc dim:SQ_RSRC_IMG_1D unorm slc a16 tfe lwe d16
image_sample_c_cd_cl_g16  v0, [v127, v13, v12, v43, v51], s[40:47], ttmp[12:15] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY glc dlc r128 a16 lwe d16
image_sample_c_cd_cl_o v28, v[223:228], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc
image_sample_c_cd_cl_o v151, v[0:5], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_cd_cl_o v0, v[0:5], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
image_sample_c_cd_cl_o v[0:1], v[162:167], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_cd_cl_o  v[190:191], [v125, v8, v0, v149, v0, v0, v0, v20, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_c_cd_cl_o v145, v[2:10], s[72:79], s[8:11] dim:SQ_RSRC_IMG_2D lwe
image_sample_c_cd_cl_o_g16 v[82:84], v[0:4], s[24:31], s[72:75] dmask:0x3 dim:SQ_RSRC_IMG_1D unorm slc r128 a16 tfe
image_sample_c_cd_cl_o_g16  v[6:9], [v125, v49, v16, v0, v0, v0, v0], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_c_cd_cl_o_g16  v[9:12], [v86, v13, v0, v13, v24, v146, v223], ttmp[8:15], s[12:15] dmask:0xb dim:SQ_RSRC_IMG_2D unorm glc r128 tfe
image_sample_c_cd_cl_o_g16  v[0:1], [v118, v0, v56, v0, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D dlc tfe
image_sample_c_cd_cl_o_g16  v[2:3], [v50, v0, v88, v11, v118, v1, v14, v6], s[64:71], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_CUBE glc r128
image_sample_c_cd_cl_o_g16  v[0:1], [v0, v9, v36, v160, v108, v10, v0], s[16:23], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_2D dlc tfe lwe
image_sample_c_cd_g16 v196, v[127:131], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D lwe
image_sample_c_cd_g16 v44, v[40:43], s[56:63], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D a16 lwe d16
image_sample_c_cd_g16  v[29:30], [v10, v224, v0, v0], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_cd_g16  v145, [v48, v66, v64, v14, v191], s[16:23], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA a16 lwe
image_sample_c_cd_g16  v10, [v106, v14, v0, v0, v8, v122], s[96:103], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA dlc
image_sample_c_cd_g16  v48, [v127, v116, v70, v148], s[0:7], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_1D glc slc a16 d16
image_sample_c_cd_o  v32, [v8, v0, v122, v0, v0, v122, v181, v12], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D
image_sample_c_cd_o  v32, [v193, v10, v99, v4, v24, v9, v8, v44, v10], ttmp[4:11], ttmp[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_ARRAY unorm glc slc
image_sample_c_cd_o v0, v[127:132], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc
image_sample_c_cd_o v0, v[3:7], s[0:7], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_1D lwe
image_sample_c_cd_o  v4, [v124, v211, v0, v0, v0, v0, v2, v0, v0], ttmp[4:11], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA unorm slc r128 lwe
image_sample_c_cd_o v216, v[0:8], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA
image_sample_c_cd_o_g16 v0, v[6:11], s[8:15], s[28:31] dim:SQ_RSRC_IMG_2D
image_sample_c_cd_o_g16  v[142:143], [v127, v0, v233, v88, v60, v0], s[32:39], s[68:71] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc a16 tfe
image_sample_c_cd_o_g16  v0, [v0, v6, v0, v0, v0, v0, v0], s[32:39], s[0:3] dim:SQ_RSRC_IMG_CUBE slc dlc lwe
image_sample_c_cd_o_g16 v[164:166], v[2:6], ttmp[4:11], ttmp[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cd_o_g16  v[16:17], [v125, v14, v0, v241, v86], s[80:87], s[100:103] dim:SQ_RSRC_IMG_2D slc a16 tfe
image_sample_c_cl v[0:1], v[125:127], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_cl v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_c_cl v[0:2], v[0:2], s[16:23], s[20:23] dmask:0xc dim:SQ_RSRC_IMG_3D glc slc a16 tfe lwe
image_sample_c_cl v[0:3], v[20:22], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D unorm tfe lwe
image_sample_c_cl v[76:77], v[125:129], s[8:15], s[4:7] dmask:0x4 dim:SQ_RSRC_IMG_3D dlc tfe lwe
image_sample_c_cl  v[118:121], [v0, v10, v112, v32], s[16:23], s[4:7] dmask:0xe dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe
image_sample_c_cl_o v[114:117], v[185:188], s[72:79], s[12:15] dmask:0xe dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_cl_o  v[52:53], [v159, v0, v61, v9, v0, v36], ttmp[4:11], ttmp[0:3] dmask:0x5 dim:SQ_RSRC_IMG_CUBE unorm slc tfe lwe d16
image_sample_c_cl_o v0, v[50:53], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_cl_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_d v0, v[124:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_d v[230:231], v[127:130], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_d  v0, [v176, v186, v28, v4, v109, v3, v1], s[80:87], ttmp[8:11] dmask:0x6 dim:SQ_RSRC_IMG_CUBE unorm a16 lwe d16
image_sample_c_d  v[0:2], [v230, v36, v0, v0, v0], ttmp[4:11], s[44:47] dmask:0xe dim:SQ_RSRC_IMG_1D_ARRAY
image_sample_c_d  v0, [v0, v0, v0, v0, v0, v0, v0], s[0:7], s[64:67] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY a16 lwe d16
image_sample_c_d v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_cl v35, v[172:176], s[60:67], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc lwe
image_sample_c_d_cl v[0:2], v[0:4], s[0:7], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D glc r128 lwe
image_sample_c_d_cl v[16:17], v[24:28], s[0:7], s[64:67] dmask:0xc dim:SQ_RSRC_IMG_1D lwe
image_sample_c_d_cl  v[10:12], [v249, v0, v0, v11, v121, v171, v12, v0, v28], ttmp[4:11], s[44:47] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY unorm slc tfe lwe
image_sample_c_d_cl v0, v[127:131], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D lwe
image_sample_c_d_cl v[11:12], v[0:4], s[20:27], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_c_d_cl_g16 v0, v[0:5], s[12:19], s[8:11] dim:SQ_RSRC_IMG_2D slc
image_sample_c_d_cl_g16 v0, v[127:132], s[88:95], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm glc lwe
image_sample_c_d_cl_g16  v[11:12], [v127, v3, v78, v44, v14, v2, v0], s[52:59], s[96:99] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA unorm glc tfe lwe
image_sample_c_d_cl_g16 v8, v[0:7], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm slc lwe
image_sample_c_d_cl_g16  v[0:1], [v0, v0, v100, v0, v153, v4, v0, v36], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc dlc tfe lwe
image_sample_c_d_cl_o v[0:1], v[0:5], s[80:87], s[12:15] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_d_cl_o v0, v[10:15], s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D slc d16
image_sample_c_d_cl_o v[0:1], v[0:6], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY tfe
image_sample_c_d_cl_o v0, v[0:5], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_d_cl_o v[2:4], v[0:4], ttmp[4:11], s[32:35] dmask:0x6 dim:SQ_RSRC_IMG_1D glc a16 tfe
image_sample_c_d_cl_o  v[0:1], [v0, v0, v36, v78, v5, v40, v0, v44, v23, v151], ttmp[8:15], s[12:15] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA slc tfe
image_sample_c_d_cl_o_g16 v[32:33], v[4:8], s[56:63], s[76:79] dmask:0xc dim:SQ_RSRC_IMG_1D a16
image_sample_c_d_cl_o_g16  v[197:198], [v125, v0, v234, v52, v0, v0, v0, v24], s[64:71], s[68:71] dim:SQ_RSRC_IMG_2D_ARRAY slc dlc tfe
image_sample_c_d_cl_o_g16  v[20:22], [v13, v113, v12, v30, v163, v4, v140], ttmp[8:15], s[76:79] dmask:0xc dim:SQ_RSRC_IMG_2D unorm tfe
image_sample_c_d_cl_o_g16  v[179:180], [v172, v7, v7, v0, v42, v223], s[48:55], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY dlc a16 tfe d16
image_sample_c_d_cl_o_g16  v[0:1], [v83, v0, v0, v88, v0, v20, v151], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D unorm dlc tfe lwe
image_sample_c_d_cl_o_g16  v[32:33], [v124, v0, v0, v36, v0, v0, v0], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm dlc a16 tfe lwe
image_sample_c_d_g16 v[30:31], v[124:129], s[60:67], s[0:3] dim:SQ_RSRC_IMG_CUBE slc tfe
image_sample_c_d_g16 v[0:1], v[0:3], s[0:7], s[96:99] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm glc slc a16 tfe lwe
image_sample_c_d_g16  v12, [v127, v126, v92, v44, v48], s[44:51], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_2D r128 lwe
image_sample_c_d_g16  v0, [v0, v20, v57, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D slc
image_sample_c_d_g16  v6, [v6, v0, v0, v42], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 lwe
image_sample_c_d_g16 v[49:51], v[0:3], s[60:67], s[28:31] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm dlc r128
image_sample_c_d_o  v2, [v0, v0, v0, v0, v0, v0, v0, v0, v222], s[0:7], s[0:3] dim:SQ_RSRC_IMG_CUBE lwe
image_sample_c_d_o v[0:2], v[124:128], s[0:7], s[96:99] dmask:0xc dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_o v[0:1], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_o v[0:1], v[124:131], s[72:79], s[28:31] dmask:0x8 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc dlc a16 tfe
image_sample_c_d_o  v[0:1], [v251, v112, v0, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D dlc tfe lwe
image_sample_c_d_o v0, v[0:4], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc
image_sample_c_d_o_g16  v[201:202], [v56, v239, v8, v37, v223, v180], s[36:43], s[32:35] dmask:0x2 dim:SQ_RSRC_IMG_2D tfe
image_sample_c_d_o_g16 v[0:1], v[124:128], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_d_o_g16  v[0:1], [v0, v3, v108, v4, v3, v8, v52], s[16:23], s[4:7] dmask:0x6 dim:SQ_RSRC_IMG_CUBE glc dlc r128 lwe
image_sample_c_d_o_g16 v0, v[36:43], ttmp[8:15], s[76:79] dim:SQ_RSRC_IMG_3D slc dlc a16 lwe d16
image_sample_c_d_o_g16  v52, [v5, v106, v48, v10, v0, v11, v126], ttmp[8:15], s[12:15] dmask:0x2 dim:SQ_RSRC_IMG_CUBE unorm glc slc
image_sample_c_d_o_g16  v[0:2], [v0, v0, v143, v0, v0, v68, v24], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_2D_MSAA slc dlc tfe lwe
image_sample_c_l v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_l v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_l v[0:1], v[125:127], s[72:79], s[16:19] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_l v[28:30], v[125:127], s[96:103], s[68:71] dmask:0x7 dim:SQ_RSRC_IMG_1D glc r128
image_sample_c_l v[0:1], v[5:7], s[60:67], s[96:99] dim:SQ_RSRC_IMG_CUBE unorm glc slc a16 tfe lwe
image_sample_c_l v7, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_c_l_o v[0:1], v[0:3], s[24:31], s[4:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_c_l_o  v[0:1], [v96, v158, v67, v227], s[48:55], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm slc lwe
image_sample_c_l_o v[48:49], v[125:128], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_c_l_o v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_c_l_o v[0:1], v[0:3], s[0:7], s[0:3] dmask:0x5 dim:SQ_RSRC_IMG_1D glc lwe
image_sample_c_l_o  v249, [v124, v62, v235, v20], s[32:39], s[0:3] dim:SQ_RSRC_IMG_1D unorm glc slc
image_sample_c_lz v[80:81], v[125:126], s[80:87], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_sample_c_lz v[0:1], v[145:146], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_sample_c_lz v88, v[36:38], ttmp[4:11], s[76:79] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY glc slc a16
image_sample_c_lz v[0:1], v[0:1], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D a16 tfe
image_sample_c_lz v[0:3], v[0:1], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D slc r128 tfe lwe
image_sample_c_lz v[125:127], v[4:5], ttmp[8:15], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm slc tfe
image_sample_c_lz_o v[1:3], v[48:50], s[32:39], s[32:35] dmask:0xd dim:SQ_RSRC_IMG_1D unorm slc tfe lwe d16
image_sample_c_lz_o v[35:36], v[0:2], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_lz_o v[0:2], v[127:129], s[0:7], s[32:35] dmask:0xa dim:SQ_RSRC_IMG_1D glc tfe lwe
image_sample_c_lz_o v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_lz_o v[0:3], v[0:2], ttmp[4:11], s[44:47] dmask:0xf dim:SQ_RSRC_IMG_1D
image_sample_c_lz_o v[0:1], v[124:126], s[88:95], s[20:23] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc tfe
image_sample_c_o v0, v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_c_o v[0:1], v[124:126], s[32:39], s[8:11] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_sample_c_o v29, v[119:123], s[80:87], s[68:71] dim:SQ_RSRC_IMG_3D glc
image_sample_c_o v[253:254], v[0:2], s[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe
image_sample_c_o  v6, [v12, v88, v129], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_2D unorm a16
image_sample_c_o v94, v[5:7], s[4:11], s[0:3] dim:SQ_RSRC_IMG_1D d16
image_sample_cd v0, v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_cd v[0:1], v[0:6], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_ARRAY slc tfe
image_sample_cd v[12:13], v[0:5], ttmp[8:15], s[76:79] dmask:0x9 dim:SQ_RSRC_IMG_2D unorm glc r128
image_sample_cd v[0:1], v[0:2], s[36:43], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16 tfe lwe
image_sample_cd  v0, [v0, v0, v0, v0, v0, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D_ARRAY
image_sample_cd_cl v[216:217], v[6:9], s[36:43], s[8:11] dim:SQ_RSRC_IMG_1D glc tfe lwe
image_sample_cd_cl v[28:29], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd_cl v[0:2], v[44:47], s[0:7], s[32:35] dmask:0x9 dim:SQ_RSRC_IMG_1D unorm r128 tfe
image_sample_cd_cl v33, v[0:7], s[0:7], s[32:35] dim:SQ_RSRC_IMG_CUBE lwe
image_sample_cd_cl v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_cd_cl v[0:2], v[7:10], s[0:7], s[0:3] dmask:0x9 dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_cd_cl_g16  v119, [v0, v24, v36, v236, v0], s[96:103], s[16:19] dim:SQ_RSRC_IMG_2D slc lwe
image_sample_cd_cl_g16  v[141:142], [v0, v0, v26, v0, v15], s[40:47], s[72:75] dim:SQ_RSRC_IMG_2D tfe lwe
image_sample_cd_cl_o v38, v[191:195], ttmp[4:11], s[36:39] dmask:0x8 dim:SQ_RSRC_IMG_1D glc slc dlc lwe
image_sample_cd_cl_o v[86:88], v[0:4], ttmp[4:11], s[4:7] dmask:0x6 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_cl_o v0, v[197:201], ttmp[4:11], s[76:79] dmask:0x2 dim:SQ_RSRC_IMG_1D glc lwe
image_sample_cd_cl_o v0, v[113:116], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16 lwe
image_sample_cd_cl_o v[0:1], v[0:4], ttmp[4:11], s[12:15] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm slc tfe lwe
image_sample_cd_cl_o  v[92:93], [v255, v1, v56, v10], ttmp[4:11], s[76:79] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm a16 tfe lwe d16
image_sample_cd_cl_o_g16 v0, v[114:120], ttmp[8:15], ttmp[0:3] dmask:0x4 dim:SQ_RSRC_IMG_2D_ARRAY slc dlc r128 lwe
image_sample_cd_cl_o_g16 v0, v[0:6], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_2D_ARRAY slc dlc lwe
image_sample_cd_cl_o_g16  v[0:2], [v165, v201, v15, v0, v0, v0], s[16:23], s[4:7] dmask:0x6 dim:SQ_RSRC_IMG_1D_ARRAY tfe lwe
image_sample_cd_cl_o_g16  v[71:72], [v56, v8, v11, v76, v24], ttmp[0:7], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc tfe
image_sample_cd_g16  v[0:1], [v0, v47, v4, v0, v0, v0, v0], s[0:7], s[32:35] dim:SQ_RSRC_IMG_3D slc tfe
image_sample_cd_g16  v[6:7], [v9, v0, v0, v0, v112], s[80:87], s[76:79] dim:SQ_RSRC_IMG_2D_ARRAY dlc tfe lwe
image_sample_cd_g16 v[0:2], v[1:4], ttmp[8:15], ttmp[0:3] dmask:0xb dim:SQ_RSRC_IMG_1D_ARRAY glc tfe d16
image_sample_cd_g16  v[0:1], [v0, v9, v66], ttmp[8:15], ttmp[0:3] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc a16 tfe lwe
image_sample_cd_g16  v[0:1], [v127, v4, v75], s[32:39], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc lwe
image_sample_cd_g16 v[0:1], v[125:128], s[80:87], s[36:39] dmask:0xc dim:SQ_RSRC_IMG_2D unorm r128
image_sample_cd_o v[24:25], v[220:226], s[44:51], s[0:3] dim:SQ_RSRC_IMG_2D unorm glc slc tfe lwe
image_sample_cd_o v[2:4], v[109:114], ttmp[4:11], ttmp[8:11] dmask:0xd dim:SQ_RSRC_IMG_2D unorm glc r128 a16 tfe d16
image_sample_cd_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_cd_o v[0:1], v[124:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cd_o v[0:3], v[127:130], s[64:71], s[0:3] dmask:0xe dim:SQ_RSRC_IMG_1D glc tfe lwe
image_sample_cd_o v191, v[124:127], s[36:43], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_cd_o_g16  v0, [v125, v0, v0, v52, v44, v65], s[0:7], s[0:3] dim:SQ_RSRC_IMG_CUBE slc lwe
image_sample_cd_o_g16  v[0:1], [v14, v1, v3, v137, v10], s[0:7], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc r128 a16 tfe lwe d16
image_sample_cd_o_g16  v[14:15], [v13, v35, v20, v28, v4], s[88:95], s[4:7] dmask:0x2 dim:SQ_RSRC_IMG_2D_ARRAY a16 tfe lwe
image_sample_cd_o_g16  v[0:1], [v0, v0, v147, v0], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cd_o_g16  v14, [v0, v90, v105, v30, v24], s[96:103], s[4:7] dmask:0x8 dim:SQ_RSRC_IMG_1D_ARRAY slc dlc
image_sample_cd_o_g16  v[154:155], [v52, v44, v8, v90], ttmp[4:11], s[32:35] dmask:0x6 dim:SQ_RSRC_IMG_1D glc a16 tfe lwe d16
image_sample_cl v[0:1], v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_cl v[240:243], v[80:81], ttmp[8:15], s[12:15] dmask:0xf dim:SQ_RSRC_IMG_1D lwe
image_sample_cl v[0:1], v[11:12], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_cl v[0:1], v[239:240], ttmp[4:11], s[12:15] dim:SQ_RSRC_IMG_1D unorm r128 tfe lwe
image_sample_cl v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_cl v[86:88], v[125:126], s[56:63], s[64:67] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY unorm glc dlc a16 tfe
image_sample_cl_o v[33:35], v[0:2], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm slc tfe
image_sample_cl_o v[0:1], v[127:129], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_cl_o v[0:1], v[0:2], ttmp[0:7], s[96:99] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm slc tfe d16
image_sample_cl_o v0, v[0:2], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_cl_o v20, v[125:127], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_cl_o v[0:1], v[0:2], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d v62, v[12:14], ttmp[4:11], s[44:47] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_d v[8:10], v[0:5], s[0:7], s[32:35] dmask:0xd dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc a16 tfe lwe d16
image_sample_d v[0:1], v[0:2], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_d v[86:88], v[0:2], ttmp[8:15], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D tfe
image_sample_d v[0:1], v[232:234], s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d v0, v[127:129], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D d16
image_sample_d_cl v[0:1], v[56:59], ttmp[8:15], s[12:15] dmask:0xc dim:SQ_RSRC_IMG_1D glc slc r128 lwe
image_sample_d_cl v[2:3], v[7:10], ttmp[0:7], s[84:87] dmask:0xc dim:SQ_RSRC_IMG_1D slc tfe lwe d16
image_sample_d_cl  v198, [v62, v131, v205, v58, v0, v0, v56, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_CUBE slc
image_sample_d_cl v[0:1], v[0:3], s[0:7], s[64:67] dmask:0x5 dim:SQ_RSRC_IMG_1D slc r128 lwe
image_sample_d_cl v[0:1], v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe
image_sample_d_cl v0, v[0:3], s[64:71], s[4:7] dim:SQ_RSRC_IMG_1D
image_sample_d_cl_g16  v[3:4], [v0, v110, v0, v114], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d_cl_g16  v[0:1], [v0, v113, v99, v204], ttmp[8:15], s[76:79] dmask:0x2 dim:SQ_RSRC_IMG_1D glc r128 tfe lwe
image_sample_d_cl_g16 v0, v[0:4], s[0:7], s[0:3] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm glc slc lwe
image_sample_d_cl_o  v[0:2], [v2, v26, v0, v0, v0, v56, v24, v220, v56], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA glc slc tfe lwe
image_sample_d_cl_o v[0:1], v[0:4], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_d_cl_o  v[0:1], [v225, v32, v56, v32, v119, v132, v9], s[12:19], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_2D_ARRAY slc a16 tfe d16
image_sample_d_cl_o  v0, [v0, v0, v44, v169, v172, v62, v0], s[4:11], s[48:51] dim:SQ_RSRC_IMG_2D_MSAA unorm a16 lwe
image_sample_d_cl_o v28, v[127:131], s[0:7], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc
image_sample_d_cl_o v[77:78], v[0:3], s[16:23], s[60:63] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc a16 tfe lwe
image_sample_d_cl_o_g16  v[138:139], [v4, v26, v32, v218, v9, v24], ttmp[0:7], s[64:67] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm slc tfe lwe
image_sample_d_cl_o_g16 v8, v[124:130], ttmp[8:15], s[76:79] dmask:0x4 dim:SQ_RSRC_IMG_3D unorm slc dlc r128 a16 lwe d16
image_sample_d_cl_o_g16 v[0:1], v[0:6], s[64:71], s[12:15] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA slc dlc lwe
image_sample_d_cl_o_g16  v[12:13], [v251, v0, v0, v36, v69], ttmp[8:15], s[44:47] dmask:0x4 dim:SQ_RSRC_IMG_2D unorm glc a16 tfe
image_sample_d_cl_o_g16  v[1:3], [v22, v64, v12, v9, v12, v42, v0], ttmp[8:15], s[76:79] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY dlc tfe lwe d16
image_sample_d_cl_o_g16  v169, [v8, v0, v0, v60, v84], s[32:39], s[0:3] dmask:0x4 dim:SQ_RSRC_IMG_1D slc lwe
image_sample_d_g16  v[30:31], [v200, v0, v0, v209], s[48:55], s[12:15] dim:SQ_RSRC_IMG_1D_ARRAY unorm glc slc dlc tfe
image_sample_d_g16 v84, v[124:126], s[0:7], s[32:35] dim:SQ_RSRC_IMG_2D slc a16 lwe
image_sample_d_g16  v93, [v0, v0, v0, v0], s[0:7], s[96:99] dmask:0x3 dim:SQ_RSRC_IMG_2D slc lwe d16
image_sample_d_g16  v[56:57], [v125, v7, v0], s[48:55], s[64:67] dim:SQ_RSRC_IMG_1D slc a16 tfe
image_sample_d_g16  v[0:1], [v10, v159, v36], ttmp[8:15], s[44:47] dmask:0x8 dim:SQ_RSRC_IMG_1D tfe d16
image_sample_d_g16  v188, [v0, v0, v43, v146], s[0:7], s[0:3] dim:SQ_RSRC_IMG_2D lwe
image_sample_d_o  v91, [v164, v194, v123, v22, v0, v56, v118], s[0:7], s[64:67] dim:SQ_RSRC_IMG_2D slc
image_sample_d_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D
image_sample_d_o v0, v[0:3], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_d_o v[86:87], v[0:3], s[0:7], s[0:3] dmask:0xa dim:SQ_RSRC_IMG_1D glc
image_sample_d_o v0, v[0:3], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D a16 lwe
image_sample_d_o v0, v[0:3], s[0:7], s[96:99] dim:SQ_RSRC_IMG_1D slc a16 d16
image_sample_d_o_g16 v[141:142], v[120:125], s[80:87], s[36:39] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA dlc lwe
image_sample_d_o_g16  v[12:15], [v120, v0, v7, v10, v235], ttmp[4:11], s[96:99] dmask:0xe dim:SQ_RSRC_IMG_2D unorm glc slc dlc tfe
image_sample_d_o_g16 v[0:1], v[127:131], s[72:79], s[4:7] dmask:0x3 dim:SQ_RSRC_IMG_1D_ARRAY unorm glc r128 lwe
image_sample_d_o_g16 v73, v[12:18], s[72:79], s[4:7] dmask:0x6 dim:SQ_RSRC_IMG_3D unorm slc dlc a16 d16
image_sample_d_o_g16 v[52:53], v[197:200], ttmp[8:15], s[76:79] dmask:0x8 dim:SQ_RSRC_IMG_2D slc a16 tfe d16
image_sample_d_o_g16  v0, [v60, v53, v0, v0], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_l v0, v0, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D a16
image_sample_l v0, v[0:1], s[16:23], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_l v[12:13], v[124:125], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_l v[122:123], v125, s[0:7], s[32:35] dim:SQ_RSRC_IMG_1D slc a16 tfe lwe
image_sample_l v0, v[3:4], s[24:31], s[100:103] dim:SQ_RSRC_IMG_1D lwe
image_sample_l v[102:103], v[46:47], s[64:71], s[92:95] dim:SQ_RSRC_IMG_1D_ARRAY a16 tfe
image_sample_l_o v0, v[114:116], s[0:7], s[64:67] dim:SQ_RSRC_IMG_1D slc lwe d16
image_sample_l_o v[36:37], v[20:21], s[32:39], s[36:39] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm glc a16 tfe
image_sample_l_o v[15:16], v[56:60], s[16:23], s[32:35] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA unorm glc tfe
image_sample_l_o v[56:58], v[8:10], s[0:7], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D glc slc tfe lwe
image_sample_l_o v[12:14], v[4:6], ttmp[4:11], s[36:39] dmask:0xf dim:SQ_RSRC_IMG_1D unorm glc tfe d16
image_sample_l_o  v[216:217], [v7, v43, v8], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D_ARRAY slc dlc a16 tfe lwe
image_sample_lz v0, v40, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc lwe
image_sample_lz v[0:1], v0, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_lz v[8:9], v5, s[72:79], s[4:7] dim:SQ_RSRC_IMG_1D slc tfe
image_sample_lz v[0:2], v0, ttmp[4:11], s[12:15] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc tfe
image_sample_lz v0, v0, s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_lz v[26:27], v[96:99], s[52:59], s[8:11] dmask:0xc dim:SQ_RSRC_IMG_2D_MSAA_ARRAY unorm glc
image_sample_lz_o v0, v[0:1], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_lz_o  v[3:6], [v0, v4, v0], s[0:7], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D
image_sample_lz_o v[0:1], v[30:31], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D tfe lwe
image_sample_lz_o v56, v[125:126], s[0:7], s[0:3] dmask:0x8 dim:SQ_RSRC_IMG_1D unorm glc slc lwe
image_sample_lz_o v[0:1], v[15:16], ttmp[8:15], s[12:15] dim:SQ_RSRC_IMG_1D slc tfe lwe d16
image_sample_lz_o v[116:118], v[0:1], s[36:43], s[0:3] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc slc tfe lwe
image_sample_o  v[0:2], [v0, v12, v0, v0], s[0:7], s[0:3] dmask:0xb dim:SQ_RSRC_IMG_CUBE unorm glc slc lwe
image_sample_o v[0:1], v[246:248], s[0:7], s[64:67] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY slc a16 tfe d16
image_sample_o v[0:1], v[72:73], s[56:63], s[28:31] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_sample_o v0, v[32:33], s[0:7], s[0:3] dim:SQ_RSRC_IMG_1D slc
image_sample_o v0, v[0:1], s[20:27], s[0:3] dim:SQ_RSRC_IMG_1D lwe
image_sample_o v[226:228], v[124:125], s[0:7], s[0:3] dmask:0x6 dim:SQ_RSRC_IMG_1D unorm slc tfe
image_store v40, v84, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D glc slc r128
image_store v[215:216], v0, s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_store v[0:3], v8, s[0:7] dmask:0xb dim:SQ_RSRC_IMG_1D glc slc tfe
image_store v[0:1], v4, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store v[78:79], [v0, v0, v0], s[0:7] dmask:0x6 dim:SQ_RSRC_IMG_2D_ARRAY slc r128
image_store v0, v124, s[0:7] dim:SQ_RSRC_IMG_1D slc
image_store_mip v10, v[125:126], s[0:7] dim:SQ_RSRC_IMG_1D
image_store_mip v0, v[125:126], s[0:7] dim:SQ_RSRC_IMG_1D lwe
image_store_mip v[0:1], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_store_mip v[0:1], v[20:22], s[20:27] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm glc slc tfe lwe
image_store_mip v[0:1], v[0:1], s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_store_mip v[0:2], v[125:126], s[0:7] dmask:0x9 dim:SQ_RSRC_IMG_1D slc r128 tfe
image_store_mip_pck v[0:1], [v111, v0, v0, v0], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA tfe
image_store_mip_pck v[44:45], v[124:125], s[0:7] dim:SQ_RSRC_IMG_1D slc tfe
image_store_mip_pck v[216:219], v[127:128], s[0:7] dmask:0xe dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store_mip_pck v[0:2], [v8, v94], ttmp[4:11] dmask:0xc dim:SQ_RSRC_IMG_1D tfe lwe
image_store_mip_pck v[0:1], [v125, v30, v0], s[0:7] dim:SQ_RSRC_IMG_2D tfe
image_store_mip_pck v0, v[0:3], s[0:7] dim:SQ_RSRC_IMG_3D lwe
image_store_pck v52, v0, s[0:7] dim:SQ_RSRC_IMG_1D
image_store_pck v[42:44], v0, s[0:7] dmask:0xc dim:SQ_RSRC_IMG_1D unorm glc tfe lwe
image_store_pck v[213:214], v157, s[0:7] dim:SQ_RSRC_IMG_1D slc tfe lwe
image_store_pck v[0:1], v[40:43], s[0:7] dim:SQ_RSRC_IMG_2D_MSAA_ARRAY dlc tfe lwe
image_store_pck v[0:1], v0, s[0:7] dim:SQ_RSRC_IMG_1D tfe lwe
image_store_pck v0, v0, s[0:7] dim:SQ_RSRC_IMG_1D slc lwe
s_abs_i32 s68, s0
s_abs_i32 ttmp12, s9
s_abs_i32 ttmp1, ttmp10
s_abs_i32 vcc_lo, s0
s_abs_i32 s54, 21
s_abs_i32 s93, ttmp2
s_absdiff_i32 s68, s0, s60
s_absdiff_i32 ttmp5, ttmp6, s23
s_absdiff_i32 s10, ttmp2, s24
s_absdiff_i32 s40, 16, s0
s_absdiff_i32 ttmp4, s0, s36
s_absdiff_i32 exec_lo, s71, s48
s_add_i32 s98, s36, s92
s_add_i32 s81, s4, -7
s_add_i32 s102, s54, ttmp12
s_add_i32 ttmp3, -4.0, s0
s_add_i32 exec_lo, s10, s0
s_add_i32 s88, 50, s4
s_add_u32 s16, s0, s12
s_add_u32 s91, s48, 57
s_add_u32 ttmp12, s0, s20
s_add_u32 s92, src_scc, s0
s_add_u32 s33, 40, 13
s_add_u32 vcc_hi, s0, s0
s_addc_u32 s97, s4, s0
s_addc_u32 s11, 19, s0
s_addc_u32 s87, s0, exec_lo
s_addc_u32 s71, -3, s4
s_addc_u32 null, s81, s0
s_addc_u32 ttmp11, s0, s9
s_addk_i32 s53, 0x164c
s_addk_i32 ttmp7, 0x0
s_and_b32 s98, s9, s0
s_and_b32 ttmp4, s2, s60
s_and_b32 ttmp15, s0, ttmp15
s_and_b32 s23, s41, -8
s_and_b32 s39, s44, 22
s_and_b32 s103, 1.0, s44
s_and_b64 exec, s[0:1], s[0:1]
s_and_b64 s[12:13], s[24:25], s[40:41]
s_and_b64 vcc, -13, s[8:9]
s_and_b64 s[94:95], s[80:81], 13
s_and_b64 ttmp[12:13], s[0:1], s[44:45]
s_and_b64 vcc, s[0:1], s[0:1]
s_and_saveexec_b32 s81, s10
s_and_saveexec_b32 exec_hi, s5
s_and_saveexec_b32 ttmp10, s32
s_and_saveexec_b32 s45, ttmp0
s_and_saveexec_b32 s18, 21
s_and_saveexec_b32 ttmp7, 60
s_and_saveexec_b64 s[46:47], 2
s_and_saveexec_b64 s[100:101], s[44:45]
s_and_saveexec_b64 ttmp[10:11], s[56:57]
s_and_saveexec_b64 ttmp[6:7], ttmp[6:7]
s_and_saveexec_b64 null, 0.5
s_andn1_saveexec_b32 s56, s0
s_andn1_saveexec_b32 exec_hi, s0
s_andn1_saveexec_b32 s77, 30
s_andn1_saveexec_b32 exec_lo, s24
s_andn1_saveexec_b32 ttmp7, s4
s_andn1_saveexec_b32 ttmp7, src_shared_base
s_andn1_saveexec_b64 ttmp[14:15], s[0:1]
s_andn1_saveexec_b64 s[32:33], s[14:15]
s_andn1_wrexec_b32 s34, s0
s_andn1_wrexec_b32 s98, ttmp12
s_andn1_wrexec_b32 ttmp3, s10
s_andn1_wrexec_b32 s15, exec_lo
s_andn1_wrexec_b32 s29, 34
s_andn1_wrexec_b32 ttmp3, ttmp15
s_andn1_wrexec_b64 s[78:79], src_pops_exiting_wave_id
s_andn1_wrexec_b64 s[90:91], s[26:27]
s_andn2_b32 s36, s18, 38
s_andn2_b32 ttmp14, s70, s0
s_andn2_b32 s22, s0, s12
s_andn2_b32 ttmp1, 34, s0
s_andn2_b32 exec_lo, s0, s0
s_andn2_b32 s97, -4.0, s11
s_andn2_b64 s[46:47], -4.0, s[0:1]
s_andn2_b64 s[32:33], s[44:45], s[0:1]
s_andn2_b64 ttmp[4:5], s[0:1], s[10:11]
s_andn2_b64 vcc, s[38:39], s[0:1]
s_andn2_b64 s[36:37], 27, s[54:55]
s_andn2_b64 s[78:79], ttmp[8:9], ttmp[8:9]
s_andn2_saveexec_b32 s79, s12
s_andn2_saveexec_b32 s44, 49
s_andn2_saveexec_b32 vcc_hi, s9
s_andn2_saveexec_b64 s[74:75], s[4:5]
s_andn2_wrexec_b32 s13, s0
s_andn2_wrexec_b64 s[42:43], s[0:1]
s_andn2_wrexec_b64 s[0:1], 59
s_ashr_i32 s56, s0, s48
s_ashr_i32 s31, ttmp12, s0
s_ashr_i32 s46, ttmp0, -8
s_ashr_i32 ttmp6, s4, s38
s_ashr_i32 s20, s60, ttmp12
s_ashr_i32 s85, 64, s0
s_ashr_i64 s[24:25], src_scc, s0
s_ashr_i64 s[18:19], vcc, vcc_lo
s_ashr_i64 s[86:87], s[0:1], s94
s_ashr_i64 ttmp[14:15], s[52:53], s80
s_ashr_i64 s[90:91], 11, s0
s_ashr_i64 s[10:11], vcc, s48
s_atc_probe 0, s[0:1], s0 offset:-0xf71e2
s_atc_probe 0x58, s[0:1], s0 offset:0x28
s_atc_probe 0x58, ttmp[12:13], s39 offset:0x11c7c
s_atc_probe 20, s[48:49], s24
s_atc_probe 0x78, s[80:81], ttmp4 offset:-0x2f1d6
s_atc_probe 32, s[40:41], ttmp13 offset:0xf0e76
s_atc_probe_buffer 12, s[0:3], s0
s_atc_probe_buffer 0, s[0:3], s77 offset:0xe2c
s_atomic_add s0, s[0:1], s31 offset:-0x10000 glc
s_atomic_add s0, s[88:89], s0
s_atomic_add s2, s[60:61], s0 offset:0x80500
s_atomic_add s0, s[0:1], s0 offset:0xe97c glc
s_atomic_add s16, s[0:1], s22 offset:-0x38c00
s_atomic_add ttmp12, s[0:1], s26 offset:-0xed76e dlc
s_atomic_add_x2 s[40:41], s[88:89], s36 offset:-0xafaf3 glc dlc
s_atomic_add_x2 s[32:33], s[0:1], ttmp5 offset:0x2800 dlc
s_atomic_add_x2 s[8:9], s[20:21], exec_hi offset:-0x3ffc9 dlc
s_atomic_add_x2 s[2:3], s[66:67], s9 offset:-0x1e783 glc
s_atomic_add_x2 s[44:45], s[16:17], s36 offset:0x4987f glc dlc
s_atomic_add_x2 s[2:3], s[92:93], s0 offset:-0xeff84
s_atomic_and s0, s[0:1], s0 offset:0x387c glc
s_atomic_and s0, s[24:25], s0 offset:0x14
s_atomic_and s104, s[0:1], s28 offset:0xe327d glc dlc
s_atomic_and s4, s[56:57], s0 glc
s_atomic_and s0, s[0:1], s0 offset:-0x3f981 glc
s_atomic_and s0, s[0:1], s0 offset:-0x8ffd8
s_atomic_and_x2 s[0:1], s[16:17], s74 offset:0xf71e
s_atomic_and_x2 s[0:1], s[22:23], s0 offset:-0x3efec
s_atomic_and_x2 s[0:1], s[14:15], s5 offset:0xab glc
s_atomic_and_x2 s[100:101], s[16:17], s22 offset:0x6a0c dlc
s_atomic_and_x2 s[0:1], s[0:1], s0
s_atomic_and_x2 ttmp[12:13], s[68:69], s29 offset:-0x2d7ec dlc
s_atomic_cmpswap s[16:17], s[24:25], s0 glc
s_atomic_cmpswap s[0:1], s[30:31], s53 offset:-0xffd8 glc
s_atomic_cmpswap s[0:1], s[0:1], s0 offset:-0x40000
s_atomic_cmpswap s[0:1], s[0:1], s0 offset:0x7c glc
s_atomic_cmpswap s[52:53], s[6:7], s0 offset:-0x9f283 dlc
s_atomic_cmpswap s[48:49], s[0:1], s24 offset:0x787d dlc
s_atomic_cmpswap_x2 s[52:55], s[40:41], s47 offset:0x3c00 dlc
s_atomic_cmpswap_x2 s[48:51], s[56:57], s30 offset:-0x3cca4 dlc
s_atomic_cmpswap_x2 s[4:7], s[0:1], s32 offset:-0x26800 glc
s_atomic_cmpswap_x2 s[0:3], s[0:1], s0 offset:0x7f glc
s_atomic_cmpswap_x2 s[0:3], s[92:93], s3
s_atomic_cmpswap_x2 s[88:91], s[28:29], s5 glc
s_atomic_dec ttmp12, s[0:1], s0 offset:-0x2fb00 glc
s_atomic_dec s23, s[38:39], s6 offset:-0xc1681
s_atomic_dec s16, s[72:73], s0 offset:0xc8c7c glc
s_atomic_dec s0, s[0:1], s0 offset:-0x3d400 glc
s_atomic_dec s16, s[24:25], s22 offset:-0x2fff4 glc dlc
s_atomic_dec s104, s[10:11], s71 offset:-0xdff83 dlc
s_atomic_dec_x2 s[0:1], s[0:1], s0 offset:-0x40000 glc
s_atomic_dec_x2 s[0:1], s[0:1], s0 offset:-0x3f700
s_atomic_dec_x2 s[40:41], s[0:1], s0 offset:0x7a glc dlc
s_atomic_dec_x2 s[96:97], s[24:25], s2 offset:0x10503
s_atomic_dec_x2 s[0:1], s[0:1], s0
s_atomic_dec_x2 ttmp[4:5], s[0:1], s18 offset:-0x39992
s_atomic_inc s87, s[44:45], s26 offset:0x70004 glc dlc
s_atomic_inc s56, s[0:1], s0 glc
s_atomic_inc s0, s[0:1], s0 offset:-0x40000 glc
s_atomic_inc s2, s[50:51], s0 offset:0xc000f glc
s_atomic_inc s1, s[26:27], s9 offset:-0x71fef
s_atomic_inc s42, s[60:61], s3 offset:-0x3ff86 dlc
s_atomic_inc_x2 s[0:1], s[0:1], s36 offset:0xc54
s_atomic_inc_x2 s[0:1], s[0:1], s10 offset:-0x31200 glc
s_atomic_inc_x2 s[0:1], s[0:1], s0 offset:0x56 glc
s_atomic_inc_x2 s[0:1], s[58:59], s0 offset:-0x30000
s_atomic_inc_x2 s[60:61], s[94:95], s18 glc
s_atomic_inc_x2 s[64:65], s[24:25], s6 offset:-0x1ebc8 glc dlc
s_atomic_or s33, ttmp[0:1], s0 offset:0xace00 glc dlc
s_atomic_or s0, s[36:37], s67 offset:0x44 glc
s_atomic_or s0, s[0:1], s0
s_atomic_or ttmp4, s[0:1], s0 offset:0xfac glc
s_atomic_or s44, ttmp[12:13], s0 offset:0x7d
s_atomic_or s0, s[0:1], s0 offset:0x7d
s_atomic_or_x2 s[0:1], s[4:5], s0 offset:0x3007d glc
s_atomic_or_x2 s[76:77], s[0:1], s0 offset:-0x30000 dlc
s_atomic_or_x2 ttmp[12:13], s[0:1], s62 offset:0x20000
s_atomic_or_x2 s[0:1], s[0:1], s0
s_atomic_or_x2 ttmp[4:5], s[0:1], s0 glc
s_atomic_or_x2 s[0:1], s[0:1], s0 offset:-0x60c00
s_atomic_smax s0, s[0:1], s0 offset:-0x3ff83
s_atomic_smax s96, s[58:59], s16 offset:-0x5fbe5 dlc
s_atomic_smax s44, s[100:101], s31 offset:-0x80000 glc
s_atomic_smax s0, s[0:1], s0 offset:0x62
s_atomic_smax s0, vcc, s0 offset:-0xbb6ec
s_atomic_smax s88, s[0:1], s12 glc dlc
s_atomic_smax_x2 ttmp[4:5], s[0:1], s0 offset:0x54 glc
s_atomic_smax_x2 s[0:1], s[0:1], s0 offset:0x7f glc
s_atomic_smax_x2 s[0:1], s[88:89], s0 offset:-0x3998e glc
s_atomic_smax_x2 s[56:57], s[0:1], s0 offset:-0x3fef2
s_atomic_smax_x2 s[0:1], s[0:1], s0
s_atomic_smax_x2 s[0:1], s[0:1], s16 offset:0xb
s_atomic_smin s0, s[0:1], s0 offset:0x4200 glc
s_atomic_smin s3, s[32:33], s41
s_atomic_smin s0, s[0:1], s45 glc
s_atomic_smin s80, s[48:49], s26 offset:-0x9783
s_atomic_smin s28, s[0:1], ttmp9
s_atomic_smin ttmp7, s[48:49], s3 offset:0x203de
s_atomic_smin_x2 ttmp[4:5], s[8:9], s5 offset:-0xe81fc glc
s_atomic_smin_x2 s[56:57], s[0:1], s0 offset:-0xbeb81 dlc
s_atomic_smin_x2 s[0:1], s[0:1], s0 offset:0xef00
s_atomic_smin_x2 s[20:21], s[16:17], s35 offset:0x24ca7 glc
s_atomic_smin_x2 s[20:21], s[80:81], s18 offset:0x87476 glc dlc
s_atomic_smin_x2 s[100:101], s[0:1], s0
s_atomic_sub s64, s[0:1], s2 offset:0x412f6 glc
s_atomic_sub s0, s[20:21], s1 offset:-0xfdf2
s_atomic_sub ttmp8, s[0:1], s56 offset:-0x10000 glc
s_atomic_sub s17, vcc, s0 offset:-0xf7d4 dlc
s_atomic_sub s40, s[32:33], s0 offset:0x25263
s_atomic_sub s0, s[0:1], s14
s_atomic_sub_x2 s[0:1], s[24:25], s0
s_atomic_sub_x2 s[0:1], s[0:1], s0 offset:0x60000
s_atomic_sub_x2 s[80:81], s[0:1], s0 offset:-0x7ffc8 glc
s_atomic_sub_x2 s[2:3], s[22:23], s0 offset:0x7d glc
s_atomic_sub_x2 s[16:17], s[24:25], s0 offset:0x20775 glc dlc
s_atomic_sub_x2 s[0:1], s[0:1], s0 glc
s_atomic_swap s0, s[0:1], s0 offset:0x9 glc
s_atomic_swap s0, s[14:15], s0 glc
s_atomic_swap s0, s[16:17], s37 offset:0x750d
s_atomic_swap s104, s[0:1], s26 offset:0xca00 glc dlc
s_atomic_swap s0, s[72:73], s0 offset:-0x2ff6c glc
s_atomic_swap s0, s[96:97], s12 offset:-0x98681
s_atomic_swap_x2 s[0:1], s[0:1], s0 offset:0xc0000
s_atomic_swap_x2 s[0:1], s[44:45], s2 offset:-0xe794 glc
s_atomic_swap_x2 s[8:9], s[10:11], s0 dlc
s_atomic_swap_x2 s[44:45], s[0:1], s30 offset:-0xfeb2
s_atomic_swap_x2 s[0:1], s[0:1], s5 offset:0x8000f glc
s_atomic_swap_x2 ttmp[4:5], s[12:13], s47 offset:-0xc3f7
s_atomic_umax s100, s[22:23], s39 offset:0x52a10 dlc
s_atomic_umax s0, s[0:1], s0 offset:0x7d glc
s_atomic_umax s0, ttmp[4:5], s10 offset:-0x100000 glc
s_atomic_umax s0, s[28:29], s12 offset:0x98
s_atomic_umax s2, s[80:81], s0
s_atomic_umax s96, s[104:105], s7 offset:-0xfd79a glc
s_atomic_umax_x2 s[50:51], s[12:13], s11 offset:-0xb693f glc
s_atomic_umax_x2 s[0:1], s[0:1], s0 offset:0x7600
s_atomic_umax_x2 s[0:1], s[0:1], s0 offset:0x1c glc
s_atomic_umax_x2 s[0:1], s[0:1], s0 offset:-0x3ff75
s_atomic_umax_x2 s[58:59], s[70:71], s12 offset:0xe1305 dlc
s_atomic_umax_x2 s[0:1], s[0:1], ttmp1 glc
s_atomic_umin s80, s[10:11], s50 offset:0xf00 glc
s_atomic_umin s96, s[88:89], s21
s_atomic_umin s56, s[0:1], s0 offset:0x80e0f dlc
s_atomic_umin s0, s[16:17], s0 offset:0x7d
s_atomic_umin s72, s[96:97], s0 offset:-0x10000 glc dlc
s_atomic_umin ttmp5, s[80:81], s0 offset:0x80000 glc
s_atomic_umin_x2 s[0:1], s[0:1], s35 offset:-0x30000 glc
s_atomic_umin_x2 s[0:1], s[0:1], ttmp13 offset:-0x4f583
s_atomic_umin_x2 s[96:97], s[24:25], ttmp15 offset:0x24f9b glc
s_atomic_umin_x2 s[0:1], s[88:89], s0
s_atomic_umin_x2 s[0:1], s[24:25], s45 offset:-0x56b00
s_atomic_umin_x2 s[0:1], s[0:1], s2 offset:0x20096
s_atomic_xor s0, ttmp[12:13], s19
s_atomic_xor s0, s[0:1], s0 offset:0xba glc
s_atomic_xor s0, s[0:1], s0 offset:0x247c
s_atomic_xor s0, ttmp[12:13], s0 offset:-0x2ffaa glc
s_atomic_xor s52, s[0:1], s0 offset:0x7c glc dlc
s_atomic_xor s0, s[0:1], s1 offset:-0x60000
s_atomic_xor_x2 s[0:1], s[0:1], s0 offset:0xe0000
s_atomic_xor_x2 s[24:25], s[48:49], s1 offset:-0x266d0 glc
s_atomic_xor_x2 s[48:49], s[26:27], s25 offset:-0x5dbde
s_atomic_xor_x2 s[32:33], s[48:49], s0 glc
s_atomic_xor_x2 s[40:41], s[0:1], s26 offset:0xe6148 dlc
s_atomic_xor_x2 s[56:57], s[0:1], s62 offset:0x50000 glc dlc
s_barrier
s_bcnt0_i32_b32 s2, s4
s_bcnt0_i32_b32 ttmp15, s0
s_bcnt0_i32_b32 s34, 34
s_bcnt0_i32_b32 s33, src_vccz
s_bcnt0_i32_b32 null, s20
s_bcnt0_i32_b32 exec_lo, src_shared_limit
s_bcnt0_i32_b64 ttmp9, s[0:1]
s_bcnt0_i32_b64 s96, s[6:7]
s_bcnt0_i32_b64 s105, 34
s_bcnt0_i32_b64 s46, 0.15915494309189532
s_bcnt0_i32_b64 null, s[0:1]
s_bcnt0_i32_b64 exec_lo, ttmp[12:13]
s_bcnt1_i32_b32 s44, s5
s_bcnt1_i32_b32 m0, s3
s_bcnt1_i32_b32 s14, 25
s_bcnt1_i32_b32 exec_lo, s72
s_bcnt1_i32_b32 s61, ttmp0
s_bcnt1_i32_b32 exec_lo, 42
s_bcnt1_i32_b64 s48, 29
s_bcnt1_i32_b64 s75, s[0:1]
s_bcnt1_i32_b64 vcc_lo, s[0:1]
s_bcnt1_i32_b64 ttmp3, s[70:71]
s_bcnt1_i32_b64 s84, -15
s_bcnt1_i32_b64 ttmp11, 58
s_bfe_i32 s46, s60, s62
s_bfe_i32 s89, ttmp12, s52
s_bfe_i32 s17, s9, 39
s_bfe_i32 ttmp3, ttmp4, s46
s_bfe_i32 s77, 27, 63
s_bfe_i32 s26, 30, src_pops_exiting_wave_id
s_bfe_i64 s[54:55], s[0:1], s0
s_bfe_i64 s[0:1], s[0:1], 46
s_bfe_i64 ttmp[14:15], s[0:1], s0
s_bfe_i64 s[68:69], 27, s13
s_bfe_i64 ttmp[10:11], 20, s8
s_bfe_i64 s[90:91], s[4:5], ttmp2
s_bfe_u32 s22, s52, s4
s_bfe_u32 ttmp7, s0, s0
s_bfe_u32 ttmp3, ttmp0, 49
s_bfe_u32 exec_hi, ttmp14, s40
s_bfe_u32 ttmp1, 34, s0
s_bfe_u32 s34, s48, 49
s_bfe_u64 s[54:55], s[12:13], s40
s_bfe_u64 s[64:65], exec, s0
s_bfe_u64 s[56:57], s[0:1], 48
s_bfe_u64 s[66:67], s[10:11], -7
s_bfe_u64 s[78:79], 46, s32
s_bfe_u64 ttmp[10:11], 0xd14c800, 47
s_bfm_b32 s14, 0.5, vcc_hi
s_bfm_b32 vcc_lo, s0, s0
s_bfm_b32 s47, s0, s0
s_bfm_b32 m0, s0, s0
s_bfm_b32 ttmp5, s0, s0
s_bfm_b32 s69, ttmp2, s100
s_bfm_b64 s[36:37], 0.15915494, s0
s_bfm_b64 s[86:87], s60, -5
s_bfm_b64 s[32:33], s52, s0
s_bfm_b64 exec, s0, s0
s_bfm_b64 s[96:97], s0, -4.0
s_bfm_b64 s[96:97], s0, ttmp12
s_bitcmp0_b32 s21, s73
s_bitcmp0_b32 34, s7
s_bitcmp0_b32 s3, exec_hi
s_bitcmp0_b32 s4, -11
s_bitcmp0_b32 s0, ttmp13
s_bitcmp0_b32 s0, src_execz
s_bitcmp0_b64 s[0:1], s0
s_bitcmp0_b64 -8, s48
s_bitcmp0_b64 s[66:67], 0.15915494
s_bitcmp0_b64 s[24:25], 26
s_bitcmp0_b64 s[16:17], ttmp2
s_bitcmp0_b64 ttmp[6:7], s0
s_bitcmp1_b32 s0, s0
s_bitcmp1_b32 s0, 20
s_bitcmp1_b32 s22, src_execz
s_bitcmp1_b32 ttmp10, s11
s_bitcmp1_b32 m0, s0
s_bitcmp1_b32 ttmp2, 47
s_bitcmp1_b64 s[0:1], s0
s_bitcmp1_b64 ttmp[10:11], s0
s_bitcmp1_b64 -5, s48
s_bitcmp1_b64 s[16:17], 64
s_bitcmp1_b64 -9, 2
s_bitcmp1_b64 2, s0
s_bitreplicate_b64_b32 s[94:95], s24
s_bitset0_b32 s62, s0
s_bitset0_b32 s71, 50
s_bitset0_b32 s44, ttmp1
s_bitset0_b64 ttmp[4:5], s0
s_bitset0_b64 s[70:71], s0
s_bitset0_b64 s[72:73], -13
s_bitset0_b64 s[42:43], ttmp3
s_bitset0_b64 ttmp[8:9], 53
s_bitset0_b64 exec, s0
s_bitset1_b32 s32, s4
s_bitset1_b32 s54, ttmp2
s_bitset1_b64 s[44:45], s0
s_bitset1_b64 ttmp[8:9], s0
s_bitset1_b64 exec, s7
s_branch 33324
s_brev_b32 s9, s0
s_brev_b32 ttmp11, s22
s_brev_b32 s105, 0.5
s_brev_b32 s53, ttmp4
s_brev_b32 s79, 60
s_brev_b32 exec_hi, s0
s_brev_b64 s[62:63], null
s_brev_b64 s[96:97], s[96:97]
s_brev_b64 s[94:95], exec
s_brev_b64 s[70:71], 47
s_brev_b64 ttmp[8:9], s[50:51]
s_brev_b64 s[98:99], src_pops_exiting_wave_id
s_buffer_atomic_add s8, s[72:75], ttmp6 offset:0xe7c glc dlc
s_buffer_atomic_add s0, s[32:35], s4 offset:0x20000 glc
s_buffer_atomic_add s81, s[92:95], s52 offset:0xa94
s_buffer_atomic_add s0, s[0:3], ttmp5 offset:0x4724c glc
s_buffer_atomic_add s0, s[0:3], s0
s_buffer_atomic_add ttmp4, s[0:3], s0 offset:0x7d glc
s_buffer_atomic_add_x2 s[80:81], s[72:75], s0 offset:0x3c00 glc dlc
s_buffer_atomic_add_x2 s[0:1], s[0:3], s0 offset:0x5a7f glc
s_buffer_atomic_add_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_add_x2 s[0:1], s[0:3], s0 offset:0x800
s_buffer_atomic_add_x2 s[28:29], s[0:3], s0 offset:0x7f dlc
s_buffer_atomic_add_x2 s[0:1], s[0:3], s0
s_buffer_atomic_and s0, s[0:3], s14 offset:0x5307b glc
s_buffer_atomic_and s0, s[0:3], s0
s_buffer_atomic_and s0, s[0:3], exec_lo offset:0x6700 glc
s_buffer_atomic_and s0, s[0:3], s0 offset:0xf0000
s_buffer_atomic_and s56, ttmp[4:7], s11 offset:0x46a59 glc
s_buffer_atomic_and s0, s[0:3], vcc_lo offset:0x2000 glc
s_buffer_atomic_and_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_and_x2 s[0:1], s[0:3], s27 offset:0x760b
s_buffer_atomic_and_x2 ttmp[4:5], s[0:3], s0 offset:0x3a
s_buffer_atomic_and_x2 s[0:1], ttmp[8:11], s50 offset:0x9c00
s_buffer_atomic_and_x2 s[96:97], s[0:3], s24 offset:0xee00 glc
s_buffer_atomic_and_x2 s[48:49], s[0:3], s0 glc dlc
s_buffer_atomic_cmpswap s[104:105], s[8:11], s21 offset:0xc7c00 dlc
s_buffer_atomic_cmpswap s[0:1], s[0:3], s0 offset:0x9
s_buffer_atomic_cmpswap s[48:49], s[24:27], s6 offset:0x23d glc
s_buffer_atomic_cmpswap s[76:77], s[8:11], ttmp7 offset:0x7c
s_buffer_atomic_cmpswap s[0:1], s[0:3], s0
s_buffer_atomic_cmpswap s[64:65], s[56:59], ttmp9 offset:0x800 glc dlc
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], s86 offset:0x9132
s_buffer_atomic_cmpswap_x2 s[48:51], s[0:3], s0 offset:0xc14 glc dlc
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], s0 offset:0x7f glc
s_buffer_atomic_cmpswap_x2 s[0:3], s[0:3], s0
s_buffer_atomic_cmpswap_x2 s[32:35], s[8:11], s10 glc
s_buffer_atomic_cmpswap_x2 s[48:51], s[96:99], s0 offset:0x4f3 dlc
s_buffer_atomic_dec s44, s[0:3], s0 offset:0x7d glc
s_buffer_atomic_dec s35, s[8:11], s32 offset:0x60330
s_buffer_atomic_dec s0, s[0:3], s31 glc
s_buffer_atomic_dec s0, s[0:3], s0
s_buffer_atomic_dec s72, s[64:67], s94 offset:0xc03 dlc
s_buffer_atomic_dec_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_dec_x2 s[12:13], ttmp[4:7], s0 offset:0x9 glc
s_buffer_atomic_dec_x2 s[88:89], s[0:3], s0 offset:0x80018 dlc
s_buffer_atomic_dec_x2 s[0:1], s[0:3], s0 offset:0x7c
s_buffer_atomic_dec_x2 s[8:9], s[32:35], s15 offset:0x81600 glc dlc
s_buffer_atomic_dec_x2 s[0:1], ttmp[12:15], s19
s_buffer_atomic_inc s0, s[0:3], s92 glc
s_buffer_atomic_inc s57, s[60:63], s41 offset:0x220e4 glc dlc
s_buffer_atomic_inc s64, s[0:3], s0 offset:0x400 glc
s_buffer_atomic_inc s44, s[0:3], s2 offset:0xd7c
s_buffer_atomic_inc s0, s[0:3], s0
s_buffer_atomic_inc s36, s[0:3], s0 dlc
s_buffer_atomic_inc_x2 s[0:1], s[32:35], s15 offset:0x61734
s_buffer_atomic_inc_x2 s[44:45], s[24:27], s0 offset:0xee600 glc
s_buffer_atomic_inc_x2 s[0:1], s[0:3], s0
s_buffer_atomic_inc_x2 s[2:3], ttmp[0:3], s0 offset:0xeaf4 glc
s_buffer_atomic_inc_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_inc_x2 s[56:57], ttmp[12:15], s0 offset:0xd48
s_buffer_atomic_or s76, s[12:15], exec_hi offset:0xf2414 dlc
s_buffer_atomic_or s0, s[88:91], s0 offset:0x9002 glc
s_buffer_atomic_or s0, s[8:11], ttmp12 offset:0x8c300
s_buffer_atomic_or s96, s[0:3], s0 offset:0x800
s_buffer_atomic_or ttmp4, s[72:75], s0 offset:0x50959 glc
s_buffer_atomic_or s0, s[0:3], s30
s_buffer_atomic_or_x2 s[16:17], s[88:91], s85 offset:0xb1cd9 dlc
s_buffer_atomic_or_x2 s[0:1], s[0:3], s97 glc
s_buffer_atomic_or_x2 s[20:21], s[24:27], s2 offset:0x587d glc dlc
s_buffer_atomic_or_x2 s[0:1], s[24:27], s2 offset:0x77f
s_buffer_atomic_or_x2 s[20:21], s[96:99], s14 offset:0x3080f glc
s_buffer_atomic_or_x2 s[0:1], s[0:3], s0
s_buffer_atomic_smax s48, s[0:3], s6 offset:0x7d
s_buffer_atomic_smax s0, s[0:3], s0
s_buffer_atomic_smax s22, ttmp[8:11], s2 offset:0xf087f glc
s_buffer_atomic_smax s32, s[64:67], s0 offset:0xc0000 glc dlc
s_buffer_atomic_smax s47, s[80:83], s27 offset:0xd047f glc
s_buffer_atomic_smax ttmp4, s[0:3], s0 offset:0xa00 glc
s_buffer_atomic_smax_x2 s[48:49], s[0:3], s0 offset:0x3400
s_buffer_atomic_smax_x2 s[104:105], s[64:67], s48 offset:0x1e03c glc
s_buffer_atomic_smax_x2 s[56:57], s[0:3], s102 offset:0x7c dlc
s_buffer_atomic_smax_x2 s[0:1], s[0:3], s36 glc
s_buffer_atomic_smax_x2 s[0:1], s[0:3], s0
s_buffer_atomic_smax_x2 s[100:101], ttmp[8:11], s65 offset:0x60b3 glc dlc
s_buffer_atomic_smin s96, s[0:3], s0 glc
s_buffer_atomic_smin s0, s[0:3], s78 offset:0x2937c glc
s_buffer_atomic_smin s1, s[84:87], s2 offset:0x10046
s_buffer_atomic_smin s72, s[92:95], s31 offset:0x8007f dlc
s_buffer_atomic_smin s0, s[0:3], ttmp6 offset:0x9f7f
s_buffer_atomic_smin null, s[44:47], s0 offset:0x28880 dlc
s_buffer_atomic_smin_x2 s[0:1], s[0:3], s0 offset:0x7c glc
s_buffer_atomic_smin_x2 s[0:1], s[0:3], s0 offset:0xe7
s_buffer_atomic_smin_x2 s[8:9], s[60:63], s8 offset:0xc007c dlc
s_buffer_atomic_smin_x2 s[0:1], s[0:3], s6 glc
s_buffer_atomic_smin_x2 s[0:1], s[0:3], s63
s_buffer_atomic_sub s0, s[0:3], s0 offset:0x7047c
s_buffer_atomic_sub s0, s[48:51], s0 offset:0xea7f glc
s_buffer_atomic_sub s0, s[0:3], s0 glc
s_buffer_atomic_sub ttmp4, s[0:3], s24 offset:0x58a1c
s_buffer_atomic_sub ttmp14, s[48:51], s0 offset:0x38d37 dlc
s_buffer_atomic_sub s56, s[0:3], s0 glc dlc
s_buffer_atomic_sub_x2 s[28:29], ttmp[12:15], s36 offset:0xd097f glc
s_buffer_atomic_sub_x2 s[0:1], s[0:3], s0 offset:0x7c
s_buffer_atomic_sub_x2 ttmp[10:11], s[48:51], s18 offset:0x487d glc
s_buffer_atomic_sub_x2 s[0:1], s[0:3], s21 glc
s_buffer_atomic_sub_x2 s[8:9], s[0:3], s0 offset:0xb0000 dlc
s_buffer_atomic_sub_x2 s[8:9], s[0:3], s0 offset:0x7001c glc dlc
s_buffer_atomic_swap ttmp4, s[0:3], s43 offset:0xce702
s_buffer_atomic_swap s0, s[0:3], s51 glc
s_buffer_atomic_swap s52, s[52:55], s38 offset:0xf7c
s_buffer_atomic_swap s0, s[4:7], s0 offset:0x7d glc
s_buffer_atomic_swap s16, ttmp[12:15], s16 offset:0xb340 dlc
s_buffer_atomic_swap s16, ttmp[12:15], s4 offset:0x400ad glc dlc
s_buffer_atomic_swap_x2 s[0:1], s[56:59], s6 offset:0x500 glc
s_buffer_atomic_swap_x2 ttmp[4:5], s[24:27], s20 offset:0x67e7c glc
s_buffer_atomic_swap_x2 s[48:49], s[0:3], s0 offset:0x33602 dlc
s_buffer_atomic_swap_x2 s[8:9], ttmp[4:7], s10 offset:0x20564
s_buffer_atomic_swap_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_swap_x2 s[0:1], s[0:3], s42 offset:0xa0030
s_buffer_atomic_umax s0, s[0:3], s22 offset:0x7e00 glc
s_buffer_atomic_umax s64, s[0:3], s0 offset:0x600 dlc
s_buffer_atomic_umax s0, s[0:3], s48 offset:0x467c
s_buffer_atomic_umax s84, ttmp[4:7], s82 offset:0x7bf7c glc dlc
s_buffer_atomic_umax s68, s[0:3], s16 dlc
s_buffer_atomic_umax s0, s[0:3], s6 glc
s_buffer_atomic_umax_x2 s[64:65], ttmp[4:7], s7 offset:0x531 glc
s_buffer_atomic_umax_x2 s[12:13], s[16:19], s22 offset:0xf0000 glc
s_buffer_atomic_umax_x2 s[64:65], s[0:3], s23 glc
s_buffer_atomic_umax_x2 s[16:17], s[76:79], s7 offset:0xc1800
s_buffer_atomic_umax_x2 s[0:1], s[0:3], s2
s_buffer_atomic_umax_x2 s[0:1], s[0:3], ttmp7 offset:0xc0000
s_buffer_atomic_umin s0, s[0:3], s3 offset:0xd92b5
s_buffer_atomic_umin s8, s[0:3], s0 offset:0x7c glc
s_buffer_atomic_umin s0, s[0:3], s0
s_buffer_atomic_umin s2, s[80:83], vcc_hi offset:0x14 glc
s_buffer_atomic_umin s56, s[0:3], s55 glc dlc
s_buffer_atomic_umin s17, ttmp[12:15], s26 offset:0x28 glc
s_buffer_atomic_umin_x2 s[0:1], s[0:3], s0 glc
s_buffer_atomic_umin_x2 s[0:1], s[0:3], s30 offset:0x700 glc
s_buffer_atomic_umin_x2 s[0:1], ttmp[4:7], s26 offset:0xc0248
s_buffer_atomic_umin_x2 s[0:1], s[0:3], s0 offset:0x609b
s_buffer_atomic_umin_x2 s[0:1], s[24:27], s0
s_buffer_atomic_umin_x2 s[6:7], s[16:19], s18 offset:0xe17d dlc
s_buffer_atomic_xor s0, s[0:3], s0 offset:0x7c glc
s_buffer_atomic_xor s0, s[0:3], s0 offset:0x4100
s_buffer_atomic_xor s50, ttmp[4:7], s5 offset:0xe7f glc
s_buffer_atomic_xor s0, s[16:19], s0 glc
s_buffer_atomic_xor s104, s[56:59], s4 offset:0x80846 dlc
s_buffer_atomic_xor ttmp4, s[48:51], s36 offset:0x7c
s_buffer_atomic_xor_x2 s[24:25], s[0:3], s36 offset:0x782ce dlc
s_buffer_atomic_xor_x2 s[0:1], s[0:3], ttmp14 glc
s_buffer_atomic_xor_x2 s[0:1], s[0:3], s3 glc
s_buffer_atomic_xor_x2 s[0:1], s[0:3], s0
s_buffer_atomic_xor_x2 s[0:1], s[0:3], s0 offset:0xd00 glc
s_buffer_atomic_xor_x2 s[0:1], s[0:3], s6 offset:0x3000
s_buffer_load_dword s0, s[0:3], s0 glc
s_buffer_load_dword s0, s[0:3], s0 offset:0x7f glc
s_buffer_load_dword s0, s[0:3], s0
s_buffer_load_dword s0, ttmp[4:7], s0 offset:0x247c glc
s_buffer_load_dword s96, s[0:3], s0 offset:0x24
s_buffer_load_dword ttmp8, s[52:55], s20 offset:0x608 glc dlc
s_buffer_load_dwordx16 s[0:15], s[0:3], s0 glc
s_buffer_load_dwordx16 s[0:15], s[0:3], s0 offset:0x7d
s_buffer_load_dwordx16 s[0:15], s[0:3], s0
s_buffer_load_dwordx2 ttmp[12:13], s[0:3], s0 offset:0xd0b00 glc dlc
s_buffer_load_dwordx2 s[0:1], s[0:3], s31 glc
s_buffer_load_dwordx2 s[2:3], s[16:19], s0 offset:0x56 glc
s_buffer_load_dwordx2 s[18:19], s[60:63], s0 offset:0x9047d dlc
s_buffer_load_dwordx2 s[16:17], s[0:3], s0 offset:0xf0000
s_buffer_load_dwordx2 s[88:89], s[0:3], s0 offset:0xc0038 glc dlc
s_buffer_load_dwordx4 s[48:51], s[12:15], s26 offset:0xa6a7d
s_buffer_load_dwordx4 s[0:3], s[40:43], s0 glc
s_buffer_load_dwordx4 s[0:3], s[0:3], s0 offset:0x267d glc
s_buffer_load_dwordx4 s[60:63], s[0:3], s0 offset:0x1800 dlc
s_buffer_load_dwordx4 ttmp[4:7], s[16:19], s0 offset:0x1007d
s_buffer_load_dwordx4 s[0:3], s[0:3], s0
s_buffer_load_dwordx8 s[0:7], s[0:3], s44 offset:0xfdf7 glc
s_buffer_load_dwordx8 s[0:7], s[0:3], s45 glc
s_buffer_load_dwordx8 s[0:7], s[0:3], s6
s_buffer_load_dwordx8 s[0:7], s[64:67], s34 offset:0xdfd4
s_buffer_load_dwordx8 null, s[60:63], s0 offset:0xe108 dlc
s_buffer_load_dwordx8 s[24:31], s[0:3], s37 offset:0x45a3a dlc
s_buffer_store_dword s0, s[0:3], s0 offset:0xd200
s_buffer_store_dword s37, s[68:71], s7 offset:0xe000b dlc
s_buffer_store_dword s0, s[0:3], s0 offset:0x8737c glc
s_buffer_store_dword s0, s[0:3], s0 glc
s_buffer_store_dword s0, s[0:3], s0 offset:0x70000 glc dlc
s_buffer_store_dword s0, s[56:59], ttmp0 offset:0x48 glc
s_buffer_store_dwordx2 s[64:65], s[0:3], s0 offset:0xa0446 glc
s_buffer_store_dwordx2 s[44:45], s[0:3], s0 offset:0x7c
s_buffer_store_dwordx2 s[0:1], s[0:3], s0
s_buffer_store_dwordx2 s[48:49], s[0:3], s0 glc dlc
s_buffer_store_dwordx2 s[28:29], s[0:3], s0 offset:0x9007d dlc
s_buffer_store_dwordx2 s[52:53], s[0:3], s56 dlc
s_buffer_store_dwordx4 s[0:3], s[0:3], s0 offset:0x34 glc
s_buffer_store_dwordx4 s[0:3], s[0:3], s0 glc
s_buffer_store_dwordx4 ttmp[4:7], s[0:3], s84 offset:0xb20 dlc
s_buffer_store_dwordx4 s[0:3], s[0:3], s0
s_buffer_store_dwordx4 s[0:3], s[0:3], s0 offset:0x32
s_buffer_store_dwordx4 s[24:27], s[36:39], s33 offset:0x18cd dlc
s_call_b64 s[14:15], 3592
s_call_b64 ttmp[12:13], 135
s_call_b64 vcc, 0
s_cbranch_cdbgsys 0
s_cbranch_cdbgsys_and_user 2645
s_cbranch_cdbgsys_or_user 22130
s_cbranch_cdbguser 613
s_cbranch_execnz 3072
s_cbranch_execz 34560
s_cbranch_scc0 0
s_cbranch_scc1 43264
s_cbranch_vccnz 3209
s_cbranch_vccz 45315
s_clause 0x0
s_cmov_b32 ttmp15, s44
s_cmov_b32 s16, s0
s_cmov_b32 s93, vcc_hi
s_cmov_b32 vcc_lo, s3
s_cmov_b32 s30, 21
s_cmov_b32 s9, -2
s_cmov_b64 s[94:95], s[8:9]
s_cmov_b64 ttmp[6:7], s[0:1]
s_cmov_b64 s[22:23], 4
s_cmov_b64 s[72:73], ttmp[12:13]
s_cmov_b64 s[16:17], -5
s_cmovk_i32 exec_lo, 0x0
s_cmovk_i32 ttmp11, 0xe00
s_cmovk_i32 s18, 0x6300
s_cmovk_i32 m0, 0x0
s_cmovk_i32 vcc_lo, 0x0
s_cmovk_i32 null, 0xd600
s_cmp_eq_i32 s20, s0
s_cmp_eq_i32 -1.0, s86
s_cmp_eq_i32 s42, 64
s_cmp_eq_i32 44, s24
s_cmp_eq_i32 exec_lo, s0
s_cmp_eq_i32 ttmp12, s0
s_cmp_eq_u32 s44, s24
s_cmp_eq_u32 vcc_lo, s0
s_cmp_eq_u32 0.15915494, -4.0
s_cmp_eq_u32 17, s75
s_cmp_eq_u32 ttmp2, s6
s_cmp_eq_u32 -8, s75
s_cmp_eq_u64 s[0:1], s[0:1]
s_cmp_eq_u64 -1.0, s[0:1]
s_cmp_eq_u64 -10, s[0:1]
s_cmp_eq_u64 s[60:61], 54
s_cmp_eq_u64 ttmp[4:5], s[0:1]
s_cmp_eq_u64 40, s[66:67]
s_cmp_ge_i32 s0, s0
s_cmp_ge_i32 s48, 28
s_cmp_ge_i32 ttmp10, s87
s_cmp_ge_i32 s36, -5
s_cmp_ge_i32 s81, ttmp6
s_cmp_ge_i32 m0, s48
s_cmp_ge_u32 s0, 56
s_cmp_ge_u32 -5, s14
s_cmp_ge_u32 s44, s0
s_cmp_ge_u32 ttmp6, s28
s_cmp_ge_u32 61, s0
s_cmp_ge_u32 -4.0, s0
s_cmp_gt_i32 s36, s98
s_cmp_gt_i32 -4.0, s30
s_cmp_gt_i32 s0, 46
s_cmp_gt_i32 s4, -7
s_cmp_gt_i32 51, s2
s_cmp_gt_i32 s26, ttmp4
s_cmp_gt_u32 s32, s0
s_cmp_gt_u32 s0, 61
s_cmp_gt_u32 ttmp0, s95
s_cmp_gt_u32 s0, -0.5
s_cmp_gt_u32 22, s60
s_cmp_gt_u32 1.0, s0
s_cmp_le_i32 s0, s0
s_cmp_le_i32 src_execz, s56
s_cmp_le_i32 s1, 48
s_cmp_le_i32 23, s0
s_cmp_le_i32 ttmp12, src_private_base
s_cmp_le_i32 s0, ttmp0
s_cmp_le_u32 s18, s16
s_cmp_le_u32 ttmp14, s52
s_cmp_le_u32 ttmp2, 2.0
s_cmp_le_u32 src_shared_base, s4
s_cmp_le_u32 s0, vcc_lo
s_cmp_le_u32 ttmp14, 3
s_cmp_lg_i32 s0, s0
s_cmp_lg_i32 s40, 1
s_cmp_lg_i32 -7, 4.0
s_cmp_lg_i32 29, s20
s_cmp_lg_i32 s20, ttmp12
s_cmp_lg_i32 s0, 1.0
s_cmp_lg_u32 s0, s0
s_cmp_lg_u32 28, s0
s_cmp_lg_u32 -2, s36
s_cmp_lg_u32 s12, ttmp12
s_cmp_lg_u32 ttmp0, s0
s_cmp_lg_u32 vcc_lo, s0
s_cmp_lg_u64 s[0:1], s[40:41]
s_cmp_lg_u64 s[8:9], 22
s_cmp_lg_u64 s[0:1], src_private_base
s_cmp_lg_u64 s[0:1], ttmp[12:13]
s_cmp_lg_u64 ttmp[4:5], s[8:9]
s_cmp_lg_u64 57, s[0:1]
s_cmp_lt_i32 s44, s0
s_cmp_lt_i32 src_pops_exiting_wave_id, 5
s_cmp_lt_i32 s0, 57
s_cmp_lt_i32 s0, src_private_base
s_cmp_lt_i32 s14, exec_lo
s_cmp_lt_i32 s43, ttmp4
s_cmp_lt_u32 s0, 55
s_cmp_lt_u32 s0, s0
s_cmp_lt_u32 ttmp8, -12
s_cmp_lt_u32 33, s24
s_cmp_lt_u32 ttmp13, s55
s_cmp_lt_u32 -1, s0
s_cmpk_eq_i32 s3, 0xce
s_cmpk_eq_i32 m0, 0x0
s_cmpk_eq_i32 ttmp12, 0xb700
s_cmpk_eq_i32 vcc_hi, 0xf100
s_cmpk_eq_i32 exec_hi, 0x864
s_cmpk_eq_u32 s66, 0x0
s_cmpk_eq_u32 ttmp11, 0x38
s_cmpk_eq_u32 m0, 0x2c
s_cmpk_eq_u32 exec_lo, 0xa209
s_cmpk_eq_u32 vcc_hi, 0xc08
s_cmpk_eq_u32 exec_hi, 0x0
s_cmpk_ge_i32 s89, 0x143
s_cmpk_ge_i32 vcc_lo, 0x55
s_cmpk_ge_i32 ttmp0, 0x0
s_cmpk_ge_i32 null, 0x0
s_cmpk_ge_u32 s28, 0x2c00
s_cmpk_ge_u32 ttmp7, 0x0
s_cmpk_ge_u32 vcc_hi, 0x230
s_cmpk_ge_u32 m0, 0x5c24
s_cmpk_gt_i32 s9, 0x600
s_cmpk_gt_i32 null, 0x0
s_cmpk_gt_i32 m0, 0xc26
s_cmpk_gt_i32 ttmp0, 0x0
s_cmpk_gt_u32 s36, 0x0
s_cmpk_gt_u32 ttmp13, 0x500
s_cmpk_gt_u32 null, 0x2600
s_cmpk_gt_u32 exec_hi, 0x34
s_cmpk_gt_u32 vcc_hi, 0x2c3c
s_cmpk_le_i32 s7, 0x0
s_cmpk_le_i32 vcc_lo, 0x0
s_cmpk_le_i32 ttmp6, 0x0
s_cmpk_le_i32 m0, 0x1200
s_cmpk_le_u32 vcc_hi, 0x800
s_cmpk_le_u32 s105, 0x0
s_cmpk_le_u32 ttmp4, 0x2c00
s_cmpk_le_u32 vcc_lo, 0xec
s_cmpk_le_u32 m0, 0x0
s_cmpk_lg_i32 s86, 0x2830
s_cmpk_lg_i32 ttmp1, 0x0
s_cmpk_lg_i32 exec_hi, 0x70
s_cmpk_lg_i32 vcc_lo, 0x0
s_cmpk_lg_i32 m0, 0x0
s_cmpk_lg_i32 vcc_hi, 0x52e8
s_cmpk_lg_u32 s101, 0xf
s_cmpk_lg_u32 ttmp3, 0x2c3c
s_cmpk_lg_u32 vcc_hi, 0xb0b
s_cmpk_lt_i32 s70, 0x0
s_cmpk_lt_i32 ttmp7, 0x0
s_cmpk_lt_i32 vcc_hi, 0xc1c9
s_cmpk_lt_i32 vcc_lo, 0xc00
s_cmpk_lt_u32 s105, 0x9000
s_cmpk_lt_u32 vcc_lo, 0x30
s_cmpk_lt_u32 ttmp11, 0x0
s_cmpk_lt_u32 exec_hi, 0x4c03
s_cmpk_lt_u32 exec_lo, 0x81
s_code_end
s_cselect_b32 s26, s28, s14
s_cselect_b32 ttmp6, s0, s0
s_cselect_b32 s50, 0xb7009712, s0
s_cselect_b32 s84, ttmp12, -1.0
s_cselect_b32 s74, ttmp0, s56
s_cselect_b32 s37, -14, s44
s_cselect_b64 s[98:99], s[0:1], s[0:1]
s_cselect_b64 s[58:59], s[0:1], exec
s_cselect_b64 s[36:37], 12, ttmp[4:5]
s_cselect_b64 s[62:63], 22, s[0:1]
s_cselect_b64 s[98:99], ttmp[2:3], 59
s_cselect_b64 exec, s[74:75], s[0:1]
s_dcache_discard s[52:53], s45 offset:0xae50
s_dcache_discard s[50:51], s8 offset:-0x9ee81
s_dcache_discard ttmp[8:9], s2 offset:-0x3fb83
s_dcache_discard s[0:1], s0
s_dcache_discard vcc, s17 offset:0xdb7d
s_dcache_discard s[12:13], vcc_lo offset:-0x3b1f8
s_dcache_discard_x2 s[0:1], s0 offset:0x32
s_dcache_discard_x2 s[0:1], s0 offset:-0xfff99
s_dcache_discard_x2 s[0:1], s0
s_dcache_inv
s_dcache_wb
s_decperflevel 0x98f6
s_denorm_mode 0x5a00
s_endpgm 103
s_endpgm
s_endpgm_ordered_ps_done
s_endpgm_saved
s_ff0_i32_b32 s28, s59
s_ff0_i32_b32 ttmp7, ttmp1
s_ff0_i32_b32 s102, ttmp5
s_ff0_i32_b64 s98, s[0:1]
s_ff0_i32_b64 s58, 22
s_ff0_i32_b64 vcc_hi, s[0:1]
s_ff0_i32_b64 ttmp5, s[0:1]
s_ff0_i32_b64 s8, -1
s_ff1_i32_b32 ttmp0, s82
s_ff1_i32_b32 ttmp3, 7
s_ff1_i32_b32 s64, s0
s_ff1_i32_b64 s72, -16
s_ff1_i32_b64 s105, s[0:1]
s_ff1_i32_b64 s45, src_pops_exiting_wave_id
s_ff1_i32_b64 s57, 17
s_ff1_i32_b64 s46, ttmp[12:13]
s_ff1_i32_b64 null, s[86:87]
s_flbit_i32 s98, s0
s_flbit_i32_b32 s37, s60
s_flbit_i32_b64 s74, s[60:61]
s_flbit_i32_b64 ttmp11, s[0:1]
s_flbit_i32_b64 vcc_hi, s[60:61]
s_flbit_i32_i64 ttmp15, s[82:83]
s_flbit_i32_i64 s63, s[0:1]
s_flbit_i32_i64 s103, 20
s_flbit_i32_i64 null, s[36:37]
s_flbit_i32_i64 s78, -2.0
s_flbit_i32_i64 s92, 1.0
s_get_waveid_in_workgroup ttmp6
s_get_waveid_in_workgroup s0
s_get_waveid_in_workgroup vcc_hi
s_getpc_b64 s[18:19]
s_getpc_b64 ttmp[6:7]
s_getreg_b32 s0, hwreg(10, 0, 1)
s_getreg_b32 s42, hwreg(HW_REG_GPR_ALLOC, 0, 1)
s_getreg_b32 ttmp5, hwreg(0, 16, 6)
s_getreg_b32 s3, hwreg(HW_REG_SH_MEM_BASES, 0, 1)
s_getreg_b32 exec_lo, hwreg(0, 0, 1)
s_getreg_b32 s87, hwreg(HW_REG_FLAT_SCR_LO, 29, 23)
s_gl1_inv
s_icache_inv
s_incperflevel 0xc600
s_inst_prefetch 0x0
s_load_dword s88, s[0:1], s0 offset:-0xc84fc dlc
s_load_dword s0, s[0:1], s0
s_load_dword s2, s[78:79], s33 offset:-0x3d1f1 glc
s_load_dword s0, s[0:1], s0 offset:-0x30000
s_load_dword ttmp12, s[46:47], s57 offset:-0x18d83 glc
s_load_dword s96, s[16:17], s101 offset:0x83c08
s_load_dwordx16 s[56:71], s[0:1], s0 offset:0x4c28 glc
s_load_dwordx16 s[28:43], s[44:45], s96 offset:-0x9fff6 glc dlc
s_load_dwordx16 s[0:15], s[0:1], ttmp12 glc
s_load_dwordx16 s[0:15], s[0:1], s0
s_load_dwordx16 s[0:15], s[0:1], s0 glc
s_load_dwordx16 s[80:95], s[0:1], s11 offset:0xd37d glc dlc
s_load_dwordx2 s[0:1], s[0:1], s3 offset:0xf00 glc
s_load_dwordx2 s[0:1], s[0:1], s0
s_load_dwordx2 s[44:45], s[12:13], s0 offset:0x9200 dlc
s_load_dwordx2 s[80:81], s[0:1], s13 offset:0x26 glc dlc
s_load_dwordx2 s[32:33], s[0:1], s4 offset:-0x10000
s_load_dwordx2 s[2:3], s[92:93], s3 offset:-0x100000 glc
s_load_dwordx4 s[0:3], s[0:1], s3 offset:0x687d
s_load_dwordx4 s[60:63], s[0:1], s0 offset:-0x80000
s_load_dwordx4 s[0:3], s[48:49], s0 offset:0x7d glc
s_load_dwordx4 s[88:91], s[64:65], s0 offset:-0xefd8 glc
s_load_dwordx4 s[96:99], s[0:1], s0
s_load_dwordx4 s[76:79], ttmp[4:5], s12 offset:-0x7d3ac dlc
s_load_dwordx8 s[0:7], s[0:1], ttmp2 offset:0x6200 glc
s_load_dwordx8 ttmp[4:11], s[0:1], s0 offset:0x1a
s_load_dwordx8 s[0:7], s[0:1], s0 offset:0xe0900
s_load_dwordx8 s[84:91], s[0:1], s0 glc
s_load_dwordx8 s[4:11], s[0:1], s0 offset:-0xbe000 glc dlc
s_load_dwordx8 ttmp[8:15], s[18:19], s60 offset:-0xff37 glc dlc
s_lshl1_add_u32 s47, s13, ttmp12
s_lshl1_add_u32 ttmp3, s30, s0
s_lshl1_add_u32 s47, s0, s77
s_lshl1_add_u32 s97, 59, ttmp13
s_lshl1_add_u32 s60, s0, -13
s_lshl1_add_u32 null, s0, s0
s_lshl2_add_u32 s28, s104, s0
s_lshl2_add_u32 ttmp12, s0, s0
s_lshl2_add_u32 s26, s0, -12
s_lshl2_add_u32 s83, s0, ttmp15
s_lshl2_add_u32 s97, 10, s12
s_lshl2_add_u32 s58, ttmp13, s0
s_lshl3_add_u32 s29, s0, s0
s_lshl3_add_u32 s1, 8, s0
s_lshl3_add_u32 ttmp8, s53, s0
s_lshl3_add_u32 exec_hi, s0, s0
s_lshl3_add_u32 s75, s0, 48
s_lshl3_add_u32 s54, ttmp10, s40
s_lshl4_add_u32 s51, s0, s0
s_lshl4_add_u32 s33, -16, s32
s_lshl4_add_u32 s49, s11, 38
s_lshl4_add_u32 s10, s12, ttmp14
s_lshl4_add_u32 ttmp10, s36, 64
s_lshl4_add_u32 ttmp0, s0, s0
s_lshl_b32 s6, s0, s0
s_lshl_b32 s28, 12, s74
s_lshl_b32 s12, ttmp0, s0
s_lshl_b32 exec_hi, s14, s0
s_lshl_b32 exec_lo, s32, s0
s_lshl_b32 ttmp8, s0, s0
s_lshl_b64 s[12:13], s[0:1], s0
s_lshl_b64 ttmp[4:5], s[16:17], s0
s_lshl_b64 s[104:105], s[4:5], -5
s_lshl_b64 s[72:73], 6, s8
s_lshl_b64 null, s[0:1], s90
s_lshl_b64 s[84:85], 43, ttmp4
s_lshr_b32 s0, s0, s0
s_lshr_b32 s54, s56, 28
s_lshr_b32 s69, -6, s0
s_lshr_b32 s21, s0, ttmp0
s_lshr_b32 s11, vcc_lo, s15
s_lshr_b32 null, s46, s22
s_lshr_b64 s[70:71], -2, s24
s_lshr_b64 s[40:41], s[0:1], s0
s_lshr_b64 s[2:3], s[8:9], 25
s_lshr_b64 ttmp[4:5], s[0:1], s0
s_lshr_b64 s[22:23], s[0:1], ttmp14
s_lshr_b64 s[48:49], ttmp[0:1], s103
s_max_i32 s65, s0, s0
s_max_i32 s61, -1, s0
s_max_i32 s66, s61, 50
s_max_i32 vcc_lo, s0, s48
s_max_i32 ttmp10, s0, s0
s_max_i32 s51, ttmp2, s86
s_max_u32 s12, s0, s48
s_max_u32 ttmp10, s0, s56
s_max_u32 exec_lo, s0, s26
s_max_u32 s46, s86, -11
s_max_u32 s103, s20, 55
s_max_u32 s99, 7, s0
s_memrealtime s[16:17]
s_memrealtime ttmp[4:5]
s_memtime s[40:41]
s_memtime ttmp[8:9]
s_min_i32 s66, s0, s0
s_min_i32 ttmp6, s0, s90
s_min_i32 ttmp9, s20, ttmp10
s_min_i32 s18, 49, 14
s_min_i32 s15, s5, -13
s_min_i32 s6, 9, s0
s_min_u32 s54, s6, s0
s_min_u32 s60, -3, s4
s_min_u32 s36, m0, 32
s_min_u32 ttmp5, s0, s0
s_min_u32 s81, s60, 64
s_min_u32 s64, ttmp12, s0
s_mov_b32 s55, s62
s_mov_b32 null, s20
s_mov_b32 exec_lo, s20
s_mov_b32 s42, -14
s_mov_b32 ttmp2, s30
s_mov_b32 s66, 44
s_mov_b64 s[48:49], s[8:9]
s_mov_b64 s[78:79], vcc
s_mov_b64 s[78:79], -11
s_mov_b64 ttmp[8:9], 43
s_mov_b64 null, s[50:51]
s_mov_b64 s[58:59], -0.5
s_movk_i32 s99, 0x1808
s_movk_i32 ttmp14, 0xc00
s_movk_i32 m0, 0x6d0e
s_movk_i32 vcc_hi, 0x1400
s_movk_i32 exec_hi, 0x7e08
s_movk_i32 null, 0x0
s_movreld_b32 s58, s60
s_movreld_b32 s31, 50
s_movreld_b32 vcc_hi, s0
s_movreld_b32 ttmp12, 31
s_movreld_b32 ttmp0, s0
s_movreld_b32 s34, exec_lo
s_movreld_b64 s[86:87], s[0:1]
s_movreld_b64 ttmp[2:3], s[0:1]
s_movreld_b64 vcc, s[60:61]
s_movrels_b32 s79, s6
s_movrels_b32 exec_hi, s0
s_movrels_b32 s57, ttmp2
s_movrels_b64 ttmp[6:7], s[0:1]
s_movrels_b64 s[66:67], s[0:1]
s_movrels_b64 ttmp[12:13], ttmp[12:13]
s_movrelsd_2_b32 s37, s1
s_movrelsd_2_b32 null, s0
s_movrelsd_2_b32 s41, 53
s_mul_hi_i32 s70, s0, 5
s_mul_hi_i32 s4, s37, s0
s_mul_hi_i32 s97, s0, ttmp4
s_mul_hi_i32 ttmp6, s0, s0
s_mul_hi_i32 null, s0, s0
s_mul_hi_i32 s76, s0, -9
s_mul_hi_u32 s38, s50, 26
s_mul_hi_u32 s101, 22, s42
s_mul_hi_u32 s23, s0, s11
s_mul_hi_u32 vcc_hi, s11, 14
s_mul_hi_u32 s55, src_vccz, s0
s_mul_hi_u32 s18, s88, -2
s_mul_i32 s27, s11, s0
s_mul_i32 ttmp5, s0, s0
s_mul_i32 m0, s11, s0
s_mul_i32 s5, s44, 9
s_mul_i32 s23, ttmp5, s0
s_mul_i32 ttmp11, ttmp8, s44
s_mulk_i32 s48, 0x267
s_mulk_i32 ttmp3, 0x5e00
s_mulk_i32 null, 0x602c
s_mulk_i32 exec_lo, 0x610c
s_nand_b32 s60, s12, s52
s_nand_b32 s30, ttmp15, s0
s_nand_b32 null, s0, s0
s_nand_b32 s61, -6, s0
s_nand_b32 ttmp7, s10, s54
s_nand_b32 s78, s0, ttmp2
s_nand_b64 s[68:69], s[0:1], s[0:1]
s_nand_b64 ttmp[4:5], s[0:1], s[0:1]
s_nand_b64 exec, s[0:1], s[20:21]
s_nand_b64 s[76:77], -0.5, s[0:1]
s_nand_b64 s[102:103], 58, s[84:85]
s_nand_b64 s[36:37], s[0:1], 1.0
s_nand_saveexec_b32 s49, s0
s_nand_saveexec_b32 null, s16
s_nand_saveexec_b32 ttmp15, s0
s_nand_saveexec_b64 s[0:1], s[0:1]
s_nop 0x300
s_nor_b32 m0, 16, s28
s_nor_b32 s71, s97, s28
s_nor_b32 s45, -2.0, s10
s_nor_b32 vcc_hi, s40, s74
s_nor_b32 ttmp12, src_vccz, s12
s_nor_b32 s90, s0, 35
s_nor_b64 s[104:105], s[0:1], s[84:85]
s_nor_b64 s[50:51], s[62:63], vcc
s_nor_b64 s[66:67], 3, s[60:61]
s_nor_b64 s[80:81], -10, s[0:1]
s_nor_b64 s[58:59], 0.5, s[0:1]
s_nor_b64 ttmp[0:1], s[0:1], s[0:1]
s_nor_saveexec_b32 s43, s14
s_nor_saveexec_b32 s36, 25
s_nor_saveexec_b32 s77, ttmp12
s_nor_saveexec_b32 ttmp0, s24
s_nor_saveexec_b64 s[66:67], s[24:25]
s_nor_saveexec_b64 null, s[32:33]
s_not_b32 s91, s0
s_not_b32 ttmp6, s0
s_not_b32 s78, 59
s_not_b32 s0, ttmp10
s_not_b32 null, s56
s_not_b32 exec_lo, s0
s_not_b64 s[28:29], s[0:1]
s_not_b64 ttmp[8:9], s[0:1]
s_not_b64 null, s[26:27]
s_not_b64 s[36:37], exec
s_not_b64 s[10:11], ttmp[2:3]
s_not_b64 s[8:9], 58
s_or_b32 s75, s0, s0
s_or_b32 s65, s60, 5
s_or_b32 ttmp12, s0, s8
s_or_b32 s85, -10, 1
s_or_b32 exec_lo, s0, s0
s_or_b32 s9, 55, s44
s_or_b64 s[18:19], s[0:1], s[0:1]
s_or_b64 s[82:83], -5, s[0:1]
s_or_b64 ttmp[8:9], s[62:63], s[0:1]
s_or_b64 exec, src_shared_limit, s[0:1]
s_or_b64 exec, s[0:1], s[0:1]
s_or_b64 s[46:47], 27, s[0:1]
s_or_saveexec_b32 s25, 16
s_or_saveexec_b32 s13, s0
s_or_saveexec_b32 ttmp3, s0
s_or_saveexec_b32 s34, ttmp15
s_or_saveexec_b32 m0, s0
s_or_saveexec_b64 s[80:81], s[0:1]
s_or_saveexec_b64 ttmp[4:5], 37
s_orn1_saveexec_b32 s81, 0.15915494
s_orn1_saveexec_b32 s29, s90
s_orn1_saveexec_b32 s1, 4
s_orn1_saveexec_b64 ttmp[4:5], s[14:15]
s_orn1_saveexec_b64 s[42:43], s[28:29]
s_orn1_saveexec_b64 s[52:53], 53
s_orn1_saveexec_b64 s[2:3], -3
s_orn1_saveexec_b64 s[92:93], vcc
s_orn2_b32 s69, 30, s60
s_orn2_b32 s80, s32, s0
s_orn2_b32 s99, -13, -3
s_orn2_b32 s57, exec_lo, s0
s_orn2_b32 s92, s0, vcc_lo
s_orn2_b32 ttmp5, s41, m0
s_orn2_b64 s[76:77], s[56:57], s[0:1]
s_orn2_b64 null, s[48:49], s[14:15]
s_orn2_b64 ttmp[2:3], s[0:1], s[0:1]
s_orn2_b64 s[52:53], 55, 0.5
s_orn2_b64 ttmp[4:5], ttmp[8:9], s[6:7]
s_orn2_b64 s[12:13], 27, s[0:1]
s_orn2_saveexec_b32 s59, s4
s_orn2_saveexec_b32 ttmp1, s0
s_orn2_saveexec_b32 ttmp10, -7
s_orn2_saveexec_b32 s27, src_scc
s_orn2_saveexec_b32 exec_lo, s9
s_orn2_saveexec_b32 s105, 38
s_orn2_saveexec_b64 s[2:3], s[0:1]
s_orn2_saveexec_b64 ttmp[10:11], s[78:79]
s_orn2_saveexec_b64 s[104:105], 20
s_orn2_saveexec_b64 ttmp[8:9], src_private_limit
s_orn2_saveexec_b64 exec, s[0:1]
s_orn2_saveexec_b64 ttmp[10:11], -15
s_pack_hh_b32_b16 ttmp1, s0, s0
s_pack_hh_b32_b16 s86, s0, s0
s_pack_hh_b32_b16 s49, s56, src_shared_base
s_pack_hh_b32_b16 s105, s2, null
s_pack_hh_b32_b16 s74, s86, 4
s_pack_hh_b32_b16 s18, s0, -9
s_pack_lh_b32_b16 s41, s0, s0
s_pack_lh_b32_b16 s93, 19, s20
s_pack_lh_b32_b16 s87, ttmp4, s1
s_pack_lh_b32_b16 ttmp6, s2, s4
s_pack_lh_b32_b16 s65, s0, exec_hi
s_pack_lh_b32_b16 null, s6, ttmp13
s_pack_ll_b32_b16 s13, s32, s0
s_pack_ll_b32_b16 ttmp7, s36, s36
s_pack_ll_b32_b16 s20, -7, s0
s_pack_ll_b32_b16 s87, 25, s0
s_pack_ll_b32_b16 s101, s0, ttmp10
s_pack_ll_b32_b16 s104, vcc_lo, s60
s_quadmask_b32 s35, s0
s_quadmask_b32 ttmp4, s16
s_quadmask_b32 m0, s0
s_quadmask_b32 m0, 30
s_quadmask_b32 vcc_hi, s0
s_quadmask_b32 exec_hi, s12
s_quadmask_b64 s[46:47], s[0:1]
s_rfe_b64 s[0:1]
s_round_mode 0xc
s_scratch_load_dword s84, s[0:1], s18 offset:-0xefe0 glc dlc
s_scratch_load_dword s34, s[28:29], s0 glc
s_scratch_load_dword s15, s[6:7], s54 offset:-0x34883
s_scratch_load_dword s20, s[0:1], s0 offset:0x7c glc
s_scratch_load_dword s60, s[0:1], s0 offset:0x44000
s_scratch_load_dword s58, ttmp[2:3], s38 offset:-0x377db
s_scratch_load_dwordx2 ttmp[10:11], s[36:37], s0 offset:-0x80000 dlc
s_scratch_load_dwordx2 s[96:97], s[0:1], s0 offset:0x37d glc dlc
s_scratch_load_dwordx2 s[4:5], s[0:1], s0
s_scratch_load_dwordx2 s[0:1], ttmp[12:13], s0 offset:0x7c
s_scratch_load_dwordx2 s[86:87], ttmp[0:1], s7 offset:0x2383b glc
s_scratch_load_dwordx2 s[0:1], s[0:1], s0 offset:0x7c
s_scratch_load_dwordx4 s[64:67], s[96:97], s6 offset:-0xf4fa glc dlc
s_scratch_load_dwordx4 s[0:3], s[0:1], s8 offset:-0x3ffb4 glc
s_scratch_load_dwordx4 s[0:3], s[0:1], s0
s_scratch_load_dwordx4 s[24:27], s[0:1], s6 offset:0x7f dlc
s_scratch_load_dwordx4 s[40:43], s[0:1], s20 offset:0x9d500
s_scratch_load_dwordx4 s[0:3], s[64:65], s0 glc
s_scratch_store_dword ttmp6, ttmp[6:7], s23 offset:0xf0b7c
s_scratch_store_dword s0, s[6:7], s11 offset:0x7d
s_scratch_store_dword s0, s[0:1], s0
s_scratch_store_dword s80, s[72:73], s0 offset:0x24 glc
s_scratch_store_dword s44, s[0:1], s28 glc
s_scratch_store_dword ttmp4, ttmp[2:3], s0 offset:-0xb93bc glc
s_scratch_store_dwordx2 s[0:1], s[0:1], s32 offset:-0x2ffe7
s_scratch_store_dwordx2 s[0:1], s[0:1], s0 offset:-0x10000 glc
s_scratch_store_dwordx2 s[0:1], s[0:1], s0 offset:0x7e00 glc
s_scratch_store_dwordx2 s[0:1], s[0:1], s0 glc
s_scratch_store_dwordx2 s[56:57], s[0:1], s0 offset:0xd glc dlc
s_scratch_store_dwordx2 ttmp[8:9], s[0:1], s0 offset:0x207c glc
s_scratch_store_dwordx4 s[20:23], s[0:1], s0 offset:-0x3f2d0
s_scratch_store_dwordx4 s[0:3], s[0:1], s0 glc
s_scratch_store_dwordx4 s[68:71], s[0:1], s0 offset:-0x764fb glc dlc
s_scratch_store_dwordx4 ttmp[0:3], s[0:1], s6 offset:0x400 glc
s_scratch_store_dwordx4 s[0:3], s[0:1], s0 offset:0x7f
s_scratch_store_dwordx4 s[12:15], s[0:1], s0 offset:0x7d dlc
s_sendmsg 64815
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg sendmsg(MSG_HALT_WAVES)
s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)
s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_ECC_ERR_INTERRUPT)
s_sendmsg sendmsg(MSG_STALL_WAVE_GEN)
s_sendmsghalt 7204
s_sendmsghalt sendmsg(4, 2, 0)
s_sendmsghalt sendmsg(MSG_INTERRUPT)
s_sendmsghalt sendmsg(MSG_GS, GS_OP_EMIT_CUT, 1)
s_sendmsghalt sendmsg(MSG_GS, GS_OP_EMIT, 0)
s_sendmsghalt sendmsg(MSG_HALT_WAVES)
s_sethalt 0
s_setkill 0x2400
s_setpc_b64 s[0:1]
s_setpc_b64 ttmp[12:13]
s_setprio 0
s_setreg_b32 hwreg(4, 16, 13), s62
s_setreg_b32 hwreg(11, 0, 1), ttmp10
s_setreg_b32 hwreg(HW_REG_HW_ID2, 12, 16), s36
s_setreg_b32 hwreg(0, 0, 1), vcc_lo
s_setreg_b32 hwreg(HW_REG_POPS_PACKER, 15, 25), s26
s_setreg_b32 hwreg(41, 0, 1), exec_lo
s_setreg_imm32_b32 hwreg(58, 9, 7), 0x876400c1
s_setreg_imm32_b32 hwreg(HW_REG_IB_STS, 0, 4), 0x7c5830ee
s_setreg_imm32_b32 hwreg(HW_REG_FLAT_SCR_LO, 1, 1), 0x2e8
s_setreg_imm32_b32 hwreg(HW_REG_LDS_ALLOC, 9, 16), 0x620000
s_setreg_imm32_b32 hwreg(HW_REG_TBA_HI, 3, 1), 0
s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS, 16, 5), 0x740a0e68
s_sext_i32_i16 s17, -14
s_sext_i32_i16 s42, s104
s_sext_i32_i16 null, s34
s_sext_i32_i16 s23, 22
s_sext_i32_i16 ttmp8, s4
s_sext_i32_i16 vcc_lo, s74
s_sext_i32_i8 s63, s20
s_sext_i32_i8 s39, ttmp13
s_sext_i32_i8 s10, 52
s_sleep 0
s_store_dword s3, s[38:39], s6 offset:-0x7cbf8 glc
s_store_dword s0, s[18:19], s0 glc
s_store_dword ttmp12, s[16:17], s0 offset:0x5007f glc
s_store_dword s0, s[0:1], s0 offset:-0x2ffb4
s_store_dword s0, s[40:41], s0 offset:0xc00ec
s_store_dword s0, s[0:1], s23 offset:0x7c glc
s_store_dwordx2 s[40:41], s[100:101], ttmp3 offset:-0x3fff8
s_store_dwordx2 s[88:89], s[92:93], s49 offset:-0x21283 glc dlc
s_store_dwordx2 s[24:25], ttmp[12:13], s26 offset:0xae18 dlc
s_store_dwordx2 s[0:1], s[0:1], s0 offset:0x7f
s_store_dwordx2 s[0:1], s[0:1], s0 offset:-0x3ffb8
s_store_dwordx2 s[0:1], s[0:1], s28 offset:-0x7ff7b glc
s_store_dwordx4 s[0:3], s[0:1], s104 offset:0x207d glc
s_store_dwordx4 s[4:7], s[0:1], s2 offset:-0xbffd0
s_store_dwordx4 s[0:3], s[32:33], s36
s_store_dwordx4 s[0:3], s[0:1], s28 offset:0x2e
s_store_dwordx4 s[44:47], ttmp[4:5], s89 offset:0xdb2
s_store_dwordx4 s[0:3], s[0:1], s0 offset:-0xfff83 glc
s_sub_i32 ttmp11, s0, s3
s_sub_i32 s8, s8, s0
s_sub_i32 s12, -1.0, s0
s_sub_i32 s42, s42, src_execz
s_sub_i32 null, s0, s0
s_sub_i32 s105, 34, s0
s_sub_u32 s9, s0, s0
s_sub_u32 s80, exec_lo, s0
s_sub_u32 s22, s0, 58
s_sub_u32 s51, ttmp12, s0
s_sub_u32 ttmp3, s10, s0
s_sub_u32 s84, 25, m0
s_subb_u32 s16, s0, s0
s_subb_u32 s86, s28, -0.5
s_subb_u32 s100, s41, ttmp4
s_subb_u32 ttmp4, s48, s1
s_subb_u32 s97, 0.5, s0
s_subb_u32 s86, s0, 40
s_subvector_loop_begin s3, 14339
s_subvector_loop_begin ttmp15, 0
s_subvector_loop_begin exec_lo, 0
s_subvector_loop_end s80, 11532
s_subvector_loop_end ttmp5, 0
s_subvector_loop_end exec_lo, 0
s_swappc_b64 s[60:61], s[16:17]
s_swappc_b64 ttmp[2:3], s[0:1]
s_swappc_b64 null, s[0:1]
s_trap 0
s_ttracedata
s_ttracedata_imm 0x1b00
s_version 0x2500
s_wait_idle
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_waitcnt vmcnt(54) lgkmcnt(18)
s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_waitcnt_depctr 0x7a85
s_waitcnt_depctr depctr_sa_sdst(0) depctr_va_vdst(0) depctr_va_sdst(4) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_waitcnt_depctr depctr_va_vdst(1) depctr_va_sdst(1) depctr_va_ssrc(0) depctr_vm_vsrc(1)
s_waitcnt_depctr depctr_va_vdst(0) depctr_va_sdst(5) depctr_va_vcc(0) depctr_vm_vsrc(3)
s_waitcnt_depctr depctr_va_vdst(1) depctr_va_sdst(0) depctr_va_ssrc(0) depctr_va_vcc(0) depctr_vm_vsrc(0)
s_waitcnt_expcnt s59, 0x74d
s_waitcnt_expcnt ttmp10, 0x3c3c
s_waitcnt_expcnt m0, 0x30c9
s_waitcnt_expcnt null, 0x1824
s_waitcnt_expcnt vcc_lo, 0x0
s_waitcnt_lgkmcnt s61, 0x3809
s_waitcnt_lgkmcnt exec_hi, 0xa
s_waitcnt_lgkmcnt ttmp14, 0x0
s_waitcnt_lgkmcnt m0, 0x7604
s_waitcnt_lgkmcnt vcc_lo, 0x2c1e
s_waitcnt_vmcnt s43, 0x1400
s_waitcnt_vmcnt ttmp10, 0x870f
s_waitcnt_vmcnt vcc_lo, 0x0
s_waitcnt_vmcnt exec_lo, 0x0
s_waitcnt_vmcnt exec_hi, 0x0
s_waitcnt_vmcnt m0, 0x0
s_waitcnt_vscnt ttmp14, 0xb3
s_waitcnt_vscnt exec_hi, 0x18
s_waitcnt_vscnt s101, 0x2a
s_waitcnt_vscnt exec_lo, 0xa00
s_wakeup
s_wqm_b32 s52, 25
s_wqm_b32 ttmp0, s0
s_wqm_b32 s3, s0
s_wqm_b32 ttmp14, ttmp2
s_wqm_b32 vcc_lo, s96
s_wqm_b32 s43, 1.0
s_wqm_b64 s[72:73], s[0:1]
s_wqm_b64 ttmp[14:15], s[8:9]
s_wqm_b64 s[12:13], 5
s_wqm_b64 s[90:91], -12
s_wqm_b64 s[78:79], exec
s_wqm_b64 exec, 62
s_xnor_b32 s65, s52, ttmp5
s_xnor_b32 exec_lo, s0, s0
s_xnor_b32 ttmp13, s8, s0
s_xnor_b32 s0, s4, s0
s_xnor_b32 s94, 20, s0
s_xnor_b32 s2, -2.0, s3
s_xnor_b64 ttmp[0:1], s[0:1], s[0:1]
s_xnor_b64 s[56:57], s[0:1], s[16:17]
s_xnor_b64 s[60:61], 31, s[0:1]
s_xnor_b64 s[46:47], s[0:1], ttmp[6:7]
s_xnor_b64 s[58:59], ttmp[10:11], s[0:1]
s_xnor_saveexec_b32 s101, s0
s_xnor_saveexec_b32 exec_lo, s64
s_xnor_saveexec_b64 s[60:61], s[0:1]
s_xor_b32 s77, s0, s0
s_xor_b32 s78, ttmp0, s1
s_xor_b32 ttmp3, s56, s0
s_xor_b32 s42, exec_hi, ttmp2
s_xor_b32 s33, s0, 61
s_xor_b32 s17, s8, ttmp1
s_xor_b64 s[42:43], s[0:1], s[0:1]
s_xor_b64 ttmp[8:9], s[0:1], s[0:1]
s_xor_b64 s[26:27], 50, s[0:1]
s_xor_b64 exec, s[88:89], s[0:1]
s_xor_b64 ttmp[0:1], -6, s[0:1]
s_xor_b64 s[78:79], 2.0, s[0:1]
s_xor_saveexec_b32 s75, 0x85bb00af
s_xor_saveexec_b32 s75, s4
s_xor_saveexec_b32 exec_hi, s92
s_xor_saveexec_b32 ttmp10, s0
s_xor_saveexec_b32 exec_lo, s0
s_xor_saveexec_b64 s[104:105], s[0:1]
s_xor_saveexec_b64 ttmp[4:5], s[100:101]
s_xor_saveexec_b64 s[64:65], 53
scratch_load_dword off, s40 offset:-898 slc lds
scratch_load_dword v0, off offset:1654 glc slc lds
scratch_load_dword off, s22 offset:-1994 glc slc dlc lds
scratch_load_dword off, s29 offset:2 dlc lds
scratch_load_dword v227, off, s0 offset:1792 glc
scratch_load_dwordx2 v[240:241], off, s68 offset:264 glc
scratch_load_dwordx2 v[114:115], off, s0 offset:-1468 slc
scratch_load_dwordx2 v[0:1], off, s85 offset:-1024 glc slc
scratch_load_dwordx2 v[0:1], off, m0 offset:-499 glc slc dlc
scratch_load_dwordx2 v[0:1], v100, off offset:-476 slc dlc
scratch_load_dwordx2 v[48:49], off, s0 offset:-498 slc dlc
scratch_load_dwordx3 v[2:4], off, s0 offset:-1024 glc dlc
scratch_load_dwordx3 v[0:2], off, s32 offset:-1029 glc slc dlc
scratch_load_dwordx4 v[20:23], off, s11 offset:1280
scratch_load_dwordx4 v[14:17], off, s10 offset:644 slc dlc
scratch_load_dwordx4 v[14:17], v74, off offset:1659 slc dlc
scratch_load_sbyte off, off slc dlc lds
scratch_load_sbyte off, exec_lo offset:1084 glc lds
scratch_load_sbyte v24, off, s28 offset:1536 glc slc dlc
scratch_load_sbyte v0, off, s0 offset:-1536 glc
scratch_load_sbyte off, s21 offset:-782 slc lds
scratch_load_sbyte off, s40 offset:-501 lds
scratch_load_sbyte_d16 v185, off, s0 offset:-512 dlc
scratch_load_sbyte_d16 v0, off, s3 offset:-765 slc
scratch_load_sbyte_d16 v73, off, s8 dlc
scratch_load_sbyte_d16_hi v83, off, s0 offset:-1526 slc dlc
scratch_load_sbyte_d16_hi v60, off, s0 offset:512 dlc
scratch_load_sbyte_d16_hi v0, off, s0 offset:512
scratch_load_sbyte_d16_hi v252, v139, off offset:-1464 dlc
scratch_load_sbyte_d16_hi v24, off, exec_lo offset:1280 slc dlc
scratch_load_sbyte_d16_hi v105, off, s0 offset:-512 glc slc
scratch_load_short_d16 v0, off, s0 offset:-768 glc slc
scratch_load_short_d16 v0, off, s0 offset:566 dlc
scratch_load_short_d16 v20, off, s38 offset:1028 glc slc
scratch_load_short_d16_hi v59, off, s0 offset:5 dlc
scratch_load_short_d16_hi v0, off, s0 offset:-2036 glc slc
scratch_load_short_d16_hi v0, off, s0 offset:1536 slc dlc
scratch_load_short_d16_hi v0, off, s0 offset:40 glc slc
scratch_load_short_d16_hi v0, off, s0 offset:-1792
scratch_load_short_d16_hi v0, off, s36 offset:1026 slc
scratch_load_sshort v16, off, s4 offset:256 dlc
scratch_load_sshort off, s0 offset:16 lds
scratch_load_sshort off, s0 offset:981 glc slc lds
scratch_load_sshort off, s22 offset:1536 glc slc dlc lds
scratch_load_sshort v7, off, s4 offset:1564 slc
scratch_load_sshort off, s0 offset:-1470 slc dlc lds
scratch_load_ubyte off, s0 offset:-1436 glc slc lds
scratch_load_ubyte v8, off, s72 offset:-1803 slc dlc
scratch_load_ubyte v103, off, s56 glc dlc
scratch_load_ubyte v0, off, s0 offset:1280 dlc
scratch_load_ubyte_d16 v58, off, s35 offset:1084 slc
scratch_load_ubyte_d16 v140, off, s60 offset:-153 glc
scratch_load_ubyte_d16 v33, off, s0 offset:-474 glc dlc
scratch_load_ubyte_d16_hi v128, off, s0 offset:-1932 glc slc
scratch_load_ubyte_d16_hi v225, off, s4 offset:1554 glc slc
scratch_load_ubyte_d16_hi v20, v4, off offset:-1401 glc dlc
scratch_load_ushort v0, off, s0 glc
scratch_load_ushort off, s0 offset:-376 dlc lds
scratch_load_ushort off, s1 glc lds
scratch_load_ushort v0, off, s0 offset:1280 dlc
scratch_load_ushort off, m0 offset:-1015 glc lds
scratch_load_ushort off, s0 offset:-2048 lds
scratch_store_byte off, v5, s13 offset:138
scratch_store_byte off, v0, s8 offset:-361 glc
scratch_store_byte off, v0, s59 offset:13 glc slc dlc
scratch_store_byte off, v13, m0 offset:-1419 slc dlc
scratch_store_byte_d16_hi off, v90, s9 offset:-1280 dlc
scratch_store_byte_d16_hi off, v152, s76 offset:-1021 glc dlc
scratch_store_byte_d16_hi off, v0, m0 glc slc dlc
scratch_store_dword off, v99, s56 offset:-1024
scratch_store_dword off, v0, s103 offset:-1260 dlc
scratch_store_dword off, v41, s4 offset:-1021 glc slc dlc
scratch_store_dword off, v28, s73 offset:-768 slc
scratch_store_dwordx2 off, v[0:1], m0 offset:-256 slc
scratch_store_dwordx2 off, v[22:23], ttmp7 offset:1075 slc
scratch_store_dwordx3 off, v[0:2], s0 offset:-1912 glc slc dlc
scratch_store_dwordx3 off, v[15:17], m0 offset:-1766 glc dlc
scratch_store_dwordx3 off, v[165:167], s0 offset:-968 dlc
scratch_store_dwordx4 off, v[112:115], s24 offset:-2048
scratch_store_dwordx4 off, v[112:115], m0 offset:-2048 glc dlc
scratch_store_dwordx4 off, v[0:3], s0 offset:-1768 glc
scratch_store_dwordx4 off, v[32:35], s57 offset:124 glc
scratch_store_dwordx4 off, v[0:3], s23 offset:1918 slc dlc
scratch_store_short off, v0, s94 offset:-1009 slc
scratch_store_short off, v0, s0 offset:1195 slc dlc
scratch_store_short off, v0, s0 offset:-1513 glc dlc
scratch_store_short off, v0, s0 offset:-1313 glc slc dlc
scratch_store_short off, v20, s4 offset:-2008 glc
scratch_store_short off, v3, s48 offset:1592 glc
scratch_store_short_d16_hi off, v0, s0 offset:1889 slc dlc
scratch_store_short_d16_hi off, v8, s102 offset:-938 glc slc
scratch_store_short_d16_hi off, v0, s0 offset:-2048 glc dlc
tbuffer_load_format_d16_x v4, v[125:126], s[36:39], s26 format:103 idxen offen offset:720
tbuffer_load_format_d16_x v0, off, ttmp[8:11], s0 format:122 slc
tbuffer_load_format_d16_x v0, off, s[48:51], s0 format:[BUF_FMT_2_10_10_10_USCALED] offset:26 slc
tbuffer_load_format_d16_x v211, v20, ttmp[4:7], s0 format:[BUF_FMT_11_11_10_SSCALED] offen offset:1024 slc
tbuffer_load_format_d16_x v241, v[2:3], ttmp[8:11], 52 format:[BUF_FMT_16_16_SSCALED] idxen offen offset:1548 slc
tbuffer_load_format_d16_x v0, off, s[72:75], s0 format:[BUF_FMT_16_16_UNORM]
tbuffer_load_format_d16_xy v0, off, ttmp[8:11], s0 format:120 slc
tbuffer_load_format_d16_xy v0, off, s[0:3], s44 format:[BUF_FMT_11_11_10_SSCALED] offset:9
tbuffer_load_format_d16_xy v0, v131, ttmp[8:11], s2 format:[BUF_FMT_16_16_USCALED] idxen offset:768 glc slc dlc
tbuffer_load_format_d16_xy v0, off, s[80:83], s0 format:[BUF_FMT_8_8_SNORM] offset:10
tbuffer_load_format_d16_xy v0, off, s[52:55], s0 format:122 slc
tbuffer_load_format_d16_xy v4, v0, s[24:27], s66 format:[BUF_FMT_16_16_SNORM] offen offset:3586 slc
tbuffer_load_format_d16_xyz v[0:1], off, s[24:27], s5 format:[BUF_FMT_10_11_11_SSCALED] offset:1280 slc
tbuffer_load_format_d16_xyz v[0:1], off, ttmp[8:11], s44 format:[BUF_FMT_8_8_SSCALED] slc
tbuffer_load_format_d16_xyz v[2:3], v[106:107], ttmp[8:11], s64 format:[BUF_FMT_16_FLOAT] idxen offen offset:1914 slc dlc
tbuffer_load_format_d16_xyz v[134:135], off, ttmp[8:11], 4 format:[BUF_FMT_11_11_10_UNORM] offset:3840 slc
tbuffer_load_format_d16_xyz v[0:1], off, ttmp[8:11], s12 format:[BUF_FMT_11_11_10_UNORM] offset:48 slc
tbuffer_load_format_d16_xyz v[4:5], off, s[96:99], s16 format:[BUF_FMT_10_11_11_FLOAT] offset:5
tbuffer_load_format_d16_xyzw v[8:9], off, ttmp[4:7], ttmp8 format:124 offset:38 slc
tbuffer_load_format_d16_xyzw v[0:1], off, ttmp[4:7], s0 format:[BUF_FMT_10_11_11_UNORM] slc
tbuffer_load_format_d16_xyzw v[102:103], off, s[0:3], s15 format:[BUF_FMT_8_8_8_8_SINT]
tbuffer_load_format_d16_xyzw v[80:81], off, s[32:35], s104 format:[BUF_FMT_32_32_32_32_SINT] offset:1032
tbuffer_load_format_d16_xyzw v[8:9], off, ttmp[8:11], s0 format:96 offset:3466 slc
tbuffer_load_format_d16_xyzw v[13:14], v[0:1], ttmp[4:7], ttmp3 format:89 idxen offen offset:261 slc
tbuffer_load_format_x v110, v99, s[32:35], s4 format:87 idxen offset:1588 slc
tbuffer_load_format_x v96, v0, s[56:59], s94 format:121 offen offset:849 glc dlc
tbuffer_load_format_x v0, v198, s[0:3], s0 format:[BUF_FMT_10_11_11_USCALED] offen offset:2048
tbuffer_load_format_x v179, v0, s[0:3], s0 format:[BUF_FMT_11_11_10_SNORM] offen offset:3328 glc dlc
tbuffer_load_format_x v53, off, s[48:51], s0 format:99 offset:8
tbuffer_load_format_x v0, off, s[0:3], s0 format:[BUF_FMT_8_8_8_8_SSCALED] offset:208
tbuffer_load_format_xy v[0:1], off, s[0:3], s4 format:100
tbuffer_load_format_xy v[26:27], off, ttmp[8:11], 17 format:[BUF_FMT_32_32_FLOAT] offset:15
tbuffer_load_format_xy v[0:1], off, s[16:19], 28 format:[BUF_FMT_2_10_10_10_SNORM] offset:1536 glc
tbuffer_load_format_xy v[86:87], off, s[0:3], exec_lo format:[BUF_FMT_8_8_UINT]
tbuffer_load_format_xy v[0:1], v[0:1], ttmp[4:7], s8 format:[BUF_FMT_16_16_UINT] idxen offen offset:3072 slc
tbuffer_load_format_xy v[215:216], off, s[0:3], s12 format:82 offset:6
tbuffer_load_format_xyz v[5:7], v125, s[0:3], s0 format:101 idxen offset:1281 dlc
tbuffer_load_format_xyz v[13:15], off, s[32:35], s0 format:84 offset:4
tbuffer_load_format_xyz v[44:46], off, s[16:19], s40 format:[BUF_FMT_10_11_11_FLOAT] offset:768
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_32_32_32_FLOAT]
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_16_16_SINT]
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_8_SNORM]
tbuffer_load_format_xyzw v[72:75], off, s[0:3], 49 format:97
tbuffer_load_format_xyzw v[0:3], off, s[0:3], s0 format:81
tbuffer_load_format_xyzw v[0:3], off, s[0:3], s0 format:101 glc dlc
tbuffer_load_format_xyzw v[30:33], off, s[0:3], s0 format:119 offset:136
tbuffer_load_format_xyzw v[0:3], off, s[0:3], m0 format:[BUF_FMT_32_32_32_FLOAT] offset:256
tbuffer_load_format_xyzw v[0:3], v[50:51], s[0:3], s0 format:[BUF_FMT_16_16_16_16_UINT] idxen offen offset:1280 glc
tbuffer_store_format_d16_x v47, off, ttmp[8:11], s0 format:90 offset:2048 slc dlc
tbuffer_store_format_d16_x v190, off, s[4:7], s2 format:90 offset:2049
tbuffer_store_format_d16_x v0, off, ttmp[4:7], s0 format:[BUF_FMT_32_32_FLOAT] offset:137 slc
tbuffer_store_format_d16_x v0, v[24:25], s[32:35], ttmp10 format:118 idxen offen offset:1574 glc
tbuffer_store_format_d16_x v0, off, ttmp[8:11], s0 format:[BUF_FMT_16_USCALED] slc
tbuffer_store_format_d16_x v141, off, s[32:35], s0 format:115 slc
tbuffer_store_format_d16_xy v0, off, ttmp[4:7], s60 format:117 slc
tbuffer_store_format_d16_xy v0, v0, ttmp[8:11], s11 format:[BUF_FMT_32_32_SINT] idxen offset:3840 glc slc dlc
tbuffer_store_format_d16_xy v10, off, ttmp[4:7], s12 format:[BUF_FMT_16_16_16_16_UNORM] offset:2838 slc
tbuffer_store_format_d16_xy v0, off, ttmp[4:7], s0 format:[BUF_FMT_32_32_32_32_UINT] slc
tbuffer_store_format_d16_xy v66, off, ttmp[4:7], s8 format:[BUF_FMT_32_32_SINT] offset:3092
tbuffer_store_format_d16_xy v36, off, s[16:19], s6 format:[BUF_FMT_32_FLOAT] offset:1834 glc slc dlc
tbuffer_store_format_d16_xyz v[0:1], v[124:125], s[48:51], s80 format:[BUF_FMT_10_10_10_2_SNORM] idxen offen offset:2304 glc dlc
tbuffer_store_format_d16_xyz v[0:1], v[0:1], ttmp[4:7], s56 format:[BUF_FMT_10_11_11_UINT] idxen offen offset:2560 slc dlc
tbuffer_store_format_d16_xyz v[5:6], off, s[64:67], s0 format:85
tbuffer_store_format_d16_xyz v[120:121], off, ttmp[4:7], s5 format:[BUF_FMT_8_8_8_8_SSCALED] offset:60 slc
tbuffer_store_format_d16_xyz v[0:1], off, ttmp[4:7], s0 format:127 slc
tbuffer_store_format_d16_xyz v[28:29], off, ttmp[4:7], s8 format:[BUF_FMT_8_SINT] offset:280 slc
tbuffer_store_format_d16_xyzw v[0:1], off, s[0:3], s0 format:[BUF_FMT_32_32_32_FLOAT]
tbuffer_store_format_d16_xyzw v[0:1], v[65:66], ttmp[4:7], s84 format:101 idxen offen offset:9 slc
tbuffer_store_format_d16_xyzw v[240:241], v0, ttmp[8:11], s56 format:[BUF_FMT_10_11_11_UINT] idxen offset:1648 glc slc
tbuffer_store_format_d16_xyzw v[0:1], off, ttmp[4:7], s4 format:[BUF_FMT_10_11_11_USCALED] slc
tbuffer_store_format_d16_xyzw v[0:1], off, ttmp[8:11], s0 format:[BUF_FMT_8_8_8_8_SINT] slc
tbuffer_store_format_d16_xyzw v[32:33], v53, s[64:67], s6 format:[BUF_FMT_10_11_11_FLOAT] offen offset:2398 glc
tbuffer_store_format_x v0, off, s[0:3], s0 format:[BUF_FMT_8_USCALED] offset:23
tbuffer_store_format_x v0, off, s[56:59], s12 format:[BUF_FMT_16_SINT] offset:10
tbuffer_store_format_x v0, off, s[0:3], s7 format:107
tbuffer_store_format_x v101, off, s[52:55], s22 format:[BUF_FMT_10_10_10_2_USCALED] offset:3342 slc
tbuffer_store_format_x v0, off, s[0:3], ttmp14 format:[BUF_FMT_8_8_SINT] offset:3584 glc
tbuffer_store_format_x v16, v[0:1], s[0:3], s20 format:[BUF_FMT_32_SINT] idxen offen offset:20 glc
tbuffer_store_format_xy v[46:47], off, s[0:3], s0 format:[BUF_FMT_16_FLOAT] offset:13
tbuffer_store_format_xy v[0:1], off, s[0:3], s0 format:[BUF_FMT_8_8_8_8_SINT]
tbuffer_store_format_xy v[44:45], v0, s[0:3], ttmp2 format:[BUF_FMT_10_10_10_2_SNORM] idxen offset:1076
tbuffer_store_format_xy v[148:149], off, s[12:15], -9 format:[BUF_FMT_11_11_10_UNORM] offset:13
tbuffer_store_format_xy v[36:37], off, s[0:3], s5 format:100 offset:1509
tbuffer_store_format_xy v[52:53], off, s[96:99], s0 format:[BUF_FMT_32_32_32_32_UINT]
tbuffer_store_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_10_10_10_2_SNORM] offset:19
tbuffer_store_format_xyz v[126:128], off, s[92:95], s0 format:106 offset:2563 glc dlc
tbuffer_store_format_xyz v[0:2], v[44:45], s[96:99], s20 format:86 idxen offen offset:3584 glc
tbuffer_store_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_FMT_8_8_UNORM]
tbuffer_store_format_xyz v[0:2], off, s[0:3], s28 format:88
tbuffer_store_format_xyz v[0:2], off, s[0:3], s0 format:91 offset:44
tbuffer_store_format_xyzw v[12:15], off, s[0:3], s0 format:[BUF_FMT_32_SINT] offset:1594 glc dlc
tbuffer_store_format_xyzw v[52:55], v124, s[40:43], 5 format:95 idxen offset:1624 glc
tbuffer_store_format_xyzw v[113:116], v13, s[4:7], s0 format:80 idxen slc
tbuffer_store_format_xyzw v[0:3], off, s[0:3], s0 format:[BUF_FMT_11_11_10_UNORM] offset:32
tbuffer_store_format_xyzw v[0:3], v127, s[36:39], s40 format:[BUF_FMT_10_10_10_2_SINT] offen offset:1130
tbuffer_store_format_xyzw v[112:115], off, s[0:3], s0 format:119
v_add3_u32 v149, s13, s0, s0
v_add3_u32 v0, v138, s0, v188
v_add3_u32 v14, v4, v106, s0
v_add3_u32 v0, v92, v146, v144
v_add3_u32 v0, v130, s0, s0
v_add3_u32 v7, v134, v4, ttmp4
v_add_co_ci_u32_dpp v179, vcc_lo, v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x7
v_add_co_ci_u32_dpp v98, vcc_lo, v230, v239, vcc_lo dpp8:[3,5,0,2,0,0,7,2] fi:1
v_add_co_ci_u32_dpp v240, vcc_lo, v0, v0, vcc_lo dpp8:[0,0,0,0,0,0,0,0]
v_add_co_ci_u32_dpp v221, vcc_lo, v142, v181, vcc_lo row_shl:5 row_mask:0xa bank_mask:0x5
v_add_co_ci_u32_dpp v46, vcc_lo, v13, v18, vcc_lo quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1 fi:1
v_add_co_ci_u32_dpp v8, vcc_lo, v20, v176, vcc_lo quad_perm:[0,1,2,2] row_mask:0x6 bank_mask:0x6 bound_ctrl:1
v_add_co_ci_u32_e32 v62, vcc_lo, 0x68330000, v128, vcc_lo
v_add_co_ci_u32_e32 v217, vcc_lo, s12, v128, vcc_lo
v_add_co_ci_u32_e32 v239, vcc_lo, -7, v0, vcc_lo
v_add_co_ci_u32_e32 v163, vcc_lo, v0, v244, vcc_lo
v_add_co_ci_u32_e32 v182, vcc_lo, ttmp4, v0, vcc_lo
v_add_co_ci_u32_e32 v14, vcc_lo, 0.15915494, v128, vcc_lo
v_add_co_ci_u32_e64 v0, s0, v196, v54, s0
v_add_co_ci_u32_e64 v15, s104, v90, v74, s0 clamp
v_add_co_ci_u32_e64 v79, ttmp2, v78, v128, s0
v_add_co_ci_u32_e64 v48, s0, v134, s0, s0
v_add_co_ci_u32_e64 v0, s12, s0, 21, s0 clamp
v_add_co_ci_u32_e64 v62, ttmp6, v32, s0, s0
v_add_co_ci_u32_sdwa v233, vcc_lo, v0, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v173, vcc_lo, sext(v119), v152, vcc_lo dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v186, vcc_lo, v0, v128, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v11, vcc_lo, v90, s62, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_co_ci_u32_sdwa v210, vcc_lo, v0, sext(35), vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_add_co_ci_u32_sdwa v61, vcc_lo, v0, v149, vcc_lo clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_2
v_add_co_u32 v0, s0, s0, s0
v_add_co_u32 v26, s52, v144, v70
v_add_co_u32 v8, ttmp0, v176, v110
v_add_co_u32 v2, ttmp5, v58, v186 clamp
v_add_co_u32 v52, s24, v26, s0 clamp
v_add_co_u32 v0, s0, v100, s0
v_add_f16_dpp v86, |v32|, -v16 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_add_f16_dpp v153, v0, v0 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x9
v_add_f16_dpp v200, v57, v154 dpp8:[6,0,0,0,0,0,0,0]
v_add_f16_dpp v252, v0, v210 dpp8:[2,1,4,3,1,0,2,2] fi:1
v_add_f16_dpp v144, v0, v22 row_shl:14 row_mask:0x0 bank_mask:0x0 fi:1
v_add_f16_dpp v210, v0, v162 quad_perm:[0,1,3,3] row_mask:0x2 bank_mask:0x5 bound_ctrl:1
v_add_f16_e32 v208, s58, v0
v_add_f16_e32 v105, 0x7c00, v99
v_add_f16_e32 v55, v92, v147
v_add_f16_e32 v35, -6, v135
v_add_f16_e32 v125, exec_hi, v128
v_add_f16_e32 v11, vcc_hi, v150
v_add_f16_e64 v120, v118, s0
v_add_f16_e64 v0, v74, v10
v_add_f16_e64 v0, s0, v18
v_add_f16_e64 v120, ttmp6, v192 div:2
v_add_f16_e64 v40, |v104|, s105
v_add_f16_e64 v0, s28, s6
v_add_f16_sdwa v171, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v154, v32, |v141| dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
v_add_f16_sdwa v88, s0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_add_f16_sdwa v203, v24, v123 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v205, |v26|, v100 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:DWORD
v_add_f16_sdwa v205, v117, v128 clamp mul:4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_dpp v219, v32, v239 dpp8:[0,0,0,0,0,6,7,5] fi:1
v_add_f32_dpp v216, v28, v183 dpp8:[3,0,0,3,4,6,6,1]
v_add_f32_dpp v225, v0, v202 quad_perm:[1,3,0,3] row_mask:0x0 bank_mask:0x0
v_add_f32_dpp v93, v0, v6 quad_perm:[0,2,3,1] row_mask:0x4 bank_mask:0x5 fi:1
v_add_f32_dpp v188, |v0|, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_add_f32_dpp v137, |v0|, v0 quad_perm:[1,1,0,1] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_add_f32_e32 v198, v0, v2
v_add_f32_e32 v90, s0, v0
v_add_f32_e32 v57, 4, v140
v_add_f32_e32 v16, -2, v0
v_add_f32_e32 v239, m0, v213
v_add_f32_e32 v18, -2.0, v144
v_add_f32_e64 v60, |v24|, -|v116| clamp mul:4
v_add_f32_e64 v16, v36, |s14|
v_add_f32_e64 v0, v170, v44
v_add_f32_e64 v0, s0, s0
v_add_f32_e64 v0, v82, s0
v_add_f32_e64 v0, v142, v184 div:2
v_add_f32_sdwa v2, v0, v6 clamp div:2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v24, -|s20|, v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_add_f32_sdwa v51, v0, s11 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_add_f32_sdwa v89, v3, -v128 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v185, v20, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v118, |v6|, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
v_add_f64 v[0:1], s[0:1], v[82:83] div:2
v_add_f64 v[26:27], v[198:199], s[0:1]
v_add_f64 v[52:53], -|v[148:149]|, s[0:1] div:2
v_add_f64 v[193:194], s[0:1], s[0:1] div:2
v_add_f64 v[191:192], v[60:61], v[82:83]
v_add_f64 v[0:1], v[112:113], |v[170:171]| div:2
v_add_lshl_u32 v0, v190, v16, v48
v_add_lshl_u32 v0, v160, s74, v138
v_add_lshl_u32 v0, v188, v42, s3
v_add_lshl_u32 v0, v96, s0, s0
v_add_lshl_u32 v0, 39, s0, s0
v_add_lshl_u32 v0, s34, s0, v6
v_add_nc_i16 v0, v106, v150
v_add_nc_i16 v3, -2, s0
v_add_nc_i16 v0, v150, s0
v_add_nc_i16 v8, s14, v76 op_sel:[0,0,1]
v_add_nc_i16 v9, v24, s18 op_sel:[1,1,1] clamp
v_add_nc_i16 v0, s56, v0
v_add_nc_i32 v3, v16, s0
v_add_nc_i32 v0, v142, v130
v_add_nc_i32 v224, 0xd0002210, v2
v_add_nc_i32 v0, s0, v38
v_add_nc_i32 v0, ttmp12, v146 clamp
v_add_nc_u16 v0, s0, v54
v_add_nc_u16 v0, v116, v90
v_add_nc_u16 v0, v124, s0
v_add_nc_u16 v0, s5, s0
v_add_nc_u16 v0, v118, null
v_add_nc_u32_dpp v139, v84, v150 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0xa
v_add_nc_u32_dpp v214, v5, v128 dpp8:[4,0,0,0,2,4,3,0]
v_add_nc_u32_dpp v226, v102, v178 quad_perm:[0,2,2,3] row_mask:0x3 bank_mask:0x2 bound_ctrl:1 fi:1
v_add_nc_u32_dpp v223, v82, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_add_nc_u32_dpp v184, v0, v26 row_ror:8 row_mask:0x5 bank_mask:0xd
v_add_nc_u32_dpp v42, v15, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_nc_u32_e32 v250, s0, v19
v_add_nc_u32_e32 v207, ttmp6, v133
v_add_nc_u32_e32 v86, 0x75000100, v128
v_add_nc_u32_e32 v138, v0, v13
v_add_nc_u32_e32 v65, src_execz, v105
v_add_nc_u32_e32 v133, 0.5, v0
v_add_nc_u32_e64 v26, v98, s0
v_add_nc_u32_e64 v4, v154, v88
v_add_nc_u32_e64 v178, 0x3c078f08, v88
v_add_nc_u32_e64 v240, s0, v92
v_add_nc_u32_e64 v0, s0, s0
v_add_nc_u32_sdwa v167, v0, v42 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_add_nc_u32_sdwa v210, v0, v54 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_nc_u32_sdwa v255, v0, sext(v8) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_add_nc_u32_sdwa v80, sext(v253), v186 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_add_nc_u32_sdwa v155, sext(v4), v150 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_1
v_add_nc_u32_sdwa v35, s8, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_alignbit_b32 v0, v92, v128, s0
v_alignbit_b32 v0, v10, s0, s0
v_alignbit_b32 v0, v14, v134, v180
v_alignbit_b32 v50, s36, v18, v0
v_alignbit_b32 v0, s0, v152, s0
v_alignbit_b32 v0, s0, s0, v114
v_alignbyte_b32 v28, v148, v54, v148
v_alignbyte_b32 v0, s0, v52, s0
v_alignbyte_b32 v0, s0, v32, v172
v_alignbyte_b32 v126, v168, s0, s0
v_alignbyte_b32 v0, 0xa0, v180, v42
v_alignbyte_b32 v9, v164, v16, s0
v_and_b32_dpp v210, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_and_b32_dpp v94, v40, v247 quad_perm:[2,3,2,1] row_mask:0xf bank_mask:0x9
v_and_b32_dpp v129, v0, v0 dpp8:[0,0,0,0,3,0,0,0]
v_and_b32_dpp v246, v1, v15 row_shl:10 row_mask:0x4 bank_mask:0x6 bound_ctrl:1
v_and_b32_dpp v5, v48, v213 row_ror:1 row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_and_b32_dpp v188, v75, v154 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0x7 fi:1
v_and_b32_e32 v116, s0, v0
v_and_b32_e32 v95, 0xf040009, v158
v_and_b32_e32 v168, v0, v202
v_and_b32_e32 v83, ttmp0, v0
v_and_b32_e32 v48, 2.0, v16
v_and_b32_e32 v106, vcc_lo, v0
v_and_b32_e64 v0, v88, v120
v_and_b32_e64 v122, s0, s0
v_and_b32_e64 v230, 61, s0
v_and_b32_sdwa v131, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v202, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
v_and_b32_sdwa v38, v32, v131 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v229, sext(v0), v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_and_b32_sdwa v45, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_and_b32_sdwa v246, v2, sext(v128) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_3
v_and_or_b32 v0, s0, v132, v126
v_and_or_b32 v0, s46, v30, s0
v_and_or_b32 v42, v128, v174, s0
v_and_or_b32 v0, v8, s0, v84
v_and_or_b32 v0, s0, s0, s0
v_and_or_b32 v0, v124, 0, s0
v_ashrrev_i16 v23, v14, s0
v_ashrrev_i16 v0, s0, v162
v_ashrrev_i16 v0, v10, v106
v_ashrrev_i16 v0, s0, s0
v_ashrrev_i16 v0, -16, v0
v_ashrrev_i16 v26, v72, s0 op_sel:[1,1,0]
v_ashrrev_i32_dpp v249, v248, v132 quad_perm:[0,3,3,0] row_mask:0x7 bank_mask:0x6 bound_ctrl:1 fi:1
v_ashrrev_i32_dpp v4, v62, v7 dpp8:[2,1,4,0,0,6,1,1] fi:1
v_ashrrev_i32_dpp v244, v56, v252 dpp8:[2,5,0,5,2,0,7,3]
v_ashrrev_i32_dpp v253, v87, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_ashrrev_i32_dpp v122, v60, v39 quad_perm:[0,0,0,1] row_mask:0x0 bank_mask:0x9 fi:1
v_ashrrev_i32_dpp v221, v0, v128 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1
v_ashrrev_i32_e32 v251, s0, v111
v_ashrrev_i32_e32 v108, v12, v208
v_ashrrev_i32_e32 v124, 0x5281402, v128
v_ashrrev_i32_e32 v152, -2.0, v128
v_ashrrev_i32_e32 v74, ttmp5, v0
v_ashrrev_i32_e32 v33, m0, v128
v_ashrrev_i32_e64 v0, v114, s0
v_ashrrev_i32_e64 v0, v0, v22
v_ashrrev_i32_e64 v0, s2, s0
v_ashrrev_i32_e64 v0, s0, v118
v_ashrrev_i32_e64 v222, ttmp10, v0
v_ashrrev_i32_sdwa v8, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v36, sext(v56), sext(v4) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v207, s0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
v_ashrrev_i32_sdwa v169, v56, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_1
v_ashrrev_i64 v[0:1], v34, v[158:159]
v_ashrrev_i64 v[0:1], v108, s[0:1]
v_ashrrev_i64 v[0:1], s0, v[148:149]
v_ashrrev_i64 v[15:16], v20, 24
v_bcnt_u32_b32 v0, v86, v164
v_bcnt_u32_b32 v4, s13, v104
v_bcnt_u32_b32 v98, v48, s0
v_bcnt_u32_b32 v70, ttmp14, s0
v_bcnt_u32_b32 v0, s0, s22
v_bcnt_u32_b32 v247, 0xc061c6e, v110
v_bfe_i32 v10, v86, v46, v102
v_bfe_i32 v2, 3, v54, s0
v_bfe_i32 v0, v68, s0, s0
v_bfe_i32 v0, s0, s0, s0
v_bfe_i32 v0, v0, s10, v8
v_bfe_i32 v0, v84, v72, s0
v_bfe_u32 v4, v70, s14, v0
v_bfe_u32 v0, s16, s0, s0
v_bfe_u32 v9, s56, v158, s0
v_bfe_u32 v28, v68, v168, v34
v_bfe_u32 v0, v104, v84, s2
v_bfe_u32 v20, v158, 0, v30
v_bfi_b32 v0, v38, v72, v38
v_bfi_b32 v0, v92, v130, s0
v_bfi_b32 v0, v182, s0, s0
v_bfi_b32 v32, s50, v72, s0
v_bfi_b32 v0, 0xfe, v16, v14
v_bfi_b32 v229, s61, v4, v30
v_bfm_b32 v42, v114, v82
v_bfm_b32 v56, s20, s0
v_bfm_b32 v3, v106, s0
v_bfrev_b32_dpp v249, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_bfrev_b32_dpp v186, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_bfrev_b32_dpp v4, v0 dpp8:[4,2,1,0,2,0,3,0]
v_bfrev_b32_dpp v130, v52 quad_perm:[1,2,2,3] row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_bfrev_b32_e32 v80, s44
v_bfrev_b32_e32 v121, 0x9f3300fa
v_bfrev_b32_e32 v191, -4.0
v_bfrev_b32_e32 v233, v55
v_bfrev_b32_e32 v43, ttmp4
v_bfrev_b32_e32 v161, 1.0
v_bfrev_b32_e64 v104, v134
v_bfrev_b32_e64 v6, s0
v_bfrev_b32_sdwa v156, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_bfrev_b32_sdwa v43, v222 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_ceil_f16_dpp v21, v34 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_ceil_f16_dpp v198, v0 dpp8:[3,0,0,0,0,4,2,1]
v_ceil_f16_dpp v157, v11 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f16_e32 v202, s12
v_ceil_f16_e32 v52, v56
v_ceil_f16_e32 v182, ttmp15
v_ceil_f16_e32 v55, 0x1a00
v_ceil_f16_e64 v0, v0
v_ceil_f16_e64 v32, s0
v_ceil_f16_e64 v28, v60 div:2
v_ceil_f16_e64 v0, s0 div:2
v_ceil_f16_e64 v0, -v42 mul:4
v_ceil_f16_e64 v0, 0xe600
v_ceil_f16_sdwa v249, v20 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ceil_f32_dpp v3, v48 dpp8:[4,5,0,1,4,2,2,3]
v_ceil_f32_dpp v16, v0 dpp8:[0,0,4,1,0,0,0,0] fi:1
v_ceil_f32_dpp v187, v0 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v57, v8 row_share:14 row_mask:0xb bank_mask:0x3 bound_ctrl:1 fi:1
v_ceil_f32_dpp v215, -|v56| quad_perm:[2,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_ceil_f32_dpp v187, -v1 quad_perm:[0,1,2,3] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_ceil_f32_e32 v153, s32
v_ceil_f32_e32 v166, 0x100000
v_ceil_f32_e32 v207, v13
v_ceil_f32_e64 v9, s0
v_ceil_f32_e64 v68, -v28 clamp mul:2
v_ceil_f32_e64 v0, v6 div:2
v_ceil_f32_e64 v1, v104
v_ceil_f32_e64 v60, s2 div:2
v_ceil_f32_e64 v0, v154 mul:2
v_ceil_f32_sdwa v177, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_ceil_f64_e32 v[181:182], 0x877800d6
v_ceil_f64_e32 v[222:223], s[0:1]
v_ceil_f64_e32 v[6:7], v[0:1]
v_ceil_f64_e32 v[5:6], ttmp[14:15]
v_ceil_f64_e32 v[38:39], -14
v_ceil_f64_e64 v[176:177], |v[62:63]|
v_ceil_f64_e64 v[186:187], v[120:121]
v_ceil_f64_e64 v[0:1], s[94:95] div:2
v_ceil_f64_e64 v[0:1], v[182:183] div:2
v_ceil_f64_e64 v[0:1], v[46:47] mul:2
v_ceil_f64_e64 v[109:110], -v[104:105] div:2
v_clrexcp
v_cmp_class_f16_e32 vcc_lo, s49, v0
v_cmp_class_f16_e32 vcc_lo, 60, v128
v_cmp_class_f16_e32 vcc_lo, v3, v7
v_cmp_class_f16_e32 vcc_lo, 0.15915494, v128
v_cmp_class_f16_e32 vcc_lo, m0, v34
v_cmp_class_f16_e32 vcc_lo, -11, v20
v_cmp_class_f16_e64 s0, v32, v40
v_cmp_class_f16_e64 s37, |v36|, s0
v_cmp_class_f16_e64 s60, v130, s0
v_cmp_class_f16_e64 s0, s0, v182
v_cmp_class_f16_e64 s48, -v150, v142
v_cmp_class_f16_e64 ttmp4, v190, v90
v_cmp_class_f16_sdwa s41, v116, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_sdwa vcc_lo, v90, sext(v28) src0_sel:BYTE_2 src1_sel:BYTE_3
v_cmp_class_f32_e32 vcc_lo, s0, v128
v_cmp_class_f32_e32 vcc_lo, v49, v3
v_cmp_class_f32_e32 vcc_lo, 0xa90000, v30
v_cmp_class_f32_e32 vcc_lo, -2.0, v128
v_cmp_class_f32_e32 vcc_lo, ttmp4, v0
v_cmp_class_f32_e32 vcc_lo, -10, v128
v_cmp_class_f32_e64 s0, v170, s0
v_cmp_class_f32_e64 s0, s0, v96
v_cmp_class_f32_e64 s92, v102, v70
v_cmp_class_f32_e64 s30, 0xf20, s0
v_cmp_class_f32_e64 s18, s0, s0
v_cmp_class_f32_e64 s0, |s0|, v190
v_cmp_class_f32_sdwa vcc_lo, -v0, v250 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32_sdwa vcc_lo, v0, v234 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32_sdwa vcc_lo, |v4|, v112 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_class_f64_e32 vcc_lo, s[0:1], v0
v_cmp_class_f64_e32 vcc_lo, -14, v202
v_cmp_class_f64_e32 vcc_lo, 1.0, v195
v_cmp_class_f64_e32 vcc_lo, 0, v128
v_cmp_class_f64_e32 vcc_lo, v[0:1], v2
v_cmp_class_f64_e32 vcc_lo, vcc, v0
v_cmp_class_f64_e64 s0, s[0:1], v8
v_cmp_class_f64_e64 s0, v[190:191], s52
v_cmp_class_f64_e64 s0, v[14:15], v158
v_cmp_class_f64_e64 ttmp8, v[180:181], v110
v_cmp_class_f64_e64 s0, s[0:1], s0
v_cmp_class_f64_e64 s12, -|s[40:41]|, v0
v_cmp_eq_f16_e32 vcc_lo, s0, v128
v_cmp_eq_f16_e32 vcc_lo, 9, v0
v_cmp_eq_f16_e32 vcc_lo, v170, v133
v_cmp_eq_f16_e32 vcc_lo, src_lds_direct, v60
v_cmp_eq_f16_e32 vcc_lo, -4.0, v4
v_cmp_eq_f16_e64 s20, v190, v162
v_cmp_eq_f16_e64 s38, v150, |v128|
v_cmp_eq_f16_e64 s0, v138, |s0|
v_cmp_eq_f16_e64 s0, s12, v106
v_cmp_eq_f16_e64 s0, v78, s78 clamp
v_cmp_eq_f16_e64 s0, v132, |v8| clamp
v_cmp_eq_f16_sdwa vcc_lo, -|-14|, -|33| src0_sel:DWORD src1_sel:WORD_1
v_cmp_eq_f16_sdwa vcc_lo, -v14, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_eq_f16_sdwa s72, v0, v2 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_e32 vcc_lo, s4, v188
v_cmp_eq_f32_e32 vcc_lo, ttmp4, v130
v_cmp_eq_f32_e32 vcc_lo, 0x58d7006c, v0
v_cmp_eq_f32_e32 vcc_lo, 0.15915494, v0
v_cmp_eq_f32_e32 vcc_lo, v232, v76
v_cmp_eq_f32_e32 vcc_lo, -8, v128
v_cmp_eq_f32_e64 ttmp0, v78, s0
v_cmp_eq_f32_e64 s0, v194, v56
v_cmp_eq_f32_e64 ttmp0, v160, v56
v_cmp_eq_f32_e64 s0, 0xbb0038, v24
v_cmp_eq_f32_e64 s0, v22, s4
v_cmp_eq_f32_e64 s90, s53, s0
v_cmp_eq_f32_sdwa vcc_lo, v0, v33 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_sdwa vcc_lo, v0, |s18| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_eq_f32_sdwa vcc_lo, -s64, neg(16) src0_sel:WORD_0 src1_sel:BYTE_2
v_cmp_eq_f64_e32 vcc_lo, ttmp[2:3], v[0:1]
v_cmp_eq_f64_e32 vcc_lo, src_vccz, v[0:1]
v_cmp_eq_f64_e32 vcc_lo, 0, v[0:1]
v_cmp_eq_f64_e32 vcc_lo, v[98:99], v[85:86]
v_cmp_eq_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_eq_f64_e32 vcc_lo, -12, v[0:1]
v_cmp_eq_f64_e64 s0, 0xb0, s[0:1]
v_cmp_eq_f64_e64 s0, 41, v[198:199]
v_cmp_eq_f64_e64 s11, v[62:63], v[132:133]
v_cmp_eq_f64_e64 s0, v[174:175], s[0:1]
v_cmp_eq_f64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_f64_e64 s0, -v[90:91], v[254:255]
v_cmp_eq_i16_e32 vcc_lo, s0, v128
v_cmp_eq_i16_e32 vcc_lo, -1, v180
v_cmp_eq_i16_e32 vcc_lo, 55, v42
v_cmp_eq_i16_e32 vcc_lo, v137, v131
v_cmp_eq_i16_e32 vcc_lo, ttmp6, v24
v_cmp_eq_i16_e64 s6, v182, v2
v_cmp_eq_i16_e64 s32, s68, s0
v_cmp_eq_i16_e64 s0, v190, s18
v_cmp_eq_i16_e64 s0, s0, v192
v_cmp_eq_i16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_eq_i16_sdwa vcc_lo, sext(v0), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i16_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i16_sdwa s76, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i32_e32 vcc_lo, s0, v24
v_cmp_eq_i32_e32 vcc_lo, v0, v131
v_cmp_eq_i32_e32 vcc_lo, 0x40e3, v128
v_cmp_eq_i32_e32 vcc_lo, ttmp11, v6
v_cmp_eq_i32_e32 vcc_lo, -5, v130
v_cmp_eq_i32_e64 s60, v36, v144
v_cmp_eq_i32_e64 s0, s12, v138
v_cmp_eq_i32_e64 s43, v64, s53
v_cmp_eq_i32_e64 s0, s0, s0
v_cmp_eq_i32_sdwa vcc_lo, v53, v46 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i32_sdwa vcc_lo, v0, v135 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_eq_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_eq_i64_e32 vcc_lo, 0x85de0000, v[0:1]
v_cmp_eq_i64_e32 vcc_lo, v[0:1], v[211:212]
v_cmp_eq_i64_e32 vcc_lo, ttmp[14:15], v[147:148]
v_cmp_eq_i64_e32 vcc_lo, vcc, v[166:167]
v_cmp_eq_i64_e32 vcc_lo, 2.0, v[128:129]
v_cmp_eq_i64_e64 s88, 0x1c004e49, v[0:1]
v_cmp_eq_i64_e64 s36, s[0:1], v[74:75]
v_cmp_eq_i64_e64 s66, v[146:147], v[84:85]
v_cmp_eq_i64_e64 s17, v[130:131], s[0:1]
v_cmp_eq_i64_e64 s0, 0x640064, s[0:1]
v_cmp_eq_i64_e64 src_private_base, v[16:17], v[92:93]
v_cmp_eq_u16_e32 vcc_lo, s0, v148
v_cmp_eq_u16_e32 vcc_lo, 0xd368, v51
v_cmp_eq_u16_e32 vcc_lo, exec_lo, v20
v_cmp_eq_u16_e32 vcc_lo, -10, v158
v_cmp_eq_u16_e32 vcc_lo, v4, v135
v_cmp_eq_u16_e32 vcc_lo, ttmp6, v128
v_cmp_eq_u16_e64 s7, v136, s0
v_cmp_eq_u16_e64 s0, v28, v12
v_cmp_eq_u16_e64 s9, 0x1000, s0
v_cmp_eq_u16_e64 s0, 31, v58
v_cmp_eq_u16_e64 s68, v32, 50
v_cmp_eq_u16_e64 s0, s98, v104
v_cmp_eq_u16_sdwa vcc_lo, v0, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u16_sdwa s20, sext(v51), v49 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_eq_u16_sdwa vcc_lo, v0, v126 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_eq_u32_e32 vcc_lo, v33, v1
v_cmp_eq_u32_e32 vcc_lo, s0, v128
v_cmp_eq_u32_e32 vcc_lo, 0xc140c, v187
v_cmp_eq_u32_e32 vcc_lo, -0.5, v208
v_cmp_eq_u32_e32 vcc_lo, src_pops_exiting_wave_id, v146
v_cmp_eq_u32_e32 vcc_lo, 2.0, v20
v_cmp_eq_u32_e64 s0, v192, v144
v_cmp_eq_u32_e64 s0, s0, v106
v_cmp_eq_u32_e64 s0, ttmp2, v42
v_cmp_eq_u32_e64 s0, v138, s0
v_cmp_eq_u32_e64 s0, s36, 0
v_cmp_eq_u32_e64 s0, s0, s0
v_cmp_eq_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u32_sdwa vcc_lo, v229, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_eq_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_eq_u64_e32 vcc_lo, 0x6c000000, v[2:3]
v_cmp_eq_u64_e32 vcc_lo, v[8:9], v[133:134]
v_cmp_eq_u64_e32 vcc_lo, 1.0, v[65:66]
v_cmp_eq_u64_e32 vcc_lo, ttmp[8:9], v[37:38]
v_cmp_eq_u64_e64 s0, 0x3004, v[188:189]
v_cmp_eq_u64_e64 s0, v[0:1], v[52:53]
v_cmp_eq_u64_e64 s0, s[0:1], s[0:1]
v_cmp_eq_u64_e64 s0, v[162:163], s[0:1]
v_cmp_f_f16_e32 vcc_lo, ttmp8, v19
v_cmp_f_f16_e32 vcc_lo, s34, v5
v_cmp_f_f16_e32 vcc_lo, v167, v196
v_cmp_f_f16_e32 vcc_lo, 0x3200, v2
v_cmp_f_f16_e32 vcc_lo, -13, v128
v_cmp_f_f16_e64 s0, s0, v14
v_cmp_f_f16_e64 s0, v88, s0
v_cmp_f_f16_e64 s0, 1, s8
v_cmp_f_f16_e64 s0, v160, v130
v_cmp_f_f16_e64 s0, v39, |v198|
v_cmp_f_f16_e64 s0, s0, |v90|
v_cmp_f_f16_sdwa vcc_lo, v1, v217 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f16_sdwa vcc_lo, v86, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_f_f32_e32 vcc_lo, s52, v128
v_cmp_f_f32_e32 vcc_lo, 0x100f17, v133
v_cmp_f_f32_e32 vcc_lo, v0, v0
v_cmp_f_f32_e32 vcc_lo, -6, v72
v_cmp_f_f32_e32 vcc_lo, vcc_hi, v0
v_cmp_f_f32_e64 s0, v104, v92
v_cmp_f_f32_e64 s12, 0xa2000a00, v36
v_cmp_f_f32_e64 s98, -v174, v164
v_cmp_f_f32_e64 m0, s90, v102
v_cmp_f_f32_e64 s7, v184, s0
v_cmp_f_f32_sdwa vcc_lo, v62, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc_lo, -v56, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_f_f32_sdwa vcc_lo, -v106, v7 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_f_f64_e32 vcc_lo, v[167:168], v[179:180]
v_cmp_f_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_f_f64_e32 vcc_lo, 0x7e00f056, v[128:129]
v_cmp_f_f64_e32 vcc_lo, ttmp[2:3], v[128:129]
v_cmp_f_f64_e64 s0, v[42:43], s[0:1]
v_cmp_f_f64_e64 s0, s[0:1], v[112:113]
v_cmp_f_f64_e64 s0, v[74:75], v[8:9]
v_cmp_f_f64_e64 src_shared_base, v[10:11], v[128:129]
v_cmp_f_f64_e64 s55, |v[50:51]|, s[0:1]
v_cmp_f_f64_e64 s0, v[110:111], |v[24:25]|
v_cmp_f_i32_e32 vcc_lo, s0, v128
v_cmp_f_i32_e32 vcc_lo, 0x7d, v128
v_cmp_f_i32_e32 vcc_lo, v40, v1
v_cmp_f_i32_e32 vcc_lo, ttmp9, v2
v_cmp_f_i32_e32 vcc_lo, m0, v130
v_cmp_f_i32_e32 vcc_lo, -0.5, v128
v_cmp_f_i32_e64 s25, s0, v34
v_cmp_f_i32_e64 s0, v142, s0
v_cmp_f_i32_e64 s0, s0, s0
v_cmp_f_i32_e64 s13, v102, v140
v_cmp_f_i32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i32_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_f_i32_sdwa s35, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_f_i64_e32 vcc_lo, v[163:164], v[126:127]
v_cmp_f_i64_e32 vcc_lo, 0x7800b02c, v[6:7]
v_cmp_f_i64_e32 vcc_lo, 4.0, v[131:132]
v_cmp_f_i64_e32 vcc_lo, ttmp[6:7], v[76:77]
v_cmp_f_i64_e32 vcc_lo, -2, v[128:129]
v_cmp_f_i64_e64 s0, v[148:149], v[50:51]
v_cmp_f_i64_e64 s0, 0x3e0000, v[20:21]
v_cmp_f_i64_e64 s0, s[0:1], v[30:31]
v_cmp_f_i64_e64 s0, v[148:149], s[0:1]
v_cmp_f_i64_e64 s0, s[0:1], s[0:1]
v_cmp_f_u32_e32 vcc_lo, s0, v128
v_cmp_f_u32_e32 vcc_lo, 0x4b000020, v128
v_cmp_f_u32_e32 vcc_lo, v0, v115
v_cmp_f_u32_e32 vcc_lo, 0.5, v68
v_cmp_f_u32_e32 vcc_lo, exec_hi, v128
v_cmp_f_u32_e32 vcc_lo, ttmp6, v156
v_cmp_f_u32_e64 s0, v28, s0
v_cmp_f_u32_e64 s0, s0, v180
v_cmp_f_u32_e64 s14, null, v78
v_cmp_f_u32_e64 s0, s0, s32
v_cmp_f_u32_e64 s0, 0x42700, s0
v_cmp_f_u32_e64 s0, v52, v90
v_cmp_f_u32_sdwa vcc_lo, sext(s0), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_f_u32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u32_sdwa vcc_lo, sext(v14), v42 src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_f_u32_sdwa vcc_lo, sext(v243), v241 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_f_u32_sdwa vcc_lo, v104, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_f_u32_sdwa vcc_lo, v0, sext(v104) src0_sel:BYTE_3 src1_sel:BYTE_1
v_cmp_f_u64_e32 vcc_lo, s[32:33], v[128:129]
v_cmp_f_u64_e32 vcc_lo, 0x6001800, v[128:129]
v_cmp_f_u64_e32 vcc_lo, v[0:1], v[2:3]
v_cmp_f_u64_e32 vcc_lo, vcc, v[132:133]
v_cmp_f_u64_e32 vcc_lo, -0.5, v[35:36]
v_cmp_f_u64_e32 vcc_lo, ttmp[6:7], v[91:92]
v_cmp_f_u64_e64 s0, s[0:1], s[6:7]
v_cmp_f_u64_e64 s0, s[0:1], v[144:145]
v_cmp_f_u64_e64 s0, v[92:93], v[176:177]
v_cmp_f_u64_e64 s0, 0x1fdbe0c, 17
v_cmp_f_u64_e64 s0, v[186:187], s[4:5]
v_cmp_f_u64_e64 s0, 0x6800ad00, v[118:119]
v_cmp_ge_f16_e32 vcc_lo, v108, v167
v_cmp_ge_f16_e32 vcc_lo, s0, v7
v_cmp_ge_f16_e32 vcc_lo, src_private_base, v7
v_cmp_ge_f16_e32 vcc_lo, 13, v163
v_cmp_ge_f16_e32 vcc_lo, src_execz, v0
v_cmp_ge_f16_e32 vcc_lo, ttmp8, v148
v_cmp_ge_f16_e64 s0, v0, s0
v_cmp_ge_f16_e64 s0, s0, s11
v_cmp_ge_f16_e64 s60, |s5|, |v16|
v_cmp_ge_f16_e64 s0, v134, v162
v_cmp_ge_f16_e64 s104, |v166|, |s0|
v_cmp_ge_f16_e64 ttmp12, |0xf65c|, |v26|
v_cmp_ge_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16_sdwa vcc_lo, s27, v44 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_ge_f16_sdwa vcc_lo, |v0|, v150 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ge_f32_e32 vcc_lo, s71, v0
v_cmp_ge_f32_e32 vcc_lo, -9, v128
v_cmp_ge_f32_e32 vcc_lo, src_vccz, v202
v_cmp_ge_f32_e32 vcc_lo, 51, v128
v_cmp_ge_f32_e32 vcc_lo, v0, v130
v_cmp_ge_f32_e64 s0, v154, v150
v_cmp_ge_f32_e64 s0, s0, v44
v_cmp_ge_f32_e64 s0, v122, |v34| clamp
v_cmp_ge_f32_e64 m0, v112, v180
v_cmp_ge_f32_e64 ttmp4, 0x3a1407da, s0
v_cmp_ge_f32_e64 s13, v116, |s0| clamp
v_cmp_ge_f32_sdwa vcc_lo, |v2|, v133 src0_sel:BYTE_2 src1_sel:BYTE_3
v_cmp_ge_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f32_sdwa vcc_lo, -|s0|, v6 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_ge_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ge_f64_e32 vcc_lo, 0x3076580c, v[6:7]
v_cmp_ge_f64_e32 vcc_lo, v[0:1], v[168:169]
v_cmp_ge_f64_e32 vcc_lo, ttmp[12:13], v[62:63]
v_cmp_ge_f64_e32 vcc_lo, 2.0, v[128:129]
v_cmp_ge_f64_e64 s28, 0x1000000d, v[82:83]
v_cmp_ge_f64_e64 s0, v[0:1], v[5:6]
v_cmp_ge_f64_e64 s0, s[0:1], |s[0:1]|
v_cmp_ge_f64_e64 s0, |s[24:25]|, |v[183:184]| clamp
v_cmp_ge_f64_e64 s8, |v[10:11]|, |v[64:65]|
v_cmp_ge_f64_e64 s0, v[34:35], s[0:1]
v_cmp_ge_i16_e32 vcc_lo, s0, v0
v_cmp_ge_i16_e32 vcc_lo, v36, v4
v_cmp_ge_i16_e32 vcc_lo, ttmp0, v23
v_cmp_ge_i16_e32 vcc_lo, -4, v138
v_cmp_ge_i16_e64 s44, v178, v20
v_cmp_ge_i16_e64 s0, s0, s0
v_cmp_ge_i16_e64 s0, s1, v128
v_cmp_ge_i16_e64 s0, v180, s0
v_cmp_ge_i16_sdwa vcc_lo, v12, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_ge_i16_sdwa vcc_lo, v0, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i16_sdwa vcc_lo, sext(v199), v21 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_ge_i16_sdwa vcc_lo, sext(v162), v255 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_ge_i16_sdwa vcc_lo, v14, s6 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_e32 vcc_lo, s0, v0
v_cmp_ge_i32_e32 vcc_lo, 0x180072, v169
v_cmp_ge_i32_e32 vcc_lo, v56, v129
v_cmp_ge_i32_e32 vcc_lo, ttmp15, v128
v_cmp_ge_i32_e32 vcc_lo, src_pops_exiting_wave_id, v5
v_cmp_ge_i32_e64 s0, v194, v108
v_cmp_ge_i32_e64 s46, s0, v132
v_cmp_ge_i32_e64 s0, v154, exec_hi
v_cmp_ge_i32_e64 s0, v22, 0
v_cmp_ge_i32_e64 s0, v0, s0
v_cmp_ge_i32_e64 s0, s0, s0
v_cmp_ge_i32_sdwa vcc_lo, v68, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ge_i32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32_sdwa vcc_lo, sext(v0), v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ge_i64_e32 vcc_lo, s[52:53], v[63:64]
v_cmp_ge_i64_e32 vcc_lo, 0.15915494309189532, v[0:1]
v_cmp_ge_i64_e32 vcc_lo, 27, v[128:129]
v_cmp_ge_i64_e32 vcc_lo, v[0:1], v[61:62]
v_cmp_ge_i64_e32 vcc_lo, ttmp[8:9], v[131:132]
v_cmp_ge_i64_e64 m0, v[102:103], s[0:1]
v_cmp_ge_i64_e64 s52, v[26:27], v[114:115]
v_cmp_ge_i64_e64 s0, s[0:1], v[162:163]
v_cmp_ge_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ge_i64_e64 s0, v[106:107], s[0:1]
v_cmp_ge_u16_e32 vcc_lo, 0x5c, v0
v_cmp_ge_u16_e32 vcc_lo, s0, v128
v_cmp_ge_u16_e32 vcc_lo, v0, v133
v_cmp_ge_u16_e32 vcc_lo, exec_hi, v3
v_cmp_ge_u16_e32 vcc_lo, ttmp3, v0
v_cmp_ge_u16_e32 vcc_lo, m0, v140
v_cmp_ge_u16_e64 s0, v170, s0
v_cmp_ge_u16_e64 s0, s11, v80
v_cmp_ge_u16_e64 ttmp3, v140, v22
v_cmp_ge_u16_e64 s24, v15, v130
v_cmp_ge_u16_e64 ttmp8, s0, v86
v_cmp_ge_u16_sdwa vcc_lo, v0, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa s67, v100, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u16_sdwa vcc_lo, sext(v20), v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ge_u32_e32 vcc_lo, v7, v135
v_cmp_ge_u32_e32 vcc_lo, s0, v53
v_cmp_ge_u32_e32 vcc_lo, 27, v99
v_cmp_ge_u32_e32 vcc_lo, exec_lo, v128
v_cmp_ge_u32_e32 vcc_lo, 2.0, v0
v_cmp_ge_u32_e32 vcc_lo, ttmp2, v128
v_cmp_ge_u32_e64 s0, s0, v50
v_cmp_ge_u32_e64 s0, v34, v102
v_cmp_ge_u32_e64 s0, v130, s0
v_cmp_ge_u32_sdwa vcc_lo, v44, sext(v156) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_ge_u32_sdwa vcc_lo, v0, sext(v162) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ge_u32_sdwa vcc_lo, v74, v53 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u32_sdwa vcc_lo, sext(v0), v170 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ge_u64_e32 vcc_lo, v[0:1], v[52:53]
v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ge_u64_e32 vcc_lo, 0x5e000050, v[171:172]
v_cmp_ge_u64_e32 vcc_lo, -4.0, v[128:129]
v_cmp_ge_u64_e32 vcc_lo, 0.15915494309189532, v[152:153]
v_cmp_ge_u64_e32 vcc_lo, -9, v[184:185]
v_cmp_ge_u64_e64 s0, v[194:195], v[160:161]
v_cmp_ge_u64_e64 s0, v[142:143], s[0:1]
v_cmp_ge_u64_e64 s0, s[0:1], v[162:163]
v_cmp_ge_u64_e64 s0, s[0:1], s[0:1]
v_cmp_gt_f16_e32 vcc_lo, s0, v76
v_cmp_gt_f16_e32 vcc_lo, ttmp0, v134
v_cmp_gt_f16_e32 vcc_lo, 0x538, v0
v_cmp_gt_f16_e32 vcc_lo, v0, v4
v_cmp_gt_f16_e32 vcc_lo, -4, v0
v_cmp_gt_f16_e32 vcc_lo, exec_lo, v8
v_cmp_gt_f16_e64 s0, v48, v152
v_cmp_gt_f16_e64 s32, v20, s0
v_cmp_gt_f16_e64 ttmp6, s0, s0
v_cmp_gt_f16_e64 s0, s0, v48
v_cmp_gt_f16_e64 s1, |s58|, |v194|
v_cmp_gt_f16_e64 s54, 0x7900, v150
v_cmp_gt_f16_sdwa vcc_lo, v0, v150 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_gt_f16_sdwa vcc_lo, v48, |v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f32_e32 vcc_lo, s0, v34
v_cmp_gt_f32_e32 vcc_lo, v120, v91
v_cmp_gt_f32_e32 vcc_lo, 0x5e, v0
v_cmp_gt_f32_e32 vcc_lo, ttmp6, v0
v_cmp_gt_f32_e64 s22, v110, v118 clamp
v_cmp_gt_f32_e64 s0, s0, s0
v_cmp_gt_f32_e64 s0, v24, v186
v_cmp_gt_f32_e64 s0, v88, s0
v_cmp_gt_f32_e64 s0, s0, v114
v_cmp_gt_f32_e64 s0, |s0|, s0
v_cmp_gt_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f64_e32 vcc_lo, 0, v[128:129]
v_cmp_gt_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_gt_f64_e32 vcc_lo, v[88:89], v[43:44]
v_cmp_gt_f64_e32 vcc_lo, -16, v[128:129]
v_cmp_gt_f64_e32 vcc_lo, ttmp[0:1], v[83:84]
v_cmp_gt_f64_e64 s0, v[72:73], |v[144:145]|
v_cmp_gt_f64_e64 s24, v[72:73], v[28:29]
v_cmp_gt_f64_e64 s0, v[192:193], -s[4:5]
v_cmp_gt_f64_e64 ttmp12, v[50:51], |v[178:179]|
v_cmp_gt_f64_e64 s0, |v[42:43]|, v[120:121]
v_cmp_gt_f64_e64 s0, |v[120:121]|, v[190:191] clamp
v_cmp_gt_i16_e32 vcc_lo, s16, v140
v_cmp_gt_i16_e32 vcc_lo, 0xb106, v150
v_cmp_gt_i16_e32 vcc_lo, v124, v111
v_cmp_gt_i16_e32 vcc_lo, ttmp14, v0
v_cmp_gt_i16_e32 vcc_lo, null, v136
v_cmp_gt_i16_e64 s9, v76, s0
v_cmp_gt_i16_e64 s0, 58, v152
v_cmp_gt_i16_e64 s4, v178, v76
v_cmp_gt_i16_e64 s8, s28, v112
v_cmp_gt_i16_sdwa vcc_lo, v0, v3 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i16_sdwa vcc_lo, v0, sext(0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_e32 vcc_lo, s0, v128
v_cmp_gt_i32_e32 vcc_lo, exec_hi, v0
v_cmp_gt_i32_e32 vcc_lo, v0, v0
v_cmp_gt_i32_e32 vcc_lo, ttmp2, v128
v_cmp_gt_i32_e32 vcc_lo, 0xc6a3700, v133
v_cmp_gt_i32_e32 vcc_lo, -4, v184
v_cmp_gt_i32_e64 s0, v66, s0
v_cmp_gt_i32_e64 s0, v42, v164
v_cmp_gt_i32_e64 s0, 0x2004c, s0
v_cmp_gt_i32_e64 s0, s0, s0
v_cmp_gt_i32_e64 s35, s48, v154
v_cmp_gt_i32_e64 m0, v152, v18
v_cmp_gt_i32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32_sdwa s53, v0, s0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_gt_i32_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_gt_i32_sdwa s37, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i64_e32 vcc_lo, ttmp[0:1], v[161:162]
v_cmp_gt_i64_e32 vcc_lo, s[0:1], v[12:13]
v_cmp_gt_i64_e32 vcc_lo, 0x72cc2c02, v[93:94]
v_cmp_gt_i64_e32 vcc_lo, v[56:57], v[237:238]
v_cmp_gt_i64_e32 vcc_lo, exec, v[248:249]
v_cmp_gt_i64_e64 s94, v[146:147], s[6:7]
v_cmp_gt_i64_e64 s0, v[168:169], v[22:23]
v_cmp_gt_i64_e64 s53, s[0:1], s[0:1]
v_cmp_gt_i64_e64 s0, s[0:1], v[106:107]
v_cmp_gt_i64_e64 s0, 0x140018, v[56:57]
v_cmp_gt_u16_e32 vcc_lo, s74, v166
v_cmp_gt_u16_e32 vcc_lo, 0xbc00, v0
v_cmp_gt_u16_e32 vcc_lo, v180, v174
v_cmp_gt_u16_e32 vcc_lo, src_private_limit, v0
v_cmp_gt_u16_e32 vcc_lo, src_lds_direct, v176
v_cmp_gt_u16_e32 vcc_lo, -14, v131
v_cmp_gt_u16_e64 s0, s44, v24
v_cmp_gt_u16_e64 s0, s0, s0
v_cmp_gt_u16_e64 s0, v88, v164
v_cmp_gt_u16_e64 ttmp13, s0, v132
v_cmp_gt_u16_e64 vcc_hi, v20, v128
v_cmp_gt_u16_e64 s12, v74, 0
v_cmp_gt_u16_sdwa vcc_lo, v48, v43 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_e32 vcc_lo, s4, v180
v_cmp_gt_u32_e32 vcc_lo, 64, v95
v_cmp_gt_u32_e32 vcc_lo, v3, v3
v_cmp_gt_u32_e32 vcc_lo, null, v174
v_cmp_gt_u32_e32 vcc_lo, -2.0, v0
v_cmp_gt_u32_e32 vcc_lo, ttmp10, v0
v_cmp_gt_u32_e64 s0, s0, v60
v_cmp_gt_u32_e64 s0, s0, s0
v_cmp_gt_u32_e64 s65, v28, s28
v_cmp_gt_u32_e64 s0, v4, v126
v_cmp_gt_u32_e64 s0, src_vccz, v0
v_cmp_gt_u32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_sdwa vcc_lo, sext(v93), v190 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_gt_u32_sdwa vcc_lo, sext(v0), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u32_sdwa vcc_lo, sext(s0), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_gt_u64_e32 vcc_lo, 0x20c4af75, v[0:1]
v_cmp_gt_u64_e32 vcc_lo, v[10:11], v[184:185]
v_cmp_gt_u64_e32 vcc_lo, -0.5, v[164:165]
v_cmp_gt_u64_e32 vcc_lo, ttmp[8:9], v[35:36]
v_cmp_gt_u64_e32 vcc_lo, exec, v[128:129]
v_cmp_gt_u64_e64 s0, v[158:159], s[74:75]
v_cmp_gt_u64_e64 s0, v[144:145], v[142:143]
v_cmp_gt_u64_e64 s11, s[0:1], s[0:1]
v_cmp_le_f16_e32 vcc_lo, s0, v0
v_cmp_le_f16_e32 vcc_lo, -9, v0
v_cmp_le_f16_e32 vcc_lo, v8, v3
v_cmp_le_f16_e32 vcc_lo, 0x8a07, v50
v_cmp_le_f16_e32 vcc_lo, ttmp2, v2
v_cmp_le_f16_e64 s0, |v3|, |v86|
v_cmp_le_f16_e64 s0, v16, v52
v_cmp_le_f16_e64 s37, v172, |v24|
v_cmp_le_f16_e64 s0, -s0, s0
v_cmp_le_f16_e64 s28, s0, s0
v_cmp_le_f16_e64 src_vccz, v48, s5
v_cmp_le_f16_sdwa vcc_lo, v95, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f16_sdwa ttmp5, v28, s97 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_le_f16_sdwa vcc_lo, -v0, v150 src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_le_f16_sdwa vcc_lo, v0, -|0| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_le_f32_e32 vcc_lo, s7, v0
v_cmp_le_f32_e32 vcc_lo, 36, v128
v_cmp_le_f32_e32 vcc_lo, v56, v7
v_cmp_le_f32_e32 vcc_lo, ttmp4, v0
v_cmp_le_f32_e32 vcc_lo, 0.5, v128
v_cmp_le_f32_e64 s0, s52, v66
v_cmp_le_f32_e64 s0, v144, v156
v_cmp_le_f32_e64 s0, v158, s0
v_cmp_le_f32_e64 s4, 0x2ce4922c, v178
v_cmp_le_f32_e64 ttmp12, v34, 0
v_cmp_le_f32_e64 s9, s0, s0
v_cmp_le_f32_sdwa vcc_lo, -|v0|, v24 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_le_f32_sdwa vcc_lo, v11, v53 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32_sdwa vcc_lo, -11, v154 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_le_f32_sdwa vcc_lo, v22, -|v3| src0_sel:WORD_0 src1_sel:BYTE_2
v_cmp_le_f32_sdwa vcc_lo, v247, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_le_f32_sdwa vcc_lo, |s8|, -v135 src0_sel:BYTE_3 src1_sel:BYTE_3
v_cmp_le_f64_e32 vcc_lo, s[14:15], v[0:1]
v_cmp_le_f64_e32 vcc_lo, v[82:83], v[98:99]
v_cmp_le_f64_e32 vcc_lo, 0xbd522804, v[128:129]
v_cmp_le_f64_e32 vcc_lo, ttmp[10:11], v[148:149]
v_cmp_le_f64_e32 vcc_lo, -6, v[0:1]
v_cmp_le_f64_e64 s0, v[176:177], v[32:33]
v_cmp_le_f64_e64 s0, s[0:1], v[176:177]
v_cmp_le_f64_e64 s0, 0x842, |v[178:179]|
v_cmp_le_f64_e64 s6, |s[0:1]|, v[148:149]
v_cmp_le_f64_e64 s7, 0, s[0:1]
v_cmp_le_f64_e64 s1, v[78:79], s[0:1]
v_cmp_le_i16_e32 vcc_lo, s0, v0
v_cmp_le_i16_e32 vcc_lo, v84, v214
v_cmp_le_i16_e32 vcc_lo, -7, v140
v_cmp_le_i16_e32 vcc_lo, ttmp8, v0
v_cmp_le_i16_e32 vcc_lo, vcc_hi, v128
v_cmp_le_i16_e32 vcc_lo, 0x200, v18
v_cmp_le_i16_e64 s0, s0, v80
v_cmp_le_i16_e64 s0, v190, v170
v_cmp_le_i16_e64 s78, s50, 0
v_cmp_le_i16_e64 s0, v144, s0
v_cmp_le_i16_e64 ttmp5, v161, v36
v_cmp_le_i16_e64 s0, exec_lo, v186
v_cmp_le_i16_sdwa vcc_lo, v6, v54 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i16_sdwa vcc_lo, s0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i16_sdwa s78, sext(s40), v0 src0_sel:WORD_1 src1_sel:WORD_1
v_cmp_le_i16_sdwa vcc_lo, v239, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_i32_e32 vcc_lo, 0x800, v128
v_cmp_le_i32_e32 vcc_lo, s36, v92
v_cmp_le_i32_e32 vcc_lo, v36, v51
v_cmp_le_i32_e32 vcc_lo, -2, v128
v_cmp_le_i32_e32 vcc_lo, src_shared_base, v0
v_cmp_le_i32_e32 vcc_lo, null, v135
v_cmp_le_i32_e64 ttmp2, v182, v0
v_cmp_le_i32_e64 s0, v60, v44
v_cmp_le_i32_e64 s0, v196, s12
v_cmp_le_i32_e64 s5, s18, v6
v_cmp_le_i32_e64 s0, s0, s0
v_cmp_le_i32_sdwa vcc_lo, v0, v130 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_le_i64_e32 vcc_lo, 0x10362d00, v[4:5]
v_cmp_le_i64_e32 vcc_lo, v[0:1], v[83:84]
v_cmp_le_i64_e32 vcc_lo, ttmp[12:13], v[0:1]
v_cmp_le_i64_e32 vcc_lo, 4.0, v[0:1]
v_cmp_le_i64_e64 s0, s[0:1], v[128:129]
v_cmp_le_i64_e64 s0, v[142:143], 0
v_cmp_le_i64_e64 s0, v[178:179], s[0:1]
v_cmp_le_i64_e64 s0, s[0:1], s[0:1]
v_cmp_le_i64_e64 s0, v[66:67], v[34:35]
v_cmp_le_i64_e64 s0, 4.0, v[0:1]
v_cmp_le_u16_e32 vcc_lo, s0, v234
v_cmp_le_u16_e32 vcc_lo, v32, v179
v_cmp_le_u16_e32 vcc_lo, 0x8ffc, v168
v_cmp_le_u16_e32 vcc_lo, src_execz, v128
v_cmp_le_u16_e32 vcc_lo, ttmp15, v132
v_cmp_le_u16_e64 s0, s0, v74
v_cmp_le_u16_e64 s0, v194, v130
v_cmp_le_u16_e64 s0, v0, s0
v_cmp_le_u16_e64 s24, 0x3118, v44
v_cmp_le_u16_e64 ttmp13, s0, v14
v_cmp_le_u16_sdwa vcc_lo, v24, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u16_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_u32_e32 vcc_lo, s60, v0
v_cmp_le_u32_e32 vcc_lo, 0x108102c, v137
v_cmp_le_u32_e32 vcc_lo, -0.5, v105
v_cmp_le_u32_e32 vcc_lo, ttmp8, v128
v_cmp_le_u32_e32 vcc_lo, v0, v94
v_cmp_le_u32_e32 vcc_lo, -16, v148
v_cmp_le_u32_e64 s0, s0, v70
v_cmp_le_u32_e64 s0, v192, v86
v_cmp_le_u32_e64 s30, v178, s1
v_cmp_le_u32_e64 s0, s0, s0
v_cmp_le_u32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32_sdwa vcc_lo, v0, sext(0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_le_u32_sdwa vcc_lo, sext(v205), sext(v166) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_u64_e32 vcc_lo, s[0:1], v[150:151]
v_cmp_le_u64_e32 vcc_lo, v[0:1], v[81:82]
v_cmp_le_u64_e32 vcc_lo, 0xb600, v[0:1]
v_cmp_le_u64_e32 vcc_lo, vcc, v[0:1]
v_cmp_le_u64_e32 vcc_lo, src_pops_exiting_wave_id, v[211:212]
v_cmp_le_u64_e32 vcc_lo, ttmp[12:13], v[150:151]
v_cmp_le_u64_e64 s0, v[146:147], v[16:17]
v_cmp_le_u64_e64 s13, s[0:1], v[172:173]
v_cmp_le_u64_e64 ttmp12, v[114:115], v[84:85]
v_cmp_le_u64_e64 s0, v[66:67], s[0:1]
v_cmp_le_u64_e64 s0, v[190:191], 20
v_cmp_lg_f16_e32 vcc_lo, s0, v0
v_cmp_lg_f16_e32 vcc_lo, v78, v135
v_cmp_lg_f16_e32 vcc_lo, 1, v50
v_cmp_lg_f16_e32 vcc_lo, ttmp14, v146
v_cmp_lg_f16_e32 vcc_lo, exec_hi, v128
v_cmp_lg_f16_e32 vcc_lo, vcc_lo, v8
v_cmp_lg_f16_e64 s34, v46, v82
v_cmp_lg_f16_e64 s0, v34, s0
v_cmp_lg_f16_e64 s0, s0, s0
v_cmp_lg_f16_e64 src_private_limit, 0xd0f8, s73
v_cmp_lg_f16_e64 s61, |v192|, |s0|
v_cmp_lg_f16_e64 s0, s0, |s0|
v_cmp_lg_f16_sdwa vcc_lo, v4, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa s82, v50, -v107 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16_sdwa vcc_lo, -v0, |v14| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lg_f32_e32 vcc_lo, s0, v0
v_cmp_lg_f32_e32 vcc_lo, 0x386fb03a, v134
v_cmp_lg_f32_e32 vcc_lo, v9, v218
v_cmp_lg_f32_e64 s56, src_scc, s0
v_cmp_lg_f32_e64 s0, s0, s0
v_cmp_lg_f32_e64 s53, |v28|, s0
v_cmp_lg_f32_e64 s12, |v10|, |v24|
v_cmp_lg_f32_e64 s0, s0, v32
v_cmp_lg_f32_e64 s0, v132, v118
v_cmp_lg_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f32_sdwa vcc_lo, v0, neg(0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_lg_f32_sdwa vcc_lo, v0, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lg_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_lg_f64_e32 vcc_lo, 0, v[0:1]
v_cmp_lg_f64_e32 vcc_lo, v[0:1], v[130:131]
v_cmp_lg_f64_e32 vcc_lo, ttmp[14:15], v[128:129]
v_cmp_lg_f64_e32 vcc_lo, -1.0, v[128:129]
v_cmp_lg_f64_e64 s38, -v[24:25], v[174:175]
v_cmp_lg_f64_e64 s0, v[26:27], v[130:131]
v_cmp_lg_f64_e64 s56, v[120:121], |6| clamp
v_cmp_lg_f64_e64 s0, 0xb100002c, v[166:167]
v_cmp_lg_f64_e64 s14, v[16:17], |v[80:81]| clamp
v_cmp_lg_f64_e64 s10, -v[160:161], -|v[148:149]|
v_cmp_lt_f16_e32 vcc_lo, v0, v108
v_cmp_lt_f16_e32 vcc_lo, 24, v178
v_cmp_lt_f16_e32 vcc_lo, s0, v128
v_cmp_lt_f16_e32 vcc_lo, ttmp11, v0
v_cmp_lt_f16_e32 vcc_lo, 0.15915494, v16
v_cmp_lt_f16_e64 s0, v18, v124
v_cmp_lt_f16_e64 s0, 40, s0
v_cmp_lt_f16_e64 s58, v50, s0
v_cmp_lt_f16_e64 s0, s0, s0
v_cmp_lt_f16_e64 s11, v26, -v80
v_cmp_lt_f16_e64 exec_lo, v188, |v16|
v_cmp_lt_f16_sdwa vcc_lo, v97, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16_sdwa vcc_lo, -|v0|, -v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_f16_sdwa vcc_lo, v0, neg(1) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16_sdwa vcc_lo, |v12|, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lt_f16_sdwa vcc_lo, -|v0|, |v128| src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_f32_e32 vcc_lo, s88, v178
v_cmp_lt_f32_e32 vcc_lo, 0x2c82003e, v0
v_cmp_lt_f32_e32 vcc_lo, -11, v41
v_cmp_lt_f32_e32 vcc_lo, v206, v1
v_cmp_lt_f32_e32 vcc_lo, vcc_hi, v128
v_cmp_lt_f32_e32 vcc_lo, src_scc, v12
v_cmp_lt_f32_e64 s0, s0, s0
v_cmp_lt_f32_e64 s1, v70, v194
v_cmp_lt_f32_e64 s0, |v116|, |0|
v_cmp_lt_f32_e64 s20, |v56|, v134
v_cmp_lt_f32_e64 s0, s0, v130
v_cmp_lt_f32_e64 s96, v54, |v168| clamp
v_cmp_lt_f32_sdwa vcc_lo, v30, v53 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32_sdwa vcc_lo, v14, -|s6| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_lt_f32_sdwa vcc_lo, -|v0|, v4 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_f32_sdwa vcc_lo, |v60|, v74 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f64_e32 vcc_lo, 40, v[128:129]
v_cmp_lt_f64_e32 vcc_lo, s[66:67], v[128:129]
v_cmp_lt_f64_e32 vcc_lo, v[253:254], v[14:15]
v_cmp_lt_f64_e32 vcc_lo, ttmp[8:9], v[128:129]
v_cmp_lt_f64_e64 s0, v[178:179], s[0:1]
v_cmp_lt_f64_e64 s0, s[24:25], v[136:137]
v_cmp_lt_f64_e64 s0, v[104:105], v[144:145]
v_cmp_lt_f64_e64 ttmp7, s[0:1], v[168:169]
v_cmp_lt_f64_e64 s0, 0xce00, v[212:213]
v_cmp_lt_i16_e32 vcc_lo, s0, v128
v_cmp_lt_i16_e32 vcc_lo, src_shared_limit, v0
v_cmp_lt_i16_e32 vcc_lo, v1, v129
v_cmp_lt_i16_e32 vcc_lo, -11, v0
v_cmp_lt_i16_e32 vcc_lo, ttmp8, v136
v_cmp_lt_i16_e64 s50, v108, s15
v_cmp_lt_i16_e64 ttmp12, v28, s0
v_cmp_lt_i16_e64 s0, v138, v162
v_cmp_lt_i16_e64 s0, s14, v190
v_cmp_lt_i16_e64 m0, v138, v68
v_cmp_lt_i16_e64 s0, s0, s0
v_cmp_lt_i16_sdwa vcc_lo, v42, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i16_sdwa vcc_lo, v106, v49 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_i32_e32 vcc_lo, s0, v0
v_cmp_lt_i32_e32 vcc_lo, ttmp14, v7
v_cmp_lt_i32_e32 vcc_lo, v0, v193
v_cmp_lt_i32_e32 vcc_lo, 0x2800, v128
v_cmp_lt_i32_e32 vcc_lo, -8, v128
v_cmp_lt_i32_e32 vcc_lo, m0, v161
v_cmp_lt_i32_e64 s0, v106, v80
v_cmp_lt_i32_e64 s0, ttmp0, v152
v_cmp_lt_i32_e64 s0, v58, s0
v_cmp_lt_i32_e64 s0, 60, v16
v_cmp_lt_i32_e64 s20, s0, v12
v_cmp_lt_i32_sdwa vcc_lo, v36, sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_lt_i32_sdwa vcc_lo, v0, v189 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i64_e32 vcc_lo, s[0:1], v[27:28]
v_cmp_lt_i64_e32 vcc_lo, 0x2c01007e, v[164:165]
v_cmp_lt_i64_e32 vcc_lo, vcc, v[128:129]
v_cmp_lt_i64_e32 vcc_lo, v[0:1], v[130:131]
v_cmp_lt_i64_e32 vcc_lo, 4.0, v[128:129]
v_cmp_lt_i64_e64 s30, s[0:1], v[176:177]
v_cmp_lt_i64_e64 s8, 0x1a622609, s[92:93]
v_cmp_lt_i64_e64 s0, v[106:107], v[28:29]
v_cmp_lt_i64_e64 s0, s[0:1], s[0:1]
v_cmp_lt_i64_e64 s0, 0x460000, v[120:121]
v_cmp_lt_i64_e64 s0, v[130:131], s[0:1]
v_cmp_lt_u16_e32 vcc_lo, s0, v24
v_cmp_lt_u16_e32 vcc_lo, v0, v5
v_cmp_lt_u16_e32 vcc_lo, -14, v0
v_cmp_lt_u16_e32 vcc_lo, src_shared_limit, v0
v_cmp_lt_u16_e32 vcc_lo, src_lds_direct, v30
v_cmp_lt_u16_e32 vcc_lo, ttmp1, v0
v_cmp_lt_u16_e64 s0, v122, v180
v_cmp_lt_u16_e64 s20, v80, s0
v_cmp_lt_u16_e64 vcc_lo, v168, v144
v_cmp_lt_u16_e64 s0, s60, v182
v_cmp_lt_u16_sdwa vcc_lo, v9, v1 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u16_sdwa vcc_lo, v36, sext(v138) src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_lt_u16_sdwa vcc_lo, v0, 0 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_lt_u16_sdwa s2, v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_lt_u16_sdwa s44, sext(v48), v79 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lt_u16_sdwa vcc_lo, v15, v169 src0_sel:WORD_1 src1_sel:BYTE_3
v_cmp_lt_u32_e32 vcc_lo, 5, v128
v_cmp_lt_u32_e32 vcc_lo, s0, v128
v_cmp_lt_u32_e32 vcc_lo, ttmp8, v8
v_cmp_lt_u32_e32 vcc_lo, v0, v212
v_cmp_lt_u32_e32 vcc_lo, -6, v128
v_cmp_lt_u32_e32 vcc_lo, m0, v128
v_cmp_lt_u32_e64 s3, v72, v32
v_cmp_lt_u32_e64 s78, s4, s0
v_cmp_lt_u32_e64 s74, v166, s0
v_cmp_lt_u32_e64 s0, s0, v192
v_cmp_lt_u32_e64 src_private_base, v18, s0
v_cmp_lt_u32_e64 s38, 46, v134
v_cmp_lt_u32_sdwa s84, v0, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32_sdwa vcc_lo, sext(v24), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_lt_u32_sdwa vcc_lo, v0, v87 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_u32_sdwa vcc_lo, sext(v249), sext(v53) src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lt_u64_e32 vcc_lo, s[52:53], v[6:7]
v_cmp_lt_u64_e32 vcc_lo, 63, v[128:129]
v_cmp_lt_u64_e32 vcc_lo, v[0:1], v[24:25]
v_cmp_lt_u64_e64 s0, 0x120000, v[6:7]
v_cmp_lt_u64_e64 s60, v[28:29], v[0:1]
v_cmp_lt_u64_e64 s0, v[80:81], s[0:1]
v_cmp_lt_u64_e64 s0, v[132:133], 0
v_cmp_lt_u64_e64 s0, s[0:1], v[158:159]
v_cmp_ne_i16_e32 vcc_lo, 0x400, v128
v_cmp_ne_i16_e32 vcc_lo, v14, v108
v_cmp_ne_i16_e32 vcc_lo, s0, v0
v_cmp_ne_i16_e32 vcc_lo, ttmp8, v0
v_cmp_ne_i16_e32 vcc_lo, -14, v135
v_cmp_ne_i16_e32 vcc_lo, m0, v128
v_cmp_ne_i16_e64 s25, v26, s0
v_cmp_ne_i16_e64 s0, v80, v0
v_cmp_ne_i16_e64 s0, s0, v176
v_cmp_ne_i16_e64 src_scc, v90, s0
v_cmp_ne_i16_e64 s8, s0, s4
v_cmp_ne_i16_e64 ttmp3, v132, s0
v_cmp_ne_i16_sdwa vcc_lo, v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ne_i16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i16_sdwa vcc_lo, sext(v0), v0 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_ne_i32_e32 vcc_lo, s0, v128
v_cmp_ne_i32_e32 vcc_lo, v0, v132
v_cmp_ne_i32_e32 vcc_lo, 0xfb00ae50, v104
v_cmp_ne_i32_e32 vcc_lo, 0.5, v0
v_cmp_ne_i32_e32 vcc_lo, exec_lo, v1
v_cmp_ne_i32_e32 vcc_lo, src_scc, v10
v_cmp_ne_i32_e64 s0, s0, v18
v_cmp_ne_i32_e64 s0, v66, v136
v_cmp_ne_i32_e64 s0, v96, s50
v_cmp_ne_i32_e64 s0, s0, s0
v_cmp_ne_i32_e64 s51, 0x2c00f200, v30
v_cmp_ne_i32_sdwa vcc_lo, v0, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_ne_i32_sdwa vcc_lo, v44, v0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ne_i32_sdwa ttmp15, v91, v22 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ne_i32_sdwa vcc_lo, sext(v110), v136 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_ne_i64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ne_i64_e32 vcc_lo, 0x266a4a00, v[237:238]
v_cmp_ne_i64_e32 vcc_lo, v[0:1], v[224:225]
v_cmp_ne_i64_e32 vcc_lo, -11, v[0:1]
v_cmp_ne_i64_e64 s74, v[172:173], v[114:115]
v_cmp_ne_i64_e64 s0, s[0:1], v[16:17]
v_cmp_ne_i64_e64 s24, 0x80000f1, v[196:197]
v_cmp_ne_i64_e64 s0, v[0:1], s[0:1]
v_cmp_ne_i64_e64 s0, s[0:1], s[0:1]
v_cmp_ne_u16_e32 vcc_lo, s0, v0
v_cmp_ne_u16_e32 vcc_lo, ttmp10, v128
v_cmp_ne_u16_e32 vcc_lo, 0x9300, v90
v_cmp_ne_u16_e32 vcc_lo, v8, v13
v_cmp_ne_u16_e32 vcc_lo, -11, v0
v_cmp_ne_u16_e64 s0, v164, s0
v_cmp_ne_u16_e64 s0, v10, v0
v_cmp_ne_u16_e64 s41, ttmp11, v122
v_cmp_ne_u16_e64 s0, s0, v24
v_cmp_ne_u16_e64 s96, s14, s58
v_cmp_ne_u16_e64 ttmp11, v84, v152
v_cmp_ne_u16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u16_sdwa vcc_lo, v94, sext(v0) src0_sel:DWORD src1_sel:BYTE_0
v_cmp_ne_u32_e32 vcc_lo, ttmp8, v0
v_cmp_ne_u32_e32 vcc_lo, 0x41417c5, v251
v_cmp_ne_u32_e32 vcc_lo, v80, v115
v_cmp_ne_u32_e32 vcc_lo, s0, v0
v_cmp_ne_u32_e32 vcc_lo, -12, v20
v_cmp_ne_u32_e32 vcc_lo, vcc_lo, v128
v_cmp_ne_u32_e64 s104, v178, v158
v_cmp_ne_u32_e64 s86, s94, s0
v_cmp_ne_u32_e64 s82, s0, v94
v_cmp_ne_u32_e64 s0, v98, s0
v_cmp_ne_u32_e64 src_shared_base, s16, v109
v_cmp_ne_u32_sdwa vcc_lo, v0, v120 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32_sdwa vcc_lo, sext(v1), v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ne_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_ne_u64_e32 vcc_lo, ttmp[12:13], v[27:28]
v_cmp_ne_u64_e32 vcc_lo, v[0:1], v[46:47]
v_cmp_ne_u64_e32 vcc_lo, 39, v[128:129]
v_cmp_ne_u64_e32 vcc_lo, -1, v[24:25]
v_cmp_ne_u64_e64 s0, s[0:1], v[150:151]
v_cmp_ne_u64_e64 s0, v[50:51], s[0:1]
v_cmp_ne_u64_e64 s74, v[136:137], v[62:63]
v_cmp_ne_u64_e64 s20, s[0:1], s[0:1]
v_cmp_neq_f16_e32 vcc_lo, s0, v0
v_cmp_neq_f16_e32 vcc_lo, v0, v158
v_cmp_neq_f16_e32 vcc_lo, 0x4256, v219
v_cmp_neq_f16_e32 vcc_lo, ttmp10, v0
v_cmp_neq_f16_e32 vcc_lo, m0, v0
v_cmp_neq_f16_e32 vcc_lo, vcc_lo, v142
v_cmp_neq_f16_e64 s0, v34, v180
v_cmp_neq_f16_e64 s0, s1, v2
v_cmp_neq_f16_e64 s48, v152, s0
v_cmp_neq_f16_e64 ttmp3, s0, v120
v_cmp_neq_f16_e64 s0, |v130|, s16
v_cmp_neq_f16_e64 s4, |v58|, v192
v_cmp_neq_f16_sdwa vcc_lo, v247, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f16_sdwa vcc_lo, |v0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f16_sdwa s31, -s0, v164 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_neq_f32_e32 vcc_lo, s0, v128
v_cmp_neq_f32_e32 vcc_lo, v0, v1
v_cmp_neq_f32_e32 vcc_lo, 0x161a00, v128
v_cmp_neq_f32_e32 vcc_lo, ttmp0, v4
v_cmp_neq_f32_e64 s10, v52, v12
v_cmp_neq_f32_e64 s0, v20, s26
v_cmp_neq_f32_e64 s90, |v86|, s0
v_cmp_neq_f32_e64 s0, s0, v156
v_cmp_neq_f32_e64 s0, v53, |v150|
v_cmp_neq_f32_e64 s0, 5, v182
v_cmp_neq_f32_sdwa vcc_lo, v9, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa vcc_lo, v10, |8| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa vcc_lo, -v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f32_sdwa vcc_lo, -v104, -v128 src0_sel:DWORD src1_sel:WORD_0
v_cmp_neq_f32_sdwa vcc_lo, v75, -v0 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_neq_f64_e32 vcc_lo, s[36:37], v[0:1]
v_cmp_neq_f64_e32 vcc_lo, v[0:1], v[128:129]
v_cmp_neq_f64_e32 vcc_lo, 0, v[224:225]
v_cmp_neq_f64_e32 vcc_lo, ttmp[0:1], v[131:132]
v_cmp_neq_f64_e32 vcc_lo, -5, v[12:13]
v_cmp_neq_f64_e32 vcc_lo, vcc, v[172:173]
v_cmp_neq_f64_e64 s67, v[160:161], v[56:57]
v_cmp_neq_f64_e64 s0, v[8:9], |s[0:1]|
v_cmp_neq_f64_e64 s0, 0x3a000028, s[0:1]
v_cmp_neq_f64_e64 ttmp2, v[172:173], s[0:1]
v_cmp_neq_f64_e64 s60, |s[50:51]|, v[0:1]
v_cmp_neq_f64_e64 s0, v[164:165], s[0:1]
v_cmp_nge_f16_e32 vcc_lo, -6, v136
v_cmp_nge_f16_e32 vcc_lo, s60, v0
v_cmp_nge_f16_e32 vcc_lo, 0x800, v203
v_cmp_nge_f16_e32 vcc_lo, v52, v150
v_cmp_nge_f16_e32 vcc_lo, ttmp6, v12
v_cmp_nge_f16_e64 vcc_hi, v186, |v132|
v_cmp_nge_f16_e64 s0, v54, v133
v_cmp_nge_f16_e64 s0, v76, s8
v_cmp_nge_f16_e64 s0, s0, s0
v_cmp_nge_f16_e64 s0, v150, |v88|
v_cmp_nge_f16_e64 src_shared_base, s0, s0
v_cmp_nge_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f16_sdwa s79, |v40|, s8 src0_sel:BYTE_2 src1_sel:WORD_1
v_cmp_nge_f32_e32 vcc_lo, s0, v128
v_cmp_nge_f32_e32 vcc_lo, 0xe7102b00, v57
v_cmp_nge_f32_e32 vcc_lo, v84, v219
v_cmp_nge_f32_e32 vcc_lo, -0.5, v54
v_cmp_nge_f32_e64 ttmp0, v86, vcc_lo
v_cmp_nge_f32_e64 s0, v116, v26
v_cmp_nge_f32_e64 s0, v170, s0
v_cmp_nge_f32_e64 s40, s36, |s38|
v_cmp_nge_f32_e64 s0, |v12|, |v154| clamp
v_cmp_nge_f32_e64 src_scc, s0, v198
v_cmp_nge_f32_sdwa vcc_lo, v237, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_sdwa s62, v52, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_sdwa vcc_lo, v0, |v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nge_f32_sdwa vcc_lo, v0, -|v0| src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_nge_f64_e32 vcc_lo, v[220:221], v[6:7]
v_cmp_nge_f64_e32 vcc_lo, s[18:19], v[0:1]
v_cmp_nge_f64_e32 vcc_lo, 0, v[128:129]
v_cmp_nge_f64_e32 vcc_lo, ttmp[0:1], v[132:133]
v_cmp_nge_f64_e64 s0, |v[134:135]|, v[37:38]
v_cmp_nge_f64_e64 s0, v[70:71], v[194:195]
v_cmp_nge_f64_e64 s52, s[4:5], v[148:149]
v_cmp_nge_f64_e64 s0, v[0:1], s[58:59]
v_cmp_nge_f64_e64 s0, |v[0:1]|, |v[170:171]|
v_cmp_nge_f64_e64 s0, v[54:55], |s[0:1]|
v_cmp_ngt_f16_e32 vcc_lo, s6, v128
v_cmp_ngt_f16_e32 vcc_lo, 0x72, v128
v_cmp_ngt_f16_e32 vcc_lo, ttmp0, v29
v_cmp_ngt_f16_e32 vcc_lo, -7, v128
v_cmp_ngt_f16_e32 vcc_lo, v0, v186
v_cmp_ngt_f16_e64 s0, v76, s0
v_cmp_ngt_f16_e64 s5, v156, v130
v_cmp_ngt_f16_e64 s12, s5, s6
v_cmp_ngt_f16_e64 s0, s0, v0
v_cmp_ngt_f16_e64 ttmp12, v18, s97
v_cmp_ngt_f16_e64 s0, |v146|, |v100|
v_cmp_ngt_f16_sdwa vcc_lo, v103, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa s43, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa vcc_lo, -v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16_sdwa vcc_lo, |v120|, v85 src0_sel:BYTE_2 src1_sel:BYTE_3
v_cmp_ngt_f16_sdwa vcc_lo, v44, -v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ngt_f16_sdwa vcc_lo, -v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ngt_f32_e32 vcc_lo, s92, v18
v_cmp_ngt_f32_e32 vcc_lo, ttmp14, v0
v_cmp_ngt_f32_e32 vcc_lo, vcc_lo, v0
v_cmp_ngt_f32_e32 vcc_lo, v1, v171
v_cmp_ngt_f32_e32 vcc_lo, 49, v5
v_cmp_ngt_f32_e32 vcc_lo, src_vccz, v128
v_cmp_ngt_f32_e64 s15, s70, s0
v_cmp_ngt_f32_e64 s0, |v136|, |v98|
v_cmp_ngt_f32_e64 s0, s0, |v76|
v_cmp_ngt_f32_e64 s95, |v182|, -|s0|
v_cmp_ngt_f32_e64 s46, v46, v40
v_cmp_ngt_f32_e64 s0, s0, v42
v_cmp_ngt_f32_sdwa vcc_lo, v0, neg(0) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_ngt_f32_sdwa vcc_lo, -|s14|, v151 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_ngt_f32_sdwa vcc_lo, -v48, |v134| src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_ngt_f32_sdwa vcc_lo, v3, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f32_sdwa vcc_lo, -v5, v81 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f64_e32 vcc_lo, s[0:1], v[0:1]
v_cmp_ngt_f64_e32 vcc_lo, 0x480d08, v[23:24]
v_cmp_ngt_f64_e32 vcc_lo, ttmp[14:15], v[128:129]
v_cmp_ngt_f64_e32 vcc_lo, v[0:1], v[89:90]
v_cmp_ngt_f64_e32 vcc_lo, src_private_base, v[156:157]
v_cmp_ngt_f64_e64 s0, v[86:87], v[128:129]
v_cmp_ngt_f64_e64 s32, 0xe0a1032, s[0:1]
v_cmp_ngt_f64_e64 s22, |v[62:63]|, s[62:63] clamp
v_cmp_ngt_f64_e64 ttmp6, v[62:63], v[34:35]
v_cmp_ngt_f64_e64 s0, v[86:87], s[0:1]
v_cmp_ngt_f64_e64 ttmp8, src_vccz, v[64:65]
v_cmp_nle_f16_e32 vcc_lo, s101, v180
v_cmp_nle_f16_e32 vcc_lo, 0x60, v116
v_cmp_nle_f16_e32 vcc_lo, v3, v50
v_cmp_nle_f16_e32 vcc_lo, ttmp2, v176
v_cmp_nle_f16_e32 vcc_lo, src_shared_base, v12
v_cmp_nle_f16_e64 s0, v78, v186
v_cmp_nle_f16_e64 s0, 10, |s0|
v_cmp_nle_f16_e64 s0, s59, s0
v_cmp_nle_f16_e64 s0, 0x7800, v160
v_cmp_nle_f16_e64 s12, s5, |v60|
v_cmp_nle_f16_e64 s0, v52, ttmp1
v_cmp_nle_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa s16, -v246, v160 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc_lo, v0, |v38| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_nle_f16_sdwa vcc_lo, v192, v27 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc_lo, -v60, s12 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nle_f16_sdwa vcc_lo, v80, -|v152| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_nle_f32_e32 vcc_lo, s0, v0
v_cmp_nle_f32_e32 vcc_lo, v103, v131
v_cmp_nle_f32_e32 vcc_lo, -13, v0
v_cmp_nle_f32_e32 vcc_lo, ttmp2, v131
v_cmp_nle_f32_e32 vcc_lo, 0x7e0001, v128
v_cmp_nle_f32_e32 vcc_lo, src_pops_exiting_wave_id, v0
v_cmp_nle_f32_e64 s0, v0, v106
v_cmp_nle_f32_e64 s0, |v94|, |v74|
v_cmp_nle_f32_e64 s0, v100, s0
v_cmp_nle_f32_e64 s48, v156, v8 clamp
v_cmp_nle_f32_e64 s0, s32, v0
v_cmp_nle_f32_e64 s56, v180, |s4|
v_cmp_nle_f32_sdwa s43, v0, v1 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f32_sdwa vcc_lo, v48, v36 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nle_f64_e32 vcc_lo, s[50:51], v[128:129]
v_cmp_nle_f64_e32 vcc_lo, 54, v[20:21]
v_cmp_nle_f64_e32 vcc_lo, v[0:1], v[210:211]
v_cmp_nle_f64_e32 vcc_lo, ttmp[8:9], v[0:1]
v_cmp_nle_f64_e32 vcc_lo, src_private_base, v[10:11]
v_cmp_nle_f64_e32 vcc_lo, src_scc, v[128:129]
v_cmp_nle_f64_e64 s0, |v[160:161]|, |s[18:19]|
v_cmp_nle_f64_e64 s14, v[96:97], s[0:1]
v_cmp_nle_f64_e64 s0, 0x140000, v[128:129]
v_cmp_nle_f64_e64 s0, s[0:1], v[0:1]
v_cmp_nle_f64_e64 s0, v[162:163], v[138:139]
v_cmp_nle_f64_e64 s0, s[0:1], s[0:1]
v_cmp_nlg_f16_e32 vcc_lo, s12, v4
v_cmp_nlg_f16_e32 vcc_lo, v26, v5
v_cmp_nlg_f16_e32 vcc_lo, vcc_lo, v128
v_cmp_nlg_f16_e32 vcc_lo, 53, v128
v_cmp_nlg_f16_e32 vcc_lo, 2.0, v128
v_cmp_nlg_f16_e32 vcc_lo, src_shared_limit, v128
v_cmp_nlg_f16_e64 s0, v138, v0
v_cmp_nlg_f16_e64 s86, |v130|, v72
v_cmp_nlg_f16_e64 s0, v4, |v78|
v_cmp_nlg_f16_e64 s0, v32, s0
v_cmp_nlg_f16_e64 s82, |v182|, s79 clamp
v_cmp_nlg_f16_e64 s83, |v148|, s28
v_cmp_nlg_f16_sdwa vcc_lo, v213, v134 src0_sel:WORD_0 src1_sel:DWORD
v_cmp_nlg_f16_sdwa vcc_lo, v56, |v132| src0_sel:DWORD src1_sel:WORD_1
v_cmp_nlg_f16_sdwa vcc_lo, -v0, |v68| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_nlg_f16_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16_sdwa vcc_lo, v56, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_nlg_f16_sdwa vcc_lo, |v71|, v241 src0_sel:BYTE_2 src1_sel:BYTE_2
v_cmp_nlg_f32_e32 vcc_lo, s0, v128
v_cmp_nlg_f32_e32 vcc_lo, 0x410d12cb, v6
v_cmp_nlg_f32_e32 vcc_lo, v0, v77
v_cmp_nlg_f32_e64 s48, |v138|, v62 clamp
v_cmp_nlg_f32_e64 s0, v46, s0
v_cmp_nlg_f32_e64 s5, v54, |v132|
v_cmp_nlg_f32_e64 s45, v184, 20
v_cmp_nlg_f32_e64 s0, v98, v16
v_cmp_nlg_f32_e64 s0, v64, |s0| clamp
v_cmp_nlg_f32_sdwa vcc_lo, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa vcc_lo, v252, v147 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nlg_f32_sdwa vcc_lo, v16, v233 src0_sel:BYTE_3 src1_sel:DWORD
v_cmp_nlg_f32_sdwa vcc_lo, -v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f64_e32 vcc_lo, s[16:17], v[156:157]
v_cmp_nlg_f64_e32 vcc_lo, 0xe1306c0e, v[42:43]
v_cmp_nlg_f64_e32 vcc_lo, ttmp[14:15], v[128:129]
v_cmp_nlg_f64_e32 vcc_lo, v[135:136], v[94:95]
v_cmp_nlg_f64_e32 vcc_lo, -0.5, v[0:1]
v_cmp_nlg_f64_e32 vcc_lo, vcc, v[222:223]
v_cmp_nlg_f64_e64 s0, v[116:117], v[142:143]
v_cmp_nlg_f64_e64 s0, v[100:101], s[0:1]
v_cmp_nlg_f64_e64 s2, 0x280000, v[156:157]
v_cmp_nlg_f64_e64 s0, s[0:1], v[50:51]
v_cmp_nlg_f64_e64 s0, |v[30:31]|, |v[28:29]|
v_cmp_nlg_f64_e64 s38, |v[176:177]|, 5 clamp
v_cmp_nlt_f16_e32 vcc_lo, v78, v5
v_cmp_nlt_f16_e32 vcc_lo, s34, v0
v_cmp_nlt_f16_e32 vcc_lo, -5, v214
v_cmp_nlt_f16_e32 vcc_lo, 15, v128
v_cmp_nlt_f16_e32 vcc_lo, ttmp4, v172
v_cmp_nlt_f16_e32 vcc_lo, src_scc, v169
v_cmp_nlt_f16_e64 s54, s0, v26
v_cmp_nlt_f16_e64 ttmp0, v174, v132
v_cmp_nlt_f16_e64 s0, v56, s0
v_cmp_nlt_f16_e64 s10, 41, |s0| clamp
v_cmp_nlt_f16_e64 s0, v104, |v10|
v_cmp_nlt_f16_e64 s0, v32, v70
v_cmp_nlt_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc_lo, -|32|, -v166 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc_lo, v0, -|v128| src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nlt_f16_sdwa vcc_lo, -s0, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nlt_f32_e32 vcc_lo, s0, v128
v_cmp_nlt_f32_e32 vcc_lo, v72, v6
v_cmp_nlt_f32_e32 vcc_lo, ttmp4, v128
v_cmp_nlt_f32_e32 vcc_lo, m0, v128
v_cmp_nlt_f32_e32 vcc_lo, 0x20000d7, v129
v_cmp_nlt_f32_e64 s8, v128, s16
v_cmp_nlt_f32_e64 s0, s10, s0
v_cmp_nlt_f32_e64 s94, v2, v166
v_cmp_nlt_f32_e64 s44, s0, v124
v_cmp_nlt_f32_e64 s36, |s0|, |s52|
v_cmp_nlt_f32_sdwa vcc_lo, v0, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa vcc_lo, v209, -|v14| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa ttmp7, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32_sdwa vcc_lo, v0, |v134| src0_sel:BYTE_2 src1_sel:BYTE_2
v_cmp_nlt_f32_sdwa vcc_lo, v183, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nlt_f64_e32 vcc_lo, 0, v[0:1]
v_cmp_nlt_f64_e32 vcc_lo, s[44:45], v[128:129]
v_cmp_nlt_f64_e32 vcc_lo, v[54:55], v[5:6]
v_cmp_nlt_f64_e32 vcc_lo, -4.0, v[193:194]
v_cmp_nlt_f64_e32 vcc_lo, null, v[6:7]
v_cmp_nlt_f64_e32 vcc_lo, 4.0, v[128:129]
v_cmp_nlt_f64_e64 s36, v[110:111], |s[0:1]|
v_cmp_nlt_f64_e64 s0, s[0:1], v[20:21]
v_cmp_nlt_f64_e64 s52, v[74:75], v[168:169]
v_cmp_nlt_f64_e64 s60, v[10:11], s[8:9]
v_cmp_nlt_f64_e64 s0, -v[66:67], -|s[0:1]|
v_cmp_nlt_f64_e64 s4, v[152:153], v[102:103] clamp
v_cmp_o_f16_e32 vcc_lo, s0, v132
v_cmp_o_f16_e32 vcc_lo, 2.0, v10
v_cmp_o_f16_e32 vcc_lo, v0, v138
v_cmp_o_f16_e32 vcc_lo, 0xe400, v0
v_cmp_o_f16_e32 vcc_lo, exec_lo, v2
v_cmp_o_f16_e64 s0, v4, v10
v_cmp_o_f16_e64 s22, v8, |v194|
v_cmp_o_f16_e64 s0, s0, |s0|
v_cmp_o_f16_e64 s36, 0x7a59, v48
v_cmp_o_f16_e64 s0, s0, v192
v_cmp_o_f16_e64 s0, v0, s2
v_cmp_o_f16_sdwa vcc_lo, v65, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa vcc_lo, v52, |v104| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16_sdwa vcc_lo, -v175, v150 src0_sel:WORD_1 src1_sel:WORD_0
v_cmp_o_f32_e32 vcc_lo, s16, v0
v_cmp_o_f32_e32 vcc_lo, v0, v3
v_cmp_o_f32_e32 vcc_lo, 0xba00c6, v128
v_cmp_o_f32_e32 vcc_lo, src_execz, v128
v_cmp_o_f32_e32 vcc_lo, src_shared_limit, v0
v_cmp_o_f32_e64 s0, s0, s0
v_cmp_o_f32_e64 s0, v66, s0
v_cmp_o_f32_e64 s0, |v78|, |v1| clamp
v_cmp_o_f32_e64 s0, v128, v100
v_cmp_o_f32_e64 s72, v2, |v0|
v_cmp_o_f32_e64 s7, s0, v12
v_cmp_o_f32_sdwa ttmp14, v60, v129 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_o_f32_sdwa vcc_lo, v209, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32_sdwa vcc_lo, -|s0|, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_o_f64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_o_f64_e32 vcc_lo, 17, v[147:148]
v_cmp_o_f64_e32 vcc_lo, v[9:10], v[225:226]
v_cmp_o_f64_e32 vcc_lo, src_scc, v[135:136]
v_cmp_o_f64_e32 vcc_lo, ttmp[8:9], v[37:38]
v_cmp_o_f64_e32 vcc_lo, 4.0, v[128:129]
v_cmp_o_f64_e64 s0, -v[140:141], -v[192:193]
v_cmp_o_f64_e64 s33, v[22:23], v[152:153]
v_cmp_o_f64_e64 s0, v[78:79], s[0:1]
v_cmp_o_f64_e64 s0, 0, v[128:129]
v_cmp_o_f64_e64 s8, v[162:163], 52
v_cmp_o_f64_e64 s0, |v[40:41]|, v[144:145]
v_cmp_t_i32_e32 vcc_lo, s9, v62
v_cmp_t_i32_e32 vcc_lo, 36, v128
v_cmp_t_i32_e32 vcc_lo, v168, v7
v_cmp_t_i32_e32 vcc_lo, -8, v128
v_cmp_t_i32_e32 vcc_lo, null, v100
v_cmp_t_i32_e32 vcc_lo, src_lds_direct, v21
v_cmp_t_i32_e64 s0, v54, v136
v_cmp_t_i32_e64 s0, s4, s0
v_cmp_t_i32_e64 s0, v98, s12
v_cmp_t_i32_e64 ttmp13, v0, s0
v_cmp_t_i32_e64 s0, v18, 6
v_cmp_t_i32_sdwa vcc_lo, v0, v59 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc_lo, v11, sext(v6) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_t_i32_sdwa vcc_lo, v0, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_t_i32_sdwa vcc_lo, sext(s0), v21 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_t_i64_e32 vcc_lo, v[0:1], v[130:131]
v_cmp_t_i64_e32 vcc_lo, s[0:1], v[83:84]
v_cmp_t_i64_e32 vcc_lo, 0x1000000, v[128:129]
v_cmp_t_i64_e32 vcc_lo, src_shared_base, v[0:1]
v_cmp_t_i64_e32 vcc_lo, ttmp[14:15], v[55:56]
v_cmp_t_i64_e32 vcc_lo, src_private_base, v[176:177]
v_cmp_t_i64_e64 s0, v[22:23], s[0:1]
v_cmp_t_i64_e64 exec_hi, v[20:21], v[124:125]
v_cmp_t_i64_e64 s0, s[40:41], v[186:187]
v_cmp_t_i64_e64 s19, v[16:17], v[178:179]
v_cmp_t_i64_e64 s0, s[0:1], s[0:1]
v_cmp_t_u32_e32 vcc_lo, s5, v32
v_cmp_t_u32_e32 vcc_lo, 0x70000, v1
v_cmp_t_u32_e32 vcc_lo, ttmp2, v142
v_cmp_t_u32_e32 vcc_lo, v0, v186
v_cmp_t_u32_e32 vcc_lo, -10, v0
v_cmp_t_u32_e32 vcc_lo, vcc_lo, v128
v_cmp_t_u32_e64 s24, s44, v28
v_cmp_t_u32_e64 s0, v24, v168
v_cmp_t_u32_e64 s0, v172, s0
v_cmp_t_u32_e64 s100, -6, s14
v_cmp_t_u32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u32_sdwa vcc_lo, v8, sext(v128) src0_sel:BYTE_2 src1_sel:DWORD
v_cmp_t_u64_e32 vcc_lo, s[0:1], v[128:129]
v_cmp_t_u64_e32 vcc_lo, 0x4fb00ac, v[128:129]
v_cmp_t_u64_e32 vcc_lo, v[206:207], v[177:178]
v_cmp_t_u64_e32 vcc_lo, -12, v[141:142]
v_cmp_t_u64_e32 vcc_lo, ttmp[4:5], v[8:9]
v_cmp_t_u64_e64 s0, s[0:1], s[0:1]
v_cmp_t_u64_e64 s21, v[58:59], v[16:17]
v_cmp_t_u64_e64 s0, v[150:151], s[0:1]
v_cmp_t_u64_e64 s5, s[0:1], v[122:123]
v_cmp_tru_f16_e32 vcc_lo, s0, v128
v_cmp_tru_f16_e32 vcc_lo, 0xf20, v128
v_cmp_tru_f16_e32 vcc_lo, ttmp10, v0
v_cmp_tru_f16_e32 vcc_lo, v0, v91
v_cmp_tru_f16_e32 vcc_lo, src_shared_base, v128
v_cmp_tru_f16_e64 s0, v68, v110 clamp
v_cmp_tru_f16_e64 s0, v0, v168
v_cmp_tru_f16_e64 s94, s82, v124
v_cmp_tru_f16_e64 s0, s0, |s0|
v_cmp_tru_f16_e64 s0, v116, s0
v_cmp_tru_f16_e64 s80, |36|, s12
v_cmp_tru_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_e32 vcc_lo, s0, v128
v_cmp_tru_f32_e32 vcc_lo, 10, v128
v_cmp_tru_f32_e32 vcc_lo, v118, v70
v_cmp_tru_f32_e32 vcc_lo, exec_lo, v138
v_cmp_tru_f32_e32 vcc_lo, src_private_base, v156
v_cmp_tru_f32_e32 vcc_lo, ttmp0, v128
v_cmp_tru_f32_e64 s0, v174, s0
v_cmp_tru_f32_e64 s0, s0, s0
v_cmp_tru_f32_e64 s0, |v150|, v168
v_cmp_tru_f32_e64 s36, v6, v132
v_cmp_tru_f32_e64 s0, |v150|, |v168|
v_cmp_tru_f32_e64 s48, s63, v44
v_cmp_tru_f32_sdwa vcc_lo, v26, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_sdwa s90, v72, 0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_tru_f32_sdwa s93, v0, v209 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32_sdwa vcc_lo, v14, v171 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_tru_f32_sdwa vcc_lo, |v70|, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_tru_f64_e32 vcc_lo, s[8:9], v[162:163]
v_cmp_tru_f64_e32 vcc_lo, v[7:8], v[2:3]
v_cmp_tru_f64_e32 vcc_lo, 0xb750032, v[64:65]
v_cmp_tru_f64_e32 vcc_lo, ttmp[10:11], v[26:27]
v_cmp_tru_f64_e32 vcc_lo, exec, v[5:6]
v_cmp_tru_f64_e32 vcc_lo, src_private_base, v[0:1]
v_cmp_tru_f64_e64 s0, |v[42:43]|, v[176:177] clamp
v_cmp_tru_f64_e64 s0, v[18:19], s[0:1]
v_cmp_tru_f64_e64 ttmp8, s[0:1], s[0:1]
v_cmp_tru_f64_e64 s0, v[56:57], v[182:183] clamp
v_cmp_tru_f64_e64 s56, s[0:1], v[174:175]
v_cmp_tru_f64_e64 s10, |s[0:1]|, |v[22:23]|
v_cmp_u_f16_e32 vcc_lo, v234, v18
v_cmp_u_f16_e32 vcc_lo, s0, v128
v_cmp_u_f16_e32 vcc_lo, 0xc71, v0
v_cmp_u_f16_e32 vcc_lo, -7, v128
v_cmp_u_f16_e32 vcc_lo, ttmp6, v174
v_cmp_u_f16_e64 ttmp0, -s40, |s0|
v_cmp_u_f16_e64 s0, v144, s0
v_cmp_u_f16_e64 s24, s0, s0
v_cmp_u_f16_e64 s25, 0x1000, s6
v_cmp_u_f16_e64 s0, v0, v12
v_cmp_u_f16_e64 s0, s0, v168
v_cmp_u_f16_sdwa vcc_lo, |v2|, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc_lo, -v8, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_u_f16_sdwa vcc_lo, v188, v8 src0_sel:BYTE_1 src1_sel:DWORD
v_cmp_u_f16_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_e32 vcc_lo, s7, v8
v_cmp_u_f32_e32 vcc_lo, 0x85000000, v0
v_cmp_u_f32_e32 vcc_lo, v2, v193
v_cmp_u_f32_e32 vcc_lo, -10, v14
v_cmp_u_f32_e32 vcc_lo, exec_lo, v0
v_cmp_u_f32_e32 vcc_lo, m0, v128
v_cmp_u_f32_e64 s0, v190, v168
v_cmp_u_f32_e64 s30, -v132, s10
v_cmp_u_f32_e64 s0, |v122|, |v0|
v_cmp_u_f32_e64 ttmp0, s0, s0
v_cmp_u_f32_e64 s0, |v2|, |v72| clamp
v_cmp_u_f32_e64 s0, |v152|, |s0|
v_cmp_u_f32_sdwa vcc_lo, -v54, v0 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_u_f32_sdwa vcc_lo, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc_lo, v98, |v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc_lo, s0, v7 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_u_f32_sdwa vcc_lo, v106, -v152 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_u_f32_sdwa vcc_lo, -v11, -|v133| src0_sel:BYTE_1 src1_sel:BYTE_2
v_cmp_u_f64_e32 vcc_lo, s[56:57], v[0:1]
v_cmp_u_f64_e32 vcc_lo, 0x200c2800, v[27:28]
v_cmp_u_f64_e32 vcc_lo, v[0:1], v[180:181]
v_cmp_u_f64_e32 vcc_lo, 4.0, v[24:25]
v_cmp_u_f64_e32 vcc_lo, src_execz, v[43:44]
v_cmp_u_f64_e32 vcc_lo, ttmp[6:7], v[128:129]
v_cmp_u_f64_e64 s0, v[16:17], v[102:103]
v_cmp_u_f64_e64 s74, |v[88:89]|, v[176:177] clamp
v_cmp_u_f64_e64 s0, v[8:9], s[30:31]
v_cmp_u_f64_e64 s0, s[0:1], v[184:185]
v_cmp_u_f64_e64 ttmp10, v[90:91], v[104:105]
v_cmp_u_f64_e64 s0, s[0:1], s[8:9]
v_cmpx_class_f16_e32 s1, v0
v_cmpx_class_f16_e32 v4, v167
v_cmpx_class_f16_e32 0x240c, v93
v_cmpx_class_f16_e32 src_private_limit, v101
v_cmpx_class_f16_e32 ttmp0, v253
v_cmpx_class_f16_e32 -0.5, v0
v_cmpx_class_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f32_e32 ttmp4, v38
v_cmpx_class_f32_e32 src_scc, v60
v_cmpx_class_f32_e32 s0, v245
v_cmpx_class_f32_e32 v0, v236
v_cmpx_class_f32_e32 0x24a50c, v240
v_cmpx_class_f32_e32 src_private_limit, v128
v_cmpx_class_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f64_e32 0x7a00, v128
v_cmpx_class_f64_e32 s[16:17], v4
v_cmpx_class_f64_e32 v[8:9], v165
v_cmpx_class_f64_e32 ttmp[6:7], v154
v_cmpx_class_f64_e32 src_scc, v132
v_cmpx_class_f64_e32 src_private_base, v26
v_cmpx_class_f64_e64 v[112:113], v12
v_cmpx_eq_f16_e32 s0, v128
v_cmpx_eq_f16_e32 v162, v180
v_cmpx_eq_f16_e32 0x266, v201
v_cmpx_eq_f16_e32 ttmp12, v0
v_cmpx_eq_f16_sdwa v126, s18 src0_sel:WORD_0 src1_sel:DWORD
v_cmpx_eq_f16_sdwa v70, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_eq_f16_sdwa -|s0|, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_f32_e32 s0, v0
v_cmpx_eq_f32_e32 0x70c, v1
v_cmpx_eq_f32_e32 v32, v221
v_cmpx_eq_f32_e32 0.5, v4
v_cmpx_eq_f32_e32 src_scc, v132
v_cmpx_eq_f32_e32 m0, v22
v_cmpx_eq_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32_sdwa v0, |s2| src0_sel:BYTE_2 src1_sel:WORD_0
v_cmpx_eq_f64_e32 0x300852d, v[128:129]
v_cmpx_eq_f64_e32 s[0:1], v[162:163]
v_cmpx_eq_f64_e32 v[0:1], v[200:201]
v_cmpx_eq_f64_e32 src_vccz, v[128:129]
v_cmpx_eq_f64_e32 4.0, v[129:130]
v_cmpx_eq_f64_e32 vcc, v[162:163]
v_cmpx_eq_i16_e32 v0, v255
v_cmpx_eq_i16_e32 s8, v0
v_cmpx_eq_i16_e32 0xc400, v128
v_cmpx_eq_i16_e32 -15, v156
v_cmpx_eq_i16_e32 vcc_hi, v128
v_cmpx_eq_i16_e32 src_shared_base, v8
v_cmpx_eq_i16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16_sdwa sext(s58), v172 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_eq_i32_e32 s0, v0
v_cmpx_eq_i32_e32 0x20010d, v7
v_cmpx_eq_i32_e32 ttmp6, v147
v_cmpx_eq_i32_e32 v124, v6
v_cmpx_eq_i32_sdwa v224, v35 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_eq_i32_sdwa sext(v0), v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_eq_i64_e32 s[0:1], v[9:10]
v_cmpx_eq_i64_e32 0x280069, v[128:129]
v_cmpx_eq_i64_e32 0.15915494309189532, v[57:58]
v_cmpx_eq_i64_e32 src_shared_limit, v[144:145]
v_cmpx_eq_i64_e32 v[4:5], v[165:166]
v_cmpx_eq_u16_e32 0x753c, v154
v_cmpx_eq_u16_e32 s0, v0
v_cmpx_eq_u16_e32 -2, v128
v_cmpx_eq_u16_e32 ttmp14, v128
v_cmpx_eq_u16_e32 vcc_lo, v148
v_cmpx_eq_u16_e32 v180, v128
v_cmpx_eq_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u16_sdwa sext(v213), v37 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_eq_u32_e32 s0, v128
v_cmpx_eq_u32_e32 0x264e00, v185
v_cmpx_eq_u32_e32 1.0, v116
v_cmpx_eq_u32_e32 v56, v126
v_cmpx_eq_u32_e32 -2, v23
v_cmpx_eq_u32_e32 vcc_lo, v0
v_cmpx_eq_u32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u32_sdwa sext(v12), sext(v20) src0_sel:BYTE_3 src1_sel:WORD_0
v_cmpx_eq_u64_e32 v[150:151], v[26:27]
v_cmpx_eq_u64_e32 s[0:1], v[128:129]
v_cmpx_eq_u64_e32 0x640007, v[0:1]
v_cmpx_eq_u64_e32 exec, v[64:65]
v_cmpx_eq_u64_e32 ttmp[14:15], v[128:129]
v_cmpx_f_f16_e32 s40, v178
v_cmpx_f_f16_e32 0x730f, v128
v_cmpx_f_f16_e32 v52, v6
v_cmpx_f_f16_e32 ttmp8, v47
v_cmpx_f_f16_e32 -1, v34
v_cmpx_f_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f16_sdwa -v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_f_f16_sdwa v30, |v24| src0_sel:WORD_1 src1_sel:WORD_0
v_cmpx_f_f16_sdwa v0, -|v0| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_f_f16_sdwa v60, v5 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_f32_e32 s78, v0
v_cmpx_f_f32_e32 47, v19
v_cmpx_f_f32_e32 v0, v90
v_cmpx_f_f32_e32 m0, v128
v_cmpx_f_f32_sdwa v125, v249 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f32_sdwa v147, |v0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_f_f32_sdwa v0, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_f_f32_sdwa v0, -v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_f32_sdwa v0, |v6| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f64_e32 s[0:1], v[0:1]
v_cmpx_f_f64_e32 v[0:1], v[5:6]
v_cmpx_f_f64_e32 -10, v[167:168]
v_cmpx_f_f64_e32 src_private_base, v[0:1]
v_cmpx_f_i32_e32 s8, v128
v_cmpx_f_i32_e32 ttmp2, v225
v_cmpx_f_i32_e32 0x442cc34, v153
v_cmpx_f_i32_e32 v48, v242
v_cmpx_f_i32_e32 -5, v40
v_cmpx_f_i32_sdwa v8, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i32_sdwa sext(v0), v0 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_f_i32_sdwa v3, 0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_i64_e32 s[64:65], v[133:134]
v_cmpx_f_i64_e32 v[0:1], v[0:1]
v_cmpx_f_i64_e32 0x26000000, v[128:129]
v_cmpx_f_i64_e32 ttmp[14:15], v[132:133]
v_cmpx_f_i64_e32 -2, v[131:132]
v_cmpx_f_u32_e32 0x180c18, v152
v_cmpx_f_u32_e32 s0, v128
v_cmpx_f_u32_e32 ttmp6, v0
v_cmpx_f_u32_e32 null, v146
v_cmpx_f_u32_e32 -7, v4
v_cmpx_f_u32_e32 v15, v146
v_cmpx_f_u32_sdwa sext(v0), v22 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u32_sdwa v198, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_f_u32_sdwa sext(v14), sext(v56) src0_sel:BYTE_3 src1_sel:BYTE_2
v_cmpx_f_u32_sdwa v114, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u64_e32 0xbd0000a4, v[0:1]
v_cmpx_f_u64_e32 s[0:1], v[0:1]
v_cmpx_f_u64_e32 v[202:203], v[131:132]
v_cmpx_f_u64_e32 ttmp[4:5], v[233:234]
v_cmpx_f_u64_e32 src_execz, v[0:1]
v_cmpx_f_u64_e64 v[182:183], s[0:1]
v_cmpx_ge_f16_e32 s48, v128
v_cmpx_ge_f16_e32 -1.0, v154
v_cmpx_ge_f16_e32 58, v0
v_cmpx_ge_f16_e32 v15, v106
v_cmpx_ge_f16_e32 ttmp14, v53
v_cmpx_ge_f16_e32 -3, v163
v_cmpx_ge_f16_sdwa s0, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_ge_f16_sdwa v246, v255 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16_sdwa v20, |v2| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ge_f32_e32 s0, v0
v_cmpx_ge_f32_e32 0x57a3c30, v129
v_cmpx_ge_f32_e32 v0, v5
v_cmpx_ge_f32_e32 ttmp15, v0
v_cmpx_ge_f32_e32 -3, v51
v_cmpx_ge_f32_sdwa v0, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f32_sdwa -v36, v135 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f64_e32 s[0:1], v[128:129]
v_cmpx_ge_f64_e32 0xbc3000, v[5:6]
v_cmpx_ge_f64_e32 v[0:1], v[7:8]
v_cmpx_ge_f64_e32 -2.0, v[106:107]
v_cmpx_ge_f64_e32 ttmp[6:7], v[160:161]
v_cmpx_ge_f64_e32 0.15915494309189532, v[0:1]
v_cmpx_ge_i16_e32 s32, v35
v_cmpx_ge_i16_e32 6, v0
v_cmpx_ge_i16_e32 v118, v75
v_cmpx_ge_i16_e32 vcc_lo, v8
v_cmpx_ge_i16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_ge_i16_sdwa sext(s102), v158 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_e32 s0, v92
v_cmpx_ge_i32_e32 v4, v125
v_cmpx_ge_i32_e32 0x28000000, v128
v_cmpx_ge_i32_e32 -4.0, v0
v_cmpx_ge_i32_e32 ttmp6, v128
v_cmpx_ge_i32_e32 src_private_base, v0
v_cmpx_ge_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_sdwa sext(v11), v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32_sdwa v0, sext(v51) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_ge_i64_e32 s[0:1], v[0:1]
v_cmpx_ge_i64_e32 v[165:166], v[99:100]
v_cmpx_ge_i64_e32 0xf6f524, v[141:142]
v_cmpx_ge_i64_e32 src_private_limit, v[0:1]
v_cmpx_ge_i64_e32 -10, v[17:18]
v_cmpx_ge_i64_e32 src_private_base, v[0:1]
v_cmpx_ge_u16_e32 s0, v128
v_cmpx_ge_u16_e32 v0, v199
v_cmpx_ge_u16_e32 ttmp4, v0
v_cmpx_ge_u16_e32 0x800, v132
v_cmpx_ge_u16_e32 vcc_lo, v40
v_cmpx_ge_u16_e32 src_pops_exiting_wave_id, v169
v_cmpx_ge_u16_sdwa v102, sext(v135) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_ge_u16_sdwa s60, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u16_sdwa v0, v57 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u16_sdwa sext(v0), v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_ge_u32_e32 s34, v152
v_cmpx_ge_u32_e32 v0, v1
v_cmpx_ge_u32_e32 0x10c50a07, v168
v_cmpx_ge_u32_e32 ttmp0, v12
v_cmpx_ge_u32_e32 -2, v40
v_cmpx_ge_u32_e32 -1.0, v128
v_cmpx_ge_u32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u32_sdwa s0, v8 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_ge_u32_sdwa v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_ge_u32_sdwa sext(v0), 8 src0_sel:WORD_0 src1_sel:WORD_1
v_cmpx_ge_u64_e32 s[0:1], v[128:129]
v_cmpx_ge_u64_e32 v[0:1], v[103:104]
v_cmpx_ge_u64_e32 0xdd280000, v[190:191]
v_cmpx_ge_u64_e32 ttmp[10:11], v[128:129]
v_cmpx_ge_u64_e32 1.0, v[8:9]
v_cmpx_gt_f16_e32 s0, v10
v_cmpx_gt_f16_e32 v43, v68
v_cmpx_gt_f16_e32 0x7d, v1
v_cmpx_gt_f16_e32 src_shared_base, v6
v_cmpx_gt_f16_e32 ttmp4, v128
v_cmpx_gt_f16_e32 null, v134
v_cmpx_gt_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f32_e32 v52, v22
v_cmpx_gt_f32_e32 s7, v0
v_cmpx_gt_f32_e32 0x8331187d, v133
v_cmpx_gt_f32_e32 -0.5, v249
v_cmpx_gt_f32_e32 ttmp8, v0
v_cmpx_gt_f32_e32 -11, v165
v_cmpx_gt_f32_sdwa v249, -|v14| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_gt_f32_sdwa v0, v2 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_gt_f64_e32 v[32:33], v[132:133]
v_cmpx_gt_f64_e32 4, v[32:33]
v_cmpx_gt_f64_e32 s[8:9], v[148:149]
v_cmpx_gt_f64_e32 -6, v[0:1]
v_cmpx_gt_i16_e32 0x8e00, v216
v_cmpx_gt_i16_e32 v24, v34
v_cmpx_gt_i16_e32 s0, v128
v_cmpx_gt_i16_e32 src_scc, v1
v_cmpx_gt_i16_sdwa v0, v20 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i16_sdwa sext(v52), v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_gt_i32_e32 s0, v0
v_cmpx_gt_i32_e32 0xe00, v182
v_cmpx_gt_i32_e32 v0, v157
v_cmpx_gt_i32_sdwa v0, v3 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_i32_sdwa v177, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i64_e32 s[0:1], v[0:1]
v_cmpx_gt_i64_e32 1.0, v[0:1]
v_cmpx_gt_i64_e32 0xd0000, v[0:1]
v_cmpx_gt_i64_e32 v[0:1], v[7:8]
v_cmpx_gt_i64_e32 -2, v[128:129]
v_cmpx_gt_i64_e32 ttmp[0:1], v[0:1]
v_cmpx_gt_u16_e32 s0, v0
v_cmpx_gt_u16_e32 v0, v113
v_cmpx_gt_u16_e32 ttmp0, v191
v_cmpx_gt_u16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa sext(v45), v169 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa sext(s0), v138 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa sext(v16), v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa s48, v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_gt_u16_sdwa v35, sext(s16) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_u32_e32 s0, v0
v_cmpx_gt_u32_e32 0xda2f002e, v0
v_cmpx_gt_u32_e32 -15, v0
v_cmpx_gt_u32_e32 v0, v6
v_cmpx_gt_u32_e32 ttmp10, v0
v_cmpx_gt_u32_e32 null, v0
v_cmpx_gt_u32_e64 v140, v104
v_cmpx_gt_u32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa sext(v92), v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u32_sdwa sext(v0), sext(s33) src0_sel:WORD_0 src1_sel:DWORD
v_cmpx_gt_u64_e32 s[70:71], v[0:1]
v_cmpx_gt_u64_e32 v[28:29], v[29:30]
v_cmpx_gt_u64_e32 0x8000000, v[0:1]
v_cmpx_gt_u64_e32 ttmp[0:1], v[175:176]
v_cmpx_le_f16_e32 0x28c1, v128
v_cmpx_le_f16_e32 s36, v156
v_cmpx_le_f16_e32 v0, v1
v_cmpx_le_f16_e32 ttmp2, v128
v_cmpx_le_f16_e32 -1.0, v144
v_cmpx_le_f16_e32 -1, v159
v_cmpx_le_f16_sdwa v169, v148 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_le_f16_sdwa |v6|, 0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_le_f16_sdwa v0, |s0| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_le_f32_e32 s0, v144
v_cmpx_le_f32_e32 v27, v26
v_cmpx_le_f32_e32 0x390000, v128
v_cmpx_le_f32_e32 -11, v206
v_cmpx_le_f32_e32 ttmp14, v128
v_cmpx_le_f32_e32 exec_hi, v0
v_cmpx_le_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f64_e32 s[14:15], v[128:129]
v_cmpx_le_f64_e32 v[11:12], v[7:8]
v_cmpx_le_f64_e32 0x918, v[178:179]
v_cmpx_le_f64_e32 ttmp[14:15], v[0:1]
v_cmpx_le_f64_e32 -4, v[12:13]
v_cmpx_le_i16_e32 s0, v128
v_cmpx_le_i16_e32 v0, v13
v_cmpx_le_i16_e32 0x1005, v15
v_cmpx_le_i16_e32 -8, v11
v_cmpx_le_i16_e32 exec_hi, v144
v_cmpx_le_i16_e32 ttmp11, v0
v_cmpx_le_i16_sdwa v4, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i16_sdwa v68, sext(s36) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_le_i32_e32 s0, v128
v_cmpx_le_i32_e32 0x301004c3, v34
v_cmpx_le_i32_e32 v241, v213
v_cmpx_le_i32_e32 vcc_lo, v128
v_cmpx_le_i32_e32 -3, v0
v_cmpx_le_i32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa sext(v8), v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa sext(v5), sext(v138) src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa sext(ttmp10), v106 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_le_i32_sdwa sext(v186), v16 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_le_i64_e32 s[0:1], v[0:1]
v_cmpx_le_i64_e32 v[0:1], v[65:66]
v_cmpx_le_i64_e32 0x5b00, v[128:129]
v_cmpx_le_i64_e32 -10, v[129:130]
v_cmpx_le_i64_e32 ttmp[2:3], v[0:1]
v_cmpx_le_u16_e32 s0, v204
v_cmpx_le_u16_e32 v0, v165
v_cmpx_le_u16_e32 ttmp7, v125
v_cmpx_le_u16_e32 -13, v142
v_cmpx_le_u16_e32 vcc_lo, v128
v_cmpx_le_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u32_e32 s0, v128
v_cmpx_le_u32_e32 0x3c1800, v128
v_cmpx_le_u32_e32 v8, v1
v_cmpx_le_u32_sdwa v19, v47 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u64_e32 s[0:1], v[11:12]
v_cmpx_le_u64_e32 0xd6a, v[148:149]
v_cmpx_le_u64_e32 v[8:9], v[0:1]
v_cmpx_le_u64_e32 ttmp[10:11], v[128:129]
v_cmpx_le_u64_e32 -0.5, v[235:236]
v_cmpx_le_u64_e32 -12, v[225:226]
v_cmpx_lg_f16_e32 19, v181
v_cmpx_lg_f16_e32 v13, v102
v_cmpx_lg_f16_e32 s44, v128
v_cmpx_lg_f16_e32 -3, v135
v_cmpx_lg_f16_e32 vcc_lo, v248
v_cmpx_lg_f16_e32 ttmp12, v128
v_cmpx_lg_f16_sdwa v89, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f16_sdwa -v4, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f16_sdwa v120, -|v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_e32 0xa000000, v0
v_cmpx_lg_f32_e32 s46, v0
v_cmpx_lg_f32_e32 v86, v144
v_cmpx_lg_f32_e32 ttmp14, v19
v_cmpx_lg_f32_e32 -13, v0
v_cmpx_lg_f32_e32 m0, v158
v_cmpx_lg_f32_sdwa v0, v166 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_sdwa -|v10|, v130 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32_sdwa v0, 19 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lg_f32_sdwa |v0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f64_e32 s[0:1], v[12:13]
v_cmpx_lg_f64_e32 0x24006a, v[33:34]
v_cmpx_lg_f64_e32 -16, v[0:1]
v_cmpx_lg_f64_e32 v[16:17], v[185:186]
v_cmpx_lg_f64_e32 src_vccz, v[128:129]
v_cmpx_lg_f64_e32 vcc, v[206:207]
v_cmpx_lt_f16_e32 v4, v0
v_cmpx_lt_f16_e32 0xb04, v134
v_cmpx_lt_f16_e32 s0, v4
v_cmpx_lt_f16_e32 ttmp14, v129
v_cmpx_lt_f16_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16_sdwa -|v0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f32_e32 v0, v134
v_cmpx_lt_f32_e32 s0, v2
v_cmpx_lt_f32_e32 17, v129
v_cmpx_lt_f32_e32 1.0, v164
v_cmpx_lt_f32_e32 src_shared_limit, v128
v_cmpx_lt_f32_sdwa v0, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_lt_f32_sdwa v0, -v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lt_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f64_e32 s[8:9], v[214:215]
v_cmpx_lt_f64_e32 0.5, v[128:129]
v_cmpx_lt_f64_e32 v[72:73], v[243:244]
v_cmpx_lt_f64_e32 0xf9, v[4:5]
v_cmpx_lt_f64_e32 -4, v[59:60]
v_cmpx_lt_f64_e32 src_scc, v[14:15]
v_cmpx_lt_i16_e32 0x7a3e, v0
v_cmpx_lt_i16_e32 s0, v128
v_cmpx_lt_i16_e32 v74, v129
v_cmpx_lt_i16_e32 ttmp5, v128
v_cmpx_lt_i16_e32 vcc_hi, v0
v_cmpx_lt_i16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i16_sdwa s0, v134 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_lt_i32_e32 58, v132
v_cmpx_lt_i32_e32 s3, v10
v_cmpx_lt_i32_e32 v0, v20
v_cmpx_lt_i32_e32 null, v128
v_cmpx_lt_i32_e32 ttmp8, v0
v_cmpx_lt_i32_sdwa v0, v174 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i32_sdwa v1, sext(v122) src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_i64_e32 s[74:75], v[144:145]
v_cmpx_lt_i64_e32 v[98:99], v[7:8]
v_cmpx_lt_i64_e32 0x95726f38, v[7:8]
v_cmpx_lt_i64_e32 -16, v[22:23]
v_cmpx_lt_i64_e32 ttmp[4:5], v[0:1]
v_cmpx_lt_i64_e32 src_vccz, v[128:129]
v_cmpx_lt_u16_e32 0x3414, v37
v_cmpx_lt_u16_e32 s0, v128
v_cmpx_lt_u16_e32 v12, v244
v_cmpx_lt_u16_e32 ttmp10, v72
v_cmpx_lt_u16_e32 -4, v0
v_cmpx_lt_u16_sdwa v0, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_e32 s0, v128
v_cmpx_lt_u32_e32 v0, v55
v_cmpx_lt_u32_e32 0xc00520d, v134
v_cmpx_lt_u32_e32 src_shared_base, v156
v_cmpx_lt_u32_e32 src_pops_exiting_wave_id, v154
v_cmpx_lt_u32_e32 ttmp2, v0
v_cmpx_lt_u32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32_sdwa sext(v0), sext(v30) src0_sel:BYTE_2 src1_sel:BYTE_2
v_cmpx_lt_u32_sdwa v58, v128 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lt_u64_e32 0xea10200, v[150:151]
v_cmpx_lt_u64_e32 s[0:1], v[197:198]
v_cmpx_lt_u64_e32 src_vccz, v[108:109]
v_cmpx_lt_u64_e32 v[0:1], v[0:1]
v_cmpx_lt_u64_e32 -11, v[49:50]
v_cmpx_lt_u64_e32 2.0, v[128:129]
v_cmpx_ne_i16_e32 s0, v128
v_cmpx_ne_i16_e32 0xc00b, v128
v_cmpx_ne_i16_e32 v0, v3
v_cmpx_ne_i16_e32 src_private_limit, v0
v_cmpx_ne_i16_e32 src_shared_base, v128
v_cmpx_ne_i16_e32 ttmp4, v0
v_cmpx_ne_i16_sdwa v116, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i16_sdwa v24, v16 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ne_i32_e32 src_private_limit, v6
v_cmpx_ne_i32_e32 s0, v0
v_cmpx_ne_i32_e32 v48, v95
v_cmpx_ne_i32_e32 ttmp12, v161
v_cmpx_ne_i32_e32 -9, v133
v_cmpx_ne_i32_e32 0xc9001720, v201
v_cmpx_ne_i32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i32_sdwa sext(v0), v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_ne_i64_e32 s[20:21], v[128:129]
v_cmpx_ne_i64_e32 v[4:5], v[213:214]
v_cmpx_ne_i64_e32 ttmp[0:1], v[0:1]
v_cmpx_ne_i64_e32 33, v[128:129]
v_cmpx_ne_i64_e32 -2, v[0:1]
v_cmpx_ne_i64_e32 1.0, v[36:37]
v_cmpx_ne_u16_e32 0x204, v251
v_cmpx_ne_u16_e32 s0, v0
v_cmpx_ne_u16_e32 ttmp0, v0
v_cmpx_ne_u16_e32 v2, v2
v_cmpx_ne_u16_e32 exec_lo, v128
v_cmpx_ne_u16_e32 -14, v0
v_cmpx_ne_u16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u32_e32 s0, v128
v_cmpx_ne_u32_e32 v0, v161
v_cmpx_ne_u32_e32 0x240a00, v128
v_cmpx_ne_u32_e32 vcc_lo, v0
v_cmpx_ne_u32_e32 ttmp8, v154
v_cmpx_ne_u32_e32 src_pops_exiting_wave_id, v128
v_cmpx_ne_u32_sdwa v0, v144 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u32_sdwa v213, sext(v13) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ne_u32_sdwa sext(s20), v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u32_sdwa v1, v12 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ne_u64_e32 vcc, v[128:129]
v_cmpx_ne_u64_e32 s[0:1], v[45:46]
v_cmpx_ne_u64_e32 v[48:49], v[130:131]
v_cmpx_ne_u64_e32 0xa083c, v[158:159]
v_cmpx_ne_u64_e32 2.0, v[0:1]
v_cmpx_ne_u64_e32 src_private_limit, v[133:134]
v_cmpx_neq_f16_e32 s88, v0
v_cmpx_neq_f16_e32 v105, v172
v_cmpx_neq_f16_e32 ttmp4, v2
v_cmpx_neq_f16_e32 0x800, v128
v_cmpx_neq_f16_sdwa v0, v178 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16_sdwa v0, -v128 src0_sel:BYTE_2 src1_sel:WORD_1
v_cmpx_neq_f16_sdwa |v32|, |-12| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_neq_f32_e32 s11, v0
v_cmpx_neq_f32_e32 ttmp14, v16
v_cmpx_neq_f32_e32 v7, v229
v_cmpx_neq_f32_e32 0x33fe0028, v52
v_cmpx_neq_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f64_e32 0x76002451, v[156:157]
v_cmpx_neq_f64_e32 v[6:7], v[1:2]
v_cmpx_neq_f64_e32 s[0:1], v[131:132]
v_cmpx_neq_f64_e32 ttmp[0:1], v[128:129]
v_cmpx_nge_f16_e32 s0, v128
v_cmpx_nge_f16_e32 0, v128
v_cmpx_nge_f16_e32 ttmp4, v46
v_cmpx_nge_f16_e32 v44, v255
v_cmpx_nge_f16_e32 src_scc, v20
v_cmpx_nge_f16_e32 -16, v128
v_cmpx_nge_f16_sdwa v0, -|v128| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_nge_f16_sdwa |v44|, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16_sdwa v152, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_e32 0x1007d3, v186
v_cmpx_nge_f32_e32 s0, v0
v_cmpx_nge_f32_e32 v116, v113
v_cmpx_nge_f32_e32 ttmp0, v173
v_cmpx_nge_f32_e32 vcc_hi, v182
v_cmpx_nge_f32_sdwa v180, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_sdwa v28, v132 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nge_f32_sdwa |v0|, v42 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_nge_f32_sdwa v12, s4 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_nge_f32_sdwa v0, -v119 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_nge_f64_e32 13, v[0:1]
v_cmpx_nge_f64_e32 s[0:1], v[0:1]
v_cmpx_nge_f64_e32 v[0:1], v[131:132]
v_cmpx_nge_f64_e32 -11, v[10:11]
v_cmpx_nge_f64_e32 1.0, v[0:1]
v_cmpx_ngt_f16_e32 s76, v128
v_cmpx_ngt_f16_e32 0x200, v0
v_cmpx_ngt_f16_e32 ttmp7, v6
v_cmpx_ngt_f16_e32 v0, v3
v_cmpx_ngt_f16_e32 -15, v9
v_cmpx_ngt_f16_e32 vcc_lo, v55
v_cmpx_ngt_f16_sdwa v163, v49 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_ngt_f16_sdwa v106, 5 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ngt_f16_sdwa v0, -v18 src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_ngt_f32_e32 0x1095400a, v132
v_cmpx_ngt_f32_e32 s0, v0
v_cmpx_ngt_f32_e32 v28, v2
v_cmpx_ngt_f32_e32 -7, v0
v_cmpx_ngt_f32_e32 ttmp0, v128
v_cmpx_ngt_f32_sdwa v195, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa -v0, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa -v0, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa -v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ngt_f32_sdwa v72, v180 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_ngt_f64_e32 s[48:49], v[181:182]
v_cmpx_ngt_f64_e32 0xab2641c, v[6:7]
v_cmpx_ngt_f64_e32 v[62:63], v[104:105]
v_cmpx_ngt_f64_e32 src_vccz, v[0:1]
v_cmpx_ngt_f64_e32 src_shared_base, v[128:129]
v_cmpx_ngt_f64_e32 ttmp[14:15], v[147:148]
v_cmpx_nle_f16_e32 s11, v39
v_cmpx_nle_f16_e32 v0, v131
v_cmpx_nle_f16_e32 -9, v132
v_cmpx_nle_f16_e32 0x900, v128
v_cmpx_nle_f16_e32 exec_lo, v40
v_cmpx_nle_f16_e32 vcc_lo, v189
v_cmpx_nle_f16_sdwa v0, v125 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f16_sdwa v0, -v0 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_nle_f16_sdwa v74, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_nle_f16_sdwa |v247|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f16_sdwa -v13, -v128 src0_sel:BYTE_3 src1_sel:WORD_1
v_cmpx_nle_f32_e32 s0, v128
v_cmpx_nle_f32_e32 0xbe483a00, v148
v_cmpx_nle_f32_e32 v0, v128
v_cmpx_nle_f32_e32 ttmp12, v146
v_cmpx_nle_f32_e32 -15, v0
v_cmpx_nle_f32_sdwa v0, v39 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32_sdwa |v0|, v128 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_nle_f32_sdwa v0, |v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nle_f64_e32 s[66:67], v[182:183]
v_cmpx_nle_f64_e32 0xa000000, v[128:129]
v_cmpx_nle_f64_e32 v[66:67], v[135:136]
v_cmpx_nle_f64_e32 -6, v[0:1]
v_cmpx_nle_f64_e32 -2.0, v[153:154]
v_cmpx_nlg_f16_e32 s0, v128
v_cmpx_nlg_f16_e32 v36, v1
v_cmpx_nlg_f16_e32 0x38b0, v26
v_cmpx_nlg_f16_e32 exec_lo, v0
v_cmpx_nlg_f16_e32 m0, v156
v_cmpx_nlg_f16_e32 ttmp4, v148
v_cmpx_nlg_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa v28, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa -v12, -|v0| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nlg_f16_sdwa v0, -v128 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_nlg_f32_e32 0x13304a00, v0
v_cmpx_nlg_f32_e32 s0, v0
v_cmpx_nlg_f32_e32 v92, v131
v_cmpx_nlg_f32_e32 src_pops_exiting_wave_id, v5
v_cmpx_nlg_f32_e32 -3, v0
v_cmpx_nlg_f32_e32 ttmp11, v0
v_cmpx_nlg_f32_sdwa v0, v184 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32_sdwa v72, 0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nlg_f32_sdwa -|v3|, |s14| src0_sel:WORD_0 src1_sel:DWORD
v_cmpx_nlg_f64_e32 s[0:1], v[128:129]
v_cmpx_nlg_f64_e32 0xb1000000, v[153:154]
v_cmpx_nlg_f64_e32 ttmp[12:13], v[128:129]
v_cmpx_nlg_f64_e32 v[0:1], v[52:53]
v_cmpx_nlg_f64_e32 0.15915494309189532, v[128:129]
v_cmpx_nlg_f64_e32 -10, v[0:1]
v_cmpx_nlt_f16_e32 -2.0, v152
v_cmpx_nlt_f16_e32 s0, v128
v_cmpx_nlt_f16_e32 0x2a00, v0
v_cmpx_nlt_f16_e32 ttmp10, v28
v_cmpx_nlt_f16_e32 v3, v128
v_cmpx_nlt_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nlt_f16_sdwa -v189, -|v5| src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_nlt_f16_sdwa v84, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_e32 s40, v134
v_cmpx_nlt_f32_e32 v112, v88
v_cmpx_nlt_f32_e32 0xa3050000, v4
v_cmpx_nlt_f32_e32 -11, v128
v_cmpx_nlt_f32_e32 m0, v154
v_cmpx_nlt_f32_e32 -2.0, v34
v_cmpx_nlt_f32_sdwa -|v0|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_sdwa v0, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f32_sdwa |s94|, |v122| src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_nlt_f64_e32 s[0:1], v[128:129]
v_cmpx_nlt_f64_e32 43, v[0:1]
v_cmpx_nlt_f64_e32 v[0:1], v[131:132]
v_cmpx_nlt_f64_e32 src_scc, v[102:103]
v_cmpx_o_f16_e32 s0, v158
v_cmpx_o_f16_e32 -15, v56
v_cmpx_o_f16_e32 ttmp10, v128
v_cmpx_o_f16_e32 0x1212, v0
v_cmpx_o_f16_e32 v11, v55
v_cmpx_o_f16_sdwa v200, v136 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_o_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f16_sdwa v10, -|v45| src0_sel:BYTE_1 src1_sel:BYTE_3
v_cmpx_o_f32_e32 s0, v132
v_cmpx_o_f32_e32 0xb0007c08, v151
v_cmpx_o_f32_e32 v4, v7
v_cmpx_o_f32_e32 ttmp10, v180
v_cmpx_o_f32_e32 -4, v0
v_cmpx_o_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_sdwa v0, -|s0| src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_o_f32_sdwa v40, v134 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_o_f32_sdwa |v11|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_sdwa -v21, v37 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_o_f32_sdwa v0, neg(0) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_o_f64_e32 v[0:1], v[34:35]
v_cmpx_o_f64_e32 0xbd, v[2:3]
v_cmpx_o_f64_e32 s[0:1], v[128:129]
v_cmpx_o_f64_e32 -5, v[123:124]
v_cmpx_o_f64_e32 -1.0, v[186:187]
v_cmpx_t_i32_e32 s4, v128
v_cmpx_t_i32_e32 ttmp6, v147
v_cmpx_t_i32_e32 v142, v131
v_cmpx_t_i32_e32 src_shared_limit, v134
v_cmpx_t_i32_e32 23, v12
v_cmpx_t_i32_e32 src_execz, v128
v_cmpx_t_i32_sdwa v20, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i32_sdwa v28, v56 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_t_i32_sdwa s0, v217 src0_sel:BYTE_2 src1_sel:BYTE_3
v_cmpx_t_i32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_t_i64_e32 s[26:27], v[0:1]
v_cmpx_t_i64_e32 v[14:15], v[7:8]
v_cmpx_t_i64_e32 null, v[0:1]
v_cmpx_t_i64_e32 ttmp[14:15], v[128:129]
v_cmpx_t_i64_e32 -4.0, v[0:1]
v_cmpx_t_i64_e32 exec, v[128:129]
v_cmpx_t_u32_e32 s60, v128
v_cmpx_t_u32_e32 0xb1, v0
v_cmpx_t_u32_e32 m0, v2
v_cmpx_t_u32_e32 v16, v52
v_cmpx_t_u32_e32 ttmp6, v0
v_cmpx_t_u32_e32 src_vccz, v7
v_cmpx_t_u32_sdwa sext(v0), v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_t_u32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u32_sdwa sext(src_execz), v48 src0_sel:BYTE_3 src1_sel:BYTE_2
v_cmpx_t_u64_e32 s[60:61], v[193:194]
v_cmpx_t_u64_e32 40, v[156:157]
v_cmpx_t_u64_e32 -2, v[128:129]
v_cmpx_t_u64_e32 0.5, v[134:135]
v_cmpx_t_u64_e32 v[62:63], v[227:228]
v_cmpx_tru_f16_e32 s94, v146
v_cmpx_tru_f16_e32 -7, v137
v_cmpx_tru_f16_e32 34, v128
v_cmpx_tru_f16_e32 v0, v156
v_cmpx_tru_f16_e32 m0, v28
v_cmpx_tru_f16_e32 ttmp11, v128
v_cmpx_tru_f16_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16_sdwa v184, neg(2) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_tru_f16_sdwa v48, |v227| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32_e32 0x65e20, v128
v_cmpx_tru_f32_e32 s0, v0
v_cmpx_tru_f32_e32 v12, v17
v_cmpx_tru_f32_e32 4.0, v67
v_cmpx_tru_f32_e32 ttmp11, v0
v_cmpx_tru_f32_e32 null, v0
v_cmpx_tru_f32_sdwa v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32_sdwa v0, -v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f64_e32 v[16:17], v[128:129]
v_cmpx_tru_f64_e32 s[62:63], v[128:129]
v_cmpx_tru_f64_e32 0x966e0a00, v[30:31]
v_cmpx_tru_f64_e32 src_shared_base, v[28:29]
v_cmpx_tru_f64_e32 src_execz, v[130:131]
v_cmpx_tru_f64_e32 ttmp[10:11], v[0:1]
v_cmpx_u_f16_e32 s0, v128
v_cmpx_u_f16_e32 0x1c00, v138
v_cmpx_u_f16_e32 src_pops_exiting_wave_id, v171
v_cmpx_u_f16_e32 v8, v134
v_cmpx_u_f16_e32 src_private_limit, v128
v_cmpx_u_f16_e32 2.0, v128
v_cmpx_u_f16_sdwa v24, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f16_sdwa v137, v134 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_u_f32_e32 ttmp6, v189
v_cmpx_u_f32_e32 s0, v128
v_cmpx_u_f32_e32 20, v0
v_cmpx_u_f32_e32 v0, v67
v_cmpx_u_f32_e32 -10, v0
v_cmpx_u_f32_sdwa v0, -|v88| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_u_f32_sdwa v0, -s0 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_u_f32_sdwa v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32_sdwa s40, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_u_f64_e32 s[16:17], v[0:1]
v_cmpx_u_f64_e32 v[0:1], v[70:71]
v_cmpx_u_f64_e32 0.15915494309189532, v[134:135]
v_cmpx_u_f64_e32 0x7e000000, v[18:19]
v_cmpx_u_f64_e32 -0.5, v[0:1]
v_cmpx_u_f64_e32 ttmp[0:1], v[0:1]
v_cndmask_b32_dpp v207, v0, v0, vcc_lo quad_perm:[0,1,0,0] row_mask:0x3 bank_mask:0x4
v_cndmask_b32_dpp v1, v20, v0, vcc_lo dpp8:[1,1,3,1,0,2,3,0]
v_cndmask_b32_dpp v34, v0, v128, vcc_lo dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cndmask_b32_dpp v34, |v0|, -v132, vcc_lo quad_perm:[2,3,0,0] row_mask:0x8 bank_mask:0x0 fi:1
v_cndmask_b32_dpp v21, |v11|, v0, vcc_lo quad_perm:[0,0,3,2] row_mask:0x0 bank_mask:0x0 fi:1
v_cndmask_b32_dpp v188, -v0, v0, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cndmask_b32_e32 v15, v20, v6, vcc_lo
v_cndmask_b32_e32 v225, 0x5c621200, v0, vcc_lo
v_cndmask_b32_e32 v240, s0, v128, vcc_lo
v_cndmask_b32_e32 v148, ttmp14, v24, vcc_lo
v_cndmask_b32_e32 v10, m0, v133, vcc_lo
v_cndmask_b32_e32 v21, src_vccz, v145, vcc_lo
v_cndmask_b32_e64 v0, v156, s0, s0
v_cndmask_b32_e64 v2, |v142|, -15, s0
v_cndmask_b32_e64 v0, 0xa000039e, s0, s0
v_cndmask_b32_e64 v0, v62, v170, s0
v_cndmask_b32_e64 v0, s0, s57, s0
v_cndmask_b32_e64 v114, s6, v74, s51
v_cndmask_b32_sdwa v196, |s0|, v14, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_cndmask_b32_sdwa v75, v0, v128, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v102, v0, |v188|, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_cndmask_b32_sdwa v166, v98, v4, vcc_lo clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_2
v_cndmask_b32_sdwa v22, v9, v0, vcc_lo dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:DWORD
v_cndmask_b32_sdwa v4, v8, |v12|, vcc_lo clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_cos_f16_dpp v245, v4 dpp8:[4,0,1,0,0,4,1,0] fi:1
v_cos_f16_dpp v248, v0 dpp8:[0,0,0,6,1,4,0,5]
v_cos_f16_dpp v118, v110 quad_perm:[2,3,1,0] row_mask:0x8 bank_mask:0x4
v_cos_f16_dpp v155, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cos_f16_dpp v103, -|v148| quad_perm:[0,0,0,0] row_mask:0xd bank_mask:0xb bound_ctrl:1 fi:1
v_cos_f16_e32 v215, v209
v_cos_f16_e32 v187, s80
v_cos_f16_e32 v224, 0xfd04
v_cos_f16_e32 v43, ttmp6
v_cos_f16_e64 v0, s0
v_cos_f16_e64 v11, v82 div:2
v_cos_f16_e64 v0, v96
v_cos_f16_e64 v86, -v64 div:2
v_cos_f16_e64 v0, s4 div:2
v_cos_f16_e64 v0, -v40 mul:4
v_cos_f32_dpp v43, v98 dpp8:[3,2,3,6,6,4,0,0] fi:1
v_cos_f32_dpp v95, v0 dpp8:[0,0,0,0,0,0,0,0]
v_cos_f32_dpp v130, -|v113| quad_perm:[3,0,1,3] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cos_f32_dpp v186, v15 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_cos_f32_e32 v131, s44
v_cos_f32_e32 v220, v28
v_cos_f32_e32 v147, 0x856ee5d0
v_cos_f32_e32 v244, ttmp10
v_cos_f32_e32 v98, src_shared_base
v_cos_f32_e64 v4, v46 div:2
v_cos_f32_e64 v0, -s94 mul:2
v_cos_f32_e64 v0, s0
v_cos_f32_e64 v2, v192
v_cos_f32_e64 v0, 38
v_cos_f32_e64 v81, v26 mul:2
v_cubeid_f32 v30, s0, v126, s0 div:2
v_cubeid_f32 v0, s10, v94, s0
v_cubeid_f32 v52, v126, s0, v104 div:2
v_cubeid_f32 v0, v96, v16, v188
v_cubeid_f32 v0, v106, v108, s0
v_cubeid_f32 v229, v28, s0, s0
v_cubema_f32 v8, v0, s5, s0 div:2
v_cubema_f32 v0, s14, s0, v178
v_cubema_f32 v0, 0x7007238, v62, v0 div:2
v_cubema_f32 v12, v172, |v78|, v38 clamp
v_cubema_f32 v54, s0, |v50|, |s0|
v_cubema_f32 v0, v42, v126, s0
v_cubesc_f32 v94, v32, |v40|, |v92| clamp
v_cubesc_f32 v166, 54, |v70|, |s0| div:2
v_cubesc_f32 v2, v136, s0, s0 div:2
v_cubesc_f32 v0, v170, v60, s0 div:2
v_cubesc_f32 v0, -|v198|, -|s0|, s0
v_cubesc_f32 v0, v100, v112, s0
v_cubetc_f32 v0, v52, v40, v188 div:2
v_cubetc_f32 v48, -v70, -|v198|, |v124|
v_cubetc_f32 v249, v80, v0, v16
v_cubetc_f32 v2, |v54|, v4, v196 clamp mul:2
v_cubetc_f32 v125, v106, |v100|, s0
v_cubetc_f32 v2, v112, s0, s0
v_cvt_f16_f32_dpp v64, v108 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_dpp v98, v142 dpp8:[4,5,0,3,0,6,6,1]
v_cvt_f16_f32_dpp v202, v5 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f16_f32_dpp v43, v191 quad_perm:[2,0,0,0] row_mask:0xf bank_mask:0xd bound_ctrl:1 fi:1
v_cvt_f16_f32_dpp v107, -|v52| quad_perm:[2,0,3,2] row_mask:0x0 bank_mask:0xc
v_cvt_f16_f32_dpp v86, -|v86| row_shr:8 row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_cvt_f16_f32_e32 v5, s29
v_cvt_f16_f32_e32 v135, 0x463700
v_cvt_f16_f32_e32 v83, 0.15915494
v_cvt_f16_f32_e32 v86, ttmp14
v_cvt_f16_f32_e32 v56, v20
v_cvt_f16_f32_e32 v32, vcc_lo
v_cvt_f16_f32_e64 v0, v76
v_cvt_f16_f32_e64 v0, v136 div:2
v_cvt_f16_f32_e64 v0, -8
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v0, -v133 div:2
v_cvt_f16_f32_e64 v152, -|src_private_base| clamp
v_cvt_f16_f32_sdwa v132, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_i16_dpp v1, v28 dpp8:[0,0,0,6,6,4,1,3] fi:1
v_cvt_f16_i16_dpp v17, v0 quad_perm:[2,1,0,1] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f16_i16_dpp v65, v0 dpp8:[5,5,1,0,0,0,0,0]
v_cvt_f16_i16_dpp v130, v132 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x4
v_cvt_f16_i16_e32 v162, v221
v_cvt_f16_i16_e32 v223, s91
v_cvt_f16_i16_e32 v209, 0x6c00
v_cvt_f16_i16_e64 v0, 0xcde
v_cvt_f16_i16_e64 v157, s29 div:2
v_cvt_f16_i16_e64 v18, s0
v_cvt_f16_i16_e64 v3, v146
v_cvt_f16_i16_e64 v56, v116 div:2
v_cvt_f16_u16_dpp v76, v14 dpp8:[3,0,0,0,0,0,2,5]
v_cvt_f16_u16_dpp v56, v74 dpp8:[0,0,0,5,4,4,2,2] fi:1
v_cvt_f16_u16_dpp v252, v32 quad_perm:[3,2,0,0] row_mask:0x5 bank_mask:0x6
v_cvt_f16_u16_e32 v167, s0
v_cvt_f16_u16_e32 v157, v6
v_cvt_f16_u16_e32 v178, 0xfa00
v_cvt_f16_u16_e32 v215, -15
v_cvt_f16_u16_e64 v0, s15 div:2
v_cvt_f16_u16_e64 v0, v66
v_cvt_f16_u16_e64 v76, v180 div:2
v_cvt_f16_u16_e64 v0, s12
v_cvt_f16_u16_e64 v14, s0 mul:4
v_cvt_f32_f16_dpp v176, v96 dpp8:[0,5,4,4,6,0,0,0]
v_cvt_f32_f16_dpp v49, -|v136| quad_perm:[2,3,1,1] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_dpp v119, v0 row_shl:7 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_cvt_f32_f16_dpp v223, v190 dpp8:[0,0,0,5,6,2,2,0] fi:1
v_cvt_f32_f16_dpp v229, v0 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_dpp v117, |v60| quad_perm:[0,3,0,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_f16_e32 v52, v0
v_cvt_f32_f16_e32 v225, 0x9200
v_cvt_f32_f16_e32 v66, s70
v_cvt_f32_f16_e32 v151, src_shared_limit
v_cvt_f32_f16_e64 v0, v0 div:2
v_cvt_f32_f16_e64 v0, v78
v_cvt_f32_f16_e64 v44, |s0|
v_cvt_f32_f16_e64 v7, -v140 mul:2
v_cvt_f32_f16_e64 v5, -v106 div:2
v_cvt_f32_f16_e64 v32, |v40| clamp
v_cvt_f32_f16_sdwa v182, v0 mul:4 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_f64_e32 v175, v[0:1]
v_cvt_f32_f64_e32 v10, s[100:101]
v_cvt_f32_f64_e32 v22, exec
v_cvt_f32_f64_e32 v226, -4.0
v_cvt_f32_f64_e32 v110, 32
v_cvt_f32_f64_e32 v111, -6
v_cvt_f32_f64_e64 v0, |v[172:173]| clamp
v_cvt_f32_f64_e64 v60, v[84:85]
v_cvt_f32_f64_e64 v0, v[102:103] div:2
v_cvt_f32_f64_e64 v0, s[0:1]
v_cvt_f32_f64_e64 v239, 0xde000e00 clamp
v_cvt_f32_f64_e64 v0, |v[8:9]| div:2
v_cvt_f32_i32_dpp v74, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_i32_dpp v87, v83 dpp8:[0,5,0,1,2,0,0,0]
v_cvt_f32_i32_dpp v3, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_i32_dpp v133, v0 quad_perm:[1,1,0,3] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_cvt_f32_i32_dpp v41, v0 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x0 fi:1
v_cvt_f32_i32_e32 v0, s8
v_cvt_f32_i32_e32 v171, v0
v_cvt_f32_i32_e32 v157, 0x1400433a
v_cvt_f32_i32_e32 v83, m0
v_cvt_f32_i32_e32 v46, ttmp14
v_cvt_f32_i32_e32 v166, -2.0
v_cvt_f32_i32_e64 v7, v60 mul:2
v_cvt_f32_i32_e64 v0, v12
v_cvt_f32_i32_e64 v0, s11
v_cvt_f32_i32_e64 v0, v98 div:2
v_cvt_f32_i32_e64 v0, s0 div:2
v_cvt_f32_i32_e64 v12, v120 clamp div:2
v_cvt_f32_i32_sdwa v101, sext(v0) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v191, sext(v12) clamp mul:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3
v_cvt_f32_i32_sdwa v74, sext(v116) mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
v_cvt_f32_i32_sdwa v160, v133 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v190, v0 clamp mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_u32_dpp v122, v14 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 fi:1
v_cvt_f32_u32_dpp v133, v239 dpp8:[4,2,4,2,2,5,5,1]
v_cvt_f32_u32_dpp v89, v20 dpp8:[2,2,1,6,0,2,2,0] fi:1
v_cvt_f32_u32_dpp v6, v208 quad_perm:[1,0,0,0] row_mask:0xc bank_mask:0x0
v_cvt_f32_u32_dpp v144, v20 row_shl:12 row_mask:0xa bank_mask:0x1 bound_ctrl:1
v_cvt_f32_u32_dpp v48, v15 quad_perm:[0,0,2,1] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_cvt_f32_u32_e32 v151, v1
v_cvt_f32_u32_e32 v93, 40
v_cvt_f32_u32_e32 v73, s93
v_cvt_f32_u32_e32 v2, -9
v_cvt_f32_u32_e32 v73, vcc_lo
v_cvt_f32_u32_e32 v198, src_vccz
v_cvt_f32_u32_e64 v0, v156
v_cvt_f32_u32_e64 v22, s0 div:2
v_cvt_f32_u32_e64 v126, s60
v_cvt_f32_u32_e64 v0, v58 div:2
v_cvt_f32_u32_sdwa v207, v0 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v179, v122 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v156, v216 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_f32_u32_sdwa v52, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v29, v0 mul:2 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_ubyte0_dpp v151, v0 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_dpp v27, v146 dpp8:[0,5,0,3,0,4,2,1] fi:1
v_cvt_f32_ubyte0_dpp v179, v12 dpp8:[0,0,0,0,0,0,0,0]
v_cvt_f32_ubyte0_dpp v230, v0 quad_perm:[2,0,3,3] row_mask:0x4 bank_mask:0xb bound_ctrl:1 fi:1
v_cvt_f32_ubyte0_e32 v236, s16
v_cvt_f32_ubyte0_e32 v64, 42
v_cvt_f32_ubyte0_e32 v40, v98
v_cvt_f32_ubyte0_e32 v185, ttmp4
v_cvt_f32_ubyte0_e32 v165, vcc_lo
v_cvt_f32_ubyte0_e64 v0, v174
v_cvt_f32_ubyte0_e64 v0, v188 div:2
v_cvt_f32_ubyte0_e64 v88, s0
v_cvt_f32_ubyte0_e64 v224, s76 div:2
v_cvt_f32_ubyte0_sdwa v194, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_ubyte0_sdwa v103, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte1_dpp v45, v0 dpp8:[0,0,0,1,6,0,0,0]
v_cvt_f32_ubyte1_dpp v171, v208 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xf
v_cvt_f32_ubyte1_dpp v65, v0 dpp8:[2,4,2,5,3,1,3,6] fi:1
v_cvt_f32_ubyte1_dpp v181, v56 row_shr:9 row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_cvt_f32_ubyte1_dpp v44, v245 row_ror:4 row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_cvt_f32_ubyte1_dpp v131, v145 quad_perm:[2,2,3,0] row_mask:0x1 bank_mask:0xa fi:1
v_cvt_f32_ubyte1_e32 v246, s24
v_cvt_f32_ubyte1_e32 v154, 0x6e1024
v_cvt_f32_ubyte1_e32 v45, -2
v_cvt_f32_ubyte1_e32 v238, ttmp12
v_cvt_f32_ubyte1_e32 v225, v244
v_cvt_f32_ubyte1_e32 v146, vcc_lo
v_cvt_f32_ubyte1_e64 v0, v24
v_cvt_f32_ubyte1_e64 v6, s64 div:2
v_cvt_f32_ubyte1_e64 v0, s0
v_cvt_f32_ubyte1_e64 v0, v76 div:2
v_cvt_f32_ubyte1_e64 v0, v70 mul:2
v_cvt_f32_ubyte1_sdwa v124, v0 clamp div:2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte2_dpp v196, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_dpp v27, v40 dpp8:[7,0,1,7,0,0,0,0]
v_cvt_f32_ubyte2_dpp v193, v16 dpp8:[4,3,4,2,4,1,6,1] fi:1
v_cvt_f32_ubyte2_dpp v114, v0 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_cvt_f32_ubyte2_e32 v20, 0x4e00
v_cvt_f32_ubyte2_e32 v30, s3
v_cvt_f32_ubyte2_e32 v9, -12
v_cvt_f32_ubyte2_e32 v137, m0
v_cvt_f32_ubyte2_e32 v25, v16
v_cvt_f32_ubyte2_e32 v8, ttmp9
v_cvt_f32_ubyte2_e64 v0, v136 div:2
v_cvt_f32_ubyte2_e64 v0, v76
v_cvt_f32_ubyte2_e64 v0, s0
v_cvt_f32_ubyte2_e64 v93, s64 div:2
v_cvt_f32_ubyte2_sdwa v212, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3
v_cvt_f32_ubyte3_dpp v116, v202 dpp8:[2,2,1,0,0,6,7,7]
v_cvt_f32_ubyte3_dpp v248, v28 quad_perm:[3,3,1,3] row_mask:0x0 bank_mask:0xc
v_cvt_f32_ubyte3_dpp v189, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_cvt_f32_ubyte3_dpp v18, v10 quad_perm:[0,3,2,3] row_mask:0x5 bank_mask:0x6 bound_ctrl:1 fi:1
v_cvt_f32_ubyte3_dpp v127, v50 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_cvt_f32_ubyte3_e32 v209, s101
v_cvt_f32_ubyte3_e32 v36, v0
v_cvt_f32_ubyte3_e32 v33, 0x7634782c
v_cvt_f32_ubyte3_e32 v154, ttmp12
v_cvt_f32_ubyte3_e32 v56, exec_lo
v_cvt_f32_ubyte3_e32 v55, 0.15915494
v_cvt_f32_ubyte3_e64 v0, v126
v_cvt_f32_ubyte3_e64 v0, s0 div:2
v_cvt_f32_ubyte3_e64 v177, 0x340000
v_cvt_f32_ubyte3_e64 v0, v32 div:2
v_cvt_f32_ubyte3_e64 v52, s70
v_cvt_f32_ubyte3_sdwa v7, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3
v_cvt_f32_ubyte3_sdwa v182, v56 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_f32_ubyte3_sdwa v163, v5 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_ubyte3_sdwa v193, v16 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:DWORD
v_cvt_f32_ubyte3_sdwa v16, v184 mul:4 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f64_f32_e32 v[14:15], s5
v_cvt_f64_f32_e32 v[95:96], 0x900f4fd
v_cvt_f64_f32_e32 v[229:230], v114
v_cvt_f64_f32_e32 v[116:117], ttmp8
v_cvt_f64_f32_e32 v[230:231], vcc_lo
v_cvt_f64_f32_e32 v[87:88], src_execz
v_cvt_f64_f32_e64 v[64:65], v104
v_cvt_f64_f32_e64 v[58:59], v176 mul:2
v_cvt_f64_f32_e64 v[0:1], v12 div:2
v_cvt_f64_f32_e64 v[0:1], -2
v_cvt_f64_f32_e64 v[0:1], s0
v_cvt_f64_f32_e64 v[0:1], -v144 div:2
v_cvt_f64_i32_e32 v[11:12], v50
v_cvt_f64_i32_e32 v[27:28], s11
v_cvt_f64_i32_e32 v[5:6], 40
v_cvt_f64_i32_e32 v[151:152], -2
v_cvt_f64_i32_e32 v[157:158], ttmp9
v_cvt_f64_i32_e32 v[0:1], src_lds_direct
v_cvt_f64_i32_e64 v[125:126], v20
v_cvt_f64_i32_e64 v[20:21], v194 div:2
v_cvt_f64_i32_e64 v[40:41], v164 mul:2
v_cvt_f64_i32_e64 v[0:1], v174 clamp div:2
v_cvt_f64_i32_e64 v[0:1], s0 div:2
v_cvt_f64_i32_e64 v[0:1], s0
v_cvt_f64_u32_e32 v[244:245], ttmp3
v_cvt_f64_u32_e32 v[168:169], s0
v_cvt_f64_u32_e32 v[50:51], v92
v_cvt_f64_u32_e32 v[10:11], 0x43c76
v_cvt_f64_u32_e32 v[9:10], -4
v_cvt_f64_u32_e32 v[131:132], -2.0
v_cvt_f64_u32_e64 v[8:9], v96 div:2
v_cvt_f64_u32_e64 v[0:1], v164
v_cvt_f64_u32_e64 v[220:221], s20
v_cvt_f64_u32_e64 v[0:1], -10 div:2
v_cvt_flr_i32_f32_dpp v88, |v187| quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1
v_cvt_flr_i32_f32_dpp v247, v62 row_shl:8 row_mask:0x7 bank_mask:0x2
v_cvt_flr_i32_f32_dpp v225, v4 quad_perm:[0,3,0,0] row_mask:0xb bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_flr_i32_f32_dpp v86, v84 quad_perm:[1,2,1,3] row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_cvt_flr_i32_f32_dpp v128, v49 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_flr_i32_f32_dpp v170, v55 dpp8:[0,0,0,0,0,0,2,0] fi:1
v_cvt_flr_i32_f32_e32 v12, v0
v_cvt_flr_i32_f32_e32 v14, s24
v_cvt_flr_i32_f32_e32 v69, 0xea092000
v_cvt_flr_i32_f32_e32 v199, ttmp2
v_cvt_flr_i32_f32_e64 v235, v2
v_cvt_flr_i32_f32_e64 v142, s0
v_cvt_flr_i32_f32_e64 v0, 0xd080000
v_cvt_flr_i32_f32_e64 v42, |v70| clamp
v_cvt_flr_i32_f32_e64 v0, |0x800fa70|
v_cvt_flr_i32_f32_sdwa v30, -|s68| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_i16_f16_dpp v169, v243 dpp8:[6,2,4,1,0,0,0,0] fi:1
v_cvt_i16_f16_dpp v52, v7 row_shl:3 row_mask:0x1 bank_mask:0x3
v_cvt_i16_f16_dpp v46, v2 quad_perm:[0,3,1,3] row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_i16_f16_e32 v125, 0xd9c
v_cvt_i16_f16_e32 v249, s0
v_cvt_i16_f16_e32 v11, v94
v_cvt_i16_f16_e64 v0, v0 div:2
v_cvt_i16_f16_e64 v3, s44
v_cvt_i16_f16_e64 v28, -v12 clamp div:2
v_cvt_i16_f16_e64 v0, v97
v_cvt_i16_f16_e64 v9, s0 mul:2
v_cvt_i16_f16_e64 v138, -v38 div:2
v_cvt_i16_f16_sdwa v85, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i32_f32_dpp v97, v101 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v233, v86 dpp8:[5,5,1,3,7,4,5,7] fi:1
v_cvt_i32_f32_dpp v124, v233 dpp8:[4,2,3,6,6,1,0,0]
v_cvt_i32_f32_dpp v78, -v185 quad_perm:[0,0,0,1] row_mask:0xf bank_mask:0x7 bound_ctrl:1 fi:1
v_cvt_i32_f32_dpp v225, |v8| row_xmask:1 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_i32_f32_dpp v70, v4 row_shl:2 row_mask:0x1 bank_mask:0x0 fi:1
v_cvt_i32_f32_e32 v44, s6
v_cvt_i32_f32_e32 v133, v0
v_cvt_i32_f32_e32 v150, 0x40de0801
v_cvt_i32_f32_e32 v232, ttmp8
v_cvt_i32_f32_e32 v126, -4
v_cvt_i32_f32_e32 v227, src_execz
v_cvt_i32_f32_e64 v1, v60 div:2
v_cvt_i32_f32_e64 v0, v190
v_cvt_i32_f32_e64 v221, s90
v_cvt_i32_f32_e64 v0, 14 div:2
v_cvt_i32_f32_e64 v0, s0 div:2
v_cvt_i32_f32_e64 v84, 34
v_cvt_i32_f32_sdwa v107, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i32_f32_sdwa v35, |v52| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_i32_f32_sdwa v234, -v106 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_3
v_cvt_i32_f32_sdwa v143, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_i32_f64_e32 v239, 0xc000054
v_cvt_i32_f64_e32 v118, v[206:207]
v_cvt_i32_f64_e32 v136, s[40:41]
v_cvt_i32_f64_e32 v169, ttmp[0:1]
v_cvt_i32_f64_e32 v10, -2
v_cvt_i32_f64_e32 v78, -4.0
v_cvt_i32_f64_e64 v157, s[28:29]
v_cvt_i32_f64_e64 v66, v[124:125]
v_cvt_i32_f64_e64 v0, v[78:79] div:2
v_cvt_i32_f64_e64 v0, s[0:1] div:2
v_cvt_i32_f64_e64 v0, -v[12:13] div:2
v_cvt_i32_f64_e64 v0, v[52:53] clamp
v_cvt_norm_i16_f16_dpp v154, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_i16_f16_dpp v231, v13 dpp8:[2,5,0,1,0,6,2,4] fi:1
v_cvt_norm_i16_f16_dpp v254, -|v40| quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_norm_i16_f16_dpp v194, v2 dpp8:[1,0,0,6,2,0,0,0]
v_cvt_norm_i16_f16_dpp v165, v0 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1 fi:1
v_cvt_norm_i16_f16_e32 v53, v7
v_cvt_norm_i16_f16_e32 v152, s86
v_cvt_norm_i16_f16_e32 v101, 38
v_cvt_norm_i16_f16_e32 v234, exec_hi
v_cvt_norm_i16_f16_e32 v137, -13
v_cvt_norm_i16_f16_e64 v5, v142 div:2
v_cvt_norm_i16_f16_e64 v241, s94
v_cvt_norm_i16_f16_e64 v137, v134
v_cvt_norm_i16_f16_e64 v60, s0 div:2
v_cvt_norm_i16_f16_e64 v34, v164 mul:2
v_cvt_norm_i16_f16_e64 v225, -v0 mul:4
v_cvt_norm_u16_f16_dpp v7, -v63 quad_perm:[2,2,0,0] row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_cvt_norm_u16_f16_dpp v244, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_norm_u16_f16_dpp v131, v28 dpp8:[1,3,1,6,1,0,1,1] fi:1
v_cvt_norm_u16_f16_dpp v179, -v0 quad_perm:[0,0,3,0] row_mask:0x2 bank_mask:0xe bound_ctrl:1 fi:1
v_cvt_norm_u16_f16_e32 v47, 0xa08
v_cvt_norm_u16_f16_e32 v91, src_private_base
v_cvt_norm_u16_f16_e32 v66, s0
v_cvt_norm_u16_f16_e32 v141, v10
v_cvt_norm_u16_f16_e64 v24, 0x18f6 div:2
v_cvt_norm_u16_f16_e64 v204, 2.0
v_cvt_norm_u16_f16_e64 v0, v74
v_cvt_norm_u16_f16_e64 v0, v182 clamp div:2
v_cvt_norm_u16_f16_e64 v0, 0xe5
v_cvt_norm_u16_f16_e64 v16, s59
v_cvt_off_f32_i4_dpp v194, v38 dpp8:[3,6,0,7,5,4,0,3]
v_cvt_off_f32_i4_dpp v200, v204 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xa fi:1
v_cvt_off_f32_i4_dpp v38, v141 quad_perm:[0,2,2,2] row_mask:0x1 bank_mask:0x0
v_cvt_off_f32_i4_dpp v58, v0 dpp8:[0,0,0,7,2,0,0,0] fi:1
v_cvt_off_f32_i4_e32 v42, s0
v_cvt_off_f32_i4_e32 v100, -1
v_cvt_off_f32_i4_e32 v222, v4
v_cvt_off_f32_i4_e32 v113, 0x466
v_cvt_off_f32_i4_e32 v155, vcc_hi
v_cvt_off_f32_i4_e32 v67, src_pops_exiting_wave_id
v_cvt_off_f32_i4_e64 v2, v114 div:2
v_cvt_off_f32_i4_e64 v82, v60
v_cvt_off_f32_i4_e64 v1, s54 div:2
v_cvt_off_f32_i4_e64 v32, s0
v_cvt_off_f32_i4_e64 v118, v130 clamp
v_cvt_off_f32_i4_e64 v0, 0xc80e6a
v_cvt_off_f32_i4_sdwa v113, v16 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_off_f32_i4_sdwa v148, v0 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2
v_cvt_pk_i16_i32 v4, v164, v34
v_cvt_pk_i16_i32 v0, s0, s7
v_cvt_pk_i16_i32 v0, v36, s0
v_cvt_pk_i16_i32 v10, s0, v120
v_cvt_pk_i16_i32 v171, -14, s0
v_cvt_pk_u16_u32 v0, v34, v188
v_cvt_pk_u16_u32 v0, v88, s0
v_cvt_pk_u16_u32 v0, s0, s0
v_cvt_pk_u8_f32 v240, v58, v128, s52
v_cvt_pk_u8_f32 v0, v50, s16, v138 clamp
v_cvt_pk_u8_f32 v0, |v46|, v56, v132
v_cvt_pk_u8_f32 v0, s0, s0, s0
v_cvt_pk_u8_f32 v28, v0, s0, s0
v_cvt_pk_u8_f32 v0, s0, s34, v152
v_cvt_pknorm_i16_f16 v0, v102, v26
v_cvt_pknorm_i16_f16 v0, s0, s0
v_cvt_pknorm_i16_f16 v49, s8, v0 op_sel:[0,1,0]
v_cvt_pknorm_i16_f16 v0, |v38|, v166 op_sel:[1,0,0]
v_cvt_pknorm_i16_f16 v0, v120, s0
v_cvt_pknorm_i16_f16 v43, 22, v38
v_cvt_pknorm_i16_f32 v0, v24, v98
v_cvt_pknorm_i16_f32 v0, s0, s0
v_cvt_pknorm_i16_f32 v0, 0x200000b1, s0
v_cvt_pknorm_i16_f32 v0, v196, s0
v_cvt_pknorm_i16_f32 v234, s12, v198
v_cvt_pknorm_i16_f32 v2, |v124|, |s0|
v_cvt_pknorm_u16_f16 v0, v176, s22
v_cvt_pknorm_u16_f16 v0, v68, v90
v_cvt_pknorm_u16_f16 v20, exec_lo, |v78| op_sel:[0,1,0]
v_cvt_pknorm_u16_f16 v0, s0, ttmp0
v_cvt_pknorm_u16_f16 v0, 0x8900, v74
v_cvt_pknorm_u16_f16 v0, s0, v36
v_cvt_pknorm_u16_f32 v0, |0x30000b8d|, |v26|
v_cvt_pknorm_u16_f32 v0, v42, v28
v_cvt_pknorm_u16_f32 v0, 0x2000e1f5, v14
v_cvt_pknorm_u16_f32 v0, v28, s0
v_cvt_pknorm_u16_f32 v0, s0, s0
v_cvt_pknorm_u16_f32 v14, s60, v104
v_cvt_pkrtz_f16_f32_dpp v188, -|v11|, -|v133| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_pkrtz_f16_f32_dpp v179, v181, -v0 quad_perm:[2,3,1,1] row_mask:0x0 bank_mask:0x8
v_cvt_pkrtz_f16_f32_dpp v24, v0, v128 quad_perm:[0,0,0,0] row_mask:0xb bank_mask:0x9 bound_ctrl:1
v_cvt_pkrtz_f16_f32_dpp v195, v33, v128 dpp8:[1,0,1,0,0,0,0,0]
v_cvt_pkrtz_f16_f32_dpp v225, -v23, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 fi:1
v_cvt_pkrtz_f16_f32_dpp v73, v0, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_pkrtz_f16_f32_e32 v158, s0, v146
v_cvt_pkrtz_f16_f32_e32 v195, v56, v75
v_cvt_pkrtz_f16_f32_e32 v143, 0x500, v0
v_cvt_pkrtz_f16_f32_e32 v149, ttmp2, v0
v_cvt_pkrtz_f16_f32_e32 v229, src_private_limit, v128
v_cvt_pkrtz_f16_f32_e32 v125, -9, v182
v_cvt_pkrtz_f16_f32_e64 v2, |v76|, v44
v_cvt_pkrtz_f16_f32_e64 v1, v2, s0 mul:2
v_cvt_pkrtz_f16_f32_e64 v2, v108, v154 clamp
v_cvt_pkrtz_f16_f32_e64 v0, v162, s0
v_cvt_pkrtz_f16_f32_e64 v91, v128, |v88|
v_cvt_pkrtz_f16_f32_e64 v0, v34, v14 div:2
v_cvt_pkrtz_f16_f32_sdwa v50, v6, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v226, v252, v84 div:2 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_cvt_pkrtz_f16_f32_sdwa v6, v0, -|v131| clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:DWORD
v_cvt_pkrtz_f16_f32_sdwa v80, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v141, |v0|, v0 clamp mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_cvt_pkrtz_f16_f32_sdwa v10, v74, v172 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_cvt_rpi_i32_f32_dpp v32, v226 dpp8:[4,4,1,6,2,6,1,0]
v_cvt_rpi_i32_f32_dpp v8, v95 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0xc
v_cvt_rpi_i32_f32_dpp v133, v176 quad_perm:[0,2,2,0] row_mask:0x5 bank_mask:0x6 fi:1
v_cvt_rpi_i32_f32_dpp v147, v157 dpp8:[2,6,3,1,2,0,2,2] fi:1
v_cvt_rpi_i32_f32_dpp v92, -|v64| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v100, v28 row_ror:5 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_rpi_i32_f32_e32 v138, 22
v_cvt_rpi_i32_f32_e32 v177, s0
v_cvt_rpi_i32_f32_e32 v193, v0
v_cvt_rpi_i32_f32_e32 v232, ttmp7
v_cvt_rpi_i32_f32_e32 v3, exec_lo
v_cvt_rpi_i32_f32_e32 v247, -3
v_cvt_rpi_i32_f32_e64 v0, s0
v_cvt_rpi_i32_f32_e64 v0, |s40| clamp
v_cvt_rpi_i32_f32_e64 v15, v106
v_cvt_rpi_i32_f32_sdwa v79, v77 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u16_f16_dpp v209, -v88 quad_perm:[2,1,3,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1 fi:1
v_cvt_u16_f16_dpp v195, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v2, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 fi:1
v_cvt_u16_f16_dpp v161, v67 dpp8:[0,0,0,3,0,2,5,3]
v_cvt_u16_f16_dpp v171, v12 quad_perm:[0,0,0,1] row_mask:0x7 bank_mask:0xc fi:1
v_cvt_u16_f16_dpp v82, -v118 quad_perm:[0,3,0,0] row_mask:0x1 bank_mask:0x6 bound_ctrl:1
v_cvt_u16_f16_e32 v135, v132
v_cvt_u16_f16_e32 v157, s76
v_cvt_u16_f16_e32 v37, 0x1277
v_cvt_u16_f16_e64 v88, v62 div:2
v_cvt_u16_f16_e64 v52, v52
v_cvt_u16_f16_e64 v0, -s46 clamp div:2
v_cvt_u16_f16_e64 v0, -v118 mul:4
v_cvt_u16_f16_e64 v0, s0
v_cvt_u16_f16_e64 v48, -v76
v_cvt_u32_f32_dpp v193, v0 dpp8:[0,0,4,4,7,0,0,0] fi:1
v_cvt_u32_f32_dpp v64, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xa
v_cvt_u32_f32_dpp v59, -|v0| quad_perm:[2,1,2,2] row_mask:0x3 bank_mask:0x8 bound_ctrl:1 fi:1
v_cvt_u32_f32_dpp v255, |v7| row_shl:7 row_mask:0x3 bank_mask:0xc
v_cvt_u32_f32_dpp v120, |v244| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3
v_cvt_u32_f32_dpp v133, v12 dpp8:[2,1,5,0,2,1,6,5]
v_cvt_u32_f32_e32 v199, v15
v_cvt_u32_f32_e32 v167, s0
v_cvt_u32_f32_e32 v72, -9
v_cvt_u32_f32_e32 v22, 0x733ae724
v_cvt_u32_f32_e32 v106, -0.5
v_cvt_u32_f32_e32 v61, ttmp6
v_cvt_u32_f32_e64 v65, s0
v_cvt_u32_f32_e64 v0, v10 clamp mul:4
v_cvt_u32_f32_e64 v0, v74
v_cvt_u32_f32_e64 v0, v138 mul:2
v_cvt_u32_f32_e64 v142, -s0
v_cvt_u32_f32_e64 v0, s0 div:2
v_cvt_u32_f32_sdwa v190, v0 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v242, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v234, v1 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_u32_f64_e32 v162, s[68:69]
v_cvt_u32_f64_e32 v143, 0xcc2410d1
v_cvt_u32_f64_e32 v112, v[76:77]
v_cvt_u32_f64_e32 v25, vcc
v_cvt_u32_f64_e64 v0, 0xf3000200
v_cvt_u32_f64_e64 v0, v[168:169] mul:4
v_cvt_u32_f64_e64 v15, v[229:230]
v_cvt_u32_f64_e64 v0, v[158:159] div:2
v_cvt_u32_f64_e64 v2, s[0:1]
v_cvt_u32_f64_e64 v0, |v[108:109]| div:2
v_div_fixup_f16 v0, |v60|, |s0|, |s0|
v_div_fixup_f16 v236, v62, |v170|, -|v122| op_sel:[1,1,1,1] div:2
v_div_fixup_f16 v179, v100, v10, |s0| op_sel:[1,1,0,1]
v_div_fixup_f16 v10, v112, s0, s0
v_div_fixup_f16 v20, |v2|, s0, |s0| op_sel:[1,0,0,0]
v_div_fixup_f16 v28, s0, v42, s4 div:2
v_div_fixup_f32 v0, v172, s93, v166 div:2
v_div_fixup_f32 v72, |v32|, v128, s0
v_div_fixup_f32 v3, src_vccz, s0, s0
v_div_fixup_f32 v123, v4, -s0, |0| div:2
v_div_fixup_f32 v1, -v48, v18, v52 div:2
v_div_fixup_f32 v77, s0, -|v68|, 5 div:2
v_div_fixup_f64 v[0:1], |v[124:125]|, |v[70:71]|, s[0:1]
v_div_fixup_f64 v[0:1], -|v[8:9]|, v[30:31], v[46:47] div:2
v_div_fixup_f64 v[16:17], v[150:151], s[4:5], s[0:1] mul:2
v_div_fixup_f64 v[0:1], s[0:1], s[0:1], s[4:5]
v_div_fixup_f64 v[78:79], 0x88, s[0:1], s[0:1]
v_div_fixup_f64 v[80:81], |v[98:99]|, |v[96:97]|, v[122:123]
v_div_fmas_f32 v0, v32, |v72|, |s0| div:2
v_div_fmas_f32 v0, s0, v12, s0 div:2
v_div_fmas_f32 v0, v42, v98, |v78|
v_div_fmas_f32 v0, v94, s0, s0
v_div_fmas_f32 v0, v60, v92, -s0 div:2
v_div_fmas_f32 v0, s0, v162, v130
v_div_fmas_f64 v[1:2], v[166:167], s[0:1], s[0:1] div:2
v_div_fmas_f64 v[4:5], v[178:179], s[0:1], |s[0:1]|
v_div_fmas_f64 v[0:1], v[6:7], v[166:167], s[0:1]
v_div_fmas_f64 v[20:21], v[64:65], s[0:1], v[186:187]
v_div_fmas_f64 v[60:61], v[146:147], |s[0:1]|, s[0:1]
v_div_fmas_f64 v[0:1], |v[194:195]|, |v[70:71]|, |v[66:67]|
v_div_scale_f32 v0, s0, v22, v80, s0
v_div_scale_f32 v0, s0, v196, s36, s0 div:2
v_div_scale_f32 v8, ttmp14, 0x1d300b35, v192, s0
v_div_scale_f32 v6, s74, 0x9b004109, s0, s0 clamp div:2
v_div_scale_f32 v11, exec_lo, v62, v114, s0
v_div_scale_f32 v128, s17, neg(0x1c28a05e), -v62, -s0 div:2
v_div_scale_f64 v[0:1], s0, v[52:53], s[0:1], s[0:1]
v_div_scale_f64 v[0:1], ttmp6, v[20:21], v[128:129], v[129:130] clamp div:2
v_div_scale_f64 v[0:1], s0, s[0:1], v[106:107], s[0:1] div:2
v_div_scale_f64 v[0:1], s0, -v[116:117], v[32:33], -v[90:91]
v_div_scale_f64 v[0:1], s58, v[132:133], s[12:13], s[0:1] div:2
v_div_scale_f64 v[0:1], s0, s[0:1], v[192:193], s[0:1]
v_exp_f16_dpp v43, v32 dpp8:[4,4,0,5,2,0,0,0] fi:1
v_exp_f16_dpp v191, v34 dpp8:[0,0,1,4,0,6,1,2]
v_exp_f16_dpp v137, v24 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8
v_exp_f16_e32 v207, v0
v_exp_f16_e32 v168, s0
v_exp_f16_e32 v28, ttmp8
v_exp_f16_e32 v78, 0x62
v_exp_f16_e32 v44, 0.15915494
v_exp_f16_e64 v6, v144 div:2
v_exp_f16_e64 v0, v0
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v0, 0xc300 div:2
v_exp_f16_e64 v162, 45
v_exp_f16_e64 v41, |v192|
v_exp_f16_sdwa v41, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f32_dpp v177, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f32_dpp v77, v244 dpp8:[0,7,1,4,5,0,0,0]
v_exp_f32_dpp v114, v13 dpp8:[5,0,0,0,2,0,0,0] fi:1
v_exp_f32_dpp v218, -v6 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0x2 bound_ctrl:1 fi:1
v_exp_f32_dpp v185, |v25| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_exp_f32_dpp v98, v0 quad_perm:[0,2,3,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1 fi:1
v_exp_f32_e32 v201, v245
v_exp_f32_e32 v53, s0
v_exp_f32_e32 v182, 0x684dc2e
v_exp_f32_e32 v213, ttmp10
v_exp_f32_e64 v93, |s12|
v_exp_f32_e64 v143, s36
v_exp_f32_e64 v0, v112
v_exp_f32_e64 v0, s0 div:2
v_exp_f32_e64 v0, -v70 div:2
v_exp_f32_e64 v7, v102 div:2
v_ffbh_i32_dpp v212, v100 dpp8:[0,0,0,0,0,0,0,0]
v_ffbh_i32_dpp v101, v0 quad_perm:[2,1,1,1] row_mask:0x7 bank_mask:0xe
v_ffbh_i32_dpp v200, v106 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_ffbh_i32_dpp v50, v194 dpp8:[0,0,0,6,1,6,1,0] fi:1
v_ffbh_i32_e32 v190, v0
v_ffbh_i32_e32 v15, s44
v_ffbh_i32_e32 v56, 0x2000e600
v_ffbh_i32_e64 v0, s0
v_ffbh_i32_e64 v0, v74
v_ffbh_i32_e64 v0, -16
v_ffbh_u32_dpp v73, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_ffbh_u32_dpp v58, v0 dpp8:[6,0,1,0,0,4,1,1]
v_ffbh_u32_dpp v44, v14 row_shl:11 row_mask:0x0 bank_mask:0x1 fi:1
v_ffbh_u32_e32 v7, 0x1e000d
v_ffbh_u32_e32 v141, v0
v_ffbh_u32_e32 v252, s0
v_ffbh_u32_e32 v128, -15
v_ffbh_u32_e32 v228, ttmp1
v_ffbh_u32_e32 v155, src_vccz
v_ffbh_u32_e64 v9, v96
v_ffbh_u32_e64 v0, 0x38000050
v_ffbh_u32_e64 v0, s0
v_ffbh_u32_sdwa v105, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ffbl_b32_dpp v81, v4 dpp8:[5,0,0,1,0,4,4,1] fi:1
v_ffbl_b32_dpp v65, v0 dpp8:[0,0,0,0,0,2,0,0]
v_ffbl_b32_dpp v68, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1
v_ffbl_b32_dpp v74, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ffbl_b32_dpp v43, v89 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_ffbl_b32_e32 v232, s0
v_ffbl_b32_e32 v227, v0
v_ffbl_b32_e32 v154, 0xc20057c
v_ffbl_b32_e32 v188, src_vccz
v_ffbl_b32_e32 v102, ttmp12
v_ffbl_b32_e64 v16, v164
v_ffbl_b32_e64 v0, s0
v_floor_f16_dpp v88, v0 dpp8:[0,0,0,1,6,2,2,4]
v_floor_f16_dpp v167, -|v81| quad_perm:[0,3,2,1] row_mask:0x4 bank_mask:0xb bound_ctrl:1
v_floor_f16_dpp v114, v0 dpp8:[0,0,0,3,6,0,0,0] fi:1
v_floor_f16_dpp v49, v9 quad_perm:[0,3,2,2] row_mask:0x3 bank_mask:0x4 bound_ctrl:1 fi:1
v_floor_f16_dpp v244, v5 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_floor_f16_e32 v78, 0x320c
v_floor_f16_e32 v38, s0
v_floor_f16_e32 v95, v236
v_floor_f16_e32 v87, -13
v_floor_f16_e64 v0, -s0 mul:2
v_floor_f16_e64 v0, v4
v_floor_f16_e64 v0, s0
v_floor_f16_e64 v22, -v178 div:2
v_floor_f16_e64 v165, v86 div:2
v_floor_f16_e64 v0, |v124|
v_floor_f32_dpp v213, |v4| quad_perm:[3,0,3,0] row_mask:0x1 bank_mask:0x4
v_floor_f32_dpp v3, v11 row_share:15 row_mask:0x5 bank_mask:0x2 bound_ctrl:1 fi:1
v_floor_f32_dpp v174, v109 dpp8:[0,2,1,6,0,0,5,0] fi:1
v_floor_f32_dpp v124, v166 dpp8:[0,0,4,0,5,0,0,0]
v_floor_f32_dpp v100, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_floor_f32_dpp v176, v130 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_floor_f32_e32 v191, s11
v_floor_f32_e32 v41, v0
v_floor_f32_e32 v37, ttmp4
v_floor_f32_e32 v51, 0
v_floor_f32_e64 v52, -v162 div:2
v_floor_f32_e64 v0, v168 div:2
v_floor_f32_e64 v0, v68
v_floor_f32_e64 v0, s0
v_floor_f32_e64 v223, s0 mul:2
v_floor_f32_e64 v0, v102 clamp
v_floor_f32_sdwa v13, -v112 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2
v_floor_f64_e32 v[199:200], s[56:57]
v_floor_f64_e32 v[95:96], 0x180a0210
v_floor_f64_e32 v[80:81], ttmp[14:15]
v_floor_f64_e32 v[150:151], v[13:14]
v_floor_f64_e32 v[225:226], 4.0
v_floor_f64_e32 v[217:218], -5
v_floor_f64_e64 v[0:1], -v[32:33] mul:4
v_floor_f64_e64 v[8:9], v[168:169]
v_floor_f64_e64 v[0:1], v[68:69] div:2
v_floor_f64_e64 v[0:1], s[42:43]
v_floor_f64_e64 v[0:1], s[0:1] div:2
v_fma_f16 v0, v0, v70, s0 div:2
v_fma_f16 v1, 0x9fb9, v154, v30 op_sel:[1,1,0,0] div:2
v_fma_f16 v1, -v100, neg(0), v42 op_sel:[1,1,0,0] mul:2
v_fma_f16 v28, v162, |s0|, s0 op_sel:[1,1,1,1]
v_fma_f16 v0, v10, |v36|, |v16| op_sel:[0,1,1,1] clamp
v_fma_f16 v198, v116, v138, |v198| op_sel:[1,0,0,0]
v_fma_f32 v0, v152, s0, s0
v_fma_f32 v0, v108, v8, v168
v_fma_f32 v0, v100, s0, v110 div:2
v_fma_f32 v40, s0, v126, v126 clamp div:2
v_fma_f32 v76, -s44, -|v90|, s0 div:2
v_fma_f32 v0, v94, v160, s0
v_fma_f64 v[8:9], s[20:21], v[126:127], s[0:1]
v_fma_f64 v[0:1], v[12:13], v[94:95], s[0:1] div:2
v_fma_f64 v[2:3], v[76:77], s[0:1], |s[0:1]|
v_fma_f64 v[157:158], v[172:173], s[0:1], |v[32:33]|
v_fma_f64 v[248:249], v[72:73], s[0:1], s[0:1]
v_fma_f64 v[188:189], |1|, |v[90:91]|, s[0:1] div:2
v_fma_mix_f32 v168, v192, v116, |s28| op_sel:[1,0,1]
v_fma_mix_f32 v0, s0, s0, s0 op_sel_hi:[1,1,0]
v_fma_mix_f32 v0, s0, v102, s0 op_sel_hi:[1,1,0]
v_fma_mix_f32 v5, s0, v192, s2
v_fma_mix_f32 v0, s86, -s0, -s0 op_sel:[0,1,1] op_sel_hi:[0,1,1]
v_fma_mix_f32 v0, s0, -s0, s0 op_sel_hi:[0,1,0]
v_fma_mixhi_f16 v0, 30, v12, -v54 op_sel:[0,1,1] op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v5, v66, |s0|, |s0| op_sel:[1,1,1] op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v0, v184, v16, v42 op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v0, v66, v166, s0 op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v0, |v136|, |s0|, v44 op_sel:[0,0,1] op_sel_hi:[1,1,0]
v_fma_mixhi_f16 v40, v0, v162, |s3| op_sel:[1,0,0] op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v40, s0, v46, |s0| op_sel:[1,0,1] clamp
v_fma_mixlo_f16 v0, v16, v136, s0 op_sel_hi:[1,1,0]
v_fma_mixlo_f16 v0, s5, |0|, |v2| op_sel:[1,0,0]
v_fma_mixlo_f16 v82, -s0, -v164, v78 op_sel_hi:[1,0,1]
v_fma_mixlo_f16 v0, |v126|, |51|, v14 op_sel:[1,1,1] clamp
v_fma_mixlo_f16 v20, v118, v58, v152
v_fmaak_f16 v106, v0, v2, 0x0
v_fmaak_f16 v59, src_shared_base, v20, 0x20
v_fmaak_f16 v100, vcc_lo, v20, 0x3000
v_fmaak_f16 v98, 1.0, v128, 0x4b00
v_fmaak_f32 v88, s0, v24, 0x0
v_fmaak_f32 v33, 0xf00cc0c, v0, 0xf00cc0c
v_fmaak_f32 v119, v20, v135, 0x2e70740
v_fmaak_f32 v116, -2.0, v227, 0x4e0b3054
v_fmaak_f32 v51, ttmp14, v0, 0xe90038b9
v_fmaak_f32 v6, -2, v154, 0x1c0a00
v_fmac_f16_dpp v251, v122, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fmac_f16_dpp v41, v40, v128 dpp8:[2,1,1,0,0,0,5,0]
v_fmac_f16_dpp v45, -|v114|, v0 quad_perm:[2,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_fmac_f16_dpp v127, v0, v0 dpp8:[4,4,0,0,0,0,0,0] fi:1
v_fmac_f16_dpp v32, -v0, v140 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x0 bound_ctrl:1
v_fmac_f16_dpp v245, -|v56|, v140 quad_perm:[1,0,0,1] row_mask:0x0 bank_mask:0x3 bound_ctrl:1
v_fmac_f16_e32 v94, s0, v0
v_fmac_f16_e32 v46, ttmp3, v190
v_fmac_f16_e32 v101, v195, v226
v_fmac_f16_e32 v230, 0x5412, v6
v_fmac_f16_e32 v66, 2.0, v128
v_fmac_f16_e32 v109, -1.0, v100
v_fmac_f16_e64 v0, v42, s0
v_fmac_f16_e64 v0, s0, s0 div:2
v_fmac_f16_e64 v7, -v72, -v36 mul:4
v_fmac_f16_e64 v0, s0, v130
v_fmac_f16_e64 v242, |v130|, v54 clamp mul:4
v_fmac_f16_e64 v0, v96, v46 div:2
v_fmac_f32_dpp v252, v32, v3 quad_perm:[0,0,0,0] row_mask:0x4 bank_mask:0x4
v_fmac_f32_dpp v191, -v20, -v134 quad_perm:[2,2,2,2] row_mask:0x4 bank_mask:0xb
v_fmac_f32_dpp v251, v3, v0 dpp8:[2,5,0,4,1,0,5,4]
v_fmac_f32_dpp v114, v54, v141 row_xmask:7 row_mask:0x1 bank_mask:0x8
v_fmac_f32_dpp v143, -v0, v0 quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fmac_f32_dpp v104, |v0|, v18 quad_perm:[3,3,1,3] row_mask:0x9 bank_mask:0xb fi:1
v_fmac_f32_e32 v101, s0, v136
v_fmac_f32_e32 v14, 0x1a0be681, v0
v_fmac_f32_e32 v133, v20, v127
v_fmac_f32_e32 v164, -3, v161
v_fmac_f32_e32 v46, m0, v5
v_fmac_f32_e32 v255, ttmp14, v0
v_fmac_f32_e64 v0, s0, v178 div:2
v_fmac_f32_e64 v217, |s0|, |s0| div:2
v_fmac_f32_e64 v0, v70, s0
v_fmac_f32_e64 v59, v156, v112
v_fmac_f32_e64 v0, s0, |s0|
v_fmac_f32_e64 v0, v100, v184 div:2
v_fmamk_f16 v224, src_lds_direct, 0x0, v0
v_fmamk_f32 v192, s0, 0x1c78005e, v156
v_fmamk_f32 v225, v205, 0x2400960b, v130
v_fmamk_f32 v114, 0xf0c3490, 0xf0c3490, v128
v_fmamk_f32 v20, src_lds_direct, 0x3e3c0001, v132
v_fmamk_f32 v233, ttmp11, 0x18000000, v0
v_fmamk_f32 v245, -2.0, 0x303c4699, v17
v_fract_f16_dpp v5, v23 dpp8:[5,1,6,1,0,4,5,7] fi:1
v_fract_f16_dpp v183, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_fract_f16_dpp v147, -v4 quad_perm:[2,1,3,0] row_mask:0x0 bank_mask:0x2 fi:1
v_fract_f16_dpp v184, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fract_f16_dpp v181, -|v10| quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f16_e32 v215, s25
v_fract_f16_e32 v45, v0
v_fract_f16_e32 v116, 0x635a
v_fract_f16_e32 v83, -4
v_fract_f16_e32 v124, ttmp5
v_fract_f16_e64 v0, v162 div:2
v_fract_f16_e64 v42, s0 div:2
v_fract_f16_e64 v0, v198
v_fract_f16_e64 v0, |v164|
v_fract_f16_e64 v0, 61
v_fract_f16_e64 v124, s92
v_fract_f16_sdwa v12, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_fract_f32_dpp v109, v9 dpp8:[3,1,4,4,0,3,6,3] fi:1
v_fract_f32_dpp v5, v0 dpp8:[0,0,0,0,0,2,2,3]
v_fract_f32_dpp v4, v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xa
v_fract_f32_dpp v169, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_fract_f32_dpp v48, -|v60| quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_fract_f32_dpp v185, -v8 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_fract_f32_e32 v93, v0
v_fract_f32_e32 v87, 53
v_fract_f32_e32 v47, s0
v_fract_f32_e32 v92, -0.5
v_fract_f32_e32 v91, ttmp8
v_fract_f32_e64 v202, 0x6c0000
v_fract_f32_e64 v0, -v184 div:2
v_fract_f32_e64 v14, v255 div:2
v_fract_f32_e64 v0, s52
v_fract_f32_e64 v0, v146
v_fract_f32_e64 v11, -|s85|
v_fract_f32_sdwa v46, v248 clamp div:2 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_fract_f64_e32 v[70:71], s[0:1]
v_fract_f64_e32 v[5:6], v[52:53]
v_fract_f64_e32 v[86:87], -15
v_fract_f64_e32 v[151:152], ttmp[0:1]
v_fract_f64_e32 v[61:62], 0x920e209
v_fract_f64_e64 v[45:46], s[0:1]
v_fract_f64_e64 v[0:1], v[188:189]
v_fract_f64_e64 v[0:1], v[184:185] div:2
v_fract_f64_e64 v[32:33], -v[158:159] clamp
v_fract_f64_e64 v[2:3], -v[138:139] div:2
v_fract_f64_e64 v[8:9], |v[120:121]| clamp
v_frexp_exp_i16_f16_dpp v82, v55 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x6
v_frexp_exp_i16_f16_dpp v175, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x9 bound_ctrl:1
v_frexp_exp_i16_f16_dpp v232, v0 dpp8:[3,2,1,0,0,4,1,0]
v_frexp_exp_i16_f16_dpp v191, v2 dpp8:[0,0,1,2,3,0,6,3] fi:1
v_frexp_exp_i16_f16_dpp v85, v82 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1 fi:1
v_frexp_exp_i16_f16_dpp v88, -v153 quad_perm:[2,3,1,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_frexp_exp_i16_f16_e32 v155, v0
v_frexp_exp_i16_f16_e32 v144, 0x2864
v_frexp_exp_i16_f16_e32 v151, s20
v_frexp_exp_i16_f16_e64 v0, v134 div:2
v_frexp_exp_i16_f16_e64 v0, v168
v_frexp_exp_i16_f16_e64 v0, s0
v_frexp_exp_i16_f16_e64 v0, -v142 div:2
v_frexp_exp_i16_f16_e64 v28, ttmp1 div:2
v_frexp_exp_i16_f16_e64 v186, |v133|
v_frexp_exp_i32_f32_dpp v200, v0 dpp8:[6,6,0,5,2,0,0,0]
v_frexp_exp_i32_f32_dpp v186, v192 dpp8:[4,3,0,0,0,2,7,0] fi:1
v_frexp_exp_i32_f32_dpp v40, v0 row_shl:9 row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_dpp v27, v71 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_exp_i32_f32_dpp v17, v12 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_frexp_exp_i32_f32_dpp v91, |v10| quad_perm:[2,3,3,0] row_mask:0x6 bank_mask:0xe bound_ctrl:1 fi:1
v_frexp_exp_i32_f32_e32 v77, 0x9e010fba
v_frexp_exp_i32_f32_e32 v143, s3
v_frexp_exp_i32_f32_e32 v203, v32
v_frexp_exp_i32_f32_e64 v0, v34
v_frexp_exp_i32_f32_e64 v0, s43
v_frexp_exp_i32_f32_e64 v0, |v2|
v_frexp_exp_i32_f64_e32 v169, s[0:1]
v_frexp_exp_i32_f64_e32 v158, v[48:49]
v_frexp_exp_i32_f64_e32 v136, 0x7c0f01
v_frexp_exp_i32_f64_e64 v0, v[164:165]
v_frexp_exp_i32_f64_e64 v0, v[150:151] div:2
v_frexp_exp_i32_f64_e64 v201, s[0:1] mul:4
v_frexp_exp_i32_f64_e64 v82, -6
v_frexp_exp_i32_f64_e64 v0, 0x102c001c div:2
v_frexp_exp_i32_f64_e64 v11, s[0:1]
v_frexp_mant_f16_dpp v104, -|v0| quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1 fi:1
v_frexp_mant_f16_dpp v90, v176 dpp8:[5,2,6,0,0,0,4,4]
v_frexp_mant_f16_dpp v230, v40 quad_perm:[0,3,2,0] row_mask:0xb bank_mask:0xa
v_frexp_mant_f16_dpp v107, v14 dpp8:[6,2,1,1,0,0,0,0] fi:1
v_frexp_mant_f16_e32 v142, src_shared_base
v_frexp_mant_f16_e32 v104, s0
v_frexp_mant_f16_e32 v15, v14
v_frexp_mant_f16_e32 v126, exec_lo
v_frexp_mant_f16_e32 v175, 0x520f
v_frexp_mant_f16_e64 v0, v50
v_frexp_mant_f16_e64 v141, s23
v_frexp_mant_f16_e64 v0, v166 div:2
v_frexp_mant_f16_e64 v22, s12 div:2
v_frexp_mant_f16_e64 v7, |s0|
v_frexp_mant_f16_e64 v243, -v196 div:2
v_frexp_mant_f32_dpp v136, v225 dpp8:[6,5,0,0,0,4,4,0]
v_frexp_mant_f32_dpp v244, v187 dpp8:[0,2,6,4,0,4,6,1] fi:1
v_frexp_mant_f32_dpp v73, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f32_e32 v135, v4
v_frexp_mant_f32_e32 v139, s47
v_frexp_mant_f32_e32 v176, 0x3400
v_frexp_mant_f32_e64 v237, -|v114| mul:2
v_frexp_mant_f32_e64 v14, s0 div:2
v_frexp_mant_f32_e64 v98, v162
v_frexp_mant_f32_e64 v7, s9
v_frexp_mant_f32_e64 v0, v128 div:2
v_frexp_mant_f32_e64 v0, |v82| div:2
v_frexp_mant_f32_sdwa v207, v66 mul:4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_frexp_mant_f64_e32 v[118:119], s[16:17]
v_frexp_mant_f64_e32 v[97:98], 0
v_frexp_mant_f64_e32 v[186:187], v[0:1]
v_frexp_mant_f64_e64 v[176:177], |v[56:57]| clamp
v_frexp_mant_f64_e64 v[112:113], v[90:91] div:2
v_frexp_mant_f64_e64 v[0:1], v[100:101]
v_frexp_mant_f64_e64 v[0:1], 0x8e00
v_frexp_mant_f64_e64 v[163:164], s[0:1] div:2
v_frexp_mant_f64_e64 v[8:9], s[10:11]
v_illegal
v_interp_mov_f32_e32 v84, p10, attr0.x
v_interp_mov_f32_e32 v248, p10, attr22.z
v_interp_mov_f32_e32 v185, p10, attr0.y
v_interp_mov_f32_e64 v0, p10, attr0.x div:2
v_interp_p1_f32_e32 v112, v0, attr0.x
v_interp_p1_f32_e32 v168, v0, attr0.y
v_interp_p1_f32_e32 v245, v223, attr10.z
v_interp_p1_f32_e32 v80, v52, attr1.w
v_interp_p1_f32_e64 v0, v122, attr12.w div:2
v_interp_p1_f32_e64 v0, v96, attr0.x
v_interp_p1_f32_e64 v245, |v76|, attr11.z
v_interp_p1ll_f16 v0, v58, attr2.y high div:2
v_interp_p1ll_f16 v0, v32, attr28.z high div:2
v_interp_p1ll_f16 v28, v86, attr0.x div:2
v_interp_p1ll_f16 v0, v92, attr18.x high div:2
v_interp_p1ll_f16 v5, v10, attr24.x high
v_interp_p1lv_f16 v151, |v166|, attr18.z, |v98| high
v_interp_p1lv_f16 v1, |v128|, attr0.z, |v8| high div:2
v_interp_p1lv_f16 v0, v34, attr26.x, |v168| high
v_interp_p1lv_f16 v52, v92, attr4.y, v194 high
v_interp_p2_f16 v12, v126, attr24.y, -v134 high
v_interp_p2_f16 v0, v120, attr18.x, v192 high
v_interp_p2_f32_e32 v36, v7, attr24.z
v_interp_p2_f32_e32 v224, v16, attr1.w
v_interp_p2_f32_e32 v74, v8, attr0.y
v_interp_p2_f32_e64 v7, v10, attr0.x clamp
v_interp_p2_f32_e64 v60, v80, attr0.x
v_interp_p2_f32_e64 v123, v140, attr0.x div:2
v_interp_p2_f32_e64 v95, v148, attr3.y
v_ldexp_f16_dpp v226, v6, v1 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v96, v0, v128 dpp8:[4,0,3,0,0,0,0,0] fi:1
v_ldexp_f16_dpp v188, v0, v4 quad_perm:[3,1,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_ldexp_f16_dpp v209, v0, v236 row_shl:9 row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_ldexp_f16_dpp v118, v0, v128 dpp8:[5,3,3,4,5,1,0,0]
v_ldexp_f16_dpp v148, -|v125|, v0 quad_perm:[2,3,2,1] row_mask:0x0 bank_mask:0x2 bound_ctrl:1 fi:1
v_ldexp_f16_e32 v201, s0, v128
v_ldexp_f16_e32 v0, ttmp7, v58
v_ldexp_f16_e32 v84, 0x548, v128
v_ldexp_f16_e32 v249, v5, v69
v_ldexp_f16_e32 v227, -6, v7
v_ldexp_f16_e32 v197, src_private_limit, v128
v_ldexp_f16_e64 v0, v54, s0
v_ldexp_f16_e64 v52, |s10|, s0 div:2
v_ldexp_f16_e64 v38, v74, s0 clamp
v_ldexp_f16_e64 v3, |v70|, v94 clamp div:2
v_ldexp_f16_e64 v0, |v82|, s0 div:2
v_ldexp_f16_e64 v24, v82, v176 clamp
v_ldexp_f16_sdwa v78, v0, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v178, v220, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_ldexp_f16_sdwa v146, v56, v247 mul:4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v90, -v4, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
v_ldexp_f16_sdwa v225, v0, v52 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_1
v_ldexp_f16_sdwa v107, v90, v142 clamp div:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
v_ldexp_f32 v2, v24, v170 div:2
v_ldexp_f32 v64, -v30, exec_lo div:2
v_ldexp_f32 v44, v190, v126
v_ldexp_f32 v188, |v94|, s0 clamp
v_ldexp_f32 v0, v148, v198 clamp
v_ldexp_f32 v0, v152, s0
v_ldexp_f64 v[34:35], v[28:29], s0
v_ldexp_f64 v[9:10], v[180:181], v68 div:2
v_ldexp_f64 v[24:25], s[12:13], v28 mul:2
v_ldexp_f64 v[246:247], v[104:105], v164 mul:2
v_ldexp_f64 v[0:1], 0, s0
v_ldexp_f64 v[250:251], |v[112:113]|, s0
v_lerp_u8 v0, s0, s0, v68
v_lerp_u8 v10, s0, v80, s0
v_lerp_u8 v60, v114, v28, s0
v_lerp_u8 v75, v76, v144, v130
v_lerp_u8 v0, v186, s0, s0
v_lerp_u8 v49, v8, s68, v82
v_log_f16_dpp v222, v9 dpp8:[0,0,0,4,1,0,0,1] fi:1
v_log_f16_dpp v9, v0 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x3 bound_ctrl:1
v_log_f16_dpp v202, v4 dpp8:[2,0,4,6,0,2,3,5]
v_log_f16_e32 v211, s0
v_log_f16_e32 v187, v0
v_log_f16_e32 v28, 38
v_log_f16_e64 v0, v128
v_log_f16_e64 v0, v110 div:2
v_log_f16_e64 v0, |v32| div:2
v_log_f16_e64 v0, s0
v_log_f16_e64 v102, -v164
v_log_f32_dpp v221, v82 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_log_f32_dpp v193, v0 dpp8:[0,0,0,0,0,6,5,1]
v_log_f32_dpp v182, v0 dpp8:[0,0,4,2,2,2,0,0] fi:1
v_log_f32_dpp v20, -v32 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_log_f32_dpp v15, -|v0| quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0xc fi:1
v_log_f32_dpp v47, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_log_f32_e32 v249, v186
v_log_f32_e32 v38, 59
v_log_f32_e32 v85, s18
v_log_f32_e32 v36, ttmp10
v_log_f32_e64 v94, v66
v_log_f32_e64 v0, v130 mul:2
v_log_f32_e64 v0, s60
v_log_f32_e64 v4, v32 div:2
v_log_f32_e64 v0, |v80| clamp div:2
v_log_f32_e64 v0, s0 div:2
v_log_f32_sdwa v175, v96 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_log_f32_sdwa v2, v151 clamp mul:2 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_log_f32_sdwa v101, -v0 clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_lshl_add_u32 v0, ttmp8, 0, v74
v_lshl_add_u32 v0, v156, v62, v34
v_lshl_add_u32 v0, s0, v136, v124
v_lshl_add_u32 v0, v118, s51, v120
v_lshl_add_u32 v0, v158, v0, s0
v_lshl_add_u32 v73, v192, s0, 64
v_lshl_or_b32 v146, v62, s0, s0
v_lshl_or_b32 v0, v76, v28, s0
v_lshl_or_b32 v0, 0xc7007058, v4, v174
v_lshl_or_b32 v0, s0, s0, s0
v_lshl_or_b32 v0, v92, v104, v72
v_lshl_or_b32 v0, s0, v38, v178
v_lshlrev_b16 v0, v152, v190 clamp
v_lshlrev_b16 v0, v10, s0
v_lshlrev_b16 v0, v82, v148
v_lshlrev_b16 v0, s0, v142
v_lshlrev_b16 v0, s104, s0
v_lshlrev_b16 v175, v184, 30
v_lshlrev_b32_dpp v10, v127, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshlrev_b32_dpp v77, v28, v185 dpp8:[4,1,0,3,0,0,3,0]
v_lshlrev_b32_dpp v177, v166, v14 dpp8:[0,0,0,6,7,0,2,0] fi:1
v_lshlrev_b32_dpp v187, v0, v76 quad_perm:[0,1,0,1] row_mask:0x7 bank_mask:0x6 bound_ctrl:1 fi:1
v_lshlrev_b32_dpp v68, v56, v134 row_shr:6 row_mask:0x0 bank_mask:0x2 bound_ctrl:1 fi:1
v_lshlrev_b32_dpp v217, v70, v81 row_ror:4 row_mask:0x3 bank_mask:0x0 bound_ctrl:1 fi:1
v_lshlrev_b32_e32 v43, s0, v0
v_lshlrev_b32_e32 v75, v0, v73
v_lshlrev_b32_e32 v155, 0x3c4e070b, v5
v_lshlrev_b32_e32 v0, exec_lo, v128
v_lshlrev_b32_e32 v142, ttmp10, v128
v_lshlrev_b32_e32 v121, -4.0, v247
v_lshlrev_b32_e64 v0, v142, v168
v_lshlrev_b32_e64 v0, v134, s0
v_lshlrev_b32_e64 v16, s12, v44
v_lshlrev_b32_e64 v24, 0x4022009, s0
v_lshlrev_b32_e64 v0, ttmp6, s0
v_lshlrev_b32_e64 v0, s32, s0
v_lshlrev_b32_sdwa v174, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v59, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v203, v177, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_lshlrev_b32_sdwa v66, sext(v58), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v244, v4, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_lshlrev_b64 v[0:1], v54, v[116:117]
v_lshlrev_b64 v[0:1], v118, s[0:1]
v_lshlrev_b64 v[15:16], s46, v[10:11]
v_lshrrev_b16 v8, s0, v196
v_lshrrev_b16 v0, v68, v50
v_lshrrev_b16 v0, v34, -12
v_lshrrev_b16 v0, v88, s0
v_lshrrev_b16 v0, s0, s0
v_lshrrev_b32_dpp v240, v0, v141 dpp8:[0,0,0,0,0,0,0,0]
v_lshrrev_b32_dpp v245, v0, v138 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_lshrrev_b32_dpp v40, v7, v114 quad_perm:[0,3,2,0] row_mask:0x0 bank_mask:0xf
v_lshrrev_b32_dpp v71, v16, v128 row_shl:12 row_mask:0x1 bank_mask:0x4 fi:1
v_lshrrev_b32_dpp v108, v52, v4 row_shl:6 row_mask:0x0 bank_mask:0xc bound_ctrl:1 fi:1
v_lshrrev_b32_dpp v30, v24, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_lshrrev_b32_e32 v26, v102, v19
v_lshrrev_b32_e32 v13, s48, v128
v_lshrrev_b32_e32 v127, 0xf80000, v0
v_lshrrev_b32_e32 v106, ttmp8, v33
v_lshrrev_b32_e32 v144, -6, v0
v_lshrrev_b32_e32 v26, 1.0, v154
v_lshrrev_b32_e64 v0, v55, v126
v_lshrrev_b32_e64 v0, v174, s0
v_lshrrev_b32_e64 v0, s4, v86
v_lshrrev_b32_e64 v0, s0, s0
v_lshrrev_b32_sdwa v106, sext(v0), sext(s0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v18, v244, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v171, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v126, sext(v0), v130 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v135, v0, sext(v235) dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v119, sext(v0), v6 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_lshrrev_b64 v[0:1], v20, v[36:37]
v_lshrrev_b64 v[32:33], s0, v[134:135]
v_mac_f32_dpp v169, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mac_f32_dpp v186, v118, v104 dpp8:[2,6,0,2,3,0,2,0]
v_mac_f32_dpp v47, v13, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mac_f32_dpp v154, v237, -v169 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0xe
v_mac_f32_dpp v15, |v32|, v25 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f32_dpp v196, |v0|, -v177 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f32_e32 v234, s0, v128
v_mac_f32_e32 v25, v0, v181
v_mac_f32_e32 v233, 0x2800, v0
v_mac_f32_e32 v63, ttmp6, v14
v_mac_f32_e32 v117, 1.0, v0
v_mac_f32_e32 v250, exec_lo, v205
v_mac_f32_e64 v36, |s0|, v162 div:2
v_mac_f32_e64 v0, -v78, v192
v_mac_f32_e64 v108, -v86, v178 mul:4
v_mac_f32_e64 v12, s0, v24 div:2
v_mac_f32_e64 v13, v4, s57
v_mac_f32_e64 v192, v32, -v182 mul:4
v_mac_legacy_f32_e32 v41, s24, v5
v_mac_legacy_f32_e32 v99, 0x184b00, v0
v_mac_legacy_f32_e32 v137, v15, v1
v_mac_legacy_f32_e32 v214, ttmp0, v0
v_mac_legacy_f32_e32 v46, -7, v128
v_mac_legacy_f32_e32 v132, src_private_base, v213
v_mac_legacy_f32_e64 v0, |v102|, |v164|
v_mac_legacy_f32_e64 v0, s0, v194 div:2
v_mac_legacy_f32_e64 v0, v154, v160
v_mac_legacy_f32_e64 v0, s0, v118
v_mac_legacy_f32_e64 v0, |v38|, |v2| clamp
v_mac_legacy_f32_e64 v0, v2, v44 mul:2
v_mad_f32 v0, v98, s0, s9 div:2
v_mad_f32 v0, v168, s0, s0
v_mad_f32 v242, v160, s0, -s0 div:2
v_mad_f32 v44, |v148|, s0, s0 div:2
v_mad_f32 v0, s0, v164, |s0|
v_mad_f32 v12, |v44|, |v44|, |s0|
v_mad_i16 v54, v8, s0, s0
v_mad_i16 v137, v96, v74, v98 op_sel:[1,0,1,0]
v_mad_i16 v0, v74, v144, s0
v_mad_i16 v117, v130, v82, v0
v_mad_i16 v0, v158, s0, v170
v_mad_i16 v193, s0, v194, v182
v_mad_i32_i16 v9, v118, v120, v42
v_mad_i32_i16 v0, 0xde00, v164, v64
v_mad_i32_i16 v7, s6, v116, v74 op_sel:[1,1,0,1]
v_mad_i32_i16 v56, v20, s0, s0
v_mad_i32_i16 v0, s84, s0, s0
v_mad_i32_i16 v0, v100, v50, s0
v_mad_i32_i24 v0, v20, v122, v70
v_mad_i32_i24 v37, v76, s0, v174
v_mad_i32_i24 v68, s0, v130, v2
v_mad_i32_i24 v8, s20, s0, s0
v_mad_i32_i24 v0, v84, s0, s0
v_mad_i32_i24 v221, 0x1f000e3f, 0.5, s0
v_mad_i64_i32 v[0:1], s15, v184, s0, s[0:1]
v_mad_i64_i32 v[180:181], s0, v196, v0, v[92:93]
v_mad_i64_i32 v[152:153], s51, v62, v18, s[0:1] clamp
v_mad_i64_i32 v[0:1], s0, v2, v124, s[0:1]
v_mad_i64_i32 v[0:1], s0, s0, v29, s[0:1]
v_mad_i64_i32 v[0:1], s40, v34, s0, v[64:65]
v_mad_legacy_f32 v0, -v78, -s60, -s0 div:2
v_mad_legacy_f32 v122, |v144|, |v82|, |v138| clamp
v_mad_legacy_f32 v0, v122, v68, v76
v_mad_legacy_f32 v243, v68, s3, |s0| clamp
v_mad_legacy_f32 v52, 0x20002, -v98, v148 div:2
v_mad_legacy_f32 v0, s0, s0, s0 div:2
v_mad_u16 v0, v58, s30, s0
v_mad_u16 v0, s0, s0, s0
v_mad_u16 v0, v162, s0, v92
v_mad_u16 v0, v68, v136, s0
v_mad_u16 v0, v64, v128, v78
v_mad_u16 v0, src_scc, s0, s0
v_mad_u32_u16 v0, v54, v120, s0 op_sel:[0,0,0,1]
v_mad_u32_u16 v0, v174, v60, s0
v_mad_u32_u16 v0, s0, s0, s0
v_mad_u32_u16 v36, v88, v14, v76
v_mad_u32_u16 v131, v96, s0, s0
v_mad_u32_u16 v0, v32, s0, v184
v_mad_u32_u24 v219, v106, v64, s0
v_mad_u32_u24 v150, v78, 0, 2.0
v_mad_u32_u24 v0, v108, s0, s0
v_mad_u32_u24 v0, s1, s0, s0
v_mad_u32_u24 v28, v0, s0, s0 clamp
v_mad_u32_u24 v15, s0, s0, v84
v_mad_u64_u32 v[0:1], s0, v6, v180, v[196:197]
v_mad_u64_u32 v[24:25], s13, s40, v82, v[128:129]
v_mad_u64_u32 v[12:13], ttmp14, v136, s55, v[2:3]
v_mad_u64_u32 v[0:1], s0, v32, v50, s[0:1]
v_mad_u64_u32 v[9:10], s13, v70, s0, v[118:119]
v_mad_u64_u32 v[0:1], s0, v160, s0, s[0:1]
v_madak_f32 v126, s0, v128, 0xfd
v_madak_f32 v144, src_private_limit, v16, 0xbe18e904
v_madak_f32 v109, -8, v128, 0x50e006f
v_madak_f32 v85, 0xdc00, v128, 0xdc00
v_madak_f32 v143, v0, v165, 0xc2430
v_madak_f32 v147, ttmp14, v0, 0xab000000
v_madmk_f32 v125, s71, 0x676f00, v24
v_madmk_f32 v180, v0, 0x0, v43
v_madmk_f32 v22, 1, 0x94b60005, v12
v_madmk_f32 v228, exec_lo, 0xe4380d, v48
v_madmk_f32 v128, vcc_lo, 0xb28c80, v128
v_madmk_f32 v19, ttmp14, 0xb00ce0c, v0
v_max3_f16 v238, v140, v168, s0 op_sel:[1,0,0,1] div:2
v_max3_f16 v36, v164, v194, |s0| op_sel:[0,1,1,1]
v_max3_f16 v84, s0, s50, v162
v_max3_f16 v48, v52, v16, |3| op_sel:[1,0,1,1] div:2
v_max3_f16 v178, v68, v64, v60 op_sel:[0,1,1,1]
v_max3_f16 v0, v8, v114, s0 div:2
v_max3_f32 v0, v14, v66, s0
v_max3_f32 v3, v30, s0, -s0 mul:2
v_max3_f32 v42, -s0, s22, v23 clamp
v_max3_f32 v6, v178, v2, v178 div:2
v_max3_f32 v72, |v34|, |s0|, s0
v_max3_f32 v0, 0xb6345aa1, |v38|, |s0| div:2
v_max3_i16 v0, v12, v46, s0
v_max3_i16 v0, v34, v162, v100
v_max3_i16 v79, s36, s0, v58
v_max3_i16 v25, 0xb305, v36, s0 op_sel:[1,0,0,0]
v_max3_i16 v0, v42, s0, s0
v_max3_i16 v0, v74, 26, s0
v_max3_i32 v0, v54, v82, v36
v_max3_i32 v53, v110, s0, v60
v_max3_i32 v0, s0, v44, v56
v_max3_i32 v0, s0, s0, s0
v_max3_i32 v0, v108, v115, s45
v_max3_i32 v44, v164, 0, s0
v_max3_u16 v101, v168, v46, s0
v_max3_u16 v0, s0, v98, v190
v_max3_u16 v40, v28, v36, v193 op_sel:[1,0,0,0]
v_max3_u16 v0, s0, s0, v52
v_max3_u16 v10, s0, v170, v82 op_sel:[1,1,1,0]
v_max3_u16 v0, v180, s0, v170
v_max3_u32 v0, v38, v18, s0
v_max3_u32 v0, v190, s0, s0
v_max3_u32 v0, s0, v20, v0
v_max3_u32 v0, v96, v76, v122
v_max3_u32 v126, 0x78000000, v122, s0
v_max_f16_dpp v183, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_max_f16_dpp v135, -|v0|, v0 quad_perm:[1,1,0,0] row_mask:0x4 bank_mask:0xe fi:1
v_max_f16_dpp v168, v13, v6 dpp8:[4,3,1,0,0,0,2,0] fi:1
v_max_f16_dpp v130, v227, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_f16_dpp v51, |v56|, -v28 quad_perm:[3,3,3,3] row_mask:0x5 bank_mask:0xc fi:1
v_max_f16_dpp v39, -v36, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe bound_ctrl:1 fi:1
v_max_f16_e32 v65, s32, v6
v_max_f16_e32 v50, 0x83f9, v135
v_max_f16_e32 v126, v12, v2
v_max_f16_e32 v99, 0.15915494, v9
v_max_f16_e32 v250, ttmp2, v183
v_max_f16_e32 v231, exec_lo, v146
v_max_f16_e64 v14, v112, v144
v_max_f16_e64 v0, v26, v62 div:2
v_max_f16_e64 v0, neg(50), v34 div:2
v_max_f16_e64 v2, -|v128|, s0 div:2
v_max_f16_e64 v96, -v32, |v0| div:2
v_max_f16_e64 v0, s0, v168
v_max_f16_sdwa v17, v20, v90 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v225, v12, v156 clamp mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v139, v0, v14 mul:4 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v106, v3, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_max_f16_sdwa v157, v117, -|v134| div:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
v_max_f16_sdwa v182, v0, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_dpp v29, v0, v128 quad_perm:[0,3,1,0] row_mask:0x6 bank_mask:0x8
v_max_f32_dpp v9, v206, v223 dpp8:[0,3,5,4,5,1,0,0] fi:1
v_max_f32_dpp v145, v116, v6 dpp8:[0,6,0,7,5,0,2,5]
v_max_f32_dpp v143, |v0|, |v2| quad_perm:[2,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_f32_dpp v93, -|v7|, v142 quad_perm:[0,2,1,0] row_mask:0xf bank_mask:0x3 bound_ctrl:1
v_max_f32_dpp v236, v22, v128 row_shl:11 row_mask:0x9 bank_mask:0x3 fi:1
v_max_f32_e32 v142, v0, v99
v_max_f32_e32 v114, ttmp4, v128
v_max_f32_e32 v133, s26, v0
v_max_f32_e32 v149, 0x14000000, v196
v_max_f32_e32 v144, -16, v49
v_max_f32_e32 v125, -0.5, v155
v_max_f32_e64 v0, s105, s0
v_max_f32_e64 v0, v86, v54
v_max_f32_e64 v0, v14, s0
v_max_f32_e64 v69, s5, -s0
v_max_f32_e64 v182, s96, v196 div:2
v_max_f32_e64 v10, -v4, v72 div:2
v_max_f32_sdwa v13, v0, v148 mul:2 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_f32_sdwa v60, v0, v43 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v116, v0, v0 mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v224, -|v5|, v128 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_max_f32_sdwa v115, |v0|, neg(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_max_f32_sdwa v199, v62, |v128| clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_max_f64 v[0:1], v[82:83], v[180:181] div:2
v_max_f64 v[0:1], |s[6:7]|, |v[122:123]| div:2
v_max_f64 v[4:5], v[114:115], s[0:1] div:2
v_max_f64 v[0:1], v[84:85], v[188:189]
v_max_f64 v[9:10], v[20:21], |v[0:1]| div:2
v_max_f64 v[0:1], v[114:115], s[0:1]
v_max_i16 v0, v46, s0
v_max_i16 v0, v90, v138
v_max_i16 v203, src_vccz, s0
v_max_i16 v0, s0, s0
v_max_i16 v0, 0x50, v154
v_max_i32_dpp v42, v36, v128 dpp8:[0,5,4,0,4,0,4,0]
v_max_i32_dpp v189, v167, v193 dpp8:[7,1,0,0,0,0,0,0] fi:1
v_max_i32_dpp v205, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i32_dpp v82, v16, v251 row_shl:5 row_mask:0x0 bank_mask:0x2
v_max_i32_dpp v91, v100, v148 quad_perm:[3,0,0,1] row_mask:0x0 bank_mask:0xe bound_ctrl:1 fi:1
v_max_i32_dpp v64, v0, v215 row_share:14 row_mask:0x2 bank_mask:0x8 bound_ctrl:1 fi:1
v_max_i32_e32 v232, s0, v12
v_max_i32_e32 v246, 0x361a590f, v1
v_max_i32_e32 v172, v101, v247
v_max_i32_e32 v184, ttmp0, v138
v_max_i32_e32 v113, vcc_lo, v174
v_max_i32_e32 v81, src_vccz, v128
v_max_i32_e64 v60, v4, v66
v_max_i32_e64 v0, v176, s100
v_max_i32_e64 v0, s0, v28
v_max_i32_e64 v12, s4, s0
v_max_i32_e64 v78, 0xa102614, 0
v_max_i32_sdwa v235, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_max_i32_sdwa v89, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v173, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v45, s52, v239 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_max_i32_sdwa v60, v106, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_1
v_max_i32_sdwa v117, sext(v0), v90 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_max_u16 v0, v94, v90
v_max_u16 v0, s0, s0
v_max_u16 v28, 0x600, v86
v_max_u16 v99, s86, v58
v_max_u32_dpp v92, v8, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_max_u32_dpp v210, v44, v237 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v57, v55, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_max_u32_dpp v168, v0, v128 dpp8:[0,0,0,0,0,0,0,0]
v_max_u32_dpp v9, v0, v128 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_u32_dpp v171, v0, v128 quad_perm:[2,3,3,2] row_mask:0x0 bank_mask:0x0 fi:1
v_max_u32_e32 v106, 0xca11005a, v130
v_max_u32_e32 v176, v126, v167
v_max_u32_e32 v56, s86, v128
v_max_u32_e32 v21, ttmp15, v2
v_max_u32_e32 v10, -15, v18
v_max_u32_e32 v158, exec_hi, v128
v_max_u32_e64 v26, s46, s8
v_max_u32_e64 v4, v140, s0
v_max_u32_e64 v0, v138, v88
v_max_u32_e64 v0, s0, v132
v_max_u32_sdwa v80, v0, v185 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_sdwa v105, v0, sext(v134) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_max_u32_sdwa v211, v0, sext(v0) dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_max_u32_sdwa v185, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_mbcnt_hi_u32_b32 v0, s0, v48
v_mbcnt_hi_u32_b32 v0, v160, v122
v_mbcnt_hi_u32_b32 v0, v74, s0
v_mbcnt_lo_u32_b32 v118, s40, v172
v_mbcnt_lo_u32_b32 v0, 50, s0
v_mbcnt_lo_u32_b32 v28, v58, v170
v_mbcnt_lo_u32_b32 v0, v108, s0
v_mbcnt_lo_u32_b32 v0, s0, s0
v_med3_f16 v14, -v152, -v48, v76 op_sel:[1,0,0,0] mul:2
v_med3_f16 v0, v128, s0, s0 div:2
v_med3_f16 v0, -v72, -v58, s0 op_sel:[0,0,1,1] div:2
v_med3_f16 v164, v72, s0, s0
v_med3_f16 v155, |v98|, |v131|, v172
v_med3_f16 v60, v118, s0, s0 op_sel:[1,1,0,0]
v_med3_f32 v254, v172, s0, s0 div:2
v_med3_f32 v86, 0x7e282a04, v48, v0 div:2
v_med3_f32 v74, v86, |v142|, v184 clamp div:2
v_med3_f32 v0, v90, v138, v198
v_med3_f32 v0, v8, |v20|, s0 clamp
v_med3_f32 v0, v116, -v16, s0 div:2
v_med3_i16 v6, v134, v148, v66 op_sel:[0,1,1,1]
v_med3_i16 v210, v80, v150, s0
v_med3_i16 v44, v85, s52, s0 op_sel:[1,1,0,0]
v_med3_i16 v110, v118, s24, v106
v_med3_i16 v0, s0, s0, s0
v_med3_i16 v0, v160, v118, v102
v_med3_i32 v0, v92, v74, s0
v_med3_i32 v0, v174, s0, s0
v_med3_i32 v0, s0, v98, v0
v_med3_i32 v187, v56, ttmp0, s0
v_med3_i32 v159, v108, v20, v140
v_med3_i32 v0, s0, s0, s0
v_med3_u16 v28, s0, s0, s0
v_med3_u16 v0, v36, v196, s20
v_med3_u16 v0, v162, s0, s0
v_med3_u16 v52, v36, v48, v176
v_med3_u16 v0, 0x1097, s0, v164
v_med3_u16 v0, s42, v24, v42
v_med3_u32 v0, v192, v136, v130
v_med3_u32 v4, v146, s0, s0
v_med3_u32 v0, s0, s0, s0
v_med3_u32 v20, v128, 0, s0
v_med3_u32 v16, v122, v122, s0
v_med3_u32 v0, s0, v32, s0
v_min3_f16 v0, |0x161c|, |s0|, s0 op_sel:[1,0,1,1] clamp
v_min3_f16 v0, -v104, s18, v146 op_sel:[0,1,0,0]
v_min3_f16 v0, 31, |s0|, s0 op_sel:[1,0,0,0]
v_min3_f16 v14, |v166|, v132, v104 op_sel:[1,0,1,0] clamp div:2
v_min3_f16 v0, v142, v40, s14
v_min3_f16 v0, s0, s0, v118 div:2
v_min3_f32 v254, |v134|, |s0|, s0
v_min3_f32 v160, v178, -v160, |v24| mul:4
v_min3_f32 v0, v44, v38, s0
v_min3_f32 v0, v18, v186, v96 div:2
v_min3_f32 v44, 0x2c340000, v58, s0 div:2
v_min3_f32 v72, v146, v102, v16
v_min3_i16 v20, v34, v98, v30 op_sel:[1,0,0,0]
v_min3_i16 v0, v180, v166, s0
v_min3_i16 v0, v32, s0, s0
v_min3_i16 v0, v0, v152, v138
v_min3_i16 v0, -4, s0, s29
v_min3_i16 v0, v0, s2, v104 op_sel:[0,0,1,0]
v_min3_i32 v0, s0, v174, s0
v_min3_i32 v0, v98, v160, v160
v_min3_i32 v28, v162, s0, s0
v_min3_i32 v0, s0, s0, s0
v_min3_i32 v121, v188, v176, s5
v_min3_i32 v0, s0, v104, v118
v_min3_u16 v0, v0, v135, s0
v_min3_u16 v0, v90, s0, s0
v_min3_u16 v0, s0, s22, s0
v_min3_u16 v80, v179, s94, 25
v_min3_u16 v8, v72, v154, v134 op_sel:[0,0,1,0]
v_min3_u16 v0, v156, s0, s0 op_sel:[0,1,1,0]
v_min3_u32 v2, v36, v72, s0
v_min3_u32 v0, v172, s0, s0
v_min3_u32 v0, v96, v16, v50
v_min3_u32 v0, v122, s0, v76
v_min3_u32 v0, s5, v194, s0
v_min3_u32 v0, 36, v28, s0
v_min_f16_dpp v131, v12, v0 dpp8:[3,6,1,0,0,0,3,0] fi:1
v_min_f16_dpp v246, v0, v0 dpp8:[0,0,0,0,0,0,0,0]
v_min_f16_dpp v85, v46, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xb
v_min_f16_dpp v158, -|v193|, -v158 row_xmask:12 row_mask:0x0 bank_mask:0x0 fi:1
v_min_f16_dpp v219, -|v35|, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_f16_dpp v243, v80, v24 row_shl:4 row_mask:0xd bank_mask:0x1 fi:1
v_min_f16_e32 v172, s7, v171
v_min_f16_e32 v217, 0x5c42, v100
v_min_f16_e32 v131, exec_lo, v0
v_min_f16_e32 v157, v48, v35
v_min_f16_e32 v59, ttmp5, v8
v_min_f16_e32 v159, 0.15915494, v0
v_min_f16_e64 v0, v130, v100
v_min_f16_e64 v0, v12, s0 div:2
v_min_f16_e64 v0, s0, -s0 div:2
v_min_f16_e64 v15, v84, |s73| div:2
v_min_f16_e64 v60, s0, s0
v_min_f16_e64 v72, v144, s0
v_min_f16_sdwa v206, |v183|, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
v_min_f16_sdwa v162, |v102|, v144 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v85, v0, v0 clamp div:2 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v175, |v36|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f16_sdwa v61, v0, |v213| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_min_f16_sdwa v101, v0, v128 clamp mul:4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_dpp v130, v198, v214 dpp8:[1,6,1,0,7,5,0,0] fi:1
v_min_f32_dpp v100, -v177, -|v131| row_ror:8 row_mask:0x2 bank_mask:0xc
v_min_f32_dpp v28, v20, v28 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xe bound_ctrl:1
v_min_f32_dpp v160, v0, v128 dpp8:[7,1,0,0,0,0,0,0]
v_min_f32_dpp v235, v24, v128 quad_perm:[0,3,3,3] row_mask:0x0 bank_mask:0x0
v_min_f32_dpp v246, v0, v128 row_shl:13 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_f32_e32 v130, 26, v146
v_min_f32_e32 v2, v90, v101
v_min_f32_e32 v246, s0, v142
v_min_f32_e32 v117, -10, v12
v_min_f32_e32 v25, src_vccz, v128
v_min_f32_e32 v211, -4.0, v128
v_min_f32_e64 v20, |v170|, |v20|
v_min_f32_e64 v9, v96, -s0 mul:2
v_min_f32_e64 v0, v68, s0
v_min_f32_e64 v0, |s0|, |v152| clamp
v_min_f32_e64 v0, v170, s18 div:2
v_min_f32_e64 v0, |v82|, |s27| div:2
v_min_f32_sdwa v60, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v77, v0, v169 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:DWORD
v_min_f32_sdwa v25, v0, v5 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v26, -v0, -|v3| mul:2 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_1 src1_sel:WORD_0
v_min_f32_sdwa v40, v0, |v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v151, |23|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f64 v[0:1], v[128:129], v[108:109]
v_min_f64 v[0:1], s[26:27], v[128:129] div:2
v_min_f64 v[0:1], v[190:191], s[0:1] div:2
v_min_f64 v[0:1], |v[90:91]|, s[0:1] div:2
v_min_f64 v[0:1], v[52:53], v[122:123] div:2
v_min_f64 v[0:1], -v[122:123], v[48:49] mul:4
v_min_i16 v0, v136, v30
v_min_i16 v12, s0, s30
v_min_i16 v0, v60, s0
v_min_i16 v52, s10, v98
v_min_i32_dpp v222, v22, v62 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_i32_dpp v184, v0, v128 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_min_i32_dpp v134, v0, v0 dpp8:[3,4,3,0,0,0,0,0]
v_min_i32_dpp v210, v248, v158 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_min_i32_dpp v76, v20, v148 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_min_i32_e32 v34, s38, v58
v_min_i32_e32 v135, 0x34fc00, v61
v_min_i32_e32 v10, src_shared_limit, v252
v_min_i32_e32 v166, v43, v134
v_min_i32_e32 v253, 4.0, v0
v_min_i32_e32 v0, src_scc, v148
v_min_i32_e64 v4, v72, s0
v_min_i32_e64 v0, s24, s0
v_min_i32_e64 v0, v114, v152
v_min_i32_e64 v0, s0, v94
v_min_i32_e64 v6, 0xcb010018, v132
v_min_i32_sdwa v108, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v170, sext(v12), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v249, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_i32_sdwa v188, v106, sext(v128) clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_min_u16 v0, v60, v178
v_min_u16 v199, v64, s0
v_min_u16 v23, v90, s0 op_sel:[1,0,0]
v_min_u16 v0, s0, v78
v_min_u16 v0, s0, s0 op_sel:[1,0,0]
v_min_u16 v25, s0, 62
v_min_u32_dpp v98, v126, v128 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0
v_min_u32_dpp v163, v62, v239 dpp8:[0,0,0,4,4,1,7,2]
v_min_u32_dpp v62, v16, v128 dpp8:[0,0,0,0,0,2,1,0] fi:1
v_min_u32_dpp v145, v64, v10 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x9 bound_ctrl:1 fi:1
v_min_u32_dpp v147, v144, v6 row_shl:6 row_mask:0x7 bank_mask:0x9 bound_ctrl:1
v_min_u32_dpp v136, v1, v82 row_shl:4 row_mask:0x3 bank_mask:0x8 fi:1
v_min_u32_e32 v104, s36, v12
v_min_u32_e32 v160, ttmp8, v32
v_min_u32_e32 v177, v0, v148
v_min_u32_e32 v151, src_execz, v128
v_min_u32_e32 v20, 47, v0
v_min_u32_e32 v199, src_shared_base, v130
v_min_u32_e64 v0, s0, v126
v_min_u32_e64 v26, v148, s0
v_min_u32_e64 v0, v192, v168
v_min_u32_e64 v0, 0x330000c, s8
v_min_u32_e64 v0, s0, s0
v_min_u32_sdwa v2, sext(v0), v20 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_min_u32_sdwa v36, v0, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v25, v204, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v182, v147, v103 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v1, v70, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_mov_b32_dpp v82, v234 dpp8:[7,1,7,7,1,1,2,0] fi:1
v_mov_b32_dpp v113, v2 quad_perm:[2,1,0,3] row_mask:0x7 bank_mask:0x4 fi:1
v_mov_b32_dpp v160, v235 dpp8:[0,0,0,5,5,4,0,0]
v_mov_b32_dpp v251, v0 quad_perm:[0,2,0,0] row_mask:0x1 bank_mask:0xa
v_mov_b32_dpp v151, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_mov_b32_dpp v68, v36 row_xmask:2 row_mask:0x6 bank_mask:0x2 bound_ctrl:1
v_mov_b32_e32 v88, v225
v_mov_b32_e32 v110, s98
v_mov_b32_e32 v30, 23
v_mov_b32_e32 v230, -2
v_mov_b32_e32 v53, ttmp14
v_mov_b32_e64 v0, 0x440000
v_mov_b32_e64 v0, v68
v_mov_b32_e64 v0, s0
v_mov_b32_sdwa v205, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mov_b32_sdwa v16, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_mov_b32_sdwa v144, v16 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
v_movreld_b32_dpp v161, v186 quad_perm:[1,3,0,2] row_mask:0x0 bank_mask:0x0
v_movreld_b32_dpp v146, v36 dpp8:[2,2,3,5,3,4,3,1] fi:1
v_movreld_b32_dpp v255, v43 dpp8:[6,6,1,0,0,0,0,0]
v_movreld_b32_dpp v77, v10 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x2 fi:1
v_movreld_b32_e32 v189, v40
v_movreld_b32_e32 v218, s12
v_movreld_b32_e32 v251, 0x12090000
v_movreld_b32_e64 v74, v223
v_movreld_b32_e64 v0, s0
v_movreld_b32_sdwa v27, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_movreld_b32_sdwa v83, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
v_movrels_b32_dpp v1, v32 dpp8:[6,5,0,2,0,1,6,4] fi:1
v_movrels_b32_dpp v147, v56 dpp8:[5,4,1,7,1,0,2,0]
v_movrels_b32_dpp v209, v52 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x9
v_movrels_b32_e32 v177, v0
v_movrels_b32_e64 v74, v144
v_movrelsd_2_b32_dpp v52, v9 row_shl:14 row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_movrelsd_2_b32_dpp v185, v54 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_movrelsd_2_b32_dpp v179, v148 quad_perm:[2,0,1,0] row_mask:0x6 bank_mask:0x7
v_movrelsd_2_b32_dpp v70, v44 dpp8:[0,1,0,2,2,0,4,0]
v_movrelsd_2_b32_dpp v150, v177 dpp8:[0,3,0,0,1,4,6,0] fi:1
v_movrelsd_2_b32_e32 v209, v2
v_movrelsd_2_b32_e64 v4, v44
v_movrelsd_2_b32_sdwa v241, v43 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_movrelsd_b32_dpp v215, v242 dpp8:[7,0,0,4,6,1,6,2]
v_movrelsd_b32_dpp v119, v101 dpp8:[4,4,0,2,1,0,0,0] fi:1
v_movrelsd_b32_dpp v106, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_movrelsd_b32_dpp v64, v22 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_movrelsd_b32_e32 v106, v0
v_movrelsd_b32_e64 v0, v124
v_mqsad_pk_u16_u8 v[0:1], v[126:127], v192, v[4:5]
v_mqsad_pk_u16_u8 v[0:1], 0x800003e, v186, v[116:117]
v_mqsad_pk_u16_u8 v[0:1], v[68:69], s0, v[150:151]
v_mqsad_pk_u16_u8 v[19:20], v[2:3], 0, s[0:1]
v_mqsad_pk_u16_u8 v[36:37], v[164:165], v192, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[44:45], s0, s[0:1]
v_mqsad_u32_u8 v[12:15], v[82:83], v64, v[108:111]
v_mqsad_u32_u8 v[0:3], s[24:25], v158, v[70:73]
v_msad_u8 v52, v52, v192, s0
v_msad_u8 v0, v96, s0, s0
v_msad_u8 v20, v100, v26, v8
v_msad_u8 v70, v188, s0, v52
v_msad_u8 v15, s56, v114, s0
v_msad_u8 v0, s0, s0, v64
v_mul_f16_dpp v178, |v12|, |v83| quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0x1 bound_ctrl:1 fi:1
v_mul_f16_dpp v149, |v108|, v2 quad_perm:[0,1,3,1] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_mul_f16_dpp v43, v0, -|v220| quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0 fi:1
v_mul_f16_dpp v30, v0, -v81 quad_perm:[1,3,2,3] row_mask:0x5 bank_mask:0x3 bound_ctrl:1 fi:1
v_mul_f16_dpp v12, v0, v0 dpp8:[4,2,0,2,4,5,6,3] fi:1
v_mul_f16_dpp v176, v3, v171 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x4
v_mul_f16_e32 v100, v33, v173
v_mul_f16_e32 v1, ttmp4, v230
v_mul_f16_e32 v29, s7, v100
v_mul_f16_e32 v172, 0x2c00, v128
v_mul_f16_e32 v92, -3, v40
v_mul_f16_e32 v147, exec_lo, v225
v_mul_f16_e64 v0, s0, v122
v_mul_f16_e64 v36, v184, s0
v_mul_f16_e64 v0, v178, |s0|
v_mul_f16_e64 v0, s0, s0
v_mul_f16_e64 v28, -|s1|, |s0| clamp div:2
v_mul_f16_e64 v56, |v38|, |v114| div:2
v_mul_f16_sdwa v168, v0, v22 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v186, v0, -|v38| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:WORD_0
v_mul_f16_sdwa v107, -|v81|, v132 clamp mul:4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_mul_f16_sdwa v120, -|v0|, -|v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
v_mul_f16_sdwa v218, -|v5|, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_mul_f16_sdwa v204, v52, v0 clamp div:2 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_dpp v28, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f32_dpp v135, -|v115|, |v0| quad_perm:[2,3,0,2] row_mask:0x7 bank_mask:0xa fi:1
v_mul_f32_dpp v255, v58, v158 dpp8:[6,1,0,0,0,3,1,7] fi:1
v_mul_f32_dpp v246, v0, v0 dpp8:[2,6,1,0,0,0,0,0]
v_mul_f32_dpp v163, v16, -v152 quad_perm:[0,2,3,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1 fi:1
v_mul_f32_dpp v80, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_f32_e32 v253, v174, v130
v_mul_f32_e32 v33, s0, v28
v_mul_f32_e32 v183, -4, v0
v_mul_f32_e32 v247, 0xfae80000, v128
v_mul_f32_e32 v117, m0, v154
v_mul_f32_e32 v164, ttmp7, v138
v_mul_f32_e64 v140, v66, v4
v_mul_f32_e64 v13, s15, s48 mul:2
v_mul_f32_e64 v2, v0, |v64|
v_mul_f32_e64 v0, v132, s0 div:2
v_mul_f32_e64 v38, s0, v42 div:2
v_mul_f32_e64 v170, v2, s4
v_mul_f32_sdwa v102, v44, 4.0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
v_mul_f32_sdwa v52, v24, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v30, v13, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_f32_sdwa v102, -v70, v187 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_f32_sdwa v138, v80, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_f32_sdwa v118, -v2, |v19| clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:WORD_0
v_mul_f64 v[0:1], v[8:9], s[34:35]
v_mul_f64 v[67:68], s[0:1], -v[154:155] mul:2
v_mul_f64 v[11:12], |v[109:110]|, v[18:19] clamp
v_mul_f64 v[0:1], s[0:1], v[68:69]
v_mul_f64 v[0:1], |v[92:93]|, v[74:75]
v_mul_f64 v[0:1], v[170:171], v[6:7] div:2
v_mul_hi_i32 v0, v2, v92
v_mul_hi_i32 v0, v166, s0
v_mul_hi_i32 v0, ttmp10, v190
v_mul_hi_i32_i24_dpp v59, v0, v153 dpp8:[0,0,0,6,0,0,0,0]
v_mul_hi_i32_i24_dpp v17, v52, v0 dpp8:[0,1,0,0,0,4,6,2] fi:1
v_mul_hi_i32_i24_dpp v13, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_i32_i24_dpp v78, v0, v128 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x4 fi:1
v_mul_hi_i32_i24_dpp v21, v0, v46 row_shl:4 row_mask:0x7 bank_mask:0x6
v_mul_hi_i32_i24_dpp v204, v0, v3 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_mul_hi_i32_i24_e32 v3, v0, v165
v_mul_hi_i32_i24_e32 v246, 0x1000500, v128
v_mul_hi_i32_i24_e32 v216, s0, v0
v_mul_hi_i32_i24_e32 v255, vcc_hi, v136
v_mul_hi_i32_i24_e32 v94, ttmp9, v128
v_mul_hi_i32_i24_e32 v7, -4, v188
v_mul_hi_i32_i24_e64 v0, v76, v116
v_mul_hi_i32_i24_e64 v0, v118, s0
v_mul_hi_i32_i24_e64 v12, s15, v148
v_mul_hi_i32_i24_e64 v72, s14, s0
v_mul_hi_i32_i24_e64 v0, v136, 0
v_mul_hi_i32_i24_sdwa v42, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v94, v0, sext(1) dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v102, v26, v131 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_mul_hi_i32_i24_sdwa v153, v40, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v241, sext(v250), v201 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v253, v0, v138 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32 v0, v198, s0
v_mul_hi_u32 v84, v146, v76
v_mul_hi_u32 v0, s0, v38
v_mul_hi_u32 v0, s0, s0
v_mul_hi_u32_u24_dpp v69, v184, v2 dpp8:[0,0,0,2,4,2,7,6] fi:1
v_mul_hi_u32_u24_dpp v171, v12, v6 dpp8:[0,1,0,7,3,0,6,3]
v_mul_hi_u32_u24_dpp v100, v10, v121 row_shl:5 row_mask:0x1 bank_mask:0xc bound_ctrl:1 fi:1
v_mul_hi_u32_u24_dpp v76, v246, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_u32_u24_dpp v97, v1, v128 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0x8 bound_ctrl:1
v_mul_hi_u32_u24_dpp v143, v120, v231 quad_perm:[2,2,0,3] row_mask:0x6 bank_mask:0x0 fi:1
v_mul_hi_u32_u24_e32 v123, s0, v154
v_mul_hi_u32_u24_e32 v241, v0, v17
v_mul_hi_u32_u24_e32 v254, 0x58526000, v128
v_mul_hi_u32_u24_e32 v207, -10, v128
v_mul_hi_u32_u24_e32 v214, ttmp5, v4
v_mul_hi_u32_u24_e32 v195, src_execz, v131
v_mul_hi_u32_u24_e64 v92, v184, v82
v_mul_hi_u32_u24_e64 v0, v34, s0
v_mul_hi_u32_u24_e64 v118, s0, v92
v_mul_hi_u32_u24_e64 v0, 0x3800, v172
v_mul_hi_u32_u24_sdwa v8, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v141, sext(s0), v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v237, v78, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
v_mul_hi_u32_u24_sdwa v223, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
v_mul_hi_u32_u24_sdwa v231, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v194, v97, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_dpp v156, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_i32_i24_dpp v139, v0, v128 dpp8:[0,0,0,6,7,0,0,0]
v_mul_i32_i24_dpp v63, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_mul_i32_i24_dpp v238, v3, v22 quad_perm:[1,3,3,2] row_mask:0x0 bank_mask:0x8 fi:1
v_mul_i32_i24_dpp v220, v0, v0 quad_perm:[1,1,0,0] row_mask:0xa bank_mask:0x4 bound_ctrl:1
v_mul_i32_i24_e32 v190, v183, v94
v_mul_i32_i24_e32 v215, 59, v128
v_mul_i32_i24_e32 v25, s56, v193
v_mul_i32_i24_e32 v134, ttmp5, v0
v_mul_i32_i24_e32 v118, 1.0, v0
v_mul_i32_i24_e32 v237, exec_lo, v82
v_mul_i32_i24_e64 v0, v46, s0
v_mul_i32_i24_e64 v0, v0, v180
v_mul_i32_i24_e64 v0, s0, v116
v_mul_i32_i24_e64 v36, 41, s0
v_mul_i32_i24_sdwa v253, v0, v136 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v51, sext(v142), v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v251, v0, sext(v135) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_mul_legacy_f32_dpp v126, v44, v0 dpp8:[0,0,0,0,0,4,7,0]
v_mul_legacy_f32_dpp v191, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_legacy_f32_dpp v159, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v204, v0, v0 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_legacy_f32_dpp v182, |v0|, v231 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_legacy_f32_dpp v10, |v0|, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_legacy_f32_e32 v38, s0, v128
v_mul_legacy_f32_e32 v45, 0x900a9, v0
v_mul_legacy_f32_e32 v224, v0, v131
v_mul_legacy_f32_e32 v152, ttmp14, v24
v_mul_legacy_f32_e32 v63, -14, v26
v_mul_legacy_f32_e32 v236, 0.15915494, v154
v_mul_legacy_f32_e64 v0, s0, v56 div:2
v_mul_legacy_f32_e64 v0, s18, v26
v_mul_legacy_f32_e64 v0, v24, v22 div:2
v_mul_legacy_f32_e64 v9, -v122, -s5 div:2
v_mul_legacy_f32_e64 v0, v160, v76
v_mul_legacy_f32_e64 v60, |v52|, |v84|
v_mul_legacy_f32_sdwa v204, v0, -v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v213, |v32|, v132 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v238, v102, v3 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_1
v_mul_legacy_f32_sdwa v11, -|v56|, |s95| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_3
v_mul_legacy_f32_sdwa v25, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v172, -v0, v130 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_i32 v0, s0, s0
v_mul_lo_i32 v253, s4, v26
v_mul_lo_i32 v70, v120, v174
v_mul_lo_i32 v0, v0, s6
v_mul_lo_u16 v0, v0, s0 op_sel:[0,1,0]
v_mul_lo_u16 v43, v138, v90
v_mul_lo_u16 v0, s0, s0
v_mul_lo_u16 v0, s0, v126
v_mul_lo_u16 v98, v84, 20
v_mul_lo_u16 v40, v34, s89
v_mul_lo_u32 v0, v44, v146
v_mul_lo_u32 v0, s0, s0
v_mul_lo_u32 v106, v68, s0
v_mul_lo_u32 v0, s0, v0
v_mul_lo_u32 v0, vcc_lo, s0
v_mul_u32_u24_dpp v137, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v240, v0, v16 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_mul_u32_u24_dpp v47, v94, v6 dpp8:[6,5,2,6,7,0,3,0]
v_mul_u32_u24_dpp v107, v0, v128 quad_perm:[0,2,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_mul_u32_u24_dpp v212, v30, v47 quad_perm:[0,1,0,1] row_mask:0x8 bank_mask:0x7 fi:1
v_mul_u32_u24_dpp v66, v56, v220 row_shl:5 row_mask:0x1 bank_mask:0x7 bound_ctrl:1
v_mul_u32_u24_e32 v25, s0, v0
v_mul_u32_u24_e32 v78, 0x68240658, v8
v_mul_u32_u24_e32 v108, src_pops_exiting_wave_id, v62
v_mul_u32_u24_e32 v107, ttmp10, v0
v_mul_u32_u24_e32 v147, v52, v59
v_mul_u32_u24_e32 v228, -3, v0
v_mul_u32_u24_e64 v0, v80, v74
v_mul_u32_u24_e64 v0, 0xcbc0000, v0 clamp
v_mul_u32_u24_e64 v0, v20, s0
v_mul_u32_u24_e64 v0, s0, v140
v_mul_u32_u24_e64 v0, s0, s0
v_mul_u32_u24_sdwa v12, v0, v175 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v17, v24, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_mul_u32_u24_sdwa v172, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v224, v0, v1 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_u32_u24_sdwa v49, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v222, v0, v63 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mullit_f32 v0, v12, s11, s63
v_mullit_f32 v0, v162, v58, s0
v_mullit_f32 v105, v8, v0, v6 div:2
v_mullit_f32 v91, s32, v164, |s0|
v_mullit_f32 v0, s0, |v82|, |v192| clamp
v_mullit_f32 v6, |v104|, -|s0|, -|s0| clamp div:2
v_nop
v_nop dpp8:[1,5,4,7,0,0,0,0] fi:1
v_nop quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_nop dpp8:[0,0,0,0,0,0,0,0]
v_not_b32_dpp v72, v0 dpp8:[4,7,5,0,7,0,0,0]
v_not_b32_dpp v97, v0 dpp8:[0,0,0,0,0,0,3,0] fi:1
v_not_b32_dpp v201, v180 quad_perm:[2,2,0,0] row_mask:0x7 bank_mask:0x6
v_not_b32_dpp v174, v0 row_shl:1 row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_not_b32_dpp v217, v44 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_not_b32_e32 v71, s4
v_not_b32_e32 v42, 49
v_not_b32_e32 v91, v49
v_not_b32_e32 v249, ttmp8
v_not_b32_e32 v160, -5
v_not_b32_e64 v0, v26
v_not_b32_e64 v0, s0
v_not_b32_e64 v82, 0x400966c
v_or3_b32 v228, v164, v48, s0
v_or3_b32 v0, v18, s0, v102
v_or3_b32 v0, v82, s0, s0
v_or3_b32 v0, s0, v12, v42
v_or3_b32 v133, v158, v4, v196
v_or3_b32 v108, 0x4a000040, s0, s0
v_or_b32_dpp v47, v5, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x5 bound_ctrl:1
v_or_b32_dpp v253, v0, v128 dpp8:[0,0,4,2,3,7,3,0] fi:1
v_or_b32_dpp v37, v236, v222 dpp8:[3,0,0,0,3,4,3,1]
v_or_b32_dpp v213, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v123, v173, v8 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4 fi:1
v_or_b32_dpp v247, v24, v49 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xc bound_ctrl:1 fi:1
v_or_b32_e32 v98, v6, v134
v_or_b32_e32 v117, s0, v0
v_or_b32_e32 v13, 0x6a38b200, v0
v_or_b32_e32 v172, src_pops_exiting_wave_id, v7
v_or_b32_e32 v36, -8, v160
v_or_b32_e32 v69, ttmp12, v42
v_or_b32_e64 v0, s0, v152
v_or_b32_e64 v0, v150, s0
v_or_b32_e64 v0, v90, v22
v_or_b32_e64 v0, s0, s24
v_or_b32_sdwa v212, sext(v0), sext(v158) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
v_or_b32_sdwa v141, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_1 src1_sel:WORD_0
v_or_b32_sdwa v10, sext(v196), v158 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_or_b32_sdwa v163, v0, v135 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v236, v12, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_or_b32_sdwa v102, v0, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_pack_b32_f16 v14, v24, v158
v_pack_b32_f16 v0, v114, s0
v_pack_b32_f16 v0, s0, s0
v_pack_b32_f16 v0, s12, v154
v_pack_b32_f16 v43, v114, -v172
v_perm_b32 v206, v32, s0, s0
v_perm_b32 v0, v172, v168, s11
v_perm_b32 v18, s0, s0, v38
v_perm_b32 v0, v124, v86, v20
v_perm_b32 v0, s0, v40, v58
v_perm_b32 v223, v38, s0, v94
v_permlane16_b32 v40, v154, s0, s0
v_permlane16_b32 v0, v124, s0, s0 op_sel:[0,1]
v_permlanex16_b32 v0, v178, s0, s0
v_pipeflush
v_pk_add_f16 v0, v60, s0 op_sel_hi:[0,0]
v_pk_add_f16 v13, v36, s98 op_sel:[1,0] neg_hi:[1,0]
v_pk_add_f16 v10, v52, v178
v_pk_add_f16 v0, v84, v46 neg_lo:[0,1]
v_pk_add_f16 v40, v86, v128 op_sel_hi:[0,0]
v_pk_add_f16 v0, v98, v128 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_add_i16 v0, v122, s0
v_pk_add_i16 v0, -1, v180 op_sel_hi:[0,0]
v_pk_add_i16 v0, s42, v50 op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_add_i16 v0, s0, v98
v_pk_add_i16 v70, v124, v182 op_sel_hi:[0,0]
v_pk_add_i16 v124, v142, v192
v_pk_add_u16 v139, 0xff08, v60 op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_add_u16 v0, s18, s0 op_sel_hi:[0,0]
v_pk_add_u16 v238, v178, v182 op_sel:[0,1] op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_add_u16 v126, v104, v215 op_sel_hi:[0,0] neg_hi:[1,1] clamp
v_pk_add_u16 v0, v98, s0
v_pk_add_u16 v10, v0, s0 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v0, v108, v130 op_sel_hi:[0,0]
v_pk_ashrrev_i16 v103, v60, s0
v_pk_ashrrev_i16 v114, s0, v118
v_pk_ashrrev_i16 v0, 0x700a, v160 op_sel:[1,0] neg_hi:[1,0]
v_pk_ashrrev_i16 v0, 0xe002e, v182
v_pk_ashrrev_i16 v4, v184, v128 op_sel:[0,1] op_sel_hi:[0,0]
v_pk_fma_f16 v9, v60, v6, s0 op_sel:[0,1,1] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_fma_f16 v112, v162, s0, s0 op_sel_hi:[1,0,0] neg_lo:[1,0,1]
v_pk_fma_f16 v60, 0xf3720105, v158, s0 op_sel:[1,0,1] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_fma_f16 v97, v164, s0, s0 op_sel:[1,1,0] op_sel_hi:[1,1,0]
v_pk_fma_f16 v46, v146, v52, s0 op_sel_hi:[1,1,0] neg_hi:[0,0,1]
v_pk_fma_f16 v51, v120, v42, s11 op_sel_hi:[1,1,0]
v_pk_fmac_f16 v53, s0, v128
v_pk_fmac_f16 v199, 0x18020206, v2
v_pk_fmac_f16 v10, v0, v3
v_pk_fmac_f16 v179, src_vccz, v0
v_pk_fmac_f16 v252, ttmp3, v128
v_pk_fmac_f16 v197, -4.0, v114
v_pk_fmac_f16_dpp v218, v0, v128 dpp8:[0,0,0,0,0,0,7,1] fi:1
v_pk_fmac_f16_dpp v8, v0, v131 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_pk_fmac_f16_dpp v175, -|v0|, -v0 quad_perm:[2,2,1,0] row_mask:0x2 bank_mask:0x8
v_pk_fmac_f16_dpp v172, v13, v5 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8
v_pk_fmac_f16_dpp v200, v235, v0 dpp8:[5,1,0,4,3,4,7,3]
v_pk_fmac_f16_dpp v64, -|v86|, |v128| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_pk_lshlrev_b16 v32, v144, v124 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v3, v86, s0 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, s0, v84 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v0, 15, s0 op_sel_hi:[0,0]
v_pk_lshlrev_b16 v58, -1.0, s0
v_pk_lshlrev_b16 v0, v0, v106 neg_lo:[1,0]
v_pk_lshrrev_b16 v46, s0, v170 op_sel_hi:[0,1] neg_lo:[1,1]
v_pk_lshrrev_b16 v0, v124, v82 op_sel_hi:[0,0]
v_pk_lshrrev_b16 v82, v168, v180 neg_lo:[0,1]
v_pk_lshrrev_b16 v198, v130, v14
v_pk_lshrrev_b16 v24, v136, s0 op_sel:[1,1] op_sel_hi:[0,0] neg_hi:[1,0] clamp
v_pk_lshrrev_b16 v36, s36, v0 op_sel:[1,1] op_sel_hi:[1,0] neg_hi:[1,0]
v_pk_mad_i16 v24, v34, s30, s0 op_sel:[0,1,0] neg_hi:[1,1,1] clamp
v_pk_mad_i16 v0, v194, v20, v146 op_sel_hi:[0,0,0]
v_pk_mad_i16 v6, s0, v66, s0 op_sel:[0,1,0] op_sel_hi:[0,0,0] neg_hi:[0,0,1]
v_pk_mad_i16 v0, v100, v174, v62 op_sel:[0,0,1] op_sel_hi:[0,0,1] neg_hi:[1,0,0]
v_pk_mad_i16 v8, 0xab90978, v184, v58 op_sel_hi:[0,0,0] neg_hi:[1,0,0]
v_pk_mad_i16 v3, v150, s0, v96 op_sel_hi:[0,0,0]
v_pk_mad_u16 v2, v16, v88, v172 op_sel:[1,0,1] op_sel_hi:[0,0,1] neg_hi:[0,1,0]
v_pk_mad_u16 v52, v108, v94, s9 op_sel_hi:[1,1,0]
v_pk_mad_u16 v0, v106, s0, s0 op_sel:[0,1,0] op_sel_hi:[0,0,1] neg_hi:[1,1,0]
v_pk_mad_u16 v0, v22, s0, s54 op_sel_hi:[1,1,0] neg_hi:[1,1,1]
v_pk_mad_u16 v0, v64, v142, v44 op_sel_hi:[0,0,0]
v_pk_mad_u16 v0, v90, s0, s0 op_sel_hi:[0,0,0]
v_pk_max_f16 v76, ttmp14, s0 op_sel_hi:[0,0]
v_pk_max_f16 v32, v226, v96 op_sel:[1,1] neg_lo:[1,1]
v_pk_max_f16 v0, v16, v92
v_pk_max_f16 v0, v114, s0 op_sel_hi:[0,0]
v_pk_max_f16 v0, v182, v118 op_sel_hi:[0,0]
v_pk_max_f16 v0, s0, s0 op_sel:[0,1] neg_lo:[1,0] neg_hi:[1,0] clamp
v_pk_max_i16 v0, s0, v92 op_sel_hi:[0,0]
v_pk_max_i16 v5, v170, v198 neg_lo:[1,0]
v_pk_max_i16 v0, v98, v104 op_sel_hi:[0,0]
v_pk_max_i16 v4, 0xb1a0bf00, v184 op_sel_hi:[0,0]
v_pk_max_i16 v0, 0x663a1800, v20 neg_hi:[1,1]
v_pk_max_i16 v0, v154, s0
v_pk_max_u16 v241, v44, s0 op_sel_hi:[0,0]
v_pk_max_u16 v0, s0, s0
v_pk_max_u16 v227, v114, v34 op_sel_hi:[0,0] neg_hi:[1,1]
v_pk_max_u16 v0, v46, v34 op_sel_hi:[0,0] neg_lo:[0,1]
v_pk_max_u16 v175, v116, v156 op_sel_hi:[0,0]
v_pk_max_u16 v14, v224, v22 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_min_f16 v0, 33, s0 neg_lo:[1,1]
v_pk_min_f16 v167, s32, s14 neg_hi:[0,1] clamp
v_pk_min_f16 v0, v194, s0 op_sel_hi:[0,0]
v_pk_min_f16 v0, s0, s0 op_sel_hi:[0,0]
v_pk_min_f16 v13, v194, v110 op_sel:[0,1] op_sel_hi:[0,0] clamp
v_pk_min_f16 v0, s0, s0
v_pk_min_i16 v0, s2, v0 op_sel:[1,0] op_sel_hi:[0,0] neg_lo:[1,0]
v_pk_min_i16 v0, v82, v144 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_min_i16 v0, v198, v182
v_pk_min_i16 v44, ttmp14, v192
v_pk_min_i16 v236, s66, v128 op_sel_hi:[0,1] neg_lo:[1,0]
v_pk_min_i16 v0, v172, s0
v_pk_min_u16 v4, v140, v28
v_pk_min_u16 v0, s0, v18
v_pk_min_u16 v0, v80, s0 neg_lo:[0,1]
v_pk_min_u16 v0, v192, s0
v_pk_min_u16 v0, s50, v0 op_sel_hi:[0,0]
v_pk_min_u16 v66, v168, 10 op_sel_hi:[0,0]
v_pk_mul_f16 v0, v102, v174 op_sel:[1,0] op_sel_hi:[0,0]
v_pk_mul_f16 v0, v64, v132
v_pk_mul_f16 v72, v164, s4 op_sel:[0,1] op_sel_hi:[0,0] clamp
v_pk_mul_f16 v138, v130, s57 op_sel:[1,1] op_sel_hi:[0,0]
v_pk_mul_f16 v0, v4, s22 op_sel_hi:[0,0]
v_pk_mul_f16 v0, 0x3d00, s0 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v12, v86, v158 neg_hi:[0,1]
v_pk_mul_lo_u16 v0, v122, s0 neg_lo:[1,0]
v_pk_mul_lo_u16 v26, 22, v62 op_sel_hi:[0,0] neg_hi:[0,1]
v_pk_mul_lo_u16 v19, v72, v40 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v0, s0, v124 op_sel_hi:[0,0]
v_pk_mul_lo_u16 v185, v52, v130 op_sel:[1,0]
v_pk_sub_i16 v7, v114, v60
v_pk_sub_i16 v0, v112, s47 op_sel:[1,0] op_sel_hi:[0,0] neg_hi:[1,0] clamp
v_pk_sub_i16 v75, v120, v150 op_sel_hi:[0,0]
v_pk_sub_i16 v0, v90, s0 op_sel_hi:[0,0]
v_pk_sub_i16 v66, 0xe0400, v82 op_sel_hi:[0,0]
v_pk_sub_i16 v242, s0, s0 op_sel_hi:[0,0]
v_pk_sub_u16 v144, v64, v76
v_pk_sub_u16 v0, v28, v142 op_sel_hi:[0,0]
v_pk_sub_u16 v0, s1, s0 op_sel_hi:[1,0] neg_lo:[1,0]
v_pk_sub_u16 v96, v84, 14
v_pk_sub_u16 v202, v76, v28 op_sel:[1,0] op_sel_hi:[1,0] neg_hi:[1,1]
v_pk_sub_u16 v138, v40, v128 op_sel:[1,0] neg_hi:[1,1]
v_qsad_pk_u16_u8 v[0:1], v[84:85], s0, s[0:1]
v_qsad_pk_u16_u8 v[12:13], v[18:19], s5, v[38:39]
v_qsad_pk_u16_u8 v[2:3], s[0:1], v90, v[170:171]
v_qsad_pk_u16_u8 v[0:1], v[130:131], 0, s[6:7]
v_qsad_pk_u16_u8 v[227:228], v[18:19], v94, s[0:1]
v_qsad_pk_u16_u8 v[9:10], v[172:173], v140, v[42:43]
v_rcp_f16_dpp v26, v134 dpp8:[4,0,4,3,0,2,2,0]
v_rcp_f16_dpp v28, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f16_e32 v254, v0
v_rcp_f16_e32 v229, s12
v_rcp_f16_e32 v254, 0x7e72
v_rcp_f16_e32 v241, 1.0
v_rcp_f16_e64 v108, -v98 div:2
v_rcp_f16_e64 v0, v108 div:2
v_rcp_f16_e64 v0, v144
v_rcp_f16_e64 v38, s0 div:2
v_rcp_f16_e64 v32, v14 clamp
v_rcp_f16_e64 v0, s36
v_rcp_f32_dpp v249, v7 dpp8:[3,0,4,2,2,0,0,0]
v_rcp_f32_dpp v82, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f32_dpp v150, v3 dpp8:[4,2,2,6,2,0,7,1] fi:1
v_rcp_f32_dpp v8, |v5| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rcp_f32_dpp v184, -|v0| quad_perm:[0,0,2,0] row_mask:0x0 bank_mask:0xb
v_rcp_f32_e32 v232, s66
v_rcp_f32_e32 v131, v0
v_rcp_f32_e32 v34, 0xdcce80c
v_rcp_f32_e32 v153, ttmp6
v_rcp_f32_e64 v248, s0 div:2
v_rcp_f32_e64 v0, v38 div:2
v_rcp_f32_e64 v60, |v118|
v_rcp_f32_e64 v0, v152
v_rcp_f32_e64 v70, s84
v_rcp_f32_e64 v0, |s0|
v_rcp_f64_e32 v[90:91], s[52:53]
v_rcp_f64_e32 v[140:141], 0x3600005a
v_rcp_f64_e32 v[141:142], v[0:1]
v_rcp_f64_e32 v[185:186], src_vccz
v_rcp_f64_e32 v[215:216], ttmp[0:1]
v_rcp_f64_e64 v[94:95], v[71:72]
v_rcp_f64_e64 v[0:1], v[98:99] mul:2
v_rcp_f64_e64 v[240:241], s[0:1] div:2
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_f64_e64 v[21:22], |v[20:21]|
v_rcp_f64_e64 v[239:240], v[170:171] div:2
v_rcp_iflag_f32_dpp v199, v102 dpp8:[4,3,0,0,2,6,2,0]
v_rcp_iflag_f32_dpp v183, v40 dpp8:[4,7,0,7,3,1,2,2] fi:1
v_rcp_iflag_f32_dpp v160, v72 quad_perm:[1,2,1,3] row_mask:0x6 bank_mask:0x8
v_rcp_iflag_f32_dpp v51, v0 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1 fi:1
v_rcp_iflag_f32_dpp v111, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_rcp_iflag_f32_e32 v184, 0x1c62adee
v_rcp_iflag_f32_e32 v169, s0
v_rcp_iflag_f32_e32 v17, v0
v_rcp_iflag_f32_e32 v137, ttmp1
v_rcp_iflag_f32_e32 v191, -0.5
v_rcp_iflag_f32_e64 v0, s0
v_rcp_iflag_f32_e64 v0, v188
v_rcp_iflag_f32_e64 v48, v16 div:2
v_rcp_iflag_f32_e64 v0, -v12 mul:2
v_rcp_iflag_f32_e64 v15, v92 mul:2
v_rcp_iflag_f32_e64 v0, s0 div:2
v_readfirstlane_b32 s38, v0
v_readfirstlane_b32 ttmp1, v0
v_readfirstlane_b32 vcc_hi, v0
v_readlane_b32 s0, v38, s15
v_rndne_f16_dpp v7, v237 quad_perm:[0,1,0,3] row_mask:0x0 bank_mask:0x6 fi:1
v_rndne_f16_dpp v243, v58 dpp8:[0,0,0,0,0,0,6,0] fi:1
v_rndne_f16_dpp v73, -|v56| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_rndne_f16_dpp v30, -v0 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0
v_rndne_f16_dpp v106, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f16_e32 v113, s0
v_rndne_f16_e32 v212, v0
v_rndne_f16_e32 v153, 0x9b00
v_rndne_f16_e64 v0, v138
v_rndne_f16_e64 v0, v132 div:2
v_rndne_f16_e64 v110, |s0| clamp div:2
v_rndne_f16_e64 v0, -v46
v_rndne_f16_e64 v17, s0
v_rndne_f16_e64 v6, |v124|
v_rndne_f16_sdwa v66, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_rndne_f16_sdwa v4, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rndne_f32_dpp v253, v13 dpp8:[0,7,7,3,0,0,0,0]
v_rndne_f32_dpp v155, |v0| quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x3 fi:1
v_rndne_f32_dpp v47, v126 dpp8:[7,1,0,0,0,0,0,0] fi:1
v_rndne_f32_dpp v242, v28 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rndne_f32_dpp v121, v191 quad_perm:[3,0,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rndne_f32_dpp v103, -|v2| quad_perm:[0,0,3,0] row_mask:0xc bank_mask:0x7 fi:1
v_rndne_f32_e32 v95, s0
v_rndne_f32_e32 v75, v0
v_rndne_f32_e32 v216, 0x56442264
v_rndne_f32_e32 v183, -16
v_rndne_f32_e64 v0, |v70|
v_rndne_f32_e64 v0, s0 div:2
v_rndne_f32_e64 v10, v0
v_rndne_f32_e64 v36, s72
v_rndne_f32_e64 v8, v178 clamp
v_rndne_f32_e64 v0, v154 div:2
v_rndne_f64_e32 v[32:33], s[0:1]
v_rndne_f64_e32 v[140:141], ttmp[2:3]
v_rndne_f64_e32 v[86:87], 0xb3060f
v_rndne_f64_e32 v[77:78], v[112:113]
v_rndne_f64_e64 v[226:227], |v[80:81]| clamp
v_rndne_f64_e64 v[116:117], s[8:9] div:2
v_rndne_f64_e64 v[36:37], 35
v_rndne_f64_e64 v[0:1], v[162:163] div:2
v_rndne_f64_e64 v[13:14], v[44:45]
v_rndne_f64_e64 v[0:1], s[0:1]
v_rsq_f16_dpp v247, v236 dpp8:[0,0,0,6,2,0,0,0]
v_rsq_f16_dpp v215, v0 quad_perm:[3,0,0,1] row_mask:0x0 bank_mask:0x2
v_rsq_f16_dpp v157, v12 dpp8:[2,3,0,0,3,0,0,0] fi:1
v_rsq_f16_dpp v225, v36 quad_perm:[0,1,1,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1 fi:1
v_rsq_f16_e32 v126, v84
v_rsq_f16_e32 v29, s82
v_rsq_f16_e32 v16, 0x1d5
v_rsq_f16_e32 v79, src_lds_direct
v_rsq_f16_e64 v0, s0
v_rsq_f16_e64 v6, |v180| clamp div:2
v_rsq_f16_e64 v0, -v156 div:2
v_rsq_f16_e64 v0, v140 div:2
v_rsq_f16_e64 v112, v8
v_rsq_f16_e64 v212, -s8
v_rsq_f32_dpp v10, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f32_dpp v41, v165 dpp8:[2,5,1,0,3,2,0,0] fi:1
v_rsq_f32_dpp v145, v36 dpp8:[4,0,0,0,0,6,3,0]
v_rsq_f32_dpp v114, -|v169| quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1 fi:1
v_rsq_f32_e32 v110, 0xbc000004
v_rsq_f32_e32 v7, v137
v_rsq_f32_e32 v130, s0
v_rsq_f32_e32 v190, -15
v_rsq_f32_e32 v70, ttmp8
v_rsq_f32_e64 v0, v6 div:2
v_rsq_f32_e64 v36, v28
v_rsq_f32_e64 v72, -v92 mul:2
v_rsq_f32_e64 v60, 0xca00 clamp
v_rsq_f32_e64 v14, -v170 div:2
v_rsq_f32_e64 v28, -s28
v_rsq_f64_e32 v[166:167], v[224:225]
v_rsq_f64_e32 v[153:154], 47
v_rsq_f64_e32 v[218:219], s[0:1]
v_rsq_f64_e64 v[60:61], s[64:65] div:2
v_rsq_f64_e64 v[86:87], v[128:129] div:2
v_rsq_f64_e64 v[0:1], v[10:11]
v_rsq_f64_e64 v[10:11], 0xb100ce48
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[187:188], -v[124:125] mul:2
v_sad_hi_u8 v52, ttmp10, v196, s0
v_sad_hi_u8 v109, v156, s0, s0
v_sad_hi_u8 v92, s0, s0, s0
v_sad_hi_u8 v0, v104, v44, s0
v_sad_hi_u8 v0, s0, v162, s0
v_sad_hi_u8 v0, v0, v190, v176
v_sad_u16 v0, v42, v104, s0
v_sad_u16 v0, v52, s0, s0
v_sad_u16 v162, 0x93200ba, s0, s0
v_sad_u16 v12, v68, s0, v132
v_sad_u16 v0, v118, v170, v26
v_sad_u16 v1, s0, v2, v100
v_sad_u32 v0, s0, v22, s0
v_sad_u32 v0, v0, s0, s0
v_sad_u32 v0, v6, v180, s0
v_sad_u32 v0, s7, v164, v100
v_sad_u32 v216, v190, v38, v38
v_sad_u32 v0, s0, s0, s0
v_sad_u8 v0, v94, v102, s0
v_sad_u8 v0, v166, v198, v188
v_sad_u8 v0, s0, s0, v146
v_sad_u8 v116, s66, s0, s0
v_sad_u8 v0, s0, v50, s0
v_sad_u8 v15, v94, s0, s0
v_sat_pk_u8_i16_dpp v109, v0 dpp8:[4,0,1,7,6,0,7,5]
v_sat_pk_u8_i16_dpp v39, v24 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x0
v_sat_pk_u8_i16_dpp v150, v4 quad_perm:[2,0,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1 fi:1
v_sat_pk_u8_i16_dpp v34, v12 dpp8:[4,2,1,0,0,0,0,0] fi:1
v_sat_pk_u8_i16_e32 v51, s0
v_sat_pk_u8_i16_e32 v58, src_execz
v_sat_pk_u8_i16_e32 v199, v18
v_sat_pk_u8_i16_e32 v112, 0x28ac08
v_sat_pk_u8_i16_e64 v48, v16
v_sat_pk_u8_i16_e64 v74, 0xd6
v_sat_pk_u8_i16_e64 v0, s0
v_sat_pk_u8_i16_sdwa v208, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sin_f16_dpp v15, v0 dpp8:[0,0,0,0,0,4,0,1]
v_sin_f16_dpp v135, v129 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0 fi:1
v_sin_f16_dpp v220, v12 dpp8:[0,0,0,0,0,0,0,0] fi:1
v_sin_f16_dpp v219, |v4| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sin_f16_e32 v27, v0
v_sin_f16_e32 v54, s0
v_sin_f16_e64 v228, s0
v_sin_f16_e64 v129, v84
v_sin_f16_e64 v0, -v96 mul:4
v_sin_f16_e64 v0, v62 div:2
v_sin_f16_e64 v0, 0x7c mul:2
v_sin_f16_e64 v44, |s32| clamp div:2
v_sin_f16_sdwa v153, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sin_f16_sdwa v163, v56 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sin_f32_dpp v29, v76 dpp8:[5,0,0,0,2,6,0,4]
v_sin_f32_dpp v232, v72 quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8
v_sin_f32_dpp v61, v98 dpp8:[0,6,0,2,0,4,5,3] fi:1
v_sin_f32_dpp v6, |v36| quad_perm:[2,1,0,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sin_f32_dpp v39, -v147 quad_perm:[2,2,1,1] row_mask:0x2 bank_mask:0x0
v_sin_f32_dpp v215, -|v22| quad_perm:[0,0,2,3] row_mask:0xc bank_mask:0x9 bound_ctrl:1
v_sin_f32_e32 v82, v40
v_sin_f32_e32 v32, s12
v_sin_f32_e32 v71, -6
v_sin_f32_e32 v131, 0xe000000
v_sin_f32_e32 v76, ttmp12
v_sin_f32_e64 v70, s0 mul:2
v_sin_f32_e64 v6, -v84 div:2
v_sin_f32_e64 v246, v58
v_sin_f32_e64 v96, v18 div:2
v_sin_f32_e64 v199, |v102| div:2
v_sin_f32_e64 v0, s0 div:2
v_sqrt_f16_dpp v244, v15 dpp8:[0,6,0,0,0,0,0,0] fi:1
v_sqrt_f16_dpp v31, v0 dpp8:[0,0,0,2,0,0,1,6]
v_sqrt_f16_dpp v114, v0 row_ror:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sqrt_f16_dpp v130, v0 quad_perm:[0,0,1,0] row_mask:0x6 bank_mask:0x8
v_sqrt_f16_dpp v13, |v182| quad_perm:[2,3,3,2] row_mask:0x2 bank_mask:0xa bound_ctrl:1 fi:1
v_sqrt_f16_dpp v71, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_sqrt_f16_e32 v14, 0x10ab
v_sqrt_f16_e32 v249, v0
v_sqrt_f16_e32 v139, s0
v_sqrt_f16_e64 v0, v46
v_sqrt_f16_e64 v0, v118 clamp
v_sqrt_f16_e64 v0, v64 div:2
v_sqrt_f16_e64 v0, s0 div:2
v_sqrt_f16_e64 v0, |v120| clamp
v_sqrt_f16_e64 v226, |v10|
v_sqrt_f32_dpp v106, v222 dpp8:[0,6,4,3,7,0,0,0]
v_sqrt_f32_dpp v1, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f32_dpp v249, v66 dpp8:[1,4,1,2,3,0,0,0] fi:1
v_sqrt_f32_dpp v220, -|v0| quad_perm:[2,0,0,1] row_mask:0x2 bank_mask:0xc fi:1
v_sqrt_f32_e32 v81, v0
v_sqrt_f32_e32 v58, s0
v_sqrt_f32_e32 v180, 0x5e083e2c
v_sqrt_f32_e32 v103, ttmp10
v_sqrt_f32_e64 v0, v166
v_sqrt_f32_e64 v216, v148 div:2
v_sqrt_f32_e64 v8, s0
v_sqrt_f32_e64 v12, s0 div:2
v_sqrt_f32_e64 v0, 11
v_sqrt_f32_e64 v0, 0x16fc div:2
v_sqrt_f64_e32 v[89:90], 0x280000e7
v_sqrt_f64_e32 v[214:215], s[80:81]
v_sqrt_f64_e32 v[166:167], v[8:9]
v_sqrt_f64_e64 v[0:1], v[80:81] div:2
v_sqrt_f64_e64 v[159:160], v[18:19]
v_sqrt_f64_e64 v[40:41], |v[166:167]| div:2
v_sqrt_f64_e64 v[126:127], s[0:1] div:2
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sub_co_ci_u32_dpp v147, vcc_lo, v239, v0, vcc_lo dpp8:[6,1,3,0,0,0,2,7]
v_sub_co_ci_u32_dpp v133, vcc_lo, v196, v20, vcc_lo dpp8:[2,0,0,1,3,0,1,0] fi:1
v_sub_co_ci_u32_dpp v30, vcc_lo, v0, v26, vcc_lo quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_co_ci_u32_dpp v250, vcc_lo, v44, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x0 fi:1
v_sub_co_ci_u32_dpp v63, vcc_lo, v71, v130, vcc_lo row_shl:4 row_mask:0x6 bank_mask:0x6 bound_ctrl:1 fi:1
v_sub_co_ci_u32_dpp v157, vcc_lo, v115, v156, vcc_lo row_shr:14 row_mask:0x7 bank_mask:0xd bound_ctrl:1 fi:1
v_sub_co_ci_u32_e32 v206, vcc_lo, s104, v128, vcc_lo
v_sub_co_ci_u32_e32 v182, vcc_lo, v8, v4, vcc_lo
v_sub_co_ci_u32_e32 v213, vcc_lo, 0x3a009f, v128, vcc_lo
v_sub_co_ci_u32_e32 v134, vcc_lo, 4.0, v34, vcc_lo
v_sub_co_ci_u32_e32 v17, vcc_lo, -1.0, v8, vcc_lo
v_sub_co_ci_u32_e32 v143, vcc_lo, -10, v0, vcc_lo
v_sub_co_ci_u32_e64 v0, s32, s15, v24, s0
v_sub_co_ci_u32_e64 v0, s0, v0, v12, s0
v_sub_co_ci_u32_e64 v44, ttmp7, v160, s20, s0
v_sub_co_ci_u32_e64 v0, s0, v68, s0, s0
v_sub_co_ci_u32_e64 v0, s0, s0, s0, s0
v_sub_co_ci_u32_e64 v32, s5, v114, v48, s0 clamp
v_sub_co_ci_u32_sdwa v22, vcc_lo, v0, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v172, vcc_lo, sext(v144), v20, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v216, vcc_lo, v0, v0, vcc_lo dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v244, vcc_lo, v0, v0, vcc_lo clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v95, vcc_lo, v0, v146, vcc_lo clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_co_ci_u32_sdwa v42, vcc_lo, sext(v4), v56, vcc_lo clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:WORD_0
v_sub_co_u32 v60, s88, v84, v46 clamp
v_sub_co_u32 v0, s0, v50, s0
v_sub_co_u32 v197, s0, s0, s0
v_sub_co_u32 v0, s0, v56, v42
v_sub_co_u32 v0, s30, s40, v24
v_sub_co_u32 v13, ttmp14, v190, v136
v_sub_f16_dpp v147, v86, v77 quad_perm:[0,3,1,0] row_mask:0xb bank_mask:0x9
v_sub_f16_dpp v4, v0, v9 dpp8:[0,7,0,0,0,4,2,0]
v_sub_f16_dpp v51, v130, -v14 quad_perm:[2,2,3,1] row_mask:0x0 bank_mask:0x0 fi:1
v_sub_f16_dpp v232, v0, v27 dpp8:[0,0,0,6,3,0,0,0] fi:1
v_sub_f16_dpp v41, -v95, v1 quad_perm:[2,3,3,0] row_mask:0x2 bank_mask:0x0
v_sub_f16_dpp v195, v88, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1 fi:1
v_sub_f16_e32 v115, s7, v0
v_sub_f16_e32 v127, v86, v3
v_sub_f16_e32 v125, 0xfa00, v128
v_sub_f16_e32 v205, -14, v0
v_sub_f16_e32 v230, src_private_base, v4
v_sub_f16_e32 v178, ttmp6, v16
v_sub_f16_e64 v0, v196, v12
v_sub_f16_e64 v14, v136, |v84| div:2
v_sub_f16_e64 v88, v0, v130 div:2
v_sub_f16_e64 v0, s0, v140 div:2
v_sub_f16_e64 v52, v8, v32 mul:2
v_sub_f16_e64 v0, -|v132|, -|v128| mul:2
v_sub_f16_sdwa v222, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v92, v0, v0 mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v42, v0, v0 clamp div:2 dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v168, v0, v220 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v174, v88, neg(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_sub_f16_sdwa v238, v0, -v138 clamp mul:2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_1
v_sub_f32_dpp v52, v0, v128 dpp8:[3,1,1,0,0,4,0,2]
v_sub_f32_dpp v152, v0, v0 quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x7
v_sub_f32_dpp v194, v0, |v128| quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x8
v_sub_f32_dpp v206, -|v0|, v178 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 fi:1
v_sub_f32_dpp v252, v74, v0 dpp8:[0,0,0,3,0,4,6,0] fi:1
v_sub_f32_dpp v7, v40, v0 row_shl:14 row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_sub_f32_e32 v150, s0, v0
v_sub_f32_e32 v86, v0, v224
v_sub_f32_e32 v120, 42, v24
v_sub_f32_e32 v172, ttmp10, v30
v_sub_f32_e32 v62, -1, v11
v_sub_f32_e32 v132, vcc_hi, v134
v_sub_f32_e64 v0, 0x3000020, s0
v_sub_f32_e64 v123, s0, s0
v_sub_f32_e64 v0, s0, v122
v_sub_f32_e64 v0, v100, s0
v_sub_f32_e64 v0, v188, v4
v_sub_f32_e64 v0, 5, v128
v_sub_f32_sdwa v237, v0, v117 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v28, -v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v55, -|v16|, -v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_sub_f32_sdwa v169, v0, v0 clamp div:2 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v200, v113, v99 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_sub_f32_sdwa v235, ttmp2, v156 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_1 src1_sel:BYTE_0
v_sub_nc_i16 v0, v2, s0
v_sub_nc_i16 v0, v146, v154
v_sub_nc_i16 v247, s12, v198 op_sel:[0,1,0]
v_sub_nc_i16 v0, s0, v118
v_sub_nc_i32 v0, v70, v44
v_sub_nc_i32 v0, s0, v152
v_sub_nc_i32 v0, v66, s79
v_sub_nc_i32 v80, s100, s0
v_sub_nc_i32 v0, 0xc00, v148
v_sub_nc_u16 v0, v0, v172
v_sub_nc_u16 v0, s96, v124
v_sub_nc_u16 v10, s0, s0
v_sub_nc_u16 v16, v0, s0
v_sub_nc_u32_dpp v243, v0, v128 dpp8:[0,0,0,2,4,0,0,0] fi:1
v_sub_nc_u32_dpp v59, v0, v178 quad_perm:[0,1,2,0] row_mask:0xf bank_mask:0xa bound_ctrl:1 fi:1
v_sub_nc_u32_dpp v176, v0, v20 dpp8:[6,3,2,4,1,0,0,0]
v_sub_nc_u32_dpp v215, v152, v134 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_sub_nc_u32_dpp v103, v3, v48 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_sub_nc_u32_dpp v149, v0, v2 row_shl:3 row_mask:0x1 bank_mask:0xe fi:1
v_sub_nc_u32_e32 v219, v40, v241
v_sub_nc_u32_e32 v116, s22, v128
v_sub_nc_u32_e32 v15, 15, v128
v_sub_nc_u32_e32 v32, vcc_lo, v128
v_sub_nc_u32_e32 v54, -9, v13
v_sub_nc_u32_e32 v112, 0.15915494, v128
v_sub_nc_u32_e64 v0, v86, v22
v_sub_nc_u32_e64 v0, s26, s22
v_sub_nc_u32_e64 v0, 0x66000000, s0
v_sub_nc_u32_e64 v0, s0, v32
v_sub_nc_u32_e64 v0, v44, s0
v_sub_nc_u32_sdwa v207, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_nc_u32_sdwa v96, v0, 0 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_1
v_sub_nc_u32_sdwa v56, v141, sext(v128) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_sub_nc_u32_sdwa v93, v0, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_sub_nc_u32_sdwa v127, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_sub_nc_u32_sdwa v5, sext(v58), v130 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_dpp v54, vcc_lo, v13, v26, vcc_lo dpp8:[6,2,0,0,0,4,6,7] fi:1
v_subrev_co_ci_u32_dpp v18, vcc_lo, v60, v173, vcc_lo row_shr:12 row_mask:0x9 bank_mask:0xe
v_subrev_co_ci_u32_dpp v18, vcc_lo, v0, v129, vcc_lo quad_perm:[0,0,3,1] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_subrev_co_ci_u32_dpp v166, vcc_lo, v0, v128, vcc_lo dpp8:[0,0,4,6,0,0,0,0]
v_subrev_co_ci_u32_dpp v142, vcc_lo, v0, v128, vcc_lo quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0xc
v_subrev_co_ci_u32_dpp v62, vcc_lo, v249, v94, vcc_lo row_shl:9 row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_subrev_co_ci_u32_e32 v90, vcc_lo, 0x40008d0, v158, vcc_lo
v_subrev_co_ci_u32_e32 v109, vcc_lo, s32, v133, vcc_lo
v_subrev_co_ci_u32_e32 v46, vcc_lo, v0, v33, vcc_lo
v_subrev_co_ci_u32_e32 v237, vcc_lo, ttmp1, v0, vcc_lo
v_subrev_co_ci_u32_e32 v88, vcc_lo, -7, v128, vcc_lo
v_subrev_co_ci_u32_e32 v67, vcc_lo, src_shared_limit, v128, vcc_lo
v_subrev_co_ci_u32_e64 v0, s0, s0, s0, s0
v_subrev_co_ci_u32_e64 v6, s26, v132, v18, s0
v_subrev_co_ci_u32_e64 v16, s104, v116, s0, s0
v_subrev_co_ci_u32_e64 v32, ttmp6, v202, v144, s0
v_subrev_co_ci_u32_e64 v0, s56, s0, v22, s0
v_subrev_co_ci_u32_e64 v68, s38, v140, s0, s0 clamp
v_subrev_co_ci_u32_sdwa v104, vcc_lo, v18, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v210, vcc_lo, v7, v0, vcc_lo clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v104, vcc_lo, v0, sext(v0), vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_subrev_co_ci_u32_sdwa v203, vcc_lo, sext(v32), v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_subrev_co_ci_u32_sdwa v124, vcc_lo, v0, v0, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_co_ci_u32_sdwa v20, vcc_lo, v8, v230, vcc_lo dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_subrev_co_u32 v14, s0, s0, 0
v_subrev_co_u32 v8, s42, v78, v50
v_subrev_co_u32 v0, s5, v178, s52
v_subrev_co_u32 v24, s59, v188, s0 clamp
v_subrev_co_u32 v99, s48, v102, 0
v_subrev_co_u32 v0, s0, s0, v146
v_subrev_f16_dpp v138, v0, v128 dpp8:[2,1,0,0,0,0,0,0] fi:1
v_subrev_f16_dpp v16, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f16_dpp v41, v194, v23 dpp8:[0,0,0,0,0,0,0,0]
v_subrev_f16_dpp v191, -v104, -v162 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 fi:1
v_subrev_f16_dpp v216, v40, v22 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f16_dpp v27, |v89|, -|v12| quad_perm:[1,1,0,0] row_mask:0x3 bank_mask:0x0
v_subrev_f16_e32 v44, s28, v128
v_subrev_f16_e32 v205, 13, v0
v_subrev_f16_e32 v68, v0, v1
v_subrev_f16_e32 v204, -4.0, v235
v_subrev_f16_e32 v150, ttmp4, v128
v_subrev_f16_e32 v187, vcc_lo, v30
v_subrev_f16_e64 v0, v70, s0 div:2
v_subrev_f16_e64 v0, v176, s0
v_subrev_f16_e64 v79, v50, v194 div:2
v_subrev_f16_e64 v1, |v152|, |v128| div:2
v_subrev_f16_e64 v0, s0, s0
v_subrev_f16_e64 v0, 0x2400, v174
v_subrev_f16_sdwa v116, v0, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v237, s35, |v53| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
v_subrev_f16_sdwa v187, s36, v122 clamp mul:2 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v246, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v147, v44, v150 mul:2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v65, -|v85|, v20 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_3 src1_sel:BYTE_0
v_subrev_f32_dpp v221, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f32_dpp v250, v85, v166 dpp8:[7,7,1,4,2,0,0,0] fi:1
v_subrev_f32_dpp v207, v101, v128 dpp8:[0,0,0,0,0,0,0,0]
v_subrev_f32_dpp v188, |v0|, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_f32_dpp v214, v0, v6 row_shr:12 row_mask:0x3 bank_mask:0x0 fi:1
v_subrev_f32_dpp v229, -|v165|, v158 quad_perm:[0,0,2,1] row_mask:0xd bank_mask:0x4 bound_ctrl:1
v_subrev_f32_e32 v121, 0x4020002, v109
v_subrev_f32_e32 v64, s0, v128
v_subrev_f32_e32 v61, vcc_lo, v0
v_subrev_f32_e32 v11, v30, v6
v_subrev_f32_e32 v221, ttmp10, v128
v_subrev_f32_e32 v25, -4, v0
v_subrev_f32_e64 v14, v60, v27
v_subrev_f32_e64 v0, neg(0x6a58000d), v92
v_subrev_f32_e64 v0, v60, s0
v_subrev_f32_e64 v0, v96, v128 div:2
v_subrev_f32_e64 v0, -v50, s0 div:2
v_subrev_f32_e64 v66, s92, v106
v_subrev_f32_sdwa v77, v179, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v110, |v44|, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v69, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_f32_sdwa v23, -|v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v38, v8, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_subrev_f32_sdwa v145, s12, v30 clamp div:2 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_0
v_subrev_nc_u32_dpp v73, v0, v72 dpp8:[4,6,0,5,0,6,1,0]
v_subrev_nc_u32_dpp v229, v0, v128 dpp8:[0,0,0,2,0,0,0,0] fi:1
v_subrev_nc_u32_dpp v64, v0, v131 quad_perm:[3,1,3,3] row_mask:0x0 bank_mask:0xa
v_subrev_nc_u32_dpp v54, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1 fi:1
v_subrev_nc_u32_dpp v52, v24, v21 row_share:0 row_mask:0xb bank_mask:0x9 bound_ctrl:1 fi:1
v_subrev_nc_u32_dpp v87, v3, v219 row_shl:5 row_mask:0x2 bank_mask:0x4
v_subrev_nc_u32_e32 v240, s44, v128
v_subrev_nc_u32_e32 v165, 0x263000, v0
v_subrev_nc_u32_e32 v250, v0, v106
v_subrev_nc_u32_e32 v210, ttmp14, v0
v_subrev_nc_u32_e32 v152, -16, v128
v_subrev_nc_u32_e32 v148, vcc_lo, v152
v_subrev_nc_u32_e64 v12, s0, v86
v_subrev_nc_u32_e64 v0, v132, s0
v_subrev_nc_u32_e64 v0, v180, v46
v_subrev_nc_u32_e64 v80, v30, s0 clamp
v_subrev_nc_u32_sdwa v151, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v251, v70, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_nc_u32_sdwa v59, v209, v173 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v50, sext(s28), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_subrev_nc_u32_sdwa v172, v60, sext(0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_subrev_nc_u32_sdwa v67, sext(v55), sext(0) dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:BYTE_3
v_swap_b32 v82, v228
v_swaprel_b32 v124, v189
v_trig_preop_f64 v[0:1], s[0:1], v92
v_trig_preop_f64 v[76:77], v[20:21], v223
v_trig_preop_f64 v[0:1], v[172:173], v172 mul:2
v_trig_preop_f64 v[32:33], s[22:23], s0 clamp
v_trig_preop_f64 v[36:37], 24, v178
v_trig_preop_f64 v[0:1], |v[164:165]|, v28 div:2
v_trunc_f16_dpp v50, v59 dpp8:[0,0,0,4,1,4,0,7] fi:1
v_trunc_f16_dpp v194, v231 quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0xe
v_trunc_f16_dpp v44, v0 dpp8:[0,0,0,6,2,4,2,1]
v_trunc_f16_e32 v181, s44
v_trunc_f16_e32 v156, v0
v_trunc_f16_e32 v176, 0xb00
v_trunc_f16_e64 v199, v114
v_trunc_f16_e64 v48, v44 div:2
v_trunc_f16_e64 v94, |v210|
v_trunc_f16_e64 v0, |null| clamp div:2
v_trunc_f16_e64 v0, s0
v_trunc_f16_e64 v4, -v88 div:2
v_trunc_f32_dpp v94, v82 dpp8:[3,3,1,0,0,0,1,3]
v_trunc_f32_dpp v3, v0 dpp8:[4,5,0,6,3,0,0,0] fi:1
v_trunc_f32_dpp v62, v0 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0xf fi:1
v_trunc_f32_dpp v74, |v0| quad_perm:[2,1,2,1] row_mask:0x0 bank_mask:0x0
v_trunc_f32_dpp v3, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_dpp v68, -|v20| row_share:4 row_mask:0x1 bank_mask:0xc fi:1
v_trunc_f32_e32 v30, v0
v_trunc_f32_e32 v76, s26
v_trunc_f32_e32 v64, 0x3e000080
v_trunc_f32_e64 v0, v170
v_trunc_f32_e64 v164, s0 div:2
v_trunc_f32_e64 v163, |s66| div:2
v_trunc_f32_e64 v0, |v74| div:2
v_trunc_f32_e64 v0, v168 div:2
v_trunc_f32_e64 v0, 16
v_trunc_f32_sdwa v254, -v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_trunc_f64_e32 v[146:147], s[8:9]
v_trunc_f64_e32 v[114:115], v[0:1]
v_trunc_f64_e32 v[200:201], ttmp[14:15]
v_trunc_f64_e32 v[243:244], 0xe57c973e
v_trunc_f64_e32 v[222:223], 1.0
v_trunc_f64_e64 v[254:255], v[19:20] div:2
v_trunc_f64_e64 v[0:1], s[0:1]
v_trunc_f64_e64 v[118:119], v[66:67]
v_trunc_f64_e64 v[0:1], -0.5
v_trunc_f64_e64 v[0:1], 0
v_trunc_f64_e64 v[15:16], -|s[0:1]| mul:2
v_writelane_b32 v58, 5, s2
v_writelane_b32 v82, s0, s5
v_xad_u32 v0, v44, v0, s0
v_xad_u32 v0, v142, s0, v86
v_xad_u32 v66, 21, v146, v174
v_xad_u32 v62, v162, s0, s0
v_xad_u32 v0, v50, v150, v10
v_xad_u32 v0, s56, v64, v8
v_xnor_b32_dpp v9, v56, v132 dpp8:[0,0,0,4,3,6,2,0] fi:1
v_xnor_b32_dpp v16, v12, v16 dpp8:[0,0,0,0,3,4,7,5]
v_xnor_b32_dpp v233, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xnor_b32_dpp v128, v45, v134 row_shl:12 row_mask:0x5 bank_mask:0x8
v_xnor_b32_dpp v98, v44, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1 fi:1
v_xnor_b32_dpp v73, v10, v101 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_xnor_b32_e32 v97, s0, v128
v_xnor_b32_e32 v110, 0x14784ee8, v175
v_xnor_b32_e32 v131, v230, v50
v_xnor_b32_e32 v118, -6, v4
v_xnor_b32_e32 v65, src_execz, v130
v_xnor_b32_e32 v76, vcc_hi, v0
v_xnor_b32_e64 v0, v42, v62
v_xnor_b32_e64 v0, s0, s0
v_xnor_b32_e64 v1, 0xec7a7c, v100
v_xnor_b32_e64 v13, s60, v96
v_xnor_b32_e64 v43, v20, s0
v_xnor_b32_sdwa v150, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v3, v10, sext(v230) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_xnor_b32_sdwa v158, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v211, v0, v133 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v204, sext(v0), v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_xnor_b32_sdwa v254, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor3_b32 v24, v58, v190, s0
v_xor3_b32 v0, v108, s0, v108
v_xor3_b32 v0, v86, v54, v70
v_xor3_b32 v0, v108, s85, s0
v_xor3_b32 v0, s0, v68, s87
v_xor3_b32 v4, s12, v78, v170
v_xor_b32_dpp v144, v0, v128 dpp8:[0,0,0,6,0,0,0,0]
v_xor_b32_dpp v167, v207, v39 dpp8:[7,0,5,5,5,6,1,0] fi:1
v_xor_b32_dpp v246, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_xor_b32_dpp v46, v48, v128 quad_perm:[2,3,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_xor_b32_dpp v66, v0, v128 quad_perm:[1,3,0,0] row_mask:0x6 bank_mask:0xa bound_ctrl:1 fi:1
v_xor_b32_dpp v185, v187, v0 row_share:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_xor_b32_e32 v74, s12, v56
v_xor_b32_e32 v99, v0, v79
v_xor_b32_e32 v78, 5, v18
v_xor_b32_e32 v151, ttmp4, v146
v_xor_b32_e32 v81, 0.5, v128
v_xor_b32_e32 v57, vcc_lo, v119
v_xor_b32_e64 v0, v124, v10
v_xor_b32_e64 v0, s0, v152
v_xor_b32_e64 v24, s30, s63
v_xor_b32_e64 v0, v180, s93
v_xor_b32_sdwa v71, v24, v108 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v0, sext(v8), v140 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_xor_b32_sdwa v245, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
v_xor_b32_sdwa v191, v23, v33 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_3
v_xor_b32_sdwa v72, sext(v0), v0 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:BYTE_0
v_xor_b32_sdwa v102, sext(v0), v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
image_atomic_swap v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_umin v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_smax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_umax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_and v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
flat_store_byte v[0:1], v0
image_atomic_or v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
global_store_short v[0:1], v0, off
image_atomic_inc v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_dec v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_fcmpswap v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
image_atomic_fmax v[0:1], v0, s[0:7] dmask:0x3 dim:SQ_RSRC_IMG_1D
global_atomic_cmpswap v[0:1], v[0:1], off
global_atomic_xor v[0:1], v0, off
global_atomic_fcmpswap v[0:1], v[0:1], off
global_atomic_fmin v[0:1], v0, off
global_atomic_cmpswap_x2 v[0:1], v[0:3], off
global_atomic_smin_x2 v[0:1], v[0:1], off
global_atomic_and_x2 v[0:1], v[0:1], off
