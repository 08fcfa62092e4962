<?php

// What "benchseg record" adds to a test suite's time and memory. With a folder and a command, it times that suite.
// Without them, it makes suites of 500 and 5,000 tests that do next to nothing, which is the worst case.

require __DIR__ . '/common.inc';
require __DIR__ . '/../tests/recording/recording.inc';

const ROUNDS = 7;

function seconds_of(array $command, string $folder): float
{
    $start = hrtime(true);
    execute($command, getenv(), directory: $folder);
    return (hrtime(true) - $start) / 1e9;
}

function time_suite(string $name, string $folder, array $command): void
{
    $ways = [$command, [project('bin/benchseg'), 'record', '--', ...$command]];
    $seconds = [];
    for ($round = 0; $round <= ROUNDS; $round++) {
        foreach ($ways as $way => $words) {
            $seconds[$way][$round] = seconds_of($words, $folder);
        }
    }
    [$plain, $recorded] = array_map(fn (array $all): float => median(array_slice($all, 1)), $seconds);
    figure(sprintf('%s, %.2f s: time added', $name, $plain), sprintf('%.0f%%', 100 * ($recorded / $plain - 1)), '30%');
}

/** The resident memory of PHP and of its parent at the last test, in MiB. */
function memory_of(Project $project, array $command): array
{
    preg_match('/memory: (\d+) (\d+)/', execute($command, getenv(), directory: $project->folder)->out, $found);
    return [$found[1] / 1024, $found[2] / 1024];
}

function suite_of(int $count): Project
{
    $files = ['tests/ZTest.php' => test_class('function testMemory() {
        $peak = fn ($pid) => preg_replace("/.*VmHWM:\s*(\d+).*/s", "$1", file_get_contents("/proc/$pid/status"));
        usleep(getenv("WAITS") ? 100000 : 0);
        $this->assertNotFalse(fwrite(STDOUT, "memory: {$peak("self")} {$peak(posix_getppid())}"));
    }', 'ZTest')];
    for ($class = 0; $class < $count / 25; $class++) {
        $tests = array_map(fn (int $i): string => listing("test$i", $i), range(1, 25));
        $files["tests/Blog{$class}Test.php"] = test_class(implode($tests), "Blog{$class}Test");
    }
    return blog(listing('testNone', 0), $files);
}

if ($argc > 2) {
    time_suite(basename($argv[1]), $argv[1], array_slice($argv, 2));
    exit;
}
foreach ([500, 5000] as $count) {
    $project = suite_of($count);
    $command = [PHP_BINARY, phpunit()];
    time_suite("$count tiny tests", $project->folder, $command);
    [$plain] = memory_of($project, $command);
    [$php, $own] = memory_of($project, ['env', 'WAITS=1', project('bin/benchseg'), 'record', '--', ...$command]);
    $added = sprintf('%.1f MiB', $php - $plain);
    figure("$count tiny tests: memory added to PHP's " . round($plain) . ' MiB', $added, 'flat');
    figure("$count tiny tests: memory of the command", sprintf('%.1f MiB', $own), 'flat');
}
