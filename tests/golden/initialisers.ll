; Variables of every linkage and space, with every kind of initialiser on which llc is right.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
module asm ".global .b32 from_module_asm;"

@first_in_file = addrspace(1) global ptr addrspace(1) @byte
@byte = addrspace(1) global i8 100
@negative = internal addrspace(1) global i32 -7, align 16
@single = weak addrspace(1) global float 1.5
@double = addrspace(4) constant double 0x7FF8000000000123
@zeros = common addrspace(1) global [4 x i64] zeroinitializer
@undefined = addrspace(1) global i16 undef
@elsewhere = external addrspace(1) global [0 x i32]
@text = private addrspace(4) constant [8 x i8] c"a\22b\5C\0A\00\00\00"
@unused = private addrspace(1) constant i32 1
@padded = addrspace(1) global { i8, i32, [2 x i16] } { i8 1, i32 -2, [2 x i16] [i16 3, i16 0] }
@lanes = addrspace(1) global <4 x float> splat (float 2.0)
@wide = addrspace(1) global i128 18446744073709551618
@managed = addrspace(1) global i32 4
@generic = addrspace(1) global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(4) @text to ptr), i64 3)
@table = addrspace(1) global { ptr, i64, ptr } { ptr @handler, i64 5, ptr addrspacecast (ptr addrspace(1) @padded to ptr) }
@unaligned = addrspace(1) global <{ i8, ptr addrspace(1) }> <{ i8 9, ptr addrspace(1) @zeros }>
@llvm.used = appending global [1 x ptr] [ptr @handler], section "llvm.metadata"

define void @handler() {
  ret void
}

!nvvm.annotations = !{!0}
!0 = !{ptr addrspace(1) @managed, !"managed", i32 1}
