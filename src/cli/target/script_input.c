#include "cli/target/script_input.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/support/files.h"
#include "cli/support/workspace.h"

static bool may_have_input(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    struct stat status;

    if (fstat(STDIN_FILENO, &status) != 0) {
        return false;
    }
    if (S_ISREG(status.st_mode)) {
        return lseek(STDIN_FILENO, 0, SEEK_CUR) < status.st_size;
    }
    bool has_ended = poll(&input, 1, 0) == 1 && !(input.revents & POLLIN);
    return S_ISFIFO(status.st_mode) && !has_ended;
}

benchseg_script_input benchseg_script_input_of(const benchseg_request_options *request,
                                               const char *standard_input, bool is_reset)
{
    const char *source = request->post ? request->post : standard_input;
    benchseg_script_input input = {.is_decoy = !source && may_have_input()};
    benchseg_text content = source ? benchseg_read_file(source) : (benchseg_text){0};

    if (!standard_input) {
        benchseg_request_announce(request, &content, is_reset);
    }
    input.bytes = content.length;
    benchseg_text_add(&content, input.is_decoy ? "\n" : "");
    if (source || input.is_decoy) {
        input.path = benchseg_workspace_path("input");
        benchseg_write_file(input.path, &content);
    }
    benchseg_text_destroy(&content);
    return input;
}
