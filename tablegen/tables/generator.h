// What the table writers share. A row is kept as the C text that initialises it, so equal text means an equal row.
#ifndef TABLEGEN_TABLES_GENERATOR_H
#define TABLEGEN_TABLES_GENERATOR_H

#include "tablegen/value.h"

enum { TG_LAST_VERSION = UINT8_MAX }; // the tables keep a version in one byte

typedef VECTOR(slice) tg_rows;

typedef struct tg_table {
    tg_rows rows;
    map runs; // the text of some rows in a row, to the index of the first
} tg_table;

// The arrays of mir_tables, and then those of mc_tables.
typedef enum tg_table_id {
    TG_SUFFIXES,
    TG_OPCODES,
    TG_OPERAND_LISTS,
    TG_OPERAND_TYPES,
    TG_FIELDS,
    TG_CHOICES,
    TG_RULES,
    TG_CONDITIONS,
    TG_CONDITION_VALUES,
    TG_VERSIONS,
    TG_REASONS,
    TG_PROCESSORS,
    TG_CLASSES,
    TG_REGISTERS,
    TG_MC_SYNTAXES,
    TG_MC_STEPS,
    TG_MC_FIELDS,
    TG_MC_CHOICES,
    TG_MC_CLASSES,
    TG_MC_REGISTERS,
    TG_TABLE_COUNT,
} tg_table_id;

// Strings, each stored once.
typedef struct tg_pool {
    VECTOR(slice) strings;
    map offsets;
    uint32_t size;
    bool has_terminators;
} tg_pool;

// The names of one kind of thing, as rows of mir_name.
typedef struct tg_names {
    tg_rows rows;
    map places; // from a name's text to its row
} tg_names;

// A set of the integers from -1 to 126, as in mir_operand_type.plain_integers.
typedef struct tg_small_set {
    uint64_t words[2];
} tg_small_set;

// What has been worked out about a record.
typedef struct tg_memo {
    uint32_t index;                     // of a processor, a register class, a physical register or an instruction
    slice operand_type;                 // of an operand, as a row of operand_lists; or a step's row
    const struct tg_versions *versions; // of a requirement, by processor
    tg_small_set valid_integers;        // of an operand
    bool has_valid_integers;
    bool has_row;
    uint32_t row; // of a field, in mc_tables
} tg_memo;

typedef struct tg_generator {
    tg_context *context;
    arena *arena;
    const char *prefix;
    tg_records processors, classes, registers, instructions;
    tg_memo *memos; // by record
    tg_table tables[TG_TABLE_COUNT];
    tg_pool strings, text;
    tg_names opcode_names, class_names, register_names;
    map requirement_numbers;
    VECTOR(const struct tg_versions *) requirements;
} tg_generator;

// An operand as an instruction lists it.
typedef struct tg_named_operand {
    slice name; // may be empty
    const tg_record *type;
    uint32_t place; // in the instruction; that of the first part, if it has parts
} tg_named_operand;

// An operand as MIR has it.
typedef struct tg_part {
    const tg_record *type;
    bool is_watched;       // for some rule
    tg_small_set triggers; // the values for which that rule may apply
} tg_part;

typedef struct tg_instruction {
    VECTOR(tg_part) parts;
    const tg_record *record;
    VECTOR(tg_named_operand) operands;
} tg_instruction;

// Reading the description (description.c). A field that is missing, unset or of another type is an error.

_Noreturn void tg_reject(tg_generator *g, const tg_record *record, const char *format, ...) PRINTF_LIKE(3, 4);

// The records of that class, which are numbered in their memos.
tg_records tg_records_of(tg_generator *g, const char *class);
bool tg_has_class(const tg_generator *g, const tg_value *value, const char *class);
bool tg_has_field(const tg_generator *g, const tg_record *record, const char *field);
const tg_value *tg_get(tg_generator *g, const tg_record *record, const char *field, tg_kind kind);
const tg_value *tg_get_list(tg_generator *g, const tg_record *record, const char *field, tg_kind item_kind);
int64_t tg_get_int(tg_generator *g, const tg_record *record, const char *field);
slice tg_get_string(tg_generator *g, const tg_record *record, const char *field);

