--TEST--
A file that is cut short or malformed is named with its line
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

$sample = fn ($name, $length) => substr(file_get_contents(project("tests/samples/$name")), 0, $length);
$profile = fn ($nodes) => "{\"format\":\"benchseg-profile\",\"version\":1,\"metrics\":[\"n\"],\n\"functions\":[{\"name\":\"f\"}],\n\"nodes\":$nodes}";

$faults = [
    ['line 1: there is no stack', ''],
    ['line 2: expected a folded stack', "a;b 1\na;b -2\n"],
    ['line 2: the file ends before', "a;b 1\na;"],
    ['line 2: the counts are too large', "a 1\nb 99999999999999999999\n"],
    ['line 6: the file ends in the middle', $sample('perf.txt', 220)],
    ['line 2: expected a sample or a frame', "php 1 1.5: 1 cycles:\nnonsense\n"],
    ['line 17: the file ends too soon', $sample('callgrind.out', 195)],
    ['line 3: the file is truncated', substr($profile('[[null,0,1,1,1,1]]'), 0, -5)],
    ['node 1: its function is not listed, or its parent', $profile('[[null,0,1,1,1,1],[1,0,1,1,1,1]]')],
    ['node 0: figure 6', $profile('[[null,0,1,1,1]]')],
    ['node 0: figure 6', $profile('[[null,0,1,1,1,null]]')],
    ['node 0: figure 3', $profile('[[null,0,[1],1,1,1]]')],
    ['node 0: figure 4', $profile('[[null,0,1,"1",1,1]]')],
    ['node 0: figure 6', $profile('[[null,0,1,1,1,1.5]]')],
    ['node 0: figure 6', $profile('[[null,0,1,1,1,-9223372036854775806]]')],
    ['node 1: figure 1', $profile('[[null,0,1,1,1,1],7]')],
    ['node 0: figure 1', $profile('[{"a":null,"b":0,"c":1,"d":1,"e":1,"f":1}]')],
    ['lacks its "metrics" or its "nodes"', $profile('"[[null,0,1,1,1,1]] in a string"')],
    ['nested more than 2048 deep', $profile(str_repeat('[', 3000))],
    ['newer benchseg', '{"format":"benchseg-profile","version":2}'],
    ['line 1: its lines end in CR alone', "a 1\rb 2\r"],
    ['is compressed', "\x1f\x8b\x08"],
];
foreach ($faults as [$message, $content]) {
    check_refused($message, ['report', $path = saved($content), '-o', scratch('out')]);
    check_contains($path, benchseg(['report', $path])->err, 'the name of the file');
}
check(!file_exists(scratch('out')), 'a failure writes no file');
check_refused('cannot be added up', ['report', project('tests/samples/perf.txt'), project('tests/samples/stacks.folded')]);
check_refused('cannot be added up', ['report', project('tests/samples/callgrind.out'), project('tests/samples/stacks.folded')]);
check_refused('named twice', ['report', $path = saved('a 1'), '-o', $path]);
check_refused('--format must be table, tree', ['report', $path, '--format', 'svg']);
check_refused('--sort must be one of', ['report', $path, '--sort', 'size']);
?>
--EXPECT--
ok
