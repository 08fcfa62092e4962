--TEST--
Generated code is paired between two builds, and --rename covers the rest
--EXTENSIONS--
benchseg
--SKIPIF--
<?php
require __DIR__ . '/../support/reports.inc';
needs_command();
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

function paired(string $before, string $after, string ...$options): array
{
    $rows = costs('--diff', profile_of(["main();$before" => [1, 5]]), profile_of(["main();$after" => [1, 7]]), ...$options);
    return array_keys($rows, '5 7 5 7 1 1');
}

$container = fn (string $hash) => "Container$hash\\App_KernelProdContainer::load@/x/var/cache/Container$hash/App_KernelProdContainer.php";
check_same(['Container\App_KernelProdContainer::load'], paired($container('ORRxeO2'), $container('H3mE9Hd')), 'a container');
$service = fn (string $hash) => "{file:/x/Container$hash/getMailerService.php}@/x/Container$hash/getMailerService.php";
check_same(['{file:/x/Container/getMailerService.php}'], paired($service('ORRxeO2'), $service('H3mE9Hd')), 'its files');
check_same(['ContainerBuilder\Pass::run'], paired('ContainerBuilder\Pass::run', 'ContainerBuilder\Pass::run'), 'a name that only looks like one');
$loader = fn (string $seed) => 'ComposerAutoloaderInit' . md5($seed) . '::getLoader';
check_same(['ComposerAutoloaderInit::getLoader'], paired($loader('a'), $loader('b')), "Composer's autoloader");
check_same(['App\Post::title (proxy)'], paired('Proxies\__CG__\App\Post::title', 'Proxies\__CG__\App\Post::title'), 'a proxy');
check_same(['View_0c4f11aa::run'], paired('View_9a5be93d::run', 'View_0c4f11aa::run'), 'any other hash');
check_same([], paired('0x000000000033b5e0', '0x000000000044c6f1'), 'but not an address');

$file = fn (string $name, int $line) => ["main();f@/x/$name.php;{closure:/x/$name.php:$line}@/x/$name.php:$line" => [1, $line], "main();$name@/x/only-$name.php" => [1, 1]];
check_same('5 9 5 9 1 1', costs('--diff', profile_of($file('old', 5)), profile_of($file('new', 9)))['{closure:/x/new.php:9}'], 'a closure in a renamed file');

check_same([], paired('Tpl_Qx::run@/c/Qx.php', 'Tpl_Zy::run@/c/Zy.php'), 'names that no rule knows');
check_same(['Tpl::run'], paired('Tpl_Qx::run@/c/Qx.php', 'Tpl_Zy::run@/c/Zy.php', '--rename', 'Tpl_*::*=Tpl::$2'), '--rename');

$two = profile_of(['main();A\(1)@/1.php' => [1, 5], 'main();A\(2)@/2.php' => [2, 7]]);
check_same(['a' => '3 12 12', 'main()' => '1 0 12'], costs($two, '--rename', 'A\(?)=a'), 'renamed functions are added up');
report($two, '--rename', 'A\*=a', '-o', $kept = scratch('kept.json'));
check_same('A\(1)', json_decode(file_get_contents($kept), true)['functions'][1]['name'], 'a saved profile has the true name');
check_same('3 12 12', costs($kept)['a'], 'and the new one');
check_refused('--rename takes PATTERN=NAME', ['report', $two, '--rename', 'a']);

$graph = saved("events: Ir\nfn=main\n1 1\ncfn=Proxies\\__CG__\\Post::a\ncalls=2 1\n1 6\nfn=Proxies\\__CG__\\Post::a\n1 6\n");
check_matches('/^  Post::a \(proxy\) +2 +6 /m', report($graph), 'in a Callgrind file');
check_contains('__CG__', report($graph, '--format', 'callgrind'), 'whose export has the true name');
?>
--EXPECT--
ok
