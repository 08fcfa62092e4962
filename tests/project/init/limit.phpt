--TEST--
init keeps six pages: the longest that do not share their code
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$pages = ['/one' => 1, '/two' => 2, '/three' => 3, '/four' => 4, '/five' => 5, '/six' => 6, '/six?page=2' => 5];
$pages = array_map(fn ($url, $size) => [$url, str_repeat($url[-1], $size)], array_keys($pages), $pages);
$pages = array_column($pages, 1, 0);
echo (new Project(['index.php' => site(['/' => links(...array_keys($pages))] + $pages)], null))->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. These pages work in a checkout:
  home   /
  two    /two
  three  /three
  four   /four
  five   /five
  six    /six

Left out, to keep a check quick: /six?page=2, /one

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
