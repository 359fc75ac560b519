#include "run_capture.h"

#include <stdio.h>
#include <string.h>

#include "allocate.h"

size_t size_of_file(const char *path) {
    FILE *const opened = fopen(path, "rb");
    if (!opened) return 0;

    fseek(opened, 0, SEEK_END);
    const int64_t size = ftell(opened);
    fclose(opened);

    /* ftell() fails on a file that is too large for it. */
    return size < 0 ? INT32_MAX : (size_t)size;
}

Capture capture_read_path(const char *path) {
    const size_t whole_size = size_of_file(path);
    const size_t size = whole_size < FILE_LIMIT_BYTES ? whole_size : FILE_LIMIT_BYTES;
    Capture capture = {.bytes = allocate(size + 1, 1), .size = 0};

    FILE *const opened = fopen(path, "rb");
    if (!opened) return capture;

    capture.size = fread(capture.bytes, 1, size, opened);
    fclose(opened);
    return capture;
}

void prepare_for_search(Capture capture) {
    for (size_t i = 0; i < capture.size; i++) {
        if (capture.bytes[i] == '\0') capture.bytes[i] = ' ';
        if (capture.bytes[i] == '\r') capture.bytes[i] = '\n';
    }
}

size_t start_of_line(Capture capture, size_t offset) {
    while (offset > 0 && capture.bytes[offset - 1] != '\n') offset--;
    return offset;
}

size_t end_of_line(Capture capture, size_t offset) {
    const char *const end = memchr(capture.bytes + offset, '\n', capture.size - offset);
    return end ? (size_t)(end - capture.bytes) : capture.size;
}

size_t start_of_numbered_line(Capture capture, size_t number) {
    if (number == 0) return capture.size;

    size_t start = 0;
    for (size_t passed = 1; passed < number && start < capture.size; passed++) {
        start = end_of_line(capture, start) + 1;
    }
    return start < capture.size ? start : capture.size;
}

char *copy_of_line(Capture capture, size_t start) {
    const size_t length = end_of_line(capture, start) - start;
    char *const line = allocate(length + 1, 1);
    memcpy(line, capture.bytes + start, length);
    return line;
}

Capture copy_for_search(Capture capture) {
    const Capture copy = {allocate(capture.size + 1, 1), capture.size};
    memcpy(copy.bytes, capture.bytes, capture.size);
    prepare_for_search(copy);
    return copy;
}

size_t find_mark(Capture text, size_t from, const char *mark) {
    const char *const found = strstr(text.bytes + from, mark);
    if (!found) return NOWHERE;

    const size_t offset = (size_t)(found - text.bytes);
    return mark[0] == '\n' ? offset + 1 : offset;
}
