; Launch bounds, clusters, and a kernel's parameters of each kind.
; llc: -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90 -mattr=+ptx90
define ptx_kernel void @bounded(i1 %a, i8 %b, i16 %c, half %d, double %e, <2 x float> %f, ptr align 16 %g, ptr addrspace(1) %h) "nvvm.maxntid"="256,2" "nvvm.minctasm"="2" "nvvm.maxnreg"="40" "nvvm.maxclusterrank"="8" {
  ret void
}

define ptx_kernel void @clustered() "nvvm.reqntid"="32,4,1" "nvvm.cluster_dim"="2,1,1" {
  ret void
}

define ptx_kernel void @shaped_at_launch() "nvvm.cluster_dim"="0,0,0" {
  ret void
}

define ptx_kernel void @blocks_are_clusters() "nvvm.blocksareclusters" "nvvm.reqntid"="64,1,1" "nvvm.cluster_dim"="2,2,1" {
  ret void
}
