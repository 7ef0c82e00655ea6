; WMMA, ldmatrix and MMA, whose opcodes LLVM leaves anonymous.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx71
define ptx_kernel void @tiles(ptr addrspace(1) %global, ptr addrspace(3) %shared, i32 %stride) {
  %a = call double @llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p1(ptr addrspace(1) %global, i32 %stride)
  %b = call double @llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p3(ptr addrspace(3) %shared)
  %d = call { double, double } @llvm.nvvm.wmma.m8n8k4.mma.row.col.f64(double %a, double %b, double %a, double %b)
  %d0 = extractvalue { double, double } %d, 0
  %d1 = extractvalue { double, double } %d, 1
  call void @llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p1(ptr addrspace(1) %global, double %d0, double %d1)
  %m = call { i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p3(ptr addrspace(3) %shared)
  %m0 = extractvalue { i32, i32 } %m, 0
  %m1 = extractvalue { i32, i32 } %m, 1
  %p = call { i32, i32 } @llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8(i32 %m0, i32 %m1, i32 %stride, i32 %stride)
  %p0 = extractvalue { i32, i32 } %p, 0
  store i32 %p0, ptr addrspace(1) %global
  ret void
}
