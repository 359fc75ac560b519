/* The report: the worst rejection in full, then notes on the whole test, then the last line. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "run_platform.h"
#include "source_libraries.h"
#include "tester.h"

/* What the trials have shown between them */

/* A pointer is NULL where there is no such trial. */
typedef struct {
    const Trial *worst;     /* The rejection that gives the test its verdict. */
    const Trial *runner_up; /* The worst of the other kind: of layout, or a serious one. */
    const Trial *chatter;   /* The trial whose stderr says the most. */

    size_t passed;
    double slowest;
    double longest_limit;
    uint64_t peak_kb;
    bool lacks_final_newline;
} Findings;

/* A judge is sure to meet an ordinary rejection, even one of layout, but may never meet a harsh
 * one. So any ordinary rejection ranks above any harsh one. */
static int32_t rank_of(const Trial *trial) {
    if (!trial || !is_rejected(trial)) return 0;
    if (trial->is_harsh) return is_serious(trial) ? 2 : 1;
    return is_serious(trial) ? 4 : 3;
}

/* Of two with the same rank, the earlier one stays. Either may be NULL. */
static const Trial *worse_of(const Trial *earlier, const Trial *later) {
    return rank_of(later) > rank_of(earlier) ? later : earlier;
}

/* An error, such as a sanitizer's, is worth more than a debugging line. */
static bool says_more(const Trial *trial, const Trial *chatter) {
    if (trial->errors.size == 0) return false;
    if (!chatter) return true;
    return is_empty(&chatter->errors.error) && !is_empty(&trial->errors.error);
}

static void add_measurements(Findings *findings, const Trial *trial) {
    if (trial->run.seconds > findings->slowest) findings->slowest = trial->run.seconds;
    if (trial->time_limit > findings->longest_limit) findings->longest_limit = trial->time_limit;
    if (trial->run.peak_kb > findings->peak_kb) findings->peak_kb = trial->run.peak_kb;
}

static Findings gather_findings(const Trial *trials, size_t count) {
    Findings findings = {0};
    const Trial *serious = NULL;
    const Trial *layout_fault = NULL;

    for (const Trial *trial = trials; trial < trials + count; trial++) {
        if (is_serious(trial)) {
            serious = worse_of(serious, trial);
        } else {
            layout_fault = worse_of(layout_fault, trial);
        }

        if (trial->outcome.verdict == ACCEPTED) findings.passed++;
        if (trial->outcome.lacks_final_newline) findings.lacks_final_newline = true;
        if (says_more(trial, findings.chatter)) findings.chatter = trial;
        add_measurements(&findings, trial);
    }

    findings.worst = worse_of(serious, layout_fault);
    findings.runner_up = findings.worst == serious ? layout_fault : serious;
    return findings;
}

const Trial *worst_trial(const Tester *tester) {
    return gather_findings(tester->trials, tester->trial_count).worst;
}

/* One trial in full */

static void print_values(Integers values, const char *separator) {
    for (size_t i = 0; i < values.count; i++) {
        printf("%s%" PRId64, i > 0 ? separator : "", values.items[i]);
    }
    puts(values.count > 0 ? "" : "(an empty line)");
}

static const char *output_of(const Trial *trial) {
    if (trial->output_size == 0) return "(nothing)";
    if (trial->output.text[0] == '\0') return "(an empty line)";
    return trial->output.text;
}

static void print_input_and_outputs(const Tester *tester, const Trial *trial) {
    const Integers input = trial->solved.input;
    if (input.count > MOST_SHOWN) {
        printf("input        N = %zu, too large to show\n", input.count);
        return;
    }

    printf("input        %zu / ", input.count);
    print_values(input, " ");

    fputs("expected     ", stdout);
    print_values(trial->solved.answer, tester->rules.form->separator == ' ' ? " " : " / ");

    printf("your output  %s\n", output_of(trial));
}

static void print_errors(const Trial *trial) {
    if (trial->errors.size > 0) printf("your stderr  %s\n", trial->errors.excerpt.text);
}

/* Only a missing module brings these up, since most first runs just fail for lack of input. */
static void print_errors_of_first_run(const Source *source, const Errors *of_case) {
    const Errors *const errors = &source->first_run_errors;
    const Phrase module = missing_name(source->language, of_case->whole_error.text);
    const bool says_the_same = strcmp(errors->excerpt.text, of_case->excerpt.text) == 0;
    if (is_empty(&module) || errors->size == 0 || says_the_same) return;

    print_note("the first run, which gets no input, may have failed to build that module");
    printf("its stderr   %s\n", errors->excerpt.text);
}

