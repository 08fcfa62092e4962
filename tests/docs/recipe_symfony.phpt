--TEST--
The recipe for Symfony works as it is shown
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_dumps();
needs_for_recipe('pdo_sqlite', '/usr/share/php/Symfony/Bundle/TwigBundle', '/usr/share/php/Doctrine/DBAL');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

follow_recipe('symfony');
?>
--EXPECT--
ok
