--TEST--
init follows no link that has nofollow, or an action in one of its attributes
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$home = '<a href="/a" rel="noopener NoFollow">a</a> <a href="/bb1" aria-label="Delete"></a>'
    . '<a href="/ccc"><img alt="Delete"></a> <a href="/dddd" title="Delete the post about our summer">x</a>'
    . '<a href="/photos" rel="next"><img alt="Photos"></a>';
$page = '<?php echo $_SERVER["REQUEST_URI"] === "/" ? ' . var_export($home, true) . ' : $_SERVER["REQUEST_URI"];';
echo file_for(['index.php' => $page]);
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
photos: {"url":"/photos"}
