--TEST--
The manual's job for GitLab gates a merge request in a clone that has another owner
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$origin = Project::withPage(['threshold' => ['sql_queries' => 0]]);
branch_of_two_commits($origin);
$clone = checkout($origin, 'change');
$variables = ['CI_MERGE_REQUEST_DIFF_BASE_SHA' => $origin->git('rev-parse', 'main')];

[$outcome, $junit] = gitlab_job($clone, $variables + give_away($clone->folder));
echo "exit $outcome->status: ", gist(file_get_contents($junit));
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
