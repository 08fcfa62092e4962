<?php

// `benchseg report` beside callgrind_annotate and md5sum, and its page in Chromium.

require __DIR__ . '/common.inc';
require __DIR__ . '/../tests/support/reports.inc';

/** The least wall time of a few runs, and the output. */
function timed(array $command, int $times = 5): array
{
    for ($least = INF; $times-- > 0; $least = min($least, (hrtime(true) - $start) / 1e9)) {
        $start = hrtime(true);
        $outcome = execute($command);
    }
    return $outcome->status === 0 ? [$least, $outcome->out] : throw new RuntimeException($outcome->err);
}

/** Samples of 5,000 stacks that share 20 to 50 outer frames. Two frames in five have no symbol. */
function perf_text(int $megabytes): string
{
    mt_srand(1);
    $frame = fn (): string => mt_rand(0, 4) < 2
        ? "\t    %x [unknown] (/usr/lib/php/20220829/module" . mt_rand(0, 5) . ".so)\n"
        : "\t    %x ZEND_HANDLER_WITH_A_LONG_SHARED_PREFIX_" . mt_rand(0, 3000) . "+0x1f (/usr/sbin/php-fpm8.2)\n";
    $frames = fn (int $count): string => implode(array_map($frame, range(1, $count)));
    $trunks = array_map(fn (): string => $frames(mt_rand(20, 50)), range(0, 19));
    $stacks = array_map(fn (): string => $frames(mt_rand(1, 12)) . $trunks[mt_rand(0, 19)], range(0, 4999));

    $file = fopen($path = scratch("perf-$megabytes"), 'w');
    while (ftell($file) < $megabytes * 1e6) {
        $stack = str_replace('%x', dechex(mt_rand() << 16), $stacks[mt_rand(0, 4999)]);
        fwrite($file, "php-fpm8.2  4242 [001] 323.521660:     500000 cycles:u: \n$stack\n");
    }
    return $path;
}

function peak_megabytes(array $command): float
{
    $code = 'proc_close(proc_open(array_slice($argv, 1), [1 => ["null"]], $pipes)); echo getrusage(1)["ru_maxrss"];';
    return (int) execute([PHP_BINARY, '-n', '-r', $code, '--', ...$command])->out / 1024;
}

$report = fn (string $path): array => [project('bin/benchseg'), 'report', $path];

$recipe = ['valgrind', '--tool=callgrind', '--dump-instr=yes', '--callgrind-out-file=' . scratch('dump')];
execute([...$recipe, php_cgi(), '-n', ...MediaWiki::extensions()], mediawiki()->request());
[$theirs, $annotated] = timed(['callgrind_annotate', '--auto=no', scratch('dump')], 2);
[$ours, $table] = timed($report(scratch('dump')));
preg_match('/^([\d,]+) .*PROGRAM TOTALS/m', $annotated, $total);
$size = sprintf('%.1f MB', filesize(scratch('dump')) / 1e6);
figure("a Callgrind file of $size, against callgrind_annotate", sprintf('%.0f times as fast', $theirs / $ours), '25');
$agree = str_starts_with($table, 'Total: ' . strtr($total[1], [',' => '']) . ' ');
figure('their totals', $agree ? 'equal' : 'different', 'equal');

[$small, $large] = [perf_text(20), perf_text(200)];
$seconds = timed($report($large))[0];
figure('200 MB of perf script text, against md5sum', sprintf('%.2f', $seconds / timed(['md5sum', $large])[0]), '2');
figure('the same against 20 MB', sprintf('%.1f', $seconds / timed($report($small))[0]), '11');
$peaks = sprintf('%.0f MB, %.0f MB', peak_megabytes($report($small)), peak_megabytes($report($large)));
figure('peak memory for 20 MB and for 200 MB', $peaks, 'alike');

for ($stacks = ['main'], $node = 1; $node < 50000; $node++) {
    $stacks[] = $stacks[mt_rand(intdiv($node, 8), intdiv($node, 2))] . ';App\Service::method' . $node % 5000;
}
execute([...$report(saved(implode(" 10\n", $stacks) . " 10\n")), '--html', scratch('page.html')]);
$seconds = viewer('look.js', json_encode(['wide' => [scratch('page.html'), 1600, 'light']]))['wide']['readyMs'] / 1e3;
figure('the page of 50,000 nodes is drawn after', sprintf('%.2f s', $seconds), '2 s');

$request = mediawiki()->request();
$profile = ['profile', $request['SCRIPT_FILENAME'], '--url', $request['REQUEST_URI'], '--html', scratch('wiki.html')];
benchseg($profile, ['MW_CONFIG_FILE' => $request['MW_CONFIG_FILE']]);
figure("MediaWiki's page", sprintf('%.1f MB', filesize(scratch('wiki.html')) / 1e6), '10 MB');
foreach (['wiki.html' => 'getmessage', 'page.html' => 'method12'] as $page => $search) {
    $times = viewer('type.js', scratch($page), $search)['milliseconds'];
    sort($times);
    $shown = sprintf('%.0f ms, %.0f ms', $times[intdiv(count($times), 2)], end($times));
    figure("a key of a search in $page: median and slowest", $shown, '100 ms');
}

for ($node = 0, $file = fopen(scratch('large.folded'), 'w'); ftell($file) < 125e6; $node++) {
    fwrite($file, $stacks[$node % 50000] . ';App\Leaf::call' . mt_rand(1, 100000) . " 10\n");
}
$seconds = timed([...$report(scratch('large.folded')), '--html', scratch('page.html')], 1)[0];
$shown = sprintf('%.1f MB in %.0f s', filesize(scratch('page.html')) / 1e6, $seconds);
figure('the page of 125 MB of folded stacks', $shown, '10 MB');

$log = scratch('runs.log');
$labelled = script('benchseg_label("/page/" . mt_rand(1, 50));');
execute([php_cgi(), ...with_benchseg(['benchseg.log' => $log]), '-T', '200000', $labelled]);
$decode = 'for ($file = fopen($argv[1], "r"); $line = fgets($file);) { json_decode($line, true); }';
$share = timed($report($log))[0] / timed([PHP_BINARY, '-n', '-r', $decode, $log])[0];
figure('a log of 200,000 runs, against json_decode()', sprintf('%.2f', $share), '1');

mkdir($folder = scratch('profiles'));
$traced = with_benchseg(['benchseg.tracing' => 1, 'benchseg.profile' => 'trace', 'benchseg.profile_dir' => $folder]);
execute([php_cgi(), ...$traced, ...MediaWiki::extensions(), ...with_opcache(), '-T', '200'], $request);
$files = glob("$folder/*.json");
$decode = 'foreach (array_slice($argv, 1) as $path) { json_decode(file_get_contents($path), true); }';
[$ours, $theirs] = [timed($report($folder), 3)[0], timed([PHP_BINARY, '-n', '-r', $decode, ...$files], 3)[0]];
$what = sprintf('%d profiles of %.1f MB in %.1f s', count($files), filesize(end($files)) / 1e6, $ours);
figure("adding up $what, against json_decode()", sprintf('%.2f', $ours / $theirs));
