--TEST--
benchseg.profile gives a forked child none of its parent's cost
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
skip_unless(function_exists('pcntl_fork'), 'no pcntl');
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$script = script('function before() { usleep(50000); } function in_child() { usleep(50000); }
    function split() { pcntl_fork() ? pcntl_wait($status) : in_child(); }
    before();
    split();');
foreach (['trace', 'sample'] as $kind) {
    mkdir($folder = scratch($kind));
    cli(['benchseg.profile' => $kind, 'benchseg.profile_dir' => $folder], $script);
    $seen = fn ($path) => array_values(array_intersect(['before', 'in_child'], array_keys(costs($path))));
    check_same([['in_child'], ['before']], array_map($seen, glob("$folder/*")), "the files of $kind");
}
?>
--EXPECT--
ok
