// Cancelling the launch of a cluster in order to take over its work.

// clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%rd1], [%rd2];
class TryCancelLaunch<string multicast, Requirement requires>
    : Instruction<(outs), (ins PointerAddress:$response, PointerAddress:$mbarrier),
                  "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes"#multicast
                      #".b128 \t[$response], [$mbarrier];",
                  [requires]>;

// CONTRL is LLVM's spelling.
def CLUSTERLAUNCHCONTRL_TRY_CANCEL : TryCancelLaunch<"", Since<100, 86>>;
def CLUSTERLAUNCHCONTRL_TRY_CANCEL_MULTICAST : TryCancelLaunch<".multicast::cluster::all", OnBlackwellSpecific>;
def : Intrinsic<"CLUSTERLAUNCHCONTRL_TRY_CANCEL", "clusterlaunchcontrol.try_cancel.async.shared">;
def : Intrinsic<"CLUSTERLAUNCHCONTRL_TRY_CANCEL_MULTICAST", "clusterlaunchcontrol.try_cancel.async.multicast.shared">;

// clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 %p1, %clc_handle;
class QueryCancelledLaunch<string query, Operand result>
    : Instruction<(outs result:$d), (ins B64:$low, B64:$high),
                  "{\n\t.reg .b128 %clc_handle;\n\tmov.b128 %clc_handle, {$low, $high};\n\t"
                      #"clusterlaunchcontrol.query_cancel."#query#".b128 $d, %clc_handle;\n\t}",
                  [Since<100, 86>]>;

def CLUSTERLAUNCHCONTROL_QUERY_CANCEL_IS_CANCELED : QueryCancelledLaunch<"is_canceled.pred", B1>;
def : Pure<"CLUSTERLAUNCHCONTROL_QUERY_CANCEL_IS_CANCELED", "clusterlaunchcontrol.query_cancel.is_canceled">;

foreach axis = ["x", "y", "z"] in {
  def CLUSTERLAUNCHCONTROL_QUERY_CANCEL_GET_FIRST_CTAID_#axis
      : QueryCancelledLaunch<"get_first_ctaid::"#axis#".b32", B32>;
  def : Pure<"CLUSTERLAUNCHCONTROL_QUERY_CANCEL_GET_FIRST_CTAID_"#axis,
             "clusterlaunchcontrol.query_cancel.get_first_ctaid."#axis>;
}
