; Inline assembly: several results, tied and memory operands, modifiers, unique labels, and an exit as the end.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx83
define i32 @substitutions(i64 %wide, ptr %p, float %f) {
  %halves = call { i32, i32 } asm "mov.b64 {$0, $1}, $2;", "=r,=r,l"(i64 %wide)
  %low = extractvalue { i32, i32 } %halves, 0
  %tied = call i32 asm "mad.lo.s32 $0, $0, ${1:n}, ${2:r};", "=r,n,r,0"(i32 5, i32 %low, i32 %low)
  call void asm sideeffect "st.f32 $0, $1;", "=*m,f,~{memory}"(ptr elementtype(float) %p, float %f)
  call void asm sideeffect "bra $$skip${:uid};\0A$$skip${:uid}:", ""()
  ret i32 %tied
}

define void @leaves() {
  call void asm sideeffect "bra $$skip${:uid};\0A$$skip${:uid}: exit;", ""()
  unreachable
}
