/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: b01ed273d0fbe6ba4679ab70df21ade2aeb748dc */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_runs, 0, 0, IS_ARRAY, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, limit, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_current, 0, 0, IS_ARRAY, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_label, 0, 1, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO(0, label, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_benchseg_begin arginfo_benchseg_label

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_end, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_summary, 0, 0, IS_ARRAY, 1)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, metric, IS_STRING, 0, "\"wall_ns\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, kind, IS_STRING, 0, "\"request\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, label, IS_STRING, 1, "null")
ZEND_END_ARG_INFO()

#define arginfo_benchseg_totals arginfo_benchseg_current

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_report, 0, 0, IS_STRING, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_reset, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_benchseg_status arginfo_benchseg_current


ZEND_FUNCTION(benchseg_runs);
ZEND_FUNCTION(benchseg_current);
ZEND_FUNCTION(benchseg_label);
ZEND_FUNCTION(benchseg_begin);
ZEND_FUNCTION(benchseg_end);
ZEND_FUNCTION(benchseg_summary);
ZEND_FUNCTION(benchseg_totals);
ZEND_FUNCTION(benchseg_report);
ZEND_FUNCTION(benchseg_reset);
ZEND_FUNCTION(benchseg_status);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(benchseg_runs, arginfo_benchseg_runs)
	ZEND_FE(benchseg_current, arginfo_benchseg_current)
	ZEND_FE(benchseg_label, arginfo_benchseg_label)
	ZEND_FE(benchseg_begin, arginfo_benchseg_begin)
	ZEND_FE(benchseg_end, arginfo_benchseg_end)
	ZEND_FE(benchseg_summary, arginfo_benchseg_summary)
	ZEND_FE(benchseg_totals, arginfo_benchseg_totals)
	ZEND_FE(benchseg_report, arginfo_benchseg_report)
	ZEND_FE(benchseg_reset, arginfo_benchseg_reset)
	ZEND_FE(benchseg_status, arginfo_benchseg_status)
	ZEND_FE_END
};
