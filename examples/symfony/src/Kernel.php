<?php

namespace App;

use Doctrine\DBAL\Connection;
use Doctrine\DBAL\DriverManager;
use Symfony\Bundle\FrameworkBundle\FrameworkBundle;
use Symfony\Bundle\FrameworkBundle\Kernel\MicroKernelTrait;
use Symfony\Bundle\TwigBundle\TwigBundle;
use Symfony\Component\DependencyInjection\Loader\Configurator\ContainerConfigurator;
use Symfony\Component\HttpFoundation\Response;
use Symfony\Component\HttpKernel\Kernel as BaseKernel;
use Symfony\Component\Routing\Loader\Configurator\RoutingConfigurator;
use Twig\Environment;

/** A blog with two routes. The kernel is its own controller. */
final class Kernel extends BaseKernel
{
    use MicroKernelTrait;

    private ?Connection $database = null;

    public function posts(Environment $twig): Response
    {
        $posts = $this->database()->fetchAllAssociative(
            'SELECT title, topic_id, name AS topic FROM post JOIN topic ON topic.id = topic_id ORDER BY post.id'
        );
        return new Response($twig->render('posts.html.twig', ['posts' => $posts]));
    }

    public function topic(int $id): Response
    {
        $name = $this->database()->fetchOne('SELECT name FROM topic WHERE id = ?', [$id]);
        return new Response(htmlspecialchars($name));
    }

    public function getProjectDir(): string
    {
        return dirname(__DIR__);
    }

    public function registerBundles(): iterable
    {
        return [new FrameworkBundle(), new TwigBundle()];
    }

    private function configureContainer(ContainerConfigurator $container): void
    {
        $container->extension('framework', ['secret' => 'example', 'router' => ['utf8' => true]]);
    }

    private function configureRoutes(RoutingConfigurator $routes): void
    {
        $routes->add('posts', '/posts')->controller('kernel::posts');
        $routes->add('topic', '/topics/{id}')->controller('kernel::topic');
    }

    private function database(): Connection
    {
        return $this->database ??= DriverManager::getConnection([
            'driver' => 'pdo_sqlite',
            'path' => $this->getProjectDir() . '/blog.sqlite',
        ]);
    }
}
