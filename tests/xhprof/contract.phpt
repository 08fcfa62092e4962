--TEST--
The stand-in keeps XHProf's contract
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function glue() { leaf(); }
function even($n) { $n && odd($n - 1); }
function odd($n) { even($n - 1); }

check_same([true, 1, 2, 4], [extension_loaded('xhprof'), XHPROF_FLAGS_NO_BUILTINS, XHPROF_FLAGS_CPU, XHPROF_FLAGS_MEMORY], 'the module');
check_same(null, xhprof_disable(), 'not running');
check_contains('provided by benchseg', cli([], '--ri', 'xhprof')->out, 'phpinfo');

mkdir(scratch('lib'));
$file = script('leaf();', 'lib/part.php');
xhprof_enable();
xhprof_enable(XHPROF_FLAGS_NO_BUILTINS);
require $file;
even(4);
$edges = xhprof_disable();
check_calls('>xhprof_enable:1 >load::lib/part.php:1 >leaf:1 >even:1 even>odd:1 odd>even@1:1 even@1>odd@1:1 odd@1>even@2:1
    >xhprof_disable:1', $edges, 'the keys');
check_same(['ct' => 'integer', 'wt' => 'integer'], array_map('gettype', $edges['main()']), 'the values');

function nap() { usleep(20000); return str_repeat('x', 1 << 20); }
$start = hrtime(true);
xhprof_enable(XHPROF_FLAGS_CPU | XHPROF_FLAGS_MEMORY);
$kept = nap();
$nap = xhprof_disable()['main()==>nap'];
check_between(19900, (hrtime(true) - $start) / 1e3, $nap['wt'], 'microseconds');
check_between(0, $nap['wt'] - 15000, $nap['cpu'], 'CPU time leaves the sleep out');
getenv('USE_ZEND_ALLOC') === '0' || check_between(1 << 20, 1.1 * (1 << 20), $nap['mu'], 'bytes');

foreach (['glue', ['glue', 7, 'l*']] as $ignored) {
    xhprof_enable(XHPROF_FLAGS_NO_BUILTINS | 64, ['ignored_functions' => $ignored, 'other' => 1]);
    glue();
    check_calls('>leaf:1', xhprof_disable(), 'ignored functions');
}

benchseg_profile_start();
xhprof_enable();
check_same(null, xhprof_disable(), "another's profile");
check(benchseg_profile_stop() !== null, 'is left running');

function first() { static $calls = 0; $calls++; }
function second() { static $calls = 0; $calls++; }
xhprof_enable();
first();
second();
$edges = xhprof_disable();
$edges['main()==>first']['ct'] = 7;
check_same(1, $edges['main()==>second']['ct'], 'entries that are alike can be changed one by one');
?>
--EXPECT--
ok
