; Integer and float arithmetic, conversions, and float immediates down to NaN payloads and subnormals.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
define i64 @integers(i32 %a, i32 %b, i16 %c, i64 %d) {
  %product = mul i32 %a, %b
  %sum = add i32 %product, -2147483648
  %quotient = sdiv i32 %sum, %b
  %swapped = call i32 @llvm.bswap.i32(i32 %quotient)
  %count = call i32 @llvm.ctpop.i32(i32 %swapped)
  %narrow = ashr i16 %c, 3
  %wide = sext i16 %narrow to i64
  %below = icmp ult i32 %count, 7
  %mixed = xor i64 %d, -9223372036854775807
  %result = select i1 %below, i64 %wide, i64 %mixed
  ret i64 %result
}

define void @floats(ptr addrspace(1) %out, float %x, double %y, half %h, bfloat %b) {
  %fused = call float @llvm.fma.f32(float %x, float 0x3FB99999A0000000, float 0x36A0000000000000)
  %unordered = fcmp ult float %fused, 0xFFF0000000000000
  %chosen = select i1 %unordered, float 0x7FFABCDE20000000, float -0.0
  store volatile float %chosen, ptr addrspace(1) %out
  %scaled = fmul double %y, 1.0e-310
  %shifted = fadd double %scaled, 1.7976931348623157e+308
  %rounded = fptosi double %shifted to i32
  store volatile i32 %rounded, ptr addrspace(1) %out
  %half = fmul half %h, 0xH4248
  store volatile half %half, ptr addrspace(1) %out
  %brain = call bfloat @llvm.fma.bf16(bfloat %b, bfloat %b, bfloat 0xR3F7D)
  store volatile bfloat %brain, ptr addrspace(1) %out
  ret void
}

define float @flushing(float %x, float %y) "denormal-fp-math-f32"="preserve-sign" {
  %sum = fadd float %x, %y
  %floor = call float @llvm.floor.f32(float %sum)
  ret float %floor
}
