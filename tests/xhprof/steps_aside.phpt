--TEST--
The stand-in steps aside for the real XHProf, in either order
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
needs_programs('cc', 'php-config');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

file_put_contents(scratch('xhprof.c'), '#include "php.h"
    static zend_module_entry module = {STANDARD_MODULE_HEADER, "xhprof", NULL, NULL, NULL, NULL, NULL, NULL, "real", STANDARD_MODULE_PROPERTIES};
    zend_module_entry *get_module(void) { return &module; }');
$includes = explode(' ', trim(execute(['php-config', '--includes'])->out));
execute(['cc', '-shared', '-fPIC', '-D_GNU_SOURCE', ...$includes, '-o', scratch('xhprof.so'), scratch('xhprof.c')]);

$real = defines(['extension' => scratch('xhprof.so')]);
$script = script('echo phpversion("xhprof"), function_exists("xhprof_enable") ? " and ours" : ""; benchseg_profile_start();');
foreach ([[...with_benchseg(), ...$real], [...$real, ...with_benchseg()]] as $options) {
    check_same([0, 'real', ''], array_values((array) execute([PHP_BINARY, ...$options, $script])), 'the outcome');
}
?>
--EXPECT--
ok