// The C enumerator of the Role or the Format in that field.
slice tg_get_enumerator(tg_generator *g, const tg_record *record, const char *field);

// An integer field that must be from 0 to `most`.
uint32_t tg_get_bounded(tg_generator *g, const tg_record *record, const char *field, uint32_t most);

// A count or an index that the record leads to, and that must be at most `most` to fit its place in a table.
uint32_t tg_fit(tg_generator *g, const tg_record *record, size_t number, uint32_t most, const char *what);

// Rows and strings (rows.c).

void tg_add_row(tg_generator *g, tg_rows *rows, const char *format, ...) PRINTF_LIKE(3, 4);

// For a map, whose values are pointers.
uint32_t *tg_keep_number(tg_generator *g, uint32_t number);

// The index of the first of these rows in the table, which gets them unless it has them already.
uint32_t tg_share_rows(tg_generator *g, tg_table *table, tg_rows rows);

// The offset of the string in the pool.
uint32_t tg_share_string(tg_generator *g, tg_pool *pool, slice string);

// Initialisers of a mir_string or an mc_text, and of an int64_t.
const char *tg_c_string(tg_generator *g, tg_pool *pool, slice string);
const char *tg_c_int(tg_generator *g, int64_t integer);

// Adds `flag` to an initialiser of flags, which starts as "0", if `is_set`.
const char *tg_c_flag(tg_generator *g, const char *flags, bool is_set, const char *flag);

// False if that name is taken. Things get their own names in the order of their indices, before any alias is added.
bool tg_add_name(tg_generator *g, tg_names *names, const tg_record *giver, slice stem, slice suffix, uint32_t index);

// Requirements (requirements.c).

void tg_begin_requirements(tg_generator *g);

// The number of the requirement that is met where all of these records are.
uint32_t tg_requirement_of(tg_generator *g, const tg_record *user, const tg_value *const *all, uint32_t count);

// The same for a record's `Requires`.
uint32_t tg_requirement_of_record(tg_generator *g, const tg_record *record);

void tg_finish_requirements(tg_generator *g);

// Operands (operands.c).

// The index of the operand's type, as a row of operand_lists.
slice tg_operand_type(tg_generator *g, const tg_part *part);

// The field's place in mc_tables.
uint32_t tg_printed_field(tg_generator *g, const tg_record *field);

// The checker's shortcuts (shortcuts.c).

tg_small_set tg_valid_small_integers(tg_generator *g, const tg_record *operand);

// Marks the parts that the checker must watch for the sake of the instruction's rules.
void tg_watch_rules(tg_generator *g, tg_instruction *instruction);

// Instructions (instructions.c and syntax.c).

void tg_add_instruction(tg_generator *g, const tg_record *record);
const tg_named_operand *tg_find_operand(tg_generator *g, const tg_instruction *instruction, slice name,
                                        const char *user);
void tg_add_syntax(tg_generator *g, const tg_instruction *instruction);

// Selection patterns (patterns.c). It writes nothing if there are none.

void tg_write_patterns(tg_generator *g, buffer *out);

// The C files (output.c).

void tg_write_banner(const tg_generator *g, buffer *out);

// `type` has the storage class and qualifiers too.
void tg_write_array(buffer *out, const char *type, const char *name, tg_rows rows);
void tg_write_pool(buffer *out, const char *type, const char *name, const tg_pool *pool, const char *padding);

// The slots of a hash table with linear probing, at most two thirds full. Gives its mask.
uint32_t tg_hash_slots(tg_generator *g, const map *names, const map_entry ***result);

// Gives the initialiser of its mir_name_table.
const char *tg_write_name_table(tg_generator *g, buffer *out, const char *kind, const tg_names *names);

void tg_write_mir_tables(tg_generator *g, buffer *out);
void tg_write_source(tg_generator *g, buffer *out);
void tg_write_header(tg_generator *g, buffer *out);

#endif
