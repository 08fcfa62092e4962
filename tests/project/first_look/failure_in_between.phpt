--TEST--
The scenarios after one that fails are still measured
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage(['scenarios' => [
    'before' => ['url' => '/?n=1'],
    'broken' => ['url' => '/', 'expect_text' => 'missing'],
    'after' => ['url' => '/?n=3'],
]]);

echo $project->queries('--jobs', '1');
?>
--EXPECT--
exit 2
before: 1 queries
broken: index.php: request 1 lacks the expected text "missing"
Its output:
the page
after: 3 queries
