; A shared variable moves into its only user, and stays in the module if it has two or is visible.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_75 -mattr=+ptx70
@only_here = internal addrspace(3) global [64 x float] undef, align 16
@also_here = internal addrspace(3) global i32 undef
@in_both = internal addrspace(3) global i32 undef
@visible = addrspace(3) global i32 undef
@dynamic = external addrspace(3) global [0 x i8], align 8

define ptx_kernel void @one(float %x) {
  store float %x, ptr addrspace(3) getelementptr ([64 x float], ptr addrspace(3) @only_here, i32 0, i32 5)
  store i32 1, ptr addrspace(3) @also_here
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 2, ptr addrspace(3) @in_both
  store i32 3, ptr addrspace(3) @visible
  ret void
}

define ptx_kernel void @other() {
  %v = load i32, ptr addrspace(3) @in_both
  store i32 %v, ptr addrspace(3) @dynamic
  ret void
}
