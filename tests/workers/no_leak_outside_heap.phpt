--TEST--
Caches, a pool of files and benchseg's own tables are no leaks
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

$on_disk = '$file = new SQLite3(tempnam(__DIR__, "db")); $file->exec("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; CREATE TABLE t (a)");';
echo "SQLite's cache: ", leaks_of(worker('$file->exec("INSERT INTO t VALUES (zeroblob(900))");', $on_disk));
echo 'A pool: ', leaks_of(worker('$pool[$i % 100] = fopen(__FILE__, "r");'));
echo 'New queries: ', leaks_of(worker('for ($j = 0; $j < 10; $j++) { $db->querySingle("SELECT $i AS a{$i}_$j"); }'));
?>
--EXPECT--
SQLite's cache: No leak was found.
A pool: No leak was found.
New queries: No leak was found.
