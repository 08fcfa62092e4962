--TEST--
In a terminal too, each metric of a history has its own steps
--SKIPIF--
<?php
require __DIR__ . '/../page/project/pages.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../page/project/pages.inc';

[$project, $commits] = project_with_steps();
$history = $project->document('history', "$commits[A]..");

preg_match_all('/^  \w+( \w+)*$|└.*/mu', $history['report'], $lines);
print_lines(array_map('trim', $lines[0]));
foreach ($history['series'][0]['steps'] as $step) {
    echo array_search($step['commit'], $commits), ": $step[metric] $step[verdict]\n";
}
?>
--EXPECT--
SQL queries
└────────────▲───────────────────────────────────▼───────────
function calls
└────────────────────────────────────▲───────────────────────
B: sql_queries worse
D: function_calls worse
E: sql_queries better
