// The vocabulary of MIR's opcodes. amdgpu/lower/tables.h has the tables that come of it.
//
// LLVM has a *pseudo* opcode for each way of using an instruction, whichever generation encodes it. Its name is the
// instruction's *stem* and some suffixes, as in BUFFER_LOAD_DWORD + _OFFEN. A *step* says what becomes of one of its
// operands when it is lowered to one of the instruction's forms.

class Holds<list<Enumerated> items, list<Enumerated> any> {
  bit B = !not(!empty(!filter(item, items, !not(!empty(!filter(one, any, !eq(one, item)))))));
}

// ---- Steps ----

// In a step, `field`, `index` and `value` are as each says. A `value` that is called a mask, unless it is 0, has the
// bits that an integer is cut to.
class Action : Enumerated;
def : Enumeration<"Action", "amdgpu_action">;
foreach name = [
    "STEP_OPERAND",     // it is the form's operand `index`; `value` is a mask
    "STEP_FIRST_DWORD", // the same, but MIR names a pair that starts with the register
    "STEP_LOW_HALF",    // the same, but MIR names a half of it; for the other half, there is another lowering
    "STEP_HIGH_HALF",
    "STEP_ADDRESS",   // a later register of an image's address
    "STEP_MODIFIERS", // of source `index`: neg, abs, sext and, as `field` says, op_sel and op_sel_hi; with a mask
    "STEP_FIELD",     // the value of `field`, with a mask; `index` is 1 if that isn't 0 when it is left out
    "STEP_FLAG",      // the same for one bit, where -1 is true as well
    "STEP_POLICY",    // the cache's bits, together; `field` is one that must stay clear
    "STEP_ATTRIBUTE", "STEP_CHANNEL", // these two share the operand `index`
    "STEP_DPP8_MODE", // what DPP8 has in place of its first source, which tells whether `fi` is on
    "STEP_CALLEE",    // the function that a call goes to, or 0
    "STEP_UNUSED",    // it repeats what other operands say, or only matters to the compiler

    // These come last, and take no operand of MIR.
    "STEP_PRESET",         // `field` is `value`
    "STEP_VCC", "STEP_M0", // the operand `index` is that register
    "STEP_END"] in
  def name : Action;

// What the shared checker lets an operand be, as the members of a mir_operand_type. The encoder sees to the rest.
class Takes<string what, list<string> kinds, bit takesRegister = false> {
  string What = what;
  string Members = ".min = INT64_MIN, .max = INT64_MAX, .classes = " # !cast<int>(takesRegister) # ", .flags = "
      # !interleave(!foreach(kind, kinds, "MIR_TAKES_" # kind), " | ");
}
def AnInteger : Takes<"an integer", ["INTEGER"]>;
def ARegister : Takes<"a register", ["REGISTER"], true>;
def ABlock : Takes<"a block, such as %bb.1,", ["BLOCK", "INTEGER"]>;
def AValue : Takes<"a register, a symbol or an integer (for a float, its bits)", ["REGISTER", "INTEGER", "SYMBOL"],
                   true>;
def ASymbol : Takes<"a symbol or 0", ["INTEGER", "SYMBOL"]>;

class Step<Action action, string name = "", Field what = NO_FIELD, int index = 0, int value = 0,
           Takes takes = AnInteger, int tie = 0> {
  Action Does = action;
  string Name = name; // LLVM's
  Field What = what;
  int Index = index;
  int Value = value;
  Takes Sort = takes;
  int Tie = tie;
}

// llc copies these fields from an intrinsic's arguments without looking, and leaves it to the encoder to cut them
// short.
class KeptBits<Field what> {
  int Mask = !cond(!eq(what, ROW_MASK) : 0xf, !eq(what, BANK_MASK) : 0xf, !eq(what, DMASK) : 0xf, !eq(what, ENABLE)
                   : 0xf,
                   !eq(what, BITOP3) : 0xff, !eq(what, FORMAT) : 0x7f, !eq(what, TARGET) : 0x3f, !eq(what, BLGP) : 7,
                   !eq(what, INDEX_KEY) : 3, !eq(what, SIMM16) : 0xffff, !eq(what, DPP8_LANES) : 0xffffff, true : 0);
}

class NumberStep<Field what, string name, int keptBits = KeptBits<what>.Mask>
    : Step<STEP_FIELD, name, what,
           Holds<[what], [ROW_MASK, BANK_MASK, DST_SEL, DST_UNUSED, SRC0_SEL, SRC1_SEL, FORMAT, ENABLE]>.B, keptBits>;
class FlagStep<Field what, string name> : Step<STEP_FLAG, name, what>;
class Tied<string name, int result = 0> : Step<STEP_UNUSED, name, takes = ARegister, tie = !add(result, 1)>;
class Unused<string name, Takes takes = AnInteger> : Step<STEP_UNUSED, name, takes = takes>;
class Policy<Field reserved = NO_FIELD> : Step<STEP_POLICY, "cpol", reserved>;

// For a field whose value the opcode's name settles.
class Settled<Field what, int value = 1> : Step<STEP_PRESET, "", what, value = value>;

// ---- Asking an instruction and a form ----

// An instruction's traits and quirks. Instructions with the same ones and the same form share their pseudos.
class Habits<list<Trait> traits, list<Quirk> quirks> {
  list<Trait> Traits = traits;
  list<Quirk> Quirks = quirks;
  bit Accumulates = Holds<traits, [ACCUMULATES]>.B;
  bit IsLoad = Holds<traits, [IS_LOAD]>.B;
  bit IsStore = Holds<traits, [IS_STORE]>.B;
  bit IsAtomic = Holds<traits, [IS_ATOMIC]>.B;
}

