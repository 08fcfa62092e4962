--TEST--
The manual's examples run, and those in PHP print what it shows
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
require __DIR__ . '/../support/manual.inc';

// The output of an example is the block after "This prints".
preg_match_all('/^```php\n(.*?)^```\n(?:\nThis prints(?:(?!```).)*```\n(.*?)^```)?/ms', manual(), $examples, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);
check(count($examples) >= 8 && count(array_filter(array_column($examples, 2))) >= 6, 'there are examples in PHP');
foreach ($examples as [, $code, $shown]) {
    $outcome = cli(['display_errors' => 'stderr'], script($code));
    check_same([0, '', str_contains($code, 'echo')], [$outcome->status, $outcome->err, $outcome->out !== ''], $code);
    check($shown === null || shows_in_any_order($shown, $outcome->out), "$code\nis shown to print\n{$shown}but prints", $outcome->out);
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

// Commands that are shown with their output are left to outputs.phpt.
preg_match_all('/(?:^ {4,6}|\| `)(benchseg (?:run|compare|profile|report) [^`#\n]*)/m', str_replace("\\\n", '', manual()), $found);
check(count($found[1]) >= 15, 'there are examples of the command');
foreach (array_unique(array_map('trim', $found[1])) as $line) {
    $outcome = run_example($line, scratch(), ['--processes', 1, '--warmup', 1, '-n', 2]);
    check_same(0, $outcome->status, "$line\n$outcome->err");

    preg_match_all('/ (?:-o|--json|--html|--csv|--markdown) (?!- |-$)(\S+)/', $line, $files);
    check($outcome->out !== '' || $files[1], "$line shows or saves something");
    foreach ($files[1] as $file) {
        check(is_file(scratch($file)) && filesize(scratch($file)) > 0, "$line writes $file");
    }
}
?>
--EXPECT--
ok
