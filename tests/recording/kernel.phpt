--TEST--
Where a test makes a request of Symfony's kernel, only that is measured, with a body that is streamed
--SKIPIF--
<?php
require __DIR__ . '/recording.inc';
needs_phpunit();
skip_unless((bool) stream_resolve_include_path('Symfony/Component/HttpKernel/autoload.php'), "it needs Debian's Symfony");
?>
--FILE--
<?php
require __DIR__ . '/recording.inc';

$project = blog(<<<'PHP'
    function testPage() {
        require_once 'Symfony/Component/HttpKernel/autoload.php';
        $this->fill(5);
        $request = Symfony\Component\HttpFoundation\Request::create('/');
        $request->attributes->set('_controller', fn () => new Symfony\Component\HttpFoundation\StreamedResponse($this->blog->posts(...)));
        $kernel = new Symfony\Component\HttpKernel\HttpKernel(
            new Symfony\Component\EventDispatcher\EventDispatcher(),
            new Symfony\Component\HttpKernel\Controller\ControllerResolver()
        );
        $this->assertTrue($kernel->handle($request)->sendContent()->isOk());
        $this->assertSame('Author 1', $this->blog->nameOf(1));
    }
    PHP);

echo costs(record($project));
?>
--EXPECT--
BlogTest::testPage: passed, 1 queries
