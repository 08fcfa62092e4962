--TEST--
The chart of each metric of a history marks only its own steps, and has their values
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

[$project, $commits] = project_with_steps();
$project->benchseg(['history', "$commits[A]..", '--html', $page = scratch('page.html')]);
$seen = look_at($page);

print_lines([$seen['firstScreen'][0]], $commits);
foreach ($seen['plots'] as $plot) {
    echo "$plot[title]: ", str_replace('side-a', 'dot', implode(' ', $plot['marks'])), "\n";
}
// The steps' values come first, as they are the last to be left out for lack of room.
print_lines([implode(' ', array_slice($seen['plots'][0]['texts'], -9, 4))], $commits);
?>
--EXPECT--
Of 5 commits from A to E, 2 are worse and 1 is better.
SQL queries: dot worse gap dot better
function calls: dot dot gap worse dot
3 2 2 3
ok
