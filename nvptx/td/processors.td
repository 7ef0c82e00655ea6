// The GPUs, and the ways to say which of them, at which PTX versions, have an instruction.

// The suffix `a` adds the features of that one architecture, and `f` those that the rest of its family shares.
multiclass WithVariants<int number, int plain, int family> {
  def "" : Processor<number, plain>;
  def a : Processor<number, plain>;
  def f : Processor<number, family>;
}

defset list<Processor> AllGPUs = {
  def sm_20 : Processor<20, 32>;
  def sm_21 : Processor<21, 32>;
  def sm_30 : Processor<30, 32>;
  def sm_32 : Processor<32, 40>;
  def sm_35 : Processor<35, 32>;
  def sm_37 : Processor<37, 41>;
  def sm_50 : Processor<50, 40>;
  def sm_52 : Processor<52, 41>;
  def sm_53 : Processor<53, 42>;
  def sm_60 : Processor<60, 50>;
  def sm_61 : Processor<61, 50>;
  def sm_62 : Processor<62, 50>;
  def sm_70 : Processor<70, 60>;
  def sm_72 : Processor<72, 61>;
  def sm_75 : Processor<75, 63>;
  def sm_80 : Processor<80, 70>;
  def sm_86 : Processor<86, 71>;
  def sm_87 : Processor<87, 74>;
  def sm_88 : Processor<88, 90>;
  def sm_89 : Processor<89, 78>;
  def sm_90 : Processor<90, 78>;
  def sm_90a : Processor<90, 80>;
  defm sm_100 : WithVariants<100, 86, 88>;
  defm sm_101 : WithVariants<101, 86, 88>;
  defm sm_103 : WithVariants<103, 88, 88>;
  defm sm_110 : WithVariants<110, 90, 90>;
  defm sm_120 : WithVariants<120, 87, 88>;
  defm sm_121 : WithVariants<121, 88, 88>;
}

class From<int sm, int ptx = 0, int highest = LastVersion>
    : Availability<!filter(gpu, AllGPUs, !ge(gpu.Number, sm)), ptx, highest>;

// sm_`sm` or any later GPU, from PTX version `ptx` on.
class Since<int sm, int ptx = 0> : Requirement<[From<sm, ptx>]>;

// Any GPU, from this PTX version on.
class PTX<int ptx> : Since<0, ptx>;

// Any GPU, up to this PTX version.
class UpToPTX<int ptx> : Requirement<[From<0, 0, ptx>]>;

// Just these GPUs, from PTX version `ptx` on.
class Only<list<Processor> gpus, int ptx = 0> : Requirement<[Availability<gpus, ptx>]>;

defvar Sm100FamilyGPUs = [sm_100a, sm_100f, sm_103a, sm_103f];
defvar Sm120FamilyGPUs = [sm_120a, sm_120f, sm_121a, sm_121f];
defvar TensorMemoryGPUs = !listconcat(Sm100FamilyGPUs, [sm_101a, sm_101f, sm_110a, sm_110f]);
defvar BlackwellSpecificGPUs = !listconcat(TensorMemoryGPUs, Sm120FamilyGPUs);
defvar SpecificGPUs = !listconcat([sm_90a], BlackwellSpecificGPUs); // all that have a suffix

def OnTensorMemoryGPUs : Only<TensorMemoryGPUs, 86>;
def OnSm100Family : Only<Sm100FamilyGPUs, 86>;
def OnSm120Family : Only<Sm120FamilyGPUs, 87>;
def OnBlackwellSpecific : Only<BlackwellSpecificGPUs, 86>;
