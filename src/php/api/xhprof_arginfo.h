/* This is a generated file, edit the .stub.php file instead.
 * Stub hash: a9cc967f72575ab8621584c8f2c90c8ae7142d70 */

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xhprof_enable, 0, 0, IS_VOID, 0)
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, flags, IS_LONG, 0, "0")
	ZEND_ARG_TYPE_INFO_WITH_DEFAULT_VALUE(0, options, IS_ARRAY, 1, "[]")
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xhprof_disable, 0, 0, IS_ARRAY, 1)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_WITH_RETURN_TYPE_INFO_EX(arginfo_xhprof_sample_enable, 0, 0, IS_VOID, 0)
ZEND_END_ARG_INFO()

#define arginfo_xhprof_sample_disable arginfo_xhprof_disable


ZEND_FUNCTION(xhprof_enable);
ZEND_FUNCTION(xhprof_disable);
ZEND_FUNCTION(xhprof_sample_enable);
ZEND_FUNCTION(xhprof_sample_disable);


static const zend_function_entry ext_functions[] = {
	ZEND_FE(xhprof_enable, arginfo_xhprof_enable)
	ZEND_FE(xhprof_disable, arginfo_xhprof_disable)
	ZEND_FE(xhprof_sample_enable, arginfo_xhprof_sample_enable)
	ZEND_FE(xhprof_sample_disable, arginfo_xhprof_sample_disable)
	ZEND_FE_END
};

static void register_xhprof_symbols(int module_number)
{
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_NO_BUILTINS", BENCHSEG_FLAG_NO_BUILTINS, CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_CPU", BENCHSEG_FLAG_CPU, CONST_PERSISTENT);
	REGISTER_LONG_CONSTANT("XHPROF_FLAGS_MEMORY", BENCHSEG_FLAG_MEMORY, CONST_PERSISTENT);
}
