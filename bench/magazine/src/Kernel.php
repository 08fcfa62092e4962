<?php

namespace App;

use App\Controller\BlogController;
use Doctrine\DBAL\DriverManager;
use Doctrine\ORM\Configuration;
use Doctrine\ORM\EntityManager;
use Doctrine\ORM\Mapping\Driver\AttributeDriver;
use Doctrine\ORM\Proxy\ProxyFactory;
use Symfony\Bundle\FrameworkBundle\FrameworkBundle;
use Symfony\Bundle\FrameworkBundle\Kernel\MicroKernelTrait;
use Symfony\Bundle\TwigBundle\TwigBundle;
use Symfony\Component\Cache\Adapter\PhpFilesAdapter;
use Symfony\Component\DependencyInjection\Loader\Configurator\ContainerConfigurator;
use Symfony\Component\HttpKernel\Kernel as BaseKernel;
use Symfony\Component\Routing\Loader\Configurator\RoutingConfigurator;
use Twig\Extra\Markdown\{DefaultMarkdown, MarkdownExtension, MarkdownInterface, MarkdownRuntime};

final class Kernel extends BaseKernel
{
    use MicroKernelTrait;

    public static function entityManager(string $root): EntityManager
    {
        $configuration = new Configuration();
        $configuration->setMetadataDriverImpl(new AttributeDriver(["$root/src/Entity"]));
        $configuration->setMetadataCache(new PhpFilesAdapter('metadata', directory: "$root/var/cache"));
        $configuration->setQueryCache(new PhpFilesAdapter('queries', directory: "$root/var/cache"));
        $configuration->setProxyDir("$root/var/cache/proxies");
        $configuration->setProxyNamespace('Proxies');
        $configuration->setAutoGenerateProxyClasses(ProxyFactory::AUTOGENERATE_FILE_NOT_EXISTS);
        $connection = DriverManager::getConnection(['driver' => 'pdo_sqlite', 'path' => "$root/magazine.sqlite"]);

        return new EntityManager($connection, $configuration);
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

        $services = $container->services()->defaults()->autowire()->autoconfigure();
        $services->load('App\\', __DIR__)->exclude([__FILE__, __DIR__ . '/Entity']);
        $services->set(BlogController::class)->public();
        $services->set(EntityManager::class)->factory([self::class, 'entityManager'])->args(['%kernel.project_dir%']);
        $services->set(MarkdownExtension::class);
        $services->set(MarkdownInterface::class, DefaultMarkdown::class);
        $services->set(MarkdownRuntime::class)->tag('twig.runtime');
    }

    private function configureRoutes(RoutingConfigurator $routes): void
    {
        $routes->add('blog', '/blog')->controller([BlogController::class, 'index']);
        $routes->add('post', '/blog/{slug}')->controller([BlogController::class, 'badge']);
    }
}
