#include "php/profiling/engine_work.h"

#include "php/thread_state.h"

BENCHSEG_THREAD_STATE(benchseg_engine_works, NULL)

void benchseg_engine_work_startup(void)
{
    thread_state_startup();
}

void benchseg_engine_work_shutdown(void)
{
    thread_state_shutdown();
}

benchseg_engine_works *benchseg_engine_work_now(void)
{
    return this_thread();
}
