--TEST--
A request of Laravel has the name of its route, or else its pattern
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
require __DIR__ . '/../support/manual.inc';
needs_programs('curl');
needs_for_recipe('pdo_sqlite', project('build/laravel/artisan')); // which .ci/run gets with Composer
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('');
execute(['cp', '-a', project('build/laravel/.'), $project->folder]);
$project->write(['routes/web.php' => '<?php
    Route::withoutMiddleware("web")->group(function () {
        Route::get("/posts/{slug}", fn () => "")->name("posts.show");
        Route::get("/tags/{tag}", fn () => "");
    });']);

echo costs(record($project, [], ['sh', '-c', traffic('/posts/hello', '/posts/goodbye', '/tags/php')]));
?>
--EXPECT--
GET /tags/{tag}: passed, 0 queries
posts.show: passed 2 times, 0 queries
