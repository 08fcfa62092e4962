--TEST--
A page folds the long output of a scenario that failed, and a terminal has all of it
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

$page = '<?php http_response_code(500); foreach (range(1, 40) as $i) { echo "line $i\n"; }';
$project = Project::withPage(['measure' => 'counts'], ['index.php' => $page]);
$outcome = $project->benchseg(['check', '--html', $path = scratch('page.html')]);
$seen = browse(['closed' => ['open', $path], 'focus' => ['focus', 'summary'], 'open' => ['keys', 'Enter']]);

foreach (['terminal' => $outcome->out, 'closed' => $seen['closed']['text'], 'open' => $seen['open']['text']] as $where => $text) {
    echo "$where: ", preg_match_all('/^line \d+$/m', $text), " lines\n";
}
?>
--EXPECT--
terminal: 40 lines
closed: 8 lines
open: 40 lines
ok
