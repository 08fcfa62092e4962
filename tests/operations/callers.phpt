--TEST--
An operation is blamed on the application's code, and not on the layers that pass it on
--EXTENSIONS--
pdo
pdo_sqlite
--INI--
benchseg.count=io
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

array_map(fn ($folder) => mkdir(scratch($folder)), ['vendor', 'wp-includes']);
$pdo = new PDO('sqlite::memory:');
require script('function find(PDO $pdo) { $pdo->query("SELECT 1"); }', 'vendor/orm.php');
require script('class wpdb { static function query() { $GLOBALS["pdo"]->query("SELECT 1"); } }
    function get_option() { wpdb::query(); }', 'wp-includes/option.php');
require script('
    function run(string $sql) { $statement = $GLOBALS["pdo"]->prepare($sql); $statement->execute(); }
    class Database { static function all($table) { run("SELECT 1 AS $table"); } }
    class Post {
        static function direct() { $GLOBALS["pdo"]->query("SELECT 1"); }
        static function throughVendor() { find($GLOBALS["pdo"]); }
        static function throughHelper() { run("SELECT 1"); }
        static function throughLayer() { Database::all("tag"); }
        static function throughBuiltin() { array_map("find", [$GLOBALS["pdo"]]); }
        static function throughWordPress() { get_option(); }
    }', 'Post.php');

function blamed(callable $work): string
{
    benchseg_begin('work');
    $work();
    [$row] = benchseg_operations();
    return strtr("$row[caller] $row[file]:$row[line]", [scratch() . '/' => '']);
}

foreach (get_class_methods('Post') as $i => $method) {
    check_same("Post::$method Post.php:" . ($i + 5), blamed("Post::$method"), $method);
}
require script('
    class Imdb { static function films() { $GLOBALS["pdo"]->query("SELECT 1"); } }
    class Import { static function execute() { $GLOBALS["pdo"]->prepare("SELECT 1")->execute(); } }', 'own.php');
check_same('Imdb::films own.php:2', blamed('Imdb::films'), 'a name that only happens to end like that of a layer');
check_same('Import::execute own.php:3', blamed('Import::execute'), 'a command');

check_same('{file:page.php} page.php:1', blamed(fn () => require script('find($GLOBALS["pdo"]);', 'page.php')), 'a template');

// Where the application only includes a library, that is all there is to name.
$index = script('$pdo = new PDO("sqlite::memory:"); require "wp-includes/option.php"; require "wp-includes/page.php";
    echo benchseg_operations()[0]["caller"];', 'index.php');
script('get_option();', 'wp-includes/page.php');
check_same('get_option', cli(['benchseg.count' => 'io'], ...[...loading('pdo', 'pdo_sqlite'), $index])->out, 'a library');
?>
--EXPECT--
ok
