; SSA input: PHIs that swap, a stack object with lifetime markers, a call's result, and a by-value parameter.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
; stop after: finalize-isel
; differs in /%|bra|^\$L__BB/: llc goes on to optimise the instructions and to move blocks
declare i32 @observe(ptr)

define i32 @swap(i32 %a, i32 %b, i32 %n) {
entry:
  %buffer = alloca [4 x i32], align 8
  br label %loop
loop:
  %x = phi i32 [ %a, %entry ], [ %y, %loop ]
  %y = phi i32 [ %b, %entry ], [ %x, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  call void @llvm.lifetime.start.p0(ptr %buffer)
  store i32 %x, ptr %buffer
  %seen = call i32 @observe(ptr %buffer)
  call void @llvm.lifetime.end.p0(ptr %buffer)
  %sum = add i32 %seen, %y
  ret i32 %sum
}

define i32 @second(ptr byval({ i32, i32 }) align 4 %pair) {
  %field = getelementptr i8, ptr %pair, i64 4
  %value = load i32, ptr %field
  ret i32 %value
}
