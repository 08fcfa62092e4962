--TEST--
The factor of a benchmark that takes nanoseconds is that of the two times in the table
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => '<?php
    function benchFew() { for ($i = 0; $i < 30; $i++); }
    function benchMany() { for ($i = 0; $i < 3000; $i++); }'], null);
$report = $project->benchseg(['bench', 'b.php', '--processes', 6, '--runs', 3])->out;
$ns = function (string $name) use ($report): float {
    preg_match("/^  $name +(\S+) (\S+)/m", $report, $time);
    return $time[1] * ['ns' => 1, 'µs' => 1e3, 'ms' => 1e6][$time[2]];
};

var_dump(preg_match('/^  benchFew +(?=[\d.]{5} )\d+\.\d+ /m', $report));
preg_match('/(\S+) times as much/', $report, $factor) || exit($report);
var_dump(abs($ns('benchMany') / $ns('benchFew') / $factor[1] - 1) < 0.007);
?>
--EXPECT--
int(1)
bool(true)
