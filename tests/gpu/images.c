// Textures and surfaces, both as objects in parameters and as references that the host binds by name. A block takes a
// row of the image, and a thread a texel.
#include "tests/gpu/gpu.h"

enum { WIDTH = 32, HEIGHT = 5, TEXELS = WIDTH * HEIGHT, CHANNELS = 4 };

static CUDA_MEMCPY2D whole_image(unsigned channels) {
    return (CUDA_MEMCPY2D){.WidthInBytes = (size_t)WIDTH * channels * WORD, .Height = HEIGHT};
}

static CUarray upload_image(const void *texels, CUarray_format format, unsigned channels, unsigned flags) {
    CUarray array = NULL;
    CUDA_ARRAY3D_DESCRIPTOR shape = {
        .Width = WIDTH, .Height = HEIGHT, .Format = format, .NumChannels = channels, .Flags = flags};
    GPU(cuArray3DCreate, &array, &shape);
    CUDA_MEMCPY2D copy = whole_image(channels);
    copy.srcMemoryType = CU_MEMORYTYPE_HOST;
    copy.srcHost = texels;
    copy.srcPitch = copy.WidthInBytes;
    copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
    copy.dstArray = array;
    GPU(cuMemcpy2D, &copy);
    return array;
}

static void download_image(void *texels, CUarray array, unsigned channels) {
    CUDA_MEMCPY2D copy = whole_image(channels);
    copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
    copy.srcArray = array;
    copy.dstMemoryType = CU_MEMORYTYPE_HOST;
    copy.dstHost = texels;
    copy.dstPitch = copy.WidthInBytes;
    GPU(cuMemcpy2D, &copy);
}

static CUDA_RESOURCE_DESC describe_array(CUarray array) {
    CUDA_RESOURCE_DESC resource;
    memset(&resource, 0, sizeof resource); // an initialiser might leave the rest of its union, which is reserved
    resource.resType = CU_RESOURCE_TYPE_ARRAY;
    resource.res.array.hArray = array;
    return resource;
}

// Textures

static CUarray upload_colours(float colours[TEXELS * CHANNELS]) {
    for (int i = 0; i < TEXELS * CHANNELS; i++)
        colours[i] = (float)i + 0.25F;
    return upload_image(colours, CU_AD_FORMAT_FLOAT, CHANNELS, 0);
}

// It takes coordinates in texels, and gives the nearest one.
static CUtexObject create_texture(CUarray array) {
    CUDA_RESOURCE_DESC resource = describe_array(array);
    CUDA_TEXTURE_DESC sampling = {
        .addressMode = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_CLAMP},
        .filterMode = CU_TR_FILTER_MODE_POINT};
    CUtexObject texture = 0;
    GPU(cuTexObjectCreate, &texture, &resource, &sampling, NULL);
    return texture;
}

static mcl_value texel_centre(mcl_builder *b, const char *special_register) {
    mcl_value corner = MCL_OP(b, "CVT_f32_u32", MCL_OP(b, special_register), mcl_int(MCL_ROUND_RN));
    return MCL_OP(b, "FADD_rnf32ri", corner, mcl_f32(0.5F));
}

// Copies the texture to the array in the first parameter.
static void build_fetch(mcl_builder *b, const char *opcode, mcl_value texture) {
    mcl_value operands[CHANNELS + 3];
    for (int i = 0; i < CHANNELS; i++)
        operands[i] = mcl_register(b, MCL_F32);
    operands[CHANNELS] = texture;
    operands[CHANNELS + 1] = texel_centre(b, "INT_PTX_SREG_TID_x");
    operands[CHANNELS + 2] = texel_centre(b, "INT_PTX_SREG_CTAID_x");
    mcl_instruction(b, mcl_find_opcode(b, opcode), operands, COUNT_OF(operands));
    mcl_value colour = gpu_element(b, 0, gpu_thread_index(b), (size_t)CHANNELS * WORD);
    for (int i = 0; i < CHANNELS; i++)
        mcl_store(b, MCL_F32, MCL_SPACE_GLOBAL, colour, i * WORD, operands[i]);
    mcl_return(b, mcl_none());
}

static void check_fetch(const float colours[TEXELS * CHANNELS], CUtexObject *texture) {
    uint32_t results[TEXELS * CHANNELS];
    CUdeviceptr buffer = gpu_output(sizeof results);
    gpu_launch(HEIGHT, WIDTH, (void *[]){&buffer, texture});
    gpu_download(results, buffer, sizeof results);
    for (size_t i = 0; i < COUNT_OF(results); i++)
        assert_int_equal(results[i], gpu_float_bits(colours[i]));
}

