--TEST--
If no test works in the base, the check fails until that is accepted
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(listing('testList', 1), ['tests/bootstrap.php' => '<?php exit(1);']);
$project->edit('tests/bootstrap.php', 'exit(1)', 'require "src/Blog.php"');

foreach ([[], ['--accept', 'tests']] as $options) {
    $outcome = $project->benchseg(['check', '--against', 'main', '--html', scratch('page'), '--junit', scratch('junit'), ...$options]);
    echo "exit $outcome->status\n", implode(preg_grep('/^== tests/', explode("\n", $outcome->out))), "\n";
}
?>
--EXPECT--
exit 1
== tests FAILED: no test works in the base, so none was compared
exit 0
== tests accepted: no test works in the base, so none was compared
