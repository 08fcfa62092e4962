--TEST--
A saved file of each format and version still opens, whole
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

$sample = fn ($name) => project("tests/samples/$name");
$again = fn ($name) => json_decode(report($sample($name), '--json', '-'), true);

/** Keys may be added. The interval of a median is worked out again, and from few runs it is now wider, or none. */
function differences(mixed $old, mixed $new, string $path = ''): array
{
    if (!is_array($old) || !is_array($new) || array_diff_key($old, $new) || (array_is_list($new) && count($old) !== count($new))) {
        return $old === $new ? [] : [$path];
    }
    if (isset($old['median'], $old['ci_low']) && ($new['count'] < 6 || $new['ci_low'] <= $old['ci_low'] && $new['ci_high'] >= $old['ci_high'])) {
        unset($old['ci_low'], $old['ci_high']);
    }
    return array_merge(...array_map(fn ($key) => differences($old[$key], $new[$key], "$path/$key"), array_keys($old)));
}

foreach (['result-1.json', 'counted-result-1.json', 'comparison-1.json', 'profile-1.json', 'result-with-counts-1.json', 'comparison-with-counts-1.json', 'recording-1.json'] as $name) {
    check_same([], differences(json_decode(file_get_contents($sample($name)), true), $again($name)), "$name is saved again as it was");
}
check_matches('/Shop.Page::slug .* \+[\d,]+/', report($sample('comparison-1.json')), "a comparison's functions");
check_same('same', document(['compare', $sample('counted-result-1.json'), $sample('counted-result-1.json')])['metrics']['instructions']['verdict'], 'a result against itself');

$logged = array_sum(array_column(read_log($sample('log-1.jsonl')), 'wall_ns'));
check_same($logged, array_sum(array_column($again('log-1.jsonl')['rows'], 'total')), "a log's runs");
?>
--EXPECT--
ok
