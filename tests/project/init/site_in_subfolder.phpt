--TEST--
A site that is set up for a subfolder of its host keeps its URLs
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for(['LocalSettings.php' => '', 'index.php' => site([
    '/' => '-> /w/index.php?title=Start',
    '/w/index.php?title=Start' => links('/w/index.php?title=Start&action=history', '/other/index.php'),
    '/w/index.php?title=Start&action=history' => 'history',
    '/other/index.php' => 'not a page of this site',
])]);
?>
--EXPECT--
script: "index.php"
home: {"url":"/w/index.php?title=Start"}
w-title-history: {"url":"/w/index.php?title=Start&action=history"}
