<?php

// How long "check --against HEAD" takes with both builds cached, beside another benchseg, and where the time goes.
//   php bench/checking.php OTHER_BENCHSEG [PROJECT_FOLDER]
// Without a folder, it checks 1, 4 and 16 pages of the application in magazine/.

require __DIR__ . '/common.inc';
require __DIR__ . '/magazine.inc';

const ROUNDS = 3;
const SAMPLE_MICROSECONDS = 50_000;

/** A process is of the first stage whose pattern matches its command line and environment. */
const STAGES = [
    'probing PHP' => '/probe\.php/',
    'tracing instructions' => '/--tool=benchseg.*benchseg\.profile=trace/s',
    'counting instructions' => '/--tool=benchseg/',
    'inspecting' => '/BENCHSEG_INSPECT=1/',
    'counting calls' => '/allocations,calls/',
    'timing, memory and logins' => '/benchseg\.driver_fd/',
    'driving and reading results' => '/^[^\0]*benchseg\0check/',
    'git, setup and seed' => '/^/',
];
const OWN_WORK = 'checkouts and the report';
const WAITING = 'waiting';

/** Each benchseg has a cache of its own, so that neither replaces the other's builds. */
function start_check(string $benchseg, string $folder)
{
    is_dir($cache = scratch('cache-' . md5($benchseg))) || mkdir($cache);
    $files = [1 => ['file', scratch('report'), 'w'], 2 => ['redirect', 1]];
    $env = ['XDG_CACHE_HOME' => $cache] + getenv();
    return proc_open([$benchseg, 'check', '--against', 'HEAD'], $files, $pipes, $folder, $env);
}

function need_verdict(int $exitCode): void
{
    in_array($exitCode, [0, 1], true) || throw new RuntimeException(file_get_contents(scratch('report')));
}

function time_check(string $benchseg, string $folder): array
{
    [$start, $cpu] = [hrtime(true), cpu_seconds_of_children()];
    need_verdict(proc_close(start_check($benchseg, $folder)));
    return ['wall' => (hrtime(true) - $start) / 1e9, 'cpu' => cpu_seconds_of_children() - $cpu];
}

/** The stage of each process that is running, among the command and those beneath it. */
function running_stages(int $command): array
{
    $states = $children = $stages = [];
    foreach (glob('/proc/[0-9]*/stat') as $path) {
        if (preg_match('/^(\d+) .*\) (.) (\d+) /s', (string) @file_get_contents($path), $fields)) {
            $states[$fields[1]] = $fields[2];
            $children[$fields[3]][] = (int) $fields[1];
        }
    }
    for ($queue = [$command]; $pid = array_pop($queue); array_push($queue, ...$children[$pid] ?? [])) {
        if (in_array($states[$pid] ?? '', ['R', 'D'], true)) {
            $text = @file_get_contents("/proc/$pid/cmdline") . @file_get_contents("/proc/$pid/environ");
            $matching = array_filter(STAGES, fn (string $pattern): bool => preg_match($pattern, $text) === 1);
            $stages[] = $pid === $command ? OWN_WORK : array_key_first($matching);
        }
    }
    return $stages;
}

/** Each moment is divided among the processes that were running, so the stages add up to the check. */
function seconds_by_stage(string $benchseg, string $folder): array
{
    $seconds = array_fill_keys([OWN_WORK, ...array_keys(STAGES), WAITING], 0);
    $process = start_check($benchseg, $folder);
    for ($last = hrtime(true); ($status = proc_get_status($process))['running']; $last = $now) {
        usleep(SAMPLE_MICROSECONDS);
        $stages = running_stages($status['pid']) ?: [WAITING];
        $now = hrtime(true);
        foreach ($stages as $stage) {
            $seconds[$stage] += ($now - $last) / 1e9 / count($stages);
        }
    }
    need_verdict($status['exitcode']);
    return $seconds;
}

function compare_checks(string $title, array $programs, string $folder, int $rounds, bool $showsStages): void
{
    $times = [];
    for ($round = 0; $round <= $rounds; $round++) {
        foreach ($programs as $i => $benchseg) {
            $times[$i][] = time_check($benchseg, $folder);
        }
    }
    printf("\n%-34s %8s %8s %7s\n", $title, 'other', 'this', 'ratio');
    foreach (['wall' => 'wall time', 'cpu' => 'CPU time'] as $key => $name) {
        // The first round has made the builds.
        [$other, $own] = array_map(fn (array $all) => median(array_column(array_slice($all, 1), $key)), $times);
        printf("  %-32s %6.2f s %6.2f s %7.2f\n", $name, $other, $own, $own / $other);
    }
    if ($showsStages) {
        [$other, $own] = array_map(fn (string $benchseg) => seconds_by_stage($benchseg, $folder), $programs);
        foreach ($own as $stage => $seconds) {
            printf("    %-30s %6.2f s %6.2f s\n", $stage, $other[$stage], $seconds);
        }
    }
}

if (!is_executable($argv[1] ?? '')) {
    fwrite(STDERR, "Usage: php bench/checking.php OTHER_BENCHSEG [PROJECT_FOLDER]\n");
    exit(2);
}
$programs = [realpath($argv[1]), project('bin/benchseg')];
if (isset($argv[2])) {
    compare_checks(basename(realpath($argv[2])), $programs, $argv[2], ROUNDS, true);
    exit;
}
compare_checks('1 scenario', $programs, magazine(1)->folder, 1, false);
compare_checks('4 scenarios', $programs, magazine(4)->folder, ROUNDS, true);
compare_checks('16 scenarios', $programs, magazine(16)->folder, 1, false);
