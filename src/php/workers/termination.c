#include "php/workers/termination.h"

#include "php.h"

#include "SAPI.h"

#include "php/runs/command_link.h"
#include "php/settings.h"
#include "platform/interruption.h"

bool benchseg_can_be_terminated;

#ifdef PHP_WIN32

/* Neither PHP-FPM nor the command runs on Windows. */
void benchseg_termination_startup(benchseg_last_act *record)
{
}

void benchseg_termination_shutdown(void)
{
}

void benchseg_termination_begin_request(void)
{
}

void benchseg_termination_end_request(void)
{
}

void benchseg_termination_ask_to_stop(void)
{
}

#else

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum {
    PATIENCE_US = 100000, /* with a built-in */
    RETRY_US = 500,
    MAX_RETRIES = 2000,
    SECONDS_TO_RECORD = 10,
};

static volatile sig_atomic_t received, is_in_request;
static benchseg_last_act *record_request;
static zend_atomic_bool *interrupt;
static void (*next_interrupt_function)(zend_execute_data *frame);

static void set_action(int number, struct sigaction action)
{
    sigset_t only;

    sigemptyset(&only);
    sigaddset(&only, number);
    sigaction(number, &action, NULL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
}

static void set_handler(int number, void (*handler)(int))
{
    set_action(number, (struct sigaction){.sa_handler = handler});
}

static void set_alarm(int microseconds)
{
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
}

_Noreturn static void die(void)
{
    if (received == SIGTERM) {
        set_handler(SIGTERM, SIG_DFL);
        raise(SIGTERM);
    }
    _Exit(EXIT_SUCCESS);
}

_Noreturn static void record_and_die(bool can_run_code)
{
    alarm(SECONDS_TO_RECORD);
    set_handler(SIGALRM, SIG_DFL);
    is_in_request = false;
    record_request(received == SIGTERM, can_run_code);
    die();
}

/* Recording allocates, so it waits for a moment at which the built-in is not inside malloc(). */
static void on_impatience(int number, siginfo_t *signal, void *context)
{
    static int retries;

    if (benchseg_interrupted_delicate_code(context) && retries++ < MAX_RETRIES) {
        set_alarm(RETRY_US);
    } else {
        record_and_die(false);
    }
}

static void interrupt_request(void)
{
    zend_atomic_bool_store_ex(interrupt, true);
    set_action(SIGALRM, (struct sigaction){.sa_sigaction = on_impatience, .sa_flags = SA_SIGINFO});
    set_alarm(PATIENCE_US);
}

/* The command's signal may overtake the order that starts a request, and then waits for that. */
static void on_signal(int number)
{
    if (received) {
        return;
    }
    received = number;
    if (is_in_request) {
        interrupt_request();
    } else if (number == SIGTERM) {
        die();
    }
}

static void on_interrupt(zend_execute_data *frame)
{
    if (received && is_in_request) {
        record_and_die(true);
    }
    if (next_interrupt_function) {
        next_interrupt_function(frame);
    }
}

void benchseg_termination_startup(benchseg_last_act *record)
{
    record_request = record;
    benchseg_can_be_terminated =
        benchseg_command_link_is_open() || strcmp(sapi_module.name, "fpm-fcgi") == 0;
    if (benchseg_can_be_terminated) {
        next_interrupt_function = zend_interrupt_function;
        zend_interrupt_function = on_interrupt;
    }
    if (benchseg_command_link_is_open()) {
        set_handler(BENCHSEG_STOP_SIGNAL, on_signal);
    }
}

void benchseg_termination_shutdown(void)
{
    if (zend_interrupt_function == on_interrupt) {
        zend_interrupt_function = next_interrupt_function;
    }
}

/* The engine has a handler of its own, which calls the one in a table that each request gets anew.
 * Changing that takes no system call. */
static void catch_sigterm(void)
{
#ifdef ZEND_SIGNALS
    zend_signal_entry_t *entry = &SIGG(handlers)[SIGTERM - 1];

    if (entry->handler == (void *)SIG_DFL) {
        *entry = (zend_signal_entry_t){.handler = (void *)on_signal};
    }
#else
    static bool is_caught;

    if (!is_caught) {
        set_handler(SIGTERM, on_signal);
        is_caught = true;
    }
#endif
}

void benchseg_termination_begin_request(void)
{
    const benchseg_settings *settings = benchseg_settings_now();

    interrupt = &EG(vm_interrupt);
    is_in_request = true;
    if (received) {
        interrupt_request();
    }
    /* Without one of these, nothing of the run would outlive the process. */
    if ((settings->shared || *settings->log || settings->profile) &&
        !benchseg_command_link_is_open()) {
        catch_sigterm();
    }
}

void benchseg_termination_end_request(void)
{
    is_in_request = false;
    if (received == SIGTERM) {
        die();
    }
    if (received) {
        alarm(0); /* the request has ended by itself, which the command is about to hear */
    }
}

void benchseg_termination_ask_to_stop(void)
{
    on_signal(BENCHSEG_STOP_SIGNAL);
}

#endif
