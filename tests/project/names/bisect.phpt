--TEST--
Bisecting calls its sides by their short hashes
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

$project = Project::withPage();
$good = substr($project->git('rev-parse', 'HEAD'), 0, 8);
$bad = substr($project->edit('library.php', '// more', ONE_MORE_QUERY)->commit('Ask twice'), 0, 8);

preg_match('/ran \d+ times? in [^,]*/', $project->benchseg(['bisect', $good, $bad])->out, $found);
echo strtr($found[0], [$good => 'GOOD', $bad => 'BAD']);
?>
--EXPECT--
ran 2 times in GOOD and 3 in BAD
