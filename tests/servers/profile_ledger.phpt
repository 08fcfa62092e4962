--TEST--
A large folder keeps its limits with several workers, restarts and changes from outside
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/servers.inc';

$folder = folder_of_profiles(60);
$ledger = "$folder/.benchseg-ledger";
$profiles = fn () => glob("$folder/*");

/** Returns what the workers warned of. */
$serve = function (int $requests, int $workers = 1, array $settings = [], string $code = '') use ($folder): string {
    $settings += ['benchseg.profile' => 'trace', 'benchseg.profile_dir' => $folder, 'benchseg.profile_max_files' => 40];
    $command = [php_cgi(), ...with_benchseg($settings), '-q', '-T', "$requests", script($code)];
    $errors = tempnam(scratch(), 'errors');
    array_map('proc_close', array_map(fn () => start($command, [], [2 => ['file', $errors, 'a']]), range(1, $workers)));
    clearstatcache();
    return file_get_contents($errors);
};

$before = $profiles();
$serve(5);
check_same(array_slice($before, 25), array_slice($profiles(), 0, -5), 'the newest of an earlier server stay');
$serve(200, 4);
check_same(40, count($profiles()), 'four workers');
check_between(1, 10000, filesize($ledger), "the ledger's size");

array_map('unlink', $profiles());
check(!str_contains($serve(40), 'has reached'), 'an emptied folder is not full');
check_same(40, count($profiles()), 'and fills again');
array_map('unlink', array_slice($profiles(), 10, 20));
$serve(40);
check_same(40, count($profiles()), 'some removed from the middle');
array_map(fn ($i) => touch("$folder/benchseg-$i-1-0.json"), range(1, 30));
$serve(141);
check_same(40, count($profiles()), 'some copied in');

$other = script('', 'other');
$mishaps = [
    'removed' => fn () => unlink($ledger),
    'emptied' => fn () => file_put_contents($ledger, ''),
    'cut short' => fn () => ftruncate(fopen($ledger, 'r+'), 50),
    'overwritten' => fn () => file_put_contents($ledger, str_repeat('x', 5000)),
    'a link' => fn () => unlink($ledger) && symlink($other, $ledger),
];
foreach ($mishaps as $name => $mishap) {
    $mishap();
    $before = $profiles();
    $serve(3);
    check_same(array_slice($before, 3), array_slice($profiles(), 0, -3), "a ledger that is $name");
}
check_same('<?php ', file_get_contents($other), "the link's target");
unlink($ledger);

$serve(1, settings: ['benchseg.profile_max_files' => 20]);
check_same(20, count($profiles()), 'a lower limit');
$serve(30, 3, ['benchseg.profile_max_mb' => 1], 'benchseg_section(str_repeat("x", 40000));');
check_between((1 << 20) - 41000, 1 << 20, array_sum(array_map('filesize', $profiles())), 'a megabyte');

$before = $profiles();
flock($held = fopen($ledger, 're'), LOCK_EX);
check_contains('another process keeps benchseg.profile_dir locked', $serve(1), 'a worker that never lets go');
check_same([$before, [$ledger]], [$profiles(), glob("$folder/.b*")], 'costs the profile');
?>
--EXPECT--
ok
