--TEST--
A chunk of the engine's arena that is freed again does not count as held
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(getenv('USE_ZEND_ALLOC') !== '0', 'it needs the allocator of PHP');
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

// Classes fill the arena. Each string is as large as a chunk, so some are taken for one.
$run = cli(['benchseg.tracing' => 0], script(<<<'PHP'
    benchseg_sample_start('allocated_bytes', 1);
    for ($i = 0; $i < 400; $i++) {
        eval("class Class$i {}");
        $text = str_repeat('x', 65536 - 32);
        unset($text);
    }
    echo json_encode(array_column(benchseg_profile_stop()->functions(), null, 'name'));
    PHP));
$rows = json_decode($run->out, true);

check_between(65536, 8 * 65536, $rows["(engine's caches)"]['retained_bytes'], 'at the end');
check_between(65536, 9 * 65536, $rows["(engine's caches)"]['held_at_peak_bytes'], 'at the peak');
check_between(-65535, 8192, $rows['(rest of the heap)']['retained_bytes'] ?? 0, 'no other frame makes up for one');
?>
--EXPECT--
ok
