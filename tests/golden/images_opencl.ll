; Images and samplers as OpenCL passes them: kernel parameters, and a constant sampler.
; llc: -mtriple=nvptx64-nvidia-nvcl -mcpu=sm_75 -mattr=+ptx70
@smooth = addrspace(1) global i64 26, align 8

define ptx_kernel void @copy(i64 %source, i64 %sampler, i64 %target, i32 %x, float %u) {
  %fixed = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @smooth)
  %a = call { i32, i32, i32, i32 } @llvm.nvvm.tex.1d.v4s32.s32(i64 %source, i64 %sampler, i32 %x)
  %b = call { i32, i32, i32, i32 } @llvm.nvvm.tex.1d.v4s32.f32(i64 %source, i64 %fixed, float %u)
  %first = extractvalue { i32, i32, i32, i32 } %a, 0
  %last = extractvalue { i32, i32, i32, i32 } %b, 3
  call void @llvm.nvvm.sust.b.1d.i32.trap(i64 %target, i32 %first, i32 %last)
  ret void
}

!nvvm.annotations = !{!0, !1}
!0 = !{ptr @copy, !"rdoimage", i32 0, !"sampler", i32 1, !"wroimage", i32 2}
!1 = !{ptr addrspace(1) @smooth, !"sampler", i32 1}
