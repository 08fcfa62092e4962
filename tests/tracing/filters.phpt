--TEST--
A function left out gives its cost and its callees to its caller
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

eval('namespace App; function top() { \Lib\glue(); } function bottom() { usleep(1); }
    namespace Lib; function glue() { usleep(20000); \App\bottom(); }');

$profile = traced('App\top', 0, ['exclude' => ['\Lib\glue', 'usl??p']]);
check_calls('>App\top:1 App\top>App\bottom:1', $profile, 'exclude');
check_between(20, INF, rows_of($profile)['App\top']['self_real'], 'the cost');
check_calls('>App\top:1 App\top>App\bottom:1', traced('App\top', 0, ['include' => 'App\*']), 'include');
check_calls('>App\bottom:1', traced('App\top', 0, ['include' => 'App\*', 'exclude' => '*top']), 'both');
check_calls('', traced('App\top', 0, ['exclude' => '*']), 'everything');
?>
--EXPECT--
ok
