--TEST--
init recognises an application, writes a file that works, and overwrites nothing
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../support/all.inc';

$needs_vendor = '<?php require __DIR__ . "/../vendor/autoload.php"; $_SERVER["REQUEST_URI"] === "/" || http_response_code(404);';
$ignored = ['.gitignore' => "vendor\nnode_modules\nvar\n", 'vendor/autoload.php' => '', 'node_modules/x' => ''];
$on_its_host = '<?php $_SERVER["HTTP_HOST"] === "blog.example" || header("Location: https://blog.example$_SERVER[REQUEST_URI]");';
$applications = [
    'a Symfony application' => [['public/index.php' => $needs_vendor, 'symfony.lock' => ''] + $ignored, ['/']],
    'a Laravel application' => [['public/index.php' => $needs_vendor, 'artisan' => ''] + $ignored, ['/']],
    'WordPress' => [
        ['index.php' => "$on_its_host isset(\$_GET['p']) && http_response_code(404);", 'wp-load.php' => ''],
        ['https://blog.example/', 'https://blog.example/?s=a', 'https://blog.example/?feed=rss2'],
    ],
    'MediaWiki' => [
        ['index.php' => '<?php $_GET ? count($_GET) === 1 && $_GET["title"] === "Start" || http_response_code(404) : header("Location: ?title=Start");', 'LocalSettings.php' => ''],
        ['/index.php?title=Start'],
    ],
    'a plain script' => [['job.php' => "#!/usr/bin/env php\n<?php echo \$argc;"], []],
];
foreach ($applications as $kind => [$files, $urls]) {
    $project = new Project($files, null);
    $outcome = $project->benchseg(['init']);
    check_same([0, ''], [$outcome->status, $outcome->err], $kind);
    check_contains("for $kind,", $outcome->out, 'it is recognised');
    $settings = json_decode(file_get_contents("$project->folder/benchseg.json"), true);
    check_same([$urls, isset($files['.gitignore']) ? ['vendor'] : []], [array_column($settings['scenarios'], 'url'), $settings['copy'] ?? []], $kind);
    check_same('?? benchseg.json', $project->git('status', '--short'), 'nothing else is written');
    $outcome = $project->benchseg(['check', '--against', 'main']);
    check_same(0, $outcome->status, "the file for $kind works\n$outcome->out");
}
$project->write(['benchseg.json' => 'mine']);
check_same([2, 'mine'], [$project->benchseg(['init'])->status, file_get_contents("$project->folder/benchseg.json")], 'it overwrites nothing');
check_contains('HTTP status 500', (new Project(['index.php' => '<?php http_response_code(500);'], null))->benchseg(['init'])->err, 'a page that fails');
check_contains('benchseg init a.php', (new Project(['a.php' => '', 'b.php' => ''], null))->benchseg(['init'])->err, 'several scripts');
?>
--EXPECT--
ok
