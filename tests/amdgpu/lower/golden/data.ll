; llc: -mcpu=gfx1201
; Variables of each kind in their sections, aliases, and linkage.
target triple = "amdgcn-amd-amdhsa"

$shared = comdat any

@zeros = addrspace(1) global [40 x i8] zeroinitializer
@counter = hidden addrspace(1) global i64 7
@fallback = weak addrspace(1) global i16 3
@pooled = common addrspace(1) global i32 0, align 8
@greeting = private unnamed_addr addrspace(4) constant [6 x i8] c"hello\00"
@factor = internal unnamed_addr addrspace(4) constant double 2.5
@pointers = addrspace(4) constant { ptr addrspace(4), ptr, ptr addrspace(4), ptr addrspace(3) } { ptr addrspace(4) @greeting, ptr addrspacecast (ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @zeros, i64 8) to ptr), ptr addrspace(4) @factor, ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)) }
@tagged = addrspace(1) global i32 9, section ".tags"
@shared = linkonce_odr addrspace(1) global i32 11, comdat
@kept = internal addrspace(1) global i32 13
@llvm.used = appending global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @kept to ptr)], section "llvm.metadata"

@total = alias i64, ptr addrspace(1) @counter
@nothing_much = hidden alias void (), ptr @nothing

define void @nothing() align 32 {
  ret void
}
