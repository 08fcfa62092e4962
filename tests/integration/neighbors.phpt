--TEST--
Beside another extension, in either order, or with preloading, the figures are right or one warning says why not
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(count(loading('xdebug', 'pcov', 'apcu', 'excimer')) === 8, 'it needs Xdebug, pcov, APCu and Excimer');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$library = script('function leaf($i) { return md5("$i"); }
    function branch() { for ($i = 0; $i < 100; $i++) { $kept[] = leaf($i); } return $kept; }
    function waiting() { usleep(60000); }
    function spinning() { for ($end = hrtime(true) + 60e6; hrtime(true) < $end;); }', 'library.php');
$work = script('function_exists("leaf") || require __DIR__ . "/library.php";
    function_exists("pcov\start") && pcov\start();
    function_exists("xdebug_info") && xdebug_info("mode") === ["coverage"] && xdebug_start_code_coverage();
    function_exists("apcu_store") && apcu_store("key", [1]) && apcu_fetch("key");
    branch();

    benchseg_begin("counted");
    branch();
    $counts = benchseg_end();

    benchseg_profile_start(BENCHSEG_ALLOCATIONS);
    $kept = branch();
    $traced = array_column(benchseg_profile_stop()->functions(), null, "name");

    if (class_exists("ExcimerProfiler")) { $excimer = new ExcimerProfiler(); $excimer->setPeriod(0.001); $excimer->start(); }
    benchseg_sample_start();
    waiting();
    spinning();
    $sampled = array_column(benchseg_profile_stop()->functions(), "real", "name");
    // Excimer can abort if it is destroyed while a thread of its timer is on its way, with or without benchseg.
    if (isset($excimer)) { $excimer->stop(); usleep(100000); }

    echo json_encode([
        "calls" => $counts["function_calls"],
        "allocations" => $counts["allocations"],
        "traced" => [$traced["branch"]["calls"], $traced["leaf"]["calls"], $traced["md5"]["calls"]],
        "held" => $traced["md5"]["retained_bytes"],
        "sampled" => [$sampled["waiting"] > 30, $sampled["spinning"] > 30],
        "excimer" => !isset($excimer) || count($excimer->getLog()) > 5,
    ]);');
$framed = script('require __DIR__ . "/library.php"; function_exists("pcov\start") && pcov\start(); branch();');

$ours = ['-d', 'extension=' . project('modules/benchseg.so')];
$run = fn (array $options, array $settings, string $script) =>
    execute([PHP_BINARY, '-n', ...$options, ...defines($settings), $script]);
$figures = fn (array $options) => $run($options, ['benchseg.count' => 'io,calls,allocations'], $work);
$alone = $figures($ours)->out;
check_contains('"traced":[1,100,100]', $alone, 'the figures without a neighbor');

$xdebug = fn (string $mode) => defines(['zend_extension' => 'xdebug', 'xdebug.mode' => $mode, 'xdebug.output_dir' => scratch()]);
$neighbors = [
    'Xdebug, off' => $xdebug('off'),
    'Xdebug, develop' => $xdebug('develop'),
    'Xdebug, coverage' => $xdebug('coverage'),
    'Xdebug, profile' => $xdebug('profile'),
    'pcov' => [...loading('pcov'), ...defines(['pcov.directory' => scratch()])],
    'APCu' => [...loading('apcu'), '-d', 'apc.enable_cli=1'],
    'Excimer' => loading('excimer'),
    'preloading' => [...loading('opcache'), ...defines(
        ['opcache.enable_cli' => 1, 'opcache.preload' => $library, 'opcache.preload_user' => 'root']
    )],
];
foreach ($neighbors as $name => $theirs) {
    foreach (['before' => [...$ours, ...$theirs], 'after' => [...$theirs, ...$ours]] as $order => $options) {
        $outcome = $figures($options);
        $is_disturbed = str_starts_with($name, 'Xdebug') && $name !== 'Xdebug, off';
        $exact = fn (string $out) => array_diff_key(json_decode($out, true), $is_disturbed ? ['allocations' => 0] : []);
        check_same($exact($alone), $exact($outcome->out), "the figures, $order $name");
        check_matches($is_disturbed ? '/^[^\n]*Xdebug is on[^\n]*\n$/D' : '/^$/D', $outcome->err, "the log, $order $name");

        $run($options, ['benchseg.frames' => 1, 'benchseg.frames_map' => $map = tempnam(scratch(), 'map')], $framed);
        check_contains('leaf', file_get_contents($map), "the frames, $order $name");
    }
}
?>
--EXPECT--
ok
