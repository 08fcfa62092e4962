#include "php/recording/recording.h"

#include "php.h"

#include "SAPI.h"

#include "php/recording/meter.h"
#include "php/recording/observers.h"
#include "php/recording/routes.h"
#include "php/recording/tests.h"
#include "php/runs/counts.h"
#include "php/runs/recorder.h"

static int (*next_send_headers)(sapi_headers_struct *headers);

static void add_timing(benchseg_text *header, const char *name, int64_t wall_ns)
{
    benchseg_text_format(header, "%s;dur=", name);
    benchseg_text_decimal(header, (double)wall_ns / 1e6, 2);
}

static int on_send_headers(sapi_headers_struct *headers)
{
    benchseg_run run = {0};
    benchseg_text header = {0};

    benchseg_meter_read(&run);
    add_timing(&header, "Server-Timing: php", run.metrics[BENCHSEG_WALL_NS]);
    for (int kind = 0; kind < BENCHSEG_OPERATION_KINDS; kind++) {
        int64_t calls = run.metrics[benchseg_operation_metrics[kind].calls];

        if (calls > 0) {
            benchseg_text_add(&header, ", ");
            add_timing(&header, benchseg_operation_kind_names[kind],
                       run.metrics[benchseg_operation_metrics[kind].wall_ns]);
            benchseg_text_format(&header, ";desc=\"%" PRId64 " x %s\"", calls,
                                 benchseg_operation_kind_names[kind]);
        }
    }
    /* header() takes no more by now. */
    if (!header.out_of_memory) {
        zend_llist_add_element(&headers->headers,
                               &(sapi_header_struct){estrdup(header.bytes), header.length});
    }
    benchseg_text_destroy(&header);
    return next_send_headers(headers);
}

void benchseg_recording_startup(bool loaded_by_dl)
{
    if (!loaded_by_dl) {
        benchseg_spool_startup();
    }
    if (!benchseg_is_recording) {
        return;
    }
    benchseg_meter_startup(benchseg_calls_so_far);
    benchseg_routes_startup();
    benchseg_tests_startup();
    benchseg_recording_observers_register();
    if (benchseg_recording_has(BENCHSEG_SENDS_SERVER_TIMING) && sapi_module.send_headers &&
        strcmp(sapi_module.name, "cli") != 0) {
        next_send_headers = sapi_module.send_headers;
        sapi_module.send_headers = on_send_headers;
    }
}

void benchseg_recording_shutdown(void)
{
    if (sapi_module.send_headers == on_send_headers) {
        sapi_module.send_headers = next_send_headers;
    }
    if (benchseg_is_recording) {
        benchseg_recording_observers_release();
        benchseg_tests_shutdown();
        benchseg_routes_shutdown();
        benchseg_meter_shutdown();
        benchseg_spool_shutdown();
    }
}

/* Which route a request has is known only at its end. */
void benchseg_recording_begin_request(void)
{
    if (!benchseg_is_recording || php_during_module_startup()) {
        return;
    }
    benchseg_route_begin();
    benchseg_meter_reset(
        benchseg_recording_has(BENCHSEG_TRACES) &&
        (SG(request_info).request_method || benchseg_is_chosen(benchseg_route_name())));
    benchseg_meter_start(NULL);
}

void benchseg_recording_end_request(void)
{
    if (!benchseg_is_recording) {
        return;
    }
    const benchseg_run *run = benchseg_request_ended();

    if (benchseg_tests_end_request() || !run || !*benchseg_route_name()) {
        benchseg_meter_discard();
        return;
    }
    benchseg_meter_send(
        (benchseg_record){SG(request_info).request_method ? BENCHSEG_A_REQUEST : BENCHSEG_A_SCRIPT,
                          .name = benchseg_route_name()},
        *run);
}
