; Aliases of a function and of another alias, and a call through one.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_75 -mattr=+ptx64
@twice = alias i32 (i32), ptr @double_it
@again = alias i32 (i32), ptr @twice

define i32 @double_it(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @through_alias(i32 %x) {
  %y = call i32 @twice(i32 %x)
  ret i32 %y
}
