--TEST--
Frames that come and go under the helper thread do no harm
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function deep($n) { return $n ? deep($n - 1) : usleep(100000); }
function numbers() { yield from [1, 2]; }
class Magic { function __call($name, $arguments) { return $arguments; } }

benchseg_sample_start('wall', 10000);
for ($end = microtime(true) + 1; microtime(true) < $end;) {
    (eval('return fn ($x) => [$x, 1.5, "text"];'))(1);
    (new Magic())->anything(1, 2);
    md5(...)('x');
    iterator_to_array(numbers());
    (new Fiber(fn () => Fiber::suspend()))->start();
}
deep(50000);
$profile = benchseg_profile_stop();
$known = '/^(main\(\)|deep|numbers|usleep|microtime|md5|iterator_to_array|Magic::\w+|Fiber::\w+|\{closure:.*\}|\(truncated\)|load::eval\(\)|gc\(\)|benchseg_\w+)$/';
check_same([], preg_grep($known, array_keys(rows_of($profile)), PREG_GREP_INVERT), 'functions that never ran');
check_matches('/^main\(\)(;deep){512};\(truncated\)(;deep){511};usleep \d+$/m', $profile->export('folded'), 'a deep stack');
?>
--EXPECT--
ok
