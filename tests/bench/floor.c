// The least that any lowering must do: look at every byte of the input, and write a file of the output's size.
// Usage: bench_floor INPUT OUTPUT_SIZE OUTPUT
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(int argc, char **argv) {
    struct stat status;
    int input = argc == 4 ? open(argv[1], O_RDONLY) : -1;
    if (input < 0 || fstat(input, &status) != 0)
        return 1;
    size_t input_size = (size_t)status.st_size, output_size = strtoull(argv[2], NULL, 10);
    const char *text = mmap(NULL, input_size, PROT_READ, MAP_PRIVATE, input, 0);
    if (text == MAP_FAILED || output_size > input_size || memchr(text, '\0', input_size))
        return 1;
    unlink(argv[3]);
    int output = open(argv[3], O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    return output < 0 || write(output, text, output_size) != (ssize_t)output_size;
}
