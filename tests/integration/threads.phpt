--TEST--
Requests in real threads each get their own run and their own profile
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(PHP_ZTS && is_file(PHP_PREFIX . '/lib/libphp.so'), 'this PHP is not thread-safe, or has no embed');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$includes = explode(' ', trim(execute([PHP_BINDIR . '/php-config', '--includes'])->out));
$library = ['-L' . PHP_PREFIX . '/lib', '-Wl,-rpath,' . PHP_PREFIX . '/lib', '-lphp', '-lpthread'];
$outcome = execute(['cc', '-D_GNU_SOURCE', ...$includes, '-o', scratch('host'), __DIR__ . '/threads.c', ...$library]);
check_same(0, $outcome->status, "compiling the host: $outcome->err");

$request = script('function leaf($n) { usleep(50 + $n); }
    $calls = 1 + benchseg_current()["index"] % 7;
    $traces = $calls % 2;
    $traces ? benchseg_profile_start(BENCHSEG_CPU) : benchseg_sample_start("wall", 10000);
    (new Fiber(function () use ($calls) { for ($i = 0; $i < $calls; $i++) { leaf($i); } }))->start();
    $rows = array_column(benchseg_profile_stop()->functions(), "calls", "name");
    benchseg_begin("job");
    benchseg_label(!$traces || $rows["leaf"] === $calls ? "right" : "wrong");');
$last = script('$runs = array_filter(benchseg_runs(), fn ($run) => $run["label"] === "right");
    preg_match("/requests_total.label=.right.*} (\d+)/", benchseg_prometheus(), $counted);
    echo count(array_unique(array_column($runs, "index"))), " $counted[1] ", benchseg_summary(kind: "segment")["count"];');

$frames = ['benchseg.frames' => 1, 'benchseg.frames_map' => scratch('map'), 'opcache.jit' => 'disable'];
foreach ([[], ['benchseg.shared' => 1] + $frames] as $i => $settings) {
    $settings += ['benchseg.tracing' => 1, 'benchseg.ring_size' => 5000, 'benchseg.log' => scratch("log$i")];
    file_put_contents(scratch('php.ini'), implode("\n", array_diff(with_benchseg($settings), ['-n', '-d'])));
    $outcome = execute([scratch('host'), '6', '100', $request, $last, scratch('php.ini')]);
    check_same([0, '600 600 600', ''], [$outcome->status, $outcome->out, $outcome->err], 'runs, metrics and segments');
    check_same(600, count(of_kind('segment', read_log(scratch("log$i")))), 'the log');
}
?>
--EXPECT--
ok
