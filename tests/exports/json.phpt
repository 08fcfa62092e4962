--TEST--
JSON loses nothing, and the command exports as the extension does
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

$profile = rich_profile();
$file = saved($profile->export('json'));

foreach (['json', 'folded', 'callgrind', 'speedscope', 'xhprof'] as $format) {
    check_same($profile->export($format), report($file, '--format', $format), $format);
}
check_matches('/^Total: ' . total_ns($profile) . ' wall_ns /', report($file), 'the exact total');
check_matches('/^Total: ' . 2 * total_ns($profile) . ' wall_ns /', report($file, $file), 'merged');
check_same(costs($file, '--event', 'wall')['usleep'], costs(saved($profile->export('callgrind')), '--event', 'wall')['usleep'], 'through Callgrind');
foreach (['table', 'tree', 'csv', 'markdown', 'html', 'folded', 'callgrind', 'speedscope', 'json'] as $format) {
    $text = report($file, '--format', $format);
    check_contains('usleep', $text, $format);
    check(preg_match('//u', $text) && !str_contains($text, "\e") && !str_contains($text, "two\nlines"), "$format is harmless UTF-8");
}
check_contains("\n'=1+1,", strtr(report(saved('=1+1 5'), '--format', 'csv'), ['"' => '']), 'a formula');
check_same($profile->export('json'), report($file, '--bottom-up', '--format', 'json'), 'a saved profile is never upside down');
$labelled = str_replace('"metrics":', '"label":"/cart","metrics":', $profile->export('json'));
check_same($labelled, report(saved($labelled), '--format', 'json'), 'a label');
$plain = saved(traced(fn () => usleep(1))->export('json'));
check_contains('the sum has only wall_ns, calls', benchseg(['report', $file, $plain])->err, 'a sum that drops metrics');
?>
--EXPECT--
ok
