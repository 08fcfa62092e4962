--TEST--
A million segments with everything on keep memory flat
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', 'it needs the allocator of PHP');
skip_unless(is_readable('/proc/self/status'), 'there is no /proc');
skip_unless(!PHP_DEBUG, 'a debug build takes too long');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('require "' . __DIR__ . '/../support/all.inc";
    function job($i) { $one = new stdClass(); $one->self = $one; $one->text = str_pad("$i", 100); }
    function jobs($count) {
        for ($i = 0; $i < $count; $i++) { benchseg_begin("job " . $i % 1000); job($i); benchseg_end(200 + $i % 5 * 50, $i % 7 === 0); }
    }
    jobs(100000);
    $before = process_mib("VmHWM");
    jobs(900000);
    check_between(0, 2, process_mib("VmHWM") - $before, "MiB");');
mkdir($folder = scratch('profiles'));
$common = ['benchseg.count' => 'io,allocations,calls', 'benchseg.shared' => 1, 'benchseg.profile_dir' => $folder,
    'benchseg.profile_slower_than_ms' => 500];
foreach ([
    ['benchseg.profile' => 'trace', 'benchseg.profile_flags' => 15, 'benchseg.profile_rate' => 0.2],
    ['benchseg.profile' => 'sample', 'benchseg.profile_event' => 'allocated_bytes', 'benchseg.profile_period' => 4096,
        'benchseg.profile_lines' => 1],
] as $settings) {
    check_same("ok\n", cli($settings + $common, $script)->out, $settings['benchseg.profile']);
}
?>
--EXPECT--
ok
