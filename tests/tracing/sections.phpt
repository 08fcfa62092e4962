--TEST--
Sections are frames, however they begin and end
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() {}
function nap() { usleep(20000); }
function open($name) { return benchseg_section($name); }
function close($section) { $section->end(); }
/** A section that moves leaves a scrap behind if that takes over some microseconds, as it may here. */
function without_scraps(Benchseg\Profile $profile): array {
    check_consistent($profile);
    return array_filter($profile->edges(), fn ($edge, $key) => !str_contains($key, '>section.') || $edge['wt'] >= 20000, ARRAY_FILTER_USE_BOTH);
}

function nested() { $a = benchseg_section('a'); leaf(); $b = benchseg_section("b\0c==>d"); leaf(); unset($b); $a->end(); $a->end(); leaf(); }
check_calls('>nested:1 nested>section.a:1 section.a>leaf:1 section.a>section.b\x00c=->d:1 section.b\x00c=->d>leaf:1 nested>leaf:1', traced('nested'), 'nested');

function local() { $section = benchseg_section('local'); nap(); }
function calls_local() { local(); leaf(); }
check_calls('>calls_local:1 calls_local>local:1 local>section.local:1 section.local>nap:1 calls_local>leaf:1', without_scraps(traced('calls_local')), 'released by a return');

function helped() { $section = open('helped'); nap(); close($section); leaf(); }
$profile = traced('helped');
check_calls('>helped:1 helped>open:1 helped>section.helped:1 section.helped>nap:1 section.helped>close:1 helped>leaf:1', without_scraps($profile), 'through helpers');
$row = rows_of($profile)['section.helped'];
check_between($row['real'] - 1e-5, $row['real'] + 1e-5, $row['min_real'], 'its one call');

function crossed() { $a = benchseg_section('a'); nap(); $b = benchseg_section('b'); nap(); $a->end(); usleep(100000); $b->end(); }
$profile = traced('crossed');
$rows = rows_of($profile);
check_consistent($profile);
check_same([1, 1], [$rows['section.a']['calls'], $rows['section.b']['calls']], 'out of order: calls');
check_between(40, $rows['crossed']['real'] - 100, $rows['section.a']['real'], 'the first');
check_between(120, $rows['crossed']['real'] - 20, $rows['section.b']['real'], 'the second');

function piled() { for ($i = 0; $i < 20000; $i++) { $all[] = benchseg_section('pile'); } leaf(); }
$profile = traced('piled');
check_consistent($profile);
check_same([256, 1], [rows_of($profile)['section.pile']['calls'], $profile->edges()['section.pile@255==>leaf']['ct']], 'a pile');

$before = benchseg_section('before');
benchseg_profile_start();
$left_open = benchseg_section('open');
$before->end();
$first = benchseg_profile_stop();
check_calls('>section.open:1', $first, 'open at the end');
check_calls('>close:1', traced(fn () => close($left_open), options: ['exclude' => '{closure*']), 'ended in another profile');
?>
--EXPECT--
ok
