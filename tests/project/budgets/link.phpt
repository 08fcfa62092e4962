--TEST--
A link to the file stays one, and the file keeps its permissions
--SKIPIF--
<?php
require __DIR__ . '/budgets.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/budgets.inc';

$project = counted(['home' => ['budgets' => ['sql_queries' => 1]]]);
rename("$project->folder/benchseg.json", "$project->folder/real.json");
symlink('real.json', "$project->folder/benchseg.json");
chmod("$project->folder/real.json", 0640);
update($project);
clearstatcache();
printf("%s %o\n", readlink("$project->folder/benchseg.json"), fileperms("$project->folder/real.json") & 0777);
echo scenarios_of($project);
?>
--EXPECT--
real.json 640
{"home":{"budgets":{"sql_queries":4}}}
