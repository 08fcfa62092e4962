--TEST--
A script goes on although a sample of its stack takes longer than the period
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
skip_unless(!PHP_DEBUG, 'a debug build is so slow that going on cannot be told from standing still');
?>
--INI--
opcache.jit=1054
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function down(int $depth): bool
{
    return $depth ? further($depth - 1) : finishes();
}

function further(int $depth): bool
{
    return down($depth);
}

function finishes(): bool
{
    for ($i = 0, $deadline = time() + 20; $i < 3000000 && time() < $deadline; $i++);
    return $i === 3000000;
}

benchseg_sample_start('wall', 10000);
check(down(500), 'the loop ends');
benchseg_profile_stop();
?>
--EXPECT--
ok
