--TEST--
The address of a commit leads to the chart in which it has a step
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

[$project, $commits] = project_with_steps();
$project->benchseg(['history', "$commits[A]..", '--html', $page = scratch('page.html')]);

foreach ([40, 7] as $length) {
    foreach (look_at("$page#commit=" . substr($commits['D'], 0, $length))['narrow']['plots'] as $plot) {
        if (str_contains($plot['caption'], 'worse')) {
            echo "$length digits: $plot[title]", $plot['isInView'] ? ' is in view' : ' is out of view', "\n";
        }
    }
}
?>
--EXPECT--
40 digits: function calls is in view
7 digits: function calls is in view
ok
