--TEST--
A template in Drupal's storage has its name, and its line in the site
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_debians_php(), "it needs Debian's PHP, with SQLite");
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

// As TwigPhpStorageCache and MTimeProtectedFastFileStorage name it, and as Twig 3.31 compiles it.
function compiled(string $class, string $source): string
{
    return "<?php class __TwigTemplate_$class {
        function doDisplay(\$db) { yield \$db->exec('SELECT 1 AS $class'); }
        function getDebugInfo() { return array (  2 => 7,); }
        function getSourceContext() { return $source; } }";
}
$storage = 'sites/default/files/php/twig/65f0c0ffee123';
$site = tree('site', [
    'index.php' => '<?php foreach (glob(__DIR__ . "/sites/default/files/php/twig/*/*") as $file) { require $file; }
        $db = new SQLite3(":memory:");
        [...(new __TwigTemplate_a())->doDisplay($db), ...(new __TwigTemplate_b())->doDisplay($db)];',
    'themes/shop/node.html.twig' => '',
    "{$storage}_node.html.twig_VCuTaZWAf1jH4ODs_IeSgAPbA/2IOXzjLOPzM7OWsWdFKSpwuVNUSBRazy7p9AKqkg5Gs.php" =>
        compiled('a', 'Source::createWithLazyPath("", "themes/shop/node.html.twig", $this->getSourcePath(...))'),
    "{$storage}___string_template__8f3a61_VCuTaZWAf1jH4ODs_IeSgAPbA/-IOXzjLOPzM7OWsWdFKSpwuVNUSBRazy7p9AKqkg5G_.php" =>
        compiled('b', 'new Source("", "__string_template__8f3a61c2d94be0778f3a61c2d94be077", "")'),
]);
$report = benchseg(['run', "$site/index.php", '--counts', '-n', 10])->out;
preg_match_all('/sql: (SELECT \? AS \w) .*s  (.*)/', $report, $rows, PREG_SET_ORDER);
$places = array_map(fn ($row) => "$row[1]: " . preg_replace('/  +/', ' in ', $row[2]) . "\n", $rows);
sort($places);
echo implode($places);
?>
--EXPECTF--
SELECT ? AS a: themes/shop/node.html.twig in shop/node.html.twig:7
SELECT ? AS b: (inline template 8f3a61c2) in %s
