--TEST--
A wrong argument or call throws, and starts nothing
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

check_throws(ValueError::class, '($flags) must be made of BENCHSEG_NO_BUILTINS', fn () => benchseg_profile_start(16));
check_throws(ValueError::class, 'only the keys "include" and "exclude"', fn () => benchseg_profile_start(0, ['ignore' => []]));
check_throws(ValueError::class, 'only the keys', fn () => benchseg_profile_start(0, ['f']));
check_throws(TypeError::class, '"exclude" a string or an array of strings', fn () => benchseg_profile_start(0, ['exclude' => [1]]));
check_same(false, benchseg_status()['profiling'], 'nothing has started');

benchseg_profile_start();
check_throws(Error::class, 'already running', fn () => benchseg_profile_start());
$profile = benchseg_profile_stop();
check_throws(ValueError::class, '($minPercent) must be from 0 to 100', fn () => $profile->tree(NAN));
check_throws(Error::class, 'use benchseg_profile_stop()', fn () => new Benchseg\Profile());
check_throws(Error::class, 'use benchseg_section()', fn () => new Benchseg\Section());
check_throws(Error::class, 'uncloneable', fn () => clone $profile);
check_throws(Exception::class, 'not allowed', fn () => unserialize('O:16:"Benchseg\Profile":0:{}'));
check_throws(ReflectionException::class, 'cannot be instantiated', fn () => (new ReflectionClass($profile))->newInstanceWithoutConstructor());
?>
--EXPECT--
ok
