--TEST--
Stubs are listed as perf wants, kept across requests, and never writable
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

$code = 'function f() {} class A { function m() {} } f(); (new A())->m(); eval("f();"); (fn () => 1)();
    echo getmypid(), " ", preg_match_all("/ rwx/", file_get_contents("/proc/self/maps")), "\n";';
$settings = ['benchseg.frames' => 1, 'benchseg.frames_map' => scratch('%p.map'), 'pcre.jit' => 0];
$settings += ['opcache.jit' => 'disable'];
$outcome = execute([php_cgi(), ...with_benchseg($settings), '-q', '-T', '20', $path = script($code)]);
[$pid, $writable] = explode(' ', strtok($outcome->out, "\n"));
check_same('0', $writable, 'mappings that are writable and executable');

preg_match_all('/^[0-9a-f]+ 20 php::(.*)\n[0-9a-f]+ 20 php-call::(.*)$/m', file_get_contents(scratch("$pid.map")), $found);
$names = ['(outside PHP code)', 'main()', 'f', 'A::m', "{file:$path(1) : eval()'d code}", "{closure:$path:1}"];
check_same($names, $found[1], 'each function, once in twenty requests');
check_same("$path:1", $found[2][2], 'its place');

file_put_contents(scratch('victim'), 'kept');
symlink(scratch('victim'), scratch('link'));
$outcome = with_frames('function f() { echo "ran"; } f();', ['benchseg.frames_map' => scratch('link')]);
check_same(['ran', 'kept'], [$outcome->out, file_get_contents(scratch('victim'))], 'a link is not followed');
check_same(1, substr_count($outcome->err, 'cannot write benchseg.frames_map'), 'warnings');
?>
--EXPECT--
ok
