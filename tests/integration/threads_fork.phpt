--TEST--
A thread may fork while others are adding to the log and to the table of frames
--EXTENSIONS--
benchseg
pcntl
posix
--SKIPIF--
<?php
require __DIR__ . '/../support/threads.inc';
needs_threads();
?>
--FILE--
<?php
require __DIR__ . '/../support/threads.inc';

// The first thread forks for as long as the others meet new functions. A child uses both locks.
$request = script('$index = benchseg_current()["index"];
    function in_child() { benchseg_begin("child"); benchseg_end(); posix_kill(getmypid(), SIGKILL); }
    for ($i = 0; $index > 1 && $i < 5000; $i++) {
        eval("function f{$index}_$i() {}");
        "f{$index}_$i"();
        benchseg_begin("job");
    }
    $index > 1 && touch(__DIR__ . "/done$index");
    for ($forks = 0; $index === 1 && (!$forks || count(glob(__DIR__ . "/done*")) < 2); $forks++) {
        pcntl_waitpid(pcntl_fork() ?: in_child(), $status);
        echo pcntl_wtermsig($status) === SIGKILL ? "" : "a child ended with $status\n";
    }
    echo $forks ?: "";');
$settings = ['benchseg.frames' => 1, 'benchseg.frames_map' => scratch('map'), 'benchseg.log' => scratch('log')];
$outcome = in_threads(3, 1, $request, script(''), $settings + ['opcache.enable' => 0]);
check_same([0, ''], [$outcome->status, $outcome->err], 'the host');
check_matches('/^\d+$/D', $outcome->out, 'the children');

$labels = array_count_values(array_column(of_kind('segment', read_log(scratch('log'))), 'label'));
check_same([10000, (int) $outcome->out], [$labels['job'], $labels['child']], 'the segments in the log');
$map = file(scratch('map'));
check_same([], array_diff_key($map, array_unique($map)), 'lines that a child wrote into the map again');
check_same(10000, count(preg_grep('/f\d_\d+$/', $map)), 'functions in the map');
?>
--EXPECT--
ok
