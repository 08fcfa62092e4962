--TEST--
A result that was saved under php-cgi has the same counts as the server, and the SAPI is named
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$page = script('echo str_repeat("x", 100), count($_SERVER);');
benchseg(['run', $page, '--counts', '--runs', 3, '--json', scratch('cgi.json')], surroundings(true));
$comparison = document(['compare', scratch('cgi.json'), $page, '--runs', 3], surroundings(false));
foreach (['function_calls', 'allocations'] as $name) {
    echo "$name: {$comparison['metrics'][$name]['change_percent']}%\n";
}
echo strstr(implode(preg_grep('/environments/', $comparison['warnings'])), ';', true);
?>
--EXPECT--
function_calls: 0%
allocations: 0%
The results come from different environments, which may itself explain the difference. They differ in: sapi (cgi-fcgi, cli-server)
