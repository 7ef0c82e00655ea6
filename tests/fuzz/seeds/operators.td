// Every operator, for the fuzzer to start from.
class C<int n> { int v = n; }
def op; def A : C<1>;
defvar d = (op 1:$a, "s":$b, A);
def R {
  list<int> n = [!add(1, 2), !sub(3, 1), !mul(2, 4), !div(9, 2), !and(6, 3), !or(1, 4), !xor(5, 1), !not(0),
                 !shl(1, 4), !sra(-8, 1), !srl(8, 1), !logtwo(16), !size("abc"), !find("abc", "c", 1)];
  list<bit> b = [!eq(1, 2), !ne("a", "b"), !lt(1, 2), !le(1, 1), !gt(2, 1), !empty([]<int>), !isa<C>(A),
                 !exists<C>("A"), !initialized(?), !match("abc", "a.*")];
  list<string> s = [!strconcat("a", "b"), !substr("abc", 1, 1), !toupper("a"), !tolower("B"), !subst("a", "b", "aa"),
                    !interleave([1, 2], ", "), !cast<string>(A), !repr(d), !getdagname(d, 0)];
  list<list<int>> l = [!listconcat([1], [2]), !listsplat(0, 3), !listremove([1, 2], [2]), !range(1, 7, 2),
                       !tail([1, 2]), !foreach(x, [1, 2], !mul(x, x)), !filter(x, [1, 2], !gt(x, 1)),
                       !listflatten([[1], [2]])];
  int f = !foldl(0, [1, 2], sum, x, !add(sum, x));
  int c = !cond(!eq(f, 3) : !head([7]), true : !if(0, 1, !cast<C>("A").v));
  list<dag> g = [!con(d, d), !dag(op, [1, 2], ["x", "y"]), !setdagop(d, A), !setdagarg(d, "a", 2),
                 !setdagname(d, 1, "z"), (!getdagop(d) !getdagarg<int>(d, 0))];
  list<C> all = !instances<C>("A");
}
