--TEST--
One helper thread serves profile after profile, and is replaced after a pause or a fork
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
skip_unless(function_exists('pcntl_fork') && PHP_OS === 'Linux', 'it needs pcntl and /proc');
skip_unless((int) execute(['nproc'])->out > 1, 'on a single core no helper is kept');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

// A helper that has been late is not kept, so these profiles are of a sleep.
$script = script('function helpers() { return array_diff(scandir("/proc/self/task"), [".", "..", getmypid()]); }
    function sampled(&$helper = null) {
        benchseg_sample_start();
        usleep(50000);
        $saw_sleep = isset(benchseg_profile_stop()->edges()["sampled==>usleep"]);
        $helper = implode(",", helpers());
        return $saw_sleep;
    }
    for ($tries = 0, $first = $second = ""; $tries < 20 && (!$first || $first !== $second); $tries++) {
        $seen = ["first" => sampled($first), "second" => sampled($second)];
    }
    $seen["kept"] = $first && $first === $second;
    $descriptors = count(scandir("/proc/self/fd"));

    if (!pcntl_fork()) { exit(sampled() ? 0 : 1); }
    pcntl_wait($status);
    $seen["in a child"] = $status === 0;

    benchseg_sample_start("wall", 3600 * 10 ** 9);
    benchseg_profile_stop();
    for ($tries = 0; helpers() && $tries < 1000; $tries++) { usleep(10000); }
    $seen["gone"] = !helpers();
    $seen["after a pause"] = sampled();
    $seen["no descriptor is lost"] = count(scandir("/proc/self/fd")) <= $descriptors;
    echo json_encode($seen);');
$seen = json_decode(cli([], $script)->out, true);
check_same(array_fill(0, 7, true), array_values($seen), json_encode($seen));
?>
--EXPECT--
ok
