--TEST--
run tells how a scenario with sizes grows, and profile takes its largest size
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/site.inc';

$project = site_with_login(['sizes' => [10, 20, 40]]);
foreach ($project->document('run', '--scenario', 'admin')['growth'] as $curve) {
    if ($curve['name'] === null && $curve['metric'] === 'sql_queries') {
        echo "$curve[order]: ", implode(', ', $curve['values']), "\n";
    }
}
echo profiled_loads($project);
?>
--EXPECT--
linear: 10, 20, 40
admin at size 40, one warm request: 40 calls
