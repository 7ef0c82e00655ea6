; Direct, indirect, forward and variadic calls, aggregates by value, and a callee that doesn't return.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
%pair = type { i32, double }

declare i32 @log_line(ptr, ...)
declare void @give_up() noreturn
declare void @never_called()

define ptx_kernel void @caller(ptr %callback, ptr byval(%pair) align 8 %given) {
  %value = call double @second(ptr byval(%pair) align 8 %given)
  %both = call %pair %callback(double %value, i8 signext 3)
  %first = extractvalue %pair %both, 0
  %written = call i32 (ptr, ...) @log_line(ptr null, i32 %first, double %value)
  call void @give_up()
  unreachable
}

define internal double @second(ptr byval(%pair) align 8 %p) noinline {
  %field = getelementptr %pair, ptr %p, i32 0, i32 1
  %value = load double, ptr %field
  ret double %value
}

define weak i32 @first_variadic(i32 %count, ...) {
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %value = va_arg ptr %list, i32
  ret i32 %value
}

define <2 x half> @odd_parameters(i1 %flag, i128 %wide, <2 x half> %halves, [3 x i16] %array) {
  ret <2 x half> %halves
}
