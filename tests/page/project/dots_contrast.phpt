--TEST--
Single requests stand out from a light and a dark page by 3 to 1
--SKIPIF--
<?php
require __DIR__ . '/pages.inc';
needs_projects();
needs_viewers('chromium');
?>
--FILE--
<?php
require __DIR__ . '/pages.inc';

benchseg(['run', script('getmypid();'), '--counts', '--runs', 10, '--html', $page = scratch('page.html')]);
$seen = look_at($page);

foreach (['light' => $seen, 'dark' => $seen['narrow']] as $scheme => $view) {
    $least = min(array_merge(...array_column($view['plots'], 'contrasts')));
    echo "$scheme: ", $least >= 3 ? 'enough' : $least, "\n";
}
?>
--EXPECT--
light: enough
dark: enough
ok
