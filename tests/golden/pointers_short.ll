; Shared and local pointers of 32 bits beside generic ones of 64.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_75 -mattr=+ptx70 -nvptx-short-ptr
@tile = internal addrspace(3) global [16 x i32] undef
@counter = addrspace(1) global i32 1
@where = addrspace(1) global { ptr, i32 } { ptr addrspacecast (ptr addrspace(1) @counter to ptr), i32 2 }

define ptx_kernel void @pointers(ptr %out, ptr addrspace(3) %shared, i32 %i) {
  %local = alloca i32
  %slot = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  %generic = addrspacecast ptr addrspace(3) %slot to ptr
  store volatile ptr %generic, ptr %out
  store volatile ptr %local, ptr %out
  store i32 %i, ptr addrspace(3) %shared
  ret void
}
