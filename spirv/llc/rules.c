// The capabilities that depend on an instruction's types and literals, which the specification gives only in words
// (3.31, "Capability"). The operand counts have been checked; what an id refers to has not.
#include "spirv/llc/layout.h"
#include "spirv/llc/requirements.h"

enum { STORAGE_IMAGE = 2 }; // a value of SAMPLED

// 0 if the type is not a scalar of that kind.
static uint32_t width_of(const llc_requirements *r, uint32_t type, SpvOp kind) {
    const uint32_t *words = spirv_find(r->module, type, kind, SCALAR_WORDS);
    return words ? words[WIDTH] : 0;
}

static void require_by_width(llc_requirements *r, uint32_t width, uint32_t of_16, uint32_t of_32, uint32_t of_64) {
    llc_require(r, width == 16 ? of_16 : width == 64 ? of_64 : of_32);
}

// Types

static void require_integer(llc_requirements *r, uint32_t width) {
    if (width == 8)
        llc_require(r, SpvCapabilityInt8);
    else if (width == 16 || width == 64)
        llc_require(r, width == 16 ? SpvCapabilityInt16 : SpvCapabilityInt64);
    else if (width != 32 && !r->owner->capabilities.count) // else llc has said which extension gives this width
        llc_require(r, SpvCapabilityArbitraryPrecisionIntegersINTEL);
}

static void require_float(llc_requirements *r, uint32_t width) {
    if (width == 16 || width == 64)
        llc_require(r, width == 16 ? SpvCapabilityFloat16 : SpvCapabilityFloat64);
    else if (width != 32 && r->owner->is_checked)
        spirv_fail(r->module, r->position, "a float has 16, 32 or 64 bits in SPIR-V, not %u", width);
}

static void require_vector(llc_requirements *r, uint32_t length) {
    if (length == 8 || length == 16)
        llc_require(r, SpvCapabilityVector16);
    else if ((length < 2 || length > 4) && r->owner->is_checked)
        spirv_fail(r->module, r->position, "a vector has 2, 3, 4, 8 or 16 components in SPIR-V, not %u", length);
}

static void require_image(llc_requirements *r, const uint32_t *image) {
    bool is_storage = image[SAMPLED] == STORAGE_IMAGE;
    if (image[DIM] == SpvDim1D)
        llc_require(r, is_storage ? SpvCapabilityImage1D : SpvCapabilitySampled1D);
    else if (image[DIM] == SpvDimRect)
        llc_require(r, is_storage ? SpvCapabilityImageRect : SpvCapabilitySampledRect);
    else if (image[DIM] == SpvDimBuffer)
        llc_require(r, is_storage ? SpvCapabilityImageBuffer : SpvCapabilitySampledBuffer);
    else if (image[DIM] == SpvDimCube && image[ARRAYED])
        llc_require(r, is_storage ? SpvCapabilityImageCubeArray : SpvCapabilitySampledCubeArray);

    if (is_storage && image[MULTISAMPLED] && image[DIM] != SpvDimSubpassData) {
        llc_require(r, SpvCapabilityStorageImageMultisample);
        if (image[ARRAYED])
            llc_require(r, SpvCapabilityImageMSArray);
    }
    if (!r->owner->is_shader) {
        bool does_both = spirv_word_count_of(image[0]) > ACCESS && image[ACCESS] == SpvAccessQualifierReadWrite;
        llc_require(r, does_both ? SpvCapabilityImageReadWrite : SpvCapabilityImageBasic);
    }
}

// Instructions

static void require_format(llc_requirements *r, uint32_t image_value, uint32_t without_format) {
    const uint32_t *image = spirv_find(r->module, spirv_type_of(r->module, image_value), SpvOpTypeImage, IMAGE_WORDS);
    if (r->owner->is_shader && image && image[FORMAT] == SpvImageFormatUnknown && image[DIM] != SpvDimSubpassData)
        llc_require(r, without_format);
}

static void require_dot_product(llc_requirements *r, uint32_t input) {
    const uint32_t *vector = spirv_find(r->module, spirv_type_of(r->module, input), SpvOpTypeVector, VECTOR_WORDS);
    if (!vector)
        llc_require(r, SpvCapabilityDotProductInput4x8BitPacked);
    else if (vector[LENGTH] == 4 && width_of(r, vector[ELEMENT], SpvOpTypeInt) == 8)
        llc_require(r, SpvCapabilityDotProductInput4x8Bit);
    else
        llc_require(r, SpvCapabilityDotProductInputAll);
}

typedef struct indexing {
    uint32_t dynamic, non_uniform;
} indexing;

