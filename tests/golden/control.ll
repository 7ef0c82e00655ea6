; A jump table, a trap, and nested loops of which only the outer must not be unrolled.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
define void @dispatch(i32 %code, ptr addrspace(1) %out) {
entry:
  switch i32 %code, label %bad [ i32 0, label %a
                                 i32 1, label %b
                                 i32 2, label %c
                                 i32 3, label %d ]
a:
  store i32 10, ptr addrspace(1) %out
  ret void
b:
  store i16 11, ptr addrspace(1) %out
  ret void
c:
  store i8 12, ptr addrspace(1) %out
  ret void
d:
  store i64 13, ptr addrspace(1) %out
  ret void
bad:
  call void @llvm.trap()
  unreachable
}

define void @nested(i32 %n, ptr addrspace(1) %out) {
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next_i, %latch ]
  br label %inner
inner:
  %j = phi i32 [ 0, %outer ], [ %next_j, %inner ]
  store volatile i32 %j, ptr addrspace(1) %out
  %next_j = add i32 %j, 1
  %more_j = icmp slt i32 %next_j, %i
  br i1 %more_j, label %inner, label %latch, !llvm.loop !2
latch:
  %next_i = add i32 %i, 1
  %more_i = icmp slt i32 %next_i, %n
  br i1 %more_i, label %outer, label %done, !llvm.loop !0
done:
  ret void
}

define void @once(i32 %n, ptr addrspace(1) %out) {
  br label %1
1:
  %v = load volatile i32, ptr addrspace(1) %out
  %more = icmp ne i32 %v, %n
  br i1 %more, label %1, label %2, !llvm.loop !4
2:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 4}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.unroll.count", i32 1}
