#include "source_tools.h"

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

bool compiles_by_itself(const Source *source, const char *code) {
    const Phrase file = phrase("probe%s", ending_of_source(source->path));
    const Phrase text = phrase("%s\n", code);
    Failure ignored = {0};
    if (!build_folder_write(file.text, text.text, strlen(text.text), &ignored)) return false;

    const Phrase arguments = compiler_arguments(source, "-fsyntax-only", file.text, "probe");
    CommandLine line = {""};
    add_compiler(&line, source, arguments.text);

    Run run;
    const bool has_run = run_tool(source, line.text, &run, &ignored);
    run_close();
    return has_run && run.exit.status == 0;
}

bool fail_for_lack_of(const Tool *tool, const char *name, Failure *failure) {
    fail(failure, "cannot start %s; install %s", in_quotes(name).text, tool->package);
    if (tool->variable) fail_further(failure, ", or set %s to a compiler you have", tool->variable);
    return false;
}
