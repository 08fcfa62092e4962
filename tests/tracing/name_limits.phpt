--TEST--
Names that a script makes up take bounded memory, and those past the limit are counted together
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(is_readable('/proc/self/status'), 'there is no /proc');
?>
--INI--
memory_limit=1G
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function late() {}
function section($name) { $section = benchseg_section($name); leaf(); $section->end(); }
function calls_of(Benchseg\Profile $profile, string ...$names): array {
    check_consistent($profile);
    $calls = array_column($profile->functions(), 'calls', 'name');
    return [count($calls), ...array_map(fn ($name) => $calls[$name] ?? null, $names)];
}
function many() { for ($i = 0; $i < 600000; $i++) { section("user $i"); } section('user 7'); late(); }
function long() { for ($i = 0; $i < 100; $i++) { section(str_pad("$i", (1 << 20) - strlen('section.'), '.')); } }
function generated() { for ($i = 0; $i < 40; $i++) { $name = str_pad("f$i", 1 << 20, '_'); eval("function $name() {}"); $name(); } }
function loads() { leaf(); for ($i = 0; $i < 260000; $i++) { @include "/missing/$i"; } leaf(); late(); }

$before = process_mib('VmHWM');
$profile = traced('many');
// A sanitizer holds on to what was freed.
getenv('USE_ZEND_ALLOC') === '0' || check_between(0, 40, process_mib('VmHWM') - $before, 'MiB for 600,000 names');
check_same(
    [50000 + 6, 550000, 2, 600001, 1],
    calls_of($profile, 'section.(truncated)', 'section.user 7', 'leaf', 'late'),
    'rows, and the calls of the rest, of an early name, and of functions'
);
check_same([8 + 5, 92], calls_of(traced('long'), 'section.(truncated)'), 'long names');

check_same([31 + 4, 9], calls_of(traced('generated'), '(truncated)'), 'long names of functions');

// Four of the table's functions are main(), (truncated), loads and leaf. OPcache compiles no missing file.
opcache_mode() === 'off' && check_same(
    [250000, 260000 - (250000 - 4) + 1, 2, null],
    calls_of(traced('loads'), '(truncated)', 'leaf', 'late'),
    'the names of files'
);
?>
--EXPECT--
ok
