--TEST--
init leaves out a page that fails, is empty or works only once, and says so
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo (new Project([
    'index.php' => site(['/' => links('/missing', 'empty.php', 'once.php')]),
    'empty.php' => '',
    'once.php' => '<?php is_file("seen") ? http_response_code(410) : print touch("seen");',
], null))->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. This page works in a checkout:
  home  /

Left out: /missing answers with HTTP status 404
Left out: /empty.php is empty
Left out: /once.php works only once

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
