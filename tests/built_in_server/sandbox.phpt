--TEST--
A checkout that is served by the server cannot write outside itself
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
needs_landlock();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';

$project = new Project(
    ['index.php' => '<?php exec("echo changed >' . scratch('outside') . '"); echo "the page";'],
    ['script' => 'index.php', 'scenarios' => ['home' => ['url' => '/']]],
    surroundings(false)
);
echo $project->queries('--against', 'main'), file_exists(scratch('outside')) ? 'written' : 'not written';
?>
--EXPECT--
exit 0
home: 0 -> 0 queries
not written
