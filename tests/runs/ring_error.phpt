--TEST--
A ring that does not fit in memory gets one message and the default
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(PHP_OS === 'Linux', 'ulimit -v may not hold here');
skip_unless(!str_contains((string) getenv('LD_PRELOAD'), 'asan'), 'a sanitizer cannot start in so little memory');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$php = [PHP_BINARY, ...with_benchseg(['benchseg.ring_size' => 1000000]), script('echo benchseg_status()["capacity"];')];
$outcome = execute(['sh', '-c', 'ulimit -v 600000 && exec "$@"', 'sh', ...$php]);
check_same('1024', $outcome->out, 'the capacity');
check_same(1, substr_count($outcome->err, 'benchseg.ring_size needs more memory'), 'warnings');
?>
--EXPECT--
ok
