buffer_atomic_add v113, v[0:1], s[48:51], s14 addr64 offset:2650 glc
buffer_atomic_add v56, v124, s[0:3], s0 offen offset:2560 glc
buffer_atomic_add v15, off, ttmp[8:11], s8 slc
buffer_atomic_add v0, off, s[12:15], s0
buffer_atomic_add v113, v[0:1], s[48:51], s14 idxen offen offset:2650 glc
buffer_atomic_add v0, off, s[0:3], s0 offset:3584
buffer_atomic_add_x2 v[6:7], v[226:227], ttmp[0:3], s12 addr64 offset:34
buffer_atomic_add_x2 v[0:1], off, s[0:3], s0
buffer_atomic_add_x2 v[76:77], v32, s[0:3], s0 offen offset:1056 glc
buffer_atomic_add_x2 v[0:1], off, s[4:7], s0 offset:60
buffer_atomic_add_x2 v[0:1], v0, ttmp[8:11], s0 offen offset:1024 slc
buffer_atomic_add_x2 v[0:1], v154, s[84:87], s11 idxen offset:3702 glc
buffer_atomic_and v0, off, ttmp[4:7], s0 offset:2816 slc
buffer_atomic_and v0, off, s[0:3], s85
buffer_atomic_and v0, off, s[0:3], s0 offset:2
buffer_atomic_and v0, off, s[60:63], s0 offset:12 slc
buffer_atomic_and v0, off, s[0:3], vcc_lo
buffer_atomic_and v0, off, s[0:3], s0 slc
buffer_atomic_and_x2 v[1:2], v88, s[0:3], s0 idxen offset:2048
buffer_atomic_and_x2 v[0:1], off, ttmp[4:7], s60 slc
buffer_atomic_and_x2 v[0:1], off, s[0:3], s0 offset:52
buffer_atomic_and_x2 v[198:199], off, ttmp[8:11], ttmp8 offset:20 slc
buffer_atomic_and_x2 v[0:1], off, s[0:3], s60
buffer_atomic_and_x2 v[0:1], off, ttmp[4:7], s24 offset:3848 slc
buffer_atomic_cmpswap v[0:1], v[161:162], ttmp[4:7], s0 addr64 offset:1826 slc
buffer_atomic_cmpswap v[0:1], v[0:1], ttmp[4:7], s0 addr64 offset:770 glc
buffer_atomic_cmpswap v[0:1], off, s[0:3], s0
buffer_atomic_cmpswap v[0:1], v[161:162], ttmp[4:7], s0 idxen offen offset:1826 slc
buffer_atomic_cmpswap v[0:1], off, s[40:43], s0 slc
buffer_atomic_cmpswap v[86:87], off, s[0:3], s0 offset:52
buffer_atomic_cmpswap_x2 v[50:53], v[86:87], ttmp[4:7], s54 addr64 offset:293 glc slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s0
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[4:7], s81 offset:28 slc
buffer_atomic_cmpswap_x2 v[98:101], off, ttmp[8:11], vcc_lo offset:1536 glc slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s12 offset:3811
buffer_atomic_cmpswap_x2 v[0:3], off, ttmp[4:7], s0 slc
buffer_atomic_dec v0, off, s[12:15], s0
buffer_atomic_dec v150, v0, ttmp[8:11], s0 idxen offset:2568 glc slc
buffer_atomic_dec v0, off, s[0:3], s7 offset:32
buffer_atomic_dec v44, v60, s[64:67], s32 offen offset:2757
buffer_atomic_dec v169, off, ttmp[0:3], s15 offset:2898
buffer_atomic_dec v2, off, s[56:59], s1 offset:2957 slc
buffer_atomic_dec_x2 v[10:11], v[0:1], s[16:19], s0 addr64 offset:5
buffer_atomic_dec_x2 v[0:1], v[14:15], ttmp[0:3], s0 addr64
buffer_atomic_dec_x2 v[10:11], v[0:1], s[16:19], s0 idxen offen offset:5
buffer_atomic_dec_x2 v[200:201], v24, s[32:35], s0 idxen offset:2048 slc
buffer_atomic_dec_x2 v[0:1], off, s[36:39], s0
buffer_atomic_dec_x2 v[0:1], off, s[40:43], s79 slc
buffer_atomic_fcmpswap v[0:1], off, s[0:3], s0
buffer_atomic_fcmpswap v[170:171], v34, s[68:71], s24 idxen offset:2104 slc
buffer_atomic_fcmpswap v[0:1], off, ttmp[4:7], s0 offset:3840 slc
buffer_atomic_fcmpswap v[56:57], v109, ttmp[4:7], ttmp3 idxen offset:512 slc
buffer_atomic_fcmpswap v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_fcmpswap v[247:248], off, s[52:55], s0 offset:1400
buffer_atomic_fcmpswap_x2 v[11:14], v[0:1], s[40:43], s56 addr64 offset:1552
buffer_atomic_fcmpswap_x2 v[0:3], off, s[0:3], s0 offset:112
buffer_atomic_fcmpswap_x2 v[0:3], off, ttmp[4:7], s0 offset:78 slc
buffer_atomic_fcmpswap_x2 v[0:3], off, s[0:3], s0 offset:3584 glc
buffer_atomic_fcmpswap_x2 v[0:3], v0, s[0:3], s10 idxen offset:3163
buffer_atomic_fcmpswap_x2 v[12:15], off, s[48:51], -0.5 offset:40
buffer_atomic_fmax v76, v[127:128], s[0:3], s16 addr64 offset:1024
buffer_atomic_fmax v0, off, s[0:3], s0 offset:57
buffer_atomic_fmax v7, v127, s[0:3], s72 idxen offset:2195
buffer_atomic_fmax v76, v[127:128], s[0:3], s16 idxen offen offset:1024
buffer_atomic_fmax v11, v94, ttmp[8:11], 57 offen offset:3096 slc
buffer_atomic_fmax v0, off, s[0:3], -13 offset:1824
buffer_atomic_fmax_x2 v[60:61], v[0:1], s[0:3], s13 addr64 offset:76
buffer_atomic_fmax_x2 v[37:38], v[14:15], s[60:63], ttmp6 addr64 offset:216
buffer_atomic_fmax_x2 v[0:1], off, s[4:7], s58
buffer_atomic_fmax_x2 v[195:196], off, ttmp[8:11], s8 offset:36
buffer_atomic_fmax_x2 v[32:33], off, ttmp[4:7], 26 offset:2
buffer_atomic_fmax_x2 v[4:5], v34, ttmp[4:7], exec_lo idxen offset:3096
buffer_atomic_fmin v0, v[127:128], s[48:51], s76 addr64 offset:2048
buffer_atomic_fmin v178, off, s[52:55], s12 slc
buffer_atomic_fmin v0, off, ttmp[8:11], s76 slc
buffer_atomic_fmin v0, off, s[48:51], s0
buffer_atomic_fmin v0, off, s[0:3], s0 offset:3328
buffer_atomic_fmin v0, v0, s[68:71], ttmp11 offen offset:61
buffer_atomic_fmin_x2 v[90:91], v[139:140], ttmp[8:11], s59 addr64 offset:3727 glc slc
buffer_atomic_fmin_x2 v[0:1], off, s[0:3], s13 offset:2608
buffer_atomic_fmin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_fmin_x2 v[62:63], v125, s[80:83], s28 idxen offset:2247 glc
buffer_atomic_fmin_x2 v[8:9], v0, ttmp[8:11], ttmp1 idxen offset:1539 glc slc
buffer_atomic_fmin_x2 v[9:10], v124, s[0:3], s60 offen offset:768 glc
buffer_atomic_inc v0, v[0:1], s[88:91], s0 addr64 offset:3598
buffer_atomic_inc v0, off, s[0:3], s0 offset:66
buffer_atomic_inc v0, off, s[0:3], s0
buffer_atomic_inc v12, off, ttmp[8:11], s0 offset:110 slc
buffer_atomic_inc v0, v[0:1], s[88:91], s0 idxen offen offset:3598
buffer_atomic_inc v80, v152, ttmp[8:11], s13 offen offset:3072 slc
buffer_atomic_inc_x2 v[0:1], v[0:1], s[0:3], s0 addr64 offset:3096
buffer_atomic_inc_x2 v[80:81], v[124:125], s[16:19], s0 addr64 offset:3297 slc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s0
buffer_atomic_inc_x2 v[0:1], v16, s[48:51], s0 idxen offset:3584 glc
buffer_atomic_inc_x2 v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_inc_x2 v[66:67], off, ttmp[8:11], s4 offset:3821 slc
buffer_atomic_or v28, v[0:1], ttmp[4:7], s0 addr64 offset:120 slc
buffer_atomic_or v84, v[60:61], s[0:3], s36 addr64 offset:2067
buffer_atomic_or v0, off, s[0:3], s0
buffer_atomic_or v242, v13, s[80:83], s0 idxen offset:2080
buffer_atomic_or v28, v[0:1], ttmp[4:7], s0 idxen offen offset:120 slc
buffer_atomic_or v84, v[60:61], s[0:3], s36 idxen offen offset:2067
buffer_atomic_or_x2 v[32:33], off, ttmp[8:11], s12 offset:3590 slc
buffer_atomic_or_x2 v[185:186], v0, s[0:3], s72 offen offset:3072 glc
buffer_atomic_or_x2 v[97:98], v222, s[0:3], s0 idxen offset:1024 glc
buffer_atomic_or_x2 v[172:173], off, s[0:3], s98
buffer_atomic_or_x2 v[108:109], off, s[84:87], -4.0 offset:8 slc
buffer_atomic_or_x2 v[87:88], off, ttmp[8:11], s0
buffer_atomic_smax v0, v[40:41], s[48:51], s38 addr64 glc
buffer_atomic_smax v124, v[76:77], s[0:3], ttmp8 addr64 offset:1550 slc
buffer_atomic_smax v0, v[0:1], s[0:3], s0 addr64 offset:1792 glc slc
buffer_atomic_smax v0, off, ttmp[4:7], s0 slc
buffer_atomic_smax v0, off, s[0:3], s0
buffer_atomic_smax v10, v80, s[0:3], s12 offen offset:2565
buffer_atomic_smax_x2 v[179:180], v[28:29], s[32:35], s0 addr64 offset:2067 glc slc
buffer_atomic_smax_x2 v[0:1], v[94:95], ttmp[8:11], s0 addr64 offset:1038 slc
buffer_atomic_smax_x2 v[20:21], v[127:128], s[48:51], -10 addr64 offset:234 glc slc
buffer_atomic_smax_x2 v[206:207], v[127:128], s[0:3], s31 addr64 offset:512 glc slc
buffer_atomic_smax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smax_x2 v[0:1], v0, s[0:3], s7 idxen offset:2112
buffer_atomic_smin v40, v[124:125], s[16:19], s86 addr64 offset:75 slc
buffer_atomic_smin v10, v[125:126], s[0:3], s0 addr64 offset:3076 glc slc
buffer_atomic_smin v0, off, ttmp[4:7], s0 slc
buffer_atomic_smin v110, off, s[0:3], s0 offset:36
buffer_atomic_smin v0, off, s[0:3], s0
buffer_atomic_smin v0, off, ttmp[4:7], s0 offset:2048 glc slc
buffer_atomic_smin_x2 v[0:1], v[127:128], s[0:3], s102 addr64 offset:2568 glc
buffer_atomic_smin_x2 v[0:1], v[127:128], s[0:3], s102 idxen offen offset:2568 glc
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smin_x2 v[6:7], off, s[80:83], s0 offset:61
buffer_atomic_smin_x2 v[107:108], v6, s[48:51], 49 idxen offset:2138
buffer_atomic_smin_x2 v[12:13], v120, s[32:35], vcc_hi idxen offset:1071
buffer_atomic_sub v0, off, s[0:3], s0
buffer_atomic_sub v0, off, s[32:35], s0 offset:2560 glc
buffer_atomic_sub v0, off, s[56:59], s0 slc
buffer_atomic_sub v0, off, s[0:3], s0 offset:20
buffer_atomic_sub v0, off, ttmp[8:11], s0 slc
buffer_atomic_sub v56, off, ttmp[8:11], s0 offset:374 slc
buffer_atomic_sub_x2 v[0:1], v[127:128], s[0:3], s0 addr64 offset:1024 slc
buffer_atomic_sub_x2 v[6:7], off, s[4:7], s0 offset:2344
buffer_atomic_sub_x2 v[12:13], off, ttmp[8:11], s0 offset:8 slc
buffer_atomic_sub_x2 v[16:17], off, s[40:43], s0 slc
buffer_atomic_sub_x2 v[162:163], off, ttmp[8:11], s0 slc
buffer_atomic_sub_x2 v[44:45], off, s[0:3], s56
buffer_atomic_swap v0, off, s[0:3], s0 offset:48
buffer_atomic_swap v95, v0, s[16:19], s60 idxen offset:2102
buffer_atomic_swap v180, off, ttmp[4:7], s44
buffer_atomic_swap v40, v8, s[76:79], ttmp2 idxen offset:2816 glc
buffer_atomic_swap v0, off, s[0:3], s0
buffer_atomic_swap v7, off, s[44:47], 15 offset:96
buffer_atomic_swap_x2 v[0:1], v[127:128], s[12:15], s0 addr64 offset:3181
buffer_atomic_swap_x2 v[0:1], v[0:1], s[0:3], s0 addr64 offset:256 glc slc
buffer_atomic_swap_x2 v[0:1], v[0:1], ttmp[4:7], s52 addr64 offset:3072
buffer_atomic_swap_x2 v[20:21], off, s[0:3], s0 offset:95
buffer_atomic_swap_x2 v[0:1], v[127:128], s[12:15], s0 idxen offen offset:3181
buffer_atomic_swap_x2 v[189:190], off, ttmp[0:3], s0 offset:1095 slc
buffer_atomic_umax v3, v[8:9], s[0:3], s0 addr64 offset:3840
buffer_atomic_umax v0, off, s[0:3], s0 offset:153
buffer_atomic_umax v36, off, s[96:99], 7 offset:1056
buffer_atomic_umax v3, v[8:9], s[0:3], s0 idxen offen offset:3840
buffer_atomic_umax v248, off, s[0:3], s0
buffer_atomic_umax v0, v28, s[0:3], s0 offen offset:3112 glc
buffer_atomic_umax_x2 v[58:59], v[12:13], s[64:67], s22 addr64 offset:1148 slc
buffer_atomic_umax_x2 v[1:2], v[208:209], s[48:51], s56 addr64 offset:4
buffer_atomic_umax_x2 v[246:247], v[0:1], ttmp[0:3], s0 addr64 offset:3328 glc
buffer_atomic_umax_x2 v[0:1], off, s[0:3], s0
buffer_atomic_umax_x2 v[58:59], v[12:13], s[64:67], s22 idxen offen offset:1148 slc
buffer_atomic_umax_x2 v[22:23], off, s[36:39], s0 offset:105
buffer_atomic_umin v16, v[12:13], s[60:63], s0 addr64 offset:1024
buffer_atomic_umin v0, off, s[0:3], s0
buffer_atomic_umin v0, off, ttmp[4:7], s0 slc
buffer_atomic_umin v0, v47, s[0:3], 23 idxen offset:512 glc
buffer_atomic_umin v76, off, ttmp[8:11], s0 offset:2315 slc
buffer_atomic_umin v65, off, s[96:99], s0 offset:1807
buffer_atomic_umin_x2 v[0:1], v[80:81], ttmp[4:7], s0 addr64 offset:312 glc slc
buffer_atomic_umin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_umin_x2 v[0:1], off, ttmp[8:11], s0 slc
buffer_atomic_umin_x2 v[2:3], off, s[32:35], s56 offset:1828
buffer_atomic_umin_x2 v[0:1], v[80:81], ttmp[4:7], s0 idxen offen offset:312 glc slc
buffer_atomic_umin_x2 v[0:1], off, ttmp[4:7], s0 offset:6
buffer_atomic_xor v15, v[53:54], s[0:3], s0 addr64 offset:3840 glc slc
buffer_atomic_xor v0, off, ttmp[4:7], s0 slc
buffer_atomic_xor v0, off, s[0:3], s0 offset:226
buffer_atomic_xor v40, v0, s[0:3], s32 offen offset:547
buffer_atomic_xor v0, off, s[0:3], s0
buffer_atomic_xor v8, off, ttmp[4:7], ttmp8 offset:12 slc
buffer_atomic_xor_x2 v[0:1], v[9:10], ttmp[8:11], s0 addr64 offset:2064 slc
buffer_atomic_xor_x2 v[12:13], v[154:155], s[4:7], s0 addr64 offset:213 glc slc
buffer_atomic_xor_x2 v[0:1], v0, ttmp[4:7], s56 offen offset:2048 slc
buffer_atomic_xor_x2 v[98:99], off, s[0:3], s16 offset:1542
buffer_atomic_xor_x2 v[0:1], off, s[0:3], s0
buffer_atomic_xor_x2 v[170:171], v127, s[0:3], s0 offen offset:3072
buffer_load_dword v0, v[0:1], s[0:3], s0 addr64 offset:3598
buffer_load_dword v44, v[92:93], s[32:35], s56 addr64 offset:1707 glc
buffer_load_dword v0, off, s[0:3], s0
buffer_load_dword off, s[0:3], s0 offset:6 lds
buffer_load_dword off, s[40:43], 11 offset:532 lds
buffer_load_dword v0, v[0:1], s[0:3], s0 idxen offen offset:3598
buffer_load_dwordx2 v[3:4], v[34:35], s[32:35], s0 addr64 offset:2048 slc
buffer_load_dwordx2 v[0:1], off, s[0:3], s0
buffer_load_dwordx2 v[0:1], v125, s[0:3], s0 offen offset:1792
buffer_load_dwordx2 v[1:3], off, s[80:83], s0 slc tfe
buffer_load_dwordx2 v[50:52], v56, s[40:43], 57 offen offset:2056 slc tfe
buffer_load_dwordx2 v[0:1], off, ttmp[4:7], s0 offset:256 slc
buffer_load_dwordx3 v[0:2], v[11:12], s[0:3], s8 addr64 offset:1152
buffer_load_dwordx3 v[222:225], v[98:99], s[68:71], s27 addr64 offset:2056 glc slc tfe
buffer_load_dwordx3 v[232:234], off, s[0:3], s0
buffer_load_dwordx3 v[155:157], v199, ttmp[4:7], s32 idxen offset:2122 slc
buffer_load_dwordx3 v[0:3], off, s[68:71], s8 offset:92 slc tfe
buffer_load_dwordx3 v[0:2], v[11:12], s[0:3], s8 idxen offen offset:1152
buffer_load_dwordx4 v[6:9], v[24:25], ttmp[4:7], s0 addr64 offset:1024 slc
buffer_load_dwordx4 v[243:246], v[5:6], s[0:3], s12 addr64 offset:3607 slc
buffer_load_dwordx4 v[26:29], off, s[32:35], s1 offset:2433
buffer_load_dwordx4 v[6:9], v[24:25], ttmp[4:7], s0 idxen offen offset:1024 slc
buffer_load_dwordx4 v[0:3], off, s[0:3], s0
buffer_load_dwordx4 v[0:4], v127, s[76:79], s9 idxen offset:768 glc slc tfe
buffer_load_format_x v106, v[0:1], s[0:3], s48 addr64 offset:2048
buffer_load_format_x v0, v0, ttmp[4:7], s0 idxen offset:3328 slc
buffer_load_format_x v10, off, ttmp[4:7], s4 offset:2842 slc
buffer_load_format_x v56, off, s[0:3], s0
buffer_load_format_x off, ttmp[8:11], s0 slc lds
buffer_load_format_x v0, off, ttmp[4:7], s0 slc
buffer_load_format_xy v[0:1], v[123:124], ttmp[0:3], 32 addr64 offset:3072
buffer_load_format_xy v[26:27], off, s[64:67], s0 offset:2100
buffer_load_format_xy v[64:65], off, ttmp[8:11], s20 slc
buffer_load_format_xy v[0:1], off, s[0:3], s0
buffer_load_format_xy v[0:1], v14, s[0:3], s52 offen glc
buffer_load_format_xy v[0:1], off, ttmp[8:11], s0 offset:3100 slc
buffer_load_format_xyz v[0:2], off, s[0:3], s4
buffer_load_format_xyz v[157:159], off, s[0:3], s44 offset:11
buffer_load_format_xyz v[153:156], off, s[60:63], s36 offset:1199 tfe
buffer_load_format_xyz v[0:3], off, ttmp[0:3], s0 slc tfe
buffer_load_format_xyz v[122:124], v255, s[32:35], s13 idxen offset:1263
buffer_load_format_xyz v[0:2], off, ttmp[0:3], s0 slc
buffer_load_format_xyzw v[0:3], v[0:1], s[0:3], s0 addr64 offset:512 glc slc
buffer_load_format_xyzw v[235:238], off, s[64:67], 34 offset:3598 glc slc
buffer_load_format_xyzw v[0:3], off, s[0:3], s0 offset:1556 glc
buffer_load_format_xyzw v[0:3], off, s[0:3], s24
buffer_load_format_xyzw v[0:3], off, s[0:3], s92 offset:264
buffer_load_format_xyzw v[0:3], off, ttmp[8:11], s0 slc
buffer_load_sbyte v0, off, ttmp[4:7], s6 offset:512 glc
buffer_load_sbyte v110, off, ttmp[4:7], s1 slc
buffer_load_sbyte off, s[0:3], s0 lds
buffer_load_sbyte v208, v0, s[64:67], s16 idxen offset:3685
buffer_load_sbyte v4, off, s[88:91], s0
buffer_load_sbyte v91, off, s[0:3], s0 offset:220
buffer_load_sshort v[13:14], s[0:3], s4 addr64 offset:1177 lds
buffer_load_sshort v52, v[0:1], s[0:3], s0 addr64 offset:2064 slc
buffer_load_sshort v[13:14], s[0:3], s4 idxen offen offset:1177 lds
buffer_load_sshort off, s[0:3], s0 lds
buffer_load_sshort v0, off, s[0:3], s0
buffer_load_sshort off, s[64:67], ttmp10 lds
buffer_load_ubyte v0, v[0:1], s[0:3], s0 addr64 offset:1024 glc
buffer_load_ubyte v0, v[47:48], s[0:3], -6 addr64 offset:1079 glc
buffer_load_ubyte v0, off, s[0:3], s8 offset:20
buffer_load_ubyte v7, ttmp[8:11], s3 idxen offset:3636 slc lds
buffer_load_ubyte off, s[44:47], s0 offset:186 lds
buffer_load_ubyte off, s[0:3], ttmp4 offset:52 lds
buffer_load_ushort v[127:128], s[0:3], vcc_lo addr64 offset:1547 glc lds
buffer_load_ushort v0, v[16:17], ttmp[0:3], s0 addr64 offset:2580 glc slc
buffer_load_ushort v147, v127, s[56:59], s3 idxen offset:1117 glc
buffer_load_ushort v[127:128], s[0:3], vcc_lo idxen offen offset:1547 glc lds
buffer_load_ushort off, s[8:11], s0 slc lds
buffer_load_ushort off, s[0:3], s12 lds
buffer_store_byte v32, v[16:17], s[16:19], s85 addr64 offset:3108
buffer_store_byte v234, v[125:126], s[0:3], s0 addr64 offset:3840 slc
buffer_store_byte v0, off, ttmp[8:11], s0 slc
buffer_store_byte v0, off, s[64:67], s0 slc
buffer_store_byte v20, off, s[0:3], s12
buffer_store_byte v14, off, s[0:3], s101 offset:72
buffer_store_dword v0, v[148:149], ttmp[0:3], s68 addr64 offset:3104
buffer_store_dword v0, v[13:14], ttmp[4:7], s2 addr64 offset:2060 glc slc
buffer_store_dword v214, off, s[0:3], ttmp0 offset:768
buffer_store_dword v0, off, s[0:3], s58
buffer_store_dword v0, v127, s[0:3], s13 offen offset:512
buffer_store_dword v44, off, s[0:3], s0 offset:118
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
buffer_store_dwordx4 v[225:228], v[0:1], ttmp[4:7], -5 addr64 offset:1024 slc
buffer_store_dwordx4 v[0:3], off, s[0:3], s0
buffer_store_dwordx4 v[225:228], v[0:1], ttmp[4:7], -5 idxen offen offset:1024 slc
buffer_store_dwordx4 v[207:210], off, ttmp[4:7], s0 slc
buffer_store_dwordx4 v[187:190], off, s[48:51], 16 offset:2308
buffer_store_dwordx4 v[0:3], off, s[0:3], s0 offset:4
buffer_store_format_x v0, v[76:77], s[48:51], 8 addr64 offset:2560 glc
buffer_store_format_x v0, v[88:89], s[0:3], s101 addr64 offset:674
buffer_store_format_x v233, v[0:1], ttmp[4:7], s0 addr64 offset:3840 slc
buffer_store_format_x v15, v[0:1], s[8:11], s44 addr64 offset:38
buffer_store_format_x v67, off, s[0:3], s0 offset:3584 glc
buffer_store_format_x v0, v[76:77], s[48:51], 8 idxen offen offset:2560 glc
buffer_store_format_xy v[86:87], v[190:191], s[0:3], s44 addr64 offset:2613 glc
buffer_store_format_xy v[98:99], v[7:8], ttmp[8:11], ttmp6 addr64 offset:3092 slc
buffer_store_format_xy v[0:1], v[0:1], ttmp[4:7], s0 addr64 offset:1024 glc
buffer_store_format_xy v[86:87], v[190:191], s[0:3], s44 idxen offen offset:2613 glc
buffer_store_format_xy v[98:99], v[7:8], ttmp[8:11], ttmp6 idxen offen offset:3092 slc
buffer_store_format_xy v[0:1], v0, s[0:3], s0 idxen
buffer_store_format_xyz v[0:2], v[12:13], s[0:3], s0 addr64 slc
buffer_store_format_xyz v[4:6], v[211:212], s[96:99], 27 addr64 offset:2319 glc slc
buffer_store_format_xyz v[0:2], off, s[52:55], s0
buffer_store_format_xyz v[1:3], off, ttmp[8:11], s0 slc
buffer_store_format_xyz v[0:2], off, s[0:3], s0 offset:3370
buffer_store_format_xyz v[0:2], off, s[0:3], s0 offset:512 glc
buffer_store_format_xyzw v[204:207], v[0:1], s[0:3], s32 addr64 offset:1380 slc
buffer_store_format_xyzw v[0:3], v[125:126], s[0:3], s0 addr64 offset:3086 glc
buffer_store_format_xyzw v[0:3], off, s[64:67], 63 offset:12 slc
buffer_store_format_xyzw v[4:7], off, ttmp[8:11], s40 slc
buffer_store_format_xyzw v[0:3], off, s[32:35], s0 offset:1280
buffer_store_format_xyzw v[88:91], off, s[44:47], 1.0 offset:94
buffer_store_short v247, v[15:16], s[24:27], s24 addr64 offset:2823
buffer_store_short v156, v[4:5], ttmp[0:3], s9 addr64 offset:2048 slc
buffer_store_short v28, v[69:70], s[0:3], -8 addr64 offset:3072 glc slc
buffer_store_short v0, off, s[28:31], s0
buffer_store_short v4, off, ttmp[8:11], s52 slc
buffer_store_short v93, off, s[80:83], s24 offset:2232
buffer_wbinvl1
buffer_wbinvl1_vol
ds_add_rtn_u32 v0, v0, v0 offset:3184
ds_add_rtn_u32 v0, v0, v0
ds_add_rtn_u32 v0, v0, v0 gds
ds_add_rtn_u32 v8, v0, v0 offset:512 gds
ds_add_rtn_u32 v0, v53, v0
ds_add_rtn_u32 v0, v0, v0 offset:42240
ds_add_rtn_u64 v[0:1], v157, v[6:7] offset:2560
ds_add_rtn_u64 v[159:160], v96, v[0:1] offset:2911 gds
ds_add_rtn_u64 v[4:5], v0, v[0:1]
ds_add_rtn_u64 v[0:1], v0, v[0:1] gds
ds_add_rtn_u64 v[10:11], v13, v[0:1] gds
ds_add_rtn_u64 v[10:11], v99, v[0:1] offset:13312 gds
ds_add_src2_u32 v0 gds
ds_add_src2_u32 v0
ds_add_src2_u32 v165 offset:21248 gds
ds_add_src2_u32 v36 offset:39694
ds_add_src2_u64 v0 offset:11264
ds_add_src2_u64 v32
ds_add_src2_u64 v20 offset:11 gds
ds_add_src2_u64 v0 gds
ds_add_u32 v0, v0 offset:8 gds
ds_add_u32 v0, v0 gds
ds_add_u32 v0, v9 offset:41472
ds_add_u32 v15, v66
ds_add_u32 v0, v0
ds_add_u32 v0, v0 offset:42240 gds
ds_add_u64 v0, v[16:17] offset:32768
ds_add_u64 v100, v[0:1]
ds_add_u64 v0, v[39:40] gds
ds_add_u64 v38, v[0:1] offset:21504 gds
ds_add_u64 v181, v[0:1] gds
ds_add_u64 v0, v[94:95] offset:139 gds
ds_and_b32 v0, v12 gds
ds_and_b32 v193, v11 offset:10496
ds_and_b32 v222, v185 offset:8 gds
ds_and_b32 v129, v0
ds_and_b32 v0, v0
ds_and_b32 v0, v0 gds
ds_and_b64 v0, v[0:1] gds
ds_and_b64 v0, v[0:1]
ds_and_b64 v0, v[0:1] offset:17408
ds_and_b64 v6, v[94:95] offset:8206 gds
ds_and_b64 v0, v[1:2] offset:172 gds
ds_and_rtn_b32 v0, v100, v106 offset:74
ds_and_rtn_b32 v48, v40, v0 offset:56635 gds
ds_and_rtn_b32 v28, v0, v0 gds
ds_and_rtn_b32 v0, v8, v0
ds_and_rtn_b32 v0, v0, v0
ds_and_rtn_b32 v8, v0, v28 offset:3328
ds_and_rtn_b64 v[0:1], v9, v[0:1] offset:116
ds_and_rtn_b64 v[52:53], v154, v[36:37] gds
ds_and_rtn_b64 v[0:1], v0, v[4:5] offset:7168 gds
ds_and_rtn_b64 v[0:1], v0, v[0:1]
ds_and_rtn_b64 v[0:1], v42, v[0:1] offset:4716 gds
ds_and_rtn_b64 v[0:1], v0, v[252:253] offset:3338
ds_and_src2_b32 v0
ds_and_src2_b32 v173 offset:44800
ds_and_src2_b32 v0 offset:12 gds
ds_and_src2_b32 v0 gds
ds_and_src2_b32 v0 offset:7
ds_and_src2_b64 v0 offset:11
ds_and_src2_b64 v0 gds
ds_and_src2_b64 v0
ds_and_src2_b64 v0 offset:25088 gds
ds_and_src2_b64 v48 offset:13
ds_and_src2_b64 v56 gds
ds_append v9 offset:28772 gds
ds_append v5 gds
ds_append v0 offset:4
ds_append v0 offset:53
ds_append v0
ds_append v30 gds
ds_cmpst_b32 v0, v0, v0 offset:3 gds
ds_cmpst_b32 v8, v0, v49
ds_cmpst_b32 v0, v0, v0 gds
ds_cmpst_b32 v0, v0, v0 offset:8192
ds_cmpst_b32 v0, v0, v0 offset:19712
ds_cmpst_b32 v0, v0, v0 offset:17004 gds
ds_cmpst_b64 v0, v[0:1], v[0:1]
ds_cmpst_b64 v16, v[0:1], v[0:1] offset:10752
ds_cmpst_b64 v2, v[0:1], v[0:1] offset:9346 gds
ds_cmpst_b64 v0, v[0:1], v[0:1] gds
ds_cmpst_b64 v0, v[13:14], v[12:13] gds
ds_cmpst_b64 v108, v[56:57], v[4:5] offset:2048 gds
ds_cmpst_f32 v34, v54, v12
ds_cmpst_f32 v8, v0, v16 offset:49402
ds_cmpst_f32 v0, v0, v0 gds
ds_cmpst_f32 v0, v167, v20 offset:48128 gds
ds_cmpst_f32 v0, v151, v0 offset:23 gds
ds_cmpst_f32 v0, v0, v36
ds_cmpst_f64 v0, v[44:45], v[0:1] offset:4848 gds
ds_cmpst_f64 v0, v[0:1], v[29:30] offset:3884
ds_cmpst_f64 v20, v[0:1], v[12:13] gds
ds_cmpst_f64 v0, v[229:230], v[2:3]
ds_cmpst_f64 v0, v[32:33], v[0:1]
ds_cmpst_f64 v0, v[125:126], v[0:1] gds
ds_cmpst_rtn_b32 v0, v6, v0, v38 offset:25344 gds
ds_cmpst_rtn_b32 v0, v0, v68, v0 offset:3584
ds_cmpst_rtn_b32 v0, v0, v0, v0
ds_cmpst_rtn_b32 v0, v0, v0, v4 gds
ds_cmpst_rtn_b32 v3, v113, v96, v34 offset:2816 gds
ds_cmpst_rtn_b32 v0, v0, v0, v0 offset:88
ds_cmpst_rtn_b64 v[11:12], v0, v[6:7], v[0:1] offset:38 gds
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[0:1]
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[60:61] offset:9272
ds_cmpst_rtn_b64 v[243:244], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_b64 v[44:45], v14, v[173:174], v[7:8] offset:12319 gds
ds_cmpst_rtn_b64 v[40:41], v0, v[0:1], v[0:1] offset:2598
ds_cmpst_rtn_f32 v6, v0, v0, v7 offset:3840
ds_cmpst_rtn_f32 v38, v0, v0, v0 offset:57088 gds
ds_cmpst_rtn_f32 v169, v0, v0, v14
ds_cmpst_rtn_f32 v0, v0, v0, v0 gds
ds_cmpst_rtn_f32 v104, v0, v0, v5
ds_cmpst_rtn_f32 v0, v0, v0, v215 offset:252
ds_cmpst_rtn_f64 v[0:1], v8, v[114:115], v[8:9] offset:7177
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[0:1] gds
ds_cmpst_rtn_f64 v[186:187], v0, v[0:1], v[44:45] offset:20480 gds
ds_cmpst_rtn_f64 v[236:237], v0, v[14:15], v[0:1]
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[12:13] offset:12288 gds
ds_cmpst_rtn_f64 v[16:17], v0, v[34:35], v[0:1] gds
ds_condxchg32_rtn_b64 v[20:21], v52, v[89:90] offset:62752
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1] offset:60 gds
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1] gds
ds_condxchg32_rtn_b64 v[0:1], v0, v[0:1]
ds_condxchg32_rtn_b64 v[24:25], v0, v[12:13]
ds_condxchg32_rtn_b64 v[0:1], v0, v[82:83] offset:112
ds_consume v0 gds
ds_consume v0 offset:14592
ds_consume v0 offset:28418 gds
ds_consume v0
ds_consume v7 offset:1126
ds_consume v0 offset:212 gds
ds_dec_rtn_u32 v0, v62, v0 offset:4 gds
ds_dec_rtn_u32 v0, v0, v0
ds_dec_rtn_u32 v0, v12, v0 gds
ds_dec_rtn_u32 v16, v0, v0 offset:46
ds_dec_rtn_u32 v0, v28, v74 offset:27136
ds_dec_rtn_u32 v0, v21, v12 offset:60964 gds
ds_dec_rtn_u64 v[71:72], v0, v[0:1]
ds_dec_rtn_u64 v[0:1], v0, v[0:1] gds
ds_dec_rtn_u64 v[15:16], v10, v[0:1] offset:48640 gds
ds_dec_rtn_u64 v[126:127], v0, v[0:1] offset:61696
ds_dec_rtn_u64 v[0:1], v0, v[0:1] offset:47723
ds_dec_rtn_u64 v[38:39], v0, v[0:1]
ds_dec_src2_u32 v0 offset:9216 gds
ds_dec_src2_u32 v0 gds
ds_dec_src2_u32 v0
ds_dec_src2_u32 v193
ds_dec_src2_u32 v0 offset:25088 gds
ds_dec_src2_u64 v0
ds_dec_src2_u64 v176 offset:10
ds_dec_src2_u64 v28 gds
ds_dec_src2_u64 v11 offset:32 gds
ds_dec_src2_u64 v0 offset:4096
ds_dec_u32 v116, v0 offset:14080
ds_dec_u32 v0, v0 gds
ds_dec_u32 v74, v60 offset:30332 gds
ds_dec_u32 v0, v118
ds_dec_u32 v0, v0
ds_dec_u32 v56, v116 offset:512
ds_dec_u64 v23, v[54:55] offset:33048
ds_dec_u64 v0, v[0:1] gds
ds_dec_u64 v30, v[207:208] offset:3114 gds
ds_dec_u64 v0, v[0:1]
ds_dec_u64 v100, v[0:1]
ds_dec_u64 v0, v[0:1] offset:16
ds_gws_barrier v0 gds
ds_gws_barrier v0 offset:237 gds
ds_gws_init v0 gds
ds_gws_init v0 offset:6656 gds
ds_gws_init v10 offset:22528 gds
ds_gws_sema_br v0 gds
ds_gws_sema_br v0 offset:19200 gds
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
ds_inc_rtn_u32 v0, v180, v24 gds
ds_inc_rtn_u32 v12, v0, v44 offset:3407
ds_inc_rtn_u64 v[13:14], v54, v[174:175] offset:54875 gds
ds_inc_rtn_u64 v[49:50], v0, v[52:53]
ds_inc_rtn_u64 v[0:1], v0, v[0:1] gds
ds_inc_rtn_u64 v[56:57], v6, v[0:1] offset:17940
ds_inc_rtn_u64 v[65:66], v30, v[0:1] offset:1024
ds_inc_rtn_u64 v[0:1], v9, v[0:1] offset:23029 gds
ds_inc_src2_u32 v0 offset:4 gds
ds_inc_src2_u32 v0 gds
ds_inc_src2_u32 v0
ds_inc_src2_u32 v86 offset:2
ds_inc_src2_u32 v0 offset:109 gds
ds_inc_src2_u64 v16 gds
ds_inc_src2_u64 v0 offset:3840
ds_inc_src2_u64 v0 offset:191 gds
ds_inc_src2_u64 v74
ds_inc_src2_u64 v60
ds_inc_src2_u64 v16 offset:102
ds_inc_u32 v0, v26 offset:3644
ds_inc_u32 v0, v0 offset:175 gds
ds_inc_u32 v0, v0 gds
ds_inc_u32 v0, v0
ds_inc_u32 v0, v22 offset:856
ds_inc_u32 v23, v0 offset:24064 gds
ds_inc_u64 v80, v[56:57]
ds_inc_u64 v0, v[122:123] offset:3584 gds
ds_inc_u64 v110, v[48:49] offset:512
ds_inc_u64 v22, v[0:1] gds
ds_inc_u64 v0, v[0:1]
ds_inc_u64 v23, v[0:1] offset:671
ds_max_f32 v128, v4
ds_max_f32 v0, v0 gds
ds_max_f32 v96, v16 offset:64042 gds
ds_max_f32 v0, v73 offset:80
ds_max_f32 v67, v0 offset:3072 gds
ds_max_f32 v0, v0 offset:15
ds_max_f64 v0, v[0:1] gds
ds_max_f64 v0, v[0:1] offset:11
ds_max_f64 v0, v[15:16]
ds_max_f64 v85, v[175:176] offset:44076 gds
ds_max_f64 v109, v[0:1] offset:35072 gds
ds_max_f64 v0, v[7:8]
ds_max_i32 v0, v0 gds
ds_max_i32 v0, v0 offset:43264 gds
ds_max_i32 v0, v0 offset:10240
ds_max_i32 v0, v0
ds_max_i32 v0, v0 offset:28416
ds_max_i32 v244, v0 offset:27142 gds
ds_max_i64 v0, v[7:8] offset:7
ds_max_i64 v0, v[7:8]
ds_max_i64 v236, v[0:1] offset:8192 gds
ds_max_i64 v0, v[0:1] gds
ds_max_i64 v58, v[0:1] offset:30208 gds
ds_max_i64 v56, v[0:1] offset:256
ds_max_rtn_f32 v0, v24, v0 offset:227
ds_max_rtn_f32 v0, v0, v0 gds
ds_max_rtn_f32 v0, v0, v0
ds_max_rtn_f32 v0, v0, v45 offset:6 gds
ds_max_rtn_f64 v[31:32], v16, v[0:1]
ds_max_rtn_f64 v[0:1], v238, v[8:9] offset:8300
ds_max_rtn_f64 v[0:1], v0, v[0:1] gds
ds_max_rtn_f64 v[0:1], v54, v[48:49] offset:1792 gds
ds_max_rtn_f64 v[0:1], v12, v[0:1] offset:59393
ds_max_rtn_f64 v[0:1], v0, v[0:1] offset:10 gds
ds_max_rtn_i32 v0, v0, v56
ds_max_rtn_i32 v0, v0, v0 gds
ds_max_rtn_i32 v0, v0, v0 offset:226
ds_max_rtn_i32 v40, v0, v0 offset:13568 gds
ds_max_rtn_i32 v0, v0, v0 offset:1
ds_max_rtn_i32 v0, v0, v0 offset:768 gds
ds_max_rtn_i64 v[241:242], v0, v[0:1] offset:7680 gds
ds_max_rtn_i64 v[232:233], v0, v[62:63] gds
ds_max_rtn_i64 v[0:1], v0, v[13:14] offset:256
ds_max_rtn_i64 v[0:1], v0, v[32:33]
ds_max_rtn_i64 v[56:57], v0, v[0:1] offset:52993
ds_max_rtn_i64 v[0:1], v0, v[56:57] gds
ds_max_rtn_u32 v0, v26, v253 offset:6
ds_max_rtn_u32 v216, v13, v57 offset:57359 gds
ds_max_rtn_u32 v0, v6, v0
ds_max_rtn_u32 v0, v73, v0 gds
ds_max_rtn_u32 v0, v0, v0 offset:56
ds_max_rtn_u32 v0, v58, v56 offset:16900 gds
ds_max_rtn_u64 v[0:1], v0, v[0:1]
ds_max_rtn_u64 v[0:1], v233, v[9:10] offset:19558
ds_max_rtn_u64 v[0:1], v44, v[226:227] offset:110 gds
ds_max_rtn_u64 v[0:1], v0, v[0:1] gds
ds_max_rtn_u64 v[0:1], v175, v[94:95] offset:30 gds
ds_max_rtn_u64 v[97:98], v15, v[237:238] offset:1060
ds_max_src2_f32 v0 offset:107
ds_max_src2_f32 v4 gds
ds_max_src2_f32 v52
ds_max_src2_f32 v15 offset:3584 gds
ds_max_src2_f32 v0 offset:27708 gds
ds_max_src2_f32 v0 offset:88
ds_max_src2_f64 v0 gds
ds_max_src2_f64 v0
ds_max_src2_f64 v0 offset:232
ds_max_src2_f64 v78 offset:19456 gds
ds_max_src2_f64 v46 offset:768 gds
ds_max_src2_f64 v1
ds_max_src2_i32 v0 offset:6 gds
ds_max_src2_i32 v0
ds_max_src2_i32 v0 gds
ds_max_src2_i32 v0 offset:779
ds_max_src2_i32 v95 offset:7 gds
ds_max_src2_i32 v148
ds_max_src2_i64 v61 offset:256
ds_max_src2_i64 v94 offset:55296 gds
ds_max_src2_i64 v0
ds_max_src2_i64 v0 offset:31232
ds_max_src2_u32 v0 gds
ds_max_src2_u32 v0 offset:13312 gds
ds_max_src2_u32 v0
ds_max_src2_u32 v0 offset:16
ds_max_src2_u32 v203 offset:67
ds_max_src2_u64 v0 offset:19
ds_max_src2_u64 v10 gds
ds_max_src2_u64 v0 offset:46 gds
ds_max_src2_u64 v0
ds_max_src2_u64 v0 gds
ds_max_u32 v48, v0 gds
ds_max_u32 v0, v0
ds_max_u32 v0, v36 offset:124 gds
ds_max_u32 v0, v0 offset:10240
ds_max_u32 v44, v28 offset:56320
ds_max_u32 v62, v146 offset:3100 gds
ds_max_u64 v6, v[244:245] gds
ds_max_u64 v0, v[0:1] offset:120 gds
ds_max_u64 v0, v[0:1] offset:5326
ds_max_u64 v0, v[0:1]
ds_max_u64 v0, v[0:1] offset:20
ds_max_u64 v0, v[0:1] gds
ds_min_f32 v0, v32 offset:12474
ds_min_f32 v0, v10 offset:168 gds
ds_min_f32 v0, v0 gds
ds_min_f32 v0, v0
ds_min_f32 v0, v14 offset:3840 gds
ds_min_f32 v34, v16 offset:13312
ds_min_f64 v86, v[0:1] gds
ds_min_f64 v0, v[0:1] offset:6144 gds
ds_min_f64 v0, v[0:1] offset:4
ds_min_f64 v0, v[0:1]
ds_min_f64 v0, v[40:41] offset:91 gds
ds_min_f64 v0, v[0:1] offset:4200
ds_min_i32 v0, v64 offset:14
ds_min_i32 v58, v43 gds
ds_min_i32 v0, v0
ds_min_i32 v0, v0 offset:2560 gds
ds_min_i32 v0, v0 offset:168 gds
ds_min_i32 v36, v0 gds
ds_min_i64 v52, v[8:9] offset:37632
ds_min_i64 v0, v[0:1] gds
ds_min_i64 v11, v[0:1] offset:6 gds
ds_min_i64 v0, v[0:1]
ds_min_i64 v0, v[0:1] offset:41216 gds
ds_min_rtn_f32 v0, v9, v0 gds
ds_min_rtn_f32 v28, v0, v0 offset:20 gds
ds_min_rtn_f32 v0, v16, v13 offset:8704
ds_min_rtn_f32 v0, v172, v0
ds_min_rtn_f32 v0, v0, v3 offset:10240
ds_min_rtn_f32 v248, v12, v7 offset:197 gds
ds_min_rtn_f64 v[183:184], v86, v[70:71] offset:2304 gds
ds_min_rtn_f64 v[0:1], v0, v[0:1] gds
ds_min_rtn_f64 v[187:188], v0, v[0:1] offset:1024
ds_min_rtn_f64 v[0:1], v0, v[0:1]
ds_min_rtn_f64 v[103:104], v236, v[7:8] offset:3008
ds_min_rtn_f64 v[0:1], v0, v[152:153]
ds_min_rtn_i32 v0, v84, v0 offset:32256
ds_min_rtn_i32 v0, v0, v56 gds
ds_min_rtn_i32 v0, v0, v28
ds_min_rtn_i32 v4, v211, v16 offset:12896 gds
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i32 v0, v0, v72 gds
ds_min_rtn_i64 v[44:45], v0, v[56:57] offset:7168 gds
ds_min_rtn_i64 v[0:1], v0, v[0:1]
ds_min_rtn_i64 v[0:1], v0, v[0:1] offset:3072
ds_min_rtn_i64 v[0:1], v42, v[48:49] gds
ds_min_rtn_i64 v[0:1], v0, v[33:34] offset:31236
ds_min_rtn_i64 v[0:1], v0, v[36:37] offset:88 gds
ds_min_rtn_u32 v0, v0, v2 gds
ds_min_rtn_u32 v40, v0, v0
ds_min_rtn_u32 v48, v14, v12 offset:12036 gds
ds_min_rtn_u32 v12, v0, v0 offset:13316
ds_min_rtn_u32 v10, v8, v0 offset:2382
ds_min_rtn_u32 v0, v0, v27
ds_min_rtn_u64 v[0:1], v0, v[0:1] offset:178
ds_min_rtn_u64 v[0:1], v122, v[0:1] gds
ds_min_rtn_u64 v[56:57], v14, v[0:1] offset:3229 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1]
ds_min_rtn_u64 v[56:57], v4, v[0:1] offset:50944
ds_min_rtn_u64 v[0:1], v0, v[0:1] gds
ds_min_src2_f32 v36
ds_min_src2_f32 v183 gds
ds_min_src2_f32 v0 offset:54528
ds_min_src2_f32 v40 gds
ds_min_src2_f32 v0 offset:16393 gds
ds_min_src2_f32 v0 offset:9
ds_min_src2_f64 v0 gds
ds_min_src2_f64 v0
ds_min_src2_f64 v130 offset:15 gds
ds_min_src2_f64 v0 offset:4096
ds_min_src2_f64 v31 offset:4408 gds
ds_min_src2_i32 v0 offset:768
ds_min_src2_i32 v0 offset:170 gds
ds_min_src2_i32 v0
ds_min_src2_i32 v0 offset:49 gds
ds_min_src2_i32 v0 gds
ds_min_src2_i32 v0 offset:110
ds_min_src2_i64 v0
ds_min_src2_i64 v0 gds
ds_min_src2_i64 v0 offset:11
ds_min_src2_i64 v0 offset:26112 gds
ds_min_src2_i64 v0 offset:1536
ds_min_src2_i64 v0 offset:1536 gds
ds_min_src2_u32 v0 offset:30464 gds
ds_min_src2_u32 v8 offset:20992
ds_min_src2_u32 v17
ds_min_src2_u32 v0 gds
ds_min_src2_u32 v0 offset:18944
ds_min_src2_u64 v0
ds_min_src2_u64 v76 offset:14530 gds
ds_min_src2_u64 v0 gds
ds_min_src2_u64 v4 gds
ds_min_src2_u64 v0 offset:37
ds_min_u32 v0, v237
ds_min_u32 v0, v0 gds
ds_min_u32 v0, v14 offset:6
ds_min_u32 v0, v0
ds_min_u32 v0, v20 offset:2821 gds
ds_min_u32 v0, v64 offset:48896
ds_min_u64 v0, v[0:1] gds
ds_min_u64 v0, v[0:1] offset:8 gds
ds_min_u64 v183, v[78:79] offset:7211
ds_min_u64 v0, v[28:29]
ds_min_u64 v0, v[0:1] offset:12800 gds
ds_min_u64 v0, v[60:61] offset:54023
ds_mskor_b32 v0, v129, v0 offset:6 gds
ds_mskor_b32 v44, v0, v0
ds_mskor_b32 v0, v0, v0 offset:42
ds_mskor_b32 v12, v0, v0 gds
ds_mskor_b32 v0, v0, v16 offset:1540
ds_mskor_b32 v0, v0, v0 gds
ds_mskor_b64 v20, v[183:184], v[0:1]
ds_mskor_b64 v88, v[15:16], v[214:215] offset:38748
ds_mskor_b64 v0, v[34:35], v[0:1] gds
ds_mskor_b64 v40, v[60:61], v[7:8] offset:38401 gds
ds_mskor_b64 v0, v[0:1], v[0:1] offset:86 gds
ds_mskor_b64 v48, v[0:1], v[0:1] gds
ds_mskor_rtn_b32 v0, v0, v0, v0 gds
ds_mskor_rtn_b32 v0, v0, v0, v0 offset:12288 gds
ds_mskor_rtn_b32 v9, v60, v10, v0 offset:41474
ds_mskor_rtn_b32 v72, v1, v1, v0
ds_mskor_rtn_b32 v8, v178, v0, v234 offset:25776
ds_mskor_rtn_b32 v40, v58, v180, v181 gds
ds_mskor_rtn_b64 v[3:4], v0, v[239:240], v[44:45] offset:66
ds_mskor_rtn_b64 v[0:1], v62, v[0:1], v[10:11] gds
ds_mskor_rtn_b64 v[0:1], v0, v[0:1], v[20:21] offset:5702 gds
ds_mskor_rtn_b64 v[0:1], v0, v[48:49], v[0:1]
ds_mskor_rtn_b64 v[5:6], v78, v[7:8], v[3:4] offset:9224
ds_mskor_rtn_b64 v[169:170], v2, v[249:250], v[16:17] offset:58368 gds
ds_nop
ds_or_b32 v0, v116 offset:1616 gds
ds_or_b32 v0, v0 offset:8
ds_or_b32 v0, v0
ds_or_b32 v12, v0 gds
ds_or_b32 v0, v243 offset:2136 gds
ds_or_b32 v0, v98 offset:134
ds_or_b64 v0, v[0:1] offset:34816
ds_or_b64 v0, v[44:45] offset:808 gds
ds_or_b64 v0, v[5:6] gds
ds_or_b64 v0, v[0:1]
ds_or_b64 v0, v[0:1] offset:3360
ds_or_b64 v0, v[56:57] offset:40448 gds
ds_or_rtn_b32 v0, v0, v0 gds
ds_or_rtn_b32 v152, v39, v124 offset:13 gds
ds_or_rtn_b32 v202, v0, v16
ds_or_rtn_b32 v0, v0, v0 offset:116
ds_or_rtn_b32 v60, v12, v8 offset:41736 gds
ds_or_rtn_b32 v92, v0, v12 offset:23592
ds_or_rtn_b64 v[0:1], v0, v[0:1] offset:32256
ds_or_rtn_b64 v[48:49], v14, v[0:1] offset:2092 gds
ds_or_rtn_b64 v[0:1], v0, v[0:1]
ds_or_rtn_b64 v[0:1], v0, v[0:1] gds
ds_or_rtn_b64 v[0:1], v56, v[0:1]
ds_or_rtn_b64 v[38:39], v12, v[0:1] offset:29
ds_or_src2_b32 v0
ds_or_src2_b32 v0 gds
ds_or_src2_b32 v106 offset:8439
ds_or_src2_b32 v0 offset:106
ds_or_src2_b32 v0 offset:32512 gds
ds_or_src2_b64 v4
ds_or_src2_b64 v0 gds
ds_or_src2_b64 v0 offset:13312 gds
ds_or_src2_b64 v8 offset:7680
ds_ordered_count v0, v245 offset:2337 gds
ds_ordered_count v32, v0 gds
ds_ordered_count v239, v0 gds
ds_ordered_count v82, v30 offset:30776 gds
ds_read2_b32 v[0:1], v0 gds
ds_read2_b32 v[11:12], v0 offset1:91 gds
ds_read2_b32 v[0:1], v12
ds_read2_b32 v[24:25], v0 offset0:85
ds_read2_b32 v[228:229], v5 offset1:88 gds
ds_read2_b32 v[0:1], v0 offset0:89 offset1:83 gds
ds_read2_b64 v[0:3], v0 offset1:135
ds_read2_b64 v[50:53], v0
ds_read2_b64 v[88:91], v4 offset0:241 gds
ds_read2_b64 v[0:3], v0 offset0:24 offset1:124
ds_read2_b64 v[0:3], v0 gds
ds_read2_b64 v[0:3], v4 offset1:40 gds
ds_read2st64_b32 v[206:207], v0
ds_read2st64_b32 v[0:1], v0 gds
ds_read2st64_b32 v[9:10], v93 offset0:4 gds
ds_read2st64_b32 v[0:1], v0 offset1:16
ds_read2st64_b32 v[0:1], v120 offset0:2 offset1:70 gds
ds_read2st64_b32 v[0:1], v0 offset0:100
ds_read2st64_b64 v[126:129], v0 offset0:166 gds
ds_read2st64_b64 v[9:12], v43 offset1:36
ds_read2st64_b64 v[0:3], v0 gds
ds_read2st64_b64 v[0:3], v0
ds_read2st64_b64 v[52:55], v0 offset0:38 offset1:199
ds_read2st64_b64 v[0:3], v232 offset1:96
ds_read_b128 v[4:7], v0 offset:25865
ds_read_b128 v[0:3], v0 offset:42477 gds
ds_read_b128 v[14:17], v70 gds
ds_read_b128 v[0:3], v0
ds_read_b128 v[215:218], v0 gds
ds_read_b128 v[0:3], v0 offset:520 gds
ds_read_b32 v0, v12 gds
ds_read_b32 v0, v0 offset:16
ds_read_b32 v76, v24 offset:5639 gds
ds_read_b32 v0, v0
ds_read_b32 v111, v0 offset:54784
ds_read_b32 v0, v0 offset:8192 gds
ds_read_b64 v[36:37], v0 offset:4096 gds
ds_read_b64 v[0:1], v0
ds_read_b64 v[0:1], v0 gds
ds_read_b64 v[0:1], v0 offset:37632
ds_read_b64 v[62:63], v0 offset:117
ds_read_b64 v[20:21], v139 offset:5150 gds
ds_read_b96 v[0:2], v0
ds_read_b96 v[0:2], v0 gds
ds_read_b96 v[44:46], v0 offset:53905 gds
ds_read_b96 v[0:2], v43 offset:49557
ds_read_b96 v[0:2], v56 offset:1280 gds
ds_read_b96 v[0:2], v0 offset:11
ds_read_i16 v36, v32 offset:58 gds
ds_read_i16 v0, v196
ds_read_i16 v118, v125 offset:9216
ds_read_i16 v0, v0 gds
ds_read_i16 v43, v0 offset:13698
ds_read_i16 v0, v0 offset:54 gds
ds_read_i8 v0, v12
ds_read_i8 v215, v248 offset:1778
ds_read_i8 v2, v0 gds
ds_read_i8 v0, v141 offset:33 gds
ds_read_i8 v0, v0 offset:20
ds_read_i8 v131, v44 offset:44 gds
ds_read_u16 v0, v0 offset:52224 gds
ds_read_u16 v0, v44
ds_read_u16 v0, v125 gds
ds_read_u16 v0, v0 offset:10240
ds_read_u16 v0, v40 offset:12 gds
ds_read_u16 v0, v0 offset:59392
ds_read_u8 v0, v0
ds_read_u8 v0, v66 offset:1024
ds_read_u8 v0, v0 gds
ds_read_u8 v0, v0 offset:4 gds
ds_read_u8 v0, v0 offset:223
ds_read_u8 v0, v0 offset:32768 gds
ds_rsub_rtn_u32 v0, v0, v0
ds_rsub_rtn_u32 v95, v22, v10 offset:1312
ds_rsub_rtn_u32 v9, v0, v14 offset:31232 gds
ds_rsub_rtn_u32 v8, v4, v0 gds
ds_rsub_rtn_u32 v0, v0, v234
ds_rsub_rtn_u32 v0, v0, v8 gds
ds_rsub_rtn_u64 v[0:1], v0, v[12:13] offset:34304
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:15 gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] gds
ds_rsub_rtn_u64 v[228:229], v0, v[0:1]
ds_rsub_rtn_u64 v[0:1], v118, v[0:1]
ds_rsub_rtn_u64 v[18:19], v40, v[0:1] offset:2348
ds_rsub_src2_u32 v20
ds_rsub_src2_u32 v0 gds
ds_rsub_src2_u32 v52 offset:47 gds
ds_rsub_src2_u32 v110 offset:15364
ds_rsub_src2_u32 v0
ds_rsub_src2_u32 v0 offset:9728 gds
ds_rsub_src2_u64 v0
ds_rsub_src2_u64 v0 offset:18992 gds
ds_rsub_src2_u64 v0 offset:9728
ds_rsub_src2_u64 v0 gds
ds_rsub_src2_u64 v34 gds
ds_rsub_u32 v0, v8 offset:4352 gds
ds_rsub_u32 v0, v10 gds
ds_rsub_u32 v91, v0
ds_rsub_u32 v12, v0 offset:8
ds_rsub_u32 v0, v0 gds
ds_rsub_u32 v0, v0 offset:37120 gds
ds_rsub_u64 v6, v[0:1] offset:11008
ds_rsub_u64 v0, v[0:1] offset:60 gds
ds_rsub_u64 v0, v[0:1] gds
ds_rsub_u64 v0, v[0:1]
ds_rsub_u64 v0, v[0:1] offset:20
ds_sub_rtn_u32 v255, v195, v0
ds_sub_rtn_u32 v11, v0, v0 offset:56
ds_sub_rtn_u32 v6, v0, v40 offset:49920 gds
ds_sub_rtn_u32 v0, v173, v232 gds
ds_sub_rtn_u32 v0, v0, v0 offset:1024
ds_sub_rtn_u32 v18, v0, v58
ds_sub_rtn_u64 v[0:1], v0, v[0:1]
ds_sub_rtn_u64 v[0:1], v12, v[0:1] offset:104
ds_sub_rtn_u64 v[3:4], v0, v[0:1] offset:512 gds
ds_sub_rtn_u64 v[0:1], v0, v[40:41] gds
ds_sub_rtn_u64 v[246:247], v0, v[0:1] offset:48
ds_sub_rtn_u64 v[0:1], v0, v[246:247] gds
ds_sub_src2_u32 v0 offset:11008 gds
ds_sub_src2_u32 v0 gds
ds_sub_src2_u32 v32
ds_sub_src2_u32 v0 offset:2100
ds_sub_src2_u32 v0 offset:6
ds_sub_src2_u32 v0
ds_sub_src2_u64 v0 gds
ds_sub_src2_u64 v0
ds_sub_src2_u64 v18 offset:29284
ds_sub_src2_u64 v152 offset:3 gds
ds_sub_src2_u64 v0 offset:8
ds_sub_u32 v0, v0
ds_sub_u32 v0, v0 offset:3072 gds
ds_sub_u32 v0, v8 offset:20992
ds_sub_u32 v0, v0 gds
ds_sub_u32 v0, v32
ds_sub_u32 v0, v0 offset:62 gds
ds_sub_u64 v0, v[2:3] gds
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v64, v[0:1] offset:229 gds
ds_sub_u64 v1, v[0:1] offset:51
ds_sub_u64 v0, v[0:1] gds
ds_sub_u64 v0, v[0:1] offset:5120 gds
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"000p0")
ds_swizzle_b32 v0, v4 gds
ds_swizzle_b32 v0, v0
ds_swizzle_b32 v48, v0 offset:40046 gds
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"0i011")
ds_swizzle_b32 v0, v40
ds_wrap_rtn_b32 v0, v0, v0, v0 offset:48
ds_wrap_rtn_b32 v0, v0, v0, v0
ds_wrap_rtn_b32 v0, v0, v241, v0 offset:120 gds
ds_wrap_rtn_b32 v0, v22, v157, v68 gds
ds_wrap_rtn_b32 v0, v0, v0, v52 gds
ds_wrap_rtn_b32 v80, v15, v3, v13 offset:8198
ds_write2_b32 v4, v4, v12 offset0:48 offset1:6 gds
ds_write2_b32 v20, v0, v44 offset0:76
ds_write2_b32 v0, v0, v0 gds
ds_write2_b32 v87, v0, v14 offset0:191 gds
ds_write2_b32 v0, v6, v46
ds_write2_b32 v8, v11, v0 gds
ds_write2_b64 v48, v[0:1], v[0:1] offset1:157 gds
ds_write2_b64 v8, v[0:1], v[118:119] offset1:8
ds_write2_b64 v0, v[0:1], v[0:1] gds
ds_write2_b64 v0, v[0:1], v[0:1]
ds_write2_b64 v56, v[252:253], v[16:17] offset0:167 offset1:42 gds
ds_write2_b64 v145, v[196:197], v[0:1] gds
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
ds_write_b128 v0, v[0:3] gds
ds_write_b128 v0, v[157:160] offset:12 gds
ds_write_b128 v0, v[103:106]
ds_write_b128 v0, v[0:3] offset:20
ds_write_b128 v0, v[10:13] offset:512
ds_write_b128 v0, v[0:3] offset:29 gds
ds_write_b16 v142, v5 offset:13689
ds_write_b16 v8, v130
ds_write_b16 v0, v88 gds
ds_write_b16 v0, v0 offset:8192 gds
ds_write_b16 v0, v0
ds_write_b16 v0, v0 gds
ds_write_b32 v0, v131
ds_write_b32 v0, v0 gds
ds_write_b32 v0, v67 offset:6222 gds
ds_write_b32 v0, v13 offset:15
ds_write_b32 v0, v0
ds_write_b32 v0, v74 offset:22
ds_write_b64 v0, v[0:1]
ds_write_b64 v14, v[0:1] offset:8 gds
ds_write_b64 v0, v[0:1] gds
ds_write_b64 v194, v[0:1] offset:2090
ds_write_b64 v5, v[4:5] gds
ds_write_b64 v252, v[60:61] offset:49928
ds_write_b8 v0, v0 offset:49412
ds_write_b8 v0, v33 gds
ds_write_b8 v0, v0 offset:40 gds
ds_write_b8 v0, v0
ds_write_b8 v0, v112 offset:11
ds_write_b8 v9, v44 offset:44032 gds
ds_write_b96 v83, v[153:155] offset:8748
ds_write_b96 v0, v[10:12] gds
ds_write_b96 v92, v[40:42]
ds_write_b96 v0, v[0:2] offset:24576 gds
ds_write_b96 v30, v[6:8] offset:33467
ds_write_b96 v0, v[0:2]
ds_write_src2_b32 v0 offset:3840 gds
ds_write_src2_b32 v3 gds
ds_write_src2_b32 v70
ds_write_src2_b32 v0 gds
ds_write_src2_b32 v200
ds_write_src2_b32 v0 offset:5137 gds
ds_write_src2_b64 v0 gds
ds_write_src2_b64 v0
ds_write_src2_b64 v6 offset:12 gds
ds_write_src2_b64 v0 offset:24576
ds_write_src2_b64 v0 offset:2 gds
ds_write_src2_b64 v0 offset:778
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
ds_wrxchg_rtn_b32 v0, v0, v16 offset:61440
ds_wrxchg_rtn_b32 v4, v80, v94 offset:8 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1]
ds_wrxchg_rtn_b64 v[0:1], v126, v[4:5] gds
ds_wrxchg_rtn_b64 v[0:1], v12, v[0:1] offset:16 gds
ds_wrxchg_rtn_b64 v[0:1], v102, v[1:2] offset:1536
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1] offset:11264 gds
ds_wrxchg_rtn_b64 v[120:121], v4, v[0:1] offset:14336
ds_xor_b32 v14, v0 gds
ds_xor_b32 v157, v104 offset:1024
ds_xor_b32 v56, v0 offset:203 gds
ds_xor_b32 v0, v9
ds_xor_b32 v0, v0 offset:30976
ds_xor_b32 v0, v0
ds_xor_b64 v12, v[0:1]
ds_xor_b64 v0, v[0:1] offset:114
ds_xor_b64 v0, v[0:1] gds
ds_xor_b64 v0, v[64:65] offset:82 gds
ds_xor_b64 v8, v[241:242] offset:61450
ds_xor_b64 v161, v[0:1] offset:25088 gds
ds_xor_rtn_b32 v0, v0, v0 offset:42753
ds_xor_rtn_b32 v0, v8, v0
ds_xor_rtn_b32 v32, v0, v15 gds
ds_xor_rtn_b32 v214, v202, v24 offset:4 gds
ds_xor_rtn_b32 v0, v14, v0
ds_xor_rtn_b32 v30, v42, v0 offset:10303
ds_xor_rtn_b64 v[0:1], v0, v[0:1]
ds_xor_rtn_b64 v[0:1], v0, v[0:1] offset:12288
ds_xor_rtn_b64 v[2:3], v4, v[4:5] gds
ds_xor_rtn_b64 v[74:75], v171, v[124:125] offset:15360 gds
ds_xor_rtn_b64 v[130:131], v32, v[185:186] offset:25916
ds_xor_rtn_b64 v[0:1], v48, v[86:87] gds
ds_xor_src2_b32 v0 offset:22 gds
ds_xor_src2_b32 v0
ds_xor_src2_b32 v0 gds
ds_xor_src2_b32 v106 gds
ds_xor_src2_b32 v0 offset:12288
ds_xor_src2_b64 v12 gds
ds_xor_src2_b64 v0 offset:56
ds_xor_src2_b64 v0 offset:114 gds
ds_xor_src2_b64 v0
ds_xor_src2_b64 v13 offset:61696
ds_xor_src2_b64 v0 gds
exp param21 off, off, v0, v0 done compr
exp mrt0 off, off, off, off
exp param27 off, off, v8, v15
exp param0 off, off, off, off
exp param13 off, off, off, off done
exp mrt4 v0, v0, off, off
flat_atomic_add v120, v[0:1], v0 glc slc
flat_atomic_add v[0:1], v0
flat_atomic_add v62, v[127:128], v85 glc
flat_atomic_add v[124:125], v0 slc
flat_atomic_add v0, v[0:1], v0 glc slc
flat_atomic_add_x2 v[78:79], v[0:1], v[0:1] glc slc
flat_atomic_add_x2 v[0:1], v[0:1]
flat_atomic_add_x2 v[2:3], v[0:1], v[137:138] glc slc
flat_atomic_add_x2 v[0:1], v[8:9] slc
flat_atomic_add_x2 v[127:128], v[0:1]
flat_atomic_add_x2 v[0:1], v[124:125], v[0:1] glc
flat_atomic_and v[0:1], v0
flat_atomic_and v0, v[0:1], v0 glc slc
flat_atomic_and v0, v[0:1], v165 glc
flat_atomic_and v[0:1], v0 slc
flat_atomic_and v[11:12], v44
flat_atomic_and_x2 v[124:125], v[126:127]
flat_atomic_and_x2 v[0:1], v[0:1], v[148:149] glc slc
flat_atomic_and_x2 v[125:126], v[0:1] slc
flat_atomic_and_x2 v[84:85], v[0:1], v[0:1] glc
flat_atomic_and_x2 v[48:49], v[32:33], v[56:57] glc slc
flat_atomic_and_x2 v[0:1], v[6:7]
flat_atomic_cmpswap v0, v[0:1], v[0:1] glc slc
flat_atomic_cmpswap v0, v[7:8], v[0:1] glc
flat_atomic_cmpswap v0, v[0:1], v[51:52] glc
flat_atomic_cmpswap v[60:61], v[0:1] slc
flat_atomic_cmpswap v[0:1], v[98:99]
flat_atomic_cmpswap v0, v[127:128], v[0:1] glc slc
flat_atomic_cmpswap_x2 v[0:1], v[0:1], v[0:3] glc
flat_atomic_cmpswap_x2 v[0:1], v[14:17]
flat_atomic_cmpswap_x2 v[0:1], v[0:3] slc
flat_atomic_cmpswap_x2 v[0:1], v[48:49], v[203:206] glc slc
flat_atomic_dec v[0:1], v1
flat_atomic_dec v[0:1], v0 slc
flat_atomic_dec v0, v[78:79], v0 glc
flat_atomic_dec v[0:1], v0
flat_atomic_dec v0, v[0:1], v0 glc slc
flat_atomic_dec_x2 v[0:1], v[0:1], v[3:4] glc
flat_atomic_dec_x2 v[0:1], v[7:8] slc
flat_atomic_dec_x2 v[127:128], v[34:35]
flat_atomic_dec_x2 v[0:1], v[37:38], v[8:9] glc
flat_atomic_dec_x2 v[0:1], v[3:4], v[0:1] glc slc
flat_atomic_dec_x2 v[0:1], v[0:1] slc
flat_atomic_fcmpswap v0, v[0:1], v[0:1] glc slc
flat_atomic_fcmpswap v[0:1], v[12:13]
flat_atomic_fcmpswap_x2 v[0:1], v[20:21], v[8:11] glc
flat_atomic_fcmpswap_x2 v[0:1], v[0:3]
flat_atomic_fmax v232, v[0:1], v0 glc slc
flat_atomic_fmax_x2 v[0:1], v[173:174]
flat_atomic_fmax_x2 v[0:1], v[0:1] slc
flat_atomic_fmax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_fmin v6, v[0:1], v0 glc slc
flat_atomic_fmin v[0:1], v0
flat_atomic_fmin_x2 v[0:1], v[0:1]
flat_atomic_fmin_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_inc v96, v[0:1], v0 glc
flat_atomic_inc v0, v[0:1], v0 glc
flat_atomic_inc v[0:1], v0 slc
flat_atomic_inc v[125:126], v0
flat_atomic_inc v0, v[4:5], v253 glc slc
flat_atomic_inc_x2 v[108:109], v[0:1]
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_inc_x2 v[16:17], v[70:71] slc
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_or v0, v[0:1], v0 glc
flat_atomic_or v0, v[125:126], v0 glc slc
flat_atomic_or v[0:1], v174
flat_atomic_or v[28:29], v52 slc
flat_atomic_or v10, v[31:32], v0 glc
flat_atomic_or_x2 v[0:1], v[0:1] slc
flat_atomic_or_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_or_x2 v[0:1], v[0:1]
flat_atomic_or_x2 v[0:1], v[124:125], v[0:1] glc
flat_atomic_or_x2 v[2:3], v[26:27], v[76:77] glc slc
flat_atomic_or_x2 v[37:38], v[0:1] slc
flat_atomic_smax v0, v[0:1], v0 glc
flat_atomic_smax v[0:1], v0 slc
flat_atomic_smax v[13:14], v32
flat_atomic_smax v[2:3], v0
flat_atomic_smax v0, v[127:128], v0 glc slc
flat_atomic_smax v0, v[0:1], v251 glc
flat_atomic_smax_x2 v[0:1], v[0:1] slc
flat_atomic_smax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_smax_x2 v[0:1], v[124:125], v[16:17] glc
flat_atomic_smax_x2 v[132:133], v[0:1], v[0:1] glc slc
flat_atomic_smax_x2 v[124:125], v[0:1]
flat_atomic_smax_x2 v[16:17], v[0:1] slc
flat_atomic_smin v0, v[11:12], v0 glc
flat_atomic_smin v[14:15], v69
flat_atomic_smin v0, v[0:1], v98 glc slc
flat_atomic_smin v0, v[0:1], v0 glc
flat_atomic_smin v[0:1], v0
flat_atomic_smin v[0:1], v0 slc
flat_atomic_smin_x2 v[0:1], v[0:1] slc
flat_atomic_smin_x2 v[125:126], v[0:1] slc
flat_atomic_smin_x2 v[20:21], v[0:1], v[0:1] glc slc
flat_atomic_smin_x2 v[0:1], v[0:1]
flat_atomic_smin_x2 v[128:129], v[0:1], v[28:29] glc
flat_atomic_sub v0, v[12:13], v0 glc
flat_atomic_sub v[0:1], v0 slc
flat_atomic_sub v0, v[153:154], v0 glc slc
flat_atomic_sub v[12:13], v36
flat_atomic_sub v0, v[0:1], v194 glc
flat_atomic_sub_x2 v[46:47], v[60:61]
flat_atomic_sub_x2 v[0:1], v[124:125], v[14:15] glc slc
flat_atomic_sub_x2 v[0:1], v[0:1] slc
flat_atomic_sub_x2 v[124:125], v[0:1]
flat_atomic_swap v[0:1], v124
flat_atomic_swap v[0:1], v2 slc
flat_atomic_swap v0, v[127:128], v0 glc slc
flat_atomic_swap v0, v[48:49], v0 glc
flat_atomic_swap v[127:128], v0
flat_atomic_swap_x2 v[0:1], v[0:1]
flat_atomic_swap_x2 v[60:61], v[0:1] slc
flat_atomic_swap_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_swap_x2 v[0:1], v[125:126], v[0:1] glc
flat_atomic_umax v0, v[0:1], v0 glc slc
flat_atomic_umax v0, v[127:128], v0 glc slc
flat_atomic_umax v[124:125], v0
flat_atomic_umax v18, v[124:125], v0 glc
flat_atomic_umax v[14:15], v96 slc
flat_atomic_umax_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_umax_x2 v[0:1], v[240:241]
flat_atomic_umax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_umax_x2 v[124:125], v[0:1]
flat_atomic_umax_x2 v[127:128], v[0:1] slc
flat_atomic_umax_x2 v[0:1], v[0:1], v[20:21] glc slc
flat_atomic_umin v[14:15], v0
flat_atomic_umin v0, v[0:1], v0 glc
flat_atomic_umin v[252:253], v0
flat_atomic_umin v0, v[0:1], v14 glc slc
flat_atomic_umin v[0:1], v0 slc
flat_atomic_umin_x2 v[8:9], v[0:1], v[0:1] glc slc
flat_atomic_umin_x2 v[202:203], v[13:14]
flat_atomic_umin_x2 v[0:1], v[0:1] slc
flat_atomic_umin_x2 v[0:1], v[0:1]
flat_atomic_umin_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_umin_x2 v[4:5], v[0:1], v[0:1] glc
flat_atomic_xor v0, v[0:1], v0 glc
flat_atomic_xor v0, v[0:1], v0 glc slc
flat_atomic_xor v[0:1], v0
flat_atomic_xor v[124:125], v100 slc
flat_atomic_xor_x2 v[75:76], v[0:1] slc
flat_atomic_xor_x2 v[118:119], v[32:33], v[80:81] glc
flat_atomic_xor_x2 v[0:1], v[0:1]
flat_atomic_xor_x2 v[4:5], v[0:1], v[0:1] glc slc
flat_atomic_xor_x2 v[0:1], v[0:1] slc
flat_load_dword v0, v[0:1] glc slc
flat_load_dword v75, v[124:125] slc
flat_load_dword v0, v[3:4] glc
flat_load_dword v9, v[124:125]
flat_load_dwordx2 v[30:31], v[125:126] glc
flat_load_dwordx2 v[12:13], v[0:1] slc
flat_load_dwordx2 v[0:1], v[0:1] glc slc
flat_load_dwordx2 v[0:1], v[168:169]
flat_load_dwordx3 v[48:50], v[158:159] glc
flat_load_dwordx3 v[44:46], v[0:1] slc
flat_load_dwordx3 v[0:2], v[0:1] glc slc
flat_load_dwordx3 v[53:55], v[0:1]
flat_load_dwordx3 v[27:29], v[0:1] glc
flat_load_dwordx3 v[79:81], v[125:126] slc
flat_load_dwordx4 v[0:3], v[92:93] slc
flat_load_dwordx4 v[0:3], v[0:1]
flat_load_dwordx4 v[0:3], v[0:1] glc slc
flat_load_dwordx4 v[0:3], v[1:2] glc slc
flat_load_dwordx4 v[0:3], v[20:21]
flat_load_dwordx4 v[0:3], v[124:125] slc
flat_load_sbyte v201, v[11:12] glc slc
flat_load_sbyte v67, v[0:1] glc
flat_load_sbyte v0, v[0:1]
flat_load_sbyte v58, v[116:117] glc
flat_load_sbyte v0, v[125:126] glc slc
flat_load_sbyte v0, v[0:1] slc
flat_load_sshort v0, v[0:1] slc
flat_load_sshort v0, v[0:1] glc slc
flat_load_sshort v0, v[0:1] glc
flat_load_sshort v48, v[0:1]
flat_load_sshort v48, v[2:3] slc
flat_load_ubyte v0, v[0:1] glc
flat_load_ubyte v184, v[0:1] glc slc
flat_load_ubyte v0, v[6:7] glc slc
flat_load_ubyte v0, v[172:173] glc
flat_load_ubyte v0, v[127:128] slc
flat_load_ubyte v0, v[0:1]
flat_load_ushort v0, v[0:1]
flat_load_ushort v0, v[0:1] glc slc
flat_load_ushort v0, v[0:1] slc
flat_load_ushort v0, v[0:1] glc
flat_store_byte v[0:1], v0
flat_store_byte v[0:1], v6 glc
flat_store_byte v[4:5], v0 glc slc
flat_store_byte v[0:1], v0 slc
flat_store_dword v[0:1], v4 glc
flat_store_dword v[0:1], v0
flat_store_dword v[0:1], v0 glc slc
flat_store_dword v[86:87], v0 slc
flat_store_dword v[0:1], v0 glc
flat_store_dwordx2 v[0:1], v[0:1] glc slc
flat_store_dwordx2 v[5:6], v[108:109]
flat_store_dwordx2 v[0:1], v[0:1]
flat_store_dwordx2 v[125:126], v[76:77] glc
flat_store_dwordx2 v[12:13], v[7:8] slc
flat_store_dwordx3 v[6:7], v[0:2]
flat_store_dwordx3 v[125:126], v[0:2] glc
flat_store_dwordx3 v[0:1], v[20:22]
flat_store_dwordx3 v[0:1], v[16:18] slc
flat_store_dwordx3 v[0:1], v[0:2] glc slc
flat_store_dwordx4 v[0:1], v[0:3]
flat_store_dwordx4 v[125:126], v[0:3] glc slc
flat_store_dwordx4 v[0:1], v[0:3] slc
flat_store_dwordx4 v[0:1], v[0:3] glc
flat_store_short v[124:125], v0 glc slc
flat_store_short v[0:1], v0 glc
flat_store_short v[34:35], v0 slc
flat_store_short v[0:1], v0
image_atomic_and v[0:2], v0, s[0:7] dmask:0x3 unorm glc slc r128 tfe lwe da
image_atomic_inc v[0:1], v0, s[0:7] dmask:0x3 lwe
image_atomic_inc v[0:1], v0, s[0:7] dmask:0x3
image_atomic_or v[116:117], v127, s[8:15] dmask:0x1 glc slc r128 tfe
image_atomic_or v[0:1], v0, s[0:7] dmask:0x3 slc
image_atomic_or v[252:253], v4, s[0:7] dmask:0x3
image_atomic_or v0, v20, s[0:7] dmask:0x1 unorm slc da
image_atomic_smax v[28:29], v58, s[12:19] dmask:0x1 slc r128 tfe
image_atomic_xor v[3:5], v0, s[40:47] dmask:0x3 slc tfe
image_gather4 v[0:4], v124, s[0:7], s[0:3] dmask:0x2 r128 tfe da
image_gather4 v[0:4], v0, s[20:27], s[0:3] dmask:0x2 unorm tfe lwe da
image_gather4 v[35:39], v97, ttmp[4:11], s[76:79] dmask:0x2 slc tfe lwe da
image_gather4 v[131:135], v66, s[0:7], s[64:67] dmask:0x1 glc tfe
image_gather4 v[6:9], v0, s[60:67], s[0:3] dmask:0x2 lwe
image_gather4_b v[64:67], v[104:105], ttmp[0:7], s[76:79] dmask:0x8
image_gather4_b v[14:17], v[6:7], ttmp[0:7], s[76:79] dmask:0x4 slc
image_gather4_b v[219:222], v[0:1], s[0:7], s[0:3] dmask:0x4 lwe
image_gather4_b v[0:4], v[4:5], ttmp[4:11], s[20:23] dmask:0x4 tfe lwe da
image_gather4_b v[126:129], v[0:1], s[0:7], s[96:99] dmask:0x4 lwe da
image_gather4_b_cl v[74:78], v[156:157], s[72:79], s[4:7] dmask:0x2 glc tfe da
image_gather4_b_cl v[40:44], v[127:128], s[0:7], s[0:3] dmask:0x4 unorm glc slc tfe lwe da
image_gather4_b_cl v[92:95], v[24:25], s[0:7], s[0:3] dmask:0x1 unorm
image_gather4_b_cl v[166:170], v[127:128], s[0:7], s[0:3] dmask:0x2 slc tfe
image_gather4_b_cl v[0:4], v[125:126], s[0:7], s[0:3] dmask:0x8 unorm glc tfe
image_gather4_b_cl v[0:3], v[0:1], s[16:23], s[36:39] dmask:0x4 unorm glc
image_gather4_b_cl_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x4 slc tfe lwe
image_gather4_b_cl_o v[0:3], v[44:46], s[0:7], s[0:3] dmask:0x8 unorm glc lwe
image_gather4_b_cl_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x8 tfe
image_gather4_b_cl_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x8 unorm tfe lwe da
image_gather4_b_cl_o v[56:60], v[52:54], s[36:43], s[64:67] dmask:0x8 glc slc r128 tfe
image_gather4_b_cl_o v[245:249], v[0:2], s[0:7], s[0:3] dmask:0x4 slc tfe
image_gather4_b_o v[4:8], v[0:2], s[32:39], s[32:35] dmask:0x2 glc tfe da
image_gather4_b_o v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x4 unorm glc
image_gather4_b_o v[0:3], v[11:13], s[0:7], s[4:7] dmask:0x4 slc da
image_gather4_b_o v[0:4], v[0:2], ttmp[4:11], s[12:15] dmask:0x4 unorm glc slc tfe
image_gather4_c v[0:3], v[125:126], s[0:7], s[0:3] dmask:0x8 unorm slc lwe
image_gather4_c v[104:108], v[6:7], s[8:15], s[4:7] dmask:0x4 unorm slc tfe lwe
image_gather4_c v[82:85], v[2:3], s[80:87], s[4:7] dmask:0x8 glc lwe
image_gather4_c v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x8 unorm slc tfe
image_gather4_c v[10:14], v[127:128], s[52:59], s[8:11] dmask:0x1 slc tfe
image_gather4_c_b v[0:3], v[0:2], ttmp[4:11], s[12:15] dmask:0x8 unorm glc lwe
image_gather4_c_b v[24:27], v[64:66], s[88:95], s[68:71] dmask:0x1 unorm r128 da
image_gather4_c_b v[119:123], v[124:126], s[0:7], s[0:3] dmask:0x1 unorm glc slc r128 tfe lwe da
image_gather4_c_b_cl v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x2 unorm glc slc tfe lwe da
image_gather4_c_b_cl v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x2 unorm slc lwe da
image_gather4_c_b_cl v[104:107], v[127:129], s[0:7], s[0:3] dmask:0x1 lwe da
image_gather4_c_b_cl v[17:20], v[15:17], s[8:15], s[0:3] dmask:0x4 unorm
image_gather4_c_b_cl v[4:8], v[46:48], s[0:7], s[32:35] dmask:0x2 unorm glc r128 tfe lwe da
image_gather4_c_b_cl v[86:89], v[0:2], s[0:7], s[0:3] dmask:0x8 unorm lwe da
image_gather4_c_b_cl_o v[0:3], v[0:3], s[0:7], s[0:3] dmask:0x4 unorm glc slc r128 lwe da
image_gather4_c_b_cl_o v[0:3], v[127:130], s[52:59], s[0:3] dmask:0x1 unorm glc r128 lwe da
image_gather4_c_b_cl_o v[0:4], v[13:16], ttmp[0:7], s[76:79] dmask:0x8 unorm slc tfe lwe da
image_gather4_c_b_cl_o v[121:125], v[36:39], s[0:7], s[0:3] dmask:0x8 unorm glc slc tfe
image_gather4_c_b_cl_o v[56:59], v[0:3], s[0:7], s[0:3] dmask:0x8 unorm glc slc
image_gather4_c_b_cl_o v[16:20], v[0:3], s[24:31], s[64:67] dmask:0x8 glc tfe
image_gather4_c_b_o v[28:32], v[2:5], s[0:7], s[0:3] dmask:0x2 slc tfe lwe
image_gather4_c_b_o v[7:11], v[32:35], s[44:51], s[64:67] dmask:0x2 glc tfe lwe
image_gather4_c_b_o v[0:4], v[0:3], ttmp[0:7], s[12:15] dmask:0x1 slc tfe lwe
image_gather4_c_b_o v[0:3], v[0:3], s[0:7], s[0:3] dmask:0x4 glc slc
image_gather4_c_b_o v[76:80], v[125:128], s[0:7], s[0:3] dmask:0x8 tfe lwe da
image_gather4_c_cl v[52:55], v[239:240], s[0:7], s[96:99] dmask:0x4 unorm slc da
image_gather4_c_cl v[32:36], v[50:51], s[24:31], s[28:31] dmask:0x8 glc slc tfe lwe
image_gather4_c_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x8 glc slc lwe
image_gather4_c_cl v[104:107], v[0:1], s[0:7], s[0:3] dmask:0x8 slc lwe
image_gather4_c_cl v[0:3], v[127:128], s[0:7], s[64:67] dmask:0x8 glc slc da
image_gather4_c_cl_o v[66:70], v[0:2], ttmp[0:7], s[12:15] dmask:0x8 unorm glc slc tfe lwe
image_gather4_c_cl_o v[6:10], v[10:12], s[0:7], s[64:67] dmask:0x4 tfe lwe
image_gather4_c_cl_o v[0:3], v[0:2], s[0:7], s[32:35] dmask:0x4 unorm
image_gather4_c_l v[114:118], v[127:128], s[24:31], s[64:67] dmask:0x8 unorm slc tfe
image_gather4_c_l v[7:10], v[0:1], ttmp[4:11], s[12:15] dmask:0x8 glc
image_gather4_c_l v[28:31], v[0:1], ttmp[0:7], s[12:15] dmask:0x2 unorm glc slc lwe
image_gather4_c_l v[0:4], v[124:125], s[0:7], s[0:3] dmask:0x8 slc tfe
image_gather4_c_l v[10:13], v[194:195], s[0:7], s[0:3] dmask:0x4 lwe
image_gather4_c_l_o v[6:10], v[125:127], s[4:11], s[4:7] dmask:0x1 tfe
image_gather4_c_l_o v[88:91], v[2:4], s[92:99], s[12:15] dmask:0x1 unorm glc slc r128 lwe da
image_gather4_c_l_o v[14:18], v[79:81], s[80:87], s[0:3] dmask:0x2 unorm glc slc r128 tfe
image_gather4_c_l_o v[205:208], v[0:2], s[0:7], s[0:3] dmask:0x2 glc lwe
image_gather4_c_l_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x2 unorm r128 tfe
image_gather4_c_l_o v[0:3], v[15:17], ttmp[4:11], s[76:79] dmask:0x8 da
image_gather4_c_lz v[32:36], v[250:251], ttmp[4:11], s[76:79] dmask:0x8 unorm slc tfe da
image_gather4_c_lz v[4:7], v[0:1], s[0:7], s[0:3] dmask:0x4 unorm da
image_gather4_c_lz v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x4
image_gather4_c_lz_o v[0:4], v[56:58], ttmp[0:7], s[12:15] dmask:0x8 tfe
image_gather4_c_lz_o v[0:4], v[0:2], ttmp[0:7], s[12:15] dmask:0x4 slc tfe
image_gather4_c_lz_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x4 unorm slc tfe
image_gather4_c_lz_o v[0:4], v[0:2], s[48:55], s[0:3] dmask:0x2 tfe lwe
image_gather4_c_lz_o v[0:4], v[125:127], s[0:7], s[0:3] dmask:0x1 unorm glc slc r128 tfe lwe
image_gather4_c_lz_o v[88:91], v[32:34], s[0:7], s[8:11] dmask:0x8 unorm glc slc lwe da
image_gather4_c_o v[36:39], v[125:127], s[0:7], s[0:3] dmask:0x8 unorm glc slc lwe
image_gather4_c_o v[14:17], v[120:122], s[0:7], s[4:7] dmask:0x4 unorm
image_gather4_c_o v[46:49], v[218:220], s[0:7], s[0:3] dmask:0x8 slc lwe
image_gather4_c_o v[0:4], v[0:2], s[0:7], s[0:3] dmask:0x4 glc slc r128 tfe da
image_gather4_c_o v[165:169], v[22:24], s[72:79], s[68:71] dmask:0x4 glc tfe
image_gather4_cl v[0:4], v86, s[32:39], s[4:7] dmask:0x4 unorm slc tfe
image_gather4_cl v[133:137], v127, s[80:87], s[12:15] dmask:0x4 glc tfe
image_gather4_cl v[21:25], v0, s[0:7], s[4:7] dmask:0x4 slc r128 tfe
image_gather4_cl v[22:26], v2, s[0:7], s[0:3] dmask:0x4 unorm glc slc tfe
image_gather4_cl v[16:20], v98, s[24:31], s[96:99] dmask:0x4 tfe
image_gather4_cl v[4:7], v120, s[12:19], s[0:3] dmask:0x8 unorm slc lwe
image_gather4_cl_o v[0:3], v[128:129], s[0:7], s[0:3] dmask:0x4 lwe
image_gather4_cl_o v[0:3], v[0:1], s[16:23], s[0:3] dmask:0x4 unorm slc lwe
image_gather4_cl_o v[72:75], v[127:128], s[0:7], s[64:67] dmask:0x8
image_gather4_cl_o v[0:3], v[86:87], ttmp[4:11], s[76:79] dmask:0x2 unorm glc slc lwe
image_gather4_cl_o v[228:232], v[0:1], s[44:51], s[16:19] dmask:0x1 slc tfe lwe
image_gather4_l v[0:3], v0, s[0:7], s[0:3] dmask:0x1 unorm
image_gather4_l v[64:68], v124, s[60:67], s[32:35] dmask:0x8 glc slc tfe
image_gather4_l v[84:88], v70, s[0:7], s[0:3] dmask:0x4 unorm tfe
image_gather4_l v[98:101], v172, s[0:7], s[0:3] dmask:0x8 glc slc
image_gather4_l_o v[60:64], v[125:126], s[0:7], s[64:67] dmask:0x4 tfe lwe
image_gather4_l_o v[0:4], v[227:228], ttmp[4:11], s[12:15] dmask:0x8 glc tfe lwe da
image_gather4_lz v[235:238], v124, s[24:31], s[0:3] dmask:0x8 lwe
image_gather4_lz v[36:40], v16, s[0:7], s[64:67] dmask:0x8 tfe lwe
image_gather4_lz v[0:3], v0, s[0:7], s[0:3] dmask:0x2 unorm glc lwe da
image_gather4_lz_o v[44:48], v[205:206], s[0:7], s[36:39] dmask:0x8 unorm tfe
image_gather4_lz_o v[28:32], v[4:5], s[56:63], s[12:15] dmask:0x4 glc slc tfe lwe
image_gather4_lz_o v[0:3], v[10:11], s[60:67], s[96:99] dmask:0x4 unorm glc slc lwe
image_gather4_lz_o v[98:101], v[78:79], ttmp[4:11], s[12:15] dmask:0x4 lwe
image_gather4_lz_o v[0:3], v[128:129], s[0:7], s[0:3] dmask:0x8 unorm glc lwe da
image_gather4_o v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x4 glc tfe da
image_gather4_o v[136:139], v[36:37], s[0:7], s[0:3] dmask:0x4 unorm slc r128 da
image_gather4_o v[0:4], v[125:126], s[72:79], s[4:7] dmask:0x4 unorm glc tfe
image_gather4_o v[222:226], v[154:155], s[44:51], s[96:99] dmask:0x8 unorm tfe da
image_gather4_o v[0:3], v[160:161], s[0:7], s[0:3] dmask:0x2 glc slc da
image_gather4_o v[24:27], v[150:151], s[24:31], s[4:7] dmask:0x4 unorm glc slc lwe
image_get_lod v0, v124, s[92:99], s[44:47] slc
image_get_lod v[52:53], v68, s[48:55], s[0:3] dmask:0xa unorm glc r128 lwe da
image_get_lod v[0:1], v0, s[0:7], s[0:3] slc tfe lwe
image_get_lod v[0:1], v124, s[0:7], s[0:3] tfe
image_get_lod v0, v127, s[0:7], s[32:35] slc lwe
image_get_lod v[42:43], v127, s[80:87], s[96:99] dmask:0x3 lwe
image_get_resinfo v[113:114], v125, s[0:7] dmask:0x9 slc
image_get_resinfo v5, v0, s[0:7]
image_get_resinfo v[0:1], v178, s[0:7] slc tfe
image_get_resinfo v[0:1], v125, s[0:7] tfe lwe
image_get_resinfo v[11:12], v0, s[4:11] tfe
image_get_resinfo v0, v127, s[0:7] slc lwe
image_load v[70:71], v0, s[0:7] dmask:0x9 glc slc r128
image_load v[62:63], v66, s[8:15] dmask:0x8 unorm tfe
image_load v96, v125, s[0:7] slc
image_load v[10:12], v15, s[48:55] dmask:0xa glc tfe da
image_load v[0:1], v99, s[0:7] slc tfe lwe
image_load v[46:49], v52, s[0:7] dmask:0xf glc r128
image_load_mip v[0:1], v50, s[0:7] tfe lwe
image_load_mip v[0:4], v0, s[0:7] dmask:0xf unorm glc r128 tfe da
image_load_mip v0, v0, s[0:7] unorm glc
image_load_mip v0, v0, s[0:7]
image_load_mip v160, v122, s[32:39] slc
image_load_mip v[44:45], v5, s[28:35] dmask:0x8 unorm tfe
image_load_mip_pck v126, v127, s[56:63] slc lwe da
image_load_mip_pck v0, v127, s[0:7] slc lwe
image_load_mip_pck v[0:1], v0, s[0:7] tfe lwe
image_load_mip_pck v[0:1], v4, s[0:7] slc tfe
image_load_mip_pck v0, v0, s[0:7] lwe
image_load_mip_pck v[81:82], v2, s[0:7] unorm glc slc tfe lwe
image_load_mip_pck_sgn v[0:1], v48, s[0:7] dmask:0x6
image_load_mip_pck_sgn v[0:1], v125, s[0:7] tfe lwe
image_load_mip_pck_sgn v0, v0, s[0:7] slc
image_load_mip_pck_sgn v0, v124, s[12:19] slc lwe
image_load_mip_pck_sgn v0, v25, s[0:7] lwe
image_load_mip_pck_sgn v[0:1], v0, s[0:7] slc tfe lwe
image_load_pck v0, v0, s[0:7]
image_load_pck v[0:2], v146, s[56:63] dmask:0x3 tfe lwe
image_load_pck v16, v0, s[0:7] slc lwe
image_load_pck v[0:1], v125, s[12:19] slc tfe lwe
image_load_pck v0, v125, s[4:11] dmask:0x8 glc lwe da
image_load_pck v0, v125, s[0:7] lwe
image_load_pck_sgn v[0:1], v0, s[0:7] dmask:0x8 unorm glc slc tfe lwe
image_load_pck_sgn v0, v44, s[40:47]
image_load_pck_sgn v0, v0, s[0:7] unorm slc lwe
image_load_pck_sgn v[180:181], v127, s[16:23] tfe
image_load_pck_sgn v[0:1], v125, s[0:7] dmask:0xc glc lwe
image_load_pck_sgn v[0:1], v4, s[0:7] slc tfe
image_sample v[30:31], v8, s[0:7], s[0:3] glc slc tfe lwe
image_sample v[0:1], v0, ttmp[4:11], s[28:31] tfe lwe
image_sample v[73:74], v127, s[20:27], s[96:99] dmask:0xc slc
image_sample v[94:95], v90, s[16:23], s[0:3] dmask:0x3 lwe
image_sample v[145:146], v0, s[0:7], s[0:3] slc tfe
image_sample v[4:6], v0, s[84:91], s[12:15] dmask:0x6 unorm glc tfe lwe da
image_sample_b v[115:116], v[124:125], s[8:15], s[8:11] dmask:0x4 slc tfe lwe
image_sample_b v[0:2], v[42:43], ttmp[0:7], s[12:15] dmask:0xe glc slc da
image_sample_b v0, v[25:26], s[0:7], s[0:3] slc
image_sample_b v0, v[0:1], s[0:7], s[0:3] dmask:0x8 unorm lwe
image_sample_b v0, v[0:1], s[0:7], s[96:99]
image_sample_b v0, v[0:1], s[0:7], s[0:3] dmask:0x8 unorm glc lwe
image_sample_b_cl v[3:4], v[3:4], s[84:91], s[72:75] dmask:0x9 slc r128 da
image_sample_b_cl v[0:1], v[0:1], ttmp[4:11], s[12:15] tfe lwe
image_sample_b_cl v142, v[102:103], s[80:87], s[8:11] lwe
image_sample_b_cl v[0:1], v[0:1], s[52:59], s[0:3] slc tfe lwe
image_sample_b_cl v0, v[0:1], s[56:63], s[0:3] slc lwe
image_sample_b_cl v[0:1], v[0:1], s[0:7], s[0:3] slc tfe
image_sample_b_cl_o v4, v[0:2], s[0:7], s[0:3] slc lwe
image_sample_b_cl_o v[0:1], v[0:2], s[0:7], s[0:3] slc tfe lwe
image_sample_b_cl_o v[0:1], v[0:2], ttmp[4:11], s[12:15] tfe lwe
image_sample_b_cl_o v[54:56], v[12:14], s[0:7], s[64:67] dmask:0xb unorm glc lwe
image_sample_b_cl_o v0, v[0:2], ttmp[4:11], s[12:15] lwe
image_sample_b_cl_o v[110:112], v[40:42], s[0:7], s[96:99] dmask:0x9 unorm glc slc tfe lwe
image_sample_b_o v[0:3], v[125:127], s[0:7], s[64:67] dmask:0xb tfe
image_sample_b_o v[66:67], v[0:2], s[56:63], s[72:75] dmask:0xa unorm
image_sample_b_o v0, v[0:2], ttmp[0:7], s[12:15] slc lwe
image_sample_b_o v[0:2], v[0:2], s[0:7], s[0:3] dmask:0x5 glc tfe lwe
image_sample_b_o v[0:1], v[0:2], ttmp[4:11], s[12:15] tfe lwe
image_sample_c v[0:1], v[10:11], s[0:7], s[0:3] dmask:0x2 unorm slc tfe da
image_sample_c v5, v[0:1], s[0:7], s[64:67] slc lwe
image_sample_c v8, v[111:112], s[80:87], s[4:7] dmask:0x8 lwe
image_sample_c v[58:61], v[127:128], s[52:59], s[4:7] dmask:0xb slc tfe
image_sample_c v0, v[127:128], s[0:7], s[0:3]
image_sample_c_b v9, v[0:2], s[0:7], s[64:67] lwe
image_sample_c_b v0, v[0:2], s[92:99], s[24:27] slc
image_sample_c_b v[0:1], v[0:2], s[0:7], s[0:3] slc tfe lwe
image_sample_c_b v[0:1], v[0:2], ttmp[4:11], s[12:15] tfe
image_sample_c_b v0, v[0:2], s[28:35], s[0:3] dmask:0x4 unorm glc da
image_sample_c_b_cl v0, v[0:2], s[0:7], s[0:3] lwe
image_sample_c_b_cl v[28:29], v[0:2], s[0:7], s[0:3] tfe lwe
image_sample_c_b_cl v[9:12], v[125:127], s[8:15], s[8:11] dmask:0xf unorm lwe da
image_sample_c_b_cl v[0:3], v[124:126], s[0:7], s[0:3] dmask:0xe r128 tfe
image_sample_c_b_cl v10, v[10:12], s[80:87], s[36:39] unorm glc slc lwe
image_sample_c_b_cl v[0:1], v[125:127], s[0:7], s[0:3] slc tfe lwe
image_sample_c_b_cl_o v[213:214], v[124:127], s[48:55], s[0:3] dmask:0x2 tfe
image_sample_c_b_cl_o v[0:1], v[127:130], s[20:27], s[24:27] dmask:0x9 lwe
image_sample_c_b_cl_o v0, v[48:51], s[0:7], s[20:23] slc
image_sample_c_b_cl_o v[0:1], v[0:3], ttmp[0:7], s[12:15] slc tfe lwe
image_sample_c_b_cl_o v[20:22], v[28:31], s[52:59], s[0:3] dmask:0xc glc tfe
image_sample_c_b_o v[16:17], v[0:3], s[0:7], s[0:3] slc tfe lwe
image_sample_c_b_o v[40:41], v[0:3], s[8:15], s[12:15] dmask:0xa unorm slc da
image_sample_c_b_o v[90:91], v[82:85], s[32:39], s[0:3] dmask:0xc unorm slc lwe
image_sample_c_b_o v[0:1], v[0:3], s[0:7], s[0:3] slc tfe
image_sample_c_b_o v0, v[127:130], s[0:7], s[0:3] dmask:0x2 unorm slc r128 da
image_sample_c_cd v0, v[0:2], s[0:7], s[0:3] slc lwe
image_sample_c_cd v179, v[0:2], s[28:35], s[64:67] lwe
image_sample_c_cd v[0:1], v[124:126], s[40:47], s[32:35] slc tfe lwe
image_sample_c_cd v0, v[20:22], s[0:7], s[0:3] dmask:0x4 lwe da
image_sample_c_cd v57, v[0:2], s[0:7], s[0:3] slc
image_sample_c_cd v0, v[0:2], s[0:7], s[0:3]
image_sample_c_cd_cl v0, v[0:2], ttmp[4:11], s[12:15]
image_sample_c_cd_cl v[36:37], v[125:127], s[0:7], s[0:3] tfe
image_sample_c_cd_cl v[0:1], v[72:74], ttmp[4:11], s[12:15] dmask:0x8 unorm glc tfe lwe
image_sample_c_cd_cl v[0:1], v[0:2], s[0:7], s[0:3] tfe lwe
image_sample_c_cd_cl v0, v[0:2], ttmp[4:11], s[12:15] lwe
image_sample_c_cd_cl_o v0, v[64:67], s[0:7], s[0:3] lwe
image_sample_c_cd_cl_o v[25:27], v[124:127], s[52:59], s[0:3] dmask:0xc unorm slc tfe lwe
image_sample_c_cd_cl_o v[52:53], v[0:3], ttmp[0:7], s[12:15] slc tfe lwe
image_sample_c_cd_cl_o v118, v[100:103], ttmp[0:7], s[0:3] slc
image_sample_c_cd_cl_o v[8:9], v[0:3], s[64:71], s[64:67] dmask:0x8 glc tfe da
image_sample_c_cd_cl_o v[150:151], v[0:3], s[0:7], s[0:3] slc tfe
image_sample_c_cd_o v[0:1], v[0:3], s[0:7], s[0:3] slc tfe
image_sample_c_cd_o v[0:2], v[0:3], s[0:7], s[0:3] dmask:0xa tfe
image_sample_c_cd_o v197, v[125:128], s[64:71], s[0:3] dmask:0x8 glc da
image_sample_c_cd_o v[15:16], v[124:127], s[0:7], s[0:3] dmask:0x6 r128 lwe da
image_sample_c_cd_o v[0:1], v[12:15], s[0:7], s[0:3] dmask:0x2 unorm glc tfe lwe da
image_sample_c_cd_o v35, v[56:59], s[0:7], s[0:3] lwe
image_sample_c_cl v[0:2], v[0:1], s[0:7], s[0:3] dmask:0xc unorm slc tfe lwe
image_sample_c_cl v24, v[0:1], s[8:15], s[0:3] slc lwe
image_sample_c_cl v89, v[124:125], s[4:11], s[28:31] dmask:0x8 lwe da
image_sample_c_cl v0, v[0:1], s[0:7], s[96:99] dmask:0x4 unorm glc slc lwe
image_sample_c_cl v0, v[127:128], s[0:7], s[0:3] slc
image_sample_c_cl_o v[247:248], v[0:2], s[24:31], s[44:47] slc tfe
image_sample_c_cl_o v0, v[0:2], s[0:7], s[0:3] slc
image_sample_c_cl_o v0, v[0:2], ttmp[0:7], s[12:15]
image_sample_c_cl_o v[0:1], v[127:129], s[0:7], s[64:67] tfe lwe
image_sample_c_cl_o v[0:1], v[0:2], s[12:19], s[4:7] slc tfe lwe
image_sample_c_cl_o v[2:3], v[7:9], s[24:31], ttmp[0:3] dmask:0x4 unorm slc tfe da
image_sample_c_d v[9:11], v[127:129], s[0:7], s[96:99] dmask:0xe r128 lwe da
image_sample_c_d v0, v[0:2], s[0:7], s[0:3]
image_sample_c_d v[66:69], v[116:118], s[44:51], s[4:7] dmask:0x7 glc tfe da
image_sample_c_d v[0:2], v[104:106], s[64:71], s[12:15] dmask:0xc slc tfe
image_sample_c_d v[84:85], v[125:127], s[0:7], s[0:3] tfe
image_sample_c_d_cl v[0:1], v[0:2], s[64:71], s[8:11] tfe
image_sample_c_d_cl v0, v[16:18], s[4:11], s[56:59] lwe
image_sample_c_d_cl v[8:9], v[125:127], s[4:11], s[24:27] dmask:0xa unorm glc slc
image_sample_c_d_cl v154, v[12:14], ttmp[0:7], s[12:15] dmask:0x4 slc
image_sample_c_d_cl v0, v[124:126], s[0:7], s[0:3]
image_sample_c_d_cl_o v[18:20], v[10:13], s[0:7], s[0:3] dmask:0x6 unorm glc tfe
image_sample_c_d_cl_o v[0:1], v[0:3], s[72:79], s[0:3] tfe
image_sample_c_d_cl_o v[143:144], v[0:3], s[0:7], s[0:3] slc tfe lwe
image_sample_c_d_cl_o v160, v[0:3], s[16:23], s[8:11] dmask:0x2 unorm glc slc r128 lwe da
image_sample_c_d_cl_o v[0:1], v[0:3], ttmp[0:7], s[12:15] dmask:0x8 unorm glc r128 tfe da
image_sample_c_d_cl_o v[206:207], v[15:18], s[0:7], s[0:3] dmask:0xa slc lwe
image_sample_c_d_o v190, v[0:3], ttmp[4:11], s[12:15] slc
image_sample_c_d_o v[0:1], v[125:128], s[20:27], s[0:3] slc tfe lwe
image_sample_c_d_o v0, v[32:35], ttmp[0:7], s[0:3]
image_sample_c_d_o v0, v[0:3], s[0:7], s[0:3] slc lwe
image_sample_c_d_o v0, v[127:130], s[0:7], s[0:3] dmask:0x1 glc
image_sample_c_l v70, v[0:1], s[56:63], s[40:43] slc
image_sample_c_l v[48:49], v[0:1], ttmp[4:11], s[12:15] slc tfe lwe
image_sample_c_l v[0:1], v[0:1], s[8:15], s[12:15] slc tfe
image_sample_c_l v[22:23], v[0:1], s[0:7], s[0:3] tfe lwe
image_sample_c_l_o v[0:1], v[0:2], s[0:7], s[0:3] tfe
image_sample_c_l_o v[0:1], v[0:2], s[0:7], s[0:3] dmask:0x3 unorm slc r128 lwe da
image_sample_c_l_o v[0:1], v[0:2], s[16:23], s[4:7] tfe lwe
image_sample_c_l_o v[114:115], v[127:129], s[48:55], s[4:7] dmask:0xc unorm slc da
image_sample_c_l_o v0, v[0:2], s[0:7], s[0:3] lwe
image_sample_c_l_o v[0:3], v[0:2], s[0:7], s[64:67] dmask:0xb unorm glc slc tfe
image_sample_c_lz v0, v[124:125], s[0:7], s[0:3] lwe
image_sample_c_lz v[4:7], v[0:1], s[0:7], s[0:3] dmask:0xe unorm tfe da
image_sample_c_lz v30, v[60:61], s[0:7], s[0:3] slc
image_sample_c_lz v189, v[0:1], ttmp[0:7], s[12:15]
image_sample_c_lz_o v[0:1], v[64:66], ttmp[4:11], s[48:51] slc tfe lwe
image_sample_c_lz_o v88, v[6:8], ttmp[4:11], s[12:15] glc slc da
image_sample_c_lz_o v[0:1], v[124:126], s[0:7], s[0:3] dmask:0xc unorm
image_sample_c_lz_o v[0:1], v[0:2], s[80:87], s[12:15] dmask:0x2 slc tfe lwe
image_sample_c_lz_o v92, v[16:18], ttmp[4:11], s[12:15]
image_sample_c_o v[0:2], v[82:84], s[48:55], s[4:7] dmask:0xc unorm tfe
image_sample_c_o v[0:3], v[125:127], s[0:7], s[0:3] dmask:0xf glc slc r128 lwe da
image_sample_c_o v[52:54], v[78:80], s[0:7], s[12:15] dmask:0xc tfe lwe
image_sample_c_o v[116:118], v[124:126], s[20:27], s[0:3] dmask:0x3 unorm glc slc r128 tfe lwe
image_sample_c_o v[106:107], v[0:2], s[0:7], s[0:3] tfe lwe
image_sample_c_o v[0:1], v[20:22], s[0:7], s[0:3] dmask:0xc glc lwe
image_sample_cd v[0:1], v[0:1], s[0:7], s[0:3] slc tfe lwe
image_sample_cd v[14:15], v[124:125], s[24:31], s[24:27] dmask:0x5
image_sample_cd v[0:1], v[0:1], s[0:7], s[0:3] tfe
image_sample_cd v0, v[82:83], ttmp[0:7], s[12:15] slc lwe
image_sample_cd v184, v[12:13], s[0:7], s[8:11] slc lwe
image_sample_cd v[0:1], v[3:4], s[84:91], s[24:27] dmask:0xa unorm lwe da
image_sample_cd_cl v[0:1], v[0:1], s[0:7], s[0:3] tfe lwe
image_sample_cd_cl v[4:6], v[127:128], s[0:7], s[0:3] dmask:0xc glc slc tfe lwe
image_sample_cd_cl v[0:1], v[228:229], ttmp[0:7], s[44:47] tfe lwe
image_sample_cd_cl v[56:57], v[0:1], s[0:7], s[0:3] slc tfe
image_sample_cd_cl v0, v[0:1], ttmp[0:7], s[4:7] dmask:0x4 lwe da
image_sample_cd_cl_o v[0:1], v[10:12], s[84:91], s[68:71] dmask:0x4 tfe lwe
image_sample_cd_cl_o v[0:1], v[0:2], s[0:7], s[0:3] slc tfe lwe
image_sample_cd_cl_o v[28:30], v[20:22], s[0:7], s[32:35] dmask:0xa glc slc tfe lwe da
image_sample_cd_cl_o v[23:24], v[12:14], s[0:7], s[0:3] slc tfe
image_sample_cd_cl_o v0, v[0:2], s[0:7], s[0:3] lwe
image_sample_cd_cl_o v0, v[0:2], s[0:7], s[0:3]
image_sample_cd_o v[13:16], v[56:58], s[0:7], s[68:71] dmask:0xf
image_sample_cd_o v[0:1], v[14:16], ttmp[4:11], s[12:15] glc slc tfe
image_sample_cd_o v122, v[0:2], s[0:7], s[4:7] lwe
image_sample_cd_o v[87:88], v[127:129], s[48:55], s[96:99] slc tfe lwe
image_sample_cd_o v[213:214], v[224:226], s[0:7], s[64:67] dmask:0x8 unorm glc slc r128 tfe
image_sample_cd_o v[0:1], v[56:58], s[0:7], s[0:3] tfe
image_sample_cl v[77:79], v0, ttmp[0:7], s[12:15] dmask:0x6 tfe
image_sample_cl v0, v124, s[0:7], s[0:3] dmask:0x8 unorm glc lwe
image_sample_cl v[0:1], v127, s[0:7], s[0:3] slc tfe lwe
image_sample_cl v[0:1], v127, s[0:7], s[0:3] dmask:0x9
image_sample_cl v[0:1], v146, s[0:7], s[0:3] slc tfe
image_sample_cl v[15:17], v80, ttmp[4:11], s[12:15] dmask:0x9 slc tfe lwe da
image_sample_cl_o v[0:1], v[0:1], s[0:7], s[0:3] tfe lwe
image_sample_cl_o v44, v[127:128], s[16:23], s[96:99] dmask:0x4 unorm glc r128
image_sample_cl_o v90, v[89:90], s[0:7], s[64:67] glc slc
image_sample_cl_o v[194:196], v[130:131], s[92:99], s[4:7] dmask:0x9 tfe
image_sample_cl_o v60, v[0:1], ttmp[0:7], s[12:15] dmask:0x8 unorm r128
image_sample_cl_o v[196:198], v[116:117], s[52:59], s[0:3] dmask:0xc slc tfe lwe
image_sample_d v[0:1], v[41:42], s[0:7], s[0:3] slc tfe lwe
image_sample_d v44, v[5:6], s[48:55], s[32:35] lwe
image_sample_d v[16:17], v[124:125], s[0:7], s[0:3] tfe lwe
image_sample_d v[0:4], v[8:9], s[32:39], s[12:15] dmask:0xf glc slc r128 tfe
image_sample_d v[80:81], v[68:69], s[64:71], s[0:3] dmask:0x5 unorm r128 da
image_sample_d v[174:175], v[205:206], s[40:47], s[16:19] dmask:0x8 tfe
image_sample_d_cl v78, v[125:126], s[0:7], s[0:3]
image_sample_d_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x7 unorm glc tfe lwe
image_sample_d_cl v[15:16], v[0:1], s[0:7], s[0:3] slc tfe lwe
image_sample_d_cl v[40:41], v[0:1], s[8:15], s[12:15] slc tfe
image_sample_d_cl v0, v[0:1], ttmp[0:7], s[12:15] slc lwe
image_sample_d_cl_o v0, v[0:2], s[36:43], s[16:19]
image_sample_d_cl_o v[0:2], v[60:62], s[0:7], s[96:99] dmask:0x7
image_sample_d_cl_o v[178:180], v[7:9], ttmp[0:7], s[12:15] dmask:0xa tfe lwe
image_sample_d_cl_o v[0:1], v[0:2], s[0:7], s[0:3] glc r128 tfe lwe da
image_sample_d_cl_o v[101:102], v[56:58], s[0:7], s[0:3] dmask:0x6 slc lwe
image_sample_d_o v[0:1], v[127:129], s[0:7], s[64:67] tfe lwe
image_sample_d_o v0, v[0:2], ttmp[4:11], s[12:15] lwe
image_sample_d_o v[24:25], v[63:65], s[0:7], s[0:3] dmask:0x1 unorm slc r128 tfe
image_sample_d_o v0, v[0:2], s[0:7], s[0:3] lwe
image_sample_d_o v[14:15], v[125:127], s[88:95], s[0:3] tfe
image_sample_d_o v[72:73], v[0:2], s[0:7], s[0:3] dmask:0x6 slc
image_sample_l v52, v16, s[0:7], s[0:3] lwe
image_sample_l v[0:3], v0, s[88:95], s[12:15] dmask:0xd glc r128 tfe da
image_sample_l v[52:53], v0, s[0:7], s[32:35] dmask:0xc unorm glc lwe da
image_sample_l v0, v0, s[0:7], s[0:3]
image_sample_l_o v[140:141], v[189:190], s[60:67], s[0:3] dmask:0xc unorm
image_sample_l_o v0, v[56:57], s[0:7], s[64:67] slc lwe
image_sample_l_o v[0:1], v[0:1], s[0:7], s[0:3] tfe
image_sample_l_o v[0:3], v[142:143], s[0:7], s[64:67] dmask:0xf glc r128 lwe
image_sample_l_o v0, v[125:126], s[0:7], s[0:3] lwe
image_sample_lz v0, v0, s[0:7], s[0:3] slc lwe
image_sample_lz v[0:3], v90, s[8:15], s[0:3] dmask:0x7 glc tfe da
image_sample_lz v112, v0, s[44:51], s[20:23] dmask:0x1 glc da
image_sample_lz v[0:1], v0, s[0:7], s[0:3] dmask:0xa unorm r128 da
image_sample_lz v12, v20, s[40:47], s[4:7]
image_sample_lz v0, v0, ttmp[4:11], s[12:15] slc
image_sample_lz_o v[0:1], v[4:5], s[32:39], s[4:7] dmask:0xc unorm slc r128 da
image_sample_lz_o v[8:10], v[18:19], ttmp[4:11], s[12:15] dmask:0xa tfe lwe
image_sample_lz_o v[0:1], v[0:1], s[0:7], s[0:3] dmask:0x3 unorm glc slc lwe da
image_sample_lz_o v[0:1], v[0:1], ttmp[4:11], s[12:15] tfe
image_sample_lz_o v0, v[127:128], s[0:7], s[96:99] unorm slc
image_sample_lz_o v[0:1], v[54:55], s[8:15], s[16:19] tfe lwe
image_sample_o v0, v[0:1], s[16:23], s[0:3]
image_sample_o v0, v[0:1], ttmp[4:11], s[12:15] slc lwe
image_sample_o v[174:175], v[40:41], ttmp[0:7], s[12:15] tfe lwe
image_sample_o v[34:36], v[4:5], s[52:59], s[0:3] dmask:0x7 r128
image_sample_o v[0:2], v[0:1], s[0:7], s[0:3] dmask:0x6 glc slc tfe
image_store v[0:1], v125, s[0:7] slc tfe
image_store v108, v0, s[0:7] lwe
image_store v[0:1], v26, s[0:7] tfe
image_store v[7:8], v199, s[0:7] slc tfe lwe
image_store v0, v0, s[0:7] slc lwe
image_store v[0:1], v0, s[0:7] dmask:0x5 slc r128
image_store_mip v[12:16], v124, s[0:7] dmask:0xf slc tfe lwe
image_store_mip v[0:3], v125, s[0:7] dmask:0xf unorm lwe
image_store_mip v[245:246], v126, s[0:7] dmask:0xc r128 lwe da
image_store_mip v[0:1], v124, s[0:7] slc tfe lwe
image_store_mip v0, v16, s[4:11] lwe
image_store_mip_pck v[0:3], v0, s[0:7] dmask:0xe glc tfe
image_store_mip_pck v0, v127, s[0:7] slc lwe
image_store_mip_pck v[0:2], v125, s[0:7] dmask:0x3 unorm glc r128 tfe da
image_store_mip_pck v0, v3, s[0:7] lwe
image_store_mip_pck v44, v125, s[48:55] slc
image_store_mip_pck v[0:1], v0, s[0:7] slc tfe lwe
image_store_pck v0, v124, s[0:7]
image_store_pck v[0:2], v0, s[52:59] dmask:0xd lwe
image_store_pck v[0:1], v76, s[0:7] tfe lwe
image_store_pck v40, v0, s[0:7] lwe
image_store_pck v[20:22], v124, s[0:7] dmask:0x6 unorm slc r128 tfe
image_store_pck v[0:1], v15, s[0:7] dmask:0x2 unorm slc tfe lwe
s_abs_i32 s68, s0
s_abs_i32 ttmp1, ttmp10
s_abs_i32 vcc_lo, s0
s_abs_i32 s54, 21
s_abs_i32 s93, ttmp2
s_abs_i32 s72, s80
s_absdiff_i32 s68, s0, s60
s_absdiff_i32 ttmp5, ttmp6, s23
s_absdiff_i32 s10, ttmp2, s24
s_absdiff_i32 s40, 16, s0
s_absdiff_i32 ttmp4, s0, s36
s_absdiff_i32 exec_lo, s71, s48
s_add_i32 s98, s36, s92
s_add_i32 s81, s4, -7
s_add_i32 ttmp3, -4.0, s0
s_add_i32 exec_lo, s10, s0
s_add_i32 s88, 50, s4
s_add_i32 ttmp2, s60, 27
s_add_u32 s16, s0, s12
s_add_u32 s91, s48, 57
s_add_u32 s92, src_scc, s0
s_add_u32 s33, 40, 13
s_add_u32 vcc_hi, s0, s0
s_add_u32 ttmp7, s44, s0
s_addc_u32 s97, s4, s0
s_addc_u32 s11, 19, s0
s_addc_u32 s87, s0, exec_lo
s_addc_u32 s71, -3, s4
s_addc_u32 ttmp11, s0, s9
s_addc_u32 exec_lo, s8, s0
s_addk_i32 s53, 0x164c
s_addk_i32 ttmp7, 0x0
s_addk_i32 s97, 0x0
s_addk_i32 tba_lo, 0x46
s_addk_i32 flat_scratch_hi, 0x9026
s_addk_i32 ttmp7, 0x7b
s_and_b32 s98, s9, s0
s_and_b32 ttmp4, s2, s60
s_and_b32 s23, s41, -8
s_and_b32 s39, s44, 22
s_and_b32 s103, 1.0, s44
s_and_b32 ttmp11, s0, s8
s_and_b64 exec, s[0:1], s[0:1]
s_and_b64 s[12:13], s[24:25], s[40:41]
s_and_b64 vcc, -13, s[8:9]
s_and_b64 s[94:95], s[80:81], 13
s_and_b64 vcc, s[0:1], s[0:1]
s_and_b64 s[36:37], s[0:1], s[8:9]
s_and_saveexec_b64 s[46:47], 2
s_and_saveexec_b64 s[100:101], s[44:45]
s_and_saveexec_b64 ttmp[10:11], s[56:57]
s_and_saveexec_b64 ttmp[6:7], ttmp[6:7]
s_and_saveexec_b64 s[86:87], s[0:1]
s_and_saveexec_b64 s[36:37], ttmp[0:1]
s_andn2_b32 s36, s18, 38
s_andn2_b32 s22, s0, s12
s_andn2_b32 ttmp1, 34, s0
s_andn2_b32 exec_lo, s0, s0
s_andn2_b32 s97, -4.0, s11
s_andn2_b32 s27, s0, s0
s_andn2_b64 s[46:47], -4.0, s[0:1]
s_andn2_b64 s[32:33], s[44:45], s[0:1]
s_andn2_b64 ttmp[4:5], s[0:1], s[10:11]
s_andn2_b64 vcc, s[38:39], s[0:1]
s_andn2_b64 s[36:37], 27, s[54:55]
s_andn2_b64 s[78:79], ttmp[8:9], ttmp[8:9]
s_andn2_saveexec_b64 s[74:75], s[4:5]
s_andn2_saveexec_b64 exec, s[56:57]
s_andn2_saveexec_b64 s[78:79], s[40:41]
s_ashr_i32 s56, s0, s48
s_ashr_i32 s46, ttmp0, -8
s_ashr_i32 ttmp6, s4, s38
s_ashr_i32 s85, 64, s0
s_ashr_i32 s46, s0, s0
s_ashr_i32 tma_hi, s1, s13
s_ashr_i64 s[24:25], src_scc, s0
s_ashr_i64 s[18:19], vcc, vcc_lo
s_ashr_i64 s[86:87], s[0:1], s94
s_ashr_i64 s[90:91], 11, s0
s_ashr_i64 s[10:11], vcc, s48
s_ashr_i64 s[48:49], s[0:1], s45
s_barrier
s_bcnt0_i32_b32 s2, s4
s_bcnt0_i32_b32 s34, 34
s_bcnt0_i32_b32 s33, src_vccz
s_bcnt0_i32_b32 s94, s44
s_bcnt0_i32_b32 tba_lo, s53
s_bcnt0_i32_b32 s4, 1
s_bcnt0_i32_b64 ttmp9, s[0:1]
s_bcnt0_i32_b64 s96, s[6:7]
s_bcnt0_i32_b64 s86, s[0:1]
s_bcnt0_i32_b64 s39, 40
s_bcnt0_i32_b64 exec_hi, s[8:9]
s_bcnt0_i32_b64 s11, 4.0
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
s_bfe_i32 s17, s9, 39
s_bfe_i32 ttmp3, ttmp4, s46
s_bfe_i32 s77, 27, 63
s_bfe_i32 s4, ttmp7, s0
s_bfe_i32 s78, 34, s0
s_bfe_i64 s[54:55], s[0:1], s0
s_bfe_i64 s[0:1], s[0:1], 46
s_bfe_i64 s[68:69], 27, s13
s_bfe_i64 ttmp[10:11], 20, s8
s_bfe_i64 s[90:91], s[4:5], ttmp2
s_bfe_i64 s[50:51], 53, s0
s_bfe_u32 s22, s52, s4
s_bfe_u32 ttmp7, s0, s0
s_bfe_u32 ttmp3, ttmp0, 49
s_bfe_u32 ttmp1, 34, s0
s_bfe_u32 s34, s48, 49
s_bfe_u32 s18, s0, s13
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
s_bfm_b64 s[86:87], s60, -5
s_bfm_b64 s[32:33], s52, s0
s_bfm_b64 exec, s0, s0
s_bfm_b64 s[96:97], s0, -4.0
s_bfm_b64 s[36:37], s8, s0
s_bfm_b64 ttmp[8:9], s0, 17
s_bitcmp0_b32 s21, s73
s_bitcmp0_b32 34, s7
s_bitcmp0_b32 s3, exec_hi
s_bitcmp0_b32 s4, -11
s_bitcmp0_b32 s0, src_execz
s_bitcmp0_b32 s12, 47
s_bitcmp0_b64 s[0:1], s0
s_bitcmp0_b64 -8, s48
s_bitcmp0_b64 s[24:25], 26
s_bitcmp0_b64 s[16:17], ttmp2
s_bitcmp0_b64 ttmp[6:7], s0
s_bitcmp0_b64 s[0:1], tba_hi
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
s_bitset0_b32 s62, s0
s_bitset0_b32 s71, 50
s_bitset0_b32 s44, ttmp1
s_bitset0_b32 s20, s0
s_bitset0_b32 s95, -10
s_bitset0_b32 flat_scratch_lo, s0
s_bitset0_b64 ttmp[4:5], s0
s_bitset0_b64 s[70:71], s0
s_bitset0_b64 s[72:73], -13
s_bitset0_b64 s[42:43], ttmp3
s_bitset0_b64 ttmp[8:9], 53
s_bitset0_b64 exec, s0
s_bitset1_b32 s32, s4
s_bitset1_b32 s54, ttmp2
s_bitset1_b32 s72, s0
s_bitset1_b32 ttmp3, s0
s_bitset1_b32 s4, 2
s_bitset1_b32 m0, ttmp10
s_bitset1_b64 s[44:45], s0
s_bitset1_b64 ttmp[8:9], s0
s_bitset1_b64 exec, s7
s_bitset1_b64 s[30:31], s92
s_bitset1_b64 ttmp[4:5], s0
s_branch 33324
s_branch 9216
s_brev_b32 s9, s0
s_brev_b32 ttmp11, s22
s_brev_b32 s53, ttmp4
s_brev_b32 s79, 60
s_brev_b32 exec_hi, s0
s_brev_b32 vcc_lo, s0
s_brev_b64 s[96:97], s[96:97]
s_brev_b64 s[94:95], exec
s_brev_b64 s[70:71], 47
s_brev_b64 ttmp[8:9], s[50:51]
s_brev_b64 ttmp[6:7], 9
s_brev_b64 s[86:87], s[0:1]
s_buffer_load_dword s0, s[0:3], s0
s_buffer_load_dword s24, s[0:3], 0x124
s_buffer_load_dword ttmp0, s[12:15], 0x97a00
s_buffer_load_dwordx16 s[0:15], s[0:3], s0
s_buffer_load_dwordx16 s[0:15], s[0:3], 0x0
s_buffer_load_dwordx16 s[48:63], s[0:3], s0
s_buffer_load_dwordx16 s[0:15], ttmp[0:3], 0x60010
s_buffer_load_dwordx2 s[0:1], s[0:3], s0
s_buffer_load_dwordx2 ttmp[0:1], s[0:3], s36
s_buffer_load_dwordx2 ttmp[0:1], s[12:15], flat_scratch_lo
s_buffer_load_dwordx4 s[0:3], s[0:3], s0
s_buffer_load_dwordx4 s[0:3], s[0:3], s89
s_buffer_load_dwordx4 s[0:3], s[0:3], 0x0
s_buffer_load_dwordx4 ttmp[8:11], s[0:3], 0x90072
s_buffer_load_dwordx4 ttmp[0:3], s[60:63], s33
s_buffer_load_dwordx8 s[0:7], s[0:3], s6
s_buffer_load_dwordx8 s[40:47], s[0:3], s73
s_buffer_load_dwordx8 s[20:27], s[0:3], 0xc0000
s_cbranch_cdbgsys 0
s_cbranch_cdbgsys 542
s_cbranch_cdbgsys_and_user 2645
s_cbranch_cdbgsys_and_user 13824
s_cbranch_cdbgsys_or_user 22130
s_cbranch_cdbgsys_or_user 1536
s_cbranch_cdbguser 613
s_cbranch_cdbguser 0
s_cbranch_execnz 3072
s_cbranch_execnz 53763
s_cbranch_execz 34560
s_cbranch_execz 2059
s_cbranch_g_fork s[0:1], s[14:15]
s_cbranch_g_fork s[0:1], exec
s_cbranch_g_fork s[0:1], 43
s_cbranch_g_fork 55, 2.0
s_cbranch_g_fork s[8:9], -0.5
s_cbranch_g_fork s[32:33], 2.0
s_cbranch_i_fork ttmp[0:1], 1028
s_cbranch_i_fork s[16:17], 0
s_cbranch_join s0
s_cbranch_scc0 0
s_cbranch_scc1 43264
s_cbranch_scc1 0
s_cbranch_vccnz 3209
s_cbranch_vccnz 0
s_cbranch_vccz 45315
s_cbranch_vccz 185
s_cmov_b32 s16, s0
s_cmov_b32 s93, vcc_hi
s_cmov_b32 vcc_lo, s3
s_cmov_b32 s30, 21
s_cmov_b32 s9, -2
s_cmov_b32 s84, s57
s_cmov_b64 s[94:95], s[8:9]
s_cmov_b64 ttmp[6:7], s[0:1]
s_cmov_b64 s[22:23], 4
s_cmov_b64 s[16:17], -5
s_cmov_b64 s[100:101], s[0:1]
s_cmov_b64 tma, s[0:1]
s_cmovk_i32 exec_lo, 0x0
s_cmovk_i32 ttmp11, 0xe00
s_cmovk_i32 s18, 0x6300
s_cmovk_i32 m0, 0x0
s_cmovk_i32 vcc_lo, 0x0
s_cmovk_i32 s35, 0x4a00
s_cmp_eq_i32 s20, s0
s_cmp_eq_i32 -1.0, s86
s_cmp_eq_i32 s42, 64
s_cmp_eq_i32 44, s24
s_cmp_eq_i32 exec_lo, s0
s_cmp_eq_i32 s0, s0
s_cmp_eq_u32 s44, s24
s_cmp_eq_u32 vcc_lo, s0
s_cmp_eq_u32 17, s75
s_cmp_eq_u32 ttmp2, s6
s_cmp_eq_u32 -8, s75
s_cmp_eq_u32 s0, s0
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
s_cmp_le_i32 s0, ttmp0
s_cmp_le_i32 ttmp6, 8
s_cmp_le_u32 s18, s16
s_cmp_le_u32 ttmp2, 2.0
s_cmp_le_u32 s0, vcc_lo
s_cmp_le_u32 s49, s6
s_cmp_le_u32 s4, 26
s_cmp_le_u32 42, s0
s_cmp_lg_i32 s0, s0
s_cmp_lg_i32 s40, 1
s_cmp_lg_i32 -7, 4.0
s_cmp_lg_i32 29, s20
s_cmp_lg_i32 s0, 1.0
s_cmp_lg_i32 s42, s15
s_cmp_lg_u32 s0, s0
s_cmp_lg_u32 28, s0
s_cmp_lg_u32 -2, s36
s_cmp_lg_u32 ttmp0, s0
s_cmp_lg_u32 vcc_lo, s0
s_cmp_lg_u32 s36, s19
s_cmp_lt_i32 s44, s0
s_cmp_lt_i32 s0, 57
s_cmp_lt_i32 s14, exec_lo
s_cmp_lt_i32 s43, ttmp4
s_cmp_lt_i32 s0, s0
s_cmp_lt_i32 0.5, s101
s_cmp_lt_u32 s0, 55
s_cmp_lt_u32 s0, s0
s_cmp_lt_u32 ttmp8, -12
s_cmp_lt_u32 33, s24
s_cmp_lt_u32 -1, s0
s_cmp_lt_u32 s2, s0
s_cmpk_eq_i32 s3, 0xce
s_cmpk_eq_i32 m0, 0x0
s_cmpk_eq_i32 vcc_hi, 0xf100
s_cmpk_eq_i32 exec_hi, 0x864
s_cmpk_eq_i32 s93, 0x34
s_cmpk_eq_i32 flat_scratch_hi, 0x8506
s_cmpk_eq_u32 s66, 0x0
s_cmpk_eq_u32 ttmp11, 0x38
s_cmpk_eq_u32 m0, 0x2c
s_cmpk_eq_u32 exec_lo, 0xa209
s_cmpk_eq_u32 vcc_hi, 0xc08
s_cmpk_eq_u32 exec_hi, 0x0
s_cmpk_ge_i32 s89, 0x143
s_cmpk_ge_i32 vcc_lo, 0x55
s_cmpk_ge_i32 ttmp0, 0x0
s_cmpk_ge_i32 ttmp10, 0x4614
s_cmpk_ge_i32 s1, 0xb00
s_cmpk_ge_i32 exec_lo, 0x3f00
s_cmpk_ge_u32 s28, 0x2c00
s_cmpk_ge_u32 ttmp7, 0x0
s_cmpk_ge_u32 vcc_hi, 0x230
s_cmpk_ge_u32 m0, 0x5c24
s_cmpk_ge_u32 s87, 0x838
s_cmpk_ge_u32 ttmp6, 0x420
s_cmpk_gt_i32 s9, 0x600
s_cmpk_gt_i32 m0, 0xc26
s_cmpk_gt_i32 ttmp0, 0x0
s_cmpk_gt_i32 s68, 0x5400
s_cmpk_gt_i32 tma_lo, 0x0
s_cmpk_gt_i32 exec_lo, 0x6600
s_cmpk_gt_u32 s36, 0x0
s_cmpk_gt_u32 exec_hi, 0x34
s_cmpk_gt_u32 vcc_hi, 0x2c3c
s_cmpk_gt_u32 s100, 0x1a00
s_cmpk_gt_u32 flat_scratch_hi, 0x93d7
s_cmpk_gt_u32 ttmp6, 0xa09
s_cmpk_le_i32 s7, 0x0
s_cmpk_le_i32 vcc_lo, 0x0
s_cmpk_le_i32 ttmp6, 0x0
s_cmpk_le_i32 m0, 0x1200
s_cmpk_le_i32 s40, 0x805
s_cmpk_le_i32 ttmp2, 0x0
s_cmpk_le_u32 vcc_hi, 0x800
s_cmpk_le_u32 ttmp4, 0x2c00
s_cmpk_le_u32 vcc_lo, 0xec
s_cmpk_le_u32 m0, 0x0
s_cmpk_le_u32 s14, 0x8
s_cmpk_le_u32 exec_hi, 0x263c
s_cmpk_lg_i32 s86, 0x2830
s_cmpk_lg_i32 ttmp1, 0x0
s_cmpk_lg_i32 exec_hi, 0x70
s_cmpk_lg_i32 vcc_lo, 0x0
s_cmpk_lg_i32 m0, 0x0
s_cmpk_lg_i32 vcc_hi, 0x52e8
s_cmpk_lg_u32 s101, 0xf
s_cmpk_lg_u32 ttmp3, 0x2c3c
s_cmpk_lg_u32 vcc_hi, 0xb0b
s_cmpk_lg_u32 s93, 0x0
s_cmpk_lg_u32 tba_hi, 0x0
s_cmpk_lg_u32 ttmp2, 0x7c00
s_cmpk_lt_i32 s70, 0x0
s_cmpk_lt_i32 ttmp7, 0x0
s_cmpk_lt_i32 vcc_hi, 0xc1c9
s_cmpk_lt_i32 vcc_lo, 0xc00
s_cmpk_lt_i32 s6, 0x700
s_cmpk_lt_i32 ttmp4, 0x0
s_cmpk_lt_u32 vcc_lo, 0x30
s_cmpk_lt_u32 ttmp11, 0x0
s_cmpk_lt_u32 exec_hi, 0x4c03
s_cmpk_lt_u32 exec_lo, 0x81
s_cmpk_lt_u32 s39, 0x2c00
s_cmpk_lt_u32 vcc_lo, 0x9e00
s_cselect_b32 s26, s28, s14
s_cselect_b32 ttmp6, s0, s0
s_cselect_b32 s50, 0xb7009712, s0
s_cselect_b32 s74, ttmp0, s56
s_cselect_b32 s37, -14, s44
s_cselect_b32 s77, s34, s0
s_cselect_b64 s[98:99], s[0:1], s[0:1]
s_cselect_b64 s[58:59], s[0:1], exec
s_cselect_b64 s[36:37], 12, ttmp[4:5]
s_cselect_b64 s[62:63], 22, s[0:1]
s_cselect_b64 s[98:99], ttmp[2:3], 59
s_cselect_b64 exec, s[74:75], s[0:1]
s_dcache_inv
s_dcache_inv_vol
s_decperflevel 0x98f6
s_decperflevel 0x202c
s_endpgm 103
s_endpgm
s_endpgm 10
s_ff0_i32_b32 s28, s59
s_ff0_i32_b32 ttmp7, ttmp1
s_ff0_i32_b32 s102, ttmp5
s_ff0_i32_b32 s91, s0
s_ff0_i32_b32 s78, ttmp10
s_ff0_i32_b32 ttmp3, s66
s_ff0_i32_b64 s98, s[0:1]
s_ff0_i32_b64 s58, 22
s_ff0_i32_b64 vcc_hi, s[0:1]
s_ff0_i32_b64 ttmp5, s[0:1]
s_ff0_i32_b64 s8, -1
s_ff0_i32_b64 s5, s[0:1]
s_ff1_i32_b32 ttmp0, s82
s_ff1_i32_b32 ttmp3, 7
s_ff1_i32_b32 s64, s0
s_ff1_i32_b32 s26, s0
s_ff1_i32_b32 ttmp5, s0
s_ff1_i32_b32 s73, -5
s_ff1_i32_b64 s72, -16
s_ff1_i32_b64 s57, 17
s_ff1_i32_b64 vcc_lo, tba
s_ff1_i32_b64 m0, s[0:1]
s_ff1_i32_b64 s70, s[0:1]
s_flbit_i32 s98, s0
s_flbit_i32 s69, s3
s_flbit_i32 vcc_lo, s8
s_flbit_i32 vcc_hi, ttmp5
s_flbit_i32 exec_hi, s4
s_flbit_i32 s95, tma_lo
s_flbit_i32_b32 s37, s60
s_flbit_i32_b32 s101, s94
s_flbit_i32_b32 s84, ttmp11
s_flbit_i32_b32 ttmp5, s26
s_flbit_i32_b32 exec_hi, s0
s_flbit_i32_b32 exec_lo, s12
s_flbit_i32_b64 s74, s[60:61]
s_flbit_i32_b64 ttmp11, s[0:1]
s_flbit_i32_b64 vcc_hi, s[60:61]
s_flbit_i32_b64 s27, 49
s_flbit_i32_b64 s31, s[40:41]
s_flbit_i32_b64 tba_lo, s[16:17]
s_flbit_i32_i64 s63, s[0:1]
s_flbit_i32_i64 s103, 20
s_flbit_i32_i64 s78, -2.0
s_flbit_i32_i64 s92, 1.0
s_flbit_i32_i64 s34, s[56:57]
s_flbit_i32_i64 ttmp11, s[28:29]
s_getpc_b64 s[18:19]
s_getpc_b64 ttmp[6:7]
s_getpc_b64 s[84:85]
s_getpc_b64 ttmp[10:11]
s_getpc_b64 flat_scratch
s_getpc_b64 tma
s_getreg_b32 s0, hwreg(10, 0, 1)
s_getreg_b32 s42, hwreg(HW_REG_GPR_ALLOC, 0, 1)
s_getreg_b32 ttmp5, hwreg(0, 16, 6)
s_getreg_b32 exec_lo, hwreg(0, 0, 1)
s_getreg_b32 s80, hwreg(0, 28, 2)
s_getreg_b32 s56, hwreg(HW_REG_LDS_ALLOC, 17, 2)
s_icache_inv
s_incperflevel 0xc600
s_incperflevel 0x661c
s_load_dword s0, s[0:1], s0
s_load_dword s96, s[0:1], s15
s_load_dword s16, s[6:7], 0x8043b
s_load_dword ttmp0, s[48:49], 0xebef0
s_load_dwordx16 s[0:15], s[0:1], s0
s_load_dwordx16 s[36:51], s[0:1], 0x2203
s_load_dwordx16 s[0:15], ttmp[10:11], s0
s_load_dwordx2 s[0:1], s[0:1], s0
s_load_dwordx2 s[2:3], s[14:15], s70
s_load_dwordx2 s[76:77], s[32:33], m0
s_load_dwordx2 s[98:99], s[50:51], 0xe00df
s_load_dwordx4 s[96:99], s[0:1], s0
s_load_dwordx4 s[0:3], s[0:1], s76
s_load_dwordx4 s[64:67], s[0:1], 0x50076
s_load_dwordx4 s[4:7], s[0:1], ttmp6
s_load_dwordx4 ttmp[8:11], s[64:65], s48
s_load_dwordx8 s[0:7], s[22:23], 0x90000
s_load_dwordx8 ttmp[0:7], s[0:1], 0x3800
s_load_dwordx8 s[32:39], s[0:1], s21
s_lshl_b32 s6, s0, s0
s_lshl_b32 s28, 12, s74
s_lshl_b32 s12, ttmp0, s0
s_lshl_b32 exec_hi, s14, s0
s_lshl_b32 exec_lo, s32, s0
s_lshl_b32 ttmp8, s0, s0
s_lshl_b64 s[12:13], s[0:1], s0
s_lshl_b64 ttmp[4:5], s[16:17], s0
s_lshl_b64 s[72:73], 6, s8
s_lshl_b64 s[84:85], 43, ttmp4
s_lshl_b64 s[10:11], s[12:13], s0
s_lshl_b64 ttmp[4:5], 12, s0
s_lshr_b32 s0, s0, s0
s_lshr_b32 s54, s56, 28
s_lshr_b32 s69, -6, s0
s_lshr_b32 s21, s0, ttmp0
s_lshr_b32 s11, vcc_lo, s15
s_lshr_b32 s64, s0, s0
s_lshr_b64 s[70:71], -2, s24
s_lshr_b64 s[40:41], s[0:1], s0
s_lshr_b64 s[2:3], s[8:9], 25
s_lshr_b64 ttmp[4:5], s[0:1], s0
s_lshr_b64 s[48:49], ttmp[0:1], s103
s_lshr_b64 s[80:81], s[0:1], s9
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
s_memtime s[40:41]
s_memtime ttmp[8:9]
s_memtime s[0:1]
s_memtime ttmp[0:1]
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
s_min_u32 s52, s0, s0
s_mov_b32 s55, s62
s_mov_b32 exec_lo, s20
s_mov_b32 s42, -14
s_mov_b32 ttmp2, s30
s_mov_b32 s66, 44
s_mov_b32 s50, tma_hi
s_mov_b64 s[48:49], s[8:9]
s_mov_b64 s[78:79], vcc
s_mov_b64 s[78:79], -11
s_mov_b64 ttmp[8:9], 43
s_mov_b64 s[58:59], -0.5
s_mov_b64 ttmp[8:9], 18
s_movk_i32 s99, 0x1808
s_movk_i32 m0, 0x6d0e
s_movk_i32 vcc_hi, 0x1400
s_movk_i32 exec_hi, 0x7e08
s_movk_i32 ttmp5, 0xa8
s_movk_i32 s28, 0xfb0e
s_movreld_b32 s58, s60
s_movreld_b32 s31, 50
s_movreld_b32 vcc_hi, s0
s_movreld_b32 ttmp0, s0
s_movreld_b32 s34, exec_lo
s_movreld_b32 s29, s20
s_movreld_b64 s[86:87], s[0:1]
s_movreld_b64 ttmp[2:3], s[0:1]
s_movreld_b64 vcc, s[60:61]
s_movreld_b64 ttmp[4:5], s[4:5]
s_movreld_b64 s[76:77], s[4:5]
s_movrels_b32 s79, s6
s_movrels_b32 exec_hi, s0
s_movrels_b32 s57, ttmp2
s_movrels_b32 s4, s0
s_movrels_b32 s10, exec_lo
s_movrels_b32 exec_lo, s0
s_movrels_b64 ttmp[6:7], s[0:1]
s_movrels_b64 s[66:67], s[0:1]
s_movrels_b64 s[28:29], s[0:1]
s_movrels_b64 ttmp[6:7], s[4:5]
s_mul_i32 s27, s11, s0
s_mul_i32 ttmp5, s0, s0
s_mul_i32 m0, s11, s0
s_mul_i32 s5, s44, 9
s_mul_i32 s23, ttmp5, s0
s_mul_i32 ttmp11, ttmp8, s44
s_mulk_i32 s48, 0x267
s_mulk_i32 ttmp3, 0x5e00
s_mulk_i32 exec_lo, 0x610c
s_mulk_i32 s36, 0x56e4
s_mulk_i32 ttmp5, 0x2200
s_mulk_i32 flat_scratch_hi, 0x1800
s_nand_b32 s60, s12, s52
s_nand_b32 s61, -6, s0
s_nand_b32 ttmp7, s10, s54
s_nand_b32 s78, s0, ttmp2
s_nand_b32 s79, s0, s0
s_nand_b32 s66, s4, tba_lo
s_nand_b64 s[68:69], s[0:1], s[0:1]
s_nand_b64 ttmp[4:5], s[0:1], s[0:1]
s_nand_b64 exec, s[0:1], s[20:21]
s_nand_b64 s[76:77], -0.5, s[0:1]
s_nand_b64 s[102:103], 58, s[84:85]
s_nand_b64 s[36:37], s[0:1], 1.0
s_nand_saveexec_b64 s[0:1], s[0:1]
s_nand_saveexec_b64 s[60:61], s[20:21]
s_nop 0x300
s_nop 0xc218
s_nor_b32 m0, 16, s28
s_nor_b32 s71, s97, s28
s_nor_b32 s45, -2.0, s10
s_nor_b32 vcc_hi, s40, s74
s_nor_b32 s90, s0, 35
s_nor_b32 s47, s8, s28
s_nor_b64 s[50:51], s[62:63], vcc
s_nor_b64 s[66:67], 3, s[60:61]
s_nor_b64 s[80:81], -10, s[0:1]
s_nor_b64 s[58:59], 0.5, s[0:1]
s_nor_b64 ttmp[0:1], s[0:1], s[0:1]
s_nor_b64 s[4:5], s[0:1], 44
s_nor_saveexec_b64 s[66:67], s[24:25]
s_nor_saveexec_b64 s[44:45], s[0:1]
s_nor_saveexec_b64 tba, s[0:1]
s_nor_saveexec_b64 s[94:95], 11
s_nor_saveexec_b64 ttmp[6:7], s[94:95]
s_not_b32 s91, s0
s_not_b32 ttmp6, s0
s_not_b32 s78, 59
s_not_b32 s0, ttmp10
s_not_b32 exec_lo, s0
s_not_b32 s99, 15
s_not_b64 s[28:29], s[0:1]
s_not_b64 ttmp[8:9], s[0:1]
s_not_b64 s[36:37], exec
s_not_b64 s[10:11], ttmp[2:3]
s_not_b64 s[8:9], 58
s_not_b64 s[72:73], 35
s_or_b32 s75, s0, s0
s_or_b32 s65, s60, 5
s_or_b32 s85, -10, 1
s_or_b32 exec_lo, s0, s0
s_or_b32 s9, 55, s44
s_or_b32 s35, s0, s0
s_or_b64 s[18:19], s[0:1], s[0:1]
s_or_b64 s[82:83], -5, s[0:1]
s_or_b64 ttmp[8:9], s[62:63], s[0:1]
s_or_b64 exec, s[0:1], s[0:1]
s_or_b64 s[46:47], 27, s[0:1]
s_or_b64 s[96:97], s[0:1], s[0:1]
s_or_saveexec_b64 s[80:81], s[0:1]
s_or_saveexec_b64 ttmp[4:5], 37
s_or_saveexec_b64 s[40:41], s[0:1]
s_orn2_b32 s69, 30, s60
s_orn2_b32 s80, s32, s0
s_orn2_b32 s99, -13, -3
s_orn2_b32 s57, exec_lo, s0
s_orn2_b32 s92, s0, vcc_lo
s_orn2_b32 ttmp5, s41, m0
s_orn2_b64 s[76:77], s[56:57], s[0:1]
s_orn2_b64 ttmp[2:3], s[0:1], s[0:1]
s_orn2_b64 s[52:53], 55, 0.5
s_orn2_b64 ttmp[4:5], ttmp[8:9], s[6:7]
s_orn2_b64 s[12:13], 27, s[0:1]
s_orn2_b64 s[58:59], s[0:1], s[0:1]
s_orn2_saveexec_b64 s[2:3], s[0:1]
s_orn2_saveexec_b64 ttmp[10:11], s[78:79]
s_orn2_saveexec_b64 exec, s[0:1]
s_orn2_saveexec_b64 ttmp[10:11], -15
s_orn2_saveexec_b64 s[58:59], s[0:1]
s_orn2_saveexec_b64 s[98:99], 48
s_quadmask_b32 s35, s0
s_quadmask_b32 ttmp4, s16
s_quadmask_b32 m0, s0
s_quadmask_b32 m0, 30
s_quadmask_b32 vcc_hi, s0
s_quadmask_b32 exec_hi, s12
s_quadmask_b64 s[46:47], s[0:1]
s_quadmask_b64 s[2:3], 16
s_quadmask_b64 s[2:3], s[0:1]
s_quadmask_b64 vcc, -13
s_rfe_b64 s[0:1]
s_rfe_b64 ttmp[2:3]
s_sendmsg 64815
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg sendmsg(MSG_SYSMSG, SYSMSG_OP_ECC_ERR_INTERRUPT)
s_sendmsg 14352
s_sendmsghalt 7204
s_sendmsghalt sendmsg(4, 2, 0)
s_sendmsghalt sendmsg(MSG_INTERRUPT)
s_sendmsghalt sendmsg(MSG_GS, GS_OP_EMIT_CUT, 1)
s_sendmsghalt sendmsg(MSG_GS, GS_OP_EMIT, 0)
s_sendmsghalt sendmsg(8, 2, 0)
s_sethalt 0
s_sethalt 0xa0a1
s_setkill 0x2400
s_setkill 0xc0
s_setpc_b64 s[0:1]
s_setprio 0
s_setreg_b32 hwreg(11, 0, 1), ttmp10
s_setreg_b32 hwreg(0, 0, 1), vcc_lo
s_setreg_b32 hwreg(41, 0, 1), exec_lo
s_setreg_b32 hwreg(0, 0, 1), s92
s_setreg_b32 hwreg(HW_REG_HW_ID, 16, 3), s6
s_setreg_b32 hwreg(9, 28, 17), tma_hi
s_setreg_imm32_b32 hwreg(58, 9, 7), 0x876400c1
s_setreg_imm32_b32 hwreg(HW_REG_IB_STS, 0, 4), 0x7c5830ee
s_setreg_imm32_b32 hwreg(HW_REG_LDS_ALLOC, 9, 16), 0x620000
s_setreg_imm32_b32 hwreg(HW_REG_TRAPSTS, 16, 5), 0x740a0e68
s_setreg_imm32_b32 hwreg(0, 0, 1), 0x1e000000
s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 1, 8), 23
s_setvskip s0, s48
s_setvskip s0, 28
s_setvskip s48, ttmp2
s_setvskip 10, s0
s_setvskip s8, exec_hi
s_setvskip s0, tma_lo
s_sext_i32_i16 s17, -14
s_sext_i32_i16 s23, 22
s_sext_i32_i16 ttmp8, s4
s_sext_i32_i16 vcc_lo, s74
s_sext_i32_i16 s22, s0
s_sext_i32_i16 flat_scratch_hi, s6
s_sext_i32_i8 s63, s20
s_sext_i32_i8 s10, 52
s_sext_i32_i8 s53, s0
s_sext_i32_i8 ttmp6, s1
s_sext_i32_i8 s90, tma_lo
s_sext_i32_i8 s100, ttmp8
s_sleep 0
s_sleep 0xdd00
s_sub_i32 ttmp11, s0, s3
s_sub_i32 s8, s8, s0
s_sub_i32 s12, -1.0, s0
s_sub_i32 s42, s42, src_execz
s_sub_i32 s14, s40, s24
s_sub_i32 ttmp4, s0, s0
s_sub_u32 s9, s0, s0
s_sub_u32 s80, exec_lo, s0
s_sub_u32 s22, s0, 58
s_sub_u32 ttmp3, s10, s0
s_sub_u32 s84, 25, m0
s_sub_u32 s82, s0, s0
s_subb_u32 s16, s0, s0
s_subb_u32 s86, s28, -0.5
s_subb_u32 s100, s41, ttmp4
s_subb_u32 ttmp4, s48, s1
s_subb_u32 s97, 0.5, s0
s_subb_u32 s86, s0, 40
s_swappc_b64 s[60:61], s[16:17]
s_swappc_b64 ttmp[2:3], s[0:1]
s_swappc_b64 tma, tba
s_swappc_b64 s[48:49], s[0:1]
s_swappc_b64 tma, s[16:17]
s_swappc_b64 s[24:25], vcc
s_trap 0
s_trap 13
s_ttracedata
s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
s_waitcnt vmcnt(3) expcnt(0) lgkmcnt(0)
s_waitcnt expcnt(2) lgkmcnt(0)
s_waitcnt vmcnt(6) expcnt(1)
s_waitcnt vmcnt(7) lgkmcnt(4)
s_waitcnt expcnt(0)
s_wqm_b32 s52, 25
s_wqm_b32 ttmp0, s0
s_wqm_b32 s3, s0
s_wqm_b32 vcc_lo, s96
s_wqm_b32 s43, 1.0
s_wqm_b32 s1, s0
s_wqm_b64 s[72:73], s[0:1]
s_wqm_b64 s[12:13], 5
s_wqm_b64 s[90:91], -12
s_wqm_b64 s[78:79], exec
s_wqm_b64 exec, 62
s_wqm_b64 s[48:49], s[0:1]
s_xnor_b32 s65, s52, ttmp5
s_xnor_b32 exec_lo, s0, s0
s_xnor_b32 s0, s4, s0
s_xnor_b32 s94, 20, s0
s_xnor_b32 s2, -2.0, s3
s_xnor_b32 s54, s0, s0
s_xnor_b64 ttmp[0:1], s[0:1], s[0:1]
s_xnor_b64 s[56:57], s[0:1], s[16:17]
s_xnor_b64 s[60:61], 31, s[0:1]
s_xnor_b64 s[46:47], s[0:1], ttmp[6:7]
s_xnor_b64 s[58:59], ttmp[10:11], s[0:1]
s_xnor_b64 s[14:15], tma, -9
s_xnor_saveexec_b64 s[60:61], s[0:1]
s_xnor_saveexec_b64 s[80:81], s[16:17]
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
s_xor_saveexec_b64 ttmp[4:5], s[100:101]
s_xor_saveexec_b64 s[64:65], 53
s_xor_saveexec_b64 s[20:21], s[0:1]
s_xor_saveexec_b64 ttmp[0:1], s[0:1]
s_xor_saveexec_b64 vcc, s[88:89]
s_xor_saveexec_b64 s[96:97], 46
tbuffer_load_format_x v120, v52, s[32:35], s15 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_FLOAT] offen offset:1032
tbuffer_load_format_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SINT]
tbuffer_load_format_x v0, v125, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_USCALED] offen offset:2569
tbuffer_load_format_x v0, off, ttmp[0:3], -1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offset:2048 slc
tbuffer_load_format_xy v[0:1], v[0:1], s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] addr64 offset:1024 glc
tbuffer_load_format_xy v[214:215], v[0:1], s[0:3], s68 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_USCALED] addr64 offset:768 glc
tbuffer_load_format_xy v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_UINT] idxen offset:116
tbuffer_load_format_xy v[116:117], off, s[52:55], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SNORM] offset:38 glc slc
tbuffer_load_format_xy v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SSCALED] offen offset:3840
tbuffer_load_format_xy v[0:1], v[0:1], s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] idxen offen offset:1024 glc
tbuffer_load_format_xyz v[48:50], v[8:9], ttmp[4:7], s69 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM] addr64 offset:3086 slc
tbuffer_load_format_xyz v[40:42], off, s[0:3], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_USCALED] offset:148
tbuffer_load_format_xyz v[84:86], off, s[40:43], -7 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_NUM_FORMAT_FLOAT]
tbuffer_load_format_xyz v[48:50], v[8:9], ttmp[4:7], s69 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM] idxen offen offset:3086 slc
tbuffer_load_format_xyz v[0:2], v2, s[48:51], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_SSCALED] offen offset:2560 glc
tbuffer_load_format_xyzw v[234:237], v0, s[24:27], s78 format:[BUF_DATA_FORMAT_10_10_10_2] offen offset:3860
tbuffer_load_format_xyzw v[0:3], v125, s[0:3], s0 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] idxen offset:1024
tbuffer_load_format_xyzw v[0:3], off, s[16:19], s95 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offset:2860 glc
tbuffer_load_format_xyzw v[104:107], v127, s[16:19], s68 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SSCALED] idxen offset:1024 glc
tbuffer_load_format_xyzw v[22:25], off, s[24:27], ttmp10 format:[BUF_DATA_FORMAT_32] offset:529
tbuffer_store_format_x v44, v[0:1], s[80:83], s0 format:[BUF_NUM_FORMAT_UINT] addr64 offset:3120
tbuffer_store_format_x v0, off, s[0:3], 56 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] offset:234
tbuffer_store_format_x v54, off, s[48:51], s2 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offset:124
tbuffer_store_format_x v12, v2, s[24:27], s32 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SINT] offen offset:3832 glc
tbuffer_store_format_x v44, v[0:1], s[80:83], s0 format:[BUF_NUM_FORMAT_UINT] idxen offen offset:3120
tbuffer_store_format_x v4, off, ttmp[0:3], s22 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SNORM] offset:512 slc
tbuffer_store_format_xy v[0:1], v[125:126], s[24:27], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM] addr64 offset:1792 glc
tbuffer_store_format_xy v[7:8], v[58:59], ttmp[0:3], s28 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] addr64 offset:3139 slc
tbuffer_store_format_xy v[28:29], v124, s[16:19], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SNORM] idxen offset:1326
tbuffer_store_format_xy v[0:1], v[125:126], s[24:27], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM] idxen offen offset:1792 glc
tbuffer_store_format_xy v[84:85], v124, s[0:3], s11 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] offen offset:872
tbuffer_store_format_xy v[7:8], v[58:59], ttmp[0:3], s28 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] idxen offen offset:3139 slc
tbuffer_store_format_xyz v[218:220], off, s[0:3], s56 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_SINT] offset:4
tbuffer_store_format_xyz v[105:107], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_USCALED] idxen
tbuffer_store_format_xyz v[17:19], off, ttmp[0:3], s96 format:[BUF_DATA_FORMAT_10_10_10_2] offset:12 slc
tbuffer_store_format_xyz v[0:2], off, s[0:3], s12 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED]
tbuffer_store_format_xyz v[13:15], off, ttmp[0:3], s92 format:[BUF_DATA_FORMAT_10_11_11] offset:1585
tbuffer_store_format_xyzw v[0:3], v[5:6], ttmp[0:3], 37 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] addr64 offset:512 glc
tbuffer_store_format_xyzw v[0:3], off, s[0:3], s14 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_UINT] offset:616 glc
tbuffer_store_format_xyzw v[40:43], off, s[24:27], s8 format:[BUF_DATA_FORMAT_8_8] offset:3827
tbuffer_store_format_xyzw v[113:116], off, s[32:35], s48 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:1550
tbuffer_store_format_xyzw v[107:110], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] offset:1590 glc
tbuffer_store_format_xyzw v[8:11], v194, s[8:11], s5 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen offset:3584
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
v_add_f64 v[0:1], s[0:1], v[82:83] div:2
v_add_f64 v[26:27], v[198:199], s[0:1]
v_add_f64 v[52:53], -|v[148:149]|, s[0:1] div:2
v_add_f64 v[193:194], s[0:1], s[0:1] div:2
v_add_f64 v[191:192], v[60:61], v[82:83]
v_add_f64 v[0:1], v[112:113], |v[170:171]| div:2
v_addc_u32_e32 v218, vcc, v2, v133, vcc
v_addc_u32_e32 v4, vcc, 4.0, v25, vcc
v_addc_u32_e64 v0, s[0:1], v114, v88, s[0:1]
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
v_alignbyte_b32 v9, v164, v16, s0
v_alignbyte_b32 v0, v192, v150, v56
v_and_b32_e32 v116, s0, v0
v_and_b32_e32 v95, 0xf040009, v158
v_and_b32_e32 v168, v0, v202
v_and_b32_e32 v83, ttmp0, v0
v_and_b32_e32 v48, 2.0, v16
v_and_b32_e32 v106, vcc_lo, v0
v_and_b32_e64 v0, v88, v120
v_and_b32_e64 v122, s0, s0
v_and_b32_e64 v230, 61, s0
v_and_b32_e64 v14, s10, v128
v_and_b32_e64 v0, v76, s0
v_and_b32_e64 v0, exec_lo, v136
v_ashrrev_i32_e32 v251, s0, v111
v_ashrrev_i32_e32 v108, v12, v208
v_ashrrev_i32_e32 v124, 0x5281402, v128
v_ashrrev_i32_e32 v152, -2.0, v128
v_ashrrev_i32_e32 v74, ttmp5, v0
v_ashrrev_i32_e32 v33, m0, v128
v_ashrrev_i32_e64 v0, v114, s0
v_ashrrev_i32_e64 v0, v0, v22
v_ashrrev_i32_e64 v0, s0, v118
v_ashrrev_i32_e64 v222, ttmp10, v0
v_ashrrev_i32_e64 v40, v60, v4
v_ashrrev_i32_e64 v196, s0, v142
v_bfe_i32 v10, v86, v46, v102
v_bfe_i32 v2, 3, v54, s0
v_bfe_i32 v0, v68, s0, s0
v_bfe_i32 v0, s0, s0, s0
v_bfe_i32 v0, v0, s10, v8
v_bfe_i32 v0, v84, v72, s0
v_bfe_u32 v4, v70, s14, v0
v_bfe_u32 v28, v68, v168, v34
v_bfe_u32 v0, v104, v84, s2
v_bfe_u32 v20, v158, 0, v30
v_bfe_u32 v0, s0, s0, s0
v_bfe_u32 v60, s0, v42, s0
v_bfi_b32 v0, v38, v72, v38
v_bfi_b32 v0, v92, v130, s0
v_bfi_b32 v0, v182, s0, s0
v_bfi_b32 v229, s61, v4, v30
v_bfi_b32 v221, s8, v190, v40
v_bfi_b32 v45, v38, v135, v124
v_bfrev_b32_e32 v80, s44
v_bfrev_b32_e32 v121, 0x9f3300fa
v_bfrev_b32_e32 v191, -4.0
v_bfrev_b32_e32 v233, v55
v_bfrev_b32_e32 v43, ttmp4
v_bfrev_b32_e32 v161, 1.0
v_bfrev_b32_e64 v104, v134
v_bfrev_b32_e64 v6, s0
v_bfrev_b32_e64 v0, v14
v_bfrev_b32_e64 v0, s0
v_ceil_f32_e32 v153, s32
v_ceil_f32_e32 v166, 0x100000
v_ceil_f32_e32 v207, v13
v_ceil_f32_e32 v115, -6
v_ceil_f32_e32 v220, s0
v_ceil_f32_e32 v126, 21
v_ceil_f32_e64 v9, s0
v_ceil_f32_e64 v68, -v28 clamp mul:2
v_ceil_f32_e64 v0, v6 div:2
v_ceil_f32_e64 v1, v104
v_ceil_f32_e64 v60, s2 div:2
v_ceil_f32_e64 v0, v154 mul:2
v_ceil_f64_e32 v[181:182], 0x877800d6
v_ceil_f64_e32 v[222:223], s[0:1]
v_ceil_f64_e32 v[6:7], v[0:1]
v_ceil_f64_e32 v[38:39], -14
v_ceil_f64_e32 v[148:149], s[0:1]
v_ceil_f64_e32 v[193:194], ttmp[2:3]
v_ceil_f64_e64 v[176:177], |v[62:63]|
v_ceil_f64_e64 v[186:187], v[120:121]
v_ceil_f64_e64 v[0:1], s[94:95] div:2
v_ceil_f64_e64 v[0:1], v[182:183] div:2
v_ceil_f64_e64 v[0:1], v[46:47] mul:2
v_ceil_f64_e64 v[109:110], -v[104:105] div:2
v_clrexcp
v_cmp_class_f32_e32 vcc, s12, v0
v_cmp_class_f32_e32 vcc, 0x84000000, v128
v_cmp_class_f32_e32 vcc, v250, v229
v_cmp_class_f32_e32 vcc, vcc_lo, v51
v_cmp_class_f32_e32 vcc, tma_lo, v128
v_cmp_class_f32_e32 vcc, -11, v172
v_cmp_class_f32_e64 s[0:1], v0, s0
v_cmp_class_f32_e64 s[0:1], v90, v74
v_cmp_class_f32_e64 s[20:21], |v28|, v80
v_cmp_class_f64_e32 vcc, 0x121870ab, v132
v_cmp_class_f64_e32 vcc, ttmp[2:3], v150
v_cmp_class_f64_e32 vcc, s[0:1], v128
v_cmp_class_f64_e32 vcc, v[60:61], v62
v_cmp_class_f64_e64 s[0:1], v[54:55], v80
v_cmp_class_f64_e64 s[0:1], v[122:123], s0
v_cmp_class_f64_e64 s[0:1], -16, v134
v_cmp_class_f64_e64 s[0:1], |v[20:21]|, s0
v_cmp_class_f64_e64 flat_scratch, v[68:69], s28
v_cmp_eq_f32_e32 vcc, s55, v128
v_cmp_eq_f32_e32 vcc, v143, v98
v_cmp_eq_f32_e32 vcc, 0x20724030, v176
v_cmp_eq_f32_e32 vcc, flat_scratch_hi, v0
v_cmp_eq_f32_e32 vcc, ttmp10, v155
v_cmp_eq_f32_e64 s[88:89], s0, s0
v_cmp_eq_f32_e64 s[0:1], v44, |v80|
v_cmp_eq_f32_e64 s[0:1], v160, v180
v_cmp_eq_f32_e64 s[0:1], v106, s42
v_cmp_eq_f32_e64 s[0:1], s0, v27
v_cmp_eq_f32_e64 s[0:1], |s0|, |s0|
v_cmp_eq_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_eq_f64_e32 vcc, 0x7208, v[142:143]
v_cmp_eq_f64_e32 vcc, v[220:221], v[172:173]
v_cmp_eq_f64_e64 s[44:45], |9|, v[50:51]
v_cmp_eq_f64_e64 s[0:1], v[0:1], s[0:1]
v_cmp_eq_f64_e64 ttmp[6:7], v[86:87], s[28:29]
v_cmp_eq_f64_e64 s[14:15], v[154:155], v[62:63]
v_cmp_eq_f64_e64 s[14:15], s[80:81], v[180:181]
v_cmp_eq_i32_e32 vcc, s36, v128
v_cmp_eq_i32_e32 vcc, v52, v85
v_cmp_eq_i32_e32 vcc, 0x2400, v128
v_cmp_eq_i32_e32 vcc, flat_scratch_lo, v53
v_cmp_eq_i32_e64 s[0:1], v116, s0
v_cmp_eq_i32_e64 tba, v22, v140
v_cmp_eq_i32_e64 s[14:15], v194, v76
v_cmp_eq_i32_e64 s[0:1], s44, v146
v_cmp_eq_i64_e32 vcc, s[0:1], v[124:125]
v_cmp_eq_i64_e32 vcc, 0x4b0a5a08, v[0:1]
v_cmp_eq_i64_e32 vcc, v[0:1], v[110:111]
v_cmp_eq_i64_e32 vcc, -2.0, v[133:134]
v_cmp_eq_i64_e64 s[0:1], v[188:189], v[126:127]
v_cmp_eq_i64_e64 s[0:1], v[56:57], s[0:1]
v_cmp_eq_i64_e64 s[0:1], v[82:83], 0
v_cmp_eq_i64_e64 s[52:53], s[6:7], v[82:83]
v_cmp_eq_u32_e32 vcc, s0, v0
v_cmp_eq_u32_e32 vcc, v0, v129
v_cmp_eq_u32_e32 vcc, m0, v128
v_cmp_eq_u32_e32 vcc, 0xe9283700, v142
v_cmp_eq_u32_e32 vcc, 2.0, v129
v_cmp_eq_u32_e32 vcc, flat_scratch_lo, v128
v_cmp_eq_u32_e64 s[0:1], v16, s0
v_cmp_eq_u32_e64 s[14:15], s5, v133
v_cmp_eq_u32_e64 s[66:67], v152, v72
v_cmp_eq_u64_e32 vcc, s[0:1], v[0:1]
v_cmp_eq_u64_e32 vcc, 0x77c03700, v[35:36]
v_cmp_eq_u64_e32 vcc, tba, v[0:1]
v_cmp_eq_u64_e32 vcc, v[0:1], v[146:147]
v_cmp_eq_u64_e64 s[0:1], s[0:1], v[94:95]
v_cmp_eq_u64_e64 s[0:1], v[178:179], s[0:1]
v_cmp_eq_u64_e64 s[0:1], v[34:35], v[168:169]
v_cmp_eq_u64_e64 s[66:67], s[0:1], s[0:1]
v_cmp_f_f32_e32 vcc, s33, v146
v_cmp_f_f32_e32 vcc, 0xf0000, v128
v_cmp_f_f32_e32 vcc, -1.0, v7
v_cmp_f_f32_e32 vcc, exec_lo, v128
v_cmp_f_f32_e32 vcc, v161, v115
v_cmp_f_f32_e32 vcc, ttmp11, v128
v_cmp_f_f32_e64 s[0:1], v90, s0
v_cmp_f_f32_e64 s[0:1], v142, v198
v_cmp_f_f32_e64 s[0:1], s0, s0
v_cmp_f_f32_e64 s[92:93], |v36|, v82
v_cmp_f_f32_e64 s[0:1], s0, v186
v_cmp_f_f64_e32 vcc, v[99:100], v[7:8]
v_cmp_f_f64_e32 vcc, s[68:69], v[0:1]
v_cmp_f_f64_e32 vcc, 0x5e0034, v[12:13]
v_cmp_f_f64_e32 vcc, ttmp[0:1], v[128:129]
v_cmp_f_f64_e32 vcc, 1.0, v[84:85]
v_cmp_f_f64_e64 s[0:1], s[0:1], v[80:81]
v_cmp_f_f64_e64 s[0:1], v[18:19], s[0:1]
v_cmp_f_f64_e64 s[0:1], |s[70:71]|, v[56:57]
v_cmp_f_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_f_f64_e64 tba, s[0:1], s[0:1]
v_cmp_f_f64_e64 s[0:1], v[94:95], v[50:51]
v_cmp_f_i32_e32 vcc, 0x66, v15
v_cmp_f_i32_e32 vcc, s24, v0
v_cmp_f_i32_e32 vcc, ttmp2, v0
v_cmp_f_i32_e32 vcc, v243, v7
v_cmp_f_i32_e32 vcc, src_vccz, v128
v_cmp_f_i32_e64 tba, v20, v40
v_cmp_f_i32_e64 s[0:1], v62, s0
v_cmp_f_i32_e64 s[0:1], v148, v152
v_cmp_f_i32_e64 s[0:1], s0, v110
v_cmp_f_i32_e64 s[0:1], v98, 0
v_cmp_f_i32_e64 s[0:1], s0, s0
v_cmp_f_i64_e32 vcc, s[40:41], v[185:186]
v_cmp_f_i64_e32 vcc, 0x6a0000, v[0:1]
v_cmp_f_i64_e32 vcc, v[8:9], v[19:20]
v_cmp_f_i64_e32 vcc, ttmp[0:1], v[0:1]
v_cmp_f_i64_e32 vcc, -0.5, v[0:1]
v_cmp_f_i64_e64 s[0:1], s[0:1], 0
v_cmp_f_i64_e64 s[0:1], v[164:165], v[126:127]
v_cmp_f_i64_e64 s[0:1], v[64:65], s[0:1]
v_cmp_f_u32_e32 vcc, 0xa62340b, v156
v_cmp_f_u32_e32 vcc, s44, v0
v_cmp_f_u32_e32 vcc, -4.0, v128
v_cmp_f_u32_e32 vcc, v4, v57
v_cmp_f_u32_e32 vcc, ttmp10, v80
v_cmp_f_u32_e32 vcc, 2.0, v0
v_cmp_f_u32_e64 s[0:1], v106, v122
v_cmp_f_u32_e64 s[48:49], v102, s0
v_cmp_f_u32_e64 s[0:1], v92, 18
v_cmp_f_u32_e64 s[78:79], s16, v66
v_cmp_f_u32_e64 flat_scratch, v40, v162
v_cmp_f_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_f_u64_e32 vcc, v[52:53], v[9:10]
v_cmp_f_u64_e32 vcc, 0x900, v[0:1]
v_cmp_f_u64_e64 s[0:1], s[0:1], v[28:29]
v_cmp_f_u64_e64 s[36:37], v[182:183], v[64:65]
v_cmp_f_u64_e64 s[0:1], v[170:171], s[0:1]
v_cmp_ge_f32_e32 vcc, ttmp2, v6
v_cmp_ge_f32_e32 vcc, s48, v138
v_cmp_ge_f32_e32 vcc, 0xa3082002, v26
v_cmp_ge_f32_e32 vcc, v0, v224
v_cmp_ge_f32_e32 vcc, -5, v23
v_cmp_ge_f32_e32 vcc, -2.0, v57
v_cmp_ge_f32_e64 s[0:1], s0, s0
v_cmp_ge_f32_e64 s[0:1], s5, v0
v_cmp_ge_f32_e64 ttmp[10:11], v138, s0
v_cmp_ge_f32_e64 s[0:1], v44, s0
v_cmp_ge_f32_e64 s[14:15], -s0, v52
v_cmp_ge_f32_e64 s[0:1], v50, v110
v_cmp_ge_f64_e32 vcc, v[64:65], v[40:41]
v_cmp_ge_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_ge_f64_e32 vcc, 0x6e00, v[128:129]
v_cmp_ge_f64_e32 vcc, ttmp[0:1], v[144:145]
v_cmp_ge_f64_e32 vcc, -1, v[0:1]
v_cmp_ge_f64_e32 vcc, vcc, v[18:19]
v_cmp_ge_f64_e64 s[0:1], v[118:119], v[0:1]
v_cmp_ge_f64_e64 s[4:5], v[126:127], s[0:1]
v_cmp_ge_f64_e64 s[50:51], v[132:133], |v[62:63]|
v_cmp_ge_f64_e64 s[0:1], s[0:1], v[88:89]
v_cmp_ge_i32_e32 vcc, s0, v148
v_cmp_ge_i32_e32 vcc, 0x97a03ab, v128
v_cmp_ge_i32_e32 vcc, v205, v88
v_cmp_ge_i32_e32 vcc, src_vccz, v128
v_cmp_ge_i32_e32 vcc, -16, v128
v_cmp_ge_i32_e32 vcc, -2.0, v171
v_cmp_ge_i32_e64 s[0:1], v64, v40
v_cmp_ge_i32_e64 s[0:1], s0, s0
v_cmp_ge_i32_e64 s[96:97], s65, v30
v_cmp_ge_i32_e64 ttmp[4:5], s0, s0
v_cmp_ge_i32_e64 s[0:1], v46, s0
v_cmp_ge_i64_e32 vcc, s[0:1], v[179:180]
v_cmp_ge_i64_e32 vcc, 60, v[0:1]
v_cmp_ge_i64_e32 vcc, -2.0, v[168:169]
v_cmp_ge_i64_e32 vcc, v[0:1], v[3:4]
v_cmp_ge_i64_e32 vcc, ttmp[6:7], v[0:1]
v_cmp_ge_i64_e32 vcc, -15, v[26:27]
v_cmp_ge_i64_e64 s[0:1], v[166:167], v[166:167]
v_cmp_ge_i64_e64 s[0:1], v[168:169], s[0:1]
v_cmp_ge_i64_e64 s[0:1], s[0:1], v[78:79]
v_cmp_ge_i64_e64 s[0:1], s[0:1], 0
v_cmp_ge_u32_e32 vcc, s0, v0
v_cmp_ge_u32_e32 vcc, v7, v133
v_cmp_ge_u32_e32 vcc, 0x10140002, v162
v_cmp_ge_u32_e32 vcc, exec_lo, v128
v_cmp_ge_u32_e64 s[0:1], s0, v160
v_cmp_ge_u32_e64 s[0:1], v100, s0
v_cmp_ge_u32_e64 s[0:1], v194, v164
v_cmp_ge_u32_e64 s[0:1], s0, s0
v_cmp_ge_u32_e64 s[0:1], v162, 9
v_cmp_ge_u64_e32 vcc, 0x9f380006, v[141:142]
v_cmp_ge_u64_e32 vcc, v[52:53], v[0:1]
v_cmp_ge_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_ge_u64_e32 vcc, ttmp[8:9], v[0:1]
v_cmp_ge_u64_e32 vcc, exec, v[236:237]
v_cmp_ge_u64_e32 vcc, -6, v[6:7]
v_cmp_ge_u64_e64 s[42:43], s[14:15], v[6:7]
v_cmp_ge_u64_e64 s[48:49], v[76:77], 7
v_cmp_ge_u64_e64 s[12:13], v[0:1], v[106:107]
v_cmp_ge_u64_e64 s[92:93], v[74:75], s[0:1]
v_cmp_ge_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_gt_f32_e32 vcc, s0, v115
v_cmp_gt_f32_e32 vcc, v152, v254
v_cmp_gt_f32_e32 vcc, 0x69045300, v14
v_cmp_gt_f32_e32 vcc, -7, v16
v_cmp_gt_f32_e32 vcc, ttmp2, v166
v_cmp_gt_f32_e64 s[0:1], v50, s0
v_cmp_gt_f32_e64 s[0:1], v10, v16
v_cmp_gt_f32_e64 s[68:69], v80, 0
v_cmp_gt_f32_e64 s[4:5], s0, v192
v_cmp_gt_f32_e64 s[4:5], |v40|, v158
v_cmp_gt_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_gt_f64_e32 vcc, 0, v[128:129]
v_cmp_gt_f64_e32 vcc, v[0:1], v[84:85]
v_cmp_gt_f64_e32 vcc, -12, v[63:64]
v_cmp_gt_f64_e32 vcc, 4.0, v[128:129]
v_cmp_gt_f64_e64 s[0:1], v[74:75], v[180:181]
v_cmp_gt_f64_e64 s[76:77], v[192:193], s[10:11]
v_cmp_gt_i32_e32 vcc, s0, v0
v_cmp_gt_i32_e32 vcc, v44, v4
v_cmp_gt_i32_e32 vcc, 0x8800, v0
v_cmp_gt_i32_e32 vcc, flat_scratch_lo, v134
v_cmp_gt_i32_e64 s[6:7], v178, s48
v_cmp_gt_i32_e64 s[0:1], v66, v74
v_cmp_gt_i32_e64 s[32:33], vcc_lo, v8
v_cmp_gt_i32_e64 s[0:1], s0, v58
v_cmp_gt_i64_e32 vcc, s[6:7], v[9:10]
v_cmp_gt_i64_e32 vcc, 56, v[13:14]
v_cmp_gt_i64_e32 vcc, vcc, v[132:133]
v_cmp_gt_i64_e32 vcc, v[54:55], v[164:165]
v_cmp_gt_i64_e32 vcc, 4.0, v[128:129]
v_cmp_gt_i64_e64 vcc, v[4:5], v[196:197]
v_cmp_gt_i64_e64 s[0:1], v[88:89], v[36:37]
v_cmp_gt_i64_e64 s[0:1], 5, s[0:1]
v_cmp_gt_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_gt_i64_e64 s[0:1], v[82:83], s[0:1]
v_cmp_gt_i64_e64 s[0:1], s[64:65], v[136:137]
v_cmp_gt_u32_e32 vcc, s0, v128
v_cmp_gt_u32_e32 vcc, exec_lo, v61
v_cmp_gt_u32_e32 vcc, ttmp9, v0
v_cmp_gt_u32_e32 vcc, v0, v130
v_cmp_gt_u32_e32 vcc, 0x3e00, v128
v_cmp_gt_u32_e32 vcc, flat_scratch_hi, v128
v_cmp_gt_u32_e64 s[0:1], s0, s0
v_cmp_gt_u32_e64 s[0:1], v32, v62
v_cmp_gt_u32_e64 s[0:1], v190, s0
v_cmp_gt_u32_e64 s[0:1], s16, v104
v_cmp_gt_u32_e64 s[80:81], tba_lo, v24
v_cmp_gt_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_gt_u64_e32 vcc, 0xf00017e, v[128:129]
v_cmp_gt_u64_e32 vcc, v[112:113], v[153:154]
v_cmp_gt_u64_e32 vcc, -13, v[1:2]
v_cmp_gt_u64_e32 vcc, flat_scratch, v[28:29]
v_cmp_gt_u64_e32 vcc, ttmp[6:7], v[41:42]
v_cmp_gt_u64_e64 s[0:1], s[0:1], v[46:47]
v_cmp_gt_u64_e64 s[4:5], v[164:165], s[0:1]
v_cmp_gt_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_gt_u64_e64 s[0:1], v[168:169], v[16:17]
v_cmp_le_f32_e32 vcc, s85, v128
v_cmp_le_f32_e32 vcc, 34, v4
v_cmp_le_f32_e32 vcc, v6, v130
v_cmp_le_f32_e64 s[20:21], s0, v76
v_cmp_le_f32_e64 s[4:5], v16, v12
v_cmp_le_f32_e64 s[0:1], v138, s0
v_cmp_le_f32_e64 s[0:1], v188, |v124|
v_cmp_le_f32_e64 s[60:61], -v30, -s0
v_cmp_le_f32_e64 s[38:39], -|s44|, |v138|
v_cmp_le_f64_e32 vcc, 0x2015630, v[128:129]
v_cmp_le_f64_e32 vcc, s[0:1], v[1:2]
v_cmp_le_f64_e32 vcc, v[0:1], v[201:202]
v_cmp_le_f64_e32 vcc, ttmp[10:11], v[28:29]
v_cmp_le_f64_e32 vcc, exec, v[142:143]
v_cmp_le_f64_e32 vcc, flat_scratch, v[128:129]
v_cmp_le_f64_e64 s[12:13], v[0:1], |v[48:49]|
v_cmp_le_f64_e64 s[0:1], v[66:67], v[164:165]
v_cmp_le_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_le_f64_e64 s[0:1], v[23:24], tba
v_cmp_le_f64_e64 s[4:5], v[62:63], |s[0:1]|
v_cmp_le_f64_e64 s[0:1], |v[140:141]|, |s[0:1]|
v_cmp_le_i32_e32 vcc, v60, v134
v_cmp_le_i32_e32 vcc, 0xb600210e, v155
v_cmp_le_i32_e32 vcc, s16, v12
v_cmp_le_i32_e32 vcc, flat_scratch_hi, v154
v_cmp_le_i32_e32 vcc, ttmp2, v138
v_cmp_le_i32_e32 vcc, src_lds_direct, v0
v_cmp_le_i32_e64 s[36:37], v152, s0
v_cmp_le_i32_e64 s[0:1], s0, v68
v_cmp_le_i32_e64 s[0:1], v156, v6
v_cmp_le_i64_e32 vcc, 0xc000014, v[128:129]
v_cmp_le_i64_e32 vcc, s[0:1], v[0:1]
v_cmp_le_i64_e32 vcc, v[104:105], v[191:192]
v_cmp_le_i64_e32 vcc, exec, v[0:1]
v_cmp_le_i64_e32 vcc, vcc, v[128:129]
v_cmp_le_i64_e64 s[12:13], s[0:1], v[190:191]
v_cmp_le_i64_e64 s[40:41], v[160:161], s[0:1]
v_cmp_le_i64_e64 s[56:57], 31, s[0:1]
v_cmp_le_i64_e64 s[0:1], v[86:87], v[18:19]
v_cmp_le_i64_e64 s[0:1], tba, v[72:73]
v_cmp_le_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_le_u32_e32 vcc, v155, v253
v_cmp_le_u32_e32 vcc, s0, v0
v_cmp_le_u32_e32 vcc, 0x660030d8, v0
v_cmp_le_u32_e32 vcc, ttmp10, v0
v_cmp_le_u32_e32 vcc, 4.0, v128
v_cmp_le_u32_e32 vcc, m0, v165
v_cmp_le_u32_e64 s[0:1], v6, v122
v_cmp_le_u32_e64 s[0:1], s0, v132
v_cmp_le_u32_e64 s[68:69], v70, s0
v_cmp_le_u32_e64 s[0:1], v0, flat_scratch_lo
v_cmp_le_u64_e32 vcc, v[64:65], v[187:188]
v_cmp_le_u64_e32 vcc, 4.0, v[0:1]
v_cmp_le_u64_e32 vcc, 0x14720a9a, v[134:135]
v_cmp_le_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_le_u64_e32 vcc, src_vccz, v[8:9]
v_cmp_le_u64_e32 vcc, ttmp[4:5], v[4:5]
v_cmp_le_u64_e64 s[0:1], v[130:131], v[196:197]
v_cmp_le_u64_e64 s[0:1], v[30:31], s[0:1]
v_cmp_le_u64_e64 s[0:1], s[0:1], v[182:183]
v_cmp_lg_f32_e32 vcc, s0, v28
v_cmp_lg_f32_e32 vcc, v24, v207
v_cmp_lg_f32_e32 vcc, 0x3c037e00, v7
v_cmp_lg_f32_e32 vcc, tma_hi, v183
v_cmp_lg_f32_e32 vcc, tma_lo, v128
v_cmp_lg_f32_e64 s[0:1], s0, s0
v_cmp_lg_f32_e64 s[0:1], |s4|, v128
v_cmp_lg_f32_e64 s[0:1], s0, |v10|
v_cmp_lg_f32_e64 s[0:1], s0, v154
v_cmp_lg_f32_e64 s[0:1], v122, v180
v_cmp_lg_f32_e64 s[88:89], v52, ttmp9
v_cmp_lg_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_lg_f64_e32 vcc, v[9:10], v[211:212]
v_cmp_lg_f64_e32 vcc, 0xe35400b5, v[130:131]
v_cmp_lg_f64_e32 vcc, vcc, v[30:31]
v_cmp_lg_f64_e32 vcc, -3, v[0:1]
v_cmp_lg_f64_e32 vcc, -1.0, v[130:131]
v_cmp_lg_f64_e64 s[0:1], v[12:13], s[0:1]
v_cmp_lg_f64_e64 s[0:1], v[152:153], v[92:93]
v_cmp_lg_f64_e64 s[68:69], s[0:1], |v[198:199]|
v_cmp_lg_f64_e64 s[0:1], s[0:1], v[164:165]
v_cmp_lt_f32_e32 vcc, s32, v0
v_cmp_lt_f32_e32 vcc, v253, v43
v_cmp_lt_f32_e32 vcc, 0x800bf, v23
v_cmp_lt_f32_e32 vcc, 4.0, v224
v_cmp_lt_f32_e32 vcc, -2.0, v128
v_cmp_lt_f32_e64 s[0:1], v36, v154
v_cmp_lt_f32_e64 s[0:1], s0, v60
v_cmp_lt_f32_e64 s[0:1], -v190, v198
v_cmp_lt_f32_e64 s[32:33], v40, s0
v_cmp_lt_f32_e64 s[42:43], v178, |s0|
v_cmp_lt_f32_e64 ttmp[8:9], v82, v188
v_cmp_lt_f64_e32 vcc, v[126:127], v[130:131]
v_cmp_lt_f64_e32 vcc, 0x38e10b24, v[26:27]
v_cmp_lt_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_lt_f64_e32 vcc, tba, v[24:25]
v_cmp_lt_f64_e32 vcc, -3, v[184:185]
v_cmp_lt_f64_e32 vcc, tma, v[0:1]
v_cmp_lt_f64_e64 s[12:13], v[130:131], s[0:1]
v_cmp_lt_f64_e64 ttmp[6:7], v[54:55], s[30:31]
v_cmp_lt_f64_e64 s[0:1], v[126:127], v[62:63]
v_cmp_lt_f64_e64 s[0:1], |v[190:191]|, |s[0:1]|
v_cmp_lt_f64_e64 s[14:15], |v[104:105]|, |v[182:183]|
v_cmp_lt_i32_e32 vcc, v112, v135
v_cmp_lt_i32_e32 vcc, s0, v0
v_cmp_lt_i32_e32 vcc, vcc_lo, v24
v_cmp_lt_i32_e32 vcc, 61, v9
v_cmp_lt_i32_e32 vcc, -5, v0
v_cmp_lt_i32_e32 vcc, ttmp8, v128
v_cmp_lt_i32_e64 s[0:1], v38, s0
v_cmp_lt_i32_e64 s[0:1], v112, v16
v_cmp_lt_i32_e64 ttmp[6:7], tma_lo, v110
v_cmp_lt_i64_e32 vcc, 0x54, v[0:1]
v_cmp_lt_i64_e32 vcc, s[0:1], v[128:129]
v_cmp_lt_i64_e32 vcc, v[7:8], v[129:130]
v_cmp_lt_i64_e32 vcc, src_scc, v[0:1]
v_cmp_lt_i64_e32 vcc, tba, v[0:1]
v_cmp_lt_i64_e64 s[0:1], s[44:45], v[74:75]
v_cmp_lt_i64_e64 s[0:1], v[160:161], v[154:155]
v_cmp_lt_i64_e64 s[0:1], v[110:111], s[0:1]
v_cmp_lt_u32_e32 vcc, 0xc0013, v0
v_cmp_lt_u32_e32 vcc, v0, v44
v_cmp_lt_u32_e32 vcc, exec_lo, v128
v_cmp_lt_u32_e32 vcc, s0, v134
v_cmp_lt_u32_e32 vcc, ttmp8, v144
v_cmp_lt_u32_e32 vcc, vcc_lo, v128
v_cmp_lt_u32_e64 s[0:1], s0, s0
v_cmp_lt_u32_e64 s[0:1], v98, v184
v_cmp_lt_u32_e64 s[0:1], v14, s0
v_cmp_lt_u64_e32 vcc, s[0:1], v[128:129]
v_cmp_lt_u64_e32 vcc, v[151:152], v[111:112]
v_cmp_lt_u64_e32 vcc, 0xa000030, v[130:131]
v_cmp_lt_u64_e32 vcc, -15, v[176:177]
v_cmp_lt_u64_e32 vcc, flat_scratch, v[0:1]
v_cmp_lt_u64_e64 s[0:1], v[86:87], v[22:23]
v_cmp_lt_u64_e64 s[0:1], s[0:1], v[68:69]
v_cmp_lt_u64_e64 s[98:99], v[116:117], s[0:1]
v_cmp_lt_u64_e64 s[64:65], 21, v[28:29]
v_cmp_lt_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_ne_i32_e32 vcc, s0, v0
v_cmp_ne_i32_e32 vcc, v113, v78
v_cmp_ne_i32_e32 vcc, ttmp0, v241
v_cmp_ne_i32_e32 vcc, 0xc400f00a, v129
v_cmp_ne_i32_e32 vcc, 2.0, v62
v_cmp_ne_i32_e32 vcc, -12, v99
v_cmp_ne_i32_e64 s[0:1], v158, v66
v_cmp_ne_i32_e64 s[0:1], s0, v30
v_cmp_ne_i32_e64 s[0:1], v122, s0
v_cmp_ne_i64_e32 vcc, s[0:1], v[128:129]
v_cmp_ne_i64_e32 vcc, 0x380fca4c, v[8:9]
v_cmp_ne_i64_e32 vcc, v[0:1], v[134:135]
v_cmp_ne_i64_e32 vcc, ttmp[2:3], v[128:129]
v_cmp_ne_i64_e32 vcc, flat_scratch, v[128:129]
v_cmp_ne_i64_e32 vcc, -3, v[0:1]
v_cmp_ne_i64_e64 s[0:1], v[186:187], v[46:47]
v_cmp_ne_i64_e64 s[0:1], v[72:73], s[0:1]
v_cmp_ne_i64_e64 s[0:1], s[0:1], v[74:75]
v_cmp_ne_i64_e64 s[4:5], v[8:9], 24
v_cmp_ne_i64_e64 s[98:99], s[24:25], 0
v_cmp_ne_u32_e32 vcc, s0, v23
v_cmp_ne_u32_e32 vcc, v72, v129
v_cmp_ne_u32_e32 vcc, 3, v0
v_cmp_ne_u32_e32 vcc, exec_lo, v163
v_cmp_ne_u32_e32 vcc, -11, v128
v_cmp_ne_u32_e32 vcc, ttmp2, v0
v_cmp_ne_u32_e64 s[0:1], s0, s0
v_cmp_ne_u32_e64 s[84:85], v44, v23
v_cmp_ne_u32_e64 s[52:53], v136, s0
v_cmp_ne_u32_e64 ttmp[4:5], v50, s0
v_cmp_ne_u64_e32 vcc, s[0:1], v[4:5]
v_cmp_ne_u64_e32 vcc, v[0:1], v[175:176]
v_cmp_ne_u64_e32 vcc, 0x7e2800e5, v[146:147]
v_cmp_ne_u64_e32 vcc, ttmp[2:3], v[0:1]
v_cmp_ne_u64_e32 vcc, -16, v[128:129]
v_cmp_ne_u64_e64 s[32:33], v[168:169], v[126:127]
v_cmp_ne_u64_e64 s[0:1], v[150:151], s[0:1]
v_cmp_ne_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_ne_u64_e64 s[0:1], s[0:1], v[118:119]
v_cmp_neq_f32_e32 vcc, s8, v132
v_cmp_neq_f32_e32 vcc, 0x18300010, v0
v_cmp_neq_f32_e32 vcc, 0.5, v128
v_cmp_neq_f32_e32 vcc, v173, v2
v_cmp_neq_f32_e32 vcc, src_vccz, v128
v_cmp_neq_f32_e32 vcc, tba_hi, v0
v_cmp_neq_f32_e64 s[0:1], |v146|, |v12|
v_cmp_neq_f32_e64 s[0:1], v94, s0
v_cmp_neq_f32_e64 s[0:1], v120, v98
v_cmp_neq_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_neq_f64_e32 vcc, v[106:107], v[131:132]
v_cmp_neq_f64_e32 vcc, 0x6dd3267, v[141:142]
v_cmp_neq_f64_e32 vcc, ttmp[6:7], v[70:71]
v_cmp_neq_f64_e64 s[0:1], v[172:173], |v[96:97]|
v_cmp_neq_f64_e64 s[2:3], s[74:75], |v[112:113]|
v_cmp_neq_f64_e64 s[48:49], s[0:1], s[0:1]
v_cmp_neq_f64_e64 s[0:1], v[36:37], s[0:1]
v_cmp_neq_f64_e64 s[0:1], v[20:21], v[102:103]
v_cmp_neq_f64_e64 s[6:7], -v[32:33], v[30:31]
v_cmp_nge_f32_e32 vcc, s0, v128
v_cmp_nge_f32_e32 vcc, 0x3000, v18
v_cmp_nge_f32_e32 vcc, v0, v135
v_cmp_nge_f32_e32 vcc, -4, v58
v_cmp_nge_f32_e64 src_scc, s0, v198
v_cmp_nge_f32_e64 s[0:1], v24, v112
v_cmp_nge_f32_e64 s[36:37], v70, |v39|
v_cmp_nge_f32_e64 s[0:1], s39, v134
v_cmp_nge_f32_e64 ttmp[6:7], s0, |v138|
v_cmp_nge_f32_e64 s[0:1], v146, 1
v_cmp_nge_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_nge_f64_e32 vcc, v[12:13], v[83:84]
v_cmp_nge_f64_e32 vcc, 0, v[128:129]
v_cmp_nge_f64_e32 vcc, ttmp[2:3], v[128:129]
v_cmp_nge_f64_e64 s[0:1], s[0:1], v[170:171]
v_cmp_nge_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_nge_f64_e64 s[90:91], v[182:183], v[120:121]
v_cmp_nge_f64_e64 s[0:1], 4.0, v[72:73]
v_cmp_nge_f64_e64 s[0:1], v[142:143], |s[0:1]|
v_cmp_nge_f64_e64 s[0:1], v[68:69], s[0:1]
v_cmp_ngt_f32_e32 vcc, s0, v0
v_cmp_ngt_f32_e32 vcc, 0x34000000, v226
v_cmp_ngt_f32_e32 vcc, src_scc, v4
v_cmp_ngt_f32_e32 vcc, v8, v85
v_cmp_ngt_f32_e32 vcc, tba_lo, v22
v_cmp_ngt_f32_e64 s[0:1], |v134|, |v170|
v_cmp_ngt_f32_e64 s[0:1], v74, v86
v_cmp_ngt_f32_e64 s[0:1], s0, s0
v_cmp_ngt_f32_e64 s[20:21], v162, s0
v_cmp_ngt_f32_e64 s[44:45], s0, v130
v_cmp_ngt_f32_e64 ttmp[2:3], v60, v128
v_cmp_ngt_f64_e32 vcc, flat_scratch, v[128:129]
v_cmp_ngt_f64_e32 vcc, s[0:1], v[0:1]
v_cmp_ngt_f64_e32 vcc, 0xec0020e1, v[69:70]
v_cmp_ngt_f64_e32 vcc, v[1:2], v[5:6]
v_cmp_ngt_f64_e32 vcc, -3, v[19:20]
v_cmp_ngt_f64_e32 vcc, exec, v[135:136]
v_cmp_ngt_f64_e64 s[0:1], v[30:31], s[0:1]
v_cmp_ngt_f64_e64 s[0:1], v[192:193], v[98:99]
v_cmp_ngt_f64_e64 s[14:15], s[0:1], s[0:1]
v_cmp_ngt_f64_e64 s[0:1], v[40:41], 30
v_cmp_ngt_f64_e64 s[0:1], v[144:145], -8
v_cmp_ngt_f64_e64 s[0:1], -14, s[0:1]
v_cmp_nle_f32_e32 vcc, v0, v1
v_cmp_nle_f32_e32 vcc, s15, v210
v_cmp_nle_f32_e32 vcc, 46, v147
v_cmp_nle_f32_e32 vcc, ttmp10, v86
v_cmp_nle_f32_e64 s[0:1], v114, s0
v_cmp_nle_f32_e64 s[0:1], s0, s0
v_cmp_nle_f32_e64 s[0:1], v116, v142
v_cmp_nle_f32_e64 s[16:17], v54, |v106|
v_cmp_nle_f32_e64 s[0:1], s0, v180
v_cmp_nle_f32_e64 s[10:11], v48, -s61
v_cmp_nle_f64_e32 vcc, v[0:1], v[3:4]
v_cmp_nle_f64_e32 vcc, 0x53001e0d, v[247:248]
v_cmp_nle_f64_e32 vcc, s[60:61], v[128:129]
v_cmp_nle_f64_e32 vcc, -9, v[0:1]
v_cmp_nle_f64_e32 vcc, 4.0, v[0:1]
v_cmp_nle_f64_e64 s[0:1], v[128:129], v[114:115]
v_cmp_nle_f64_e64 s[74:75], v[166:167], s[0:1]
v_cmp_nle_f64_e64 s[0:1], s[0:1], v[30:31]
v_cmp_nle_f64_e64 s[56:57], v[68:69], |v[184:185]|
v_cmp_nle_f64_e64 s[66:67], |v[64:65]|, v[64:65]
v_cmp_nle_f64_e64 s[0:1], v[102:103], |s[0:1]|
v_cmp_nlg_f32_e32 vcc, v70, v46
v_cmp_nlg_f32_e32 vcc, s0, v0
v_cmp_nlg_f32_e32 vcc, 0x1c00, v0
v_cmp_nlg_f32_e32 vcc, tma_lo, v114
v_cmp_nlg_f32_e32 vcc, -10, v128
v_cmp_nlg_f32_e64 s[0:1], v6, s0
v_cmp_nlg_f32_e64 s[0:1], v194, v12
v_cmp_nlg_f32_e64 s[26:27], v58, |v158|
v_cmp_nlg_f32_e64 s[0:1], s0, |s0|
v_cmp_nlg_f32_e64 ttmp[6:7], -v8, |v92|
v_cmp_nlg_f32_e64 s[0:1], s0, v12
v_cmp_nlg_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_nlg_f64_e32 vcc, v[4:5], v[130:131]
v_cmp_nlg_f64_e32 vcc, 0x1d60f6d0, v[172:173]
v_cmp_nlg_f64_e32 vcc, flat_scratch, v[2:3]
v_cmp_nlg_f64_e64 s[0:1], v[82:83], s[0:1]
v_cmp_nlg_f64_e64 s[90:91], v[160:161], 0
v_cmp_nlg_f64_e64 s[8:9], v[56:57], v[112:113]
v_cmp_nlg_f64_e64 s[44:45], -v[38:39], -v[40:41]
v_cmp_nlg_f64_e64 vcc, v[198:199], v[130:131]
v_cmp_nlt_f32_e32 vcc, s0, v128
v_cmp_nlt_f32_e32 vcc, 0x185a0085, v0
v_cmp_nlt_f32_e32 vcc, v108, v3
v_cmp_nlt_f32_e32 vcc, flat_scratch_lo, v128
v_cmp_nlt_f32_e32 vcc, ttmp8, v144
v_cmp_nlt_f32_e32 vcc, -6, v158
v_cmp_nlt_f32_e64 s[28:29], v146, s0
v_cmp_nlt_f32_e64 s[12:13], v146, v8
v_cmp_nlt_f32_e64 s[0:1], s0, s0
v_cmp_nlt_f32_e64 s[0:1], |v100|, v170
v_cmp_nlt_f32_e64 s[86:87], -|v44|, -|s0|
v_cmp_nlt_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_nlt_f64_e32 vcc, src_execz, v[16:17]
v_cmp_nlt_f64_e32 vcc, v[0:1], v[104:105]
v_cmp_nlt_f64_e32 vcc, 0xcd2200, v[0:1]
v_cmp_nlt_f64_e64 s[0:1], v[30:31], v[60:61]
v_cmp_nlt_f64_e64 s[0:1], v[170:171], |s[0:1]|
v_cmp_nlt_f64_e64 s[0:1], v[4:5], s[0:1]
v_cmp_nlt_f64_e64 s[0:1], s[0:1], v[14:15]
v_cmp_nlt_f64_e64 s[48:49], 50, v[36:37]
v_cmp_o_f32_e32 vcc, s92, v0
v_cmp_o_f32_e32 vcc, ttmp7, v128
v_cmp_o_f32_e32 vcc, v104, v66
v_cmp_o_f32_e32 vcc, 0x100cca3c, v128
v_cmp_o_f32_e32 vcc, src_vccz, v0
v_cmp_o_f32_e64 s[0:1], v136, v186
v_cmp_o_f32_e64 s[32:33], 40, v30
v_cmp_o_f32_e64 s[0:1], v0, |v64|
v_cmp_o_f32_e64 s[0:1], s0, s0
v_cmp_o_f32_e64 s[0:1], v4, |s46|
v_cmp_o_f32_e64 s[0:1], v28, s0
v_cmp_o_f64_e32 vcc, 1, v[128:129]
v_cmp_o_f64_e32 vcc, s[0:1], v[128:129]
v_cmp_o_f64_e32 vcc, v[112:113], v[135:136]
v_cmp_o_f64_e64 s[0:1], v[174:175], s[0:1]
v_cmp_o_f64_e64 s[0:1], v[72:73], v[76:77]
v_cmp_o_f64_e64 s[48:49], v[124:125], |v[78:79]|
v_cmp_t_i32_e32 vcc, s0, v128
v_cmp_t_i32_e32 vcc, 0x9f0000, v145
v_cmp_t_i32_e32 vcc, flat_scratch_lo, v128
v_cmp_t_i32_e32 vcc, ttmp8, v210
v_cmp_t_i32_e32 vcc, v125, v149
v_cmp_t_i32_e32 vcc, src_vccz, v142
v_cmp_t_i32_e64 s[0:1], v102, v80
v_cmp_t_i32_e64 s[14:15], v102, s0
v_cmp_t_i32_e64 s[0:1], s0, v0
v_cmp_t_i32_e64 ttmp[8:9], v78, v156
v_cmp_t_i64_e32 vcc, 0x63560400, v[4:5]
v_cmp_t_i64_e32 vcc, s[48:49], v[134:135]
v_cmp_t_i64_e32 vcc, v[0:1], v[134:135]
v_cmp_t_i64_e32 vcc, ttmp[8:9], v[128:129]
v_cmp_t_i64_e64 s[0:1], v[24:25], v[160:161]
v_cmp_t_i64_e64 s[0:1], v[136:137], s[0:1]
v_cmp_t_i64_e64 s[0:1], s[0:1], v[76:77]
v_cmp_t_i64_e64 s[0:1], v[136:137], 0
v_cmp_t_i64_e64 ttmp[0:1], v[36:37], v[62:63]
v_cmp_t_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_t_u32_e32 vcc, s2, v101
v_cmp_t_u32_e32 vcc, 0x203d8e00, v220
v_cmp_t_u32_e32 vcc, v9, v1
v_cmp_t_u32_e32 vcc, ttmp6, v0
v_cmp_t_u32_e32 vcc, -8, v150
v_cmp_t_u32_e64 ttmp[10:11], v70, v32
v_cmp_t_u32_e64 s[0:1], v148, v84
v_cmp_t_u32_e64 s[60:61], v160, s0
v_cmp_t_u32_e64 s[0:1], s0, v120
v_cmp_t_u64_e32 vcc, s[48:49], v[17:18]
v_cmp_t_u64_e32 vcc, 0xb0000, v[234:235]
v_cmp_t_u64_e32 vcc, v[0:1], v[131:132]
v_cmp_t_u64_e32 vcc, tba, v[0:1]
v_cmp_t_u64_e32 vcc, ttmp[6:7], v[128:129]
v_cmp_t_u64_e64 s[0:1], s[0:1], v[198:199]
v_cmp_t_u64_e64 ttmp[10:11], v[148:149], v[0:1]
v_cmp_t_u64_e64 s[0:1], v[142:143], s[0:1]
v_cmp_t_u64_e64 s[0:1], v[124:125], v[86:87]
v_cmp_t_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_tru_f32_e32 vcc, s35, v183
v_cmp_tru_f32_e32 vcc, v0, v225
v_cmp_tru_f32_e32 vcc, 19, v39
v_cmp_tru_f32_e32 vcc, tma_lo, v177
v_cmp_tru_f32_e32 vcc, ttmp3, v0
v_cmp_tru_f32_e32 vcc, m0, v0
v_cmp_tru_f32_e64 s[60:61], v36, v172
v_cmp_tru_f32_e64 s[0:1], v130, s0
v_cmp_tru_f32_e64 s[0:1], v66, |s0|
v_cmp_tru_f64_e32 vcc, s[50:51], v[142:143]
v_cmp_tru_f64_e32 vcc, src_vccz, v[116:117]
v_cmp_tru_f64_e32 vcc, v[0:1], v[186:187]
v_cmp_tru_f64_e32 vcc, 0xb72414, v[128:129]
v_cmp_tru_f64_e32 vcc, ttmp[6:7], v[154:155]
v_cmp_tru_f64_e32 vcc, tba, v[140:141]
v_cmp_tru_f64_e64 s[0:1], s[0:1], v[2:3]
v_cmp_tru_f64_e64 s[0:1], v[122:123], v[72:73]
v_cmp_tru_f64_e64 s[0:1], |s[0:1]|, v[60:61]
v_cmp_tru_f64_e64 s[0:1], v[24:25], s[0:1]
v_cmp_u_f32_e32 vcc, v0, v53
v_cmp_u_f32_e32 vcc, s59, v185
v_cmp_u_f32_e32 vcc, 0xe0906, v150
v_cmp_u_f32_e32 vcc, flat_scratch_lo, v140
v_cmp_u_f32_e32 vcc, tba_lo, v154
v_cmp_u_f32_e32 vcc, ttmp0, v140
v_cmp_u_f32_e64 ttmp[2:3], v54, v32
v_cmp_u_f32_e64 s[60:61], v20, v2
v_cmp_u_f32_e64 s[0:1], v110, s0
v_cmp_u_f32_e64 s[4:5], |v136|, |s0|
v_cmp_u_f32_e64 s[2:3], s0, v98
v_cmp_u_f32_e64 s[0:1], v40, flat_scratch_hi
v_cmp_u_f64_e32 vcc, v[203:204], v[166:167]
v_cmp_u_f64_e32 vcc, s[0:1], v[134:135]
v_cmp_u_f64_e32 vcc, -1, v[0:1]
v_cmp_u_f64_e32 vcc, exec, v[37:38]
v_cmp_u_f64_e32 vcc, flat_scratch, v[128:129]
v_cmp_u_f64_e32 vcc, ttmp[8:9], v[172:173]
v_cmp_u_f64_e64 s[0:1], s[0:1], v[192:193]
v_cmp_u_f64_e64 s[10:11], v[100:101], v[120:121]
v_cmp_u_f64_e64 s[56:57], |v[176:177]|, |v[166:167]|
v_cmp_u_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmp_u_f64_e64 s[0:1], v[6:7], s[0:1]
v_cmp_u_f64_e64 s[0:1], v[190:191], |v[88:89]|
v_cmpx_class_f32_e32 vcc, s0, v0
v_cmpx_class_f32_e32 vcc, 0x5304, v79
v_cmpx_class_f32_e32 vcc, v0, v162
v_cmpx_class_f32_e32 vcc, -3, v36
v_cmpx_class_f32_e32 vcc, tba_hi, v128
v_cmpx_class_f32_e32 vcc, ttmp3, v235
v_cmpx_class_f32_e64 s[56:57], v58, v100
v_cmpx_class_f32_e64 s[0:1], s0, v158
v_cmpx_class_f32_e64 s[0:1], v96, s0
v_cmpx_class_f32_e64 s[0:1], s0, s0
v_cmpx_class_f64_e32 vcc, 12, v0
v_cmpx_class_f64_e32 vcc, s[0:1], v0
v_cmpx_class_f64_e32 vcc, -12, v0
v_cmpx_class_f64_e32 vcc, v[0:1], v134
v_cmpx_class_f64_e32 vcc, ttmp[8:9], v36
v_cmpx_class_f64_e32 vcc, vcc, v128
v_cmpx_class_f64_e64 s[0:1], v[170:171], s0
v_cmpx_class_f64_e64 s[0:1], s[0:1], v118
v_cmpx_class_f64_e64 s[0:1], v[170:171], v48
v_cmpx_class_f64_e64 s[0:1], flat_scratch, v126
v_cmpx_eq_f32_e32 vcc, v0, v130
v_cmpx_eq_f32_e32 vcc, s52, v22
v_cmpx_eq_f32_e32 vcc, 0x24005f, v5
v_cmpx_eq_f32_e32 vcc, ttmp4, v0
v_cmpx_eq_f32_e32 vcc, tba_hi, v128
v_cmpx_eq_f32_e32 vcc, tba_lo, v36
v_cmpx_eq_f32_e64 s[0:1], v82, v138
v_cmpx_eq_f32_e64 s[82:83], |s2|, |v54|
v_cmpx_eq_f32_e64 s[0:1], v100, |s23|
v_cmpx_eq_f32_e64 s[0:1], s36, v102
v_cmpx_eq_f32_e64 s[2:3], v138, s0
v_cmpx_eq_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_eq_f64_e32 vcc, 0xf46e1058, v[51:52]
v_cmpx_eq_f64_e32 vcc, v[237:238], v[32:33]
v_cmpx_eq_f64_e32 vcc, ttmp[4:5], v[8:9]
v_cmpx_eq_f64_e32 vcc, src_scc, v[4:5]
v_cmpx_eq_f64_e64 s[14:15], v[106:107], s[0:1]
v_cmpx_eq_f64_e64 s[48:49], v[16:17], v[76:77]
v_cmpx_eq_f64_e64 s[14:15], v[62:63], |s[0:1]|
v_cmpx_eq_f64_e64 s[0:1], s[0:1], v[120:121]
v_cmpx_eq_f64_e64 s[0:1], |v[88:89]|, |v[110:111]|
v_cmpx_eq_i32_e32 vcc, s8, v128
v_cmpx_eq_i32_e32 vcc, v8, v216
v_cmpx_eq_i32_e32 vcc, 0x580800, v128
v_cmpx_eq_i32_e32 vcc, flat_scratch_hi, v0
v_cmpx_eq_i32_e32 vcc, src_lds_direct, v2
v_cmpx_eq_i32_e32 vcc, ttmp7, v244
v_cmpx_eq_i32_e64 s[0:1], v44, s0
v_cmpx_eq_i32_e64 s[0:1], v66, v54
v_cmpx_eq_i32_e64 s[4:5], s12, v184
v_cmpx_eq_i32_e64 s[64:65], v130, 26
v_cmpx_eq_i64_e32 vcc, s[0:1], v[128:129]
v_cmpx_eq_i64_e32 vcc, 0x6c0c0f70, v[136:137]
v_cmpx_eq_i64_e32 vcc, ttmp[2:3], v[130:131]
v_cmpx_eq_i64_e32 vcc, v[0:1], v[2:3]
v_cmpx_eq_i64_e32 vcc, -3, v[0:1]
v_cmpx_eq_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_eq_i64_e64 s[0:1], v[2:3], s[0:1]
v_cmpx_eq_i64_e64 s[0:1], s[74:75], v[154:155]
v_cmpx_eq_i64_e64 s[88:89], v[60:61], v[142:143]
v_cmpx_eq_i64_e64 s[0:1], 11, v[40:41]
v_cmpx_eq_u32_e32 vcc, s44, v128
v_cmpx_eq_u32_e32 vcc, v0, v92
v_cmpx_eq_u32_e32 vcc, 0x4000000, v156
v_cmpx_eq_u32_e32 vcc, ttmp6, v146
v_cmpx_eq_u32_e32 vcc, -1, v128
v_cmpx_eq_u32_e64 s[0:1], v128, v106
v_cmpx_eq_u32_e64 s[0:1], v180, s16
v_cmpx_eq_u64_e32 vcc, 0x2000, v[0:1]
v_cmpx_eq_u64_e32 vcc, s[0:1], v[165:166]
v_cmpx_eq_u64_e32 vcc, exec, v[0:1]
v_cmpx_eq_u64_e32 vcc, v[155:156], v[128:129]
v_cmpx_eq_u64_e32 vcc, 2.0, v[128:129]
v_cmpx_eq_u64_e32 vcc, src_vccz, v[30:31]
v_cmpx_eq_u64_e64 s[36:37], s[78:79], v[12:13]
v_cmpx_eq_u64_e64 s[32:33], v[192:193], s[0:1]
v_cmpx_eq_u64_e64 s[0:1], v[36:37], v[98:99]
v_cmpx_eq_u64_e64 s[0:1], 53, v[0:1]
v_cmpx_f_f32_e32 vcc, s0, v0
v_cmpx_f_f32_e32 vcc, v16, v1
v_cmpx_f_f32_e32 vcc, 0x7a040000, v128
v_cmpx_f_f32_e32 vcc, 4.0, v128
v_cmpx_f_f32_e32 vcc, tma_lo, v0
v_cmpx_f_f32_e32 vcc, -4.0, v130
v_cmpx_f_f32_e64 s[0:1], v0, v122
v_cmpx_f_f32_e64 s[0:1], v46, s0
v_cmpx_f_f32_e64 s[0:1], s0, s0
v_cmpx_f_f64_e32 vcc, 0x22000000, v[128:129]
v_cmpx_f_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_f_f64_e32 vcc, v[0:1], v[214:215]
v_cmpx_f_f64_e32 vcc, vcc, v[128:129]
v_cmpx_f_f64_e64 s[78:79], v[150:151], v[184:185]
v_cmpx_f_f64_e64 s[0:1], v[196:197], s[0:1]
v_cmpx_f_f64_e64 s[52:53], |s[20:21]|, v[56:57]
v_cmpx_f_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_f_f64_e64 s[0:1], v[174:175], |v[0:1]|
v_cmpx_f_f64_e64 s[6:7], |v[178:179]|, |v[92:93]|
v_cmpx_f_i32_e32 vcc, 0x54000617, v185
v_cmpx_f_i32_e32 vcc, s60, v140
v_cmpx_f_i32_e32 vcc, v41, v128
v_cmpx_f_i32_e32 vcc, -12, v133
v_cmpx_f_i32_e32 vcc, tba_lo, v5
v_cmpx_f_i32_e32 vcc, tma_lo, v128
v_cmpx_f_i32_e64 s[0:1], v38, s0
v_cmpx_f_i32_e64 s[0:1], v158, v22
v_cmpx_f_i32_e64 s[0:1], s0, v140
v_cmpx_f_i64_e32 vcc, s[0:1], v[134:135]
v_cmpx_f_i64_e32 vcc, v[12:13], v[3:4]
v_cmpx_f_i64_e32 vcc, 5, v[0:1]
v_cmpx_f_i64_e32 vcc, -12, v[0:1]
v_cmpx_f_i64_e32 vcc, src_vccz, v[132:133]
v_cmpx_f_i64_e32 vcc, ttmp[4:5], v[128:129]
v_cmpx_f_i64_e64 s[0:1], v[196:197], v[60:61]
v_cmpx_f_i64_e64 s[0:1], v[78:79], s[12:13]
v_cmpx_f_i64_e64 s[56:57], s[0:1], v[52:53]
v_cmpx_f_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_f_u32_e32 vcc, -10, v128
v_cmpx_f_u32_e32 vcc, s16, v120
v_cmpx_f_u32_e32 vcc, 0xbb00abd9, v134
v_cmpx_f_u32_e32 vcc, v76, v135
v_cmpx_f_u32_e32 vcc, ttmp0, v0
v_cmpx_f_u32_e32 vcc, tma_lo, v0
v_cmpx_f_u32_e64 s[0:1], v160, v198
v_cmpx_f_u32_e64 s[0:1], v106, s7
v_cmpx_f_u32_e64 s[0:1], v168, 44
v_cmpx_f_u32_e64 s[0:1], s0, v48
v_cmpx_f_u64_e32 vcc, s[0:1], v[154:155]
v_cmpx_f_u64_e32 vcc, 30, v[132:133]
v_cmpx_f_u64_e32 vcc, v[0:1], v[39:40]
v_cmpx_f_u64_e32 vcc, ttmp[0:1], v[146:147]
v_cmpx_f_u64_e64 s[0:1], v[58:59], v[118:119]
v_cmpx_f_u64_e64 s[60:61], 56, v[4:5]
v_cmpx_f_u64_e64 s[0:1], s[0:1], v[6:7]
v_cmpx_f_u64_e64 s[0:1], v[150:151], s[0:1]
v_cmpx_f_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_ge_f32_e32 vcc, s4, v128
v_cmpx_ge_f32_e32 vcc, flat_scratch_lo, v128
v_cmpx_ge_f32_e32 vcc, 0x360c1c00, v142
v_cmpx_ge_f32_e32 vcc, v1, v0
v_cmpx_ge_f32_e32 vcc, -10, v0
v_cmpx_ge_f32_e32 vcc, vcc_lo, v0
v_cmpx_ge_f32_e64 s[0:1], v0, s30
v_cmpx_ge_f32_e64 s[0:1], v172, v26
v_cmpx_ge_f32_e64 s[0:1], s0, v12
v_cmpx_ge_f32_e64 s[32:33], v94, |v120|
v_cmpx_ge_f32_e64 s[90:91], -s0, -s0
v_cmpx_ge_f64_e32 vcc, v[36:37], v[5:6]
v_cmpx_ge_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_ge_f64_e32 vcc, 22, v[0:1]
v_cmpx_ge_f64_e32 vcc, -4.0, v[128:129]
v_cmpx_ge_f64_e32 vcc, ttmp[6:7], v[8:9]
v_cmpx_ge_f64_e32 vcc, -15, v[85:86]
v_cmpx_ge_f64_e64 s[0:1], v[74:75], v[38:39]
v_cmpx_ge_f64_e64 s[0:1], |v[60:61]|, s[0:1]
v_cmpx_ge_f64_e64 s[0:1], |vcc|, |v[78:79]|
v_cmpx_ge_f64_e64 s[0:1], tba, v[114:115]
v_cmpx_ge_f64_e64 s[40:41], v[64:65], |v[90:91]|
v_cmpx_ge_i32_e32 vcc, s9, v2
v_cmpx_ge_i32_e32 vcc, v48, v128
v_cmpx_ge_i32_e32 vcc, ttmp9, v166
v_cmpx_ge_i32_e32 vcc, 0x2400000b, v128
v_cmpx_ge_i32_e32 vcc, exec_lo, v0
v_cmpx_ge_i32_e32 vcc, -2, v152
v_cmpx_ge_i32_e64 s[24:25], v12, v106
v_cmpx_ge_i32_e64 s[0:1], s0, v168
v_cmpx_ge_i32_e64 s[40:41], v20, s6
v_cmpx_ge_i32_e64 s[0:1], s0, s0
v_cmpx_ge_i64_e32 vcc, v[8:9], v[137:138]
v_cmpx_ge_i64_e32 vcc, s[34:35], v[0:1]
v_cmpx_ge_i64_e32 vcc, 19, v[220:221]
v_cmpx_ge_i64_e32 vcc, ttmp[6:7], v[128:129]
v_cmpx_ge_i64_e32 vcc, -4.0, v[148:149]
v_cmpx_ge_i64_e32 vcc, flat_scratch, v[0:1]
v_cmpx_ge_i64_e64 s[0:1], v[146:147], v[14:15]
v_cmpx_ge_i64_e64 s[0:1], s[0:1], v[78:79]
v_cmpx_ge_i64_e64 s[2:3], s[0:1], s[0:1]
v_cmpx_ge_i64_e64 s[16:17], v[170:171], s[54:55]
v_cmpx_ge_u32_e32 vcc, s0, v0
v_cmpx_ge_u32_e32 vcc, 0x66000000, v132
v_cmpx_ge_u32_e32 vcc, v106, v132
v_cmpx_ge_u32_e32 vcc, ttmp6, v14
v_cmpx_ge_u32_e32 vcc, m0, v131
v_cmpx_ge_u32_e64 s[0:1], v2, v110
v_cmpx_ge_u32_e64 s[0:1], s0, v28
v_cmpx_ge_u32_e64 s[0:1], v162, s0
v_cmpx_ge_u64_e32 vcc, 16, v[2:3]
v_cmpx_ge_u64_e32 vcc, s[0:1], v[0:1]
v_cmpx_ge_u64_e32 vcc, v[0:1], v[190:191]
v_cmpx_ge_u64_e32 vcc, src_vccz, v[229:230]
v_cmpx_ge_u64_e64 s[0:1], v[70:71], s[0:1]
v_cmpx_ge_u64_e64 s[0:1], v[138:139], v[174:175]
v_cmpx_ge_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_gt_f32_e32 vcc, s56, v139
v_cmpx_gt_f32_e32 vcc, v151, v221
v_cmpx_gt_f32_e32 vcc, 0x3200, v0
v_cmpx_gt_f32_e64 s[0:1], s0, v84
v_cmpx_gt_f32_e64 s[14:15], v48, v196
v_cmpx_gt_f32_e64 s[0:1], v120, |v190|
v_cmpx_gt_f32_e64 s[36:37], |v170|, |v58|
v_cmpx_gt_f32_e64 s[44:45], ttmp2, v106
v_cmpx_gt_f64_e32 vcc, 0xaf70033, v[135:136]
v_cmpx_gt_f64_e32 vcc, s[52:53], v[128:129]
v_cmpx_gt_f64_e32 vcc, v[16:17], v[133:134]
v_cmpx_gt_f64_e32 vcc, ttmp[8:9], v[0:1]
v_cmpx_gt_f64_e32 vcc, vcc, v[150:151]
v_cmpx_gt_f64_e32 vcc, tma, v[133:134]
v_cmpx_gt_f64_e64 s[0:1], v[160:161], v[106:107]
v_cmpx_gt_f64_e64 s[0:1], v[6:7], s[20:21]
v_cmpx_gt_f64_e64 s[64:65], |v[58:59]|, v[30:31]
v_cmpx_gt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_gt_i32_e32 vcc, 46, v158
v_cmpx_gt_i32_e32 vcc, s94, v128
v_cmpx_gt_i32_e32 vcc, v91, v214
v_cmpx_gt_i32_e32 vcc, -15, v0
v_cmpx_gt_i32_e64 s[0:1], v36, v18
v_cmpx_gt_i32_e64 s[14:15], s15, v18
v_cmpx_gt_i32_e64 s[0:1], v148, s0
v_cmpx_gt_i32_e64 s[0:1], s0, s0
v_cmpx_gt_i64_e32 vcc, 0x5c18209f, v[128:129]
v_cmpx_gt_i64_e32 vcc, s[12:13], v[152:153]
v_cmpx_gt_i64_e32 vcc, -4.0, v[136:137]
v_cmpx_gt_i64_e32 vcc, v[0:1], v[104:105]
v_cmpx_gt_i64_e32 vcc, ttmp[2:3], v[184:185]
v_cmpx_gt_i64_e32 vcc, vcc, v[126:127]
v_cmpx_gt_i64_e64 s[100:101], v[64:65], v[130:131]
v_cmpx_gt_i64_e64 s[0:1], s[0:1], v[150:151]
v_cmpx_gt_i64_e64 s[0:1], v[104:105], s[0:1]
v_cmpx_gt_i64_e64 ttmp[6:7], v[52:53], s[6:7]
v_cmpx_gt_u32_e32 vcc, 0x330a3c5c, v26
v_cmpx_gt_u32_e32 vcc, s0, v128
v_cmpx_gt_u32_e32 vcc, v144, v206
v_cmpx_gt_u32_e32 vcc, 2.0, v0
v_cmpx_gt_u32_e32 vcc, ttmp10, v128
v_cmpx_gt_u32_e64 s[0:1], s11, v22
v_cmpx_gt_u32_e64 s[52:53], v84, s0
v_cmpx_gt_u32_e64 s[48:49], v114, v192
v_cmpx_gt_u64_e32 vcc, v[52:53], v[74:75]
v_cmpx_gt_u64_e32 vcc, -13, v[0:1]
v_cmpx_gt_u64_e32 vcc, s[0:1], v[128:129]
v_cmpx_gt_u64_e32 vcc, 0x2e5e, v[6:7]
v_cmpx_gt_u64_e32 vcc, 0.5, v[128:129]
v_cmpx_gt_u64_e64 s[0:1], v[92:93], s[0:1]
v_cmpx_gt_u64_e64 s[0:1], s[0:1], v[82:83]
v_cmpx_gt_u64_e64 s[0:1], -2, v[46:47]
v_cmpx_gt_u64_e64 s[0:1], v[32:33], v[54:55]
v_cmpx_le_f32_e32 vcc, s0, v128
v_cmpx_le_f32_e32 vcc, src_vccz, v0
v_cmpx_le_f32_e32 vcc, 0x30000, v0
v_cmpx_le_f32_e32 vcc, v16, v3
v_cmpx_le_f32_e64 s[0:1], s0, v118
v_cmpx_le_f32_e64 s[0:1], v98, s0
v_cmpx_le_f32_e64 s[6:7], v30, 0
v_cmpx_le_f32_e64 s[0:1], v146, v36
v_cmpx_le_f32_e64 s[0:1], |s0|, v18
v_cmpx_le_f32_e64 s[86:87], s10, |58|
v_cmpx_le_f64_e32 vcc, v[218:219], v[155:156]
v_cmpx_le_f64_e32 vcc, s[0:1], v[173:174]
v_cmpx_le_f64_e32 vcc, 0x900d0000, v[4:5]
v_cmpx_le_f64_e32 vcc, tma, v[0:1]
v_cmpx_le_f64_e32 vcc, flat_scratch, v[0:1]
v_cmpx_le_f64_e64 s[0:1], v[24:25], v[128:129]
v_cmpx_le_f64_e64 s[44:45], v[76:77], s[0:1]
v_cmpx_le_f64_e64 s[0:1], s[40:41], v[152:153]
v_cmpx_le_f64_e64 s[0:1], s[0:1], |v[0:1]|
v_cmpx_le_f64_e64 s[0:1], |s[0:1]|, |v[6:7]|
v_cmpx_le_i32_e32 vcc, s0, v0
v_cmpx_le_i32_e32 vcc, 63, v17
v_cmpx_le_i32_e32 vcc, -16, v142
v_cmpx_le_i32_e32 vcc, v9, v0
v_cmpx_le_i32_e32 vcc, vcc_lo, v128
v_cmpx_le_i32_e64 s[0:1], v196, v36
v_cmpx_le_i32_e64 s[0:1], v60, s0
v_cmpx_le_i32_e64 s[0:1], s0, s0
v_cmpx_le_i64_e32 vcc, s[0:1], v[128:129]
v_cmpx_le_i64_e32 vcc, 0x65, v[128:129]
v_cmpx_le_i64_e32 vcc, ttmp[4:5], v[94:95]
v_cmpx_le_i64_e32 vcc, v[234:235], v[107:108]
v_cmpx_le_i64_e32 vcc, flat_scratch, v[12:13]
v_cmpx_le_i64_e64 s[52:53], v[8:9], s[4:5]
v_cmpx_le_i64_e64 s[100:101], v[80:81], v[144:145]
v_cmpx_le_i64_e64 exec, s[0:1], s[0:1]
v_cmpx_le_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_le_u32_e32 vcc, s0, v143
v_cmpx_le_u32_e32 vcc, 0x83c0062, v42
v_cmpx_le_u32_e32 vcc, v127, v18
v_cmpx_le_u32_e32 vcc, -9, v69
v_cmpx_le_u32_e32 vcc, ttmp2, v128
v_cmpx_le_u32_e32 vcc, flat_scratch_lo, v0
v_cmpx_le_u32_e64 s[0:1], v10, s0
v_cmpx_le_u32_e64 s[98:99], v20, v36
v_cmpx_le_u32_e64 s[8:9], s14, v172
v_cmpx_le_u64_e32 vcc, 0x6a00, v[0:1]
v_cmpx_le_u64_e32 vcc, s[0:1], v[0:1]
v_cmpx_le_u64_e32 vcc, v[5:6], v[25:26]
v_cmpx_le_u64_e32 vcc, ttmp[2:3], v[144:145]
v_cmpx_le_u64_e32 vcc, -4, v[35:36]
v_cmpx_le_u64_e64 s[0:1], v[198:199], s[0:1]
v_cmpx_le_u64_e64 s[84:85], flat_scratch, v[12:13]
v_cmpx_le_u64_e64 s[8:9], v[6:7], v[170:171]
v_cmpx_le_u64_e64 s[0:1], s[0:1], v[90:91]
v_cmpx_le_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_lg_f32_e32 vcc, s0, v229
v_cmpx_lg_f32_e32 vcc, ttmp6, v0
v_cmpx_lg_f32_e32 vcc, 0x7c001c69, v145
v_cmpx_lg_f32_e32 vcc, v20, v159
v_cmpx_lg_f32_e32 vcc, 1.0, v0
v_cmpx_lg_f32_e32 vcc, -16, v128
v_cmpx_lg_f32_e64 s[58:59], s6, v150
v_cmpx_lg_f32_e64 s[2:3], v182, v114
v_cmpx_lg_f32_e64 s[28:29], |s0|, |34|
v_cmpx_lg_f32_e64 s[8:9], |v106|, |s0|
v_cmpx_lg_f64_e32 vcc, 11, v[24:25]
v_cmpx_lg_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_lg_f64_e32 vcc, v[36:37], v[89:90]
v_cmpx_lg_f64_e32 vcc, -1, v[90:91]
v_cmpx_lg_f64_e64 s[0:1], v[106:107], s[0:1]
v_cmpx_lg_f64_e64 s[0:1], v[158:159], v[64:65]
v_cmpx_lg_f64_e64 s[6:7], |v[50:51]|, v[190:191]
v_cmpx_lg_f64_e64 s[0:1], s[0:1], v[126:127]
v_cmpx_lg_f64_e64 s[0:1], v[154:155], |v[20:21]|
v_cmpx_lt_f32_e32 vcc, s8, v0
v_cmpx_lt_f32_e32 vcc, 0x48280e0a, v131
v_cmpx_lt_f32_e32 vcc, -2.0, v0
v_cmpx_lt_f32_e32 vcc, v0, v39
v_cmpx_lt_f32_e32 vcc, -4, v0
v_cmpx_lt_f32_e32 vcc, ttmp3, v23
v_cmpx_lt_f32_e64 s[4:5], v130, s7
v_cmpx_lt_f32_e64 s[0:1], v60, v20
v_cmpx_lt_f32_e64 s[0:1], v34, |s0|
v_cmpx_lt_f32_e64 tba, v4, s0
v_cmpx_lt_f32_e64 s[0:1], s0, v46
v_cmpx_lt_f32_e64 s[0:1], s0, s0
v_cmpx_lt_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_lt_f64_e32 vcc, 0, v[0:1]
v_cmpx_lt_f64_e32 vcc, v[0:1], v[7:8]
v_cmpx_lt_f64_e32 vcc, -11, v[0:1]
v_cmpx_lt_f64_e32 vcc, src_scc, v[35:36]
v_cmpx_lt_f64_e32 vcc, -0.5, v[0:1]
v_cmpx_lt_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_lt_f64_e64 s[74:75], v[30:31], v[0:1]
v_cmpx_lt_f64_e64 s[40:41], s[0:1], v[26:27]
v_cmpx_lt_f64_e64 s[0:1], v[110:111], s[0:1]
v_cmpx_lt_i32_e32 vcc, s0, v128
v_cmpx_lt_i32_e32 vcc, 0x381400, v134
v_cmpx_lt_i32_e32 vcc, v15, v0
v_cmpx_lt_i32_e32 vcc, -1, v254
v_cmpx_lt_i32_e32 vcc, ttmp6, v0
v_cmpx_lt_i32_e32 vcc, flat_scratch_lo, v171
v_cmpx_lt_i32_e64 s[0:1], v106, s0
v_cmpx_lt_i32_e64 s[0:1], v138, v42
v_cmpx_lt_i32_e64 s[0:1], s1, v18
v_cmpx_lt_i64_e32 vcc, s[14:15], v[128:129]
v_cmpx_lt_i64_e32 vcc, v[62:63], v[227:228]
v_cmpx_lt_i64_e32 vcc, 42, v[100:101]
v_cmpx_lt_i64_e32 vcc, -4.0, v[128:129]
v_cmpx_lt_i64_e64 s[94:95], v[66:67], v[62:63]
v_cmpx_lt_i64_e64 s[2:3], v[90:91], s[0:1]
v_cmpx_lt_i64_e64 s[0:1], s[0:1], v[158:159]
v_cmpx_lt_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_lt_u32_e32 vcc, v8, v100
v_cmpx_lt_u32_e32 vcc, s0, v128
v_cmpx_lt_u32_e32 vcc, 0x300, v128
v_cmpx_lt_u32_e32 vcc, ttmp5, v0
v_cmpx_lt_u32_e32 vcc, flat_scratch_lo, v0
v_cmpx_lt_u32_e32 vcc, exec_lo, v131
v_cmpx_lt_u32_e64 s[0:1], v112, s0
v_cmpx_lt_u32_e64 s[36:37], v24, v156
v_cmpx_lt_u32_e64 s[42:43], s0, v4
v_cmpx_lt_u32_e64 s[92:93], s0, s0
v_cmpx_lt_u64_e32 vcc, s[0:1], v[135:136]
v_cmpx_lt_u64_e32 vcc, v[0:1], v[130:131]
v_cmpx_lt_u64_e32 vcc, 0xd00fe, v[0:1]
v_cmpx_lt_u64_e32 vcc, ttmp[0:1], v[35:36]
v_cmpx_lt_u64_e32 vcc, vcc, v[0:1]
v_cmpx_lt_u64_e32 vcc, 2.0, v[159:160]
v_cmpx_lt_u64_e64 s[0:1], s[0:1], v[62:63]
v_cmpx_lt_u64_e64 s[0:1], v[166:167], v[178:179]
v_cmpx_lt_u64_e64 s[0:1], v[146:147], s[0:1]
v_cmpx_lt_u64_e64 s[0:1], 53, v[134:135]
v_cmpx_ne_i32_e32 vcc, s52, v0
v_cmpx_ne_i32_e32 vcc, v60, v26
v_cmpx_ne_i32_e32 vcc, 0xa0, v184
v_cmpx_ne_i32_e32 vcc, 2.0, v128
v_cmpx_ne_i32_e32 vcc, ttmp11, v0
v_cmpx_ne_i32_e32 vcc, -13, v128
v_cmpx_ne_i32_e64 s[0:1], v192, v140
v_cmpx_ne_i32_e64 s[0:1], s0, v76
v_cmpx_ne_i64_e32 vcc, v[0:1], v[4:5]
v_cmpx_ne_i64_e32 vcc, 0x8300, v[128:129]
v_cmpx_ne_i64_e32 vcc, s[0:1], v[1:2]
v_cmpx_ne_i64_e32 vcc, src_execz, v[0:1]
v_cmpx_ne_i64_e32 vcc, ttmp[8:9], v[0:1]
v_cmpx_ne_i64_e32 vcc, -5, v[6:7]
v_cmpx_ne_i64_e64 s[40:41], v[94:95], s[0:1]
v_cmpx_ne_i64_e64 s[0:1], v[46:47], v[116:117]
v_cmpx_ne_i64_e64 s[0:1], s[0:1], v[196:197]
v_cmpx_ne_i64_e64 ttmp[0:1], s[0:1], s[0:1]
v_cmpx_ne_u32_e32 vcc, s0, v128
v_cmpx_ne_u32_e32 vcc, v0, v61
v_cmpx_ne_u32_e32 vcc, exec_lo, v175
v_cmpx_ne_u32_e32 vcc, ttmp10, v130
v_cmpx_ne_u32_e32 vcc, -5, v121
v_cmpx_ne_u32_e64 s[0:1], v98, v174
v_cmpx_ne_u32_e64 s[0:1], s0, s0
v_cmpx_ne_u32_e64 s[36:37], v88, s0
v_cmpx_ne_u32_e64 s[0:1], s0, v142
v_cmpx_ne_u64_e32 vcc, 0x169007f2, v[158:159]
v_cmpx_ne_u64_e32 vcc, s[52:53], v[16:17]
v_cmpx_ne_u64_e32 vcc, v[12:13], v[5:6]
v_cmpx_ne_u64_e32 vcc, ttmp[0:1], v[128:129]
v_cmpx_ne_u64_e64 s[0:1], v[108:109], s[0:1]
v_cmpx_ne_u64_e64 s[0:1], v[172:173], v[64:65]
v_cmpx_ne_u64_e64 s[0:1], s[0:1], v[72:73]
v_cmpx_ne_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_neq_f32_e32 vcc, s96, v135
v_cmpx_neq_f32_e32 vcc, 0x64002, v37
v_cmpx_neq_f32_e32 vcc, v14, v215
v_cmpx_neq_f32_e32 vcc, ttmp7, v128
v_cmpx_neq_f32_e32 vcc, tma_hi, v0
v_cmpx_neq_f32_e64 s[0:1], v26, v4
v_cmpx_neq_f32_e64 s[0:1], v56, s0
v_cmpx_neq_f32_e64 s[0:1], -v20, s0
v_cmpx_neq_f64_e32 vcc, s[20:21], v[0:1]
v_cmpx_neq_f64_e32 vcc, 0x480000, v[128:129]
v_cmpx_neq_f64_e32 vcc, v[0:1], v[177:178]
v_cmpx_neq_f64_e32 vcc, tma, v[61:62]
v_cmpx_neq_f64_e32 vcc, ttmp[6:7], v[195:196]
v_cmpx_neq_f64_e64 s[0:1], s[20:21], v[30:31]
v_cmpx_neq_f64_e64 s[72:73], v[40:41], s[0:1]
v_cmpx_neq_f64_e64 s[0:1], v[190:191], v[116:117]
v_cmpx_neq_f64_e64 s[32:33], v[82:83], tba
v_cmpx_neq_f64_e64 s[0:1], |v[102:103]|, |v[120:121]|
v_cmpx_nge_f32_e32 vcc, exec_lo, v128
v_cmpx_nge_f32_e32 vcc, s14, v173
v_cmpx_nge_f32_e32 vcc, v11, v2
v_cmpx_nge_f32_e32 vcc, -7, v128
v_cmpx_nge_f32_e32 vcc, 0x90000, v128
v_cmpx_nge_f32_e64 s[32:33], s4, v250
v_cmpx_nge_f32_e64 s[0:1], v60, v100
v_cmpx_nge_f32_e64 s[40:41], |v38|, s0
v_cmpx_nge_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_nge_f64_e32 vcc, 0x3c449608, v[128:129]
v_cmpx_nge_f64_e32 vcc, v[159:160], v[212:213]
v_cmpx_nge_f64_e32 vcc, src_scc, v[190:191]
v_cmpx_nge_f64_e32 vcc, ttmp[4:5], v[128:129]
v_cmpx_nge_f64_e32 vcc, tma, v[6:7]
v_cmpx_nge_f64_e64 s[0:1], v[118:119], v[32:33]
v_cmpx_nge_f64_e64 s[8:9], |s[0:1]|, v[0:1]
v_cmpx_nge_f64_e64 flat_scratch, v[186:187], v[128:129]
v_cmpx_nge_f64_e64 s[0:1], s[0:1], v[78:79]
v_cmpx_nge_f64_e64 s[0:1], v[172:173], s[0:1]
v_cmpx_nge_f64_e64 s[0:1], v[116:117], |v[150:151]|
v_cmpx_ngt_f32_e32 vcc, s4, v162
v_cmpx_ngt_f32_e32 vcc, v86, v72
v_cmpx_ngt_f32_e32 vcc, flat_scratch_hi, v176
v_cmpx_ngt_f32_e32 vcc, 0x244400, v128
v_cmpx_ngt_f32_e32 vcc, -1, v123
v_cmpx_ngt_f32_e32 vcc, flat_scratch_lo, v54
v_cmpx_ngt_f32_e64 s[24:25], v34, s0
v_cmpx_ngt_f32_e64 s[10:11], v4, |v14|
v_cmpx_ngt_f32_e64 s[0:1], s90, v96
v_cmpx_ngt_f32_e64 s[0:1], v108, v96
v_cmpx_ngt_f32_e64 ttmp[10:11], v60, v22
v_cmpx_ngt_f64_e32 vcc, v[40:41], v[72:73]
v_cmpx_ngt_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_ngt_f64_e32 vcc, ttmp[8:9], v[0:1]
v_cmpx_ngt_f64_e32 vcc, 0xcd000000, v[0:1]
v_cmpx_ngt_f64_e32 vcc, -15, v[4:5]
v_cmpx_ngt_f64_e64 s[32:33], v[120:121], v[34:35]
v_cmpx_ngt_f64_e64 s[0:1], v[150:151], s[0:1]
v_cmpx_ngt_f64_e64 s[0:1], |v[44:45]|, |v[170:171]|
v_cmpx_ngt_f64_e64 s[0:1], |v[24:25]|, s[0:1]
v_cmpx_nle_f32_e32 vcc, s0, v128
v_cmpx_nle_f32_e32 vcc, v0, v59
v_cmpx_nle_f32_e32 vcc, ttmp6, v175
v_cmpx_nle_f32_e32 vcc, flat_scratch_lo, v0
v_cmpx_nle_f32_e32 vcc, m0, v131
v_cmpx_nle_f32_e32 vcc, 0x7cdd0004, v54
v_cmpx_nle_f32_e64 s[0:1], v24, v21
v_cmpx_nle_f32_e64 s[60:61], v104, s0
v_cmpx_nle_f32_e64 s[0:1], s41, v14
v_cmpx_nle_f32_e64 ttmp[4:5], v100, v28
v_cmpx_nle_f32_e64 tma, v168, 28
v_cmpx_nle_f32_e64 s[6:7], |s38|, v164
v_cmpx_nle_f64_e32 vcc, v[45:46], v[2:3]
v_cmpx_nle_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_nle_f64_e32 vcc, 0x7a0020, v[50:51]
v_cmpx_nle_f64_e32 vcc, ttmp[4:5], v[142:143]
v_cmpx_nle_f64_e32 vcc, src_execz, v[6:7]
v_cmpx_nle_f64_e32 vcc, -7, v[153:154]
v_cmpx_nle_f64_e64 s[44:45], v[42:43], v[178:179]
v_cmpx_nle_f64_e64 s[0:1], s[0:1], v[152:153]
v_cmpx_nle_f64_e64 s[0:1], |s[40:41]|, |v[56:57]|
v_cmpx_nle_f64_e64 ttmp[0:1], v[108:109], |s[0:1]|
v_cmpx_nle_f64_e64 s[0:1], v[156:157], s[0:1]
v_cmpx_nle_f64_e64 ttmp[6:7], v[190:191], s[0:1]
v_cmpx_nlg_f32_e32 vcc, s0, v0
v_cmpx_nlg_f32_e32 vcc, v44, v56
v_cmpx_nlg_f32_e32 vcc, -7, v128
v_cmpx_nlg_f32_e32 vcc, 0x2c103c34, v89
v_cmpx_nlg_f32_e32 vcc, tma_lo, v128
v_cmpx_nlg_f32_e64 s[8:9], v2, s14
v_cmpx_nlg_f32_e64 s[0:1], v162, v26
v_cmpx_nlg_f32_e64 s[2:3], s0, v190
v_cmpx_nlg_f32_e64 s[0:1], |v9|, |s0|
v_cmpx_nlg_f64_e32 vcc, 29, v[0:1]
v_cmpx_nlg_f64_e32 vcc, s[16:17], v[53:54]
v_cmpx_nlg_f64_e32 vcc, v[36:37], v[137:138]
v_cmpx_nlg_f64_e32 vcc, -9, v[0:1]
v_cmpx_nlg_f64_e32 vcc, flat_scratch, v[128:129]
v_cmpx_nlg_f64_e64 s[24:25], v[60:61], v[106:107]
v_cmpx_nlg_f64_e64 s[0:1], s[24:25], |v[26:27]|
v_cmpx_nlg_f64_e64 s[0:1], v[184:185], s[0:1]
v_cmpx_nlg_f64_e64 s[0:1], s[0:1], v[186:187]
v_cmpx_nlg_f64_e64 s[16:17], v[168:169], |v[24:25]|
v_cmpx_nlg_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_nlt_f32_e32 vcc, v0, v9
v_cmpx_nlt_f32_e32 vcc, s72, v0
v_cmpx_nlt_f32_e32 vcc, 0x20002a02, v183
v_cmpx_nlt_f32_e32 vcc, -12, v3
v_cmpx_nlt_f32_e32 vcc, ttmp1, v2
v_cmpx_nlt_f32_e32 vcc, tba_lo, v201
v_cmpx_nlt_f32_e64 s[24:25], v190, s0
v_cmpx_nlt_f32_e64 s[0:1], v60, v118
v_cmpx_nlt_f32_e64 s[14:15], |s14|, |v98|
v_cmpx_nlt_f32_e64 s[52:53], s0, v40
v_cmpx_nlt_f64_e32 vcc, 14, v[0:1]
v_cmpx_nlt_f64_e32 vcc, s[0:1], v[128:129]
v_cmpx_nlt_f64_e32 vcc, v[48:49], v[156:157]
v_cmpx_nlt_f64_e32 vcc, -4.0, v[134:135]
v_cmpx_nlt_f64_e32 vcc, -9, v[0:1]
v_cmpx_nlt_f64_e64 s[44:45], v[186:187], |v[0:1]|
v_cmpx_nlt_f64_e64 s[0:1], s[0:1], v[20:21]
v_cmpx_nlt_f64_e64 s[0:1], v[136:137], v[140:141]
v_cmpx_nlt_f64_e64 s[0:1], v[104:105], s[0:1]
v_cmpx_nlt_f64_e64 s[0:1], -v[134:135], s[0:1]
v_cmpx_o_f32_e32 vcc, 0x203300, v128
v_cmpx_o_f32_e32 vcc, s0, v0
v_cmpx_o_f32_e32 vcc, v199, v177
v_cmpx_o_f32_e32 vcc, tma_hi, v217
v_cmpx_o_f32_e32 vcc, ttmp6, v128
v_cmpx_o_f32_e32 vcc, exec_hi, v128
v_cmpx_o_f32_e64 s[48:49], v24, v68
v_cmpx_o_f32_e64 s[28:29], s0, v106
v_cmpx_o_f32_e64 s[0:1], |v114|, v229
v_cmpx_o_f32_e64 s[0:1], v164, s0
v_cmpx_o_f64_e32 vcc, 0xd01002e, v[201:202]
v_cmpx_o_f64_e32 vcc, ttmp[8:9], v[7:8]
v_cmpx_o_f64_e32 vcc, s[0:1], v[0:1]
v_cmpx_o_f64_e32 vcc, v[12:13], v[129:130]
v_cmpx_o_f64_e32 vcc, -5, v[0:1]
v_cmpx_o_f64_e32 vcc, exec, v[10:11]
v_cmpx_o_f64_e64 s[0:1], s[0:1], v[142:143]
v_cmpx_o_f64_e64 s[10:11], v[4:5], v[144:145]
v_cmpx_o_f64_e64 s[0:1], v[190:191], s[0:1]
v_cmpx_o_f64_e64 s[36:37], v[34:35], -v[52:53]
v_cmpx_o_f64_e64 s[4:5], -v[162:163], v[190:191]
v_cmpx_o_f64_e64 s[2:3], v[92:93], |v[24:25]|
v_cmpx_t_i32_e32 vcc, s0, v0
v_cmpx_t_i32_e32 vcc, v0, v128
v_cmpx_t_i32_e32 vcc, 0x800d0, v0
v_cmpx_t_i32_e32 vcc, -13, v147
v_cmpx_t_i32_e32 vcc, ttmp11, v29
v_cmpx_t_i32_e32 vcc, flat_scratch_lo, v8
v_cmpx_t_i32_e64 s[4:5], v90, v114
v_cmpx_t_i32_e64 s[0:1], tba_hi, v186
v_cmpx_t_i32_e64 s[0:1], v100, s29
v_cmpx_t_i64_e32 vcc, s[0:1], v[128:129]
v_cmpx_t_i64_e32 vcc, 0xef032887, v[183:184]
v_cmpx_t_i64_e32 vcc, v[147:148], v[81:82]
v_cmpx_t_i64_e32 vcc, -12, v[170:171]
v_cmpx_t_i64_e32 vcc, exec, v[131:132]
v_cmpx_t_i64_e32 vcc, tma, v[185:186]
v_cmpx_t_i64_e64 s[0:1], v[174:175], s[0:1]
v_cmpx_t_i64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_t_i64_e64 s[48:49], s[94:95], v[130:131]
v_cmpx_t_i64_e64 s[0:1], v[90:91], v[24:25]
v_cmpx_t_u32_e32 vcc, v2, v129
v_cmpx_t_u32_e32 vcc, s8, v5
v_cmpx_t_u32_e32 vcc, 0xe00, v25
v_cmpx_t_u32_e32 vcc, tba_lo, v10
v_cmpx_t_u32_e32 vcc, ttmp5, v129
v_cmpx_t_u32_e32 vcc, -8, v81
v_cmpx_t_u32_e64 s[0:1], v44, s7
v_cmpx_t_u32_e64 s[0:1], v50, v90
v_cmpx_t_u32_e64 s[0:1], s82, v34
v_cmpx_t_u64_e32 vcc, s[6:7], v[0:1]
v_cmpx_t_u64_e32 vcc, 0x7300000, v[159:160]
v_cmpx_t_u64_e32 vcc, ttmp[8:9], v[0:1]
v_cmpx_t_u64_e32 vcc, v[0:1], v[241:242]
v_cmpx_t_u64_e32 vcc, 4.0, v[0:1]
v_cmpx_t_u64_e64 s[0:1], v[100:101], s[0:1]
v_cmpx_t_u64_e64 s[0:1], v[134:135], v[190:191]
v_cmpx_t_u64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_t_u64_e64 s[0:1], s[0:1], v[68:69]
v_cmpx_tru_f32_e32 vcc, s82, v128
v_cmpx_tru_f32_e32 vcc, 31, v128
v_cmpx_tru_f32_e32 vcc, v28, v224
v_cmpx_tru_f32_e32 vcc, ttmp2, v128
v_cmpx_tru_f32_e32 vcc, -7, v1
v_cmpx_tru_f32_e64 s[0:1], v44, v40
v_cmpx_tru_f32_e64 s[72:73], v136, s6
v_cmpx_tru_f32_e64 s[0:1], s0, s0
v_cmpx_tru_f32_e64 s[0:1], s0, v146
v_cmpx_tru_f64_e32 vcc, s[8:9], v[76:77]
v_cmpx_tru_f64_e32 vcc, v[0:1], v[127:128]
v_cmpx_tru_f64_e32 vcc, 0x70000, v[128:129]
v_cmpx_tru_f64_e32 vcc, -4, v[0:1]
v_cmpx_tru_f64_e32 vcc, -1.0, v[0:1]
v_cmpx_tru_f64_e64 s[32:33], v[34:35], v[140:141]
v_cmpx_tru_f64_e64 s[0:1], s[0:1], v[64:65]
v_cmpx_tru_f64_e64 s[0:1], s[0:1], s[0:1]
v_cmpx_tru_f64_e64 s[0:1], -14, v[146:147]
v_cmpx_tru_f64_e64 s[0:1], v[6:7], |s[0:1]|
v_cmpx_tru_f64_e64 s[0:1], v[114:115], s[0:1]
v_cmpx_u_f32_e32 vcc, s0, v128
v_cmpx_u_f32_e32 vcc, 0x98007e, v128
v_cmpx_u_f32_e32 vcc, vcc_lo, v133
v_cmpx_u_f32_e32 vcc, v0, v33
v_cmpx_u_f32_e32 vcc, -15, v128
v_cmpx_u_f32_e64 s[78:79], v4, |v0|
v_cmpx_u_f32_e64 s[0:1], v140, v48
v_cmpx_u_f32_e64 s[0:1], s0, v32
v_cmpx_u_f32_e64 s[0:1], v34, 0
v_cmpx_u_f32_e64 s[0:1], v66, s35
v_cmpx_u_f64_e32 vcc, 0x24ae9e41, v[55:56]
v_cmpx_u_f64_e32 vcc, s[0:1], v[28:29]
v_cmpx_u_f64_e32 vcc, v[0:1], v[126:127]
v_cmpx_u_f64_e32 vcc, -4.0, v[128:129]
v_cmpx_u_f64_e32 vcc, src_scc, v[30:31]
v_cmpx_u_f64_e32 vcc, exec, v[144:145]
v_cmpx_u_f64_e64 s[8:9], s[0:1], s[0:1]
v_cmpx_u_f64_e64 s[0:1], v[40:41], v[198:199]
v_cmpx_u_f64_e64 s[0:1], s[0:1], v[174:175]
v_cmpx_u_f64_e64 ttmp[10:11], v[84:85], s[0:1]
v_cmpx_u_f64_e64 s[36:37], v[6:7], s[88:89]
v_cndmask_b32_e32 v124, v167, v173, vcc
v_cndmask_b32_e32 v17, -14, v2, vcc
v_cndmask_b32_e64 v0, v30, v128, s[0:1]
v_cos_f32_e32 v131, s44
v_cos_f32_e32 v220, v28
v_cos_f32_e32 v147, 0x856ee5d0
v_cos_f32_e32 v244, ttmp10
v_cos_f32_e32 v122, v60
v_cos_f32_e32 v250, s35
v_cos_f32_e64 v4, v46 div:2
v_cos_f32_e64 v0, -s94 mul:2
v_cos_f32_e64 v0, s0
v_cos_f32_e64 v2, v192
v_cos_f32_e64 v0, 38
v_cos_f32_e64 v81, v26 mul:2
v_cubeid_f32 v30, s0, v126, s0 div:2
v_cubeid_f32 v52, v126, s0, v104 div:2
v_cubeid_f32 v0, v96, v16, v188
v_cubeid_f32 v0, v106, v108, s0
v_cubeid_f32 v229, v28, s0, s0
v_cubeid_f32 v0, s0, v172, v76 div:2
v_cubema_f32 v12, v172, |v78|, v38 clamp
v_cubema_f32 v54, s0, |v50|, |s0|
v_cubema_f32 v0, v42, v126, s0
v_cubema_f32 v5, v44, v16, v44 div:2
v_cubema_f32 v0, v190, v102, s0
v_cubema_f32 v124, v6, v46, v36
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
v_cvt_f16_f32_e32 v5, s29
v_cvt_f16_f32_e32 v135, 0x463700
v_cvt_f16_f32_e32 v56, v20
v_cvt_f16_f32_e32 v32, vcc_lo
v_cvt_f16_f32_e32 v145, s0
v_cvt_f16_f32_e32 v27, v8
v_cvt_f16_f32_e64 v0, v76
v_cvt_f16_f32_e64 v0, v136 div:2
v_cvt_f16_f32_e64 v0, -8
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v0, -v133 div:2
v_cvt_f16_f32_e64 v8, v106
v_cvt_f32_f16_e32 v52, v0
v_cvt_f32_f16_e32 v225, 0x9200
v_cvt_f32_f16_e32 v66, s70
v_cvt_f32_f16_e32 v24, s5
v_cvt_f32_f16_e32 v68, 0x6300
v_cvt_f32_f16_e32 v244, v0
v_cvt_f32_f16_e64 v0, v0 div:2
v_cvt_f32_f16_e64 v0, v78
v_cvt_f32_f16_e64 v44, |s0|
v_cvt_f32_f16_e64 v7, -v140 mul:2
v_cvt_f32_f16_e64 v5, -v106 div:2
v_cvt_f32_f16_e64 v32, |v40| clamp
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
v_cvt_f32_f64_e64 v0, |v[8:9]| div:2
v_cvt_f32_f64_e64 v0, v[84:85] div:2
v_cvt_f32_i32_e32 v0, s8
v_cvt_f32_i32_e32 v171, v0
v_cvt_f32_i32_e32 v157, 0x1400433a
v_cvt_f32_i32_e32 v83, m0
v_cvt_f32_i32_e32 v166, -2.0
v_cvt_f32_i32_e32 v36, 6
v_cvt_f32_i32_e64 v7, v60 mul:2
v_cvt_f32_i32_e64 v0, v12
v_cvt_f32_i32_e64 v0, s11
v_cvt_f32_i32_e64 v0, v98 div:2
v_cvt_f32_i32_e64 v0, s0 div:2
v_cvt_f32_i32_e64 v12, v120 clamp div:2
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
v_cvt_f32_u32_e64 v0, v112 div:2
v_cvt_f32_u32_e64 v0, v114
v_cvt_f32_ubyte0_e32 v236, s16
v_cvt_f32_ubyte0_e32 v64, 42
v_cvt_f32_ubyte0_e32 v40, v98
v_cvt_f32_ubyte0_e32 v185, ttmp4
v_cvt_f32_ubyte0_e32 v165, vcc_lo
v_cvt_f32_ubyte0_e32 v229, 46
v_cvt_f32_ubyte0_e64 v0, v174
v_cvt_f32_ubyte0_e64 v0, v188 div:2
v_cvt_f32_ubyte0_e64 v88, s0
v_cvt_f32_ubyte0_e64 v224, s76 div:2
v_cvt_f32_ubyte0_e64 v0, v12 div:2
v_cvt_f32_ubyte0_e64 v114, v100
v_cvt_f32_ubyte1_e32 v246, s24
v_cvt_f32_ubyte1_e32 v154, 0x6e1024
v_cvt_f32_ubyte1_e32 v45, -2
v_cvt_f32_ubyte1_e32 v225, v244
v_cvt_f32_ubyte1_e32 v146, vcc_lo
v_cvt_f32_ubyte1_e32 v181, s30
v_cvt_f32_ubyte1_e64 v0, v24
v_cvt_f32_ubyte1_e64 v6, s64 div:2
v_cvt_f32_ubyte1_e64 v0, s0
v_cvt_f32_ubyte1_e64 v0, v76 div:2
v_cvt_f32_ubyte1_e64 v0, v70 mul:2
v_cvt_f32_ubyte1_e64 v67, v94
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
v_cvt_f32_ubyte2_e64 v38, v166 mul:2
v_cvt_f32_ubyte2_e64 v0, v64 div:2
v_cvt_f32_ubyte3_e32 v209, s101
v_cvt_f32_ubyte3_e32 v36, v0
v_cvt_f32_ubyte3_e32 v33, 0x7634782c
v_cvt_f32_ubyte3_e32 v56, exec_lo
v_cvt_f32_ubyte3_e32 v130, s80
v_cvt_f32_ubyte3_e32 v246, v7
v_cvt_f32_ubyte3_e64 v0, v126
v_cvt_f32_ubyte3_e64 v0, s0 div:2
v_cvt_f32_ubyte3_e64 v0, v32 div:2
v_cvt_f32_ubyte3_e64 v52, s70
v_cvt_f32_ubyte3_e64 v0, v114
v_cvt_f32_ubyte3_e64 v213, s10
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
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[0:1], v32 div:2
v_cvt_flr_i32_f32_e32 v12, v0
v_cvt_flr_i32_f32_e32 v14, s24
v_cvt_flr_i32_f32_e32 v69, 0xea092000
v_cvt_flr_i32_f32_e32 v199, ttmp2
v_cvt_flr_i32_f32_e32 v5, 0x7f00726e
v_cvt_flr_i32_f32_e32 v92, v57
v_cvt_flr_i32_f32_e64 v235, v2
v_cvt_flr_i32_f32_e64 v142, s0
v_cvt_flr_i32_f32_e64 v0, s4
v_cvt_flr_i32_f32_e64 v10, |v44|
v_cvt_flr_i32_f32_e64 v6, v0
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
v_cvt_i32_f64_e64 v0, v[184:185]
v_cvt_off_f32_i4_e32 v42, s0
v_cvt_off_f32_i4_e32 v100, -1
v_cvt_off_f32_i4_e32 v222, v4
v_cvt_off_f32_i4_e32 v113, 0x466
v_cvt_off_f32_i4_e32 v155, vcc_hi
v_cvt_off_f32_i4_e32 v156, s18
v_cvt_off_f32_i4_e64 v2, v114 div:2
v_cvt_off_f32_i4_e64 v82, v60
v_cvt_off_f32_i4_e64 v1, s54 div:2
v_cvt_off_f32_i4_e64 v32, s0
v_cvt_off_f32_i4_e64 v118, v130 clamp
v_cvt_off_f32_i4_e64 v199, v24 div:2
v_cvt_pk_u8_f32 v240, v58, v128, s52
v_cvt_pk_u8_f32 v0, |v46|, v56, v132
v_cvt_pk_u8_f32 v0, s0, s0, s0
v_cvt_pk_u8_f32 v28, v0, s0, s0
v_cvt_pk_u8_f32 v0, v18, s0, s0
v_cvt_pk_u8_f32 v181, |3|, v28, v128
v_cvt_pkrtz_f16_f32_e32 v158, s0, v146
v_cvt_pkrtz_f16_f32_e32 v195, v56, v75
v_cvt_pkrtz_f16_f32_e32 v143, 0x500, v0
v_cvt_pkrtz_f16_f32_e32 v149, ttmp2, v0
v_cvt_pkrtz_f16_f32_e32 v125, -9, v182
v_cvt_pkrtz_f16_f32_e64 v2, |v76|, v44
v_cvt_pkrtz_f16_f32_e64 v1, v2, s0 mul:2
v_cvt_pkrtz_f16_f32_e64 v2, v108, v154 clamp
v_cvt_pkrtz_f16_f32_e64 v0, v162, s0
v_cvt_pkrtz_f16_f32_e64 v91, v128, |v88|
v_cvt_pkrtz_f16_f32_e64 v0, v34, v14 div:2
v_cvt_rpi_i32_f32_e32 v138, 22
v_cvt_rpi_i32_f32_e32 v177, s0
v_cvt_rpi_i32_f32_e32 v193, v0
v_cvt_rpi_i32_f32_e32 v232, ttmp7
v_cvt_rpi_i32_f32_e32 v3, exec_lo
v_cvt_rpi_i32_f32_e32 v247, -3
v_cvt_rpi_i32_f32_e64 v0, s0
v_cvt_rpi_i32_f32_e64 v15, v106
v_cvt_rpi_i32_f32_e64 v0, v34
v_cvt_rpi_i32_f32_e64 v0, |s14|
v_cvt_rpi_i32_f32_e64 v0, |v34|
v_cvt_u32_f32_e32 v199, v15
v_cvt_u32_f32_e32 v167, s0
v_cvt_u32_f32_e32 v72, -9
v_cvt_u32_f32_e32 v22, 0x733ae724
v_cvt_u32_f32_e32 v106, -0.5
v_cvt_u32_f32_e32 v61, ttmp6
v_cvt_u32_f32_e64 v65, s0
v_cvt_u32_f32_e64 v0, v74
v_cvt_u32_f32_e64 v0, v138 mul:2
v_cvt_u32_f32_e64 v142, -s0
v_cvt_u32_f32_e64 v0, s0 div:2
v_cvt_u32_f32_e64 v0, v56
v_cvt_u32_f64_e32 v162, s[68:69]
v_cvt_u32_f64_e32 v143, 0xcc2410d1
v_cvt_u32_f64_e32 v112, v[76:77]
v_cvt_u32_f64_e32 v25, vcc
v_cvt_u32_f64_e32 v217, s[52:53]
v_cvt_u32_f64_e32 v204, v[0:1]
v_cvt_u32_f64_e64 v0, v[168:169] mul:4
v_cvt_u32_f64_e64 v15, v[229:230]
v_cvt_u32_f64_e64 v0, v[158:159] div:2
v_cvt_u32_f64_e64 v2, s[0:1]
v_cvt_u32_f64_e64 v0, |v[108:109]| div:2
v_cvt_u32_f64_e64 v0, v[2:3] mul:4
v_div_fixup_f32 v0, v172, s93, v166 div:2
v_div_fixup_f32 v72, |v32|, v128, s0
v_div_fixup_f32 v123, v4, -s0, |0| div:2
v_div_fixup_f32 v1, -v48, v18, v52 div:2
v_div_fixup_f32 v77, s0, -|v68|, 5 div:2
v_div_fixup_f32 v61, v16, v2, s0 div:2
v_div_fixup_f64 v[0:1], |v[124:125]|, |v[70:71]|, s[0:1]
v_div_fixup_f64 v[0:1], -|v[8:9]|, v[30:31], v[46:47] div:2
v_div_fixup_f64 v[80:81], |v[98:99]|, |v[96:97]|, v[122:123]
v_div_fixup_f64 v[0:1], v[50:51], s[0:1], s[0:1] div:2
v_div_fixup_f64 v[40:41], v[148:149], s[0:1], s[0:1]
v_div_fixup_f64 v[1:2], v[140:141], v[176:177], 0
v_div_fmas_f32 v0, v42, v98, |v78|
v_div_fmas_f32 v40, v8, |v126|, v116 clamp div:2
v_div_fmas_f32 v0, v128, 0, v124 div:2
v_div_fmas_f32 v0, v58, v24, |v72|
v_div_fmas_f32 v68, |v84|, v92, 64 mul:2
v_div_fmas_f32 v232, |v72|, v60, |v142|
v_div_fmas_f64 v[0:1], |v[194:195]|, |v[70:71]|, |v[66:67]|
v_div_fmas_f64 v[12:13], v[184:185], |v[8:9]|, v[80:81]
v_div_fmas_f64 v[8:9], -v[92:93], -|v[170:171]|, |v[5:6]| div:2
v_div_fmas_f64 v[177:178], -v[140:141], v[94:95], |v[68:69]| mul:2
v_div_fmas_f64 v[204:205], v[68:69], v[192:193], v[112:113] div:2
v_div_fmas_f64 v[0:1], |v[28:29]|, -v[190:191], v[190:191] clamp div:2
v_div_scale_f32 v0, s[0:1], s0, s0, s0
v_div_scale_f32 v40, s[0:1], v64, s0, s0
v_div_scale_f32 v0, s[0:1], -v80, -v42, s0 mul:4
v_div_scale_f32 v12, s[56:57], s0, s0, s0 div:2
v_div_scale_f32 v0, s[22:23], s0, v138, s0
v_div_scale_f32 v0, s[0:1], v136, v106, v26
v_div_scale_f64 v[0:1], s[0:1], s[0:1], v[28:29], s[0:1]
v_div_scale_f64 v[78:79], s[32:33], -v[110:111], v[198:199], s[0:1] mul:2
v_div_scale_f64 v[0:1], s[0:1], v[126:127], s[0:1], s[0:1]
v_div_scale_f64 v[46:47], s[0:1], v[100:101], v[16:17], v[144:145]
v_div_scale_f64 v[0:1], s[0:1], v[102:103], s[0:1], s[0:1] div:2
v_div_scale_f64 v[182:183], ttmp[6:7], v[188:189], s[0:1], s[0:1] clamp
v_exp_f32_e32 v201, v245
v_exp_f32_e32 v53, s0
v_exp_f32_e32 v182, 0x684dc2e
v_exp_f32_e32 v213, ttmp10
v_exp_f32_e32 v43, tma_hi
v_exp_f32_e32 v8, s0
v_exp_f32_e64 v93, |s12|
v_exp_f32_e64 v143, s36
v_exp_f32_e64 v0, v112
v_exp_f32_e64 v0, s0 div:2
v_exp_f32_e64 v0, -v70 div:2
v_exp_f32_e64 v7, v102 div:2
v_exp_legacy_f32_e32 v24, v0
v_exp_legacy_f32_e32 v4, 0x36052000
v_exp_legacy_f32_e32 v142, s68
v_exp_legacy_f32_e64 v0, v176
v_exp_legacy_f32_e64 v6, s0 div:2
v_exp_legacy_f32_e64 v213, v74 clamp
v_exp_legacy_f32_e64 v14, |v0|
v_exp_legacy_f32_e64 v0, v184 div:2
v_exp_legacy_f32_e64 v11, -v104 div:2
v_ffbh_i32_e32 v190, v0
v_ffbh_i32_e32 v15, s44
v_ffbh_i32_e32 v56, 0x2000e600
v_ffbh_i32_e32 v124, s9
v_ffbh_i32_e32 v184, v64
v_ffbh_i32_e32 v51, flat_scratch_hi
v_ffbh_i32_e64 v0, s0
v_ffbh_i32_e64 v0, v74
v_ffbh_i32_e64 v0, -16
v_ffbh_i32_e64 v0, v142
v_ffbh_u32_e32 v7, 0x1e000d
v_ffbh_u32_e32 v141, v0
v_ffbh_u32_e32 v252, s0
v_ffbh_u32_e32 v128, -15
v_ffbh_u32_e32 v228, ttmp1
v_ffbh_u32_e32 v155, src_vccz
v_ffbh_u32_e64 v9, v96
v_ffbh_u32_e64 v0, s0
v_ffbh_u32_e64 v28, s0
v_ffbh_u32_e64 v32, v4
v_ffbl_b32_e32 v232, s0
v_ffbl_b32_e32 v227, v0
v_ffbl_b32_e32 v154, 0xc20057c
v_ffbl_b32_e32 v188, src_vccz
v_ffbl_b32_e32 v11, v54
v_ffbl_b32_e32 v55, s0
v_ffbl_b32_e64 v16, v164
v_ffbl_b32_e64 v0, s0
v_ffbl_b32_e64 v90, s32
v_ffbl_b32_e64 v9, v68
v_floor_f32_e32 v191, s11
v_floor_f32_e32 v41, v0
v_floor_f32_e32 v37, ttmp4
v_floor_f32_e32 v51, 0
v_floor_f32_e32 v6, tma_lo
v_floor_f32_e32 v169, s100
v_floor_f32_e64 v52, -v162 div:2
v_floor_f32_e64 v0, v168 div:2
v_floor_f32_e64 v0, v68
v_floor_f32_e64 v0, s0
v_floor_f32_e64 v223, s0 mul:2
v_floor_f32_e64 v0, v102 clamp
v_floor_f64_e32 v[199:200], s[56:57]
v_floor_f64_e32 v[95:96], 0x180a0210
v_floor_f64_e32 v[150:151], v[13:14]
v_floor_f64_e32 v[225:226], 4.0
v_floor_f64_e32 v[217:218], -5
v_floor_f64_e32 v[119:120], s[0:1]
v_floor_f64_e64 v[0:1], -v[32:33] mul:4
v_floor_f64_e64 v[8:9], v[168:169]
v_floor_f64_e64 v[0:1], v[68:69] div:2
v_floor_f64_e64 v[0:1], s[42:43]
v_floor_f64_e64 v[0:1], s[0:1] div:2
v_floor_f64_e64 v[0:1], v[126:127]
v_fma_f32 v0, v152, s0, s0
v_fma_f32 v0, v108, v8, v168
v_fma_f32 v0, v100, s0, v110 div:2
v_fma_f32 v40, s0, v126, v126 clamp div:2
v_fma_f32 v0, v94, v160, s0
v_fma_f32 v0, v150, v158, s0
v_fma_f64 v[0:1], v[12:13], v[94:95], s[0:1] div:2
v_fma_f64 v[2:3], v[76:77], s[0:1], |s[0:1]|
v_fma_f64 v[157:158], v[172:173], s[0:1], |v[32:33]|
v_fma_f64 v[248:249], v[72:73], s[0:1], s[0:1]
v_fma_f64 v[188:189], |1|, |v[90:91]|, s[0:1] div:2
v_fma_f64 v[88:89], -v[4:5], -v[0:1], s[0:1] mul:4
v_fract_f32_e32 v93, v0
v_fract_f32_e32 v87, 53
v_fract_f32_e32 v47, s0
v_fract_f32_e32 v92, -0.5
v_fract_f32_e32 v91, ttmp8
v_fract_f32_e32 v198, s12
v_fract_f32_e64 v0, -v184 div:2
v_fract_f32_e64 v14, v255 div:2
v_fract_f32_e64 v0, s52
v_fract_f32_e64 v0, v146
v_fract_f32_e64 v11, -|s85|
v_fract_f32_e64 v147, s0
v_fract_f64_e32 v[70:71], s[0:1]
v_fract_f64_e32 v[5:6], v[52:53]
v_fract_f64_e32 v[86:87], -15
v_fract_f64_e32 v[151:152], ttmp[0:1]
v_fract_f64_e32 v[61:62], 0x920e209
v_fract_f64_e32 v[164:165], s[52:53]
v_fract_f64_e64 v[45:46], s[0:1]
v_fract_f64_e64 v[0:1], v[188:189]
v_fract_f64_e64 v[0:1], v[184:185] div:2
v_fract_f64_e64 v[32:33], -v[158:159] clamp
v_fract_f64_e64 v[2:3], -v[138:139] div:2
v_fract_f64_e64 v[8:9], |v[120:121]| clamp
v_frexp_exp_i32_f32_e32 v77, 0x9e010fba
v_frexp_exp_i32_f32_e32 v143, s3
v_frexp_exp_i32_f32_e32 v203, v32
v_frexp_exp_i32_f32_e32 v224, s0
v_frexp_exp_i32_f32_e32 v10, v13
v_frexp_exp_i32_f32_e32 v99, 0xa0a0c
v_frexp_exp_i32_f32_e64 v0, v34
v_frexp_exp_i32_f32_e64 v0, s43
v_frexp_exp_i32_f32_e64 v0, |v2|
v_frexp_exp_i32_f32_e64 v122, v54
v_frexp_exp_i32_f32_e64 v0, s0
v_frexp_exp_i32_f32_e64 v0, 54
v_frexp_exp_i32_f64_e32 v169, s[0:1]
v_frexp_exp_i32_f64_e32 v158, v[48:49]
v_frexp_exp_i32_f64_e32 v136, 0x7c0f01
v_frexp_exp_i32_f64_e32 v38, v[8:9]
v_frexp_exp_i32_f64_e32 v244, s[66:67]
v_frexp_exp_i32_f64_e32 v211, 30
v_frexp_exp_i32_f64_e64 v0, v[164:165]
v_frexp_exp_i32_f64_e64 v0, v[150:151] div:2
v_frexp_exp_i32_f64_e64 v201, s[0:1] mul:4
v_frexp_exp_i32_f64_e64 v82, -6
v_frexp_exp_i32_f64_e64 v11, s[0:1]
v_frexp_exp_i32_f64_e64 v0, v[98:99] div:2
v_frexp_mant_f32_e32 v135, v4
v_frexp_mant_f32_e32 v139, s47
v_frexp_mant_f32_e32 v176, 0x3400
v_frexp_mant_f32_e32 v20, s14
v_frexp_mant_f32_e32 v200, v13
v_frexp_mant_f32_e32 v67, 0x1c1c
v_frexp_mant_f32_e64 v237, -|v114| mul:2
v_frexp_mant_f32_e64 v14, s0 div:2
v_frexp_mant_f32_e64 v98, v162
v_frexp_mant_f32_e64 v7, s9
v_frexp_mant_f32_e64 v0, v128 div:2
v_frexp_mant_f32_e64 v0, |v82| div:2
v_frexp_mant_f64_e32 v[118:119], s[16:17]
v_frexp_mant_f64_e32 v[97:98], 0
v_frexp_mant_f64_e32 v[186:187], v[0:1]
v_frexp_mant_f64_e32 v[125:126], 25
v_frexp_mant_f64_e32 v[62:63], v[0:1]
v_frexp_mant_f64_e32 v[42:43], s[92:93]
v_frexp_mant_f64_e64 v[176:177], |v[56:57]| clamp
v_frexp_mant_f64_e64 v[112:113], v[90:91] div:2
v_frexp_mant_f64_e64 v[0:1], v[100:101]
v_frexp_mant_f64_e64 v[163:164], s[0:1] div:2
v_frexp_mant_f64_e64 v[8:9], s[10:11]
v_frexp_mant_f64_e64 v[7:8], v[18:19] div:2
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
v_log_f32_e32 v249, v186
v_log_f32_e32 v38, 59
v_log_f32_e32 v85, s18
v_log_f32_e32 v36, ttmp10
v_log_f32_e32 v237, 47
v_log_f32_e32 v143, -11
v_log_f32_e64 v94, v66
v_log_f32_e64 v0, v130 mul:2
v_log_f32_e64 v0, s60
v_log_f32_e64 v4, v32 div:2
v_log_f32_e64 v0, |v80| clamp div:2
v_log_f32_e64 v0, s0 div:2
v_log_legacy_f32_e32 v48, s0
v_log_legacy_f32_e32 v107, v6
v_log_legacy_f32_e32 v223, 0x98180024
v_log_legacy_f32_e64 v0, s0
v_log_legacy_f32_e64 v82, -v24 div:2
v_log_legacy_f32_e64 v73, |v228| div:2
v_log_legacy_f32_e64 v32, v136
v_log_legacy_f32_e64 v44, v78 clamp
v_log_legacy_f32_e64 v0, v142 div:2
v_lshlrev_b32_e32 v43, s0, v0
v_lshlrev_b32_e32 v75, v0, v73
v_lshlrev_b32_e32 v155, 0x3c4e070b, v5
v_lshlrev_b32_e32 v0, exec_lo, v128
v_lshlrev_b32_e32 v142, ttmp10, v128
v_lshlrev_b32_e32 v121, -4.0, v247
v_lshlrev_b32_e64 v0, v142, v168
v_lshlrev_b32_e64 v0, v134, s0
v_lshlrev_b32_e64 v16, s12, v44
v_lshlrev_b32_e64 v0, v106, v32
v_lshlrev_b32_e64 v0, v164, s0
v_lshlrev_b32_e64 v0, s0, v128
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
v_lshrrev_b32_e64 v0, v82, s0
v_lshrrev_b32_e64 v0, v28, v78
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
v_mac_legacy_f32_e64 v0, |v102|, |v164|
v_mac_legacy_f32_e64 v0, s0, v194 div:2
v_mac_legacy_f32_e64 v0, v154, v160
v_mac_legacy_f32_e64 v0, s0, v118
v_mac_legacy_f32_e64 v0, |v38|, |v2| clamp
v_mac_legacy_f32_e64 v0, v2, v44 mul:2
v_mad_f32 v0, v168, s0, s0
v_mad_f32 v242, v160, s0, -s0 div:2
v_mad_f32 v44, |v148|, s0, s0 div:2
v_mad_f32 v0, s0, v164, |s0|
v_mad_f32 v12, |v44|, |v44|, |s0|
v_mad_f32 v48, s0, v2, v28
v_mad_i32_i24 v0, v20, v122, v70
v_mad_i32_i24 v37, v76, s0, v174
v_mad_i32_i24 v68, s0, v130, v2
v_mad_i32_i24 v0, v84, s0, s0
v_mad_i32_i24 v135, v106, v168, s0
v_mad_i32_i24 v110, v28, v14, -11
v_mad_i64_i32 v[0:1], s[0:1], v14, v98, s[0:1]
v_mad_i64_i32 v[0:1], s[0:1], v70, s0, v[208:209]
v_mad_i64_i32 v[0:1], s[0:1], v54, v88, v[84:85]
v_mad_legacy_f32 v122, |v144|, |v82|, |v138| clamp
v_mad_legacy_f32 v0, v122, v68, v76
v_mad_legacy_f32 v0, s0, s0, s0 div:2
v_mad_legacy_f32 v0, |v142|, s0, s0 clamp div:2
v_mad_legacy_f32 v0, v56, v122, s0
v_mad_legacy_f32 v0, v176, s0, s0
v_mad_u32_u24 v219, v106, v64, s0
v_mad_u32_u24 v150, v78, 0, 2.0
v_mad_u32_u24 v0, v108, s0, s0
v_mad_u32_u24 v15, s0, s0, v84
v_mad_u32_u24 v0, s0, v2, s0
v_mad_u32_u24 v0, v50, s0, s0
v_mad_u64_u32 v[44:45], s[4:5], v158, v38, s[0:1]
v_mad_u64_u32 v[0:1], s[20:21], v198, s0, v[11:12]
v_mad_u64_u32 v[40:41], s[0:1], v70, v176, v[16:17]
v_madak_f32 v109, -8, v128, 0x50e006f
v_madak_f32 v85, 0xdc00, v128, 0xdc00
v_madak_f32 v143, v0, v165, 0xc2430
v_madak_f32 v107, v0, v184, 0x2
v_madak_f32 v154, 0x93000, v140, 0x93000
v_madak_f32 v205, -7, v128, 0xfd333c5b
v_madmk_f32 v180, v0, 0x0, v43
v_madmk_f32 v22, 1, 0x94b60005, v12
v_madmk_f32 v193, v20, 0x2f002410, v151
v_madmk_f32 v246, 0x650000, 0x650000, v177
v_madmk_f32 v136, -2, 0xf, v128
v_max3_f32 v0, v14, v66, s0
v_max3_f32 v3, v30, s0, -s0 mul:2
v_max3_f32 v6, v178, v2, v178 div:2
v_max3_f32 v72, |v34|, |s0|, s0
v_max3_f32 v48, v90, v86, |v144|
v_max3_f32 v0, v16, s0, s0
v_max3_i32 v0, v54, v82, v36
v_max3_i32 v53, v110, s0, v60
v_max3_i32 v0, s0, v44, v56
v_max3_i32 v0, s0, s0, s0
v_max3_i32 v0, v108, v115, s45
v_max3_i32 v44, v164, 0, s0
v_max3_u32 v0, v38, v18, s0
v_max3_u32 v0, v190, s0, s0
v_max3_u32 v0, s0, v20, v0
v_max3_u32 v0, v96, v76, v122
v_max3_u32 v0, v90, v26, s0
v_max3_u32 v114, v10, v86, v70
v_max_f32_e32 v142, v0, v99
v_max_f32_e32 v114, ttmp4, v128
v_max_f32_e32 v133, s26, v0
v_max_f32_e32 v149, 0x14000000, v196
v_max_f32_e32 v144, -16, v49
v_max_f32_e32 v125, -0.5, v155
v_max_f32_e64 v0, v86, v54
v_max_f32_e64 v0, v14, s0
v_max_f32_e64 v182, s96, v196 div:2
v_max_f32_e64 v10, -v4, v72 div:2
v_max_f32_e64 v0, v14, v24
v_max_f32_e64 v12, -v56, -s22 div:2
v_max_f64 v[0:1], v[82:83], v[180:181] div:2
v_max_f64 v[0:1], |s[6:7]|, |v[122:123]| div:2
v_max_f64 v[4:5], v[114:115], s[0:1] div:2
v_max_f64 v[0:1], v[84:85], v[188:189]
v_max_f64 v[9:10], v[20:21], |v[0:1]| div:2
v_max_f64 v[0:1], v[114:115], s[0:1]
v_max_i32_e32 v232, s0, v12
v_max_i32_e32 v246, 0x361a590f, v1
v_max_i32_e32 v172, v101, v247
v_max_i32_e32 v184, ttmp0, v138
v_max_i32_e32 v113, vcc_lo, v174
v_max_i32_e32 v81, src_vccz, v128
v_max_i32_e64 v60, v4, v66
v_max_i32_e64 v0, v176, s100
v_max_i32_e64 v0, s0, v28
v_max_i32_e64 v0, v178, s24
v_max_i32_e64 v116, v174, v94
v_max_i32_e64 v7, v54, 0
v_max_u32_e32 v106, 0xca11005a, v130
v_max_u32_e32 v176, v126, v167
v_max_u32_e32 v56, s86, v128
v_max_u32_e32 v10, -15, v18
v_max_u32_e32 v158, exec_hi, v128
v_max_u32_e32 v119, v0, v252
v_max_u32_e64 v4, v140, s0
v_max_u32_e64 v0, v138, v88
v_max_u32_e64 v0, s0, v132
v_max_u32_e64 v0, v186, s0
v_max_u32_e64 v116, v142, v108
v_max_u32_e64 v0, s0, v2
v_med3_f32 v254, v172, s0, s0 div:2
v_med3_f32 v74, v86, |v142|, v184 clamp div:2
v_med3_f32 v0, v90, v138, v198
v_med3_f32 v0, v8, |v20|, s0 clamp
v_med3_f32 v0, v116, -v16, s0 div:2
v_med3_f32 v107, v16, v0, s0
v_med3_i32 v0, v92, v74, s0
v_med3_i32 v0, v174, s0, s0
v_med3_i32 v0, s0, v98, v0
v_med3_i32 v159, v108, v20, v140
v_med3_i32 v0, s0, s0, s0
v_med3_i32 v0, v58, v188, s0
v_med3_u32 v0, v192, v136, v130
v_med3_u32 v4, v146, s0, s0
v_med3_u32 v0, s0, s0, s0
v_med3_u32 v20, v128, 0, s0
v_med3_u32 v16, v122, v122, s0
v_med3_u32 v0, s0, v32, s0
v_min3_f32 v254, |v134|, |s0|, s0
v_min3_f32 v160, v178, -v160, |v24| mul:4
v_min3_f32 v0, v44, v38, s0
v_min3_f32 v0, v18, v186, v96 div:2
v_min3_f32 v72, v146, v102, v16
v_min3_f32 v0, v42, v24, s0 div:2
v_min3_i32 v0, s0, v174, s0
v_min3_i32 v0, v98, v160, v160
v_min3_i32 v28, v162, s0, s0
v_min3_i32 v0, s0, s0, s0
v_min3_i32 v121, v188, v176, s5
v_min3_i32 v0, s0, v104, v118
v_min3_u32 v2, v36, v72, s0
v_min3_u32 v0, v172, s0, s0
v_min3_u32 v0, v96, v16, v50
v_min3_u32 v0, v122, s0, v76
v_min3_u32 v0, 36, v28, s0
v_min3_u32 v0, v76, v198, v112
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
v_min_f64 v[0:1], v[128:129], v[108:109]
v_min_f64 v[0:1], s[26:27], v[128:129] div:2
v_min_f64 v[0:1], v[190:191], s[0:1] div:2
v_min_f64 v[0:1], |v[90:91]|, s[0:1] div:2
v_min_f64 v[0:1], v[52:53], v[122:123] div:2
v_min_f64 v[0:1], -v[122:123], v[48:49] mul:4
v_min_i32_e32 v34, s38, v58
v_min_i32_e32 v135, 0x34fc00, v61
v_min_i32_e32 v166, v43, v134
v_min_i32_e32 v253, 4.0, v0
v_min_i32_e32 v0, src_scc, v148
v_min_i32_e32 v166, s92, v0
v_min_i32_e64 v4, v72, s0
v_min_i32_e64 v0, v114, v152
v_min_i32_e64 v0, s0, v94
v_min_i32_e64 v0, v38, v110
v_min_i32_e64 v0, s1, v86
v_min_i32_e64 v12, v68, exec_lo
v_min_u32_e32 v104, s36, v12
v_min_u32_e32 v160, ttmp8, v32
v_min_u32_e32 v177, v0, v148
v_min_u32_e32 v151, src_execz, v128
v_min_u32_e32 v20, 47, v0
v_min_u32_e32 v98, v4, v59
v_min_u32_e64 v0, s0, v126
v_min_u32_e64 v26, v148, s0
v_min_u32_e64 v0, v192, v168
v_min_u32_e64 v0, s0, s0
v_min_u32_e64 v3, v60, v100
v_min_u32_e64 v0, s0, v114
v_mov_b32_e32 v88, v225
v_mov_b32_e32 v110, s98
v_mov_b32_e32 v30, 23
v_mov_b32_e32 v230, -2
v_mov_b32_e32 v249, s0
v_mov_b32_e32 v75, v8
v_mov_b32_e64 v0, v68
v_mov_b32_e64 v0, s0
v_mov_b32_e64 v0, v10
v_mov_b32_e64 v189, 64
v_mov_b32_e64 v12, s0
v_mov_b32_e64 v0, vcc_lo
v_movreld_b32_e32 v189, v40
v_movreld_b32_e32 v240, v0
v_movreld_b32_e32 v84, -14
v_movreld_b32_e64 v74, v223
v_movreld_b32_e64 v0, -10
v_movreld_b32_e64 v32, v150
v_movrels_b32_e32 v177, v0
v_movrels_b32_e32 v8, v0
v_movrels_b32_e64 v74, v144
v_movrels_b32_e64 v0, v72
v_movrelsd_b32_e32 v106, v0
v_movrelsd_b32_e32 v98, v3
v_movrelsd_b32_e64 v0, v124
v_movrelsd_b32_e64 v2, v94
v_mqsad_pk_u16_u8 v[0:1], v[126:127], v192, v[4:5]
v_mqsad_pk_u16_u8 v[0:1], v[68:69], s0, v[150:151]
v_mqsad_pk_u16_u8 v[19:20], v[2:3], 0, s[0:1]
v_mqsad_pk_u16_u8 v[36:37], v[164:165], v192, s[0:1]
v_mqsad_pk_u16_u8 v[209:210], v[170:171], v154, v[32:33]
v_mqsad_pk_u16_u8 v[0:1], v[74:75], v160, s[0:1]
v_mqsad_u32_u8 v[12:15], v[82:83], v64, v[108:111]
v_mqsad_u32_u8 v[0:3], s[24:25], v158, v[70:73]
v_mqsad_u32_u8 v[0:3], v[172:173], s0, v[136:139]
v_mqsad_u32_u8 v[38:41], v[67:68], v38, v[150:153]
v_msad_u8 v52, v52, v192, s0
v_msad_u8 v0, v96, s0, s0
v_msad_u8 v20, v100, v26, v8
v_msad_u8 v70, v188, s0, v52
v_msad_u8 v0, s0, s0, v64
v_msad_u8 v0, s0, v96, v142
v_mul_f32_e32 v253, v174, v130
v_mul_f32_e32 v33, s0, v28
v_mul_f32_e32 v183, -4, v0
v_mul_f32_e32 v247, 0xfae80000, v128
v_mul_f32_e32 v117, m0, v154
v_mul_f32_e32 v164, ttmp7, v138
v_mul_f32_e64 v140, v66, v4
v_mul_f32_e64 v2, v0, |v64|
v_mul_f32_e64 v0, v132, s0 div:2
v_mul_f32_e64 v38, s0, v42 div:2
v_mul_f32_e64 v170, v2, s4
v_mul_f32_e64 v228, v72, v19
v_mul_f64 v[0:1], v[8:9], s[34:35]
v_mul_f64 v[67:68], s[0:1], -v[154:155] mul:2
v_mul_f64 v[11:12], |v[109:110]|, v[18:19] clamp
v_mul_f64 v[0:1], s[0:1], v[68:69]
v_mul_f64 v[0:1], |v[92:93]|, v[74:75]
v_mul_f64 v[0:1], v[170:171], v[6:7] div:2
v_mul_hi_i32 v0, v2, v92
v_mul_hi_i32 v0, v166, s0
v_mul_hi_i32 v0, ttmp10, v190
v_mul_hi_i32 v24, s0, v146
v_mul_hi_i32 v0, v76, s0
v_mul_hi_i32 v0, v188, v70
v_mul_hi_i32_i24_e32 v3, v0, v165
v_mul_hi_i32_i24_e32 v246, 0x1000500, v128
v_mul_hi_i32_i24_e32 v216, s0, v0
v_mul_hi_i32_i24_e32 v255, vcc_hi, v136
v_mul_hi_i32_i24_e32 v94, ttmp9, v128
v_mul_hi_i32_i24_e32 v7, -4, v188
v_mul_hi_i32_i24_e64 v0, v76, v116
v_mul_hi_i32_i24_e64 v0, v118, s0
v_mul_hi_i32_i24_e64 v12, s15, v148
v_mul_hi_i32_i24_e64 v0, v136, 0
v_mul_hi_i32_i24_e64 v0, v160, s2
v_mul_hi_i32_i24_e64 v56, v96, v174
v_mul_hi_u32 v0, v198, s0
v_mul_hi_u32 v84, v146, v76
v_mul_hi_u32 v0, s0, v38
v_mul_hi_u32 v0, s0, s0
v_mul_hi_u32 v0, v98, v26
v_mul_hi_u32 v0, v58, s0
v_mul_hi_u32_u24_e32 v123, s0, v154
v_mul_hi_u32_u24_e32 v241, v0, v17
v_mul_hi_u32_u24_e32 v254, 0x58526000, v128
v_mul_hi_u32_u24_e32 v207, -10, v128
v_mul_hi_u32_u24_e32 v214, ttmp5, v4
v_mul_hi_u32_u24_e32 v195, src_execz, v131
v_mul_hi_u32_u24_e64 v92, v184, v82
v_mul_hi_u32_u24_e64 v0, v34, s0
v_mul_hi_u32_u24_e64 v118, s0, v92
v_mul_hi_u32_u24_e64 v0, v4, s0
v_mul_hi_u32_u24_e64 v0, v192, v108
v_mul_hi_u32_u24_e64 v5, 48, v134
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
v_mul_i32_i24_e64 v0, s0, s0
v_mul_i32_i24_e64 v109, s0, v162
v_mul_legacy_f32_e32 v38, s0, v128
v_mul_legacy_f32_e32 v45, 0x900a9, v0
v_mul_legacy_f32_e32 v224, v0, v131
v_mul_legacy_f32_e32 v63, -14, v26
v_mul_legacy_f32_e32 v204, s0, v0
v_mul_legacy_f32_e32 v13, v2, v195
v_mul_legacy_f32_e64 v0, s0, v56 div:2
v_mul_legacy_f32_e64 v0, s18, v26
v_mul_legacy_f32_e64 v0, v24, v22 div:2
v_mul_legacy_f32_e64 v9, -v122, -s5 div:2
v_mul_legacy_f32_e64 v0, v160, v76
v_mul_legacy_f32_e64 v60, |v52|, |v84|
v_mul_lo_i32 v0, s0, s0
v_mul_lo_i32 v253, s4, v26
v_mul_lo_i32 v70, v120, v174
v_mul_lo_i32 v0, v0, s6
v_mul_lo_u32 v0, v44, v146
v_mul_lo_u32 v0, s0, s0
v_mul_lo_u32 v106, v68, s0
v_mul_lo_u32 v0, s0, v0
v_mul_lo_u32 v0, v16, s0
v_mul_lo_u32 v0, v6, v176
v_mul_u32_u24_e32 v25, s0, v0
v_mul_u32_u24_e32 v78, 0x68240658, v8
v_mul_u32_u24_e32 v107, ttmp10, v0
v_mul_u32_u24_e32 v147, v52, v59
v_mul_u32_u24_e32 v228, -3, v0
v_mul_u32_u24_e32 v19, s32, v128
v_mul_u32_u24_e64 v0, v80, v74
v_mul_u32_u24_e64 v0, v20, s0
v_mul_u32_u24_e64 v0, s0, v140
v_mul_u32_u24_e64 v0, s0, s0
v_mul_u32_u24_e64 v0, v0, s0
v_mul_u32_u24_e64 v0, s0, v12
v_mullit_f32 v0, v162, v58, s0
v_mullit_f32 v105, v8, v0, v6 div:2
v_mullit_f32 v0, s0, |v82|, |v192| clamp
v_mullit_f32 v6, |v104|, -|s0|, -|s0| clamp div:2
v_nop
v_not_b32_e32 v71, s4
v_not_b32_e32 v42, 49
v_not_b32_e32 v91, v49
v_not_b32_e32 v249, ttmp8
v_not_b32_e32 v160, -5
v_not_b32_e32 v196, 0x18012e08
v_not_b32_e64 v0, v26
v_not_b32_e64 v0, s0
v_not_b32_e64 v0, s13
v_not_b32_e64 v0, v78
v_or_b32_e32 v98, v6, v134
v_or_b32_e32 v117, s0, v0
v_or_b32_e32 v13, 0x6a38b200, v0
v_or_b32_e32 v36, -8, v160
v_or_b32_e32 v53, v255, v88
v_or_b32_e32 v132, s0, v0
v_or_b32_e64 v0, s0, v152
v_or_b32_e64 v0, v150, s0
v_or_b32_e64 v0, v90, v22
v_or_b32_e64 v56, v132, v92
v_or_b32_e64 v0, s0, v174
v_or_b32_e64 v0, v72, s30
v_qsad_pk_u16_u8 v[12:13], v[18:19], s5, v[38:39]
v_qsad_pk_u16_u8 v[2:3], s[0:1], v90, v[170:171]
v_qsad_pk_u16_u8 v[0:1], v[130:131], 0, s[6:7]
v_qsad_pk_u16_u8 v[227:228], v[18:19], v94, s[0:1]
v_qsad_pk_u16_u8 v[9:10], v[172:173], v140, v[42:43]
v_qsad_pk_u16_u8 v[63:64], v[78:79], v146, v[56:57]
v_rcp_f32_e32 v232, s66
v_rcp_f32_e32 v131, v0
v_rcp_f32_e32 v34, 0xdcce80c
v_rcp_f32_e32 v153, ttmp6
v_rcp_f32_e32 v187, v12
v_rcp_f32_e32 v55, s0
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
v_rcp_f64_e32 v[78:79], v[10:11]
v_rcp_f64_e64 v[94:95], v[71:72]
v_rcp_f64_e64 v[0:1], v[98:99] mul:2
v_rcp_f64_e64 v[240:241], s[0:1] div:2
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_f64_e64 v[21:22], |v[20:21]|
v_rcp_f64_e64 v[239:240], v[170:171] div:2
v_rcp_iflag_f32_e32 v184, 0x1c62adee
v_rcp_iflag_f32_e32 v169, s0
v_rcp_iflag_f32_e32 v17, v0
v_rcp_iflag_f32_e32 v137, ttmp1
v_rcp_iflag_f32_e32 v191, -0.5
v_rcp_iflag_f32_e32 v43, src_vccz
v_rcp_iflag_f32_e64 v0, s0
v_rcp_iflag_f32_e64 v0, v188
v_rcp_iflag_f32_e64 v48, v16 div:2
v_rcp_iflag_f32_e64 v0, -v12 mul:2
v_rcp_iflag_f32_e64 v15, v92 mul:2
v_rcp_iflag_f32_e64 v0, s0 div:2
v_readfirstlane_b32 s38, v0
v_readfirstlane_b32 ttmp1, v0
v_readfirstlane_b32 vcc_hi, v0
v_readfirstlane_b32 s78, v215
v_readfirstlane_b32 ttmp4, v24
v_readfirstlane_b32 exec_lo, v116
v_readlane_b32 s0, v38, s15
v_readlane_b32 s0, v80, s0
v_readlane_b32 s56, v38, 0
v_rndne_f32_e32 v95, s0
v_rndne_f32_e32 v75, v0
v_rndne_f32_e32 v216, 0x56442264
v_rndne_f32_e32 v183, -16
v_rndne_f32_e32 v37, s36
v_rndne_f32_e32 v224, 0xb500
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
v_rndne_f64_e32 v[89:90], 0
v_rndne_f64_e32 v[81:82], s[0:1]
v_rndne_f64_e64 v[226:227], |v[80:81]| clamp
v_rndne_f64_e64 v[116:117], s[8:9] div:2
v_rndne_f64_e64 v[36:37], 35
v_rndne_f64_e64 v[0:1], v[162:163] div:2
v_rndne_f64_e64 v[13:14], v[44:45]
v_rndne_f64_e64 v[0:1], s[0:1]
v_rsq_f32_e32 v110, 0xbc000004
v_rsq_f32_e32 v7, v137
v_rsq_f32_e32 v130, s0
v_rsq_f32_e32 v190, -15
v_rsq_f32_e32 v70, ttmp8
v_rsq_f32_e32 v217, v0
v_rsq_f32_e64 v0, v6 div:2
v_rsq_f32_e64 v36, v28
v_rsq_f32_e64 v72, -v92 mul:2
v_rsq_f32_e64 v14, -v170 div:2
v_rsq_f32_e64 v28, -s28
v_rsq_f32_e64 v15, v66 clamp
v_rsq_f64_e32 v[166:167], v[224:225]
v_rsq_f64_e32 v[153:154], 47
v_rsq_f64_e32 v[218:219], s[0:1]
v_rsq_f64_e32 v[105:106], s[4:5]
v_rsq_f64_e32 v[248:249], 0x6000bc00
v_rsq_f64_e32 v[106:107], v[4:5]
v_rsq_f64_e64 v[60:61], s[64:65] div:2
v_rsq_f64_e64 v[86:87], v[128:129] div:2
v_rsq_f64_e64 v[0:1], v[10:11]
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[187:188], -v[124:125] mul:2
v_rsq_f64_e64 v[0:1], v[114:115]
v_sad_hi_u8 v109, v156, s0, s0
v_sad_hi_u8 v92, s0, s0, s0
v_sad_hi_u8 v0, v104, v44, s0
v_sad_hi_u8 v0, s0, v162, s0
v_sad_hi_u8 v0, v0, v190, v176
v_sad_hi_u8 v0, v194, v32, s0
v_sad_u16 v0, v42, v104, s0
v_sad_u16 v0, v52, s0, s0
v_sad_u16 v12, v68, s0, v132
v_sad_u16 v0, v118, v170, v26
v_sad_u16 v1, s0, v2, v100
v_sad_u16 v133, v74, s0, s0
v_sad_u32 v0, s0, v22, s0
v_sad_u32 v0, v0, s0, s0
v_sad_u32 v0, v6, v180, s0
v_sad_u32 v0, s7, v164, v100
v_sad_u32 v216, v190, v38, v38
v_sad_u32 v0, s0, s0, s0
v_sad_u8 v0, v94, v102, s0
v_sad_u8 v0, v166, v198, v188
v_sad_u8 v0, s0, s0, v146
v_sad_u8 v0, s0, v50, s0
v_sad_u8 v15, v94, s0, s0
v_sad_u8 v6, v164, s0, s0
v_sin_f32_e32 v82, v40
v_sin_f32_e32 v32, s12
v_sin_f32_e32 v71, -6
v_sin_f32_e32 v131, 0xe000000
v_sin_f32_e32 v232, 0x240048
v_sin_f32_e32 v6, v0
v_sin_f32_e64 v70, s0 mul:2
v_sin_f32_e64 v6, -v84 div:2
v_sin_f32_e64 v246, v58
v_sin_f32_e64 v96, v18 div:2
v_sin_f32_e64 v199, |v102| div:2
v_sin_f32_e64 v0, s0 div:2
v_sqrt_f32_e32 v81, v0
v_sqrt_f32_e32 v58, s0
v_sqrt_f32_e32 v180, 0x5e083e2c
v_sqrt_f32_e32 v103, ttmp10
v_sqrt_f32_e32 v166, s16
v_sqrt_f32_e32 v175, 0x3c340207
v_sqrt_f32_e64 v0, v166
v_sqrt_f32_e64 v216, v148 div:2
v_sqrt_f32_e64 v8, s0
v_sqrt_f32_e64 v12, s0 div:2
v_sqrt_f32_e64 v0, 11
v_sqrt_f32_e64 v0, v150 div:2
v_sqrt_f64_e32 v[89:90], 0x280000e7
v_sqrt_f64_e32 v[214:215], s[80:81]
v_sqrt_f64_e32 v[166:167], v[8:9]
v_sqrt_f64_e32 v[1:2], v[0:1]
v_sqrt_f64_e32 v[246:247], s[0:1]
v_sqrt_f64_e32 v[48:49], 0x50a00
v_sqrt_f64_e64 v[0:1], v[80:81] div:2
v_sqrt_f64_e64 v[159:160], v[18:19]
v_sqrt_f64_e64 v[40:41], |v[166:167]| div:2
v_sqrt_f64_e64 v[126:127], s[0:1] div:2
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sqrt_f64_e64 v[0:1], |v[166:167]|
v_sub_f32_e32 v150, s0, v0
v_sub_f32_e32 v86, v0, v224
v_sub_f32_e32 v120, 42, v24
v_sub_f32_e32 v172, ttmp10, v30
v_sub_f32_e32 v62, -1, v11
v_sub_f32_e32 v132, vcc_hi, v134
v_sub_f32_e64 v123, s0, s0
v_sub_f32_e64 v0, s0, v122
v_sub_f32_e64 v0, v100, s0
v_sub_f32_e64 v0, v188, v4
v_sub_f32_e64 v0, 5, v128
v_sub_f32_e64 v250, |v26|, v182 div:2
v_subb_u32_e32 v135, vcc, 0.5, v128, vcc
v_subb_u32_e32 v143, vcc, v44, v1, vcc
v_subb_u32_e32 v46, vcc, -1.0, v20, vcc
v_subb_u32_e32 v170, vcc, -13, v14, vcc
v_subb_u32_e64 v24, s[0:1], v44, v94, s[0:1]
v_subbrev_u32_e32 v36, vcc, v0, v98, vcc
v_subbrev_u32_e32 v249, vcc, 2.0, v128, vcc
v_subbrev_u32_e32 v94, vcc, -2, v137, vcc
v_subbrev_u32_e64 v0, ttmp[8:9], v66, v88, s[0:1]
v_subbrev_u32_e64 v4, s[60:61], v48, v96, s[0:1]
v_subrev_f32_e32 v121, 0x4020002, v109
v_subrev_f32_e32 v64, s0, v128
v_subrev_f32_e32 v61, vcc_lo, v0
v_subrev_f32_e32 v11, v30, v6
v_subrev_f32_e32 v221, ttmp10, v128
v_subrev_f32_e32 v25, -4, v0
v_subrev_f32_e64 v14, v60, v27
v_subrev_f32_e64 v0, v60, s0
v_subrev_f32_e64 v0, v96, v128 div:2
v_subrev_f32_e64 v0, -v50, s0 div:2
v_subrev_f32_e64 v66, s92, v106
v_subrev_f32_e64 v0, s0, s0
v_trig_preop_f64 v[0:1], s[0:1], v92
v_trig_preop_f64 v[76:77], v[20:21], v223
v_trig_preop_f64 v[0:1], v[172:173], v172 mul:2
v_trig_preop_f64 v[36:37], 24, v178
v_trig_preop_f64 v[0:1], |v[164:165]|, v28 div:2
v_trig_preop_f64 v[0:1], v[136:137], s0 div:2
v_trunc_f32_e32 v30, v0
v_trunc_f32_e32 v76, s26
v_trunc_f32_e32 v64, 0x3e000080
v_trunc_f32_e32 v137, s52
v_trunc_f32_e32 v42, v78
v_trunc_f32_e32 v103, 0x4b0158
v_trunc_f32_e64 v0, v170
v_trunc_f32_e64 v164, s0 div:2
v_trunc_f32_e64 v163, |s66| div:2
v_trunc_f32_e64 v0, |v74| div:2
v_trunc_f32_e64 v0, v168 div:2
v_trunc_f32_e64 v0, 16
v_trunc_f64_e32 v[146:147], s[8:9]
v_trunc_f64_e32 v[114:115], v[0:1]
v_trunc_f64_e32 v[243:244], 0xe57c973e
v_trunc_f64_e32 v[222:223], 1.0
v_trunc_f64_e32 v[163:164], v[12:13]
v_trunc_f64_e32 v[91:92], s[60:61]
v_trunc_f64_e64 v[254:255], v[19:20] div:2
v_trunc_f64_e64 v[0:1], s[0:1]
v_trunc_f64_e64 v[118:119], v[66:67]
v_trunc_f64_e64 v[0:1], -0.5
v_trunc_f64_e64 v[0:1], 0
v_trunc_f64_e64 v[15:16], -|s[0:1]| mul:2
v_writelane_b32 v58, 5, s2
v_xor_b32_e32 v74, s12, v56
v_xor_b32_e32 v99, v0, v79
v_xor_b32_e32 v78, 5, v18
v_xor_b32_e32 v151, ttmp4, v146
v_xor_b32_e32 v81, 0.5, v128
v_xor_b32_e32 v57, vcc_lo, v119
v_xor_b32_e64 v0, v124, v10
v_xor_b32_e64 v0, s0, v152
v_xor_b32_e64 v0, v180, s93
v_xor_b32_e64 v0, s0, v40
v_xor_b32_e64 v146, v0, v24
v_xor_b32_e64 v14, v182, s0
