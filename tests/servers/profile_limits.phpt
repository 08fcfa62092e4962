--TEST--
A share of requests is profiled, and the folder stays within its limits
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

function profiled(int $requests, array $settings, string $code = ''): array
{
    $folder = scratch('profiles');
    $settings += ['benchseg.profile' => 'trace', 'benchseg.profile_dir' => $folder];
    $outcome = execute([php_cgi(), ...with_benchseg($settings), '-q', '-T', "$requests", script($code)]);
    $files = glob("$folder/benchseg-*-*-*.json");
    $found = [array_map(fn ($path) => (int) substr(strrchr($path, '-'), 1), $files), array_sum(array_map('filesize', $files))];
    array_map('unlink', $files);
    return [...$found, $outcome->err];
}
mkdir(scratch('profiles'));
touch($own = scratch('profiles/benchseg-notes.json'));
touch($abandoned = scratch('profiles/.benchseg-1-2-3.json'), time() - 7200);

check_same([], profiled(200, ['benchseg.profile_rate' => 0])[0], 'a rate of 0');
check_between(135, 270, count(profiled(2000, ['benchseg.profile_rate' => '0.1'])[0]), 'a tenth of 2,000');

[$kept, , $errors] = profiled(20, ['benchseg.profile_max_files' => 3]);
check_same([17, 18, 19], $kept, 'the newest');
check_same(1, substr_count($errors, 'has reached benchseg.profile_max_files'), 'warnings');
[$kept, $bytes] = profiled(8, ['benchseg.profile_max_mb' => 1], 'benchseg_section(str_repeat("x", 300000));');
check(count($kept) === 3 && $bytes <= 1 << 20, 'within a megabyte', [$kept, $bytes]);
$huge = 'benchseg_current()["index"] == 2 && benchseg_section(str_repeat("x", 2 << 20));';
[$kept, , $errors] = profiled(4, ['benchseg.profile_max_mb' => 1], $huge);
check_same([0, 1, 3], $kept, 'one that is too large costs no other');
check_contains('larger than benchseg.profile_max_mb', $errors, 'its warning');
check_same([true, false], [file_exists($own), file_exists($abandoned)], "only benchseg's own files are removed");

$reason = cli(['benchseg.profile' => 'sample'], '-r', 'echo benchseg_status()["unavailable"]["profile"];')->out;
check_contains('benchseg.profile_dir is not set; set it to', $reason, 'the status');
foreach (['benchseg.profile_rate' => '10%', 'benchseg.profile_slower_than_ms' => '-1'] as $name => $value) {
    check_contains("$name must be a number from 0 to", cli([$name => $value], '-r', '')->err, 'a bad value');
}
?>
--EXPECT--
ok
