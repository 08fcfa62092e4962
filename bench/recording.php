<?php

// What recording costs a request, how true a dump is, and whether memory stays flat.

require __DIR__ . '/common.inc';

function system_calls_per_request(array $arguments): float
{
    $total = function (int $count) use ($arguments): int {
        execute(['strace', '-o', scratch('trace'), php_cgi(), '-T', "$count", ...$arguments]);
        return count(file(scratch('trace')));
    };
    return ($total(110) - $total(10)) / 100;
}

function dump_error(string $name, array $arguments, array $env = []): void
{
    $env += DUMPS_ON; // on both sides: each variable costs PHP some instructions
    $plain = instructions_per_request([...without_benchseg(), ...$arguments], $env);
    $dumps = callgrind([php_cgi(), '-T', '10', ...with_benchseg(), ...$arguments], $env);
    $steady = array_sum(array_column(array_slice($dumps, 5, 6), 'totals')) / 6;
    $error = sprintf('%+.3f%%', 100 * ($steady / $plain - 1));
    figure(sprintf('a dump against plain PHP: %s, %s instructions', $name, number_format($plain)), $error, '0.1%');
}

$empty = script('');
$calls = script('function f() {} for ($i = 0; $i < 100000; $i++) { f(); }');
$url = ['REQUEST_METHOD' => 'GET', 'REDIRECT_STATUS' => '200', 'SCRIPT_FILENAME' => $empty, 'REQUEST_URI' => '/a/b?c'];
$cases = ['an empty script' => [$empty, []], 'a URL' => [$empty, $url], '100,000 calls' => [$calls, []]];
foreach ($cases as $name => [$script, $env]) {
    $added = instructions_per_request([...with_benchseg(), $script], $env, 10, 60)
        - instructions_per_request([...without_benchseg(), $script], $env, 10, 60);
    figure("instructions added to a request: $name", number_format($added), '1,200');
}
$added = system_calls_per_request([...with_benchseg(), $calls]) - system_calls_per_request(['-n', $calls]);
figure('system calls added to a request', "$added", '4');

dump_error('an empty script', [$empty]);
dump_error('the shop', [...with_opcache(), project('examples/shop/index.php')]);
dump_error('MediaWiki', [...MediaWiki::extensions(), ...with_opcache()], mediawiki()->request());

$resident = script('$index = benchseg_current()["index"];
    benchseg_label("route $index");
    if ($index == 10000 || $index == 999999) {
        echo (int) explode("VmRSS:", file_get_contents("/proc/self/status"))[1], " ";
    }');
$outcome = execute([php_cgi(), ...with_benchseg(), ...with_opcache(), '-q', '-T', '1000000', $resident]);
[$early, $late] = explode(' ', $outcome->out);
figure('resident memory gained from request 10,000 to 1,000,000', $late - $early . ' KiB', 'flat');
