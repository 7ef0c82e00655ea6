// The encodings and shapes of the scalar ALU, which are the same on every generation.

defvar ScalarResultAt = At<SDST, 16, 7>;
defvar ScalarSourcesAt = [At<SRC0, 0, 8>, At<SRC1, 8, 8>];

class Sop1Encoding<int g> : Encoding<g, 0xff800000, [0xbe800000], [At<OP, 8, 8>, ScalarResultAt, At<SRC0, 0, 8>]>;
class Sop2Encoding<int g> : Encoding<g, 0xc0000000, [0x80000000], [At<OP, 23, 7>, ScalarResultAt] # ScalarSourcesAt>;
class SopcEncoding<int g> : Encoding<g, 0xff800000, [0xbf000000], [At<OP, 16, 7>] # ScalarSourcesAt>;
class SopkEncoding<int g> : Encoding<g, 0xf0000000, [0xb0000000], [At<OP, 23, 5>, ScalarResultAt, At<SIMM16, 0, 16>]>;
class SoppEncoding<int g> : Encoding<g, 0xff800000, [0xbf800000], [At<OP, 16, 7>, At<SIMM16, 0, 16>]>;

class Sop1Shape<list<Operand> operands> : Shape<!foreach(g, Generations, Form<Sop1Encoding<g>, SOP1, operands>)>;
class Sop2Shape<list<Operand> operands> : Shape<!foreach(g, Generations, Form<Sop2Encoding<g>, SOP2, operands>)>;
class SopcShape<list<Operand> operands> : Shape<!foreach(g, Generations, Form<SopcEncoding<g>, SOPC, operands>)>;
class Sopk<list<Operand> operands> : Shape<!foreach(g, Generations, Form<SopkEncoding<g>, SOPK, operands>)>;
class Sopp<list<Operand> operands> : Shape<!foreach(g, Generations, Form<SoppEncoding<g>, SOPP, operands>)>;

class ScalarResult<Type type> : Sgprs<SDST, type.Dwords, [IS_WRITTEN]>;
class ScalarSource<Field what, Type type> : Value<what, type, AnyScalar # AnyConstant>;

class Sop1<Type result, Type source> : Sop1Shape<[ScalarResult<result>, ScalarSource<SRC0, source>]>;
class Sop2<Type result, Type first, Type second>
    : Sop2Shape<[ScalarResult<result>, ScalarSource<SRC0, first>, ScalarSource<SRC1, second>]>;
class Sopc<Type first, Type second> : SopcShape<[ScalarSource<SRC0, first>, ScalarSource<SRC1, second>]>;