static const char *remark_on_flakiness(const Language *language, const Trial *trial) {
    /* The room that a call takes can vary, as when Java compiles a method while it runs. */
    if (trial->errors.overflow) return "; the stack may be only just too small";

    const bool may_be_c = can_be_checked(language) || language == &unknown_language;
    if (!may_be_c) return "";
    return "; in C and C++, the usual cause is a variable that is read before it is set";
}

static void print_notes_on_shrinking(const Tester *tester, const Trial *trial) {
    if (trial->shrinking.is_flaky && !took_too_much_memory(trial)) {
        const char *const remark = remark_on_flakiness(tester->source.language, trial);
        print_note(phrase("a second run on this input ended differently%s", remark).text);
    }

    const size_t prefix = trial->shrinking.rejected_prefix;
    if (prefix == 0 || prefix == trial->solved.input.count) return;

    printf("note: the program also fails on just the first %zu values", prefix);
    if (tester->rules.problem->generator->mend) {
        fputs(", when they are adjusted to make a valid input of that size", stdout);
    }
    putchar('\n');
}

/* A judge's time for a language is given only to a source file, whose language is known. */
static void print_note_on_longer_time(const Tester *tester, const Judge *judge) {
    const char *const own_language = tester->source.language->name;
    if (own_language && tester->rules.judge) return;

    for (const LanguageRules *row = judge->languages; row && row->language; row++) {
        if (row->seconds <= tester->plan.time_limit) continue;
        if (own_language && strcmp(own_language, row->language) != 0) continue;

        printf("note: %s gives %s %g s; for that, give --test the source file with --judge %s\n",
               judge->name, row->language, row->seconds, judge->option_value);
    }
}

static void print_notes_on_time(const Tester *tester) {
    print_note(tester->source.rules.note_on_time);

    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        if (may_be_meant(tester->rules, judge)) print_note_on_longer_time(tester, judge);
    }
}

static void print_suspects(const char *label, const char *source_name, const Suspects *suspects) {
    for (size_t i = 0; i < suspects->count; i++) {
        const Suspect *const suspect = &suspects->items[i];
        printf("%-*s", (int)strlen(INDENT), label);
        printf("%s: %s\n", place_of(suspect, source_name).text, suspect->mistake.text);
        if (!is_empty(&suspect->code)) printf(INDENT "%s\n", suspect->code.text);
    }
}

static void print_suspect_lines(const Source *source, const Checks *checks, bool has_fault) {
    const char *const name = source->names.own.text;
    print_suspects(source->checked.has_sanitizers ? "sanitizers" : "check", name,
                   &checks->suspects);

    for (size_t kind = 0; kind < WARNING_KINDS; kind++) {
        if (is_common_warning(kind) && !has_fault) continue;
        print_suspects("warning", name, &source->warnings.of_kind[kind]);
    }
}

static void print_note_on_other_answer(const Checks *checks) {
    if (!checks->has_other_answer) return;
    print_note("the build with the checks gave another output on this input; the usual cause is "
               "reading a variable or an array that was never set");
}

static bool mentions_online_judge(const char *text) {
    return text && strstr(text, "ONLINE_JUDGE");
}

/* Many solutions read a file of their own unless ONLINE_JUDGE is defined. */
static void print_note_on_online_judge(const Tester *tester) {
    const Source *const source = &tester->source;
    if (!tester->rules.judge) return;
    if (!mentions_online_judge(source->text.bytes)) return;
    if (mentions_online_judge(source->rules.build_flags[0])) return;
    if (mentions_online_judge(source->rules.run_flags)) return;
    if (mentions_online_judge(source->rules.run_arguments)) return;

    if (!mentions_online_judge(source->rules.first_run_words[0])) {
        printf("note: your file mentions ONLINE_JUDGE, which %s does not define for %s\n",
               tester->rules.judge->name, source->language->name);
    } else if (source->outcome.verdict != COMPILE_ERROR) {
        print_note("only the first run, on the build line, gets the argument ONLINE_JUDGE; the "
                   "cases get no argument, and that word is never in the environment");
    }
}

