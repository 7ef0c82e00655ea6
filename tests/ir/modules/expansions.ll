; llc: -mcpu=sm_90
; What a GPU has no one instruction for.
%pair = type { i8, <3 x half>, [2 x ptr] }

@table = internal constant [2 x i64] [i64 ptrtoint (ptr @table to i64), i64 7]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 5, ptr @start, ptr null }]

define internal void @start() {
  fence syncscope("cluster") acquire
  ret void
}

define internal i32 @sum(i32 %count, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %first = va_arg ptr %list, i32
  %second = va_arg ptr %copy, double
  call void @llvm.va_end.p0(ptr %list)
  ret i32 %first
}

define i128 @wide(ptr %p, i128 %x, double %d) {
  %old = atomicrmw umax ptr %p, i128 %x seq_cst
  %seen = load atomic i128, ptr %p acquire, align 16
  %whole = fptosi double %d to i128
  %rest = srem i128 %old, %whole
  %turned = call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 %rest)
  switch i128 %seen, label %other [i128 -1, label %same]
same:
  ret i128 %turned
other:
  unreachable
}

define <4 x float> @lanes(ptr %p, <4 x ptr> %each, <4 x i1> %mask, i32 %n) {
  %run = call <4 x float> @llvm.masked.load.v4f32.p0(ptr align 16 %p, <4 x i1> %mask, <4 x float> splat (float 1.0))
  %raised = call <4 x float> @llvm.powi.v4f32.i32(<4 x float> %run, i32 %n)
  %next = getelementptr float, <4 x ptr> %each, i32 %n
  call void @llvm.masked.scatter.v4f32.v4p0(<4 x float> %raised, <4 x ptr> align 4 %next, <4 x i1> %mask)
  %is_odd = call <4 x i1> @llvm.is.fpclass.v4f32(<4 x float> %raised, i32 519)
  %turned = call <4 x float> @llvm.vector.reverse.v4f32(<4 x float> %run)
  %result = select <4 x i1> %is_odd, <4 x float> %turned, <4 x float> %raised
  ret <4 x float> %result
}

define ptx_kernel void @frame(ptr byval(%pair) align 8 %given, i32 %n, ptr %out) {
  %top = call ptr @llvm.stacksave.p0()
  %room = alloca %pair, i32 %n
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %room, ptr align 8 %given, i32 %n, i1 false)
  %whole = load %pair, ptr %room
  %total = call i32 (i32, ...) @sum(i32 2, i32 %n, double 1.5, %pair %whole)
  call void @llvm.stackrestore.p0(ptr %top)
  %both = cmpxchg ptr %out, i8 1, i8 2 acq_rel monotonic
  %entry = getelementptr i64, ptr @table, i32 %total
  %value = load i64, ptr %entry
  store volatile i64 %value, ptr %out
  ret void
}

; Attributes and flags that change the code, which bitcode must carry too.
define i32 @lanes_of_tile(ptr addrspace(3) %tile) {
  %lane = call i32 asm "mov.u32 $0, %laneid;", "=r"() #9
  %again = call i32 asm "mov.u32 $0, %laneid;", "=r"() #9
  %next = add i32 %lane, 1
  %pointer = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %next
  store i32 %again, ptr addrspace(3) %pointer
  ret i32 %lane
}

attributes #9 = { memory(none) }
