// The generations, each of which has encodings and opcode numbers of its own, and values that differ between them.

// A generation is its place in this order, so that `!ge(g, GFX11)` reads "GFX11 or later". GFX7 only adds to GFX6, so
// it is a feature of that generation, as CDNA is of GFX9.
defvar GFX6 = 0;
defvar GFX8 = 1;
defvar GFX9 = 2;
defvar GFX10 = 3;
defvar GFX11 = 4;
defvar GFX12 = 5;
defvar GFX1250 = 6;
defvar GenerationNames = ["GFX6", "GFX8", "GFX9", "GFX10", "GFX11", "GFX12", "GFX1250"];
defvar Generations = !range(GenerationNames);

defvar Before9 = !range(GFX9);
defvar Before10 = !range(GFX10);
defvar Before11 = !range(GFX11);
defvar Before12 = !range(GFX12);
defvar Since9 = !range(GFX9, !size(Generations));
defvar Since10 = !range(GFX10, !size(Generations));
defvar Since11 = !range(GFX11, !size(Generations));
defvar Since12 = !range(GFX12, !size(Generations));

// In the place of a number: the generation lacks the instruction.
defvar _ = -1;

// A number for each generation.
class ByGeneration<list<int> numbers> {
  list<int> N = numbers;
}

// Names the generations in which a number appears or changes. One that isn't named inherits from the generation that
// its default gives, so `On<gfx10 = 7, gfx12 = _>` is 7 on GFX10 and GFX11, and absent before and after. GFX8 has the
// numbers of GFX9. GFX10 went back to those of GFX6, which so inherits them for the instructions that GFX8 has too.
// A generation also lacks an instruction whose shape has no form for it.
class On<int gfx9 = _, int gfx10 = gfx9, int gfx11 = gfx10, int gfx12 = gfx11, int gfx1250 = gfx12, int gfx8 = gfx9,
         int gfx6 = !if(!eq(gfx8, _), _, gfx10)>
    : ByGeneration<[gfx6, gfx8, gfx9, gfx10, gfx11, gfx12, gfx1250]>;

// The numbers of a family's later member.
class Plus<ByGeneration first, int step> : ByGeneration<!foreach(n, first.N, !if(!eq(n, _), _, !add(n, step)))>;

// The same numbers on the generations from `first` to `last`, and none elsewhere.
class Within<ByGeneration numbers, int first, int last = !sub(!size(Generations), 1)>
    : ByGeneration<!foreach(g, Generations, !if(!and(!ge(g, first), !le(g, last)), numbers.N[g], _))>;

// GFX8 and GFX9 moved many fields and prefixes, which GFX10 moved back.
class IsRearranged<int g> {
  bit B = !or(!eq(g, GFX8), !eq(g, GFX9));
}

class Generation<string name> : Enumerated<name>;
def : Enumeration<"Generation", "amdgpu_generation", "GENERATION_COUNT">;
foreach name = GenerationNames in
  def : Generation<name>;
