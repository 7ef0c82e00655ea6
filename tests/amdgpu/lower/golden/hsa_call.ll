; llc: -mcpu=gfx942
; A kernel that calls a function with a frame, which tail-calls another, and reads a table.
target triple = "amdgcn-amd-amdhsa"

@weights = internal addrspace(4) constant [4 x float] [float 1.0, float 0.5, float 0.25, float 0.125]
@launches = protected addrspace(1) global i32 0

define internal float @weigh(float %x, i32 %i) #1 {
  %low = and i32 %i, 3
  %place = getelementptr [4 x float], ptr addrspace(4) @weights, i32 0, i32 %low
  %weight = load float, ptr addrspace(4) %place
  %y = fmul float %x, %weight
  ret float %y
}

define hidden float @remember(float %x, i32 %i) #1 {
  %slots = alloca [8 x float], align 4, addrspace(5)
  %slot = getelementptr [8 x float], ptr addrspace(5) %slots, i32 0, i32 %i
  store volatile float %x, ptr addrspace(5) %slot
  %back = load volatile float, ptr addrspace(5) %slot
  %y = tail call float @weigh(float %back, i32 %i)
  ret float %y
}

define amdgpu_kernel void @scale(ptr addrspace(1) %data, i32 %count) #0 {
entry:
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %i, %count
  br i1 %inside, label %work, label %done
work:
  %place = getelementptr float, ptr addrspace(1) %data, i32 %i
  %x = load float, ptr addrspace(1) %place
  %y = call float @remember(float %x, i32 %i)
  store float %y, ptr addrspace(1) %place
  br label %done
done:
  %old = atomicrmw add ptr addrspace(1) @launches, i32 1 syncscope("agent") monotonic
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }
attributes #1 = { noinline norecurse }

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
