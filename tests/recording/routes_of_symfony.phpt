--TEST--
A request of Symfony has the name of its route, and not that of a subrequest
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_projects();
needs_programs('curl');
skip_unless((bool) stream_resolve_include_path('Symfony/Component/HttpKernel/autoload.php'), "it needs Debian's Symfony");
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog('', ['public/index.php' => <<<'PHP'
    <?php
    use Symfony\Component\EventDispatcher\EventDispatcher;
    use Symfony\Component\HttpFoundation\{Request, Response};
    use Symfony\Component\HttpKernel\{Controller\ControllerResolver, HttpKernel};

    require 'Symfony/Component/HttpKernel/autoload.php';
    $kernel = new HttpKernel(new EventDispatcher(), new ControllerResolver());
    $menu = new Request(attributes: ['_route' => 'menu', '_controller' => fn () => new Response()]);
    $request = Request::createFromGlobals();
    $request->attributes->add(['_route' => 'blog_post', '_controller' => fn () => $kernel->handle($menu, HttpKernel::SUB_REQUEST)]);
    $kernel->handle($request)->send();
    PHP]);

echo costs(record($project, [], ['sh', '-c', traffic('/hello-world', '/goodbye')]));
?>
--EXPECT--
blog_post: passed 2 times, 0 queries
