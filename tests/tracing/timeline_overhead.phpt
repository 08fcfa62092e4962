--TEST--
A timeline leaves out the cost of tracing, as its profile does
--EXTENSIONS--
benchseg
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

mkdir($folder = scratch('profiles'));
cli(
    ['benchseg.tracing' => 1, 'benchseg.profile' => 'trace', 'benchseg.profile_timeline' => 1, 'benchseg.profile_dir' => $folder],
    script('function tiny($i) { $GLOBALS["x"] = $i; } function many() { for ($i = 0; $i < 100000; $i++) { tiny($i); } } many();'),
);
$profile = json_decode(file_get_contents(glob("$folder/*.json")[0]), true);
$by_name = fn (array $part, string $rows, string $name): array
    => array_column($part[$rows], null, 1)[array_search($name, array_column($part['functions'], 'name'))];

echo 'something is left out: ', json_encode($profile['overhead_ns'] > 1000), "\n";
foreach (['main()', 'many'] as $name) {
    $difference_ns = $by_name($profile['timeline'], 'spans', $name)[3] - $by_name($profile, 'nodes', $name)[4];
    echo "$name takes ", abs($difference_ns) < 10 ? 'as long' : "$difference_ns ns longer", "\n";
}
?>
--EXPECT--
something is left out: true
main() takes as long
many takes as long
