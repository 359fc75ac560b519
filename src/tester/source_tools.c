#include "source_tools.h"

#include <stdlib.h>
#include <string.h>

#include "source_commands.h"

RunSettings settings_for_tool(const Source *source) {
    return (RunSettings){
        .time_limit = BUILD_SECONDS,
        .ceiling_mb = source->ceiling_mb,
        .stack_mb = BUILD_STACK_MB,
        .file_mib = BUILD_FILE_MIB,
        .meter.command = "",
        .in_build_folder = true,
        .dropped_variables = source->language->dropped_variables,
        .added_variables = source->rules.added_variables,
    };
}

bool run_tool(const Source *source, const char *command, Run *run, Failure *failure) {
    return run_command(command, NO_INPUT, settings_for_tool(source), run, failure);
}

bool run_compiler(const CommandLine *line, RunSettings settings, Run *run, Failure *failure) {
    if (!is_whole(line, failure)) return false;
    return run_command(line->text, NO_INPUT, settings, run, failure);
}

bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure) {
    fail(failure, "cannot start %s; install %s", in_quotes(name).text, tool->package);
    if (tool->variable) fail_further(failure, ", or set %s to a compiler you have", tool->variable);
    return false;
}

bool add_what_it_said(const Phrase *said, Failure *failure) {
    return fail_further(failure, ". It said: %s", is_empty(said) ? "nothing" : said->text);
}

Capture read_what_tool_said(const Source *source) {
    const ScratchFile file = captured_size(SCRATCH_ERRORS) > 0 ? SCRATCH_ERRORS : SCRATCH_OUTPUT;
    return capture_with_own_name(file, &source->names);
}

Phrase write_own_file(const Source *source, const char *stem, const char *code) {
    const Phrase name = phrase("%s%s", stem, ending_of_source(source->path));
    Failure ignored = {0};
    build_folder_write(name.text, code, strlen(code), &ignored);
    return name;
}

/* Questions for a compiler. Each is put as a tiny file for it to work on. */

/* Whether the command ends well. Call run_close() next. */
static bool run_probe(const Source *source, const CommandLine *line) {
    Run run;
    Failure ignored = {0};
    return run_compiler(line, settings_for_tool(source), &run, &ignored) && run.exit.status == 0;
}

static bool build_probe(const Source *source, const char *code, const char *more_flags) {
    const Phrase file = write_own_file(source, PROBE, code);
    CommandLine line = {0};
    add_compiler(&line, source);
    add_arguments(&line, source, (Texts){more_flags}, file.text, PROBE);
    return run_probe(source, &line);
}

bool builds_empty_program(const Source *source, Capture *said) {
    const bool builds =
        build_probe(source, source->language->empty_program, warning_flags_of(source));
    *said = read_what_tool_said(source);
    run_close();
    return builds;
}

bool compiles_by_itself(const Source *source, const char *code) {
    const char *const without_linking = can_be_checked(source->language) ? "-fsyntax-only" : NULL;
    const bool compiles = build_probe(source, code, without_linking);
    run_close();
    return compiles;
}

bool builds_changed_program(const Source *source, const char *more_words) {
    CommandLine line = {0};
    add_build(&line, source, (Texts){"-w", more_words}, CHANGED_PROGRAM);

    const bool builds = run_probe(source, &line);
    run_close();
    return builds;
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
    CommandLine line = {0};
    add_compiler(&line, source);
    add_text(&line, phrase("-dM -E %s", write_own_file(source, PROBE, "").text).text);

    CompilerKind kind = OLD_GCC;
    if (run_probe(source, &line)) {
        const Capture macros = capture_read(SCRATCH_OUTPUT);
        kind = kind_with_macros(macros.bytes);
        free(macros.bytes);
    }
    run_close();
    return kind;
}
