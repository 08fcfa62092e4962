--TEST--
A large cache or pool is no leak, and a worker that dies of the search keeps its report
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

$insert = fn (int $bytes): string => "\$db->exec('INSERT INTO log VALUES (zeroblob($bytes))');";
echo leaks_of(worker('$i < 4000 && ' . $insert(3000)));
echo leaks_of(worker('$i % 20 || $files[$i % 4000] ??= fopen(__FILE__, "r");'));
echo strtok(leaks_of(worker($insert(3000) . ' $i < 4000 || throw new Exception();')), "\n"), "\n";
?>
--EXPECTF--
No leak was found.
No leak was found.
keep leaks %s KiB a job outside PHP's heap (%s).
