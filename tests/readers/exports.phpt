--TEST--
Every export is read back, compressed or not
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_programs('gzip');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$stacks = ['main()' => [1, 1000], 'main();f@/app/f.php:3' => [2, 5000], 'main();f@/app/f.php:3;f@/app/f.php:3' => [4, 7000], 'main();g' => [1, 2000]];
$profile = profile_of($stacks, 'wall_ns');
$with_calls = ['f' => '6 12000 12000', 'g' => '1 2000 2000', 'main()' => '1 1000 15000'];
$without = ['f' => '12000 12000', 'g' => '2000 2000', 'main()' => '1000 15000'];
$expected = ['json' => $with_calls, 'pprof' => $with_calls, 'xhprof' => $with_calls, 'folded' => $without,
    'speedscope' => $without, 'callgrind' => array_replace($with_calls, ['main()' => $without['main()']])];
$gzip = fn (string $bytes): string => execute(['gzip', '-c'], input: $bytes)->out;

foreach ($expected as $format => $costs) {
    report($profile, '--format', $format, '-o', $path = scratch("export-$format"));
    check_same($costs, costs($path), $format);
    if ($format !== 'pprof') {
        check_same($costs, costs(saved($gzip(file_get_contents($path)))), "$format, compressed");
    }
}

foreach (preg_grep('/\.gz$/', glob(project('tests/samples/*')), PREG_GREP_INVERT) as $sample) {
    $text = file_get_contents($sample);
    $table = fn (string $input): string => benchseg(['report', '--format', 'csv'], input: $input)->out;
    check($table($text) !== '', "$sample is read");
    check_same($table($text), $table($gzip(substr($text, 0, 50)) . $gzip(substr($text, 50))), "$sample, compressed in two parts");
}
$packed = $gzip(str_repeat("main;f 1\n", 1000));
check_refused('its data is cut short', ['report', saved(substr($packed, 0, -4))]);
check_refused('its data is damaged', ['report', saved(substr_replace($packed, 'xxxx', -8, 4))]);
check_refused('compressed twice', ['report', saved($gzip($packed))]);
check_refused('zstdcat', ['report', saved("\x28\xb5\x2f\xfd")]);
check_refused('unpacks to more than 500 times', ['report', saved(execute(['sh', '-c', 'yes "#######" | head -c 70M | gzip -c'])->out)]);
?>
--EXPECT--
ok
