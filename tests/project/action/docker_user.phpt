--TEST--
The command works as "docker run --user" starts it: as a user with no name, and no home to write in
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
needs_programs('setpriv');
$probe = ['setpriv', '--reuid=12345', '--regid=12345', '--clear-groups', 'test'];
array_push($probe, '-x', project('bin/benchseg'), '-a', '-x', php_cgi());
skip_unless(execute($probe)->status === 0, 'it needs root, and a build and a PHP that other users can run');
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$project = add_query(Project::withPage(['threshold' => ['sql_queries' => 0]]));
give_away($project->folder);

$user = ['setpriv', '--reuid=12345', '--regid=12345', '--clear-groups'];
$command = [...$user, project('bin/benchseg'), 'check', '--against', 'HEAD', '--limit', '10'];
$outcome = execute($command, ['HOME' => '/', 'PATH' => $project->environment()['PATH']], directory: $project->folder);
echo "exit $outcome->status: ", gist($outcome->out . $outcome->err);
?>
--EXPECT--
exit 1: SQL queries went from 2 to 3
