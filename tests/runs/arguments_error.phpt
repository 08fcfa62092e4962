--TEST--
A wrong argument is named, with what is allowed
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

check_throws(ValueError::class, '($limit) must be greater than or equal to 0', fn () => benchseg_runs(-1));
check_throws(ValueError::class, '($metric) must be one of "wall_ns", "cpu_ns"', fn () => benchseg_summary('wall'));
check_throws(ValueError::class, '($metric) must be one of', fn () => benchseg_summary("wall_ns\0"));
check_throws(ValueError::class, '($kind) must be one of "startup", "request"', fn () => benchseg_summary(kind: ''));
check_throws(TypeError::class, '($label) must be of type string', fn () => benchseg_begin([]));
?>
--EXPECT--
ok