static void print_note_on_plainer_flags(const Source *source) {
    if (source->flags.chosen == 0 || source->language->flags_only_limit_version) return;
    print_note("your compiler is too old for some flags, so the build above has plainer ones");
}

/* No flag makes clang take `int a[n] = {0}`, or work out a call's arguments in the order of gcc. */
static void print_note_on_clang(const Tester *tester) {
    const Source *const source = &tester->source;
    if (source->compiler_kind != CLANG) return;

    printf("note: your compiler is clang, but %s has gcc, which treats some programs differently",
           tester->rules.judge ? tester->rules.judge->name : "every judge");
    if (source->outcome.verdict == COMPILE_ERROR) {
        printf("; if you have a real gcc, set %s to it", source->language->compiler.variable);
    }
    putchar('\n');
}

/* Flags cannot tell a tool everything: its library may still have more or less than the judge's. */
static void print_note_on_version(const Tester *tester) {
    const char *const version = tester->source.rules.version;
    if (version) printf("note: %s has %s\n", tester->rules.judge->name, version);
}

static void print_note_on_language(const Tester *tester) {
    if (!tester->source.rules.is_not_offered) return;
    printf("note: %s has no %s\n", tester->rules.judge->name, tester->source.language->name);
}

static void print_notes_on_harshness(const Tester *tester, const Shape *shape) {
    /* With --shape, the other shapes were not run at all. */
    const bool others_passed = !tester->plan.shape;
    const Judge *const chosen = tester->rules.judge;
    printf("note: %s%s may not test this harsh case\n",
           others_passed ? "all ordinary cases passed, and " : "",
           chosen ? chosen->name : "your judge");

    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        if (may_be_meant(tester->rules, judge) && judge_leaves_out(judge, shape->name)) {
            printf("note: %s has accepted programs that fail on it\n", judge->name);
        }
    }

    const Generator *const generator = tester->rules.problem->generator;
    print_note(shape->harsh_advice ? shape->harsh_advice : generator->advice_on_slowest);
}

/* Prints the name of the FILE, or the command that generates the input. */
static void print_origin(const Tester *tester, const Trial *trial) {
    const Origin origin = trial->origin;
    printf("the input%s: ", trial->shrinking.has_new_input ? " before shrinking" : "");

    if (!origin.shape) {
        puts(printable_path(origin.path).text);
        return;
    }

    printf("%s %s ", tester->plan.solve_command.text, tester->rules.problem->name);
    printf("--generate %zu --seed %" PRIu64 " --shape %s\n", origin.count, origin.seed,
           origin.shape->name);
}

/* Prints the input and both outputs, the cause, and the notes on it. */
static void print_rejection(const Tester *tester, const Trial *trial, const Checks *checks) {
    print_input_and_outputs(tester, trial);
    print_errors(trial);
    print_suspect_lines(&tester->source, checks, true);

    Outcome outcome = trial->outcome;
    outcome.hint = hint_on_output(tester, trial);
    print_outcome(tester->rules, &trial->solved, &outcome);

    print_errors_of_first_run(&tester->source, &trial->errors);
    print_note(checks->experiment.text);
    print_note_on_other_answer(checks);
    print_leads(tester, trial, checks);
    print_notes_on_shrinking(tester, trial);
    if (trial->outcome.verdict == TIME_LIMIT) print_notes_on_time(tester);
    if (trial->is_harsh) print_notes_on_harshness(tester, trial->origin.shape);
    if (!trial->origin.shape) print_note_on_limits(tester->rules, trial->solved.input);

    if (is_serious(trial)) print_note(tester->note_on_command.text);
    print_note_on_online_judge(tester);

    print_origin(tester, trial);
}

/* Prints which case it was, such as "case 10: one value throughout", with no line end. */
static void print_case_name(const Trial *trial) {
    const Origin origin = trial->origin;
    if (!origin.shape) {
        fputs(printable_path(origin.path).text, stdout);
        return;
    }

    printf("%scase %zu", trial->is_harsh ? "harsh " : "", trial->number);

    /* One value cannot ascend or collide, as its shape may promise, and a shrunk input need not. */
    if (origin.count == 1 && !trial->is_harsh) {
        fputs(": a single value", stdout);
    } else if (trial->shrinking.has_new_input) {
        fputs(", shrunk", stdout);
    } else {
        printf(": %s", origin.shape->summary);
    }
}

/* A mistake in a program that passed */

