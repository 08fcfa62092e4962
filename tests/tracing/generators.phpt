--TEST--
A generator is one call, under those that delegate to it
--FILE--
<?php
require __DIR__ . '/../support/profiles.inc';

function leaf() { return mt_rand(); }
function row() { yield leaf(); yield leaf(); }
function rows() { for ($i = 0; $i < 3; $i++) { yield '<li>'; yield from row(); } }
function page() { yield from rows(); yield leaf(); }
function render() { foreach (page() as $piece); }

$profile = traced('render');
$calls = array_map(fn ($figures) => $figures['ct'], $profile->edges());
ksort($calls);
foreach ($calls as $edge => $count) {
    echo "$edge: $count\n";
}
echo 'The longest call of row: ', json_encode(rows_of($profile)['row']['max_real']);
?>
--EXPECT--
main(): 1
main()==>render: 1
page==>leaf: 1
page==>rows: 1
render==>page: 1
row==>leaf: 6
rows==>row: 3
The longest call of row: null
