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
  benchseg_srcdir=PHP_EXT_SRCDIR([benchseg])
  benchseg_sources() {
    sed -n "s/^$[]1  *//p" "$benchseg_srcdir/src/sources.txt" | tr '\n' ' '
  }
  benchseg_common_sources="`benchseg_sources shared` `benchseg_sources unix`"
  benchseg_php_sources=`benchseg_sources extension`
  benchseg_command_sources="`benchseg_sources command` `cd "$benchseg_srcdir" && echo src/cli/main.c src/cli/*/*.c src/cli/*/*/*.c`"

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

  for benchseg_folder in `cd "$benchseg_srcdir" && find src -type d`; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$benchseg_folder])
  done

  dnl The command links the shared extension's own objects, so a static build leaves it out.
  if test "$ext_shared" = "yes" && test "$PHP_BENCHSEG_COMMAND" != "no"; then
    benchseg_missing=
    AC_CHECK_HEADER([jansson.h],, [benchseg_missing="Jansson (libjansson-dev)"])
    AC_CHECK_HEADER([yajl/yajl_parse.h],, [benchseg_missing="${benchseg_missing:+$benchseg_missing and }YAJL (libyajl-dev)"])
    AC_CHECK_HEADER([zlib.h],, [benchseg_missing="${benchseg_missing:+$benchseg_missing and }zlib (zlib1g-dev)"])

    if test -n "$benchseg_missing"; then
      AC_MSG_WARN([the benchseg command needs $benchseg_missing; building the extension alone])
    else
      dnl Not PHP_ADD_SOURCES_X: its libtool takes longer than the compiler, and a program needs none.
      for benchseg_source in $benchseg_command_sources; do
        benchseg_object=$ext_builddir/${benchseg_source%.c}
        BENCHSEG_COMMAND_OBJECTS="$BENCHSEG_COMMAND_OBJECTS $benchseg_object.o"
        cat >>Makefile.objects <<EOF
-include $benchseg_object.dep
$benchseg_object.o: $ext_srcdir/$benchseg_source
	\$(BENCHSEG_COMPILE) -MF $benchseg_object.dep -c $ext_srcdir/$benchseg_source -o $benchseg_object.o
EOF
      done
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
