--TEST--
--accept needs a base and a scenario that there is
--SKIPIF--
<?php
require __DIR__ . '/accept.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/accept.inc';

$project = worse_project();
echo $project->transcript('check', '--accept', 'home');
echo $project->transcript('check', '--against', 'main', '--accept', 'hme');
echo $project->transcript('check', '--against', 'main', '--accepted-by', 'me');
?>
--EXPECT--
exit 2
benchseg: --accept needs --against; to raise a budget, use --update-budgets
exit 2
benchseg: --accept: benchseg.json has no scenario "hme"; did you mean "home"?
  It has: home
exit 2
benchseg: --accepted-by needs --accept
