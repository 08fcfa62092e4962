--TEST--
A command refuses the keys of a page
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

foreach ([['url' => '/'], ['measure' => 'instructions'], ['script' => 'index.php']] as $keys) {
    echo (new Project([], ['scenarios' => ['suite' => ['command' => 'true'] + $keys]]))->transcript('check');
}
?>
--EXPECT--
exit 2
benchseg: benchseg.json: scenarios.suite.url does not apply to a "command", whose tests and requests are only counted
exit 2
benchseg: benchseg.json: scenarios.suite.measure does not apply to a "command", whose tests and requests are only counted
exit 2
benchseg: benchseg.json: scenarios.suite.script does not apply to a "command", whose tests and requests are only counted
