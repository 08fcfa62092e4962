--TEST--
Xdebug's files are read with their stacks, units and names, as it really writes them
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
skip_unless(is_file(PHP_EXTENSION_DIR . '/xdebug.so') && extension_loaded('zlib'), 'this PHP lacks Xdebug or zlib');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

function record(string $name, string $code, array $settings = []): string
{
    $settings += ['mode' => 'profile', 'output_dir' => scratch(), 'profiler_output_name' => $name, 'use_compression' => 0];
    $options = array_merge(...array_map(fn ($key) => ['-d', "xdebug.$key=$settings[$key]"], array_keys($settings)));
    execute([PHP_BINARY, '-n', '-d', 'zend_extension=' . PHP_EXTENSION_DIR . '/xdebug.so', ...$options, script($code, 'page.php')]);
    return scratch($name);
}

/** For each function, its calls, and its self and inclusive time and memory. */
function figures(string ...$arguments): array
{
    return array_map(fn ($row) => array_map('intval', explode(' ', $row)), costs(...$arguments));
}

$included = script('', 'included.php');
$page = scratch('page.php');
$code = 'class Cart { function total($n) { return $n ? $this->total($n - 1) : array_map(fn ($x) => $x, [1, 2, 3]); } }
    function nap() { usleep(30000); }
    function keep() { $GLOBALS["kept"] = str_repeat("x", 1 << 20); }
    (new Cart)->total(2); keep(); require __DIR__ . "/included.php"; (new class { function run() { nap(); } })->run();
    register_shutdown_function("nap");';
$one = record('one', $code);
$rows = figures($one);
preg_match('/^summary: (\d+)/m', file_get_contents($one), $summary);

check_same(
    ['Cart::total' => 3, 'array_map' => 1, "class@anonymous:$page:4::run" => 1, 'keep' => 1, 'main()' => 1, 'nap' => 2,
        'register_shutdown_function' => 1, 'str_repeat' => 1, 'usleep' => 2, "{closure:$page:1}" => 3, "{file:$included}" => 1],
    array_map(fn ($row) => $row[0], $rows),
    'names and calls'
);
check_between(60e6, 10 * $summary[1], $rows['usleep'][1], 'time is in nanoseconds');
check_between(1 << 20, (1 << 20) + 8192, $rows['keep'][4], 'memory');
check_contains("\nmain();Cart::total;Cart::total;Cart::total;array_map;{closure:", report($one, '--format', 'folded'), 'a stack');
check_same('', benchseg(['report', $one])->err, 'warnings');
check_same($rows, figures(saved(gzencode(file_get_contents($one)))), 'compressed');

record('two', $code, ['profiler_append' => 1]);
$two = file_get_contents(record('two', $code, ['profiler_append' => 1]));
check_same([2, 6], [figures(scratch('two'))['main()'][0], figures(scratch('two'))['Cart::total'][0]], 'appended requests');

// A request that is killed leaves a part of its file, at any byte.
$text = file_get_contents($one);
foreach ([strpos($text, 'calls='), strpos($text, 'calls=') + 3, strpos($text, 'summary:')] as $length) {
    check_refused('cut short', ['report', saved(substr($text, 0, $length))]);
    $mixed = saved(substr($text, 0, $length) . $two);
    check_contains('left out 1 of its 3 requests', benchseg(['report', $mixed])->err, 'a request that is cut short');
    check_same(figures(scratch('two')), figures($mixed), 'the whole requests');
}
check_refused('cut short', ['report', saved(substr(gzencode($text), 0, -20))]);

$fibers = record('fibers', '$fiber = new Fiber(fn () => Fiber::suspend()); $fiber->start(); usleep(50000); $fiber->resume();');
check_contains('a fiber waits', benchseg(['report', $fibers])->err, 'time that Xdebug counts twice');

$old = "version: 1\ncreator: xdebug 2.9.8 (PHP 7.4.33)\ncmd: /a.php\npart: 1\npositions: line\n\nevents: Time Memory\n\n"
    . "fl=(1) php:internal\nfn=(1) php::usleep\n2 700 -64\n\nfl=(2) /a.php\nfn=(2) {main}\n\nsummary: 1000 400000\n\n"
    . "1 300 96\ncfl=(1)\ncfn=(1)\ncalls=1 0 0\n2 700 -64\n";
check_same(['main()' => '1 300000 1000000 96 32', 'usleep' => '1 700000 700000 -64 -64'], costs(saved($old)), 'Xdebug 2');
?>
--EXPECT--
ok
