--TEST--
The export fits speedscope's schema, and its frames nest
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_viewers();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$profile = rich_profile();
check_same([], viewer('speedscope.js', saved($profile->export('speedscope'))), 'errors');
check(viewer('speedscope.js', saved('{"profiles":[]}')) !== [], 'the schema refuses another file');

$wall = json_decode($profile->export('speedscope'), true)['profiles'][0];
[$open, $at] = [[], 0];
foreach ($wall['events'] as $event) {
    check($event['at'] >= $at && ($event['type'] === 'O' ? array_push($open, $event['frame']) : array_pop($open) === $event['frame']), 'order');
    $at = $event['at'];
}
check_same([[], total_ns($profile), total_ns($profile)], [$open, $at, $wall['endValue']], 'the end');
?>
--EXPECT--
ok
