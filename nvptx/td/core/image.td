// Textures and surfaces.

//===-- Handles --===//

// LLVM has an opcode for each way to pass the handles, I for a symbol and R for a register, and all print alike.
// The name without that suffix is an alias of the first, and `older` is the name's older spelling.
multiclass WithImageHandles<list<string> suffixes, string older, dag results, dag sources, string syntax,
                            list<Requirement> requires, string intrinsic> {
  defvar respelled = !if(!eq(older, NAME), []<string>, [older]);
  foreach suffix = suffixes in
    let Aliases = !listconcat(!foreach(name, respelled, name#suffix),
                              !if(!eq(suffix, !head(suffixes)), !listconcat([NAME], respelled), []<string>)) in
      def NAME#suffix : Instruction<results, sources, syntax, requires>;
  def : Intrinsic<NAME#suffixes[!sub(!size(suffixes), 1)], intrinsic>;
}

defvar OneHandle = ["_I", "_R"];
defvar TwoHandles = ["_II", "_IR", "_RI", "_RR"];

//===-- Geometry --===//

// PTX has no vector of three, so the last element stands twice.
class PaddedVector<list<string> names> {
  list<string> Padded = !if(!eq(!size(names), 3), !listconcat(names, [names[2]]), names);
  string Text = "{"#!interleave(!foreach(name, Padded, "$"#name), ", ")#"}";
}

class Geometry<string name, string text, int axes, bit isArray = false, bit isCube = false> {
  string Name = name;
  string Text = text;
  int Axes = axes;
  bit IsArray = isArray;
  bit IsCube = isCube;
  string InIntrinsic = "."#Modifiers<name>.InIntrinsic;
}

def Geometry1D : Geometry<"1D", ".1d", 1>;
def Geometry2D : Geometry<"2D", ".2d", 2>;
def Geometry3D : Geometry<"3D", ".3d", 3>;
def Geometry1DArray : Geometry<"1D_ARRAY", ".a1d", 1, true>;
def Geometry2DArray : Geometry<"2D_ARRAY", ".a2d", 2, true>;
def GeometryCube : Geometry<"CUBE", ".cube", 3, false, true>;
def GeometryCubeArray : Geometry<"CUBE_ARRAY", ".acube", 3, true, true>;

defvar FlatGeometries = [Geometry1D, Geometry2D, Geometry3D, Geometry1DArray, Geometry2DArray];

// A place in an image. In an array, the layer comes first.
class ImagePosition<Geometry geometry, DataType type> {
  Series Axes = Series<"x", geometry.Axes, type.Register>;
  dag Ins = !con(!if(geometry.IsArray, (ins TyU32.Register:$layer), (ins)), Axes.Ins);
  string Text = PaddedVector<!listconcat(!if(geometry.IsArray, ["layer"], []<string>), Axes.Names)>.Text;
}

//===-- Textures --===//

// In the unified mode a texture carries its sampler; in the independent mode the sampler is a handle of its own.
class TextureMode<string name, list<string> suffixes, string text> {
  string Name = name;
  list<string> Suffixes = suffixes;
  string Text = text;
}

def UnifiedTextures : TextureMode<"UNIFIED_", OneHandle, "$texture">;
def IndependentTextures : TextureMode<"", TwoHandles, "$texture, $sampler">;

// ptxas takes a separate sampler in a module of the unified mode too, but not for every read. These formats print as
// any handle does, and mark the reads that need a module of the independent mode.
class MarkedSampler<string format> : AnyImageHandle {
  let Format = TargetFormat<format>;
}

def IndependentSampler : MarkedSampler<"INDEPENDENT_SAMPLER">;
def IndependentSamplerFromSm90 : MarkedSampler<"INDEPENDENT_SAMPLER_FROM_SM_90">;

class SamplerFor<string mnemonic, Geometry geometry> {
  Operand Kind = !cond(geometry.IsArray : IndependentSampler,
                       !and(geometry.IsCube, !eq(mnemonic, "tex")) : IndependentSampler,
                       !and(!eq(geometry, Geometry3D), !eq(mnemonic, "tex.level")) : IndependentSampler,
                       !and(!eq(geometry, Geometry3D), !eq(mnemonic, "tex.grad")) : IndependentSamplerFromSm90,
                       true : ImageHandle);
}

// `detail` holds the operands that choose the mipmap level, and `detailText` prints them.
multiclass TextureRead<string mnemonic, TextureMode mode, Geometry geometry, DataType texel, DataType coordinate,
                       dag detail = (ins), string detailText = "", list<Requirement> requires = []> {
  defvar results = Series<"d", 4, B32>;
  defvar position = ImagePosition<geometry, coordinate>;
  defvar older = !if(!eq(!substr(mnemonic, 0, 3), "tex"), !subst("S32", "I32", NAME), NAME);
  defvar sampler = !if(!eq(mode, UnifiedTextures), (ins), (ins SamplerFor<mnemonic, geometry>.Kind:$sampler));
  defvar unified = !if(!eq(mode, UnifiedTextures), ".unified", "");
  defvar intrinsic = !if(!eq(!substr(mnemonic, 0, 3), "tex"), "tex"#unified#geometry.InIntrinsic#!substr(mnemonic, 3),
                         "tld4"#unified#!substr(mnemonic, 4)#geometry.InIntrinsic)
                     #".v4"#texel.Name#"."#coordinate.Name;
  defm "" : WithImageHandles<mode.Suffixes, older, results.Outs,
                             !con((ins ImageHandle:$texture), sampler, position.Ins, detail),
                             mnemonic#geometry.Text#".v4."#texel.Name#"."#coordinate.Name#" \t"#results.Vector
                                 #", ["#mode.Text#", "#position.Text#"]"#detailText#";",
                             requires, intrinsic>;
}

foreach mode = [UnifiedTextures, IndependentTextures] in
  foreach texel = [TyF32, TyS32, TyU32] in {
    foreach geometry = !listconcat(FlatGeometries, [GeometryCube, GeometryCubeArray]) in {
      defvar name = "TEX_"#mode.Name#geometry.Name#"_"#texel.Upper;

      // tex.2d.v4.f32.f32 {%r1, %r2, %r3, %r4}, [texture, {%r5, %r6}];
      defm name#_F32 : TextureRead<"tex", mode, geometry, texel, TyF32>;
      if !not(geometry.IsCube) then
        defm name#_S32 : TextureRead<"tex", mode, geometry, texel, TyS32>;

      // tex.level.2d.v4.f32.f32 {%r1, %r2, %r3, %r4}, [texture, {%r5, %r6}], %r7;
      defm name#_F32_LEVEL
          : TextureRead<"tex.level", mode, geometry, texel, TyF32, (ins TyF32.Register:$level), ", $level">;

      // tex.grad.1d.v4.f32.f32 {%r1, %r2, %r3, %r4}, [texture, {%r5}], {%r6}, {%r7};
      defvar dx = Series<"dx", geometry.Axes, TyF32.Register>;
      defvar dy = Series<"dy", geometry.Axes, TyF32.Register>;
      if !or(!not(geometry.IsCube), !eq(mode, UnifiedTextures)) then
        defm name#_F32_GRAD : TextureRead<"tex.grad", mode, geometry, texel, TyF32, !con(dx.Ins, dy.Ins),
                                          ", "#PaddedVector<dx.Names>.Text#", "#PaddedVector<dy.Names>.Text,
                                          !if(geometry.IsCube, [PTX<43>], []<Requirement>)>;
    }

    // tld4.r.2d.v4.f32.f32 {%r1, %r2, %r3, %r4}, [texture, {%r5, %r6}];
    foreach channel = ["r", "g", "b", "a"] in
      defm TLD4_#mode.Name#!toupper(channel)#"_2D_"#texel.Upper#_F32
          : TextureRead<"tld4."#channel, mode, Geometry2D, texel, TyF32>;
  }

//===-- Surfaces --===//

class SurfaceElement<int count, int size> {
  int Size = size;
  string Name = !if(!eq(count, 1), "", "V"#count)#"I"#size;
  string Text = !if(!eq(count, 1), "", ".v"#count)#".b"#size;
  Series Values = Series<"value", count, !cast<Operand>("B"#!if(!eq(size, 8), 16, size))>;
}

// suld.b.2d.v2.b16.trap {%rs1, %rs2}, [surface, {%r1, %r2}];
multiclass SurfaceLoad<Geometry geometry, SurfaceElement element, string bounds> {
  defvar position = ImagePosition<geometry, TyS32>;
  defm "" : WithImageHandles<OneHandle, NAME, element.Values.Outs, !con((ins ImageHandle:$surface), position.Ins),
                             "suld.b"#geometry.Text#element.Text#"."#bounds#" \t"#element.Values.Vector
                                 #", [$surface, "#position.Text#"];", [],
                             "suld"#geometry.InIntrinsic#"."#!tolower(element.Name)#"."#bounds>;
}

// sust.b.2d.v2.b16.trap [surface, {%r1, %r2}], {%rs1, %rs2};
multiclass SurfaceStore<string mnemonic, Geometry geometry, SurfaceElement element, string bounds,
                        list<Requirement> requires = []> {
  defvar position = ImagePosition<geometry, TyS32>;
  defm "" : WithImageHandles<OneHandle, !subst("I"#element.Size, "B"#element.Size, NAME), (outs),
                             !con((ins ImageHandle:$surface), position.Ins, element.Values.Ins),
                             mnemonic#geometry.Text#element.Text#"."#bounds#" \t[$surface, "#position.Text#"], "
                                 #element.Values.Vector#";", requires,
                             mnemonic#geometry.InIntrinsic#"."#!tolower(element.Name)#"."#bounds>;
}

foreach geometry = FlatGeometries in
  foreach size = [8, 16, 32, 64] in
    foreach count = !if(!eq(size, 64), [1, 2], [1, 2, 4]) in {
      defvar element = SurfaceElement<count, size>;
      defvar name = geometry.Name#"_"#element.Name;

      foreach bounds = ["clamp", "trap", "zero"] in {
        defm SULD_#name#_#!toupper(bounds) : SurfaceLoad<geometry, element, bounds>;
        defm SUST_B_#name#_#!toupper(bounds) : SurfaceStore<"sust.b", geometry, element, bounds>;
      }

      // The formatted store converts each value to the surface's channel type.
      defvar formatted = !cond(!ne(size, 32) : [Never<"sust.p stores only b32 values">],
                               geometry.IsArray : [Since<30, 41>], true : []<Requirement>);
      if !ne(size, 64) then
        defm SUST_P_#name#_TRAP : SurfaceStore<"sust.p", geometry, element, "trap", formatted>;
    }

//===-- Queries --===//

// txq.width.b32 %r1, [texture];
multiclass ImageQuery<string mnemonic, string property, list<Requirement> requires = []> {
  defm "" : WithImageHandles<OneHandle, NAME, (outs B32:$d), (ins ImageHandle:$image),
                             mnemonic#"."#property#".b32 \t$d, [$image];", requires,
                             mnemonic#"."#Modifiers<property>.Text>;
}

foreach mnemonic = ["txq", "suq"] in {
  foreach property = ["width", "height", "depth", "channel_order", "channel_data_type"] in
    defm !toupper(mnemonic#"_"#property) : ImageQuery<mnemonic, property>;
  defm !toupper(mnemonic)#_ARRAY_SIZE : ImageQuery<mnemonic, "array_size", [PTX<41>]>;
}

defm TXQ_NUM_MIPMAP_LEVELS : ImageQuery<"txq", "num_mipmap_levels", [PTX<41>]>;
defm TXQ_NUM_SAMPLES : ImageQuery<"txq", "num_samples", [Since<30, 41>]>;

// istypep.texref %p1, %rd1;
def ISTYPEP_TEXTURE : Compute<"istypep.texref", TyPred, [TyU64], "r", [Since<30, 40>]>;
def ISTYPEP_SAMPLER : Compute<"istypep.samplerref", TyPred, [TyU64], "r", [Since<30, 40>]>;
def ISTYPEP_SURFACE : Compute<"istypep.surfref", TyPred, [TyU64], "r", [Since<30, 40>]>;

foreach kind = ["texture", "sampler", "surface"] in
  def : Pure<"ISTYPEP_"#!toupper(kind), "istypep."#kind>;

def : Pure<"texsurf_handles", "texsurf.handle.internal">;
def : Pure<"texsurf_handles", "texsurf.handle", arguments = (ins ?, ?:$image)>;
