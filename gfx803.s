buffer_atomic_add v10, off, ttmp[0:3], s36 slc
buffer_atomic_add v122, off, ttmp[4:7], s12 offset:1852 slc
buffer_atomic_add v0, off, s[0:3], s6 offset:8
buffer_atomic_add v0, off, s[80:83], 6 offset:3072 slc
buffer_atomic_add v0, off, s[16:19], s12
buffer_atomic_add v44, off, s[0:3], s0 offset:7 slc
buffer_atomic_add_x2 v[0:1], off, s[0:3], s14 offset:228 slc
buffer_atomic_add_x2 v[6:7], v[226:227], ttmp[0:3], s12 idxen offen offset:34
buffer_atomic_add_x2 v[0:1], v0, s[0:3], 42 idxen offset:2060 slc
buffer_atomic_add_x2 v[209:210], off, s[52:55], -2.0 offset:768 slc
buffer_atomic_add_x2 v[213:214], v54, s[44:47], s0 idxen offset:2364 slc
buffer_atomic_add_x2 v[0:1], off, ttmp[4:7], tba_lo offset:66
buffer_atomic_and v0, off, s[60:63], s0 offset:12 slc
buffer_atomic_and v0, off, s[0:3], vcc_lo
buffer_atomic_and v0, off, s[0:3], s0 slc
buffer_atomic_and v0, off, s[0:3], s0 offset:4081
buffer_atomic_and v173, off, s[0:3], 49 offset:1792 slc
buffer_atomic_and v125, v88, s[0:3], s11 offen offset:1308 slc
buffer_atomic_and_x2 v[15:16], off, s[0:3], s0
buffer_atomic_and_x2 v[66:67], v125, s[60:63], ttmp10 idxen offset:3332 glc slc
buffer_atomic_and_x2 v[89:90], off, s[72:75], s16 offset:2048
buffer_atomic_and_x2 v[21:22], v54, s[48:51], s0 offen offset:94 glc slc
buffer_atomic_and_x2 v[0:1], off, ttmp[4:7], s50
buffer_atomic_and_x2 v[7:8], off, s[0:3], s0 slc
buffer_atomic_cmpswap v[0:1], off, s[52:55], s56
buffer_atomic_cmpswap v[0:1], off, s[16:19], 42 offset:16 slc
buffer_atomic_cmpswap v[0:1], off, ttmp[4:7], s0 slc
buffer_atomic_cmpswap v[28:29], off, s[20:23], s0 offset:2715 glc
buffer_atomic_cmpswap v[0:1], v[0:1], ttmp[4:7], s0 idxen offen offset:770 glc
buffer_atomic_cmpswap v[0:1], off, ttmp[4:7], 51 offset:133
buffer_atomic_cmpswap_x2 v[16:19], off, s[4:7], s45 offset:249 slc
buffer_atomic_cmpswap_x2 v[50:53], v[86:87], ttmp[4:7], s54 idxen offen offset:293 glc slc
buffer_atomic_cmpswap_x2 v[0:3], off, s[0:3], s0 slc
buffer_atomic_cmpswap_x2 v[4:7], off, s[0:3], s40 offset:1080
buffer_atomic_cmpswap_x2 v[76:79], v127, s[84:87], s0 offen offset:2243 slc
buffer_atomic_cmpswap_x2 v[52:55], v0, s[0:3], s0 idxen offset:1024 slc
buffer_atomic_dec v224, off, s[64:67], 54 offset:3328
buffer_atomic_dec v7, v24, s[48:51], s13 offen offset:2048
buffer_atomic_dec v109, off, s[0:3], 56 slc
buffer_atomic_dec v4, off, ttmp[0:3], s32 offset:1100 slc
buffer_atomic_dec v16, off, s[96:99], s0 slc
buffer_atomic_dec v0, off, s[0:3], s0 offset:78 slc
buffer_atomic_dec_x2 v[20:21], v87, s[96:99], s7 idxen offset:2560
buffer_atomic_dec_x2 v[8:9], v32, s[48:51], s20 offen offset:426 glc
buffer_atomic_dec_x2 v[0:1], off, s[0:3], s61 offset:4 slc
buffer_atomic_dec_x2 v[0:1], v[14:15], ttmp[0:3], s0 idxen offen
buffer_atomic_dec_x2 v[7:8], off, ttmp[4:7], s0 offset:3072 glc
buffer_atomic_dec_x2 v[0:1], off, ttmp[4:7], s0
buffer_atomic_inc v0, v14, s[0:3], s0 idxen offset:3072 glc
buffer_atomic_inc v145, off, s[0:3], s32 offset:2860
buffer_atomic_inc v44, off, ttmp[0:3], s0 offset:36
buffer_atomic_inc v255, off, ttmp[4:7], s0 offset:2816 slc
buffer_atomic_inc v0, off, s[0:3], s98 offset:1536 glc slc
buffer_atomic_inc v7, off, s[0:3], s0 offset:2 slc
buffer_atomic_inc_x2 v[0:1], off, s[0:3], s0 offset:87
buffer_atomic_inc_x2 v[106:107], v0, s[8:11], s0 offen offset:3840 glc
buffer_atomic_inc_x2 v[0:1], off, ttmp[4:7], s0
buffer_atomic_inc_x2 v[2:3], v15, s[0:3], s100 idxen offset:1080 slc
buffer_atomic_inc_x2 v[101:102], off, s[48:51], s0 offset:13 slc
buffer_atomic_inc_x2 v[80:81], v[124:125], s[16:19], s0 idxen offen offset:3297 slc
buffer_atomic_or v0, v8, s[0:3], s40 idxen offset:1024
buffer_atomic_or v0, off, ttmp[4:7], s0 offset:3840 slc
buffer_atomic_or v247, off, ttmp[0:3], s0 slc
buffer_atomic_or v0, off, s[4:7], s0 offset:8 slc
buffer_atomic_or v0, off, ttmp[4:7], s0
buffer_atomic_or v0, off, s[96:99], s0 offset:114
buffer_atomic_or_x2 v[0:1], off, ttmp[4:7], s2
buffer_atomic_or_x2 v[16:17], v0, s[0:3], s0 offen offset:3079
buffer_atomic_or_x2 v[0:1], off, s[40:43], s52 offset:3840 glc
buffer_atomic_or_x2 v[0:1], off, ttmp[0:3], s1 offset:13
buffer_atomic_or_x2 v[0:1], v114, s[12:15], s9 idxen offset:3715 glc slc
buffer_atomic_or_x2 v[0:1], off, s[0:3], s27 offset:145 slc
buffer_atomic_smax v3, off, s[32:35], s0
buffer_atomic_smax v0, off, s[0:3], s0 offset:9
buffer_atomic_smax v124, v[76:77], s[0:3], ttmp8 idxen offen offset:1550 slc
buffer_atomic_smax v0, off, s[0:3], s0 offset:207 slc
buffer_atomic_smax v49, off, s[44:47], -11 offset:2969
buffer_atomic_smax v0, v[0:1], s[0:3], s0 idxen offen offset:1792 glc slc
buffer_atomic_smax_x2 v[0:1], off, s[96:99], s0
buffer_atomic_smax_x2 v[20:21], v[127:128], s[48:51], -10 idxen offen offset:234 glc slc
buffer_atomic_smax_x2 v[206:207], v[127:128], s[0:3], s31 idxen offen offset:512 glc slc
buffer_atomic_smax_x2 v[0:1], off, s[72:75], 1 offset:2061 slc
buffer_atomic_smax_x2 v[32:33], off, ttmp[0:3], s0 offset:3072
buffer_atomic_smax_x2 v[50:51], off, ttmp[4:7], s0 offset:1052 glc slc
buffer_atomic_smin v16, v192, s[8:11], s46 offen offset:1792
buffer_atomic_smin v0, off, s[0:3], s0
buffer_atomic_smin v40, v[124:125], s[16:19], s86 idxen offen offset:75 slc
buffer_atomic_smin v0, off, s[0:3], s0 offset:9
buffer_atomic_smin v242, off, s[8:11], s96 offset:2048 slc
buffer_atomic_smin v10, v[125:126], s[0:3], s0 idxen offen offset:3076 glc slc
buffer_atomic_smin_x2 v[36:37], v0, s[0:3], s11 idxen offset:84
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s84 offset:92
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0 slc
buffer_atomic_smin_x2 v[0:1], off, s[0:3], s0
buffer_atomic_smin_x2 v[5:6], off, s[44:47], s16 offset:1792 glc
buffer_atomic_smin_x2 v[177:178], off, s[56:59], 45 offset:2877
buffer_atomic_sub v125, off, s[48:51], s0 slc
buffer_atomic_sub v0, v0, s[8:11], 53 idxen offset:2652 glc
buffer_atomic_sub v0, off, s[0:3], s0
buffer_atomic_sub v14, off, s[0:3], s0 offset:48 slc
buffer_atomic_sub v217, off, s[32:35], 39 offset:200 slc
buffer_atomic_sub v0, v0, s[20:23], s0 offen offset:1280
buffer_atomic_sub_x2 v[110:111], v125, s[44:47], s12 offen offset:2561
buffer_atomic_sub_x2 v[0:1], v[127:128], s[0:3], s0 idxen offen offset:1024 slc
buffer_atomic_sub_x2 v[189:190], off, s[0:3], s0
buffer_atomic_sub_x2 v[120:121], v0, s[0:3], s0 idxen slc
buffer_atomic_sub_x2 v[130:131], v0, s[96:99], s0 idxen offset:3092 glc slc
buffer_atomic_sub_x2 v[32:33], v228, s[0:3], s67 idxen offset:4003 slc
buffer_atomic_swap v0, off, s[0:3], s0 offset:1576
buffer_atomic_swap v0, off, ttmp[4:7], -2.0 slc
buffer_atomic_swap v0, off, s[0:3], s0 slc
buffer_atomic_swap v0, off, ttmp[4:7], s0 slc
buffer_atomic_swap v0, off, ttmp[0:3], 19 offset:390 glc slc
buffer_atomic_swap v215, off, s[0:3], s48
buffer_atomic_swap_x2 v[0:1], v[0:1], s[0:3], s0 idxen offen offset:256 glc slc
buffer_atomic_swap_x2 v[142:143], v124, s[0:3], s0 idxen offset:3337 glc
buffer_atomic_swap_x2 v[0:1], v[0:1], ttmp[4:7], s52 idxen offen offset:3072
buffer_atomic_swap_x2 v[0:1], off, s[0:3], s40
buffer_atomic_swap_x2 v[0:1], off, s[28:31], s0 slc
buffer_atomic_swap_x2 v[0:1], off, s[56:59], 49
buffer_atomic_umax v0, v124, s[0:3], s0 offen offset:1536 glc slc
buffer_atomic_umax v0, v7, ttmp[0:3], s83 idxen
buffer_atomic_umax v13, off, s[0:3], s0 offset:2304 glc
buffer_atomic_umax v42, v2, s[0:3], s24 offen offset:2048 slc
buffer_atomic_umax v126, v124, s[8:11], s8 offen offset:512
buffer_atomic_umax v235, off, s[48:51], s0 offset:1241 slc
buffer_atomic_umax_x2 v[0:1], off, ttmp[4:7], 18 offset:3642 slc
buffer_atomic_umax_x2 v[0:1], off, s[16:19], s0 offset:4
buffer_atomic_umax_x2 v[246:247], v[0:1], ttmp[0:3], s0 idxen offen offset:3328 glc
buffer_atomic_umax_x2 v[197:198], off, s[56:59], s0 offset:2061 slc
buffer_atomic_umax_x2 v[0:1], v52, s[0:3], s0 offen offset:3078
buffer_atomic_umax_x2 v[110:111], off, s[0:3], s0
buffer_atomic_umin v16, v[12:13], s[60:63], s0 idxen offen offset:1024
buffer_atomic_umin v141, v243, s[40:43], s0 offen offset:512
buffer_atomic_umin v100, v20, s[96:99], s8 offen offset:638 glc
buffer_atomic_umin v0, v226, s[52:55], s100 idxen offset:1289 glc slc
buffer_atomic_umin v0, off, ttmp[0:3], s0
buffer_atomic_umin v0, v0, ttmp[0:3], s7 offen offset:2048 glc slc
buffer_atomic_umin_x2 v[122:123], off, ttmp[4:7], s16 slc
buffer_atomic_umin_x2 v[7:8], v15, ttmp[4:7], s2 idxen offset:3696 slc
buffer_atomic_umin_x2 v[76:77], off, ttmp[0:3], 29 offset:3134
buffer_atomic_umin_x2 v[42:43], off, ttmp[0:3], src_vccz offset:256
buffer_atomic_umin_x2 v[156:157], off, ttmp[0:3], s80 offset:2237 glc
buffer_atomic_umin_x2 v[40:41], off, s[56:59], s63 offset:1056 slc
buffer_atomic_xor v11, off, s[32:35], s0
buffer_atomic_xor v15, v[53:54], s[0:3], s0 idxen offen offset:3840 glc slc
buffer_atomic_xor v0, off, s[0:3], s24 slc
buffer_atomic_xor v16, off, s[64:67], s0 offset:1820
buffer_atomic_xor v0, off, s[32:35], tba_hi offset:1095
buffer_atomic_xor v76, v127, s[72:75], s52 offen offset:2154
buffer_atomic_xor_x2 v[0:1], off, ttmp[4:7], s84 slc
buffer_atomic_xor_x2 v[0:1], v42, s[0:3], s0 idxen offset:3774 slc
buffer_atomic_xor_x2 v[12:13], v[154:155], s[4:7], s0 idxen offen offset:213 glc slc
buffer_atomic_xor_x2 v[20:21], v41, s[0:3], s14 offen offset:1052
buffer_atomic_xor_x2 v[146:147], v13, ttmp[0:3], s82 idxen offset:2055 slc
buffer_atomic_xor_x2 v[0:1], off, s[8:11], s0 offset:1033 slc
buffer_load_dword v0, off, s[0:3], s0
buffer_load_dword v44, v[92:93], s[32:35], s56 idxen offen offset:1707 glc
buffer_load_dword off, s[0:3], s0 offset:1469 slc lds
buffer_load_dword off, s[0:3], s0 lds
buffer_load_dword v244, s[0:3], s0 offen glc slc lds
buffer_load_dword v68, off, s[0:3], s0 offset:181
buffer_load_dwordx2 v[3:4], v[34:35], s[32:35], s0 idxen offen offset:2048 slc
buffer_load_dwordx2 v[0:1], off, s[0:3], s0 offset:166
buffer_load_dwordx2 v[0:1], off, s[0:3], s0 slc
buffer_load_dwordx2 v[0:1], v0, s[0:3], s0 idxen offset:3155
buffer_load_dwordx2 v[0:1], v0, s[0:3], s0 idxen offset:2068 glc
buffer_load_dwordx2 v[48:50], off, s[12:15], s0 tfe
buffer_load_dwordx3 v[4:6], v0, s[24:27], s8 offen offset:2048
buffer_load_dwordx3 v[0:2], off, s[0:3], s0
buffer_load_dwordx3 v[40:42], v195, s[40:43], -15 idxen offset:316 glc slc
buffer_load_dwordx3 v[0:2], off, s[0:3], s0 offset:250
buffer_load_dwordx3 v[0:2], v0, s[8:11], s0 idxen offset:3584 glc
buffer_load_dwordx3 v[131:133], off, ttmp[0:3], s12 slc
buffer_load_dwordx4 v[0:3], off, s[0:3], s0
buffer_load_dwordx4 v[11:14], off, s[0:3], s62 offset:1048 slc
buffer_load_dwordx4 v[174:177], off, s[0:3], s0 offset:51
buffer_load_dwordx4 v[56:59], off, ttmp[8:11], ttmp2 slc
buffer_load_dwordx4 v[243:246], v[5:6], s[0:3], s12 idxen offen offset:3607 slc
buffer_load_dwordx4 v[0:3], v0, s[0:3], s0 offen glc
buffer_load_format_d16_x v0, off, s[36:39], s20 offset:62 glc
buffer_load_format_d16_x v96, off, s[32:35], s57 offset:126
buffer_load_format_d16_x v0, v[127:128], s[0:3], s15 idxen offen offset:768
buffer_load_format_d16_x v0, v[253:254], ttmp[4:7], s1 idxen offen offset:52 slc
buffer_load_format_d16_x v0, off, ttmp[4:7], ttmp2 offset:1024
buffer_load_format_d16_x v144, off, s[44:47], s0 slc
buffer_load_format_d16_xy v[0:1], off, s[0:3], s12 offset:1024 slc
buffer_load_format_d16_xy v[0:1], v[231:232], ttmp[0:3], s64 idxen offen offset:1108 slc
buffer_load_format_d16_xy v[12:13], v[127:128], s[0:3], s4 idxen offen offset:70 glc
buffer_load_format_d16_xy v[0:1], v[141:142], s[80:83], s76 idxen offen offset:3072
buffer_load_format_d16_xy v[46:48], off, s[28:31], s6 offset:2048 tfe
buffer_load_format_d16_xy v[100:101], v124, s[0:3], -15 offen offset:2192 glc slc
buffer_load_format_d16_xyz v[36:38], v[13:14], ttmp[0:3], s3 idxen offen offset:14
buffer_load_format_d16_xyz v[0:2], off, s[0:3], s0 offset:116 slc
buffer_load_format_d16_xyz v[0:2], off, ttmp[0:3], s0 offset:5 slc
buffer_load_format_d16_xyz v[208:210], v[90:91], s[8:11], s3 idxen offen offset:1080 slc
buffer_load_format_d16_xyz v[0:2], off, ttmp[8:11], s93 offset:2494
buffer_load_format_d16_xyz v[40:42], off, s[0:3], s2 offset:1470
buffer_load_format_d16_xyzw v[0:3], off, s[0:3], s96 offset:512
buffer_load_format_d16_xyzw v[209:212], v[17:18], ttmp[4:7], s30 idxen offen offset:2180
buffer_load_format_d16_xyzw v[89:92], off, s[0:3], s0 slc
buffer_load_format_d16_xyzw v[0:3], v15, s[0:3], s0 idxen offset:42 slc
buffer_load_format_d16_xyzw v[82:85], off, ttmp[0:3], 0.5 offset:1539 glc slc
buffer_load_format_d16_xyzw v[0:3], off, ttmp[4:7], s0 slc
buffer_load_format_x v[24:25], off, s[32:35], 23 tfe
buffer_load_format_x v0, off, s[0:3], s40 slc
buffer_load_format_x v0, off, ttmp[8:11], s0 offset:4 slc
buffer_load_format_x v60, off, s[56:59], s0 offset:332
buffer_load_format_x v[72:73], off, s[60:63], s50 tfe
buffer_load_format_x off, ttmp[8:11], s0 offset:4005 lds
buffer_load_format_xy v[4:5], off, s[40:43], s52 offset:3246 slc
buffer_load_format_xy v[0:1], v0, ttmp[0:3], s27 offen offset:2638 glc
buffer_load_format_xy v[0:1], off, s[0:3], s0
buffer_load_format_xy v[0:1], v[123:124], ttmp[0:3], 32 idxen offen offset:3072
buffer_load_format_xy v[0:1], v8, s[0:3], 16 offen offset:1024
buffer_load_format_xy v[0:2], off, s[76:79], s42 offset:2684 slc tfe
buffer_load_format_xyz v[0:2], off, ttmp[0:3], s0 slc
buffer_load_format_xyz v[199:201], off, s[4:7], s0 offset:3082
buffer_load_format_xyz v[184:187], v7, s[92:95], s52 offen offset:2560 glc tfe
buffer_load_format_xyz v[28:30], off, ttmp[0:3], s58
buffer_load_format_xyz v[0:2], v0, s[60:63], s0 offen offset:223
buffer_load_format_xyz v[32:34], v169, s[0:3], s4 idxen offset:1536
buffer_load_format_xyzw v[52:55], v127, s[48:51], s0 offen offset:1374 glc
buffer_load_format_xyzw v[147:150], v14, ttmp[4:7], s80 idxen offset:3116
buffer_load_format_xyzw v[0:3], off, s[4:7], 16 offset:10
buffer_load_format_xyzw v[0:3], off, s[0:3], s0 slc
buffer_load_format_xyzw v[0:3], v[0:1], s[0:3], s0 idxen offen offset:512 glc slc
buffer_load_format_xyzw v[153:156], v0, s[56:59], s32 idxen offset:2689 glc
buffer_load_sbyte v91, off, s[0:3], s0 offset:220
buffer_load_sbyte v0, off, ttmp[4:7], s0 offset:1280 glc slc
buffer_load_sbyte v120, off, ttmp[4:7], s0 offset:2640
buffer_load_sbyte off, ttmp[4:7], s0 offset:48 slc lds
buffer_load_sbyte off, s[0:3], s42 lds
buffer_load_sbyte v4, s[80:83], s30 idxen offset:769 lds
buffer_load_sshort v0, v243, s[0:3], s50 idxen offset:2816 glc
buffer_load_sshort v[235:236], off, s[24:27], s3 offset:122 tfe
buffer_load_sshort v0, off, ttmp[4:7], vcc_hi offset:2
buffer_load_sshort v43, off, s[0:3], -11 offset:15
buffer_load_sshort v0, off, s[0:3], s0 offset:116 slc
buffer_load_sshort v52, v[0:1], s[0:3], s0 idxen offen offset:2064 slc
buffer_load_ubyte v0, off, s[84:87], exec_lo offset:2135 slc
buffer_load_ubyte off, s[0:3], s4 slc lds
buffer_load_ubyte v0, off, s[24:27], s0 offset:2058
buffer_load_ubyte v0, v[47:48], s[0:3], -6 idxen offen offset:1079 glc
buffer_load_ubyte v32, v11, s[96:99], 7 offen offset:2072 slc
buffer_load_ubyte v[0:1], off, s[8:11], s0 slc tfe
buffer_load_ushort v16, off, s[0:3], s11
buffer_load_ushort v0, off, s[92:95], s88 offset:8 glc
buffer_load_ushort v0, v[16:17], ttmp[0:3], s0 idxen offen offset:2580 glc slc
buffer_load_ushort v0, s[48:51], s0 offen offset:3265 lds
buffer_load_ushort off, s[0:3], s2 lds
buffer_load_ushort v0, off, s[0:3], s0 offset:42 slc
buffer_store_byte v8, off, s[0:3], s13
buffer_store_byte v0, off, ttmp[0:3], s85
buffer_store_byte v32, v[16:17], s[16:19], s85 idxen offen offset:3108
buffer_store_byte v234, v[125:126], s[0:3], s0 idxen offen offset:3840 slc
buffer_store_byte v0, off, s[0:3], s0 offset:16
buffer_store_byte v12, v24, s[48:51], s15 idxen offset:2730 slc
buffer_store_dword v0, off, s[0:3], s0 slc
buffer_store_dword v0, v[148:149], ttmp[0:3], s68 idxen offen offset:3104
buffer_store_dword v0, off, s[0:3], s0 offset:2058 slc
buffer_store_dword v48, off, s[0:3], s0
buffer_store_dword v0, v12, s[32:35], s12 offen offset:3588 slc
buffer_store_dword v0, v[13:14], ttmp[4:7], s2 idxen offen offset:2060 glc slc
buffer_store_dwordx2 v[32:33], off, s[16:19], s0 offset:48
buffer_store_dwordx2 v[0:1], off, s[0:3], s20
buffer_store_dwordx2 v[40:41], v125, s[40:43], s0 idxen offset:1795 glc slc
buffer_store_dwordx2 v[10:11], off, s[12:15], s48 offset:2048 slc
buffer_store_dwordx2 v[0:1], off, s[0:3], s0 slc
buffer_store_dwordx2 v[0:1], off, s[0:3], tma_lo offset:2304 glc slc
buffer_store_dwordx3 v[0:2], off, s[0:3], s3 offset:1 slc
buffer_store_dwordx3 v[196:198], v127, s[0:3], s20 idxen glc slc
buffer_store_dwordx3 v[0:2], off, s[96:99], 52 offset:1576 slc
buffer_store_dwordx3 v[0:2], off, s[0:3], s0
buffer_store_dwordx3 v[0:2], off, ttmp[0:3], s0 offset:2560
buffer_store_dwordx3 v[0:2], off, s[0:3], s7 slc
buffer_store_dwordx4 v[0:3], off, s[96:99], s0
buffer_store_dwordx4 v[0:3], v106, s[40:43], s84 offen offset:3328
buffer_store_dwordx4 v[49:52], off, s[8:11], s36 offset:1
buffer_store_dwordx4 v[28:31], v125, s[88:91], s0 offen offset:512 glc
buffer_store_dwordx4 v[74:77], off, ttmp[8:11], src_scc offset:2308 slc
buffer_store_dwordx4 v[0:3], off, s[0:3], s0 offset:10 slc
buffer_store_format_d16_x v0, off, s[40:43], s0 offset:60
buffer_store_format_d16_x v0, off, s[0:3], s0 offset:860 slc
buffer_store_format_d16_x v31, v0, s[64:67], s4 idxen offset:3072
buffer_store_format_d16_x v0, off, s[4:7], s0
buffer_store_format_d16_x v0, off, s[0:3], tma_hi offset:3072 slc
buffer_store_format_d16_x v0, off, ttmp[0:3], s0
buffer_store_format_d16_xy v[0:1], off, s[0:3], s0 offset:15 slc
buffer_store_format_d16_xy v[72:73], off, s[44:47], s0
buffer_store_format_d16_xy v[7:8], v[127:128], s[0:3], s0 idxen offen offset:3086
buffer_store_format_d16_xy v[0:1], off, s[32:35], s0 offset:14
buffer_store_format_d16_xy v[0:1], off, ttmp[4:7], s0 offset:22
buffer_store_format_d16_xy v[0:1], off, s[0:3], s28 slc
buffer_store_format_d16_xyz v[2:4], off, s[52:55], s72 offset:3594 slc
buffer_store_format_d16_xyz v[0:2], v0, ttmp[0:3], s0 idxen offset:512
buffer_store_format_d16_xyz v[132:134], off, ttmp[0:3], s0 offset:1792
buffer_store_format_d16_xyz v[0:2], off, s[0:3], s0
buffer_store_format_d16_xyz v[0:2], off, s[0:3], ttmp6 offset:1
buffer_store_format_d16_xyz v[167:169], off, s[0:3], s0 offset:24
buffer_store_format_d16_xyzw v[96:99], off, s[8:11], s74 offset:41 slc
buffer_store_format_d16_xyzw v[0:3], v[0:1], s[0:3], s0 idxen offen
buffer_store_format_d16_xyzw v[179:182], off, s[0:3], s32 offset:4
buffer_store_format_d16_xyzw v[62:65], off, s[80:83], ttmp6 offset:2304
buffer_store_format_d16_xyzw v[0:3], off, s[0:3], s52 slc
buffer_store_format_d16_xyzw v[0:3], off, ttmp[0:3], s37 slc
buffer_store_format_x v16, v125, s[8:11], s8 offen offset:3589 glc
buffer_store_format_x v48, v18, s[0:3], s21 idxen offset:1024
buffer_store_format_x v233, v[0:1], ttmp[4:7], s0 idxen offen offset:3840 slc
buffer_store_format_x v202, v94, s[0:3], s13 offen offset:2304 slc
buffer_store_format_x v15, v[0:1], s[8:11], s44 idxen offen offset:38
buffer_store_format_x v0, off, s[0:3], s3 slc
buffer_store_format_xy v[0:1], v[0:1], ttmp[4:7], s0 idxen offen offset:1024 glc
buffer_store_format_xy v[0:1], off, s[24:27], s0 slc
buffer_store_format_xy v[0:1], off, s[48:51], s16 offset:3
buffer_store_format_xy v[0:1], off, s[0:3], s0
buffer_store_format_xy v[240:241], off, ttmp[0:3], s92 slc
buffer_store_format_xy v[0:1], v0, s[0:3], s0 offen
buffer_store_format_xyz v[0:2], off, s[0:3], s15 offset:14
buffer_store_format_xyz v[0:2], off, s[0:3], s0
buffer_store_format_xyz v[175:177], off, ttmp[0:3], s0
buffer_store_format_xyz v[0:2], v[12:13], s[0:3], s0 idxen offen slc
buffer_store_format_xyz v[4:6], v[211:212], s[96:99], 27 idxen offen offset:2319 glc slc
buffer_store_format_xyz v[5:7], off, s[0:3], s28 offset:2304 slc
buffer_store_format_xyzw v[0:3], off, s[0:3], s0 slc
buffer_store_format_xyzw v[204:207], v[0:1], s[0:3], s32 idxen offen offset:1380 slc
buffer_store_format_xyzw v[36:39], off, s[32:35], s64
buffer_store_format_xyzw v[0:3], off, s[0:3], s0 offset:89 slc
buffer_store_format_xyzw v[28:31], off, s[0:3], s0 offset:11
buffer_store_format_xyzw v[0:3], v[125:126], s[0:3], s0 idxen offen offset:3086 glc
buffer_store_lds_dword s[0:3], s0 offset:3595 lds glc
buffer_store_lds_dword s[36:39], s32 lds
buffer_store_lds_dword s[0:3], ttmp1 offset:15 lds
buffer_store_lds_dword ttmp[4:7], s0 lds
buffer_store_lds_dword s[72:75], s0 lds slc
buffer_store_lds_dword s[0:3], s82 offset:4073 lds
buffer_store_short v156, v[4:5], ttmp[0:3], s9 idxen offen offset:2048 slc
buffer_store_short v0, off, s[48:51], s0 slc
buffer_store_short v28, v[69:70], s[0:3], -8 idxen offen offset:3072 glc slc
buffer_store_short v28, v48, ttmp[0:3], s11 idxen offset:1921 glc slc
buffer_store_short v254, v10, s[36:39], 14 offen offset:1651 glc
buffer_store_short v52, v0, ttmp[4:7], s0 idxen glc slc
buffer_wbinvl1
buffer_wbinvl1_vol
ds_add_f32 v43, v0 offset:57 gds
ds_add_f32 v0, v0
ds_add_f32 v108, v0 offset:133
ds_add_f32 v0, v0 gds
ds_add_rtn_f32 v0, v0, v0 offset:512 gds
ds_add_rtn_f32 v0, v0, v0 gds
ds_add_rtn_f32 v0, v0, v0 offset:24064
ds_add_rtn_f32 v0, v0, v4
ds_add_rtn_u32 v0, v53, v0
ds_add_rtn_u32 v0, v0, v0 offset:42240
ds_add_rtn_u32 v84, v32, v0 gds
ds_add_rtn_u32 v94, v0, v0 offset:4 gds
ds_add_rtn_u64 v[10:11], v13, v[0:1] gds
ds_add_rtn_u64 v[10:11], v99, v[0:1] offset:13312 gds
ds_add_rtn_u64 v[104:105], v9, v[0:1] offset:39424
ds_add_rtn_u64 v[0:1], v0, v[126:127]
ds_add_src2_f32 v180 gds
ds_add_src2_f32 v0
ds_add_src2_u32 v0 gds
ds_add_src2_u32 v0
ds_add_src2_u32 v36 offset:39694
ds_add_u32 v0, v0
ds_add_u32 v0, v0 offset:42240 gds
ds_add_u64 v181, v[0:1] gds
ds_add_u64 v0, v[94:95] offset:139 gds
ds_add_u64 v48, v[124:125]
ds_add_u64 v0, v[4:5] offset:126
ds_and_b32 v0, v0
ds_and_b32 v0, v0 gds
ds_and_b32 v0, v52 offset:45568 gds
ds_and_b32 v11, v56 offset:10256
ds_and_b64 v0, v[0:1]
ds_and_b64 v0, v[1:2] offset:172 gds
ds_and_b64 v0, v[0:1] gds
ds_and_rtn_b32 v0, v0, v0
ds_and_rtn_b32 v8, v0, v28 offset:3328
ds_and_rtn_b32 v36, v0, v40 offset:12 gds
ds_and_rtn_b32 v0, v0, v40 gds
ds_and_rtn_b64 v[0:1], v42, v[0:1] offset:4716 gds
ds_and_rtn_b64 v[0:1], v0, v[252:253] offset:3338
ds_and_rtn_b64 v[0:1], v40, v[0:1] gds
ds_and_rtn_b64 v[0:1], v188, v[97:98]
ds_and_src2_b32 v0 gds
ds_and_src2_b32 v0
ds_and_src2_b32 v0 offset:7
ds_and_src2_b64 v48 offset:13
ds_and_src2_b64 v0
ds_and_src2_b64 v56 gds
ds_append v0 offset:53
ds_append v0
ds_append v30 gds
ds_append v0 offset:11264 gds
ds_bpermute_b32 v0, v0, v0
ds_bpermute_b32 v62, v196, v68 offset:3594
ds_cmpst_b32 v0, v0, v0 gds
ds_cmpst_b32 v0, v0, v0 offset:19712
ds_cmpst_b32 v0, v0, v0 offset:17004 gds
ds_cmpst_b32 v54, v0, v112
ds_cmpst_b64 v0, v[13:14], v[12:13] gds
ds_cmpst_b64 v108, v[56:57], v[4:5] offset:2048 gds
ds_cmpst_b64 v0, v[4:5], v[0:1] offset:1024
ds_cmpst_b64 v0, v[7:8], v[0:1]
ds_cmpst_f32 v0, v151, v0 offset:23 gds
ds_cmpst_f32 v0, v0, v36
ds_cmpst_f32 v228, v0, v68 gds
ds_cmpst_f32 v0, v3, v0 offset:1547
ds_cmpst_f64 v0, v[32:33], v[0:1]
ds_cmpst_f64 v0, v[125:126], v[0:1] gds
ds_cmpst_f64 v0, v[0:1], v[173:174] offset:32 gds
ds_cmpst_f64 v91, v[0:1], v[5:6] offset:1536
ds_cmpst_rtn_b32 v3, v113, v96, v34 offset:2816 gds
ds_cmpst_rtn_b32 v0, v0, v0, v0 offset:88
ds_cmpst_rtn_b32 v0, v0, v0, v0
ds_cmpst_rtn_b32 v114, v0, v0, v38 gds
ds_cmpst_rtn_b64 v[44:45], v14, v[173:174], v[7:8] offset:12319 gds
ds_cmpst_rtn_b64 v[40:41], v0, v[0:1], v[0:1] offset:2598
ds_cmpst_rtn_b64 v[0:1], v12, v[0:1], v[0:1] gds
ds_cmpst_rtn_b64 v[0:1], v0, v[0:1], v[56:57]
ds_cmpst_rtn_f32 v104, v0, v0, v5
ds_cmpst_rtn_f32 v0, v0, v0, v215 offset:252
ds_cmpst_rtn_f32 v0, v18, v56, v0 gds
ds_cmpst_rtn_f32 v0, v58, v87, v151 offset:22 gds
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[12:13] offset:12288 gds
ds_cmpst_rtn_f64 v[16:17], v0, v[34:35], v[0:1] gds
ds_cmpst_rtn_f64 v[0:1], v0, v[0:1], v[101:102] offset:92
ds_cmpst_rtn_f64 v[0:1], v122, v[0:1], v[0:1]
ds_condxchg32_rtn_b64 v[24:25], v0, v[12:13]
ds_condxchg32_rtn_b64 v[0:1], v0, v[82:83] offset:112
ds_condxchg32_rtn_b64 v[0:1], v0, v[15:16] offset:22790 gds
ds_condxchg32_rtn_b64 v[40:41], v0, v[0:1] gds
ds_consume v7 offset:1126
ds_consume v0 offset:212 gds
ds_consume v114
ds_dec_rtn_u32 v0, v28, v74 offset:27136
ds_dec_rtn_u32 v0, v21, v12 offset:60964 gds
ds_dec_rtn_u32 v0, v0, v0
ds_dec_rtn_u32 v0, v0, v0 gds
ds_dec_rtn_u64 v[0:1], v0, v[0:1] offset:47723
ds_dec_rtn_u64 v[38:39], v0, v[0:1]
ds_dec_rtn_u64 v[0:1], v0, v[0:1] gds
ds_dec_rtn_u64 v[52:53], v0, v[44:45] offset:16 gds
ds_dec_src2_u32 v193
ds_dec_src2_u32 v0 gds
ds_dec_src2_u32 v0 offset:25088 gds
ds_dec_src2_u64 v0
ds_dec_src2_u64 v28 gds
ds_dec_src2_u64 v11 offset:32 gds
ds_dec_src2_u64 v0 offset:4096
ds_dec_u32 v0, v0
ds_dec_u32 v56, v116 offset:512
ds_dec_u32 v238, v7 gds
ds_dec_u32 v48, v0 offset:60 gds
ds_dec_u64 v100, v[0:1]
ds_dec_u64 v0, v[0:1] offset:16
ds_dec_u64 v179, v[15:16] offset:96 gds
ds_gws_barrier v0 gds
ds_gws_barrier v0 offset:237 gds
ds_gws_init v10 offset:22528 gds
ds_gws_init v0 gds
ds_gws_sema_br v0 offset:19200 gds
ds_gws_sema_p gds
ds_gws_sema_release_all gds
ds_gws_sema_v gds
ds_inc_rtn_u32 v0, v180, v24 gds
ds_inc_rtn_u32 v12, v0, v44 offset:3407
ds_inc_rtn_u32 v0, v0, v0 offset:13 gds
ds_inc_rtn_u32 v221, v0, v0
ds_inc_rtn_u64 v[65:66], v30, v[0:1] offset:1024
ds_inc_rtn_u64 v[0:1], v9, v[0:1] offset:23029 gds
ds_inc_rtn_u64 v[0:1], v0, v[0:1] gds
ds_inc_rtn_u64 v[0:1], v0, v[0:1]
ds_inc_src2_u32 v0 gds
ds_inc_src2_u32 v0 offset:109 gds
ds_inc_src2_u64 v60
ds_inc_src2_u64 v16 offset:102
ds_inc_src2_u64 v0 offset:6912 gds
ds_inc_u32 v0, v22 offset:856
ds_inc_u32 v0, v0 gds
ds_inc_u32 v23, v0 offset:24064 gds
ds_inc_u64 v0, v[0:1]
ds_inc_u64 v23, v[0:1] offset:671
ds_inc_u64 v0, v[0:1] offset:9216 gds
ds_inc_u64 v0, v[0:1] gds
ds_max_f32 v67, v0 offset:3072 gds
ds_max_f32 v0, v0 offset:15
ds_max_f32 v0, v0
ds_max_f64 v109, v[0:1] offset:35072 gds
ds_max_f64 v0, v[7:8]
ds_max_f64 v0, v[0:1] offset:32
ds_max_f64 v0, v[0:1] gds
ds_max_i32 v0, v0 gds
ds_max_i32 v0, v0 offset:28416
ds_max_i32 v244, v0 offset:27142 gds
ds_max_i64 v58, v[0:1] offset:30208 gds
ds_max_i64 v0, v[0:1] gds
ds_max_i64 v56, v[0:1] offset:256
ds_max_i64 v0, v[0:1]
ds_max_rtn_f32 v0, v0, v0
ds_max_rtn_f64 v[0:1], v12, v[0:1] offset:59393
ds_max_rtn_f64 v[0:1], v0, v[0:1] offset:10 gds
ds_max_rtn_f64 v[30:31], v0, v[0:1] gds
ds_max_rtn_i32 v0, v0, v0 offset:1
ds_max_rtn_i32 v0, v0, v0 offset:768 gds
ds_max_rtn_i32 v0, v0, v0
ds_max_rtn_i64 v[56:57], v0, v[0:1] offset:52993
ds_max_rtn_i64 v[0:1], v0, v[56:57] gds
ds_max_rtn_i64 v[12:13], v8, v[0:1]
ds_max_rtn_i64 v[78:79], v36, v[122:123] offset:8 gds
ds_max_rtn_u32 v0, v0, v0 offset:56
ds_max_rtn_u32 v0, v58, v56 offset:16900 gds
ds_max_rtn_u32 v32, v0, v0
ds_max_rtn_u32 v0, v80, v0 gds
ds_max_rtn_u64 v[0:1], v175, v[94:95] offset:30 gds
ds_max_rtn_u64 v[97:98], v15, v[237:238] offset:1060
ds_max_rtn_u64 v[0:1], v12, v[0:1] gds
ds_max_rtn_u64 v[0:1], v107, v[0:1]
ds_max_src2_f32 v0 offset:27708 gds
ds_max_src2_f32 v0 offset:88
ds_max_src2_f64 v46 offset:768 gds
ds_max_src2_f64 v1
ds_max_src2_f64 v0 offset:512
ds_max_src2_f64 v0 gds
ds_max_src2_i32 v95 offset:7 gds
ds_max_src2_i32 v148
ds_max_src2_i64 v0 offset:31232
ds_max_src2_u32 v0
ds_max_src2_u32 v0 gds
ds_max_src2_u32 v203 offset:67
ds_max_src2_u64 v0
ds_max_src2_u64 v0 gds
ds_max_u32 v0, v0
ds_max_u32 v44, v28 offset:56320
ds_max_u32 v62, v146 offset:3100 gds
ds_max_u32 v0, v0 gds
ds_max_u64 v0, v[0:1]
ds_max_u64 v0, v[0:1] offset:20
ds_max_u64 v0, v[0:1] gds
ds_max_u64 v0, v[0:1] offset:22016 gds
ds_min_f32 v0, v0 gds
ds_min_f32 v0, v14 offset:3840 gds
ds_min_f32 v0, v0
ds_min_f32 v34, v16 offset:13312
ds_min_f64 v0, v[0:1]
ds_min_f64 v0, v[40:41] offset:91 gds
ds_min_f64 v0, v[0:1] offset:4200
ds_min_f64 v0, v[0:1] gds
ds_min_i32 v0, v0 offset:168 gds
ds_min_i32 v36, v0 gds
ds_min_i32 v170, v0 offset:6144
ds_min_i32 v0, v0
ds_min_i64 v0, v[0:1] gds
ds_min_i64 v0, v[0:1] offset:41216 gds
ds_min_i64 v0, v[0:1]
ds_min_rtn_f32 v0, v0, v3 offset:10240
ds_min_rtn_f32 v248, v12, v7 offset:197 gds
ds_min_rtn_f32 v0, v0, v0
ds_min_rtn_f32 v0, v4, v0 gds
ds_min_rtn_f64 v[103:104], v236, v[7:8] offset:3008
ds_min_rtn_f64 v[0:1], v0, v[0:1] gds
ds_min_rtn_f64 v[0:1], v0, v[152:153]
ds_min_rtn_f64 v[0:1], v0, v[0:1] offset:17920 gds
ds_min_rtn_i32 v0, v0, v0
ds_min_rtn_i32 v0, v0, v72 gds
ds_min_rtn_i32 v0, v209, v0 offset:9216
ds_min_rtn_i32 v0, v0, v104 offset:8192 gds
ds_min_rtn_i64 v[0:1], v0, v[33:34] offset:31236
ds_min_rtn_i64 v[0:1], v0, v[36:37] offset:88 gds
ds_min_rtn_i64 v[28:29], v0, v[4:5]
ds_min_rtn_i64 v[0:1], v0, v[100:101] gds
ds_min_rtn_u32 v10, v8, v0 offset:2382
ds_min_rtn_u32 v0, v0, v27
ds_min_rtn_u32 v60, v0, v0 gds
ds_min_rtn_u64 v[0:1], v0, v[0:1]
ds_min_rtn_u64 v[56:57], v4, v[0:1] offset:50944
ds_min_rtn_u64 v[0:1], v0, v[0:1] gds
ds_min_src2_f32 v40 gds
ds_min_src2_f32 v0 offset:16393 gds
ds_min_src2_f32 v0 offset:9
ds_min_src2_f64 v0
ds_min_src2_f64 v31 offset:4408 gds
ds_min_src2_i32 v0 offset:49 gds
ds_min_src2_i32 v0
ds_min_src2_i32 v0 gds
ds_min_src2_i32 v0 offset:110
ds_min_src2_i64 v0 offset:1536
ds_min_src2_i64 v0 offset:1536 gds
ds_min_src2_u32 v0 offset:18944
ds_min_src2_u32 v0 gds
ds_min_src2_u64 v4 gds
ds_min_src2_u64 v0
ds_min_src2_u64 v0 offset:37
ds_min_u32 v0, v0
ds_min_u32 v0, v20 offset:2821 gds
ds_min_u32 v0, v0 gds
ds_min_u32 v0, v64 offset:48896
ds_min_u64 v0, v[0:1] gds
ds_min_u64 v0, v[0:1] offset:12800 gds
ds_min_u64 v0, v[60:61] offset:54023
ds_min_u64 v0, v[0:1]
ds_mskor_b32 v0, v0, v16 offset:1540
ds_mskor_b32 v0, v0, v0 gds
ds_mskor_b32 v0, v12, v0
ds_mskor_b32 v249, v234, v158 offset:142 gds
ds_mskor_b64 v0, v[0:1], v[0:1] offset:86 gds
ds_mskor_b64 v48, v[0:1], v[0:1] gds
ds_mskor_b64 v0, v[39:40], v[0:1] offset:86
ds_mskor_rtn_b32 v8, v178, v0, v234 offset:25776
ds_mskor_rtn_b32 v40, v58, v180, v181 gds
ds_mskor_rtn_b32 v0, v0, v0, v0
ds_mskor_rtn_b32 v9, v48, v60, v2 offset:31322 gds
ds_mskor_rtn_b64 v[5:6], v78, v[7:8], v[3:4] offset:9224
ds_mskor_rtn_b64 v[169:170], v2, v[249:250], v[16:17] offset:58368 gds
ds_mskor_rtn_b64 v[0:1], v0, v[0:1], v[111:112]
ds_mskor_rtn_b64 v[0:1], v0, v[40:41], v[0:1] gds
ds_nop
ds_or_b32 v0, v243 offset:2136 gds
ds_or_b32 v0, v98 offset:134
ds_or_b64 v0, v[0:1] offset:3360
ds_or_b64 v0, v[56:57] offset:40448 gds
ds_or_b64 v0, v[0:1]
ds_or_rtn_b32 v60, v12, v8 offset:41736 gds
ds_or_rtn_b32 v92, v0, v12 offset:23592
ds_or_rtn_b32 v0, v0, v0 gds
ds_or_rtn_b32 v0, v255, v0
ds_or_rtn_b64 v[0:1], v56, v[0:1]
ds_or_rtn_b64 v[0:1], v0, v[0:1] gds
ds_or_rtn_b64 v[38:39], v12, v[0:1] offset:29
ds_or_src2_b32 v0
ds_or_src2_b32 v0 offset:106
ds_or_src2_b32 v0 offset:32512 gds
ds_or_src2_b64 v0 gds
ds_ordered_count v239, v0 gds
ds_ordered_count v82, v30 offset:30776 gds
ds_permute_b32 v150, v69, v0 offset:12
ds_permute_b32 v0, v0, v55
ds_read2_b32 v[228:229], v5 offset1:88 gds
ds_read2_b32 v[0:1], v0 offset0:89 offset1:83 gds
ds_read2_b32 v[0:1], v0 gds
ds_read2_b32 v[0:1], v0
ds_read2_b32 v[0:1], v0 offset0:13 offset1:42
ds_read2_b64 v[0:3], v4 offset1:40 gds
ds_read2_b64 v[0:3], v0 gds
ds_read2_b64 v[20:23], v0 offset1:20
ds_read2_b64 v[141:144], v20 offset0:2 offset1:9
ds_read2_b64 v[0:3], v244
ds_read2st64_b32 v[0:1], v0 offset0:100
ds_read2st64_b32 v[0:1], v0 gds
ds_read2st64_b32 v[0:1], v135
ds_read2st64_b64 v[0:3], v0 gds
ds_read2st64_b64 v[0:3], v0
ds_read2st64_b64 v[0:3], v232 offset1:96
ds_read2st64_b64 v[0:3], v0 offset0:110 gds
ds_read_b128 v[215:218], v0 gds
ds_read_b128 v[0:3], v0
ds_read_b128 v[0:3], v0 offset:520 gds
ds_read_b32 v111, v0 offset:54784
ds_read_b32 v0, v0
ds_read_b32 v0, v0 offset:8192 gds
ds_read_b32 v0, v0 gds
ds_read_b64 v[0:1], v0 gds
ds_read_b64 v[62:63], v0 offset:117
ds_read_b64 v[20:21], v139 offset:5150 gds
ds_read_b64 v[0:1], v0
ds_read_b96 v[0:2], v56 offset:1280 gds
ds_read_b96 v[0:2], v0 offset:11
ds_read_b96 v[159:161], v0
ds_read_b96 v[4:6], v253 gds
ds_read_i16 v0, v0 gds
ds_read_i16 v43, v0 offset:13698
ds_read_i16 v0, v0 offset:54 gds
ds_read_i8 v0, v0 offset:20
ds_read_i8 v131, v44 offset:44 gds
ds_read_i8 v0, v0 gds
ds_read_i8 v13, v0
ds_read_u16 v0, v40 offset:12 gds
ds_read_u16 v0, v0 offset:59392
ds_read_u8 v0, v0 offset:223
ds_read_u8 v0, v0
ds_read_u8 v0, v0 offset:32768 gds
ds_read_u8 v0, v0 gds
ds_rsub_rtn_u32 v0, v0, v234
ds_rsub_rtn_u32 v0, v0, v8 gds
ds_rsub_rtn_u32 v238, v81, v32 offset:50432
ds_rsub_rtn_u32 v36, v0, v0 offset:6 gds
ds_rsub_rtn_u64 v[0:1], v118, v[0:1]
ds_rsub_rtn_u64 v[18:19], v40, v[0:1] offset:2348
ds_rsub_rtn_u64 v[0:1], v0, v[106:107] gds
ds_rsub_rtn_u64 v[0:1], v0, v[0:1] offset:3328 gds
ds_rsub_src2_u32 v110 offset:15364
ds_rsub_src2_u32 v0
ds_rsub_src2_u32 v0 offset:9728 gds
ds_rsub_src2_u32 v0 gds
ds_rsub_src2_u64 v34 gds
ds_rsub_u32 v0, v0 gds
ds_rsub_u32 v0, v0 offset:37120 gds
ds_rsub_u32 v0, v0
ds_rsub_u32 v0, v6 offset:6930
ds_rsub_u64 v0, v[0:1]
ds_rsub_u64 v0, v[0:1] offset:20
ds_rsub_u64 v0, v[0:1] gds
ds_sub_rtn_u32 v0, v0, v0 offset:1024
ds_sub_rtn_u32 v18, v0, v58
ds_sub_rtn_u32 v185, v0, v0 gds
ds_sub_rtn_u64 v[246:247], v0, v[0:1] offset:48
ds_sub_rtn_u64 v[0:1], v0, v[246:247] gds
ds_sub_rtn_u64 v[0:1], v0, v[0:1]
ds_sub_rtn_u64 v[0:1], v0, v[0:1] offset:20 gds
ds_sub_src2_u32 v0 offset:6
ds_sub_src2_u32 v0
ds_sub_src2_u64 v0 gds
ds_sub_src2_u64 v152 offset:3 gds
ds_sub_src2_u64 v0 offset:8
ds_sub_src2_u64 v0
ds_sub_u32 v0, v32
ds_sub_u32 v0, v0 offset:62 gds
ds_sub_u32 v116, v0 gds
ds_sub_u64 v0, v[0:1] gds
ds_sub_u64 v0, v[0:1] offset:5120 gds
ds_sub_u64 v0, v[0:1]
ds_sub_u64 v0, v[94:95] offset:8
ds_swizzle_b32 v0, v0 offset:swizzle(BITMASK_PERM,"0i011")
ds_swizzle_b32 v0, v40
ds_swizzle_b32 v2, v0 gds
ds_wrap_rtn_b32 v0, v0, v0, v0
ds_wrap_rtn_b32 v0, v0, v0, v52 gds
ds_wrap_rtn_b32 v80, v15, v3, v13 offset:8198
ds_wrap_rtn_b32 v0, v0, v0, v137 offset:3072 gds
ds_write2_b32 v8, v11, v0 gds
ds_write2_b32 v0, v0, v0 offset0:120
ds_write2_b32 v0, v116, v0 offset0:60 gds
ds_write2_b32 v119, v106, v6 offset0:110 offset1:58
ds_write2_b64 v145, v[196:197], v[0:1] gds
ds_write2_b64 v98, v[0:1], v[0:1]
ds_write2_b64 v204, v[0:1], v[0:1] offset0:195 offset1:8 gds
ds_write2_b64 v236, v[0:1], v[0:1] offset1:58
ds_write2st64_b32 v0, v0, v0 offset0:4 offset1:7 gds
ds_write2st64_b32 v38, v40, v135 offset1:2 gds
ds_write2st64_b32 v13, v234, v48 offset1:74
ds_write2st64_b32 v0, v0, v0
ds_write2st64_b32 v0, v0, v32 gds
ds_write2st64_b64 v0, v[0:1], v[0:1] offset0:9 gds
ds_write2st64_b64 v0, v[12:13], v[0:1] offset0:8
ds_write2st64_b64 v0, v[0:1], v[11:12]
ds_write2st64_b64 v0, v[0:1], v[0:1] gds
ds_write_b128 v0, v[10:13] offset:512
ds_write_b128 v0, v[0:3] gds
ds_write_b128 v0, v[0:3] offset:29 gds
ds_write_b128 v0, v[0:3]
ds_write_b16 v0, v0
ds_write_b16 v0, v0 gds
ds_write_b16 v93, v0 offset:50519
ds_write_b16 v8, v0 offset:14388 gds
ds_write_b32 v0, v0
ds_write_b32 v0, v74 offset:22
ds_write_b32 v0, v0 offset:3848 gds
ds_write_b32 v0, v0 gds
ds_write_b64 v0, v[0:1]
ds_write_b64 v5, v[4:5] gds
ds_write_b64 v252, v[60:61] offset:49928
ds_write_b8 v0, v112 offset:11
ds_write_b8 v0, v0
ds_write_b8 v9, v44 offset:44032 gds
ds_write_b8 v0, v0 gds
ds_write_b96 v30, v[6:8] offset:33467
ds_write_b96 v0, v[0:2]
ds_write_b96 v0, v[0:2] gds
ds_write_b96 v180, v[153:155] offset:43326 gds
ds_write_src2_b32 v0 gds
ds_write_src2_b32 v200
ds_write_src2_b32 v0 offset:5137 gds
ds_write_src2_b32 v0 offset:51200
ds_write_src2_b64 v0
ds_write_src2_b64 v0 offset:2 gds
ds_write_src2_b64 v0 offset:778
ds_write_src2_b64 v0 gds
ds_wrxchg2_rtn_b32 v[4:5], v100, v228, v0 offset0:116 offset1:94 gds
ds_wrxchg2_rtn_b32 v[0:1], v0, v0, v0 offset0:22 gds
ds_wrxchg2_rtn_b32 v[40:41], v31, v8, v9 offset0:4 offset1:6
ds_wrxchg2_rtn_b32 v[0:1], v96, v10, v147 gds
ds_wrxchg2_rtn_b32 v[104:105], v38, v0, v106 offset1:52
ds_wrxchg2_rtn_b64 v[0:3], v0, v[0:1], v[0:1] offset0:85 gds
ds_wrxchg2_rtn_b64 v[237:240], v0, v[40:41], v[0:1] offset0:9 offset1:9 gds
ds_wrxchg2_rtn_b64 v[112:115], v0, v[0:1], v[40:41] offset0:28 offset1:89
ds_wrxchg2_rtn_b64 v[60:63], v0, v[197:198], v[0:1] offset0:66
ds_wrxchg2_rtn_b64 v[156:159], v48, v[0:1], v[13:14] gds
ds_wrxchg2_rtn_b64 v[0:3], v0, v[126:127], v[36:37]
ds_wrxchg2st64_rtn_b32 v[3:4], v0, v52, v72 offset0:4 offset1:154
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v28, v0 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v8, v0, v147 offset0:233 offset1:6 gds
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v1, v0 offset1:61
ds_wrxchg2st64_rtn_b32 v[0:1], v0, v0, v0
ds_wrxchg2st64_rtn_b32 v[0:1], v236, v90, v0 offset1:44 gds
ds_wrxchg2st64_rtn_b64 v[192:195], v0, v[20:21], v[0:1] offset0:63
ds_wrxchg2st64_rtn_b64 v[9:12], v0, v[88:89], v[182:183] offset0:32 offset1:80
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[60:61]
ds_wrxchg2st64_rtn_b64 v[44:47], v0, v[0:1], v[207:208] offset0:6 offset1:6 gds
ds_wrxchg2st64_rtn_b64 v[36:39], v0, v[0:1], v[0:1] offset0:48 gds
ds_wrxchg2st64_rtn_b64 v[0:3], v0, v[0:1], v[0:1] gds
ds_wrxchg_rtn_b32 v0, v0, v16 offset:61440
ds_wrxchg_rtn_b32 v4, v80, v94 offset:8 gds
ds_wrxchg_rtn_b32 v7, v0, v0 gds
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1] offset:11264 gds
ds_wrxchg_rtn_b64 v[120:121], v4, v[0:1] offset:14336
ds_wrxchg_rtn_b64 v[0:1], v28, v[0:1]
ds_wrxchg_rtn_b64 v[0:1], v0, v[0:1] gds
ds_xor_b32 v0, v0 offset:30976
ds_xor_b32 v0, v0
ds_xor_b64 v8, v[241:242] offset:61450
ds_xor_b64 v161, v[0:1] offset:25088 gds
ds_xor_b64 v249, v[0:1]
ds_xor_rtn_b32 v0, v14, v0
ds_xor_rtn_b32 v30, v42, v0 offset:10303
ds_xor_rtn_b32 v36, v0, v12 gds
ds_xor_rtn_b32 v0, v52, v0 offset:60 gds
ds_xor_rtn_b64 v[130:131], v32, v[185:186] offset:25916
ds_xor_rtn_b64 v[0:1], v48, v[86:87] gds
ds_xor_rtn_b64 v[0:1], v0, v[0:1] offset:40 gds
ds_xor_rtn_b64 v[0:1], v0, v[48:49]
ds_xor_src2_b32 v106 gds
ds_xor_src2_b32 v0 offset:12288
ds_xor_src2_b32 v0
ds_xor_src2_b64 v13 offset:61696
ds_xor_src2_b64 v0 gds
ds_xor_src2_b64 v0
ds_xor_src2_b64 v0 offset:46848 gds
exp param16 off, off, off, off compr
exp mrt0 off, off, off, off
exp mrt6 off, v0, off, off vm
exp mrt6 v114, v0, off, off
exp mrt0 off, off, off, off done compr
exp mrt3 v201, v252, off, off vm
flat_atomic_add v62, v[127:128], v85 glc
flat_atomic_add v[124:125], v0 slc
flat_atomic_add v[0:1], v0
flat_atomic_add v0, v[0:1], v0 glc slc
flat_atomic_add_x2 v[2:3], v[0:1], v[137:138] glc slc
flat_atomic_add_x2 v[0:1], v[8:9] slc
flat_atomic_add_x2 v[127:128], v[0:1]
flat_atomic_add_x2 v[0:1], v[124:125], v[0:1] glc
flat_atomic_and v0, v[0:1], v0 glc slc
flat_atomic_and v0, v[0:1], v165 glc
flat_atomic_and v[0:1], v0 slc
flat_atomic_and v[11:12], v44
flat_atomic_and_x2 v[125:126], v[0:1] slc
flat_atomic_and_x2 v[84:85], v[0:1], v[0:1] glc
flat_atomic_and_x2 v[48:49], v[32:33], v[56:57] glc slc
flat_atomic_and_x2 v[0:1], v[6:7]
flat_atomic_cmpswap v0, v[0:1], v[51:52] glc
flat_atomic_cmpswap v[60:61], v[0:1] slc
flat_atomic_cmpswap v[0:1], v[98:99]
flat_atomic_cmpswap v0, v[127:128], v[0:1] glc slc
flat_atomic_cmpswap_x2 v[0:1], v[0:1], v[0:3] glc
flat_atomic_cmpswap_x2 v[0:1], v[14:17]
flat_atomic_cmpswap_x2 v[0:1], v[0:3] slc
flat_atomic_cmpswap_x2 v[0:1], v[48:49], v[203:206] glc slc
flat_atomic_dec v0, v[78:79], v0 glc
flat_atomic_dec v[0:1], v0 slc
flat_atomic_dec v[0:1], v0
flat_atomic_dec v0, v[0:1], v0 glc slc
flat_atomic_dec_x2 v[127:128], v[34:35]
flat_atomic_dec_x2 v[0:1], v[37:38], v[8:9] glc
flat_atomic_dec_x2 v[0:1], v[3:4], v[0:1] glc slc
flat_atomic_dec_x2 v[0:1], v[0:1] slc
flat_atomic_inc v0, v[0:1], v0 glc
flat_atomic_inc v[0:1], v0 slc
flat_atomic_inc v[125:126], v0
flat_atomic_inc v0, v[4:5], v253 glc slc
flat_atomic_inc_x2 v[108:109], v[0:1]
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_inc_x2 v[16:17], v[70:71] slc
flat_atomic_inc_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_or v0, v[125:126], v0 glc slc
flat_atomic_or v[0:1], v174
flat_atomic_or v[28:29], v52 slc
flat_atomic_or v10, v[31:32], v0 glc
flat_atomic_or_x2 v[0:1], v[0:1]
flat_atomic_or_x2 v[0:1], v[124:125], v[0:1] glc
flat_atomic_or_x2 v[2:3], v[26:27], v[76:77] glc slc
flat_atomic_or_x2 v[37:38], v[0:1] slc
flat_atomic_smax v[2:3], v0
flat_atomic_smax v0, v[127:128], v0 glc slc
flat_atomic_smax v[0:1], v0 slc
flat_atomic_smax v0, v[0:1], v251 glc
flat_atomic_smax_x2 v[0:1], v[124:125], v[16:17] glc
flat_atomic_smax_x2 v[132:133], v[0:1], v[0:1] glc slc
flat_atomic_smax_x2 v[124:125], v[0:1]
flat_atomic_smax_x2 v[16:17], v[0:1] slc
flat_atomic_smin v0, v[0:1], v0 glc
flat_atomic_smin v[0:1], v0
flat_atomic_smin v[0:1], v0 slc
flat_atomic_smin v0, v[0:1], v0 glc slc
flat_atomic_smin_x2 v[125:126], v[0:1] slc
flat_atomic_smin_x2 v[20:21], v[0:1], v[0:1] glc slc
flat_atomic_smin_x2 v[0:1], v[0:1]
flat_atomic_smin_x2 v[128:129], v[0:1], v[28:29] glc
flat_atomic_sub v0, v[153:154], v0 glc slc
flat_atomic_sub v[0:1], v0 slc
flat_atomic_sub v[12:13], v36
flat_atomic_sub v0, v[0:1], v194 glc
flat_atomic_sub_x2 v[0:1], v[124:125], v[14:15] glc slc
flat_atomic_sub_x2 v[0:1], v[0:1] slc
flat_atomic_sub_x2 v[124:125], v[0:1]
flat_atomic_swap v[0:1], v2 slc
flat_atomic_swap v0, v[127:128], v0 glc slc
flat_atomic_swap v0, v[48:49], v0 glc
flat_atomic_swap v[127:128], v0
flat_atomic_swap_x2 v[60:61], v[0:1] slc
flat_atomic_swap_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_swap_x2 v[0:1], v[0:1]
flat_atomic_swap_x2 v[0:1], v[125:126], v[0:1] glc
flat_atomic_umax v0, v[127:128], v0 glc slc
flat_atomic_umax v[124:125], v0
flat_atomic_umax v18, v[124:125], v0 glc
flat_atomic_umax v[14:15], v96 slc
flat_atomic_umax_x2 v[0:1], v[0:1], v[0:1] glc
flat_atomic_umax_x2 v[124:125], v[0:1]
flat_atomic_umax_x2 v[127:128], v[0:1] slc
flat_atomic_umax_x2 v[0:1], v[0:1], v[20:21] glc slc
flat_atomic_umin v0, v[0:1], v0 glc
flat_atomic_umin v[252:253], v0
flat_atomic_umin v0, v[0:1], v14 glc slc
flat_atomic_umin v[0:1], v0 slc
flat_atomic_umin_x2 v[0:1], v[0:1] slc
flat_atomic_umin_x2 v[0:1], v[0:1]
flat_atomic_umin_x2 v[0:1], v[0:1], v[0:1] glc slc
flat_atomic_umin_x2 v[4:5], v[0:1], v[0:1] glc
flat_atomic_xor v0, v[0:1], v0 glc slc
flat_atomic_xor v0, v[0:1], v0 glc
flat_atomic_xor v[0:1], v0
flat_atomic_xor v[124:125], v100 slc
flat_atomic_xor_x2 v[118:119], v[32:33], v[80:81] glc
flat_atomic_xor_x2 v[0:1], v[0:1]
flat_atomic_xor_x2 v[4:5], v[0:1], v[0:1] glc slc
flat_atomic_xor_x2 v[0:1], v[0:1] slc
flat_load_dword v75, v[124:125] slc
flat_load_dword v0, v[3:4] glc
flat_load_dword v9, v[124:125]
flat_load_dword v0, v[0:1] glc slc
flat_load_dwordx2 v[30:31], v[125:126] glc
flat_load_dwordx2 v[12:13], v[0:1] slc
flat_load_dwordx2 v[0:1], v[0:1] glc slc
flat_load_dwordx2 v[0:1], v[168:169]
flat_load_dwordx3 v[53:55], v[0:1]
flat_load_dwordx3 v[27:29], v[0:1] glc
flat_load_dwordx3 v[0:2], v[0:1] glc slc
flat_load_dwordx3 v[79:81], v[125:126] slc
flat_load_dwordx4 v[0:3], v[1:2] glc slc
flat_load_dwordx4 v[0:3], v[20:21]
flat_load_dwordx4 v[0:3], v[124:125] slc
flat_load_dwordx4 v[114:117], v[0:1] glc
flat_load_sbyte v0, v[0:1]
flat_load_sbyte v58, v[116:117] glc
flat_load_sbyte v0, v[125:126] glc slc
flat_load_sbyte v0, v[0:1] slc
flat_load_sshort v0, v[0:1] glc slc
flat_load_sshort v0, v[0:1] glc
flat_load_sshort v48, v[0:1]
flat_load_sshort v48, v[2:3] slc
flat_load_ubyte v0, v[6:7] glc slc
flat_load_ubyte v0, v[172:173] glc
flat_load_ubyte v0, v[127:128] slc
flat_load_ubyte v0, v[0:1]
flat_load_ushort v0, v[0:1] glc slc
flat_load_ushort v0, v[0:1]
flat_load_ushort v0, v[0:1] slc
flat_load_ushort v0, v[0:1] glc
flat_store_byte v[0:1], v0
flat_store_byte v[0:1], v6 glc
flat_store_byte v[4:5], v0 glc slc
flat_store_byte v[0:1], v0 slc
flat_store_dword v[86:87], v0 slc
flat_store_dword v[0:1], v0 glc slc
flat_store_dword v[0:1], v0 glc
flat_store_dword v[0:1], v0
flat_store_dwordx2 v[0:1], v[0:1]
flat_store_dwordx2 v[125:126], v[76:77] glc
flat_store_dwordx2 v[12:13], v[7:8] slc
flat_store_dwordx2 v[0:1], v[0:1] glc slc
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
image_gather4 v[7:10], v24, s[0:7], s[0:3] dmask:0x2 slc lwe da d16
image_gather4 v[6:9], v0, s[60:67], s[0:3] dmask:0x2 lwe
image_gather4_b v[64:67], v[104:105], ttmp[0:7], s[76:79] dmask:0x8
image_gather4_b v[14:17], v[6:7], ttmp[0:7], s[76:79] dmask:0x4 slc
image_gather4_b v[13:17], v[36:37], ttmp[0:7], s[76:79] dmask:0x8 unorm slc r128 tfe da d16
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
image_gather4_b_o v[50:54], v[17:19], ttmp[0:7], s[12:15] dmask:0x1 unorm glc r128 tfe da d16
image_gather4_b_o v[4:8], v[0:2], s[32:39], s[32:35] dmask:0x2 glc tfe da
image_gather4_b_o v[0:3], v[0:2], s[0:7], s[0:3] dmask:0x4 unorm glc
image_gather4_b_o v[8:11], v[0:2], s[0:7], s[96:99] dmask:0x8 glc slc lwe d16
image_gather4_b_o v[0:3], v[11:13], s[0:7], s[4:7] dmask:0x4 slc da
image_gather4_b_o v[0:4], v[0:2], ttmp[4:11], s[12:15] dmask:0x4 unorm glc slc tfe
image_gather4_c v[0:3], v[0:1], s[92:99], s[60:63] dmask:0x8 glc d16
image_gather4_c v[0:3], v[125:126], s[0:7], s[0:3] dmask:0x8 unorm slc lwe
image_gather4_c v[104:108], v[6:7], s[8:15], s[4:7] dmask:0x4 unorm slc tfe lwe
image_gather4_c v[82:85], v[2:3], s[80:87], s[4:7] dmask:0x8 glc lwe
image_gather4_c v[0:4], v[0:1], s[0:7], s[0:3] dmask:0x8 unorm slc tfe
image_gather4_c v[10:14], v[127:128], s[52:59], s[8:11] dmask:0x1 slc tfe
image_gather4_c_b v[0:3], v[0:2], ttmp[4:11], s[12:15] dmask:0x8 unorm glc lwe
image_gather4_c_b v[239:243], v[125:127], s[64:71], s[96:99] dmask:0x2 slc tfe lwe da d16
image_gather4_c_b v[0:3], v[0:2], s[0:7], s[32:35] dmask:0x4 unorm slc lwe da d16
image_gather4_c_b v[0:3], v[0:2], s[56:63], s[44:47] dmask:0x8 slc lwe d16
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
image_gather4_c_b_o v[16:20], v[90:93], s[16:23], s[8:11] dmask:0x4 unorm tfe lwe d16
image_gather4_c_cl v[52:55], v[239:240], s[0:7], s[96:99] dmask:0x4 unorm slc da
image_gather4_c_cl v[32:36], v[50:51], s[24:31], s[28:31] dmask:0x8 glc slc tfe lwe
image_gather4_c_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x8 glc slc lwe
image_gather4_c_cl v[104:107], v[0:1], s[0:7], s[0:3] dmask:0x8 slc lwe
image_gather4_c_cl v[251:255], v[0:1], s[0:7], s[0:3] dmask:0x2 glc r128 tfe lwe d16
image_gather4_c_cl v[0:3], v[127:128], s[0:7], s[64:67] dmask:0x8 glc slc da
image_gather4_c_cl_o v[66:70], v[0:2], ttmp[0:7], s[12:15] dmask:0x8 unorm glc slc tfe lwe
image_gather4_c_cl_o v[6:10], v[10:12], s[0:7], s[64:67] dmask:0x4 tfe lwe
image_gather4_c_cl_o v[230:234], v[0:2], s[80:87], s[40:43] dmask:0x4 glc tfe lwe d16
image_gather4_c_cl_o v[54:57], v[124:126], s[72:79], s[80:83] dmask:0x4 glc slc d16
image_gather4_c_cl_o v[202:205], v[118:120], s[48:55], s[4:7] dmask:0x8 unorm glc d16
image_gather4_c_cl_o v[0:3], v[0:2], s[0:7], s[32:35] dmask:0x4 unorm
image_gather4_c_l v[114:118], v[127:128], s[24:31], s[64:67] dmask:0x8 unorm slc tfe
image_gather4_c_l v[7:10], v[0:1], ttmp[4:11], s[12:15] dmask:0x8 glc
image_gather4_c_l v[28:31], v[0:1], ttmp[0:7], s[12:15] dmask:0x2 unorm glc slc lwe
image_gather4_c_l v[0:4], v[124:125], s[0:7], s[0:3] dmask:0x8 slc tfe
image_gather4_c_l v[0:3], v[127:128], s[24:31], s[4:7] dmask:0x8 unorm glc lwe d16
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
image_gather4_c_o v[40:44], v[39:41], ttmp[4:11], s[12:15] dmask:0x4 glc slc tfe d16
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
image_gather4_cl_o v[2:5], v[43:44], s[48:55], s[36:39] dmask:0x4 unorm glc slc d16
image_gather4_cl_o v[0:3], v[0:1], s[16:23], s[0:3] dmask:0x4 unorm slc lwe
image_gather4_cl_o v[72:75], v[127:128], s[0:7], s[64:67] dmask:0x8
image_gather4_cl_o v[0:3], v[86:87], ttmp[4:11], s[76:79] dmask:0x2 unorm glc slc lwe
image_gather4_cl_o v[228:232], v[0:1], s[44:51], s[16:19] dmask:0x1 slc tfe lwe
image_gather4_l v[219:223], v113, ttmp[4:11], s[44:47] dmask:0x4 glc slc tfe d16
image_gather4_l v[0:3], v0, s[0:7], s[0:3] dmask:0x1 unorm
image_gather4_l v[64:68], v124, s[60:67], s[32:35] dmask:0x8 glc slc tfe
image_gather4_l v[100:104], v125, s[4:11], s[88:91] dmask:0x2 tfe lwe d16
image_gather4_l v[84:88], v70, s[0:7], s[0:3] dmask:0x4 unorm tfe
image_gather4_l v[98:101], v172, s[0:7], s[0:3] dmask:0x8 glc slc
image_gather4_l_o v[60:64], v[125:126], s[0:7], s[64:67] dmask:0x4 tfe lwe
image_gather4_l_o v[0:4], v[227:228], ttmp[4:11], s[12:15] dmask:0x8 glc tfe lwe da
image_gather4_lz v[235:238], v124, s[24:31], s[0:3] dmask:0x8 lwe
image_gather4_lz v[124:127], v0, s[0:7], s[0:3] dmask:0x8 unorm glc slc d16
image_gather4_lz v[36:40], v16, s[0:7], s[64:67] dmask:0x8 tfe lwe
image_gather4_lz v[0:3], v0, s[0:7], s[0:3] dmask:0x2 unorm glc lwe da
image_gather4_lz v[0:3], v0, ttmp[4:11], s[76:79] dmask:0x8 slc d16
image_gather4_lz_o v[178:182], v[0:1], s[0:7], s[96:99] dmask:0x2 slc r128 tfe lwe d16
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
image_sample_b_o v[6:7], v[8:10], s[60:67], s[32:35] dmask:0x5 glc slc r128 lwe d16
image_sample_b_o v[0:1], v[0:2], ttmp[4:11], s[12:15] tfe lwe
image_sample_c v[0:1], v[10:11], s[0:7], s[0:3] dmask:0x2 unorm slc tfe da
image_sample_c v5, v[0:1], s[0:7], s[64:67] slc lwe
image_sample_c v8, v[111:112], s[80:87], s[4:7] dmask:0x8 lwe
image_sample_c v[58:61], v[127:128], s[52:59], s[4:7] dmask:0xb slc tfe
image_sample_c v0, v[69:70], s[80:87], s[68:71] d16
image_sample_c v0, v[127:128], s[0:7], s[0:3]
image_sample_c_b v[0:1], v[8:10], s[32:39], s[92:95] dmask:0x6 unorm slc lwe d16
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
image_sample_c_b_cl_o v0, v[0:3], ttmp[4:11], s[12:15] slc d16
image_sample_c_b_cl_o v[0:1], v[127:130], s[20:27], s[24:27] dmask:0x9 lwe
image_sample_c_b_cl_o v0, v[48:51], s[0:7], s[20:23] slc
image_sample_c_b_cl_o v[0:1], v[0:3], ttmp[0:7], s[12:15] slc tfe lwe
image_sample_c_b_cl_o v[20:22], v[28:31], s[52:59], s[0:3] dmask:0xc glc tfe
image_sample_c_b_o v[16:17], v[0:3], s[0:7], s[0:3] slc tfe lwe
image_sample_c_b_o v[40:41], v[0:3], s[8:15], s[12:15] dmask:0xa unorm slc da
image_sample_c_b_o v[90:91], v[82:85], s[32:39], s[0:3] dmask:0xc unorm slc lwe
image_sample_c_b_o v[0:1], v[0:3], s[0:7], s[0:3] slc tfe
image_sample_c_b_o v0, v[127:130], s[0:7], s[0:3] dmask:0x2 unorm slc r128 da
image_sample_c_b_o v[130:131], v[197:200], s[40:47], s[0:3] dmask:0x6 unorm glc slc lwe da d16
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
image_sample_c_cd_cl v[28:29], v[125:127], s[64:71], s[0:3] dmask:0xc unorm glc d16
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
image_sample_c_cl v[10:11], v[44:45], s[0:7], s[68:71] dmask:0x2 glc tfe lwe da d16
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
image_sample_c_d v0, v[124:126], s[32:39], s[96:99] slc lwe d16
image_sample_c_d_cl v[0:1], v[0:2], s[64:71], s[8:11] tfe
image_sample_c_d_cl v0, v[16:18], s[4:11], s[56:59] lwe
image_sample_c_d_cl v[8:9], v[125:127], s[4:11], s[24:27] dmask:0xa unorm glc slc
image_sample_c_d_cl v[0:2], v[127:129], s[64:71], s[4:7] dmask:0xe glc slc r128 lwe d16
image_sample_c_d_cl v154, v[12:14], ttmp[0:7], s[12:15] dmask:0x4 slc
image_sample_c_d_cl v0, v[124:126], s[0:7], s[0:3]
image_sample_c_d_cl_o v[18:20], v[10:13], s[0:7], s[0:3] dmask:0x6 unorm glc tfe
image_sample_c_d_cl_o v[0:1], v[0:3], s[72:79], s[0:3] tfe
image_sample_c_d_cl_o v[143:144], v[0:3], s[0:7], s[0:3] slc tfe lwe
image_sample_c_d_cl_o v160, v[0:3], s[16:23], s[8:11] dmask:0x2 unorm glc slc r128 lwe da
image_sample_c_d_cl_o v[0:1], v[0:3], ttmp[0:7], s[12:15] dmask:0x8 unorm glc r128 tfe da
image_sample_c_d_cl_o v[206:207], v[15:18], s[0:7], s[0:3] dmask:0xa slc lwe
image_sample_c_d_o v[0:1], v[5:8], s[0:7], s[32:35] unorm slc r128 tfe lwe da d16
image_sample_c_d_o v190, v[0:3], ttmp[4:11], s[12:15] slc
image_sample_c_d_o v[0:1], v[125:128], s[20:27], s[0:3] slc tfe lwe
image_sample_c_d_o v0, v[32:35], ttmp[0:7], s[0:3]
image_sample_c_d_o v0, v[0:3], s[0:7], s[0:3] slc lwe
image_sample_c_d_o v0, v[127:130], s[0:7], s[0:3] dmask:0x1 glc
image_sample_c_l v70, v[0:1], s[56:63], s[40:43] slc
image_sample_c_l v[167:168], v[0:1], s[60:67], s[32:35] dmask:0x4 unorm r128 tfe lwe da d16
image_sample_c_l v[48:49], v[0:1], ttmp[4:11], s[12:15] slc tfe lwe
image_sample_c_l v[0:1], v[0:1], s[8:15], s[12:15] slc tfe
image_sample_c_l v[4:5], v[0:1], s[56:63], s[96:99] dmask:0x4 slc tfe lwe d16
image_sample_c_l v[22:23], v[0:1], s[0:7], s[0:3] tfe lwe
image_sample_c_l_o v[0:1], v[0:2], s[0:7], s[0:3] tfe
image_sample_c_l_o v[0:1], v[0:2], s[0:7], s[0:3] dmask:0x3 unorm slc r128 lwe da
image_sample_c_l_o v[0:1], v[0:2], s[16:23], s[4:7] tfe lwe
image_sample_c_l_o v[114:115], v[127:129], s[48:55], s[4:7] dmask:0xc unorm slc da
image_sample_c_l_o v0, v[0:2], s[0:7], s[0:3] lwe
image_sample_c_l_o v[0:3], v[0:2], s[0:7], s[64:67] dmask:0xb unorm glc slc tfe
image_sample_c_lz v0, v[124:125], s[0:7], s[0:3] lwe
image_sample_c_lz v92, v[0:1], s[36:43], s[96:99] glc slc lwe d16
image_sample_c_lz v[20:21], v[92:93], s[0:7], s[32:35] dmask:0x9 lwe da d16
image_sample_c_lz v[4:7], v[0:1], s[0:7], s[0:3] dmask:0xe unorm tfe da
image_sample_c_lz v30, v[60:61], s[0:7], s[0:3] slc
image_sample_c_lz v189, v[0:1], ttmp[0:7], s[12:15]
image_sample_c_lz_o v[28:29], v[0:2], s[0:7], s[96:99] unorm slc tfe d16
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
image_sample_cd_cl v[76:78], v[80:81], s[0:7], s[96:99] dmask:0x7 slc lwe d16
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
image_sample_d_cl v94, v[64:65], ttmp[0:7], s[76:79] dmask:0x4 d16
image_sample_d_cl v[0:3], v[0:1], s[0:7], s[0:3] dmask:0x7 unorm glc tfe lwe
image_sample_d_cl v[15:16], v[0:1], s[0:7], s[0:3] slc tfe lwe
image_sample_d_cl v[40:41], v[0:1], s[8:15], s[12:15] slc tfe
image_sample_d_cl v0, v[0:1], ttmp[0:7], s[12:15] slc lwe
image_sample_d_cl_o v0, v[0:2], s[36:43], s[16:19]
image_sample_d_cl_o v[0:2], v[60:62], s[0:7], s[96:99] dmask:0x7
image_sample_d_cl_o v[61:62], v[127:129], s[88:95], s[96:99] glc slc tfe lwe da d16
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
image_sample_l v[95:97], v74, s[60:67], s[64:67] dmask:0xe unorm slc r128 lwe d16
image_sample_l v32, v4, ttmp[4:11], s[76:79] dmask:0x4 unorm glc d16
image_sample_l v[0:3], v0, s[88:95], s[12:15] dmask:0xd glc r128 tfe da
image_sample_l v[52:53], v0, s[0:7], s[32:35] dmask:0xc unorm glc lwe da
image_sample_l v0, v0, s[0:7], s[0:3]
image_sample_l_o v[140:141], v[189:190], s[60:67], s[0:3] dmask:0xc unorm
image_sample_l_o v0, v[56:57], s[0:7], s[64:67] slc lwe
image_sample_l_o v[0:1], v[0:1], s[0:7], s[0:3] tfe
image_sample_l_o v[0:3], v[142:143], s[0:7], s[64:67] dmask:0xf glc r128 lwe
image_sample_l_o v0, v[125:126], s[0:7], s[0:3] lwe
image_sample_l_o v0, v[20:21], ttmp[4:11], s[12:15] lwe d16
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
image_sample_o v[0:1], v[125:126], ttmp[0:7], s[76:79] slc tfe d16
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
image_store_mip v96, v0, s[0:7] lwe d16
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
s_abs_i32 s72, s80
s_abs_i32 tba_hi, s0
s_abs_i32 ttmp1, s28
s_abs_i32 s95, -11
s_abs_i32 s93, ttmp1
s_abs_i32 flat_scratch_hi, s32
s_absdiff_i32 flat_scratch_lo, s0, s0
s_absdiff_i32 s95, s20, s0
s_absdiff_i32 ttmp4, s0, s32
s_absdiff_i32 tba_hi, s0, s0
s_absdiff_i32 vcc_lo, s0, s0
s_absdiff_i32 tma_hi, s0, s0
s_add_i32 ttmp2, s60, 27
s_add_i32 s29, s0, s0
s_add_i32 ttmp10, s0, ttmp11
s_add_i32 tba_lo, s44, s27
s_add_i32 ttmp4, s44, s76
s_add_i32 vcc_hi, s0, s83
s_add_u32 ttmp7, s44, s0
s_add_u32 s100, s0, -6
s_add_u32 tma_hi, s92, s48
s_add_u32 s97, s62, s56
s_add_u32 exec_lo, s0, s0
s_add_u32 s15, ttmp10, s0
s_addc_u32 exec_lo, s8, s0
s_addc_u32 s58, 2, s0
s_addc_u32 s10, s100, s86
s_addc_u32 tma_lo, s10, s0
s_addc_u32 ttmp4, s0, s0
s_addc_u32 s13, s0, vcc_lo
s_addk_i32 s97, 0x0
s_addk_i32 tba_lo, 0x46
s_addk_i32 flat_scratch_hi, 0x9026
s_addk_i32 ttmp7, 0x7b
s_addk_i32 flat_scratch_lo, 0x0
s_addk_i32 vcc_lo, 0x4e
s_and_b32 ttmp11, s0, s8
s_and_b32 s43, s0, s0
s_and_b32 exec_hi, s0, s0
s_and_b32 s21, s65, -0.5
s_and_b32 exec_lo, s4, s32
s_and_b32 ttmp2, s91, ttmp2
s_and_b64 s[36:37], s[0:1], s[8:9]
s_and_b64 s[94:95], 0.15915494309189532, s[4:5]
s_and_b64 s[60:61], 45, s[0:1]
s_and_b64 ttmp[2:3], s[0:1], s[0:1]
s_and_b64 vcc, s[22:23], s[36:37]
s_and_b64 tba, s[56:57], s[82:83]
s_and_saveexec_b64 s[86:87], s[0:1]
s_and_saveexec_b64 s[36:37], ttmp[0:1]
s_and_saveexec_b64 s[80:81], 12
s_and_saveexec_b64 ttmp[10:11], s[0:1]
s_and_saveexec_b64 tma, s[26:27]
s_and_saveexec_b64 s[72:73], 2.0
s_andn2_b32 s27, s0, s0
s_andn2_b32 s94, s14, -9
s_andn2_b32 s10, 63, s0
s_andn2_b32 tma_hi, s0, s12
s_andn2_b32 ttmp10, s0, s32
s_andn2_b32 s13, s7, tba_lo
s_andn2_b64 s[4:5], s[44:45], s[32:33]
s_andn2_b64 s[98:99], s[76:77], 53
s_andn2_b64 ttmp[2:3], s[0:1], tma
s_andn2_b64 s[60:61], 32, ttmp[2:3]
s_andn2_b64 flat_scratch, s[0:1], s[0:1]
s_andn2_b64 s[72:73], -7, s[0:1]
s_andn2_saveexec_b64 exec, s[56:57]
s_andn2_saveexec_b64 s[78:79], s[40:41]
s_ashr_i32 s46, s0, s0
s_ashr_i32 tma_hi, s1, s13
s_ashr_i32 s99, ttmp0, s8
s_ashr_i32 ttmp9, s0, s0
s_ashr_i32 tba_lo, s13, s52
s_ashr_i32 s66, s0, -0.5
s_ashr_i64 s[48:49], s[0:1], s45
s_ashr_i64 exec, s[0:1], s48
s_ashr_i64 s[78:79], s[0:1], -5
s_ashr_i64 s[72:73], 25, s56
s_ashr_i64 tba, s[0:1], s0
s_ashr_i64 ttmp[8:9], s[0:1], s0
s_atc_probe 0, s[0:1], 0x0
s_atc_probe 50, s[2:3], s87
s_atc_probe 0, s[0:1], tba_hi
s_atc_probe 0x58, ttmp[0:1], 0xde8
s_atc_probe_buffer 2, s[72:75], 0x1cf0
s_atc_probe_buffer 3, s[92:95], s0
s_barrier
s_bcnt0_i32_b32 s94, s44
s_bcnt0_i32_b32 tba_lo, s53
s_bcnt0_i32_b32 s4, 1
s_bcnt0_i32_b32 m0, s0
s_bcnt0_i32_b32 ttmp5, s0
s_bcnt0_i32_b32 tma_lo, s28
s_bcnt0_i32_b64 s86, s[0:1]
s_bcnt0_i32_b64 s39, 40
s_bcnt0_i32_b64 exec_hi, s[8:9]
s_bcnt0_i32_b64 s11, 4.0
s_bcnt0_i32_b64 m0, -14
s_bcnt0_i32_b64 s33, -3
s_bcnt1_i32_b32 s34, s22
s_bcnt1_i32_b32 ttmp9, s11
s_bcnt1_i32_b32 ttmp9, tba_lo
s_bcnt1_i32_b32 s99, 46
s_bcnt1_i32_b32 exec_lo, s56
s_bcnt1_i32_b32 tba_hi, s6
s_bcnt1_i32_b64 s41, s[0:1]
s_bcnt1_i32_b64 flat_scratch_hi, s[0:1]
s_bcnt1_i32_b64 s98, ttmp[0:1]
s_bcnt1_i32_b64 ttmp3, s[8:9]
s_bcnt1_i32_b64 s4, 28
s_bcnt1_i32_b64 vcc_hi, s[0:1]
s_bfe_i32 s4, ttmp7, s0
s_bfe_i32 s78, 34, s0
s_bfe_i32 s88, s12, s13
s_bfe_i32 ttmp1, s0, s0
s_bfe_i32 vcc_lo, s5, s77
s_bfe_i32 tba_hi, s0, s0
s_bfe_i64 s[50:51], 53, s0
s_bfe_i64 s[94:95], s[4:5], -6
s_bfe_i64 s[58:59], s[56:57], 49
s_bfe_i64 s[46:47], s[20:21], s0
s_bfe_i64 ttmp[4:5], s[0:1], s0
s_bfe_i64 s[70:71], s[0:1], ttmp0
s_bfe_u32 s18, s0, s13
s_bfe_u32 ttmp2, s0, s0
s_bfe_u32 tba_lo, s0, s9
s_bfe_u32 exec_lo, s41, s48
s_bfe_u32 vcc_hi, s4, s15
s_bfe_u32 tma_hi, s0, s0
s_bfe_u64 s[72:73], s[24:25], s0
s_bfe_u64 vcc, s[84:85], s52
s_bfe_u64 tma, s[0:1], s0
s_bfe_u64 flat_scratch, s[0:1], s60
s_bfe_u64 ttmp[2:3], s[0:1], s0
s_bfe_u64 s[92:93], 4.0, s58
s_bfm_b32 s25, s14, s0
s_bfm_b32 flat_scratch_lo, s0, s72
s_bfm_b32 s29, s14, -11
s_bfm_b32 ttmp2, s44, s46
s_bfm_b32 s5, -5, s0
s_bfm_b32 s39, s0, ttmp11
s_bfm_b64 s[36:37], s8, s0
s_bfm_b64 ttmp[8:9], s0, 17
s_bfm_b64 s[46:47], s36, -2.0
s_bfm_b64 s[0:1], 35, s20
s_bfm_b64 s[40:41], exec_lo, s12
s_bfm_b64 exec, s0, 43
s_bitcmp0_b32 s12, 47
s_bitcmp0_b32 s0, s0
s_bitcmp0_b32 4, s14
s_bitcmp0_b32 ttmp7, s82
s_bitcmp0_b32 -1.0, tma_lo
s_bitcmp0_b32 src_scc, s28
s_bitcmp0_b64 s[0:1], s0
s_bitcmp0_b64 s[0:1], tba_hi
s_bitcmp0_b64 s[98:99], 4
s_bitcmp0_b64 exec, s0
s_bitcmp0_b64 ttmp[6:7], 2
s_bitcmp0_b64 ttmp[6:7], s0
s_bitcmp1_b32 s44, s0
s_bitcmp1_b32 s0, -13
s_bitcmp1_b32 s0, ttmp8
s_bitcmp1_b32 51, s0
s_bitcmp1_b32 s40, vcc_hi
s_bitcmp1_b32 -11, s20
s_bitcmp1_b64 28, s86
s_bitcmp1_b64 s[6:7], s0
s_bitcmp1_b64 s[0:1], ttmp10
s_bitcmp1_b64 s[6:7], 41
s_bitcmp1_b64 -15, s0
s_bitcmp1_b64 s[0:1], 0.5
s_bitset0_b32 s20, s0
s_bitset0_b32 s95, -10
s_bitset0_b32 flat_scratch_lo, s0
s_bitset0_b32 tba_hi, s0
s_bitset0_b32 ttmp0, s4
s_bitset0_b32 s40, tma_hi
s_bitset0_b64 s[6:7], s0
s_bitset0_b64 s[20:21], vcc_lo
s_bitset0_b64 s[66:67], tma_lo
s_bitset1_b32 s72, s0
s_bitset1_b32 ttmp3, s0
s_bitset1_b32 s4, 2
s_bitset1_b32 m0, ttmp10
s_bitset1_b32 s57, tba_lo
s_bitset1_b64 s[30:31], s92
s_bitset1_b64 ttmp[4:5], s0
s_branch 9216
s_brev_b32 vcc_lo, s0
s_brev_b32 s50, s53
s_brev_b32 exec_hi, s48
s_brev_b32 ttmp5, -13
s_brev_b32 s66, 0
s_brev_b32 ttmp8, s0
s_brev_b64 ttmp[6:7], 9
s_brev_b64 s[86:87], s[0:1]
s_brev_b64 s[20:21], 50
s_brev_b64 tba, s[0:1]
s_brev_b64 flat_scratch, s[26:27]
s_brev_b64 ttmp[4:5], s[60:61]
s_buffer_load_dword s24, s[0:3], 0x124
s_buffer_load_dword s8, s[0:3], 0x4700 glc
s_buffer_load_dword s0, s[0:3], s0 glc
s_buffer_load_dword s0, s[0:3], s0
s_buffer_load_dword ttmp0, s[12:15], 0x97a00
s_buffer_load_dword s0, s[16:19], tma_lo glc
s_buffer_load_dwordx16 s[0:15], s[0:3], 0x0 glc
s_buffer_load_dwordx16 s[44:59], s[16:19], s47 glc
s_buffer_load_dwordx16 s[0:15], s[0:3], 0x0
s_buffer_load_dwordx16 s[48:63], s[0:3], s0
s_buffer_load_dwordx16 s[0:15], ttmp[0:3], 0x60010
s_buffer_load_dwordx2 s[0:1], s[48:51], 0xd7a00 glc
s_buffer_load_dwordx2 ttmp[0:1], s[0:3], s17 glc
s_buffer_load_dwordx2 s[0:1], s[0:3], s0
s_buffer_load_dwordx2 ttmp[0:1], s[0:3], s36
s_buffer_load_dwordx2 s[0:1], s[0:3], s0 glc
s_buffer_load_dwordx2 ttmp[0:1], s[12:15], flat_scratch_lo
s_buffer_load_dwordx4 s[0:3], s[0:3], s89
s_buffer_load_dwordx4 s[80:83], s[52:55], 0xc3c34 glc
s_buffer_load_dwordx4 s[0:3], s[8:11], s0 glc
s_buffer_load_dwordx4 s[0:3], s[0:3], 0x0
s_buffer_load_dwordx4 ttmp[8:11], s[0:3], 0x90072
s_buffer_load_dwordx4 ttmp[0:3], s[60:63], s33
s_buffer_load_dwordx8 s[40:47], s[0:3], s73
s_buffer_load_dwordx8 s[92:99], s[80:83], 0xa4d5 glc
s_buffer_load_dwordx8 s[20:27], s[0:3], 0xc0000
s_buffer_load_dwordx8 ttmp[0:7], s[0:3], 0x9002a glc
s_buffer_load_dwordx8 s[32:39], s[0:3], s20 glc
s_buffer_store_dword s0, s[0:3], 0x4e00
s_buffer_store_dword s1, s[64:67], 0x0 glc
s_buffer_store_dword s16, s[0:3], ttmp0 glc
s_buffer_store_dword s0, s[72:75], s0 glc
s_buffer_store_dword s40, s[0:3], s5
s_buffer_store_dword ttmp4, s[0:3], 0xe245b glc
s_buffer_store_dwordx2 s[24:25], s[8:11], s5 glc
s_buffer_store_dwordx2 s[80:81], s[0:3], 0x0
s_buffer_store_dwordx2 s[0:1], ttmp[0:3], 0x0 glc
s_buffer_store_dwordx2 s[0:1], s[80:83], 0x800 glc
s_buffer_store_dwordx2 s[0:1], s[0:3], s0
s_buffer_store_dwordx2 s[0:1], ttmp[0:3], 0x6100
s_buffer_store_dwordx4 s[12:15], s[40:43], s0
s_buffer_store_dwordx4 s[80:83], s[4:7], 0x40d00
s_buffer_store_dwordx4 s[24:27], s[0:3], 0xef00 glc
s_buffer_store_dwordx4 s[32:35], ttmp[8:11], 0x34 glc
s_buffer_store_dwordx4 s[0:3], s[0:3], s0 glc
s_buffer_store_dwordx4 ttmp[8:11], s[0:3], 0x5007c
s_cbranch_cdbgsys 542
s_cbranch_cdbgsys_and_user 13824
s_cbranch_cdbgsys_or_user 1536
s_cbranch_cdbguser 0
s_cbranch_execnz 53763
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
s_cbranch_scc1 0
s_cbranch_vccnz 0
s_cbranch_vccz 185
s_cmov_b32 s84, s57
s_cmov_b32 ttmp10, s13
s_cmov_b32 s33, 6
s_cmov_b32 s22, -4.0
s_cmov_b32 vcc_hi, s13
s_cmov_b32 flat_scratch_hi, s0
s_cmov_b64 s[100:101], s[0:1]
s_cmov_b64 tma, s[0:1]
s_cmov_b64 tba, s[84:85]
s_cmov_b64 ttmp[10:11], s[48:49]
s_cmov_b64 ttmp[10:11], 34
s_cmov_b64 ttmp[2:3], ttmp[10:11]
s_cmovk_i32 s35, 0x4a00
s_cmovk_i32 tba_hi, 0x200
s_cmovk_i32 flat_scratch_hi, 0x4c56
s_cmovk_i32 exec_lo, 0x0
s_cmovk_i32 exec_hi, 0x0
s_cmovk_i32 tba_lo, 0x1820
s_cmp_eq_i32 s0, s0
s_cmp_eq_i32 s0, -6
s_cmp_eq_i32 51, tma_lo
s_cmp_eq_i32 s0, 40
s_cmp_eq_i32 s0, tma_hi
s_cmp_eq_i32 44, s24
s_cmp_eq_u32 s0, s0
s_cmp_eq_u32 41, s20
s_cmp_eq_u32 s0, 56
s_cmp_eq_u32 ttmp4, 38
s_cmp_eq_u32 s0, -1
s_cmp_eq_u32 ttmp0, s86
s_cmp_eq_u64 s[0:1], s[0:1]
s_cmp_eq_u64 s[52:53], 7
s_cmp_eq_u64 s[0:1], -13
s_cmp_eq_u64 18, s[6:7]
s_cmp_eq_u64 s[0:1], ttmp[6:7]
s_cmp_eq_u64 0.15915494309189532, s[0:1]
s_cmp_ge_i32 s13, s8
s_cmp_ge_i32 s0, 35
s_cmp_ge_i32 tba_lo, s36
s_cmp_ge_i32 ttmp10, s24
s_cmp_ge_i32 10, s8
s_cmp_ge_i32 s0, tma_lo
s_cmp_ge_u32 s30, 52
s_cmp_ge_u32 s0, s94
s_cmp_ge_u32 0x1e040000, s3
s_cmp_ge_u32 s0, ttmp6
s_cmp_ge_u32 ttmp4, s0
s_cmp_ge_u32 ttmp8, ttmp3
s_cmp_gt_i32 s0, s0
s_cmp_gt_i32 src_scc, s36
s_cmp_gt_i32 s32, 31
s_cmp_gt_i32 s0, -9
s_cmp_gt_i32 34, s45
s_cmp_gt_i32 s12, tba_hi
s_cmp_gt_u32 s16, s0
s_cmp_gt_u32 ttmp4, s32
s_cmp_gt_u32 s60, -4
s_cmp_gt_u32 -1, s56
s_cmp_gt_u32 src_execz, s44
s_cmp_gt_u32 26, s12
s_cmp_le_i32 s0, s0
s_cmp_le_i32 ttmp6, 8
s_cmp_le_i32 s3, exec_hi
s_cmp_le_i32 0, s0
s_cmp_le_i32 s0, 2.0
s_cmp_le_i32 s0, 44
s_cmp_le_u32 s49, s6
s_cmp_le_u32 s4, 26
s_cmp_le_u32 42, s0
s_cmp_le_u32 vcc_lo, 2.0
s_cmp_le_u32 ttmp6, s100
s_cmp_le_u32 60, tma_lo
s_cmp_lg_i32 s42, s15
s_cmp_lg_i32 s95, 1.0
s_cmp_lg_i32 3, s0
s_cmp_lg_i32 s0, 7
s_cmp_lg_i32 vcc_lo, s0
s_cmp_lg_i32 ttmp11, 4.0
s_cmp_lg_u32 s36, s19
s_cmp_lg_u32 s2, ttmp4
s_cmp_lg_u32 -4.0, s8
s_cmp_lg_u32 8, s50
s_cmp_lg_u32 ttmp4, s8
s_cmp_lg_u32 s2, 34
s_cmp_lg_u64 s[12:13], s[0:1]
s_cmp_lg_u64 s[58:59], tma
s_cmp_lg_u64 s[8:9], 48
s_cmp_lg_u64 ttmp[6:7], s[0:1]
s_cmp_lg_u64 38, s[0:1]
s_cmp_lg_u64 s[24:25], -3
s_cmp_lt_i32 s0, s0
s_cmp_lt_i32 0.5, s101
s_cmp_lt_i32 28, 57
s_cmp_lt_i32 19, s0
s_cmp_lt_i32 -6, s0
s_cmp_lt_i32 s12, 60
s_cmp_lt_u32 s2, s0
s_cmp_lt_u32 s0, 45
s_cmp_lt_u32 17, s0
s_cmp_lt_u32 src_execz, 54
s_cmp_lt_u32 s13, vcc_lo
s_cmp_lt_u32 tba_hi, s50
s_cmpk_eq_i32 s93, 0x34
s_cmpk_eq_i32 flat_scratch_hi, 0x8506
s_cmpk_eq_i32 ttmp4, 0x600
s_cmpk_eq_i32 tma_hi, 0x2de
s_cmpk_eq_i32 vcc_hi, 0xed00
s_cmpk_eq_i32 flat_scratch_lo, 0x5935
s_cmpk_eq_u32 ttmp0, 0x0
s_cmpk_eq_u32 s1, 0x0
s_cmpk_eq_u32 exec_lo, 0x60
s_cmpk_eq_u32 exec_hi, 0x0
s_cmpk_eq_u32 tma_hi, 0x1
s_cmpk_eq_u32 flat_scratch_hi, 0x0
s_cmpk_ge_i32 ttmp10, 0x4614
s_cmpk_ge_i32 s1, 0xb00
s_cmpk_ge_i32 exec_lo, 0x3f00
s_cmpk_ge_i32 tma_hi, 0x0
s_cmpk_ge_i32 tba_hi, 0x0
s_cmpk_ge_i32 exec_hi, 0xf419
s_cmpk_ge_u32 s87, 0x838
s_cmpk_ge_u32 ttmp6, 0x420
s_cmpk_ge_u32 flat_scratch_lo, 0x0
s_cmpk_ge_u32 m0, 0x164c
s_cmpk_ge_u32 tba_lo, 0x54
s_cmpk_ge_u32 exec_hi, 0x400
s_cmpk_gt_i32 s68, 0x5400
s_cmpk_gt_i32 tma_lo, 0x0
s_cmpk_gt_i32 exec_lo, 0x6600
s_cmpk_gt_i32 ttmp1, 0xe61
s_cmpk_gt_i32 tba_hi, 0x1400
s_cmpk_gt_i32 m0, 0x0
s_cmpk_gt_u32 s100, 0x1a00
s_cmpk_gt_u32 flat_scratch_hi, 0x93d7
s_cmpk_gt_u32 ttmp6, 0xa09
s_cmpk_gt_u32 tma_lo, 0x0
s_cmpk_gt_u32 m0, 0x2
s_cmpk_gt_u32 flat_scratch_lo, 0x1f
s_cmpk_le_i32 s40, 0x805
s_cmpk_le_i32 ttmp2, 0x0
s_cmpk_le_i32 exec_hi, 0x41
s_cmpk_le_i32 tma_hi, 0x4600
s_cmpk_le_i32 vcc_lo, 0x0
s_cmpk_le_u32 s14, 0x8
s_cmpk_le_u32 exec_hi, 0x263c
s_cmpk_le_u32 ttmp1, 0x10d
s_cmpk_le_u32 tba_hi, 0x768
s_cmpk_le_u32 tba_lo, 0xe
s_cmpk_le_u32 flat_scratch_lo, 0x0
s_cmpk_lg_i32 flat_scratch_lo, 0x3001
s_cmpk_lg_i32 s94, 0x5b4c
s_cmpk_lg_i32 ttmp6, 0xeb00
s_cmpk_lg_i32 tba_lo, 0xc7a
s_cmpk_lg_i32 vcc_lo, 0x0
s_cmpk_lg_i32 vcc_hi, 0x5600
s_cmpk_lg_u32 s93, 0x0
s_cmpk_lg_u32 tba_hi, 0x0
s_cmpk_lg_u32 ttmp2, 0x7c00
s_cmpk_lg_u32 tma_lo, 0x7580
s_cmpk_lg_u32 flat_scratch_lo, 0xed
s_cmpk_lg_u32 tma_hi, 0xe00
s_cmpk_lt_i32 s6, 0x700
s_cmpk_lt_i32 ttmp4, 0x0
s_cmpk_lt_i32 exec_hi, 0x0
s_cmpk_lt_i32 tba_hi, 0x0
s_cmpk_lt_i32 flat_scratch_hi, 0x0
s_cmpk_lt_u32 s39, 0x2c00
s_cmpk_lt_u32 vcc_lo, 0x9e00
s_cmpk_lt_u32 ttmp9, 0x365a
s_cmpk_lt_u32 exec_hi, 0x4400
s_cmpk_lt_u32 vcc_hi, 0x18
s_cmpk_lt_u32 tma_lo, 0x6c28
s_cselect_b32 s77, s34, s0
s_cselect_b32 tba_hi, s26, s23
s_cselect_b32 ttmp10, s11, s67
s_cselect_b32 s64, s48, exec_lo
s_cselect_b32 s7, s48, ttmp1
s_cselect_b32 s81, -8, exec_lo
s_cselect_b64 s[48:49], s[0:1], ttmp[2:3]
s_cselect_b64 s[88:89], s[0:1], 54
s_cselect_b64 s[50:51], s[0:1], s[0:1]
s_cselect_b64 s[34:35], ttmp[4:5], s[0:1]
s_cselect_b64 tba, s[40:41], 2
s_cselect_b64 ttmp[8:9], 38, s[16:17]
s_dcache_inv
s_dcache_inv_vol
s_dcache_wb
s_dcache_wb_vol
s_decperflevel 0x202c
s_endpgm 10
s_endpgm
s_endpgm_saved
s_ff0_i32_b32 s91, s0
s_ff0_i32_b32 s78, ttmp10
s_ff0_i32_b32 ttmp3, s66
s_ff0_i32_b32 tma_hi, s0
s_ff0_i32_b32 tba_hi, s6
s_ff0_i32_b32 s77, 2
s_ff0_i32_b64 s5, s[0:1]
s_ff0_i32_b64 exec_lo, 24
s_ff0_i32_b64 s3, ttmp[10:11]
s_ff0_i32_b64 s93, 0
s_ff0_i32_b64 tba_lo, s[32:33]
s_ff0_i32_b64 ttmp11, 8
s_ff1_i32_b32 s26, s0
s_ff1_i32_b32 ttmp5, s0
s_ff1_i32_b32 s73, -5
s_ff1_i32_b32 s6, 55
s_ff1_i32_b32 tba_lo, s3
s_ff1_i32_b32 s79, tma_lo
s_ff1_i32_b64 vcc_lo, tba
s_ff1_i32_b64 m0, s[0:1]
s_ff1_i32_b64 s70, s[0:1]
s_flbit_i32 s69, s3
s_flbit_i32 vcc_lo, s8
s_flbit_i32 vcc_hi, ttmp5
s_flbit_i32 exec_hi, s4
s_flbit_i32 s95, tma_lo
s_flbit_i32 ttmp8, 14
s_flbit_i32_b32 s101, s94
s_flbit_i32_b32 s84, ttmp11
s_flbit_i32_b32 ttmp5, s26
s_flbit_i32_b32 exec_hi, s0
s_flbit_i32_b32 exec_lo, s12
s_flbit_i32_b32 vcc_lo, s2
s_flbit_i32_b64 s27, 49
s_flbit_i32_b64 s31, s[40:41]
s_flbit_i32_b64 tba_lo, s[16:17]
s_flbit_i32_b64 s32, exec
s_flbit_i32_i64 s34, s[56:57]
s_flbit_i32_i64 ttmp11, s[28:29]
s_flbit_i32_i64 s79, 9
s_flbit_i32_i64 tba_lo, s[4:5]
s_getpc_b64 s[84:85]
s_getpc_b64 ttmp[10:11]
s_getpc_b64 flat_scratch
s_getpc_b64 tma
s_getreg_b32 s80, hwreg(0, 28, 2)
s_getreg_b32 s56, hwreg(HW_REG_LDS_ALLOC, 17, 2)
s_getreg_b32 flat_scratch_hi, hwreg(11, 1, 2)
s_getreg_b32 ttmp8, hwreg(0, 0, 1)
s_getreg_b32 s45, hwreg(HW_REG_STATUS, 24, 5)
s_getreg_b32 s1, hwreg(HW_REG_GPR_ALLOC, 0, 1)
s_icache_inv
s_incperflevel 0x661c
s_load_dword s0, s[0:1], 0x6c700 glc
s_load_dword s96, s[0:1], s15
s_load_dword s16, s[6:7], 0x8043b
s_load_dword s3, s[22:23], s0 glc
s_load_dword ttmp0, s[48:49], 0xebef0
s_load_dword ttmp8, s[0:1], 0x7cd00 glc
s_load_dwordx16 s[36:51], s[0:1], 0x2203
s_load_dwordx16 s[48:63], s[0:1], s0 glc
s_load_dwordx16 s[60:75], ttmp[0:1], s52 glc
s_load_dwordx16 s[16:31], s[0:1], 0x3000 glc
s_load_dwordx16 s[0:15], ttmp[10:11], s0
s_load_dwordx16 s[0:15], s[0:1], s0
s_load_dwordx2 s[2:3], s[14:15], s70
s_load_dwordx2 s[0:1], s[0:1], s0 glc
s_load_dwordx2 s[0:1], s[0:1], 0xd0000 glc
s_load_dwordx2 s[76:77], s[32:33], m0
s_load_dwordx2 s[98:99], s[50:51], 0xe00df
s_load_dwordx2 ttmp[4:5], ttmp[8:9], 0x4004b glc
s_load_dwordx4 s[0:3], s[0:1], s76
s_load_dwordx4 s[0:3], s[0:1], 0x0 glc
s_load_dwordx4 s[64:67], s[0:1], s0 glc
s_load_dwordx4 s[64:67], s[0:1], 0x50076
s_load_dwordx4 s[4:7], s[0:1], ttmp6
s_load_dwordx4 ttmp[8:11], s[64:65], s48
s_load_dwordx8 s[40:47], s[18:19], 0xc0800 glc
s_load_dwordx8 ttmp[0:7], s[26:27], 0xcf7d2 glc
s_load_dwordx8 s[0:7], s[22:23], 0x90000
s_load_dwordx8 ttmp[0:7], s[0:1], 0x3800
s_load_dwordx8 s[32:39], s[0:1], s21
s_load_dwordx8 s[0:7], s[48:49], s0 glc
s_lshl_b32 ttmp0, s0, s0
s_lshl_b32 s78, 11, s0
s_lshl_b32 exec_hi, s29, s70
s_lshl_b32 s15, s40, s0
s_lshl_b32 tba_hi, s0, s0
s_lshl_b32 s88, s59, exec_lo
s_lshl_b64 s[10:11], s[12:13], s0
s_lshl_b64 ttmp[4:5], 12, s0
s_lshl_b64 ttmp[2:3], s[0:1], s0
s_lshl_b64 tba, s[0:1], s0
s_lshl_b64 s[16:17], s[0:1], 47
s_lshl_b64 s[14:15], 48, s0
s_lshr_b32 s64, s0, s0
s_lshr_b32 ttmp1, s48, s0
s_lshr_b32 s15, s9, 0.15915494
s_lshr_b32 vcc_hi, s32, s0
s_lshr_b32 s83, s5, 49
s_lshr_b32 exec_lo, s56, s4
s_lshr_b64 s[80:81], s[0:1], s9
s_lshr_b64 s[90:91], s[0:1], 52
s_lshr_b64 ttmp[10:11], s[12:13], s0
s_lshr_b64 s[52:53], 0.15915494309189532, s0
s_lshr_b64 s[10:11], 2, s24
s_lshr_b64 vcc, s[10:11], s67
s_max_i32 s64, s0, s0
s_max_i32 vcc_lo, s0, s35
s_max_i32 s27, s15, flat_scratch_lo
s_max_i32 m0, s0, s0
s_max_i32 ttmp1, s0, s0
s_max_i32 s24, s1, 64
s_max_u32 s80, s6, s0
s_max_u32 ttmp9, s62, s9
s_max_u32 s40, tma_lo, s87
s_max_u32 tma_lo, s0, s0
s_max_u32 flat_scratch_hi, s0, s0
s_max_u32 s77, s0, ttmp8
s_memrealtime s[0:1]
s_memrealtime ttmp[0:1]
s_memtime s[0:1]
s_memtime ttmp[0:1]
s_min_i32 ttmp7, s0, src_vccz
s_min_i32 s26, s0, s0
s_min_i32 ttmp4, s52, s12
s_min_i32 s19, -1.0, s38
s_min_i32 s78, s0, -13
s_min_i32 s40, 26, ttmp3
s_min_u32 s52, s0, s0
s_min_u32 ttmp9, s0, s0
s_min_u32 exec_hi, -1, s40
s_min_u32 s81, 57, 18
s_min_u32 s33, 46, s62
s_min_u32 s13, s5, 57
s_mov_b32 s50, tma_hi
s_mov_b32 s93, s0
s_mov_b32 flat_scratch_lo, s0
s_mov_b32 ttmp0, s58
s_mov_b32 exec_hi, s0
s_mov_b32 exec_lo, s42
s_mov_b64 ttmp[8:9], 18
s_mov_b64 flat_scratch, s[0:1]
s_mov_b64 s[86:87], s[0:1]
s_mov_b64 s[80:81], -12
s_mov_b64 vcc, s[0:1]
s_mov_b64 ttmp[4:5], s[44:45]
s_movk_i32 ttmp5, 0xa8
s_movk_i32 s28, 0xfb0e
s_movk_i32 flat_scratch_lo, 0x4000
s_movk_i32 tba_lo, 0x4a03
s_movk_i32 m0, 0x2c00
s_movk_i32 flat_scratch_hi, 0x0
s_movreld_b32 s29, s20
s_movreld_b32 flat_scratch_hi, s0
s_movreld_b32 s8, 2
s_movreld_b32 tma_lo, s40
s_movreld_b32 s46, ttmp2
s_movreld_b32 vcc_hi, s8
s_movreld_b64 ttmp[4:5], s[4:5]
s_movreld_b64 s[76:77], s[4:5]
s_movrels_b32 s4, s0
s_movrels_b32 s10, exec_lo
s_movrels_b32 exec_lo, s0
s_movrels_b32 ttmp6, s4
s_movrels_b32 vcc_lo, s98
s_movrels_b32 s39, tba_lo
s_movrels_b64 s[28:29], s[0:1]
s_movrels_b64 ttmp[6:7], s[4:5]
s_mul_i32 s52, s0, s13
s_mul_i32 ttmp0, s0, s0
s_mul_i32 s91, s66, 46
s_mul_i32 vcc_lo, tma_hi, s57
s_mul_i32 flat_scratch_lo, s0, s0
s_mul_i32 tma_hi, 43, s0
s_mulk_i32 s36, 0x56e4
s_mulk_i32 ttmp5, 0x2200
s_mulk_i32 flat_scratch_hi, 0x1800
s_mulk_i32 exec_hi, 0x30
s_mulk_i32 flat_scratch_lo, 0x604
s_mulk_i32 exec_lo, 0x0
s_nand_b32 s79, s0, s0
s_nand_b32 s66, s4, tba_lo
s_nand_b32 m0, s0, s0
s_nand_b32 flat_scratch_lo, s98, s0
s_nand_b32 vcc_lo, 42, s24
s_nand_b32 s44, 20, s9
s_nand_b64 s[98:99], s[90:91], s[0:1]
s_nand_b64 tma, s[60:61], s[0:1]
s_nand_b64 s[78:79], s[0:1], 38
s_nand_b64 s[82:83], -0.5, s[0:1]
s_nand_b64 flat_scratch, s[0:1], s[0:1]
s_nand_b64 ttmp[8:9], s[0:1], s[0:1]
s_nand_saveexec_b64 s[60:61], s[20:21]
s_nop 0xc218
s_nor_b32 s47, s8, s28
s_nor_b32 s65, s0, 44
s_nor_b32 flat_scratch_hi, s0, s28
s_nor_b32 s70, ttmp6, s0
s_nor_b32 tma_lo, s44, s8
s_nor_b32 s41, exec_lo, s5
s_nor_b64 s[4:5], s[0:1], 44
s_nor_b64 ttmp[4:5], s[8:9], s[74:75]
s_nor_b64 s[44:45], s[0:1], s[0:1]
s_nor_b64 tma, s[0:1], s[0:1]
s_nor_b64 ttmp[4:5], -1, s[50:51]
s_nor_b64 s[6:7], s[0:1], -10
s_nor_saveexec_b64 s[44:45], s[0:1]
s_nor_saveexec_b64 tba, s[0:1]
s_nor_saveexec_b64 s[94:95], 11
s_nor_saveexec_b64 ttmp[6:7], s[94:95]
s_not_b32 s99, 15
s_not_b32 flat_scratch_hi, s8
s_not_b32 s41, s0
s_not_b32 ttmp6, s91
s_not_b32 ttmp7, -15
s_not_b32 flat_scratch_lo, s0
s_not_b64 s[72:73], 35
s_not_b64 tma, s[20:21]
s_not_b64 exec, 40
s_not_b64 s[58:59], s[100:101]
s_not_b64 s[54:55], -16
s_not_b64 ttmp[8:9], s[36:37]
s_or_b32 s35, s0, s0
s_or_b32 ttmp0, s56, s0
s_or_b32 vcc_lo, s9, s16
s_or_b32 tma_lo, s0, 58
s_or_b32 s18, s48, 49
s_or_b32 s10, s6, src_execz
s_or_b64 s[96:97], s[0:1], s[0:1]
s_or_b64 vcc, s[0:1], s[0:1]
s_or_b64 ttmp[6:7], s[0:1], s[0:1]
s_or_b64 s[30:31], -2, s[0:1]
s_or_b64 s[20:21], s[44:45], ttmp[10:11]
s_or_b64 s[30:31], s[48:49], 0.15915494309189532
s_or_saveexec_b64 s[40:41], s[0:1]
s_orn2_b32 s95, s0, s0
s_orn2_b32 s67, s0, vcc_hi
s_orn2_b32 ttmp0, s0, s47
s_orn2_b32 flat_scratch_hi, s0, s0
s_orn2_b32 s64, 30, exec_lo
s_orn2_b32 ttmp6, 29, s80
s_orn2_b64 s[58:59], s[0:1], s[0:1]
s_orn2_b64 s[50:51], 0, s[0:1]
s_orn2_b64 vcc, s[0:1], s[0:1]
s_orn2_b64 s[2:3], 25, 16
s_orn2_b64 tma, s[24:25], s[10:11]
s_orn2_saveexec_b64 s[58:59], s[0:1]
s_orn2_saveexec_b64 s[98:99], 48
s_orn2_saveexec_b64 ttmp[4:5], s[84:85]
s_orn2_saveexec_b64 s[98:99], tma
s_orn2_saveexec_b64 s[56:57], ttmp[4:5]
s_orn2_saveexec_b64 tba, s[0:1]
s_quadmask_b32 s34, s16
s_quadmask_b32 ttmp8, s44
s_quadmask_b32 s2, exec_hi
s_quadmask_b32 tma_lo, s1
s_quadmask_b32 ttmp1, 63
s_quadmask_b32 vcc_lo, s1
s_quadmask_b64 s[2:3], 16
s_quadmask_b64 s[2:3], s[0:1]
s_quadmask_b64 vcc, -13
s_rfe_b64 s[0:1]
s_rfe_b64 ttmp[2:3]
s_rfe_restore_b64 ttmp[2:3], s60
s_rfe_restore_b64 s[14:15], s0
s_rfe_restore_b64 tma, s0
s_rfe_restore_b64 s[0:1], 9
s_rfe_restore_b64 s[4:5], exec_lo
s_rfe_restore_b64 15, s0
s_sendmsg sendmsg(0, 0, 0)
s_sendmsg 14352
s_sendmsg sendmsg(MSG_SAVEWAVE)
s_sendmsghalt sendmsg(8, 2, 0)
s_sendmsghalt 30208
s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_EMIT_CUT, 0)
s_sendmsghalt sendmsg(MSG_SYSMSG, SYSMSG_OP_TTRACE_PC)
s_sendmsghalt sendmsg(MSG_GS_DONE, GS_OP_NOP)
s_set_gpr_idx_idx s0
s_set_gpr_idx_idx 47
s_set_gpr_idx_idx tba_lo
s_set_gpr_idx_mode gpr_idx()
s_set_gpr_idx_mode gpr_idx(SRC2)
s_set_gpr_idx_mode gpr_idx(SRC2,DST)
s_set_gpr_idx_off
s_set_gpr_idx_on s36, gpr_idx()
s_set_gpr_idx_on s7, gpr_idx(SRC0,SRC1,SRC2,DST)
s_set_gpr_idx_on -10, gpr_idx()
s_set_gpr_idx_on s0, gpr_idx(SRC1,DST)
s_set_gpr_idx_on ttmp6, gpr_idx(SRC1,SRC2)
s_set_gpr_idx_on 0.5, gpr_idx()
s_sethalt 0xa0a1
s_setkill 0xc0
s_setpc_b64 s[0:1]
s_setprio 0
s_setreg_b32 hwreg(0, 0, 1), s92
s_setreg_b32 hwreg(HW_REG_HW_ID, 16, 3), s6
s_setreg_b32 hwreg(9, 28, 17), tma_hi
s_setreg_b32 hwreg(0, 16, 12), exec_hi
s_setreg_b32 hwreg(HW_REG_LDS_ALLOC, 1, 1), s3
s_setreg_b32 hwreg(0, 0, 1), ttmp0
s_setreg_imm32_b32 hwreg(0, 0, 1), 0x1e000000
s_setreg_imm32_b32 hwreg(HW_REG_STATUS, 1, 8), 23
s_setreg_imm32_b32 hwreg(HW_REG_HW_ID, 0, 1), 0x3d67852
s_setreg_imm32_b32 hwreg(HW_REG_LDS_ALLOC, 16, 2), 0x9476
s_setreg_imm32_b32 hwreg(HW_REG_GPR_ALLOC, 0, 1), 0
s_setvskip s0, s48
s_setvskip s0, 28
s_setvskip s48, ttmp2
s_setvskip 10, s0
s_setvskip s8, exec_hi
s_setvskip s0, tma_lo
s_sext_i32_i16 s22, s0
s_sext_i32_i16 flat_scratch_hi, s6
s_sext_i32_i8 s53, s0
s_sext_i32_i8 ttmp6, s1
s_sext_i32_i8 s90, tma_lo
s_sext_i32_i8 s100, ttmp8
s_sext_i32_i8 s3, 13
s_sleep 0xdd00
s_store_dword s49, tba, 0xe2
s_store_dword s0, s[100:101], s12
s_store_dword s80, s[32:33], 0x6f9
s_store_dword s0, s[0:1], s0 glc
s_store_dword s48, s[56:57], 0x4000b glc
s_store_dword s25, s[76:77], ttmp3 glc
s_store_dwordx2 s[0:1], s[0:1], s0
s_store_dwordx2 s[48:49], s[0:1], 0x0
s_store_dwordx2 s[40:41], s[0:1], 0x24 glc
s_store_dwordx2 s[0:1], s[0:1], s0 glc
s_store_dwordx2 tba, s[0:1], s63
s_store_dwordx2 tba, s[40:41], s0 glc
s_store_dwordx4 s[60:63], s[0:1], 0x0
s_store_dwordx4 s[0:3], s[0:1], s0 glc
s_store_dwordx4 s[0:3], s[0:1], 0xd0000 glc
s_store_dwordx4 s[0:3], s[0:1], s0
s_store_dwordx4 s[88:91], s[8:9], ttmp11 glc
s_sub_i32 s14, s40, s24
s_sub_i32 ttmp4, s0, s0
s_sub_i32 exec_hi, flat_scratch_hi, s28
s_sub_i32 s97, 4, s0
s_sub_i32 exec_hi, s64, s0
s_sub_i32 s93, s71, 45
s_sub_u32 s82, s0, s0
s_sub_u32 tba_hi, s0, s0
s_sub_u32 s73, s6, 15
s_sub_u32 s60, vcc_lo, s48
s_sub_u32 ttmp10, s0, s0
s_sub_u32 flat_scratch_hi, s20, s60
s_subb_u32 s65, s0, s0
s_subb_u32 s71, vcc_lo, 41
s_subb_u32 s51, s0, 0.5
s_subb_u32 s77, s0, tma_hi
s_subb_u32 s54, s0, 50
s_subb_u32 s89, s72, ttmp10
s_swappc_b64 tma, tba
s_swappc_b64 s[48:49], s[0:1]
s_swappc_b64 tma, s[16:17]
s_swappc_b64 s[24:25], vcc
s_swappc_b64 ttmp[8:9], s[0:1]
s_swappc_b64 tba, s[0:1]
s_trap 13
s_ttracedata
s_waitcnt vmcnt(3) expcnt(0) lgkmcnt(0)
s_waitcnt expcnt(2) lgkmcnt(0)
s_waitcnt vmcnt(6) expcnt(1)
s_waitcnt vmcnt(7) lgkmcnt(4)
s_waitcnt expcnt(0)
s_wakeup
s_wqm_b32 s1, s0
s_wqm_b32 s23, 52
s_wqm_b32 tba_hi, s0
s_wqm_b32 vcc_lo, s92
s_wqm_b32 exec_hi, s0
s_wqm_b32 s9, flat_scratch_lo
s_wqm_b64 s[48:49], s[0:1]
s_wqm_b64 ttmp[8:9], 58
s_wqm_b64 s[32:33], 18
s_wqm_b64 ttmp[2:3], s[0:1]
s_wqm_b64 s[56:57], ttmp[6:7]
s_xnor_b32 s54, s0, s0
s_xnor_b32 s13, s48, 56
s_xnor_b32 tma_lo, s2, s0
s_xnor_b32 ttmp3, s0, s0
s_xnor_b32 s91, s32, -0.5
s_xnor_b32 s25, 32, 31
s_xnor_b64 s[14:15], tma, -9
s_xnor_b64 s[2:3], s[0:1], s[4:5]
s_xnor_b64 tba, s[0:1], s[0:1]
s_xnor_b64 s[0:1], s[12:13], -1.0
s_xnor_b64 s[18:19], 38, s[90:91]
s_xnor_saveexec_b64 s[80:81], s[16:17]
s_xor_b32 s12, s0, s0
s_xor_b32 s18, s8, flat_scratch_lo
s_xor_b32 ttmp4, s12, s7
s_xor_b32 s29, ttmp3, s0
s_xor_b32 ttmp3, s28, flat_scratch_hi
s_xor_b32 s83, s60, ttmp4
s_xor_b64 ttmp[10:11], s[0:1], s[88:89]
s_xor_b64 s[14:15], s[0:1], s[0:1]
s_xor_b64 flat_scratch, 13, s[0:1]
s_xor_b64 flat_scratch, s[0:1], s[60:61]
s_xor_b64 s[70:71], -2.0, s[12:13]
s_xor_b64 s[64:65], s[0:1], 0
s_xor_saveexec_b64 s[20:21], s[0:1]
s_xor_saveexec_b64 ttmp[0:1], s[0:1]
s_xor_saveexec_b64 vcc, s[88:89]
s_xor_saveexec_b64 s[96:97], 46
tbuffer_load_format_d16_x v0, off, s[0:3], s5 format:[BUF_DATA_FORMAT_10_11_11]
tbuffer_load_format_d16_x v0, v92, ttmp[4:7], s6 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SINT] offen offset:3584 glc slc
tbuffer_load_format_d16_x v12, off, ttmp[4:7], flat_scratch_lo format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_FLOAT] offset:3619 slc
tbuffer_load_format_d16_x v185, off, ttmp[4:7], src_vccz format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:12 slc
tbuffer_load_format_d16_x v0, v0, s[0:3], s0 format:[BUF_NUM_FORMAT_USCALED] offen offset:2050
tbuffer_load_format_d16_x v10, off, ttmp[4:7], s9 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_UINT] offset:4
tbuffer_load_format_d16_xy v[0:1], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:2816
tbuffer_load_format_d16_xy v[20:21], v124, s[0:3], ttmp10 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SNORM] idxen offset:3592 glc
tbuffer_load_format_d16_xy v[116:117], v0, s[96:99], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offen offset:3584
tbuffer_load_format_d16_xy v[142:143], v124, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_USCALED] idxen offset:1280 glc
tbuffer_load_format_d16_xy v[0:1], v[0:1], s[0:3], s0 format:[BUF_DATA_FORMAT_32] idxen offen offset:3840 glc
tbuffer_load_format_d16_xy v[20:21], v[238:239], s[0:3], s40 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_FLOAT] idxen offen offset:3498 glc
tbuffer_load_format_d16_xyz v[0:2], off, s[0:3], s0 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] offset:75
tbuffer_load_format_d16_xyz v[15:17], v42, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_USCALED] offen offset:1028 slc
tbuffer_load_format_d16_xyz v[88:90], off, s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offset:1588
tbuffer_load_format_d16_xyz v[0:2], off, s[0:3], tba_hi format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] offset:113
tbuffer_load_format_d16_xyz v[0:2], off, ttmp[8:11], s0 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_RESERVED_6] offset:11
tbuffer_load_format_d16_xyz v[40:42], v124, ttmp[8:11], s80 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_USCALED] offen offset:220 slc
tbuffer_load_format_d16_xyzw v[60:63], off, ttmp[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SSCALED] offset:3842
tbuffer_load_format_d16_xyzw v[175:178], v127, s[80:83], s0 format:[BUF_NUM_FORMAT_SSCALED] offen offset:2248 glc
tbuffer_load_format_d16_xyzw v[8:11], v0, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offen offset:828 glc slc
tbuffer_load_format_d16_xyzw v[5:8], v0, ttmp[0:3], -2.0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_UINT] idxen offset:3218 glc slc
tbuffer_load_format_d16_xyzw v[31:34], v[50:51], s[0:3], s48 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_USCALED] idxen offen offset:3332 glc
tbuffer_load_format_d16_xyzw v[0:3], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_UINT] offset:524 glc
tbuffer_load_format_x v120, v52, s[32:35], s15 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_FLOAT] offen offset:1032
tbuffer_load_format_x v0, off, s[56:59], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_RESERVED_6] offset:60
tbuffer_load_format_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SINT]
tbuffer_load_format_x v86, off, ttmp[0:3], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_RESERVED_6] slc
tbuffer_load_format_x v0, v125, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_USCALED] offen offset:2569
tbuffer_load_format_x v0, off, ttmp[0:3], -1.0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] offset:2048 slc
tbuffer_load_format_xy v[0:1], v[84:85], s[40:43], s0 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_RESERVED_6] idxen offen offset:3646
tbuffer_load_format_xy v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_UINT] idxen offset:116
tbuffer_load_format_xy v[116:117], off, s[52:55], s0 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SNORM] offset:38 glc slc
tbuffer_load_format_xy v[0:1], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SSCALED] offen offset:3840
tbuffer_load_format_xy v[0:1], v[0:1], s[0:3], s0 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SINT] idxen offen offset:1024 glc
tbuffer_load_format_xy v[214:215], v[0:1], s[0:3], s68 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_USCALED] idxen offen offset:768 glc
tbuffer_load_format_xyz v[40:42], off, s[0:3], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_USCALED] offset:148
tbuffer_load_format_xyz v[84:86], off, s[40:43], -7 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_NUM_FORMAT_FLOAT]
tbuffer_load_format_xyz v[48:50], v[8:9], ttmp[4:7], s69 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_SNORM] idxen offen offset:3086 slc
tbuffer_load_format_xyz v[0:2], v2, s[48:51], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_SSCALED] offen offset:2560 glc
tbuffer_load_format_xyz v[0:2], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED]
tbuffer_load_format_xyzw v[234:237], v0, s[24:27], s78 format:[BUF_DATA_FORMAT_10_10_10_2] offen offset:3860
tbuffer_load_format_xyzw v[0:3], v125, s[0:3], s0 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] idxen offset:1024
tbuffer_load_format_xyzw v[0:3], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_RESERVED_6] idxen offset:1792 glc
tbuffer_load_format_xyzw v[0:3], off, s[16:19], s95 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offset:2860 glc
tbuffer_load_format_xyzw v[104:107], v127, s[16:19], s68 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SSCALED] idxen offset:1024 glc
tbuffer_load_format_xyzw v[22:25], off, s[24:27], ttmp10 format:[BUF_DATA_FORMAT_32] offset:529
tbuffer_store_format_d16_x v253, off, s[0:3], s36 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SINT]
tbuffer_store_format_d16_x v0, off, ttmp[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_RESERVED_6] offset:3 slc
tbuffer_store_format_d16_x v4, off, s[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_FLOAT]
tbuffer_store_format_d16_x v135, v0, ttmp[4:7], s96 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] offen offset:1074 slc
tbuffer_store_format_d16_x v9, v[44:45], s[80:83], s24 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_UINT] idxen offen
tbuffer_store_format_d16_x v0, off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_RESERVED_6] offset:121
tbuffer_store_format_d16_xy v[14:15], v50, s[16:19], 2.0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_USCALED] idxen offset:2054 glc
tbuffer_store_format_d16_xy v[0:1], v[125:126], s[0:3], s12 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_USCALED] idxen offen offset:2316 glc
tbuffer_store_format_d16_xy v[0:1], v[8:9], s[96:99], s32 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_FLOAT] idxen offen offset:2182 glc
tbuffer_store_format_d16_xy v[32:33], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SINT] offset:3584
tbuffer_store_format_d16_xy v[34:35], off, s[48:51], s11 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_SINT] offset:2607
tbuffer_store_format_d16_xy v[0:1], v38, s[0:3], s24 format:[BUF_DATA_FORMAT_2_10_10_10] idxen offset:2304 glc
tbuffer_store_format_d16_xyz v[40:42], v97, s[32:35], s8 format:[BUF_DATA_FORMAT_10_10_10_2,BUF_NUM_FORMAT_SSCALED] offen offset:1024
tbuffer_store_format_d16_xyz v[0:2], off, s[32:35], -12 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_UINT] offset:3144
tbuffer_store_format_d16_xyz v[1:3], off, s[0:3], s0 format:[BUF_DATA_FORMAT_10_10_10_2]
tbuffer_store_format_d16_xyz v[52:54], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SSCALED] offset:2304
tbuffer_store_format_d16_xyz v[0:2], off, s[0:3], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_UINT]
tbuffer_store_format_d16_xyz v[0:2], off, s[0:3], s1 format:[BUF_DATA_FORMAT_RESERVED_15,BUF_NUM_FORMAT_UINT]
tbuffer_store_format_d16_xyzw v[0:3], off, s[44:47], s0 format:[BUF_DATA_FORMAT_32_32_32_32] offset:2064 glc
tbuffer_store_format_d16_xyzw v[27:30], off, ttmp[0:3], 0.15915494 format:[BUF_DATA_FORMAT_8_8_8_8] offset:38 slc
tbuffer_store_format_d16_xyzw v[0:3], v108, ttmp[4:7], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_USCALED] offen offset:94 glc slc
tbuffer_store_format_d16_xyzw v[0:3], v[0:1], s[64:67], m0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] idxen offen offset:2564
tbuffer_store_format_d16_xyzw v[96:99], v[0:1], s[72:75], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SSCALED] idxen offen offset:156
tbuffer_store_format_d16_xyzw v[0:3], v124, s[52:55], s12 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SSCALED] idxen offset:2
tbuffer_store_format_x v1, v40, s[72:75], s0 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_RESERVED_6] idxen offset:347 glc
tbuffer_store_format_x v0, off, s[0:3], 56 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED] offset:234
tbuffer_store_format_x v54, off, s[48:51], s2 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SINT] offset:124
tbuffer_store_format_x v12, v2, s[24:27], s32 format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_SINT] offen offset:3832 glc
tbuffer_store_format_x v44, v[0:1], s[80:83], s0 format:[BUF_NUM_FORMAT_UINT] idxen offen offset:3120
tbuffer_store_format_x v4, off, ttmp[0:3], s22 format:[BUF_DATA_FORMAT_32_32_32_32,BUF_NUM_FORMAT_SNORM] offset:512 slc
tbuffer_store_format_xy v[28:29], v124, s[16:19], s0 format:[BUF_DATA_FORMAT_32_32_32,BUF_NUM_FORMAT_SNORM] idxen offset:1326
tbuffer_store_format_xy v[0:1], v[125:126], s[24:27], s0 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_SNORM] idxen offen offset:1792 glc
tbuffer_store_format_xy v[84:85], v124, s[0:3], s11 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_USCALED] offen offset:872
tbuffer_store_format_xy v[7:8], v[58:59], ttmp[0:3], s28 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_USCALED] idxen offen offset:3139 slc
tbuffer_store_format_xy v[0:1], v44, s[0:3], s3 format:[BUF_DATA_FORMAT_16,BUF_NUM_FORMAT_USCALED] idxen offset:4005
tbuffer_store_format_xy v[0:1], v127, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_SSCALED] idxen offset:512
tbuffer_store_format_xyz v[218:220], off, s[0:3], s56 format:[BUF_DATA_FORMAT_8_8,BUF_NUM_FORMAT_SINT] offset:4
tbuffer_store_format_xyz v[105:107], v0, s[0:3], s0 format:[BUF_DATA_FORMAT_10_11_11,BUF_NUM_FORMAT_USCALED] idxen
tbuffer_store_format_xyz v[0:2], v[112:113], ttmp[0:3], 35 format:[BUF_DATA_FORMAT_11_11_10,BUF_NUM_FORMAT_RESERVED_6] idxen offen offset:2586 slc
tbuffer_store_format_xyz v[17:19], off, ttmp[0:3], s96 format:[BUF_DATA_FORMAT_10_10_10_2] offset:12 slc
tbuffer_store_format_xyz v[0:2], off, s[0:3], s12 format:[BUF_DATA_FORMAT_32_32,BUF_NUM_FORMAT_USCALED]
tbuffer_store_format_xyz v[13:15], off, ttmp[0:3], s92 format:[BUF_DATA_FORMAT_10_11_11] offset:1585
tbuffer_store_format_xyzw v[0:3], off, s[0:3], s14 format:[BUF_DATA_FORMAT_2_10_10_10,BUF_NUM_FORMAT_UINT] offset:616 glc
tbuffer_store_format_xyzw v[40:43], off, s[24:27], s8 format:[BUF_DATA_FORMAT_8_8] offset:3827
tbuffer_store_format_xyzw v[113:116], off, s[32:35], s48 format:[BUF_DATA_FORMAT_16_16_16_16,BUF_NUM_FORMAT_FLOAT] offset:1550
tbuffer_store_format_xyzw v[107:110], off, s[0:3], s0 format:[BUF_DATA_FORMAT_16_16,BUF_NUM_FORMAT_FLOAT] offset:1590 glc
tbuffer_store_format_xyzw v[8:11], v194, s[8:11], s5 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_SSCALED] offen offset:3584
tbuffer_store_format_xyzw v[0:3], v[5:6], ttmp[0:3], 37 format:[BUF_DATA_FORMAT_8_8_8_8,BUF_NUM_FORMAT_FLOAT] idxen offen offset:512 glc
v_add_f16_dpp v118, v0, v128 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_add_f16_dpp v43, |v32|, -v6 quad_perm:[3,0,0,0] row_mask:0x7 bank_mask:0x4 bound_ctrl:1
v_add_f16_dpp v161, -|v8|, v128 quad_perm:[0,1,0,1] row_mask:0x0 bank_mask:0x0
v_add_f16_dpp v98, v52, v7 quad_perm:[0,3,0,0] row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_add_f16_dpp v185, v0, -|v128| quad_perm:[1,1,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_add_f16_dpp v51, v30, -v162 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f16_e32 v223, s0, v128
v_add_f16_e32 v180, v48, v71
v_add_f16_e32 v73, 53, v197
v_add_f16_e32 v92, tma_lo, v182
v_add_f16_e32 v80, 4.0, v128
v_add_f16_e32 v91, -2, v0
v_add_f16_e64 v66, -v84, v74 div:2
v_add_f16_e64 v0, v112, v140 div:2
v_add_f16_e64 v98, v196, ttmp7
v_add_f16_e64 v62, v38, v100 mul:2
v_add_f16_e64 v84, |v13|, |ttmp7|
v_add_f16_e64 v0, v124, s0
v_add_f16_sdwa v127, v170, v148 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v69, v0, v133 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v93, -|v0|, -|v6| clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:WORD_0
v_add_f16_sdwa v46, v0, -|v156| dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_0
v_add_f16_sdwa v135, v32, v160 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f16_sdwa v166, v131, v9 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_2
v_add_f32_dpp v31, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd
v_add_f32_dpp v178, -|v14|, -v65 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f32_dpp v62, -|v98|, v158 quad_perm:[0,1,0,0] row_mask:0x6 bank_mask:0xd bound_ctrl:1
v_add_f32_dpp v123, |v4|, -v0 wave_shr:1 row_mask:0x3 bank_mask:0x0
v_add_f32_dpp v94, -v0, v140 quad_perm:[1,2,0,0] row_mask:0x4 bank_mask:0xa
v_add_f32_dpp v74, -|v0|, -v4 row_shl:3 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_f32_e32 v249, s40, v128
v_add_f32_e32 v224, v0, v134
v_add_f32_e32 v158, ttmp10, v8
v_add_f32_e32 v162, 3, v157
v_add_f32_e32 v38, -1, v0
v_add_f32_e32 v238, -1.0, v143
v_add_f32_e64 v0, v196, s0
v_add_f32_e64 v0, v62, v66
v_add_f32_e64 v116, v60, -v8 div:2
v_add_f32_e64 v97, |v92|, |v136| div:2
v_add_f32_e64 v0, -12, s0
v_add_f32_e64 v0, -s0, v0 mul:2
v_add_f32_sdwa v1, v193, |v69| clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_add_f32_sdwa v121, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v5, v38, v128 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v42, |v0|, -|v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_f32_sdwa v106, v100, |v88| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_f32_sdwa v4, v0, -|v165| dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_3
v_add_f64 v[0:1], v[90:91], s[0:1]
v_add_f64 v[0:1], |v[182:183]|, v[66:67] div:2
v_add_f64 v[16:17], v[156:157], |v[12:13]|
v_add_f64 v[0:1], v[4:5], v[108:109] div:2
v_add_f64 v[0:1], 29, v[64:65]
v_add_f64 v[30:31], s[0:1], v[80:81]
v_add_u16_dpp v242, v0, v0 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0
v_add_u16_dpp v172, v10, v150 quad_perm:[1,2,2,2] row_mask:0x5 bank_mask:0xc bound_ctrl:1
v_add_u16_e32 v213, tba_lo, v5
v_add_u16_e32 v105, s41, v128
v_add_u16_e32 v19, v14, v128
v_add_u16_e32 v54, 0x7b9, v0
v_add_u16_e32 v212, -8, v6
v_add_u16_e32 v3, ttmp6, v0
v_add_u16_e64 v52, v46, s0
v_add_u16_e64 v48, v88, v10
v_add_u16_e64 v209, s56, v152
v_add_u16_e64 v0, s0, s0
v_add_u16_sdwa v0, v255, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_u16_sdwa v13, v95, v128 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:WORD_1 src1_sel:BYTE_0
v_add_u16_sdwa v152, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_add_u16_sdwa v113, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_add_u16_sdwa v233, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_add_u32_dpp v113, vcc, v80, v129 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_add_u32_dpp v228, vcc, v40, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_add_u32_dpp v211, vcc, v111, v20 row_shr:2 row_mask:0x0 bank_mask:0x0
v_add_u32_dpp v160, vcc, v4, v131 row_shr:14 row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_add_u32_dpp v227, vcc, v0, v0 row_ror:8 row_mask:0x7 bank_mask:0x0
v_add_u32_e32 v118, vcc, s0, v134
v_add_u32_e32 v154, vcc, v53, v113
v_add_u32_e32 v130, vcc, 0xda0b7c, v26
v_add_u32_e32 v178, vcc, src_vccz, v20
v_add_u32_e32 v232, vcc, ttmp9, v0
v_add_u32_e32 v43, vcc, 0.15915494, v221
v_add_u32_e64 v0, s[0:1], v94, v16
v_add_u32_e64 v0, s[0:1], v64, s0
v_add_u32_e64 v28, ttmp[2:3], v58, v90
v_add_u32_e64 v0, s[56:57], s0, v8
v_add_u32_sdwa v217, vcc, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_add_u32_sdwa v50, vcc, sext(v0), v128 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_add_u32_sdwa v180, vcc, v24, v11 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_add_u32_sdwa v54, vcc, sext(v0), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_2
v_add_u32_sdwa v177, vcc, sext(v40), v188 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_add_u32_sdwa v252, vcc, v0, v222 clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_u32_dpp v109, vcc, v0, v128, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_addc_u32_dpp v210, vcc, v0, v2, vcc quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0xc bound_ctrl:1
v_addc_u32_dpp v198, vcc, v20, v30, vcc row_shr:10 row_mask:0x1 bank_mask:0x8
v_addc_u32_e32 v218, vcc, v2, v133, vcc
v_addc_u32_e32 v4, vcc, 4.0, v25, vcc
v_addc_u32_e64 v0, s[0:1], v114, v88, s[0:1]
v_addc_u32_sdwa v153, vcc, v0, v251, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_u32_sdwa v232, vcc, v44, sext(v244), vcc clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_1
v_addc_u32_sdwa v76, vcc, v0, sext(v130), vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_addc_u32_sdwa v26, vcc, v0, v0, vcc clamp dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_u32_sdwa v167, vcc, v74, v128, vcc clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_addc_u32_sdwa v187, vcc, sext(v2), v200, vcc clamp dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:DWORD
v_alignbit_b32 v9, v100, v48, v174
v_alignbit_b32 v0, s0, s0, s0
v_alignbit_b32 v0, v104, s0, s0
v_alignbit_b32 v36, s1, v28, v100
v_alignbit_b32 v0, v76, v174, s50
v_alignbyte_b32 v0, v192, v150, v56
v_alignbyte_b32 v0, v8, s12, v34
v_alignbyte_b32 v0, s0, s0, s0
v_alignbyte_b32 v0, v114, v34, s0
v_alignbyte_b32 v0, v74, s0, s0
v_alignbyte_b32 v54, s50, v0, 11
v_and_b32_dpp v226, v222, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_and_b32_dpp v87, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_and_b32_e32 v112, s72, v128
v_and_b32_e32 v245, 3, v0
v_and_b32_e32 v25, flat_scratch_lo, v50
v_and_b32_e32 v148, v0, v131
v_and_b32_e32 v51, src_execz, v128
v_and_b32_e32 v78, m0, v203
v_and_b32_e64 v14, s10, v128
v_and_b32_e64 v0, v76, s0
v_and_b32_e64 v0, exec_lo, v136
v_and_b32_e64 v4, v76, v154
v_and_b32_sdwa v44, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v235, v232, v137 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_and_b32_sdwa v184, v0, v171 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_and_b32_sdwa v175, sext(v65), sext(v133) clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_and_b32_sdwa v7, v36, v156 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_dpp v204, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ashrrev_i16_dpp v163, v0, v81 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ashrrev_i16_e32 v97, s0, v0
v_ashrrev_i16_e32 v121, v118, v76
v_ashrrev_i16_e32 v157, vcc_hi, v128
v_ashrrev_i16_e32 v106, ttmp1, v0
v_ashrrev_i16_e32 v61, src_vccz, v18
v_ashrrev_i16_e32 v148, -2, v0
v_ashrrev_i16_e64 v0, s0, v24
v_ashrrev_i16_e64 v0, v6, v36
v_ashrrev_i16_e64 v0, v124, s0
v_ashrrev_i16_sdwa v73, v0, sext(v26) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
v_ashrrev_i16_sdwa v54, v0, v0 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v219, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v192, sext(v0), v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v195, v0, v147 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i16_sdwa v35, v20, v0 clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_dpp v251, v0, v16 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xa
v_ashrrev_i32_dpp v212, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ashrrev_i32_dpp v166, v0, v128 row_shl:2 row_mask:0x0 bank_mask:0x0
v_ashrrev_i32_dpp v83, v16, v156 row_shr:8 row_mask:0x6 bank_mask:0xc bound_ctrl:1
v_ashrrev_i32_e32 v2, 0x1a000000, v5
v_ashrrev_i32_e32 v245, s0, v128
v_ashrrev_i32_e32 v36, src_execz, v20
v_ashrrev_i32_e32 v225, v17, v140
v_ashrrev_i32_e32 v190, exec_lo, v0
v_ashrrev_i32_e32 v67, tma_lo, v128
v_ashrrev_i32_e64 v40, v60, v4
v_ashrrev_i32_e64 v196, s0, v142
v_ashrrev_i32_e64 v0, v50, s0
v_ashrrev_i32_e64 v0, s0, 0
v_ashrrev_i32_e64 v16, -10, v72
v_ashrrev_i32_sdwa v37, v9, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v255, v0, v128 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v207, v0, sext(v128) clamp dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_ashrrev_i32_sdwa v96, v24, v223 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v169, sext(v0), v0 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_ashrrev_i32_sdwa v50, v0, v128 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_ashrrev_i64 v[1:2], v96, v[46:47]
v_ashrrev_i64 v[0:1], v134, s[0:1]
v_ashrrev_i64 v[220:221], s36, v[132:133]
v_bcnt_u32_b32 v118, v62, v28
v_bcnt_u32_b32 v0, v216, ttmp6
v_bcnt_u32_b32 v0, v32, s0
v_bcnt_u32_b32 v82, s0, v52
v_bfe_i32 v8, v78, s0, s0
v_bfe_i32 v0, v134, v6, s0
v_bfe_i32 v199, v116, v40, v106
v_bfe_i32 v9, s0, s0, s0
v_bfe_i32 v0, s0, v160, s0
v_bfe_i32 v0, 33, v162, s0
v_bfe_u32 v0, s0, s0, s0
v_bfe_u32 v60, s0, v42, s0
v_bfe_u32 v132, v98, v78, s0
v_bfe_u32 v15, v206, v160, 64
v_bfe_u32 v2, s0, v10, v46
v_bfe_u32 v0, v50, s0, s0
v_bfi_b32 v221, s8, v190, v40
v_bfi_b32 v45, v38, v135, v124
v_bfi_b32 v11, v112, s0, s0
v_bfi_b32 v20, v88, v98, s0
v_bfm_b32 v0, v104, v152
v_bfm_b32 v4, v40, s0
v_bfm_b32 v14, s56, v8
v_bfm_b32 v0, v44, 0
v_bfrev_b32_dpp v99, v0 quad_perm:[0,0,0,0] row_mask:0xa bank_mask:0xf
v_bfrev_b32_dpp v20, v0 quad_perm:[0,2,3,3] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_bfrev_b32_e32 v58, 0x530d0c13
v_bfrev_b32_e32 v191, s0
v_bfrev_b32_e32 v23, v137
v_bfrev_b32_e32 v81, src_scc
v_bfrev_b32_e32 v199, ttmp4
v_bfrev_b32_e64 v0, v14
v_bfrev_b32_e64 v0, s0
v_bfrev_b32_sdwa v181, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_bfrev_b32_sdwa v136, sext(v32) clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
v_ceil_f16_dpp v20, v170 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f16_e32 v84, 0x79
v_ceil_f16_e32 v80, ttmp2
v_ceil_f16_e32 v251, s44
v_ceil_f16_e32 v187, -1
v_ceil_f16_e32 v3, v4
v_ceil_f16_e64 v0, v0
v_ceil_f16_e64 v0, s0
v_ceil_f16_e64 v80, |v182| clamp div:2
v_ceil_f16_e64 v70, 7 div:2
v_ceil_f16_e64 v228, -v136
v_ceil_f16_e64 v0, v150 div:2
v_ceil_f16_sdwa v30, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_ceil_f32_dpp v92, v13 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v8, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ceil_f32_dpp v168, v0 quad_perm:[2,0,0,2] row_mask:0x0 bank_mask:0xe bound_ctrl:1
v_ceil_f32_e32 v115, -6
v_ceil_f32_e32 v220, s0
v_ceil_f32_e32 v126, 21
v_ceil_f32_e32 v140, v0
v_ceil_f32_e64 v56, v162 div:2
v_ceil_f32_e64 v28, v190
v_ceil_f32_e64 v0, s0
v_ceil_f32_e64 v241, 14
v_ceil_f32_e64 v0, s0 clamp div:2
v_ceil_f32_e64 v184, |v172| div:2
v_ceil_f32_sdwa v222, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ceil_f64_e32 v[148:149], s[0:1]
v_ceil_f64_e32 v[193:194], ttmp[2:3]
v_ceil_f64_e32 v[27:28], 0x7609b8
v_ceil_f64_e32 v[227:228], 4.0
v_ceil_f64_e32 v[131:132], -10
v_ceil_f64_e32 v[144:145], v[44:45]
v_ceil_f64_e64 v[7:8], v[0:1]
v_ceil_f64_e64 v[15:16], v[116:117] div:2
v_ceil_f64_e64 v[160:161], |v[138:139]|
v_ceil_f64_e64 v[187:188], v[92:93] mul:2
v_ceil_f64_e64 v[0:1], 32
v_ceil_f64_e64 v[0:1], s[60:61]
v_clrexcp
v_cmp_class_f16 vcc, |v0|, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_class_f16 vcc, v0, v106 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16 vcc, v56, v8 clamp src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_class_f16 vcc, -|v0|, v3 src0_sel:BYTE_2 src1_sel:WORD_0
v_cmp_class_f16 vcc, v72, v155 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f16_e32 vcc, 0x340e, v112
v_cmp_class_f16_e32 vcc, s7, v128
v_cmp_class_f16_e32 vcc, v0, v4
v_cmp_class_f16_e32 vcc, exec_lo, v154
v_cmp_class_f16_e32 vcc, ttmp4, v56
v_cmp_class_f16_e32 vcc, -0.5, v165
v_cmp_class_f16_e64 tma, v40, v28
v_cmp_class_f16_e64 s[0:1], s0, s0
v_cmp_class_f16_e64 s[0:1], v92, v92
v_cmp_class_f16_e64 s[0:1], v114, s77
v_cmp_class_f16_e64 s[0:1], s0, v144
v_cmp_class_f32 vcc, v0, v6 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_class_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_class_f32 vcc, v7, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_class_f32 vcc, v138, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_class_f32 vcc, v4, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_eq_f16 vcc, |v0|, v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_eq_f16 vcc, v82, v3 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f16 vcc, v232, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f16 vcc, -|v22|, -v150 src0_sel:WORD_0 src1_sel:WORD_0
v_cmp_eq_f16_e32 vcc, s4, v0
v_cmp_eq_f16_e32 vcc, 0xf07f, v0
v_cmp_eq_f16_e32 vcc, v44, v166
v_cmp_eq_f16_e32 vcc, ttmp1, v12
v_cmp_eq_f16_e32 vcc, exec_lo, v128
v_cmp_eq_f16_e32 vcc, tma_lo, v0
v_cmp_eq_f16_e64 s[0:1], v148, v134
v_cmp_eq_f16_e64 s[32:33], v78, s0
v_cmp_eq_f16_e64 s[0:1], s0, |s0|
v_cmp_eq_f16_e64 s[0:1], s0, v144 clamp
v_cmp_eq_f16_e64 s[8:9], s0, v30
v_cmp_eq_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32 vcc, v251, v164 clamp src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_eq_f32 vcc, -v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_f32_e32 vcc, s55, v128
v_cmp_eq_f32_e32 vcc, v143, v98
v_cmp_eq_f32_e32 vcc, 0x20724030, v176
v_cmp_eq_f32_e32 vcc, 0.15915494, v4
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
v_cmp_eq_f64_e64 s[0:1], |v[54:55]|, v[118:119] clamp
v_cmp_eq_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_eq_i16 vcc, sext(v78), v49 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_i16 vcc, v0, sext(v150) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_eq_i16_e32 vcc, s0, v0
v_cmp_eq_i16_e32 vcc, v0, v85
v_cmp_eq_i16_e32 vcc, 0xe1, v0
v_cmp_eq_i16_e32 vcc, flat_scratch_lo, v18
v_cmp_eq_i16_e32 vcc, -1, v130
v_cmp_eq_i16_e64 s[0:1], v92, s0
v_cmp_eq_i16_e64 s[52:53], s0, s0
v_cmp_eq_i16_e64 s[0:1], v100, v86
v_cmp_eq_i32 vcc, v118, sext(v108) src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_eq_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_eq_u16 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u16 vcc, v0, v132 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_eq_u16 vcc, sext(v48), v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_eq_u16 vcc, sext(v0), sext(v0) src0_sel:WORD_1 src1_sel:BYTE_2
v_cmp_eq_u16_e32 vcc, s0, v0
v_cmp_eq_u16_e32 vcc, v90, v130
v_cmp_eq_u16_e32 vcc, 0xe7, v0
v_cmp_eq_u16_e32 vcc, flat_scratch_lo, v135
v_cmp_eq_u16_e32 vcc, tma_lo, v97
v_cmp_eq_u16_e32 vcc, ttmp0, v128
v_cmp_eq_u16_e64 s[0:1], v192, v10
v_cmp_eq_u16_e64 s[0:1], v186, s0
v_cmp_eq_u16_e64 tma, v196, s0
v_cmp_eq_u16_e64 s[0:1], s0, v78
v_cmp_eq_u16_e64 src_vccz, v56, s0
v_cmp_eq_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_f_f16 vcc, v0, v14 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f16 vcc, |v6|, v9 clamp src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_f_f16 vcc, v0, v0 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_f_f16 vcc, v0, |v121| src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_f_f16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f16_e32 vcc, s8, v0
v_cmp_f_f16_e32 vcc, v0, v255
v_cmp_f_f16_e32 vcc, 0x60aa, v132
v_cmp_f_f16_e32 vcc, m0, v24
v_cmp_f_f16_e32 vcc, tma_hi, v0
v_cmp_f_f16_e32 vcc, flat_scratch_hi, v128
v_cmp_f_f16_e64 s[100:101], 13, v60
v_cmp_f_f16_e64 s[0:1], s41, v24
v_cmp_f_f16_e64 s[8:9], v186, v70
v_cmp_f_f16_e64 s[28:29], v146, |s0| clamp
v_cmp_f_f16_e64 s[0:1], v106, |v104| clamp
v_cmp_f_f16_e64 s[30:31], v74, s0
v_cmp_f_f32 vcc, v5, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_f_f32 vcc, v132, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_f32 vcc, v110, v8 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_f_f32_e32 vcc, s33, v146
v_cmp_f_f32_e32 vcc, 0xf0000, v128
v_cmp_f_f32_e32 vcc, -1.0, v7
v_cmp_f_f32_e32 vcc, exec_lo, v128
v_cmp_f_f32_e32 vcc, v161, v115
v_cmp_f_f32_e32 vcc, ttmp11, v128
v_cmp_f_f32_e64 s[0:1], v90, s0
v_cmp_f_f32_e64 s[0:1], v142, v198
v_cmp_f_f32_e64 s[0:1], |v8|, v142 clamp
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
v_cmp_f_i16 vcc, v0, v157 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i16 vcc, v73, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_i16 vcc, sext(v0), v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_f_i16 vcc, v104, v132 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_f_i16_e32 vcc, v0, v163
v_cmp_f_i16_e32 vcc, s63, v128
v_cmp_f_i16_e32 vcc, 7, v0
v_cmp_f_i16_e32 vcc, src_execz, v53
v_cmp_f_i16_e64 s[0:1], v60, v10
v_cmp_f_i16_e64 s[0:1], v82, s0
v_cmp_f_i32 vcc, v15, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_f_u16 vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_f_u16 vcc, sext(v205), sext(v43) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_f_u16 vcc, sext(v0), v128 src0_sel:DWORD src1_sel:WORD_0
v_cmp_f_u16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u16_e32 vcc, s0, v0
v_cmp_f_u16_e32 vcc, 0x247a, v0
v_cmp_f_u16_e32 vcc, v55, v163
v_cmp_f_u16_e64 s[2:3], s0, v164
v_cmp_f_u16_e64 s[0:1], v24, v126
v_cmp_f_u16_e64 s[0:1], v34, s0
v_cmp_f_u16_e64 s[0:1], v180, 0
v_cmp_f_u16_e64 s[0:1], -2, s0
v_cmp_f_u32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_f_u32 vcc, v221, v183 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_f_u32 vcc, v13, sext(v130) src0_sel:WORD_1 src1_sel:BYTE_1
v_cmp_f_u32 vcc, v250, sext(v134) src0_sel:BYTE_0 src1_sel:WORD_0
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
v_cmp_ge_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16 vcc, |v167|, |v128| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ge_f16 vcc, v15, |v242| src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_ge_f16 vcc, -v110, -v20 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_f16 vcc, -|v0|, v139 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_ge_f16_e32 vcc, s0, v174
v_cmp_ge_f16_e32 vcc, v16, v88
v_cmp_ge_f16_e32 vcc, ttmp8, v0
v_cmp_ge_f16_e32 vcc, 0x100, v12
v_cmp_ge_f16_e32 vcc, vcc_lo, v0
v_cmp_ge_f16_e32 vcc, vcc_hi, v128
v_cmp_ge_f16_e64 s[0:1], v142, v86
v_cmp_ge_f16_e64 s[80:81], s0, s0
v_cmp_ge_f16_e64 s[0:1], |v196|, v48
v_cmp_ge_f16_e64 s[36:37], v190, |s0|
v_cmp_ge_f16_e64 s[0:1], s0, v178
v_cmp_ge_f16_e64 s[0:1], v80, s26
v_cmp_ge_f32 vcc, v0, -v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_f32 vcc, v139, v253 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_ge_f64_e64 s[58:59], s[0:1], v[2:3] clamp
v_cmp_ge_f64_e64 s[0:1], s[0:1], v[88:89]
v_cmp_ge_f64_e64 s[0:1], v[74:75], v[76:77] clamp
v_cmp_ge_i16 vcc, sext(v0), sext(v131) src0_sel:BYTE_1 src1_sel:BYTE_2
v_cmp_ge_i16 vcc, v143, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i16_e32 vcc, s0, v0
v_cmp_ge_i16_e32 vcc, v44, v4
v_cmp_ge_i16_e32 vcc, ttmp9, v61
v_cmp_ge_i16_e32 vcc, -1, v128
v_cmp_ge_i16_e32 vcc, 0xcc00, v128
v_cmp_ge_i16_e32 vcc, vcc_lo, v61
v_cmp_ge_i16_e64 s[0:1], v18, v100
v_cmp_ge_i16_e64 s[0:1], s0, v88
v_cmp_ge_i16_e64 s[40:41], 53, s0
v_cmp_ge_i16_e64 s[0:1], v152, s0
v_cmp_ge_i16_e64 s[0:1], s0, s0
v_cmp_ge_i16_e64 tma, v146, v90
v_cmp_ge_i32 vcc, sext(v8), v128 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ge_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_i32 vcc, v24, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_ge_u16 vcc, v48, v128 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ge_u16 vcc, v16, v223 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_u16_e32 vcc, s81, v128
v_cmp_ge_u16_e32 vcc, 0x1814, v165
v_cmp_ge_u16_e32 vcc, v12, v151
v_cmp_ge_u16_e32 vcc, ttmp1, v188
v_cmp_ge_u16_e32 vcc, -10, v128
v_cmp_ge_u16_e32 vcc, exec_lo, v131
v_cmp_ge_u16_e64 s[0:1], v30, v72
v_cmp_ge_u16_e64 s[0:1], s6, v46
v_cmp_ge_u16_e64 s[0:1], v144, s0
v_cmp_ge_u16_e64 s[0:1], v4, 0
v_cmp_ge_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ge_u32 vcc, sext(v157), v140 clamp src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_ge_u32 vcc, sext(v0), v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_ge_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ge_u32 vcc, v0, sext(v136) clamp src0_sel:WORD_0 src1_sel:DWORD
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
v_cmp_gt_f16 vcc, -v98, -|v183| clamp src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_gt_f16 vcc, v4, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f16 vcc, v70, v1 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_f16_e32 vcc, s13, v128
v_cmp_gt_f16_e32 vcc, v0, v88
v_cmp_gt_f16_e32 vcc, flat_scratch_lo, v129
v_cmp_gt_f16_e32 vcc, 0xfe0, v63
v_cmp_gt_f16_e32 vcc, ttmp11, v66
v_cmp_gt_f16_e32 vcc, -11, v17
v_cmp_gt_f16_e64 s[0:1], v176, v36
v_cmp_gt_f16_e64 s[54:55], |v142|, v174 clamp
v_cmp_gt_f16_e64 s[0:1], v188, |v10|
v_cmp_gt_f16_e64 s[0:1], s0, s0
v_cmp_gt_f16_e64 s[0:1], s0, v194
v_cmp_gt_f16_e64 s[0:1], v72, s0
v_cmp_gt_f32 vcc, -v0, |v128| src0_sel:BYTE_2 src1_sel:WORD_0
v_cmp_gt_f32 vcc, v0, v40 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_gt_i16 vcc, sext(v0), sext(v0) src0_sel:BYTE_1 src1_sel:WORD_0
v_cmp_gt_i16 vcc, v28, v154 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i16 vcc, v0, v29 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i16 vcc, sext(v0), v0 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_gt_i16_e32 vcc, v0, v62
v_cmp_gt_i16_e32 vcc, s0, v151
v_cmp_gt_i16_e32 vcc, 46, v3
v_cmp_gt_i16_e32 vcc, -5, v0
v_cmp_gt_i16_e32 vcc, tma_lo, v0
v_cmp_gt_i16_e32 vcc, ttmp10, v28
v_cmp_gt_i16_e64 s[0:1], v156, v24
v_cmp_gt_i16_e64 s[0:1], s0, v148
v_cmp_gt_i16_e64 s[0:1], v82, s0
v_cmp_gt_i16_e64 s[48:49], s0, s0
v_cmp_gt_i16_e64 s[44:45], 64, s0
v_cmp_gt_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_i32 vcc, sext(v86), sext(v3) clamp src0_sel:WORD_0 src1_sel:DWORD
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
v_cmp_gt_u16 vcc, v8, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_gt_u16_e32 vcc, s0, v128
v_cmp_gt_u16_e32 vcc, ttmp4, v23
v_cmp_gt_u16_e32 vcc, v48, v174
v_cmp_gt_u16_e64 s[0:1], v190, s0
v_cmp_gt_u16_e64 s[0:1], v154, v80
v_cmp_gt_u16_e64 s[94:95], s0, v20
v_cmp_gt_u16_e64 s[0:1], 48, s0
v_cmp_gt_u32 vcc, sext(v0), v14 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_gt_u32 vcc, v0, v132 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_le_f16 vcc, |v0|, -|v0| clamp src0_sel:BYTE_2 src1_sel:WORD_0
v_cmp_le_f16 vcc, v0, v128 clamp src0_sel:WORD_0 src1_sel:DWORD
v_cmp_le_f16 vcc, v0, -|v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_f16 vcc, v0, v0 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_le_f16 vcc, -v0, v128 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_le_f16_e32 vcc, s10, v132
v_cmp_le_f16_e32 vcc, -15, v168
v_cmp_le_f16_e32 vcc, ttmp7, v128
v_cmp_le_f16_e32 vcc, v0, v130
v_cmp_le_f16_e32 vcc, 0x4fdb, v6
v_cmp_le_f16_e32 vcc, 4.0, v0
v_cmp_le_f16_e64 s[28:29], v128, s0
v_cmp_le_f16_e64 s[0:1], -|v82|, |v118|
v_cmp_le_f16_e64 s[0:1], s72, v98
v_cmp_le_f16_e64 s[0:1], v36, v146
v_cmp_le_f16_e64 s[24:25], v152, 4
v_cmp_le_f16_e64 ttmp[10:11], v150, |v174|
v_cmp_le_f32 vcc, v0, -|v8| src0_sel:BYTE_3 src1_sel:WORD_0
v_cmp_le_f32 vcc, v15, v142 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32 vcc, v122, -|v28| src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_f32 vcc, v0, v128 clamp src0_sel:DWORD src1_sel:BYTE_0
v_cmp_le_f32 vcc, -|v0|, v133 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_f32 vcc, v8, v132 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_le_i16 vcc, sext(v97), v93 src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_le_i16 vcc, sext(v198), sext(v134) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmp_le_i16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_le_i16 vcc, v0, v222 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_i16_e32 vcc, s20, v5
v_cmp_le_i16_e32 vcc, v64, v174
v_cmp_le_i16_e32 vcc, 0x86, v128
v_cmp_le_i16_e64 s[0:1], v205, v24
v_cmp_le_i16_e64 s[0:1], v142, s0
v_cmp_le_i16_e64 ttmp[6:7], s0, v128
v_cmp_le_i16_e64 s[0:1], s0, v60
v_cmp_le_i32 vcc, v0, sext(v0) clamp src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_le_i32 vcc, v1, v186 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_le_u16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u16 vcc, v0, v177 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_le_u16_e32 vcc, s0, v6
v_cmp_le_u16_e32 vcc, v0, v1
v_cmp_le_u16_e32 vcc, tba_lo, v182
v_cmp_le_u16_e32 vcc, 0x3400, v128
v_cmp_le_u16_e32 vcc, ttmp10, v0
v_cmp_le_u16_e32 vcc, m0, v128
v_cmp_le_u16_e64 s[0:1], v80, s0
v_cmp_le_u16_e64 s[0:1], v126, v142
v_cmp_le_u32 vcc, v218, sext(v131) clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32 vcc, v109, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32 vcc, sext(v52), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_le_u32 vcc, v98, sext(v154) clamp src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_le_u32 vcc, v192, v0 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmp_lg_f16 vcc, -|v0|, v139 src0_sel:WORD_0 src1_sel:DWORD
v_cmp_lg_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f16 vcc, v0, v138 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lg_f16_e32 vcc, s0, v0
v_cmp_lg_f16_e32 vcc, v77, v186
v_cmp_lg_f16_e32 vcc, ttmp10, v6
v_cmp_lg_f16_e32 vcc, 21, v0
v_cmp_lg_f16_e32 vcc, 4.0, v9
v_cmp_lg_f16_e32 vcc, -11, v2
v_cmp_lg_f16_e64 s[0:1], v114, s0
v_cmp_lg_f16_e64 s[0:1], v122, v136
v_cmp_lg_f16_e64 s[0:1], s0, v190
v_cmp_lg_f16_e64 s[16:17], |v132|, s0 clamp
v_cmp_lg_f16_e64 s[0:1], exec_lo, v106
v_cmp_lg_f16_e64 s[8:9], s0, |v50|
v_cmp_lg_f32 vcc, v0, v159 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f32 vcc, -|v0|, v138 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_lg_f32 vcc, v54, |v128| clamp src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmp_lg_f32 vcc, v14, -v4 src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_lg_f32 vcc, v0, v242 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lg_f32 vcc, v40, v140 clamp src0_sel:DWORD src1_sel:BYTE_0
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
v_cmp_lg_f64_e64 s[0:1], |v[32:33]|, |v[0:1]| clamp
v_cmp_lg_f64_e64 s[68:69], s[0:1], |v[198:199]|
v_cmp_lg_f64_e64 s[0:1], s[0:1], v[164:165]
v_cmp_lg_f64_e64 ttmp[0:1], |v[96:97]|, |v[72:73]| clamp
v_cmp_lt_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f16 vcc, v1, v128 src0_sel:DWORD src1_sel:WORD_0
v_cmp_lt_f16_e32 vcc, v68, v133
v_cmp_lt_f16_e32 vcc, s0, v0
v_cmp_lt_f16_e32 vcc, 0xc00, v58
v_cmp_lt_f16_e32 vcc, src_lds_direct, v173
v_cmp_lt_f16_e32 vcc, ttmp9, v0
v_cmp_lt_f16_e64 s[0:1], v170, v68
v_cmp_lt_f16_e64 s[24:25], v2, s0
v_cmp_lt_f16_e64 s[0:1], s0, s0
v_cmp_lt_f16_e64 src_execz, v170, v14
v_cmp_lt_f16_e64 s[48:49], v66, s0 clamp
v_cmp_lt_f16_e64 s[0:1], |v86|, s24 clamp
v_cmp_lt_f32 vcc, -|v28|, v37 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_lt_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_f32 vcc, |v93|, v185 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_lt_f32 vcc, v13, v44 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_lt_i16 vcc, v0, v28 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_i16_e32 vcc, s0, v0
v_cmp_lt_i16_e32 vcc, 0x3403, v120
v_cmp_lt_i16_e32 vcc, v0, v252
v_cmp_lt_i16_e32 vcc, exec_lo, v128
v_cmp_lt_i16_e64 s[0:1], s0, v72
v_cmp_lt_i16_e64 s[0:1], v8, v108
v_cmp_lt_i16_e64 s[0:1], s0, s0
v_cmp_lt_i16_e64 s[0:1], v130, s0
v_cmp_lt_i32 vcc, v50, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_lt_u16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u16 vcc, v0, v234 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_lt_u16_e32 vcc, flat_scratch_lo, v128
v_cmp_lt_u16_e32 vcc, s15, v128
v_cmp_lt_u16_e32 vcc, v0, v235
v_cmp_lt_u16_e32 vcc, 0x18c2, v0
v_cmp_lt_u16_e32 vcc, -6, v0
v_cmp_lt_u16_e32 vcc, tma_lo, v128
v_cmp_lt_u16_e64 s[0:1], s0, v148
v_cmp_lt_u16_e64 s[0:1], v96, s0
v_cmp_lt_u16_e64 s[0:1], v148, v40
v_cmp_lt_u16_e64 s[0:1], s0, s0
v_cmp_lt_u16_e64 s[0:1], s0, 0
v_cmp_lt_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_lt_u32 vcc, sext(v0), v212 clamp src0_sel:DWORD src1_sel:WORD_0
v_cmp_lt_u32 vcc, v16, sext(v17) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_lt_u32 vcc, v0, v6 clamp src0_sel:BYTE_0 src1_sel:BYTE_2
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
v_cmp_ne_i16 vcc, v20, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ne_i16 vcc, v0, v129 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_ne_i16 vcc, v110, v20 src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ne_i16 vcc, v54, v158 clamp src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmp_ne_i16_e32 vcc, s0, v0
v_cmp_ne_i16_e32 vcc, v40, v128
v_cmp_ne_i16_e32 vcc, ttmp4, v128
v_cmp_ne_i16_e32 vcc, -16, v129
v_cmp_ne_i16_e64 s[0:1], v194, s4
v_cmp_ne_i16_e64 s[0:1], v88, v90
v_cmp_ne_i16_e64 s[36:37], s12, v92
v_cmp_ne_i16_e64 s[76:77], s0, s0
v_cmp_ne_i32 vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_ne_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_i32 vcc, v11, v14 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_ne_i32 vcc, v11, v146 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ne_i32 vcc, v229, v3 clamp src0_sel:WORD_0 src1_sel:WORD_1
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
v_cmp_ne_u16 vcc, v2, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_ne_u16 vcc, v0, v7 clamp src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_ne_u16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u16_e32 vcc, 0x86a, v76
v_cmp_ne_u16_e32 vcc, ttmp6, v156
v_cmp_ne_u16_e32 vcc, s5, v78
v_cmp_ne_u16_e32 vcc, v8, v60
v_cmp_ne_u16_e64 s[0:1], v98, s0
v_cmp_ne_u16_e64 s[0:1], v0, v174
v_cmp_ne_u16_e64 s[36:37], s0, v148
v_cmp_ne_u16_e64 s[0:1], s0, s0
v_cmp_ne_u32 vcc, v7, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32 vcc, v96, sext(v41) clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ne_u32 vcc, v0, sext(v4) src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_neq_f16 vcc, v8, -|v142| clamp src0_sel:WORD_1 src1_sel:WORD_1
v_cmp_neq_f16 vcc, v44, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_neq_f16 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_neq_f16_e32 vcc, 34, v128
v_cmp_neq_f16_e32 vcc, v101, v150
v_cmp_neq_f16_e32 vcc, s0, v128
v_cmp_neq_f16_e32 vcc, exec_hi, v7
v_cmp_neq_f16_e32 vcc, -8, v4
v_cmp_neq_f16_e32 vcc, ttmp8, v128
v_cmp_neq_f16_e64 s[0:1], |s0|, |s0|
v_cmp_neq_f16_e64 s[12:13], |v154|, |v0|
v_cmp_neq_f16_e64 s[0:1], v172, v0
v_cmp_neq_f16_e64 s[46:47], v148, |v20|
v_cmp_neq_f16_e64 s[2:3], |v122|, |s0|
v_cmp_neq_f16_e64 s[0:1], v90, s0
v_cmp_neq_f32 vcc, v0, v152 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_nge_f16 vcc, -|v16|, v4 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nge_f16 vcc, -v234, v1 clamp src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_nge_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f16 vcc, v0, -|v7| clamp src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_nge_f16 vcc, -v40, |v152| src0_sel:WORD_0 src1_sel:WORD_1
v_cmp_nge_f16 vcc, -v0, v128 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_nge_f16_e32 vcc, v185, v63
v_cmp_nge_f16_e32 vcc, s0, v128
v_cmp_nge_f16_e32 vcc, 6, v128
v_cmp_nge_f16_e32 vcc, m0, v12
v_cmp_nge_f16_e32 vcc, -11, v128
v_cmp_nge_f16_e32 vcc, flat_scratch_lo, v128
v_cmp_nge_f16_e64 s[0:1], v14, v0
v_cmp_nge_f16_e64 s[0:1], s41, v184
v_cmp_nge_f16_e64 s[0:1], v170, s68
v_cmp_nge_f16_e64 s[0:1], |v60|, s0 clamp
v_cmp_nge_f16_e64 s[0:1], |v196|, v20
v_cmp_nge_f16_e64 s[0:1], exec_lo, v0
v_cmp_nge_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32 vcc, -|v248|, v146 src0_sel:DWORD src1_sel:BYTE_0
v_cmp_nge_f32 vcc, v0, v51 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_nge_f32 vcc, -v34, v101 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nge_f32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nge_f32_e32 vcc, s0, v128
v_cmp_nge_f32_e32 vcc, 0x3000, v18
v_cmp_nge_f32_e32 vcc, v0, v135
v_cmp_nge_f32_e32 vcc, -4, v58
v_cmp_nge_f32_e64 s[0:1], v10, v194 clamp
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
v_cmp_ngt_f16 vcc, v39, v92 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f16 vcc, v120, |v160| src0_sel:BYTE_0 src1_sel:DWORD
v_cmp_ngt_f16 vcc, v8, |v45| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_ngt_f16_e32 vcc, s56, v0
v_cmp_ngt_f16_e32 vcc, v0, v253
v_cmp_ngt_f16_e32 vcc, 0x793e, v184
v_cmp_ngt_f16_e32 vcc, tba_hi, v0
v_cmp_ngt_f16_e32 vcc, 2.0, v0
v_cmp_ngt_f16_e32 vcc, -2.0, v136
v_cmp_ngt_f16_e64 s[14:15], v66, v46
v_cmp_ngt_f16_e64 s[30:31], v160, s0
v_cmp_ngt_f16_e64 s[0:1], s0, v54
v_cmp_ngt_f16_e64 ttmp[8:9], |v2|, s0 clamp
v_cmp_ngt_f16_e64 s[0:1], -v42, v124
v_cmp_ngt_f16_e64 s[0:1], v194, v126 clamp
v_cmp_ngt_f32 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f32 vcc, v56, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_ngt_f32 vcc, v221, -v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmp_ngt_f32 vcc, v0, v128 src0_sel:DWORD src1_sel:BYTE_0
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
v_cmp_nle_f16 vcc, v79, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16 vcc, v0, v152 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16 vcc, -v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f16_e32 vcc, s0, v0
v_cmp_nle_f16_e32 vcc, 0x1c00, v128
v_cmp_nle_f16_e32 vcc, v73, v185
v_cmp_nle_f16_e32 vcc, ttmp5, v0
v_cmp_nle_f16_e32 vcc, 2.0, v128
v_cmp_nle_f16_e32 vcc, -10, v0
v_cmp_nle_f16_e64 s[0:1], v46, s0
v_cmp_nle_f16_e64 s[0:1], v182, v34
v_cmp_nle_f16_e64 s[0:1], s40, v186
v_cmp_nle_f16_e64 s[80:81], -v20, v16
v_cmp_nle_f16_e64 s[0:1], v24, |v158| clamp
v_cmp_nle_f32 vcc, v56, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nle_f32 vcc, -|v116|, -v213 clamp src0_sel:DWORD src1_sel:WORD_0
v_cmp_nle_f32 vcc, v4, -|v146| src0_sel:BYTE_0 src1_sel:BYTE_2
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
v_cmp_nlg_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16 vcc, |v86|, v239 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16 vcc, v126, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f16_e32 vcc, s0, v4
v_cmp_nlg_f16_e32 vcc, ttmp0, v0
v_cmp_nlg_f16_e32 vcc, v16, v193
v_cmp_nlg_f16_e32 vcc, 45, v0
v_cmp_nlg_f16_e32 vcc, 2.0, v0
v_cmp_nlg_f16_e32 vcc, -8, v139
v_cmp_nlg_f16_e64 s[0:1], |v0|, v116
v_cmp_nlg_f16_e64 s[0:1], v166, v54
v_cmp_nlg_f16_e64 s[0:1], v148, s0
v_cmp_nlg_f16_e64 s[0:1], v10, |v158| clamp
v_cmp_nlg_f16_e64 s[0:1], |v186|, s0
v_cmp_nlg_f16_e64 s[12:13], s15, v186
v_cmp_nlg_f32 vcc, v4, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32 vcc, -v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlg_f32 vcc, v0, v85 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_nlg_f64_e64 s[0:1], |v[96:97]|, v[152:153] clamp
v_cmp_nlg_f64_e64 s[44:45], -v[38:39], -v[40:41]
v_cmp_nlg_f64_e64 vcc, v[198:199], v[130:131]
v_cmp_nlt_f16 vcc, v4, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f16 vcc, v56, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f16 vcc, |v28|, v105 src0_sel:BYTE_2 src1_sel:DWORD
v_cmp_nlt_f16 vcc, v40, v250 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nlt_f16_e32 vcc, s4, v47
v_cmp_nlt_f16_e32 vcc, 0xd00, v153
v_cmp_nlt_f16_e32 vcc, v0, v132
v_cmp_nlt_f16_e32 vcc, ttmp0, v0
v_cmp_nlt_f16_e64 s[42:43], v188, s6
v_cmp_nlt_f16_e64 s[80:81], v126, |v84| clamp
v_cmp_nlt_f16_e64 s[0:1], s0, v64
v_cmp_nlt_f16_e64 s[0:1], v156, v172
v_cmp_nlt_f32 vcc, v48, v8 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32 vcc, v60, -v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_nlt_f32 vcc, -|v0|, v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nlt_f32 vcc, v63, v132 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_nlt_f32 vcc, v0, v182 clamp src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nlt_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_nlt_f32_e32 vcc, s0, v128
v_cmp_nlt_f32_e32 vcc, 0x185a0085, v0
v_cmp_nlt_f32_e32 vcc, v108, v3
v_cmp_nlt_f32_e32 vcc, flat_scratch_lo, v128
v_cmp_nlt_f32_e32 vcc, ttmp8, v144
v_cmp_nlt_f32_e32 vcc, -6, v158
v_cmp_nlt_f32_e64 s[28:29], v146, s0
v_cmp_nlt_f32_e64 s[12:13], v146, v8
v_cmp_nlt_f32_e64 s[0:1], s0, s0
v_cmp_nlt_f32_e64 s[4:5], |s0|, |v68| clamp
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
v_cmp_nlt_f64_e64 s[54:55], v[158:159], s[58:59] clamp
v_cmp_nlt_f64_e64 s[48:49], 50, v[36:37]
v_cmp_o_f16 vcc, v0, v3 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f16 vcc, |v236|, -v128 src0_sel:WORD_0 src1_sel:BYTE_3
v_cmp_o_f16 vcc, v122, |v0| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_o_f16_e32 vcc, s0, v128
v_cmp_o_f16_e32 vcc, 0x6ce9, v128
v_cmp_o_f16_e32 vcc, v226, v142
v_cmp_o_f16_e32 vcc, ttmp7, v0
v_cmp_o_f16_e32 vcc, src_execz, v0
v_cmp_o_f16_e64 s[0:1], |v4|, |v166| clamp
v_cmp_o_f16_e64 s[0:1], s0, s0
v_cmp_o_f16_e64 s[0:1], v16, v2
v_cmp_o_f16_e64 s[0:1], |v114|, |s0|
v_cmp_o_f16_e64 s[0:1], s0, v160
v_cmp_o_f16_e64 s[0:1], v86, s0
v_cmp_o_f32 vcc, v149, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_o_f32 vcc, v34, -|v134| src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_t_i16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i16 vcc, v7, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i16 vcc, v0, v221 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmp_t_i16_e32 vcc, s0, v0
v_cmp_t_i16_e32 vcc, 55, v63
v_cmp_t_i16_e32 vcc, ttmp9, v152
v_cmp_t_i16_e32 vcc, v0, v147
v_cmp_t_i16_e32 vcc, exec_lo, v128
v_cmp_t_i16_e64 s[0:1], v104, v122
v_cmp_t_i16_e64 s[12:13], s0, s0
v_cmp_t_i16_e64 s[0:1], s11, v116
v_cmp_t_i16_e64 s[48:49], v10, s0
v_cmp_t_i32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32 vcc, sext(v0), v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmp_t_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_i32 vcc, v40, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_i32 vcc, v212, v133 clamp src0_sel:WORD_1 src1_sel:BYTE_0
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
v_cmp_t_u16 vcc, v0, v57 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmp_t_u16 vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u16_e32 vcc, s62, v128
v_cmp_t_u16_e32 vcc, 0x5400, v76
v_cmp_t_u16_e32 vcc, v15, v172
v_cmp_t_u16_e32 vcc, exec_lo, v128
v_cmp_t_u16_e32 vcc, -14, v189
v_cmp_t_u16_e32 vcc, flat_scratch_lo, v0
v_cmp_t_u16_e64 s[0:1], s1, v0
v_cmp_t_u16_e64 s[4:5], v72, v100
v_cmp_t_u16_e64 s[78:79], v20, s0
v_cmp_t_u32 vcc, sext(v86), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_t_u32 vcc, v0, v97 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_t_u32 vcc, sext(v141), sext(v0) src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmp_t_u32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmp_tru_f16 vcc, -v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_tru_f16 vcc, v238, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f16 vcc, v231, -v3 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_tru_f16_e32 vcc, 58, v164
v_cmp_tru_f16_e32 vcc, ttmp10, v12
v_cmp_tru_f16_e32 vcc, v102, v51
v_cmp_tru_f16_e32 vcc, s0, v128
v_cmp_tru_f16_e32 vcc, -2.0, v158
v_cmp_tru_f16_e32 vcc, -15, v48
v_cmp_tru_f16_e64 s[0:1], s0, v176
v_cmp_tru_f16_e64 s[0:1], v160, v154
v_cmp_tru_f16_e64 s[12:13], |v154|, s2
v_cmp_tru_f16_e64 s[0:1], v2, s0
v_cmp_tru_f16_e64 s[0:1], s0, s0
v_cmp_tru_f16_e64 s[0:1], -v80, v28
v_cmp_tru_f32 vcc, v62, v53 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32 vcc, -v63, |v142| clamp src0_sel:WORD_0 src1_sel:BYTE_2
v_cmp_tru_f32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_tru_f32 vcc, -v0, -v0 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmp_u_f16 vcc, v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmp_u_f16 vcc, |v0|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmp_u_f16_e32 vcc, s0, v130
v_cmp_u_f16_e32 vcc, v32, v194
v_cmp_u_f16_e32 vcc, 0xcd0f, v128
v_cmp_u_f16_e32 vcc, vcc_hi, v0
v_cmp_u_f16_e32 vcc, ttmp0, v22
v_cmp_u_f16_e32 vcc, tba_hi, v0
v_cmp_u_f16_e64 s[0:1], v128, s0
v_cmp_u_f16_e64 vcc, v60, v42
v_cmp_u_f16_e64 s[80:81], |v56|, s0
v_cmp_u_f16_e64 s[0:1], v80, v138
v_cmp_u_f16_e64 s[10:11], s0, v70
v_cmp_u_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmp_u_f32 vcc, v114, v4 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmp_u_f32 vcc, -v16, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_class_f16 vcc, v0, v140 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f16 vcc, -v57, sext(v38) src0_sel:BYTE_2 src1_sel:BYTE_1
v_cmpx_class_f16 vcc, -|v68|, sext(v190) src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_class_f16_e32 vcc, 0x400, v12
v_cmpx_class_f16_e32 vcc, s0, v128
v_cmpx_class_f16_e32 vcc, ttmp10, v128
v_cmpx_class_f16_e32 vcc, v76, v0
v_cmpx_class_f16_e32 vcc, vcc_lo, v0
v_cmpx_class_f16_e32 vcc, tba_lo, v128
v_cmpx_class_f16_e64 s[0:1], v28, s0
v_cmpx_class_f16_e64 s[0:1], s0, v134
v_cmpx_class_f16_e64 s[0:1], s0, s0
v_cmpx_class_f16_e64 s[0:1], v68, v196
v_cmpx_class_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_class_f32 vcc, |v8|, sext(v1) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmpx_class_f32 vcc, |v32|, v30 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_eq_f16 vcc, v10, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f16 vcc, v182, -v26 clamp src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_f16 vcc, v15, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_eq_f16_e32 vcc, s0, v128
v_cmpx_eq_f16_e32 vcc, -3, v128
v_cmpx_eq_f16_e32 vcc, v0, v85
v_cmpx_eq_f16_e32 vcc, 0x606, v129
v_cmpx_eq_f16_e32 vcc, src_vccz, v200
v_cmpx_eq_f16_e64 s[0:1], s0, v198
v_cmpx_eq_f16_e64 s[0:1], v140, v84
v_cmpx_eq_f16_e64 s[0:1], |v146|, v11
v_cmpx_eq_f16_e64 s[0:1], s0, s0
v_cmpx_eq_f16_e64 s[0:1], s0, |v154|
v_cmpx_eq_f16_e64 ttmp[10:11], s0, |v136|
v_cmpx_eq_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_f32 vcc, -|v0|, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_f32 vcc, -v157, -v161 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_eq_f32 vcc, v0, v154 clamp src0_sel:BYTE_3 src1_sel:WORD_0
v_cmpx_eq_f32 vcc, v0, v131 src0_sel:DWORD src1_sel:BYTE_0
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
v_cmpx_eq_f64_e64 s[0:1], s[0:1], s[0:1] clamp
v_cmpx_eq_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16 vcc, v0, v166 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16 vcc, sext(v0), sext(v140) src0_sel:BYTE_1 src1_sel:BYTE_3
v_cmpx_eq_i16 vcc, sext(v157), v233 src0_sel:BYTE_1 src1_sel:BYTE_0
v_cmpx_eq_i16 vcc, sext(v0), v236 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_i16_e32 vcc, s71, v158
v_cmpx_eq_i16_e32 vcc, v6, v203
v_cmpx_eq_i16_e32 vcc, 0x422a, v8
v_cmpx_eq_i16_e32 vcc, ttmp5, v0
v_cmpx_eq_i16_e32 vcc, flat_scratch_lo, v0
v_cmpx_eq_i16_e32 vcc, -8, v5
v_cmpx_eq_i16_e64 s[0:1], v90, s0
v_cmpx_eq_i16_e64 s[0:1], v136, v164
v_cmpx_eq_i16_e64 s[0:1], s0, v128
v_cmpx_eq_i16_e64 s[6:7], -13, 0
v_cmpx_eq_i32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_eq_u16 vcc, sext(v166), v0 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_eq_u16 vcc, v12, sext(v8) src0_sel:WORD_0 src1_sel:BYTE_1
v_cmpx_eq_u16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u16_e32 vcc, s48, v2
v_cmpx_eq_u16_e32 vcc, tba_hi, v41
v_cmpx_eq_u16_e32 vcc, v193, v96
v_cmpx_eq_u16_e32 vcc, flat_scratch_lo, v0
v_cmpx_eq_u16_e32 vcc, ttmp10, v128
v_cmpx_eq_u16_e64 s[0:1], s0, s0
v_cmpx_eq_u16_e64 s[46:47], v164, v20
v_cmpx_eq_u16_e64 s[0:1], s0, v172
v_cmpx_eq_u16_e64 s[40:41], v78, s20
v_cmpx_eq_u16_e64 s[0:1], s0, 0
v_cmpx_eq_u32 vcc, sext(v4), v45 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_eq_u32 vcc, sext(v0), v128 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_eq_u32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_eq_u32 vcc, v12, v60 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_f_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f16 vcc, -|v126|, v145 src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_f_f16_e32 vcc, s0, v180
v_cmpx_f_f16_e32 vcc, v0, v52
v_cmpx_f_f16_e32 vcc, 0x161c, v133
v_cmpx_f_f16_e32 vcc, -10, v128
v_cmpx_f_f16_e32 vcc, ttmp7, v0
v_cmpx_f_f16_e32 vcc, -4.0, v2
v_cmpx_f_f16_e64 s[0:1], v44, v130
v_cmpx_f_f16_e64 s[0:1], |v109|, v174
v_cmpx_f_f16_e64 s[0:1], |s0|, v88 clamp
v_cmpx_f_f16_e64 s[4:5], s0, 0
v_cmpx_f_f16_e64 flat_scratch, s90, |v146| clamp
v_cmpx_f_f16_e64 s[94:95], s0, v130
v_cmpx_f_f32 vcc, v112, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f32 vcc, v78, -|v62| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_f32 vcc, v0, |v128| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_f_f32_e32 vcc, s0, v0
v_cmpx_f_f32_e32 vcc, v16, v1
v_cmpx_f_f32_e32 vcc, 0x7a040000, v128
v_cmpx_f_f32_e32 vcc, 4.0, v128
v_cmpx_f_f32_e32 vcc, tma_lo, v0
v_cmpx_f_f32_e32 vcc, -4.0, v130
v_cmpx_f_f32_e64 s[0:1], v0, v122
v_cmpx_f_f32_e64 s[0:1], v46, s0
v_cmpx_f_f32_e64 s[8:9], |v32|, v138 clamp
v_cmpx_f_f32_e64 tma, v192, v88 clamp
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
v_cmpx_f_i16 vcc, sext(v229), v22 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_f_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i16 vcc, sext(v15), v47 src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_f_i16 vcc, v0, v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_f_i16_e32 vcc, s47, v166
v_cmpx_f_i16_e32 vcc, v74, v59
v_cmpx_f_i16_e32 vcc, src_lds_direct, v30
v_cmpx_f_i16_e64 s[0:1], v168, v164
v_cmpx_f_i16_e64 s[0:1], s0, v28
v_cmpx_f_i16_e64 s[52:53], v140, s0
v_cmpx_f_i16_e64 s[36:37], s0, s0
v_cmpx_f_i32 vcc, v22, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i32 vcc, v0, v188 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_i32 vcc, sext(v0), v194 src0_sel:WORD_1 src1_sel:BYTE_0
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
v_cmpx_f_u16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u16 vcc, v58, sext(v171) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_f_u16_e32 vcc, s22, v28
v_cmpx_f_u16_e32 vcc, 22, v0
v_cmpx_f_u16_e32 vcc, v6, v132
v_cmpx_f_u16_e32 vcc, -14, v59
v_cmpx_f_u16_e32 vcc, vcc_lo, v134
v_cmpx_f_u16_e32 vcc, ttmp0, v154
v_cmpx_f_u16_e64 s[0:1], v108, v24
v_cmpx_f_u16_e64 s[38:39], s0, v48
v_cmpx_f_u16_e64 s[0:1], v124, s0
v_cmpx_f_u16_e64 ttmp[8:9], v34, s57
v_cmpx_f_u16_e64 s[0:1], s0, s0
v_cmpx_f_u32 vcc, v15, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u32 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_f_u32 vcc, v0, sext(v36) clamp src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_f_u32 vcc, sext(v242), v128 src0_sel:WORD_1 src1_sel:DWORD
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
v_cmpx_ge_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16 vcc, v14, v166 src0_sel:BYTE_3 src1_sel:WORD_1
v_cmpx_ge_f16 vcc, -|v0|, v14 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16 vcc, -v0, v178 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_ge_f16 vcc, v13, -v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f16 vcc, v0, -|v128| src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ge_f16_e32 vcc, 0x3002, v42
v_cmpx_ge_f16_e32 vcc, v0, v146
v_cmpx_ge_f16_e32 vcc, s0, v0
v_cmpx_ge_f16_e32 vcc, ttmp1, v0
v_cmpx_ge_f16_e32 vcc, tma_hi, v128
v_cmpx_ge_f16_e32 vcc, src_execz, v128
v_cmpx_ge_f16_e64 s[60:61], v6, v50
v_cmpx_ge_f16_e64 s[0:1], s0, s0
v_cmpx_ge_f16_e64 s[0:1], v86, |s16|
v_cmpx_ge_f16_e64 s[68:69], v82, s0
v_cmpx_ge_f16_e64 s[0:1], s0, v44
v_cmpx_ge_f16_e64 s[0:1], |v150|, s0
v_cmpx_ge_f32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_f32 vcc, v0, v58 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_f32 vcc, v223, v226 clamp src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ge_f32 vcc, |v0|, |v0| src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_ge_f32 vcc, |v20|, v7 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_ge_f64_e64 s[0:1], |v[180:181]|, s[0:1] clamp
v_cmpx_ge_f64_e64 s[0:1], |vcc|, |v[78:79]|
v_cmpx_ge_f64_e64 s[0:1], tba, v[114:115]
v_cmpx_ge_f64_e64 s[40:41], v[64:65], |v[90:91]|
v_cmpx_ge_i16 vcc, v44, v9 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i16 vcc, v52, sext(v253) src0_sel:DWORD src1_sel:DWORD
v_cmpx_ge_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ge_i16 vcc, v22, sext(v20) src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_ge_i16 vcc, v16, sext(v184) src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_ge_i16 vcc, v0, sext(v133) src0_sel:WORD_0 src1_sel:WORD_1
v_cmpx_ge_i16_e32 vcc, ttmp2, v101
v_cmpx_ge_i16_e32 vcc, s89, v128
v_cmpx_ge_i16_e32 vcc, v20, v108
v_cmpx_ge_i16_e32 vcc, 11, v43
v_cmpx_ge_i16_e32 vcc, tba_hi, v136
v_cmpx_ge_i16_e64 s[0:1], v20, v70
v_cmpx_ge_i16_e64 s[6:7], s0, v180
v_cmpx_ge_i16_e64 s[0:1], v74, s0
v_cmpx_ge_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_i32 vcc, v33, v138 clamp src0_sel:BYTE_0 src1_sel:WORD_0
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
v_cmpx_ge_u16 vcc, sext(v174), v20 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_ge_u16 vcc, v52, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u16 vcc, v62, v6 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ge_u16 vcc, sext(v197), v150 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u16_e32 vcc, s0, v0
v_cmpx_ge_u16_e32 vcc, v75, v129
v_cmpx_ge_u16_e32 vcc, 0x7e, v0
v_cmpx_ge_u16_e32 vcc, m0, v128
v_cmpx_ge_u16_e32 vcc, ttmp10, v0
v_cmpx_ge_u16_e64 s[0:1], s0, v184
v_cmpx_ge_u16_e64 s[50:51], v172, v10
v_cmpx_ge_u16_e64 s[0:1], v104, s0
v_cmpx_ge_u16_e64 s[20:21], -10, v184
v_cmpx_ge_u16_e64 ttmp[2:3], v116, s0
v_cmpx_ge_u16_e64 s[0:1], 34, v40
v_cmpx_ge_u32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ge_u32 vcc, v44, sext(v113) clamp src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_ge_u32 vcc, sext(v108), v255 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_ge_u32 vcc, sext(v114), v128 clamp src0_sel:DWORD src1_sel:BYTE_0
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
v_cmpx_gt_f16 vcc, v32, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f16 vcc, -|v181|, v4 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f16 vcc, |v0|, v211 clamp src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_f16_e32 vcc, s0, v0
v_cmpx_gt_f16_e32 vcc, v44, v65
v_cmpx_gt_f16_e32 vcc, ttmp5, v46
v_cmpx_gt_f16_e32 vcc, 18, v31
v_cmpx_gt_f16_e32 vcc, 0.5, v0
v_cmpx_gt_f16_e32 vcc, vcc_lo, v0
v_cmpx_gt_f16_e64 s[0:1], v112, s6 clamp
v_cmpx_gt_f16_e64 s[12:13], s0, s0
v_cmpx_gt_f16_e64 s[0:1], v14, s0
v_cmpx_gt_f16_e64 s[0:1], v182, v122
v_cmpx_gt_f16_e64 s[12:13], s12, v176
v_cmpx_gt_f32 vcc, v0, v129 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f32 vcc, v205, v169 clamp src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_f32 vcc, v205, -v148 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_gt_f32 vcc, v40, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f32 vcc, -v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_f32 vcc, -v4, v183 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_gt_f32_e32 vcc, s56, v139
v_cmpx_gt_f32_e32 vcc, v151, v221
v_cmpx_gt_f32_e32 vcc, 0x3200, v0
v_cmpx_gt_f32_e64 s[0:1], s0, v84
v_cmpx_gt_f32_e64 s[14:15], v48, v196
v_cmpx_gt_f32_e64 s[0:1], v120, |v190|
v_cmpx_gt_f32_e64 s[36:37], |v170|, |v58|
v_cmpx_gt_f32_e64 s[44:45], ttmp2, v106
v_cmpx_gt_f32_e64 s[12:13], v136, v20 clamp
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
v_cmpx_gt_i16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i16 vcc, v176, sext(v20) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_gt_i16 vcc, sext(v0), v183 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i16 vcc, v10, v0 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_gt_i16_e32 vcc, s0, v0
v_cmpx_gt_i16_e32 vcc, v49, v130
v_cmpx_gt_i16_e32 vcc, 63, v46
v_cmpx_gt_i16_e32 vcc, -9, v138
v_cmpx_gt_i16_e32 vcc, ttmp10, v128
v_cmpx_gt_i16_e64 s[0:1], v134, v122
v_cmpx_gt_i16_e64 s[0:1], v100, s0
v_cmpx_gt_i16_e64 s[0:1], s0, v122
v_cmpx_gt_i32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_i32 vcc, v14, v0 clamp src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_gt_i32 vcc, sext(v0), v0 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_gt_u16 vcc, v0, v50 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u16 vcc, sext(v85), v125 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_gt_u16 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u16 vcc, sext(v0), v144 src0_sel:BYTE_2 src1_sel:BYTE_2
v_cmpx_gt_u16 vcc, v0, v58 src0_sel:DWORD src1_sel:BYTE_2
v_cmpx_gt_u16_e32 vcc, s0, v128
v_cmpx_gt_u16_e32 vcc, 0xf8ca, v18
v_cmpx_gt_u16_e32 vcc, v0, v167
v_cmpx_gt_u16_e32 vcc, src_lds_direct, v26
v_cmpx_gt_u16_e64 s[0:1], v36, s0
v_cmpx_gt_u16_e64 s[0:1], s0, v150
v_cmpx_gt_u16_e64 s[0:1], v92, v166
v_cmpx_gt_u32 vcc, sext(v84), sext(v129) src0_sel:DWORD src1_sel:WORD_1
v_cmpx_gt_u32 vcc, v90, v162 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_gt_u32 vcc, v78, sext(v23) src0_sel:BYTE_0 src1_sel:BYTE_2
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
v_cmpx_le_f16 vcc, v0, v55 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_le_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f16 vcc, |v0|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_le_f16 vcc, v0, |v10| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_le_f16_e32 vcc, s16, v130
v_cmpx_le_f16_e32 vcc, v148, v84
v_cmpx_le_f16_e32 vcc, 32, v0
v_cmpx_le_f16_e32 vcc, tma_lo, v34
v_cmpx_le_f16_e32 vcc, ttmp0, v0
v_cmpx_le_f16_e64 s[58:59], v114, |s20|
v_cmpx_le_f16_e64 s[0:1], v106, v124
v_cmpx_le_f16_e64 s[0:1], s0, v4
v_cmpx_le_f16_e64 s[0:1], v74, s0
v_cmpx_le_f32 vcc, v72, -v0 clamp src0_sel:BYTE_2 src1_sel:BYTE_2
v_cmpx_le_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32 vcc, |v110|, v77 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_f32 vcc, -v100, v163 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmpx_le_f64_e64 s[0:1], v[192:193], v[128:129] clamp
v_cmpx_le_f64_e64 s[0:1], s[0:1], |v[0:1]|
v_cmpx_le_f64_e64 s[0:1], |s[0:1]|, |v[6:7]|
v_cmpx_le_i16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i16 vcc, v5, sext(v131) src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_le_i16_e32 vcc, s0, v0
v_cmpx_le_i16_e32 vcc, 34, v128
v_cmpx_le_i16_e32 vcc, v126, v142
v_cmpx_le_i16_e32 vcc, -8, v132
v_cmpx_le_i16_e32 vcc, ttmp8, v0
v_cmpx_le_i16_e32 vcc, m0, v93
v_cmpx_le_i16_e64 s[0:1], v8, v138
v_cmpx_le_i16_e64 s[0:1], v58, s0
v_cmpx_le_i16_e64 s[0:1], s0, v114
v_cmpx_le_i16_e64 s[0:1], s0, s0
v_cmpx_le_i32 vcc, v4, v6 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_i32 vcc, v11, v140 src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_le_u16 vcc, v0, v2 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u16 vcc, sext(v5), v130 src0_sel:DWORD src1_sel:BYTE_3
v_cmpx_le_u16 vcc, v19, sext(v22) clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u16 vcc, v0, v193 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u16 vcc, v70, v6 clamp src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_le_u16_e32 vcc, s0, v0
v_cmpx_le_u16_e32 vcc, v11, v7
v_cmpx_le_u16_e32 vcc, -7, v154
v_cmpx_le_u16_e64 s[76:77], v24, v98
v_cmpx_le_u16_e64 s[12:13], v146, s0
v_cmpx_le_u16_e64 s[0:1], s0, v78
v_cmpx_le_u32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_le_u32 vcc, v12, v0 src0_sel:BYTE_0 src1_sel:DWORD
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
v_cmpx_lg_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f16_e32 vcc, s0, v128
v_cmpx_lg_f16_e32 vcc, v92, v5
v_cmpx_lg_f16_e32 vcc, 0x582a, v20
v_cmpx_lg_f16_e32 vcc, ttmp4, v29
v_cmpx_lg_f16_e32 vcc, tba_hi, v27
v_cmpx_lg_f16_e32 vcc, -13, v130
v_cmpx_lg_f16_e64 s[0:1], v58, v34
v_cmpx_lg_f16_e64 s[52:53], s0, v152
v_cmpx_lg_f16_e64 s[4:5], v42, s0
v_cmpx_lg_f16_e64 s[0:1], s0, s0
v_cmpx_lg_f16_e64 ttmp[6:7], vcc_lo, |v96|
v_cmpx_lg_f16_e64 s[0:1], s0, |s0| clamp
v_cmpx_lg_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lg_f32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_lg_f32 vcc, v22, -v54 src0_sel:BYTE_2 src1_sel:WORD_0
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
v_cmpx_lg_f64_e64 s[56:57], v[72:73], |v[12:13]| clamp
v_cmpx_lt_f16 vcc, v0, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16 vcc, v4, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16 vcc, v0, v0 src0_sel:WORD_0 src1_sel:DWORD
v_cmpx_lt_f16 vcc, v68, |v130| clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_f16 vcc, v126, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f16_e32 vcc, s0, v0
v_cmpx_lt_f16_e32 vcc, 13, v132
v_cmpx_lt_f16_e32 vcc, v60, v137
v_cmpx_lt_f16_e32 vcc, ttmp4, v61
v_cmpx_lt_f16_e32 vcc, src_scc, v0
v_cmpx_lt_f16_e32 vcc, -2, v166
v_cmpx_lt_f16_e64 s[0:1], |s0|, s0
v_cmpx_lt_f16_e64 s[0:1], s0, s0
v_cmpx_lt_f16_e64 s[0:1], v184, v162
v_cmpx_lt_f16_e64 s[28:29], |v8|, v66
v_cmpx_lt_f16_e64 s[0:1], v46, s0
v_cmpx_lt_f16_e64 s[16:17], v96, |s3|
v_cmpx_lt_f32 vcc, -v0, v134 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_f32 vcc, -v0, v161 clamp src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_lt_f32 vcc, v61, v34 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_lt_f32 vcc, v32, |v45| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lt_f32 vcc, v0, v5 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_f32 vcc, v0, v240 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_lt_f64_e64 vcc, v[184:185], |v[190:191]| clamp
v_cmpx_lt_i16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i16 vcc, v0, v20 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lt_i16 vcc, v169, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_lt_i16_e32 vcc, s0, v128
v_cmpx_lt_i16_e32 vcc, v108, v39
v_cmpx_lt_i16_e32 vcc, ttmp9, v35
v_cmpx_lt_i16_e32 vcc, 0xc08, v136
v_cmpx_lt_i16_e32 vcc, flat_scratch_lo, v0
v_cmpx_lt_i16_e32 vcc, exec_lo, v5
v_cmpx_lt_i16_e64 s[0:1], v8, v124
v_cmpx_lt_i16_e64 s[0:1], s0, v20
v_cmpx_lt_i16_e64 s[0:1], v46, s0
v_cmpx_lt_i16_e64 s[36:37], v172, 12
v_cmpx_lt_i32 vcc, v0, v162 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_i32 vcc, sext(v92), v128 src0_sel:BYTE_3 src1_sel:BYTE_0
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
v_cmpx_lt_u16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u16 vcc, v0, sext(v128) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_lt_u16_e32 vcc, s86, v225
v_cmpx_lt_u16_e32 vcc, 0x5d48, v2
v_cmpx_lt_u16_e32 vcc, v76, v128
v_cmpx_lt_u16_e32 vcc, ttmp8, v0
v_cmpx_lt_u16_e64 s[0:1], s0, v108
v_cmpx_lt_u16_e64 s[16:17], v164, s0
v_cmpx_lt_u16_e64 s[0:1], v174, v164
v_cmpx_lt_u32 vcc, v72, v21 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_lt_u32 vcc, v43, v96 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_lt_u32 vcc, sext(v0), v128 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_lt_u32 vcc, v99, sext(v202) src0_sel:BYTE_0 src1_sel:DWORD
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
v_cmpx_ne_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i16 vcc, v0, sext(v144) src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_ne_i16_e32 vcc, s0, v202
v_cmpx_ne_i16_e32 vcc, v0, v134
v_cmpx_ne_i16_e32 vcc, 0x3800, v0
v_cmpx_ne_i16_e32 vcc, vcc_lo, v234
v_cmpx_ne_i16_e32 vcc, m0, v128
v_cmpx_ne_i16_e64 s[0:1], v130, v140
v_cmpx_ne_i16_e64 s[0:1], v194, s0
v_cmpx_ne_i16_e64 s[0:1], s0, v178
v_cmpx_ne_i16_e64 ttmp[8:9], v98, v176
v_cmpx_ne_i32 vcc, v0, v2 src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_ne_i32 vcc, v0, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_ne_i32 vcc, sext(v0), v0 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmpx_ne_u16 vcc, v74, v83 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u16 vcc, v52, sext(v27) src0_sel:WORD_1 src1_sel:WORD_0
v_cmpx_ne_u16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ne_u16_e32 vcc, v10, v116
v_cmpx_ne_u16_e32 vcc, s0, v0
v_cmpx_ne_u16_e32 vcc, 22, v154
v_cmpx_ne_u16_e32 vcc, tba_hi, v131
v_cmpx_ne_u16_e32 vcc, -11, v81
v_cmpx_ne_u16_e32 vcc, ttmp8, v0
v_cmpx_ne_u16_e64 s[0:1], v158, s0
v_cmpx_ne_u16_e64 s[0:1], v96, v124
v_cmpx_ne_u16_e64 s[40:41], s77, v20
v_cmpx_ne_u32 vcc, sext(v94), v156 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_ne_u32 vcc, v0, sext(v5) src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_ne_u32_e32 vcc, s0, v128
v_cmpx_ne_u32_e32 vcc, v0, v61
v_cmpx_ne_u32_e32 vcc, exec_lo, v175
v_cmpx_ne_u32_e32 vcc, 0.15915494, v0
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
v_cmpx_neq_f16 vcc, v16, -v25 clamp src0_sel:WORD_1 src1_sel:WORD_0
v_cmpx_neq_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16 vcc, v168, v6 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16 vcc, v6, -v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f16 vcc, v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_neq_f16 vcc, v0, v48 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_neq_f16_e32 vcc, s22, v128
v_cmpx_neq_f16_e32 vcc, v60, v4
v_cmpx_neq_f16_e32 vcc, 0xc404, v128
v_cmpx_neq_f16_e32 vcc, -15, v128
v_cmpx_neq_f16_e32 vcc, -0.5, v153
v_cmpx_neq_f16_e32 vcc, ttmp6, v5
v_cmpx_neq_f16_e64 s[0:1], v14, v154
v_cmpx_neq_f16_e64 s[0:1], |v120|, |v188|
v_cmpx_neq_f16_e64 exec, |v170|, |v140|
v_cmpx_neq_f16_e64 s[0:1], |v142|, v20
v_cmpx_neq_f16_e64 s[0:1], s0, v92
v_cmpx_neq_f16_e64 s[0:1], v2, s0
v_cmpx_neq_f32 vcc, v64, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f32 vcc, -v195, -|v0| src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_neq_f32 vcc, v0, |v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f32 vcc, v10, -|v128| clamp src0_sel:BYTE_0 src1_sel:BYTE_1
v_cmpx_neq_f32 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_neq_f32 vcc, |v0|, -|v0| src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_neq_f32_e32 vcc, s96, v135
v_cmpx_neq_f32_e32 vcc, 0x64002, v37
v_cmpx_neq_f32_e32 vcc, v14, v215
v_cmpx_neq_f32_e32 vcc, ttmp7, v128
v_cmpx_neq_f32_e32 vcc, tma_hi, v0
v_cmpx_neq_f32_e64 s[0:1], v26, v4
v_cmpx_neq_f32_e64 s[0:1], v112, |v30| clamp
v_cmpx_neq_f32_e64 s[0:1], v56, s0
v_cmpx_neq_f32_e64 s[0:1], |-8|, v152 clamp
v_cmpx_neq_f32_e64 s[0:1], -v20, s0
v_cmpx_neq_f32_e64 s[0:1], v162, v42 clamp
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
v_cmpx_nge_f16 vcc, -v0, |v128| clamp src0_sel:BYTE_3 src1_sel:DWORD
v_cmpx_nge_f16 vcc, |v2|, |v183| src0_sel:BYTE_3 src1_sel:BYTE_0
v_cmpx_nge_f16 vcc, -|v0|, v228 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nge_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f16 vcc, v60, |v136| src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nge_f16_e32 vcc, 0x388d, v12
v_cmpx_nge_f16_e32 vcc, s5, v128
v_cmpx_nge_f16_e32 vcc, -11, v137
v_cmpx_nge_f16_e32 vcc, v0, v135
v_cmpx_nge_f16_e32 vcc, ttmp6, v18
v_cmpx_nge_f16_e64 s[0:1], |v42|, v182 clamp
v_cmpx_nge_f16_e64 s[0:1], -|v50|, |s0|
v_cmpx_nge_f16_e64 s[50:51], v90, v44
v_cmpx_nge_f16_e64 s[0:1], v18, s0
v_cmpx_nge_f16_e64 ttmp[2:3], v48, v86
v_cmpx_nge_f16_e64 s[0:1], s60, v132
v_cmpx_nge_f32 vcc, v0, v122 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32 vcc, v7, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nge_f32_e32 vcc, exec_lo, v128
v_cmpx_nge_f32_e32 vcc, s14, v173
v_cmpx_nge_f32_e32 vcc, v11, v2
v_cmpx_nge_f32_e32 vcc, -7, v128
v_cmpx_nge_f32_e32 vcc, 0x90000, v128
v_cmpx_nge_f32_e64 s[32:33], s4, v250
v_cmpx_nge_f32_e64 s[0:1], v60, v100
v_cmpx_nge_f32_e64 s[0:1], v3, v138 clamp
v_cmpx_nge_f32_e64 s[4:5], |s0|, |v194| clamp
v_cmpx_nge_f32_e64 s[40:41], |v38|, s0
v_cmpx_nge_f32_e64 s[0:1], v48, s0 clamp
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
v_cmpx_ngt_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f16 vcc, v0, -|v0| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f16_e32 vcc, s12, v128
v_cmpx_ngt_f16_e32 vcc, v60, v206
v_cmpx_ngt_f16_e32 vcc, 9, v128
v_cmpx_ngt_f16_e64 s[0:1], 18, v168
v_cmpx_ngt_f16_e64 s[0:1], ttmp8, v2
v_cmpx_ngt_f16_e64 s[0:1], v142, v20
v_cmpx_ngt_f16_e64 ttmp[2:3], v86, v110
v_cmpx_ngt_f16_e64 s[0:1], v82, s45
v_cmpx_ngt_f16_e64 s[38:39], |v4|, s0 clamp
v_cmpx_ngt_f32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_ngt_f32 vcc, v0, |v10| src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_nle_f16 vcc, -|v24|, v142 src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_nle_f16 vcc, v0, -|v254| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f16 vcc, v0, -|v128| src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nle_f16 vcc, v109, -v128 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_nle_f16 vcc, v0, v0 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_nle_f16_e32 vcc, s16, v1
v_cmpx_nle_f16_e32 vcc, 0x70, v128
v_cmpx_nle_f16_e32 vcc, v44, v248
v_cmpx_nle_f16_e32 vcc, ttmp9, v0
v_cmpx_nle_f16_e32 vcc, exec_lo, v128
v_cmpx_nle_f16_e32 vcc, -1, v128
v_cmpx_nle_f16_e64 s[16:17], v36, s0
v_cmpx_nle_f16_e64 s[0:1], s0, |v76|
v_cmpx_nle_f16_e64 s[0:1], v170, v102
v_cmpx_nle_f16_e64 s[4:5], s2, v104
v_cmpx_nle_f16_e64 s[34:35], s0, s0
v_cmpx_nle_f32 vcc, v0, -v191 clamp src0_sel:BYTE_0 src1_sel:DWORD
v_cmpx_nle_f32 vcc, -v0, v0 src0_sel:DWORD src1_sel:BYTE_0
v_cmpx_nle_f32 vcc, v50, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nle_f32 vcc, -v0, v0 src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_nle_f32 vcc, v89, -v12 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_nlg_f16 vcc, -|v0|, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f16 vcc, v56, -|v180| src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_nlg_f16_e32 vcc, s36, v194
v_cmpx_nlg_f16_e32 vcc, 0x2ed0, v0
v_cmpx_nlg_f16_e32 vcc, v2, v34
v_cmpx_nlg_f16_e32 vcc, vcc_hi, v0
v_cmpx_nlg_f16_e32 vcc, vcc_lo, v128
v_cmpx_nlg_f16_e32 vcc, ttmp2, v0
v_cmpx_nlg_f16_e64 s[0:1], v54, v112
v_cmpx_nlg_f16_e64 s[0:1], s0, v168
v_cmpx_nlg_f16_e64 s[32:33], |v90|, |v150| clamp
v_cmpx_nlg_f16_e64 s[80:81], |v192|, |v148|
v_cmpx_nlg_f16_e64 s[0:1], v38, -s0
v_cmpx_nlg_f16_e64 s[74:75], s4, 6
v_cmpx_nlg_f32 vcc, v52, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32 vcc, v0, |v130| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32 vcc, v24, -|v136| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlg_f32 vcc, v0, v57 clamp src0_sel:BYTE_2 src1_sel:BYTE_0
v_cmpx_nlg_f32 vcc, v0, v0 src0_sel:WORD_1 src1_sel:BYTE_0
v_cmpx_nlg_f32_e32 vcc, s0, v0
v_cmpx_nlg_f32_e32 vcc, v44, v56
v_cmpx_nlg_f32_e32 vcc, -7, v128
v_cmpx_nlg_f32_e32 vcc, 0x2c103c34, v89
v_cmpx_nlg_f32_e32 vcc, tma_lo, v128
v_cmpx_nlg_f32_e64 s[8:9], v2, s14
v_cmpx_nlg_f32_e64 s[0:1], v162, v26
v_cmpx_nlg_f32_e64 s[2:3], s0, v190
v_cmpx_nlg_f32_e64 s[0:1], |v9|, |s0|
v_cmpx_nlg_f32_e64 s[32:33], v56, |v108| clamp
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
v_cmpx_nlt_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16 vcc, v0, -|v165| src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_nlt_f16 vcc, v0, v0 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16 vcc, |v48|, v0 src0_sel:BYTE_1 src1_sel:WORD_0
v_cmpx_nlt_f16 vcc, |v8|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f16_e32 vcc, v52, v99
v_cmpx_nlt_f16_e32 vcc, s58, v128
v_cmpx_nlt_f16_e32 vcc, 0x44b2, v128
v_cmpx_nlt_f16_e32 vcc, m0, v9
v_cmpx_nlt_f16_e32 vcc, -15, v0
v_cmpx_nlt_f16_e64 s[0:1], v158, |v22|
v_cmpx_nlt_f16_e64 s[44:45], v130, v138
v_cmpx_nlt_f16_e64 s[0:1], |v56|, |v116| clamp
v_cmpx_nlt_f16_e64 s[0:1], v180, s8
v_cmpx_nlt_f16_e64 s[4:5], |v7|, |v192|
v_cmpx_nlt_f16_e64 s[0:1], v54, |s0|
v_cmpx_nlt_f32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f32 vcc, v0, v89 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_nlt_f32 vcc, -|v46|, v42 src0_sel:WORD_0 src1_sel:WORD_0
v_cmpx_nlt_f32 vcc, -v0, v254 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmpx_nlt_f64_e64 s[6:7], v[14:15], |s[6:7]| clamp
v_cmpx_nlt_f64_e64 s[0:1], -v[134:135], s[0:1]
v_cmpx_o_f16 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f16 vcc, -|v0|, v128 src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_o_f16_e32 vcc, s5, v128
v_cmpx_o_f16_e32 vcc, v0, v8
v_cmpx_o_f16_e32 vcc, 0x4ab6, v1
v_cmpx_o_f16_e32 vcc, -4, v128
v_cmpx_o_f16_e32 vcc, ttmp0, v0
v_cmpx_o_f16_e64 s[0:1], v176, v18
v_cmpx_o_f16_e64 s[0:1], v52, s33
v_cmpx_o_f16_e64 s[0:1], s0, s0
v_cmpx_o_f16_e64 s[0:1], s0, v84
v_cmpx_o_f16_e64 s[14:15], s4, |v88|
v_cmpx_o_f16_e64 s[0:1], -v110, |s10|
v_cmpx_o_f32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32 vcc, -|v0|, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32 vcc, v0, -|v128| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_o_f32_e32 vcc, 0x203300, v128
v_cmpx_o_f32_e32 vcc, s0, v0
v_cmpx_o_f32_e32 vcc, v199, v177
v_cmpx_o_f32_e32 vcc, tma_hi, v217
v_cmpx_o_f32_e32 vcc, ttmp6, v128
v_cmpx_o_f32_e32 vcc, exec_hi, v128
v_cmpx_o_f32_e64 s[48:49], v24, v68
v_cmpx_o_f32_e64 s[8:9], s36, v215 clamp
v_cmpx_o_f32_e64 s[28:29], s0, v106
v_cmpx_o_f32_e64 s[0:1], |v114|, v229
v_cmpx_o_f32_e64 s[50:51], v110, s0 clamp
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
v_cmpx_t_i16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i16_e32 vcc, v14, v128
v_cmpx_t_i16_e32 vcc, -12, v48
v_cmpx_t_i16_e32 vcc, s0, v0
v_cmpx_t_i16_e32 vcc, ttmp6, v161
v_cmpx_t_i16_e32 vcc, 17, v18
v_cmpx_t_i16_e64 s[0:1], v98, v156
v_cmpx_t_i16_e64 s[44:45], v24, s0
v_cmpx_t_i16_e64 s[14:15], s67, v160
v_cmpx_t_i32 vcc, v0, v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_i32 vcc, v102, v128 clamp src0_sel:WORD_0 src1_sel:BYTE_0
v_cmpx_t_i32 vcc, v41, sext(v0) src0_sel:BYTE_0 src1_sel:WORD_1
v_cmpx_t_i32 vcc, v0, sext(v128) src0_sel:BYTE_0 src1_sel:DWORD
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
v_cmpx_t_u16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u16_e32 vcc, s0, v128
v_cmpx_t_u16_e32 vcc, v0, v246
v_cmpx_t_u16_e32 vcc, src_lds_direct, v220
v_cmpx_t_u16_e32 vcc, 0x8b00, v24
v_cmpx_t_u16_e32 vcc, ttmp11, v4
v_cmpx_t_u16_e32 vcc, tba_lo, v128
v_cmpx_t_u16_e64 s[8:9], v190, v14
v_cmpx_t_u16_e64 s[0:1], s0, v184
v_cmpx_t_u16_e64 s[0:1], v120, s0
v_cmpx_t_u32 vcc, v10, v131 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_t_u32 vcc, sext(v0), sext(v128) src0_sel:BYTE_0 src1_sel:BYTE_2
v_cmpx_t_u32 vcc, sext(v7), sext(v138) clamp src0_sel:WORD_0 src1_sel:BYTE_2
v_cmpx_t_u32 vcc, v80, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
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
v_cmpx_tru_f16 vcc, v0, v47 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16 vcc, v0, -|v1| src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16 vcc, v0, -v128 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f16_e32 vcc, s0, v128
v_cmpx_tru_f16_e32 vcc, 21, v183
v_cmpx_tru_f16_e32 vcc, v0, v58
v_cmpx_tru_f16_e32 vcc, ttmp7, v61
v_cmpx_tru_f16_e32 vcc, tma_lo, v158
v_cmpx_tru_f16_e32 vcc, m0, v57
v_cmpx_tru_f16_e64 s[98:99], s0, v100
v_cmpx_tru_f16_e64 s[0:1], v154, v192
v_cmpx_tru_f16_e64 s[20:21], v120, s0
v_cmpx_tru_f16_e64 s[96:97], v58, |v122|
v_cmpx_tru_f16_e64 s[40:41], |v78|, -v34 clamp
v_cmpx_tru_f32 vcc, v0, |v128| src0_sel:BYTE_0 src1_sel:BYTE_3
v_cmpx_tru_f32 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32 vcc, v0, v0 clamp src0_sel:BYTE_3 src1_sel:WORD_0
v_cmpx_tru_f32 vcc, v76, -v156 src0_sel:BYTE_0 src1_sel:WORD_0
v_cmpx_tru_f32 vcc, v0, v170 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_tru_f32 vcc, v0, |v5| src0_sel:BYTE_0 src1_sel:DWORD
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
v_cmpx_u_f16 vcc, v0, v128 clamp src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f16 vcc, v0, v0 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f16 vcc, v234, v165 clamp src0_sel:WORD_0 src1_sel:BYTE_3
v_cmpx_u_f16_e32 vcc, s0, v0
v_cmpx_u_f16_e32 vcc, 30, v128
v_cmpx_u_f16_e32 vcc, v58, v95
v_cmpx_u_f16_e32 vcc, ttmp8, v0
v_cmpx_u_f16_e32 vcc, vcc_hi, v41
v_cmpx_u_f16_e32 vcc, tba_lo, v0
v_cmpx_u_f16_e64 s[0:1], v186, s0
v_cmpx_u_f16_e64 s[8:9], v36, s63 clamp
v_cmpx_u_f16_e64 s[56:57], v68, ttmp7
v_cmpx_u_f16_e64 s[0:1], v104, v176
v_cmpx_u_f16_e64 s[12:13], v190, |v46| clamp
v_cmpx_u_f16_e64 s[0:1], s0, v34
v_cmpx_u_f32 vcc, |v40|, v28 src0_sel:WORD_0 src1_sel:WORD_1
v_cmpx_u_f32 vcc, -v6, -v28 src0_sel:BYTE_1 src1_sel:WORD_0
v_cmpx_u_f32 vcc, v0, v2 src0_sel:BYTE_0 src1_sel:BYTE_0
v_cmpx_u_f32 vcc, v74, -|v0| clamp src0_sel:BYTE_2 src1_sel:BYTE_1
v_cmpx_u_f32 vcc, v0, v128 src0_sel:WORD_0 src1_sel:BYTE_0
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
v_cmpx_u_f32_e64 s[0:1], |v24|, v168 clamp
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
v_cmpx_u_f64_e64 s[0:1], |v[126:127]|, v[56:57] clamp
v_cmpx_u_f64_e64 s[36:37], v[6:7], s[88:89]
v_cndmask_b32_dpp v222, v0, v128, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_dpp v5, -v0, -v0, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_dpp v192, -|v24|, -v14, vcc quad_perm:[1,2,2,2] row_mask:0x9 bank_mask:0xe
v_cndmask_b32_dpp v225, -|v9|, v128, vcc quad_perm:[3,2,0,2] row_mask:0xe bank_mask:0x0 bound_ctrl:1
v_cndmask_b32_dpp v211, -|v98|, v78, vcc quad_perm:[1,1,0,1] row_mask:0x0 bank_mask:0x1
v_cndmask_b32_dpp v20, -|v219|, -|v12|, vcc quad_perm:[1,2,3,3] row_mask:0x0 bank_mask:0x0
v_cndmask_b32_e32 v124, v167, v173, vcc
v_cndmask_b32_e32 v17, -14, v2, vcc
v_cndmask_b32_e64 v0, v30, v128, s[0:1]
v_cndmask_b32_sdwa v118, v0, v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v68, |v232|, v10, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
v_cndmask_b32_sdwa v124, v0, -|v128|, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_1
v_cndmask_b32_sdwa v203, v110, v128, vcc clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cndmask_b32_sdwa v169, v0, -v231, vcc dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_2
v_cndmask_b32_sdwa v157, v0, v4, vcc dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_cos_f16_dpp v71, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cos_f16_e32 v168, s7
v_cos_f16_e32 v9, 64
v_cos_f16_e32 v247, v0
v_cos_f16_e64 v192, s13 div:2
v_cos_f16_e64 v205, v110 div:2
v_cos_f16_e64 v0, v66
v_cos_f16_e64 v0, s0
v_cos_f16_e64 v44, -|v14| clamp mul:4
v_cos_f16_e64 v0, s13 clamp div:2
v_cos_f32_dpp v115, v0 quad_perm:[2,3,0,0] row_mask:0x2 bank_mask:0x4
v_cos_f32_dpp v233, -|v153| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cos_f32_dpp v27, |v0| quad_perm:[2,3,3,1] row_mask:0x0 bank_mask:0x0
v_cos_f32_e32 v122, v60
v_cos_f32_e32 v250, s35
v_cos_f32_e32 v223, 0xc5800
v_cos_f32_e32 v6, ttmp6
v_cos_f32_e32 v57, -3
v_cos_f32_e64 v0, v74 div:2
v_cos_f32_e64 v0, v118
v_cos_f32_e64 v16, s0
v_cos_f32_e64 v94, |v78| div:2
v_cos_f32_e64 v0, |0|
v_cos_f32_e64 v8, s12 div:2
v_cos_f32_sdwa v154, v11 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cubeid_f32 v0, s0, v172, v76 div:2
v_cubeid_f32 v52, v192, v24, |s0|
v_cubeid_f32 v8, v146, v114, v98 div:2
v_cubeid_f32 v0, -|v52|, -v42, s0 div:2
v_cubeid_f32 v0, v56, v32, s0
v_cubeid_f32 v127, v78, v102, v176 clamp
v_cubema_f32 v5, v44, v16, v44 div:2
v_cubema_f32 v0, v190, v102, s0
v_cubema_f32 v124, v6, v46, v36
v_cubema_f32 v0, v6, s0, v4
v_cubema_f32 v8, -v186, -|v12|, v170 div:2
v_cubema_f32 v20, v126, v150, |s0| div:2
v_cubesc_f32 v98, v46, v190, s0
v_cubesc_f32 v0, s0, s0, v4
v_cubesc_f32 v72, v2, v32, |s0| clamp
v_cubesc_f32 v0, -v88, 0, s0
v_cubesc_f32 v13, |2|, s0, |s0|
v_cubesc_f32 v0, v10, v138, v140 div:2
v_cubetc_f32 v4, |v190|, v128, |v80| clamp
v_cubetc_f32 v102, v8, |v134|, |v156| mul:4
v_cubetc_f32 v0, |s0|, s0, |s0|
v_cubetc_f32 v0, v44, v128, s45
v_cubetc_f32 v11, v116, |s0|, |s0| div:2
v_cubetc_f32 v0, v6, v154, s0 div:2
v_cvt_f16_f32_dpp v169, v8 row_bcast:15 row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_dpp v129, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1 bound_ctrl:1
v_cvt_f16_f32_dpp v183, v90 quad_perm:[2,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_f32_dpp v189, -|v2| quad_perm:[0,3,1,1] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_cvt_f16_f32_dpp v24, v12 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f16_f32_dpp v28, -v120 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_f16_f32_e32 v145, s0
v_cvt_f16_f32_e32 v27, v8
v_cvt_f16_f32_e32 v56, 12
v_cvt_f16_f32_e32 v169, -4
v_cvt_f16_f32_e32 v150, 0.5
v_cvt_f16_f32_e64 v8, v106
v_cvt_f16_f32_e64 v0, s0 div:2
v_cvt_f16_f32_e64 v0, |v72| div:2
v_cvt_f16_f32_e64 v0, v142 clamp
v_cvt_f16_f32_e64 v182, -s0 div:2
v_cvt_f16_f32_e64 v0, -v106 div:2
v_cvt_f16_f32_sdwa v160, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_f32_sdwa v76, -v54 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_1
v_cvt_f16_f32_sdwa v241, -v172 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_f16_i16_dpp v47, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f16_i16_e32 v100, s0
v_cvt_f16_i16_e32 v143, vcc_hi
v_cvt_f16_i16_e32 v43, 0x3800
v_cvt_f16_i16_e32 v182, v159
v_cvt_f16_i16_e32 v10, -12
v_cvt_f16_i16_e64 v0, v82
v_cvt_f16_i16_e64 v0, s0
v_cvt_f16_i16_e64 v30, v122 div:2
v_cvt_f16_i16_sdwa v151, v120 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f16_u16_dpp v11, v227 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x0
v_cvt_f16_u16_e32 v182, s0
v_cvt_f16_u16_e32 v50, v0
v_cvt_f16_u16_e32 v100, -16
v_cvt_f16_u16_e64 v0, v78
v_cvt_f16_u16_e64 v0, v192 div:2
v_cvt_f16_u16_e64 v0, s0
v_cvt_f16_u16_sdwa v161, v102 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
v_cvt_f16_u16_sdwa v143, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_f16_dpp v94, v1 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_dpp v116, -v12 quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_f16_dpp v115, |v81| quad_perm:[1,0,2,1] row_mask:0xc bank_mask:0x6
v_cvt_f32_f16_dpp v11, -|v3| quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x4 bound_ctrl:1
v_cvt_f32_f16_e32 v24, s5
v_cvt_f32_f16_e32 v68, 0x6300
v_cvt_f32_f16_e32 v244, v0
v_cvt_f32_f16_e32 v49, src_execz
v_cvt_f32_f16_e64 v0, s0 div:2
v_cvt_f32_f16_e64 v8, v148 mul:2
v_cvt_f32_f16_e64 v12, v66
v_cvt_f32_f16_e64 v42, v60 div:2
v_cvt_f32_f16_e64 v0, s0
v_cvt_f32_f16_e64 v0, s0 mul:2
v_cvt_f32_f16_sdwa v251, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_f16_sdwa v148, v13 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_f16_sdwa v156, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_f32_f64_e32 v56, v[0:1]
v_cvt_f32_f64_e32 v132, s[0:1]
v_cvt_f32_f64_e64 v0, v[84:85] div:2
v_cvt_f32_f64_e64 v0, v[48:49] clamp
v_cvt_f32_f64_e64 v0, v[98:99]
v_cvt_f32_f64_e64 v187, |v[110:111]|
v_cvt_f32_f64_e64 v0, s[0:1]
v_cvt_f32_f64_e64 v232, v[76:77] mul:2
v_cvt_f32_i32_dpp v119, v56 quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0x4
v_cvt_f32_i32_dpp v177, v0 quad_perm:[2,0,3,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_cvt_f32_i32_e32 v36, 6
v_cvt_f32_i32_e32 v67, v2
v_cvt_f32_i32_e32 v41, s0
v_cvt_f32_i32_e32 v167, tma_lo
v_cvt_f32_i32_e32 v66, flat_scratch_hi
v_cvt_f32_i32_e32 v221, tma_hi
v_cvt_f32_i32_e64 v0, s0
v_cvt_f32_i32_e64 v32, v122
v_cvt_f32_i32_e64 v0, v170 div:2
v_cvt_f32_i32_e64 v0, s0 div:2
v_cvt_f32_i32_e64 v0, 54 div:2
v_cvt_f32_i32_e64 v86, v8 mul:2
v_cvt_f32_i32_sdwa v78, v42 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_i32_sdwa v253, sext(v142) clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
v_cvt_f32_i32_sdwa v110, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_u32_dpp v171, v4 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_u32_dpp v66, v44 row_shr:4 row_mask:0x4 bank_mask:0x4
v_cvt_f32_u32_dpp v147, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_cvt_f32_u32_dpp v107, v0 row_shl:15 row_mask:0x9 bank_mask:0x6 bound_ctrl:1
v_cvt_f32_u32_dpp v249, v13 row_shl:14 row_mask:0x0 bank_mask:0x1
v_cvt_f32_u32_e32 v105, s0
v_cvt_f32_u32_e32 v133, v7
v_cvt_f32_u32_e32 v47, exec_hi
v_cvt_f32_u32_e32 v184, 0x3500a8
v_cvt_f32_u32_e32 v179, -10
v_cvt_f32_u32_e32 v107, vcc_lo
v_cvt_f32_u32_e64 v0, v112 div:2
v_cvt_f32_u32_e64 v0, v114
v_cvt_f32_u32_e64 v0, s0
v_cvt_f32_u32_sdwa v128, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v47, v110 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1
v_cvt_f32_u32_sdwa v30, v32 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v230, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_u32_sdwa v124, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_f32_ubyte0_dpp v158, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte0_e32 v229, 46
v_cvt_f32_ubyte0_e32 v199, s0
v_cvt_f32_ubyte0_e32 v201, -4.0
v_cvt_f32_ubyte0_e32 v134, v14
v_cvt_f32_ubyte0_e64 v0, v12 div:2
v_cvt_f32_ubyte0_e64 v114, v100
v_cvt_f32_ubyte0_e64 v15, tma_lo
v_cvt_f32_ubyte0_e64 v0, s0
v_cvt_f32_ubyte0_e64 v0, v112 mul:4
v_cvt_f32_ubyte0_e64 v3, 31 div:2
v_cvt_f32_ubyte0_sdwa v244, v13 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_ubyte1_dpp v14, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2
v_cvt_f32_ubyte1_dpp v20, v52 quad_perm:[1,0,0,0] row_mask:0x1 bank_mask:0xe bound_ctrl:1
v_cvt_f32_ubyte1_e32 v181, s30
v_cvt_f32_ubyte1_e32 v174, v134
v_cvt_f32_ubyte1_e32 v25, tba_lo
v_cvt_f32_ubyte1_e32 v254, -4
v_cvt_f32_ubyte1_e32 v198, 44
v_cvt_f32_ubyte1_e32 v164, 0.15915494
v_cvt_f32_ubyte1_e64 v67, v94
v_cvt_f32_ubyte1_e64 v0, s0 div:2
v_cvt_f32_ubyte1_e64 v13, v128 div:2
v_cvt_f32_ubyte1_e64 v0, v46 mul:2
v_cvt_f32_ubyte1_e64 v20, s0
v_cvt_f32_ubyte1_sdwa v28, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte1_sdwa v205, v40 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f32_ubyte2_dpp v252, v0 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xf
v_cvt_f32_ubyte2_dpp v147, v84 quad_perm:[0,1,2,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_cvt_f32_ubyte2_dpp v214, v0 row_shl:4 row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte2_e32 v36, s22
v_cvt_f32_ubyte2_e32 v215, vcc_hi
v_cvt_f32_ubyte2_e32 v23, 0x70097e24
v_cvt_f32_ubyte2_e32 v177, v0
v_cvt_f32_ubyte2_e64 v38, v166 mul:2
v_cvt_f32_ubyte2_e64 v0, v64 div:2
v_cvt_f32_ubyte2_e64 v0, s0
v_cvt_f32_ubyte2_e64 v0, s0 div:2
v_cvt_f32_ubyte2_e64 v0, v182
v_cvt_f32_ubyte2_e64 v0, -14 div:2
v_cvt_f32_ubyte3_dpp v61, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f32_ubyte3_dpp v155, v159 quad_perm:[0,2,1,0] row_mask:0xc bank_mask:0x4 bound_ctrl:1
v_cvt_f32_ubyte3_dpp v81, v36 row_shl:12 row_mask:0x0 bank_mask:0x8
v_cvt_f32_ubyte3_e32 v130, s80
v_cvt_f32_ubyte3_e32 v246, v7
v_cvt_f32_ubyte3_e32 v59, 0x25ff6a00
v_cvt_f32_ubyte3_e32 v3, -1.0
v_cvt_f32_ubyte3_e32 v183, ttmp4
v_cvt_f32_ubyte3_e32 v104, src_scc
v_cvt_f32_ubyte3_e64 v0, v114
v_cvt_f32_ubyte3_e64 v213, s10
v_cvt_f32_ubyte3_e64 v59, v64 mul:4
v_cvt_f32_ubyte3_e64 v0, s26 div:2
v_cvt_f32_ubyte3_e64 v178, v2 div:2
v_cvt_f32_ubyte3_e64 v0, 28
v_cvt_f32_ubyte3_sdwa v144, v0 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:WORD_1
v_cvt_f32_ubyte3_sdwa v85, v143 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_f32_ubyte3_sdwa v51, v0 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_f64_f32_dpp v[253:254], -|v0| quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0xb
v_cvt_f64_f32_dpp v[115:116], v0 quad_perm:[0,2,3,1] row_mask:0x7 bank_mask:0x1
v_cvt_f64_f32_dpp v[10:11], |v0| quad_perm:[2,2,1,0] row_mask:0x3 bank_mask:0xb
v_cvt_f64_f32_dpp v[97:98], v51 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0xa bound_ctrl:1
v_cvt_f64_f32_dpp v[111:112], -v194 quad_perm:[2,3,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_cvt_f64_f32_dpp v[73:74], -v0 quad_perm:[2,1,3,3] row_mask:0x5 bank_mask:0x0
v_cvt_f64_f32_e32 v[229:230], s56
v_cvt_f64_f32_e32 v[106:107], v0
v_cvt_f64_f32_e32 v[63:64], 0x60b07
v_cvt_f64_f32_e32 v[114:115], exec_lo
v_cvt_f64_f32_e32 v[209:210], ttmp10
v_cvt_f64_f32_e32 v[97:98], m0
v_cvt_f64_f32_e64 v[24:25], -v50 mul:4
v_cvt_f64_f32_e64 v[0:1], v88
v_cvt_f64_f32_e64 v[66:67], s0 div:2
v_cvt_f64_f32_e64 v[0:1], v140 div:2
v_cvt_f64_f32_e64 v[0:1], s0
v_cvt_f64_f32_e64 v[82:83], v186 clamp div:2
v_cvt_f64_i32_dpp v[250:251], v15 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_f64_i32_dpp v[21:22], v100 row_shl:4 row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_cvt_f64_i32_dpp v[123:124], v48 quad_perm:[2,1,1,3] row_mask:0x7 bank_mask:0x2 bound_ctrl:1
v_cvt_f64_i32_e32 v[230:231], v76
v_cvt_f64_i32_e32 v[5:6], s0
v_cvt_f64_i32_e32 v[170:171], 0x2e2400
v_cvt_f64_i32_e32 v[107:108], vcc_lo
v_cvt_f64_i32_e32 v[51:52], ttmp6
v_cvt_f64_i32_e32 v[68:69], src_execz
v_cvt_f64_i32_e64 v[0:1], s43
v_cvt_f64_i32_e64 v[150:151], v82
v_cvt_f64_i32_e64 v[2:3], s0 div:2
v_cvt_f64_i32_e64 v[151:152], v24 div:2
v_cvt_f64_i32_e64 v[0:1], 58
v_cvt_f64_i32_e64 v[179:180], ttmp4
v_cvt_f64_u32_dpp v[168:169], v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xf
v_cvt_f64_u32_dpp v[175:176], v4 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1
v_cvt_f64_u32_e32 v[244:245], 0x7e306404
v_cvt_f64_u32_e32 v[69:70], s0
v_cvt_f64_u32_e32 v[89:90], ttmp4
v_cvt_f64_u32_e32 v[196:197], v0
v_cvt_f64_u32_e32 v[196:197], vcc_lo
v_cvt_f64_u32_e32 v[155:156], exec_hi
v_cvt_f64_u32_e64 v[0:1], s0
v_cvt_f64_u32_e64 v[0:1], v32 div:2
v_cvt_f64_u32_e64 v[13:14], v128
v_cvt_f64_u32_e64 v[0:1], v142 mul:4
v_cvt_f64_u32_e64 v[42:43], s0 div:2
v_cvt_flr_i32_f32_dpp v22, v84 quad_perm:[2,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_flr_i32_f32_dpp v90, |v60| quad_perm:[3,1,1,2] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_cvt_flr_i32_f32_dpp v167, v119 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_cvt_flr_i32_f32_e32 v5, 0x7f00726e
v_cvt_flr_i32_f32_e32 v92, v57
v_cvt_flr_i32_f32_e32 v252, s4
v_cvt_flr_i32_f32_e32 v66, 1.0
v_cvt_flr_i32_f32_e32 v132, exec_lo
v_cvt_flr_i32_f32_e64 v0, s4
v_cvt_flr_i32_f32_e64 v10, |v44|
v_cvt_flr_i32_f32_e64 v6, v0
v_cvt_i16_f16_dpp v214, v116 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i16_f16_dpp v114, -v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_i16_f16_dpp v56, -v48 quad_perm:[0,2,0,0] row_mask:0x3 bank_mask:0x4
v_cvt_i16_f16_e32 v219, s0
v_cvt_i16_f16_e32 v171, 49
v_cvt_i16_f16_e32 v38, v10
v_cvt_i16_f16_e32 v254, tba_lo
v_cvt_i16_f16_e32 v64, -10
v_cvt_i16_f16_e32 v60, 2.0
v_cvt_i16_f16_e64 v0, v144
v_cvt_i16_f16_e64 v0, s0 div:2
v_cvt_i16_f16_e64 v0, v150 div:2
v_cvt_i16_f16_e64 v50, s1
v_cvt_i16_f16_e64 v15, |v146|
v_cvt_i16_f16_e64 v20, |v102| clamp mul:2
v_cvt_i16_f16_sdwa v101, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_i16_f16_sdwa v125, -|v0| dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_i16_f16_sdwa v80, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_i16_f16_sdwa v148, -|v120| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
v_cvt_i32_f32_dpp v220, -v24 quad_perm:[2,1,3,2] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_i32_f32_dpp v120, |v2| quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v91, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v72, |v238| row_shl:12 row_mask:0x0 bank_mask:0x0
v_cvt_i32_f32_dpp v138, -v161 quad_perm:[0,2,3,0] row_mask:0x4 bank_mask:0x2
v_cvt_i32_f32_dpp v91, v9 wave_ror:1 row_mask:0x0 bank_mask:0x4
v_cvt_i32_f32_e32 v6, s0
v_cvt_i32_f32_e32 v13, 61
v_cvt_i32_f32_e32 v84, 2.0
v_cvt_i32_f32_e32 v43, v11
v_cvt_i32_f32_e32 v127, tma_hi
v_cvt_i32_f32_e32 v120, ttmp2
v_cvt_i32_f32_e64 v3, v114
v_cvt_i32_f32_e64 v44, -v142
v_cvt_i32_f32_e64 v15, v38 div:2
v_cvt_i32_f32_e64 v92, s14
v_cvt_i32_f32_e64 v0, |s0|
v_cvt_i32_f32_e64 v7, |v66|
v_cvt_i32_f32_sdwa v23, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_cvt_i32_f32_sdwa v55, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cvt_i32_f32_sdwa v77, -|v67| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2
v_cvt_i32_f32_sdwa v49, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_i32_f64_e32 v165, s[36:37]
v_cvt_i32_f64_e32 v74, 0x6000201c
v_cvt_i32_f64_e32 v248, v[5:6]
v_cvt_i32_f64_e32 v52, -3
v_cvt_i32_f64_e32 v253, ttmp[10:11]
v_cvt_i32_f64_e32 v176, 0.5
v_cvt_i32_f64_e64 v0, v[184:185]
v_cvt_i32_f64_e64 v37, v[66:67] div:2
v_cvt_i32_f64_e64 v52, s[0:1] div:2
v_cvt_i32_f64_e64 v0, -s[0:1] mul:2
v_cvt_i32_f64_e64 v2, |v[172:173]|
v_cvt_i32_f64_e64 v231, s[0:1]
v_cvt_off_f32_i4_dpp v170, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_off_f32_i4_dpp v70, v23 row_shl:2 row_mask:0x3 bank_mask:0xc
v_cvt_off_f32_i4_dpp v165, v16 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_cvt_off_f32_i4_e32 v156, s18
v_cvt_off_f32_i4_e32 v123, ttmp4
v_cvt_off_f32_i4_e32 v84, 0x1c0ae70a
v_cvt_off_f32_i4_e32 v246, flat_scratch_hi
v_cvt_off_f32_i4_e32 v69, v44
v_cvt_off_f32_i4_e32 v173, vcc_hi
v_cvt_off_f32_i4_e64 v199, v24 div:2
v_cvt_off_f32_i4_e64 v0, s0
v_cvt_off_f32_i4_e64 v8, v34
v_cvt_off_f32_i4_e64 v0, s0 clamp
v_cvt_off_f32_i4_e64 v5, s13 div:2
v_cvt_off_f32_i4_sdwa v184, v0 clamp dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:DWORD
v_cvt_off_f32_i4_sdwa v31, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_cvt_pk_i16_i32 v22, v98, s0
v_cvt_pk_i16_i32 v10, v186, v156
v_cvt_pk_i16_i32 v0, s0, s0
v_cvt_pk_i16_i32 v0, v56, 0
v_cvt_pk_i16_i32 v0, s0, v150
v_cvt_pk_u16_u32 v93, v56, v176
v_cvt_pk_u16_u32 v0, s0, v170
v_cvt_pk_u16_u32 v14, v110, s0
v_cvt_pk_u8_f32 v0, v18, s0, s0
v_cvt_pk_u8_f32 v181, |3|, v28, v128
v_cvt_pk_u8_f32 v9, v0, v84, s0
v_cvt_pk_u8_f32 v237, v168, v94, v4
v_cvt_pk_u8_f32 v254, s0, v78, v18
v_cvt_pk_u8_f32 v104, |v84|, s43, v130 clamp
v_cvt_pkaccum_u8_f32 v2, v30, v140
v_cvt_pkaccum_u8_f32 v0, s93, v0
v_cvt_pkaccum_u8_f32 v0, -s0, s0
v_cvt_pkaccum_u8_f32 v0, -v0, s2
v_cvt_pkaccum_u8_f32 v0, s0, s0
v_cvt_pkaccum_u8_f32 v0, v68, s0
v_cvt_pknorm_i16_f32 v6, s8, v80
v_cvt_pknorm_i16_f32 v56, v12, s0
v_cvt_pknorm_i16_f32 v0, |v0|, v184
v_cvt_pknorm_i16_f32 v0, v20, v48
v_cvt_pknorm_i16_f32 v0, s0, s0
v_cvt_pknorm_i16_f32 v15, v0, |v112|
v_cvt_pknorm_u16_f32 v54, v8, v46
v_cvt_pknorm_u16_f32 v32, |s0|, v178
v_cvt_pknorm_u16_f32 v0, -v144, v14
v_cvt_pknorm_u16_f32 v0, v3, |v196|
v_cvt_pknorm_u16_f32 v0, v138, s0
v_cvt_pknorm_u16_f32 v0, s0, v116
v_cvt_pkrtz_f16_f32 v0, v14, s0 div:2
v_cvt_pkrtz_f16_f32 v0, v26, v98 div:2
v_cvt_pkrtz_f16_f32 v0, v112, |s0| div:2
v_cvt_pkrtz_f16_f32 v0, v54, v164
v_cvt_pkrtz_f16_f32 v0, |v84|, v108 div:2
v_cvt_pkrtz_f16_f32 v0, |v166|, v40 clamp
v_cvt_rpi_i32_f32_dpp v108, -|v0| quad_perm:[0,1,0,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v79, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_dpp v117, v2 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_dpp v231, v0 row_shl:9 row_mask:0x5 bank_mask:0xd bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v234, -v218 quad_perm:[1,1,0,2] row_mask:0x3 bank_mask:0x2 bound_ctrl:1
v_cvt_rpi_i32_f32_dpp v171, |v0| quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_rpi_i32_f32_e32 v228, s0
v_cvt_rpi_i32_f32_e32 v212, -1
v_cvt_rpi_i32_f32_e32 v182, v0
v_cvt_rpi_i32_f32_e32 v29, 1.0
v_cvt_rpi_i32_f32_e32 v166, ttmp8
v_cvt_rpi_i32_f32_e32 v250, 0x4489
v_cvt_rpi_i32_f32_e64 v0, v34
v_cvt_rpi_i32_f32_e64 v0, s0
v_cvt_rpi_i32_f32_e64 v0, |s14|
v_cvt_rpi_i32_f32_e64 v0, |v34|
v_cvt_rpi_i32_f32_sdwa v156, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u16_f16_dpp v204, v0 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x0
v_cvt_u16_f16_dpp v164, |v142| quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x4
v_cvt_u16_f16_dpp v61, -|v0| quad_perm:[0,0,2,2] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_cvt_u16_f16_dpp v194, v46 row_ror:12 row_mask:0x0 bank_mask:0x7
v_cvt_u16_f16_e32 v162, s0
v_cvt_u16_f16_e32 v58, v218
v_cvt_u16_f16_e32 v217, 16
v_cvt_u16_f16_e32 v32, tma_lo
v_cvt_u16_f16_e64 v0, v42
v_cvt_u16_f16_e64 v0, v0 div:2
v_cvt_u16_f16_e64 v0, s0
v_cvt_u16_f16_e64 v0, |v80|
v_cvt_u16_f16_e64 v8, v41 clamp
v_cvt_u16_f16_e64 v26, s0 div:2
v_cvt_u16_f16_sdwa v198, v154 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_cvt_u32_f32_dpp v198, v68 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_cvt_u32_f32_dpp v96, |v0| quad_perm:[2,3,3,1] row_mask:0x4 bank_mask:0x8
v_cvt_u32_f32_dpp v246, -|v84| quad_perm:[2,1,2,2] row_mask:0x2 bank_mask:0xb bound_ctrl:1
v_cvt_u32_f32_dpp v36, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_cvt_u32_f32_dpp v74, |v0| quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x8 bound_ctrl:1
v_cvt_u32_f32_dpp v135, v9 row_shl:9 row_mask:0xa bank_mask:0x9
v_cvt_u32_f32_e32 v202, s36
v_cvt_u32_f32_e32 v169, 0x402de
v_cvt_u32_f32_e32 v49, v209
v_cvt_u32_f32_e32 v3, ttmp4
v_cvt_u32_f32_e32 v50, m0
v_cvt_u32_f32_e32 v188, -12
v_cvt_u32_f32_e64 v0, v56
v_cvt_u32_f32_e64 v76, |s0| clamp div:2
v_cvt_u32_f32_e64 v0, s0
v_cvt_u32_f32_e64 v0, v146 div:2
v_cvt_u32_f32_e64 v0, |v88|
v_cvt_u32_f32_e64 v0, s0 div:2
v_cvt_u32_f32_sdwa v118, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v152, |v233| dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_3
v_cvt_u32_f32_sdwa v193, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_cvt_u32_f32_sdwa v136, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_cvt_u32_f64_e32 v217, s[52:53]
v_cvt_u32_f64_e32 v204, v[0:1]
v_cvt_u32_f64_e32 v168, -3
v_cvt_u32_f64_e32 v95, 0
v_cvt_u32_f64_e32 v189, 1.0
v_cvt_u32_f64_e32 v60, tba
v_cvt_u32_f64_e64 v0, v[2:3] mul:4
v_cvt_u32_f64_e64 v12, |v[72:73]|
v_cvt_u32_f64_e64 v8, v[86:87]
v_cvt_u32_f64_e64 v20, -4 div:2
v_cvt_u32_f64_e64 v0, -v[40:41] div:2
v_cvt_u32_f64_e64 v1, -v[134:135]
v_div_fixup_f16 v0, -v56, v160, v174 mul:2
v_div_fixup_f16 v217, |s15|, v41, v192 div:2
v_div_fixup_f16 v175, v104, -v36, -|v152| div:2
v_div_fixup_f16 v3, -|34|, s0, -|v50| clamp div:2
v_div_fixup_f16 v36, s0, s0, s0
v_div_fixup_f16 v4, v94, v32, |s0|
v_div_fixup_f32 v61, v16, v2, s0 div:2
v_div_fixup_f32 v0, v182, v76, v70
v_div_fixup_f32 v10, s0, s0, s0
v_div_fixup_f32 v0, |v156|, 0, s0 clamp div:2
v_div_fixup_f32 v102, v172, -|v118|, |s0| div:2
v_div_fixup_f32 v0, s0, s0, s0 div:2
v_div_fixup_f64 v[0:1], v[50:51], s[0:1], s[0:1] div:2
v_div_fixup_f64 v[40:41], v[148:149], s[0:1], s[0:1]
v_div_fixup_f64 v[1:2], v[140:141], v[176:177], 0
v_div_fixup_f64 v[20:21], v[168:169], v[44:45], s[0:1]
v_div_fixup_f64 v[0:1], v[46:47], v[78:79], s[0:1] div:2
v_div_fixup_f64 v[56:57], s[0:1], s[0:1], s[0:1] div:2
v_div_fmas_f32 v40, v8, |v126|, v116 clamp div:2
v_div_fmas_f32 v0, v128, 0, v124 div:2
v_div_fmas_f32 v0, v58, v24, |v72|
v_div_fmas_f32 v68, |v84|, v92, 64 mul:2
v_div_fmas_f32 v232, |v72|, v60, |v142|
v_div_fmas_f32 v16, |v62|, v128, v48 clamp
v_div_fmas_f64 v[12:13], v[184:185], |v[8:9]|, v[80:81]
v_div_fmas_f64 v[8:9], -v[92:93], -|v[170:171]|, |v[5:6]| div:2
v_div_fmas_f64 v[177:178], -v[140:141], v[94:95], |v[68:69]| mul:2
v_div_fmas_f64 v[204:205], v[68:69], v[192:193], v[112:113] div:2
v_div_fmas_f64 v[0:1], |v[28:29]|, -v[190:191], v[190:191] clamp div:2
v_div_fmas_f64 v[0:1], |v[70:71]|, v[40:41], |v[150:151]| div:2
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
v_exp_f16_dpp v26, v46 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_exp_f16_dpp v105, v52 row_shl:8 row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_exp_f16_e32 v72, v0
v_exp_f16_e32 v46, s16
v_exp_f16_e32 v119, 0xba11
v_exp_f16_e32 v252, -0.5
v_exp_f16_e64 v253, v152 div:2
v_exp_f16_e64 v0, v82
v_exp_f16_e64 v98, |v72|
v_exp_f16_e64 v0, -s0 clamp div:2
v_exp_f16_e64 v0, s0
v_exp_f16_e64 v0, |v0| div:2
v_exp_f16_sdwa v76, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f16_sdwa v250, v104 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_exp_f16_sdwa v151, -v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_1
v_exp_f32_dpp v111, v0 quad_perm:[1,3,2,2] row_mask:0x0 bank_mask:0x0
v_exp_f32_dpp v106, -|v86| quad_perm:[0,3,0,0] row_mask:0x2 bank_mask:0xb
v_exp_f32_dpp v198, v22 quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_exp_f32_e32 v43, tma_hi
v_exp_f32_e32 v8, s0
v_exp_f32_e32 v118, 5
v_exp_f32_e32 v95, v1
v_exp_f32_e32 v27, -11
v_exp_f32_e64 v0, v72
v_exp_f32_e64 v64, v152 div:2
v_exp_f32_e64 v40, |v74| clamp div:2
v_exp_f32_e64 v0, s0
v_exp_f32_e64 v20, |v180|
v_exp_f32_e64 v0, s0 div:2
v_exp_f32_sdwa v102, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_exp_f32_sdwa v203, v126 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_exp_legacy_f32_dpp v195, v48 quad_perm:[0,1,1,2] row_mask:0x2 bank_mask:0x1
v_exp_legacy_f32_e32 v24, v0
v_exp_legacy_f32_e32 v4, 0x36052000
v_exp_legacy_f32_e32 v142, s68
v_exp_legacy_f32_e64 v0, v176
v_exp_legacy_f32_e64 v6, s0 div:2
v_exp_legacy_f32_e64 v213, v74 clamp
v_exp_legacy_f32_e64 v14, |v0|
v_exp_legacy_f32_e64 v0, v184 div:2
v_exp_legacy_f32_e64 v11, -v104 div:2
v_ffbh_i32_dpp v212, v60 quad_perm:[3,1,0,0] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_ffbh_i32_dpp v9, v0 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0
v_ffbh_i32_e32 v124, s9
v_ffbh_i32_e32 v184, v64
v_ffbh_i32_e32 v51, flat_scratch_hi
v_ffbh_i32_e32 v60, tba_hi
v_ffbh_i32_e32 v60, 0x4a68d17e
v_ffbh_i32_e32 v37, -4.0
v_ffbh_i32_e64 v0, v142
v_ffbh_i32_e64 v0, s0
v_ffbh_u32_dpp v65, v0 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0xc
v_ffbh_u32_dpp v0, v0 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ffbh_u32_e32 v203, v0
v_ffbh_u32_e32 v169, s34
v_ffbh_u32_e32 v186, 0x5080900
v_ffbh_u32_e64 v28, s0
v_ffbh_u32_e64 v32, v4
v_ffbh_u32_sdwa v203, v10 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_ffbl_b32_dpp v80, v171 wave_shl:1 row_mask:0x1 bank_mask:0x6
v_ffbl_b32_dpp v205, v4 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x0
v_ffbl_b32_e32 v11, v54
v_ffbl_b32_e32 v55, s0
v_ffbl_b32_e32 v87, exec_lo
v_ffbl_b32_e32 v11, -2
v_ffbl_b32_e32 v240, 11
v_ffbl_b32_e32 v101, tba_hi
v_ffbl_b32_e64 v90, s32
v_ffbl_b32_e64 v9, v68
v_ffbl_b32_sdwa v219, v6 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_floor_f16_dpp v142, v125 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_floor_f16_e32 v223, m0
v_floor_f16_e32 v111, -10
v_floor_f16_e32 v184, s3
v_floor_f16_e32 v102, v40
v_floor_f16_e32 v213, 0x901
v_floor_f16_e64 v4, s0
v_floor_f16_e64 v0, v48
v_floor_f16_e64 v0, v28 div:2
v_floor_f16_e64 v151, -v102
v_floor_f16_e64 v125, |v26|
v_floor_f16_e64 v60, s0 div:2
v_floor_f32_dpp v99, v4 quad_perm:[2,0,1,0] row_mask:0x4 bank_mask:0x0
v_floor_f32_dpp v47, v70 row_ror:2 row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_floor_f32_e32 v6, tma_lo
v_floor_f32_e32 v169, s100
v_floor_f32_e32 v93, v171
v_floor_f32_e32 v56, 0x6108
v_floor_f32_e32 v171, ttmp10
v_floor_f32_e64 v2, |s0| div:2
v_floor_f32_e64 v0, v48 mul:4
v_floor_f32_e64 v0, s0
v_floor_f32_e64 v0, s0 div:2
v_floor_f32_e64 v14, v80 div:2
v_floor_f32_e64 v0, v24
v_floor_f64_e32 v[119:120], s[0:1]
v_floor_f64_e32 v[212:213], v[0:1]
v_floor_f64_e32 v[177:178], 0x60243fd6
v_floor_f64_e32 v[103:104], -1
v_floor_f64_e32 v[211:212], flat_scratch
v_floor_f64_e32 v[81:82], ttmp[4:5]
v_floor_f64_e64 v[0:1], v[126:127]
v_floor_f64_e64 v[0:1], s[0:1]
v_floor_f64_e64 v[73:74], v[76:77] clamp div:2
v_floor_f64_e64 v[56:57], s[4:5] div:2
v_floor_f64_e64 v[120:121], |v[18:19]|
v_floor_f64_e64 v[15:16], |v[42:43]| div:2
v_fma_f16 v70, v0, v88, s0 div:2
v_fma_f16 v0, s0, s0, v94
v_fma_f16 v16, v134, v64, |v54|
v_fma_f16 v49, v158, |s0|, v144
v_fma_f16 v56, v158, s0, |s0| div:2
v_fma_f16 v0, v178, |v110|, |s0|
v_fma_f32 v0, v150, v158, s0
v_fma_f32 v133, v8, s0, |s0|
v_fma_f32 v0, v180, v92, v160
v_fma_f32 v10, -s0, v126, v94 div:2
v_fma_f32 v3, v72, -s2, v171
v_fma_f32 v0, |v126|, |v196|, |s0|
v_fma_f64 v[88:89], -v[4:5], -v[0:1], s[0:1] mul:4
v_fma_f64 v[0:1], v[176:177], v[98:99], s[0:1] div:2
v_fma_f64 v[0:1], v[128:129], v[96:97], |v[8:9]| div:2
v_fma_f64 v[161:162], |v[132:133]|, -|s[0:1]|, s[0:1] clamp div:2
v_fma_f64 v[0:1], s[0:1], v[34:35], s[0:1]
v_fma_f64 v[49:50], v[20:21], v[184:185], s[0:1]
v_fract_f16_dpp v71, -|v15| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f16_dpp v155, -|v174| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_fract_f16_dpp v215, -v20 quad_perm:[1,3,0,0] row_mask:0x4 bank_mask:0x2 bound_ctrl:1
v_fract_f16_dpp v13, |v205| quad_perm:[2,1,3,1] row_mask:0x8 bank_mask:0x5 bound_ctrl:1
v_fract_f16_dpp v226, v80 quad_perm:[0,0,1,0] row_mask:0x7 bank_mask:0x2
v_fract_f16_e32 v144, v34
v_fract_f16_e32 v234, 30
v_fract_f16_e32 v60, -9
v_fract_f16_e32 v65, s11
v_fract_f16_e64 v0, v168
v_fract_f16_e64 v0, v94 div:2
v_fract_f16_e64 v0, |v94| clamp
v_fract_f16_e64 v0, s0
v_fract_f16_e64 v0, -v144 mul:4
v_fract_f16_e64 v50, v170 mul:2
v_fract_f32_dpp v105, -|v8| quad_perm:[2,1,0,0] row_mask:0x0 bank_mask:0x0
v_fract_f32_dpp v188, |v0| quad_perm:[0,0,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_fract_f32_dpp v181, v48 quad_perm:[0,0,1,0] row_mask:0x7 bank_mask:0x9
v_fract_f32_dpp v191, -|v185| quad_perm:[0,3,2,0] row_mask:0x3 bank_mask:0x4 bound_ctrl:1
v_fract_f32_e32 v198, s12
v_fract_f32_e32 v138, 0
v_fract_f32_e32 v160, ttmp2
v_fract_f32_e32 v145, flat_scratch_hi
v_fract_f32_e32 v111, v12
v_fract_f32_e32 v99, -10
v_fract_f32_e64 v147, s0
v_fract_f32_e64 v1, v152 div:2
v_fract_f32_e64 v150, v146
v_fract_f32_e64 v89, |v136|
v_fract_f32_e64 v0, v68 clamp div:2
v_fract_f32_e64 v0, s3 div:2
v_fract_f32_sdwa v69, v106 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_fract_f64_e32 v[164:165], s[52:53]
v_fract_f64_e32 v[160:161], v[124:125]
v_fract_f64_e32 v[156:157], 0x600f2f02
v_fract_f64_e64 v[0:1], v[32:33]
v_fract_f64_e64 v[0:1], v[166:167] div:2
v_fract_f64_e64 v[0:1], s[0:1] div:2
v_fract_f64_e64 v[0:1], |v[124:125]|
v_fract_f64_e64 v[4:5], -v[180:181] mul:4
v_fract_f64_e64 v[117:118], |v[60:61]| div:2
v_frexp_exp_i16_f16_dpp v38, v0 quad_perm:[3,1,1,1] row_mask:0x3 bank_mask:0xd
v_frexp_exp_i16_f16_e32 v63, s26
v_frexp_exp_i16_f16_e32 v55, v0
v_frexp_exp_i16_f16_e32 v210, 0x559f
v_frexp_exp_i16_f16_e32 v44, -8
v_frexp_exp_i16_f16_e64 v0, ttmp2
v_frexp_exp_i16_f16_e64 v28, v0
v_frexp_exp_i16_f16_e64 v0, s0
v_frexp_exp_i16_f16_e64 v48, v160 div:2
v_frexp_exp_i16_f16_e64 v0, -v104 mul:2
v_frexp_exp_i16_f16_e64 v0, s0 mul:4
v_frexp_exp_i32_f32_dpp v252, v0 quad_perm:[0,0,0,0] row_mask:0x9 bank_mask:0x7
v_frexp_exp_i32_f32_dpp v205, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_frexp_exp_i32_f32_e32 v224, s0
v_frexp_exp_i32_f32_e32 v10, v13
v_frexp_exp_i32_f32_e32 v99, 0xa0a0c
v_frexp_exp_i32_f32_e64 v122, v54
v_frexp_exp_i32_f32_e64 v0, s0
v_frexp_exp_i32_f32_e64 v0, 54
v_frexp_exp_i32_f32_sdwa v201, v0 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_frexp_exp_i32_f64_e32 v38, v[8:9]
v_frexp_exp_i32_f64_e32 v244, s[66:67]
v_frexp_exp_i32_f64_e32 v211, 30
v_frexp_exp_i32_f64_e32 v59, -3
v_frexp_exp_i32_f64_e64 v0, v[98:99] div:2
v_frexp_exp_i32_f64_e64 v0, s[0:1]
v_frexp_exp_i32_f64_e64 v0, v[130:131]
v_frexp_exp_i32_f64_e64 v10, s[22:23] div:2
v_frexp_exp_i32_f64_e64 v68, |v[82:83]| mul:2
v_frexp_mant_f16_dpp v87, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_frexp_mant_f16_e32 v108, v88
v_frexp_mant_f16_e32 v191, s0
v_frexp_mant_f16_e32 v237, 0x1408
v_frexp_mant_f16_e32 v100, exec_hi
v_frexp_mant_f16_e64 v4, v80
v_frexp_mant_f16_e64 v0, s0
v_frexp_mant_f16_e64 v0, v70 div:2
v_frexp_mant_f16_e64 v68, s38 div:2
v_frexp_mant_f32_dpp v74, v66 quad_perm:[0,2,0,0] row_mask:0x6 bank_mask:0x0
v_frexp_mant_f32_dpp v105, -|v0| quad_perm:[1,3,0,0] row_mask:0x0 bank_mask:0x5
v_frexp_mant_f32_e32 v20, s14
v_frexp_mant_f32_e32 v200, v13
v_frexp_mant_f32_e32 v67, 0x1c1c
v_frexp_mant_f32_e32 v23, -4.0
v_frexp_mant_f32_e64 v2, v66 div:2
v_frexp_mant_f32_e64 v37, v170
v_frexp_mant_f32_e64 v0, s0
v_frexp_mant_f32_e64 v16, -|v12| clamp mul:4
v_frexp_mant_f32_e64 v36, s36 div:2
v_frexp_mant_f32_e64 v11, -s0 mul:4
v_frexp_mant_f64_e32 v[125:126], 25
v_frexp_mant_f64_e32 v[62:63], v[0:1]
v_frexp_mant_f64_e32 v[42:43], s[92:93]
v_frexp_mant_f64_e32 v[40:41], flat_scratch
v_frexp_mant_f64_e32 v[131:132], -3
v_frexp_mant_f64_e64 v[7:8], v[18:19] div:2
v_frexp_mant_f64_e64 v[0:1], v[168:169]
v_frexp_mant_f64_e64 v[0:1], s[0:1] div:2
v_frexp_mant_f64_e64 v[0:1], s[0:1]
v_frexp_mant_f64_e64 v[67:68], -|v[196:197]| clamp mul:2
v_frexp_mant_f64_e64 v[0:1], v[192:193] mul:4
v_interp_mov_f32_e32 v17, p10, attr0.x
v_interp_mov_f32_e32 v178, p10, attr2.w
v_interp_mov_f32_e32 v98, p10, attr15.z
v_interp_mov_f32_e64 v0, p10, attr0.x
v_interp_p1_f32_e32 v83, v0, attr3.y
v_interp_p1_f32_e32 v75, v80, attr0.x
v_interp_p1_f32_e32 v144, v8, attr5.z
v_interp_p1_f32_e32 v8, v0, attr1.w
v_interp_p1_f32_e64 v0, v26, attr1.x
v_interp_p1ll_f16 v0, v2, attr6.y high
v_interp_p1ll_f16 v0, |v142|, attr4.x high
v_interp_p1ll_f16 v40, v94, attr12.x high mul:4
v_interp_p1ll_f16 v0, v156, attr8.x high div:2
v_interp_p1ll_f16 v0, v0, attr0.x
v_interp_p1lv_f16 v0, v190, attr6.w, v0 high div:2
v_interp_p1lv_f16 v0, v196, attr22.y, v198 high
v_interp_p1lv_f16 v0, |v118|, attr18.z, v90 high clamp div:2
v_interp_p1lv_f16 v7, v140, attr15.x, v136
v_interp_p1lv_f16 v181, v104, attr0.x, v3 high
v_interp_p1lv_f16 v0, v249, attr6.x, |v108| high div:2
v_interp_p2_f16 v52, v120, attr16.x, v102
v_interp_p2_f16 v0, v68, attr14.y, v110 high
v_interp_p2_f32_e32 v109, v0, attr21.z
v_interp_p2_f32_e32 v255, v12, attr27.y
v_interp_p2_f32_e64 v0, -v144, attr0.x
v_interp_p2_f32_e64 v24, |v0|, attr4.x div:2
v_interp_p2_f32_e64 v0, v48, attr10.z
v_ldexp_f16_dpp v149, -|v4|, v130 quad_perm:[0,0,1,1] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v80, v33, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_ldexp_f16_dpp v201, -|v114|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ldexp_f16_dpp v136, -v4, v9 quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_ldexp_f16_dpp v251, |v48|, v13 quad_perm:[2,0,2,3] row_mask:0x4 bank_mask:0xe
v_ldexp_f16_dpp v118, v127, v128 wave_shr:1 row_mask:0x2 bank_mask:0x2 bound_ctrl:1
v_ldexp_f16_e32 v217, s0, v178
v_ldexp_f16_e32 v185, 45, v10
v_ldexp_f16_e32 v214, v42, v49
v_ldexp_f16_e32 v62, -3, v0
v_ldexp_f16_e32 v249, tma_hi, v128
v_ldexp_f16_e32 v97, ttmp4, v128
v_ldexp_f16_e64 v0, s0, s0 div:2
v_ldexp_f16_e64 v0, v160, v46
v_ldexp_f16_e64 v76, s0, s0
v_ldexp_f16_e64 v0, v36, v118 clamp mul:2
v_ldexp_f16_e64 v0, v122, v102 clamp div:2
v_ldexp_f16_e64 v5, v132, s16
v_ldexp_f16_sdwa v205, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v194, v57, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_ldexp_f16_sdwa v213, v32, sext(v133) clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:BYTE_0
v_ldexp_f16_sdwa v210, v20, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v68, v12, v128 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f16_sdwa v235, -v0, v11 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_ldexp_f32 v0, -v16, v40 div:2
v_ldexp_f32 v0, v30, v0
v_ldexp_f32 v42, -v60, v146 clamp mul:2
v_ldexp_f32 v11, |ttmp0|, v86 div:2
v_ldexp_f32 v0, v118, s8 div:2
v_ldexp_f32 v0, v28, v68 div:2
v_ldexp_f64 v[7:8], s[0:1], v16
v_ldexp_f64 v[0:1], v[140:141], v72 div:2
v_ldexp_f64 v[0:1], v[34:35], v178
v_ldexp_f64 v[0:1], |v[6:7]|, v176 clamp
v_ldexp_f64 v[0:1], v[0:1], s6
v_ldexp_f64 v[60:61], v[102:103], v120 clamp
v_lerp_u8 v9, v146, s0, s0
v_lerp_u8 v0, v82, 0, s0
v_lerp_u8 v224, ttmp6, v64, v36
v_lerp_u8 v8, s0, v194, v8
v_lerp_u8 v0, v106, v118, s0
v_lerp_u8 v0, v174, s0, v0
v_log_f16_dpp v210, -|v24| row_shl:6 row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_log_f16_dpp v51, -|v20| quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x9
v_log_f16_dpp v251, |v0| quad_perm:[0,1,1,0] row_mask:0x0 bank_mask:0x7 bound_ctrl:1
v_log_f16_e32 v185, v56
v_log_f16_e32 v150, s44
v_log_f16_e64 v72, s0 div:2
v_log_f16_e64 v126, v170
v_log_f16_e64 v0, s10
v_log_f16_e64 v0, v58 div:2
v_log_f16_e64 v0, |v68| clamp
v_log_f16_e64 v0, -v64 div:2
v_log_f32_dpp v65, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_log_f32_dpp v88, v4 quad_perm:[2,0,2,1] row_mask:0xd bank_mask:0x5 bound_ctrl:1
v_log_f32_dpp v15, -v12 quad_perm:[0,0,1,0] row_mask:0x0 bank_mask:0x5
v_log_f32_dpp v156, |v146| quad_perm:[0,0,0,0] row_mask:0xc bank_mask:0x2
v_log_f32_e32 v237, 47
v_log_f32_e32 v143, -11
v_log_f32_e32 v155, s0
v_log_f32_e32 v104, v124
v_log_f32_e64 v12, v32
v_log_f32_e64 v0, s0
v_log_f32_e64 v3, v86 div:2
v_log_f32_e64 v0, |v176| clamp mul:2
v_log_f32_e64 v44, v0 clamp
v_log_f32_e64 v36, |v114|
v_log_legacy_f32_dpp v8, v71 quad_perm:[0,3,1,0] row_mask:0x8 bank_mask:0x6
v_log_legacy_f32_dpp v255, |v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_log_legacy_f32_dpp v186, v255 quad_perm:[0,2,3,1] row_mask:0x0 bank_mask:0xd bound_ctrl:1
v_log_legacy_f32_e32 v48, s0
v_log_legacy_f32_e32 v107, v6
v_log_legacy_f32_e32 v223, 0x98180024
v_log_legacy_f32_e64 v0, s0
v_log_legacy_f32_e64 v82, -v24 div:2
v_log_legacy_f32_e64 v73, |v228| div:2
v_log_legacy_f32_e64 v32, v136
v_log_legacy_f32_e64 v44, v78 clamp
v_log_legacy_f32_e64 v0, v142 div:2
v_log_legacy_f32_sdwa v217, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_lshlrev_b16_dpp v206, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshlrev_b16_dpp v225, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshlrev_b16_dpp v27, v120, v98 row_shl:4 row_mask:0xa bank_mask:0xd bound_ctrl:1
v_lshlrev_b16_e32 v32, s0, v128
v_lshlrev_b16_e32 v218, v8, v63
v_lshlrev_b16_e32 v108, vcc_lo, v140
v_lshlrev_b16_e32 v197, ttmp2, v128
v_lshlrev_b16_e32 v85, tma_lo, v162
v_lshlrev_b16_e64 v0, s0, v62
v_lshlrev_b16_e64 v4, v142, v38
v_lshlrev_b16_e64 v211, v106, s0
v_lshlrev_b16_e64 v0, v94, ttmp10
v_lshlrev_b16_e64 v0, s42, 0
v_lshlrev_b16_sdwa v97, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v237, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_1
v_lshlrev_b16_sdwa v125, sext(v227), sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
v_lshlrev_b16_sdwa v99, v0, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b16_sdwa v63, v0, v97 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
v_lshlrev_b32_dpp v187, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_lshlrev_b32_dpp v165, v83, v228 row_mirror row_mask:0x1 bank_mask:0xa
v_lshlrev_b32_dpp v138, v0, v67 quad_perm:[0,1,2,0] row_mask:0x2 bank_mask:0x9 bound_ctrl:1
v_lshlrev_b32_dpp v41, v189, v128 row_shr:10 row_mask:0x4 bank_mask:0x6 bound_ctrl:1
v_lshlrev_b32_e32 v109, s0, v128
v_lshlrev_b32_e32 v14, v102, v182
v_lshlrev_b32_e32 v234, 0xc00, v128
v_lshlrev_b32_e32 v110, ttmp7, v128
v_lshlrev_b32_e32 v141, -16, v144
v_lshlrev_b32_e32 v99, vcc_lo, v128
v_lshlrev_b32_e64 v0, v106, v32
v_lshlrev_b32_e64 v0, v164, s0
v_lshlrev_b32_e64 v0, s0, v128
v_lshlrev_b32_sdwa v181, v20, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_lshlrev_b32_sdwa v70, v0, v134 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v99, v6, v0 clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v101, sext(v0), v232 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_lshlrev_b32_sdwa v14, v58, v132 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshlrev_b64 v[15:16], s4, v[84:85]
v_lshlrev_b64 v[0:1], v82, v[130:131]
v_lshlrev_b64 v[44:45], v20, s[0:1]
v_lshrrev_b16_dpp v254, v0, v28 quad_perm:[0,0,2,2] row_mask:0x0 bank_mask:0x0
v_lshrrev_b16_dpp v20, v0, v16 quad_perm:[0,2,0,0] row_mask:0xb bank_mask:0xf bound_ctrl:1
v_lshrrev_b16_e32 v167, s38, v150
v_lshrrev_b16_e32 v146, 0xc34, v0
v_lshrrev_b16_e32 v203, v145, v108
v_lshrrev_b16_e32 v139, vcc_lo, v128
v_lshrrev_b16_e32 v29, tma_lo, v128
v_lshrrev_b16_e32 v77, tba_lo, v0
v_lshrrev_b16_e64 v0, v158, v168
v_lshrrev_b16_e64 v20, v10, s0
v_lshrrev_b16_e64 v198, 5, v4
v_lshrrev_b16_e64 v0, s0, v86
v_lshrrev_b16_sdwa v255, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v40, sext(v1), v134 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_2 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v244, sext(v40), v165 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:DWORD
v_lshrrev_b16_sdwa v18, v6, v52 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v254, v0, v128 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b16_sdwa v182, v0, v128 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_dpp v162, v69, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_lshrrev_b32_dpp v149, v110, v196 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0x8 bound_ctrl:1
v_lshrrev_b32_dpp v212, v56, v128 row_shl:10 row_mask:0x9 bank_mask:0x6
v_lshrrev_b32_dpp v55, v213, v128 row_shl:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_lshrrev_b32_e32 v17, 4, v168
v_lshrrev_b32_e32 v149, s0, v0
v_lshrrev_b32_e32 v134, v0, v29
v_lshrrev_b32_e32 v135, ttmp10, v128
v_lshrrev_b32_e32 v253, -11, v168
v_lshrrev_b32_e32 v37, flat_scratch_lo, v142
v_lshrrev_b32_e64 v0, v82, s0
v_lshrrev_b32_e64 v0, v28, v78
v_lshrrev_b32_e64 v0, s0, v128
v_lshrrev_b32_e64 v0, s0, s0
v_lshrrev_b32_sdwa v36, v0, v14 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v99, v68, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v221, sext(v155), v128 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v138, v60, v156 clamp dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v16, sext(v8), v130 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_lshrrev_b32_sdwa v21, v14, v118 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_lshrrev_b64 v[0:1], v20, s[0:1]
v_lshrrev_b64 v[0:1], v104, v[166:167]
v_lshrrev_b64 v[4:5], s32, v[98:99]
v_mac_f16_dpp v229, -v84, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f16_dpp v103, |v125|, v99 quad_perm:[3,1,0,0] row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_mac_f16_dpp v139, v202, v7 quad_perm:[3,2,0,0] row_mask:0x3 bank_mask:0x8 bound_ctrl:1
v_mac_f16_dpp v166, v0, -v0 quad_perm:[2,0,3,1] row_mask:0x0 bank_mask:0x0
v_mac_f16_dpp v190, v30, v132 quad_perm:[0,3,0,0] row_mask:0x2 bank_mask:0x0
v_mac_f16_dpp v62, -|v12|, |v234| row_shl:8 row_mask:0x2 bank_mask:0x8
v_mac_f16_e32 v248, s0, v128
v_mac_f16_e32 v110, 0x500, v0
v_mac_f16_e32 v24, v0, v134
v_mac_f16_e32 v74, m0, v0
v_mac_f16_e32 v79, ttmp1, v22
v_mac_f16_e32 v246, vcc_hi, v7
v_mac_f16_e64 v9, |v42|, |v194|
v_mac_f16_e64 v0, -v164, -v56 div:2
v_mac_f16_e64 v0, v188, v116
v_mac_f16_e64 v0, s0, s0 div:2
v_mac_f16_e64 v0, -v152, -s4 div:2
v_mac_f16_e64 v0, s0, s0 mul:4
v_mac_f32_dpp v221, v15, v197 quad_perm:[0,3,1,1] row_mask:0x0 bank_mask:0x0
v_mac_f32_dpp v99, |v52|, -|v160| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xc
v_mac_f32_dpp v230, v0, |v0| quad_perm:[0,1,2,1] row_mask:0x0 bank_mask:0x0
v_mac_f32_dpp v212, v2, v0 quad_perm:[1,2,0,0] row_mask:0x8 bank_mask:0x3 bound_ctrl:1
v_mac_f32_dpp v188, |v0|, v34 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mac_f32_dpp v170, |v56|, v41 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x3
v_mac_f32_e32 v162, s0, v128
v_mac_f32_e32 v13, 0x8085426, v0
v_mac_f32_e32 v179, v0, v61
v_mac_f32_e32 v159, -14, v0
v_mac_f32_e32 v77, vcc_lo, v1
v_mac_f32_e32 v12, ttmp0, v0
v_mac_f32_e64 v28, s0, |s0| clamp div:2
v_mac_f32_e64 v0, v70, s0
v_mac_f32_e64 v66, v16, v54 div:2
v_mac_f32_e64 v132, v12, v142
v_mac_f32_e64 v0, v92, s0 div:2
v_mac_f32_e64 v116, |v188|, |s0| clamp
v_mac_f32_sdwa v78, v0, v128 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mad_f16 v151, -|v118|, -|v131|, -|v4| div:2
v_mad_f16 v45, v92, s4, v14
v_mad_f16 v8, v66, -v154, -s0 div:2
v_mad_f16 v1, s0, |v136|, s0 div:2
v_mad_f16 v0, v0, v98, v138 div:2
v_mad_f16 v0, v0, |v94|, |s0| div:2
v_mad_f32 v48, s0, v2, v28
v_mad_f32 v6, |v112|, |v104|, |s0| mul:4
v_mad_f32 v56, v192, v88, v8
v_mad_f32 v203, v154, v92, |v108|
v_mad_f32 v142, |v18|, |s0|, |s0|
v_mad_f32 v49, v198, s0, s0
v_mad_i16 v55, v18, v116, v164
v_mad_i16 v94, v110, v94, s0
v_mad_i16 v0, v90, s0, s0
v_mad_i16 v16, v44, s16, v92
v_mad_i16 v0, s0, v124, s0
v_mad_i16 v50, s0, v28, s0 clamp
v_mad_i32_i24 v135, v106, v168, s0
v_mad_i32_i24 v110, v28, v14, -11
v_mad_i32_i24 v14, s0, v94, v130
v_mad_i32_i24 v60, s0, v146, s0
v_mad_i32_i24 v0, v180, s0, s0
v_mad_i32_i24 v0, v140, v16, v94
v_mad_i64_i32 v[240:241], s[40:41], v80, v8, s[0:1] clamp
v_mad_i64_i32 v[0:1], s[0:1], v14, v98, s[0:1]
v_mad_i64_i32 v[0:1], s[0:1], v70, s0, v[208:209]
v_mad_i64_i32 v[0:1], s[0:1], v54, v88, v[84:85]
v_mad_i64_i32 v[0:1], s[34:35], v136, s0, v[54:55] clamp
v_mad_legacy_f32 v0, |v142|, s0, s0 clamp div:2
v_mad_legacy_f32 v0, v56, v122, s0
v_mad_legacy_f32 v0, v176, s0, s0
v_mad_legacy_f32 v0, s0, v102, s0
v_mad_legacy_f32 v0, v24, s0, |s0|
v_mad_legacy_f32 v0, |v168|, v36, |s48|
v_mad_u16 v0, v94, v6, v72
v_mad_u16 v20, v160, s0, s0
v_mad_u16 v10, v124, v30, s0
v_mad_u16 v0, s0, v106, v166
v_mad_u16 v76, s44, 60, v110
v_mad_u32_u24 v0, s0, v2, s0
v_mad_u32_u24 v0, v50, s0, s0
v_mad_u32_u24 v0, v138, v88, v60
v_mad_u32_u24 v0, v76, s12, v182
v_mad_u32_u24 v0, s0, s0, s0
v_mad_u32_u24 v0, s0, v38, v50
v_mad_u64_u32 v[16:17], s[92:93], v48, v24, 2 clamp
v_mad_u64_u32 v[44:45], s[4:5], v158, v38, s[0:1]
v_mad_u64_u32 v[0:1], s[20:21], v198, s0, v[11:12]
v_mad_u64_u32 v[40:41], s[0:1], v70, v176, v[16:17]
v_madak_f16 v191, v0, v152, 0x0
v_madak_f32 v107, v0, v184, 0x2
v_madak_f32 v154, 0x93000, v140, 0x93000
v_madak_f32 v205, -7, v128, 0xfd333c5b
v_madak_f32 v42, 0.5, v0, 0x0
v_madak_f32 v83, -2.0, v158, 0x1c002210
v_madmk_f16 v238, 0xa600, 0xa600, v167
v_madmk_f32 v193, v20, 0x2f002410, v151
v_madmk_f32 v246, 0x650000, 0x650000, v177
v_madmk_f32 v228, 0.15915494, 0x0, v177
v_madmk_f32 v136, -2, 0xf, v128
v_max3_f32 v48, v90, v86, |v144|
v_max3_f32 v0, v16, s0, s0
v_max3_f32 v0, s0, v22, v34 div:2
v_max3_f32 v0, v26, s0, s0 div:2
v_max3_f32 v0, |v148|, |v134|, s0
v_max3_f32 v56, -v10, v8, s0
v_max3_i32 v0, s0, s0, s0
v_max3_i32 v253, s8, v52, v88
v_max3_i32 v0, v40, s0, s0
v_max3_i32 v0, 8, v76, v94
v_max3_i32 v88, v90, v92, s0
v_max3_i32 v0, v194, v48, v124
v_max3_u32 v0, v90, v26, s0
v_max3_u32 v114, v10, v86, v70
v_max3_u32 v0, s0, s0, s0
v_max3_u32 v0, v142, s0, s0
v_max3_u32 v162, s13, v188, v88
v_max3_u32 v0, v72, s3, v22
v_max_f16_dpp v119, v217, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_f16_dpp v118, -|v0|, -v202 quad_perm:[0,3,1,1] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_max_f16_dpp v69, v34, -|v128| row_shr:4 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_f16_dpp v59, -|v99|, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_max_f16_dpp v18, v1, v216 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_max_f16_dpp v79, -v24, v150 quad_perm:[1,0,0,1] row_mask:0x0 bank_mask:0xc
v_max_f16_e32 v205, s0, v0
v_max_f16_e32 v37, 4, v188
v_max_f16_e32 v116, v30, v130
v_max_f16_e32 v9, -14, v37
v_max_f16_e32 v51, ttmp10, v0
v_max_f16_e32 v200, tma_hi, v128
v_max_f16_e64 v0, v120, v50 div:2
v_max_f16_e64 v0, s0, s0
v_max_f16_e64 v174, v40, v184
v_max_f16_e64 v166, v174, s2
v_max_f16_e64 v4, |v58|, |s0|
v_max_f16_e64 v91, s0, -s0 div:2
v_max_f16_sdwa v245, |v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0 src1_sel:BYTE_0
v_max_f16_sdwa v127, v104, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f16_sdwa v179, -|v4|, v14 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_max_f16_sdwa v226, -v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_max_f16_sdwa v7, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_max_f16_sdwa v177, -v242, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_max_f32_dpp v70, v141, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_f32_dpp v102, -v125, v134 quad_perm:[0,0,0,2] row_mask:0x1 bank_mask:0x4
v_max_f32_dpp v111, -v0, -v20 quad_perm:[2,2,0,0] row_mask:0xb bank_mask:0x6 bound_ctrl:1
v_max_f32_dpp v74, -|v146|, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x1
v_max_f32_dpp v69, |v135|, -v2 quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_f32_dpp v180, v10, v0 quad_perm:[0,3,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_f32_e32 v131, 8, v154
v_max_f32_e32 v121, s0, v128
v_max_f32_e32 v125, v98, v5
v_max_f32_e32 v73, -10, v144
v_max_f32_e32 v169, src_vccz, v11
v_max_f32_e32 v133, 2.0, v154
v_max_f32_e64 v0, v14, v24
v_max_f32_e64 v12, -v56, -s22 div:2
v_max_f32_e64 v3, v98, s0 div:2
v_max_f32_e64 v0, s0, |s0| div:2
v_max_f32_e64 v0, s0, s0
v_max_f32_e64 v44, -v14, 39 div:2
v_max_f32_sdwa v232, v18, -|v129| clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v225, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_f32_sdwa v46, -v24, v135 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_1
v_max_f32_sdwa v205, v46, -|v181| clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_2
v_max_f32_sdwa v69, -|v40|, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_max_f32_sdwa v33, -v98, |v128| clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:DWORD src1_sel:BYTE_0
v_max_f64 v[95:96], |v[36:37]|, |v[72:73]| div:2
v_max_f64 v[0:1], |v[134:135]|, -v[88:89] mul:2
v_max_f64 v[0:1], v[54:55], |v[47:48]| div:2
v_max_f64 v[0:1], |v[46:47]|, s[0:1] clamp div:2
v_max_f64 v[108:109], s[0:1], v[146:147]
v_max_f64 v[137:138], s[24:25], |v[88:89]| div:2
v_max_i16_dpp v164, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_i16_dpp v35, v48, v152 quad_perm:[1,2,0,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_max_i16_e32 v251, v0, v3
v_max_i16_e32 v120, s0, v0
v_max_i16_e32 v84, -13, v136
v_max_i16_e32 v184, ttmp11, v56
v_max_i16_e32 v110, flat_scratch_lo, v132
v_max_i16_e32 v155, tba_hi, v128
v_max_i16_e64 v24, v24, v152
v_max_i16_e64 v0, v166, s0
v_max_i16_e64 v0, s0, v8
v_max_i16_e64 v0, v82, ttmp9
v_max_i16_sdwa v121, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v210, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v219, v24, v197 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v113, v192, v128 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v111, v4, v128 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i16_sdwa v216, v0, v75 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_max_i32_dpp v126, v0, v128 row_shl:10 row_mask:0x4 bank_mask:0x1
v_max_i32_dpp v16, v5, v128 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0xc
v_max_i32_dpp v235, v24, v0 row_shr:12 row_mask:0xf bank_mask:0xe
v_max_i32_dpp v189, v196, v0 quad_perm:[2,3,0,0] row_mask:0xc bank_mask:0x4 bound_ctrl:1
v_max_i32_e32 v146, s0, v128
v_max_i32_e32 v195, 0xa2b41c0a, v36
v_max_i32_e32 v4, 0.15915494, v218
v_max_i32_e32 v19, v0, v185
v_max_i32_e32 v105, flat_scratch_lo, v20
v_max_i32_e32 v10, ttmp8, v186
v_max_i32_e64 v0, v178, s24
v_max_i32_e64 v116, v174, v94
v_max_i32_e64 v7, v54, 0
v_max_i32_sdwa v74, v4, v27 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v159, v14, v148 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_max_i32_sdwa v78, v4, v22 clamp dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v63, sext(v0), sext(v105) clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_1
v_max_i32_sdwa v6, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_i32_sdwa v22, v127, v239 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_max_u16_dpp v189, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u16_dpp v152, v0, v18 quad_perm:[1,0,1,1] row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_max_u16_dpp v198, v0, v142 row_shl:13 row_mask:0x1 bank_mask:0x4
v_max_u16_e32 v27, s0, v60
v_max_u16_e32 v231, 0x2c00, v8
v_max_u16_e32 v187, v8, v223
v_max_u16_e32 v42, vcc_lo, v131
v_max_u16_e32 v68, ttmp10, v240
v_max_u16_e32 v31, src_vccz, v1
v_max_u16_e64 v0, s0, s0
v_max_u16_e64 v0, v174, v130
v_max_u16_e64 v88, v106, s0
v_max_u16_e64 v24, v190, 28
v_max_u16_e64 v0, s0, v180
v_max_u16_e64 v247, ttmp6, v114
v_max_u16_sdwa v241, v0, v2 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v44, v0, v95 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v93, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_max_u16_sdwa v158, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v58, v0, v128 clamp dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u16_sdwa v109, v44, v132 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_dpp v163, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_max_u32_dpp v244, v0, v134 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_max_u32_dpp v160, v0, v89 row_shl:4 row_mask:0x0 bank_mask:0x4
v_max_u32_dpp v141, v0, v26 row_shl:15 row_mask:0x4 bank_mask:0x9 bound_ctrl:1
v_max_u32_dpp v36, v72, v193 row_shr:2 row_mask:0x0 bank_mask:0xa
v_max_u32_e32 v119, v0, v252
v_max_u32_e32 v201, s0, v128
v_max_u32_e32 v224, 0x46090002, v146
v_max_u32_e32 v228, ttmp10, v50
v_max_u32_e32 v57, src_execz, v53
v_max_u32_e32 v107, flat_scratch_lo, v128
v_max_u32_e64 v0, v186, s0
v_max_u32_e64 v116, v142, v108
v_max_u32_e64 v0, s0, v2
v_max_u32_e64 v0, v156, 0
v_max_u32_sdwa v138, v38, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_max_u32_sdwa v174, v0, v15 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_max_u32_sdwa v107, v82, sext(v0) clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_mbcnt_hi_u32_b32 v0, v148, v160
v_mbcnt_hi_u32_b32 v52, v100, s0
v_mbcnt_hi_u32_b32 v0, s0, v34
v_mbcnt_lo_u32_b32 v0, v34, v26
v_mbcnt_lo_u32_b32 v0, s0, s0
v_mbcnt_lo_u32_b32 v0, -14, v154
v_mbcnt_lo_u32_b32 v0, s90, v142
v_mbcnt_lo_u32_b32 v54, v92, s0
v_med3_f32 v107, v16, v0, s0
v_med3_f32 v0, -v96, -v14, v78 div:2
v_med3_f32 v102, |v134|, |v58|, s0 clamp
v_med3_f32 v0, v86, s0, s0
v_med3_f32 v154, |v144|, |5|, v150 clamp div:2
v_med3_f32 v3, v0, v82, v104
v_med3_i32 v0, v58, v188, s0
v_med3_i32 v0, s0, s0, v24
v_med3_i32 v6, v12, s0, s0
v_med3_i32 v0, s0, s0, s0
v_med3_i32 v0, s0, v64, s0
v_med3_i32 v0, v28, v196, v70
v_med3_u32 v0, v140, s0, s0
v_med3_u32 v0, v22, v142, v44
v_med3_u32 v192, v142, v22, s0
v_med3_u32 v3, s0, s0, s0
v_med3_u32 v0, s0, v140, s0
v_min3_f32 v0, v42, v24, s0 div:2
v_min3_f32 v0, v4, v190, s0
v_min3_f32 v44, |v44|, s0, v164 clamp div:2
v_min3_f32 v0, v102, s0, s0 mul:2
v_min3_f32 v0, v152, v0, v124 div:2
v_min3_f32 v38, -|v80|, |v106|, |v112| clamp div:2
v_min3_i32 v20, v136, v156, v144
v_min3_i32 v0, v192, s0, s0
v_min3_i32 v93, s0, v140, v68
v_min3_i32 v0, v74, v0, s0
v_min3_u32 v0, v76, v198, v112
v_min3_u32 v0, v178, s0, s0
v_min3_u32 v0, v166, v64, s0
v_min3_u32 v122, s0, v124, v50
v_min3_u32 v0, v22, v152, 64
v_min3_u32 v0, s0, v172, s0
v_min_f16_dpp v22, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_f16_dpp v66, v2, |v175| row_ror:4 row_mask:0x2 bank_mask:0x6 bound_ctrl:1
v_min_f16_dpp v12, -|v0|, v10 quad_perm:[0,3,3,0] row_mask:0x0 bank_mask:0x8
v_min_f16_dpp v28, v0, -v128 quad_perm:[3,1,0,1] row_mask:0x4 bank_mask:0x6
v_min_f16_dpp v4, |v13|, v16 quad_perm:[2,2,0,1] row_mask:0xd bank_mask:0x1 bound_ctrl:1
v_min_f16_dpp v147, -|v74|, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_min_f16_e32 v54, s94, v0
v_min_f16_e32 v92, v4, v10
v_min_f16_e32 v228, ttmp2, v128
v_min_f16_e32 v32, 0x61, v28
v_min_f16_e32 v126, -16, v0
v_min_f16_e32 v106, -2.0, v0
v_min_f16_e64 v1, v138, v176
v_min_f16_e64 v87, v164, 41
v_min_f16_e64 v200, |v8|, v128 clamp div:2
v_min_f16_e64 v0, s0, v130
v_min_f16_e64 v0, v184, v116 mul:4
v_min_f16_e64 v94, -v46, s0 div:2
v_min_f16_sdwa v81, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v134, v0, v128 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v233, v15, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_min_f16_sdwa v192, v163, v0 clamp dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f16_sdwa v62, |v4|, -v7 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_f16_sdwa v194, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_dpp v189, |v34|, v16 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_min_f32_dpp v74, v0, v128 quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0
v_min_f32_dpp v13, v0, v7 quad_perm:[0,1,2,0] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_min_f32_dpp v10, -v0, v11 quad_perm:[0,0,0,0] row_mask:0x2 bank_mask:0x8 bound_ctrl:1
v_min_f32_dpp v20, -v26, -v20 quad_perm:[0,2,2,1] row_mask:0xf bank_mask:0x3 bound_ctrl:1
v_min_f32_dpp v171, -|v4|, -v128 quad_perm:[1,1,0,1] row_mask:0x0 bank_mask:0x8
v_min_f32_e32 v99, s0, v0
v_min_f32_e32 v119, 0x5b004400, v80
v_min_f32_e32 v113, v0, v236
v_min_f32_e32 v82, ttmp11, v0
v_min_f32_e32 v166, exec_lo, v128
v_min_f32_e32 v1, vcc_hi, v26
v_min_f32_e64 v0, v88, v6 clamp
v_min_f32_e64 v255, v80, -v138 clamp div:2
v_min_f32_e64 v0, v90, v14
v_min_f32_e64 v0, v98, s0
v_min_f32_e64 v0, |s14|, |v74|
v_min_f32_e64 v190, 3, v166
v_min_f32_sdwa v209, v0, v20 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_f32_sdwa v77, v0, v52 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_min_f32_sdwa v233, -|v56|, v143 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_f32_sdwa v40, v52, -|v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_min_f32_sdwa v84, |v0|, |v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
v_min_f32_sdwa v251, |v100|, v168 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
v_min_f64 v[0:1], v[138:139], s[0:1]
v_min_f64 v[98:99], v[162:163], v[44:45] div:2
v_min_f64 v[0:1], v[116:117], s[0:1] div:2
v_min_f64 v[161:162], |v[48:49]|, s[0:1] clamp
v_min_f64 v[0:1], -|v[169:170]|, v[5:6] clamp div:2
v_min_f64 v[0:1], v[166:167], v[94:95]
v_min_i16_dpp v109, v0, v0 quad_perm:[2,1,3,1] row_mask:0x0 bank_mask:0xd
v_min_i16_dpp v43, v60, v130 quad_perm:[1,3,2,0] row_mask:0x4 bank_mask:0xb bound_ctrl:1
v_min_i16_dpp v124, v44, v4 wave_rol:1 row_mask:0x1 bank_mask:0xc
v_min_i16_dpp v206, v227, v0 row_ror:8 row_mask:0x0 bank_mask:0x0
v_min_i16_dpp v142, v217, v230 row_shl:8 row_mask:0x0 bank_mask:0x5 bound_ctrl:1
v_min_i16_e32 v114, v0, v128
v_min_i16_e32 v56, s0, v0
v_min_i16_e32 v211, src_vccz, v0
v_min_i16_e32 v182, -5, v128
v_min_i16_e32 v89, ttmp10, v128
v_min_i16_e32 v165, vcc_hi, v158
v_min_i16_e64 v7, v70, s0
v_min_i16_e64 v36, s0, v154
v_min_i16_e64 v106, 39, v162
v_min_i16_e64 v0, s0, s0
v_min_i16_e64 v56, v128, v28
v_min_i16_sdwa v70, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i16_sdwa v121, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_i16_sdwa v40, sext(v12), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_min_i16_sdwa v130, sext(v16), v128 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i16_sdwa v19, v0, v0 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_dpp v176, v40, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x4
v_min_i32_dpp v218, v80, v177 row_mirror row_mask:0xd bank_mask:0x7
v_min_i32_dpp v124, v235, v0 quad_perm:[1,0,0,0] row_mask:0x0 bank_mask:0xa bound_ctrl:1
v_min_i32_dpp v121, v4, v138 row_shl:13 row_mask:0x3 bank_mask:0x2 bound_ctrl:1
v_min_i32_e32 v166, s92, v0
v_min_i32_e32 v123, 0x14006109, v3
v_min_i32_e32 v163, -2, v0
v_min_i32_e32 v215, v254, v174
v_min_i32_e32 v220, ttmp6, v0
v_min_i32_e32 v7, -2.0, v128
v_min_i32_e64 v0, v38, v110
v_min_i32_e64 v0, s1, v86
v_min_i32_e64 v12, v68, exec_lo
v_min_i32_e64 v0, v0, s0
v_min_i32_sdwa v202, v91, v168 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v181, v0, sext(v56) dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_min_i32_sdwa v15, v160, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_i32_sdwa v6, v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_i32_sdwa v133, v4, v150 dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:WORD_0
v_min_i32_sdwa v96, sext(v46), v23 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_min_u16_dpp v30, v154, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_u16_dpp v142, v6, v0 row_shl:9 row_mask:0x0 bank_mask:0x0
v_min_u16_dpp v41, v0, v128 quad_perm:[2,1,3,1] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_min_u16_dpp v242, v114, v128 row_shl:8 row_mask:0x2 bank_mask:0x9 bound_ctrl:1
v_min_u16_dpp v209, v113, v0 row_shr:4 row_mask:0x1 bank_mask:0xf bound_ctrl:1
v_min_u16_e32 v153, s0, v0
v_min_u16_e32 v15, 0xc00, v0
v_min_u16_e32 v175, m0, v104
v_min_u16_e32 v158, v0, v216
v_min_u16_e32 v1, ttmp8, v0
v_min_u16_e32 v74, exec_hi, v128
v_min_u16_e64 v0, s0, s0
v_min_u16_e64 v4, v94, v196
v_min_u16_e64 v12, v0, s39
v_min_u16_e64 v9, s0, v38
v_min_u16_sdwa v103, sext(v0), v21 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_3
v_min_u16_sdwa v118, sext(v0), v24 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_0
v_min_u16_sdwa v96, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u16_sdwa v106, v0, v53 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_min_u16_sdwa v78, v94, v170 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:DWORD
v_min_u32_dpp v103, v208, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_min_u32_dpp v132, v4, v4 quad_perm:[0,0,3,1] row_mask:0xe bank_mask:0x1 bound_ctrl:1
v_min_u32_dpp v108, v0, v157 row_shl:12 row_mask:0x1 bank_mask:0x5
v_min_u32_e32 v98, v4, v59
v_min_u32_e32 v119, s0, v0
v_min_u32_e32 v228, 0x5e000ede, v0
v_min_u32_e32 v155, ttmp4, v148
v_min_u32_e32 v176, -12, v1
v_min_u32_e32 v197, 2.0, v0
v_min_u32_e64 v3, v60, v100
v_min_u32_e64 v0, s0, v114
v_min_u32_e64 v0, v176, s0
v_min_u32_e64 v0, s0, s0
v_min_u32_sdwa v8, v72, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_min_u32_sdwa v65, sext(v94), sext(v175) clamp dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_0
v_min_u32_sdwa v5, v60, v146 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_min_u32_sdwa v122, sext(v122), sext(v107) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_3
v_min_u32_sdwa v127, v0, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mov_b32_dpp v71, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mov_b32_dpp v153, v56 quad_perm:[0,2,3,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_mov_b32_dpp v208, v0 row_shl:4 row_mask:0x0 bank_mask:0x0
v_mov_b32_e32 v249, s0
v_mov_b32_e32 v75, v8
v_mov_b32_e32 v33, 0x500c7624
v_mov_b32_e32 v214, tma_lo
v_mov_b32_e32 v253, 1.0
v_mov_b32_e32 v247, flat_scratch_lo
v_mov_b32_e64 v0, v10
v_mov_b32_e64 v189, 64
v_mov_b32_e64 v12, s0
v_mov_b32_e64 v0, vcc_lo
v_mov_b32_sdwa v83, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_mov_b32_sdwa v201, v20 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_movreld_b32_e32 v240, v0
v_movreld_b32_e32 v84, -14
v_movreld_b32_e64 v0, -10
v_movreld_b32_e64 v32, v150
v_movrels_b32_e32 v8, v0
v_movrels_b32_e64 v0, v72
v_movrelsd_b32_e32 v98, v3
v_movrelsd_b32_e64 v2, v94
v_mqsad_pk_u16_u8 v[209:210], v[170:171], v154, v[32:33]
v_mqsad_pk_u16_u8 v[0:1], v[74:75], v160, s[0:1]
v_mqsad_pk_u16_u8 v[0:1], v[178:179], v118, v[72:73] clamp
v_mqsad_pk_u16_u8 v[0:1], v[100:101], s2, v[88:89]
v_mqsad_pk_u16_u8 v[0:1], v[134:135], tba_hi, v[156:157]
v_mqsad_u32_u8 v[0:3], v[172:173], s0, v[136:139]
v_mqsad_u32_u8 v[38:41], v[67:68], v38, v[150:153]
v_msad_u8 v0, s0, v96, v142
v_msad_u8 v0, v58, v46, v60
v_msad_u8 v15, s0, v82, s0
v_msad_u8 v0, v162, v96, s0
v_msad_u8 v0, s0, s0, s0
v_msad_u8 v0, v30, s0, s0
v_mul_f16_dpp v237, |v4|, |v211| row_shl:7 row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v177, v0, v173 row_ror:4 row_mask:0x2 bank_mask:0xc
v_mul_f16_dpp v40, v44, v131 quad_perm:[3,2,0,3] row_mask:0x3 bank_mask:0x0 bound_ctrl:1
v_mul_f16_dpp v231, v116, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v156, |v120|, -v101 quad_perm:[2,0,2,0] row_mask:0x0 bank_mask:0x0
v_mul_f16_dpp v222, -|v0|, -|v0| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f16_e32 v146, s7, v5
v_mul_f16_e32 v93, v0, v235
v_mul_f16_e32 v59, ttmp5, v0
v_mul_f16_e32 v135, 0x400, v0
v_mul_f16_e32 v180, tma_lo, v0
v_mul_f16_e32 v31, 0.5, v100
v_mul_f16_e64 v197, -v154, v66 mul:4
v_mul_f16_e64 v242, v178, v190 div:2
v_mul_f16_e64 v0, s0, v66
v_mul_f16_e64 v0, |s3|, v10 clamp
v_mul_f16_e64 v0, v168, s0
v_mul_f16_e64 v36, v116, |v52| div:2
v_mul_f16_sdwa v161, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f16_sdwa v188, v120, v6 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_1
v_mul_f16_sdwa v119, v0, |v7| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
v_mul_f16_sdwa v95, -v0, -|v0| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
v_mul_f16_sdwa v1, v0, |v108| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_f16_sdwa v223, v0, |v128| clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_dpp v182, v0, v89 quad_perm:[0,1,0,0] row_mask:0x2 bank_mask:0x4
v_mul_f32_dpp v28, -|v196|, v26 quad_perm:[1,3,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_f32_dpp v231, |v20|, -v0 quad_perm:[0,3,0,0] row_mask:0x3 bank_mask:0x6 bound_ctrl:1
v_mul_f32_dpp v125, v50, v1 row_shr:12 row_mask:0x2 bank_mask:0x5
v_mul_f32_dpp v219, |v0|, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xc bound_ctrl:1
v_mul_f32_dpp v164, -|v18|, -v1 row_shl:4 row_mask:0x4 bank_mask:0x4
v_mul_f32_e32 v135, s4, v135
v_mul_f32_e32 v9, 0x881400, v15
v_mul_f32_e32 v96, v46, v11
v_mul_f32_e32 v135, m0, v128
v_mul_f32_e32 v101, -12, v220
v_mul_f32_e32 v9, exec_lo, v0
v_mul_f32_e64 v228, v72, v19
v_mul_f32_e64 v0, v64, |s0|
v_mul_f32_e64 v0, |v122|, v140 div:2
v_mul_f32_e64 v136, v188, v2 div:2
v_mul_f32_e64 v28, -v48, v0
v_mul_f32_e64 v36, v78, s0 div:2
v_mul_f32_sdwa v113, v0, v134 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v22, -v13, -|v128| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_3
v_mul_f32_sdwa v176, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_f32_sdwa v181, v125, -|v20| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_f32_sdwa v243, v254, |v14| clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_2 src1_sel:BYTE_3
v_mul_f32_sdwa v183, -v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_mul_f64 v[118:119], v[82:83], s[0:1]
v_mul_f64 v[0:1], v[194:195], v[100:101]
v_mul_f64 v[0:1], s[0:1], -s[0:1] mul:2
v_mul_f64 v[0:1], s[0:1], v[184:185]
v_mul_f64 v[2:3], v[2:3], |v[44:45]| clamp
v_mul_f64 v[0:1], v[132:133], |v[46:47]|
v_mul_hi_i32 v24, s0, v146
v_mul_hi_i32 v0, v76, s0
v_mul_hi_i32 v0, v188, v70
v_mul_hi_i32 v0, -12, s0
v_mul_hi_i32 v229, s0, s0
v_mul_hi_i32_i24_dpp v177, v56, v88 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0x0
v_mul_hi_i32_i24_dpp v17, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_hi_i32_i24_e32 v250, s0, v0
v_mul_hi_i32_i24_e32 v97, 0x83000800, v128
v_mul_hi_i32_i24_e32 v249, v117, v76
v_mul_hi_i32_i24_e32 v136, -6, v42
v_mul_hi_i32_i24_e32 v235, 4.0, v130
v_mul_hi_i32_i24_e32 v211, ttmp10, v167
v_mul_hi_i32_i24_e64 v0, v160, s2
v_mul_hi_i32_i24_e64 v56, v96, v174
v_mul_hi_i32_i24_e64 v0, s0, v76
v_mul_hi_i32_i24_e64 v28, v132, -2
v_mul_hi_i32_i24_sdwa v247, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v49, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v19, sext(v0), v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_hi_i32_i24_sdwa v210, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32 v0, v98, v26
v_mul_hi_u32 v0, v58, s0
v_mul_hi_u32 v166, s0, v112
v_mul_hi_u32_u24_dpp v92, v0, v128 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0
v_mul_hi_u32_u24_dpp v27, v0, v128 quad_perm:[1,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_mul_hi_u32_u24_e32 v47, 45, v146
v_mul_hi_u32_u24_e32 v210, s0, v167
v_mul_hi_u32_u24_e32 v6, 1.0, v128
v_mul_hi_u32_u24_e32 v229, v56, v24
v_mul_hi_u32_u24_e32 v34, -0.5, v67
v_mul_hi_u32_u24_e32 v110, ttmp6, v0
v_mul_hi_u32_u24_e64 v0, v4, s0
v_mul_hi_u32_u24_e64 v0, v192, v108
v_mul_hi_u32_u24_e64 v5, 48, v134
v_mul_hi_u32_u24_e64 v13, v60, 57
v_mul_hi_u32_u24_e64 v0, s0, v146
v_mul_hi_u32_u24_e64 v0, s0, s0
v_mul_hi_u32_u24_sdwa v232, v149, v107 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_hi_u32_u24_sdwa v221, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v240, sext(v187), sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_3
v_mul_hi_u32_u24_sdwa v29, v230, v0 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v107, v0, v245 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_hi_u32_u24_sdwa v234, v10, sext(v128) clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_mul_i32_i24_dpp v154, v0, v24 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_i32_i24_dpp v182, v0, v128 quad_perm:[0,0,0,0] row_mask:0x8 bank_mask:0x0 bound_ctrl:1
v_mul_i32_i24_e32 v110, v2, v7
v_mul_i32_i24_e32 v120, 0xf070434, v14
v_mul_i32_i24_e32 v150, s0, v0
v_mul_i32_i24_e32 v33, -10, v128
v_mul_i32_i24_e32 v210, ttmp11, v75
v_mul_i32_i24_e32 v143, flat_scratch_lo, v0
v_mul_i32_i24_e64 v0, s0, s0
v_mul_i32_i24_e64 v109, s0, v162
v_mul_i32_i24_e64 v0, v36, s52
v_mul_i32_i24_e64 v0, v142, v116
v_mul_i32_i24_e64 v0, v0, s0 clamp
v_mul_i32_i24_sdwa v118, v0, v59 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v42, v108, sext(v134) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_1
v_mul_i32_i24_sdwa v255, v199, v85 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_i32_i24_sdwa v88, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v93, v16, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_i32_i24_sdwa v6, v11, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_legacy_f32_dpp v233, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v164, |v40|, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_mul_legacy_f32_dpp v164, v12, -|v232| quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_mul_legacy_f32_dpp v127, v60, v128 quad_perm:[0,1,2,0] row_mask:0x6 bank_mask:0x1 bound_ctrl:1
v_mul_legacy_f32_dpp v38, -v46, |v4| quad_perm:[3,3,0,0] row_mask:0x0 bank_mask:0x2 bound_ctrl:1
v_mul_legacy_f32_dpp v98, -v2, v30 quad_perm:[2,2,0,0] row_mask:0x9 bank_mask:0xd bound_ctrl:1
v_mul_legacy_f32_e32 v204, s0, v0
v_mul_legacy_f32_e32 v13, v2, v195
v_mul_legacy_f32_e32 v160, 14, v36
v_mul_legacy_f32_e32 v174, -11, v45
v_mul_legacy_f32_e32 v59, ttmp4, v76
v_mul_legacy_f32_e32 v18, vcc_hi, v0
v_mul_legacy_f32_e64 v0, s0, s0
v_mul_legacy_f32_e64 v0, v16, v100
v_mul_legacy_f32_e64 v133, v102, v130 div:2
v_mul_legacy_f32_e64 v34, v144, s0
v_mul_legacy_f32_e64 v0, -v152, s0 div:2
v_mul_legacy_f32_e64 v223, v150, |v116| mul:2
v_mul_legacy_f32_sdwa v244, -|v7|, -|v2| clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_legacy_f32_sdwa v63, v0, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v133, v74, v0 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v81, |v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_mul_legacy_f32_sdwa v249, -v15, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
v_mul_legacy_f32_sdwa v246, v3, -|v0| clamp dst_sel:BYTE_2 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_mul_lo_u16_dpp v47, v12, v226 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0xe
v_mul_lo_u16_dpp v164, v117, v30 quad_perm:[0,0,1,0] row_mask:0x5 bank_mask:0x2 bound_ctrl:1
v_mul_lo_u16_e32 v221, s0, v128
v_mul_lo_u16_e32 v16, 35, v128
v_mul_lo_u16_e32 v38, v16, v183
v_mul_lo_u16_e32 v38, -2, v128
v_mul_lo_u16_e32 v150, src_lds_direct, v14
v_mul_lo_u16_e32 v59, ttmp10, v134
v_mul_lo_u16_e64 v96, v0, v114
v_mul_lo_u16_e64 v0, s0, s0
v_mul_lo_u16_e64 v0, s0, v128
v_mul_lo_u16_e64 v12, v44, s0
v_mul_lo_u16_sdwa v187, v40, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_1 src1_sel:BYTE_1
v_mul_lo_u16_sdwa v160, v0, v191 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u16_sdwa v119, v60, v32 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_mul_lo_u16_sdwa v252, v0, v128 clamp dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_lo_u16_sdwa v180, sext(v20), v0 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:WORD_0
v_mul_lo_u16_sdwa v181, sext(v1), v4 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_lo_u32 v0, s0, s0
v_mul_lo_u32 v0, v16, s0
v_mul_lo_u32 v0, v6, v176
v_mul_lo_u32 v0, s0, v62
v_mul_lo_u32 v0, v110, 0
v_mul_u32_u24_dpp v200, v177, v128 quad_perm:[2,1,1,2] row_mask:0x0 bank_mask:0x0
v_mul_u32_u24_dpp v106, v222, v197 quad_perm:[0,1,3,0] row_mask:0x2 bank_mask:0x4 bound_ctrl:1
v_mul_u32_u24_dpp v149, v32, v77 row_shl:8 row_mask:0x2 bank_mask:0x0 bound_ctrl:1
v_mul_u32_u24_e32 v19, s32, v128
v_mul_u32_u24_e32 v1, 0x1c08186e, v0
v_mul_u32_u24_e32 v165, v0, v128
v_mul_u32_u24_e32 v56, ttmp0, v6
v_mul_u32_u24_e32 v111, -4, v128
v_mul_u32_u24_e32 v212, flat_scratch_lo, v128
v_mul_u32_u24_e64 v0, v0, s0
v_mul_u32_u24_e64 v0, s0, v12
v_mul_u32_u24_e64 v0, v12, v24
v_mul_u32_u24_e64 v0, s0, s0
v_mul_u32_u24_e64 v0, s0, 25
v_mul_u32_u24_sdwa v103, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v81, v14, v0 dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v154, sext(v0), sext(v0) dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_mul_u32_u24_sdwa v192, v228, v215 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_mul_u32_u24_sdwa v214, v154, sext(v3) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_mul_u32_u24_sdwa v230, v0, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
v_nop
v_nop quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_nop quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_not_b32_dpp v237, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_not_b32_e32 v196, 0x18012e08
v_not_b32_e32 v8, s0
v_not_b32_e32 v153, v0
v_not_b32_e32 v233, ttmp9
v_not_b32_e64 v0, s13
v_not_b32_e64 v0, v78
v_not_b32_sdwa v8, v9 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2
v_or_b32_dpp v239, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_or_b32_dpp v61, v8, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_or_b32_dpp v70, v5, v128 row_shl:10 row_mask:0x0 bank_mask:0x8 bound_ctrl:1
v_or_b32_e32 v53, v255, v88
v_or_b32_e32 v132, s0, v0
v_or_b32_e32 v252, 0x3c0000, v128
v_or_b32_e32 v88, src_lds_direct, v128
v_or_b32_e32 v105, -14, v30
v_or_b32_e32 v172, ttmp3, v128
v_or_b32_e64 v56, v132, v92
v_or_b32_e64 v0, s0, v174
v_or_b32_e64 v0, v72, s30
v_or_b32_e64 v0, s0, s0
v_or_b32_sdwa v9, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v28, v0, v128 clamp dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v166, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v215, v15, v138 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_or_b32_sdwa v13, v0, v128 clamp dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_or_b32_sdwa v67, sext(v0), v0 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_perm_b32 v88, v116, s0, s0
v_perm_b32 v0, v184, v126, v30
v_perm_b32 v40, v126, v122, s0
v_perm_b32 v0, s0, s0, v102
v_perm_b32 v253, s0, s0, s0
v_perm_b32 v0, v0, s0, v82
v_qsad_pk_u16_u8 v[63:64], v[78:79], v146, v[56:57]
v_qsad_pk_u16_u8 v[0:1], s[0:1], v176, v[112:113]
v_qsad_pk_u16_u8 v[8:9], v[170:171], v132, s[12:13]
v_qsad_pk_u16_u8 v[231:232], v[118:119], v166, v[132:133] clamp
v_qsad_pk_u16_u8 v[170:171], 63, v84, v[146:147]
v_qsad_pk_u16_u8 v[0:1], v[4:5], s0, v[10:11]
v_rcp_f16_dpp v113, v2 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f16_dpp v116, v0 quad_perm:[0,0,0,0] row_mask:0x1 bank_mask:0x8 bound_ctrl:1
v_rcp_f16_e32 v137, s48
v_rcp_f16_e32 v224, 0x3400
v_rcp_f16_e32 v113, v0
v_rcp_f16_e32 v64, ttmp9
v_rcp_f16_e64 v0, s0
v_rcp_f16_e64 v0, v150
v_rcp_f16_e64 v0, v192 div:2
v_rcp_f16_e64 v0, s8 div:2
v_rcp_f16_e64 v12, -v120 mul:2
v_rcp_f16_e64 v36, |v136|
v_rcp_f16_sdwa v210, v2 dst_sel:BYTE_3 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_rcp_f16_sdwa v243, v14 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rcp_f32_dpp v7, |v16| row_ror:8 row_mask:0x0 bank_mask:0x9
v_rcp_f32_dpp v102, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_f32_dpp v56, v138 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_rcp_f32_dpp v127, -|v146| quad_perm:[3,2,1,2] row_mask:0x0 bank_mask:0x0
v_rcp_f32_dpp v94, v32 row_shr:8 row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_rcp_f32_e32 v187, v12
v_rcp_f32_e32 v55, s0
v_rcp_f32_e32 v68, -11
v_rcp_f32_e32 v232, 0x504302a
v_rcp_f32_e32 v225, 4.0
v_rcp_f32_e64 v1, s99 div:2
v_rcp_f32_e64 v215, v110
v_rcp_f32_e64 v0, v186 div:2
v_rcp_f32_e64 v0, s0
v_rcp_f32_e64 v4, v96 clamp
v_rcp_f32_e64 v0, 2
v_rcp_f32_sdwa v27, v15 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rcp_f64_e32 v[78:79], v[10:11]
v_rcp_f64_e32 v[139:140], s[48:49]
v_rcp_f64_e32 v[7:8], 0x64e00001
v_rcp_f64_e64 v[0:1], v[76:77]
v_rcp_f64_e64 v[0:1], s[0:1]
v_rcp_f64_e64 v[0:1], |v[100:101]| div:2
v_rcp_f64_e64 v[0:1], v[160:161] clamp
v_rcp_f64_e64 v[0:1], v[198:199] mul:2
v_rcp_f64_e64 v[0:1], v[148:149] clamp div:2
v_rcp_iflag_f32_dpp v218, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rcp_iflag_f32_dpp v85, v182 row_shl:9 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rcp_iflag_f32_dpp v112, v205 quad_perm:[1,3,2,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_rcp_iflag_f32_dpp v144, -|v4| quad_perm:[0,0,0,0] row_mask:0x7 bank_mask:0xa bound_ctrl:1
v_rcp_iflag_f32_dpp v169, |v12| quad_perm:[0,0,3,1] row_mask:0x0 bank_mask:0x8
v_rcp_iflag_f32_dpp v3, -v155 quad_perm:[0,1,0,0] row_mask:0x1 bank_mask:0xf
v_rcp_iflag_f32_e32 v43, src_vccz
v_rcp_iflag_f32_e32 v193, s0
v_rcp_iflag_f32_e32 v7, v0
v_rcp_iflag_f32_e32 v96, 0xc90c0c20
v_rcp_iflag_f32_e32 v200, tma_lo
v_rcp_iflag_f32_e64 v0, s0 div:2
v_rcp_iflag_f32_e64 v62, v42 div:2
v_rcp_iflag_f32_e64 v0, s0
v_rcp_iflag_f32_e64 v0, -3
v_rcp_iflag_f32_e64 v0, v136
v_rcp_iflag_f32_e64 v209, -v34 mul:4
v_readfirstlane_b32 s78, v215
v_readfirstlane_b32 ttmp4, v24
v_readfirstlane_b32 exec_lo, v116
v_readfirstlane_b32 flat_scratch_hi, v0
v_readfirstlane_b32 tma_hi, v36
v_readlane_b32 s0, v80, s0
v_readlane_b32 s56, v38, 0
v_rndne_f16_dpp v135, v0 quad_perm:[3,2,0,2] row_mask:0x3 bank_mask:0xc
v_rndne_f16_e32 v184, v0
v_rndne_f16_e32 v67, s13
v_rndne_f16_e32 v37, ttmp4
v_rndne_f16_e32 v147, flat_scratch_hi
v_rndne_f16_e32 v253, 0xcd1a
v_rndne_f16_e64 v44, v140 div:2
v_rndne_f16_e64 v20, v144
v_rndne_f16_e64 v16, |v144| div:2
v_rndne_f16_e64 v0, s4
v_rndne_f16_e64 v0, |v0| clamp
v_rndne_f16_e64 v0, s4 div:2
v_rndne_f16_sdwa v105, v35 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rndne_f32_dpp v250, -|v78| quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rndne_f32_dpp v144, v14 quad_perm:[3,2,0,0] row_mask:0x2 bank_mask:0x0
v_rndne_f32_dpp v157, -v60 quad_perm:[0,1,3,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_rndne_f32_dpp v237, v0 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xd bound_ctrl:1
v_rndne_f32_dpp v0, v4 row_shl:1 row_mask:0x2 bank_mask:0xc
v_rndne_f32_e32 v37, s36
v_rndne_f32_e32 v224, 0xb500
v_rndne_f32_e32 v101, v46
v_rndne_f32_e32 v201, exec_lo
v_rndne_f32_e32 v54, -3
v_rndne_f32_e32 v28, flat_scratch_lo
v_rndne_f32_e64 v0, v104 div:2
v_rndne_f32_e64 v169, |v20| div:2
v_rndne_f32_e64 v0, v120
v_rndne_f32_e64 v0, s0
v_rndne_f32_e64 v114, s0 div:2
v_rndne_f32_e64 v70, |s100|
v_rndne_f32_sdwa v88, v216 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD
v_rndne_f64_e32 v[89:90], 0
v_rndne_f64_e32 v[81:82], s[0:1]
v_rndne_f64_e32 v[211:212], v[86:87]
v_rndne_f64_e32 v[170:171], src_vccz
v_rndne_f64_e64 v[13:14], s[40:41] div:2
v_rndne_f64_e64 v[13:14], |v[114:115]|
v_rndne_f64_e64 v[0:1], v[102:103] div:2
v_rndne_f64_e64 v[0:1], s[0:1] clamp
v_rndne_f64_e64 v[12:13], v[134:135]
v_rndne_f64_e64 v[0:1], |v[186:187]| mul:4
v_rsq_f16_dpp v131, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f16_dpp v174, v44 quad_perm:[3,3,0,0] row_mask:0xc bank_mask:0x6 bound_ctrl:1
v_rsq_f16_dpp v41, v40 row_shl:8 row_mask:0x0 bank_mask:0x8
v_rsq_f16_e32 v64, s53
v_rsq_f16_e32 v179, 31
v_rsq_f16_e32 v135, v0
v_rsq_f16_e64 v0, s0
v_rsq_f16_e64 v0, v172
v_rsq_f16_e64 v0, -s0 div:2
v_rsq_f16_e64 v0, v30 div:2
v_rsq_f16_e64 v28, -v110 mul:4
v_rsq_f16_e64 v0, v126 clamp div:2
v_rsq_f32_dpp v58, -|v7| quad_perm:[3,2,0,0] row_mask:0x2 bank_mask:0xa bound_ctrl:1
v_rsq_f32_dpp v89, v122 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_rsq_f32_e32 v217, v0
v_rsq_f32_e32 v141, s0
v_rsq_f32_e32 v237, 0x19000c00
v_rsq_f32_e64 v15, v66 clamp
v_rsq_f32_e64 v0, v96
v_rsq_f32_e64 v0, v10 div:2
v_rsq_f32_e64 v0, s34
v_rsq_f32_e64 v11, -v38 div:2
v_rsq_f32_e64 v0, -|s7| clamp mul:4
v_rsq_f32_sdwa v158, -|v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_rsq_f32_sdwa v167, v32 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_rsq_f64_e32 v[105:106], s[4:5]
v_rsq_f64_e32 v[248:249], 0x6000bc00
v_rsq_f64_e32 v[106:107], v[4:5]
v_rsq_f64_e64 v[0:1], v[114:115]
v_rsq_f64_e64 v[142:143], s[18:19] div:2
v_rsq_f64_e64 v[0:1], s[0:1]
v_rsq_f64_e64 v[0:1], v[22:23] mul:4
v_rsq_f64_e64 v[24:25], |s[0:1]| div:2
v_rsq_f64_e64 v[76:77], v[108:109] div:2
v_sad_hi_u8 v0, v194, v32, s0
v_sad_hi_u8 v1, v164, s0, s0
v_sad_hi_u8 v86, v122, v128, v142
v_sad_hi_u8 v0, v24, s0, v180
v_sad_hi_u8 v0, s0, v0, v86
v_sad_u16 v133, v74, s0, s0
v_sad_u16 v44, v56, v122, s0
v_sad_u16 v0, v160, v172, v124
v_sad_u16 v15, s0, 0, s0
v_sad_u16 v0, s0, v198, v64
v_sad_u16 v15, v0, s32, v128
v_sad_u32 v9, v184, v122, v130
v_sad_u32 v0, v156, s101, v80
v_sad_u32 v0, v64, v124, s0
v_sad_u32 v98, s0, s0, s0
v_sad_u32 v0, s0, v118, v160
v_sad_u8 v6, v164, s0, s0
v_sad_u8 v0, v64, v50, v124
v_sad_u8 v29, v76, v7, s0
v_sad_u8 v28, s0, v150, s0
v_sad_u8 v0, 36, s0, s0
v_sad_u8 v0, 26, v26, s0
v_sin_f16_dpp v216, v41 quad_perm:[0,3,1,3] row_mask:0x0 bank_mask:0x0
v_sin_f16_dpp v202, v239 row_ror:12 row_mask:0x1 bank_mask:0x0 bound_ctrl:1
v_sin_f16_dpp v72, -v0 quad_perm:[0,0,3,0] row_mask:0x7 bank_mask:0x0 bound_ctrl:1
v_sin_f16_e32 v68, 0xac7b
v_sin_f16_e32 v124, s0
v_sin_f16_e32 v29, v0
v_sin_f16_e64 v14, s0
v_sin_f16_e64 v0, v172
v_sin_f16_e64 v77, v82 div:2
v_sin_f16_e64 v0, s0 div:2
v_sin_f16_e64 v0, -v64 div:2
v_sin_f16_e64 v201, -v114 mul:2
v_sin_f16_sdwa v54, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_sin_f32_dpp v164, v54 quad_perm:[2,3,3,1] row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v224, -|v0| quad_perm:[1,2,1,1] row_mask:0x0 bank_mask:0x0
v_sin_f32_dpp v28, |v120| quad_perm:[1,0,2,3] row_mask:0x0 bank_mask:0xc bound_ctrl:1
v_sin_f32_dpp v196, -|v0| quad_perm:[0,3,1,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sin_f32_e32 v232, 0x240048
v_sin_f32_e32 v6, v0
v_sin_f32_e32 v251, s0
v_sin_f32_e64 v1, s0
v_sin_f32_e64 v3, v50
v_sin_f32_e64 v0, -v74
v_sin_f32_e64 v198, |s0| clamp
v_sin_f32_e64 v0, v142 div:2
v_sin_f32_e64 v20, |v194| div:2
v_sin_f32_sdwa v88, v0 clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0
v_sin_f32_sdwa v63, v4 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_sqrt_f16_dpp v211, v41 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_sqrt_f16_dpp v66, -|v35| quad_perm:[0,3,0,0] row_mask:0x0 bank_mask:0xb bound_ctrl:1
v_sqrt_f16_dpp v208, v229 quad_perm:[0,1,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sqrt_f16_dpp v241, v5 row_ror:12 row_mask:0xe bank_mask:0x7 bound_ctrl:1
v_sqrt_f16_e32 v130, s84
v_sqrt_f16_e32 v81, v32
v_sqrt_f16_e32 v232, 0.15915494
v_sqrt_f16_e32 v111, 12
v_sqrt_f16_e32 v53, m0
v_sqrt_f16_e64 v106, s32 mul:2
v_sqrt_f16_e64 v0, v178 div:2
v_sqrt_f16_e64 v20, |v166| mul:4
v_sqrt_f16_e64 v0, v78
v_sqrt_f16_e64 v0, s0
v_sqrt_f16_e64 v0, v102 mul:2
v_sqrt_f32_dpp v207, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sqrt_f32_e32 v166, s16
v_sqrt_f32_e32 v175, 0x3c340207
v_sqrt_f32_e32 v180, v0
v_sqrt_f32_e32 v135, ttmp4
v_sqrt_f32_e64 v0, v150 div:2
v_sqrt_f32_e64 v58, v144
v_sqrt_f32_e64 v0, -v118 div:2
v_sqrt_f32_e64 v251, 54 div:2
v_sqrt_f32_e64 v0, s8 div:2
v_sqrt_f32_e64 v82, v144 mul:2
v_sqrt_f32_sdwa v89, v212 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0
v_sqrt_f64_e32 v[1:2], v[0:1]
v_sqrt_f64_e32 v[246:247], s[0:1]
v_sqrt_f64_e32 v[48:49], 0x50a00
v_sqrt_f64_e32 v[164:165], -10
v_sqrt_f64_e64 v[0:1], |v[166:167]|
v_sqrt_f64_e64 v[0:1], v[104:105] div:2
v_sqrt_f64_e64 v[249:250], s[0:1] div:2
v_sqrt_f64_e64 v[104:105], v[88:89]
v_sqrt_f64_e64 v[0:1], s[0:1]
v_sub_f16_dpp v132, |v52|, v128 quad_perm:[0,2,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v184, v0, v167 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_f16_dpp v181, -|v44|, v169 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x6 bound_ctrl:1
v_sub_f16_dpp v111, |v0|, -v174 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_f16_dpp v251, -|v0|, -v5 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_sub_f16_dpp v64, v139, -|v222| row_ror:2 row_mask:0x3 bank_mask:0xa
v_sub_f16_e32 v221, s44, v128
v_sub_f16_e32 v25, v56, v6
v_sub_f16_e32 v41, 0x50c, v237
v_sub_f16_e32 v159, vcc_lo, v0
v_sub_f16_e32 v242, -15, v26
v_sub_f16_e32 v187, exec_hi, v31
v_sub_f16_e64 v0, s0, |s0|
v_sub_f16_e64 v32, v16, v74
v_sub_f16_e64 v15, v84, s0 div:2
v_sub_f16_e64 v0, s0, s0 div:2
v_sub_f16_e64 v0, v0, s35
v_sub_f16_e64 v0, s0, v26
v_sub_f16_sdwa v69, v16, -v223 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v193, v0, v131 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:BYTE_2
v_sub_f16_sdwa v158, v109, v119 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f16_sdwa v14, -|v1|, v248 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:BYTE_1
v_sub_f16_sdwa v250, -v28, v153 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:WORD_0
v_sub_f16_sdwa v172, v0, v128 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_dpp v159, v40, v253 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_sub_f32_dpp v239, v34, v131 row_ror:12 row_mask:0x0 bank_mask:0x0
v_sub_f32_dpp v154, -|v30|, v61 quad_perm:[0,0,2,0] row_mask:0x5 bank_mask:0xc
v_sub_f32_dpp v37, |v0|, v105 quad_perm:[0,2,2,1] row_mask:0x0 bank_mask:0x0
v_sub_f32_dpp v203, v235, v202 quad_perm:[0,0,0,0] row_mask:0x6 bank_mask:0xd bound_ctrl:1
v_sub_f32_dpp v249, v13, -v138 row_shl:13 row_mask:0x0 bank_mask:0x0
v_sub_f32_e32 v245, ttmp11, v0
v_sub_f32_e32 v72, s16, v128
v_sub_f32_e32 v34, v22, v185
v_sub_f32_e32 v113, -14, v154
v_sub_f32_e32 v207, 0x44056a, v128
v_sub_f32_e32 v254, src_lds_direct, v128
v_sub_f32_e64 v250, |v26|, v182 div:2
v_sub_f32_e64 v0, |v170|, v28
v_sub_f32_e64 v0, s0, s0
v_sub_f32_e64 v48, |v86|, v60 clamp
v_sub_f32_e64 v0, s0, v162
v_sub_f32_e64 v29, v86, |v176|
v_sub_f32_sdwa v185, v224, v67 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v154, v0, -v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v213, v5, v148 clamp dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v94, -v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_sub_f32_sdwa v177, |v76|, v132 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_f32_sdwa v41, v0, v102 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u16_dpp v26, v0, v211 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_sub_u16_dpp v199, v24, v136 quad_perm:[0,0,0,0] row_mask:0x5 bank_mask:0xd bound_ctrl:1
v_sub_u16_e32 v82, s0, v0
v_sub_u16_e32 v57, 0x3e1c, v128
v_sub_u16_e32 v217, v158, v180
v_sub_u16_e32 v101, tma_lo, v66
v_sub_u16_e32 v113, ttmp2, v0
v_sub_u16_e32 v189, src_lds_direct, v0
v_sub_u16_e64 v16, v162, s1
v_sub_u16_e64 v0, s66, v48
v_sub_u16_e64 v0, v0, v160
v_sub_u16_e64 v0, s0, s0
v_sub_u16_e64 v20, v168, 0
v_sub_u16_sdwa v58, v20, v132 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u16_sdwa v208, sext(v14), sext(v53) dst_sel:DWORD dst_unused:UNUSED_SEXT src0_sel:BYTE_3 src1_sel:BYTE_2
v_sub_u16_sdwa v20, sext(v52), v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_sub_u16_sdwa v53, sext(v121), v14 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:WORD_0
v_sub_u16_sdwa v217, v0, v0 clamp dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u16_sdwa v157, v7, v0 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_sub_u32_dpp v95, vcc, v0, v135 quad_perm:[0,3,0,1] row_mask:0x0 bank_mask:0x0
v_sub_u32_dpp v232, vcc, v69, v128 row_shl:4 row_mask:0x5 bank_mask:0x8
v_sub_u32_e32 v30, vcc, s0, v0
v_sub_u32_e32 v59, vcc, 0x3c18760b, v69
v_sub_u32_e32 v185, vcc, v186, v59
v_sub_u32_e32 v80, vcc, -1, v253
v_sub_u32_e32 v2, vcc, ttmp9, v0
v_sub_u32_e32 v122, vcc, vcc_lo, v123
v_sub_u32_e64 v215, s[36:37], v28, s0
v_sub_u32_e64 v212, s[56:57], s75, v78
v_sub_u32_e64 v0, s[0:1], v62, v148
v_sub_u32_e64 v0, s[52:53], 64, s0
v_sub_u32_e64 v0, s[18:19], s0, v112 clamp
v_sub_u32_sdwa v25, vcc, v4, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v77, vcc, v0, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v72, vcc, v0, v0 clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v190, vcc, v0, sext(v138) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_1
v_sub_u32_sdwa v25, vcc, v0, v128 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_sub_u32_sdwa v135, vcc, v106, sext(v128) dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_subb_u32_dpp v73, vcc, v0, v0, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subb_u32_dpp v123, vcc, v12, v141, vcc quad_perm:[0,1,1,3] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subb_u32_e32 v135, vcc, 0.5, v128, vcc
v_subb_u32_e32 v143, vcc, v44, v1, vcc
v_subb_u32_e32 v46, vcc, -1.0, v20, vcc
v_subb_u32_e32 v170, vcc, -13, v14, vcc
v_subb_u32_e64 v24, s[0:1], v44, v94, s[0:1]
v_subb_u32_sdwa v184, vcc, v82, v185, vcc dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_u32_sdwa v9, vcc, v9, v128, vcc dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_u32_sdwa v209, vcc, v5, v169, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subb_u32_sdwa v25, vcc, v87, v191, vcc clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:WORD_1 src1_sel:WORD_0
v_subb_u32_sdwa v170, vcc, v0, v0, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subb_u32_sdwa v191, vcc, v15, v0, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_2
v_subbrev_u32_dpp v109, vcc, v84, v0, vcc quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subbrev_u32_dpp v48, vcc, v86, v154, vcc quad_perm:[0,2,2,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subbrev_u32_e32 v36, vcc, v0, v98, vcc
v_subbrev_u32_e32 v249, vcc, 2.0, v128, vcc
v_subbrev_u32_e32 v94, vcc, -2, v137, vcc
v_subbrev_u32_e64 v0, ttmp[8:9], v66, v88, s[0:1]
v_subbrev_u32_e64 v4, s[60:61], v48, v96, s[0:1]
v_subbrev_u32_sdwa v71, vcc, v66, v128, vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subbrev_u32_sdwa v84, vcc, v8, v128, vcc clamp dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subbrev_u32_sdwa v70, vcc, v22, sext(v34), vcc dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:DWORD src1_sel:WORD_0
v_subbrev_u32_sdwa v78, vcc, v7, v1, vcc dst_sel:BYTE_3 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subbrev_u32_sdwa v214, vcc, v0, sext(v0), vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subbrev_u32_sdwa v4, vcc, v4, sext(v178), vcc dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
v_subrev_f16_dpp v183, v0, v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x7
v_subrev_f16_dpp v19, -|v0|, v0 quad_perm:[0,1,0,0] row_mask:0x4 bank_mask:0x4
v_subrev_f16_dpp v111, |v2|, v22 quad_perm:[0,0,3,0] row_mask:0x0 bank_mask:0x4 bound_ctrl:1
v_subrev_f16_dpp v157, -v0, |v0| row_shl:11 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f16_dpp v224, v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f16_dpp v61, |v0|, |v136| quad_perm:[1,3,3,3] row_mask:0x5 bank_mask:0xe bound_ctrl:1
v_subrev_f16_e32 v126, s0, v135
v_subrev_f16_e32 v203, 0xd593, v12
v_subrev_f16_e32 v96, v8, v133
v_subrev_f16_e32 v169, -6, v128
v_subrev_f16_e32 v107, m0, v1
v_subrev_f16_e32 v73, ttmp6, v140
v_subrev_f16_e64 v231, 56, v156
v_subrev_f16_e64 v8, v94, v192 div:2
v_subrev_f16_e64 v0, v42, s0 div:2
v_subrev_f16_e64 v0, s0, v30
v_subrev_f16_e64 v12, v160, -s0 mul:2
v_subrev_f16_e64 v12, |v50|, |s0| div:2
v_subrev_f16_sdwa v60, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v109, v6, v136 dst_sel:WORD_0 dst_unused:UNUSED_SEXT src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v41, -|v0|, v130 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v211, v243, v128 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v31, |v0|, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f16_sdwa v246, |v7|, v226 clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_subrev_f32_dpp v241, v15, v30 quad_perm:[0,0,2,1] row_mask:0xb bank_mask:0x9
v_subrev_f32_dpp v104, -v181, -v128 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_dpp v240, v0, v169 quad_perm:[2,1,2,0] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_subrev_f32_dpp v110, |v8|, v3 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0xe
v_subrev_f32_dpp v249, -v0, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_dpp v159, v7, v142 row_shl:8 row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_subrev_f32_e32 v201, s12, v0
v_subrev_f32_e32 v251, 0x2c00, v0
v_subrev_f32_e32 v23, -14, v182
v_subrev_f32_e32 v38, ttmp2, v128
v_subrev_f32_e32 v254, v11, v130
v_subrev_f32_e32 v116, 2.0, v6
v_subrev_f32_e64 v0, s0, s0
v_subrev_f32_e64 v0, |v172|, |v184| clamp
v_subrev_f32_e64 v0, -v166, -v36 mul:2
v_subrev_f32_e64 v174, v102, v82
v_subrev_f32_e64 v9, v82, |24| clamp
v_subrev_f32_e64 v0, v174, |v72|
v_subrev_f32_sdwa v198, v204, v22 clamp dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v147, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v128, -v131, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v25, v202, v142 dst_sel:BYTE_2 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_f32_sdwa v150, v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_dpp v88, v0, v131 quad_perm:[0,3,0,0] row_mask:0xd bank_mask:0x8 bound_ctrl:1
v_subrev_u16_dpp v8, v0, v128 quad_perm:[3,1,3,0] row_mask:0x0 bank_mask:0x0
v_subrev_u16_dpp v62, v32, v228 wave_shl:1 row_mask:0x9 bank_mask:0xf
v_subrev_u16_e32 v106, 0x4001, v137
v_subrev_u16_e32 v32, s9, v0
v_subrev_u16_e32 v214, v0, v39
v_subrev_u16_e32 v75, src_execz, v185
v_subrev_u16_e32 v142, -5, v0
v_subrev_u16_e32 v22, ttmp6, v134
v_subrev_u16_e64 v0, v6, v130
v_subrev_u16_e64 v0, v148, s0
v_subrev_u16_e64 v0, s0, v162
v_subrev_u16_sdwa v104, v0, v157 clamp dst_sel:DWORD dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v139, v38, v7 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v94, v16, v128 dst_sel:WORD_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_u16_sdwa v118, v225, sext(v131) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v20, v0, v236 clamp dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u16_sdwa v187, v0, v2 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_0
v_subrev_u32_dpp v74, vcc, v27, v98 quad_perm:[2,1,2,0] row_mask:0x3 bank_mask:0xc bound_ctrl:1
v_subrev_u32_dpp v239, vcc, v0, v189 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_subrev_u32_dpp v44, vcc, v3, v180 row_ror:10 row_mask:0x1 bank_mask:0x4 bound_ctrl:1
v_subrev_u32_e32 v234, vcc, s68, v107
v_subrev_u32_e32 v39, vcc, 0x662e06, v0
v_subrev_u32_e32 v83, vcc, v36, v131
v_subrev_u32_e32 v152, vcc, ttmp8, v128
v_subrev_u32_e32 v222, vcc, 0.5, v0
v_subrev_u32_e32 v57, vcc, exec_hi, v128
v_subrev_u32_e64 v149, s[0:1], v120, v136
v_subrev_u32_e64 v0, s[0:1], s0, v2
v_subrev_u32_e64 v85, s[10:11], s0, v132 clamp
v_subrev_u32_e64 v0, s[0:1], v162, s4
v_subrev_u32_e64 v253, ttmp[4:5], v22, s20
v_subrev_u32_e64 v8, s[0:1], s0, s0
v_subrev_u32_sdwa v220, vcc, v0, v128 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u32_sdwa v231, vcc, v0, sext(v128) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_u32_sdwa v87, vcc, v0, v171 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
v_subrev_u32_sdwa v79, vcc, v0, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:WORD_0
v_subrev_u32_sdwa v115, vcc, v0, v0 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:BYTE_0
v_subrev_u32_sdwa v161, vcc, sext(v0), v182 clamp dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:BYTE_1
v_trig_preop_f64 v[0:1], v[136:137], s0 div:2
v_trig_preop_f64 v[0:1], v[120:121], v146
v_trig_preop_f64 v[0:1], s[0:1], v76
v_trig_preop_f64 v[58:59], |v[72:73]|, s0 clamp div:2
v_trig_preop_f64 v[2:3], v[136:137], s0
v_trig_preop_f64 v[0:1], v[80:81], v68 div:2
v_trunc_f16_dpp v230, v227 quad_perm:[3,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f16_dpp v216, v93 wave_shl:1 row_mask:0x0 bank_mask:0x0
v_trunc_f16_e32 v24, v0
v_trunc_f16_e32 v20, 0xe625
v_trunc_f16_e32 v149, s23
v_trunc_f16_e64 v80, v8 mul:2
v_trunc_f16_e64 v0, v94
v_trunc_f16_e64 v0, s0
v_trunc_f16_e64 v0, s0 div:2
v_trunc_f16_e64 v0, v42 div:2
v_trunc_f16_e64 v11, -7
v_trunc_f16_sdwa v178, v86 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f32_dpp v45, v0 quad_perm:[0,0,0,0] row_mask:0x0 bank_mask:0x0
v_trunc_f32_dpp v141, -v99 quad_perm:[2,2,0,0] row_mask:0x2 bank_mask:0xc bound_ctrl:1
v_trunc_f32_dpp v109, -|v2| quad_perm:[3,2,0,0] row_mask:0x0 bank_mask:0x0 bound_ctrl:1
v_trunc_f32_dpp v1, |v240| quad_perm:[3,3,3,1] row_mask:0x1 bank_mask:0xc bound_ctrl:1
v_trunc_f32_dpp v104, v0 row_shl:8 row_mask:0xc bank_mask:0x6
v_trunc_f32_dpp v198, -v14 quad_perm:[2,1,1,2] row_mask:0x9 bank_mask:0xa
v_trunc_f32_e32 v137, s52
v_trunc_f32_e32 v42, v78
v_trunc_f32_e32 v103, 0x4b0158
v_trunc_f32_e32 v101, ttmp8
v_trunc_f32_e32 v28, exec_lo
v_trunc_f32_e32 v237, -1.0
v_trunc_f32_e64 v0, v140
v_trunc_f32_e64 v10, v58 div:2
v_trunc_f32_e64 v0, |v134| div:2
v_trunc_f32_e64 v0, s24 div:2
v_trunc_f32_e64 v0, |v154|
v_trunc_f32_e64 v31, v194 mul:2
v_trunc_f32_sdwa v229, v0 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f32_sdwa v113, |v0| dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0
v_trunc_f32_sdwa v128, -v175 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0
v_trunc_f64_e32 v[163:164], v[12:13]
v_trunc_f64_e32 v[91:92], s[60:61]
v_trunc_f64_e32 v[163:164], 0x20780000
v_trunc_f64_e32 v[137:138], -0.5
v_trunc_f64_e32 v[213:214], src_execz
v_trunc_f64_e64 v[0:1], v[70:71]
v_trunc_f64_e64 v[0:1], tba
v_trunc_f64_e64 v[155:156], |v[80:81]|
v_trunc_f64_e64 v[0:1], s[0:1] div:2
v_trunc_f64_e64 v[101:102], v[8:9] div:2
v_trunc_f64_e64 v[6:7], |s[42:43]|
v_xor_b32_dpp v222, v22, v18 quad_perm:[1,0,2,3] row_mask:0x2 bank_mask:0xc
v_xor_b32_dpp v38, v250, v143 wave_rol:1 row_mask:0x7 bank_mask:0x2
v_xor_b32_e32 v106, s4, v0
v_xor_b32_e32 v238, v248, v222
v_xor_b32_e32 v233, 0x12240b34, v132
v_xor_b32_e32 v22, ttmp0, v0
v_xor_b32_e32 v81, flat_scratch_lo, v3
v_xor_b32_e32 v143, -4, v168
v_xor_b32_e64 v0, s0, v40
v_xor_b32_e64 v146, v0, v24
v_xor_b32_e64 v14, v182, s0
v_xor_b32_e64 v0, 10, s0
v_xor_b32_sdwa v168, v0, v14 dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
v_xor_b32_sdwa v162, v12, v0 clamp dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 src1_sel:WORD_0
v_xor_b32_sdwa v227, sext(v0), sext(v62) clamp dst_sel:BYTE_0 dst_unused:UNUSED_SEXT src0_sel:BYTE_0 src1_sel:WORD_0
v_xor_b32_sdwa v233, v0, sext(v0) dst_sel:BYTE_0 dst_unused:UNUSED_PAD src0_sel:BYTE_2 src1_sel:DWORD
image_atomic_swap v[0:1], v0, s[0:7] dmask:0x3
image_atomic_cmpswap v[0:1], v0, s[0:7] dmask:0x3
image_atomic_add v[0:1], v0, s[0:7] dmask:0x3
image_atomic_sub v[0:1], v0, s[0:7] dmask:0x3
image_atomic_smin v[0:1], v0, s[0:7] dmask:0x3
image_atomic_umin v[0:1], v0, s[0:7] dmask:0x3
image_atomic_umax v[0:1], v0, s[0:7] dmask:0x3
image_atomic_dec v[0:1], v0, s[0:7] dmask:0x3
ds_add_src2_u64 v0
v_writelane_b32 v32, v16/*Invalid register, operand has 'SReg_32' register class*/, v8/*Invalid register, operand has 'SReg_32' register class*/
