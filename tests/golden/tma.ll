; Tensor and bulk copies with their barrier, and the older cp.async.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90a -mattr=+ptx86
define ptx_kernel void @stage(ptr %map, ptr addrspace(3) %tile, ptr addrspace(3) %barrier, ptr addrspace(1) %global, i32 %x, i64 %policy) {
  call void @llvm.nvvm.mbarrier.init.shared(ptr addrspace(3) %barrier, i32 1)
  %near = addrspacecast ptr addrspace(3) %tile to ptr addrspace(7)
  call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d(ptr addrspace(7) %near, ptr addrspace(3) %barrier, ptr %map, i32 %x, i32 %x, i16 3, i64 %policy, i1 true, i1 true, i32 0)
  call void @llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d(ptr addrspace(3) %tile, ptr %map, i32 %x, i64 0, i1 false)
  call void @llvm.nvvm.cp.async.bulk.commit.group()
  call void @llvm.nvvm.cp.async.bulk.wait.group.read(i32 0)
  call void @llvm.nvvm.cp.async.cg.shared.global.16(ptr addrspace(3) %tile, ptr addrspace(1) %global)
  call void @llvm.nvvm.cp.async.wait.all()
  ret void
}
