--TEST--
The page of benchmarks against a base begins with what changed, and has a bar for each side
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$project = new Project(['b.php' => '<?php
    function benchOne() { for ($i = 0; $i < 3; $i++) { getmypid(); } }
    function benchTwo() { for ($i = 0; $i < 8; $i++) { getmypid(); } }'], null);
$commits = ['BASE' => $project->git('rev-parse', 'HEAD')];
$project->edit('b.php', '< 3', '< 6')->edit('b.php', '< 8', '< 4');
$project->benchseg(['bench', 'b.php', '--counts', '--runs', 3, '--against', 'main', '--html', $page = scratch('page.html')]);
$seen = look_at($page);

print_lines([...array_slice($seen['firstScreen'], 0, 3), implode(', ', $seen['plots'][0]['texts'])], $commits);
?>
--EXPECT--
2 benchmarks against main (BASE): 1 is worse.
benchOne is worse: function calls +100.000% (exact).
benchTwo is better: function calls -50.000% (exact).
benchTwo, 8 main, 4 now, benchOne, 3 main, 6 now
ok
