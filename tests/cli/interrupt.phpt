--TEST--
Ctrl-C leaves no process and no file
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

mkdir(scratch('tmp'));
$script = script('file_put_contents(__DIR__ . "/pids.new", getmypid() . " " . exec("sleep 100 >/dev/null & echo $!"));
    rename(__DIR__ . "/pids.new", __DIR__ . "/pids");
    sleep(100);');
$command = [project('bin/benchseg'), 'run', $script, '--php', php_cgi(), '--json', scratch('tmp/r.json')];
$process = start($command, ['TMPDIR' => scratch('tmp')], []);
wait_until(fn () => is_file(scratch('pids')), 'the script to start');
check_same(1, count(glob(scratch('tmp/*'))), 'a temporary folder while it runs');

proc_terminate($process, 2);
check_same(2, proc_close($process), 'it dies of the signal');
check_same([], glob(scratch('tmp/*')), 'files left');
foreach (explode(' ', file_get_contents(scratch('pids'))) as $pid) {
    wait_until(fn () => !preg_match('/^State:\s+[RS]/m', (string) @file_get_contents("/proc/$pid/status")), "process $pid to end");
}
?>
--EXPECT--
ok
