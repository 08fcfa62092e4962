--TEST--
Large profiles, which other threads parse, are added up and refused just as small ones are
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

function profile(int $cost, int $version = 1): string
{
    $nodes = array_map(fn ($i) => [$i ? 0 : null, $i, 1, null, null, $cost], range(0, 2999));
    $functions = array_map(fn ($i) => ['name' => 'f' . ($i ? ($i + $cost) % 2999 : '')], range(0, 2999));
    return json_encode(['format' => 'benchseg-profile', 'version' => $version, 'metrics' => ['samples']] + compact('functions', 'nodes'));
}

mkdir(scratch('many'));
foreach (range(1, 9) as $cost) {
    saved(profile($cost), "many/$cost.json");
}
saved(substr(profile(100), 0, -9), 'many/2-cut.json');
saved(profile(100) . '{}', 'many/4-more.json');
saved(profile(100, 2), 'many/6-newer.json');
saved("\u{feff}" . profile(10) . "\r\n", 'many/8-marked.json');

$outcome = benchseg(['report', scratch('many'), '--format', 'folded']);
check_same(3000, preg_match_all('~^f(;f\d+)? 55$~m', $outcome->out), "stacks with the whole sum: $outcome->err");
check_matches(
    '~^.*2-cut.json.*truncated\n.*4-more.json.*more follows.*\n.*6-newer.json has version 2.*\n$~',
    $outcome->err,
    'the notices'
);
check_refused('truncated', ['report', scratch('many/1.json'), scratch('many/2-cut.json'), scratch('many/3.json')]);
?>
--EXPECT--
ok
