; The small kernel of scripts/bench: a dot product, reduced through shared memory and warp shuffles.
target triple = "nvptx64-nvidia-cuda"

@partial = internal addrspace(3) global [32 x float] undef

define internal float @warp_sum(float %value) {
entry:
  br label %step
step:
  %distance = phi i32 [ 16, %entry ], [ %half, %step ]
  %sum = phi float [ %value, %entry ], [ %next, %step ]
  %other = call float @llvm.nvvm.shfl.sync.down.f32(i32 -1, float %sum, i32 %distance, i32 31)
  %next = fadd float %sum, %other
  %half = lshr i32 %distance, 1
  %more = icmp ne i32 %half, 0
  br i1 %more, label %step, label %done
done:
  ret float %next
}

define ptx_kernel void @dot(ptr %x, ptr %y, ptr %result, i32 %n) "nvvm.reqntid"="1024" {
entry:
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  br label %test
test:
  %i = phi i32 [ %thread, %entry ], [ %i.next, %body ]
  %own = phi float [ 0.0, %entry ], [ %own.next, %body ]
  %inside = icmp ult i32 %i, %n
  br i1 %inside, label %body, label %reduce
body:
  %x.place = getelementptr float, ptr %x, i32 %i
  %y.place = getelementptr float, ptr %y, i32 %i
  %a = load float, ptr %x.place
  %b = load float, ptr %y.place
  %own.next = call float @llvm.fma.f32(float %a, float %b, float %own)
  %i.next = add i32 %i, 1024
  br label %test
reduce:
  %of.warp = call float @warp_sum(float %own)
  %lane = and i32 %thread, 31
  %leads = icmp eq i32 %lane, 0
  br i1 %leads, label %share, label %gather
share:
  %warp = lshr i32 %thread, 5
  %slot = getelementptr float, ptr addrspace(3) @partial, i32 %warp
  store float %of.warp, ptr addrspace(3) %slot
  br label %gather
gather:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %source = getelementptr float, ptr addrspace(3) @partial, i32 %lane
  %part = load float, ptr addrspace(3) %source
  %total = call float @warp_sum(float %part)
  %first = icmp eq i32 %thread, 0
  br i1 %first, label %write, label %done
write:
  store float %total, ptr %result
  br label %done
done:
  ret void
}
