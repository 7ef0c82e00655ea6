// The numbers of DWARF that line tables need, from chapter 7 of its fifth version.
#ifndef EMIT_DWARF_FORMAT_H
#define EMIT_DWARF_FORMAT_H

enum { DWARF_OFFSET_SIZE = 4, DWARF_ADDRESS_SIZE = 8 };

// The opcodes of a line program. Those from a table's opcode base on are "special": one byte advances both the address
// and the line, and adds a row.
enum {
    DW_LNS_EXTENDED,
    DW_LNS_COPY,
    DW_LNS_ADVANCE_PC,
    DW_LNS_ADVANCE_LINE,
    DW_LNS_SET_FILE,
    DW_LNS_SET_COLUMN,
    DW_LNS_NEGATE_STMT,
    DW_LNS_SET_BASIC_BLOCK,
    DW_LNS_CONST_ADD_PC,
    DW_LNS_FIXED_ADVANCE_PC,
    DW_LNS_SET_PROLOGUE_END,
    DW_LNS_SET_EPILOGUE_BEGIN,
    DW_LNS_SET_ISA,
    DW_LNS_COUNT
};
enum { DW_LNE_END_SEQUENCE = 1, DW_LNE_SET_ADDRESS, DW_LNE_SET_DISCRIMINATOR = 4 };

// The columns of DWARF 5's tables of directories and files.
enum { DW_LNCT_PATH = 1, DW_LNCT_DIRECTORY_INDEX, DW_LNCT_MD5 = 5, DW_LNCT_LLVM_SOURCE = 0x2001 };

enum {
    DW_FORM_ADDR = 0x01,
    DW_FORM_DATA2 = 0x05,
    DW_FORM_DATA4 = 0x06,
    DW_FORM_DATA8 = 0x07,
    DW_FORM_STRING = 0x08,
    DW_FORM_DATA1 = 0x0B,
    DW_FORM_STRP = 0x0E,
    DW_FORM_UDATA = 0x0F,
    DW_FORM_SEC_OFFSET = 0x17,
    DW_FORM_DATA16 = 0x1E,
    DW_FORM_LINE_STRP = 0x1F,
};

enum { DW_TAG_COMPILE_UNIT = 0x11, DW_TAG_SUBPROGRAM = 0x2E };
enum {
    DW_AT_NAME = 0x03,
    DW_AT_STMT_LIST = 0x10,
    DW_AT_LOW_PC = 0x11,
    DW_AT_HIGH_PC = 0x12,
    DW_AT_LANGUAGE = 0x13,
    DW_AT_RANGES = 0x55,
};
enum { DW_LANG_C99 = 0x0C, DW_LANG_MIPS_ASSEMBLER = 0x8001 }; // the second stands for any assembly

#endif
