--TEST--
Each Docker image has git trust a project of another owner at /app
--SKIPIF--
<?php
require __DIR__ . '/../../support/action.inc';
needs_action();
?>
--FILE--
<?php
require __DIR__ . '/../../support/action.inc';

$project = add_query(Project::withPage(['threshold' => ['sql_queries' => 0]]));
$project->env = give_away($project->folder);

foreach (['alpine', 'debian'] as $family) {
    preg_match('/^RUN (git config .*)/m', file_get_contents(project("packaging/docker/$family.Dockerfile")), $line);
    $project->env['GIT_CONFIG_SYSTEM'] = scratch("$family.gitconfig");
    execute(['sh', '-c', str_replace('/app', $project->folder, $line[1])], $project->env, directory: '/');
    $outcome = $project->benchseg(['check', '--against', 'HEAD', '--limit', '10']);
    echo "$family: exit $outcome->status: ", gist($outcome->out . $outcome->err), "\n";
}
?>
--EXPECT--
alpine: exit 1: SQL queries went from 2 to 3
debian: exit 1: SQL queries went from 2 to 3
