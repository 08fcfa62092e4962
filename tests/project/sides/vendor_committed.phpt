--TEST--
A committed vendor folder is not kept in the cache, but a copied one is
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/all.inc';

foreach (['committed' => '', 'copied' => 'vendor'] as $kind => $ignored) {
    $project = Project::withPage(['measure' => 'counts'], ['.gitignore' => $ignored, 'vendor/a.txt' => '']);
    $project->env['XDG_CACHE_HOME'] = scratch($kind);
    echo $project->queries();
    echo "$kind: ", count(glob(scratch($kind) . '/benchseg/checkouts/*/*-vendor')), " kept\n";
}
?>
--EXPECT--
exit 0
home: 2 queries
committed: 0 kept
exit 0
home: 2 queries
copied: 1 kept
