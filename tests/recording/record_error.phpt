--TEST--
record says why it has nothing to show
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('');
echo $project->transcript('record');
echo $project->transcript('record', '--', 'no-such-program');
echo $project->transcript('record', '--', 'php', '-n', '-r', '');
echo $project->transcript('record', '--html', 'missing/page.html', '--', 'touch', 'ran');
var_dump(file_exists("$project->folder/ran"));
?>
--EXPECT--
exit 2
benchseg: record takes a command, as in "benchseg record -- vendor/bin/phpunit"
exit 2
benchseg: cannot find the program no-such-program
exit 2
benchseg: nothing was recorded: the command served no request, and ran no PHP to its end
  A PHP is not recorded if it has the option -n, or runs in a container or under sudo.
exit 2
benchseg: cannot write missing/page.html: No such file or directory
bool(false)
