<?php

// The rows of everything.php for memory. Each is a function of the size, and gives the command's arguments and the
// bytes of its input.

/** Of the command, or of the largest process that it starts. A new PHP has had no other child to count. */
function peak_bytes_of(array $arguments): int
{
    $weighing = '$status = proc_close(proc_open(array_slice($argv, 1), [1 => ["null"]], $pipes));
        echo getrusage(1)["ru_maxrss"]; exit($status);';
    $outcome = execute([PHP_BINARY, '-n', '-r', $weighing, '--', project('bin/benchseg'), ...$arguments]);
    $outcome->status === 0 || throw new RuntimeException($outcome->err);
    return 1024 * (int) $outcome->out;
}

function reading(string $path, string ...$options): array
{
    return [['report', $path, ...$options], filesize($path)];
}

return [
    'memory: run, for a response' => fn (int $size): array =>
        [['run', long_page(10 * $size), '--processes=1', '--runs=5', '--expect-text=end'], 1e7 * $size],
    'memory: report, for a profile' => fn (int $size): array => reading(profile_file($size)),
    'memory: report --html, for a profile' => fn (int $size): array => reading(profile_file($size), '--format=html'),
    'memory: report, for a result' => fn (int $size): array => reading(measurement_file($size, 'run')),
    'memory: report, for a log' => fn (int $size): array => reading(log_file($size)),
];
