--TEST--
run finds the end of warm-up, and says when there is none
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$result = document(['run', sleeper('$i < 8 ? 25000 : 1000'), '--time', 4]);
check_between(7, INF, $result['plan']['warmup'], 'the warm-up');
check_between(1e6, 20e6, $result['summary']['wall_ns']['median'], 'the steady requests');

$result = document(['run', sleeper('$i * 2000'), '--processes', 3, '--warmup', 2, '--runs', 20]);
check_same('no steady state', $result['shape'], 'a script that gets slower');
check_contains('no steady state', implode($result['warnings']), 'the warning');

$result = document(['run', sleeper('$i < 8 ? 40000 : 1000'), '--processes', 3, '--warmup', 2, '--runs', 24]);
check_same(2, $result['plan']['warmup'], 'a warm-up that the user fixed');
check(preg_match('/Try (a longer --time or )?--warmup/', implode($result['warnings'])) === 1, 'its warning', $result['warnings']);
?>
--EXPECT--
ok
