--TEST--
The recipe for Doctrine works as it is shown
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_for_recipe('pdo_sqlite', '/usr/share/php/Doctrine/ORM', '/usr/share/php/Symfony/Component/Cache');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

follow_recipe('doctrine');
?>
--EXPECT--
ok
