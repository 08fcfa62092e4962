--TEST--
pgsql and PDO count the queries that PostgreSQL's own log has
--EXTENSIONS--
pgsql
pdo
pdo_pgsql
--INI--
benchseg.count=io
--SKIPIF--
<?php
require __DIR__ . '/../support/operations.inc';
skip_unless(postgresql_program('postgres') !== null, 'PostgreSQL is not installed');
?>
--FILE--
<?php
require __DIR__ . '/../support/operations.inc';

$server = start_postgresql();
$address = "host=127.0.0.1 port=$server->port user=test dbname=postgres";
$db = pg_connect($address);
pg_query($db, 'CREATE TABLE tag (id INT, name TEXT)');
$select = 'SELECT * FROM "tag" WHERE name = ?';

check_operations('sql', [$select => 8, 'SELECT pg_sleep(?)' => 1, 'SELECT no_column' => 1], function () use ($db) {
    $with_parameter = 'SELECT * FROM "tag" WHERE name = $1';
    pg_query($db, 'SELECT * FROM "tag" WHERE name = ' . pg_escape_literal($db, "it's a \\ secret"));
    @pg_query('SELECT * FROM "tag" /* a /* nested */ secret */ WHERE name = $x$ it\'s $$ secret $x$ -- secret');
    pg_query_params($db, $with_parameter, ['secret']);
    pg_prepare($db, 'by name', $with_parameter);
    pg_execute($db, 'by name', ['secret']);
    @pg_execute('by name', ['secret']);
    $await = function () use ($db) {
        while (pg_get_result($db)) {
            continue;
        }
    };
    pg_send_query_params($db, $with_parameter, ['secret']) && $await();
    pg_send_prepare($db, '', $with_parameter) && $await();
    pg_send_execute($db, '', ['secret']) && $await();
    pg_send_execute($db, 'by name', ['secret']) && $await();
    pg_send_query($db, 'SELECT pg_sleep(0.05)') && $await();
    check_between(50e6, INF, array_column(benchseg_operations(), 'wall_ns', 'text')['SELECT pg_sleep(?)'], 'waiting');
    check_same(false, @pg_query($db, 'SELECT no_column'), 'a failed query');
}, 'pgsql');

$pdo = new PDO("pgsql:$address");
check_operations('sql', [$select => 3, 'BEGIN' => 1, 'ROLLBACK' => 1], function () use ($pdo) {
    $pdo->exec('SELECT * FROM "tag" WHERE name = E\'it\\\'s secret\'');
    $statement = $pdo->prepare('SELECT * FROM "tag" WHERE name = ?');
    $statement->execute(['secret']) && $statement->execute(['secret']);
    $pdo->beginTransaction() && $pdo->rollBack();
}, 'PDO');

// PDO frees its statement with a query that the script did not ask for.
$logged = preg_match_all('/LOG: +(?:statement|execute [^:]*): (?!DEALLOCATE)/', $server->output());
check_same($logged, benchseg_current()['sql_queries'], 'the queries in the log');
pg_close($db);
$pdo = null;
?>
--EXPECT--
ok
