--TEST--
xhprof_sample_enable() gives a stack for each interval, at nominal times
--INI--
opcache.jit=1054
xhprof.sampling_interval=20000
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function down($n) { $n ? down($n - 1) : usleep(300000); }

check_same(null, xhprof_sample_disable(), 'not running');
$start = microtime(true);
xhprof_sample_enable();
down(1);
check_same(null, xhprof_disable(), 'the other kind');
$samples = xhprof_sample_disable();
check_between(15, (microtime(true) - $start) / 0.02, count($samples), 'samples');
check_same('main()==>down==>down@1==>usleep', array_values($samples)[3], 'a stack');

$times = array_map(fn ($key) => (int) str_replace('.', '', $key), array_keys($samples));
check_matches('/^\d+\.\d[02468]0000$/', array_key_first($samples), 'a key');
check_same(range($times[0], end($times), 20000), $times, 'the times');
check_between($start, microtime(true), $times[0] / 1e6, 'the first');

ini_set('xhprof.sampling_depth', '2');
xhprof_sample_enable();
down(1);
check_same('down@1==>usleep', array_values(xhprof_sample_disable())[3], 'the innermost two');
?>
--EXPECT--
ok
