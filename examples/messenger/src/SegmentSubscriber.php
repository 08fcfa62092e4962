<?php

declare(strict_types=1);

namespace Mailroom;

use Symfony\Component\EventDispatcher\EventSubscriberInterface;
use Symfony\Component\Messenger\Event\WorkerMessageFailedEvent;
use Symfony\Component\Messenger\Event\WorkerMessageHandledEvent;
use Symfony\Component\Messenger\Event\WorkerMessageReceivedEvent;

/** Makes each message a segment, which is labelled with the message's class. */
final class SegmentSubscriber implements EventSubscriberInterface
{
    public static function getSubscribedEvents(): array
    {
        return !extension_loaded('benchseg') ? [] : [
            WorkerMessageReceivedEvent::class => ['begin', 1024],
            WorkerMessageHandledEvent::class => ['end', -1024],
            WorkerMessageFailedEvent::class => ['end', -1024],
        ];
    }

    public function begin(WorkerMessageReceivedEvent $event): void
    {
        benchseg_begin($event->getEnvelope()->getMessage()::class);
    }

    public function end(object $event): void
    {
        benchseg_end(failed: $event instanceof WorkerMessageFailedEvent);
    }
}
