--TEST--
init neither writes nor prints a URL with a secret
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$secret = ['/?api_key=sk_unknown', '/feed?u=Zx9QmT4vLp82Wn', '/feed/Zx9QmT4vLp82Wn'];
$project = new Project(['.env' => "FEED_KEY=Zx9QmT4vLp82Wn\nDB_PASSWORD=wordpress\n", 'index.php' => site([
    '/' => links('/search?keywords=php', '/wordpress', '/moved', ...$secret),
    '/search?keywords=php' => 'results',
    '/wordpress' => 'a plain word',
    '/moved' => '-> /feed/Zx9QmT4vLp82Wn?password=unknown',
] + array_fill_keys($secret, 'private'))], null);
echo $project->transcript('init');
?>
--EXPECT--
exit 0
Wrote benchseg.json for a PHP application. These pages work in a checkout:
  home             /
  search-keywords  /search?keywords=php
  wordpress        /wordpress

Left out: /moved redirects to http://localhost/feed/***, which is not a page to measure

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
