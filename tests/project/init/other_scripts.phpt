--TEST--
A link to another PHP file is served by that file, and one to a missing file by none
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$project = new Project([
    'public/index.php' => '<?php echo ' . var_export(links('list.php?id=1', 'shop/', 'gone.php', 'a/index.php'), true) . ';',
    'public/list.php' => '<?php echo "a list";',
    'public/shop/index.php' => '<?php $_SERVER["SCRIPT_NAME"] === "/shop/index.php" ? print "shop" : http_response_code(500);',
], null);
$project->benchseg(['init']);
echo written($project), $project->queries('--against', 'main');
?>
--EXPECT--
script: "public/index.php"
home: {"url":"/"}
list-id: {"url":"/list.php?id=1","script":"public/list.php"}
shop: {"url":"/shop/","script":"public/shop/index.php","document_root":"public"}
exit 0
home: 0 -> 0 queries
list-id: 0 -> 0 queries
shop: 0 -> 0 queries
