; A kernel that needs two of libdevice's functions.
declare float @__nv_tanhf(float)
declare double @__nv_pow(double, double)

define ptx_kernel void @math(ptr %singles, ptr %doubles, double %power) {
  %x = load float, ptr %singles, align 4
  %y = load double, ptr %doubles, align 8
  %tanh = call float @__nv_tanhf(float %x)
  %pow = call double @__nv_pow(double %y, double %power)
  store float %tanh, ptr %singles, align 4
  store double %pow, ptr %doubles, align 8
  ret void
}
