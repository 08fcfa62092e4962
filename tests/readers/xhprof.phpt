--TEST--
XHProf's runs are read as a call graph, however they were saved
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

$run = [
    'main()==>load' => ['ct' => 2, 'wt' => 600, 'mu' => 500],
    'load==>load@1' => ['ct' => 3, 'wt' => 400, 'mu' => 700],
    'load@1==>strlen' => ['ct' => 9, 'wt' => 100, 'mu' => 0],
    'main()' => ['ct' => 1, 'wt' => 900, 'mu' => 520],
];
$once = ['load' => '5 500000 600000 500 500', 'main()' => '1 300000 900000 20 520', 'strlen' => '9 100000 100000 0 0'];
$twice = ['load' => '10 1000000 1200000 1000 1000', 'main()' => '2 600000 1800000 40 1040', 'strlen' => '18 200000 200000 0 0'];
$document = fn (string $url) => ['meta' => ['url' => $url, 'get' => ['seq' => 1]], 'profile' => $run];
$lines = saved(json_encode($document('/a')) . "\n" . json_encode($document('/b')) . "\n");

check_same($once, costs(saved(serialize($run))), 'serialized');
check_same($once, costs(saved("\xef\xbb\xbf" . json_encode($run, JSON_PRETTY_PRINT) . "\r\n")), 'as JSON');
check_same($once, costs(saved(str_replace('"wt":900', '"wt":{"$numberLong":"900"}', json_encode($document('/a'))))), 'from MongoDB');
check_same($twice, costs($lines), "XHGui's documents, one to a line");
check_same($twice, costs(saved(json_encode([$document('/a'), $document('/b')]))), 'in a list');
check_same($once, costs($lines, '--label', '/b'), 'one URL');
check_matches('/Callers.*\n +main\(\) +2 +600.0 /', report($lines, '--label', '/a', '--function', 'load'), 'callers');
check_refused('XHProf records only who called whom', ['report', $lines, '--format', 'tree']);
check_same(
    ['f' => '4 40000 40000', 'main()' => '1 0 40000'],
    costs(saved('{"f":{"ct":4,"wt":40},"main()":{"ct":1,"wt":0}}')),
    'calls without a caller, as Tideways has them'
);
check_same(
    ['main();f 2', 'main();f;f 1'],
    sorted_lines(report(saved('{"1.1":"main()==>f","1.2":"main()==>f","1.3":"main()==>f==>f@1"}'), '--format', 'folded')),
    'samples'
);

mkdir(scratch('runs'));
$outcome = benchseg(['report', saved(json_encode($run)), '--format', 'xhprof', '-o', scratch('runs')]);
[$path] = glob(scratch('runs/*'));
check_matches('/^[0-9a-f]{13}\.benchseg\.xhprof$/', basename($path), 'a name for the viewer');
check_contains('?run=' . strtok(basename($path), '.') . '&source=benchseg', $outcome->err, 'its address');
check_same($run, unserialize(file_get_contents($path)), 'converted');
check_contains('opens only files with a name like', benchseg(['report', $path, '-o', scratch('shop.xhprof')])->err, 'an unfit name');
check_same('', benchseg(['report', $path, '-o', scratch('1f.shop.xhprof')])->err, 'a name that fits');

$faults = [
    'byte 41: the file is truncated' => substr(serialize($run), 0, 40),
    'not one array as serialize() writes it' => 'a:1:{s:6:"main()";O:8:"stdClass":0:{}}',
    'nested too deeply' => str_repeat('a:1:{i:0;', 200),
    '"main()" is missing' => '{"a==>b":{"ct":1,"wt":1}}',
    '"main()" has no valid number for "wt"' => '{"main()":{"ct":1,"wt":"slow"}}',
    'does not have the same metrics' => '{"main()":{"ct":1,"wt":1},"main()==>f":{"ct":1,"wt":1,"mu":1}}',
    'too large to add up' => '{"main()":{"ct":1,"wt":1e30}}',
    'nor a profile in another format' => serialize(['name' => 'shop']),
];
foreach ($faults as $message => $content) {
    check_refused($message, ['report', saved($content)]);
}
?>
--EXPECT--
ok
