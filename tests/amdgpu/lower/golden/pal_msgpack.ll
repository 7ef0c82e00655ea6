; llc: -mcpu=gfx1100
; A compute shader with LDS, 16-bit arithmetic and a buffer, whose front end has named its pipeline in MessagePack.
target triple = "amdgcn-amd-amdpal"

@tile = internal addrspace(3) global [64 x half] poison

define amdgpu_cs void @blend(ptr addrspace(8) inreg %buffer, i32 %i) {
  %offset = shl i32 %i, 1
  %x = call half @llvm.amdgcn.raw.ptr.buffer.load.f16(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %own = getelementptr [64 x half], ptr addrspace(3) @tile, i32 0, i32 %i
  store half %x, ptr addrspace(3) %own
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %j = xor i32 %i, 63
  %other = getelementptr [64 x half], ptr addrspace(3) @tile, i32 0, i32 %j
  %y = load half, ptr addrspace(3) %other
  %minus = fneg half %y
  %z = call half @llvm.fma.f16(half %x, half 0xH3555, half %minus)
  call void @llvm.amdgcn.raw.ptr.buffer.store.f16(half %z, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 1)
  ret void
}

!amdgpu.pal.metadata.msgpack = !{!0}
!0 = !{!"\82\B0amdpal.pipelines\91\81\A5.name\A5blend\AEamdpal.version\92\02\06"}
