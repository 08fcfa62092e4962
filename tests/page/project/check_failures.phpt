--TEST--
The page of a check begins with its failures, and names a scenario that was not measured
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$scenarios = ['list' => ['url' => '/?n=20'], 'slow' => ['url' => '/?slow=1'], 'fine' => ['url' => '/?n=0'], 'gone' => ['url' => '/?gone=1']];
$project = Project::withPage(['measure' => 'counts', 'scenarios' => $scenarios]);
$commits = ['BASE' => $project->git('rev-parse', 'HEAD')];
$project->edit('library.php', '// more', 'for ($i = 2; $i < $count; $i++) { $db->query("SELECT 2 AS more"); }');
$project->edit('index.php', 'echo', 'isset($_GET["slow"]) && usleep(1000); isset($_GET["gone"]) && http_response_code(404); echo');
$project->benchseg(['check', '--against', 'main', '--html', $page = scratch('page.html')]);
$seen = look_at($page);

print_lines(preg_grep('/failed|FAILED|NOT MEASURED/', $seen['firstScreen']), $commits);
preg_match_all('/^\w+\t(?:FAILED|passed|NOT MEASURED)/m', $seen['text'], $rows);
echo strtr(implode("\n", $rows[0]), "\t", ' '), "\n";
?>
--EXPECT--
2 of 4 scenarios failed against main (BASE), and 1 could not be measured.
list FAILED: a repeated query (20 SQL queries became 38)
slow FAILED: a sleep (there was none before)
gone NOT MEASURED
list FAILED
slow FAILED
fine passed
gone NOT MEASURED
ok
