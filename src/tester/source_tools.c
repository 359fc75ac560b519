#include "source_tools.h"

#include <stdlib.h>
#include <string.h>

#include "source_commands.h"

enum { BUILD_STACK_MB = 64, BUILD_FILE_MIB = 1024 };

RunSettings settings_for_tool(const Source *source) {
    return (RunSettings){
        .time_limit = BUILD_SECONDS,
        .ceiling_mb = source->ceiling_mb,
        .stack_mb = BUILD_STACK_MB,
        .file_mib = BUILD_FILE_MIB,
        .meter.command = "",
        .dropped_variables = source->language->dropped_variables,
    };
}

bool run_tool(const Source *source, const char *command, Run *run, Failure *failure) {
    return run_command(command, NO_INPUT, settings_for_tool(source), run, failure);
}

bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure) {
    fail(failure, "cannot start %s; install %s", in_quotes(name).text, tool->package);
    if (tool->variable) fail_further(failure, ", or set %s to a compiler you have", tool->variable);
    return false;
}

/* Questions for a compiler of C or C++. Each is put as a tiny file for it to work on. */

static Phrase probe_file(const Source *source) {
    return phrase("probe%s", ending_of_source(source->path));
}

/* Whether the compiler ends well on that line of code. Call run_close() next. */
static bool run_probe(const Source *source, const char *code, Phrase arguments) {
    const Phrase text = phrase("%s\n", code);
    Failure ignored = {0};
    if (!build_folder_write(probe_file(source).text, text.text, strlen(text.text), &ignored)) {
        return false;
    }

    CommandLine line = {""};
    add_compiler(&line, source, arguments.text);

    Run run;
    return run_tool(source, line.text, &run, &ignored) && run.exit.status == 0;
}

bool compiles_by_itself(const Source *source, const char *code) {
    const Phrase arguments =
        compiler_arguments(source, "-fsyntax-only", probe_file(source).text, "probe");
    const bool compiles = run_probe(source, code, arguments);
    run_close();
    return compiles;
}

/* `macros` has lines such as "#define __GNUC__ 12". clang has that one too. */
static CompilerKind kind_with_macros(const char *macros) {
    enum { FIRST_NEW_GCC = 14 };
    if (strstr(macros, "#define __clang__ ")) return CLANG;

    const char *const label = "#define __GNUC__ ";
    const char *const at = strstr(macros, label);
    const bool is_new = at && strtol(at + strlen(label), NULL, 10) >= FIRST_NEW_GCC;
    return is_new ? NEW_GCC : OLD_GCC;
}

CompilerKind ask_kind_of_compiler(const Source *source) {
    CompilerKind kind = OLD_GCC;
    if (run_probe(source, "", phrase("-dM -E %s", probe_file(source).text))) {
        const Capture macros = capture_read(SCRATCH_OUTPUT);
        kind = kind_with_macros(macros.bytes);
        free(macros.bytes);
    }
    run_close();
    return kind;
}
