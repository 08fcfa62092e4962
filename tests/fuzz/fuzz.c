#include "fuzz.h"

#include <setjmp.h>

#include "cli/support/fail.h"
#include "cli/views/profile_view.h"
#include "core/profile/reshape.h"
#include "core/util/array.h"

static jmp_buf next_input;

void benchseg_notice(const char *format, ...)
{
    (void)format;
}

void benchseg_fail(const char *format, ...)
{
    (void)format;
    longjmp(next_input, 1);
}

void fuzz_view(const benchseg_view *view, const void *subject)
{
    for (int style = BENCHSEG_PLAIN_PAGE; style <= BENCHSEG_HTML_PAGE; style++) {
        benchseg_page page = {.style = style, .row_limit = SIZE_MAX};
        view->show(&page, subject);
        view->tabulate(&page.text, subject);
        benchseg_text_destroy(&page.text);
    }
}

void fuzz_profile(benchseg_input *input)
{
    static const char *const formats[] = {"tree",  "folded", "callgrind", "speedscope",
                                          "pprof", "xhprof", "json"};
    static const benchseg_options options;
    benchseg_loaded_profile loaded = {0};
    benchseg_profile difference = {0};
    benchseg_profile inverted = {0};

    benchseg_loaded_profile_add(&loaded, input, &options);
    if (!benchseg_lines_failed(&input->lines)) {
        benchseg_loaded_profile_prepare(&loaded, &options);
        fuzz_view(&benchseg_profile_view, &loaded);
        for (size_t i = 0; i < BENCHSEG_COUNT_OF(formats); i++) {
            benchseg_text text = {0};
            benchseg_profile_view.export(&text, &loaded, formats[i]);
            benchseg_text_destroy(&text);
        }
        benchseg_profile_invert(&inverted, &loaded.profile);
        benchseg_profile_subtract(&difference, &inverted, &loaded.profile);
    }
    benchseg_profile_destroy(&inverted);
    benchseg_profile_destroy(&difference);
    benchseg_loaded_profile_destroy(&loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static benchseg_input input;

    input =
        (benchseg_input){.name = "input", .lines = {.file = fmemopen((void *)bytes, length, "rb")}};
    if (input.lines.file) {
        if (!setjmp(next_input)) {
            fuzz(&input, (const char *)bytes, length);
        }
        fclose(input.lines.file);
    }
    benchseg_lines_destroy(&input.lines);
    json_decref(input.document);
    benchseg_arena_release();
    return 0;
}
