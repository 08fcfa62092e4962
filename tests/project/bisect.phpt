--TEST--
bisect finds the first commit that is worse, and history marks the steps
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$project = Project::withPage(['setup' => 'test ! -e broken']);
$commits = [$project->git('rev-parse', 'HEAD')];
for ($i = 1; $i <= 16; $i++) {
    $i === 7 && $project->write(['broken' => '']);
    $i === 9 && unlink("$project->folder/broken");
    $i === 11 && $project->edit('library.php', '// more', ONE_MORE_QUERY);
    $commits[] = $project->commit("Commit <$i>");
}
$found = $project->document('bisect', $commits[0], 'main');
check_same([0, 'benchseg-bisect', $commits[11], false], [$found['exit'], $found['format'], $found['commit'], $found['crept']], $found['report']);
check_same('render', $found['causes'][0]['name'], 'the function');
check_same([$commits[8]], array_column($found['skipped'], 'commit'), 'a commit that does not build is skipped');
check_between(6, 8, $found['measurements'], 'the measurements');
check_same(null, $project->document('bisect', $commits[0], $commits[10])['commit'], 'nothing is worse');
check_contains('name the older commit first', $project->benchseg(['bisect', 'main', $commits[0]])->err, 'the wrong order');
check_contains('does not build', $project->benchseg(['bisect', $commits[7], 'main'])->err, 'a good commit that does not build');

$history = $project->document('history', "$commits[6]..$commits[12]", '--html', scratch('history.html'));
check_same([2, null, null, 2, 2, 3, 3], $history['series'][0]['metrics']['sql_queries'], 'the history');
check_same([[$commits[11], 'worse']], array_map(fn ($step) => [$step['commit'], $step['verdict']], $history['series'][0]['steps']), 'its step');
check_matches('/worse +SQL queries +2 +3 +render +Commit <11>.*└─+▲─+\n/su', $history['report'], 'the chart');
check_contains('Commit &#60;11&#62;', file_get_contents(scratch('history.html')), 'a subject stays text');
check_same([3, 14], [count(($few = $project->document('history', $commits[0], '--commits', '3'))['commits']), $few['left_out']], '--commits');

$start = $project->git('rev-parse', 'HEAD');
$steps = array_map(fn ($i) => $project->edit('library.php', '// more', ONE_MORE_QUERY)->commit("Step $i"), range(1, 4));
$found = $project->document('bisect', $start, 'main');
check_same([$steps[0], true], [$found['commit'], $found['crept']], 'a cost that crept in');
check_contains('crept in over several commits. This one has 25%', $found['report'], 'is called so');

$start = $project->git('rev-parse', 'HEAD');
$project->git('checkout', '-q', '-b', 'topic');
$project->commit('Harmless');
$culprit = $project->edit('library.php', '// more', ONE_MORE_QUERY)->commit('On a branch');
$project->commit('Harmless too');
$project->git('checkout', '-q', 'main');
$project->commit('Meanwhile');
$project->git('merge', '--no-ff', '-m', 'Merge topic', 'topic');
check_same($culprit, $project->document('bisect', $start, 'main')['commit'], 'a commit on a merged branch');

$start = $project->git('rev-parse', 'HEAD');
$project->edit('library.php', '// more', str_repeat('getmypid(); ', 8) . '// more')->commit('Drift');
$culprit = $project->edit('library.php', '// more', 'array_map(fn () => getmypid(), range(1, 50));')->commit('A loop');
$project->commit('Harmless');
$found = $project->document('bisect', $start, 'main');
check_same($culprit, $found['commit'], 'a drift does not hide the step');
check_contains('("Drift"), is a little worse too', $found['report'], 'but is named');

$start = $project->git('rev-parse', 'HEAD');
$project->write(['broken' => '']);
$skipped = $project->edit('library.php', 'return \'the', '$db->query("SELECT 3"); return \'the')->commit('Broken and worse');
unlink("$project->folder/broken");
$project->commit('Mended');
check_same([$skipped], array_column($project->document('bisect', $start, 'main')['candidates'], 'commit'), 'a skipped commit may be to blame');
?>
--EXPECT--
ok
