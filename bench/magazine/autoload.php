<?php

// Debian installs each library with an autoloader of its own, in PHP's include path.

require 'Symfony/Bundle/FrameworkBundle/autoload.php';
require 'Symfony/Bundle/TwigBundle/autoload.php';
require 'Doctrine/ORM/autoload.php';
require 'Twig/Extra/Markdown/autoload.php';
require 'League/CommonMark/autoload.php';

spl_autoload_register(function (string $class): void {
    $path = __DIR__ . '/src/' . strtr(substr($class, strlen('App\\')), '\\', '/') . '.php';
    if (str_starts_with($class, 'App\\') && is_file($path)) {
        require $path;
    }
});
