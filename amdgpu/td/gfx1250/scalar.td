// The scalar instructions that came with gfx1250.

class New<int number, Shape shape, list<Trait> traits = [], list<Quirk> quirks = [], Role role = NO_ROLE,
          string mir = "">
    : Inst<On<gfx1250 = number>, shape, traits = traits, quirks = quirks, role = role, mir = mir>;

def s_get_shader_cycles_u64 : New<6, Sop1Shape<[ScalarResult<B64>]>>;
def s_add_pc_i64 : New<75, Sop1Shape<[ScalarSource<SRC0, B64>]>, role = JUMPS_TO_REGISTER>;
def s_wakeup_barrier : New<87, Sop1Shape<[BarrierId]>>;

def s_monitor_sleep : New<4, WithNumber>;
def s_set_vgpr_msb : New<6, WithNumber, role = CHOOSES_VGPRS>;
def s_setprio_inc_wg : New<62, WithNumber>;
def s_wait_xcnt : New<69, WithHex>;
def s_wait_asynccnt : New<74, WithHex>;
def s_wait_tensorcnt : New<75, WithHex>;
