; Line directives across a branch, a header's inlined code, line 0, and code that has no location.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_80 -mattr=+ptx78
; differs in /^\$L__(tmp|func_begin|func_end)|^.section/: these labels and this section serve DWARF, which we leave out
define ptx_kernel void @clamp(ptr addrspace(1) %p, i32 %limit) !dbg !4 {
entry:
  %v = load volatile i32, ptr addrspace(1) %p, !dbg !7
  %over = icmp sgt i32 %v, %limit, !dbg !8
  br i1 %over, label %cut, label %done, !dbg !8
cut:
  store volatile i32 %limit, ptr addrspace(1) %p, !dbg !9
  store volatile i32 0, ptr addrspace(1) %p, !dbg !10
  store volatile i32 1, ptr addrspace(1) %p, !dbg !9
  br label %done
done:
  store volatile i32 2, ptr addrspace(1) %p
  ret void, !dbg !11
}

define void @at_once() !dbg !13 {
  ret void, !dbg !14
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, isOptimized: true, emissionKind: DebugDirectivesOnly)
!1 = !DIFile(filename: "clamp.cu", directory: "/project")
!2 = !DIFile(filename: "/include/limit.h", directory: "/project")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "clamp", file: !1, line: 3, scopeLine: 4, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{})
!6 = distinct !DISubprogram(name: "limit", file: !2, line: 20, scopeLine: 20, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 5, column: 11, scope: !4)
!8 = !DILocation(line: 6, column: 9, scope: !12)
!9 = !DILocation(line: 21, column: 3, scope: !6, inlinedAt: !8)
!10 = !DILocation(line: 0, scope: !4)
!11 = !DILocation(line: 9, column: 1, scope: !4)
!12 = distinct !DILexicalBlock(scope: !4, file: !1, line: 6, column: 3)
!13 = distinct !DISubprogram(name: "at_once", file: !1, line: 11, scopeLine: 11, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!14 = !DILocation(line: 12, column: 1, scope: !13)
