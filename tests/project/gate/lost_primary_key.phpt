--TEST--
A lookup by primary key that can no longer use it fails on a database server too
--SKIPIF--
<?php
require __DIR__ . '/../../support/shop_on_server.inc';
needs_both_servers();
?>
--FILE--
<?php
require __DIR__ . '/../../support/shop_on_server.inc';

on_each_server(DATABASE_FOR_EACH_SIDE + ['measure' => 'counts'], function (Project $project) {
    $project->write([
        'changes/2.sql' => "CREATE TABLE link (word VARCHAR(9) PRIMARY KEY, url TEXT); INSERT INTO link VALUES ('a', 'a'), ('b', 'b')",
        'index.php' => '<?php require "connect.php";
            $query = connect(getenv("DATABASE"))->prepare("SELECT * FROM link WHERE word = :word");
            $query->execute(["word" => "a"]);',
    ]);
    $project->commit('Look up a link');
    $check = $project->edit('index.php', 'word = :word', 'LOWER(word) = :word')->document('check', '--against', 'HEAD');
    echo $check['scenarios']['home']['reasons'][0]['text'] ?? 'passed', "\n";
});
?>
--EXPECT--
a query lost its index, and reads every row of link
shop has [{"name":"a"},{"name":"b"}]
a query lost its index, and reads every row of link
shop has [{"name":"a"},{"name":"b"}]
