<?php

// Returns the entity manager, set up as for production.

use Doctrine\DBAL\DriverManager;
use Doctrine\ORM\Configuration;
use Doctrine\ORM\EntityManager;
use Doctrine\ORM\Mapping\Driver\AttributeDriver;
use Symfony\Component\Cache\Adapter\PhpFilesAdapter;

require 'Doctrine/ORM/autoload.php';
require 'Symfony/Component/Cache/autoload.php';
spl_autoload_register(function (string $class): void {
    if (str_starts_with($class, 'App\\')) {
        require __DIR__ . '/src/' . substr($class, strlen('App\\')) . '.php';
    }
});

$configuration = new Configuration();
$configuration->setMetadataDriverImpl(new AttributeDriver([__DIR__ . '/src']));
$configuration->setMetadataCache(new PhpFilesAdapter('metadata', directory: __DIR__ . '/var'));
$configuration->setQueryCache(new PhpFilesAdapter('queries', directory: __DIR__ . '/var'));
$configuration->setProxyDir(__DIR__ . '/var');
$configuration->setProxyNamespace('Proxies');
$connection = DriverManager::getConnection(['driver' => 'pdo_sqlite', 'path' => __DIR__ . '/blog.sqlite']);

return new EntityManager($connection, $configuration);
