--TEST--
A broken file in a folder is skipped and named, and adds nothing to the totals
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

function folder(array $files): string
{
    mkdir(scratch($name = bin2hex(random_bytes(4))));
    array_map(fn ($file, $content) => saved($content, "$name/$file"), array_keys($files), $files);
    return scratch($name);
}

/** Checks the output, and that the only notices are for these files, each with its reason. */
function check_skips(string $expected, array $reasons, string ...$arguments): void
{
    $outcome = benchseg(['report', '--format', 'csv', ...$arguments]);
    check_same([0, $expected], [$outcome->status, $outcome->out], "the totals, with: $outcome->err");
    check_same(count($reasons), substr_count($outcome->err, "\n"), "the notices: $outcome->err");
    foreach ($reasons as $file => $reason) {
        check_matches("~^benchseg: skipped a file: .*/$file\\b.*$reason~m", $outcome->err, 'a notice');
    }
}

$sample = fn ($name) => file_get_contents(project("tests/samples/$name"));
$totals = fn (string ...$arguments) => report('--format', 'csv', ...$arguments);
[$profile, $log, $callgrind, $folded] = array_map($sample, ['profile-1.json', 'log-1.jsonl', 'callgrind.out', 'stacks.folded']);
$last_node_broken = json_decode($profile, true);
$last_node_broken['nodes'][] = [1e6];

// Most of these have costs before their fault.
$broken = [
    'is empty' => '',
    'is not text' => "\0\1\2",
    'is compressed' => "\x1f\x8b\x08",
    'expected a folded stack' => "\x89PNG\x01\xff\n",
    'truncated' => substr($profile, 0, strlen($profile) >> 1),
    'figure 2 is missing' => json_encode($last_node_broken),
    "not one of benchseg's files" => '{"name":"acme/shop"}',
    'environment is missing' => '{"format":"benchseg-result","version":1}',
    'not a whole line of JSON' => "$log{\"version\":1,\n$log",
    'ends too soon' => strstr($callgrind, 'totals:', true),
    "ends before this stack's count" => "{$folded}a;b",
];
$kinds = [
    'a profile of wall_ns' => $profile,
    'a run log' => $log,
    'a Callgrind file of Ir D1mr D1mw' => $callgrind,
    'a profile of samples' => $folded,
];
foreach ($kinds as $kind => $good) {
    $expected = $totals(saved($good), saved($good));
    $others = $kinds + ['a result or a comparison' => $sample('result-1.json')];
    foreach ($broken + array_diff_key($others, [$kind => 0]) as $reason => $bad) {
        foreach (['a', 'm', 'z'] as $place) {
            check_skips($expected, [$place => $reason], folder(['b' => $good, 'y' => $good, $place => $bad]));
        }
    }
}

$odd = folder(['good' => $profile]);
symlink(scratch('nowhere'), "$odd/dangling");
symlink(scratch(), "$odd/folder");
execute(['mkfifo', "$odd/pipe"]);
$reasons = ['dangling' => 'No such file', 'folder' => 'not a regular file', 'pipe' => 'not a regular file'];
check_skips($totals(saved($profile)), $reasons, $odd);

$sides = [folder(['a' => '', 'b' => $profile]), folder(['c' => $log, 'd' => $log, 'e' => $profile, 'f' => $broken['truncated']])];
$reasons = ['a' => 'is empty', 'c' => 'a run log', 'd' => 'a run log', 'f' => 'truncated'];
check_skips($totals('--diff', saved($profile), saved($profile)), $reasons, '--diff', ...$sides);

$mixed = folder(['a' => $profile, 'b' => $profile, 'c' => $log]);
$reasons = ['a' => 'not a run log', 'b' => 'not a run log'];
check_skips($totals(saved($log), '--metric', 'cpu_ns'), $reasons, $mixed, '--metric', 'cpu_ns');
check_skips($totals(saved($log), saved($log)), $reasons, $mixed, saved($log));
$results = benchseg(['report', folder(['a' => $broken['truncated'], 'b' => $sample('result-1.json')])]);
check_same([0, report(project('tests/samples/result-1.json'))], [$results->status, $results->out], 'results');

foreach ($broken as $reason => $bad) {
    check_refused($reason, ['report', saved($profile), saved($bad)]);
    check_refused('nothing to report', ['report', folder(['a' => $bad])]);
    check_refused('nothing to report', ['report', folder(['a' => $bad]), saved($profile)]);
}
check_refused('nothing to report', ['report', folder(['a' => substr($log, 0, 30)])]);
check_refused('cannot be added up', ['report', folder(['a' => $log]), folder(['a' => $profile])]);
check_refused('is a run log, not a profile', ['report', '--diff', folder(['a' => $log]), saved($profile)]);
check_refused('no profile has the label "/none"', ['report', folder(['a' => $profile]), '--label', '/none']);
?>
--EXPECT--
ok
