--TEST--
Where one label frees what another allocates outside the heap, the blame is not certain
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/leaks.inc';

foreach (['$other = null;', ''] as $freeing) {
    $worker = script('$db = new SQLite3(":memory:"); $db->exec("CREATE TABLE log (entry)");
        while (true) {
            benchseg_begin("open"); $other = new SQLite3(":memory:"); $other->exec("CREATE TABLE t (c)");
            benchseg_begin("keep"); ' . $freeing . ' $db->exec("INSERT INTO log VALUES (zeroblob(5000))");
        }');
    $warnings = document(['run', $worker, '--cli', '--segments', '--processes', 2, '-n', 100])['warnings'];
    echo implode(preg_grep('/Outside/', $warnings)) ?: 'no doubt', "\n";
}
?>
--EXPECT--
Outside PHP's heap, the jobs of one label free what those of another allocate. So the leak is real, but it may belong to any of those labels.
no doubt
