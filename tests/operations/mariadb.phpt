--TEST--
mysqli in both styles and PDO count the queries that MariaDB's own log has
--EXTENSIONS--
mysqlnd
mysqli
pdo
pdo_mysql
--INI--
benchseg.count=io
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_programs('mariadbd');
?>
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$server = start_mariadb();
$db = new class ('127.0.0.1', 'root', '', null, $server->port) extends mysqli {
};
$db->query('CREATE DATABASE app');
$db->select_db('app');
$db->query('CREATE TABLE tag (id INT, name TEXT)');
$select = 'SELECT * FROM tag WHERE name = ?';

check_operations('sql', [$select => 8, 'SET NAMES ?' => 1, 'BEGIN' => 1, 'COMMIT' => 1], function () use ($db, $select) {
    $db->query("SELECT * FROM tag WHERE name = '" . $db->real_escape_string("it's a \\ secret") . "' # secret");
    $db->real_query('SELECT * FROM tag /* secret */ WHERE name = "secret"') && $db->store_result();
    $db->multi_query('SELECT * FROM tag WHERE name = 7') && $db->store_result();
    $db->execute_query($select, ['secret']);
    foreach ([$db->prepare($select), new mysqli_stmt($db, $select)] as $statement) {
        $statement->execute(['secret']) && $statement->get_result();
        $statement->execute(['secret']) && $statement->get_result();
    }
    $db->set_charset('utf8mb4');
    $db->begin_transaction();
    $db->commit();
}, 'methods');

check_operations('sql', [$select => 3, 'SELECT SLEEP(?)' => 1, 'ROLLBACK' => 1], function () use ($db, $select) {
    mysqli_query($db, "SELECT * FROM tag WHERE name = 'secret'");
    mysqli_stmt_prepare($statement = mysqli_stmt_init($db), $select);
    mysqli_stmt_execute($statement, ['secret']) && mysqli_stmt_store_result($statement);
    mysqli_execute($statement = mysqli_prepare($db, $select), ['secret']) && mysqli_stmt_store_result($statement);
    mysqli_query($db, 'SELECT SLEEP(0.05)', MYSQLI_ASYNC);
    mysqli_reap_async_query($db);
    check_between(50e6, INF, array_column(benchseg_operations(), 'wall_ns', 'text')['SELECT SLEEP(?)'], 'waiting');
    mysqli_rollback($db);
}, 'functions');

foreach ([true, false] as $emulates) {
    $pdo = new PDO("mysql:host=127.0.0.1;port=$server->port;dbname=app", 'root', '', [PDO::ATTR_EMULATE_PREPARES => $emulates]);
    check_operations('sql', [$select => 3, 'BEGIN' => 1, 'COMMIT' => 1], function () use ($pdo) {
        $pdo->query('SELECT * FROM tag WHERE name = "sec\"ret secret" # secret');
        $statement = $pdo->prepare('SELECT * FROM tag WHERE name = :name');
        $statement->execute(['name' => 'secret']) && $statement->execute(['name' => 'secret']);
        $pdo->beginTransaction() && $pdo->commit();
    }, 'PDO');
}
check_operations('sql', ['SELECT no_column FROM tag' => 1], function () use ($db) {
    check_contains('Unknown column', failure_of(fn () => $db->query('SELECT no_column FROM tag')), 'the error');
}, 'a failed query');

$logged = preg_match_all('/\d+ (?:Query|Execute)\t/', file_get_contents(scratch('queries.log')));
check_same($logged, benchseg_current()['sql_queries'], 'the queries in the log');

check_operations('sql', ['SELEKT ?' => 1, 'SELECT ?' => 1], function () use ($db, &$server) {
    check_contains('syntax', failure_of(fn () => $db->prepare('SELEKT 1')), 'a statement that cannot be prepared');
    $server = null;
    check_matches('/gone away|Lost connection|shutdown/', failure_of(fn () => @$db->query('SELECT 1')), 'the error');
    $db->close();
    check_contains('already closed', failure_of(fn () => $db->query('SELECT 2 + 2')), 'what is not sent');
}, 'a server that is down');
?>
--EXPECT--
ok
