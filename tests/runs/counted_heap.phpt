--TEST--
Counting allocations leaves memory_limit, memory_get_usage() and garbage collection as they are
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', "PHP's allocator is off");
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

// The lengths vary, as OPcache would otherwise make each string a constant.
$scripts = [
    'usage' => 'for ($i = 0, $s = ""; $i < 30000; $i++) { $a[] = [$i, "x$i"]; $s .= $i; }
        echo memory_get_usage(), " ", memory_get_peak_usage(), " ", memory_get_usage(true), " ", benchseg_current()["memory_bytes"];',
    // It fits only if the pages of the small blocks are collected for the large ones.
    'free pages' => 'for ($i = 0; $i < 100000; $i++) { $a[] = str_repeat("x", 90 + $i % 2); } $a = null;
        for ($i = 0; $i < 40; $i++) { $a[] = str_repeat("x", 400000); } echo "fits";',
    'gc_mem_caches' => 'for ($i = 0; $i < 100000; $i++) { $a[] = "x$i"; } $a = null; echo gc_mem_caches();',
    'cycles' => 'for ($i = 0; $i < 50000; $i++) { $o = new stdClass(); $o->o = $o; } echo gc_status()["runs"], " ", gc_collect_cycles();',
    'the limit' => 'register_shutdown_function(function () { echo count($GLOBALS["a"]); });
        for ($i = 0;; $i++) { $a[] = str_repeat("x", 1000 + $i % 2); }',
];
if (loading('ffi')) {
    $scripts['FFI'] = 'FFI::free(FFI::cdef()->new("int[9]", false)); echo "freed";';
}
foreach ($scripts as $name => $code) {
    $path = script($code);
    [$plain, $counted] = array_map(
        fn ($count) => cli(['benchseg.count' => $count, 'memory_limit' => '24M'], ...[...loading('ffi'), $path]),
        ['', 'allocations']
    );
    check($plain->out !== '' && $plain->status === ($name === 'the limit' ? 255 : 0), "$name: it runs", $plain);
    check_same((array) $plain, (array) $counted, $name);
}

$code = 'register_shutdown_function(function () { $GLOBALS["a"] = null; benchseg_begin("after"); $b = range(1, rand(5, 9)); });
    for ($i = 0;; $i++) { $a[] = str_repeat("x", 1000 + $i % 2); }';
$runs = logged_runs(php_cgi(), ['-d', 'benchseg.count=allocations', '-d', 'memory_limit=8M', '-T', '2', script($code)]);
foreach (of_kind('segment', $runs) as $segment) {
    check_between(1, 100, $segment['allocations'], 'counting goes on after the limit');
}
check_between(5000, 9000, of_kind('request', $runs)[1]['allocations'], 'and in the next request');
?>
--EXPECT--
ok