class Has<Habits h, Enumerated habit> {
  bit B = !or(Holds<h.Traits, [habit]>.B, Holds<h.Quirks, [habit]>.B);
}

class Steps<list<Step> steps> {
  list<Step> S = steps;
}

class If<bit condition, list<Step> steps> : Steps<!if(condition, steps, [])>;

// The place of the form's operand in that field, or none. An unencoded vcc doesn't count.
class Find<Form form, Field what> {
  list<int> At = !filter(i, !range(form.Operands),
                         !and(!eq(form.Operands[i].What, what), !ne(form.Operands[i].Sort, VCC)));
  bit IsOperand = !not(!empty(At));
  list<Modifier> Modifiers = !filter(modifier, form.Modifiers, !eq(modifier.What, what));
  bit IsModifier = !not(!empty(Modifiers));
}

class Accepting<Operand operand, list<Accept> any> : Holds<operand.Accepts, any>;
class AnyAccepting<Form form, list<Accept> any> : Holds<!listflatten(!foreach(o, form.Operands, o.Accepts)), any>;

// An opcode has one list of types for all GPUs, and a source that one takes only from registers may be a constant on
// another.
class MayBeConstant<Operand operand> {
  bit B = !or(Accepting<operand, [TAKES_INLINE, TAKES_LITERAL]>.B,
              !and(Holds<[operand.What], SourceFields>.B, !not(Accepting<operand, [IS_WRITTEN]>.B)));
}

// The step for the operand at that place. `shift` is the number of operands that a dual instruction has before it.
class OperandAt<Form form, int at, string name, Action action = STEP_OPERAND, int keptBits = 0, int shift = 0>
    : Step<action, name, form.Operands[at].What, !add(at, shift),
           !if(!and(!eq(form.Operands[at].Sort, NUMBER), !not(keptBits)), KeptBits<form.Operands[at].What>.Mask,
               keptBits),
           !cond(!eq(form.Operands[at].Sort, BRANCH) : ABlock, !eq(form.Operands[at].Sort, NUMBER) : AnInteger,
                 MayBeConstant<form.Operands[at]>.B : AValue, true : ARegister)>;

// These give one step if the form has an operand or a modifier in the field, and otherwise none.
class OperandIn<Form form, Field what, string name, Action action = STEP_OPERAND, int keptBits = 0>
    : Steps<!foreach(at, Find<form, what>.At, OperandAt<form, at, name, action, keptBits>)>;
class NumberIn<Form form, Field what, string name> : If<Find<form, what>.IsModifier, [NumberStep<what, name>]>;
class FlagIn<Form form, Field what, string name> : If<Find<form, what>.IsModifier, [FlagStep<what, name>]>;

// On GFX8 a comparison with SDWA can only write vcc, but it has the same operands as on later generations.
class NamesVcc<Form form> {
  bit B = !and(!eq(form.Version, SDWA), !eq(form.Family, VOPC), !eq(form.Encodes.Generation, GFX8));
}

// What assembly must spell out and MIR leaves unsaid: vcc in a short form, and flags such as `lds`.
class Unsaid<Form form> : Steps<
    !foreach(at, !filter(i, !range(form.Operands), !and(!eq(form.Operands[i].Sort, VCC), !not(NamesVcc<form>.B))),
             Step<STEP_VCC, index = at>)
    # !foreach(flag, !filter(m, form.Modifiers, !and(!eq(m.Means, FLAG), Holds<m.Flags, [IS_REQUIRED]>.B)),
               Settled<flag.What>)>;

// ---- Pseudos ----

// Opcodes with the same operands: one for each of `suffixes`. `settled` has the steps that take no operand.
class Pseudo<list<string> suffixes, list<Step> results, list<Step> sources, list<Step> settled = [],
             list<string> aliases = []> {
  list<string> Suffixes = suffixes;
  list<Step> Results = results;
  list<Step> Sources = sources;
  list<Step> Settled = settled;
  list<string> Aliases = aliases; // more suffixes for the first opcode
}

class Pseudos<list<Pseudo> all> {
  list<Pseudo> All = all;
}

// Each choice of one suffix from each list, joined.
class Product<list<list<string>> lists> {
  list<string> Suffixes = !foldl([""], lists, joined, next,
                                 !listflatten(!foreach(head, joined, !foreach(tail, next, head # tail))));
}

// Says that the pseudos of that stem are lowered to that form of the instruction, on the GPUs that have it. A dual
// instruction also has the instruction and the form of its second half.
class Lowering<Inst inst, Form form, string stem, list<Pseudo> pseudos, list<string> otherStems = [],
               list<Inst> partner = [], list<Form> partnerForm = []> {
  list<Inst> Insts = [inst] # partner;
  list<Form> Forms = [form] # partnerForm;
  string Stem = stem;
  list<string> OtherStems = [stem] # otherStems; // for aliases, which yield to any opcode of the same name
  list<Pseudo> Pseudos = pseudos;
  list<Step> Last = Unsaid<form>.S # [Step<STEP_END>];
}

// An opcode that is no instruction's. Any operands may follow those that it lists.
class Generic<string role, list<Step> sources = []> {
  string MirRole = role;
  string MirFlags = !if(!empty(sources), "MIR_HAS_ANY_RESULTS", "MIR_IS_VARIADIC");
  list<Step> Results = [];
  list<Step> Sources = sources;
}
