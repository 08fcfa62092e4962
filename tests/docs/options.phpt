--TEST--
The manual lists every option of the command, and names no other
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

function options_in(string $pattern, string $text): array
{
    preg_match_all($pattern, $text, $found);
    $options = array_unique($found[1]);
    sort($options);
    return $options;
}

$commands = options_in('/^  ([a-z]+)  /m', benchseg(['--help'])->out);
$help = implode(array_map(fn ($name) => benchseg([$name, '--help'])->out, $commands));
$actual = options_in('/^ +(?:-\w, )?(--[a-z-]+)/m', $help);
check(count($actual) >= 50, '--help lists options');

$page = file_get_contents(project('docs/reference/options.md'));
check_same($actual, options_in('/`(--[a-z-]+)/', $page), 'the options');
?>
--EXPECT--
ok
