--TEST--
A file that was renamed has only the edits that were made to it, whether git knows of it or not
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/edits.inc';

$code = fn ($name) => "<?php\nfunction $name(\$a) { return \$a + 1; }\nfunction {$name}_too(\$a) { return \$a * \$a; }\n";
$project = Project::withPage([], ['a.php' => $code('a'), 'b.php' => $code('b'), 'c.php' => $code('c'), 'd.txt' => 'd']);
$project->git('mv', 'a.php', 'told.php');
$project->edit('told.php', '+ 1', '+ 2')->write(['same.php' => $code('b'), 'moved/c.php' => $code('c') . 'echo 1;']);
array_map(fn ($file) => unlink("$project->folder/$file"), ['b.php', 'c.php', 'd.txt']);

echo edits($project);
?>
--EXPECT--
file at d.txt: unknown
function a at told.php:2: not run
script at moved/c.php:4: not run
