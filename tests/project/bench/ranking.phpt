--TEST--
The report ranks by the figures that it shows, and names the winner
--SKIPIF--
<?php
require __DIR__ . '/bench.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/bench.inc';

$project = new Project(['b.php' => STEPS], null);
$report = $project->transcript('bench', 'b.php', '--counts', '--runs', '3', '--filter', 'Three', '--filter', 'Many');
echo preg_replace("/^PHP.*\n/m", '', $report);
?>
--EXPECT--
exit 0
2 benchmarks. `benchThree` is the cheapest.

  benchmark   function calls per call  allocations  repeats  rank
  benchThree                        6            0       10  best
  benchMany                       600            0       10  100 times as much
