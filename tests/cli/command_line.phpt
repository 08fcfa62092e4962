--TEST--
Scripts with arguments run on the command line, and segments get rows
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('$argv === [__FILE__, "a b", "--flag"] || exit(9);
    fwrite(STDOUT, "out");
    foreach (["=1+1", "<b>|\e[1m\0\xff", "=1+1"] as $label) { benchseg_begin($label); }');
$outcome = benchseg(['run', $script, ...BRIEFLY, '--json', scratch('json'), '--csv', scratch('csv'),
    '--markdown', scratch('md'), '--', 'a b', '--flag']);
$result = json_decode(file_get_contents(scratch('json')), true);
check_same('cli', $result['environment']['sapi'], 'the SAPI');
check_same([12, 6], array_column(array_column($result['segments'], 'wall_ns'), 'count'), 'steady segments by label');
check_matches('/^  <b>\|\\\\x1b\[1m\\\\x00\\\\xff +[\d.]+ .?s /mu', $outcome->out, 'the terminal');
check_contains(',"\'=1+1",', file_get_contents(scratch('csv')), 'CSV');
check_contains('| &lt;b\>\|\\\\x1b\[1m', file_get_contents(scratch('md')), 'Markdown');

file_put_contents(scratch('tool'), "#!/usr/bin/env php\n<?php fwrite(STDOUT, 'x');");
check_same('cli', document(['run', scratch('tool'), ...BRIEFLY])['environment']['sapi'], 'a script with #!');
?>
--EXPECT--
ok
