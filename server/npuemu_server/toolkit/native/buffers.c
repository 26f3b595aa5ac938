/* Runs of bytes that grow. */
#include "library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory) return memory;
    fputs("npuemu: the host is out of memory\n", stderr);
    abort();
}

void *allocate(size_t size) {
    return checked(calloc(1, size));
}

void *extend(Buffer *buffer, size_t size) {
    if (!buffer->bytes || buffer->size + size > buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + 256;
        buffer->bytes = checked(realloc(buffer->bytes, buffer->capacity));
    }
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void put(Buffer *buffer, const void *bytes, size_t size) {
    if (size) memcpy(extend(buffer, size), bytes, size);
}

void put_word(Buffer *buffer, uint64_t word) {
    put(buffer, &word, sizeof word);
}

void put_varint(Buffer *buffer, uint64_t number) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; number > 0x7f; number >>= 7) bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    put(buffer, bytes, size);
}

void free_buffer(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
