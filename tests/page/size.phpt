--TEST--
A page stays under 10 MB, and what it leaves out still counts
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

for ($stacks = '', $i = 0; $i < 40000; $i++) {
    $stacks .= "main;App\\Part" . $i % 50 . '::run;App\Leaf' . str_pad("$i", 600, '_') . "::f;strlen 1\n";
}
$profile = page_of(saved("{$stacks}main;hot 60000\n"));
for ($log = '', $i = 0; $i < 12000; $i++) {
    $log .= json_encode(['version' => 1, 'seq' => $i, 'kind' => 'request', 'label' => str_pad("/$i", 1000, 'x'), 'wall_ns' => 1000 + $i, 'failed' => true]) . "\n";
}
$summary = page_of(saved($log));
check(max(filesize($profile), filesize($summary)) < 1e7, 'the sizes', [filesize($profile), filesize($summary)]);

check_matches('/\((\d+) other\)<.td><td class="number">\1<.td><td class="number">\1</', $html = file_get_contents($summary), 'the rest of a log');
preg_match('/\((\d+) other\)/', $html, $other);
check_same(12000, substr_count($html, '<tr><td>request /') + (int) $other[1], 'its runs');

$seen = browse([
    'start' => ['open', $profile],
    'function' => ['open', $profile, '#function=strlen&view=bottom-up'],
    'rest' => ['search', 'other f'],
]);
check_contains('The totals are exact', $seen['start']['text'], 'the page says so');
check_same('main: total 100,000 samples (100.00%) · self 0 samples (0.00%)', $seen['start']['details'], 'the total');
check_same('strlen | 40,000 | 40.00% | 40,000 | 40.00%', $seen['start']['rows'][2], 'a function on many small stacks');
check_same(['hot 60', 'strlen 40'], array_slice($seen['function']['frames'], 1, 2), 'the same, bottom-up');
check_matches('/^\(other\) \| [\d,]+ \| \d\d\.\d\d%$/', $seen['function']['panel'][3], 'its callers');
check_matches('/^\(other functions\) \| 0 /', $seen['rest']['rows'][1], 'a row for the rest');
?>
--EXPECT--
ok
