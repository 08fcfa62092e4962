--TEST--
A job that grows in SQLite leaks, and its neighbour does not
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

echo leaks_of(worker('$db->exec("INSERT INTO log VALUES (zeroblob(5000))");'));
?>
--EXPECTF--
keep leaks 5.%d KiB a job outside PHP's heap (%s).
A library such as libxml or SQLite holds that memory, so no profile shows it. Look for a document, a statement or a connection that outlives the job.
