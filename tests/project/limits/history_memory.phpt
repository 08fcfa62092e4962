--TEST--
The memory of history does not grow with the number of commits
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$functions = array_map(fn ($i) => "function f$i() { return md5('$i'); } f$i();", range(1, 3000));
$project = Project::withPage([], ['index.php' => '<?php ' . implode("\n", $functions)]);
for ($i = 0; $i < 12; $i++) {
    $project->commit('Nothing');
}
$peak = 'proc_close(proc_open(array_slice($argv, 1), [], $pipes)); fwrite(STDERR, getrusage(1)["ru_maxrss"]);';
$project->wrapper = [PHP_BINARY, '-n', '-r', $peak, '--'];

$few = $project->benchseg(['history', 'HEAD~1..']);
$many = $project->benchseg(['history', 'HEAD~12..']);
echo preg_replace('/ from .*/s', '', $many->out), "\n";
echo $many->err < 1.2 * $few->err ? 'flat' : "$few->err KB for 2 commits, $many->err KB for 13";
?>
--EXPECT--
Of 13 commits
flat
