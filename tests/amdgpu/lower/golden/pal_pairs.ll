; llc: -mcpu=gfx900
; A pixel shader whose front end has set a register in the old format of pairs.
target triple = "amdgcn-amd-amdpal"

define amdgpu_ps void @shade(<8 x i32> inreg %image, <4 x i32> inreg %sampler, i32 inreg %primitive, float %i, float %j) {
  %u0 = call float @llvm.amdgcn.interp.p1(float %i, i32 0, i32 0, i32 %primitive)
  %u = call float @llvm.amdgcn.interp.p2(float %u0, float %j, i32 0, i32 0, i32 %primitive)
  %v = call float @llvm.amdgcn.interp.mov(i32 2, i32 1, i32 0, i32 %primitive)
  %texel = call <4 x float> @llvm.amdgcn.image.sample.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %r = extractelement <4 x float> %texel, i32 0
  %g = extractelement <4 x float> %texel, i32 1
  %b = extractelement <4 x float> %texel, i32 2
  %a = extractelement <4 x float> %texel, i32 3
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %r, float %g, float %b, float %a, i1 true, i1 true)
  ret void
}

!amdgpu.pal.metadata = !{!0}
!0 = !{i32 11275, i32 32}
