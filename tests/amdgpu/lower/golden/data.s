	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.globl pooled
	.type pooled,@object
	.comm pooled, 4, 3

	.text
	.p2align 7
	.globl nothing_much
	.hidden nothing_much
	.type nothing_much,@function
nothing_much:
	.globl nothing
	.type nothing,@function
nothing:
	s_wait_loadcnt_dscnt 0x0
	s_wait_expcnt 0x0
	s_wait_samplecnt 0x0
	s_wait_bvhcnt 0x0
	s_wait_kmcnt 0x0
	s_setpc_b64 s[30:31]
	.size nothing_much, .-nothing_much
	.size nothing, .-nothing
	.fill 122, 4, 0xbf9f0000

	.section .bss,"aw",@nobits
	.p2align 4
	.globl zeros
	.type zeros,@object
zeros:
	.zero 40
	.size zeros, .-zeros

	.section .data,"aw",@progbits
	.p2align 3
	.globl counter
	.hidden counter
	.type counter,@object
counter:
	.globl total
	.type total,@object
total:
	.long 0x00000007, 0x00000000
	.size counter, .-counter
	.size total, .-total

	.p2align 3
	.weak fallback
	.type fallback,@object
fallback:
	.byte 0x03, 0x00
	.size fallback, .-fallback
	.byte 0x00, 0x00

	.p2align 2
	.type kept,@object
kept:
	.long 0x0000000d
	.size kept, .-kept

	.section .rodata.str1.1,"aMS",@progbits,1
	.type .Lgreeting,@object
.Lgreeting:
	.asciz "hello"
	.size .Lgreeting, .-.Lgreeting

	.section .rodata.cst8,"aM",@progbits,8
	.p2align 3
	.type factor,@object
factor:
	.long 0x00000000, 0x40040000
	.size factor, .-factor

	.section .data.rel.ro,"aw",@progbits
	.p2align 4
	.globl pointers
	.type pointers,@object
pointers:
	.quad .Lgreeting
	.quad zeros+8
	.quad factor
	.long 0xffffffff, 0x00000000
	.size pointers, .-pointers

	.section .tags,"aw",@progbits
	.p2align 2
	.globl tagged
	.type tagged,@object
tagged:
	.long 0x00000009
	.size tagged, .-tagged

	.section .data.shared,"awG",@progbits,"shared",comdat
	.p2align 2
	.weak shared
	.type shared,@object
shared:
	.long 0x0000000b
	.size shared, .-shared

	.amdgpu_metadata
---
amdhsa.kernels:  []
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
