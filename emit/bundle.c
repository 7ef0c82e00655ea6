// Reading offload bundles, as "Clang Offload Bundler" in Clang's documentation lays them out. Nothing in one is
// trusted.
#include "emit/bundle.h"

#include <zlib.h>
#include <zstd.h>

#include "emit/elf/elf.h"

enum { ZLIB, ZSTD };
enum { LAST_VERSION = 3, HASH_SIZE = 8, LONGEST_ID = 1000 };

#define MOST_UNPACKED (UINT64_C(16) * MC_MOST_BYTES)

typedef struct reader {
    const driver_job *job;
    bundle_visitor *visit;
    void *user;
    buffer *unpacked;
    uint32_t count;
} reader;

static COLD _Noreturn void refuse(const reader *r, const char *reason) {
    diag_fail(r->job->diag, DIAG_NOWHERE, "%s: the offload bundle %s", r->job->name, reason);
}

static slice part_of(const reader *r, slice bytes, uint64_t offset, uint64_t size) {
    if (offset > bytes.size || size > bytes.size - offset)
        refuse(r, "is damaged, or has been cut short");
    return (slice){bytes.data + offset, size};
}

static slice take(const reader *r, slice *bytes, uint64_t size) {
    slice taken = part_of(r, *bytes, 0, size);
    *bytes = slice_drop(*bytes, size);
    return taken;
}

static uint64_t take_number(const reader *r, slice *bytes, unsigned size) {
    return mc_load(take(r, bytes, size).data, size);
}

// This and the next give the size of the bundle that `bytes` start with.
static uint64_t read_plain(reader *r, slice bytes) {
    slice header = bytes;
    if (!slice_is(take(r, &header, strlen(DRIVER_BUNDLE_MAGIC)), DRIVER_BUNDLE_MAGIC))
        refuse(r, "is damaged: it lacks its mark");
    uint64_t end = 0;
    for (uint64_t count = take_number(r, &header, 8); count; count--) {
        uint64_t offset = take_number(r, &header, 8), size = take_number(r, &header, 8);
        slice id = take(r, &header, take_number(r, &header, 8));
        if (id.size > LONGEST_ID)
            refuse(r, "is damaged: an entry's ID is too long");
        if (size) {
            r->visit(r->user, &(bundle_entry){++r->count, id, part_of(r, bytes, offset, size)});
            end = MAX(end, offset + size);
        }
    }
    return MAX(end, bytes.size - header.size);
}

// Gives how much of `packed` it has used; 0 unless that makes just `size` bytes.
static size_t unpack(uint64_t method, slice packed, char *to, size_t size) {
    if (method == ZSTD) {
        size_t used = ZSTD_findFrameCompressedSize(packed.data, packed.size);
        return !ZSTD_isError(used) && ZSTD_decompress(to, size, packed.data, used) == size ? used : 0;
    }
    uLong made = size, used = packed.size;
    return uncompress2((Bytef *)to, &made, (const Bytef *)packed.data, &used) == Z_OK && made == size ? used : 0;
}

// Version 2 adds the bundle's own size, which the compressed stream also tells, and version 3 widens both sizes.
static uint64_t read_compressed(reader *r, slice bytes) {
    slice rest = slice_drop(bytes, strlen(DRIVER_COMPRESSED_BUNDLE_MAGIC));
    uint64_t version = take_number(r, &rest, 2), method = take_number(r, &rest, 2);
    if (version < 1 || version > LAST_VERSION || method > ZSTD)
        refuse(r, "is compressed in a way that mclower doesn't know");
    unsigned width = version >= 3 ? 8 : 4;
    take(r, &rest, version >= 2 ? width : 0);
    uint64_t size = take_number(r, &rest, width);
    take(r, &rest, HASH_SIZE);
    if (size > MOST_UNPACKED)
        refuse(r, "would unpack to more than 4 GiB, which is the limit");
    char *plain = buffer_reserve(r->unpacked, size + 1);
    size_t used = unpack(method, rest, plain, size);
    if (!used)
        refuse(r, "is damaged, or has been cut short");
    read_plain(r, (slice){plain, size});
    return bytes.size - rest.size + used;
}

bool bundle_read(const driver_job *job, bundle_visitor *visit, void *user) {
    slice bytes = job->input;
    if (!driver_is_bundle(bytes))
        bytes = elf_read_section(job->arena, job->diag, bytes, job->name, SLICE(".hip_fatbin"));
    if (!bytes.data)
        return false;
    reader r = {job, visit, user, pool_buffer(job->pool), 0};
    while (bytes.size) {
        bool is_compressed = slice_starts(bytes, DRIVER_COMPRESSED_BUNDLE_MAGIC);
        bool is_padding = !bytes.data[0];
        bytes = slice_drop(bytes, is_padding ? 1 : (is_compressed ? read_compressed : read_plain)(&r, bytes));
    }
    return true;
}
