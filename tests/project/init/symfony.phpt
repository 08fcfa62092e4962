--TEST--
init takes the pages of Symfony from its routes, and their parameters from links
--SKIPIF--
<?php
require __DIR__ . '/../../support/all.inc';
needs_projects();
?>
--FILE--
<?php
require __DIR__ . '/../../support/init.inc';

$route = fn ($path, $method = 'GET') => ['path' => $path, 'host' => 'ANY', 'method' => $method, 'defaults' => ['_locale' => 'en']];
$routes = json_encode([
    '_profiler' => $route('/_profiler/'),
    'blog' => $route('/{_locale}/blog', 'ANY'),
    'post' => $route('/{_locale}/blog/{slug}'),
    'author' => $route('/authors/{id}'),
    'comment' => $route('/comment', 'POST'),
    'app_logout' => $route('/bye'),
]);
$project = new Project([
    '.gitignore' => "vendor\nnode_modules\nvar\n",
    'vendor/autoload.php' => '',
    'node_modules/x' => '',
    'bin/console' => "#!/usr/bin/env php\n<?php echo \"Deprecated: this\\n\", '$routes';",
    'public/index.php' => '<?php require __DIR__ . "/../vendor/autoload.php"; ?>' . site([
        '/' => 'home',
        '/en/blog' => links('/en/blog/first', '/en/blog/second'),
        '/en/blog/first' => 'a post',
        '/en/blog/second' => 'another post',
        '/_profiler/' => 'a tool',
        '/comment' => 'thanks',
        '/bye' => 'logged out',
    ]),
], null);
echo $project->transcript('init'), written($project);
?>
--EXPECT--
exit 0
Wrote benchseg.json for a Symfony application. These pages work in a checkout:
  home  /
  blog  /en/blog
  post  /en/blog/first

Left out, as no link gives their parameters: /authors/{id}

Next, commit the file, and see whether a change makes anything worse:
  benchseg check --against main
setup: ["rm -rf var/cache"]
copy: ["vendor"]
env: {"APP_ENV":"prod","APP_DEBUG":"0"}
script: "public/index.php"
home: {"url":"/"}
blog: {"url":"/en/blog"}
post: {"url":"/en/blog/first"}
