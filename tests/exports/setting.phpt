--TEST--
benchseg.profile leaves one whole file for each request
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('function work() { usleep(100000); } work(); echo "done "; $_GET && exit(3);');
foreach (['trace' => 1, 'sample' => null] as $kind => $calls) {
    mkdir($folder = scratch($kind));
    $settings = ['benchseg.profile' => $kind, 'benchseg.profile_dir' => $folder];
    $outcome = execute([php_cgi(), ...with_benchseg($settings), '-q', '-T', '3', $script]);

    check_same(3, substr_count($outcome->out, 'done'), 'the output');
    check_same(3, count(scandir($folder)) - 2, 'the files');
    foreach (glob("$folder/*") as $path) {
        $profile = json_decode(file_get_contents($path), true);
        check_same(['benchseg-profile', $calls], [$profile['format'], $profile['nodes'][0][2]], "a file of $kind");
        check(in_array('work', array_column($profile['functions'], 'name')), 'the function');
    }
}
$outcome = execute([php_cgi(), ...with_benchseg(['benchseg.profile_dir' => scratch('none')] + $settings), '-q', '-T', '3', $script]);
check_same([3, 1], [substr_count($outcome->out, 'done'), substr_count($outcome->err, 'cannot write')], 'a missing folder');
$outcome = execute([php_cgi(), ...with_benchseg(['benchseg.profile_period' => 100] + $settings), '-q', '-T', '3', $script]);
check_same(1, substr_count($outcome->err, 'profile_period is shorter than the sampler allows, so 10000 ns is used'), 'a period below the least');
?>
--EXPECT--
ok
