--TEST--
The charts and tables of a page use the names of the sides
--SKIPIF--
<?php
require __DIR__ . '/../../support/reports.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/../../support/reports.inc';

$project = Project::withPage()->edit('library.php', '// more', ONE_MORE_QUERY);
$project->benchseg(['check', '--against', 'main', '--html', $page = scratch('page.html')]);
$text = viewer('explore.js', json_encode(['start' => ['open', $page], 'focus' => ['focus', 'summary'], 'fold' => ['keys', 'Enter']]))['fold']['text'];

preg_match_all('/^main: \S+ on|change from .*?,|Widths are .*? has|Self \w+|^.*: median/m', $text, $found);
echo implode("\n", $found[0]);
?>
--EXPECT--
main: index.php on
change from main to the working tree,
Widths are those of the working tree, so what only main has
Self main
Self now
main: median
the working tree: median
