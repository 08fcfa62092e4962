--TEST--
A warning of a page is shown without a line of the server's log
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo $missing;');
echo both_ways(function (array $env) use ($page) {
    benchseg(['run', $page, '--counts', '--runs', 1, '--save-output', scratch('out')], $env);
    return file_get_contents(scratch('out/errors.txt'));
});
?>
--EXPECT--
PHP Warning:  Undefined variable $missing in SCRATCH/script1.php on line 1
