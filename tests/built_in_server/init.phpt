--TEST--
init finds the same pages
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/both_ways.inc';
require __DIR__ . '/../support/init.inc';

$site = site(['/' => '-> /home', '/home' => links('/posts/1', '/feed.xml', '/gone'), '/posts/1' => 'a post', '/feed.xml' => 'news']);
echo both_ways(fn (array $env) => (new Project(['index.php' => $site], null, $env))->transcript('init'));
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. These pages work in a checkout:
  home      /home
  posts     /posts/1
  feed.xml  /feed.xml

Left out: /gone answers with HTTP status 404

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
