<?php

declare(strict_types=1);

namespace Mailroom;

final class Handlers
{
    /** @var array<int, list<float>> */
    private array $weightsByWidth = [];

    public function __construct(private readonly AuditLog $log)
    {
    }

    public function sendInvoice(SendInvoice $message): void
    {
        // The invoice and its lines refer to each other, so only PHP's garbage collector frees them.
        $invoice = (object) ['lines' => []];
        foreach (range(1, 20) as $item) {
            $invoice->lines[] = (object) ['invoice' => $invoice, 'text' => "Item $item of order $message->order"];
        }
        $this->log->record($message->order, implode("\n", array_column($invoice->lines, 'text')));
    }

    public function resizeImage(ResizeImage $message): float
    {
        // This cache grows at first, but there are only so many widths.
        $weights = $this->weightsByWidth[$message->width] ??= array_map(sin(...), range(1, $message->width));

        return array_sum($weights);
    }
}
