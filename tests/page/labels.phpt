--TEST--
A frame that is too narrow keeps the part of its name that tells it from others
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$names = [
    'App\Hydration\AnAbstractHydratorOfRowsAndColumns::first',
    'App\Hydration\AnAbstractHydratorOfRowsAndColumns::second',
    'administration/blog/posts/partials/lists/_tags.html.twig',
    '{file:/var/www/site/includes/a-file-with-a-very-long-name-for-users.php}',
    'sql: SELECT id, title, slug, summary, content FROM post WHERE author_id = ? ORDER BY id',
];
$stacks = array_fill_keys(array_map(fn (string $name): string => "main();$name", $names), [1, 1]);
$seen = browse(['start' => ['open', page_of(profile_of($stacks + ['main()' => [1, 3]]))]]);

// How many letters fit depends on the font.
$labels = array_map(fn (string $frame): string => preg_replace(['/ \d+$/', '/^…\S*(.{8})$/u', '/^(.{11}).*…$/u'], ['', '…$1', '$1…'], $frame), $seen['start']['frames']);
sort($labels);
echo implode("\n", $labels), "\n";
?>
--EXPECT--
main()
… FROM post…
…::second
…r-users}
…s::first
…ts/_tags
ok
