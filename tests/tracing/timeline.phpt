--TEST--
benchseg.profile_timeline keeps calls in their order, within a bounded size
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

/** The saved profile, with each span of its timeline as [depth, name, start, length]. */
function recorded(string $code): array
{
    mkdir($folder = scratch(uniqid()));
    $settings = ['benchseg.tracing' => 1, 'benchseg.profile' => 'trace', 'benchseg.profile_timeline' => 1, 'benchseg.profile_dir' => $folder];
    cli($settings, script($code));
    $profile = json_decode(file_get_contents(glob("$folder/*.json")[0]), true);
    $ends = [];
    foreach ($profile['timeline']['spans'] as [$depth, $function, $start, $length]) {
        $profile['spans'][] = [$depth, $profile['timeline']['functions'][$function]['name'], $start, $length];
        $ends = array_slice($ends, 0, $depth + 1);
        if ($length < 0 || $start < ($ends[$depth] ?? 0) || $start + $length > ($depth ? $ends[$depth - 1] : PHP_INT_MAX)) {
            check(false, 'a span lies within its caller, and after the call before it', end($profile['spans']));
        }
        $ends[$depth] = $start + $length;
    }
    return $profile;
}

function outline(string $code): string
{
    $spans = array_filter(recorded("function a() { usleep(1); } function b() { usleep(1); } $code")['spans'], fn ($span) => preg_match('/^([abfg]|section\..*)$/', $span[1]));
    return implode(' ', array_map(fn ($span) => $span[1] . $span[0], $spans));
}

check_same('a1 b1 a1 a1', outline('a(); b(); a(); a();'), 'calls');
check_same('f1 f2 a3 b1', outline('function f($n) { $n ? f(0) : a(); throw new Exception(); } try { f(1); } catch (Exception) { b(); }'), 'an exception');
check_same('a1 section.s1 b2 a1', outline('a(); $s = benchseg_section("s"); b(); $s->end(); a();'), 'a section');
check_same('g1 a2 b1 g1 a2', outline('function g() { a(); yield; a(); } foreach (g() as $_) { b(); }'), 'a generator');
check_matches('/^f\d a\d b1 f\d a\d$/', outline('function f() { a(); Fiber::suspend(); a(); } $f = new Fiber("f"); $f->start(); b(); $f->resume();'), 'a fiber');
check_same('f1 a2', outline('function f() { a(); exit; } f();'), 'exit');

$profile = recorded('function slow() { usleep(30000); } function tiny($i) { $GLOBALS["x"] = $i; }
    slow(); for ($i = 0; $i < 300000; $i++) { tiny($i); } slow();');
$slow = array_filter($profile['spans'], fn ($span) => $span[1] === 'slow');
$node = array_column($profile['nodes'], null, 1)[array_search('slow', array_column($profile['functions'], 'name'))];
check(count($profile['spans']) <= 50000 && $profile['timeline']['least_ns'] > 0, 'short calls are dropped', $profile['timeline']['least_ns']);
check_same(2, count($slow), 'long ones are not');
check(abs(max(array_column($slow, 3)) - $node[4]) < 1000, 'their times are those of the profile', [$slow, $node]);

$spans = recorded('function f($n) { return $n ? 1 + f($n - 1) : 0; } f(1500); usleep(1);')['spans'];
check_same([999, 'usleep'], [max(array_column($spans, 0)), end($spans)[1]], 'a deep recursion');
?>
--EXPECT--
ok
