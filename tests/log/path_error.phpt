--TEST--
A log that cannot be written gets one warning and harms no request
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('set_error_handler(fn () => exit("harmed"));
    benchseg_begin("job");
    benchseg_end();
    echo benchseg_status()["log_lines_lost"], isset(benchseg_status()["unavailable"]["log"]) ? " " : "?";');
execute(['mkfifo', scratch('pipe')]);
$paths = [
    scratch('no/such/folder') => 'No such file or directory',
    scratch() => 'Is a directory',
    '/dev/full' => 'No space left on device',
    scratch('pipe') => 'No such device or address',
];
foreach ($paths as $path => $reason) {
    $outcome = execute([php_cgi(), ...with_benchseg(['benchseg.log' => $path]), '-q', '-T', '3', $script]);
    check_same([0, '2 4 6 '], [$outcome->status, $outcome->out], $path);
    check_same(1, substr_count($outcome->err, 'benchseg:'), 'warnings');
    check_contains("cannot write benchseg.log to $path: $reason", $outcome->err, 'the warning');
}

$outcome = cli(['benchseg.log' => '/dev/full', 'error_log' => scratch('errors'), 'benchseg.profile' => 'trace', 'benchseg.profile_dir' => scratch('none')], '-r', '');
check_same([0, ''], [$outcome->status, $outcome->out . $outcome->err], "no crash, and no leak in a debug build, after a warning in PHP's log file");
check_same(2, count(file(scratch('errors'))), 'its lines');

$idle_reader = fopen(scratch('pipe'), 'r+');
$code = 'for ($i = 0; $i < 5000; $i++) { benchseg_begin("job"); } echo benchseg_status()["log_lines_lost"];';
$lost = (int) cli(['benchseg.log' => scratch('pipe')], '-r', $code)->out;
stream_set_blocking($idle_reader, false);
file_put_contents(scratch('piped'), stream_get_contents($idle_reader));
$kept = array_filter(read_log(scratch('piped')), fn ($run) => $run['seq'] < 5000);
check_same([5000, true, true], [$lost + count($kept), $lost > 0, $kept !== []], 'lines that a full pipe loses, and keeps');
?>
--EXPECT--
ok
