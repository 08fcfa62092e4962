--TEST--
Own code is told from others', and costs add up by package, class and namespace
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

$self_costs = fn (...$arguments) => array_map(fn ($row) => (int) array_slice(explode(' ', $row), -2)[0], costs(...$arguments));

$root = tree('shop', [
    'composer.json' => '{"name": "acme/shop", "config": {"vendor-dir": "libs"}}',
    'libs/composer/installed.json' => json_encode(['packages' => [
        ['name' => 'big/orm', 'install-path' => '../big/orm'],
        ['name' => 'big/core', 'install-path' => '../../web/core'],
        ['name' => 'acme/cart', 'install-path' => '../acme/cart', 'dist' => ['type' => 'path']],
    ]]),
    'libs/big/orm/Query.php' => '', 'libs/acme/.keep' => '', 'web/core/Boot.php' => '', 'packages/cart/Cart.php' => '',
]);
symlink("$root/packages/cart", "$root/libs/acme/cart");
$page = "main();Core\\Boot::run@$root/web/core/Boot.php;App\\Web\\Page::show@$root/src/Page.php";
$profile = profile_of([
    "main();Core\\Boot::run@$root/web/core/Boot.php" => [1, 1],
    $page => [1, 2],
    "$page;strlen" => [5, 4],
    "$page;Orm\\Query::all@$root/libs/big/orm/Query.php" => [2, 8],
    "$page;Orm\\Query::all@$root/libs/big/orm/Query.php;{closure:$root/src/Page.php:9}@$root/src/Page.php" => [6, 16],
    "$page;App\\total@$root/packages/cart/Cart.php" => [1, 32],
]);
$closure = "{closure:$root/src/Page.php:9}";

check_same(['App\Web\Page::show' => 14, 'App\total' => 32, 'main()' => 1, $closure => 16], $self_costs($profile, '--only-own'), '--only-own');
check_same('6 16 16', costs($profile, '--only-own')[$closure], 'which keeps calls');
check_same(['(own code)' => 0, 'acme/cart' => 32, 'acme/shop' => 22, 'big/core' => 1, 'big/orm' => 8], $self_costs($profile, '--by', 'package'), 'by package');
check_same(['(no class)' => 32, 'App\Web\Page' => 22, 'Core\Boot' => 1, 'Orm\Query' => 8], $self_costs($profile, '--by', 'class'), 'by class');
check_same(['(global)' => 0, 'App' => 32, 'App\Web' => 22, 'Core' => 1, 'Orm' => 8], $self_costs($profile, '--by', 'namespace'), 'by namespace');
check_same(['Orm\Query::all' => 24, 'main()' => 39], $self_costs($profile, '--only-own', '--own', "$root/libs/big/orm/"), '--own');
check_same(['App\total' => 32, 'main()' => 31], $self_costs($profile, '--only-own', '--own', 'packages'), '--own, from the project');
check_same(['App\Web\Page::show' => 30, 'App\total' => 32, 'main()' => 1], $self_costs($profile, '--include', '\App\*'), '--include');
check_same(['App\Web\Page::show' => 62, 'main()' => 1], $self_costs($profile, '--include', 'App\*', '--exclude', '*total'), '--exclude');
check_same(2, substr_count(report($profile, '--function', 'App\*'), ': total '), 'a glob for --function');

// What was found out is saved, as the files may be gone later.
report($profile, '-o', $kept = scratch('kept.json'));
$by_package = $self_costs($profile, '--by', 'package');
execute(['rm', '-r', $root]);
check_same($by_package, $self_costs($kept, '--by', 'package'), 'without the files');

$site = tree('site', ['wp-includes/version.php' => '']);
$packages = [
    "$site/wp-settings.php" => 'wordpress', "$site/wp-includes/post.php" => 'wordpress',
    "$site/wp-content/plugins/seo/inc/a.php" => 'plugins/seo', "$site/wp-content/mu-plugins/b.php" => 'mu-plugins/b.php',
    "$site/wp-content/themes/oak/functions.php" => 'themes/oak', "$site/wp-content/plugins/seo/vendor/x/y/z.php" => 'x/y',
    '/gone/vendor/composer/ClassLoader.php' => 'composer', '/gone/var/cache/prod/a.php' => '(generated)',
    '/usr/share/php/Missing/Library/A.php' => 'Missing/Library', '/var/cache/ci/src/a.php' => '(own code)',
];
foreach ($packages as $file => $package) {
    $one = profile_of(["main();f@$file" => [1, 5]]);
    check_same(5, $self_costs($one, '--by', 'package')[$package] ?? null, "the package of $file");
    check_same((bool) preg_match('/plugins|themes|own/', $package), isset(costs($one, '--only-own')['f']), "whether $file is own code");
}

$callgrind = project('tests/samples/callgrind.out');
$total = fn (...$options) => strtok(report($callgrind, ...$options), "\n");
check_same($total(), $total('--exclude', '*a*'), 'a graph keeps its total');
check_contains('(others)', report($callgrind, '--exclude', '*a*'), 'in a row for the rest');
check_refused('--only-own needs stacks', ['report', $callgrind, '--only-own']);
check_refused('does not record the file', ['report', saved("a;b 1\n"), '--only-own']);
check_refused('none of the functions that ran is in nowhere', ['report', $kept, '--own', 'nowhere']);

$unused = [
    '--min-percent has no effect' => ['--min-percent', 3], '--sort has no effect' => ['--sort', 'self', '--bottom-up'],
    '--limit has no effect' => ['--limit', 3, '--format', 'folded'], '--function has no effect' => ['--function', 'strlen', '--format', 'csv'],
    '--bottom-up has no effect' => ['--bottom-up', '--format', 'json'], '--own has no effect' => ['--own', 'src'],
    '--include: no function matches "x*"' => ['--include', 'x*'], '--rename: no function matches' => ['--rename', 'x=y'],
];
foreach ($unused as $message => $options) {
    check_contains($message, benchseg(['report', $kept, ...$options])->err, 'an option is not ignored in silence');
}
check_same('', benchseg(['report', $kept, '--sort', 'self', '--limit', 2, '--only-own', '--own', 'src', '--exclude', 'App*'])->err, 'options that apply');
?>
--EXPECT--
ok
