--TEST--
The recipe for MediaWiki works as it is shown
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.inc';
needs_for_recipe('pdo_sqlite', '/usr/share/mediawiki');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

follow_recipe('mediawiki');
?>
--EXPECT--
ok
