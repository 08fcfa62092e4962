--TEST--
The recipe for Laravel works as it is shown
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_counter();
needs_for_recipe('pdo_sqlite', project('build/laravel/artisan')); // which .ci/run gets with Composer
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

execute(['cp', '-a', project('build/laravel'), scratch('blog')]);
follow_recipe('laravel');
?>
--EXPECT--
ok
