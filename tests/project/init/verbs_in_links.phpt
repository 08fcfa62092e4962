--TEST--
init takes add, create, confirm and accept for actions only at either end of a name
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$home = links('/?add-to-cart=1', '/cart/add/1', '/?do=createUser', '/order_confirm.php', '/invitation/7/accept')
    . '<a href="/basket">+ Add to cart</a>' . links('/address', '/shop/add-ons', '/blog/how-to-create-a-site');
$page = '<?php echo $_SERVER["REQUEST_URI"] === "/" ? ' . var_export($home, true) . ' : $_SERVER["REQUEST_URI"];';
echo file_for(['index.php' => $page]);
?>
--EXPECT--
script: "index.php"
home: {"url":"/"}
address: {"url":"/address"}
shop: {"url":"/shop/add-ons"}
blog: {"url":"/blog/how-to-create-a-site"}
