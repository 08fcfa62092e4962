--TEST--
Each request of a worker has a profile of its own
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

$script = script('function a() { md5("x"); } function b() {}
    $odd = benchseg_current()["index"] % 2;
    benchseg_profile_start();
    $odd ? [b(), a()] : a();
    echo count(benchseg_profile_snapshot()->edges());');
foreach ([[], loading('opcache')] as $options) {
    $settings = ['benchseg.tracing' => 1, 'opcache.optimization_level' => 0, 'opcache.file_update_protection' => 0];
    check_same('3434', execute([php_cgi(), ...with_benchseg($settings), ...$options, '-q', '-T', '4', $script])->out, 'edges');
}
?>
--EXPECT--
ok
