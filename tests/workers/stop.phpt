--TEST--
Ctrl-C or --duration gives the profile so far, whatever the script does with signals
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$deaf = 'if (function_exists("pcntl_signal")) { pcntl_async_signals(true); pcntl_signal(SIGINT, fn () => 1); pcntl_signal(SIGTERM, SIG_IGN); }';
$endless = script("$deaf function turn() { usleep(1000); touch(__DIR__ . '/running'); } for (;;) { turn(); }");

$shown = benchseg(['profile', $endless, '--cli', '--duration', 0.5]);
check_same(0, $shown->status, $shown->err);
check_matches('/first request.*The script was stopped\.\nIt was in main\(\).*\n  turn +\d{2,} /s', $shown->out, '--duration');

unlink(scratch('running'));
mkdir(scratch('tmp'));
$command = [project('bin/benchseg'), 'profile', $endless, '--cli', '--php', PHP_BINARY, '--allocations', '--json', scratch('so-far.json')];
$process = start($command, ['TMPDIR' => scratch('tmp')], [1 => ['file', '/dev/null', 'w']]);
wait_until(fn () => is_file(scratch('running')), 'the script to start');
proc_terminate($process, 2);
check_same(0, proc_close($process), 'Ctrl-C');
check_same('interrupted', json_decode(file_get_contents(scratch('so-far.json')), true)['ending']['cause'], 'its profile');
check_same([], glob(scratch('tmp/*')), 'files left');

$stuck = script('function stuck() { password_hash("a", PASSWORD_BCRYPT, ["cost" => 20]); } stuck();');
$shown = benchseg(['profile', $stuck, '--sample', '--duration', 0.5])->out;
check_matches('/It was in main\(\) > stuck > password_hash.*\n  password_hash /s', $shown, 'in a built-in that does not return');

$busy = script('$xml = "<a>" . str_repeat("<b c=\\"d\\">e</b>", 1000000) . "</a>"; for (;;) { simplexml_load_string($xml, options: LIBXML_PARSEHUGE); }');
for ($try = 0; $try < 4 && str_contains(execute([PHP_BINARY, '-m'], ALL_EXTENSIONS)->out, 'SimpleXML'); $try++) {
    $shown = benchseg(['profile', $busy, '--cli', '--sample', '--duration', 0.2], ALL_EXTENSIONS);
    check_contains('The script was stopped', $shown->out . $shown->err, 'in a built-in that is mostly inside malloc()');
}
if (str_contains(execute([PHP_BINARY, '-m'])->out, 'pcntl')) {
    $blocking = script('pcntl_sigprocmask(SIG_BLOCK, [SIGURG]); for (;;) { usleep(1000); }');
    check_refused('must not handle or block', ['profile', $blocking, '--cli', '--duration', 0.5, '--timeout', 1]);
}

check_contains('one warm request', benchseg(['profile', script('echo 1;'), '--duration', 30])->out, 'a script that ends in time');
check_refused('if it never ends, give --duration', ['profile', $endless, '--cli', '--timeout', 0.3]);
?>
--EXPECT--
ok
