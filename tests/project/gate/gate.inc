<?php

require __DIR__ . '/../../support/all.inc';

const SCHEMA = <<<'SQL'
    CREATE TABLE item (id INTEGER PRIMARY KEY, shelf, name);
    CREATE INDEX by_shelf ON item (shelf);
    CREATE TABLE tag (id INTEGER PRIMARY KEY, item_id, name);
    CREATE INDEX by_item ON tag (item_id);

    SQL;
const SEED = <<<'PHP'
    <?php
    $db = new PDO('sqlite:shop.sqlite');
    $db->exec(file_get_contents('schema.sql'));
    $db->exec('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)
        INSERT INTO item SELECT i, i % 6, i FROM n; INSERT INTO tag SELECT id, id, name FROM item');
    PHP;

/** Its other work is so much that a few queries are far less than a tenth of it. */
const SHOP = <<<'PHP'
    <?php
    function work($rounds) { for ($i = 0; $i < $rounds; $i++) { md5("x$i"); } }
    $db = new PDO('sqlite:' . __DIR__ . '/shop.sqlite');
    require __DIR__ . '/page.php';
    page($db);
    work(10000);
    PHP;

function page(string $code): string
{
    return "<?php\nfunction page(\$db)\n{\n    $code\n}\n";
}

/** A project with 60 items on 6 shelves, and a tag for each, whose function page() has this code. */
function shop(string $code, array $settings = [], array $files = []): Project
{
    $files += ['index.php' => SHOP, 'page.php' => page($code), 'schema.sql' => SCHEMA, 'seed.php' => SEED];
    $settings += ['seed' => PHP_BINARY . ' seed.php', 'script' => 'index.php', 'measure' => 'counts'];
    return new Project($files, $settings + ['scenarios' => ['home' => ['url' => '/']]], ALL_EXTENSIONS);
}

/** The exit code and the verdict, and a line for each reason with the edits that it blames. */
function reasons(Project $project, string ...$options): string
{
    $check = $project->document('check', '--against', 'main', ...$options);
    $home = $check['scenarios']['home'];
    $comparison = $home['comparison'] ?? throw new RuntimeException($check['report']);
    $lines = "exit $check[exit], {$comparison['metrics'][$comparison['metric']]['verdict']}\n";
    foreach ($home['reasons'] as $reason) {
        $text = $reason['rule'] === 'cost' ? $reason['metric'] : $reason['text'];
        $edits = array_map(fn (array $edit) => "$edit[file]:$edit[line]", $reason['edits']);
        $lines .= "  $reason[rule]: $text" . ($edits ? '; since ' . implode(' or ', $edits) : '') . "\n";
    }
    return $lines;
}

/** The same for a page() whose code is replaced. */
function reasons_for(string $before, string $after, array $settings = [], string ...$options): string
{
    $project = shop($before, $settings);
    $project->write(['page.php' => page($after)]);
    return reasons($project, ...$options);
}

/** Code that asks for the tags of so many items, one by one. */
function tag_loop(int $items, string $columns = 'name'): string
{
    $query = "\$db->query(\"SELECT $columns FROM tag WHERE item_id = \$i\")->fetchAll();";
    return "for (\$i = 1; \$i <= $items; \$i++) { $query }";
}

function query(string $sql): string
{
    return "\$db->query('$sql')->fetchAll();";
}
