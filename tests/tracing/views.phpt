--TEST--
The table and the tree
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function small() { usleep(1); }
function large() { usleep(300000); }
function both() { small(); large(); }
$profile = traced('both');

check_same(['main()', 'both', 'large', 'small'], array_column($profile->functions(), 'name'), 'the order of rows');
check_matches('/^Name +Calls +Total +Min +Each +Max +% +Mem\nmain\(\) +1( +\d{6,}\.\d){4} +100\.00 +-\n/', $profile->report(), 'the table');
check_same("Function\nmain()\n└─both\n  ├─large\n  └─small\n", preg_replace('/^.*(Calls|% +1)  /m', '', $profile->tree(0)), 'the tree');
check_matches('/^ *Total +% +Self +% +Calls +Function\n[\d.]+ m?s +100\.0% .*└─large\n$/s', $profile->tree(50), 'the tree, cut');
check_contains('benchseg.tracing was on', benchseg_report(), "the runs' report");
?>
--EXPECT--
ok
