--TEST--
Each command's help has the common options on its first screen, and lists no option or heading twice
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

preg_match_all('/^  ([a-z]+)  /m', benchseg(['--help'])->out, $commands);
foreach ($commands[1] as $command) {
    $help = benchseg([$command, '--help'])->out;
    preg_match_all('/^  .{4}\K--[a-z-]+|^[A-Z].*:$/m', $help, $listed);
    check_same($listed[0], array_values(array_unique($listed[0])), "the help of $command");

    $first_screen = implode("\n", array_slice(explode("\n", $help), 0, 24));
    preg_match_all('/^  .{4}--\K[a-z-]+/m', strstr($first_screen, 'Examples:', true), $common);
    echo "$command: ", implode(' ', $common[0]), "\n";
}
?>
--EXPECT--
record: html json limit ignore
init: php schema
check: against accept update-budgets threshold limit html markdown junit
bisect: metric threshold html
history: commits metric html
bench: filter time against check instructions html
run: url scenario cookie expect-text time counts instructions json html
compare: against url time instructions counts profile threshold check html
profile: url scenario html output sort only-own sample lines allocations
report: html diff sort by function label event format output
ok
