--TEST--
If the routes cannot be listed, init says so and follows the links
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo (new Project(['artisan' => '', 'public/index.php' => site(['/' => links('/about'), '/about' => 'us'])], null))->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a Laravel application. These pages work in a checkout:
  home   /
  about  /about

Only links were followed, since "artisan route:list --json" gave no routes: it printed no JSON

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