static void build_texture_object(mcl_builder *b, const char *kernel) {
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR, MCL_U64}, 2);
    build_fetch(b, "TEX_UNIFIED_2D_F32_F32_R", mcl_parameter(b, 1));
}

static void check_texture_object(void) {
    float colours[TEXELS * CHANNELS];
    CUarray array = upload_colours(colours);
    CUtexObject texture = create_texture(array);
    check_fetch(colours, &texture);
    GPU(cuTexObjectDestroy, texture);
    GPU(cuArrayDestroy, array);
}

static void build_texture_reference(mcl_builder *b, const char *kernel) {
    mcl_value texture = mcl_image(b, "colours", MCL_TEXTURE);
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR}, 1);
    build_fetch(b, "TEX_UNIFIED_2D_F32_F32_I", texture);
}

static void check_texture_reference(void) {
    float colours[TEXELS * CHANNELS];
    CUarray array = upload_colours(colours);
    CUtexref texture = NULL;
    GPU(cuModuleGetTexRef, &texture, gpu_module(), "colours");
    GPU(cuTexRefSetArray, texture, array, CU_TRSA_OVERRIDE_FORMAT);
    GPU(cuTexRefSetAddressMode, texture, 0, CU_TR_ADDRESS_MODE_CLAMP);
    GPU(cuTexRefSetAddressMode, texture, 1, CU_TR_ADDRESS_MODE_CLAMP);
    GPU(cuTexRefSetFilterMode, texture, CU_TR_FILTER_MODE_POINT);
    GPU(cuTexRefSetFlags, texture, 0);
    check_fetch(colours, NULL);
    GPU(cuArrayDestroy, array);
}

static void build_texture_size(mcl_builder *b, const char *kernel) {
    mcl_kernel(b, kernel, (const mcl_type[]){MCL_PTR, MCL_U64}, 2);
    mcl_value size = mcl_parameter(b, 0), texture = mcl_parameter(b, 1);
    mcl_store(b, MCL_U32, MCL_SPACE_GENERIC, size, 0, MCL_OP(b, "TXQ_WIDTH_R", texture));
    mcl_store(b, MCL_U32, MCL_SPACE_GENERIC, size, WORD, MCL_OP(b, "TXQ_HEIGHT_R", texture));
    mcl_return(b, mcl_none());
}

static void check_texture_size(void) {
    float colours[TEXELS * CHANNELS];
    uint32_t size[2];
    CUarray array = upload_colours(colours);
    CUtexObject texture = create_texture(array);
    CUdeviceptr buffer = gpu_output(sizeof size);
    gpu_launch(1, 1, (void *[]){&buffer, &texture});
    gpu_download(size, buffer, sizeof size);
    assert_int_equal(size[0], WIDTH);
    assert_int_equal(size[1], HEIGHT);
    GPU(cuTexObjectDestroy, texture);
    GPU(cuArrayDestroy, array);
}

// Surfaces

static void check_mirror(void) {
    uint32_t texels[HEIGHT][WIDTH], results[HEIGHT][WIDTH] = {0};
    for (uint32_t i = 0; i < TEXELS; i++)
        texels[i / WIDTH][i % WIDTH] = gpu_scramble(i);
    CUarray source = upload_image(texels, CU_AD_FORMAT_UNSIGNED_INT32, 1, CUDA_ARRAY3D_SURFACE_LDST);
    CUarray target = upload_image(results, CU_AD_FORMAT_UNSIGNED_INT32, 1, CUDA_ARRAY3D_SURFACE_LDST);

    CUsurfref reference = NULL;
    GPU(cuModuleGetSurfRef, &reference, gpu_module(), "source");
    GPU(cuSurfRefSetArray, reference, source, 0);
    CUDA_RESOURCE_DESC resource = describe_array(target);
    CUsurfObject object = 0;
    GPU(cuSurfObjectCreate, &object, &resource);

    gpu_launch(HEIGHT, WIDTH, (void *[]){&object});
    download_image(results, target, 1);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_int_equal(results[y][WIDTH - 1 - x], texels[y][x] + 1);
    GPU(cuSurfObjectDestroy, object);
    GPU(cuArrayDestroy, target);
    GPU(cuArrayDestroy, source);
}

const gpu_case gpu_image_cases[] = {
    {.kernel = "texture_object", .build = build_texture_object, .check = check_texture_object},
    {.kernel = "texture_reference", .build = build_texture_reference, .check = check_texture_reference},
    {.kernel = "texture_size", .build = build_texture_size, .check = check_texture_size},
    {.kernel = "mirror", .mir_path = "tests/gpu/mirror.mir", .check = check_mirror},
    {0},
};
