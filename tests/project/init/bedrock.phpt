--TEST--
Bedrock gets its WordPress, its plugins and its .env, and is asked at WP_HOME
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

echo file_for([
    '.gitignore' => ".env\nweb/wp\nweb/app/plugins/*/\n*.log",
    '.env' => "WP_HOME='https://shop.example'\n",
    'web/wp/wp-load.php' => '',
    'web/debug.log' => '',
    'web/app/plugins/.gitkeep' => '',
    'web/index.php' => site(['/' => 'home', '/?p=1' => 'a post']),
] + array_fill_keys(['web/app/plugins/a/a.php', 'web/app/plugins/b/b.php', 'web/app/plugins/c/c.php'], ''));
?>
--EXPECT--
copy: [".env","web/app/plugins","web/wp"]
env: {"WP_ENV":"production"}
script: "web/index.php"
home: {"url":"https://shop.example/"}
post: {"url":"https://shop.example/?p=1"}
