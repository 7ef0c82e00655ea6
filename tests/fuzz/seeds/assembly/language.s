; What the other seeds lack of the language.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
.altmacro
.macro m a:req, b=2, c:vararg
  .ifc a, ';'
    .exitm
  .elseif b > 1 /* comment */
    .uleb128 2f - ., a
  .endif
.endm
m %1 + 2, <3>
.pushsection .x, "aM", @progbits, 4, unique, 1
.incbin "self", 1, 4
.popsection
.octa 0b1
2: .balignw 8, 0x1122
.reloc 2b, R_AMDGPU_NONE
