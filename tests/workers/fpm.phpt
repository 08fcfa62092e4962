--TEST--
PHP-FPM records a request that it kills, or that dies on a limit
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/servers.inc';
needs_fpm();
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

mkdir($folder = scratch('profiles'));
$script = script('function sleeps() { sleep(50); touch(__DIR__ . "/went-on"); }
    function spins() { for (;;); }
    function hashes() { password_hash("a", PASSWORD_BCRYPT, ["cost" => 22]); }
    function keeps() { for ($i = 0; ; $i++) { $all[] = str_pad("$i", 3000); } }
    function metrics() { echo benchseg_prometheus(); }
    $name = substr($_SERVER["REQUEST_URI"], 1);
    benchseg_label($name);
    $name();');
$settings = ['benchseg.shared' => 1, 'benchseg.log' => scratch('runs.jsonl'), 'benchseg.profile' => 'sample',
    'benchseg.profile_dir' => $folder, 'benchseg.profile_slower_than_ms' => 60000, 'memory_limit' => '16M'];
$php = FastCgiServer::fpm(with_benchseg($settings), "pm.max_children = 1\nrequest_terminate_timeout = 1");

foreach (['sleeps', 'spins', 'hashes'] as $name) {
    $php->get($script, "/$name");
    check_contains("benchseg_requests_failed_total{label=\"$name\",status=\"none\"} 1", $php->get($script, '/metrics'), 'the count');
    $run = array_column(read_log(scratch('runs.jsonl')), null, 'label')[$name];
    check_same([true, null, true], [$run['failed'], $run['http_status'], $run['wall_ns'] > 0.9e9], "the run of $name");
    $shown = benchseg(['report', $folder, '--label', $name, '--sort', 'self'])->out;
    check_matches("/request_terminate_timeout\\.\nIt was in main\\(\\) > $name.*\n\n.*\n  (sleep|spins|password_hash) /", $shown, 'where it was stuck');
}
check(!file_exists(scratch('went-on')), 'no more of the script runs');
check_same(3, substr_count($php->stop(), 'exited on signal 15'), 'the worker dies as it would have');

$settings['benchseg.profile_event'] = 'allocated_bytes';
FastCgiServer::fpm(with_benchseg($settings), 'pm.max_children = 1')->get($script, '/keeps');
check_matches('/died on memory_limit.*Allocated by\n.*? main\(\) > keeps > str_pad\n/s', benchseg(['report', $folder, '--label', 'keeps'])->out, 'memory');
?>
--EXPECT--
ok
