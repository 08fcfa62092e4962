<?php

// A Symfony Messenger worker that never runs out of messages. One of its handlers has a leak.

declare(strict_types=1);

use Mailroom\{AuditLog, Handlers, Queue, ResizeImage, SegmentSubscriber, SendInvoice};
use Symfony\Component\EventDispatcher\EventDispatcher;
use Symfony\Component\Messenger\Handler\HandlersLocator;
use Symfony\Component\Messenger\MessageBus;
use Symfony\Component\Messenger\Middleware\HandleMessageMiddleware;
use Symfony\Component\Messenger\Worker;

// These are Debian's php-symfony-messenger and php-symfony-event-dispatcher.
require 'Symfony/Component/Messenger/autoload.php';
require 'Symfony/Component/EventDispatcher/autoload.php';
spl_autoload_register(function (string $class): void {
    if (str_starts_with($class, 'Mailroom\\')) {
        require __DIR__ . '/src/' . substr($class, strlen('Mailroom\\')) . '.php';
    }
});

$handlers = new Handlers(new AuditLog());
$bus = new MessageBus([new HandleMessageMiddleware(new HandlersLocator([
    SendInvoice::class => [$handlers->sendInvoice(...)],
    ResizeImage::class => [$handlers->resizeImage(...)],
]))]);
$events = new EventDispatcher();
$events->addSubscriber(new SegmentSubscriber());

(new Worker(['queue' => new Queue()], $bus, $events))->run();
