// Barriers in shared memory, which count arriving threads and the bytes of asynchronous copies.

def MbarrierArrivals : Bounded<"a count of arrivals, above 0", 1, MaxUInt32>;
def MbarrierCount : IntegerValue<"a count", 32>;
def MbarrierState : IntegerValue<"an mbarrier's state", 64>;
def MbarrierParity : Bounded<"a phase parity: 0 or 1", 0, 1>;
def MbarrierTimeLimit : IntegerValue<"a time limit", 32>;

// The barrier's address comes first among the sources, and `text` prints the others.
class Mbarrier<string operation, dag results, string resultText, dag sources, string text, list<Requirement> requires>
    : Instruction<results, !con((ins PointerAddress:$mbarrier), sources),
                  "mbarrier."#operation#".b64 \t"#resultText#"[$mbarrier]"#text#";", requires>;

//===-- Within a block --===//

// mbarrier.arrive.noComplete.shared.b64 %rd1, [%rd2], %r1;
multiclass BlockMbarrier<string operation, dag results, dag sources = (ins), string text = ""> {
  foreach space = [PartOmitted, OptionalPart<"_SHARED", ".shared">] in {
    def NAME#space.Suffix : Mbarrier<operation#space.Modifier, results, !if(!empty(results), "", "$d, "), sources, text,
                                     [Since<80, 70>]>;
    def : Intrinsic<NAME#space.Suffix, "mbarrier."#Modifiers<operation>.Text#space.Modifier>;
  }
}

defm MBARRIER_INIT : BlockMbarrier<"init", (outs), (ins MbarrierCount:$count), ", $count">;
defm MBARRIER_INVAL : BlockMbarrier<"inval", (outs)>;
defm MBARRIER_TEST_WAIT : BlockMbarrier<"test_wait", (outs B1:$d), (ins MbarrierState:$state), ", $state">;

foreach arrive = ["arrive", "arrive_drop"] in {
  defm MBARRIER_#!toupper(arrive) : BlockMbarrier<arrive, (outs B64:$d)>;
  defm MBARRIER_#!toupper(arrive)#"_NOCOMPLETE"
      : BlockMbarrier<arrive#".noComplete", (outs B64:$d), (ins MbarrierArrivals:$count), ", $count">;
}

// mbarrier.pending_count.b64 %r1, %rd1;
def MBARRIER_PENDING_COUNT : Instruction<(outs B32:$d), (ins MbarrierState:$state),
                                         "mbarrier.pending_count.b64 \t$d, $state;", [Since<80, 70>]>;
def : Pure<"MBARRIER_PENDING_COUNT", "mbarrier.pending.count">;

//===-- With a scope and an ordering --===//

defvar MbarrierScopes = ["cta", "cluster"];

// Acquire or release at the scope of a block is the default. llc leaves it unsaid, so older PTX takes it.
class MbarrierOrdering<string ordering, string scope> {
  defvar isDefault = !and(!ne(ordering, "relaxed"), !eq(scope, "cta"));
  string Text = !if(isDefault, "", "."#ordering#"."#scope);
  list<Requirement> Requires = !if(isDefault, [], [Since<90, !if(!eq(ordering, "relaxed"), 86, 80)>]);
  string InIntrinsic = !if(!eq(ordering, "relaxed"), ".relaxed", "")#".scope."#scope;
}

// mbarrier.arrive.expect_tx.relaxed.cluster.shared::cluster.b64 _, [%rd1], %r1;
multiclass ScopedMbarrierArrivals<string operation, Operand count, Requirement requires> {
  foreach scope = MbarrierScopes in
    foreach ordering = ["release", "relaxed"] in {
      defvar order = MbarrierOrdering<ordering, scope>;
      def scope_#scope#"_"#ordering#"_CTA"
          : Mbarrier<operation#order.Text#".shared", (outs B64:$d), "$d, ", (ins count:$count), ", $count",
                     !listconcat([requires], order.Requires)>;
      // A barrier in another block gives no state back.
      def scope_#scope#"_"#ordering#"_CLUSTER"
          : Mbarrier<operation#order.Text#".shared::cluster", (outs), "_, ", (ins count:$count), ", $count",
                     !listconcat([Since<90, 80>], order.Requires)>;
      foreach space = MbarrierScopes in
        def : Intrinsic<NAME#"scope_"#scope#"_"#ordering#"_"#!toupper(space),
                        "mbarrier."#Modifiers<operation>.Text#order.InIntrinsic#".space."#space>;
    }
}

foreach arrive = ["arrive", "arrive_drop"] in {
  defm mbar_#arrive : ScopedMbarrierArrivals<arrive, MbarrierArrivals, Since<90, 78>>;
  defm mbar_#arrive#"_expect_tx" : ScopedMbarrierArrivals<arrive#".expect_tx", MbarrierCount, Since<90, 80>>;
}

// mbarrier.expect_tx.relaxed.cta.shared.b64 [%rd1], %r1;
foreach operation = ["expect_tx", "complete_tx"] in
  foreach scope = MbarrierScopes in
    foreach space = [OptionalPart<"_space_cta", ".shared">, OptionalPart<"_space_cluster", ".shared::cluster">] in {
      def mbar_#operation#"_scope_"#scope#space.Suffix
          : Mbarrier<operation#".relaxed."#scope#space.Modifier, (outs), "", (ins MbarrierCount:$bytes), ", $bytes",
                     [Since<90, 80>]>;
      defvar words = operation#"_scope_"#scope#space.Suffix;
      def : Intrinsic<"mbar_"#words, "mbarrier."#Modifiers<words>.Text>;
    }

// mbarrier.try_wait.parity.acquire.cluster.shared.b64 %p1, [%rd1], %r1, %r2;
multiclass ScopedMbarrierWaits<string operation, Requirement requires, OptionalPart limit = PartOmitted> {
  foreach scope = MbarrierScopes in
    foreach ordering = ["acquire", "relaxed"] in
      foreach phase = [OptionalPart<"_STATE", "", ", $state", (ins MbarrierState:$state)>,
                       OptionalPart<"_PARITY", ".parity", ", $parity", (ins MbarrierParity:$parity), [PTX<71>]>] in {
        defvar order = MbarrierOrdering<ordering, scope>;
        def _scope_#scope#limit.Suffix#"_"#ordering#phase.Suffix
            : Mbarrier<operation#phase.Modifier#order.Text#".shared", (outs B1:$d), "$d, ", !con(phase.Ins, limit.Ins),
                       phase.Text#limit.Text, !listconcat([requires], phase.Requires, order.Requires)>;
        def : Intrinsic<NAME#"_scope_"#scope#limit.Suffix#"_"#ordering#phase.Suffix,
                        "mbarrier."#Modifiers<operation#phase.Modifier#limit.Suffix>.Text#order.InIntrinsic
                        #".space.cta">;
      }
}

defm mbar_test_wait : ScopedMbarrierWaits<"test_wait", Since<80, 70>>;

foreach limit = [PartOmitted, OptionalPart<"_tl", "", ", $limit", (ins MbarrierTimeLimit:$limit)>] in
  defm mbar_try_wait : ScopedMbarrierWaits<"try_wait", Since<90, 78>, limit>;
