--TEST--
The page works offline, in light and dark and on a narrow window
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

$script = script('benchseg_begin("</script><b>"); usleep(100);', '<i>.php');
$log = scratch('log');
cli(['benchseg.log' => $log], $script);
$pages = [
    'bars series distribution' => ['run', $script, ...BRIEFLY],
    'changes distribution' => ['compare', $script, $script, ...BRIEFLY],
    'bars' => ['report', $log],
    'profile' => ['report', saved(rich_profile()->export('json'))],
];
foreach ($pages as $charts => $command) {
    benchseg([...$command, '--html', scratch('page.html')]);
    $light = viewer('look.js', scratch('page.html'), 1280, 'light');
    $dark = viewer('look.js', scratch('page.html'), 360, 'dark');
    foreach ([$light, $dark] as $seen) {
        check_same([[], $charts, false, false], [$seen['faults'], implode(' ', $seen['charts']), $seen['hasUnknownFigure'], $seen['scrollsSideways']], $charts);
        check_contains($charts === 'profile' ? AWKWARD_NAMES[0] : '</script><b>', $seen['text'], 'names stay text');
    }
    check($light['background'] !== $dark['background'], 'there are two schemes');
}
benchseg(['report', project('tests/samples/callgrind.out'), '--html', scratch('page.html')]);
check_same(0, viewer('look.js', scratch('page.html'), 1280, 'light')['frames'], 'frames of a Callgrind file');
?>
--EXPECT--
ok
