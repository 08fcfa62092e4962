--TEST--
A job that leaves files open leaks
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

echo leaks_of(worker('$i % 10 || $files[] = fopen(__FILE__, "r");'));
?>
--EXPECTF--
keep leaks %d B a job (%s).
keep leaks open files: %d in every 1,000 jobs.
Look for a file, a socket or a connection that the job opens and that stays open.
