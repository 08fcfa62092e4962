--TEST--
The flame graph zooms and searches, by mouse and by keyboard, and the address keeps the view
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

$before = saved("main;render;escape 4000\nmain;render 1000\nmain;load;escape 2000\nmain;load 2999\nmain;load;tiny 1\n");
$after = saved("main;render 9000\nmain;load 2000\n");
$seen = browse([
    'start' => ['open', $page = page_of($before)],
    'zoomed' => ['frame', 'render'],
    'searched' => ['search', 'ESC'],
    'escaped' => ['keys', 'Escape', 'Escape'],
    'reloaded' => ['reload'],
    'reset' => ['button', 'Zoom out'],
    'back' => ['back'],
    'sent' => ['open', $page, '#view=bottom-up&search=load'],
    'damaged' => ['open', $page, '#view=constructor&by=x&metric=x&zoom=9.x&sort=x&function=x&stretch=3-1'],
    'by name' => ['heading', 'Name'],
    'whole search' => ['search', 'ESC'],
    'nothing' => ['search', 'zzz'],
    'too narrow' => ['search', 'tiny'],
    'next' => ['keys', 'Enter'],
    'again' => ['open', $page],
    'twice' => ['double', 'escape'],
    'once more' => ['open', $page],
    'focused' => ['focus', '.flame'],
    'moved' => ['keys', 'ArrowDown', 'ArrowRight', 'ArrowDown'],
    'entered' => ['keys', 'ArrowUp', 'Enter'],
    'left' => ['keys', 'Backspace'],
    'difference' => ['open', page_of('--diff', $before, $after)],
    'change' => ['frame', 'render'],
]);
$names = fn (string $step): array => array_map(fn ($row) => strtok($row, ' '), array_slice($seen[$step]['rows'], 1));

check_same(['main 100', 'render 50', 'load 50', 'escape 40', 'escape 20'], $seen['start']['frames'], 'at first');
check_same(['escape', 'load', 'render', 'tiny', 'main'], $names('start'), 'by self cost');
check_same(['escape', 'load', 'main', 'render', 'tiny'], $names('by name'), 'by name');
foreach (['zoomed', 'searched', 'escaped', 'reloaded', 'back'] as $step) {
    check_same(['render 100', 'escape 80'], $seen[$step]['frames'], "the zoom, $step");
    check_matches('/^render: total 5,000 samples \(50.00%\)/', $seen[$step]['details'], "the details, $step");
}
check_same(['', []], [$seen['escaped']['status'], $seen['escaped']['panel']], 'Escape ends the search and the choice');
check_same($seen['start']['frames'], $seen['reset']['frames'], 'zoomed out');
check_same($seen['start']['frames'], $seen['damaged']['frames'], 'an address that makes no sense');
check_same(['escape 60', ['load', 'load']], [$seen['sent']['frames'][1], $seen['sent']['matches']], 'an address that was sent');

check_same([['escape', 'escape'], ['escape']], [$seen['whole search']['matches'], $names('whole search')], 'a search');
check_same('1 function: total 6,000 samples, 60.00% of the total', $seen['whole search']['status'], 'its share');
check_same(['No matches', []], [$seen['nothing']['status'], $names('nothing')], 'a search in vain');
check_same([[], ['load']], [$seen['too narrow']['matches'], $seen['too narrow']['hiding']], 'a match that is too narrow');
check_contains('orange edge', $seen['too narrow']['legend'], 'what that mark means');
check_same(['tiny 100'], $seen['next']['frames'], 'Enter zooms to it');

check_same(['escape 100'], $seen['twice']['frames'], 'a double click');
check_matches('/^escape: total 4,000 /', $seen['twice']['details'], 'its details');
check_matches('/^escape: total 2,000 /', $seen['moved']['details'], 'the arrow keys');
check_same([['load 100', 'escape 40'], 'load'], [$seen['entered']['frames'], $seen['entered']['panel'][0]], 'Enter');
check_same($seen['start']['frames'], $seen['left']['frames'], 'Backspace');

$hues = $seen['difference']['hues'];
check($hues['render'] < 30 && $hues['load'] > 180, 'more is red and less is blue', $hues);
check_contains('render | 1,000 | 9,000 | +8,000 | +80.00% | +4,000', implode("\n", $seen['difference']['rows']), 'a row');
check_contains('change +4,000 samples (+40.00% of A)', $seen['change']['details'], 'the change of a frame');
check_contains('more than in A', $seen['change']['legend'], 'the legend stays');
?>
--EXPECT--
ok
