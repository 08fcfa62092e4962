--TEST--
Frames end a recursion that is too deep, and give way to the JIT
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/frames.inc';
needs_frames();
?>
--FILE--
<?php
require __DIR__ . '/../support/frames.inc';

$down = 'function down($n) { return $n ? down($n - 1) + 1 : 0; }';
$settings = ['memory_limit' => -1, 'display_errors' => 1];
check_same('1000', with_frames("$down echo down(1000);")->out, 'a deep recursion');
foreach (['down(5e7);', '(new Fiber("down"))->start(5e7);'] as $call) {
    $outcome = with_frames("$down register_shutdown_function(fn () => print down(7)); $call", $settings);
    check_same(255, $outcome->status, "the exit code after $call");
    check_matches('/(Recursion too deep for the C stack|Maximum call stack size).*7$/s', $outcome->out, 'its message');
}
$again = 'register_shutdown_function("down", 5e7); ob_start(fn ($text) => $text . down(5e7)); down(5e7);';
check_same(255, with_frames("$down $again", $settings)->status, 'again in shutdown, and in an output handler');

if (has_opcache()) {
    $code = script('echo json_encode([opcache_get_status()["jit"]["on"], benchseg_status()["frames"]]);');
    $outcome = cli(['benchseg.frames' => 1], ...[...with_opcache(jit: true), $code]);
    check_same('[true,false]', $outcome->out, 'the JIT stays on');
    check_contains("benchseg.frames stays off: it cannot work together with OPcache's JIT", $outcome->err, 'the warning');
}
?>
--EXPECT--
ok
