--TEST--
The flame graph zooms and searches, and the table sorts
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$before = saved("main;render;escape 40\nmain;render 10\nmain;load;escape 20\nmain;load 30\n");
$shares = fn ($frames) => array_map(fn ($frame) => $frame['share'], $frames);

report($before, '--html', scratch('page.html'));
$seen = viewer('explore.js', scratch('page.html'), 'render', 'ESC');
check_same([[], 50], [$seen['faults'], $seen['start']['render']['share']], 'at first');
check_same(['render' => 100, 'escape' => 80], $shares($seen['zoomed']), 'zoomed in');
check_same($seen['start'], $seen['reset'], 'zoomed out');
check_same(['escape', 'load', 'render', 'main'], $seen['rows'], 'by self cost');
check_same(['escape', 'load', 'main', 'render'], $seen['rowsByName'], 'by name');
check_same([['escape'], ['escape'], '60.00% of the total'], [array_keys($seen['matches']), $seen['rowsFound'], $seen['status']], 'a search');

report('--diff', $before, saved("main;render 90\nmain;load 20\n"), '--html', scratch('page.html'));
$frames = viewer('explore.js', scratch('page.html'), 'render', 'x')['start'];
check($frames['render']['hue'] < 30 && $frames['load']['hue'] > 180, 'more is red and less is blue', $frames);
?>
--EXPECT--
ok
