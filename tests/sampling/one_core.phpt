--TEST--
Shares are right when the helper thread has to share the script's core
--SKIPIF--
<?php
require __DIR__ . '/../support/shares.inc';
needs_programs('taskset', 'setpriv');
skip_unless(PHP_OS === 'Linux' && version_compare(php_uname('r'), '6.12', '>='), 'short slices need Linux 6.12');
?>
--FILE--
<?php
require __DIR__ . '/../support/shares.inc';

foreach (['as it is' => on_one_core(false), 'without privilege' => on_one_core(true)] as $how => $launcher) {
    foreach (['wall', 'cpu'] as $event) {
        foreach (['one profile' => [1, 300], 'short requests' => [300, 1]] as $kind => [$profiles, $rounds]) {
            check_shares(function () use ($launcher, $event, $profiles, $rounds) {
                [$true, $sampled, $had_core] = sampled_rounds($launcher, $event, 100000, $profiles, $rounds);
                return [$true, $sampled, $had_core > 0.8 ? 3 : 12]; // the manual promises less on a crowded core
            }, "$event, $kind, $how");
        }
    }
}
?>
--EXPECT--
ok
