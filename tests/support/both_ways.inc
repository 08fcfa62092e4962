<?php

// Running the command once with php-cgi in PATH and once without, when it has to use PHP's built-in server.

require_once __DIR__ . '/all.inc';

const SERVER_NOTICE =
    "benchseg: there is no php-cgi in PATH, so pages are served through PHP's built-in server (php -S)\n";
const COUNTS = ['function_calls', 'allocations', 'allocated_bytes', 'included_files', 'sql_queries', 'output_bytes'];

/** The variables are the same either way, and so is php.ini, as a page's allocations depend on both. */
function surroundings(bool $hasCgi, string $ini = ''): array
{
    if (!is_dir(scratch('bin'))) {
        mkdir(scratch('bin'));
        symlink(PHP_BINARY, scratch('bin/php'));
        foreach (array_filter(array_map('find_program', ['cp', 'git', 'sh', 'valgrind', 'valgrind.bin'])) as $program) {
            symlink($program, scratch('bin/' . basename($program)));
        }
    }
    @unlink(scratch('bin/php-cgi'));
    $hasCgi && symlink(php_cgi(), scratch('bin/php-cgi'));
    file_put_contents(scratch('php.ini'), $ini);
    return ['PATH' => scratch('bin'), 'PHPRC' => scratch('php.ini')];
}

/** This calls $work with each environment. It returns what that gave if the two are equal, and otherwise throws. */
function both_ways(callable $work, string $ini = ''): string
{
    [$cgi, $server] = array_map(fn ($hasCgi) => $work(surroundings($hasCgi, $ini)), [true, false]);
    $server = str_replace(SERVER_NOTICE, '', $server);
    $cgi === $server || throw new RuntimeException("php-cgi gave:\n$cgi\nThe server gave:\n$server");
    return str_replace(scratch(), 'SCRATCH', $server);
}

/** This returns the response of a page, once it has seen that the response and the counts are the same either way. */
function response_both_ways(string $page, array $options = [], string $ini = ''): string
{
    $both = both_ways(function (array $env) use ($page, $options) {
        $result = document(['run', $page, '--counts', '--runs', 3, '--save-output', scratch('out'), ...$options], $env);
        $sapi = $result['environment']['sapi'];
        ($sapi === 'cgi-fcgi') === is_link(scratch('bin/php-cgi')) || throw new RuntimeException("it ran under $sapi");
        return json_encode(array_map(fn ($name) => $result['summary'][$name]['median'], COUNTS))
            . "\n" . file_get_contents(scratch('out/headers.txt')) . file_get_contents(scratch('out/output.txt'));
    }, "expose_php=0\n$ini");
    return str_replace("\r", '', explode("\n", $both, 2)[1]) . "\n";
}

/** This returns the exit code and the message of a command that fails in the same way with and without php-cgi. */
function failure_both_ways(string ...$arguments): string
{
    return both_ways(function (array $env) use ($arguments) {
        $outcome = benchseg($arguments, $env);
        return "exit $outcome->status\n$outcome->err";
    });
}
