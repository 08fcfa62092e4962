PHP_ARG_ENABLE([benchseg],
  [whether to enable benchseg],
  [AS_HELP_STRING([--enable-benchseg], [Enable benchseg])],
  [no])

PHP_ARG_ENABLE([benchseg-dumps],
  [whether benchseg may make Callgrind dumps],
  [AS_HELP_STRING([--disable-benchseg-dumps], [benchseg: Do not use Valgrind's headers])],
  [yes],
  [no])

if test "$PHP_BENCHSEG" != "no"; then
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

  PHP_NEW_EXTENSION([benchseg], m4_normalize([
      benchseg.c
      src/core/array.c
      src/core/ring.c
      src/core/rows.c
      src/core/run.c
      src/core/statistics.c
      src/core/symbols.c
      src/core/text.c
      src/core/totals.c
      src/format/escape.c
      src/format/grid.c
      src/format/row_table.c
      src/format/run_log.c
      src/php/dumps.c
      src/php/history.c
      src/php/host.c
      src/php/log.c
      src/php/measurement.c
      src/php/phases.c
      src/php/recorder.c
      src/php/report.c
      src/php/run_functions.c
      src/php/settings.c
      src/php/status.c
      src/php/values.c
      src/php/warning.c
      src/platform/posix.c
    ]),
    [$ext_shared],, [$benchseg_cflags])

  PHP_ADD_BUILD_DIR([$ext_builddir/src/core])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/format])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/php])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/platform])
fi
