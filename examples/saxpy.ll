; y[i] = a * x[i] + y[i], for each i below n
define ptx_kernel void @saxpy(i32 %n, float %a, ptr noalias readonly %x, ptr noalias %y) {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %size
  %i = add i32 %first, %thread
  %is_inside = icmp slt i32 %i, %n
  br i1 %is_inside, label %work, label %done

work:
  %from = getelementptr float, ptr %x, i32 %i
  %to = getelementptr float, ptr %y, i32 %i
  %xi = load float, ptr %from
  %yi = load float, ptr %to
  %result = call float @llvm.fma.f32(float %a, float %xi, float %yi)
  store float %result, ptr %to
  br label %done

done:
  ret void
}
