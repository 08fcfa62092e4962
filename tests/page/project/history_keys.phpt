--TEST--
The keyboard chooses a commit on all charts of a history, and the address keeps it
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
$seen = browse([
    'start' => ['open', $page],
    'focus' => ['focus', '[role=slider]'],
    'second' => ['keys', 'ArrowRight', 'ArrowRight'],
    'gap' => ['keys', 'End', 'ArrowLeft', 'ArrowLeft'],
    'reloaded' => ['reload'],
]);

foreach (['second', 'reloaded'] as $step) {
    print_lines([$seen[$step]['address'], preg_replace('/\d+,\d+/', 'N', $seen[$step]['legend'])], $commits);
}
?>
--EXPECT--
#commit=B
B Ask <again>: 3, worse than 2
B Ask <again>: N
#commit=C
C Break: not measured
C Break: not measured
ok
