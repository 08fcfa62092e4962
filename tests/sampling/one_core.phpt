--TEST--
Shares are right when the helper thread has to share the script's core
--SKIPIF--
<?php
require __DIR__ . '/../support/shares.inc';
needs_programs('taskset', 'setpriv', 'chrt');
skip_unless(PHP_OS === 'Linux' && version_compare(php_uname('r'), '6.12', '>='), 'short slices need Linux 6.12');
?>
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/shares.inc';

foreach (['as it is' => on_one_core(false), 'without privilege' => on_one_core(true)] as $how => $launcher) {
    $has_priority = execute([...$launcher, 'chrt', '--fifo', '1', 'true'])->status === 0;
    foreach (['wall', 'cpu'] as $event) {
        foreach (['one profile' => [1, 300], 'short requests' => [300, 1]] as $kind => [$profiles, $rounds]) {
            check_shares(function () use ($launcher, $has_priority, $event, $profiles, $rounds) {
                $before = nice_seconds_of_first_core();
                [$true, $sampled, $had_core] = sampled_rounds($launcher, $event, 100000, $profiles, $rounds);
                $was_alone = $had_core > 0.8 && nice_seconds_of_first_core() === $before;
                // The manual promises less on a core that other programs want too.
                return [$true, $sampled, $was_alone ? 3 : ($has_priority ? 5 : 15)];
            }, "$event, $kind, $how");
        }
    }
}
?>
--EXPECT--
ok
