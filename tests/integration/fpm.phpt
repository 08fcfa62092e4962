--TEST--
Under PHP-FPM a worker keeps its runs, and waiting belongs to none of them
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/fastcgi.inc';
skip_unless(FastCgiServer::fpmProgram() !== null, 'php-fpm is not installed for this PHP');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';
require __DIR__ . '/../support/fastcgi.inc';

$script = script('echo json_encode(benchseg_runs());');
$server = FastCgiServer::fpm(with_benchseg(), "pm.max_children = 1\nphp_admin_value[benchseg.log] = " . scratch('log'));
foreach (['/first?secret', '/second', '/third'] as $url) {
    usleep(700000);
    $runs = json_decode($server->get($script, $url), true);
}
usleep(700000);
$server->stop();

check_same(['startup', '/first', '/second'], array_column($runs, 'label'), 'the ring');
check($runs[0]['pid'] !== $runs[1]['pid'], "startup is the master's");
$logged = read_log(scratch('log'));
check_same(['/first', '/second', '/third', 'shutdown'], array_column($logged, 'label'), "the pool's log");
foreach ($logged as $run) {
    check_between(1, 600e6, $run['wall_ns'], $run['label']);
}
?>
--EXPECT--
ok
