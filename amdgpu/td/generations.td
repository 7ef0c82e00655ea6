// The generations, each of which has encodings and opcode numbers of its own, and values that differ between them.

// A generation is its place in this order, so that `!ge(g, GFX11)` reads "GFX11 or later".
defvar GFX9 = 0;
defvar GFX10 = 1;
defvar GFX11 = 2;
defvar GFX12 = 3;
defvar Generations = [GFX9, GFX10, GFX11, GFX12];

defvar Before11 = !filter(g, Generations, !lt(g, GFX11));
defvar Before12 = !filter(g, Generations, !lt(g, GFX12));
defvar Since10 = !filter(g, Generations, !ge(g, GFX10));
defvar Since11 = !filter(g, Generations, !ge(g, GFX11));
defvar Since12 = !filter(g, Generations, !ge(g, GFX12));

// In the place of a number: the generation lacks the instruction.
defvar _ = -1;

// A number for each generation.
class ByGeneration<list<int> numbers> {
  list<int> N = numbers;
}

// Names the generations in which a number appears or changes. One that isn't named inherits from the generation that
// its default gives, so `On<gfx10 = 7, gfx12 = _>` is 7 on GFX10 and GFX11, and absent before and after.
class On<int gfx9 = _, int gfx10 = gfx9, int gfx11 = gfx10, int gfx12 = gfx11>
    : ByGeneration<[gfx9, gfx10, gfx11, gfx12]>;

// The numbers of a family's later member.
class Plus<ByGeneration first, int step> : ByGeneration<!foreach(n, first.N, !if(!eq(n, _), _, !add(n, step)))>;

// The same numbers on the generations from `first` to `last`, and none elsewhere.
class Within<ByGeneration numbers, int first, int last = !sub(!size(Generations), 1)>
    : ByGeneration<!foreach(g, Generations, !if(!and(!ge(g, first), !le(g, last)), numbers.N[g], _))>;

class Generation<string name> : Enumerated<name>;
def : Enumeration<"Generation", "amdgpu_generation", "GENERATION_COUNT">;
defvar GenerationNames = ["GFX9", "GFX10", "GFX11", "GFX12"];
foreach name = GenerationNames in
  def : Generation<name>;
