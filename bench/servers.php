<?php

// The shared ring under PHP-FPM, nginx and wrk: what it costs, and whether it counts right.

require __DIR__ . '/common.inc';
require __DIR__ . '/../tests/support/servers.inc';

const SHARED = ['benchseg.shared' => 1];

function resident_kib(FastCgiServer $php): int
{
    $of = fn (int $pid): int => (int) explode('RssAnon:', file_get_contents("/proc/$pid/status"))[1];
    return max(array_map($of, $php->workers()));
}

/** Returns the runs seen in the ring, the torn ones among them, and the requests that looking took. */
function looker(Server $web): Closure
{
    $sums = [0, 0, 0];
    return function () use ($web, &$sums): array {
        [$runs, $torn] = json_decode($web->get('/torn')) ?? [0, 0];
        return $sums = [$sums[0] + $runs, $sums[1] + $torn, $sums[2] + 1];
    };
}

$empty = script('');
$url = ['REQUEST_METHOD' => 'GET', 'REDIRECT_STATUS' => '200', 'SCRIPT_FILENAME' => $empty, 'REQUEST_URI' => '/a/b?c'];
$cost = fn (array $options): float => instructions_per_request([...$options, $empty], $url, 10, 60);
$added = $cost(with_benchseg(SHARED)) - $cost(without_benchseg(SHARED));
figure('instructions that benchseg adds to a request when shared', number_format($added), '2,500');

$php = FastCgiServer::fpm(with_benchseg(SHARED), "pm.max_children = 8\npm.max_requests = 1000");
$web = Server::nginx($php, self_checking_script());
under_load($web, 8, 25000, fn () => usleep(100000));
figure('counted, of 200,000 requests with workers recycling', number_format(requests_counted($web)), '200,000');

$look = looker($web);
$kills = 0;
$report = under_load($web, 8, 25000, function () use ($php, $look, &$kills): void {
    $look();
    $workers = $php->workers();
    if ($kills < 100 && $workers) {
        $kills += execute(['sh', '-c', 'kill -KILL ' . $workers[array_rand($workers)]])->status === 0 ? 1 : 0;
    }
    usleep(50000);
});
[$seen, $torn, $looks] = $look();
preg_match('/Latency +\S+ +\S+ +(\S+)/', $report, $slowest);
figure(sprintf('with %d workers killed: torn runs, of %s read', $kills, number_format($seen)), "$torn", '0');
figure('requests that went uncounted', (string) (400000 + $looks - requests_counted($web)), "at most $kills");
figure('the slowest request', $slowest[1], 'no stall');

foreach ([100, 20000] as $files) {
    $calls = system_calls_per_profile($files, $files + 100);
    figure('system calls of a profiled request, in a full folder of ' . number_format($files), "$calls", 'alike');
}

mkdir(scratch('profiles'));
$sampling = ['benchseg.profile' => 'sample', 'benchseg.profile_dir' => scratch('profiles')];
foreach (['' => [], ', sampling' => $sampling + ['benchseg.profile_slower_than_ms' => 2]] as $name => $settings) {
    $php = FastCgiServer::fpm(with_benchseg(SHARED + $settings), 'pm.max_children = 4');
    $web = Server::nginx($php, self_checking_script());
    under_load($web, 8, 2500, fn () => usleep(100000));
    $early = resident_kib($php);
    under_load($web, 8, 25000, fn () => usleep(100000));
    figure("a worker's own memory gained over 200,000 requests$name", resident_kib($php) - $early . ' KiB', 'flat');
}
