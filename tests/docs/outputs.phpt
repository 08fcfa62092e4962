--TEST--
What the manual shows a command printing is what it prints
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
needs_dumps();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.inc';

check(shows("a 1.5 ms\n...\nc", "a   12 µs\n\nb\nc\n"), 'figures and padding may differ');
foreach (["a 1 ms and more\nb\nc", "a 1 KiB\nb\nc", "a 1 ms\nb\nc\nd", "first\na 1 ms\nc", "c\na 1 ms", ''] as $drifted) {
    check(!shows("a 1.5 ms\n...\nc", $drifted), "nothing else may: $drifted");
}

// The two shops of scripts/demo.
foreach (['main', 'edit'] as $copy) {
    execute(['cp', '-r', project('examples/shop'), scratch($copy)]);
}
symlink(project('examples'), scratch('examples'));
$page = preg_replace('/return (preg_replace\(.*\));/', "return trim(\$1, '-');", file_get_contents(scratch('edit/Page.php')));
file_put_contents(scratch('edit/Page.php'), $page);

preg_match_all('/^\$ (benchseg .*)\n((?:(?!\$ |```).*\n)*)/m', manual(), $examples, PREG_SET_ORDER);
check(count($examples) >= 1, 'the manual shows output');
foreach ($examples as [, $line, $shown]) {
    $outcome = run_example($line, scratch(), ['--processes', 2, '--warmup', 2, '-n', 3]);
    check(shows($shown, $outcome->out), "$line\nis shown to print\n{$shown}but prints", $outcome->out . $outcome->err);
}
?>
--EXPECT--
ok
