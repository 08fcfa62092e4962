/* The release that the extension and the command report. */
#ifndef BENCHSEG_CORE_UTIL_VERSION_H
#define BENCHSEG_CORE_UTIL_VERSION_H

#define BENCHSEG_VERSION "0.2.0"

#endif
