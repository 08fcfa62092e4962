--TEST--
The warning of a wide interval names its row, and has no figure of its own
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => '<?php
    /** @Revs(1) */
    class UnevenBench {
        function benchWait() { file_put_contents(__DIR__ . "/calls", ".", FILE_APPEND); usleep(1000 * 3 ** (filesize(__DIR__ . "/calls") % 5)); }
    }'], null);
$warnings = $project->document('bench', 'b.php', '--processes', '7', '--runs', '1')['result']['warnings'];
echo implode("\n", preg_grep('/interval/', $warnings));
?>
--EXPECT--
The 95% interval of UnevenBench::benchWait is wide; the machine may be busy or shared. Try a longer --time, or --instructions.