static void print_hidden_mistakes(const Tester *tester, const Checks *checks) {
    print_suspect_lines(&tester->source, checks, checks->trial != NULL);
    print_note_on_other_answer(checks);
    if (checks->trial) print_origin(tester, checks->trial);
}

/* The first finding of the checked build, for the last line. Empty if there is none. */
static Phrase remark_on_hidden_mistake(const Source *source, const Checks *checks) {
    const char *const name = source->names.own.text;
    if (checks->has_other_answer) {
        return phrase("; but %s probably reads a value that was never set", name);
    }
    if (checks->suspects.count == 0) return NO_PHRASE;

    const Suspect *const first = &checks->suspects.items[0];
    return phrase("; but %s may fail on a judge: %s", place_of(first, name).text,
                  first->mistake.text);
}

/* The test as a whole */

static void print_verdict_and_cause(const Trial *trial) {
    printf("%s: %s (", name_of_verdict(trial->outcome.verdict), trial->outcome.cause.text);
    print_case_name(trial);
    putchar(')');
}

static void print_note_on_runner_up(const Trial *runner_up) {
    fputs("note: there is also this ", stdout);
    print_verdict_and_cause(runner_up);
    putchar('\n');
}

static void print_note_on_tidied_files(const Tester *tester) {
    size_t count = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Origin origin = tester->trials[i].origin;
        if (!origin.was_tidied) continue;

        fputs(count == 0 ? "note: your program got a tidied copy of " : ", ", stdout);
        fputs(printable_path(origin.path).text, stdout);
        count++;
    }
    if (count == 0) return;

    putchar('\n');
    print_note("tidying mends CRLF, stray spaces and the like; to see how your program takes "
               "those, run it on the file yourself");
}

/* The chosen judge, or else one that minds stderr, or NULL. */
static const Judge *judge_of_stderr(Rules rules) {
    if (rules.judge) return rules.judge;

    for (const Judge *judge = rules.problem->judges; judge->name; judge++) {
        if (judge->rejects_stderr) return judge;
    }
    return NULL;
}

static void print_note_on_chatter(const Tester *tester, const Trial *chatter) {
    const bool names_error = !is_empty(&chatter->errors.error);
    printf("note: your program %s on stderr", names_error ? "reported an error" : "wrote");

    const Judge *const judge = judge_of_stderr(tester->rules);
    if (!judge) {
        puts(", which does not change the verdict");
    } else if (judge->rejects_stderr) {
        printf(", and %s fails a program that writes there\n", judge->name);
    } else {
        printf(", which %s ignores\n", judge->name);
    }

    print_errors(chatter);
    print_origin(tester, chatter);
}

/* Says so if a program that passed here has broken one of this judge's limits. */
static void print_notes_on_judge(const Tester *tester, const Judge *judge) {
    double slowest = 0;
    uint64_t peak_kb = 0;
    for (size_t i = 0; i < tester->trial_count; i++) {
        const Trial *const trial = &tester->trials[i];
        const Shape *const shape = trial->origin.shape;
        if (shape && judge_leaves_out(judge, shape->name)) continue;

        if (trial->run.seconds > slowest) slowest = trial->run.seconds;
        if (trial->run.peak_kb > peak_kb) peak_kb = trial->run.peak_kb;
    }

    const LanguageRules limits = rules_for_language(judge, tester->source.language->name);
    const Phrase advice = phrase("to test by its rules, add --judge %s", judge->option_value);
    if (slowest > limits.seconds) {
        printf("note: a case took %.2f s, but %s allows only %g s; %s\n", slowest, judge->name,
               limits.seconds, advice.text);
    }
    if (peak_kb > (uint64_t)limits.memory_mb * 1024) {
        printf("note: a case took %s, but %s allows only %" PRIu32 " MB; %s\n",
               megabytes(peak_kb).text, judge->name, limits.memory_mb, advice.text);
    }
}

/* A program that gives another form of the answer than a judge wants is not meant for it. */
static void print_notes_on_judges(const Tester *tester) {
    for (const Judge *judge = tester->rules.problem->judges; judge->name; judge++) {
        const bool wants_this_form = strcmp(form_option_of(judge), tester->rules.form->option) == 0;
        if (wants_this_form) print_notes_on_judge(tester, judge);
    }
}

