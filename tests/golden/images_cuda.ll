; TEX, TLD4, SULD, SUST, TXQ and SUQ, on references and on an object in a register.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_75 -mattr=+ptx70
@photo = addrspace(1) global i64 0, align 8
@canvas = addrspace(1) global i64 0, align 8

define ptx_kernel void @sample(ptr addrspace(1) %out, i64 %object, float %u, i32 %x) {
  %texture = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @photo)
  %surface = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @canvas)
  %texel = call { float, float, float, float } @llvm.nvvm.tex.unified.2d.v4f32.f32(i64 %texture, float %u, float %u)
  %red = extractvalue { float, float, float, float } %texel, 0
  store volatile float %red, ptr addrspace(1) %out
  %gathered = call { float, float, float, float } @llvm.nvvm.tld4.unified.g.2d.v4f32.f32(i64 %object, float %u, float %u)
  %green = extractvalue { float, float, float, float } %gathered, 1
  store volatile float %green, ptr addrspace(1) %out
  %two = call { i32, i32 } @llvm.nvvm.suld.1d.v2i32.clamp(i64 %surface, i32 %x)
  %second = extractvalue { i32, i32 } %two, 1
  %width = call i32 @llvm.nvvm.txq.width(i64 %texture)
  %height = call i32 @llvm.nvvm.suq.height(i64 %surface)
  call void @llvm.nvvm.sust.b.2d.i32.trap(i64 %surface, i32 %width, i32 %height, i32 %second)
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{ptr addrspace(1) @photo, !"texture", i32 1}
!1 = !{ptr addrspace(1) @canvas, !"surface", i32 1}
