--TEST--
An edit that is only called more often is not blamed for that
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$project = shop('slug();', files: ['page.php' => page('slug();') . "function slug() { work(500); echo 'a'; }"]);

echo reasons($project->edit('page.php', "'a'", "'b'")->edit('page.php', '    slug();', '    slug(); slug(); slug(); slug();'));
?>
--EXPECT--
exit 1, worse
  cost: function_calls; since page.php:4
