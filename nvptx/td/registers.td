// Register classes and the few physical registers.

// The class's place in this list, counted from 1, is the top four bits of an encoded register.
class PTXClass<string name, int width, string prefix, string type, list<string> aliases = []>
    : RegisterClass<name, width, aliases> {
  string Prefix = prefix;
  string Type = type;
}

def ClassB1 : PTXClass<"b1", 1, "%p", ".pred", ["int1regs"]>;
def ClassB16 : PTXClass<"b16", 16, "%rs", ".b16", ["int16regs"]>;
def ClassB32 : PTXClass<"b32", 32, "%r", ".b32", ["int32regs"]>;
def ClassB64 : PTXClass<"b64", 64, "%rd", ".b64", ["int64regs"]>;
def ClassF32 : PTXClass<"float32regs", 32, "%f", ".b32">;
def ClassF64 : PTXClass<"float64regs", 64, "%fd", ".b64">;
def ClassB128 : PTXClass<"b128", 128, "%rq", ".b128", ["int128regs"]>;

def Has128BitRegisters : Since<70, 83>;

// The address of the local depot: generic, and in the local space.
foreach width = [32, 64] in {
  def VRFrame#width : PhysicalRegister<"vrframe"#width, width, "%SP">;
  def VRFrameLocal#width : PhysicalRegister<"vrframelocal"#width, width, "%SPL">;
}

// Only the descriptions of variables mention this one.
def VRDepot : PhysicalRegister<"vrdepot", 32, "%Depot">;

foreach n = 0...31 in
  def EnvReg#n : PhysicalRegister<"envreg"#n, 32, "%envreg"#n>;