// What it takes to index an array of this type with a variable; NULL if it is no image or sampler.
static const indexing *indexing_of(const spirv_module *module, uint32_t type) {
    static const indexing sampled_image = {SpvCapabilitySampledImageArrayDynamicIndexing,
                                           SpvCapabilitySampledImageArrayNonUniformIndexing},
                          storage_image = {SpvCapabilityStorageImageArrayDynamicIndexing,
                                           SpvCapabilityStorageImageArrayNonUniformIndexing},
                          attachment = {SpvCapabilityInputAttachmentArrayDynamicIndexing,
                                        SpvCapabilityInputAttachmentArrayNonUniformIndexing},
                          uniform_texels = {SpvCapabilityUniformTexelBufferArrayDynamicIndexing,
                                            SpvCapabilityUniformTexelBufferArrayNonUniformIndexing},
                          storage_texels = {SpvCapabilityStorageTexelBufferArrayDynamicIndexing,
                                            SpvCapabilityStorageTexelBufferArrayNonUniformIndexing};
    if (spirv_find(module, type, SpvOpTypeSampler, 0) || spirv_find(module, type, SpvOpTypeSampledImage, 0))
        return &sampled_image;
    const uint32_t *image = spirv_find(module, type, SpvOpTypeImage, IMAGE_WORDS);
    if (!image)
        return NULL;
    if (image[DIM] == SpvDimSubpassData)
        return &attachment;
    if (image[DIM] == SpvDimBuffer)
        return image[SAMPLED] == STORAGE_IMAGE ? &storage_texels : &uniform_texels;
    return image[SAMPLED] == STORAGE_IMAGE ? &storage_image : &sampled_image;
}

static void require_indexing(llc_requirements *r, const uint32_t *chain) {
    enum { BASE = FIRST_OPERAND, INDEX };
    const spirv_module *module = r->module;
    const indexing *needs = indexing_of(module, llc_pointee_of(module, chain[RESULT_TYPE]));
    if (!needs || !r->owner->is_shader || spirv_word_count_of(chain[0]) <= INDEX)
        return;
    uint32_t array = llc_pointee_of(module, spirv_type_of(module, chain[BASE]));
    if (spirv_find(module, array, SpvOpTypeRuntimeArray, 0))
        llc_require(r, SpvCapabilityRuntimeDescriptorArray);
    if (id_table_get(&r->non_uniform, chain[RESULT]))
        llc_require(r, needs->non_uniform);
    else if (!spirv_find(module, chain[INDEX], SpvOpConstant, 0) &&
             !spirv_find(module, chain[INDEX], SpvOpConstantNull, 0))
        llc_require(r, needs->dynamic);
}

static void require_atomic(llc_requirements *r, const uint32_t *words, const spirv_entry *opcode) {
    uint32_t pointer_type = spirv_type_of(r->module, words[spirv_result_index(opcode) + 1]);
    uint32_t type = spirv_has_result_type(opcode) ? words[RESULT_TYPE] : llc_pointee_of(r->module, pointer_type);
    uint32_t float_width = width_of(r, type, SpvOpTypeFloat);
    if (width_of(r, type, SpvOpTypeInt) == 64)
        llc_require(r, SpvCapabilityInt64Atomics);
    if (opcode->value == SpvOpAtomicFAddEXT)
        require_by_width(r, float_width, SpvCapabilityAtomicFloat16AddEXT, SpvCapabilityAtomicFloat32AddEXT,
                         SpvCapabilityAtomicFloat64AddEXT);
    if (opcode->value == SpvOpAtomicFMinEXT || opcode->value == SpvOpAtomicFMaxEXT)
        require_by_width(r, float_width, SpvCapabilityAtomicFloat16MinMaxEXT, SpvCapabilityAtomicFloat32MinMaxEXT,
                         SpvCapabilityAtomicFloat64MinMaxEXT);
}

static void apply_type_rules(llc_requirements *r, const uint32_t *words) {
    switch (spirv_opcode_of(words[0])) {
    case SpvOpTypeInt:
        require_integer(r, words[WIDTH]);
        break;
    case SpvOpTypeFloat:
        require_float(r, words[WIDTH]);
        break;
    case SpvOpTypeVector:
        require_vector(r, words[LENGTH]);
        break;
    case SpvOpTypePointer:
        if (!r->owner->is_shader && width_of(r, words[POINTEE], SpvOpTypeFloat) == 16)
            llc_require(r, SpvCapabilityFloat16Buffer);
        break;
    case SpvOpTypeImage:
        require_image(r, words);
        break;
    case SpvOpTypeSampler:
        if (!r->owner->is_shader)
            llc_require(r, SpvCapabilityImageBasic);
        break;
    default:
        break;
    }
}

void llc_apply_rules(llc_requirements *r, const spirv_entry *opcode, const uint32_t *words) {
    enum { FIRST_MINOR_WITH_NON_SEMANTICS = 6 };
    switch (opcode->value) {
    case SpvOpExtInstImport:
        if (spirv_kinds[spirv_set_of(r->module, words[1])].category == SPIRV_CATEGORY_NON_SEMANTIC_SET &&
            spirv_minor_version(r->module->version) < FIRST_MINOR_WITH_NON_SEMANTICS)
            llc_require_extension(r, SLICE("SPV_KHR_non_semantic_info"));
        break;
    case SpvOpImageRead:
    case SpvOpImageSparseRead:
        require_format(r, words[FIRST_OPERAND], SpvCapabilityStorageImageReadWithoutFormat);
        break;
    case SpvOpImageWrite:
        require_format(r, words[1], SpvCapabilityStorageImageWriteWithoutFormat);
        break;
    case SpvOpSDot:
    case SpvOpUDot:
    case SpvOpSUDot:
    case SpvOpSDotAccSat:
    case SpvOpUDotAccSat:
    case SpvOpSUDotAccSat:
        require_dot_product(r, words[FIRST_OPERAND]);
        break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain:
        require_indexing(r, words);
        break;
    default:
        if (slice_starts(spirv_entry_name(opcode), "Atomic"))
            require_atomic(r, words, opcode);
        apply_type_rules(r, words);
    }
}
