#include "cli/target/server.h"

#include <arpa/inet.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/support/fail.h"
#include "cli/support/workspace.h"
#include "format/command_protocol.h"

#define HOST "127.0.0.1"
#define BANNER " Development Server (http://" HOST ":"
#define POLL_SECONDS 0.001

/* The document root holds one empty script, whose name is the secret. Other users can read the
 * command line, but not the workspace. So the server answers their requests with 404 by itself. */
const char *benchseg_server_prepare(benchseg_launch *launch, size_t requests)
{
    const char *root = benchseg_workspace_path("server");
    uint64_t bits[2];

    if (getentropy(bits, sizeof bits) != 0) {
        benchseg_fail("cannot get random bytes: %s", strerror(errno));
    }
    const char *secret = benchseg_string("/%016" PRIx64 "%016" PRIx64 ".php", bits[0], bits[1]);

    benchseg_make_folder(root);
    benchseg_write_file(benchseg_string("%s%s", root, secret), &(benchseg_text){0});
    BENCHSEG_LIST_ADD(&launch->command, "-q", "-S", benchseg_string("%s:0", HOST), "-t", root);
    BENCHSEG_LIST_ADD(&launch->environment, "PHP_CLI_SERVER_WORKERS",
                      benchseg_string(BENCHSEG_SERVER_VARIABLE "=%zu", requests));
    return secret;
}

/* The system chooses the port, and the server names it in a line on standard error. This removes
 * that line, which would pass for a complaint. It returns 0 until the line is whole. */
static long take_port(const char *errors_path)
{
    benchseg_bytes errors = benchseg_map_file(errors_path);
    const char *banner = memmem(errors.start, errors.length, BANNER, strlen(BANNER));
    const char *line = banner;
    long port = 0;

    if (banner && errors.start[errors.length - 1] == '\n') {
        port = strtol(banner + strlen(BANNER), NULL, 10);
        while (line > errors.start && line[-1] != '\n') {
            line--;
        }
        if (truncate(errors_path, line - errors.start) != 0) {
            benchseg_fail("cannot write %s: %s", errors_path, strerror(errno));
        }
    }
    benchseg_unmap_file(errors);
    return port;
}

static void send_request(long port, const char *secret)
{
    const char *request = benchseg_string("GET %s?%ld HTTP/1.0\r\n\r\n", secret, port);
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    bool is_sent =
        connection >= 0 && connect(connection, (struct sockaddr *)&address, sizeof address) == 0 &&
        send(connection, request, strlen(request), MSG_NOSIGNAL) == (ssize_t)strlen(request);
    int error = errno;

    if (connection >= 0) {
        close(connection);
    }
    if (!is_sent) {
        benchseg_fail("cannot reach PHP's built-in server on %s: %s; bring the loopback "
                      "interface up, or install php-cgi, which needs no network",
                      HOST, strerror(error));
    }
}

bool benchseg_server_activate(benchseg_process *server, const char *secret, double seconds)
{
    double deadline = benchseg_seconds_now() + seconds;
    long port;

    while (!(port = take_port(server->errors_path))) {
        if (benchseg_process_wait(server, POLL_SECONDS) || benchseg_seconds_now() > deadline) {
            return false;
        }
    }
    send_request(port, secret);
    return true;
}
