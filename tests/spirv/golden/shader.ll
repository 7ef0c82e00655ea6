; llc: -O0 -mtriple=spirv1.6-unknown-vulkan1.3-compute
; A compute shader with structured control flow, a built-in input, and an array of images indexed by lane.
@.name = private unnamed_addr constant [7 x i8] c"images\00"

define void @main() #0 {
entry:
  %id = call i32 @llvm.spv.thread.id.i32(i32 0)
  %is_first = icmp ult i32 %id, 3
  br i1 %is_first, label %write, label %done
write:
  %index = call i32 @llvm.spv.resource.nonuniformindex(i32 %id)
  %image = call target("spirv.Image", float, 5, 2, 0, 0, 2, 0) @llvm.spv.resource.handlefrombinding(i32 1, i32 2, i32 3, i32 %index, ptr @.name)
  %x = uitofp i32 %id to float
  %root = call float @llvm.sqrt.f32(float %x)
  %texel = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.Image", float, 5, 2, 0, 0, 2, 0) %image, i32 0)
  store float %root, ptr addrspace(11) %texel, align 4
  br label %done
done:
  ret void
}

attributes #0 = { convergent "hlsl.numthreads"="8,2,1" "hlsl.shader"="compute" }
