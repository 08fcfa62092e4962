--TEST--
Checkouts are built and reused, and the user's repository is never changed
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

function state(Project $project): array
{
    $files = execute(['sh', '-c', 'find . -type f -printf "%p %s %T@\n" | sort'], directory: $project->folder);
    return explode("\n", $files->out);
}

$page = '<?php require __DIR__ . "/built.php"; echo file_get_contents(__DIR__ . "/.env"), file_get_contents(__DIR__ . "/module/text");';
$module = new Project(['text' => 'from a submodule'], null);
$project = new Project(['.gitignore' => ".env\nbuilt.php", 'app/index.php' => $page, 'app/.env' => 'copied ', 'app/source' => '<?php echo "built ";'], null);
$settings = [
    'setup' => ['cp source built.php', 'pwd >>' . scratch('builds')], 'copy' => ['.env'], 'shared' => scratch('builds'), 'runs' => 5,
    'scenarios' => ['home' => ['script' => 'index.php', 'expect_text' => 'built copied from a submodule']],
];
$project->write(['app/benchseg.json' => json_encode($settings)]);
$project->git('submodule', 'add', $module->folder, 'app/module');
touch(scratch('builds'));
$good = $project->commit('Add a submodule');
$project->write(['stashed' => 'x']);
$project->git('stash', '-u');
$project->write(['staged' => 'x']);
$project->git('add', 'staged');
$before = state($project);

$outcome = $project->benchseg(['check', '--against', 'main'], 'app');
check_same([0, ''], [$outcome->status, $outcome->err], "a project in a subfolder, with a submodule\n$outcome->out");
[$a, $b] = file(scratch('builds'));
check(strlen($a) === strlen($b) && $a !== $b, 'the paths are equally long');
$project->benchseg(['check', '--against', $good], 'app');
check_same(2, count(file(scratch('builds'))), 'both builds are reused');
check_same($before, state($project), 'no file of the repository has changed');

$project->edit('app/source', 'echo', 'function more() { return getmypid(); } more(); echo');
check_same(1, $project->benchseg(['check', '--against', 'main', '--threshold', '0'], 'app')->status, 'a change is built');
check_same(3, count(file(scratch('builds'))), 'and only that');

$project->git('mv', 'app/source', 'app/other');
$broken = $project->commit('Break the build');
$project->git('mv', 'app/other', 'app/source');
$project->commit('Mend it');
$outcome = $project->benchseg(['check', '--against', $broken], 'app');
check_same(2, $outcome->status, 'a base that does not build');
check_matches('/ does not build: "cp source built.php" exited with status 1.*No such file/s', $outcome->err, 'says why');

$project->git('checkout', '-q', '-b', 'topic', $good);
$outcome = $project->benchseg(['check', '--against', 'main'], 'app');
check_contains('--against main...', $outcome->out, 'a base that has moved on');
check_contains(substr($good, 0, 8), $project->benchseg(['check', '--against', 'main...'], 'app')->out, 'where HEAD left it');

$plain = Project::withPage();
$plain->commit('Second');
$plain->git('clone', '-q', '--depth', '1', "file://$plain->folder", scratch('shallow'));
$plain->folder = scratch('shallow');
check_same(0, $plain->benchseg(['check', '--against', 'HEAD'])->status, 'a shallow clone');
check_contains('git fetch --unshallow', $plain->benchseg(['check', '--against', 'HEAD~1'])->err, 'and a commit that it lacks');

$plain->write(['.gitignore' => 'library.php']);
$plain->git('rm', '-q', '--cached', 'library.php');
$plain->commit('Ignore the library');
check_contains('such as library.php', $plain->benchseg(['check', '--against', 'HEAD'])->out, 'a file that git ignores');

touch(scratch('pid'));
$slow = Project::withPage(['shared' => scratch('pid')], ['index.php' => '<?php file_put_contents(' . var_export(scratch('pid'), true) . ', getmypid()); sleep(100);']);
$before = state($slow);
mkdir(scratch('tmp'));
$null = ['file', '/dev/null', 'r+'];
$process = start([project('bin/benchseg'), 'check', '--against', 'main'], ['TMPDIR' => scratch('tmp')] + $slow->environment(), [$null, $null, $null], $slow->folder);
wait_until(fn () => is_file(scratch('pid')) && filesize(scratch('pid')), 'the page');
proc_terminate($process, 2);
proc_close($process);
check_same([[], []], [glob(scratch('tmp/*')), glob(scratch('cache/benchseg/checkouts/*/[ab]'))], 'Ctrl-C leaves no checkout');
check(!file_exists('/proc/' . file_get_contents(scratch('pid'))), 'and no PHP');
check_same($before, state($slow), 'and the repository as it was');
?>
--EXPECT--
ok
