#include "source_tools.h"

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
