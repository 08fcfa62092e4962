/* SPDX-License-Identifier: GPL-2.0-or-later */

/* A Valgrind tool that only counts instructions, and lets the process read the count: see
 * src/format/counter_protocol.h. It is a program of its own, which runs without a C library.
 *
 * It is linked with Valgrind's core, so the program is under the GNU General Public License: see
 * README.md in this folder. */
#include "pub_tool_basics.h"

#include "pub_tool_vki.h"

#include "pub_tool_clreq.h"
#include "pub_tool_libcassert.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcfile.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_libcproc.h"
#include "pub_tool_options.h"
#include "pub_tool_tooliface.h"
#include "pub_tool_vkiscnums.h"

#include "core/util/version.h"
#include "format/counter_protocol.h"

enum {
    AVERAGE_TRANSLATION_BYTES = 200,
};

static ULong instructions;
static ULong handed_over; /* of those: what the parent has, or had before the fork */
static const HChar *children_folder;

static void add_to_count(IRSB *block, ULong amount)
{
    if (amount == 0) {
        return;
    }
    IRExpr *address = mkIRExpr_HWord((HWord)&instructions);
    IRTemp before = newIRTemp(block->tyenv, Ity_I64);
    IRTemp after = newIRTemp(block->tyenv, Ity_I64);

    addStmtToIRSB(block, IRStmt_WrTmp(before, IRExpr_Load(Iend_LE, Ity_I64, address)));
    addStmtToIRSB(block, IRStmt_WrTmp(after, IRExpr_Binop(Iop_Add64, IRExpr_RdTmp(before),
                                                          IRExpr_Const(IRConst_U64(amount)))));
    addStmtToIRSB(block, IRStmt_Store(Iend_LE, address, IRExpr_RdTmp(after)));
}

/* A block may be left at any of its exits, so the count is brought up to date before each. */
static IRSB *instrument(VgCallbackClosure *closure, IRSB *block, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word,
                        IRType host_word)
{
    IRSB *counted = deepCopyIRSBExceptStmts(block);
    ULong pending = 0;

    for (Int i = 0; i < block->stmts_used; i++) {
        IRStmt *statement = block->stmts[i];

        pending += statement->tag == Ist_IMark;
        if (statement->tag == Ist_Exit) {
            add_to_count(counted, pending);
            pending = 0;
        }
        addStmtToIRSB(counted, statement);
    }
    add_to_count(counted, pending);
    return counted;
}

static Bool answer_request(ThreadId thread, UWord *arguments, UWord *answer)
{
    if (arguments[0] != BENCHSEG_COUNTER_REQUEST) {
        return False;
    }
    *answer = (UWord)&instructions;
    return True;
}

/* The path is valid until the next call. */
static const HChar *file_of(Int pid)
{
    static HChar path[VKI_PATH_MAX];

    VG_(snprintf)(path, sizeof path, "%s/%d", children_folder, pid);
    return path;
}

/* A process that starts another program keeps its pid, so its file has a number for each. */
static void hand_over(void)
{
    ULong amount = instructions - handed_over;
    Int file = children_folder
                   ? VG_(fd_open)(file_of(VG_(getpid)()), VKI_O_WRONLY | VKI_O_CREAT | VKI_O_APPEND,
                                  VKI_S_IRUSR | VKI_S_IWUSR)
                   : -1;
    if (file >= 0) {
        VG_(write)(file, &amount, sizeof amount);
        VG_(close)(file);
        handed_over = instructions;
    }
}

static void take_over(Int child)
{
    Int file = children_folder && child > 0 ? VG_(fd_open)(file_of(child), VKI_O_RDONLY, 0) : -1;

    if (file >= 0) {
        for (ULong amount; VG_(read)(file, &amount, sizeof amount) == sizeof amount;) {
            instructions += amount;
        }
        VG_(close)(file);
        VG_(unlink)(file_of(child));
    }
}

static void before_system_call(ThreadId thread, UInt number, UWord *arguments, UInt count)
{
    if (number == __NR_execve || number == __NR_execveat) {
        hand_over();
    }
}

static void after_system_call(ThreadId thread, UInt number, UWord *arguments, UInt count,
                              SysRes result)
{
    if (number == __NR_wait4 && !sr_isError(result)) {
        take_over((Int)sr_Res(result));
    } else if (number == __NR_waitid && !sr_isError(result) && arguments[2]) {
        take_over(((const vki_siginfo_t *)arguments[2])->_sifields._sigchld._pid);
    }
}

static void begin_child(ThreadId thread)
{
    handed_over = instructions;
}

static void finish(Int exit_code)
{
    hand_over();
}

static Bool take_option(const HChar *option)
{
    return VG_STR_CLO(option, BENCHSEG_COUNTER_FOLDER_OPTION, children_folder);
}

static void print_usage(void)
{
    VG_(printf)("    " BENCHSEG_COUNTER_FOLDER_OPTION "=DIR   where children leave their counts\n");
}

/* The linker puts this in place of Valgrind's reader of symbols and debug information. The counter
 * has no use for them. Reading them takes a third of PHP's startup, and an older Valgrind gives up
 * on what a newer compiler writes. */
ULong __wrap_vgPlain_di_notify_mmap(void); // NOLINT(*-reserved-identifier,cert-dcl*)
ULong __wrap_vgPlain_di_notify_mmap(void)  // NOLINT(*-reserved-identifier,cert-dcl*)
{
    return 0;
}

/* It puts this in place of the check of each translated block, which is there for the authors of
 * tools and takes a tenth of the time of a short process. */
void __wrap_sanityCheckIRSB(void); // NOLINT(*-reserved-identifier,cert-dcl*)
void __wrap_sanityCheckIRSB(void)  // NOLINT(*-reserved-identifier,cert-dcl*)
{
}

static void do_nothing(void)
{
}

/* With these, Valgrind joins blocks and unrolls loops, and marks instructions that never run. */
static void after_options(void)
{
    VG_(clo_vex_control).guest_chase = False;
    VG_(clo_vex_control).iropt_unroll_thresh = 0;
}

static void before_options(void)
{
    VG_(details_name)(BENCHSEG_COUNTER_TOOL);
    VG_(details_version)(BENCHSEG_VERSION);
    VG_(details_description)("an instruction counter that the process can read");
    VG_(details_copyright_author)("Copyright (c) the benchseg developers, and GNU GPL'd.");
    VG_(details_bug_reports_to)("the benchseg developers");
    VG_(details_avg_translation_sizeB)(AVERAGE_TRANSLATION_BYTES);

    /* Nothing here unwinds a stack, so the registers need not be stored before each access. */
    VG_(clo_vex_control).iropt_register_updates_default = VexRegUpdSpAtMemAccess;
    VG_(clo_px_file_backed) = VexRegUpdSpAtMemAccess;

    /* Most code runs only a few times, so a closer optimisation costs more than it saves. */
    VG_(clo_vex_control).iropt_level = 1;

    VG_(basic_tool_funcs)(after_options, instrument, finish);
    VG_(needs_client_requests)(answer_request);
    VG_(needs_syscall_wrapper)(before_system_call, after_system_call);
    VG_(needs_command_line_options)(take_option, print_usage, do_nothing);
    VG_(atfork)(NULL, NULL, begin_child);
}

VG_DETERMINE_INTERFACE_VERSION(before_options)
