--TEST--
A Blade component's tag, its slot and @extends have their lines in the template
--SKIPIF--
<?php
require __DIR__ . '/../support/all.inc';
needs_command();
skip_unless(is_dir('/usr/share/php/Illuminate/View'), "Debian's php-illuminate-view is not installed");
skip_unless(is_debians_php() && getenv('USE_ZEND_ALLOC') !== '0', "it needs Debian's PHP, and its allocator");
?>
--FILE--
<?php
require __DIR__ . '/../support/reports.inc';

$site = tree('site', [
    'index.php' => '<?php foreach (["View", "Filesystem", "Events"] as $name) { require "Illuminate/$name/autoload.php"; }
        use Illuminate\View as V;
        $files = new Illuminate\Filesystem\Filesystem();
        $engines = new V\Engines\EngineResolver();
        $blade = new V\Compilers\BladeCompiler($files, __DIR__ . "/cache");
        $engines->register("blade", fn () => new V\Engines\CompilerEngine($blade, $files));
        $views = new V\Factory($engines, new V\FileViewFinder($files, [__DIR__ . "/views"]), new Illuminate\Events\Dispatcher());
        $views->setContainer($container = Illuminate\Container\Container::getInstance());
        $container->instance(Illuminate\Contracts\View\Factory::class, $container->instance("view", $views));
        $container->instance(Illuminate\Contracts\Foundation\Application::class, new class { function getNamespace() { return "App"; } });
        function heavy() { return strlen(str_repeat("x", mt_rand(1 << 20, 1 << 20))); }
        echo $views->make("page")->render();',
    'cache/.keep' => '',
    'views/layout.blade.php' => '{{ heavy() }} @yield("main")',
    'views/components/card.blade.php' => '{{ heavy() }} {{ $slot }}',
    'views/page.blade.php' => <<<'BLADE'
        @extends('layout')
        {{--
        --}}
        @section('main')
        <x-card
            class="wide">
            {{ heavy('in the slot') }}
        </x-card>
        @endsection
        BLADE,
]);
array_map(fn ($view) => touch($view, time() - 60), glob("$site/views/{,*/}*.php", GLOB_BRACE));
$listing = benchseg(['profile', "$site/index.php", '--lines', '--allocations', '--function', 'page.blade.php'])->out;
preg_match_all('/^`page.*|(?<=MiB).* \K\d+  +[@<{].*/m', $listing, $lines);
echo implode("\n", $lines[0]);
?>
--EXPECT--
`page.blade.php` (views/page.blade.php:1)
1  @extends('layout')
5  <x-card
7      {{ heavy('in the slot') }}
