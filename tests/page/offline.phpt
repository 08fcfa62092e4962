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
benchseg(['report', project('tests/samples/callgrind.out'), '--html', scratch('callgrind.html')]);
$views = ['callgrind' => [scratch('callgrind.html'), 1280, 'light']];
foreach ($pages as $charts => $command) {
    benchseg([...$command, '--html', $page = scratch("$charts.html")]);
    $views += ["$charts, light" => [$page, 1280, 'light'], "$charts, dark" => [$page, 360, 'dark']];
}
$sights = viewer('look.js', json_encode($views));

check_same([], $sights['faults'], 'errors in the browser');
foreach (array_keys($pages) as $charts) {
    [$light, $dark] = [$sights["$charts, light"], $sights["$charts, dark"]];
    foreach ([$light, $dark] as $seen) {
        check_same([$charts, false, false], [implode(' ', $seen['charts']), $seen['hasUnknownFigure'], $seen['scrollsSideways']], $charts);
        check_contains($charts === 'profile' ? AWKWARD_NAMES[0] : '</script><b>', $seen['text'], 'names stay text');
    }
    check($light['background'] !== $dark['background'], 'there are two schemes');
}
check_same(0, $sights['callgrind']['frames'], 'frames of a Callgrind file');
?>
--EXPECT--
ok
