// The CUDA driver's calls that the tests make, on the executor. Buffers live here; each launch writes them into a
// script, runs the executor, and reads them back. So a buffer holds no addresses, and a variable starts afresh in each
// launch.
#include <cuda.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_BUFFERS = 64, NAME_SIZE = 128, CAPABILITY_MAJOR = 8, COMMAND_SIZE = 4096 };

#define FIRST_ADDRESS 0xB0FFE40000000000

typedef struct buffer {
    char name[NAME_SIZE];
    unsigned char *bytes; // NULL if this one is free
    size_t size;
    bool is_variable;
} buffer;

static buffer buffers[MOST_BUFFERS];
static char *ptx, kernel[NAME_SIZE];
static char *printed; // by the last launch

static buffer *buffer_at(CUdeviceptr address) {
    return address - FIRST_ADDRESS < MOST_BUFFERS ? &buffers[address - FIRST_ADDRESS] : NULL;
}

CUresult cuInit(unsigned Flags) {
    return Flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

CUresult cuGetErrorName(CUresult error, const char **pStr) {
    *pStr = error == CUDA_ERROR_LAUNCH_FAILED ? "a fault on the executor" : "a call that the executor's driver refuses";
    return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
    *device = ordinal;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev) {
    *pi = attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? CAPABILITY_MAJOR : 0;
    return dev ? CUDA_ERROR_INVALID_DEVICE : CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev) {
    *pctx = (CUcontext)buffers;
    return dev ? CUDA_ERROR_INVALID_DEVICE : CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext ctx) {
    return ctx ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

CUresult cuStreamSynchronize(CUstream hStream) {
    return hStream ? CUDA_ERROR_INVALID_HANDLE : CUDA_SUCCESS;
}

// Memory

CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize) {
    buffer *b = buffers;
    while (b < buffers + MOST_BUFFERS && b->bytes)
        b++;
    if (b == buffers + MOST_BUFFERS || !(b->bytes = calloc(bytesize, 1)))
        return CUDA_ERROR_OUT_OF_MEMORY;
    b->size = bytesize;
    snprintf(b->name, sizeof b->name, "buffer_%td", b - buffers);
    *dptr = FIRST_ADDRESS + (CUdeviceptr)(b - buffers);
    return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr dptr) {
    free(buffer_at(dptr)->bytes);
    *buffer_at(dptr) = (buffer){0};
    return CUDA_SUCCESS;
}

CUresult cuMemcpyHtoD(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount) {
    memcpy(buffer_at(dstDevice)->bytes, srcHost, ByteCount);
    return CUDA_SUCCESS;
}

CUresult cuMemcpyDtoH(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount) {
    memcpy(dstHost, buffer_at(srcDevice)->bytes, ByteCount);
    return CUDA_SUCCESS;
}

CUresult cuMemsetD8(CUdeviceptr dstDevice, unsigned char uc, size_t N) {
    memset(buffer_at(dstDevice)->bytes, uc, N);
    return CUDA_SUCCESS;
}

// Modules

CUresult cuModuleLoadData(CUmodule *module, const void *image) {
    free(ptx);
    *module = (CUmodule)(ptx = strdup(image));
    return ptx ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned numOptions, CUjit_option *options,
                            void **optionValues) {
    (void)numOptions, (void)options, (void)optionValues;
    return cuModuleLoadData(module, image);
}

CUresult cuModuleUnload(CUmodule hmod) {
    for (buffer *b = buffers; b < buffers + MOST_BUFFERS; b++)
        if (b->is_variable)
            cuMemFree(FIRST_ADDRESS + (CUdeviceptr)(b - buffers));
    return hmod ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name) {
    char entry[2 * NAME_SIZE];
    snprintf(kernel, sizeof kernel, "%s", name);
    snprintf(entry, sizeof entry, ".entry %s(", kernel);
    *hfunc = (CUfunction)strstr((const char *)hmod, entry);
    return *hfunc ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

// What the last launch printed for a buffer or a variable, in hexadecimal; or NULL.
static const char *printed_for(const char *name) {
    char start[2 * NAME_SIZE];
    snprintf(start, sizeof start, "\n%.*s ", NAME_SIZE, name);
    const char *line = printed ? strstr(printed, start) : NULL;
    return line ? line + strlen(start) : NULL;
}

static void read_back(buffer *b) {
    const char *hex = printed_for(b->name);
    for (size_t i = 0; hex && i < b->size; i++)
        b->bytes[i] = (unsigned char)strtol((char[]){hex[2 * i], hex[2 * i + 1], '\0'}, NULL, 16);
}

CUresult cuModuleGetGlobal(CUdeviceptr *dptr, size_t *bytes, CUmodule hmod, const char *name) {
    const char *hex = hmod ? printed_for(name) : NULL;
    if (!hex || !(*bytes = strcspn(hex, "\n") / 2) || cuMemAlloc(dptr, *bytes) != CUDA_SUCCESS)
        return CUDA_ERROR_NOT_FOUND;
    buffer *b = buffer_at(*dptr);
    b->is_variable = true;
    snprintf(b->name, sizeof b->name, "%s", name);
    read_back(b);
    return CUDA_SUCCESS;
}

// Launching

static void write_hex(FILE *script, const unsigned char *bytes, size_t size) {
    fputc(' ', script);
    for (size_t i = 0; i < size; i++)
        fprintf(script, "%02x", bytes[i]);
}

// Each parameter is on a line of its own, as in ".param .u32 name" or ".param .align 4 .b8 name[12]".
static void write_arguments(FILE *script, const char *entry, void **arguments) {
    for (const char *line = entry; (line = strstr(line + 1, ".param ")) && line < strchr(entry, ')'); arguments++) {
        const char *bracket = line + strcspn(line, "[\n");
        size_t size =
            *bracket == '[' ? strtoul(bracket + 1, NULL, 10) : strtoul(line + strlen(".param .u"), NULL, 10) / 8;
        CUdeviceptr address = 0;
        if (size == sizeof address)
            memcpy(&address, *arguments, size);
        if (buffer_at(address))
            fprintf(script, " %s", buffer_at(address)->name);
        else
            write_hex(script, *arguments, size);
    }
}

static void write_prints(FILE *script) {
    for (const buffer *b = buffers; b < buffers + MOST_BUFFERS; b++)
        if (b->bytes && !b->is_variable)
            fprintf(script, "\nprint %s", b->name);
    char name[NAME_SIZE];
    for (const char *line = ptx; (line = strstr(line + 1, "\n.visible .global .align "));)
        if (sscanf(line, " .visible .global .align %*s %*s %127[^[; ]", name) == 1)
            fprintf(script, "\nprint %s", name);
}

static CUresult run_executor(FILE *script) {
    FILE *module = tmpfile();
    char command[COMMAND_SIZE];
    if (!module)
        return CUDA_ERROR_OPERATING_SYSTEM;
    fputs(ptx, module);
    fflush(NULL);
    snprintf(command, sizeof command, "echo && '" EXECUTOR "' /dev/fd/%d /dev/fd/%d", fileno(module), fileno(script));
    FILE *output = popen(command, "r");
    free(printed);
    printed = NULL;
    bool has_run = output && getdelim(&printed, &(size_t){0}, '\0', output) > 0;
    has_run &= output && pclose(output) == 0;
    fclose(module);
    for (buffer *b = buffers; has_run && b < buffers + MOST_BUFFERS; b++)
        read_back(b);
    return has_run ? CUDA_SUCCESS : CUDA_ERROR_LAUNCH_FAILED;
}

CUresult cuLaunchKernel(CUfunction f, unsigned gridDimX, unsigned gridDimY, unsigned gridDimZ, unsigned blockDimX,
                        unsigned blockDimY, unsigned blockDimZ, unsigned sharedMemBytes, CUstream hStream,
                        void **kernelParams, void **extra) {
    FILE *script = hStream || extra ? NULL : tmpfile();
    if (!script)
        return CUDA_ERROR_INVALID_VALUE;
    for (const buffer *b = buffers; b < buffers + MOST_BUFFERS; b++) {
        if (b->bytes && !b->is_variable) {
            fprintf(script, "\nbuffer %s %zu", b->name, b->size);
            write_hex(script, b->bytes, b->size);
        }
    }
    fprintf(script, "\nlaunch %s %u,%u,%u %u,%u,%u %u", kernel, gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY,
            blockDimZ, sharedMemBytes);
    write_arguments(script, (const char *)f, kernelParams);
    write_prints(script);
    CUresult result = run_executor(script);
    fclose(script);
    return result;
}
