/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: 190ecee2466b24620dc8de82024cb62ea81c6a07 */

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
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, status, IS_LONG, 1, "null")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, failed, _IS_BOOL, 0, "false")
ZEND_END_ARG_INFO()

#define arginfo_benchseg_operations arginfo_benchseg_current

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

#define arginfo_benchseg_prometheus arginfo_benchseg_report

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_profile_start, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 0, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_benchseg_sample_start, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, event, IS_STRING, 0, "\"wall\"")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, period, IS_LONG, 1, "null")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_benchseg_profile_stop, 0, 0, Benchseg\\Profile, 1)
ZEND_END_ARG_INFO()

#define arginfo_benchseg_profile_snapshot arginfo_benchseg_profile_stop

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_benchseg_section, 0, 1, Benchseg\\Section, 0)
	ZEND_ARG_TYPE_INFO(0, name, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Benchseg_Profile_functions arginfo_benchseg_current

#define arginfo_class_Benchseg_Profile_report arginfo_benchseg_report

#define arginfo_class_Benchseg_Profile_edges arginfo_benchseg_current

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Benchseg_Profile_tree, 0, 0, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, minPercent, IS_DOUBLE, 0, "1.0")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Benchseg_Profile_overhead, 0, 0, IS_DOUBLE, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_OBJ_INFO_EX(arginfo_class_Benchseg_Profile_merge, 0, 1, Benchseg\\Profile, 0)
	ZEND_ARG_OBJ_INFO(0, other, Benchseg\\Profile, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_class_Benchseg_Profile_export, 0, 1, IS_STRING, 0)
	ZEND_ARG_TYPE_INFO(0, format, IS_STRING, 0)
ZEND_END_ARG_INFO()

#define arginfo_class_Benchseg_Section_end arginfo_benchseg_reset


ZEND_FUNCTION(benchseg_runs);
ZEND_FUNCTION(benchseg_current);
ZEND_FUNCTION(benchseg_label);
ZEND_FUNCTION(benchseg_begin);
ZEND_FUNCTION(benchseg_end);
ZEND_FUNCTION(benchseg_operations);
ZEND_FUNCTION(benchseg_summary);
ZEND_FUNCTION(benchseg_totals);
ZEND_FUNCTION(benchseg_report);
ZEND_FUNCTION(benchseg_reset);
ZEND_FUNCTION(benchseg_status);
ZEND_FUNCTION(benchseg_prometheus);
ZEND_FUNCTION(benchseg_profile_start);
ZEND_FUNCTION(benchseg_sample_start);
ZEND_FUNCTION(benchseg_profile_stop);
ZEND_FUNCTION(benchseg_profile_snapshot);
ZEND_FUNCTION(benchseg_section);
ZEND_METHOD(Benchseg_Profile, functions);
ZEND_METHOD(Benchseg_Profile, report);
ZEND_METHOD(Benchseg_Profile, edges);
ZEND_METHOD(Benchseg_Profile, tree);
ZEND_METHOD(Benchseg_Profile, overhead);
ZEND_METHOD(Benchseg_Profile, merge);
ZEND_METHOD(Benchseg_Profile, export);
ZEND_METHOD(Benchseg_Section, end);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(benchseg_runs, arginfo_benchseg_runs)
	ZEND_FE(benchseg_current, arginfo_benchseg_current)
	ZEND_FE(benchseg_label, arginfo_benchseg_label)
	ZEND_FE(benchseg_begin, arginfo_benchseg_begin)
	ZEND_FE(benchseg_end, arginfo_benchseg_end)
	ZEND_FE(benchseg_operations, arginfo_benchseg_operations)
	ZEND_FE(benchseg_summary, arginfo_benchseg_summary)
	ZEND_FE(benchseg_totals, arginfo_benchseg_totals)
	ZEND_FE(benchseg_report, arginfo_benchseg_report)
	ZEND_FE(benchseg_reset, arginfo_benchseg_reset)
	ZEND_FE(benchseg_status, arginfo_benchseg_status)
	ZEND_FE(benchseg_prometheus, arginfo_benchseg_prometheus)
	ZEND_FE(benchseg_profile_start, arginfo_benchseg_profile_start)
	ZEND_FE(benchseg_sample_start, arginfo_benchseg_sample_start)
	ZEND_FE(benchseg_profile_stop, arginfo_benchseg_profile_stop)
	ZEND_FE(benchseg_profile_snapshot, arginfo_benchseg_profile_snapshot)
	ZEND_FE(benchseg_section, arginfo_benchseg_section)
	ZEND_FE_END
};


static const zend_function_entry class_Benchseg_Profile_methods[] = {
	ZEND_ME(Benchseg_Profile, functions, arginfo_class_Benchseg_Profile_functions, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, report, arginfo_class_Benchseg_Profile_report, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, edges, arginfo_class_Benchseg_Profile_edges, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, tree, arginfo_class_Benchseg_Profile_tree, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, overhead, arginfo_class_Benchseg_Profile_overhead, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, merge, arginfo_class_Benchseg_Profile_merge, ZEND_ACC_PUBLIC)
	ZEND_ME(Benchseg_Profile, export, arginfo_class_Benchseg_Profile_export, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};


static const zend_function_entry class_Benchseg_Section_methods[] = {
	ZEND_ME(Benchseg_Section, end, arginfo_class_Benchseg_Section_end, ZEND_ACC_PUBLIC)
	ZEND_FE_END
};

static void register_benchseg_symbols(int module_number)
{
	REGISTER_LONG_CONSTANT("BENCHSEG_NO_BUILTINS", BENCHSEG_FLAG_NO_BUILTINS, CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("BENCHSEG_CPU", BENCHSEG_FLAG_CPU, CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("BENCHSEG_MEMORY", BENCHSEG_FLAG_MEMORY, CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("BENCHSEG_ALLOCATIONS", BENCHSEG_FLAG_ALLOCATIONS, CONST_PERSISTENT);
}

static zend_class_entry *register_class_Benchseg_Profile(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Benchseg", "Profile", class_Benchseg_Profile_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}

static zend_class_entry *register_class_Benchseg_Section(void)
{
	zend_class_entry ce, *class_entry;

	INIT_NS_CLASS_ENTRY(ce, "Benchseg", "Section", class_Benchseg_Section_methods);
	class_entry = zend_register_internal_class_ex(&ce, NULL);
	class_entry->ce_flags |= ZEND_ACC_FINAL|ZEND_ACC_NO_DYNAMIC_PROPERTIES|ZEND_ACC_NOT_SERIALIZABLE;

	return class_entry;
}
