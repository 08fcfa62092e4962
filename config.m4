PHP_ARG_ENABLE([benchseg],
  [whether to enable benchseg],
  [AS_HELP_STRING([--enable-benchseg], [Enable benchseg])],
  [no])

PHP_ARG_ENABLE([benchseg-dumps],
  [whether benchseg may make Callgrind dumps],
  [AS_HELP_STRING([--disable-benchseg-dumps], [benchseg: Do not use Valgrind's headers])],
  [yes],
  [no])

PHP_ARG_ENABLE([benchseg-command],
  [whether to build the benchseg command],
  [AS_HELP_STRING([--disable-benchseg-command], [benchseg: Build the extension alone])],
  [yes],
  [no])

if test "$PHP_BENCHSEG" != "no"; then
  benchseg_common_sources="m4_normalize([
    src/core/array.c
    src/core/costs.c
    src/core/edges.c
    src/core/events.c
    src/core/flat.c
    src/core/functions.c
    src/core/graph.c
    src/core/graph_of_profile.c
    src/core/meter.c
    src/core/metric_set.c
    src/core/outline.c
    src/core/pair_map.c
    src/core/profile.c
    src/core/ranking.c
    src/core/ring.c
    src/core/rows.c
    src/core/run.c
    src/core/stacks.c
    src/core/statistics.c
    src/core/symbols.c
    src/core/text.c
    src/core/totals.c
    src/core/tracer.c
    src/core/tracer_profile.c
    src/core/tracer_sections.c
    src/format/callgrind_writer.c
    src/format/escape.c
    src/format/exports.c
    src/format/folded_writer.c
    src/format/grid.c
    src/format/perf_map_writer.c
    src/format/pprof.c
    src/format/profile_json.c
    src/format/prometheus.c
    src/format/row_table.c
    src/format/run_log.c
    src/format/speedscope.c
    src/format/tree_text.c
    src/format/units.c
    src/format/xhprof.c
    src/platform/counter.c
    src/platform/locked_file.c
    src/platform/posix.c
    src/platform/promptness.c
    src/platform/stubs.c
    src/platform/ticker.c
    src/platform/ticks.c
  ])"
  benchseg_php_sources="m4_normalize([
    src/php/auto_profile.c
    src/php/counters.c
    src/php/driver.c
    src/php/dumps.c
    src/php/filter.c
    src/php/frame_table.c
    src/php/frames.c
    src/php/glimpse.c
    src/php/history.c
    src/php/host.c
    src/php/log.c
    src/php/measurement.c
    src/php/names.c
    src/php/phases.c
    src/php/profile_arrays.c
    src/php/profile_class.c
    src/php/profile_folder.c
    src/php/profile_functions.c
    src/php/profile_ledger.c
    src/php/profiler.c
    src/php/recorder.c
    src/php/repeats.c
    src/php/report.c
    src/php/run_functions.c
    src/php/sampler.c
    src/php/section_class.c
    src/php/settings.c
    src/php/status.c
    src/php/trace.c
    src/php/values.c
    src/php/warning.c
    src/php/xhprof_module.c
    src/php/xhprof_sampling.c
  ])"
  benchseg_command_sources="m4_normalize([
    src/cli/arena.c
    src/cli/caveats.c
    src/cli/attempt.c
    src/cli/batch.c
    src/cli/charts.c
    src/cli/command_compare.c
    src/cli/command_profile.c
    src/cli/command_report.c
    src/cli/command_run.c
    src/cli/comparison.c
    src/cli/comparison_view.c
    src/cli/counts.c
    src/cli/csv.c
    src/cli/diagnosis.c
    src/cli/difference_view.c
    src/cli/distortions.c
    src/cli/event_choice.c
    src/cli/excerpt.c
    src/cli/exhibit.c
    src/cli/expectation.c
    src/cli/fail.c
    src/cli/files.c
    src/cli/flame.c
    src/cli/function_costs.c
    src/cli/function_view.c
    src/cli/html.c
    src/cli/input.c
    src/cli/interpreter.c
    src/cli/json.c
    src/cli/kept_profiles.c
    src/cli/log_summary.c
    src/cli/main.c
    src/cli/measure.c
    src/cli/metrics.c
    src/cli/neighbor_view.c
    src/cli/options.c
    src/cli/output.c
    src/cli/page.c
    src/cli/pilot.c
    src/cli/plot.c
    src/cli/probe.c
    src/cli/process.c
    src/cli/profile_reader.c
    src/cli/profile_view.c
    src/cli/progress.c
    src/cli/request.c
    src/cli/response.c
    src/cli/result.c
    src/cli/result_view.c
    src/cli/script_input.c
    src/cli/session.c
    src/cli/shell_command.c
    src/cli/subject.c
    src/cli/team.c
    src/cli/url.c
    src/cli/worker.c
    src/cli/workspace.c
    src/core/changes.c
    src/core/frame_graph.c
    src/core/graph_views.c
    src/core/inference.c
    src/core/matching.c
    src/core/period.c
    src/core/plan.c
    src/core/reshape.c
    src/core/verdict.c
    src/core/warmup.c
    src/format/callgrind_reader.c
    src/format/folded_reader.c
    src/format/lines.c
    src/format/perf_map_reader.c
    src/format/perf_script.c
    src/platform/machine.c
  ])"

  benchseg_cflags="-I@ext_srcdir@/src -D_GNU_SOURCE -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1 -fvisibility=hidden"

  dnl On the command line, so that no source has to include config.h ahead of everything else.
  if test "$ext_shared" = "yes"; then
    benchseg_cflags="$benchseg_cflags -DCOMPILE_DL_BENCHSEG=1"
  fi

  if test "$PHP_BENCHSEG_DUMPS" != "no"; then
    AC_CHECK_HEADER([valgrind/callgrind.h],
      [benchseg_cflags="$benchseg_cflags -DBENCHSEG_HAVE_CALLGRIND=1"],
      [AC_MSG_WARN([Valgrind's headers are missing, so benchseg will make no Callgrind dumps])])
  fi

  PHP_ADD_LIBRARY([m], [1], [BENCHSEG_SHARED_LIBADD])
  PHP_ADD_LIBRARY([pthread], [1], [BENCHSEG_SHARED_LIBADD])
  PHP_SUBST([BENCHSEG_SHARED_LIBADD])

  PHP_NEW_EXTENSION([benchseg], [benchseg.c $benchseg_common_sources $benchseg_php_sources],
    [$ext_shared],, [$benchseg_cflags])

  PHP_ADD_BUILD_DIR([$ext_builddir/src/core])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/format])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/php])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/platform])

  dnl The command links the shared extension's own objects, so a static build leaves it out.
  if test "$ext_shared" = "yes" && test "$PHP_BENCHSEG_COMMAND" != "no"; then
    benchseg_missing=
    AC_CHECK_HEADER([jansson.h],, [benchseg_missing="Jansson (libjansson-dev)"])
    AC_CHECK_HEADER([zlib.h],, [benchseg_missing="${benchseg_missing:+$benchseg_missing and }zlib (zlib1g-dev)"])

    if test -n "$benchseg_missing"; then
      AC_MSG_WARN([the benchseg command needs $benchseg_missing; building the extension alone])
    else
      PHP_ADD_BUILD_DIR([$ext_builddir/src/cli])
      PHP_ADD_SOURCES_X([$ext_dir], [$benchseg_command_sources],
        [-I$ext_srcdir/src -D_GNU_SOURCE], [BENCHSEG_COMMAND_OBJECTS], [yes])
      for benchseg_source in $benchseg_common_sources; do
        BENCHSEG_COMMAND_OBJECTS="$BENCHSEG_COMMAND_OBJECTS $ext_builddir/${benchseg_source%.c}.lo"
      done
      BENCHSEG_BINDIR=$bindir
      BENCHSEG_DATADIR=$datarootdir
      PHP_SUBST([BENCHSEG_BINDIR])
      PHP_SUBST([BENCHSEG_DATADIR])
      PHP_SUBST([BENCHSEG_COMMAND_OBJECTS])
      PHP_ADD_MAKEFILE_FRAGMENT
    fi
  fi
fi
