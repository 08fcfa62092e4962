--TEST--
run measures a scenario of benchmarks, and profile says that it has no request
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = Project::withPage(
    ['scenarios' => ['strings' => ['bench' => 'bench.php', 'measure' => 'counts']]],
    ['bench.php' => '<?php function benchJoin() { return implode(",", range(1, 9)); }']
);
echo implode("\n", array_slice(explode("\n", $project->transcript('run', '--scenario', 'strings')), 0, 2)), "\n";
echo $project->transcript('profile', '--scenario', 'strings');
?>
--EXPECT--
exit 0
1 benchmark.
exit 2
benchseg: the scenario "strings" has benchmarks, and no request to profile; "benchseg run --scenario" measures them
