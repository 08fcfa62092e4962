--TEST--
Dumps need no option on the command line
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

mkdir(scratch('ini'));
file_put_contents(scratch('ini/benchseg.ini'), 'extension=' . project('modules/benchseg.so'));
$dumps = callgrind([php_cgi(), '-T', '2', script('')], DUMPS_ON + ['PHP_INI_SCAN_DIR' => scratch('ini')]);
check_same(['OUT.1', 'OUT.2', 'OUT.3', 'OUT'], array_keys($dumps), 'the files');
?>
--EXPECT--
ok
