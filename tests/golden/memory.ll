; Vector, non-coherent and atomic accesses, fences, shuffles and a local array.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90 -mattr=+ptx83
define ptx_kernel void @accesses(ptr addrspace(1) noalias readonly %in, ptr addrspace(1) noalias %out, i32 %i) {
  %table = alloca [8 x i32], align 16
  %quad = load <4 x i32>, ptr addrspace(1) %in, align 16
  store volatile <4 x i32> %quad, ptr %table, align 16
  %slot = getelementptr [8 x i32], ptr %table, i32 0, i32 %i
  %picked = load volatile i32, ptr %slot
  %shuffled = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %picked, i32 16, i32 31)
  %before = getelementptr i8, ptr addrspace(1) %out, i64 -8
  %old = atomicrmw add ptr addrspace(1) %before, i32 %shuffled monotonic
  fence syncscope("block") seq_cst
  %seen = load atomic i32, ptr addrspace(1) %out syncscope("device") acquire, align 4
  %pair = cmpxchg ptr addrspace(1) %out, i32 %seen, i32 %old monotonic monotonic
  store atomic i32 %old, ptr addrspace(1) %out release, align 4
  ret void
}
