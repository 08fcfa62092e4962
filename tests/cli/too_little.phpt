--TEST--
No figure is made from too little
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$outcome = benchseg(['run', sleeper('3000'), '--processes', 2, '--warmup', 0, '-n', 2, '--json', scratch('r.json')]);
check_matches('/a request \(too few requests for an interval\).*: there were 4, and it needs 6\. Try --processes 5 --runs 2/s', $outcome->out, 'four requests');
check_same(null, json_decode(file_get_contents(scratch('r.json')), true)['summary']['wall_ns']['ci_low'], 'their interval');
check_matches('/^  peak memory +[\d.]+ KiB +exact /m', $outcome->out, 'what is the same in all of them');
check(!str_contains($outcome->out, 'so small'), 'a script of some size', $outcome->out);

$outcome = benchseg(['compare', script('strlen("a");'), script('strlen("b");'), '--processes', 3, '--warmup', 10, '-n', 30]);
check_contains("so small that PHP's own work for each request hides it", $outcome->out, 'a tiny script');

// Both sides drift from 1 to 9 ms. B is a tenth slower in every round but the middle one.
$result = json_decode(file_get_contents(project('tests/samples/result-1.json')), true);
$side = fn (array $times) => ['runs' => array_map(
    fn ($ms, $i) => ['kind' => 'request', 'phase' => 'steady', 'label' => '', 'process' => intdiv($i, 5), 'wall_ns' => $ms * 1e6],
    [...$times, ...$times],
    range(0, 9)
)] + $result;
file_put_contents(scratch('a.json'), json_encode($side([1, 2, 5, 8, 9])));
file_put_contents(scratch('b.json'), json_encode($side([1.1, 2.2, 5, 8.8, 9.9])));
check_contains('The two medians of wall time differ by +0.00%. The change of +6.56% is', benchseg(['compare', scratch('a.json'), scratch('b.json')])->out, 'a headline unlike its medians');
?>
--EXPECT--
ok
