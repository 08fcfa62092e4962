--TEST--
profile --lines shows lines with their text, and exports keep them
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

file_put_contents($library = scratch('library.php'), "\u{feff}<?php\r\nfunction pad(\$n) {\r\n\t\$secret = str_pad('<b>\e', \$n);\r\n"
    . "\treturn \$secret;\r\n}\r\n");
$script = script("require __DIR__ . '/library.php';\n\$kept = pad(3 << 20);\n\$more = str_repeat(\$kept[0], 1 << 20);\n");
$saved = scratch('lines.json');
$shown = benchseg(['profile', $script, '--lines', '--allocations', '--json', $saved])->out;

check_matches('/Source\n +3\.\d+ MiB +7\d\.\d% .*library\.php:3 +pad +\$secret = str_pad\(\'<b>\\\\x1b\', \$n\);\n/', $shown, 'the first line');
check_matches('/\n +1\.\d+ MiB .*\.php:3 +main\(\) +\$more = /', $shown, 'a line of the script');
check(!str_contains(file_get_contents($saved), 'secret'), 'a saved profile has no source');
check_matches('/ 2  function pad\(\$n\) \{\n +3\.\d+ MiB .* 3      \$secret.*\n +4      return/', report($saved, '--function', 'pad'), 'a listing');
check_matches('/\[3,"    \$secret = str_pad\(\'\\\\u003cb/', report($saved, '--format', 'html'), 'the page');
check_matches('~^pad,.*/library\.php,3,31\d{5},~m', report($saved, '--format', 'csv'), 'CSV');
check_matches('/^main\(\);pad;str_pad 31\d{5}$/m', report($saved, '--format', 'folded'), 'stacks have only functions');
check(!str_contains(report($saved, '--by', 'symbol'), 'Source'), '--by symbol gives the functions');
check_matches('/Source\n +3\.\d+ MiB .*\.php:2 +main\(\) +\$kept = /', report($saved, '--exclude', 'pad'), 'a line goes with its function');
check(!str_contains(report('--diff', $saved, $saved, '--format', 'csv'), '{line'), 'a difference is of functions');

report($saved, '-o', $callgrind = scratch('lines.callgrind'));
check_matches('/fn=\(\d+\)(?: pad)?\n2 0 0 0 0\n3 0 0 0 0\n(?:c.*\n)+calls=1 0\n3 31\d{5} /', file_get_contents($callgrind), "Callgrind's lines");
check_same(strtok($shown, "\n"), strtok(report($callgrind), "\n"), 'and its total');
if (find_program('go')) {
    report($saved, '-o', $pprof = scratch('lines.pb.gz'));
    $top = execute(['go', 'tool', 'pprof', '-top', '-lines', $pprof], ['HOME' => scratch()])->out;
    check_matches('~ 3MB +7\d\.\d+%  pad \S+/library\.php:3$~m', $top, "pprof's lines");
}

report($saved, '--save-source', '-o', $with_source = scratch('with-source.json'));
touch($library, time() + 5);
check_contains('is newer than the profile', report($saved), 'a file that has changed');
unlink($library);
check_contains('cannot be read here', report($saved), 'a file that is gone');
check_contains('$secret = ', report($with_source), 'the source is saved on request');
check(!str_contains(report($with_source, '--format', 'json'), 'secret'), 'and only then saved again');

file_put_contents($library, "1\n2\npassword\n");
rename($library, "$library.key");
check(!str_contains(report(saved(str_replace('library.php', 'library.php.key', file_get_contents($saved)))), 'password'), 'only code is read');

$timed = benchseg(['profile', script("\$a = 1;\nusleep(20000);\n\$b = 2;"), '--lines'])->out;
check_matches('/\d+ warm requests\n\n.*Source\n.* (9\d|100)\.\d% .*:2 +main\(\) +usleep\(20000\);/', $timed, 'time');
check_refused('has no lines', ['report', profile_of(['main()' => [1, 1]]), '--lines']);
check_refused('--lines samples the stack', ['profile', $script, '--lines', '--cpu']);
?>
--EXPECT--
ok
