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

foreach (look_at("$page#commit=$commits[D]")['narrow']['plots'] as $plot) {
    if (str_contains($plot['caption'], 'worse')) {
        echo $plot['title'], $plot['isInView'] ? ' is in view' : ' is out of view', "\n";
    }
}
?>
--EXPECT--
function calls is in view
ok
