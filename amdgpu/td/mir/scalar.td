// The operands of scalar instructions in MIR.

class ScalarName<Field what> {
  string S = !if(!eq(what, LITERAL), "imm", !tolower(what.Enumerator));
}

// They are in the order of the assembly syntax.
class ScalarAluOperands<Form form, Habits h> {
  defvar count = !size(form.Operands);
  defvar order = !foreach(i, !range(count), !if(Has<h, IsBackwards>.B, !sub(!sub(count, 1), i), i));
  defvar steps = !foreach(i, order, OperandAt<form, i, ScalarName<form.Operands[i].What>.S>);
  defvar resultCount = !if(!or(Has<h, IsBackwards>.B, Has<h, HasNoResult>.B), 0,
                           !size(!filter(o, form.Operands, Accepting<o, [IS_WRITTEN]>.B)));
  list<Step> Results = !foreach(i, !range(resultCount), steps[i]);
  list<Step> Sources = If<!and(h.Accumulates, Has<h, TiesFirst>.B), [Tied<"src0">]>.S
      # !foreach(i, !range(resultCount, count), steps[i])
      # If<!and(h.Accumulates, !not(Has<h, TiesFirst>.B)), [Tied<"sdst_in">]>.S;
}

// A source that is m0 or a constant has an opcode for each.
class ScalarAluPseudos<Form form, Habits h> : Pseudos<[]> {
  defvar operands = ScalarAluOperands<form, h>;
  defvar onlyM0 = !filter(i, !range(form.Operands), Accepting<form.Operands[i], [TAKES_ONLY_M0]>.B);
  let All = !if(!empty(onlyM0), [Pseudo<[""], operands.Results, operands.Sources>],
                [Pseudo<["_IMM"], operands.Results, operands.Sources, aliases = [""]>,
                 Pseudo<["_M0"], operands.Results, [], !foreach(at, onlyM0, Step<STEP_M0, index = at>)>]);
}

defvar MostPrefetchLength = 31;

// Where there are two offsets, the constant one is a modifier in assembly. An opcode with _ec has a result that doesn't
// overlap its address.
class ScalarMemoryPseudos<Form form, Habits h> : Pseudos<[]> {
  defvar data = OperandIn<form, SDATA, "sdata">.S;
  defvar base = OperandIn<form, SBASE, "sbase">.S;
  defvar register = OperandIn<form, SOFFSET, "soffset">.S;
  defvar constant = OperandIn<form, OFFSET, "offset">.S # NumberIn<form, OFFSET, "offset">.S;
  defvar address = base # register # constant # If<!or(h.IsLoad, h.IsStore, h.IsAtomic), [Policy<>]>.S;
  defvar offsets = !if(!empty(register), "", "_SGPR") # !if(!empty(constant), "", "_IMM")
      # !if(!eq(form.Version, LONG_OFFSET), "_ci", "");
  defvar mayBeEarly = !and(!ne(form.Version, LONG_OFFSET),
                           !size(!filter(o, form.Operands, !and(!eq(o.What, SDATA), !gt(o.Width, 1)))));
  defvar isPrefetch = !and(!eq(form.Version, PLAIN), !not(!empty(register)));
  let All = !cond(
      isPrefetch : [Pseudo<[""], [], base # constant # register
                                     # OperandIn<form, SDATA, "sdata", keptBits = MostPrefetchLength>.S>],
      !empty(base) : [Pseudo<[""], data, []>],
      h.IsLoad : [Pseudo<[offsets] # !if(mayBeEarly, [offsets # "_ec"], []<string>), data, address>],
      h.IsAtomic : [Pseudo<[offsets], [], data # address>,
                    Pseudo<[offsets # "_RTN"], data, [Tied<"sdata_in">] # address, [Settled<GLC>]>],
      true : [Pseudo<[offsets], [], data # address>]);
}