/* These would only distract from a serious rejection. */
static void print_minor_notes(const Tester *tester, const Findings *findings) {
    const Judge *const judge = tester->rules.judge;
    const bool newline_is_settled = judge && (judge->takes_any_layout || judge->compares_bytes);
    if (findings->lacks_final_newline && !newline_is_settled) print_note_on_newline();

    if (findings->chatter) print_note_on_chatter(tester, findings->chatter);
    if (!findings->worst && !judge) print_notes_on_judges(tester);
}

static bool is_late(const Trial *trial) {
    return trial && trial->outcome.verdict == TIME_LIMIT;
}

/* Each case has a stretch of its own. Where the report names a late one, no other is brought up. */
static double time_limit_to_name(const Findings *findings) {
    if (is_late(findings->worst)) return findings->worst->time_limit;
    if (is_late(findings->runner_up)) return findings->runner_up->time_limit;
    return findings->longest_limit;
}

static void print_note_on_stretched_limit(const Tester *tester, const Findings *findings) {
    const double limit = time_limit_to_name(findings);
    if (limit > tester->plan.time_limit) {
        printf("note: the machine was busy, so the time limit was stretched to %g s\n", limit);
    }
}

static void print_notes(const Tester *tester, const Findings *findings) {
    if (findings->runner_up) print_note_on_runner_up(findings->runner_up);
    print_note_on_tidied_files(tester);
    print_note(tester->source.note_on_first_run.text);

    /* In a language with no compiler, what the runner lacks shows as an error when it runs. */
    const Trial *const worst = findings->worst;
    const bool has_compiler = tester->source.language->compiler.arguments != NULL;
    const bool version_may_matter = !worst || !is_empty(&worst->errors.error);
    if (!has_compiler && version_may_matter) print_note_on_version(tester);
    print_note_on_language(tester);
    print_note_on_plainer_flags(&tester->source);
    print_note_on_clang(tester);

    print_note_on_stretched_limit(tester, findings);

    const bool names_memory = worst && worst->outcome.verdict == MEMORY_LIMIT;
    if (!can_measure_memory(&tester->machine) && !names_memory) {
        printf("note: memory was not measured; %s\n", platform.advice_on_meter);
    }

    if (!findings->worst || !is_serious(findings->worst)) print_minor_notes(tester, findings);
}

static void end_with_score(const Tester *tester, size_t passed) {
    const size_t file_count = tester->plan.file_count;
    if (file_count > 0) printf(", %zu of %zu passed", passed, file_count);
    putchar('\n');
}

/* It has to make sense by itself, as it is all that a script or a hurried reader sees. */
static void print_last_line(const Tester *tester, const Findings *findings, const Checks *checks) {
    if (findings->worst) {
        putchar('\n');
        print_verdict_and_cause(findings->worst);
    } else {
        const Phrase remark = remark_on_hidden_mistake(&tester->source, checks);
        if (!is_empty(&remark)) putchar('\n');

        printf("%s: %zu case%s, slowest %.2f s", name_of_verdict(ACCEPTED), tester->cases_run,
               plural(tester->cases_run), findings->slowest);
        if (findings->peak_kb > 0) printf(", peak memory %s", megabytes(findings->peak_kb).text);
        fputs(remark.text, stdout);
    }

    end_with_score(tester, findings->passed);
}

Verdict report(const Tester *tester, const Checks *checks) {
    const Findings findings = gather_findings(tester->trials, tester->trial_count);
    putchar('\n');

    if (findings.worst) {
        print_rejection(tester, findings.worst, checks);
    } else {
        print_hidden_mistakes(tester, checks);
    }
    print_note(checks->gap);
    print_notes(tester, &findings);
    print_last_line(tester, &findings, checks);

    return findings.worst ? findings.worst->outcome.verdict : ACCEPTED;
}

Verdict report_compile_error(const Tester *tester) {
    const Source *const source = &tester->source;
    if (source->messages.size > 0) printf("\ncompiler     %s\n", source->messages.excerpt.text);
    print_note(source->outcome.hint.text);
    print_note(note_on_file_beside(source, source->messages.error.text).text);
    print_note_on_online_judge(tester);
    print_note_on_plainer_flags(source);
    print_note_on_clang(tester);
    if (!source->has_too_new_syntax) print_note_on_version(tester);
    print_note_on_language(tester);

    printf("\n%s: %s", name_of_verdict(COMPILE_ERROR), source->outcome.cause.text);
    end_with_score(tester, 0);
    return COMPILE_ERROR;
}
