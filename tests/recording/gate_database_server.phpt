--TEST--
A suite may change a database on a server only if its name says that it is for tests
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
require __DIR__ . '/../support/shop_on_server.inc';
needs_phpunit();
needs_both_servers();
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';
require __DIR__ . '/../support/shop_on_server.inc';

$shop = new ShopOnServer('mysql', []);
$dsn = "mysql:host=127.0.0.1;port=$shop->port";
foreach (['shop_test', 'shop', 'latest'] as $name) {
    execute([PHP_BINARY, '-r', "(new PDO('$dsn'))->exec('CREATE DATABASE $name');"], ALL_EXTENSIONS);
    $project = blog("function testWipes() { \$this->assertSame(0, (new PDO('$dsn;dbname=$name'))->exec('DROP TABLE IF EXISTS item')); }");
    echo str_replace(":$shop->port", '', verdict($project));
}
echo $shop->items();
?>
--EXPECT--
exit 0
exit 2
a PHP of the command was stopped before it sent "DROP TABLE IF EXISTS item" to the database mysql://127.0.0.1/shop, which may have your own data.
exit 2
a PHP of the command was stopped before it sent "DROP TABLE IF EXISTS item" to the database mysql://127.0.0.1/latest, which may have your own data.
shop has [{"name":"a"},{"name":"b"}]
