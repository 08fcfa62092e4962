--TEST--
Another extension's observer makes no difference
--SKIPIF--
<?php
require __DIR__ . '/../support/profiles.inc';
skip_unless(is_file(PHP_EXTENSION_DIR . '/tideways_xhprof.so'), "Debian's php-tideways, which observes calls, is not installed");
?>
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('function leaf() {} function twice() { leaf(); leaf(); }
    tideways_xhprof_enable(); xhprof_enable(XHPROF_FLAGS_NO_BUILTINS); twice(); echo json_encode(xhprof_disable());');
foreach ([[...with_benchseg(), ...loading('tideways_xhprof')], [...loading('tideways_xhprof'), ...with_benchseg()]] as $options) {
    check_calls('>twice:1 twice>leaf:2', json_decode(execute([PHP_BINARY, ...$options, $script])->out, true), 'in either order');
}
?>
--EXPECT--
ok
