// Changing one field of a tensor map in place.

def OnTensorMapGPUs : Only<SpecificGPUs, 83>;

def TensorMapDimension : Constant<"a dimension from 0 to 4", 0, 4>;

// tensormap.replace.tile.box_dim.global.b1024.b32 [%rd1], 2, %r1;
multiclass TensorMapReplace<string member, int width, dag sources, string text, Requirement requires = OnTensorMapGPUs,
                            list<Rule> rules = []> {
  foreach space = [OptionalPart<"_GLOBAL", ".global">, OptionalPart<"_SHARED_CTA", ".shared::cta">] in
    def NAME#space.Suffix
        : Instruction<(outs), !con((ins PointerAddress:$map), sources),
                      "tensormap.replace.tile."#member#space.Modifier#".b1024.b"#width#" \t[$map], "#text#";",
                      [requires]> {
      let Rules = rules;
    }
  foreach space = [SpaceGlobal, SpaceShared] in
    let Space = space.Value in
      def : Intrinsic<NAME#!if(!eq(space, SpaceGlobal), "_GLOBAL", "_SHARED_CTA"),
                      "tensormap.replace."#Modifiers<member>.Text>;
}

multiclass TensorMapValue<string member, int width, Operand value>
    : TensorMapReplace<member, width, (ins value:$value), "$value">;

multiclass TensorMapValuePerDimension<string member, int width, Operand value>
    : TensorMapReplace<member, width, (ins TensorMapDimension:$dimension, value:$value), "$dimension, $value">;

// A field that takes one of the codes from 0 to `last`.
multiclass TensorMapCode<string member, int last, list<Rule> rules = [], Requirement requires = OnTensorMapGPUs>
    : TensorMapReplace<member, 32, (ins Constant<"a code for "#member#" from 0 to "#last, 0, last>:$value), "$value",
                       requires, rules>;

defm TENSORMAP_REPLACE_TILE_GLOBAL_ADDRESS : TensorMapValue<"global_address", 64, B64>;
defm TENSORMAP_REPLACE_TILE_RANK : TensorMapValue<"rank", 32, B32>;

defm TENSORMAP_REPLACE_TILE_BOX_DIM : TensorMapValuePerDimension<"box_dim", 32, B32>;
defm TENSORMAP_REPLACE_TILE_GLOBAL_DIM : TensorMapValuePerDimension<"global_dim", 32, B32>;
defm TENSORMAP_REPLACE_TILE_GLOBAL_STRIDE : TensorMapValuePerDimension<"global_stride", 64, B64>;
defm TENSORMAP_REPLACE_TILE_ELEMENT_STRIDE : TensorMapValuePerDimension<"element_stride", 32, B32>;

// Element types 13 to 15 are the packed 4-bit and 6-bit ones, and swizzle 4 is that of 96 bytes.
defm TENSORMAP_REPLACE_TILE_ELEMTYPE
    : TensorMapCode<"elemtype", 15, [Rule<[Is<"value", [13, 14, 15]>], Only<BlackwellSpecificGPUs, 87>>]>;
defm TENSORMAP_REPLACE_SWIZZLE_MODE : TensorMapCode<"swizzle_mode", 4, [Rule<[Is<"value", [4]>], Only<[sm_103a], 88>>]>;
defm TENSORMAP_REPLACE_SWIZZLE_ATOMICITY : TensorMapCode<"swizzle_atomicity", 3, [], OnBlackwellSpecific>;
defm TENSORMAP_REPLACE_TILE_INTERLEAVE_LAYOUT : TensorMapCode<"interleave_layout", 2>;
defm TENSORMAP_REPLACE_TILE_FILL_MODE : TensorMapCode<"fill_mode", 1>;
