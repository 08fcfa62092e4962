--TEST--
A request makes at most four more system calls
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_programs('strace');
skip_unless(execute(['strace', 'true'])->status === 0, 'strace is not allowed here');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

function calls_per_request(array $options): float
{
    $script = script('for ($i = 0; $i < 100; $i++) { strlen(md5("$i")); }');
    [$few, $many] = array_map(function ($count) use ($options, $script) {
        execute(['strace', '-o', scratch('trace'), php_cgi(), ...$options, '-T', $count, $script]);
        // Some machines cannot read these two clocks without the kernel.
        return count(preg_grep('/^clock_gettime\(CLOCK_(MONOTONIC|REALTIME)/', file(scratch('trace')), PREG_GREP_INVERT));
    }, ['10', '110']);
    return ($many - $few) / 100;
}
$without = calls_per_request(without_benchseg());
check_between(1, 4.05, calls_per_request(with_benchseg()) - $without, 'calls added');
?>
--EXPECT--
ok
