<?php

// Debian installs each library with an autoloader of its own, in PHP's include path.
// With Composer, require vendor/autoload.php instead.

use App\Kernel;
use Symfony\Component\HttpFoundation\Request;

require 'Symfony/Bundle/FrameworkBundle/autoload.php';
require 'Symfony/Bundle/TwigBundle/autoload.php';
require 'Doctrine/DBAL/autoload.php';
require __DIR__ . '/../src/Kernel.php';

$environment = $_SERVER['APP_ENV'] ?? 'dev';
$kernel = new Kernel($environment, $environment === 'dev');
$request = Request::createFromGlobals();
$response = $kernel->handle($request);
$response->send();
$kernel->terminate($request, $response);
