--TEST--
A name is found with spaces around it, or with a backslash in front
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$searches = [' App\Post::tags ', '\App\Post::tags', '\strlen', '\Post', '\len', ' '];
$seen = browse(
    ['start' => ['open', page_of(saved("main;App\\Post::tags;strlen 4\nmain;App\\BlogPost::load 6\n"))]]
    + array_combine($searches, array_map(fn (string $search): array => ['search', $search], $searches)),
);
foreach ($searches as $search) {
    echo "[$search] finds [", implode(' ', $seen[$search]['matches']), '], and leaves ', count($seen[$search]['rows']) - 1, "\n";
}
?>
--EXPECT--
[ App\Post::tags ] finds [App\Post::tags], and leaves 1
[\App\Post::tags] finds [App\Post::tags], and leaves 1
[\strlen] finds [strlen], and leaves 1
[\Post] finds [App\Post::tags], and leaves 1
[\len] finds [], and leaves 0
[ ] finds [], and leaves 4
ok
