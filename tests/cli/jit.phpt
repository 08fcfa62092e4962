--TEST--
--jit is checked to be really on
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(has_opcache(), 'no OPcache');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$script = script('opcache_get_status()["jit"]["on"] || exit(1);');
check_same(true, document(['run', $script, '--jit', ...BRIEFLY])['environment']['jit'], 'the JIT');
check_refused('the JIT cannot be turned on', ['run', $script, '--jit', '-d', 'opcache.enable=0']);
check_refused('the JIT cannot be turned on', ['run', $script, '--jit', '-d', 'opcache.jit_buffer_size=0']);
?>
--EXPECT--
ok
