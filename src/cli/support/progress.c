#include "cli/support/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/util/text.h"
#include "platform/system.h"

enum {
    BAR_COLUMNS = 30,
    REDRAW_NS = 100000000,
};

static bool is_shown, is_muted;

void benchseg_progress_show(const char *activity, double share)
{
    static int64_t drawn_at_ns;
    int64_t now_ns = benchseg_monotonic_ns();
    if (is_muted || now_ns - drawn_at_ns < REDRAW_NS) {
        return;
    }
    drawn_at_ns = now_ns;
    const char *terminal = getenv("TERM");
    if (!isatty(STDERR_FILENO) || (terminal && strcmp(terminal, "dumb") == 0)) {
        return;
    }

    share = share < 1 ? share : 1;
    size_t filled = (size_t)(share * BAR_COLUMNS);
    benchseg_text bar = {0};
    benchseg_text_repeat(&bar, "█", filled);
    benchseg_text_repeat(&bar, "░", BAR_COLUMNS - filled);
    fprintf(stderr, "\r%-16s %s %3.0f%%", activity, benchseg_text_string(&bar), 100 * share);
    benchseg_text_destroy(&bar);
    is_shown = true;
}

void benchseg_progress_clear(void)
{
    if (is_shown) {
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + 25, "");
        is_shown = false;
    }
}

void benchseg_progress_mute(void)
{
    is_muted = true;
}
