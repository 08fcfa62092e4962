--TEST--
The manual's examples run, its links lead somewhere, and it names the whole interface
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_dumps();
needs_event('page-faults');
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$pages = [project('README.md'), ...glob(project('docs/*.md'))];
$manual = implode("\n", array_map('file_get_contents', $pages));

preg_match_all('/^```php\n(.*?)^```/ms', $manual, $found);
check(count($found[1]) >= 4, 'there are examples in PHP');
foreach ($found[1] as $code) {
    $outcome = cli([], script($code));
    check($outcome->status === 0 && !preg_match('/Warning|Deprecated/', $outcome->out), $code, $outcome);
}

foreach (['main', 'branch', 'edit', 'old', 'new', 'bin', 'profiles', 'examples/shop'] as $folder) {
    mkdir(scratch($folder), recursive: true);
    script('usleep(100);', "$folder/index.php");
    symlink(php_cgi(), scratch("$folder/php-cgi"));
}
array_map(fn ($name) => script('usleep(100);', $name), ['index.php', 'a.php', 'b.php', 'app.php', 'bin/console']);
array_map('unlink', glob(scratch('profiles/*')));
cli(['benchseg.profile' => 'trace', 'benchseg.profile_dir' => scratch('profiles')], scratch('index.php'));
file_put_contents(scratch('body.json'), '{}');
benchseg(['run', scratch('app.php'), ...BRIEFLY, '--json', scratch('before.json')]);
copy(scratch('before.json'), scratch('after.json'));

preg_match_all('/(?:^    |^\$ |\| `)(benchseg (?:run|compare|profile|report) [^`#\n]*)/m', str_replace("\\\n", '', $manual), $found);
check(count($found[1]) >= 15, 'there are examples of the command');
$path = project('bin') . ':' . dirname(php_cgi()) . ':' . getenv('PATH');
foreach (array_unique(array_map('trim', $found[1])) as $line) {
    $short = preg_replace('/^benchseg (run|compare)/', '$0 --processes 1 --warmup 1 -n 2', $line);
    $outcome = execute(['sh', '-c', $short], ['PATH' => $path], directory: scratch());
    check_same(0, $outcome->status, "$line\n$outcome->err");
}

foreach ($pages as $page) {
    preg_match_all('/\]\((?!http)([^)#]*)(?:#([^)]*))?\)/', file_get_contents($page), $links, PREG_SET_ORDER);
    foreach ($links as $link) {
        $target = $link[1] ? dirname($page) . "/$link[1]" : $page;
        preg_match_all('/^#+ (.*)/m', is_file($target) ? file_get_contents($target) : '', $headings);
        $anchors = preg_replace(['/[^a-z0-9 -]/', '/ /'], ['', '-'], array_map('strtolower', $headings[1]));
        check(file_exists($target) && (!isset($link[2]) || in_array($link[2], $anchors)), "$page: $link[0]");
    }
}

$extension = new ReflectionExtension('benchseg');
foreach (array_keys($extension->getFunctions() + $extension->getINIEntries() + $extension->getConstants()) as $name) {
    check(str_contains($manual, "`$name"), "the manual has $name");
}
?>
--EXPECT--
ok
