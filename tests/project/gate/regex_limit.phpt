--TEST--
A regular expression that now gives up fails
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/gate.inc';

$match = 'preg_match("/(?:\\\\D+|<\\\\d+>)*[!?]/", "%s");';

echo reasons_for(sprintf($match, 'foo!'), sprintf($match, 'foobar foobar foobar'), ['define' => ['pcre.jit' => 0]]);
?>
--EXPECT--
exit 1, same
  regex-limit: a pattern that gives up (it ran into pcre.backtrack_limit once); since page.php:4
