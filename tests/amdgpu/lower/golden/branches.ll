; llc: -mcpu=gfx1030 -amdgpu-s-branch-bits=4
; A loop, long branches in both directions, and inline assembly whose macro lasts from one piece to the next.
target triple = "amdgcn-amd-amdhsa"

module asm ".macro pause count"
module asm "s_sleep \5Ccount"
module asm ".endm"

define amdgpu_kernel void @poll(ptr addrspace(1) %flag, i32 %tries) #0 {
entry:
  %none = icmp eq i32 %tries, 0
  br i1 %none, label %done, label %loop
loop:
  %left = phi i32 [ %tries, %entry ], [ %less, %loop ]
  %less = call i32 asm sideeffect "pause $2\0A.Lagain${:uid}:\0As_sub_u32 $0, $1, 1", "=s,0,i,~{scc},~{v40}"(i32 %left, i32 5)
  store volatile i32 %less, ptr addrspace(1) %flag
  store volatile i32 7, ptr addrspace(1) %flag
  %again = icmp ne i32 %less, 0
  br i1 %again, label %loop, label %done
done:
  ret void
}

attributes #0 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-queue-ptr" }
