// Shapes of matrix products, and the registers in which a thread holds its share of a matrix.

// D = A * B + C, where A is m by k, B is k by n, and C and D are m by n.
class MatrixShape<int m, int n, int k> {
  string Text = ".m"#m#"n"#n#"k"#k;
  int ElementsOfA = !mul(m, k);
  int ElementsOfB = !mul(k, n);
  int ElementsOfC = !mul(m, n);
}

class MatrixElement<string type> {
  int Bits = !cond(!eq(type, "f64") : 64,
                   !or(!eq(type, "f32"), !eq(type, "tf32"), !eq(type, "s32")) : 32,
                   !or(!eq(type, "f16"), !eq(type, "bf16")) : 16,
                   !or(!eq(type, "s4"), !eq(type, "u4")) : 4,
                   !eq(type, "b1") : 1,
                   true : 8); // the 8-bit types, and the narrower floats, which are padded to a byte
}

defvar ThreadsPerWarp = 32;

// A matrix spread evenly over a warp: f64 elements in b64 registers, all others packed into b32 registers.
class MatrixFragment<string name, int elements, int width> {
  int Count = !div(!mul(elements, width), !mul(ThreadsPerWarp, !if(!eq(width, 64), 64, 32)));
  Series Registers = !if(!eq(width, 64), Series<name, Count, B64>, B32Vector<name, Count>);
}

// The operands of a product.
class MatrixProduct<Series d, Series a, Series b, Series c> {
  dag Outs = d.Outs;
  dag Ins = !con(a.Ins, b.Ins, c.Ins);
  string Text = !interleave([d.Vector, a.Vector, b.Vector, c.Vector], ",\n\t\t");
}

// llc ends every matrix instruction with the PTX version it compiled for. Only wmma prints anything for it.
def UnusedPtxVersion : Constant<"a PTX version, such as 80", 0, MaxInt32>, HasDefault<OutputVersion<0>>;
