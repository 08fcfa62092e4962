--TEST--
init follows no link to an action, to another host or to a static file
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$home = links('/logout', '/post/1/delete', '/?a=markAsRead', '/go?_csrf=1', '//other.example/a', 'mailto:a@example.com')
    . links('https://localhost@other.example/b', 'javascript:go()', '/notes.txt', '/logo.png', '/%00', '/bookmarks')
    . '<a href="/c" data-method="post">c</a> <a href="/d" onclick="return confirm()">d</a> <a href="/e"><b>Sign out</b></a>';
$page = '<?php echo $_SERVER["REQUEST_URI"] === "/" ? ' . var_export($home, true) . ' : $_SERVER["REQUEST_URI"];';
echo file_for(['index.php' => $page, 'notes.txt' => '']);
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
bookmarks: {"url":"/bookmarks"}
