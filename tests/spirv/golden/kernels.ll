; llc: -O2 -mtriple=spirv64-unknown-unknown
; Two kernels and a helper that share types, variables and a declaration, with a loop, a switch and kernel attributes.
%point = type { i32, [3 x float] }

@weights = addrspace(2) constant [3 x i32] [i32 1, i32 2, i32 3], align 4
@tile = internal addrspace(3) global [4 x i32] undef, align 4

declare spir_func i64 @_Z13get_global_idj(i32)
declare spir_func float @_Z4sqrtf(float)
declare spir_func void @report(i32, double)

define internal spir_func float @square(float %x) {
entry:
  %product = fmul nnan ninf float %x, %x
  %sum = fadd fast float %product, 1.5
  call spir_func void @report(i32 -1, double 0.1)
  ret float %sum
}

define spir_kernel void @accumulate(ptr addrspace(1) %points, ptr addrspace(1) %out, i32 %n) !reqd_work_group_size !0 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = phi float [ 0.0, %entry ], [ %more, %loop ]
  %place = getelementptr inbounds %point, ptr addrspace(1) %points, i32 %i, i32 1, i32 2
  %z = load float, ptr addrspace(1) %place, align 4
  %squared = call spir_func float @square(float %z)
  %more = fadd float %total, %squared
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %root = call spir_func float @_Z4sqrtf(float %more)
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  %slot = getelementptr inbounds float, ptr addrspace(1) %out, i64 %id
  store float %root, ptr addrspace(1) %slot, align 4
  ret void
}

define spir_kernel void @classify(ptr addrspace(1) %count, i64 %key) !vec_type_hint !1 !intel_reqd_sub_group_size !2 {
entry:
  %id = call spir_func i64 @_Z13get_global_idj(i32 1)
  switch i64 %key, label %other [ i64 1, label %small
                                  i64 5000000000, label %large ]
small:
  %cell = getelementptr inbounds [4 x i32], ptr addrspace(3) @tile, i64 0, i64 %id
  store volatile i32 7, ptr addrspace(3) %cell, align 4
  ret void
large:
  %old = atomicrmw add ptr addrspace(1) %count, i64 %id seq_cst
  ret void
other:
  %entry_of = getelementptr inbounds [3 x i32], ptr addrspace(2) @weights, i64 0, i64 %id
  %weight = load i32, ptr addrspace(2) %entry_of, align 4
  call spir_func void @report(i32 %weight, double 2.0)
  ret void
}

!opencl.ocl.version = !{!3}
!0 = !{i32 8, i32 4, i32 1}
!1 = !{<4 x float> poison, i32 0}
!2 = !{i32 16}
!3 = !{i32 2, i32 0}
